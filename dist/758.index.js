export const id = 758;
export const ids = [758];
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

/***/ 87637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ RESUME_JOB),
/* harmony export */   Kk: () => (/* binding */ isJobSecret),
/* harmony export */   Pd: () => (/* binding */ JOB_FOLDER),
/* harmony export */   Pn: () => (/* binding */ JOB_PREFIX),
/* harmony export */   Qn: () => (/* reexport safe */ _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__.Qn),
/* harmony export */   Rv: () => (/* binding */ ID_TOKEN_PREFIX),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   fJ: () => (/* binding */ COMPONENT_VARIABLE),
/* harmony export */   jT: () => (/* binding */ suffixOf),
/* harmony export */   nA: () => (/* binding */ JOB_PATHS)
/* harmony export */ });
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47732);
// The names on which a GitLab pipeline and the jobs of ../../entry/gitlab agree.
/** The name of each of terragucci's jobs begins with this, and that of the manual job that resumes also has `resume`. */ const JOB_PREFIX = 'terragucci';
const RESUME_JOB = `${JOB_PREFIX}:resume`;
/** What sets apart the jobs of one working directory from those of another. */ const suffixOf = (directory)=>directory === '.' ? '' : ` (${directory})`;
const jobName = (name, suffix)=>`${JOB_PREFIX}:${name}${suffix}`;

/** Each entry of `id_tokens` that is for terragucci begins with this. A token is chosen by its audience. */ const ID_TOKEN_PREFIX = 'TERRAGUCCI_ID_TOKEN';
/** Set in the jobs of the CI/CD component. */ const COMPONENT_VARIABLE = 'TERRAGUCCI_COMPONENT';
/** GitLab keeps only what is in the project's directory. Git ignores this folder at its root. */ const JOB_FOLDER = '.terragucci-job';
const JOB_PATHS = {
    /** `cache:paths`: the tools, the providers and the engines. */ cache: `${JOB_FOLDER}/cache`,
    /** `artifacts:paths`: the encrypted saved plans, and the whole plan as text. */ artifacts: `${JOB_FOLDER}/artifacts`,
    /** `artifacts:paths` of the jobs that split and plan for a later one. All of it is encrypted. */ shares: `${JOB_FOLDER}/shares`,
    /** `artifacts:reports:terraform` */ counts: `${JOB_FOLDER}/counts.json`,
    /** `artifacts:reports:dotenv` */ outputs: `${JOB_FOLDER}/outputs.env`
};
/** Whether the variable holds a token or a key of terragucci's, which no tool may inherit and no text may show. */ const isJobSecret = (name)=>/^TERRAGUCCI_(?:(?:NOTE_|DEVELOPER_|COPIES_)?TOKEN|PLAN_KEY|MIRROR)$/.test(name) || name.startsWith(ID_TOKEN_PREFIX);


/***/ }),

/***/ 31106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderComponent: () => (/* binding */ renderComponent)
/* harmony export */ });
/* harmony import */ var _workflows_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55263);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97515);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88045);
// The CI/CD component of a release. It is the pipeline of init, with inputs in place of what init reads from a project.



const INPUTS = {
    stage: {
        default: _pipeline_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_STAGE */ .ll,
        description: 'One of the stages of your pipeline, best the last.'
    },
    image: {
        default: _pipeline_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_IMAGE */ .__,
        description: 'An image with Node 20 or later and git.'
    },
    'working-directory': {
        default: '.',
        description: "The folder of the units, from the repository's root."
    },
    'job-suffix': {
        default: '',
        regex: '^( \\([\\w./-]+\\))?$',
        description: 'Ends the name of each job. For a working directory other than the root, give " (DIRECTORY)".'
    },
    branches: {
        default: '/^$/',
        description: 'A regular expression for the branches of apply.branches.'
    },
    audience: {
        default: 'sts.amazonaws.com',
        description: 'The audience of the OIDC token for your cloud roles.'
    }
};
const input = (name)=>`$[[ inputs.${name} ]]`;
async function renderComponent({ root, dist, url, ref }) {
    // These two reach a shell. Whatever they name must still have the release's checksum.
    const origin = {
        repository: {
            default: url,
            regex: '^https://[\\w.:@$/-]+$',
            description: 'The git repository of terragucci, or a mirror.'
        },
        ref: {
            default: ref,
            regex: '^\\w[\\w./+-]*$',
            description: 'The tag or commit of this release there.'
        }
    };
    const program = {
        url: '$[[ inputs.repository ]]',
        ref: '$[[ inputs.ref ]]',
        checksum: await (0,_program_js__WEBPACK_IMPORTED_MODULE_2__/* .checksumOf */ .lf)(root, dist)
    };
    const jobs = (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_1__/* .renderPipeline */ .ju)({
        program,
        stage: input('stage'),
        image: input('image'),
        directory: input('working-directory'),
        suffix: input('job-suffix'),
        slug: 'terragucci',
        mapped: [
            `$CI_COMMIT_BRANCH && $CI_COMMIT_BRANCH =~ ${input('branches')}`
        ],
        audiences: [
            input('audience')
        ],
        planOnly: false,
        isComponent: true,
        comments: true,
        copySeconds: undefined,
        shares: 1,
        waves: 1
    });
    return `${(0,_workflows_document_js__WEBPACK_IMPORTED_MODULE_0__/* .toYaml */ .fE)({
        spec: {
            inputs: {
                ...INPUTS,
                ...origin
            }
        }
    }, {
        anchors: false
    })}---\n${jobs}`;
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

/***/ 47732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ RunName),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   rt: () => (/* binding */ runName),
/* harmony export */   wl: () => (/* binding */ ciTerms),
/* harmony export */   yz: () => (/* binding */ useCiTermsOf)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27165);
// The words in which CI systems differ, for the messages that tell a user what to do.

const ACTIONS = {
    workflow: 'workflow',
    run: 'workflow run',
    input: (name)=>`input ${name}`,
    summary: 'summary',
    // These are also the terms on a laptop where no variable names a host.
    signIn: 'GITHUB_TOKEN and GITHUB_REPOSITORY, or for GitLab GITLAB_HOST, GITLAB_REPO and GITLAB_TOKEN',
    startsNoRun: 'A merge with GITHUB_TOKEN or a push with [skip ci]',
    planByHand: "push a commit, or open the pull request's run from its checks and re-run it there.",
    toPush: 'the permission contents: write',
    // After a push with a job's own token, GitHub holds the runs for a person's approval. Forgejo, Gitea and older
    // releases of GitHub Enterprise Server start none.
    startChecks: 'If the checks of the pull request wait for approval, select "Approve workflows to run" in its merge box. ' + 'If there are none, close and reopen it.',
    afterForkCopy: 'Its plan sets the status of this very commit, so either pull request can merge.',
    // The account that GitHub shows for a workflow's own token.
    author: {
        name: 'github-actions[bot]',
        email: '41898282+github-actions[bot]@users.noreply.github.com'
    }
};
/** GitLab's variable for an input of the actions, such as `TERRAGUCCI_PLAN_KEY` for `plan-key`. */ const variableOf = (input)=>`TERRAGUCCI_${input.toUpperCase().replaceAll('-', '_')}`;
const GITLAB = {
    workflow: 'pipeline',
    run: 'pipeline',
    input: (name)=>`variable ${variableOf(name)}`,
    summary: 'log',
    signIn: 'GITLAB_HOST, GITLAB_REPO and GITLAB_TOKEN, or in a job TERRAGUCCI_TOKEN',
    startsNoRun: 'A push with [skip ci]',
    planByHand: 'push a commit, or select "Run pipeline" on the Pipelines tab of the merge request.',
    toPush: 'the scope api on TERRAGUCCI_DEVELOPER_TOKEN',
    startChecks: '',
    // A merge request goes by its own pipeline, and not by another of the same commit.
    afterForkCopy: 'Merge that one, as its pipeline does not count for this merge request.',
    author: {
        name: 'terragucci',
        email: 'terragucci@localhost'
    }
};
/** A process serves one host, so its terms are chosen once, as a locale is. */ let ciTerms = ACTIONS;
function useCiTermsOf(host) {
    ciTerms = host === 'gitlab' ? GITLAB : ACTIONS;
}
/** `workflow run 12` or `pipeline 12`. */ const runName = (id)=>`${ciTerms.run} ${id}`;
/** The same, to begin a sentence. */ const RunName = (id)=>(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l)(runName(id));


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

/***/ 17738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** In hexadecimal. Text is hashed as UTF-8. */ function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}


/***/ }),

/***/ 27165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ capitalized)
/* harmony export */ });
/** The text with its first letter in upper case, to begin a sentence. */ const capitalized = (text)=>text.charAt(0).toUpperCase() + text.slice(1);


/***/ })

};
