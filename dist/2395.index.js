export const id = 2395;
export const ids = [2395,9741,1040];
export const modules = {

/***/ 68741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: () => (/* binding */ STARTED_EVENTS),
/* harmony export */   PG: () => (/* binding */ REPLAN),
/* harmony export */   U8: () => (/* binding */ CHORE),
/* harmony export */   m$: () => (/* binding */ FOR_WINDOWS),
/* harmony export */   m_: () => (/* binding */ PULL_REQUEST_EVENTS),
/* harmony export */   sq: () => (/* binding */ STARTED_FOR)
/* harmony export */ });
// The CI host: all that terragucci asks of the system that runs it. The code host is ../forge/forge.ts.
//
// To add a CI system:
// 1. `Ci` is its API. Implement it in a new folder, as github/, gitea/ and gitlab/ do, and return it beside the forge
//    from `connect` in ../entry/connect.ts.
// 2. `CiJob` is what its runner gives a job, which takes no token. Return it from `ciJobOf` in job.ts.
// 3. Turn what started the job into an `Event`, as event.ts and gitlab/event.ts do, and run the jobs of ../entry/jobs
//    with a `Runner` of your own, as ../entry/actions and ../entry/gitlab do. That interface is in
//    ../entry/jobs/runner.ts, and also supplies the `PlanStore` and the `ShareStore`.
// 4. Add its words for a run and an input to ../lib/ci-terms.ts.
// 5. For `init`, write its files in a new folder, as workflows/ does for Actions and pipelines/ for GitLab, and return
//    them from `automationOf` in automation.ts.
// 6. Add the paths of those files to site.ts, so that a pull request which changes them cannot apply before its merge,
//    and read them in ../workflow/repository/unrecorded-commits.ts.
// 7. Describe the subjects of its OIDC tokens in ../workflow/trust, from which `init` and `doctor` take their advice.
/** The names of the events with which a person or terragucci starts a run: that of Actions, and GitLab's two. */ const STARTED_EVENTS = [
    'workflow_dispatch',
    'web',
    'api'
];
/** The names of the events whose run has a pull request's code and none of its base branch's privileges. */ const PULL_REQUEST_EVENTS = [
    'pull_request',
    'merge_request_event'
];
/** The workflow's input that holds the `Purpose`. */ const STARTED_FOR = 'started-for';
/** The workflow's input in which a person gives a manual run a command, as they would in a comment. */ const CHORE = 'chore';
/** On Forgejo and Gitea, the name of the workflow for `apply.windows` is that of the main one with this before `.yml`. */ const FOR_WINDOWS = '.windows';
/** The workflow's input that names the pull request to plan again, on a host that cannot repeat a run. */ const REPLAN = 'replan';


/***/ }),

/***/ 52680:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ FOR_THAW),
/* harmony export */   DF: () => (/* binding */ CATCH_UP_CRON),
/* harmony export */   Fy: () => (/* binding */ CHORE_INPUT),
/* harmony export */   I2: () => (/* binding */ NOT_FOR_DRIFT),
/* harmony export */   Kq: () => (/* binding */ FOR_DRIFT),
/* harmony export */   LB: () => (/* binding */ PUSH),
/* harmony export */   Ni: () => (/* binding */ HAS_COMMAND),
/* harmony export */   Os: () => (/* binding */ group),
/* harmony export */   Q7: () => (/* binding */ all),
/* harmony export */   S9: () => (/* binding */ PULL),
/* harmony export */   YK: () => (/* binding */ COMMENT),
/* harmony export */   _u: () => (/* binding */ NOT_BOT),
/* harmony export */   bz: () => (/* binding */ any),
/* harmony export */   c7: () => (/* binding */ SCHEDULE),
/* harmony export */   gB: () => (/* binding */ REPLAN_INPUT),
/* harmony export */   jJ: () => (/* binding */ STARTED_FOR_INPUT),
/* harmony export */   p3: () => (/* binding */ NOT_FORK),
/* harmony export */   pB: () => (/* binding */ DISPATCH),
/* harmony export */   ql: () => (/* binding */ FOR_COMMENT),
/* harmony export */   tp: () => (/* binding */ DAILY_CRON),
/* harmony export */   wg: () => (/* binding */ isDaily)
/* harmony export */ });
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68741);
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
/** It names the other schedules, so that a user who moves the daily check does not turn it off. */ const isDaily = (windows)=>all(...[
        CATCH_UP_CRON,
        ...windows
    ].map((cron)=>`github.event.schedule != '${cron}'`));
// Unlike `inputs`, every forge has `github.event.inputs`.
const REPLAN_INPUT = `github.event.inputs.${_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .REPLAN */ .PG}`;
const CHORE_INPUT = `github.event.inputs.${_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .CHORE */ .U8}`;
const STARTED_FOR_INPUT = `github.event.inputs.${_ci_js__WEBPACK_IMPORTED_MODULE_0__/* .STARTED_FOR */ .sq}`;
const FOR_DRIFT = `${STARTED_FOR_INPUT} == 'drift'`;
const NOT_FOR_DRIFT = `${STARTED_FOR_INPUT} != 'drift'`;
const FOR_THAW = `startsWith(${CHORE_INPUT}, 'thaw')`;
const FOR_COMMENT = `startsWith(${STARTED_FOR_INPUT}, 'comment')`;
const SHORT = 100;
/** Terms share a line only where all of them fit on it. */ function joined(operator, terms) {
    const given = terms.filter((term)=>term !== false);
    const line = given.join(` ${operator} `);
    // On one line, YAML would need quotes around a condition that begins with `!`.
    return line.length <= SHORT && !line.startsWith('!') ? line : given.join(` ${operator}\n`);
}
const all = (...terms)=>joined('&&', terms);
const any = (...terms)=>joined('||', terms);
/** Puts brackets around a condition of several terms. */ const group = (condition)=>/&&|\|\|/.test(condition) ? `(${condition.replaceAll('\n', '\n ')})` : condition;


/***/ }),

/***/ 75421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ readsTeams),
/* harmony export */   Tg: () => (/* binding */ refuseUnworkable),
/* harmony export */   Xj: () => (/* binding */ hasBranchRuns),
/* harmony export */   p7: () => (/* binding */ environmentOf),
/* harmony export */   rI: () => (/* binding */ specOf),
/* harmony export */   tu: () => (/* binding */ FORGES)
/* harmony export */ });
/* harmony import */ var _core_gate_windows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83429);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52680);
// Everything that decides which workflow init writes: its flags, the repository and terragucci.yml.



/** A server reads the first of these forges' folders that the repository has. */ const FORGES = [
    'forgejo',
    'gitea',
    'github'
];
const MATRIX_LIMIT = 256;
const readsTeams = ({ approvers })=>Object.values(approvers).some(({ teams, codeowners })=>teams.length > 0 || codeowners);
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
        // The daily schedule takes up what waited too.
        windows: applies ? (0,_core_gate_windows_js__WEBPACK_IMPORTED_MODULE_0__/* .cronLinesOf */ .Px)(config.apply.windows).filter((cron)=>cron !== _conditions_js__WEBPACK_IMPORTED_MODULE_1__/* .DAILY_CRON */ .tp) : [],
        readsTeams: applies && readsTeams(config),
        webhooks: applies ? [
            ...new Set(config.notify.map(({ url_env })=>url_env))
        ] : [],
        locksOnPlan: applies && config.locks === 'plan',
        beforeMerge: applies && config.apply.when === 'pull-request',
        ephemeral: applies && config.ephemeral !== undefined,
        shares,
        sharesPlans: config.waves.jobs > 1 && form.forge === 'github',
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
        if (/\$\{\{|\p{Cc}/u.test(text)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`A workflow cannot name ${JSON.stringify(text)}. Rename it.`);
    }
    const needGitHub = [
        environment && '`approval: environment`, as it has no environments. Use comment, pr-review or sealed',
        shares && '`waves.jobs` above 1, as saved plans cannot pass between its jobs. Remove the key',
        oidc && forge === 'gitea' && '`oidc` and `terragrunt.credentials`, as it gives a job no OIDC token. Remove them, and log in with secrets',
        app !== null && '`github_app`, as it has no Apps. Remove the key'
    ].filter((key)=>key !== false);
    if (forge !== 'github' && needGitHub.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(needGitHub.map((key)=>`terragucci.yml: --forge ${forge} cannot have ${key}.`).join('\n'));
    }
    const writeLedger = [
        locksOnPlan && '`locks: plan`',
        ephemeral && '`ephemeral`'
    ].filter((key)=>key !== false);
    if (app?.restrictsLedger && writeLedger.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`terragucci.yml: \`github_app.restrict_ledger\` cannot go with ${writeLedger.join(' or ')}. A pull request's job would have ` + "to write the ledger, and any pull request could read the App's key there. " + `Remove ${writeLedger.join(' and ')}, or remove \`restrict_ledger\` and its ruleset.`);
    }
}


/***/ }),

/***/ 15416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ freezeText),
/* harmony export */   Nq: () => (/* binding */ freezeSchema),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   jQ: () => (/* binding */ unitMatcher),
/* harmony export */   kx: () => (/* binding */ freezeViewSchema),
/* harmony export */   lB: () => (/* binding */ openFreezes),
/* harmony export */   m3: () => (/* binding */ thawCommand),
/* harmony export */   mz: () => (/* binding */ thawStatement),
/* harmony export */   o_: () => (/* binding */ unended),
/* harmony export */   pE: () => (/* binding */ waitOf),
/* harmony export */   uq: () => (/* binding */ freedBy),
/* harmony export */   yx: () => (/* binding */ thawSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73477);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68938);
/* harmony import */ var _units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
// Freezes and thaws, and which units they leave frozen. The ledger stores both as they are here.



const common = {
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .uuid */ .uRe(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** None stands for every unit. */ globs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1)),
    /** The newest commit of each applying branch at the time. */ commits: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/))
};
const freezeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('freeze'),
    ...common,
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The units that it matched at the time. It also holds those that its globs match later. */ units: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
});
/** Where the gate can check who thawed. */ const proofSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('none')
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('signature'),
        signature: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('comment'),
        thread: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
    }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('run'),
        id: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()
    })
]);
const thawSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('thaw'),
    ...common,
    /** The ids of the freezes from which it frees its units. It does nothing to a later freeze. */ freezes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The ids of those among them that it leaves without a unit. They do not hold a unit that is added later. */ ends: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    proof: proofSchema
});
const unitMatcher = (globs)=>globs.length === 0 ? ()=>true : (0,_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(globs);
/** Those of the paths that the thaw frees from the freeze, if the thaw counts. */ function freedBy({ freezes, ends, globs }, { id }, paths) {
    if (!freezes.includes(id)) return [];
    return ends.includes(id) ? [
        ...paths
    ] : paths.filter(unitMatcher(globs));
}
const freezeViewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    globs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('Empty for every unit.'),
    except: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())).describe('The globs of each thaw of a part of it.'),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .datetime */ .w$(),
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('What ends it, as `approval` asks: a comment, a command line, or the chore of a manual run.')
});
const unended = ({ freezes, thaws })=>freezes.filter(({ id })=>!thaws.some(({ ends })=>ends.includes(id)));
/** The freezes in force, to be shown. It takes each thaw as the ledger has it, which the gate does not. */ function openFreezes(log, modes) {
    return unended(log).map((freeze)=>viewOf(freeze, log.thaws, modes));
}
/** `thaws` are those that count. */ function viewOf({ id, globs, reason, by, at }, thaws, modes) {
    const except = thaws.filter(({ freezes })=>freezes.includes(id)).map((thaw)=>thaw.globs);
    return {
        globs,
        except,
        reason,
        by,
        at,
        command: thawCommand(globs, modes)
    };
}
const asArgument = (glob)=>/^[\w./][\w./:-]*$/.test(glob) ? glob : (0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(glob);
/** For the first of the ways to approve. No review can show a thaw, so a comment stands in. */ function thawCommand(globs, [mode = 'ledger']) {
    const chore = [
        'thaw',
        ...globs.map(asArgument)
    ].join(' ');
    return ({
        comment: `/terragucci ${chore}`,
        'pr-review': `/terragucci ${chore}`,
        ledger: `terragucci ${chore}`,
        sealed: `terragucci ${chore} --sign KEY`,
        environment: chore
    })[mode];
}
function freezeText({ globs, except, reason, by, at }) {
    const units = globs.length === 0 ? 'every unit' : globs.join(', ');
    const thawed = except.length === 0 ? '' : ` (thawed since: ${except.flat().join(', ')})`;
    return `${by} froze ${units}${thawed} on ${at.slice(0, 10)} at ${at.slice(11, 16)} UTC: "${reason}".`;
}
/** `flaws` are sentences that say why a thaw does not count. */ function waitOf(freeze, flaws) {
    return {
        kind: 'freeze',
        reason: [
            freezeText(freeze),
            ...flaws
        ].join(' '),
        command: freeze.command
    };
}
/** What is signed. It names the freezes, so a copy of the signature thaws no later one. */ function thawStatement({ id, at, globs, commits, freezes, ends }) {
    return `terragucci thaw 1\n${JSON.stringify({
        id,
        at,
        globs,
        commits,
        freezes,
        ends
    })}\n`;
}


/***/ }),

/***/ 73486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MZ: () => (/* binding */ slowHash),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* unused harmony export hashPlans */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93528);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25298);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76197);
// The digest: a hash of everything that a wave's plans would change. An approval is for one digest.






/** The salt has the format's version, so that a later format never gives a digest that was approved under this one. */ const SALT = 'terragucci digest 1';
const COST = {
    N: 2 ** 15,
    r: 8,
    p: 1,
    maxmem: 2 ** 26
};
/** Null where no root changes. `checkouts` are the absolute directories that differ from one runner to the next. */ async function digestOf(roots, checkouts) {
    const hash = hashPlans(roots, checkouts);
    // The slow hash is always used, since a secret from an upstream or the environment appears in a plan unmarked.
    return hash === null ? null : slowHashAsync(hash);
}
/** A hash that may be published: scrypt makes it slow to test guesses at a secret that went into it. */ function slowHash(hash) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.scryptSync)(hash, SALT, 32, COST).toString('hex');
}
/** `slowHash` on another thread, so that the main thread can start the next wave. */ async function slowHashAsync(hash) {
    const key = await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_crypto__WEBPACK_IMPORTED_MODULE_0__.scrypt)(hash, SALT, 32, COST);
    return key.toString('hex');
}
/** Never show or store this: it would confirm a guessed secret at the speed of SHA-256. */ function hashPlans(roots, checkouts) {
    const broken = roots.find(({ plan })=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .whyUnusable */ .II)(plan) !== null);
    if (broken) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`The plan of ${broken.path} is errored or incomplete, or has an unknown action.`);
    const normalize = pathNormalizer(checkouts);
    const changing = roots.filter(({ plan })=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .hasChanges */ .ik)(plan));
    return changing.length === 0 ? null : hashSet(changing.map((root)=>hashRoot(root, normalize)));
}
function hashRoot(root, withoutPaths) {
    const { path, action, address, plan, fingerprint, secretIds = [] } = root;
    const normalize = (json)=>secretIds.reduce((text, id, index)=>text.replaceAll(id, `\u0003${index}\u0003`), withoutPaths(json));
    const resources = plan.resource_changes.filter((resource)=>(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .actionOf */ .qj)(resource) !== null).map((resource)=>{
        const { address, deposed = null, provider_name = null, change } = resource;
        return changeText([
            'resource',
            address,
            deposed,
            (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .movedFrom */ .ye)(resource),
            provider_name
        ], change, normalize);
    });
    const outputs = (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .changedOutputs */ .hj)(plan).map(([name, change])=>changeText([
            'output',
            name
        ], change, normalize));
    const invocations = plan.action_invocations.map((invocation)=>{
        const { address, lifecycle_action_trigger = null, config_values, config_unknown } = invocation;
        const change = {
            actions: [],
            after: config_values,
            after_unknown: config_unknown
        };
        return changeText([
            'action',
            address,
            lifecycle_action_trigger
        ], change, normalize);
    });
    return hashSet([
        (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)([
            'root',
            path,
            action,
            address,
            fingerprint
        ]),
        ...resources,
        ...outputs,
        ...invocations
    ]);
}
function changeText(subject, change, normalize) {
    const paths = [
        change.after_unknown,
        change.before_sensitive,
        change.after_sensitive
    ].map(_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .markedPaths */ .VB);
    const planned = [
        subject,
        change.actions,
        change.after ?? null,
        change.importing ?? null,
        [
            ...paths,
            change.replace_paths ?? []
        ].map((set)=>set.map((path)=>(0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(path, normalize)).sort())
    ];
    // `before` is hashed as it is: it comes from the state, so it is the same on every runner even if it has a checkout's
    // path.
    return (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(planned, normalize) + (0,_lib_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(change.before ?? null);
}
/** Hashes the items in sorted order. A line break can separate them, because canonical JSON has none. */ function hashSet(items) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const item of items.sort())hash.update(`${item}\n`);
    return hash.digest('hex');
}
/** Terragrunt names these two folders by hashes of absolute paths. */ const CACHE_FOLDERS = /(?<=\.terragrunt-cache\/)[\w-]+(?:\/[\w-]+)?/g;
/** Replaces each path that differs between runners with a control character, which JSON text never has. */ function pathNormalizer(checkouts) {
    const directories = checkouts.map((directory)=>JSON.stringify(directory.replace(/\/+$/, '')).slice(1, -1)).filter((directory)=>directory !== '').sort((a, b)=>b.length - a.length);
    const any = directories.map((directory)=>directory.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
    const name = String.raw`[\p{L}\p{N}_.-]`;
    const checkout = new RegExp(String.raw`(?<=^|(?!${name}).|\\[nrt])(?:${any})(?!${name})`, 'gu');
    return (json)=>{
        const uncached = json.includes('.terragrunt-cache/') ? json.replace(CACHE_FOLDERS, '\u0001') : json;
        return directories.some((each)=>uncached.includes(each)) ? uncached.replace(checkout, '\u0002') : uncached;
    };
}


/***/ }),

/***/ 79741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   up: () => (/* binding */ up)
/* harmony export */ });
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _core_units_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48844);
/* harmony import */ var _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20051);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96545);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47237);
/* harmony import */ var _workflow_policy_check_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62559);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_commit_position_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(91362);
/* harmony import */ var _workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(32725);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(35413);
/* harmony import */ var _copy_run_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(54377);
/* harmony import */ var _destroy_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(13964);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3261);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(20433);
/* harmony import */ var _wave_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(44529);
// Brings a pull request's copy to the code that is checked out.



















const DROPPED = {
    command: 'up',
    isOwnRun: true,
    why: 'the copy no longer has it'
};
const UNINVITED = 'The base has no `ephemeral` key, so nobody has agreed yet that these units get copies.';
async function up(context, request) {
    const { git, config } = context.workspace;
    const { pullRequest } = request;
    const head = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .headOf */ .Uo)(git);
    const copies = new _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_4__/* .Copies */ .Mx(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_9__/* .defaultBranchOf */ .dV)(context));
    const pull = await context.forge?.pullRequest(pullRequest);
    const overtaken = pull && await admit(context, request, pull, head);
    if (overtaken) return copies.read().then(()=>(0,_copy_run_js__WEBPACK_IMPORTED_MODULE_12__/* .idle */ .N7)(context, copies, overtaken));
    const base = await (0,_base_js__WEBPACK_IMPORTED_MODULE_11__/* .baseFor */ .Ho)(context, pull?.baseBranch ?? context.branch);
    // The pull request can narrow the base's key, and cannot widen it.
    const keys = [
        base.ephemeral,
        config.ephemeral
    ].filter((key)=>key !== undefined);
    if (keys.length === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UsageError */ .eb('terragucci.yml: ephemeral: set its `roots` to the units to copy.');
    // No sweep would find a copy that is recorded in another place.
    if (base.ephemeral && base.ephemeral.ledger !== config.ephemeral?.ledger) {
        return (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_12__/* .idle */ .N7)(context, copies, `\`ephemeral.ledger\` differs on ${base.branch}, so the copy stays as it is.`);
    }
    const tests = [
        ...keys.map(({ roots })=>(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(roots)),
        base.rules
    ];
    const ttl = Math.min(...keys.map((key)=>(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.ttlMilliseconds)(key.ttl)));
    await (0,_workflow_repository_commit_position_js__WEBPACK_IMPORTED_MODULE_10__/* .refuseUncommitted */ .Gi)(git);
    return (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_12__/* .withCopy */ .kH)(context, {
        pullRequest,
        pushed: pull?.head,
        base,
        copies
    }, async (run)=>{
        const { reportBuilder } = run;
        // It may have waited long for the lease.
        const now = await context.forge?.pullRequest(pullRequest);
        const late = now && await admit(context, request, now, head);
        if (late) {
            reportBuilder.warnings.push(late);
            return false;
        }
        if (config.ephemeral && base.ephemeral && JSON.stringify(config.ephemeral) !== JSON.stringify(base.ephemeral)) {
            reportBuilder.warnings.push(`\`ephemeral\` differs on ${base.branch}. Until the merge, what both allow counts.`);
        }
        const members = await (0,_members_js__WEBPACK_IMPORTED_MODULE_14__/* .membersOf */ .lS)(run, head, (path)=>tests.every((test)=>test(path)));
        if (members.addresses.size === 0) reportBuilder.warnings.push('No unit that runs matches ephemeral.roots.');
        if (members.addresses.size === 0 && !copies.of(pullRequest)) return false;
        await (0,_record_js__WEBPACK_IMPORTED_MODULE_15__/* .renew */ .qV)(run, members, ttl);
        // Dropped units are destroyed first where they can be, as the push may also remove the outputs that the destroy has
        // to read.
        const { unread, read } = (0,_record_js__WEBPACK_IMPORTED_MODULE_15__/* .droppedOf */ .Yr)(run, members);
        await (0,_destroy_js__WEBPACK_IMPORTED_MODULE_13__/* .destroy */ .z)(run, unread, DROPPED);
        if (await applyAll(run, members, head)) {
            const waits = (0,_record_js__WEBPACK_IMPORTED_MODULE_15__/* .recordedUnits */ .Ql)(run).some(({ doomed })=>doomed);
            await (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .dropRequests */ .Q6)(run.ledger, waits ? (name)=>name === (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_12__/* .upName */ .Lw)(run.name) : (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_12__/* .isRequestOf */ .Nt)(run.name));
            await (0,_destroy_js__WEBPACK_IMPORTED_MODULE_13__/* .destroy */ .z)(run, read, DROPPED);
            await (0,_record_js__WEBPACK_IMPORTED_MODULE_15__/* .renew */ .qV)(run, members, ttl);
        }
        await (0,_record_js__WEBPACK_IMPORTED_MODULE_15__/* .releaseCommits */ .S6)(run);
        context.logger.say(`The copy ${run.name} expires at ${copies.of(pullRequest)?.expires ?? ''}.`);
        return true;
    });
}
/** Whether every wave went through. */ async function applyAll(run, members, commit) {
    const { reportBuilder, base, name } = run;
    const { checkout, marks } = members;
    const { units } = checkout.discovery;
    reportBuilder.graph = units;
    const request = (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_12__/* .openRequest */ .Gh)(run, 'apply', 'up');
    const waves = (0,_core_units_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .cutWaves */ .F3)(units, marks.units, []).map((paths)=>{
        const roots = paths.map((path)=>({
                path,
                stack: units.get(path)?.stack ?? null
            }));
        return (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_12__/* .addWave */ .rH)(run, request, roots, `it is copied as ${name}`);
    });
    for (const wave of waves){
        const planned = await (0,_wave_js__WEBPACK_IMPORTED_MODULE_16__/* .planCopyWave */ .Ms)(run, {
            request,
            wave,
            commit,
            checkout
        }, (path, plan)=>vet(members, path, plan));
        const findings = await (0,_workflow_policy_check_js__WEBPACK_IMPORTED_MODULE_8__/* .checkPolicyAndCost */ .F)(planned.waveContext, [
            base.tip
        ], planned.plans);
        (0,_workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_18__/* .failRoots */ .s)(planned, findings.failed);
        planned.holds.push(...findings.holds, ...(0,_base_js__WEBPACK_IMPORTED_MODULE_11__/* .invites */ .TD)(base, marks.units) ? [] : [
            UNINVITED
        ]);
        if (planned.failed.size === 0 && !await (0,_wave_js__WEBPACK_IMPORTED_MODULE_16__/* .finishEarlier */ .wS)(run, planned)) return false;
        if (planned.failed.size > 0) {
            (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_12__/* .failWave */ .Yl)(run, wave, planned.failed);
            return false;
        }
        const done = await (0,_wave_js__WEBPACK_IMPORTED_MODULE_16__/* .applyCopyWave */ .pN)(run, planned, {
            begin: (pass)=>(0,_record_js__WEBPACK_IMPORTED_MODULE_15__/* .recordWave */ .L$)(run, members, commit, pass)
        });
        if (done.length < wave.roots.length || planned.failed.size > 0) return false;
    }
    return true;
}
function vet({ addresses }, path, { address, plan }) {
    const checked = addresses.get(path) ?? '';
    if (address !== checked) {
        return `The copy of ${path} was planned on the state at ${address}, and not on ${checked}, which was checked.`;
    }
    const imported = plan.resource_changes.filter(_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .isImported */ .PX).map((resource)=>resource.address);
    if (imported.length === 0) return undefined;
    return `The copy of ${path} would import ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .someOf */ .yU)(imported)}, and later destroy it. ` + `Remove the import block, or give it an empty for_each where ${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.EPHEMERAL_VARIABLE} is set.`;
}
/** Refuses, or gives the reason to stand down. No code of the repository has run by then. */ async function admit({ workspace }, { pushed }, pull, head) {
    if (pull.fromFork) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .threadName */ .CB)(pull.number)} comes from a fork, and a fork never gets a copy.`);
    if (pushed !== undefined && (pull.state !== 'open' || pull.head !== pushed)) {
        return `${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .threadName */ .CB)(pull.number)} ${pull.state === 'open' ? 'has a newer push' : `is ${pull.state}`}, so this run stands down.`;
    }
    if (pull.state !== 'open') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .threadName */ .CB)(pull.number)} is ${pull.state}. Only an open ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .pullNoun */ .Cp)()} gets a copy.`);
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .isAncestor */ .QX)(workspace.git, pull.head, head)) return null;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo(`The checkout does not contain ${pull.head}, the head of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .threadName */ .CB)(pull.number)}. Check that out.`);
}


/***/ }),

/***/ 5179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ putComment)
/* harmony export */ });
// The code host: all that terragucci asks of GitHub, GitLab, Gitea or Forgejo about a repository.
//
// To add a forge:
// 1. Implement `Forge` in a new folder, as github/, gitea/ and gitlab/ do: a file for each part of the interface, and a
//    file named after the folder that assembles them. Its API client goes into ../lib/api. `oneByOne` in batched.ts
//    supplies `BatchCalls`.
// 2. Implement `Ci` of ../ci/ci.ts, which lists the further steps for a CI system other than Actions.
// 3. Add a `Site.kind` in ../ci/site.ts, recognize its server there, and construct it in `connect` of
//    ../entry/connect.ts. In that file, `tokenOf` picks its token, and `gitCredentials` signs git in with it.
// 4. If it has other words, refs or page addresses for pull requests, add them to ../lib/threads.ts.
// 5. For `init`, add its name in ../ci/workflows/spec.ts: to `FORGES` if it runs Actions, or else to `ForgeName`.
//    Then have `forgeOf` and `automationOf` in ../ci/automation.ts choose it.
// 6. For `doctor`, implement an interface of settings.ts. If the forge runs Actions, that is `Settings` with a new
//    `kind`, which ../features/doctor/forge.ts constructs. Otherwise it is `Inspector`, which inspector.ts chooses.
// 7. Call `keepsTheContract` with a server of that forge, as test/forge/gitlab/contract.test.js does.
//
// A thread is a pull request or an issue, as one number: see ../lib/threads.ts. Times are in milliseconds, by the
// forge's clock. A call that fails throws a `UserError`, which is a `MissingPermission` if the token may not make it.
/** Writes over our comment on the thread whose text `isSame` knows, or else adds one. */ async function putComment(forge, thread, body, isSame) {
    const earlier = (await forge.ownComments(thread)).find((comment)=>isSame(comment.body));
    await (earlier ? forge.editComment(earlier.id, body) : forge.addComment(thread, body));
}


/***/ }),

/***/ 20051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ ledgerOfCopy),
/* harmony export */   Mx: () => (/* binding */ Copies),
/* harmony export */   ZN: () => (/* binding */ ledgerHolding),
/* harmony export */   vA: () => (/* binding */ ledgerOfHeldCopies)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73477);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35512);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24608);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87179);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96497);
// The copies that pull requests have. Anyone who can push can write this file, so it is a record and no evidence.






const FORMAT = 1;
const placed = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    address: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
});
/** A unit that has begun to apply. No two have one address. */ const unitSchema = placed.extend({
    /** The code that last applied to it, and the digest under which that passed the gate. */ commit: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .commit */ .cd,
    digest: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br,
    /** The units of the copy that it read there, directly or through others. */ reads: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(placed),
    /** `whole` where the stack was generated as a copy too. */ stack: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        directory: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        whole: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
    }).nullable(),
    /** Whether its destroy is due, whatever the copy's expiry. */ doomed: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
});
/** What it takes to work a digest out again, and to find its approvals at their source. */ const passSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    digest: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br,
    /** The digest of the plans alone. Null where the code passed before anything was planned. */ plans: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br.nullable(),
    units: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(placed.extend({
        destroys: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
    })),
    approvals: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())
});
const copySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive(),
    /** The branch whose rules it is under. */ branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    updated: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
    expires: zod__WEBPACK_IMPORTED_MODULE_6__/* .datetime */ .w$(),
    units: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(unitSchema),
    passes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(passSchema),
    /** By unit, what `timestamp()` and `uuid()` give for as long as the pull request stays at that commit. */ impure: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        commit: _state_js__WEBPACK_IMPORTED_MODULE_4__/* .commit */ .cd,
        values: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), _core_impure_js__WEBPACK_IMPORTED_MODULE_1__/* .impureValuesSchema */ .yE)
    }).optional()
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(FORMAT),
    copies: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(copySchema)
});
/** With `ephemeral.ledger`, all records of copies are in that repository. */ function repositoryOf({ git, prefix, config }) {
    const url = config.ephemeral?.ledger;
    return {
        git: url === undefined ? git : git.withRemote(url),
        prefix
    };
}
class Copies {
    file;
    /** All copies are in the default branch's folder, whatever their pull requests' bases. */ constructor(workspace, defaultBranch){
        this.file = new _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerFile */ .SR(repositoryOf(workspace), defaultBranch, {
            name: 'ephemeral.json',
            schema: recordSchema,
            empty: ()=>({
                    format: FORMAT,
                    copies: []
                }),
            remedy: 'destroy the copies by hand and delete the file'
        });
    }
    /** As last read or written. */ get all() {
        return this.file.known?.data.copies ?? [];
    }
    of(pullRequest) {
        return this.all.find((copy)=>copy.pullRequest === pullRequest);
    }
    async read() {
        return (await this.file.read()).copies;
    }
    /** `edit` gives the copy as it is to be, or undefined for none. It runs again whenever another writer came first. */ async update(pullRequest, message, edit) {
        await this.file.update(message, ({ format, copies })=>{
            const others = copies.filter((each)=>each.pullRequest !== pullRequest);
            const own = copies.find((each)=>each.pullRequest === pullRequest);
            const copy = edit(own, others);
            if (copy === undefined) return {
                format,
                copies: others
            };
            const passes = copy.passes.filter((pass)=>copy.units.some((unit)=>unit.digest === pass.digest));
            return {
                format,
                copies: [
                    ...others,
                    {
                        ...copy,
                        passes
                    }
                ]
            };
        });
    }
}
/**
 * A copy's own lease and history, and the recorded approvals that it has spent. So it holds up no rollout, and nothing
 * takes its applies for real ones. No branch can have a colon in its name.
 */ function ledgerOfCopy(workspace, pullRequest) {
    return new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(repositoryOf(workspace), `ephemeral:${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.copyName)(pullRequest)}`);
}
/** Where the digests of the copies under a branch's rules are held and approved. */ function ledgerOfHeldCopies(workspace, branch) {
    return new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(repositoryOf(workspace), branch);
}
/**
 * The ledger that holds a digest, which is the branch's own unless the copies' repository has it. Every pull request
 * can write to that repository, so nothing but the request of a copy is taken from there.
 */ async function ledgerHolding(workspace, branch, isWanted) {
    const own = new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(workspace, branch);
    const held = (await own.read()).errands.find(isWanted);
    const other = ledgerOfHeldCopies(workspace, branch);
    if (held || !other.isElsewhere) return {
        ledger: own,
        held
    };
    // An approval of real units must not fail because that repository cannot be read.
    const { errands } = await other.read().catch(_state_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyState */ .p$);
    const ofCopy = errands.find((each)=>isWanted(each) && isOfCopy(each));
    return {
        ledger: ofCopy ? other : own,
        held: ofCopy
    };
}
const isOfCopy = ({ command, stateChange })=>command.startsWith('terragucci ephemeral ') && stateChange === undefined;


/***/ }),

/***/ 12848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readFreezes),
/* harmony export */   P: () => (/* binding */ addToFreezes)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97765);
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15416);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39075);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24608);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23188);
// The freezes and thaws of a working directory. They hold for all its applying branches, so they have a folder of their
// own. Each is a file that is written once, and is read from the commit that added it: to edit or delete it does nothing.






/** No branch can have this name. */ const FOLDER = '.freezes';
const FORMAT = 1;
/** How many of the ledger's commits a shallow clone fetches, to find a freeze whose file was deleted. */ const DEPTH = 1000;
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('kind', [
    _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .freezeSchema */ .Nq,
    _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .thawSchema */ .yx
]);
/** Writes without the lease. The same commit adds each entry to the history of its branch. */ async function addToFreezes(repository, record, entries) {
    const file = new _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerFile */ .SR(repository, FOLDER, {
        name: `${record.at.replace(/[-:.]/g, '')}-${record.id}.json`,
        schema: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            format: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        }),
        empty: ()=>({
                format: FORMAT
            }),
        remedy: 'run the command again'
    });
    const history = [
        ...entries
    ].map(([branch, entry])=>(0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .fileOf */ .W7)((0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(repository.prefix, branch), entry));
    const message = record.kind === 'freeze' ? 'Freeze applies' : 'Thaw applies';
    await file.update(message, ()=>({
            format: FORMAT,
            ...record
        }), ()=>Object.fromEntries(history));
}
/** A run asks before each wave, and then reads only the commits that are new. */ const cache = new WeakMap();
/** As of that commit of the ledger. `forDisplay` spares a shallow clone the fetch, so no apply may rely on that answer. */ async function readFreezes({ git, prefix }, tip, { forDisplay = false } = {}) {
    if (tip === null) return {
        freezes: [],
        thaws: []
    };
    const key = `${String(forDisplay)} ${prefix}`;
    const known = cache.get(git)?.get(key);
    const records = new Map(known?.records);
    if (known?.tip !== tip) {
        if (!known && !forDisplay) await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .deepen */ .gN)(git, tip, DEPTH);
        const added = await addedFiles(git, known ? [
            tip,
            `^${known.tip}`
        ] : [
            tip
        ], (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(prefix, FOLDER));
        for (const { path, text } of added)if (!records.has(path)) records.set(path, parse(path, text));
        cache.set(git, new Map(cache.get(git)).set(key, {
            tip,
            records
        }));
    }
    const all = [
        ...records.values()
    ];
    return {
        freezes: all.filter((record)=>record?.kind === 'freeze'),
        thaws: all.filter((record)=>record?.kind === 'thaw')
    };
}
/** Oldest first. */ async function addedFiles(git, range, folder) {
    const which = [
        '--diff-filter=A',
        '--root',
        '--full-history',
        '--topo-order',
        '--reverse'
    ];
    // The user's own git settings must not change the output.
    const how = [
        '--format=',
        '--raw',
        '-z',
        '--no-abbrev',
        '--no-renames',
        '--no-follow',
        '--no-show-signature'
    ];
    const listed = await git.run([
        'log',
        ...which,
        ...how,
        ...range,
        '--',
        folder
    ]);
    const files = [
        ...listed.matchAll(/:0+ 100\d+ 0+ (\w+) A\0([^\0]+)\0/g)
    ].map(([, id = '', path = ''])=>({
            id,
            path
        }));
    if (files.length === 0) return [];
    const texts = await git.texts(files.map(({ id })=>id));
    return files.map(({ path }, index)=>({
            path,
            text: texts[index] ?? ''
        }));
}
function parse(path, text) {
    const data = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .orUndefined */ .y0)(()=>zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
            format: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr()
        }).parse(JSON.parse(text)));
    if (data && data.format > FORMAT) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${path} on the branch ${_file_js__WEBPACK_IMPORTED_MODULE_2__/* .LEDGER_BRANCH */ .jF} has format ${data.format}, from a newer terragucci. Upgrade this one.`);
    }
    return recordSchema.safeParse(data).data ?? null;
}


/***/ }),

/***/ 99021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HX: () => (/* binding */ differsFromWhole),
  Qf: () => (/* binding */ renderPlainText),
  bF: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./core/gate/freezes.js
var gate_freezes = __webpack_require__(15416);
// EXTERNAL MODULE: ./core/units/claim.js
var claim = __webpack_require__(66738);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/group.js
var lib_group = __webpack_require__(5507);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./report/cautions.js
var cautions = __webpack_require__(56177);
// EXTERNAL MODULE: ./report/diff.js + 1 modules
var diff = __webpack_require__(68547);
// EXTERNAL MODULE: ./report/drift.js
var drift = __webpack_require__(48520);
// EXTERNAL MODULE: ./report/groups.js + 1 modules
var report_groups = __webpack_require__(54888);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/summary.js
var report_summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./report/waves.js
var report_waves = __webpack_require__(94201);
;// CONCATENATED MODULE: ./report/next-step.js
// What to do next, in plain text: how to approve a wave, and the line that ends the terminal view.





function afterDrift(report) {
    const drifted = (0,tally/* withStatus */.zC)(report.roots, 'drifted');
    const [first] = drifted;
    if (first === undefined) return 'Nothing more to do.';
    const { issue, pull_request: pull } = report.drift ?? {};
    const fixes = drifted.flatMap(({ drift })=>drift.flatMap((resource)=>resource.fixes));
    const edits = pull ? `merge ${(0,threads/* pullNoun */.Cp)()} ${(0,threads/* threadName */.CB)(pull)}` : 'review and commit the edits';
    const mayWrite = fixes.length === 0 && drifted.some(({ drift })=>drift.some(({ deleted })=>!deleted));
    const other = mayWrite ? 'run terragucci drift --fix' : 'change the code';
    const keep = fixes.some(({ written })=>written) ? edits : other;
    const undo = (0,drift/* undoCommand */.Eb)(first.path, (0,drift/* driftContextOf */.e3)({
        ...report,
        directory: '.'
    }));
    return `${issue ? `Issue ${(0,threads/* threadName */.CB)(issue)} lists it. ` : ''}Next: to keep a change, ${keep}. To undo one, run: ${undo}`;
}
function nextStep(report) {
    const { command, roots, waves } = report;
    const isOutsideRollout = [
        'export',
        'unlock',
        'restore',
        'ephemeral'
    ].includes(command);
    if ((0,report_summary/* exitCodeOf */.F)(report) === 1) {
        if (isOutsideRollout) return 'Next: fix what failed, then run the command again.';
        return `Next: fix what failed, then run terragucci ${command === 'status' ? 'apply' : command} again.`;
    }
    if (command === 'drift') return afterDrift(report);
    const held = waves.filter(({ status })=>status === 'held');
    // A hotfix comes first, and a wave that an approval frees comes before one that waits whatever is approved.
    const free = held.filter((wave)=>!(0,report_waves/* isWaiting */.Gu)(wave));
    const next = free.find(({ first })=>first) ?? free[0];
    if (next?.approved_by.length === 0) return nextApproval(next);
    if (next) return `Next: run ${next.errand?.command ?? 'terragucci apply'} to go on.`;
    if (held[0]) return afterWait(held[0]);
    const released = waves.find(({ status, errand })=>status === 'planned' && errand)?.errand;
    if (command === 'status' && released) return `Next: run ${released.command} to go on.`;
    const [restored] = roots;
    if (command === 'restore' && restored && waves.some(({ status })=>status === 'applied')) {
        return `Next: to bring it and its readers in line with the code, run: ${(0,drift/* undoCommand */.Eb)(restored.path, {
            flags: []
        })}`;
    }
    if (isOutsideRollout) return 'Nothing more to do.';
    const moving = (0,report_waves/* migrationsIn */.nm)(report, 'pending', 'planned');
    if ((0,tally/* withStatus */.zC)(roots, 'pending', 'changes', 'deferred', 'drifted').length + moving.length === 0) {
        const parked = (0,tally/* withStatus */.zC)(roots, 'parked').length > 0;
        return parked ? 'Next: a parked unit runs once it is no longer excluded.' : 'Nothing more to do.';
    }
    if (command === 'detect') return 'Next: run terragucci plan, with the same flags, to see the changes.';
    if (command === 'plan') return 'Next: merge the change. Then terragucci apply rolls it out, wave by wave.';
    return 'Next: run terragucci apply to go on.';
}
const optionText = (option, where)=>(0,report_waves/* approvalInstruction */.qv)(option, where) + (option.command === null ? '.' : `: ${option.command}`);
function whereToComment({ asked_on }) {
    return asked_on.length === 0 ? '' : ` on ${asked_on.map(threads/* threadName */.CB).join(' or ')}`;
}
function gateText(wave, { command }) {
    const options = (0,report_waves/* openApprovalOptions */.C8)(wave);
    const isAhead = ({ mode })=>command === 'plan' && mode !== 'environment';
    return [
        ...wave.digest !== null && options.every((option)=>option.command === null) ? [
            `Digest: ${wave.digest}`
        ] : [],
        ...wave.approved_by.length > 0 ? [
            `Approved by ${wave.approved_by.join(', ')}`
        ] : [],
        ...(0,report_waves/* isWaiting */.Gu)(wave) ? [
            `It applies only once ${(0,report_waves/* waitEnd */.H1)(wave)}. No approval changes that.`
        ] : [],
        ...(wave.waits ?? []).map(({ reason })=>`  ${reason}`),
        ...(0,report_waves/* thawCommands */.j4)(wave).map(report_waves/* howToThaw */.or),
        ...(0,report_waves/* approvalHolds */.qg)(wave).map((hold)=>`Needs an approval whatever gate says: ${hold}`),
        ...wave.missing,
        ...options.map((option)=>`To approve${isAhead(option) ? ' ahead' : ''}, ${optionText(option, whereToComment(wave))}`)
    ];
}
function aheadText(report) {
    const lines = (0,report_waves/* aheadOptions */.Q5)(report).map((option)=>`To approve ${(0,report_waves/* aheadScope */.a1)(report)} at once, ${optionText(option, '')}`);
    return lines.length === 0 ? [] : [
        ...lines,
        report_waves/* AHEAD_TERMS */.gk
    ];
}
function afterWait(held) {
    const approval = (0,report_waves/* openApprovalOptions */.C8)(held).length > 0 ? ' It also needs an approval, which can be given now.' : '';
    return `Next: once ${(0,report_waves/* waitEnd */.H1)(held)}, run ${held.errand?.command ?? 'terragucci apply'}.${approval}`;
}
function nextApproval(held) {
    const [option] = (0,report_waves/* openApprovalOptions */.C8)(held);
    const again = held.errand?.command ?? 'terragucci apply';
    if (option === undefined) return `Next: run ${again} to go on.`;
    const then = held.errand ? `${option.command === null ? '' : '.'} Then run: ${again}` : '';
    const resume = option.mode === 'ledger' || option.mode === 'sealed' ? ` && ${again}` : then;
    return `Next: review ${held.errand?.name ?? `wave ${held.number}`}, then ${optionText(option, whereToComment(held))}${resume}`;
}

// EXTERNAL MODULE: ./report/progress.js
var progress = __webpack_require__(20152);
// EXTERNAL MODULE: ./report/stages.js
var stages = __webpack_require__(64212);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./report/warnings.js
var warnings = __webpack_require__(40982);
;// CONCATENATED MODULE: ./report/terminal.js
// A report for a terminal or a job's log.


















const STYLES = {
    bold: 1,
    dim: 2,
    red: 31,
    green: 32,
    yellow: 33
};
const SIGN_STYLES = {
    '-': 'red',
    '+': 'green',
    '!': 'yellow',
    '#': 'dim'
};
const BLANK = [
    ''
];
const INDENT = '    ';
const MOST_CAUTIONS = 20;
const newView = (full)=>({
        full,
        shortened: false,
        shared: false
    });
function renderTerminal(report, options) {
    const { colour, full = false, whereWhole = 'The flag --full prints the whole plan.' } = options;
    const view = newView(full);
    const failed = (0,report_summary/* exitCodeOf */.F)(report) === 1;
    const body = [
        ...waveLines(report, view),
        ...warningLines(report),
        ...cautionLines(report, view)
    ];
    const why = view.shortened ? 'This view is shortened.' : 'Units with the same change share a diff.';
    const lines = [
        ...body,
        ...noticeLines(report),
        ...view.shortened || view.shared ? [
            [
                `${why} ${whereWhole}`,
                'dim'
            ]
        ] : [],
        ...report.errors.length > 0 ? [] : [
            [
                `${(0,report_summary/* summaryLine */.d)(report)}.`,
                failed ? 'red' : 'bold'
            ]
        ],
        [
            nextStep(report)
        ]
    ];
    return painted(lines, colour);
}
/** The report in plain text without the next step. The outcome comes first, in case the end is cut off. */ function renderPlainText(report, { full = false } = {}) {
    const view = newView(full);
    const summary = report.errors.length > 0 ? [] : [
        [
            `${(0,report_summary/* summaryLine */.d)(report)}.`
        ],
        BLANK
    ];
    const top = [
        ...summary,
        ...noticeLines(report),
        ...cautionLines(report, view),
        ...warningLines(report)
    ];
    const lines = [
        ...top,
        ...waveLines(report, view)
    ];
    return painted(view.shortened ? [
        ...lines,
        [
            "This view is shortened. The run's log has the whole plan."
        ]
    ] : lines, false);
}
/** Whether the terminal view lacks any line of any unit's own diff. */ function differsFromWhole(report) {
    const view = newView(false);
    waveLines(report, view);
    cautionLines(report, view);
    return view.shortened || view.shared;
}
function painted(lines, colour) {
    const paint = ([text, style])=>{
        const safe = (0,report_text/* escapeRunnerCommands */.WF)((0,report_text/* visible */.RK)(text));
        return colour && style && safe ? `\x1b[${STYLES[style]}m${safe}\x1b[0m\n` : `${safe}\n`;
    };
    return lines.map(paint).join('');
}
function waveLines(report, view) {
    const ahead = aheadText(report).map((text)=>[
            text
        ]);
    return [
        ...(0,report_waves/* sectionsOf */.Ks)(report).flatMap((section, index, all)=>{
            const stage = (0,report_waves/* stageStartedBy */.$m)(section, all[index - 1]);
            const title = stage ? [
                [
                    `Stage ${stage.number}: ${stage.name}`,
                    'bold'
                ],
                BLANK
            ] : [];
            return [
                ...title,
                ...sectionLines(section, report, view),
                BLANK
            ];
        }),
        ...stageLines(report),
        ...(0,tally/* afterFailure */.HP)(report).flatMap(([label, paths])=>[
                [
                    `${label}: ${(0,markdown/* unitsText */.vQ)(paths, String)}`
                ],
                BLANK
            ]),
        ...ahead.length > 0 ? [
            ...ahead,
            BLANK
        ] : [],
        ...lockLines(report),
        ...freezeLines(report)
    ];
}
/** Where each change has got to. A preview has got nowhere yet. */ function stageLines(report) {
    if (report.command !== 'apply' && report.command !== 'status') return [];
    return (0,report_waves/* wavesByRollout */.H$)(report).flatMap(([rollout, waves])=>{
        const lines = (0,stages/* stagesOf */.Z)(waves).map(({ number, name, text })=>[
                `  ${number}. ${name}  ${text}`
            ]);
        return lines.length === 0 ? [] : [
            [
                `Stages${rollout && ` of rollout ${rollout}`}`,
                'bold'
            ],
            ...lines,
            BLANK
        ];
    });
}
function noticeLines(report) {
    const notices = [
        ...report.outdated === null ? [] : labelled('Outdated: ', report.outdated, 'yellow'),
        ...report.warnings.flatMap((warning)=>labelled('Warning: ', warning, 'yellow')),
        ...report.errors.flatMap((error)=>labelled('Error: ', error, 'red'))
    ];
    return notices.length > 0 ? [
        ...notices,
        BLANK
    ] : [];
}
function labelled(label, text, style) {
    return (0,report_text/* linesOf */.Dx)(text).map((line, index)=>[
            line && (index === 0 ? label : ' '.repeat(label.length)) + line,
            style
        ]);
}
function sectionLines({ wave, rollout, roots }, report, view) {
    const units = unitLines(roots, report, view);
    if (report.command === 'drift') return units;
    if (!wave) return [
        [
            'In no wave',
            'bold'
        ],
        ...units
    ];
    const state = report.command === 'detect' ? (0,report_text/* plural */.LS)(wave.roots.length, 'unit') : (0,report_waves/* waveStatusText */.P1)(wave, roots);
    const owner = wave.errand?.name ?? (rollout === null ? null : `rollout ${rollout}`);
    const title = `Wave ${wave.number}${owner === null ? '' : ` of ${owner}`}${wave.moves ? ', migrations' : ''}${wave.first ? ', hotfix' : ''}: ${state}`;
    const moves = (0,report_waves/* moveRows */.vX)(wave).map((row)=>[
            `  ${(0,report_waves/* moveText */.nQ)(row)}`
        ]);
    const cost = (0,tally/* waveCostText */.gC)(wave, roots);
    const sum = cost === null ? [] : labelled('  Cost: ', cost);
    return [
        [
            title,
            'bold'
        ],
        ...moves,
        ...units,
        ...sum,
        ...gateLines(wave, report)
    ];
}
function howReached({ direct, reasons }) {
    return (0,claim/* onlyMayRead */.Q5)(reasons) ? 'may read a changed file' : direct ? 'direct' : 'dependent';
}
/** Units share a diff where they get the same change. A unit without a diff has a line of its own. */ function unitLines(roots, report, view) {
    const skipped = view.full || roots.filter(tally/* isSkipped */.JR).length < 2 ? [] : roots.filter(tally/* isSkipped */.JR);
    const rest = skipped.length > 0 ? roots.filter((root)=>!(0,tally/* isSkipped */.JR)(root)) : roots;
    const groups = view.full || report.command === 'drift' ? rest.map(report_groups/* groupOfOne */.LO) : (0,report_groups/* groupUnits */.be)(rest);
    const lines = groups.flatMap((group)=>(0,report_groups/* hasDiff */.EB)(group.changes) ? [
            group
        ] : group.units.map(({ root })=>(0,report_groups/* groupOfOne */.LO)(root))).flatMap((group)=>[
            ...group.units.length > 1 ? groupLines(group, report) : rootLines(group.sample, report),
            ...diffLines(group, report, view).map(signed)
        ]);
    return [
        ...lines,
        ...skippedLines(skipped)
    ];
}
/** A network can have hundreds of unaffected dependents, and the same is true of each. */ function skippedLines(roots) {
    const [first] = roots;
    if (first === undefined) return [];
    return [
        [
            `  ${(0,report_text/* plural */.LS)(roots.length, 'unit')}  ${(0,tally/* outcomeOf */.sG)(first)}`
        ],
        ...labelled(INDENT, first.cause ?? ''),
        ...labelled(INDENT, roots.map(({ path })=>path).join(', '), 'dim')
    ];
}
const signed = (line)=>[
        line && INDENT + line,
        SIGN_STYLES[line.charAt(0)]
    ];
function diffLines(group, { command }, view) {
    const { sample, units, changes } = group;
    if (command === 'drift') return (0,drift/* driftLines */.$m)(sample.drift);
    if (view.full) return (0,diff/* wholeDiffOf */.gI)(changes);
    const { lines, whole } = (0,diff/* diffOf */.n_)(changes);
    view.shortened ||= !whole || !group.whole;
    view.shared ||= units.length > 1;
    return lines;
}
function rootLines(root, report) {
    const facts = [
        ...commonFacts(root, report),
        ...ownFacts(root)
    ];
    return [
        [
            `  ${root.path}  ${facts.join('; ')}`,
            styleOf(root)
        ],
        ...detailsOf(root, report).flat()
    ];
}
/** What all the units have is said once, and the rest beside each unit. */ function groupLines(group, report) {
    const { sample, units } = group;
    const areFactsShared = (0,report_groups/* sharedText */.b8)(group, (root)=>ownFacts(root).join()) !== null;
    const facts = [
        ...commonFacts(sample, report),
        ...areFactsShared ? ownFacts(sample) : []
    ];
    const details = units.map(({ root })=>detailsOf(root, report));
    const counts = (0,lib_group/* groupBy */.$z)(details.flatMap((blocks)=>[
            ...new Set(blocks.map(String))
        ]), String);
    const isShared = (block)=>counts.get(String(block))?.length === units.length;
    const unit = ({ root, values }, place)=>{
        const own = [
            ...values.map((value, index)=>`${(0,report_groups/* placeholder */.qf)(index)} = ${value}`),
            ...areFactsShared ? [] : ownFacts(root)
        ];
        const lines = (details[place] ?? []).filter((block)=>!isShared(block)).flat();
        return [
            [
                `${INDENT}${root.path}  ${own.join('; ')}`.trimEnd()
            ],
            ...lines.map(([text, style])=>[
                    `  ${text}`,
                    style
                ])
        ];
    };
    return [
        [
            `  The same change in ${(0,report_text/* plural */.LS)(units.length, 'unit')}: each ${facts.join('; ')}`,
            styleOf(sample)
        ],
        ...units.flatMap(unit),
        ...(details[0] ?? []).filter(isShared).flat()
    ];
}
const styleOf = ({ status })=>status === 'failed' ? 'red' : undefined;
/** The facts that are equal for all units of a group. */ function commonFacts(root, report) {
    const { command } = report;
    return [
        ...command === 'detect' && root.status === 'pending' ? [
            howReached(root)
        ] : [
            (0,tally/* outcomeOf */.sG)(root)
        ],
        ...(0,tally/* isDeleted */.oy)(root, report) ? [
            'deleted unit'
        ] : [],
        ...root.provisional && root.forecast === null && !(0,tally/* isSkipped */.JR)(root) && command === 'plan' ? [
            'provisional'
        ] : []
    ];
}
function ownFacts(root) {
    const planned = (0,tally/* plannedReads */.qj)(root);
    return [
        ...root.cost === null ? [] : [
            (0,tally/* costText */.rs)(root)
        ],
        ...planned.length > 0 ? [
            `on the planned outputs of ${planned.join(', ')}`
        ] : [],
        ...root.terragrunt.stack_file === null ? [] : [
            `from ${root.terragrunt.stack_file}`
        ]
    ];
}
/** The reasons, the cause and each remark, as a block of lines. */ function detailsOf(root, { command }) {
    const yellow = (label, texts = [])=>texts.map((text)=>labelled(`${INDENT}${label}: `, text, 'yellow'));
    return [
        ...(command === 'detect' || command === 'plan' ? root.reasons : []).map((it)=>labelled(INDENT, it, 'dim')),
        ...root.cause === null ? [] : [
            labelled(INDENT, root.cause)
        ],
        ...root.progress.length > 0 ? [
            [
                ...labelled(INDENT, (0,progress/* progressText */.l)(root.progress)),
                ...(0,progress/* progressLines */.L)(root.progress).map(signed)
            ]
        ] : [],
        ...(0,tally/* replaceText */.ee)(root, (addresses)=>addresses.join(', ')).map((text)=>labelled(INDENT, text)),
        ...(0,tally/* unknownText */.qL)(root, (names)=>names.join(', ')).map((text)=>labelled(INDENT, text)),
        ...yellow('The policy would deny', root.forecast ? root.policy?.deny : []),
        ...yellow('Policy warning', root.policy?.warn),
        ...yellow('Note', [
            ...(0,tally/* owedText */.dW)(root, (paths)=>paths.join(', ')),
            ...root.remarks
        ])
    ];
}
function warningLines({ roots }) {
    return (0,warnings/* warningsOf */.n)(roots).flatMap(({ summary, detail, addresses, paths })=>[
            ...labelled('Warning: ', summary, 'yellow'),
            ...detail.trim() === '' ? [] : labelled(INDENT, detail),
            ...addresses.length > 0 ? labelled(`${INDENT}At: `, addresses.join(', '), 'dim') : [],
            ...labelled(`${INDENT}In: `, paths.join(', '), 'dim'),
            BLANK
        ]);
}
function cautionLines({ roots }, view) {
    const first = (items, render)=>{
        const most = view.full ? Infinity : MOST_CAUTIONS;
        view.shortened ||= items.length > most;
        const rest = items.length > most ? [
            [
                `  ${(0,markdown/* more */.OS)(items.length - most)}`
            ]
        ] : [];
        return [
            ...items.slice(0, most).flatMap(render),
            ...rest
        ];
    };
    const list = (caution, style)=>caution ? [
            [
                caution.title,
                style
            ],
            ...first(caution.items, (item)=>[
                    [
                        `  ${item}`
                    ]
                ]),
            BLANK
        ] : [];
    return [
        ...list((0,cautions/* lossesOf */.Rr)(roots, String), 'red'),
        ...first((0,cautions/* renamesOf */.fD)(roots, String), ({ sentence, block })=>[
                [
                    sentence
                ],
                ...labelled('  ', block),
                BLANK
            ]),
        ...list((0,cautions/* undoneDriftOf */.uq)(roots, String), 'yellow'),
        ...(0,tally/* forecastsIn */.GD)(roots).length > 0 ? [
            [
                tally/* FORECAST_TERMS */.SO,
                'dim'
            ],
            BLANK
        ] : []
    ];
}
function gateLines(wave, report) {
    const lines = [];
    if (wave.preview && wave.preview.differences.length > 0) {
        lines.push([
            `  This differs from the preview in ${(0,threads/* pullNoun */.Cp)()} ${wave.preview.pull_request}:`,
            'yellow'
        ]);
        for (const { root, resource, attribute, previewed, planned } of wave.preview.differences){
            const values = `previewed ${previewed ?? 'no value'}, now ${planned ?? 'no value'}`;
            lines.push([
                `    ${root}  ${resource}${attribute === null ? '' : `  ${attribute}`}: ${values}`,
                'yellow'
            ]);
        }
    } else if (wave.preview) lines.push([
        `  No difference from the preview in ${(0,threads/* pullNoun */.Cp)()} ${wave.preview.pull_request}.`
    ]);
    if (wave.unstable.length > 0) {
        lines.push([
            '  These values differ on every plan, so no approval can match the next one:',
            'yellow'
        ]);
        for (const { root, resource, attribute } of wave.unstable)lines.push([
            `    ${root}  ${resource}  ${attribute}`
        ]);
        lines.push([
            `  Make them stable, or set the ${ci_terms/* ciTerms */.wl.input('plan-key')} so that the approved plans are kept.`
        ]);
    }
    return [
        ...lines,
        ...gateText(wave, report).map((text)=>[
                `  ${text}`
            ])
    ];
}
function freezeLines({ freezes = [] }) {
    return freezes.flatMap((freeze)=>[
            [
                'Freeze',
                'bold'
            ],
            [
                `  ${(0,gate_freezes/* freezeText */.BG)(freeze)}`
            ],
            [
                `  ${(0,report_waves/* howToThaw */.or)(freeze.command)}`
            ],
            BLANK
        ]);
}
function lockLines({ locks }) {
    return locks.flatMap(({ pull_request, roots })=>[
            [
                `Locked by ${(0,threads/* pullNoun */.Cp)()} ${(0,threads/* threadName */.CB)(pull_request)}`,
                'bold'
            ],
            ...roots.map((root)=>[
                    `  ${root}`
                ]),
            BLANK
        ]);
}


/***/ }),

/***/ 27042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ driverWave),
/* harmony export */   w: () => (/* binding */ digestWave)
/* harmony export */ });
/* harmony import */ var _core_plan_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73486);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);


function driverWave(roots) {
    const replace = new Map(roots.flatMap((root)=>root.replace ? [
            [
                root.path,
                root.replace
            ]
        ] : []));
    return {
        paths: roots.map(({ path })=>path),
        action: roots[0]?.destroy ? 'destroy' : 'apply',
        replace
    };
}
/** The digest of the roots' plans, or null where they change nothing. `madeIn` is the checkout that planned them. */ async function digestWave(roots, plans, { discovery, workspace }, madeIn = workspace.git.root) {
    const { paths, action } = driverWave(roots);
    const entries = [];
    for (const path of paths){
        const planned = plans.get(path);
        if (planned === undefined || !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .ik)(planned.plan)) continue;
        const { address, plan, impure } = planned;
        const fingerprint = await discovery.fingerprint(path);
        entries.push({
            path,
            action,
            address,
            plan,
            secretIds: impure?.secretIds,
            fingerprint
        });
    }
    const digest = await (0,_core_plan_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(entries, [
        madeIn
    ]);
    const changing = entries.map(({ path, plan })=>({
            path,
            destroys: action === 'destroy' || (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .destroys */ .o8)(plan)
        }));
    return digest === null ? null : {
        digest,
        changing
    };
}


/***/ }),

/***/ 53183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ applyPlans)
/* harmony export */ });
/* harmony import */ var _execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2030);
// The action of a wave of saved plans, in a rollout or in an ephemeral copy.

/** Applies the plans in `directory`, then the steps after them. A stale plan `isRestored` from an earlier run is no failure. */ async function applyPlans({ reportBuilder, checkout, guard, rollout }, after, { paths, directory, isRestored = false, onLock }) {
    const stopWatching = guard?.watch((change)=>{
        (0,_execution_shim_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .stopApply */ .Vd)(directory, `It was not applied, since the checkout changed during the run: ${change}.`);
    });
    const outcomes = await checkout.driver.apply(paths, directory, onLock).finally(stopWatching);
    const applied = paths.filter((path)=>outcomes.get(path)?.kind === 'applied');
    const left = paths.filter((path)=>outcomes.get(path)?.kind !== 'applied');
    const isStale = isRestored && [
        ...outcomes.values()
    ].every((each)=>each.kind === 'applied' || each.stale);
    for (const [path, outcome] of outcomes){
        if (isStale && outcome.kind === 'failed') reportBuilder.forget(rollout, path);
        else reportBuilder.ended(rollout, path, outcome);
        if (outcome.warning) reportBuilder.warnings.push(`${path}: ${outcome.warning}`);
    }
    if (isStale && left.length > 0) {
        reportBuilder.warnings.push(`The state of ${left.join(', ')} moved after its plan was saved, so it is planned again.`);
    }
    const { faults, record } = await after.finish(applied);
    for (const [path, cause] of faults)reportBuilder.ended(rollout, path, {
        kind: 'failed',
        cause,
        log: ''
    });
    const states = Object.fromEntries([
        ...outcomes
    ].flatMap(([path, { state }])=>state ? [
            [
                path,
                state
            ]
        ] : []));
    const unsaved = [
        ...outcomes
    ].flatMap(([path, each])=>each.kind === 'failed' && each.unsaved ? path : []);
    const failed = [
        ...isStale ? [] : left,
        ...faults.keys()
    ];
    return {
        outcome: {
            applied,
            failed,
            states,
            edit: record
        },
        unsaved
    };
}


/***/ }),

/***/ 74278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   sn: () => (/* binding */ applyBehindGate),
/* harmony export */   tN: () => (/* binding */ recordMigrated)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24608);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96545);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51831);
/* harmony import */ var _notify_notify_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29238);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42041);
/* harmony import */ var _waits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5544);
// The one way to an apply: ask the gate, spend the approvals, act, record. A rollout's wave, a migration, an ephemeral
// copy, an export, an unlock and a restore each supply only their plan (a `Gate`) and their `Action`. Nothing else
// spends an approval.












async function applyBehindGate(gate, action) {
    let result = 'failed';
    const attempt = {
        hasActed: false
    };
    const act = (permit)=>{
        attempt.hasActed = true;
        return action.act(permit);
    };
    try {
        return result = await decideAndApply(gate, {
            ...action,
            act
        });
    } finally{
        if (gate.kind === 'request' && (attempt.hasActed || result !== 'failed')) await (0,_notify_notify_js__WEBPACK_IMPORTED_MODULE_8__/* .notifyOfRequest */ .aD)(gate, result);
    }
}
async function decideAndApply(gate, action) {
    const ledger = gate.kind === 'wave' ? gate.ledger : gate.terms.ledger;
    const waitsAt = action.changesNothing ? ()=>Promise.resolve(new Map()) : waitsAtGate(gate);
    let waits;
    const decision = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_9__/* .decideToApply */ .YN)(gate, async ()=>{
        waits = await waitsAt(ledger.tip);
        // The steps before an apply must not run for one that is going to wait.
        return waits.size > 0 ? [] : await action.preApplyChecks?.() ?? [];
    });
    if (decision.kind === 'stopped') return decision.stop;
    if (decision.kind === 'held') await recordHold(gate, decision);
    waits ??= await waitsAt(ledger.tip);
    if (waits.size > 0) return recordWaits(gate, waits, decision.kind === 'cleared' ? decision.permit.by : []);
    if (decision.kind === 'held') return decision.stop;
    const { permit } = decision;
    const entry = {
        ...entryOf(gate, permit),
        ...action.details
    };
    const started = action.units && {
        slot: (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_2__/* .newSlot */ .Lx)(),
        ...entry,
        units: action.units
    };
    const prepared = await action.prepare?.(permit);
    gate.context.workspace.signal.throwIfAborted();
    const start = (state)=>{
        if (started) state.started = [
            ...state.started.filter(({ slot })=>slot.id !== started.slot.id),
            started
        ];
        prepared?.(state);
    };
    try {
        await (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .unlessWaiting */ .gQ)(action.leasedLedger ?? ledger, waitsAt, ()=>recordStart(gate, permit, action, start));
    } catch (error) {
        if (error instanceof _waits_js__WEBPACK_IMPORTED_MODULE_10__/* .MustWait */ .jt) return recordWaits(gate, error.byUnit, permit.by);
        throw error;
    }
    const outcome = await action.act(permit);
    if (typeof outcome === 'string') return outcome;
    if (gate.kind === 'wave' && action.isResumable) return recordMigrated(gate, permit, outcome);
    const { edit, ...ended } = outcome;
    const isStale = ended.applied.length < (action.units?.length ?? 0);
    const result = ended.failed.length > 0 ? 'failed' : isStale ? 'stale' : 'applied';
    await recordEnd(gate, permit, result, edit, {
        slot: started?.slot,
        ...entry,
        ...ended
    });
    return result;
}
/** Records the start and, unless the action `isResumable`, spends the approvals in the same commit of the ledger. */ async function recordStart(gate, permit, { isResumable }, edit) {
    const { digest, changing } = gate.plan;
    if (gate.kind === 'wave') {
        const { share, head: commit, context } = gate;
        const approvals = idsOf(permit.approvals);
        const start = {
            share,
            digest,
            commit,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
            roots: changing.map(({ path })=>path)
        };
        return gate.write('Start', (wave, rollout, state)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'started',
                ...start,
                approvals,
                approvedBy: permit.by
            });
            if (!isResumable) spendOnWave(wave, rollout, state, digest, approvals);
            edit(state);
        });
    }
    const message = `Start ${gate.terms.name}`;
    const spending = permit.approvals.length > 0 ? spendOnRequest(gate, permit.approvals) : undefined;
    const { ledger, leased } = gate.terms;
    const both = (state)=>{
        spending?.edit(state);
        edit(state);
    };
    // An ephemeral copy has its lease and its record in a ledger file of its own. One commit writes both files.
    if (leased) await leased.lease.update(message, edit, undefined, spending);
    else await ledger.update(message, both, spending?.entry);
    if (spending) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .closeIssues */ .fQ)(gate.context, gate.request);
}
/** The gate refuses an approval whose id is in the rollout's `spent` or in the history. */ function spendOnWave(wave, rollout, state, digest, ids) {
    rollout.spent = [
        ...new Set([
            ...rollout.spent,
            ...ids
        ])
    ];
    // The shares that start later must still find the recorded approvals, so a shared wave keeps them until it ends.
    if ((0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
}
/**
 * The history gets the approvals, and the request is removed from `errands`, which is the ledger's name for the open
 * requests. Of two runs that race, only one finds it there.
 */ function spendOnRequest({ context, terms, plan, request }, approvals) {
    const { ledger, name, details } = terms;
    const edit = (state)=>{
        if (!state.errands.some(({ id })=>id === request.id)) {
            const place = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm)(request).length > 0 ? ` on ${(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .threadsOf */ .Dm)(request).map(_lib_threads_js__WEBPACK_IMPORTED_MODULE_5__/* .threadName */ .CB).join(', ')}` : '';
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_11__/* .UserError */ .yo(`Another run has just used the approval of ${name}${place}. Ask again.`);
        }
        (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .forgetRequests */ .WX)(state, ({ id })=>id === request.id);
        dropApprovals(state, plan.digest);
    };
    const subject = {
        ...subjectOf(request),
        digest: plan.digest
    };
    const entry = {
        ...subject,
        approvals,
        applied: [],
        failed: [],
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
        errand: name,
        ...details
    };
    return {
        ledger,
        edit,
        entry
    };
}
/** Records the hold. Approvals from before a step added it are marked as spent, so that they count no more. */ async function recordHold(gate, { judgement, holds, shown, voided }) {
    if (gate.kind === 'wave') {
        return gate.write('Hold', (wave, rollout)=>{
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
                kind: 'held',
                holds,
                approval: judgement.approval,
                shown
            });
            if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(wave) === null) rollout.spent.push(...idsOf(voided));
        });
    }
    if (voided.length > 0) {
        const { ledger, edit, entry } = spendOnRequest(gate, voided);
        await ledger.update(`Void the approvals of ${gate.terms.name}`, edit, entry);
        await gate.read();
    }
    await gate.hold(holds, judgement.approval, {
        asksOnIssue: true
    });
    gate.missing = judgement.missing;
}
function waitsAtGate(gate) {
    const paths = gate.plan.changing.map(({ path })=>path);
    if (gate.kind === 'wave') return (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .waitsInRollout */ .jU)(gate, gate.active.rollout, paths);
    const { ledger, leased, rules } = gate.terms;
    // A window guards the working hours of the real units, which an ephemeral copy does not touch.
    const waitsAt = (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .waitsUnder */ .xw)(gate.context, ledger.applying, leased ? null : [
        rules
    ], paths);
    if (!ledger.isElsewhere) return waitsAt;
    // Freezes are always in this repository's own ledger.
    return async ()=>waitsAt(await new _ledger_file_js__WEBPACK_IMPORTED_MODULE_1__/* .LedgerBranch */ .em(gate.context.workspace.git).tip());
}
/** Records that a freeze or a window holds the plan. Its digest and its approvals stay as they are. */ async function recordWaits(gate, byUnit, approvedBy) {
    const { digest, changing, holds } = gate.plan;
    const waits = (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .distinct */ .dM)(byUnit);
    const wait = (wave)=>{
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'waits-changed',
            waits
        });
    };
    if (gate.kind === 'wave') {
        const { rollout, wave } = gate.active;
        await gate.write('Hold', wait);
        // A wave that waits only in part is going to be split, and its approvals count for neither part.
        if (byUnit.size === changing.length) gate.reportBuilder.wave(rollout.id, wave.number, {
            approved_by: approvedBy
        });
        // The ledger keeps a wave that other shares are applying as it is.
        if (gate.share.of > 1) gate.reportBuilder.wave(rollout.id, wave.number, (0,_waits_js__WEBPACK_IMPORTED_MODULE_10__/* .heldBy */ .Vr)(waits, holds));
        return 'waiting';
    }
    const { request, context, terms } = gate;
    const isMine = ({ id })=>id === request.id;
    const held = {
        status: 'held',
        digest,
        commit: gate.head,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
        approval: [],
        holds: [
            ...holds
        ]
    };
    const waiting = {
        ...held,
        reviews: [],
        shown: [],
        saved: null,
        sharing: null
    };
    for (const wave of request.waves){
        // A request that the gate has passed was not held in this run.
        if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress)) (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'planned',
            waiting
        });
        wait(wave);
    }
    if (terms.ledger.state.errands.some(isMine)) {
        await terms.ledger.update(`Hold ${terms.name}`, ({ errands })=>errands.find(isMine)?.waves.forEach(wait));
    }
    return 'waiting';
}
async function recordEnd(gate, permit, result, edit, entry) {
    const verb = result === 'applied' ? 'Apply' : 'Stop';
    if (gate.kind === 'request') {
        await (gate.terms.leased?.lease ?? gate.terms.ledger).update(`${verb} ${gate.terms.name}`, edit, entry);
        return;
    }
    const { share } = gate;
    const { digest, run, applied, failed } = entry;
    // This comes before the write, so that the report tells of the apply even where the ledger cannot be written.
    if (result !== 'stale' && share.of === 1) {
        const status = result === 'applied' ? 'applied' : 'failed';
        gate.reportBuilder.wave(entry.rollout, entry.wave, {
            status,
            digest,
            approved_by: permit.by
        });
    }
    const done = new Set(applied.filter((path)=>!failed.includes(path)));
    const end = (wave, _, state)=>{
        for (const root of wave.roots)if (done.has(root.path)) root.state = 'applied';
        const hasRootsLeft = wave.roots.some((root)=>root.state === 'due');
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'ended',
            share,
            digest,
            run,
            approvedBy: permit.by,
            failed,
            hasRootsLeft
        });
        if (share.of > 1 && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
        edit(state);
    };
    await gate.write(verb, end, entry);
}
/** Ends a wave of migrations and spends its approvals. It also serves where a run died after its last write of state. */ async function recordMigrated(gate, permit, { edit, ...ended }) {
    const entry = {
        ...entryOf(gate, permit),
        ...ended
    };
    const { digest, approvals } = entry;
    const end = (wave, rollout, state)=>{
        for (const root of wave.roots)root.state = 'applied';
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .advanceWave */ .is)(wave, {
            kind: 'migrated',
            digest,
            approvedBy: permit.by
        });
        spendOnWave(wave, rollout, state, digest, idsOf(approvals));
        edit(state);
    };
    await gate.write('Apply', end, entry);
    return 'applied';
}
function entryOf(gate, { approvals }) {
    const common = {
        digest: gate.plan.digest,
        approvals,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(gate.context)
    };
    if (gate.kind === 'request') return {
        ...gate.terms.leased?.subject ?? subjectOf(gate.request),
        ...common
    };
    const { active, head, proposal } = gate;
    return {
        rollout: active.rollout.id,
        wave: active.wave.number,
        commit: head,
        pullRequest: proposal?.number,
        mergedRequests: proposal ? undefined : active.rollout.pullRequests,
        ...common
    };
}
const subjectOf = (request)=>({
        rollout: request.id,
        wave: 1,
        commit: request.commits[0] ?? ''
    });
function dropApprovals(state, digest) {
    state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
}
const idsOf = (approvals)=>approvals.map(({ id })=>id);


/***/ }),

/***/ 96904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YW: () => (/* binding */ REPEAT_HOLD),
/* harmony export */   Yb: () => (/* binding */ planOrRepeat),
/* harmony export */   ap: () => (/* binding */ planWith),
/* harmony export */   lA: () => (/* binding */ planWithSteps),
/* harmony export */   t3: () => (/* binding */ repeatableOf),
/* harmony export */   ub: () => (/* binding */ storableOf)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_impure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35512);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76197);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27042);
/* harmony import */ var _steps_steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71275);
// Plans a wave. A plan that uses `timestamp()` or `uuid()` is made again with the values that it had when it was held.
// Otherwise it would never have the digest that was approved.






const HOOKS_SKIPPED = 'Its apply hooks are not run: its plan has no changes, so it is not applied.';
/** Plans a wave between the user's steps, and adds its plans and failures to the report. */ async function planWithSteps(waveContext, wave, plan) {
    const { reportBuilder, rollout, checkout } = waveContext;
    const planning = {
        plans: new Map(),
        failed: new Set(),
        deferred: new Map(),
        holds: []
    };
    const { plans, failed, deferred, holds } = planning;
    const fail = (path, cause, log = '')=>{
        plans.delete(path);
        failed.add(path);
        reportBuilder.ended(rollout, path, {
            kind: 'failed',
            cause,
            log
        });
    };
    const steps = async (timing, paths)=>{
        const results = await (0,_steps_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .runSteps */ .rl)(waveContext, timing, paths, plans);
        for (const [path, cause] of results.failed)fail(path, cause);
        holds.push(...results.holds);
    };
    await steps('before plan', wave.paths);
    const paths = wave.paths.filter((path)=>!failed.has(path));
    for (const [path, outcome] of paths.length > 0 ? await plan({
        ...wave,
        paths
    }) : []){
        if (outcome.kind === 'planned') {
            plans.set(path, outcome);
            reportBuilder.planned(rollout, path, outcome, checkout);
            if (wave.action === 'apply' && checkout.discovery.units.get(path)?.hasApplyHooks && !(0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .hasChanges */ .ik)(outcome.plan)) {
                reportBuilder.root(rollout, path, {
                    remarks: [
                        ...outcome.remarks,
                        HOOKS_SKIPPED
                    ]
                });
            }
        } else if (outcome.kind === 'deferred') deferred.set(path, outcome);
        else {
            fail(path, outcome.cause, outcome.log);
            reportBuilder.warned(rollout, path, outcome.warnings);
        }
    }
    await steps('after plan', [
        ...plans.keys()
    ]);
    return planning;
}
/** Anyone who can push can write the ledger, so values from there never apply without an approval. */ const REPEAT_HOLD = 'It keeps the values that timestamp() and uuid() had when it was first held.';
/** Plans and saves a wave. `isRepeat` tells whether those are the very plans that `earlier` describes. */ async function planOrRepeat(waveContext, roots, directory, earlier) {
    const plan = (wave, values)=>planWith(waveContext, wave, directory, values);
    let isRepeat = false;
    const planning = await planWithSteps(waveContext, (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .driverWave */ .M)(roots), async (wave)=>{
        if (earlier === undefined) return plan(wave, {});
        const results = await plan(wave, earlier.values);
        const plans = new Map([
            ...results
        ].filter((entry)=>entry[1].kind === 'planned'));
        if (plans.size < results.size) return results;
        const digested = await (0,_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digestWave */ .w)(roots, plans, waveContext.checkout);
        // An id that now goes into a secret is no longer among the storable values, so it is not used again.
        isRepeat = (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(repeatableOf(plans, digested?.digest ?? ''), earlier);
        if (isRepeat) return results;
        // Something else has changed, so this is a new plan, and it gets the present time.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(directory, {
            recursive: true
        });
        return plan(wave, {});
    });
    return {
        ...planning,
        isRepeat
    };
}
/** What the ledger keeps to plan a waiting wave again. Undefined where no plan with changes uses those functions. */ function repeatableOf(plans, digest) {
    const values = storableOf(plans);
    return Object.keys(values).length === 0 ? undefined : {
        digest,
        values
    };
}
function storableOf(plans) {
    return Object.fromEntries([
        ...plans
    ].flatMap(([path, { impure }])=>impure ? [
            [
                path,
                (0,_core_impure_js__WEBPACK_IMPORTED_MODULE_2__/* .storablePart */ .Uo)(impure)
            ]
        ] : []));
}
/** Plans and saves a wave with these impure values, or new values. A destroy gets none, as it depends on no input. */ function planWith({ checkout, reportBuilder, watchLocks = (plan)=>plan() }, wave, directory, values) {
    const showsValues = (path)=>reportBuilder.showsValues(path, checkout);
    const impure = wave.action === 'apply' ? {
        earlier: new Map(Object.entries(values)),
        showsValues
    } : undefined;
    return watchLocks((onLock)=>checkout.driver.plan(wave, directory, impure, onLock));
}


/***/ }),

/***/ 62559:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ adviseOnForecasts),
  F: () => (/* binding */ checkPolicyAndCost)
});

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./core/units/file-names.js
var file_names = __webpack_require__(24275);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./toolchain/install/install.js
var install = __webpack_require__(28391);
// EXTERNAL MODULE: ./workflow/steps/steps.js
var steps = __webpack_require__(71275);
;// CONCATENATED MODULE: ./workflow/policy/conftest.js
// Checks plans against the Rego policy, with conftest.










const WAY_OUT = 'A change cannot mend its own policy. Mend it, or remove the policy key, in a push that changes nothing else.';
/**
 * Checks every plan, an empty plan too, and returns the cause for each root that fails. If the policy cannot be
 * evaluated, all roots fail.
 */ async function checkPolicy(waveContext, sources, plans) {
    const verdicts = [];
    for (const source of sources){
        if (source.policy === undefined) continue;
        try {
            verdicts.push(await evaluate(waveContext, source, source.policy.path, plans));
        } catch (error) {
            waveContext.context.workspace.signal.throwIfAborted();
            const cause = `The plan was not checked against the policy of ${source.commit.slice(0, 7)}. ${explain(waveContext, error, plans)}`;
            return new Map([
                ...plans.keys()
            ].map((root)=>[
                    root,
                    cause
                ]));
        }
    }
    const failed = new Map();
    for (const root of verdicts.length > 0 ? plans.keys() : []){
        const withheld = (0,steps/* withheldText */.rR)(waveContext, root);
        const textOf = ({ message, rule })=>withheld ? `${rule}: ${withheld}` : message;
        const messages = (kind)=>[
                ...new Set(verdicts.flatMap((each)=>each.get(root)?.[kind] ?? []).map(textOf))
            ].sort();
        const [deny, warn] = [
            messages('deny'),
            messages('warn')
        ];
        waveContext.reportBuilder.root(waveContext.rollout, root, {
            policy: {
                deny,
                warn
            }
        });
        if (deny.length > 0) failed.set(root, [
            'The policy denies the plan:',
            ...deny
        ].join('\n- '));
    }
    return failed;
}
async function evaluate({ reportBuilder }, source, name, plans) {
    const workspace = await source.open();
    reportBuilder.secrets.addEnv(workspace.env);
    const folder = folderIn(workspace, name);
    const verdicts = await conftest(await (0,install/* installConftest */.cu)(workspace), workspace, folder, plans);
    if ([
        ...verdicts.values()
    ].every(({ rules })=>rules === 0)) {
        reportBuilder.warnings.push(`The policy in ${name} has no deny, violation or warn rule, so it checks nothing.`);
    }
    return verdicts;
}
function folderIn({ dir, git }, name) {
    const folder = external_node_path_.resolve(dir, name);
    const refuse = (fault)=>new errors/* UserError */.yo(`policy.path is ${name}, which ${fault}.\n${WAY_OUT}`);
    if (!(0,external_node_fs_.existsSync)(folder) || !(0,external_node_fs_.statSync)(folder).isDirectory()) throw refuse('is no folder in that commit');
    if (!(0,file_names/* isInside */.FK)(git.root, (0,external_node_fs_.realpathSync)(folder))) throw refuse('is outside the repository');
    if (!(0,external_node_fs_.readdirSync)(folder, {
        recursive: true,
        encoding: 'utf8'
    }).some((file)=>file.endsWith('.rego'))) {
        throw refuse('has no .rego file in that commit');
    }
    return folder;
}
function explain(waveContext, error, plans) {
    if (!(error instanceof BrokenPolicy)) return (0,errors/* messageOf */.bD)(error);
    // An error in loading the policy comes before any plan is evaluated.
    const quoted = error.output.includes('running test: load:') ? [] : [
        ...plans.keys()
    ];
    const withheld = quoted.map((root)=>(0,steps/* withheldText */.rR)(waveContext, root)).find(Boolean);
    return `${error.message}\n${withheld ?? error.output}\n${WAY_OUT}`;
}
const resultsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    msg: schemas/* string */.YjP(),
    metadata: schemas/* object */.Ikc({
        query: schemas/* string */.YjP().optional()
    }).optional()
})).default([]).transform((results)=>results.map(({ msg, metadata })=>({
            message: msg,
            rule: metadata?.query ?? 'a rule'
        })));
const outputSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    filename: schemas/* string */.YjP(),
    successes: schemas/* number */.aig().default(0),
    failures: resultsSchema,
    warnings: resultsSchema,
    exceptions: resultsSchema
}));
/** conftest ran and gave no result. `output` is its own text, and may quote any of the plans. */ class BrokenPolicy extends errors/* UserError */.yo {
    output;
    constructor(output){
        super('conftest could not evaluate the policy.'), this.output = output;
    }
}
const FLAGS = [
    '--all-namespaces',
    '--no-fail',
    '--no-color',
    '--output=json',
    '--parser=json'
];
/** Checks all plans in one process. `plans` has each root's JSON, and `folder` the Rego and its data. */ async function conftest(program, { scratch, env, signal }, folder, plans) {
    // conftest obeys a conftest.toml in its directory, and splits a path at commas and colons. Here it finds neither.
    const cwd = await promises_.mkdtemp(external_node_path_.join(scratch, 'policy-'));
    // A rule can tell the root from `data.conftest.file.dir`.
    const fileOf = (root)=>external_node_path_.join('plans', root, 'plan.json');
    try {
        await copyPolicy(folder, external_node_path_.join(cwd, 'policy'));
        for (const [root, plan] of plans){
            await promises_.mkdir(external_node_path_.dirname(external_node_path_.join(cwd, fileOf(root))), {
                recursive: true
            });
            await promises_.writeFile(external_node_path_.join(cwd, fileOf(root)), plan.json(), {
                mode: 0o600
            });
        }
        const args = [
            'test',
            ...FLAGS,
            '--policy=policy',
            '--data=policy',
            'plans'
        ];
        const { code, stdout, stderr } = await (0,process/* capture */.Fg)(program, args, {
            cwd,
            env: withoutSettings(env),
            signal
        });
        const results = code === 0 ? resultsIn(stdout) : undefined;
        if (results === undefined) throw new BrokenPolicy(stderr.trim() || "Its output is not conftest's JSON.");
        const resultOf = (root)=>{
            const own = results.filter(({ filename })=>filename === fileOf(root));
            if (own.length === 0) throw new BrokenPolicy(`It gave no result for ${root}.`);
            const [deny, warn] = [
                own.flatMap(({ failures })=>failures),
                own.flatMap(({ warnings })=>warnings)
            ];
            const passed = own.reduce((sum, { successes, exceptions })=>sum + successes + exceptions.length, 0);
            return {
                deny,
                warn,
                rules: passed + deny.length + warn.length
            };
        };
        return new Map([
            ...plans.keys()
        ].map((root)=>[
                root,
                resultOf(root)
            ]));
    } finally{
        await promises_.rm(cwd, {
            recursive: true,
            force: true
        });
    }
}
async function copyPolicy(from, to) {
    await promises_.mkdir(to);
    for (const name of (await promises_.readdir(from))){
        const [source, target] = [
            external_node_path_.join(from, name),
            external_node_path_.join(to, name)
        ];
        if ((await promises_.stat(source)).isDirectory()) await copyPolicy(source, target);
        else if (/\.(?:rego|json|ya?ml)$/.test(name)) await promises_.writeFile(target, (0,lib_text/* readText */.yR)(source, `The policy's file ${name}`));
    }
}
/**
 * conftest reads each flag from a variable too, and several flags switch rules off. The Rego version is kept, since a
 * wrong version can only make the check fail.
 */ function withoutSettings(env) {
    return Object.fromEntries(Object.entries(env).filter(([name])=>!/^CONFTEST_(?!REGO_VERSION$)/.test(name)));
}
function resultsIn(stdout) {
    try {
        return outputSchema.parse(JSON.parse(stdout));
    } catch  {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./core/plan/cost.js
// Prices as Infracost prints them. They are summed as decimals: in doubles, 0.1 and 0.2 exceed 0.3.


const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d{1,3}))?$/i;
const estimateSchema = schemas/* object */.Ikc({
    diffTotalMonthlyCost: schemas/* union */.KCZ([
        schemas/* string */.YjP().trim(),
        schemas/* number */.aig().transform(String)
    ]).refine((text)=>DECIMAL.test(text) && Number.isFinite(Number(text))),
    // The currency goes into the ledger, so only a three-letter code is accepted.
    currency: schemas/* string */.YjP().regex(/^[a-z]{3}$/i).nullish()
});
/** Infracost exits with 0, and counts nothing, for a project that it could not read. */ const erroredSchema = schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({
        errors: schemas/* array */.YOg(schemas/* unknown */.L5J()).min(1)
    })
});
const projectsSchema = schemas/* object */.Ikc({
    projects: schemas/* array */.YOg(schemas/* unknown */.L5J())
});
function parsePrice(output) {
    const unpriced = (what)=>({
            kind: 'unpriced',
            why: `The cost command printed ${what}.`
        });
    let json;
    try {
        json = JSON.parse(output.trim());
    } catch  {
        return unpriced(output.trim() === '' ? 'nothing' : 'something other than one JSON document');
    }
    const { data, error } = estimateSchema.safeParse(json);
    if (error) {
        const isCurrency = error.issues[0]?.path[0] === 'currency';
        return unpriced(isCurrency ? 'a currency that is no code of three letters' : 'no amount in diffTotalMonthlyCost');
    }
    if (projectsSchema.safeParse(json).data?.projects.some((project)=>erroredSchema.safeParse(project).success)) {
        return unpriced('a project with errors');
    }
    const currency = data.currency?.toUpperCase() ?? 'USD';
    return {
        kind: 'priced',
        monthly: amountOf(data.diffTotalMonthlyCost),
        currency
    };
}
/** Sums the prices of a wave's changing roots, and says whether the cost holds the wave for approval. */ function sumPrices(prices, approveAbove) {
    const unpriced = [
        ...prices
    ].filter(([, { kind }])=>kind === 'unpriced').map(([path])=>path);
    if (unpriced.length > 0) return {
        sum: null,
        hold: `${(0,errors/* someOf */.yU)(unpriced)} could not be priced.`
    };
    const priced = [
        ...prices.values()
    ].filter((price)=>price.kind === 'priced');
    const currencies = [
        ...new Set(priced.map((price)=>price.currency))
    ].sort();
    const [currency] = currencies;
    if (currency === undefined) return {
        sum: null,
        hold: null
    };
    if (currencies.length > 1) {
        return {
            sum: null,
            hold: `The wave could not be priced: its units are in ${currencies.join(' and ')}.`
        };
    }
    const monthly = priced.map((price)=>price.monthly).reduce(add);
    const sum = {
        kind: 'priced',
        monthly,
        currency
    };
    if (approveAbove === undefined || !exceeds(monthly, amountOf(String(approveAbove)))) return {
        sum,
        hold: null
    };
    const exact = numberOf(monthly);
    const shown = Number(exact.toFixed(2)) > approveAbove ? exact.toFixed(2) : String(exact);
    return {
        sum,
        hold: `The wave adds ${shown} ${currency} a month, and cost.approve_above is ${approveAbove}.`
    };
}
/** The price in the form of the report. */ function costOf(price) {
    return price?.kind === 'priced' ? {
        monthly: numberOf(price.monthly),
        currency: price.currency
    } : null;
}
function amountOf(text) {
    const [, sign = '', whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? [];
    return {
        digits: BigInt(sign + whole + fraction),
        places: fraction.length - Number(exponent)
    };
}
function add(one, other) {
    const places = Math.max(one.places, other.places);
    const scaled = (amount)=>amount.digits * 10n ** BigInt(places - amount.places);
    return {
        digits: scaled(one) + scaled(other),
        places
    };
}
const exceeds = (amount, limit)=>add(amount, {
        ...limit,
        digits: -limit.digits
    }).digits > 0n;
const numberOf = ({ digits, places })=>Number(`${digits.toString()}e${-places}`);

// EXTERNAL MODULE: ./core/plan/plan.js
var plan_plan = __webpack_require__(76197);
// EXTERNAL MODULE: ./execution/call/context.js
var context = __webpack_require__(47293);
// EXTERNAL MODULE: ./lib/shell.js
var shell = __webpack_require__(68938);
;// CONCATENATED MODULE: ./workflow/policy/cost.js
// Prices plans with the user's cost command.





/** Prices the changing roots, and gives the reasons to hold the wave. */ async function priceWave(waveContext, sources, plans) {
    const { reportBuilder, rollout, wave } = waveContext;
    const changing = new Map([
        ...plans
    ].filter(([, { plan }])=>(0,plan_plan/* hasChanges */.ik)(plan)));
    if (changing.size === 0) return [];
    const priced = sources.flatMap((source)=>source.cost ? {
            source,
            ...source.cost
        } : []);
    const holds = new Set();
    for (const [index, { source, command, approve_above }] of priced.entries()){
        const prices = await pricesOf(waveContext, source, command, changing);
        const { sum, hold } = sumPrices(prices, approve_above);
        if (hold !== null) holds.add(hold);
        // The report shows the prices of the first source alone.
        if (index > 0) continue;
        for (const [root, price] of prices)reportBuilder.root(rollout, root, {
            cost: costOf(price)
        });
        reportBuilder.wave(rollout, wave, {
            cost: costOf(sum)
        });
    }
    return [
        ...holds
    ];
}
/** Prices the forecasts with the first cost command. The wave's own cost leaves them out. */ async function priceForecasts(waveContext, sources, forecasts) {
    const source = sources.find(({ cost })=>cost);
    const changing = new Map([
        ...forecasts
    ].filter(([, { plan }])=>(0,plan_plan/* hasChanges */.ik)(plan)));
    if (!source?.cost || changing.size === 0) return;
    for (const [root, price] of (await pricesOf(waveContext, source, source.cost.command, changing, true))){
        waveContext.reportBuilder.root(waveContext.rollout, root, {
            cost: costOf(price)
        });
    }
}
async function pricesOf(waveContext, source, run, plans, isAdvice = false) {
    const { workspace } = waveContext.context;
    const { dir, env } = await source.open();
    waveContext.reportBuilder.secrets.addEnv(env);
    const prices = new Map();
    // Each job of a merge request makes a merge commit of its own.
    const commit = source.commit === waveContext.reportBuilder.commit ? 'HEAD' : source.commit;
    const key = `The price of the ${isAdvice ? 'forecast' : 'plan'} at ${commit}`;
    await (0,context/* forEachUnit */.pV)({
        workspace
    }, plans, async ([root, planned])=>{
        const finished = await waveContext.checkout.driver.command({
            unit: root,
            key,
            prepares: false
        }, ()=>(0,steps/* withPlanFile */.aq)(waveContext, root, planned, (variables)=>(0,shell/* runCommand */.d1)(workspace, {
                    run,
                    cwd: dir,
                    env: {
                        ...env,
                        ...variables
                    }
                })));
        workspace.signal.throwIfAborted();
        const price = finished.code === 0 ? parsePrice(finished.stdout) : {
            kind: 'unpriced',
            why: `The cost command ${(0,shell/* describeExit */.KE)(finished)}.`
        };
        prices.set(root, price);
        if (price.kind === 'priced') return;
        (0,steps/* logPrinted */.Hj)(waveContext, root, price.why, `${finished.stdout.trim()}\n${finished.stderr.trim()}`.trim(), !isAdvice);
        waveContext.reportBuilder.warnings.push(`${isAdvice ? 'The forecast of ' : ''}${root} could not be priced. ${price.why}`);
    });
    return prices;
}

// EXTERNAL MODULE: ./config/workspace.js + 1 modules
var config_workspace = __webpack_require__(25330);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var rules = __webpack_require__(58014);
;// CONCATENATED MODULE: ./workflow/policy/sources.js
// Finds the commits whose policy and cost command a wave must pass.






const known = new WeakMap();
/**
 * The sources in the order of `commits`, followed by the run's own commit. That commit always counts because `commits`
 * come from the ledger, and a forged ledger could name a commit from before the policy. Null stands for the default
 * rules, which have neither a policy nor a cost command.
 */ async function policySourcesOf(waveContext, commits) {
    const { workspace } = waveContext.context;
    const sources = known.get(workspace) ?? new Map();
    known.set(workspace, sources);
    const found = [];
    const { commit: head } = waveContext.reportBuilder;
    for (const commit of new Set([
        ...commits,
        head
    ])){
        if (commit === null) continue;
        if (!sources.has(commit)) sources.set(commit, read(workspace, commit));
        const source = await sources.get(commit);
        if (!source || source.policy === undefined && source.cost === undefined) continue;
        // The head of a pull request that is behind its base has older rules, not newer ones.
        const [rulesCommit] = commits;
        if (commit === head && rulesCommit && !await (0,git_history/* isAncestor */.QX)(workspace.git, rulesCommit, head)) continue;
        const repeats = await Promise.all(found.map((earlier)=>isSameSource(waveContext, earlier, source)));
        if (!repeats.includes(true)) found.push(source);
    }
    return found;
}
/** A cost command may run any file of its commit. So two commits agree only where they differ in the units' code alone. */ async function isSameSource({ context, checkout }, one, other) {
    const { git, prefix } = context.workspace;
    const changed = await (0,changes/* changedBetween */.jr)(git, one.commit, other.commit);
    const units = new Set([
        ...checkout.discovery.units.keys()
    ].map((unit)=>external_node_path_.posix.join(prefix, unit)));
    units.delete(prefix);
    const policy = one.policy && external_node_path_.posix.join(prefix, one.policy.path, '.').replace(/\/$/, '');
    return changed.every((file)=>{
        const folders = (0,file_names/* parentsOf */.fY)(file);
        if (policy === '.' || folders.some((folder)=>folder === policy)) return /\.md$/.test(file);
        const isData = /\.(ya?ml|json)$/.test(file) && folders.some((folder)=>units.has(folder));
        return isData || /\.(hcl|tf|tofu|tfvars|md)$/.test(file);
    });
}
async function read(workspace, commit) {
    const config = await (0,rules/* configAt */.ES)(workspace, commit);
    if (config === null) return null;
    let checkout;
    const open = ()=>checkout ??= (0,config_workspace/* checkoutAt */.GY)(workspace, commit, config);
    return {
        commit,
        policy: config.policy,
        cost: config.cost,
        open
    };
}

;// CONCATENATED MODULE: ./workflow/policy/check.js




/**
 * Checks a wave's plans against the policy and the cost limit of each rules commit, and of the commit that planned
 * them. The plans must already be in the `ReportBuilder`.
 */ async function checkPolicyAndCost(waveContext, rulesCommits, plans) {
    if (plans.size === 0) return {
        failed: new Map(),
        holds: []
    };
    const sources = await policySourcesOf(waveContext, rulesCommits);
    return {
        failed: await checkPolicy(waveContext, sources, plans),
        holds: await priceWave(waveContext, sources, plans)
    };
}
/** Shows the policy's verdict and the price beside each forecast. Neither fails a root nor holds a wave. */ async function adviseOnForecasts(waveContext, rulesCommit, forecasts) {
    const { context, reportBuilder, rollout } = waveContext;
    if (forecasts.size === 0) return;
    try {
        const sources = await policySourcesOf(waveContext, [
            rulesCommit
        ]);
        for (const [root, cause] of (await checkPolicy(waveContext, sources, forecasts))){
            // A denial is in the root's report already.
            if (!reportBuilder.ofRoot(rollout, root).policy) reportBuilder.warnings.push(`About the forecasts: ${cause}`);
        }
        await priceForecasts(waveContext, sources, forecasts);
    } catch (error) {
        context.workspace.signal.throwIfAborted();
        reportBuilder.warnings.push(`The forecasts were not checked against the policy or priced. ${(0,errors/* messageOf */.bD)(error)}`);
    }
}


/***/ }),

/***/ 91362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ refuseUncommitted),
/* harmony export */   bi: () => (/* binding */ positionOnBranch),
/* harmony export */   nV: () => (/* binding */ refuseAny)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39075);
// Checks that a checkout may apply, and compares its commit with the commit that the ledger recorded last.


async function positionOnBranch(git, branch, head, seen) {
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(git, branch);
    if (tip === null || !await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, head, tip)) {
        const where = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOrigin */ .TN)(git) ? `${branch} of origin` : branch;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`HEAD (${head.slice(0, 7)}) is not on the branch ${where}, so it cannot apply for that branch. Merge and push it first.`);
    }
    if (seen === null) return 'first';
    if (seen === head) return 'same';
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, head)) return 'ahead';
    return await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .isAncestor */ .QX)(git, seen, tip) ? 'behind' : 'rewritten';
}
async function refuseUncommitted(git) {
    const entries = await git.list([
        'status',
        '--porcelain',
        '-z',
        '--no-renames',
        '--untracked-files=no'
    ]);
    // Planning rewrites the lock files.
    const files = entries.map((entry)=>entry.slice(3)).filter((file)=>!/(^|\/)\.terraform\.lock\.hcl$/.test(file));
    refuseAny('These files have uncommitted changes', files);
}
function refuseAny(what, paths) {
    if (paths.length === 0) return;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${what}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .someOf */ .yU)(paths)}. Only what is committed applies, so commit or remove them.`);
}


/***/ }),

/***/ 71275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ logPrinted),
/* harmony export */   aq: () => (/* binding */ withPlanFile),
/* harmony export */   rR: () => (/* binding */ withheldText),
/* harmony export */   rl: () => (/* binding */ runSteps)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8013);
/* harmony import */ var _core_units_unit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37766);
/* harmony import */ var _execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47293);
/* harmony import */ var _execution_call_unit_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39474);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5507);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68938);
// Runs the user's `steps`, and keeps secrets out of what a command of the user's prints.









/** No apply follows these steps, so their failure cannot hold a wave. */ const CANNOT_HOLD = [
    'after apply',
    'before drift',
    'after drift'
];
/** Runs the steps with that timing one after the other, each in all the roots that it matches. */ async function runSteps(waveContext, timing, paths, plans) {
    const { workspace, logger } = waveContext.context;
    const results = {
        failed: new Map(),
        holds: []
    };
    const { discovery, driver } = waveContext.checkout;
    for (const step of (0,_core_units_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsAt */ .XB)(workspace.config.steps, timing)){
        const due = ()=>paths.filter((root)=>step.matches(root) && !results.failed.has(root));
        if (due().length === 0) continue;
        if (step.after === 'init' || step.before === 'plan' || step.before === 'drift') {
            const plain = due().filter((root)=>discovery.units.get(root)?.plain);
            for (const [root, { cause }] of plain.length > 0 ? await driver.init(plain) : [])results.failed.set(root, cause);
        }
        const change = await waveContext.guard?.changed() ?? null;
        if (change !== null) {
            const cause = `${step.name} did not start, since the checkout changed during the run: ${change}.`;
            for (const root of due())results.failed.set(root, cause);
            break;
        }
        const tolerated = [];
        const run = async (root)=>{
            try {
                const fault = await runStep(waveContext, step, root, plans);
                if (fault === null) return;
                if (step.on_failure === 'fail' || workspace.signal.aborted) results.failed.set(root, fault);
                else {
                    tolerated.push(root);
                    waveContext.reportBuilder.warnings.push(`${root}: ${fault}`);
                }
            } catch (error) {
                // An approval can overrule a step that failed. A step that never started has checked nothing, so the root
                // fails.
                results.failed.set(root, `${step.name} could not start. ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
            }
        };
        // Roots that share a directory run one after the other.
        const sharing = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(due(), (root)=>(0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .relativeDirectoryOf */ .r)(discovery.units, root));
        await (0,_execution_call_unit_run_js__WEBPACK_IMPORTED_MODULE_4__/* .counting */ .Mr)(logger.progress, due(), ()=>(0,_execution_call_context_js__WEBPACK_IMPORTED_MODULE_3__/* .forEachUnit */ .pV)({
                workspace
            }, [
                ...sharing.keys()
            ], async (directory)=>{
                for (const root of sharing.get(directory) ?? []){
                    logger.progress(root, 'running a step in');
                    await run(root);
                    logger.progress(root, 'idle');
                }
            }));
        await waveContext.guard?.acceptStep();
        // What has applied must still be recorded.
        if (timing !== 'after apply') workspace.signal.throwIfAborted();
        if (tolerated.length > 0 && !CANNOT_HOLD.includes(timing)) results.holds.push(`${step.name} failed in ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(tolerated)}.`);
        // The wave will not apply, so no further step may prepare for it.
        if (timing === 'before apply' && results.failed.size > 0) break;
    }
    return results;
}
/** Why the step failed, or null. */ async function runStep(waveContext, step, root, plans) {
    const command = {
        unit: root,
        key: step.name,
        prepares: plans?.has(root) !== true
    };
    const finished = await waveContext.checkout.driver.command(command, ()=>startStep(waveContext, step, root, plans));
    const title = `${step.name} ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .describeExit */ .KE)(finished)}.`;
    const end = logPrinted(waveContext, root, title, finished.stdout, finished.code !== 0);
    return finished.code === 0 ? null : `${title}\n${end}`.trimEnd();
}
async function startStep(waveContext, step, root, plans) {
    const { context, checkout, reportBuilder } = waveContext;
    const { discovery, driver, workspace } = checkout;
    const phase = (step.before ?? step.after) === 'apply' ? 'apply' : 'plan';
    const env = await driver.environmentOf(root, phase);
    reportBuilder.secrets.addEnv(env);
    // If a step fails before the plan, no plan will mark these variables as sensitive.
    for (const name of (await discovery.sensitiveVariables(root)))reportBuilder.secrets.add(env[`TF_VAR_${name}`]);
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(workspace.dir, (0,_core_units_unit_js__WEBPACK_IMPORTED_MODULE_8__/* .relativeDirectoryOf */ .r)(discovery.units, root));
    const finished = await withPlanFile(waveContext, root, plans?.get(root), (variables)=>(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .runCommand */ .d1)(context.workspace, {
            run: step.run,
            cwd,
            env: {
                ...env,
                ...variables
            },
            merged: true
        }));
    // The root will not be planned now, so no plan tells which parts of the step's output are secret.
    const isUnplanned = finished.code !== 0 && phase === 'plan' && !plans?.has(root);
    if (isUnplanned && finished.stdout.trim() !== '' && !context.workspace.signal.aborted) await driver.collectSecrets(root);
    return finished;
}
/**
 * Gives `work` the variables that name a root and its plan. The JSON holds secrets in clear, so the file is private
 * and goes when the work ends. Each command gets its own, so that none can edit what another will judge.
 */ async function withPlanFile({ context }, root, planned, work) {
    if (planned === undefined) return work({
        TERRAGUCCI_ROOT: root,
        TERRAGUCCI_PLAN_JSON: undefined
    });
    const directory = await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp(node_path__WEBPACK_IMPORTED_MODULE_1__.join(context.workspace.scratch, 'plan-'));
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(directory, 'plan.json');
    try {
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile(file, planned.json(), {
            mode: 0o600
        });
        return await work({
            TERRAGUCCI_ROOT: root,
            TERRAGUCCI_PLAN_JSON: file
        });
    } finally{
        await node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm(directory, {
            recursive: true,
            force: true
        });
    }
}
const MOST_LINES = 40;
/** What stands in place of any text about a root whose secrets are not all known. */ function withheldText({ checkout, reportBuilder }, root) {
    if (checkout.discovery.units.get(root)?.decrypts) {
        return 'The unit decrypts a file with sops, so the text may hold its secrets and is left out.';
    }
    const why = reportBuilder.secrets.whyIncomplete(root);
    return why && `The text is left out, because the unit's secrets are not all known: ${why}.`;
}
/**
 * Puts the text in the log under `title`, and returns its last lines. `ReportBuilder` redacts both when the run ends.
 */ function logPrinted(waveContext, root, title, text, failed) {
    if (text.trim() === '') return '';
    const shown = withheldText(waveContext, root) ?? text.trimEnd();
    waveContext.reportBuilder.log(root, `${title}\n${shown}\n`, failed);
    // Shortening could cut a secret of several lines in two, so the known secrets are redacted first.
    return waveContext.reportBuilder.secrets.redact(shown).split('\n').slice(-MOST_LINES).join('\n');
}


/***/ }),

/***/ 64818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fs: () => (/* binding */ usageOf),
/* harmony export */   PR: () => (/* binding */ lookUpGitLabSubjects),
/* harmony export */   Rr: () => (/* binding */ awsClaims),
/* harmony export */   YX: () => (/* binding */ gitLabTemplateFault),
/* harmony export */   ac: () => (/* binding */ howToSet),
/* harmony export */   ax: () => (/* binding */ assumedFormat),
/* harmony export */   bh: () => (/* binding */ GCP_JOB),
/* harmony export */   ce: () => (/* binding */ doubtAbout),
/* harmony export */   dn: () => (/* binding */ azureTakesWildcards),
/* harmony export */   l4: () => (/* binding */ UNPROTECT_MERGE_REQUESTS),
/* harmony export */   mX: () => (/* binding */ WHY_SUBJECT),
/* harmony export */   tZ: () => (/* binding */ neededFormat)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97765);
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91206);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93506);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76316);
// What the clouds must ask of GitLab's ID tokens.
//
// A merge request's pipeline has the subject of its source branch, which may be an applying branch, or a fork's branch
// of that name. So a role that applies needs more than the usual subject. Google reads every claim, and AWS reads some
// claims of gitlab.com. Azure, and AWS for any other server, read only the subject, which then needs `ref_protected`.
// That is false for every merge request only while `protect_merge_request_pipelines` is off, and a new project has it on.





const USUAL_TEMPLATE = [
    'project_path',
    'ref_type',
    'ref'
];
const projectSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    path_with_namespace: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    ci_id_token_sub_claim_components: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).nullish(),
    protect_merge_request_pipelines: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional()
});
async function lookUpGitLabSubjects({ git, tokens }, token, signal) {
    const site = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(tokens.env);
    const origin = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .remoteOf */ .e1)(await git.originUrl(), {
        nested: true
    });
    const isNamed = site.kind === 'gitlab';
    const issuer = isNamed ? site.serverUrl : `https://${origin?.host.includes('.') ? origin.host : 'HOST'}`;
    const path = (isNamed ? site.repository : origin?.repository) ?? 'OWNER/REPO';
    const assumed = (why)=>({
            ...formatOf(issuer, path, isNamed ? tokens.env.CI_PROJECT_ID : undefined, USUAL_TEMPLATE),
            caveat: `${why} The advice here assumes that nobody has changed the project's ci_id_token_sub_claim_components.`
        });
    if (!isNamed || !token) return assumed(`GitLab was not asked: that takes GITLAB_HOST, GITLAB_REPO and ${_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3.personal}.`);
    const [{ get, gitLabApi, tryTo }, { withoutWaiting }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(8031), __webpack_require__.e(66), __webpack_require__.e(8665), __webpack_require__.e(4348)]).then(__webpack_require__.bind(__webpack_require__, 34348)),
        __webpack_require__.e(/* import() */ 7555).then(__webpack_require__.bind(__webpack_require__, 17555))
    ]);
    try {
        const api = gitLabApi({
            token,
            repository: path,
            apiUrl: site.apiUrl,
            backoffMs: 200
        });
        api.client.hook.before('request', ({ request })=>void (request.signal = signal));
        const project = await withoutWaiting(()=>tryTo('read the project', 'Reporter', ()=>get(api, '', projectSchema)));
        const template = project.ci_id_token_sub_claim_components;
        const format = {
            ...formatOf(issuer, project.path_with_namespace, String(project.id), template ?? USUAL_TEMPLATE),
            protectsMergeRequests: project.protect_merge_request_pipelines
        };
        const hidden = 'GitLab shows the format of subjects only to a Maintainer, from version 17.10 on.';
        return template ? format : {
            ...format,
            caveat: assumed(hidden).caveat
        };
    } catch (error) {
        return assumed((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
    }
}
function formatOf(issuer, path, id, template) {
    const claims = {
        repo: path,
        repository: path,
        ...id !== undefined && {
            repository_id: id
        }
    };
    return {
        isGitLab: true,
        issuer,
        template,
        claims,
        caveat: null
    };
}
/** Whether the cloud sees no claim but the subject and the audience. */ const readsOnlySubject = (cloud, { issuer })=>cloud === 'azure' || cloud === 'aws' && issuer !== _subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .GITLAB_COM */ .Mj;
/** Azure matches a subject with a wildcard only for these issuers. */ const azureTakesWildcards = ({ issuer })=>/^https:\/\/gitlab\.(?:com|[^/]+\.(?:com|ca))$/.test(issuer);
/** A log-in of the user's own is taken to be that of AWS. */ const usageOf = (config, { oidc, mapped })=>({
        clouds: oidc ? _core_units_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOUDS */ .JJ.filter((cloud)=>(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredLogins */ .nf)(config).some((logins)=>logins[cloud])) : [
            'aws'
        ],
        hasMappedBranches: mapped.length > 0
    });
/** Without a wildcard, all merge requests must have one subject. Every protected branch then shares another. */ const dropsRef = (format, { clouds, hasMappedBranches })=>clouds.includes('azure') && !azureTakesWildcards(format) && !hasMappedBranches;
/** What the subject lacks, for a role of this cloud to tell the jobs of an applying branch from all others. */ function missingClaims(cloud, format, usage) {
    if (cloud === 'gcp') return [];
    const needed = [
        'ref_type',
        !dropsRef(format, usage) && 'ref',
        readsOnlySubject(cloud, format) && 'ref_protected'
    ];
    return needed.flatMap((claim)=>claim && !format.template.includes(claim) ? claim : []);
}
/** The format that the project needs. */ function neededFormat(format, usage) {
    const added = usage.clouds.flatMap((cloud)=>missingClaims(cloud, format, usage));
    const claims = [
        ...new Set([
            ...format.template,
            ...added
        ])
    ];
    return {
        ...format,
        template: claims.filter((claim)=>claim !== 'ref' || !dropsRef(format, usage)),
        ...usage.clouds.some((cloud)=>readsOnlySubject(cloud, format)) && {
            protectsMergeRequests: false
        }
    };
}
/** Where GitLab did not tell its format, a check assumes the one that init asks for. */ const assumedFormat = (format, config, spec)=>format.isGitLab && format.caveat !== null && !spec.planOnly ? {
        ...format,
        template: neededFormat(format, usageOf(config, spec)).template
    } : format;
/** What the trust of an apply role rests on that GitLab did not tell, or null. */ const doubtAbout = (cloud, format)=>format.isGitLab && readsOnlySubject(cloud, format) && format.protectsMergeRequests === undefined ? `Not checked: a setting that GitLab shows only to a Maintainer, from version 18.10 on. ${UNPROTECT_MERGE_REQUESTS}` : null;
function howToSet({ issuer, claims, template }) {
    const data = JSON.stringify({
        ci_id_token_sub_claim_components: template
    });
    const headers = `--header "PRIVATE-TOKEN: $${_ci_site_js__WEBPACK_IMPORTED_MODULE_0__/* .GITLAB_TOKENS */ .f3.personal}" --header 'Content-Type: application/json'`;
    return `curl --request PUT ${headers} --data '${data}' ${issuer}/api/v4/projects/${encodeURIComponent(claims.repository)}`;
}
const UNPROTECT_MERGE_REQUESTS = 'A merge request between protected branches can have the subject of a job that applies. Under Settings > CI/CD > ' + 'Variables, turn off "Allow merge request pipelines to access protected variables and runners".';
const WHY_SUBJECT = "A merge request's pipeline has the subject of its source branch, so the usual subject does not keep it from a role that applies.";
/** Why no trust policy of an apply role would be safe, or null. */ function gitLabTemplateFault(cloud, format, usage) {
    const missing = missingClaims(cloud, format, usage);
    if (missing.length === 0) return format.protectsMergeRequests && readsOnlySubject(cloud, format) ? UNPROTECT_MERGE_REQUESTS : null;
    return `The project's OIDC subjects lack ${missing.join(' and ')}. ${WHY_SUBJECT} \`terragucci init --dry-run\` prints how to change them.`;
}
/** The claims that a trust policy asks for beside the subject and the audience. */ function awsClaims(format, applies) {
    if (readsOnlySubject('aws', format)) return {};
    const { repository_id: id } = format.claims;
    return {
        ...id !== undefined && {
            project_id: id
        },
        ...applies && {
            ref_protected: 'true',
            pipeline_source: _subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .APPLYING_SOURCES */ .U3
        }
    };
}
/** The value of Google's `attribute.job` after the project: the ref of a protected branch's own pipeline, or `other`. */ const GCP_JOB = `assertion.ref_protected == 'true' && assertion.pipeline_source in [${_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .APPLYING_SOURCES */ .U3.map((source)=>`'${source}'`).join(', ')}] ? assertion.ref_path : 'other'`;


/***/ }),

/***/ 81040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ trustOf),
/* harmony export */   Ez: () => (/* binding */ copyJobs),
/* harmony export */   JH: () => (/* binding */ applyJobs),
/* harmony export */   KR: () => (/* binding */ planJobs),
/* harmony export */   Rm: () => (/* binding */ audiencesOf),
/* harmony export */   Xb: () => (/* binding */ sharedWithCopies),
/* harmony export */   gN: () => (/* binding */ withSubjects),
/* harmony export */   hx: () => (/* binding */ contextKey)
/* harmony export */ });
/* harmony import */ var _ci_workflows_spec_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75421);
/* harmony import */ var _cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78869);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93506);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5507);
/* harmony import */ var _gitlab_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64818);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76316);
// Which OIDC subjects each cloud role has to trust. All advice on trust is made from this.








/** `units` are the paths of the units that are not excluded. */ function trustOf(config, spec, format, units) {
    const declared = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredLogins */ .nf)(config);
    const planning = rolesIn(declared, 'plan');
    const applying = spec.planOnly ? [] : rolesIn(declared, 'apply');
    const copying = spec.ephemeral ? Object.values(config.ephemeral?.credentials ?? {}).map(_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .loginsIn */ .MV) : [];
    const copies = [
        ...rolesIn(copying, 'plan'),
        ...rolesIn(copying, 'apply')
    ];
    const has = (roles, { cloud, role })=>roles.some((each)=>keyOf(each) === (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .roleKey */ .QH)(cloud, role));
    const uses = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(applyRoleUses(config, spec, units), ({ key })=>key);
    const faults = [];
    const problems = [];
    const needsOf = (role)=>{
        const plans = has(planning, role);
        if (!has(applying, role) && !has(copies, role)) return [
            'plan',
            planJobs(spec)
        ];
        if (!has(applying, role)) return [
            'copy',
            [
                ...plans ? planJobs(spec) : [],
                ...copyJobs(spec)
            ]
        ];
        if (plans) problems.push(plansToo(role));
        const byBranch = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(uses.get(keyOf(role)) ?? [], ({ branch })=>branch);
        const branch = trustedBranch(spec, [
            ...byBranch.keys()
        ]);
        if (byBranch.size > 1) problems.push(sharedByBranches(role, byBranch, branch));
        return [
            'apply',
            branch === null ? [] : applyJobs(spec, branch)
        ];
    };
    const all = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .ey)([
        ...planning,
        ...applying,
        ...copies
    ], (role)=>`${keyOf(role)} ${role.audience}`);
    const roles = all.map((role)=>{
        const [purpose, needs] = needsOf(role);
        const fault = formatFault({
            ...role,
            purpose
        }, config, spec, format);
        if (fault !== null) faults.push(fault);
        return {
            ...role,
            purpose,
            subjects: fault === null ? withSubjects(format, needs) : []
        };
    });
    const copied = spec.ephemeral ? units.filter((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(config.ephemeral?.roots ?? [])) : [];
    problems.push(...sharedWithCopies((0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .rolesSharedWithCopies */ .oK)(config, copied)));
    return {
        roles,
        problems: [
            ...new Set([
                ...problems,
                ...faults
            ])
        ]
    };
}
function formatFault({ cloud, purpose }, config, spec, format) {
    if (format.isGitLab) return purpose === 'apply' ? (0,_gitlab_js__WEBPACK_IMPORTED_MODULE_4__/* .gitLabTemplateFault */ .YX)(cloud, format, (0,_gitlab_js__WEBPACK_IMPORTED_MODULE_4__/* .usageOf */ .Fs)(config, spec)) : null;
    // Google goes by other claims than the subject.
    return cloud === 'gcp' ? null : (0,_subjects_js__WEBPACK_IMPORTED_MODULE_6__/* .templateFault */ .Rs)(format);
}
const contextKey = ({ context })=>JSON.stringify(context);
const withSubjects = (format, needs)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .ey)(needs, contextKey).map((need)=>({
            ...need,
            subject: (0,_subjects_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(format, need.context)
        }));
/**
 * Every job needs every plan role: finding the units evaluates them all, and a unit may read the outputs of one that
 * another branch applies.
 */ function planJobs(spec) {
    const needs = [
        pullRequests(spec)
    ];
    if (spec.forge === 'github') needs.push({
        context: {
            kind: 'merge-queue'
        },
        reason: 'the merge queue'
    });
    if (spec.planOnly) return needs;
    const reason = "applying branches, and /terragucci plan on a pull request's";
    if (spec.forge === 'forgejo' || spec.forge === 'gitea') return [
        ...needs,
        {
            context: {
                kind: 'any-branch'
            },
            reason
        }
    ];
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
const pullRequests = ({ forge })=>({
        context: {
            kind: 'pull-request'
        },
        reason: forge === 'gitlab' ? 'merge requests' : 'pull requests'
    });
const applyJobs = (spec, branch)=>[
        branchJob(spec, 'apply', branch, `runs on ${branch}`),
        ...spec.environment ? [
            branchJob(spec, 'reviewed', branch, `reviewed waves of ${branch}`)
        ] : []
    ];
const copyJobs = (spec)=>[
        pullRequests(spec),
        ...[
            spec.branch,
            ...spec.mapped
        ].map((name)=>branchJob(spec, 'sweep', name, `the sweep of copies on ${name}`))
    ];
function branchJob(spec, job, branch, reason) {
    const name = (0,_ci_workflows_spec_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentOf */ .p7)(spec, job, branch);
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
                audience: (0,_cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .awsAudience */ .Qd)(aws[purpose])
            },
            azure && {
                cloud: 'azure',
                role: azure[purpose],
                audience: _cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .AZURE_AUDIENCE */ .HG
            },
            gcp && {
                cloud: 'gcp',
                role: gcp[purpose],
                audience: (0,_cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .gcpAudience */ .Br)(gcp.provider),
                provider: gcp.provider
            }
        ].filter((role)=>role !== undefined));
}
/** The audiences of the tokens that the roles take, for a CI host that must be told them before a job starts. */ function audiencesOf(config) {
    const logins = [
        ...(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredLogins */ .nf)(config),
        ...Object.values(config.ephemeral?.credentials ?? {}).map(_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .loginsIn */ .MV)
    ];
    return [
        ...new Set([
            ...rolesIn(logins, 'plan'),
            ...rolesIn(logins, 'apply')
        ].map(({ audience })=>audience))
    ];
}
const keyOf = ({ cloud, role })=>(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .roleKey */ .QH)(cloud, role);
/** Each use of an apply role: the unit, and the branch that applies the unit. */ function applyRoleUses(config, spec, units) {
    const mapping = Object.entries(config.apply.branches).map(([name, globs])=>({
            name,
            matches: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .matcher */ .jN)(globs)
        }));
    return units.flatMap((unit)=>{
        const branch = mapping.find(({ matches })=>matches(unit))?.name ?? spec.branch;
        return rolesIn([
            (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .accessOf */ .YK)(config, unit).logins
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
const named = ({ cloud, role })=>`The ${_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .CLOUD_NAMES */ .vD[cloud]} identity ${role}`;
const plansToo = (role)=>`${named(role)} both plans and applies, so trusting it for plans would let any pull request apply. ` + 'Give `plan` an identity that can only read. Until then, pull requests cannot plan with it.';
function sharedByBranches(role, byBranch, trusted) {
    const uses = [
        ...byBranch
    ].map(([branch, units])=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(pathsOf(units), 2)} from ${branch}`).join(', and ');
    return `${named(role)} applies ${uses}. A branch that can take it can change the units of the others. ` + "Give each branch's units their own under terragrunt.credentials. " + `Until then, ${trusted === null ? 'no branch' : `only ${trusted}`} should be trusted with it.`;
}
const pathsOf = (uses)=>uses.map(({ unit })=>unit);
/** A sentence for each role that both real units and ephemeral copies would use. */ function sharedWithCopies(shared) {
    const roles = _core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .CLOUDS */ .JJ.flatMap((cloud)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .ey)(shared, keyOf).filter((role)=>role.cloud === cloud));
    return roles.map((role)=>{
        const units = pathsOf(shared.filter((each)=>keyOf(each) === keyOf(role)));
        return `${named(role)} applies real units, so no pull request may take it, and the copies of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(units, 3)} would need it. ` + `Give the copies their own ${_core_units_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .CLOUD_NAMES */ .vD[role.cloud]} identity under ephemeral.credentials.`;
    });
}


/***/ }),

/***/ 76316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IM: () => (/* binding */ variantsOf),
/* harmony export */   Mj: () => (/* binding */ GITLAB_COM),
/* harmony export */   Rs: () => (/* binding */ templateFault),
/* harmony export */   U3: () => (/* binding */ APPLYING_SOURCES),
/* harmony export */   Ux: () => (/* binding */ claimsForAws),
/* harmony export */   VE: () => (/* binding */ DEFAULT_TEMPLATE),
/* harmony export */   ZI: () => (/* binding */ repositoryVariable),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   i8: () => (/* binding */ impostorsOf),
/* harmony export */   nm: () => (/* binding */ UNUSED_NAME)
/* harmony export */ });
// How the forge writes the `sub` claim of a job's OIDC token.
/** What tells the jobs of one repository apart. An environment takes the place of all the rest. */ const DEFAULT_TEMPLATE = [
    'repo',
    'context'
];
/** A `*` stands for any text. The forge escapes the colons of values, so none can pass for another claim. */ function subjectOf(format, context) {
    const { template, claims } = format;
    if (format.isGitLab) {
        // GitLab leaves out a claim that the job lacks, such as that of an environment.
        const all = gitLabClaims(format, context);
        return template.flatMap((key)=>all[key] === undefined ? [] : [
                key,
                all[key]
            ]).join(':');
    }
    const part = (key)=>key === 'context' ? textOf(context) : `${key}:${escaped(claims[key] ?? '*')}`;
    return template.map(part).join(':');
}
/** The claims of such a job's token, as far as they are known. */ function gitLabClaims(format, context) {
    const { repository: path, repository_id: id } = format.claims;
    const project = [
        '',
        'job_',
        'source_'
    ].flatMap((prefix)=>[
            [
                `${prefix}project_path`,
                path
            ],
            [
                `${prefix}project_id`,
                id
            ]
        ]);
    const isOwn = context.kind === 'branch' || context.kind === 'tag';
    const request = context.kind === 'pull-request' ? context : undefined;
    return {
        ...Object.fromEntries(project),
        ref_type: context.kind === 'tag' ? 'tag' : 'branch',
        ref: isOwn ? context.name : request?.from ?? '*',
        ref_protected: String(request?.isProtected ?? isOwn),
        pipeline_source: ('source' in context ? context.source : undefined) ?? (isOwn ? 'push' : 'merge_request_event')
    };
}
const GITLAB_COM = 'https://gitlab.com';
/** The claims that a trust policy can ask for, beside the subject and the audience. */ function claimsForAws(format, context) {
    if (!format.isGitLab) return format.claims;
    const { project_id, ref_protected, pipeline_source } = gitLabClaims(format, context);
    return format.issuer === GITLAB_COM ? {
        project_id,
        ref_protected,
        pipeline_source
    } : {};
}
/** GitLab's pipelines that apply. A child pipeline is not among them, as its parent may be a merge request's. */ const APPLYING_SOURCES = [
    'push',
    'web',
    'api',
    'trigger',
    'schedule'
];
/** The variable that names the repository outside a job. */ const repositoryVariable = ({ isGitLab })=>isGitLab ? 'GITLAB_REPO' : 'GITHUB_REPOSITORY';
/** The ways in which such a job may have been started, as far as its token tells them apart. */ const variantsOf = (format, context)=>format.isGitLab && context.kind === 'branch' ? APPLYING_SOURCES.map((source)=>({
            ...context,
            source
        })) : [
        context
    ];
const UNUSED_NAME = 'any-other-name';
/** The jobs of the repository that must get no role that applies, with how a message calls them. */ function impostorsOf(format, applying) {
    const anyBranch = {
        context: {
            kind: 'branch',
            name: UNUSED_NAME
        },
        reason: 'any branch'
    };
    if (!format.isGitLab) {
        return [
            {
                context: {
                    kind: 'pull-request'
                },
                reason: 'any pull request'
            },
            {
                context: {
                    kind: 'merge-queue'
                },
                reason: 'the merge queue'
            },
            anyBranch,
            {
                context: {
                    kind: 'environment',
                    name: UNUSED_NAME
                },
                reason: 'a job that names any environment'
            }
        ];
    }
    // Where the setting is not known, only a policy for gitlab.com can make sure.
    const protections = format.protectsMergeRequests ?? format.issuer === GITLAB_COM ? [
        false,
        true
    ] : [
        false
    ];
    const requestsFrom = (from)=>[
            'merge_request_event',
            'parent_pipeline'
        ].flatMap((source)=>protections.map((isProtected)=>({
                    context: {
                        kind: 'pull-request',
                        from,
                        source,
                        isProtected
                    },
                    reason: `a merge request from ${from}`
                })));
    return [
        {
            context: {
                kind: 'pull-request'
            },
            reason: 'any merge request'
        },
        ...applying.flatMap((name)=>[
                ...requestsFrom(name),
                {
                    context: {
                        kind: 'tag',
                        name
                    },
                    reason: `a tag named ${name}`
                }
            ]),
        // Without `ref` the subject is meant to stand for every protected branch.
        ...format.template.includes('ref') ? [
            anyBranch
        ] : []
    ];
}
const escaped = (value)=>value.replaceAll(':', '%3A');
function textOf(context) {
    switch(context.kind){
        case 'pull-request':
            return 'pull_request';
        case 'merge-queue':
            return 'ref:refs/heads/gh-readonly-queue/*';
        case 'any-branch':
            return 'ref:refs/heads/*';
        case 'branch':
            return `ref:refs/heads/${escaped(context.name)}`;
        case 'tag':
            return `ref:refs/tags/${escaped(context.name)}`;
        case 'environment':
            return `environment:${escaped(context.name)}`;
    }
}
/** Why no policy that goes by the subject would be safe or would work, or null. */ function templateFault({ template, claims }) {
    const naming = template.some((key)=>[
            'repo',
            'repository',
            'repository_id'
        ].includes(key) && claims[key]);
    const faults = [
        !naming && 'does not name the repository',
        !template.includes('context') && 'does not tell a pull request from a branch',
        template.includes('environment') && 'gives no token to a job without an environment'
    ].filter((fault)=>fault !== false);
    if (faults.length === 0) return null;
    return `The repository's OIDC subject template (${template.join(', ')}) ${faults.join(', and ')}. ` + "In the repository's settings, give it the claims repo and context, and not environment.";
}


/***/ })

};
