export const id = 4726;
export const ids = [4726];
export const modules = {

/***/ 84726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W$: () => (/* binding */ COMMENT_LIMIT),
  renderNote: () => (/* binding */ renderNote)
});

// UNUSED EXPORTS: renderLocks, renderMoves, renderReach

// EXTERNAL MODULE: ./core/units/claim.js
var claim = __webpack_require__(66738);
// EXTERNAL MODULE: ./lib/group.js
var group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/limits.js
var limits = __webpack_require__(83006);
// EXTERNAL MODULE: ./report/drift.js
var drift = __webpack_require__(48520);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/summary.js
var summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./report/waves.js
var waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./report/note/budget.js

/** How much one attempt at the note may show, and whether it had to leave anything out. */ class NoteBudget {
    detail;
    shortened = false;
    constructor(detail){
        this.detail = detail;
    }
    /** Renders the first items, and `rest` in the place of the others. */ take(items, render, rest, most = this.detail.items) {
        const shown = items.slice(0, most).map((item)=>render(item));
        if (shown.length === items.length) return shown;
        this.shortened = true;
        return [
            ...shown,
            rest((0,markdown/* more */.OS)(items.length - shown.length))
        ];
    }
    list(items, render, most) {
        return this.take(items, render, String, most).map((item)=>`- ${item}`).join('\n');
    }
    series(items, render, separator = ', ') {
        return this.take(items, render, String).join(separator);
    }
}

;// CONCATENATED MODULE: ./report/note/gate.js
// The end of a wave's section: what an approver should know, then how to approve.




function renderGate(wave, roots, report, budget) {
    return [
        ...renderPreviewDifferences(wave, budget),
        ...renderUnstable(wave, budget),
        ...renderHoldReasons(wave, budget),
        ...renderApproval(wave, roots, report, budget)
    ];
}
/** How to approve all previewed waves at once. */ function renderApproveAhead(report) {
    if (report.ahead === null) return [];
    const options = (0,waves/* aheadOptions */.Q5)(report);
    const blocks = instructions(`**To approve ${(0,waves/* aheadScope */.a1)(report)} at once**,`, options, (option)=>(0,waves/* approvalInstruction */.qv)(option, ''));
    const named = options.some(({ command })=>command !== null) ? '' : ` The digest over them is ${(0,markdown/* code */.aY)(report.ahead.digest)}.`;
    return options.length === 0 ? [] : [
        ...blocks,
        waves/* AHEAD_TERMS */.gk + named
    ];
}
function instructions(lead, options, how) {
    return options.flatMap((option, index)=>{
        const sentence = `${index > 0 ? 'Or' : lead} ${how(option)}`;
        return option.command === null ? [
            `${sentence}.`
        ] : [
            `${sentence}:`,
            (0,markdown/* fenced */.OF)('text', [
                (0,report_text/* visible */.RK)(option.command)
            ])
        ];
    });
}
function renderHoldReasons({ holds, missing }, budget) {
    const lists = [
        [
            '**This wave needs an approval whatever `gate` says:**',
            holds
        ],
        [
            '**Not approved yet:**',
            missing
        ]
    ];
    return lists.flatMap(([title, items])=>items.length > 0 ? [
            (0,markdown/* alert */.xE)('WARNING', title, budget.list(items, markdown/* prose */.CS))
        ] : []);
}
function renderPreviewDifferences({ preview }, budget) {
    if (!preview) return [];
    if (preview.differences.length === 0) return [
        `No difference from the preview in #${preview.pull_request}.`
    ];
    const cell = (text)=>text === null ? '' : (0,markdown/* code */.aY)(text);
    const rows = budget.take(preview.differences, ({ root, resource, attribute, previewed, planned })=>[
            root,
            resource,
            attribute,
            previewed,
            planned
        ].map(cell), (rest)=>[
            rest,
            '',
            '',
            '',
            ''
        ]);
    return [
        (0,markdown/* alert */.xE)('WARNING', `**This wave differs from its preview in #${preview.pull_request}.**`),
        (0,markdown/* table */.tp)([
            'Unit',
            'Resource',
            'Attribute',
            'Previewed',
            'Planned now'
        ], rows)
    ];
}
function renderUnstable({ unstable }, budget) {
    if (unstable.length === 0) return [];
    return [
        (0,markdown/* alert */.xE)('WARNING', '**These values differ on every plan**, so an approval never matches the next one:', budget.list(unstable, ({ root, resource, attribute })=>`${(0,markdown/* code */.aY)(root)}: ${(0,markdown/* code */.aY)(attribute)} of ${(0,markdown/* code */.aY)(resource)}`), 'Make them stable, or give the actions a `plan-key` secret: the approved plans are then kept and applied.')
    ];
}
function renderApproval(wave, roots, { command }, budget) {
    const ahead = command === 'plan';
    if (wave.digest === null) {
        const waits = ahead && wave.status !== 'failed' && (0,tally/* withStatus */.zC)(roots, 'changes', 'deferred').length > 0;
        return waits ? [
            'This wave gets its digest after the merge, when it is planned on real state.'
        ] : [];
    }
    const options = (0,waves/* openApprovalOptions */.C8)(wave);
    if (options.length === 0) {
        const by = wave.approved_by.length > 0 ? `, approved by ${budget.series(wave.approved_by, markdown/* code */.aY)}` : '';
        const free = ahead && by === '' && wave.status === 'planned' ? '. The gate needs no approval for it' : '';
        return [
            `Digest ${(0,markdown/* code */.aY)(wave.digest)}${by}${free}.`
        ];
    }
    const where = wave.asked_on.length > 0 ? ` on ${budget.series(wave.asked_on, (issue)=>`#${issue}`, ' or ')}` : '';
    const blocks = instructions(`**To approve wave ${wave.number}${ahead ? ' ahead' : ''}**,`, options, (option)=>{
        if (ahead || ![
            'ledger',
            'sealed'
        ].includes(option.mode)) return (0,waves/* approvalInstruction */.qv)(option, where);
        const resume = where === '' ? '`terragucci apply`' : `comment \`/terragucci apply\`${where}`;
        return `run this${option.mode === 'sealed' ? ' with your SSH key as KEY' : ''}, and then ${resume}`;
    });
    if (options.every((option)=>option.command === null)) blocks.unshift(`Digest ${(0,markdown/* code */.aY)(wave.digest)}.`);
    if (ahead && options.every(({ mode })=>mode === 'environment')) {
        return [
            `Digest ${(0,markdown/* code */.aY)(wave.digest)}. It is approved after the merge, in the rollout's workflow run.`
        ];
    }
    if (!ahead) return blocks;
    const outside = (0,tally/* withStatus */.zC)(roots, 'changes').some(({ provisional })=>provisional) ? ' Its provisional changes are outside this digest, so expect it to ask again.' : '';
    return [
        ...blocks,
        `An approval given now counts after the merge if the wave hashes the same.${outside}`
    ];
}

// EXTERNAL MODULE: ./report/diff.js
var diff = __webpack_require__(41924);
;// CONCATENATED MODULE: ./report/note/units.js
// The units in the note: a table and the diffs for each wave, and the failures and destroys that go at the top.





const MARKS = {
    failed: '❌',
    changes: '🟡',
    drifted: '🟡',
    applied: '✅',
    deferred: '⏳',
    pending: '⚪',
    parked: '⏸️',
    unchanged: '⚪'
};
function renderUnits(roots, report, budget) {
    if (roots.length === 0) return [];
    if (budget.detail.grouped && roots.length > budget.detail.items) return [
        directoryTable(roots, budget)
    ];
    const row = (root)=>[
            `${markOf(root)} ${(0,markdown/* code */.aY)(root.path)}`,
            (0,tally/* outcomeOf */.sG)(root),
            root.cost === null ? '' : (0,tally/* amountText */.cY)(root.cost),
            notesOf(root, report, budget)
        ];
    return [
        (0,markdown/* table */.tp)([
            'Unit',
            'Changes',
            'Cost a month',
            'Notes'
        ], roots.map(row)),
        ...roots.flatMap((root)=>diffBlock(root, budget))
    ];
}
function markOf(root) {
    return root.status === 'changes' && (0,tally/* isDestructive */.TI)(root) ? '🔴' : MARKS[root.status];
}
function notesOf(root, report, budget) {
    const planned = (0,tally/* plannedReads */.qj)(root);
    return [
        ...(0,tally/* isDeleted */.oy)(root, report) ? [
            '**The unit was deleted.**'
        ] : [],
        ...(0,tally/* isDenied */.GZ)(root) ? [
            '**The policy denies it.**'
        ] : [],
        ...root.provisional && root.counts !== null ? [
            'Provisional.'
        ] : [],
        ...planned.length > 0 ? [
            `On the planned outputs of ${budget.series(planned, markdown/* code */.aY)}.`
        ] : [],
        ...(0,tally/* owedText */.dW)(root, (paths)=>budget.series(paths, markdown/* code */.aY)),
        ...root.cause === null || root.status === 'failed' ? [] : [
            (0,markdown/* prose */.CS)(root.cause)
        ],
        ...budget.take(root.remarks, markdown/* prose */.CS, String)
    ].join(' ');
}
function diffBlock(root, budget) {
    if (root.status === 'unchanged' || root.resources.length + root.outputs.length === 0) return [];
    if (budget.detail.lines === 0) {
        budget.shortened = true;
        return [];
    }
    const { lines, whole } = (0,diff/* diffOf */.n)(root, budget.detail.lines);
    budget.shortened ||= !whole;
    return [
        (0,markdown/* details */.zH)(`${(0,markdown/* htmlCode */.h8)(root.path)} · ${(0,tally/* outcomeOf */.sG)(root)}`, (0,markdown/* fenced */.OF)('diff', lines))
    ];
}
function directoryTable(roots, budget) {
    budget.shortened = true;
    const row = ([directory, units])=>[
            (0,markdown/* code */.aY)(directory),
            (0,tally/* statusesText */.KQ)(units),
            (0,tally/* countsText */.WN)((0,tally/* withStatus */.zC)(units, 'changes'))
        ];
    const rows = budget.take(byDirectory(roots, budget.detail.items), row, (rest)=>[
            rest,
            '',
            ''
        ]);
    return (0,markdown/* table */.tp)([
        'Directory',
        'Units',
        'Changes'
    ], rows);
}
/** Groups the roots by directory, at the greatest depth that gives at most `most` groups. */ function byDirectory(roots, most) {
    const foldersOf = ({ path })=>path.split('/').slice(0, -1);
    for(let depth = roots.reduce((deepest, root)=>Math.max(deepest, foldersOf(root).length), 1);; depth--){
        const groups = (0,group/* groupBy */.$z)(roots, (root)=>`${foldersOf(root).slice(0, depth).join('/') || '.'}/`);
        if (groups.size <= most || depth === 1) return [
            ...groups
        ];
    }
}
/** A longer list would push the waves off the screen. Each destroy is also in its unit's diff. */ const MOST_DESTROYS = 20;
const FEWEST_LINES = 6;
const PAST = {
    delete: 'destroyed',
    replace: 'replaced'
};
/** What a reader must not miss, at the top of the note. */ function renderAlerts(report, budget) {
    const failed = (0,tally/* withStatus */.zC)(report.roots, 'failed');
    const failure = ({ path, cause })=>`❌ ${(0,markdown/* code */.aY)(path)} **failed**${cause === null ? '' : `\n\n${message(cause, budget)}`}`;
    return [
        ...budget.take(report.errors, (error)=>`❌ **The run stopped**\n\n${message(error, budget)}`, String),
        ...budget.take(failed, failure, (rest)=>`❌ ${rest} failed`),
        ...renderDestroys(report, budget),
        ...renderPolicyWarnings(report, budget),
        ...report.warnings.length > 0 ? [
            (0,markdown/* alert */.xE)('WARNING', budget.list(report.warnings, markdown/* prose */.CS))
        ] : []
    ];
}
/** The policy's warnings go in a code block, so that they read as their author wrote them. */ function renderPolicyWarnings({ roots }, budget) {
    const warnings = (0,tally/* policyWarnings */.aF)(roots);
    if (warnings.length === 0) return [];
    const lines = budget.take(warnings, ({ path, message })=>(0,report_text/* linesOf */.Dx)(`${path}: ${message}`), (rest)=>[
            rest
        ]);
    return [
        (0,markdown/* alert */.xE)('WARNING', '**The policy warns:**', (0,markdown/* fenced */.OF)('text', lines.flat()))
    ];
}
/** A tool names the cause at the start or at the end, so a long message loses its middle. */ function message(text, budget) {
    const lines = (0,report_text/* linesOf */.Dx)(text);
    const half = Math.floor(Math.max(budget.detail.lines, FEWEST_LINES) / 2);
    if (lines.length <= half * 2 + 1) return (0,markdown/* fenced */.OF)('text', lines);
    budget.shortened = true;
    const gap = `… ${(0,report_text/* plural */.LS)(lines.length - half * 2, 'line')} left out`;
    return (0,markdown/* fenced */.OF)('text', [
        ...lines.slice(0, half),
        gap,
        ...lines.slice(-half)
    ]);
}
function renderDestroys({ roots }, budget) {
    const destructive = (0,tally/* withStatus */.zC)(roots, 'changes').filter(tally/* isDestructive */.TI);
    if (destructive.length === 0) return [];
    const title = [
        'delete',
        'replace'
    ].filter((kind)=>(0,tally/* total */.X5)(destructive, kind) > 0).map((kind)=>`${(0,report_text/* plural */.LS)((0,tally/* total */.X5)(destructive, kind), 'resource')} will be ${PAST[kind]}`).join(', and ');
    const items = destructive.flatMap((root)=>{
        const resources = root.resources.filter(({ action })=>action === 'delete' || action === 'replace');
        const whole = root.action === 'destroy' || resources.length === 0;
        return (whole ? [
            null
        ] : resources).map((resource)=>({
                root,
                resource
            }));
    });
    const render = ({ root, resource })=>{
        if (!resource) {
            const count = (0,report_text/* plural */.LS)((0,tally/* total */.X5)([
                root
            ], 'delete') + (0,tally/* total */.X5)([
                root
            ], 'replace'), 'resource');
            return `${(0,markdown/* code */.aY)(root.path)}: ${root.action === 'destroy' ? `destroy the whole unit, ${count}` : count}`;
        }
        const forcing = resource.attributes.filter((it)=>it.forces_replacement).map(({ name })=>name);
        const why = forcing.length > 0 ? `, forced by ${forcing.slice(0, 3).map(markdown/* code */.aY).join(', ')}${forcing.length > 3 ? ' and more' : ''}` : '';
        return `${(0,markdown/* code */.aY)(root.path)}: ${resource.action === 'delete' ? 'destroy' : 'replace'} ${(0,markdown/* code */.aY)(resource.address)}${why}`;
    };
    const most = Math.min(budget.detail.items, MOST_DESTROYS);
    // Cutting this list leaves nothing out of the note, so it does not count as shortening.
    const rest = items.length > most ? [
        (0,markdown/* more */.OS)(items.length - most)
    ] : [];
    const list = [
        ...items.slice(0, most).map(render),
        ...rest
    ].map((item)=>`- ${item}`).join('\n');
    return [
        (0,markdown/* alert */.xE)('CAUTION', `**${title}.**`, list)
    ];
}

;// CONCATENATED MODULE: ./report/note/note.js
// A report as GitHub Markdown: the note on a pull request, and a job's summary.












const COMMENT_LIMIT = limits/* LIMITS */.b1.commentCharacters;
/** Tried in order until the note fits. `lines` is per unit, so that a huge plan does not crowd out the small ones. */ const DETAILS = [
    ...[
        20_000,
        2000,
        600,
        200
    ].map((lines)=>({
            lines,
            items: Infinity,
            grouped: false
        })),
    ...[
        600,
        200,
        60,
        20,
        8
    ].map((lines)=>({
            lines,
            items: 50,
            grouped: false
        })),
    ...[
        50,
        10
    ].map((items)=>({
            lines: 0,
            items,
            grouped: false
        })),
    ...[
        200,
        20
    ].map((lines)=>({
            lines,
            items: 50,
            grouped: true
        })),
    ...[
        50,
        20,
        5,
        1
    ].map((items)=>({
            lines: 0,
            items,
            grouped: true
        }))
];
function renderNote(report, { limit = COMMENT_LIMIT, summaryUrl = null } = {}) {
    if (report.command === 'drift') return (0,drift/* renderDriftSummary */.kt)(report, limit);
    const sections = (0,waves/* sectionsOf */.Ks)(report);
    const head = renderHeading(report);
    const fits = (text)=>Buffer.byteLength(text) <= limit;
    // No row of a unit is shorter than this, so a larger report need not be tried row by row.
    const listable = report.roots.length * 16 <= limit;
    for (const detail of DETAILS.filter(({ grouped })=>grouped || listable)){
        const budget = new NoteBudget(detail);
        const body = [
            ...renderAlerts(report, budget),
            ...renderApproveAhead(report),
            ...renderWaves(sections, report, budget),
            ...renderLocks(report, budget),
            ...renderReach(report, budget)
        ];
        const note = joined([
            ...head,
            ...body,
            ...renderFooter(report, budget.shortened, summaryUrl)
        ]);
        if (fits(note)) return note;
    }
    const foot = renderFooter(report, true, summaryUrl);
    return [
        [
            ...head,
            ...foot
        ],
        head,
        head.slice(0, 1)
    ].map(joined).find(fits) ?? '';
}
function joined(blocks) {
    return `${blocks.join('\n\n')}\n`;
}
function renderHeading(report) {
    const outdated = report.outdated === null ? [] : [
        (0,markdown/* alert */.xE)('WARNING', `**This note is outdated.** ${(0,markdown/* prose */.CS)(report.outdated)}`)
    ];
    const where = report.directory === '.' ? '' : `${(0,markdown/* code */.aY)(report.directory)}: `;
    const line = report.errors.length > 0 ? 'Stopped' : (0,summary/* summaryLine */.d)(report);
    return [
        `### ${note_markOf(report)} ${where}${line}`,
        ...outdated
    ];
}
function note_markOf(report) {
    if ((0,summary/* exitCodeOf */.F)(report) === 1) return '❌';
    if (report.waves.some(({ status })=>status === 'held')) return '✋';
    if ((0,tally/* withStatus */.zC)(report.roots, 'changes').some(tally/* isDestructive */.TI)) return '🔴';
    if ((0,waves/* migrationsIn */.nm)(report, 'pending', 'planned').length > 0) return '🟡';
    return (0,tally/* withStatus */.zC)(report.roots, 'unchanged', 'applied').length === report.roots.length ? '✅' : '🟡';
}
function renderWaves(sections, report, budget) {
    const render = ({ wave, rollout, roots })=>{
        if (!wave) return [
            '#### In no wave',
            ...renderUnits(roots, report, budget)
        ];
        const name = `Wave ${wave.number}${rollout === null ? '' : ` of rollout ${(0,markdown/* code */.aY)(rollout)}`}`;
        const title = `#### ${name} · ${wave.moves ? 'migrations' : (0,report_text/* plural */.LS)(roots.length, 'unit')} · ${waves/* WAVE_WORDS */.ws[wave.status]}`;
        const cost = (0,tally/* waveCostText */.gC)(wave, roots);
        const sum = cost === null ? [] : [
            `**Cost:** ${cost}.`
        ];
        return [
            title,
            ...renderMoves(wave, budget),
            ...renderUnits(roots, report, budget),
            ...sum,
            ...renderGate(wave, roots, report, budget)
        ];
    };
    // If not all waves fit, those that someone has to act on are kept.
    const urgency = ({ wave })=>[
            'planned',
            'failed',
            'held'
        ].indexOf(wave?.status ?? '');
    const most = budget.detail.grouped ? Math.max(budget.detail.items, 3) : Infinity;
    const kept = new Set(sections.toSorted((a, b)=>urgency(b) - urgency(a)).slice(0, most));
    const blocks = sections.filter((section)=>kept.has(section)).flatMap(render);
    if (kept.size === sections.length) return blocks;
    budget.shortened = true;
    return [
        ...blocks,
        `#### And ${(0,report_text/* plural */.LS)(sections.length - kept.size, 'more wave')}`
    ];
}
function renderFooter(report, shortened, summaryUrl) {
    const summary = summaryUrl === null ? null : (0,markdown/* link */.nf)('job summary', summaryUrl);
    const whole = summary === null ? `The log of \`terragucci ${report.command}\` has all of it.` : `The ${summary} has more.`;
    const provisional = report.roots.some((root)=>root.provisional && root.counts !== null);
    const facts = [
        `terragucci ${report.command}`,
        ...report.commit === null ? [] : [
            `commit ${(0,markdown/* code */.aY)(report.commit.slice(0, 7))}`
        ],
        ...summary === null || shortened ? [] : [
            summary
        ],
        ...provisional ? [
            "A provisional plan is a dependent's: it is outside the digest, and is made again after the merge."
        ] : []
    ];
    return [
        ...shortened ? [
            (0,markdown/* alert */.xE)('NOTE', `This note is shortened to fit. ${whole}`)
        ] : [],
        `<sub>${facts.join(' · ')}</sub>`
    ];
}
function renderLocks({ locks }, budget) {
    if (locks.length === 0) return [];
    return [
        '#### Locks',
        budget.list(locks, ({ pull_request, roots })=>`#${pull_request} holds ${budget.series(roots, markdown/* code */.aY)}`)
    ];
}
function renderMoves(wave, budget) {
    if (wave.moves === undefined) return [];
    const row = ({ migration, address, from, to, renamed })=>[
            (0,markdown/* code */.aY)(migration),
            address === null ? 'the whole state' : (0,markdown/* code */.aY)(address),
            (0,markdown/* code */.aY)(from),
            (0,markdown/* code */.aY)(to),
            renamed === null ? '' : (0,markdown/* code */.aY)(renamed)
        ];
    const rows = budget.take((0,waves/* moveRows */.vX)(wave), row, (rest)=>[
            rest,
            '',
            '',
            '',
            ''
        ]);
    return [
        (0,markdown/* table */.tp)([
            'Migration',
            'Moves',
            'From',
            'To',
            'As'
        ], rows)
    ];
}
function renderReach({ roots }, budget) {
    if (roots.length === 0) return [];
    const doubtful = roots.filter((root)=>(0,claim/* onlyMayRead */.Q5)(root.reasons));
    const direct = roots.filter((root)=>root.direct && !(0,claim/* onlyMayRead */.Q5)(root.reasons));
    const dependents = roots.filter((root)=>!root.direct);
    const item = ({ path, reasons })=>reasons.length === 0 ? (0,markdown/* code */.aY)(path) : `${(0,markdown/* code */.aY)(path)}: ${budget.series(reasons, markdown/* prose */.CS, '; ')}`;
    const lists = [
        [
            'Reached directly',
            direct
        ],
        [
            'May read a changed file',
            doubtful
        ],
        [
            'Dependents',
            dependents
        ]
    ].filter(([, units])=>units.length > 0).map(([title, units])=>`**${title}**\n\n${budget.list(units, item)}`);
    const maybe = doubtful.length > 0 ? `${(0,limits/* withCommas */.rX)(doubtful.length)} that may read a changed file, ` : '';
    const title = `Blast radius: ${(0,report_text/* plural */.LS)(direct.length, 'unit')} directly, ${maybe}${(0,report_text/* plural */.LS)(dependents.length, 'dependent')}`;
    return [
        (0,markdown/* details */.zH)(title, lists.join('\n\n')),
        ...renderStacks(roots, budget)
    ];
}
function renderStacks(roots, budget) {
    const generated = roots.filter(({ terragrunt })=>terragrunt.stack_file !== null);
    const stacks = (0,group/* groupBy */.$z)(generated, ({ terragrunt })=>terragrunt.stack_file ?? '');
    if (stacks.size === 0) return [];
    const paths = (units)=>budget.series(units, ({ path })=>(0,markdown/* code */.aY)(path));
    const list = budget.list([
        ...stacks
    ], ([file, units])=>`${(0,markdown/* code */.aY)(file)} generates ${paths(units)}`);
    return [
        (0,markdown/* details */.zH)(`Stacks: ${(0,limits/* withCommas */.rX)(stacks.size)}`, list)
    ];
}


/***/ })

};
