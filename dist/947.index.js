export const id = 947;
export const ids = [947];
export const modules = {

/***/ 70947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ forgeNamed),
/* harmony export */   B6: () => (/* binding */ shadowedFolders),
/* harmony export */   BF: () => (/* binding */ workflowFiles),
/* harmony export */   Cq: () => (/* binding */ STAMP),
/* harmony export */   workflowDirectories: () => (/* binding */ workflowDirectories),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zF: () => (/* binding */ isOfThisRelease)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33483);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47281);
/* harmony import */ var _spec_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75421);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81001);
// Where the workflows of a working directory lie, and whether each is still as init wrote it.









const hash = (text)=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 12);
const STAMP = '# Written by terragucci init';
/** It goes up when init writes other text for the same settings. In v1 all jobs shared one list of steps. */ const VERSION = 'v2';
const stamp = (body, version = VERSION)=>`${STAMP} (${version} ${hash(body)}). Once you change it, init leaves it alone.\n${body}`;
const versionOf = (workflow)=>/^.*?\((v\d+) /.exec(workflow)?.[1];
const isOfThisRelease = (workflow)=>versionOf(workflow) === VERSION;
const folderOf = (forge)=>`.${forge}/workflows`;
const FORKS = 'terragucci-forks.yml';
/**
 * Every workflow that init writes for a spec, and what stands in its place now. The first one plans and applies.
 * On GitHub a second one posts the results of forks.
 */ async function workflowFiles(root, spec) {
    const folder = folderOf(spec.forge);
    const read = (name)=>textOf(node_path__WEBPACK_IMPORTED_MODULE_3__.join(root, folder, name));
    const fileOf = async (name, body)=>{
        const text = stamp(body);
        return {
            path: `${folder}/${name}`,
            text,
            found: compare(await read(name), text)
        };
    };
    const names = await namesOf(spec.directory, read);
    // A file that the user has renamed keeps its new name. A second one would run beside it.
    for (const { name, text, directory } of (await writtenIn(node_path__WEBPACK_IMPORTED_MODULE_3__.join(root, folder)))){
        const kind = isForForks(text) ? 'forks' : 'main';
        if (directory === spec.directory && await read(names[kind]) === null) names[kind] = name;
    }
    const main = await fileOf(names.main, (0,_workflow_js__WEBPACK_IMPORTED_MODULE_6__/* .renderWorkflow */ .c)(spec));
    if (spec.forge !== 'github') return [
        main
    ];
    // The second workflow follows the first as it stands, in which the user may have changed the name or the release.
    const planning = planningIn(main.found === 'changed' ? await read(names.main) ?? '' : main.text);
    if (planning === null) return [
        main
    ];
    return [
        main,
        await fileOf(names.forks, (0,_workflow_js__WEBPACK_IMPORTED_MODULE_6__/* .renderForksWorkflow */ .p)({
            ...spec,
            actionsFrom: planning.uses
        }, planning.name))
    ];
}
async function namesOf(directory, read) {
    // An earlier release gave this name to the workflow of a working directory called forks, which keeps it.
    const present = await read(FORKS);
    const isTaken = present !== null && directoryOf(present) === 'forks' && !isForForks(present);
    const own = `terragucci-${isTaken && directory === 'forks' ? directory : slugOf(directory)}`;
    const first = await read('terragucci.yml') ?? (isTaken ? null : present);
    const isApart = await read(`${own}.yml`) !== null || first !== null && directoryOf(first) !== directory;
    // No slug has a dot.
    if (isApart) return {
        main: `${own}.yml`,
        forks: `${own}.forks.yml`
    };
    const isDotted = isTaken || await read('terragucci.forks.yml') !== null;
    return {
        main: 'terragucci.yml',
        forks: isDotted ? 'terragucci.forks.yml' : FORKS
    };
}
const isForForks = (workflow)=>(0,yaml__WEBPACK_IMPORTED_MODULE_4__/* .parseDocument */ .Tp)(workflow).hasIn([
        'on',
        'workflow_run'
    ]);
function compare(present, text) {
    if (present === null) return 'nothing';
    if (present === text) return 'current';
    return present === stamp(present.slice(present.indexOf('\n') + 1), versionOf(present)) ? 'outdated' : 'changed';
}
/** The name of a workflow and the root action that plans in it. Null for one that has not kept init's step. */ function planningIn(workflow) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_4__/* .parseDocument */ .Tp)(workflow);
    const name = document.get('name');
    const steps = document.getIn([
        'jobs',
        'plan',
        'steps'
    ]);
    const own = ((0,yaml__WEBPACK_IMPORTED_MODULE_4__/* .isSeq */ .oP)(steps) ? steps.items.filter(yaml__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh) : []).findLast(isPlanStep);
    const uses = own?.get('uses');
    return typeof name === 'string' && typeof uses === 'string' && /^[^/]+\/[^/@]+@/.test(uses) ? {
        name,
        uses
    } : null;
}
const isPlanStep = (step)=>step.getIn([
        'with',
        'command'
    ]) === 'plan' || step.getIn([
        'env',
        'TERRAGUCCI_JOB'
    ]) === 'plan' || step.get('if') === "env.TERRAGUCCI_JOB == 'plan'";
/** The flag `--forge`, else the forge that init has written a workflow for. */ function forgeNamed(given, root) {
    if (given === undefined) {
        return _spec_js__WEBPACK_IMPORTED_MODULE_7__/* .FORGES */ .tu.find((forge)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(root, folderOf(forge), 'terragucci.yml'))) ?? 'github';
    }
    const forge = _spec_js__WEBPACK_IMPORTED_MODULE_7__/* .FORGES */ .tu.find((name)=>name === given.toLowerCase());
    if (!forge) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`--forge takes github, forgejo or gitea, not ${JSON.stringify(given)}.`);
    return forge;
}
/** The folders whose workflows stop running once the forge's own folder is there. */ function shadowedFolders(forge, root) {
    const later = _spec_js__WEBPACK_IMPORTED_MODULE_7__/* .FORGES */ .tu.slice(_spec_js__WEBPACK_IMPORTED_MODULE_7__/* .FORGES */ .tu.indexOf(forge) + 1).map(folderOf);
    return later.filter((folder)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(root, folder)));
}
/** The working directories of the workflows that init has written, from the repository's root. */ async function workflowDirectories(root) {
    const written = await Promise.all(_spec_js__WEBPACK_IMPORTED_MODULE_7__/* .FORGES */ .tu.map((forge)=>writtenIn(node_path__WEBPACK_IMPORTED_MODULE_3__.join(root, folderOf(forge)))));
    return [
        ...new Set(written.flat().map(({ directory })=>directory))
    ];
}
/** The workflows in a folder that began as init's, under any name. */ async function writtenIn(folder) {
    const written = [];
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(folder, {
        withFileTypes: true
    }) : []){
        const { name } = entry;
        const text = entry.isFile() && /\.ya?ml$/.test(name) ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeOrNull */ .X2)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name))) : null;
        if (text?.startsWith(STAMP)) written.push({
            name,
            text,
            directory: directoryOf(text)
        });
    }
    return written;
}
/** An editor's or git's line ends and byte order mark are no change. */ async function textOf(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file) ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decode */ .D4)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(file), node_path__WEBPACK_IMPORTED_MODULE_3__.basename(file)).replaceAll('\r\n', '\n') : null;
}
/** `a/b` and `a-b` get different names, and so do `A` and `a`. No directory gets the name of the workflow for forks. */ function slugOf(directory) {
    if (/^[a-z0-9_]{1,60}$/.test(directory) && directory !== 'forks') return directory;
    const words = directory.toLowerCase().match(/[a-z0-9]+/g) ?? [
        'root'
    ];
    return `${words.join('-').slice(0, 60)}-${hash(directory).slice(0, 6)}`;
}
/** The working directory that a workflow hands to its actions. */ function directoryOf(workflow) {
    let directory = '.';
    (0,yaml__WEBPACK_IMPORTED_MODULE_4__/* .visit */ .YR)((0,yaml__WEBPACK_IMPORTED_MODULE_4__/* .parseDocument */ .Tp)(workflow), {
        Map (_, step) {
            const [uses, given] = [
                step.get('uses'),
                step.getIn([
                    'with',
                    'working-directory'
                ], true)
            ];
            // The last one: the user's own steps come before ours.
            if (uses !== undefined && (0,yaml__WEBPACK_IMPORTED_MODULE_4__/* .isScalar */ .jn)(given)) directory = node_path__WEBPACK_IMPORTED_MODULE_3__.posix.join(String(given.value), '.');
        }
    });
    return directory;
}


/***/ }),

/***/ 75421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tg: () => (/* binding */ refuseUnworkable),
/* harmony export */   Xj: () => (/* binding */ hasBranchRuns),
/* harmony export */   p7: () => (/* binding */ environmentOf),
/* harmony export */   rI: () => (/* binding */ specOf),
/* harmony export */   tu: () => (/* binding */ FORGES)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// Everything that decides which workflow init writes: its flags, the repository and terragucci.yml.

/** A server reads the first of these forges' folders that the repository has. */ const FORGES = [
    'forgejo',
    'gitea',
    'github'
];
const MATRIX_LIMIT = 256;
function specOf(form, config) {
    const applies = !form.planOnly;
    const shares = applies && config.waves.jobs > 1;
    const environment = applies && [
        config.approval
    ].flat().includes('environment');
    const mapped = applies ? Object.keys(config.apply.branches).filter((branch)=>branch !== form.branch) : [];
    const app = config.github_app;
    return {
        ...form,
        image: config.image,
        mapped,
        oidc: [
            config.terragrunt.credentials,
            config.oidc,
            config.ephemeral?.credentials ?? {}
        ].some((roles)=>Object.keys(roles).length > 0),
        app: applies && app ? {
            id: String(app.id),
            restrictsLedger: app.restrict_ledger
        } : null,
        locksOnPlan: applies && config.locks === 'plan',
        beforeMerge: applies && config.apply.when === 'pull-request',
        ephemeral: applies && config.ephemeral !== undefined,
        shares,
        driftShares: Math.min(config.waves.jobs, MATRIX_LIMIT),
        environment,
        // Forgejo and Gitea have no environments and pass no saved plans on, so a job for each wave would gain nothing.
        chained: applies && form.forge === 'github' && (!form.single || shares || environment)
    };
}
/**
 * Whether the code of a mapped branch runs only in runs on that branch, which have its own OIDC subject.
 * Gitea has no OIDC, and would cancel one such run for the next.
 */ const hasBranchRuns = ({ forge, mapped })=>forge !== 'gitea' && mapped.length > 0;
/**
 * The environment of a job, or null. An environment decides the job's OIDC subject, so no two branches share one.
 * The App's key is a secret of `terragucci-app`, because a pull request can read any secret of the repository.
 */ function environmentOf(spec, job, branch) {
    // The sweep needs no App key: a pull request's job writes the same part of the ledger without one.
    if (job === 'sweep' || job !== 'reviewed' && spec.app === null) return null;
    const name = job === 'reviewed' ? 'terragucci' : 'terragucci-app';
    return branch === spec.branch ? name : `${name}/${branch}`;
}
/** Throws where no workflow could do what the settings ask. */ function refuseUnworkable(spec) {
    const { forge, environment, shares, oidc, app, locksOnPlan, ephemeral } = spec;
    for (const text of [
        spec.directory,
        spec.branch,
        ...spec.mapped
    ]){
        if (/\$\{\{|\p{Cc}/u.test(text)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`A workflow cannot name ${JSON.stringify(text)}. Rename it.`);
    }
    const needGitHub = [
        environment && '`approval: environment`, as it has no environments. Use comment, pr-review or sealed',
        shares && '`waves.jobs` above 1, as saved plans cannot pass between its jobs. Remove the key',
        oidc && forge === 'gitea' && '`oidc` and `terragrunt.credentials`, as it gives a job no OIDC token. Remove them, and log in with secrets',
        app !== null && '`github_app`, as it has no Apps. Remove the key'
    ].filter((key)=>key !== false);
    if (forge !== 'github' && needGitHub.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(needGitHub.map((key)=>`terragucci.yml: --forge ${forge} cannot have ${key}.`).join('\n'));
    }
    const writeLedger = [
        locksOnPlan && '`locks: plan`',
        ephemeral && '`ephemeral`'
    ].filter((key)=>key !== false);
    if (app?.restrictsLedger && writeLedger.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`terragucci.yml: \`github_app.restrict_ledger\` cannot go with ${writeLedger.join(' or ')}. A pull request's job would have ` + "to write the ledger, and any pull request could read the App's key there. " + `Remove ${writeLedger.join(' and ')}, or remove \`restrict_ledger\` and its ruleset.`);
    }
}


/***/ }),

/***/ 81001:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ renderForksWorkflow),
  c: () => (/* binding */ renderWorkflow)
});

// EXTERNAL MODULE: ./ci/ci.js
var ci = __webpack_require__(68741);
;// CONCATENATED MODULE: ./ci/workflows/conditions.js
// The parts of the jobs' `if`, in the expression language of Actions.

const PULL = "github.event_name == 'pull_request'";
const PUSH = "github.event_name == 'push'";
const DISPATCH = "github.event_name == 'workflow_dispatch'";
const SCHEDULE = "github.event_name == 'schedule'";
const COMMENT = "github.event_name == 'issue_comment'";
/** A fork's token cannot write. */ const NOT_FORK = 'github.event.pull_request.head.repo.full_name == github.repository';
const NOT_BOT = "github.event.comment.user.type != 'Bot'";
const HAS_COMMAND = "contains(github.event.comment.body, '/terragucci')";
// GitHub delays and drops schedules most at the start of an hour.
const DAILY_CRON = '17 5 * * *';
const CATCH_UP_CRON = '47 */2 * * *';
/** It names the other schedule, so that a user who moves the daily check does not turn it off. */ const DAILY = `github.event.schedule != '${CATCH_UP_CRON}'`;
// Unlike `inputs`, every forge has `github.event.inputs`.
const REPLAN_INPUT = `github.event.inputs.${ci/* REPLAN */.P}`;
const STARTED_FOR_INPUT = `github.event.inputs.${ci/* STARTED_FOR */.s}`;
const FOR_DRIFT = `${STARTED_FOR_INPUT} == 'drift'`;
const NOT_FOR_DRIFT = `${STARTED_FOR_INPUT} != 'drift'`;
const FOR_COMMENT = `startsWith(${STARTED_FOR_INPUT}, 'comment')`;
const SHORT = 100;
/** Terms share a line only where all of them fit on it. */ function joined(operator, terms) {
    const given = terms.filter((term)=>term !== false);
    const line = given.join(` ${operator} `);
    // On one line, YAML would need quotes around a condition that begins with `!`.
    return line.length <= SHORT && !line.startsWith('!') ? line : given.join(` ${operator}\n`);
}
const conditions_all = (...terms)=>joined('&&', terms);
const any = (...terms)=>joined('||', terms);
/** Puts brackets around a condition of several terms. */ const group = (condition)=>/&&|\|\|/.test(condition) ? `(${condition.replaceAll('\n', '\n ')})` : condition;

// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
;// CONCATENATED MODULE: ./ci/workflows/document.js
// Writes plain objects as YAML, with the comments and anchors that make a workflow readable.
// A key whose value is undefined is left out.

const OPTIONS = {
    aliasDuplicateObjects: false
};
const factory = new dist/* Document */.yo();
const toNode = (value)=>(0,dist/* isNode */.Ll)(value) ? value : factory.createNode(value, OPTIONS);
/** A value, or a key, with a comment at the end of its line. */ function commented(value, comment) {
    return Object.assign(toNode(value), {
        comment: ` ${comment}`
    });
}
/** An item of a list, or a key, with lines of comment above it. */ function explained(value, ...lines) {
    return Object.assign(toNode(value), {
        commentBefore: lines.map((line)=>` ${line}`).join('\n')
    });
}
/** A key with an empty line above it. */ const spaced = (key)=>Object.assign(toNode(key), {
        spaceBefore: true
    });
const quoted = (text)=>Object.assign(new dist/* Scalar */.X5(text), {
        type: dist/* Scalar */.X5.QUOTE_SINGLE
    });
/** A list on one line. */ const inline = (items)=>Object.assign(toNode(items), {
        flow: true
    });
/** A value that several jobs have. It is written out the first time, as `&name`, and as `*name` from then on. */ const shared = (name, value)=>Object.assign(toNode(value), {
        anchor: name
    });
/** Without `anchors`, each shared value is written out wherever it stands. */ function toYaml(contents, { anchors }) {
    const document = new dist/* Document */.yo(contents, OPTIONS);
    const firsts = new Map();
    (0,dist/* visit */.YR)(document, {
        Node (key, node) {
            if (key !== 'key' && (0,dist/* isScalar */.jn)(node) && needsQuotes(node.value)) node.type = dist/* Scalar */.X5.QUOTE_SINGLE;
            if ((0,dist/* isAlias */.Vj)(node) || node.anchor === undefined) return undefined;
            const name = node.anchor;
            // actionlint rejects an anchor that nothing uses, so a value gets its anchor only with its first alias.
            delete node.anchor;
            const first = anchors ? firsts.get(name) : undefined;
            if (first === undefined) return void firsts.set(name, node);
            first.anchor = name;
            return new dist/* Alias */.x1(name);
        }
    });
    return document.toString({
        lineWidth: 0,
        nullStr: '',
        singleQuote: true,
        flowCollectionPadding: false
    });
}
const YAML_1_1 = new dist/* Schema */.Sj({
    schema: 'yaml-1.1'
});
/** A parser of YAML 1.1 would take a branch called `no` for a boolean. */ const needsQuotes = (value)=>typeof value === 'string' && YAML_1_1.tags.some((tag)=>'test' in tag && tag.test?.test(value));

// EXTERNAL MODULE: ./ci/workflows/spec.js
var workflows_spec = __webpack_require__(75421);
// EXTERNAL MODULE: ./config/schema.js
var schema = __webpack_require__(80492);
;// CONCATENATED MODULE: ./ci/workflows/steps.js
// What the jobs are made of: their steps, the inputs of those, and the keys that many jobs have alike.



/** A step that runs one of terragucci's actions. `root` is the action at the root of its repository. */ function action({ actionsFrom, directory, forge }, name, inputs = {}, keys = {}) {
    const uses = name === 'root' ? actionsFrom ?? 'terragucci/terragucci@v1' : actionsFrom?.replace('@', `/actions/${name}@`) ?? `terragucci/${name}@v1`;
    const given = {
        'working-directory': directory === '.' ? undefined : directory,
        ...inputs
    };
    const hasInputs = Object.values(given).some((value)=>value !== undefined);
    return {
        uses: fullAddress(forge, uses),
        ...keys,
        with: hasInputs ? given : undefined
    };
}
/** Forgejo and Gitea look for a short name wherever their admin has told them to. */ const fullAddress = (forge, uses)=>forge === 'github' || uses.startsWith('https://') ? uses : `https://github.com/${uses}`;
/** Without `ref`, of the commit that the event is for. */ function checkout({ image, forge }, ref) {
    const step = {
        uses: fullAddress(forge, 'actions/checkout@v6'),
        with: {
            ref,
            'persist-credentials': false
        }
    };
    const trust = {
        run: 'git config --global --add safe.directory "$GITHUB_WORKSPACE"'
    };
    return [
        ref === undefined ? shared('checkout', step) : step,
        !!image && shared('trust-checkout', explained(trust, 'In a container the checkout belongs to another user.'))
    ];
}
const LOG_INS = {
    plans: 'log-in-to-plan',
    applies: 'log-in-to-apply',
    'ephemeral copies': 'log-in-for-copies'
};
/** A step that does nothing, for the user to replace. Only a step can have an anchor, and a comment cannot. */ function logIn(purpose) {
    const run = commented('true', `Add your cloud log-in for ${purpose} in place of this line`);
    return shared(LOG_INS[purpose], {
        run
    });
}
function idToken({ oidc }) {
    const level = oidc ? commented('write', 'for the roles in terragucci.yml') : commented('none', '"write" for a cloud log-in with OIDC');
    return shared('id-token', level);
}
const branchRuns = (spec)=>(0,workflows_spec/* hasBranchRuns */.Xj)(spec) ? {
        'branch-runs': true
    } : {};
/** For each step that writes the ledger on an applying branch. Its job needs `appEnvironment`, which has the secret. */ const appInputs = ({ app })=>app === null ? {} : {
        'app-id': app.id,
        'app-private-key': `\${{ secrets.${schema/* APP_VARIABLES */.s.privateKey} }}`
    };
function appEnvironment(spec) {
    const name = environmentName(spec, 'apply');
    // GitHub Enterprise Server rejects a workflow that has the key `deployment`.
    return name === undefined ? undefined : {
        name,
        deployment: spec.enterpriseServer ? undefined : false
    };
}
/** With mapped branches it is an expression, which chooses by the branch that the run is on. */ function environmentName(spec, job) {
    const usual = (0,workflows_spec/* environmentOf */.p7)(spec, job, spec.branch) ?? undefined;
    if (usual === undefined || spec.mapped.length === 0) return usual;
    const quoted = (text)=>`'${text.replaceAll("'", "''")}'`;
    const choices = spec.mapped.map((branch)=>`github.ref_name == ${quoted(branch)} && ${quoted((0,workflows_spec/* environmentOf */.p7)(spec, job, branch) ?? '')}`);
    return `\${{ ${[
        ...choices,
        quoted(usual)
    ].join(' || ')} }}`;
}
/** One failed job of the matrix must not cancel the others, which may be applying. */ const matrix = (values)=>({
        'fail-fast': false,
        matrix: values
    });

;// CONCATENATED MODULE: ./ci/workflows/applying-jobs.js
// The jobs that roll a change out: a chain of jobs for the waves, or one job that runs the root action.
//
// GitHub skips a job if any job before it was skipped, however far back, unless its `if` calls a status function.
// So each `if` in the chain begins with `!cancelled()`, and spells out the results that it needs.




const NO_CONCURRENCY = 'Give the applying jobs no concurrency group: it would drop runs. They wait for each other anyway.';
const WRITE = {
    contents: 'write',
    issues: 'write',
    'pull-requests': 'write',
    statuses: 'write'
};
const MANUAL_INPUTS = {
    all: '${{ inputs.all == true }}',
    unit: '${{ inputs.unit }}'
};
/** The output `shares` of plan-wave for a wave that one job applies, quoted for an expression. */ const ONE_SHARE = `'["1/1"]'`;
function applyingJobs(spec) {
    if (!spec.chained) return {
        apply: apply(spec)
    };
    // `rest` cannot pass a held wave through an environment, so a spare wave job takes a destroy or another rollout.
    const count = Math.max(spec.waves, 1) + (spec.environment ? 1 : 0);
    const chain = {};
    let previous = [
        'comment'
    ];
    for(let number = 1; number <= count; number++){
        const jobs = {
            [`wave-${number}`]: wave(spec, number, previous, number === count),
            ...spec.shares && {
                [`share-${number}`]: share(spec, number)
            },
            ...spec.environment && {
                [`reviewed-${number}`]: reviewed(spec, number)
            }
        };
        Object.assign(chain, jobs);
        previous = Object.keys(jobs);
    }
    return {
        comment: comment(spec),
        ...chain,
        rest: rest(spec, Object.keys(chain))
    };
}
/** Answers comments and applies every wave. */ function apply(spec) {
    const isGitHub = spec.forge === 'github';
    const manual = conditions_all(DISPATCH, !isGitHub && `!${REPLAN_INPUT}`, (0,workflows_spec/* hasBranchRuns */.Xj)(spec) && NOT_FOR_DRIFT);
    const inputs = isGitHub ? {
        ...MANUAL_INPUTS,
        ...branchRuns(spec),
        ...keys(spec)
    } : {
        all: '${{ github.event.inputs.all }}',
        unit: '${{ github.event.inputs.unit }}',
        ...branchRuns(spec)
    };
    return {
        comment: isGitHub ? [
            NO_CONCURRENCY
        ] : undefined,
        if: any(PUSH, group(manual), group(conditions_all(COMMENT, isGitHub && NOT_BOT, HAS_COMMAND))),
        environment: appEnvironment(spec),
        permissions: {
            ...toAnswer(spec),
            ...WRITE,
            'id-token': idToken(spec)
        },
        steps: [
            checkout(spec),
            logIn('applies'),
            action(spec, 'root', inputs)
        ]
    };
}
/** Anyone can start this job, so it gets the cloud log-in and the plan key only where it has to apply. */ function comment(spec) {
    const applies = spec.beforeMerge;
    const hasCommand = conditions_all(COMMENT, NOT_BOT, HAS_COMMAND);
    const inputs = {
        command: 'comment',
        ...branchRuns(spec),
        ...applies ? keys(spec) : appInputs(spec)
    };
    return {
        comment: [
            'Answers /terragucci commands. After an approval, the waves resume.'
        ],
        if: (0,workflows_spec/* hasBranchRuns */.Xj)(spec) ? any(group(hasCommand), FOR_COMMENT) : hasCommand,
        environment: appEnvironment(spec),
        permissions: {
            ...toAnswer(spec),
            ...WRITE,
            ...applies && {
                'id-token': idToken(spec)
            }
        },
        outputs: {
            resume: '${{ steps.comment.outputs.resume }}'
        },
        steps: [
            checkout(spec),
            applies && logIn('applies'),
            action(spec, 'root', inputs, {
                id: 'comment'
            })
        ]
    };
}
/** Plans a wave, asks the gate and applies. A wide wave goes on to `share`, and a held one to `reviewed`. */ function wave(spec, number, previous, isLast) {
    const { shares, environment } = spec;
    const isFirst = number === 1;
    const handsOver = shares || environment;
    const wanted = {
        wave: environment ? undefined : number,
        ...isFirst && MANUAL_INPUTS,
        ...keys(spec)
    };
    const plans = {
        digest: '${{ steps.plan.outputs.digest }}',
        plans: '${{ steps.plan.outputs.plans }}'
    };
    const mayApply = conditions_all("steps.gate.outputs.approved == 'true'", shares && `steps.plan.outputs.shares == ${ONE_SHARE}`);
    const outputs = {
        approved: '${{ steps.gate.outputs.approved }}',
        ...handsOver && {
            digest: plans.digest
        },
        ...shares && {
            shares: '${{ steps.plan.outputs.shares }}'
        }
    };
    const anyWave = environment ? [
        'Each wave job takes whichever wave is next, of any rollout.'
    ] : [];
    return {
        comment: isFirst ? [
            'After a merge, each wave is planned, passes the gate and is applied.',
            ...anyWave,
            NO_CONCURRENCY
        ] : undefined,
        needs: needs(previous),
        if: isFirst ? startsChain(spec) : followsWave(spec, number - 1),
        environment: appEnvironment(spec),
        permissions: toApply(spec),
        outputs: handsOver || !isLast ? outputs : undefined,
        steps: [
            checkout(spec),
            logIn('applies'),
            action(spec, 'setup'),
            action(spec, 'plan-wave', wanted, {
                id: 'plan'
            }),
            shared('gate', action(spec, 'gate', plans, {
                id: 'gate',
                if: "steps.plan.outputs.digest != ''"
            })),
            shared('apply-wave', action(spec, 'apply-wave', {
                ...plans,
                ...keys(spec)
            }, {
                if: mayApply
            }))
        ]
    };
}
/** With mapped branches, some manual runs are started for the jobs `drift` and `comment`. */ function startsChain(spec) {
    const manual = (0,workflows_spec/* hasBranchRuns */.Xj)(spec) ? group(conditions_all(DISPATCH, NOT_FOR_DRIFT, `!${FOR_COMMENT}`)) : DISPATCH;
    return conditions_all('!cancelled()', group(any(PUSH, manual, "needs.comment.outputs.resume == 'true'")));
}
function followsWave({ environment, shares }, number) {
    const job = `needs.wave-${number}`;
    if (environment) {
        // The ledger stops the rollout that failed or was rejected. Other rollouts need these jobs to get a reviewer.
        const planned = group(conditions_all(`${job}.result == 'success'`, `${job}.outputs.digest != ''`));
        return conditions_all('!cancelled()', group(any(`${job}.result == 'failure'`, planned)));
    }
    return conditions_all(`!cancelled() && ${job}.result == 'success'`, `${job}.outputs.approved != 'false'`, shares && `contains(fromJSON('["success", "skipped"]'), needs.share-${number}.result)`);
}
function share(spec, number) {
    const outputs = `needs.wave-${number}.outputs`;
    const isWide = `${outputs}.approved == 'true' && ${outputs}.shares != ${ONE_SHARE}`;
    return applySavedPlans(spec, number, isWide, appEnvironment(spec));
}
function reviewed(spec, number) {
    const isHeld = `needs.wave-${number}.outputs.approved == 'false'`;
    return applySavedPlans(spec, number, isHeld, environmentName(spec, 'reviewed'));
}
/** A job that applies what a wave job planned. */ function applySavedPlans(spec, number, condition, environment) {
    const job = `needs.wave-${number}`;
    // A matrix may not be empty. act works it out even for a job that it skips, from a skipped job's raw outputs.
    const shares = `\${{ fromJSON(${job}.result == 'success' && ${job}.outputs.shares || ${ONE_SHARE}) }}`;
    const inputs = {
        digest: `\${{ ${job}.outputs.digest }}`,
        ...spec.shares && {
            share: '${{ matrix.share }}'
        }
    };
    return {
        needs: `wave-${number}`,
        if: conditions_all(`!cancelled() && ${job}.result == 'success'`, condition),
        environment,
        strategy: spec.shares ? matrix({
            share: shares
        }) : undefined,
        permissions: toApply(spec),
        steps: [
            checkout(spec),
            logIn('applies'),
            action(spec, 'setup'),
            action(spec, 'apply-wave', {
                ...inputs,
                ...keys(spec)
            })
        ]
    };
}
function rest(spec, chain) {
    return {
        comment: [
            'Deeper waves, and whatever else is owed.'
        ],
        needs: needs(chain),
        if: "${{ !cancelled() && needs.wave-1.result != 'skipped' }}",
        environment: appEnvironment(spec),
        permissions: toApply(spec),
        // Without a command the root action would answer a comment, which the job `comment` has done.
        steps: [
            checkout(spec),
            logIn('applies'),
            action(spec, 'root', {
                command: 'apply',
                ...keys(spec)
            })
        ]
    };
}
const needs = (jobs)=>jobs.length === 1 ? jobs[0] : inline(jobs);
/** `actions: write` reruns a pull request's plan, and starts a run on a mapped branch. */ const toAnswer = ({ beforeMerge })=>({
        actions: 'write',
        ...beforeMerge && {
            checks: 'read'
        }
    });
const toApply = (spec)=>shared('applying', {
        actions: 'read',
        ...WRITE,
        'id-token': idToken(spec)
    });
/** The plan key cannot be an environment's secret, as the job of a wave that is not held has no environment. */ const keys = (spec)=>({
        'plan-key': commented('${{ secrets.TERRAGUCCI_PLAN_KEY }}', 'zizmor: ignore[secrets-outside-env]'),
        ...appInputs(spec)
    });

;// CONCATENATED MODULE: ./ci/workflows/jobs.js
// The jobs that a pull request or a schedule starts. The jobs that roll a change out are in applying-jobs.ts.




/** Whether the root action runs without the input `command`, and so does all that its event asks for. */ const goesByEvent = ({ single, forge })=>single || forge !== 'github';
/** With this variable, a root action that goes by its event leaves ephemeral copies to their own jobs. */ const withoutCopies = (job)=>({
        env: {
            TERRAGUCCI_JOB: job
        }
    });
function pullRequestJobs(spec) {
    const { planOnly, beforeMerge, locksOnPlan } = spec;
    const isGitHub = spec.forge === 'github';
    const byEvent = goesByEvent(spec);
    const proposed = any(planOnly ? PULL : group(conditions_all(PULL, "github.event.action != 'closed'")), isGitHub ? "github.event_name == 'merge_group'" : !planOnly && REPLAN_INPUT);
    // A job that writes the ledger has none of the pull request's files.
    const onBase = (command)=>[
            checkout(spec, '${{ github.event.pull_request.base.ref }}'),
            action(spec, 'root', {
                command
            })
        ];
    return {
        plan: {
            comment: [
                'Plans what a pull request changes, and comments with the result.'
            ],
            if: proposed,
            permissions: {
                contents: 'read',
                'pull-requests': 'write',
                statuses: 'write',
                'id-token': idToken(spec)
            },
            steps: [
                checkout(spec),
                logIn('plans'),
                // Unlike `setup`, the root action installs no binary for a pull request that reaches nothing.
                byEvent ? action(spec, 'root', {}, withoutCopies('plan')) : action(spec, 'root', {
                    command: 'plan'
                })
            ]
        },
        check: !byEvent && {
            comment: [
                'Checks its format and its inputs.'
            ],
            if: proposed,
            permissions: {
                contents: 'read',
                'id-token': idToken(spec)
            },
            outputs: planOnly ? undefined : {
                format: '${{ steps.check.outputs.format }}'
            },
            steps: [
                checkout(spec),
                logIn('plans'),
                action(spec, 'root', {
                    command: 'check'
                }, {
                    id: 'check'
                })
            ]
        },
        fmt: !(byEvent || planOnly) && {
            comment: [
                'Pushes a commit that mends the format.'
            ],
            needs: 'check',
            if: conditions_all("!cancelled() && needs.check.outputs.format == 'failed'", PULL, NOT_FORK),
            permissions: {
                contents: 'write'
            },
            steps: [
                checkout(spec, '${{ github.head_ref }}'),
                action(spec, 'setup'),
                action(spec, 'fmt')
            ]
        },
        // On Forgejo and Gitea the job `plan` can write the ledger, and takes the locks itself.
        lock: isGitHub && locksOnPlan && {
            comment: [
                'Locks the units that were planned.'
            ],
            needs: 'plan',
            if: conditions_all("!cancelled() && needs.plan.result != 'skipped'", PULL, NOT_FORK),
            permissions: {
                contents: 'write',
                'pull-requests': 'write',
                statuses: 'write'
            },
            steps: onBase('lock')
        },
        close: !planOnly && {
            comment: [
                'Frees the locks of a closed pull request.'
            ],
            if: conditions_all("github.event.action == 'closed'", isGitHub && PULL, NOT_FORK),
            // This job starts the run that undoes what a pull request applied and did not merge.
            permissions: {
                ...(beforeMerge || !isGitHub) && {
                    actions: 'write'
                },
                contents: 'write',
                'pull-requests': 'write'
            },
            steps: onBase('close')
        }
    };
}
function scheduledJobs(spec) {
    // A closed pull request may have no merge commit left, and the destroy of its copy needs none.
    const copyRef = "${{ github.event.action == 'closed' && github.event.pull_request.base.ref || '' }}";
    return {
        'catch-up': catchUp(spec),
        drift: drift(spec),
        ephemeral: spec.ephemeral && copies(spec, conditions_all(PULL, NOT_FORK), copyRef),
        sweep: spec.ephemeral && copies(spec, daily(spec))
    };
}
/** A schedule runs on the default branch alone, so `catch-up` starts the daily jobs on each mapped branch. */ function daily(spec) {
    const scheduled = conditions_all(SCHEDULE, spec.forge === 'github' && DAILY);
    return (0,workflows_spec/* hasBranchRuns */.Xj)(spec) ? any(group(scheduled), FOR_DRIFT) : scheduled;
}
/** It has no cloud log-in, and only starts runs. `contents: write` lets it count those in the ledger. */ function catchUp(spec) {
    const isDaily = spec.forge === 'github' ? `\${{ !cancelled() && ${DAILY} }}` : '${{ !cancelled() }}';
    return {
        comment: [
            'Starts the run that a merge with GITHUB_TOKEN does not, and takes up what a lost run left.'
        ],
        if: SCHEDULE,
        environment: appEnvironment(spec),
        permissions: {
            actions: 'write',
            contents: 'write',
            issues: 'read',
            'pull-requests': 'read'
        },
        steps: [
            checkout(spec),
            action(spec, 'root', {
                command: 'catch-up',
                ...appInputs(spec)
            }),
            (0,workflows_spec/* hasBranchRuns */.Xj)(spec) && action(spec, 'root', {
                command: 'drift-branches'
            }, {
                if: isDaily
            })
        ]
    };
}
function drift(spec) {
    const { driftShares: count, branch, mapped } = spec;
    const shares = Array.from({
        length: count
    }, (_, index)=>`${index + 1}/${count}`);
    const isByShare = spec.forge === 'github' && count > 1;
    const isByBranch = mapped.length > 0 && !(0,workflows_spec/* hasBranchRuns */.Xj)(spec);
    const inputs = {
        share: isByShare ? '${{ matrix.share }}' : undefined,
        ...appInputs(spec)
    };
    return {
        comment: [
            'Checks for drift once a day.'
        ],
        if: daily(spec),
        environment: appEnvironment(spec),
        ...isByShare && {
            strategy: matrix({
                share: inline(shares)
            })
        },
        ...isByBranch && {
            strategy: matrix({
                branch: [
                    branch,
                    ...mapped
                ]
            })
        },
        permissions: {
            contents: 'write',
            issues: 'write',
            'pull-requests': 'write',
            'id-token': idToken(spec)
        },
        steps: [
            checkout(spec, isByBranch ? '${{ matrix.branch }}' : undefined),
            logIn('plans'),
            goesByEvent(spec) ? action(spec, 'root', inputs, withoutCopies('drift')) : [
                action(spec, 'setup'),
                action(spec, 'drift', inputs)
            ]
        ]
    };
}
/** It has no concurrency group, which could drop a destroy. The runs for one copy wait for each other by themselves. */ function copies(spec, condition, ref) {
    return {
        if: condition,
        permissions: {
            actions: 'read',
            contents: 'write',
            'pull-requests': 'write',
            statuses: 'write',
            'id-token': idToken(spec)
        },
        steps: [
            checkout(spec, ref),
            logIn('ephemeral copies'),
            action(spec, 'root', {
                command: 'ephemeral',
                ...branchRuns(spec)
            })
        ]
    };
}

;// CONCATENATED MODULE: ./ci/workflows/workflow.js
// The text of the workflows that init writes. examples/workflows has the results.







/** The workflow that plans and applies. */ function renderWorkflow(spec) {
    (0,workflows_spec/* refuseUnworkable */.Tg)(spec);
    const isGitHub = spec.forge === 'github';
    const byName = {
        ...pullRequestJobs(spec),
        ...!spec.planOnly && {
            ...applyingJobs(spec),
            ...scheduledJobs(spec)
        }
    };
    const jobs = Object.entries(byName).flatMap(([name, job], index)=>{
        if (job === false) return [];
        const key = job.comment ? explained(name, ...job.comment) : name;
        return [
            [
                index === 0 ? key : spaced(key),
                completeJob(spec, job)
            ]
        ];
    });
    const ignored = 'Where the server ignores permissions, every job but that of a fork can write.';
    const anchors = 'What is marked &name is repeated wherever *name stands, so you change it in one place.';
    const workflow = new Map([
        [
            'name',
            spec.directory === '.' ? 'terragucci' : `terragucci ${spec.directory}`
        ],
        [
            spaced('on'),
            triggers(spec)
        ],
        ...isGitHub ? [] : giteaSettings(spec),
        [
            spaced(isGitHub ? 'permissions' : explained('permissions', ignored)),
            {}
        ],
        [
            spaced(isGitHub && jobs.length > 1 ? explained('jobs', anchors) : 'jobs'),
            new Map(jobs)
        ]
    ]);
    // Forgejo and Gitea hand a runner each job alone, so no two jobs can share an anchor.
    return toYaml(workflow, {
        anchors: isGitHub
    });
}
function triggers({ planOnly, branch, mapped, forge }) {
    const isGitHub = forge === 'github';
    const queue = isGitHub && {
        merge_group: null
    };
    if (planOnly) return {
        pull_request: null,
        ...queue
    };
    return {
        pull_request: {
            types: inline([
                'opened',
                'synchronize',
                'reopened',
                'closed'
            ])
        },
        ...queue,
        push: {
            branches: [
                branch,
                ...mapped
            ].map(escapePattern)
        },
        issue_comment: {
            types: inline([
                'created'
            ])
        },
        workflow_dispatch: {
            inputs: {
                all: {
                    description: 'Roll out every unit',
                    type: 'boolean',
                    default: false
                },
                unit: {
                    description: 'Bring the units of this glob back to the code',
                    type: 'string'
                },
                ...!isGitHub && {
                    [ci/* REPLAN */.P]: {
                        description: 'Only plan this pull request',
                        type: 'string'
                    }
                },
                [ci/* STARTED_FOR */.s]: {
                    description: 'Leave this empty. It is for the runs that terragucci starts',
                    type: 'string'
                }
            }
        },
        schedule: [
            {
                cron: commented(quoted(DAILY_CRON), 'the check for drift')
            },
            // Not every release of Forgejo and Gitea tells a job which of two schedules started it.
            ...isGitHub ? [
                {
                    cron: commented(quoted(CATCH_UP_CRON), 'catch-up alone. The conditions below repeat this text')
                }
            ] : []
        ]
    };
}
function completeJob({ forge, image }, job) {
    const isGitHub = forge === 'github';
    // On Forgejo and Gitea, to set a status is to write the repository.
    const onGitea = {
        actions: 'actions' in job.permissions && job.permissions.actions === 'write' ? 'write' : undefined,
        contents: 'write',
        issues: 'write',
        'pull-requests': 'write'
    };
    return {
        needs: job.needs,
        if: job.if,
        environment: job.environment,
        strategy: job.strategy,
        'runs-on': shared('runner', forge === 'forgejo' ? 'docker' : 'ubuntu-latest'),
        container: image ? shared('container', image) : undefined,
        permissions: isGitHub ? job.permissions : onGitea,
        outputs: job.outputs,
        steps: job.steps.flat().filter((step)=>step !== false)
    };
}
/** The top-level keys that only Forgejo and Gitea need. */ function giteaSettings(spec) {
    const entries = [];
    if (!spec.planOnly) {
        const names = [
            'workflow',
            'sha',
            'event_name',
            'event.comment.id'
        ].map((name)=>`github.${name}`);
        // A group keeps one waiting run, and only this input tells a forwarded comment from the next one.
        if ((0,workflows_spec/* hasBranchRuns */.Xj)(spec)) names.push(STARTED_FOR_INPUT);
        const why = 'By default a push cancels the run of the push before it, in the middle of its apply.';
        const group = names.map((name)=>`\${{ ${name} }}`).join('-');
        entries.push([
            spaced(explained('concurrency', why)),
            {
                group,
                'cancel-in-progress': false
            }
        ]);
    }
    if (spec.oidc) entries.push([
        spaced('enable-openid-connect'),
        commented(true, 'for the roles in terragucci.yml')
    ]);
    return entries;
}
/**
 * The workflow that posts the result of a fork's run. It is a file of its own, as a workflow cannot listen to itself.
 * `planning` is the name of the workflow that plans pull requests.
 */ function renderForksWorkflow(spec, planning) {
    const on = explained(commented('on', 'zizmor: ignore[dangerous-triggers]'), "A fork's run may not write, so this workflow posts its note and its status. It is safe because it checks out", "nothing, runs none of the fork's code and has no cloud log-in. Add no step to it.");
    const post = {
        if: conditions_all("github.event.workflow_run.event == 'pull_request'", 'github.event.workflow_run.head_repository.full_name != github.repository'),
        'runs-on': 'ubuntu-latest',
        permissions: {
            actions: 'read',
            contents: 'read',
            'pull-requests': 'write',
            statuses: 'write'
        },
        steps: [
            action(spec, 'root', {
                command: 'post-fork'
            })
        ]
    };
    const workflow = new Map([
        [
            'name',
            `forks of ${planning}`
        ],
        [
            spaced(on),
            {
                workflow_run: {
                    workflows: [
                        escapePattern(planning)
                    ],
                    types: inline([
                        'completed'
                    ])
                }
            }
        ],
        [
            spaced('permissions'),
            {}
        ],
        [
            spaced('jobs'),
            {
                post
            }
        ]
    ]);
    return toYaml(workflow, {
        anchors: false
    });
}
/** GitHub reads the names of branches and of workflows in a filter as patterns. */ const escapePattern = (name)=>name.replace(/[!+*?[\]\\]/g, '\\$&');


/***/ })

};
