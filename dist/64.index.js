export const id = 64;
export const ids = [64];
export const modules = {

/***/ 40064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ../../node_modules/commander/esm.mjs
var esm = __webpack_require__(13735);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./entry/logger.js
var entry_logger = __webpack_require__(47395);
;// CONCATENATED MODULE: ./entry/version.js
/** The version in package.json. A test keeps the two equal. */ const VERSION = '1.0.0';

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./ci/job.js
var job = __webpack_require__(64514);
// EXTERNAL MODULE: ./report/schema.js
var schema = __webpack_require__(26568);
// EXTERNAL MODULE: ./report/summary.js
var summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./report/terminal.js
var terminal = __webpack_require__(84759);
// EXTERNAL MODULE: ./workflow/repository/working-directory.js
var working_directory = __webpack_require__(11956);
// EXTERNAL MODULE: ./workflow/repository/workspace.js
var repository_workspace = __webpack_require__(35168);
// EXTERNAL MODULE: ./entry/cancel.js
var cancel = __webpack_require__(22085);
// EXTERNAL MODULE: ./entry/connect.js
var connect = __webpack_require__(28049);
;// CONCATENATED MODULE: ./entry/cli/cli.js
// What all commands share: opening the checkout, printing the result, and the exit code.











class Cli {
    program;
    exitCode = 0;
    constructor(program){
        this.program = program;
    }
    command(name, description, parent = this.program) {
        return parent.command(name).description(description);
    }
    /** Gives the command `--json`, and makes it print the report. Its arguments and flags are on `command`. */ reportCommand(name, command, work) {
        return command.option('--json', 'print the report alone, as JSON').action(async ()=>{
            const flags = command.optsWithGlobals();
            let directory = flags.workingDir ?? '.';
            const report = await withContext(flags, (context)=>{
                directory = context.workspace.prefix;
                return work(context);
            }).catch(printJsonOnError(flags, (error)=>(0,schema/* failureReport */.LK)(name, directory, error)));
            this.exitCode = await show(report, flags);
        });
    }
    /** Prints the text that the work gives. */ async printText(work, options) {
        const text = await withContext(this.program.opts(), work, options);
        process.stdout.write(`${(0,entry_logger/* escapeForLog */.z)(text.trimEnd())}\n`);
    }
}
async function withContext({ workingDir, branch }, work, { isNew = false } = {}) {
    const { env } = process;
    const signal = (0,cancel/* cancellation */.W)();
    const logger = (0,entry_logger/* streamLogger */.V)(process.stderr);
    const { forge, ci, gitLogin, close } = await (0,connect/* openAccess */.bg)(env, (0,connect/* tokenOf */.B9)(env), (0,connect/* appOf */.XH)(env), {
        signal,
        say: logger.say
    });
    let workspace;
    try {
        const isNamed = workingDir !== undefined;
        const directory = await (0,working_directory/* findWorkingDirectory */.c)({
            directory: workingDir ?? '.',
            env,
            gitLogin,
            isNamed,
            isNew
        });
        if (!isNamed && directory !== process.cwd()) {
            process.stderr.write(`${(0,entry_logger/* escapeForLog */.z)(`The working directory is ${directory}. Units are named from there.`)}\n`);
        }
        workspace = await (0,repository_workspace/* openWorkspace */.OH)({
            directory,
            env,
            gitLogin,
            signal
        });
        return await work({
            workspace,
            logger,
            forge,
            ci,
            run: (0,job/* ciJobOf */.R)(env).run,
            store: null,
            branch
        });
    } finally{
        await Promise.all([
            workspace && (0,repository_workspace/* closeWorkspace */.MJ)(workspace),
            close()
        ]);
    }
}
/** Without a forge the default approval is the weaker one, which a forgotten variable must not bring about. */ function requireForgeInWorkflow({ forge, workspace }) {
    if (forge !== null || process.env.GITHUB_ACTIONS !== 'true' || workspace.config.approval !== undefined) return;
    throw new errors/* UsageError */.eb('In a workflow, set GITHUB_TOKEN so that approvals can be read, or set `approval: ledger`.');
}
/** Prints the report as the flags ask, and returns the exit code. */ async function show(report, { json, note }) {
    const { stdout } = process;
    if (note !== undefined) {
        const { renderNote } = await Promise.all(/* import() */[__webpack_require__.e(4726), __webpack_require__.e(5507)]).then(__webpack_require__.bind(__webpack_require__, 84726));
        await (0,promises_.writeFile)(note, renderNote(report)).catch((error)=>{
            report.errors.push(`The note could not be written: ${(0,errors/* messageOf */.bD)(error)}`);
        });
    }
    const colour = process.env.FORCE_COLOR ? process.env.FORCE_COLOR !== '0' : stdout.isTTY && stdout.hasColors();
    stdout.write(json ? asJson(report) : (0,terminal/* renderTerminal */.bF)(report, {
        colour
    }));
    if (json && (0,summary/* exitCodeOf */.F)(report) !== 0) process.stderr.write((0,terminal/* renderTerminal */.bF)(report, {
        colour: false
    }));
    return (0,summary/* exitCodeOf */.F)(report);
}
const asJson = (value)=>`${JSON.stringify(value, null, 2)}\n`;
/** Under `--json`, an error that ends in exit code 1 still leaves `answer` on standard output. It is thrown again. */ function printJsonOnError({ json }, answer) {
    return (error)=>{
        if (json && !(error instanceof errors/* UsageError */.eb)) process.stdout.write(asJson(answer((0,errors/* messageOf */.bD)(error))));
        throw error;
    };
}

// EXTERNAL MODULE: ./report/doctor.js
var report_doctor = __webpack_require__(54720);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./config/ephemeral.js
var ephemeral = __webpack_require__(33768);
// EXTERNAL MODULE: ./entry/share.js
var entry_share = __webpack_require__(29456);
;// CONCATENATED MODULE: ./entry/cli/rollout.js
// The commands that plan and apply: rollouts, drift and ephemeral copies.






const withBase = (command)=>command.option('--base <ref>', 'compare the working tree with the merge base of this ref').addOption(new esm/* Option */.c$('--all', 'make every unit direct').conflicts('base'));
function selectionOf(command) {
    const { base, all, unit } = command.opts();
    return {
        base,
        all,
        units: unit
    };
}
/** Terragrunt's own `--all` means the units under the current folder. */ function refuseAllFromSubfolder({ workspace: { dir } }, { all, workingDir }) {
    const below = external_node_path_.relative(dir, process.cwd());
    if (!all || workingDir !== undefined || below === '') return;
    throw new errors/* UsageError */.eb(`--all would apply every unit of ${dir}, and not only those under ${below}. ` + `Run it there, or pass --unit '${below}/**'.`);
}
function addRolloutCommands(cli) {
    const withSelection = (name, description)=>withBase(cli.command(name, description)).addOption(new esm/* Option */.c$('--unit <glob...>', 'make these units direct, changed or not').conflicts('all'));
    const detect = withSelection('detect', 'list the units that a change reaches, and their waves');
    cli.reportCommand('detect', detect, async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(9762), __webpack_require__.e(9867), __webpack_require__.e(2921)]).then(__webpack_require__.bind(__webpack_require__, 82921))).detect(context, selectionOf(detect)));
    const plan = withSelection('plan', 'plan the reached units, later waves on planned outputs; no state changes');
    cli.reportCommand('plan', plan.option('--note <file>', "write the pull request's note to this file"), async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(9762), __webpack_require__.e(9867), __webpack_require__.e(1363), __webpack_require__.e(1694), __webpack_require__.e(6220), __webpack_require__.e(4403)]).then(__webpack_require__.bind(__webpack_require__, 66220))).preview(context, selectionOf(plan)));
    const apply = withSelection('apply', 'roll out what is owed, wave by wave, behind the gate');
    cli.reportCommand('apply', apply, async (context)=>{
        requireForgeInWorkflow(context);
        refuseAllFromSubfolder(context, apply.optsWithGlobals());
        return (await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(4726), __webpack_require__.e(9762), __webpack_require__.e(9997), __webpack_require__.e(9867), __webpack_require__.e(9220), __webpack_require__.e(1363), __webpack_require__.e(1694), __webpack_require__.e(8868), __webpack_require__.e(5855), __webpack_require__.e(6845)]).then(__webpack_require__.bind(__webpack_require__, 14248))).apply(context, {
            ...selectionOf(apply),
            byHand: true
        });
    });
    cli.command('approve', 'approve the plans of a wave').argument('<digest>', 'a digest, or 12 or more leading digits of one that is held').option('--sign <key>', 'sign it with this SSH key, for `approval: sealed`').action((digest, options)=>cli.printText(async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(9220), __webpack_require__.e(2839)]).then(__webpack_require__.bind(__webpack_require__, 59685))).approve(context, digest, options)));
    cli.reportCommand('status', cli.command('status', 'show what is owed and what is held'), async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(4726), __webpack_require__.e(9997), __webpack_require__.e(7630)]).then(__webpack_require__.bind(__webpack_require__, 91351))).status(context));
}
function addEstateCommands(cli) {
    const drift = cli.command('drift', 'check every unit for changes made outside the code; no state changes').option('--fix', "write live values back into the units' inputs, in the working tree").option('--share <k/n>', 'check only the kth of n parts of the units', (text)=>{
        const share = (0,entry_share/* parseShare */.n)(text);
        if (share === null) throw new esm/* InvalidArgumentError */.Di('Give it as 2/3, for the second of three.');
        return share;
    });
    cli.reportCommand('drift', drift, async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(4726), __webpack_require__.e(9762), __webpack_require__.e(9867), __webpack_require__.e(1363), __webpack_require__.e(8868), __webpack_require__.e(3295), __webpack_require__.e(6987)]).then(__webpack_require__.bind(__webpack_require__, 53295))).drift(context, drift.opts()));
    cli.command('estate', 'write the estate page: the graph, and what is applied, held, locked and drifted').requiredOption('--out <dir>', 'the directory for index.html').action((options)=>cli.printText(async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(4726), __webpack_require__.e(9997), __webpack_require__.e(6780)]).then(__webpack_require__.bind(__webpack_require__, 96780))).writeEstate(context, options)));
}
function addEphemeralCommands(cli) {
    const parent = cli.command('ephemeral', "make and destroy pull requests' own copies of units");
    const bare = cli.program.command('sweep', {
        hidden: true
    });
    // Someone who inspects a copy by hand may have left this variable set. These commands set it themselves.
    for (const each of [
        parent,
        bare
    ])each.hook('preAction', ()=>void Reflect.deleteProperty(process.env, ephemeral/* EPHEMERAL_VARIABLE */.$D));
    const forOne = (name, description, work)=>{
        const command = cli.command(name, description, parent);
        command.requiredOption('--pr <number>', 'the pull request', parseNumber);
        cli.reportCommand('ephemeral', command, (context)=>work(context, command.opts().pr));
    };
    const addSweep = (command)=>cli.reportCommand('ephemeral', command, async (context)=>{
            requireForgeInWorkflow(context);
            return (await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(4726), __webpack_require__.e(9762), __webpack_require__.e(9997), __webpack_require__.e(9220), __webpack_require__.e(8404), __webpack_require__.e(5183)]).then(__webpack_require__.bind(__webpack_require__, 74040))).sweep(context);
        });
    forOne('up', 'bring the copy to the code that is checked out, behind the gate', async (context, pullRequest)=>{
        if (context.forge === null && process.env.GITHUB_ACTIONS === 'true') {
            throw new errors/* UsageError */.eb('In a workflow, set GITHUB_TOKEN, so that a fork can be told from a branch.');
        }
        return (await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(4726), __webpack_require__.e(9762), __webpack_require__.e(9997), __webpack_require__.e(9220), __webpack_require__.e(8404), __webpack_require__.e(2368)]).then(__webpack_require__.bind(__webpack_require__, 79741))).up(context, {
            pullRequest
        });
    });
    forOne('down', 'destroy the copy, dependents first', async (context, pullRequest)=>{
        requireForgeInWorkflow(context);
        return (await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(4726), __webpack_require__.e(9762), __webpack_require__.e(9997), __webpack_require__.e(9220), __webpack_require__.e(8404), __webpack_require__.e(5183)]).then(__webpack_require__.bind(__webpack_require__, 74040))).down(context, {
            pullRequest
        });
    });
    addSweep(cli.command('sweep', 'destroy the copies that have expired, and those of closed pull requests', parent));
    addSweep(bare);
}
function parseNumber(text) {
    if (/^[1-9]\d{0,9}$/.test(text)) return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give the number of a pull request, such as 7.');
}

;// CONCATENATED MODULE: ./entry/cli/repository.js
// The commands that check or write the repository's files. None of them changes a state.








const checkGenerated = async (workspace, found)=>(await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(4077)]).then(__webpack_require__.bind(__webpack_require__, 22232))).checkGenerated(workspace, found);
function addCheckCommands(cli) {
    withBase(cli.command('check', 'check the format of the files and the inputs of the reached units')).action(({ base, all })=>cli.printText(async (context)=>{
            const { check, describeFault, summarizeFindings } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(9762), __webpack_require__.e(9867), __webpack_require__.e(7215)]).then(__webpack_require__.bind(__webpack_require__, 37215));
            const warn = (warning)=>{
                process.stdout.write(`${(0,entry_logger/* escapeForLog */.z)(describeFault({
                    ...warning,
                    message: `Warning: ${warning.message}`
                }))}\n`);
            };
            const findings = await check({
                ...context,
                warn,
                checkGenerated
            }, {
                base,
                all
            }, (found)=>{
                for (const finding of found)process.stdout.write(`${(0,entry_logger/* escapeForLog */.z)(describeFault(finding))}\n`);
            });
            cli.exitCode = findings.length > 0 ? 1 : 0;
            return summarizeFindings(findings);
        }));
    cli.command('fmt', 'format the Terragrunt files and the modules').action(()=>cli.printText(async ({ workspace })=>{
            const { format, summarizeFormatting } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(9547), __webpack_require__.e(6449)]).then(__webpack_require__.bind(__webpack_require__, 46449));
            return summarizeFormatting(await format(workspace));
        }));
}
function addGenerateCommands(cli) {
    cli.command('generate', 'write terragucci.hcl: the backend, providers and versions of the units that include it').option('--check', 'write nothing, and fail where the file is stale or a unit does not include it').addOption(new esm/* Option */.c$('--allow-move <glob...>', 'let the state address of these units change').conflicts('check')).action((options)=>cli.printText(async ({ workspace })=>{
            if (!options.check) return (await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6589), __webpack_require__.e(9762), __webpack_require__.e(3989)]).then(__webpack_require__.bind(__webpack_require__, 43989))).generate(workspace, options);
            const { checkGenerated } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(4077)]).then(__webpack_require__.bind(__webpack_require__, 22232));
            const { describeFault } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(9762), __webpack_require__.e(9867), __webpack_require__.e(7215)]).then(__webpack_require__.bind(__webpack_require__, 37215));
            let count = 0;
            await checkGenerated(workspace, (faults)=>{
                count += faults.length;
                for (const fault of faults)process.stdout.write(`${(0,entry_logger/* escapeForLog */.z)(describeFault(fault))}\n`);
            });
            cli.exitCode = count > 0 ? 1 : 0;
            return count > 0 ? `${(0,report_text/* plural */.LS)(count, 'finding')}.` : 'terragucci.hcl is up to date, and every unit includes it.';
        }));
}
function addInitCommand(cli) {
    cli.command('init', 'write the workflow for this repository').option('--dry-run', 'show what would be written').option('--forge <name>', 'github, forgejo or gitea').option('--single', 'one job with the root action, in place of a job a wave').option('--plan-only', 'plan pull requests and apply nothing').option('--actions-from <owner/repo@ref>', 'take the actions from this repository').action((options)=>cli.printText(async ({ workspace })=>{
            const { init } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(947), __webpack_require__.e(2020), __webpack_require__.e(9620), __webpack_require__.e(5234)]).then(__webpack_require__.bind(__webpack_require__, 79361));
            return (await init(workspace, {
                ...options,
                token: (0,connect/* tokenOf */.B9)(process.env)
            })).text;
        }, {
            isNew: true
        }));
}
function addDoctorCommand(cli) {
    const command = cli.command('doctor', 'check the tools, the config, the workflow, the forge and the cloud; it changes nothing').option('--json', 'print the checks alone, as JSON');
    command.action(async ()=>{
        const { workingDir: directory, json } = command.optsWithGlobals();
        const { env } = process;
        const { doctor } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6589), __webpack_require__.e(947), __webpack_require__.e(2020), __webpack_require__.e(2521), __webpack_require__.e(2933)]).then(__webpack_require__.bind(__webpack_require__, 52521));
        const token = (0,connect/* tokenOf */.B9)(env);
        const tryApp = (0,connect/* appSignInCheck */.GJ)(env, token, (0,connect/* appOf */.XH)(env));
        const report = await doctor({
            directory,
            env,
            signal: (0,cancel/* cancellation */.W)(),
            token,
            tryApp,
            isAction: false
        }).catch((error)=>({
                command: 'doctor',
                checks: [
                    {
                        name: 'doctor',
                        status: 'failed',
                        message: (0,errors/* messageOf */.bD)(error)
                    }
                ]
            }));
        process.stdout.write(json ? `${JSON.stringify(report, null, 2)}\n` : (0,entry_logger/* escapeForLog */.z)((0,report_doctor/* renderChecks */.gH)(report)));
        cli.exitCode = (0,report_doctor/* hasFailed */.WN)(report) ? 1 : 0;
    });
}
function addImportCommand(cli) {
    const parent = cli.command('import', "take over another tool's settings");
    cli.command('terragrunt-scale', 'add the roles and the binary of Gruntwork Pipelines to terragucci.yml', parent).option('--dry-run', 'show what would be written').action((options)=>cli.printText(async ({ workspace })=>(await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(9620), __webpack_require__.e(8381)]).then(__webpack_require__.bind(__webpack_require__, 38381))).importScale(workspace, options)));
}

;// CONCATENATED MODULE: ./entry/cli/state.js




function addStateCommands(cli) {
    const state = cli.command('state', "list the versions of a unit's state, or export one");
    const versions = cli.command('versions', "list the versions of a unit's state, with commit and approver", state).argument('<unit>', 'the path of the unit').option('--json', 'print the list alone, as JSON');
    versions.action(async (unit)=>{
        const flags = versions.optsWithGlobals();
        const { renderListing, versionsOf } = await Promise.all(/* import() */[__webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6047)]).then(__webpack_require__.bind(__webpack_require__, 26047));
        const listing = await withContext(flags, (context)=>versionsOf(context, unit)).catch(printJsonOnError(flags, (error)=>({
                schema: 1,
                unit,
                versions: [],
                warnings: [],
                errors: [
                    error
                ]
            })));
        for (const warning of listing.warnings)process.stderr.write(`${(0,entry_logger/* escapeForLog */.z)(`Warning: ${warning}`)}\n`);
        process.stdout.write(`${flags.json ? JSON.stringify(listing, null, 2) : (0,entry_logger/* escapeForLog */.z)(renderListing(listing))}\n`);
    });
    addExportCommand(cli, state);
}
function addExportCommand(cli, state) {
    const command = cli.command('export', "write a unit's state to a file, once that is approved", state).argument('<unit>', 'the path of the unit').option('--version <id>', 'an object version, as `state versions` lists it (default: the current state)').option('--out <file>', 'where to write it, with mode 0600').addOption(new esm/* Option */.c$('--withdraw', 'take the request back, with any approval of it').conflicts('out'));
    cli.reportCommand('export', command, async (context)=>{
        requireForgeInWorkflow(context);
        const { version, out, withdraw } = command.opts();
        const request = {
            unit: command.args[0] ?? '',
            version
        };
        if (withdraw) return (await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(4726), __webpack_require__.e(9762), __webpack_require__.e(9997), __webpack_require__.e(9220), __webpack_require__.e(8372)]).then(__webpack_require__.bind(__webpack_require__, 28372))).withdrawExport(context, request);
        if (out === undefined) throw new errors/* UsageError */.eb('Say where to write the state, with --out FILE.');
        const { exportState } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219), __webpack_require__.e(1993), __webpack_require__.e(6251), __webpack_require__.e(6589), __webpack_require__.e(4726), __webpack_require__.e(9762), __webpack_require__.e(9997), __webpack_require__.e(9220), __webpack_require__.e(8372)]).then(__webpack_require__.bind(__webpack_require__, 28372));
        return exportState(context, {
            ...request,
            out
        });
    });
}

;// CONCATENATED MODULE: ./entry/cli/program.js








const GROUPS = [
    addRolloutCommands,
    addEstateCommands,
    addStateCommands,
    addEphemeralCommands,
    addCheckCommands,
    addGenerateCommands,
    addInitCommand,
    addDoctorCommand,
    addImportCommand
];
/** Returns the exit code. */ async function main(argv) {
    const program = new esm/* Command */.uB('terragucci').description('Takes a change to a Terragrunt repository from pull request to applied, one approved wave at a time.').option('--working-dir <dir>', 'the folder that has terragucci.yml and the units (default: the nearest at or above this one)').option('--branch <name>', 'the branch of apply.branches to work for (default: the one checked out)').configureHelp({
        showGlobalOptions: true
    }).addHelpText('after', '\nExit codes: 0 done, 1 failed or refused, 2 bad usage or configuration, 3 held.').exitOverride();
    // The program's flags count wherever they stand, and `state export` has a --version of its own.
    if (!argv.includes('export')) program.version(VERSION);
    const cli = new Cli(program);
    for (const add of GROUPS)add(cli);
    try {
        await program.parseAsync(argv);
        return cli.exitCode;
    } catch (error) {
        if (error instanceof esm/* CommanderError */.b7) return error.exitCode === 0 ? 0 : 2;
        process.stderr.write(`${(0,entry_logger/* escapeForLog */.z)(`Error: ${(0,errors/* messageOf */.bD)(error)}`)}\n`);
        return error instanceof errors/* UsageError */.eb ? 2 : 1;
    }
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


/***/ }),

/***/ 26568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LK: () => (/* binding */ failureReport),
/* harmony export */   nG: () => (/* binding */ waveSchema),
/* harmony export */   qt: () => (/* binding */ rootSchema)
/* harmony export */ });
/* unused harmony export reportSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65817);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73477);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60390);
/* harmony import */ var _core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56934);
// The report: what every command returns, and what `--json` prints. Notes, summaries and terminal output are made from
// it.




const costSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    monthly: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().describe('What the change adds a month.'),
    currency: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
});
const culpritSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('found'),
        principal: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        event: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('not-found')
    }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('unknown'),
        why: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    })
]);
const driftSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    address: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    attributes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceChangeSchema */ .EY.shape.attributes.element.omit({
        forces_replacement: true
    })).describe('`before` is what the state has, and `after` the live value.'),
    caused_by: culpritSchema.nullable().describe('Null unless `respond.drift` is `attribute`.'),
    fixes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        attribute: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('Null for a deleted resource.'),
        written: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            input: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        }).nullable(),
        reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('Why it is not written back.')
    })).describe('Empty where nothing was to be written back.')
});
const rootSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    wave: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('The rollout that owes the root. Null outside `apply` and `status`.'),
    action: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'apply',
        'destroy'
    ]),
    direct: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    reasons: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    provisional: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().describe("In a pull request, a dependent: its plan is outside its wave's digest."),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'changes',
        'deferred',
        'parked',
        'failed',
        'applied',
        'drifted'
    ]),
    upstreams: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('The units that it depends on. Empty in `status`.'),
    reads: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        source: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
            'planned',
            'applied'
        ])
    })),
    owed_upstreams: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('In `plan`: the upstreams, however far up, that still owe a change. The root was planned without it.'),
    terragrunt: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        stack: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
        stack_file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable()
    }),
    counts: _core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .countsSchema */ .GB.nullable().describe('Null until the root is planned.'),
    resources: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .resourceChangeSchema */ .EY).describe('Empty also where an earlier run made the plan.'),
    outputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .outputChangeSchema */ .z_),
    drift: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(driftSchema).describe('In `drift`: the resources that were changed outside the code.'),
    cause: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('Why the root failed, or is deferred or parked.'),
    remarks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('What a reviewer should know, such as mocks that are the intended values.'),
    lock: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().describe("In `detect` and `plan`: whether a pull request's locks cover the root."),
    cost: costSchema.nullable().describe('Null where no cost command ran, or where it gave no price.'),
    policy: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        deny: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
        warn: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())
    }).nullable().describe('Null where no policy ran.')
});
const waveSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    rollout: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    roots: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    preview: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        differences: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_plan_change_js__WEBPACK_IMPORTED_MODULE_1__/* .differenceSchema */ .nx.extend({
            root: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        }))
    }).nullable().describe("Where the wave's plans differ from those that the merged pull request showed. Null without a preview."),
    unstable: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        root: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        resource: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        attribute: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    })).describe('Attributes whose value differs on every plan, so that the digest never settles.'),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'pending',
        'unchanged',
        'planned',
        'held',
        'applied',
        'failed'
    ]),
    approval: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l).describe('The ways to approve the digest. Empty where the gate needs no approval.'),
    cost: costSchema.nullable().describe('The sum of its roots. Null where any of them has no price.'),
    holds: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('Why the wave needs an approval whatever `gate` says.'),
    missing: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('What `approvers` still asks for, and why an approval did not count.'),
    approved_by: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    asked_on: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()).describe('The pull requests or the issue where a comment approves the wave.'),
    moves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_core_state_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .moveSchema */ .Tq.extend({
        migration: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    })).optional().describe('Only in a wave of migrations. Each of its roots is listed once, with the later wave that plans it.'),
    errand: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        command: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }).nullable().describe('For a digest that is held outside any rollout: what it is for, and what to run once it is approved.')
});
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    command: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
        'detect',
        'plan',
        'apply',
        'status',
        'drift',
        'export',
        'ephemeral'
    ]),
    directory: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().describe('The working directory, relative to the repository. `.` at its root.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    outdated: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('Why the note no longer matches the head or the base.'),
    roots: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(rootSchema),
    waves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(waveSchema).describe('Rollouts that go on apart each number their own waves.'),
    ahead: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        waves: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
            digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        })),
        approval: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .approvalMode */ .l)
    }).nullable().describe('With `approve_ahead`: one digest over the previewed waves, and what each must hash to.'),
    locks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        roots: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())
    })).describe('In `status`, who has locked what.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nullable(),
        pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().nullable(),
        mapped_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().describe('The branch that was checked, unless it is the default one.')
    }).nullable().describe('In `drift`: the issue and the pull request, while they are open.'),
    copies: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        expires: zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$(),
        roots: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
            address: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
        }))
    })).optional().describe('In `ephemeral`: the copies that are recorded when the run ends.'),
    warnings: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe('What stopped the run, where that is not the failure of one root.')
});
/** The report of a run that stopped before it had one of its own. */ function failureReport(command, directory, error) {
    return {
        schema: 1,
        command,
        directory,
        commit: null,
        outdated: null,
        ahead: null,
        locks: [],
        drift: null,
        roots: [],
        waves: [],
        warnings: [],
        errors: [
            error
        ]
    };
}


/***/ })

};
