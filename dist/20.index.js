export const id = 20;
export const ids = [20];
export const modules = {

/***/ 83797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ unifiedDiff),
/* harmony export */   m: () => (/* binding */ hasFewLines)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _align_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4821);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70044);
// The change of a text of several lines, as a unified diff. Each hunk is headed by the keys or blocks that it is in.



/** How many unchanged lines are shown on each side of a change. */ const AROUND = 3;
/** Whether a text is short enough to be shown by its lines, each of which takes some 400 bytes to compare. */ function hasFewLines(text) {
    return text.split('\n', _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.comparedLines + 1).length <= _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.comparedLines;
}
/** Takes redacted texts. It is empty if they have the same lines. */ function unifiedDiff(before, after) {
    // Unless both texts have only CRLF, a changed line keeps its CR, since that may be all that changes.
    const lineEnd = [
        before,
        after
    ].some((text)=>/(?<!\r)\n/.test(text)) ? '\n' : '\r\n';
    const endsAlike = before.endsWith('\n') && after.endsWith('\n');
    const linesOf = (text)=>text.split(lineEnd).slice(0, endsAlike ? -1 : undefined);
    const [old, next] = [
        linesOf(before),
        linesOf(after)
    ];
    const [oldSections, newSections] = [
        sectionsOf(old),
        sectionsOf(next)
    ];
    const lines = [];
    const add = (sign, text, start, end)=>{
        for (const line of text.slice(start, end))lines.push(sign + (sign === ' ' ? line.replace(/\r$/, '') : line));
    };
    for (const hunk of hunksOf((0,_align_js__WEBPACK_IMPORTED_MODULE_2__/* .editsBetween */ .yx)(old, next))){
        const [first, last = first] = [
            hunk[0],
            hunk.at(-1)
        ];
        const lead = Math.min(AROUND, first.after[0]);
        const trail = Math.min(AROUND, next.length - last.after[1]);
        const range = (side)=>`${first[side][0] - lead + 1},${last[side][1] - first[side][0] + lead + trail}`;
        const section = first.after[1] > first.after[0] ? newSections[first.after[0]] : oldSections[first.before[0]];
        lines.push(`@@ -${range('before')} +${range('after')} @@ ${headingOf(section)}`.trimEnd());
        let from = first.after[0] - lead;
        for (const edit of hunk){
            add(' ', next, from, edit.after[0]);
            add('-', old, ...edit.before);
            add('+', next, ...edit.after);
            from = edit.after[1];
        }
        add(' ', next, from, from + trail);
    }
    return lines;
}
function hunksOf(edits) {
    const hunks = [];
    for (const edit of edits){
        const hunk = hunks.at(-1);
        if (hunk && edit.after[0] - (hunk.at(-1)?.after[1] ?? 0) <= 2 * AROUND) hunk.push(edit);
        else hunks.push([
            edit
        ]);
    }
    return hunks;
}
const KEY = /^["']?([^\s"':]{1,80})["']?:(?:\s+["']?(.{0,60}?)["']?)?$/;
const NAME_KEYS = new Set([
    'name',
    'id',
    'key',
    'path',
    'sid',
    'job_name',
    'alert',
    'host'
]);
const LONGEST_LABEL = 60;
const MOST_LABELS = 8;
/** The section that each line is in. It goes by indentation, since a template or a redacted text may not parse. */ function sectionsOf(lines) {
    const newDocument = (label = '')=>({
            kind: 'document',
            depth: -2,
            label,
            parent: undefined
        });
    let open = newDocument();
    const enter = (kind, depth, label)=>{
        while(open.parent && open.depth >= depth)open = open.parent;
        const parent = open;
        open = {
            kind,
            depth,
            label,
            parent
        };
        return parent;
    };
    return lines.map((line)=>{
        const content = line.trim();
        if (content === '' || content.startsWith('#')) return open.kind === 'line' ? open.parent ?? open : open;
        if (/^---(?:\s|$)/.test(line)) return open = newDocument();
        const part = /^Content-Disposition:.*filename="([^"]{1,60})"/i.exec(line)?.[1];
        if (part !== undefined) return open = newDocument(part);
        if (/^\[{1,2}[\w .:"-]{1,60}\]{1,2}\r?$/.test(line)) return enter('item', -1, content);
        const indent = line.length - line.trimStart().length;
        const dash = /^-\s+/.exec(content)?.[0].length ?? 0;
        // YAML lets the items of a list stand as far left as their key.
        if (dash > 0) enter('item', indent + 0.5, '');
        const rest = content.slice(dash);
        const [, key, value = ''] = KEY.exec(rest) ?? [];
        const parent = enter('line', indent + dash, key ?? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(rest, LONGEST_LABEL));
        if (key !== undefined) nameAfter(parent, key, value);
        return parent;
    });
}
/** Names an item after its `name`, and a Kubernetes manifest after its kind and name, wherever in it they stand. */ function nameAfter(section, key, value) {
    const { kind, label, parent } = section;
    if (value === '') return;
    if (kind === 'item' && section.depth >= 0) {
        if (key === 'name' || label === '' && NAME_KEYS.has(key.toLowerCase())) section.label = `${key}: ${value}`;
    } else if (kind === 'document' && key === 'kind') section.label = `${value} ${label}`.trim();
    else if (label === 'metadata' && key === 'name' && parent?.kind === 'document') {
        parent.label = `${parent.label} ${value}`.trim();
    }
}
function headingOf(innermost) {
    const labels = [];
    for(let section = innermost; section; section = section.parent)if (section.label !== '') labels.push(section.label);
    labels.reverse();
    if (labels.length > MOST_LABELS) labels.splice(1, labels.length - MOST_LABELS, _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ELLIPSIS */ .Gr);
    return labels.join(' > ');
}


/***/ }),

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

/***/ 47466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ expressionsOf)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
// What a plan's `configuration` says of the code of a resource. It omits dynamic blocks and `lifecycle`.


/** The arguments of the resource's block, by name. Undefined if the configuration does not have the block. */ function expressionsOf(configuration, address) {
    const { calls, type, name } = (0,_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(address);
    const steps = [
        'root_module',
        ...calls.flatMap((call)=>[
                'module_calls',
                call,
                'module'
            ]),
        'resources'
    ];
    const resources = steps.reduce(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG, configuration);
    const own = `${type}.${name}`;
    const block = Array.isArray(resources) ? resources.find((it)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(it, 'address') === own) : undefined;
    return block === undefined ? undefined : (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(block, 'expressions') ?? {};
}


/***/ }),

/***/ 18203:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ driftOf),
/* harmony export */   Kj: () => (/* binding */ driftUndoneBy),
/* harmony export */   Z5: () => (/* binding */ outdatedValues),
/* harmony export */   gI: () => (/* binding */ changedOutside),
/* harmony export */   h1: () => (/* binding */ DERIVED_FROM),
/* harmony export */   w1: () => (/* binding */ startsWith)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
/* harmony import */ var _configuration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47466);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25298);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76197);
// Which of the changes that a refresh finds are drift: those that an apply of the code would undo.





/** Attributes that providers compute from another attribute and their own defaults. */ const DERIVED_FROM = new Map([
    [
        'tags_all',
        'tags'
    ],
    [
        'effective_labels',
        'labels'
    ],
    [
        'terraform_labels',
        'labels'
    ],
    [
        'effective_annotations',
        'annotations'
    ]
]);
/** The resources that a refresh-only plan finds deleted or changed, without those that only moved. */ function changedOutside(refreshed) {
    return refreshed.resource_drift.filter(({ change })=>!isSame(change.before, change.after));
}
function driftOf(refreshed, intended, isOutdated = ()=>false) {
    const planned = currentIn(intended.plan);
    const changed = new Map(changedOutside(refreshed).map(({ address, change })=>[
            address,
            change
        ]));
    return [
        ...new Set([
            ...changed.keys(),
            ...planned.keys()
        ])
    ].flatMap((address)=>{
        const [next, change] = [
            planned.get(address),
            changed.get(address)
        ];
        // A resource that the code no longer has cannot drift from it.
        if (next === undefined || ![
            'create',
            'update',
            'replace'
        ].includes((0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(next) ?? '')) return [];
        const deleted = change?.actions.includes('delete') ?? false;
        const differences = [
            ...change ? differencesIn(change) : [],
            ...revertedIn(next, change, isOutdated)
        ];
        const attributes = deleted ? [] : undoneBy(next, differences, intended);
        const { module, type, name } = (0,_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddress */ .or)(address);
        const before = (change ?? next.change).before ?? null;
        return deleted || attributes.length > 0 ? [
            {
                address,
                module,
                type,
                name,
                deleted,
                before,
                attributes
            }
        ] : [];
    });
}
/** The drift that an ordinary plan both finds and undoes, by address. */ function driftUndoneBy(plan) {
    const found = new Set(plan.resource_drift.map(({ address })=>address));
    const drifted = {
        ...plan,
        resource_changes: plan.resource_changes.filter(({ address })=>found.has(address))
    };
    const intended = {
        plan: drifted,
        configuration: undefined,
        ignored: new Map()
    };
    return new Map(driftOf(plan, intended).map((drift)=>[
            drift.address,
            drift
        ]));
}
/** The values of a plan's state that differ from the live ones, or did so until a resource went back to them. */ function outdatedValues(plan, isOutdated) {
    const changed = new Map(changedOutside(plan).map(({ address, change })=>[
            address,
            change
        ]));
    return [
        ...currentIn(plan)
    ].flatMap(([address, next])=>{
        const change = changed.get(address);
        const found = change && !change.actions.includes('delete') ? differencesIn(change) : [];
        return [
            ...found,
            ...revertedIn(next, change, isOutdated)
        ].map(({ path, was, live, isReverted })=>({
                address,
                path,
                value: (isReverted ? live : was).value ?? null,
                sensitive: (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(was.sensitive) || (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(live.sensitive),
                /** Whether an apply of the plan would leave the resource with another value than the live one that was found. */ isPutBack: !isReverted && !agrees(path.reduce(_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi, (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .afterOf */ .Wo)(next.change)), live.value)
            }));
    });
}
function currentIn({ resource_changes }) {
    return new Map(resource_changes.filter(({ deposed })=>deposed === undefined).map((each)=>[
            each.address,
            each
        ]));
}
const differencesIn = (change)=>differencesOf([], (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .beforeOf */ .v8)(change), (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .afterOf */ .Wo)(change));
/**
 * The attributes that are back at an outdated value of the state. The value that they had in between is assumed to be
 * the code's.
 */ function revertedIn(next, found, isOutdated) {
    if (![
        'update',
        'replace'
    ].includes((0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(next) ?? '')) return [];
    const others = found ? differencesIn(found) : [];
    return differencesOf([], (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .afterOf */ .Wo)(next.change), (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .beforeOf */ .v8)(next.change)).filter(({ path, was })=>!(0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(was.unknown) && !others.some((other)=>overlap(other.path, path))).filter(({ path, live })=>isOutdated({
            address: next.address,
            path,
            value: live.value ?? null
        })).map((difference)=>({
            ...difference,
            isReverted: true
        }));
}
function undoneBy(next, differences, { configuration, ignored }) {
    const { replace_paths: forcing = [] } = next.change;
    const isReplaced = (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(next) === 'replace';
    const isDerived = ([top = '', ...rest])=>differences.some(({ path })=>path[0] === DERIVED_FROM.get(String(top)) && overlap(path.slice(1), rest));
    return differences.flatMap(({ path, was, live, isReverted = false })=>{
        if (isDerived(path)) return [];
        // A replacement is planned from the code alone, without `ignore_changes`.
        if (ignored.get(next.address)?.some((each)=>startsWith(path, each))) return [];
        const code = path.reduce(_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi, (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .afterOf */ .Wo)(next.change));
        const forces = forcing.some((each)=>overlap(each, path));
        // Unknown alone proves nothing: a computed attribute is unknown whenever the resource changes for any other reason.
        const isUndone = code.unknown === true ? forces || mayBeUnknown(configuration, next.address, path) : !agrees(code, live.value);
        // A refresh turns what was never set into a zero, and a replacement turns it back.
        const isUnset = isReplaced && !forces && !live.value && !code.value && (was.value ?? null) === null;
        if (!isUndone || isUnset) return [];
        return {
            path,
            was: was.value ?? null,
            live: live.value ?? null,
            sensitive: [
                was,
                live,
                code
            ].some((side)=>(0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(side.sensitive)),
            pending: isReverted || !agrees(code, was.value)
        };
    });
}
function differencesOf(path, was, live) {
    if (isSame(was.value, live.value)) return [];
    // The keys of a sensitive map are secret too.
    const keys = was.sensitive === true || live.sensitive === true ? null : partsOf(was.value ?? null, live.value ?? null);
    if (keys === null) return [
        {
            path,
            was,
            live
        }
    ];
    return keys.flatMap((key)=>differencesOf([
            ...path,
            key
        ], (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(was, key), (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(live, key)));
}
/** The keys by which to compare two values, or null if they can only be compared whole. */ function partsOf(was, live) {
    if ([
        was,
        live
    ].every((value)=>value === null || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))) return keysOfBoth(was, live);
    if (!Array.isArray(was) || !Array.isArray(live) || was.length !== live.length) return null;
    // A set is sorted by value, so one item that changes can shift the others.
    const before = new Set(was.map((item)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(item)));
    const hasShifted = live.some((item, index)=>!(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(item, was[index]) && before.has((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(item)));
    return [
        ...was,
        ...live
    ].every(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv) && !hasShifted ? (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(was) : null;
}
/** Whether a planned value is `value`, as far as it is known. */ function agrees(code, value) {
    if (!(0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .hasMark */ .mP)(code.unknown)) return isSame(code.value, value);
    if (code.unknown === true) return true;
    if (Array.isArray(code.value)) {
        const items = Array.isArray(value) ? value : [];
        const fits = (index)=>items.some((item)=>agrees((0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(code, index), item));
        return items.length === code.value.length && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(code.value).every(fits);
    }
    return keysOfBoth(code.value, value).every((key)=>agrees((0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .sideAt */ .Hi)(code, key), (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(value, key)));
}
/** Providers write an empty value as null, `{}` or `[]`, and reformat a policy's JSON. Neither is a difference. */ function isSame(one = null, other = null) {
    if ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(one, other) || isEmpty(one) && isEmpty(other)) return true;
    if (typeof one === 'string' && typeof other === 'string') {
        const document = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .embeddedJson */ .Dx)(one);
        return document !== undefined && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(document, (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .embeddedJson */ .Dx)(other));
    }
    const areAlike = Array.isArray(one) ? Array.isArray(other) && one.length === other.length : (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(one) && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(other);
    return areAlike && keysOfBoth(one, other).every((key)=>isSame((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(one, key), (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(other, key)));
}
const isEmpty = (value)=>value === null || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(value) && (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value).length === 0;
const keysOfBoth = (one, other)=>[
        ...new Set([
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(one),
            ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(other)
        ])
    ].sort();
const startsWith = (path, start)=>start.every((key, index)=>key === path[index]);
const overlap = (one, other)=>startsWith(one, other) || startsWith(other, one);
const KNOWN_REFERENCE = /^(?:var|local|each|count|path|terraform)\./;
/**
 * Whether the code sets this attribute from another resource, whose values a plan may not know. A plan's
 * `configuration` omits dynamic blocks and `lifecycle`, so those are not seen.
 */ function mayBeUnknown(configuration, address, path) {
    let expression = (0,_configuration_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsOf */ .B)(configuration, address);
    for (const key of path){
        expression = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(expression, key);
        const references = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(expression, 'references');
        if (Array.isArray(references)) return references.some((each)=>typeof each === 'string' && !KNOWN_REFERENCE.test(each));
    }
    return false;
}


/***/ }),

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

/***/ 21255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runFmt: () => (/* binding */ runFmt)
/* harmony export */ });
/* harmony import */ var _features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46449);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47732);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9401);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39596);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11152);





function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b5)(async ({ event, open })=>runFmt(await open(), event));
}
/** Formats the checkout and, on a pull request, its branch. */ async function runFmt({ workspace }, event) {
    const files = await (0,_features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_0__.format)(workspace);
    _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.info((0,_logger_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeForLog */ .z)((0,_features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_0__.summarizeFormatting)(files)));
    if (files.length === 0) return;
    const pushed = event.kind === 'proposal' && event.headBranch !== null ? await (0,_features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_0__/* .pushFormatted */ .d)(workspace, {
        branch: event.headBranch,
        commit: event.proposal.head,
        fork: event.proposal.fromFork,
        defaultBranch: event.defaultBranch
    }) : {
        kind: 'withheld',
        reason: 'this run is not for a pull request'
    };
    if (pushed.kind === 'pushed') _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.notice(`Pushed ${pushed.commit.slice(0, 7)}. Pull it before you go on. ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .ciTerms */ .wl.startChecks}`);
    else _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.notice((0,_logger_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeForLog */ .z)(`Nothing was pushed: ${pushed.reason}. Run \`terragucci fmt\` and commit the result.`));
}


/***/ }),

/***/ 53775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ scratchesOf),
/* harmony export */   KH: () => (/* binding */ newPlansDirectory),
/* harmony export */   ZF: () => (/* binding */ closeScratch),
/* harmony export */   gA: () => (/* binding */ handOverPlans),
/* harmony export */   jd: () => (/* binding */ openScratch),
/* harmony export */   q$: () => (/* binding */ removeWithRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97765);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24275);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
// A run's private directories. They hold plans, states and variables in clear, so the next run removes a killed run's.








const PREFIX = 'terragucci-';
const OWNER = 'owner.json';
/** This folder has a link to each file or directory elsewhere that is to be removed with the run. */ const OUTSIDE = 'outside';
const HEARTBEAT_MS = 60_000;
/** How long a run whose process cannot be seen from here, as in another container, may go without a heartbeat. */ const SILENCE_MS = 60 * HEARTBEAT_MS;
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1),
    machine: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    host: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    pid: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().positive()
});
/** The scratch directories of this process, with their heartbeats. */ const open = new Map();
/** A directory of mode 0700, which `closeScratch` removes. */ async function openScratch(env) {
    const parent = await parentOf(env);
    await removeAbandoned(parent, env);
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, PREFIX));
    const file = node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER);
    const beat = ()=>{
        node_fs__WEBPACK_IMPORTED_MODULE_1__.utimes(file, new Date(), new Date(), ()=>undefined);
    };
    open.set(scratch, setInterval(beat, HEARTBEAT_MS).unref());
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(file, JSON.stringify({
        format: 1,
        machine: (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)(),
        host: node_os__WEBPACK_IMPORTED_MODULE_3__.hostname(),
        pid: process.pid
    }));
    return scratch;
}
async function closeScratch(scratch, env) {
    await removeOutside(scratch);
    await remove(scratch, env);
    clearInterval(open.get(scratch));
    open.delete(scratch);
    // A killed run whose binary was still saving its state when this run began can be cleaned up now.
    await removeAbandoned(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(scratch), env);
}
/** The scratch directories that the process `pid` of this machine has open, or has left. */ async function scratchesOf(pid, env) {
    const parent = await parentOf(env);
    const all = (await namesIn(parent)).filter((name)=>name.startsWith(PREFIX)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name));
    return all.filter((scratch)=>{
        try {
            return ownerOf(scratch).pid === pid;
        } catch  {
            // It is no scratch directory, or was just removed.
            return false;
        }
    });
}
const parentOf = (env)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(env.RUNNER_TEMP ?? node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir());
const ownerOf = (scratch)=>ownerSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER), 'utf8')));
/** A directory for saved plans. It lies beside `scratch`, so that it can outlast the run: see `handOverPlans`. */ async function newPlansDirectory(scratch) {
    const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(outermost(scratch)), PREFIX));
    removeWithRun(scratch, directory);
    return directory;
}
/** Leaves the plans for a later step of the job. A runner empties `RUNNER_TEMP` when the job ends. */ function handOverPlans(scratch, directory) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(recordOf(scratch, directory), {
        force: true
    });
}
/**
 * Has a file or directory outside `scratch` removed when the run ends, or by the next run if this one is killed.
 * Call it before the file is written, with an absolute path that no other run uses.
 */ function removeWithRun(scratch, target) {
    const record = recordOf(scratch, target);
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_4__.dirname(record), {
        recursive: true
    });
    node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(record, {
        force: true
    });
    // The record is a link because a link is written atomically. Half of a path would name some other file.
    node_fs__WEBPACK_IMPORTED_MODULE_1__.symlinkSync(target, record);
}
function recordOf(scratch, target) {
    return node_path__WEBPACK_IMPORTED_MODULE_4__.join(outermost(scratch), OUTSIDE, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(target).digest('hex'));
}
/** The checkout of an older commit has a scratch directory inside the run's. */ const outermost = (scratch)=>[
        ...open.keys()
    ].find((each)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(each, scratch)) ?? scratch;
async function removeAbandoned(parent, env) {
    for (const name of (await namesIn(parent))){
        const scratch = node_path__WEBPACK_IMPORTED_MODULE_4__.join(parent, name);
        try {
            if (!name.startsWith(PREFIX) || !isAbandoned(scratch)) continue;
            await removeOutside(scratch);
            const { copiesOfPreviews, isStillRunning } = await Promise.all(/* import() */[__webpack_require__.e(3), __webpack_require__.e(3903)]).then(__webpack_require__.bind(__webpack_require__, 3903));
            if (isStillRunning(scratch)) continue;
            for (const file of copiesOfPreviews(scratch))await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(file, {
                force: true
            });
            await remove(scratch, env);
        } catch  {
        // It is no scratch directory, or another run is removing it too. Neither is a reason to stop this run.
        }
    }
}
function isAbandoned(scratch) {
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(scratch);
    if (open.has(scratch) || !stats.isDirectory() || stats.uid !== process.getuid?.()) return false;
    const { machine, host, pid } = ownerOf(scratch);
    if (machine === (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .machineId */ .xt)()) return !(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunning */ .W_)(pid);
    const silence = Date.now() - node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OWNER)).mtimeMs;
    const isFromBeforeBoot = host === node_os__WEBPACK_IMPORTED_MODULE_3__.hostname() && silence > node_os__WEBPACK_IMPORTED_MODULE_3__.uptime() * 1000;
    return isFromBeforeBoot || silence > SILENCE_MS;
}
async function removeOutside(scratch) {
    for (const name of (await namesIn(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE)))){
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readlink)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, OUTSIDE, name)), {
            recursive: true,
            force: true
        });
    }
}
/** The owner's file goes last, so that the next run finishes a removal that was cut short. */ async function remove(scratch, env) {
    const names = (await namesIn(scratch)).filter((name)=>name !== OWNER);
    // Node takes several times as long as rm over the thousands of files of an old commit.
    const checkouts = names.filter((name)=>name.startsWith('checkout-'));
    if (checkouts.length > 0) await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)('rm', [
        '-rf',
        ...checkouts
    ], {
        cwd: scratch,
        env
    }).catch(()=>undefined);
    await Promise.all(names.map((name)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(node_path__WEBPACK_IMPORTED_MODULE_4__.join(scratch, name), {
            recursive: true,
            force: true
        })));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(scratch, {
        recursive: true,
        force: true
    });
}
const namesIn = (directory)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(directory).catch(()=>[]);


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

/***/ 36187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ terragruntDiagnostics),
/* harmony export */   Jd: () => (/* binding */ logEntries),
/* harmony export */   O0: () => (/* binding */ binaryDiagnostics),
/* harmony export */   VS: () => (/* binding */ lastError),
/* harmony export */   ZA: () => (/* binding */ LOG_FLAGS),
/* harmony export */   ju: () => (/* binding */ Transcript),
/* harmony export */   m_: () => (/* binding */ readRunReport)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
// Reads what Terragrunt prints and reports: its JSON log, its run report, and the diagnostics in its errors.





const lineSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    level: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    msg: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    'working-dir': zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional()
});
/** What one Terragrunt process printed under `--log-format json`, sorted by unit. */ class Transcript {
    #lines = new Map();
    #hooked = new Set();
    #loose = [];
    #last = '';
    constructor(text, directory){
        for (const raw of text.split('\n')){
            // The prompt, and a hook's last line, end without a newline.
            const start = raw.indexOf('{"time":');
            const line = start < 0 ? undefined : parseLine(raw.slice(start));
            const loose = (line ? raw.slice(0, start) : raw).replace(/^(?:WARNING: )?Are you sure .*?\(y\/n\) /, '');
            if (loose.trim() !== '') this.#loose.push(loose);
            if (line === undefined || isNoise(line)) continue;
            const where = line['working-dir'];
            if (where === undefined && line.level === 'error') this.#last = line.msg;
            const unit = node_path__WEBPACK_IMPORTED_MODULE_1__.relative(directory, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(directory, where ?? '.')) || '.';
            if (line.msg.startsWith('Executing hook')) this.#hooked.add(unit);
            if (where !== undefined) (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .append */ .BC)(this.#lines, unit, line);
        }
    }
    /** Terragrunt's own warnings and errors about the unit, without its echo of the binary's output. */ of(unit) {
        const own = (this.#lines.get(unit) ?? []).filter(({ level })=>level === 'warn' || level === 'error');
        return own.map(({ msg })=>msg).join('\n');
    }
    /** The error that the process ended with. A process that crashed, or refused its flags, says so in plain text. */ lastError() {
        return this.#last || (this.#lines.size === 0 ? this.#loose.join('\n') : '');
    }
    /** The first prompt other than the confirmation of an apply. */ question() {
        return this.#loose.find((line)=>line.includes('(y/n)'))?.split('(y/n)')[0]?.trim();
    }
    /** What hooks printed, where the unit ran one. Terragrunt does not say whose a line is. */ hookOutput(unit) {
        return {
            text: this.#hooked.has(unit) ? this.#loose.join('\n') : '',
            shared: this.#hooked.size > 1
        };
    }
}
const parseLine = (text)=>(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .orUndefined */ .y0)(()=>lineSchema.parse(JSON.parse(text)));
/**
 * After an error Terragrunt interrupts the commands that it has started, such as git. If one has just ended, it logs
 * that as a further error, which would hide the real one.
 */ const isNoise = ({ msg })=>/^Failed to forward\w* signal .*: os: process already finished$/.test(msg);
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    Name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    Result: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    Reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    Cause: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional()
}));
/** Finds a unit's entry in what `--report-file` wrote. A Terragrunt that was killed wrote none, or half of one. */ function readRunReport(file, directory) {
    const entries = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .orUndefined */ .y0)(()=>reportSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8')))) ?? [];
    const byName = new Map();
    // A unit in the working directory goes by that directory's name, which a unit below it may have too.
    for (const entry of entries)byName.set(entry.Name, byName.has(entry.Name) ? undefined : entry);
    return (unit)=>byName.get(unit === '.' ? node_path__WEBPACK_IMPORTED_MODULE_1__.basename(directory) : unit);
}
/** The flags for the log that `logEntries` reads. */ const LOG_FLAGS = [
    '--log-format=json',
    '--log-level=warn',
    '--no-color',
    '--no-tips'
];
/** Terragrunt's own entries. Hooks and `run_cmd` write other lines between them. */ function logEntries(stderr) {
    return stderr.split('\n').flatMap((line)=>parseLine(line) ?? []).filter((entry)=>!isNoise(entry));
}
/** The error that Terragrunt ended with. Unlike the entries before it, it quotes no source line. */ function lastError(stderr) {
    const message = logEntries(stderr).findLast(({ level })=>level === 'error')?.msg ?? stderr;
    return message.replace(/^(\d+ )?errors? occurred:\s*/gm, '').trim();
}
/** Reads `/a/terragrunt.hcl:2,6-3,1: Invalid expression; Expected ...`. */ function terragruntDiagnostics(message) {
    return diagnosticsIn(message, /^[\s*]*(?<path>.+?):(?<line>\d+),[\d,-]+: (?<summary>[^;\n]+); (?<detail>.*)/gm);
}
/** Reads the binary's `Error: Invalid expression`, `on main.tf line 2:`, the source, and a paragraph. */ function binaryDiagnostics(stderr) {
    return diagnosticsIn(stderr, /^Error: (?<summary>.+)\n\n {2}on (?<path>.+?) line (?<line>\d+)[:,].*\n(?:[^\n]+\n)*\n(?<detail>(?:.+\n)*)/gm);
}
function diagnosticsIn(text, pattern) {
    return [
        ...text.matchAll(pattern)
    ].map(({ groups: { path = '', line, summary = '', detail = '' } = {} })=>({
            path,
            line: Number(line),
            summary,
            detail: detail.replace(/\s+/g, ' ').trim()
        }));
}


/***/ }),

/***/ 46449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ pushFormatted),
/* harmony export */   format: () => (/* binding */ format),
/* harmony export */   summarizeFormatting: () => (/* binding */ summarizeFormatting)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25330);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80314);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96545);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27764);
/* harmony import */ var _workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49010);
// `terragucci fmt`, and the action that pushes the formatted files to a pull request's branch.










/** Formats the working directory, and returns the files that changed, relative to the repository. */ async function format(workspace) {
    const changed = await formattingChanges(workspace);
    for (const { file, content } of changed)await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.git.root, file), content);
    return changed.map(({ file })=>file);
}
function summarizeFormatting(files) {
    if (files.length === 0) return 'Every file is formatted already.';
    return [
        ...files,
        `Formatted ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(files.length, 'file')}.`
    ].join('\n');
}
/** Adds one commit to a pull request's branch, with the files that needed formatting there. */ async function pushFormatted(workspace, head) {
    const reason = await whyNotPush(workspace, head);
    if (reason !== undefined) return {
        kind: 'withheld',
        reason
    };
    // Not the job's checkout: that is the merge with the base, and may hold files that earlier steps wrote.
    // The job's checkout still chooses the formatters, so that a branch's job runs no program of the pull request's.
    const changed = await formattingChanges(await (0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .checkoutAt */ .GY)(workspace, head.commit, workspace.config), workspace);
    if (changed.length === 0) return {
        kind: 'withheld',
        reason: 'those files come from the base branch'
    };
    const blobs = new Map();
    for (const { file, content } of changed)blobs.set(file, await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .writeBlob */ .Zh)(workspace, file, content));
    const commit = await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .commitBlobs */ .Ef)(workspace, head.commit, blobs, _workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_8__/* .FORMAT_MESSAGE */ .w6);
    const refspec = `${commit}:refs/heads/${head.branch}`;
    const { code, stderr } = await workspace.git.attempt([
        'push',
        '--no-verify',
        '--no-follow-tags',
        'origin',
        refspec
    ], {
        purpose: 'proposal'
    });
    if (code === 0) return {
        kind: 'pushed',
        commit
    };
    const newReason = await whyNotPush(workspace, head);
    if (newReason !== undefined) return {
        kind: 'withheld',
        reason: newReason
    };
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`The formatted files could not be pushed to ${head.branch}. The job needs ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .ciTerms */ .wl.toPush}, ` + `and the branch's rules must let it push.\n${stderr.trim()}`);
}
async function whyNotPush({ git }, head) {
    if (head.fork) return `the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .pullNoun */ .Cp)()}'s branch is in a fork`;
    if ([
        head.defaultBranch,
        await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .originsHead */ .si)(git)
    ].includes(head.branch)) return `${head.branch} is the default branch`;
    // A plain push would bring back a deleted branch, or commits that a force push has dropped.
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .tipOf */ .nM)(git, head.branch) !== head.commit) return `${head.branch} has moved or is gone`;
    return undefined;
}
async function formattingChanges(workspace, tools = workspace) {
    const { changed, unparsed } = await (0,_workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_8__/* .reformat */ .Rf)(workspace, {
        tools
    });
    if (unparsed.length === 0) return changed;
    const faults = unparsed.map(({ file, line, message })=>`${file}:${line}: ${message}`);
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo([
        ...faults,
        'Nothing was formatted. Mend the syntax and run again.'
    ].join('\n'));
}


/***/ }),

/***/ 68186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   OS: () => (/* binding */ more),
/* harmony export */   SE: () => (/* binding */ MOST_NAMED),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   i2: () => (/* binding */ LONGEST_LINE),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   tb: () => (/* binding */ LONGEST_CODE),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   vQ: () => (/* binding */ unitsText),
/* harmony export */   xE: () => (/* binding */ alert),
/* harmony export */   zH: () => (/* binding */ details)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// Markdown for a note. A user's text enters a note only through these functions, which show it as code wherever a forge
// might find a mention, reference or link in it.


const LONGEST_CODE = 400;
const LONGEST_PROSE = 1000;
const LONGEST_LINE = 1000;
/** Inline code, also for a table's cell. */ function code(text) {
    const line = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text), LONGEST_CODE);
    return /^$|^ | $|[`|<]/.test(line) ? htmlCode(line) : `\`${line}\``;
}
/** Inline code inside HTML, where Markdown's own is not read. */ function htmlCode(text) {
    const line = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text), LONGEST_CODE);
    // GitHub links an email address even when it is spelt in entities, unless a tag divides it.
    const entity = (sign)=>`${sign === '@' ? '<wbr>' : ''}&#${sign.charCodeAt(0)};`;
    return `<code>${line.replace(/[!-,:-@[-`{-~]|(?<=www)\./g, entity)}</code>`;
}
const WORD = /^[("']*[\p{L}\p{M}\p{N}]+(?:[-',][\p{L}\p{M}\p{N}]+)*[)"']*[.,:;?]?$/u;
/** Words that a forge links: `GH-12`, `GL-12`, the key of an issue in another tracker, and the hash of a commit. */ const REFERENCE = /\b(?:[Gg][HhLl]|[A-Z][A-Z\d]+)-\d|\b[\dA-Fa-f]{7,}\b/;
/** A sentence on one line. Every word that is not plain, such as a path, becomes code. */ function prose(text) {
    const words = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(text).join(' '), LONGEST_PROSE).split(/ +/);
    return words.map((word, index)=>{
        const startsList = index === 0 && /^\d+[.)]$/.test(word);
        if (word === '' || WORD.test(word) && !REFERENCE.test(word) && !startsList) return word;
        const [, body = word, stop = ''] = (startsList ? null : /^(.+?)([.,:;]?)$/.exec(word)) ?? [];
        return code(/^`([^`]+)`$/.exec(body)?.[1] ?? body) + stop;
    }).join(' ');
}
/** A block of code, from lines that went through `visible`. */ function fenced(language, lines) {
    const body = lines.map((line)=>(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(line, LONGEST_LINE)).join('\n')// GitHub ends any block at 255 backticks, however many opened it.
    .replace(/(`{200})`/g, `$1${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeOf */ .FP)('`')}`)// terragucci keeps its own records in the note's HTML comments, so no value may look like one.
    .replaceAll('<!--', `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeOf */ .FP)('<')}!--`);
    const longest = (body.match(/`+/g) ?? []).reduce((length, run)=>Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
function details(summary, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function alert(kind, ...blocks) {
    return `[!${kind}]\n${blocks.join('\n\n')}`.split('\n').map((line)=>`> ${line}`.trimEnd()).join('\n');
}
function table(head, rows) {
    const used = head.map((_, column)=>rows.some((row)=>row[column]));
    const line = (cells)=>`| ${cells.filter((_, column)=>used[column]).join(' | ')} |`;
    return [
        head,
        head.map(()=>':--'),
        ...rows
    ].map(line).join('\n');
}
function link(text, url) {
    return `[${text}](${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(url).replace(/[\s()<>\\"`]/g, (sign)=>`%${Buffer.from(sign).toString('hex')}`)})`;
}
function more(count) {
    return `and ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} more`;
}
const MOST_NAMED = 3;
/** Such as `a, b` or `40 units (a, b, c, and 37 more)`. `quote` formats a path. */ function unitsText(paths, quote) {
    const named = paths.slice(0, MOST_NAMED).map((path)=>quote(path)).join(', ');
    return paths.length <= MOST_NAMED ? named : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(paths.length, 'unit')} (${named}, ${more(paths.length - MOST_NAMED)})`;
}


/***/ }),

/***/ 49010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ isTerraformFile),
/* harmony export */   Rf: () => (/* binding */ reformat),
/* harmony export */   w6: () => (/* binding */ FORMAT_MESSAGE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49781);
/* harmony import */ var _execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13888);
/* harmony import */ var _execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36187);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79159);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96759);
/* harmony import */ var _toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66166);
// Runs `terragrunt hcl fmt` and `tofu fmt` or `terraform fmt` on a copy of the code, and commits the result.











const BOM = Buffer.from('\uFEFF');
const GENERATED = [
    '.terragrunt-cache',
    '.terragrunt-stack',
    '.terraform'
];
const NOT_TERRAGRUNT_FILE = /\.(terraform\.lock|tftest|tofutest|tflint)\.hcl$/;
/** These variables would make the formatters skip files, or write none. */ const SWITCHES = [
    'TG_CHECK',
    'TG_FILE',
    'TG_STDIN',
    'TF_CLI_ARGS',
    'TF_CLI_ARGS_fmt'
];
const isTerraformFile = (file)=>/\.(tf|tofu|tfvars)$/.test(file);
/**
 * What the formatters would make of the working directory. They run on a copy, so that nothing here changes, and
 * they meet no ignored file, no submodule and no link that leads elsewhere. Without `binary`, only Terragrunt's files.
 * `tools` is the checkout that chooses the formatters, and in which they start.
 */ async function reformat(workspace, { binary = true, tools = workspace } = {}) {
    const copy = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.scratch, 'format-'));
    const [files, tree] = await Promise.all([
        formattable(workspace),
        _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace)
    ]);
    // The formatters would choke on a file past a limit. A var file is data, and may be as large as it likes.
    const isWithinLimits = (file)=>!(file.endsWith('.tfvars') ? tree.hcl(file) : tree.code(file))?.excess;
    const within = files.filter((file)=>(binary || !isTerraformFile(file)) && isWithinLimits(node_path__WEBPACK_IMPORTED_MODULE_2__.join(tree.root, file)));
    const refusal = (0,_discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .oversizedRefusal */ .ut)(workspace, tree);
    if (refusal) throw refusal;
    const sources = within.map((file)=>{
        const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.git.root, file));
        // The formatters drop a BOM, which would make it a finding.
        const mark = content.subarray(0, content.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0);
        const text = content.subarray(mark.length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, file)), {
            recursive: true
        });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, file), text);
        return {
            file,
            mark,
            text
        };
    });
    const root = node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, workspace.prefix);
    const hasHcl = sources.some(({ file })=>file.endsWith('.hcl') && !NOT_TERRAGRUNT_FILE.test(file));
    const faults = [
        ...hasHcl ? await runTerragrunt(tools, root) : [],
        ...sources.some(({ file })=>isTerraformFile(file)) ? await runBinary(tools, root) : []
    ];
    // Later faults of a file mostly follow from its first.
    const firstFaults = new Map(faults.reverse().map((it)=>[
            node_path__WEBPACK_IMPORTED_MODULE_2__.relative(copy, node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(root, it.path)),
            it
        ]));
    return {
        changed: sources.flatMap(({ file, mark, text })=>{
            const formatted = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(copy, file));
            if (formatted.equals(text)) return [];
            return {
                file,
                line: firstDifference(text, formatted),
                content: Buffer.concat([
                    mark,
                    formatted
                ])
            };
        }),
        unparsed: [
            ...firstFaults
        ].map(([file, it])=>({
                file,
                line: it.line,
                message: `${it.summary}. ${it.detail}`
            }))
    };
}
async function formattable({ git, prefix, env }) {
    const skipped = [
        ...GENERATED,
        ...env.TG_EXCLUDE_DIR?.split(',') ?? []
    ];
    const listed = await git.list([
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        '--',
        prefix
    ]);
    return [
        ...new Set(listed)
    ].sort().filter((file)=>{
        if (!file.endsWith('.hcl') && !isTerraformFile(file)) return false;
        const names = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(prefix, file).split('/');
        if (names.some((name)=>skipped.includes(name))) return false;
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, file), {
            throwIfNoEntry: false
        })?.isFile();
    });
}
async function runTerragrunt(workspace, root) {
    try {
        await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .checkTerragrunt */ .Xw)(workspace);
    } catch (error) {
        // Plain roots need no Terragrunt, though they may have a backend.hcl.
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo && !(await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace)).hasTerragrunt()) return [];
        throw error;
    }
    const args = [
        'hcl',
        'fmt',
        `--working-dir=${root}`,
        '--no-filters-file',
        ..._execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .LOG_FLAGS */ .ZA
    ];
    const spared = {
        ...workspace,
        env: (0,_toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_9__/* .withTofuStub */ .J2)(workspace, {
            again: true
        })
    };
    return run(await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultTerragrunt */ .aT)(workspace), args, spared, (stderr)=>(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .terragruntDiagnostics */ .FN)((0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)));
}
async function runBinary(workspace, root) {
    const binary = await new _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_7__/* .BinaryChoice */ .Bp(workspace).defaultProgram();
    return run(binary, [
        `-chdir=${root}`,
        'fmt',
        '-recursive',
        '-no-color'
    ], workspace, _execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .binaryDiagnostics */ .O0);
}
async function run(program, args, workspace, read) {
    const { dir, env, signal } = workspace;
    const own = {
        ...(0,_execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .terragruntEnv */ .U7)(env, undefined),
        ...Object.fromEntries(SWITCHES.map((name)=>[
                name,
                undefined
            ]))
    };
    // The formatter starts in the working directory, since a version manager picks the release by that directory.
    const { code, stderr } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)(program, args, {
        cwd: dir,
        env: own,
        signal
    });
    if (code === 0) return [];
    const diagnostics = read(stderr);
    if (diagnostics.length === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`${program} could not format the files: ${(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)}`);
    return diagnostics;
}
function firstDifference(before, after) {
    const [old, formatted] = [
        before.toString().split('\n'),
        after.toString().split('\n')
    ];
    return old.findIndex((line, index)=>line !== formatted[index]) + 1 || old.length;
}
const FORMAT_MESSAGE = 'Format with terragucci fmt';


/***/ })

};
