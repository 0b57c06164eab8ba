export const id = 526;
export const ids = [526,6587];
export const modules = {

/***/ 90711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ aheadDigest),
/* harmony export */   W: () => (/* binding */ digestsOver)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
// `approve_ahead`: one digest over the digests of the previewed waves.

function aheadDigest(waves) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update([
        'terragucci ahead 1',
        ...waves
    ].join('\n')).digest('hex');
}
/** The digests that pass a wave. The lists need no trust: a forged one hashes to a digest that nobody approved. */ function digestsOver(wave, lists) {
    return [
        wave,
        ...lists.filter((list)=>list.includes(wave)).map(aheadDigest)
    ];
}


/***/ }),

/***/ 31508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   vi: () => (/* binding */ weigh),
/* harmony export */   wu: () => (/* binding */ demandsOf),
/* harmony export */   xr: () => (/* binding */ peopleOf)
/* harmony export */ });
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70415);
// `approvers`: who must approve a wave, and how many.

const fold = (name)=>name.trim().replace(/^@/, '').normalize().toLowerCase();
/** Of each map, the entries that are the first match of a changing unit. */ function demandsOf(changing, { approvers }) {
    return approvers.flatMap((map)=>{
        const entries = Object.entries(map).map(([glob, entry])=>({
                matches: (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)([
                    glob
                ]),
                glob,
                entry
            }));
        const firsts = new Set(changing.map(({ path })=>entries.find(({ matches })=>matches(path))));
        return entries.filter((each)=>firsts.has(each)).map(({ glob, entry })=>({
                glob,
                ...entry
            }));
    });
}
/** Approvals that share a name are one person's, however many there are and in whatever way they were given. */ function peopleOf(approvals) {
    let people = [];
    for (const { by, aliases = [] } of approvals){
        const names = [
            by,
            ...aliases
        ].map(fold);
        const same = people.filter((person)=>names.some((name)=>person.names.has(name)));
        const person = {
            name: same[0]?.name ?? by,
            names: new Set([
                ...names,
                ...same.flatMap((it)=>[
                        ...it.names
                    ])
            ])
        };
        people = [
            ...people.filter((other)=>!same.includes(other)),
            person
        ];
    }
    return people;
}
function weigh(demand, people, authors) {
    const { glob, users, count, prevent_self_review } = demand;
    const isAmong = (names, person)=>names.some((name)=>person.names.has(fold(name)));
    const flawOf = (person)=>{
        if (users.length > 0 && !isAmong(users, person)) return 'they are not among its approvers';
        return prevent_self_review && isAmong(authors, person) ? 'they authored the change' : null;
    };
    const counted = people.filter((person)=>flawOf(person) === null);
    const lacking = count - counted.length;
    if (lacking <= 0) return {
        met: true,
        counted,
        missing: []
    };
    const others = users.filter((user)=>!people.some((person)=>isAmong([
                user
            ], person)));
    const need = [
        `${glob} needs ${lacking} ${counted.length > 0 ? 'more ' : ''}approval${lacking > 1 ? 's' : ''}`,
        others.length > 0 ? ` from ${others.join(lacking > 1 ? ', ' : ' or ')}` : '',
        prevent_self_review ? ', not from an author of the change' : '',
        counted.length > 0 ? `. Approved so far by ${counted.map(({ name })=>name).join(', ')}.` : '.'
    ];
    const uncounted = people.flatMap((person)=>{
        const flaw = flawOf(person);
        return flaw === null ? [] : [
            `The approval of ${person.name} does not count for ${glob}: ${flaw}.`
        ];
    });
    return {
        met: false,
        counted,
        missing: [
            need.join(''),
            ...uncounted
        ]
    };
}


/***/ }),

/***/ 65747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   JD: () => (/* binding */ approves),
/* harmony export */   VZ: () => (/* binding */ opensWithCommand),
/* harmony export */   XF: () => (/* binding */ mayHaveCommand),
/* harmony export */   _F: () => (/* binding */ approvedDigest),
/* harmony export */   zd: () => (/* binding */ isOverlong)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81082);
// Which lines of a comment are commands: those that start with `/terragucci` and that GitHub shows as plain text.

const LIST = String.raw`(?:[-+*]|\d{1,9}[.)])[ \t]+`;
const FENCE = String.raw`\x60{3,}(?![^\x60\n]*\x60)|~{3,}`;
/** Elements whose content is quoted, code, folded away or struck out. */ const ASIDE = 'blockquote|code|del|details|kbd|pre|q|s|samp|script|strike|style|textarea|tt';
/** A line break that does not end the paragraph. */ const GOES_ON = String.raw`\n(?![ \t]*$| {0,3}(?:${FENCE}|<!--|<(?:blockquote|details|pre)\b))`;
/** What starts first wins, as in Markdown: a fence inside an HTML comment opens nothing. */ const TOKEN = [
    String.raw`^(?<lead> {0,3}(?:${LIST})+)?(?: {0,3})(?<fence>${FENCE})`,
    // A quote takes in the unmarked lines that follow it, and so does the title of a link definition.
    String.raw`^ {0,3}(?:${LIST})*(?:>|\[[^\]\n]+\]:).*(?:${GOES_ON}.*)*`,
    String.raw`^(?! {4}| *\t)[^\S\n]*/terragucci(?=(?<words>[^\S\n].*|)$)`,
    String.raw`<!--[^]*?(?:-->|(?![^]))`,
    String.raw`\\[\\\x60<]`,
    String.raw`(?<ticks>\x60+)(?!\x60)(?:(?:.|${GOES_ON})*?(?<!\x60)\k<ticks>(?!\x60))?`,
    String.raw`<(?<closes>/?)(?<tag>[a-z][a-z\d-]*)(?:\s+[\w:.-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*\s*/?>`
].join('|');
/** Such a comment is not read, so it has no command. Like GitHub, it counts an emoji once. */ function isOverlong(body) {
    const most = _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.commentCharacters;
    return body.length > most && (body.length > 2 * most || Array.from(body).length > most);
}
/** Whether a line looks like a command, be it in a quote or a fence. */ const mayHaveCommand = (body)=>/^[^\S\r\n\u2028\u2029]*\/terragucci(?!\S)/im.test(body);
/** The words after each `/terragucci`, in lower case. A command that is repeated is there once. */ function commandsIn(body) {
    if (isOverlong(body) || !mayHaveCommand(body)) return [];
    const text = body.replace(/\r\n?/g, '\n').replace(/[\u2028\u2029]/g, ' ');
    const tokens = new RegExp(TOKEN, 'gim');
    const aside = new RegExp(`^(?:${ASIDE})$`);
    const commands = new Set();
    const open = [];
    for(let token = tokens.exec(text); token !== null; token = tokens.exec(text)){
        const { lead = '', fence, words, closes, tag = '' } = token.groups ?? {};
        const element = tag.toLowerCase();
        if (fence !== undefined) tokens.lastIndex = endOfFence(text, tokens.lastIndex, fence, lead.length);
        else if (words !== undefined && open.length === 0) commands.add(words.trim().toLowerCase().replace(/\s+/g, ' '));
        else if (closes === '' && aside.test(element)) open.push(element);
        else if (open.at(-1) === element) open.pop();
    }
    return [
        ...commands
    ].map((command)=>command.split(' ').filter(Boolean));
}
/** A fence that is never closed runs to the end. */ function endOfFence(text, from, fence, indent) {
    const closing = new RegExp(String.raw`\n {${indent},${indent + 3}}${fence.charAt(0)}{${fence.length},}[ \t]*$`, 'gm');
    closing.lastIndex = from;
    return closing.test(text) ? closing.lastIndex : text.length;
}
/** Whether only quotes stand above a command. The writer's own words there may say not to run it. */ function opensWithCommand(body) {
    const first = body.split(/[\r\n]/).find((line)=>!/^\s*(?:>|$)/.test(line));
    return commandsIn(first ?? '').length > 0;
}
/** The whole digest that the comment approves, else null. Of several commands, which was meant would be a guess. */ function approvedDigest(body) {
    const [words, ...others] = commandsIn(body);
    if (words === undefined || others.length > 0 || !opensWithCommand(body)) return null;
    return /^approve ([0-9a-f]{64})$/.exec(words.join(' '))?.[1] ?? null;
}
function approves(body, digest) {
    return approvedDigest(body) === digest;
}


/***/ }),

/***/ 94160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   v: () => (/* binding */ needsApproval)
/* harmony export */ });
/* harmony import */ var _approvers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31508);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35293);


function needsApproval({ changing, holds }, rules) {
    if (holds.length > 0) return true;
    return rules.gates.map(_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .modeOf */ .VV).some((modeAt)=>changing.some(({ path, destroys })=>{
            const mode = modeAt(path);
            return mode === 'always' || mode === 'on-destroy' && destroys;
        }));
}
function decide(wave, rules, evidence) {
    if (!needsApproval(wave, rules)) return {
        kind: 'free'
    };
    const approvals = evidence.approvals.filter(({ digest, mode })=>digest === wave.digest && rules.approval.includes(mode));
    const people = (0,_approvers_js__WEBPACK_IMPORTED_MODULE_1__/* .peopleOf */ .xr)(approvals);
    const results = (0,_approvers_js__WEBPACK_IMPORTED_MODULE_1__/* .demandsOf */ .wu)(wave.changing, rules).map((demand)=>(0,_approvers_js__WEBPACK_IMPORTED_MODULE_1__/* .weigh */ .vi)(demand, people, evidence.authors));
    if (people.length === 0 || results.some(({ met })=>!met)) {
        return {
            kind: 'held',
            missing: [
                ...new Set(results.flatMap(({ missing })=>missing))
            ]
        };
    }
    const counted = people.filter((person)=>results.length === 0 || results.some((it)=>it.counted.includes(person)));
    return {
        kind: 'approved',
        approvals,
        by: counted.map(({ name })=>name)
    };
}


/***/ }),

/***/ 66201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ offerAhead),
/* harmony export */   b: () => (/* binding */ offersIn)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78645);
/* harmony import */ var _gate_ahead_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90711);
// Where the list behind a digest over several waves is kept. No place needs trust: the digest is the list's hash.





const offerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    waves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/))
});
const KEPT_MS = 30 * 24 * 3600_000;
/** The digest over the previewed waves. Their list stays in the clone, for `terragucci approve`. */ async function offerAhead({ workspace, voice }, waves, approval) {
    if (waves.length === 0) return null;
    const list = waves.map(({ digest })=>digest);
    await keep(await folderOf(workspace), list).catch((error)=>{
        voice.say(`This clone cannot remember which waves the digest over all of them covers: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    });
    return {
        digest: (0,_gate_ahead_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .C)(list),
        waves,
        approval
    };
}
/** The lists of the previews that this clone has made. */ async function offersIn(workspace) {
    const folder = await folderOf(workspace);
    const lists = [];
    for (const name of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch(()=>[]))){
        const read = async ()=>offerSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, name), 'utf8'))).waves;
        // A damaged one is written again by the next plan.
        lists.push(await read().catch(()=>[]));
    }
    return lists.filter((list)=>list.length > 0);
}
async function keep(folder, waves) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(folder, {
        recursive: true
    });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `${(0,_gate_ahead_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .C)(waves)}.json`), JSON.stringify({
        format: 1,
        waves
    }));
    for (const file of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder)).map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, name))){
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).mtimeMs > KEPT_MS) await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(file, {
            force: true
        });
    }
}
async function folderOf({ git }) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(git.root, await git.run([
        'rev-parse',
        '--git-common-dir'
    ]), 'terragucci', 'ahead');
}


/***/ }),

/***/ 83275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ findNote),
/* harmony export */   IY: () => (/* binding */ putNote),
/* harmony export */   Qf: () => (/* binding */ rolloutMarker),
/* harmony export */   fZ: () => (/* binding */ noteBody),
/* harmony export */   iY: () => (/* binding */ markOutdated),
/* harmony export */   vE: () => (/* binding */ notesOn)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65817);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81082);
/* harmony import */ var _plan_sketch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67584);
/* harmony import */ var _report_note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33711);
// A note opens with a hidden line that says whose it is, and that keeps the pull request's preview.





const phase = zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n([
    'plan',
    'rollout'
]);
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1),
    directory: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    phase,
    /** The pull request's head, and the id and attempt of the run that planned it. */ head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    run: zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
        zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
    ]),
    /** The branch that it was planned against. A change of the base starts no new plan. */ base: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable().default(null),
    /** The reached units, each with its plan where it had one. Null where even the names would not fit. */ previews: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([
        zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        _plan_sketch_js__WEBPACK_IMPORTED_MODULE_2__/* .sketchSchema */ .sk.nullable()
    ])).nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
    /** The units that the pull request's locks cover. Null where they would not fit. */ locks: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).nullable().default(null),
    /** The digests of the waves that the digest over all of them covers. */ ahead: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()).default([]),
    /**
   * The digests that the note has shown for this head, and since when by the forge's clock. A writer cannot know that
   * time and puts null, which stands for the time of that very write. `findNote` fills it in, so a rewrite keeps it.
   */ shown: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nullable(),
        phase
    })).default([])
});
const MOST_HIDDEN = 16_000;
/** Left free, so that the notice can be added later. */ const NOTICE = 500;
const LAYOUT = /^<!-- terragucci ([\w+/=]+) -->\r?\n(?:> \[!WARNING\]\r?\n> \*\*Outdated\.\*\*.*\r?\n)?\s*/;
/** `render` gets the number of characters that are left for it. */ function noteBody(marker, render) {
    const names = marker.previews?.map(([path])=>[
            path,
            null
        ]) ?? null;
    let hidden = '';
    for (const less of [
        {},
        {
            previews: names
        },
        {
            previews: null
        },
        {
            previews: null,
            locks: null
        }
    ]){
        const json = Buffer.from(JSON.stringify({
            ...marker,
            ...less
        }));
        // However well it packs, it would not be read back.
        if (json.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.hiddenBytes) continue;
        const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliCompressSync)(json, {
            params: {
                [node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.BROTLI_PARAM_QUALITY]: 6
            }
        });
        hidden = `<!-- terragucci ${packed.toString('base64')} -->\n`;
        if (hidden.length <= MOST_HIDDEN) break;
    }
    const notice = marker.outdated === null ? '' : `> [!WARNING]\n> **Outdated.** ${marker.outdated}\n`;
    return `${hidden}${notice}\n${render(_report_note_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LIMIT */ .W - NOTICE - hidden.length)}`;
}
/** Our notes of all working directories. Anyone can copy the hidden line, so only our own comments are read. */ async function notesOn(forge, thread) {
    const notes = new Map();
    for (const { id, body, tampered, updatedAt } of (await forge.ownComments(thread))){
        const [opening, packed] = LAYOUT.exec(body) ?? [];
        const marker = packed === undefined || packed.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.commentCharacters ? null : unpack(packed);
        // Only one that was edited yields to a later one.
        if (marker === null || notes.get(marker.directory)?.tampered === false) continue;
        for (const shown of marker.shown)shown.at ??= updatedAt;
        notes.set(marker.directory, {
            id,
            marker,
            text: body.slice(opening?.length),
            tampered
        });
    }
    return [
        ...notes.values()
    ];
}
async function findNote(forge, thread, directory) {
    return (await notesOn(forge, thread)).find(({ marker })=>marker.directory === directory) ?? null;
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
function markOutdated(forge, { id, marker, text }, outdated) {
    return forge.editComment(id, noteBody({
        ...marker,
        outdated
    }, ()=>text));
}
function unpack(packed) {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.brotliDecompressSync)(Buffer.from(packed, 'base64'), {
            maxOutputLength: _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.hiddenBytes
        });
        return markerSchema.parse(JSON.parse(json.toString()));
    } catch  {
        // Someone edited it. A new note takes its place.
        return null;
    }
}


/***/ }),

/***/ 67584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mn: () => (/* binding */ sketchOf),
/* harmony export */   sk: () => (/* binding */ sketchSchema),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32332);
/* harmony import */ var _line_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82426);
// A record of what was shown of a plan, to compare a later plan with. It holds nothing that was not shown.



const shown = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable();
/** The name is null for the value of an output. */ const attributeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(),
    shown,
    shown
]);
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(attributeSchema)
]);
const sketchSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(entrySchema)
});
const NO_CHANGE = 'no change';
function sketchOf({ resources, outputs }) {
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
/** Where the later plan does something else than the earlier one, as far as what was shown of both can tell. */ function differences(previewed, planned) {
    return paired(previewed.changes, planned.changes).flatMap(([resource, was, is])=>{
        if (was && is && was[1] === is[1]) return attributeDifferences(resource, was[2], is[2]);
        // An update of unknown values alone comes to nothing if they turn out to be the old ones.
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
    ].filter(([, ...values])=>values.includes(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP));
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
            return agree(was[1], is[1]) || was[2]?.includes(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) ? [] : differ(stepOf(was), stepOf(is));
        }
        if (unknown.has(attribute) || parentsOf(attribute).some((parent)=>wholes.has(parent))) return [];
        if (attribute !== null && wholes.has(attribute) && split.has(attribute)) return [];
        return differ(outcomeOf(was), outcomeOf(is));
    });
}
function isUnknown([, , after]) {
    return after === _change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
}
function parentsOf(name) {
    return name === null ? [] : [
        ...name.matchAll(/[.[]| \(line /g)
    ].map(({ index })=>name.slice(0, index));
}
function stepOf([, before, after]) {
    return `${before ?? 'null'} -> ${after ?? 'null'}`;
}
function outcomeOf(attribute) {
    if (!attribute) return NO_CHANGE;
    return attribute[2] ?? (attribute[1] === null ? 'a change' : 'null');
}
function agree(previewed, planned) {
    if (previewed === planned || previewed === _change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) return true;
    if (previewed === null || planned === null) return false;
    if (planned === _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP || previewed === _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP) return planned !== _change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV;
    if (previewed.includes(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) && (previewed + planned).includes(_line_js__WEBPACK_IMPORTED_MODULE_1__/* .ELLIPSIS */ .Gr)) return true;
    // One run may know a secret that the other did not meet.
    return fits(planned, previewed.replaceAll(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV, _change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP)) || fits(previewed, planned);
}
/** Whether `text` is `pattern` with anything in the place of each secret. */ function fits(text, pattern) {
    const [head = '', ...pieces] = pattern.split(_change_js__WEBPACK_IMPORTED_MODULE_0__/* .SENSITIVE */ .NP);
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
/** Matches items by their first field. Redaction can give several the same one: those match in order. */ function paired(left, right) {
    const groups = new Map();
    for (const [side, items] of [
        [
            0,
            left
        ],
        [
            1,
            right
        ]
    ]){
        for (const item of items){
            const group = groups.get(item[0]) ?? [
                [],
                []
            ];
            group[side].push(item);
            groups.set(item[0], group);
        }
    }
    return [
        ...groups
    ].flatMap(([key, [was, is]])=>Array.from({
            length: Math.max(was.length, is.length)
        }, (_, index)=>[
                key,
                was[index],
                is[index]
            ]));
}


/***/ })

};
