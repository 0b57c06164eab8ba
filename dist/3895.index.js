export const id = 3895;
export const ids = [3895];
export const modules = {

/***/ 56177:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rr: () => (/* binding */ lossesOf),
/* harmony export */   fD: () => (/* binding */ renamesOf),
/* harmony export */   uq: () => (/* binding */ undoneDriftOf)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5507);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68547);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68186);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50245);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27764);
// What a change puts at risk, for the top of the note and the end of the terminal view: what it destroys, replaces and
// forgets, what looks like a rename, and what undoes drift. What is the same in many units is said once.





const VERBS = {
    delete: 'destroy',
    replace: 'replace',
    forget: 'forget'
};
const PAST = {
    delete: 'destroyed',
    replace: 'replaced',
    forget: 'forgotten'
};
const LOSSES = [
    'delete',
    'replace',
    'forget'
];
const isLoss = (action)=>action in VERBS;
/** The roots whose changes are still to come. */ const upcoming = (roots)=>roots.filter(({ status, forecast })=>status === 'changes' || forecast !== null);
/** Null if nothing is destroyed, replaced or forgotten. What holds data comes first. */ function lossesOf(roots, quote) {
    const sentence = (counted, verb)=>LOSSES.filter((kind)=>(0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .total */ .X5)(counted, kind) > 0).map((kind)=>`${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)((0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .total */ .X5)(counted, kind), 'resource')} ${verb} be ${PAST[kind]}`).join(', and ');
    const planned = sentence((0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'changes'), 'will');
    const forecast = sentence((0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .forecastsIn */ .GD)(roots), 'would');
    if (planned === '' && forecast === '') return null;
    const title = [
        planned && `${planned}.`,
        forecast && `By the forecasts, ${forecast}.`
    ].join(' ').trim();
    const losses = upcoming(roots).flatMap((root)=>lossesIn(root, quote));
    return {
        title,
        items: onceEach(losses, quote)
    };
}
function lossesIn(root, quote) {
    const lost = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOf */ .fs)(root).resources.filter(({ action })=>isLoss(action));
    const count = LOSSES.reduce((sum, kind)=>sum + (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .total */ .X5)([
            root.forecast ?? root
        ], kind), 0);
    const item = (resource)=>{
        const { action, address, holds_data } = resource;
        const what = `${isLoss(action) ? VERBS[action] : action} ${quote(address)}`;
        // What is forgotten keeps its data.
        if (action === 'forget') return {
            root,
            rank: 3,
            text: `${what}, which stays but is no longer managed`
        };
        const why = root.action === 'destroy' ? null : (0,_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonText */ .uV)(resource, quote);
        const text = `${what}${holds_data ? ', which holds data' : ''}${why === null ? '' : `, because ${why}`}`;
        return {
            root,
            rank: holds_data ? 0 : 2,
            text
        };
    };
    if (count === 0) return [];
    const resources = (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(count, 'resource');
    if (root.action === 'destroy') {
        const named = lost.filter(({ action, holds_data })=>holds_data || action === 'forget');
        return [
            ...named.map(item),
            {
                root,
                rank: 1,
                text: `destroy the whole unit, ${resources}`
            }
        ];
    }
    // A plan that an earlier run made is known only by its counts.
    return lost.length > 0 ? lost.map(item) : [
        {
            root,
            rank: 1,
            text: resources
        }
    ];
}
/** Null if no change undoes what was done outside the code. */ function undoneDriftOf(roots, quote) {
    const items = upcoming(roots).flatMap((root)=>(0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOf */ .fs)(root).resources.flatMap(({ address, action, undoes_drift, attributes })=>{
            if (undoes_drift === null) return [];
            if (action === 'create') return [
                {
                    root,
                    text: `${quote(address)} was deleted, and is created again`
                }
            ];
            const names = [
                ...new Set(attributes.filter((it)=>it.undoes_drift).map(({ name })=>name))
            ];
            const rest = names.length > MOST_ATTRIBUTES ? ' and more' : '';
            const which = names.length > 0 ? `${names.slice(0, MOST_ATTRIBUTES).map(quote).join(', ')}${rest} of ` : '';
            return [
                {
                    root,
                    text: `overwrite ${which}${quote(address)}`
                }
            ];
        }));
    if (items.length === 0) return null;
    return {
        title: 'These changes undo drift, which was made outside the code:',
        items: onceEach(items, quote)
    };
}
const MOST_ATTRIBUTES = 3;
/** Within a rank, what few units do comes first, since it is the exception. */ function onceEach(items, quote) {
    return [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(items, ({ root, text })=>`${root.forecast ? ' (forecast)' : ''}: ${text}`)
    ].sort(([, one], [, other])=>(one[0]?.rank ?? 0) - (other[0]?.rank ?? 0) || one.length - other.length).map(([text, same])=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsText */ .vQ)([
            ...new Set(same.map(({ root })=>root.path))
        ], quote) + text);
}
/** The destroys that look like renames, each with the `moved` block that would keep the object. */ function renamesOf(roots, quote) {
    const all = upcoming(roots).flatMap((root)=>(0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOf */ .fs)(root).resources.flatMap(({ address, rename })=>rename ? [
                {
                    ...rename,
                    address,
                    root
                }
            ] : []));
    return [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(all, ({ moved_block })=>moved_block)
    ].flatMap(([block, same])=>same.slice(0, 1).map(({ address, to })=>{
            const units = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsText */ .vQ)([
                ...new Set(same.map(({ root })=>root.path))
            ], quote);
            const looks = `In ${units}, ${quote(address)} looks renamed to ${quote(to)}.`;
            return {
                sentence: `${looks} To keep the object, add this to the unit's root module:`,
                block
            };
        }));
}


/***/ }),

/***/ 68547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n_: () => (/* binding */ diffOf),
  uV: () => (/* binding */ reasonText),
  gI: () => (/* binding */ wholeDiffOf)
});

// UNUSED EXPORTS: movedBlocks

// EXTERNAL MODULE: ./core/diff/text.js
var diff_text = __webpack_require__(83797);
// EXTERNAL MODULE: ./core/diff/values.js
var diff_values = __webpack_require__(70044);
// EXTERNAL MODULE: ./core/plan/drift.js
var drift = __webpack_require__(18203);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
;// CONCATENATED MODULE: ./report/condense.js
// Says the same of a resource's attributes in fewer lines, for the short diff. A provider has dozens of attributes for a
// resource of which the code sets a few, and those few are what a reviewer looks for.


/** The kinds of attribute of a new resource that are only named, if it has at least `FEWEST_NAMED` of a kind. */ const ONLY_NAMED = {
    empty: ({ after })=>after === '[]' || after === '""',
    'known after apply': ({ computed })=>computed === true
};
const FEWEST_NAMED = 3;
/** A resource with more of a kind has a large document in it, and their names would be no shorter to read. */ const MOST_NAMED = 100;
const LONGEST_LIST = 100;
function condensed(resource) {
    let attributes = withoutCopies(resource.attributes);
    if (resource.action !== 'create') return {
        ...resource,
        attributes,
        footnotes: []
    };
    attributes = withShortLists(attributes);
    const footnotes = [];
    for (const [kind, isOfKind] of Object.entries(ONLY_NAMED)){
        const names = attributes.filter(isOfKind).map(({ name })=>name);
        if (names.length < FEWEST_NAMED || names.length > MOST_NAMED) continue;
        footnotes.push(`${kind}: ${names.join(', ')}`);
        attributes = attributes.filter((each)=>!isOfKind(each));
    }
    return {
        ...resource,
        attributes,
        footnotes
    };
}
/** Leaves out `tags_all.Name` where it only repeats `tags.Name`, and the same for labels. */ function withoutCopies(attributes) {
    let byName;
    return attributes.filter(({ name, before, after, forces_replacement })=>{
        const top = /^\w+/.exec(name)?.[0] ?? '';
        const source = drift/* DERIVED_FROM */.h1.get(top);
        if (source === undefined || forces_replacement) return true;
        const originals = (byName ??= (0,group/* groupBy */.$z)(attributes, (each)=>each.name)).get(source + name.slice(top.length)) ?? [];
        return !originals.some((original)=>original.before === before && original.after === after);
    });
}
/** Writes a short list of plain values as one attribute, such as `zones = ["a", "b"]`. */ function withShortLists(attributes) {
    // Each attribute is counted under every list that it is in, so that a list with a longer item is not joined.
    const places = attributes.flatMap((attribute)=>[
            ...attribute.name.matchAll(/\[\d+\]/g)
        ].map(({ index })=>({
                list: attribute.name.slice(0, index),
                attribute
            })));
    const replacements = new Map();
    for (const [name, inList] of (0,group/* groupBy */.$z)(places, ({ list })=>list)){
        const items = inList.map(({ attribute })=>attribute);
        if (!items.every((item, index)=>item.name === `${name}[${index}]` && item.after && !item.decoded)) continue;
        const after = `[${items.map((item)=>item.after).join(', ')}]`;
        if (after.length > LONGEST_LIST) continue;
        for (const [index, item] of items.entries())replacements.set(item, index === 0 ? [
            {
                ...item,
                name,
                after
            }
        ] : []);
    }
    return attributes.flatMap((attribute)=>replacements.get(attribute) ?? attribute);
}

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./report/diff.js
// A root's changes as the lines of a diff. Each line starts with a sign, so none starts with a user's text.




/** The sign and the word of each action, in the order in which they are shown. */ const ACTIONS = {
    delete: [
        '-',
        'destroy'
    ],
    replace: [
        '-',
        'replace'
    ],
    forget: [
        '!',
        'forget'
    ],
    update: [
        '!',
        'update'
    ],
    create: [
        '+',
        'create'
    ],
    import: [
        '+',
        'import'
    ],
    move: [
        '!',
        'move'
    ],
    invoke: [
        '!',
        'invoke'
    ],
    read: [
        '#',
        'read'
    ]
};
const ORDER = Object.keys(ACTIONS);
const REASONS = {
    attribute: 'an attribute cannot be changed in place',
    tainted: 'it is tainted',
    triggered: 'its replace_triggered_by names something that changes',
    requested: 'the option -replace asks for it',
    removed: 'it is no longer in the code',
    module_removed: 'its instance of the module is no longer in the code',
    key_removed: 'its key is no longer in for_each',
    index_removed: 'its index is beyond count',
    repetition_changed: 'count or for_each was added, removed or swapped',
    move_target_missing: 'it was moved to an address that is not in the code',
    disabled: 'its lifecycle has enabled = false',
    deposed: 'it is left over from a replacement that did not finish'
};
const MOST_FORCING = 3;
/** Why a resource is replaced, destroyed or forgotten, to follow "because". `quote` formats an attribute's name. */ function reasonText({ reason, attributes }, quote = (name)=>name) {
    const names = attributes.filter((it)=>it.forces_replacement).map(({ name })=>name);
    // Many parts of one attribute are named as that attribute.
    const forcing = [
        ...new Set(names.length > MOST_FORCING ? names.map((name)=>name.replace(/[.[].*/s, '')) : names)
    ];
    if (reason !== 'attribute' || forcing.length === 0) return reason && REASONS[reason];
    const rest = forcing.length > MOST_FORCING ? ` and ${forcing.length - MOST_FORCING} more` : '';
    return `${forcing.slice(0, MOST_FORCING).map(quote).join(', ')}${rest} cannot be changed in place`;
}
/** The distinct `moved` blocks that would turn destroys and creates into renames. */ function movedBlocks({ resources }) {
    return [
        ...new Set(resources.flatMap(({ rename })=>rename?.moved_block ?? []))
    ];
}
const ALL = {
    attributes: Infinity,
    textLines: Infinity
};
const HEADINGS = {
    attributes: 0,
    textLines: 0
};
const DETAILS = [
    {
        attributes: Infinity,
        textLines: 200
    },
    {
        attributes: Infinity,
        textLines: 40
    },
    {
        attributes: 100,
        textLines: 20
    },
    {
        attributes: 30,
        textLines: 12
    },
    {
        attributes: 10,
        textLines: 8
    },
    {
        attributes: 3,
        textLines: 8
    },
    {
        attributes: 3,
        textLines: 0
    }
];
/**
 * The most detailed diff that has about `budget` lines. Long values are always cut. Then texts are shortened and
 * attributes dropped, and then the last resources. `whole` is false if anything was left out.
 */ function diffOf(changes, budget = Infinity) {
    const [resources, outputs] = [
        changes.resources.map(condensed),
        changes.outputs
    ];
    const lengths = resources.map((resource)=>forcingFirst(resource).map((it)=>textOf(it)?.length ?? 0));
    const size = ({ attributes, textLines })=>lengths.reduce((sum, texts)=>texts.slice(0, attributes).reduce((lines, length)=>lines + 1 + Math.min(length, textLines), sum + 1), outputs.length);
    const writer = new DiffWriter(DETAILS.find((detail)=>size(detail) <= budget) ?? HEADINGS);
    const lines = writer.lines({
        resources,
        outputs
    }, budget);
    return {
        lines,
        whole: writer.isWhole
    };
}
/** Every line of the diff, with no value cut, and then the `moved` blocks. */ function wholeDiffOf(changes) {
    const blocks = movedBlocks(changes).flatMap((block)=>block.split('\n').map((line)=>(0,report_text/* visible */.RK)(`  ${line}`)));
    const advice = blocks.length > 0 ? [
        '',
        '# To keep what looks renamed, add this to the root module:',
        ...blocks
    ] : [];
    return [
        ...new DiffWriter(ALL).lines(changes, Infinity),
        ...advice
    ];
}
const forcingFirst = ({ attributes })=>attributes.toSorted((a, b)=>+b.forces_replacement - +a.forces_replacement);
/** The lines of a text that changes, or that is new or gone and has several. Each starts with its sign. */ function textOf({ before, after, lines, decoded }) {
    if (lines) return lines;
    const value = before === null ? after : after === null ? before : null;
    if (!value?.startsWith('"') || !value.includes('\\n') || value.length <= diff_values/* LONG_TEXT */.VF && !decoded) return null;
    try {
        const text = String(JSON.parse(value)).replace(/\r?\n$/, '');
        return (0,diff_text/* hasFewLines */.m)(text) ? text.split(/\r?\n/).map((line)=>(before === null ? '+' : '-') + line) : null;
    } catch  {
        // A note may have put a placeholder in the middle of an escape.
        return null;
    }
}
class DiffWriter {
    detail;
    isWhole = true;
    constructor(detail){
        this.detail = detail;
    }
    lines({ resources, outputs }, most) {
        const sorted = ORDER.flatMap((first)=>resources.filter(({ action })=>action === first));
        const shownResources = this.first(sorted, most);
        const shownOutputs = this.first(outputs, most - shownResources.length);
        const left = resources.length + outputs.length - shownResources.length - shownOutputs.length;
        const blocks = [
            ...shownResources.map((resource)=>this.resourceLines(resource)),
            ...shownOutputs.length > 0 ? [
                shownOutputs.flatMap((output)=>this.outputLines(output))
            ] : [],
            ...left > 0 ? [
                [
                    `# and ${(0,report_text/* plural */.LS)(left, 'more change')}`
                ]
            ] : []
        ];
        return blocks.flatMap((block, index)=>index > 0 && this.detail !== HEADINGS ? [
                '',
                ...block
            ] : block).map(report_text/* visible */.RK);
    }
    first(items, count) {
        this.isWhole &&= items.length <= count;
        return items.slice(0, count);
    }
    cut(values) {
        const short = this.detail === ALL ? values : (0,diff_values/* excerpts */.Nv)(values);
        this.isWhole &&= short[0] === values[0] && short[1] === values[1];
        return short;
    }
    resourceLines(resource) {
        const { address, action, attributes, undoes_drift, footnotes = [] } = resource;
        const [sign, word] = ACTIONS[action];
        const shown = this.first(forcingFirst(resource), this.detail.attributes);
        const left = attributes.length - shown.length;
        const [heading, explanation] = [
            `${sign} ${word} ${address}`,
            explanationOf(resource)
        ];
        const shownFootnotes = this.first(footnotes, this.detail.attributes);
        if (this.detail === HEADINGS) return [
            commented(heading, [
                ...originOf(resource),
                ...explanation
            ])
        ];
        const place = (index)=>{
            const context = shown[index]?.context;
            return context ? `where ${context.join(', ')}` : 'elsewhere';
        };
        return [
            commented(heading, originOf(resource)),
            ...explanation.length > 0 ? [
                `#     ${explanation.join('; ')}`
            ] : [],
            ...shown.flatMap((attribute, index)=>{
                const remarks = [
                    attribute.decoded !== undefined && `decoded from ${attribute.decoded}`,
                    attribute.undoes_drift === true && undoes_drift !== 'wholly' && 'undoes drift',
                    attribute.forces_replacement && 'forces replacement'
                ];
                return [
                    ...place(index) === place(index - 1) ? [] : [
                        `#     ${place(index)}`
                    ],
                    ...this.attributeLines(attribute, action, remarks)
                ];
            }),
            ...left > 0 ? [
                `#     and ${(0,report_text/* plural */.LS)(left, 'more attribute')}`
            ] : [],
            ...shownFootnotes.map((footnote)=>`#     ${footnote}`)
        ];
    }
    attributeLines(attribute, action, remarks) {
        const { name, before, after } = attribute;
        // What a destroyed resource's script said is not what is being reviewed.
        const text = this.detail.textLines === 0 || action === 'delete' && this.detail !== ALL ? null : textOf(attribute);
        if (text !== null) {
            const sign = before === null ? '+' : after === null ? '-' : '!';
            return [
                commented(`${sign}     ${name}:`, remarks),
                ...this.textLines(text)
            ];
        }
        this.isWhole &&= attribute.lines === undefined;
        const lines = valueLines(`    ${name}`, this.cut([
            before,
            after
        ]), action === 'replace' ? '!' : ACTIONS[action][0]);
        return lines.map((line, index)=>index === lines.length - 1 ? commented(line, remarks) : line);
    }
    textLines(text) {
        const shown = this.first(text, this.detail.textLines);
        const others = counterparts(shown);
        const lines = shown.map((line, index)=>{
            if (line.startsWith('@')) return `#       ${line}`;
            const [content] = this.cut([
                line.slice(1),
                others.get(index)?.slice(1) ?? null
            ]);
            return `${line.charAt(0)}       ${content ?? ''}`;
        });
        const left = text.length - shown.length;
        return left > 0 ? [
            ...lines,
            `#       and ${(0,report_text/* plural */.LS)(left, 'more line')}`
        ] : lines;
    }
    outputLines({ name, action, before, after }) {
        return valueLines(`output.${name}`, this.cut([
            before,
            after
        ]), ACTIONS[action][0]);
    }
}
/** For each removed or added line, the line that takes or had its place, so that both are cut where they differ. */ function counterparts(lines) {
    const others = new Map();
    let removed = [];
    let added = 0;
    for (const [index, line] of lines.entries()){
        const old = line.startsWith('+') ? removed[added++] : undefined;
        if (old !== undefined) others.set(index, lines[old]).set(old, line);
        else if (line.startsWith('-') && added === 0) removed.push(index);
        else if (!line.startsWith('+')) [removed, added] = [
            line.startsWith('-') ? [
                index
            ] : [],
            0
        ];
    }
    return others;
}
function commented(line, remarks) {
    const said = remarks.filter((remark)=>remark !== false);
    return said.length === 0 ? line : `${line}  # ${said.join('; ')}`;
}
function originOf({ action, moved_from, importing, import_id }) {
    return [
        moved_from !== null && `moved from ${moved_from}`,
        importing && action !== 'import' && 'imported',
        import_id !== null && `adopts ${import_id}`
    ];
}
/** Why the resource changes, and what is at stake. */ function explanationOf(resource) {
    const { action, holds_data, undoes_drift, rename } = resource;
    const reason = reasonText(resource);
    const outside = `${action === 'create' ? 'deleted' : 'changed'} outside the code`;
    return [
        reason !== null && `because ${reason}`,
        holds_data && (action === 'delete' || action === 'replace') && 'it holds data',
        rename !== null && `it looks renamed to ${rename.to}`,
        undoes_drift === 'wholly' && `this undoes drift: it was ${outside}`,
        undoes_drift === 'partly' && `part of this undoes drift: it was ${outside}`
    ].filter((remark)=>remark !== false);
}
function valueLines(name, [before, after], sign) {
    if (before === after) return [
        before === null ? `${sign} ${name}` : `! ${name} = ${before}`
    ];
    return [
        ...before === null ? [] : [
            `- ${name} = ${before}`
        ],
        ...after === null ? [] : [
            `+ ${name} = ${after}`
        ]
    ];
}


/***/ }),

/***/ 48520:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ driftLines),
/* harmony export */   Eb: () => (/* binding */ undoCommand),
/* harmony export */   Hy: () => (/* binding */ fitForms),
/* harmony export */   Ix: () => (/* binding */ LEGEND),
/* harmony export */   e3: () => (/* binding */ driftContextOf),
/* harmony export */   hZ: () => (/* binding */ driftForms),
/* harmony export */   kt: () => (/* binding */ renderDriftSummary)
/* harmony export */ });
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96545);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68186);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70975);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50245);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27764);
// A unit's drift in words, for a terminal, an issue and a job's summary.






const LEGEND = 'A line with `-` is what was last applied, and one with `+` is what is there now.';
const MOST_NOTICES = 20;
/** The job summary of a check for drift, in at most `limit` bytes. `alerts` is Markdown for its top. */ function renderDriftSummary(report, limit, alerts) {
    const { directory, errors, warnings, roots, drift } = report;
    const open = (0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .byUrgency */ .td)((0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .withStatus */ .zC)(roots, 'drifted', 'failed', 'deferred'));
    const mark = (0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .exitCodeOf */ .F)(report) === 1 ? '❌' : open.length > 0 ? '🟡' : '✅';
    const notices = warnings.slice(0, MOST_NOTICES).map((warning)=>`- ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(warning)}`);
    const head = [
        `### ${mark} ${directory === '.' ? '' : `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(directory)}: `}${errors.length > 0 ? 'Stopped' : (0,_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryLine */ .d)(report)}`,
        ...errors.slice(0, MOST_NOTICES).map((error)=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)('text', (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(error).slice(0, MOST_NOTICES))),
        ...notices.length > 0 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .alert */ .xE)('WARNING', notices.join('\n'))
        ] : [],
        ...alerts,
        ...drift?.issue ? [
            `The issue is ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(drift.issue)}.`
        ] : [],
        ...(0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .withStatus */ .zC)(roots, 'drifted').length > 0 ? [
            LEGEND
        ] : []
    ].join('\n\n');
    const context = driftContextOf(report);
    const forms = open.map((root)=>driftForms(root, context));
    return `${[
        head,
        ...fitForms(forms, limit - Buffer.byteLength(head))
    ].join('\n\n')}\n`;
}
function driftContextOf({ directory, drift }) {
    const flags = [
        ...directory === '.' ? [] : [
            '--working-dir',
            directory
        ],
        ...drift?.mapped_branch ? [
            '--branch',
            drift.mapped_branch
        ] : []
    ];
    return {
        flags,
        pullRequest: drift?.pull_request ?? null
    };
}
const undoCommand = (path, { flags })=>`terragucci apply${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWords */ .CH)([
        ...flags,
        '--unit',
        (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(path).replace(/^-/, './-')
    ])}`;
/** Each line starts with a sign, so none starts with a user's text. */ function driftLines(drift) {
    return drift.flatMap(({ address, deleted, attributes, caused_by, fixes })=>[
            deleted ? `- ${address} was deleted` : `! ${address} has changed`,
            ...attributes.flatMap(attributeLines),
            ...caused_by === null ? [] : [
                `#     Who did it: ${causeText(caused_by)}`
            ],
            ...fixes.map((fix)=>`#     ${fixText(fix)}`)
        ]).map(_text_js__WEBPACK_IMPORTED_MODULE_5__/* .visible */ .RK);
}
function attributeLines({ name, before, after }) {
    if (before === after) return [
        `!     ${name}${before === null ? '' : ` = ${before}`}`
    ];
    return [
        `-     ${name} = ${before ?? 'null'}`,
        `+     ${name} = ${after ?? 'null'}`
    ];
}
function causeText(cause) {
    if (cause.kind === 'found') return `${cause.principal} at ${cause.at} (${cause.event})`;
    return cause.kind === 'not-found' ? 'not found' : `unknown. ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(cause.why).join(' ')}`;
}
function fixText({ attribute, written, reason }) {
    const subject = attribute ?? 'It';
    if (written !== null) return `${subject} is written back to the input ${written.input} of ${written.file}.`;
    return `${subject} is not written back. ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(reason ?? '').join(' ')}`.trim();
}
/** A unit's drift in Markdown, in several forms from the most detailed down to one line. */ function driftForms(root, context) {
    const names = root.drift.map(({ address, attributes })=>attributes.length === 0 ? `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(address)} (deleted)` : `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(address)} (${series(attributes.map(nameOf))})`);
    const line = `${titleOf(root)}${names.length > 0 ? `: ${series(names)}` : ''}`;
    return [
        ...[
            500,
            40
        ].map((most)=>sectionOf(root, context, most)),
        line,
        titleOf(root)
    ];
}
const nameOf = ({ name })=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name);
const series = (items)=>[
        ...items.slice(0, 5),
        ...items.length > 5 ? [
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .more */ .OS)(items.length - 5)
        ] : []
    ].join(', ');
function titleOf({ path, status }) {
    if (status === 'drifted') return `🟡 ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} has drifted`;
    return status === 'failed' ? `❌ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} failed, so it is not checked` : `⏳ ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)} is not checked`;
}
function sectionOf(root, context, most) {
    const { path, status, cause, drift, terragrunt } = root;
    const cut = (lines, count)=>lines.length > count ? [
            ...lines.slice(0, count),
            `# and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(lines.length - count, 'more line')}`
        ] : lines;
    const blocks = [
        `#### ${titleOf(root)}`
    ];
    if (terragrunt?.stack_file) blocks.push(`It is generated by ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(terragrunt.stack_file)}.`);
    if (cause !== null) blocks.push(status === 'failed' ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)('text', cut((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(cause), most / 4)) : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(cause));
    if (drift.length === 0) return blocks.join('\n\n');
    if (status !== 'drifted') blocks.push('An earlier check found:');
    const isProposed = context.pullRequest !== null && drift.some(({ fixes })=>fixes.some(({ written })=>written));
    const keep = isProposed ? `To keep what is written back, merge ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(context.pullRequest ?? 0)}. ` : '';
    const undo = `${keep}To undo: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(undoCommand(path, context))}`;
    return [
        ...blocks,
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)('diff', cut(driftLines(drift), most)),
        undo
    ].join('\n\n');
}
/** Picks for each item the most detailed form that leaves room for the others. The last items may be left out. */ function fitForms(items, limit) {
    const size = (text = '')=>Buffer.byteLength(text) + 2;
    let room = limit - 100;
    const chosen = [];
    for (const forms of items){
        if (size(forms.at(-1)) > room) break;
        room -= size(forms.at(-1));
        chosen.push(forms.at(-1) ?? '');
    }
    if (chosen.length < items.length) return [
        ...chosen,
        `And ${(0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(items.length - chosen.length, 'more unit')}.`
    ];
    // All items grow one form at a time, so that a huge unit does not crowd out the small ones.
    for(let step = 2; items.some((forms)=>forms.length >= step); step++){
        for (const [index, forms] of items.entries()){
            const fuller = forms[forms.length - step];
            if (fuller === undefined || size(fuller) - size(chosen[index]) > room) continue;
            room -= size(fuller) - size(chosen[index]);
            chosen[index] = fuller;
        }
    }
    return chosen;
}


/***/ }),

/***/ 54888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wx: () => (/* binding */ comparerWith),
  LO: () => (/* binding */ groupOfOne),
  be: () => (/* binding */ groupUnits),
  EB: () => (/* binding */ hasDiff),
  qf: () => (/* binding */ placeholder),
  lm: () => (/* binding */ placeholderLines),
  b8: () => (/* binding */ sharedText)
});

// EXTERNAL MODULE: ./core/plan/change.js
var change = __webpack_require__(60390);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./report/variants.js
// One attribute's values in many units: which of them are the same value to a reviewer, and how to write those as one.

/** Up to this many unusual values each get a diff of their own. More are listed beside their units. */ const MOST_APART = 3;
/** A longer difference cannot be read in a list of units. */ const LONGEST_LISTED = 120;
/** A UUID, an account's number, or the hexadecimal part of an id such as `vpc-0a1b2c3d`. */ const ID = /\b([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{12}|(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{8,})\b/;
/** A text is quoted, so a word that starts one of its lines follows `\n`. */ const WORD_START = /(?<=^|[^A-Za-z\d]|\\n)[\p{L}\p{N}]/gu;
const WORD = /\d+(?:\.\d+)+|[\p{L}\p{N}]+|[^]/gu;
/** A key for each value. Values that differ only in the names of their units' folders get the same key. */ function keysByName(values) {
    const literal = values.map(({ text })=>JSON.stringify([
            text
        ]));
    const count = new Set(literal).size;
    if (count === 1) return literal;
    const named = values.map((value)=>keyOf(byNames(value)));
    return new Set(named).size < count ? named : literal;
}
/**
 * A key for each value, equal where the units can share a diff. A value that many units have is never mixed with
 * another, so a unit that departs from it stands out. The remaining values count as one if they differ only in ids and
 * in what the change leaves as it was, or if they are short and too many to show apart.
 */ function keysOfValues(values) {
    const exact = keysByName(values);
    const isUsual = usualIn(exact);
    const loose = values.map((value, index)=>{
        const key = exact[index] ?? '';
        return isUsual(key) ? key : `like ${keyOf(byEdit(value))}`;
    });
    const isStillUsual = usualIn(loose);
    const unusual = new Set(loose.filter((key)=>!isStillUsual(key)));
    if (unusual.size <= MOST_APART) return loose;
    const listed = values.filter((_, index)=>unusual.has(loose[index] ?? ''));
    if (!canList(listed)) return loose;
    // A value of another form, such as "*" among names, would be overlooked in a long list.
    const formOf = (value)=>keyOf(byWords(value));
    const hasFewForms = new Set(listed.map(formOf)).size <= MOST_APART;
    return values.map((value, index)=>{
        const key = loose[index] ?? '';
        return unusual.has(key) ? `listed ${hasFewForms ? formOf(value) : ''}` : key;
    });
}
/** Whether the parts in which the values differ are short enough for a table. */ function canList(values) {
    return partsOf(values).every((part)=>typeof part === 'string' || fitsList(part));
}
function fitsList(texts) {
    return texts.every(({ length })=>length <= LONGEST_LISTED);
}
/** Tells whether several units, and more than a fifth of them, have a key. */ function usualIn(keys) {
    const groups = (0,group/* groupBy */.$z)(keys, String);
    return (key)=>(groups.get(key)?.length ?? 0) > Math.max(1, keys.length / 5);
}
/** The values as one: a string where they all agree, and a list with each unit's text where they do not. */ function partsOf(values) {
    const texts = values.map(({ text })=>text);
    if (isConstant(texts)) return texts.slice(0, 1);
    const columnsOf = (cut)=>{
        const rows = values.map((value)=>cut(value));
        return isConstant(rows.map(keyOf)) ? rows[0]?.map((_, place)=>rows.map((row)=>row[place] ?? '')) : undefined;
    };
    const columns = columnsOf(byNames) ?? columnsOf(byWords) ?? (columnsOf(byEdit) ?? [
        texts
    ]).flatMap(splitAtCommonEnds);
    return columns.map((column)=>isConstant(column) ? column[0] ?? '' : column);
}
const isConstant = (texts)=>texts.every((text)=>text === texts[0]);
const keyOf = (pieces)=>JSON.stringify(pieces.filter((_, place)=>place % 2 === 0));
/** Cuts out each of the names wherever it stands as a word of its own. */ function byNames({ names, text }) {
    const pieces = [];
    let end = 0;
    for (const { index } of text.matchAll(WORD_START)){
        const fits = (name)=>text.startsWith(name, index) && !/[A-Za-z\d]/.test(text.charAt(index + name.length));
        const name = index < end ? undefined : names.find(fits);
        if (!name) continue;
        pieces.push(text.slice(end, index), name);
        end = index + name.length;
    }
    return [
        ...pieces,
        text.slice(end)
    ];
}
function byWords({ text }) {
    return text.split(/((?<!\\)[\p{L}\p{N}._-]+)/u);
}
/** Besides names and ids, the start and the end that the change leaves alone are the unit's own. */ function byEdit(value) {
    const [[start = ''], [edit = ''], [end = '']] = splitAtCommonEnds([
        value.text,
        value.other ?? ''
    ]);
    const pieces = edit.split(ID).flatMap((text, place)=>place % 2 === 0 ? byNames({
            ...value,
            text
        }) : text);
    return [
        '',
        start,
        ...pieces,
        end,
        ''
    ];
}
/** The start that all texts share, what is left of each, and the end that all share. No word is cut in two. */ function splitAtCommonEnds(texts) {
    const rows = texts.map((text)=>text.match(WORD) ?? []);
    const shortest = rows.reduce((length, row)=>Math.min(length, row.length), Infinity);
    const agree = (place)=>rows.every((row)=>row.at(place) === rows[0]?.at(place));
    let [start, end] = [
        0,
        0
    ];
    while(start < shortest && agree(start))start++;
    while(start + end < shortest && agree(-1 - end))end++;
    return [
        rows.map((row)=>row.slice(0, start).join('')),
        rows.map((row)=>row.slice(start, row.length - end).join('')),
        rows.map((row)=>row.slice(row.length - end).join(''))
    ];
}

;// CONCATENATED MODULE: ./report/groups.js
// Finds the units that get the same change, so that it is shown once. They have the same resources, actions and
// attributes. Where their values differ, the shared diff has a placeholder such as ‹1›, and each unit has its value.





/** A destroyed resource has dozens of values of its own, which would bury the new ones. */ const MOST_DESTROYED_PLACEHOLDERS = 3;
const UNLISTED = '‹differs›';
const PLACEHOLDER = /‹\w+›/;
const placeholder = (index)=>`‹${index + 1}›`;
/** Failures come first, then what destroys. Among equals the smaller group is first, since it is the exception. */ function groupUnits(roots) {
    // A plan can be huge, so only units with equal counts are compared at all.
    return [
        ...(0,group/* groupBy */.$z)(roots, (root)=>JSON.stringify((root.forecast ?? root).counts)).values()
    ].flatMap((alike)=>alike.length === 1 ? [
            alike
        ] : [
            ...(0,group/* groupBy */.$z)(alike, shapeOf).values()
        ]).flatMap(splitByValues).flatMap(merge).sort((one, other)=>(0,tally/* urgencyOf */.bv)(one.sample) - (0,tally/* urgencyOf */.bv)(other.sample) || one.units.length - other.units.length);
}
function groupOfOne(root) {
    return {
        sample: root,
        units: [
            {
                root,
                values: []
            }
        ],
        changes: (0,tally/* changesOf */.fs)(root),
        whole: true
    };
}
function hasDiff({ resources, outputs }) {
    return resources.length + outputs.length > 0;
}
/** Replaces each text that may differ between the units of a group. Every other field must be equal in all of them. */ function mapTexts(changes, replace) {
    const optional = (text, kind, other = null)=>text === null ? null : replace(text, kind, other);
    const kindOfBefore = (after, action)=>action === 'delete' || action === 'forget' || after === change/* UNKNOWN */.HV ? 'destroyed' : after === null ? 'edit' : 'old';
    const sides = (change, action)=>({
            ...change,
            before: optional(change.before, kindOfBefore(change.after, action), change.after),
            after: optional(change.after, 'edit', change.before)
        });
    // A line keeps its sign. An added line is paired with the removed line of the same rank.
    const unified = (lines)=>{
        const signed = (sign)=>lines.filter((line)=>line.startsWith(sign)).map((line)=>line.slice(1));
        const others = {
            '+': signed('-').values(),
            '-': signed('+').values()
        };
        return lines.map((line)=>{
            const sign = line.charAt(0);
            const other = others[sign]?.next().value ?? null;
            return sign + replace(line.slice(1), sign === '-' && other !== null ? 'old' : 'edit', other);
        });
    };
    // Where there are lines, the two values are only excerpts of them.
    const attribute = (change, action)=>({
            ...change.lines ? {
                ...change,
                before: change.before && '…',
                after: change.after && '…',
                lines: unified(change.lines)
            } : sides(change, action),
            ...change.context && {
                context: change.context.map((text)=>replace(text, 'edit', null))
            }
        });
    const address = (text)=>replace(text, 'address', null);
    return {
        resources: changes.resources.map((resource)=>({
                ...resource,
                address: address(resource.address),
                moved_from: optional(resource.moved_from, 'address'),
                import_id: optional(resource.import_id, 'edit'),
                rename: resource.rename && {
                    to: address(resource.rename.to),
                    moved_block: address(resource.rename.moved_block)
                },
                attributes: resource.attributes.map((change)=>attribute(change, resource.action))
            })),
        outputs: changes.outputs.map((output)=>sides(output, output.action))
    };
}
/** What must be equal for two units to share a diff at all. */ function shapeOf(root) {
    const { status, action, provisional, counts, forecast, remarks, owed_upstreams, progress } = root;
    const changes = mapTexts((0,tally/* changesOf */.fs)(root), (text, kind, other)=>{
        // A text that looks like a placeholder would be taken for one, so its unit shares no diff.
        if (PLACEHOLDER.test(text)) return root.path;
        if (kind === 'address') return text.replace(/\["(?:[^"\\]|\\.)*"\]/g, '[""]');
        return kind === 'destroyed' ? '' : String([
            text === other,
            text.includes(change/* UNKNOWN */.HV),
            text.includes(change/* SENSITIVE */.NP)
        ]);
    });
    const facts = [
        status,
        action,
        provisional && counts !== null,
        counts,
        (0,tally/* isDenied */.GZ)(root),
        remarks,
        owed_upstreams
    ];
    return JSON.stringify([
        facts,
        progress,
        forecast?.counts,
        forecast?.unknown,
        changes
    ]);
}
/** For each place in the diff that the units share, the text that each of them has there. */ function textsOf(roots) {
    const places = [];
    for (const root of roots){
        const names = root.path.split('/').sort((one, other)=>other.length - one.length);
        let place = 0;
        mapTexts((0,tally/* changesOf */.fs)(root), (text, kind, other)=>{
            (places[place++] ??= []).push({
                names,
                text,
                kind,
                other
            });
            return text;
        });
    }
    return places;
}
/** Separates the units by their resources' keys and their edits. Old values separate only if no table can show them. */ function splitByValues(roots) {
    if (roots.length === 1) return [
        roots
    ];
    const keys = textsOf(roots).flatMap((texts)=>{
        const [first] = texts;
        if (first === undefined || first.kind === 'destroyed' || texts.every(({ text })=>text === first.text)) return [];
        if (first.kind === 'old' && canList(texts)) return [];
        return [
            first.kind === 'address' ? keysByName(texts) : keysOfValues(texts)
        ];
    });
    const groups = (0,group/* groupBy */.$z)(roots.entries(), ([index])=>keys.map((place)=>place[index]).join('\n'));
    return [
        ...groups.values()
    ].map((group)=>group.map(([, root])=>root));
}
function merge(roots) {
    const [sample] = roots;
    if (sample === undefined || roots.length === 1) return roots.map(groupOfOne);
    const places = textsOf(roots).map((texts)=>({
            isDestroyed: texts[0]?.kind === 'destroyed',
            parts: partsOf(texts)
        }));
    const varying = (isDestroyed)=>places.filter((place)=>place.isDestroyed === isDestroyed).flatMap(({ parts })=>parts.filter((part)=>typeof part !== 'string'));
    // The same list of values, such as the units' names, has one placeholder wherever it appears.
    const columns = new Map(varying(false).map((column)=>[
            JSON.stringify(column),
            column
        ]));
    const most = columns.size + MOST_DESTROYED_PLACEHOLDERS;
    // A value that most units share is a setting, and says more than an id does.
    const destroyed = varying(true).sort((one, other)=>new Set(one).size - new Set(other).size);
    for (const column of destroyed){
        if (columns.size < most && fitsList(column)) columns.set(JSON.stringify(column), column);
    }
    const names = new Map([
        ...columns.keys()
    ].map((key, index)=>[
            key,
            placeholder(index)
        ]));
    const textOf = (part)=>typeof part === 'string' ? part : names.get(JSON.stringify(part)) ?? UNLISTED;
    let place = 0;
    const changes = mapTexts((0,tally/* changesOf */.fs)(sample), ()=>places[place++]?.parts.map(textOf).join('') ?? '');
    const units = roots.map((root, index)=>({
            root,
            values: [
                ...columns.values()
            ].map((column)=>column[index] ?? '')
        }));
    const whole = destroyed.every((column)=>names.has(JSON.stringify(column)));
    return [
        {
            sample,
            units: rarestFirst(units),
            changes,
            whole
        }
    ];
}
/** Only where most units share one value does another value say that a unit is an exception. */ function rarestFirst(units) {
    const holders = holdersOf(units).map((byValue)=>[
            ...byValue.values()
        ].some(({ length })=>length > units.length / 2) ? byValue : null);
    const commonness = (values)=>values.reduce((sum, value, index)=>sum + (holders[index]?.get(value)?.length ?? 0), 0);
    return units.toSorted((one, other)=>commonness(one.values) - commonness(other.values));
}
/** For each placeholder, its values with the units that have them. */ function holdersOf(units) {
    return (units[0]?.values ?? []).map((_, index)=>(0,group/* groupBy */.$z)(units, ({ values })=>values[index] ?? ''));
}
const MOST_EXAMPLES = 3;
/** A placeholder with more values than this stands for a name or an id. */ const MOST_COUNTED = 8;
const LONGEST_EXAMPLE = 60;
/** Comment lines for the end of a shared diff, with the rarest values of each placeholder. */ function placeholderLines({ units }) {
    return holdersOf(units).map((holders, index)=>{
        const rarest = [
            ...holders
        ].sort(([, one], [, other])=>one.length - other.length).slice(0, MOST_EXAMPLES);
        const examples = rarest.map(([value, { length }])=>{
            const text = (0,report_text/* clip */.$Q)(value, LONGEST_EXAMPLE) || 'empty';
            return holders.size > MOST_COUNTED ? text : `${text} in ${(0,report_text/* plural */.LS)(length, 'unit')}`;
        });
        const rest = holders.size > rarest.length ? [
            `and ${(0,report_text/* plural */.LS)(holders.size - rarest.length, 'other value')}`
        ] : [];
        return (0,report_text/* visible */.RK)(`# ${placeholder(index)} is ${[
            ...examples,
            ...rest
        ].join(', ')}`);
    });
}
/** The text that `textOf` gives for every unit of the group, or null if it differs between them. */ function sharedText({ sample, units }, textOf) {
    const text = textOf(sample);
    return units.every(({ root })=>textOf(root) === text) ? text : null;
}
/**
 * Returns a function that tells where a group's change departs from the usual one, or null if the two have no resource
 * in common. It takes time by the size of that group alone, since a wave may have thousands.
 */ function comparerWith(usual, most) {
    const patterns = entriesOf(usual.changes);
    return ({ changes })=>{
        if (!changes.resources.some(({ address })=>patterns.has(address))) return null;
        const own = entriesOf(changes);
        const names = [
            ...own
        ].filter(([name, text])=>!fitsPattern(text, patterns.get(name) ?? '')).map(([name])=>name);
        const count = names.length + patterns.size - [
            ...own.keys()
        ].filter((name)=>patterns.has(name)).length;
        for (const name of patterns.keys()){
            if (names.length >= most) break;
            if (!own.has(name)) names.push(name);
        }
        return count === 0 ? null : {
            names: names.slice(0, most),
            count
        };
    };
}
function entriesOf(changes) {
    const { resources, outputs } = mapTexts(changes, String);
    return new Map([
        ...resources.map((resource)=>[
                resource.address,
                JSON.stringify(resource)
            ]),
        ...outputs.map((output)=>[
                `output.${output.name}`,
                JSON.stringify(output)
            ])
    ]);
}
/** Whether `text` is `pattern` with anything in the place of each placeholder. */ function fitsPattern(text, pattern) {
    const [start = '', ...pieces] = pattern.split(PLACEHOLDER);
    const end = pieces.pop();
    if (end === undefined || !text.startsWith(start)) return text === pattern;
    let from = start.length;
    for (const piece of pieces){
        const at = text.indexOf(piece, from);
        if (at < 0) return false;
        from = at + piece.length;
    }
    return text.slice(from).endsWith(end);
}


/***/ }),

/***/ 20152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ progressLines),
/* harmony export */   l: () => (/* binding */ progressText)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// What a failed apply made and what it did not, for the note and the terminal.


/** The sign and the words of each result. What needs attention comes first. */ const RESULTS = {
    failed: [
        '-',
        'failed'
    ],
    unknown: [
        '!',
        'outcome unknown'
    ],
    not_started: [
        '#',
        'not started'
    ],
    done: [
        '+',
        'done'
    ]
};
const byResult = (progress)=>Object.entries(RESULTS).map(([result, [sign, words]])=>({
            sign,
            words,
            changes: progress.filter((each)=>each.result === result)
        })).filter(({ changes })=>changes.length > 0);
/** Such as `The apply stopped part way: 1 failed, 2 not started, 3 done.` */ function progressText(progress) {
    const counts = byResult(progress).map(({ words, changes })=>`${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(changes.length)} ${words}`);
    return `The apply stopped part way: ${counts.join(', ')}.`;
}
/** The lines of a diff, one for each resource. Each starts with a sign, so none starts with a user's text. */ function progressLines(progress) {
    return byResult(progress).flatMap(({ sign, words, changes })=>changes.map(({ action, address, detail })=>{
            const comment = detail === null ? '' : `  # ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(detail).join(' ')}`;
            return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(`${sign} ${words}: ${action === 'delete' ? 'destroy' : action} ${address}${comment}`);
        }));
}


/***/ }),

/***/ 64212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ stagesOf)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5507);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94201);
// How far a change has got in each stage of `waves.stages`, for the note, the terminal view and the estate page.


const hasEnded = ({ status })=>status === 'applied' || status === 'unchanged';
/** The stages of one rollout's waves, in the order in which they run. Empty without `waves.stages`. */ function stagesOf(waves) {
    const next = waves.find((wave)=>!hasEnded(wave))?.stage?.number;
    return [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(waves, ({ stage })=>String(stage?.number)).values()
    ].flatMap((own)=>{
        const stage = own[0]?.stage;
        if (stage === undefined) return [];
        const common = {
            ...stage,
            units: new Set(own.flatMap(({ roots })=>roots)).size
        };
        const open = own.find(({ status })=>status === 'failed') ?? own.find((wave)=>!hasEnded(wave));
        if (open === undefined) {
            const status = own.some((wave)=>wave.status === 'applied') ? 'applied' : 'unchanged';
            return [
                {
                    ...common,
                    status,
                    text: (0,_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .waveWords */ .F0)({
                        status
                    })
                }
            ];
        }
        const waits = open.status === 'pending' && next !== undefined && next !== stage.number;
        const text = waits ? `waits for stage ${next}` : `wave ${open.number}: ${(0,_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .waveWords */ .F0)(open)}`;
        return [
            {
                ...common,
                status: open.status,
                text
            }
        ];
    });
}


/***/ }),

/***/ 70975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ exitCodeOf),
/* harmony export */   d: () => (/* binding */ summaryLine)
/* harmony export */ });
/* harmony import */ var _core_units_claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66738);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5507);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50245);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27764);
/* harmony import */ var _warnings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40982);
/* harmony import */ var _waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94201);
// A report in one line, and as an exit code.







/** The longest description that GitHub accepts for a commit status. */ const LONGEST = 140;
const GATED_COMMANDS = [
    'apply',
    'export',
    'unlock',
    'restore',
    'ephemeral'
];
const NOTHING_TO_DO = {
    detect: 'no unit is reached',
    plan: 'no unit is reached',
    apply: 'nothing to apply',
    status: 'nothing is owed',
    drift: 'no unit to check',
    export: 'nothing was exported',
    unlock: 'the state is not locked',
    restore: 'nothing to restore',
    ephemeral: 'no copy to change'
};
/** What each of the `state` commands says once it has passed the gate. */ const DONE = {
    export: 'the state is exported',
    unlock: 'the state is unlocked',
    restore: 'the state is restored'
};
function exitCodeOf({ command, errors, roots, waves }) {
    if (errors.length > 0 || [
        ...roots,
        ...waves
    ].some(({ status })=>status === 'failed')) return 1;
    return GATED_COMMANDS.includes(command) && waves.some(({ status })=>status === 'held') ? 3 : 0;
}
function summaryLine(report) {
    const [error] = report.errors;
    const line = error === undefined ? [
        ...partsOf(report),
        ...extrasOf(report)
    ].join('; ') : `stopped: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(error)[0] ?? ''}`;
    // A commit status is refused if it has a character outside the basic plane.
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(line.charAt(0).toUpperCase() + line.slice(1).replace(/[\u{10000}-\u{10ffff}]/gu, '?'), LONGEST);
}
function partsOf(report) {
    const { command, roots, waves } = report;
    const counted = (status, words = status)=>{
        const count = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, status).length;
        return count > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(count, 'unit')} ${words}`
        ] : [];
    };
    const failedWave = waves.find(({ status })=>status === 'failed');
    const [failures = failedWave && `wave ${failedWave.number} failed`] = counted('failed');
    const denied = roots.filter(_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isDenied */ .GZ).length;
    const failed = failures === undefined ? [] : [
        failures + (denied > 0 ? `, ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(denied)} denied by the policy` : '')
    ];
    if (roots.length === 0 && waves.length === 0) return [
        NOTHING_TO_DO[command]
    ];
    if (command === 'drift') {
        const clean = counted('unchanged', 'without drift');
        return [
            ...failed,
            ...counted('drifted'),
            ...counted('deferred', 'not checked'),
            ...clean
        ];
    }
    const done = DONE[command];
    if (done) return waves.some(({ status })=>status === 'applied') ? [
        done
    ] : [
        ...failed,
        ...holdsOf(report)
    ];
    if (command === 'detect') {
        const doubtful = roots.filter((root)=>(0,_core_units_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyMayRead */ .Q5)(root.reasons)).length;
        const direct = (0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(roots.filter((root)=>root.direct).length - doubtful);
        return [
            ...failed,
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(roots.length, 'unit')} reached in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(waves.length, 'wave')}, ${direct} directly`,
            ...doubtful > 0 ? [
                `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(doubtful)} that may read a changed file`
            ] : []
        ];
    }
    const migrations = (words, ...statuses)=>{
        const count = (0,_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .migrationsIn */ .nm)(report, ...statuses).length;
        return count > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(count, 'migration')} ${words}`
        ] : [];
    };
    const moving = [
        ...migrations('to run', 'pending', 'planned', 'held'),
        ...migrations('applied', 'applied')
    ];
    const parts = command === 'plan' ? [
        ...failed,
        ...moving,
        ...changesOf(report),
        ...deferredOf(report),
        ...skippedOf(report),
        ...counted('pending', 'not planned')
    ] : [
        ...failed,
        ...holdsOf(report),
        ...moving,
        ...progressOf(report)
    ];
    return [
        ...parts,
        ...counted('parked')
    ];
}
function extrasOf({ roots, waves, locks, freezes = [] }) {
    const waiting = waves.filter((wave)=>wave.status !== 'held' && (0,_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .isWaiting */ .Gu)(wave));
    const isFrozen = freezes.length > 0 || waiting.some(({ waits })=>waits?.some(({ kind })=>kind === 'freeze'));
    const planned = roots.filter(({ forecast })=>forecast === null);
    const cost = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .totalCostText */ .LW)(planned);
    const warnings = planned.flatMap(({ policy })=>policy?.warn ?? []).length;
    const checks = (0,_warnings_js__WEBPACK_IMPORTED_MODULE_5__/* .warningsOf */ .n)(roots).filter(({ kind })=>kind === 'check').length;
    const locked = new Set(locks.flatMap((lock)=>lock.roots)).size;
    return [
        ...isFrozen ? [
            'a freeze is in force'
        ] : [],
        ...cost === null ? [] : [
            cost
        ],
        ...warnings > 0 ? [
            (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(warnings, 'policy warning')
        ] : [],
        ...checks > 0 ? [
            (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(checks, 'failed check')
        ] : [],
        ...locked > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(locked, 'unit')} locked`
        ] : []
    ];
}
function changesOf({ roots }) {
    const changing = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'changes');
    const unchanged = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'unchanged').filter((root)=>!(0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isSkipped */ .JR)(root)).length;
    if (changing.length === 0) return unchanged > 0 ? [
        `no changes in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(unchanged, 'unit')}`
    ] : [];
    // "1 of 4 units changes" would say that those with a forecast do not.
    const hasForecasts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .forecastsIn */ .GD)(roots).length > 0;
    const all = hasForecasts ? changing.length + unchanged : roots.length;
    const of = changing.length < all ? `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(changing.length)} of ` : '';
    const counts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countsText */ .WN)(changing);
    return [
        `${of}${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(all, hasForecasts ? 'planned unit' : 'unit')} ${changing.length === 1 ? 'changes' : 'change'}${counts && `: ${counts}`}`
    ];
}
function skippedOf({ roots }) {
    const skipped = roots.filter(_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .isSkipped */ .JR).length;
    return skipped > 0 ? [
        `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(skipped, 'unaffected dependent')} not planned`
    ] : [];
}
/** A forecast's counts are never added to those of the plans. */ function deferredOf({ roots }) {
    const deferred = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'deferred').length;
    const forecasts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .forecastsIn */ .GD)(roots);
    if (forecasts.length === 0) return deferred > 0 ? [
        `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(deferred, 'unit')} deferred`
    ] : [];
    const which = forecasts.length < deferred ? ` for ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(forecasts.length)}` : '';
    return [
        `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(deferred, 'unit')} deferred, forecast${which}: ${(0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countsText */ .WN)(forecasts) || 'no changes'}`
    ];
}
function holdsOf({ waves }) {
    const held = waves.filter(({ status })=>status === 'held');
    return [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(held, _waves_js__WEBPACK_IMPORTED_MODULE_4__/* .waveWords */ .F0)
    ].map(([words, [first, ...more]])=>{
        const one = first?.errand?.name ?? `${first?.first ? 'hotfix ' : ''}wave ${first?.number ?? ''}`;
        return `${more.length > 0 ? `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(more.length + 1)} waves are` : `${one} is`} ${words}`;
    });
}
function progressOf(report) {
    const roots = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .rolloutRoots */ .Lu)(report);
    const applied = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'applied');
    const unchanged = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'unchanged').length;
    // A hotfix and the rollout that it overtakes owe the same unit.
    const owed = new Set((0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(roots, 'pending', 'changes', 'deferred', 'drifted').map(({ path })=>path)).size;
    const counts = (0,_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .countsText */ .WN)(applied);
    return [
        ...applied.length > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(applied.length, 'unit')} applied${counts && `: ${counts}`}`
        ] : [],
        ...unchanged > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(unchanged, 'unit')} unchanged`
        ] : [],
        ...owed > 0 ? [
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(owed, 'unit')} still owed`
        ] : []
    ];
}


/***/ }),

/***/ 50245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GD: () => (/* binding */ forecastsIn),
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   HP: () => (/* binding */ afterFailure),
/* harmony export */   JR: () => (/* binding */ isSkipped),
/* harmony export */   KQ: () => (/* binding */ statusesText),
/* harmony export */   LW: () => (/* binding */ totalCostText),
/* harmony export */   Lu: () => (/* binding */ rolloutRoots),
/* harmony export */   SO: () => (/* binding */ FORECAST_TERMS),
/* harmony export */   TI: () => (/* binding */ isDestructive),
/* harmony export */   WN: () => (/* binding */ countsText),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   bv: () => (/* binding */ urgencyOf),
/* harmony export */   dW: () => (/* binding */ owedText),
/* harmony export */   ee: () => (/* binding */ replaceText),
/* harmony export */   fs: () => (/* binding */ changesOf),
/* harmony export */   gC: () => (/* binding */ waveCostText),
/* harmony export */   oy: () => (/* binding */ isDeleted),
/* harmony export */   qL: () => (/* binding */ unknownText),
/* harmony export */   qj: () => (/* binding */ plannedReads),
/* harmony export */   rs: () => (/* binding */ costText),
/* harmony export */   sG: () => (/* binding */ outcomeOf),
/* harmony export */   td: () => (/* binding */ byUrgency),
/* harmony export */   zC: () => (/* binding */ withStatus)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27764);
// Counts and short phrases about roots: their changes, statuses, cost and policy results.


/** The most dangerous action comes first. */ const VERBS = [
    [
        'delete',
        'destroy',
        'destroyed'
    ],
    [
        'replace',
        'replace',
        'replaced'
    ],
    [
        'create',
        'create',
        'created'
    ],
    [
        'update',
        'update',
        'updated'
    ],
    [
        'import',
        'import',
        'imported'
    ],
    [
        'move',
        'move',
        'moved'
    ],
    [
        'forget',
        'forget',
        'forgotten'
    ]
];
const STATUS_WORDS = {
    failed: 'failed',
    changes: 'with changes',
    drifted: 'drifted',
    applied: 'applied',
    deferred: 'deferred',
    pending: 'pending',
    parked: 'parked',
    unchanged: 'unchanged'
};
function total(roots, kind) {
    return roots.reduce((sum, { counts })=>sum + (counts?.[kind] ?? 0), 0);
}
function isDestructive(root) {
    return total([
        root
    ], 'delete') + total([
        root
    ], 'replace') > 0;
}
/** What the root's plan changes, or its forecast. */ function changesOf(root) {
    const { resources, outputs } = root.forecast ?? root;
    return {
        resources,
        outputs
    };
}
function forecastsIn(roots) {
    return roots.flatMap(({ forecast })=>forecast ?? []);
}
function withStatus(roots, ...statuses) {
    return roots.filter(({ status })=>statuses.includes(status));
}
/** Such as `1 to destroy, 2 to create, 1 output`. Empty where nothing is counted. */ function countsText(roots) {
    const done = roots.every(({ status })=>status === 'applied');
    const resources = VERBS.flatMap(([kind, verb, past])=>{
        const count = total(roots, kind);
        return count === 0 ? [] : [
            `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${done ? past : `to ${verb}`}`
        ];
    });
    const outputs = total(roots, 'outputs');
    return [
        ...resources,
        ...outputs > 0 ? [
            (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(outputs, 'output')
        ] : []
    ].join(', ');
}
/** Such as `1 failed, 20 unchanged`. */ function statusesText(roots) {
    return Object.entries(STATUS_WORDS).map(([status, word])=>[
            roots.filter((root)=>root.status === status).length,
            word
        ]).filter(([count])=>count > 0).map(([count, word])=>`${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${word}`).join(', ');
}
/** Whether the unit was deleted from the code. Destroying an ephemeral copy does not mean that. */ function isDeleted({ action, rollout }, { waves }) {
    return action === 'destroy' && !waves.some((wave)=>wave.errand && wave.rollout === rollout);
}
/** Whether the root is a dependent that a preview has not planned, because no output that it reads changes. */ function isSkipped({ status, provisional, counts, cause }) {
    return status === 'unchanged' && provisional && counts === null && cause !== null;
}
function outcomeOf(root) {
    if (isSkipped(root)) return 'unchanged, not planned';
    if (root.forecast) return `deferred, with a forecast: ${countsText([
        root.forecast
    ]) || 'no changes'}`;
    const counts = countsText([
        root
    ]);
    if (root.status === 'changes') return counts || 'changes';
    if (root.status === 'unchanged') return 'no changes';
    return root.status === 'applied' && counts ? `applied: ${counts}` : root.status;
}
/** Failures first, then what destroys or is forecast to, then what changes. */ function urgencyOf(root) {
    const statuses = Object.keys(STATUS_WORDS);
    if (root.forecast && isDestructive(root.forecast)) return statuses.indexOf('changes') * 3 + 1;
    return statuses.indexOf(root.status) * 3 + (isDestructive(root) || root.forecast ? 0 : 2);
}
function byUrgency(roots) {
    return roots.toSorted((a, b)=>urgencyOf(a) - urgencyOf(b));
}
const FORECAST_TERMS = 'A forecast is a plan on inputs that are unknown until an earlier wave has applied. It is not approved and never ' + 'applied: the unit is planned again after the merge. Its policy results and its cost are only advice.';
/** A sentence on the inputs that a forecast did not know. `list` formats their names. */ function unknownText({ forecast }, list) {
    return forecast && forecast.unknown.length > 0 ? [
        `Inputs that are not wholly known: ${list(forecast.unknown)}.`
    ] : [];
}
/** Without the roots of requests that wait outside any rollout, such as a restore. Those owe nothing. */ function rolloutRoots({ command, roots, waves }) {
    const requests = command === 'status' ? waves.filter(({ errand })=>errand).map(({ rollout })=>rollout) : [];
    return roots.filter(({ rollout })=>!requests.includes(rollout));
}
/** After a failure in a rollout: the units that wait for the failed ones, and those that do not. */ function afterFailure(report) {
    const { command } = report;
    const roots = rolloutRoots(report);
    if (command !== 'apply' && command !== 'status' || withStatus(roots, 'failed').length === 0) return [];
    const owed = withStatus(roots, 'pending', 'changes');
    const stopped = roots.filter(({ status, stopped_by = [] })=>status !== 'failed' && stopped_by.length > 0);
    const lists = [
        [
            'Stopped by the failure',
            stopped
        ],
        [
            'Applied',
            withStatus(roots, 'applied')
        ],
        [
            'Still owed, and not stopped by the failure',
            owed.filter((root)=>!stopped.includes(root))
        ]
    ];
    return lists.flatMap(([label, units])=>units.length > 0 ? [
            [
                label,
                units.map(({ path })=>path)
            ]
        ] : []);
}
/** A sentence on what `--replace` asked for. `list` formats the addresses. */ function replaceText({ replace = [] }, list) {
    return replace.length > 0 ? [
        `A replacement of ${list(replace)} was asked for.`
    ] : [];
}
function plannedReads(root) {
    return root.reads.filter(({ source })=>source === 'planned').map(({ path })=>path);
}
/** A sentence on the upstreams that still owe a change. `list` formats their paths. */ function owedText({ owed_upstreams: owed }, list) {
    if (owed.length === 0) return [];
    const verb = owed.length === 1 ? 'owes' : 'owe';
    return [
        `${list(owed)} still ${verb} a change. This unit was planned without it, and may plan differently after it.`
    ];
}
/** Such as `+1,204.50 USD`. */ function amountText({ monthly, currency }) {
    const [whole = '', cents = '00'] = Math.abs(monthly).toFixed(2).split('.');
    const sign = Number(`${whole}.${cents}`) === 0 ? '' : monthly < 0 ? '-' : '+';
    return `${sign}${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(Number(whole))}.${cents} ${currency}`;
}
/** What the root adds a month. Empty without a price. */ function costText({ cost, forecast }) {
    return cost === null ? '' : `${amountText(cost)} a month${forecast ? ' by the forecast' : ''}`;
}
/** A wave's cost, and how many units it leaves out: a preview cannot price a unit that it could not plan. */ function waveCostText({ cost }, roots) {
    if (cost === null) return null;
    const isLeft = (root)=>root.cost === null || root.forecast !== null;
    const left = withStatus(roots, 'deferred', 'pending', 'failed').filter(isLeft).length;
    return `${amountText(cost)} a month${left > 0 ? `, without ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(left, 'unit')} not yet planned` : ''}`;
}
/** The total cost. Null unless every changing root or forecast has a price, all in one currency. */ function totalCostText(roots) {
    const costs = roots.flatMap(({ cost })=>cost ?? []);
    const currency = costs[0]?.currency;
    if (currency === undefined || costs.some((cost)=>cost.currency !== currency)) return null;
    const changing = roots.filter(({ status, forecast })=>forecast ? forecast.resources.length > 0 : status === 'changes' || status === 'applied');
    if (changing.some(({ cost })=>cost === null)) return null;
    return `${amountText({
        monthly: costs.reduce((sum, { monthly })=>sum + monthly, 0),
        currency
    })} a month`;
}
/** The policy denies no forecast: it only says what it would deny. */ function isDenied({ policy, forecast }) {
    return policy !== null && policy.deny.length > 0 && forecast === null;
}


/***/ }),

/***/ 40982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ policyMessages),
/* harmony export */   n: () => (/* binding */ warningsOf)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5507);
// The warnings of a report's units, each once with the units that have it.

/** A failed check or a misspelt input means that something is wrong now. A deprecation can wait. */ const KINDS = [
    'check',
    'input',
    'other',
    'deprecation'
];
function warningsOf(roots) {
    const all = roots.flatMap(({ path, warnings })=>warnings.map((warning)=>({
                ...warning,
                path
            })));
    return [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(all, ({ summary, detail })=>JSON.stringify([
                summary,
                detail
            ])).values()
    ].flatMap((same)=>same.slice(0, 1).map((first)=>({
                kind: kindOf(first),
                summary: first.summary,
                detail: first.detail,
                addresses: [
                    ...new Set(same.flatMap(({ address })=>address ?? []))
                ],
                paths: [
                    ...new Set(same.map(({ path })=>path))
                ]
            }))).sort((one, other)=>KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind));
}
function kindOf({ summary, detail, address }) {
    if (/(?:^|\.)check\./.test(address ?? '') || /^check block|condition failed/i.test(summary)) return 'check';
    if (/deprecat/i.test(summary)) return 'deprecation';
    if (address?.startsWith('var.') || /\binput\b|undeclared variable/i.test(summary)) return 'input';
    return /deprecat/i.test(detail) ? 'deprecation' : 'other';
}
/** The policy's messages of one kind, each once with its units. A denial fails a planned unit, but not a forecast. */ function policyMessages(roots, kind) {
    const all = roots.flatMap(({ path, policy })=>policy?.[kind].map((message)=>({
                path,
                message
            })) ?? []);
    return [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(all, ({ message })=>message)
    ].map(([message, same])=>({
            message,
            paths: [
                ...new Set(same.map(({ path })=>path))
            ]
        }));
}


/***/ }),

/***/ 94201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ stageStartedBy),
/* harmony export */   C8: () => (/* binding */ openApprovalOptions),
/* harmony export */   F0: () => (/* binding */ waveWords),
/* harmony export */   Gu: () => (/* binding */ isWaiting),
/* harmony export */   H$: () => (/* binding */ wavesByRollout),
/* harmony export */   H1: () => (/* binding */ waitEnd),
/* harmony export */   K2: () => (/* binding */ approvalOptions),
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   Nr: () => (/* binding */ thawInstruction),
/* harmony export */   P1: () => (/* binding */ waveStatusText),
/* harmony export */   Q5: () => (/* binding */ aheadOptions),
/* harmony export */   a1: () => (/* binding */ aheadScope),
/* harmony export */   gk: () => (/* binding */ AHEAD_TERMS),
/* harmony export */   j4: () => (/* binding */ thawCommands),
/* harmony export */   kP: () => (/* binding */ isForecast),
/* harmony export */   nQ: () => (/* binding */ moveText),
/* harmony export */   nm: () => (/* binding */ migrationsIn),
/* harmony export */   or: () => (/* binding */ howToThaw),
/* harmony export */   qg: () => (/* binding */ approvalHolds),
/* harmony export */   qv: () => (/* binding */ approvalInstruction),
/* harmony export */   vX: () => (/* binding */ moveRows),
/* harmony export */   wl: () => (/* binding */ approveCommands)
/* harmony export */ });
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5507);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96545);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50245);
// A report's waves, with how to approve them and what they migrate, as both the note and the terminal show them.



function sectionsOf({ waves, roots }) {
    const several = new Set(waves.map(({ rollout })=>rollout)).size > 1;
    const sections = waves.map((wave)=>{
        const rollout = several ? wave.rollout?.replace(/^([\da-f]{7})[\da-f]{33,}$/, '$1') ?? null : null;
        return {
            wave,
            rollout,
            roots: []
        };
    });
    const rest = {
        wave: null,
        rollout: null,
        roots: []
    };
    const byKey = new Map(sections.map((section)=>[
            `${section.wave?.number ?? ''} ${section.wave?.rollout ?? ''}`,
            section
        ]));
    for (const root of (0,_tally_js__WEBPACK_IMPORTED_MODULE_1__/* .byUrgency */ .td)(roots))(byKey.get(`${root.wave} ${root.rollout ?? ''}`) ?? rest).roots.push(root);
    return rest.roots.length > 0 ? [
        ...sections,
        rest
    ] : sections;
}
/** The waves of each rollout, by its short name. The name is empty where the report has one rollout. */ function wavesByRollout(report) {
    const groups = [
        ...(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(sectionsOf(report), ({ rollout })=>rollout ?? '')
    ];
    return groups.map(([name, sections])=>[
            name,
            sections.flatMap(({ wave })=>wave ?? [])
        ]);
}
/** The stage that starts with this section, if the one before it is of another stage or rollout. */ function stageStartedBy({ wave }, before) {
    const goesOn = before?.wave?.rollout === wave?.rollout && before?.wave?.stage?.number === wave?.stage?.number;
    return goesOn ? undefined : wave?.stage;
}
/** Why the wave needs an approval whatever `gate` says: its holds, without those that no approval passes. */ function approvalHolds({ holds, waits = [] }) {
    return holds.filter((hold)=>!waits.some(({ reason })=>reason === hold));
}
const isWaiting = ({ waits = [] })=>waits.length > 0;
const thawCommands = ({ waits = [] })=>[
        ...new Set(waits.flatMap(({ command })=>command ?? []))
    ];
/** Where a command of `thawCommand` is given. */ function thawInstruction(command) {
    if (command.startsWith('/')) return `comment on a ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .pullNoun */ .Cp)()} or an issue`;
    if (command.startsWith('thaw')) return "start a manual run, which the environment's reviewer approves, with the chore";
    return command.endsWith(' --sign KEY') ? 'run, with your SSH key as KEY' : 'run';
}
const howToThaw = (command)=>`To lift the freeze, ${thawInstruction(command)}: ${command}`;
/** What ends the wave's wait, such as `the freeze is lifted and its window is open`. */ function waitEnd({ waits = [] }) {
    const freezes = waits.filter(({ kind })=>kind === 'freeze').length;
    return [
        ...freezes > 0 ? [
            freezes > 1 ? 'the freezes are lifted' : 'the freeze is lifted'
        ] : [],
        ...freezes < waits.length ? [
            'its window is open'
        ] : []
    ].join(' and ');
}
function approvalOptions(modes, digest) {
    const commands = {
        comment: `/terragucci approve ${digest}`,
        ledger: `terragucci approve ${digest}`,
        sealed: `terragucci approve ${digest} --sign KEY`,
        'pr-review': null,
        environment: null
    };
    return modes.map((mode)=>({
            mode,
            command: commands[mode]
        }));
}
/** The options for approving the wave, of which any one is enough. Empty if it needs no approval. */ function openApprovalOptions(wave) {
    const { digest, status, approved_by, approval } = wave;
    // A wave that has its approvals stays held until a run takes it up, and while it waits for a freeze or a window.
    const open = [
        'held',
        'planned'
    ].includes(status) && approved_by.length === 0;
    return digest !== null && open ? approvalOptions(approval, digest) : [];
}
/** The options that are commands. */ function approveCommands(wave) {
    return openApprovalOptions(wave).flatMap(({ mode, command })=>command === null ? [] : [
            {
                mode,
                command
            }
        ]);
}
/** What the approver must do, worded to precede the command if there is one. `where` says where to comment. */ function approvalInstruction({ mode }, where) {
    const instructions = {
        comment: `comment${where}`,
        ledger: 'run',
        sealed: 'run, with your SSH key as KEY',
        'pr-review': `give an approving review${where || ` on the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .pullNoun */ .Cp)()}`}`,
        environment: "approve the deployment in the rollout's workflow run"
    };
    return instructions[mode];
}
/** The options for approving ahead. An environment is none: its job is given the digest of a single wave. */ function aheadOptions({ ahead }) {
    return ahead ? approvalOptions(ahead.approval, ahead.digest).filter(({ mode })=>mode !== 'environment') : [];
}
function aheadScope({ ahead }) {
    const numbers = ahead?.waves.map(({ number })=>number) ?? [];
    const last = numbers.pop() ?? 0;
    return numbers.length === 0 ? `wave ${last}` : `waves ${numbers.join(', ')} and ${last}`;
}
const AHEAD_TERMS = 'Each wave passes if its real plans hash the same as their preview. Any other is held.';
const WAVE_WORDS = {
    pending: 'not planned yet',
    unchanged: 'no changes',
    planned: 'planned',
    held: 'held for approval',
    applied: 'applied',
    failed: 'failed'
};
function waveWords(wave) {
    const { status, waits = [], approved_by = [] } = wave;
    if (status !== 'held') return WAVE_WORDS[status];
    if (waits.length === 0) return approved_by.length > 0 ? 'approved and not yet applied' : WAVE_WORDS.held;
    return waits.some(({ kind })=>kind === 'freeze') ? 'held by a freeze' : 'held for an apply window';
}
/** Whether the wave's units have forecasts in place of plans. */ function isForecast(roots) {
    return roots.length > 0 && roots.every(({ forecast })=>forecast !== null);
}
function waveStatusText(wave, roots) {
    return isForecast(roots) ? 'forecast' : waveWords(wave);
}
function moveRows({ moves = [] }) {
    return moves.flatMap(({ addresses, ...move })=>{
        if (addresses === null) return [
            {
                ...move,
                address: null,
                renamed: null
            }
        ];
        return addresses.map(({ from, to })=>({
                ...move,
                address: from,
                renamed: from === to ? null : to
            }));
    });
}
function moveText({ migration, from, to, address, renamed }) {
    const where = from === to ? `in ${from}` : `from ${from} to ${to}`;
    return `${migration}: ${address ?? 'the whole state'} moves ${where}${renamed === null ? '' : `, as ${renamed}`}`;
}
/** The names of the migrations in the waves of these statuses. */ function migrationsIn({ waves }, ...statuses) {
    const moves = waves.flatMap(({ status, moves = [] })=>statuses.includes(status) ? moves : []);
    return [
        ...new Set(moves.map(({ migration })=>migration))
    ];
}


/***/ })

};
