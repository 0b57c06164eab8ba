export const id = 8372;
export const ids = [8372,6047];
export const modules = {

/***/ 28372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PrivateFile: () => (/* binding */ PrivateFile),
/* harmony export */   exportState: () => (/* binding */ exportState),
/* harmony export */   withdrawExport: () => (/* binding */ withdrawExport)
/* harmony export */ });
/* harmony import */ var _ci_job_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64514);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_changes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76742);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(39075);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27764);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47237);
/* harmony import */ var _workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74278);
/* harmony import */ var _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(52114);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78581);
/* harmony import */ var _workflow_repository_checkouts_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(69762);
/* harmony import */ var _workflow_repository_commit_position_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(91362);
/* harmony import */ var _workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(58014);
/* harmony import */ var _workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(35168);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(26047);
// `terragucci state export`: writes a unit's state to a private file, behind the gate.


















const LIFETIME_MS = 24 * 3600_000;
const CLOCK_SKEW_MS = 5 * 60_000;
/** Writes a unit's state to a file, once a digest of that unit, version, person and day is approved. */ async function exportState(context, request) {
    if (request.version === '') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UsageError */ .eb('--version is empty. List the versions with: state versions');
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_9__/* .ReportBuilder */ .e('export', context);
    // Before the gate, so that a file which cannot be written costs no approval.
    const file = await PrivateFile.prepare(context.workspace, request.out);
    try {
        const subject = await reportBuilder.attempt(()=>take(context, reportBuilder, request, file));
        return reportBuilder.report(subject ? [
            subject
        ] : []);
    } finally{
        await file.discard();
    }
}
async function take(context, reportBuilder, request, file) {
    const { workspace } = context;
    const { git } = workspace;
    const branch = await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_10__/* .applyingBranch */ .Tp)(context);
    const head = reportBuilder.commit = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_16__/* .headOf */ .Uo)(git);
    // The approver goes by the unit's name, so the code that tells where its state is has to be the reviewed one.
    await (0,_workflow_repository_commit_position_js__WEBPACK_IMPORTED_MODULE_17__/* .positionOnBranch */ .bi)(git, branch, head, null);
    await (0,_workflow_repository_commit_position_js__WEBPACK_IMPORTED_MODULE_17__/* .refuseUncommitted */ .Gi)(git);
    const { path, address, text, lineage, serial } = await pull(context, reportBuilder, request);
    const version = request.version ?? null;
    const taken = {
        path,
        address,
        lineage,
        serial,
        version
    };
    const name = (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .exportName */ .au)(path, version);
    const by = await (0,_workflow_repository_workspace_js__WEBPACK_IMPORTED_MODULE_13__/* .userOf */ .Z5)(workspace);
    const email = (await git.attempt([
        'config',
        'user.email'
    ])).stdout.trim();
    const requesters = [
        by,
        email
    ].filter(Boolean);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .Ledger */ .O(workspace, branch);
    const digestUntil = (time)=>(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256').update(JSON.stringify([
            'terragucci export 2',
            workspace.prefix,
            taken,
            requesters,
            time
        ])).digest('hex');
    const earlier = (await ledger.read()).errands.find((each)=>(0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .isRecordOf */ .vJ)({
            name,
            requesters
        }, each));
    if (earlier && (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .hasLapsed */ .WA)(earlier)) {
        reportBuilder.warnings.push('The earlier request lapsed after a day, with any approval of it. This is a new one.');
    } else if (earlier && earlier.expires === undefined) {
        reportBuilder.warnings.push('The earlier request named no person and no day, so no approval of it counts. This is a new one.');
    }
    const expires = expiryOf(earlier, digestUntil);
    const digest = digestUntil(expires);
    // An older checkout must not bring older rules.
    const rules = await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_16__/* .tipOf */ .nM)(git, branch);
    const ruled = {
        ...workspace,
        config: await (0,_workflow_repository_rules_js__WEBPACK_IMPORTED_MODULE_12__/* .configAt */ .ES)(workspace, rules) ?? workspace.config
    };
    const flags = [
        ...version === null ? [] : [
            '--version',
            version
        ],
        '--out',
        request.out
    ];
    const which = `${version === null ? '' : `version ${version}, `}serial ${serial}`;
    const hold = `${by} asks for a copy of the state at ${address} (${which}), with all its secrets. An approval serves only them, until ${expires}.`;
    const gate = new _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .RequestGate */ .dg({
        ...context,
        workspace: ruled
    }, head, {
        digest,
        changing: [
            {
                path,
                destroys: false
            }
        ],
        holds: [
            hold
        ]
    }, {
        name,
        expires,
        command: `terragucci state export${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWords */ .CH)([
            path,
            ...flags
        ])}`,
        ledger,
        rules,
        requesters,
        details: {
            export: {
                ...taken,
                by
            }
        }
    });
    await (0,_workflow_gate_apply_js__WEBPACK_IMPORTED_MODULE_8__/* .applyBehindGate */ .s)(gate, {
        async act (permit) {
            const { id } = gate.request;
            reportBuilder.warnings.push(...await file.write(text));
            reportBuilder.wave(id, 1, {
                status: 'applied',
                digest,
                approved_by: permit.by
            });
            reportBuilder.root(id, path, {
                status: 'unchanged',
                remarks: [
                    `Its state (${which}) is in ${request.out}.`
                ]
            });
            return 'applied';
        }
    });
    reportBuilder.wave(gate.request.id, 1, {
        missing: gate.missing
    });
    return gate.request;
}
/** That of the request which is still open for this state, else a day from now. */ function expiryOf(earlier, digestUntil) {
    const latest = Date.now() + LIFETIME_MS;
    const expires = earlier?.expires;
    if (earlier && expires && !(0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .hasLapsed */ .WA)(earlier) && (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .digestOfRequest */ .lS)(earlier) === digestUntil(expires)) {
        // A later time was forged.
        if (Date.parse(expires) <= latest + CLOCK_SKEW_MS) return expires;
    }
    return new Date(latest).toISOString();
}
async function pull({ workspace }, reportBuilder, { unit, version }) {
    // A broken unit elsewhere must not stand between an operator and this state.
    const { discovery, driver } = (await _workflow_repository_checkouts_js__WEBPACK_IMPORTED_MODULE_11__/* .Checkouts */ .g.open(workspace, reportBuilder.secrets, undefined, true)).head;
    const path = (0,_versions_js__WEBPACK_IMPORTED_MODULE_14__/* .unitPath */ ._)(unit);
    if (!discovery.units.has(path)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UsageError */ .eb(`${unit} is no unit of this commit. List the units with: terragucci detect --all`);
    }
    (0,_workflow_repository_commit_position_js__WEBPACK_IMPORTED_MODULE_17__/* .refuseAny */ .nV)('This unit is not committed', await discovery.uncommitted([
        path
    ]));
    const pulled = version === undefined ? (await driver.pull([
        path
    ])).get(path) : await driver.pullVersion(path, version);
    if (pulled?.kind !== 'pulled') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UserError */ .yo(`The state of ${path} could not be read. ${pulled?.cause ?? ''}`);
    if (pulled.text === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UserError */ .yo(`${path} has no state at ${pulled.address}.`);
    return {
        ...pulled,
        path
    };
}
/** Takes back the requests for an export, whoever made them. Their approvals lapse. */ async function withdrawExport(context, { unit, version }) {
    const reportBuilder = new _workflow_report_builder_js__WEBPACK_IMPORTED_MODULE_9__/* .ReportBuilder */ .e('export', context);
    await reportBuilder.attempt(async ()=>{
        const name = (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .exportName */ .au)((0,_versions_js__WEBPACK_IMPORTED_MODULE_14__/* .unitPath */ ._)(unit), version ?? null);
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .Ledger */ .O(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_10__/* .applyingBranch */ .Tp)(context));
        const requests = (await ledger.read()).errands.filter((each)=>each.name === name);
        if (requests.length === 0) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UserError */ .yo(`Nobody has asked for ${name}. See what is held with: terragucci status`);
        await (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .dropRequests */ .Q6)(ledger, (each)=>each === name);
        for (const each of requests)await (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .closeIssues */ .fQ)(context, each);
        context.logger.say(`Withdrew ${name}.`);
    });
    return reportBuilder.report([]);
}
/** A file for a secret. It has mode 0600 from its first byte, and appears whole or not at all. */ class PrivateFile {
    target;
    draft;
    handle;
    warnings;
    constructor(target, draft, handle, warnings){
        this.target = target;
        this.draft = draft;
        this.handle = handle;
        this.warnings = warnings;
    }
    static async prepare({ env, git }, name) {
        const refuse = (why)=>{
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .UsageError */ .eb(`--out ${name}: ${why}`);
        };
        const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(node_path__WEBPACK_IMPORTED_MODULE_3__.dirname(name)).catch(()=>refuse('its folder does not exist.'));
        const target = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, node_path__WEBPACK_IMPORTED_MODULE_3__.basename(name));
        const isOther = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.lstat)(target).catch(()=>null))?.isFile() === false;
        if (isOther || /^-?$|\/$/.test(name)) refuse('it must be a plain file. State never goes to a log, a pipe or a link.');
        const shared = await Promise.all((0,_ci_job_js__WEBPACK_IMPORTED_MODULE_0__/* .ciJobOf */ .R)(env).publishedFiles.map((file)=>(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.realpath)(file).catch(()=>null)));
        if (shared.includes(target)) refuse('the runner publishes that file.');
        // Outside the repository git refuses the question, with another code.
        if ((await git.attempt([
            'ls-files',
            '--error-unmatch',
            '--',
            target
        ])).code === 0) refuse('git tracks that file.');
        const warnings = await (0,_lib_git_changes_js__WEBPACK_IMPORTED_MODULE_5__/* .isNotIgnored */ .kD)(git, target) ? [
            `${name} is in the repository, and git does not ignore it.`
        ] : [];
        const draft = node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, `.terragucci-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomBytes)(6).toString('hex')}`);
        const handle = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open)(draft, 'wx', 0o600).catch((error)=>refuse((0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_15__/* .messageOf */ .bD)(error)));
        return new PrivateFile(target, draft, handle, warnings);
    }
    /** Returns what the user should know of its place. */ async write(text) {
        await this.handle.writeFile(text);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(this.draft, this.target);
        return this.warnings;
    }
    async discard() {
        await this.handle.close();
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(this.draft, {
            force: true
        });
    }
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
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72705);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27764);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78581);
// `terragucci state versions`: the versions of a unit's state, from the ledger's history.









/** The states that applies and migrations have left a unit with. For a unit that the ledger knows it needs no tools. */ async function versionsOf(context, typed) {
    const { workspace } = context;
    const unit = unitPath(typed);
    const branches = context.branch === undefined ? await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_7__/* .applyingBranches */ .$v)(context) : [
        await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_7__/* .applyingBranch */ .Tp)(context)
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
    throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UsageError */ .eb(`${typed} is no unit of this checkout, and the ledger has no record of it. List the units with: terragucci detect --all`);
}
async function isUnit({ workspace }, unit, branches) {
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(workspace.dir, unit, 'terragrunt.hcl'))) return true;
    for (const branch of branches){
        const roots = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_5__/* .allRollouts */ .EQ)(await new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .Ledger */ .O(workspace, branch).read()).flatMap(_ledger_state_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD);
        if (roots.some((root)=>root.path === unit)) return true;
    }
    // Only the tools know a unit that a stack generates, and they may be missing.
    const { discoverUnits } = await Promise.all(/* import() */[__webpack_require__.e(1587), __webpack_require__.e(528), __webpack_require__.e(9547), __webpack_require__.e(6451), __webpack_require__.e(9219)]).then(__webpack_require__.bind(__webpack_require__, 19219));
    return discoverUnits(workspace).then(({ units })=>units.has(unit), ()=>false);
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
    if (versions.length === 0) return `No state version of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_6__/* .visible */ .RK)(unit)} is recorded. Its next apply records one.`;
    const rows = versions.map((each)=>{
        const remarks = [
            each.failed && 'the apply failed',
            each.migrations.length > 0 && `migration ${each.migrations.join(', ')}`,
            each.pull_request !== null && `before the merge of #${each.pull_request}`,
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
        ].map(_report_text_js__WEBPACK_IMPORTED_MODULE_6__/* .visible */ .RK);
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
                (0,_report_text_js__WEBPACK_IMPORTED_MODULE_6__/* .visible */ .RK)(`${unit} at ${address}`),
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

/***/ 24639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ activeWaveIn),
/* harmony export */   e: () => (/* binding */ gateContextAt)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58014);



/** The ledger of a branch, with the configuration of its commit `head`, which need not be checked out. No code runs. */ async function gateContextAt(context, branch, head) {
    const config = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .configAt */ .ES)(context.workspace, head) ?? context.workspace.config;
    const workspace = {
        ...context.workspace,
        config
    };
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(workspace, branch);
    await ledger.read();
    return {
        context: {
            ...context,
            workspace,
            branch
        },
        ledger,
        head
    };
}
function activeWaveIn({ ledger }, id) {
    const rollout = ledger.state.rollouts.find((each)=>each.id === id);
    return rollout ? (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_1__/* .activeWaveOf */ .Rh)(rollout) : null;
}


/***/ }),

/***/ 74278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ applyBehindGate),
/* harmony export */   t: () => (/* binding */ recordMigrated)
/* harmony export */ });
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16957);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23188);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72705);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47237);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51831);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42041);
// The one way to an apply: ask the gate, spend the approvals, act, record. A rollout's wave, a migration, an ephemeral
// copy and an export each supply only their plan (a `Gate`) and their `Action`. Nothing else spends an approval.








async function applyBehindGate(gate, action) {
    const decision = await (0,_judge_js__WEBPACK_IMPORTED_MODULE_6__/* .decideToApply */ .YN)(gate, action.preApplyChecks);
    if (decision.kind === 'held') await recordHold(gate, decision);
    if (decision.kind !== 'cleared') return decision.stop;
    const { permit } = decision;
    const entry = entryOf(gate, permit);
    const started = action.units && {
        slot: (0,_ledger_history_js__WEBPACK_IMPORTED_MODULE_1__/* .newSlot */ .Lx)(),
        ...entry,
        units: action.units
    };
    const prepared = await action.prepare?.(permit);
    gate.context.workspace.signal.throwIfAborted();
    await recordStart(gate, permit, action, (state)=>{
        if (started) state.started = [
            ...state.started.filter(({ slot })=>slot.id !== started.slot.id),
            started
        ];
        prepared?.(state);
    });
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
/** Spends the approvals and records the start in one commit of the ledger, so that neither happens alone. */ async function recordStart(gate, permit, { isResumable }, edit) {
    const { digest, changing } = gate.plan;
    if (gate.kind === 'wave') {
        const { share, head: commit, context } = gate;
        const approvals = idsOf(permit.approvals);
        const start = {
            share,
            digest,
            commit,
            run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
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
    if (leased) await leased.lease.update(message, edit, undefined, spending);
    else {
        const both = (state)=>{
            spending?.edit(state);
            edit(state);
        };
        await ledger.update(message, both, spending?.entry);
    }
    if (spending) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .closeIssues */ .fQ)(gate.context, gate.request);
}
/** The gate refuses an approval whose id is in the rollout's `spent` or in the history. */ function spendOnWave(wave, rollout, state, digest, ids) {
    rollout.spent = [
        ...new Set([
            ...rollout.spent,
            ...ids
        ])
    ];
    // The shares that start later must still find the recorded approvals, so a shared wave keeps them until it ends.
    if ((0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
}
/** The history gets the approvals and the request is removed. Of two runs that race, only one finds the request. */ function spendOnRequest({ context, terms, plan, request }, approvals) {
    const { ledger, name, details } = terms;
    const edit = (state)=>{
        if (!state.errands.some(({ id })=>id === request.id)) {
            const place = (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(request).length > 0 ? ` on #${(0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_2__/* .threadsOf */ .Dm)(request).join(', #')}` : '';
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`Another run has just used the approval of ${name}${place}. Ask again.`);
        }
        (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .forgetRequests */ .WX)(state, ({ id })=>id === request.id);
        dropApprovals(state, plan.digest);
    };
    const subject = {
        rollout: request.id,
        wave: 1,
        commit: request.commits[0] ?? '',
        digest: plan.digest
    };
    const entry = {
        ...subject,
        approvals,
        applied: [],
        failed: [],
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(context),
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
            if ((0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtGate */ .pn)(wave.progress) && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) rollout.spent.push(...idsOf(voided));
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
        if (share.of > 1 && (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(wave) === null) dropApprovals(state, digest);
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
    const subject = gate.kind === 'wave' ? {
        rollout: gate.active.rollout.id,
        wave: gate.active.wave.number,
        commit: gate.head,
        pullRequest: gate.proposal?.number
    } : gate.terms.leased?.subject ?? {
        rollout: gate.request.id,
        wave: 1,
        commit: gate.request.commits[0] ?? ''
    };
    return {
        ...subject,
        digest: gate.plan.digest,
        approvals,
        run: (0,_context_js__WEBPACK_IMPORTED_MODULE_5__/* .runKey */ .r7)(gate.context)
    };
}
function dropApprovals(state, digest) {
    state.approvals = state.approvals.filter((approval)=>approval.digest !== digest);
}
const idsOf = (approvals)=>approvals.map(({ id })=>id);


/***/ }),

/***/ 42041:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KM: () => (/* binding */ judgeRecorded),
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   YN: () => (/* binding */ decideToApply)
/* harmony export */ });
/* harmony import */ var _core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38786);
/* harmony import */ var _core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16957);
/* harmony import */ var _ledger_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23188);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67030);
/* harmony import */ var _lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17555);
/* harmony import */ var _approvals_ahead_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89286);
/* harmony import */ var _approvals_authors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33763);
/* harmony import */ var _approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47237);
/* harmony import */ var _approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8443);
/* harmony import */ var _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(11657);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51831);
/* harmony import */ var _gate_context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(24639);
/* harmony import */ var _publish_notes_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(75601);
/* harmony import */ var _pull_requests_open_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(13443);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(58014);
// What lets a wave apply. `decideToApply` asks the gate about the very plans that are to apply, just before they do.
// `judge` reads the rules from git and the approvals from their sources, and leaves the verdict to core/gate/decide.ts.
// gate/apply.ts acts on the decision.















async function decideToApply(gate, preApplyChecks) {
    const ask = (holds)=>gate.kind === 'wave' ? askAboutWave(gate, holds) : askAboutRequest(gate, holds);
    const known = [
        ...gate.plan.holds
    ];
    const first = await ask(known);
    if (first.verdict.kind === 'held') return {
        kind: 'held',
        stop: 'unapproved',
        judgement: first,
        holds: known,
        voided: []
    };
    const found = await preApplyChecks?.() ?? [];
    if (typeof found === 'string') return {
        kind: 'stopped',
        stop: found
    };
    if (found.length === 0) return {
        kind: 'cleared',
        permit: permitOf(first)
    };
    const holds = [
        ...new Set([
            ...known,
            ...found
        ])
    ];
    const second = await ask(holds);
    const shown = shownHolds(gate);
    // Whoever approved before a step held the wave did not know of that hold.
    const wasShown = found.every((hold)=>shown.includes(hold));
    if (wasShown && second.verdict.kind !== 'held') return {
        kind: 'cleared',
        permit: permitOf(second)
    };
    const voided = wasShown ? [] : permitOf(second).approvals;
    return {
        kind: 'held',
        stop: 'held-by-step',
        judgement: second,
        holds,
        shown: [
            ...new Set([
                ...shown,
                ...found
            ])
        ],
        voided
    };
}
function askAboutWave(gate, holds) {
    const { context, proposal, head, plan, reportBuilder } = gate;
    return (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_4__.startingOverAfterWait)(async ()=>{
        if (proposal) await (0,_pull_requests_open_js__WEBPACK_IMPORTED_MODULE_13__/* .refuseIfMoved */ .VW)(context, proposal.number, head);
        await proposal?.refuseUnapproved?.();
        const active = (0,_gate_context_js__WEBPACK_IMPORTED_MODULE_11__/* .activeWaveIn */ .T)(gate, gate.active.rollout.id) ?? gate.active;
        const sharing = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .sharedApplyOf */ .X$)(active.wave);
        const reusing = sharing?.run === (0,_context_js__WEBPACK_IMPORTED_MODULE_10__/* .runKey */ .r7)(context) ? sharing.approvals : [];
        const judgement = await judge(gate, active, {
            ...plan,
            holds
        }, {
            reusing
        });
        reportBuilder.wave(gate.active.rollout.id, gate.active.wave.number, {
            missing: judgement.missing
        });
        return judgement;
    });
}
async function askAboutRequest(gate, holds) {
    const { context, head, plan, terms } = gate;
    const { ledger, rules, pullRequest, requesters } = terms;
    if (terms.isUngated && holds.length === 0) return FREE;
    await gate.read();
    const active = (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_3__/* .activeWaveOf */ .Rh)(gate.request);
    if (active === null) throw new Error(`${terms.name} names no unit.`);
    const proposal = pullRequest !== undefined && rules !== null ? {
        number: pullRequest,
        base: rules
    } : undefined;
    const ruled = {
        context,
        ledger,
        head: proposal ? head : rules ?? head,
        proposal,
        requesters
    };
    const judgement = await judge(ruled, active, {
        ...plan,
        holds
    });
    if (judgement.verdict.kind === 'free' && gate.recorded) await (0,_approvals_requests_js__WEBPACK_IMPORTED_MODULE_7__/* .dropRequests */ .Q6)(ledger, (name)=>name === terms.name);
    if (judgement.verdict.kind !== 'approved' || gate.recorded) return judgement;
    // The approval came before the request. Spending takes the request out of the ledger, so it has to be there first.
    await gate.hold(holds, judgement.approval, {
        asksOnIssue: false
    });
    return askAboutRequest(gate, holds);
}
function shownHolds(gate) {
    if (gate.kind === 'request') return gate.terms.shown ?? [];
    const { progress } = ((0,_gate_context_js__WEBPACK_IMPORTED_MODULE_11__/* .activeWaveIn */ .T)(gate, gate.active.rollout.id) ?? gate.active).wave;
    return (0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress) ? progress.shown : [];
}
function permitOf({ verdict }) {
    return verdict.kind === 'approved' ? {
        approvals: verdict.approvals.map(_ledger_history_js__WEBPACK_IMPORTED_MODULE_2__/* .asSpent */ .j0),
        by: verdict.by
    } : {
        approvals: [],
        by: []
    };
}
const FREE = {
    verdict: {
        kind: 'free'
    },
    approval: [],
    missing: []
};
/** In this order, so that a signed record counts as its signer's and not also as the ledger's. */ const SOURCES = [
    [
        'comment',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromComments */ .B3
    ],
    [
        'pr-review',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromReviews */ .u1
    ],
    [
        'environment',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromEnvironment */ .AU
    ],
    [
        'sealed',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromSignatures */ .E4
    ],
    [
        'ledger',
        _approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .fromLedger */ .CS
    ]
];
/** Asks the gate, reading the approvals afresh. `reusing` has those that the first job of a shared apply has spent. */ function judge(gate, active, wave, { reusing = [] } = {}) {
    // An approval that was read before a wait for the quota may have been withdrawn by its end.
    return (0,_lib_api_rate_limit_js__WEBPACK_IMPORTED_MODULE_4__.startingOverAfterWait)(()=>judgeNow(gate, active, wave, reusing));
}
async function judgeNow(gate, active, wave, reusing) {
    const commits = await (0,_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__/* .rulesCommits */ .Y)(gate, active.rollout);
    const first = await judgeUnder(commits, gate, active, wave, reusing);
    if (first.verdict.kind !== 'approved' || gate.proposal) return first;
    const newer = await (0,_approvals_rules_commits_js__WEBPACK_IMPORTED_MODULE_8__/* .supersedingCommit */ .Z)(gate.context, commits[0] ?? null, gate.head);
    if (newer === null) return first;
    // The newer commit's `gate` may ask for no approval, so a hold forces one under its `approval` and its signers.
    const why = `The ways of approval or the signers were replaced since this rollout began, so those of ${newer.slice(0, 7)} must approve too.`;
    const second = await judgeUnder([
        newer
    ], gate, active, {
        ...wave,
        holds: [
            why
        ]
    }, reusing);
    if (second.verdict.kind !== 'approved') return {
        ...second,
        missing: [
            why,
            ...second.missing
        ]
    };
    const approvals = new Map([
        ...first.verdict.approvals,
        ...second.verdict.approvals
    ].map((each)=>[
            each.id,
            each
        ]));
    const by = [
        ...new Set([
            ...first.verdict.by,
            ...second.verdict.by
        ])
    ];
    return {
        ...second,
        verdict: {
            kind: 'approved',
            approvals: [
                ...approvals.values()
            ],
            by
        }
    };
}
async function judgeUnder(commits, gate, active, wave, reusing) {
    const { context, ledger } = gate;
    const rules = await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_14__/* .rulesFor */ .NP)(context, commits, active.rollout.rewritten);
    if (!(0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .needsApproval */ .vb)(wave, rules)) return FREE;
    const query = await queryOf(gate, active, wave.digest, rules, commits[0] ?? null);
    const isReusing = reusing.length > 0 && reusing.every((id)=>id.startsWith('review/'));
    const ways = (0,_approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .usableModes */ .Di)(rules.approval, query, isReusing);
    const modes = [
        ...rules.approval,
        ...ways
    ];
    const approvals = [];
    const flaws = new Map();
    for (const [mode, source] of SOURCES){
        for (const { flaw, ...found } of modes.includes(mode) ? await source(query) : []){
            // An approval over several waves is spent once for each.
            const id = found.digest === wave.digest ? found.id : `${found.id}@${wave.digest}`;
            if (approvals.some((approval)=>approval.id === id)) continue;
            // After a force push, a pull request and its comments can come to a second rollout.
            const isSpent = !reusing.includes(id) && (active.rollout.spent.includes(id) || await ledger.hasSpent(id));
            const reason = isSpent ? 'an earlier apply has used it' : flaw;
            flaws.delete(id);
            if (reason === null) approvals.push({
                ...found,
                mode,
                id,
                digest: wave.digest
            });
            else flaws.set(id, `The approval of ${found.by} does not count: ${reason}.`);
        }
    }
    const barsSelf = approvals.length > 0 && (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .approverRulesOf */ .iD)(wave.changing, rules).some((it)=>it.prevent_self_review);
    const authors = barsSelf ? await (0,_approvals_authors_js__WEBPACK_IMPORTED_MODULE_6__/* .authorsOf */ .E)(query) : [];
    const verdict = (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(wave, {
        ...rules,
        approval: modes
    }, {
        approvals,
        authors
    });
    const hint = ways.join() === 'pr-review' && !gate.proposal ? [
        (0,_approvals_sources_js__WEBPACK_IMPORTED_MODULE_9__/* .reviewHint */ .Ad)(context.forge)
    ] : [];
    const missing = verdict.kind === 'held' ? [
        ...new Set([
            ...verdict.missing,
            ...flaws.values(),
            ...hint
        ])
    ] : [];
    return {
        verdict,
        approval: ways,
        missing
    };
}
/** Judges a wave by what the ledger says of its plans. That is enough to start a run, but never to apply. */ async function judgeRecorded(gate, active) {
    const { progress } = active.wave;
    if (!(0,_core_wave_progress_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtGate */ .pn)(progress)) return null;
    const changing = active.roots.map(({ path, destroy, counts })=>{
        return {
            path,
            destroys: destroy !== null || counts === null || counts.delete + counts.replace > 0
        };
    });
    const { digest, holds, sharing } = progress;
    return judge(gate, active, {
        digest,
        changing,
        holds
    }, {
        reusing: sharing?.approvals
    });
}
async function queryOf(gate, active, digest, { approval, approveAhead }, rulesCommit) {
    const { context, ledger, proposal } = gate;
    const { forge, workspace } = context;
    // `terragucci approve` writes without the lease.
    if (approval.includes('ledger') || approval.includes('sealed')) await ledger.read();
    const notes = forge && (approveAhead || approval.includes('pr-review')) ? await (0,_publish_notes_js__WEBPACK_IMPORTED_MODULE_12__/* .findNotes */ .JF)(forge, proposal ? [
        proposal.number
    ] : active.rollout.pullRequests, workspace.prefix) : new Map();
    const lists = approveAhead ? [
        ...[
            ...notes.values()
        ].map(({ marker })=>marker.ahead),
        ...ledger.state.approvals.map(({ waves })=>waves),
        ...await (0,_approvals_ahead_js__WEBPACK_IMPORTED_MODULE_5__/* .offersIn */ .b)(workspace)
    ] : [];
    const { head, handed, requesters } = gate;
    return {
        context,
        ledger,
        head,
        proposal,
        handed,
        requesters,
        active,
        digest,
        digests: (0,_core_gate_decide_js__WEBPACK_IMPORTED_MODULE_0__/* .digestsOver */ .We)(digest, lists),
        rulesCommit,
        notes
    };
}


/***/ }),

/***/ 13443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ refuseUnplanned),
/* harmony export */   Iv: () => (/* binding */ hasRollout),
/* harmony export */   Ju: () => (/* binding */ NotApplicableNow),
/* harmony export */   RH: () => (/* binding */ ledgerOfPullRequest),
/* harmony export */   VW: () => (/* binding */ refuseIfMoved)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72705);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51831);
/* harmony import */ var _publish_notes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75601);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47368);
// Checks that an open pull request still is what a comment was about.





/** The pull request cannot apply as things stand. Nothing is broken. */ class NotApplicableNow extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo {
}
/**
 * Returns the note, and refuses unless the head's plan had succeeded by the time of the comment. A comment names no
 * commit, so only its time shows which plan its author read.
 */ async function refuseUnplanned(context, pull, commentedAt) {
    const forge = (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .forgeIn */ .NP)(context);
    const { prefix } = context.workspace;
    const [note, plans] = await Promise.all([
        (0,_publish_notes_js__WEBPACK_IMPORTED_MODULE_2__/* .findNote */ .GZ)(forge, pull.number, prefix),
        (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_3__/* .planStatuses */ .EN)(forge, pull.head, prefix)
    ]);
    const [newest] = plans;
    const head = pull.head.slice(0, 7);
    if (note !== null && note.marker.head !== pull.head) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The head moved to ${head} after the plan in the note. Read its new plan, and comment again.`);
    }
    const base = note?.marker.base ?? pull.baseBranch;
    if (base !== pull.baseBranch) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The note's plan is against another base branch, ${base}. Push a commit to plan against ${pull.baseBranch}, and comment again.`);
    }
    if (note?.tampered) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('A person has edited the note. Plan again, and then comment again.');
    if (newest?.state === 'failure') throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The plan of ${head} failed. Mend it, and comment again.`);
    if (note === null || newest?.state !== 'success') {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${head} has no finished plan yet. Read it when it comes, and comment again.`);
    }
    if (!plans.some(({ state, at })=>state === 'success' && at <= commentedAt)) {
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The head moved to ${head}, or its plan ended, after this comment. Read the plan, and comment again.`);
    }
    return note;
}
/**
 * Refuses a pull request that was closed, retargeted or pushed to. It is called before each wave, since a run can wait
 * long for the lease or for the wave before.
 */ async function refuseIfMoved(context, number, head) {
    const now = await (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .forgeIn */ .NP)(context).pullRequest(number);
    if (now.state !== 'open') throw new NotApplicableNow(`#${number} is ${now.state} now, so no more is applied from its head.`);
    if (now.baseBranch !== (context.branch ?? now.baseBranch)) {
        throw new NotApplicableNow(`The base branch of #${number} is ${now.baseBranch} now, so no more is applied from its head.`);
    }
    if (now.head !== head) {
        throw new NotApplicableNow(`The head of #${number} moved to ${now.head.slice(0, 7)}, so no more is applied from ${head.slice(0, 7)}.`);
    }
}
/** The base branch's ledger, with the rollouts of the open pull request. */ function ledgerOfPullRequest({ workspace }, pull) {
    return new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(workspace, pull.baseBranch, pull.number);
}
/** Whether the pull request was told to apply from the head that it has now, and still owes units. */ async function hasRollout(context, pull) {
    const { rollouts } = await ledgerOfPullRequest(context, pull).read();
    return rollouts.some(({ commits })=>commits.includes(pull.head));
}


/***/ }),

/***/ 52114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ ReportBuilder)
/* harmony export */ });
/* harmony import */ var _core_diff_describe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76835);
/* harmony import */ var _core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76197);
/* harmony import */ var _core_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56589);
/* harmony import */ var _ledger_migrations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6607);
/* harmony import */ var _ledger_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96497);
/* harmony import */ var _ledger_waves_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67030);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
// Builds the report of a run, from what the ledger records of the waves and what the run itself finds out.







/**
 * What a run finds out. A later wave can reveal that an earlier one's value is secret, so the tools' text and the
 * plans are held here, and are only put into words when the run ends.
 */ class ReportBuilder {
    command;
    context;
    secrets;
    warnings = [];
    commit = null;
    ahead = null;
    /** The roots that a pull request's locks cover. */ lockable = new Set();
    graph = new Map();
    errors = [];
    roots = new Map();
    waves = new Map();
    hidden = new Set();
    logs = [];
    constructor(command, context){
        this.command = command;
        this.context = context;
        this.secrets = new _core_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .Secrets */ .S(context.workspace.config.redact);
        this.secrets.addEnv(context.workspace.env);
    }
    /** Whatever stops the work goes into the report, beside what had happened by then. */ async attempt(work, rollout) {
        try {
            return await work();
        } catch (error) {
            if (error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb) throw error;
            this.errors.push({
                text: (0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error),
                rollout
            });
            return undefined;
        }
    }
    /** Records an error that fails the run without stopping it. */ error(text, rollout) {
        this.errors.push({
            text,
            rollout
        });
    }
    planned(rollout, path, { plan, reads, remarks }, checkout) {
        const values = this.showsValues(path, checkout);
        const status = (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .hasChanges */ .ik)(plan) ? 'changes' : 'unchanged';
        const report = {
            status,
            reads,
            remarks,
            counts: (0,_core_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(plan),
            cause: null
        };
        this.roots.set(keyOf(rollout, path), {
            report,
            plan: {
                plan,
                values
            }
        });
    }
    hideValues(path, warning) {
        this.hidden.add(path);
        this.warnings.push(warning);
    }
    showsValues(path, { discovery }) {
        if (!this.context.workspace.config.note.values || this.hidden.has(path)) return false;
        const why = this.secrets.whyIncomplete(path);
        if (why !== undefined) this.hideValues(path, `The values of ${path} are not shown: ${why}.`);
        return why === undefined && discovery.units.get(path)?.decrypts !== true;
    }
    ended(rollout, path, outcome) {
        this.root(rollout, path, {
            status: outcome.kind,
            cause: outcome.kind === 'applied' ? null : outcome.cause
        });
        if (outcome.kind !== 'deferred' && outcome.log !== '') this.logs.push([
            path,
            outcome.log,
            outcome.kind
        ]);
    }
    /** The output of a command of the user's. */ log(path, text, failed) {
        if (text !== '') this.logs.push([
            path,
            text,
            failed ? 'failed' : 'said'
        ]);
    }
    root(rollout, path, report) {
        const found = this.roots.get(keyOf(rollout, path));
        this.roots.set(keyOf(rollout, path), {
            ...found,
            report: {
                ...found?.report,
                ...report
            }
        });
    }
    /** Drops a plan that will not be applied, with all that was recorded about its root. */ forget(rollout, path) {
        this.roots.delete(keyOf(rollout, path));
    }
    wave(rollout, number, report) {
        this.waves.set(keyOf(rollout, number), {
            ...this.waves.get(keyOf(rollout, number)),
            ...report
        });
    }
    /** What has been recorded about a root so far. It is not yet redacted. */ ofRoot(rollout, path) {
        return this.roots.get(keyOf(rollout, path))?.report ?? {};
    }
    ofWave(rollout, number) {
        return this.waves.get(keyOf(rollout, number)) ?? {};
    }
    /** Whether this run saw the root's plan. */ hasPlanOf(rollout, path) {
        return this.roots.get(keyOf(rollout, path))?.plan !== undefined;
    }
    report(subjects) {
        for (const [path, text, kind] of this.logs)this.context.logger?.log(path, this.explained(text), kind);
        this.logs = [];
        const waves = subjects.flatMap((subject)=>subject.waves.map((wave)=>({
                    subject,
                    wave
                })));
        return this.withMessages({
            schema: 1,
            command: this.command,
            directory: this.context.workspace.prefix,
            commit: this.commit,
            outdated: null,
            ahead: this.ahead,
            locks: [],
            drift: null,
            roots: waves.flatMap(({ subject, wave })=>listedIn(wave, subject).map((root)=>this.rootReport(subject.id, wave, root))),
            waves: waves.map(({ subject, wave })=>this.waveReport(subject, wave)),
            warnings: [],
            errors: []
        });
    }
    /** The report with the warnings and errors so far. For one rollout, it leaves out the errors of the others. */ withMessages(report, only) {
        const errors = this.errors.filter(({ rollout })=>only === undefined || (rollout ?? only) === only);
        const shown = (all)=>[
                ...new Set(all.map(this.explained))
            ];
        return {
            ...report,
            warnings: shown(this.warnings),
            errors: shown(errors.map(({ text })=>text))
        };
    }
    clean = (text)=>this.secrets.redact(text);
    /** Redacts a text that may describe a failure, and adds an explanation if a cloud refused the job's identity. */ explained = (text)=>this.clean(text + this.context.workspace.tokens.describeRefused(text));
    rootReport(rollout, wave, root) {
        const { report, plan } = this.roots.get(keyOf(rollout, root.path)) ?? {};
        const recorded = recordedRoot(rollout, wave, root);
        const known = {
            ...recorded,
            upstreams: this.graph.get(root.path)?.upstreams ?? recorded.upstreams,
            ...plan && (0,_core_diff_describe_js__WEBPACK_IMPORTED_MODULE_0__/* .describePlan */ .df)(plan.plan, this.secrets, {
                values: plan.values
            }),
            lock: this.lockable.has(root.path),
            ...report
        };
        const { cause, remarks, policy } = known;
        return {
            ...known,
            cause: cause && this.explained(cause),
            remarks: remarks.map(this.clean),
            policy: policy && {
                deny: policy.deny.map(this.clean),
                warn: policy.warn.map(this.clean)
            }
        };
    }
    waveReport(subject, wave) {
        const found = this.ofWave(subject.id, wave.number);
        return {
            ...recordedWave(subject, wave),
            ...found,
            unstable: (found.unstable ?? []).map(({ root, resource, attribute })=>({
                    root,
                    resource: this.clean(resource),
                    attribute: this.clean(attribute)
                }))
        };
    }
}
const keyOf = (rollout, part)=>`${rollout ?? ''} ${part}`;
/** A unit is listed once, with the wave that plans it. Only a migration's source that is gone has no such wave. */ function listedIn({ roots, migrations }, subject) {
    if (migrations === undefined) return roots;
    const planned = new Set((0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedRootsOf */ .L2)(subject).map(({ path })=>path));
    return roots.filter(({ path })=>!planned.has(path));
}
function recordedRoot(rollout, wave, root) {
    return {
        path: root.path,
        wave: wave.number,
        rollout,
        action: root.destroy ? 'destroy' : 'apply',
        direct: root.direct,
        reasons: root.reasons,
        provisional: rollout === null && !root.direct,
        ...statusOf(root, wave),
        upstreams: root.destroy?.reads ?? [],
        reads: [],
        owed_upstreams: [],
        terragrunt: {
            stack: root.stack?.directory ?? null,
            stack_file: root.stack?.file ?? null
        },
        counts: root.counts,
        resources: [],
        outputs: [],
        drift: [],
        remarks: [],
        lock: false,
        cost: null,
        policy: null
    };
}
function statusOf({ state, cause, counts, path }, { progress }) {
    if (state === 'blocked') return {
        status: 'deferred',
        cause
    };
    if (state === 'left') return {
        status: 'parked',
        cause
    };
    if (state !== 'due') return {
        status: state,
        cause
    };
    if (progress.status === 'failed' && progress.roots.includes(path)) {
        return {
            status: 'failed',
            cause: "It failed in an earlier job or run, whose log has the cause. It's still owed."
        };
    }
    return {
        status: counts ? 'changes' : 'pending',
        cause
    };
}
function recordedWave(subject, wave) {
    const { number, roots, progress, migrations } = wave;
    return {
        number,
        rollout: subject.id,
        roots: roots.map(({ path })=>path),
        digest: 'digest' in progress ? progress.digest : null,
        preview: null,
        status: progress.status,
        approval: 'approval' in progress ? progress.approval : [],
        cost: null,
        holds: 'holds' in progress ? progress.holds : [],
        missing: [],
        approved_by: progress.status === 'applied' ? progress.approvedBy : (0,_ledger_waves_js__WEBPACK_IMPORTED_MODULE_5__/* .sharedApplyOf */ .X$)(wave)?.approvedBy ?? [],
        asked_on: subject.id !== null && progress.status === 'held' ? (0,_ledger_state_js__WEBPACK_IMPORTED_MODULE_4__/* .threadsOf */ .Dm)(subject) : [],
        errand: 'command' in subject ? {
            name: subject.name,
            command: subject.command
        } : null,
        ...migrations && {
            moves: (0,_ledger_migrations_js__WEBPACK_IMPORTED_MODULE_3__/* .movesIn */ .sK)(wave)
        }
    };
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


/***/ })

};
