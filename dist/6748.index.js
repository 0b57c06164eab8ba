export const id = 6748;
export const ids = [6748];
export const modules = {

/***/ 66748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runDoctor: () => (/* binding */ runDoctor)
/* harmony export */ });
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64514);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32322);
/* harmony import */ var _features_doctor_doctor_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52521);
/* harmony import */ var _report_doctor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54720);
/* harmony import */ var _cancel_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22085);
/* harmony import */ var _connect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28049);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47395);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95594);








async function runDoctor() {
    const { env } = process;
    const token = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .optionalInput */ .$m)('token') ?? (0,_connect_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenOf */ .B9)(env);
    const tryApp = (0,_connect_js__WEBPACK_IMPORTED_MODULE_4__/* .appSignInCheck */ .GJ)(env, token, (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__/* .appInputs */ .VY)());
    const report = await (0,_features_doctor_doctor_js__WEBPACK_IMPORTED_MODULE_2__.doctor)({
        directory: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_6__.directoryInput)(),
        env,
        signal: (0,_cancel_js__WEBPACK_IMPORTED_MODULE_7__/* .cancellation */ .W)(),
        token,
        tryApp,
        isAction: true
    });
    process.stdout.write((0,_logger_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeForLog */ .z)((0,_report_doctor_js__WEBPACK_IMPORTED_MODULE_3__/* .renderChecks */ .gH)(report)));
    (0,_ci_job_js__WEBPACK_IMPORTED_MODULE_0__/* .ciJobOf */ .R)(env).addToSummary((0,_report_doctor_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryOfChecks */ .$8)(report));
    if ((0,_report_doctor_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFailed */ .WN)(report)) _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setFailed */ .C1(`terragucci doctor: ${(0,_report_doctor_js__WEBPACK_IMPORTED_MODULE_3__/* .totalsOf */ .vA)(report)}`);
    return null;
}


/***/ }),

/***/ 54720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ summaryOfChecks),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   gH: () => (/* binding */ renderChecks),
/* harmony export */   vA: () => (/* binding */ totalsOf)
/* harmony export */ });
/* unused harmony export doctorSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65817);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68186);
// What `terragucci doctor` finds, as JSON, for a terminal and for a job summary.



const STATUSES = [
    'ok',
    'warning',
    'failed',
    'skipped'
];
const checkSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What was checked, such as `workflow` or `branch main`. Several checks may share a name.'),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(STATUSES).describe('`skipped` is a check that could not be made here. Only `failed` gives exit 1.'),
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What was found, and what to do about it.')
});
const doctorSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('doctor'),
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkSchema)
});
const hasFailed = ({ checks })=>checks.some(({ status })=>status === 'failed');
/** Such as `5 ok, 1 warning, 0 failed, 2 skipped.` */ function totalsOf({ checks }) {
    const totals = STATUSES.map((status)=>{
        const count = checks.filter((check)=>check.status === status).length;
        return `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${status}${status === 'warning' && count !== 1 ? 's' : ''}`;
    });
    return `${totals.join(', ')}.`;
}
function renderChecks(report) {
    const lines = report.checks.map(({ name, status, message })=>`${status.padEnd(8)} ${name}: ${message}`.replaceAll('\n', `\n${' '.repeat(9)}`));
    return `${lines.join('\n')}\n\n${totalsOf(report)}\n`;
}
function summaryOfChecks(report) {
    const rows = report.checks.map(({ name, status, message })=>[
            status === 'failed' ? '**failed**' : status,
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(name),
            message.split('\n').map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS).join('<br>')
        ]);
    return `### terragucci doctor\n\n${totalsOf(report)}\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)([
        'status',
        'check',
        'finding'
    ], rows)}\n`;
}


/***/ })

};
