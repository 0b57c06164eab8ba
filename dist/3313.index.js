export const id = 3313;
export const ids = [3313];
export const modules = {

/***/ 43293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ ACTIONS_ID),
/* harmony export */   P: () => (/* binding */ REPLAN)
/* harmony export */ });
/** The account of every job's token: gitea-actions or forgejo-actions. No other account is marked as a bot. */ const ACTIONS_ID = -2;
/** The workflow's input with which `/terragucci plan` names the pull request to plan again. */ const REPLAN = 'replan';


/***/ }),

/***/ 35293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ STRICTEST),
/* harmony export */   Uw: () => (/* binding */ modesOf),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   VZ: () => (/* binding */ differingKeys),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   fQ: () => (/* binding */ narrowed)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65817);
/* harmony import */ var _config_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9392);
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70415);



/** The defaults, which hold every wave. */ const STRICTEST = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d).parse({});
function modesOf({ approval }, hasForge) {
    return [
        ...new Set([
            approval ?? (hasForge ? 'comment' : 'ledger')
        ].flat())
    ];
}
/** The rules of a change: those of its rules commit, and the newest commit's where they are stricter. */ function rulesOf(ruling, newest, hasForge) {
    const now = modesOf(newest, hasForge);
    let approval = narrowed(modesOf(ruling, hasForge), (mode)=>now.includes(mode));
    // The ledger names the rules commit. It must not get itself trusted again by naming one from before it was dropped.
    if (hasForge && !now.includes('ledger')) approval = approval.filter((mode)=>mode !== 'ledger');
    if (approval.length === 0) approval = [
        'comment'
    ];
    // After a switch between logins and signers, the new `users` are names that the old modes never give.
    const namesFit = approval.some((mode)=>now.some((other)=>NAMES[other] === NAMES[mode]));
    const anyone = Object.entries(newest.approvers).map(([glob, entry])=>[
            glob,
            {
                ...entry,
                users: Array()
            }
        ]);
    return {
        gates: [
            ruling.gate,
            newest.gate
        ],
        approvers: [
            ruling.approvers,
            namesFit ? newest.approvers : Object.fromEntries(anyone)
        ],
        approval,
        approveAhead: ruling.approve_ahead && newest.approve_ahead
    };
}
const NAMES = {
    comment: 'login',
    'pr-review': 'login',
    environment: 'login',
    sealed: 'principal',
    ledger: 'git'
};
/** Those that the newest commit kept. Where it kept none, all: else nothing could approve the change that switches. */ function narrowed(ruling, isKept) {
    return ruling.some(isKept) ? ruling.filter(isKept) : [
        ...ruling
    ];
}
function differingKeys(one, other) {
    const keys = Object.keys(_config_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleKeys */ .d);
    // As text, since the order of a map of globs counts.
    return keys.filter((key)=>JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}
function modeOf(gate) {
    if (typeof gate === 'string') return ()=>gate;
    const entries = Object.entries(gate).map(([glob, mode])=>({
            matches: (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)([
                glob
            ]),
            mode
        }));
    return (path)=>entries.find(({ matches })=>matches(path))?.mode ?? 'always';
}


/***/ }),

/***/ 64857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ signersIn),
/* harmony export */   CU: () => (/* binding */ NAMESPACE),
/* harmony export */   T8: () => (/* binding */ statementOf),
/* harmony export */   V7: () => (/* binding */ SIGNERS_FILE),
/* harmony export */   Y1: () => (/* binding */ standingSigners),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   zV: () => (/* binding */ isSameSigner)
/* harmony export */ });
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35293);
// The signers file, in the format of git's `gpg.ssh.allowedSignersFile`: ALLOWED SIGNERS in ssh-keygen(1).

const SIGNERS_FILE = '.terragucci/allowed_signers';
/** Ours alone, so that no signature of a commit or a file can pass for an approval, nor the reverse. */ const NAMESPACE = 'terragucci';
const FIELD = String.raw`(?:"[^"]*"|[^\s"])+`;
const LINE = new RegExp(String.raw`^(${FIELD})\s+(?:(${FIELD})\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(AAAA[A-Za-z\d+/=]+)`);
/** A line that is no signer allows nobody. */ function signersIn(text) {
    return text.split(/[\r\n]/).flatMap((line)=>{
        // `trim` also takes a BOM.
        const [, principals = '#', options = '', type = '', key = ''] = LINE.exec(line.trim()) ?? [];
        return principals.startsWith('#') ? [] : [
            {
                principals,
                options,
                type,
                key
            }
        ];
    });
}
/** The signers of the rules commit, less those that were removed since. */ function standingSigners(ruling, newest) {
    return (0,_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .narrowed */ .fQ)(ruling, (signer)=>newest.some((other)=>isSameSigner(signer, other)));
}
const isSameSigner = (one, other)=>one.key === other.key && one.options === other.options;
/** Lines are copied from git's file with `namespaces="git"`. Being listed here says that the key may approve. */ function lineOf({ principals, options, type, key }) {
    const widened = options.replace(/(?<=namespaces="(?:[^"]*,)?)git(?=[,"])/i, `git,${NAMESPACE}`);
    return `${[
        principals,
        widened,
        type,
        key
    ].filter(Boolean).join(' ')}\n`;
}
/** What is signed. It has the approval's id, which is what gets spent, so a copy under another id does not verify. */ function statementOf({ id, digest }) {
    return `terragucci approval 1\ndigest ${digest}\nid ${id}\n`;
}


/***/ }),

/***/ 73313:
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
// EXTERNAL MODULE: ../../node_modules/yaml/dist/index.js
var dist = __webpack_require__(33483);
;// CONCATENATED MODULE: ./pipeline/init/lines.js
// YAML as lines of text, which keeps the comments and anchors that a serialiser would not.

const flat = (lines)=>lines.flatMap((line)=>Array.isArray(line) ? flat(line) : line === false ? [] : line);
const block = (head, ...lines)=>[
        head,
        ...flat(lines).map((line)=>line && `  ${line}`)
    ];
const scalar = (text)=>(0,dist/* stringify */.As)(text, {
        version: '1.1',
        lineWidth: 0,
        blockQuote: false,
        singleQuote: true
    }).trim();
/** A job's `if` that holds where all the terms do, a term a line. */ function ifAll(...terms) {
    const all = flat(terms);
    return block('if: >-', all.map((term, index)=>index < all.length - 1 ? `${term} &&` : term));
}

;// CONCATENATED MODULE: ./pipeline/init/forges.js




/** A server reads the first of these forges' folders that the repository has. */ const FORGES = [
    'forgejo',
    'gitea',
    'github'
];
const folderOf = (forge)=>`.${forge}/workflows`;
/** The flag `--forge`, else the forge that init has written a workflow for. */ function forgeNamed(given, root) {
    if (given === undefined) {
        return FORGES.find((forge)=>(0,external_node_fs_.existsSync)(external_node_path_.join(root, folderOf(forge), 'terragucci.yml'))) ?? 'github';
    }
    const forge = FORGES.find((name)=>name === given.toLowerCase());
    if (!forge) throw new errors/* UsageError */.eb(`--forge takes github, forgejo or gitea, not ${JSON.stringify(given)}.`);
    return forge;
}
/** The folders whose workflows stop running once the forge's own folder is there. */ function shadowed(forge, root) {
    const later = FORGES.slice(FORGES.indexOf(forge) + 1).map(folderOf);
    return later.filter((folder)=>(0,external_node_fs_.existsSync)(external_node_path_.join(root, folder)));
}
function refuseUnworkable({ forge, environment, shares, oidc }) {
    if (forge === 'github') return;
    const faults = flat([
        environment && '`approval: environment`, as it has no environments. Use comment, pr-review or sealed',
        shares && '`waves.jobs` above 1, as saved plans cannot pass between its jobs. Remove the key',
        oidc && forge === 'gitea' && '`oidc` and `terragrunt.credentials`, as it gives a job no OIDC token. Remove them, and log in with secrets'
    ]);
    if (faults.length > 0) {
        throw new errors/* UsageError */.eb(faults.map((fault)=>`terragucci.yml: --forge ${forge} cannot have ${fault}.`).join('\n'));
    }
}

// EXTERNAL MODULE: ./tools/git/ignored.js
var ignored = __webpack_require__(81313);
;// CONCATENATED MODULE: ./pipeline/init/gitignore.js




/** The folders that no .gitignore covers. A user's own excludes do not count: a runner lacks them. */ async function unignoredFolders({ git, prefix }, folders) {
    const missing = [];
    for (const folder of folders){
        if (!await (0,ignored/* isIgnoredEverywhere */.l)(git, `./${prefix}/any/unit/${folder}file`)) missing.push(folder);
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
// EXTERNAL MODULE: ./tools/survey/names.js
var names = __webpack_require__(71567);
// EXTERNAL MODULE: ./pipeline/look.js + 1 modules
var look = __webpack_require__(79397);
;// CONCATENATED MODULE: ./pipeline/init/layout.js





const MARKS = [
    'root.hcl',
    'terragrunt.hcl',
    'terragrunt.hcl.json',
    names/* STACK_FILE */.WJ
];
function layoutOf(workspace) {
    const { dir, env, config } = workspace;
    return (0,look/* lookAt */.t)(workspace, async ({ units, files, guessed, settle })=>{
        const marks = [
            ...MARKS,
            external_node_path_.basename(env.TG_CONFIG ?? '')
        ];
        if (units.size === 0 && !files.some((file)=>marks.includes(external_node_path_.basename(file)))) {
            throw new errors/* Refusal */.P_(`${dir} is not a Terragrunt repository: it has no root.hcl, terragrunt.hcl or ${names/* STACK_FILE */.WJ}, and no root module either. ` + 'Run init where the units are, or name that folder with --working-dir.');
        }
        await settle();
        const plain = [
            ...units.values()
        ].flatMap((unit)=>unit.plain ?? []);
        const apps = [
            ...new Set(plain.filter(({ wrapper })=>wrapper !== null).map(({ directory })=>directory))
        ];
        const folders = [
            ...plain.length === 0 || plain.length < units.size ? [
                '.terragrunt-cache',
                names/* STACK_DIRECTORY */.tX
            ] : [],
            ...plain.length > 0 ? [
                '.terraform'
            ] : [],
            ...apps.length > 0 ? [
                names/* CDKTF_OUTPUT */.tn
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
            apps
        };
    });
}

;// CONCATENATED MODULE: ./pipeline/init/shape.js
const ENVIRONMENT = 'terragucci';
const MATRIX_LIMIT = 256;
function shapeOf(form, config) {
    const applies = !form.planOnly;
    const shares = applies && config.waves.jobs > 1;
    const environment = applies && [
        config.approval
    ].flat().includes('environment');
    const mapped = applies ? Object.keys(config.apply.branches).filter((branch)=>branch !== form.branch) : [];
    return {
        ...form,
        image: config.image,
        mapped,
        oidc: [
            config.terragrunt.credentials,
            config.oidc
        ].some((roles)=>Object.keys(roles).length > 0),
        locksOnPlan: applies && config.locks === 'plan',
        beforeMerge: applies && config.apply.when === 'pull-request',
        ephemeral: applies && config.ephemeral !== undefined,
        shares,
        driftShares: Math.min(config.waves.jobs, Math.floor(MATRIX_LIMIT / (mapped.length + 1))),
        environment,
        chained: applies && (!form.single || shares || environment)
    };
}
/** An open pull request and a mapped branch apply in the step that answers the comment. */ const commentApplies = ({ beforeMerge, mapped })=>beforeMerge || mapped.length > 0;

// EXTERNAL MODULE: ./gate/signers.js
var signers = __webpack_require__(64857);
;// CONCATENATED MODULE: ./pipeline/init/signers.js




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
    const own = external_node_path_.posix.join(prefix, signers/* SIGNERS_FILE */.V7);
    const present = [
        own,
        signers/* SIGNERS_FILE */.V7
    ].find((file)=>(0,external_node_fs_.existsSync)(external_node_path_.join(git.root, file)));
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
    const file = external_node_path_.resolve(git.root, given.endsWith('.pub') ? given : `${given}.pub`);
    const texts = [
        given.replace(/^key::/, ''),
        await (0,promises_.readFile)(file, 'utf8').catch(()=>'')
    ];
    const [signer] = texts.flatMap((text)=>(0,signers/* signersIn */.Bd)(`${name} ${text.trim()}`));
    return signer ? {
        name,
        line: `${name} ${signer.type} ${signer.key}\n`
    } : null;
}

// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
;// CONCATENATED MODULE: ./pipeline/init/remaining.js
// What init cannot do for the user.


const subject = (rest)=>`repo:OWNER/REPO:${rest}`;
/** The settings of the forge and of the cloud that the workflow counts on, a sentence each. */ function remaining(shape, config, signers, apps) {
    const { planOnly, shares, environment, mapped, beforeMerge } = shape;
    const isGitHub = shape.forge === 'github';
    const key = 'the secret TERRAGUCCI_PLAN_KEY (openssl rand -hex 32)';
    return flat([
        logIn(shape),
        apps.length > 0 && `Install cdktf 0.21 and the packages of ${apps.join(', ')} in each job, before terragucci runs.`,
        !isGitHub && onGitea(shape),
        isGitHub && !planOnly && (shares ? `Set ${key}. Without it one job applies each wave, whatever waves.jobs says.` : `Optionally set ${key}, so that an approval applies the very files that were planned.`),
        signers?.found === false && `Add the public key of each ${signers.signer === null ? '' : 'other '}approver to ${signers.path}. ` + 'Merge it before the first change that they approve.',
        environment && `Create the environment ${ENVIRONMENT} in the repository's settings, with required reviewers, and limit it to ` + `${[
            shape.branch,
            ...mapped
        ].join(', ')}. Without a reviewer it passes no wave.`,
        environment && beforeMerge && [
            config.approval
        ].flat().every((mode)=>mode === 'environment') && 'Add a second kind to approval, such as comment. No environment reviews the waves of an open pull request.',
        beforeMerge && config.apply.merge === 'auto' && (isGitHub ? `Check that the rules of ${shape.branch} let the job's token merge, as apply.merge is auto.` : "Give every terragucci step a personal token as its input token: apply.merge is auto, and a job's own cannot merge."),
        mapped.length > 0 && `Bring the workflow and terragucci.yml to ${mapped.join(', ')} too: a push runs its branch's copy.`,
        !planOnly && config.respond.drift !== 'issue' && (isGitHub ? "Allow GitHub Actions to create pull requests, in the repository's settings, as respond.drift asks for one." : "In a private repository, give every terragucci step a personal token as its input token: respond.drift asks for a pull request, and a job's own cannot open one."),
        'Commit these files and open a pull request.'
    ]);
}
function onGitea({ forge, planOnly }) {
    return [
        "Turn on Actions in the repository's settings, and set runs-on to the label of a runner with git and Node 24.",
        !planOnly && 'If a team can read the repository and not push to it, give every terragucci step the token of an owner of the ' + "organization as its input token. A job's own cannot tell that team's members from writers.",
        !planOnly && forge === 'gitea' && 'Merge nothing while the run of a push applies: Gitea 1.25 cancels it for the next push, whatever the workflow says.'
    ];
}
function logIn({ oidc, planOnly, environment, branch, mapped, forge }) {
    if (!oidc && !environment) return [
        'Add your cloud log-in where the workflow says so.'
    ];
    const applying = flat([
        [
            branch,
            ...mapped
        ].map((name)=>subject(`ref:refs/heads/${name}`)),
        environment && subject(`environment:${ENVIRONMENT}`)
    ]).join(', ');
    if (!oidc) return [
        `Add your cloud log-in where the workflow says so. With OIDC, the apply role trusts ${applying}.`
    ];
    return flat([
        `Have the plan roles trust the OIDC subject ${subject('pull_request')}${planOnly ? '' : ', and those below'}.`,
        !planOnly && forge !== 'github' && `For /terragucci plan, have the plan roles trust ${subject('ref:refs/heads/*')} too.`,
        !planOnly && `Have the apply roles trust only ${applying}.`
    ]);
}

;// CONCATENATED MODULE: ./pipeline/init/summary.js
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
function summaryOf({ git, prefix, config }, setup, dryRun) {
    const { shape, layout, file, folders, signers } = setup;
    const { forge } = shape;
    const outcomes = dryRun ? DRY : DONE;
    const gitignore = external_node_path_.join(prefix, '.gitignore');
    const deeds = [
        ...folders.length > 0 ? [
            `${dryRun ? 'Would add' : 'Added'} ${folders.join(' and ')} to ${gitignore}.`
        ] : [],
        ...signers ? [
            signersDeed(signers, outcomes.nothing)
        ] : [],
        `${file.path} ${outcomes[file.found]}.`,
        ...purposeOf(shape),
        ...shadowed(forge, git.root).map((other)=>`Beside ${folderOf(forge)}, the server runs nothing in ${other}.`)
    ];
    const left = [
        'Left to do:',
        ...remaining(shape, config, signers, layout.apps).map((task)=>`- ${task}`)
    ].join('\n');
    const last = dryRun ? [
        file.text.trimEnd(),
        left,
        'Nothing was written. Run init without --dry-run to write it.'
    ] : [
        left
    ];
    return `${[
        describe(layout),
        deeds.join('\n'),
        ...last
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
function signersDeed(signers, outcome) {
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

// EXTERNAL MODULE: ./forge/gitea/names.js
var gitea_names = __webpack_require__(43293);
;// CONCATENATED MODULE: ./pipeline/init/expressions.js
// What the jobs of every forge ask of their event.
const PULL = "github.event_name == 'pull_request'";
/** Whether the pull request is no fork's, whose token cannot write. */ const OWN = 'github.event.pull_request.head.repo.full_name == github.repository';
const SCHEDULE = "github.event_name == 'schedule'";
const COMMAND = "contains(github.event.comment.body, '/terragucci')";
const BASE_REF = '${{ github.event.pull_request.base.ref }}';
/** A closed pull request may have no merge commit left, and the destroy of its copy needs none. */ const COPY_REF = "${{ github.event.action == 'closed' && github.event.pull_request.base.ref || '' }}";

;// CONCATENATED MODULE: ./pipeline/init/steps.js


// The key cannot be an environment's secret: the jobs that plan, and those of a free wave, have no environment.
const PLAN_KEY = 'plan-key: ${{ secrets.TERRAGUCCI_PLAN_KEY }} # zizmor: ignore[secrets-outside-env]';
const SAVED_PLANS = [
    'digest: ${{ steps.plan.outputs.digest }}',
    'plans: ${{ steps.plan.outputs.plans }}'
];
/** plan-wave's `shares` for a wave that one job applies, as a string of an expression. */ const ONE_SHARE = `'["1/1"]'`;
/**
 * The steps of every job that runs the repository's code. GitHub has YAML anchors but no merge keys, so lists cannot
 * be joined. For a log-in to be added in one place, the jobs share one list, and each picks its own with a variable.
 */ function sharedSteps(shape) {
    const { single, planOnly, chained, mapped } = shape;
    const chosen = [
        'all: ${{ inputs.all == true }}',
        'unit: ${{ inputs.unit }}'
    ];
    const share = shape.driftShares > 1 && 'share: ${{ env.TERRAGUCCI_SHARE }}';
    return [
        checkout(shape, (mapped.length > 0 || shape.ephemeral) && 'ref: ${{ env.TERRAGUCCI_BRANCH }}'),
        '',
        '# Add your cloud log-in, or a key for private modules, here.',
        '',
        // Unlike `setup`, the root action installs no binary for a pull request that reaches nothing.
        step(shape, 'root', [
            when('plan')
        ], !single && 'command: plan'),
        !single && step(shape, 'root', [
            'id: check',
            when('check')
        ], 'command: check'),
        chained && setup(shape),
        chained && commentApplies(shape) && answer(shape, [
            when('comment')
        ], PLAN_KEY),
        chained && waveSteps(shape),
        // Without a command it would answer a comment, which in a chain an earlier job has done.
        !planOnly && step(shape, 'root', [
            when('apply')
        ], chained ? 'command: apply' : chosen, PLAN_KEY),
        !planOnly && step(shape, single ? 'root' : 'drift', [
            when('drift')
        ], share),
        shape.ephemeral && step(shape, 'root', [
            when('ephemeral')
        ], 'command: ephemeral')
    ];
}
/** The root action sets the tools up itself. */ function setup(shape) {
    const jobs = flat([
        'wave',
        (shape.shares || shape.environment) && 'apply-wave',
        !shape.single && 'drift'
    ]);
    return step(shape, 'setup', [
        `if: ${jobs.map((job)=>`env.TERRAGUCCI_JOB == '${job}'`).join(' || ')}`
    ]);
}
function waveSteps(shape) {
    const { shares, environment } = shape;
    const number = !environment && 'wave: ${{ env.TERRAGUCCI_WAVE }}';
    const all = "all: ${{ env.TERRAGUCCI_WAVE == '1' && inputs.all == true }}";
    const unit = "unit: ${{ env.TERRAGUCCI_WAVE == '1' && inputs.unit || '' }}";
    const narrow = shares ? ` && steps.plan.outputs.shares == ${ONE_SHARE}` : '';
    const handed = [
        'digest: ${{ env.TERRAGUCCI_DIGEST }}',
        shares && 'share: ${{ env.TERRAGUCCI_SHARE }}'
    ];
    return [
        step(shape, 'plan-wave', [
            'id: plan',
            when('wave')
        ], number, all, unit, PLAN_KEY),
        step(shape, 'gate', [
            'id: gate',
            "if: steps.plan.outputs.digest != ''"
        ], SAVED_PLANS),
        step(shape, 'apply-wave', [
            `if: steps.gate.outputs.approved == 'true'${narrow}`
        ], SAVED_PLANS, PLAN_KEY),
        (shares || environment) && step(shape, 'apply-wave', [
            when('apply-wave')
        ], handed, PLAN_KEY)
    ];
}
const answer = (shape, keys, ...inputs)=>step(shape, 'root', [
        'id: comment',
        keys
    ], 'command: comment', inputs);
function checkout({ image, forge }, ...inputs) {
    return [
        block(`- uses: ${located(forge, 'actions/checkout@v6')}`, block('with:', inputs, 'persist-credentials: false')),
        !!image && [
            '# In a container the checkout belongs to another user.',
            '- run: git config --global --add safe.directory "$GITHUB_WORKSPACE"'
        ]
    ];
}
function step({ actionsFrom, directory, forge }, action, keys, ...inputs) {
    const given = flat([
        directory !== '.' && `working-directory: ${scalar(directory)}`,
        inputs
    ]);
    const uses = action === 'root' ? actionsFrom ?? 'terragucci/terragucci@v1' : actionsFrom?.replace('@', `/actions/${action}@`) ?? `terragucci/${action}@v1`;
    return block(`- uses: ${located(forge, uses)}`, keys, given.length > 0 && block('with:', given));
}
/** Any other server looks for a short name where its admin has told it to. */ const located = (forge, uses)=>forge === 'github' || uses.startsWith('https://') ? uses : `https://github.com/${uses}`;
/** Where a job runs, by the first job's anchors. */ const place = ({ image })=>[
        'runs-on: *runner',
        !!image && 'container: *container'
    ];
const when = (job)=>`if: env.TERRAGUCCI_JOB == '${job}'`;

;// CONCATENATED MODULE: ./pipeline/init/applying-jobs.js
// GitHub skips a job if any job before it was skipped, however far back, unless its `if` calls a status function.
// So each `if` here begins with `!cancelled()`, and spells out the results that it needs.




const STARTED = "github.event_name == 'push' || github.event_name == 'workflow_dispatch'";
const COMMENT = "github.event_name == 'issue_comment' && github.event.comment.user.type != 'Bot'";
const WARNING = '# Give the applying jobs no concurrency group: it would drop runs. They take turns by themselves.';
const WRITING = [
    'contents: write',
    'issues: write',
    'pull-requests: write',
    'statuses: write'
];
const APPLYING = [
    ...WRITING,
    'id-token: *id-token'
];
function applyingJobs(shape) {
    if (shape.planOnly) return [];
    if (!shape.chained) return [
        [
            WARNING,
            apply(shape)
        ]
    ];
    // The last job cannot pass a held wave through an environment, so a spare stage takes a destroy or another rollout.
    const length = Math.max(shape.waves, 1) + (shape.environment ? 1 : 0);
    const numbers = Array.from({
        length
    }, (_, index)=>index + 1);
    const stages = numbers.flatMap((number)=>[
            wave(shape, number, number === length),
            ...shape.shares ? [
                shares(shape, number)
            ] : [],
            ...shape.environment ? [
                reviewed(shape, number)
            ] : []
        ]);
    return [
        comment(shape),
        ...stages,
        rest(shape, numbers)
    ];
}
/** `actions: write` reruns a pull request's plan. */ const answering = ({ beforeMerge })=>[
        'actions: write',
        beforeMerge && 'checks: read'
    ];
const running = (job, ...variables)=>[
        block('env:', `TERRAGUCCI_JOB: ${job}`, variables),
        'steps: *steps'
    ];
function apply(shape) {
    return block('apply:', block('if: >-', `${STARTED} ||`, `(${COMMENT} &&`, `${COMMAND})`), place(shape), block('permissions:', answering(shape), APPLYING), running('apply'));
}
/** Anyone can start this job, so it gets the cloud log-in only where it has to apply. */ function comment(shape) {
    const applies = commentApplies(shape);
    return block('comment:', ifAll(COMMENT, COMMAND), place(shape), block('permissions:', answering(shape), applies ? APPLYING : WRITING), block('outputs:', 'resume: ${{ steps.comment.outputs.resume }}'), applies ? running('comment') : block('steps:', checkout(shape), answer(shape, [])));
}
function wave(shape, number, isLast) {
    const handsOver = shape.shares || shape.environment;
    const outputs = flat([
        (handsOver || !isLast) && 'approved: ${{ steps.gate.outputs.approved }}',
        handsOver && 'digest: ${{ steps.plan.outputs.digest }}',
        shape.shares && 'shares: ${{ steps.plan.outputs.shares }}'
    ]);
    const body = [
        outputs.length > 0 && block('outputs:', outputs),
        running('wave', (number === 1 || !shape.environment) && `TERRAGUCCI_WAVE: ${number}`)
    ];
    if (number > 1) {
        return block(`wave-${number}:`, after(shape, number - 1), place(shape), 'permissions: *applying', body);
    }
    return [
        WARNING,
        shape.environment && '# Each wave job takes whichever wave is next, of any rollout.',
        block('wave-1:', 'needs: comment', ifAll('!cancelled()', `(${STARTED} || needs.comment.outputs.resume == 'true')`), place(shape), block('permissions: &applying', 'actions: read', APPLYING), body)
    ];
}
/** When the wave job that follows a stage runs. */ function after(shape, number) {
    const { result, output } = needed(number);
    // A failure or a rejection stops only its own rollout, by the ledger. The others need these jobs to get a reviewer.
    if (shape.environment) {
        return [
            needs(stage(shape, number)),
            ifAll('!cancelled()', `(${result} == 'failure' || (${result} == 'success' && ${output('digest')} != ''))`)
        ];
    }
    return [
        needs(stage(shape, number)),
        ifAll(`!cancelled() && ${result} == 'success' && ${output('approved')} != 'false'`, shape.shares && `contains(fromJSON('["success", "skipped"]'), needs.share-${number}.result)`)
    ];
}
function shares(shape, number) {
    const { output } = needed(number);
    const wide = [
        `${output('approved')} == 'true'`,
        `${output('shares')} != ${ONE_SHARE}`
    ];
    return block(`share-${number}:`, handed(shape, number, wide));
}
function reviewed(shape, number) {
    const held = [
        `${needed(number).output('approved')} == 'false'`
    ];
    return block(`reviewed-${number}:`, handed(shape, number, held, `environment: ${ENVIRONMENT}`));
}
/** A job that applies what a wave job planned. */ function handed(shape, number, terms, ...keys) {
    const { result, output } = needed(number);
    // A matrix may not be empty. act works it out even for a job that it skips, from a skipped job's raw outputs.
    const list = `${result} == 'success' && ${output('shares')} || ${ONE_SHARE}`;
    const matrix = block('matrix:', `share: \${{ fromJSON(${list}) }}`);
    return [
        `needs: wave-${number}`,
        ifAll(`!cancelled() && ${result} == 'success'`, terms.join(' && ')),
        keys,
        shape.shares && block('strategy:', 'fail-fast: false', matrix),
        place(shape),
        'permissions: *applying',
        running('apply-wave', `TERRAGUCCI_DIGEST: \${{ ${output('digest')} }}`, shape.shares && 'TERRAGUCCI_SHARE: ${{ matrix.share }}')
    ];
}
function rest(shape, numbers) {
    return [
        '# Deeper waves, and whatever else is owed.',
        block('rest:', needs(numbers.flatMap((number)=>stage(shape, number))), "if: ${{ !cancelled() && needs.wave-1.result != 'skipped' }}", place(shape), 'permissions: *applying', running('apply'))
    ];
}
/** The jobs that take one wave. */ const stage = ({ shares: isShared, environment }, number)=>flat([
        `wave-${number}`,
        isShared && `share-${number}`,
        environment && `reviewed-${number}`
    ]);
const needs = (jobs)=>`needs: ${jobs.length === 1 ? jobs.join() : `[${jobs.join(', ')}]`}`;
const needed = (number)=>({
        result: `needs.wave-${number}.result`,
        output: (name)=>`needs.wave-${number}.outputs.${name}`
    });

;// CONCATENATED MODULE: ./pipeline/init/drift-job.js



/** GitHub runs a schedule on the default branch alone, so the job checks out each mapped branch itself. */ function driftJobs(shape) {
    const { planOnly, branch, mapped, driftShares: count } = shape;
    if (planOnly) return [];
    const shares = Array.from({
        length: count
    }, (_, index)=>`${index + 1}/${count}`);
    const branches = [
        branch,
        ...mapped
    ].map((name)=>`- ${scalar(name)}`);
    const matrix = [
        mapped.length > 0 && block('branch:', branches),
        count > 1 && `share: [${shares.join(', ')}]`
    ];
    return [
        block('drift:', `if: ${SCHEDULE}`, matrix.some(Boolean) && block('strategy:', 'fail-fast: false', block('matrix:', matrix)), place(shape), block('permissions:', 'contents: write', 'issues: write', 'pull-requests: write', 'id-token: *id-token'), block('env:', 'TERRAGUCCI_JOB: drift', mapped.length > 0 && 'TERRAGUCCI_BRANCH: ${{ matrix.branch }}', count > 1 && 'TERRAGUCCI_SHARE: ${{ matrix.share }}'), 'steps: *steps')
    ];
}

;// CONCATENATED MODULE: ./pipeline/init/ephemeral-jobs.js



/** They have no concurrency group, which could drop a destroy. Runs for one copy take turns by themselves. */ function ephemeralJobs(shape) {
    if (!shape.ephemeral) return [];
    const job = (name, condition, ...variables)=>block(`${name}:`, condition, place(shape), block('permissions:', 'contents: write', 'pull-requests: write', 'statuses: write', 'id-token: *id-token'), block('env:', 'TERRAGUCCI_JOB: ephemeral', variables), 'steps: *steps');
    return [
        job('ephemeral', ifAll(PULL, OWN), `TERRAGUCCI_BRANCH: ${COPY_REF}`),
        job('sweep', [
            `if: ${SCHEDULE}`
        ])
    ];
}

;// CONCATENATED MODULE: ./pipeline/init/gitea-jobs.js
// The jobs for Forgejo and Gitea. Their servers hand a runner each job alone, so no two share an anchor. They have
// no environments and pass no saved plans on, so a job for each wave would gain nothing: each job is the root action.




const REPLANS = `github.event.inputs.${gitea_names/* REPLAN */.P}`;
function giteaJobs(shape) {
    const { planOnly, ephemeral, branch, mapped } = shape;
    const root = (...inputs)=>step(shape, 'root', [], inputs);
    const logIn = (role)=>[
            '',
            `# Add your cloud log-in for ${role} here.`,
            ''
        ];
    const proposed = planOnly ? PULL : `(${PULL} && github.event.action != 'closed') || ${REPLANS}`;
    const plan = job(shape, 'plan', [
        `if: ${proposed}`
    ], [
        checkout(shape),
        logIn('plans'),
        root()
    ]);
    if (planOnly) return [
        plan
    ];
    const started = block('if: >-', "github.event_name == 'push' ||", `(github.event_name == 'workflow_dispatch' && !${REPLANS}) ||`, `(github.event_name == 'issue_comment' && ${COMMAND})`);
    const chosen = [
        'all: ${{ github.event.inputs.all }}',
        'unit: ${{ github.event.inputs.unit }}'
    ];
    const branches = block('branch:', [
        branch,
        ...mapped
    ].map((name)=>`- ${scalar(name)}`));
    const isMatrix = mapped.length > 0;
    const copying = (...inputs)=>[
            checkout(shape, inputs),
            logIn('the copies'),
            root('command: ephemeral')
        ];
    return [
        plan,
        job(shape, 'close', ifAll("github.event.action == 'closed'", OWN), [
            checkout(shape, `ref: ${BASE_REF}`),
            root('command: close')
        ]),
        job(shape, 'apply', started, [
            checkout(shape),
            logIn('applies'),
            root(chosen)
        ]),
        job(shape, 'drift', [
            `if: ${SCHEDULE}`,
            isMatrix && block('strategy:', 'fail-fast: false', block('matrix:', branches))
        ], [
            checkout(shape, isMatrix && 'ref: ${{ matrix.branch }}'),
            logIn('plans'),
            root()
        ]),
        ...ephemeral ? [
            job(shape, 'ephemeral', ifAll(PULL, OWN), copying(`ref: ${COPY_REF}`)),
            job(shape, 'sweep', [
                `if: ${SCHEDULE}`
            ], copying())
        ] : []
    ];
}
function job({ forge, image }, name, keys, steps) {
    // To set a status is to write the repository there.
    const permissions = [
        'contents: write',
        'issues: write',
        'pull-requests: write'
    ];
    return block(`${name}:`, keys, `runs-on: ${forge === 'forgejo' ? 'docker' : 'ubuntu-latest'}`, !!image && `container: ${scalar(image)}`, block('permissions:', [
        'apply',
        'close'
    ].includes(name) && 'actions: write', permissions), block('steps:', steps));
}
/** What stands between the events and the jobs. */ function giteaSettings({ oidc, planOnly }) {
    const group = [
        'workflow',
        'sha',
        'event_name',
        'event.comment.id'
    ].map((name)=>`\${{ github.${name} }}`);
    return [
        !planOnly && [
            '# By default a push cancels the run of the push before it, in the middle of its apply.',
            block('concurrency:', `group: ${group.join('-')}`, 'cancel-in-progress: false'),
            ''
        ],
        oidc && [
            'enable-openid-connect: true # for the roles in terragucci.yml',
            ''
        ],
        '# Where the server ignores permissions, every job but that of a fork can write.'
    ];
}

;// CONCATENATED MODULE: ./pipeline/init/pull-request-jobs.js



const OWN_PULL = `${PULL} && ${OWN}`;
function pullRequestJobs(shape) {
    return [
        plan(shape),
        ...shape.single ? [] : [
            check(shape)
        ],
        ...shape.single || shape.planOnly ? [] : [
            fmt(shape)
        ],
        ...shape.locksOnPlan ? [
            lock(shape)
        ] : [],
        ...shape.planOnly ? [] : [
            pull_request_jobs_close(shape)
        ]
    ];
}
function proposed({ planOnly }) {
    return `if: ${planOnly ? PULL : `(${PULL} && github.event.action != 'closed')`} || github.event_name == 'merge_group'`;
}
/** It defines the anchors. */ function plan(shape) {
    // actionlint rejects an anchor that nothing uses.
    const shared = !(shape.single && shape.planOnly);
    const anchor = (name)=>shared ? ` &${name}` : '';
    const idToken = shape.oidc ? 'write # for the roles in terragucci.yml' : 'none # "write" for a cloud log-in with OIDC';
    return block('plan:', proposed(shape), `runs-on:${anchor('runner')} ubuntu-latest # of every job`, !!shape.image && `container:${anchor('container')} ${scalar(shape.image)}`, block('permissions:', 'contents: read', 'pull-requests: write', 'statuses: write', `id-token:${anchor('id-token')} ${idToken}`), block('env:', 'TERRAGUCCI_JOB: plan'), shared && '# The jobs share these steps, and TERRAGUCCI_JOB picks among them.', block(`steps:${anchor('steps')}`, sharedSteps(shape)));
}
function check(shape) {
    return block('check:', proposed(shape), place(shape), block('permissions:', 'contents: read', 'id-token: *id-token'), block('env:', 'TERRAGUCCI_JOB: check'), !shape.planOnly && block('outputs:', 'format: ${{ steps.check.outputs.format }}'), 'steps: *steps');
}
function fmt(shape) {
    return block('fmt:', 'needs: check', ifAll("!cancelled() && needs.check.outputs.format == 'failed'", OWN_PULL), place(shape), block('permissions:', 'contents: write'), block('steps:', checkout(shape, 'ref: ${{ github.head_ref }}'), step(shape, 'setup', []), step(shape, 'fmt', [])));
}
function lock(shape) {
    return block('lock:', 'needs: plan', ifAll("!cancelled() && needs.plan.result != 'skipped'", OWN_PULL), place(shape), block('permissions:', 'contents: write', 'pull-requests: write', 'statuses: write'), onBase(shape, 'lock'));
}
function pull_request_jobs_close(shape) {
    return block('close:', ifAll("github.event.action == 'closed'", OWN_PULL), place(shape), // What a pull request applied and did not merge is undone by a run that this job starts.
    block('permissions:', shape.beforeMerge && 'actions: write', 'contents: write', 'pull-requests: write'), onBase(shape, 'close'));
}
/** A job that writes the ledger has none of the pull request's files. */ const onBase = (shape, command)=>block('steps:', checkout(shape, `ref: ${BASE_REF}`), step(shape, 'root', [], `command: ${command}`));

;// CONCATENATED MODULE: ./pipeline/init/workflow.js









function renderWorkflow(shape) {
    for (const text of [
        shape.directory,
        shape.branch,
        ...shape.mapped
    ]){
        if (/\$\{\{|\p{Cc}/u.test(text)) throw new errors/* UsageError */.eb(`A workflow cannot name ${JSON.stringify(text)}. Rename it.`);
    }
    refuseUnworkable(shape);
    const isGitHub = shape.forge === 'github';
    const jobs = isGitHub ? [
        ...pullRequestJobs(shape),
        ...applyingJobs(shape),
        ...driftJobs(shape),
        ...ephemeralJobs(shape)
    ] : giteaJobs(shape);
    const lines = [
        `name: ${scalar(shape.directory === '.' ? 'terragucci' : `terragucci ${shape.directory}`)}`,
        '',
        block('on:', events(shape)),
        '',
        !isGitHub && giteaSettings(shape),
        'permissions: {}',
        '',
        block('jobs:', jobs.map((job, index)=>[
                index > 0 && '',
                job
            ]))
    ];
    return `${flat(lines).join('\n')}\n`;
}
function events({ planOnly, branch, mapped, forge }) {
    const queue = forge === 'github' && 'merge_group:';
    if (planOnly) return [
        'pull_request:',
        queue
    ];
    const replan = forge !== 'github' && block(`${gitea_names/* REPLAN */.P}:`, 'description: Only plan this pull request', 'type: string');
    // GitHub reads each as a pattern.
    const branches = [
        branch,
        ...mapped
    ].map((name)=>`- ${scalar(name.replace(/[!+*?[\]\\]/g, '\\$&'))}`);
    const all = [
        'description: Roll out every unit',
        'type: boolean',
        'default: false'
    ];
    const unit = [
        'description: Bring the units of this glob back to the code',
        'type: string'
    ];
    return [
        block('pull_request:', 'types: [opened, synchronize, reopened, closed]'),
        queue,
        block('push:', block('branches:', branches)),
        block('issue_comment:', 'types: [created]'),
        block('workflow_dispatch:', block('inputs:', block('all:', all), block('unit:', unit), replan)),
        // GitHub delays and drops schedules most at the start of an hour.
        block('schedule:', "- cron: '17 5 * * *' # the check for drift")
    ];
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./pipeline/init/workflow-file.js





const hash = (text)=>(0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, 12);
const stamp = (body)=>`# Written by terragucci init (v1 ${hash(body)}). Once you change it, init leaves it alone.\n${body}`;
/** Where the workflow of a working directory goes, and what stands there. */ async function workflowFile(root, folder, directory, body) {
    const [usual, own] = [
        `${folder}/terragucci.yml`,
        `${folder}/terragucci-${slugOf(directory)}.yml`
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












/** Writes the workflow and the signers file, and has git ignore the tools' folders. The text is for the terminal. */ async function init(workspace, options) {
    const { dryRun = false, single = false, planOnly = false, actionsFrom } = options;
    const { git, prefix: directory, config } = workspace;
    const forge = forgeNamed(options.forge, git.root);
    const named = forge === 'github' ? actionsFrom : actionsFrom?.replace(/^https:\/\/[\w.:-]+\//, '');
    if (named !== undefined && !/^\w[\w-]*\/[\w.-]+@\w[\w./+-]*$/.test(named)) {
        throw new errors/* UsageError */.eb(`--actions-from takes OWNER/REPO@REF, not ${JSON.stringify(actionsFrom)}.`);
    }
    const layout = await layoutOf(workspace);
    const branch = await (0,git_history/* likelyDefaultBranch */.AO)(git);
    const shape = shapeOf({
        forge,
        single,
        planOnly,
        actionsFrom,
        branch,
        directory,
        waves: layout.waves.length
    }, config);
    const file = await workflowFile(git.root, folderOf(forge), directory, renderWorkflow(shape));
    const folders = await unignoredFolders(workspace, layout.folders);
    const signers = await signersFile(workspace);
    if (!dryRun) {
        // First, as most who turn to sealed approvals have added their log-in to the workflow by then.
        if (signers?.found === false) await write(git.root, signers);
        if (file.found === 'changed') {
            const outcome = signers?.found === false ? `only ${signers.path}` : 'nothing';
            throw new errors/* Refusal */.P_(`${file.path} has changes that init did not make, so ${outcome} was written. ` + 'See what init would write with --dry-run, or delete the file and run init again.');
        }
        if (file.found !== 'current') await write(git.root, file);
        if (folders.length > 0) await ignore(workspace, folders);
    }
    return {
        text: summaryOf(workspace, {
            shape,
            layout,
            file,
            folders,
            signers
        }, dryRun)
    };
}
async function write(root, { path: file, text }) {
    await (0,promises_.mkdir)(external_node_path_.dirname(external_node_path_.join(root, file)), {
        recursive: true
    });
    await (0,promises_.writeFile)(external_node_path_.join(root, file), text);
}


/***/ }),

/***/ 79397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ lookAt)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./tools/install/probe.js
var probe = __webpack_require__(54578);
// EXTERNAL MODULE: ./tools/survey/names.js
var names = __webpack_require__(71567);
// EXTERNAL MODULE: ./errors.js
var errors = __webpack_require__(78645);
// EXTERNAL MODULE: ./tools/git/changes.js
var changes = __webpack_require__(32806);
// EXTERNAL MODULE: ./tools/survey/estate.js + 4 modules
var estate = __webpack_require__(91770);
// EXTERNAL MODULE: ./tools/survey/layout.js
var survey_layout = __webpack_require__(33649);
// EXTERNAL MODULE: ./tools/survey/stacks/stacks.js + 3 modules
var stacks = __webpack_require__(90283);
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

// EXTERNAL MODULE: ./tools/survey/survey.js + 11 modules
var survey = __webpack_require__(84252);
;// CONCATENATED MODULE: ./pipeline/look.js
// The units of a repository that may not be set up yet.








/** A survey generates the stacks, which git may not ignore yet. Those that were not there are removed after `look`. */ async function lookAt(workspace, look) {
    const { git, prefix, dir } = workspace;
    const files = await git.list([
        'ls-files',
        '-z',
        '--cached',
        '--others',
        '--exclude-standard',
        '--',
        prefix
    ]);
    const isNeeded = (await survey_tree/* Tree */.P.open(workspace)).hasTerragrunt();
    const guessed = isNeeded && (await (0,probe/* probe */.d)('terragrunt', workspace)).kind === 'missing';
    const absent = files.filter((file)=>external_node_path_.basename(file) === names/* STACK_FILE */.WJ).map((file)=>external_node_path_.join(git.root, external_node_path_.dirname(file), names/* STACK_DIRECTORY */.tX)).filter((folder)=>!(0,external_node_fs_.existsSync)(folder));
    try {
        const surveyed = guessed ? null : await (0,survey.survey)(workspace);
        const units = surveyed?.units ?? await staticUnits(workspace);
        const settle = async ()=>{
            const apps = [
                ...units.values()
            ].flatMap(({ plain })=>plain?.wrapper ? plain.directory : []);
            absent.push(...new Set(apps.map((app)=>external_node_path_.join(dir, app, names/* CDKTF_OUTPUT */.tn)).filter((each)=>!(0,external_node_fs_.existsSync)(each))));
            return surveyed?.settle(units.keys());
        };
        return await look({
            units,
            files,
            guessed,
            settle
        });
    } finally{
        await Promise.all(absent.map((folder)=>(0,promises_.rm)(folder, {
                recursive: true,
                force: true
            })));
    }
}


/***/ }),

/***/ 16547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   AO: () => (/* binding */ likelyDefaultBranch),
/* harmony export */   MZ: () => (/* binding */ deepenUntil),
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
    return await git.originUrl() !== null;
}
/** `origin`'s HEAD as this clone knows it, else as `origin` tells it, else `main`. It fails where `origin` does. */ async function defaultBranch(git) {
    const known = await git.attempt([
        'symbolic-ref',
        '--quiet',
        'refs/remotes/origin/HEAD'
    ]);
    if (known.code === 0) return known.stdout.trim().replace('refs/remotes/origin/', '');
    return (await hasOrigin(git) ? await originsHead(git) : null) ?? 'main';
}
/** For work that applies nothing, and may be done offline. */ function likelyDefaultBranch(git) {
    return defaultBranch(git).catch(()=>'main');
}
/** The default branch as it was last fetched. The local branch of that name may lag behind, or be ahead. */ async function defaultBase(git) {
    const branch = await likelyDefaultBranch(git);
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


/***/ }),

/***/ 81313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isExposed),
/* harmony export */   l: () => (/* binding */ isIgnoredEverywhere)
/* harmony export */ });
/** `check-ignore` takes its paths literally, and refuses to be told so. */ const env = {
    GIT_LITERAL_PATHSPECS: '0'
};
/** Whether `git add` would take a file of this name. False outside the repository. */ async function isExposed(git, file) {
    return (await git.attempt([
        'check-ignore',
        '--quiet',
        '--',
        file
    ], {
        env
    })).code === 1;
}
/** Whether a `.gitignore` leaves the file out. */ async function isIgnoredEverywhere(git, file) {
    const args = [
        '-c',
        'core.excludesFile=/dev/null',
        'check-ignore',
        '--no-index',
        '--verbose',
        '-z',
        '--stdin'
    ];
    const [source = '', , pattern = ''] = (await git.attempt(args, {
        input: `${file}\0`,
        env
    })).stdout.split('\0');
    return /(^|\/)\.gitignore$/.test(source) && !pattern.startsWith('!');
}


/***/ })

};
