export const id = 6780;
export const ids = [6780,7558];
export const modules = {

/***/ 37558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FormerUnits: () => (/* binding */ FormerUnits),
/* harmony export */   filesAt: () => (/* binding */ filesAt),
/* harmony export */   isUnitFile: () => (/* binding */ isUnitFile),
/* harmony export */   likelyUnits: () => (/* binding */ likelyUnits),
/* harmony export */   moduleFolders: () => (/* binding */ moduleFolders),
/* harmony export */   unitOfStack: () => (/* binding */ unitOfStack)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85281);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85618);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90433);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47281);
// The units of a commit as git alone tells them, for where discovering that commit would cost too much or has failed.








function isUnitFile({ env }, file) {
    return [
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP,
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .JSON_UNIT_FILE */ .Nc,
        node_path__WEBPACK_IMPORTED_MODULE_0__.basename(env.TG_CONFIG ?? '')
    ].includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file));
}
/** Stands for the units that the stack in that folder generates, which git does not have. */ const unitOfStack = (folder)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX, '\0');
/** Relative to the working directory. Null stands for the working tree. */ async function filesAt({ git, prefix }, commit) {
    const list = commit === null ? [
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard'
    ] : [
        'ls-tree',
        '-r',
        '-z',
        '--name-only',
        commit
    ];
    return (await git.list([
        ...list,
        '--',
        prefix
    ])).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${file}`));
}
const moduleFolders = (files)=>foldersWith(files, (file)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)));
function foldersWith(files, test) {
    return [
        ...new Set(files.filter(test).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)))
    ];
}
/** Templates are among them, and without Terragrunt every module is. */ async function likelyUnits(workspace, commit, { projects }) {
    const files = await filesAt(workspace, commit);
    const stacks = foldersWith(files, (file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ).map(unitOfStack);
    const folders = foldersWith(files, (file)=>isUnitFile(workspace, file));
    const declared = projects.map(_config_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .rootNameOf */ .FP);
    const modules = new Set(moduleFolders(files));
    if (folders.length + stacks.length === 0) return [
        ...modules,
        ...declared
    ];
    const firstBelow = new Map();
    for (const folder of folders){
        for(let above = folder; above !== '.';){
            above = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(above);
            if (!firstBelow.has(above)) firstBelow.set(above, folder);
        }
    }
    const units = [
        ...stacks,
        ...declared
    ];
    for (const folder of folders){
        const below = modules.has(folder) ? undefined : firstBelow.get(folder);
        if (below === undefined || !await isRootOf(workspace, commit, folder, below)) units.push(folder);
    }
    return units;
}
/** Whether the terragrunt.hcl of `folder` is only there for the units below it to include. */ async function isRootOf({ git, prefix }, commit, folder, below) {
    const parser = await _hcl_parser_js__WEBPACK_IMPORTED_MODULE_5__.HclParser.open();
    const read = async (dir)=>{
        const content = await git.file(commit, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .UNIT_FILE */ .eP));
        return parser.file((content && (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeOrNull */ .X2)(content)) ?? '');
    };
    const own = await read(folder);
    // Terragrunt allows one level of includes.
    if ((0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(own, 'include').length > 0) return false;
    if (!(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(own, 'terraform').some((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .attributeOf */ .w4)(block, 'source'))) return true;
    return (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(await read(below), 'include').length > 0;
}
/** What the history says of an `exclude` glob that matches no unit of the working tree. */ class FormerUnits {
    workspace;
    known;
    constructor(workspace){
        this.workspace = workspace;
    }
    /** Whether the glob matches a folder that has or had a configuration or a module, or a unit that a stack had. */ async explains(glob) {
        const { text } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .parseGlob */ .qF)(glob);
        const names = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutName */ .u_)(text));
        if ((await this.folders()).some((folder)=>names(folder.path))) return true;
        const [stack = '', ...below] = ((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(text) ?? text).split(`${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX}/`);
        const name = below.at(-1)?.split('/').at(-1);
        if (name === undefined) return false;
        // Its stack is there or was, but only the stack file's history has the names of the units.
        const { git, prefix } = this.workspace;
        const isStack = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(`${stack}${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX}/*`);
        const stacks = (await this.folders()).filter((folder)=>folder.path.endsWith('\0') && isStack(folder.path));
        const files = stacks.map((folder)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, folder.path, '../..', _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ));
        return files.length > 0 && await git.run([
            'log',
            '-1',
            '--format=%H',
            `-S${name}`,
            'HEAD',
            '--',
            ...files
        ]) !== '';
    }
    /** Whether the glob matches what was a unit, and no mere root configuration. */ async hadUnit(glob) {
        const names = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(glob);
        const commits = (await this.folders()).filter((folder)=>names(folder.path)).map(({ commit })=>commit);
        for (const commit of new Set(commits)){
            if ((await likelyUnits(this.workspace, commit, this.workspace.config)).some(names)) return true;
        }
        return false;
    }
    folders() {
        return this.known ??= this.read();
    }
    async read() {
        const { workspace } = this;
        const { git, prefix } = workspace;
        if (await git.commit('HEAD') === null) return [];
        const files = (await filesAt(workspace, 'HEAD')).map((file)=>({
                file,
                commit: 'HEAD'
            }));
        const deletions = [
            'log',
            '-z',
            '--name-only',
            '--no-renames',
            '--diff-filter=D',
            '--format=/%H',
            'HEAD'
        ];
        let commit = '';
        for (const entry of (await git.list([
            ...deletions,
            '--',
            prefix
        ]))){
            // No path in a commit begins with a slash.
            if (entry.startsWith('/')) commit = `${entry.slice(1)}^`;
            else files.push({
                file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${entry.replace(/^\n/, '')}`),
                commit
            });
        }
        return files.flatMap(({ file, commit })=>{
            const [folder, name] = [
                node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file),
                node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)
            ];
            if (name === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ) return [
                folder,
                unitOfStack(folder)
            ].map((each)=>({
                    path: each,
                    commit
                }));
            return isUnitFile(workspace, file) || (0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(name) ? {
                path: folder,
                commit
            } : [];
        });
    }
}


/***/ }),

/***/ 96780:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeEstate: () => (/* binding */ writeEstate)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./core/secrets/secrets.js
var secrets_secrets = __webpack_require__(56589);
// EXTERNAL MODULE: ./ledger/drift.js
var ledger_drift = __webpack_require__(76683);
// EXTERNAL MODULE: ./ledger/file.js
var file = __webpack_require__(24608);
// EXTERNAL MODULE: ./ledger/history.js
var ledger_history = __webpack_require__(23188);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/replace-file.js
var replace_file = __webpack_require__(25403);
;// CONCATENATED MODULE: ./report/page/assets.js
const assets = {"script":"const modules = {};\n((exports) => {\n/** The run stops for a reason that the user can act on. Exit code 1. */ \"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get MissingPermission () {\n        return MissingPermission;\n    },\n    get UsageError () {\n        return UsageError;\n    },\n    get UserError () {\n        return UserError;\n    },\n    get messageOf () {\n        return messageOf;\n    },\n    get someOf () {\n        return someOf;\n    }\n});\nclass UserError extends Error {\n}\nclass UsageError extends Error {\n}\nfunction messageOf(error) {\n    return error instanceof Error ? error.message : String(error);\n}\nfunction someOf(names, most = 5) {\n    const more = names.length - most;\n    return names.toSorted().slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');\n}\nclass MissingPermission extends UserError {\n}\n})((modules['lib/errors.js'] = {}));\n((exports) => {\n// How large and how deep what terragucci reads may be. docs/reference/limits.md lists the same figures.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get LIMITS () {\n        return LIMITS;\n    },\n    get inMegabytes () {\n        return inMegabytes;\n    },\n    get refuseLargeJson () {\n        return refuseLargeJson;\n    },\n    get withCommas () {\n        return withCommas;\n    }\n});\nconst _errors = modules['lib/errors.js'];\nconst MB = 1_000_000;\nconst LIMITS = {\n    /** Bytes of terragucci.yml, a migration or an imported file, also with its aliases written out. */ yamlBytes: 1 * MB,\n    yamlDepth: 64,\n    yamlAliases: 10_000,\n    /** The largest file in migrations/ that is searched for a move, to tell it from another tool's. */ searchedBytes: 100 * MB,\n    globCharacters: 4_096,\n    globWildcards: 6,\n    globCombinations: 10_000,\n    /** An address in a migration file. */ addressCharacters: 4_096,\n    /** GitHub's limit. Gitea has none. */ commentCharacters: 65_536,\n    /** What the hidden line of a note unpacks to. */ hiddenBytes: 8 * MB,\n    /** What a fork's run leaves to be posted, both packed and unpacked. */ forkResultBytes: 1 * MB,\n    ledgerBytes: 100 * MB,\n    /** The JSON of a plan, a state or outputs. Node's longest string is 536 MB. */ jsonBytes: 500 * MB,\n    jsonDepth: 256,\n    /** A Terragrunt file or a file of a module. The parser needs some 250 bytes of memory for each byte, and has 2 GB. */ hclBytes: 4 * MB,\n    hclJsonBytes: 16 * MB,\n    /** Steps of the parser. Ordinary HCL takes two or three for each byte. */ hclSteps: 15_000_000,\n    hclDepth: 256\n};\nconst inMegabytes = (bytes)=>`${bytes / MB} MB`;\nconst withCommas = (count)=>String(count).replace(/\\B(?=(?:\\d{3})+$)/g, ',');\nfunction refuseLargeJson(what, bytes) {\n    if (bytes <= LIMITS.jsonBytes) return;\n    throw new _errors.UserError(`${what} is larger than the limit of ${inMegabytes(LIMITS.jsonBytes)} of JSON. Split the unit into smaller ones.`);\n}\n})((modules['lib/limits.js'] = {}));\n((exports) => {\n// Formatting text for any display, and making a user's text safe to show.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get clip () {\n        return clip;\n    },\n    get escapeOf () {\n        return escapeOf;\n    },\n    get linesOf () {\n        return linesOf;\n    },\n    get plural () {\n        return plural;\n    },\n    get shellWords () {\n        return shellWords;\n    },\n    get visible () {\n        return visible;\n    }\n});\nconst _limits = modules['lib/limits.js'];\nconst NAMED = {\n    '\\n': '\\\\n',\n    '\\r': '\\\\r',\n    '\\t': '\\\\t'\n};\nfunction escapeOf(character) {\n    const code = (character.codePointAt(0) ?? 0).toString(16);\n    return NAMED[character] ?? (code.length > 4 ? `\\\\U${code.padStart(8, '0')}` : `\\\\u${code.padStart(4, '0')}`);\n}\nfunction visible(text) {\n    return text.replace(/[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]/gu, escapeOf);\n}\nfunction linesOf(text) {\n    // eslint-disable-next-line no-control-regex -- colour codes start with ESC\n    const plain = text.replace(/\\x1b\\[[\\d;]*m/g, '').replaceAll('\\t', '  ');\n    return plain.trim().split(/\\r?\\n/).map((line)=>visible(line.trimEnd()));\n}\nfunction clip(text, length) {\n    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\\ud800-\\udbff]$/, '')}…`;\n}\nfunction plural(count, noun) {\n    return `${(0, _limits.withCommas)(count)} ${noun}${count === 1 ? '' : 's'}`;\n}\nfunction shellWords(words) {\n    return words.map((word)=>` ${/^[\\w./-]+$/.test(word) ? word : `'${word.replaceAll(\"'\", `'\\\\''`)}'`}`).join('');\n}\n})((modules['report/text.js'] = {}));\n((exports) => {\n// The only way in which text enters the page: as text nodes and attributes, never as markup.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get button () {\n        return button;\n    },\n    get byId () {\n        return byId;\n    },\n    get element () {\n        return element;\n    },\n    get fill () {\n        return fill;\n    },\n    get say () {\n        return say;\n    }\n});\nconst _text = modules['report/text.js'];\nfunction element(tag, attributes = {}, ...children) {\n    const made = document.createElement(tag);\n    for (const [name, value] of Object.entries(attributes))if (value !== null) made.setAttribute(name, (0, _text.visible)(value));\n    fill(made, ...children);\n    return made;\n}\nfunction fill(parent, ...children) {\n    parent.replaceChildren(...children.flatMap((child)=>typeof child === 'string' ? (0, _text.visible)(child) : child || []));\n}\nfunction button(attributes, press, ...children) {\n    const made = element('button', {\n        type: 'button',\n        ...attributes\n    }, ...children);\n    made.addEventListener('click', ()=>{\n        // Safari gives no focus to a button that is clicked.\n        made.focus({\n            preventScroll: true\n        });\n        press();\n    });\n    return made;\n}\nfunction byId(id) {\n    const found = document.getElementById(id);\n    if (found === null) throw new Error(`The page lacks #${id}.`);\n    return found;\n}\nfunction say(text) {\n    fill(byId('said'), text);\n}\n})((modules['report/page/browser/dom.js'] = {}));\n((exports) => {\n// The dependency graph of the units.\n/** Every unit that `path` reads, directly or through others. */ \"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get ancestors () {\n        return ancestors;\n    },\n    get closure () {\n        return closure;\n    },\n    get findCycle () {\n        return findCycle;\n    },\n    get outputSourcesOf () {\n        return outputSourcesOf;\n    },\n    get readersOf () {\n        return readersOf;\n    },\n    get unitsToLock () {\n        return unitsToLock;\n    },\n    get upstreamsFirst () {\n        return upstreamsFirst;\n    },\n    get upstreamsRead () {\n        return upstreamsRead;\n    }\n});\nfunction ancestors(units, path) {\n    return closure(units.get(path)?.upstreams ?? [], (each)=>units.get(each)?.upstreams ?? []);\n}\nfunction closure(start, next) {\n    const found = new Set(start);\n    // A set's iterator also visits the items that are added during the loop.\n    for (const path of found)for (const each of next(path))found.add(each);\n    return found;\n}\nfunction readersOf(units) {\n    const readers = new Map();\n    for (const [path, { upstreams }] of units){\n        for (const upstream of new Set(upstreams)){\n            if (!readers.get(upstream)?.push(path)) readers.set(upstream, [\n                path\n            ]);\n        }\n    }\n    return readers;\n}\nfunction upstreamsFirst(units) {\n    const readers = readersOf(units);\n    const waiting = new Map();\n    for (const [path, { upstreams }] of units){\n        waiting.set(path, new Set(upstreams.filter((upstream)=>units.has(upstream))).size);\n    }\n    const order = [\n        ...units.keys()\n    ].filter((path)=>waiting.get(path) === 0);\n    for (const path of order){\n        for (const reader of readers.get(path) ?? []){\n            const left = (waiting.get(reader) ?? 0) - 1;\n            waiting.set(reader, left);\n            if (left === 0) order.push(reader);\n        }\n    }\n    return order;\n}\nfunction findCycle(units) {\n    const ordered = new Set(upstreamsFirst(units));\n    const stuck = (path)=>units.has(path) && !ordered.has(path);\n    const trail = new Set();\n    let path = [\n        ...units.keys()\n    ].filter(stuck).sort()[0];\n    while(path !== undefined && !trail.has(path)){\n        trail.add(path);\n        path = units.get(path)?.upstreams.find(stuck);\n    }\n    if (path === undefined) return null;\n    const walked = [\n        ...trail\n    ];\n    return [\n        ...walked.slice(walked.indexOf(path)),\n        path\n    ];\n}\nfunction outputSourcesOf(units, unit) {\n    const read = (name)=>{\n        const { dependencies = [], upstreams = [] } = units.get(name) ?? {};\n        return dependencies.flatMap(({ upstream })=>{\n            if (upstream === null) return upstreams;\n            // A dependency on a stack's directory reads all the units in it.\n            return units.has(upstream) ? upstream : [\n                upstream,\n                ...[\n                    ...units.keys()\n                ].filter((each)=>each.startsWith(`${upstream}/`))\n            ];\n        });\n    };\n    return closure(read(unit), read);\n}\nfunction upstreamsRead(unit) {\n    const reading = unit?.dependencies.filter((block)=>block.references.length > 0 || !block.attributes.includes('skip_outputs'));\n    return reading?.flatMap((block)=>block.upstream ?? unit?.upstreams ?? []) ?? [];\n}\nfunction unitsToLock(reached, units) {\n    const direct = new Set(reached.filter((unit)=>unit.direct).map(({ path })=>path));\n    const readsOne = (path)=>units.get(path)?.upstreams.some((upstream)=>direct.has(upstream)) === true;\n    return reached.map(({ path })=>path).filter((path)=>direct.has(path) || readsOne(path));\n}\n})((modules['core/units/graph.js'] = {}));\n((exports) => {\n// The page's data, what follows from it for each unit, and the view: which unit is selected and which are filtered out.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get FLAGS () {\n        return FLAGS;\n    },\n    get estateOf () {\n        return estateOf;\n    },\n    get go () {\n        return go;\n    },\n    get hashOf () {\n        return hashOf;\n    },\n    get matching () {\n        return matching;\n    },\n    get selectionOf () {\n        return selectionOf;\n    },\n    get sideOf () {\n        return sideOf;\n    },\n    get toneOf () {\n        return toneOf;\n    },\n    get viewOf () {\n        return viewOf;\n    }\n});\nconst _graph = modules['core/units/graph.js'];\nconst FLAGS = [\n    'failed',\n    'held',\n    'drifted',\n    'locked',\n    'parked',\n    'owed'\n];\nfunction estateOf(data) {\n    const blockers = new Map();\n    for (const blocker of data.blockers)for (const path of blocker.units)blockers.set(path, [\n        ...blockers.get(path) ?? [],\n        blocker\n    ]);\n    const units = new Map(data.units.map((unit)=>{\n        const own = blockers.get(unit.path) ?? [];\n        const last = data.applies[unit.history.find(({ outcome })=>outcome === 'applied')?.apply ?? -1];\n        return [\n            unit.path,\n            {\n                ...unit,\n                blockers: own,\n                flags: flagsOf(unit, own),\n                last\n            }\n        ];\n    }));\n    return {\n        ...data,\n        units,\n        readers: (0, _graph.readersOf)(units)\n    };\n}\nfunction flagsOf({ drift, owed }, blockers) {\n    const flags = new Set(blockers.map(({ kind })=>kind));\n    if (drift && !drift.outdated && drift.status !== 'unchanged') flags.add(drift.status);\n    if (owed.length > 0) flags.add('owed');\n    return FLAGS.filter((flag)=>flags.has(flag));\n}\nfunction toneOf({ flags, last, excluded }) {\n    return flags[0] ?? (last && excluded === null ? 'applied' : 'idle');\n}\nfunction selectionOf({ units, readers }, unit) {\n    const readersOfOne = (path)=>readers.get(path) ?? [];\n    return {\n        unit,\n        upstream: (0, _graph.ancestors)(units, unit.path),\n        downstream: (0, _graph.closure)(readersOfOne(unit.path), readersOfOne)\n    };\n}\nfunction sideOf({ unit, upstream, downstream }, path) {\n    if (path === unit.path) return 'chosen';\n    return downstream.has(path) ? 'downstream' : upstream.has(path) ? 'upstream' : null;\n}\nconst FILTERS = [\n    ...FLAGS,\n    'related'\n];\nfunction viewOf(hash) {\n    const fields = new URLSearchParams(hash.slice(1));\n    const only = FILTERS.find((filter)=>filter === fields.get('only')) ?? null;\n    return {\n        unit: fields.get('unit'),\n        search: fields.get('q') ?? '',\n        only\n    };\n}\nfunction hashOf({ unit, search, only }) {\n    const fields = Object.entries({\n        unit,\n        q: search,\n        only\n    }).flatMap(([name, value])=>value ? [\n            [\n                name,\n                value\n            ]\n        ] : []);\n    return `#${new URLSearchParams(fields).toString().replaceAll('%2F', '/')}`;\n}\nfunction go(change) {\n    location.hash = hashOf({\n        ...viewOf(location.hash),\n        ...change\n    });\n}\n/** Neither case nor accents matter. */ const plain = (text)=>text.normalize('NFD').replace(/\\p{M}/gu, '').toLowerCase();\nfunction matching({ units }, { search, only }, selection) {\n    const words = plain(search).split(/\\s+/).filter(Boolean);\n    const passes = ({ path, flags })=>only === 'related' ? selection === null || sideOf(selection, path) !== null : only === null || flags.includes(only);\n    const isFound = ({ path, last })=>{\n        const text = plain([\n            path,\n            ...last?.approvers ?? []\n        ].join(' '));\n        return words.every((word)=>text.includes(word));\n    };\n    return [\n        ...units.values()\n    ].filter((unit)=>passes(unit) && (words.length === 0 || isFound(unit)));\n}\n})((modules['report/page/browser/estate.js'] = {}));\n((exports) => {\n/** `Map.groupBy`, which Node 20 lacks. */ \"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get distinctBy () {\n        return distinctBy;\n    },\n    get groupBy () {\n        return groupBy;\n    },\n    get halves () {\n        return halves;\n    }\n});\nfunction groupBy(items, keyOf) {\n    const groups = new Map();\n    for (const item of items){\n        const key = keyOf(item);\n        if (!groups.get(key)?.push(item)) groups.set(key, [\n            item\n        ]);\n    }\n    return groups;\n}\nfunction halves(items) {\n    const middle = Math.ceil(items.length / 2);\n    return [\n        items.slice(0, middle),\n        items.slice(middle)\n    ].filter((half)=>half.length > 0);\n}\nfunction distinctBy(items, keyOf) {\n    return [\n        ...groupBy(items, keyOf).values()\n    ].flatMap((group)=>group.slice(0, 1));\n}\n})((modules['lib/group.js'] = {}));\n((exports) => {\n// Units by directory, and which directories are open. Each is a lane of the graph.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get Folds () {\n        return Folds;\n    },\n    get unitsIn () {\n        return unitsIn;\n    }\n});\nconst _group = modules['lib/group.js'];\nconst _limits = modules['lib/limits.js'];\nconst _estate = modules['report/page/browser/estate.js'];\n/** How many units are shown at first. A directory takes the room of three units. */ const ROOM = 130;\n/** How many units one cell, and how many directories one directory, shows at first and with each \"more\". */ const STEP = {\n    units: 12,\n    directories: 40\n};\nconst unitsIn = (box)=>box.kind === 'unit' ? [\n        box.unit\n    ] : box.units;\nclass Folds {\n    columns;\n    top;\n    open = new Set();\n    steps = new Map();\n    selection = null;\n    constructor(units, columns){\n        this.columns = columns;\n        this.top = directoryOf('', units);\n        // Level by level, so that directories side by side look alike.\n        let room = ROOM;\n        for(let level = [\n            this.top\n        ]; level.length > 0; level = level.flatMap(({ children })=>children)){\n            room -= level.reduce((sum, { own, children })=>sum + own.length + 3 * children.length, 0);\n            if (room < 0 && this.open.size > 0) break;\n            for (const directory of level)this.open.add(directory);\n        }\n    }\n    foldAll() {\n        this.open.clear();\n        this.steps.clear();\n        if (this.top.children.length > 0) this.open.add(this.top);\n    }\n    /** Opens the way to the selected unit. */ reveal(selection) {\n        this.selection = selection;\n        const holds = ({ all })=>selection !== null && all.includes(selection.unit);\n        for(let at = [\n            this.top\n        ].find(holds); at; at = at.children.find(holds))this.open.add(at);\n    }\n    lanes() {\n        if (this.top.all.length === 0) return [];\n        return this.lanesOf(this.top, '', 0);\n    }\n    lanesOf(directory, parent, depth) {\n        const { path, all, own, children } = directory;\n        const toggle = ()=>this.open.delete(directory) || this.open.add(directory);\n        const lane = {\n            path,\n            label: path.slice(parent.length, -1) || '.',\n            depth,\n            size: all.length,\n            toggle\n        };\n        if (!this.open.has(directory)) return [\n            {\n                ...lane,\n                kind: 'folded',\n                cells: this.foldedCells(all, toggle)\n            }\n        ];\n        const cells = this.byColumn(own).map((units, column)=>{\n            const { shown, rest, more } = this.cut(`${column} ${path}`, STEP.units, units, (unit)=>[\n                    unit\n                ]);\n            const boxes = shown.map((unit)=>({\n                    kind: 'unit',\n                    unit\n                }));\n            return rest.length > 0 ? [\n                ...boxes,\n                {\n                    kind: 'more',\n                    units: rest,\n                    open: more\n                }\n            ] : boxes;\n        });\n        const { shown, rest, more } = this.cut(`/${path}`, STEP.directories, children, (child)=>child.all);\n        const lanes = [\n            {\n                ...lane,\n                kind: 'open',\n                cells\n            }\n        ];\n        for (const child of shown)lanes.push(...this.lanesOf(child, path, depth + 1));\n        if (rest.length === 0) return lanes;\n        const units = rest.flatMap((child)=>child.all);\n        const others = {\n            path,\n            label: `${(0, _limits.withCommas)(rest.length)} more`,\n            depth: depth + 1,\n            size: units.length,\n            toggle: more\n        };\n        return [\n            ...lanes,\n            {\n                ...others,\n                kind: 'rest',\n                cells: this.foldedCells(units, more)\n            }\n        ];\n    }\n    /** Of a long list, keeps the items that matter most, in their order. */ cut(key, step, items, unitsOf) {\n        const most = this.steps.get(key) ?? step;\n        const more = ()=>this.steps.set(key, most * 4);\n        if (items.length <= most + 1) return {\n            shown: items,\n            rest: [],\n            more\n        };\n        const ranked = items.map((item)=>({\n                item,\n                rank: Math.min(...unitsOf(item).map(this.rankOf))\n            }));\n        const first = ranked.sort((one, other)=>one.rank - other.rank).slice(0, most);\n        const kept = new Set(first.map(({ item })=>item));\n        return {\n            shown: items.filter((item)=>kept.has(item)),\n            rest: items.filter((item)=>!kept.has(item)),\n            more\n        };\n    }\n    rankOf = ({ path, flags: [flag] })=>{\n        const side = this.selection && (0, _estate.sideOf)(this.selection, path);\n        if (side) return side === 'chosen' ? -2 : -1;\n        return flag ? _estate.FLAGS.indexOf(flag) : _estate.FLAGS.length;\n    };\n    foldedCells(all, open) {\n        return this.byColumn(all).map((units)=>units.length > 0 ? [\n                {\n                    kind: 'folded',\n                    units,\n                    open\n                }\n            ] : []);\n    }\n    byColumn(units) {\n        const columns = Array.from({\n            length: this.columns\n        }, ()=>[]);\n        for (const unit of units)columns[unit.column]?.push(unit);\n        return columns;\n    }\n}\n/** A directory with one unit gets no lane, and a directory that holds only another directory shares its lane. */ function directoryOf(path, all) {\n    const groups = (0, _group.groupBy)(all, (unit)=>unit.path.slice(0, unit.path.indexOf('/', path.length) + 1));\n    const isOwn = ([below, units])=>below === '' || units.length === 1 && all.length > 1;\n    const own = [\n        ...groups\n    ].filter(isOwn).flatMap(([, units])=>units);\n    const children = [\n        ...groups\n    ].filter((group)=>!isOwn(group)).map((group)=>directoryOf(...group));\n    const [only] = children;\n    return only && children.length === 1 && own.length === 0 ? only : {\n        path,\n        all,\n        own,\n        children\n    };\n}\n})((modules['report/page/browser/folds.js'] = {}));\n((exports) => {\n\"use strict\";\nObject.defineProperty(exports, \"KeyboardFocus\", {\n    enumerable: true,\n    get: function() {\n        return KeyboardFocus;\n    }\n});\nconst DIRECTIONS = {\n    ArrowLeft: [\n        -1,\n        0\n    ],\n    ArrowRight: [\n        1,\n        0\n    ],\n    ArrowUp: [\n        0,\n        -1\n    ],\n    ArrowDown: [\n        0,\n        1\n    ]\n};\nclass KeyboardFocus {\n    root;\n    stop;\n    constructor(root){\n        this.root = root;\n        root.addEventListener('focusin', ({ target })=>{\n            if (target instanceof HTMLButtonElement) this.setTabStop(target);\n        });\n        root.addEventListener('keydown', (event)=>{\n            const next = event.altKey || event.ctrlKey || event.metaKey ? undefined : this.next(event.key);\n            if (next === undefined) return;\n            event.preventDefault();\n            next.focus();\n        });\n    }\n    /** Call this after the buttons were replaced. */ reset() {\n        const buttons = this.buttons();\n        for (const button of buttons)button.tabIndex = -1;\n        if (buttons[0]) this.setTabStop(buttons[0]);\n    }\n    /** Makes this the button that Tab comes to. */ setTabStop(button) {\n        if (this.stop) this.stop.tabIndex = -1;\n        this.stop = button;\n        button.tabIndex = 0;\n    }\n    buttons() {\n        return [\n            ...this.root.querySelectorAll('button')\n        ];\n    }\n    next(key) {\n        if (key === 'Home' || key === 'End') return this.buttons().at(key === 'Home' ? 0 : -1);\n        const direction = DIRECTIONS[key];\n        if (!direction || !this.stop) return undefined;\n        const [x, y] = direction;\n        const from = positionOf(this.stop);\n        const candidates = this.buttons().flatMap((button)=>{\n            const to = positionOf(button);\n            const [across, down] = [\n                to.x - from.x,\n                to.y - from.y\n            ];\n            const [ahead, aside] = [\n                across * x + down * y,\n                Math.abs(across * y + down * x)\n            ];\n            return ahead > 20 ? [\n                {\n                    button,\n                    distance: ahead + aside * 8\n                }\n            ] : [];\n        });\n        return candidates.sort((one, other)=>one.distance - other.distance)[0]?.button;\n    }\n}\n/** A directory's name sticks to the left edge, so its place on the screen does not tell its column. */ function positionOf(button) {\n    const cell = button.parentElement;\n    const column = cell?.parentElement ? [\n        ...cell.parentElement.children\n    ].indexOf(cell) : 0;\n    return {\n        x: column * 200,\n        y: button.getBoundingClientRect().y\n    };\n}\n})((modules['report/page/browser/keyboard.js'] = {}));\n((exports) => {\n// The small elements that several parts of the page show: times, badges, links, lists and cards.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get ago () {\n        return ago;\n    },\n    get applyRow () {\n        return applyRow;\n    },\n    get approvalOf () {\n        return approvalOf;\n    },\n    get badge () {\n        return badge;\n    },\n    get blockerCard () {\n        return blockerCard;\n    },\n    get commitLink () {\n        return commitLink;\n    },\n    get joined () {\n        return joined;\n    },\n    get list () {\n        return list;\n    },\n    get muted () {\n        return muted;\n    },\n    get nextStepElement () {\n        return nextStepElement;\n    },\n    get section () {\n        return section;\n    },\n    get shownFlags () {\n        return shownFlags;\n    },\n    get threadLink () {\n        return threadLink;\n    },\n    get time () {\n        return time;\n    },\n    get unitLink () {\n        return unitLink;\n    }\n});\nconst _limits = modules['lib/limits.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst SPANS = [\n    [\n        'y',\n        365 * 86_400\n    ],\n    [\n        'd',\n        86_400\n    ],\n    [\n        'h',\n        3600\n    ],\n    [\n        'm',\n        60\n    ]\n];\nfunction ago(at) {\n    const seconds = (Date.now() - Date.parse(at)) / 1000;\n    const span = SPANS.find(([, length])=>seconds >= length);\n    return span ? `${Math.floor(seconds / span[1])}${span[0]} ago` : 'just now';\n}\nfunction time(at) {\n    return (0, _dom.element)('time', {\n        datetime: at,\n        title: new Date(at).toLocaleString()\n    }, ago(at));\n}\nfunction badge(flag, text = flag) {\n    return (0, _dom.element)('span', {\n        class: `badge ${flag}`\n    }, text);\n}\nfunction shownFlags({ flags, blockers }) {\n    return blockers.some(({ kind })=>kind !== 'locked') ? flags.filter((flag)=>flag !== 'owed') : flags;\n}\n/** A link into the repository on the forge, or its text alone where there is none. */ function forgeLink({ url }, path, text) {\n    return url === null ? (0, _dom.element)('span', {}, text) : (0, _dom.element)('a', {\n        href: `${url}/${path}`\n    }, text);\n}\nfunction commitLink(estate, commit) {\n    return forgeLink(estate, `commit/${commit}`, (0, _dom.element)('code', {}, commit.slice(0, 7)));\n}\nfunction threadLink(estate, thread) {\n    return forgeLink(estate, `issues/${thread}`, `#${thread}`);\n}\nfunction unitLink({ units }, path) {\n    if (!units.has(path)) return (0, _dom.element)('span', {}, path);\n    return (0, _dom.element)('a', {\n        href: (0, _estate.hashOf)({\n            unit: path,\n            search: '',\n            only: null\n        })\n    }, path);\n}\nfunction joined(parts, separator) {\n    return parts.filter(Boolean).flatMap((part, index)=>index > 0 ? [\n            separator,\n            part\n        ] : [\n            part\n        ]);\n}\nfunction list(kind, items, first, show) {\n    const rows = (some)=>some.map((item)=>(0, _dom.element)('li', {}, ...show(item)));\n    if (items.length <= first + 1) return (0, _dom.element)('ul', {\n        class: kind\n    }, ...rows(items));\n    const showAll = ()=>{\n        const rest = rows(items.slice(first));\n        more.replaceWith(...rest);\n        rest[0]?.setAttribute('tabindex', '-1');\n        rest[0]?.focus();\n    };\n    const more = (0, _dom.element)('li', {}, (0, _dom.button)({\n        class: 'quiet'\n    }, showAll, `Show ${(0, _limits.withCommas)(items.length - first)} more`));\n    return (0, _dom.element)('ul', {\n        class: kind\n    }, ...rows(items.slice(0, first)), more);\n}\nfunction section(title, ...children) {\n    return (0, _dom.element)('section', {}, (0, _dom.element)('h3', {}, title), ...children);\n}\nfunction muted(...children) {\n    return (0, _dom.element)('p', {\n        class: 'muted'\n    }, ...children);\n}\nfunction approvalOf({ approvers }) {\n    return approvers.length > 0 ? `approved by ${approvers.join(', ')}` : 'no approval needed';\n}\nfunction applyRow(estate, apply, title, outcome) {\n    const { at, commit, branch, run, pullRequest } = apply;\n    const facts = [\n        approvalOf(apply),\n        commitLink(estate, commit),\n        pullRequest === null ? branch : threadLink(estate, pullRequest),\n        run !== null && estate.url !== null && forgeLink(estate, `actions/runs/${run}`, 'log')\n    ];\n    return [\n        (0, _dom.element)('p', {\n            class: outcome\n        }, (0, _dom.element)('b', {}, title), ' ', time(at)),\n        muted(...joined(facts, ' · '))\n    ];\n}\nfunction blockerCard(estate, { kind, title, threads, units, reasons, nextSteps }) {\n    const links = threads.map((thread)=>threadLink(estate, thread));\n    return (0, _dom.element)('article', {\n        class: `card ${kind}`\n    }, (0, _dom.element)('h4', {}, badge(kind), ' ', title, links.length > 0 && ' · ', (0, _dom.element)('span', {}, ...joined(links, ' '))), list('paths', units, 3, (path)=>[\n            unitLink(estate, path)\n        ]), ...reasons.map((reason)=>muted(reason)), ...nextSteps.map((nextStep, index)=>nextStepElement(nextStep, index > 0)));\n}\nfunction nextStepElement({ instruction, command }, isAlternative = false) {\n    const sentence = isAlternative ? `Or ${instruction}` : instruction.charAt(0).toUpperCase() + instruction.slice(1);\n    if (command === null) return muted(`${sentence}.`);\n    const code = (0, _dom.element)('code', {}, command);\n    const tell = (text)=>{\n        (0, _dom.fill)(copy, text);\n        (0, _dom.say)(text);\n        setTimeout(_dom.fill, 1500, copy, 'Copy');\n    };\n    const write = async ()=>{\n        try {\n            await navigator.clipboard.writeText(command);\n            tell('Copied');\n        } catch  {\n            // A page that came over plain HTTP has no clipboard.\n            getSelection()?.selectAllChildren(code);\n            tell('Selected');\n        }\n    };\n    const copy = (0, _dom.button)({\n        'aria-label': `Copy ${command}`\n    }, ()=>void write(), 'Copy');\n    return (0, _dom.element)('div', {\n        class: 'remedy'\n    }, muted(`${sentence}:`), copy, code);\n}\n})((modules['report/page/browser/widgets.js'] = {}));\n((exports) => {\n// The graph: a column for each wave, and a lane for each directory.\n\"use strict\";\nObject.defineProperty(exports, \"Graph\", {\n    enumerable: true,\n    get: function() {\n        return Graph;\n    }\n});\nconst _limits = modules['lib/limits.js'];\nconst _text = modules['report/text.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst _folds = modules['report/page/browser/folds.js'];\nconst _keyboard = modules['report/page/browser/keyboard.js'];\nconst _widgets = modules['report/page/browser/widgets.js'];\nclass Graph {\n    estate;\n    units = [];\n    folds = null;\n    selection = null;\n    drawn = [];\n    root = (0, _dom.byId)('lanes');\n    keyboard = new _keyboard.KeyboardFocus(this.root);\n    constructor(estate){\n        this.estate = estate;\n        (0, _dom.byId)('canvas').style.setProperty('--columns', String(Math.max(estate.columns.length, 1)));\n        new ResizeObserver(this.connect).observe((0, _dom.byId)('canvas'));\n        (0, _dom.byId)('fold').addEventListener('click', ()=>{\n            this.folds?.foldAll();\n            this.draw();\n        });\n    }\n    /** The reader's folds last for as long as the same units are shown. */ show(units, selection) {\n        if (units.length !== this.units.length || units.some((unit, index)=>unit !== this.units[index])) this.folds = null;\n        this.folds ??= new _folds.Folds(units, this.estate.columns.length);\n        [this.units, this.selection] = [\n            units,\n            selection\n        ];\n        this.folds.reveal(selection);\n        this.draw();\n        const chosen = selection && this.elementOf(selection.unit);\n        if (!chosen) return;\n        this.keyboard.setTabStop(chosen);\n        // A box that was clicked must stay under the pointer.\n        chosen.scrollIntoView({\n            block: chosen === document.activeElement ? 'nearest' : 'center',\n            inline: 'nearest'\n        });\n    }\n    focus(unit) {\n        ((unit && this.elementOf(unit)) ?? this.drawn[0]?.element)?.focus();\n    }\n    elementOf(unit) {\n        return this.drawn.find(({ units })=>units.includes(unit))?.element;\n    }\n    draw = ()=>{\n        const focused = this.drawn.find((box)=>box.element === document.activeElement)?.units[0];\n        const lanes = this.folds?.lanes() ?? [];\n        this.drawn = [];\n        const none = this.estate.units.size === 0 ? 'This directory has no units.' : 'No unit matches.';\n        (0, _dom.fill)(this.root, ...lanes.length > 0 ? [\n            this.headings(),\n            ...lanes.map(this.lane)\n        ] : [\n            (0, _widgets.muted)(none)\n        ]);\n        (0, _dom.byId)('canvas').classList.toggle('tracing', this.selection !== null);\n        this.keyboard.reset();\n        if (focused) this.elementOf(focused)?.focus({\n            preventScroll: true\n        });\n        this.connect();\n    };\n    connect = ()=>{\n        const whole = drawEdges(this.drawn, this.selection);\n        const [shown, all] = [\n            this.units.length,\n            this.estate.units.size\n        ];\n        const count = shown === all ? (0, _text.plural)(all, 'unit') : `${(0, _limits.withCommas)(shown)} of ${(0, _text.plural)(all, 'unit')}`;\n        const hint = whole ? 'An arrow leads to the unit that reads.' : 'Select a unit to see its arrows.';\n        const text = this.selection ? 'Solid arrows are its blast radius, dashed ones what it reads.' : hint;\n        if ((0, _dom.byId)('count').textContent === `${count} ${text}`) return;\n        (0, _dom.fill)((0, _dom.byId)('count'), (0, _dom.element)('b', {}, count), ' ', (0, _dom.element)('span', {}, text));\n    };\n    headings() {\n        const headings = this.estate.columns.map((name, column)=>{\n            const count = this.units.filter((unit)=>unit.column === column).length;\n            return (0, _dom.element)('div', {}, name, (0, _dom.element)('span', {}, (0, _limits.withCommas)(count)));\n        });\n        return (0, _dom.element)('div', {\n            class: 'lane headings',\n            'aria-hidden': 'true'\n        }, (0, _dom.element)('div', {}, 'Directory'), ...headings);\n    }\n    lane = (lane, index)=>{\n        const { path, kind } = lane;\n        const cells = lane.cells.map((boxes, column)=>{\n            const name = this.estate.columns[column] ?? '';\n            const context = {\n                directory: path,\n                column: name,\n                selection: this.selection,\n                redraw: this.draw\n            };\n            const drawn = boxes.map((box)=>({\n                    element: boxElement(box, context),\n                    units: (0, _folds.unitsIn)(box)\n                }));\n            this.drawn.push(...drawn);\n            return (0, _dom.element)('div', {\n                class: 'cell'\n            }, ...drawn.map((box)=>box.element));\n        });\n        const toggle = ()=>{\n            lane.toggle();\n            this.draw();\n            this.root.querySelectorAll('.directory')[index]?.focus();\n        };\n        const name = kind === 'rest' ? `${lane.label} directories in ${path || '.'}` : path || '.';\n        const directory = (0, _dom.button)({\n            class: 'directory',\n            title: name,\n            'aria-label': `${name}, ${(0, _text.plural)(lane.size, 'unit')}`,\n            'aria-expanded': String(kind === 'open')\n        }, toggle, (0, _dom.element)('b', {}, lane.label.replace(/(.)\\/\\.terragrunt-stack/g, '$1')), (0, _dom.element)('span', {}, (0, _limits.withCommas)(lane.size)));\n        directory.style.setProperty('--depth', String(lane.depth));\n        const bare = lane.cells.every((boxes)=>boxes.length === 0) ? ' bare' : '';\n        const attributes = {\n            class: `lane${bare}`,\n            role: 'group',\n            'aria-label': name\n        };\n        return (0, _dom.element)('div', attributes, (0, _dom.element)('div', {}, directory), ...cells);\n    };\n}\nconst SIDES = {\n    chosen: 'selected',\n    upstream: 'read by the selected unit',\n    downstream: 'in the blast radius'\n};\nfunction boxElement(box, { directory, column, selection, redraw }) {\n    const sides = (0, _folds.unitsIn)(box).map(({ path })=>selection && (0, _estate.sideOf)(selection, path));\n    const side = [\n        'chosen',\n        'downstream',\n        'upstream'\n    ].find((each)=>sides.includes(each));\n    const place = side ?? (selection ? 'apart' : '');\n    if (box.kind === 'unit') {\n        const { unit } = box;\n        const flags = (0, _widgets.shownFlags)(unit);\n        const label = [\n            unit.path,\n            column,\n            ...flags,\n            `${unit.last ? 'applied ' : ''}${lastApply(unit)}`,\n            ...side ? [\n                SIDES[side]\n            ] : []\n        ];\n        return (0, _dom.button)({\n            class: `box ${(0, _estate.toneOf)(unit)} ${place}`,\n            title: unit.path,\n            'aria-label': label.join(', '),\n            'aria-current': side === 'chosen' ? 'true' : null\n        }, _estate.go.bind(null, {\n            unit: unit.path\n        }), (0, _dom.element)('b', {}, (0, _dom.element)('bdi', {}, unit.path.slice(directory.length).replaceAll('.terragrunt-stack/', ''))), (0, _dom.element)('small', {}, ...flags.map((flag)=>(0, _widgets.badge)(flag)), (0, _dom.element)('span', {}, lastApply(unit))));\n    }\n    const { units } = box;\n    const name = box.kind === 'more' ? `${(0, _limits.withCommas)(units.length)} more` : (0, _text.plural)(units.length, 'unit');\n    const flags = units.flatMap(_widgets.shownFlags);\n    const tally = _estate.FLAGS.filter((flag)=>flags.includes(flag)).map((flag)=>({\n            flag,\n            text: `${(0, _limits.withCommas)(flags.filter((each)=>each === flag).length)} ${flag}`\n        }));\n    const related = sides.filter(Boolean).length;\n    const share = related > 0 ? [\n        `${(0, _limits.withCommas)(related)} related`\n    ] : [];\n    const label = [\n        name,\n        ...share,\n        ...tally.map(({ text })=>text)\n    ].join(', ');\n    const badges = [\n        ...share.map((text)=>(0, _widgets.badge)('related', text)),\n        ...tally.map(({ flag, text })=>(0, _widgets.badge)(flag, text))\n    ];\n    const open = ()=>{\n        box.open();\n        redraw();\n    };\n    return (0, _dom.button)({\n        class: `box pile ${place}`,\n        title: label,\n        'aria-label': `Open ${directory}, ${column}: ${label}`\n    }, open, (0, _dom.element)('b', {}, name), (0, _dom.element)('small', {}, ...badges.length > 0 ? badges.slice(0, 2) : [\n        latestOf(units)\n    ]), meter(units));\n}\nfunction lastApply({ last }) {\n    return last ? [\n        (0, _widgets.ago)(last.at),\n        ...last.approvers.length > 0 ? [\n            last.approvers.join(', ')\n        ] : []\n    ].join(' · ') : 'no apply recorded';\n}\nfunction latestOf(units) {\n    const times = units.flatMap(({ last })=>last?.at ?? []);\n    const latest = times.sort().at(-1);\n    return latest === undefined ? 'no apply recorded' : `latest ${(0, _widgets.ago)(latest)}`;\n}\n/** The units' colours side by side, each as wide as its share. */ function meter(units) {\n    const tones = units.map(_estate.toneOf);\n    const parts = [\n        ..._estate.FLAGS,\n        'applied',\n        'idle'\n    ].flatMap((tone)=>{\n        const count = tones.filter((each)=>each === tone).length;\n        if (count === 0) return [];\n        const part = (0, _dom.element)('i', {\n            class: tone\n        });\n        part.style.flexGrow = String(count);\n        return part;\n    });\n    return (0, _dom.element)('span', {\n        class: 'meter'\n    }, ...parts);\n}\n/** More edges than this are a grey smear, so only those of the selected unit are then drawn. */ const MOST_PLAIN = 400;\n/** Half of the gap between two boxes of a column. */ const GUTTER = 5;\n/** Draws the edges between the boxes as the browser has laid them out. Returns whether all were drawn. */ function drawEdges(drawn, selection) {\n    const origin = (0, _dom.byId)('canvas').getBoundingClientRect();\n    const boxes = drawn.map(({ element, units })=>{\n        const { x, y, width, height } = element.getBoundingClientRect();\n        return {\n            units,\n            column: units[0]?.column ?? 0,\n            rect: new DOMRect(x - origin.x, y - origin.y, width, height)\n        };\n    });\n    const boxOf = new Map(boxes.flatMap((box)=>box.units.map(({ path })=>[\n                path,\n                box\n            ])));\n    const lines = {\n        plain: new Set(),\n        upstream: new Set(),\n        downstream: new Set()\n    };\n    for (const to of boxes){\n        for (const { path, upstreams } of to.units){\n            for (const upstream of upstreams){\n                const from = boxOf.get(upstream);\n                if (!from || from === to) continue;\n                lines[kindOf(selection, upstream, path)].add(line(from.rect, to.rect, to.column - from.column === 1));\n            }\n        }\n    }\n    const fits = lines.plain.size <= MOST_PLAIN;\n    if (!fits) lines.plain.clear();\n    for (const [id, paths] of Object.entries(lines))(0, _dom.byId)(id).setAttribute('d', [\n        ...paths\n    ].join(''));\n    return fits;\n}\nfunction kindOf(selection, from, to) {\n    const [start, end] = [\n        from,\n        to\n    ].map((path)=>selection && (0, _estate.sideOf)(selection, path));\n    if (start === 'chosen' || start === 'downstream') return 'downstream';\n    return end === 'chosen' || end === 'upstream' ? 'upstream' : 'plain';\n}\n/** An edge that passes a column runs in the gap between two rows, so that it does not seem to join a box there. */ function line(from, to, isNext) {\n    const [start, end] = [\n        from.y + from.height / 2,\n        to.y + to.height / 2\n    ];\n    const bend = (x1, y1, x2, y2)=>`C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;\n    const head = `m-4 -3l4 3l-4 3`;\n    if (isNext) return `M${from.right} ${start}${bend(from.right, start, to.x - 5, end)}h4${head}`;\n    const gap = start < end ? to.y - GUTTER : to.bottom + GUTTER;\n    const [leave, enter] = [\n        from.right + 36,\n        to.x - 40\n    ];\n    return `M${from.right} ${start}${bend(from.right, start, leave, gap)}H${enter}${bend(enter, gap, to.x - 5, end)}h4${head}`;\n}\n})((modules['report/page/browser/graph.js'] = {}));\n((exports) => {\n// The part of the page above the graph: the title, the warnings, the filters and the theme.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get drawHeader () {\n        return drawHeader;\n    },\n    get markFilter () {\n        return markFilter;\n    },\n    get watchTheme () {\n        return watchTheme;\n    }\n});\nconst _limits = modules['lib/limits.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst _widgets = modules['report/page/browser/widgets.js'];\nconst TILES = [\n    'held',\n    'failed',\n    'drifted',\n    'locked',\n    'owed'\n];\nfunction drawHeader(estate) {\n    const { commit, madeAt, warnings, units } = estate;\n    const made = (0, _dom.element)('span', {}, 'as of ', (0, _widgets.time)(madeAt));\n    (0, _dom.fill)((0, _dom.byId)('made'), ...(0, _widgets.joined)([\n        'terragucci estate',\n        commit !== null && (0, _widgets.commitLink)(estate, commit),\n        made\n    ], ' · '));\n    if (warnings.length > 0) (0, _dom.fill)((0, _dom.byId)('warnings'), (0, _widgets.list)('warnings', warnings, 2, (warning)=>[\n            warning\n        ]));\n    const all = [\n        ...units.values()\n    ];\n    const isChecked = all.some(({ drift })=>drift !== null);\n    const tile = (only, count, name)=>(0, _dom.button)({\n            id: `only-${only ?? 'all'}`,\n            class: `tile ${count > 0 ? only ?? '' : 'idle'}`\n        }, ()=>{\n            (0, _estate.go)({\n                only: (0, _estate.viewOf)(location.hash).only === only ? null : only\n            });\n        }, (0, _dom.element)('b', {}, only === 'drifted' && !isChecked ? '?' : (0, _limits.withCommas)(count)), ' ', (0, _dom.element)('span', {}, name));\n    (0, _dom.fill)((0, _dom.byId)('tiles'), tile(null, all.length, all.length === 1 ? 'unit' : 'units'), ...TILES.map((flag)=>tile(flag, all.filter(({ flags })=>flags.includes(flag)).length, flag)));\n}\nfunction markFilter({ only, search }) {\n    for (const tile of (0, _dom.byId)('tiles').children)tile.ariaPressed = String(tile.id === `only-${only ?? 'all'}`);\n    (0, _dom.byId)('clear').hidden = only === null && search === '';\n}\nfunction watchTheme() {\n    const { dataset } = document.documentElement;\n    const system = matchMedia('(prefers-color-scheme: dark)');\n    const isDark = ()=>dataset.theme === undefined ? system.matches : dataset.theme === 'dark';\n    const mark = ()=>(0, _dom.byId)('theme').ariaPressed = String(isDark());\n    system.addEventListener('change', mark);\n    (0, _dom.byId)('theme').addEventListener('click', ()=>{\n        dataset.theme = isDark() ? 'light' : 'dark';\n        mark();\n    });\n    mark();\n}\n})((modules['report/page/browser/header.js'] = {}));\n((exports) => {\n// The side panel: an overview, or the details of the selected unit.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get details () {\n        return details;\n    },\n    get overview () {\n        return overview;\n    }\n});\nconst _text = modules['report/text.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst _widgets = modules['report/page/browser/widgets.js'];\nconst LATEST = 20;\nfunction overview(estate, missing) {\n    return [\n        missing !== null && (0, _dom.element)('p', {\n            class: 'warnings',\n            role: 'alert'\n        }, `${missing} is no unit of this estate.`),\n        (0, _dom.element)('h2', {\n            class: 'unseen'\n        }, 'Overview'),\n        (0, _widgets.section)('Waiting for someone', blockersOf(estate)),\n        (0, _widgets.section)('Drift', ...driftOf(estate)),\n        (0, _widgets.section)('Latest applies', appliesOf(estate))\n    ];\n}\nfunction blockersOf(estate) {\n    if (estate.blockers.length > 0) return (0, _widgets.list)('cards', estate.blockers, 6, (blocker)=>[\n            (0, _widgets.blockerCard)(estate, blocker)\n        ]);\n    return (0, _widgets.muted)(estate.warnings.length > 0 ? 'Nothing in what could be read.' : 'Nothing is held, failed or locked.');\n}\nfunction driftOf(estate) {\n    const checks = [\n        ...estate.units.values()\n    ].flatMap(({ path, drift })=>drift ? [\n            {\n                path,\n                ...drift\n            }\n        ] : []);\n    const latest = checks.map(({ at })=>at).sort()[checks.length - 1];\n    if (latest === undefined) return [\n        (0, _widgets.muted)('No check on record.')\n    ];\n    const found = checks.filter(({ status, outdated })=>status !== 'unchanged' && !outdated);\n    return [\n        (0, _widgets.muted)(`${(0, _text.plural)(checks.length, 'unit')} checked, last `, (0, _widgets.time)(latest), found.length > 0 ? '.' : '. None is drifted.'),\n        found.length > 0 && (0, _widgets.list)('paths', found, 5, ({ path, status, resources })=>[\n                (0, _widgets.unitLink)(estate, path),\n                (0, _dom.element)('span', {}, status === 'failed' ? 'check failed' : (0, _text.plural)(resources.length, 'resource'))\n            ])\n    ];\n}\nfunction appliesOf(estate) {\n    if (estate.applies.length === 0) return (0, _widgets.muted)('None on record.');\n    return (0, _widgets.list)('history', estate.applies.slice(0, LATEST), 5, (apply)=>{\n        if (apply.unknown > 0) return (0, _widgets.applyRow)(estate, apply, `${(0, _text.plural)(apply.unknown, 'unit')}, outcome unknown`, 'unknown');\n        const failed = apply.failed > 0 ? `, ${apply.failed} failed` : '';\n        return (0, _widgets.applyRow)(estate, apply, `${(0, _text.plural)(apply.applied, 'unit')} applied${failed}`, failed ? 'failed' : 'applied');\n    });\n}\nconst DRIFT_WORDS = {\n    drifted: 'Drifted',\n    unchanged: 'None',\n    failed: 'The check failed'\n};\nfunction details(estate, selection, view, close) {\n    const { unit } = selection;\n    const { drift } = unit;\n    return [\n        (0, _dom.element)('div', {\n            class: 'title'\n        }, (0, _dom.element)('h2', {}, unit.path), (0, _dom.button)({\n            class: 'quiet',\n            'aria-label': 'Close the details',\n            'aria-keyshortcuts': 'Escape'\n        }, close, '✕')),\n        (0, _dom.element)('p', {\n            class: 'badges'\n        }, estate.columns[unit.column] ?? '', ...(0, _widgets.shownFlags)(unit).map((flag)=>(0, _widgets.badge)(flag))),\n        (0, _dom.element)('h3', {\n            class: 'unseen'\n        }, 'Status'),\n        factsOf(estate, unit),\n        ...unit.blockers.map((blocker)=>(0, _widgets.blockerCard)(estate, blocker)),\n        drift?.status === 'drifted' && !drift.outdated && driftCard(drift),\n        blastRadius(estate, selection, view),\n        (0, _widgets.section)('History', historyOf(estate, unit)),\n        unit.upstreams.length > 0 && (0, _widgets.section)('Reads', (0, _widgets.list)('paths', unit.upstreams, 6, (path)=>[\n                (0, _widgets.unitLink)(estate, path)\n            ]))\n    ];\n}\nfunction factsOf(estate, unit) {\n    const { last, drift, blockers, owed, appliedBy, branch, stack, excluded } = unit;\n    const links = (threads)=>(0, _widgets.joined)(threads.map((thread)=>(0, _widgets.threadLink)(estate, thread)), ', ');\n    const locks = blockers.filter(({ kind })=>kind === 'locked').flatMap(({ threads })=>threads);\n    const facts = {\n        'Last apply': last ? [\n            (0, _widgets.time)(last.at),\n            `, ${(0, _widgets.approvalOf)(last)}`\n        ] : [\n            'None on record'\n        ],\n        Drift: drift ? [\n            `${DRIFT_WORDS[drift.status]}, checked `,\n            (0, _widgets.time)(drift.at),\n            drift.outdated && '. It has applied since'\n        ] : [\n            'Not checked'\n        ],\n        Lock: locks.length > 0 ? links(locks) : [\n            'None'\n        ],\n        Owed: (0, _widgets.joined)(owed, ' '),\n        'Unmerged code': appliedBy.length > 0 ? [\n            'Applied by ',\n            ...links(appliedBy)\n        ] : [],\n        Branch: [\n            branch\n        ],\n        Stack: [\n            stack\n        ],\n        Excluded: [\n            excluded\n        ]\n    };\n    const rows = Object.entries(facts).filter(([, value])=>value.some(Boolean));\n    return (0, _dom.element)('dl', {}, ...rows.flatMap(([name, value])=>[\n            (0, _dom.element)('dt', {}, name),\n            (0, _dom.element)('dd', {}, ...value)\n        ]));\n}\nfunction driftCard({ resources, undo }) {\n    return (0, _dom.element)('article', {\n        class: 'card drifted'\n    }, (0, _dom.element)('h4', {}, (0, _widgets.badge)('drifted'), ' ', (0, _text.plural)(resources.length, 'resource')), (0, _widgets.list)('resources', resources, 4, ({ address, attributes })=>[\n            (0, _dom.element)('code', {}, address),\n            (0, _widgets.muted)(attributes.length > 0 ? attributes.join(', ') : 'deleted')\n        ]), undo && (0, _widgets.nextStepElement)(undo));\n}\nfunction blastRadius(estate, { unit, downstream }, { only }) {\n    if (downstream.size === 0) return (0, _widgets.section)('Blast radius', (0, _widgets.muted)('No unit reads it, so a change stays here.'));\n    const direct = new Set(estate.readers.get(unit.path));\n    const reached = [\n        ...estate.units.values()\n    ].filter(({ path })=>downstream.has(path));\n    reached.sort((one, other)=>one.column - other.column);\n    const toggle = _estate.go.bind(null, {\n        only: only === 'related' ? null : 'related',\n        search: ''\n    });\n    return (0, _widgets.section)('Blast radius', (0, _widgets.muted)(`A change here reaches ${(0, _text.plural)(reached.length, 'more unit')}.`), (0, _widgets.list)('paths', reached, 6, ({ path, column })=>[\n            (0, _widgets.unitLink)(estate, path),\n            (0, _dom.element)('span', {}, direct.has(path) ? 'reads it' : estate.columns[column] ?? '')\n        ]), (0, _dom.button)({\n        id: 'related',\n        'aria-pressed': String(only === 'related')\n    }, toggle, 'Hide unrelated units'));\n}\nconst OUTCOMES = {\n    applied: 'Applied',\n    failed: 'Failed',\n    unknown: 'Outcome unknown'\n};\nfunction historyOf(estate, { history }) {\n    if (history.length === 0) return (0, _widgets.muted)('No apply on record.');\n    return (0, _widgets.list)('history', history, 5, ({ apply, outcome })=>{\n        const entry = estate.applies[apply];\n        return entry ? (0, _widgets.applyRow)(estate, entry, OUTCOMES[outcome], outcome) : [];\n    });\n}\n})((modules['report/page/browser/panel.js'] = {}));\n((exports) => {\n// The estate page's script. scripts/page.js links it, with all that it imports, into the page.\n\"use strict\";\nconst _text = modules['report/text.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst _graph = modules['report/page/browser/graph.js'];\nconst _header = modules['report/page/browser/header.js'];\nconst _panel = modules['report/page/browser/panel.js'];\nconst estate = (0, _estate.estateOf)(JSON.parse((0, _dom.byId)('data').textContent));\nconst graph = new _graph.Graph(estate);\nconst search = (0, _dom.byId)('search');\nconst panel = (0, _dom.byId)('panel');\nlet view = {\n    unit: null,\n    search: '',\n    only: null\n};\nconst selected = ()=>estate.units.get(view.unit ?? '');\nfunction show(next) {\n    const isOther = next.unit !== view.unit;\n    view = next;\n    const unit = selected();\n    const selection = unit ? (0, _estate.selectionOf)(estate, unit) : null;\n    const focused = panel.contains(document.activeElement) ? document.activeElement : null;\n    if (search.value !== view.search) search.value = view.search;\n    (0, _header.markFilter)(view);\n    document.body.classList.toggle('selecting', selection !== null);\n    (0, _dom.fill)(panel, ...selection ? (0, _panel.details)(estate, selection, view, close) : (0, _panel.overview)(estate, view.unit));\n    graph.show((0, _estate.matching)(estate, view, selection), selection);\n    if (focused) (document.getElementById(focused.id) ?? panel).focus({\n        preventScroll: true\n    });\n    if (!isOther) return;\n    panel.scrollTop = 0;\n    if (selection) (0, _dom.say)(`${selection.unit.path} is selected. A change reaches ${(0, _text.plural)(selection.downstream.size, 'more unit')}.`);\n}\nfunction close() {\n    graph.focus(selected());\n    (0, _estate.go)({\n        unit: null,\n        only: view.only === 'related' ? null : view.only\n    });\n}\n/** Typing adds no step to the browser's history. */ function find(text) {\n    show({\n        ...view,\n        search: text\n    });\n    history.replaceState(null, '', (0, _estate.hashOf)(view));\n}\nsearch.addEventListener('input', ()=>{\n    find(search.value);\n});\nsearch.addEventListener('keydown', (event)=>{\n    if (event.key === 'ArrowDown') {\n        event.preventDefault();\n        graph.focus();\n    } else if (event.key === 'Enter' && view.search !== '') {\n        const found = (0, _estate.matching)(estate, view, null);\n        const best = found.find(({ path })=>`/${path}`.endsWith(`/${view.search.trim()}`)) ?? found[0];\n        if (best) (0, _estate.go)({\n            unit: best.path,\n            search: ''\n        });\n    }\n});\n(0, _dom.byId)('clear').addEventListener('click', ()=>{\n    search.focus();\n    (0, _estate.go)({\n        search: '',\n        only: null\n    });\n});\naddEventListener('keydown', (event)=>{\n    if (event.key === '/' && event.target !== search && !event.ctrlKey && !event.metaKey) {\n        event.preventDefault();\n        search.focus();\n    } else if (event.key === 'Escape') {\n        event.preventDefault();\n        if (view.search !== '' && (event.target === search || view.unit === null)) find('');\n        else if (view.unit !== null) close();\n        else if (view.only !== null) (0, _estate.go)({\n            only: null\n        });\n    }\n});\naddEventListener('hashchange', ()=>{\n    show((0, _estate.viewOf)(location.hash));\n});\n(0, _header.watchTheme)();\n(0, _header.drawHeader)(estate);\nshow((0, _estate.viewOf)(location.hash));\n})((modules['report/page/browser/main.js'] = {}));\n","style":":root {\n  color-scheme: light dark;\n  --page: light-dark(#f5f6f8, #0c0f14);\n  --surface: light-dark(#fff, #141820);\n  --raised: light-dark(#fff, #1d232e);\n  --sunken: light-dark(#f5f6f8, #0f131a);\n  --line: light-dark(#e4e7ec, #252c38);\n  --border: light-dark(#d0d5dd, #374152);\n  --edge: light-dark(#a4adbb, #566277);\n  --text: light-dark(#161b26, #e8ecf3);\n  --muted: light-dark(#596375, #9aa6b8);\n  --accent: light-dark(#3a4fd8, #8fa2ff);\n  --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'Liberation Mono', monospace;\n  --tone: var(--muted);\n  font:\n    14px/1.45 system-ui,\n    -apple-system,\n    'Segoe UI',\n    Roboto,\n    'Liberation Sans',\n    sans-serif;\n}\n[data-theme='light'] {\n  color-scheme: light;\n}\n[data-theme='dark'] {\n  color-scheme: dark;\n}\n.applied {\n  --tone: light-dark(#16875a, #45c48c);\n}\n.failed {\n  --tone: light-dark(#bf2229, #ff8787);\n}\n.held,\n.unknown {\n  --tone: light-dark(#8f4d00, #f5b544);\n}\n.drifted {\n  --tone: light-dark(#8a31c4, #d39bff);\n}\n.locked {\n  --tone: light-dark(#076b8c, #5cc8ec);\n}\n.owed,\n.parked {\n  --tone: var(--muted);\n}\n.related {\n  --tone: var(--accent);\n}\n.idle {\n  --tone: var(--border);\n}\n\n* {\n  box-sizing: border-box;\n  margin: 0;\n}\n[hidden] {\n  display: none;\n}\nbody {\n  display: flex;\n  flex-direction: column;\n  gap: 14px;\n  height: 100dvh;\n  padding: 16px 20px 20px;\n  background: var(--page);\n  color: var(--text);\n}\nul {\n  padding: 0;\n  list-style: none;\n}\na {\n  color: var(--accent);\n  text-decoration: none;\n}\na:hover,\n.muted a,\nh4 a,\ndd a,\n#made a {\n  text-decoration: underline;\n  text-underline-offset: 2px;\n}\nb,\nh1,\nh2,\nh4 {\n  font-weight: 600;\n}\ncode {\n  font: 12px/1.5 var(--mono);\n}\nbutton,\ninput {\n  font: inherit;\n  color: inherit;\n}\nbutton {\n  padding: 3px 10px;\n  border: 1px solid var(--border);\n  border-radius: 7px;\n  background: var(--raised);\n  font-size: 12.5px;\n  cursor: pointer;\n}\nbutton:hover {\n  border-color: var(--accent);\n}\n:focus-visible {\n  outline: 2px solid var(--accent);\n  outline-offset: 2px;\n}\n.quiet {\n  padding: 0;\n  border: 0;\n  background: none;\n  color: var(--muted);\n}\n.quiet:hover {\n  color: var(--accent);\n}\n.muted {\n  color: var(--muted);\n  font-size: 13px;\n}\n.unseen {\n  position: absolute;\n  top: 0;\n  width: 1px;\n  height: 1px;\n  overflow: hidden;\n  clip-path: inset(50%);\n}\n.badge {\n  flex: none;\n  padding: 0 6px;\n  border-radius: 5px;\n  background: color-mix(in srgb, var(--tone) 12%, transparent);\n  color: var(--tone);\n  font-size: 11px;\n  font-weight: 600;\n  line-height: 17px;\n}\n\n/* Above the graph */\nheader {\n  display: flex;\n  align-items: center;\n  gap: 12px;\n}\n.logo {\n  flex: none;\n  width: 38px;\n  fill: var(--surface);\n}\n.logo rect {\n  fill: var(--accent);\n}\n.logo path {\n  fill: none;\n  stroke: var(--surface);\n  stroke-width: 1.6;\n}\n.name {\n  flex: 1;\n  min-width: 0;\n  overflow-wrap: anywhere;\n}\nh1 {\n  font-size: 18px;\n  line-height: 1.25;\n  letter-spacing: -0.01em;\n}\n#made {\n  color: var(--muted);\n  font-size: 12.5px;\n}\n.search {\n  position: relative;\n  width: 314px;\n}\n#search {\n  width: 100%;\n  height: 36px;\n  padding: 0 12px;\n  border: 1px solid var(--border);\n  border-radius: 9px;\n  background: var(--surface);\n}\n#search::placeholder {\n  color: var(--muted);\n}\nkbd {\n  position: absolute;\n  top: 8px;\n  right: 9px;\n  padding: 0 6px;\n  border: 1px solid var(--border);\n  border-radius: 5px;\n  color: var(--muted);\n  font: 12px/18px var(--mono);\n}\n#search:is(:focus, :not(:placeholder-shown)) + kbd {\n  display: none;\n}\n#theme {\n  display: grid;\n  flex: none;\n  place-content: center;\n  width: 36px;\n  height: 36px;\n  border-radius: 9px;\n}\n#theme::before {\n  content: '';\n  width: 15px;\n  height: 15px;\n  border: 1.5px solid;\n  border-radius: 50%;\n  background: linear-gradient(90deg, currentcolor 50%, transparent 50%);\n}\n#warnings:empty {\n  display: none;\n}\n.warnings {\n  max-height: 25vh;\n  padding: 8px 14px;\n  overflow: auto;\n  overflow-wrap: anywhere;\n  border: 1px solid light-dark(#e6c27a, #6b5220);\n  border-radius: 10px;\n  background: light-dark(#fff8e6, #251e10);\n}\n#tiles {\n  display: grid;\n  grid-template-columns: repeat(6, 1fr);\n  gap: 10px;\n}\n.tile {\n  padding: 9px 14px;\n  border-color: var(--line);\n  border-radius: 10px;\n  background: var(--surface);\n  color: var(--muted);\n  font-size: 13px;\n  text-align: left;\n  white-space: nowrap;\n}\n.tile b {\n  margin-right: 3px;\n  color: var(--tone);\n  font-size: 22px;\n  letter-spacing: -0.02em;\n}\n.tile.idle b {\n  color: var(--muted);\n  font-weight: 400;\n}\n#only-all b {\n  color: var(--text);\n}\n.tile[aria-pressed='true']:not(#only-all),\n#related[aria-pressed='true'] {\n  border-color: var(--accent);\n  box-shadow: inset 0 0 0 1px var(--accent);\n  color: var(--text);\n}\n\n/* The graph */\nmain {\n  display: grid;\n  flex: 1;\n  grid-template: 'graph panel' minmax(0, 1fr) / minmax(0, 1fr) 362px;\n  gap: 14px;\n  min-height: 320px;\n}\n.graph,\n#panel {\n  border: 1px solid var(--line);\n  border-radius: 12px;\n  background: var(--surface);\n}\n.graph {\n  display: flex;\n  flex-direction: column;\n  grid-area: graph;\n  overflow: hidden;\n}\n.bar {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding: 9px 14px;\n  border-bottom: 1px solid var(--line);\n  white-space: nowrap;\n}\n#count {\n  flex: 1;\n  overflow: hidden;\n  text-overflow: ellipsis;\n}\n#count span {\n  margin-left: 6px;\n  color: var(--muted);\n  font-size: 12.5px;\n}\n#scroller {\n  --names: 188px;\n  flex: 1;\n  overflow: auto;\n  scroll-padding: 50px 20px 20px calc(var(--names) + 20px);\n  background: var(--sunken);\n}\n#canvas {\n  position: relative;\n  min-width: calc(var(--names) + var(--columns) * 188px);\n}\n#edges {\n  position: absolute;\n  width: 100%;\n  height: 100%;\n  fill: none;\n  stroke: var(--edge);\n  stroke-linecap: round;\n  stroke-linejoin: round;\n  stroke-width: 1.2;\n  pointer-events: none;\n}\n#upstream {\n  stroke: var(--text);\n  stroke-dasharray: 3 4;\n}\n#downstream {\n  stroke: var(--accent);\n  stroke-width: 1.8;\n}\n.tracing #plain {\n  opacity: 0.35;\n}\n#lanes > p {\n  position: sticky;\n  left: 0;\n  width: fit-content;\n  padding: 32px;\n}\n.lane {\n  display: grid;\n  grid-template-columns: var(--names) repeat(var(--columns), minmax(0, 300px));\n  border-bottom: 1px solid var(--line);\n}\n.lane > :first-child {\n  position: sticky;\n  left: 0;\n  z-index: 2;\n  border-right: 1px solid var(--line);\n  background: var(--surface);\n}\n.headings {\n  position: sticky;\n  top: 0;\n  z-index: 3;\n  background: var(--surface);\n  color: var(--muted);\n  font-size: 11px;\n  font-weight: 600;\n  letter-spacing: 0.05em;\n  text-transform: uppercase;\n}\n.headings > div {\n  padding: 8px 20px;\n}\n.headings span {\n  margin-left: 8px;\n  padding: 1px 6px;\n  border-radius: 8px;\n  background: var(--line);\n  font-weight: 400;\n  letter-spacing: 0;\n}\n.directory {\n  position: sticky;\n  top: 33px;\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  width: 100%;\n  min-height: 66px;\n  padding: 0 12px 0 calc(16px + min(var(--depth), 5) * 10px);\n  border: 0;\n  background: none;\n  font-size: 13px;\n  text-align: left;\n  outline-offset: -2px;\n}\n.directory::before {\n  content: '';\n  flex: none;\n  width: 5px;\n  height: 5px;\n  border: solid var(--muted);\n  border-width: 0 1.5px 1.5px 0;\n  rotate: -45deg;\n}\n.directory[aria-expanded='true']::before {\n  rotate: 45deg;\n  translate: 0 -2px;\n}\n.directory:hover {\n  color: var(--accent);\n}\n.directory b {\n  flex: 1;\n  overflow-wrap: anywhere;\n}\n.directory span {\n  color: var(--muted);\n  font-size: 11.5px;\n}\n.bare .directory {\n  min-height: 32px;\n}\n.cell {\n  display: flex;\n  flex-direction: column;\n  gap: 10px;\n  padding: 9px 20px;\n}\n.box {\n  position: relative;\n  z-index: 1;\n  display: flex;\n  flex-direction: column;\n  justify-content: center;\n  gap: 2px;\n  height: 48px;\n  padding: 0 9px 0 12px;\n  border-radius: 8px;\n  box-shadow:\n    inset 3px 0 var(--tone),\n    0 1px 2px #0001;\n  text-align: left;\n  white-space: nowrap;\n}\n.box b {\n  width: 100%;\n  overflow: hidden;\n  font-size: 13px;\n  text-overflow: ellipsis;\n}\n/* The end of a path tells it from its neighbours, so a long one loses its start. */\n.box:not(.pile) b {\n  direction: rtl;\n}\n.box small {\n  display: flex;\n  gap: 4px;\n  width: 100%;\n  overflow: hidden;\n  color: var(--muted);\n  font-size: 11.5px;\n  line-height: 17px;\n}\n.box small > :last-child {\n  flex: initial;\n  overflow: hidden;\n  text-overflow: ellipsis;\n}\n.pile {\n  gap: 0;\n  padding: 0 10px;\n  box-shadow:\n    3px 3px 0 -1px var(--raised),\n    3px 3px 0 var(--border);\n}\n.pile b {\n  line-height: 17px;\n}\n.meter {\n  display: flex;\n  gap: 1px;\n  width: 100%;\n  height: 3px;\n  margin-top: 3px;\n  overflow: hidden;\n  border-radius: 2px;\n}\n.meter i {\n  min-width: 3px;\n  background: var(--tone);\n}\n.box.chosen,\n.box.downstream {\n  border-color: var(--accent);\n  background: color-mix(in srgb, var(--accent) 6%, var(--raised));\n}\n.box.chosen {\n  box-shadow:\n    inset 3px 0 var(--tone),\n    0 0 0 1px var(--accent),\n    0 0 0 5px color-mix(in srgb, var(--accent) 25%, transparent);\n}\n.box.upstream {\n  border: 1px dashed var(--text);\n}\n.box.apart:not(:hover, :focus-visible) {\n  border-color: var(--line);\n  background: var(--sunken);\n  box-shadow: inset 3px 0 color-mix(in srgb, var(--tone) 35%, transparent);\n  color: var(--muted);\n}\n.box.pile.apart:not(:hover) {\n  box-shadow: none;\n}\n.box.apart b {\n  font-weight: 400;\n}\n.box.apart .meter {\n  opacity: 0.35;\n}\n\n/* The panel */\n#panel {\n  display: flex;\n  flex-direction: column;\n  grid-area: panel;\n  gap: 14px;\n  padding: 16px;\n  overflow: auto;\n  overflow-wrap: anywhere;\n}\n#panel section,\n.card,\n.cards {\n  display: flex;\n  flex-direction: column;\n  gap: 6px;\n}\n#panel * + section:not(.unseen + *) {\n  padding-top: 14px;\n  border-top: 1px solid var(--line);\n}\n#related {\n  align-self: start;\n}\n.title {\n  display: flex;\n  align-items: start;\n  justify-content: space-between;\n  gap: 12px;\n}\n.title button {\n  flex: none;\n  width: 24px;\n  height: 24px;\n}\nh2 {\n  font-size: 17px;\n  line-height: 1.3;\n}\nh3 {\n  color: var(--muted);\n  font-size: 11px;\n  letter-spacing: 0.05em;\n  text-transform: uppercase;\n}\nh4 {\n  font-size: 13px;\n}\nh4 .badge {\n  display: inline-block;\n  margin-right: 3px;\n}\n.badges {\n  display: flex;\n  align-items: center;\n  gap: 6px;\n  margin-top: -10px;\n  color: var(--muted);\n  font-size: 13px;\n}\ndl {\n  display: grid;\n  grid-template-columns: max-content 1fr;\n  gap: 5px 16px;\n  font-size: 13px;\n}\ndt {\n  color: var(--muted);\n}\n.card {\n  padding: 11px 12px;\n  border: 1px solid color-mix(in srgb, var(--tone) 30%, var(--line));\n  border-radius: 10px;\n  background: color-mix(in srgb, var(--tone) 4%, var(--surface));\n}\n.remedy {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) max-content;\n  align-items: end;\n  gap: 6px 8px;\n}\n.remedy button {\n  padding-block: 1px;\n}\n.remedy code {\n  grid-column: 1 / -1;\n  padding: 7px 10px;\n  border: 1px solid var(--line);\n  border-radius: 8px;\n  background: var(--sunken);\n  white-space: pre-wrap;\n}\n.paths li {\n  display: flex;\n  justify-content: space-between;\n  gap: 12px;\n  padding: 2px 0;\n  font-size: 13px;\n}\n.paths a + span {\n  flex: none;\n  color: var(--muted);\n  font-size: 12px;\n}\n.history li {\n  position: relative;\n  margin-left: 4px;\n  padding: 0 0 10px 16px;\n  border-left: 1px solid var(--border);\n  font-size: 13px;\n}\n.history li:last-child {\n  padding-bottom: 0;\n  border-color: transparent;\n}\n.history :is(.applied, .failed, .unknown)::before {\n  content: '';\n  position: absolute;\n  top: 5px;\n  left: -5px;\n  width: 9px;\n  height: 9px;\n  border-radius: 50%;\n  background: var(--tone);\n  box-shadow: 0 0 0 5px var(--surface);\n}\n.history time {\n  float: right;\n  color: var(--muted);\n}\n\n@media (width < 860px) {\n  body {\n    height: auto;\n    padding: 12px;\n  }\n  header {\n    flex-wrap: wrap;\n  }\n  .search {\n    order: 1;\n    width: 100%;\n  }\n  kbd,\n  #count span {\n    display: none;\n  }\n  #tiles {\n    grid-template-columns: repeat(3, minmax(0, 1fr));\n    gap: 8px;\n  }\n  .tile {\n    padding: 6px 10px;\n    font-size: 12px;\n    white-space: normal;\n  }\n  .tile b {\n    display: block;\n    line-height: 1.2;\n  }\n  main {\n    grid-template: 'graph' 'panel' / minmax(0, 1fr);\n  }\n  .graph {\n    max-height: 70dvh;\n  }\n  #scroller {\n    --names: 116px;\n  }\n  .directory {\n    padding: 0 8px 0 calc(8px + min(var(--depth), 5) * 5px);\n  }\n  .directory span {\n    display: none;\n  }\n  .selecting {\n    padding-bottom: 58dvh;\n  }\n  .selecting #panel {\n    position: fixed;\n    inset: auto 0 0;\n    z-index: 4;\n    max-height: 55dvh;\n    border-radius: 16px 16px 0 0;\n    box-shadow: 0 -8px 30px #0004;\n  }\n  :root:has(.selecting) {\n    scroll-padding-bottom: 56dvh;\n  }\n}\n\n@media (forced-colors: active) {\n  .box.chosen,\n  [aria-pressed='true'] {\n    border: 3px solid Highlight;\n  }\n  .box.downstream {\n    border-color: Highlight;\n  }\n}\n"};

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./report/page/html.js


/** The estate page, whole. Its policy lets the browser run this script and this style, and load nothing. */ function renderPage(data, { script, style }) {
    const hash = (text)=>`'sha256-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('base64')}'`;
    const policy = [
        "default-src 'none'",
        `script-src ${hash(script)}`,
        `style-src ${hash(style)}`,
        // For the empty icon, without which a browser asks the server for one.
        'img-src data:',
        "base-uri 'none'",
        "form-action 'none'",
        "require-trusted-types-for 'script'"
    ];
    const name = (0,report_text/* visible */.RK)(data.name).replace(/[&<>"']/g, (sign)=>`&#${sign.charCodeAt(0)};`);
    // Without `<`, no name can end the element that holds it.
    const json = JSON.stringify(data).replaceAll('<', '\\u003c');
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="robots" content="noindex">
<title>${name} · estate</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<header>
  <svg class="logo" viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="8"/><path d="M8 16c8 0 6-7 15-7M8 16c8 0 6 7 15 7"/><circle cx="8" cy="16" r="3"/><circle cx="23" cy="9" r="3"/><circle cx="23" cy="23" r="3"/></svg>
  <div class="name"><h1>${name}</h1><p id="made"></p></div>
  <div class="search" role="search"><input id="search" type="search" placeholder="Search units or approvers" aria-label="Search units or approvers" aria-keyshortcuts="/" autocomplete="off" spellcheck="false"><kbd aria-hidden="true">/</kbd></div>
  <button id="theme" type="button" aria-label="Dark theme" title="Light or dark"></button>
</header>
<noscript><p class="warnings">This page needs JavaScript to draw the estate.</p></noscript>
<div id="warnings" role="region" aria-label="Warnings"></div>
<nav id="tiles" aria-label="Filter the units"></nav>
<main>
  <section class="graph" aria-label="Dependency graph" aria-describedby="keys">
    <p id="keys" hidden>The arrow keys move among directories and units, Enter selects one, and Tab goes on to its details.</p>
    <div class="bar"><p id="count" role="status"></p><button id="clear" type="button">Show all</button><button id="fold" type="button">Fold all</button></div>
    <div id="scroller"><div id="canvas"><svg id="edges" aria-hidden="true"><path id="plain"/><path id="upstream"/><path id="downstream"/></svg><div id="lanes"></div></div></div>
  </section>
  <aside id="panel" aria-label="Details" tabindex="-1"></aside>
</main>
<p id="said" class="unseen" role="status"></p>
<script id="data" type="application/json">${json}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

// EXTERNAL MODULE: ./workflow/pull-requests/locks.js
var pull_requests_locks = __webpack_require__(95983);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/globs.js
var globs = __webpack_require__(37706);
// EXTERNAL MODULE: ./core/units/waves.js
var waves = __webpack_require__(48844);
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/pull-requests.js
var pull_requests = __webpack_require__(52076);
// EXTERNAL MODULE: ./ledger/waves.js
var ledger_waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./report/drift.js
var drift = __webpack_require__(48520);
// EXTERNAL MODULE: ./report/waves.js
var report_waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./features/estate-page/contents.js
// The contents of the estate page: the units by wave, their history and drift, and what is waiting for a person.








/** How many applies are shown for each unit, and for the estate as a whole. */ const APPLIES_KEPT = 20;
const BLOCKER_ORDER = [
    'held',
    'failed',
    'locked',
    'parked'
];
function contentsOf(sources) {
    const { records } = sources;
    const { columns, units } = arrangeInColumns(sources);
    const applies = addHistory(units, records);
    for (const each of records){
        addOwed(units, each);
        addDrift(units, each, applies);
    }
    return {
        columns,
        units: [
            ...units.values()
        ],
        applies,
        blockers: blockersOf(records)
    };
}
/** The columns are the waves of a rollout of every unit, followed by the units that such a rollout would leave out. */ function arrangeInColumns({ units, canary, otherBranchOf, records }) {
    const owed = records.flatMap(({ state })=>(0,pull_requests/* owedRollouts */.aQ)(state).flatMap(ledger_state/* rootsOf */.RD)).filter(ledger_state/* isOwed */.mR);
    const absent = new Map(owed.filter(({ path })=>!units.has(path)).map((root)=>[
            root.path,
            root
        ]));
    const present = (isExcluded)=>[
            ...units.values()
        ].filter(({ excluded })=>excluded !== null === isExcluded).map(({ path })=>path);
    const missing = (isDeleted)=>[
            ...absent.values()
        ].filter(({ destroy })=>destroy !== null === isDeleted).map(({ path })=>path);
    const columns = [
        ...(0,waves/* cutWaves */.F)(units, present(false), canary).map((paths, index)=>({
                name: `Wave ${index + 1}`,
                paths
            })),
        {
            name: 'To destroy',
            paths: missing(true)
        },
        {
            name: 'Not in this commit',
            paths: missing(false)
        },
        {
            name: 'Excluded',
            paths: present(true)
        }
    ].filter(({ paths })=>paths.length > 0);
    const shown = columns.flatMap(({ paths }, column)=>paths.map((path)=>{
            const unit = units.get(path);
            return {
                path,
                column,
                upstreams: [
                    ...new Set(unit?.upstreams)
                ],
                excluded: unit?.excluded ?? null,
                stack: (unit ?? absent.get(path))?.stack?.file ?? null,
                branch: otherBranchOf(path),
                owed: [],
                appliedBy: [],
                drift: null,
                history: []
            };
        }));
    const { compare } = new Intl.Collator('en', {
        numeric: true
    });
    shown.sort((one, other)=>compare(one.path, other.path));
    return {
        columns: columns.map(({ name })=>name),
        units: new Map(shown.map((unit)=>[
                unit.path,
                unit
            ]))
    };
}
/** Fills in each unit's history, and returns the list of applies into which those histories are indexes. */ function addHistory(units, records) {
    const all = records.flatMap(({ branch, applies })=>applies.map((apply)=>({
                ...apply,
                branch
            })));
    all.sort((one, other)=>Date.parse(other.at) - Date.parse(one.at));
    const kept = [];
    for (const { at, commit, branch, approvals, run, pullRequest = null, applied, failed, unknown } of all){
        const outcomes = new Map();
        for (const path of unknown)outcomes.set(path, 'unknown');
        for (const path of failed)outcomes.set(path, 'failed');
        // A unit that is both `applied` and `failed` was applied, and then failed in a later step.
        for (const path of applied)outcomes.set(path, 'applied');
        let isNeeded = kept.length < APPLIES_KEPT && outcomes.size > 0;
        for (const [path, outcome] of outcomes){
            const history = units.get(path)?.history;
            // A unit's last successful apply is kept, however often it has failed since.
            const isLast = outcome === 'applied' && history?.every((entry)=>entry.outcome !== 'applied');
            if (!history || history.length >= APPLIES_KEPT && !isLast) continue;
            history.push({
                apply: kept.length,
                outcome
            });
            isNeeded = true;
        }
        if (!isNeeded) continue;
        const approvers = [
            ...new Set(approvals.map(({ by })=>by))
        ];
        const counts = {
            applied: applied.length,
            failed: failed.length,
            unknown: unknown.length
        };
        kept.push({
            at,
            commit,
            branch,
            approvers,
            run: /^\d+/.exec(run ?? '')?.[0] ?? null,
            pullRequest,
            ...counts
        });
    }
    return kept;
}
function addOwed(units, { state }) {
    for (const { commits, waves } of (0,pull_requests/* owedRollouts */.aQ)(state)){
        for (const { number, roots } of waves){
            const where = `rollout ${commits.at(-1)?.slice(0, 7) ?? ''}, wave ${number}`;
            const textOf = ({ destroy, cause, state })=>`${destroy ? 'A destroy, by' : 'By'} ${where}.${state === 'blocked' ? ` ${cause ?? ''}` : ''}`;
            for (const root of roots.filter(ledger_state/* isOwed */.mR))units.get(root.path)?.owed.push(textOf(root));
        }
    }
    for (const { number, units: touched } of state.proposals){
        for (const { path } of touched)units.get(path)?.appliedBy.push(number);
    }
}
/** A unit that has moved to another branch has a check on both. The newer one counts. */ function addDrift(units, records, applies) {
    for (const [path, { status, at, resources }] of records.drift){
        const unit = units.get(path);
        if (unit?.excluded !== null || unit.drift && Date.parse(unit.drift.at) > Date.parse(at)) continue;
        const last = applies[unit.history.find(({ outcome })=>outcome === 'applied')?.apply ?? -1];
        const outdated = last !== undefined && Date.parse(last.at) > Date.parse(at);
        unit.drift = {
            status,
            at,
            outdated,
            resources,
            undo: status === 'drifted' ? howToUndo(records, path) : null
        };
    }
}
/** What cannot go on until a person acts, each with the commands that would let it. */ function blockersOf(all) {
    const blockers = all.flatMap((records)=>{
        const on = all.length > 1 ? ` on ${records.branch}` : '';
        const locks = records.state.locks.map(({ pullRequest, by, units })=>{
            const nextSteps = [
                {
                    instruction: `merge or close #${pullRequest}, or comment`,
                    command: '/terragucci unlock'
                }
            ];
            return {
                kind: 'locked',
                title: `by ${by}${on}`,
                threads: [
                    pullRequest
                ],
                units,
                reasons: [],
                nextSteps
            };
        });
        const rollouts = (0,pull_requests/* owedRollouts */.aQ)(records.state).flatMap((rollout)=>{
            const name = `${rollout.commits.at(-1)?.slice(0, 7) ?? ''}${on}`;
            return [
                ...waveBlocker(records, rollout, name),
                ...parkedBlocker(rollout, name)
            ];
        });
        return [
            ...rollouts,
            ...locks
        ];
    });
    return BLOCKER_ORDER.flatMap((kind)=>blockers.filter((blocker)=>blocker.kind === kind));
}
function waveBlocker(records, rollout, name) {
    const active = (0,ledger_waves/* activeWaveOf */.Rh)(rollout);
    if (active === null) return [];
    const { number, progress } = active.wave;
    const due = active.roots.map(({ path })=>path);
    const common = {
        title: `Rollout ${name}, wave ${number}`,
        threads: (0,ledger_state/* threadsOf */.Dm)(rollout)
    };
    if (progress.status === 'failed') {
        const units = progress.roots.length > 0 ? progress.roots : due;
        return [
            {
                ...common,
                kind: 'failed',
                units,
                reasons: [],
                nextSteps: howToRetry(records, rollout)
            }
        ];
    }
    if (progress.status !== 'held') return [];
    const destroyed = active.roots.reduce((sum, { counts })=>sum + (counts ? counts.delete + counts.replace : 0), 0);
    const warning = `It destroys or replaces ${(0,report_text/* plural */.LS)(destroyed, 'resource')}.`;
    const moves = (0,report_waves/* moveRows */.vX)({
        moves: (0,migrations/* movesIn */.sK)(active.wave)
    }).map((row)=>`${(0,report_waves/* moveText */.nQ)(row)}.`);
    const reasons = [
        ...moves,
        ...destroyed > 0 ? [
            warning
        ] : [],
        ...progress.holds
    ];
    return [
        {
            ...common,
            kind: 'held',
            units: due,
            reasons,
            nextSteps: howToApprove(records, rollout, progress)
        }
    ];
}
function parkedBlocker(rollout, name) {
    const units = (0,ledger_state/* rootsOf */.RD)(rollout).flatMap(({ path, state })=>state === 'parked' ? [
            path
        ] : []);
    if (units.length === 0) return [];
    const nextSteps = [
        {
            instruction: 'to go on, stop excluding the unit, or delete it',
            command: null
        }
    ];
    return [
        {
            kind: 'parked',
            title: `in rollout ${name}`,
            threads: (0,ledger_state/* threadsOf */.Dm)(rollout),
            units,
            reasons: [],
            nextSteps
        }
    ];
}
const onThreads = (threads)=>threads.length > 0 ? ` on #${threads.join(' or #')}` : '';
function howToApprove({ flags }, rollout, { approval, digest }) {
    return (0,report_waves/* approvalOptions */.K2)(approval, digest).map((option)=>{
        const instruction = (0,report_waves/* approvalInstruction */.qv)(option, onThreads((0,ledger_state/* threadsOf */.Dm)(rollout)));
        if (option.command === null || option.mode === 'comment') return {
            instruction,
            command: option.command
        };
        return {
            instruction: `${instruction}, and then resume the rollout`,
            command: option.command + (0,report_text/* shellWords */.CH)(flags)
        };
    });
}
/** The rollout of a pull request that is still open can be retried only by a comment. */ function howToRetry({ flags, state }, rollout) {
    const threads = (0,ledger_state/* threadsOf */.Dm)(rollout);
    const comment = {
        instruction: `once the cause is mended, comment${onThreads(threads)}`,
        command: '/terragucci apply'
    };
    const run = {
        instruction: 'once the cause is mended, run',
        command: `terragucci apply${(0,report_text/* shellWords */.CH)(flags)}`
    };
    if (threads.length === 0) return [
        run
    ];
    return state.rollouts.includes(rollout) ? [
        comment,
        {
            ...run,
            instruction: 'run'
        }
    ] : [
        comment
    ];
}
function howToUndo({ flags }, path) {
    return {
        instruction: 'to bring it back to the code, run',
        command: (0,drift/* undoCommand */.Eb)(path, {
            flags
        })
    };
}

;// CONCATENATED MODULE: ./features/estate-page/estate.js
// `terragucci estate`: reads the units and the ledger, and writes them as one static page.



















/** Writes the estate page, and returns what to tell the user. It starts no binary and leaves the ledger as it is. */ async function writeEstate(context, { out }) {
    if (out === '') throw new errors/* UsageError */.eb('--out is empty. Name the directory for index.html.');
    const { workspace } = context;
    const secrets = new secrets_secrets/* Secrets */.S(workspace.config.redact);
    (0,identity/* addSecretsOf */.Gc)(workspace, secrets);
    const { data, faults } = await readPageData(context).catch((error)=>{
        throw error instanceof errors/* UsageError */.eb ? error : new errors/* UserError */.yo(secrets.redact((0,errors/* messageOf */.bD)(error)));
    });
    const redact = (text)=>secrets.redact(text);
    // The error itself can quote a value, so it goes to the log and not onto a page that may be public.
    const caution = 'Some units could not be evaluated, so arrows may be missing. terragucci detect --all says why.';
    const warnings = data.warnings.map(redact);
    for (const resource of data.units.flatMap(({ drift })=>drift?.resources ?? [])){
        Object.assign(resource, {
            address: redact(resource.address),
            attributes: resource.attributes.map(redact)
        });
    }
    const page = renderPage({
        ...data,
        warnings: faults.length > 0 ? [
            ...warnings,
            caution
        ] : warnings
    }, assets);
    const file = external_node_path_.join(out, 'index.html');
    try {
        await (0,promises_.mkdir)(external_node_path_.dirname(file), {
            recursive: true
        });
        await (0,replace_file/* replaceFile */.f)(file, page);
    } catch (error) {
        throw new errors/* UsageError */.eb(`${file} could not be written. Name a directory that you can write to. ${(0,errors/* messageOf */.bD)(error)}`);
    }
    for (const warning of [
        ...warnings,
        ...faults.map(redact)
    ])context.logger.say(`Warning: ${(0,report_text/* visible */.RK)(warning)}`);
    return `Wrote ${(0,report_text/* visible */.RK)(file)}, with ${(0,report_text/* plural */.LS)(data.units.length, 'unit')}.`;
}
async function readPageData(context) {
    const { workspace } = context;
    const discovery = await (0,globs/* checkedDiscovery */.YD)(workspace);
    // The dependencies of cdktf stacks are known only after a synth.
    await discovery.synthesize(discovery.units.keys());
    const warnings = [];
    const contents = contentsOf({
        units: discovery.units,
        canary: workspace.config.waves.canary,
        otherBranchOf: await (0,branches/* otherBranchLookup */.dv)(context, null, null),
        records: await readRecords(context, warnings)
    });
    const commit = await workspace.git.commit('HEAD');
    const data = {
        ...repositoryOf(workspace),
        commit,
        madeAt: new Date().toISOString(),
        ...contents,
        warnings
    };
    return {
        data,
        faults: discovery.verify([])
    };
}
/** The link is not taken from the URL of `origin`, which may hold a password. */ function repositoryOf({ env, git, prefix }) {
    const { repository, serverUrl: server } = (0,site/* siteOf */.zU)(env);
    const name = external_node_path_.posix.join(repository ?? external_node_path_.basename(git.root), prefix);
    const isPlain = /^https?:\/\/[^@?#]+$/.test(server);
    return {
        name,
        url: repository && isPlain ? `${server}/${repository}` : null
    };
}
/** A damaged file is a warning. An unreachable ledger is an error, as the page would otherwise say that all is well. */ async function readRecords(context, warnings) {
    const { workspace } = context;
    const { git, prefix } = workspace;
    const tip = await new file/* LedgerBranch */.em(git).tip();
    if (tip === null) return [];
    const orWarn = (consequence, fallback, read)=>read.catch((error)=>{
            // The error's later lines quote the damaged file.
            warnings.push(`${consequence}: ${(0,errors/* messageOf */.bD)(error).split('\n')[0] ?? ''}`);
            return fallback;
        });
    const defaultBranch = await (0,branches/* defaultBranchOf */.dV)(context);
    const records = [];
    for (const branch of (await (0,branches/* applyingBranches */.$v)(context))){
        const ledger = new ledger_ledger/* Ledger */.O(workspace, branch);
        const state = await orWarn('What is held or locked is not shown', (0,ledger_state/* emptyState */.p$)(), ledger.read());
        const closed = await orWarn('A lock may be that of a closed pull request', [], (0,pull_requests_locks/* notOpen */.O9)(context, state.locks));
        const drift = await orWarn('Drift is not shown', new Map(), (0,ledger_drift/* readDrift */.kR)(workspace, branch));
        const history = await (0,ledger_history/* readHistory */.Lu)(workspace, tip, branch);
        warnings.push(...history.warnings);
        const locks = state.locks.filter(({ pullRequest })=>!closed.includes(pullRequest));
        const flags = [
            ...prefix === '.' ? [] : [
                '--working-dir',
                prefix
            ],
            ...branch === defaultBranch ? [] : [
                '--branch',
                branch
            ]
        ];
        records.push({
            branch,
            flags,
            state: {
                ...state,
                locks
            },
            applies: history.applies,
            drift
        });
    }
    return records;
}


/***/ }),

/***/ 76683:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   EG: () => (/* binding */ checkOf),
/* harmony export */   Kd: () => (/* binding */ driftFile),
/* harmony export */   kR: () => (/* binding */ readDrift),
/* harmony export */   tg: () => (/* binding */ checksOf),
/* harmony export */   zZ: () => (/* binding */ withOutdated)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73477);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24608);
// What the last check for drift found in each unit. It holds names and hashes, and no value.



const FORMAT = 1;
const checkSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'drifted',
        'unchanged',
        'failed'
    ]),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A resource that was deleted has no attributes. */ resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        attributes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    })),
    /** Hashes of the latest values that were written back, the newest first. None is of a secret. */ written: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional()
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(FORMAT),
    units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkSchema.extend({
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    })),
    /** For each unit, hashes of the attributes whose live value was last seen to differ from the one in its state. */ outdated: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        hashes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
    })).default([]),
    /** The token of the run that is writing the issue. Shares take turns at that. */ writer: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable()
});
function driftFile(workspace, branch) {
    return new _file_js__WEBPACK_IMPORTED_MODULE_1__/* .LedgerFile */ .SR(workspace, branch, {
        name: 'drift.json',
        schema: recordSchema,
        empty: ()=>({
                format: FORMAT,
                units: [],
                outdated: [],
                writer: null
            }),
        remedy: 'delete the file and check for drift again'
    });
}
async function readDrift(workspace, branch) {
    return checksOf(await driftFile(workspace, branch).read());
}
function checksOf({ units }) {
    return new Map(units.map(({ path, ...check })=>[
            path,
            check
        ]));
}
/** Replaces the `outdated` hashes of these units. */ function withOutdated(record, found) {
    const all = new Map([
        ...record.outdated.map(({ path, hashes })=>[
                path,
                hashes
            ]),
        ...found
    ]);
    const outdated = [
        ...all
    ].flatMap(([path, hashes])=>hashes.length > 0 ? {
            path,
            hashes
        } : []);
    return {
        ...record,
        outdated: outdated.sort((a, b)=>a.path < b.path ? -1 : 1)
    };
}
/** Null where the run has learnt nothing of the unit. One that fails keeps the drift that was known. */ function checkOf({ status, drift }, earlier) {
    if (status === 'failed') return {
        status,
        resources: earlier?.resources ?? []
    };
    if (status !== 'drifted' && status !== 'unchanged') return null;
    const resources = drift.map(({ address, attributes })=>({
            address,
            attributes: attributes.map(({ name })=>name)
        }));
    return {
        status,
        resources
    };
}
/** The form of the hashes in this record and in the drift pull request. */ function shortHash(...parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 10);
}


/***/ }),

/***/ 25403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);

/** A reader never sees half of the file, and a write that fails leaves the old one. */ async function replaceFile(file, text) {
    const draft = `${file}.${process.pid}.tmp`;
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(draft, text);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(draft, file);
    } catch (error) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(draft, {
            force: true
        }).catch(()=>undefined);
        throw error;
    }
}


/***/ }),

/***/ 51831:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N6: () => (/* binding */ leaseTermsOf),
/* harmony export */   NP: () => (/* binding */ forgeIn),
/* harmony export */   _A: () => (/* binding */ parseRunKey),
/* harmony export */   cE: () => (/* binding */ ciIn),
/* harmony export */   r7: () => (/* binding */ runKey)
/* harmony export */ });
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17555);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);


const NO_TOKEN = 'This needs the forge. Set GITHUB_TOKEN and GITHUB_REPOSITORY.';
function forgeIn({ forge }) {
    if (forge === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return forge;
}
function ciIn({ ci }) {
    if (ci === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(NO_TOKEN);
    return ci;
}
function leaseTermsOf({ workspace, ci, logger, run }) {
    return {
        run: run && {
            id: run.id,
            attempt: run.attempt
        },
        // The lease may come free long before the quota is reset, and it expires without this answer too.
        runFinished: (id, attempt)=>(0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.withoutWaiting)(async ()=>await ci?.runFinished(id, attempt) ?? false).catch((error)=>{
                if (error instanceof _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_0__.RateLimited) return false;
                throw error;
            }),
        say: logger.say,
        signal: workspace.signal
    };
}
function runKey({ run }) {
    return run && `${run.id}/${run.attempt}`;
}
/** Reads back what `runKey` wrote. */ function parseRunKey(key) {
    const [id = 0, attempt = 0] = key.split('/').map(Number);
    return {
        id,
        attempt
    };
}


/***/ }),

/***/ 95983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dg: () => (/* binding */ lockAfterPlan),
/* harmony export */   HK: () => (/* binding */ Locked),
/* harmony export */   J0: () => (/* binding */ clearLockFailure),
/* harmony export */   O9: () => (/* binding */ notOpen),
/* harmony export */   R8: () => (/* binding */ freeClosedLocks),
/* harmony export */   ds: () => (/* binding */ freeLocks),
/* harmony export */   m5: () => (/* binding */ takeLocks),
/* harmony export */   z1: () => (/* binding */ replaceLocks)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39075);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27764);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47368);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78581);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58014);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13443);
// Takes and frees the locks of pull requests. The ledger's compare-and-swap decides a race, so nothing here waits for
// the lease. Nothing here runs the repository's code.









/** Other pull requests have some of the units. */ class Locked extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo {
    holders;
    constructor(holders){
        const lines = holders.map(({ pullRequest, by, units })=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(units)} ${units.length === 1 ? 'is' : 'are'} locked by #${pullRequest} (${by}).`);
        super(`${lines.join(' ')} No lock was taken. Merge or close the holder, or comment /terragucci unlock on it.`), this.holders = holders;
    }
}
/** Takes all the units or, throwing `Locked`, none. */ async function takeLocks(context, ledger, request) {
    const { pullRequest, by, units, alsoFree = [], keep } = request;
    const others = (locks)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .inTheWay */ .Mb)(locks, pullRequest, [
            ...units,
            ...alsoFree
        ]);
    const gone = await notOpen(context, others((await ledger.read()).locks));
    let holders = [];
    await updateLocks(ledger, `Lock units for pull request ${pullRequest}`, (state)=>{
        const locks = state.locks.filter((lock)=>!gone.includes(lock.pullRequest));
        holders = others(locks);
        const stays = keep && new Set([
            ...units,
            ...keep(state)
        ]);
        const kept = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest).filter((unit)=>stays?.has(unit) ?? true);
        return (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .withLock */ .kK)(locks, {
            pullRequest,
            by,
            units: holders.length > 0 ? kept : [
                ...kept,
                ...units
            ]
        });
    });
    if (holders.length > 0) throw new Locked(holders);
}
/** Returns the units that the pull request had locked. */ async function freeLocks(ledger, pullRequest) {
    let freed = [];
    await ledger.read();
    await updateLocks(ledger, `Free the locks of pull request ${pullRequest}`, ({ locks })=>{
        freed = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest);
        return locks.filter((lock)=>lock.pullRequest !== pullRequest);
    });
    return freed;
}
/** GitHub starts no workflow when a pull request with conflicts is closed, and a run may be dropped. */ async function freeClosedLocks(context, ledger) {
    const gone = await notOpen(context, ledger.state.locks);
    await updateLocks(ledger, 'Free the locks of closed pull requests', ({ locks })=>locks.filter((lock)=>!gone.includes(lock.pullRequest)));
}
/** The holders that are merged or closed. Without a forge nobody can tell, and their locks stay. */ async function notOpen({ forge }, locks) {
    const states = await forge?.pullRequestStates(locks.map(({ pullRequest })=>pullRequest));
    return [
        ...states ?? []
    ].flatMap(([number, { state }])=>state === 'open' ? [] : number);
}
/** Writes only where the locks, as last read, would change. */ async function updateLocks(ledger, message, next) {
    if (JSON.stringify(next(ledger.state)) === JSON.stringify(ledger.state.locks)) return;
    await ledger.update(message, (state)=>state.locks = next(state));
}
/** Locks these units in place of those of an earlier push. What the pull request has applied stays locked. */ async function replaceLocks(context, pull, units, by) {
    const keep = (state)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .appliedBy */ .r8)(state, pull.number);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, pull.baseBranch);
    try {
        await takeLocks(context, ledger, {
            pullRequest: pull.number,
            by,
            units,
            keep
        });
        return null;
    } catch (error) {
        if (error instanceof Locked) return error;
        throw error;
    }
}
/**
 * Takes the locks under `locks: plan`. The setting is read from the base, so a pull request can neither opt out nor opt
 * in.
 */ async function lockAfterPlan(context, proposal) {
    const { forge, workspace } = context;
    const { number, head, baseBranch, baseCommit, fromFork } = proposal;
    const idle = (reason)=>({
            kind: 'idle',
            message: `No lock is taken. ${reason}`
        });
    if (forge === null || number === null || fromFork) return idle('Only a pull request of this repository takes any.');
    const base = baseCommit ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .tipOf */ .nM)(workspace.git, baseBranch);
    if ((await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .configAt */ .ES)(workspace, base))?.locks !== 'plan') return idle(`${baseBranch} does not set locks: plan.`);
    if (!await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .isApplying */ .Bs)(context, baseBranch)) return idle(`The base branch ${baseBranch} applies nothing.`);
    const pull = await forge.pullRequest(number);
    if (pull.state !== 'open') return idle(`The pull request is ${pull.state}.`);
    if (pull.head !== head || pull.baseBranch !== baseBranch) return idle('The pull request has moved on since this run.');
    let units;
    try {
        units = (await (0,_open_js__WEBPACK_IMPORTED_MODULE_6__/* .refuseUnplanned */ .I$)(context, pull, Infinity)).marker.locks;
    } catch (error) {
        if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo) || error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .MissingPermission */ .cb) throw error;
        return idle(error.message);
    }
    if (units === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo('The note does not say which units to lock. Run the plan again.');
    const refusal = await replaceLocks(context, pull, units, pull.author);
    const message = refusal?.message ?? `Took the locks of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(units.length, 'unit')}.`;
    // A description is cut at 140 characters, so the holders come first.
    const holders = refusal?.holders.map(({ pullRequest })=>`#${pullRequest}`) ?? [];
    const held = refusal?.holders.flatMap((holder)=>holder.units) ?? [];
    const description = refusal ? `Locked by ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(holders)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(held)}` : message;
    await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .setStatus */ .Lx)(context, head, 'locks', {
        state: refusal ? 'failure' : 'success',
        description
    }).catch((error)=>{
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`${message} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
    });
    return {
        kind: refusal ? 'refused' : 'locked',
        message
    };
}
/**
 * Turns the failed locks status green once a comment has taken the locks. The status only informs, so this never
 * throws.
 */ async function clearLockFailure(context, head) {
    try {
        const status = (await context.forge?.statuses(head))?.find(({ name })=>name === (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .statusName */ .Er)(context.workspace.prefix, 'locks'));
        if (status?.state !== 'failure') return;
        await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .setStatus */ .Lx)(context, head, 'locks', {
            state: 'success',
            description: 'Took the locks.'
        });
    } catch (error) {
        context.logger.say(`The status of the locks was not brought up to date: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 13443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ refuseUnplanned),
/* harmony export */   Iv: () => (/* binding */ hasRollout),
/* harmony export */   Ju: () => (/* binding */ NotApplicableNow),
/* harmony export */   RH: () => (/* binding */ ledgerOfPullRequest),
/* harmony export */   VW: () => (/* binding */ refuseIfMoved)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51831);
/* harmony import */ var _publish_notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75601);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47368);
// Checks that an open pull request still is what a comment was about.





/** The pull request cannot apply as things stand. Nothing is broken. */ class NotApplicableNow extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
}
/**
 * Returns the note, and refuses unless the head's plan had succeeded by the time of the comment. A comment names no
 * commit, so only its time shows which plan its author read.
 */ async function refuseUnplanned(context, pull, commentedAt) {
    const forge = (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .forgeIn */ .NP)(context);
    const { prefix } = context.workspace;
    const [note, plans] = await Promise.all([
        (0,_publish_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .findNote */ .GZ)(forge, pull.number, prefix),
        (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .planStatuses */ .EN)(forge, pull.head, prefix)
    ]);
    const [newest] = plans;
    const head = pull.head.slice(0, 7);
    if (note !== null && note.marker.head !== pull.head) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The head moved to ${head} after the plan in the note. Read its new plan, and comment again.`);
    }
    const base = note?.marker.base ?? pull.baseBranch;
    if (base !== pull.baseBranch) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The note's plan is against another base branch, ${base}. Push a commit to plan against ${pull.baseBranch}, and comment again.`);
    }
    if (note?.tampered) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('A person has edited the note. Plan again, and then comment again.');
    if (newest?.state === 'failure') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The plan of ${head} failed. Mend it, and comment again.`);
    if (note === null || newest?.state !== 'success') {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${head} has no finished plan yet. Read it when it comes, and comment again.`);
    }
    if (!plans.some(({ state, at })=>state === 'success' && at <= commentedAt)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The head moved to ${head}, or its plan ended, after this comment. Read the plan, and comment again.`);
    }
    return note;
}
/**
 * Refuses a pull request that was closed, retargeted or pushed to. It is called before each wave, since a run can wait
 * long for the lease or for the wave before.
 */ async function refuseIfMoved(context, number, head) {
    const now = await (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .forgeIn */ .NP)(context).pullRequest(number);
    if (now.state !== 'open') throw new NotApplicableNow(`#${number} is ${now.state} now, so no more is applied from its head.`);
    if (now.baseBranch !== (context.branch ?? now.baseBranch)) {
        throw new NotApplicableNow(`The base branch of #${number} is ${now.baseBranch} now, so no more is applied from its head.`);
    }
    if (now.head !== head) {
        throw new NotApplicableNow(`The head of #${number} moved to ${now.head.slice(0, 7)}, so no more is applied from ${head.slice(0, 7)}.`);
    }
}
/** The base branch's ledger, with the rollouts of the open pull request. */ function ledgerOfPullRequest({ workspace }, pull) {
    return new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(workspace, pull.baseBranch, pull.number);
}
/** Whether the pull request was told to apply from the head that it has now, and still owes units. */ async function hasRollout(context, pull) {
    const { rollouts } = await ledgerOfPullRequest(context, pull).read();
    return rollouts.some(({ commits })=>commits.includes(pull.head));
}


/***/ }),

/***/ 37706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ withFileAndLine),
/* harmony export */   YD: () => (/* binding */ checkedDiscovery),
/* harmony export */   ZU: () => (/* binding */ refuseWrongGlobs),
/* harmony export */   Zq: () => (/* binding */ unmatchedGlobs),
/* harmony export */   oD: () => (/* binding */ globWarningsSince)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32791);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19219);
/* harmony import */ var _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37558);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58014);
// Checks the globs of terragucci.yml against the units. A glob that matches nothing would silently guard nothing.








const EXCLUDE = 'terragrunt.exclude';
/** Discovers the units, and refuses the globs that cannot be right for them. See `refuseWrongGlobs`. */ async function checkedDiscovery(workspace, options) {
    const discovery = await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_3__.discoverUnits)(workspace, options).catch(async (error)=>{
        // The unit that makes discovery fail may be the very unit that a wrong glob was meant to exclude.
        const head = await workspace.git.commit('HEAD');
        if (head !== null && !workspace.signal.aborted && workspace.newest === undefined) {
            await refuseWrongGlobs(workspace, await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.likelyUnits)(workspace, head, workspace.config));
        }
        throw error;
    });
    await refuseWrongGlobs(workspace, [
        ...discovery.units.keys()
    ]);
    return discovery;
}
/** Refuses a glob that names a folder of these units in place of the units, or that can be read in two ways. */ async function refuseWrongGlobs(workspace, units) {
    // The configuration of an earlier commit can no longer be corrected. See `withFolderGlobs`.
    if (workspace.newest !== undefined) return;
    const badGlobs = await findBadGlobs(workspace, units);
    const former = new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace);
    const errors = [];
    for (const { fit, ...each } of badGlobs){
        if (!('problem' in fit)) continue;
        // Excluding the old path of a unit that was split into several units below its folder keeps it from being
        // destroyed.
        if (fit.kind === 'folder' && each.setting === EXCLUDE && await former.hadUnit(each.glob)) continue;
        errors.push(located(workspace, each, `${fit.problem}, or remove it.`));
    }
    if (errors.length === 0) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb([
        ...errors,
        ...await warningsOf(workspace, badGlobs, former)
    ].map(withFileAndLine).join('\n'));
}
/** A warning for each glob that matches no unit. */ async function unmatchedGlobs(workspace, discovery) {
    const badGlobs = outsideFailedStacks(await findBadGlobs(workspace, [
        ...discovery.units.keys()
    ]), discovery);
    // A shallow clone cannot tell whether the units of an `exclude` were deleted.
    const isShallow = badGlobs.length > 0 && await workspace.git.run([
        'rev-parse',
        '--is-shallow-repository'
    ]) === 'true';
    const certain = badGlobs.filter(({ setting })=>!isShallow || setting !== EXCLUDE);
    return warningsOf(workspace, certain, new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace));
}
/**
 * Refuses as `refuseWrongGlobs` does, with the units that are `gone` since `base` among the units. Returns a warning
 * for each glob without a match that the change has added, or whose last unit it has taken away.
 */ async function globWarningsSince(workspace, base, discovery, gone) {
    const units = [
        ...discovery.units.keys()
    ];
    if (gone.length > 0) await refuseWrongGlobs(workspace, [
        ...units,
        ...gone
    ]);
    const badGlobs = outsideFailedStacks(await findBadGlobs(workspace, units), discovery);
    if (badGlobs.length === 0) return [];
    const before = await (0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .configAt */ .ES)(workspace, base);
    const isOld = before === null ? ()=>false : (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .hasGlob */ .bz)(before);
    const brought = badGlobs.filter((each)=>gone.some((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .namedBy */ .T)(each.glob)) ? each.setting !== EXCLUDE : !isOld(each));
    return (await warningsOf(workspace, brought, new _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.FormerUnits(workspace))).map(withFileAndLine);
}
const withFileAndLine = ({ line, message })=>`${_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2}:${line}: ${message}`;
async function findBadGlobs(workspace, units) {
    const { config } = workspace;
    // `roots` decides what the units are, so its globs are checked against the module folders.
    const modules = config.roots ? [
        ...units,
        ...(0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.moduleFolders)(await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_4__.filesAt)(workspace, null))
    ] : [];
    return (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .unitGlobsOf */ .fC)(config).map((each)=>({
            ...each,
            fit: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .checkGlob */ .pY)(each.glob, each.setting === 'roots' ? modules : units)
        })).filter(({ fit })=>fit.kind !== 'matches');
}
/** The units of a stack that cannot be generated are not known, so a glob that could match one may be right. */ function outsideFailedStacks(badGlobs, discovery) {
    const folders = discovery.failedStacks().map(({ directory })=>directory === '.' ? '' : `${directory}/`);
    return badGlobs.filter(({ glob })=>{
        const [start = ''] = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).text.split(/[*?[{(\\]/, 1);
        return !folders.some((folder)=>folder.startsWith(start) || start.startsWith(folder));
    });
}
async function warningsOf(workspace, badGlobs, former) {
    const { prefix } = workspace;
    const warnings = [];
    for (const { fit, ...each } of badGlobs){
        if (fit.kind !== 'unmatched' || each.setting === EXCLUDE && await former.explains(each.glob)) continue;
        const hint = each.glob.startsWith(`${prefix}/`) && prefix !== '.' ? ` Paths are relative to ${prefix}.` : '';
        warnings.push(located(workspace, each, `${each.glob} matches no unit, so it has no effect.${hint}`));
    }
    return warnings;
}
function located({ dir }, { setting, keys }, text) {
    return {
        line: (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .lineInConfig */ .mB)(dir, keys),
        message: `${setting}: ${text}`
    };
}


/***/ })

};
