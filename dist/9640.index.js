export const id = 9640;
export const ids = [9640,5507];
export const modules = {

/***/ 48756:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf)
/* harmony export */ });
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51944);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);
// The resources and action invocations that a plan does something with, under their redacted addresses.


function entriesOf(plan, secrets) {
    const resources = plan.resource_changes.flatMap((resource)=>{
        const action = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .actionOf */ .qj)(resource);
        if (action === null) return [];
        const previous = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .movedFrom */ .ye)(resource);
        const deposed = resource.deposed === undefined ? '' : ` (deposed ${resource.deposed})`;
        const heading = {
            address: (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .redactKeys */ .iY)(resource.address, secrets) + deposed,
            action,
            moved_from: previous === null ? null : (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .redactKeys */ .iY)(previous, secrets),
            importing: (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isImported */ .PX)(resource)
        };
        return {
            heading,
            change: action === 'forget' ? {
                actions: []
            } : resource.change,
            resource
        };
    });
    const invocations = plan.action_invocations.map((invocation)=>{
        const address = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_0__/* .redactKeys */ .iY)(invocation.address, secrets);
        return {
            heading: {
                address,
                action: 'invoke',
                moved_from: null,
                importing: false
            },
            change: (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .invocationChange */ .ZR)(invocation)
        };
    });
    return [
        ...resources,
        ...invocations
    ];
}


/***/ }),

/***/ 30378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ outlinePlan)
/* harmony export */ });
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60390);
/* harmony import */ var _plan_marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25298);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76197);
/* harmony import */ var _align_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4821);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48756);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70044);
// The outline of a plan is a stored format, which no report shows. A note keeps it, to compare a later plan with, and
// it decides which ids a digest covers. So its form is fixed: long values are cut, nothing is decoded, and list items
// are paired by position. What a reviewer sees is made in attributes.ts.







/** Adds the plan's own secrets to `secrets`. */ function outlinePlan(plan, secrets, { values }) {
    secrets.addPlan(plan);
    const resources = (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .M)(plan, secrets).map(({ heading, change })=>{
        return {
            ...heading,
            attributes: attributesOf(change, secrets, values)
        };
    });
    const outputs = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .changedOutputs */ .hj)(plan).map(([name, change])=>{
        const [before, after] = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .excerpts */ .Nv)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeValues */ .Ui)((0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .beforeOf */ .v8)(change), (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .afterOf */ .Wo)(change), secrets, values));
        return {
            name,
            action: (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .outputAction */ .qR)(change),
            before,
            after
        };
    });
    return {
        resources,
        outputs
    };
}
function attributesOf(change, secrets, values) {
    const attributes = [];
    const record = (name, [before, after])=>attributes.push({
            name,
            before,
            after
        });
    function compare(name, before, after) {
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSame */ .Ft)(before, after)) return;
        const opaque = after.unknown === true || (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecret */ .$f)(before, secrets) || (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isSecret */ .$f)(after, secrets);
        const count = attributes.length;
        if (!opaque) compareParts(name, before, after);
        if (attributes.length === count) record(name, (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .excerpts */ .Nv)((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeValues */ .Ui)(before, after, secrets, values)));
    }
    function compareParts(name, before, after) {
        const present = [
            before,
            after
        ].filter((side)=>!(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isAbsent */ .W0)(side)).map(({ value })=>value);
        if (present.every(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)) {
            for (const key of (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .differingKeys */ .VZ)(before, after)){
                compare(name + (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .keyStep */ .IS)(key, secrets), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(before, key), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(after, key));
            }
        } else if (present.every(Array.isArray)) {
            const items = (side)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .keysOfSide */ .Nx)(side).map((index)=>(0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .identity */ .D_)((0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(side, index)));
            const item = (side, at)=>at === null ? {
                    value: undefined
                } : (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(side, at);
            for (const [old, next] of (0,_align_js__WEBPACK_IMPORTED_MODULE_6__/* .alignLists */ .F7)(items(before), items(after))){
                compare(`${name}[${next ?? old ?? 0}]`, item(before, old), item(after, next));
            }
        } else if (values && present.every((value)=>typeof value === 'string')) {
            if (present.some((text)=>text.length > _values_js__WEBPACK_IMPORTED_MODULE_5__/* .LONG_TEXT */ .VF)) compareTexts(name, before.value, after.value);
        }
    }
    function compareTexts(name, before, after) {
        const [old, next] = [
            before,
            after
        ].map((text)=>typeof text === 'string' ? text : undefined);
        const [was, is] = [
            (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .documentOf */ .lM)(old, secrets),
            (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .documentOf */ .lM)(next, secrets)
        ];
        if (was && is) compare(name, was, is);
        else if (old?.includes('\n') && next?.includes('\n')) compareLines(name, old, next);
    }
    function compareLines(name, before, after) {
        const [old, next] = [
            secrets.redact(before).split('\n'),
            secrets.redact(after).split('\n')
        ];
        const line = (lines, index)=>index === null ? null : (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .quoted */ .TL)(lines[index] ?? '');
        for (const [left, right] of (0,_align_js__WEBPACK_IMPORTED_MODULE_6__/* .alignLists */ .F7)(old, next)){
            record(`${name} (line ${(right ?? left ?? 0) + 1})`, (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .excerpts */ .Nv)([
                line(old, left),
                line(next, right)
            ]));
        }
        // Two secrets look alike once redacted, so no line shows that one took the other's place.
        if (secrets.within(before).join() !== secrets.within(after).join()) record(name, [
            _plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP,
            _plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .SENSITIVE */ .NP
        ]);
    }
    const [before, after] = [
        (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .beforeOf */ .v8)(change),
        (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .afterOf */ .Wo)(change)
    ];
    for (const key of (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .differingKeys */ .VZ)(before, after))compare(key, (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(before, key), (0,_plan_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .sideAt */ .Hi)(after, key));
    return attributes;
}


/***/ }),

/***/ 93765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ki: () => (/* binding */ shownPlanSchema),
/* harmony export */   sv: () => (/* binding */ shownPlanOf),
/* harmony export */   xb: () => (/* binding */ compareShownPlans)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5507);
/* harmony import */ var _plan_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60390);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30378);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70044);
// Records the outline of a plan, which holds no more than a note shows, so that a later plan can be compared with it.





const shown = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable();
/** The name is null for the value of an output. */ const attributeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    shown,
    shown
]);
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(attributeSchema)
]);
const shownPlanSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    changes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(entrySchema)
});
const NO_CHANGE = 'no change';
function shownPlanOf(plan, secrets, options) {
    const { resources, outputs } = (0,_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlinePlan */ .u)(plan, secrets, options);
    const changes = resources// Whether a data source is read while planning or while applying makes no difference to the estate.
    .filter(({ action })=>action !== 'read').map(({ address, action, moved_from, importing, attributes })=>{
        const imported = importing && action !== 'import' ? ', import' : '';
        const moved = moved_from === null ? '' : `${action === 'move' ? '' : ', move'} from ${moved_from}`;
        const kept = action === 'delete' ? [] : attributes;
        return [
            address,
            action + imported + moved,
            kept.map(({ name, before, after })=>[
                    name,
                    before,
                    after
                ])
        ];
    });
    const values = outputs.map(({ name, action, before, after })=>{
        return [
            `output.${name}`,
            action,
            action === 'delete' ? [] : [
                [
                    null,
                    before,
                    after
                ]
            ]
        ];
    });
    return {
        version: 1,
        changes: [
            ...changes,
            ...values
        ]
    };
}
/** Where the later plan differs from the previewed one, as far as what was shown of them can tell. */ function compareShownPlans(previewed, planned) {
    return paired(previewed.changes, planned.changes).flatMap(([resource, was, is])=>{
        if (was && is && was[1] === is[1]) return attributeDifferences(resource, was[2], is[2]);
        // An update of only unknown values disappears if those turn out to be the old values.
        if (!is && was?.[1] === 'update' && was[2].length > 0 && was[2].every(isUnknown)) return [];
        return [
            {
                resource,
                attribute: null,
                previewed: was?.[1] ?? NO_CHANGE,
                planned: is?.[1] ?? NO_CHANGE
            }
        ];
    });
}
function attributeDifferences(resource, previewed, planned) {
    // Where one side shows a single line for a whole object, its parts on the other side cannot be compared.
    const hidden = [
        ...previewed,
        ...planned
    ].filter(([, ...values])=>values.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP));
    const wholes = new Set([
        ...previewed.filter(isUnknown),
        ...hidden
    ].map(([name])=>name));
    const unknown = new Set(previewed.filter(isUnknown).map(([name])=>name));
    const partsOf = (attributes)=>new Set(attributes.flatMap(([name])=>parentsOf(name)));
    const split = partsOf([
        ...previewed,
        ...planned
    ]);
    return paired(previewed, planned).flatMap(([attribute, was, is])=>{
        const differ = (previewed, planned)=>[
                {
                    resource,
                    attribute,
                    previewed,
                    planned
                }
            ];
        if (was && is) {
            if (!agree(was[2], is[2])) return differ(was[2], is[2]);
            // An excerpt starts where the sides differ, so it moves once an unknown value is known.
            return agree(was[1], is[1]) || was[2]?.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) ? [] : differ(stepOf(was), stepOf(is));
        }
        if (unknown.has(attribute) || parentsOf(attribute).some((parent)=>wholes.has(parent))) return [];
        if (attribute !== null && wholes.has(attribute) && split.has(attribute)) return [];
        return differ(newValueText(was), newValueText(is));
    });
}
function isUnknown([, , after]) {
    return after === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
}
function parentsOf(name) {
    return name === null ? [] : [
        ...name.matchAll(/[.[]| \(line /g)
    ].map(({ index })=>name.slice(0, index));
}
function stepOf([, before, after]) {
    return `${before ?? 'null'} -> ${after ?? 'null'}`;
}
function newValueText(attribute) {
    if (!attribute) return NO_CHANGE;
    return attribute[2] ?? (attribute[1] === null ? 'a change' : 'null');
}
function agree(previewed, planned) {
    if (previewed === planned || previewed === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) return true;
    if (previewed === null || planned === null) return false;
    if (planned === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP || previewed === _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP) return planned !== _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    if (previewed.includes(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) && (previewed + planned).includes(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ELLIPSIS */ .Gr)) return true;
    // One run may know a secret that the other did not meet.
    return fits(planned, previewed.replaceAll(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, _plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP)) || fits(previewed, planned);
}
/** Whether `text` is `pattern` with anything in the place of each secret. */ function fits(text, pattern) {
    const [head = '', ...pieces] = pattern.split(_plan_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP);
    const tail = pieces.pop();
    if (tail === undefined || !text.startsWith(head)) return false;
    let from = head.length;
    for (const piece of pieces){
        const at = text.indexOf(piece, from);
        if (at < 0) return false;
        from = at + piece.length;
    }
    return text.slice(from).endsWith(tail);
}
/** Pairs items by their first field. If redaction has made several of those equal, they are paired in order. */ function paired(left, right) {
    const [before, after] = [
        (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(left, (item)=>item[0]),
        (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(right, (item)=>item[0])
    ];
    return [
        ...new Set([
            ...before.keys(),
            ...after.keys()
        ])
    ].flatMap((key)=>{
        const [was, is] = [
            before.get(key) ?? [],
            after.get(key) ?? []
        ];
        return Array.from({
            length: Math.max(was.length, is.length)
        }, (_, index)=>[
                key,
                was[index],
                is[index]
            ]);
    });
}


/***/ }),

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

/***/ 84345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resourceProgressSchema),
/* harmony export */   j: () => (/* binding */ progressOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5507);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60390);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16737);
// What became of each resource of a plan whose apply failed. The binary's progress lines tell what it began and what it
// finished, which a state cannot tell of an update. The state tells what a failure left, and of the changes that only
// touch the state, for which the binary prints nothing.






const resourceProgressSchema = _change_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceChangeSchema */ .EY.pick({
    address: true,
    action: true
}).extend({
    result: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
        'done',
        'failed',
        'not_started',
        'unknown'
    ]),
    detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().describe('What is left behind, such as a tainted object, in a sentence.')
});
/** The words with which the binary begins and ends each step. */ const STEPS = {
    create: [
        'Creating...',
        'Creation complete'
    ],
    update: [
        'Modifying...',
        'Modifications complete'
    ],
    delete: [
        'Destroying...',
        'Destruction complete'
    ],
    read: [
        'Reading...',
        'Read complete'
    ]
};
/** A provisioner's line has its name before the colon, so what a script prints never matches. */ const PROGRESS_LINE = /^((?:[^\s"]|"(?:[^"\\\n]|\\.)*")+)(?: \(deposed object (\w+)\))?: (\w+(?:\.\.\.| complete))/gm;
/** The addresses are not redacted. */ function progressOf(plan, { log, ending, isUnsaved, state }) {
    const printed = [
        ...log.matchAll(PROGRESS_LINE)
    ].map(([, address, key, words])=>({
            address,
            key,
            words
        }));
    const lines = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(printed, ({ address })=>address);
    const isSaved = ending === 'reported' && !isUnsaved;
    const stored = isSaved && state !== undefined ? _state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateSchema */ .Jy.safeParse((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(state)).data : undefined;
    const objects = new Map((0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .resourcesOf */ .F3)(stored).map((each)=>[
            nameOf(each.address, each.deposed_key),
            each
        ]));
    const planned = new Set(plan.resource_changes.map(({ address, deposed })=>nameOf(address, deposed)));
    const resources = plan.resource_changes.flatMap((resource)=>{
        const action = (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(resource);
        if (action === null) return [];
        const address = nameOf(resource.address, resource.deposed);
        const own = lines.get(resource.address) ?? [];
        // Under create_before_destroy, the old object is destroyed under a deposed key that the plan does not have.
        const isOwn = (key)=>(planned.has(nameOf(resource.address, key)) ? key : undefined) === resource.deposed;
        const isGone = (key)=>stored && !objects.has(nameOf(resource.address, key));
        const resultOf = (step)=>{
            const [first, last] = STEPS[step];
            const begun = new Set(own.filter(({ words })=>words === first).map(({ key })=>key));
            const keys = [
                ...begun
            ].filter(isOwn);
            if (keys.length === 0) return ending === 'disconnected' ? 'unknown' : 'not_started';
            const ends = own.filter(({ words })=>words === last).length;
            const isDone = hasEnded(keys[0], [
                ...begun
            ], ends, isGone);
            return isDone ? 'done' : isDone === false && ending === 'reported' ? 'failed' : 'unknown';
        };
        const [result, ...sentences] = judge(resource, {
            resultOf,
            object: stored && (objects.get(address) ?? null)
        });
        if (result === 'done' && !isSaved && action !== 'read') sentences.push('The state may not record this.');
        return {
            address,
            action,
            result,
            detail: sentences.join(' ') || null
        };
    });
    const invocations = plan.action_invocations.map(({ address })=>{
        return {
            address,
            action: 'invoke',
            result: 'unknown',
            detail: null
        };
    });
    return [
        ...resources,
        ...invocations
    ];
}
const nameOf = (address, deposed)=>deposed ? `${address} (deposed ${deposed})` : address;
/**
 * Whether a step has ended for one object of a resource: that with the deposed `key`, or else the current one. The line
 * that ends a step has no key, so where only some of the objects have such a line, the state has to tell which.
 */ function hasEnded(key, begun, ends, isGone) {
    if (ends === 0 || ends >= begun.length) return ends > 0;
    if (key !== undefined) return isGone(key);
    const gone = begun.filter((each)=>each !== undefined).map(isGone);
    return gone.includes(undefined) ? undefined : ends > gone.filter(Boolean).length;
}
function judge(resource, evidence) {
    const { resultOf, object } = evidence;
    const steps = resource.change.actions.filter((action)=>Object.hasOwn(STEPS, action));
    const [step] = steps;
    if (step === undefined) {
        if (object === undefined) return [
            'unknown'
        ];
        const isForgotten = resource.change.actions.includes('forget');
        return [
            isForgotten === (object === null) ? 'done' : 'not_started'
        ];
    }
    const result = resultOf(step);
    if (result === 'not_started' && object && step !== 'create') {
        if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isImported */ .PX)(resource)) return [
            result,
            'Only its import was done.'
        ];
        if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .movedFrom */ .ye)(resource) !== null) return [
            result,
            'Only its move was done.'
        ];
    }
    if (result === 'not_started') return [
        result
    ];
    if (steps.length > 1) return step === 'delete' ? destroyedFirst(evidence) : createdFirst(evidence);
    if (result === 'done' || step === 'read') return [
        result
    ];
    if (step === 'create') return [
        result,
        leftOfCreate(evidence)
    ];
    return [
        result,
        step === 'update' ? 'It may be partly changed.' : 'It may still exist.'
    ];
}
function destroyedFirst(evidence) {
    const [destroyed, created] = [
        evidence.resultOf('delete'),
        evidence.resultOf('create')
    ];
    if (destroyed === 'unknown') return [
        destroyed,
        'The old object may have been destroyed.'
    ];
    if (destroyed !== 'done') return [
        destroyed,
        'Destroying the old object failed, and the new one was not made.'
    ];
    if (created === 'done') return [
        created
    ];
    if (created === 'not_started') return [
        'failed',
        'The old object was destroyed, and the new one was not made.'
    ];
    return [
        created,
        'The old object was destroyed.',
        leftOfCreate(evidence)
    ];
}
function createdFirst(evidence) {
    const [created, destroyed] = [
        evidence.resultOf('create'),
        evidence.resultOf('delete')
    ];
    if (created !== 'done') {
        const old = destroyed === 'not_started' ? [
            'The old object was not destroyed.'
        ] : [];
        // Where the provider made nothing, the binary puts the old object back in its place.
        const isRestored = evidence.object && !evidence.object.tainted;
        return [
            created,
            ...old,
            leftOfCreate(isRestored ? {
                object: null
            } : evidence)
        ];
    }
    if (destroyed === 'done') return [
        destroyed
    ];
    if (destroyed === 'unknown') return [
        destroyed,
        'The new object was made. The old one may still exist.'
    ];
    return [
        'failed',
        'The new object was made, and the old one is left for the next apply to destroy.'
    ];
}
function leftOfCreate({ object }) {
    if (object === undefined) return 'A new object may exist, either tainted or missing from the state.';
    if (object === null) return 'The state has no new object.';
    return object.tainted ? 'A new object exists and is tainted, so the next apply replaces it.' : 'The state has a new object.';
}


/***/ }),

/***/ 56934:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ afterRemoving),
/* harmony export */   M9: () => (/* binding */ findHarmfulChanges),
/* harmony export */   Q1: () => (/* binding */ afterCopying),
/* harmony export */   Tq: () => (/* binding */ moveSchema),
/* harmony export */   X: () => (/* binding */ splitMoves),
/* harmony export */   Z4: () => (/* binding */ endText),
/* harmony export */   _o: () => (/* binding */ movedInstances),
/* harmony export */   eD: () => (/* binding */ instancesAt),
/* harmony export */   gV: () => (/* binding */ stageOf),
/* harmony export */   lQ: () => (/* binding */ unitsOfMoves),
/* harmony export */   pA: () => (/* binding */ instanceKey),
/* harmony export */   vz: () => (/* binding */ movesWholeState),
/* harmony export */   xC: () => (/* binding */ findOverlap)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76197);
/* harmony import */ var _state_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67172);
// What a migration moves between states, how far each move has come, and whether the code agrees with it.





const moveSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    from: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    to: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    addresses: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        from: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        to: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    })).nullable().describe('Null for the whole state.')
});
function splitMoves(moves) {
    return moves.flatMap((move)=>(move.addresses?.map(_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .targetsOf */ .QR) ?? [
            {
                from: _plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_STATE */ .Ch,
                to: _plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_STATE */ .Ch
            }
        ]).map(({ from, to })=>({
                move,
                from: {
                    unit: move.from,
                    target: from
                },
                to: {
                    unit: move.to,
                    target: to
                }
            })));
}
const unitsOfMoves = (moves)=>[
        ...new Set(moves.flatMap(({ from, to })=>[
                from,
                to
            ]))
    ].sort();
const movesWholeState = ({ move })=>move.addresses === null;
/** Such as `aws_vpc.main of live/a`. */ function endText({ unit, target }) {
    return `${target.steps.length > 0 ? (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(target.steps) : 'the whole state'} of ${unit}`;
}
/** The first two moves that name one address, as source or destination. The result would depend on their order. */ function findOverlap(parts) {
    const ends = parts.flatMap(({ move, from, to })=>[
            from,
            to
        ].map((end)=>({
                ...end,
                move
            })));
    // For each name, the index of the first end that has that name, and of the first end that lies inside it.
    const [owners, within] = [
        new Map(),
        new Map()
    ];
    for (const [index, end] of ends.entries()){
        const own = `${end.unit}\0${(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .targetName */ .je)(end.target)}`;
        const covering = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .coveringNames */ .sb)(end.target.steps).map((name)=>`${end.unit}\0${name}`);
        const other = ends[Math.min(within.get(own) ?? Infinity, ...covering.map((name)=>owners.get(name) ?? Infinity))];
        owners.set(own, index);
        for (const name of covering)if (!within.has(name)) within.set(name, index);
        if (other === undefined) continue;
        const [one, two] = [
            endText(end),
            endText(other)
        ];
        return {
            moves: [
                other.move,
                end.move
            ],
            text: one === two ? `${one} is named twice` : `${one} overlaps ${two}`
        };
    }
    return null;
}
function instancesAt(states, { unit, target }) {
    return states.get(unit)?.instances.filter(({ steps })=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(target, steps)) ?? [];
}
/** The instances that move, under their new addresses. Once the source has none, those at the destination. */ function movedInstances(states, part) {
    const { from, to } = part;
    const left = instancesAt(states, from);
    if (left.length === 0) return instancesAt(states, to);
    return left.map((instance)=>({
            ...instance,
            steps: (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .movedAddress */ .EZ)(instance.steps, from.target, to.target)
        }));
}
/**
 * `begun` says that the first write has happened. Two objects with one id are then the same, even if a refresh has
 * changed either since.
 */ function stageOf(states, part, begun) {
    const { from, to } = part;
    const outputsAt = ({ unit })=>movesWholeState(part) ? states.get(unit)?.outputs ?? {} : {};
    const has = (end)=>instancesAt(states, end).length + Object.keys(outputsAt(end)).length > 0;
    if (!has(from)) return has(to) ? 'done' : 'absent';
    const [moved, there] = [
        movedInstances(states, part),
        instancesAt(states, to)
    ];
    const byKey = new Map(there.map((instance)=>[
            instanceKey(instance),
            instance
        ]));
    const isCopy = moved.length === there.length && moved.every((each)=>isSame(each, byKey.get(instanceKey(each)), begun));
    // Within one state a move is one write, so it is never half done.
    if (isCopy && from.unit !== to.unit && (moved.length > 0 || (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(outputsAt(from), outputsAt(to)))) return 'copied';
    return (movesWholeState(part) ? there.filter(_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isManaged */ .yF) : there).length > 0 ? 'taken' : 'pending';
}
const instanceKey = ({ steps, object })=>JSON.stringify([
        (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(steps),
        object.deposed ?? null
    ]);
function isSame(one, other, begun) {
    const [mine, theirs] = [
        one,
        other
    ].map((each)=>each?.object.attributes ?? each?.object.attributes_flat);
    const id = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(mine, 'id');
    return other !== undefined && ((0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isEqual */ .n4)(mine, theirs) || begun && Boolean(id) && id === (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(theirs, 'id'));
}
/** The states after a migration's first step, which copies to each destination and leaves the sources alone. */ function afterCopying(states, pending) {
    const next = new Map(states);
    for (const part of pending.filter(({ from, to })=>from.unit !== to.unit)){
        const [source, destination] = [
            states.get(part.from.unit),
            next.get(part.to.unit)
        ];
        if (source === undefined || destination === undefined) continue;
        const instances = [
            ...movesWholeState(part) ? [] : destination.instances,
            ...movedInstances(states, part)
        ];
        const outputs = (movesWholeState(part) ? source : destination).outputs;
        next.set(part.to.unit, {
            head: destination.head ?? source.head,
            outputs,
            instances
        });
    }
    return next;
}
/** The states after the second step, which removes from each source. An unchanged state stays the same object. */ function afterRemoving(states, unfinished) {
    const next = new Map(states);
    for (const part of unfinished){
        const source = next.get(part.from.unit);
        if (source === undefined) continue;
        const kept = source.instances.filter(({ steps })=>!(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .covers */ .hU)(part.from.target, steps));
        const instances = part.from.unit === part.to.unit ? [
            ...kept,
            ...movedInstances(states, part)
        ] : kept;
        next.set(part.from.unit, {
            ...source,
            instances,
            outputs: movesWholeState(part) ? {} : source.outputs
        });
    }
    return next;
}
const HARMFUL_VERBS = {
    create: 'create',
    delete: 'destroy',
    replace: 'replace',
    forget: 'forget',
    import: 'import'
};
/** What the plans would do to the moved instances, other than keep or update them. */ function findHarmfulChanges(states, part, plans) {
    const moved = movedInstances(states, part).filter(_state_file_js__WEBPACK_IMPORTED_MODULE_3__/* .isManaged */ .yF);
    return [
        part.to,
        part.from
    ].flatMap((end)=>{
        const atSource = end === part.from;
        const moving = new Set(moved.map(({ steps })=>(0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(atSource ? (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .movedAddress */ .EZ)(steps, part.to.target, part.from.target) : steps)));
        // A `moved` block may take the instance further.
        const isMoving = ({ address, previous_address = address })=>[
                address,
                previous_address
            ].some((each)=>moving.has((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)((0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddressSteps */ .rM)(each) ?? [])));
        return (plans.get(end.unit)?.resource_changes ?? []).flatMap((resource)=>{
            const [, verb] = Object.entries(HARMFUL_VERBS).find(([action])=>action === (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .actionOf */ .qj)(resource)) ?? [];
            // A deposed object is to be destroyed wherever it is.
            if (verb === undefined || resource.deposed !== undefined || !isMoving(resource)) return [];
            return [
                {
                    unit: end.unit,
                    address: resource.address,
                    verb,
                    atSource
                }
            ];
        });
    });
}


/***/ }),

/***/ 67172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ parseRevision),
/* harmony export */   S_: () => (/* binding */ NO_STATE),
/* harmony export */   kh: () => (/* binding */ withRevision),
/* harmony export */   ne: () => (/* binding */ parseStateFile),
/* harmony export */   ph: () => (/* binding */ isEncrypted),
/* harmony export */   rw: () => (/* binding */ stateFileText),
/* harmony export */   yF: () => (/* binding */ isManaged)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93528);
/* harmony import */ var _plan_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51944);
// A state file: parsing it into its instances, writing it again, and reading or setting its lineage and serial.




const NO_STATE = {
    head: null,
    outputs: {},
    instances: []
};
const object = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY(_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv);
const json = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY();
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    module: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n([
        'managed',
        'data'
    ]),
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    instances: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        index_key: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
            zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
            zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
        ]).optional()
    }).catchall(json))
}).catchall(json);
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(4),
    outputs: object.nullish(),
    resources: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(resourceSchema).nullish()
}).catchall(json);
const isManaged = ({ steps })=>steps.at(-1)?.name.split('.').length === 2;
function parseStateFile(text, unit) {
    const { outputs, resources, ...head } = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(fileSchema, text, `The state of ${unit}`);
    const instances = (resources ?? []).flatMap(({ module, mode, type, name, instances: objects, ...resource })=>{
        const modules = module ? (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAddressSteps */ .rM)(module) : [];
        if (modules === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The state of ${unit} has a module address that cannot be read.`);
        const own = `${mode === 'data' ? 'data.' : ''}${type}.${name}`;
        return objects.map(({ index_key: key = null, ...rest })=>({
                steps: [
                    ...modules,
                    {
                        name: own,
                        key
                    }
                ],
                resource,
                object: rest
            }));
    });
    return {
        head,
        outputs: outputs ?? {},
        instances
    };
}
function stateFileText({ head, outputs, instances }) {
    const resources = new Map();
    for (const { steps, resource, object: rest } of instances){
        const module = (0,_plan_address_js__WEBPACK_IMPORTED_MODULE_1__/* .addressText */ .GI)(steps.slice(0, -1));
        const { name: own = '', key = null } = steps.at(-1) ?? {};
        const [type = '', name = ''] = own.split('.').slice(-2);
        const mode = isManaged({
            steps
        }) ? 'managed' : 'data';
        const resourceKey = `${module} ${own}`;
        const address = {
            ...module ? {
                module
            } : {},
            mode,
            type,
            name
        };
        const entry = resources.get(resourceKey) ?? {
            ...resource,
            ...address,
            instances: []
        };
        entry.instances.push(key === null ? rest : {
            ...rest,
            index_key: key
        });
        resources.set(resourceKey, entry);
    }
    // The results of checks are dropped, as they name old addresses. The next plan makes them again.
    return `${(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)({
        version: 4,
        ...head,
        check_results: null,
        outputs,
        resources: [
            ...resources.values()
        ]
    })}\n`;
}
const revisionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    lineage: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    serial: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(0)
});
/** Takes a state as it is stored or pulled. Null for what the binary prints when there is no state. */ function parseRevision(text) {
    const revision = (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(revisionSchema, text.trim() || '{}', 'The state');
    return revision.lineage === '' ? null : revision;
}
function withRevision(text, { lineage, serial }) {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)({
        ...(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY()), text, 'The state'),
        lineage,
        serial
    });
}
/** Whether OpenTofu has encrypted a stored state. */ function isEncrypted(text) {
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAs */ .gf)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        encrypted_data: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional()
    }), text, 'The state').encrypted_data !== undefined;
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

/***/ 24275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ STACK_MANIFEST),
/* harmony export */   $z: () => (/* binding */ subdirectoryOf),
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Io: () => (/* binding */ CACHES),
/* harmony export */   LS: () => (/* binding */ FILTERS_FILE),
/* harmony export */   Nc: () => (/* binding */ JSON_UNIT_FILE),
/* harmony export */   WJ: () => (/* binding */ STACK_FILE),
/* harmony export */   Yc: () => (/* binding */ VALUES_FILE),
/* harmony export */   ZQ: () => (/* binding */ AUTOINCLUDE_FILE),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   by: () => (/* binding */ NOT_SOURCES),
/* harmony export */   dp: () => (/* binding */ MODULE_MANIFEST),
/* harmony export */   eP: () => (/* binding */ UNIT_FILE),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   hJ: () => (/* binding */ SCAFFOLD_DIRECTORY),
/* harmony export */   hi: () => (/* binding */ isAutoVarFile),
/* harmony export */   kV: () => (/* binding */ mayBeState),
/* harmony export */   mm: () => (/* binding */ CDKTF_FILE),
/* harmony export */   rq: () => (/* binding */ isByproduct),
/* harmony export */   rz: () => (/* binding */ EXCLUDES_FILE),
/* harmony export */   tX: () => (/* binding */ STACK_DIRECTORY),
/* harmony export */   tn: () => (/* binding */ CDKTF_OUTPUT),
/* harmony export */   wt: () => (/* binding */ STACK_AUTOINCLUDE_FILE)
/* harmony export */ });
// The names that Terragrunt and the binaries give their files.
const UNIT_FILE = 'terragrunt.hcl';
const JSON_UNIT_FILE = 'terragrunt.hcl.json';
const STACK_FILE = 'terragrunt.stack.hcl';
const VALUES_FILE = 'terragrunt.values.hcl';
const AUTOINCLUDE_FILE = 'terragrunt.autoinclude.hcl';
const STACK_AUTOINCLUDE_FILE = 'terragrunt.autoinclude.stack.hcl';
const FILTERS_FILE = '.terragrunt-filters';
const EXCLUDES_FILE = '.terragrunt-excludes';
/** Holds the templates of `terragrunt scaffold`. */ const SCAFFOLD_DIRECTORY = '.boilerplate';
const STACK_DIRECTORY = '.terragrunt-stack';
const STACK_MANIFEST = '.terragrunt-stack-manifest';
const MODULE_MANIFEST = '.terragrunt-module-manifest';
const LOCK_FILE = '.terraform.lock.hcl';
const CDKTF_FILE = 'cdktf.json';
const CDKTF_OUTPUT = 'cdktf.out';
/** What a synth or a package manager writes. No root is looked for there, and it is no part of an app. */ const NOT_SOURCES = [
    CDKTF_OUTPUT,
    'node_modules'
];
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
/** The folder that follows the `//` of a module's source, or the empty text. The binary runs there. */ function subdirectoryOf(source) {
    const [location = ''] = source.split('?');
    return location.replace('://', '').split('//')[1] ?? '';
}
/** `a` and `a/b` for `a/b/c`. */ function parentsOf(file) {
    const parents = [];
    for(let at = file.indexOf('/', 1); at !== -1; at = file.indexOf('/', at + 1))parents.push(file.slice(0, at));
    return parents;
}


/***/ }),

/***/ 5154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   pY: () => (/* binding */ checkGlob),
/* harmony export */   tH: () => (/* binding */ fileMatcher),
/* harmony export */   u_: () => (/* binding */ withoutName)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71026);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
// Matching the user's globs against units and files, and checking that a glob means what its author intended.



/** The directory of a root that is called `path:name`. Any other path stays as it is. */ const withoutName = (path)=>path.replace(/:[^/:]+$/, '');
/** Reads the glob as a path, or as a folder followed by `/**`, in which no character is special. */ function literalMatcher(glob) {
    const text = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob);
    const folder = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(text);
    if (folder === null) return (path)=>path.normalize() === text;
    return (path)=>`${path.normalize()}/`.startsWith(`${folder}/`);
}
/** Ignores a leading `!`. Generated units live under a dot directory, so `*` matches those. */ function pathMatcher(glob) {
    const { negated, text, pattern } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob);
    // In `live/db[1]/*`, only the last name is likely to be meant as a pattern.
    const names = text.split('/').map((name)=>/[*?\\]/.test(name) ? name : (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(name));
    const isMatch = picomatch__WEBPACK_IMPORTED_MODULE_2__([
        ...new Set([
            pattern,
            names.join('/')
        ])
    ], {
        dot: true,
        nonegate: true
    });
    const literals = [
        ...new Set([
            text,
            glob.slice(negated ? 1 : 0)
        ])
    ].map(literalMatcher);
    return (path)=>isMatch(path.normalize()) || literals.some((test)=>test(path));
}
function fileMatcher(glob) {
    const test = pathMatcher(glob);
    return (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated ? (path)=>!test(path) : test;
}
/** The roots that a glob names, whether or not it begins with `!`. A directory covers its `path:name` roots. */ function namedBy(glob) {
    // picomatch never matches `.`, the working directory, with a wildcard.
    if ((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).text === '**') return ()=>true;
    const test = pathMatcher(glob);
    return (path)=>test(path) || withoutName(path) !== path && test(withoutName(path));
}
/**
 * Tells whether a root matches a list of the user's globs. A glob that begins with `!` removes roots from the globs
 * before it, or from all roots if it comes first.
 */ function matcher(globs) {
    const entries = globs.map((glob)=>({
            negated: (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated,
            names: namedBy(glob)
        }));
    const otherwise = entries[0]?.negated ?? false;
    return (path)=>{
        const last = entries.findLast(({ names })=>names(path));
        return last === undefined ? otherwise : !last.negated;
    };
}
function checkGlob(glob, units) {
    const isLiteral = literalMatcher(glob);
    if (/[*?[{(|!"]/.test((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(glob) ?? glob) && units.some((unit)=>isLiteral(withoutName(unit)))) {
        const matches = matcher([
            glob
        ]);
        const other = units.find((unit)=>matches(unit) && !isLiteral(unit) && !isLiteral(withoutName(unit)));
        if (other !== undefined || (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated) {
            const folder = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob));
            const exact = folder === null ? (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob)) : `${(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(folder)}/**`;
            const meaning = other === undefined ? 'it is a negation' : `it also matches ${other}`;
            const problem = `${glob} is a path here, but as a pattern ${meaning}. For the path alone, write '${exact}'`;
            return {
                kind: 'ambiguous',
                problem
            };
        }
    }
    const names = namedBy(glob);
    if (units.some(names)) return {
        kind: 'matches'
    };
    const folders = new Set(units.flatMap((unit)=>[
            '.',
            ...(0,_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(unit)
        ]));
    if (![
        ...folders
    ].some(names)) return {
        kind: 'unmatched'
    };
    return {
        kind: 'folder',
        problem: `${glob} names a folder of units, and matches no unit. Write ${(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .withAllBelow */ .D7)(glob)}`
    };
}


/***/ }),

/***/ 31924:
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
// Patterns: paths that could only partly be evaluated. Two control characters, `ANY` and `NAME`, stand for the unknown
// parts.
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
/** The pattern and, if it begins with an unknown folder, the pattern without that folder. */ function formsOf(pattern) {
    return pattern.startsWith(`${ANY}/`) ? [
        pattern,
        pattern.slice(2)
    ] : [
        pattern
    ];
}
/** Patterns, relative to `directory`, for what `pattern` could match inside it. */ function patternsInside(directory, pattern) {
    return formsOf(pattern).flatMap((form)=>form.split('').flatMap((symbol, at)=>{
            if (symbol !== '/' && symbol !== ANY || !fits(form.slice(0, at + 1), `${directory}/`)) return [];
            return form.slice(symbol === ANY ? at : at + 1);
        }));
}
/** `path.resolve` for patterns. A pattern that begins with an unknown part may be anywhere, so it stays as it is. */ function resolvePattern(base, pattern) {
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
/** More precise than `patternOfGlob`: it gives a pattern for each alternative of `*.{yml,yaml}`. */ function patternsOfGlob(glob) {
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

/***/ 97490:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planFork: () => (/* binding */ planFork),
/* harmony export */   runPostFork: () => (/* binding */ runPostFork)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32322);
/* harmony import */ var _ci_event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63509);
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91206);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _workflow_publish_whole_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13711);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9401);
/* harmony import */ var _jobs_inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67503);
// The two halves of a fork's plan: its own run leaves a result, and a later job that may write posts it.








/** A fork's run cannot post, so it uploads its result. */ async function planFork(context, { number, head }, plan) {
    const planning = plan();
    const site = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(process.env);
    if (site.kind === 'gitea') {
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .lm)("A fork's run cannot set terragucci/plan here. A maintainer who has read the change can push " + `the commit ${head} to a branch of this repository, and open a pull request from it.`);
    }
    if (!(0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .hasArtifacts */ .C7)(site)) return planning;
    const outcome = await planning.catch(_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD);
    // The fork's note links to this run, whose page lists the artifact.
    if (typeof outcome !== 'string') await (0,_workflow_publish_whole_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .uploadWholePlan */ .S)(context, outcome);
    const { artifactName, RESULT_FILE, resultOf } = await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(8439)]).then(__webpack_require__.bind(__webpack_require__, 98439));
    const { replaceArtifact } = await Promise.all(/* import() */[__webpack_require__.e(5282), __webpack_require__.e(8665), __webpack_require__.e(495), __webpack_require__.e(943), __webpack_require__.e(9689)]).then(__webpack_require__.bind(__webpack_require__, 52070));
    const { scratch, prefix } = context.workspace;
    const content = JSON.stringify(resultOf(number, outcome));
    await replaceArtifact(scratch, artifactName(prefix), RESULT_FILE, content).catch((error)=>{
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e)((0,_logger_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeForLog */ .z)(`The result could not be uploaded, so terragucci/plan will fail. Run again. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}`));
    });
    return planning;
}
/** `command: post-fork`. It needs no checkout and no tool. */ async function runPostFork({ forge, ci }) {
    const { env } = process;
    const run = await (0,_ci_event_js__WEBPACK_IMPORTED_MODULE_2__/* .triggeringRun */ .M0)(env);
    if (run === null) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb('The command post-fork is for the event workflow_run. Run terragucci init for its workflow.');
    }
    const directory = node_path__WEBPACK_IMPORTED_MODULE_0__.relative('.', (0,_jobs_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .directoryInput */ .K)()) || '.';
    const { postForkRun } = await Promise.all(/* import() */[__webpack_require__.e(6238), __webpack_require__.e(6497), __webpack_require__.e(976)]).then(__webpack_require__.bind(__webpack_require__, 10976));
    (0,_actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq)((0,_logger_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeForLog */ .z)(await postForkRun({
        forge,
        ci,
        run: run.id,
        directory,
        hasArtifacts: (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .hasArtifacts */ .C7)((0,_ci_site_js__WEBPACK_IMPORTED_MODULE_3__/* .siteOf */ .zU)(env))
    })));
    return null;
}


/***/ }),

/***/ 9401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ escapeForLog),
  V: () => (/* binding */ streamLogger)
});

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./lib/limits.js
var limits = __webpack_require__(83006);
;// CONCATENATED MODULE: ./entry/progress.js
// How far the units that run together have got. It knows only their paths, so it can show no value and no secret.


const MOST_NAMED = 3;
/** Times are in milliseconds. */ class ProgressTally {
    counted = new Set();
    done = new Set();
    /** Those that have run longest come first. */ running = new Map();
    since = 0;
    get isEmpty() {
        return this.counted.size === 0;
    }
    record(path, step, now) {
        if (this.isEmpty) this.since = now;
        if (step === 'queued') this.counted.add(path);
        if (step === 'closed') this.counted.delete(path);
        this.running.delete(path);
        this.done.delete(path);
        if (step === 'queued' || step === 'closed' || !this.counted.has(path)) return;
        if (step === 'idle' || step === 'planned' || step === 'applied' || step === 'failed') this.done.add(path);
        else this.running.set(path, {
            activity: step,
            since: now
        });
    }
    /** Such as `3 of 5 units done after 2m30s; applying live/db (2m10s), live/web (4s)`. */ text(now) {
        const count = `${(0,limits/* withCommas */.rX)(this.done.size)} of ${(0,report_text/* plural */.LS)(this.counted.size, 'unit')} done after ${durationText(now - this.since)}`;
        const named = [
            ...this.running
        ].slice(0, MOST_NAMED);
        const names = named.map(([path, { since }])=>`${path} (${durationText(now - since)})`).join(', ');
        const rest = this.running.size > named.length ? ` and ${(0,limits/* withCommas */.rX)(this.running.size - named.length)} more` : '';
        return named[0] ? `${count}; ${named[0][1].activity} ${names}${rest}` : count;
    }
}
/** As the binaries print it: `40s`, `20m0s`, `1h2m3s`. */ function durationText(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    const [hours, minutes] = [
        Math.floor(seconds / 3600),
        Math.floor(seconds / 60) % 60
    ];
    return `${hours > 0 ? `${hours}h` : ''}${seconds >= 60 ? `${minutes}m` : ''}${seconds % 60}s`;
}

;// CONCATENATED MODULE: ./entry/logger.js


/** Text that neither a terminal nor a runner takes for a command. */ function escapeForLog(text) {
    return text.split(/\r?\n/).map((line)=>(0,report_text/* escapeRunnerCommands */.WF)((0,report_text/* visible */.RK)(line.replaceAll('\t', '  ')))).join('\n');
}
const REDRAW_MS = 1000;
const LOG_LINE_MS = 30_000;
/** A line for each root that ends. How far the others have got is a terminal's last line, and in a log a line now and then. */ function streamLogger(stream) {
    const tally = new ProgressTally();
    let timer;
    const status = ()=>tally.isEmpty ? '' : `  ${escapeForLog((0,report_text/* visible */.RK)(tally.text(performance.now())))}`;
    const print = (text)=>{
        // A line that wraps could not be erased.
        stream.write(stream.isTTY ? `\r\x1b[K${text}${(0,report_text/* clip */.$Q)(status(), (stream.columns || 80) - 1)}` : text);
    };
    const tick = ()=>{
        print(stream.isTTY ? '' : `${status()}\n`);
    };
    return {
        say: (text)=>{
            print(`${escapeForLog(text)}\n`);
        },
        progress: (path, step)=>{
            tally.record(path, step, performance.now());
            if (step === 'planned' || step === 'applied' || step === 'failed') print(`${escapeForLog(`  ${step} ${path}`)}\n`);
            if (!tally.isEmpty) timer ??= setInterval(tick, stream.isTTY ? REDRAW_MS : LOG_LINE_MS).unref();
            else if (timer) {
                clearInterval(timer);
                timer = undefined;
                if (stream.isTTY) print('');
            }
        },
        log: (path, text, kind)=>{
            if (kind !== 'applied') print(`\n${escapeForLog(`The log of ${path}:\n${text.trimEnd().replace(/^/gm, '  ')}`)}\n\n`);
        }
    };
}


/***/ }),

/***/ 5507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AP: () => (/* binding */ halves),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   ey: () => (/* binding */ distinctBy),
/* harmony export */   qI: () => (/* binding */ flatMap)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */ function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)append(groups, keyOf(item), item);
    return groups;
}
function append(lists, key, item) {
    if (!lists.get(key)?.push(item)) lists.set(key, [
        item
    ]);
}
/** The value under `key`, which is computed and stored where the map has none yet. */ function cached(map, key, compute) {
    const known = map.get(key);
    if (known !== undefined || map.has(key)) return known;
    const value = compute();
    map.set(key, value);
    return value;
}
/** `items.flatMap(listOf)`, for code that runs for every unit. V8's own takes several times as long. */ function flatMap(items, listOf) {
    const all = [];
    for (const item of items)for (const each of listOf(item))all.push(each);
    // An array that has grown has room for 17 items, and its copy has none to spare.
    return all.slice();
}
function mapValues(map, to) {
    return new Map([
        ...map
    ].map(([key, value])=>[
            key,
            to(value, key)
        ]));
}
/** The first and the second half of a list, for bisecting. An empty half is left out. */ function halves(items) {
    const middle = Math.ceil(items.length / 2);
    return [
        items.slice(0, middle),
        items.slice(middle)
    ].filter((half)=>half.length > 0);
}
/** Keeps the first item of each key. */ function distinctBy(items, keyOf) {
    if (items.length < 2) return [
        ...items
    ];
    return [
        ...groupBy(items, keyOf).values()
    ].flatMap((group)=>group.slice(0, 1));
}


/***/ }),

/***/ 17738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** In hexadecimal. Text is hashed as UTF-8. */ function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}


/***/ }),

/***/ 87573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   L: () => (/* binding */ onPath),
/* harmony export */   P2: () => (/* binding */ startTimeOf),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   _n: () => (/* binding */ isAlive),
/* harmony export */   t1: () => (/* binding */ isGroupRunning),
/* harmony export */   wd: () => (/* binding */ captureBytes),
/* harmony export */   xt: () => (/* binding */ machineId)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53802);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38321);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64775);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17738);
// Finding a program, running it and capturing its output, and telling whether a process is still running.








/** Runs a program to its end, without a shell, and keeps its output to itself. */ async function capture(program, args, options) {
    const finished = await captureBytes(program, args, options);
    return {
        ...finished,
        stdout: finished.stdout.toString()
    };
}
async function captureBytes(program, args, options) {
    // @actions/exec hides its child, so it cannot pass a signal on, and it crashes if a program ends without reading its
    // input. It also takes quadratic time over a long line.
    const isSimple = options.signal === undefined && options.input === undefined && !options.longLines;
    // @actions/exec would search this process's PATH, and not the PATH of `env`.
    const file = isSimple ? findProgram(program, {
        dir: options.cwd,
        env: options.env
    }) : undefined;
    if (file === undefined) return runWithSpawn(program, args, options);
    const { cwd, env } = options;
    const [stdout, stderr] = [
        [],
        []
    ];
    // The first argument is parsed as a command line, which would split a path at a space.
    const code = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_5__/* .exec */ .m)(`"${file.replaceAll('"', '\\"')}"`, [
        ...args
    ], {
        cwd,
        env: Object.fromEntries(Object.entries(env).flatMap(([name, value])=>value === undefined ? [] : [
                [
                    name,
                    value
                ]
            ])),
        // Otherwise the command line and its output are logged, with any secret in them.
        silent: true,
        ignoreReturnCode: true,
        listeners: {
            stdout: (chunk)=>stdout.push(chunk),
            stderr: (chunk)=>stderr.push(chunk)
        }
    });
    return {
        code,
        stdout: Buffer.concat(stdout),
        stderr: Buffer.concat(stderr).toString()
    };
}
async function runWithSpawn(program, args, options) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(program, args, {
        cwd: options.cwd,
        env: options.env,
        signal: options.signal
    });
    // A program may end without reading its input; its exit code tells how it went.
    child.stdin.on('error', ()=>undefined).end(options.input);
    const ended = new Promise((resolve, reject)=>{
        child.on('close', resolve).on('error', (error)=>{
            if (error.code === 'ENOENT') reject(new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`${program} was not found on PATH. Install it and run again.`));
            else reject(options.signal?.aborted ? options.signal.reason : error);
        });
    });
    const [code, stdout, stderr] = await Promise.all([
        ended,
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__.buffer)(child.stdout),
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_4__.buffer)(child.stderr)
    ]);
    return {
        code,
        stdout,
        stderr: stderr.toString()
    };
}
/** Whether a process with this id exists, whichever user owns it. */ function isAlive(pid) {
    try {
        return process.kill(pid, 0);
    } catch (error) {
        return error.code === 'EPERM';
    }
}
/** A zombie is not running. In a container without an init process, an orphan that has ended stays a zombie. */ function isRunning(pid) {
    return isAlive(pid) && statusOf(String(pid))?.state !== 'Z';
}
function isGroupRunning(group) {
    if (!(group > 1) || !isAlive(-group)) return false;
    if (process.platform !== 'linux') return true;
    const all = node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync('/proc').flatMap((name)=>/^\d+$/.test(name) ? statusOf(name) ?? [] : []);
    return all.some((each)=>each.group === group && each.state !== 'Z');
}
/** Tells a process from a later one with the same id. Undefined outside Linux. */ function startTimeOf(pid) {
    return statusOf(String(pid))?.startTime;
}
/** Undefined outside Linux, and for a process that does not exist. */ function statusOf(pid) {
    const text = (0,_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .orUndefined */ .y0)(()=>node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync(`/proc/${pid}/stat`, 'utf8'));
    // The program's name comes before, in parentheses, and may hold spaces.
    const fields = text?.slice(text.lastIndexOf(')') + 2).split(' ');
    return fields && {
        state: fields[0] ?? '',
        group: Number(fields[2]),
        startTime: fields[19]
    };
}
/** Identifies the set of processes that are visible from here. Runners made from one image share a host name. */ function machineId() {
    const kernel = process.platform === 'linux' ? [
        node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'),
        node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync('/proc/self/ns/pid')
    ] : [
        process.env.RUNNER_NAME,
        Object.values(node_os__WEBPACK_IMPORTED_MODULE_2__.networkInterfaces()).flatMap((all)=>all?.map(({ mac })=>mac))
    ];
    return (0,_hash_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .s)(JSON.stringify([
        node_os__WEBPACK_IMPORTED_MODULE_2__.hostname(),
        kernel
    ])).slice(0, 16);
}
/** The file that a command of this name, or of this path, would start. */ function findProgram(program, { dir, env }) {
    return program.includes('/') ? [
        node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(dir, program)
    ].find(isProgram) : onPath([
        program
    ], {
        dir,
        env
    })[0];
}
/** Every program of these names in the directories of PATH, in their order. */ function onPath(names, { dir, env }) {
    const directories = env.PATH?.split(node_path__WEBPACK_IMPORTED_MODULE_3__.delimiter) ?? [];
    const files = directories.flatMap((directory)=>names.map((name)=>node_path__WEBPACK_IMPORTED_MODULE_3__.resolve(dir, directory, name)));
    return [
        ...new Set(files)
    ].filter(isProgram);
}
function isProgram(file) {
    // Most candidates are missing, and an error is slow to make.
    if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(file)) return false;
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync(file, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.X_OK);
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(file).isFile();
    } catch  {
        return false;
    }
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

/***/ 26568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nG: () => (/* binding */ waveSchema),
/* harmony export */   qt: () => (/* binding */ rootSchema)
/* harmony export */ });
/* unused harmony export reportSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73477);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15416);
/* harmony import */ var _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60390);
/* harmony import */ var _core_plan_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84345);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56934);
// The report: what every command returns, and what `--json` prints. Notes, summaries and terminal output are made from
// it.






const costSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    monthly: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().describe('What the change adds a month.'),
    currency: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
const culpritSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('found'),
        principal: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        event: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('not-found')
    }),
    zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('unknown'),
        why: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })
]);
const driftSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    attributes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .changedValueSchema */ .FN).describe('`before` is what the state has, and `after` the live value.'),
    caused_by: culpritSchema.nullable().describe('Null unless `respond.drift` is `attribute`.'),
    fixes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        attribute: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Null for a deleted resource.'),
        written: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            input: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        }).nullable(),
        reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Why it is not written back.')
    })).describe('Empty where nothing was to be written back.')
});
const forecastSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .countsSchema */ .GB,
    resources: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceChangeSchema */ .EY),
    outputs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .outputChangeSchema */ .z_),
    unknown: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('The inputs that were not wholly known.')
});
const warningSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    summary: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
});
const stageSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().describe('Its place in `waves.stages`, from 1. The units that match no stage come last.'),
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('Its globs.')
});
const waitSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'freeze',
        'window'
    ]),
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('The sentence that `holds` has for it.'),
    command: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('The command that ends a freeze.')
});
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    wave: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('The rollout that owes the root. Null outside `apply` and `status`.'),
    action: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'apply',
        'destroy'
    ]),
    direct: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    provisional: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().describe("In a pull request, a dependent: its plan is outside its wave's digest."),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'changes',
        'deferred',
        'parked',
        'failed',
        'applied',
        'drifted'
    ]),
    upstreams: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('The units that it depends on. Empty in `status`.'),
    reads: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        source: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
            'planned',
            'applied'
        ])
    })),
    owed_upstreams: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('In `plan`: the upstreams, however far up, that still owe a change. The root was planned without it.'),
    terragrunt: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        stack: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        stack_file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
    }),
    counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .countsSchema */ .GB.nullable().describe('Null until the root is planned.'),
    resources: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .resourceChangeSchema */ .EY).describe('Empty also where an earlier run made the plan.'),
    outputs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .outputChangeSchema */ .z_),
    forecast: forecastSchema.nullable().describe('In `plan`: a plan of a deferred root on inputs that are unknown until apply. It is never applied.'),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(warningSchema).describe("The binary's warnings, failed checks, and inputs that nothing declares."),
    progress: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .resourceProgressSchema */ .B).describe('After an apply that the binary began and that failed: what became of each resource of the plan.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(driftSchema).describe('In `drift`: the resources that were changed outside the code.'),
    cause: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Why the root failed, is deferred or parked, or is unchanged without a plan.'),
    stopped_by: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('The failed units that keep this owed root from going on.'),
    replace: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('The addresses that `--replace` asked to replace.'),
    state_lock: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        who: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        since: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
        operation: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable()
    }).nullable().optional().describe('In `unlock`: the lock that was found on the state. Null where there was none.'),
    restore: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        version: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        enter: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        leave: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        change: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        outputs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
    }).optional().describe('In `restore`: the resources that enter, leave or change in the state, and the outputs that differ.'),
    remarks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('What a reviewer should know, such as mocks that are the intended values.'),
    lock: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().describe("In `detect` and `plan`: whether a pull request's locks cover the root."),
    cost: costSchema.nullable().describe('Null where no cost command ran, or where it gave no price.'),
    policy: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        deny: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
        warn: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
    }).nullable().describe('Null where no policy ran.')
});
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    stage: stageSchema.optional().describe('Only with `waves.stages` or `waves.canary`.'),
    first: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional().describe('Whether `--first` gave a unit this wave of its own.'),
    roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    preview: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        differences: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_2__/* .differenceSchema */ .nx.extend({
            root: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        }))
    }).nullable().describe("Where the wave's plans differ from those that the merged pull request showed. Null without a preview."),
    unstable: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        root: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        resource: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        attribute: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).describe('Attributes whose value differs on every plan, so that the digest never settles.'),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'planned',
        'held',
        'applied',
        'failed'
    ]),
    approval: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l).describe('The ways to approve the digest. Empty where the gate needs no approval.'),
    cost: costSchema.nullable().describe('The sum of its roots. Null where any of them has no price.'),
    holds: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('Why the wave waits whatever `gate` says.'),
    waits: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(waitSchema).optional().describe('The freezes and closed windows that stop the wave. No approval passes them.'),
    missing: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('What `approvers` still asks for, and why an approval did not count.'),
    approved_by: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    asked_on: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()).describe('The pull requests or the issue where a comment approves the wave.'),
    asked_on_issues: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()).optional().describe('Those of `asked_on` that are issues, on GitLab, which numbers issues and merge requests apart.'),
    resume_job: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('The manual job that takes the held wave up, where no comment starts a run.'),
    moves: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_4__/* .moveSchema */ .Tq.extend({
        migration: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).optional().describe('Only in a wave of migrations. Each of its roots is listed once, with the later wave that plans it.'),
    errand: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    }).nullable().describe('For a digest that is held outside any rollout: what it is for, and what to run once it is approved.')
});
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    schema: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    command: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
        'detect',
        'plan',
        'apply',
        'status',
        'drift',
        'export',
        'unlock',
        'restore',
        'ephemeral'
    ]),
    directory: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('The working directory, relative to the repository. `.` at its root.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('Why the note no longer matches the head or the base.'),
    roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(rootSchema),
    waves: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(waveSchema).describe('Rollouts that go on apart each number their own waves.'),
    ahead: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        waves: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
            digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        })),
        approval: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l)
    }).nullable().describe('With `approve_ahead`: one digest over the previewed waves, and what each must hash to.'),
    locks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
    })).describe('In `status`, who has locked what.'),
    freezes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__/* .freezeViewSchema */ .kx).optional().describe('In `status`: the freezes in force.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        issue: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nullable(),
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nullable(),
        mapped_branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().describe('The branch that was checked, unless it is the default one.')
    }).nullable().describe('In `drift`: the issue and the pull request, while they are open.'),
    copies: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        expires: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
        roots: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
            path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
            address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
        }))
    })).optional().describe('In `ephemeral`: the copies that are recorded when the run ends.'),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).describe('What stopped the run, where that is not the failure of one root.')
});


/***/ }),

/***/ 99021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HX: () => (/* binding */ differsFromWhole),
  Qf: () => (/* binding */ renderPlainText),
  bF: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./core/gate/freezes.js
var gate_freezes = __webpack_require__(15416);
// EXTERNAL MODULE: ./core/units/claim.js
var claim = __webpack_require__(66738);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/group.js
var lib_group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./report/cautions.js
var cautions = __webpack_require__(56177);
// EXTERNAL MODULE: ./report/diff.js + 1 modules
var diff = __webpack_require__(68547);
// EXTERNAL MODULE: ./report/drift.js
var drift = __webpack_require__(48520);
// EXTERNAL MODULE: ./report/groups.js + 1 modules
var report_groups = __webpack_require__(54888);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/summary.js
var report_summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./report/waves.js
var report_waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./report/next-step.js
// What to do next, in plain text: how to approve a wave, and the line that ends the terminal view.





function afterDrift(report) {
    const drifted = (0,tally/* withStatus */.zC)(report.roots, 'drifted');
    const [first] = drifted;
    if (first === undefined) return 'Nothing more to do.';
    const { issue, pull_request: pull } = report.drift ?? {};
    const fixes = drifted.flatMap(({ drift })=>drift.flatMap((resource)=>resource.fixes));
    const edits = pull ? `merge ${(0,threads/* pullNoun */.Cp)()} ${(0,threads/* threadName */.CB)(pull)}` : 'review and commit the edits';
    const mayWrite = fixes.length === 0 && drifted.some(({ drift })=>drift.some(({ deleted })=>!deleted));
    const other = mayWrite ? 'run terragucci drift --fix' : 'change the code';
    const keep = fixes.some(({ written })=>written) ? edits : other;
    const undo = (0,drift/* undoCommand */.Eb)(first.path, (0,drift/* driftContextOf */.e3)({
        ...report,
        directory: '.'
    }));
    return `${issue ? `Issue ${(0,threads/* threadName */.CB)(issue)} lists it. ` : ''}Next: to keep a change, ${keep}. To undo one, run: ${undo}`;
}
function nextStep(report) {
    const { command, roots, waves } = report;
    const isOutsideRollout = [
        'export',
        'unlock',
        'restore',
        'ephemeral'
    ].includes(command);
    if ((0,report_summary/* exitCodeOf */.F)(report) === 1) {
        if (isOutsideRollout) return 'Next: fix what failed, then run the command again.';
        return `Next: fix what failed, then run terragucci ${command === 'status' ? 'apply' : command} again.`;
    }
    if (command === 'drift') return afterDrift(report);
    const held = waves.filter(({ status })=>status === 'held');
    // A hotfix comes first, and a wave that an approval frees comes before one that waits whatever is approved.
    const free = held.filter((wave)=>!(0,report_waves/* isWaiting */.Gu)(wave));
    const next = free.find(({ first })=>first) ?? free[0];
    if (next?.approved_by.length === 0) return nextApproval(next);
    if (next) return `Next: run ${next.errand?.command ?? 'terragucci apply'} to go on.`;
    if (held[0]) return afterWait(held[0]);
    const released = waves.find(({ status, errand })=>status === 'planned' && errand)?.errand;
    if (command === 'status' && released) return `Next: run ${released.command} to go on.`;
    const [restored] = roots;
    if (command === 'restore' && restored && waves.some(({ status })=>status === 'applied')) {
        return `Next: to bring it and its readers in line with the code, run: ${(0,drift/* undoCommand */.Eb)(restored.path, {
            flags: []
        })}`;
    }
    if (isOutsideRollout) return 'Nothing more to do.';
    const moving = (0,report_waves/* migrationsIn */.nm)(report, 'pending', 'planned');
    if ((0,tally/* withStatus */.zC)(roots, 'pending', 'changes', 'deferred', 'drifted').length + moving.length === 0) {
        const parked = (0,tally/* withStatus */.zC)(roots, 'parked').length > 0;
        return parked ? 'Next: a parked unit runs once it is no longer excluded.' : 'Nothing more to do.';
    }
    if (command === 'detect') return 'Next: run terragucci plan, with the same flags, to see the changes.';
    if (command === 'plan') return 'Next: merge the change. Then terragucci apply rolls it out, wave by wave.';
    return 'Next: run terragucci apply to go on.';
}
const optionText = (option, where)=>(0,report_waves/* approvalInstruction */.qv)(option, where) + (option.command === null ? '.' : `: ${option.command}`);
function whereToComment({ asked_on }) {
    return asked_on.length === 0 ? '' : ` on ${asked_on.map(threads/* threadName */.CB).join(' or ')}`;
}
function gateText(wave, { command }) {
    const options = (0,report_waves/* openApprovalOptions */.C8)(wave);
    const isAhead = ({ mode })=>command === 'plan' && mode !== 'environment';
    return [
        ...wave.digest !== null && options.every((option)=>option.command === null) ? [
            `Digest: ${wave.digest}`
        ] : [],
        ...wave.approved_by.length > 0 ? [
            `Approved by ${wave.approved_by.join(', ')}`
        ] : [],
        ...(0,report_waves/* isWaiting */.Gu)(wave) ? [
            `It applies only once ${(0,report_waves/* waitEnd */.H1)(wave)}. No approval changes that.`
        ] : [],
        ...(wave.waits ?? []).map(({ reason })=>`  ${reason}`),
        ...(0,report_waves/* thawCommands */.j4)(wave).map(report_waves/* howToThaw */.or),
        ...(0,report_waves/* approvalHolds */.qg)(wave).map((hold)=>`Needs an approval whatever gate says: ${hold}`),
        ...wave.missing,
        ...options.map((option)=>`To approve${isAhead(option) ? ' ahead' : ''}, ${optionText(option, whereToComment(wave))}`)
    ];
}
function aheadText(report) {
    const lines = (0,report_waves/* aheadOptions */.Q5)(report).map((option)=>`To approve ${(0,report_waves/* aheadScope */.a1)(report)} at once, ${optionText(option, '')}`);
    return lines.length === 0 ? [] : [
        ...lines,
        report_waves/* AHEAD_TERMS */.gk
    ];
}
function afterWait(held) {
    const approval = (0,report_waves/* openApprovalOptions */.C8)(held).length > 0 ? ' It also needs an approval, which can be given now.' : '';
    return `Next: once ${(0,report_waves/* waitEnd */.H1)(held)}, run ${held.errand?.command ?? 'terragucci apply'}.${approval}`;
}
function nextApproval(held) {
    const [option] = (0,report_waves/* openApprovalOptions */.C8)(held);
    const again = held.errand?.command ?? 'terragucci apply';
    if (option === undefined) return `Next: run ${again} to go on.`;
    const then = held.errand ? `${option.command === null ? '' : '.'} Then run: ${again}` : '';
    const resume = option.mode === 'ledger' || option.mode === 'sealed' ? ` && ${again}` : then;
    return `Next: review ${held.errand?.name ?? `wave ${held.number}`}, then ${optionText(option, whereToComment(held))}${resume}`;
}

// EXTERNAL MODULE: ./report/progress.js
var progress = __webpack_require__(20152);
// EXTERNAL MODULE: ./report/stages.js
var stages = __webpack_require__(64212);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./report/warnings.js
var warnings = __webpack_require__(40982);
;// CONCATENATED MODULE: ./report/terminal.js
// A report for a terminal or a job's log.


















const STYLES = {
    bold: 1,
    dim: 2,
    red: 31,
    green: 32,
    yellow: 33
};
const SIGN_STYLES = {
    '-': 'red',
    '+': 'green',
    '!': 'yellow',
    '#': 'dim'
};
const BLANK = [
    ''
];
const INDENT = '    ';
const MOST_CAUTIONS = 20;
const newView = (full)=>({
        full,
        shortened: false,
        shared: false
    });
function renderTerminal(report, options) {
    const { colour, full = false, whereWhole = 'The flag --full prints the whole plan.' } = options;
    const view = newView(full);
    const failed = (0,report_summary/* exitCodeOf */.F)(report) === 1;
    const body = [
        ...waveLines(report, view),
        ...warningLines(report),
        ...cautionLines(report, view)
    ];
    const why = view.shortened ? 'This view is shortened.' : 'Units with the same change share a diff.';
    const lines = [
        ...body,
        ...noticeLines(report),
        ...view.shortened || view.shared ? [
            [
                `${why} ${whereWhole}`,
                'dim'
            ]
        ] : [],
        ...report.errors.length > 0 ? [] : [
            [
                `${(0,report_summary/* summaryLine */.d)(report)}.`,
                failed ? 'red' : 'bold'
            ]
        ],
        [
            nextStep(report)
        ]
    ];
    return painted(lines, colour);
}
/** The report in plain text without the next step. The outcome comes first, in case the end is cut off. */ function renderPlainText(report, { full = false } = {}) {
    const view = newView(full);
    const summary = report.errors.length > 0 ? [] : [
        [
            `${(0,report_summary/* summaryLine */.d)(report)}.`
        ],
        BLANK
    ];
    const top = [
        ...summary,
        ...noticeLines(report),
        ...cautionLines(report, view),
        ...warningLines(report)
    ];
    const lines = [
        ...top,
        ...waveLines(report, view)
    ];
    return painted(view.shortened ? [
        ...lines,
        [
            "This view is shortened. The run's log has the whole plan."
        ]
    ] : lines, false);
}
/** Whether the terminal view lacks any line of any unit's own diff. */ function differsFromWhole(report) {
    const view = newView(false);
    waveLines(report, view);
    cautionLines(report, view);
    return view.shortened || view.shared;
}
function painted(lines, colour) {
    const paint = ([text, style])=>{
        const safe = (0,report_text/* escapeRunnerCommands */.WF)((0,report_text/* visible */.RK)(text));
        return colour && style && safe ? `\x1b[${STYLES[style]}m${safe}\x1b[0m\n` : `${safe}\n`;
    };
    return lines.map(paint).join('');
}
function waveLines(report, view) {
    const ahead = aheadText(report).map((text)=>[
            text
        ]);
    return [
        ...(0,report_waves/* sectionsOf */.Ks)(report).flatMap((section, index, all)=>{
            const stage = (0,report_waves/* stageStartedBy */.$m)(section, all[index - 1]);
            const title = stage ? [
                [
                    `Stage ${stage.number}: ${stage.name}`,
                    'bold'
                ],
                BLANK
            ] : [];
            return [
                ...title,
                ...sectionLines(section, report, view),
                BLANK
            ];
        }),
        ...stageLines(report),
        ...(0,tally/* afterFailure */.HP)(report).flatMap(([label, paths])=>[
                [
                    `${label}: ${(0,markdown/* unitsText */.vQ)(paths, String)}`
                ],
                BLANK
            ]),
        ...ahead.length > 0 ? [
            ...ahead,
            BLANK
        ] : [],
        ...lockLines(report),
        ...freezeLines(report)
    ];
}
/** Where each change has got to. A preview has got nowhere yet. */ function stageLines(report) {
    if (report.command !== 'apply' && report.command !== 'status') return [];
    return (0,report_waves/* wavesByRollout */.H$)(report).flatMap(([rollout, waves])=>{
        const lines = (0,stages/* stagesOf */.Z)(waves).map(({ number, name, text })=>[
                `  ${number}. ${name}  ${text}`
            ]);
        return lines.length === 0 ? [] : [
            [
                `Stages${rollout && ` of rollout ${rollout}`}`,
                'bold'
            ],
            ...lines,
            BLANK
        ];
    });
}
function noticeLines(report) {
    const notices = [
        ...report.outdated === null ? [] : labelled('Outdated: ', report.outdated, 'yellow'),
        ...report.warnings.flatMap((warning)=>labelled('Warning: ', warning, 'yellow')),
        ...report.errors.flatMap((error)=>labelled('Error: ', error, 'red'))
    ];
    return notices.length > 0 ? [
        ...notices,
        BLANK
    ] : [];
}
function labelled(label, text, style) {
    return (0,report_text/* linesOf */.Dx)(text).map((line, index)=>[
            line && (index === 0 ? label : ' '.repeat(label.length)) + line,
            style
        ]);
}
function sectionLines({ wave, rollout, roots }, report, view) {
    const units = unitLines(roots, report, view);
    if (report.command === 'drift') return units;
    if (!wave) return [
        [
            'In no wave',
            'bold'
        ],
        ...units
    ];
    const state = report.command === 'detect' ? (0,report_text/* plural */.LS)(wave.roots.length, 'unit') : (0,report_waves/* waveStatusText */.P1)(wave, roots);
    const owner = wave.errand?.name ?? (rollout === null ? null : `rollout ${rollout}`);
    const title = `Wave ${wave.number}${owner === null ? '' : ` of ${owner}`}${wave.moves ? ', migrations' : ''}${wave.first ? ', hotfix' : ''}: ${state}`;
    const moves = (0,report_waves/* moveRows */.vX)(wave).map((row)=>[
            `  ${(0,report_waves/* moveText */.nQ)(row)}`
        ]);
    const cost = (0,tally/* waveCostText */.gC)(wave, roots);
    const sum = cost === null ? [] : labelled('  Cost: ', cost);
    return [
        [
            title,
            'bold'
        ],
        ...moves,
        ...units,
        ...sum,
        ...gateLines(wave, report)
    ];
}
function howReached({ direct, reasons }) {
    return (0,claim/* onlyMayRead */.Q5)(reasons) ? 'may read a changed file' : direct ? 'direct' : 'dependent';
}
/** Units share a diff where they get the same change. A unit without a diff has a line of its own. */ function unitLines(roots, report, view) {
    const skipped = view.full || roots.filter(tally/* isSkipped */.JR).length < 2 ? [] : roots.filter(tally/* isSkipped */.JR);
    const rest = skipped.length > 0 ? roots.filter((root)=>!(0,tally/* isSkipped */.JR)(root)) : roots;
    const groups = view.full || report.command === 'drift' ? rest.map(report_groups/* groupOfOne */.LO) : (0,report_groups/* groupUnits */.be)(rest);
    const lines = groups.flatMap((group)=>(0,report_groups/* hasDiff */.EB)(group.changes) ? [
            group
        ] : group.units.map(({ root })=>(0,report_groups/* groupOfOne */.LO)(root))).flatMap((group)=>[
            ...group.units.length > 1 ? groupLines(group, report) : rootLines(group.sample, report),
            ...diffLines(group, report, view).map(signed)
        ]);
    return [
        ...lines,
        ...skippedLines(skipped)
    ];
}
/** A network can have hundreds of unaffected dependents, and the same is true of each. */ function skippedLines(roots) {
    const [first] = roots;
    if (first === undefined) return [];
    return [
        [
            `  ${(0,report_text/* plural */.LS)(roots.length, 'unit')}  ${(0,tally/* outcomeOf */.sG)(first)}`
        ],
        ...labelled(INDENT, first.cause ?? ''),
        ...labelled(INDENT, roots.map(({ path })=>path).join(', '), 'dim')
    ];
}
const signed = (line)=>[
        line && INDENT + line,
        SIGN_STYLES[line.charAt(0)]
    ];
function diffLines(group, { command }, view) {
    const { sample, units, changes } = group;
    if (command === 'drift') return (0,drift/* driftLines */.$m)(sample.drift);
    if (view.full) return (0,diff/* wholeDiffOf */.gI)(changes);
    const { lines, whole } = (0,diff/* diffOf */.n_)(changes);
    view.shortened ||= !whole || !group.whole;
    view.shared ||= units.length > 1;
    return lines;
}
function rootLines(root, report) {
    const facts = [
        ...commonFacts(root, report),
        ...ownFacts(root)
    ];
    return [
        [
            `  ${root.path}  ${facts.join('; ')}`,
            styleOf(root)
        ],
        ...detailsOf(root, report).flat()
    ];
}
/** What all the units have is said once, and the rest beside each unit. */ function groupLines(group, report) {
    const { sample, units } = group;
    const areFactsShared = (0,report_groups/* sharedText */.b8)(group, (root)=>ownFacts(root).join()) !== null;
    const facts = [
        ...commonFacts(sample, report),
        ...areFactsShared ? ownFacts(sample) : []
    ];
    const details = units.map(({ root })=>detailsOf(root, report));
    const counts = (0,lib_group/* groupBy */.$z)(details.flatMap((blocks)=>[
            ...new Set(blocks.map(String))
        ]), String);
    const isShared = (block)=>counts.get(String(block))?.length === units.length;
    const unit = ({ root, values }, place)=>{
        const own = [
            ...values.map((value, index)=>`${(0,report_groups/* placeholder */.qf)(index)} = ${value}`),
            ...areFactsShared ? [] : ownFacts(root)
        ];
        const lines = (details[place] ?? []).filter((block)=>!isShared(block)).flat();
        return [
            [
                `${INDENT}${root.path}  ${own.join('; ')}`.trimEnd()
            ],
            ...lines.map(([text, style])=>[
                    `  ${text}`,
                    style
                ])
        ];
    };
    return [
        [
            `  The same change in ${(0,report_text/* plural */.LS)(units.length, 'unit')}: each ${facts.join('; ')}`,
            styleOf(sample)
        ],
        ...units.flatMap(unit),
        ...(details[0] ?? []).filter(isShared).flat()
    ];
}
const styleOf = ({ status })=>status === 'failed' ? 'red' : undefined;
/** The facts that are equal for all units of a group. */ function commonFacts(root, report) {
    const { command } = report;
    return [
        ...command === 'detect' && root.status === 'pending' ? [
            howReached(root)
        ] : [
            (0,tally/* outcomeOf */.sG)(root)
        ],
        ...(0,tally/* isDeleted */.oy)(root, report) ? [
            'deleted unit'
        ] : [],
        ...root.provisional && root.forecast === null && !(0,tally/* isSkipped */.JR)(root) && command === 'plan' ? [
            'provisional'
        ] : []
    ];
}
function ownFacts(root) {
    const planned = (0,tally/* plannedReads */.qj)(root);
    return [
        ...root.cost === null ? [] : [
            (0,tally/* costText */.rs)(root)
        ],
        ...planned.length > 0 ? [
            `on the planned outputs of ${planned.join(', ')}`
        ] : [],
        ...root.terragrunt.stack_file === null ? [] : [
            `from ${root.terragrunt.stack_file}`
        ]
    ];
}
/** The reasons, the cause and each remark, as a block of lines. */ function detailsOf(root, { command }) {
    const yellow = (label, texts = [])=>texts.map((text)=>labelled(`${INDENT}${label}: `, text, 'yellow'));
    return [
        ...(command === 'detect' || command === 'plan' ? root.reasons : []).map((it)=>labelled(INDENT, it, 'dim')),
        ...root.cause === null ? [] : [
            labelled(INDENT, root.cause)
        ],
        ...root.progress.length > 0 ? [
            [
                ...labelled(INDENT, (0,progress/* progressText */.l)(root.progress)),
                ...(0,progress/* progressLines */.L)(root.progress).map(signed)
            ]
        ] : [],
        ...(0,tally/* replaceText */.ee)(root, (addresses)=>addresses.join(', ')).map((text)=>labelled(INDENT, text)),
        ...(0,tally/* unknownText */.qL)(root, (names)=>names.join(', ')).map((text)=>labelled(INDENT, text)),
        ...yellow('The policy would deny', root.forecast ? root.policy?.deny : []),
        ...yellow('Policy warning', root.policy?.warn),
        ...yellow('Note', [
            ...(0,tally/* owedText */.dW)(root, (paths)=>paths.join(', ')),
            ...root.remarks
        ])
    ];
}
function warningLines({ roots }) {
    return (0,warnings/* warningsOf */.n)(roots).flatMap(({ summary, detail, addresses, paths })=>[
            ...labelled('Warning: ', summary, 'yellow'),
            ...detail.trim() === '' ? [] : labelled(INDENT, detail),
            ...addresses.length > 0 ? labelled(`${INDENT}At: `, addresses.join(', '), 'dim') : [],
            ...labelled(`${INDENT}In: `, paths.join(', '), 'dim'),
            BLANK
        ]);
}
function cautionLines({ roots }, view) {
    const first = (items, render)=>{
        const most = view.full ? Infinity : MOST_CAUTIONS;
        view.shortened ||= items.length > most;
        const rest = items.length > most ? [
            [
                `  ${(0,markdown/* more */.OS)(items.length - most)}`
            ]
        ] : [];
        return [
            ...items.slice(0, most).flatMap(render),
            ...rest
        ];
    };
    const list = (caution, style)=>caution ? [
            [
                caution.title,
                style
            ],
            ...first(caution.items, (item)=>[
                    [
                        `  ${item}`
                    ]
                ]),
            BLANK
        ] : [];
    return [
        ...list((0,cautions/* lossesOf */.Rr)(roots, String), 'red'),
        ...first((0,cautions/* renamesOf */.fD)(roots, String), ({ sentence, block })=>[
                [
                    sentence
                ],
                ...labelled('  ', block),
                BLANK
            ]),
        ...list((0,cautions/* undoneDriftOf */.uq)(roots, String), 'yellow'),
        ...(0,tally/* forecastsIn */.GD)(roots).length > 0 ? [
            [
                tally/* FORECAST_TERMS */.SO,
                'dim'
            ],
            BLANK
        ] : []
    ];
}
function gateLines(wave, report) {
    const lines = [];
    if (wave.preview && wave.preview.differences.length > 0) {
        lines.push([
            `  This differs from the preview in ${(0,threads/* pullNoun */.Cp)()} ${wave.preview.pull_request}:`,
            'yellow'
        ]);
        for (const { root, resource, attribute, previewed, planned } of wave.preview.differences){
            const values = `previewed ${previewed ?? 'no value'}, now ${planned ?? 'no value'}`;
            lines.push([
                `    ${root}  ${resource}${attribute === null ? '' : `  ${attribute}`}: ${values}`,
                'yellow'
            ]);
        }
    } else if (wave.preview) lines.push([
        `  No difference from the preview in ${(0,threads/* pullNoun */.Cp)()} ${wave.preview.pull_request}.`
    ]);
    if (wave.unstable.length > 0) {
        lines.push([
            '  These values differ on every plan, so no approval can match the next one:',
            'yellow'
        ]);
        for (const { root, resource, attribute } of wave.unstable)lines.push([
            `    ${root}  ${resource}  ${attribute}`
        ]);
        lines.push([
            `  Make them stable, or set the ${ci_terms/* ciTerms */.wl.input('plan-key')} so that the approved plans are kept.`
        ]);
    }
    return [
        ...lines,
        ...gateText(wave, report).map((text)=>[
                `  ${text}`
            ])
    ];
}
function freezeLines({ freezes = [] }) {
    return freezes.flatMap((freeze)=>[
            [
                'Freeze',
                'bold'
            ],
            [
                `  ${(0,gate_freezes/* freezeText */.BG)(freeze)}`
            ],
            [
                `  ${(0,report_waves/* howToThaw */.or)(freeze.command)}`
            ],
            BLANK
        ]);
}
function lockLines({ locks }) {
    return locks.flatMap(({ pull_request, roots })=>[
            [
                `Locked by ${(0,threads/* pullNoun */.Cp)()} ${(0,threads/* threadName */.CB)(pull_request)}`,
                'bold'
            ],
            ...roots.map((root)=>[
                    `  ${root}`
                ]),
            BLANK
        ]);
}


/***/ }),

/***/ 27764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   CH: () => (/* binding */ shellWords),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   FP: () => (/* binding */ escapeOf),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   WF: () => (/* binding */ escapeRunnerCommands)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
// Formatting text for any display, and making a user's text safe to show.

const NAMED = {
    '\n': '\\n',
    '\r': '\\r',
    '\t': '\\t'
};
function escapeOf(character) {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return NAMED[character] ?? (code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`);
}
/** The runner takes `::` after any indentation, and `##[` anywhere in a line, for a workflow command. */ function escapeRunnerCommands(line) {
    return line.replace(/^(\s*):(?=:)/, `$1${escapeOf(':')}`).replaceAll('##[', `##${escapeOf('[')}`);
}
/** One line, in which control characters, direction marks and other invisible ones are spelt out. */ function visible(text) {
    return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, escapeOf);
}
/** The lines of a tool's message, without its colours. */ function linesOf(text) {
    // eslint-disable-next-line no-control-regex -- colour codes start with ESC
    const plain = text.replace(/\x1b\[[\d;]*m/g, '').replaceAll('\t', '  ');
    return plain.trim().split(/\r?\n/).map((line)=>visible(line.trimEnd()));
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function plural(count, noun) {
    return `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${noun}${count === 1 ? '' : 's'}`;
}
/** Arguments to paste into a shell, each after a space. */ function shellWords(words) {
    return words.map((word)=>` ${/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`}`).join('');
}


/***/ }),

/***/ 75601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ directoryMark),
/* harmony export */   GZ: () => (/* binding */ findNote),
/* harmony export */   IY: () => (/* binding */ putNote),
/* harmony export */   JB: () => (/* binding */ LEAST_NOTE_ROOM),
/* harmony export */   JF: () => (/* binding */ findNotes),
/* harmony export */   K9: () => (/* binding */ isLaterRun),
/* harmony export */   Qf: () => (/* binding */ rolloutMarker),
/* harmony export */   Vx: () => (/* binding */ noteAmong),
/* harmony export */   fZ: () => (/* binding */ noteBody),
/* harmony export */   iY: () => (/* binding */ markOutdated),
/* harmony export */   np: () => (/* binding */ outdatedBody),
/* harmony export */   sw: () => (/* binding */ notesOnEach),
/* harmony export */   vE: () => (/* binding */ notesOn),
/* harmony export */   wd: () => (/* binding */ parseNote)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93765);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5507);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83006);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12626);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26568);
// Reads and writes the note, terragucci's comment on a pull request or an issue. A note opens with a hidden line, the
// marker, which names its working directory and keeps the pull request's preview.







const phase = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
    'plan',
    'rollout'
]);
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    directory: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** Set in the note of a rollout that a comment asked for. The thread's own note, and each other such note, stay. */ rollout: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    phase,
    /** The pull request's head, and the id and attempt of the run that planned it. */ head: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
    ]),
    /** The branch that it was planned against. A change of the base starts no new plan. */ base: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable().default(null),
    /** The reached units, each with its plan where it had one. Null where even the names would not fit. */ previews: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        _core_diff_shown_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .shownPlanSchema */ .ki.nullable()
    ])).nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    /** The units that the pull request's locks cover. Null where they would not fit. */ locks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).nullable().default(null),
    /** The digests of the waves that the digest over all of them covers. */ ahead: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).default([]),
    /**
   * The digests that the note has shown for this head, and since when by the forge's clock. A writer cannot know that
   * time and puts null, which stands for the time of that very write. `findNote` fills it in, so a rewrite keeps it.
   */ shown: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable(),
        phase
    })).default([]),
    /** What the note says of each failed unit, for the later jobs that write it again. The ledger has no text of a tool. */ failures: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_report_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .rootSchema */ .qt.pick({
        path: true,
        cause: true,
        progress: true
    }).extend({
        at: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    })).optional()
});
const MOST_HIDDEN = 16_000;
/** The characters that are left free, so that the "Outdated" notice can be added later. */ const NOTICE = 500;
/** What the longest hidden line leaves for the text. */ const LEAST_NOTE_ROOM = _report_note_note_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LIMIT */ .W - NOTICE - MOST_HIDDEN;
const LAYOUT = /^<!-- terragucci ([\w+/=]+) -->\r?\n(?:> \[!WARNING\]\r?\n> \*\*Outdated\.\*\*.*\r?\n)?\s*/;
/** `render` gets the number of characters that are left for it. */ function noteBody(marker, render) {
    const names = marker.previews?.map(([path])=>[
            path,
            null
        ]) ?? null;
    let hidden = '';
    let kept = marker;
    for (const less of [
        {},
        {
            failures: undefined
        },
        {
            previews: names
        },
        {
            previews: null
        },
        {
            locks: null
        }
    ]){
        kept = {
            ...kept,
            ...less
        };
        const json = Buffer.from(JSON.stringify(kept));
        // `unpack` refuses JSON over this limit, however well it compresses.
        if (json.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.hiddenBytes) continue;
        const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(json, {
            params: {
                [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 6
            }
        });
        hidden = `<!-- terragucci ${packed.toString('base64')} -->\n`;
        if (hidden.length <= MOST_HIDDEN) break;
    }
    const notice = marker.outdated === null ? '' : `> [!WARNING]\n> **Outdated.** ${marker.outdated}\n`;
    return `${hidden}${notice}\n${render(_report_note_note_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LIMIT */ .W - NOTICE - hidden.length)}`;
}
/** Our notes of all working directories. Anyone can copy the hidden line, so only our own comments are read. */ async function notesOn(forge, thread) {
    return notesIn(await forge.ownComments(thread));
}
function notesIn(ownComments) {
    const notes = new Map();
    for (const comment of ownComments){
        const parsed = parseNote(comment);
        if (parsed === null) continue;
        const [{ marker }, { tampered }] = [
            parsed,
            comment
        ];
        const key = JSON.stringify([
            marker.directory,
            marker.rollout
        ]);
        const earlier = notes.get(key);
        // A job that knows only one of our two accounts may have written a second note. The newer plan counts.
        const isNewer = earlier && !tampered && isLaterRun(marker, earlier.marker);
        // Otherwise the first note counts, unless a person has edited it.
        if (earlier?.tampered === false && !isNewer) continue;
        notes.set(key, {
            ...parsed,
            tampered
        });
    }
    return [
        ...notes.values()
    ];
}
/** A working directory as it can stand in a hidden line, which `--` would end. */ const directoryMark = (directory)=>encodeURIComponent(directory).replaceAll('-', '%2D');
function isLaterRun({ run }, than) {
    return (run[0] - than.run[0] || run[1] - than.run[1]) > 0;
}
/** Null for a comment that is no note. */ function parseNote({ id, nodeId, body, updatedAt }) {
    const [opening, packed] = LAYOUT.exec(body) ?? [];
    const marker = packed === undefined || packed.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.commentCharacters ? null : unpack(packed);
    if (marker === null) return null;
    for (const shown of marker.shown)shown.at ??= updatedAt;
    return {
        id,
        nodeId,
        marker,
        text: body.slice(opening?.length)
    };
}
/** The notes of all working directories on each of the threads. */ async function notesOnEach(forge, threads) {
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .mapValues */ .LG)(await forge.ownCommentsOn(threads), (comments)=>notesIn(comments));
}
/** The thread's own note for the working directory, or with `rollout` the note of that rollout alone. */ function noteAmong(notes, directory, rollout) {
    return notes?.find(({ marker })=>marker.directory === directory && marker.rollout === rollout) ?? null;
}
/** The own note of each of the threads that has one. */ async function findNotes(forge, threads, directory) {
    const found = new Map();
    for (const [thread, notes] of (await notesOnEach(forge, threads))){
        const note = noteAmong(notes, directory);
        if (note) found.set(thread, note);
    }
    return found;
}
async function findNote(forge, thread, directory, rollout) {
    return noteAmong(await notesOn(forge, thread), directory, rollout);
}
/** The marker of a note that a rollout writes. It keeps what the preview left, and adds the digests that are held. */ function rolloutMarker(note, directory, { waves }) {
    const blank = {
        format: 1,
        directory,
        phase: 'rollout',
        head: '',
        run: [
            0,
            0
        ],
        previews: null,
        outdated: null
    };
    const marker = note?.marker ?? markerSchema.parse(blank);
    const added = waves.flatMap(({ status, digest })=>status === 'held' && digest !== null ? [
            digest
        ] : []).filter((digest)=>!marker.shown.some((shown)=>shown.digest === digest)).map((digest)=>({
            digest,
            at: null,
            phase: 'rollout'
        }));
    return {
        ...marker,
        phase: 'rollout',
        outdated: null,
        shown: [
            ...marker.shown,
            ...added
        ]
    };
}
function putNote(forge, thread, existing, body) {
    return existing ? forge.editComment(existing.id, body) : forge.addComment(thread, body);
}
function outdatedBody({ marker, text }, outdated) {
    return noteBody({
        ...marker,
        outdated
    }, ()=>text);
}
function markOutdated(forge, note, outdated) {
    return forge.editComment(note.id, outdatedBody(note, outdated));
}
function unpack(packed) {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(packed, 'base64'), {
            maxOutputLength: _lib_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.hiddenBytes
        });
        return markerSchema.parse(JSON.parse(json.toString()));
    } catch  {
        // Someone edited it. A new note takes its place.
        return null;
    }
}


/***/ }),

/***/ 13711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ uploadWholePlan),
/* harmony export */   W: () => (/* binding */ uploadHeldPlan)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12626);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99021);
/* harmony import */ var _notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75601);
// The whole plan, for a note that leaves something out. Anyone who can read the repository can read an artifact, so it
// is made from the report alone, which is redacted and has no value that `note.values` hides.




/** Uploads the whole plan if a note may not hold it, and returns its address. Without one, the note points to the log. */ async function uploadWholePlan({ uploadText, logger }, report) {
    if (uploadText === undefined || !(0,_report_note_note_js__WEBPACK_IMPORTED_MODULE_0__/* .isShortened */ .z)(report, _notes_js__WEBPACK_IMPORTED_MODULE_2__/* .LEAST_NOTE_ROOM */ .JB)) return null;
    try {
        return await uploadText('terragucci-plan', (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .renderPlainText */ .Qf)(report, {
            full: true
        }));
    } catch (error) {
        logger.say(`The whole plan could not be uploaded, so the note points to this log instead. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        return null;
    }
}
/** The same for a run that applies. Only a wave that waits for an approval has a reader who needs every line. */ async function uploadHeldPlan(context, report) {
    return report.waves.some(({ status })=>status === 'held') ? uploadWholePlan(context, report) : null;
}


/***/ })

};
