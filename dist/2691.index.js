export const id = 2691;
export const ids = [2691];
export const modules = {

/***/ 44339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _workflow_detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82921);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39596);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32925);



function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .runJob */ .b5)(async ({ event, open })=>{
        const context = await open();
        const report = await (0,_workflow_detect_js__WEBPACK_IMPORTED_MODULE_0__.detect)(context, await (0,_request_js__WEBPACK_IMPORTED_MODULE_2__/* .selectionFor */ .CU)(context, event));
        (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .setReachOutputs */ .EZ)(report);
        (0,_job_js__WEBPACK_IMPORTED_MODULE_1__/* .show */ .WU)(report);
    });
}


/***/ }),

/***/ 24639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T1: () => (/* binding */ activeWaveIn),
/* harmony export */   Yu: () => (/* binding */ owedPaths),
/* harmony export */   dd: () => (/* binding */ recordedAtGate),
/* harmony export */   es: () => (/* binding */ gateContextAt),
/* harmony export */   tA: () => (/* binding */ refreshed)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58014);





/** The ledger of a branch, with the configuration of its commit `head`, which need not be checked out. No code runs. */ async function gateContextAt(context, branch, head) {
    const configured = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .contextAt */ .vP)(context, head);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(configured.workspace, branch);
    await ledger.read();
    return {
        context: {
            ...configured,
            branch
        },
        ledger,
        head
    };
}
/** The rollout's first wave that may run, among those from that number on. */ function activeWaveIn({ ledger }, id, from = 1) {
    const all = ledger.state.rollouts.filter((rollout)=>rollout.id === id).flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWavesOf */ .wO);
    return all.find(({ wave })=>wave.number >= from) ?? null;
}
/** The wave as the ledger has it now. Null if it may no longer run. */ function refreshed(gate, { rollout, wave }) {
    const active = activeWaveIn(gate, rollout.id, wave.number);
    return active?.wave.number === wave.number ? active : null;
}
/** What the ledger now has of a wave that waits at the gate. Null if the wave does not wait. */ function recordedAtGate(gate, active) {
    const { progress } = (refreshed(gate, active) ?? active).wave;
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(progress) ? progress : null;
}
function owedPaths(rollouts) {
    return rollouts.flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .rootsOf */ .RD).flatMap((root)=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwed */ .mR)(root) ? root.path : []);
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
