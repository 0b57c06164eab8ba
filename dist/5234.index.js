export const id = 5234;
export const ids = [5234,1424,8741];
export const modules = {

/***/ 68741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ REPLAN),
/* harmony export */   s: () => (/* binding */ STARTED_FOR)
/* harmony export */ });
// The CI host: all that terragucci asks of the system that runs it. The code host is ../forge/forge.ts.
//
// To add a CI system:
// 1. `Ci` is its API. Implement it in a new folder, as github/ and gitea/ do, and return it beside the forge.
// 2. `CiJob` is what its runner gives a job, which takes no token. Return it from `ciJobOf` in job.ts.
// 3. Turn what started the job into an `Event`, as event.ts does for Actions, and call the features from a new folder
//    of ../entry. That folder also reads the job's inputs and sets its outputs, as ../entry/actions does.
// 4. For `init`, write its pipeline in workflows/.
/** The workflow's input that holds the `Purpose`. */ const STARTED_FOR = 'started-for';
/** The workflow's input that names the pull request to plan again, on a host that cannot repeat a run. */ const REPLAN = 'replan';


/***/ }),

/***/ 91424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findRootModules: () => (/* binding */ findRootModules)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56898);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _modules_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56022);
// Which directories of a repository without Terragrunt are root modules.






/**
 * The modules that `globs` match, or without globs those that have a backend. A module that another module calls is no
 * root.
 */ function findRootModules(tree, globs, dialectAt) {
    const isInstalled = (dir)=>_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_SOURCES */ .by.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir)) || node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir) === '.gen' && tree.files(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(dir)).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CDKTF_FILE */ .mm);
    const modules = tree.directories(tree.dir, isInstalled).filter((dir)=>tree.files(dir).some(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isCode */ ._m)).map((dir)=>({
            dir,
            code: (0,_modules_code_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(tree, dir, undefined, dialectAt(dir))
        })).filter(({ code })=>code.files.size > 0);
    const called = new Set(modules.flatMap(({ dir, code })=>(0,_modules_code_js__WEBPACK_IMPORTED_MODULE_5__/* .calledBy */ .p0)(tree, dir, code)));
    const isListed = globs && listedBy(globs);
    return modules.filter(({ dir, code })=>{
        const name = tree.name(dir);
        if (isListed) return isListed(name) && (!called.has(dir) || globs.some((glob)=>isPathOf(glob, name)));
        if (called.has(dir)) return false;
        const block = (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .backendBlockOf */ .NQ)(code);
        // A file that does not parse must not make its root disappear.
        if (block === undefined) return [
            ...code.files
        ].some(([file, { errorLine }])=>errorLine && mentionsBackend(dir, file));
        // An empty backend block is there for Terragrunt to fill in. Deleting the last unit must not turn its modules
        // into roots.
        return block.attributes.length + block.blocks.length > 0 || !fillsBackends(tree);
    }).map(({ dir })=>dir);
    function mentionsBackend(dir, file) {
        return [
            'backend',
            'cloud'
        ].some((word)=>tree.text(node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, file))?.includes(word) ?? true);
    }
}
/** Whether a root.hcl is left that fills in empty backend blocks. A root.hcl that generates the block does not. */ function fillsBackends(tree) {
    const hcl = tree.hcl(node_path__WEBPACK_IMPORTED_MODULE_0__.join(tree.dir, 'root.hcl'));
    return !!hcl && !(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(hcl, 'remote_state').some((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeOf */ .w4)(block, 'generate'));
}
const isPathOf = (glob, name)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(glob, '.').replace(/\/$/, '') === name;
/** A glob that begins with `!` takes away what the others match. */ function listedBy(globs) {
    const tests = (list)=>list.map((glob)=>(name)=>isPathOf(glob, name) || (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .fileMatcher */ .tH)(glob)(name));
    const wanted = tests(globs.filter((glob)=>!glob.startsWith('!')));
    const unwanted = tests(globs.filter((glob)=>glob.startsWith('!')).map((glob)=>glob.slice(1)));
    return (name)=>wanted.some((test)=>test(name)) && !unwanted.some((test)=>test(name));
}


/***/ }),

/***/ 79361:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./ci/workflows/files.js
var workflows_files = __webpack_require__(70947);
// EXTERNAL MODULE: ./ci/workflows/spec.js
var workflows_spec = __webpack_require__(75421);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./workflow/repository/signers-file.js
var signers_file = __webpack_require__(8713);
// EXTERNAL MODULE: ./workflow/trust/look-up.js
var look_up = __webpack_require__(81034);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./core/units/waves.js
var waves = __webpack_require__(48844);
// EXTERNAL MODULE: ./discovery/readiness/issues.js
var readiness_issues = __webpack_require__(51920);
// EXTERNAL MODULE: ./discovery/readiness/readiness.js + 2 modules
var readiness = __webpack_require__(16083);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./workflow/repository/scan.js
var scan = __webpack_require__(29620);
;// CONCATENATED MODULE: ./features/init/layout.js
// What init finds in the repository: the units in their waves, and what would stop the first run.








const MARKS = [
    'root.hcl',
    'terragrunt.hcl',
    'terragrunt.hcl.json',
    file_names/* STACK_FILE */.WJ
];
/** Where the units cannot be listed, the error also has every other issue in the files, so that all can be mended at once. */ function layoutOf(workspace) {
    return discoveredLayout(workspace).catch(async (error)=>{
        if (!(error instanceof errors/* UserError */.yo) || workspace.signal.aborted) throw error;
        const issues = await (0,readiness/* readinessOf */.c)(workspace, null).catch(()=>[]);
        throw new errors/* UserError */.yo([
            error.message,
            ...describeIssues(issues)
        ].join('\n\n'));
    });
}
function discoveredLayout(workspace) {
    const { dir, env, config } = workspace;
    return (0,scan/* withScan */.a)(workspace, async ({ units, files, guessed, problems, synthesize })=>{
        const marks = [
            ...MARKS,
            external_node_path_.basename(env.TG_CONFIG ?? '')
        ];
        if (units.size === 0 && !files.some((file)=>marks.includes(external_node_path_.basename(file)))) {
            throw new errors/* UserError */.yo(`${dir} is not a Terragrunt repository: it has no root.hcl, terragrunt.hcl or ${file_names/* STACK_FILE */.WJ}, and no root module either. ` + 'Run init where the units are, or name that folder with --working-dir.');
        }
        await synthesize();
        const plain = [
            ...units.values()
        ].flatMap((unit)=>unit.plain ?? []);
        const apps = [
            ...new Set(plain.filter(({ wrapper })=>wrapper !== null).map(({ directory })=>directory))
        ];
        const folders = [
            ...plain.length === 0 || plain.length < units.size ? [
                '.terragrunt-cache',
                file_names/* STACK_DIRECTORY */.tX
            ] : [],
            ...plain.length > 0 ? [
                '.terraform'
            ] : [],
            ...apps.length > 0 ? [
                file_names/* CDKTF_OUTPUT */.tn
            ] : []
        ].map((name)=>`${name}/`);
        const paths = (excluded)=>[
                ...units.values()
            ].filter((unit)=>unit.excluded !== null === excluded).map((unit)=>unit.path);
        return {
            waves: (0,waves/* cutWaves */.F)(units, paths(false), config.waves.canary),
            excluded: paths(true).sort(),
            guessed,
            folders,
            apps,
            issues: await (0,readiness/* readinessOf */.c)(workspace, {
                units,
                problems
            })
        };
    });
}
const TITLES = {
    stop: 'These would stop the first run:',
    need: 'The workflow has to provide these:',
    omitted: 'These look like root modules, and are left out:'
};
/** A paragraph for each kind of issue that was found. */ function describeIssues(issues) {
    return Object.entries(TITLES).flatMap(([kind, title])=>{
        const lines = issues.filter((issue)=>issue.kind === kind).map(readiness_issues/* describeIssue */.n6);
        return lines.length > 0 ? [
            title,
            ...lines
        ].join('\n') : [];
    });
}
/** The first thing that is left to do, where not all of the units can run. */ function blockingTask(issues, units) {
    if (units.length === 0) return 'Add a unit or a root module that is not excluded: there is nothing to run.';
    const stops = issues.filter(({ kind })=>kind === 'stop');
    if (stops.length === 0) return null;
    const stopped = units.filter((unit)=>stops.some((issue)=>issue.units.has(unit))).length;
    const extent = stopped === units.length ? 'no unit can run' : `${stopped} of ${(0,report_text/* plural */.LS)(units.length, 'unit')} cannot run`;
    return `Mend what would stop the first run, which is listed above${stopped > 0 ? `: as it is, ${extent}` : ''}.`;
}

// EXTERNAL MODULE: ./core/units/identity.js
var identity = __webpack_require__(93506);
// EXTERNAL MODULE: ./workflow/trust/roles.js
var trust_roles = __webpack_require__(81040);
// EXTERNAL MODULE: ./workflow/trust/subjects.js
var subjects = __webpack_require__(76316);
;// CONCATENATED MODULE: ./workflow/trust/advice.js
// Tells the user what each cloud role should trust, and prints that as the policy of its cloud.



const AWS_POLICY_LIMIT = 2048;
const AZURE_CREDENTIAL_LIMIT = 20;
const PURPOSES = {
    plan: 'plans',
    apply: 'applies',
    copy: 'serves ephemeral copies'
};
/** Paragraphs for the terminal. Each policy is one line of JSON. */ function trustAdvice(config, spec, format, units) {
    // Gitea gives a job no OIDC token.
    if (spec.forge === 'gitea') return [];
    const caveat = [
        format.caveat ?? ''
    ];
    // A reader without roles has to learn what a subject is before the caveat about its format.
    const paragraphs = spec.oidc ? [
        caveat,
        ...forConfiguredRoles(config, spec, format, units)
    ] : [
        forOwnLogIn(spec, format),
        caveat
    ];
    return paragraphs.map((lines)=>lines.filter((line)=>line !== false).join('\n')).filter(Boolean);
}
const block = (head, ...lines)=>[
        head,
        ...lines.flat().flatMap((line)=>line === false ? [] : `  ${line}`)
    ];
function forOwnLogIn(spec, format) {
    const fault = (0,subjects/* templateFault */.Rs)(format);
    if (fault !== null) return [
        `If you log in with OIDC: ${fault}`
    ];
    const branches = spec.planOnly ? [] : [
        spec.branch,
        ...spec.mapped
    ];
    return block('If you log in with OIDC, have each role trust only these subjects:', block('A role that plans', listed((0,trust_roles/* withSubjects */.gN)(format, (0,trust_roles/* planJobs */.KR)(spec)))), branches.flatMap((name)=>block(`A role that applies the units of ${name}`, listed((0,trust_roles/* withSubjects */.gN)(format, (0,trust_roles/* applyJobs */.JH)(spec, name))))), spec.ephemeral && block('A role that applies ephemeral copies, and nothing else', listed((0,trust_roles/* withSubjects */.gN)(format, (0,trust_roles/* copyJobs */.Ez)(spec)))), 'On Google Cloud a subject can be too long for google.subject. Set oidc.gcp, and init prints a mapping that fits.');
}
const listed = (subjects)=>subjects.map(({ subject, reason })=>`${subject}  (${reason})`);
function forConfiguredRoles(config, spec, format, units) {
    const { roles, problems } = (0,trust_roles/* trustOf */.An)(config, spec, format, units);
    const isGitHub = spec.forge === 'github';
    const providers = [
        ...new Set(roles.flatMap(({ provider })=>provider ?? []))
    ];
    const needsId = roles.some((role)=>role.cloud === 'gcp' || role.cloud === 'azure' && needsFlexibleCredential(role));
    return [
        [
            isGitHub && needsId && format.claims.repository_id === undefined && `In place of REPO_ID, put the number that this prints: gh api repos/${format.claims.repository} --jq .id`
        ],
        ...providers.map((provider)=>block(`Google Cloud provider ${provider} needs these settings, as a job's subject can be too long for google.subject:`, JSON.stringify(gcpProvider(format, isGitHub)))),
        ...roles.map((role)=>forRole(role, format, isGitHub)),
        problems.length > 0 ? block('These jobs would need a role that they must not be trusted with:', problems) : []
    ];
}
function forRole(trust, format, isGitHub) {
    const { cloud, role, purpose, subjects } = trust;
    const name = `${identity/* CLOUD_NAMES */.vD[cloud]} identity ${role}`;
    if (subjects.length === 0) return [
        `${name} should trust no job yet. Run init again when its units or the config change.`
    ];
    const head = `${name} ${PURPOSES[purpose]}. It should trust only:`;
    if (cloud === 'gcp') {
        const reasons = subjects.map(({ reason })=>reason);
        return block(head, reasons, 'Its IAM binding:', JSON.stringify(gcpBinding(trust, format, isGitHub)));
    }
    if (cloud === 'aws') {
        const policy = JSON.stringify(awsPolicy(trust, format));
        return block(head, listed(subjects), 'Its trust policy:', policy, policy.length > AWS_POLICY_LIMIT && `That is over the ${AWS_POLICY_LIMIT} characters that IAM allows by default. Raise the quota "Role trust policy length".`);
    }
    return block(head, listed(subjects), 'Its federated credentials:', azureCredentials(trust, format).map((credential)=>JSON.stringify(credential)), needsFlexibleCredential(trust) && (format.issuer.endsWith('.githubusercontent.com') ? 'A subject with a * takes a flexible credential, which you add to an app registration in the portal or through Microsoft Graph.' : 'A subject with a * takes a flexible credential. Azure has those only for some issuers, and without one those jobs cannot sign in.'), subjects.length > AZURE_CREDENTIAL_LIMIT && `Azure allows an identity ${AZURE_CREDENTIAL_LIMIT} credentials. Map fewer branches, or let one flexible credential match several.`);
}
const isPattern = (subject)=>subject.includes('*');
const subjectsOf = ({ subjects })=>subjects.map(({ subject })=>subject);
/** Where the forge was not asked, the user has to fill it in. */ const repositoryId = ({ claims })=>claims.repository_id ?? 'REPO_ID';
function awsPolicy(trust, { issuer }) {
    const [, partition = 'aws', account = 'ACCOUNT_ID'] = /^arn:([^:]+):iam::(\d+):/.exec(trust.role) ?? [];
    const provider = issuer.replace(/^https?:\/\//, '');
    // IAM would take `${` in a branch's name for a policy variable.
    const subjects = subjectsOf(trust).map((subject)=>subject.replaceAll('${', ()=>'${$}{'));
    const [audience, subject] = [
        {
            [`${provider}:aud`]: trust.audience
        },
        {
            [`${provider}:sub`]: subjects
        }
    ];
    const statement = {
        Effect: 'Allow',
        Principal: {
            Federated: `arn:${partition}:iam::${account}:oidc-provider/${provider}`
        },
        Action: 'sts:AssumeRoleWithWebIdentity',
        Condition: subjects.some(isPattern) ? {
            StringEquals: audience,
            StringLike: subject
        } : {
            StringEquals: {
                ...audience,
                ...subject
            }
        }
    };
    return {
        Version: '2012-10-17',
        Statement: [
            statement
        ]
    };
}
/** An ordinary credential takes one exact subject. A pattern needs a flexible credential, which must also name an id. */ function azureCredentials(trust, format) {
    return subjectsOf(trust).map((subject, index)=>{
        const common = {
            name: `terragucci-${index + 1}`,
            issuer: format.issuer,
            audiences: [
                trust.audience
            ]
        };
        if (!isPattern(subject)) return {
            ...common,
            subject
        };
        const value = `claims['sub'] matches '${subject.replaceAll("'", "''")}' and claims['repository_id'] eq '${repositoryId(format)}'`;
        return {
            ...common,
            claimsMatchingExpression: {
                value,
                languageVersion: 1
            }
        };
    });
}
const needsFlexibleCredential = (trust)=>subjectsOf(trust).some(isPattern);
/** Older releases of Forgejo put no id in their tokens. */ const repositoryClaim = (format, isGitHub)=>isGitHub ? {
        claim: 'repository_id',
        value: repositoryId(format)
    } : {
        claim: 'repository',
        value: format.claims.repository
    };
/**
 * Google refuses a `google.subject` of more than 127 bytes, which a merge queue's `sub` exceeds, and a principal set
 * takes no wildcard. So `attribute.job` says what `sub` says, with one value for all of the queue. It asks for the
 * event before the ref: the run for a merged pull request has the ref of its base. It begins with the repository,
 * because a principal set spans all providers of the pool.
 */ function gcpProvider(format, isGitHub) {
    const { claim, value } = repositoryClaim(format, isGitHub);
    const job = "has(assertion.environment) ? 'environment:' + assertion.environment : " + "assertion.event_name.startsWith('pull_request') ? 'pull_request' : " + "assertion.event_name == 'merge_group' ? 'merge_group' : assertion.ref";
    return {
        attributeMapping: {
            'google.subject': `assertion.${claim} + ':' + assertion.run_id`,
            [`attribute.${claim}`]: `assertion.${claim}`,
            'attribute.job': `assertion.${claim} + ':' + (${job})`
        },
        attributeCondition: `assertion.${claim} == '${value}'`,
        oidc: {
            issuerUri: format.issuer
        }
    };
}
function gcpBinding({ provider = '', subjects }, format, isGitHub) {
    const { claim, value } = repositoryClaim(format, isGitHub);
    const pool = `principalSet://iam.googleapis.com/${provider.replace(/\/providers\/[^/]+$/, '')}`;
    const members = subjects.map(({ context })=>context.kind === 'any-branch' ? `${pool}/attribute.${claim}/${value}` : `${pool}/attribute.job/${value}:${gcpJob(context)}`);
    return {
        role: 'roles/iam.workloadIdentityUser',
        members
    };
}
function gcpJob(context) {
    if (context.kind === 'branch') return `refs/heads/${context.name}`;
    if (context.kind === 'environment') return `environment:${context.name}`;
    return context.kind === 'pull-request' ? 'pull_request' : 'merge_group';
}

// EXTERNAL MODULE: ./config/schema.js
var schema = __webpack_require__(80492);
;// CONCATENATED MODULE: ./features/init/remaining-tasks.js
// What init cannot do for the user.


/** The settings of the forge and of the cloud that the workflow counts on, a sentence each. */ function remainingTasks(spec, config, signers, apps) {
    const { planOnly, shares, environment, mapped, beforeMerge } = spec;
    const isGitHub = spec.forge === 'github';
    const key = 'the secret TERRAGUCCI_PLAN_KEY (openssl rand -hex 32)';
    const tasks = [
        spec.oidc ? 'Have each cloud role trust what is listed above, and nothing else.' : 'Add your cloud log-in where the workflow says so.',
        apps.length > 0 && `Install cdktf 0.21 and the packages of ${apps.join(', ')} in each job, before terragucci runs.`,
        !isGitHub && onGitea(spec),
        isGitHub && !planOnly && (shares ? `Set ${key}. Without it one job applies each wave, whatever waves.jobs says.` : `Optionally set ${key}, so that an approval applies the very files that were planned.`),
        signers?.found === false && `Add the public key of each ${signers.signer === null ? '' : 'other '}approver to ${signers.path}. ` + 'Merge it before the first change that they approve.',
        environment && reviewedEnvironments(spec),
        appSetUp(spec),
        environment && beforeMerge && [
            config.approval
        ].flat().every((mode)=>mode === 'environment') && 'Add a second kind to approval, such as comment. No environment reviews the waves of an open pull request.',
        beforeMerge && config.apply.merge === 'auto' && (isGitHub ? `Check that the rules of ${spec.branch} let ${spec.app ? 'the App' : "the job's token"} merge, as apply.merge is auto.` : "Give every terragucci step a personal token as its input token: apply.merge is auto, and a job's own cannot merge."),
        mapped.length > 0 && `Bring the workflow and terragucci.yml to ${mapped.join(', ')} too: a push runs its branch's copy.`,
        !planOnly && !spec.app && config.respond.drift !== 'issue' && (isGitHub ? "Allow GitHub Actions to create pull requests, in the repository's settings, as respond.drift asks for one." : "In a private repository, give every terragucci step a personal token as its input token: respond.drift asks for a pull request, and a job's own cannot open one."),
        'Commit these files and open a pull request.'
    ];
    return tasks.flat().filter((task)=>task !== false);
}
function appSetUp(spec) {
    const { app, environment } = spec;
    if (app === null) return [];
    const perBranch = (branch)=>`Create the environment ${(0,workflows_spec/* environmentOf */.p7)(spec, 'apply', branch) ?? ''} without reviewers, and limit it to ${branch} ` + `before any role trusts it. Store the App's private key as the secret ${schema/* APP_VARIABLES */.s.privateKey} there` + (environment ? ` and in ${(0,workflows_spec/* environmentOf */.p7)(spec, 'reviewed', branch) ?? ''}.` : '.');
    return [
        `Install the GitHub App ${app.id} on this repository, with write access to contents and pull requests.`,
        ...[
            spec.branch,
            ...spec.mapped
        ].map(perBranch),
        "Keep the key out of the repository's and the organization's secrets, which anyone who can push a branch can read. " + 'A private repository has environments only with GitHub Pro, Team or Enterprise.',
        app.restrictsLedger && 'Add a ruleset that restricts creations and updates of the branch terragucci/ledger, with the App on its bypass list.'
    ];
}
function onGitea({ forge, planOnly }) {
    return [
        "Turn on Actions in the repository's settings, and set runs-on to the label of a runner with git and Node 24.",
        !planOnly && 'If a team can read the repository and not push to it, give every terragucci step the token of an owner of the ' + "organization as its input token. A job's own cannot tell that team's members from writers.",
        !planOnly && forge === 'gitea' && 'Merge nothing while the run of a push applies: Gitea 1.25 cancels it for the next push, whatever the workflow says.'
    ];
}
/** A job that names an environment that does not exist creates it, open to every branch and pull request. */ function reviewedEnvironments(spec) {
    return [
        spec.branch,
        ...spec.mapped
    ].map((branch)=>`Create the environment ${(0,workflows_spec/* environmentOf */.p7)(spec, 'reviewed', branch) ?? ''} in the repository's settings, with required ` + `reviewers, and limit it to ${branch} before any role trusts it. Without a reviewer it passes no wave.`);
}

;// CONCATENATED MODULE: ./features/init/summary.js
// What init tells the user.






const MOST_SHOWN = 20;
const DONE = {
    nothing: 'was written',
    outdated: 'was updated',
    current: 'is up to date',
    changed: 'has your changes'
};
const DRY = {
    nothing: 'would be written',
    outdated: 'would be updated',
    current: 'is up to date',
    changed: 'has your changes and would not be overwritten'
};
function summaryOf({ git, prefix, config }, result, dryRun) {
    const { spec, layout, files, folders, signers } = result;
    const [file, ...others] = files;
    const { forge } = spec;
    const outcomes = dryRun ? DRY : DONE;
    const gitignore = external_node_path_.join(prefix, '.gitignore');
    const changes = [
        ...folders.length > 0 ? [
            `${dryRun ? 'Would add' : 'Added'} ${folders.join(' and ')} to ${gitignore}.`
        ] : [],
        ...signers ? [
            describeSigners(signers, outcomes.nothing)
        ] : [],
        `${file.path} ${outcomes[file.found]}.`,
        ...purposeOf(spec),
        ...others.map((other)=>`${other.path} ${outcomes[other.found]}. It posts the results of forks' pull requests.`),
        ...(0,workflows_files/* shadowedFolders */.B6)(forge, git.root).map((other)=>`Beside ${(0,workflows_files/* folderOf */.yS)(forge)}, the server runs nothing in ${other}.`)
    ];
    const tasks = [
        blockingTask(layout.issues, layout.waves.flat()) ?? [],
        remainingTasks(spec, config, signers, layout.apps)
    ].flat();
    const trust = trustAdvice(config, spec, result.subjects, layout.waves.flat());
    const left = [
        ...describeIssues(layout.issues),
        ...trust,
        [
            'Left to do:',
            ...tasks.map((task)=>`- ${task}`)
        ].join('\n')
    ].join('\n\n');
    const last = dryRun ? [
        file.text.trimEnd(),
        ...others.map((other)=>`---\n# ${other.path}\n${other.text.trimEnd()}`),
        left,
        'Nothing was written. Run init without --dry-run to write it.'
    ] : [
        left
    ];
    const doctor = `To check the set-up before the first run, run${prefix === '.' ? '' : ` in ${prefix}`}: terragucci doctor`;
    return `${[
        describe(layout),
        changes.join('\n'),
        ...last,
        ...dryRun ? [] : [
            doctor
        ]
    ].join('\n\n')}\n`;
}
function purposeOf({ planOnly, single, chained, branch, mapped }) {
    if (planOnly) return [
        'It plans pull requests and applies nothing. When you are ready, run init without --plan-only.'
    ];
    return [
        `It plans pull requests, and rolls out what is pushed to ${[
            branch,
            ...mapped
        ].join(', ')}.`,
        ...single && chained ? [
            'It has jobs for each wave in spite of --single: shares and environments need them.'
        ] : []
    ];
}
function describeSigners(signers, outcome) {
    if (signers.found) return `${signers.path} is there, and is left as it is.`;
    const key = signers.signer === null ? 'no key' : `the signing key of ${signers.signer}`;
    return `${signers.path} ${outcome}, with ${key}.`;
}
function describe({ waves, excluded, guessed }) {
    const list = (title, paths)=>[
            title,
            ...paths.slice(0, MOST_SHOWN).map((unit)=>`  ${/\p{Cc}/u.test(unit) ? JSON.stringify(unit) : unit}`),
            ...paths.length > MOST_SHOWN ? [
                `  and ${paths.length - MOST_SHOWN} more`
            ] : []
        ];
    return [
        `${(0,report_text/* plural */.LS)(waves.flat().length, 'unit')} in ${(0,report_text/* plural */.LS)(waves.length, 'wave')}.`,
        ...guessed ? [
            'Terragrunt is not on PATH, so they were read from the dependency and dependencies blocks.'
        ] : [],
        ...waves.flatMap((wave, index)=>list(`Wave ${index + 1}`, wave)),
        ...excluded.length > 0 ? list('Excluded', excluded) : []
    ].join('\n');
}

;// CONCATENATED MODULE: ./features/init/init.js














/** Writes the workflows and the signers file, and has git ignore the tools' folders. The text is for the terminal. */ async function init(workspace, options) {
    const { dryRun = false, single = false, planOnly = false, actionsFrom } = options;
    const { git, prefix: directory, config } = workspace;
    const forge = (0,workflows_files/* forgeNamed */.$V)(options.forge, git.root);
    const named = forge === 'github' ? actionsFrom : actionsFrom?.replace(/^https:\/\/[\w.:-]+\//, '');
    if (named !== undefined && !/^\w[\w-]*\/[\w.-]+@\w[\w./+-]*$/.test(named)) {
        throw new errors/* UsageError */.eb(`--actions-from takes OWNER/REPO@REF, not ${JSON.stringify(actionsFrom)}.`);
    }
    const layout = await layoutOf(workspace);
    const branch = await (0,git_history/* workflowBranch */.MR)(git);
    const enterpriseServer = (0,site/* isEnterpriseServer */.vh)(workspace.tokens.env, await git.originUrl());
    const spec = (0,workflows_spec/* specOf */.rI)({
        forge,
        single,
        planOnly,
        actionsFrom,
        enterpriseServer,
        branch,
        directory,
        waves: layout.waves.length
    }, config);
    const files = await (0,workflows_files/* workflowFiles */.BF)(git.root, spec);
    const [main] = files;
    const folders = await unignoredFolders(workspace, layout.folders);
    const signers = await (0,signers_file/* signersFile */.a)(workspace);
    workspace.signal.throwIfAborted();
    if (!dryRun) {
        // Most users have added their log-in to the main workflow, and still need the files that go with it.
        const due = [
            ...signers?.found === false ? [
                signers
            ] : [],
            ...files.filter(({ found })=>found === 'nothing' || found === 'outdated')
        ];
        for (const file of due)await write(git.root, file);
        if (main.found === 'changed') {
            const outcome = due.length > 0 ? `only ${due.map((file)=>file.path).join(' and ')}` : 'nothing';
            throw new errors/* UserError */.yo(`${main.path} has changes that init did not make, so ${outcome} ${due.length > 1 ? 'were' : 'was'} written. ` + '`terragucci doctor` tells whether it lacks anything, and --dry-run shows what init would write. ' + 'To start again, delete the file and run init.');
        }
        if (folders.length > 0) await ignore(workspace, folders);
    }
    const subjects = await (0,look_up/* lookUpSubjects */._)(workspace, forge, options.token);
    return {
        text: summaryOf(workspace, {
            spec,
            layout,
            files,
            folders,
            signers,
            subjects
        }, dryRun)
    };
}
async function write(root, { path: file, text }) {
    await (0,promises_.mkdir)(external_node_path_.dirname(external_node_path_.join(root, file)), {
        recursive: true
    });
    await (0,promises_.writeFile)(external_node_path_.join(root, file), text);
}
/** The folders that no .gitignore covers. A user's own excludes do not count: a runner lacks them. */ async function unignoredFolders({ git, prefix }, folders) {
    const missing = [];
    for (const folder of folders){
        if (!await (0,changes/* isIgnoredEverywhere */.l7)(git, `./${prefix}/any/unit/${folder}file`)) missing.push(folder);
    }
    return missing;
}
/** Appends to the working directory's .gitignore, with the line ends that it has. */ async function ignore({ dir }, folders) {
    const file = external_node_path_.join(dir, '.gitignore');
    const text = (0,external_node_fs_.existsSync)(file) ? (0,lib_text/* readText */.yR)(file, '.gitignore') : '';
    const end = text.includes('\r\n') ? '\r\n' : '\n';
    await (0,promises_.appendFile)(file, (text === '' || text.endsWith('\n') ? '' : end) + folders.map((folder)=>folder + end).join(''));
}


/***/ }),

/***/ 81040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ trustOf),
/* harmony export */   Ez: () => (/* binding */ copyJobs),
/* harmony export */   JH: () => (/* binding */ applyJobs),
/* harmony export */   KR: () => (/* binding */ planJobs),
/* harmony export */   Xb: () => (/* binding */ sharedWithCopies),
/* harmony export */   gN: () => (/* binding */ withSubjects),
/* harmony export */   hx: () => (/* binding */ contextKey)
/* harmony export */ });
/* harmony import */ var _ci_workflows_spec_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75421);
/* harmony import */ var _cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78869);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93506);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76316);
// Which OIDC subjects each cloud role has to trust. All advice on trust is made from this.







/** `units` are the paths of the units that are not excluded. */ function trustOf(config, spec, format, units) {
    const declared = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredLogins */ .nf)(config);
    const planning = rolesIn(declared, 'plan');
    const applying = spec.planOnly ? [] : rolesIn(declared, 'apply');
    const copying = spec.ephemeral ? Object.values(config.ephemeral?.credentials ?? {}).map(_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .loginsIn */ .MV) : [];
    const copies = [
        ...rolesIn(copying, 'plan'),
        ...rolesIn(copying, 'apply')
    ];
    const has = (roles, { cloud, role })=>roles.some((each)=>keyOf(each) === (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .roleKey */ .QH)(cloud, role));
    const uses = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(applyRoleUses(config, spec, units), ({ key })=>key);
    const fault = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .templateFault */ .Rs)(format);
    const problems = [];
    const needsOf = (role)=>{
        const plans = has(planning, role);
        if (!has(applying, role)) {
            return has(copies, role) ? [
                'copy',
                [
                    ...plans ? planJobs(spec) : [],
                    ...copyJobs(spec)
                ]
            ] : [
                'plan',
                planJobs(spec)
            ];
        }
        if (plans) problems.push(plansToo(role));
        const byBranch = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(uses.get(keyOf(role)) ?? [], ({ branch })=>branch);
        const branch = trustedBranch(spec, [
            ...byBranch.keys()
        ]);
        if (byBranch.size > 1) problems.push(sharedByBranches(role, byBranch, branch));
        return [
            'apply',
            branch === null ? [] : applyJobs(spec, branch)
        ];
    };
    const all = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)([
        ...planning,
        ...applying,
        ...copies
    ], (role)=>`${keyOf(role)} ${role.audience}`);
    const roles = all.map((role)=>{
        const [purpose, needs] = needsOf(role);
        // Google goes by other claims than the subject.
        return {
            ...role,
            purpose,
            subjects: fault === null || role.cloud === 'gcp' ? withSubjects(format, needs) : []
        };
    });
    const copied = spec.ephemeral ? units.filter((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(config.ephemeral?.roots ?? [])) : [];
    problems.push(...sharedWithCopies((0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .rolesSharedWithCopies */ .oK)(config, copied)));
    if (fault !== null && roles.some(({ cloud })=>cloud !== 'gcp')) problems.push(fault);
    return {
        roles,
        problems: [
            ...new Set(problems)
        ]
    };
}
const contextKey = ({ context })=>JSON.stringify(context);
const withSubjects = (format, needs)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(needs, contextKey).map((need)=>({
            ...need,
            subject: (0,_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)(format, need.context)
        }));
/**
 * Every job needs every plan role: finding the units evaluates them all, and a unit may read the outputs of one that
 * another branch applies.
 */ function planJobs(spec) {
    const needs = [
        {
            context: {
                kind: 'pull-request'
            },
            reason: 'pull requests'
        }
    ];
    if (spec.forge === 'github') needs.push({
        context: {
            kind: 'merge-queue'
        },
        reason: 'the merge queue'
    });
    if (spec.planOnly) return needs;
    if (spec.forge !== 'github') {
        return [
            ...needs,
            {
                context: {
                    kind: 'any-branch'
                },
                reason: "applying branches, and /terragucci plan on a pull request's"
            }
        ];
    }
    for (const branch of [
        spec.branch,
        ...spec.mapped
    ]){
        needs.push(...applyJobs(spec, branch), branchJob(spec, 'drift', branch, `drift checks of ${branch}`));
    }
    return spec.ephemeral ? [
        ...needs,
        ...copyJobs(spec)
    ] : needs;
}
const applyJobs = (spec, branch)=>[
        branchJob(spec, 'apply', branch, `runs on ${branch}`),
        ...spec.environment ? [
            branchJob(spec, 'reviewed', branch, `reviewed waves of ${branch}`)
        ] : []
    ];
const copyJobs = (spec)=>[
        {
            context: {
                kind: 'pull-request'
            },
            reason: 'pull requests'
        },
        ...[
            spec.branch,
            ...spec.mapped
        ].map((name)=>branchJob(spec, 'sweep', name, `the sweep of copies on ${name}`))
    ];
function branchJob(spec, job, branch, reason) {
    const name = (0,_ci_workflows_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .environmentOf */ .p7)(spec, job, branch);
    return {
        context: name === null ? {
            kind: 'branch',
            name: branch
        } : {
            kind: 'environment',
            name
        },
        reason
    };
}
function rolesIn(logins, purpose) {
    return logins.flatMap(({ aws, azure, gcp })=>[
            aws && {
                cloud: 'aws',
                role: aws[purpose],
                audience: (0,_cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__/* .awsAudience */ .Qd)(aws[purpose])
            },
            azure && {
                cloud: 'azure',
                role: azure[purpose],
                audience: _cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__/* .AZURE_AUDIENCE */ .HG
            },
            gcp && {
                cloud: 'gcp',
                role: gcp[purpose],
                audience: (0,_cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__/* .gcpAudience */ .Br)(gcp.provider),
                provider: gcp.provider
            }
        ].filter((role)=>role !== undefined));
}
const keyOf = ({ cloud, role })=>(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .roleKey */ .QH)(cloud, role);
/** Each use of an apply role: the unit, and the branch that applies the unit. */ function applyRoleUses(config, spec, units) {
    const mapping = Object.entries(config.apply.branches).map(([name, globs])=>({
            name,
            matches: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(globs)
        }));
    return units.flatMap((unit)=>{
        const branch = mapping.find(({ matches })=>matches(unit))?.name ?? spec.branch;
        return rolesIn([
            (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .accessOf */ .YK)(config, unit).logins
        ], 'apply').map((role)=>({
                key: keyOf(role),
                branch,
                unit
            }));
    });
}
/**
 * A role trusts one branch at most. Where several use it the default branch keeps it, since that decides what the others
 * apply. Where no unit uses the role yet, its branch is known only if no branch is mapped.
 */ function trustedBranch({ branch, mapped }, using) {
    if (mapped.length === 0 || using.includes(branch)) return branch;
    return using.length === 1 ? using[0] ?? null : null;
}
const named = ({ cloud, role })=>`The ${_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUD_NAMES */ .vD[cloud]} identity ${role}`;
const plansToo = (role)=>`${named(role)} both plans and applies, so trusting it for plans would let any pull request apply. ` + 'Give `plan` an identity that can only read. Until then, pull requests cannot plan with it.';
function sharedByBranches(role, byBranch, trusted) {
    const uses = [
        ...byBranch
    ].map(([branch, units])=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(pathsOf(units), 2)} from ${branch}`).join(', and ');
    return `${named(role)} applies ${uses}. A branch that can take it can change the units of the others. ` + "Give each branch's units their own under terragrunt.credentials. " + `Until then, ${trusted === null ? 'no branch' : `only ${trusted}`} should be trusted with it.`;
}
const pathsOf = (uses)=>uses.map(({ unit })=>unit);
/** A sentence for each role that both real units and ephemeral copies would use. */ function sharedWithCopies(shared) {
    const roles = _core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUDS */ .JJ.flatMap((cloud)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(shared, keyOf).filter((role)=>role.cloud === cloud));
    return roles.map((role)=>{
        const units = pathsOf(shared.filter((each)=>keyOf(each) === keyOf(role)));
        return `${named(role)} applies real units, so no pull request may take it, and the copies of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(units, 3)} would need it. ` + `Give the copies their own ${_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUD_NAMES */ .vD[role.cloud]} identity under ephemeral.credentials.`;
    });
}


/***/ })

};
