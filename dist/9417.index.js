export const id = 9417;
export const ids = [9417];
export const modules = {

/***/ 91206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ab: () => (/* binding */ PIPELINE_FOLDER),
/* harmony export */   Al: () => (/* binding */ ACTIONS_ID),
/* harmony export */   C7: () => (/* binding */ hasArtifacts),
/* harmony export */   Vh: () => (/* binding */ PIPELINE_FILES),
/* harmony export */   e1: () => (/* binding */ remoteOf),
/* harmony export */   eN: () => (/* binding */ WORKFLOW_FOLDERS),
/* harmony export */   f3: () => (/* binding */ GITLAB_TOKENS),
/* harmony export */   ls: () => (/* binding */ isGitLabJob),
/* harmony export */   rs: () => (/* binding */ urlOf),
/* harmony export */   vh: () => (/* binding */ isEnterpriseServer),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
// Which server hosts the repository, by a job's variables or the address of `origin`.
const GITHUB = 'https://github.com';
/** On Gitea and Forgejo, the id of the account of every job's token. No other account there is marked as a bot. */ const ACTIONS_ID = -2;
/** Either address gives the other, so that the token of one server is never sent to another. */ function siteOf(env) {
    return gitLabSiteOf(env) ?? actionsSiteOf(env);
}
/** The variables that hold GitLab's tokens. */ const GITLAB_TOKENS = {
    notes: 'TERRAGUCCI_NOTE_TOKEN',
    ledger: 'TERRAGUCCI_TOKEN',
    /** For the repository of `ephemeral.ledger`. */ copies: 'TERRAGUCCI_COPIES_TOKEN',
    /** It starts the pipelines of merge requests, and pushes formatting. */ developer: 'TERRAGUCCI_DEVELOPER_TOKEN',
    /** A person's, on a laptop. */ personal: 'GITLAB_TOKEN'
};
/** `GITLAB_CI` does not tell, as programs that run a pipeline locally set it to `false`. */ const isGitLabJob = (env)=>!!env.CI_PROJECT_PATH && !!(env.CI_SERVER_URL ?? env.CI_API_V4_URL);
/** On a laptop the variables are those of `glab`. */ function gitLabSiteOf(env) {
    // A job of GitLab CI may also serve a repository that is hosted elsewhere.
    const isElsewhere = !!env.GITHUB_REPOSITORY || !!env.FORGEJO_REPOSITORY;
    const hasOwnToken = !!env[GITLAB_TOKENS.notes] || !!env[GITLAB_TOKENS.ledger];
    const isJob = isGitLabJob(env) && (hasOwnToken || !isElsewhere);
    if (!isJob && (isElsewhere || !env.GITLAB_REPO)) return null;
    const address = (isJob ? [
        env.CI_SERVER_URL,
        env.CI_API_V4_URL
    ] : [
        env.GITLAB_HOST
    ]).find(Boolean) ?? 'gitlab.com';
    const serverUrl = (address.includes('://') ? address : `https://${address}`).replace(/(?:\/api\/v4)?\/*$/, '');
    const apiUrl = (isJob ? env.CI_API_V4_URL?.replace(/\/+$/, '') : undefined) ?? `${serverUrl}/api/v4`;
    return {
        kind: 'gitlab',
        serverUrl,
        apiUrl,
        repository: isJob ? env.CI_PROJECT_PATH : env.GITLAB_REPO
    };
}
function actionsSiteOf(env) {
    const named = (name)=>[
            env[`GITHUB_${name}`],
            env[`FORGEJO_${name}`]
        ].find(Boolean)?.replace(/\/+$/, '');
    const [server, api, repository] = [
        named('SERVER_URL'),
        named('API_URL'),
        named('REPOSITORY')
    ];
    const isMarked = [
        env.GITEA_ACTIONS,
        env.FORGEJO_ACTIONS
    ].includes('true') || !!env.FORGEJO_SERVER_URL;
    const serverUrl = server ?? /^(.*)\/api\/v[13]$/.exec(api ?? '')?.[1] ?? GITHUB;
    const isGitea = api?.endsWith('/api/v1') === true || isMarked && serverUrl !== GITHUB;
    const apiUrl = api ?? (isGitea ? `${serverUrl}/api/v1` : gitHubApiOf(serverUrl));
    return {
        kind: isGitea ? 'gitea' : 'github',
        serverUrl,
        apiUrl,
        repository
    };
}
const isCloud = (serverUrl)=>/^https:\/\/(github\.com|[^/]+\.ghe\.com)$/i.test(serverUrl);
const gitHubApiOf = (serverUrl)=>isCloud(serverUrl) ? serverUrl.replace('://', '://api.') : `${serverUrl}/api/v3`;
/** `@actions/artifact` works only on GitHub's cloud. GitHub Enterprise Server has an older artifact service. */ const hasArtifacts = ({ kind, serverUrl })=>kind === 'github' && (isCloud(serverUrl) || /^https?:\/\/[^/]+\.localhost(:\d+)?$/i.test(serverUrl));
/** Decides by the variables of a job, or else by the address of `origin`. A host without a dot is an alias of SSH. */ function isEnterpriseServer(env, origin) {
    const site = siteOf(env);
    const host = site.repository === undefined ? remoteOf(origin)?.host : undefined;
    const isOtherHost = host?.includes('.') === true && !host.includes('github.com');
    return !isCloud(isOtherHost ? `https://${host}` : site.serverUrl);
}
const urlOf = (text)=>URL.canParse(text) ? new URL(text) : null;
/**
 * Reads `https://HOST/OWNER/REPO`, `ssh://git@HOST/OWNER/REPO.git` and `git@HOST:OWNER/REPO.git`. With `nested` the
 * path may be longer, as on GitLab. That of an https address then begins with the server's own prefix, if it has one.
 */ function remoteOf(address, { nested = false } = {}) {
    const url = urlOf(address?.replace(/^([^/:]+):(?!\/\/)\/?/, 'ssh://$1/') ?? '');
    const repository = /^\/((?:[\w.-]+\/)+[\w.-]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? '')?.[1];
    if (!url?.hostname || repository === undefined || !nested && repository.split('/').length > 2) return null;
    return {
        host: url.hostname.toLowerCase().replace(/^(?:ssh|www)\.(?=github\.com$)/, ''),
        repository
    };
}
/** Every folder that a host reads workflows from. Forgejo and Gitea take the first that the repository has. */ const WORKFLOW_FOLDERS = [
    '.forgejo/workflows',
    '.gitea/workflows',
    '.github/workflows'
];
/** Where `init` writes the pipeline for GitLab. */ const PIPELINE_FOLDER = '.gitlab';
/** Where a GitLab project keeps its pipeline, and the files that it includes. */ const PIPELINE_FILES = [
    '.gitlab-ci.yml',
    '.gitlab'
];


/***/ }),

/***/ 22085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ onCancelSignal),
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// How the command line and the actions learn of a cancel.

/** Aborts on a cancel. The process stays, so that the binary can save its state and the ledger can be written. */ function cancellation() {
    const controller = new AbortController();
    onCancelSignal(()=>{
        if (!controller.signal.aborted) process.stderr.write('Cancelling. Waiting for the tools to save their state.\n');
        controller.abort(new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('The run was cancelled. The next one takes up what it left.'));
    });
    // A reader that has gone, such as `head`, must not end an apply half way.
    for (const stream of [
        process.stdout,
        process.stderr
    ])stream.on('error', ()=>undefined);
    return controller.signal;
}
/** With a listener, these signals no longer end the process. */ function onCancelSignal(listener) {
    for (const signal of [
        'SIGINT',
        'SIGTERM',
        'SIGHUP'
    ])process.on(signal, listener);
}


/***/ }),

/***/ 89417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ../../node_modules/commander/esm.mjs
var esm = __webpack_require__(13735);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
;// CONCATENATED MODULE: ./entry/version.js
/** The version in package.json. A test keeps the two equal. */ const VERSION = '1.0.0';

// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
;// CONCATENATED MODULE: ./entry/cli/cli.js
// How a command is declared. What runs it is loaded later, so that `--help` and `--version` answer at once.



class Cli {
    program;
    exitCode = 0;
    constructor(program){
        this.program = program;
    }
    command(name, description, parent = this.program) {
        return parent.command(name).description(description);
    }
    /** Gives the command `--json` and `--full`, and makes it print the report. Its arguments and flags are on `command`. */ reportCommand(name, command, work) {
        command.option('--full', "print the report with nothing cut, and each unit's own diff");
        return command.option('--json', 'print the report alone, as JSON').action(async ()=>{
            const { printReport } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(9141), __webpack_require__.e(7591), __webpack_require__.e(6589), __webpack_require__.e(3895), __webpack_require__.e(2837)]).then(__webpack_require__.bind(__webpack_require__, 59735));
            this.exitCode = await printReport(name, command.optsWithGlobals(), work);
        });
    }
    /** Prints the text that the work gives. */ async printText(work, options) {
        const { withContext } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(9141), __webpack_require__.e(7591), __webpack_require__.e(6589), __webpack_require__.e(3895), __webpack_require__.e(2837)]).then(__webpack_require__.bind(__webpack_require__, 59735));
        const text = await withContext(this.program.opts(), work, options);
        process.stdout.write(`${(0,logger/* escapeForLog */.z)(text.trimEnd())}\n`);
    }
}
const isInJob = (env)=>env.GITHUB_ACTIONS === 'true' || (0,site/* isGitLabJob */.ls)(env);
const howToSignIn = ()=>(0,site/* isGitLabJob */.ls)(process.env) ? `In a pipeline, set ${site/* GITLAB_TOKENS */.f3.ledger}` : 'In a workflow, set GITHUB_TOKEN';
/** Without a forge the default approval is the weaker one, which a forgotten variable must not bring about. */ function requireForgeInWorkflow({ forge, workspace }) {
    if (forge !== null || !isInJob(process.env) || workspace.config.approval !== undefined) return;
    throw new errors/* UsageError */.eb(`${howToSignIn()} so that approvals can be read, or set \`approval: ledger\`.`);
}

;// CONCATENATED MODULE: ./entry/cli/freeze.js

function addFreezeCommands(cli) {
    cli.command('freeze', 'stop applies, approved ones too, until thaw').argument('[glob...]', 'the units to freeze (default: all)').requiredOption('--reason <text>', 'why, for whoever finds their change held').action((globs, { reason })=>cli.printText(async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(4704), __webpack_require__.e(7139), __webpack_require__.e(7985)]).then(__webpack_require__.bind(__webpack_require__, 37985))).freeze(context, {
                globs,
                reason
            })));
    cli.command('thaw', 'let frozen units apply again').argument('[glob...]', 'the units to thaw (default: all)').option('--sign <key>', 'sign it with this SSH key, for `approval: sealed`').action((globs, { sign })=>cli.printText(async (context)=>{
            requireForgeInWorkflow(context);
            const { nextAfterThaw, thaw } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(4704), __webpack_require__.e(7139), __webpack_require__.e(8134)]).then(__webpack_require__.bind(__webpack_require__, 42530));
            const { text, resume } = await thaw(context, {
                globs,
                sign
            });
            return [
                text,
                ...await nextAfterThaw(context, resume)
            ].join('\n');
        }));
}

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./entry/cancel.js
var cancel = __webpack_require__(22085);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
    cli.reportCommand('detect', detect, async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(2921)]).then(__webpack_require__.bind(__webpack_require__, 82921))).detect(context, selectionOf(detect)));
    const plan = withSelection('plan', 'plan the reached units, later waves on planned outputs; no state changes');
    cli.reportCommand('plan', plan.option('--note <file>', "write the pull request's note to this file"), async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7139), __webpack_require__.e(6470), __webpack_require__.e(2947), __webpack_require__.e(9512), __webpack_require__.e(7982)]).then(__webpack_require__.bind(__webpack_require__, 99512))).preview(context, selectionOf(plan)));
    const apply = withSelection('apply', 'roll out what is owed, wave by wave, behind the gate').option('--first', 'give the unit a wave of its own, ahead of what it waits for; always held').option('--replace <address...>', 'replace these resources of the unit; always held').option('--withdraw', 'take back the --first and --replace that wait for the unit');
    cli.reportCommand('apply', apply, async (context)=>{
        requireForgeInWorkflow(context);
        refuseAllFromSubfolder(context, apply.optsWithGlobals());
        const { first, replace, withdraw } = apply.opts();
        const request = {
            ...selectionOf(apply),
            first,
            replace,
            withdraw,
            byHand: true
        };
        return (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(6470), __webpack_require__.e(2947), __webpack_require__.e(9387), __webpack_require__.e(6602), __webpack_require__.e(8211)]).then(__webpack_require__.bind(__webpack_require__, 14248))).apply(context, request);
    });
    cli.command('approve', 'approve the plans of a wave').argument('<digest>', 'a digest, or 12 or more leading digits of one that is held').option('--sign <key>', 'sign it with this SSH key, for `approval: sealed`').action((digest, options)=>cli.printText(async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(7591), __webpack_require__.e(6589), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(4704), __webpack_require__.e(3032)]).then(__webpack_require__.bind(__webpack_require__, 59685))).approve(context, digest, options)));
    cli.reportCommand('status', cli.command('status', 'show what is owed and what is held'), async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(8014), __webpack_require__.e(7591), __webpack_require__.e(6589), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(1877)]).then(__webpack_require__.bind(__webpack_require__, 91351))).status(context));
}
function addEstateCommands(cli) {
    const drift = cli.command('drift', 'check every unit for changes made outside the code; no state changes').option('--fix', "write live values back into the units' inputs, in the working tree").option('--share <k/n>', 'check only the kth of n parts of the units', (text)=>{
        const share = (0,entry_share/* parseShare */.n)(text);
        if (share === null) throw new esm/* InvalidArgumentError */.Di('Give it as 2/3, for the second of three.');
        return share;
    });
    cli.reportCommand('drift', drift, async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(6470), __webpack_require__.e(9310), __webpack_require__.e(755)]).then(__webpack_require__.bind(__webpack_require__, 59310))).drift(context, drift.opts()));
    cli.command('estate', 'write the estate page: the graph, and what is applied, held, locked and drifted').requiredOption('--out <dir>', 'the directory for index.html').action((options)=>cli.printText(async (context)=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(3891), __webpack_require__.e(4670)]).then(__webpack_require__.bind(__webpack_require__, 13891))).writeEstate(context, options)));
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
    ])each.hook('preAction', async ()=>{
        Reflect.deleteProperty(process.env, (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(3768)]).then(__webpack_require__.bind(__webpack_require__, 33768))).EPHEMERAL_VARIABLE);
    });
    const forOne = (name, description, work)=>{
        const command = cli.command(name, description, parent);
        command.requiredOption('--pr <number>', 'the pull request', parseNumber);
        cli.reportCommand('ephemeral', command, (context)=>work(context, command.opts().pr));
    };
    const addSweep = (command)=>cli.reportCommand('ephemeral', command, async (context)=>{
            requireForgeInWorkflow(context);
            return (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(9387), __webpack_require__.e(3964), __webpack_require__.e(3300)]).then(__webpack_require__.bind(__webpack_require__, 74040))).sweep(context);
        });
    forOne('up', 'bring the copy to the code that is checked out, behind the gate', async (context, pullRequest)=>{
        if (context.forge === null && isInJob(process.env)) {
            throw new errors/* UsageError */.eb(`${howToSignIn()}, so that a fork can be told from a branch.`);
        }
        return (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(9387), __webpack_require__.e(3964), __webpack_require__.e(2395)]).then(__webpack_require__.bind(__webpack_require__, 79741))).up(context, {
            pullRequest
        });
    });
    forOne('down', 'destroy the copy, dependents first', async (context, pullRequest)=>{
        requireForgeInWorkflow(context);
        return (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(9387), __webpack_require__.e(3964), __webpack_require__.e(3300)]).then(__webpack_require__.bind(__webpack_require__, 74040))).down(context, {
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






const checkGenerated = async (workspace, found)=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(9547), __webpack_require__.e(3378), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(8205)]).then(__webpack_require__.bind(__webpack_require__, 22232))).checkGenerated(workspace, found);
function addCheckCommands(cli) {
    withBase(cli.command('check', 'check the format of the files and the inputs of the reached units')).action(({ base, all })=>cli.printText(async (context)=>{
            const { check, describeFault, summarizeFindings } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7215)]).then(__webpack_require__.bind(__webpack_require__, 37215));
            const warn = (warning)=>{
                process.stdout.write(`${(0,logger/* escapeForLog */.z)(describeFault({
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
                for (const finding of found)process.stdout.write(`${(0,logger/* escapeForLog */.z)(describeFault(finding))}\n`);
            });
            cli.exitCode = findings.length > 0 ? 1 : 0;
            return summarizeFindings(findings);
        }));
    cli.command('fmt', 'format the Terragrunt files and the modules').action(()=>cli.printText(async ({ workspace })=>{
            const { format, summarizeFormatting } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9547), __webpack_require__.e(6449)]).then(__webpack_require__.bind(__webpack_require__, 46449));
            return summarizeFormatting(await format(workspace));
        }));
}
function addGenerateCommands(cli) {
    cli.command('generate', 'write terragucci.hcl: the backend, providers and versions of the units that include it').option('--check', 'write nothing, and fail where the file is stale or a unit does not include it').addOption(new esm/* Option */.c$('--allow-move <glob...>', 'let the state address of these units change').conflicts('check')).action((options)=>cli.printText(async ({ workspace })=>{
            if (!options.check) return (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(5952), __webpack_require__.e(6418)]).then(__webpack_require__.bind(__webpack_require__, 55450))).generate(workspace, options);
            const { checkGenerated } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(9547), __webpack_require__.e(3378), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(8205)]).then(__webpack_require__.bind(__webpack_require__, 22232));
            const { describeFault } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7215)]).then(__webpack_require__.bind(__webpack_require__, 37215));
            let count = 0;
            await checkGenerated(workspace, (faults)=>{
                count += faults.length;
                for (const fault of faults)process.stdout.write(`${(0,logger/* escapeForLog */.z)(describeFault(fault))}\n`);
            });
            cli.exitCode = count > 0 ? 1 : 0;
            return count > 0 ? `${(0,report_text/* plural */.LS)(count, 'finding')}.` : 'terragucci.hcl is up to date, and every unit includes it.';
        }));
}
function addInitCommand(cli) {
    cli.command('init', 'write the workflow for this repository').option('--dry-run', 'show what would be written').option('--forge <name>', 'github, gitlab, forgejo or gitea').option('--single', 'one job with the root action, in place of a job a wave').option('--plan-only', 'plan pull requests and apply nothing').option('--actions-from <owner/repo@ref>', 'take the actions from this repository').action((options)=>cli.printText(async ({ workspace })=>{
            const { init } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(3378), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6698), __webpack_require__.e(1040), __webpack_require__.e(5314), __webpack_require__.e(7515), __webpack_require__.e(8468), __webpack_require__.e(653)]).then(__webpack_require__.bind(__webpack_require__, 42224));
            const { tokenOf } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(1026), __webpack_require__.e(492), __webpack_require__.e(8049)]).then(__webpack_require__.bind(__webpack_require__, 28049));
            return (await init(workspace, {
                ...options,
                token: tokenOf(process.env)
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
        const { doctor } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(8031), __webpack_require__.e(8665), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(6698), __webpack_require__.e(1040), __webpack_require__.e(5314), __webpack_require__.e(7515), __webpack_require__.e(4608), __webpack_require__.e(8468), __webpack_require__.e(5474), __webpack_require__.e(9926), __webpack_require__.e(2330)]).then(__webpack_require__.bind(__webpack_require__, 99926));
        const { hasFailed, renderChecks } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(4720)]).then(__webpack_require__.bind(__webpack_require__, 54720));
        const { appOf, appSignInCheck, tokenOf } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(1026), __webpack_require__.e(492), __webpack_require__.e(8049)]).then(__webpack_require__.bind(__webpack_require__, 28049));
        const token = tokenOf(env);
        const tryApp = appSignInCheck(env, token, appOf(env));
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
        process.stdout.write(json ? `${JSON.stringify(report, null, 2)}\n` : (0,logger/* escapeForLog */.z)(renderChecks(report)));
        cli.exitCode = hasFailed(report) ? 1 : 0;
    });
}
function addImportCommand(cli) {
    const parent = cli.command('import', "take over another tool's settings");
    cli.command('terragrunt-scale', 'add the roles and the binary of Gruntwork Pipelines to terragucci.yml', parent).option('--dry-run', 'show what would be written').action((options)=>cli.printText(async ({ workspace })=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(3378), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6789), __webpack_require__.e(6780)]).then(__webpack_require__.bind(__webpack_require__, 26780))).importScale(workspace, options)));
    cli.command('atlantis', "add the settings of atlantis.yaml, and of the units' Atlantis locals, to terragucci.yml", parent).option('--dry-run', 'show what would be written').action((options)=>cli.printText(async ({ workspace })=>(await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(3378), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6789), __webpack_require__.e(2343)]).then(__webpack_require__.bind(__webpack_require__, 22343))).importAtlantis(workspace, options)));
}

;// CONCATENATED MODULE: ./entry/cli/state.js




function addStateCommands(cli) {
    const state = cli.command('state', "list, export or restore the versions of a unit's state, or unlock it");
    const versions = cli.command('versions', "list the versions of a unit's state, with commit and approver", state).argument('<unit>', 'the path of the unit').option('--json', 'print the list alone, as JSON');
    versions.action(async (unit)=>{
        const flags = versions.optsWithGlobals();
        const { printJsonOnError, withContext } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(9141), __webpack_require__.e(7591), __webpack_require__.e(6589), __webpack_require__.e(3895), __webpack_require__.e(2837)]).then(__webpack_require__.bind(__webpack_require__, 59735));
        const { renderListing, versionsOf } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(8014), __webpack_require__.e(7591), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(6047)]).then(__webpack_require__.bind(__webpack_require__, 26047));
        const listing = await withContext(flags, (context)=>versionsOf(context, unit)).catch(printJsonOnError(flags, (error)=>({
                schema: 1,
                unit,
                versions: [],
                warnings: [],
                errors: [
                    error
                ]
            })));
        printListing(flags, listing, ()=>renderListing(listing));
    });
    addExportCommand(cli, state);
    addUnlockCommand(cli, state);
    addRestoreCommand(cli, state);
    addHistoryCommand(cli);
}
const withdrawOption = ()=>new esm/* Option */.c$('--withdraw', 'take the request back, with any approval of it');
function addExportCommand(cli, state) {
    const command = cli.command('export', "write a unit's state to a file, once that is approved", state).argument('<unit>', 'the path of the unit').option('--version <id>', 'an object version, as `state versions` lists it (default: the current state)').option('--out <file>', 'where to write it, with mode 0600').addOption(withdrawOption().conflicts('out'));
    cli.reportCommand('export', command, async (context)=>{
        requireForgeInWorkflow(context);
        const { version, out, withdraw } = command.opts();
        const request = {
            unit: command.args[0] ?? '',
            version
        };
        if (withdraw) return (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(4365)]).then(__webpack_require__.bind(__webpack_require__, 67200))).withdraw(context, {
            kind: 'export',
            ...request
        });
        if (out === undefined) throw new errors/* UsageError */.eb('Say where to write the state, with --out FILE.');
        const { exportState } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(5321)]).then(__webpack_require__.bind(__webpack_require__, 28372));
        return exportState(context, {
            ...request,
            out
        });
    });
}
function addUnlockCommand(cli, state) {
    const command = cli.command('unlock', "show who has locked a unit's state, and free that lock once that is approved", state).argument('<unit>', 'the path of the unit').addOption(withdrawOption());
    cli.reportCommand('unlock', command, (context)=>askFor(context, command, {
            kind: 'unlock',
            unit: command.args[0] ?? ''
        }));
}
async function askFor(context, command, change) {
    requireForgeInWorkflow(context);
    if (command.opts().withdraw) return (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(4365)]).then(__webpack_require__.bind(__webpack_require__, 67200))).withdraw(context, change);
    return (await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(5282), __webpack_require__.e(6238), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(8014), __webpack_require__.e(9547), __webpack_require__.e(7591), __webpack_require__.e(3378), __webpack_require__.e(6589), __webpack_require__.e(1064), __webpack_require__.e(8739), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(4704), __webpack_require__.e(2114), __webpack_require__.e(5952), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(7270)]).then(__webpack_require__.bind(__webpack_require__, 8243))).changeState(context, change);
}
function addRestoreCommand(cli, state) {
    const command = cli.command('restore', "give a unit's state the content of an earlier version, once that is approved", state).argument('<unit>', 'the path of the unit').requiredOption('--version <id>', 'an object version, as `state versions` lists it').addOption(withdrawOption());
    cli.reportCommand('restore', command, (context)=>{
        const { version } = command.opts();
        return askFor(context, command, {
            kind: 'restore',
            unit: command.args[0] ?? '',
            version
        });
    });
}
function addHistoryCommand(cli) {
    const command = cli.command('history', 'list what applied when, from which commit, and on whose approval').option('--unit <glob...>', 'only the entries of these units, which may have been deleted since').option('--since <date>', 'only from this day or time on, such as 2026-01-31 (in UTC, unless it names a zone)').option('--json', 'print the list alone, as JSON');
    command.action(async ()=>{
        const flags = command.optsWithGlobals();
        const { printJsonOnError, withContext } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(9141), __webpack_require__.e(7591), __webpack_require__.e(6589), __webpack_require__.e(3895), __webpack_require__.e(2837)]).then(__webpack_require__.bind(__webpack_require__, 59735));
        const { historyOf } = await Promise.all(/* import() */[__webpack_require__.e(7765), __webpack_require__.e(9223), __webpack_require__.e(3483), __webpack_require__.e(1026), __webpack_require__.e(4775), __webpack_require__.e(492), __webpack_require__.e(9469), __webpack_require__.e(8014), __webpack_require__.e(7591), __webpack_require__.e(6497), __webpack_require__.e(2702), __webpack_require__.e(4899), __webpack_require__.e(1624)]).then(__webpack_require__.bind(__webpack_require__, 11624));
        const { renderHistory } = await __webpack_require__.e(/* import() */ 6466).then(__webpack_require__.bind(__webpack_require__, 24085));
        const filter = {
            units: flags.unit,
            since: flags.since
        };
        const listing = await withContext(flags, (context)=>historyOf(context, filter)).catch(printJsonOnError(flags, (error)=>({
                schema: 1,
                history: [],
                warnings: [],
                errors: [
                    error
                ]
            })));
        printListing(flags, listing, ()=>renderHistory(listing.history));
    });
}
function printListing({ json }, listing, render) {
    for (const warning of listing.warnings)process.stderr.write(`${(0,logger/* escapeForLog */.z)(`Warning: ${warning}`)}\n`);
    process.stdout.write(`${json ? JSON.stringify(listing, null, 2) : (0,logger/* escapeForLog */.z)(render())}\n`);
}

;// CONCATENATED MODULE: ./entry/cli/program.js









const GROUPS = [
    addRolloutCommands,
    addFreezeCommands,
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
    // The program's flags count wherever they stand, and `state export` and `state restore` have their own --version.
    if (!argv.includes('export') && !argv.includes('restore')) program.version(VERSION);
    const cli = new Cli(program);
    for (const add of GROUPS)add(cli);
    try {
        await program.parseAsync(argv);
        return cli.exitCode;
    } catch (error) {
        if (error instanceof esm/* CommanderError */.b7) return error.exitCode === 0 ? 0 : 2;
        process.stderr.write(`${(0,logger/* escapeForLog */.z)(`Error: ${(0,errors/* messageOf */.bD)(error)}`)}\n`);
        return error instanceof errors/* UsageError */.eb ? 2 : 1;
    }
}


/***/ }),

/***/ 9401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ escapeForLog),
  V: () => (/* binding */ streamLogger)
});

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./lib/limits.js
var limits = __webpack_require__(83006);
;// CONCATENATED MODULE: ./entry/progress.js
// How far the units that run together have got. It knows only their paths, so it can show no value and no secret.


const MOST_NAMED = 3;
/** Times are in milliseconds. */ class ProgressTally {
    counted = new Set();
    done = new Set();
    /** Those that have run longest come first. */ running = new Map();
    since = 0;
    get isEmpty() {
        return this.counted.size === 0;
    }
    record(path, step, now) {
        if (this.isEmpty) this.since = now;
        if (step === 'queued') this.counted.add(path);
        if (step === 'closed') this.counted.delete(path);
        this.running.delete(path);
        this.done.delete(path);
        if (step === 'queued' || step === 'closed' || !this.counted.has(path)) return;
        if (step === 'idle' || step === 'planned' || step === 'applied' || step === 'failed') this.done.add(path);
        else this.running.set(path, {
            activity: step,
            since: now
        });
    }
    /** Such as `3 of 5 units done after 2m30s; applying live/db (2m10s), live/web (4s)`. */ text(now) {
        const count = `${(0,limits/* withCommas */.rX)(this.done.size)} of ${(0,report_text/* plural */.LS)(this.counted.size, 'unit')} done after ${durationText(now - this.since)}`;
        const named = [
            ...this.running
        ].slice(0, MOST_NAMED);
        const names = named.map(([path, { since }])=>`${path} (${durationText(now - since)})`).join(', ');
        const rest = this.running.size > named.length ? ` and ${(0,limits/* withCommas */.rX)(this.running.size - named.length)} more` : '';
        return named[0] ? `${count}; ${named[0][1].activity} ${names}${rest}` : count;
    }
}
/** As the binaries print it: `40s`, `20m0s`, `1h2m3s`. */ function durationText(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    const [hours, minutes] = [
        Math.floor(seconds / 3600),
        Math.floor(seconds / 60) % 60
    ];
    return `${hours > 0 ? `${hours}h` : ''}${seconds >= 60 ? `${minutes}m` : ''}${seconds % 60}s`;
}

;// CONCATENATED MODULE: ./entry/logger.js


/** Text that neither a terminal nor a runner takes for a command. */ function escapeForLog(text) {
    return text.split(/\r?\n/).map((line)=>(0,report_text/* escapeRunnerCommands */.WF)((0,report_text/* visible */.RK)(line.replaceAll('\t', '  ')))).join('\n');
}
const REDRAW_MS = 1000;
const LOG_LINE_MS = 30_000;
/** A line for each root that ends. How far the others have got is a terminal's last line, and in a log a line now and then. */ function streamLogger(stream) {
    const tally = new ProgressTally();
    let timer;
    const status = ()=>tally.isEmpty ? '' : `  ${escapeForLog((0,report_text/* visible */.RK)(tally.text(performance.now())))}`;
    const print = (text)=>{
        // A line that wraps could not be erased.
        stream.write(stream.isTTY ? `\r\x1b[K${text}${(0,report_text/* clip */.$Q)(status(), (stream.columns || 80) - 1)}` : text);
    };
    const tick = ()=>{
        print(stream.isTTY ? '' : `${status()}\n`);
    };
    return {
        say: (text)=>{
            print(`${escapeForLog(text)}\n`);
        },
        progress: (path, step)=>{
            tally.record(path, step, performance.now());
            if (step === 'planned' || step === 'applied' || step === 'failed') print(`${escapeForLog(`  ${step} ${path}`)}\n`);
            if (!tally.isEmpty) timer ??= setInterval(tick, stream.isTTY ? REDRAW_MS : LOG_LINE_MS).unref();
            else if (timer) {
                clearInterval(timer);
                timer = undefined;
                if (stream.isTTY) print('');
            }
        },
        log: (path, text, kind)=>{
            if (kind !== 'applied') print(`\n${escapeForLog(`The log of ${path}:\n${text.trimEnd().replace(/^/gm, '  ')}`)}\n\n`);
        }
    };
}


/***/ }),

/***/ 29456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ parseShare)
/* harmony export */ });
/** Null unless the text is like `2/3`. */ function parseShare(text) {
    const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    return index < 1 || index > of ? null : {
        index,
        of
    };
}


/***/ }),

/***/ 72705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   cb: () => (/* binding */ MissingPermission),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   y0: () => (/* binding */ orUndefined),
/* harmony export */   yU: () => (/* binding */ someOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** The run stops for a reason that the user can act on. Exit code 1. */ class UserError extends Error {
}
/** A flag, an input or terragucci.yml is wrong. Exit code 2. */ class UsageError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The result of `work`, or undefined if it throws. It is for work whose every failure means the same to the caller. */ function orUndefined(work) {
    try {
        return work();
    } catch  {
        return undefined;
    }
}
/** The first few names and a count of the rest, sorted so that the text does not depend on which unit ended first. */ function someOf(names, most = 5) {
    const more = names.length - most;
    return names.toSorted().slice(0, most).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
/** The token may not make a call. The message names the permission that it needs. */ class MissingPermission extends UserError {
}


/***/ }),

/***/ 83006:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ inMegabytes),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   mP: () => (/* binding */ refuseLargeJson),
/* harmony export */   rX: () => (/* binding */ withCommas)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// How large and how deep what terragucci reads may be. docs/reference/limits.md lists the same figures.

const MB = 1_000_000;
const LIMITS = {
    /** Bytes of terragucci.yml, a migration or an imported file, also with its aliases written out. */ yamlBytes: 1 * MB,
    yamlDepth: 64,
    yamlAliases: 10_000,
    /** The largest file in migrations/ that is searched for a move, to tell it from another tool's. */ searchedBytes: 100 * MB,
    globCharacters: 4_096,
    globWildcards: 6,
    globCombinations: 10_000,
    /** An address in a migration file. */ addressCharacters: 4_096,
    /** GitHub's limit. Gitea has none. */ commentCharacters: 65_536,
    /** What the hidden line of a note unpacks to. */ hiddenBytes: 8 * MB,
    /** What a fork's run leaves to be posted, both packed and unpacked. */ forkResultBytes: 1 * MB,
    ledgerBytes: 100 * MB,
    /** The JSON of a plan, a state or outputs. Node's longest string is 536 MB. */ jsonBytes: 500 * MB,
    jsonDepth: 256,
    /** What one value of a plan is decoded to, from base64 or gzip. */ decodedBytes: 1 * MB,
    /** What all the gzip in one text is unpacked to, in the search for secrets. */ unpackedBytes: 20 * MB,
    /** Lines of a text that a diff shows line by line. */ comparedLines: 50_000,
    /** A Terragrunt file or a file of a module. The parser needs some 250 bytes of memory for each byte, and has 2 GB. */ hclBytes: 4 * MB,
    hclJsonBytes: 16 * MB,
    /** Steps of the parser. Ordinary HCL takes two or three for each byte. */ hclSteps: 15_000_000,
    hclDepth: 256
};
const inMegabytes = (bytes)=>`${bytes / MB} MB`;
/** `toLocaleString` takes 20 ms to load its tables, and some messages are made at every start. */ const withCommas = (count)=>String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
/** Call this with a file's size before reading the file. */ function refuseLargeJson(what, bytes) {
    if (bytes <= LIMITS.jsonBytes) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} is larger than the limit of ${inMegabytes(LIMITS.jsonBytes)} of JSON. Split the unit into smaller ones.`);
}


/***/ }),

/***/ 27764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   CH: () => (/* binding */ shellWords),
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   FP: () => (/* binding */ escapeOf),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   WF: () => (/* binding */ escapeRunnerCommands)
/* harmony export */ });
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83006);
// Formatting text for any display, and making a user's text safe to show.

const NAMED = {
    '\n': '\\n',
    '\r': '\\r',
    '\t': '\\t'
};
function escapeOf(character) {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return NAMED[character] ?? (code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`);
}
/** The runner takes `::` after any indentation, and `##[` anywhere in a line, for a workflow command. */ function escapeRunnerCommands(line) {
    return line.replace(/^(\s*):(?=:)/, `$1${escapeOf(':')}`).replaceAll('##[', `##${escapeOf('[')}`);
}
/** One line, in which control characters, direction marks and other invisible ones are spelt out. */ function visible(text) {
    return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, escapeOf);
}
/** The lines of a tool's message, without its colours. */ function linesOf(text) {
    // eslint-disable-next-line no-control-regex -- colour codes start with ESC
    const plain = text.replace(/\x1b\[[\d;]*m/g, '').replaceAll('\t', '  ');
    return plain.trim().split(/\r?\n/).map((line)=>visible(line.trimEnd()));
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function plural(count, noun) {
    return `${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .withCommas */ .rX)(count)} ${noun}${count === 1 ? '' : 's'}`;
}
/** Arguments to paste into a shell, each after a space. */ function shellWords(words) {
    return words.map((word)=>` ${/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`}`).join('');
}


/***/ })

};
