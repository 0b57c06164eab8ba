export const id = 6587;
export const ids = [6587];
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


/***/ })

};
