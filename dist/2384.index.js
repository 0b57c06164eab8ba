export const id = 2384;
export const ids = [2384];
export const modules = {

/***/ 52384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   synth: () => (/* binding */ synth)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65817);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41525);
/* harmony import */ var _core_units_claim_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66738);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24275);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68938);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96759);
// Runs `cdktf synth`, which writes the root module of each stack of an app.











const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    stacks: zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
        dependencies: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP()).default([])
    }))
});
const apps = new WeakMap();
const LINES_QUOTED = 30;
/** Writes the stack's root module. Its app runs once in a checkout, whichever of its stacks asks. */ async function synth(workspace, unit) {
    const [app, name] = [
        unit.plain?.directory ?? unit.path,
        unit.plain?.stack ?? ''
    ];
    const known = apps.get(workspace) ?? new Map();
    const running = known.get(app) ?? run(workspace, app, unit).catch((error)=>{
        workspace.signal.throwIfAborted();
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo) return failed(`cdktf synth could not start in ${app}. ${error.message}`);
        throw error;
    });
    apps.set(workspace, known.set(app, running));
    const outcome = await running;
    if (outcome.kind === 'failed') return outcome;
    const stack = new Map(Object.entries(outcome.stacks)).get(name);
    const directory = node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, app, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn, 'stacks', name);
    if (stack === undefined) {
        const has = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(Object.keys(outcome.stacks)) || 'none';
        return failed(`The app in ${app} has no stack ${name}. It has ${has}. Mend the name, or remove the entry.`);
    }
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(directory)) return failed(`cdktf synth did not write ${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn}/stacks/${name} in ${app}.`);
    return {
        kind: 'synthed',
        directory,
        dependencies: stack.dependencies
    };
}
async function run(workspace, app, { binary }) {
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, app);
    const dirs = [
        cwd,
        ...(0,_core_units_claim_js__WEBPACK_IMPORTED_MODULE_4__/* .parentsOf */ .fY)(cwd).reverse()
    ].filter((dir)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(workspace.git.root, dir));
    linkInstalledPackages(workspace, dirs);
    const program = dirs.map((dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, 'node_modules/.bin/cdktf')).find(_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .isProgram */ .Vd) ?? 'cdktf';
    await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .checkCdktf */ .dX)(program, workspace);
    // One synth makes all stacks, so it gets the app's variables, and no `env` entry that is for one stack.
    const own = await (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .signIn */ .Jv)(workspace, (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(workspace, 'plan', `${app}:\0`));
    const name = binary.kind === 'named' ? binary.name : workspace.config.binary;
    const env = {
        TERRAFORM_BINARY_NAME: name,
        ...own,
        CHECKPOINT_DISABLE: '1',
        DISABLE_VERSION_CHECK: '1'
    };
    // Otherwise an app that writes nothing would seem to have written the last run's stacks.
    const manifest = node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn, 'manifest.json');
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(manifest, {
        force: true
    });
    const finished = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)(program, [
        'synth',
        '--output',
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn
    ], {
        cwd,
        env,
        signal: workspace.signal
    });
    if (finished.code !== 0) {
        const log = (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(finished.stdout + finished.stderr);
        // It prints the app's error twice, between the frames of a spinner.
        const lines = [
            ...new Set(log.split('\n').map((line)=>line.trim()))
        ].filter((line)=>/\w/.test(line) && !/Synthesizing$|^at .*node:internal/.test(line));
        const advice = workspace.newest ? ` It ran in an older commit, on the packages installed for ${app} now.` : '';
        return failed([
            `cdktf synth ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .describeExit */ .KE)(finished)} in ${app}.${advice}`,
            ...lines.slice(-LINES_QUOTED)
        ].join('\n'), log);
    }
    try {
        return {
            kind: 'manifest',
            ...manifestSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(manifest, 'utf8')))
        };
    } catch (error) {
        return failed(`cdktf synth left no readable ${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_5__/* .CDKTF_OUTPUT */ .tn}/manifest.json in ${app}.`, (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .bD)(error));
    }
}
/** Nothing is installed in the checkout of an older commit, so it uses what the working tree has. */ function linkInstalledPackages({ git, newest }, dirs) {
    if (newest === undefined) return;
    for (const link of dirs.flatMap((dir)=>[
            'node_modules',
            '.gen',
            '.venv'
        ].map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, name)))){
        const target = node_path__WEBPACK_IMPORTED_MODULE_1__.join(newest.git.root, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(git.root, link));
        if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(target) && !node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(link)) node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync(target, link);
    }
}
function failed(cause, log = '') {
    return {
        kind: 'failed',
        cause,
        log
    };
}


/***/ })

};
