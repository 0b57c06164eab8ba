export const id = 637;
export const ids = [637];
export const modules = {

/***/ 13637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ COMMENT_LIMIT),
  renderNote: () => (/* binding */ renderNote)
});

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./report/markdown.js
// The only ways in which a user's text enters a note. GitHub finds no mention, reference or link inside code.

const LONGEST_CODE = 400;
const LONGEST_PROSE = 1000;
const LONGEST_LINE = 1000;
/** Inline code, also for a table's cell. */ function code(text) {
    const line = (0,report_text/* clip */.$Q)((0,report_text/* visible */.RK)(text), LONGEST_CODE);
    return /^$|^ | $|[`|<]/.test(line) ? htmlCode(line) : `\`${line}\``;
}
/** Inline code inside HTML, where Markdown's own is not read. */ function htmlCode(text) {
    const line = (0,report_text/* clip */.$Q)((0,report_text/* visible */.RK)(text), LONGEST_CODE);
    // An address is linked even when spelt in entities, unless a tag divides it.
    const entity = (sign)=>`${sign === '@' ? '<wbr>' : ''}&#${sign.charCodeAt(0)};`;
    return `<code>${line.replace(/[!-,:-@[-`{-~]|(?<=www)\./g, entity)}</code>`;
}
const WORD = /^[("']*[\p{L}\p{M}\p{N}]+(?:[-',][\p{L}\p{M}\p{N}]+)*[)"']*[.,:;?]?$/u;
/** Words that GitHub links: `GH-12` and the hash of a commit. */ const REFERENCE = /\bgh-\d|\b[\da-f]{7,}\b/i;
/** A sentence on one line. Every word that is not plain, such as a path, becomes code. */ function prose(text) {
    const words = (0,report_text/* clip */.$Q)((0,report_text/* linesOf */.Dx)(text).join(' '), LONGEST_PROSE).split(/ +/);
    return words.map((word, index)=>{
        const startsList = index === 0 && /^\d+[.)]$/.test(word);
        if (word === '' || WORD.test(word) && !REFERENCE.test(word) && !startsList) return word;
        const [, body = word, stop = ''] = (startsList ? null : /^(.+?)([.,:;]?)$/.exec(word)) ?? [];
        return code(/^`([^`]+)`$/.exec(body)?.[1] ?? body) + stop;
    }).join(' ');
}
/** A block of code, from lines that went through `visible`. */ function fenced(language, lines) {
    // terragucci keeps its own records in the note's HTML comments, so no value may look like one.
    const body = lines.map((line)=>(0,report_text/* clip */.$Q)(line, LONGEST_LINE)).join('\n').replaceAll('<!--', `${(0,report_text/* escapeOf */.FP)('<')}!--`);
    const longest = (body.match(/`+/g) ?? []).reduce((length, run)=>Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
function details(summary, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function markdown_alert(kind, ...blocks) {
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
function markdown_link(text, url) {
    return `[${text}](${(0,report_text/* visible */.RK)(url).replace(/[\s()<>\\"`]/g, (sign)=>`%${Buffer.from(sign).toString('hex')}`)})`;
}
function more(count) {
    return `and ${(0,report_text/* number */.ai)(count)} more`;
}

// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
;// CONCATENATED MODULE: ./report/note/alerts.js
// What a reader must not miss, at the top of the note.



/** More would push the waves off the screen. Each is in its unit's diff too. */ const MOST_DESTROYS = 20;
const FEWEST_LINES = 6;
function alertsOf(report, room) {
    const failed = (0,tally/* withStatus */.zC)(report.roots, 'failed');
    const failure = ({ path, cause })=>`❌ ${code(path)} **failed**${cause === null ? '' : `\n\n${message(cause, room)}`}`;
    return [
        ...room.take(report.errors, (error)=>`❌ **The run stopped**\n\n${message(error, room)}`, String),
        ...room.take(failed, failure, (rest)=>`❌ ${rest} failed`),
        ...destroysOf(report, room),
        ...report.warnings.length > 0 ? [
            markdown_alert('WARNING', room.list(report.warnings, prose))
        ] : []
    ];
}
/** A tool names the cause at the start or at the end, so a long message loses its middle. */ function message(text, room) {
    const lines = (0,report_text/* linesOf */.Dx)(text);
    const half = Math.floor(Math.max(room.detail.lines, FEWEST_LINES) / 2);
    if (lines.length <= half * 2 + 1) return fenced('text', lines);
    room.shortened = true;
    const gap = `… ${(0,report_text/* plural */.LS)(lines.length - half * 2, 'line')} left out`;
    return fenced('text', [
        ...lines.slice(0, half),
        gap,
        ...lines.slice(-half)
    ]);
}
function destroysOf({ roots }, room) {
    const destructive = (0,tally/* withStatus */.zC)(roots, 'changes').filter(tally/* isDestructive */.TI);
    if (destructive.length === 0) return [];
    const title = [
        'delete',
        'replace'
    ].filter((kind)=>(0,tally/* total */.X5)(destructive, kind) > 0).map((kind)=>`${(0,report_text/* plural */.LS)((0,tally/* total */.X5)(destructive, kind), 'resource')} will be ${kind === 'delete' ? 'destroyed' : 'replaced'}`).join(', and ');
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
            return `${code(root.path)}: ${root.action === 'destroy' ? `destroy the whole unit, ${count}` : count}`;
        }
        const forcing = resource.attributes.filter((it)=>it.forces_replacement).map(({ name })=>name);
        const why = forcing.length > 0 ? `, forced by ${forcing.slice(0, 3).map(code).join(', ')}${forcing.length > 3 ? ' and more' : ''}` : '';
        return `${code(root.path)}: ${resource.action === 'delete' ? 'destroy' : 'replace'} ${code(resource.address)}${why}`;
    };
    const most = Math.min(room.detail.items, MOST_DESTROYS);
    // Cutting this list leaves nothing out of the note, so it does not count as shortening.
    const rest = items.length > most ? [
        `and ${(0,report_text/* plural */.LS)(items.length - most, 'more', 'more')}`
    ] : [];
    const list = [
        ...items.slice(0, most).map(render),
        ...rest
    ].map((item)=>`- ${item}`).join('\n');
    return [
        markdown_alert('CAUTION', `**${title}.**`, list)
    ];
}

// EXTERNAL MODULE: ./report/waves.js
var waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./report/note/gate.js
// The end of a wave's section: what an approver should know, then how to approve.




function gateOf(wave, roots, report, room) {
    return [
        ...previewOf(wave, room),
        ...unstableOf(wave, room),
        ...approvalOf(wave, roots, report, room)
    ];
}
function previewOf({ preview }, room) {
    if (!preview) return [];
    if (preview.differences.length === 0) return [
        `No difference from the preview in #${preview.pull_request}.`
    ];
    const cell = (text)=>text === null ? '' : code(text);
    const rows = room.take(preview.differences, ({ root, resource, attribute, previewed, planned })=>[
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
        markdown_alert('WARNING', `**This wave differs from its preview in #${preview.pull_request}.**`),
        table([
            'Unit',
            'Resource',
            'Attribute',
            'Previewed',
            'Planned now'
        ], rows)
    ];
}
function unstableOf({ unstable }, room) {
    if (unstable.length === 0) return [];
    return [
        markdown_alert('WARNING', '**These values differ on every plan**, so an approval never matches the next one:', room.list(unstable, ({ root, resource, attribute })=>`${code(root)}: ${code(attribute)} of ${code(resource)}`), 'Make them stable, or give the actions a `plan-key` secret: the approved plans are then kept and applied.')
    ];
}
function approvalOf(wave, roots, { command }, room) {
    const ahead = command === 'plan';
    if (wave.digest === null) {
        const waits = ahead && wave.status !== 'failed' && (0,tally/* withStatus */.zC)(roots, 'changes', 'deferred').length > 0;
        return waits ? [
            'This wave gets its digest after the merge, when it is planned on real state.'
        ] : [];
    }
    const commands = (0,waves/* approveCommands */.wl)(wave);
    if (commands.length === 0) {
        const by = wave.approved_by.length > 0 ? `, approved by ${room.series(wave.approved_by, code)}` : '';
        const free = ahead && by === '' && wave.status === 'planned' ? '. The gate needs no approval for it' : '';
        return [
            `Digest ${code(wave.digest)}${by}${free}.`
        ];
    }
    const place = wave.asked_on.length > 0 ? ` on ${room.series(wave.asked_on, (issue)=>`#${issue}`, ' or ')}` : '';
    const blocks = commands.flatMap(({ way, command: text }, index)=>{
        const lead = index > 0 ? 'Or' : `**To approve wave ${wave.number}${ahead ? ' ahead' : ''}**,`;
        const how = way === 'comment' ? `comment${place}` : ahead ? 'run' : 'run this, and then `terragucci apply`';
        return [
            `${lead} ${how}:`,
            fenced('text', [
                (0,report_text/* visible */.RK)(text)
            ])
        ];
    });
    if (!ahead) return blocks;
    const outside = (0,tally/* withStatus */.zC)(roots, 'changes').some(({ provisional })=>provisional) ? ' Its provisional changes are outside this digest, so expect it to ask again.' : '';
    return [
        ...blocks,
        `An approval given now counts after the merge if the wave hashes the same.${outside}`
    ];
}

;// CONCATENATED MODULE: ./report/note/reach.js
// Why these units are in the note, folded away at its end.


function reachOf({ roots }, room) {
    if (roots.length === 0) return [];
    const direct = roots.filter((root)=>root.direct);
    const dependents = roots.filter((root)=>!root.direct);
    const item = ({ path, reasons })=>reasons.length === 0 ? code(path) : `${code(path)}: ${room.series(reasons, prose, '; ')}`;
    const lists = [
        [
            'Reached directly',
            direct
        ],
        [
            'Dependents',
            dependents
        ]
    ].filter(([, units])=>units.length > 0).map(([title, units])=>`**${title}**\n\n${room.list(units, item)}`);
    const title = `Blast radius: ${(0,report_text/* plural */.LS)(direct.length, 'unit')} directly, ${(0,report_text/* plural */.LS)(dependents.length, 'dependent')}`;
    return [
        details(title, lists.join('\n\n')),
        ...stacksOf(roots, room)
    ];
}
function stacksOf(roots, room) {
    const stacks = new Map();
    for (const { path, terragrunt } of roots){
        if (terragrunt.stack_file === null) continue;
        const units = stacks.get(terragrunt.stack_file) ?? [];
        units.push(path);
        stacks.set(terragrunt.stack_file, units);
    }
    if (stacks.size === 0) return [];
    const list = room.list([
        ...stacks
    ], ([file, units])=>`${code(file)} generates ${room.series(units, code)}`);
    return [
        details(`Stacks: ${(0,report_text/* number */.ai)(stacks.size)}`, list)
    ];
}

;// CONCATENATED MODULE: ./report/note/room.js

/** How much one attempt at the note may show, and whether it had to leave anything out. */ class Room {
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
            rest(more(items.length - shown.length))
        ];
    }
    list(items, render, most) {
        return this.take(items, render, String, most).map((item)=>`- ${item}`).join('\n');
    }
    series(items, render, separator = ', ') {
        return this.take(items, render, String).join(separator);
    }
}

// EXTERNAL MODULE: ./report/diff.js
var diff = __webpack_require__(41924);
;// CONCATENATED MODULE: ./report/note/units.js
// The units of one wave: a table, then each one's diff.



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
function unitsOf(roots, room) {
    if (roots.length === 0) return [];
    if (room.detail.grouped && roots.length > room.detail.items) return [
        directoryTable(roots, room)
    ];
    const row = (root)=>[
            `${markOf(root)} ${code(root.path)}`,
            (0,tally/* outcomeOf */.sG)(root),
            notesOf(root, room)
        ];
    return [
        table([
            'Unit',
            'Changes',
            'Notes'
        ], roots.map(row)),
        ...roots.flatMap((root)=>diffBlock(root, room))
    ];
}
function markOf(root) {
    return root.status === 'changes' && (0,tally/* isDestructive */.TI)(root) ? '🔴' : MARKS[root.status];
}
function notesOf(root, room) {
    const planned = (0,tally/* plannedReads */.qj)(root);
    return [
        ...root.action === 'destroy' ? [
            '**The unit was deleted.**'
        ] : [],
        ...root.provisional && root.counts !== null ? [
            'Provisional.'
        ] : [],
        ...planned.length > 0 ? [
            `On the planned outputs of ${room.series(planned, code)}.`
        ] : [],
        ...root.cause === null || root.status === 'failed' ? [] : [
            prose(root.cause)
        ],
        ...room.take(root.remarks, prose, String)
    ].join(' ');
}
function diffBlock(root, room) {
    if (root.status === 'unchanged' || root.resources.length + root.outputs.length === 0) return [];
    if (room.detail.lines === 0) {
        room.shortened = true;
        return [];
    }
    const { lines, whole } = (0,diff/* diffOf */.n)(root, room.detail.lines);
    room.shortened ||= !whole;
    return [
        details(`${htmlCode(root.path)} · ${(0,tally/* outcomeOf */.sG)(root)}`, fenced('diff', lines))
    ];
}
function directoryTable(roots, room) {
    room.shortened = true;
    const row = ([directory, units])=>[
            code(directory),
            (0,tally/* statusesText */.KQ)(units),
            (0,tally/* countsText */.WN)((0,tally/* withStatus */.zC)(units, 'changes'))
        ];
    const rows = room.take(byDirectory(roots, room.detail.items), row, (rest)=>[
            rest,
            '',
            ''
        ]);
    return table([
        'Directory',
        'Units',
        'Changes'
    ], rows);
}
/** By the deepest directories of which there are at most `most`. */ function byDirectory(roots, most) {
    const parents = roots.map((root)=>[
            root,
            root.path.split('/').slice(0, -1)
        ]);
    for(let depth = parents.reduce((deepest, [, names])=>Math.max(deepest, names.length), 1);; depth--){
        const groups = new Map();
        for (const [root, names] of parents){
            const directory = `${names.slice(0, depth).join('/') || '.'}/`;
            const group = groups.get(directory) ?? [];
            group.push(root);
            groups.set(directory, group);
        }
        if (groups.size <= most || depth === 1) return [
            ...groups
        ];
    }
}

// EXTERNAL MODULE: ./report/summary.js
var summary = __webpack_require__(70975);
;// CONCATENATED MODULE: ./report/note.js
// A report as GitHub Markdown: the note on a pull request, and a job's summary.










const COMMENT_LIMIT = 65_536;
/** From all to almost nothing. The budget is for each unit, so one huge plan does not crowd out the small ones. */ const DETAILS = [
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
    const sections = (0,waves/* sectionsOf */.Ks)(report);
    const head = headOf(report);
    const fits = (text)=>Buffer.byteLength(text) <= limit;
    // No row of a unit is shorter than this, so a larger report need not be tried row by row.
    const listable = report.roots.length * 16 <= limit;
    for (const detail of DETAILS.filter(({ grouped })=>grouped || listable)){
        const room = new Room(detail);
        const body = [
            ...alertsOf(report, room),
            ...wavesOf(sections, report, room),
            ...reachOf(report, room)
        ];
        const note = joined([
            ...head,
            ...body,
            ...footOf(report, room.shortened, summaryUrl)
        ]);
        if (fits(note)) return note;
    }
    const foot = footOf(report, true, summaryUrl);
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
function headOf(report) {
    const outdated = report.outdated === null ? [] : [
        markdown_alert('WARNING', `**This note is outdated.** ${prose(report.outdated)}`)
    ];
    const where = report.directory === '.' ? '' : `${code(report.directory)}: `;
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
    return (0,tally/* withStatus */.zC)(report.roots, 'unchanged', 'applied').length === report.roots.length ? '✅' : '🟡';
}
function wavesOf(sections, report, room) {
    const render = ({ wave, rollout, roots })=>{
        if (!wave) return [
            '#### In no wave',
            ...unitsOf(roots, room)
        ];
        const name = `Wave ${wave.number}${rollout === null ? '' : ` of rollout ${code(rollout)}`}`;
        const title = `#### ${name} · ${(0,report_text/* plural */.LS)(roots.length, 'unit')} · ${waves/* WAVE_WORDS */.ws[wave.status]}`;
        return [
            title,
            ...unitsOf(roots, room),
            ...gateOf(wave, roots, report, room)
        ];
    };
    // Where not all waves fit, those stay that someone has to act on.
    const urgency = ({ wave })=>[
            'planned',
            'failed',
            'held'
        ].indexOf(wave?.status ?? '');
    const most = room.detail.grouped ? Math.max(room.detail.items, 3) : Infinity;
    const kept = new Set(sections.toSorted((a, b)=>urgency(b) - urgency(a)).slice(0, most));
    const blocks = sections.filter((section)=>kept.has(section)).flatMap(render);
    if (kept.size === sections.length) return blocks;
    room.shortened = true;
    return [
        ...blocks,
        `#### And ${(0,report_text/* plural */.LS)(sections.length - kept.size, 'more wave')}`
    ];
}
function footOf(report, shortened, summaryUrl) {
    const summary = summaryUrl === null ? null : markdown_link('job summary', summaryUrl);
    const whole = summary === null ? `The log of \`terragucci ${report.command}\` has all of it.` : `The ${summary} has more.`;
    const provisional = report.roots.some((root)=>root.provisional && root.counts !== null);
    const facts = [
        `terragucci ${report.command}`,
        ...report.commit === null ? [] : [
            `commit ${code(report.commit.slice(0, 7))}`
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
            markdown_alert('NOTE', `This note is shortened to fit. ${whole}`)
        ] : [],
        `<sub>${facts.join(' · ')}</sub>`
    ];
}


/***/ })

};
