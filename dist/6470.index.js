export const id = 6470;
export const ids = [6470];
export const modules = {

/***/ 15416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ freezeText),
/* harmony export */   Nq: () => (/* binding */ freezeSchema),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   jQ: () => (/* binding */ unitMatcher),
/* harmony export */   kx: () => (/* binding */ freezeViewSchema),
/* harmony export */   lB: () => (/* binding */ openFreezes),
/* harmony export */   m3: () => (/* binding */ thawCommand),
/* harmony export */   mz: () => (/* binding */ thawStatement),
/* harmony export */   o_: () => (/* binding */ unended),
/* harmony export */   pE: () => (/* binding */ waitOf),
/* harmony export */   uq: () => (/* binding */ freedBy),
/* harmony export */   yx: () => (/* binding */ thawSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73477);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68938);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
// Freezes and thaws, and which units they leave frozen. The ledger stores both as they are here.



const common = {
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .uuid */ .uRe(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** None stands for every unit. */ globs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1)),
    /** The newest commit of each applying branch at the time. */ commits: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/))
};
const freezeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('freeze'),
    ...common,
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The units that it matched at the time. It also holds those that its globs match later. */ units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
});
/** Where the gate can check who thawed. */ const proofSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('none')
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('signature'),
        signature: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('comment'),
        thread: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('run'),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
    })
]);
const thawSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('thaw'),
    ...common,
    /** The ids of the freezes from which it frees its units. It does nothing to a later freeze. */ freezes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The ids of those among them that it leaves without a unit. They do not hold a unit that is added later. */ ends: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    proof: proofSchema
});
const unitMatcher = (globs)=>globs.length === 0 ? ()=>true : (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(globs);
/** Those of the paths that the thaw frees from the freeze, if the thaw counts. */ function freedBy({ freezes, ends, globs }, { id }, paths) {
    if (!freezes.includes(id)) return [];
    return ends.includes(id) ? [
        ...paths
    ] : paths.filter(unitMatcher(globs));
}
const freezeViewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    globs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('Empty for every unit.'),
    except: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())).describe('The globs of each thaw of a part of it.'),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What ends it, as `approval` asks: a comment, a command line, or the chore of a manual run.')
});
const unended = ({ freezes, thaws })=>freezes.filter(({ id })=>!thaws.some(({ ends })=>ends.includes(id)));
/** The freezes in force, to be shown. It takes each thaw as the ledger has it, which the gate does not. */ function openFreezes(log, modes) {
    return unended(log).map((freeze)=>viewOf(freeze, log.thaws, modes));
}
/** `thaws` are those that count. */ function viewOf({ id, globs, reason, by, at }, thaws, modes) {
    const except = thaws.filter(({ freezes })=>freezes.includes(id)).map((thaw)=>thaw.globs);
    return {
        globs,
        except,
        reason,
        by,
        at,
        command: thawCommand(globs, modes)
    };
}
const asArgument = (glob)=>/^[\w./][\w./:-]*$/.test(glob) ? glob : (0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(glob);
/** For the first of the ways to approve. No review can show a thaw, so a comment stands in. */ function thawCommand(globs, [mode = 'ledger']) {
    const chore = [
        'thaw',
        ...globs.map(asArgument)
    ].join(' ');
    return ({
        comment: `/terragucci ${chore}`,
        'pr-review': `/terragucci ${chore}`,
        ledger: `terragucci ${chore}`,
        sealed: `terragucci ${chore} --sign KEY`,
        environment: chore
    })[mode];
}
function freezeText({ globs, except, reason, by, at }) {
    const units = globs.length === 0 ? 'every unit' : globs.join(', ');
    const thawed = except.length === 0 ? '' : ` (thawed since: ${except.flat().join(', ')})`;
    return `${by} froze ${units}${thawed} on ${at.slice(0, 10)} at ${at.slice(11, 16)} UTC: "${reason}".`;
}
/** `flaws` are sentences that say why a thaw does not count. */ function waitOf(freeze, flaws) {
    return {
        kind: 'freeze',
        reason: [
            freezeText(freeze),
            ...flaws
        ].join(' '),
        command: freeze.command
    };
}
/** What is signed. It names the freezes, so a copy of the signature thaws no later one. */ function thawStatement({ id, at, globs, commits, freezes, ends }) {
    return `terragucci thaw 1\n${JSON.stringify({
        id,
        at,
        globs,
        commits,
        freezes,
        ends
    })}\n`;
}


/***/ }),

/***/ 73486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MZ: () => (/* binding */ slowHash),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* unused harmony export hashPlans */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25298);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76197);
// The digest: a hash of everything that a wave's plans would change. An approval is for one digest.






/** The salt has the format's version, so that a later format never gives a digest that was approved under this one. */ const SALT = 'terragucci digest 1';
const COST = {
    N: 2 ** 15,
    r: 8,
    p: 1,
    maxmem: 2 ** 26
};
/** Null where no root changes. `checkouts` are the absolute directories that differ from one runner to the next. */ async function digestOf(roots, checkouts) {
    const hash = hashPlans(roots, checkouts);
    // The slow hash is always used, since a secret from an upstream or the environment appears in a plan unmarked.
    return hash === null ? null : slowHashAsync(hash);
}
/** A hash that may be published: scrypt makes it slow to test guesses at a secret that went into it. */ function slowHash(hash) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(hash, SALT, 32, COST).toString('hex');
}
/** `slowHash` on another thread, so that the main thread can start the next wave. */ async function slowHashAsync(hash) {
    const key = await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_crypto__WEBPACK_IMPORTED_MODULE_0__.scrypt)(hash, SALT, 32, COST);
    return key.toString('hex');
}
/** Never show or store this: it would confirm a guessed secret at the speed of SHA-256. */ function hashPlans(roots, checkouts) {
    const broken = roots.find(({ plan })=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .whyUnusable */ .II)(plan) !== null);
    if (broken) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The plan of ${broken.path} is errored or incomplete, or has an unknown action.`);
    const normalize = pathNormalizer(checkouts);
    const changing = roots.filter(({ plan })=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .hasChanges */ .ik)(plan));
    return changing.length === 0 ? null : hashSet(changing.map((root)=>hashRoot(root, normalize)));
}
function hashRoot(root, withoutPaths) {
    const { path, action, address, plan, fingerprint, secretIds = [] } = root;
    const normalize = (json)=>secretIds.reduce((text, id, index)=>text.replaceAll(id, `\u0003${index}\u0003`), withoutPaths(json));
    const resources = plan.resource_changes.filter((resource)=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(resource) !== null).map((resource)=>{
        const { address, deposed = null, provider_name = null, change } = resource;
        return changeText([
            'resource',
            address,
            deposed,
            (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .movedFrom */ .ye)(resource),
            provider_name
        ], change, normalize);
    });
    const outputs = (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .changedOutputs */ .hj)(plan).map(([name, change])=>changeText([
            'output',
            name
        ], change, normalize));
    const invocations = plan.action_invocations.map((invocation)=>{
        const { address, lifecycle_action_trigger = null, config_values, config_unknown } = invocation;
        const change = {
            actions: [],
            after: config_values,
            after_unknown: config_unknown
        };
        return changeText([
            'action',
            address,
            lifecycle_action_trigger
        ], change, normalize);
    });
    return hashSet([
        (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)([
            'root',
            path,
            action,
            address,
            fingerprint
        ]),
        ...resources,
        ...outputs,
        ...invocations
    ]);
}
function changeText(subject, change, normalize) {
    const paths = [
        change.after_unknown,
        change.before_sensitive,
        change.after_sensitive
    ].map(_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB);
    const planned = [
        subject,
        change.actions,
        change.after ?? null,
        change.importing ?? null,
        [
            ...paths,
            change.replace_paths ?? []
        ].map((set)=>set.map((path)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(path, normalize)).sort())
    ];
    // `before` is hashed as it is: it comes from the state, so it is the same on every runner even if it has a checkout's
    // path.
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(planned, normalize) + (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(change.before ?? null);
}
/** Hashes the items in sorted order. A line break can separate them, because canonical JSON has none. */ function hashSet(items) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const item of items.sort())hash.update(`${item}\n`);
    return hash.digest('hex');
}
/** Terragrunt names these two folders by hashes of absolute paths. */ const CACHE_FOLDERS = /(?<=\.terragrunt-cache\/)[\w-]+(?:\/[\w-]+)?/g;
/** Replaces each path that differs between runners with a control character, which JSON text never has. */ function pathNormalizer(checkouts) {
    const directories = checkouts.map((directory)=>JSON.stringify(directory.replace(/\/+$/, '')).slice(1, -1)).filter((directory)=>directory !== '').sort((a, b)=>b.length - a.length);
    const any = directories.map((directory)=>directory.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
    const name = String.raw`[\p{L}\p{N}_.-]`;
    const checkout = new RegExp(String.raw`(?<=^|(?!${name}).|\\[nrt])(?:${any})(?!${name})`, 'gu');
    return (json)=>{
        const uncached = json.includes('.terragrunt-cache/') ? json.replace(CACHE_FOLDERS, '\u0001') : json;
        return directories.some((each)=>uncached.includes(each)) ? uncached.replace(checkout, '\u0002') : uncached;
    };
}


/***/ }),

/***/ 85973:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ folderIn),
/* harmony export */   My: () => (/* binding */ destinationOf),
/* harmony export */   OI: () => (/* binding */ widestMove),
/* harmony export */   S1: () => (/* binding */ isIn),
/* harmony export */   hH: () => (/* binding */ movesOfUnits),
/* harmony export */   z0: () => (/* binding */ namesFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
// A move of a folder stands for a move of each unit in it, to the same place below another folder.



/** An end of a move without its `/**`. */ const folderIn = (end)=>end === '**' ? '.' : (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(end) ?? end;
/** Whether it is written as a move of a folder. Without `/**`, only the units at its ends tell. */ const namesFolder = ({ from, to })=>from !== folderIn(from) || to !== folderIn(to);
/** The unit's path from the folder. Null for a unit outside it. */ function below(folder, unit) {
    const rest = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folderIn(folder)}`, `/${(0,_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutName */ .u_)(unit)}`);
    return /^\.\.(?:\/|$)/.test(rest) ? null : rest;
}
const isIn = (folder, unit)=>below(folder, unit) !== null;
/** Where a move of a folder takes a unit. Null for a unit that it leaves alone. */ function destinationOf({ from, to }, unit) {
    const rest = below(from, unit);
    // When a folder moves into a folder below it, the units that are there already stay.
    if (rest === null || isIn(from, folderIn(to)) && isIn(to, unit)) return null;
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folderIn(to), rest) + unit.slice((0,_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutName */ .u_)(unit).length);
}
/** The moves that `move` stands for. Another of the file's `moves` wins for a unit or a folder inside it. */ function movesOfUnits(move, moves, sources) {
    const inner = moves.filter(({ from, addresses })=>addresses === null && from !== move.from && isIn(move.from, folderIn(from)));
    const isFolder = (other)=>namesFolder(other) || !sources.includes(other.from);
    return [
        ...new Set(sources)
    ].sort().flatMap((from)=>{
        const to = destinationOf(move, from);
        const isTaken = inner.some((other)=>other.from === from || isIn(other.from, from) && isFolder(other));
        return to === null || isTaken ? [] : [
            {
                ...move,
                from,
                to,
                isOfFolder: true
            }
        ];
    });
}
/**
 * The move of the widest folder that explains why the unit has moved, as a migration would name it. That is the unit's
 * own move, unless all the units of a folder above it have moved alike.
 */ function widestMove(unit, before, after) {
    let widest = unit;
    for(let from = (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutName */ .u_)(unit.from), to = (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutName */ .u_)(unit.to); from !== to;){
        const folders = {
            from,
            to
        };
        const pairs = [
            ...before
        ].map((each)=>({
                from: each,
                to: destinationOf(folders, each)
            }));
        const moved = pairs.filter((pair)=>pair.to !== null);
        if (!moved.every((pair)=>!after.has(pair.from) && after.has(pair.to ?? ''))) break;
        if (moved.length > 1) widest = after.has(to) ? {
            from: `${from}/**`,
            to: `${to}/**`
        } : folders;
        if (node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(from) !== node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(to)) break;
        [from, to] = [
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from),
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(to)
        ];
    }
    return widest;
}


/***/ }),

/***/ 43691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ parseMigration)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33483);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97765);
/* harmony import */ var _config_problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69679);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47464);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93528);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83006);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51944);
/* harmony import */ var _folder_moves_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85973);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56934);
// Parses and checks a file of migrations/.











const unit = zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().min(1).transform((text)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(text, '.').replace(/\/$/, ''));
const address = zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().max(_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.addressCharacters, `longer than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .withCommas */ .rX)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.addressCharacters)} characters`).refine((text)=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .parseAddressSteps */ .rM)(text) !== null, 'expected an address such as aws_x.y, aws_x.y["key"] or module.z').transform((text)=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .addressText */ .GI)((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .parseAddressSteps */ .rM)(text) ?? []));
/** `module`, or the mode and type of a resource. */ function kindOf(text) {
    const last = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .parseAddressSteps */ .rM)(text)?.at(-1);
    return last && ((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_6__/* .isModule */ .FS)(last) ? 'module' : last.name.replace(/\.[^.]+$/, ''));
}
const entry = zod__WEBPACK_IMPORTED_MODULE_9__/* .preprocess */ .vkY((each)=>typeof each === 'string' ? {
        from: each,
        to: each
    } : each, zod__WEBPACK_IMPORTED_MODULE_9__/* .strictObject */ .rej({
    from: address,
    to: address
})).refine(({ from, to })=>kindOf(from) === kindOf(to), 'a resource keeps its type, and a module stays a module');
const move = zod__WEBPACK_IMPORTED_MODULE_9__/* .strictObject */ .rej({
    from: unit,
    to: unit,
    addresses: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(entry).min(1).optional()
}).refine((each)=>!(each.addresses && (0,_folder_moves_js__WEBPACK_IMPORTED_MODULE_7__/* .namesFolder */ .z0)(each)), 'a folder moves whole states, so it takes no addresses');
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .strictObject */ .rej({
    moves: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(move).min(1)
});
/** The keys of the file, of a move and of an address, by their depth. */ const KEYS = [
    'moves',
    'from, to and addresses',
    'from and to'
];
/** The moves of a file. Null if nothing in it looks like a move, as it then belongs to another tool. */ function parseMigration(text, file) {
    const namesMoves = /^[\uFEFF \t{"']*moves?\b/im.test(text);
    let yaml;
    try {
        yaml = (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(text, file);
    } catch (error) {
        // Another tool's file, such as a database's seed, may be as large as it likes.
        if (namesMoves || /\bfrom["']?:/.test(text) && /\bto["']?:/.test(text)) throw error;
        return null;
    }
    const { document, at: lineOf } = yaml;
    const at = (keys)=>{
        const node = document.getIn(keys, true);
        return (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) || keys.length === 0 ? lineOf((0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .isNode */ .Ll)(node) && node.range?.[0] || 0) : at(keys.slice(0, -1));
    };
    let data;
    const [broken] = document.errors;
    try {
        if (broken) throw broken;
        data = yaml.data();
    } catch (error) {
        if (!namesMoves) return null;
        // Such as `addresses: [aws_x.y[0]]`.
        const advice = /\w\[/.test(text) ? `. Put an address that has a key in quotes: 'aws_x.y["key"]'` : '';
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(`${lineOf(broken?.pos[0] ?? 0)}: not valid YAML: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}${advice}`);
    }
    if (!isMigration(data)) return null;
    const refuse = (problems)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UsageError */ .eb(problems.slice(0, _config_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_PROBLEMS */ .vy).map(({ keys, message })=>`${at(keys)}: ${(0,_config_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .keyPathText */ .Cm)(keys)}: ${message}`).join('\n'));
    const parsed = fileSchema.safeParse(data);
    if (!parsed.success) {
        // A single address is checked as both `from` and `to`, which would report each mistake twice.
        const isRepeated = ({ path: keys })=>keys.length === 5 && typeof document.getIn(keys.slice(0, 4)) === 'string';
        const issues = parsed.error.issues.flatMap((issue)=>{
            if (!isRepeated(issue)) return [
                issue
            ];
            return issue.path[4] === 'from' ? [
                {
                    ...issue,
                    path: issue.path.slice(0, 4)
                }
            ] : [];
        });
        throw refuse(issues.flatMap(problemsIn));
    }
    const moves = parsed.data.moves.map(({ addresses = null, ...ends }, index)=>({
            ...ends,
            addresses,
            at: at([
                'moves',
                index
            ])
        }));
    const idle = moves.findIndex(({ from, to, addresses })=>(0,_folder_moves_js__WEBPACK_IMPORTED_MODULE_7__/* .folderIn */ .CH)(from) === (0,_folder_moves_js__WEBPACK_IMPORTED_MODULE_7__/* .folderIn */ .CH)(to) && (addresses?.some((it)=>it.from === it.to) ?? true));
    if (idle >= 0) {
        const message = 'from and to are the same unit, so every address needs a new name: {from: ADDRESS, to: ADDRESS}';
        throw refuse([
            {
                keys: [
                    'moves',
                    idle
                ],
                message
            }
        ]);
    }
    const clash = (0,_moves_js__WEBPACK_IMPORTED_MODULE_8__/* .findOverlap */ .xC)((0,_moves_js__WEBPACK_IMPORTED_MODULE_8__/* .splitMoves */ .X)(moves));
    if (clash === null) return moves;
    const message = `${clash.text}. Moves must not overlap: name each address once, with the place where it ends up`;
    throw refuse([
        {
            keys: [
                'moves',
                moves.indexOf(clash.moves[1])
            ],
            message
        }
    ]);
}
/** A misspelt migration counts too: if it were ignored, its units would destroy and create what it moves. */ function isMigration(data) {
    const isMove = (each)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(each) && 'from' in each && 'to' in each;
    const listsMoves = (each)=>Array.isArray(each) && each.some(isMove);
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(data)) return listsMoves(data);
    return isMove(data) || Object.entries(data).some(([key, value])=>/^moves?$/i.test(key) || listsMoves(value));
}
function problemsIn(issue) {
    if (issue.path.length === 0 && issue.code === 'invalid_type') return [
        {
            keys: [],
            message: 'expected the key moves'
        }
    ];
    if (issue.code !== 'unrecognized_keys') return (0,_config_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .describeIssues */ .wF)([
        issue
    ]);
    const message = `unknown key. Here a migration has ${KEYS[issue.path.length / 2] ?? ''}`;
    return issue.keys.map((key)=>({
            keys: [
                ...issue.path,
                key
            ],
            message
        }));
}


/***/ }),

/***/ 39241:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sg: () => (/* binding */ collectOldWaveSecrets),
/* harmony export */   Zb: () => (/* binding */ collectOldSecrets),
/* harmony export */   pe: () => (/* binding */ owedSourcesOf),
/* harmony export */   yi: () => (/* binding */ previousReaders)
/* harmony export */ });
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29214);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96497);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _input_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43504);
// A unit's state dates from before its change, so the dependencies that the change removes still matter: for secrets,
// and for the order of destroys.




/**
 * Learns the secrets of the upstreams that the roots no longer read: a plan shows them, unmarked, as old values.
 * Returns whether there are such upstreams. No state is read until `quiet` has settled.
 */ async function collectOldSecrets(checkouts, roots, reportBuilder, quiet) {
    const readBy = (unit)=>unit?.dependencies.flatMap(({ upstream })=>upstream ?? unit.upstreams) ?? [];
    // A dependent has a `was` where a unit that it reads has changed since, and may have dropped a dependency.
    const withDependents = roots.map((root)=>({
            ...root,
            direct: root.was !== null
        }));
    const changed = await beforeChange(checkouts, withDependents);
    await Promise.allSettled([
        quiet
    ]);
    let isAny = false;
    for (const checkout of new Set(changed.map(({ before })=>before))){
        const { units } = checkout.discovery;
        const dropped = changed.flatMap(({ path, was, before })=>{
            if (before !== checkout) return [];
            const kept = readBy(checkouts.head.discovery.units.get(path));
            const former = readBy(units.get(was)).filter((each)=>!kept.includes(each));
            // Any unit that it read may have passed on the secret of another.
            const sources = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(checkouts.head.discovery.units, path);
            const further = [
                ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(units, was)
            ].filter((each)=>units.has(each) && !sources.has(each));
            return [
                ...new Set([
                    ...former,
                    ...further
                ])
            ].map((upstream)=>({
                    path,
                    upstream
                }));
        });
        isAny ||= dropped.length > 0;
        const located = await checkout.driver.locate([
            ...new Set(dropped.map(({ upstream })=>upstream))
        ]);
        for (const { path, upstream } of dropped){
            if (located.get(upstream)?.kind === 'located') continue;
            const readers = roots.filter((root)=>(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(checkouts.head.discovery.units, root.path).has(path));
            const why = `they may hold a secret of ${upstream}, which cannot be read.`;
            for (const each of [
                path,
                ...readers.map((root)=>root.path)
            ]){
                reportBuilder.hideValues(each, `The values of ${each} are not shown: ${why}`);
            }
        }
    }
    return isAny;
}
/** `collectOldSecrets` for one wave. A root of an earlier wave may have passed on a secret that it no longer reads. */ function collectOldWaveSecrets(checkouts, { rollout, roots }, builder) {
    const sources = new Set(roots.flatMap(({ path })=>[
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(checkouts.head.discovery.units, path)
        ]));
    const earlier = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD)(rollout).filter(({ path })=>sources.has(path));
    return collectOldSecrets(checkouts, [
        ...roots,
        ...earlier
    ], builder);
}
/**
 * The roots of unfinished rollouts whose old secrets must be collected before these units are planned outside those
 * rollouts. The state of an owed root still has the values that its upstreams gave it before their change, even if they
 * have applied since.
 */ function owedSourcesOf(units, rollouts, paths) {
    const withSources = (all)=>new Set(all.flatMap((path)=>[
                path,
                ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .outputSourcesOf */ .nm)(units, path)
            ]));
    if (rollouts.length === 0) return [];
    const read = withSources(paths);
    return rollouts.map(_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .rootsOf */ .RD).flatMap((roots)=>{
        const behind = withSources(roots.filter((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwed */ .mR)(root) && read.has(root.path)).map(({ path })=>path));
        return roots.filter(({ path })=>behind.has(path));
    });
}
/** The owed roots that read one of the deleted units until their change applies. The destroy has to wait for them. */ async function previousReaders(checkouts, owed, pushed) {
    const deleted = pushed.filter((root)=>root.destroy).map((root)=>root.path);
    const changed = deleted.length > 0 ? await beforeChange(checkouts, owed) : [];
    const readers = changed.filter(({ was, before })=>{
        const read = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestors */ .T1)(before.discovery.units, was);
        return deleted.some((path)=>read.has(path));
    });
    return readers.map(({ path })=>path);
}
async function beforeChange(checkouts, roots) {
    const changed = [];
    const mayMove = await (0,_input_js__WEBPACK_IMPORTED_MODULE_1__/* .rootsThatMayMove */ .L)(roots, checkouts.head.workspace.git);
    const former = [
        ...mayMove
    ].flatMap(({ path, was })=>was ? {
            path,
            was: was.path,
            commit: was.commit
        } : []);
    const since = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(former, ({ commit })=>commit);
    const names = new Map([
        ...since
    ].map(([commit, all])=>[
            commit,
            all.map(({ was })=>was)
        ]));
    for (const { path, was, commit } of former){
        // `checkAddresses` already warns of a commit in which discovery fails.
        const before = await checkouts.around(commit, names.get(commit) ?? []).catch(()=>null);
        if (before) changed.push({
            path,
            was,
            before
        });
    }
    return changed;
}


/***/ }),

/***/ 43504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ rootsThatMayMove)
/* harmony export */ });
/* harmony import */ var _lib_git_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76742);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39075);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5507);
// What the checks of state are given, and which roots they need to look at.



/**
 * The roots whose state address or dependencies may have changed. Those are the direct roots, unless the change is to
 * module code alone and none of that code mentions a backend.
 */ async function rootsThatMayMove(roots, git) {
    const moduleOnly = new Set();
    const wider = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(widerChanges, git, ()=>new Set());
    for (const commit of new Set(roots.flatMap(({ was })=>was?.commit ?? []))){
        if (!wider.has(commit) && await isModuleOnlyChange(git, commit)) moduleOnly.add(commit);
        else wider.add(commit);
    }
    return new Set(roots.filter((root)=>root.direct && !moduleOnly.has(root.was?.commit)));
}
/** The commits since which more than module code has changed. The other answer is not kept, as a step can add files. */ const widerChanges = new WeakMap();
async function isModuleOnlyChange(git, commit) {
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .findCommit */ .fq)(git, commit) === null) return false;
    const changed = (await Promise.all([
        (0,_lib_git_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changedSince */ .$A)(git, commit),
        (0,_lib_git_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .untrackedFiles */ .zw)(git)
    ])).flat().filter((file)=>!/\.md$|(^|\/)(\.terraform\.lock\.hcl$|\.terragrunt-(cache|stack)\/)/.test(file));
    if (changed.length > MOST_FILES || !changed.every((file)=>/\.(tf|tofu)$/.test(file))) return false;
    const grep = [
        'grep',
        '--quiet',
        '--word-regexp',
        '-e',
        'backend',
        '-e',
        'cloud'
    ];
    const found = await Promise.all([
        commit,
        '--untracked'
    ].map((at)=>git.attempt([
            ...grep,
            at,
            '--',
            ...changed
        ])));
    return found.every(({ code })=>code === 1);
}
/** More files would not fit on a command line. */ const MOST_FILES = 500;


/***/ }),

/***/ 96167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ pullStates),
/* harmony export */   k: () => (/* binding */ statesOf)
/* harmony export */ });
/* harmony import */ var _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67172);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);


async function pullStates(unitsByCheckout) {
    const found = {
        byUnit: new Map(),
        unread: new Map()
    };
    for (const [checkout, units] of unitsByCheckout){
        for (const [unit, pulled] of (await checkout.driver.pull(units))){
            const noteUnread = (cause)=>found.unread.set(unit, `The state of ${unit} cannot be read. ${cause}`);
            if (pulled.kind === 'failed') {
                noteUnread(pulled.cause);
                continue;
            }
            try {
                const stamp = pulled.text === null ? null : {
                    lineage: pulled.lineage,
                    serial: pulled.serial
                };
                const state = pulled.text === null ? _core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_STATE */ .S_ : (0,_core_state_state_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseStateFile */ .ne)(pulled.text, unit);
                found.byUnit.set(unit, {
                    checkout,
                    address: pulled.address,
                    stamp,
                    state
                });
            } catch (error) {
                noteUnread((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error));
            }
        }
    }
    return found;
}
const statesOf = (byUnit)=>new Map([
        ...byUnit
    ].map(([unit, { state }])=>[
            unit,
            state
        ]));


/***/ }),

/***/ 27042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ driverWave),
/* harmony export */   w: () => (/* binding */ digestWave)
/* harmony export */ });
/* harmony import */ var _core_plan_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73486);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);


function driverWave(roots) {
    const replace = new Map(roots.flatMap((root)=>root.replace ? [
            [
                root.path,
                root.replace
            ]
        ] : []));
    return {
        paths: roots.map(({ path })=>path),
        action: roots[0]?.destroy ? 'destroy' : 'apply',
        replace
    };
}
/** The digest of the roots' plans, or null where they change nothing. `madeIn` is the checkout that planned them. */ async function digestWave(roots, plans, { discovery, workspace }, madeIn = workspace.git.root) {
    const { paths, action } = driverWave(roots);
    const entries = [];
    for (const path of paths){
        const planned = plans.get(path);
        if (planned === undefined || !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .ik)(planned.plan)) continue;
        const { address, plan, impure } = planned;
        const fingerprint = await discovery.fingerprint(path);
        entries.push({
            path,
            action,
            address,
            plan,
            secretIds: impure?.secretIds,
            fingerprint
        });
    }
    const digest = await (0,_core_plan_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(entries, [
        madeIn
    ]);
    const changing = entries.map(({ path, plan })=>({
            path,
            destroys: action === 'destroy' || (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .destroys */ .o8)(plan)
        }));
    return digest === null ? null : {
        digest,
        changing
    };
}


/***/ }),

/***/ 13482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ isFinished),
/* harmony export */   Eh: () => (/* binding */ dueMigrations),
/* harmony export */   Ih: () => (/* binding */ halfDone),
/* harmony export */   R9: () => (/* binding */ unfinishedFor),
/* harmony export */   TK: () => (/* binding */ refuseAbandoned),
/* harmony export */   Xz: () => (/* binding */ refuseUnmigrated),
/* harmony export */   gL: () => (/* binding */ changeWithMigrations)
/* harmony export */ });
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56934);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(29214);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78581);
/* harmony import */ var _selection_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40575);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24403);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67329);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75757);
// Which migrations have yet to run, as far as git and the ledger tell. Only their states can tell for certain.











/** A file that was only renamed has run too. */ function isFinished({ migrations }, { name, hash }, all) {
    const own = migrations.find((each)=>each.name === name);
    const isRenamed = (each)=>each.hash === hash && !all.some((file)=>file.name === each.name);
    return (own ?? migrations.find(isRenamed))?.begun === null;
}
/**
 * `open` has the migrations of this branch that the ledger does not know as finished, and `brought` the names of those
 * that differ from a base. `emptied` has the units whose whole state a migration of the change takes away.
 */ async function dueMigrations(checkouts, { bases, otherBranchOf, ...query }) {
    const { workspace } = checkouts.head;
    const { migrations: all, others } = (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readMigrations */ .Yr)(workspace);
    const open = [];
    const brought = new Set();
    const listings = all.length + others.length > 0 ? await Promise.all(bases.map((base)=>(0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .filesAt */ .Tl)(workspace, base))) : [];
    const isAdded = (file)=>listings.some((files)=>!files.has(file));
    const warnings = others.filter(isAdded).map((file)=>`${file} has no key moves, so it is not read as a migration.`);
    if (all.length === 0) return {
        open,
        brought,
        all,
        emptied: new Set(),
        warnings
    };
    const state = await query.state();
    const owed = state.rollouts.flatMap(_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .owedMigrations */ .TE);
    const isChanged = async (migration)=>(await Promise.all(bases.map((base)=>(0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isSameAt */ .qN)(workspace, base, migration)))).includes(false);
    const added = [];
    for (const declared of all){
        const { name, file, hash } = declared;
        const ran = state.migrations.find((each)=>each.name === name);
        if (ran && ran.hash !== hash && await isChanged(declared)) throw ran.begun ? halfDone(name) : finished(file);
        const isOver = isFinished(state, declared, all);
        if (isOver && !isAdded(file)) continue;
        const isNews = !isOver && await isChanged(declared);
        const migration = await (0,_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .withFolderUnits */ .qi)(checkouts, declared, {
            state,
            bases,
            isNews
        });
        if (isAdded(file)) added.push(migration);
        if (isOver) continue;
        const fresh = isNews || owed.some((each)=>each.name === name && each.fresh);
        if (!isOwn(migration, otherBranchOf, isNews)) continue;
        if (isNews) {
            await refuseUnknown(checkouts, migration, bases);
            brought.add(name);
        }
        open.push({
            ...migration,
            fresh
        });
    }
    const emptied = (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .emptiedBy */ .M0)([
        ...open.filter(({ fresh })=>fresh),
        ...added
    ]);
    return {
        open,
        brought,
        all,
        emptied,
        warnings
    };
}
/** While both states hold what moves, only the file tells which of them is to lose it. */ function refuseAbandoned({ migrations }, all) {
    for (const { name, hash, begun } of migrations){
        if (begun && !all.some((file)=>file.name === name && file.hash === hash)) throw halfDone(name);
    }
}
const halfDone = (name)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`The migration ${name} is half done, and its file in ${_files_js__WEBPACK_IMPORTED_MODULE_6__/* .MIGRATIONS_FOLDER */ .xy}/ is edited or deleted. Restore it to what it was and let it finish. Then make further moves in a new file.`);
const finished = (file)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${file} has run, and a migration runs once. Restore its moves, and put the new ones in a new file.`);
function isOwn({ file, moves }, otherBranchOf, isNews) {
    const owners = new Set((0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOfMoves */ .lQ)(moves).map(otherBranchOf));
    if (owners.size === 1 || !isNews) return owners.has(null);
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${file} names units that different branches apply: see apply.branches. One branch must have all.`);
}
async function refuseUnknown(checkouts, migration, bases) {
    for (const { from, to, at } of migration.moves){
        if (!checkouts.head.discovery.units.has(to)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${at}: to: ${to} is not a unit. Give its path as terragucci detect --all lists it.`);
        }
        if (await (0,_home_js__WEBPACK_IMPORTED_MODULE_8__/* .checkoutHaving */ .KE)(checkouts, from, migration.file, bases) === null) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${at}: from: ${from} is not a unit, and no earlier commit shows it as one. Check its path.`);
        }
    }
}
/** The migrations of the working tree that name one of the units, and that the ledger does not know as finished. */ function unfinishedFor(workspace, state, paths) {
    const { migrations } = (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readMigrations */ .Yr)(workspace);
    return migrations.filter((each)=>!isFinished(state, each, migrations) && (0,_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .concerns */ .Kc)(state, each, paths));
}
/** While a migration is pending or half done, a plan of its units would create or destroy what it moves. */ function refuseUnmigrated(workspace, state, paths) {
    const [first] = unfinishedFor(workspace, state, paths);
    if (first === undefined) return;
    const units = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOfMoves */ .lQ)(first.moves).join(' and ');
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${first.file} has not finished, and ${units} wait for it. Run terragucci apply to go on with it.`);
}
/** The change with its migrations, and the branch's unfinished migrations that name a unit it reaches or reads. */ async function changeWithMigrations(place, checkouts, branch, extent) {
    const { units } = checkouts.head.discovery;
    const { bases, otherBranchOf } = extent;
    const unread = [];
    let state = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyState */ .p$)();
    const stored = async ()=>new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(place.workspace, branch ?? await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultBranchOf */ .dV)(place)).read();
    const read = async ()=>state = await stored().catch((error)=>{
            unread.push(`Only their states tell which migrations have run. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
            return (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyState */ .p$)();
        });
    const { open, emptied, warnings, brought } = await dueMigrations(checkouts, {
        bases,
        otherBranchOf,
        state: read
    });
    for(let migrations = open.filter(({ name })=>brought.has(name));;){
        const change = await (0,_selection_change_js__WEBPACK_IMPORTED_MODULE_5__/* .findChange */ .Y)(checkouts, {
            ...extent,
            migrations,
            emptied
        });
        const reached = change.roots.map(({ path })=>path);
        const near = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_10__/* .withUpstreams */ .F4)(units, reached);
        const needed = open.filter((each)=>migrations.includes(each) || (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .unitsOfMoves */ .lQ)(each.moves).some((it)=>near.has(it)));
        if (needed.length === migrations.length) {
            return {
                ...change,
                warnings: [
                    ...unread,
                    ...warnings,
                    ...change.warnings
                ],
                migrations,
                state
            };
        }
        migrations = needed;
    }
}


/***/ }),

/***/ 34283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ WAIT),
/* harmony export */   DZ: () => (/* binding */ awaitingMigration),
/* harmony export */   fJ: () => (/* binding */ planOnStateCopies),
/* harmony export */   kk: () => (/* binding */ analyzeMigrations),
/* harmony export */   lJ: () => (/* binding */ stagedParts),
/* harmony export */   ui: () => (/* binding */ isUnfinished),
/* harmony export */   ym: () => (/* binding */ addFault)
/* harmony export */ });
/* harmony import */ var _core_plan_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51944);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56934);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(29214);
/* harmony import */ var _core_units_waves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48844);
/* harmony import */ var _checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96167);
/* harmony import */ var _plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96904);
/* harmony import */ var _steps_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71275);
/* harmony import */ var _due_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13482);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(67329);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75757);
// What is left to do of some migrations, by their states. It writes nothing.










const isUnfinished = ({ stage })=>stage === 'pending' || stage === 'copied';
async function analyzeMigrations(input) {
    const { waveContext, checkouts, migrations, state, unmerged } = input;
    const homes = await (0,_home_js__WEBPACK_IMPORTED_MODULE_8__/* .unitsByCheckout */ .T$)(checkouts, migrations, unmerged?.bases);
    const faults = new Map();
    const holds = [];
    for (const [checkout, units] of homes){
        const steps = await (0,_steps_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .runSteps */ .rl)({
            ...waveContext,
            checkout
        }, 'before init', units);
        for (const [unit, cause] of steps.failed)faults.set(unit, cause);
        holds.push(...steps.holds);
    }
    const pulled = await (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .pullStates */ .e)(faults.size > 0 ? new Map() : homes);
    const now = (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .statesOf */ .k)(pulled.byUnit);
    const parts = [];
    for (const migration of faults.size > 0 ? [] : migrations){
        const begun = state.migrations.some(({ name })=>name === migration.name);
        const own = stagedParts(migration, pulled, begun);
        const isOld = !migration.fresh && !begun;
        if (isOld && await isOver(input, own, pulled)) continue;
        const advice = isOld ? ` If ${migration.file} has run before, delete it.` : '';
        const isUnrun = unmerged?.brings(migration) ?? false;
        for (const part of own){
            const fault = faultOf(part, own, pulled, checkouts, isUnrun);
            if (fault) addFault(faults, fault.unit, `${part.move.at}: ${fault.text}${advice}`);
        }
        parts.push(...own);
    }
    const clash = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .findOverlap */ .xC)(parts.filter(({ stage })=>stage !== 'done'));
    if (clash) {
        const [one, other] = clash.moves;
        const advice = 'Neither has run, so put both into one file, with each address going straight to where it ends up.';
        addFault(faults, other.to, `${one.at} and ${other.at}: ${clash.text}. ${advice}`);
    }
    const pending = parts.filter(({ stage })=>stage === 'pending');
    const copied = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .afterCopying */ .Q1)(now, pending);
    const after = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .afterRemoving */ .E4)(copied, parts.filter(isUnfinished));
    return {
        faults,
        holds,
        byUnit: pulled.byUnit,
        parts,
        now,
        copied,
        after
    };
}
function addFault(faults, unit, text) {
    faults.set(unit, [
        ...new Set([
            ...faults.get(unit)?.split('\n') ?? [],
            ...text.split('\n')
        ])
    ].join('\n'));
}
/** A unit that moved and kept its state address has nothing left to move, nor has a folder's unit that never applied. */ function stagedParts({ moves }, { byUnit }, begun) {
    const states = (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .statesOf */ .k)(byUnit);
    return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .splitMoves */ .X)(moves).flatMap((part)=>{
        if ((0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .movesWholeState */ .vz)(part) && sharesAddress(part, byUnit)) return [];
        const stage = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .stageOf */ .gV)(states, part, begun);
        const isEmpty = stage === 'absent' && byUnit.has(part.from.unit) && byUnit.has(part.to.unit);
        return part.move.isOfFolder && isEmpty ? [] : {
            ...part,
            stage
        };
    });
}
function sharesAddress({ from, to }, byUnit) {
    return from.unit !== to.unit && byUnit.has(from.unit) && byUnit.get(from.unit)?.address === byUnit.get(to.unit)?.address;
}
/**
 * Whether a migration that no change brought, and that the ledger does not know, has run before or has nothing to
 * move. A source may have a new resource under the old address by now. Its code then keeps that.
 */ async function isOver(input, parts, { byUnit, unread }) {
    const { units } = input.checkouts.head.discovery;
    const states = (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .statesOf */ .k)(byUnit);
    // The backend of a unit that is long gone may be gone too.
    const isUnknown = ({ from, to })=>unread.has(from.unit) && (units.get(from.unit)?.excluded === null || (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .instancesAt */ .eD)(states, to).length === 0);
    if (parts.some((part)=>isUnknown(part) || part.stage === 'copied')) return false;
    const doubtful = parts.filter(({ stage })=>stage === 'pending' || stage === 'taken');
    if (doubtful.length === 0) return true;
    const present = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOfMoves */ .lQ)(doubtful.map(({ move })=>move)).filter((unit)=>units.get(unit)?.excluded === null);
    if (!doubtful.every(({ from })=>present.includes(from.unit))) return false;
    const { plans, unplanned } = await planOnStateCopies(input, present, new Map());
    const planByUnit = new Map([
        ...plans
    ].map(([unit, { plan }])=>[
            unit,
            plan
        ]));
    const harms = doubtful.flatMap((part)=>(0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .findHarmfulChanges */ .M9)(states, part, planByUnit));
    return unplanned.size === 0 && !harms.some(({ verb, atSource })=>verb === (atSource ? 'destroy' : 'create'));
}
/** Why the part cannot run, and at which unit. `isUnrun` where its migration cannot have begun. */ function faultOf(part, all, pulled, { head }, isUnrun) {
    const { from, to, stage } = part;
    const { byUnit, unread } = pulled;
    for (const { unit } of [
        from,
        to
    ]){
        const excluded = head.discovery.units.get(unit)?.excluded;
        if (excluded) return {
            unit,
            text: `${unit} cannot be planned, so the migration cannot be proven: ${excluded}.`
        };
        if (!byUnit.has(unit)) return {
            unit,
            text: unread.get(unit) ?? `${unit} is not a unit.`
        };
    }
    if (!head.discovery.units.has(to.unit)) return {
        unit: to.unit,
        text: `${to.unit} is not a unit any more.`
    };
    if (sharesAddress(part, byUnit)) {
        const text = `${from.unit} and ${to.unit} keep their state at one address, so nothing can move between them.`;
        return {
            unit: to.unit,
            text
        };
    }
    // The addresses of one move leave the source in one write.
    const isAhead = all.some((other)=>other.move === part.move && isUnfinished(other));
    if (stage === 'absent' || stage === 'done' && (isUnrun || isAhead)) {
        const lack = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .movesWholeState */ .vz)(part) ? `at ${byUnit.get(from.unit)?.address ?? ''} is empty, so there is nothing to move` : `does not have ${placeText(from)}`;
        const there = stage === 'done' ? ` ${to.unit} already has ${placeText(to)}.` : '';
        return {
            unit: from.unit,
            text: `The state of ${from.unit} ${lack}.${there}`
        };
    }
    if (stage !== 'taken' && !(stage === 'copied' && isUnrun)) return null;
    const text = (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .movesWholeState */ .vz)(part) ? `The state of ${to.unit} is not empty, so the whole state of ${from.unit} cannot move there. List the addresses to move.` : `The state of ${to.unit} already has ${placeText(to)}, so ${(0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .endText */ .Z4)(from)} cannot move there. Give it another name there, or take the wrong one out of its state.`;
    return {
        unit: to.unit,
        text
    };
}
const placeText = ({ target })=>target.steps.length > 0 ? (0,_core_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .addressText */ .GI)(target.steps) : 'a state';
/** Trial plans are filed under this name and not under a rollout, so that the report leaves them out. */ const ASIDE = 'rehearsal';
/** Previews the units on the copies, after the owed units that they read. */ async function planOnStateCopies(input, paths, copies) {
    const { waveContext, checkouts, owed } = input;
    const { discovery, driver } = checkouts.head;
    const needed = [
        ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .withUpstreams */ .F4)(discovery.units, paths)
    ].filter((path)=>paths.includes(path) || owed.has(path));
    const plans = new Map();
    const unplanned = new Map();
    const aside = {
        ...waveContext,
        checkout: checkouts.head,
        rollout: ASIDE
    };
    for (const layer of (0,_core_units_waves_js__WEBPACK_IMPORTED_MODULE_2__/* .cutWaves */ .F3)(discovery.units, needed, [])){
        for (const path of layer){
            const lacking = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .upstreamsRead */ .h_)(discovery.units.get(path)).find((upstream)=>unplanned.has(upstream));
            if (lacking !== undefined) unplanned.set(path, `It reads ${lacking}. ${unplanned.get(lacking) ?? ''}`);
        }
        const upstreams = new Map([
            ...plans
        ].map(([path, { plan }])=>[
                path,
                plan
            ]));
        const wave = {
            paths: layer.filter((path)=>!unplanned.has(path)),
            action: 'apply'
        };
        const planning = await (0,_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_4__/* .planWithSteps */ .lA)(aside, wave, (own)=>driver.previewOn(own, upstreams, copies));
        for (const [path, planned] of planning.plans)plans.set(path, planned);
        for (const [path, { cause }] of planning.deferred)unplanned.set(path, `${cause} ${WAIT}`);
        for (const path of planning.failed)unplanned.set(path, waveContext.reportBuilder.ofRoot(ASIDE, path).cause ?? '');
    }
    return {
        plans,
        unplanned
    };
}
const WAIT = 'Apply that in a change of its own, before the one with the migration.';
/** Why a unit cannot be checked for drift: its state and its code disagree until a migration has run. */ async function awaitingMigration(checkouts, state, paths) {
    const { workspace, discovery } = checkouts.head;
    const causes = new Map();
    const migrations = [];
    for (const declared of (0,_due_js__WEBPACK_IMPORTED_MODULE_6__/* .unfinishedFor */ .R9)(workspace, state, [
        ...discovery.units.keys()
    ])){
        migrations.push(await (0,_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .withFolderUnits */ .qi)(checkouts, declared, {
            state
        }));
    }
    if (migrations.length === 0) return causes;
    const pulled = await (0,_checks_pulled_states_js__WEBPACK_IMPORTED_MODULE_3__/* .pullStates */ .e)(await (0,_home_js__WEBPACK_IMPORTED_MODULE_8__/* .unitsByCheckout */ .T$)(checkouts, migrations));
    const readers = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .readersOf */ .cU)(discovery.units);
    for (const migration of migrations){
        const left = stagedParts(migration, pulled, false).filter(({ stage, from })=>stage !== 'done' && stage !== 'absent' || pulled.unread.has(from.unit));
        // The outputs that these read have yet to arrive.
        const destinations = left.filter(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .movesWholeState */ .vz).map(({ to })=>to.unit);
        const reading = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .closure */ .Cx)(destinations, (path)=>readers.get(path) ?? []);
        const waiting = new Set([
            ...(0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOfMoves */ .lQ)(left.map(({ move })=>move)),
            ...reading
        ]);
        const cause = `${migration.file} has not finished. The first check after that takes it up.`;
        for (const path of paths)if (waiting.has(path)) causes.set(path, cause);
    }
    return causes;
}


/***/ }),

/***/ 24403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IC: () => (/* binding */ migrationOf),
/* harmony export */   S8: () => (/* binding */ migrationsFolder),
/* harmony export */   Tl: () => (/* binding */ filesAt),
/* harmony export */   Wh: () => (/* binding */ YAML),
/* harmony export */   Yr: () => (/* binding */ readMigrations),
/* harmony export */   qN: () => (/* binding */ isSameAt),
/* harmony export */   xy: () => (/* binding */ MIGRATIONS_FOLDER)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47464);
/* harmony import */ var _core_state_migration_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43691);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17738);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83006);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47281);
// The files of migrations/, in the working tree and at a commit.








const MIGRATIONS_FOLDER = 'migrations';
/** From the repository's root, as git takes it. */ const migrationsFolder = (prefix)=>node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(prefix, MIGRATIONS_FOLDER, '/');
const YAML = /\.ya?ml$/i;
/** Sorted by name. `others` are the YAML files that are not migrations. An invalid migration is an error. */ function readMigrations({ dir }) {
    const statOf = (file)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, file), {
            throwIfNoEntry: false
        });
    const names = statOf(MIGRATIONS_FOLDER)?.isDirectory() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, MIGRATIONS_FOLDER)).sort() : [];
    const migrations = new Map();
    const others = [];
    const files = names.map((name)=>`${MIGRATIONS_FOLDER}/${name}`);
    for (const file of files.filter((it)=>YAML.test(it) && statOf(it)?.isFile())){
        const bytes = statOf(file)?.size ?? 0;
        if (bytes > _lib_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b1.searchedBytes) (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeYaml */ .rS)(file, bytes);
        const moves = (0,_core_state_migration_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parseMigration */ .m)((0,_lib_text_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, file), file), file);
        if (moves === null) {
            others.push(file);
            continue;
        }
        const migration = migrationOf(file, moves);
        const { name } = migration;
        const twin = migrations.get(name);
        if (twin) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${twin.file} and ${file} are both the migration ${name}. Rename one.`);
        migrations.set(name, migration);
    }
    return {
        migrations: [
            ...migrations.values()
        ],
        others
    };
}
function migrationOf(file, moves) {
    return {
        name: node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file).replace(YAML, '').normalize(),
        file,
        hash: hashOf(moves),
        fresh: false,
        moves
    };
}
/** Covers only the moves, so that a comment or another layout does not change it. */ function hashOf(moves) {
    const plain = moves.map(({ from, to, addresses })=>[
            from,
            to,
            addresses?.map((each)=>[
                    each.from,
                    each.to
                ])
        ]);
    return (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .s)(JSON.stringify(plain));
}
async function filesAt({ git, prefix }, commit) {
    const listed = await git.list([
        'ls-tree',
        '-z',
        '--name-only',
        commit,
        '--',
        migrationsFolder(prefix)
    ]);
    return new Set(listed.map((file)=>`${MIGRATIONS_FOLDER}/${node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(file)}`));
}
/** Whether the commit has the file with the same moves. */ async function isSameAt({ git, prefix }, commit, { file, hash }) {
    const content = await git.file(commit, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(prefix, file));
    try {
        return hashOf((0,_core_state_migration_file_js__WEBPACK_IMPORTED_MODULE_3__/* .parseMigration */ .m)(content ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decode */ .D4)(content, file) : '', file) ?? []) === hash;
    } catch (error) {
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb) return false;
        throw error;
    }
}


/***/ }),

/***/ 67329:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ withListedUnits),
/* harmony export */   Kc: () => (/* binding */ concerns),
/* harmony export */   qi: () => (/* binding */ withFolderUnits)
/* harmony export */ });
/* harmony import */ var _core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85973);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56934);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _home_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75757);
// Turns a migration's moves of folders into moves of units. Its hash stays that of the moves as they are written.






const listingOf = ({ rollouts }, { name, hash })=>rollouts.flatMap(_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_2__/* .owedMigrations */ .TE).find((each)=>each.name === name && each.hash === hash);
/**
 * With the units that its folders had when the ledger recorded it, so that a later commit does not change what it
 * moves. The ledger only names those units: where each goes is read from the file.
 */ function withListedUnits(migration, listed) {
    const whole = listed.moves.filter(({ addresses })=>addresses === null);
    const moves = migration.moves.flatMap((move)=>{
        const isUnit = !(0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .namesFolder */ .z0)(move) && whole.some(({ from, to })=>from === move.from && to === move.to);
        if (move.addresses !== null || isUnit) return move;
        const found = (0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .movesOfUnits */ .hH)(move, migration.moves, whole.map(({ from })=>from));
        return found.length > 0 ? found : move;
    });
    return {
        ...migration,
        moves
    };
}
/** Whether the migration may move the state of one of the units, or into it. It asks no checkout. */ function concerns(state, migration, paths) {
    const listed = listingOf(state, migration);
    if (listed) return (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsOfMoves */ .lQ)(withListedUnits(migration, listed).moves).some((unit)=>paths.includes(unit));
    return migration.moves.some(({ from, to, addresses })=>paths.some((unit)=>[
                from,
                to
            ].some((end)=>end === unit || addresses === null && (0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .isIn */ .S1)(end, unit))));
}
/** A move is of a folder if it has `/**`, or if it moves a whole state and its destination is not a unit. */ async function withFolderUnits(checkouts, migration, search) {
    const listed = listingOf(search.state, migration);
    if (listed) return withListedUnits(migration, listed);
    const { units } = checkouts.head.discovery;
    const moves = [];
    for (const move of migration.moves){
        const isFolder = move.addresses === null && ((0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .namesFolder */ .z0)(move) || !units.has(move.to));
        const found = isFolder ? await pairUnits(checkouts, migration, move, search) : [];
        moves.push(...found.length > 0 ? found : [
            move
        ]);
    }
    return {
        ...migration,
        moves
    };
}
async function pairUnits(checkouts, { file, moves }, move, search) {
    const { state, bases, isNews } = search;
    const { units } = checkouts.head.discovery;
    const { from, to, at } = move;
    const refuse = (problem)=>{
        if (isNews) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${at}: ${problem}`);
        return [];
    };
    if (![
        ...units.keys()
    ].some((unit)=>(0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .isIn */ .S1)(to, unit))) {
        return refuse(`to: ${to} is not a unit, and no folder of units. Give its path as terragucci detect --all lists it.`);
    }
    const hasLeft = (unit)=>(0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .destinationOf */ .My)(move, unit) !== null && !units.has(unit);
    const former = await (0,_home_js__WEBPACK_IMPORTED_MODULE_4__/* .formerCheckout */ .eU)(checkouts, (0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .folderIn */ .CH)(from), {
        file,
        bases
    }, (all)=>[
            ...all.keys()
        ].some(hasLeft));
    // An earlier push may have moved a part of the folder, whose units have been owed as deleted since.
    const deleted = state.rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD).filter((root)=>root.destroy !== null && (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR)(root));
    const earlier = deleted.map(({ path })=>path).filter((unit)=>units.has((0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .destinationOf */ .My)(move, unit) ?? ''));
    const pairs = (0,_core_state_folder_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .movesOfUnits */ .hH)(move, moves, [
        ...(former ?? checkouts.head).discovery.units.keys(),
        ...earlier
    ]);
    if (pairs.length === 0) {
        return refuse(`from: ${from} has no unit to move, and no earlier commit shows one in it. Check its path.`);
    }
    const unpaired = pairs.filter((pair)=>!units.has(pair.to));
    if (unpaired.length > 0) {
        refuse(`The units of ${from} and ${to} do not pair up. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(unpaired.map((pair)=>`${pair.from} has no ${pair.to}`))}. ` + 'Give a unit that has another name an entry of its own, and delete a unit in a change of its own. ' + 'If some units stay where they are, list those that move one by one.');
    }
    return pairs.filter((pair)=>units.has(pair.to));
}


/***/ }),

/***/ 75757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ checkoutHaving),
/* harmony export */   T$: () => (/* binding */ unitsByCheckout),
/* harmony export */   eU: () => (/* binding */ formerCheckout)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56934);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39075);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5507);
// Finds the checkout through which the state of a migration's unit is read. The unit may have been deleted.







/** Each commit that is tried costs a checkout and a discovery. */ const MOST_TRIED = 8;
/**
 * The checkout through which a unit's state is reached: the working tree, else the first of `bases` or the last commit
 * that had it. `file` is the migration that names it.
 */ async function checkoutHaving(checkouts, unit, file, bases = []) {
    if (checkouts.head.discovery.units.has(unit)) return checkouts.head;
    return formerCheckout(checkouts, unit, {
        file,
        bases
    }, (units)=>units.has(unit));
}
/** The first of `bases`, or else the last commit before `place` changed, whose units pass the test. */ async function formerCheckout(checkouts, place, { file, bases = [] }, has) {
    const { git, prefix } = checkouts.head.workspace;
    const firstHaving = async (commits)=>{
        for (const commit of commits){
            // A commit in between may be broken. An older one then serves.
            const checkout = await checkouts.at(commit).catch(()=>null);
            if (checkout && has(checkout.discovery.units)) return checkout;
        }
        return null;
    };
    const parentsOf = async (files)=>{
        const args = [
            'rev-list',
            '--first-parent',
            `--max-count=${MOST_TRIED}`,
            'HEAD',
            '--'
        ];
        const touching = await git.run([
            ...args,
            ...files.map((each)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, each))
        ]);
        const commits = touching.split('\n').filter(Boolean);
        return (await Promise.all(commits.map((commit)=>git.commit(`${commit}^`)))).filter((parent)=>parent !== null);
    };
    const names = place.split('/');
    const stacks = names.map((_, depth)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(...names.slice(0, depth), _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ));
    const inHistory = async ()=>{
        // A nested stack's file is a template elsewhere, which has most likely changed together with the migration.
        // A declared root, which may be `DIRECTORY:NAME`, also goes with its entry.
        for (const files of [
            [
                place,
                (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutName */ .u_)(place)
            ],
            stacks,
            [
                file
            ],
            [
                _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2
            ]
        ]){
            const found = await firstHaving(await parentsOf(files));
            if (found) return found;
        }
        return null;
    };
    // HEAD has a unit whose deletion is not committed yet.
    return await firstHaving(bases) ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .deepenUntil */ .MZ)(git, inHistory) ?? firstHaving([
        await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .headOf */ .Uo)(git)
    ]);
}
/** The units by the checkout that has them. Only a source may be gone from the working tree. */ async function unitsByCheckout(checkouts, migrations, bases) {
    const homes = new Map();
    for (const unit of (0,_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .unitsOfMoves */ .lQ)(migrations.flatMap(({ moves })=>moves))){
        const leaving = migrations.find(({ moves })=>moves.some(({ from })=>from === unit));
        const present = checkouts.head.discovery.units.has(unit) ? checkouts.head : null;
        const home = leaving ? await checkoutHaving(checkouts, unit, leaving.file, bases) : present;
        if (home) (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .append */ .BC)(homes, home, unit);
    }
    return homes;
}


/***/ }),

/***/ 96904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YW: () => (/* binding */ REPEAT_HOLD),
/* harmony export */   Yb: () => (/* binding */ planOrRepeat),
/* harmony export */   ap: () => (/* binding */ planWith),
/* harmony export */   lA: () => (/* binding */ planWithSteps),
/* harmony export */   t3: () => (/* binding */ repeatableOf),
/* harmony export */   ub: () => (/* binding */ storableOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35512);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76197);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27042);
/* harmony import */ var _steps_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71275);
// Plans a wave. A plan that uses `timestamp()` or `uuid()` is made again with the values that it had when it was held.
// Otherwise it would never have the digest that was approved.






const HOOKS_SKIPPED = 'Its apply hooks are not run: its plan has no changes, so it is not applied.';
/** Plans a wave between the user's steps, and adds its plans and failures to the report. */ async function planWithSteps(waveContext, wave, plan) {
    const { reportBuilder, rollout, checkout } = waveContext;
    const planning = {
        plans: new Map(),
        failed: new Set(),
        deferred: new Map(),
        holds: []
    };
    const { plans, failed, deferred, holds } = planning;
    const fail = (path, cause, log = '')=>{
        plans.delete(path);
        failed.add(path);
        reportBuilder.ended(rollout, path, {
            kind: 'failed',
            cause,
            log
        });
    };
    const steps = async (timing, paths)=>{
        const results = await (0,_steps_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .runSteps */ .rl)(waveContext, timing, paths, plans);
        for (const [path, cause] of results.failed)fail(path, cause);
        holds.push(...results.holds);
    };
    await steps('before plan', wave.paths);
    const paths = wave.paths.filter((path)=>!failed.has(path));
    for (const [path, outcome] of paths.length > 0 ? await plan({
        ...wave,
        paths
    }) : []){
        if (outcome.kind === 'planned') {
            plans.set(path, outcome);
            reportBuilder.planned(rollout, path, outcome, checkout);
            if (wave.action === 'apply' && checkout.discovery.units.get(path)?.hasApplyHooks && !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .hasChanges */ .ik)(outcome.plan)) {
                reportBuilder.root(rollout, path, {
                    remarks: [
                        ...outcome.remarks,
                        HOOKS_SKIPPED
                    ]
                });
            }
        } else if (outcome.kind === 'deferred') deferred.set(path, outcome);
        else {
            fail(path, outcome.cause, outcome.log);
            reportBuilder.warned(rollout, path, outcome.warnings);
        }
    }
    await steps('after plan', [
        ...plans.keys()
    ]);
    return planning;
}
/** Anyone who can push can write the ledger, so values from there never apply without an approval. */ const REPEAT_HOLD = 'It keeps the values that timestamp() and uuid() had when it was first held.';
/** Plans and saves a wave. `isRepeat` tells whether those are the very plans that `earlier` describes. */ async function planOrRepeat(waveContext, roots, directory, earlier) {
    const plan = (wave, values)=>planWith(waveContext, wave, directory, values);
    let isRepeat = false;
    const planning = await planWithSteps(waveContext, (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .driverWave */ .M)(roots), async (wave)=>{
        if (earlier === undefined) return plan(wave, {});
        const results = await plan(wave, earlier.values);
        const plans = new Map([
            ...results
        ].filter((entry)=>entry[1].kind === 'planned'));
        if (plans.size < results.size) return results;
        const digested = await (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestWave */ .w)(roots, plans, waveContext.checkout);
        // An id that now goes into a secret is no longer among the storable values, so it is not used again.
        isRepeat = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(repeatableOf(plans, digested?.digest ?? ''), earlier);
        if (isRepeat) return results;
        // Something else has changed, so this is a new plan, and it gets the present time.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(directory, {
            recursive: true
        });
        return plan(wave, {});
    });
    return {
        ...planning,
        isRepeat
    };
}
/** What the ledger keeps to plan a waiting wave again. Undefined where no plan with changes uses those functions. */ function repeatableOf(plans, digest) {
    const values = storableOf(plans);
    return Object.keys(values).length === 0 ? undefined : {
        digest,
        values
    };
}
function storableOf(plans) {
    return Object.fromEntries([
        ...plans
    ].flatMap(([path, { impure }])=>impure ? [
            [
                path,
                (0,_core_impure_js__WEBPACK_IMPORTED_MODULE_2__/* .storablePart */ .Uo)(impure)
            ]
        ] : []));
}
/** Plans and saves a wave with these impure values, or new values. A destroy gets none, as it depends on no input. */ function planWith({ checkout, reportBuilder, watchLocks = (plan)=>plan() }, wave, directory, values) {
    const showsValues = (path)=>reportBuilder.showsValues(path, checkout);
    const impure = wave.action === 'apply' ? {
        earlier: new Map(Object.entries(values)),
        showsValues
    } : undefined;
    return watchLocks((onLock)=>checkout.driver.plan(wave, directory, impure, onLock));
}


/***/ }),

/***/ 40575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ findChange)
});

// EXTERNAL MODULE: ./core/units/claim.js
var claim = __webpack_require__(66738);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./core/units/graph.js
var units_graph = __webpack_require__(29214);
;// CONCATENATED MODULE: ./core/units/reach.js
// What a change reaches. discovery/reach/reach.ts finds the units that it reaches directly, and this adds their dependents.


/** The directly reached units and all their dependents. An excluded unit is left out, but its dependents are not. */ function withDependents(units, direct) {
    // A read of a state counts too where a cycle keeps it from ordering the units.
    const upstreamsOf = ({ upstreams, unordered = [] })=>[
            ...upstreams,
            ...unordered
        ];
    const readers = (0,units_graph/* readersOf */.cU)((0,group/* mapValues */.LG)(units, (unit)=>({
            upstreams: upstreamsOf(unit)
        })));
    const touched = [
        ...direct.keys()
    ].filter((path)=>units.has(path));
    const reached = (0,units_graph/* closure */.Cx)(touched, (path)=>readers.get(path) ?? []);
    return [
        ...reached
    ].sort().flatMap((path)=>{
        const unit = units.get(path);
        if (unit?.excluded !== null) return [];
        const reasons = direct.get(path);
        if (reasons) return [
            {
                path,
                direct: true,
                reasons
            }
        ];
        const causes = upstreamsOf(unit).filter((upstream)=>reached.has(upstream)).sort();
        return [
            {
                path,
                direct: false,
                reasons: causes.map((upstream)=>`depends on ${upstream}`)
            }
        ];
    });
}

// EXTERNAL MODULE: ./ledger/migrations.js
var ledger_migrations = __webpack_require__(6607);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/errors.js
var lib_errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./workflow/repository/globs.js
var globs = __webpack_require__(37706);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./core/units/pattern.js
var pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var rules = __webpack_require__(58014);
;// CONCATENATED MODULE: ./workflow/selection/deleted-units.js
// Decides whether the units that a change deletes may go, and from which commit they are destroyed.









/** Each deleted unit lists them in the ledger, which a change that renames hundreds of units must not fill. */ const MOST_ADDED = 20;
function refuseReaders({ discovery }, gone) {
    const readers = [
        ...discovery.units.values()
    ].filter(({ upstreams })=>upstreams.includes(gone.path));
    if (readers.length === 0) return;
    const names = readers.map((unit)=>unit.path).join(', ');
    const remedy = gone.movedTo === null ? `Remove that dependency, delete the reader too, or restore ${gone.path}.` : `If it moved to ${gone.movedTo}, point that dependency at the new path. Otherwise remove the dependency.`;
    throw new lib_errors/* UserError */.yo(`${gone.path} is deleted, but ${names} still reads it. ${remedy}`);
}
/** Whether the files show that the new unit has the state address of the deleted one, and so is the same unit. */ async function keepsState(checkouts, base, from, to) {
    const [address, ...others] = checkouts.head.discovery.stateHint(to).patterns;
    if (address === undefined || others.length > 0 || !(0,pattern/* isExact */.u0)(address)) return false;
    return (0,external_node_util_.isDeepStrictEqual)((await checkouts.at(base)).discovery.stateHint(from).patterns, [
        address
    ]);
}
/** The root that destroys a deleted unit. Null where the unit was excluded before it was deleted, or has been since. */ async function rootToDestroy(checkouts, unit, base, merged) {
    const from = merged ? await lastCommitWithUnit(checkouts, unit, base) : base;
    const { discovery } = await checkouts.at(from);
    await discovery.confirm([
        unit
    ]);
    await discovery.synthesize([
        unit
    ]);
    const { units } = discovery;
    const found = units.get(unit);
    if (found === undefined) {
        throw new lib_errors/* UserError */.yo(`${unit} is deleted, but cannot be found as a unit at ${from.slice(0, 7)}, so it cannot be destroyed. ` + `Restore it, or add it to terragrunt.exclude to leave its resources.`);
    }
    const { excluded, stack } = found;
    if (excluded !== null || merged && await excludedSince(checkouts.head, unit, from)) return null;
    const reasons = [
        stack ? `${stack.file} no longer generates it` : 'it was deleted'
    ];
    const before = (await checkouts.at(base)).discovery.units;
    const readBy = [
        ...new Set([
            units,
            before
        ].flatMap((graph)=>[
                ...(0,units_graph/* descendants */.DG)(graph, [
                    unit
                ])
            ]))
    ];
    const added = [
        ...checkouts.head.discovery.units.keys()
    ].filter((each)=>!before.has(each));
    const destroy = {
        from,
        reads: [
            ...(0,units_graph/* ancestors */.T1)(units, unit)
        ],
        readBy,
        ...added.length <= MOST_ADDED && {
            added
        }
    };
    // The commits in between have not applied, and may have changed its state address.
    const was = from === base ? null : {
        commit: base,
        path: unit
    };
    return (0,state/* dueRoot */.d6)({
        path: unit,
        reasons,
        stack,
        was,
        destroy
    });
}
/**
 * Looks at every commit in between: one run may cover both the push that excludes a unit and the push that removes the
 * entry again.
 */ async function excludedSince({ workspace }, unit, from) {
    const files = await workspace.git.withTargets('HEAD', external_node_path_.posix.join(workspace.prefix, load/* CONFIG_FILE */.g2));
    const edits = await workspace.git.run([
        'rev-list',
        '--first-parent',
        'HEAD',
        `^${from}`,
        '--',
        ...files
    ]);
    for (const commit of edits.split('\n').filter(Boolean)){
        if ((0,glob/* matcher */.jN)((await (0,rules/* configAt */.ES)(workspace, commit))?.terragrunt.exclude ?? [])(unit)) return true;
    }
    return false;
}
async function lastCommitWithUnit(checkouts, unit, base) {
    const { git, prefix } = checkouts.head.workspace;
    const { stack, plain } = (await checkouts.at(base)).discovery.units.get(unit) ?? {};
    // A declared root is also deleted by removing its entry from terragucci.yml.
    const places = (plain ? [
        plain.directory,
        load/* CONFIG_FILE */.g2
    ] : [
        stack?.file ?? unit
    ]).map((each)=>external_node_path_.posix.join(prefix, each));
    const since = [
        'rev-list',
        '--first-parent',
        'HEAD',
        `^${base}`
    ];
    const line = (await git.run(since)).split('\n');
    for (const touching of (await git.run([
        ...since,
        '--',
        ...places
    ])).split('\n').filter(Boolean)){
        const parent = line[line.indexOf(touching) + 1];
        if (parent === undefined) break;
        // A commit in between may be broken. An older commit is then used.
        const before = await checkouts.at(parent).catch(()=>null);
        if (before?.discovery.units.has(unit)) return parent;
    }
    return base;
}

// EXTERNAL MODULE: ./core/state/moves.js
var state_moves = __webpack_require__(56934);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
;// CONCATENATED MODULE: ./workflow/selection/failed-stacks.js
// A stack that cannot be generated has no units to owe. The ledger owes the stack instead, until a run can generate it.




const isBelow = (directory, unit)=>[
        '.',
        ...(0,file_names/* parentsOf */.fY)(unit)
    ].includes(directory);
/** Takes up the owed stacks that no longer fail: the units that were passed over, and what became of them since. */ async function resumeOwedStacks({ discovery, workspace }, owed) {
    const { git } = workspace;
    const failing = new Set(discovery.failedStacks().map(({ directory })=>directory));
    const result = {
        direct: new Map(),
        comparisons: []
    };
    for (const { directory, since, units } of owed.filter((stack)=>!failing.has(stack.directory))){
        const isOwed = (path)=>units.includes(path) || discovery.units.get(path)?.stack?.directory === directory;
        const reason = `it was passed over while the stack ${directory} could not be generated`;
        for (const path of [
            ...discovery.units.keys()
        ].filter(isOwed))result.direct.set(path, reason);
        // The comparison runs that commit's stack files. Anyone who can push can write the ledger, so git must confirm that
        // the commit was merged.
        if (since === null || await (0,git_history/* findCommit */.fq)(git, since) === null) continue;
        if (!await (0,git_history/* isAncestor */.QX)(git, since, await (0,git_history/* headOf */.Uo)(git))) continue;
        const reach = await discovery.reach(since);
        const direct = new Map([
            ...reach.direct
        ].filter(([path])=>isOwed(path)));
        const vanished = reach.vanished.filter(({ path })=>isBelow(directory, path));
        result.comparisons.push({
            base: since,
            reach: {
                direct,
                vanished,
                warnings: []
            }
        });
    }
    return result;
}
/** Refuses a migration that may name a unit of a failed stack. The missing unit would be taken for a deleted unit. */ function refuseMigrationsIn({ discovery }, migrations) {
    const failed = discovery.failedStacks();
    for (const { file, moves } of migrations){
        const unknown = (0,state_moves/* unitsOfMoves */.lQ)(moves).filter((path)=>!discovery.units.has(path));
        const stack = failed.find(({ directory })=>unknown.some((path)=>isBelow(directory, path)));
        if (stack) throw new lib_errors/* UserError */.yo(`${file} may name a unit of the stack ${stack.directory}. ${stack.message}`);
    }
}
/**
 * A failed stack stops the `reached` units that could depend on it. That is an error if the change touches any of them
 * or the stack, and a warning otherwise.
 */ function stopDependents(failed, reached, scope, compared) {
    const isTouched = (stack)=>scope.all !== null || compared.some(({ reach })=>reach.failedStacks?.includes(stack));
    const allStopped = new Set();
    const stacks = [];
    const [errors, warnings] = [
        [],
        []
    ];
    for (const { directory, message, dependents } of failed){
        const stopped = reached.filter((path)=>dependents.includes(path));
        for (const path of stopped)allStopped.add(path);
        const earlier = scope.owedStacks?.find((it)=>it.directory === directory) ?? {
            since: scope.bases[0] ?? null,
            units: []
        };
        stacks.push({
            directory,
            since: earlier.since,
            units: [
                ...new Set([
                    ...earlier.units,
                    ...stopped
                ])
            ]
        });
        const others = stopped.length > 0 ? `, and so is what could depend on them: ${(0,lib_errors/* someOf */.yU)(stopped)}` : '';
        const text = `The units of the stack ${directory} are passed over${others}. They apply once it can be generated.`;
        (stopped.length > 0 || isTouched(directory) ? errors : warnings).push(`${text}\n${message}`);
    }
    return {
        stopped: allStopped,
        stacks,
        errors,
        warnings
    };
}

;// CONCATENATED MODULE: ./workflow/selection/change.js
// Works out which roots a change selects: the changed units, their dependents, and the deleted units.









const MOST_NAMED = 5;
/** The roots that a change reaches, the units that it deletes among them. */ async function findChange(checkouts, scope) {
    const { bases, all, merged, otherBranchOf, also = [], migrations = [], emptied, stranded = [] } = scope;
    const { discovery, workspace } = checkouts.head;
    const direct = new Map();
    if (all !== null) for (const unit of discovery.units.keys())direct.set(unit, [
        all
    ]);
    for (const [unit, reason] of also)if (discovery.units.has(unit)) direct.set(unit, [
        reason
    ]);
    for (const [unit, reasons] of (0,ledger_migrations/* reasonsOf */.zM)(migrations))direct.set(unit, [
        ...reasons,
        ...direct.get(unit) ?? []
    ]);
    const former = new Map();
    const deleted = new Map();
    const spared = new Set();
    const foreign = new Set();
    /**
   * The units that resemble a unit which this run does not plan, so that no state can tell whether the two are the
   * same.
   */ const apart = new Map();
    const warnings = [];
    refuseMigrationsIn(checkouts.head, migrations);
    const comparisons = [];
    for (const base of bases){
        const reach = await discovery.reach(base);
        const vanished = reach.vanished.map(({ path })=>path);
        warnings.push(...reach.warnings, ...await (0,globs/* globWarningsSince */.oD)(workspace, base, discovery, vanished));
        comparisons.push({
            base,
            reach
        });
    }
    const caughtUp = await resumeOwedStacks(checkouts.head, scope.owedStacks ?? []);
    for (const [unit, reason] of caughtUp.direct)direct.set(unit, [
        reason,
        ...direct.get(unit) ?? []
    ]);
    for (const { base, reach } of [
        ...comparisons,
        ...caughtUp.comparisons
    ]){
        for (const [unit, reasons] of reach.direct){
            direct.set(unit, [
                ...new Set([
                    ...reasons,
                    ...direct.get(unit) ?? []
                ])
            ]);
            former.set(unit, {
                commit: base,
                path: unit
            });
        }
        for (const gone of reach.vanished){
            const { path: unit, movedTo } = gone;
            if (otherBranchOf(unit) !== null) {
                foreign.add(unit);
                if (!gone.excluded && movedTo !== null) apart.set(movedTo, unit);
                continue;
            }
            if (!gone.excluded) refuseReaders(checkouts.head, gone);
            const isMoved = !gone.excluded && movedTo !== null;
            const isKept = isMoved && await keepsState(checkouts, base, unit, movedTo);
            if (isMoved) former.set(movedTo, {
                commit: base,
                path: unit
            });
            if (isKept) direct.set(movedTo, [
                `it was ${unit}, and keeps its state`,
                ...direct.get(movedTo) ?? []
            ]);
            if (isKept || emptied?.has(unit)) continue;
            const root = gone.excluded ? null : await rootToDestroy(checkouts, unit, base, merged);
            if (root) deleted.set(unit, root);
            else spared.add(unit);
            if (root && isMoved) {
                root.reasons.push(`${movedTo} may be its new path`);
                root.destroy?.readBy?.push(movedTo);
                if (otherBranchOf(movedTo) !== null || discovery.units.get(movedTo)?.excluded) apart.set(unit, movedTo);
            }
        }
    }
    for (const [unit, commit] of stranded){
        const root = await rootToDestroy(checkouts, unit, commit, true);
        if (root) deleted.set(unit, root);
        else spared.add(unit);
    }
    for (const unit of spared){
        warnings.push(`${unit} is gone, and is not destroyed because it is excluded. Its resources remain.`);
    }
    const passed = [
        ...former.keys()
    ].flatMap((unit)=>{
        const excluded = discovery.units.get(unit)?.excluded;
        const how = (0,claim/* onlyMayRead */.Q5)(direct.get(unit) ?? []) ? 'may read a changed file, and is' : 'is changed but';
        return excluded ? [
            `${unit} ${how} not planned: ${excluded}.`
        ] : [];
    });
    warnings.push(...passed.slice(0, MOST_NAMED));
    if (passed.length > MOST_NAMED) warnings.push(`${passed.length - MOST_NAMED} more reached units are excluded.`);
    let affected = withDependents(discovery.units, direct);
    // A stack's edges are known only once it is reached, and they may reach more.
    while(await discovery.synthesize(affected.map((unit)=>unit.path)))affected = withDependents(discovery.units, direct);
    for (const { path: unit } of affected)if (otherBranchOf(unit) !== null) foreign.add(unit);
    // The excluded units are among them, in case Terragrunt does not exclude them.
    const touched = [
        ...direct.keys(),
        ...affected.map((unit)=>unit.path)
    ].filter((it)=>otherBranchOf(it) === null);
    if (!await discovery.confirm(touched, scope)) return findChange(checkouts, scope);
    const own = affected.filter((unit)=>!foreign.has(unit.path));
    const paths = own.map((unit)=>unit.path);
    const { stopped, stacks, errors, ...failures } = stopDependents(discovery.failedStacks(), paths, scope, comparisons);
    if (errors.length > 0 && scope.owedStacks === undefined) throw new lib_errors/* UserError */.yo(errors.join('\n'));
    warnings.push(...failures.warnings);
    const reached = own.filter((unit)=>!stopped.has(unit.path));
    for (const [branch, units] of (0,group/* groupBy */.$z)(foreign, otherBranchOf)){
        warnings.push(`apply.branches leaves to the branch ${branch ?? ''}: ${(0,lib_errors/* someOf */.yU)(units)}.`);
    }
    warnings.push(...discovery.verify(reached.map((unit)=>unit.path)));
    const roots = reached.map((unit)=>{
        const stack = discovery.units.get(unit.path)?.stack ?? null;
        return (0,state/* dueRoot */.d6)({
            ...unit,
            stack,
            was: former.get(unit.path) ?? null
        });
    });
    roots.push(...deleted.values());
    for (const root of roots)if (apart.has(root.path)) root.lookalike = apart.get(root.path);
    return {
        roots,
        spared,
        warnings,
        errors,
        stacks
    };
}


/***/ }),

/***/ 71275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ logPrinted),
/* harmony export */   aq: () => (/* binding */ withPlanFile),
/* harmony export */   rR: () => (/* binding */ withheldText),
/* harmony export */   rl: () => (/* binding */ runSteps)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8013);
/* harmony import */ var _core_units_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37766);
/* harmony import */ var _execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47293);
/* harmony import */ var _execution_call_unit_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39474);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5507);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68938);
// Runs the user's `steps`, and keeps secrets out of what a command of the user's prints.









/** No apply follows these steps, so their failure cannot hold a wave. */ const CANNOT_HOLD = [
    'after apply',
    'before drift',
    'after drift'
];
/** Runs the steps with that timing one after the other, each in all the roots that it matches. */ async function runSteps(waveContext, timing, paths, plans) {
    const { workspace, logger } = waveContext.context;
    const results = {
        failed: new Map(),
        holds: []
    };
    const { discovery, driver } = waveContext.checkout;
    for (const step of (0,_core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsAt */ .XB)(workspace.config.steps, timing)){
        const due = ()=>paths.filter((root)=>step.matches(root) && !results.failed.has(root));
        if (due().length === 0) continue;
        if (step.after === 'init' || step.before === 'plan' || step.before === 'drift') {
            const plain = due().filter((root)=>discovery.units.get(root)?.plain);
            for (const [root, { cause }] of plain.length > 0 ? await driver.init(plain) : [])results.failed.set(root, cause);
        }
        const change = await waveContext.guard?.changed() ?? null;
        if (change !== null) {
            const cause = `${step.name} did not start, since the checkout changed during the run: ${change}.`;
            for (const root of due())results.failed.set(root, cause);
            break;
        }
        const tolerated = [];
        const run = async (root)=>{
            try {
                const fault = await runStep(waveContext, step, root, plans);
                if (fault === null) return;
                if (step.on_failure === 'fail' || workspace.signal.aborted) results.failed.set(root, fault);
                else {
                    tolerated.push(root);
                    waveContext.reportBuilder.warnings.push(`${root}: ${fault}`);
                }
            } catch (error) {
                // An approval can overrule a step that failed. A step that never started has checked nothing, so the root
                // fails.
                results.failed.set(root, `${step.name} could not start. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
            }
        };
        // Roots that share a directory run one after the other.
        const sharing = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(due(), (root)=>(0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .relativeDirectoryOf */ .r)(discovery.units, root));
        await (0,_execution_call_unit_run_js__WEBPACK_IMPORTED_MODULE_4__/* .counting */ .Mr)(logger.progress, due(), ()=>(0,_execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .forEachUnit */ .pV)({
                workspace
            }, [
                ...sharing.keys()
            ], async (directory)=>{
                for (const root of sharing.get(directory) ?? []){
                    logger.progress(root, 'running a step in');
                    await run(root);
                    logger.progress(root, 'idle');
                }
            }));
        await waveContext.guard?.acceptStep();
        // What has applied must still be recorded.
        if (timing !== 'after apply') workspace.signal.throwIfAborted();
        if (tolerated.length > 0 && !CANNOT_HOLD.includes(timing)) results.holds.push(`${step.name} failed in ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(tolerated)}.`);
        // The wave will not apply, so no further step may prepare for it.
        if (timing === 'before apply' && results.failed.size > 0) break;
    }
    return results;
}
/** Why the step failed, or null. */ async function runStep(waveContext, step, root, plans) {
    const command = {
        unit: root,
        key: step.name,
        prepares: plans?.has(root) !== true
    };
    const finished = await waveContext.checkout.driver.command(command, ()=>startStep(waveContext, step, root, plans));
    const title = `${step.name} ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .describeExit */ .KE)(finished)}.`;
    const end = logPrinted(waveContext, root, title, finished.stdout, finished.code !== 0);
    return finished.code === 0 ? null : `${title}\n${end}`.trimEnd();
}
async function startStep(waveContext, step, root, plans) {
    const { context, checkout, reportBuilder } = waveContext;
    const { discovery, driver, workspace } = checkout;
    const phase = (step.before ?? step.after) === 'apply' ? 'apply' : 'plan';
    const env = await driver.environmentOf(root, phase);
    reportBuilder.secrets.addEnv(env);
    // If a step fails before the plan, no plan will mark these variables as sensitive.
    for (const name of (await discovery.sensitiveVariables(root)))reportBuilder.secrets.add(env[`TF_VAR_${name}`]);
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, (0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .relativeDirectoryOf */ .r)(discovery.units, root));
    const finished = await withPlanFile(waveContext, root, plans?.get(root), (variables)=>(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .runCommand */ .d1)(context.workspace, {
            run: step.run,
            cwd,
            env: {
                ...env,
                ...variables
            },
            merged: true
        }));
    // The root will not be planned now, so no plan tells which parts of the step's output are secret.
    const isUnplanned = finished.code !== 0 && phase === 'plan' && !plans?.has(root);
    if (isUnplanned && finished.stdout.trim() !== '' && !context.workspace.signal.aborted) await driver.collectSecrets(root);
    return finished;
}
/**
 * Gives `work` the variables that name a root and its plan. The JSON holds secrets in clear, so the file is private
 * and goes when the work ends. Each command gets its own, so that none can edit what another will judge.
 */ async function withPlanFile({ context }, root, planned, work) {
    if (planned === undefined) return work({
        TERRAGUCCI_ROOT: root,
        TERRAGUCCI_PLAN_JSON: undefined
    });
    const directory = await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp(node_path__WEBPACK_IMPORTED_MODULE_1__.join(context.workspace.scratch, 'plan-'));
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, 'plan.json');
    try {
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile(file, planned.json(), {
            mode: 0o600
        });
        return await work({
            TERRAGUCCI_ROOT: root,
            TERRAGUCCI_PLAN_JSON: file
        });
    } finally{
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm(directory, {
            recursive: true,
            force: true
        });
    }
}
const MOST_LINES = 40;
/** What stands in place of any text about a root whose secrets are not all known. */ function withheldText({ checkout, reportBuilder }, root) {
    if (checkout.discovery.units.get(root)?.decrypts) {
        return 'The unit decrypts a file with sops, so the text may hold its secrets and is left out.';
    }
    const why = reportBuilder.secrets.whyIncomplete(root);
    return why && `The text is left out, because the unit's secrets are not all known: ${why}.`;
}
/**
 * Puts the text in the log under `title`, and returns its last lines. `ReportBuilder` redacts both when the run ends.
 */ function logPrinted(waveContext, root, title, text, failed) {
    if (text.trim() === '') return '';
    const shown = withheldText(waveContext, root) ?? text.trimEnd();
    waveContext.reportBuilder.log(root, `${title}\n${shown}\n`, failed);
    // Shortening could cut a secret of several lines in two, so the known secrets are redacted first.
    return waveContext.reportBuilder.secrets.redact(shown).split('\n').slice(-MOST_LINES).join('\n');
}


/***/ })

};
