export const id = 940;
export const ids = [940,8644,6047,5314];
export const modules = {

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

/***/ 8644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseCdktfStack: () => (/* binding */ parseCdktfStack),
/* harmony export */   synth: () => (/* binding */ synth),
/* harmony export */   synthesizeStack: () => (/* binding */ synthesizeStack)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(97765);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41525);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24275);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(31924);
/* harmony import */ var _execution_call_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48624);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68089);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90433);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19737);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(5507);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87573);
/* harmony import */ var _lib_shell_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68938);
/* harmony import */ var _toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96759);
/* harmony import */ var _files_findings_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(31475);
/* harmony import */ var _files_tree_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(49781);
/* harmony import */ var _root_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(59516);
// An app of CDK for Terraform: what its files tell, and what only a synth does.



















function parseCdktfStack(checkout, entry, dialect) {
    const { tree } = checkout;
    const hasManifest = tree.files(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(tree.dir, entry.path)).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .CDKTF_FILE */ .mm);
    const root = (0,_root_js__WEBPACK_IMPORTED_MODULE_14__/* .parseEntry */ .ER)(checkout, entry, dialect, (name)=>hasManifest ? name === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .CDKTF_FILE */ .mm : !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isByproduct */ .rq)(name));
    const { dir, findings } = root;
    const except = _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_SOURCES */ .by.flatMap((name)=>[
            name,
            `${name}/${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4}`,
            `${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4}/${name}`,
            `${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4}/${name}/${_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_15__/* .ANY */ .x4}`
        ]);
    findings.claim(dir, {
        extent: 'unit',
        verb: 'holds',
        except
    });
    const settings = tree.hcl(node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .CDKTF_FILE */ .mm));
    const modules = settings && (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_7__/* .attributeOf */ .w4)(settings, 'terraformModules');
    const sources = modules ? (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_8__/* .stringsIn */ .QQ)((0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_6__/* .evaluateAlone */ .Hf)(modules.value)) : [];
    for (const source of sources.filter((text)=>text.startsWith('../'))){
        findings.claim(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(dir, source), {
            extent: 'tree',
            verb: 'uses'
        });
    }
    const { outside, mayReadState } = sourcesOfApp(checkout, dir);
    for (const place of outside)findings.claim(place, {
        extent: 'tree',
        verb: 'uses',
        except
    });
    return {
        ...root,
        mayReadState
    };
}
/** Synthesizes the app, and fills in the stack's `module`. */ async function synthesizeStack({ workspace }, root) {
    const { name, plain, dialect, entry } = root;
    const binary = {
        kind: 'named',
        name: entry.binary ?? workspace.config.binary ?? dialect
    };
    const synthesis = await synth(workspace, {
        path: name,
        plain,
        binary
    });
    if (synthesis.kind === 'failed') return synthesis;
    // The claims of the synthesized code are dropped: reach and fingerprint must not depend on whether a synth has run.
    const findings = new _files_findings_js__WEBPACK_IMPORTED_MODULE_12__/* .Findings */ .F(await _files_tree_js__WEBPACK_IMPORTED_MODULE_13__/* .Tree */ .PH.open(workspace), root.findings.env);
    root.module = (0,_root_js__WEBPACK_IMPORTED_MODULE_14__/* .parseRootCode */ .z7)(findings, synthesis.directory, plain, dialect);
    root.findings.decrypts = findings.decrypts;
    return synthesis;
}
const SOURCE = /\.([cm]?[jt]sx?|json|py|toml|go|mod|java|gradle|xml|cs|csproj|tf|sh)$|^(Pipfile|requirements.*\.txt)$/;
const LOCK_FILES = [
    'package-lock.json',
    'npm-shrinkwrap.json',
    'yarn.lock',
    'pnpm-lock.yaml',
    'bun.lock'
];
const RELATIVE_PATH = /(?<![\w./])\.\.?\/[^\s"'`*$(),;<>]*/g;
const QUOTED_PATH = /(["'`])(\.\.?\/[^"'`*$\n]*)/g;
const names = zod__WEBPACK_IMPORTED_MODULE_16__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_16__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_16__/* .unknown */ .L5J()).optional();
const packageSchema = zod__WEBPACK_IMPORTED_MODULE_16__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_16__/* .string */ .YjP().optional(),
    dependencies: names,
    devDependencies: names
});
/**
 * What an app's source shows without being run: the paths outside the app that it names, at any depth, and whether any
 * of that code may read a state. It may be in any language, so this only searches its text.
 */ function sourcesOfApp(checkout, app) {
    const { tree } = checkout;
    const places = new Set([
        app
    ]);
    const isSource = (file)=>SOURCE.test(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file)) && !LOCK_FILES.includes(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file));
    let mayReadState = false;
    for (const place of places){
        for (const file of filesAt(checkout, place).filter(isSource)){
            const text = tree.text(file) ?? '';
            mayReadState ||= /remote_?state/i.test(text);
            const spelled = [
                ...text.match(RELATIVE_PATH) ?? [],
                ...[
                    ...text.matchAll(QUOTED_PATH)
                ].map((it)=>it[2] ?? '')
            ];
            // An import starts from its file, and a path that the app opens from where it runs.
            const named = spelled.flatMap((each)=>[
                    node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file),
                    app
                ].map((from)=>node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(from, each)));
            const packages = node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file) === 'package.json' ? packagesUsedBy(checkout, file) : [];
            for (const each of [
                ...named.flatMap((it)=>targetsOf(tree, it)),
                ...packages
            ]){
                // A folder above the app is not claimed: it is usually only the start of another path.
                if ((0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(tree.root, each) && !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(app, each) && !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(each, app)) places.add(each);
            }
        }
    }
    return {
        outside: [
            ...[
                ...places
            ].slice(1),
            ...sharedLockFiles(tree, app)
        ],
        mayReadState
    };
}
/** Only tracked files count, so that what a build has left does not change the answer. */ function filesAt({ tree, tracked }, place) {
    const dirs = tree.directories(place, (dir)=>_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_SOURCES */ .by.includes(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(dir)));
    const files = dirs.flatMap((dir)=>tree.pathsIn(dir));
    return [
        place,
        ...files
    ].filter((file)=>tracked.has(tree.inRepository(file) ?? ''));
}
/** An import leaves out the file's ending, or has `.js` for a file that ends in `.ts`. */ function targetsOf(tree, named) {
    const [dir, stem] = [
        node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(named),
        node_path__WEBPACK_IMPORTED_MODULE_1__.basename(named).replace(/\.[cm]?js$/, '')
    ];
    const siblings = tree.pathsIn(dir, (name)=>name.startsWith(`${stem}.`) && SOURCE.test(name));
    return [
        ...tree.kind(named) === null ? [] : [
            named
        ],
        ...siblings
    ];
}
/** The directories of the repository's own packages that a package.json depends on, as in a monorepo's workspaces. */ function packagesUsedBy({ tree, tracked }, file) {
    const packageAt = (each)=>(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .orUndefined */ .y0)(()=>packageSchema.parse(JSON.parse(tree.text(each) ?? '')));
    const own = packageAt(file);
    const used = new Set(Object.keys({
        ...own?.dependencies,
        ...own?.devDependencies
    }));
    return [
        ...tracked.keys()
    ].filter((each)=>node_path__WEBPACK_IMPORTED_MODULE_1__.basename(each) === 'package.json' && !each.split('/').includes('node_modules')).map((each)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(tree.root, each)).filter((each)=>used.has(packageAt(each)?.name ?? '')).map((each)=>node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(each));
}
/** An app without a lock file of its own gets its packages by the nearest one above it. */ function sharedLockFiles(tree, app) {
    const locksIn = (dir)=>tree.pathsIn(dir, (name)=>LOCK_FILES.includes(name));
    const home = [
        ...(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .parentsOf */ .fY)(app),
        app
    ].findLast((dir)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(tree.root, dir) && locksIn(dir).length > 0);
    return home === undefined || home === app ? [] : locksIn(home);
}
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_16__/* .object */ .Ikc({
    stacks: zod__WEBPACK_IMPORTED_MODULE_16__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_16__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_16__/* .object */ .Ikc({
        dependencies: zod__WEBPACK_IMPORTED_MODULE_16__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_16__/* .string */ .YjP()).default([])
    }))
});
const apps = new WeakMap();
const LINES_QUOTED = 30;
/** Writes the stack's root module. Its app runs once in a checkout, whichever of its stacks asks. */ async function synth(workspace, unit) {
    const [app, name] = [
        unit.plain?.directory ?? unit.path,
        unit.plain?.stack ?? ''
    ];
    const known = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_18__/* .cached */ .PO)(apps, workspace, ()=>new Map());
    const outcome = await (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_18__/* .cached */ .PO)(known, app, ()=>run(workspace, app, unit).catch((error)=>{
            workspace.signal.throwIfAborted();
            if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .UserError */ .yo) return (0,_execution_call_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(`cdktf synth could not start in ${app}. ${error.message}`);
            throw error;
        }));
    if (outcome.kind === 'failed') return outcome;
    const stack = new Map(Object.entries(outcome.stacks)).get(name);
    const directory = node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, app, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .CDKTF_OUTPUT */ .tn, 'stacks', name);
    if (stack === undefined) {
        const has = (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .someOf */ .yU)(Object.keys(outcome.stacks)) || 'none';
        return (0,_execution_call_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(`The app in ${app} has no stack ${name}. It has ${has}. Mend the name, or remove the entry.`);
    }
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(directory)) return (0,_execution_call_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(`cdktf synth did not write ${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .CDKTF_OUTPUT */ .tn}/stacks/${name} in ${app}.`);
    return {
        kind: 'synthed',
        directory,
        dependencies: stack.dependencies
    };
}
async function run(workspace, app, { binary }) {
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, app);
    const dirs = [
        cwd,
        ...(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .parentsOf */ .fY)(cwd).reverse()
    ].filter((dir)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(workspace.git.root, dir));
    linkInstalledPackages(workspace, dirs);
    const program = dirs.map((dir)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, 'node_modules/.bin/cdktf')).find(_lib_process_js__WEBPACK_IMPORTED_MODULE_9__/* .isProgram */ .Vd) ?? 'cdktf';
    await (0,_toolchain_obtain_js__WEBPACK_IMPORTED_MODULE_11__/* .checkCdktf */ .dX)(program, workspace);
    // One synth makes all stacks, so it gets the app's variables, and no `env` entry that is for one stack.
    const own = await (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .signIn */ .Jv)(workspace, (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .identityOf */ .cu)(workspace, 'plan', `${app}:\0`));
    const name = binary.kind === 'named' ? binary.name : workspace.config.binary;
    const env = {
        TERRAFORM_BINARY_NAME: name,
        ...own,
        CHECKPOINT_DISABLE: '1',
        DISABLE_VERSION_CHECK: '1'
    };
    // Otherwise an app that writes nothing would seem to have written the last run's stacks.
    const manifest = node_path__WEBPACK_IMPORTED_MODULE_1__.join(cwd, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .CDKTF_OUTPUT */ .tn, 'manifest.json');
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(manifest, {
        force: true
    });
    const finished = await (0,_lib_process_js__WEBPACK_IMPORTED_MODULE_9__/* .capture */ .Fg)(program, [
        'synth',
        '--output',
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .CDKTF_OUTPUT */ .tn
    ], {
        cwd,
        env,
        signal: workspace.signal
    });
    if (finished.code !== 0) {
        const log = (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(finished.stdout + finished.stderr);
        // It prints the app's error twice, between the frames of a spinner.
        const lines = [
            ...new Set(log.split('\n').map((line)=>line.trim()))
        ].filter((line)=>/\w/.test(line) && !/Synthesizing$|^at .*node:internal/.test(line));
        const advice = workspace.newest ? ` It ran in an older commit, on the packages installed for ${app} now.` : '';
        return (0,_execution_call_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)([
            `cdktf synth ${(0,_lib_shell_js__WEBPACK_IMPORTED_MODULE_10__/* .describeExit */ .KE)(finished)} in ${app}.${advice}`,
            ...lines.slice(-LINES_QUOTED)
        ].join('\n'), log);
    }
    try {
        return {
            kind: 'manifest',
            ...manifestSchema.parse(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(manifest, 'utf8')))
        };
    } catch (error) {
        return (0,_execution_call_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(`cdktf synth left no readable ${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .CDKTF_OUTPUT */ .tn}/manifest.json in ${app}.`, (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_17__/* .messageOf */ .bD)(error));
    }
}
/** Nothing is installed in the checkout of an older commit, so it uses what the working tree has. */ function linkInstalledPackages({ git, newest }, dirs) {
    if (newest === undefined) return;
    for (const link of dirs.flatMap((dir)=>[
            'node_modules',
            '.gen',
            '.venv'
        ].map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, name)))){
        const target = node_path__WEBPACK_IMPORTED_MODULE_1__.join(newest.git.root, node_path__WEBPACK_IMPORTED_MODULE_1__.relative(git.root, link));
        if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(target) && !node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(link)) node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync(target, link);
    }
}


/***/ }),

/***/ 35314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findRootModules: () => (/* binding */ findRootModules),
/* harmony export */   plainRootsOf: () => (/* binding */ plainRootsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3935);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85281);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5154);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56898);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90433);
/* harmony import */ var _lib_git_changes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76742);
/* harmony import */ var _lib_process_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87573);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(79159);
/* harmony import */ var _modules_code_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(56022);
/* harmony import */ var _cdktf_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8644);
/* harmony import */ var _root_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(59516);
// Finds the roots that run without Terragrunt: those that terragucci.yml declares, and the modules with a backend.













/**
 * The roots of a checkout that run without Terragrunt, by name: those under `projects`, and those that are found. An
 * older commit can no longer be fixed, so there a faulty entry is skipped.
 */ async function plainRootsOf(checkout, unitDirs) {
    const { workspace, tree } = checkout;
    const hasTerragrunt = tree.hasTerragrunt();
    const { projects, roots } = workspace.config;
    const refuse = (keys, message)=>{
        if (workspace.newest === undefined) throw (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .configError */ .Fj)(workspace.dir, keys, message);
    };
    if (hasTerragrunt && roots !== undefined) {
        const advice = 'To leave units out, use terragrunt.exclude. Declare plain roots under projects';
        refuse([
            'roots'
        ], `a Terragrunt repository needs no list of roots. ${advice}`);
    }
    const dialectOf = dialects(workspace);
    const binaryOf = (entry)=>entry.binary ?? workspace.config.binary;
    const declared = projects.filter((entry, index)=>{
        const disagrees = (other)=>other.path === entry.path && binaryOf(other) !== binaryOf(entry);
        if (projects.slice(0, index).some(disagrees)) refuse([
            'projects',
            index,
            'binary'
        ], (0,_config_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .disagreementMessage */ .kL)(entry, 'binary'));
        const fault = faultOf(entry);
        if (fault !== null) refuse([
            'projects',
            index,
            'path'
        ], fault);
        return fault === null;
    });
    const taken = new Set(projects.map((entry)=>node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(tree.dir, entry.path)));
    const found = hasTerragrunt ? [] : findRootModules(tree, roots, (dir)=>dialectOf({
            path: tree.name(dir)
        }));
    const entries = (await unignored(checkout, found)).filter((dir)=>!taken.has(dir)).map((dir)=>({
            path: tree.name(dir),
            var_files: [],
            inputs: [],
            depends_on: []
        }));
    return new Map([
        ...declared,
        ...entries
    ].map((entry)=>(entry.wrapper ? _cdktf_js__WEBPACK_IMPORTED_MODULE_11__.parseCdktfStack : _root_js__WEBPACK_IMPORTED_MODULE_12__/* .parsePlainRoot */ .EJ)(checkout, entry, dialectOf(entry))).sort((one, other)=>one.name < other.name ? -1 : 1).map((root)=>[
            root.name,
            root
        ]));
    function faultOf(entry) {
        const dir = node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(tree.dir, entry.path);
        if (unitDirs.has(dir)) return `${entry.path} is a Terragrunt unit, and cannot be a project too. Remove the entry`;
        const advice = `To destroy ${(0,_config_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .rootNameOf */ .FP)(entry)}, remove its entry too`;
        if (tree.kind(dir) !== 'directory') return `there is no directory ${entry.path}. ${advice}`;
        if (tree.real(dir).normalize() !== dir.normalize()) return `${entry.path} leads through a link. Name the directory itself`;
        return entry.wrapper || tree.files(dir).some(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m) ? null : `${entry.path} has no .tf or .tofu file. ${advice}`;
    }
}
/** Chooses the binary as the driver does, but without starting any. */ function dialects(workspace) {
    const [first = ''] = [
        'tofu',
        'terraform'
    ].flatMap((name)=>(0,_lib_process_js__WEBPACK_IMPORTED_MODULE_8__/* .onPath */ .L)([
            name
        ], workspace));
    return (entry)=>{
        const root = {
            path: entry.path,
            configFile: '',
            constraint: null,
            binary: {
                kind: 'unset'
            }
        };
        const name = entry.binary ?? (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_9__/* .binaryNamedFor */ .yk)(workspace, root) ?? node_path__WEBPACK_IMPORTED_MODULE_0__.basename(first);
        return name === 'terraform' ? name : 'tofu';
    };
}
/** Drops the directories that git ignores, such as modules that a scanner has fetched. */ async function unignored({ workspace, tree, tracked }, dirs) {
    const filesIn = (dir)=>tree.files(dir).map((name)=>tree.inRepository(node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, name)) ?? '');
    const untracked = dirs.filter((dir)=>!filesIn(dir).some((file)=>tracked.has(file)));
    if (untracked.length === 0) return dirs;
    const submodules = [
        ...tracked
    ].flatMap(([file, { kind }])=>kind === 'submodule' ? file : []);
    const seen = [
        ...await (0,_lib_git_changes_js__WEBPACK_IMPORTED_MODULE_7__/* .untrackedFiles */ .zw)(workspace.git),
        ...submodules
    ];
    const isSeen = (file)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file)) && seen.some((each)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(each, file));
    return dirs.filter((dir)=>!untracked.includes(dir) || filesIn(dir).some(isSeen));
}
/**
 * The modules that `globs` match, or without globs those that have a backend. A module that another module calls is no
 * root.
 */ function findRootModules(tree, globs, dialectAt) {
    const isInstalled = (dir)=>_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_SOURCES */ .by.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir)) || node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir) === '.gen' && tree.files(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(dir)).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CDKTF_FILE */ .mm);
    const modules = tree.directories(tree.dir, isInstalled).filter((dir)=>tree.files(dir).some(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)).map((dir)=>({
            dir,
            code: (0,_modules_code_js__WEBPACK_IMPORTED_MODULE_10__/* .codeOf */ .$N)(tree, dir, undefined, dialectAt(dir))
        })).filter(({ code })=>code.files.size > 0);
    const called = new Set(modules.flatMap(({ dir, code })=>(0,_modules_code_js__WEBPACK_IMPORTED_MODULE_10__/* .calledBy */ .p0)(tree, dir, code)));
    const isListed = globs && listedBy(globs);
    return modules.filter(({ dir, code })=>{
        const name = tree.name(dir);
        if (isListed) return isListed(name) && (!called.has(dir) || globs.some((glob)=>isPathOf(glob, name)));
        if (called.has(dir)) return false;
        const block = (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_5__/* .backendBlockOf */ .NQ)(code);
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
    return !!hcl && !(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(hcl, 'remote_state').some((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .attributeOf */ .w4)(block, 'generate'));
}
const isPathOf = (glob, name)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(glob, '.').replace(/\/$/, '') === name;
/** A glob that begins with `!` takes away what the others match. */ function listedBy(globs) {
    const tests = (list)=>list.map((glob)=>(name)=>isPathOf(glob, name) || (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .fileMatcher */ .tH)(glob)(name));
    const wanted = tests(globs.filter((glob)=>!glob.startsWith('!')));
    const unwanted = tests(globs.filter((glob)=>glob.startsWith('!')).map((glob)=>glob.slice(1)));
    return (name)=>wanted.some((test)=>test(name)) && !unwanted.some((test)=>test(name));
}


/***/ }),

/***/ 59516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ parsePlainRoot),
/* harmony export */   ER: () => (/* binding */ parseEntry),
/* harmony export */   z7: () => (/* binding */ parseRootCode)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41525);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85281);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25330);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24275);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93506);
/* harmony import */ var _core_units_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8013);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56898);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90433);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17738);
/* harmony import */ var _files_findings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(31475);
/* harmony import */ var _files_path_reader_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(47736);
/* harmony import */ var _modules_code_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(56022);
/* harmony import */ var _modules_names_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(20823);
/* harmony import */ var _modules_reads_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(37857);
/* harmony import */ var _modules_state_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(57630);
/* harmony import */ var _modules_variables_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(41578);
// Parses one root that runs without Terragrunt: the paths that it reads, its variables and its state.

















function parsePlainRoot(checkout, entry, dialect) {
    const { workspace, tree } = checkout;
    const parsed = parseEntry(checkout, entry, dialect, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isCode */ ._m);
    const { dir, findings, plain } = parsed;
    const hidden = tree.files(dir).filter((name)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isCode */ ._m)(name) && !(0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .isReadBy */ .wj)(dialect, name, tree.files(dir)));
    const except = [
        ...(0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .unreadBy */ .PS)(dialect) ?? [],
        ...hidden,
        ...varFilesOfOthers(checkout, workspace.config, entry)
    ];
    findings.claim(dir, {
        extent: 'module',
        verb: 'holds',
        except
    });
    for (const file of entry.var_files.flatMap((name)=>varFilePaths(checkout, entry, name))){
        findings.claim(file, {
            extent: 'file',
            verb: 'reads'
        });
    }
    const narrow = (claims, former)=>claims.map((claim)=>claim.verb === 'holds' ? {
                ...claim,
                except: [
                    ...except,
                    ...varFilesOfOthers(checkout, former, entry)
                ]
            } : claim);
    const given = [
        entry.path,
        plain.workspace,
        dialect,
        (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .accessOf */ .YK)(workspace.config, parsed.name)
    ];
    const backend = (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .backendBlockOf */ .NQ)((0,_modules_code_js__WEBPACK_IMPORTED_MODULE_12__/* .codeOf */ .$N)(tree, dir, undefined, dialect));
    plain.backendHash = backendHashOf(backend, (0,_modules_variables_js__WEBPACK_IMPORTED_MODULE_16__/* .backendConfigFlags */ .mi)(findings, dir), given);
    return {
        ...parsed,
        narrow,
        module: parseRootCode(findings, dir, plain, dialect)
    };
}
/** What a plain root and a cdktf stack have in common. `isOwn` tells which files can be its `marker`. */ function parseEntry(checkout, entry, dialect, isOwn) {
    const { workspace, tree, tracked } = checkout;
    const [name, dir] = [
        (0,_config_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .rootNameOf */ .FP)(entry),
        node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(tree.dir, entry.path)
    ];
    const findings = new _files_findings_js__WEBPACK_IMPORTED_MODULE_10__/* .Findings */ .F(tree, (0,_cloud_credentials_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(workspace, 'plan', name).env);
    for (const glob of entry.inputs){
        const starts = /^\.\.?\//.test(glob) ? [
            entry.path
        ] : [
            entry.path,
            '.'
        ];
        for (const claim of starts.flatMap((start)=>(0,_core_units_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .globClaims */ .aD)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(workspace.prefix, start), glob))){
            findings.claim(node_path__WEBPACK_IMPORTED_MODULE_0__.join(tree.root, claim.path), claim);
        }
    }
    const reader = new _files_path_reader_js__WEBPACK_IMPORTED_MODULE_11__/* .PathReader */ .T(findings, {
        bases: [
            dir
        ],
        home: dir,
        inPlace: true
    });
    const settings = {
        ...(0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedVariables */ .t_)(workspace.config),
        ...(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .accessOf */ .YK)(workspace.config, name).variables
    };
    for (const text of Object.values(settings))(0,_modules_reads_js__WEBPACK_IMPORTED_MODULE_14__/* .mentionPath */ .K9)(reader, text, tree.root, false);
    const own = tree.files(dir).filter(isOwn).sort();
    const marker = own.find((file)=>tracked.has(tree.inRepository(node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, file)) ?? '')) ?? own[0] ?? '';
    const varFiles = entry.var_files.map((file)=>{
        const paths = varFilePaths(checkout, entry, file);
        return paths.find((place)=>tree.kind(place) !== null) ?? node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(dir, file);
    });
    const { wrapper = null, workspace: selected } = entry;
    const stack = wrapper && (entry.name ?? null);
    const plain = {
        directory: entry.path,
        workspace: selected || null,
        varFiles,
        wrapper,
        stack,
        backendHash: null
    };
    return {
        name,
        entry,
        dir,
        dialect,
        marker,
        plain,
        findings,
        narrow: (claims)=>claims,
        module: null
    };
}
/** Claims what the root module in `dir` reads. */ function parseRootCode(findings, dir, plain, dialect) {
    const { tree, env } = findings;
    const code = (0,_modules_code_js__WEBPACK_IMPORTED_MODULE_12__/* .codeOf */ .$N)(tree, dir, undefined, dialect);
    const given = (0,_modules_variables_js__WEBPACK_IMPORTED_MODULE_16__/* .variablesOf */ .ht)(findings, dir, plain.varFiles);
    const workspace = plain.workspace ?? (env.TF_WORKSPACE || 'default');
    const instances = (0,_modules_reads_js__WEBPACK_IMPORTED_MODULE_14__/* .readModules */ .Uq)(findings, dir, dir, code, given, {
        dialect,
        workspace
    });
    const [root] = instances;
    const place = {
        checkout: tree.root,
        directory: dir,
        env
    };
    const backend = root && (0,_modules_state_js__WEBPACK_IMPORTED_MODULE_15__/* .backendOf */ .EC)(root, (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .backendBlockOf */ .NQ)(code), workspace, (0,_modules_variables_js__WEBPACK_IMPORTED_MODULE_16__/* .backendConfigFlags */ .mi)(findings, dir));
    return {
        backend,
        addresses: backend ? (0,_modules_state_js__WEBPACK_IMPORTED_MODULE_15__/* .addressesOf */ .sO)(backend, place) : [],
        reads: (0,_modules_state_js__WEBPACK_IMPORTED_MODULE_15__/* .remoteStatesIn */ .Cn)(instances, place),
        names: root ? [
            (0,_modules_names_js__WEBPACK_IMPORTED_MODULE_13__/* .localModuleName */ .TA)(tree, dir),
            ...(0,_modules_names_js__WEBPACK_IMPORTED_MODULE_13__/* .namesCalledBy */ .PQ)(tree, root)
        ] : [],
        sensitiveVariables: (0,_modules_code_js__WEBPACK_IMPORTED_MODULE_12__/* .sensitiveVariablesIn */ .VT)(code).sort(),
        overrideOf: (name)=>given.overrideOf(name)
    };
}
/** A var file is looked for in the root's directory, and then in the working directory. */ function varFilePaths({ tree }, entry, file) {
    const own = node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(tree.dir, entry.path, file);
    return tree.kind(own) !== null || file.startsWith('.') ? [
        own
    ] : [
        own,
        node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(tree.dir, file)
    ];
}
/** The var files of other entries that lie in the root's directory, relative to that directory. */ function varFilesOfOthers(checkout, { projects }, entry) {
    return projects.filter((other)=>other.path === entry.path && other.name !== entry.name).flatMap((other)=>other.var_files.flatMap((file)=>varFilePaths(checkout, other, file))).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_0__.relative(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(checkout.tree.dir, entry.path), file)).filter((file)=>!file.startsWith('../') && !(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isAutoVarFile */ .hi)(file));
}
/**
 * A hash of all that the state address is made of, or null where the files do not tell. Two commits with the same hash
 * need no init to show that the state has not moved. `flags` are the `-backend-config` settings, and `rest` is whatever
 * else affects the address.
 */ function backendHashOf(block, flags, rest) {
    if (block && !(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .attributesIn */ .lH)(block).every(({ value })=>isSpelledOut(value))) return null;
    if (flags.some(([, value])=>typeof value === 'object')) return null;
    return (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_9__/* .sha256 */ .s)(JSON.stringify([
        block && withoutLines(block),
        flags,
        rest
    ]));
}
function isSpelledOut(expression) {
    return expression.kind !== 'variable' && expression.kind !== 'call' && (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_8__/* .childrenOf */ .LU)(expression).every(isSpelledOut);
}
function withoutLines({ type, labels, attributes, blocks }) {
    return [
        type,
        labels,
        attributes.map(({ name, value })=>[
                name,
                value
            ]),
        blocks.map(withoutLines)
    ];
}


/***/ }),

/***/ 48558:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ binariesCanWait),
/* harmony export */   O: () => (/* binding */ detectRequiredTools)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85281);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5154);
/* harmony import */ var _core_units_pattern_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(31924);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _hcl_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19737);
/* harmony import */ var _toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79159);
/* harmony import */ var _toolchain_identify_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99718);
/* harmony import */ var _toolchain_versions_resolve_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33892);
/* harmony import */ var _configuration_configuration_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32674);
/* harmony import */ var _files_tree_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49781);
/* harmony import */ var _plain_plain_roots_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(35314);
/* harmony import */ var _stacks_stack_file_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(83014);
// Which programs a job needs. Only the parser is asked, because Terragrunt is not installed yet, and the job may not have
// the credentials to evaluate the units.














/** Without `binaries`, the units run only Terragrunt. */ async function detectRequiredTools(workspace, binaries = true) {
    const tree = await _files_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .Tree */ .PH.open(workspace);
    const skipped = [
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_DIRECTORY */ .tX,
        _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .SCAFFOLD_DIRECTORY */ .hJ
    ];
    const directories = tree.directories(tree.dir, (dir)=>skipped.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir)));
    const hasTerragrunt = directories.some((dir)=>tree.unitFileIn(dir) !== null || tree.files(dir).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ));
    const plain = plainRootsIn(tree, workspace, hasTerragrunt);
    // A repository with no root at all may be about to destroy its last unit.
    const units = hasTerragrunt || plain.length === 0 ? await toolsOfUnits(tree, directories, workspace, binaries) : {
        programs: [],
        roots: []
    };
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(workspace.config.terragrunt.exclude);
    const roots = [];
    for (const root of plain.filter((each)=>!isExcluded(each.path))){
        const binary = (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .binaryNamedFor */ .yk)(workspace, root) ?? units.programs[1] ?? await (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultBinary */ .rM)(workspace);
        roots.push({
            path: root.path,
            programs: [
                binary
            ],
            pins: (0,_toolchain_versions_resolve_js__WEBPACK_IMPORTED_MODULE_8__/* .pinResolverOf */ .pP)(workspace)(root)
        });
    }
    const programs = new Set([
        ...units.programs,
        ...roots.flatMap((root)=>root.programs)
    ]);
    return {
        programs: [
            ...programs
        ],
        roots: [
            ...units.roots,
            ...roots
        ]
    };
}
function plainRootsIn(tree, workspace, hasTerragrunt) {
    const rootOf = (name, directory, binary)=>({
            path: name,
            configFile: '',
            constraint: null,
            plain: {
                directory
            },
            binary: binary === undefined ? {
                kind: 'unset'
            } : {
                kind: 'named',
                name: binary
            }
        });
    const at = (dir)=>rootOf(tree.name(dir), tree.name(dir));
    const dialectAt = (dir)=>(0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .binaryNamedFor */ .yk)(workspace, at(dir)) === 'terraform' ? 'terraform' : 'tofu';
    const { projects, roots } = workspace.config;
    const found = hasTerragrunt ? [] : (0,_plain_plain_roots_js__WEBPACK_IMPORTED_MODULE_11__.findRootModules)(tree, roots, dialectAt).map(at);
    return [
        ...projects.map((entry)=>rootOf((0,_config_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .rootNameOf */ .FP)(entry), entry.path, entry.binary)),
        ...found.filter((root)=>!projects.some((entry)=>entry.path === root.path))
    ];
}
async function toolsOfUnits(tree, directories, workspace, withBinaries) {
    const files = directories.flatMap((dir)=>tree.pathsIn(dir));
    const mentioning = (word)=>files.filter((file)=>/\.hcl(\.json)?$/.test(file) && tree.text(file)?.includes(word));
    const forced = (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .forcedBinary */ .Td)(workspace);
    const naming = forced === undefined ? mentioning('terraform_binary') : [];
    const hasSettings = naming.length > 0 || mentioning('terragrunt_version_constraint').length > 0;
    const pinning = (0,_toolchain_versions_resolve_js__WEBPACK_IMPORTED_MODULE_8__/* .pinResolverOf */ .pP)(workspace);
    const isExcluded = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(workspace.config.terragrunt.exclude);
    const units = unitsIn(tree, directories, workspace).filter(({ dir })=>!isExcluded(tree.name(dir))).map(({ dir, file, overrides })=>{
        const config = hasSettings && file !== null ? new _configuration_configuration_js__WEBPACK_IMPORTED_MODULE_9__/* .Configuration */ .V(tree, file, workspace.env) : undefined;
        const text = (name)=>overrides?.[name] ?? (0,_hcl_value_js__WEBPACK_IMPORTED_MODULE_5__/* .exactText */ .ns)(config?.setting(name));
        const [name, configFile] = [
            tree.name(dir),
            node_path__WEBPACK_IMPORTED_MODULE_0__.basename(file ?? _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .UNIT_FILE */ .eP)
        ];
        const pins = pinning({
            path: name,
            configFile,
            constraint: text('terragrunt_version_constraint')
        });
        return {
            path: name,
            pins,
            binary: forced ?? (text('terraform_binary') || pins.implied)
        };
    });
    if (!withBinaries) {
        const programs = [
            'terragrunt'
        ];
        return {
            programs,
            roots: units.map(({ path: name, pins })=>({
                    path: name,
                    pins,
                    programs
                }))
        };
    }
    const chosen = [
        ...new Set(units.flatMap(({ binary })=>binary ?? []))
    ];
    const named = binariesNamedIn(tree, naming);
    let binaries = [
        ...new Set([
            ...chosen.filter((each)=>each === 'tofu' || each === 'terraform'),
            ...named
        ])
    ];
    if (forced !== undefined) binaries = [
        forced
    ];
    else if (units.length === 0 || units.some(({ binary })=>binary === undefined)) {
        // A Terraform that is too old is still the choice: it is replaced by a newer one, never by OpenTofu.
        const usual = pinning().implied ?? await (0,_toolchain_binary_choice_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultBinary */ .rM)(workspace);
        // On a bare runner the binary that is named becomes the choice of the other units too.
        const isBare = named.length > 0 && (await (0,_toolchain_identify_js__WEBPACK_IMPORTED_MODULE_7__/* .identify */ .l)(usual, workspace)).kind === 'missing';
        // A binary that only a version file names stays off PATH, where it would change the choice of the other units.
        binaries = isBare ? named : [
            ...new Set([
                usual,
                ...named
            ])
        ];
    }
    return {
        programs: [
            'terragrunt',
            ...binaries
        ],
        roots: units.map(({ binary = binaries[0] ?? 'tofu', ...unit })=>({
                ...unit,
                programs: [
                    'terragrunt',
                    binary
                ]
            }))
    };
}
/** The units of a stack are not generated yet, so their `file` is their template's. */ function unitsIn(tree, directories, { env }) {
    const stacks = directories.filter((dir)=>tree.files(dir).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ)).map((dir)=>(0,_stacks_stack_file_js__WEBPACK_IMPORTED_MODULE_12__/* .readStack */ .b)(tree, dir, env));
    const templates = [
        ...new Set(stacks.flatMap(({ components })=>components.flatMap(({ sources })=>sources)))
    ];
    const isReal = (dir)=>!templates.some((template)=>(0,_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(template, dir));
    const generated = stacks.flatMap(({ dir, components })=>isReal(dir) ? components : []).flatMap(({ destinations, sources: [source], overrides })=>destinations.filter(_core_units_pattern_js__WEBPACK_IMPORTED_MODULE_13__/* .isExact */ .u0).map((dir)=>({
                dir,
                file: source === undefined ? null : tree.unitFileIn(source),
                overrides
            })));
    const written = directories.map((dir)=>({
            dir,
            file: tree.unitFileIn(dir)
        }));
    return [
        ...written.filter(({ dir, file })=>file !== null && isReal(dir)),
        ...generated
    ];
}
/** The binaries that `terraform_binary` names in these files. Either branch of a condition counts. */ function binariesNamedIn(tree, files) {
    const bodies = files.flatMap((file)=>{
        const hcl = tree.hcl(file);
        return hcl ? [
            hcl,
            ...(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(hcl, 'unit').flatMap((unit)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(unit, 'autoinclude'))
        ] : [];
    });
    const parts = (0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributesNamed */ .rJ)(bodies, 'terraform_binary').flatMap(({ value })=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .expressionsIn */ .l$)(value));
    return [
        'tofu',
        'terraform'
    ].filter((program)=>parts.some((part)=>part.kind === 'literal' && part.value === program));
}
/** Whether Terragrunt alone can tell what a change reaches, so that the other tools can wait until that is known. */ async function binariesCanWait(workspace) {
    const { projects, generate, ephemeral } = workspace.config;
    const tree = await _files_tree_js__WEBPACK_IMPORTED_MODULE_10__/* .Tree */ .PH.open(workspace);
    if (projects.length > 0 || generate !== undefined || ephemeral !== undefined || !tree.hasTerragrunt()) return false;
    // A command may run any tool, and a stack may read outputs through another file.
    const wordsFor = (file)=>[
            'run_cmd',
            ...file.endsWith(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_FILE */ .WJ) ? [
                'read_terragrunt_config'
            ] : []
        ];
    const files = await workspace.git.list([
        'ls-files',
        '-z'
    ]);
    return !files.filter((file)=>/\.hcl(\.json)?$/.test(file)).some((file)=>wordsFor(file).some((word)=>tree.text(`${tree.root}/${file}`)?.includes(word)));
}


/***/ }),

/***/ 59476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runCheck: () => (/* binding */ runCheck)
/* harmony export */ });
/* harmony import */ var _features_check_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37215);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9401);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39596);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32925);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11152);






const checkGenerated = async (workspace, found)=>(await __webpack_require__.e(/* import() */ 2232).then(__webpack_require__.bind(__webpack_require__, 22232))).checkGenerated(workspace, found);
function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .runJob */ .b5)(async ({ event, open })=>runCheck(await open(), event));
}
/** Annotates the findings and fails the step where there are any. */ async function runCheck(context, event, options) {
    try {
        const findings = await (0,_features_check_check_js__WEBPACK_IMPORTED_MODULE_0__.check)({
            ...context,
            warn,
            checkGenerated
        }, await (0,_request_js__WEBPACK_IMPORTED_MODULE_3__/* .selectionFor */ .CU)(context, event), (found, kind)=>{
            if (kind === 'format') _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.setOutput('format', found.length > 0 ? 'failed' : 'passed');
            found.forEach(annotate);
        }, options);
        (findings.length > 0 ? _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.setFailed : _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.info)((0,_features_check_check_js__WEBPACK_IMPORTED_MODULE_0__.summarizeFindings)(findings));
    } catch (error) {
        _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.setFailed((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)));
    }
}
function annotate(finding) {
    const { kind, file, line, message } = finding;
    // GitHub shows only ten annotations a step, and the log has their messages without their places.
    _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.info((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)((0,_features_check_check_js__WEBPACK_IMPORTED_MODULE_0__.describeFault)(finding)));
    _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.error((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)(message), {
        title: `terragucci check: ${kind}`,
        file,
        startLine: line
    });
}
function warn({ file, line, message }) {
    _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.warning((0,_logger_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeForLog */ .z)(message), {
        title: 'terragucci check',
        file,
        startLine: line
    });
}


/***/ }),

/***/ 69800:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lo: () => (/* binding */ COMMANDS),
  mq: () => (/* binding */ openWithTools),
  S3: () => (/* binding */ publishReport),
  k8: () => (/* binding */ runCopiesForEvent),
  Py: () => (/* binding */ runForEvent)
});

// EXTERNAL MODULE: ./ci/ci.js
var ci = __webpack_require__(68741);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ../../node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(97765);
// EXTERNAL MODULE: ./ledger/file.js
var file = __webpack_require__(24608);
// EXTERNAL MODULE: ./ledger/state.js
var state = __webpack_require__(96497);
;// CONCATENATED MODULE: ./ledger/catch-up.js
// The runs that the schedule has started, so that it does not start one for the same work without end.



const FORMAT = 1;
const recordSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    /** The newest commit of the branch at the time. The next one begins the count again. */ commit: state/* commit */.cd.nullable(),
    /** How many runs were started for each piece of work. */ starts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* int */.Whr())
});
function catchUpFile(workspace, branch) {
    return new file/* LedgerFile */.SR(workspace, branch, {
        name: 'catch-up.json',
        schema: recordSchema,
        empty: ()=>({
                format: FORMAT,
                commit: null,
                starts: {}
            }),
        remedy: 'delete the file'
    });
}

// EXTERNAL MODULE: ./ledger/drift.js
var drift = __webpack_require__(76683);
// EXTERNAL MODULE: ./ledger/waves.js
var waves = __webpack_require__(67030);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./workflow/approvals/sources.js
var sources = __webpack_require__(11657);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/dispatch.js
var dispatch = __webpack_require__(57236);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./workflow/gate/answers.js
var answers = __webpack_require__(81205);
// EXTERNAL MODULE: ./workflow/gate/judge.js
var judge = __webpack_require__(42041);
// EXTERNAL MODULE: ./workflow/gate/waits.js
var waits = __webpack_require__(5544);
// EXTERNAL MODULE: ./workflow/notify/notify.js + 5 modules
var notify = __webpack_require__(29238);
// EXTERNAL MODULE: ./workflow/publish/rollouts.js
var rollouts = __webpack_require__(82636);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/unrecorded-commits.js
var unrecorded_commits = __webpack_require__(60057);
;// CONCATENATED MODULE: ./features/catch-up/catch-up.js
// The scheduled job. It applies nothing and runs none of the repository's code: it starts a run on each branch that has
// work left, so that the work goes through the same jobs as a push, under that branch's own OIDC subject.



















const outcomeAt = (level)=>(text)=>({
            level,
            text
        });
const [info, warning, failure] = [
    outcomeAt('info'),
    outcomeAt('warning'),
    outcomeAt('error')
];
/** How many runs are started for the same work on the same commit. What failed has had its first try. */ const MOST_STARTS = {
    commits: 2,
    owed: 2,
    failed: 1
};
async function catchUp(context, ownRun) {
    return eachOf(await (0,branches/* applyingBranches */.$v)(context), (branch)=>catchUpOn(context, branch, ownRun));
}
/** A schedule runs on the default branch alone, whose subject a mapped branch's code must not have. */ async function startDriftChecks(context) {
    const [, ...mapped] = await (0,branches/* applyingBranches */.$v)(context);
    return eachOf(mapped, async (branch)=>{
        await (0,dispatch/* startRun */.A)(context, branch, {
            kind: 'drift'
        });
        return info(`A check for drift is started on ${branch}.`);
    });
}
/** A branch that fails does not keep the others waiting. */ async function eachOf(branches, work) {
    const outcomes = [];
    for (const branch of branches){
        const failed = (error)=>failure(`No run is started on ${branch}. ${(0,errors/* messageOf */.bD)(error)}`);
        outcomes.push(await work(branch).catch(failed));
    }
    return outcomes;
}
async function catchUpOn(context, branch, ownRun) {
    const tip = await (0,git_history/* tipOf */.nM)(context.workspace.git, branch, {
        history: false
    });
    if (tip === null) return warning(`The branch ${branch} of apply.branches does not exist, so nothing applies its units.`);
    const gate = await (0,gate_context/* gateContextAt */.es)(context, branch, tip);
    const { state } = gate.ledger;
    const pending = await pendingWork(gate);
    if (pending.length === 0) return info(`There is nothing to take up on ${branch}.`);
    // A run that is under way may have passed a wave before its window opened, and the next look may come too late.
    const isUrgent = pending.some(({ text })=>text.endsWith(WAITS_NO_MORE));
    // The lease is free between the jobs of a run, and while a run is queued.
    if (!isUrgent && (await (0,unrecorded_commits/* isLeased */.PA)(context, state) || await (0,workflow_context/* ciIn */.cE)(context).hasActiveRun(branch, ownRun))) {
        return info(`A run on ${branch} is under way, so no other is started.`);
    }
    if ((0,unrecorded_commits/* hasNoStart */.KC)(state)) return failure((0,unrecorded_commits/* noStartOn */.pZ)(branch));
    const file = catchUpFile(context.workspace, branch);
    const record = await file.read();
    const starts = record.commit === tip ? record.starts : {};
    const due = pending.filter(({ key, kind })=>(starts[key] ?? 0) < MOST_STARTS[kind]);
    if (due.length === 0) {
        return (pending.every(({ kind })=>kind === 'failed') ? warning : failure)(`On ${branch} ${listOf(pending)}. The schedule has tried that and starts no more runs for it. ` + `See the last run on ${branch} for the cause, then push a fix or run the ${ci_terms/* ciTerms */.wl.workflow} by hand.`);
    }
    await (0,dispatch/* startRun */.A)(context, branch, {
        kind: due.some(({ kind })=>kind === 'commits') ? 'push' : 'resume'
    });
    const counted = Object.fromEntries(due.map(({ key })=>[
            key,
            (starts[key] ?? 0) + 1
        ]));
    const started = `A run on ${branch} is started, since ${listOf(due)}.`;
    const next = {
        ...record,
        commit: tip,
        starts: {
            ...starts,
            ...counted
        }
    };
    const fault = await file.update(`Start a run for ${tip.slice(0, 7)}`, ()=>next).then(()=>null, errors/* messageOf */.bD);
    return fault === null ? info(started) : failure(`${started} ${fault}`);
}
const listOf = (pending)=>(0,errors/* someOf */.yU)(pending.map(({ text })=>text));
/** What a run on the branch would get done now, as the ledger, git and the forge tell it without any tool. */ async function pendingWork(gate) {
    const { context, ledger, head } = gate;
    const { state, applying: branch } = ledger;
    // Their run looks at all the rest, so the forge need not be asked.
    if (state.seen !== head || state.backlog.length > 0) {
        return [
            {
                key: 'commits',
                kind: 'commits',
                text: `the commits up to ${head.slice(0, 7)} are not recorded`
            }
        ];
    }
    const pending = [];
    const add = (kind, key, text)=>pending.push({
            key,
            kind,
            text
        });
    for (const active of state.rollouts.flatMap(waves/* activeWavesOf */.wO)){
        const work = await workOf(gate, active);
        const { progress } = active.wave;
        // A wave can be approved, planned to another digest and approved again. One that has missed a window gets
        // new tries on the next day.
        const day = work === WAITS_NO_MORE ? today() : [];
        const key = [
            (0,waves/* waveName */.fm)(active),
            work,
            (0,wave_progress/* isAtGate */.pn)(progress) ? progress.digest : [],
            day
        ].flat().join(' ');
        if (work !== null) add(work === 'has failed' ? 'failed' : 'owed', key, `${(0,waves/* waveName */.fm)(active)} ${work}`);
    }
    for (const request of state.errands){
        if (await (0,answers/* isStateChangeDue */.U)(gate, request)) add('owed', `request ${request.id} ${today()}`, `${request.name} is approved`);
    }
    // The event of a close can be dropped, as it is where the job's token closed the pull request.
    for (const [number, pull] of await context.forge?.pullRequestStates(state.proposals.map((each)=>each.number)) ?? []){
        if (pull.state !== 'open' || pull.baseBranch !== branch) {
            add('owed', `pull request ${number}`, `${(0,threads/* threadName */.CB)(number)} applied changes, and is no longer open against ${branch}`);
        }
    }
    for (const { slot } of state.started)add('owed', `apply ${slot.id}`, `the apply that began at ${slot.at} did not end`);
    for (const { directory } of state.stacks){
        add('failed', `stack ${directory}`, `the stack ${directory} could not be generated`);
    }
    for (const { rollout } of state.untold){
        add('failed', `note ${rollout.id}`, `the note of rollout ${rollout.id} does not say that it has ended`);
    }
    for (const { commit } of state.unsentStatuses){
        add('failed', `status ${commit}`, `the status of ${commit.slice(0, 7)} is not set`);
    }
    for (const { commit } of state.outdating){
        add('failed', `outdating ${commit}`, `the notes that ${commit.slice(0, 7)} made outdated do not say so`);
    }
    const unsent = await (0,notify/* unsentOn */.hI)(gate);
    // Each try changes the key, so the schedule goes on until the webhook has had its last.
    if (unsent.length > 0) add('failed', `post ${(0,drift/* shortHash */.BC)(JSON.stringify(unsent))}`, 'a webhook has not taken a notification');
    if (await (0,branches/* isRemapped */.$U)(context, branch, state)) {
        add('owed', `mappings ${JSON.stringify(state.mappings)}`, 'apply.branches has changed since the last run');
    }
    return pending;
}
const today = ()=>new Date().toISOString().slice(0, 10);
const WAITS_NO_MORE = 'no longer waits for a thaw or a window';
/**
 * Null for a wave that waits for a thaw, a window, a hotfix or an approval. A run would plan it again, or put it before
 * the reviewers again.
 */ async function workOf(gate, active) {
    const { progress } = active.wave;
    const paths = active.roots.map(({ path })=>path);
    const waiting = await (0,waits/* waitsOf */.yI)(gate, active.rollout, paths);
    // A wave of migrations is never split.
    if (waiting.size === paths.length || waiting.size > 0 && active.wave.migrations) return null;
    if ((0,waves/* awaitingHotfix */.Zo)(gate.ledger.state, active).length > 0) return null;
    if (progress.status === 'failed') return 'has failed';
    if (progress.status === 'held' && progress.waits?.length) return WAITS_NO_MORE;
    if (progress.status !== 'held' || (0,waves/* sharedApplyOf */.X$)(active.wave)) return 'was left unfinished';
    if ((await (0,judge/* judgeRecorded */.KM)(gate, active))?.verdict.kind !== 'held') return 'may apply now';
    if (await (0,sources/* lacksReviewRun */.U6)(gate.context, progress)) return "is held, and no run asks the environment's reviewers";
    return await (0,rollouts/* lacksApprovalNote */.k6)(gate, active) ? 'is held, and no note asks for its approval' : null;
}

// EXTERNAL MODULE: ./features/preview/preview.js + 3 modules
var preview = __webpack_require__(99512);
// EXTERNAL MODULE: ./features/rollout/apply.js
var apply = __webpack_require__(14248);
// EXTERNAL MODULE: ./features/status/status.js
var status_status = __webpack_require__(91351);
// EXTERNAL MODULE: ./lib/git/changes.js
var changes = __webpack_require__(76742);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/pull-requests/closed.js
var pull_requests_closed = __webpack_require__(32699);
// EXTERNAL MODULE: ./workflow/pull-requests/locks.js
var locks = __webpack_require__(95983);
// EXTERNAL MODULE: ./workflow/repository/format.js
var format = __webpack_require__(49010);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
// EXTERNAL MODULE: ./entry/jobs/check.js
var check = __webpack_require__(59476);
// EXTERNAL MODULE: ./entry/jobs/comment.js + 2 modules
var comment = __webpack_require__(8435);
// EXTERNAL MODULE: ./entry/jobs/drift.js
var jobs_drift = __webpack_require__(69003);
// EXTERNAL MODULE: ./entry/jobs/fmt.js
var fmt = __webpack_require__(21255);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/job.js + 1 modules
var jobs_job = __webpack_require__(39596);
// EXTERNAL MODULE: ./entry/jobs/proposal.js + 1 modules
var jobs_proposal = __webpack_require__(60228);
// EXTERNAL MODULE: ./entry/jobs/request.js
var jobs_request = __webpack_require__(32925);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
// EXTERNAL MODULE: ./entry/jobs/toolchain.js + 1 modules
var toolchain = __webpack_require__(63971);
;// CONCATENATED MODULE: ./entry/jobs/commands.js
// The commands of the root action, which GitLab's jobs run too, and the one that an event calls for.


























// A command that takes the lease or a state lock must also be named in `WITH_LOCKS` of ../actions/start.ts.
const COMMANDS = {
    async plan (job) {
        const { event } = job;
        const context = await openWithLazyTools(job);
        if (event.kind === 'proposal') return (0,jobs_proposal/* planProposal */.i)(context, event.proposal);
        return (0,preview.preview)(context, await (0,jobs_request/* selectionFor */.CU)(context, event));
    },
    split: async (job)=>(await __webpack_require__.e(/* import() */ 3335).then(__webpack_require__.bind(__webpack_require__, 93335))).runSplit(job).then(()=>null),
    'plan-share': async (job)=>(await __webpack_require__.e(/* import() */ 3335).then(__webpack_require__.bind(__webpack_require__, 93335))).runPlanShare(job, (0,inputs/* shareInput */.a_)()),
    async check (job) {
        const { event } = job;
        const context = await openWithLazyTools(job);
        const binary = event.kind !== 'proposal' || await needsBinary(context, await (0,jobs_request/* selectionFor */.CU)(context, event));
        if (binary) await context.installBinaries();
        await (0,check.runCheck)(await job.open(), event, {
            binary
        });
        return null;
    },
    async fmt (job) {
        await (0,fmt.runFmt)(await openWithTools(job), job.event);
        return null;
    },
    apply: runApply,
    async detect (job) {
        const context = await openWithLazyTools(job);
        return (0,detect.detect)(context, await (0,jobs_request/* selectionFor */.CU)(context, job.event));
    },
    drift: async (job)=>(0,jobs_drift.runDrift)(await openWithTools(job)),
    'drift-branches': runDriftBranches,
    'catch-up': runCatchUp,
    doctor: async ()=>(await Promise.all(/* import() */[__webpack_require__.e(8665), __webpack_require__.e(1040), __webpack_require__.e(7515), __webpack_require__.e(4608), __webpack_require__.e(8468), __webpack_require__.e(5474), __webpack_require__.e(9926), __webpack_require__.e(9413)]).then(__webpack_require__.bind(__webpack_require__, 69413))).runDoctor(),
    status: async (job)=>(0,status_status.status)(await job.open()),
    comment: (job)=>(0,comment/* runComment */.P)(job, {
            leavesResume: true
        }),
    lock: runLock,
    close: runClose,
    ephemeral: (job)=>runEphemeral(job.event, ()=>openWithTools(job)),
    sweep: async (job)=>runSweep(await openWithTools(job))
};
/** A schedule runs only on the default branch, so a branch of `apply.branches` gets a dispatched run instead. */ const isDaily = (event)=>event.kind === 'other' && (event.name === 'schedule' || event.startedFor === 'drift');
async function runForEvent(job) {
    const { event } = job;
    const isCommand = event.kind === 'comment' || event.kind === 'other' && event.chore !== undefined;
    if (isCommand) publishReport(await (0,comment/* runComment */.P)(job, {
        leavesResume: false
    }));
    else if (isDaily(event)) publishReport(await (0,jobs_drift.runDrift)(await openWithTools(job)));
    else if (event.kind === 'push' || event.name === 'workflow_dispatch') publishReport(await runApply(job));
    else if (event.kind === 'other') {
        throw new errors/* UsageError */.eb(`The event ${event.name} does not tell what to do. Set the input command.`);
    } else if (event.closed) publishReport(await runClose(job));
    else await planLockAndCheck(job, event);
}
async function planLockAndCheck(job, event) {
    const context = await openWithLazyTools(job);
    // The plan, the locks and the check all go by one commit of the base.
    const baseCommit = event.proposal.baseCommit ?? await (0,git_history/* tipOf */.nM)(context.workspace.git, event.proposal.baseBranch);
    const proposal = {
        ...event.proposal,
        ...baseCommit !== null && {
            baseCommit
        }
    };
    const report = await (0,jobs_proposal/* planProposal */.i)(context, proposal);
    publishReport(report);
    if (report.errors.length > 0) return;
    // After the plan, so that the note is posted first, whatever the locks or the check find.
    await tryLock(context, proposal);
    const binary = report.roots.length > 0 || await touchesCode(context.workspace.git, baseCommit);
    if (binary) await context.installBinaries();
    await (0,check.runCheck)(await job.open(), {
        ...event,
        proposal
    }, {
        binary
    });
}
/** Last, so that a slow or failing copy holds up neither the note nor the check for drift. */ async function runCopiesForEvent(job) {
    const { event } = job;
    // A workflow that init wrote has jobs of their own for copies, and its job that plans cannot write the ledger.
    if (process.env.TERRAGUCCI_JOB || !(event.name === 'pull_request' || isDaily(event))) return;
    if ((await (0,load.loadConfig)((0,inputs/* directoryInput */.K)())).ephemeral === undefined) return;
    const hasTools = event.kind !== 'proposal' || !event.closed;
    const report = await runEphemeral(event, ()=>hasTools ? job.open() : openWithTools(job));
    if (report === null) return;
    setHeldOutput(report);
    (0,jobs_job/* show */.WU)(report);
}
async function runApply(job) {
    if (await (0,jobs_request/* asksForState */.Nx)(job)) return (0,comment/* runComment */.P)(job, {
        leavesResume: false
    });
    const request = await (0,jobs_request/* rolloutRequest */.hz)(job);
    if (request === null) return null;
    const context = await openWithTools(job);
    // First, as a rollout may wait for the very lock that is to be freed.
    if (job.event.kind === 'other') await (0,comment/* runApprovedChanges */.o)(job);
    return (await (0,jobs_request/* answeringFailure */.HX)(job, request, async ()=>({
            report: await (0,apply.apply)(context, request)
        }))).report;
}
function publishReport(report) {
    (0,jobs_job/* setReachOutputs */.EZ)(report ?? {
        roots: [],
        waves: []
    });
    setHeldOutput(report);
    if (report) (0,jobs_job/* show */.WU)(report);
}
function setHeldOutput(report) {
    runner/* runner */.l.setOutput('digest', report?.waves.find((wave)=>wave.status === 'held')?.digest ?? '');
}
/** Whether the change has a file that the binary formats. */ async function touchesCode(git, base) {
    return base === null || (await (0,changes/* changedSince */.$A)(git, await (0,git_history/* mergeBaseWith */.O$)(git, base))).some(format/* isTerraformFile */.L5);
}
/** Whether a check of the change has any use for the binary. */ async function needsBinary(context, selection) {
    if (await touchesCode(context.workspace.git, selection.base ?? null)) return true;
    const { roots, errors } = await (0,detect.detect)(context, selection);
    return roots.length + errors.length > 0;
}
async function openWithLazyTools(job) {
    const installBinaries = await (0,toolchain/* setUpLazily */.P)();
    return {
        ...await job.open(),
        installBinaries
    };
}
async function openWithTools(job) {
    await (0,toolchain/* setUp */.s)();
    return job.open();
}
/** A refused lock has its own status and leaves the job green: a red job would outlast a later `/terragucci lock`. */ async function runLock(job) {
    const { kind, message } = await (0,locks.lockAfterPlan)(await job.open(), proposalOf(job, 'lock'));
    (kind === 'refused' ? runner/* runner */.l.warning : runner/* runner */.l.info)((0,logger/* escapeForLog */.z)(message));
    return null;
}
/** Locks in the step that planned. That step's token often only reads, so a failure is only a notice. */ async function tryLock(context, proposal) {
    try {
        const { kind, message } = await (0,locks.lockAfterPlan)(context, proposal);
        if (kind !== 'idle') (kind === 'refused' ? runner/* runner */.l.warning : runner/* runner */.l.info)((0,logger/* escapeForLog */.z)(message));
    } catch (error) {
        runner/* runner */.l.notice((0,logger/* escapeForLog */.z)(`The locks are left to a job with command: lock. ${(0,errors/* messageOf */.bD)(error)}`));
    }
}
async function runClose(job) {
    const { number, fromFork } = proposalOf(job, 'close');
    // A fork has never locked or applied anything, and its token only reads.
    try {
        const freed = number === null || fromFork ? [] : await (0,pull_requests_closed/* settleClosed */.k)(await job.open(), number);
        runner/* runner */.l.info(freed.length > 0 ? (0,logger/* escapeForLog */.z)(`Unlocked ${(0,errors/* someOf */.yU)(freed)}.`) : 'There is no lock to free.');
    } catch (error) {
        if (!(error instanceof file/* LedgerRestricted */.h4)) throw error;
        runner/* runner */.l.info('A rule keeps this job from writing the ledger, so the next applying run frees the locks. ' + "Until then they stop nobody, as a closed pull request's locks do not count.");
    }
    return null;
}
function proposalOf({ event }, command) {
    if (event.kind === 'proposal') return event.proposal;
    throw new errors/* UsageError */.eb(`The command ${command} is for the event pull_request, and this is ${event.name}.`);
}
/** Updates or destroys the copy of the event's pull request. On any other event but a comment it sweeps. */ async function runEphemeral(event, open) {
    if (event.kind === 'comment') throw new errors/* UsageError */.eb("A comment's run never executes unmerged code, as a copy may.");
    if (event.kind !== 'proposal') return runSweep(await open());
    const { number: pullRequest, head, fromFork } = event.proposal;
    if (pullRequest === null || fromFork) {
        runner/* runner */.l.info(`Nothing to do: ${fromFork ? 'a fork' : 'a merge group'} never gets a copy.`);
        return null;
    }
    if (!ci/* PULL_REQUEST_EVENTS */.m_.includes(event.name)) {
        throw new errors/* UsageError */.eb(`A copy runs unmerged code, so it is for the event pull_request, and this is ${event.name}.`);
    }
    return event.closed ? (await Promise.all(/* import() */[__webpack_require__.e(1040), __webpack_require__.e(3964), __webpack_require__.e(4040)]).then(__webpack_require__.bind(__webpack_require__, 74040))).down(await open(), {
        pullRequest,
        onClose: true
    }) : (await Promise.all(/* import() */[__webpack_require__.e(1040), __webpack_require__.e(3964), __webpack_require__.e(9741)]).then(__webpack_require__.bind(__webpack_require__, 79741))).up(await open(), {
        pullRequest,
        pushed: head
    });
}
async function runSweep(context) {
    const only = (0,inputs/* booleanInput */.tE)('branch-runs') ? context.branch ?? await (0,branches/* defaultBranchOf */.dV)(context) : undefined;
    return (await Promise.all(/* import() */[__webpack_require__.e(1040), __webpack_require__.e(3964), __webpack_require__.e(4040)]).then(__webpack_require__.bind(__webpack_require__, 74040))).sweep(context, only);
}
async function runCatchUp(job) {
    const context = await job.open();
    if (context.run === null) throw new errors/* UsageError */.eb('The command catch-up is for a workflow run.');
    return logOutcomes(await catchUp(context, context.run.id));
}
async function runDriftBranches(job) {
    return logOutcomes(await startDriftChecks(await job.open()));
}
function logOutcomes(outcomes) {
    const say = {
        info: runner/* runner */.l.info,
        warning: runner/* runner */.l.warning,
        error: runner/* runner */.l.setFailed
    };
    for (const { level, text } of outcomes)say[level]((0,logger/* escapeForLog */.z)(text));
    return null;
}


/***/ }),

/***/ 8435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ runApprovedChanges),
  P: () => (/* binding */ runComment)
});

// EXTERNAL MODULE: ./ci/site.js
var site = __webpack_require__(91206);
// EXTERNAL MODULE: ./features/comments/answer.js
var answer = __webpack_require__(90359);
// EXTERNAL MODULE: ./features/comments/chores.js
var chores = __webpack_require__(22991);
// EXTERNAL MODULE: ./features/comments/command-context.js
var command_context = __webpack_require__(9490);
// EXTERNAL MODULE: ./features/freeze/freeze.js
var freeze = __webpack_require__(37985);
// EXTERNAL MODULE: ./features/freeze/thaw.js
var thaw = __webpack_require__(42530);
// EXTERNAL MODULE: ./features/rollout/apply.js
var apply = __webpack_require__(14248);
// EXTERNAL MODULE: ./core/gate/signers.js
var signers = __webpack_require__(95639);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./core/units/stages.js
var units_stages = __webpack_require__(34543);
// EXTERNAL MODULE: ./ledger/pull-requests.js
var pull_requests = __webpack_require__(52076);
// EXTERNAL MODULE: ./ledger/rollouts.js
var rollouts = __webpack_require__(38744);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./report/summary.js
var summary = __webpack_require__(70975);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/dispatch.js
var dispatch = __webpack_require__(57236);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./workflow/migrations/due.js
var due = __webpack_require__(13482);
// EXTERNAL MODULE: ./workflow/publish/statuses.js
var statuses = __webpack_require__(47368);
// EXTERNAL MODULE: ./workflow/pull-requests/locks.js
var locks = __webpack_require__(95983);
;// CONCATENATED MODULE: ./workflow/pull-requests/merge-method.js

/** Refuses before anything applies, since a pull request that applied and cannot be merged keeps its units locked. */ async function refuseForbiddenMerge(forge, branch, apply) {
    const { merge, merge_method: method } = apply;
    if (merge !== 'auto' || method === undefined) return;
    const allowed = await forge.mergeMethods(branch);
    if (allowed.includes(method)) return;
    const other = allowed.length > 0 ? `, or set it to ${allowed.join(' or ')}` : '';
    throw new errors/* UserError */.yo(`apply.merge_method is ${method}, which the repository forbids for ${branch}, so nothing was applied. Allow that method${other}.`);
}

// EXTERNAL MODULE: ./workflow/pull-requests/open.js
var pull_requests_open = __webpack_require__(13443);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var repository_rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./workflow/selection/change.js + 3 modules
var selection_change = __webpack_require__(40575);
// EXTERNAL MODULE: ./workflow/state-locks.js
var state_locks = __webpack_require__(85448);
// EXTERNAL MODULE: ./features/rollout/locked-run.js + 2 modules
var locked_run = __webpack_require__(70744);
// EXTERNAL MODULE: ./features/rollout/record.js + 1 modules
var record = __webpack_require__(45714);
// EXTERNAL MODULE: ./features/rollout/run.js + 1 modules
var rollout_run = __webpack_require__(42677);
;// CONCATENATED MODULE: ./features/rollout/before-merge.js
// Applies an open pull request before its merge (`apply.when: pull-request`).



























/**
 * Applies an open pull request from its head, which is checked out, wave by wave and behind its base's gate.
 * A refusal before its first wave is thrown, and is not recorded as an error in the report.
 */ async function applyProposal(context, admitted, by) {
    const { number, head, baseBranch: branch } = admitted.pull;
    const ledger = (0,pull_requests_open/* ledgerOfPullRequest */.RH)(context, admitted.pull);
    const begin = async (locked)=>{
        await ledger.read();
        const lease = await locked.takeLease(ledger);
        await (0,pull_requests_open/* refuseIfMoved */.VW)(context, number, head);
        const proposal = {
            number,
            base: admitted.tip,
            refuseUnapproved: admitted.refuseUnapproved
        };
        const run = await locked.openCheckouts({
            ledger,
            head,
            branch,
            lease,
            proposal
        });
        return {
            run,
            owes: await recordProposal(run, admitted, by)
        };
    };
    const outcome = {
        isDone: false
    };
    const report = await locked_run/* LockedRun */.Mz.run(context, async (locked)=>{
        locked.reportBuilder.commit = head;
        const begun = await begin(locked).catch((error)=>{
            if (!(error instanceof locks.Locked || error instanceof pull_requests_open/* NotApplicableNow */.Ju)) throw error;
            outcome.refusal = error;
        });
        if (!begun) return;
        const { run, owes } = begun;
        locked.shown = ledger;
        locked.isNews = true;
        await (0,state_locks/* freeAbandonedLocks */.vO)(run);
        for (const { id } of ledger.state.rollouts)await (0,apply.advance)(run, id, {
            refresh: true,
            handOver: false
        });
        outcome.isDone = owes && ledger.state.rollouts.length === 0;
    });
    if (outcome.refusal) throw outcome.refusal;
    if (admitted.merge !== 'auto' || !outcome.isDone || (0,summary/* exitCodeOf */.F)(report) !== 0) return report;
    try {
        await (0,pull_requests_open/* mergeHead */.X5)(context, admitted.pull, admitted.mergeMethod);
    } catch (error) {
        return {
            ...report,
            errors: [
                `${(0,threads/* threadName */.CB)(number)} has applied, but was not merged by this run. ${(0,errors/* messageOf */.bD)(error)}`
            ]
        };
    }
    const unfreed = await (0,locks.freeLocks)(ledger, number).then(()=>[], (error)=>[
            `The next run frees the locks of ${(0,threads/* threadName */.CB)(number)}: ${(0,errors/* messageOf */.bD)(error)}`
        ]);
    const merged = `${(0,threads/* threadName */.CB)(number)} is merged. ${await (0,dispatch/* tryStartRun */.P)(context, branch, 'push')}`;
    return {
        ...report,
        warnings: [
            ...report.warnings,
            merged,
            ...unfreed
        ]
    };
}
const GUARDED = [
    ...site/* WORKFLOW_FOLDERS */.eN.flatMap((folder)=>[
            folder,
            folder.replace(/workflows$/, 'actions')
        ]),
    ...site/* PIPELINE_FILES */.Vh,
    signers/* SIGNERS_FILE */.V7
];
/** Checks what an open pull request must meet before any of its code runs. All of it is read from git and the forge. */ async function admit(context, pull, commentedAt) {
    const { workspace } = context;
    const { git } = workspace;
    const { number, head, baseBranch } = pull;
    if (pull.fromFork) throw new errors/* UserError */.yo(`${(0,threads/* threadName */.CB)(number)} comes from a fork, whose code never applies before its merge.`);
    if (!await (0,branches/* isApplying */.Bs)(context, baseBranch)) throw new errors/* UserError */.yo(`Its base branch ${baseBranch} applies nothing.`);
    const tip = await (0,git_history/* tipOf */.nM)(git, baseBranch);
    const rules = (await (0,repository_rules/* configAt */.ES)(workspace, tip))?.apply;
    if (tip === null || rules?.when !== 'pull-request') {
        throw new errors/* UserError */.yo(`A change applies after its merge, since ${baseBranch} does not have \`apply.when: pull-request\`.`);
    }
    await (0,pull_requests_open/* refuseUnplanned */.I$)(context, pull, commentedAt);
    const base = await (0,git_history/* findCommit */.fq)(git, head) && await (0,git_history/* mergeBase */.wu)(git, tip, head);
    if (!base) throw new errors/* UserError */.yo(`${(0,threads/* threadName */.CB)(number)} shares no history with ${baseBranch}.`);
    const files = await git.list([
        'diff',
        '--name-only',
        '-z',
        '--no-renames',
        base,
        head,
        '--',
        ...GUARDED
    ]);
    const edited = [
        ...new Set([
            ...files,
            ...await (0,repository_rules/* rulesDiffer */.cd)(workspace, base, head)
        ])
    ];
    if (edited.length > 0) {
        throw new errors/* UserError */.yo(`${(0,threads/* threadName */.CB)(number)} edits the ${ci_terms/* ciTerms */.wl.workflow} or the rules (${(0,errors/* someOf */.yU)(edited)}), so it applies after its merge.`);
    }
    await refuseForbiddenMerge((0,workflow_context/* forgeIn */.NP)(context), baseBranch, rules);
    const facts = {
        forge: (0,workflow_context/* forgeIn */.NP)(context),
        pull,
        isDiverged: base !== tip
    };
    const unmet = await Promise.all([
        ...new Set(rules.requires)
    ].map((each)=>UNMET[each](facts)));
    const lines = unmet.filter((why)=>why !== null);
    if (lines.length > 0) throw new errors/* UserError */.yo(`apply.requires is not met. ${lines.join(' ')}`);
    const refuseUnapproved = async ()=>{
        const why = rules.requires.includes('approved') ? await UNMET.approved(facts) : null;
        if (why !== null) throw new errors/* UserError */.yo(`apply.requires is no longer met. ${why}`);
    };
    return {
        pull,
        tip,
        mergeBase: base,
        merge: rules.merge,
        mergeMethod: rules.merge_method,
        refuseUnapproved
    };
}
/** For each requirement, why it is not met, or null. */ const UNMET = {
    async approved ({ forge, pull }) {
        const latest = new Map((await forge.reviews(pull.number)).map((review)=>[
                review.author,
                review
            ]));
        const counting = [];
        for (const review of latest.values()){
            if (!review.bot && review.author !== pull.author && await forge.canWrite(review.author)) counting.push(review);
        }
        const against = counting.filter(({ state })=>state === 'changes-requested').map(({ author })=>author);
        if (against.length > 0) return `approved: changes are requested by ${(0,errors/* someOf */.yU)(against)}.`;
        const approvals = counting.filter(({ state })=>state === 'approved');
        if (approvals.length === 0) return 'approved: no person with write access has approved this head in a review.';
        const tooEarly = (reviews, event)=>`approved: the review by ${(0,errors/* someOf */.yU)(reviews.map(({ author })=>author))} is not known to follow ${event}. ` + 'Ask for a new review.';
        const ofHead = approvals.filter(({ commit })=>commit === pull.head);
        if (ofHead.length === 0) return tooEarly(approvals, 'the last push or "Update branch"');
        // A review shows only what differs from the base of that time, and the author can choose any branch as the base.
        const changedAt = await forge.baseChangedAt(pull.number) ?? -Infinity;
        if (ofHead.some(({ submittedAt })=>submittedAt > changedAt)) return null;
        return tooEarly(ofHead, 'the change of the base branch');
    },
    async mergeable ({ forge, pull }) {
        if (pull.draft) return 'mergeable: it is a draft.';
        const answer = await forge.isMergeable(pull.number);
        return answer ? null : `mergeable: ${answer === null ? 'the forge cannot tell yet' : 'it has conflicts'}.`;
    },
    undiverged: ({ pull, isDiverged })=>Promise.resolve(isDiverged ? `undiverged: it lacks commits of ${pull.baseBranch}. Update the branch.` : null),
    async checks ({ forge, pull }) {
        // The statuses of the rollout and the locks wait for this very apply, or are checked by it.
        const others = (await forge.checks(pull.head)).filter(({ name })=>!/^terragucci\/(rollout|lock)/.test(name));
        const open = others.filter(({ state })=>state !== 'success').map(({ name, state })=>`${name} (${state})`);
        return open.length === 0 ? null : `checks: ${(0,errors/* someOf */.yU)(open)}.`;
    }
};
/** Locks what the pull request reaches, and opens its rollout unless this head has one. Returns whether it owes any. */ async function recordProposal(run, admitted, by) {
    const { context, ledger, checkouts, reportBuilder, head, branch } = run;
    const { pull, tip, mergeBase } = admitted;
    const { number } = pull;
    const { units } = checkouts.head.discovery;
    const earlier = (0,pull_requests/* proposalOf */.cE)(ledger.state, number);
    const otherBranchOf = await (0,branches/* otherBranchLookup */.dv)(context, branch, tip);
    const query = {
        bases: [
            mergeBase
        ],
        otherBranchOf,
        state: ()=>Promise.resolve(ledger.whole)
    };
    const { open: migrations, brought } = await (0,due/* dueMigrations */.Eh)(checkouts, query);
    const own = migrations.find(({ name })=>brought.has(name));
    // Closing the pull request could not undo a migration.
    if (own) {
        // Where that status is required, nothing else would let it merge.
        await (0,statuses/* setStatus */.Lx)(context, head, 'rollout', {
            state: 'success',
            description: 'It applies after its merge.'
        });
        throw new pull_requests_open/* NotApplicableNow */.Ju(`${own.file} moves state, which happens only after a merge. Merge ${(0,threads/* threadName */.CB)(number)} to apply it.`);
    }
    // A later push may take back what an earlier head applied, and then the difference no longer shows it.
    const also = new Map(earlier?.units.map(({ path })=>[
            path,
            `${(0,threads/* threadName */.CB)(number)} has applied it before`
        ]));
    const change = await (0,selection_change/* findChange */.Y)(checkouts, {
        bases: [
            mergeBase
        ],
        all: null,
        merged: false,
        otherBranchOf,
        also
    });
    reportBuilder.warnings.push(...change.warnings);
    const roots = [
        ...change.roots,
        ...await withdrawn(run, earlier, change.roots, otherBranchOf)
    ];
    await run.guard.verify();
    if (roots.length === 0 && earlier === undefined) return false;
    // Others still know a moved unit under its former path.
    const former = roots.flatMap(({ path, was })=>was && was.path !== path ? [
            was.path
        ] : []);
    const paths = [
        ...roots.map(({ path })=>path),
        ...former
    ];
    refuseOwed(run, paths);
    const [unfinished] = (0,due/* unfinishedFor */.R9)(context.workspace, ledger.whole, paths);
    if (unfinished) throw new pull_requests_open/* NotApplicableNow */.Ju(`${branch} has yet to finish ${unfinished.file}. Apply ${branch} first.`);
    const claim = {
        pullRequest: number,
        by,
        units: [
            ...(0,graph/* unitsToLock */.YU)(roots, units),
            ...former
        ],
        alsoFree: paths
    };
    await (0,locks.takeLocks)(context, ledger, claim);
    if (earlier?.head === head && !earlier.closed && earlier.rollouts.length > 0) return true;
    const id = (0,record/* newRolloutId */.pd)(head);
    const stages = (0,units_stages/* stageOrdersOf */.vV)(await (0,repository_rules/* configAt */.ES)(context.workspace, tip), context.workspace.config);
    await (0,rollout_run/* writeRollouts */.SX)(run, `Record ${head.slice(0, 7)} of pull request ${number}`, (state)=>{
        const spent = state.rollouts.flatMap((rollout)=>rollout.spent);
        const proposal = {
            number,
            head,
            base: mergeBase,
            units: earlier?.units ?? [],
            closed: false,
            rollouts: []
        };
        state.proposals = [
            ...state.proposals.filter((each)=>each.number !== number),
            proposal
        ];
        state.rollouts = [];
        const push = {
            id,
            commit: head,
            rules: tip,
            rewritten: false,
            pullRequests: [
                number
            ],
            roots,
            spent,
            after: []
        };
        if (roots.length > 0) (0,rollouts/* openRollout */.WV)(state, {
            ...push,
            stages
        }, units);
        (0,rollouts/* reviewOwedRoots */.fU)(state, units, (path)=>change.spared.has(path));
    });
    return roots.length > 0;
}
/** The destroys of units that an earlier head created and this one no longer has. The base never had them. */ async function withdrawn(run, earlier, known, otherBranchOf) {
    const { checkouts, reportBuilder, head, context } = run;
    const reached = new Set(known.flatMap(({ path, was })=>[
            path,
            was?.path
        ]));
    const gone = (earlier?.units ?? []).filter(({ path })=>!checkouts.head.discovery.units.has(path) && !reached.has(path));
    const roots = [];
    for (const from of new Set(gone.flatMap((unit)=>unit.from ?? []))){
        const paths = gone.filter((unit)=>unit.from === from).map(({ path })=>path);
        if (await (0,git_history/* isAncestor */.QX)(context.workspace.git, from, head)) {
            const change = await (0,selection_change/* findChange */.Y)(checkouts, {
                bases: [
                    from
                ],
                all: null,
                merged: false,
                otherBranchOf
            });
            roots.push(...change.roots.filter(({ path, destroy })=>destroy !== null && paths.includes(path)));
        } else {
            reportBuilder.warnings.push(`${(0,errors/* someOf */.yU)(paths)} applied from ${from.slice(0, 7)}, which a force push took away, and is not destroyed. To destroy it, restore it, apply, and delete it in a new commit.`);
        }
    }
    return roots;
}
/**
 * Refuses while the branch owes these units or their upstreams: its rollout would undo the apply or change its inputs.
 */ function refuseOwed({ ledger, checkouts, branch }, paths) {
    const near = (0,graph/* withUpstreams */.F4)(checkouts.head.discovery.units, paths);
    const owed = (0,gate_context/* owedPaths */.Yu)(ledger.whole.rollouts).filter((path)=>near.has(path));
    if (owed.length === 0) return;
    throw new pull_requests_open/* NotApplicableNow */.Ju(`${branch} still owes ${(0,errors/* someOf */.yU)(owed)}. Finish that rollout first.`);
}

// EXTERNAL MODULE: ./features/state/change.js + 3 modules
var state_change = __webpack_require__(8243);
// EXTERNAL MODULE: ./features/status/status.js
var status_status = __webpack_require__(91351);
// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/job.js + 1 modules
var jobs_job = __webpack_require__(39596);
// EXTERNAL MODULE: ./entry/jobs/request.js
var request = __webpack_require__(32925);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
// EXTERNAL MODULE: ./entry/jobs/toolchain.js + 1 modules
var toolchain = __webpack_require__(63971);
;// CONCATENATED MODULE: ./entry/jobs/comment.js
// Answers a `/terragucci` comment or does the chore of a manual run, and hands it the features that it may call.





















async function runComment(job, { leavesResume, resume }) {
    const { event, forge } = job;
    const left = {
        isLeft: false
    };
    const leave = async ()=>{
        await resume?.();
        left.isLeft = true;
    };
    const features = featuresOf(job, leavesResume ? leave : null);
    if (event.kind !== 'comment') {
        if (event.name === 'issue_comment') throw new errors/* UsageError */.eb('The event issue_comment came without its comment.');
        const manual = await (0,request/* manualChore */.UJ)(job);
        if (manual === null) return runner/* runner */.l.info(`Nothing to do: the event ${event.name} is no comment.`), null;
        const { blocks, report = null } = await (0,chores/* carryOut */.u0)({
            ...manual,
            features,
            pull: null
        }, manual.chore);
        if (report === null) runner/* runner */.l.info((0,logger/* escapeForLog */.z)(blocks.join('\n')));
        if (left.isLeft) runner/* runner */.l.setOutput('resume', 'true');
        return report;
    }
    const outcome = await (0,answer/* answerComment */.y4)(event, {
        forge,
        open: job.opened,
        directory: (0,inputs/* directoryInput */.K)(),
        features,
        warn
    });
    if (outcome.kind === 'idle') return runner/* runner */.l.info(`Nothing to do: ${outcome.reason}.`), null;
    const { text, report, fault, unposted } = outcome;
    runner/* runner */.l.info((0,logger/* escapeForLog */.z)(text));
    if (left.isLeft) runner/* runner */.l.setOutput('resume', 'true');
    if (fault !== null) runner/* runner */.l.setFailed((0,logger/* escapeForLog */.z)(fault));
    // A red job would keep the later ones from applying, or pass an apply off as failed.
    if (unposted !== null) (left.isLeft || report ? runner/* runner */.l.warning : runner/* runner */.l.setFailed)((0,logger/* escapeForLog */.z)(unposted));
    return report;
}
function warn(text) {
    runner/* runner */.l.warning((0,logger/* escapeForLog */.z)(text));
}
/** `leave` is called in place of the work that is left to later jobs. Without it, this step does all the work. */ function featuresOf(job, leave) {
    const { event } = job;
    /** Starts a run on the other branch and throws. Without the input `branch-runs` it returns, and this run does the work. */ const forward = async (branch)=>{
        if (event.branch !== undefined || event.kind !== 'comment') {
            throw new errors/* UserError */.yo(`This run is on ${await (0,request/* ownBranch */.Z3)(job)}, and the comment is about ${branch}. Write it again.`);
        }
        if ((0,inputs/* booleanInput */.tE)('branch-runs')) {
            await (0,dispatch/* startRun */.A)(await job.opened(), branch, {
                kind: 'comment',
                thread: event.thread,
                id: event.id
            });
            throw new command_context/* Forwarded */.V7(branch);
        }
        if ((0,site/* siteOf */.zU)(process.env).kind !== 'github') return;
        warn(`The code of ${branch} runs with the OIDC subject of the default branch. To end that, run terragucci init.`);
    };
    const onBranch = async (branch, work)=>{
        if (branch !== await (0,request/* ownBranch */.Z3)(job)) return forward(branch).then(()=>onOtherBranch(job, branch, work));
        if (leave) return leave().then(()=>null);
        await (0,toolchain/* setUp */.s)();
        return work(await job.open());
    };
    return {
        status: status_status.status,
        freeze: freeze.freeze,
        thaw: thaw.thaw,
        async applyOpen (pull, { createdAt, author }) {
            if (pull.baseBranch !== await (0,request/* ownBranch */.Z3)(job)) await forward(pull.baseBranch);
            return applyOpenPullRequest(job, pull, createdAt, author);
        },
        resume: (branch, request)=>onBranch(branch, (context)=>(0,apply.apply)(context, request)),
        changeState: (branch, change, asked)=>onBranch(branch, (context)=>(0,state_change.changeState)(context, change, asked)),
        async takeUp (branches) {
            const sentences = [];
            // Forgejo and Gitea start no manual run beside another, so a manual run goes on with its own branch.
            const own = leave === null && event.kind !== 'comment' ? event.branch : undefined;
            for (const branch of branches.filter((each)=>each !== own)){
                sentences.push(await (0,dispatch/* tryStartRun */.P)(await job.opened(), branch, 'resume', branch));
            }
            if (own !== undefined && branches.includes(own)) {
                await (0,toolchain/* setUp */.s)();
                await runApprovedChanges(job);
                (0,jobs_job/* show */.WU)(await (0,apply.apply)(await job.open(), {
                    resumes: true,
                    byHand: false
                }));
            }
            return sentences;
        }
    };
}
/** Carries out the unlocks and restores whose approval started no run, or that waited for a thaw. */ async function runApprovedChanges(job) {
    const context = await job.open();
    for (const change of (await (0,state_change.approvedStateChanges)(context))){
        // A request whose unit or version has gone is withdrawn, which must not stop the rest of the run.
        const report = await (0,state_change.changeState)(context, change).catch((error)=>{
            if (!(error instanceof errors/* UsageError */.eb)) throw error;
            warn(error.message);
        });
        if (!report) continue;
        (0,jobs_job/* show */.WU)(report);
        for (const thread of new Set(report.waves.flatMap((wave)=>wave.asked_on))){
            await job.forge.addComment(thread, (0,chores/* answerOfChange */.iV)(context, report).blocks.join('\n\n')).catch((error)=>{
                warn((0,errors/* messageOf */.bD)(error));
            });
        }
    }
}
async function applyOpenPullRequest(job, pull, commentedAt, by) {
    const context = await job.open();
    const admitted = await admit(context, pull, commentedAt);
    runner/* runner */.l.saveNoCaches();
    return withCheckedOut(context, pull.head, async ()=>applyProposal(await job.open({
            branch: pull.baseBranch,
            unmerged: true
        }), admitted, by));
}
/** For a workflow without the input `branch-runs`. */ async function onOtherBranch(job, branch, work) {
    const context = await job.open();
    const tip = await (0,git_history/* tipOf */.nM)(context.workspace.git, await (0,branches/* applyingBranch */.Tp)({
        ...context,
        branch
    }));
    if (tip === null) throw new errors/* UserError */.yo(`The branch ${branch} no longer exists.`);
    return withCheckedOut(context, tip, async ()=>work(await job.open({
            branch
        })));
}
/**
 * A comment's run starts on its own branch. This checks out the commit that the comment is about, and goes back after
 * `work`. It does so in place, to keep what the job's earlier steps put into the checkout.
 */ async function withCheckedOut(context, commit, work) {
    const { git } = context.workspace;
    await (0,commit_position/* refuseUncommitted */.Gi)(git);
    const before = await (0,branches/* currentBranch */.eR)(context) || await (0,git_history/* headOf */.Uo)(git);
    const checkOut = (what)=>git.run([
            '-c',
            'core.hooksPath=/dev/null',
            'checkout',
            '--quiet',
            '--force',
            what,
            '--'
        ]);
    await checkOut(commit);
    try {
        await (0,toolchain/* setUp */.s)();
        return await work();
    } finally{
        await checkOut(before);
    }
}


/***/ }),

/***/ 69003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runDrift: () => (/* binding */ runDrift)
/* harmony export */ });
/* harmony import */ var _features_drift_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59310);
/* harmony import */ var _report_published_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7325);
/* harmony import */ var _report_tally_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50245);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78581);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67503);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39596);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11152);







function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .runJob */ .b5)(async (job)=>{
        (0,_job_js__WEBPACK_IMPORTED_MODULE_5__/* .show */ .WU)(await runDrift(await job.open()));
    });
}
async function runDrift(context, share = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .shareInput */ .a_)()) {
    // A run that was started on some other branch is checked against the default one, and only reports.
    const isOwn = context.branch !== undefined && await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .isApplying */ .Bs)(context, context.branch);
    const report = await (0,_features_drift_drift_js__WEBPACK_IMPORTED_MODULE_0__.drift)({
        ...context,
        branch: isOwn ? context.branch : undefined
    }, {
        share
    });
    _runner_js__WEBPACK_IMPORTED_MODULE_6__/* .runner */ .l.setOutput('drifted', JSON.stringify((0,_report_tally_js__WEBPACK_IMPORTED_MODULE_2__/* .withStatus */ .zC)(report.roots, 'drifted').map(({ path })=>path)));
    _runner_js__WEBPACK_IMPORTED_MODULE_6__/* .runner */ .l.setOutput('issue', (0,_report_published_js__WEBPACK_IMPORTED_MODULE_1__/* .published */ .H)(report).drift?.issue ?? '');
    _runner_js__WEBPACK_IMPORTED_MODULE_6__/* .runner */ .l.setOutput('pull-request', report.drift?.pull_request ?? '');
    return report;
}


/***/ }),

/***/ 21255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main),
/* harmony export */   runFmt: () => (/* binding */ runFmt)
/* harmony export */ });
/* harmony import */ var _features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46449);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47732);
/* harmony import */ var _logger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9401);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39596);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11152);





function main() {
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runJob */ .b5)(async ({ event, open })=>runFmt(await open(), event));
}
/** Formats the checkout and, on a pull request, its branch. */ async function runFmt({ workspace }, event) {
    const files = await (0,_features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_0__.format)(workspace);
    _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.info((0,_logger_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeForLog */ .z)((0,_features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_0__.summarizeFormatting)(files)));
    if (files.length === 0) return;
    const pushed = event.kind === 'proposal' && event.headBranch !== null ? await (0,_features_fmt_fmt_js__WEBPACK_IMPORTED_MODULE_0__/* .pushFormatted */ .d)(workspace, {
        branch: event.headBranch,
        commit: event.proposal.head,
        fork: event.proposal.fromFork,
        defaultBranch: event.defaultBranch
    }) : {
        kind: 'withheld',
        reason: 'this run is not for a pull request'
    };
    if (pushed.kind === 'pushed') _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.notice(`Pushed ${pushed.commit.slice(0, 7)}. Pull it before you go on. ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .ciTerms */ .wl.startChecks}`);
    else _runner_js__WEBPACK_IMPORTED_MODULE_4__/* .runner */ .l.notice((0,_logger_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeForLog */ .z)(`Nothing was pushed: ${pushed.reason}. Run \`terragucci fmt\` and commit the result.`));
}


/***/ }),

/***/ 60228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ planProposal)
});

// EXTERNAL MODULE: ./features/comments/later-steps.js
var later_steps = __webpack_require__(40421);
// EXTERNAL MODULE: ./core/units/glob.js
var glob = __webpack_require__(5154);
// EXTERNAL MODULE: ./core/units/graph.js
var graph = __webpack_require__(29214);
// EXTERNAL MODULE: ./forge/forge.js
var forge_forge = __webpack_require__(5179);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/threads.js
var threads = __webpack_require__(96545);
// EXTERNAL MODULE: ./report/markdown.js
var markdown = __webpack_require__(68186);
// EXTERNAL MODULE: ./report/note/note.js + 4 modules
var note = __webpack_require__(12626);
// EXTERNAL MODULE: ./report/tally.js
var tally = __webpack_require__(50245);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/publish/notes.js
var notes = __webpack_require__(75601);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./features/preview/preview.js + 3 modules
var preview = __webpack_require__(99512);
// EXTERNAL MODULE: ./features/preview/pull-request.js
var pull_request = __webpack_require__(86042);
;// CONCATENATED MODULE: ./features/preview/asked.js
// `/terragucci plan GLOB...`: previews units that a pull request's own plan has left out. They get a comment of their
// own and never enter its report, so no digest, lock, status or approval of the change can depend on them.














/** The longest comment, less the room for what is around the plans. */ const NOTE_ROOM = 55_000;
/** Plans the units and keeps their comment up to date. `planned` is the change's own report. Returns theirs, if any. */ async function previewAsked(context, proposal, planned, { globs, author, url }) {
    const forge = (0,workflow_context/* forgeIn */.NP)(context);
    const mark = `<!-- terragucci previews in ${(0,notes/* directoryMark */.DT)(context.workspace.prefix)} -->`;
    const isOurs = (body)=>body.includes(mark);
    const post = async (...blocks)=>{
        // The run of a newer push has the comment.
        if ((await forge.pullRequest(proposal.number)).head !== proposal.head) return;
        const foot = `<sub>asked by ${(0,markdown/* code */.aY)(author)} · ${(0,markdown/* link */.nf)('comment', url)} · planned at ${proposal.head}</sub>`;
        await (0,forge_forge/* putComment */.j)(forge, proposal.number, `${[
            '**terragucci plan**',
            ...blocks,
            foot,
            mark
        ].join('\n\n')}\n`, isOurs);
    };
    if (globs.length === 0) {
        const wasShown = (await forge.ownComments(proposal.number)).some(({ body })=>isOurs(body));
        if (wasShown) await post('No further units are previewed, as the latest `plan` names none.');
        return null;
    }
    const names = (0,errors/* someOf */.yU)(globs.map(markdown/* code */.aY), 10);
    const report = await planAsked(context, await (0,pull_request/* baseOf */.bx)(context, proposal), planned, globs).catch((error)=>{
        if (error instanceof errors/* UsageError */.eb) return error.message;
        throw error;
    });
    if (typeof report === 'string') return await post(`Refused. ${(0,markdown/* prose */.CS)(report)}`), null;
    if (report.roots.length + report.errors.length === 0) {
        await post(`The note already has every unit of ${names} that this branch applies.`);
        return null;
    }
    await post(`These units of ${names} are previewed on request. This comment adds nothing to what the ${(0,threads/* pullNoun */.Cp)()} applies, locks or needs approved.`, (0,note.renderNote)(report, {
        limit: NOTE_ROOM,
        summaryUrl: context.run?.url
    }).trimEnd());
    return report;
}
async function planAsked(context, base, planned, globs) {
    const shown = new Set(planned.roots.filter((root)=>root.status !== 'pending' && !(0,tally/* isSkipped */.JR)(root)).map(({ path })=>path));
    const matches = (0,glob/* matcher */.jN)(globs);
    const isWanted = (path)=>matches(path) && !shown.has(path);
    const reportBuilder = new report_builder/* ReportBuilder */.e('plan', context);
    const waves = await reportBuilder.attempt(async ()=>{
        const detected = await (0,detect.detectWaves)(context, {
            base,
            units: globs
        }, reportBuilder);
        const needed = wavesFor(detected, isWanted);
        await reportBuilder.attempt(()=>new preview.Preview(context, reportBuilder, {
                ...detected,
                waves: needed
            }).run());
        return needed;
    });
    const report = reportBuilder.report([
        {
            id: null,
            waves: waves ?? []
        }
    ]);
    return {
        ...report,
        ahead: null,
        warnings: report.warnings.filter((warning)=>!planned.warnings.includes(warning)),
        roots: report.roots.filter(({ path })=>isWanted(path)).map((root)=>({
                ...root,
                lock: false
            })),
        waves: []
    };
}
/** The wanted units, and the reached units above them, on whose planned outputs they are planned. */ function wavesFor({ waves, checkouts, migrations }, isWanted) {
    const { units } = checkouts.head.discovery;
    const wanted = waves.flatMap(({ roots })=>roots.map(({ path })=>path)).filter(isWanted);
    // The proof of a migration needs the plans of all its units.
    if (wanted.length > 0 && migrations.length > 0) return waves;
    const needed = (0,graph/* closure */.Cx)(wanted, (path)=>units.get(path)?.upstreams ?? []);
    return waves.map((wave)=>({
            ...wave,
            roots: wave.roots.filter(({ path })=>needed.has(path)).map((root)=>({
                    ...root,
                    direct: true
                }))
        })).filter(({ roots })=>roots.length > 0).map((wave, index)=>({
            ...wave,
            number: index + 1
        }));
}

// EXTERNAL MODULE: ./report/terminal.js + 1 modules
var terminal = __webpack_require__(99021);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
;// CONCATENATED MODULE: ./entry/jobs/proposal.js








/** Plans a pull request, and then the further units that a comment on it has asked for. */ async function planProposal(context, proposal) {
    const plan = ()=>(0,pull_request/* planPullRequest */.KH)(context, proposal, (0,inputs/* selectionInputs */.Iz)());
    const { fromFork, number } = proposal;
    if (number === null) return plan();
    if (fromFork) return runner/* runner */.l.planFork(context, {
        ...proposal,
        number
    }, plan);
    const report = await plan();
    // Whatever becomes of the further units, the pull request's own result stands.
    await previewFurtherUnits(context, {
        ...proposal,
        number
    }, report).catch((error)=>{
        context.workspace.signal.throwIfAborted();
        runner/* runner */.l.warning((0,logger/* escapeForLog */.z)(`The units of a comment's plan command were not previewed. ${(0,errors/* messageOf */.bD)(error)}`));
    });
    return report;
}
async function previewFurtherUnits(context, proposal, planned) {
    const asked = planned.errors.length > 0 ? null : await (0,later_steps/* latestPlanComment */.iV)(context, proposal.number);
    const report = asked && await previewAsked(context, proposal, planned, asked);
    if (!report) return;
    runner/* runner */.l.startGroup('The units that a comment asked for');
    process.stdout.write((0,terminal/* renderPlainText */.Qf)(report, {
        full: true
    }));
    runner/* runner */.l.endGroup();
}


/***/ }),

/***/ 63971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ setUp),
  P: () => (/* binding */ setUpLazily)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./discovery/required-tools.js
var required_tools = __webpack_require__(48558);
// EXTERNAL MODULE: ./toolchain/install/permit.js
var install_permit = __webpack_require__(21497);
// EXTERNAL MODULE: ../../node_modules/semver/functions/rcompare.js
var rcompare = __webpack_require__(29961);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/process.js
var lib_process = __webpack_require__(87573);
// EXTERNAL MODULE: ./toolchain/identify.js
var identify = __webpack_require__(99718);
// EXTERNAL MODULE: ./toolchain/install/install.js
var install = __webpack_require__(28391);
// EXTERNAL MODULE: ./toolchain/obtain.js
var obtain = __webpack_require__(96759);
// EXTERNAL MODULE: ./toolchain/tools.js
var tools = __webpack_require__(93643);
// EXTERNAL MODULE: ./toolchain/versions/pin.js
var versions_pin = __webpack_require__(49287);
// EXTERNAL MODULE: ./toolchain/versions/resolve.js
var resolve = __webpack_require__(33892);
// EXTERNAL MODULE: ./toolchain/wrappers.js
var wrappers = __webpack_require__(66166);
;// CONCATENATED MODULE: ./toolchain/set-up.js
// The setup step of a CI job: finds or installs every tool that the repository needs.













/** Finds or installs the tools for PATH, and every release that a unit pins. */ async function setUpTools(workspace, { programs, roots }, permit) {
    const defaults = (0,resolve/* pinResolverOf */.pP)(workspace)();
    const requests = roots.flatMap(({ path: unit, programs: own, pins })=>own.filter(tools/* isTool */.DS).map((program)=>{
            const isDefault = pins[program]?.source === defaults[program]?.source;
            const directory = program === 'terragrunt' ? undefined : pins.directory;
            return {
                unit,
                program,
                pin: pins[program],
                isDefault,
                directory
            };
        }));
    const { binary } = workspace.config;
    // The pins of the working directory are those of its own binary. A project may name another.
    const isOther = (program)=>program !== 'terragrunt' && program !== (binary ?? program);
    const pinOnPath = (program)=>isOther(program) ? undefined : (0,resolve/* pinsFor */.G)(program, defaults).find(([each])=>each === program)?.[1];
    // A pin that no release can satisfy is refused before anything is downloaded.
    for (const program of programs)refuseFault(program, pinOnPath(program));
    for (const { unit, program, pin } of requests)refuseFault(program, pin, unit);
    const ready = new Map();
    for (const program of programs){
        const pins = requests.filter((request)=>request.program === program).map(({ pin })=>pin);
        const pin = pinOnPath(program) ?? await replacementFor(program, pins, workspace);
        const file = pin && await (0,obtain/* obtain */.AH)({
            program,
            pin,
            isDefault: true
        }, workspace, permit).catch(advise(program));
        const each = forPath(program, pin ? (0,versions_pin/* describePin */.p5)(program, pin) : program, file, workspace);
        ready.set(each.file, each);
    }
    const distinct = new Map();
    for (const { program, pin, isDefault, directory } of requests){
        if (pin) distinct.set(JSON.stringify([
            program,
            pin,
            directory
        ]), {
            program,
            pin,
            isDefault,
            directory
        });
    }
    for (const request of distinct.values()){
        const file = await (0,obtain/* obtain */.AH)(request, workspace, permit);
        if (!ready.has(file)) ready.set(file, {
            title: (0,versions_pin/* describePin */.p5)(request.program, request.pin),
            file
        });
    }
    if (workspace.config.policy === undefined) return [
        ...ready.values()
    ];
    return [
        ...ready.values(),
        forPath('conftest', 'conftest', await (0,install/* installConftest */.cu)(workspace, permit), workspace)
    ];
}
function refuseFault(program, pin, unit) {
    const fault = pin && (0,versions_pin/* whyUnsatisfiable */.B$)(program, pin);
    if (fault === undefined) return;
    throw new errors/* UserError */.yo(unit === undefined ? fault : `${unit} cannot run. ${fault} Or add it to terragrunt.exclude.`);
}
/** The release to put on PATH where the working directory pins none. Undefined where the program on PATH will do. */ async function replacementFor(program, pins, workspace) {
    const fault = (0,tools/* whyUnusable */.II)(program, await (0,identify/* identify */.l)(program, workspace));
    if (fault === undefined) return undefined;
    if (!(0,tools/* isTool */.DS)(program)) return advise(program)(new errors/* UserError */.yo(fault));
    // Where every unit has a release of its own, no further one is needed.
    const exact = pins.flatMap((pin)=>pin?.kind === 'exact' ? pin : []);
    const [newest] = exact.length === pins.length ? exact.sort((one, other)=>rcompare(one.version, other.version)) : [];
    return newest ?? {
        kind: 'exact',
        version: tools/* TOOLS */.It[program].preferred,
        source: load/* CONFIG_FILE */.g2
    };
}
function advise(program) {
    return (error)=>{
        if ((0,tools/* isTool */.DS)(program) || !(error instanceof errors/* UserError */.yo)) throw error;
        throw new errors/* UserError */.yo(`${error.message} It is never downloaded: run the job in a container that has it (image).`);
    };
}
function forPath(program, title, file, workspace) {
    const { RUNNER_TOOL_CACHE: cache, RUNNER_TEMP: temp = external_node_os_.tmpdir() } = workspace.env;
    const [first = program] = (0,lib_process/* onPath */.L)([
        program
    ], workspace);
    if (file === undefined || file === first || program.includes('/')) return {
        title,
        file: file ?? first
    };
    const isAlone = cache !== undefined && file.startsWith(external_node_path_.join(cache, program, external_node_path_.sep));
    return {
        title,
        file,
        directory: isAlone ? external_node_path_.dirname(file) : (0,wrappers/* directoryForPath */.Y9)(program, file, temp)
    };
}

// EXTERNAL MODULE: ./workflow/repository/workspace.js + 1 modules
var repository_workspace = __webpack_require__(8734);
// EXTERNAL MODULE: ./entry/logger.js + 1 modules
var logger = __webpack_require__(9401);
// EXTERNAL MODULE: ./entry/jobs/inputs.js
var inputs = __webpack_require__(67503);
// EXTERNAL MODULE: ./entry/jobs/runner.js
var runner = __webpack_require__(11152);
;// CONCATENATED MODULE: ./entry/jobs/toolchain.js










/**
 * Installs the tools and restores the providers and engines, for this process and for the job's later steps.
 * It changes the environment, so a workspace is opened after it.
 */ async function setUp() {
    await inWorkspace(setUpIn);
}
/**
 * `setUp` for a change that may reach no unit. Where it can, it leaves the binaries and the providers to the function
 * that it returns. A workspace is open by then, so that function only fills folders that the environment already names.
 */ async function setUpLazily() {
    const rest = await inWorkspace(async (workspace)=>{
        if (!await (0,required_tools/* binariesCanWait */.$)(workspace)) return setUpIn(workspace).then(()=>null);
        await installTools(workspace, {
            binaries: false
        });
        const later = external_node_fs_.mkdtempSync(external_node_path_.join(workspace.env.RUNNER_TEMP ?? external_node_os_.tmpdir(), 'terragucci-bin-'));
        runner/* runner */.l.addPath(later);
        return {
            later,
            restoreProviders: await runner/* runner */.l.shareCaches(workspace)
        };
    });
    const finish = async ()=>{
        if (rest === null) return;
        for (const directory of (await inWorkspace(installTools))){
            for (const name of external_node_fs_.readdirSync(directory)){
                external_node_fs_.rmSync(external_node_path_.join(rest.later, name), {
                    force: true
                });
                external_node_fs_.symlinkSync(external_node_path_.join(directory, name), external_node_path_.join(rest.later, name));
            }
        }
        await rest.restoreProviders();
    };
    let finished;
    return ()=>finished ??= finish();
}
async function setUpIn(workspace) {
    await installTools(workspace);
    const restoreProviders = await runner/* runner */.l.shareCaches(workspace);
    await restoreProviders();
}
async function inWorkspace(work) {
    const directory = (0,inputs/* directoryInput */.K)();
    const workspace = await (0,repository_workspace/* openWorkspace */.OH)({
        directory,
        env: process.env,
        signal: new AbortController().signal
    });
    try {
        return await work(workspace);
    } finally{
        await (0,repository_workspace/* closeWorkspace */.MJ)(workspace);
    }
}
/** Returns the directories that it has put on PATH. */ async function installTools(workspace, options) {
    const address = (0,inputs/* optionalInput */.$m)('mirror');
    const mirror = address === undefined ? undefined : (0,install_permit/* parseMirror */.v0)(address);
    const permit = {
        mirror,
        signingKeys: (0,inputs/* optionalInput */.$m)('signing-keys')
    };
    // Bad inputs are refused before any download.
    (0,inputs/* booleanInput */.tE)('cache', true);
    const provided = await setUpTools(workspace, await (0,required_tools/* detectRequiredTools */.O)(workspace, options?.binaries), permit);
    for (const { title, file, directory } of provided){
        if (directory !== undefined) runner/* runner */.l.addPath(directory);
        runner/* runner */.l.info((0,logger/* escapeForLog */.z)(`${title}: ${file}`));
    }
    (0,install_permit/* writePermit */.PY)(workspace.env, permit);
    return provided.flatMap(({ directory })=>directory ?? []);
}


/***/ }),

/***/ 37215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check),
  describeFault: () => (/* binding */ describeFault),
  summarizeFindings: () => (/* binding */ summarizeFindings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./cloud/credentials/identity.js
var identity = __webpack_require__(41525);
// EXTERNAL MODULE: ./config/load.js
var load = __webpack_require__(3935);
// EXTERNAL MODULE: ./execution/call/context.js
var call_context = __webpack_require__(47293);
// EXTERNAL MODULE: ./lib/errors.js
var lib_errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./workflow/detect.js
var detect = __webpack_require__(82921);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/repository/format.js
var format = __webpack_require__(49010);
// EXTERNAL MODULE: ./workflow/repository/globs.js
var globs = __webpack_require__(37706);
// EXTERNAL MODULE: ./core/units/inputs.js
var inputs = __webpack_require__(70453);
// EXTERNAL MODULE: ./execution/binary/module-inputs.js
var module_inputs = __webpack_require__(1081);
// EXTERNAL MODULE: ./execution/terragrunt-cli/environment.js
var environment = __webpack_require__(13888);
// EXTERNAL MODULE: ./execution/terragrunt-cli/log.js
var terragrunt_cli_log = __webpack_require__(36187);
// EXTERNAL MODULE: ./hcl/parser.js + 3 modules
var hcl_parser = __webpack_require__(10003);
// EXTERNAL MODULE: ./hcl/syntax.js
var syntax = __webpack_require__(90433);
// EXTERNAL MODULE: ./lib/process.js
var process = __webpack_require__(87573);
// EXTERNAL MODULE: ./lib/text.js
var lib_text = __webpack_require__(47281);
// EXTERNAL MODULE: ./toolchain/obtain.js
var obtain = __webpack_require__(96759);
;// CONCATENATED MODULE: ./features/check/inputs.js
// Checks that a unit sets every input that its module requires and none that it lacks, and finds the line where each
// fault is to be mended.











// `hcl validate` never reads an upstream's outputs: it puts its mocks in their place, or else an unknown value.
// An error that only those stand-ins cause is ignored here, and left to the plan.
const UNKNOWN_VALUE_ERROR = /must be known|not known|is unknown|CtyJSONOutput/;
/** Errors in the code itself, which no mock can cause. */ const CODE_ERROR = /^(Unknown variable|Call to unknown function|Unsupported (argument|block type)|Missing required)/;
const WITHHELD = 'The unit decrypts a file, so the cause is not shown. Run `terragrunt hcl validate --inputs` in it.';
/**
 * Runs `terragrunt hcl validate --inputs` on one unit at a time, as its log does not say which unit lacks an input. The
 * messages are Terragrunt's own, and may hold a secret.
 */ async function validateInputs(unit, workspace, discovery) {
    const { code, stderr } = await validate(unit, workspace);
    const faults = code === 0 ? [] : await faultsIn(stderr, unit, workspace);
    // Terragrunt lists every unused input, those of included files too. Most units have none of their own among them.
    const unused = listedIn(stderr, 'warn');
    const module = discovery.ownInputs(unit.path).some((name)=>unused.includes(name)) && await moduleOf(unit, workspace);
    if (!module) return {
        faults,
        warnings: []
    };
    const { location } = await readUnitSource(unit, workspace);
    const warnings = (0,inputs/* undeclaredInputs */.b)(discovery, unit.path, module).map(({ message })=>({
            ...location,
            message
        }));
    return {
        faults,
        warnings
    };
}
/** Only Terragrunt's debug log tells where it has put the module and the generated files. */ async function moduleOf(unit, workspace) {
    const { stderr } = await validate(unit, workspace, 'debug');
    const directories = (0,terragrunt_cli_log/* logEntries */.Jd)(stderr).flatMap(({ msg })=>/^Setting working directory to (.+)/i.exec(msg)?.[1] ?? []);
    const [directory] = directories.slice(-1);
    return directory === undefined ? undefined : (0,module_inputs/* moduleInputsIn */.Z)(external_node_path_.resolve(workspace.dir, unit.path, directory));
}
/** The names of the inputs that Terragrunt lists as missing in an error, or as unused in a warning. */ function listedIn(log, wanted) {
    return (0,terragrunt_cli_log/* logEntries */.Jd)(log).flatMap(({ level, msg })=>level === wanted && /^\t- (.+)/.exec(msg)?.[1] || []);
}
async function validate(unit, workspace, level = 'warn') {
    const { config, dir, signal } = workspace;
    const env = await (0,identity/* signIn */.Jv)(workspace, (0,identity/* identityOfReader */.Tj)(workspace, 'plan', unit));
    const cwd = external_node_path_.join(dir, unit.path);
    const flags = terragrunt_cli_log/* LOG_FLAGS */.ZA.map((flag)=>flag.startsWith('--log-level=') ? `--log-level=${level}` : flag);
    // The filter keeps out the units below this one.
    const args = [
        'hcl',
        'validate',
        '--inputs',
        '--no-filters-file',
        '--filter={.}',
        ...flags
    ];
    return (0,process/* capture */.Fg)(await (0,obtain/* defaultTerragrunt */.aT)(workspace), args, {
        cwd,
        env: (0,environment/* terragruntEnv */.U7)(env, config.binary ?? env.TG_TF_PATH),
        signal
    });
}
async function faultsIn(stderr, unit, workspace) {
    const { location, inputsFollowOutputs } = await readUnitSource(unit, workspace);
    const mocked = unit.dependencies.some(({ attributes })=>attributes.includes('mock_outputs'));
    const missing = listedIn(stderr, 'error');
    if (missing.length > 0) {
        if (mocked && inputsFollowOutputs) return [];
        return missing.sort().map((name)=>({
                ...location,
                message: `Its module requires the input "${name}". Set it.`
            }));
    }
    const error = (0,terragrunt_cli_log/* lastError */.VS)(stderr);
    const refused = workspace.tokens.describeRefused(error);
    const diagnostics = (0,terragrunt_cli_log/* terragruntDiagnostics */.FN)(error);
    if (diagnostics.length === 0) {
        if (UNKNOWN_VALUE_ERROR.test(error)) return [];
        return [
            {
                ...location,
                message: (unit.decrypts ? WITHHELD : error) + refused
            }
        ];
    }
    return diagnostics.filter(({ summary, detail })=>mocked ? CODE_ERROR.test(summary) : !UNKNOWN_VALUE_ERROR.test(detail)).map((diagnostic)=>({
            ...locationOf(diagnostic, unit, workspace) ?? location,
            message: `${diagnostic.summary}. ${unit.decrypts ? WITHHELD : diagnostic.detail}${refused}`
        }));
}
/** Undefined for a file that is generated, cached or outside the repository. */ function locationOf({ path: given, line }, unit, { dir, git }) {
    const folder = external_node_path_.join(dir, unit.path);
    const absolute = external_node_path_.resolve(folder, given);
    const file = external_node_path_.relative(git.root, absolute);
    const generated = unit.stack !== null && absolute.startsWith(folder + external_node_path_.sep);
    return generated || /^\.\.\/|(^|\/)\.terragrunt-(cache|stack)\//.test(file) ? undefined : {
        file,
        line
    };
}
/**
 * `location` is where someone would mend the unit's inputs: at its `inputs`, or at its block in the stack file.
 * `inputsFollowOutputs` is whether a dependency's outputs may decide which inputs there are, not only their values.
 */ async function readUnitSource(unit, { dir, prefix }) {
    const inputs = (0,syntax/* attributeOf */.w4)(await parse(external_node_path_.join(dir, unit.path, unit.configFile)), 'inputs');
    const readsWhole = unit.dependencies.some(({ references, fromState })=>!fromState && references.some(({ keys })=>keys.length === 0));
    return {
        location: unit.stack ? {
            file: external_node_path_.join(prefix, unit.stack.file),
            line: await lineInStack(unit.path, unit.stack, dir)
        } : {
            file: external_node_path_.join(prefix, unit.path, unit.configFile),
            line: inputs?.line ?? 1
        },
        inputsFollowOutputs: readsWhole || inputs !== undefined && keysFollowOutputs(inputs.value)
    };
}
function keysFollowOutputs(expression) {
    const reads = (part)=>(0,syntax/* traversalsIn */.DD)(part).some(({ root })=>root === 'dependency');
    if (expression.kind === 'object') return expression.items.some(({ key })=>reads(key));
    if (expression.kind === 'call' && expression.name === 'merge') return expression.args.some(keysFollowOutputs);
    return reads(expression);
}
async function lineInStack(unit, stack, dir) {
    const below = `${external_node_path_.relative(stack.directory, unit).replace(/^\.terragrunt-stack\//, '')}/`;
    for (const block of (0,syntax/* blocksOf */.SH)(await parse(external_node_path_.join(dir, stack.file)), 'unit', 'stack')){
        const at = (0,syntax/* attributeOf */.w4)(block, 'path');
        if (at?.value.kind !== 'literal') continue;
        const folder = external_node_path_.join(String(at.value.value), '/');
        if (block.type === 'unit' ? below === folder : below.startsWith(folder)) return at.line;
    }
    return 1;
}
async function parse(file) {
    const parser = await hcl_parser.HclParser.open();
    const text = (0,lib_text/* readText */.yR)(file, file);
    return file.endsWith('.json') ? parser.json(text) : parser.file(text);
}

;// CONCATENATED MODULE: ./features/check/check.js
// `terragucci check`: the checks that need no plan and no state.











const UNFORMATTED = 'This file is not formatted. Run `terragucci fmt`.';
/**
 * Checks the format of every file, terragucci.hcl and its includes, and the inputs of the reached units. `onFindings`
 * is called after each of the three, so that none is lost if the next throws. `options` go to `reformat`.
 */ async function check({ workspace, branch, defaultBranch, warn, checkGenerated }, selection, onFindings = ()=>undefined, options) {
    const reportBuilder = new report_builder/* ReportBuilder */.e('detect', {
        workspace
    });
    const { secrets } = reportBuilder;
    const findings = [];
    const add = (kind, faults)=>{
        const redacted = faults.map(({ file, line, message })=>({
                kind,
                file,
                line,
                message: secrets.redact(message)
            }));
        findings.push(...redacted);
        onFindings(redacted, kind);
    };
    await reportBuilder.attempt(async ()=>{
        const { changed, unparsed } = await (0,format/* reformat */.Rf)(workspace, options);
        add('format', [
            ...unparsed,
            ...changed.map(({ file, line })=>({
                    file,
                    line,
                    message: UNFORMATTED
                }))
        ]);
        if (workspace.config.generate !== undefined) {
            await checkGenerated(workspace, (faults)=>{
                add('generate', faults);
            });
        }
        add('inputs', await inputFaults({
            workspace,
            branch,
            defaultBranch,
            warn
        }, selection, reportBuilder));
    });
    const { errors } = reportBuilder.report([]);
    if (errors.length > 0) throw new lib_errors/* UserError */.yo(errors.join('\n'));
    return findings;
}
async function inputFaults(context, selection, reportBuilder) {
    const { workspace } = context;
    const { checkouts, waves } = await (0,detect.detectWaves)(context, selection, reportBuilder);
    const { discovery } = checkouts.head;
    const file = external_node_path_.posix.join(workspace.prefix, load/* CONFIG_FILE */.g2);
    for (const warning of (await (0,globs/* unmatchedGlobs */.Zq)(workspace, discovery)))context.warn?.({
        file,
        ...warning
    });
    const reached = waves.flatMap(({ roots })=>roots.flatMap((root)=>discovery.units.get(root.path) ?? []));
    // Plain roots have no `inputs`. Their plan says which variable is missing.
    const units = reached.filter((unit)=>unit.plain === null);
    // Filled in advance, so that the faults come in the order of the units, whichever check ends first.
    const faults = new Map(units.map((unit)=>[
            unit,
            []
        ]));
    await (0,call_context/* forEachUnit */.pV)({
        workspace
    }, units, async (unit)=>{
        const { faults: own, warnings } = await validateInputs(unit, workspace, discovery);
        const name = unit.stack ? `${unit.path} (generated by ${unit.stack.file})` : unit.path;
        const named = (fault)=>({
                ...fault,
                message: `${name}: ${fault.message}`
            });
        for (const warning of warnings)context.warn?.(named(warning));
        if (own.length === 0) return;
        const sensitive = (await discovery.sensitiveVariables(unit.path)).map((name)=>`TF_VAR_${name}`);
        const { env } = (0,identity/* identityOf */.cu)(workspace, 'plan', unit.path);
        const variables = Object.entries(env).filter(([name])=>name.startsWith('TF_VAR_'));
        reportBuilder.secrets.addVariables(Object.fromEntries(variables), sensitive);
        faults.set(unit, own.map(named));
    });
    return [
        ...faults.values()
    ].flat();
}
/** In the form `file:line:`, which editors and terminals turn into a link. */ function describeFault({ file, line, message }) {
    return `${file}:${line}: ${message}`;
}
function summarizeFindings(findings) {
    return findings.length === 0 ? 'The format and the inputs are fine.' : `${(0,report_text/* plural */.LS)(findings.length, 'finding')}.`;
}


/***/ }),

/***/ 46449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ pushFormatted),
/* harmony export */   format: () => (/* binding */ format),
/* harmony export */   summarizeFormatting: () => (/* binding */ summarizeFormatting)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25330);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_commit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80314);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96545);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27764);
/* harmony import */ var _workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49010);
// `terragucci fmt`, and the action that pushes the formatted files to a pull request's branch.










/** Formats the working directory, and returns the files that changed, relative to the repository. */ async function format(workspace) {
    const changed = await formattingChanges(workspace);
    for (const { file, content } of changed)await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.git.root, file), content);
    return changed.map(({ file })=>file);
}
function summarizeFormatting(files) {
    if (files.length === 0) return 'Every file is formatted already.';
    return [
        ...files,
        `Formatted ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(files.length, 'file')}.`
    ].join('\n');
}
/** Adds one commit to a pull request's branch, with the files that needed formatting there. */ async function pushFormatted(workspace, head) {
    const reason = await whyNotPush(workspace, head);
    if (reason !== undefined) return {
        kind: 'withheld',
        reason
    };
    // Not the job's checkout: that is the merge with the base, and may hold files that earlier steps wrote.
    // The job's checkout still chooses the formatters, so that a branch's job runs no program of the pull request's.
    const changed = await formattingChanges(await (0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .checkoutAt */ .GY)(workspace, head.commit, workspace.config), workspace);
    if (changed.length === 0) return {
        kind: 'withheld',
        reason: 'those files come from the base branch'
    };
    const blobs = new Map();
    for (const { file, content } of changed)blobs.set(file, await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .writeBlob */ .Zh)(workspace, file, content));
    const commit = await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_4__/* .commitBlobs */ .Ef)(workspace, head.commit, blobs, _workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_8__/* .FORMAT_MESSAGE */ .w6);
    const refspec = `${commit}:refs/heads/${head.branch}`;
    const { code, stderr } = await workspace.git.attempt([
        'push',
        '--no-verify',
        '--no-follow-tags',
        'origin',
        refspec
    ], {
        purpose: 'proposal'
    });
    if (code === 0) return {
        kind: 'pushed',
        commit
    };
    const newReason = await whyNotPush(workspace, head);
    if (newReason !== undefined) return {
        kind: 'withheld',
        reason: newReason
    };
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`The formatted files could not be pushed to ${head.branch}. The job needs ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .ciTerms */ .wl.toPush}, ` + `and the branch's rules must let it push.\n${stderr.trim()}`);
}
async function whyNotPush({ git }, head) {
    if (head.fork) return `the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .pullNoun */ .Cp)()}'s branch is in a fork`;
    if ([
        head.defaultBranch,
        await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .originsHead */ .si)(git)
    ].includes(head.branch)) return `${head.branch} is the default branch`;
    // A plain push would bring back a deleted branch, or commits that a force push has dropped.
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_5__/* .tipOf */ .nM)(git, head.branch) !== head.commit) return `${head.branch} has moved or is gone`;
    return undefined;
}
async function formattingChanges(workspace, tools = workspace) {
    const { changed, unparsed } = await (0,_workflow_repository_format_js__WEBPACK_IMPORTED_MODULE_8__/* .reformat */ .Rf)(workspace, {
        tools
    });
    if (unparsed.length === 0) return changed;
    const faults = unparsed.map(({ file, line, message })=>`${file}:${line}: ${message}`);
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo([
        ...faults,
        'Nothing was formatted. Mend the syntax and run again.'
    ].join('\n'));
}


/***/ }),

/***/ 9278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I7: () => (/* binding */ branchesFor),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   g3: () => (/* binding */ commitsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5154);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88739);
/* harmony import */ var _discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37558);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23188);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(39075);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51831);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(24639);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(58014);
/* harmony import */ var _workflow_repository_scan_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(29620);
/* harmony import */ var _workflow_selection_unit_flag_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(75998);
// The applying branches and their units, as git and the ledger tell them: a freeze must work where no tool does.

















/** Refuses a glob that matches no unit. `known` are further units, such as those of an earlier freeze. */ async function branchesFor(context, globs, known = []) {
    const { workspace } = context;
    const found = [];
    // This fails for a stack or a broken file. Then git's list is used, although it may have modules and templates too.
    const checkedOut = await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .staticUnits */ .o)(workspace).catch(()=>null);
    const isElsewhere = (unit)=>checkedOut === null || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, unit));
    const all = new Set([
        ...known,
        ...checkedOut?.keys() ?? []
    ]);
    for (const [index, name] of (await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__/* .applyingBranches */ .$v)(context)).entries()){
        // A repository that was never pushed has only HEAD.
        const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__/* .tipOf */ .nM)(workspace.git, name) ?? (index === 0 ? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__/* .headOf */ .Uo)(workspace.git) : null);
        if (tip === null) continue;
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_7__/* .Ledger */ .O(workspace, name);
        for (const unit of [
            ...(await unitsAt(context, tip)).filter(isElsewhere),
            ...(0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_11__/* .owedPaths */ .Yu)((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_8__/* .allRollouts */ .EQ)(await ledger.read()))
        ])all.add(unit);
        found.push({
            name,
            tip,
            ledger
        });
    }
    // git does not have the units of a stack. The history has those that have applied, and Terragrunt can tell the rest.
    const hasUnmatched = ()=>globs.some((glob)=>glob !== '' && (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .checkGlob */ .pY)(glob, [
                ...all
            ]).kind !== 'matches');
    for (const { name, ledger } of hasUnmatched() ? found : []){
        const applied = (await (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_6__/* .readHistory */ .Lu)(workspace, ledger.tip, name)).applies.flatMap((apply)=>apply.applied);
        for (const unit of applied)if (unit.includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_2__/* .STACK_DIRECTORY */ .tX)) all.add(unit);
    }
    if (hasUnmatched()) {
        // Where Terragrunt fails or is missing, the glob is refused below.
        for (const unit of (await (0,_workflow_repository_scan_js__WEBPACK_IMPORTED_MODULE_14__/* .withScan */ .a)(workspace, ({ units })=>[
                ...units.keys()
            ]).catch(()=>[])))all.add(unit);
    }
    refuseWrongGlobs(globs, [
        ...all
    ]);
    // A freeze holds the units to come too, so it must be possible to thaw before the first unit is merged.
    if (all.size === 0) all.add('**');
    const branches = [];
    for (const branch of found){
        const otherBranchOf = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__/* .otherBranchLookup */ .dv)(context, branch.name, null);
        branches.push({
            ...branch,
            units: [
                ...all
            ].filter((unit)=>otherBranchOf(unit) === null).sort()
        });
    }
    return branches;
}
async function unitsAt({ workspace }, commit) {
    const config = await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_13__/* .configAt */ .ES)(workspace, commit) ?? workspace.config;
    const roots = config.roots ? (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_5__.moduleFolders)(await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_5__.filesAt)(workspace, commit)).filter((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(config.roots)) : [];
    const units = await (0,_discovery_history_likely_units_js__WEBPACK_IMPORTED_MODULE_5__.likelyUnits)(workspace, commit, config);
    // One name stands for all the units of a stack.
    return [
        ...roots,
        ...units.map((unit)=>unit.endsWith('\0') ? node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(unit, '../*') : unit)
    ];
}
function refuseWrongGlobs(globs, units) {
    (0,_workflow_selection_unit_flag_js__WEBPACK_IMPORTED_MODULE_15__/* .refuseWrongFlag */ .c)('glob', globs, units);
    const unmatched = globs.filter((glob)=>(0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .checkGlob */ .pY)(glob, units).kind === 'unmatched');
    if (unmatched.length > 0) {
        const lines = unmatched.map((glob)=>`${glob} matches no unit.`);
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .UsageError */ .eb([
            ...lines,
            'Nothing was changed. List the units with: terragucci detect --all'
        ].join(' '));
    }
    if (globs.length > 0 && !units.some((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .matcher */ .jN)(globs))) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_16__/* .UsageError */ .eb(`Together, ${globs.join(' and ')} leave no unit. Nothing was changed.`);
    }
}
const commitsOf = (branches)=>Object.fromEntries(branches.map(({ name, tip })=>[
            name,
            tip
        ]));
/** What the history says of a freeze or a thaw, beside `details`. */ function entryOf(context, { tip }, details) {
    return {
        ..._ledger_history_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_WAVE */ .YW,
        commit: tip,
        run: (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_10__/* .runKey */ .r7)(context),
        ...details
    };
}


/***/ }),

/***/ 37985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   freeze: () => (/* binding */ freeze)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15416);
/* harmony import */ var _ledger_freezes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12848);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _report_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94201);
/* harmony import */ var _workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27139);
/* harmony import */ var _workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8734);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9278);
// `terragucci freeze`: stops applies until a thaw. It needs no tools and does not wait for the lease.








/** The reason is part of every note and notification of a held wave. */ const LONGEST_REASON = 500;
/** Returns what to tell the user. */ async function freeze(context, request) {
    const { workspace } = context;
    const { globs } = request;
    const secrets = (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .secretsOf */ .Fj)(workspace);
    secrets.addEnv(workspace.env);
    const reason = secrets.redact(request.reason).replace(/[\s\p{Cc}]+/gu, ' ').trim();
    if (reason === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb('A freeze needs a reason. Say why with --reason TEXT.');
    if (Array.from(reason).length > LONGEST_REASON) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`The reason is longer than ${LONGEST_REASON} characters, so nothing was frozen. Shorten it.`);
    }
    const branches = await (0,_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .branchesFor */ .I7)(context, globs);
    const by = request.by ?? await (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_5__/* .userOf */ .Z5)(workspace);
    const matches = (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__/* .unitMatcher */ .jQ)(globs);
    const entries = new Map();
    for (const branch of branches){
        const units = branch.units.filter(matches);
        if (units.length > 0) entries.set(branch.name, (0,_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .entryOf */ .Ms)(context, branch, {
            freeze: {
                globs,
                reason,
                by,
                units
            }
        }));
    }
    const units = branches.flatMap((branch)=>branch.units.filter(matches));
    const common = {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        at: new Date().toISOString(),
        by,
        globs,
        commits: (0,_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .commitsOf */ .g3)(branches)
    };
    const record = {
        kind: 'freeze',
        ...common,
        reason,
        units
    };
    await (0,_ledger_freezes_js__WEBPACK_IMPORTED_MODULE_2__/* .addToFreezes */ .P)(workspace, record, entries);
    const begun = [];
    for (const { ledger } of branches.filter(({ name })=>entries.has(name))){
        // This write follows that of the freeze, so `started` has every apply that began before the freeze.
        const { started } = await ledger.update('Mark the branch as frozen', (state)=>state.frozen = true);
        begun.push(...started.flatMap((each)=>each.units).filter(matches));
    }
    const view = (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__/* .viewOf */ .du)(record, [], (0,_workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_4__/* .thawModesIn */ .gp)(context));
    return [
        (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_1__/* .freezeText */ .BG)(view),
        `Nothing applies there from now on, approved or not${units.length > 0 ? `: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(units)}` : ''}. Plans go on.`,
        ...begun.length > 0 ? [
            `An apply of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(begun)} has already begun, and is not interrupted.`
        ] : [],
        (0,_report_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .howToThaw */ .or)(view.command)
    ].join('\n');
}


/***/ }),

/***/ 42530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nextAfterThaw: () => (/* binding */ nextAfterThaw),
/* harmony export */   thaw: () => (/* binding */ thaw)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15416);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24608);
/* harmony import */ var _ledger_freezes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12848);
/* harmony import */ var _lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47732);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39075);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(5507);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96545);
/* harmony import */ var _workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1754);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(24639);
/* harmony import */ var _workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(27139);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8734);
/* harmony import */ var _branches_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(9278);
// `terragucci thaw`: lets frozen units apply again. It refuses a thaw that the gate would not count.

















async function thaw(context, request) {
    const { workspace } = context;
    const { globs } = request;
    if (request.sign === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UsageError */ .eb('--sign needs the file of an SSH key.');
    const log = await (0,_ledger_freezes_js__WEBPACK_IMPORTED_MODULE_5__/* .readFreezes */ .D)(workspace, await new _ledger_file_js__WEBPACK_IMPORTED_MODULE_4__/* .LedgerBranch */ .em(workspace.git).tip());
    const branches = await (0,_branches_js__WEBPACK_IMPORTED_MODULE_14__/* .branchesFor */ .I7)(context, globs, (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_3__/* .unended */ .o_)(log).flatMap(({ units })=>units));
    const frozen = await frozenOn(context, branches, log);
    const matches = (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_3__/* .unitMatcher */ .jQ)(globs);
    const idsOf = (list)=>[
            ...new Set(list.map(({ freeze })=>freeze.id))
        ];
    const affected = frozen.filter(({ paths })=>paths.some(matches));
    const lasting = idsOf(frozen.filter(({ paths })=>!paths.every(matches)));
    const freezes = idsOf(affected);
    const ends = freezes.filter((id)=>!lasting.includes(id));
    const draft = {
        id: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        at: new Date().toISOString(),
        globs,
        commits: (0,_branches_js__WEBPACK_IMPORTED_MODULE_14__/* .commitsOf */ .g3)(branches),
        freezes,
        ends
    };
    const proof = await proofOf(context, request, (0,_core_gate_freezes_js__WEBPACK_IMPORTED_MODULE_3__/* .thawStatement */ .mz)(draft));
    const record = {
        kind: 'thaw',
        ...draft,
        by: request.by ?? await (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_13__/* .userOf */ .Z5)(workspace),
        proof
    };
    if (affected.length === 0) {
        await markUnfrozen(branches, frozen);
        const text = globs.length === 0 ? 'Nothing is frozen.' : `No unit of ${globs.join(', ')} is frozen.`;
        return {
            text: [
                text,
                ...stillFrozen(frozen)
            ].join('\n'),
            resume: []
        };
    }
    const after = {
        ...log,
        thaws: [
            ...log.thaws,
            record
        ]
    };
    const entries = new Map();
    for (const [branch, held] of (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_16__/* .groupBy */ .$z)(affected, (each)=>each.branch)){
        const units = [
            ...new Set(held.flatMap(({ paths })=>paths.filter(matches)))
        ];
        const approvals = await approvalsOf(context, after, record, branch.name, units);
        if (proof.kind === 'signature') record.by = approvals[0]?.by ?? record.by;
        entries.set(branch.name, (0,_branches_js__WEBPACK_IMPORTED_MODULE_14__/* .entryOf */ .Ms)(context, branch, {
            thaw: {
                globs,
                by: record.by,
                units
            },
            approvals
        }));
    }
    await (0,_ledger_freezes_js__WEBPACK_IMPORTED_MODULE_5__/* .addToFreezes */ .P)(workspace, record, entries);
    const left = await frozenOn(context, branches, after);
    await markUnfrozen(branches, left);
    const isFree = (unit)=>matches(unit) && !left.some(({ paths })=>paths.includes(unit));
    const freed = new Set(affected.flatMap(({ paths })=>paths.filter(isFree)));
    const owesFreed = (rollouts)=>(0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_10__/* .owedPaths */ .Yu)(rollouts).some((unit)=>freed.has(unit));
    const resume = branches.filter(({ ledger: { state } })=>owesFreed([
            ...state.rollouts,
            ...state.errands.filter(({ stateChange })=>stateChange)
        ]));
    const proposals = branches.flatMap(({ ledger })=>ledger.state.proposals);
    const open = proposals.filter(({ rollouts })=>owesFreed(rollouts));
    const text = [
        `${record.by} thawed ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .someOf */ .yU)([
            ...freed
        ])}.`,
        ...stillFrozen(left),
        ...open.map(({ number })=>`To go on with ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_8__/* .threadName */ .CB)(number)}, comment /terragucci apply there.`),
        ...await countsOnlyHere(context) ? [
            ONLY_HERE
        ] : []
    ];
    return {
        text: text.join('\n'),
        resume: resume.map(({ name })=>name)
    };
}
async function markUnfrozen(branches, frozen) {
    for (const branch of branches){
        if (!branch.ledger.state.frozen || frozen.some((each)=>each.branch === branch)) continue;
        await branch.ledger.update('Mark the branch as thawed', (state)=>delete state.frozen);
    }
}
/** As the gate of each branch sees it. */ async function frozenOn(context, branches, log) {
    const frozen = [];
    for (const branch of branches){
        for (const each of (await (0,_workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_11__/* .frozenAmong */ .ti)(context, log, branch.units, branch.name)))frozen.push({
            ...each,
            branch
        });
    }
    return frozen;
}
const stillFrozen = (frozen)=>frozen.map(({ paths, wait })=>`Still frozen: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .someOf */ .yU)(paths)}. ${wait.reason}`);
async function proofOf({ workspace, run }, request, statement) {
    if (request.sign !== undefined) {
        // A shell leaves the tilde of `--sign=~/key` alone.
        const key = node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(request.sign.replace(/^~(?=\/)/, ()=>node_os__WEBPACK_IMPORTED_MODULE_1__.homedir()));
        return {
            kind: 'signature',
            signature: await (0,_workflow_approvals_ssh_signature_js__WEBPACK_IMPORTED_MODULE_9__/* .sign */ ._)(workspace, key, statement)
        };
    }
    if (request.comment) return {
        kind: 'comment',
        thread: request.comment.thread,
        id: request.comment.id
    };
    return run ? {
        kind: 'run',
        id: run.id
    } : {
        kind: 'none'
    };
}
/** Who the history names for the thaw. It throws unless the thaw counts for all the units. */ async function approvalsOf(context, log, record, branch, units) {
    const refused = await (0,_workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_11__/* .refusedUnits */ .m9)(context, log, record, branch, units);
    const { people } = await (0,_workflow_gate_thaws_js__WEBPACK_IMPORTED_MODULE_11__/* .thawersOf */ .Y2)(context, log, record, branch);
    if (refused.size === 0 && typeof people !== 'string') {
        return people.map(({ by, modes: [mode = 'ledger'] })=>({
                mode,
                by,
                id: `thaw/${record.id}`
            }));
    }
    const lead = `Nothing was thawed: a thaw takes someone who could approve ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .someOf */ .yU)([
        ...refused.keys()
    ])}.`;
    const hint = refused.size < units.length ? [
        'To thaw the other units, name them with a glob.'
    ] : [];
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UserError */ .yo([
        lead,
        ...new Set(refused.values()),
        ...hint
    ].join('\n'));
}
const ONLY_HERE = 'With `approval` unset, a run that has a token for the forge does not count this thaw. If a workflow applies these units, comment /terragucci thaw.';
const countsOnlyHere = async ({ forge, workspace })=>forge === null && workspace.config.approval === undefined && await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_7__/* .hasOrigin */ .TN)(workspace.git);
/** How to take up what waited, from the command line. */ async function nextAfterThaw(context, resume) {
    const main = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_12__/* .defaultBranchOf */ .dV)(context);
    return resume.map((branch)=>branch === main ? `Next: run terragucci apply, or the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_6__/* .ciTerms */ .wl.workflow}, to take up what waited.` : `Next: on the branch ${branch}, run terragucci apply, or the ${_lib_ci_terms_js__WEBPACK_IMPORTED_MODULE_6__/* .ciTerms */ .wl.workflow}, to take up what waited.`);
}


/***/ }),

/***/ 60642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ applySaved)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83508);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52076);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67030);
/* harmony import */ var _workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54635);
/* harmony import */ var _workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53183);
/* harmony import */ var _workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74278);
/* harmony import */ var _workflow_state_locks_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85448);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71275);
/* harmony import */ var _replace_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11536);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(42677);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(28374);
// What a rollout supplies to the gated sequence for a wave of saved plans.













/** Applies what was planned for a wave: its plans, or its migrations. */ async function applySaved(run, active, saved, share = _ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .WHOLE */ .Ef) {
    if (saved.migrations) return (await __webpack_require__.e(/* import() */ 5991).then(__webpack_require__.bind(__webpack_require__, 55991))).applyMigrations(run, active, saved, saved.migrations);
    const { context, guard, proposal } = run;
    const changing = saved.changing.map(({ path })=>path);
    const paths = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .partOf */ .BU)(changing, share);
    const own = new Set(paths);
    const roots = active.roots.filter(({ path })=>own.has(path));
    const ownPart = {
        ...active,
        roots
    };
    const waveContext = await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .waveContextOf */ .cY)(run, active);
    const after = (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .afterApplyOf */ .EK)(run, waveContext, saved.plans);
    const apply = {
        hasStarted: false
    };
    const result = await (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_7__/* .applyBehindGate */ .sn)((0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .gateOf */ .Rv)(run, active, saved, share), {
        units: paths,
        details: detailsOf(run.ledger.state, ownPart),
        preApplyChecks: ()=>preApplyChecks(run, active, saved, paths),
        async prepare () {
            const oweHooksAndSteps = await after.owing(paths);
            const begin = await (0,_replace_js__WEBPACK_IMPORTED_MODULE_10__/* .beginReplacing */ .pe)(run, ownPart);
            return (state)=>{
                oweHooksAndSteps(state);
                begin(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .markApplying */ .KK)(recorded, roots);
            };
        },
        async act () {
            apply.hasStarted = true;
            context.logger.say(`Applying ${(0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_4__/* .waveName */ .fm)(active)}.`);
            guard.allowFilesOf(saved.plans);
            const directory = (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_12__/* .plansIn */ .Q5)(saved.directory);
            const { outcome, unsaved } = await (0,_workflow_state_locks_js__WEBPACK_IMPORTED_MODULE_8__/* .recordingLocks */ .Cw)(run, (onLock)=>(0,_workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_6__/* .applyPlans */ .J)(waveContext, after, {
                    paths,
                    directory,
                    isRestored: saved.restored,
                    onLock
                }));
            const edit = (state)=>{
                outcome.edit(state);
                for (const root of (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .allRollouts */ .EQ)(state).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedRootsOf */ .L2)){
                    if ((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwed */ .mR)(root) && unsaved.includes(root.path)) root.unsavedState = true;
                }
                (0,_workflow_state_locks_js__WEBPACK_IMPORTED_MODULE_8__/* .forgetLocks */ .iu)(outcome.applied)(state);
                (0,_replace_js__WEBPACK_IMPORTED_MODULE_10__/* .endReplacing */ .bR)(run, ownPart, outcome)(state);
                const recorded = proposal && (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .proposalOf */ .cE)(state, proposal.number);
                if (recorded && active.roots.some(({ destroy })=>destroy)) (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .markDestroyed */ .P0)(recorded, outcome.applied);
            };
            return {
                ...outcome,
                edit
            };
        }
    });
    // The plans were this commit's, but a provisioner may have read a file that was not.
    if (apply.hasStarted) await guard.verify();
    return result;
}
/** What the history says of an apply that someone asked for. */ function detailsOf(state, { rollout: { first, askedBy, threads }, roots }) {
    // A hotfix has no pull request of its own. It applies those of the rollout that owes its unit.
    const owing = first ? roots.flatMap(({ path })=>(0,_ledger_hotfixes_js__WEBPACK_IMPORTED_MODULE_1__/* .whereOwed */ .NL)(state, path)) : [];
    const replaced = roots.flatMap(({ path, replace })=>replace ? [
            [
                path,
                replace
            ]
        ] : []);
    return {
        ...replaced.length > 0 && {
            replaced: Object.fromEntries(replaced)
        },
        ...first && {
            first: roots.map(({ path })=>path),
            mergedRequests: owing.flatMap(({ rollout })=>rollout.pullRequests)
        },
        ...askedBy && {
            askedBy
        },
        ...threads && {
            askedOn: threads
        }
    };
}
/** Runs once the gate has passed the wave. Gives the holds that its steps found, or records why it cannot apply. */ async function preApplyChecks(run, active, saved, paths) {
    if (await isClaimedSince(run, active, saved)) {
        for (const { path } of active.roots)run.reportBuilder.forget(active.rollout.id, path);
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .recordEvent */ .yM)(run, active, 'Drop the plans of', {
            kind: 'plans-dropped'
        });
        return 'stale';
    }
    const { failed, holds } = await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .runSteps */ .rl)(await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .waveContextOf */ .cY)(run, active), 'before apply', paths, saved.plans);
    if (failed.size === 0) return holds;
    await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .recordFailure */ .C5)(run, active, failed);
    return 'failed';
}
/** A commit that came after a destroy was planned may have given the destroyed unit's state address to another unit. */ async function isClaimedSince(run, { wave, roots }, saved) {
    const { checkouts, reportBuilder, head } = run;
    const isCurrent = !saved.restored || (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && wave.progress.commit === head;
    if (isCurrent || !roots.some((root)=>root.destroy)) return false;
    const warn = (text)=>reportBuilder.warnings.push(text);
    const { kept, faults } = await (0,_workflow_checks_deletions_js__WEBPACK_IMPORTED_MODULE_5__/* .findStatesInUse */ .av)(checkouts, saved.plans, new Map(), {
        warn
    });
    return kept.size + faults.size > 0;
}


/***/ }),

/***/ 14248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   advance: () => (/* binding */ advance),
/* harmony export */   apply: () => (/* binding */ apply)
/* harmony export */ });
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24639);
/* harmony import */ var _apply_saved_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60642);
/* harmony import */ var _locked_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70744);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93037);
/* harmony import */ var _saved_plans_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28374);
// `terragucci apply`: plans and applies in one job.





/** Takes each open rollout wave by wave until all that is left of it is held, has failed or waits for that. */ function apply(context, request) {
    return (0,_locked_run_js__WEBPACK_IMPORTED_MODULE_2__/* .underLease */ .zV)(context, request, async (run, isNews)=>{
        const options = {
            refresh: request.byHand && !isNews,
            about: request.about,
            handOver: false
        };
        for (const { id } of run.ledger.state.rollouts){
            await run.reportBuilder.attempt(()=>advance(run, id, options), id);
        }
    });
}
async function advance(run, id, options) {
    for(let active = (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWaveIn */ .T1)(run, id); active !== null;){
        const isStopped = !await takeWave(run, active, options);
        if (isStopped && run.context.workspace.signal.aborted) return;
        active = (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWaveIn */ .T1)(run, id, active.wave.number + Number(isStopped));
    }
}
/** Returns false where this run can do no more with the wave. */ async function takeWave(run, active, options) {
    const planning = await (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .obtainPlans */ .ec)(run, active, options);
    if (planning === null || !('saved' in planning)) return planning?.kind === 'unchanged';
    const { saved } = planning;
    try {
        const result = planning.kind === 'held' ? null : await (0,_apply_saved_js__WEBPACK_IMPORTED_MODULE_1__/* .applySaved */ .A)(run, (0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_0__/* .refreshed */ .tA)(run, active) ?? active, saved);
        // A freeze that came after the plan may leave a part of the wave free.
        return result === 'applied' || result === 'stale' || result === 'waiting';
    } finally{
        await (0,_saved_plans_js__WEBPACK_IMPORTED_MODULE_4__/* .discardPlans */ .Vj)(saved.directory);
    }
}


/***/ }),

/***/ 65778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ refuseUnitOfOtherBranch)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39075);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78581);
// The approvers, the freezes and the lease that guard a unit's state are those of the branch that applies it.



async function refuseUnitOfOtherBranch(context, branch, unit) {
    const owner = (await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .otherBranchLookup */ .dv)(context, branch, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .tipOf */ .nM)(context.workspace.git, branch)))(unit);
    if (owner !== null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The branch ${owner} applies ${unit}. Ask in a checkout of that branch.`);
}


/***/ }),

/***/ 8243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  approvedStateChanges: () => (/* binding */ approvedStateChanges),
  changeState: () => (/* binding */ changeState),
  nameOf: () => (/* binding */ nameOf)
});

// EXTERNAL MODULE: ./ledger/history.js
var ledger_history = __webpack_require__(23188);
// EXTERNAL MODULE: ./ledger/lease.js
var ledger_lease = __webpack_require__(61010);
// EXTERNAL MODULE: ./ledger/ledger.js
var ledger_ledger = __webpack_require__(87179);
// EXTERNAL MODULE: ./ledger/state.js
var ledger_state = __webpack_require__(96497);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(72705);
// EXTERNAL MODULE: ./lib/git/history.js
var git_history = __webpack_require__(39075);
// EXTERNAL MODULE: ./lib/hash.js
var hash = __webpack_require__(17738);
// EXTERNAL MODULE: ./report/text.js
var report_text = __webpack_require__(27764);
// EXTERNAL MODULE: ./workflow/approvals/requests.js
var requests = __webpack_require__(47237);
// EXTERNAL MODULE: ./workflow/context.js
var workflow_context = __webpack_require__(51831);
// EXTERNAL MODULE: ./workflow/gate-context.js
var gate_context = __webpack_require__(24639);
// EXTERNAL MODULE: ./workflow/gate/answers.js
var answers = __webpack_require__(81205);
// EXTERNAL MODULE: ./workflow/gate/apply.js
var apply = __webpack_require__(74278);
// EXTERNAL MODULE: ./workflow/report-builder.js
var report_builder = __webpack_require__(52114);
// EXTERNAL MODULE: ./workflow/repository/branches.js
var branches = __webpack_require__(78581);
// EXTERNAL MODULE: ./workflow/repository/checkouts.js + 11 modules
var repository_checkouts = __webpack_require__(95952);
// EXTERNAL MODULE: ./workflow/repository/commit-position.js
var commit_position = __webpack_require__(91362);
// EXTERNAL MODULE: ./workflow/repository/rules.js
var repository_rules = __webpack_require__(58014);
// EXTERNAL MODULE: ./workflow/repository/workspace.js + 1 modules
var workspace = __webpack_require__(8734);
// EXTERNAL MODULE: ./features/state/branch.js
var branch = __webpack_require__(65778);
// EXTERNAL MODULE: ./core/plan/address.js
var plan_address = __webpack_require__(51944);
// EXTERNAL MODULE: ./lib/json.js
var json = __webpack_require__(93528);
// EXTERNAL MODULE: ./core/state/state-file.js
var state_file = __webpack_require__(67172);
;// CONCATENATED MODULE: ./core/state/difference.js
// How two versions of a state differ, without any of their values.




function differenceOf(before, after) {
    const [old, next] = [
        resourcesOf(before),
        resourcesOf(after)
    ];
    const [oldOutputs, nextOutputs] = [
        outputsOf(before),
        outputsOf(after)
    ];
    const outputs = new Set([
        ...oldOutputs.keys(),
        ...nextOutputs.keys()
    ]);
    return {
        enter: [
            ...next.keys()
        ].filter((address)=>!old.has(address)).sort(),
        leave: [
            ...old.keys()
        ].filter((address)=>!next.has(address)).sort(),
        change: [
            ...next.keys()
        ].filter((address)=>old.has(address) && old.get(address) !== next.get(address)).sort(),
        outputs: [
            ...outputs
        ].filter((name)=>oldOutputs.get(name) !== nextOutputs.get(name)).sort()
    };
}
/** Equal for two states exactly if `differenceOf` finds nothing. */ function contentHash(state) {
    return (0,hash/* sha256 */.s)((0,json/* canonical */.$N)([
        Object.fromEntries(resourcesOf(state)),
        Object.fromEntries(outputsOf(state))
    ]));
}
/** The binary adds fields of its own release to a state that it prints, so only these are compared. */ function resourcesOf({ instances }) {
    return new Map(instances.filter(state_file/* isManaged */.yF).map(({ steps, resource: { provider = null }, object })=>{
        const { deposed, status = null, attributes = object.attributes_flat ?? null } = object;
        const address = (0,plan_address/* addressText */.GI)(steps) + (typeof deposed === 'string' ? ` (deposed object ${deposed})` : '');
        return [
            address,
            (0,json/* canonical */.$N)([
                provider,
                status,
                attributes
            ])
        ];
    }));
}
function outputsOf({ outputs }) {
    return new Map(Object.entries(outputs).map(([name, output])=>[
            name,
            (0,json/* canonical */.$N)((0,json/* childOf */.GG)(output, 'value') ?? null)
        ]));
}

// EXTERNAL MODULE: ./core/wave-progress.js
var wave_progress = __webpack_require__(16957);
// EXTERNAL MODULE: ./execution/binary/lock.js
var binary_lock = __webpack_require__(19008);
;// CONCATENATED MODULE: ./features/state/restore.js
// `terragucci state restore`: writes the content of an earlier version over a state, under its lineage and a higher serial.








/** How many names of one kind a hold lists. The report has them all. */ const MOST_NAMED = 20;
/** Null where the version has the resources and outputs that the state has now. */ async function planRestore(target, version) {
    const { unit, checkout, reportBuilder } = target;
    const wanted = await readVersion(target, version);
    const current = (await checkout.driver.pull([
        unit
    ])).get(unit);
    if (current?.kind !== 'pulled') {
        throw new errors/* UserError */.yo(`The state of ${unit} cannot be read, so only force could replace it. ${current?.cause ?? ''}`);
    }
    const before = current.text === null ? state_file/* NO_STATE */.S_ : (0,state_file/* parseStateFile */.ne)(current.text, unit);
    const after = (0,state_file/* parseStateFile */.ne)(wanted.text, unit);
    // Some backends put an empty state with a new lineage in the place of one that was deleted.
    if (before.instances.length > 0 && wanted.lineage !== current.lineage) {
        throw new errors/* UserError */.yo(`Version ${version} has the lineage ${wanted.lineage}, and the state of ${unit} has ${current.lineage ?? ''}. It is a version of another state, so it is not restored.`);
    }
    if (contentHash(before) === contentHash(after)) return null;
    const found = differenceOf(before, after);
    const shown = (addresses)=>addresses.map((address)=>(0,plan_address/* redactKeys */.iY)(address, reportBuilder.secrets));
    const difference = {
        ...found,
        enter: shown(found.enter),
        leave: shown(found.leave),
        change: shown(found.change)
    };
    const isLong = Object.values(difference).some(({ length })=>length > MOST_NAMED);
    const { address } = current;
    const expected = current.text === null ? null : {
        lineage: current.lineage,
        serial: current.serial
    };
    const now = expected ? `is at serial ${expected.serial}` : 'is missing';
    return {
        facts: {
            address,
            expected,
            version,
            before: contentHash(before),
            after: contentHash(after)
        },
        description: [
            `The state at ${address} ${now}, and gets the content of version ${version} (serial ${wanted.serial}). No real resource changes.`,
            ...describe(difference, MOST_NAMED)
        ],
        report: {
            restore: {
                version,
                ...difference
            },
            remarks: isLong ? describe(difference, Infinity) : []
        },
        details: {
            version
        },
        async check () {
            const found = await checkout.driver.lockOf(unit, 'apply');
            if (found.kind === 'failed') throw new errors/* UserError */.yo(`${unit} cannot be restored now. ${found.cause}`);
            if (found.lock === null) return;
            throw new errors/* UserError */.yo(`The state of ${unit} is locked ${(0,binary_lock/* holderOf */.Kd)(found.lock)}. If that run is over, ask to unlock it with: terragucci state unlock${(0,report_text/* shellWords */.CH)([
                unit
            ])}`);
        },
        async carryOut () {
            const pushed = await checkout.driver.push(unit, wanted.text, expected);
            if (pushed.kind === 'failed') return pushed;
            const { lineage, serial, warning } = pushed;
            if (warning) reportBuilder.warnings.push(`${unit}: ${warning}`);
            const readers = [
                ...checkout.discovery.units.values()
            ].filter(({ upstreams })=>upstreams.includes(unit));
            const affected = [
                unit,
                ...found.outputs.length > 0 ? readers.map(({ path })=>path) : []
            ];
            const hadPlans = wavesWithPlans(target.ledger.state, affected).length > 0;
            return {
                kind: 'done',
                states: {
                    [unit]: {
                        address,
                        lineage,
                        serial,
                        version: pushed.version
                    }
                },
                remarks: [
                    `Its state is now at serial ${serial}, with the content of version ${version}.`,
                    ...hadPlans ? [
                        'The plans that waited on the old state are dropped. The next run plans them again.'
                    ] : [],
                    ...affected.length > 1 ? [
                        `These units read its outputs: ${(0,errors/* someOf */.yU)(affected.slice(1), MOST_NAMED)}.`
                    ] : [],
                    'It is not planned again until a change reaches it, or someone applies it by name.'
                ],
                edit (state) {
                    for (const wave of wavesWithPlans(state, affected))(0,wave_progress/* advanceWave */.is)(wave, {
                        kind: 'plans-dropped'
                    });
                }
            };
        }
    };
}
async function readVersion({ unit, checkout: { driver } }, version) {
    let pulled = await driver.pullVersion(unit, version);
    if (pulled.kind === 'failed' && /answered 40[045]|no such version|no object versions/.test(pulled.cause)) {
        throw new errors/* UsageError */.eb(`${pulled.cause} List the versions with: terragucci state versions${(0,report_text/* shellWords */.CH)([
            unit
        ])}`);
    }
    if (pulled.kind === 'pulled' && pulled.text !== null && (0,state_file/* isEncrypted */.ph)(pulled.text)) {
        pulled = await driver.decrypt(unit, pulled.text);
    }
    if (pulled.kind === 'failed') throw new errors/* UserError */.yo(`${unit} cannot be restored to version ${version}. ${pulled.cause}`);
    if (pulled.text === null) throw new errors/* UserError */.yo(`Version ${version} of ${pulled.address} holds no state.`);
    return pulled;
}
function describe({ enter, leave, change, outputs }, most) {
    const lists = [
        [
            'These resources enter the state',
            enter
        ],
        [
            'These resources leave the state, and are not destroyed',
            leave
        ],
        [
            'These resources get their earlier attributes',
            change
        ],
        [
            'These outputs change',
            outputs
        ]
    ];
    return lists.flatMap(([lead, names])=>names.length > 0 ? `${lead}: ${(0,errors/* someOf */.yU)(names, most)}.` : []);
}
/** The waves that wait at the gate with a plan of any of the units. */ function wavesWithPlans(state, units) {
    return (0,ledger_state/* allRollouts */.EQ)(state).flatMap(({ waves })=>waves).filter(({ progress, roots })=>(0,wave_progress/* isAtGate */.pn)(progress) && roots.some(({ path })=>units.includes(path)));
}

// EXTERNAL MODULE: ./execution/call/failure.js
var failure = __webpack_require__(48624);
// EXTERNAL MODULE: ./lib/ci-terms.js
var ci_terms = __webpack_require__(47732);
// EXTERNAL MODULE: ./workflow/state-locks.js
var state_locks = __webpack_require__(85448);
;// CONCATENATED MODULE: ./features/state/unlock.js
// `terragucci state unlock`: frees the lock that a state has now, and no other.





/** Null where the state is not locked. */ async function planUnlock({ unit, checkout, ledger, reportBuilder }) {
    const found = await checkout.driver.lockOf(unit, 'plan');
    if (found.kind === 'failed') throw new errors/* UserError */.yo(`${unit} cannot be unlocked. ${found.cause}`);
    if (found.lock === null) return null;
    const { address } = found;
    const { id, who, since, operation } = found.lock;
    const lock = {
        id,
        who: who && reportBuilder.secrets.redact(who),
        since,
        operation
    };
    const run = ledger.state.stateLocks?.find((each)=>each.unit === unit && each.id === id)?.run;
    const purpose = operation === null ? '' : `, for ${operation}`;
    return {
        facts: {
            address,
            id
        },
        description: [
            `The state at ${address} is locked ${(0,binary_lock/* holderOf */.Kd)(lock)}${purpose}. The lock has the id ${id}.`,
            ...run ? [
                `${(0,ci_terms/* RunName */.FE)(run.id)} took this lock.`
            ] : [],
            'Approve only if its holder has stopped. Two processes that write one state can lose resources.'
        ],
        report: {
            state_lock: lock
        },
        details: {
            lock: {
                id,
                who: lock.who,
                since
            }
        },
        async carryOut () {
            const result = await checkout.driver.unlock(unit, id);
            if (result.kind === 'failed') return result;
            if (result.lock?.id === id) return (0,failure/* failed */.gz)(`The lock ${id} is still there after force-unlock.`);
            if (!result.isFreed) return (0,failure/* failed */.gz)(`The lock ${id} has just gone, so nothing was freed.`);
            return {
                kind: 'done',
                remarks: [
                    `Its state was locked ${(0,binary_lock/* holderOf */.Kd)(lock)}.`
                ],
                edit: (0,state_locks/* forgetLocks */.iu)([
                    unit
                ])
            };
        }
    };
}

// EXTERNAL MODULE: ./features/state/versions.js
var versions = __webpack_require__(26047);
;// CONCATENATED MODULE: ./features/state/change.js
// Takes an unlock or a restore through the gate. Both are always held, and are carried out under the lease.























/** What the ledger and the messages call the request. */ const nameOf = (change)=>change.kind === 'unlock' ? (0,requests/* unlockName */.sG)(change.unit) : `the restore of ${change.unit} to version ${change.version}`;
const commandOf = (change)=>`terragucci state ${change.kind}${(0,report_text/* shellWords */.CH)([
        change.unit,
        ...'version' in change ? [
            '--version',
            change.version
        ] : []
    ])}`;
/** Asks for the change, or carries it out if its digest is approved. */ async function changeState(context, asked, origin = {}) {
    if (asked.kind === 'restore' && asked.version.trim() === '') {
        throw new errors/* UsageError */.eb('--version is empty. List the versions with: terragucci state versions');
    }
    const change = {
        ...asked,
        unit: (0,versions/* unitPath */._)(asked.unit)
    };
    const reportBuilder = new report_builder/* ReportBuilder */.e(change.kind, context);
    const request = await reportBuilder.attempt(async ()=>{
        const { git } = context.workspace;
        const ledger = new ledger_ledger/* Ledger */.O(context.workspace, await (0,branches/* applyingBranch */.Tp)(context));
        const head = reportBuilder.commit = await (0,git_history/* headOf */.Uo)(git);
        // The approver goes by the unit's name, so the code that tells where its state is has to be the reviewed one.
        await (0,commit_position/* positionOnBranch */.bi)(git, ledger.applying, head, null);
        await (0,commit_position/* refuseUncommitted */.Gi)(git);
        await ledger.read();
        try {
            const checkout = await checkoutOf(context, ledger, reportBuilder, change.unit);
            return await passGate({
                context,
                change,
                origin,
                head,
                unit: change.unit,
                checkout,
                ledger,
                reportBuilder
            });
        } catch (error) {
            // The unit or the version may have gone since the request. Every later run would try it again.
            if (error instanceof errors/* UsageError */.eb) await (0,requests/* withdrawRequests */.RK)(context, ledger, nameOf(change));
            throw error;
        }
    });
    return reportBuilder.report(request ? [
        request
    ] : []);
}
/** The requests that are approved and need not wait, going by the ledger. `changeState` asks the gate again. */ async function approvedStateChanges(context) {
    const { git } = context.workspace;
    const branch = await (0,branches/* applyingBranch */.Tp)(context);
    const tip = await (0,git_history/* tipOf */.nM)(git, branch) ?? await (0,git_history/* headOf */.Uo)(git);
    const gate = await (0,gate_context/* gateContextAt */.es)(context, branch, tip);
    const approved = [];
    for (const request of gate.ledger.state.errands){
        if (request.stateChange && await (0,answers/* isStateChangeDue */.U)(gate, request)) approved.push(request.stateChange);
    }
    return approved;
}
async function checkoutOf(context, ledger, { secrets }, unit) {
    const { workspace } = context;
    await (0,branch/* refuseUnitOfOtherBranch */.y)(context, ledger.applying, unit);
    // A broken unit elsewhere must not stand between an operator and this state.
    const checkouts = await repository_checkouts/* Checkouts */.g.open(workspace, secrets, undefined, true);
    const { discovery } = checkouts.head;
    if (discovery.units.has(unit)) {
        await discovery.confirm([
            unit
        ]);
        (0,commit_position/* refuseAny */.nV)('This unit is not committed', await discovery.uncommitted([
            unit
        ]));
        return checkouts.head;
    }
    const deleted = ledger.state.rollouts.flatMap(ledger_state/* rootsOf */.RD).find(({ path, destroy })=>path === unit && destroy);
    if (deleted) return checkouts.of([
        deleted
    ]);
    throw new errors/* UsageError */.eb(`${unit} is no unit of this commit. List the units with: terragucci detect --all`);
}
/**
 * A request takes no lease, since a live run may hold it. Once the request is approved, this runs a second time under the
 * lease, and so reads the state and asks the gate again.
 */ async function passGate(run, lease) {
    const { context, change, unit, ledger, reportBuilder } = run;
    const plan = await (change.kind === 'unlock' ? planUnlock(run) : planRestore(run, change.version));
    if (plan === null) {
        await (0,requests/* withdrawRequests */.RK)(context, ledger, nameOf(change));
        return undefined;
    }
    const gate = await gateOf(run, plan);
    const result = await (0,apply/* applyBehindGate */.sn)(gate, {
        // Plans go on during a freeze, and they need the lock.
        changesNothing: change.kind === 'unlock',
        async preApplyChecks () {
            // This spends no approval, and leads to the second pass below.
            if (lease === undefined) return 'stale';
            await plan.check?.();
            return [];
        },
        act: (permit)=>lease ? carryOut(run, plan, gate, permit, lease) : Promise.resolve('failed')
    });
    if (result === 'stale') return underLease(run, (taken)=>passGate(run, taken));
    const { id } = gate.request;
    reportBuilder.root(id, unit, {
        ...plan.report,
        ...reportBuilder.ofRoot(id, unit)
    });
    reportBuilder.wave(id, 1, {
        missing: gate.missing
    });
    return gate.request;
}
async function underLease({ context, ledger, reportBuilder }, work) {
    const lease = await ledger_lease/* Lease */.nD.take(ledger, (0,workflow_context/* leaseTermsOf */.N6)(context));
    reportBuilder.warnings.push(...lease.interrupted.map(ledger_history/* interruptionOf */.nS));
    try {
        return await work(lease);
    } finally{
        await lease.release().catch(()=>{
            context.logger.say('The lease could not be released. The next run takes it over.');
        });
    }
}
async function gateOf(run, { facts, description, details }) {
    const { context, change, origin, head, unit, ledger, reportBuilder } = run;
    const { git, prefix } = context.workspace;
    const name = nameOf(change);
    const earlier = (await ledger.read()).errands.find((each)=>each.name === name);
    // The digest covers who asked, since `prevent_self_review` goes by that and the ledger can be forged.
    const digestFor = (names)=>(0,hash/* sha256 */.s)(JSON.stringify([
            'terragucci state 1',
            prefix,
            change.kind,
            unit,
            facts,
            names
        ]));
    let requesters = earlier?.requesters ?? [];
    if (!earlier || (0,requests/* digestOfRequest */.lS)(earlier) !== digestFor(requesters)) {
        const email = origin.by ? '' : (await git.attempt([
            'config',
            'user.email'
        ])).stdout.trim();
        requesters = [
            ...new Set([
                ...requesters,
                origin.by ?? await (0,workspace/* userOf */.Z5)(context.workspace),
                email
            ])
        ].filter(Boolean);
        const what = change.kind === 'unlock' ? 'lock' : 'state';
        const changed = `The ${what} has changed since the earlier request, so no approval of that counts. This is a new one.`;
        if (earlier) reportBuilder.warnings.push(changed);
    }
    const askedBy = requesters.slice(0, 1);
    const askedOn = earlier?.threads ?? (origin.thread === undefined ? [] : [
        origin.thread
    ]);
    // An older checkout must not bring older rules, and a change that is still owed must not bring looser ones.
    const rules = await (0,git_history/* tipOf */.nM)(git, ledger.applying);
    const owing = ledger.state.rollouts.filter((rollout)=>(0,gate_context/* owedPaths */.Yu)([
            rollout
        ]).includes(unit));
    const stateChange = {
        kind: change.kind,
        unit,
        outcome: 'unknown',
        ...details
    };
    const plan = {
        digest: digestFor(requesters),
        changing: [
            {
                path: unit,
                destroys: false
            }
        ],
        holds: [
            description.join(' ')
        ]
    };
    return new requests/* RequestGate */.dg(await (0,repository_rules/* contextAt */.vP)(context, rules), head, plan, {
        ...{
            name,
            command: commandOf(change),
            stateChange: change,
            thread: origin.thread
        },
        ...{
            ledger,
            rules,
            owing,
            requesters,
            details: {
                slot: (0,ledger_history/* newSlot */.Lx)(),
                askedBy,
                askedOn,
                stateChange
            }
        }
    });
}
async function carryOut(run, plan, gate, permit, lease) {
    const { context, change, head, unit, reportBuilder } = run;
    const { name, details } = gate.terms;
    const { id } = gate.request;
    const { digest } = gate.plan;
    const result = await plan.carryOut();
    const done = result.kind === 'done' ? result : undefined;
    const status = done ? 'applied' : 'failed';
    if (result.kind === 'failed') reportBuilder.ended(id, unit, result);
    else reportBuilder.root(id, unit, {
        status,
        remarks: [
            ...plan.report.remarks ?? [],
            ...result.remarks
        ]
    });
    reportBuilder.wave(id, 1, {
        status,
        digest,
        approved_by: permit.by
    });
    // `details` has the slot of the entry that recorded the start, so this entry replaces that.
    const entry = {
        ...{
            rollout: id,
            wave: 1,
            commit: head,
            digest,
            approvals: permit.approvals,
            run: (0,workflow_context/* runKey */.r7)(context),
            errand: name
        },
        ...{
            ...details,
            applied: [],
            failed: [],
            states: done?.states
        },
        stateChange: {
            kind: change.kind,
            unit,
            outcome: done ? 'done' : 'failed',
            ...plan.details
        }
    };
    await reportBuilder.attempt(()=>lease.update(`End ${name}`, (state)=>done?.edit(state), entry));
    return status;
}


/***/ }),

/***/ 26047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ unitPath),
/* harmony export */   renderListing: () => (/* binding */ renderListing),
/* harmony export */   versionsOf: () => (/* binding */ versionsOf)
/* harmony export */ });
/* unused harmony export listingOf */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24608);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23188);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87179);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96545);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27764);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78581);
// `terragucci state versions`: the versions of a unit's state, from the ledger's history.










/** The states that applies and migrations have left a unit with. For a unit that the ledger knows it needs no tools. */ async function versionsOf(context, typed) {
    const { workspace } = context;
    const unit = unitPath(typed);
    const branches = context.branch === undefined ? await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .applyingBranches */ .$v)(context) : [
        await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .applyingBranch */ .Tp)(context)
    ];
    const tip = await new _ledger_file_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerBranch */ .em(workspace.git).tip();
    const history = [];
    const warnings = [];
    for (const branch of branches){
        const read = await (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_3__/* .readHistory */ .Lu)(workspace, tip, branch);
        history.push(...read.applies);
        warnings.push(...read.warnings);
    }
    const listing = {
        ...listingOf(unit, history),
        warnings
    };
    const hasApplied = history.some(({ applied, failed, unknown })=>[
            ...applied,
            ...failed,
            ...unknown
        ].includes(unit));
    if (listing.versions.length > 0 || hasApplied || await isUnit(context, unit, branches)) return listing;
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UsageError */ .eb(`${typed} is no unit of this checkout, and the ledger has no record of it. List the units with: terragucci detect --all`);
}
async function isUnit({ workspace }, unit, branches) {
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, unit, 'terragrunt.hcl'))) return true;
    for (const branch of branches){
        const roots = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_5__/* .allRollouts */ .EQ)(await new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .Ledger */ .O(workspace, branch).read()).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD);
        if (roots.some((root)=>root.path === unit)) return true;
    }
    // Only the tools know a unit that a stack generates, and they may be missing.
    const { discoverUnits } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(3), __webpack_require__.e(9141), __webpack_require__.e(9547), __webpack_require__.e(3378), __webpack_require__.e(1064), __webpack_require__.e(8739)]).then(__webpack_require__.bind(__webpack_require__, 88739));
    return discoverUnits(workspace, {
        narrow: true
    }).then(({ units })=>units.has(unit), ()=>false);
}
function listingOf(unit, history) {
    const addresses = new Set(history.map(({ states })=>Object.hasOwn(states, unit) ? states[unit]?.address : null));
    const versions = new Map();
    for (const past of history.toSorted((one, other)=>one.at.localeCompare(other.at))){
        for (const [writer, { address, lineage, serial, version }] of Object.entries(past.states)){
            const key = JSON.stringify([
                address,
                lineage,
                serial,
                version
            ]);
            // An apply that fails before its first change leaves the state of the one before.
            if (!addresses.has(address) || versions.has(key)) continue;
            versions.set(key, {
                lineage,
                serial,
                version,
                commit: past.commit,
                approved_by: [
                    ...new Set(past.approvals.map(({ by })=>by))
                ],
                at: past.at,
                unit: writer,
                address,
                failed: past.failed.includes(writer),
                pull_request: past.pullRequest ?? null,
                migrations: past.migrations
            });
        }
    }
    return {
        schema: 1,
        unit,
        versions: [
            ...versions.values()
        ].reverse(),
        warnings: []
    };
}
function renderListing({ unit, versions }) {
    if (versions.length === 0) return `No state version of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .visible */ .RK)(unit)} is recorded. Its next apply records one.`;
    const rows = versions.map((each)=>{
        const remarks = [
            each.failed && 'the apply failed',
            each.migrations.length > 0 && `migration ${each.migrations.join(', ')}`,
            each.pull_request !== null && `before the merge of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_6__/* .threadName */ .CB)(each.pull_request)}`,
            each.unit !== unit && `as ${each.unit}`
        ];
        return [
            `${each.at.slice(0, 19)}Z`,
            String(each.serial),
            each.version ?? '-',
            each.commit.slice(0, 12),
            each.approved_by.join(', ') || '-',
            each.lineage,
            remarks.filter(Boolean).join('; ')
        ].map(_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .visible */ .RK);
    });
    const head = [
        'time',
        'serial',
        'version',
        'commit',
        'approved by',
        'lineage',
        ''
    ];
    const widths = head.map((_, column)=>Math.max(...[
            head,
            ...rows
        ].map((row)=>row[column]?.length ?? 0)));
    const line = (row)=>`  ${row.map((cell, at)=>cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd();
    return rows.flatMap((row, index)=>{
        const { address = '' } = versions[index] ?? {};
        const isFirst = address !== versions[index - 1]?.address;
        return [
            ...isFirst ? [
                (0,_report_text_js__WEBPACK_IMPORTED_MODULE_7__/* .visible */ .RK)(`${unit} at ${address}`),
                line(head)
            ] : [],
            line(row)
        ];
    }).join('\n');
}
/** A unit's path as it may be typed, such as `./live/a/` or `live/a/terragrunt.hcl`. */ function unitPath(typed) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(typed.replace(/(^|\/)terragrunt\.hcl(?:\.json)?$/, '$1')).replace(/(.)\/$/, '$1');
}


/***/ }),

/***/ 91351:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   status: () => (/* binding */ status)
/* harmony export */ });
/* harmony import */ var _ledger_freezes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12848);
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61010);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52076);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72705);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47237);
/* harmony import */ var _workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24639);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60057);
// `terragucci status`: what is owed, held, frozen and unfinished.











/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */ async function status(context) {
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_7__/* .ReportBuilder */ .e('status', context);
    let freezes = [];
    const state = await reportBuilder.attempt(async ()=>{
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .Ledger */ .O(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_8__/* .applyingBranch */ .Tp)(context));
        await ledger.read();
        reportBuilder.warnings.push(...await unendedWork(context, ledger), ...await (0,_workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_9__/* .unrecordedCommits */ .Sc)(context, ledger));
        const { state } = ledger;
        const log = await (0,_ledger_freezes_js__WEBPACK_IMPORTED_MODULE_0__/* .readFreezes */ .D)(context.workspace, ledger.tip, {
            forDisplay: true
        });
        // With nothing waiting, the gate's code need not be loaded.
        if (log.freezes.length + (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .allRollouts */ .EQ)(state).length + state.errands.length === 0) return state;
        const { showWaits, showApprovals } = await Promise.all(/* import() */[__webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(7139), __webpack_require__.e(7168), __webpack_require__.e(8101)]).then(__webpack_require__.bind(__webpack_require__, 33282));
        freezes = await showWaits(context, ledger, log, reportBuilder);
        await showApprovals(context, ledger, reportBuilder);
        return state;
    });
    reportBuilder.commit = state?.seen ?? null;
    const gone = await reportBuilder.attempt(()=>closedHolders(context, state?.locks ?? [])) ?? [];
    const locks = (state?.locks ?? []).filter(({ pullRequest })=>!gone.includes(pullRequest)).map(({ pullRequest, units })=>({
            pull_request: pullRequest,
            roots: units
        }));
    const errands = state?.errands.filter((request)=>!(0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .hasLapsed */ .WA)(request)) ?? [];
    return {
        ...reportBuilder.report(state ? [
            ...(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .owedRollouts */ .aQ)(state),
            ...errands
        ] : []),
        locks,
        freezes
    };
}
/** Without a lock, the code for pull requests and their notes need not be loaded. */ async function closedHolders(context, locks) {
    return locks.length === 0 ? [] : (await Promise.all(/* import() */[__webpack_require__.e(3895), __webpack_require__.e(2626), __webpack_require__.e(8028)]).then(__webpack_require__.bind(__webpack_require__, 95983))).notOpen(context, locks);
}
async function unendedWork(context, ledger) {
    const { state } = ledger;
    const { started, lease, backlog } = state;
    const migrations = state.migrations.filter(({ begun })=>begun !== null);
    const outlook = started.length + migrations.length > 0 && lease && await (0,_workflow_repository_unrecorded_commits_js__WEBPACK_IMPORTED_MODULE_9__/* .isLeased */ .PA)(context, state).catch(()=>true) ? `has not ended. It may still be running, in ${(0,_ledger_lease_js__WEBPACK_IMPORTED_MODULE_1__/* .holderName */ .iY)(lease)}.` : 'did not end: its run was interrupted. The next terragucci apply takes up what is left.';
    const applying = new Set(started.flatMap(({ units })=>units));
    const owed = new Set((0,_workflow_gate_context_js__WEBPACK_IMPORTED_MODULE_6__/* .owedPaths */ .Yu)((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .allRollouts */ .EQ)(state)));
    const unfinished = (await (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .unfinishedIn */ .F)(context.workspace, ledger)).map(({ path })=>path).filter((it)=>owed.has(it) && !applying.has(it));
    return [
        ...started.map(({ units, wave, rollout, slot })=>`An apply of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(units)} in wave ${wave} of rollout ${rollout} began at ${slot.at} and ${outlook}`),
        ...migrations.map(({ name })=>`The migration ${name} began to write states and ${outlook}`),
        ...unfinished.length > 0 ? [
            `The hooks or steps after the apply of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(unfinished)} are still owed.`
        ] : [],
        ...state.stacks.map(({ directory, units })=>{
            const others = units.length > 0 ? `, and so is ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(units)}` : '';
            return `The units of the stack ${directory} are owed${others}. The next terragucci apply that can generate it takes them up.`;
        }),
        ...backlog.map((base)=>{
            const what = base === null ? 'every unit' : `the changes since ${base.slice(0, 7)}`;
            return `A first run asked for ${what} and has not recorded that. The next terragucci apply takes it up.`;
        })
    ];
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

/***/ 7325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ published),
/* harmony export */   L: () => (/* binding */ failureReport)
/* harmony export */ });
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96545);
// The report as it leaves the program, with `--json` or as a job's output.

/** The report as users get it. Inside the program its numbers are threads (see lib/threads.ts), which no host shows. */ function published(report) {
    const { drift } = report;
    const waves = report.waves.map((wave)=>{
        const issues = wave.asked_on.filter(_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .isIssueApart */ .A4).map(_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl);
        return {
            ...wave,
            asked_on: wave.asked_on.map(_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl),
            ...issues.length > 0 && {
                asked_on_issues: issues
            }
        };
    });
    return {
        ...report,
        waves,
        drift: drift && {
            ...drift,
            issue: drift.issue && (0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_0__/* .numberOf */ .rl)(drift.issue)
        }
    };
}
/** The report of a run that stopped before it had one of its own. */ function failureReport(command, directory, error) {
    return {
        schema: 1,
        command,
        directory,
        commit: null,
        outdated: null,
        ahead: null,
        locks: [],
        drift: null,
        roots: [],
        waves: [],
        warnings: [],
        errors: [
            error
        ]
    };
}


/***/ }),

/***/ 81205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ gateAnswers),
/* harmony export */   U: () => (/* binding */ isStateChangeDue)
/* harmony export */ });
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72705);
/* harmony import */ var _approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55142);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47237);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42041);
/* harmony import */ var _waits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5544);
// What the gate says now of the waves that the ledger has as held. An approval does not change its wave in the ledger.
// These answers are to be shown, or to choose what to take to the gate. Nothing may apply on them.






/** Where the gate cannot be asked, it adds to `warnings` and gives what the ledger has. */ async function gateAnswers(context, ledger, subjects, warnings) {
    const answers = new Map();
    for (const active of subjects.flatMap(_ledger_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWavesOf */ .wO)){
        const { progress } = active.wave;
        if (progress.status !== 'held') continue;
        const unchecked = uncheckedAnswer(ledger.state, progress);
        const answer = await askGate(context, ledger, active, progress, unchecked).catch((error)=>{
            // The error's later lines can quote a damaged file.
            warnings.push(`The approvals of a held wave are not checked: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error).split('\n')[0] ?? ''}`);
            return unchecked;
        });
        answers.set(active.wave, answer);
    }
    return answers;
}
function uncheckedAnswer({ approvals }, { digest, approval, waits = [] }) {
    const names = new Set(approvals.filter((it)=>[
            it.digest,
            ...it.waves
        ].includes(digest)).map(({ by })=>by));
    const recorded = `The ledger has an approval by ${[
        ...names
    ].join(', ')}. Whether that is enough could not be checked.`;
    return {
        waits,
        approvedBy: approval.length === 0 ? [] : null,
        missing: names.size > 0 ? [
            recorded
        ] : []
    };
}
const NO_TOKEN = 'Without a token, an approval by comment or review cannot be seen.';
async function askGate(context, ledger, active, progress, unchecked) {
    const { rollout } = active;
    const gate = await (0,_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_1__/* .gateContextOf */ .Ul)(context, ledger, rollout);
    // A request is always judged under the rules of the branch's tip.
    const ruled = 'name' in rollout ? {
        ...active,
        rollout: {
            ...rollout,
            rules: gate.head
        }
    } : active;
    const isUnlock = ledger.state.errands.some(({ id, stateChange })=>id === rollout.id && stateChange?.kind === 'unlock');
    // No freeze stops an unlock. Without a token a thaw cannot be checked, and is taken as the ledger has it.
    const paths = isUnlock ? [] : active.roots.map(({ path })=>path);
    const rules = [
        ruled.rollout.rules,
        ...rollout.joinedRules
    ];
    const waits = (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)(await (context.forge ? (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsOf */ .yI)(gate, ruled.rollout, paths) : (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsAhead */ .cY)(gate.context, rules, paths, ledger.tip)));
    const judgement = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .KM)(gate, ruled);
    if (judgement?.verdict.kind === 'free') return {
        waits,
        approvedBy: [],
        missing: []
    };
    const isOnForge = progress.approval.some((mode)=>mode === 'comment' || mode === 'pr-review');
    const unread = isOnForge && context.forge === null ? [
        NO_TOKEN
    ] : [];
    // The default way to approve depends on whether a run has a token, and the run that holds the wave may differ in that.
    if (!judgement?.approval.some((mode)=>progress.approval.includes(mode))) {
        return {
            ...unchecked,
            waits,
            missing: [
                ...unchecked.missing,
                ...unread
            ]
        };
    }
    const { verdict, missing } = judgement;
    return {
        waits,
        approvedBy: verdict.kind === 'approved' ? verdict.by : null,
        missing: [
            ...missing,
            ...unread
        ]
    };
}
/** Whether a run would carry out an unlock or a restore now. Whoever made any other request runs their command again. */ async function isStateChangeDue(gate, request) {
    const { stateChange, requesters } = request;
    const active = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_0__/* .activeWaveOf */ .Rh)(request);
    if (!stateChange || active === null || (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLapsed */ .WA)(request)) return false;
    if (stateChange.kind === 'restore' && (await (0,_waits_js__WEBPACK_IMPORTED_MODULE_4__/* .waitsOf */ .yI)(gate, request, [
        stateChange.unit
    ])).size > 0) return false;
    return (await (0,_judge_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRecorded */ .KM)({
        ...gate,
        requesters
    }, active))?.verdict.kind === 'approved';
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

/***/ 32699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ settleClosed)
/* harmony export */ });
/* harmony import */ var _ledger_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24608);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52076);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96545);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68186);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57236);
/* harmony import */ var _locks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95983);








/** Settles a pull request that was merged or closed. Returns the units that it had locked. */ async function settleClosed(context, number) {
    const pull = await context.forge?.pullRequest(number);
    // It may have been opened again since the event.
    if (pull === undefined || pull.state === 'open') return [];
    // The revert comes first, since it matters more: a lock of a closed pull request blocks nobody.
    await revertIfApplied(context, pull);
    return (0,_locks_js__WEBPACK_IMPORTED_MODULE_7__.freeLocks)(new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(context.workspace, pull.baseBranch), number);
}
const MOST_LISTED = 50;
/**
 * Has the base branch take back what a pull request applied before it was closed unmerged. This runs none of the
 * repository's code, since the event's job has the pull request's identity and not the branch's.
 */ async function revertIfApplied(context, pull) {
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .Ledger */ .O(context.workspace, pull.baseBranch);
    const proposal = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .proposalOf */ .cE)(await ledger.read(), pull.number);
    // A merged pull request is dealt with by the run of its push.
    if (proposal === undefined || pull.state !== 'closed') return;
    // On some hosts the comment below starts this very work again.
    if (proposal.closed) return;
    try {
        await ledger.update(`Close pull request ${pull.number}`, (state)=>{
            const closed = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .proposalOf */ .cE)(state, pull.number);
            if (closed) closed.closed = true;
        });
    } catch (error) {
        // The run that is started below asks the forge which pull requests are closed, and may write the ledger.
        if (!(error instanceof _ledger_file_js__WEBPACK_IMPORTED_MODULE_0__/* .LedgerRestricted */ .h4)) throw error;
    }
    if (proposal.units.length === 0) return;
    const listed = proposal.units.slice(0, MOST_LISTED).map(({ path })=>`- ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(path)}`);
    const text = [
        `This ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} applied changes and was closed unmerged, so ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(pull.baseBranch)} owes these units, behind its gate:`,
        [
            ...listed,
            ...proposal.units.length > MOST_LISTED ? [
                '- and more'
            ] : []
        ].join('\n'),
        `A unit that this ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} created keeps its resources. The run that takes the others back names it in a warning.`,
        await (0,_dispatch_js__WEBPACK_IMPORTED_MODULE_6__/* .tryStartRun */ .P)(context, pull.baseBranch, 'resume')
    ];
    await (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .forgeIn */ .NP)(context).addComment(pull.number, text.join('\n\n'));
}


/***/ }),

/***/ 29620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ findUnits),
/* harmony export */   a: () => (/* binding */ withScan)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88739);
/* harmony import */ var _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49781);
/* harmony import */ var _toolchain_identify_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99718);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37706);
// Lists the units of a repository that may not be set up yet, for `init` and `import`.








/**
 * Discovery generates the stacks, which git may not ignore yet. So the folders that it made are removed after `work`.
 */ async function withScan(workspace, work) {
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
    const isNeeded = (await _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .Tree */ .PH.open(workspace)).hasTerragrunt();
    const guessed = isNeeded && (await (0,_toolchain_identify_js__WEBPACK_IMPORTED_MODULE_6__/* .probe */ .d)('terragrunt', workspace)).kind === 'missing';
    const absent = files.filter((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.basename(file) === _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_FILE */ .WJ).map((file)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(git.root, node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(file), _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX)).filter((folder)=>!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder));
    try {
        const { discovery, units, problems } = await findUnits(workspace, !guessed);
        const synthesize = async ()=>{
            const apps = [
                ...units.values()
            ].flatMap(({ plain })=>plain?.wrapper ? plain.directory : []);
            absent.push(...new Set(apps.map((app)=>node_path__WEBPACK_IMPORTED_MODULE_2__.join(dir, app, _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .CDKTF_OUTPUT */ .tn)).filter((each)=>!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(each))));
            return discovery?.synthesize(units.keys());
        };
        const readAmong = (unit, among)=>units.has(unit) ? discovery?.readAmong(unit, among) ?? [] : [];
        return await work({
            units,
            files,
            guessed,
            problems,
            readAmong,
            synthesize
        });
    } finally{
        await Promise.all(absent.map((folder)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, {
                recursive: true,
                force: true
            })));
    }
}
/** Without `canDiscover`, as where Terragrunt is missing, the units are only read from the files. */ async function findUnits(workspace, canDiscover) {
    const discovery = canDiscover ? await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .checkedDiscovery */ .YD)(workspace) : null;
    const units = discovery?.units ?? await (0,_discovery_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .staticUnits */ .o)(workspace);
    if (discovery === null) await (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .refuseWrongGlobs */ .ZU)(workspace, [
        ...units.keys()
    ]);
    return {
        discovery,
        units,
        problems: discovery?.problems().units ?? new Map()
    };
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
