export const id = 3891;
export const ids = [3891];
export const modules = {

/***/ 13891:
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
// EXTERNAL MODULE: ./core/units/stages.js
var stages = __webpack_require__(34543);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/replace-file.js
var replace_file = __webpack_require__(25403);
;// CONCATENATED MODULE: ./report/page/assets.js
const assets = {"script":"const modules = {};\n((exports) => {\n/** The text with its first letter in upper case, to begin a sentence. */ \"use strict\";\nObject.defineProperty(exports, \"capitalized\", {\n    enumerable: true,\n    get: function() {\n        return capitalized;\n    }\n});\nconst capitalized = (text)=>text.charAt(0).toUpperCase() + text.slice(1);\n})((modules['lib/words.js'] = {}));\n((exports) => {\n// A thread is a pull request or an issue, as one number. GitLab numbers the two apart, so there a merge request keeps\n// its number, and an issue's thread is its number plus `ISSUES_FROM`.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get PullNoun () {\n        return PullNoun;\n    },\n    get commitPath () {\n        return commitPath;\n    },\n    get headRefOf () {\n        return headRefOf;\n    },\n    get isIssueApart () {\n        return isIssueApart;\n    },\n    get numberOf () {\n        return numberOf;\n    },\n    get pullNoun () {\n        return pullNoun;\n    },\n    get runPath () {\n        return runPath;\n    },\n    get threadName () {\n        return threadName;\n    },\n    get threadOfIssue () {\n        return threadOfIssue;\n    },\n    get threadPath () {\n        return threadPath;\n    },\n    get useTermsOf () {\n        return useTermsOf;\n    }\n});\nconst _words = modules['lib/words.js'];\nconst ISSUES_FROM = 1_000_000_000;\nconst threadOfIssue = (number)=>ISSUES_FROM + number;\nconst isIssueApart = (thread)=>thread > ISSUES_FROM;\nconst numberOf = (thread)=>thread % ISSUES_FROM;\nconst PULL_REQUESTS = {\n    sign: '#',\n    noun: 'pull request',\n    refs: 'refs/pull',\n    commits: 'commit',\n    runs: 'actions/runs',\n    // The address of an issue leads on to the pull request with that number.\n    pathOf: (thread)=>`issues/${thread}`\n};\nconst MERGE_REQUESTS = {\n    sign: '!',\n    noun: 'merge request',\n    refs: 'refs/merge-requests',\n    commits: '-/commit',\n    runs: '-/pipelines',\n    pathOf: (thread)=>`-/${isIssueApart(thread) ? 'issues' : 'merge_requests'}/${numberOf(thread)}`\n};\nlet terms = PULL_REQUESTS;\nfunction useTermsOf(host) {\n    terms = host === 'gitlab' ? MERGE_REQUESTS : PULL_REQUESTS;\n}\nconst threadName = (thread)=>`${isIssueApart(thread) ? '#' : terms.sign}${numberOf(thread)}`;\nconst pullNoun = ()=>terms.noun;\nconst PullNoun = ()=>(0, _words.capitalized)(terms.noun);\nconst headRefOf = (number)=>`${terms.refs}/${number}/head`;\nconst threadPath = (thread)=>terms.pathOf(thread);\nconst commitPath = (commit)=>`${terms.commits}/${commit}`;\nconst runPath = (run)=>`${terms.runs}/${run}`;\n})((modules['lib/threads.js'] = {}));\n((exports) => {\n/** The run stops for a reason that the user can act on. Exit code 1. */ \"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get MissingPermission () {\n        return MissingPermission;\n    },\n    get UsageError () {\n        return UsageError;\n    },\n    get UserError () {\n        return UserError;\n    },\n    get messageOf () {\n        return messageOf;\n    },\n    get orUndefined () {\n        return orUndefined;\n    },\n    get someOf () {\n        return someOf;\n    }\n});\nclass UserError extends Error {\n}\nclass UsageError extends Error {\n}\nfunction messageOf(error) {\n    return error instanceof Error ? error.message : String(error);\n}\nfunction orUndefined(work) {\n    try {\n        return work();\n    } catch  {\n        return undefined;\n    }\n}\nfunction someOf(names, most = 5) {\n    const more = names.length - most;\n    return names.toSorted().slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');\n}\nclass MissingPermission extends UserError {\n}\n})((modules['lib/errors.js'] = {}));\n((exports) => {\n// How large and how deep what terragucci reads may be. docs/reference/limits.md lists the same figures.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get LIMITS () {\n        return LIMITS;\n    },\n    get inMegabytes () {\n        return inMegabytes;\n    },\n    get refuseLargeJson () {\n        return refuseLargeJson;\n    },\n    get withCommas () {\n        return withCommas;\n    }\n});\nconst _errors = modules['lib/errors.js'];\nconst MB = 1_000_000;\nconst LIMITS = {\n    /** Bytes of terragucci.yml, a migration or an imported file, also with its aliases written out. */ yamlBytes: 1 * MB,\n    yamlDepth: 64,\n    yamlAliases: 10_000,\n    /** The largest file in migrations/ that is searched for a move, to tell it from another tool's. */ searchedBytes: 100 * MB,\n    globCharacters: 4_096,\n    globWildcards: 6,\n    globCombinations: 10_000,\n    /** An address in a migration file. */ addressCharacters: 4_096,\n    /** GitHub's limit. Gitea has none. */ commentCharacters: 65_536,\n    /** What the hidden line of a note unpacks to. */ hiddenBytes: 8 * MB,\n    /** What a fork's run leaves to be posted, both packed and unpacked. */ forkResultBytes: 1 * MB,\n    ledgerBytes: 100 * MB,\n    /** The JSON of a plan, a state or outputs. Node's longest string is 536 MB. */ jsonBytes: 500 * MB,\n    jsonDepth: 256,\n    /** What one value of a plan is decoded to, from base64 or gzip. */ decodedBytes: 1 * MB,\n    /** What all the gzip in one text is unpacked to, in the search for secrets. */ unpackedBytes: 20 * MB,\n    /** Lines of a text that a diff shows line by line. */ comparedLines: 50_000,\n    /** A Terragrunt file or a file of a module. The parser needs some 250 bytes of memory for each byte, and has 2 GB. */ hclBytes: 4 * MB,\n    hclJsonBytes: 16 * MB,\n    /** Steps of the parser. Ordinary HCL takes two or three for each byte. */ hclSteps: 15_000_000,\n    hclDepth: 256\n};\nconst inMegabytes = (bytes)=>`${bytes / MB} MB`;\nconst withCommas = (count)=>String(count).replace(/\\B(?=(?:\\d{3})+$)/g, ',');\nfunction refuseLargeJson(what, bytes) {\n    if (bytes <= LIMITS.jsonBytes) return;\n    throw new _errors.UserError(`${what} is larger than the limit of ${inMegabytes(LIMITS.jsonBytes)} of JSON. Split the unit into smaller ones.`);\n}\n})((modules['lib/limits.js'] = {}));\n((exports) => {\n// Formatting text for any display, and making a user's text safe to show.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get clip () {\n        return clip;\n    },\n    get escapeOf () {\n        return escapeOf;\n    },\n    get escapeRunnerCommands () {\n        return escapeRunnerCommands;\n    },\n    get linesOf () {\n        return linesOf;\n    },\n    get plural () {\n        return plural;\n    },\n    get shellWords () {\n        return shellWords;\n    },\n    get visible () {\n        return visible;\n    }\n});\nconst _limits = modules['lib/limits.js'];\nconst NAMED = {\n    '\\n': '\\\\n',\n    '\\r': '\\\\r',\n    '\\t': '\\\\t'\n};\nfunction escapeOf(character) {\n    const code = (character.codePointAt(0) ?? 0).toString(16);\n    return NAMED[character] ?? (code.length > 4 ? `\\\\U${code.padStart(8, '0')}` : `\\\\u${code.padStart(4, '0')}`);\n}\nfunction escapeRunnerCommands(line) {\n    return line.replace(/^(\\s*):(?=:)/, `$1${escapeOf(':')}`).replaceAll('##[', `##${escapeOf('[')}`);\n}\nfunction visible(text) {\n    return text.replace(/[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]/gu, escapeOf);\n}\nfunction linesOf(text) {\n    // eslint-disable-next-line no-control-regex -- colour codes start with ESC\n    const plain = text.replace(/\\x1b\\[[\\d;]*m/g, '').replaceAll('\\t', '  ');\n    return plain.trim().split(/\\r?\\n/).map((line)=>visible(line.trimEnd()));\n}\nfunction clip(text, length) {\n    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\\ud800-\\udbff]$/, '')}…`;\n}\nfunction plural(count, noun) {\n    return `${(0, _limits.withCommas)(count)} ${noun}${count === 1 ? '' : 's'}`;\n}\nfunction shellWords(words) {\n    return words.map((word)=>` ${/^[\\w./-]+$/.test(word) ? word : `'${word.replaceAll(\"'\", `'\\\\''`)}'`}`).join('');\n}\n})((modules['report/text.js'] = {}));\n((exports) => {\n// The only way in which text enters the page: as text nodes and attributes, never as markup.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get button () {\n        return button;\n    },\n    get byId () {\n        return byId;\n    },\n    get element () {\n        return element;\n    },\n    get fill () {\n        return fill;\n    },\n    get say () {\n        return say;\n    }\n});\nconst _text = modules['report/text.js'];\nfunction element(tag, attributes = {}, ...children) {\n    const made = document.createElement(tag);\n    for (const [name, value] of Object.entries(attributes))if (value !== null) made.setAttribute(name, (0, _text.visible)(value));\n    fill(made, ...children);\n    return made;\n}\nfunction fill(parent, ...children) {\n    parent.replaceChildren(...children.flatMap((child)=>typeof child === 'string' ? (0, _text.visible)(child) : child || []));\n}\nfunction button(attributes, press, ...children) {\n    const made = element('button', {\n        type: 'button',\n        ...attributes\n    }, ...children);\n    made.addEventListener('click', ()=>{\n        // Safari gives no focus to a button that is clicked.\n        made.focus({\n            preventScroll: true\n        });\n        press();\n    });\n    return made;\n}\nfunction byId(id) {\n    const found = document.getElementById(id);\n    if (found === null) throw new Error(`The page lacks #${id}.`);\n    return found;\n}\nfunction say(text) {\n    fill(byId('said'), text);\n}\n})((modules['report/page/browser/dom.js'] = {}));\n((exports) => {\n/** `Map.groupBy`, which Node 20 lacks. */ \"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get append () {\n        return append;\n    },\n    get cached () {\n        return cached;\n    },\n    get distinctBy () {\n        return distinctBy;\n    },\n    get flatMap () {\n        return flatMap;\n    },\n    get groupBy () {\n        return groupBy;\n    },\n    get halves () {\n        return halves;\n    },\n    get mapValues () {\n        return mapValues;\n    }\n});\nfunction groupBy(items, keyOf) {\n    const groups = new Map();\n    for (const item of items)append(groups, keyOf(item), item);\n    return groups;\n}\nfunction append(lists, key, item) {\n    if (!lists.get(key)?.push(item)) lists.set(key, [\n        item\n    ]);\n}\nfunction cached(map, key, compute) {\n    const known = map.get(key);\n    if (known !== undefined || map.has(key)) return known;\n    const value = compute();\n    map.set(key, value);\n    return value;\n}\nfunction flatMap(items, listOf) {\n    const all = [];\n    for (const item of items)for (const each of listOf(item))all.push(each);\n    // An array that has grown has room for 17 items, and its copy has none to spare.\n    return all.slice();\n}\nfunction mapValues(map, to) {\n    return new Map([\n        ...map\n    ].map(([key, value])=>[\n            key,\n            to(value, key)\n        ]));\n}\nfunction halves(items) {\n    const middle = Math.ceil(items.length / 2);\n    return [\n        items.slice(0, middle),\n        items.slice(middle)\n    ].filter((half)=>half.length > 0);\n}\nfunction distinctBy(items, keyOf) {\n    if (items.length < 2) return [\n        ...items\n    ];\n    return [\n        ...groupBy(items, keyOf).values()\n    ].flatMap((group)=>group.slice(0, 1));\n}\n})((modules['lib/group.js'] = {}));\n((exports) => {\n// The dependency graph of the units.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get ancestors () {\n        return ancestors;\n    },\n    get closure () {\n        return closure;\n    },\n    get descendants () {\n        return descendants;\n    },\n    get findCycle () {\n        return findCycle;\n    },\n    get outputSourcesOf () {\n        return outputSourcesOf;\n    },\n    get readersOf () {\n        return readersOf;\n    },\n    get unitsToLock () {\n        return unitsToLock;\n    },\n    get upstreamsFirst () {\n        return upstreamsFirst;\n    },\n    get upstreamsRead () {\n        return upstreamsRead;\n    },\n    get upstreamsSeen () {\n        return upstreamsSeen;\n    },\n    get withUpstreams () {\n        return withUpstreams;\n    },\n    get withUpstreamsSeen () {\n        return withUpstreamsSeen;\n    }\n});\nconst _group = modules['lib/group.js'];\nfunction ancestors(units, path) {\n    return closure(units.get(path)?.upstreams ?? [], (each)=>units.get(each)?.upstreams ?? []);\n}\nfunction descendants(units, paths) {\n    const readers = readersOf(units);\n    const next = (path)=>readers.get(path) ?? [];\n    return closure(paths.flatMap(next), next);\n}\nfunction closure(start, next) {\n    const found = new Set(start);\n    // A set's iterator also visits the items that are added during the loop.\n    for (const path of found)for (const each of next(path))found.add(each);\n    return found;\n}\nfunction readersOf(units) {\n    const readers = new Map();\n    for (const [path, { upstreams }] of units){\n        for (const upstream of new Set(upstreams))(0, _group.append)(readers, upstream, path);\n    }\n    return readers;\n}\nfunction upstreamsFirst(units) {\n    const readers = readersOf(units);\n    const waiting = (0, _group.mapValues)(units, ({ upstreams })=>new Set(upstreams.filter((each)=>units.has(each))).size);\n    const order = [\n        ...units.keys()\n    ].filter((path)=>waiting.get(path) === 0);\n    for (const path of order){\n        for (const reader of readers.get(path) ?? []){\n            const left = (waiting.get(reader) ?? 0) - 1;\n            waiting.set(reader, left);\n            if (left === 0) order.push(reader);\n        }\n    }\n    return order;\n}\nfunction findCycle(units) {\n    const ordered = new Set(upstreamsFirst(units));\n    const stuck = (path)=>units.has(path) && !ordered.has(path);\n    const trail = new Set();\n    let path = [\n        ...units.keys()\n    ].filter(stuck).sort()[0];\n    while(path !== undefined && !trail.has(path)){\n        trail.add(path);\n        path = units.get(path)?.upstreams.find(stuck);\n    }\n    if (path === undefined) return null;\n    const walked = [\n        ...trail\n    ];\n    return [\n        ...walked.slice(walked.indexOf(path)),\n        path\n    ];\n}\nfunction outputSourcesOf(units, unit) {\n    const read = (name)=>{\n        const { dependencies = [], upstreams = [] } = units.get(name) ?? {};\n        return dependencies.flatMap(({ upstream })=>{\n            if (upstream === null) return upstreams;\n            // A dependency on a stack's directory reads all the units in it.\n            return units.has(upstream) ? upstream : [\n                upstream,\n                ...[\n                    ...units.keys()\n                ].filter((each)=>each.startsWith(`${upstream}/`))\n            ];\n        });\n    };\n    return closure(read(unit), read);\n}\nfunction upstreamsRead(unit) {\n    const reading = unit?.dependencies.filter((block)=>block.references.length > 0 || !block.attributes.includes('skip_outputs'));\n    return reading?.flatMap((block)=>block.upstream ?? unit?.upstreams ?? []) ?? [];\n}\nfunction unitsToLock(reached, units) {\n    const direct = new Set(reached.filter((unit)=>unit.direct).map(({ path })=>path));\n    const readsOne = (path)=>units.get(path)?.upstreams.some((upstream)=>direct.has(upstream)) === true;\n    return reached.map(({ path })=>path).filter((path)=>direct.has(path) || readsOne(path));\n}\nconst withUpstreams = (units, paths)=>closure(paths, (path)=>units.get(path)?.upstreams ?? []);\nfunction upstreamsSeen(unit) {\n    const { upstreams = [], unordered = [], dependencies = [] } = unit ?? {};\n    return [\n        ...upstreams,\n        ...unordered,\n        ...dependencies.flatMap(({ upstream })=>upstream ?? [])\n    ];\n}\nconst withUpstreamsSeen = (units, unit)=>closure([\n        unit\n    ], (path)=>upstreamsSeen(units.get(path)));\n})((modules['core/units/graph.js'] = {}));\n((exports) => {\n// The page's data, what follows from it for each unit, and the view: which unit is selected and which are filtered out.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get FLAGS () {\n        return FLAGS;\n    },\n    get estateOf () {\n        return estateOf;\n    },\n    get filtered () {\n        return filtered;\n    },\n    get go () {\n        return go;\n    },\n    get hashOf () {\n        return hashOf;\n    },\n    get selectionOf () {\n        return selectionOf;\n    },\n    get sideOf () {\n        return sideOf;\n    },\n    get toneOf () {\n        return toneOf;\n    },\n    get viewOf () {\n        return viewOf;\n    }\n});\nconst _graph = modules['core/units/graph.js'];\nconst FLAGS = [\n    'failed',\n    'held',\n    'approved',\n    'frozen',\n    'drifted',\n    'unchecked',\n    'locked',\n    'parked',\n    'owed'\n];\nfunction estateOf(data) {\n    const blockers = new Map();\n    for (const blocker of data.blockers)for (const path of blocker.units)blockers.set(path, [\n        ...blockers.get(path) ?? [],\n        blocker\n    ]);\n    const units = new Map(data.units.map((unit)=>{\n        const own = blockers.get(unit.path) ?? [];\n        const last = data.applies[unit.history.find(({ outcome })=>outcome === 'applied')?.apply ?? -1];\n        return [\n            unit.path,\n            {\n                ...unit,\n                blockers: own,\n                flags: flagsOf(unit, own),\n                last\n            }\n        ];\n    }));\n    return {\n        ...data,\n        units,\n        readers: (0, _graph.readersOf)(units)\n    };\n}\nfunction flagsOf({ drift, owed }, blockers) {\n    const flags = new Set(blockers.map(({ kind })=>kind));\n    if (drift?.undo) flags.add('drifted');\n    if (drift?.recheck) flags.add('unchecked');\n    if (owed.length > 0) flags.add('owed');\n    return FLAGS.filter((flag)=>flags.has(flag));\n}\nfunction toneOf({ flags, last, excluded }) {\n    return flags[0] ?? (last && excluded === null ? 'applied' : 'idle');\n}\nfunction selectionOf({ units, readers }, unit) {\n    const readersOfOne = (path)=>readers.get(path) ?? [];\n    return {\n        unit,\n        upstream: (0, _graph.ancestors)(units, unit.path),\n        downstream: (0, _graph.closure)(readersOfOne(unit.path), readersOfOne)\n    };\n}\nfunction sideOf({ unit, upstream, downstream }, path) {\n    if (path === unit.path) return 'chosen';\n    return downstream.has(path) ? 'downstream' : upstream.has(path) ? 'upstream' : null;\n}\nconst FILTERS = [\n    ...FLAGS,\n    'related'\n];\nfunction viewOf(hash) {\n    const fields = new URLSearchParams(hash.slice(1));\n    const only = FILTERS.find((filter)=>filter === fields.get('only')) ?? null;\n    return {\n        unit: fields.get('unit'),\n        search: fields.get('q') ?? '',\n        only\n    };\n}\nfunction hashOf({ unit, search, only }) {\n    const fields = Object.entries({\n        unit,\n        q: search,\n        only\n    }).flatMap(([name, value])=>value ? [\n            [\n                name,\n                value\n            ]\n        ] : []);\n    return `#${new URLSearchParams(fields).toString().replaceAll('%2F', '/')}`;\n}\nfunction go(change) {\n    location.hash = hashOf({\n        ...viewOf(location.hash),\n        ...change\n    });\n}\nfunction filtered(units, { only }, selection) {\n    return units.filter(({ path, flags })=>only === 'related' ? selection === null || sideOf(selection, path) !== null : only === null || flags.includes(only));\n}\n})((modules['report/page/browser/estate.js'] = {}));\n((exports) => {\n// Units by stage and directory, and which directories are open. Each is a lane of the graph.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get Folds () {\n        return Folds;\n    },\n    get unitsIn () {\n        return unitsIn;\n    }\n});\nconst _group = modules['lib/group.js'];\nconst _limits = modules['lib/limits.js'];\nconst _estate = modules['report/page/browser/estate.js'];\n/** How many units are shown at first. A directory takes the room of three units. */ const ROOM = 130;\n/** How many units one cell, and how many directories one directory, shows at first and with each \"more\". */ const STEP = {\n    units: 12,\n    directories: 40\n};\nconst unitsIn = (box)=>box.kind === 'unit' ? [\n        box.unit\n    ] : box.units;\nclass Folds {\n    columns;\n    /** One for each stage. */ tops;\n    open = new Set();\n    steps = new Map();\n    selection = null;\n    constructor(units, columns){\n        this.columns = columns;\n        const stages = [\n            ...(0, _group.groupBy)(units, ({ stage })=>stage?.number ?? Infinity)\n        ].sort(([one], [other])=>one - other);\n        this.tops = stages.map(([, own])=>directoryTreeOf('', own));\n        // Level by level, so that directories side by side look alike.\n        let room = ROOM;\n        for(let level = this.tops; level.length > 0; level = level.flatMap(({ children })=>children)){\n            room -= level.reduce((sum, { own, children })=>sum + own.length + 3 * children.length, 0);\n            if (room < 0 && this.open.size > 0) break;\n            for (const directory of level)this.open.add(directory);\n        }\n    }\n    foldAll() {\n        this.open.clear();\n        this.steps.clear();\n        for (const top of this.tops)if (top.children.length > 0) this.open.add(top);\n    }\n    /** Opens the way to the selected unit. */ reveal(selection) {\n        this.selection = selection;\n        const holds = ({ all })=>selection !== null && all.includes(selection.unit);\n        for(let at = this.tops.find(holds); at; at = at.children.find(holds))this.open.add(at);\n    }\n    /** The units without a stage come last. */ stages() {\n        return this.tops.map((top)=>({\n                stage: top.all[0]?.stage ?? null,\n                lanes: this.lanesOf(top, '', 0)\n            }));\n    }\n    lanesOf(directory, parent, depth) {\n        const { path, all, own, children } = directory;\n        const toggle = ()=>this.open.delete(directory) || this.open.add(directory);\n        const lane = {\n            path,\n            label: path.slice(parent.length, -1) || '.',\n            depth,\n            size: all.length,\n            toggle\n        };\n        if (!this.open.has(directory)) return [\n            {\n                ...lane,\n                kind: 'folded',\n                cells: this.foldedCells(all, toggle)\n            }\n        ];\n        const cells = this.byColumn(own).map((units, column)=>{\n            const { shown, rest, more } = this.cut(`${column} ${path}`, STEP.units, units, (unit)=>[\n                    unit\n                ]);\n            const boxes = shown.map((unit)=>({\n                    kind: 'unit',\n                    unit\n                }));\n            return rest.length > 0 ? [\n                ...boxes,\n                {\n                    kind: 'more',\n                    units: rest,\n                    open: more\n                }\n            ] : boxes;\n        });\n        const { shown, rest, more } = this.cut(`/${path}`, STEP.directories, children, (child)=>child.all);\n        const lanes = [\n            {\n                ...lane,\n                kind: 'open',\n                cells\n            }\n        ];\n        for (const child of shown)lanes.push(...this.lanesOf(child, path, depth + 1));\n        if (rest.length === 0) return lanes;\n        const units = rest.flatMap((child)=>child.all);\n        const others = {\n            path,\n            label: `${(0, _limits.withCommas)(rest.length)} more`,\n            depth: depth + 1,\n            size: units.length,\n            toggle: more\n        };\n        return [\n            ...lanes,\n            {\n                ...others,\n                kind: 'rest',\n                cells: this.foldedCells(units, more)\n            }\n        ];\n    }\n    /** Of a long list, keeps the items that matter most, in their order. */ cut(key, step, items, unitsOf) {\n        const most = this.steps.get(key) ?? step;\n        const more = ()=>this.steps.set(key, most * 4);\n        if (items.length <= most + 1) return {\n            shown: items,\n            rest: [],\n            more\n        };\n        const ranked = items.map((item)=>({\n                item,\n                rank: Math.min(...unitsOf(item).map(this.rankOf))\n            }));\n        const first = ranked.sort((one, other)=>one.rank - other.rank).slice(0, most);\n        const kept = new Set(first.map(({ item })=>item));\n        return {\n            shown: items.filter((item)=>kept.has(item)),\n            rest: items.filter((item)=>!kept.has(item)),\n            more\n        };\n    }\n    rankOf = ({ path, flags: [flag] })=>{\n        const side = this.selection && (0, _estate.sideOf)(this.selection, path);\n        if (side) return side === 'chosen' ? -2 : -1;\n        return flag ? _estate.FLAGS.indexOf(flag) : _estate.FLAGS.length;\n    };\n    foldedCells(all, open) {\n        return this.byColumn(all).map((units)=>units.length > 0 ? [\n                {\n                    kind: 'folded',\n                    units,\n                    open\n                }\n            ] : []);\n    }\n    byColumn(units) {\n        const columns = Array.from({\n            length: this.columns\n        }, ()=>[]);\n        for (const unit of units)columns[unit.column]?.push(unit);\n        return columns;\n    }\n}\n/** A directory with one unit gets no lane, and a directory that holds only another directory shares its lane. */ function directoryTreeOf(path, all) {\n    const groups = (0, _group.groupBy)(all, (unit)=>unit.path.slice(0, unit.path.indexOf('/', path.length) + 1));\n    const isOwn = ([below, units])=>below === '' || units.length === 1 && all.length > 1;\n    const own = [\n        ...groups\n    ].filter(isOwn).flatMap(([, units])=>units);\n    const children = [\n        ...groups\n    ].filter((group)=>!isOwn(group)).map((group)=>directoryTreeOf(...group));\n    const [only] = children;\n    return only && children.length === 1 && own.length === 0 ? only : {\n        path,\n        all,\n        own,\n        children\n    };\n}\n})((modules['report/page/browser/folds.js'] = {}));\n((exports) => {\n\"use strict\";\nObject.defineProperty(exports, \"KeyboardFocus\", {\n    enumerable: true,\n    get: function() {\n        return KeyboardFocus;\n    }\n});\nconst DIRECTIONS = {\n    ArrowLeft: [\n        -1,\n        0\n    ],\n    ArrowRight: [\n        1,\n        0\n    ],\n    ArrowUp: [\n        0,\n        -1\n    ],\n    ArrowDown: [\n        0,\n        1\n    ]\n};\nclass KeyboardFocus {\n    root;\n    stop;\n    constructor(root){\n        this.root = root;\n        root.addEventListener('focusin', ({ target })=>{\n            if (!(target instanceof HTMLButtonElement)) return;\n            this.setTabStop(target);\n            // A browser does not scroll to what is in view in part, or lies under the panel.\n            if (target.matches(':focus-visible')) target.scrollIntoView({\n                block: 'nearest',\n                inline: 'nearest'\n            });\n        });\n        root.addEventListener('keydown', (event)=>{\n            const next = event.altKey || event.ctrlKey || event.metaKey ? undefined : this.next(event.key);\n            if (next === undefined) return;\n            event.preventDefault();\n            next.focus();\n        });\n    }\n    /** Call this after the buttons were replaced. */ reset() {\n        const buttons = this.buttons();\n        for (const button of buttons)button.tabIndex = -1;\n        if (buttons[0]) this.setTabStop(buttons[0]);\n    }\n    /** Makes this the button that Tab comes to. */ setTabStop(button) {\n        if (this.stop) this.stop.tabIndex = -1;\n        this.stop = button;\n        button.tabIndex = 0;\n    }\n    buttons() {\n        return [\n            ...this.root.querySelectorAll('button')\n        ];\n    }\n    next(key) {\n        if (key === 'Home' || key === 'End') return this.buttons().at(key === 'Home' ? 0 : -1);\n        const direction = DIRECTIONS[key];\n        if (!direction || !this.stop) return undefined;\n        const [x, y] = direction;\n        // On a narrow screen the graph is one list.\n        if (getComputedStyle(this.root).display === 'flex') return this.buttons()[this.buttons().indexOf(this.stop) + x + y];\n        const from = positionOf(this.stop);\n        const candidates = this.buttons().flatMap((button)=>{\n            const to = positionOf(button);\n            const [across, down] = [\n                to.x - from.x,\n                to.y - from.y\n            ];\n            const [ahead, aside] = [\n                across * x + down * y,\n                Math.abs(across * y + down * x)\n            ];\n            return ahead > 20 ? [\n                {\n                    button,\n                    distance: ahead + aside * 8\n                }\n            ] : [];\n        });\n        return candidates.sort((one, other)=>one.distance - other.distance)[0]?.button;\n    }\n}\n/** A directory's name sticks to the left edge, so its place on the screen does not tell its column. */ function positionOf(button) {\n    const cell = button.parentElement;\n    const column = cell?.parentElement ? [\n        ...cell.parentElement.children\n    ].indexOf(cell) : 0;\n    return {\n        x: column * 200,\n        y: button.getBoundingClientRect().y\n    };\n}\n})((modules['report/page/browser/keyboard.js'] = {}));\n((exports) => {\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get bestOf () {\n        return bestOf;\n    },\n    get shortPath () {\n        return shortPath;\n    },\n    get unitsMatching () {\n        return unitsMatching;\n    }\n});\n// Which units a search finds. It takes a path as people have it: from the graph, a shell or a pull request's files.\n/** Neither case nor accents matter. */ const plain = (text)=>text.normalize('NFD').replace(/\\p{M}/gu, '').toLowerCase();\nconst shortPath = (path)=>path.replaceAll('.terragrunt-stack/', '');\n/** Between slashes, so that a slash at either end of a word matches too. */ const pathsOf = ({ path })=>[\n        path,\n        shortPath(path)\n    ].map((each)=>`/${plain(each)}/`);\nfunction wordsOf({ directory }, search) {\n    const words = plain(search).replaceAll('\\\\', '/').split(/\\s+/).filter(Boolean);\n    const top = `${plain(directory)}/`;\n    return words.map((word)=>{\n        const path = word.replace(/^\\.\\//, '/').replace(/\\/(?:\\*+|terragrunt\\.hcl)$/, '/');\n        return path.replace(/^\\//, '').startsWith(top) ? path.slice(path.indexOf(top) + top.length) : path;\n    });\n}\nfunction unitsMatching(estate, search) {\n    const words = wordsOf(estate, search);\n    if (words.length === 0) return [\n        ...estate.units.values()\n    ];\n    return [\n        ...estate.units.values()\n    ].filter((unit)=>{\n        const text = [\n            ...pathsOf(unit),\n            ...(unit.last?.approvers ?? []).map(plain)\n        ].join(' ');\n        return words.every((word)=>text.includes(word));\n    });\n}\nfunction bestOf(estate, units, search) {\n    const end = `/${wordsOf(estate, search).join(' ')}/`.replace(/\\/+/g, '/');\n    const ending = units.filter((unit)=>pathsOf(unit).some((path)=>path.endsWith(end)));\n    return ending.find((unit)=>pathsOf(unit).includes(end)) ?? ending[0] ?? units[0];\n}\n})((modules['report/page/browser/search.js'] = {}));\n((exports) => {\n// The small elements that several parts of the page show: times, badges, links and lists.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get ago () {\n        return ago;\n    },\n    get applyRow () {\n        return applyRow;\n    },\n    get approvalOf () {\n        return approvalOf;\n    },\n    get badge () {\n        return badge;\n    },\n    get commitLink () {\n        return commitLink;\n    },\n    get joined () {\n        return joined;\n    },\n    get list () {\n        return list;\n    },\n    get muted () {\n        return muted;\n    },\n    get runLink () {\n        return runLink;\n    },\n    get section () {\n        return section;\n    },\n    get shownFlags () {\n        return shownFlags;\n    },\n    get threadLink () {\n        return threadLink;\n    },\n    get time () {\n        return time;\n    },\n    get unitLink () {\n        return unitLink;\n    },\n    get wordsFor () {\n        return wordsFor;\n    }\n});\nconst _limits = modules['lib/limits.js'];\nconst _threads = modules['lib/threads.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst SPANS = [\n    [\n        'y',\n        365 * 86_400\n    ],\n    [\n        'd',\n        86_400\n    ],\n    [\n        'h',\n        3600\n    ],\n    [\n        'm',\n        60\n    ]\n];\nfunction ago(at) {\n    const seconds = (Date.now() - Date.parse(at)) / 1000;\n    const span = SPANS.find(([, length])=>seconds >= length);\n    return span ? `${Math.floor(seconds / span[1])}${span[0]} ago` : 'just now';\n}\nfunction time(at) {\n    const exact = `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`;\n    return (0, _dom.element)('time', {\n        datetime: at\n    }, `${ago(at)} `, (0, _dom.element)('span', {}, `(${exact})`));\n}\nconst wordsFor = (flag)=>flag === 'unchecked' ? 'check failed' : flag;\nfunction badge(flag, text = wordsFor(flag)) {\n    return (0, _dom.element)('span', {\n        class: `badge ${flag}`\n    }, text);\n}\nfunction shownFlags({ flags }) {\n    const isPlain = flags.some((flag)=>[\n            'held',\n            'approved',\n            'failed',\n            'parked'\n        ].includes(flag));\n    return isPlain ? flags.filter((flag)=>flag !== 'owed') : flags;\n}\n/** A link into the repository on the forge, or its text alone where there is none. */ function forgeLink({ url }, path, text) {\n    return url === null ? (0, _dom.element)('span', {}, text) : (0, _dom.element)('a', {\n        href: `${url}/${path}`\n    }, text);\n}\nfunction commitLink(estate, commit) {\n    return forgeLink(estate, (0, _threads.commitPath)(commit), (0, _dom.element)('code', {}, commit.slice(0, 7)));\n}\nfunction runLink(estate, run, text) {\n    return forgeLink(estate, (0, _threads.runPath)(run), text);\n}\nfunction threadLink(estate, thread) {\n    return forgeLink(estate, (0, _threads.threadPath)(thread), (0, _threads.threadName)(thread));\n}\nfunction unitLink({ units }, path) {\n    if (!units.has(path)) return (0, _dom.element)('span', {}, path);\n    return (0, _dom.element)('a', {\n        href: (0, _estate.hashOf)({\n            unit: path,\n            search: '',\n            only: null\n        })\n    }, path);\n}\nfunction joined(parts, separator) {\n    return parts.filter(Boolean).flatMap((part, index)=>index > 0 ? [\n            separator,\n            part\n        ] : [\n            part\n        ]);\n}\nfunction list(kind, items, first, show) {\n    const rows = (some)=>some.map((item)=>(0, _dom.element)('li', {}, ...show(item)));\n    if (items.length <= first + 1) return (0, _dom.element)('ul', {\n        class: kind\n    }, ...rows(items));\n    const showAll = ()=>{\n        const rest = rows(items.slice(first));\n        more.replaceWith(...rest);\n        rest[0]?.setAttribute('tabindex', '-1');\n        rest[0]?.focus();\n    };\n    const more = (0, _dom.element)('li', {}, (0, _dom.button)({\n        class: 'quiet'\n    }, showAll, `Show ${(0, _limits.withCommas)(items.length - first)} more`));\n    return (0, _dom.element)('ul', {\n        class: kind\n    }, ...rows(items.slice(0, first)), more);\n}\nfunction section(title, ...children) {\n    return (0, _dom.element)('section', {}, (0, _dom.element)('h3', {}, title), ...children);\n}\nfunction muted(...children) {\n    return (0, _dom.element)('p', {\n        class: 'muted'\n    }, ...children);\n}\nfunction approvalOf({ approvers }) {\n    return approvers.length > 0 ? `approved by ${approvers.join(', ')}` : 'no approval needed';\n}\nfunction applyRow(estate, apply, title, outcome) {\n    const { at, commit, branch, run, pullRequest } = apply;\n    const facts = [\n        approvalOf(apply),\n        commitLink(estate, commit),\n        pullRequest === null ? branch : threadLink(estate, pullRequest),\n        run !== null && estate.url !== null && runLink(estate, run, 'log')\n    ];\n    return [\n        (0, _dom.element)('p', {\n            class: outcome\n        }, (0, _dom.element)('b', {}, title), ' ', time(at)),\n        muted(...joined(facts, ' · '))\n    ];\n}\n})((modules['report/page/browser/widgets.js'] = {}));\n((exports) => {\n// The graph: a column for each layer of dependencies, and a lane for each directory, under its stage.\n\"use strict\";\nObject.defineProperty(exports, \"Graph\", {\n    enumerable: true,\n    get: function() {\n        return Graph;\n    }\n});\nconst _limits = modules['lib/limits.js'];\nconst _text = modules['report/text.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst _folds = modules['report/page/browser/folds.js'];\nconst _keyboard = modules['report/page/browser/keyboard.js'];\nconst _search = modules['report/page/browser/search.js'];\nconst _widgets = modules['report/page/browser/widgets.js'];\nclass Graph {\n    estate;\n    units = [];\n    /** Those that have a unit to show. Empty ones would push the matches of a search off the screen. */ columns = [];\n    folds = null;\n    selection = null;\n    drawn = [];\n    root = (0, _dom.byId)('lanes');\n    keyboard = new _keyboard.KeyboardFocus(this.root);\n    constructor(estate){\n        this.estate = estate;\n        new ResizeObserver(this.connect).observe((0, _dom.byId)('canvas'));\n        (0, _dom.byId)('fold').addEventListener('click', ()=>{\n            this.folds?.foldAll();\n            this.draw();\n        });\n    }\n    /** The reader's folds last for as long as the same units are shown. */ show(units, selection) {\n        if (units.length !== this.units.length || units.some((unit, index)=>unit !== this.units[index])) {\n            this.folds = null;\n            (0, _dom.byId)('scroller').scrollTo(0, 0);\n        }\n        this.folds ??= new _folds.Folds(units, this.estate.columns.length);\n        [this.units, this.selection] = [\n            units,\n            selection\n        ];\n        this.columns = [\n            ...new Set(units.map(({ column })=>column))\n        ].sort((one, other)=>one - other);\n        (0, _dom.byId)('canvas').style.setProperty('--columns', String(Math.max(this.columns.length, 1)));\n        this.folds.reveal(selection);\n        this.draw();\n        const chosen = selection && this.elementOf(selection.unit);\n        if (!chosen) return;\n        this.keyboard.setTabStop(chosen);\n        // A box that was clicked must stay under the pointer.\n        chosen.scrollIntoView({\n            block: chosen === document.activeElement ? 'nearest' : 'center',\n            inline: 'nearest'\n        });\n    }\n    focus(unit) {\n        ((unit && this.elementOf(unit)) ?? this.drawn[0]?.element)?.focus();\n    }\n    elementOf(unit) {\n        return this.drawn.find(({ units })=>units.includes(unit))?.element;\n    }\n    draw = ()=>{\n        const focused = this.drawn.find((box)=>box.element === document.activeElement)?.units[0];\n        this.drawn = [];\n        const stages = this.folds?.stages() ?? [];\n        const all = stages.flatMap(({ lanes })=>lanes);\n        const rows = stages.flatMap(({ stage, lanes })=>{\n            const name = stage ? [\n                (0, _dom.element)('b', {}, `Stage ${stage.number}`),\n                ` ${stage.name}`\n            ] : [\n                'In no stage'\n            ];\n            const heading = (stage !== null || stages.length > 1) && (0, _dom.element)('h3', {\n                class: 'stage'\n            }, (0, _dom.element)('span', {}, ...name));\n            return [\n                heading,\n                ...lanes.map((lane)=>this.lane(lane, all.indexOf(lane)))\n            ];\n        });\n        const none = this.estate.units.size === 0 ? 'This directory has no units.' : 'No unit matches.';\n        (0, _dom.fill)(this.root, ...rows.length > 0 ? [\n            this.headings(),\n            ...rows\n        ] : [\n            (0, _widgets.muted)(none)\n        ]);\n        (0, _dom.byId)('canvas').classList.toggle('tracing', this.selection !== null);\n        this.keyboard.reset();\n        if (focused) this.elementOf(focused)?.focus({\n            preventScroll: true\n        });\n        this.connect();\n    };\n    connect = ()=>{\n        const whole = drawEdges(this.drawn, this.selection);\n        const [shown, all] = [\n            this.units.length,\n            this.estate.units.size\n        ];\n        const count = shown === all ? (0, _text.plural)(all, 'unit') : `${(0, _limits.withCommas)(shown)} of ${(0, _text.plural)(all, 'unit')}`;\n        const hint = whole ? 'An arrow leads to the unit that reads.' : 'Select a unit to see its arrows.';\n        const text = this.selection ? 'Solid arrows are its blast radius, dashed ones what it reads.' : hint;\n        if ((0, _dom.byId)('count').textContent === `${count} ${text}`) return;\n        (0, _dom.fill)((0, _dom.byId)('count'), (0, _dom.element)('b', {}, count), ' ', (0, _dom.element)('span', {}, text));\n    };\n    headings() {\n        const headings = this.columns.map((column)=>{\n            const count = this.units.filter((unit)=>unit.column === column).length;\n            return (0, _dom.element)('div', {}, this.estate.columns[column] ?? '', (0, _dom.element)('span', {}, (0, _limits.withCommas)(count)));\n        });\n        return (0, _dom.element)('div', {\n            class: 'lane headings',\n            'aria-hidden': 'true'\n        }, (0, _dom.element)('div', {}, 'Directory'), ...headings);\n    }\n    lane = (lane, index)=>{\n        const { path, kind } = lane;\n        const cells = this.columns.map((column)=>{\n            const boxes = lane.cells[column] ?? [];\n            const name = this.estate.columns[column] ?? '';\n            const context = {\n                directory: path,\n                column: name,\n                selection: this.selection,\n                redraw: this.draw\n            };\n            const drawn = boxes.map((box)=>({\n                    element: boxElement(box, context),\n                    units: (0, _folds.unitsIn)(box)\n                }));\n            this.drawn.push(...drawn);\n            return (0, _dom.element)('div', {\n                class: 'cell'\n            }, ...drawn.map((box)=>box.element));\n        });\n        const toggle = ()=>{\n            lane.toggle();\n            this.draw();\n            this.root.querySelectorAll('.directory')[index]?.focus();\n        };\n        const name = kind === 'rest' ? `${lane.label} directories in ${path || '.'}` : path || '.';\n        const directory = (0, _dom.button)({\n            class: 'directory',\n            title: name,\n            'aria-label': `${name}, ${(0, _text.plural)(lane.size, 'unit')}`,\n            'aria-expanded': String(kind === 'open')\n        }, toggle, (0, _dom.element)('b', {}, lane.label.replace(/(.)\\/\\.terragrunt-stack/g, '$1')), (0, _dom.element)('span', {}, (0, _limits.withCommas)(lane.size)));\n        directory.style.setProperty('--depth', String(lane.depth));\n        const bare = lane.cells.every((boxes)=>boxes.length === 0) ? ' bare' : '';\n        const attributes = {\n            class: `lane${bare}`,\n            role: 'group',\n            'aria-label': name\n        };\n        return (0, _dom.element)('div', attributes, (0, _dom.element)('div', {}, directory), ...cells);\n    };\n}\nconst SIDES = {\n    chosen: 'selected',\n    upstream: 'read by the selected unit',\n    downstream: 'in the blast radius'\n};\nfunction boxElement(box, { directory, column, selection, redraw }) {\n    const sides = (0, _folds.unitsIn)(box).map(({ path })=>selection && (0, _estate.sideOf)(selection, path));\n    const side = [\n        'chosen',\n        'downstream',\n        'upstream'\n    ].find((each)=>sides.includes(each));\n    const place = side ?? (selection ? 'apart' : '');\n    if (box.kind === 'unit') {\n        const { unit } = box;\n        const flags = (0, _widgets.shownFlags)(unit);\n        const event = latestEvent(unit);\n        const label = [\n            unit.path,\n            column,\n            ...flags.map(_widgets.wordsFor),\n            ...event ? [\n                event\n            ] : [],\n            ...side ? [\n                SIDES[side]\n            ] : []\n        ];\n        return (0, _dom.button)({\n            class: `box ${(0, _estate.toneOf)(unit)} ${place}`,\n            title: unit.path,\n            'aria-label': label.join(', '),\n            'aria-current': side === 'chosen' ? 'true' : null\n        }, _estate.go.bind(null, {\n            unit: unit.path\n        }), (0, _dom.element)('b', {}, (0, _dom.element)('bdi', {}, (0, _search.shortPath)(unit.path.slice(directory.length)))), (0, _dom.element)('small', {}, ...flags.map((flag)=>(0, _widgets.badge)(flag)), event !== '' && flags.length < 2 && (0, _dom.element)('span', {}, event)));\n    }\n    const { units } = box;\n    const name = box.kind === 'more' ? `${(0, _limits.withCommas)(units.length)} more` : (0, _text.plural)(units.length, 'unit');\n    const flags = units.flatMap(_widgets.shownFlags);\n    const tally = _estate.FLAGS.filter((flag)=>flags.includes(flag)).map((flag)=>({\n            flag,\n            text: `${(0, _limits.withCommas)(flags.filter((each)=>each === flag).length)} ${(0, _widgets.wordsFor)(flag)}`\n        }));\n    const related = sides.filter(Boolean).length;\n    const share = related > 0 ? [\n        `${(0, _limits.withCommas)(related)} related`\n    ] : [];\n    const label = [\n        name,\n        ...share,\n        ...tally.map(({ text })=>text)\n    ].join(', ');\n    const badges = [\n        ...share.map((text)=>(0, _widgets.badge)('related', text)),\n        ...tally.map(({ flag, text })=>(0, _widgets.badge)(flag, text))\n    ];\n    const open = ()=>{\n        box.open();\n        redraw();\n    };\n    return (0, _dom.button)({\n        class: `box pile ${place}`,\n        title: label,\n        'aria-label': `Open ${directory}, ${column}: ${label}`\n    }, open, (0, _dom.element)('b', {}, name), (0, _dom.element)('small', {}, ...badges.length > 0 ? badges.slice(0, 2) : [\n        latestOf(units)\n    ]), meter(units));\n}\n/** Beside a badge, a time is read as that of the badge. So only a unit without one shows its last apply. */ function latestEvent({ flags: [flag], blockers, drift, last }) {\n    if (flag === undefined) {\n        if (!last) return 'no apply recorded';\n        return [\n            (0, _widgets.ago)(last.at),\n            ...last.approvers.length > 0 ? [\n                last.approvers.join(', ')\n            ] : []\n        ].join(' · ');\n    }\n    const checks = {\n        drifted: drift?.foundAt,\n        unchecked: drift?.at\n    };\n    const at = checks[flag] ?? blockers.find(({ kind })=>kind === flag)?.moment?.at;\n    return at && flag !== 'approved' ? (0, _widgets.ago)(at) : '';\n}\nfunction latestOf(units) {\n    const times = units.flatMap(({ last })=>last?.at ?? []);\n    const latest = times.sort().at(-1);\n    return latest === undefined ? 'no apply recorded' : `latest ${(0, _widgets.ago)(latest)}`;\n}\n/** The units' colours side by side, each as wide as its share. */ function meter(units) {\n    const tones = units.map(_estate.toneOf);\n    const parts = [\n        ..._estate.FLAGS,\n        'applied',\n        'idle'\n    ].flatMap((tone)=>{\n        const count = tones.filter((each)=>each === tone).length;\n        if (count === 0) return [];\n        const part = (0, _dom.element)('i', {\n            class: tone\n        });\n        part.style.flexGrow = String(count);\n        return part;\n    });\n    return (0, _dom.element)('span', {\n        class: 'meter'\n    }, ...parts);\n}\n/** More edges than this are a grey smear, so only those of the selected unit are then drawn. */ const MOST_PLAIN = 400;\n/** Half of the gap between two boxes of a column. */ const GUTTER = 5;\n/** Draws the edges between the boxes as the browser has laid them out. Returns whether all were drawn. */ function drawEdges(drawn, selection) {\n    const origin = (0, _dom.byId)('canvas').getBoundingClientRect();\n    const boxes = drawn.map(({ element, units })=>{\n        const { x, y, width, height } = element.getBoundingClientRect();\n        return {\n            units,\n            column: units[0]?.column ?? 0,\n            rect: new DOMRect(x - origin.x, y - origin.y, width, height)\n        };\n    });\n    const boxOf = new Map(boxes.flatMap((box)=>box.units.map(({ path })=>[\n                path,\n                box\n            ])));\n    const lines = {\n        plain: new Set(),\n        upstream: new Set(),\n        downstream: new Set()\n    };\n    for (const to of boxes){\n        for (const { path, upstreams } of to.units){\n            for (const upstream of upstreams){\n                const from = boxOf.get(upstream);\n                if (!from || from === to) continue;\n                lines[kindOf(selection, upstream, path)].add(line(from.rect, to.rect, to.column - from.column === 1));\n            }\n        }\n    }\n    const fits = lines.plain.size <= MOST_PLAIN;\n    if (!fits) lines.plain.clear();\n    for (const [id, paths] of Object.entries(lines))(0, _dom.byId)(id).setAttribute('d', [\n        ...paths\n    ].join(''));\n    return fits;\n}\nfunction kindOf(selection, from, to) {\n    const [start, end] = [\n        from,\n        to\n    ].map((path)=>selection && (0, _estate.sideOf)(selection, path));\n    if (start === 'chosen' || start === 'downstream') return 'downstream';\n    return end === 'chosen' || end === 'upstream' ? 'upstream' : 'plain';\n}\n/** An edge that passes a column runs in the gap between two rows, so that it does not seem to join a box there. */ function line(from, to, isNext) {\n    const [start, end] = [\n        from.y + from.height / 2,\n        to.y + to.height / 2\n    ];\n    const bend = (x1, y1, x2, y2)=>`C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;\n    const head = `m-4 -3l4 3l-4 3`;\n    if (isNext) return `M${from.right} ${start}${bend(from.right, start, to.x - 5, end)}h4${head}`;\n    const gap = start < end ? to.y - GUTTER : to.bottom + GUTTER;\n    const [leave, enter] = [\n        from.right + 36,\n        to.x - 40\n    ];\n    return `M${from.right} ${start}${bend(from.right, start, leave, gap)}H${enter}${bend(enter, gap, to.x - 5, end)}h4${head}`;\n}\n})((modules['report/page/browser/graph.js'] = {}));\n((exports) => {\n// The part of the page above the graph: the title, the warnings, the filters and the theme.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get drawHeader () {\n        return drawHeader;\n    },\n    get markFilter () {\n        return markFilter;\n    },\n    get watchTheme () {\n        return watchTheme;\n    }\n});\nconst _limits = modules['lib/limits.js'];\nconst _text = modules['report/text.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst _widgets = modules['report/page/browser/widgets.js'];\n/** These are always shown. Any other flag gets a tile once a unit has it. */ const TILES = [\n    'held',\n    'failed',\n    'drifted',\n    'locked',\n    'owed'\n];\nfunction drawHeader(estate) {\n    const { commit, madeAt, warnings, units } = estate;\n    const made = (0, _dom.element)('span', {}, 'as of ', (0, _widgets.time)(madeAt));\n    (0, _dom.fill)((0, _dom.byId)('made'), ...(0, _widgets.joined)([\n        'terragucci estate',\n        commit !== null && (0, _widgets.commitLink)(estate, commit),\n        made\n    ], ' · '));\n    if (warnings.length > 0) (0, _dom.fill)((0, _dom.byId)('warnings'), (0, _widgets.list)('warnings', warnings, 2, (warning)=>[\n            warning\n        ]));\n    const all = [\n        ...units.values()\n    ];\n    const isChecked = all.some(({ drift })=>drift !== null);\n    const countOf = (flag)=>all.filter(({ flags })=>flags.includes(flag)).length;\n    const others = _estate.FLAGS.filter((flag)=>!TILES.includes(flag) && countOf(flag) > 0);\n    const tile = (only, count, name)=>(0, _dom.button)({\n            id: `only-${only ?? 'all'}`,\n            class: `tile ${count > 0 ? only ?? '' : 'idle'}`\n        }, ()=>{\n            (0, _estate.go)({\n                only: (0, _estate.viewOf)(location.hash).only === only ? null : only\n            });\n        }, (0, _dom.element)('b', {}, only === 'drifted' && !isChecked ? '?' : (0, _limits.withCommas)(count)), ' ', (0, _dom.element)('span', {}, name));\n    (0, _dom.fill)((0, _dom.byId)('tiles'), tile(null, all.length, all.length === 1 ? 'unit' : 'units'), ...[\n        ...TILES,\n        ...others\n    ].map((flag)=>tile(flag, countOf(flag), (0, _widgets.wordsFor)(flag))));\n}\nfunction markFilter({ only, search }, hidden) {\n    for (const tile of (0, _dom.byId)('tiles').children)tile.ariaPressed = String(tile.id === `only-${only ?? 'all'}`);\n    const isFiltering = only !== null || search !== '';\n    (0, _dom.byId)('clear').hidden = !isFiltering;\n    document.body.classList.toggle('filtering', isFiltering);\n    document.body.classList.toggle('searching', search !== '');\n    const showThem = ()=>{\n        (0, _dom.byId)('search').focus();\n        (0, _estate.go)({\n            only: null\n        });\n    };\n    const notice = `The filter \"${(0, _widgets.wordsFor)(only ?? '')}\" hides ${(0, _text.plural)(hidden, 'matching unit')}. `;\n    (0, _dom.fill)((0, _dom.byId)('hidden'), ...search !== '' && hidden > 0 ? [\n        notice,\n        (0, _dom.button)({}, showThem, 'Remove the filter')\n    ] : []);\n}\nfunction watchTheme() {\n    const { dataset } = document.documentElement;\n    const system = matchMedia('(prefers-color-scheme: dark)');\n    const isDark = ()=>dataset.theme === undefined ? system.matches : dataset.theme === 'dark';\n    const mark = ()=>(0, _dom.byId)('theme').ariaPressed = String(isDark());\n    system.addEventListener('change', mark);\n    (0, _dom.byId)('theme').addEventListener('click', ()=>{\n        dataset.theme = isDark() ? 'light' : 'dark';\n        mark();\n    });\n    mark();\n}\n})((modules['report/page/browser/header.js'] = {}));\n((exports) => {\n// The cards of the side panel. Each says what has happened and when, and what to do next.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get card () {\n        return card;\n    },\n    get driftCards () {\n        return driftCards;\n    }\n});\nconst _words = modules['lib/words.js'];\nconst _text = modules['report/text.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _widgets = modules['report/page/browser/widgets.js'];\nfunction card(estate, { kind, title, threads, units, moment, reasons, stages, nextSteps }) {\n    const links = threads.map((thread)=>(0, _widgets.threadLink)(estate, thread));\n    return (0, _dom.element)('article', {\n        class: `card ${kind}`\n    }, (0, _dom.element)('h4', {}, (0, _widgets.badge)(kind), ' ', title, links.length > 0 && ' · ', (0, _dom.element)('span', {}, ...(0, _widgets.joined)(links, ' '))), moment && momentLine(estate, moment), stages ? (0, _widgets.list)('history', stages, Infinity, ({ number, name, status, text })=>[\n            (0, _dom.element)('p', {\n                class: status\n            }, (0, _dom.element)('b', {}, `Stage ${number}`), ` ${name}`),\n            (0, _widgets.muted)(text)\n        ]) : (0, _widgets.list)('paths', units, 3, (path)=>[\n            (0, _widgets.unitLink)(estate, path)\n        ]), ...reasons.map((reason)=>(0, _widgets.muted)(reason)), ...nextSteps.map((nextStep, index)=>nextStepElement(nextStep, index > 0)));\n}\nfunction momentLine(estate, { text, at, run }) {\n    const when = at === null ? [] : [\n        ' ',\n        (0, _widgets.time)(at)\n    ];\n    const where = run === null ? [] : [\n        ', in ',\n        (0, _widgets.runLink)(estate, run, `run ${run}`)\n    ];\n    return (0, _dom.element)('p', {\n        class: 'moment'\n    }, (0, _dom.element)('b', {}, text), ...when, ...where, '.');\n}\nfunction driftCards(estate, { status, at, run, foundAt, resources, undo, recheck }) {\n    const text = status === 'failed' ? 'An earlier check found this' : 'Found';\n    return [\n        recheck && (0, _dom.element)('article', {\n            class: 'card unchecked'\n        }, (0, _dom.element)('h4', {}, (0, _widgets.badge)('unchecked'), ' Drift check'), momentLine(estate, {\n            text: 'The check failed',\n            at,\n            run\n        }), (0, _widgets.muted)('It changed nothing, and no rollout waits for it.'), nextStepElement(recheck)),\n        undo && (0, _dom.element)('article', {\n            class: 'card drifted'\n        }, (0, _dom.element)('h4', {}, (0, _widgets.badge)('drifted'), ' ', (0, _text.plural)(resources.length, 'resource')), momentLine(estate, {\n            text,\n            at: foundAt,\n            run: status === 'failed' ? null : run\n        }), (0, _widgets.list)('resources', resources, 4, ({ address, attributes })=>[\n                (0, _dom.element)('code', {}, address),\n                (0, _widgets.muted)(attributes.length > 0 ? attributes.join(', ') : 'deleted')\n            ]), nextStepElement(undo))\n    ];\n}\nfunction nextStepElement({ instruction, command, follows }, isLater = false) {\n    const sentence = isLater ? `${follows ? 'Then,' : 'Or'} ${instruction}` : (0, _words.capitalized)(instruction);\n    if (command === null) return (0, _widgets.muted)(`${sentence}.`);\n    const code = (0, _dom.element)('code', {}, command);\n    const tell = (text)=>{\n        (0, _dom.fill)(copy, text);\n        (0, _dom.say)(text);\n        setTimeout(_dom.fill, 1500, copy, 'Copy');\n    };\n    const write = async ()=>{\n        try {\n            await navigator.clipboard.writeText(command);\n            tell('Copied');\n        } catch  {\n            // A page that came over plain HTTP has no clipboard.\n            getSelection()?.selectAllChildren(code);\n            tell('Selected');\n        }\n    };\n    const copy = (0, _dom.button)({\n        'aria-label': `Copy ${command}`\n    }, ()=>void write(), 'Copy');\n    return (0, _dom.element)('div', {\n        class: 'remedy'\n    }, (0, _widgets.muted)(`${sentence}:`), copy, code);\n}\n})((modules['report/page/browser/cards.js'] = {}));\n((exports) => {\n// The side panel: an overview, or the details of the selected unit.\n\"use strict\";\nfunction _export(target, all) {\n    for(var name in all)Object.defineProperty(target, name, {\n        enumerable: true,\n        get: Object.getOwnPropertyDescriptor(all, name).get\n    });\n}\n_export(exports, {\n    get details () {\n        return details;\n    },\n    get overview () {\n        return overview;\n    }\n});\nconst _text = modules['report/text.js'];\nconst _cards = modules['report/page/browser/cards.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst _widgets = modules['report/page/browser/widgets.js'];\nconst LATEST = 20;\nfunction overview(estate, missing) {\n    const windows = estate.blockers.filter(({ kind })=>kind === 'closed');\n    return [\n        missing !== null && (0, _dom.element)('p', {\n            class: 'warnings',\n            role: 'alert'\n        }, `${missing} is no unit of this estate.`),\n        (0, _dom.element)('h2', {\n            class: 'unseen'\n        }, 'Overview'),\n        (0, _widgets.section)('Waiting for someone', blockersOf(estate)),\n        estate.rollouts.length > 0 && (0, _widgets.section)('Rollouts', cardsOf(estate, estate.rollouts)),\n        windows.length > 0 && (0, _widgets.section)('Closed windows', cardsOf(estate, windows)),\n        (0, _widgets.section)('Drift', ...driftOf(estate)),\n        (0, _widgets.section)('Latest applies', appliesOf(estate))\n    ];\n}\nconst cardsOf = (estate, cards)=>(0, _widgets.list)('cards', cards, 6, (each)=>[\n            (0, _cards.card)(estate, each)\n        ]);\nfunction blockersOf(estate) {\n    const blockers = estate.blockers.filter(({ kind })=>kind !== 'closed');\n    if (blockers.length > 0) return cardsOf(estate, blockers);\n    if (estate.warnings.length > 0) return (0, _widgets.muted)('Nothing in what could be read.');\n    return (0, _widgets.muted)('No rollout is held or has failed, and no unit is frozen or locked.');\n}\nfunction driftOf(estate) {\n    const checks = [\n        ...estate.units.values()\n    ].flatMap(({ path, drift })=>drift ? [\n            {\n                path,\n                ...drift\n            }\n        ] : []);\n    const latest = checks.map(({ at })=>at).sort()[checks.length - 1];\n    if (latest === undefined) return [\n        (0, _widgets.muted)('No check on record.')\n    ];\n    const open = checks.filter(({ undo, recheck })=>undo !== null || recheck !== null);\n    const checked = checks.filter(({ status })=>status !== 'failed').length;\n    return [\n        (0, _widgets.muted)(`${(0, _text.plural)(checked, 'unit')} checked. The last check ran `, (0, _widgets.time)(latest), open.length > 0 ? '.' : '. No drift is known.'),\n        open.length > 0 && (0, _widgets.list)('paths', open, 5, ({ path, resources, undo, recheck })=>[\n                (0, _widgets.unitLink)(estate, path),\n                (0, _dom.element)('span', {}, ...(0, _widgets.joined)([\n                    undo && (0, _text.plural)(resources.length, 'resource'),\n                    recheck && 'check failed'\n                ], ', '))\n            ])\n    ];\n}\nfunction appliesOf(estate) {\n    if (estate.applies.length === 0) return (0, _widgets.muted)('None on record.');\n    return (0, _widgets.list)('history', estate.applies.slice(0, LATEST), 5, (apply)=>{\n        if (apply.unknown > 0) return (0, _widgets.applyRow)(estate, apply, `${(0, _text.plural)(apply.unknown, 'unit')}, outcome unknown`, 'unknown');\n        const failed = apply.failed > 0 ? `, ${apply.failed} failed` : '';\n        return (0, _widgets.applyRow)(estate, apply, `${(0, _text.plural)(apply.applied, 'unit')} applied${failed}`, failed ? 'failed' : 'applied');\n    });\n}\nconst DRIFT_WORDS = {\n    drifted: 'Drifted, checked',\n    unchanged: 'None, checked',\n    failed: 'The check failed'\n};\nfunction details(estate, selection, view, close) {\n    const { unit } = selection;\n    const { drift } = unit;\n    return [\n        (0, _dom.element)('div', {\n            class: 'title'\n        }, (0, _dom.element)('h2', {}, unit.path), (0, _dom.button)({\n            class: 'quiet',\n            'aria-label': 'Close the details',\n            'aria-keyshortcuts': 'Escape'\n        }, close, '✕')),\n        (0, _dom.element)('p', {\n            class: 'badges'\n        }, [\n            unit.stage && `Stage ${unit.stage.number}`,\n            estate.columns[unit.column]\n        ].filter(Boolean).join(' · '), ...(0, _widgets.shownFlags)(unit).map((flag)=>(0, _widgets.badge)(flag))),\n        (0, _dom.element)('h3', {\n            class: 'unseen'\n        }, 'Status'),\n        ...unit.blockers.map((blocker)=>(0, _cards.card)(estate, blocker)),\n        ...drift ? (0, _cards.driftCards)(estate, drift) : [],\n        factsOf(estate, unit),\n        ...estate.rollouts.filter(({ units })=>units.includes(unit.path)).map((rollout)=>(0, _cards.card)(estate, rollout)),\n        blastRadius(estate, selection, view),\n        (0, _widgets.section)('History', historyOf(estate, unit)),\n        unit.upstreams.length > 0 && (0, _widgets.section)('Reads', (0, _widgets.list)('paths', unit.upstreams, 6, (path)=>[\n                (0, _widgets.unitLink)(estate, path)\n            ]))\n    ];\n}\nfunction factsOf(estate, unit) {\n    const { last, drift, blockers, owed, appliedBy, branch, stack, excluded, history } = unit;\n    const links = (threads)=>(0, _widgets.joined)(threads.map((thread)=>(0, _widgets.threadLink)(estate, thread)), ', ');\n    const locks = blockers.filter(({ kind })=>kind === 'locked').flatMap(({ threads })=>threads);\n    const facts = {\n        [history[0]?.outcome === 'applied' || !last ? 'Last apply' : 'Last good apply']: last ? [\n            (0, _widgets.time)(last.at),\n            `, ${(0, _widgets.approvalOf)(last)}`\n        ] : [\n            'None on record'\n        ],\n        Drift: drift ? [\n            `${DRIFT_WORDS[drift.status]} `,\n            (0, _widgets.time)(drift.at),\n            drift.outdated && '. It has applied since'\n        ] : [\n            'Not checked'\n        ],\n        Lock: locks.length > 0 ? links(locks) : [\n            'None'\n        ],\n        Owed: (0, _widgets.joined)(owed, ' '),\n        'Unmerged code': appliedBy.length > 0 ? [\n            'Applied by ',\n            ...links(appliedBy)\n        ] : [],\n        Branch: [\n            branch\n        ],\n        Stack: [\n            stack\n        ],\n        Excluded: [\n            excluded\n        ]\n    };\n    const rows = Object.entries(facts).filter(([, value])=>value.some(Boolean));\n    return (0, _dom.element)('dl', {}, ...rows.flatMap(([name, value])=>[\n            (0, _dom.element)('dt', {}, name),\n            (0, _dom.element)('dd', {}, ...value)\n        ]));\n}\nfunction blastRadius(estate, { unit, downstream }, { only }) {\n    if (downstream.size === 0) return (0, _widgets.section)('Blast radius', (0, _widgets.muted)('No unit reads it, so a change stays here.'));\n    const direct = new Set(estate.readers.get(unit.path));\n    const reached = [\n        ...estate.units.values()\n    ].filter(({ path })=>downstream.has(path));\n    reached.sort((one, other)=>one.column - other.column);\n    const toggle = _estate.go.bind(null, {\n        only: only === 'related' ? null : 'related',\n        search: ''\n    });\n    return (0, _widgets.section)('Blast radius', (0, _widgets.muted)(`A change here reaches ${(0, _text.plural)(reached.length, 'more unit')}.`), (0, _widgets.list)('paths', reached, 6, ({ path, column })=>[\n            (0, _widgets.unitLink)(estate, path),\n            (0, _dom.element)('span', {}, direct.has(path) ? 'reads it' : estate.columns[column] ?? '')\n        ]), (0, _dom.button)({\n        id: 'related',\n        'aria-pressed': String(only === 'related')\n    }, toggle, 'Hide unrelated units'));\n}\nconst OUTCOMES = {\n    applied: 'Applied',\n    failed: 'Failed',\n    unknown: 'Outcome unknown'\n};\nfunction historyOf(estate, { history }) {\n    if (history.length === 0) return (0, _widgets.muted)('No apply on record.');\n    return (0, _widgets.list)('history', history, 5, ({ apply, outcome })=>{\n        const entry = estate.applies[apply];\n        return entry ? (0, _widgets.applyRow)(estate, entry, OUTCOMES[outcome], outcome) : [];\n    });\n}\n})((modules['report/page/browser/panel.js'] = {}));\n((exports) => {\n// The estate page's script. scripts/page.js links it, with all that it imports, into the page.\n\"use strict\";\nconst _threads = modules['lib/threads.js'];\nconst _text = modules['report/text.js'];\nconst _dom = modules['report/page/browser/dom.js'];\nconst _estate = modules['report/page/browser/estate.js'];\nconst _graph = modules['report/page/browser/graph.js'];\nconst _header = modules['report/page/browser/header.js'];\nconst _panel = modules['report/page/browser/panel.js'];\nconst _search = modules['report/page/browser/search.js'];\nconst estate = (0, _estate.estateOf)(JSON.parse((0, _dom.byId)('data').textContent));\n(0, _threads.useTermsOf)(estate.host);\nconst graph = new _graph.Graph(estate);\nconst search = (0, _dom.byId)('search');\nconst panel = (0, _dom.byId)('panel');\nlet view = {\n    unit: null,\n    search: '',\n    only: null\n};\nconst selected = ()=>estate.units.get(view.unit ?? '');\nfunction show(next) {\n    const isOther = next.unit !== view.unit;\n    view = next;\n    const unit = selected();\n    const selection = unit ? (0, _estate.selectionOf)(estate, unit) : null;\n    const focused = panel.contains(document.activeElement) ? document.activeElement : null;\n    if (search.value !== view.search) search.value = view.search;\n    const matches = (0, _search.unitsMatching)(estate, view.search);\n    const shown = (0, _estate.filtered)(matches, view, selection);\n    (0, _header.markFilter)(view, matches.length - shown.length);\n    document.body.classList.toggle('selecting', selection !== null);\n    (0, _dom.fill)(panel, ...selection ? (0, _panel.details)(estate, selection, view, close) : (0, _panel.overview)(estate, view.unit));\n    graph.show(shown, selection);\n    if (focused) (document.getElementById(focused.id) ?? panel).focus({\n        preventScroll: true\n    });\n    // On a narrow screen the panel comes and goes above the graph, which moves what has the focus.\n    if (!selection && document.activeElement?.matches('#lanes :focus-visible')) document.activeElement.scrollIntoView({\n        block: 'nearest',\n        inline: 'nearest'\n    });\n    if (!isOther) return;\n    panel.scrollTop = 0;\n    if (selection) (0, _dom.say)(`${selection.unit.path} is selected. A change reaches ${(0, _text.plural)(selection.downstream.size, 'more unit')}.`);\n}\nfunction close() {\n    graph.focus(selected());\n    (0, _estate.go)({\n        unit: null,\n        only: view.only === 'related' ? null : view.only\n    });\n}\n/** Typing adds no step to the browser's history. */ function find(text) {\n    show({\n        ...view,\n        search: text\n    });\n    history.replaceState(null, '', (0, _estate.hashOf)(view));\n}\nsearch.addEventListener('input', ()=>{\n    find(search.value);\n});\nsearch.addEventListener('keydown', (event)=>{\n    if (event.key === 'ArrowDown') {\n        event.preventDefault();\n        graph.focus();\n    } else if (event.key === 'Enter' && view.search !== '') {\n        const matches = (0, _search.unitsMatching)(estate, view.search);\n        const shown = (0, _estate.filtered)(matches, view, null);\n        const best = (0, _search.bestOf)(estate, shown.length > 0 ? shown : matches, view.search);\n        if (!best) return;\n        // The same key would otherwise press the box that gets the focus.\n        event.preventDefault();\n        (0, _estate.go)({\n            unit: best.path,\n            search: '',\n            only: shown.length > 0 ? view.only : null\n        });\n        show((0, _estate.viewOf)(location.hash));\n        graph.focus(best);\n    }\n});\n(0, _dom.byId)('clear').addEventListener('click', ()=>{\n    search.focus();\n    (0, _estate.go)({\n        search: '',\n        only: null\n    });\n});\naddEventListener('keydown', (event)=>{\n    if (event.key === '/' && event.target !== search && !event.ctrlKey && !event.metaKey) {\n        event.preventDefault();\n        search.focus();\n    } else if (event.key === 'Escape') {\n        event.preventDefault();\n        if (view.search !== '' && (event.target === search || view.unit === null)) find('');\n        else if (view.unit !== null) close();\n        else if (view.only !== null) (0, _estate.go)({\n            only: null\n        });\n    }\n});\naddEventListener('hashchange', ()=>{\n    show((0, _estate.viewOf)(location.hash));\n});\n(0, _header.watchTheme)();\n(0, _header.drawHeader)(estate);\nshow((0, _estate.viewOf)(location.hash));\n})((modules['report/page/browser/main.js'] = {}));\n","style":":root {\n  color-scheme: light dark;\n  --page: light-dark(#f5f6f8, #0c0f14);\n  --surface: light-dark(#fff, #141820);\n  --raised: light-dark(#fff, #1d232e);\n  --sunken: light-dark(#f5f6f8, #0f131a);\n  --line: light-dark(#e4e7ec, #252c38);\n  --border: light-dark(#d0d5dd, #374152);\n  --edge: light-dark(#a4adbb, #566277);\n  --text: light-dark(#161b26, #e8ecf3);\n  --muted: light-dark(#596375, #9aa6b8);\n  --accent: light-dark(#3a4fd8, #8fa2ff);\n  --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'Liberation Mono', monospace;\n  --tone: var(--muted);\n  font:\n    14px/1.45 system-ui,\n    -apple-system,\n    'Segoe UI',\n    Roboto,\n    'Liberation Sans',\n    sans-serif;\n}\n[data-theme='light'] {\n  color-scheme: light;\n}\n[data-theme='dark'] {\n  color-scheme: dark;\n}\n.applied,\n.approved,\n.unchanged {\n  --tone: light-dark(#16875a, #45c48c);\n}\n.failed {\n  --tone: light-dark(#bf2229, #ff8787);\n}\n.held,\n.planned,\n.unknown {\n  --tone: light-dark(#8f4d00, #f5b544);\n}\n.drifted,\n.unchecked {\n  --tone: light-dark(#8a31c4, #d39bff);\n}\n.locked,\n.frozen {\n  --tone: light-dark(#076b8c, #5cc8ec);\n}\n.owed,\n.closed,\n.pending,\n.parked {\n  --tone: var(--muted);\n}\n.related {\n  --tone: var(--accent);\n}\n.idle {\n  --tone: var(--border);\n}\n\n* {\n  box-sizing: border-box;\n  margin: 0;\n}\n[hidden] {\n  display: none;\n}\nbody {\n  display: flex;\n  flex-direction: column;\n  gap: 14px;\n  height: 100dvh;\n  padding: 16px 20px 20px;\n  background: var(--page);\n  color: var(--text);\n}\nul {\n  padding: 0;\n  list-style: none;\n}\na {\n  color: var(--accent);\n  text-decoration: none;\n}\na:hover,\n.muted a,\nh4 a,\ndd a,\n#made a,\n.moment a {\n  text-decoration: underline;\n  text-underline-offset: 2px;\n}\nb,\nh1,\nh2,\nh4 {\n  font-weight: 600;\n}\ncode {\n  font: 12px/1.5 var(--mono);\n}\nbutton,\ninput {\n  font: inherit;\n  color: inherit;\n}\nbutton {\n  padding: 3px 10px;\n  border: 1px solid var(--border);\n  border-radius: 7px;\n  background: var(--raised);\n  font-size: 12.5px;\n  cursor: pointer;\n}\nbutton:hover {\n  border-color: var(--accent);\n}\n:focus-visible {\n  outline: 2px solid var(--accent);\n  outline-offset: 2px;\n}\n.quiet {\n  padding: 0;\n  border: 0;\n  background: none;\n  color: var(--muted);\n}\n.quiet:hover {\n  color: var(--accent);\n}\n.muted {\n  color: var(--muted);\n  font-size: 13px;\n}\n.unseen {\n  position: absolute;\n  top: 0;\n  width: 1px;\n  height: 1px;\n  overflow: hidden;\n  clip-path: inset(50%);\n}\n.badge {\n  flex: none;\n  padding: 0 6px;\n  border-radius: 5px;\n  background: color-mix(in srgb, var(--tone) 12%, transparent);\n  color: var(--tone);\n  font-size: 11px;\n  font-weight: 600;\n  line-height: 17px;\n}\n\n/* Above the graph */\nheader {\n  display: flex;\n  align-items: center;\n  gap: 12px;\n}\n.logo {\n  flex: none;\n  width: 38px;\n  fill: var(--surface);\n}\n.logo rect {\n  fill: var(--accent);\n}\n.logo path {\n  fill: none;\n  stroke: var(--surface);\n  stroke-width: 1.6;\n}\n.name {\n  flex: 1;\n  min-width: 0;\n  overflow-wrap: anywhere;\n}\nh1 {\n  font-size: 18px;\n  line-height: 1.25;\n  letter-spacing: -0.01em;\n}\n#made {\n  color: var(--muted);\n  font-size: 12.5px;\n}\n.search {\n  position: relative;\n  width: 314px;\n}\n#search {\n  width: 100%;\n  height: 36px;\n  padding: 0 12px;\n  border: 1px solid var(--border);\n  border-radius: 9px;\n  background: var(--surface);\n}\n#search::placeholder {\n  color: var(--muted);\n}\nkbd {\n  position: absolute;\n  top: 8px;\n  right: 9px;\n  padding: 0 6px;\n  border: 1px solid var(--border);\n  border-radius: 5px;\n  color: var(--muted);\n  font: 12px/18px var(--mono);\n}\n#search:is(:focus, :not(:placeholder-shown)) + kbd {\n  display: none;\n}\n#theme {\n  display: grid;\n  flex: none;\n  place-content: center;\n  width: 36px;\n  height: 36px;\n  border-radius: 9px;\n}\n#theme::before {\n  content: '';\n  width: 15px;\n  height: 15px;\n  border: 1.5px solid;\n  border-radius: 50%;\n  background: linear-gradient(90deg, currentcolor 50%, transparent 50%);\n}\n#warnings:empty,\n#hidden:empty {\n  display: none;\n}\n.warnings {\n  max-height: 25vh;\n  padding: 8px 14px;\n  overflow: auto;\n  overflow-wrap: anywhere;\n  border: 1px solid light-dark(#e6c27a, #6b5220);\n  border-radius: 10px;\n  background: light-dark(#fff8e6, #251e10);\n}\n#tiles {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 10px;\n}\n.tile {\n  flex: 1;\n  padding: 9px 14px;\n  border-color: var(--line);\n  border-radius: 10px;\n  background: var(--surface);\n  color: var(--muted);\n  font-size: 13px;\n  text-align: left;\n  white-space: nowrap;\n}\n.tile b {\n  margin-right: 3px;\n  color: var(--tone);\n  font-size: 22px;\n  letter-spacing: -0.02em;\n}\n.tile.idle b {\n  color: var(--muted);\n  font-weight: 400;\n}\n#only-all b {\n  color: var(--text);\n}\n.tile[aria-pressed='true']:not(#only-all),\n#related[aria-pressed='true'] {\n  border-color: var(--accent);\n  box-shadow: inset 0 0 0 1px var(--accent);\n  color: var(--text);\n}\n\n/* The graph */\nmain {\n  display: grid;\n  flex: 1;\n  grid-template: 'graph panel' minmax(0, 1fr) / minmax(0, 1fr) 362px;\n  gap: 14px;\n  min-height: 320px;\n}\n.graph,\n#panel {\n  border: 1px solid var(--line);\n  border-radius: 12px;\n  background: var(--surface);\n}\n.graph {\n  display: flex;\n  flex-direction: column;\n  grid-area: graph;\n  overflow: hidden;\n}\n.bar {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  padding: 9px 14px;\n  border-bottom: 1px solid var(--line);\n  white-space: nowrap;\n}\n#count {\n  flex: 1;\n  overflow: hidden;\n  text-overflow: ellipsis;\n}\n#count span {\n  margin-left: 6px;\n  color: var(--muted);\n  font-size: 12.5px;\n}\n#hidden {\n  line-height: 2;\n  padding: 9px 14px;\n  border-bottom: 1px solid var(--line);\n}\n#scroller {\n  --names: 188px;\n  flex: 1;\n  overflow: auto;\n  scroll-padding: 50px 20px 20px calc(var(--names) + 20px);\n  background: var(--sunken);\n}\n#canvas {\n  position: relative;\n  min-width: calc(var(--names) + var(--columns) * 188px);\n}\n#edges {\n  position: absolute;\n  width: 100%;\n  height: 100%;\n  fill: none;\n  stroke: var(--edge);\n  stroke-linecap: round;\n  stroke-linejoin: round;\n  stroke-width: 1.2;\n  pointer-events: none;\n}\n#upstream {\n  stroke: var(--text);\n  stroke-dasharray: 3 4;\n}\n#downstream {\n  stroke: var(--accent);\n  stroke-width: 1.8;\n}\n.tracing #plain {\n  opacity: 0.35;\n}\n#lanes > p {\n  position: sticky;\n  left: 0;\n  width: fit-content;\n  padding: 32px;\n}\n.lane {\n  display: grid;\n  grid-template-columns: var(--names) repeat(var(--columns), minmax(0, 300px));\n  border-bottom: 1px solid var(--line);\n}\n.lane > :first-child {\n  position: sticky;\n  left: 0;\n  z-index: 2;\n  border-right: 1px solid var(--line);\n  background: var(--surface);\n}\n.stage {\n  position: relative;\n  z-index: 2;\n  border-bottom: 1px solid var(--line);\n  background: color-mix(in srgb, var(--accent) 8%, var(--surface));\n  font-size: 12.5px;\n  font-weight: 400;\n  letter-spacing: 0;\n  text-transform: none;\n}\n.stage span {\n  position: sticky;\n  left: 0;\n  display: inline-block;\n  padding: 5px 16px;\n  overflow-wrap: anywhere;\n}\n.stage b {\n  color: var(--text);\n}\n.headings {\n  position: sticky;\n  top: 0;\n  z-index: 3;\n  background: var(--surface);\n  color: var(--muted);\n  font-size: 11px;\n  font-weight: 600;\n  letter-spacing: 0.05em;\n  text-transform: uppercase;\n}\n.headings > div {\n  padding: 8px 20px;\n}\n.headings span {\n  margin-left: 8px;\n  padding: 1px 6px;\n  border-radius: 8px;\n  background: var(--line);\n  font-weight: 400;\n  letter-spacing: 0;\n}\n.directory {\n  position: sticky;\n  top: 33px;\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  width: 100%;\n  min-height: 66px;\n  padding: 0 12px 0 calc(16px + min(var(--depth), 5) * 10px);\n  border: 0;\n  background: none;\n  font-size: 13px;\n  text-align: left;\n  outline-offset: -2px;\n}\n.directory::before {\n  content: '';\n  flex: none;\n  width: 5px;\n  height: 5px;\n  border: solid var(--muted);\n  border-width: 0 1.5px 1.5px 0;\n  rotate: -45deg;\n}\n.directory[aria-expanded='true']::before {\n  rotate: 45deg;\n  translate: 0 -2px;\n}\n.directory:hover {\n  color: var(--accent);\n}\n.directory b {\n  flex: 1;\n  overflow-wrap: anywhere;\n}\n.directory span {\n  color: var(--muted);\n  font-size: 11.5px;\n}\n.bare .directory {\n  min-height: 32px;\n}\n.cell {\n  display: flex;\n  flex-direction: column;\n  gap: 10px;\n  padding: 9px 20px;\n}\n.box {\n  position: relative;\n  z-index: 1;\n  display: flex;\n  flex-direction: column;\n  justify-content: center;\n  gap: 2px;\n  height: 48px;\n  padding: 0 9px 0 12px;\n  border-radius: 8px;\n  box-shadow:\n    inset 3px 0 var(--tone),\n    0 1px 2px #0001;\n  text-align: left;\n  white-space: nowrap;\n}\n.box b {\n  width: 100%;\n  overflow: hidden;\n  font-size: 13px;\n  text-overflow: ellipsis;\n}\n/* The end of a path tells it from its neighbours, so a long one loses its start. */\n.box:not(.pile) b {\n  direction: rtl;\n}\n.box small {\n  display: flex;\n  gap: 4px;\n  width: 100%;\n  overflow: hidden;\n  color: var(--muted);\n  font-size: 11.5px;\n  line-height: 17px;\n}\n.box small > :last-child {\n  flex: initial;\n  overflow: hidden;\n  text-overflow: ellipsis;\n}\n.pile {\n  gap: 0;\n  padding: 0 10px;\n  box-shadow:\n    3px 3px 0 -1px var(--raised),\n    3px 3px 0 var(--border);\n}\n.pile b {\n  line-height: 17px;\n}\n.meter {\n  display: flex;\n  gap: 1px;\n  width: 100%;\n  height: 3px;\n  margin-top: 3px;\n  overflow: hidden;\n  border-radius: 2px;\n}\n.meter i {\n  min-width: 3px;\n  background: var(--tone);\n}\n.box.chosen,\n.box.downstream {\n  border-color: var(--accent);\n  background: color-mix(in srgb, var(--accent) 6%, var(--raised));\n}\n.box.chosen {\n  box-shadow:\n    inset 3px 0 var(--tone),\n    0 0 0 1px var(--accent),\n    0 0 0 5px color-mix(in srgb, var(--accent) 25%, transparent);\n}\n.box.upstream {\n  border: 1px dashed var(--text);\n}\n.box.apart:not(:hover, :focus-visible) {\n  border-color: var(--line);\n  background: var(--sunken);\n  box-shadow: inset 3px 0 color-mix(in srgb, var(--tone) 35%, transparent);\n  color: var(--muted);\n}\n.box.pile.apart:not(:hover) {\n  box-shadow: none;\n}\n.box.apart b {\n  font-weight: 400;\n}\n.box.apart .meter {\n  opacity: 0.35;\n}\n\n/* The panel */\n#panel {\n  display: flex;\n  flex-direction: column;\n  grid-area: panel;\n  gap: 14px;\n  padding: 16px;\n  overflow: auto;\n  overflow-wrap: anywhere;\n}\n#panel section,\n.card,\n.cards {\n  display: flex;\n  flex-direction: column;\n  gap: 6px;\n}\n#panel * + section:not(.unseen + *) {\n  padding-top: 14px;\n  border-top: 1px solid var(--line);\n}\n#related {\n  align-self: start;\n}\n.title {\n  display: flex;\n  align-items: start;\n  justify-content: space-between;\n  gap: 12px;\n}\n.title button {\n  flex: none;\n  width: 24px;\n  height: 24px;\n}\nh2 {\n  font-size: 17px;\n  line-height: 1.3;\n}\nh3 {\n  color: var(--muted);\n  font-size: 11px;\n  letter-spacing: 0.05em;\n  text-transform: uppercase;\n}\nh4 {\n  font-size: 13px;\n}\nh4 .badge {\n  display: inline-block;\n  margin-right: 3px;\n}\n.badges {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px;\n  margin-top: -10px;\n  color: var(--muted);\n  font-size: 13px;\n}\ndl {\n  display: grid;\n  grid-template-columns: max-content 1fr;\n  gap: 5px 16px;\n  font-size: 13px;\n}\ndt {\n  color: var(--muted);\n}\n.card {\n  padding: 11px 12px;\n  border: 1px solid color-mix(in srgb, var(--tone) 30%, var(--line));\n  border-radius: 10px;\n  background: color-mix(in srgb, var(--tone) 4%, var(--surface));\n}\n.moment {\n  font-size: 13px;\n}\ntime span,\n.moment a {\n  white-space: nowrap;\n}\n.remedy {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) max-content;\n  align-items: end;\n  gap: 6px 8px;\n}\n.remedy button {\n  padding-block: 1px;\n}\n.remedy code {\n  grid-column: 1 / -1;\n  padding: 7px 10px;\n  border: 1px solid var(--line);\n  border-radius: 8px;\n  background: var(--sunken);\n  white-space: pre-wrap;\n}\n.paths li {\n  display: flex;\n  justify-content: space-between;\n  gap: 12px;\n  padding: 2px 0;\n  font-size: 13px;\n}\n.paths a + span {\n  flex: none;\n  color: var(--muted);\n  font-size: 12px;\n}\n.history li {\n  position: relative;\n  margin-left: 4px;\n  padding: 0 0 10px 16px;\n  border-left: 1px solid var(--border);\n  font-size: 13px;\n}\n.history li:last-child {\n  padding-bottom: 0;\n  border-color: transparent;\n}\n.history li > p:first-child::before {\n  content: '';\n  position: absolute;\n  top: 5px;\n  left: -5px;\n  width: 9px;\n  height: 9px;\n  border-radius: 50%;\n  background: var(--tone);\n  box-shadow: 0 0 0 5px var(--surface);\n}\n.history time {\n  color: var(--muted);\n}\n\n@media (width < 860px) {\n  body {\n    height: auto;\n    padding: 12px;\n  }\n  header {\n    flex-wrap: wrap;\n  }\n  .search {\n    order: 1;\n    width: 100%;\n  }\n  kbd,\n  #count span {\n    display: none;\n  }\n  .searching #tiles,\n  .searching.selecting:has(#search:focus) #panel,\n  .headings,\n  .cell:empty,\n  #edges {\n    display: none;\n  }\n  #tiles {\n    gap: 6px;\n  }\n  .tile {\n    flex: auto;\n    padding: 4px 10px;\n    font-size: 12px;\n  }\n  .tile b {\n    font-size: 16px;\n  }\n  /* What to do comes first, unless the reader is looking for units. */\n  main {\n    flex: none;\n    grid-template: 'panel' 'graph' / minmax(0, 1fr);\n  }\n  :is(.filtering, .selecting) main {\n    grid-template: 'graph' 'panel' / minmax(0, 1fr);\n  }\n  /* The graph is one list that scrolls with the page, so that no unit lies beside the screen. */\n  .graph,\n  #scroller {\n    overflow: clip;\n  }\n  #canvas {\n    min-width: 0;\n  }\n  #lanes,\n  .lane:not(.headings) {\n    display: flex;\n    flex-direction: column;\n  }\n  .lane:not(.bare) {\n    padding-bottom: 8px;\n  }\n  .lane > :first-child {\n    border: 0;\n    background: none;\n  }\n  .directory {\n    position: static;\n    min-height: 36px;\n  }\n  .cell {\n    gap: 8px;\n    padding: 4px 12px;\n  }\n  :root {\n    scroll-padding: 8px;\n  }\n  .selecting {\n    padding-bottom: 58dvh;\n  }\n  .selecting #panel {\n    position: fixed;\n    inset: auto 0 0;\n    z-index: 4;\n    max-height: 55dvh;\n    border-radius: 16px 16px 0 0;\n    box-shadow: 0 -8px 30px #0004;\n  }\n  :root:has(.selecting) {\n    scroll-padding-bottom: 56dvh;\n  }\n}\n\n@media (forced-colors: active) {\n  .box.chosen,\n  [aria-pressed='true'] {\n    border: 3px solid Highlight;\n  }\n  .box.downstream {\n    border-color: Highlight;\n  }\n}\n"};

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
    <p id="hidden" role="status"></p>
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

// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/globs.js
var globs = __webpack_require__(37706);
// EXTERNAL MODULE: ./workflow/repository/workspace.js + 1 modules
var workspace = __webpack_require__(8734);
// EXTERNAL MODULE: ./core/units/waves.js
var waves = __webpack_require__(48844);
// EXTERNAL MODULE: ./ledger/pull-requests.js
var pull_requests = __webpack_require__(52076);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./report/drift.js
var drift = __webpack_require__(48520);
// EXTERNAL MODULE: ./ledger/migrations.js
var migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/waves.js
var ledger_waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/threads.js
var lib_threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./lib/words.js
var words = __webpack_require__(27165);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/stages.js
var report_stages = __webpack_require__(64212);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./report/waves.js
var report_waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./features/estate-page/cards.js
// The cards of the estate page: what is open in the ledger, why, and what lets it go on.












const ORDER = [
    'failed',
    'frozen',
    'held',
    'approved',
    'locked',
    'parked',
    'closed'
];
const NOTHING = {
    threads: [],
    moment: null,
    reasons: []
};
const runIdOf = (key)=>/^\d+/.exec(key ?? '')?.[0] ?? null;
function cardsOf(all) {
    const blockers = [];
    const rollouts = [];
    for (const records of all){
        const on = all.length > 1 ? ` on ${records.branch}` : '';
        for (const rollout of (0,pull_requests/* owedRollouts */.aQ)(records.state)){
            const name = `${rollout.first ? 'Hotfix' : 'Rollout'} ${rollout.commits.at(-1)?.slice(0, 7) ?? ''}${on}`;
            const waves = (0,ledger_waves/* activeWavesOf */.wO)(rollout);
            const own = waves.flatMap((active)=>waveCard(records, active, `${name}, wave ${active.wave.number}`) ?? []);
            blockers.push(...own, ...parkedCard(rollout, name));
            const isIdle = own.length < waves.length;
            if (isIdle || rollout.waves.some(({ stage })=>stage)) rollouts.push(rolloutCard(records, rollout, name, isIdle));
        }
        for (const request of records.state.errands){
            const title = `${(0,words/* capitalized */.l)(request.name)}${on}`;
            blockers.push(...(0,ledger_waves/* activeWavesOf */.wO)(request).flatMap((active)=>waveCard(records, active, title) ?? []));
        }
        for (const { pullRequest, by, units } of records.state.locks){
            const nextSteps = [
                {
                    instruction: `merge or close ${(0,lib_threads/* threadName */.CB)(pullRequest)}, or comment`,
                    command: '/terragucci unlock'
                }
            ];
            blockers.push({
                ...NOTHING,
                kind: 'locked',
                title: `by ${by}${on}`,
                threads: [
                    pullRequest
                ],
                units,
                nextSteps
            });
        }
        blockers.push(...waitCards(records, on));
    }
    return {
        blockers: ORDER.flatMap((kind)=>blockers.filter((card)=>card.kind === kind)),
        rollouts
    };
}
function waveCard(records, active, title) {
    const { progress } = active.wave;
    const common = {
        title,
        threads: (0,ledger_state/* threadsOf */.Dm)(active.rollout),
        units: active.roots.map(({ path })=>path)
    };
    if (progress.status === 'held') return {
        ...common,
        ...heldCard(records, active, progress)
    };
    if (progress.status !== 'failed') return null;
    const { rollout } = active;
    const { phase, at = null, run } = progress;
    const units = progress.roots.length > 0 ? progress.roots : common.units;
    const others = rollout.waves.filter((wave)=>wave !== active.wave);
    const stopped = others.filter((wave)=>(0,ledger_waves/* stoppedBy */.$)(rollout, wave).some((path)=>units.includes(path)));
    const listed = (label, roots)=>{
        const paths = roots.map(({ path })=>path);
        return paths.length > 0 ? [
            `${label}: ${(0,markdown/* unitsText */.vQ)(paths, String)}.`
        ] : [];
    };
    const reasons = [
        FAILURES[phase ?? 'unknown'].reason,
        run === null ? 'It ran outside CI, and printed the cause there.' : "The run's log has the cause.",
        ...listed('Stopped by the failure', stopped.flatMap(ledger_waves/* dueIn */.M_)),
        ...listed('Applied', (0,ledger_state/* rootsOf */.RD)(rollout).filter(({ state })=>state === 'applied')),
        ...listed('Still owed, and not stopped by the failure', others.filter((wave)=>(0,ledger_waves/* stoppedBy */.$)(rollout, wave).length === 0 && wave.progress.status !== 'failed').flatMap(ledger_waves/* dueIn */.M_))
    ];
    const moment = {
        text: FAILURES[phase ?? 'unknown'].text,
        at,
        run: runIdOf(run)
    };
    const nextSteps = howToResume(records, rollout, 'once the cause is fixed, ');
    return {
        ...common,
        kind: 'failed',
        units,
        moment,
        reasons,
        nextSteps
    };
}
const FAILURES = {
    plan: {
        text: 'The plan failed',
        reason: 'The plan, or a check or step around it, stopped the wave before its apply.'
    },
    apply: {
        text: 'The apply failed',
        reason: 'The apply, or a step after it, failed. Resources may have changed.'
    },
    unknown: {
        text: 'The wave failed',
        reason: 'An earlier release recorded this, without the time and without saying whether the plan or the apply failed.'
    }
};
/** What the gate says now. Where it was not asked, what the ledger has of its last answer. */ function answerOf({ answers }, wave, { approval, waits = [] }) {
    return answers.get(wave) ?? {
        waits,
        approvedBy: approval.length === 0 ? [] : null,
        missing: []
    };
}
function heldCard(records, active, progress) {
    const { rollout, wave, roots } = active;
    const answer = answerOf(records, wave, progress);
    const { waits, approvedBy, missing } = answer;
    const counts = (0,tally/* countsText */.WN)(roots);
    const reasons = [
        ...counts ? [
            `Planned: ${counts}.`
        ] : [],
        ...(0,report_waves/* moveRows */.vX)({
            moves: (0,migrations/* movesIn */.sK)(wave)
        }).map((row)=>`${(0,report_waves/* moveText */.nQ)(row)}.`),
        ...progress.holds,
        ...approvedBy?.length ? [
            `Approved by ${approvedBy.join(', ')}. It needs no further approval.`
        ] : missing,
        ...waits.map(({ reason })=>reason),
        ...waits.length > 0 ? [
            `It applies only once ${(0,report_waves/* waitEnd */.H1)(answer)}. No approval changes that.`
        ] : []
    ];
    const thaws = (0,report_waves/* thawCommands */.j4)(answer).map((command)=>howToThaw(records, command));
    const approvals = approvedBy === null ? howToApprove(records, rollout, progress) : [];
    // An approval by comment starts the run by itself.
    const resumes = approvals.length === 0 || waits.length > 0 || progress.approval.some((mode)=>mode === 'ledger' || mode === 'sealed');
    const when = waits.some(({ kind })=>kind === 'window') ? 'once its window is open, ' : 'to go on, ';
    const steps = [
        ...thaws,
        approvals,
        resumes ? howToResume(records, rollout, when) : []
    ];
    const nextSteps = steps.flatMap((ways)=>ways.map((way, index)=>index === 0 ? {
                ...way,
                follows: true
            } : way));
    const isReady = waits.length === 0 && approvedBy !== null && approvedBy.length > 0;
    const moment = {
        text: progress.since ? 'Held' : 'Held, since a time that an earlier release did not record',
        at: progress.since ?? null,
        run: runIdOf(progress.run)
    };
    return {
        kind: isReady ? 'approved' : 'held',
        moment,
        reasons,
        nextSteps
    };
}
/** `isIdle` says that one of its waves may run, and is neither held nor failed. */ function rolloutCard(records, rollout, title, isIdle) {
    const stages = (0,report_stages/* stagesOf */.Z)(rollout.waves.map((wave)=>{
        const { progress } = wave;
        const answer = progress.status === 'held' ? answerOf(records, wave, progress) : null;
        const isFree = answer?.waits.length === 0 && answer.approvedBy !== null;
        const roots = wave.roots.map(({ path })=>path);
        return {
            ...wave,
            status: isFree ? 'planned' : progress.status,
            roots,
            waits: answer?.waits
        };
    }));
    const started = records.state.started.find((each)=>each.rollout === rollout.id);
    return {
        kind: 'owed',
        title,
        threads: (0,ledger_state/* threadsOf */.Dm)(rollout),
        units: (0,ledger_state/* rootsOf */.RD)(rollout).flatMap((root)=>(0,ledger_state/* isOwed */.mR)(root) ? root.path : []),
        moment: started ? {
            text: `Wave ${started.wave} began to apply`,
            at: started.slot.at,
            run: runIdOf(started.run)
        } : null,
        reasons: started ? [
            'That apply has recorded no end. It is still running, or its run was interrupted.'
        ] : [],
        ...stages.length > 0 && {
            stages
        },
        nextSteps: isIdle ? howToResume(records, rollout, 'if no run is working on it, ') : []
    };
}
function parkedCard(rollout, title) {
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
            ...NOTHING,
            kind: 'parked',
            title,
            threads: (0,ledger_state/* threadsOf */.Dm)(rollout),
            units,
            nextSteps
        }
    ];
}
/** One for each freeze and each closed window, whether or not a wave waits for it. */ function waitCards(records, on) {
    const all = [
        ...records.waits
    ].flatMap(([path, waits])=>waits.map((wait)=>({
                path,
                ...wait
            })));
    return [
        ...(0,group/* groupBy */.$z)(all, ({ reason })=>reason)
    ].map(([reason, same])=>{
        const common = {
            ...NOTHING,
            units: same.map(({ path })=>path),
            reasons: [
                reason
            ]
        };
        const command = same[0]?.command;
        if (command) return {
            ...common,
            kind: 'frozen',
            title: `Freeze${on}`,
            nextSteps: howToThaw(records, command)
        };
        const nextSteps = [
            {
                instruction: 'wait for it to open. No approval passes a closed window',
                command: null
            }
        ];
        return {
            ...common,
            kind: 'closed',
            title: `Apply window${on}`,
            nextSteps
        };
    });
}
const onThreads = (threads)=>threads.length > 0 ? ` on ${threads.map(lib_threads/* threadName */.CB).join(' or ')}` : '';
function howToApprove({ flags }, subject, { approval, digest }) {
    return (0,report_waves/* approvalOptions */.K2)(approval, digest).map((option, index)=>({
            instruction: (index === 0 ? 'to approve it, ' : '') + (0,report_waves/* approvalInstruction */.qv)(option, onThreads((0,ledger_state/* threadsOf */.Dm)(subject))),
            command: option.command === null || option.mode === 'comment' ? option.command : option.command + (0,report_text/* shellWords */.CH)(flags)
        }));
}
function howToThaw({ flags }, thaw) {
    // A freeze holds on every branch, so only the working directory matters.
    const directory = flags[0] === '--working-dir' ? flags.slice(0, 2) : [];
    return [
        {
            instruction: `to lift the freeze, ${(0,report_waves/* thawInstruction */.Nr)(thaw)}`,
            command: thaw + (0,report_text/* shellWords */.CH)(directory)
        }
    ];
}
/** The rollout of a pull request that is still open can be resumed only by a comment. `when` starts the first step. */ function howToResume({ flags, state }, subject, when) {
    const threads = (0,ledger_state/* threadsOf */.Dm)(subject);
    const change = 'command' in subject ? subject.stateChange : undefined;
    const words = change ? [
        'state',
        change.kind,
        change.unit,
        ...'version' in change ? [
            change.version
        ] : []
    ] : [
        'apply'
    ];
    const comment = {
        instruction: `comment${onThreads(threads)}`,
        command: `/terragucci${(0,report_text/* shellWords */.CH)(words)}`
    };
    const run = {
        instruction: 'run',
        command: ('command' in subject ? subject.command : 'terragucci apply') + (0,report_text/* shellWords */.CH)(flags)
    };
    const isOpen = state.proposals.some(({ rollouts })=>rollouts.includes(subject));
    const ways = threads.length === 0 ? [
        run
    ] : isOpen ? [
        comment
    ] : [
        comment,
        run
    ];
    return ways.map((way, index)=>index === 0 ? {
            ...way,
            instruction: when + way.instruction
        } : way);
}

;// CONCATENATED MODULE: ./features/estate-page/contents.js
// The contents of the estate page: the units by stage and layer, their history and drift, and the cards.






/** How many applies are shown for each unit, and for the estate as a whole. */ const APPLIES_KEPT = 20;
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
        ...cardsOf(records)
    };
}
/**
 * The columns are the layers of dependencies, followed by the units that a rollout of every unit would leave out. They
 * are not called waves, since each rollout numbers its own.
 */ function arrangeInColumns({ units, stages, otherBranchOf, records }) {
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
        ...(0,waves/* cutStages */.qk)(units, present(false), []).map(({ paths }, index)=>({
                name: `Layer ${index + 1}`,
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
    const staged = (0,waves/* cutStages */.qk)(units, present(false), stages);
    const stageOf = new Map(staged.flatMap(({ stage, paths })=>paths.map((path)=>[
                path,
                stage
            ])));
    const shown = columns.flatMap(({ paths }, column)=>paths.map((path)=>{
            const unit = units.get(path);
            return {
                path,
                column,
                stage: stageOf.get(path) ?? null,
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
            run: runIdOf(run),
            pullRequest,
            ...counts
        });
    }
    return kept;
}
function addOwed(units, { state }) {
    for (const { commits, waves, first } of (0,pull_requests/* owedRollouts */.aQ)(state)){
        for (const { number, roots } of waves){
            const where = `${first ? 'hotfix' : 'rollout'} ${commits.at(-1)?.slice(0, 7) ?? ''}, wave ${number}`;
            const textOf = ({ destroy, cause, state })=>`${destroy ? 'A destroy, by' : 'By'} ${where}.${state === 'blocked' ? ` ${cause ?? ''}` : ''}`;
            for (const root of roots.filter(ledger_state/* isOwed */.mR))units.get(root.path)?.owed.push(textOf(root));
        }
    }
    for (const { number, units: touched } of state.proposals){
        for (const { path } of touched)units.get(path)?.appliedBy.push(number);
    }
}
/** A unit that has moved to another branch has a check on both. The newer one counts. */ function addDrift(units, records, applies) {
    for (const [path, check] of records.drift){
        const { status, at, resources } = check;
        const unit = units.get(path);
        if (unit?.excluded !== null || unit.drift && Date.parse(unit.drift.at) > Date.parse(at)) continue;
        const last = applies[unit.history.find(({ outcome })=>outcome === 'applied')?.apply ?? -1];
        const hasAppliedSince = (time)=>last !== undefined && Date.parse(last.at) > Date.parse(time);
        const outdated = hasAppliedSince(at);
        const foundAt = status === 'failed' ? check.foundAt ?? null : at;
        const isDrifted = (status === 'drifted' || resources.length > 0) && !hasAppliedSince(foundAt ?? at);
        const undo = isDrifted ? howToUndo(records, path) : null;
        const recheck = status === 'failed' && !outdated ? howToRecheck(records) : null;
        unit.drift = {
            status,
            at,
            run: runIdOf(check.run),
            outdated,
            resources,
            foundAt,
            undo,
            recheck
        };
    }
}
function howToRecheck({ flags }) {
    return {
        instruction: 'to see the cause and to check again, run',
        command: `terragucci drift${(0,report_text/* shellWords */.CH)(flags)}`
    };
}
function howToUndo({ flags }, path) {
    return {
        instruction: 'to bring it back to the code, run',
        command: (0,drift/* undoCommand */.Eb)(path, {
            flags
        })
    };
}

// EXTERNAL MODULE: ./ledger/drift.js
var ledger_drift = __webpack_require__(76683);
// EXTERNAL MODULE: ./ledger/file.js
var file = __webpack_require__(24608);
// EXTERNAL MODULE: ./ledger/history.js
var ledger_history = __webpack_require__(23188);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./workflow/approvals/requests.js
var requests = __webpack_require__(47237);
// EXTERNAL MODULE: ./workflow/gate/answers.js
var gate_answers = __webpack_require__(81205);
// EXTERNAL MODULE: ./workflow/gate/waits.js
var gate_waits = __webpack_require__(5544);
// EXTERNAL MODULE: ./workflow/pull-requests/locks.js
var pull_requests_locks = __webpack_require__(95983);
// EXTERNAL MODULE: ./workflow/repository/unrecorded-commits.js
var unrecorded_commits = __webpack_require__(60057);
;// CONCATENATED MODULE: ./features/estate-page/records.js
// Reads what the estate page shows from the ledger, and asks the gate about each wave that is held.













/**
 * A damaged file is a warning. An unreachable ledger is an error, as the page would otherwise say that all is well.
 * `unitsOn` gives the units that a branch applies. Null stands for the default branch.
 */ async function readRecords(context, unitsOn, warnings) {
    const { workspace } = context;
    const { git, prefix, config } = workspace;
    const tip = await new file/* LedgerBranch */.em(git).tip();
    if (tip === null && Object.keys(config.apply.windows).length === 0) return [];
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
        const closed = await orWarn(`A lock may be that of a closed ${(0,lib_threads/* pullNoun */.Cp)()}`, [], (0,pull_requests_locks.notOpen)(context, state.locks));
        const drift = await orWarn('Drift is not shown', new Map(), (0,ledger_drift/* readDrift */.kR)(workspace, branch));
        const history = await (0,ledger_history/* readHistory */.Lu)(workspace, tip, branch);
        // A push that was refused, as for a unit that cannot be evaluated, has no rollout and so no card.
        warnings.push(...history.warnings, ...state.seen === null ? [] : await (0,unrecorded_commits/* unrecordedCommits */.Sc)(context, ledger));
        const locks = state.locks.filter(({ pullRequest })=>!closed.includes(pullRequest));
        // An export or an ephemeral copy is not about the estate, and an export names a person's own files.
        const errands = state.errands.filter((request)=>request.stateChange !== undefined && !(0,requests/* hasLapsed */.WA)(request));
        const answers = await (0,gate_answers/* gateAnswers */.$)(context, ledger, [
            ...(0,ledger_state/* allRollouts */.EQ)(state),
            ...errands
        ], warnings);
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
        const owed = (0,ledger_state/* allRollouts */.EQ)(state).flatMap(ledger_state/* rootsOf */.RD).filter(ledger_state/* isOwed */.mR);
        const paths = [
            ...new Set([
                ...unitsOn(branch === defaultBranch ? null : branch),
                ...owed.map(({ path })=>path)
            ])
        ];
        const waits = await orWarn('Freezes and windows are not shown', new Map(), (0,gate_waits/* waitsAhead */.cY)(context, [], paths, tip));
        records.push({
            branch,
            flags,
            state: {
                ...state,
                locks,
                errands
            },
            applies: history.applies,
            drift,
            answers,
            waits
        });
    }
    return records;
}

;// CONCATENATED MODULE: ./features/estate-page/estate.js
// `terragucci estate`: reads the units and the ledger, and writes them as one static page.














/** Writes the estate page, and returns what to tell the user. It starts no binary and leaves the ledger as it is. */ async function writeEstate(context, { out }) {
    if (out === '') throw new errors/* UsageError */.eb('--out is empty. Name the directory for index.html.');
    const secrets = (0,workspace/* secretsOf */.Fj)(context.workspace);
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
    for (const card of data.blockers)card.reasons = card.reasons.map(redact);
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
    const otherBranchOf = await (0,branches/* otherBranchLookup */.dv)(context, null, null);
    const applying = [
        ...discovery.units.values()
    ].flatMap(({ path, excluded })=>excluded === null ? path : []);
    const unitsOn = (branch)=>applying.filter((unit)=>otherBranchOf(unit) === branch);
    const contents = contentsOf({
        units: discovery.units,
        stages: (0,stages/* stageOrdersOf */.vV)(workspace.config),
        otherBranchOf,
        records: await readRecords(context, unitsOn, warnings)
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
    const { kind: host, repository, serverUrl: server } = (0,site/* siteOf */.zU)(env);
    const name = external_node_path_.posix.join(repository ?? external_node_path_.basename(git.root), prefix);
    const isPlain = /^https?:\/\/[^@?#]+$/.test(server);
    return {
        name,
        host,
        directory: prefix,
        url: repository && isPlain ? `${server}/${repository}` : null
    };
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


/***/ })

};
