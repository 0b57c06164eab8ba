export const id = 484;
export const ids = [484,5507,7555];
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

/***/ 63509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ triggeringRun),
/* harmony export */   cM: () => (/* binding */ parsePurpose),
/* harmony export */   gh: () => (/* binding */ formatPurpose),
/* harmony export */   j_: () => (/* binding */ readEvent)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89043);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96545);
/* harmony import */ var _ci_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68741);
/* harmony import */ var _site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91206);
// Reads what started a job of GitHub, Gitea or Forgejo Actions.






const side = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    repo: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        full_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }).nullish()
});
const account = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().optional(),
    login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
});
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        default_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
    }).nullish(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        head: side,
        base: side
    }).nullish(),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        head_sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        base_sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        base_ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()
    }).optional(),
    before: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^([0-9a-f]{40,64}|0*)$/).optional(),
    after: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    ref: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    action: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()
    }).optional(),
    comment: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
        user: account
    }).optional(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).nullish()
});
async function readEvent(env, forge) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const isGitea = (0,_site_js__WEBPACK_IMPORTED_MODULE_2__/* .siteOf */ .zU)(env).kind === 'gitea';
    const text = env.GITHUB_EVENT_PATH ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(env.GITHUB_EVENT_PATH, 'utf8') : '{}';
    const payload = payloadSchema.parse(JSON.parse(text));
    const { repository, pull_request, merge_group, before, issue, comment, action = 'created' } = payload;
    const common = {
        name,
        defaultBranch: repository?.default_branch,
        branch: undefined
    };
    // First, as Gitea sends the pull request along with its comment.
    if (name === 'issue_comment' && issue && comment) {
        const { id, body, user } = comment;
        const bot = user.type === 'Bot' || user.id === _site_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTIONS_ID */ .Al;
        return {
            ...common,
            kind: 'comment',
            id,
            thread: issue.number,
            body: body ?? '',
            author: user.login,
            bot,
            action
        };
    }
    if (pull_request) {
        const { number, head, base, state } = pull_request;
        // On Gitea, anyone who can read may push a pull request that has no branch.
        const isBranchless = isGitea && head.label === '';
        // A fork that was deleted has no repository.
        const fromFork = isBranchless || head.repo?.full_name.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase();
        if (fromFork && name === 'pull_request_target') {
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo("A plan runs the pull request's code, and pull_request_target would give a fork's code this repository's secrets. Use the event pull_request.");
        }
        const proposal = {
            number,
            head: head.sha,
            baseBranch: base.ref,
            fromFork
        };
        const closed = state === 'closed' || action === 'closed';
        return {
            ...common,
            branch: base.ref,
            kind: 'proposal',
            proposal,
            headBranch: head.ref,
            closed
        };
    }
    if (merge_group) {
        const { head_sha: head, base_sha: baseCommit, base_ref } = merge_group;
        const baseBranch = base_ref.replace(/^refs\/heads\//, '');
        const proposal = {
            number: null,
            head,
            baseBranch,
            baseCommit,
            fromFork: false
        };
        return {
            ...common,
            branch: baseBranch,
            kind: 'proposal',
            proposal,
            headBranch: null,
            closed: false
        };
    }
    if (name === 'push') {
        const ref = payload.ref ?? env.GITHUB_REF ?? '';
        const from = before && /[^0]/.test(before) ? before : null;
        const deleted = payload.deleted ?? /^0+$/.test(payload.after ?? '');
        return {
            ...common,
            branch: branchOf(ref),
            kind: 'push',
            before: from,
            deleted
        };
    }
    const chore = name === 'workflow_dispatch' ? choreIn(payload.inputs ?? {}) : undefined;
    const replan = name === 'workflow_dispatch' && isGitea ? payload.inputs?.[_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .REPLAN */ .PG] : undefined;
    if (replan) return {
        ...common,
        ...await replanEvent(forge, replan)
    };
    if (name !== 'workflow_dispatch') return {
        ...common,
        kind: 'other'
    };
    const branch = branchOf(env.GITHUB_REF ?? payload.ref ?? '');
    const purpose = parsePurpose(payload.inputs?.[_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq]);
    if (purpose && branch === undefined) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq} is for a run on a branch, and this run is on a tag.`);
    }
    if (purpose?.kind !== 'comment') return {
        ...common,
        branch,
        kind: 'other',
        startedFor: purpose?.kind,
        chore
    };
    // Whoever starts a run chooses its inputs, so they only name the comment. All else comes from the forge.
    const { id, thread } = purpose;
    const found = (await forge.comments(thread)).find((each)=>each.id === id);
    if (found === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(thread)} has no comment ${id}. A deleted comment does not count.`);
    const { body, author, bot } = found;
    return {
        ...common,
        branch,
        kind: 'comment',
        id,
        thread,
        body,
        author,
        bot,
        action: 'created'
    };
}
/** It is read from the event and not passed to a step, so that the text is in no expression of the workflow. */ function choreIn({ [_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .CHORE */ .U8]: text, ...inputs }) {
    if (typeof text !== 'string' || text === '') return undefined;
    const other = [
        'all',
        'unit',
        _ci_js__WEBPACK_IMPORTED_MODULE_5__/* .REPLAN */ .PG,
        _ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq
    ].find((name)=>inputs[name] && inputs[name] !== 'false');
    if (other !== undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Give the input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .CHORE */ .U8} or the input ${other}, not both.`);
    return text;
}
/** The value of the input `STARTED_FOR`. */ const formatPurpose = (purpose)=>purpose.kind === 'comment' ? `comment ${purpose.id} on ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .isIssueApart */ .A4)(purpose.thread) ? 'issue ' : ''}${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .numberOf */ .rl)(purpose.thread)}` : purpose.kind;
/** Undefined for a run that a person started. */ function parsePurpose(input) {
    if (input === undefined || input === null || input === '') return undefined;
    if (input === 'push' || input === 'resume' || input === 'drift') return {
        kind: input
    };
    const [, id, issue, number] = typeof input === 'string' && /^comment (\d{1,15}) on (issue )?(\d{1,15})$/.exec(input) || [];
    if (id === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .STARTED_FOR */ .sq} is set by terragucci. Leave it empty.`);
    return {
        kind: 'comment',
        id: Number(id),
        thread: issue ? (0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadOfIssue */ .HU)(Number(number)) : Number(number)
    };
}
/** Where a run cannot be repeated, `/terragucci plan` starts one on the pull request's branch. It stands for a push to it. */ async function replanEvent(forge, input) {
    const number = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .ai().int().positive().safeParse(input).data;
    if (number === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The input ${_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .REPLAN */ .PG} must be the number of a pull request.`);
    const { head, headBranch, baseBranch, fromFork, state } = await forge.pullRequest(number);
    if (state !== 'open') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_1__/* .threadName */ .CB)(number)} is ${state}, so it is not planned.`);
    const proposal = {
        number,
        head,
        baseBranch,
        fromFork
    };
    return {
        name: 'pull_request',
        branch: baseBranch,
        kind: 'proposal',
        proposal,
        headBranch,
        closed: false
    };
}
/** Undefined for a tag. */ const branchOf = (ref)=>/^refs\/heads\/(.+)$/.exec(ref)?.[1];
const repositoryId = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()
}).nullish();
const workflowRunSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
        repository: repositoryId,
        head_repository: repositoryId
    })
});
/** The run that started this one through the event `workflow_run`. Null for any other event. */ async function triggeringRun(env) {
    if (env.GITHUB_EVENT_NAME !== 'workflow_run' || !env.GITHUB_EVENT_PATH) return null;
    const { workflow_run: run } = workflowRunSchema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(env.GITHUB_EVENT_PATH, 'utf8')));
    // A fork that was deleted has no repository.
    return {
        id: run.id,
        fromFork: run.head_repository?.id !== run.repository?.id
    };
}


/***/ }),

/***/ 47464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ee: () => (/* binding */ composeYaml),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   rS: () => (/* binding */ refuseLargeYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33483);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83006);
// Parses the repository's YAML within the limits. On a hostile file the library alone overflows its stack, or takes
// minutes.



const TOO_LARGE = `larger than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMegabytes */ .BD)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes)}`;
const TOO_DEEP = `nested deeper than the limit of ${_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlDepth} levels`;
function refuseLargeYaml(file, bytes) {
    if (bytes > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${file}: the file is ${TOO_LARGE}. Make it smaller.`);
}
/** Throws only for a file that is past a limit. */ function parseYaml(text, file, options = {}) {
    refuseLargeYaml(file, Buffer.byteLength(text));
    const { document, at, lineAt } = composeYaml(text, file, options);
    inspect(document, at);
    // The library's own count would refuse the 101st use of an anchor.
    return {
        document,
        at,
        lineAt,
        data: ()=>document.toJS({
                maxAliasCount: -1
            })
    };
}
/** Parses a text of any size. Throws if it is nested too deeply, and does not check for repeated keys. */ function composeYaml(text, file, options) {
    // YAML also ends a line at a lone CR, and the library does not.
    const source = text.replace(/^\uFEFF/, '').replace(/\r(?!\n)/g, '\n');
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset)=>lines.linePos(offset).line;
    const at = (offset)=>`${file}:${lineAt(offset)}`;
    // The library's own check for repeated keys compares each with every other.
    const composer = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk({
        ...options,
        uniqueKeys: false,
        logLevel: 'error'
    });
    const [document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(), second] = composer.compose(tokensOf(source, lines, at), true, source.length);
    if (second) document.errors.push(errorAt(second, 'MULTIPLE_DOCS', 'a second document begins here. Keep one'));
    return {
        document,
        at,
        lineAt
    };
}
/** Stops at the first error, and before the parser nests too deeply. `inspect` checks the exact depth later. */ function* tokensOf(source, lines, at) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(lines.addNewLine);
    lines.addNewLine(0);
    for (const lexeme of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(source)){
        for (const token of parser.next(lexeme)){
            yield token;
            if (token.type === 'error') return;
        }
        // The parser's stack also holds the document and a scalar.
        if (parser.stack.length > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlDepth + 2) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${at(parser.offset)}: the file is ${TOO_DEEP}.`);
    }
    yield* parser.end();
}
function errorAt({ range }, code, message) {
    return new yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLParseError */ .XT([
        range?.[0] ?? 0,
        range?.[1] ?? 0
    ], code, message);
}
/** Measures the document as if its aliases were written out, and finds repeated keys and aliases without an anchor. */ function inspect(document, at) {
    /** Null while the anchor's own content is measured. */ const anchors = new Map();
    let aliases = 0;
    const refuse = (node, message)=>new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${at(node.range?.[0] ?? 0)}: ${message}.`);
    let unanchored;
    function measure(node) {
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node)) return {
            size: 0,
            depth: 0
        };
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node)) {
            if (++aliases > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlAliases) {
                throw refuse(node, `the file has more aliases than the limit of ${(0,_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .withCommas */ .rX)(_lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlAliases)}`);
            }
            const named = anchors.get(node.source);
            if (named === null) throw refuse(node, `this alias is inside its own anchor, so the file is ${TOO_DEEP}`);
            if (named) return named;
            unanchored ??= errorAt(node, 'BAD_ALIAS', 'this * names no anchor. Put a glob that begins with * in quotes');
            return {
                size: 0,
                depth: 0
            };
        }
        if (node.anchor) anchors.set(node.anchor, null);
        const extent = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? {
            size: node.source?.length || 1,
            depth: 0
        } : {
            size: 1,
            depth: 1
        };
        const keys = new Set();
        for (const item of (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(node) ? node.items : []){
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)(item) && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item.key)) {
                if (keys.has(item.key.value)) document.errors.push(errorAt(item.key, 'DUPLICATE_KEY', 'Map keys must be unique'));
                keys.add(item.key.value);
            }
            for (const { size, depth } of ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)(item) ? [
                item.key,
                item.value
            ] : [
                item
            ]).map(measure)){
                extent.size += size;
                extent.depth = Math.max(extent.depth, depth + 1);
            }
        }
        if (extent.depth > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlDepth) throw refuse(node, `the file is ${TOO_DEEP}`);
        if (extent.size > _lib_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.yamlBytes) throw refuse(node, `with its aliases written out, the file is ${TOO_LARGE}`);
        // A node inside this one may have reused the anchor's name.
        if (node.anchor && anchors.get(node.anchor) === null) anchors.set(node.anchor, extent);
        return extent;
    }
    measure(document.contents);
    if (unanchored) document.errors.unshift(unanchored);
}


/***/ }),

/***/ 24275:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ STACK_MANIFEST),
/* harmony export */   $z: () => (/* binding */ subdirectoryOf),
/* harmony export */   FI: () => (/* binding */ LOCK_FILE),
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Io: () => (/* binding */ CACHES),
/* harmony export */   LS: () => (/* binding */ FILTERS_FILE),
/* harmony export */   Nc: () => (/* binding */ JSON_UNIT_FILE),
/* harmony export */   WJ: () => (/* binding */ STACK_FILE),
/* harmony export */   Yc: () => (/* binding */ VALUES_FILE),
/* harmony export */   ZQ: () => (/* binding */ AUTOINCLUDE_FILE),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   by: () => (/* binding */ NOT_SOURCES),
/* harmony export */   dp: () => (/* binding */ MODULE_MANIFEST),
/* harmony export */   eP: () => (/* binding */ UNIT_FILE),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   hJ: () => (/* binding */ SCAFFOLD_DIRECTORY),
/* harmony export */   hi: () => (/* binding */ isAutoVarFile),
/* harmony export */   kV: () => (/* binding */ mayBeState),
/* harmony export */   mm: () => (/* binding */ CDKTF_FILE),
/* harmony export */   rq: () => (/* binding */ isByproduct),
/* harmony export */   rz: () => (/* binding */ EXCLUDES_FILE),
/* harmony export */   tX: () => (/* binding */ STACK_DIRECTORY),
/* harmony export */   tn: () => (/* binding */ CDKTF_OUTPUT),
/* harmony export */   wt: () => (/* binding */ STACK_AUTOINCLUDE_FILE)
/* harmony export */ });
// The names that Terragrunt and the binaries give their files.
const UNIT_FILE = 'terragrunt.hcl';
const JSON_UNIT_FILE = 'terragrunt.hcl.json';
const STACK_FILE = 'terragrunt.stack.hcl';
const VALUES_FILE = 'terragrunt.values.hcl';
const AUTOINCLUDE_FILE = 'terragrunt.autoinclude.hcl';
const STACK_AUTOINCLUDE_FILE = 'terragrunt.autoinclude.stack.hcl';
const FILTERS_FILE = '.terragrunt-filters';
const EXCLUDES_FILE = '.terragrunt-excludes';
/** Holds the templates of `terragrunt scaffold`. */ const SCAFFOLD_DIRECTORY = '.boilerplate';
const STACK_DIRECTORY = '.terragrunt-stack';
const STACK_MANIFEST = '.terragrunt-stack-manifest';
const MODULE_MANIFEST = '.terragrunt-module-manifest';
const LOCK_FILE = '.terraform.lock.hcl';
const CDKTF_FILE = 'cdktf.json';
const CDKTF_OUTPUT = 'cdktf.out';
/** What a synth or a package manager writes. No root is looked for there, and it is no part of an app. */ const NOT_SOURCES = [
    CDKTF_OUTPUT,
    'node_modules'
];
/** Terragrunt looks for no unit in these. */ const CACHES = [
    '.git',
    '.terragrunt-cache',
    '.terraform'
];
function isCode(name) {
    return /^[^.].*\.(tf|tofu)(\.json)?$/s.test(name);
}
/** Whether the binary reads a file of this name for variables without being told to. */ function isAutoVarFile(name) {
    return /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name);
}
/** Whether a file may hold state, and so must not be lost. */ function mayBeState(name) {
    return /\.tfstate(\.|$)/.test(name);
}
/** Whether a path is one that a run of the tools leaves in a checkout. */ function isByproduct(file) {
    const segments = file.split('/');
    const name = segments.at(-1) ?? '';
    const made = name === LOCK_FILE || name === STACK_MANIFEST || /\.tfstate(\.lock\.info|(\.\d+)?\.backup)?$/.test(name);
    return made || segments.some((segment)=>CACHES.includes(segment));
}
function isInside(directory, file) {
    return file === directory || file.startsWith(`${directory}/`);
}
/** The folder that follows the `//` of a module's source, or the empty text. The binary runs there. */ function subdirectoryOf(source) {
    const [location = ''] = source.split('?');
    return location.replace('://', '').split('//')[1] ?? '';
}
/** `a` and `a/b` for `a/b/c`. */ function parentsOf(file) {
    const parents = [];
    for(let at = file.indexOf('/', 1); at !== -1; at = file.indexOf('/', at + 1))parents.push(file.slice(0, at));
    return parents;
}


/***/ }),

/***/ 5154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   pY: () => (/* binding */ checkGlob),
/* harmony export */   tH: () => (/* binding */ fileMatcher),
/* harmony export */   u_: () => (/* binding */ withoutName)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71026);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3596);
/* harmony import */ var _file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
// Matching the user's globs against units and files, and checking that a glob means what its author intended.



/** The directory of a root that is called `path:name`. Any other path stays as it is. */ const withoutName = (path)=>path.replace(/:[^/:]+$/, '');
/** Reads the glob as a path, or as a folder followed by `/**`, in which no character is special. */ function literalMatcher(glob) {
    const text = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob);
    const folder = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(text);
    if (folder === null) return (path)=>path.normalize() === text;
    return (path)=>`${path.normalize()}/`.startsWith(`${folder}/`);
}
/** Ignores a leading `!`. Generated units live under a dot directory, so `*` matches those. */ function pathMatcher(glob) {
    const { negated, text, pattern } = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob);
    // In `live/db[1]/*`, only the last name is likely to be meant as a pattern.
    const names = text.split('/').map((name)=>/[*?\\]/.test(name) ? name : (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(name));
    const isMatch = picomatch__WEBPACK_IMPORTED_MODULE_2__([
        ...new Set([
            pattern,
            names.join('/')
        ])
    ], {
        dot: true,
        nonegate: true
    });
    const literals = [
        ...new Set([
            text,
            glob.slice(negated ? 1 : 0)
        ])
    ].map(literalMatcher);
    return (path)=>isMatch(path.normalize()) || literals.some((test)=>test(path));
}
function fileMatcher(glob) {
    const test = pathMatcher(glob);
    return (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated ? (path)=>!test(path) : test;
}
/** The roots that a glob names, whether or not it begins with `!`. A directory covers its `path:name` roots. */ function namedBy(glob) {
    // picomatch never matches `.`, the working directory, with a wildcard.
    if ((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).text === '**') return ()=>true;
    const test = pathMatcher(glob);
    return (path)=>test(path) || withoutName(path) !== path && test(withoutName(path));
}
/**
 * Tells whether a root matches a list of the user's globs. A glob that begins with `!` removes roots from the globs
 * before it, or from all roots if it comes first.
 */ function matcher(globs) {
    const entries = globs.map((glob)=>({
            negated: (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated,
            names: namedBy(glob)
        }));
    const otherwise = entries[0]?.negated ?? false;
    return (path)=>{
        const last = entries.findLast(({ names })=>names(path));
        return last === undefined ? otherwise : !last.negated;
    };
}
function checkGlob(glob, units) {
    const isLiteral = literalMatcher(glob);
    if (/[*?[{(|!"]/.test((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(glob) ?? glob) && units.some((unit)=>isLiteral(withoutName(unit)))) {
        const matches = matcher([
            glob
        ]);
        const other = units.find((unit)=>matches(unit) && !isLiteral(unit) && !isLiteral(withoutName(unit)));
        if (other !== undefined || (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseGlob */ .qF)(glob).negated) {
            const folder = (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob));
            const exact = folder === null ? (0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .tidyPath */ ._L)(glob)) : `${(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .exactGlob */ .iN)(folder)}/**`;
            const meaning = other === undefined ? 'it is a negation' : `it also matches ${other}`;
            const problem = `${glob} is a path here, but as a pattern ${meaning}. For the path alone, write '${exact}'`;
            return {
                kind: 'ambiguous',
                problem
            };
        }
    }
    const names = namedBy(glob);
    if (units.some(names)) return {
        kind: 'matches'
    };
    const folders = new Set(units.flatMap((unit)=>[
            '.',
            ...(0,_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .parentsOf */ .fY)(unit)
        ]));
    if (![
        ...folders
    ].some(names)) return {
        kind: 'unmatched'
    };
    return {
        kind: 'folder',
        problem: `${glob} names a folder of units, and matches no unit. Write ${(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .withAllBelow */ .D7)(glob)}`
    };
}


/***/ }),

/***/ 31924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ patternsInside),
/* harmony export */   XO: () => (/* binding */ resolvePattern),
/* harmony export */   XP: () => (/* binding */ formsOf),
/* harmony export */   _r: () => (/* binding */ patternOfGlob),
/* harmony export */   ai: () => (/* binding */ knownStart),
/* harmony export */   lA: () => (/* binding */ fits),
/* harmony export */   o_: () => (/* binding */ NAME),
/* harmony export */   u0: () => (/* binding */ isExact),
/* harmony export */   vn: () => (/* binding */ patternsOfGlob),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
// Patterns: paths that could only partly be evaluated. Two control characters, `ANY` and `NAME`, stand for the unknown
// parts.
/** Any text. */ const ANY = '\0';
/** Any text without a slash. */ const NAME = '\x01';
function isExact(pattern) {
    return !pattern.includes(ANY) && !pattern.includes(NAME);
}
/** The text before the first unknown part. */ function knownStart(pattern) {
    return isExact(pattern) ? pattern : pattern.split(ANY, 1).join('').split(NAME, 1).join('');
}
/** Whether a text is one that the pattern could stand for. It never backtracks, whatever the pattern. */ function fits(pattern, text) {
    if (isExact(pattern)) return pattern === text;
    let ends = [
        0
    ];
    for(let at = 0; at < pattern.length && ends.length > 0; at++){
        const symbol = pattern[at];
        if (symbol !== ANY && symbol !== NAME) {
            ends = ends.filter((end)=>text[end] === symbol).map((end)=>end + 1);
            continue;
        }
        const starts = new Set(ends);
        ends = [];
        for(let end = 0, open = false; end <= text.length; end++){
            open ||= starts.has(end);
            if (open) ends.push(end);
            if (symbol === NAME && text[end] === '/') open = false;
        }
    }
    return ends.includes(text.length);
}
/** The pattern and, if it begins with an unknown folder, the pattern without that folder. */ function formsOf(pattern) {
    return pattern.startsWith(`${ANY}/`) ? [
        pattern,
        pattern.slice(2)
    ] : [
        pattern
    ];
}
/** Patterns, relative to `directory`, for what `pattern` could match inside it. */ function patternsInside(directory, pattern) {
    return formsOf(pattern).flatMap((form)=>form.split('').flatMap((symbol, at)=>{
            if (symbol !== '/' && symbol !== ANY || !fits(form.slice(0, at + 1), `${directory}/`)) return [];
            return form.slice(symbol === ANY ? at : at + 1);
        }));
}
/** `path.resolve` for patterns. A pattern that begins with an unknown part may be anywhere, so it stays as it is. */ function resolvePattern(base, pattern) {
    const whole = pattern.startsWith('/') || pattern.startsWith(ANY) ? pattern : `${base}/${pattern}`;
    if (!/\/\.{0,2}(\/|$)/.test(whole) && !whole.startsWith(`/${ANY}`)) return whole;
    let kept = [];
    for (const segment of whole.split('/')){
        if (segment === '' || segment === '.') continue;
        if (segment !== '..') kept.push(segment);
        else if (kept.at(-1)?.includes(ANY)) kept = [
            ANY
        ];
        else kept.pop();
    }
    return (kept[0]?.startsWith(ANY) ? '' : '/') + kept.join('/');
}
/** A pattern that stands for at least what a glob matches. */ function patternOfGlob(glob) {
    return glob.replace(/\{.*\}/s, (choices)=>choices.includes('/') || choices.includes('**') ? ANY : NAME).replace(/\*\*\/?/g, ANY).replace(/\[.*\]|[*?\\]/gs, NAME);
}
/** More precise than `patternOfGlob`: it gives a pattern for each alternative of `*.{yml,yaml}`. */ function patternsOfGlob(glob) {
    const [, before, choices, after] = /^([^{}[\\]*)\{([^{}[\\]*)\}([^{}]*)$/s.exec(glob) ?? [];
    return (choices?.split(',').map((each)=>[
            before,
            each,
            after
        ].join('')) ?? [
        glob
    ]).map(patternOfGlob);
}


/***/ }),

/***/ 75142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ gitHubCodeOwners)
/* harmony export */ });
/* harmony import */ var _hcl_functions_regex_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18993);
// GitHub's CODEOWNERS: patterns like those of .gitignore, of which the last match decides.

const WORD = /(?:\\.|[^\s\\])+/g;
const OWNER = /^(?:@\w[\w-]*(?:\/\w[\w.-]*)?|[^@/]+@[^@/]+)$/;
/** GitHub does not load a file of this size. */ const TOO_LARGE = 3 * 1024 * 1024;
const gitHubCodeOwners = {
    files: [
        '.github/CODEOWNERS',
        'CODEOWNERS',
        'docs/CODEOWNERS'
    ],
    parse (text) {
        const lines = Buffer.byteLength(text) < TOO_LARGE ? text.split(/[\r\n]+/) : [];
        const rules = lines.flatMap((line)=>{
            const words = [
                ...line.match(WORD) ?? [],
                '#'
            ];
            const [pattern, ...owners] = words.slice(0, words.findIndex((word)=>word.startsWith('#')));
            // GitHub skips a line with a fault. A line without owners is none: it takes the owners of its files away.
            if (pattern === undefined || /^(?:!|\\#)/.test(pattern) || !owners.every((each)=>OWNER.test(each))) return [];
            return [
                {
                    regex: regexOf(pattern),
                    owners: owners.map((owner)=>owner.replace(/^@/, ''))
                }
            ];
        });
        return (file)=>[
                rules.findLast(({ regex })=>file.search(regex) >= 0)?.owners ?? []
            ];
    }
};
/** Unlike in .gitignore, brackets stand for themselves, and `docs/*` leaves out the folders below `docs`. */ function regexOf(pattern) {
    const isAnchored = pattern.slice(0, -1).includes('/');
    const names = pattern.replace(/^\/|\/$/g, '').split('/');
    const last = names.pop() ?? '';
    const folders = [
        ...isAnchored ? [] : [
            '**'
        ],
        ...names
    ].map((name)=>name === '**' ? '(?:[^/]+/)*' : `${sourceOf(name)}/`);
    const below = pattern.endsWith('/') ? '/.+' : last === '*' ? '' : '(?:/.+)?';
    return (0,_hcl_functions_regex_js__WEBPACK_IMPORTED_MODULE_0__/* .linear */ .sn)(`^${folders.join('')}${sourceOf(last)}${below}$`);
}
function sourceOf(name) {
    return name.replace(/\\.|\*+|\W/g, (sign)=>{
        if (sign.startsWith('*')) return '[^/]*';
        return sign === '?' ? '[^/]' : sign.slice(-1).replace(/[$()*+.?[\\\]^{|}]/, '\\$&');
    });
}


/***/ }),

/***/ 18993:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ valueOfMatch),
/* harmony export */   QX: () => (/* binding */ replaceMatches),
/* harmony export */   sn: () => (/* binding */ linear),
/* harmony export */   tJ: () => (/* binding */ testerOf),
/* harmony export */   th: () => (/* binding */ matchesOf)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19737);
// The tools use Go's regular expressions. This evaluates those that mean the same in JavaScript, and leaves the rest unknown.



const CLASSES = new Map([
    [
        'alnum',
        '0-9A-Za-z'
    ],
    [
        'alpha',
        'A-Za-z'
    ],
    [
        'digit',
        '0-9'
    ],
    [
        'lower',
        'a-z'
    ],
    [
        'upper',
        'A-Z'
    ],
    [
        'word',
        '\\w'
    ],
    [
        'xdigit',
        '0-9A-Fa-f'
    ]
]);
const ANCHORS = new Map(Object.entries({
    '\\A': '^',
    '\\z': '$'
}));
/** An escape, a class, the start of a group, or any other character. */ const TOKEN = /\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\((?:\?(?::|P?<\w+>)?)?|./gs;
const SHARED_ESCAPE = /^\\[dDwWsSbBtn!-/:-@[-`{-~]$/;
/** The two disagree on what `.` and `\s` make of the others. */ const SHARED_TEXT = /^[\t\n -~\u00a1-\u167f]*$/;
/** All the matches, or undefined where they cannot be told. */ function matchesOf(pattern, text) {
    const regex = SHARED_TEXT.test(pattern + text) ? compile(pattern) : undefined;
    if (regex === undefined) return undefined;
    // Go passes over an empty match right behind another.
    return [
        ...text.matchAll(regex)
    ].filter((match, at, all)=>{
        const before = all[at - 1];
        return match[0] !== '' || before === undefined || before.index + before[0].length < match.index;
    });
}
/** The matched text, or the groups by name or in a list. */ function valueOfMatch(match) {
    const group = (text)=>text ?? null;
    if (match.groups) return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)(Object.entries(match.groups).map(([name, text])=>[
            name,
            group(text)
        ]));
    return match.length === 1 ? match[0] : match.slice(1).map(group);
}
/** In Go the name of a group is as long as it can be: `$1x` is the group `1x`, which is empty. */ function replaceMatches(text, pattern, replacement) {
    const matches = /\$\{?(?:0\d|\w*[^ -~])/.test(replacement) ? undefined : matchesOf(pattern, text);
    if (matches === undefined) return undefined;
    let [result, end] = [
        '',
        0
    ];
    for (const match of matches){
        const expanded = replacement.replace(/\$(?:\$|(\w+)|\{(\w+)\})/g, (_, bare, braced)=>{
            const name = bare ?? braced;
            if (name === undefined) return '$';
            return (/^\d+$/.test(name) ? match[Number(name)] : match.groups?.[name]) ?? '';
        });
        result += text.slice(end, match.index) + expanded;
        end = match.index + match[0].length;
    }
    return result + text.slice(end);
}
/** Tells whether a text has a match, which is less in doubt than what the match is. Undefined for an unknown syntax. */ function testerOf(pattern) {
    const tokens = (pattern.match(TOKEN) ?? []).map(translate);
    const regex = tokens.includes(undefined) ? undefined : (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .orUndefined */ .y0)(()=>linear(tokens.join('')));
    return regex && ((text)=>text.search(regex) >= 0);
}
function compile(pattern) {
    const tokens = (pattern.match(TOKEN) ?? []).map(translate);
    if (!tokens.every((token)=>token !== undefined)) return undefined;
    return (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .orUndefined */ .y0)(()=>repeatsDoubtfulGroup(tokens) ? undefined : linear(tokens.join('')));
}
/** V8's other engine takes linear time, as Go's does. A pattern that is harmless in Go could hang the usual one. */ function linear(source) {
    node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString('--enable-experimental-regexp-engine');
    // eslint-disable-next-line no-invalid-regexp -- `l` selects that engine.
    return new RegExp(source, 'gl');
}
function translate(token) {
    if (token.startsWith('(')) return token === '(?' ? undefined : token.replace('?P<', '?<');
    if (token.startsWith('\\')) return ANCHORS.get(token) ?? (SHARED_ESCAPE.test(token) ? token : undefined);
    if (!token.startsWith('[')) return token;
    const named = token.replace(/\[:(\w+):\]/g, (whole, name)=>CLASSES.get(name) ?? whole);
    const isShared = (named.match(/\\./gs) ?? []).every((escape)=>SHARED_ESCAPE.test(escape));
    return isShared && !/^\[\^?\]|.\[:/s.test(named) ? named : undefined;
}
/** The two capture differently in a repeated group that can be empty, or that has further captures in it. */ function repeatsDoubtfulGroup(tokens) {
    const starts = [];
    return tokens.some((token, at)=>{
        if (token.startsWith('(')) starts.push(at);
        if (token !== ')') return false;
        const inner = tokens.slice((starts.pop() ?? 0) + 1, at);
        const quantifier = tokens[at + 1] ?? '';
        if (![
            '?',
            '*',
            '+',
            '{'
        ].includes(quantifier)) return false;
        const captures = inner.some((each)=>each.startsWith('(') && each !== '(?:');
        const withoutAssertions = inner.filter((each)=>each !== '\\b' && each !== '\\B').join('');
        return captures && quantifier !== '?' || linear(withoutAssertions).test('');
    });
}


/***/ }),

/***/ 19737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ across),
/* harmony export */   Bw: () => (/* binding */ fromData),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   Kn: () => (/* binding */ lazyFields),
/* harmony export */   MC: () => (/* binding */ elementOf),
/* harmony export */   Mh: () => (/* binding */ openFields),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   is: () => (/* binding */ is),
/* harmony export */   ns: () => (/* binding */ exactText),
/* harmony export */   qu: () => (/* binding */ dataOf),
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31924);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5507);


const UNKNOWN = {
    kind: 'unknown'
};
const MOST_OPTIONS = 256;
function is(value, kind) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && value.kind === kind;
}
function failure(cause) {
    return {
        kind: 'failure',
        cause
    };
}
function fields(entries, open = false) {
    const getters = new Map();
    for (const [key, value] of entries)getters.set(key, ()=>value);
    return {
        kind: 'fields',
        entries: getters,
        open
    };
}
/** Fields that are each evaluated once, when first asked for. A field that refers to itself is unknown. */ function lazyFields(entries, open = false) {
    return {
        kind: 'fields',
        entries: new Map([
            ...entries
        ].map(([key, get])=>[
                key,
                once(get)
            ])),
        open
    };
}
/** Lazy fields with these keys, in an object that may have further keys. */ function openFields(keys, get) {
    return {
        kind: 'fields',
        entries: new Map([
            ...keys
        ].map((key)=>[
                key,
                once(()=>get(key))
            ])),
        open: true
    };
}
function once(get) {
    let value;
    return ()=>{
        if (value !== undefined) return value;
        value = UNKNOWN;
        return value = get();
    };
}
function optionsOf(value = null) {
    return is(value, 'choice') ? value.options : [
        value
    ];
}
/** A value that may be any of `values`. It is a failure only if all of them are. */ function choice(values) {
    if (values.length === 1) return values[0] ?? null;
    const all = [
        ...new Set((0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMap */ .qI)(values, optionsOf))
    ];
    const options = all.filter((option)=>!is(option, 'failure'));
    if (options.length === 0) return all[0] ?? UNKNOWN;
    if (options.length > MOST_OPTIONS) return covering(options);
    // Where some options fail the result is not certain, even if one is left: `try` must not settle on it.
    return all.length === 1 ? options[0] ?? null : {
        kind: 'choice',
        options
    };
}
/** One value that covers all the options. For texts it is the start that they share, and then anything. */ function covering(options) {
    if (!options.every((each)=>typeof each === 'string')) return UNKNOWN;
    let [start = ''] = options;
    for (const text of options)while(!text.startsWith(start))start = start.slice(0, -1);
    return start + _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4;
}
/** Applies `step` to each combination of the options of `values`. A failure among them is the result. */ function across(values, step) {
    let hasChoice = false;
    for (const value of values){
        if (is(value, 'failure')) return value;
        hasChoice ||= is(value, 'choice');
    }
    if (!hasChoice) return step(values);
    let combinations = [
        []
    ];
    for (const value of values){
        let options = optionsOf(value);
        if (combinations.length * options.length > MOST_OPTIONS) options = [
            covering(options)
        ];
        combinations = combinations.flatMap((combination)=>options.map((option)=>[
                    ...combination,
                    option
                ]));
    }
    const result = choice(combinations.map(step));
    return is(result, 'failure') || is(result, 'choice') ? result : {
        kind: 'choice',
        options: [
            result
        ]
    };
}
/** The value as it would stand in a template. */ function textOf(value) {
    if (typeof value === 'number') return Number.isSafeInteger(value) ? String(value) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .NAME */ .o_;
    return typeof value === 'string' || typeof value === 'boolean' ? String(value) : _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY */ .x4;
}
/** The texts that the value may be: none where it fails or is null. */ function textsOf(value = null) {
    if (typeof value === 'string') return [
        value
    ];
    return (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMap */ .qI)(optionsOf(value), (option)=>option === null || is(option, 'failure') ? [] : [
            textOf(option)
        ]);
}
/** The one text that the value is, or null. */ function exactText(value) {
    if (typeof value === 'string') return (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(value) ? value : null;
    const [text, ...others] = textsOf(value);
    return text !== undefined && others.length === 0 && (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(text) ? text : null;
}
function truthOf(value) {
    const text = exactText(value);
    return text === 'true' || text === 'false' ? text === 'true' : undefined;
}
function valueAt(target, key) {
    const getter = typeof key === 'string' && is(target, 'fields') ? target.entries.get(key) : undefined;
    if (getter) return getter();
    return across([
        target,
        key
    ], ([from = UNKNOWN, at])=>{
        const name = textOf(at);
        if (from === null) return failure('a value that it indexes is null');
        if (is(from, 'bag')) return {
            kind: 'choice',
            options: optionsOf(from.element)
        };
        if (!(0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(name)) return {
            kind: 'choice',
            options: optionsOf(elementOf(from))
        };
        if (Array.isArray(from)) {
            return name !== '' && Number(name) in from ? from[Number(name)] ?? null : failure('a list is too short for its index');
        }
        if (!is(from, 'fields')) return UNKNOWN;
        const entry = from.entries.get(name);
        if (entry) return entry();
        return from.open ? UNKNOWN : failure(`the key "${name}" is missing`);
    });
}
/** The keys and elements of a collection in the order of a `for`, or null where not all are known. */ function pairsOf(value) {
    if (Array.isArray(value)) return value.map((element, index)=>[
            index,
            element
        ]);
    if (!is(value, 'fields') || value.open) return null;
    return [
        ...value.entries
    ].sort(([a], [b])=>a < b ? -1 : 1).map(([key, get])=>[
            key,
            get()
        ]);
}
/** Any one element of a collection. */ function elementOf(value) {
    return choice((0,_lib_group_js__WEBPACK_IMPORTED_MODULE_0__/* .flatMap */ .qI)(optionsOf(value), (option)=>{
        if (is(option, 'bag')) return [
            option.element
        ];
        if (is(option, 'failure')) return [
            option
        ];
        if (Array.isArray(option)) return option;
        if (!is(option, 'fields')) return option === null ? [] : [
            UNKNOWN
        ];
        return [
            ...[
                ...option.entries.values()
            ].map((get)=>get()),
            ...option.open ? [
                UNKNOWN
            ] : []
        ];
    }));
}
/** All that is neither a collection nor a choice in a value, with unknown for what may be missing. */ function leavesOf(value) {
    const leaves = [];
    const queue = new Set([
        value
    ]);
    for (const each of queue){
        if (Array.isArray(each)) for (const element of each)queue.add(element);
        else if (is(each, 'fields')) for (const get of each.entries.values())queue.add(get());
        else if (is(each, 'choice')) for (const option of each.options)queue.add(option);
        else if (is(each, 'bag')) queue.add(each.element);
        else leaves.push(each);
        if (is(each, 'bag') || is(each, 'choice') || is(each, 'fields') && each.open) queue.add(UNKNOWN);
    }
    return leaves;
}
function stringsIn(value = null) {
    if (typeof value !== 'object' || value === null) return typeof value === 'string' ? [
        value
    ] : [];
    return leavesOf(value).filter((leaf)=>typeof leaf === 'string');
}
/** The value as JSON has it, or undefined where any part is not known. */ function dataOf(value) {
    const isKnown = (leaf)=>typeof leaf === 'string' ? (0,_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isExact */ .u0)(leaf) : typeof leaf !== 'object' || leaf === null;
    const data = (each)=>{
        if (Array.isArray(each)) return each.map(data);
        return is(each, 'fields') ? Object.fromEntries([
            ...each.entries
        ].map(([key, get])=>[
                key,
                data(get())
            ])) : each;
    };
    return leavesOf(value).every(isKnown) ? data(value) : undefined;
}
function fromData(data) {
    if (Array.isArray(data)) return data.map(fromData);
    if (data === undefined) return UNKNOWN;
    if (typeof data !== 'object' || data === null) return data;
    return lazyFields(Object.entries(data).map(([key, each])=>[
            key,
            ()=>fromData(each)
        ]));
}


/***/ }),

/***/ 17555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RateLimited: () => (/* binding */ RateLimited),
/* harmony export */   startingOverAfterWait: () => (/* binding */ startingOverAfterWait),
/* harmony export */   waitOutRateLimits: () => (/* binding */ waitOutRateLimits),
/* harmony export */   withoutWaiting: () => (/* binding */ withoutWaiting)
/* harmony export */ });
/* harmony import */ var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16698);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97765);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
// Waiting out the forge's rate limits. Octokit's throttling plugin is not used, as a cancel cannot end its waits.




/** The forge refused a call for a rate limit, and the run does not wait, or waits no longer. */ class RateLimited extends _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo {
    /** The same error, with what could not be done in front. */ about(action) {
        if (!this.message.startsWith('Could not ')) this.message = `Could not ${action}: ${this.message}`;
        return this;
    }
}
/** The call was refused and the wait is over, but what was read before it may have changed. */ class StartOver extends RateLimited {
}
/** GitHub's quotas are reset every hour. */ const LONGEST_WAIT_SECONDS = 3900;
const LONGEST_UNCANCELLABLE_SECONDS = 60;
const MOST_SECONDS_IN_ALL = 3 * 3600;
/** Where the forge names no time, the waits double from a minute. Six of them outlast an hour. */ const MOST_WAITS_IN_A_ROW = 6;
const scope = new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage();
/**
 * For reads that must still hold when `work` ends: those that a decision rests on, or that an edit is made from.
 * After a wait, all of `work` runs again, and not only the call that was refused. It must be safe to repeat.
 */ async function startingOverAfterWait(work) {
    if (scope.getStore() !== undefined) return work();
    for(;;){
        try {
            return await scope.run('start-over', work);
        } catch (error) {
            if (!(error instanceof StartOver)) throw error;
        }
    }
}
/** For an answer that is not worth a wait. A call in `work` that meets a limit throws `RateLimited` at once. */ function withoutWaiting(work) {
    return scope.run('no-wait', work);
}
const replySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    headers: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()),
    data: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        errors: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
            type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
            message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional()
        })).optional()
    }).catch({})
});
const LIMIT_WORDS = /rate.limit|abuse detection|submitted too quickly/i;
/** The limit that a reply tells of. GraphQL tells of one with status 200, also beside the fields that succeeded. */ function limitIn(reply) {
    const { status, headers, data } = replySchema.safeParse(reply).data ?? {};
    if (status === undefined || !headers || !data || ![
        200,
        403,
        422,
        429
    ].includes(status)) return null;
    const texts = [
        status === 200 ? '' : data.message,
        ...(data.errors ?? []).flatMap((each)=>[
                each.type,
                each.message
            ])
    ];
    const detail = texts.join(' ');
    // The last request of a quota also has none remaining, and may be refused for a missing permission.
    if (status !== 429 && !LIMIT_WORDS.test(detail)) return null;
    const now = Date.parse(String(headers.date)) || Date.now();
    const retryAfter = String(headers['retry-after']);
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - now) / 1000;
    // A GraphQL query is also refused where some points remain, but fewer than it costs.
    const isSpent = headers['x-ratelimit-remaining'] === '0' || /API rate limit (already )?exceeded/i.test(detail);
    // Both times are in whole seconds.
    const untilReset = isSpent ? Number(headers['x-ratelimit-reset']) - now / 1000 + 1 : NaN;
    const known = [
        asked,
        untilReset
    ].filter((each)=>each > 0);
    const api = headers['x-ratelimit-resource'] === 'graphql' ? 'GraphQL' : 'REST';
    return {
        seconds: known.length > 0 ? Math.ceil(Math.max(...known)) : null,
        now,
        name: isSpent ? `the rate limit of the ${api} API` : 'a rate limit on bursts of requests'
    };
}
/** Has each call that meets a rate limit wait until the limit ends. `secondMs` is the length of a second. */ function waitOutRateLimits(client, { signal, say }, secondMs) {
    const longest = signal ? LONGEST_WAIT_SECONDS : LONGEST_UNCANCELLABLE_SECONDS;
    let secondsInAll = 0;
    let waiting;
    /** How often each call was refused in a row. It is kept outside the call, so that it lasts when the work starts over. */ const refusals = new Map();
    async function waitFor(limit, call) {
        const earlier = refusals.get(call) ?? 0;
        const seconds = limit.seconds ?? 60 * 2 ** Math.min(earlier, MOST_WAITS_IN_A_ROW - 1);
        const end = new Date(limit.now + seconds * 1000).toISOString().replace(/\.\d+/, '');
        const reached = `the token has reached ${limit.name}`;
        const isTooLong = seconds > longest || secondsInAll + seconds > MOST_SECONDS_IN_ALL || earlier >= MOST_WAITS_IN_A_ROW;
        // Calls that are refused at the same time share one wait, which counts once.
        const isFirst = waiting === undefined;
        if (isFirst && isTooLong || scope.getStore() === 'no-wait') throw new RateLimited(`${reached}. Run again after ${end}.`);
        if (isFirst && !signal?.aborted) {
            const length = seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} minutes`;
            say?.(`The token has reached ${limit.name}. Waiting ${length}, until ${end}.`);
            secondsInAll += seconds;
            refusals.set(call, earlier + 1);
            waiting = (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(seconds * secondMs, undefined, {
                signal
            }).catch(()=>undefined).finally(()=>waiting = undefined);
        }
        await waiting;
        if (signal?.aborted) throw new RateLimited(`${reached} until ${end}, and the run was cancelled.`);
    }
    client.hook.wrap('request', async (request, options)=>{
        const call = `${options.method} ${options.url} ${typeof options.query === 'string' ? options.query.slice(0, 24) : ''}`;
        for(;;){
            let limit;
            try {
                const response = await request(options);
                limit = options.url.endsWith('/graphql') ? limitIn(response) : null;
                if (limit === null) {
                    refusals.delete(call);
                    return response;
                }
            } catch (error) {
                limit = limitIn(error.response);
                if (limit === null) throw error;
            }
            await waitFor(limit, call);
            if (scope.getStore() === 'start-over') throw new StartOver('a rate limit interrupted the call.');
        }
    });
}


/***/ }),

/***/ 5507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AP: () => (/* binding */ halves),
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   PO: () => (/* binding */ cached),
/* harmony export */   ey: () => (/* binding */ distinctBy),
/* harmony export */   qI: () => (/* binding */ flatMap)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */ function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)append(groups, keyOf(item), item);
    return groups;
}
function append(lists, key, item) {
    if (!lists.get(key)?.push(item)) lists.set(key, [
        item
    ]);
}
/** The value under `key`, which is computed and stored where the map has none yet. */ function cached(map, key, compute) {
    const known = map.get(key);
    if (known !== undefined || map.has(key)) return known;
    const value = compute();
    map.set(key, value);
    return value;
}
/** `items.flatMap(listOf)`, for code that runs for every unit. V8's own takes several times as long. */ function flatMap(items, listOf) {
    const all = [];
    for (const item of items)for (const each of listOf(item))all.push(each);
    // An array that has grown has room for 17 items, and its copy has none to spare.
    return all.slice();
}
function mapValues(map, to) {
    return new Map([
        ...map
    ].map(([key, value])=>[
            key,
            to(value, key)
        ]));
}
/** The first and the second half of a list, for bisecting. An empty half is left out. */ function halves(items) {
    const middle = Math.ceil(items.length / 2);
    return [
        items.slice(0, middle),
        items.slice(middle)
    ].filter((half)=>half.length > 0);
}
/** Keeps the first item of each key. */ function distinctBy(items, keyOf) {
    if (items.length < 2) return [
        ...items
    ];
    return [
        ...groupBy(items, keyOf).values()
    ].flatMap((group)=>group.slice(0, 1));
}


/***/ }),

/***/ 47281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   X2: () => (/* binding */ decodeOrNull),
/* harmony export */   mM: () => (/* binding */ NOT_UTF8),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72705);
// Reading a user's file as text. It must be UTF-8, with or without a byte order mark.


const NOT_UTF8 = 'is not valid UTF-8';
const decoder = new TextDecoder('utf-8', {
    fatal: true
});
/** Null where the bytes are not UTF-8 text. */ function decodeOrNull(bytes) {
    const text = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .orUndefined */ .y0)(()=>decoder.decode(bytes));
    // UTF-16 without a byte order mark passes for UTF-8 with a NUL beside each letter.
    return text === undefined || text.includes('\0') ? null : text;
}
/** `name` is what the error calls the file. */ function decode(bytes, name) {
    const text = decodeOrNull(bytes);
    if (text === null) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${name} ${NOT_UTF8}. Save it as UTF-8.`);
    return text;
}
function readText(file, name) {
    return decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file), name);
}


/***/ }),

/***/ 89043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41299);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97765);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
