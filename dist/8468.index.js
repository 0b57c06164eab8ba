export const id = 8468;
export const ids = [8468];
export const modules = {

/***/ 73141:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(32946)
const intersects = (r1, r2, options) => {
  r1 = new Range(r1, options)
  r2 = new Range(r2, options)
  return r1.intersects(r2, options)
}
module.exports = intersects


/***/ }),

/***/ 33370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ forgeOf),
/* harmony export */   D: () => (/* binding */ automationOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72705);
/* harmony import */ var _pipelines_conflicts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28506);
/* harmony import */ var _pipelines_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99822);
/* harmony import */ var _pipelines_main_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40795);
/* harmony import */ var _pipelines_program_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88045);
/* harmony import */ var _pipelines_tasks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78867);
/* harmony import */ var _pipelines_written_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26698);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91206);
/* harmony import */ var _workflows_files_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70947);
/* harmony import */ var _workflows_spec_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(75421);
// What init writes for a forge, and what is particular to that forge in its advice.












/** The flag `--forge`, else the forge that init has written for, else GitLab where the server is plainly one. */ async function forgeOf(given, { root, origin, env }) {
    if (given !== undefined) {
        const forge = [
            ..._workflows_spec_js__WEBPACK_IMPORTED_MODULE_10__/* .FORGES */ .tu,
            'gitlab'
        ].find((name)=>name === given.toLowerCase());
        if (forge) return forge;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb(`--forge takes github, gitlab, forgejo or gitea, not ${JSON.stringify(given)}.`);
    }
    const written = _workflows_spec_js__WEBPACK_IMPORTED_MODULE_10__/* .FORGES */ .tu.find((forge)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, (0,_workflows_files_js__WEBPACK_IMPORTED_MODULE_9__/* .folderOf */ .yS)(forge), 'terragucci.yml')));
    if (written) return written;
    const isGitLab = (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .siteOf */ .zU)(env).kind === 'gitlab' || /^(?:altssh\.)?gitlab\./.test(hostOf(origin) ?? '');
    return isGitLab || (await (0,_pipelines_written_js__WEBPACK_IMPORTED_MODULE_7__/* .pipelineDirectories */ .az)(root)).length > 0 ? 'gitlab' : 'github';
}
const hostOf = (origin)=>(0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .remoteOf */ .e1)(origin, {
        nested: true
    })?.host;
/** `audiences` are those of the OIDC tokens that the roles in terragucci.yml take. */ async function automationOf(repository, spec, config, audiences) {
    const { root, origin } = repository;
    const { forge, actionsFrom } = spec;
    if (forge !== 'gitlab') {
        const named = forge === 'github' ? actionsFrom : actionsFrom?.replace(/^https:\/\/[\w.:-]+\//, '');
        if (named !== undefined && !/^\w[\w-]*\/[\w.-]+@\w[\w./+-]*$/.test(named)) {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UsageError */ .eb(`--actions-from takes OWNER/REPO@REF, not ${JSON.stringify(actionsFrom)}.`);
        }
        return {
            files: await (0,_workflows_files_js__WEBPACK_IMPORTED_MODULE_9__/* .workflowFiles */ .BF)(root, spec),
            proposal: 'pull request'
        };
    }
    const main = await (0,_pipelines_main_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readMainFile */ .i)(root);
    const program = await (0,_pipelines_program_js__WEBPACK_IMPORTED_MODULE_5__/* .programOf */ .oQ)(actionsFrom, hostOf(origin));
    const pipeline = (0,_pipelines_files_js__WEBPACK_IMPORTED_MODULE_3__/* .pipelineSpecOf */ .lg)(spec, config, {
        program,
        audiences,
        main
    });
    return {
        files: await (0,_pipelines_files_js__WEBPACK_IMPORTED_MODULE_3__/* .pipelineFiles */ .ux)(root, spec.directory, pipeline, main),
        proposal: 'merge request',
        tasks: {
            before: [
                ...main ? (0,_pipelines_conflicts_js__WEBPACK_IMPORTED_MODULE_2__/* .conflictsWith */ .ao)(main, spec, pipeline.comments) : [],
                ...(0,_pipelines_tasks_js__WEBPACK_IMPORTED_MODULE_6__/* .beforeMerging */ .d8)(spec, config)
            ],
            after: (0,_pipelines_tasks_js__WEBPACK_IMPORTED_MODULE_6__/* .afterMerging */ .wz)(spec, config, projectApiOf(repository))
        }
    };
}
/** `origin` does not tell where a server's own path ends and the project's begins, so the user fills the id in. */ function projectApiOf({ origin, env }) {
    const site = (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .siteOf */ .zU)(env);
    const web = origin?.startsWith('http') ? (0,_site_js__WEBPACK_IMPORTED_MODULE_8__/* .urlOf */ .rs)(origin)?.origin : undefined;
    const server = web ?? `https://${hostOf(origin)?.replace(/^altssh\./, '') ?? 'HOST'}`;
    return `${site.kind === 'gitlab' ? site.apiUrl : `${server}/api/v4`}/projects/PROJECT_ID`;
}


/***/ }),

/***/ 48984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ refuseOnGitLab)
/* harmony export */ });
/* unused harmony export gitLabObjections */
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// The settings whose guarantee GitLab cannot give as they stand. `init`, `doctor` and the jobs all go by this list.

const NEEDS_WEBHOOK = 'Set `comments: true`, and add the webhook that terragucci init describes.';
/** Each says which setting it is about, why, and what to do. */ function gitLabObjections({ approval, locks, apply, comments, ephemeral }) {
    return [
        [
            approval
        ].flat().includes('environment') && '`approval: environment` cannot be used on GitLab. Its free tier has no required reviewers, and a manual job ' + 'names no digest and runs again on "Retry". Use comment, pr-review or sealed.',
        locks === 'plan' && !comments && "`locks: plan` needs a pipeline of the default branch after each plan, since a merge request's pipeline cannot " + `write the ledger. ${NEEDS_WEBHOOK}`,
        apply.when === 'pull-request' && !comments && "`apply.when: pull-request` applies on a comment, in a pipeline of the base branch, since a merge request's " + `pipeline cannot take the apply role. ${NEEDS_WEBHOOK}`,
        ephemeral !== undefined && ephemeral.ledger === undefined && "`ephemeral` needs `ephemeral.ledger` on GitLab. A copy runs unmerged code, so it is made in the merge request's " + 'pipeline, which cannot write the ledger. Create an empty project for its records, and give its https address.'
    ].filter((objection)=>objection !== false);
}
/** The component cannot read terragucci.yml, so it lacks the jobs that depend on it. */ function componentObjections({ waves, ephemeral }) {
    const keys = [
        waves.jobs > 1 && 'waves.jobs',
        ephemeral !== undefined && 'ephemeral'
    ].filter((key)=>key !== false);
    return keys.map((key)=>`the CI/CD component has no jobs for \`${key}\`. Remove the key, or take the component out of .gitlab-ci.yml and ` + 'run `terragucci init --forge gitlab`.');
}
function refuseOnGitLab(config, { isComponent = false } = {}) {
    const objections = [
        ...gitLabObjections(config),
        ...isComponent ? componentObjections(config) : []
    ];
    if (objections.length > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(objections.map((each)=>`terragucci.yml: ${each}`).join('\n'));
}


/***/ }),

/***/ 28506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ withLines),
/* harmony export */   JV: () => (/* binding */ whyBlocked),
/* harmony export */   ao: () => (/* binding */ conflictsWith)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68741);
/* harmony import */ var _gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87637);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99822);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97515);
/* harmony import */ var _schedules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51003);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26698);
// Where the user's own pipeline and terragucci's jobs would get in each other's way, with the lines that mend it.







/** The pipelines in which terragucci has jobs. The first is a merge request's. */ function kindsOf({ branch, mapped, planOnly }, comments) {
    const variables = (source, ref, more)=>({
            CI_PIPELINE_SOURCE: source,
            CI_DEFAULT_BRANCH: branch,
            CI_COMMIT_REF_NAME: ref,
            ...more
        });
    // A change goes from one branch that applies to the next by a merge request, and a common rule then stops its pipelines.
    const promoting = mapped.length > 0 ? {
        CI_OPEN_MERGE_REQUESTS: 'group/project!1'
    } : {};
    const on = (ref, source, more = {})=>variables(source, ref, {
            CI_COMMIT_BRANCH: ref,
            CI_COMMIT_REF_PROTECTED: 'true',
            ...promoting,
            ...more
        });
    const request = variables('merge_request_event', 'feature', {
        CI_MERGE_REQUEST_ID: '1',
        CI_MERGE_REQUEST_IID: '1',
        CI_MERGE_REQUEST_EVENT_TYPE: 'detached',
        CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: 'feature',
        CI_MERGE_REQUEST_TARGET_BRANCH_NAME: branch,
        CI_OPEN_MERGE_REQUESTS: 'group/project!1'
    });
    const first = {
        name: 'merge requests',
        variables: request,
        rule: _pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .IN_MERGE_REQUEST */ .lh
    };
    if (planOnly) return [
        first
    ];
    const own = (name, variables)=>({
            name,
            variables,
            rule: (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .ownPipelines */ .ok)(comments),
            isOwn: true
        });
    const scheduled = (ref, description)=>own('schedules', on(ref, 'schedule', {
            CI_PIPELINE_SCHEDULE_DESCRIPTION: description
        }));
    const ofBranch = (ref)=>{
        const rule = `$CI_COMMIT_BRANCH == "${ref}" && $CI_PIPELINE_SOURCE =~ /^(push|web|api)$/`;
        return [
            {
                name: `pushes to ${ref}`,
                variables: on(ref, 'push'),
                rule
            },
            ...[
                'web',
                'api'
            ].map((source)=>({
                    name: `resuming ${ref}`,
                    variables: on(ref, source),
                    rule
                })),
            scheduled(ref, _schedules_js__WEBPACK_IMPORTED_MODULE_4__/* .DRIFT */ .K0),
            own('chores', on(ref, 'web', {
                [(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .variableOf */ .Qn)(_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .CHORE */ .U8)]: 'thaw'
            }))
        ];
    };
    return [
        first,
        ...[
            branch,
            ...mapped
        ].flatMap(ofBranch),
        scheduled(branch, _schedules_js__WEBPACK_IMPORTED_MODULE_4__/* .CATCH_UP */ .cB),
        ...comments ? [
            own('comments', on(branch, 'trigger', {
                CI_PIPELINE_TRIGGERED: 'true'
            }))
        ] : []
    ];
}
const distinct = (texts)=>[
        ...new Set(texts)
    ];
const namesOf = (kinds)=>distinct(kinds.map(({ name })=>name)).join(', ');
/** A sentence, and under it lines to copy. */ const withLines = (sentence, lines)=>[
        sentence,
        ...lines.map((line)=>`    ${line}`)
    ].join('\n');
/** The conflict that keeps some of terragucci's jobs from running at all. */ function whyBlocked(main, spec, comments) {
    const blocked = kindsOf(spec, comments).filter(({ variables })=>!main.makesPipeline(variables));
    return blocked.length > 0 && withLines(`Your workflow:rules make no pipeline for ${namesOf(blocked)}. Put this first in them:`, distinct(blocked.map(({ rule })=>`- if: ${rule}`)));
}
function conflictsWith(main, spec, comments) {
    const kinds = kindsOf(spec, comments);
    const joined = kinds.filter(({ isOwn, variables })=>isOwn && main.jobsIn(variables).length > 0);
    const joining = distinct(joined.flatMap(({ variables })=>main.jobsIn(variables)));
    const [request] = kinds;
    // Such a branch had a pipeline before, which decided whether its merge request could merge.
    const push = {
        CI_PIPELINE_SOURCE: 'push',
        CI_COMMIT_BRANCH: 'feature',
        CI_COMMIT_REF_NAME: 'feature'
    };
    const inRequest = main.jobsIn(request.variables);
    const isNew = !main.makesPipeline(request.variables) || inRequest.length === 0;
    const missed = isNew ? main.jobsIn(push).filter((name)=>!inRequest.includes(name)) : [];
    const guard = [
        `- if: ${(0,_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .ownPipelines */ .ok)(comments)}`,
        '  when: never'
    ];
    const ruleless = distinct([
        ...joining,
        ...missed
    ]).filter((name)=>!main.hasRules(name));
    return [
        !main.includes((0,_written_js__WEBPACK_IMPORTED_MODULE_3__/* .pipelinePath */ .K0)(spec.directory)) && withLines(`Add this to ${_written_js__WEBPACK_IMPORTED_MODULE_3__/* .MAIN_FILE */ .tP}, which init does not change:`, (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .includeLines */ .MW)(spec.directory)),
        main.includes((0,_written_js__WEBPACK_IMPORTED_MODULE_3__/* .pipelinePath */ .K0)(spec.directory)) && !main.hasOwnRuleFor(request.variables) && withLines(`GitLab documents that a merge request gets a pipeline only by a rule in ${_written_js__WEBPACK_IMPORTED_MODULE_3__/* .MAIN_FILE */ .tP} itself. Add this to it:`, (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .planRuleLines */ .VT)(spec.directory)),
        main.hasUnread && main.lastStage === undefined && `If a file that you include from elsewhere sets stages without ${_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_STAGE */ .ll}, repeat them in ${_written_js__WEBPACK_IMPORTED_MODULE_3__/* .MAIN_FILE */ .tP} and run init again.`,
        whyBlocked(main, spec, comments),
        joining.length > 0 && withLines(`Your jobs ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(joining)} would also run for terragucci's ${namesOf(joined)}. Put this first in their rules:`, guard),
        joining.length === 0 && main.hasUnread && !spec.planOnly && withLines("Keep the jobs that you include from elsewhere out of terragucci's pipelines, by this rule:", guard),
        missed.length > 0 && withLines(`A merge request will go by its own pipeline, which lacks your jobs ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(missed)}. If they must pass before a merge, add to their rules:`, [
            `- if: ${_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .IN_MERGE_REQUEST */ .lh}`
        ]),
        missed.length === 0 && isNew && main.hasUnread && withLines('A merge request will go by its own pipeline. If jobs that you include from elsewhere must pass before a merge, they need this rule:', [
            `- if: ${_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .IN_MERGE_REQUEST */ .lh}`
        ]),
        ruleless.length > 0 && withLines(`Your jobs ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(ruleless)} have no rules yet, and a job with rules runs only where one matches. ` + 'So turn any `only` and `except` into rules, and in a job that has neither, end them with:', [
            '- if: $CI_COMMIT_BRANCH || $CI_COMMIT_TAG'
        ]),
        main.cancelsOnFailure && !spec.planOnly && `Remove workflow:auto_cancel:on_job_failure from ${_written_js__WEBPACK_IMPORTED_MODULE_3__/* .MAIN_FILE */ .tP}: any job that fails would cancel an apply.`
    ].filter((task)=>task !== false);
}


/***/ }),

/***/ 99822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MW: () => (/* binding */ includeLines),
/* harmony export */   VT: () => (/* binding */ planRuleLines),
/* harmony export */   lg: () => (/* binding */ pipelineSpecOf),
/* harmony export */   ux: () => (/* binding */ pipelineFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33768);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _gitlab_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87637);
/* harmony import */ var _gitlab_refusals_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48984);
/* harmony import */ var _workflows_stamp_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14495);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97515);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26698);
// The files that init writes for GitLab: the pipeline of a working directory, and a .gitlab-ci.yml where there is none.








/** A job can need 50 others, each of a `parallel` job counted, and the next wave needs a wave and its shares. */ const MOST_SHARES = 49;
function pipelineSpecOf(spec, config, options) {
    const { directory, planOnly } = spec;
    refuseUnworkable(spec, config);
    return {
        program: options.program,
        audiences: options.audiences,
        stage: options.main?.lastStage ?? _pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_STAGE */ .ll,
        image: spec.image ?? _pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_IMAGE */ .__,
        directory: directory === '.' ? undefined : directory.replaceAll('$', '$$$$'),
        suffix: (0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_2__/* .suffixOf */ .jT)(directory),
        slug: (0,_written_js__WEBPACK_IMPORTED_MODULE_5__/* .pipelineSlug */ .cJ)(directory),
        mapped: spec.mapped.map((branch)=>`$CI_COMMIT_BRANCH == "${branch}"`),
        planOnly,
        comments: !planOnly && config.comments,
        copySeconds: config.ephemeral && (0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__.ttlMilliseconds)(config.ephemeral.ttl) / 1000,
        shares: config.waves.jobs,
        waves: spec.waves
    };
}
function refuseUnworkable({ directory, mapped, planOnly, app }, config) {
    // A condition has no way to escape a quote. GitLab reads `%NAME%` in a variable as `$NAME`, and limits a job's name.
    const unfit = [
        directory,
        ...mapped
    ].find((text)=>/"|\$\[\[|\p{Cc}/u.test(text));
    const name = unfit ?? (/%\w+%|.{101}/u.test(directory) ? directory : undefined);
    if (name !== undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`A pipeline cannot name ${JSON.stringify(name)}. Rename it.`);
    // The jobs that plan refuse these too.
    (0,_gitlab_refusals_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseOnGitLab */ .X)(config);
    if (planOnly) return;
    if (app !== null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb('terragucci.yml: GitLab has no Apps. Remove `github_app`.');
    if (config.waves.jobs > MOST_SHARES) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`terragucci.yml: on GitLab \`waves.jobs\` can be ${MOST_SHARES} at most, as a job can wait for only 50 others.`);
    }
}
/**
 * For the user's own file. GitLab documents that a rule in an included file is not enough for a merge request
 * to get a pipeline. Repeating the plan job's rule, unlike `workflow:rules`, changes nothing for the user's jobs.
 */ const planRuleLines = (directory)=>[
        `${JSON.stringify((0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_2__/* .jobName */ .dZ)('plan', (0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_2__/* .suffixOf */ .jT)(directory)))}: # GitLab asks for this rule in this very file`,
        '  rules:',
        `    - if: ${_pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .IN_MERGE_REQUEST */ .lh}`
    ];
const includeLines = (directory)=>[
        'include:',
        `  - local: ${_written_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERY_PIPELINE */ .Hs}`,
        ...planRuleLines(directory)
    ];
async function pipelineFiles(root, directory, pipeline, main) {
    const [file, text] = [
        (0,_written_js__WEBPACK_IMPORTED_MODULE_5__/* .pipelinePath */ .K0)(directory),
        (0,_workflows_stamp_js__WEBPACK_IMPORTED_MODULE_3__/* .stamp */ .iE)((0,_pipeline_js__WEBPACK_IMPORTED_MODULE_4__/* .renderPipeline */ .ju)(pipeline))
    ];
    const own = {
        path: file,
        text,
        found: (0,_workflows_stamp_js__WEBPACK_IMPORTED_MODULE_3__/* .compare */ .UD)(await (0,_workflows_stamp_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(root, file)), text)
    };
    const purpose = 'It includes that file, and is yours from now on.';
    const including = `${includeLines(directory).join('\n')}\n`;
    return main === null ? [
        own,
        {
            path: _written_js__WEBPACK_IMPORTED_MODULE_5__/* .MAIN_FILE */ .tP,
            text: including,
            found: 'nothing',
            purpose
        }
    ] : [
        own
    ];
}


/***/ }),

/***/ 40795:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readMainFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71026);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33483);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89043);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _gitlab_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87637);
/* harmony import */ var _workflows_stamp_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14495);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72014);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26698);
// The user's .gitlab-ci.yml with the files of this repository that it includes. init only reads it.









const keysSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).catch({});
const variableSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        value: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().default('')
    }).transform(({ value })=>value),
    zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj()
]);
const listOf = (value)=>[
        value ?? []
    ].flat();
const KEYWORDS = [
    'default',
    'include',
    'stages',
    'variables',
    'workflow',
    'spec'
];
const OLD_DEFAULTS = [
    'image',
    'services',
    'cache',
    'before_script',
    'after_script'
];
const isUsersJob = (name)=>!name.startsWith('.') && !name.startsWith(`${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_2__/* .JOB_PREFIX */ .Pn}:`) && ![
        ...KEYWORDS,
        ...OLD_DEFAULTS
    ].includes(name);
/** Null where the project has no such file. */ async function readMainFile(root) {
    const patterns = [];
    const keys = {};
    /** For each top-level key, the conditions of the includes that lead to it. */ const included = new Map();
    let hasUnread = false;
    let ownKeys = {};
    async function read(file, conditions) {
        const text = await (0,_workflows_stamp_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(node_path__WEBPACK_IMPORTED_MODULE_0__.join(root, file));
        if (text === null) return false;
        const own = parse(text, file);
        if (file === _written_js__WEBPACK_IMPORTED_MODULE_5__/* .MAIN_FILE */ .tP) ownKeys = own;
        for (const item of listOf(own.include)){
            const local = typeof item === 'string' ? item : keysSchema.parse(item).local;
            const name = typeof local === 'string' && !local.includes('://') ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('/', local).slice(1) : null;
            if (name !== null && patterns.includes(name)) continue;
            if (name !== null) patterns.push(name);
            const isRead = name !== null && await read(name, [
                ...conditions,
                _rules_js__WEBPACK_IMPORTED_MODULE_4__/* .conditionsSchema */ .Yz.parse(item)
            ]);
            if (!isRead && !JSON.stringify(item).includes(_gitlab_names_js__WEBPACK_IMPORTED_MODULE_2__/* .JOB_PREFIX */ .Pn)) hasUnread = true;
        }
        for (const [name, value] of Object.entries(own)){
            keys[name] = Array.isArray(value) || value instanceof Reference ? value : {
                ...keysSchema.parse(keys[name]),
                ...keysSchema.parse(value)
            };
            included.set(name, conditions);
        }
        return true;
    }
    if (!await read(_written_js__WEBPACK_IMPORTED_MODULE_5__/* .MAIN_FILE */ .tP, [])) return null;
    const workflow = conditionsIn(keys, 'workflow');
    const defaults = zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), variableSchema).catch({}).parse(keys.variables);
    const counts = (conditions, variables)=>![
            'never',
            'manual'
        ].includes((0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .whenOf */ .A3)(conditions, {
            ...defaults,
            ...variables
        }));
    // Without `workflow:rules`, a job that has no conditions stays out of merge requests' pipelines.
    const usual = workflow.rules ? {} : {
        only: {
            refs: [
                'branches'
            ]
        }
    };
    const stages = resolved(keys, keys.stages).filter((stage)=>stage !== '.pre' && stage !== '.post');
    return {
        lastStage: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj().optional().parse(stages.at(-1)),
        includes: (file)=>patterns.some((pattern)=>picomatch__WEBPACK_IMPORTED_MODULE_8__(pattern.replace(/\*\*(?!\/)/, '**/*'), {
                    dot: true
                })(file)),
        hasUnread,
        cancelsOnFailure: keysSchema.parse(keysSchema.parse(keys.workflow).auto_cancel).on_job_failure === 'all',
        makesPipeline: (variables)=>counts(workflow, variables),
        hasOwnRuleFor: (variables)=>Object.keys(ownKeys).some((name)=>{
                const { rules, only } = conditionsIn(ownKeys, name);
                return !name.startsWith('.') && !!(rules ?? only) && (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .whenOf */ .A3)({
                    rules,
                    only
                }, {
                    ...defaults,
                    ...variables
                }) !== 'never';
            }),
        hasRules: (job)=>conditionsIn(keys, job).rules !== undefined,
        jobsIn: (variables)=>Object.keys(keys).filter((name)=>isUsersJob(name) && [
                    {
                        ...usual,
                        ...conditionsIn(keys, name)
                    },
                    ...included.get(name) ?? []
                ].every((each)=>counts(each, variables)))
    };
}
class Reference {
    path;
    constructor(path){
        this.path = path;
    }
}
const customTags = [
    {
        tag: '!reference',
        collection: 'seq',
        resolve: (list)=>new Reference(list.toJSON())
    }
];
/** The last document: a header with `spec` may come before it. */ function parse(text, file) {
    const options = {
        version: '1.1',
        uniqueKeys: false,
        logLevel: 'error',
        customTags
    };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .parseAllDocuments */ .hR)(text, options).at(-1);
    const [error] = document?.errors ?? [];
    if (error) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${file} is not valid YAML, so its stages cannot be read. ${error.message}`);
    return keysSchema.parse(document?.toJS({
        maxAliasCount: -1
    }));
}
/** GitLab follows `extends` and `!reference` about this far. */ const MOST_LEVELS = 11;
function extended(keys, name, level = 0) {
    const own = level > MOST_LEVELS ? {} : keysSchema.parse(keys[String(name)]);
    return Object.assign({}, ...listOf(own.extends).map((parent)=>extended(keys, parent, level + 1)), own);
}
/** A list, with what its references stand for. */ function resolved(keys, value, level = 0) {
    if (level > MOST_LEVELS) return [];
    if (Array.isArray(value)) return value.flatMap((item)=>resolved(keys, item, level + 1));
    if (!(value instanceof Reference)) return listOf(value);
    const [first, ...rest] = value.path;
    const start = rest.length > 0 ? extended(keys, first) : keys[String(first)];
    const target = rest.reduce((found, key)=>keysSchema.parse(found)[String(key)], start);
    return resolved(keys, target, level + 1);
}
function conditionsIn(keys, name) {
    const { rules, ...others } = extended(keys, name);
    return _rules_js__WEBPACK_IMPORTED_MODULE_4__/* .conditionsSchema */ .Yz.parse(rules ? {
        ...others,
        rules: resolved(keys, rules)
    } : others);
}


/***/ }),

/***/ 78867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ handsCommentsOn),
/* harmony export */   d8: () => (/* binding */ beforeMerging),
/* harmony export */   wz: () => (/* binding */ afterMerging)
/* harmony export */ });
/* harmony import */ var _gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87637);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91206);
/* harmony import */ var _conflicts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28506);
/* harmony import */ var _schedules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51003);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26698);
// The tokens, variables and protections that the pipeline counts on, in the order in which to set them up.





const token = (role)=>`an access token with the role ${role} and the scope api`;
const PROTECTED = 'masked, protected variable';
/** A comment reaches the pipeline of a mapped branch as a variable, which the ledger's account must be allowed to set. */ const handsCommentsOn = ({ mapped }, { comments })=>comments && mapped.length > 0;
/** Protections come before the secrets that they guard. */ function beforeMerging(spec, config) {
    const { planOnly, branch, mapped, webhooks } = spec;
    const notes = `Make ${token('Reporter')}, and store it as the masked variable ${_site_js__WEBPACK_IMPORTED_MODULE_1__/* .GITLAB_TOKENS */ .f3.notes}, not protected. ` + "Where the project has no access tokens, as on gitlab.com's free tier, use an account that you make for it.";
    const key = (kind)=>`".${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .JOB_PREFIX */ .Pn}${kind}${(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .suffixOf */ .jT)(spec.directory)}"`;
    const logIn = spec.oidc ? 'Have each cloud role trust what is listed above, and nothing else.' : `Add your cloud log-in to ${_written_js__WEBPACK_IMPORTED_MODULE_3__/* .MAIN_FILE */ .tP}, as before_script of the key ${key('')}` + (planOnly ? '.' : `, and the one that applies under ${key('-apply')}. Protect every variable of the second.`);
    if (planOnly) return [
        notes,
        logIn
    ];
    const isOwner = handsCommentsOn(spec, config);
    const variablesRole = isOwner ? 'Owner' : 'no one, or to Owner where you need them';
    const developer = `${token('Developer')} as the ${PROTECTED} ${_site_js__WEBPACK_IMPORTED_MODULE_1__/* .GITLAB_TOKENS */ .f3.developer}`;
    const planKey = `the ${PROTECTED} TERRAGUCCI_PLAN_KEY (openssl rand -hex 32)`;
    return [
        (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_2__/* .withLines */ .Gy)('Protect these branches, and let Developers push to no protected branch or tag:', [
            ...[
                branch,
                ...mapped
            ].map((name)=>`${name}: push by no one, no force push`),
            'terragucci/ledger: push by Maintainers, merge by no one, no force push'
        ]),
        (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_2__/* .withLines */ .Gy)("In the project's settings:", [
            'turn on "Pipelines must succeed", and do not count skipped pipelines as successful',
            `set the minimum role to use pipeline variables to ${variablesRole}`,
            "give merge requests' pipelines no protected variables, and job tokens no right to push",
            "keep the caches of protected branches apart, and forks' pipelines out of this project"
        ]),
        notes,
        `Make ${token(isOwner ? 'Owner' : 'Maintainer')}, and store it as the ${PROTECTED} ${_site_js__WEBPACK_IMPORTED_MODULE_1__/* .GITLAB_TOKENS */ .f3.ledger}.`,
        spec.shares ? `Set ${planKey}. Without it one job plans and applies each wave, whatever waves.jobs says.` : `Optionally set ${planKey}, so that an approval applies the very files that were planned.`,
        config.respond.drift !== 'issue' ? `Store ${developer}: respond.drift asks for a merge request, and that account opens it.` : spec.ephemeral ? `Store ${developer}: with that account the sweep starts the job that destroys a copy.` : config.comments && `Optionally store ${developer}, for /terragucci plan and to have formatting pushed.`,
        spec.ephemeral && 'In the project that ephemeral.ledger names, make an access token that can push, and store it here as the masked ' + `variable ${_site_js__WEBPACK_IMPORTED_MODULE_1__/* .GITLAB_TOKENS */ .f3.copies}, not protected.`,
        webhooks.map((name)=>`Set the ${PROTECTED} ${name} to the URL that notify posts to.`),
        logIn
    ].flat().filter((task)=>task !== false);
}
/** These would start pipelines that have no job until the merge. */ function afterMerging(spec, config, projectApi) {
    if (spec.planOnly) return [];
    return [
        (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_2__/* .withLines */ .Gy)('After the merge, create these pipeline schedules as a Maintainer, in the time zone UTC:', (0,_schedules_js__WEBPACK_IMPORTED_MODULE_4__/* .schedulesOf */ .wx)(spec).map(({ description, cron, branch })=>`"${description}" at ${cron} on ${branch}`)),
        config.comments ? (0,_conflicts_js__WEBPACK_IMPORTED_MODULE_2__/* .withLines */ .Gy)('Then make a pipeline trigger token, and a webhook for comments and merge request events with this URL. ' + 'Mask the token in it, and test the webhook with a comment, so that doctor can tell whether GitLab takes its calls:', [
            `${projectApi}/ref/${encodeURIComponent(spec.branch)}/trigger/pipeline?token=TOKEN`
        ]) : `GitLab starts no pipeline for a comment, so after an approval run the job ${(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .jobName */ .dZ)('resume', (0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_0__/* .suffixOf */ .jT)(spec.directory))}. ` + 'For commands that work at once, set `comments: true` and run init again.'
    ];
}


/***/ }),

/***/ 51920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n6: () => (/* binding */ describeIssue),
/* harmony export */   o3: () => (/* binding */ IssueList),
/* harmony export */   wD: () => (/* binding */ checkLogin),
/* harmony export */   zl: () => (/* binding */ checkModuleLogins)
/* harmony export */ });
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93506);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56898);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90433);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27764);
// The list of what would stop a first run, and the log-ins that the code needs from the workflow.




/** Many units share a file, so each issue is listed once, with all the units that it concerns. */ class IssueList {
    tree;
    issues = new Map();
    constructor(tree){
        this.tree = tree;
    }
    /** Issues with the same `topic`, such as a log-in, are kept as one, at the first place. */ add(kind, at, text, unit, topic) {
        const place = at && `${this.tree.name(at.file)}:${at.line}`;
        const key = topic ?? `${place ?? ''} ${text}`;
        const issue = this.issues.get(key) ?? {
            kind,
            place,
            text,
            units: new Set()
        };
        if (unit !== undefined) issue.units.add(unit);
        this.issues.set(key, issue);
    }
    /** The syntax tree has the lines of attributes alone. This finds a block, or a word within a long attribute. */ findLine(file, words, from = 1) {
        const lines = (this.tree.text(file) ?? '').split('\n');
        const index = lines.findIndex((line, at)=>at + 1 >= from && !/^\s*(?:#|\/\/)/.test(line) && words.every((word)=>line.includes(word)));
        return {
            file,
            line: index < 0 ? from : index + 1
        };
    }
    all() {
        const order = new Intl.Collator('en', {
            numeric: true
        });
        return [
            ...this.issues.values()
        ].sort((one, other)=>order.compare(one.place ?? '', other.place ?? ''));
    }
}
/** By the type of a backend or the name of a provider. `oidc` is the key of terragucci.yml that gives the log-in. */ const SERVICES = [
    {
        names: [
            's3',
            'aws',
            'awscc'
        ],
        title: 'AWS',
        oidc: 'aws'
    },
    {
        names: [
            'gcs',
            'google',
            'google-beta'
        ],
        title: 'Google Cloud',
        oidc: 'gcp'
    },
    {
        names: [
            'azurerm',
            'azuread',
            'azapi'
        ],
        title: 'Azure',
        oidc: 'azure'
    },
    {
        names: [
            'remote',
            'cloud'
        ],
        title: 'HCP Terraform, or the host that it names'
    },
    ...[
        'consul',
        'cos',
        'http',
        'kubernetes',
        'oss',
        'pg'
    ].map((name)=>({
            names: [
                name
            ],
            title: `the ${name} store`
        }))
];
/** `user` is what needs it, such as `The s3 backend`. */ function checkLogin({ workspace, issues, unit }, at, name, user) {
    const service = SERVICES.find(({ names })=>names.includes(name));
    if (service === undefined || service.oidc && (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .accessOf */ .YK)(workspace.config, unit).logins[service.oidc]) return;
    issues.add('need', at, `${user} needs a log-in to ${service.title}.`, unit, `log-in ${service.title}`);
}
/** The backend and the providers of one file of a module. `at` is given for a generated file. */ function checkModuleLogins(context, hcl, at) {
    for (const { type, labels } of (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .backendBlocksIn */ .qD)(hcl)){
        const [name = type] = labels;
        checkLogin(context, at([
            type,
            name
        ]), name, `The ${name} backend`);
    }
    for (const [name = ''] of (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(hcl, 'provider').map(({ labels })=>labels)){
        if (!SERVICES.some(({ names, oidc })=>oidc && names.includes(name))) continue;
        checkLogin(context, at([
            'provider',
            name
        ]), name, `The ${name} provider`);
    }
}
function describeIssue({ place, text, units }) {
    const [only = ''] = units;
    const isPlain = units.size === 0 || units.size === 1 && (place ?? text).startsWith(only);
    const whose = isPlain ? '' : ` (${units.size === 1 ? only : (0,_report_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(units.size, 'unit')})`;
    return `  ${place === null ? '' : `${place}: `}${text}${whose}`;
}


/***/ }),

/***/ 16083:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ readinessOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./hcl/value.js
var hcl_value = __webpack_require__(19737);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./toolchain/versions/resolve.js
var resolve = __webpack_require__(33892);
// EXTERNAL MODULE: ./discovery/configuration/configuration.js
var configuration = __webpack_require__(32674);
// EXTERNAL MODULE: ./discovery/configuration/source.js
var configuration_source = __webpack_require__(67303);
// EXTERNAL MODULE: ./discovery/files/findings.js
var findings = __webpack_require__(31475);
// EXTERNAL MODULE: ./discovery/files/tree.js
var files_tree = __webpack_require__(49781);
// EXTERNAL MODULE: ./discovery/graph/layout.js
var layout = __webpack_require__(37454);
// EXTERNAL MODULE: ./discovery/history/likely-units.js
var likely_units = __webpack_require__(37558);
// EXTERNAL MODULE: ./discovery/modules/code.js
var modules_code = __webpack_require__(56022);
// EXTERNAL MODULE: ./discovery/modules/variables.js
var variables = __webpack_require__(41578);
// EXTERNAL MODULE: ./discovery/stacks/stacks.js + 2 modules
var stacks = __webpack_require__(84211);
// EXTERNAL MODULE: ./discovery/units/unit.js + 9 modules
var unit = __webpack_require__(39073);
// EXTERNAL MODULE: ./discovery/readiness/issues.js
var readiness_issues = __webpack_require__(51920);
// EXTERNAL MODULE: ../../node_modules/semver/ranges/intersects.js
var intersects = __webpack_require__(73141);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./hcl/dialect.js
var dialect = __webpack_require__(56898);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./toolchain/binary-choice.js
var binary_choice = __webpack_require__(79159);
// EXTERNAL MODULE: ./toolchain/tools.js
var tools = __webpack_require__(93643);
// EXTERNAL MODULE: ./toolchain/versions/pin.js
var versions_pin = __webpack_require__(49287);
// EXTERNAL MODULE: ./discovery/plain/plain-roots.js
var plain_roots = __webpack_require__(35314);
;// CONCATENATED MODULE: ./discovery/readiness/modules.js
// What a root module needs before its first run: variables, log-ins and a release that terragucci supports. Also the root
// modules that no unit runs.












/** A module in such a folder is for others to use, also where it configures a provider. */ const LIBRARY = /(?:^|[/_-])(?:modules|catalog|examples?|tests?)(?:\/|$)/;
/** `isSet` tells whether anything may give a variable its value. */ function checkModule(context, dir, binary, isSet) {
    const { issues, unit } = context;
    const code = (0,modules_code/* codeOf */.$N)(issues.tree, dir, undefined, binary.tool === 'terraform' ? binary.tool : 'tofu');
    for (const [name, hcl] of code.files){
        const file = external_node_path_.join(dir, name);
        (0,readiness_issues/* checkModuleLogins */.zl)(context, hcl, (words)=>issues.findLine(file, words));
        for (const { value, line } of (0,syntax/* attributesNamed */.rJ)((0,syntax/* blocksOf */.SH)(hcl, 'terraform'), 'required_version')){
            if (value.kind === 'literal' && heedsRequiredVersion(binary, file)) {
                checkConstraint(context, {
                    file,
                    line
                }, binary.tool, 'required_version', String(value.value));
            }
        }
        for (const [variable = ''] of (0,syntax/* blocksOf */.SH)(hcl, 'variable').map(({ labels })=>labels)){
            if (code.blocks('variable', variable).some((block)=>(0,syntax/* attributeOf */.w4)(block, 'default')) || isSet(variable)) continue;
            const text = `The variable ${variable} has no value. Give it one, or set TF_VAR_${variable} in the workflow.`;
            issues.add('stop', issues.findLine(file, [
                'variable',
                variable
            ]), text, unit);
        }
    }
}
/**
 * Lists the modules that have a backend or configure a provider, and that nothing runs or calls. `modules` are the
 * directories with code that git does not ignore, and `used` those that a unit or a root runs.
 */ function checkOmittedRoots({ config }, issues, modules, used) {
    // With `roots` the user has chosen.
    if (config.roots !== undefined) return;
    const { tree } = issues;
    const codes = new Map(modules.map((dir)=>[
            dir,
            (0,modules_code/* codeOf */.$N)(tree, dir)
        ]));
    const called = new Set([
        ...codes
    ].flatMap(([dir, code])=>(0,modules_code/* calledBy */.p0)(tree, dir, code)));
    const withBackend = new Set((0,plain_roots.findRootModules)(tree, undefined, ()=>'tofu'));
    const advice = `To run it, add it under ${tree.hasTerragrunt() ? 'projects' : 'roots'} in ${load/* CONFIG_FILE */.g2}.`;
    for (const [dir, code] of codes){
        if (used.has(dir) || called.has(dir)) continue;
        const backend = (0,dialect/* backendBlockOf */.NQ)(code);
        if (backend ? !withBackend.has(dir) : LIBRARY.test(tree.name(dir))) continue;
        const [name] = [
            ...code.files
        ].find(([, hcl])=>backend ? hcl.blocks.some(({ blocks })=>blocks.includes(backend)) : (0,syntax/* blocksOf */.SH)(hcl, 'provider').length > 0) ?? [
            undefined
        ];
        if (name === undefined) continue;
        const sign = backend ? 'has a backend' : 'configures a provider and has no backend';
        const at = issues.findLine(external_node_path_.join(dir, name), [
            backend?.type ?? 'provider ',
            '{'
        ]);
        issues.add('omitted', at, `${tree.name(dir)} ${sign}, and no unit uses it. ${advice}`);
    }
}
function isOutdated(tool, pin) {
    if (pin.kind === 'exact') return (0,tools/* isTooOld */.Um)(tool, pin.version);
    return pin.kind === 'loose' && !intersects(pin.range, `>=${tools/* TOOLS */.It[tool].oldest}`);
}
/** Lists what is wrong with the root's version files. Returns its binary, taken to be OpenTofu where none is named. */ function checkPins({ workspace, issues }, pinning, root) {
    const pins = pinning({
        ...root,
        constraint: null
    });
    const own = root.binary.kind === 'named' ? root.binary.name : undefined;
    const named = root.plain ? own ?? workspace.config.binary : (0,binary_choice/* forcedBinary */.Td)(workspace) ?? own;
    const binary = named ?? pins.implied ?? 'tofu';
    for (const [tool, pin] of [
        ...(0,resolve/* pinsFor */.G)('terragrunt', pins),
        ...(0,resolve/* pinsFor */.G)(binary, pins)
    ]){
        const file = external_node_path_.resolve(workspace.dir, pin.source);
        if (pin.kind === 'unusable') {
            issues.add('stop', {
                file,
                line: 1
            }, `This file pins no usable release: ${pin.cause}.`, root.path);
        } else if ((0,tools/* isTool */.DS)(tool) && isOutdated(tool, pin)) {
            const at = issues.findLine(file, [
                pin.kind === 'exact' ? pin.version : pin.text
            ]);
            issues.add('stop', at, `${(0,versions_pin/* describePin */.p5)(tool, pin)} is too old. Pin ${(0,tools/* requirement */.aS)(tool)}.`, root.path);
        }
    }
    const tool = binary === 'terraform' ? binary : 'tofu';
    return {
        tool,
        pin: pins[tool]
    };
}
/** From 1.12 on, which is installed where nothing is pinned, OpenTofu heeds `required_version` only in its own files. */ function heedsRequiredVersion({ tool, pin }, file) {
    if (tool !== 'tofu' || /\.tofu(?:\.json)?$/.test(file)) return true;
    if (pin === undefined || pin.kind === 'unusable') return false;
    return !intersects(pin.kind === 'exact' ? pin.version : pin.range, '>=1.12.0');
}
function checkConstraint({ issues, unit }, at, tool, name, text) {
    if (!isOutdated(tool, (0,versions_pin/* pinOf */.nZ)(text.trim(), name))) return;
    issues.add('stop', at, `${name} = "${text}" rules out ${(0,tools/* requirement */.aS)(tool)}, which terragucci needs.`, unit);
}

// EXTERNAL MODULE: ./ci/job.js
var job = __webpack_require__(64514);
// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var config_workspace = __webpack_require__(25330);
// EXTERNAL MODULE: ./core/units/identity.js
var units_identity = __webpack_require__(93506);
// EXTERNAL MODULE: ./core/units/pattern.js
var pattern = __webpack_require__(31924);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
// EXTERNAL MODULE: ./discovery/configuration/layer.js + 1 modules
var configuration_layer = __webpack_require__(97220);
;// CONCATENATED MODULE: ./discovery/readiness/terragrunt-files.js
// What a unit's or a stack's Terragrunt files need before they can be evaluated.













/** What every runner sets. */ const ALWAYS_SET = /^(?:HOME|PATH|PWD|USER|CI|TF_IN_AUTOMATION)$/;
/** The variables that `get_env` reads without a default, the calls that need a log-in, and the refused settings. */ function checkFiles(context, { findings, file: own }) {
    const { workspace, issues, unit } = context;
    const configured = {
        ...(0,config_workspace/* sharedVariables */.t_)(workspace.config),
        ...(0,units_identity/* accessOf */.YK)(workspace.config, unit).variables
    };
    const unplaced = new Set(findings.required.keys());
    const checkVariable = (name, at)=>{
        unplaced.delete(name);
        if (Object.hasOwn(configured, name) || ALWAYS_SET.test(name) || (0,job/* isRunnerVariable */.i)(name)) return;
        const isSet = findings.env[name] !== undefined;
        const text = isSet ? `The environment variable ${name} is set in this shell. Set it in the workflow too.` : `The environment variable ${name} is not set. Set it in the workflow.`;
        issues.add(isSet ? 'need' : 'stop', at, text, unit, text);
    };
    let computed;
    for (const file of findings.loaded){
        const hcl = issues.tree.hcl(file);
        if (![
            file_names/* STACK_FILE */.WJ,
            file_names/* VALUES_FILE */.Yc
        ].includes(external_node_path_.basename(file))) checkRefusedSettings(issues, file, unit);
        for (const { name, args, line } of hcl ? (0,syntax/* callsIn */.Tz)(hcl) : []){
            const at = (...words)=>issues.findLine(file, words, line);
            const [first] = args;
            if (name.startsWith('get_aws_')) (0,readiness_issues/* checkLogin */.wD)(context, at(name), 'aws', `${name}()`);
            else if (name === 'sops_decrypt_file') issues.add('need', at(name), `${name}() needs the key of its file.`, unit);
            else if (name !== 'get_env' || args.length !== 1) continue;
            else if (first?.kind !== 'literal') computed ??= at(name);
            else if (findings.required.has(String(first.value))) checkVariable(String(first.value), at(`"${first.value}"`));
        }
    }
    for (const name of unplaced)checkVariable(name, computed ?? {
        file: own,
        line: 1
    });
}
/** The backend, the providers, the role, the source, the hooks and the constraints of a unit. */ function checkSettings(context, config, binary) {
    const { workspace, issues, unit } = context;
    const setting = (name, type)=>{
        const places = config.merged().flatMap(({ file, hcl })=>{
            const bodies = type === undefined ? [
                hcl
            ] : (0,syntax/* blocksOf */.SH)(hcl, type);
            return bodies.flatMap((body)=>(0,syntax/* attributeOf */.w4)(body, name) ?? []).map(({ line })=>({
                    file,
                    line
                }));
        });
        const [at, [text]] = [
            places.at(-1),
            (0,hcl_value/* textsOf */.CB)(config.setting(name, type))
        ];
        return at && text ? [
            {
                at,
                text
            }
        ] : [];
    };
    for (const { at, text } of setting('backend', 'remote_state'))(0,readiness_issues/* checkLogin */.wD)(context, at, text, `The ${text} backend`);
    for (const { at } of setting('iam_role'))(0,readiness_issues/* checkLogin */.wD)(context, at, 'aws', 'iam_role');
    for (const { at, text } of setting('source', 'terraform')){
        if (!/^(?:git::)?(?:git@|ssh:\/\/)/.test(text)) continue;
        issues.add('need', at, 'A module that is fetched over SSH needs a key.', unit, 'ssh');
    }
    const constraints = {
        terragrunt_version_constraint: 'terragrunt',
        terraform_version_constraint: binary
    };
    for (const [name, tool] of Object.entries(constraints)){
        for (const { at, text } of setting(name))checkConstraint(context, at, tool, name, text);
    }
    for (const { layer, block } of (0,configuration_layer/* blocksIn */.AP)(config.merged(), 'generate')){
        const contents = (0,syntax/* attributeOf */.w4)(block, 'contents');
        const [text] = (0,hcl_value/* textsOf */.CB)(layer.get(block, 'contents'));
        if (contents === undefined || text === undefined) continue;
        const generated = issues.tree.parse((0,hcl_value/* exactText */.ns)(layer.get(block, 'path')) ?? 'generated.tf', text);
        (0,readiness_issues/* checkModuleLogins */.zl)(context, generated, (words)=>issues.findLine(layer.file, words, contents.line));
    }
    for (const { layer, block: hook } of config.terraformBlocks()){
        if (hook.type !== 'before_hook' && hook.type !== 'after_hook') continue;
        const [execute, words] = [
            (0,syntax/* attributeOf */.w4)(hook, 'execute'),
            layer.get(hook, 'execute')
        ];
        const program = Array.isArray(words) ? (0,hcl_value/* exactText */.ns)(words[0]) : null;
        const commands = (0,hcl_value/* stringsIn */.QQ)(layer.get(hook, 'commands'));
        const runs = layer.get(hook, 'if') !== false && commands.some((each)=>RUN.includes(each));
        if (!execute || !runs || program === null || program.includes('/') || SET_UP.includes(program)) continue;
        if ((0,process/* onPath */.L)([
            program
        ], workspace).length > 0) continue;
        const text = config.findings.scrub(`A hook runs ${program}, which is not on PATH here. The runner needs it.`);
        issues.add('need', {
            file: layer.file,
            line: execute.line
        }, text, unit, `program ${program}`);
    }
}
const RUN = [
    'init',
    'init-from-module',
    'terragrunt-read-config',
    'plan',
    'apply'
];
const SET_UP = [
    'terragrunt',
    'tofu',
    'terraform'
];
/** The module and the var files that a unit names, and that a fresh clone may lack. */ function checkMissingFiles({ issues, unit }, config) {
    const { tree } = issues;
    const inner = config.terraformBlocks();
    // A hook may create them, for example by decrypting a var file.
    if (inner.some(({ block })=>block.type === 'before_hook')) return;
    const check = (what, target, file, line)=>{
        if (target === null || !(0,pattern/* isExact */.u0)(target) || !external_node_path_.isAbsolute(target) || tree.kind(target) !== null) return;
        const text = config.findings.scrub(`${what} ${tree.name(target)} does not exist.`);
        issues.add('stop', {
            file,
            line
        }, text, unit);
    };
    const source = (0,hcl_value/* exactText */.ns)(config.setting('source', 'terraform'));
    const last = (0,configuration_layer/* blocksIn */.AP)(config.merged(), 'terraform').findLast(({ block })=>(0,syntax/* attributeOf */.w4)(block, 'source'));
    const line = last && (0,syntax/* attributeOf */.w4)(last.block, 'source')?.line;
    if (source && last && line) check('The module', (0,configuration_source/* localSource */.j1)(tree, config.dir, source), last.layer.file, line);
    // Of two blocks with one name, the later counts.
    const extras = inner.filter(({ block })=>block.type === 'extra_arguments');
    for (const { layer, block: extra } of new Map(extras.map((each)=>[
            each.block.labels[0],
            each
        ])).values()){
        const [attribute, files] = [
            (0,syntax/* attributeOf */.w4)(extra, 'required_var_files'),
            layer.get(extra, 'required_var_files')
        ];
        if (!attribute || !Array.isArray(files) || !(0,hcl_value/* stringsIn */.QQ)(layer.get(extra, 'commands')).includes('plan')) continue;
        for (const file of files)check('The var file', (0,hcl_value/* exactText */.ns)(file), layer.file, attribute.line);
    }
}
const HOOK = {
    attributes: 'if commands execute run_on_error suppress_stdout working_dir'
};
const CONFIGURATION = {
    attributes: 'inputs terraform_binary terraform_version_constraint terragrunt_version_constraint download_dir prevent_destroy ' + 'iam_role iam_assume_role_duration iam_assume_role_session_name iam_web_identity_token remote_state generate',
    blocks: {
        terraform: {
            attributes: 'source include_in_copy exclude_from_copy copy_terraform_lock_file update_source_with_cas mutable',
            blocks: {
                extra_arguments: {
                    attributes: 'commands arguments env_vars required_var_files optional_var_files'
                },
                before_hook: HOOK,
                after_hook: HOOK,
                error_hook: {
                    attributes: 'commands execute on_errors suppress_stdout working_dir'
                }
            }
        },
        remote_state: {
            attributes: 'backend config generate encryption disable_init disable_dependency_optimization'
        },
        dependency: {
            attributes: 'config_path enabled skip_outputs mock_outputs mock_outputs_allowed_terraform_commands ' + 'mock_outputs_merge_with_state mock_outputs_merge_strategy_with_state',
            blocks: {
                expansion: null
            }
        },
        dependencies: {
            attributes: 'paths'
        },
        generate: {
            attributes: 'path contents if_exists if_disabled disable disable_signature comment_prefix hcl_fmt'
        },
        ...Object.fromEntries('include locals feature exclude errors engine catalog'.split(' ').map((type)=>[
                type,
                null
            ]))
    }
};
const RETRY = 'Use a retry block inside an errors block';
const REMOVED = new Map([
    [
        'skip',
        'Use an exclude block, or terragrunt.exclude in terragucci.yml'
    ],
    [
        'retryable_errors',
        RETRY
    ],
    [
        'retry_max_attempts',
        RETRY
    ],
    [
        'retry_sleep_interval_sec',
        RETRY
    ]
]);
/** The settings that Terragrunt 1.0 refuses. `find` passes over them, so they would only show in the first plan. */ function checkRefusedSettings(issues, file, unit) {
    const hcl = issues.tree.hcl(file);
    if (hcl === null || hcl.errorLine !== null) return;
    const stop = (line, text)=>{
        issues.add('stop', {
            file,
            line
        }, `Terragrunt 1.0 refuses ${text}.`, unit);
    };
    const check = (body, schema, within)=>{
        for (const { name, line } of body.attributes){
            const advice = within === '' ? REMOVED.get(name) : undefined;
            if (advice !== undefined) stop(line, `${name}. ${advice}`);
            else if (!file.endsWith('.json') && !schema.attributes.split(' ').includes(name)) {
                stop(line, `the attribute ${name}${within}`);
            }
        }
        for (const block of file.endsWith('.json') ? [] : body.blocks){
            const inner = schema.blocks?.[block.type];
            if (inner) check(block, inner, ` in a ${block.type} block`);
            else if (inner === undefined) stop(issues.findLine(file, [
                block.type,
                '{'
            ]).line, `the block ${block.type}${within}`);
        }
    };
    check(hcl, CONFIGURATION, '');
    for (const { value, line } of (0,syntax/* attributesIn */.lH)(hcl)){
        for (const { root, keys } of (0,syntax/* traversalsIn */.DD)(value)){
            if (root !== 'dependency' || keys[1] !== 'inputs') continue;
            const reference = `dependency.${keys[0] ?? 'NAME'}.inputs`;
            stop(issues.findLine(file, [
                reference
            ], line).line, `${reference}. Read an output of that unit instead`);
        }
    }
}

;// CONCATENATED MODULE: ./discovery/readiness/readiness.js
// What stands between a repository and its first run, as far as its files and Terragrunt's list of units tell.




















/** `discovered` is null where discovery failed. This starts no tool. */ async function readinessOf(workspace, discovered) {
    const tree = await files_tree/* Tree */.PH.open(workspace);
    const issues = new readiness_issues/* IssueList */.o3(tree);
    const files = await (0,likely_units.filesAt)(workspace, null);
    const stacks = files.filter((file)=>external_node_path_.basename(file) === file_names/* STACK_FILE */.WJ);
    const roots = discovered ? [
        ...discovered.units.values()
    ].map((unit)=>({
            ...unit,
            isExcluded: unit.excluded !== null
        })) : await rootsInFiles(workspace, tree);
    // Until the stacks are generated, their templates look like units, and would fail to evaluate in their own
    // directories.
    const areUnitsKnown = discovered !== null || stacks.length === 0;
    const pinning = (0,resolve/* pinResolverOf */.pP)(workspace);
    const used = new Set();
    for (const root of roots){
        const context = {
            workspace,
            issues,
            unit: root.path
        };
        const { env } = (0,identity/* identityOf */.cu)(workspace, 'plan', root.path);
        const dir = external_node_path_.resolve(tree.dir, root.plain?.directory ?? root.path);
        const config = root.plain ? null : new configuration/* Configuration */.V(tree, external_node_path_.join(dir, root.configFile), env);
        const modules = config ? localModulesOf(config) : [];
        for (const each of [
            dir,
            ...modules
        ])used.add(each);
        if (root.isExcluded) continue;
        const binary = checkPins(context, pinning, root);
        if (config) {
            checkFiles(context, config);
            checkSettings(context, config, binary.tool);
            if (!areUnitsKnown) continue;
            checkFaults(context, config);
            checkMissingFiles(context, config);
            const { module, mayHaveInput } = (0,unit/* parseUnit */.E)(tree, config.file, env, []).details();
            const isSet = (name)=>mayHaveInput(name) || module.overrideOf(name) !== undefined || env[`TF_VAR_${name}`] !== undefined;
            for (const each of [
                dir,
                ...modules.length === 1 ? modules : []
            ])checkModule(context, each, binary, isSet);
        } else if (root.plain?.wrapper === null) {
            const given = (0,variables/* variablesOf */.ht)(new findings/* Findings */.F(tree, env), dir, root.plain.varFiles);
            checkModule(context, dir, binary, (name)=>given.overrideOf(name) !== undefined);
        }
    }
    const running = [
        ...discovered?.units.values() ?? []
    ].flatMap((unit)=>unit.excluded ? [] : unit.stack?.file ?? []);
    for (const file of discovered ? new Set(running) : stacks){
        const unit = external_node_path_.dirname(file);
        const config = new configuration/* Configuration */.V(tree, external_node_path_.join(tree.dir, file), (0,identity/* identityOf */.cu)(workspace, 'plan', unit).env);
        checkFiles({
            workspace,
            issues,
            unit
        }, config);
    }
    if (discovered) checkProblems(issues, discovered);
    const modules = (0,likely_units.moduleFolders)(files).map((folder)=>external_node_path_.resolve(tree.dir, folder));
    if (areUnitsKnown) checkOmittedRoots(workspace, issues, modules, used);
    return issues.all();
}
async function rootsInFiles(workspace, tree) {
    const { units, plain } = await (0,layout/* layoutOf */.aH)((0,stacks/* noStacks */.X)({
        workspace,
        tree,
        tracked: await (0,changes/* trackedFiles */.O)(workspace.git)
    }));
    const isExcluded = (0,glob/* matcher */.jN)(workspace.config.terragrunt.exclude);
    const roots = [
        ...[
            ...units.values()
        ].map(({ dir, file, settings })=>({
                path: tree.name(dir),
                configFile: external_node_path_.basename(file),
                binary: settings.binary,
                plain: null
            })),
        ...[
            ...plain.values()
        ].map(({ name, marker, dialect, plain: own })=>({
                path: name,
                configFile: marker,
                binary: {
                    kind: 'named',
                    name: dialect
                },
                plain: own
            }))
    ];
    return roots.map((root)=>({
            ...root,
            isExcluded: isExcluded(root.path)
        }));
}
function localModulesOf(config) {
    const { tree } = config.findings;
    return (0,configuration_source/* moduleSourcesOf */.sB)(config).local.flatMap((pattern)=>(0,modules_code/* modulesAt */.lB)(tree, pattern).map(tree.real));
}
/** `checkFiles` names every missing variable, where a fault has only the first. */ const isOfVariable = (cause)=>/the environment variable \S+ is not set/.test(cause);
/** Terragrunt lists a unit without evaluating its inputs, so only the parser knows of a fault in those. */ function checkFaults({ issues, unit }, config) {
    const { findings } = config;
    const causes = new Set();
    const inInputs = findings.faults.length > 0 ? failuresIn(config.inputs()) : [];
    for (const { file, line, cause, certain } of findings.faults){
        // A later fault with the same cause only uses the value that has failed.
        if (!(certain || inInputs.includes(cause)) || causes.has(cause) || isOfVariable(cause)) continue;
        causes.add(cause);
        issues.add('stop', {
            file,
            line
        }, `This cannot be evaluated: ${findings.scrub(cause)}.`, unit);
    }
}
/** A choice is left out: the branch that fails may not be taken. */ function failuresIn(value) {
    if (Array.isArray(value)) return value.flatMap(failuresIn);
    if ((0,hcl_value.is)(value, 'fields')) return [
        ...value.entries.values()
    ].flatMap((get)=>failuresIn(get()));
    return (0,hcl_value.is)(value, 'failure') ? [
        value.cause
    ] : [];
}
function checkProblems(issues, { units, problems }) {
    const stops = issues.all().filter(({ kind })=>kind === 'stop');
    for (const [unit, problem] of problems){
        const found = units.get(unit);
        if (found?.excluded !== null) continue;
        const own = stops.filter((issue)=>issue.units.has(unit));
        const [, file, line, cause] = /^ cannot be evaluated: (.+?):(\d+): (.*)/s.exec(problem.slice(unit.length)) ?? [];
        if (file === undefined || cause === undefined) {
            const at = found.plain ? null : {
                file: external_node_path_.resolve(issues.tree.dir, unit, found.configFile),
                line: 1
            };
            issues.add('stop', at, problem, unit);
        } else if (!own.some(({ place })=>isOfVariable(cause) || place === `${file}:${line ?? ''}`)) {
            const at = {
                file: external_node_path_.resolve(issues.tree.dir, file),
                line: Number(line)
            };
            issues.add('stop', at, `This cannot be evaluated: ${cause}`, unit);
        }
    }
}


/***/ }),

/***/ 8713:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ signersFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95639);




const EXPLANATION = `# Who may approve a wave with \`terragucci approve DIGEST --sign KEY\`.
# A signer a line, in git's allowed-signers format: a name, then an SSH public key.
#
#   NAME-OR-EMAIL ssh-ed25519 PUBLIC-KEY
#
# \`approvers\` in terragucci.yml knows signers by these names.
# A signer counts for the changes that come after the one that adds them.
`;
/** Null unless approvals are sealed. The repository's root may have one file for all working directories. */ async function signersFile({ git, prefix, config }) {
    if (![
        config.approval
    ].flat().includes('sealed')) return null;
    const own = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(prefix, _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_3__/* .SIGNERS_FILE */ .V7);
    const present = [
        own,
        _core_gate_signers_js__WEBPACK_IMPORTED_MODULE_3__/* .SIGNERS_FILE */ .V7
    ].find((file)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, file)));
    if (present !== undefined) return {
        path: present,
        found: true
    };
    const user = await ownSigner(git);
    return {
        path: own,
        found: false,
        text: EXPLANATION + (user?.line ?? ''),
        signer: user?.name ?? null
    };
}
/** Only what parses as a public key is copied: `user.signingkey` may also name a private key, or one of GnuPG. */ async function ownSigner(git) {
    const setting = async (...args)=>(await git.attempt([
            'config',
            '--get',
            ...args
        ])).stdout.trim();
    const [name, given] = [
        await setting('user.email'),
        await setting('--type=path', 'user.signingkey')
    ];
    if (!/^[^\s"#!*?,]+$/.test(name) || given === '') return null;
    const file = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(git.root, given.endsWith('.pub') ? given : `${given}.pub`);
    const texts = [
        given.replace(/^key::/, ''),
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8').catch(()=>'')
    ];
    const [signer] = texts.flatMap((text)=>(0,_core_gate_signers_js__WEBPACK_IMPORTED_MODULE_3__/* .signersIn */ .Bd)(`${name} ${text.trim()}`));
    return signer ? {
        name,
        line: `${name} ${signer.type} ${signer.key}\n`
    } : null;
}


/***/ })

};
