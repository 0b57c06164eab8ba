export const id = 1993;
export const ids = [1993];
export const modules = {

/***/ 32791:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qk: () => (/* binding */ mapUnitGlobs),
/* harmony export */   bz: () => (/* binding */ hasGlob),
/* harmony export */   fC: () => (/* binding */ unitGlobsOf)
/* harmony export */ });
// Every place in terragucci.yml that takes a glob of units.
function unitGlobsOf(config) {
    const all = [];
    mapUnitGlobs(config, (each)=>{
        all.push(each);
        return each.glob;
    });
    return all;
}
/** A copy of the configuration in which each glob of units is replaced by what `replace` returns. */ function mapUnitGlobs(config, replace) {
    const one = (glob, above, last)=>replace({
            glob,
            setting: above.filter((key)=>typeof key === 'string').join('.'),
            keys: [
                ...above,
                last
            ]
        });
    const list = (globs, ...above)=>globs.map((glob, index)=>one(glob, above, index));
    const map = (entries, above, isGlob = ()=>true)=>{
        const result = new Map();
        for (const [key, value] of Object.entries(entries)){
            const glob = isGlob(value) ? one(key, above, key) : key;
            // The first match wins.
            if (!result.has(glob)) result.set(glob, value);
        }
        return Object.fromEntries(result);
    };
    const copy = structuredClone(config);
    const { terragrunt, waves, apply, ephemeral, generate } = copy;
    if (typeof copy.version === 'object') copy.version = map(copy.version, [
        'version'
    ]);
    copy.env = map(copy.env, [
        'env'
    ], (value)=>typeof value === 'object');
    if (typeof copy.gate === 'object') copy.gate = map(copy.gate, [
        'gate'
    ]);
    copy.approvers = map(copy.approvers, [
        'approvers'
    ]);
    for (const [branch, globs] of Object.entries(apply.branches)){
        apply.branches[branch] = list(globs, 'apply', 'branches', branch);
    }
    copy.steps = copy.steps.map((step, index)=>step.roots ? {
            ...step,
            roots: list(step.roots, 'steps', index, 'roots')
        } : step);
    if (generate?.roots) generate.roots = map(generate.roots, [
        'generate',
        'roots'
    ]);
    if (ephemeral) ephemeral.roots = list(ephemeral.roots, 'ephemeral', 'roots');
    if (ephemeral?.credentials) ephemeral.credentials = map(ephemeral.credentials, [
        'ephemeral',
        'credentials'
    ]);
    if (copy.roots) copy.roots = list(copy.roots, 'roots');
    // An item of `depends_on` may also be a name or a relative path. Discovery refuses an item that names no root.
    const isPath = (word)=>!word.startsWith('../') && !config.projects.some(({ name })=>name === word);
    copy.projects = copy.projects.map((entry, index)=>({
            ...entry,
            depends_on: entry.depends_on.map((word, at)=>isPath(word) ? one(word, [
                    'projects',
                    index,
                    'depends_on'
                ], at) : word)
        }));
    terragrunt.exclude = list(terragrunt.exclude, 'terragrunt', 'exclude');
    terragrunt.reads = map(terragrunt.reads, [
        'terragrunt',
        'reads'
    ]);
    terragrunt.credentials = map(terragrunt.credentials, [
        'terragrunt',
        'credentials'
    ]);
    waves.canary = list(waves.canary, 'waves', 'canary');
    return copy;
}
/** Tells whether the configuration has that glob under the same key. */ function hasGlob(config) {
    const own = unitGlobsOf(config);
    return ({ glob, setting })=>own.some((other)=>other.glob === glob && other.setting === setting);
}


/***/ }),

/***/ 14855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ alignLists),
/* harmony export */   Gr: () => (/* binding */ ELLIPSIS),
/* harmony export */   Pu: () => (/* binding */ keyText),
/* harmony export */   Td: () => (/* binding */ attributesOf),
/* harmony export */   g: () => (/* binding */ showValues)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93528);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60390);
/* harmony import */ var _plan_marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25298);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76197);
// The attributes that a change alters, each with its value before and after as one redacted line. Secrets are removed
// first, because they would no longer be found once a value is escaped or shortened.





/** A string longer than this is compared by its lines, or as the JSON that it holds. */ const LONG_TEXT = 100;
/** The text before and after. Without `values` it only says whether a value is unknown, which gives nothing away. */ function showValues(before, after, secrets, values) {
    return values ? linesOf(before, after, secrets) : [
        null,
        after.unknown === true ? _plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV : null
    ];
}
function attributesOf(change, secrets, values) {
    const attributes = [];
    function record({ name, forcing }, [before, after]) {
        attributes.push({
            name,
            before,
            after,
            forces_replacement: forcing.length > 0
        });
    }
    function compare(attribute, before, after) {
        if (isSame(before, after)) return;
        const opaque = after.unknown === true || isSecret(before, secrets) || isSecret(after, secrets);
        const count = attributes.length;
        if (!opaque) compareParts(attribute, before, after);
        if (attributes.length === count) record(attribute, showValues(before, after, secrets, values));
    }
    function compareParts(attribute, before, after) {
        const present = [
            before,
            after
        ].filter((side)=>!isAbsent(side)).map(({ value })=>value);
        if (present.every(_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)) {
            for (const key of differingKeys(before, after)){
                const text = keyText(key, secrets);
                const step = /^["(]/.test(text) ? `[${text}]` : `.${text}`;
                compare(below(attribute, key, step), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(before, key), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(after, key));
            }
        } else if (present.every(Array.isArray)) {
            const items = (side)=>keysOfSide(side).map((index)=>identity((0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(side, index)));
            for (const [old, next] of alignLists(items(before), items(after))){
                const index = next ?? old ?? 0;
                const item = (side, at)=>at === null ? {
                        value: undefined
                    } : (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(side, at);
                compare(below(attribute, index, `[${index}]`), item(before, old), item(after, next));
            }
        } else if (values && present.every((value)=>typeof value === 'string')) {
            if (present.some((text)=>text.length > LONG_TEXT)) compareTexts(attribute, before.value, after.value);
        }
    }
    function compareTexts(attribute, before, after) {
        const [old, next] = [
            before,
            after
        ].map((text)=>typeof text === 'string' ? text : undefined);
        const [was, is] = [
            documentOf(old),
            documentOf(next)
        ];
        if (was && is) compare(attribute, was, is);
        else if (old?.includes('\n') && next?.includes('\n')) compareLines(attribute, old, next);
    }
    function documentOf(text) {
        if (text === undefined) return {
            value: undefined
        };
        const value = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddedJson */ .Dx)(text);
        if (value === undefined) return null;
        // If redaction breaks the JSON, a secret spans several of its values, and would not be found in any single value.
        const redacted = secrets.redact(text);
        return redacted === text || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .embeddedJson */ .Dx)(redacted) !== undefined ? {
            value
        } : null;
    }
    function compareLines(attribute, before, after) {
        const [old, next] = [
            secrets.redact(before).split('\n'),
            secrets.redact(after).split('\n')
        ];
        const line = (lines, index)=>index === null ? null : quoted(lines[index] ?? '');
        for (const [left, right] of alignLists(old, next)){
            const name = `${attribute.name} (line ${(right ?? left ?? 0) + 1})`;
            record({
                ...attribute,
                name
            }, excerpts(line(old, left), line(next, right)));
        }
        // Two secrets look alike once redacted, so no line shows that one took the other's place.
        if (secrets.within(before).join() !== secrets.within(after).join()) record(attribute, [
            _plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SENSITIVE */ .NP,
            _plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SENSITIVE */ .NP
        ]);
    }
    // Top-level names come from the provider's schema, so they are not redacted even if a secret is spelt the same.
    const [before, after] = [
        (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .beforeOf */ .v8)(change),
        (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .afterOf */ .Wo)(change)
    ];
    const top = {
        name: '',
        forcing: change.replace_paths ?? []
    };
    for (const key of differingKeys(before, after)){
        compare(below(top, key, key), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(before, key), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(after, key));
    }
    return attributes;
}
function below({ name, forcing }, key, step) {
    return {
        name: name + step,
        forcing: forcing.filter((path)=>path.length === 0 || path[0] === key).map((path)=>path.slice(1))
    };
}
function differingKeys(before, after) {
    const isUntouched = untouchedIn(before, after);
    const differs = (key)=>!isUntouched(key) && !isSame((0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(before, key), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(after, key));
    const own = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(after.value);
    const others = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(before.value).concat((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(after.unknown)).filter((key)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(after.value, key) === undefined);
    return [
        ...new Set(own.concat(others).filter(differs).map(String))
    ].sort();
}
/** A fast test that skips most keys: those with the identical value on both sides and no mark. */ function untouchedIn(before, after) {
    const [old, next] = [
        before.value,
        after.value
    ];
    const marks = [
        before.sensitive,
        after.sensitive,
        after.unknown
    ];
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(old) || !(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(next) || marks.includes(true)) return ()=>false;
    const marked = marks.filter(_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isCollection */ .P3);
    return (key)=>old[key] === next[key] && !marked.some((each)=>key in each);
}
function isSame(before, after) {
    if (isAbsent(before) || isAbsent(after)) return isAbsent(before) && isAbsent(after);
    if ((0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(after.unknown)) return false;
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isEqual */ .n4)(before.value, after.value)) return false;
    // A value that only becomes sensitive is an update too.
    return before.sensitive === after.sensitive || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isEqual */ .n4)((0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB)(before.sensitive), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB)(after.sensitive));
}
/** A text that is equal for equal items of a list. */ function identity({ value = null, sensitive, unknown }) {
    const marks = (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(sensitive) || (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(unknown) ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)([
        sensitive,
        unknown
    ].map(_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB)) : '';
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(value) + marks;
}
const LONGEST_LINE = 240;
const ELLIPSIS = '…';
const CONTEXT = 40;
/** A key whose value is unknown appears only in the `unknown` marks. */ function keysOfSide({ value, unknown }) {
    return Array.isArray(value) ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(value) : [
        ...new Set([
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(value),
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(unknown)
        ])
    ].sort();
}
function isAbsent({ value, unknown }) {
    return unknown !== true && (value === undefined || value === null);
}
function isSecret({ value, sensitive }, secrets) {
    return sensitive === true || value !== undefined && secrets.has(value);
}
/** Both sides as lines, null where absent. A secret on one side hides both. Long lines are cut to where they differ. */ function linesOf(before, after, secrets) {
    const old = isAbsent(before) ? null : inline(before, after, secrets);
    const next = isAbsent(after) ? null : inline(after, before, secrets);
    return excerpts(old, next);
}
function inline(side, other, secrets) {
    const { value = null } = side;
    if (side.unknown === true) return _plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV;
    if (value === null) return 'null';
    if (isSecret(side, secrets) || isSecret(other, secrets)) return _plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SENSITIVE */ .NP;
    if (typeof value === 'string') return quoted(secrets.redact(value));
    if (!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isCollection */ .P3)(value)) return secrets.redact((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_1__/* .canonical */ .$N)(value));
    const items = keysOfSide(side).map((key)=>{
        const item = inline((0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(side, key), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(other, key), secrets);
        return typeof key === 'number' ? item : `${keyText(key, secrets)} = ${item}`;
    });
    if (Array.isArray(value)) return `[${items.join(', ')}]`;
    return items.length === 0 ? '{}' : `{ ${items.join(', ')} }`;
}
function quoted(redacted) {
    return redacted === _plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SENSITIVE */ .NP ? _plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SENSITIVE */ .NP : JSON.stringify(redacted);
}
/** A redacted key, in quotes only where HCL needs them. */ function keyText(key, secrets) {
    const redacted = secrets.redact(key);
    return /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(redacted) ? redacted : quoted(redacted);
}
function excerpts(before, after) {
    let same = 0;
    if (before !== null && after !== null && before !== after) while(before[same] === after[same])same++;
    const start = same < LONGEST_LINE - CONTEXT ? 0 : same - CONTEXT;
    return [
        before === null ? null : excerpt(before, start),
        after === null ? null : excerpt(after, start)
    ];
}
function excerpt(line, start) {
    if (line.length <= LONGEST_LINE) return line;
    const end = start + LONGEST_LINE;
    const part = line.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
    // The checksum tells apart two values that differ only in the part that is cut. It is made from the redacted line.
    const rest = line.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV) ? `partly ${_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV}` : `(${line.length} characters, checksum ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(line).digest('hex').slice(0, 8)})`;
    return `${start > 0 ? ELLIPSIS : ''}${part}${end < line.length ? ELLIPSIS : ''} ${rest}`;
}
/** How far ahead the two lists are searched for the place where they agree again. */ const LOOKAHEAD = 200;
/**
 * Pairs up the items that differ, so that one inserted item does not show as a change to all that follow it. A minimal
 * diff would pair some items differently, and a plan would then no longer match its stored preview.
 */ function alignLists(before, after) {
    const pairs = [];
    let [left, right] = [
        0,
        0
    ];
    while(left < before.length || right < after.length){
        if (before[left] === after[right]) {
            [left, right] = [
                left + 1,
                right + 1
            ];
            continue;
        }
        const [removed, added] = gap(before.slice(left, left + LOOKAHEAD), after.slice(right, right + LOOKAHEAD));
        for(let step = 0; step < Math.max(removed, added); step++){
            pairs.push([
                step < removed ? left + step : null,
                step < added ? right + step : null
            ]);
        }
        [left, right] = [
            left + removed,
            right + added
        ];
    }
    return pairs;
}
/** How many items of each list come before the nearest item that both lists have. */ function gap(before, after) {
    let best = [
        before.length,
        after.length
    ];
    for (const [removed, item] of before.entries()){
        if (removed >= best[0] + best[1]) break;
        const added = after.indexOf(item);
        if (added >= 0 && removed + added < best[0] + best[1]) best = [
            removed,
            added
        ];
    }
    return best;
}


/***/ }),

/***/ 76835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CK: () => (/* binding */ attributeName),
/* harmony export */   ZP: () => (/* binding */ describeDrift),
/* harmony export */   df: () => (/* binding */ describePlan),
/* harmony export */   iY: () => (/* binding */ redactKeys)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60390);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _attributes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14855);
// Describes a plan's changes, and drift, for display. Nothing that this file returns holds a secret.




/** Adds the plan's own secrets to `secrets`, which must already have those of upstreams and the environment. */ function describePlan(plan, secrets, { values }) {
    secrets.addPlan(plan);
    const resources = plan.resource_changes.flatMap((resource)=>{
        const action = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(resource);
        if (action === null) return [];
        const previous = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .movedFrom */ .ye)(resource);
        const deposed = resource.deposed === undefined ? '' : ` (deposed ${resource.deposed})`;
        return {
            address: redactKeys(resource.address, secrets) + deposed,
            action,
            moved_from: previous === null ? null : redactKeys(previous, secrets),
            importing: (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isImported */ .PX)(resource),
            // A forgotten resource keeps all its attributes.
            attributes: action === 'forget' ? [] : (0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .attributesOf */ .Td)(resource.change, secrets, values)
        };
    });
    const invocations = plan.action_invocations.map((action)=>{
        const { config_values: after, config_sensitive: after_sensitive, config_unknown: after_unknown } = action;
        return {
            address: redactKeys(action.address, secrets),
            action: 'invoke',
            moved_from: null,
            importing: false,
            attributes: (0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .attributesOf */ .Td)({
                actions: [],
                after,
                after_sensitive,
                after_unknown
            }, secrets, values)
        };
    });
    const outputs = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .changedOutputs */ .hj)(plan).map(([name, change])=>{
        const [before, after] = (0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .showValues */ .g)((0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .beforeOf */ .v8)(change), (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .afterOf */ .Wo)(change), secrets, values);
        return {
            name,
            action: outputAction(change),
            before,
            after
        };
    });
    return {
        resources: [
            ...resources,
            ...invocations
        ],
        outputs
    };
}
function outputAction({ actions: [action] }) {
    return action === 'create' || action === 'delete' ? action : 'update';
}
/** Redacts the instance keys of an address. The rest of an address comes from the code, so it holds no secret. */ function redactKeys(address, secrets) {
    return address.replace(/\["((?:[^"\\]|\\.)*)"\]/g, (_, key)=>{
        const redacted = secrets.redact(key);
        return redacted === _plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP ? `[${_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP}]` : `["${redacted}"]`;
    });
}
/** Such as `tags.Team` or `rule[0].port`. The first name is from the provider's schema, so it is no secret. */ function attributeName([top = '', ...keys], secrets) {
    const steps = keys.map((key)=>{
        const text = typeof key === 'number' ? String(key) : (0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .keyText */ .Pu)(key, secrets);
        return /^[\d"(]/.test(text) ? `[${text}]` : `.${text}`;
    });
    return String(top) + steps.join('');
}
function describeDrift({ address, deleted, attributes }, secrets, values) {
    return {
        address: redactKeys(address, secrets),
        deleted,
        attributes: attributes.map((attribute)=>{
            const [before, after] = showDriftedValues(attribute, secrets, values);
            return {
                name: attributeName(attribute.path, secrets),
                before: before ?? null,
                after: after ?? null
            };
        })
    };
}
/** For a list of blocks this shows only the blocks that differ, or one new rule would be lost among the others. */ function showDriftedValues({ was, live, sensitive }, secrets, values) {
    const show = (before, after)=>(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .showValues */ .g)({
            value: before,
            sensitive
        }, {
            value: after,
            sensitive
        }, secrets, values);
    if (!Array.isArray(was) || !Array.isArray(live) || !was.every(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)) return show(was, live);
    const without = (items, others)=>items.filter((item)=>!others.some((it)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(it, item)));
    const [gone, come] = [
        without(was, live),
        without(live, was)
    ];
    if (gone.length === was.length || gone.length + come.length === 0) return show(was, live);
    return show(gone, come).map((line)=>line && line.replace(/^\[(?!\])/, `[${_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .ELLIPSIS */ .Gr}, `).replace(/^\[\]$/, `[${_attributes_js__WEBPACK_IMPORTED_MODULE_3__/* .ELLIPSIS */ .Gr}]`));
}


/***/ }),

/***/ 38551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ STRICTEST),
/* harmony export */   Uw: () => (/* binding */ modesOf),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   VZ: () => (/* binding */ differingKeys),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   fQ: () => (/* binding */ narrowed)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
// The rules that a change is judged by: those from before the change, and its own where they are stricter.



/** The defaults, which hold every wave. */ const STRICTEST = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d).parse({});
function modesOf({ approval }, hasForge) {
    return [
        ...new Set([
            approval ?? (hasForge ? 'comment' : 'ledger')
        ].flat())
    ];
}
/** The rules of a change: those of its rules commit, and the newest commit's where they are stricter. */ function rulesOf(ruling, newest, hasForge) {
    const now = modesOf(newest, hasForge);
    let approval = narrowed(modesOf(ruling, hasForge), (mode)=>now.includes(mode));
    // The ledger names the rules commit. It must not get itself trusted again by naming one from before it was dropped.
    if (hasForge && !now.includes('ledger')) approval = approval.filter((mode)=>mode !== 'ledger');
    if (approval.length === 0) approval = [
        'comment'
    ];
    // After a switch between logins and signers, the new `users` are names that the old modes never give.
    const namesFit = approval.some((mode)=>now.some((other)=>NAMES[other] === NAMES[mode]));
    const anyone = Object.entries(newest.approvers).map(([glob, entry])=>[
            glob,
            {
                ...entry,
                users: Array()
            }
        ]);
    return {
        gates: [
            ruling.gate,
            newest.gate
        ],
        approvers: [
            ruling.approvers,
            namesFit ? newest.approvers : Object.fromEntries(anyone)
        ],
        approval,
        approveAhead: ruling.approve_ahead && newest.approve_ahead
    };
}
const NAMES = {
    comment: 'login',
    'pr-review': 'login',
    environment: 'login',
    sealed: 'principal',
    ledger: 'git'
};
/**
 * The entries that the newest commit kept. Where it kept none, all count, or nobody could approve the change that
 * replaces them.
 */ function narrowed(ruling, isKept) {
    return ruling.some(isKept) ? ruling.filter(isKept) : [
        ...ruling
    ];
}
function differingKeys(one, other) {
    const keys = Object.keys(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d);
    // As text, since the order of a map of globs counts.
    return keys.filter((key)=>JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}
function modeOf(gate) {
    if (typeof gate === 'string') return ()=>gate;
    const entries = Object.entries(gate).map(([glob, mode])=>({
            matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
                glob
            ]),
            mode
        }));
    return (path)=>entries.find(({ matches })=>matches(path))?.mode ?? 'always';
}


/***/ }),

/***/ 95639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ signersIn),
/* harmony export */   CU: () => (/* binding */ NAMESPACE),
/* harmony export */   T8: () => (/* binding */ statementOf),
/* harmony export */   V7: () => (/* binding */ SIGNERS_FILE),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   eP: () => (/* binding */ remainingSigners),
/* harmony export */   zV: () => (/* binding */ isSameSigner)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38551);
// The signers file, in the format of git's `gpg.ssh.allowedSignersFile`: ALLOWED SIGNERS in ssh-keygen(1).

const SIGNERS_FILE = '.terragucci/allowed_signers';
/** Ours alone, so that no signature of a commit or a file can pass for an approval, nor the reverse. */ const NAMESPACE = 'terragucci';
const FIELD = String.raw`(?:"[^"]*"|[^\s"])+`;
const LINE = new RegExp(String.raw`^(${FIELD})\s+(?:(${FIELD})\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(AAAA[A-Za-z\d+/=]+)`);
/** A line that is no signer allows nobody. */ function signersIn(text) {
    return text.split(/[\r\n]/).flatMap((line)=>{
        // `trim` also takes a BOM.
        const [, principals = '#', options = '', type = '', key = ''] = LINE.exec(line.trim()) ?? [];
        return principals.startsWith('#') ? [] : [
            {
                principals,
                options,
                type,
                key
            }
        ];
    });
}
/** The signers of the rules commit, less those that were removed since. */ function remainingSigners(ruling, newest) {
    return (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .narrowed */ .fQ)(ruling, (signer)=>newest.some((other)=>isSameSigner(signer, other)));
}
const isSameSigner = (one, other)=>one.key === other.key && one.options === other.options;
/** Lines are copied from git's file with `namespaces="git"`. Being listed here says that the key may approve. */ function lineOf({ principals, options, type, key }) {
    const widened = options.replace(/(?<=namespaces="(?:[^"]*,)?)git(?=[,"])/i, `git,${NAMESPACE}`);
    return `${[
        principals,
        widened,
        type,
        key
    ].filter(Boolean).join(' ')}\n`;
}
/** What is signed. It has the approval's id, which is what gets spent, so a copy under another id does not verify. */ function statementOf({ id, digest }) {
    return `terragucci approval 1\ndigest ${digest}\nid ${id}\n`;
}


/***/ }),

/***/ 35512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ classifiedValuesSchema),
/* harmony export */   Uo: () => (/* binding */ storablePart),
/* harmony export */   Xv: () => (/* binding */ classifyValues),
/* harmony export */   yE: () => (/* binding */ impureValuesSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73477);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _diff_describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76835);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60390);
// What `timestamp()` and `uuid()` returned in a unit's Terragrunt files, and how much of that may be stored.




/** The first digits of an id, as `substr(uuid(), 0, 8)` gives them. Fewer than six could appear in a note by chance. */ const startSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[\da-f]{6,8}$/);
const impureValuesSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    time: zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({
        precision: 0
    }),
    /** By the file and the number of the call in it, such as `root.hcl#0`. The rest of a partial id is made anew. */ ids: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_3__/* .uuid */ .uRe(),
        startSchema
    ]))
});
const classifiedValuesSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    all: impureValuesSchema,
    /** The ids that must not be stored. Each plan has new ones, so the digest treats them as known only after apply. */ secretIds: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .uuid */ .uRe()),
    /** The first digits of those ids, where the note shows them. */ shownStarts: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(startSchema)
});
/** An id may be stored if the note shows it, or if the plan has no secret that could have been made from it. */ function classifyValues(all, plan, secrets, showsValues) {
    const shown = JSON.stringify((0,_diff_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .describePlan */ .df)(plan, secrets, {
        values: showsValues
    }));
    const variables = Object.values(plan.variables).map(({ value = null })=>value);
    // Unlike `Secrets.isIn`, this also finds a secret in a key or inside a number.
    const hasSecret = (value)=>secrets.has(value) || secrets.within((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(value)).length > 0;
    const isAllShown = showsValues && !shown.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SENSITIVE */ .NP) && !variables.some(hasSecret);
    const secretIds = isAllShown ? [] : Object.values(all.ids).filter((id)=>!shown.includes(id));
    const shownStart = (id)=>[
            8,
            7,
            6
        ].map((length)=>id.slice(0, length)).find((each)=>shown.includes(each));
    return {
        all,
        secretIds,
        shownStarts: secretIds.flatMap((id)=>shownStart(id) ?? [])
    };
}
function storablePart({ all: { time, ids }, secretIds, shownStarts }) {
    const storable = Object.entries(ids).flatMap(([call, id])=>{
        const kept = secretIds.includes(id) ? shownStarts.find((start)=>id.startsWith(start)) : id;
        return kept === undefined ? [] : [
            [
                call,
                kept
            ]
        ];
    });
    return {
        time,
        ids: Object.fromEntries(storable)
    };
}


/***/ }),

/***/ 88610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ withFolderGlobs)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _config_unit_globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32791);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);



/**
 * An earlier commit can no longer be fixed, so there a glob that matches no unit is read as `FOLDER/**`. A glob that
 * the working tree still has is left alone, because it is refused there if it names a folder.
 */ async function withFolderGlobs(workspace, commit, config) {
    const isCurrent = (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .hasGlob */ .bz)((workspace.newest ?? workspace).config);
    const mayNameFolder = (each)=>!(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(each.glob).text.endsWith('**') && !isCurrent(each);
    if (!(0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .unitGlobsOf */ .fC)(config).some(mayNameFolder)) return config;
    const units = await (await __webpack_require__.e(/* import() */ 7558).then(__webpack_require__.bind(__webpack_require__, 37558))).likelyUnits(workspace, commit, config);
    return (0,_config_unit_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .mapUnitGlobs */ .Qk)(config, (each)=>mayNameFolder(each) && !units.some((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .namedBy */ .T)(each.glob)) ? (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .withAllBelow */ .D7)(each.glob) : each.glob);
}


/***/ }),

/***/ 58014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ES: () => (/* binding */ configAt),
/* harmony export */   NP: () => (/* binding */ rulesFor),
/* harmony export */   Td: () => (/* binding */ signersAt),
/* harmony export */   cd: () => (/* binding */ rulesDiffer),
/* harmony export */   z1: () => (/* binding */ settingsAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47464);
/* harmony import */ var _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38551);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95639);
/* harmony import */ var _discovery_history_folder_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88610);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_changes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76742);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(39075);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47281);
// Reads the configuration, the approval rules and the signers as a given commit has them.










/** The configuration at a commit. Where its file is invalid, that of the nearest valid ancestor, if any. */ async function configAt(workspace, start) {
    const { git, prefix } = workspace;
    const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_FILE */ .g2);
    for(let commit = start; commit !== null;){
        try {
            const content = await git.file(commit, file, _config_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeYaml */ .rS.bind(null, file));
            return await (0,_discovery_history_folder_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .withFolderGlobs */ .I)(workspace, commit, (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .parseConfig */ .o4)(content ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decode */ .D4)(content, file) : '', file));
        } catch (error) {
            if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb)) throw error;
            const files = await git.withTargets(commit, file);
            commit = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__/* .parentOf */ .gN)(git, await git.run([
                'rev-list',
                '-1',
                '--first-parent',
                commit,
                '--',
                ...files
            ]));
        }
    }
    return null;
}
async function settingsAt(workspace, commit) {
    return await configAt(workspace, commit) ?? _core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTEST */ .Ce;
}
/** The working directory's own file, else the repository's. */ const signersFiles = ({ prefix })=>[
        ...new Set([
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7),
            _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7
        ])
    ];
/**
 * A signers file that is not text is refused at the newest commit. At an earlier commit it can no longer be corrected,
 * so it allows nobody.
 */ async function signersAt(workspace, commit, { isNewest = false } = {}) {
    for (const file of signersFiles(workspace)){
        const content = await workspace.git.file(commit, file);
        if (content !== null) return (0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .signersIn */ .Bd)(isNewest ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decode */ .D4)(content, file) : (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeOrNull */ .X2)(content) ?? '');
    }
    return [];
}
/** The rules of a rollout, from what `rulesCommits` gives. */ async function rulesFor({ workspace, forge }, [rulesCommit = null, ...joined], rewritten) {
    const { config } = workspace;
    // Having no rules commit must not bring the default mode back, which may be weaker than the configured one.
    const first = await configAt(workspace, rulesCommit) ?? {
        ..._core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTEST */ .Ce,
        approval: config.approval
    };
    const rules = (0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesOf */ .fD)(first, config, forge !== null);
    if (rewritten) rules.gates.push('always');
    for (const commit of joined){
        const { gates, approvers, approveAhead } = (0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesOf */ .fD)(first, await settingsAt(workspace, commit), forge !== null);
        rules.gates.push(...gates);
        rules.approvers.push(...approvers);
        rules.approveAhead &&= approveAhead;
    }
    return rules;
}
/** The rule keys, signers file and policy folder that differ. A reworded comment in the first two is no difference. */ async function rulesDiffer(workspace, one, other) {
    const { git, prefix } = workspace;
    const changed = await (0,_lib_git_changes_js__WEBPACK_IMPORTED_MODULE_6__/* .changedBetween */ .jr)(git, one, other);
    const isChanged = (name)=>changed.some((file)=>name === '.' || `${file}/`.startsWith(`${name}/`));
    // Either file may be a symbolic link, so `changed` does not tell whether its content differs.
    const [before, after] = [
        await settingsAt(workspace, one),
        await settingsAt(workspace, other)
    ];
    const names = (0,_core_gate_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .differingKeys */ .VZ)(before, after);
    const signers = await Promise.all([
        one,
        other
    ].map(async (at)=>JSON.stringify(await signersAt(workspace, at))));
    if (signers[0] !== signers[1]) names.push(_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7);
    for (const folder of new Set([
        before,
        after
    ].flatMap(({ policy })=>policy?.path ?? []))){
        if (isChanged(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, folder, '.').replace(/\/$/, ''))) names.push(folder);
    }
    return names;
}


/***/ })

};
