export const id = 7032;
export const ids = [7032];
export const modules = {

/***/ 59476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runCheck: () => (/* binding */ runCheck)
/* harmony export */ });
/* harmony import */ var _features_check_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37215);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9401);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39596);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32925);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11152);






const checkGenerated = async (workspace, found)=>(await __webpack_require__.e(/* import() */ 2232).then(__webpack_require__.bind(__webpack_require__, 22232))).checkGenerated(workspace, found);
function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .runJob */ .b5)(async ({ event, open })=>runCheck(await open(), event));
}
/** Annotates the findings and fails the step where there are any. */ async function runCheck(context, event, options) {
    try {
        const findings = await (0,_features_check_check_js__WEBPACK_IMPORTED_MODULE_0__.check)({
            ...context,
            warn,
            checkGenerated
        }, await (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .selectionFor */ .CU)(context, event), (found, kind)=>{
            if (kind === 'format') _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.setOutput('format', found.length > 0 ? 'failed' : 'passed');
            found.forEach(annotate);
        }, options);
        (findings.length > 0 ? _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.setFailed : _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.info)((0,_features_check_check_js__WEBPACK_IMPORTED_MODULE_0__.summarizeFindings)(findings));
    } catch (error) {
        _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.setFailed((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)));
    }
}
function annotate(finding) {
    const { kind, file, line, message } = finding;
    // GitHub shows only ten annotations a step, and the log has their messages without their places.
    _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.info((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)((0,_features_check_check_js__WEBPACK_IMPORTED_MODULE_0__.describeFault)(finding)));
    _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.error((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)(message), {
        title: `terragucci check: ${kind}`,
        file,
        startLine: line
    });
}
function warn({ file, line, message }) {
    _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.warning((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)(message), {
        title: 'terragucci check',
        file,
        startLine: line
    });
}


/***/ }),

/***/ 37215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  describeFault: () => (/* binding */ describeFault),
  summarizeFindings: () => (/* binding */ summarizeFindings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./execution/call/context.js
var call_context = __webpack_require__(47293);
// EXTERNAL MODULE: ./lib/errors.js
var lib_errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/repository/format.js
var format = __webpack_require__(49010);
// EXTERNAL MODULE: ./workflow/repository/globs.js
var globs = __webpack_require__(37706);
// EXTERNAL MODULE: ./core/units/inputs.js
var inputs = __webpack_require__(70453);
// EXTERNAL MODULE: ./execution/binary/module-inputs.js
var module_inputs = __webpack_require__(1081);
// EXTERNAL MODULE: ./execution/terragrunt-cli/environment.js
var environment = __webpack_require__(13888);
// EXTERNAL MODULE: ./execution/terragrunt-cli/log.js
var terragrunt_cli_log = __webpack_require__(36187);
// EXTERNAL MODULE: ./hcl/parser.js + 3 modules
var hcl_parser = __webpack_require__(10003);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./toolchain/obtain.js
var obtain = __webpack_require__(96759);
;// CONCATENATED MODULE: ./features/check/inputs.js
// Checks that a unit sets every input that its module requires and none that it lacks, and finds the line where each
// fault is to be mended.











// `hcl validate` never reads an upstream's outputs: it puts its mocks in their place, or else an unknown value.
// An error that only those stand-ins cause is ignored here, and left to the plan.
const UNKNOWN_VALUE_ERROR = /must be known|not known|is unknown|CtyJSONOutput/;
/** Errors in the code itself, which no mock can cause. */ const CODE_ERROR = /^(Unknown variable|Call to unknown function|Unsupported (argument|block type)|Missing required)/;
const WITHHELD = 'The unit decrypts a file, so the cause is not shown. Run `terragrunt hcl validate --inputs` in it.';
/**
 * Runs `terragrunt hcl validate --inputs` on one unit at a time, as its log does not say which unit lacks an input. The
 * messages are Terragrunt's own, and may hold a secret.
 */ async function validateInputs(unit, workspace, discovery) {
    const { code, stderr } = await validate(unit, workspace);
    const faults = code === 0 ? [] : await faultsIn(stderr, unit, workspace);
    // Terragrunt lists every unused input, those of included files too. Most units have none of their own among them.
    const unused = listedIn(stderr, 'warn');
    const module = discovery.ownInputs(unit.path).some((name)=>unused.includes(name)) && await moduleOf(unit, workspace);
    if (!module) return {
        faults,
        warnings: []
    };
    const { location } = await readUnitSource(unit, workspace);
    const warnings = (0,inputs/* undeclaredInputs */.b)(discovery, unit.path, module).map(({ message })=>({
            ...location,
            message
        }));
    return {
        faults,
        warnings
    };
}
/** Only Terragrunt's debug log tells where it has put the module and the generated files. */ async function moduleOf(unit, workspace) {
    const { stderr } = await validate(unit, workspace, 'debug');
    const directories = (0,terragrunt_cli_log/* logEntries */.Jd)(stderr).flatMap(({ msg })=>/^Setting working directory to (.+)/i.exec(msg)?.[1] ?? []);
    const [directory] = directories.slice(-1);
    return directory === undefined ? undefined : (0,module_inputs/* moduleInputsIn */.Z)(external_node_path_.resolve(workspace.dir, unit.path, directory));
}
/** The names of the inputs that Terragrunt lists as missing in an error, or as unused in a warning. */ function listedIn(log, wanted) {
    return (0,terragrunt_cli_log/* logEntries */.Jd)(log).flatMap(({ level, msg })=>level === wanted && /^\t- (.+)/.exec(msg)?.[1] || []);
}
async function validate(unit, workspace, level = 'warn') {
    const { config, dir, signal } = workspace;
    const env = await (0,identity/* signIn */.Jv)(workspace, (0,identity/* identityOfReader */.Tj)(workspace, 'plan', unit));
    const cwd = external_node_path_.join(dir, unit.path);
    const flags = terragrunt_cli_log/* LOG_FLAGS */.ZA.map((flag)=>flag.startsWith('--log-level=') ? `--log-level=${level}` : flag);
    // The filter keeps out the units below this one.
    const args = [
        'hcl',
        'validate',
        '--inputs',
        '--no-filters-file',
        '--filter={.}',
        ...flags
    ];
    return (0,process/* capture */.Fg)(await (0,obtain/* defaultTerragrunt */.aT)(workspace), args, {
        cwd,
        env: (0,environment/* terragruntEnv */.U7)(env, config.binary ?? env.TG_TF_PATH),
        signal
    });
}
async function faultsIn(stderr, unit, workspace) {
    const { location, inputsFollowOutputs } = await readUnitSource(unit, workspace);
    const mocked = unit.dependencies.some(({ attributes })=>attributes.includes('mock_outputs'));
    const missing = listedIn(stderr, 'error');
    if (missing.length > 0) {
        if (mocked && inputsFollowOutputs) return [];
        return missing.sort().map((name)=>({
                ...location,
                message: `Its module requires the input "${name}". Set it.`
            }));
    }
    const error = (0,terragrunt_cli_log/* lastError */.VS)(stderr);
    const refused = workspace.tokens.describeRefused(error);
    const diagnostics = (0,terragrunt_cli_log/* terragruntDiagnostics */.FN)(error);
    if (diagnostics.length === 0) {
        if (UNKNOWN_VALUE_ERROR.test(error)) return [];
        return [
            {
                ...location,
                message: (unit.decrypts ? WITHHELD : error) + refused
            }
        ];
    }
    return diagnostics.filter(({ summary, detail })=>mocked ? CODE_ERROR.test(summary) : !UNKNOWN_VALUE_ERROR.test(detail)).map((diagnostic)=>({
            ...locationOf(diagnostic, unit, workspace) ?? location,
            message: `${diagnostic.summary}. ${unit.decrypts ? WITHHELD : diagnostic.detail}${refused}`
        }));
}
/** Undefined for a file that is generated, cached or outside the repository. */ function locationOf({ path: given, line }, unit, { dir, git }) {
    const folder = external_node_path_.join(dir, unit.path);
    const absolute = external_node_path_.resolve(folder, given);
    const file = external_node_path_.relative(git.root, absolute);
    const generated = unit.stack !== null && absolute.startsWith(folder + external_node_path_.sep);
    return generated || /^\.\.\/|(^|\/)\.terragrunt-(cache|stack)\//.test(file) ? undefined : {
        file,
        line
    };
}
/**
 * `location` is where someone would mend the unit's inputs: at its `inputs`, or at its block in the stack file.
 * `inputsFollowOutputs` is whether a dependency's outputs may decide which inputs there are, not only their values.
 */ async function readUnitSource(unit, { dir, prefix }) {
    const inputs = (0,syntax/* attributeOf */.w4)(await parse(external_node_path_.join(dir, unit.path, unit.configFile)), 'inputs');
    const readsWhole = unit.dependencies.some(({ references, fromState })=>!fromState && references.some(({ keys })=>keys.length === 0));
    return {
        location: unit.stack ? {
            file: external_node_path_.join(prefix, unit.stack.file),
            line: await lineInStack(unit.path, unit.stack, dir)
        } : {
            file: external_node_path_.join(prefix, unit.path, unit.configFile),
            line: inputs?.line ?? 1
        },
        inputsFollowOutputs: readsWhole || inputs !== undefined && keysFollowOutputs(inputs.value)
    };
}
function keysFollowOutputs(expression) {
    const reads = (part)=>(0,syntax/* traversalsIn */.DD)(part).some(({ root })=>root === 'dependency');
    if (expression.kind === 'object') return expression.items.some(({ key })=>reads(key));
    if (expression.kind === 'call' && expression.name === 'merge') return expression.args.some(keysFollowOutputs);
    return reads(expression);
}
async function lineInStack(unit, stack, dir) {
    const below = `${external_node_path_.relative(stack.directory, unit).replace(/^\.terragrunt-stack\//, '')}/`;
    for (const block of (0,syntax/* blocksOf */.SH)(await parse(external_node_path_.join(dir, stack.file)), 'unit', 'stack')){
        const at = (0,syntax/* attributeOf */.w4)(block, 'path');
        if (at?.value.kind !== 'literal') continue;
        const folder = external_node_path_.join(String(at.value.value), '/');
        if (block.type === 'unit' ? below === folder : below.startsWith(folder)) return at.line;
    }
    return 1;
}
async function parse(file) {
    const parser = await hcl_parser.HclParser.open();
    const text = (0,lib_text/* readText */.yR)(file, file);
    return file.endsWith('.json') ? parser.json(text) : parser.file(text);
}

;// CONCATENATED MODULE: ./features/check/check.js
// `terragucci check`: the checks that need no plan and no state.











const UNFORMATTED = 'This file is not formatted. Run `terragucci fmt`.';
/**
 * Checks the format of every file, terragucci.hcl and its includes, and the inputs of the reached units. `onFindings`
 * is called after each of the three, so that none is lost if the next throws. `options` go to `reformat`.
 */ async function check({ workspace, branch, defaultBranch, warn, checkGenerated }, selection, onFindings = ()=>undefined, options) {
    const reportBuilder = new report_builder/* ReportBuilder */.e('detect', {
        workspace
    });
    const { secrets } = reportBuilder;
    const findings = [];
    const add = (kind, faults)=>{
        const redacted = faults.map(({ file, line, message })=>({
                kind,
                file,
                line,
                message: secrets.redact(message)
            }));
        findings.push(...redacted);
        onFindings(redacted, kind);
    };
    await reportBuilder.attempt(async ()=>{
        const { changed, unparsed } = await (0,format/* reformat */.Rf)(workspace, options);
        add('format', [
            ...unparsed,
            ...changed.map(({ file, line })=>({
                    file,
                    line,
                    message: UNFORMATTED
                }))
        ]);
        if (workspace.config.generate !== undefined) {
            await checkGenerated(workspace, (faults)=>{
                add('generate', faults);
            });
        }
        add('inputs', await inputFaults({
            workspace,
            branch,
            defaultBranch,
            warn
        }, selection, reportBuilder));
    });
    const { errors } = reportBuilder.report([]);
    if (errors.length > 0) throw new lib_errors/* UserError */.yo(errors.join('\n'));
    return findings;
}
async function inputFaults(context, selection, reportBuilder) {
    const { workspace } = context;
    const { checkouts, waves } = await (0,detect.detectWaves)(context, selection, reportBuilder);
    const { discovery } = checkouts.head;
    const file = external_node_path_.posix.join(workspace.prefix, load/* CONFIG_FILE */.g2);
    for (const warning of (await (0,globs/* unmatchedGlobs */.Zq)(workspace, discovery)))context.warn?.({
        file,
        ...warning
    });
    const reached = waves.flatMap(({ roots })=>roots.flatMap((root)=>discovery.units.get(root.path) ?? []));
    // Plain roots have no `inputs`. Their plan says which variable is missing.
    const units = reached.filter((unit)=>unit.plain === null);
    // Filled in advance, so that the faults come in the order of the units, whichever check ends first.
    const faults = new Map(units.map((unit)=>[
            unit,
            []
        ]));
    await (0,call_context/* forEachUnit */.pV)({
        workspace
    }, units, async (unit)=>{
        const { faults: own, warnings } = await validateInputs(unit, workspace, discovery);
        const name = unit.stack ? `${unit.path} (generated by ${unit.stack.file})` : unit.path;
        const named = (fault)=>({
                ...fault,
                message: `${name}: ${fault.message}`
            });
        for (const warning of warnings)context.warn?.(named(warning));
        if (own.length === 0) return;
        const sensitive = (await discovery.sensitiveVariables(unit.path)).map((name)=>`TF_VAR_${name}`);
        const { env } = (0,identity/* identityOf */.cu)(workspace, 'plan', unit.path);
        const variables = Object.entries(env).filter(([name])=>name.startsWith('TF_VAR_'));
        reportBuilder.secrets.addVariables(Object.fromEntries(variables), sensitive);
        faults.set(unit, own.map(named));
    });
    return [
        ...faults.values()
    ].flat();
}
/** In the form `file:line:`, which editors and terminals turn into a link. */ function describeFault({ file, line, message }) {
    return `${file}:${line}: ${message}`;
}
function summarizeFindings(findings) {
    return findings.length === 0 ? 'The format and the inputs are fine.' : `${(0,report_text/* plural */.LS)(findings.length, 'finding')}.`;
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


/***/ }),

/***/ 49010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87573);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79159);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96759);
/* harmony import */ var _toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66166);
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
 * `tools` is the checkout that chooses the formatters, and in which they start.
 */ async function reformat(workspace, { binary = true, tools = workspace } = {}) {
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
        ...hasHcl ? await runTerragrunt(tools, root) : [],
        ...sources.some(({ file })=>isTerraformFile(file)) ? await runBinary(tools, root) : []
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
        await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .checkTerragrunt */ .Xw)(workspace);
    } catch (error) {
        // Plain roots need no Terragrunt, though they may have a backend.hcl.
        if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo && !(await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .Tree */ .PH.open(workspace)).hasTerragrunt()) return [];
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
        env: (0,_toolchain_wrappers_js__WEBPACK_IMPORTED_MODULE_9__/* .withTofuStub */ .J2)(workspace, {
            again: true
        })
    };
    return run(await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultTerragrunt */ .aT)(workspace), args, spared, (stderr)=>(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .terragruntDiagnostics */ .FN)((0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)));
}
async function runBinary(workspace, root) {
    const binary = await new _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_7__/* .BinaryChoice */ .Bp(workspace).defaultProgram();
    return run(binary, [
        `-chdir=${root}`,
        'fmt',
        '-recursive',
        '-no-color'
    ], workspace, _execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .binaryDiagnostics */ .O0);
}
async function run(program, args, workspace, read) {
    const { dir, env, signal } = workspace;
    const own = {
        ...(0,_execution_terragrunt_cli_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .terragruntEnv */ .U7)(env, undefined),
        ...Object.fromEntries(SWITCHES.map((name)=>[
                name,
                undefined
            ]))
    };
    // The formatter starts in the working directory, since a version manager picks the release by that directory.
    const { code, stderr } = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .Fg)(program, args, {
        cwd: dir,
        env: own,
        signal
    });
    if (code === 0) return [];
    const diagnostics = read(stderr);
    if (diagnostics.length === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .UserError */ .yo(`${program} could not format the files: ${(0,_execution_terragrunt_cli_log_js__WEBPACK_IMPORTED_MODULE_5__/* .lastError */ .VS)(stderr)}`);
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


/***/ })

};
