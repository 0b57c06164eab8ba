export const id = 6698;
export const ids = [6698];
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

/***/ 72014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ whenOf),
/* harmony export */   Yz: () => (/* binding */ conditionsSchema)
/* harmony export */ });
/* unused harmony export holds */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// Tells whether GitLab would make a pipeline or a job, by `rules`, `only` and `except`. It can only estimate: a
// variable from the project's settings counts as unset, and `changes` and `exists` as met.


const TOKEN = /\$\w+|"[^"]*"|'[^']*'|\/(?:\\.|[^\\/])*\/[ims]*|null|[=!][=~]|&&|\|\||[()]/g;
function matches(text, pattern) {
    const [, body, flags] = /^\/(.*)\/([ims]*)$/s.exec(pattern ?? '') ?? [];
    if (body === undefined) return false;
    // The dialect is RE2, which has other names for the ends of a text, and some forms that JavaScript refuses.
    const expression = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orUndefined */ .y0)(()=>new RegExp(body.replace('\\A', '^').replace('\\z', '$'), flags));
    return expression?.test(text ?? '') ?? false;
}
/** The value of an `if`. */ function holds(condition, variables) {
    const tokens = condition.match(TOKEN) ?? [];
    const take = (...wanted)=>wanted.includes(tokens[0] ?? '') ? tokens.shift() : undefined;
    const value = (token = tokens.shift() ?? 'null')=>{
        if (token.startsWith('$')) return variables[token.slice(1)] ?? null;
        return token === 'null' ? null : token.replace(/^["'](.*)["']$/s, '$1');
    };
    const comparison = ()=>{
        if (take('(')) {
            const inner = anyOf();
            take(')');
            return inner;
        }
        const left = value();
        const operator = take('==', '!=', '=~', '!~');
        if (operator === undefined) return !!left;
        return (operator.endsWith('~') ? matches(left, value()) : left === value()) === operator.startsWith('=');
    };
    const series = (operator, term)=>{
        const terms = [
            term()
        ];
        while(take(operator))terms.push(term());
        return terms;
    };
    const anyOf = ()=>series('||', ()=>series('&&', comparison).every(Boolean)).some(Boolean);
    return anyOf();
}
const rule = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    if: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    when: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
}).catch({});
const names = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
const policy = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    names.transform((refs)=>({
            refs,
            variables: undefined
        })),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        refs: names.optional(),
        variables: names.optional()
    })
]);
/** The keys of a job, of `workflow` or of an `include` that decide whether it counts. */ const conditionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(rule).optional(),
    only: policy.optional(),
    except: policy.optional(),
    when: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional()
}).catch({});
const SOURCES = {
    merge_request_event: 'merge_requests',
    push: 'pushes',
    schedule: 'schedules',
    trigger: 'triggers'
};
/** The `when` of what has these conditions, or `never` where GitLab leaves it out. */ function whenOf({ rules, only, except, when = 'on_success' }, variables) {
    if (rules) {
        const first = rules.find((each)=>each.if === undefined || holds(each.if, variables));
        return first ? first.when ?? when : 'never';
    }
    const { CI_PIPELINE_SOURCE: source = '', CI_COMMIT_BRANCH: branch } = variables;
    const isNamed = (ref)=>ref === (SOURCES[source] ?? source) || branch !== undefined && (ref === 'branches' || ref === branch || matches(branch, ref));
    const tests = (keys)=>[
            keys?.refs?.some(isNamed),
            keys?.variables?.some((condition)=>holds(condition, variables))
        ];
    return tests(only).includes(false) || tests(except).includes(true) ? 'never' : when;
}


/***/ }),

/***/ 26698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hs: () => (/* binding */ EVERY_PIPELINE),
/* harmony export */   K0: () => (/* binding */ pipelinePath),
/* harmony export */   automatedDirectories: () => (/* binding */ automatedDirectories),
/* harmony export */   az: () => (/* binding */ pipelineDirectories),
/* harmony export */   cJ: () => (/* binding */ pipelineSlug),
/* harmony export */   pipelineAppliesOnPush: () => (/* binding */ pipelineAppliesOnPush),
/* harmony export */   q7: () => (/* binding */ keysIn),
/* harmony export */   tP: () => (/* binding */ MAIN_FILE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33483);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(97765);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _gitlab_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87637);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91206);
/* harmony import */ var _workflows_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70947);
/* harmony import */ var _workflows_stamp_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14495);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72014);
// Where the pipeline of a working directory lies, and what a pipeline that init has written says of itself.











const MAIN_FILE = '.gitlab-ci.yml';
/** One `include` takes the pipelines of all working directories. */ const EVERY_PIPELINE = `${_site_js__WEBPACK_IMPORTED_MODULE_5__/* .PIPELINE_FOLDER */ .Ab}/terragucci*.yml`;
const pipelineSlug = (directory)=>directory === '.' ? 'terragucci' : `terragucci-${(0,_workflows_stamp_js__WEBPACK_IMPORTED_MODULE_7__/* .slugOf */ .tF)(directory)}`;
const pipelinePath = (directory)=>`${_site_js__WEBPACK_IMPORTED_MODULE_5__/* .PIPELINE_FOLDER */ .Ab}/${pipelineSlug(directory)}.yml`;
const keysSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .looseObject */ ._H3({
    variables: zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5J()).optional()
}));
/** The default limit on aliases is too low for a pipeline with many shared waves. */ const YAML_OPTIONS = {
    logLevel: 'error',
    maxAliasCount: 100_000
};
/** The jobs and hidden keys of one of our files. A file that cannot be read has none. */ const keysIn = (text)=>(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .orUndefined */ .y0)(()=>keysSchema.parse((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .parse */ .qg)(text, YAML_OPTIONS))) ?? {};
function directoryIn(text) {
    const values = Object.values(keysIn(text)).map(({ variables })=>variables?.[(0,_gitlab_names_js__WEBPACK_IMPORTED_MODULE_4__/* .variableOf */ .Qn)('working-directory')]);
    return node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(values.find((value)=>typeof value === 'string')?.replaceAll('$$', '$') ?? '.', '.');
}
/** The working directories of the pipelines that init has written, from the repository's root. */ async function pipelineDirectories(root) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, _site_js__WEBPACK_IMPORTED_MODULE_5__/* .PIPELINE_FOLDER */ .Ab);
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder) : [];
    const ours = names.filter((name)=>/^terragucci.*\.yml$/.test(name));
    const texts = await Promise.all(ours.map((name)=>(0,_workflows_stamp_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, name))));
    return texts.flatMap((text)=>text?.startsWith(_workflows_stamp_js__WEBPACK_IMPORTED_MODULE_7__/* .STAMP */ .Cq) ? directoryIn(text) : []);
}
/** The same with those of the workflows. */ async function automatedDirectories(root) {
    return [
        ...new Set([
            ...await (0,_workflows_files_js__WEBPACK_IMPORTED_MODULE_6__/* .workflowDirectories */ .Dg)(root),
            ...await pipelineDirectories(root)
        ])
    ];
}
/** Whether a push to the branch makes the pipeline apply that working directory, and not only plan it. */ function pipelineAppliesOnPush(text, branch, defaultBranch, directory) {
    const push = {
        CI_PIPELINE_SOURCE: 'push',
        CI_COMMIT_BRANCH: branch,
        CI_DEFAULT_BRANCH: defaultBranch
    };
    const applies = ([name, job])=>new RegExp(`^${_gitlab_names_js__WEBPACK_IMPORTED_MODULE_4__/* .JOB_PREFIX */ .Pn}:(apply|rest)\\b`).test(name) && (0,_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .whenOf */ .A3)(_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .conditionsSchema */ .Yz.parse(job), push) !== 'never';
    return directoryIn(text) === directory && Object.entries(keysIn(text)).some(applies);
}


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

/***/ 55263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   fE: () => (/* binding */ toYaml),
/* harmony export */   ji: () => (/* binding */ spaced),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   ni: () => (/* binding */ commented),
/* harmony export */   to: () => (/* binding */ explained),
/* harmony export */   ue: () => (/* binding */ shared)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33483);
// Writes plain objects as YAML, with the comments and anchors that make a workflow readable.
// A key whose value is undefined is left out.

const OPTIONS = {
    aliasDuplicateObjects: false
};
const factory = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo();
const toNode = (value)=>(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(value) ? value : factory.createNode(value, OPTIONS);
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
const quoted = (text)=>Object.assign(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5(text), {
        type: yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5.QUOTE_SINGLE
    });
/** A list on one line. */ const inline = (items)=>Object.assign(toNode(items), {
        flow: true
    });
/** A value that several jobs have. It is written out the first time, as `&name`, and as `*name` from then on. */ const shared = (name, value)=>Object.assign(toNode(value), {
        anchor: name
    });
/** Without `anchors`, each shared value is written out wherever it stands. */ function toYaml(contents, { anchors }) {
    const document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(contents, OPTIONS);
    const firsts = new Map();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Node (key, node) {
            if (key !== 'key' && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && needsQuotes(node.value)) node.type = yaml__WEBPACK_IMPORTED_MODULE_0__/* .Scalar */ .X5.QUOTE_SINGLE;
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node) || node.anchor === undefined) return undefined;
            const name = node.anchor;
            // actionlint rejects an anchor that nothing uses, so a value gets its anchor only with its first alias.
            delete node.anchor;
            const first = anchors ? firsts.get(name) : undefined;
            if (first === undefined) return void firsts.set(name, node);
            first.anchor = name;
            return new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Alias */ .x1(name);
        }
    });
    return document.toString({
        lineWidth: 0,
        nullStr: '',
        singleQuote: true,
        flowCollectionPadding: false
    });
}
const YAML_1_1 = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Schema */ .Sj({
    schema: 'yaml-1.1'
});
/** A parser of YAML 1.1 would take a branch called `no` for a boolean. */ const needsQuotes = (value)=>typeof value === 'string' && YAML_1_1.tags.some((tag)=>'test' in tag && tag.test?.test(value));


/***/ }),

/***/ 70947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ shadowedFolders),
/* harmony export */   BF: () => (/* binding */ workflowFiles),
/* harmony export */   Dg: () => (/* binding */ workflowDirectories),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33483);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68741);
/* harmony import */ var _spec_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75421);
/* harmony import */ var _stamp_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14495);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80070);
// Where the workflows of a working directory lie, and whether each is still as init wrote it.









const folderOf = (forge)=>`.${forge}/workflows`;
const FORKS = 'terragucci-forks.yml';
/**
 * Every workflow that init writes for a spec, and what stands in its place now. The first one plans and applies.
 * On GitHub a second one posts the results of forks. Elsewhere a second one has the schedule of `apply.windows`.
 */ async function workflowFiles(root, spec) {
    const folder = folderOf(spec.forge);
    const read = (name)=>(0,_stamp_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, folder, name));
    const fileOf = async (name, body, purpose)=>{
        const text = (0,_stamp_js__WEBPACK_IMPORTED_MODULE_6__/* .stamp */ .iE)(body);
        return {
            path: `${folder}/${name}`,
            text,
            found: (0,_stamp_js__WEBPACK_IMPORTED_MODULE_6__/* .compare */ .UD)(await read(name), text),
            ...purpose && {
                purpose
            }
        };
    };
    const names = await namesOf(spec.directory, read);
    // A file that the user has renamed keeps its new name. A second one would run beside it.
    for (const { name, text, directory } of (await writtenIn(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, folder)))){
        const kind = isForForks(text) ? 'forks' : 'main';
        if (directory === spec.directory && !name.includes(`${_ci_js__WEBPACK_IMPORTED_MODULE_8__/* .FOR_WINDOWS */ .m$}.`) && await read(names[kind]) === null) names[kind] = name;
    }
    const main = await fileOf(names.main, (0,_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .renderWorkflow */ .cn)(spec));
    if (spec.forge !== 'github') {
        const name = names.main.replace(/\.ya?ml$/, `${_ci_js__WEBPACK_IMPORTED_MODULE_8__/* .FOR_WINDOWS */ .m$}$&`);
        const purpose = 'It takes up what waited for a window.';
        return spec.windows.length === 0 ? [
            main
        ] : [
            main,
            await fileOf(name, (0,_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .renderWindowsWorkflow */ .$g)(spec), purpose)
        ];
    }
    // The second workflow follows the first as it stands, in which the user may have changed the name or the release.
    const planning = planningIn(main.found === 'changed' ? await read(names.main) ?? '' : main.text);
    if (planning === null) return [
        main
    ];
    const forks = (0,_workflow_js__WEBPACK_IMPORTED_MODULE_7__/* .renderForksWorkflow */ .pn)({
        ...spec,
        actionsFrom: planning.uses
    }, planning.name);
    return [
        main,
        await fileOf(names.forks, forks, "It posts the results of forks' pull requests.")
    ];
}
async function namesOf(directory, read) {
    // An earlier release gave this name to the workflow of a working directory called forks, which keeps it.
    const present = await read(FORKS);
    const isTaken = present !== null && workingDirectoryIn(present) === 'forks' && !isForForks(present);
    const own = `terragucci-${isTaken && directory === 'forks' ? directory : (0,_stamp_js__WEBPACK_IMPORTED_MODULE_6__/* .slugOf */ .tF)(directory)}`;
    const first = await read('terragucci.yml') ?? (isTaken ? null : present);
    const isApart = await read(`${own}.yml`) !== null || first !== null && workingDirectoryIn(first) !== directory;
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
const isForForks = (workflow)=>(0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .parseDocument */ .Tp)(workflow).hasIn([
        'on',
        'workflow_run'
    ]);
/** The name of a workflow and the root action that plans in it. Null for one that has not kept init's step. */ function planningIn(workflow) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .parseDocument */ .Tp)(workflow);
    const name = document.get('name');
    const steps = document.getIn([
        'jobs',
        'plan',
        'steps'
    ]);
    const own = ((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isSeq */ .oP)(steps) ? steps.items.filter(yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh) : []).findLast(isPlanStep);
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
/** The folders whose workflows stop running once the forge's own folder is there. */ function shadowedFolders(forge, root) {
    const later = forge === 'gitlab' ? [] : _spec_js__WEBPACK_IMPORTED_MODULE_5__/* .FORGES */ .tu.slice(_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .FORGES */ .tu.indexOf(forge) + 1).map(folderOf);
    return later.filter((folder)=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, folder)));
}
/** The working directories of the workflows that init has written, from the repository's root. */ async function workflowDirectories(root) {
    const written = await Promise.all(_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .FORGES */ .tu.map((forge)=>writtenIn(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, folderOf(forge)))));
    return [
        ...new Set(written.flat().map(({ directory })=>directory))
    ];
}
/** The workflows in a folder that began as init's, under any name. */ async function writtenIn(folder) {
    const written = [];
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder, {
        withFileTypes: true
    }) : []){
        const { name } = entry;
        const text = entry.isFile() && /\.ya?ml$/.test(name) ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeOrNull */ .X2)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, name))) : null;
        if (text?.startsWith(_stamp_js__WEBPACK_IMPORTED_MODULE_6__/* .STAMP */ .Cq)) written.push({
            name,
            text,
            directory: workingDirectoryIn(text)
        });
    }
    return written;
}
/** The working directory that a workflow hands to its actions. */ function workingDirectoryIn(workflow) {
    let directory = '.';
    (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .visit */ .YR)((0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .parseDocument */ .Tp)(workflow), {
        Map (_, step) {
            const [uses, given] = [
                step.get('uses'),
                step.getIn([
                    'with',
                    'working-directory'
                ], true)
            ];
            // The last one: the user's own steps come before ours.
            if (uses !== undefined && (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isScalar */ .jn)(given)) directory = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(String(given.value), '.');
        }
    });
    return directory;
}


/***/ }),

/***/ 24538:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ SHARE_KEY),
/* harmony export */   _: () => (/* binding */ withSharedPlans)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52680);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55263);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44319);
// Under `waves.jobs`, the jobs that come before a job which plans: one splits the units, and a matrix plans them.



const SHARE_KEY = 'TERRAGUCCI_SHARE_KEY';
function withSharedPlans(spec, planning) {
    const { name, ending, inputs, keys, env, job } = planning;
    if (!spec.sharesPlans) return {
        [name]: job({})
    };
    const [split, share] = [
        `split${ending}`,
        `plan-share${ending}`
    ];
    const joining = {
        split: `\${{ needs.${split}.outputs.split }}`
    };
    const running = (given, id)=>[
            (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .checkout */ .Pt)(spec),
            (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .logIn */ .E8)(planning.logIn),
            (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .action */ .XI)(spec, 'root', {
                ...given
            }, {
                id,
                ...env?.()
            })
        ];
    const { environment, permissions } = job({});
    return {
        [split]: {
            ...job({}),
            outputs: {
                split: '${{ steps.split.outputs.split }}',
                shares: '${{ steps.split.outputs.shares }}'
            },
            steps: running({
                command: 'split',
                ...inputs
            }, 'split')
        },
        [share]: {
            needs: split,
            if: (0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .all */ .Q7)('!cancelled()', `needs.${split}.result == 'success'`, `needs.${split}.outputs.split != ''`),
            environment,
            strategy: (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .sharesOf */ .AR)(split),
            permissions: planning.permissions ?? permissions,
            steps: running({
                command: 'plan-share',
                ...keys,
                ...joining,
                share: '${{ matrix.share }}'
            })
        },
        [name]: {
            ...job(joining),
            comment: [
                'Joins the plans of the shares, or plans alone if there are few units. A share that has died fails it.'
            ],
            needs: (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)([
                split,
                share
            ]),
            if: (0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .all */ .Q7)('!cancelled()', `needs.${split}.result != 'skipped'`)
        }
    };
}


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

/***/ 14495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ STAMP),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   iE: () => (/* binding */ stamp),
/* harmony export */   tF: () => (/* binding */ slugOf),
/* harmony export */   zF: () => (/* binding */ isOfThisRelease)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17738);
/* harmony import */ var _lib_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47281);
// The first line of a file that init writes, by which it tells later whether the user has changed the file.





const hash = (text)=>(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .s)(text).slice(0, 12);
const STAMP = '# Written by terragucci init';
/** It goes up when init writes other text for the same settings. In v1 all jobs shared one list of steps. */ const VERSION = 'v3';
const stamp = (body, version = VERSION)=>`${STAMP} (${version} ${hash(body)}). Once you change it, init leaves it alone.\n${body}`;
const versionOf = (workflow)=>/^.*?\((v\d+) /.exec(workflow)?.[1];
const isOfThisRelease = (workflow)=>versionOf(workflow) === VERSION;
function compare(present, text) {
    if (present === null) return 'nothing';
    if (present === text) return 'current';
    return present === stamp(present.slice(present.indexOf('\n') + 1), versionOf(present)) ? 'outdated' : 'changed';
}
/** An editor's or git's line ends and byte order mark are no change. */ async function textOf(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_lib_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file), node_path__WEBPACK_IMPORTED_MODULE_2__.basename(file)).replaceAll('\r\n', '\n') : null;
}
/** `a/b` and `a-b` get different names, and so do `A` and `a`. No directory gets the name of the workflow for forks. */ function slugOf(directory) {
    if (/^[a-z0-9_]{1,60}$/.test(directory) && directory !== 'forks') return directory;
    const words = directory.toLowerCase().match(/[a-z0-9]+/g) ?? [
        'root'
    ];
    return `${words.join('-').slice(0, 60)}-${hash(directory).slice(0, 6)}`;
}


/***/ }),

/***/ 44319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ sharesOf),
/* harmony export */   B1: () => (/* binding */ TEAMS_TOKEN),
/* harmony export */   Cm: () => (/* binding */ notifying),
/* harmony export */   E8: () => (/* binding */ logIn),
/* harmony export */   N$: () => (/* binding */ branchRuns),
/* harmony export */   Pt: () => (/* binding */ checkout),
/* harmony export */   T3: () => (/* binding */ appEnvironment),
/* harmony export */   UP: () => (/* binding */ matrix),
/* harmony export */   VE: () => (/* binding */ environmentName),
/* harmony export */   VY: () => (/* binding */ appInputs),
/* harmony export */   VZ: () => (/* binding */ ONE_SHARE),
/* harmony export */   XI: () => (/* binding */ action),
/* harmony export */   fN: () => (/* binding */ idToken),
/* harmony export */   ll: () => (/* binding */ gateInputs),
/* harmony export */   rJ: () => (/* binding */ secret)
/* harmony export */ });
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80492);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55263);
/* harmony import */ var _spec_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75421);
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
        ref === undefined ? (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('checkout', step) : step,
        !!image && (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('trust-checkout', (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .explained */ .to)(trust, 'In a container the checkout belongs to another user.'))
    ];
}
const LOG_INS = {
    plans: 'log-in-to-plan',
    applies: 'log-in-to-apply',
    'ephemeral copies': 'log-in-for-copies'
};
/** A step that does nothing, for the user to replace. Only a step can have an anchor, and a comment cannot. */ function logIn(purpose) {
    const run = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .commented */ .ni)('true', `Add your cloud log-in for ${purpose} in place of this line`);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)(LOG_INS[purpose], {
        run
    });
}
function idToken({ oidc }) {
    const level = oidc ? (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .commented */ .ni)('write', 'for the roles in terragucci.yml') : (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .commented */ .ni)('none', '"write" for a cloud log-in with OIDC');
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('id-token', level);
}
/** A secret that a job without an environment needs too, so that it cannot be an environment's. */ const secret = (name)=>(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .commented */ .ni)(`\${{ secrets.${name} }}`, 'zizmor: ignore[secrets-outside-env]');
/** The `env` of a step that can post a notification. No step of a pull request's job gets it. */ function notifying({ webhooks }, others) {
    if (webhooks.length === 0) return {
        env: others
    };
    const env = Object.fromEntries(webhooks.map((name)=>[
            name,
            secret(name)
        ]));
    return {
        env: others ? {
            ...others,
            ...env
        } : (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .shared */ .ue)('webhooks', env)
    };
}
const branchRuns = (spec)=>(0,_spec_js__WEBPACK_IMPORTED_MODULE_2__/* .hasBranchRuns */ .Xj)(spec) ? {
        'branch-runs': true
    } : {};
/** For each step that writes the ledger on an applying branch. Its job needs `appEnvironment`, which has the secret. */ const appInputs = ({ app })=>app === null ? {} : {
        'app-id': app.id,
        'app-private-key': `\${{ secrets.${_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .APP_VARIABLES */ .s.privateKey} }}`
    };
const TEAMS_TOKEN = 'TERRAGUCCI_TEAMS_TOKEN';
/** For each step that asks the gate. A job's own token cannot read teams, and an App can. */ const gateInputs = (spec)=>spec.readsTeams && spec.app === null ? {
        'teams-token': secret(TEAMS_TOKEN)
    } : appInputs(spec);
function appEnvironment(spec) {
    const name = environmentName(spec, 'apply');
    // GitHub Enterprise Server rejects a workflow that has the key `deployment`.
    return name === undefined ? undefined : {
        name,
        deployment: spec.enterpriseServer ? undefined : false
    };
}
/** With mapped branches it is an expression, which chooses by the branch that the run is on. */ function environmentName(spec, job) {
    const usual = (0,_spec_js__WEBPACK_IMPORTED_MODULE_2__/* .environmentOf */ .p7)(spec, job, spec.branch) ?? undefined;
    if (usual === undefined || spec.mapped.length === 0) return usual;
    const quoted = (text)=>`'${text.replaceAll("'", "''")}'`;
    const choices = spec.mapped.map((branch)=>`github.ref_name == ${quoted(branch)} && ${quoted((0,_spec_js__WEBPACK_IMPORTED_MODULE_2__/* .environmentOf */ .p7)(spec, job, branch) ?? '')}`);
    return `\${{ ${[
        ...choices,
        quoted(usual)
    ].join(' || ')} }}`;
}
/** One failed job of the matrix must not cancel the others, which may be applying. */ const matrix = (values)=>({
        'fail-fast': false,
        matrix: values
    });
/** The output `shares` for work that one job does, quoted for an expression. */ const ONE_SHARE = `'["1/1"]'`;
/** A matrix of the shares that a job has made. */ function sharesOf(name) {
    const job = `needs.${name}`;
    // A matrix may not be empty. act works it out even for a job that it skips, from a skipped job's raw outputs.
    return matrix({
        share: `\${{ fromJSON(${job}.result != 'skipped' && ${job}.outputs.shares || ${ONE_SHARE}) }}`
    });
}


/***/ }),

/***/ 80070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pn: () => (/* binding */ renderForksWorkflow),
  $g: () => (/* binding */ renderWindowsWorkflow),
  cn: () => (/* binding */ renderWorkflow)
});

// EXTERNAL MODULE: ./ci/ci.js
var ci = __webpack_require__(68741);
// EXTERNAL MODULE: ./ci/workflows/conditions.js
var conditions = __webpack_require__(52680);
// EXTERNAL MODULE: ./ci/workflows/document.js
var workflows_document = __webpack_require__(55263);
// EXTERNAL MODULE: ./ci/workflows/shared-plans.js
var shared_plans = __webpack_require__(24538);
// EXTERNAL MODULE: ./ci/workflows/spec.js
var workflows_spec = __webpack_require__(75421);
// EXTERNAL MODULE: ./ci/workflows/steps.js
var steps = __webpack_require__(44319);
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
            ...waveJobs(spec, number, previous, number === count),
            ...spec.shares && {
                [`share-${number}`]: applySavedPlans(spec, number, 'share')
            },
            ...spec.environment && {
                [`reviewed-${number}`]: applySavedPlans(spec, number, 'reviewed')
            }
        };
        Object.assign(chain, jobs);
        previous = Object.keys(jobs).filter(mayApply);
    }
    return {
        comment: comment(spec),
        thaw: spec.environment && thaw(spec),
        ...chain,
        rest: rest(spec, Object.keys(chain).filter(mayApply))
    };
}
const mayApply = (job)=>/^(?:wave|share|reviewed)-/.test(job);
/** Answers comments and applies every wave. */ function apply(spec) {
    const isGitHub = spec.forge === 'github';
    const manual = (0,conditions/* all */.Q7)(conditions/* DISPATCH */.pB, !isGitHub && `!${conditions/* REPLAN_INPUT */.gB}`, (0,workflows_spec/* hasBranchRuns */.Xj)(spec) && conditions/* NOT_FOR_DRIFT */.I2);
    const inputs = isGitHub ? {
        ...MANUAL_INPUTS,
        ...(0,steps/* branchRuns */.N$)(spec),
        ...keys(spec)
    } : {
        all: '${{ github.event.inputs.all }}',
        unit: '${{ github.event.inputs.unit }}',
        ...(0,steps/* branchRuns */.N$)(spec),
        ...(0,steps/* gateInputs */.ll)(spec)
    };
    return {
        comment: isGitHub ? [
            NO_CONCURRENCY
        ] : undefined,
        if: (0,conditions/* any */.bz)(conditions/* PUSH */.LB, (0,conditions/* group */.Os)(manual), (0,conditions/* group */.Os)((0,conditions/* all */.Q7)(conditions/* COMMENT */.YK, isGitHub && conditions/* NOT_BOT */._u, conditions/* HAS_COMMAND */.Ni))),
        environment: (0,steps/* appEnvironment */.T3)(spec),
        permissions: {
            ...toAnswer(spec),
            ...WRITE,
            'id-token': (0,steps/* idToken */.fN)(spec)
        },
        steps: [
            (0,steps/* checkout */.Pt)(spec),
            (0,steps/* logIn */.E8)('applies'),
            (0,steps/* action */.XI)(spec, 'root', inputs, (0,steps/* notifying */.Cm)(spec))
        ]
    };
}
/** Anyone can start this job, so it gets the cloud log-in and the plan key only where it has to apply. */ function comment(spec) {
    const applies = spec.beforeMerge;
    const hasCommand = (0,conditions/* all */.Q7)(conditions/* COMMENT */.YK, conditions/* NOT_BOT */._u, conditions/* HAS_COMMAND */.Ni);
    const inputs = {
        command: 'comment',
        ...(0,steps/* branchRuns */.N$)(spec),
        ...applies ? keys(spec) : (0,steps/* gateInputs */.ll)(spec)
    };
    return {
        comment: [
            'Answers /terragucci commands and the chore of a manual run. What needs the cloud is left to the jobs below.'
        ],
        if: (0,conditions/* any */.bz)((0,conditions/* group */.Os)(hasCommand), spec.environment ? (0,conditions/* group */.Os)((0,conditions/* all */.Q7)(conditions/* CHORE_INPUT */.Fy, `!${conditions/* FOR_THAW */.BY}`)) : conditions/* CHORE_INPUT */.Fy, (0,workflows_spec/* hasBranchRuns */.Xj)(spec) && conditions/* FOR_COMMENT */.ql),
        environment: (0,steps/* appEnvironment */.T3)(spec),
        permissions: {
            ...toAnswer(spec),
            ...WRITE,
            ...applies && {
                'id-token': (0,steps/* idToken */.fN)(spec)
            }
        },
        outputs: {
            resume: '${{ steps.comment.outputs.resume }}'
        },
        steps: [
            (0,steps/* checkout */.Pt)(spec),
            applies && (0,steps/* logIn */.E8)('applies'),
            (0,steps/* action */.XI)(spec, 'root', inputs, {
                id: 'comment',
                ...(0,steps/* notifying */.Cm)(spec)
            })
        ]
    };
}
function thaw(spec) {
    return {
        comment: [
            "A manual run's thaw waits for the reviewers of the environment."
        ],
        if: conditions/* FOR_THAW */.BY,
        environment: (0,steps/* environmentName */.VE)(spec, 'reviewed'),
        permissions: {
            actions: 'write',
            contents: 'write',
            issues: 'read',
            'pull-requests': 'read'
        },
        steps: [
            (0,steps/* checkout */.Pt)(spec),
            (0,steps/* action */.XI)(spec, 'root', {
                command: 'comment',
                ...(0,steps/* gateInputs */.ll)(spec)
            })
        ]
    };
}
/** Plans a wave, asks the gate and applies. A wide wave goes on to `share`, and a held one to `reviewed`. */ function waveJobs(spec, number, previous, isLast) {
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
    // Where the plan of one unit fails, plan-wave fails and still hands over the plans of the others.
    const isApproved = "!cancelled() && steps.gate.outputs.approved == 'true'";
    const appliesHere = shares ? (0,conditions/* all */.Q7)(isApproved, `steps.plan.outputs.shares == ${steps/* ONE_SHARE */.VZ}`) : `\${{ ${isApproved} }}`;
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
    const job = (joining)=>({
            comment: isFirst ? [
                'After a merge, each wave is planned, passes the gate and is applied.',
                ...anyWave,
                NO_CONCURRENCY
            ] : undefined,
            needs: needs(previous),
            if: isFirst ? startsChain(spec) : followsWave(spec, number - 1),
            environment: (0,steps/* appEnvironment */.T3)(spec),
            permissions: toApply(spec),
            outputs: handsOver || !isLast ? outputs : undefined,
            steps: [
                (0,steps/* checkout */.Pt)(spec),
                (0,steps/* logIn */.E8)('applies'),
                (0,steps/* action */.XI)(spec, 'setup'),
                (0,steps/* action */.XI)(spec, 'plan-wave', {
                    ...wanted,
                    ...joining
                }, {
                    id: 'plan',
                    ...(0,steps/* notifying */.Cm)(spec)
                }),
                (0,workflows_document/* shared */.ue)('gate', (0,steps/* action */.XI)(spec, 'gate', {
                    ...plans,
                    ...spec.readsTeams && (0,steps/* gateInputs */.ll)(spec)
                }, {
                    id: 'gate',
                    if: "${{ !cancelled() && steps.plan.outputs.digest != '' }}"
                })),
                (0,workflows_document/* shared */.ue)('apply-wave', (0,steps/* action */.XI)(spec, 'apply-wave', {
                    ...plans,
                    ...keys(spec)
                }, {
                    if: appliesHere,
                    ...(0,steps/* notifying */.Cm)(spec)
                }))
            ]
        });
    const planning = {
        name: `wave-${number}`,
        ending: `-${number}`,
        logIn: 'applies',
        inputs: wanted
    };
    return (0,shared_plans/* withSharedPlans */._)(spec, {
        ...planning,
        keys: keys(spec),
        env: ()=>(0,steps/* notifying */.Cm)(spec),
        job
    });
}
/** A chore goes to the job `comment` first. With mapped branches, other manual runs are for that job or for `drift`. */ function startsChain(spec) {
    const manual = (0,conditions/* group */.Os)((0,conditions/* all */.Q7)(conditions/* DISPATCH */.pB, `!${conditions/* CHORE_INPUT */.Fy}`, ...(0,workflows_spec/* hasBranchRuns */.Xj)(spec) ? [
        conditions/* NOT_FOR_DRIFT */.I2,
        `!${conditions/* FOR_COMMENT */.ql}`
    ] : []));
    return (0,conditions/* all */.Q7)('!cancelled()', (0,conditions/* group */.Os)((0,conditions/* any */.bz)(conditions/* PUSH */.LB, manual, "needs.comment.outputs.resume == 'true'")));
}
function followsWave({ environment, shares }, number) {
    const job = `needs.wave-${number}`;
    if (environment) {
        // The ledger stops the rollout that failed or was rejected. Other rollouts need these jobs to get a reviewer.
        const planned = (0,conditions/* group */.Os)((0,conditions/* all */.Q7)(`${job}.result == 'success'`, `${job}.outputs.digest != ''`));
        return (0,conditions/* all */.Q7)('!cancelled()', (0,conditions/* group */.Os)((0,conditions/* any */.bz)(`${job}.result == 'failure'`, planned)));
    }
    return (0,conditions/* all */.Q7)(`!cancelled() && ${job}.result == 'success'`, `${job}.outputs.approved != 'false'`, shares && `contains(fromJSON('["success", "skipped"]'), needs.share-${number}.result)`);
}
/** A job that applies what a wave job planned: a share of a wide wave, or a held wave behind an environment. */ function applySavedPlans(spec, number, kind) {
    const job = `needs.wave-${number}`;
    const isWide = `${job}.outputs.approved == 'true' && ${job}.outputs.shares != ${steps/* ONE_SHARE */.VZ}`;
    const isHeld = `${job}.outputs.approved == 'false'`;
    const inputs = {
        digest: `\${{ ${job}.outputs.digest }}`,
        ...spec.shares && {
            share: '${{ matrix.share }}'
        }
    };
    return {
        needs: `wave-${number}`,
        if: (0,conditions/* all */.Q7)(`!cancelled() && ${job}.result != 'skipped'`, kind === 'share' ? isWide : isHeld),
        environment: kind === 'share' ? (0,steps/* appEnvironment */.T3)(spec) : (0,steps/* environmentName */.VE)(spec, 'reviewed'),
        strategy: spec.shares ? (0,steps/* sharesOf */.AR)(`wave-${number}`) : undefined,
        permissions: toApply(spec),
        steps: [
            (0,steps/* checkout */.Pt)(spec),
            (0,steps/* logIn */.E8)('applies'),
            (0,steps/* action */.XI)(spec, 'setup'),
            (0,steps/* action */.XI)(spec, 'apply-wave', {
                ...inputs,
                ...keys(spec)
            }, (0,steps/* notifying */.Cm)(spec))
        ]
    };
}
function rest(spec, chain) {
    return {
        comment: [
            'Deeper waves, whatever else is owed, and the unlock or the restore of a state.'
        ],
        needs: needs(chain),
        if: "${{ !cancelled() && needs.wave-1.result != 'skipped' }}",
        environment: (0,steps/* appEnvironment */.T3)(spec),
        permissions: toApply(spec),
        // Without a command the root action would answer a comment, which the job `comment` has done.
        steps: [
            (0,steps/* checkout */.Pt)(spec),
            (0,steps/* logIn */.E8)('applies'),
            (0,steps/* action */.XI)(spec, 'root', {
                command: 'apply',
                ...keys(spec)
            }, (0,steps/* notifying */.Cm)(spec))
        ]
    };
}
const needs = (jobs)=>jobs.length === 1 ? jobs[0] : (0,workflows_document/* inline */.mG)(jobs);
/** `actions: write` reruns a pull request's plan, and starts a run on a mapped branch. */ const toAnswer = ({ beforeMerge })=>({
        actions: 'write',
        ...beforeMerge && {
            checks: 'read'
        }
    });
const toApply = (spec)=>(0,workflows_document/* shared */.ue)('applying', {
        actions: 'read',
        ...WRITE,
        'id-token': (0,steps/* idToken */.fN)(spec)
    });
/** The plan key cannot be an environment's secret, as the job of a wave that is not held has no environment. */ const keys = (spec)=>({
        'plan-key': (0,steps/* secret */.rJ)('TERRAGUCCI_PLAN_KEY'),
        ...(0,steps/* gateInputs */.ll)(spec)
    });

;// CONCATENATED MODULE: ./ci/workflows/jobs.js
// The jobs that a pull request or a schedule starts, in the workflow that init writes.





/** Whether the root action runs without the input `command`, and so does all that its event asks for. */ const goesByEvent = ({ single, forge })=>single || forge !== 'github';
/** With this variable, a root action that goes by its event leaves ephemeral copies to their own jobs. */ const withoutCopies = (job)=>({
        TERRAGUCCI_JOB: job
    });
function pullRequestJobs(spec) {
    const { planOnly, beforeMerge, locksOnPlan } = spec;
    const isGitHub = spec.forge === 'github';
    const byEvent = goesByEvent(spec);
    const proposed = (0,conditions/* any */.bz)(planOnly ? conditions/* PULL */.S9 : (0,conditions/* group */.Os)((0,conditions/* all */.Q7)(conditions/* PULL */.S9, "github.event.action != 'closed'")), isGitHub ? "github.event_name == 'merge_group'" : !planOnly && conditions/* REPLAN_INPUT */.gB);
    // A job that writes the ledger has none of the pull request's files.
    const onBase = (command)=>[
            (0,steps/* checkout */.Pt)(spec, '${{ github.event.pull_request.base.ref }}'),
            (0,steps/* action */.XI)(spec, 'root', {
                command
            })
        ];
    const toRead = ()=>({
            contents: 'read',
            'id-token': (0,steps/* idToken */.fN)(spec)
        });
    const keys = spec.sharesPlans ? {
        'share-key': (0,steps/* secret */.rJ)(shared_plans/* SHARE_KEY */.O)
    } : {};
    const plan = (joining)=>({
            comment: [
                'Plans what a pull request changes, and comments with the result.'
            ],
            if: proposed,
            permissions: {
                contents: 'read',
                'pull-requests': 'write',
                statuses: 'write',
                'id-token': (0,steps/* idToken */.fN)(spec)
            },
            steps: [
                (0,steps/* checkout */.Pt)(spec),
                (0,steps/* logIn */.E8)('plans'),
                // Unlike `setup`, the root action installs no binary for a pull request that reaches nothing.
                byEvent ? (0,steps/* action */.XI)(spec, 'root', {
                    ...keys,
                    ...joining
                }, {
                    env: withoutCopies('plan')
                }) : (0,steps/* action */.XI)(spec, 'root', {
                    command: 'plan',
                    ...keys,
                    ...joining
                })
            ]
        });
    return {
        ...(0,shared_plans/* withSharedPlans */._)(spec, {
            name: 'plan',
            ending: '',
            logIn: 'plans',
            inputs: keys,
            keys,
            permissions: toRead(),
            job: plan
        }),
        check: !byEvent && {
            comment: [
                'Checks its format and its inputs.'
            ],
            if: proposed,
            permissions: toRead(),
            outputs: planOnly ? undefined : {
                format: '${{ steps.check.outputs.format }}'
            },
            steps: [
                (0,steps/* checkout */.Pt)(spec),
                (0,steps/* logIn */.E8)('plans'),
                (0,steps/* action */.XI)(spec, 'root', {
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
            if: (0,conditions/* all */.Q7)("!cancelled() && needs.check.outputs.format == 'failed'", conditions/* PULL */.S9, conditions/* NOT_FORK */.p3),
            permissions: {
                contents: 'write'
            },
            steps: [
                (0,steps/* checkout */.Pt)(spec, '${{ github.head_ref }}'),
                (0,steps/* action */.XI)(spec, 'setup'),
                (0,steps/* action */.XI)(spec, 'fmt')
            ]
        },
        // On Forgejo and Gitea the job `plan` can write the ledger, and takes the locks itself.
        lock: isGitHub && locksOnPlan && {
            comment: [
                'Locks the units that were planned.'
            ],
            needs: 'plan',
            if: (0,conditions/* all */.Q7)("!cancelled() && needs.plan.result != 'skipped'", conditions/* PULL */.S9, conditions/* NOT_FORK */.p3),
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
            if: (0,conditions/* all */.Q7)("github.event.action == 'closed'", isGitHub && conditions/* PULL */.S9, conditions/* NOT_FORK */.p3),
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
        ephemeral: spec.ephemeral && copies(spec, (0,conditions/* all */.Q7)(conditions/* PULL */.S9, conditions/* NOT_FORK */.p3), copyRef),
        sweep: spec.ephemeral && copies(spec, daily(spec))
    };
}
/** A schedule runs on the default branch alone, so `catch-up` starts the daily jobs on each mapped branch. */ function daily(spec) {
    const scheduled = (0,conditions/* all */.Q7)(conditions/* SCHEDULE */.c7, spec.forge === 'github' && (0,conditions/* isDaily */.wg)(spec.windows));
    return (0,workflows_spec/* hasBranchRuns */.Xj)(spec) ? (0,conditions/* any */.bz)((0,conditions/* group */.Os)(scheduled), conditions/* FOR_DRIFT */.Kq) : scheduled;
}
/** It has no cloud log-in, and only starts runs. `contents: write` lets it count those in the ledger. */ function catchUp(spec) {
    const onceADay = `\${{ ${(0,conditions/* all */.Q7)('!cancelled()', spec.forge === 'github' && (0,conditions/* isDaily */.wg)(spec.windows)).replaceAll('\n', ' ')} }}`;
    return {
        comment: [
            'Starts the run that a merge with GITHUB_TOKEN does not, and takes up what a lost run left.'
        ],
        if: conditions/* SCHEDULE */.c7,
        environment: (0,steps/* appEnvironment */.T3)(spec),
        permissions: {
            actions: 'write',
            contents: 'write',
            issues: 'read',
            'pull-requests': 'read'
        },
        steps: [
            (0,steps/* checkout */.Pt)(spec),
            (0,steps/* action */.XI)(spec, 'root', {
                command: 'catch-up',
                ...(0,steps/* gateInputs */.ll)(spec)
            }),
            (0,workflows_spec/* hasBranchRuns */.Xj)(spec) && (0,steps/* action */.XI)(spec, 'root', {
                command: 'drift-branches'
            }, {
                if: onceADay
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
        ...(0,steps/* appInputs */.VY)(spec)
    };
    return {
        comment: [
            'Checks for drift once a day.'
        ],
        if: daily(spec),
        environment: (0,steps/* appEnvironment */.T3)(spec),
        ...isByShare && {
            strategy: (0,steps/* matrix */.UP)({
                share: (0,workflows_document/* inline */.mG)(shares)
            })
        },
        ...isByBranch && {
            strategy: (0,steps/* matrix */.UP)({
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
            'id-token': (0,steps/* idToken */.fN)(spec)
        },
        steps: [
            (0,steps/* checkout */.Pt)(spec, isByBranch ? '${{ matrix.branch }}' : undefined),
            (0,steps/* logIn */.E8)('plans'),
            goesByEvent(spec) ? (0,steps/* action */.XI)(spec, 'root', inputs, (0,steps/* notifying */.Cm)(spec, withoutCopies('drift'))) : [
                (0,steps/* action */.XI)(spec, 'setup'),
                (0,steps/* action */.XI)(spec, 'drift', inputs, (0,steps/* notifying */.Cm)(spec))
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
            // A thaw is checked at its comment, which may be on an issue.
            issues: 'read',
            'pull-requests': 'write',
            statuses: 'write',
            'id-token': (0,steps/* idToken */.fN)(spec)
        },
        steps: [
            (0,steps/* checkout */.Pt)(spec, ref),
            (0,steps/* logIn */.E8)('ephemeral copies'),
            (0,steps/* action */.XI)(spec, 'root', {
                command: 'ephemeral',
                ...(0,steps/* branchRuns */.N$)(spec)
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
        const key = job.comment ? (0,workflows_document/* explained */.to)(name, ...job.comment) : name;
        return [
            [
                index === 0 ? key : (0,workflows_document/* spaced */.ji)(key),
                completeJob(spec, job)
            ]
        ];
    });
    const ignored = 'Where the server ignores permissions, every job but that of a fork can write.';
    const anchors = 'What is marked &name is repeated wherever *name stands, so you change it in one place.';
    const workflow = new Map([
        [
            'name',
            nameOf(spec)
        ],
        [
            (0,workflows_document/* spaced */.ji)('on'),
            triggers(spec)
        ],
        ...isGitHub ? [] : giteaSettings(spec),
        [
            (0,workflows_document/* spaced */.ji)(isGitHub ? 'permissions' : (0,workflows_document/* explained */.to)('permissions', ignored)),
            {}
        ],
        [
            (0,workflows_document/* spaced */.ji)(isGitHub && jobs.length > 1 ? (0,workflows_document/* explained */.to)('jobs', anchors) : 'jobs'),
            new Map(jobs)
        ]
    ]);
    // Forgejo and Gitea hand a runner each job alone, so no two jobs can share an anchor.
    return (0,workflows_document/* toYaml */.fE)(workflow, {
        anchors: isGitHub
    });
}
const nameOf = ({ directory })=>directory === '.' ? 'terragucci' : `terragucci ${directory}`;
const inWindows = (crons)=>crons.map((cron)=>({
            cron: (0,workflows_document/* commented */.ni)((0,workflows_document/* quoted */.TL)(cron), 'inside apply.windows')
        }));
function triggers({ planOnly, branch, mapped, forge, windows }) {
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
            types: (0,workflows_document/* inline */.mG)([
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
            types: (0,workflows_document/* inline */.mG)([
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
                [ci/* CHORE */.U8]: {
                    description: 'A command as in a comment, such as state unlock live/db',
                    type: 'string'
                },
                ...!isGitHub && {
                    [ci/* REPLAN */.PG]: {
                        description: 'Only plan this pull request',
                        type: 'string'
                    }
                },
                [ci/* STARTED_FOR */.sq]: {
                    description: 'Leave this empty. It is for the runs that terragucci starts',
                    type: 'string'
                }
            }
        },
        schedule: [
            {
                cron: (0,workflows_document/* commented */.ni)((0,workflows_document/* quoted */.TL)(conditions/* DAILY_CRON */.tp), 'the check for drift')
            },
            // Not every release of Forgejo and Gitea tells a job which of two schedules started it.
            ...isGitHub ? [
                {
                    cron: (0,workflows_document/* commented */.ni)((0,workflows_document/* quoted */.TL)(conditions/* CATCH_UP_CRON */.DF), 'catch-up alone. The conditions below repeat this text')
                },
                ...inWindows(windows)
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
        'runs-on': (0,workflows_document/* shared */.ue)('runner', forge === 'forgejo' ? 'docker' : 'ubuntu-latest'),
        container: image ? (0,workflows_document/* shared */.ue)('container', image) : undefined,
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
        // A group keeps one waiting run. Only these inputs tell a forwarded comment from the next one, or a freeze, which
        // must not wait, from the manual run that applies.
        names.push(conditions/* CHORE_INPUT */.Fy);
        if ((0,workflows_spec/* hasBranchRuns */.Xj)(spec)) names.push(conditions/* STARTED_FOR_INPUT */.jJ);
        const why = 'By default a push cancels the run of the push before it, in the middle of its apply.';
        const group = names.map((name)=>`\${{ ${name} }}`).join('-');
        entries.push([
            (0,workflows_document/* spaced */.ji)((0,workflows_document/* explained */.to)('concurrency', why)),
            {
                group,
                'cancel-in-progress': false
            }
        ]);
    }
    if (spec.oidc) entries.push([
        (0,workflows_document/* spaced */.ji)('enable-openid-connect'),
        (0,workflows_document/* commented */.ni)(true, 'for the roles in terragucci.yml')
    ]);
    return entries;
}
/** For Forgejo and Gitea, where a further schedule of the main workflow would start the check for drift too. */ function renderWindowsWorkflow(spec) {
    const on = (0,workflows_document/* explained */.to)('on', 'It starts the workflow of the same name without .windows, where a wave waited for its window.');
    const workflow = new Map([
        [
            'name',
            `windows of ${nameOf(spec)}`
        ],
        [
            (0,workflows_document/* spaced */.ji)(on),
            {
                schedule: inWindows(spec.windows)
            }
        ],
        // Without mapped branches the job starts no check for drift. It takes those branches up all the same.
        [
            (0,workflows_document/* spaced */.ji)('jobs'),
            {
                'catch-up': completeJob(spec, catchUp({
                    ...spec,
                    mapped: []
                }))
            }
        ]
    ]);
    return (0,workflows_document/* toYaml */.fE)(workflow, {
        anchors: false
    });
}
/**
 * The workflow that posts the result of a fork's run. It is a file of its own, as a workflow cannot listen to itself.
 * `planning` is the name of the workflow that plans pull requests.
 */ function renderForksWorkflow(spec, planning) {
    const on = (0,workflows_document/* explained */.to)((0,workflows_document/* commented */.ni)('on', 'zizmor: ignore[dangerous-triggers]'), "A fork's run may not write, so this workflow posts its note and its status. It is safe because it checks out", "nothing, runs none of the fork's code and has no cloud log-in. Add no step to it.");
    const post = {
        if: (0,conditions/* all */.Q7)("github.event.workflow_run.event == 'pull_request'", 'github.event.workflow_run.head_repository.full_name != github.repository'),
        'runs-on': 'ubuntu-latest',
        permissions: {
            actions: 'read',
            contents: 'read',
            'pull-requests': 'write',
            statuses: 'write'
        },
        steps: [
            (0,steps/* action */.XI)(spec, 'root', {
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
            (0,workflows_document/* spaced */.ji)(on),
            {
                workflow_run: {
                    workflows: [
                        escapePattern(planning)
                    ],
                    types: (0,workflows_document/* inline */.mG)([
                        'completed'
                    ])
                }
            }
        ],
        [
            (0,workflows_document/* spaced */.ji)('permissions'),
            {}
        ],
        [
            (0,workflows_document/* spaced */.ji)('jobs'),
            {
                post
            }
        ]
    ]);
    return (0,workflows_document/* toYaml */.fE)(workflow, {
        anchors: false
    });
}
/** GitHub reads the names of branches and of workflows in a filter as patterns. */ const escapePattern = (name)=>name.replace(/[!+*?[\]\\]/g, '\\$&');


/***/ })

};
