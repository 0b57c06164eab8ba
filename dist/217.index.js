export const id = 217;
export const ids = [217];
export const modules = {

/***/ 70217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./tools/git/history.js
var git_history = __webpack_require__(16547);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./pipeline/init/gitignore.js



const FOLDERS = [
    '.terragrunt-cache/',
    '.terragrunt-stack/'
];
/** Terragrunt's folders that no .gitignore covers. A user's own excludes do not count: a runner lacks them. */ async function unignoredFolders({ git, prefix }) {
    const missing = [];
    for (const folder of FOLDERS){
        const { stdout } = await git.attempt([
            '-c',
            'core.excludesFile=/dev/null',
            'check-ignore',
            '--no-index',
            '--verbose',
            '-z',
            '--stdin'
        ], // check-ignore takes its paths literally, and refuses to be told so.
        {
            input: `./${prefix}/any/unit/${folder}file\0`,
            env: {
                GIT_LITERAL_PATHSPECS: '0'
            }
        });
        const [source = '', , pattern = ''] = stdout.split('\0');
        if (external_node_path_.basename(source) !== '.gitignore' || pattern.startsWith('!')) missing.push(folder);
    }
    return missing;
}
/** Appends to the working directory's .gitignore, with the line ends that it has. */ async function ignore({ dir }, folders) {
    const file = external_node_path_.join(dir, '.gitignore');
    const text = (0,external_node_fs_.existsSync)(file) ? await (0,promises_.readFile)(file, 'utf8') : '';
    const end = text.includes('\r\n') ? '\r\n' : '\n';
    await (0,promises_.appendFile)(file, (text === '' || text.endsWith('\n') ? '' : end) + folders.map((folder)=>folder + end).join(''));
}

// EXTERNAL MODULE: ./estate/waves.js
var waves = __webpack_require__(16311);
// EXTERNAL MODULE: ./tools/install/probe.js
var probe = __webpack_require__(54578);
// EXTERNAL MODULE: ./tools/survey/names.js
var names = __webpack_require__(71567);
// EXTERNAL MODULE: ./tools/git/changes.js
var changes = __webpack_require__(32806);
// EXTERNAL MODULE: ./tools/survey/estate.js + 3 modules
var estate = __webpack_require__(86292);
// EXTERNAL MODULE: ./tools/survey/layout.js
var survey_layout = __webpack_require__(33649);
// EXTERNAL MODULE: ./tools/survey/stacks.js + 4 modules
var stacks = __webpack_require__(22272);
// EXTERNAL MODULE: ./tools/survey/tree.js
var survey_tree = __webpack_require__(32271);
;// CONCATENATED MODULE: ./tools/survey/static.js








/** The units as the files alone tell them, where there is no Terragrunt to ask. Filters are not applied. */ async function staticUnits(workspace) {
    const tree = await survey_tree/* Tree */.P.open(workspace);
    const [stack] = (0,stacks/* stacksIn */.b4)(tree, tree.dir).sort();
    if (stack !== undefined) {
        const file = tree.name(external_node_path_.join(stack, names/* STACK_FILE */.WJ));
        throw new errors/* Refusal */.P_(`${file} is a stack file, and only Terragrunt can tell its units. Put terragrunt on PATH and run again.`);
    }
    const layout = await (0,survey_layout/* layoutOf */.a)(workspace, (0,stacks/* noStacks */.X)(tree), await (0,changes/* trackedFiles */.O)(workspace.git));
    return (await (0,estate/* estateOf */.I)(layout, null, false)).units;
}

// EXTERNAL MODULE: ./tools/survey/survey.js + 8 modules
var survey = __webpack_require__(89181);
;// CONCATENATED MODULE: ./pipeline/init/layout.js









const MARKS = [
    'root.hcl',
    'terragrunt.hcl',
    'terragrunt.hcl.json',
    names/* STACK_FILE */.WJ
];
async function layoutOf(workspace) {
    const { git, prefix, dir, env, signal, config } = workspace;
    const files = await git.list([
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        '--',
        prefix
    ]);
    const marks = [
        ...MARKS,
        external_node_path_.basename(env.TG_CONFIG ?? '')
    ];
    if (!files.some((file)=>marks.includes(external_node_path_.basename(file)))) {
        throw new errors/* Refusal */.P_(`${dir} is not a Terragrunt repository: it has no root.hcl, terragrunt.hcl or ${names/* STACK_FILE */.WJ}. ` + 'Run init where the units are, or name that folder with --working-dir.');
    }
    const guessed = (await (0,probe/* probe */.d)('terragrunt', {
        cwd: dir,
        env,
        signal
    })).kind === 'missing';
    const units = guessed ? await staticUnits(workspace) : await surveyTidily(workspace, files);
    const paths = (excluded)=>[
            ...units.values()
        ].filter((unit)=>unit.excluded !== null === excluded).map((unit)=>unit.path);
    return {
        waves: (0,waves/* cutWaves */.F)(units, paths(false), config.waves.canary),
        excluded: paths(true).sort(),
        guessed
    };
}
/** A survey generates the stacks, which git may not ignore yet. Those that were not there before are removed. */ async function surveyTidily(workspace, files) {
    const absent = files.filter((file)=>external_node_path_.basename(file) === names/* STACK_FILE */.WJ).map((file)=>external_node_path_.join(workspace.git.root, external_node_path_.dirname(file), names/* STACK_DIRECTORY */.tX)).filter((folder)=>!(0,external_node_fs_.existsSync)(folder));
    try {
        return (await (0,survey/* survey */.F)(workspace)).units;
    } finally{
        await Promise.all(absent.map((folder)=>(0,promises_.rm)(folder, {
                recursive: true,
                force: true
            })));
    }
}

// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
;// CONCATENATED MODULE: ./pipeline/init/workflow.js


const flat = (lines)=>lines.flatMap((line)=>Array.isArray(line) ? flat(line) : line === false ? [] : line);
const indent = (...lines)=>flat(lines).map((line)=>line && `  ${line}`);
const block = (head, ...lines)=>[
        head,
        ...indent(lines)
    ];
const scalar = (text)=>(0,dist/* stringify */.As)(text, {
        version: '1.1',
        lineWidth: 0,
        blockQuote: false,
        singleQuote: true
    }).trim();
const PULL_REQUEST = "github.event_name == 'pull_request' || github.event_name == 'merge_group'";
const PLAN_KEY = 'plan-key: ${{ secrets.TERRAGUCCI_PLAN_KEY }}';
const SAVED_PLANS = [
    'digest: ${{ steps.plan.outputs.digest }}',
    'plans: ${{ steps.plan.outputs.plans }}'
];
const WAKES = block('if: >-', "github.event_name == 'push' || github.event_name == 'workflow_dispatch' ||", "(github.event_name == 'issue_comment' && github.event.comment.user.type != 'Bot' &&", "contains(github.event.comment.body, '/terragucci'))");
/**
 * GitHub has YAML anchors but no merge keys, so lists cannot be joined. For a log-in to be added in one place,
 * the jobs share one list of steps, and each picks its own with a variable.
 */ function renderWorkflow(shape) {
    for (const text of [
        shape.directory,
        shape.branch
    ]){
        if (/\$\{\{|\p{Cc}/u.test(text)) throw new errors/* UsageError */.eb(`A workflow cannot name ${JSON.stringify(text)}. Rename it.`);
    }
    const jobs = [
        firstJob(shape),
        ...shape.single ? [] : pullRequestJobs(shape),
        ...applyingJobs(shape)
    ];
    const lines = [
        `name: ${scalar(shape.directory === '.' ? 'terragucci' : `terragucci ${shape.directory}`)}`,
        '',
        block('on:', 'pull_request:', 'merge_group:', !shape.planOnly && applyingEvents(shape)),
        '',
        'permissions: {}',
        '',
        block('jobs:', jobs.map((job, index)=>[
                index > 0 && '',
                job
            ]))
    ];
    return `${flat(lines).join('\n')}\n`;
}
function applyingEvents({ branch }) {
    const all = [
        'description: Roll out every unit',
        'type: boolean',
        'default: false'
    ];
    return [
        block('push:', block('branches:', `- ${scalar(branch.replace(/[!+\]]/g, '\\$&'))}`)),
        block('issue_comment:', 'types: [created]'),
        block('workflow_dispatch:', block('inputs:', block('all:', all)))
    ];
}
/** It defines the anchors. */ function firstJob(shape) {
    // actionlint rejects an anchor that nothing uses.
    const shared = !(shape.single && shape.planOnly);
    const anchor = (name)=>shared ? ` &${name}` : '';
    return block('plan:', `if: ${PULL_REQUEST}`, `runs-on:${anchor('runner')} ubuntu-latest # of every job`, !!shape.image && `container:${anchor('container')} ${scalar(shape.image)}`, block('permissions:', 'contents: read', 'pull-requests: write', 'statuses: write', `id-token:${anchor('id-token')} none # "write" for a cloud log-in with OIDC`), block('env:', 'TERRAGUCCI_JOB: plan'), shared && '# The jobs share these steps, and TERRAGUCCI_JOB picks among them.', block(`steps:${anchor('steps')}`, checkout(shape), '', '# Add your cloud log-in, or a key for private modules, here.', '', shape.single ? singleSteps(shape) : chainedSteps(shape)));
}
function checkout({ image }, ...inputs) {
    return [
        block('- uses: actions/checkout@v6', block('with:', inputs, 'persist-credentials: false')),
        !!image && [
            '# In a container the checkout belongs to another user.',
            '- run: git config --global --add safe.directory "$GITHUB_WORKSPACE"'
        ]
    ];
}
function singleSteps(shape) {
    return [
        step(shape, 'root', [
            when('plan')
        ]),
        !shape.planOnly && step(shape, 'root', [
            when('apply')
        ], 'all: ${{ inputs.all == true }}', PLAN_KEY)
    ];
}
function chainedSteps(shape) {
    const first = "all: ${{ env.TERRAGUCCI_WAVE == '1' && inputs.all == true }}";
    return [
        step(shape, 'setup', [
            !shape.planOnly && "if: env.TERRAGUCCI_JOB != 'apply'"
        ]),
        step(shape, 'check', [
            'id: check',
            when('check')
        ]),
        step(shape, 'plan-wave', [
            when('plan')
        ]),
        !shape.planOnly && [
            step(shape, 'plan-wave', [
                'id: plan',
                when('wave')
            ], 'wave: ${{ env.TERRAGUCCI_WAVE }}', first, PLAN_KEY),
            step(shape, 'gate', [
                'id: gate',
                "if: steps.plan.outputs.digest != ''"
            ], SAVED_PLANS),
            step(shape, 'apply-wave', [
                "if: steps.gate.outputs.approved == 'true'"
            ], SAVED_PLANS, PLAN_KEY),
            step(shape, 'root', [
                when('apply')
            ], PLAN_KEY)
        ]
    ];
}
function pullRequestJobs(shape) {
    const check = block('check:', `if: ${PULL_REQUEST}`, place(shape), block('permissions:', 'contents: read', 'id-token: *id-token'), block('env:', 'TERRAGUCCI_JOB: check'), !shape.planOnly && block('outputs:', 'format: ${{ steps.check.outputs.format }}'), 'steps: *steps');
    const fmt = block('fmt:', 'needs: check', block('if: >-', "!cancelled() && needs.check.outputs.format == 'failed' &&", "github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name == github.repository"), place(shape), block('permissions:', 'contents: write'), block('steps:', checkout(shape, 'ref: ${{ github.head_ref }}'), step(shape, 'setup', []), step(shape, 'fmt', [])));
    return shape.planOnly ? [
        check
    ] : [
        check,
        fmt
    ];
}
function applyingJobs(shape) {
    if (shape.planOnly) return [];
    const permissions = (anchor)=>block(`permissions:${anchor}`, 'actions: read', 'contents: write', 'issues: write', 'pull-requests: write', 'statuses: write', 'id-token: *id-token');
    const warning = '# Give the applying jobs no concurrency group: it would drop runs. They take turns by themselves.';
    const apply = [
        block('env:', 'TERRAGUCCI_JOB: apply'),
        'steps: *steps'
    ];
    if (shape.single) return [
        [
            warning,
            block('apply:', WAKES, place(shape), permissions(''), apply)
        ]
    ];
    const names = Array.from({
        length: Math.max(shape.waves, 1)
    }, (_, index)=>`wave-${index + 1}`);
    const waves = names.map((name, index)=>[
            index === 0 && warning,
            block(`${name}:`, index === 0 ? WAKES : [
                `needs: wave-${index}`,
                `if: needs.wave-${index}.outputs.approved != 'false'`
            ], place(shape), index === 0 ? permissions(' &applying') : 'permissions: *applying', block('env:', 'TERRAGUCCI_JOB: wave', `TERRAGUCCI_WAVE: ${index + 1}`), index < names.length - 1 && block('outputs:', 'approved: ${{ steps.gate.outputs.approved }}'), 'steps: *steps')
        ]);
    const rest = block('rest:', `needs: [${names.join(', ')}]`, "if: ${{ !cancelled() && needs.wave-1.result != 'skipped' }}", place(shape), 'permissions: *applying', apply);
    return [
        ...waves,
        [
            '# Deeper waves, and whatever else is owed.',
            rest
        ]
    ];
}
const when = (job)=>`if: env.TERRAGUCCI_JOB == '${job}'`;
const place = ({ image })=>[
        'runs-on: *runner',
        !!image && 'container: *container'
    ];
function step({ actionsFrom, directory }, action, keys, ...inputs) {
    const given = flat([
        directory !== '.' && `working-directory: ${scalar(directory)}`,
        inputs
    ]);
    const uses = action === 'root' ? actionsFrom ?? 'terragucci/terragucci@v1' : actionsFrom?.replace('@', `/actions/${action}@`) ?? `terragucci/${action}@v1`;
    return block(`- uses: ${uses}`, keys, given.length > 0 && block('with:', given));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./pipeline/init/workflow-file.js





const FOLDER = '.github/workflows';
const hash = (text)=>(0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, 12);
const stamp = (body)=>`# Written by terragucci init (v1 ${hash(body)}). Once you change it, init leaves it alone.\n${body}`;
/** Where the workflow of a working directory goes, and what stands there. */ async function workflowFile(root, directory, body) {
    const [usual, own] = [
        `${FOLDER}/terragucci.yml`,
        `${FOLDER}/terragucci-${slugOf(directory)}.yml`
    ];
    const taken = await textOf(external_node_path_.join(root, usual));
    const apart = (0,external_node_fs_.existsSync)(external_node_path_.join(root, own)) || taken !== null && directoryOf(taken) !== directory;
    const [file, present] = apart ? [
        own,
        await textOf(external_node_path_.join(root, own))
    ] : [
        usual,
        taken
    ];
    const text = stamp(body);
    if (present === null) return {
        path: file,
        text,
        found: 'nothing'
    };
    if (present === text) return {
        path: file,
        text,
        found: 'current'
    };
    const untouched = present === stamp(present.slice(present.indexOf('\n') + 1));
    return {
        path: file,
        text,
        found: untouched ? 'outdated' : 'changed'
    };
}
/** An editor's or git's line ends and byte order mark are no change. */ async function textOf(file) {
    return (0,external_node_fs_.existsSync)(file) ? new TextDecoder().decode(await (0,promises_.readFile)(file)).replaceAll('\r\n', '\n') : null;
}
/** `a/b` and `a-b` get different names, and so do `A` and `a`. */ function slugOf(directory) {
    if (/^[a-z0-9_]{1,60}$/.test(directory)) return directory;
    const words = directory.toLowerCase().match(/[a-z0-9]+/g) ?? [
        'root'
    ];
    return `${words.join('-').slice(0, 60)}-${hash(directory).slice(0, 6)}`;
}
/** The working directory that a workflow hands to its actions. */ function directoryOf(workflow) {
    let directory = '.';
    (0,dist/* visit */.YR)((0,dist/* parseDocument */.Tp)(workflow), {
        Map (_, step) {
            const [uses, given] = [
                step.get('uses'),
                step.getIn([
                    'with',
                    'working-directory'
                ], true)
            ];
            // The last one: the user's own steps come before ours.
            if (uses !== undefined && (0,dist/* isScalar */.jn)(given)) directory = external_node_path_.posix.join(String(given.value), '.');
        }
    });
    return directory;
}

;// CONCATENATED MODULE: ./pipeline/init.js








/** Writes the workflow and has git ignore Terragrunt's folders. The text is for the terminal. */ async function init(workspace, options) {
    const { dryRun = false, single = false, planOnly = false, actionsFrom } = options;
    const { git, prefix: directory, config } = workspace;
    if (actionsFrom !== undefined && !/^\w[\w-]*\/[\w.-]+@\w[\w./+-]*$/.test(actionsFrom)) {
        throw new errors/* UsageError */.eb(`--actions-from takes OWNER/REPO@REF, not ${JSON.stringify(actionsFrom)}.`);
    }
    const layout = await layoutOf(workspace);
    const branch = await (0,git_history/* defaultBranch */.OR)(git);
    const shape = {
        single,
        planOnly,
        actionsFrom,
        branch,
        directory,
        image: config.image,
        waves: layout.waves.length
    };
    const file = await workflowFile(git.root, directory, renderWorkflow(shape));
    const folders = await unignoredFolders(workspace);
    if (!dryRun) {
        await write(git.root, file);
        if (folders.length > 0) await ignore(workspace, folders);
    }
    const gitignore = external_node_path_.join(directory, '.gitignore');
    const deeds = [
        ...folders.length > 0 ? [
            `${dryRun ? 'Would add' : 'Added'} ${folders.join(' and ')} to ${gitignore}.`
        ] : [],
        `${file.path} ${OUTCOMES[file.found][dryRun ? 1 : 0]}.`,
        planOnly ? 'It plans pull requests and applies nothing. When you are ready, run init without --plan-only.' : `It plans pull requests, and rolls out what is pushed to ${branch}.`
    ];
    const last = dryRun ? [
        file.text.trimEnd(),
        'Nothing was written. Run init without --dry-run to write it.'
    ] : [
        'Next: add your cloud log-in where the workflow says so, commit it and open a pull request.'
    ];
    return {
        text: `${[
            describe(layout),
            deeds.join('\n'),
            ...last
        ].join('\n\n')}\n`
    };
}
/** After a real run, and after a dry one. */ const OUTCOMES = {
    nothing: [
        'was written',
        'would be written'
    ],
    outdated: [
        'was updated',
        'would be updated'
    ],
    current: [
        'is up to date',
        'is up to date'
    ],
    changed: [
        'has your changes',
        'has your changes and would not be overwritten'
    ]
};
async function write(root, { path: file, text, found }) {
    if (found === 'current') return;
    if (found === 'changed') {
        throw new errors/* Refusal */.P_(`${file} has changes that init did not make, so nothing was written. ` + 'See what init would write with --dry-run, or delete the file and run init again.');
    }
    await (0,promises_.mkdir)(external_node_path_.dirname(external_node_path_.join(root, file)), {
        recursive: true
    });
    await (0,promises_.writeFile)(external_node_path_.join(root, file), text);
}
const MOST_SHOWN = 20;
function describe({ waves, excluded, guessed }) {
    const count = (number, noun)=>`${number} ${noun}${number === 1 ? '' : 's'}`;
    const list = (title, paths)=>[
            title,
            ...paths.slice(0, MOST_SHOWN).map((unit)=>`  ${/\p{Cc}/u.test(unit) ? JSON.stringify(unit) : unit}`),
            ...paths.length > MOST_SHOWN ? [
                `  and ${paths.length - MOST_SHOWN} more`
            ] : []
        ];
    return [
        `${count(waves.flat().length, 'unit')} in ${count(waves.length, 'wave')}.`,
        ...guessed ? [
            'Terragrunt is not on PATH, so they were read from the dependency and dependencies blocks.'
        ] : [],
        ...waves.flatMap((wave, index)=>list(`Wave ${index + 1}`, wave)),
        ...excluded.length > 0 ? list('Excluded', excluded) : []
    ].join('\n');
}


/***/ }),

/***/ 16547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   O$: () => (/* binding */ mergeBaseWith),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   TN: () => (/* binding */ hasOrigin),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   px: () => (/* binding */ defaultBase),
/* harmony export */   si: () => (/* binding */ originsHead),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);

async function hasOrigin(git) {
    return (await git.attempt([
        'config',
        '--get',
        'remote.origin.url'
    ])).code === 0;
}
/** `origin`'s HEAD as this clone knows it, else as `origin` tells it, else `main`. */ async function defaultBranch(git) {
    const known = await git.attempt([
        'symbolic-ref',
        '--quiet',
        'refs/remotes/origin/HEAD'
    ]);
    if (known.code === 0) return known.stdout.trim().replace('refs/remotes/origin/', '');
    return (await hasOrigin(git) ? await originsHead(git).catch(()=>null) : null) ?? 'main';
}
/** The default branch as it was last fetched. The local branch of that name may lag behind, or be ahead. */ async function defaultBase(git) {
    const branch = await defaultBranch(git);
    return await git.commit(`refs/remotes/origin/${branch}`) === null ? branch : `origin/${branch}`;
}
/** The branch that `origin`'s HEAD names now. */ async function originsHead(git) {
    const listed = await git.run([
        'ls-remote',
        '--symref',
        'origin',
        'HEAD'
    ]);
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1] ?? null;
}
async function headOf(git) {
    const head = await git.commit('HEAD');
    if (head === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('This repository has no commit yet. Commit the units and run again.');
    return head;
}
/**
 * The newest commit of a branch: on `origin` where there is one. Null where the branch does not exist.
 * Without `history`, a clone that is shallow anyway fetches that commit alone.
 */ async function tipOf(git, branch, { history = true } = {}) {
    const ref = `refs/heads/${branch}`;
    if (!await hasOrigin(git)) return git.commit(ref);
    const listed = await git.run([
        'ls-remote',
        'origin',
        ref
    ]);
    const tip = listed.split('\n').find((line)=>line.endsWith(`\t${ref}`));
    if (tip === undefined) return null;
    const commit = tip.slice(0, tip.indexOf('\t'));
    if (await git.commit(commit) !== null) return commit;
    const depth = !history && await isShallow(git) ? [
        '--depth=1'
    ] : [];
    await git.run([
        ...FETCH,
        ...depth,
        'origin',
        commit
    ]);
    return commit;
}
const FETCH = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    '--no-write-fetch-head',
    '--no-auto-gc'
];
/** The commit that `ref` names, fetched where a shallow or single-branch clone lacks it. Null where nobody has it. */ async function findCommit(git, ref) {
    const here = await git.commit(ref) ?? await git.commit(`refs/remotes/origin/${ref}`);
    if (here !== null || !await hasOrigin(git)) return here;
    if (/^[0-9a-f]{40,64}$/.test(ref)) await git.attempt([
        ...FETCH,
        'origin',
        ref
    ]);
    const name = /^(?:refs\/remotes\/|refs\/heads\/)?(?:origin\/)?([^~^]*)/.exec(ref)?.[1] ?? '';
    const tip = await git.commit(ref) === null ? await tipOf(git, name) : null;
    const revision = tip === null ? ref : tip + (/[~^].*/.exec(ref)?.[0] ?? '');
    return await deepenUntil(git, ()=>git.commit(revision)) ?? findTag(git, ref);
}
async function findTag(git, name) {
    const fetched = await git.attempt([
        ...FETCH,
        'origin',
        'tag',
        name
    ]);
    return fetched.code === 0 ? git.commit(name) : null;
}
/** The merge base of HEAD and `ref`, which the user named. */ async function mergeBaseWith(git, ref) {
    const commit = ref.startsWith('-') ? null : await findCommit(git, ref);
    if (commit === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`The base ${ref} is not a branch, tag or commit of this repository.`);
    const base = await mergeBase(git, commit, await headOf(git));
    if (base === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`HEAD shares no history with ${ref}. Name another base, or use --all.`);
    return base;
}
function mergeBase(git, one, other) {
    return deepenUntil(git, async ()=>{
        const base = (await git.attempt([
            'merge-base',
            one,
            other
        ])).stdout.trim();
        if (base === '') return null;
        // Behind a cut in either line there may be a newer common commit.
        const beyond = await git.run([
            'rev-list',
            '--max-parents=0',
            one,
            other,
            `^${base}`
        ]);
        return beyond === '' || !await isShallow(git) ? base : null;
    }, [
        one,
        other
    ]);
}
async function isAncestor(git, older, newer) {
    if (older === newer) return true;
    if (await git.commit(older) === null && await findCommit(git, older) === null) return false;
    if ((await git.attempt([
        'merge-base',
        '--is-ancestor',
        older,
        newer
    ])).code === 0) return true;
    return await mergeBase(git, older, newer) === older;
}
/** The first parent, or null for a first commit. */ async function parentOf(git, commit) {
    return deepenUntil(git, ()=>git.commit(`${commit}^`), [
        commit
    ]);
}
/** The commits that `to` has and `from` lacks, along first parents and newest first. */ async function commitsBetween(git, from, to) {
    return (await git.run([
        'rev-list',
        '--first-parent',
        to,
        `^${from}`
    ])).split('\n').filter(Boolean);
}
async function isShallow(git) {
    return await git.run([
        'rev-parse',
        '--is-shallow-repository'
    ]) === 'true';
}
/** Asks, and while the answer is null and history is missing, fetches more of it. */ async function deepenUntil(git, ask, from) {
    for (const depth of [
        '--deepen=32',
        '--deepen=512',
        '--unshallow'
    ]){
        const answer = await ask();
        if (answer !== null || !await isShallow(git) || !await hasOrigin(git)) return answer;
        const deepened = await git.attempt([
            ...FETCH,
            depth,
            'origin',
            ...from ?? [
                await headOf(git)
            ]
        ]);
        // `origin` does not have a commit that was never pushed, but it has the branches behind it.
        if (deepened.code !== 0) await git.run([
            ...FETCH,
            depth,
            'origin'
        ]);
    }
    return ask();
}


/***/ })

};
