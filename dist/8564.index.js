export const id = 8564;
export const ids = [8564];
export const modules = {

/***/ 55500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ Locked),
/* harmony export */   O9: () => (/* binding */ notOpen),
/* harmony export */   R8: () => (/* binding */ freeClosedLocks),
/* harmony export */   ds: () => (/* binding */ freeLocks),
/* harmony export */   m5: () => (/* binding */ takeLocks)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35968);
// Taking and freeing locks. The ledger's compare-and-swap decides a race, so nothing here waits for the lease.


/** Other pull requests have some of the units. */ class Locked extends _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_ {
    holders;
    constructor(holders){
        const lines = holders.map(({ pullRequest, by, units })=>`${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(units)} ${units.length === 1 ? 'is' : 'are'} locked by #${pullRequest} (${by}).`);
        super(`${lines.join(' ')} No lock was taken. Merge or close the holder, or comment /terragucci unlock on it.`), this.holders = holders;
    }
}
/** Takes all the units or, throwing `Locked`, none. */ async function takeLocks(context, ledger, claim) {
    const { pullRequest, by, units, alsoFree = [], keep } = claim;
    const others = (locks)=>(0,_ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .inTheWay */ .Mb)(locks, pullRequest, [
            ...units,
            ...alsoFree
        ]);
    const gone = await notOpen(context, others((await ledger.read()).locks));
    let holders = [];
    await change(ledger, `Lock units for pull request ${pullRequest}`, (state)=>{
        const locks = state.locks.filter((lock)=>!gone.includes(lock.pullRequest));
        holders = others(locks);
        const stays = keep && new Set([
            ...units,
            ...keep(state)
        ]);
        const kept = (0,_ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .lockedBy */ .KH)(locks, pullRequest).filter((unit)=>stays?.has(unit) ?? true);
        return (0,_ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .withLock */ .kK)(locks, {
            pullRequest,
            by,
            units: holders.length > 0 ? kept : [
                ...kept,
                ...units
            ]
        });
    });
    if (holders.length > 0) throw new Locked(holders);
}
/** Returns the units that it had. */ async function freeLocks(ledger, pullRequest) {
    let freed = [];
    await ledger.read();
    await change(ledger, `Free the locks of pull request ${pullRequest}`, ({ locks })=>{
        freed = (0,_ledger_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .lockedBy */ .KH)(locks, pullRequest);
        return locks.filter((lock)=>lock.pullRequest !== pullRequest);
    });
    return freed;
}
/** GitHub starts no workflow when a pull request with conflicts is closed, and a run may be dropped. */ async function freeClosedLocks(context, ledger) {
    const gone = await notOpen(context, ledger.state.locks);
    await change(ledger, 'Free the locks of closed pull requests', ({ locks })=>locks.filter((lock)=>!gone.includes(lock.pullRequest)));
}
/** The holders that are merged or closed. Without a forge nobody can tell, and their locks stay. */ async function notOpen({ forge }, locks) {
    const gone = [];
    for (const { pullRequest } of locks){
        if (forge !== null && (await forge.pullRequest(pullRequest)).state !== 'open') gone.push(pullRequest);
    }
    return gone;
}
/** Writes only where the locks, as last read, would change. */ async function change(ledger, message, next) {
    if (JSON.stringify(next(ledger.state)) === JSON.stringify(ledger.state.locks)) return;
    await ledger.update(message, (state)=>state.locks = next(state));
}


/***/ }),

/***/ 61421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: () => (/* binding */ status)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_proposals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7003);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89227);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17886);
/* harmony import */ var _locks_locks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55500);





/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */ async function status(context) {
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_3__/* .Journal */ .C('status', context);
    const state = await journal.attempt(async ()=>new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, await (0,_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .applyingBranch */ .Tp)(context)).read());
    journal.commit = state?.seen ?? null;
    const gone = await journal.attempt(()=>(0,_locks_locks_js__WEBPACK_IMPORTED_MODULE_4__/* .notOpen */ .O9)(context, state?.locks ?? [])) ?? [];
    const locks = (state?.locks ?? []).filter(({ pullRequest })=>!gone.includes(pullRequest)).map(({ pullRequest, units })=>({
            pull_request: pullRequest,
            roots: units
        }));
    return {
        ...journal.report(state ? [
            ...(0,_ledger_proposals_js__WEBPACK_IMPORTED_MODULE_1__/* .owedRollouts */ .aQ)(state),
            ...state.errands
        ] : []),
        locks
    };
}


/***/ }),

/***/ 29944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O4: () => (/* binding */ urlCredentials),
/* harmony export */   gW: () => (/* binding */ passwordsIn),
/* harmony export */   si: () => (/* binding */ namesCredential)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
// Credentials that nothing marks as sensitive, known by their name or their place in a URL.

const CREDENTIAL = /(?:^|_)(?:token|secret|password|passwd|passphrase|credentials?|(?:private|api|access|secret|customer|provided|encryption|plan|client)_?key|client_certificate|conn_str|http_auth|tf_encryption|pgpassword)(?:_|$)/i;
const POINTER = /_(?:files?|path|dir|url|uri|endpoint|id|name|suffix|arn|helper)$|^(?:skip|use)_/i;
/** Whether the name of an environment variable or a backend setting says that it holds a credential. */ function namesCredential(name) {
    const snake = name.replace(/[- ]/g, '_');
    return CREDENTIAL.test(snake) && !POINTER.test(snake);
}
// A password may hold a raw slash, but `host:8080/a@b` has none.
const USER_AND_PASSWORD = /:\/\/([^\s/:?#"<>[]{0,512}:(?!\d+[/?#])(?:[^\s/"]{1,4096}|[^\s"@]{1,256}))@(?=[\w[/$({-])/dg;
// A user alone is a token over HTTP, and only a name elsewhere, as in `ssh://git@`.
const USER_ALONE = /https?:\/\/([^\s/:?#"'<>]{1,4096})@/dgi;
const PARAMETER = /(?:[?&]|\\u0026)(?:[\w-]{0,32}(?:token|secret|password|signature|api[_-]?key)|sig|sshkey)=([^\s&#"'<>\\]+)/dgi;
const SHORTEST_TOKEN = 16;
const SHORTEST_PARAMETER = 6;
function mayHoldUrl(text) {
    return text.includes('://') || text.includes('?');
}
/** Where the URLs of a text hold credentials. */ function urlCredentials(text) {
    if (!mayHoldUrl(text)) return [];
    return [
        USER_AND_PASSWORD,
        USER_ALONE,
        PARAMETER
    ].flatMap((pattern)=>[
            ...text.matchAll(pattern)
        ].flatMap(({ indices })=>indices?.[1] ? [
                indices[1]
            ] : []));
}
/** Those credentials as they may recur outside the URL. */ function passwordsIn(text) {
    if (!mayHoldUrl(text)) return [];
    return urlCredentials(text).flatMap(([start, end])=>{
        const whole = text.slice(start, end);
        const colon = text[end] === '@' ? whole.indexOf(':') : -1;
        // Without a password, a short user is a name like that of an organisation, and a short parameter is a switch.
        if (colon < 0 && whole.length < (text[end] === '@' ? SHORTEST_TOKEN : SHORTEST_PARAMETER)) return [];
        // GitHub takes a token as the user, with a fixed word or nothing as the password.
        const password = /:(?:x-oauth-basic)?$/.test(whole) ? whole.slice(0, colon) : whole.slice(colon + 1);
        return [
            password,
            (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password)
        ];
    });
}


/***/ })

};
