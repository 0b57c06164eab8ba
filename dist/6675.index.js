export const id = 6675;
export const ids = [6675];
export const modules = {

/***/ 76675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   down: () => (/* binding */ down),
/* harmony export */   sweep: () => (/* binding */ sweep)
/* harmony export */ });
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78645);
/* harmony import */ var _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20051);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89227);
/* harmony import */ var _errands_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6990);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93582);
/* harmony import */ var _copying_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70005);
/* harmony import */ var _destroy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4045);
/* harmony import */ var _errand_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87039);
/* harmony import */ var _kept_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26008);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41566);
// Takes copies down: one on request, or all that are due. No code of the working tree runs.











async function down(context, { pullRequest, onClose = false }) {
    const copies = new _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .Copies */ .M(context.workspace, await (0,_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranchOf */ .dV)(context));
    await copies.read();
    // A first `up` may be at work that has not recorded it yet.
    if (!copies.of(pullRequest) && (await (0,_ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .ledgerOfCopy */ .E)(context.workspace, pullRequest).read()).lease === null) {
        context.voice.say(`#${pullRequest} has no copy.`);
        return (0,_copying_js__WEBPACK_IMPORTED_MODULE_5__/* .idle */ .N)(context, copies);
    }
    const base = await (0,_base_js__WEBPACK_IMPORTED_MODULE_4__/* .baseFor */ .Ho)(context, copies.of(pullRequest)?.branch ?? context.branch);
    return (0,_copying_js__WEBPACK_IMPORTED_MODULE_5__/* .withCopy */ .k)(context, {
        pullRequest,
        base,
        copies
    }, async (copying)=>{
        if (!copies.of(pullRequest) || onClose && !await isClosed(context, pullRequest)) return false;
        await takeDown(copying, {
            command: 'down',
            isOwnRun: onClose,
            why: `the copy ${copying.name} is taken down`
        });
        return true;
    });
}
async function sweep(context) {
    const copies = new _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .Copies */ .M(context.workspace, await (0,_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranchOf */ .dV)(context));
    const reports = [];
    const errors = [];
    for (const copy of (await copies.read())){
        try {
            const report = await sweepOne(context, copies, copy);
            if (report) reports.push(report);
            errors.push(...report?.errors.map((text)=>`${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .copyName */ .vC)(copy.pullRequest)}: ${text}`) ?? []);
        } catch (error) {
            errors.push(`${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .copyName */ .vC)(copy.pullRequest)}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error)}`);
        }
        if (context.workspace.signal.aborted) break;
    }
    return {
        ...(0,_copying_js__WEBPACK_IMPORTED_MODULE_5__/* .idle */ .N)(context, copies, ...new Set(reports.flatMap(({ warnings })=>warnings))),
        roots: reports.flatMap(({ roots })=>roots),
        waves: reports.flatMap(({ waves })=>waves),
        errors
    };
}
async function sweepOne(context, copies, seen) {
    const { pullRequest } = seen;
    const base = await (0,_base_js__WEBPACK_IMPORTED_MODULE_4__/* .baseFor */ .Ho)(context, seen.branch);
    if (!seen.units.some(({ doomed })=>doomed) && await endOf(context, base, seen) === null) return null;
    return (0,_copying_js__WEBPACK_IMPORTED_MODULE_5__/* .withCopy */ .k)(context, {
        pullRequest,
        base,
        copies
    }, async (copying)=>{
        // An `up` may have renewed it while this run waited for the lease.
        const copy = copies.of(pullRequest);
        if (copy === undefined) return false;
        const end = await endOf(context, base, copy);
        const doomed = copy.units.filter((unit)=>unit.doomed);
        const occasion = {
            command: 'sweep',
            isOwnRun: false,
            why: end ?? 'an earlier run did not destroy it'
        };
        if (end !== null) await takeDown(copying, occasion);
        else await (0,_destroy_js__WEBPACK_IMPORTED_MODULE_6__/* .destroy */ .z)(copying, doomed, occasion);
        return end !== null || doomed.length > 0;
    });
}
/** Why the copy's time is over, or null. */ async function endOf(context, base, copy) {
    if ((0,_base_js__WEBPACK_IMPORTED_MODULE_4__/* .expiryOf */ .p1)(copy, base) <= Date.now()) return `the copy ${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .copyName */ .vC)(copy.pullRequest)} has expired`;
    return await isClosed(context, copy.pullRequest) ? `#${copy.pullRequest} is closed` : null;
}
async function isClosed({ forge }, pullRequest) {
    return forge !== null && (await forge.pullRequest(pullRequest)).state !== 'open';
}
async function takeDown(copying, occasion) {
    const { context, copies, pullRequest, name, ledger, lease } = copying;
    // First, so that the next sweep takes up whatever this run leaves, and no approval brings the copy back.
    const expires = new Date().toISOString();
    await copies.update(pullRequest, `End the copy ${name}`, (copy)=>copy && {
            ...copy,
            expires
        });
    await (0,_errands_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .dropErrands */ .b)(ledger, (errand)=>errand === (0,_errand_js__WEBPACK_IMPORTED_MODULE_7__/* .upName */ .Lw)(name));
    await (0,_destroy_js__WEBPACK_IMPORTED_MODULE_6__/* .destroy */ .z)(copying, (0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .recordedUnits */ .Ql)(copying), occasion);
    if ((0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .recordedUnits */ .Ql)(copying).length > 0) return;
    await (0,_errands_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .dropErrands */ .b)(ledger, (0,_errand_js__WEBPACK_IMPORTED_MODULE_7__/* .isErrandOf */ .Y1)(name));
    await lease.update(`Forget the approvals of the copy ${name}`, (state)=>state.approvals = []);
    await copies.update(pullRequest, `Forget the copy ${name}`, ()=>undefined);
    await (0,_kept_js__WEBPACK_IMPORTED_MODULE_8__/* .releaseCommits */ .S)(copying);
    context.voice.say(`The copy ${name} is destroyed.`);
}


/***/ })

};
