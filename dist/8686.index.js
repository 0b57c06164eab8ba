export const id = 8686;
export const ids = [8686];
export const modules = {

/***/ 95594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ optionalInput),
/* harmony export */   Dc: () => (/* binding */ digestInput),
/* harmony export */   Iz: () => (/* binding */ selectionInputs),
/* harmony export */   K: () => (/* binding */ directoryInput),
/* harmony export */   a_: () => (/* binding */ shareInput),
/* harmony export */   e_: () => (/* binding */ waveInput),
/* harmony export */   tE: () => (/* binding */ booleanInput)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78645);
/* harmony import */ var _share_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29456);



function optionalInput(name) {
    return (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name) || undefined;
}
const directoryInput = ()=>optionalInput('working-directory') ?? '.';
function booleanInput(name, unset = false) {
    const text = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name).toLowerCase();
    if (![
        '',
        'true',
        'false'
    ].includes(text)) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`The input ${name} must be true or false.`);
    return text === '' ? unset : text === 'true';
}
function selectionInputs() {
    const [base, all] = [
        optionalInput('base'),
        booleanInput('all')
    ];
    if (base !== undefined && all) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('Give the input base or the input all, not both.');
    const units = (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getMultilineInput */ .q3)('unit').filter(Boolean);
    if (units.length > 0 && all) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('Give the input unit or the input all, not both.');
    return {
        base,
        all,
        units
    };
}
function waveInput() {
    const text = optionalInput('wave');
    if (text !== undefined && !/^[1-9]\d*$/.test(text)) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The input wave must be a number from 1 up.');
    return text === undefined ? undefined : Number(text);
}
/** Undefined where plan-wave had nothing to apply. */ function digestInput() {
    const text = optionalInput('digest');
    if (text !== undefined && !/^[0-9a-f]{64}$/.test(text)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("The input digest must be 64 hex digits: pass on plan-wave's output of that name.");
    }
    return text;
}
function shareInput() {
    const text = optionalInput('share');
    if (text === undefined) return undefined;
    const share = (0,_share_js__WEBPACK_IMPORTED_MODULE_2__/* .parseShare */ .n)(text);
    if (share === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('The input share must be like 2/3, for the second of three.');
    return share;
}


/***/ }),

/***/ 6754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32322);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78645);
/* harmony import */ var _voice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30509);
/* harmony import */ var _toolchain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41719);




async function main() {
    try {
        await (0,_toolchain_js__WEBPACK_IMPORTED_MODULE_2__/* .setUp */ .s)();
        // For the composite actions: a container or a self-hosted runner may have no Node on PATH.
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .exportVariable */ .dN)('TERRAGUCCI_NODE', process.execPath);
    } catch (error) {
        (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1)((0,_voice_js__WEBPACK_IMPORTED_MODULE_1__/* .harmless */ .I)((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)));
    }
}


/***/ }),

/***/ 44808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cu: () => (/* binding */ installConftest)
/* harmony export */ });
/* unused harmony exports CONFTEST, conftestRelease */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78645);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42389);
/* harmony import */ var _install_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50647);
/* harmony import */ var _permit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81257);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97902);
/* harmony import */ var _release_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23969);






const CONFTEST = '0.68.0';
function conftestRelease({ os, arch }) {
    const platform = `${os === 'linux' ? 'Linux' : 'Darwin'}_${arch === 'amd64' ? 'x86_64' : arch}`;
    return (0,_release_js__WEBPACK_IMPORTED_MODULE_4__/* .onGitHub */ .xr)('open-policy-agent/conftest', CONFTEST, `conftest_${CONFTEST}_${platform}.tar.gz`, 'checksums.txt');
}
/** The path of conftest: from PATH, else from the tool cache, else, in a job that was set up, its maker's release. */ async function installConftest(place, permit = (0,_permit_js__WEBPACK_IMPORTED_MODULE_2__/* .permitIn */ .b)(place.env)) {
    const cached = ()=>(0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .shelved */ .eZ)('conftest', place).find(({ version })=>version === CONFTEST)?.file;
    const present = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .onPath */ .L)([
        'conftest'
    ], place)[0] ?? cached();
    if (present !== undefined) return present;
    if (!permit) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_('conftest was not found on PATH, and the policy needs it. Install it and run again.');
    const inspect = async (file)=>{
        const launch = {
            cwd: place.dir,
            env: place.env,
            signal: place.signal
        };
        const answer = await (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .capture */ .F)(file, [
            '--version'
        ], launch).catch(()=>undefined);
        if (answer?.code !== 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_(`The download of conftest ${CONFTEST} is of no use: it does not start.`);
    };
    const release = conftestRelease((0,_release_js__WEBPACK_IMPORTED_MODULE_4__/* .platformOf */ .tj)(process));
    return (0,_install_js__WEBPACK_IMPORTED_MODULE_1__/* .install */ .a)({
        program: 'conftest',
        version: CONFTEST,
        release,
        inspect
    }, place, permit);
}


/***/ })

};
