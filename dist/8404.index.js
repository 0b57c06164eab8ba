export const id = 8404;
export const ids = [8404];
export const modules = {

/***/ 75421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tg: () => (/* binding */ refuseUnworkable),
/* harmony export */   Xj: () => (/* binding */ hasBranchRuns),
/* harmony export */   p7: () => (/* binding */ environmentOf),
/* harmony export */   rI: () => (/* binding */ specOf),
/* harmony export */   tu: () => (/* binding */ FORGES)
/* harmony export */ });
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72705);
// Everything that decides which workflow init writes: its flags, the repository and terragucci.yml.

/** A server reads the first of these forges' folders that the repository has. */ const FORGES = [
    'forgejo',
    'gitea',
    'github'
];
const MATRIX_LIMIT = 256;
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
        locksOnPlan: applies && config.locks === 'plan',
        beforeMerge: applies && config.apply.when === 'pull-request',
        ephemeral: applies && config.ephemeral !== undefined,
        shares,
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
        if (/\$\{\{|\p{Cc}/u.test(text)) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`A workflow cannot name ${JSON.stringify(text)}. Rename it.`);
    }
    const needGitHub = [
        environment && '`approval: environment`, as it has no environments. Use comment, pr-review or sealed',
        shares && '`waves.jobs` above 1, as saved plans cannot pass between its jobs. Remove the key',
        oidc && forge === 'gitea' && '`oidc` and `terragrunt.credentials`, as it gives a job no OIDC token. Remove them, and log in with secrets',
        app !== null && '`github_app`, as it has no Apps. Remove the key'
    ].filter((key)=>key !== false);
    if (forge !== 'github' && needGitHub.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(needGitHub.map((key)=>`terragucci.yml: --forge ${forge} cannot have ${key}.`).join('\n'));
    }
    const writeLedger = [
        locksOnPlan && '`locks: plan`',
        ephemeral && '`ephemeral`'
    ].filter((key)=>key !== false);
    if (app?.restrictsLedger && writeLedger.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`terragucci.yml: \`github_app.restrict_ledger\` cannot go with ${writeLedger.join(' or ')}. A pull request's job would have ` + "to write the ledger, and any pull request could read the App's key there. " + `Remove ${writeLedger.join(' and ')}, or remove \`restrict_ledger\` and its ruleset.`);
    }
}


/***/ }),

/***/ 35413:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ baseFor),
/* harmony export */   TD: () => (/* binding */ invites),
/* harmony export */   p1: () => (/* binding */ expiryOf)
/* harmony export */ });
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39075);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58014);
// What a pull request cannot choose for itself: the rules of its copy, which units that has, and for how long.





/** Nobody need have reviewed a branch that applies nothing, so the default branch stands in for it. */ async function baseFor(context, named) {
    const { workspace } = context;
    const branch = named !== undefined && await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .isApplying */ .Bs)(context, named) ? named : await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranchOf */ .dV)(context);
    const tip = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_4__/* .tipOf */ .nM)(workspace.git, branch);
    const otherBranchOf = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_2__/* .otherBranchLookup */ .dv)(context, branch, tip);
    const { ephemeral } = await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .configAt */ .ES)(workspace, tip) ?? {};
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
    return Math.min(Date.parse(expires), ephemeral ? Date.parse(updated) + (0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .ttlMilliseconds */ .Nu)(ephemeral.ttl) : Infinity);
}


/***/ }),

/***/ 55527:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WP: () => (/* binding */ copiedPathsOf),
/* harmony export */   bF: () => (/* binding */ CopyCheckouts)
/* harmony export */ });
/* unused harmony export configForCopy */
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3596);
/* harmony import */ var _config_workspace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25330);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24275);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93506);
/* harmony import */ var _workflow_repository_checkouts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69762);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58014);
// The checkouts in which a copy runs. Copied units get the copy's variable and cloud identities as entries of `env` and
// `terragrunt.credentials`, so that every check that keeps identities apart covers them too.







/**
 * The checkouts of one run for one copy. Opening one runs its commit's code, whichever commit that is. A copy never
 * runs in the working tree: the caches and generated stacks there would go on pointing at its state.
 */ class CopyCheckouts {
    context;
    reportBuilder;
    name;
    opened = new Map();
    constructor(context, reportBuilder, name){
        this.context = context;
        this.reportBuilder = reportBuilder;
        this.name = name;
    }
    /** The units of a commit as they really are. */ real(commit) {
        return this.open(commit, commit, (config)=>config);
    }
    copy(commit, marks) {
        return this.open(JSON.stringify([
            commit,
            marks
        ]), commit, (config)=>configForCopy(config, this.name, marks));
    }
    open(key, commit, adjust) {
        const checkout = this.opened.get(key) ?? this.checkOut(commit, adjust);
        this.opened.set(key, checkout);
        return checkout;
    }
    async checkOut(commit, adjust) {
        const { workspace, logger } = this.context;
        const config = await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .configAt */ .ES)(workspace, commit) ?? workspace.config;
        // The binary that is installed is the one that the working tree names.
        const scratch = await (0,_config_workspace_js__WEBPACK_IMPORTED_MODULE_2__/* .checkoutAt */ .GY)(workspace, commit, adjust({
            ...config,
            binary: workspace.config.binary
        }));
        return (await _workflow_repository_checkouts_js__WEBPACK_IMPORTED_MODULE_5__/* .Checkouts */ .g.open(scratch, this.reportBuilder.secrets, logger.progress, true)).head;
    }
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
            [_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .EPHEMERAL_VARIABLE */ .$D]: name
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
/* harmony export */   N: () => (/* binding */ idle),
/* harmony export */   k: () => (/* binding */ withCopy)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33768);
/* harmony import */ var _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20051);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23188);
/* harmony import */ var _ledger_lease_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61010);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(39075);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68186);
/* harmony import */ var _report_note_note_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84726);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70975);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51831);
/* harmony import */ var _workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(47368);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(52114);
/* harmony import */ var _checkouts_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(55527);
// A run that has the lease of one copy. However its work ends, the pull request is told and the lease is released.
















/** `work` tells whether there is news for the pull request. */ async function withCopy(outer, subject, work) {
    const { pullRequest, base, copies } = subject;
    const own = (0,_ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_3__/* .ledgerOfCopy */ .E)(outer.workspace, pullRequest);
    await own.read();
    // A sweep would else keep the checkouts and providers of all its copies until it ends.
    const scratch = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(outer.workspace.scratch, 'copy-'));
    const lease = await _ledger_lease_js__WEBPACK_IMPORTED_MODULE_5__/* .Lease */ .nD.take(own, (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_10__/* .leaseTermsOf */ .N6)(outer));
    try {
        const context = {
            ...outer,
            workspace: {
                ...outer.workspace,
                scratch
            }
        };
        const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_12__/* .ReportBuilder */ .e('ephemeral', context);
        reportBuilder.warnings.push(...lease.interrupted.map(_ledger_history_js__WEBPACK_IMPORTED_MODULE_4__/* .interruptionOf */ .nS));
        const name = (0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__/* .copyName */ .vC)(pullRequest);
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_6__/* .Ledger */ .O(context.workspace, base.branch);
        const checkouts = new _checkouts_js__WEBPACK_IMPORTED_MODULE_13__/* .CopyCheckouts */ .bF(context, reportBuilder, name);
        const run = {
            ...subject,
            context,
            reportBuilder,
            name,
            ledger,
            own,
            lease,
            checkouts,
            requests: []
        };
        reportBuilder.commit = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_14__/* .headOf */ .Uo)(context.workspace.git);
        const isNews = await reportBuilder.attempt(async ()=>{
            await copies.read();
            return work(run);
        });
        const report = reportBuilder.report(run.requests);
        // Still under the lease, so that an older run cannot write over a newer one's comment.
        if (isNews !== false) {
            await postComment(run, report).catch((error)=>{
                reportBuilder.warnings.push(`#${pullRequest} could not be told of its copy: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .messageOf */ .bD)(error)}`);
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
        ...new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_12__/* .ReportBuilder */ .e('ephemeral', context).report([]),
        warnings,
        copies: listed(copies)
    };
}
function listed({ all }) {
    return all.toSorted((one, other)=>one.pullRequest - other.pullRequest).map(({ pullRequest, expires, units })=>({
            pull_request: pullRequest,
            name: (0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_2__/* .copyName */ .vC)(pullRequest),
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
    const limit = _report_note_note_js__WEBPACK_IMPORTED_MODULE_8__/* .COMMENT_LIMIT */ .W$ - start.length;
    const hasNews = report.waves.length + report.errors.length > 0;
    const body = start + (hasNews ? (0,_report_note_note_js__WEBPACK_IMPORTED_MODULE_8__.renderNote)(report, {
        limit,
        summaryUrl: run?.url
    }) : '');
    const comments = await forge.ownComments(pullRequest);
    const earlier = comments.find((comment)=>comment.body.startsWith(marker.trimEnd()));
    await (earlier ? forge.editComment(earlier.id, body) : forge.addComment(pullRequest, body));
    const state = STATUSES[(0,_report_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .exitCodeOf */ .F)(report)];
    if (pushed) await (0,_workflow_publish_statuses_js__WEBPACK_IMPORTED_MODULE_11__/* .setStatus */ .Lx)(context, pushed, 'ephemeral', {
        state,
        description: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .summaryLine */ .d)(report)
    });
}
function headingOf(name, copy, report) {
    const subject = `**The copy ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(name)}`;
    const exitCode = (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_9__/* .exitCodeOf */ .F)(report);
    if (copy === undefined) return `${subject} ${exitCode === 0 ? 'is destroyed' : 'was not made'}.**`;
    const { units, expires } = copy;
    const state = {
        0: 'is up',
        1: 'has a failure',
        3: 'waits for an approval'
    }[exitCode];
    const time = `${expires.slice(0, 16).replace('T', ' ')} UTC`;
    const end = Date.parse(expires) <= Date.now() ? 'The next sweep destroys what is left of it.' : `It lasts until ${time}, or until this pull request is closed. A push renews it.`;
    const rows = units.slice(0, MOST_ROWS).map(({ path, address })=>[
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(path),
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(address)
        ]);
    if (units.length > MOST_ROWS) rows.push([
        (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .more */ .OS)(units.length - MOST_ROWS),
        ''
    ]);
    return [
        `${subject} ${state}.** ${end}`,
        ...rows.length > 0 ? [
            (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .table */ .tp)([
                'Unit',
                'State'
            ], rows)
        ] : []
    ].join('\n\n');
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
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(39075);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5507);
/* harmony import */ var _workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42041);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35413);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3261);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20433);
/* harmony import */ var _wave_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44529);
// Destroys units of a copy, dependents first. The ledger only says what to look for. Git and the gate decide which code
// may run, and the plans show which state is the copy's.










/** What is destroyed leaves the record. What fails or is held stays, with all that it reads. */ async function destroy(run, doomed, occasion) {
    if (doomed.length === 0) return;
    const { name } = run;
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .editUnits */ .mk)(run, `Begin to destroy units of the copy ${name}`, doomed, (unit)=>[
            {
                ...unit,
                doomed: true
            }
        ]);
    const recorded = (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedUnits */ .Ql)(run);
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
    const request = (0,_wave_js__WEBPACK_IMPORTED_MODULE_6__/* .openRequest */ .Gh)(run, 'destroy', occasion.command);
    const teardown = {
        ...occasion,
        run,
        request,
        doomed,
        marks,
        objections: new Map()
    };
    let untried = [
        ...doomed
    ];
    for(;;){
        const layer = nextLayer(untried, (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .recordedUnits */ .Ql)(run));
        if (layer.length === 0) break;
        untried = untried.filter((unit)=>!layer.includes(unit));
        const left = await fromMerged(teardown, layer);
        for (const [commit, units] of (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(left, (unit)=>unit.commit))await fromOwn(teardown, commit, units);
    }
    if (untried.length > 0) addDestroyWave(teardown, untried, null);
    if (request.waves.some(({ progress })=>progress.status === 'failed')) run.reportBuilder.warnings.push(wayOut(run));
}
/** The advice in a failure's cause is for real units, and no push reaches a copy whose pull request is closed. */ function wayOut({ name, base }) {
    return `What is left of the copy ${name} stays recorded, and each sweep tries again. If its code is at fault, mend the ` + `unit on ${base.branch}, or destroy it by hand with ${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .EPHEMERAL_VARIABLE */ .$D}=${name}.`;
}
/** Destroys the units that the merged code has at their recorded address. Gives the other units. */ async function fromMerged(teardown, layer) {
    const { run, request } = teardown;
    const { base, checkouts, reportBuilder } = run;
    if (base.tip === null) return layer;
    const { units } = (await checkouts.real(base.tip)).discovery;
    const merged = layer.filter(({ path, commit })=>units.has(path) && commit !== base.tip);
    if (merged.length === 0) return layer;
    const wave = addDestroyWave(teardown, merged, base.tip);
    // Resources that seem gone may only be out of sight of the merged providers, as in another region.
    const isBlind = ({ plan })=>plan.resource_drift.some(({ change })=>change.actions.includes('delete'));
    const stage = await plan(teardown, wave, base.tip, merged, isBlind);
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
        await finish(teardown, stage, units, await (0,_wave_js__WEBPACK_IMPORTED_MODULE_6__/* .passEmptied */ ._A)(stage, units));
    } catch (error) {
        context.workspace.signal.throwIfAborted();
        const roots = units.map(({ path })=>path);
        for (const path of roots)reportBuilder.ended(teardown.request.id, path, {
            kind: 'failed',
            cause: (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error),
            log: ''
        });
        (0,_wave_js__WEBPACK_IMPORTED_MODULE_6__/* .failWave */ .Yl)(teardown.run, wave, roots);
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
    return (0,_wave_js__WEBPACK_IMPORTED_MODULE_6__/* .addWave */ .rH)(run, request, roots, why);
}
async function plan(teardown, wave, commit, units, isBlind) {
    const { run, request, marks } = teardown;
    const objections = [];
    for (const each of new Set([
        run.base.tip ?? commit,
        commit
    ]))objections.push(await objectionAt(teardown, each));
    const objection = (0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .anyOf */ .EB)(objections);
    const checkout = await run.checkouts.copy(commit, marks);
    return (0,_wave_js__WEBPACK_IMPORTED_MODULE_6__/* .planCopyWave */ .Ms)(run, {
        request,
        wave,
        commit,
        checkout
    }, (path, planned)=>{
        const { address } = planned;
        const recorded = units.find((unit)=>unit.path === path)?.address ?? '';
        if (address !== recorded) return `The copy of ${path} is recorded at ${recorded}, but its code plans on ${address}.`;
        return isBlind?.(planned) ? 'Some of its resources were not found.' : objection(path, address);
    });
}
function objectionAt({ run, doomed, objections }, commit) {
    const { checkouts, base, reportBuilder } = run;
    const where = commit === base.tip ? `on ${base.branch}` : `at ${commit.slice(0, 7)}`;
    const paths = [
        ...new Set(doomed.map(({ path })=>path))
    ];
    const objection = objections.get(commit) ?? checkouts.real(commit).then((checkout)=>(0,_members_js__WEBPACK_IMPORTED_MODULE_4__/* .realStates */ .jk)({
            checkout,
            where
        }, paths, (text)=>reportBuilder.warnings.push(text)));
    objections.set(commit, objection);
    return objection;
}
async function finish({ run }, stage, units, emptied = []) {
    const done = [
        ...emptied,
        ...await (0,_wave_js__WEBPACK_IMPORTED_MODULE_6__/* .applyCopyWave */ .pN)(run, stage, {
            isUngated: true
        })
    ];
    const gone = units.filter(({ path })=>done.includes(path));
    if (gone.length > 0) await (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .editUnits */ .mk)(run, `Forget what is destroyed of the copy ${run.name}`, gone, ()=>[]);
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
 */ async function mayRun(destroying, wave, commit, units) {
    const { run, request } = destroying;
    const { context, reportBuilder, base, name } = run;
    if (await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_9__/* .findCommit */ .fq)(context.workspace.git, commit) === null) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`It was applied from ${commit}, which is no longer to be had. Push that commit to any branch.`);
    }
    // Not any ancestor: a merge also brings in commits that were undone before anyone looked.
    if (commit === base.tip) return true;
    let isShown = true;
    for (const unit of units)isShown &&= await hasPassed(destroying, unit);
    if (isShown) return true;
    const covered = units.map(({ path, address })=>({
            path,
            address,
            destroys: true
        }));
    const hold = `The destroy runs the code of ${commit}, which is not the newest of ${base.branch}. No approval of it can be verified.`;
    const result = await (0,_wave_js__WEBPACK_IMPORTED_MODULE_6__/* .applyToCopy */ .Dw)(run, {
        request,
        wave,
        commit,
        plans: null,
        units: covered,
        holds: [
            hold
        ]
    }, {
        async act (pass, approvedBy) {
            const message = `Admit ${commit.slice(0, 7)} for the copy ${name}`;
            await (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .editUnits */ .mk)(run, message, units, (unit)=>[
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
    if (base.tip === null || await (0,_wave_js__WEBPACK_IMPORTED_MODULE_6__/* .digestOf */ .ol)(run, {
        ...pass,
        commit
    }) !== digest) return false;
    const wave = {
        number: 1,
        roots: [],
        progress: _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .PENDING */ .eG
    };
    const { verdict } = await (0,_workflow_gate_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S4)({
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
        holds: mayGoFree(run, pass, isOwnRun) ? [] : [
            'It is not merged.'
        ]
    }, {
        reusing: pass.approvals
    });
    return verdict.kind !== 'held';
}
/** Code that nobody reviewed has had the pull request's OIDC subject. A schedule would give it the default branch's. */ function mayGoFree({ context, base }, { units }, isOwnRun) {
    const paths = units.map(({ path })=>path);
    return (0,_base_js__WEBPACK_IMPORTED_MODULE_3__/* .invites */ .TD)(base, paths) && (isOwnRun || !context.workspace.tokens.available);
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
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29214);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93506);
/* harmony import */ var _execution_binary_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75467);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _workflow_trust_roles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81040);
/* harmony import */ var _checkouts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55527);
// Which units a copy has and where they keep their state, all checked before anything applies. A copy is applied or
// destroyed only at a state address that is shown to belong to no real unit.








async function membersOf(run, head, isWanted) {
    const { reportBuilder, checkouts, base, copies, pullRequest } = run;
    const warn = (text)=>reportBuilder.warnings.push(text);
    const real = await checkouts.real(head);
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
    const reals = [
        {
            checkout: real,
            where: 'in the pull request'
        }
    ];
    if (base.tip !== null && base.tip !== head) {
        reals.push({
            checkout: await checkouts.real(base.tip),
            where: `on ${base.branch}`
        });
    }
    const objections = [];
    for (const each of reals)objections.push(await realStates(each, units, warn));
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
    const marks = (0,_checkouts_js__WEBPACK_IMPORTED_MODULE_5__/* .copiedPathsOf */ .WP)(real.discovery.units, units);
    const checkout = units.length === 0 ? real : await run.checkouts.copy(head, marks);
    refuseFailedStacks(checkout);
    const missing = units.filter((unit)=>!checkout.discovery.units.has(unit));
    if (missing.length > 0) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`With ${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .EPHEMERAL_VARIABLE */ .$D} set, no stack generates ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(missing)}. Keep it out of paths.`);
    }
    const excluded = units.filter((unit)=>checkout.discovery.units.get(unit)?.excluded);
    if (excluded.length === 0) return {
        checkout,
        marks
    };
    run.reportBuilder.warnings.push(`Excluded, and so not copied: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(excluded)}.`);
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
            ...(0,_core_units_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .ancestors */ .T1)(units, upstream)
        ].find((each)=>copied.includes(each));
        if (inner === undefined) return [];
        return [
            `${unit} reads ${upstream}, which is not copied and depends on the copied ${inner}, so its real state cannot be ` + `found for certain. Add ${upstream} to ephemeral.roots, or give it a remote_state block that reads no dependency.`
        ];
    });
}
function sharedWith(others, unit, address) {
    const other = others.find(({ units })=>units.some((each)=>(0,_execution_binary_address_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBeSame */ .Lx)(each.address, address)));
    return other && `The copy of ${unit} would keep its state at ${address}, which the copy of #${other.pullRequest} uses. ` + `Put the value of ${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .EPHEMERAL_VARIABLE */ .$D} into its state key.`;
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
    if (stacks !== null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(stacks);
}
function refuse(faults) {
    if (faults.length > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo([
        ...faults.toSorted(),
        'Nothing was applied.'
    ].join('\n'));
}
/** Finds where the real units keep their state. `copied` are those whose copies will be asked about. */ async function realStates({ checkout: { discovery, driver }, where }, copied, warn) {
    const own = copied.filter((path)=>discovery.units.has(path));
    // For these the binary itself is asked, which costs an init each.
    const located = await driver.locate(own);
    const others = await driver.addresses([
        ...discovery.units.keys()
    ].filter((path)=>!located.has(path)));
    const unknown = [
        ...others
    ].flatMap(([path, { kind }])=>kind === 'failed' ? path : []);
    if (unknown.length > 0) warn(`Where ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(unknown)} keeps its state ${where} cannot be told.`);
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
        return `The state address of the copy of ${path} is ${address}, the same as that of the real ${user} ${where}. ` + `Put get_env("${_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .EPHEMERAL_VARIABLE */ .$D}", "") into its state key, so that the two differ.`;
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
    const faults = (0,_workflow_trust_roles_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedWithCopies */ .Xb)(shared.filter(isWide));
    if (faults.length > 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo([
        ...faults,
        'Nothing was applied.'
    ].join('\n'));
    return (0,_workflow_trust_roles_js__WEBPACK_IMPORTED_MODULE_4__/* .sharedWithCopies */ .Xb)(shared);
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
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _core_units_graph_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29214);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80314);
/* harmony import */ var _workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96904);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3261);
// What the ledger records of a copy's units, and the git refs that keep their commits.







const recordedUnits = ({ copies, pullRequest })=>copies.of(pullRequest)?.units ?? [];
/** Records the copy, and starts its time anew. */ function renew({ copies, pullRequest, name, base }, { addresses }, ttl) {
    const times = {
        updated: new Date().toISOString(),
        expires: new Date(Date.now() + ttl).toISOString()
    };
    const used = new Set(addresses.values());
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
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(values, known)) return;
    await copies.update(pullRequest, `Record the time and ids of the copy ${name}`, (copy)=>copy && {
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
/** Before a wave applies, so that whatever becomes of the run, a sweep finds what it made. */ async function recordWave(run, { checkout, marks, addresses }, commit, pass) {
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
    await keepCommit(run, commit);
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
    const directory = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(context.workspace.prefix).digest('hex').slice(0, 8);
    return `refs/terragucci/ephemeral/${name}-${directory}`;
}
/**
 * A unit that was never merged can only be destroyed from its own commit, so a ref keeps that commit beyond its branch.
 * A forge may refuse the ref, but keeps the commits of its pull requests by itself.
 */ async function keepCommit(run, commit) {
    await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .keepUnderRef */ .pf)(run.context.workspace.git, folderOf(run), commit).catch((error)=>{
        run.reportBuilder.warnings.push(`${commit.slice(0, 7)} could not be kept for the destroy: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
    });
}
async function releaseCommits(run) {
    const needed = run.copies.of(run.pullRequest)?.units.map(({ commit })=>commit) ?? [];
    await (0,_lib_git_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .deleteKeptRefs */ .or)(run.context.workspace.git, folderOf(run), needed).catch((error)=>{
        run.reportBuilder.warnings.push(`The refs in ${folderOf(run)} could not be removed: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
    });
}


/***/ }),

/***/ 44529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dw: () => (/* binding */ applyToCopy),
/* harmony export */   Gh: () => (/* binding */ openRequest),
/* harmony export */   Lw: () => (/* binding */ upName),
/* harmony export */   Ms: () => (/* binding */ planCopyWave),
/* harmony export */   Nt: () => (/* binding */ isRequestOf),
/* harmony export */   Yl: () => (/* binding */ failWave),
/* harmony export */   _A: () => (/* binding */ passEmptied),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   pN: () => (/* binding */ applyCopyWave),
/* harmony export */   rH: () => (/* binding */ addWave),
/* harmony export */   wS: () => (/* binding */ finishEarlier)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16957);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67030);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(39075);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47237);
/* harmony import */ var _workflow_context_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51831);
/* harmony import */ var _workflow_digest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27042);
/* harmony import */ var _workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74278);
/* harmony import */ var _workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(53183);
/* harmony import */ var _workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96904);
/* harmony import */ var _workflow_steps_after_apply_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(13511);
/* harmony import */ var _workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(71275);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(20433);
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
    const scene = {
        context: own,
        reportBuilder,
        checkout,
        rollout: request.id,
        wave: wave.number
    };
    const directory = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(checkout.workspace.scratch, 'plans-'));
    const planning = await (0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_11__/* .planWithSteps */ .lA)(scene, (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_8__/* .driverWave */ .M)(wave.roots), (each)=>(0,_workflow_plans_plan_wave_js__WEBPACK_IMPORTED_MODULE_11__/* .planWith */ .ap)(scene, each, directory, (0,_record_js__WEBPACK_IMPORTED_MODULE_14__/* .impureValuesAt */ .gs)(run, commit)));
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_14__/* .keepImpureValues */ .WL)(run, commit, planning.plans);
    const stage = {
        request,
        wave,
        commit,
        scene,
        directory,
        ...planning
    };
    for (const [unit, planned] of stage.plans){
        const fault = vet(unit, planned);
        if (fault !== undefined) fail(stage, [
            [
                unit,
                fault
            ]
        ]);
    }
    return stage;
}
function fail({ scene, plans, failed }, faults) {
    for (const [unit, cause] of faults){
        scene.reportBuilder.ended(scene.rollout, unit, {
            kind: 'failed',
            cause,
            log: ''
        });
        plans.delete(unit);
        failed.add(unit);
    }
}
/** Clears and returns the failed units that have no resources. Their code may never plan, as with `prevent_destroy`. */ async function passEmptied({ scene, wave, failed }, units) {
    const located = await scene.checkout.driver.locate([
        ...failed
    ]);
    const emptied = units.flatMap(({ path: unit, address })=>{
        const found = located.get(unit);
        return found?.kind === 'located' && found.address === address && found.resources === 0 ? unit : [];
    });
    for (const root of wave.roots.filter((each)=>emptied.includes(each.path))){
        root.state = 'unchanged';
        failed.delete(root.path);
        scene.reportBuilder.forget(scene.rollout, root.path);
    }
    return emptied;
}
/** Applies the plans that have changes, behind the gate. Gives the roots that now are as their plans have them. */ async function applyCopyWave(run, stage, { isUngated, begin }) {
    const { request, wave, commit, scene, plans, failed, directory } = stage;
    const digested = await (0,_workflow_digest_js__WEBPACK_IMPORTED_MODULE_8__/* .digestWave */ .w)(wave.roots, plans, scene.checkout);
    const units = (digested?.changing ?? []).map((each)=>({
            ...each,
            address: plans.get(each.path)?.address ?? ''
        }));
    const paths = units.map((unit)=>unit.path);
    const done = [
        ...plans.keys()
    ].filter((unit)=>!paths.includes(unit));
    if (digested === null) {
        if (failed.size > 0) failWave(run, wave, failed);
        else (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .advanceWave */ .is)(wave, {
            kind: 'unchanged'
        });
        return done;
    }
    const after = afterApplyOf(run, stage);
    // A run that has lost its lease must neither run steps nor write over the newer run's record of the copy.
    const confirmLease = ()=>run.lease.update('Renew the lease', ()=>undefined);
    await applyToCopy(run, {
        request,
        wave,
        commit,
        plans: digested.digest,
        units,
        holds: stage.holds,
        isUngated
    }, {
        units: paths,
        async preApplyChecks () {
            await confirmLease();
            const steps = await (0,_workflow_steps_steps_js__WEBPACK_IMPORTED_MODULE_13__/* .runSteps */ .rl)(scene, 'before apply', paths, plans);
            if (steps.failed.size === 0) return steps.holds;
            fail(stage, steps.failed);
            failWave(run, wave, failed);
            return 'failed';
        },
        async prepare (pass) {
            if (begin) await confirmLease();
            await begin?.(pass);
            return after.owing(paths);
        },
        async act ({ digest }, approvedBy) {
            run.context.logger.say(`Applying wave ${wave.number} of ${request.name}.`);
            const outcome = await (0,_workflow_gate_apply_plans_js__WEBPACK_IMPORTED_MODULE_10__/* .applyPlans */ .J)(scene, after, {
                paths,
                directory
            });
            done.push(...outcome.applied);
            for (const unit of outcome.failed)failed.add(unit);
            const end = {
                share: _ledger_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .WHOLE */ .Ef,
                digest,
                run: (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(run.context),
                approvedBy,
                hasRootsLeft: false
            };
            (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .advanceWave */ .is)(wave, {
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
    const shown = plans !== null && earlier && (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(earlier) && earlier.digest === digest ? earlier.holds : [];
    const gate = new _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .RequestGate */ .dg(context, await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_15__/* .headOf */ .Uo)(context.workspace.git), {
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
            approvals: approvals.map(({ id })=>id)
        });
    const result = await (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_9__/* .applyBehindGate */ .s)(gate, {
        ...action,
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
    if (waiting && (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtGate */ .pn)(waiting)) {
        (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .advanceWave */ .is)(wave, {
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
    const { request, wave, commit, plans, directory } = stage;
    const after = afterApplyOf(run, stage);
    const leftovers = await after.leftovers(wave.roots);
    if (leftovers.length === 0) return true;
    const units = leftovers.map(({ path: unit })=>({
            path: unit,
            address: plans.get(unit)?.address ?? '',
            destroys: false
        }));
    const result = await applyToCopy(run, {
        request,
        wave,
        commit,
        plans: null,
        units,
        holds: stage.holds
    }, {
        async act () {
            fail(stage, await after.finishLeftovers(leftovers, directory));
            return 'applied';
        }
    });
    return result === 'applied';
}
const afterApplyOf = ({ own, lease }, { scene, plans })=>new _workflow_steps_after_apply_js__WEBPACK_IMPORTED_MODULE_12__/* .AfterApply */ .$(scene, own, (message, edit)=>lease.update(message, edit), plans);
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
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify([
        'ephemeral',
        name,
        tree,
        plans,
        covered
    ])).digest('hex');
}
/** The name of the wave's request. Names must be unique, and several destroys of one copy may wait at once. */ function heldAs({ request, wave }) {
    const [first] = wave.roots;
    return first?.destroy ? `${request.name} (${first.path} at ${first.destroy.from.slice(0, 7)})` : request.name;
}
const upName = (name)=>`the copy ${name}`;
const downName = (name)=>`the destroy of the copy ${name}`;
/** Whether a held digest is one of that copy's. */ const isRequestOf = (name)=>(request)=>request === upName(name) || request.startsWith(`${downName(name)} `);
/** `command` is what goes on after an approval. */ function openRequest(run, action, command) {
    const { context, name, pullRequest, base, requests } = run;
    const request = {
        ...(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .blankRollout */ .Wd)({
            id: action === 'apply' ? name : `${name}-down`,
            rules: base.tip,
            vetted: true,
            pullRequests: context.forge === null ? [] : [
                pullRequest
            ]
        }),
        name: action === 'apply' ? upName(name) : downName(name),
        command: `terragucci ephemeral ${command === 'sweep' ? command : `${command} --pr ${pullRequest}`}`
    };
    requests.push(request);
    return request;
}
function addWave({ requests }, request, members, reason) {
    const roots = members.map(({ path, stack, destroy = null })=>(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .dueRoot */ .d6)({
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
        run: (0,_workflow_context_js__WEBPACK_IMPORTED_MODULE_7__/* .runKey */ .r7)(context),
        roots: [
            ...roots
        ]
    });
}


/***/ }),

/***/ 20051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ ledgerOfCopy),
/* harmony export */   M: () => (/* binding */ Copies)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65817);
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
class Copies {
    file;
    /** All copies are in the default branch's folder, whatever their pull requests' bases. */ constructor(workspace, defaultBranch){
        this.file = new _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LedgerFile */ .SR(workspace, defaultBranch, {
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
            const copy = edit(copies.find((each)=>each.pullRequest === pullRequest), others);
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
    return new _ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .O(workspace, `ephemeral:${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__/* .copyName */ .vC)(pullRequest)}`);
}


/***/ }),

/***/ 81040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ trustOf),
/* harmony export */   Ez: () => (/* binding */ copyJobs),
/* harmony export */   JH: () => (/* binding */ applyJobs),
/* harmony export */   KR: () => (/* binding */ planJobs),
/* harmony export */   Xb: () => (/* binding */ sharedWithCopies),
/* harmony export */   gN: () => (/* binding */ withSubjects),
/* harmony export */   hx: () => (/* binding */ contextKey)
/* harmony export */ });
/* harmony import */ var _ci_workflows_spec_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75421);
/* harmony import */ var _cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78869);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5154);
/* harmony import */ var _core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93506);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _lib_group_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5507);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76316);
// Which OIDC subjects each cloud role has to trust. All advice on trust is made from this.







/** `units` are the paths of the units that are not excluded. */ function trustOf(config, spec, format, units) {
    const declared = (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredLogins */ .nf)(config);
    const planning = rolesIn(declared, 'plan');
    const applying = spec.planOnly ? [] : rolesIn(declared, 'apply');
    const copying = spec.ephemeral ? Object.values(config.ephemeral?.credentials ?? {}).map(_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .loginsIn */ .MV) : [];
    const copies = [
        ...rolesIn(copying, 'plan'),
        ...rolesIn(copying, 'apply')
    ];
    const has = (roles, { cloud, role })=>roles.some((each)=>keyOf(each) === (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .roleKey */ .QH)(cloud, role));
    const uses = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(applyRoleUses(config, spec, units), ({ key })=>key);
    const fault = (0,_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .templateFault */ .Rs)(format);
    const problems = [];
    const needsOf = (role)=>{
        const plans = has(planning, role);
        if (!has(applying, role)) {
            return has(copies, role) ? [
                'copy',
                [
                    ...plans ? planJobs(spec) : [],
                    ...copyJobs(spec)
                ]
            ] : [
                'plan',
                planJobs(spec)
            ];
        }
        if (plans) problems.push(plansToo(role));
        const byBranch = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(uses.get(keyOf(role)) ?? [], ({ branch })=>branch);
        const branch = trustedBranch(spec, [
            ...byBranch.keys()
        ]);
        if (byBranch.size > 1) problems.push(sharedByBranches(role, byBranch, branch));
        return [
            'apply',
            branch === null ? [] : applyJobs(spec, branch)
        ];
    };
    const all = (0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)([
        ...planning,
        ...applying,
        ...copies
    ], (role)=>`${keyOf(role)} ${role.audience}`);
    const roles = all.map((role)=>{
        const [purpose, needs] = needsOf(role);
        // Google goes by other claims than the subject.
        return {
            ...role,
            purpose,
            subjects: fault === null || role.cloud === 'gcp' ? withSubjects(format, needs) : []
        };
    });
    const copied = spec.ephemeral ? units.filter((0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(config.ephemeral?.roots ?? [])) : [];
    problems.push(...sharedWithCopies((0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .rolesSharedWithCopies */ .oK)(config, copied)));
    if (fault !== null && roles.some(({ cloud })=>cloud !== 'gcp')) problems.push(fault);
    return {
        roles,
        problems: [
            ...new Set(problems)
        ]
    };
}
const contextKey = ({ context })=>JSON.stringify(context);
const withSubjects = (format, needs)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(needs, contextKey).map((need)=>({
            ...need,
            subject: (0,_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)(format, need.context)
        }));
/**
 * Every job needs every plan role: finding the units evaluates them all, and a unit may read the outputs of one that
 * another branch applies.
 */ function planJobs(spec) {
    const needs = [
        {
            context: {
                kind: 'pull-request'
            },
            reason: 'pull requests'
        }
    ];
    if (spec.forge === 'github') needs.push({
        context: {
            kind: 'merge-queue'
        },
        reason: 'the merge queue'
    });
    if (spec.planOnly) return needs;
    if (spec.forge !== 'github') {
        return [
            ...needs,
            {
                context: {
                    kind: 'any-branch'
                },
                reason: "applying branches, and /terragucci plan on a pull request's"
            }
        ];
    }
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
const applyJobs = (spec, branch)=>[
        branchJob(spec, 'apply', branch, `runs on ${branch}`),
        ...spec.environment ? [
            branchJob(spec, 'reviewed', branch, `reviewed waves of ${branch}`)
        ] : []
    ];
const copyJobs = (spec)=>[
        {
            context: {
                kind: 'pull-request'
            },
            reason: 'pull requests'
        },
        ...[
            spec.branch,
            ...spec.mapped
        ].map((name)=>branchJob(spec, 'sweep', name, `the sweep of copies on ${name}`))
    ];
function branchJob(spec, job, branch, reason) {
    const name = (0,_ci_workflows_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .environmentOf */ .p7)(spec, job, branch);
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
                audience: (0,_cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__/* .awsAudience */ .Qd)(aws[purpose])
            },
            azure && {
                cloud: 'azure',
                role: azure[purpose],
                audience: _cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__/* .AZURE_AUDIENCE */ .HG
            },
            gcp && {
                cloud: 'gcp',
                role: gcp[purpose],
                audience: (0,_cloud_credentials_logins_js__WEBPACK_IMPORTED_MODULE_0__/* .gcpAudience */ .Br)(gcp.provider),
                provider: gcp.provider
            }
        ].filter((role)=>role !== undefined));
}
const keyOf = ({ cloud, role })=>(0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .roleKey */ .QH)(cloud, role);
/** Each use of an apply role: the unit, and the branch that applies the unit. */ function applyRoleUses(config, spec, units) {
    const mapping = Object.entries(config.apply.branches).map(([name, globs])=>({
            name,
            matches: (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)(globs)
        }));
    return units.flatMap((unit)=>{
        const branch = mapping.find(({ matches })=>matches(unit))?.name ?? spec.branch;
        return rolesIn([
            (0,_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .accessOf */ .YK)(config, unit).logins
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
const named = ({ cloud, role })=>`The ${_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUD_NAMES */ .vD[cloud]} identity ${role}`;
const plansToo = (role)=>`${named(role)} both plans and applies, so trusting it for plans would let any pull request apply. ` + 'Give `plan` an identity that can only read. Until then, pull requests cannot plan with it.';
function sharedByBranches(role, byBranch, trusted) {
    const uses = [
        ...byBranch
    ].map(([branch, units])=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(pathsOf(units), 2)} from ${branch}`).join(', and ');
    return `${named(role)} applies ${uses}. A branch that can take it can change the units of the others. ` + "Give each branch's units their own under terragrunt.credentials. " + `Until then, ${trusted === null ? 'no branch' : `only ${trusted}`} should be trusted with it.`;
}
const pathsOf = (uses)=>uses.map(({ unit })=>unit);
/** A sentence for each role that both real units and ephemeral copies would use. */ function sharedWithCopies(shared) {
    const roles = _core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUDS */ .JJ.flatMap((cloud)=>(0,_lib_group_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(shared, keyOf).filter((role)=>role.cloud === cloud));
    return roles.map((role)=>{
        const units = pathsOf(shared.filter((each)=>keyOf(each) === keyOf(role)));
        return `${named(role)} applies real units, so no pull request may take it, and the copies of ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .someOf */ .yU)(units, 3)} would need it. ` + `Give the copies their own ${_core_units_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .CLOUD_NAMES */ .vD[role.cloud]} identity under ephemeral.credentials.`;
    });
}


/***/ }),

/***/ 76316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rs: () => (/* binding */ templateFault),
/* harmony export */   VE: () => (/* binding */ DEFAULT_TEMPLATE),
/* harmony export */   et: () => (/* binding */ subjectOf)
/* harmony export */ });
// How the forge writes the `sub` claim of a job's OIDC token.
/** What tells the jobs of one repository apart. An environment takes the place of all the rest. */ const DEFAULT_TEMPLATE = [
    'repo',
    'context'
];
/** A `*` stands for any text. The forge escapes the colons of values, so none can pass for another claim. */ function subjectOf({ template, claims }, context) {
    const part = (key)=>key === 'context' ? textOf(context) : `${key}:${escaped(claims[key] ?? '*')}`;
    return template.map(part).join(':');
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
