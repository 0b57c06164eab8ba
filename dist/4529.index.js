export const id = 4529;
export const ids = [4529];
export const modules = {

/***/ 34529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check_check),
  listed: () => (/* binding */ listed),
  verdictOn: () => (/* binding */ verdictOn)
});

// EXTERNAL MODULE: ./errors.js
var errors_0 = __webpack_require__(78645);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./tools/credentials/identity.js + 1 modules
var identity = __webpack_require__(37367);
// EXTERNAL MODULE: ./tools/driving/context.js
var context = __webpack_require__(21619);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./tools/install/check.js
var check = __webpack_require__(53204);
// EXTERNAL MODULE: ./tools/process.js
var process = __webpack_require__(42389);
// EXTERNAL MODULE: ./tools/terragrunt/environment.js
var environment = __webpack_require__(29860);
// EXTERNAL MODULE: ./tools/format/diagnostics.js
var format_diagnostics = __webpack_require__(21566);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./tools/hcl/parser.js + 5 modules
var hcl_parser = __webpack_require__(16142);
// EXTERNAL MODULE: ./tools/hcl/syntax.js
var syntax = __webpack_require__(55901);
;// CONCATENATED MODULE: ./tools/validate/unit-source.js





async function sourceOf(unit, workspace) {
    const { dir, prefix, env } = workspace;
    const names = [
        external_node_path_.basename(env.TG_CONFIG ?? ''),
        'terragrunt.hcl.json'
    ].filter(Boolean);
    const name = names.find((each)=>(0,external_node_fs_.existsSync)(external_node_path_.join(dir, unit.path, each))) ?? 'terragrunt.hcl';
    const inputs = (0,syntax/* attributeOf */.w4)(await parse(external_node_path_.join(dir, unit.path, name)), 'inputs');
    const readsWhole = unit.dependencies.some(({ references })=>references.some(({ keys })=>keys.length === 0));
    return {
        place: unit.stack ? {
            file: external_node_path_.join(prefix, unit.stack.file),
            line: await lineInStack(unit.path, unit.stack, dir)
        } : {
            file: external_node_path_.join(prefix, unit.path, name),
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
    const text = new TextDecoder().decode(await (0,promises_.readFile)(file));
    return file.endsWith('.json') ? parser.json(text) : parser.file(text);
}

;// CONCATENATED MODULE: ./tools/validate/inputs.js







// `hcl validate` never reads an upstream's outputs: it puts its mocks in their place, or else an unknown value.
// What fails on that account would pass on the real outputs, and is left to the plan.
const ON_UNKNOWN = /must be known|not known|is unknown|CtyJSONOutput/;
/** The faults that no value can cause. */ const OF_THE_CODE = /^(Unknown variable|Call to unknown function|Unsupported (argument|block type)|Missing required)/;
/** Runs `terragrunt hcl validate --inputs` on one unit: its log does not say which unit a missing input is of. */ async function validateInputs(unit, workspace) {
    const { config, dir, signal } = workspace;
    const env = await (0,identity/* signIn */.Jv)(workspace, (0,identity/* identityOfReader */.Tj)(workspace, 'plan', unit));
    const cwd = external_node_path_.join(dir, unit.path);
    // The filter keeps out the units below this one.
    const args = [
        'hcl',
        'validate',
        '--inputs',
        '--no-filters-file',
        '--filter={.}',
        ...format_diagnostics/* LOG_FLAGS */.ZA
    ];
    const { code, stderr } = await (0,process/* capture */.F)(await (0,check/* usualTerragrunt */.bn)(workspace), args, {
        cwd,
        env: (0,environment/* environmentFor */.DD)(env, config.binary ?? env.TG_TF_PATH),
        signal
    });
    if (code === 0) return [];
    const { place, inputsFollowOutputs } = await sourceOf(unit, workspace);
    const mocked = unit.dependencies.some(({ attributes })=>attributes.includes('mock_outputs'));
    const missing = (0,format_diagnostics/* logOf */.Gs)(stderr).flatMap(({ level, msg })=>level === 'error' && /^\t- (.+)/.exec(msg)?.[1] || []);
    if (missing.length > 0) {
        if (mocked && inputsFollowOutputs) return [];
        return missing.sort().map((name)=>({
                ...place,
                message: `Its module requires the input "${name}". Set it.`
            }));
    }
    const error = (0,format_diagnostics/* lastError */.VS)(stderr);
    const diagnostics = (0,format_diagnostics/* terragruntDiagnostics */.FN)(error);
    if (diagnostics.length === 0) {
        return ON_UNKNOWN.test(error) ? [] : [
            {
                ...place,
                message: unit.decrypts ? WITHHELD : error
            }
        ];
    }
    return diagnostics.filter(({ summary, detail })=>mocked ? OF_THE_CODE.test(summary) : !ON_UNKNOWN.test(detail)).map((diagnostic)=>({
            ...placeOf(diagnostic, unit, workspace) ?? place,
            message: `${diagnostic.summary}. ${unit.decrypts ? WITHHELD : diagnostic.detail}`
        }));
}
const WITHHELD = 'The unit decrypts a file, so the cause is not shown. Run `terragrunt hcl validate --inputs` in it.';
/** Undefined for a file that is no part of the repository. */ function placeOf({ path: given, line }, unit, { dir, git }) {
    const folder = external_node_path_.join(dir, unit.path);
    const absolute = external_node_path_.resolve(folder, given);
    const file = external_node_path_.relative(git.root, absolute);
    const generated = unit.stack !== null && absolute.startsWith(folder + external_node_path_.sep);
    return generated || /^\.\.\/|(^|\/)\.terragrunt-(cache|stack)\//.test(file) ? undefined : {
        file,
        line
    };
}

// EXTERNAL MODULE: ./tools/format/reformat.js
var reformat = __webpack_require__(61414);
// EXTERNAL MODULE: ./pipeline/detect.js + 1 modules
var detect = __webpack_require__(7216);
// EXTERNAL MODULE: ./pipeline/journal.js + 1 modules
var pipeline_journal = __webpack_require__(17886);
;// CONCATENATED MODULE: ./pipeline/check.js








/**
 * Checks the format of every file, terragucci.hcl and its includes, and the inputs of the reached units. `found` hears
 * of each as it ends, so that one is not lost where the next is refused. For `options` see `reformat`.
 */ async function check_check({ workspace, branch, defaultBranch }, selection, found = ()=>undefined, options) {
    const journal = new pipeline_journal/* Journal */.C('detect', {
        workspace
    });
    const findings = [];
    const add = (kind, faults)=>{
        const shown = faults.map(({ file, line, message })=>({
                kind,
                file,
                line,
                message: journal.secrets.redact(message)
            }));
        findings.push(...shown);
        found(shown, kind);
    };
    await journal.attempt(async ()=>{
        const { changed, unparsed } = await (0,reformat/* reformat */.R)(workspace, options);
        add('format', [
            ...unparsed,
            ...changed.map(({ file, line })=>({
                    file,
                    line,
                    message: UNFORMATTED
                }))
        ]);
        if (workspace.config.generate !== undefined) {
            const { checkGenerated } = await __webpack_require__.e(/* import() */ 9809).then(__webpack_require__.bind(__webpack_require__, 9809));
            await checkGenerated(workspace, (faults)=>{
                add('generate', faults);
            });
        }
        add('inputs', await inputFaults({
            workspace,
            branch,
            defaultBranch
        }, selection, journal));
    });
    const { errors } = journal.report([]);
    if (errors.length > 0) throw new errors_0/* Refusal */.P_(errors.join('\n'));
    return findings;
}
/** In the form that editors and terminals make a link of. */ function listed({ file, line, message }) {
    return `${file}:${line}: ${message}`;
}
function verdictOn(findings) {
    return findings.length === 0 ? 'The format and the inputs are fine.' : `${(0,report_text/* plural */.LS)(findings.length, 'finding')}.`;
}
const UNFORMATTED = 'This file is not formatted. Run `terragucci fmt`.';
async function inputFaults(place, selection, journal) {
    const { workspace } = place;
    const { checkouts, waves } = await (0,detect.detectWaves)(place, selection, journal);
    const { survey } = checkouts.head;
    const reached = waves.flatMap(({ roots })=>roots.flatMap(({ path })=>survey.units.get(path) ?? []));
    // The plan of a plain root says which variable is missing.
    const units = reached.filter((unit)=>unit.plain === null);
    // In the order of the units, whichever ends first.
    const faults = new Map(units.map((unit)=>[
            unit,
            []
        ]));
    await (0,context/* forEachUnit */.pV)({
        workspace
    }, units, async (unit)=>{
        const own = await validateInputs(unit, workspace);
        if (own.length === 0) return;
        const sensitive = (await survey.sensitiveVariables(unit.path)).map((name)=>`TF_VAR_${name}`);
        const { env } = (0,identity/* identityOf */.cu)(workspace, 'plan', unit.path);
        const variables = Object.entries(env).filter(([name])=>name.startsWith('TF_VAR_'));
        journal.secrets.addVariables(Object.fromEntries(variables), sensitive);
        const name = unit.stack ? `${unit.path} (generated by ${unit.stack.file})` : unit.path;
        const named = own.map((fault)=>({
                ...fault,
                message: `${name}: ${fault.message}`
            }));
        faults.set(unit, named);
    });
    return [
        ...faults.values()
    ].flat();
}


/***/ }),

/***/ 21566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ terragruntDiagnostics),
/* harmony export */   Gs: () => (/* binding */ logOf),
/* harmony export */   O0: () => (/* binding */ binaryDiagnostics),
/* harmony export */   VS: () => (/* binding */ lastError),
/* harmony export */   ZA: () => (/* binding */ LOG_FLAGS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65817);

const entrySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    level: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    msg: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default('')
});
/** The flags for the log that `logOf` reads. */ const LOG_FLAGS = [
    '--log-format=json',
    '--log-level=warn',
    '--no-color',
    '--no-tips'
];
/** Terragrunt's own entries. Hooks and `run_cmd` write other lines between them. */ function logOf(stderr) {
    return stderr.split('\n').flatMap((line)=>{
        try {
            return entrySchema.parse(JSON.parse(line));
        } catch  {
            return [];
        }
    });
}
/** The error that Terragrunt ended with. Unlike the entries before it, it quotes no source line. */ function lastError(stderr) {
    const message = logOf(stderr).findLast(({ level })=>level === 'error')?.msg ?? stderr;
    return message.replace(/^(\d+ )?errors? occurred:\s*/gm, '').trim();
}
/** Reads `/a/terragrunt.hcl:2,6-3,1: Invalid expression; Expected ...`. */ function terragruntDiagnostics(message) {
    return diagnosticsIn(message, /^[\s*]*(?<path>.+?):(?<line>\d+),[\d,-]+: (?<summary>[^;\n]+); (?<detail>.*)/gm);
}
/** Reads the binary's `Error: Invalid expression`, `on main.tf line 2:`, the source, and a paragraph. */ function binaryDiagnostics(stderr) {
    return diagnosticsIn(stderr, /^Error: (?<summary>.+)\n\n {2}on (?<path>.+?) line (?<line>\d+)[:,].*\n(?:[^\n]+\n)*\n(?<detail>(?:.+\n)*)/gm);
}
function diagnosticsIn(text, pattern) {
    return [
        ...text.matchAll(pattern)
    ].map(({ groups: { path = '', line, summary = '', detail = '' } = {} })=>({
            path,
            line: Number(line),
            summary,
            detail: detail.replace(/\s+/g, ' ').trim()
        }));
}


/***/ }),

/***/ 61414:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isOfTheBinary),
/* harmony export */   R: () => (/* binding */ reformat)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78645);
/* harmony import */ var _binary_choice_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38005);
/* harmony import */ var _install_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53204);
/* harmony import */ var _install_stand_in_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66462);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42389);
/* harmony import */ var _survey_oversized_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46550);
/* harmony import */ var _survey_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32271);
/* harmony import */ var _terragrunt_environment_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(29860);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21566);












const BOM = Buffer.from('\uFEFF');
const GENERATED = [
    '.terragrunt-cache',
    '.terragrunt-stack',
    '.terraform'
];
const NOT_TERRAGRUNTS = /\.(terraform\.lock|tftest|tofutest|tflint)\.hcl$/;
/** They would make the formatters pass over files, or write none. */ const SWITCHES = [
    'TG_CHECK',
    'TG_FILE',
    'TG_STDIN',
    'TF_CLI_ARGS',
    'TF_CLI_ARGS_fmt'
];
const isOfTheBinary = (file)=>/\.(tf|tofu|tfvars)$/.test(file);
/**
 * What the formatters would make of the working directory. They run on a copy, so that nothing here changes, and
 * they meet no ignored file, no submodule and no link that leads elsewhere. Without `binary`, only Terragrunt's files.
 */ async function reformat(workspace, { binary = true } = {}) {
    const copy = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(workspace.scratch, 'format-'));
    const [files, tree] = await Promise.all([
        formattable(workspace),
        _survey_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .Tree */ .P.open(workspace)
    ]);
    // The formatters would choke on a file past a limit. A var file is data, and may be as large as it likes.
    const isWithinLimits = (file)=>!(file.endsWith('.tfvars') ? tree.hcl(file) : tree.code(file))?.excess;
    const within = files.filter((file)=>(binary || !isOfTheBinary(file)) && isWithinLimits(node_path__WEBPACK_IMPORTED_MODULE_2__.join(tree.root, file)));
    const refusal = (0,_survey_oversized_js__WEBPACK_IMPORTED_MODULE_7__/* .oversizedRefusal */ .u)(workspace, tree);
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
    const hasHcl = sources.some(({ file })=>file.endsWith('.hcl') && !NOT_TERRAGRUNTS.test(file));
    const faults = [
        ...hasHcl ? await runTerragrunt(workspace, root) : [],
        ...sources.some(({ file })=>isOfTheBinary(file)) ? await runBinary(workspace, root) : []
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
        if (!file.endsWith('.hcl') && !isOfTheBinary(file)) return false;
        const names = node_path__WEBPACK_IMPORTED_MODULE_2__.relative(prefix, file).split('/');
        if (names.some((name)=>skipped.includes(name))) return false;
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, file), {
            throwIfNoEntry: false
        })?.isFile();
    });
}
async function runTerragrunt(workspace, root) {
    try {
        await (0,_install_check_js__WEBPACK_IMPORTED_MODULE_4__/* .checkTerragrunt */ .Xw)(workspace);
    } catch (error) {
        // Plain roots need no Terragrunt, though they may have a backend.hcl.
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_10__/* .Refusal */ .P_ && !(await _survey_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .Tree */ .P.open(workspace)).hasTerragrunt()) return [];
        throw error;
    }
    const args = [
        'hcl',
        'fmt',
        `--working-dir=${root}`,
        '--no-filters-file',
        ..._diagnostics_js__WEBPACK_IMPORTED_MODULE_9__/* .LOG_FLAGS */ .ZA
    ];
    const spared = {
        ...workspace,
        env: (0,_install_stand_in_js__WEBPACK_IMPORTED_MODULE_5__/* .sparingBinary */ ._)(workspace, {
            again: true
        })
    };
    return run(await (0,_install_check_js__WEBPACK_IMPORTED_MODULE_4__/* .usualTerragrunt */ .bn)(workspace), args, spared, (stderr)=>(0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_9__/* .terragruntDiagnostics */ .FN)((0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_9__/* .lastError */ .VS)(stderr)));
}
async function runBinary(workspace, root) {
    const binary = await new _binary_choice_js__WEBPACK_IMPORTED_MODULE_3__/* .BinaryChoice */ .Bp(workspace).usual();
    return run(binary, [
        `-chdir=${root}`,
        'fmt',
        '-recursive',
        '-no-color'
    ], workspace, _diagnostics_js__WEBPACK_IMPORTED_MODULE_9__/* .binaryDiagnostics */ .O0);
}
async function run(program, args, { dir, env, signal }, read) {
    const unset = Object.fromEntries(SWITCHES.map((name)=>[
            name,
            undefined
        ]));
    // From the working directory, by which a version manager picks the release.
    const { code, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_6__/* .capture */ .F)(program, args, {
        cwd: dir,
        env: {
            ...(0,_terragrunt_environment_js__WEBPACK_IMPORTED_MODULE_11__/* .environmentFor */ .DD)(env, undefined),
            ...unset
        },
        signal
    });
    if (code === 0) return [];
    const diagnostics = read(stderr);
    if (diagnostics.length === 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_10__/* .Refusal */ .P_(`${program} could not format the files: ${(0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_9__/* .lastError */ .VS)(stderr)}`);
    return diagnostics;
}
function firstDifference(before, after) {
    const [old, formatted] = [
        before.toString().split('\n'),
        after.toString().split('\n')
    ];
    return old.findIndex((line, index)=>line !== formatted[index]) + 1 || old.length;
}


/***/ })

};
