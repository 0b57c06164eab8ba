export const id = 8903;
export const ids = [8903];
export const modules = {

/***/ 48903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gitLabInspector: () => (/* binding */ gitLabInspector)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./report/doctor.js
var doctor = __webpack_require__(54720);
// EXTERNAL MODULE: ./ci/gitlab/names.js
var names = __webpack_require__(87637);
// EXTERNAL MODULE: ./ci/gitlab/refusals.js
var refusals = __webpack_require__(48984);
// EXTERNAL MODULE: ./ci/workflows/stamp.js
var stamp = __webpack_require__(14495);
// EXTERNAL MODULE: ./ci/pipelines/conflicts.js
var pipelines_conflicts = __webpack_require__(28506);
// EXTERNAL MODULE: ./ci/pipelines/files.js
var files = __webpack_require__(99822);
// EXTERNAL MODULE: ./ci/pipelines/main-file.js
var main_file = __webpack_require__(40795);
// EXTERNAL MODULE: ./ci/pipelines/written.js
var written = __webpack_require__(26698);
;// CONCATENATED MODULE: ./ci/pipelines/check.js
// Whether the project's pipeline has terragucci's jobs, as init would write them for terragucci.yml as it is now.









async function readPipeline(root, directory) {
    const [own = null, main = null] = await Promise.all([
        (0,written/* pipelinePath */.K0)(directory),
        written/* MAIN_FILE */.tP
    ].map((file)=>(0,stamp/* textOf */.b6)(external_node_path_.join(root, file))));
    const jobs = jobsIn(own ?? '');
    const has = (name)=>jobs.some((job)=>name.test(job.slice(names/* JOB_PREFIX */.Pn.length + 1)));
    const planOnly = has(/^plan\b/) && !has(/^(?:apply|rest|resume|comment)\b/);
    return {
        root,
        own,
        main,
        jobs,
        planOnly,
        texts: [
            own ?? '',
            main ?? ''
        ]
    };
}
const jobsIn = (text)=>Object.keys((0,written/* keysIn */.q7)(text)).filter((name)=>name.startsWith(`${names/* JOB_PREFIX */.Pn}:`));
/** The release that the file pins, which need not be the one that runs doctor. */ function programIn(text) {
    const [, url = '', ref = ''] = /fetch --quiet --depth 1 "(\S+)" ([\w./+-]+)/.exec(text) ?? [];
    return {
        url,
        ref,
        checksum: /expected=([0-9a-f]{64})/.exec(text)?.[1] ?? null
    };
}
async function checkPipeline(check, { root, own, main: mainText, jobs }, spec, config, audiences) {
    const file = (0,written/* pipelinePath */.K0)(spec.directory);
    const init = `\`terragucci init --forge gitlab${spec.planOnly ? ' --plan-only' : ''}\``;
    const main = await (0,main_file/* readMainFile */.i)(root);
    const waves = jobs.filter((name)=>name.startsWith(`${names/* JOB_PREFIX */.Pn}:wave-`)).length;
    // This throws for the settings that GitLab cannot have, whichever file has the jobs.
    const pipeline = (0,files/* pipelineSpecOf */.lg)({
        ...spec,
        waves
    }, config, {
        program: programIn(own ?? ''),
        audiences,
        main
    });
    const blocked = main !== null && (0,pipelines_conflicts/* whyBlocked */.JV)(main, spec, pipeline.comments);
    if (own === null) {
        if (!/^[^#\n]*\bcomponent:.*terragucci/m.test(mainText ?? '')) return [
            check.failed(`There is no ${file}. Run ${init}.`)
        ];
        (0,refusals/* refuseOnGitLab */.X)(config, {
            isComponent: true
        });
        return [
            ...blocked ? [
                check.failed(blocked)
            ] : [],
            check.skipped(`Not checked: ${written/* MAIN_FILE */.tP} takes the jobs from the component, which doctor does not fetch.`)
        ];
    }
    const [{ found, text }] = await (0,files/* pipelineFiles */.ux)(root, spec.directory, pipeline, main);
    const missing = jobsIn(text).filter((name)=>!jobs.includes(name));
    const again = `Move your changes to ${written/* MAIN_FILE */.tP}, delete the file, and run ${init}.`;
    const isIncluded = main?.includes(file) ?? false;
    // The first conflict of a file that lacks the include is that include.
    const conflicts = main ? (0,pipelines_conflicts/* conflictsWith */.ao)(main, spec, pipeline.comments).slice(isIncluded ? 0 : 1) : [];
    const findings = [
        !isIncluded && check.failed(`${written/* MAIN_FILE */.tP} does not include ${file}. Add:\n${(0,files/* includeLines */.MW)(spec.directory).join('\n')}`),
        found === 'outdated' && check.failed(`${file} was written for other settings, or by another release. Run ${init}.`),
        found === 'changed' && (missing.length > 0 ? check.failed(`${file} lacks the jobs ${missing.join(', ')}. ${again}`) : check.warning(`${file} has been edited, so what its jobs do is not checked. ${again}`)),
        ...conflicts.map((conflict)=>(conflict === blocked ? check.failed : check.warning)(conflict))
    ];
    const scope = spec.planOnly ? ' It only plans.' : '';
    return (0,doctor/* orElse */.NW)(findings, check.ok(`${written/* MAIN_FILE */.tP} includes ${file}, which is what init would write.${scope}`));
}

// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./ci/workflows/spec.js
var workflows_spec = __webpack_require__(75421);
// EXTERNAL MODULE: ./lib/api/gitlab.js
var gitlab = __webpack_require__(34348);
// EXTERNAL MODULE: ./lib/api/rate-limit.js
var rate_limit = __webpack_require__(17555);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./forge/gitlab/gitlab.js + 9 modules
var gitlab_gitlab = __webpack_require__(2724);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./ledger/file.js
var file = __webpack_require__(24608);
// EXTERNAL MODULE: ./lib/api/client.js
var client = __webpack_require__(38156);
// EXTERNAL MODULE: ./forge/gitlab/members.js
var members = __webpack_require__(11625);
;// CONCATENATED MODULE: ./forge/gitlab/settings/branches.js
// Protected branches and tags. The pipeline of each gets the protected variables, so who may push to any of them counts.






const id = schemas/* int */.Whr().nullish();
const grants = schemas/* array */.YOg(schemas/* object */.Ikc({
    access_level: id,
    user_id: id,
    group_id: id,
    deploy_key_id: id
}));
const branchRule = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    push_access_levels: grants,
    merge_access_levels: grants,
    allow_force_push: schemas/* boolean */.zMY()
});
const tagRule = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    create_access_levels: grants
});
/** A grant to a user, a group or a deploy key carries a level too, which means nothing. */ const isNamed = (grant)=>Boolean(grant.user_id ?? grant.group_id ?? grant.deploy_key_id);
/** Level 0 is "No one". */ const allows = (all, role)=>all.some((grant)=>!isNamed(grant) && !!grant.access_level && grant.access_level <= role);
/** Whether anyone has the right, be it only administrators. */ const allowsAnyone = (all)=>all.some(isNamed) || allows(all, Infinity);
const UNSEEN = 'Not checked: the roles of the users, groups and deploy keys that';
const matches = (pattern, branch)=>new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`).test(branch);
/** Of several rules for one branch, the most permissive counts. Null for a branch that is not protected. */ function protectionOf(rules, branch) {
    const own = rules.filter(({ name })=>matches(name, branch));
    if (own.length === 0) return null;
    const [push, merge] = [
        own.flatMap((rule)=>rule.push_access_levels),
        own.flatMap((rule)=>rule.merge_access_levels)
    ];
    return {
        push,
        merge,
        allowsForce: own.some((rule)=>rule.allow_force_push)
    };
}
function branchInspections({ api, spec }) {
    if (spec.planOnly) return [];
    let reading;
    const rules = ()=>reading ??= (0,gitlab.tryTo)('read the protected branches', 'Maintainer', ()=>(0,gitlab.list)(api, 'protected_branches', branchRule));
    const exists = (branch)=>(0,gitlab.tryTo)(`read the branch ${branch}`, 'Reporter', ()=>(0,gitlab.get)(api, `repository/branches/${encodeURIComponent(branch)}`, schemas/* object */.Ikc({})).catch((0,client.onStatus)([
                404
            ], null)));
    const applying = [
        spec.branch,
        ...spec.mapped
    ].map((branch)=>({
            name: `branch ${branch}`,
            run: async (check)=>[
                    ...await exists(branch) ? [] : [
                        check.warning('It does not exist, so its units are never applied. Push it.')
                    ],
                    ...applyingChecks(check, protectionOf(await rules(), branch))
                ]
        }));
    const ledger = {
        name: `branch ${file/* LEDGER_BRANCH */.jF}`,
        run: async (check)=>ledgerChecks(check, protectionOf(await rules(), file/* LEDGER_BRANCH */.jF))
    };
    const others = {
        name: 'protected branches',
        async run (check) {
            const judged = [
                spec.branch,
                ...spec.mapped,
                file/* LEDGER_BRANCH */.jF
            ];
            const rest = (await rules()).filter(({ name })=>!judged.includes(name));
            const tags = await (0,gitlab.tryTo)('read the protected tags', 'Maintainer', ()=>(0,gitlab.list)(api, 'protected_tags', tagRule));
            const writers = [
                ...rest.map((rule)=>({
                        name: rule.name,
                        all: [
                            ...rule.push_access_levels,
                            ...rule.merge_access_levels
                        ]
                    })),
                ...tags.map((rule)=>({
                        name: rule.name,
                        all: rule.create_access_levels
                    }))
            ];
            const risk = 'whose pipelines get the protected variables.';
            const findings = writers.map(({ name, all })=>allows(all, members/* ROLES */.gg.developer) ? check.failed(`Developers may write to ${name}, ${risk} Leave that to Maintainers, or remove the rule.`) : all.some(isNamed) && check.skipped(`${UNSEEN} may write to ${name}, ${risk}`));
            return (0,doctor/* orElse */.NW)(findings, check.ok('Developers may write to no other protected branch or tag.'));
        }
    };
    return [
        ...applying,
        ledger,
        others
    ];
}
function applyingChecks(check, protection) {
    if (protection === null) {
        return [
            check.failed('It is not protected, so its jobs get no token to apply with. Protect it, and let no one push.')
        ];
    }
    const { push, merge, allowsForce } = protection;
    const risk = 'and its code runs with the identity that applies.';
    const findings = [
        allows(push, members/* ROLES */.gg.developer) ? check.failed(`Developers may push to it, ${risk} Let no one push.`) : allowsAnyone(push) && check.warning(`Some may push to it without a merge request, ${risk} Let no one push.`),
        allows(merge, members/* ROLES */.gg.developer) ? check.warning(`Developers may merge into it, ${risk} Leave merging to Maintainers, or require an approval.`) : merge.some(isNamed) && check.skipped(`${UNSEEN} may merge into it.`),
        allowsForce && check.warning('It allows a force push. Turn that off.')
    ];
    return (0,doctor/* orElse */.NW)(findings, check.ok('No one may push to it, and Developers may not merge into it.'));
}
function ledgerChecks(check, protection) {
    const remedy = 'Let Maintainers push and no one merge.';
    if (protection === null) return [
        check.failed(`Any Developer can write the ledger. Protect it. ${remedy}`)
    ];
    const { push, merge, allowsForce } = protection;
    const findings = [
        allows([
            ...push,
            ...merge
        ], members/* ROLES */.gg.developer) ? check.failed(`Any Developer can write the ledger. ${remedy}`) : allowsAnyone(merge) && check.warning(`A merge request can change the ledger. ${remedy}`),
        pushCheck(check, push),
        allowsForce && check.warning('Its history is a record only while nobody can rewrite it. Turn off force pushes.')
    ];
    return (0,doctor/* orElse */.NW)(findings, check.ok('Only Maintainers may push to it, and no one may merge or force a push.'));
}
function pushCheck(check, push) {
    if (allows(push, members/* ROLES */.gg.maintainer)) return push.some(isNamed) && check.skipped(`${UNSEEN} may push to it.`);
    return push.some(isNamed) ? check.skipped('Not checked: whether the account for applying, and no Developer, is among those who may push to it.') : check.failed('No job can push to it. Let Maintainers push.');
}

// EXTERNAL MODULE: ./ci/pipelines/tasks.js
var tasks = __webpack_require__(78867);
;// CONCATENATED MODULE: ./forge/gitlab/settings/project.js
// The project's own settings. GitLab leaves out those of CI/CD for anyone below a Maintainer.




const flag = schemas/* boolean */.zMY().nullish();
const projectSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    path_with_namespace: schemas/* string */.YjP(),
    default_branch: schemas/* string */.YjP().nullish(),
    namespace: schemas/* object */.Ikc({
        kind: schemas/* string */.YjP()
    }).optional(),
    archived: flag,
    builds_access_level: schemas/* string */.YjP().optional(),
    issues_access_level: schemas/* string */.YjP().optional(),
    ci_config_path: schemas/* string */.YjP().nullish(),
    only_allow_merge_if_pipeline_succeeds: flag,
    allow_merge_on_skipped_pipeline: flag,
    restrict_user_defined_variables: flag,
    ci_pipeline_variables_minimum_override_role: schemas/* string */.YjP().optional(),
    ci_push_repository_for_job_token_allowed: flag,
    ci_allow_fork_pipelines_to_run_in_parent_project: flag,
    ci_separated_caches: flag,
    protect_merge_request_pipelines: flag
});
const readProject = (api)=>(0,gitlab.tryTo)('read the project', 'Reporter', ()=>(0,gitlab.get)(api, '', projectSchema));
const FOR_PLANS = [
    {
        key: 'only_allow_merge_if_pipeline_succeeds',
        value: true,
        status: 'warning',
        otherwise: 'A merge request can be merged although its plan has failed.'
    },
    {
        key: 'allow_merge_on_skipped_pipeline',
        value: false,
        status: 'warning',
        otherwise: 'A merge request that skips its pipeline can be merged without a plan.'
    },
    {
        key: 'ci_allow_fork_pipelines_to_run_in_parent_project',
        value: false,
        status: 'warning',
        otherwise: "A member can run a fork's code here, with this project's variables and runners."
    }
];
const FOR_APPLIES = [
    {
        key: 'protect_merge_request_pipelines',
        value: false,
        status: 'failed',
        otherwise: "A merge request's pipeline can get the protected variables."
    },
    {
        key: 'ci_push_repository_for_job_token_allowed',
        value: false,
        status: 'failed',
        otherwise: "A merge request's code can push with the rights of whoever starts its job, also to the ledger."
    },
    {
        key: 'ci_separated_caches',
        value: true,
        status: 'failed',
        otherwise: 'Any branch can write the cache of the jobs that apply.'
    }
];
function checkSettings(check, { project, spec }) {
    const wanted = [
        ...FOR_PLANS,
        ...spec.planOnly ? [] : FOR_APPLIES
    ];
    const unseen = wanted.filter(({ key })=>project[key] === undefined).map(({ key })=>key);
    const wrong = wanted.filter(({ key, value })=>project[key] !== undefined && Boolean(project[key]) !== value);
    const mainFile = project.ci_config_path || '.gitlab-ci.yml';
    const findings = [
        project.archived === true && check.failed('The project is archived. Unarchive it.'),
        project.builds_access_level === 'disabled' && check.failed("CI/CD is off. Turn it on in the project's settings."),
        project.issues_access_level === 'disabled' && !spec.planOnly && check.warning("Issues are off, so drift gets no issue. Turn them on in the project's settings."),
        mainFile !== '.gitlab-ci.yml' && check.warning(`GitLab reads ${mainFile}, and doctor reads .gitlab-ci.yml. Include terragucci's file there.`),
        ...wrong.map(({ key, value, status, otherwise })=>check[status](`${otherwise} Set ${key} to ${value}.`)),
        unseen.length > 0 && check.skipped(`Not checked: ${unseen.join(', ')}. Only a Maintainer sees them, and an older GitLab lacks some.`),
        // From 18.1 on a new project has it on, and before 18.10 the API does not tell.
        unseen.includes('protect_merge_request_pipelines') && check.warning('Under Settings > CI/CD > Variables, make sure that merge request pipelines may not access protected variables. ' + 'A new project allows it.')
    ];
    return (0,doctor/* orElse */.NW)(findings, check.ok(`These are as they should be: ${wanted.map(({ key })=>key).join(', ')}.`));
}
/**
 * A pipeline variable such as `NODE_OPTIONS` runs any code in a job that has the protected variables. A job's token can
 * start a pipeline with the rights of whoever started the job, so a merge request's code borrows that person's role.
 */ function checkPipelineVariables(check, { project, spec, config }) {
    const key = 'ci_pipeline_variables_minimum_override_role';
    // Before GitLab 17.7 the role counts only with this switch, which alone stands for Maintainers.
    const isRestricted = project.restrict_user_defined_variables;
    const role = isRestricted === false ? 'developer' : project[key] ?? (isRestricted ? 'maintainer' : undefined);
    if (role === undefined) return [
        check.skipped(`Not checked: only a Maintainer sees ${key}.`)
    ];
    const areNeeded = (0,tasks/* handsCommentsOn */.I)(spec, config);
    const advice = `Set ${key} to ${areNeeded ? 'owner' : 'no_one_allowed'}.`;
    const lent = "starts, retries or rebases a merge request's pipeline lets its code run in a job that applies.";
    if (role === 'developer') {
        return [
            check.failed(`Developers may set them, and so run their own code in a job that applies. ${advice}`)
        ];
    }
    if (role === 'maintainer') return [
        check.failed(`Maintainers may set them, so one who ${lent} ${advice}`)
    ];
    if (role === 'owner') {
        const unless = config.comments ? 'you or the webhook need' : 'you need';
        const otherwise = areNeeded ? 'Leave that to Maintainers.' : `Unless ${unless} them, set ${key} to no_one_allowed.`;
        return [
            check.warning(`Only Owners may set them, but one who ${lent} ${otherwise}`)
        ];
    }
    if (areNeeded) {
        return [
            check.failed(`No one may set them, and a comment for a branch of apply.branches needs one. ${advice}`)
        ];
    }
    return [
        check.ok('No one may set them.')
    ];
}

;// CONCATENATED MODULE: ./forge/gitlab/settings/states.js
// Who can write the project's managed states. A Maintainer's job token can, also in a merge request's pipeline.




const QUERY = `query ($project: ID!, $after: String) { project(fullPath: $project) {
  terraformStates(first: 100, after: $after) { pageInfo { hasNextPage endCursor } nodes { name } }
} }`;
const page = (0,gitlab.pageOf)(schemas/* object */.Ikc({
    name: schemas/* string */.YjP()
}));
const reply = schemas/* object */.Ikc({
    project: schemas/* object */.Ikc({
        terraformStates: page.nullable()
    })
});
const rule = schemas/* object */.Ikc({
    state_name: schemas/* string */.YjP(),
    allowed_from: schemas/* string */.YjP()
});
const PROTECTED_ONLY = 'ci_on_protected_branch_only';
/** A copy's state is there for a merge request's pipeline to write. */ const OF_COPY = /(?<![a-z])pr-\d+/;
async function stateNames({ api }) {
    const states = await (0,gitlab.allNodes)(async (after)=>(await (0,gitlab.graphql)(api, QUERY, {
            after
        }, reply)).project.terraformStates);
    return states.map(({ name })=>name);
}
/** With the feature's flag, GitLab lists the rules from 18.11 on, but can make one only from 19.1 on. */ async function canMakeRules({ api }) {
    const { version } = await (0,gitlab.get)(api, '/metadata', schemas/* object */.Ikc({
        version: schemas/* string */.YjP()
    }));
    return !/^(?:18|19\.0)\./.test(version);
}
function checkManagedStates(check, inspected) {
    return (0,gitlab.tryTo)('read the managed states and their protection rules', 'Developer', async ()=>{
        const names = (await stateNames(inspected)).filter((name)=>!(inspected.spec.ephemeral && OF_COPY.test(name)));
        if (names.length === 0) return [];
        const rules = await (0,gitlab.get)(inspected.api, 'terraform/state_protection_rules', schemas/* array */.YOg(rule)).catch((0,client.onStatus)([
            404
        ], null));
        const open = names.filter((name)=>!rules?.some((each)=>each.state_name === name && each.allowed_from === PROTECTED_ONLY));
        if (open.length === 0) return [
            check.ok('Only the jobs of protected branches can write them.')
        ];
        const risk = `A merge request's code can write ${(0,errors/* someOf */.yU)(open)} when a Maintainer starts, retries or rebases its pipeline.`;
        if (rules === null || !await canMakeRules(inspected)) {
            return [
                check.warning(`${risk} This server has no protection rules for states. Only another backend prevents it.`)
            ];
        }
        const advice = `${risk} Give each state a protection rule whose allowed_from is ${PROTECTED_ONLY}.`;
        // Where the pipeline only plans, the states are written from elsewhere, which such a rule may stop.
        return [
            inspected.spec.planOnly ? check.warning(`${advice} It also stops an apply on a laptop.`) : check.failed(advice)
        ];
    });
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(89043);
// EXTERNAL MODULE: ./ci/pipelines/schedules.js
var schedules = __webpack_require__(51003);
// EXTERNAL MODULE: ./core/secrets/credentials.js
var credentials = __webpack_require__(56134);
;// CONCATENATED MODULE: ./forge/gitlab/settings/variables.js
// The CI/CD variables that the pipeline counts on, and the accounts of the tokens in them. No value is ever shown.









const variableSchema = schemas/* object */.Ikc({
    key: schemas/* string */.YjP(),
    /** Null where the variable is hidden. */ value: schemas/* string */.YjP().nullish(),
    variable_type: schemas/* string */.YjP(),
    protected: schemas/* boolean */.zMY(),
    masked: schemas/* boolean */.zMY(),
    environment_scope: schemas/* string */.YjP().default('*')
});
const REPORTER = 20;
const WARNING_DAYS = 30;
const DAY_MS = 86_400_000;
function wantedOf({ spec, config }) {
    const failing = (outcome)=>({
            status: 'failed',
            outcome
        });
    const exactly = (role, level)=>({
            role,
            fits: (own)=>own === level,
            scopes: [
                'api'
            ]
        });
    const notes = {
        key: site/* GITLAB_TOKENS */.f3.notes,
        isProtected: false,
        without: failing('no merge request gets a note'),
        account: exactly('exactly the Reporter role, as any merge request can read this token', REPORTER)
    };
    if (spec.planOnly) return [
        notes
    ];
    const isOwner = (0,tasks/* handsCommentsOn */.I)(spec, config);
    const wanted = [
        notes,
        {
            key: site/* GITLAB_TOKENS */.f3.ledger,
            isProtected: true,
            without: failing('nothing is applied'),
            account: {
                role: isOwner ? 'the Owner role, to hand a comment on to a branch of apply.branches' : 'the Maintainer role',
                fits: (level)=>level >= (isOwner ? members/* ROLES */.gg.owner : members/* ROLES */.gg.maintainer),
                scopes: [
                    'api'
                ],
                mayBeAdmin: true
            }
        },
        {
            key: site/* GITLAB_TOKENS */.f3.developer,
            isProtected: true,
            ...spec.ephemeral && {
                without: failing('the sweep destroys no copy')
            },
            ...config.respond.drift !== 'issue' && {
                without: failing('drift gets no merge request')
            },
            account: exactly("exactly the Developer role, as a merge request's code gets its rights", members/* ROLES */.gg.developer)
        },
        spec.ephemeral && {
            key: site/* GITLAB_TOKENS */.f3.copies,
            isProtected: false,
            without: failing('no merge request gets a copy'),
            account: {
                role: 'a role in the project of ephemeral.ledger, and at most Reporter here',
                fits: (level)=>level <= REPORTER,
                scopes: [
                    'write_repository',
                    'api'
                ]
            }
        },
        {
            key: (0,names/* variableOf */.Qn)('plan-key'),
            isProtected: true,
            ...spec.shares && {
                without: {
                    status: 'warning',
                    outcome: 'one job applies each wave'
                }
            }
        },
        ...spec.webhooks.map((key)=>({
                key,
                isProtected: true,
                without: failing('`notify` sends nothing there')
            }))
    ];
    return wanted.filter((each)=>each !== false);
}
async function readVariables({ api, project }) {
    const all = await (0,gitlab.tryTo)("read the project's variables", 'Maintainer', ()=>(0,gitlab.list)(api, 'variables', variableSchema));
    const unreadGroups = [];
    const names = project.namespace?.kind === 'user' ? [] : project.path_with_namespace.split('/').slice(0, -1);
    for (const group of names.map((_, index)=>names.slice(0, names.length - index).join('/'))){
        const own = await (0,gitlab.tryTo)(`read the variables of ${group}`, 'Owner', ()=>(0,gitlab.list)(api, `/groups/${encodeURIComponent(group)}/variables`, variableSchema).catch((0,client.onStatus)([
                403,
                404
            ], null)));
        if (own === null) unreadGroups.push(group);
        all.push(...own ?? []);
    }
    return {
        all,
        unreadGroups
    };
}
/** `jobEnv` has the variables of the job that doctor runs in, hidden ones too. `signIn` uses another token. */ function variableInspections(inspected, jobEnv, signIn) {
    let reading;
    const variables = ()=>reading ??= readVariables(inspected);
    const wanted = wantedOf(inspected);
    const each = wanted.flatMap((variable)=>{
        const { key, account } = variable;
        const stored = {
            name: `variable ${key}`,
            run: async (check)=>checkVariable(check, variable, await variables(), Boolean(jobEnv[key]))
        };
        const run = async (check, account)=>{
            if (jobEnv[key]) return checkAccount(check, account, inspected.api, signIn(jobEnv[key]));
            const found = (await variables()).all.find((each)=>each.key === key && each.environment_scope === '*');
            if (found?.value) return checkAccount(check, account, inspected.api, signIn(found.value.trim()));
            return found ? [
                check.skipped('Not checked: the value is hidden. Run doctor in a job of the default branch.')
            ] : [];
        };
        return account ? [
            stored,
            {
                name: `token ${key}`,
                run: (check)=>run(check, account)
            }
        ] : [
            stored
        ];
    });
    const others = async (check)=>{
        const isOther = ({ key })=>(0,credentials/* namesCredential */.si)(key) && !wanted.some((variable)=>variable.key === key);
        const { all, unreadGroups } = await variables();
        const open = all.filter((variable)=>!variable.protected && isOther(variable));
        const names = [
            ...new Set(open.map(({ key })=>key))
        ].join(', ');
        return [
            names !== '' && check.warning(`Any merge request can read ${names}. Protect each that can do more than read.`),
            unreadGroups.length > 0 && check.skipped(`Not checked: the variables of ${unreadGroups.join(' and ')}, which only an Owner sees.`)
        ].filter((finding)=>finding !== false);
    };
    return [
        ...each,
        {
            name: 'variables',
            run: others
        }
    ];
}
function checkVariable(check, wanted, { all, unreadGroups }, isInJob) {
    const { key, isProtected, without } = wanted;
    const kind = `masked${isProtected ? ' and protected' : ', and not protected'}`;
    const copies = all.filter((variable)=>variable.key === key);
    const used = copies.find((variable)=>variable.environment_scope === '*') ?? copies[0];
    if (used === undefined) {
        if (isInJob) return [
            check.skipped(`Not checked: a group or the server sets it. Make sure that it is ${kind}.`)
        ];
        if (without === undefined) return [];
        const lack = `Without it ${without.outcome}. Add it, ${kind}.`;
        if (unreadGroups.length === 0) return [
            check[without.status](`It is not set. ${lack}`)
        ];
        return [
            check.warning(`The project lacks it, and only an Owner can look in ${unreadGroups.join(' and ')}. ${lack}`)
        ];
    }
    const faults = [
        isProtected && copies.some((variable)=>!variable.protected) && 'It is not protected, so any merge request can read it. Protect it, and replace its value.',
        !isProtected && used.protected && "It is protected, so a merge request's pipeline lacks it. Turn that off.",
        !used.masked && 'It is not masked, so a log can show it. Mask it.',
        used.environment_scope !== '*' && `It is only for the environment ${used.environment_scope}. Give it to all.`,
        used.variable_type === 'file' && 'It has the type File. Give it the type Variable.'
    ];
    return (0,doctor/* orElse */.NW)(faults.filter((fault)=>fault !== false).map(check.failed), check.ok(`It is ${kind}.`));
}
const tokenSchema = schemas/* object */.Ikc({
    user_id: schemas/* int */.Whr(),
    scopes: schemas/* array */.YOg(schemas/* string */.YjP()),
    expires_at: schemas/* string */.YjP().nullish()
});
const memberSchema = schemas/* object */.Ikc({
    access_level: schemas/* int */.Whr()
});
/** The account's highest role in the project, or 0. */ async function levelOf(api, user) {
    const member = await (0,gitlab.tryTo)('look up the role of an account', 'Reporter', ()=>(0,gitlab.get)(api, `members/all/${user}`, memberSchema).catch((0,client.onStatus)([
            404
        ], null)));
    return member?.access_level ?? 0;
}
const ROLE_NAMES = new Map(Object.entries({
    Guest: 10,
    Planner: 15,
    Reporter: REPORTER,
    Developer: 30,
    Maintainer: 40,
    Owner: 50
}).map(([name, level])=>[
        level,
        `the ${name} role`
    ]));
async function checkAccount(check, account, api, own) {
    // The token of a project, a group or a service account is a personal token too, and with any scope it may ask this.
    const token = await (0,gitlab.tryTo)('read the token', 'Reporter', ()=>(0,gitlab.get)(own, '/personal_access_tokens/self', tokenSchema));
    const level = await levelOf(api, token.user_id);
    const self = token.scopes.includes('api') ? await (0,gitlab.tryTo)("read the token's account", 'Reporter', ()=>(0,gitlab.get)(own, '/user', schemas/* object */.Ikc({
            is_admin: schemas/* boolean */.zMY().optional()
        }))) : {};
    const has = `Its account has ${ROLE_NAMES.get(level) ?? (level === 0 ? 'no role' : `the access level ${level}`)} here`;
    const expiry = token.expires_at?.slice(0, 10);
    const findings = [
        !account.fits(level) && check.failed(`${has}. It needs ${account.role}.`),
        self.is_admin === true && !account.mayBeAdmin && check.failed(`Its account is an administrator. It needs ${account.role}.`),
        !account.scopes.some((scope)=>token.scopes.includes(scope)) && check.failed(`It lacks the scope ${account.scopes.join(' or ')}. Make a token that has it.`),
        expiry !== undefined && Date.parse(expiry) < Date.now() + WARNING_DAYS * DAY_MS && check.warning(`It expires on ${expiry}. Rotate it, and store the new value.`)
    ];
    return (0,doctor/* orElse */.NW)(findings, check.ok(`${has}, and it ${expiry ? `expires on ${expiry}` : 'does not expire'}.`));
}

;// CONCATENATED MODULE: ./forge/gitlab/settings/triggers.js
// What starts a pipeline without a push: the schedules, and the webhook that calls a trigger for each comment.







const scheduleSchema = schemas/* object */.Ikc({
    description: schemas/* string */.YjP(),
    ref: schemas/* string */.YjP(),
    cron: schemas/* string */.YjP(),
    cron_timezone: schemas/* string */.YjP(),
    active: schemas/* boolean */.zMY(),
    owner: schemas/* object */.Ikc({
        id: schemas/* int */.Whr()
    }).nullish()
});
async function checkSchedules(check, { api, spec }) {
    const all = await (0,gitlab.tryTo)('read the schedules', 'Reporter', ()=>(0,gitlab.list)(api, 'pipeline_schedules', scheduleSchema));
    const findings = (0,schedules/* schedulesOf */.wx)(spec).map(async ({ description, cron, branch })=>{
        // The time of a schedule is the user's choice, unless it has to fall inside a window.
        const isOnTime = (each)=>!spec.windows.includes(cron) || each.cron === cron && /^(?:Etc\/)?UTC$/.test(each.cron_timezone);
        const alike = all.filter((each)=>each.description === description && [
                branch,
                `refs/heads/${branch}`
            ].includes(each.ref) && isOnTime(each));
        const active = alike.filter((each)=>each.active);
        // A schedule runs as its owner, and stays active when they lose their role.
        for (const { owner } of active)if (owner && await levelOf(api, owner.id) >= members/* ROLES */.gg.maintainer) return false;
        const fault = active.length > 0 ? 'belongs to no Maintainer' : 'is not active';
        return check.warning(alike.length > 0 ? `The schedule "${description}" on ${branch} ${fault}. Take it over as a Maintainer, and activate it.` : `Create the schedule "${description}" at ${cron} UTC on ${branch}, as a Maintainer.`);
    });
    return (0,doctor/* orElse */.NW)(await Promise.all(findings), check.ok('The schedules that check for drift and take up what waited are active.'));
}
const hookSchema = schemas/* looseObject */._H3({
    id: schemas/* int */.Whr(),
    url: schemas/* string */.YjP(),
    alert_status: schemas/* string */.YjP().default('executable'),
    custom_webhook_template: schemas/* string */.YjP().nullish()
});
const EVENTS = [
    'note_events',
    'merge_requests_events'
];
/** No message quotes a webhook's URL, which may hold the trigger's token. */ async function checkWebhook(check, { api, project, spec }) {
    const hooks = await (0,gitlab.tryTo)('read the webhooks', 'Maintainer', ()=>(0,gitlab.list)(api, 'hooks', hookSchema));
    const pathFor = (id)=>`/projects/${id}/ref/${spec.branch}/trigger/pipeline?`;
    const [hook, ...others] = hooks.filter(({ url })=>[
            project.id,
            project.path_with_namespace
        ].some((id)=>(0,external_node_querystring_.unescape)(url).includes(pathFor(id))));
    if (hook === undefined) {
        const url = `${api.apiUrl}/projects/${project.id}/ref/${encodeURIComponent(spec.branch)}/trigger/pipeline?token=TOKEN`;
        return [
            check.failed(`The project has no webhook for \`comments\`. Add one for comments and merge request events: ${url}`)
        ];
    }
    const missing = EVENTS.filter((name)=>hook[name] !== true);
    const more = Object.keys(hook).filter((name)=>name.endsWith('_events') && hook[name] === true && !EVENTS.includes(name));
    const findings = [
        !hook.url.startsWith(`${api.apiUrl}/`) && check.skipped(`Not checked: whether its URL leads to this server, as it does not begin with ${api.apiUrl}.`),
        missing.length > 0 && check.failed(`It lacks ${missing.join(' and ')}. Turn that on.`),
        hook.alert_status !== 'executable' && check.failed('GitLab has disabled it after failed calls. Mend its token, and test it to enable it.'),
        !!hook.custom_webhook_template && check.failed('Its custom template replaces the event. Remove the template.'),
        more.length > 0 && check.warning(`It also starts a pipeline for ${more.join(', ')}. Turn that off.`),
        others.length > 0 && check.warning('Several webhooks start a pipeline for each comment. Keep one.'),
        !/[?&]token=\{/.test(hook.url) && check.warning("Its URL shows the trigger's token. Mask that part of the URL."),
        await checkLastCall(check, api, hook.id)
    ];
    return (0,doctor/* orElse */.NW)(findings, check.ok(`It starts a pipeline on ${spec.branch} for comments and merge request events.`));
}
/** The status is `internal error` where no answer came. */ const callSchema = schemas/* object */.Ikc({
    response_status: coerce/* string */.Yj(),
    response_body: schemas/* string */.YjP().nullish()
});
/** Only a call tells whether the token is right, and whether this release counts the payload as a pipeline variable. */ async function checkLastCall(check, api, hook) {
    const [last] = await (0,gitlab.tryTo)("read the webhook's calls", 'Maintainer', ()=>(0,gitlab.get)(api, `hooks/${hook}/events`, schemas/* array */.YOg(callSchema), {
            per_page: 1
        }));
    const test = 'the webhook with a comment, and run doctor again.';
    if (last === undefined) return check.skipped(`Not checked: it has made no call in the last week. Test ${test}`);
    const { response_status: status, response_body: body } = last;
    if (status.startsWith('2')) return false;
    if (body?.includes('set pipeline variables')) {
        return check.failed('This release of GitLab refuses its payload as a pipeline variable. Allow pipeline variables to Owners, and put ' + `an Owner's trigger token in its URL. Then test ${test}`);
    }
    const isRefused = status.startsWith('4') && status !== '429';
    return check[isRefused ? 'failed' : 'warning'](`Its last call got the answer "${status}". Its "Recent events" show the cause. Mend that, test ${test}`);
}
const triggerSchema = schemas/* object */.Ikc({
    expires_at: schemas/* string */.YjP().nullish(),
    owner: schemas/* object */.Ikc({
        id: schemas/* int */.Whr()
    }).nullish()
});
/** A trigger's pipeline runs as its owner. Which trigger the webhook uses cannot be read. */ async function checkTrigger(check, { api }) {
    const all = await (0,gitlab.tryTo)('read the pipeline triggers', 'Maintainer', ()=>(0,gitlab.list)(api, 'triggers', triggerSchema));
    const usable = await Promise.all(all.map(async ({ expires_at: expiry, owner })=>!(expiry && Date.parse(expiry) < Date.now()) && !!owner && await levelOf(api, owner.id) >= members/* ROLES */.gg.maintainer));
    if (!usable.includes(true)) {
        return [
            check.failed("No valid trigger token belongs to a Maintainer. Make one, and put it in the webhook's URL.")
        ];
    }
    return usable.includes(false) ? [
        check.warning('A trigger token has expired, or its owner is no Maintainer. Make sure that the webhook uses another.')
    ] : [
        check.ok('Each trigger token is valid, and belongs to a Maintainer.')
    ];
}

;// CONCATENATED MODULE: ./forge/gitlab/settings/inspector.js
// What `doctor` checks on GitLab. Nothing here writes, and a token goes only to the server that the variables name.













const TIMEOUT_MS = 20_000;
async function gitLabInspector({ workspace, env, token, audiences }) {
    const { git, prefix: directory, config, signal } = workspace;
    const { kind, repository = '', apiUrl } = (0,site/* siteOf */.zU)(env);
    const connection = {
        repository,
        apiUrl,
        backoffMs: 200
    };
    const signIn = (secret)=>{
        const api = (0,gitlab.gitLabApi)({
            ...connection,
            token: secret
        });
        api.client.hook.before('request', ({ request })=>{
            request.signal = AbortSignal.any([
                signal,
                AbortSignal.timeout(TIMEOUT_MS)
            ]);
        });
        return api;
    };
    const open = async (secret)=>{
        const api = signIn(secret);
        return {
            api,
            project: await readProject(api),
            token: secret
        };
    };
    const opened = kind === 'gitlab' && token ? await open(token).catch((error)=>({
            error
        })) : undefined;
    const remote = opened && 'api' in opened ? opened : null;
    const pipeline = await readPipeline(git.root, directory);
    const branch = remote?.project.default_branch ?? await (0,git_history/* workflowBranch */.MR)(git);
    const form = {
        single: false,
        waves: 1,
        actionsFrom: undefined,
        planOnly: pipeline.planOnly,
        branch,
        directory
    };
    const spec = (0,workflows_spec/* specOf */.rI)({
        ...form,
        forge: 'gitlab'
    }, config);
    const local = {
        spec,
        texts: pipeline.texts,
        checkFiles: (check)=>checkPipeline(check, pipeline, spec, config, audiences)
    };
    if (remote === null) return {
        ...local,
        forge: null,
        inspections: withoutProject(opened)
    };
    const inspected = {
        ...remote,
        spec,
        config
    };
    const inspect = (name, run)=>({
            name,
            run: (check)=>run(check, inspected)
        });
    return {
        ...local,
        forge: (0,workflows_spec/* readsTeams */.KY)(config) ? (0,gitlab_gitlab.gitLab)({
            ...connection,
            token: remote.token
        }).forge : null,
        inspections: [
            ...variableInspections(inspected, (0,site/* isGitLabJob */.ls)(env) ? env : {}, signIn),
            ...branchInspections(inspected),
            inspect('settings', checkSettings),
            inspect('managed states', checkManagedStates),
            ...spec.planOnly ? [] : [
                inspect('pipeline variables', checkPipelineVariables),
                inspect('schedules', checkSchedules)
            ],
            ...config.comments && !spec.planOnly ? [
                inspect('webhook', checkWebhook),
                inspect('trigger', checkTrigger)
            ] : []
        ]
    };
}
function withoutProject(failure) {
    const error = failure && 'error' in failure ? failure.error : undefined;
    const how = `Set GITLAB_HOST, GITLAB_REPO, and ${site/* GITLAB_TOKENS */.f3.personal} to a Maintainer's token with the scope read_api.`;
    const status = error === undefined || error instanceof rate_limit.RateLimited ? 'skipped' : 'failed';
    const unchecked = 'Not checked without a token that works: variables, protections, settings, schedules and webhooks.';
    return [
        {
            name: 'token',
            run: (check)=>[
                    check[status](error ? (0,errors/* messageOf */.bD)(error) : `GitLab was not asked. ${how}`)
                ]
        },
        {
            name: 'settings',
            run: (check)=>[
                    check.skipped(unchecked)
                ]
        }
    ];
}


/***/ })

};
