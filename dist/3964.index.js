export const id = 3964;
export const ids = [3964];
export const modules = {

/***/ 35413:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ baseFor),
/* harmony export */   TD: () => (/* binding */ invites),
/* harmony export */   p1: () => (/* binding */ expiryOf)
/* harmony export */ });
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58014);
// What a pull request cannot choose for itself: the rules of its copy, which units that has, and for how long.





/** Nobody need have reviewed a branch that applies nothing, so the default branch stands in for it. */ async function baseFor(context, named) {
    const { workspace } = context;
    const branch = named !== undefined && await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .isApplying */ .Bs)(context, named) ? named : await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultBranchOf */ .dV)(context);
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .tipOf */ .nM)(workspace.git, branch);
    const otherBranchOf = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_3__/* .otherBranchLookup */ .dv)(context, branch, tip);
    const { ephemeral } = await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .configAt */ .ES)(workspace, tip) ?? {};
    return {
        branch,
        tip,
        ephemeral,
        rules: (path)=>otherBranchOf(path) === null
    };
}
/** Whether the base itself asks for copies of all these units. */ function invites({ ephemeral, rules }, paths) {
    const matches = (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(ephemeral?.roots ?? []);
    return paths.every((path)=>matches(path) && rules(path));
}
/** A shorter `ttl` on the base also counts for the copies that are up. */ function expiryOf({ updated, expires }, { ephemeral }) {
    return Math.min(Date.parse(expires), ephemeral ? Date.parse(updated) + (0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.ttlMilliseconds)(ephemeral.ttl) : Infinity);
}


/***/ }),

/***/ 55527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WP: () => (/* binding */ copiedPathsOf),
/* harmony export */   pk: () => (/* binding */ copyCheckouts)
/* harmony export */ });
/* unused harmony export configForCopy */
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25330);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93506);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5507);
/* harmony import */ var _workflow_repository_checkouts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95952);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58014);
// The checkouts in which a copy runs. Copied units get the copy's variable and cloud identities as entries of `env` and
// `terragrunt.credentials`, so that every check that keeps identities apart covers them too.








/**
 * The checkouts of one run for one copy. Opening one runs its commit's code, whichever commit that is. A copy never
 * runs in the working tree: the caches and generated stacks there would go on pointing at its state.
 */ function copyCheckouts({ workspace, logger }, secrets, name) {
    const opened = new Map();
    const checkOut = async (commit, marks)=>{
        // The binary that is installed is the one that the working tree names.
        const own = {
            ...await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .configAt */ .ES)(workspace, commit) ?? workspace.config,
            binary: workspace.config.binary
        };
        const scratch = await (0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .checkoutAt */ .GY)(workspace, commit, marks ? configForCopy(own, name, marks) : own);
        const { head } = await _workflow_repository_checkouts_js__WEBPACK_IMPORTED_MODULE_5__/* .Checkouts */ .g.open(scratch, secrets, logger.progress, true);
        await head.discovery.confirm(marks?.units ?? []);
        return head;
    };
    return (commit, marks)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_7__/* .cached */ .PO)(opened, JSON.stringify([
            commit,
            marks
        ]), ()=>checkOut(commit, marks));
}
/** A stack's values go to all its units, so with the variable they could lead a real upstream to a copy's state. */ function copiedPathsOf(all, units) {
    const copied = new Set(units);
    const stacksOf = (isCopied)=>new Set([
            ...all.values()
        ].flatMap(({ path, stack })=>stack && copied.has(path) === isCopied ? stack.directory : []));
    const partial = stacksOf(false);
    return {
        units,
        stacks: [
            ...stacksOf(true)
        ].filter((directory)=>!partial.has(directory))
    };
}
function configForCopy(config, name, { units, stacks }) {
    const places = [
        ...units.map((unit)=>[
                unit
            ]),
        ...stacks.map((directory)=>[
                directory,
                `${directory}/${_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__/* .STACK_DIRECTORY */ .tX}/\0`
            ])
    ];
    const before = (entries, valueOf)=>{
        // The slash keeps the key apart from the name of a variable.
        const own = Object.fromEntries(places.map((paths)=>[
                `${(0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .exactGlob */ .iN)(paths[0])}/`,
                valueOf(paths)
            ]));
        // The first glob that matches counts.
        return {
            ...own,
            ...entries,
            ...own
        };
    };
    const env = before(config.env, (paths)=>({
            ...(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .accessOf */ .YK)(config, ...paths).variables,
            [_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.EPHEMERAL_VARIABLE]: name
        }));
    if (config.ephemeral?.credentials === undefined) return {
        ...config,
        env
    };
    const ownLogins = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .loginFinder */ .AC)(config.ephemeral.credentials);
    const credentials = before(config.terragrunt.credentials, (paths)=>{
        const [own, real] = [
            ownLogins(paths),
            (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .accessOf */ .YK)(config, ...paths).logins
        ];
        return {
            ...own.aws ?? real.aws,
            azure: own.azure ?? real.azure,
            gcp: own.gcp ?? real.gcp
        };
    });
    return {
        ...config,
        env,
        terragrunt: {
            ...config.terragrunt,
            credentials
        }
    };
}


/***/ }),

/***/ 54377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gh: () => (/* binding */ openRequest),
/* harmony export */   Lw: () => (/* binding */ upName),
/* harmony export */   N7: () => (/* binding */ idle),
/* harmony export */   Nt: () => (/* binding */ isRequestOf),
/* harmony export */   Yl: () => (/* binding */ failWave),
/* harmony export */   kH: () => (/* binding */ withCopy),
/* harmony export */   rH: () => (/* binding */ addWave)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33768);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16957);
/* harmony import */ var _forge_forge_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(5179);
/* harmony import */ var _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20051);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23188);
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61010);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96497);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96545);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68186);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(12626);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(70975);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(51831);
/* harmony import */ var _workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(47368);
/* harmony import */ var _workflow_publish_whole_plan_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(13711);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(52114);
/* harmony import */ var _checkouts_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(55527);
// A run that has the lease of one copy. However its work ends, the pull request is told and the lease is released.




















/** `work` tells whether there is news for the pull request. */ async function withCopy(outer, subject, work) {
    const { pullRequest, base, copies } = subject;
    const own = (0,_ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_4__/* .ledgerOfCopy */ .Eb)(outer.workspace, pullRequest);
    await own.read();
    // A sweep would else keep the checkouts and providers of all its copies until it ends.
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(outer.workspace.scratch, 'copy-'));
    const lease = await _ledger_lease_js__WEBPACK_IMPORTED_MODULE_6__/* .Lease */ .nD.take(own, (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_13__/* .leaseTermsOf */ .N6)(outer));
    try {
        const context = {
            ...outer,
            workspace: {
                ...outer.workspace,
                scratch
            }
        };
        const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_16__/* .ReportBuilder */ .e('ephemeral', context);
        reportBuilder.warnings.push(...lease.interrupted.map(_ledger_history_js__WEBPACK_IMPORTED_MODULE_5__/* .interruptionOf */ .nS));
        const name = (0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__.copyName)(pullRequest);
        const ledger = (0,_ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_4__/* .ledgerOfHeldCopies */ .vA)(context.workspace, base.branch);
        const checkoutAt = (0,_checkouts_js__WEBPACK_IMPORTED_MODULE_17__/* .copyCheckouts */ .pk)(context, reportBuilder.secrets, name);
        const run = {
            ...subject,
            context,
            reportBuilder,
            name,
            ledger,
            own,
            lease,
            checkoutAt,
            requests: []
        };
        reportBuilder.commit = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_8__/* .headOf */ .Uo)(context.workspace.git);
        const isNews = await reportBuilder.attempt(async ()=>{
            await copies.read();
            return work(run);
        });
        const report = reportBuilder.report(run.requests);
        // Still under the lease, so that an older run cannot write over a newer one's comment.
        if (isNews !== false) {
            await postComment(run, report).catch((error)=>{
                reportBuilder.warnings.push(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_9__/* .threadName */ .CB)(pullRequest)} could not be told of its copy: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_18__/* .messageOf */ .bD)(error)}`);
            });
        }
        return {
            ...reportBuilder.withMessages(report),
            copies: listed(copies)
        };
    } finally{
        await lease.release().catch(()=>{
            outer.logger.say('The lease could not be released. The next run takes it over.');
        });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(scratch, {
            recursive: true,
            force: true
        });
    }
}
/** The report of a run that had nothing to do. */ function idle(context, copies, ...warnings) {
    return {
        ...new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_16__/* .ReportBuilder */ .e('ephemeral', context).report([]),
        warnings,
        copies: listed(copies)
    };
}
function listed({ all }) {
    return all.toSorted((one, other)=>one.pullRequest - other.pullRequest).map(({ pullRequest, expires, units })=>({
            pull_request: pullRequest,
            name: (0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__.copyName)(pullRequest),
            expires,
            roots: units.map((unit)=>({
                    path: unit.path,
                    address: unit.address
                }))
        }));
}
const MOST_ROWS = 20;
const STATUSES = {
    0: 'success',
    1: 'failure',
    3: 'pending'
};
/**
 * Writes the comment that tells a pull request of its copy. It is apart from the note, which other runs write at the
 * same time.
 */ async function postComment({ context, copies, pullRequest, name, pushed }, report) {
    const { forge, workspace, run } = context;
    if (forge === null) return;
    const marker = `<!-- terragucci-ephemeral 1 ${Buffer.from(workspace.prefix).toString('hex')} -->\n`;
    const start = `${marker}${headingOf(name, copies.of(pullRequest), report)}\n\n`;
    const limit = _report_note_note_js__WEBPACK_IMPORTED_MODULE_11__/* .COMMENT_LIMIT */ .W - start.length;
    const hasNews = report.waves.length + report.errors.length > 0;
    const planUrl = await (0,_workflow_publish_whole_plan_js__WEBPACK_IMPORTED_MODULE_15__/* .uploadHeldPlan */ .W)(context, report);
    const body = start + (hasNews ? (0,_report_note_note_js__WEBPACK_IMPORTED_MODULE_11__.renderNote)(report, {
        limit,
        summaryUrl: run?.url,
        planUrl
    }) : '');
    try {
        await (0,_forge_forge_js__WEBPACK_IMPORTED_MODULE_19__/* .putComment */ .j)(forge, pullRequest, body, (earlier)=>earlier.startsWith(marker.trimEnd()));
    } finally{
        // A comment that is refused must not leave a required status pending.
        const state = STATUSES[(0,_report_summary_js__WEBPACK_IMPORTED_MODULE_12__/* .exitCodeOf */ .F)(report)];
        if (pushed) await (0,_workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_14__/* .setStatus */ .Lx)(context, pushed, 'ephemeral', {
            state,
            description: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_12__/* .summaryLine */ .d)(report)
        });
    }
}
function headingOf(name, copy, report) {
    const subject = `**The copy ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(name)}`;
    const exitCode = (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_12__/* .exitCodeOf */ .F)(report);
    if (copy === undefined) return `${subject} ${exitCode === 0 ? 'is destroyed' : 'was not made'}.**`;
    const { units, expires } = copy;
    const state = {
        0: 'is up',
        1: 'has a failure',
        3: 'waits for an approval'
    }[exitCode];
    const time = `${expires.slice(0, 16).replace('T', ' ')} UTC`;
    const end = Date.parse(expires) <= Date.now() ? 'The next sweep destroys what is left of it.' : `It lasts until ${time}, or until this ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_9__/* .pullNoun */ .Cp)()} is closed. A push renews it.`;
    const rows = units.slice(0, MOST_ROWS).map(({ path, address })=>[
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(path),
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .code */ .aY)(address)
        ]);
    if (units.length > MOST_ROWS) rows.push([
        (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .more */ .OS)(units.length - MOST_ROWS),
        ''
    ]);
    return [
        `${subject} ${state}.** ${end}`,
        ...rows.length > 0 ? [
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .table */ .tp)([
                'Unit',
                'State'
            ], rows)
        ] : []
    ].join('\n\n');
}
const upName = (name)=>`the copy ${name}`;
const downName = (name)=>`the destroy of the copy ${name}`;
/** Whether a held digest is one of that copy's. */ const isRequestOf = (name)=>(request)=>request === upName(name) || request.startsWith(`${downName(name)} `);
function openRequest(run, action, command) {
    const { context, name, pullRequest, base, requests } = run;
    const [id, title] = action === 'apply' ? [
        name,
        upName(name)
    ] : [
        `${name}-down`,
        downName(name)
    ];
    const request = {
        ...(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .blankRollout */ .Wd)({
            id,
            rules: base.tip,
            vetted: true,
            pullRequests: context.forge === null ? [] : [
                pullRequest
            ]
        }),
        name: title,
        command: `terragucci ephemeral ${command === 'sweep' ? command : `${command} --pr ${pullRequest}`}`
    };
    requests.push(request);
    return request;
}
function addWave({ requests }, request, members, reason) {
    const roots = members.map(({ path, stack, destroy = null })=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_7__/* .dueRoot */ .d6)({
            path,
            stack,
            destroy,
            reasons: [
                reason
            ]
        }));
    const number = requests.flatMap(({ waves })=>waves).length + 1;
    const wave = {
        number,
        roots,
        progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .PENDING */ .eG
    };
    request.waves.push(wave);
    return wave;
}
function failWave({ context }, wave, roots) {
    (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .advanceWave */ .is)(wave, {
        kind: 'failed',
        run: (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_13__/* .runKey */ .r7)(context),
        roots: [
            ...roots
        ]
    });
}


/***/ }),

/***/ 13964:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ destroy)
/* harmony export */ });
/* unused harmony export nextLayer */
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49781);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39075);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5507);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96545);
/* harmony import */ var _workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42041);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35413);
/* harmony import */ var _copy_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54377);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3261);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20433);
/* harmony import */ var _wave_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(44529);
// Destroys units of a copy, dependents first. The ledger only says what to look for. Git and the gate decide which code
// may run, and the plans show which state is the copy's.













/** What is destroyed leaves the record. What fails or is held stays, with all that it reads. */ async function destroy(run, doomed, occasion) {
    if (doomed.length === 0) return;
    const { name, base } = run;
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .editUnits */ .mk)(run, `Begin to destroy units of the copy ${name}`, doomed, (unit)=>[
            {
                ...unit,
                doomed: true
            }
        ]);
    const recorded = (0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .recordedUnits */ .Ql)(run);
    const marks = {
        units: [
            ...new Set(recorded.flatMap((unit)=>[
                    unit,
                    ...unit.reads
                ].map(({ path })=>path)))
        ],
        stacks: [
            ...new Set(recorded.flatMap(({ stack })=>stack?.whole ? stack.directory : []))
        ]
    };
    const request = (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_7__/* .openRequest */ .Gh)(run, 'destroy', occasion.command);
    const paths = [
        ...new Set(doomed.map(({ path })=>path))
    ];
    const where = (commit)=>commit === base.tip ? `on ${base.branch}` : `at ${commit.slice(0, 7)}`;
    const objectionAt = (0,_discovery_files_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((commit)=>(0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .realStates */ .jk)(run, commit, where(commit), paths));
    const teardown = {
        ...occasion,
        run,
        request,
        marks,
        objectionAt
    };
    let untried = [
        ...doomed
    ];
    for(;;){
        const layer = nextLayer(untried, (0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .recordedUnits */ .Ql)(run));
        if (layer.length === 0) break;
        untried = untried.filter((unit)=>!layer.includes(unit));
        const left = await fromMerged(teardown, layer);
        for (const [commit, units] of (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(left, (unit)=>unit.commit))await fromOwn(teardown, commit, units);
    }
    if (untried.length > 0) addDestroyWave(teardown, untried, null);
    if (request.waves.every(({ progress })=>progress.status !== 'failed')) return;
    // The advice in a failure's cause is for real units, and no push reaches a copy whose pull request is closed.
    run.reportBuilder.warnings.push(`What is left of the copy ${name} stays recorded, and each sweep tries again. If its code is at fault, mend the ` + `unit on ${base.branch}, or destroy it by hand with ${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.EPHEMERAL_VARIABLE}=${name}.`);
}
/** Destroys the units that the merged code has at their recorded address. Gives the other units. */ async function fromMerged(teardown, layer) {
    const { run, request } = teardown;
    const { base, reportBuilder } = run;
    if (base.tip === null) return layer;
    const { units } = (await run.checkoutAt(base.tip)).discovery;
    const merged = layer.filter(({ path, commit })=>units.has(path) && commit !== base.tip);
    if (merged.length === 0) return layer;
    const wave = addDestroyWave(teardown, merged, base.tip);
    const stage = await plan(teardown, wave, base.tip, merged, {
        isMerged: true
    });
    for (const path of stage.failed){
        const cause = reportBuilder.ofRoot(request.id, path).cause ?? '';
        reportBuilder.warnings.push(`The code on ${base.branch} cannot destroy ${path}, so its own commit is tried. ${cause}`);
        reportBuilder.forget(request.id, path);
    }
    stage.failed.clear();
    wave.roots = wave.roots.filter(({ path })=>stage.plans.has(path));
    const taken = merged.filter(({ path })=>stage.plans.has(path));
    if (taken.length === 0) request.waves.pop();
    else await finish(teardown, stage, taken);
    return layer.filter((unit)=>!taken.includes(unit));
}
/** Destroys units from the commit that applied them. */ async function fromOwn(teardown, commit, units) {
    const { context, reportBuilder } = teardown.run;
    const wave = addDestroyWave(teardown, units, commit);
    try {
        if (!await mayRun(teardown, wave, commit, units)) return;
        const stage = await plan(teardown, wave, commit, units);
        await finish(teardown, stage, units, await (0,_wave_js__WEBPACK_IMPORTED_MODULE_10__/* .passEmptied */ ._A)(stage, units));
    } catch (error) {
        context.workspace.signal.throwIfAborted();
        const roots = units.map(({ path })=>path);
        for (const path of roots)reportBuilder.ended(teardown.request.id, path, {
            kind: 'failed',
            cause: (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error),
            log: ''
        });
        (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_7__/* .failWave */ .Yl)(teardown.run, wave, roots);
    }
}
function addDestroyWave({ run, request, why }, units, from) {
    const roots = units.map(({ path, stack, commit, reads })=>{
        return {
            path,
            stack,
            destroy: {
                from: from ?? commit,
                reads: reads.map((read)=>read.path)
            }
        };
    });
    return (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_7__/* .addWave */ .rH)(run, request, roots, why);
}
/** With `isMerged`, the code is not the one that applied the units. */ async function plan(teardown, wave, commit, units, { isMerged = false } = {}) {
    const { run, request, marks } = teardown;
    const objections = [];
    for (const each of new Set([
        run.base.tip ?? commit,
        commit
    ]))objections.push(await teardown.objectionAt(each));
    const objection = (0,_members_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)(objections);
    const checkout = await run.checkoutAt(commit, marks);
    return (0,_wave_js__WEBPACK_IMPORTED_MODULE_10__/* .planCopyWave */ .Ms)(run, {
        request,
        wave,
        commit,
        checkout
    }, (path, planned)=>{
        const { address } = planned;
        const recorded = units.find((unit)=>unit.path === path)?.address ?? '';
        if (address !== recorded) return `The copy of ${path} is recorded at ${recorded}, but its code plans on ${address}.`;
        // Resources that seem gone may only be out of sight of the merged providers, as in another region.
        const isBlind = isMerged && planned.plan.resource_drift.some(({ change })=>change.actions.includes('delete'));
        return isBlind ? 'Some of its resources were not found.' : objection(path, address);
    });
}
async function finish(teardown, stage, units, emptied = []) {
    const { run, isOwnRun } = teardown;
    const { context, base } = run;
    // A forged record can name any unit. A branch's job would use that unit's identity on a state that anyone has written.
    const uninvited = units.map(({ path })=>path).filter((path)=>!(0,_base_js__WEBPACK_IMPORTED_MODULE_6__/* .invites */ .TD)(base, [
            path
        ]));
    if (uninvited.length > 0 && !isOwnRun && context.run !== null && stage.commit === base.tip) {
        stage.holds.push(`${base.branch} does not have ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .someOf */ .yU)(uninvited)} in ephemeral.roots.`);
    }
    const done = [
        ...emptied,
        ...await (0,_wave_js__WEBPACK_IMPORTED_MODULE_10__/* .applyCopyWave */ .pN)(run, stage, {
            isUngated: true
        })
    ];
    const gone = units.filter(({ path })=>done.includes(path));
    if (gone.length > 0) await (0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .editUnits */ .mk)(run, `Forget what is destroyed of the copy ${run.name}`, gone, ()=>[]);
}
/** The `untried` units that no other unit still to be destroyed reads, with no path twice. */ function nextLayer(untried, recorded) {
    const isFree = ({ address }, readers)=>!readers.some(({ doomed, reads })=>doomed && reads.some((read)=>read.address === address));
    const free = untried.filter((unit)=>isFree(unit, recorded));
    if (free.length > 0) return free.filter((unit)=>free.find(({ path })=>path === unit.path) === unit);
    // The records of two commits may read each other. The later one is right.
    const stuck = recorded.some((unit)=>unit.doomed && !untried.some(({ address })=>address === unit.address));
    return stuck ? [] : untried.slice(-1);
}
/**
 * Whether a destroy may run the commit that applied its units. False where the gate holds it. Finding the units of a
 * commit already runs its code, so this comes before any plan.
 */ async function mayRun(teardown, wave, commit, units) {
    const { run, request } = teardown;
    const { context, reportBuilder, base, name } = run;
    // The records are elsewhere so that unmerged code never meets the tokens of a branch's job. No approval changes that.
    if (run.ledger.isElsewhere && context.run !== null && !teardown.isOwnRun && commit !== base.tip) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UserError */ .yo(`Only its own commit ${commit.slice(0, 7)} can destroy it, and this job runs no unmerged code. Run the job that ` + `takes the copy down among those of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .threadName */ .CB)(run.pullRequest)}, or: terragucci ephemeral down --pr ${run.pullRequest}`);
    }
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_3__/* .findCommit */ .fq)(context.workspace.git, commit) === null) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UserError */ .yo(`It was applied from ${commit}, which is no longer to be had. Push that commit to any branch.`);
    }
    // Not any ancestor: a merge also brings in commits that were undone before anyone looked.
    if (commit === base.tip) return true;
    let isShown = true;
    for (const unit of units)isShown &&= await hasPassed(teardown, unit);
    if (isShown) return true;
    const covered = units.map(({ path, address })=>({
            path,
            address,
            destroys: true
        }));
    const hold = `The destroy runs the code of ${commit}, which is not the newest of ${base.branch}. No approval of it can be verified.`;
    const admission = {
        request,
        wave,
        commit,
        plans: null,
        units: covered,
        holds: [
            hold
        ]
    };
    const result = await (0,_wave_js__WEBPACK_IMPORTED_MODULE_10__/* .applyToCopy */ .Dw)(run, admission, {
        async act (pass, approvedBy) {
            const message = `Admit ${commit.slice(0, 7)} for the copy ${name}`;
            await (0,_record_js__WEBPACK_IMPORTED_MODULE_9__/* .editUnits */ .mk)(run, message, units, (unit)=>[
                    {
                        ...unit,
                        digest: pass.digest
                    }
                ], [
                pass
            ]);
            reportBuilder.wave(request.id, wave.number, {
                approved_by: approvedBy
            });
            return 'applied';
        }
    });
    return result === 'applied';
}
/** Whether the unit's recorded commit has passed the gate for it, by the base's rules of today. It runs no code. */ async function hasPassed({ run, request, isOwnRun }, unit) {
    const { context, own, base, copies, pullRequest } = run;
    const { path, address, commit, digest } = unit;
    const pass = copies.of(pullRequest)?.passes.find((each)=>each.digest === digest);
    if (!pass?.units.some((each)=>each.path === path && each.address === address)) return false;
    if (base.tip === null || await (0,_wave_js__WEBPACK_IMPORTED_MODULE_10__/* .digestOf */ .ol)(run, {
        ...pass,
        commit
    }) !== digest) return false;
    // Code that nobody reviewed has had the pull request's OIDC subject. A schedule would give it the default branch's.
    const paths = pass.units.map((each)=>each.path);
    const mayGoFree = (0,_base_js__WEBPACK_IMPORTED_MODULE_6__/* .invites */ .TD)(base, paths) && (isOwnRun || !context.workspace.tokens.available);
    const wave = {
        number: 1,
        roots: [],
        progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG
    };
    const { verdict } = await (0,_workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_5__/* .judge */ .S4)({
        context,
        ledger: own,
        head: commit,
        proposal: {
            number: pullRequest,
            base: base.tip
        }
    }, {
        rollout: request,
        wave,
        roots: []
    }, {
        digest,
        changing: pass.units,
        holds: mayGoFree ? [] : [
            'It is not merged.'
        ]
    }, pass.approvals);
    return verdict.kind !== 'held';
}


/***/ }),

/***/ 3261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   KO: () => (/* binding */ sharedWith),
/* harmony export */   jk: () => (/* binding */ realStates),
/* harmony export */   lS: () => (/* binding */ membersOf)
/* harmony export */ });
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _config_generate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84824);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29214);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93506);
/* harmony import */ var _execution_binary_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75467);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96545);
/* harmony import */ var _workflow_trust_roles_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81040);
/* harmony import */ var _checkouts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55527);
// Which units a copy has and where they keep their state, all checked before anything applies. A copy is applied or
// destroyed only at a state address that is shown to belong to no real unit.









async function membersOf(run, head, isWanted) {
    const { reportBuilder, base, copies, pullRequest } = run;
    const real = await run.checkoutAt(head);
    // A stack that fails has no units, which must not pass for their removal.
    refuseFailedStacks(real);
    const { checkout, marks } = await openCopy(run, head, real, [
        ...real.discovery.units.keys()
    ].filter(isWanted));
    const { units } = marks;
    if (units.length === 0) return {
        checkout,
        marks,
        addresses: new Map()
    };
    const uncopied = [
        ...real.discovery.units.keys()
    ].filter((unit)=>!isWanted(unit));
    reportBuilder.warnings.push(...checkIdentities(real.workspace, units, uncopied), ...checkout.discovery.verify(units));
    refuse(units.flatMap((unit)=>crossing(checkout, units, unit)));
    const objections = [
        await realStates(run, head, `in the ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .pullNoun */ .Cp)()}`, units)
    ];
    if (base.tip !== null && base.tip !== head) objections.push(await realStates(run, base.tip, `on ${base.branch}`, units));
    const objection = anyOf(objections);
    const addresses = new Map();
    const others = copies.all.filter((copy)=>copy.pullRequest !== pullRequest);
    const faults = [];
    for (const [unit, found] of (await checkout.driver.locate([
        ...units
    ]))){
        if (found.kind === 'failed') {
            faults.push(`Where the copy of ${unit} would keep its state cannot be told.\n${found.cause}`);
            continue;
        }
        const { address, resources } = found;
        const [twin] = [
            ...addresses
        ].find(([, other])=>(0,_execution_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBeSame */ .Lx)(other, address)) ?? [];
        const isRecorded = copies.of(pullRequest)?.units.some((each)=>each.address === address) === true;
        const fault = objection(unit, address) ?? sharedWith(others, unit, address) ?? (twin && `The copies of ${twin} and ${unit} would both keep their state at ${address}. Give each a key of its own.`) ?? unfit(run, checkout, unit, address, isRecorded ? 0 : resources);
        if (fault !== undefined) faults.push(fault);
        addresses.set(unit, address);
    }
    refuse(faults);
    return {
        checkout,
        marks,
        addresses
    };
}
/** An exclude block may go by the variable, so only the copy tells which of the units run. */ async function openCopy(run, head, real, units) {
    const marks = (0,_checkouts_js__WEBPACK_IMPORTED_MODULE_6__/* .copiedPathsOf */ .WP)(real.discovery.units, units);
    const checkout = units.length === 0 ? real : await run.checkoutAt(head, marks);
    refuseFailedStacks(checkout);
    const missing = units.filter((unit)=>!checkout.discovery.units.has(unit));
    if (missing.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`With ${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.EPHEMERAL_VARIABLE} set, no stack generates ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(missing)}. Keep it out of paths.`);
    }
    const excluded = units.filter((unit)=>checkout.discovery.units.get(unit)?.excluded);
    if (excluded.length === 0) return {
        checkout,
        marks
    };
    run.reportBuilder.warnings.push(`Excluded, and so not copied: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(excluded)}.`);
    const others = units.filter((unit)=>!excluded.includes(unit));
    return openCopy(run, head, real, others);
}
/**
 * Finds real upstreams that depend on a copied unit. To find their state Terragrunt would evaluate them on a copy's
 * outputs.
 */ function crossing({ discovery: { units } }, copied, unit) {
    const read = (path)=>{
        const { dependencies = [], upstreams = [] } = units.get(path) ?? {};
        // A dependency on a stack's directory names no single unit.
        const generated = upstreams.filter((each)=>units.get(each)?.stack);
        return [
            ...new Set(dependencies.flatMap(({ upstream })=>upstream ?? generated))
        ];
    };
    return read(unit).flatMap((upstream)=>{
        if (copied.includes(upstream) || units.get(upstream)?.readByState || read(upstream).length === 0) return [];
        const inner = [
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_8__/* .ancestors */ .T1)(units, upstream)
        ].find((each)=>copied.includes(each));
        if (inner === undefined) return [];
        return [
            `${unit} reads ${upstream}, which is not copied and depends on the copied ${inner}, so its real state cannot be ` + `found for certain. Add ${upstream} to ephemeral.roots, or give it a remote_state block that reads no dependency.`
        ];
    });
}
function sharedWith(others, unit, address) {
    const other = others.find(({ units })=>units.some((each)=>(0,_execution_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBeSame */ .Lx)(each.address, address)));
    return other && `The copy of ${unit} would keep its state at ${address}, which the copy of ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_4__/* .threadName */ .CB)(other.pullRequest)} uses. ` + `Put the value of ${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.EPHEMERAL_VARIABLE} into its state key.`;
}
function unfit({ context, name }, { workspace }, unit, address, unrecorded) {
    const start = `The copy of ${unit} would keep its state at ${address}`;
    // A generated backend finds the working tree from any checkout.
    const isGenerated = workspace.config.generate !== undefined && address.includes(`/${_config_generate_js__WEBPACK_IMPORTED_MODULE_1__/* .EPHEMERAL_FOLDER */ .DD}/${name}/`);
    const fleeting = [
        context.workspace.scratch,
        ...isGenerated ? [] : [
            '.'
        ]
    ];
    if (fleeting.some((folder)=>address.startsWith(`local:${folder}/`))) {
        return `${start}, in or beside a checkout that is removed when the run ends. Give the state an absolute path outside the repository.`;
    }
    if (unrecorded === 0) return undefined;
    return `${start}, which holds resources that the ledger does not know as this copy's. Destroy them, or choose another key.`;
}
function refuseFailedStacks({ discovery }) {
    const { stacks } = discovery.problems();
    if (stacks !== null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(stacks);
}
function refuse(faults) {
    if (faults.length > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo([
        ...faults.toSorted(),
        'Nothing was applied.'
    ].join('\n'));
}
/** Finds where the real units of a commit keep their state. `copied` are those whose copies will be asked about. */ async function realStates(run, commit, where, copied) {
    const { discovery, driver } = await run.checkoutAt(commit);
    const { warnings } = run.reportBuilder;
    const own = copied.filter((path)=>discovery.units.has(path));
    // For these the binary itself is asked, which costs an init each.
    const located = await driver.locate(own);
    const others = await driver.addresses([
        ...discovery.units.keys()
    ].filter((path)=>!located.has(path)));
    const unknown = [
        ...others
    ].flatMap(([path, { kind }])=>kind === 'failed' ? path : []);
    if (unknown.length > 0) warnings.push(`Where ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(unknown)} keeps its state ${where} cannot be told.`);
    const { stacks } = discovery.problems();
    return (path, address)=>{
        const real = located.get(path);
        const doubt = real === undefined ? stacks : real.kind === 'failed' ? real.cause : null;
        if (doubt !== null) {
            return `Where the real ${path} keeps its state ${where} cannot be told, so its copy may be using that state.\n${doubt}`;
        }
        const [user] = [
            ...located,
            ...others
        ].find(([, each])=>each.kind === 'located' && (0,_execution_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBeSame */ .Lx)(each.address, address)) ?? [];
        if (user === undefined) return undefined;
        return `The state address of the copy of ${path} is ${address}, the same as that of the real ${user} ${where}. ` + `Put get_env("${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.EPHEMERAL_VARIABLE}", "") into its state key, so that the two differ.`;
    };
}
function anyOf(objections) {
    return (path, address)=>objections.map((each)=>each(path, address)).find((text)=>text !== undefined);
}
/**
 * A copy runs a pull request's code, so every pull request can take whatever identity a copy needs. This refuses a copy
 * that would need an identity of real units. An AWS role that terragrunt.credentials gives to the copied units and to
 * none of the `others` reaches no further than those, so it only gets a warning.
 */ function checkIdentities({ config, tokens }, copied, others) {
    // Without a token no identity of terragucci.yml is used.
    if (!tokens.available) return [];
    const shared = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .rolesSharedWithCopies */ .oK)(config, copied);
    const wider = new Set([
        config.oidc,
        ...others.map((unit)=>(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .accessOf */ .YK)(config, unit).logins)
    ].map(({ aws })=>aws?.apply));
    const isWide = ({ cloud, role })=>cloud !== 'aws' || wider.has(role);
    const faults = (0,_workflow_trust_roles_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedWithCopies */ .Xb)(shared.filter(isWide));
    if (faults.length > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo([
        ...faults,
        'Nothing was applied.'
    ].join('\n'));
    return (0,_workflow_trust_roles_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedWithCopies */ .Xb)(shared);
}


/***/ }),

/***/ 20433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L$: () => (/* binding */ recordWave),
/* harmony export */   Ql: () => (/* binding */ recordedUnits),
/* harmony export */   S6: () => (/* binding */ releaseCommits),
/* harmony export */   WL: () => (/* binding */ keepImpureValues),
/* harmony export */   Yr: () => (/* binding */ droppedOf),
/* harmony export */   gs: () => (/* binding */ impureValuesAt),
/* harmony export */   mk: () => (/* binding */ editUnits),
/* harmony export */   qV: () => (/* binding */ renew)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29214);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_commit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80314);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17738);
/* harmony import */ var _workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96904);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3261);
// What the ledger records of a copy's units, and the git refs that keep their commits.







const recordedUnits = ({ copies, pullRequest })=>copies.of(pullRequest)?.units ?? [];
/** Records the copy, and starts its time anew. */ function renew({ copies, pullRequest, name, base }, members, ttl) {
    const times = {
        updated: new Date().toISOString(),
        expires: new Date(Date.now() + ttl).toISOString()
    };
    const used = new Set(members.addresses.values());
    return copies.update(pullRequest, `Renew the copy ${name}`, (copy)=>{
        const units = copy?.units.map((unit)=>used.has(unit.address) ? {
                ...unit,
                doomed: false
            } : unit) ?? [];
        return {
            pullRequest,
            branch: base.branch,
            ...times,
            units,
            passes: copy?.passes ?? [],
            impure: copy?.impure
        };
    });
}
/**
 * Each run plans all waves again. With a new time or new ids the first would change again, and the last never apply.
 */ async function keepImpureValues(run, commit, plans) {
    const { copies, pullRequest, name } = run;
    const known = impureValuesAt(run, commit);
    const values = {
        ...known,
        ...(0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_3__/* .storableOf */ .ub)(plans)
    };
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(values, known)) return;
    const message = `Record the time and ids of the copy ${name}`;
    await copies.update(pullRequest, message, (copy)=>copy && {
            ...copy,
            impure: {
                commit,
                values
            }
        });
}
function impureValuesAt({ copies, pullRequest }, commit) {
    const { impure } = copies.of(pullRequest) ?? {};
    return impure?.commit === commit ? impure.values : {};
}
/** The recorded units that the copy no longer has, by whether one that stays has read them so far. */ function droppedOf(run, { addresses }) {
    const used = new Set(addresses.values());
    const units = recordedUnits(run);
    const needed = new Set(units.flatMap(({ address, reads })=>used.has(address) ? reads.map((each)=>each.address) : []));
    const dropped = units.filter(({ address })=>!used.has(address));
    return {
        read: dropped.filter(({ address })=>needed.has(address)),
        unread: dropped.filter(({ address })=>!needed.has(address))
    };
}
/** Before a wave applies, so that whatever becomes of the run, a sweep finds what it made. */ async function recordWave(run, members, commit, pass) {
    const { checkout, marks, addresses } = members;
    const { copies, pullRequest, name } = run;
    const { units } = checkout.discovery;
    const begun = pass.units.map(({ path, address })=>{
        const read = (0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_5__/* .ancestors */ .T1)(units, path);
        const reads = [
            ...addresses
        ].flatMap(([each, at])=>read.has(each) ? {
                path: each,
                address: at
            } : []);
        const stack = units.get(path)?.stack;
        const origin = stack ? {
            ...stack,
            whole: marks.stacks.includes(stack.directory)
        } : null;
        return {
            path,
            address,
            commit,
            digest: pass.digest,
            reads,
            stack: origin,
            doomed: false
        };
    });
    // A unit that was never merged can only be destroyed from its own commit, so a ref keeps that beyond its branch.
    // A forge may refuse the ref, but keeps the commits of its pull requests by itself.
    if (!run.ledger.isElsewhere) {
        await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .keepUnderRef */ .pf)(run.context.workspace.git, folderOf(run), commit).catch((error)=>{
            run.reportBuilder.warnings.push(`${commit.slice(0, 7)} could not be kept for the destroy: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
        });
    }
    await copies.update(pullRequest, `Record the copy ${name}`, (copy, others)=>{
        const [shared] = begun.flatMap(({ path, address })=>(0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedWith */ .KO)(others, path, address) ?? []);
        if (shared !== undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(shared);
        if (copy === undefined) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The ledger no longer has the copy ${name}. Run again.`);
        const kept = copy.units.filter(({ address })=>!begun.some((unit)=>unit.address === address));
        const passes = [
            ...copy.passes.filter(({ digest })=>digest !== pass.digest),
            pass
        ];
        return {
            ...copy,
            units: [
                ...kept,
                ...begun
            ],
            passes
        };
    });
}
/** `change` gives what takes the place of each of those units. */ function editUnits({ copies, pullRequest }, message, units, change, passes = []) {
    const addresses = new Set(units.map(({ address })=>address));
    return copies.update(pullRequest, message, (copy)=>{
        if (copy === undefined) return undefined;
        const edited = copy.units.flatMap((unit)=>addresses.has(unit.address) ? change(unit) : unit);
        return {
            ...copy,
            units: edited,
            passes: [
                ...passes,
                ...copy.passes
            ]
        };
    });
}
/** A working directory's name need not be one that a ref can have. */ function folderOf({ context, name }) {
    return `refs/terragucci/ephemeral/${name}-${(0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .s)(context.workspace.prefix).slice(0, 8)}`;
}
async function releaseCommits(run) {
    if (run.ledger.isElsewhere) return;
    const needed = run.copies.of(run.pullRequest)?.units.map(({ commit })=>commit) ?? [];
    await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_1__/* .deleteKeptRefs */ .or)(run.context.workspace.git, folderOf(run), needed).catch((error)=>{
        run.reportBuilder.warnings.push(`The refs in ${folderOf(run)} could not be removed: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
    });
}


/***/ }),

/***/ 44529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dw: () => (/* binding */ applyToCopy),
/* harmony export */   Ms: () => (/* binding */ planCopyWave),
/* harmony export */   _A: () => (/* binding */ passEmptied),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   pN: () => (/* binding */ applyCopyWave),
/* harmony export */   wS: () => (/* binding */ finishEarlier)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16957);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39075);
/* harmony import */ var _lib_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17738);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47237);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51831);
/* harmony import */ var _workflow_digest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27042);
/* harmony import */ var _workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53183);
/* harmony import */ var _workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(74278);
/* harmony import */ var _workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96904);
/* harmony import */ var _workflow_steps_after_apply_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(13511);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(71275);
/* harmony import */ var _workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(32725);
/* harmony import */ var _copy_run_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(54377);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(20433);
// Plans one wave of a copy, and takes it through the gated sequence.

















/** `vet` tells why a plan must not apply. */ async function planCopyWave(run, { request, wave, commit, checkout }, vet) {
    const { context, reportBuilder } = run;
    context.workspace.signal.throwIfAborted();
    context.logger.say(`Planning wave ${wave.number} of ${request.name}.`);
    // The steps are those of the commit that runs: the working tree's have passed no gate.
    const own = {
        ...context,
        workspace: {
            ...context.workspace,
            config: checkout.workspace.config
        }
    };
    const waveContext = {
        context: own,
        reportBuilder,
        checkout,
        rollout: request.id,
        wave: wave.number
    };
    const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(checkout.workspace.scratch, 'plans-'));
    const planning = await (0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_11__/* .planWithSteps */ .lA)(waveContext, (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_8__/* .driverWave */ .M)(wave.roots), (each)=>(0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_11__/* .planWith */ .ap)(waveContext, each, directory, (0,_record_js__WEBPACK_IMPORTED_MODULE_15__/* .impureValuesAt */ .gs)(run, commit)));
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_15__/* .keepImpureValues */ .WL)(run, commit, planning.plans);
    const stage = {
        request,
        wave,
        commit,
        waveContext,
        directory,
        ...planning
    };
    for (const [unit, planned] of stage.plans){
        const fault = vet(unit, planned);
        if (fault !== undefined) (0,_workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_16__/* .failRoots */ .s)(stage, [
            [
                unit,
                fault
            ]
        ]);
    }
    return stage;
}
/** Clears and returns the failed units that have no resources. Their code may never plan, as with `prevent_destroy`. */ async function passEmptied({ waveContext, wave, failed }, units) {
    const located = await waveContext.checkout.driver.locate([
        ...failed
    ]);
    const emptied = units.flatMap(({ path: unit, address })=>{
        const found = located.get(unit);
        return found?.kind === 'located' && found.address === address && found.resources === 0 ? unit : [];
    });
    for (const root of wave.roots.filter((each)=>emptied.includes(each.path))){
        root.state = 'unchanged';
        failed.delete(root.path);
        waveContext.reportBuilder.forget(waveContext.rollout, root.path);
    }
    return emptied;
}
/** Applies the plans that have changes, behind the gate. Gives the roots that now are as their plans have them. */ async function applyCopyWave(run, stage, terms) {
    const { request, wave, waveContext, plans, failed, directory } = stage;
    const { isUngated, begin } = terms;
    const digested = await (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_8__/* .digestWave */ .w)(wave.roots, plans, waveContext.checkout);
    const units = (digested?.changing ?? []).map((each)=>({
            ...each,
            address: plans.get(each.path)?.address ?? ''
        }));
    const paths = units.map((unit)=>unit.path);
    const done = [
        ...plans.keys()
    ].filter((unit)=>!paths.includes(unit));
    if (digested === null) {
        if (failed.size > 0) (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_14__/* .failWave */ .Yl)(run, wave, failed);
        else (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
            kind: 'unchanged'
        });
        return done;
    }
    const after = afterApplyOf(run, stage);
    // A run that has lost its lease must neither run steps nor write over the newer run's record of the copy.
    const confirmLease = ()=>run.lease.update('Renew the lease', ()=>undefined);
    const plan = {
        ...stage,
        plans: digested.digest,
        units,
        isUngated
    };
    await applyToCopy(run, plan, {
        units: paths,
        async preApplyChecks () {
            await confirmLease();
            const steps = await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_13__/* .runSteps */ .rl)(waveContext, 'before apply', paths, plans);
            if (steps.failed.size === 0) return steps.holds;
            (0,_workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_16__/* .failRoots */ .s)(stage, steps.failed);
            (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_14__/* .failWave */ .Yl)(run, wave, failed);
            return 'failed';
        },
        async prepare (pass) {
            if (begin) await confirmLease();
            await begin?.(pass);
            return after.owing(paths);
        },
        async act ({ digest }, approvedBy) {
            run.context.logger.say(`Applying wave ${wave.number} of ${request.name}.`);
            const { outcome } = await (0,_workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_9__/* .applyPlans */ .J)(waveContext, after, {
                paths,
                directory
            });
            done.push(...outcome.applied);
            for (const unit of outcome.failed)failed.add(unit);
            const end = {
                share: _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .WHOLE */ .Ef,
                digest,
                run: (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(run.context),
                approvedBy,
                hasRootsLeft: false
            };
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
                kind: 'ended',
                ...end,
                failed: [
                    ...failed
                ]
            });
            return {
                ...outcome,
                failed: [
                    ...failed
                ]
            };
        }
    });
    return done;
}
/** The base branch's ledger holds and approves the digest. The copy's own ledger records the apply. */ async function applyToCopy(run, plan, action) {
    const { context, reportBuilder, ledger, lease, base, pullRequest } = run;
    const { request, wave, commit, plans, units, isUngated } = plan;
    const digest = await digestOf(run, plan);
    const name = heldAs(plan);
    const earlier = (await ledger.read()).errands.find((each)=>each.name === name)?.waves[0]?.progress;
    // An approver has had the chance to see the holds with which these very plans wait, those of steps among them.
    const shown = plans !== null && earlier && (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(earlier) && earlier.digest === digest ? earlier.holds : [];
    const gate = new _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .RequestGate */ .dg(context, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .headOf */ .Uo)(context.workspace.git), {
        digest,
        changing: units,
        holds: [
            ...new Set([
                ...plan.holds,
                ...shown
            ])
        ]
    }, {
        name,
        command: request.command,
        ledger,
        rules: base.tip,
        pullRequest,
        isUngated,
        shown,
        destroy: wave.roots.some(({ destroy })=>destroy),
        leased: {
            lease,
            subject: {
                rollout: request.id,
                wave: wave.number,
                commit,
                pullRequest
            }
        }
    });
    const passOf = ({ approvals })=>({
            digest,
            plans,
            units,
            approvals: (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_10__/* .idsOf */ .UX)(approvals)
        });
    const result = await (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_10__/* .applyBehindGate */ .sn)(gate, {
        ...action,
        leasedLedger: run.own,
        async prepare (permit) {
            const recorded = ledger.state.approvals.filter((approval)=>approval.digest === digest);
            const edit = await action.prepare?.(passOf(permit));
            return (state)=>{
                // The base's ledger drops the records that are spent, and the copy's destroy has to verify them again.
                state.approvals.push(...recorded.map((approval)=>({
                        ...approval,
                        rollout: null
                    })));
                edit?.(state);
            };
        },
        act: (permit)=>action.act(passOf(permit), permit.by)
    });
    const waiting = gate.request.waves[0]?.progress;
    if (waiting && (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .isAtGate */ .pn)(waiting)) {
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .advanceWave */ .is)(wave, {
            kind: 'planned',
            waiting
        });
        reportBuilder.wave(request.id, wave.number, {
            missing: gate.missing
        });
    }
    return result;
}
/**
 * Runs the hooks and steps that an earlier run left owed for units whose plans are empty. They are unmerged code, so
 * the gate is asked about the commit first. Returns false where it holds.
 */ async function finishEarlier(run, stage) {
    const { wave, plans, directory } = stage;
    const after = afterApplyOf(run, stage);
    const leftovers = await after.leftovers(wave.roots);
    if (leftovers.length === 0) return true;
    const units = leftovers.map(({ path })=>({
            path,
            address: plans.get(path)?.address ?? '',
            destroys: false
        }));
    const act = async ()=>{
        (0,_workflow_steps_wave_context_js__WEBPACK_IMPORTED_MODULE_16__/* .failRoots */ .s)(stage, await after.finishLeftovers(leftovers, directory));
        return 'applied';
    };
    return await applyToCopy(run, {
        ...stage,
        plans: null,
        units
    }, {
        act
    }) === 'applied';
}
const afterApplyOf = ({ own, lease }, { waveContext, plans })=>new _workflow_steps_after_apply_js__WEBPACK_IMPORTED_MODULE_12__/* .AfterApply */ .$(waveContext, own, (message, edit)=>lease.update(message, edit), plans);
/**
 * A copy's digest covers its plans and the whole tree of its commit. So an approval shows, at its source and long
 * after, that this very code may run with the credentials that apply.
 */ async function digestOf({ context, name }, { commit, plans, units }) {
    const tree = await context.workspace.git.run([
        'rev-parse',
        `${commit}^{tree}`
    ]);
    const covered = units.map(({ path, address, destroys })=>[
            path,
            address,
            destroys
        ]);
    return (0,_lib_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256 */ .s)(JSON.stringify([
        'ephemeral',
        name,
        tree,
        plans,
        covered
    ]));
}
/** The name of the wave's request. Names must be unique, and several destroys of one copy may wait at once. */ function heldAs({ request, wave }) {
    const [first] = wave.roots;
    return first?.destroy ? `${request.name} (${first.path} at ${first.destroy.from.slice(0, 7)})` : request.name;
}


/***/ })

};
