export const id = 1217;
export const ids = [1217];
export const modules = {

/***/ 31961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   JD: () => (/* binding */ approves),
/* harmony export */   VZ: () => (/* binding */ opensWithCommand),
/* harmony export */   XF: () => (/* binding */ mayHaveCommand),
/* harmony export */   _F: () => (/* binding */ approvedDigest),
/* harmony export */   zd: () => (/* binding */ isOverlong)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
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
    const most = _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.commentCharacters;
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

/***/ 38786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ aheadDigest),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   We: () => (/* binding */ digestsOver),
/* harmony export */   iD: () => (/* binding */ approverRulesOf),
/* harmony export */   pn: () => (/* binding */ eligibilityOf),
/* harmony export */   q2: () => (/* binding */ checkApproverRule),
/* harmony export */   vb: () => (/* binding */ needsApproval),
/* harmony export */   xr: () => (/* binding */ peopleOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38551);
// The gate's verdict, as a pure function of a wave, the rules and the approvals.



function needsApproval({ changing, holds }, rules) {
    if (holds.length > 0) return true;
    return rules.gates.map(_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOf */ .VV).some((modeAt)=>changing.some(({ path, destroys })=>{
            const mode = modeAt(path);
            return mode === 'always' || mode === 'on-destroy' && destroys;
        }));
}
function decide(wave, rules, evidence) {
    if (!needsApproval(wave, rules)) return {
        kind: 'free'
    };
    const approvals = evidence.approvals.filter(({ digest, mode })=>digest === wave.digest && rules.approval.includes(mode));
    const people = peopleOf(approvals);
    const results = approverRulesOf(wave.changing, rules).map((entry)=>checkApproverRule(entry, people, evidence.authors));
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
const fold = (name)=>name.trim().replace(/^@/, '').normalize().toLowerCase();
/** The entries of `approvers` that apply: in each map, the first match of each changing unit. */ function approverRulesOf(changing, { approvers }) {
    return approvers.flatMap((map)=>{
        const entries = Object.entries(map).map(([glob, entry])=>({
                matches: (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([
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
const isAmong = (names, person)=>names.some((name)=>person.names.has(fold(name)));
/** Why the person's approval does not count for the entry. Null where it does. */ function objectionTo(person, entry, authors) {
    const { glob, users, prevent_self_review } = entry;
    const lead = `The approval of ${person.name} does not count for ${glob}`;
    if (users.length > 0 && !isAmong(users, person)) return `${lead}: they are not among its approvers.`;
    return prevent_self_review && isAmong(authors, person) ? `${lead}: they authored the change.` : null;
}
/** Why entries of `approvers` leave the approver out, and whether the approval still counts for any entry. */ function eligibilityOf(approver, entries, authors) {
    const objections = peopleOf([
        approver
    ]).flatMap((person)=>entries.flatMap((entry)=>objectionTo(person, entry, authors) ?? []));
    return {
        counts: entries.length === 0 || objections.length < entries.length,
        objections: [
            ...new Set(objections)
        ]
    };
}
function checkApproverRule(entry, people, authors) {
    const { glob, users, count, prevent_self_review } = entry;
    const counted = people.filter((person)=>objectionTo(person, entry, authors) === null);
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
    const uncounted = people.flatMap((person)=>objectionTo(person, entry, authors) ?? []);
    return {
        met: false,
        counted,
        missing: [
            need.join(''),
            ...uncounted
        ]
    };
}
/** For `approve_ahead`: one digest over the digests of the previewed waves. */ function aheadDigest(waves) {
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

/***/ 80314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ mergeBlobs),
/* harmony export */   Ef: () => (/* binding */ commitBlobs),
/* harmony export */   Zh: () => (/* binding */ writeBlob),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   or: () => (/* binding */ deleteKeptRefs),
/* harmony export */   pf: () => (/* binding */ keepUnderRef),
/* harmony export */   sb: () => (/* binding */ OWN_EMAIL)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
// Making commits without moving a branch or touching the index and the working tree, and keeping them on the remote.



/** The account that GitHub shows for a workflow's own token. */ const NAME = 'github-actions[bot]';
const OWN_EMAIL = '41898282+github-actions[bot]@users.noreply.github.com';
/** Stores the content as `git add` would, and returns the blob's id. `file` is relative to the repository. */ async function writeBlob({ git, scratch }, file, content) {
    const copy = node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'blob-')), 'blob');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, content);
    // `--path` makes the file's attributes apply: line endings, or a filter that encrypts it.
    return git.run([
        'hash-object',
        '-w',
        `--path=${file}`,
        copy
    ]);
}
/** The mode and the blob of each file of a commit. */ async function listTree({ git }, commit) {
    const entries = await git.list([
        'ls-tree',
        '-rz',
        commit
    ]);
    return new Map(entries.map((entry)=>{
        const [mode = '', , blob = ''] = entry.slice(0, entry.indexOf('\t')).split(' ');
        return [
            entry.slice(entry.indexOf('\t') + 1),
            {
                mode,
                blob
            }
        ];
    }));
}
/** A commit on `parent` that changes these files alone. */ async function commitBlobs(repository, parent, blobs, message) {
    const { git, scratch } = repository;
    const env = {
        GIT_INDEX_FILE: node_path__WEBPACK_IMPORTED_MODULE_1__.join(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'commit-')), 'index'),
        GIT_AUTHOR_NAME: NAME,
        GIT_AUTHOR_EMAIL: OWN_EMAIL,
        GIT_COMMITTER_NAME: NAME,
        GIT_COMMITTER_EMAIL: OWN_EMAIL
    };
    await git.run([
        'read-tree',
        parent
    ], {
        env
    });
    const files = await listTree(repository, parent);
    const input = [
        ...blobs
    ].map(([file, blob])=>`${files.get(file)?.mode ?? '100644'} ${blob}\t${file}\0`).join('');
    await git.run([
        'update-index',
        '-z',
        '--index-info'
    ], {
        env,
        input
    });
    const tree = await git.run([
        'write-tree'
    ], {
        env
    });
    return git.run([
        'commit-tree',
        '--no-gpg-sign',
        '-p',
        parent,
        tree
    ], {
        env,
        input: `${message}\n`
    });
}
/** Applies the change from the blob `from` to `to` onto a third blob. Returns the new blob, or null on a conflict. */ async function mergeBlobs({ git, scratch }, { from, to }, onto) {
    if (onto === from || onto === to) return to;
    const work = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'merge-'));
    const copies = [
        onto,
        from,
        to
    ].map((blob, index)=>({
            blob,
            copy: node_path__WEBPACK_IMPORTED_MODULE_1__.join(work, String(index))
        }));
    for (const { blob, copy } of copies){
        const { code, stdout } = await git.attempt([
            'cat-file',
            'blob',
            blob
        ]);
        // Bytes that are not UTF-8 would not come back the same.
        if (code !== 0 || stdout.includes('\uFFFD')) return null;
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, stdout);
    }
    const merged = await git.attempt([
        'merge-file',
        '--stdout',
        ...copies.map(({ copy })=>copy)
    ]);
    return merged.code === 0 ? git.run([
        'hash-object',
        '-w',
        '--stdin'
    ], {
        input: merged.stdout
    }) : null;
}
const PUSH = [
    'push',
    '--quiet',
    '--no-verify',
    '--no-follow-tags',
    '--no-signed',
    '--recurse-submodules=no',
    'origin'
];
/**
 * Keeps a commit from being garbage-collected once its branch is gone, with the ref `FOLDER/COMMIT`, which is neither a
 * branch nor a tag. The ref is made on `origin` if there is one.
 */ async function keepUnderRef(git, folder, commit) {
    const ref = `${folder}/${commit}`;
    await git.run(await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOrigin */ .TN)(git) ? [
        ...PUSH,
        `${commit}:${ref}`
    ] : [
        'update-ref',
        ref,
        commit
    ]);
}
/** Deletes the refs that `keepUnderRef` made in the folder, except those of the `needed` commits. */ async function deleteKeptRefs(git, folder, needed) {
    const isRemote = await (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOrigin */ .TN)(git);
    const listed = await git.run(isRemote ? [
        'ls-remote',
        'origin',
        `${folder}/*`
    ] : [
        'for-each-ref',
        `${folder}/`
    ]);
    const refs = listed.split('\n').flatMap((line)=>line.split('\t')[1] ?? []).filter((ref)=>!needed.some((commit)=>ref === `${folder}/${commit}`));
    if (refs.length === 0) return;
    if (isRemote) await git.run([
        ...PUSH,
        ...refs.map((ref)=>`:${ref}`)
    ]);
    else await git.run([
        'update-ref',
        '--stdin'
    ], {
        input: refs.map((ref)=>`delete ${ref}\n`).join('')
    });
}


/***/ }),

/***/ 89286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ offerAhead),
/* harmony export */   b: () => (/* binding */ offersIn)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38786);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
// Where the list behind a digest over several waves is kept. No place needs trust: the digest is the list's hash.





const offerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    waves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/))
});
const KEPT_MS = 30 * 24 * 3600_000;
/** The digest over the previewed waves. Their list stays in the clone, for `terragucci approve`. */ async function offerAhead({ workspace, logger }, waves, approval) {
    if (waves.length === 0) return null;
    const list = waves.map(({ digest })=>digest);
    await keep(await folderOf(workspace), list).catch((error)=>{
        logger.say(`This clone cannot remember which waves the digest over all of them covers: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    });
    return {
        digest: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .CT)(list),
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
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, `${(0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_2__/* .aheadDigest */ .CT)(waves)}.json`), JSON.stringify({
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

/***/ 49010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ commitFormatted),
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
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_commit_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80314);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87573);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79159);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96759);
/* harmony import */ var _toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66166);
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
 */ async function reformat(workspace, { binary = true } = {}) {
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
        ...hasHcl ? await runTerragrunt(workspace, root) : [],
        ...sources.some(({ file })=>isTerraformFile(file)) ? await runBinary(workspace, root) : []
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
        await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_9__/* .checkTerragrunt */ .Xw)(workspace);
    } catch (error) {
        // Plain roots need no Terragrunt, though they may have a backend.hcl.
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo && !(await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace)).hasTerragrunt()) return [];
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
        env: (0,_toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_10__/* .withTofuStub */ .J2)(workspace, {
            again: true
        })
    };
    return run(await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_9__/* .defaultTerragrunt */ .aT)(workspace), args, spared, (stderr)=>(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .terragruntDiagnostics */ .FN)((0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)));
}
async function runBinary(workspace, root) {
    const binary = await new _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_8__/* .BinaryChoice */ .Bp(workspace).defaultProgram();
    return run(binary, [
        `-chdir=${root}`,
        'fmt',
        '-recursive',
        '-no-color'
    ], workspace, _execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .binaryDiagnostics */ .O0);
}
async function run(program, args, { dir, env, signal }, read) {
    const unset = Object.fromEntries(SWITCHES.map((name)=>[
            name,
            undefined
        ]));
    // The formatter starts in the working directory, since a version manager picks the release by that directory.
    const { code, stderr } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_7__/* .capture */ .Fg)(program, args, {
        cwd: dir,
        env: {
            ...(0,_execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .terragruntEnv */ .U7)(env, undefined),
            ...unset
        },
        signal
    });
    if (code === 0) return [];
    const diagnostics = read(stderr);
    if (diagnostics.length === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo(`${program} could not format the files: ${(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)}`);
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
/** A commit on `parent` that changes these files alone. */ async function commitFormatted(workspace, parent, changed) {
    const blobs = new Map();
    for (const { file, content } of changed)blobs.set(file, await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .writeBlob */ .Zh)(workspace, file, content));
    return (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_6__/* .commitBlobs */ .Ef)(workspace, parent, blobs, FORMAT_MESSAGE);
}


/***/ })

};
