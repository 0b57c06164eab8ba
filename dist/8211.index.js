export const id = 8211;
export const ids = [8211];
export const modules = {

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

/***/ 95983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Locked: () => (/* binding */ Locked),
/* harmony export */   clearLockFailure: () => (/* binding */ clearLockFailure),
/* harmony export */   freeClosedLocks: () => (/* binding */ freeClosedLocks),
/* harmony export */   freeLocks: () => (/* binding */ freeLocks),
/* harmony export */   lockAfterPlan: () => (/* binding */ lockAfterPlan),
/* harmony export */   notOpen: () => (/* binding */ notOpen),
/* harmony export */   replaceLocks: () => (/* binding */ replaceLocks),
/* harmony export */   takeLocks: () => (/* binding */ takeLocks)
/* harmony export */ });
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87179);
/* harmony import */ var _ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52076);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39075);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96545);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27764);
/* harmony import */ var _publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47368);
/* harmony import */ var _repository_branches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78581);
/* harmony import */ var _repository_rules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58014);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13443);
// Takes and frees the locks of pull requests. The ledger's compare-and-swap decides a race, so nothing here waits for
// the lease. Nothing here runs the repository's code.










/** Other pull requests have some of the units. */ class Locked extends _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo {
    holders;
    constructor(holders){
        const lines = holders.map(({ pullRequest, by, units })=>`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(units)} ${units.length === 1 ? 'is' : 'are'} locked by ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadName */ .CB)(pullRequest)} (${by}).`);
        super(`${lines.join(' ')} No lock was taken. Merge or close the holder, or comment /terragucci unlock on it.`), this.holders = holders;
    }
}
/** Takes all the units or, throwing `Locked`, none. */ async function takeLocks(context, ledger, request) {
    const { pullRequest, by, units, alsoFree = [], keep } = request;
    const others = (locks)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .inTheWay */ .Mb)(locks, pullRequest, [
            ...units,
            ...alsoFree
        ]);
    const gone = await notOpen(context, others((await ledger.read()).locks));
    let holders = [];
    await updateLocks(ledger, `Lock units for pull request ${pullRequest}`, (state)=>{
        const locks = state.locks.filter((lock)=>!gone.includes(lock.pullRequest));
        holders = others(locks);
        const stays = keep && new Set([
            ...units,
            ...keep(state)
        ]);
        const kept = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest).filter((unit)=>stays?.has(unit) ?? true);
        return (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .withLock */ .kK)(locks, {
            pullRequest,
            by,
            units: holders.length > 0 ? kept : [
                ...kept,
                ...units
            ]
        });
    });
    if (holders.length > 0) throw new Locked(holders);
}
/** Returns the units that the pull request had locked. */ async function freeLocks(ledger, pullRequest) {
    let freed = [];
    await ledger.read();
    await updateLocks(ledger, `Free the locks of pull request ${pullRequest}`, ({ locks })=>{
        freed = (0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .lockedBy */ .KH)(locks, pullRequest);
        return locks.filter((lock)=>lock.pullRequest !== pullRequest);
    });
    return freed;
}
/** GitHub starts no workflow when a pull request with conflicts is closed, and a run may be dropped. */ async function freeClosedLocks(context, ledger) {
    const gone = await notOpen(context, ledger.state.locks);
    await updateLocks(ledger, 'Free the locks of closed pull requests', ({ locks })=>locks.filter((lock)=>!gone.includes(lock.pullRequest)));
}
/** The holders that are merged or closed. Without a forge nobody can tell, and their locks stay. */ async function notOpen({ forge }, locks) {
    const states = await forge?.pullRequestStates(locks.map(({ pullRequest })=>pullRequest));
    return [
        ...states ?? []
    ].flatMap(([number, { state }])=>state === 'open' ? [] : number);
}
/** Writes only where the locks, as last read, would change. */ async function updateLocks(ledger, message, next) {
    if (JSON.stringify(next(ledger.state)) === JSON.stringify(ledger.state.locks)) return;
    await ledger.update(message, (state)=>state.locks = next(state));
}
/** Locks these units in place of those of an earlier push. What the pull request has applied stays locked. */ async function replaceLocks(context, pull, units, by) {
    const keep = (state)=>(0,_ledger_pull_requests_js__WEBPACK_IMPORTED_MODULE_1__/* .appliedBy */ .r8)(state, pull.number);
    const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .Ledger */ .O(context.workspace, pull.baseBranch);
    try {
        await takeLocks(context, ledger, {
            pullRequest: pull.number,
            by,
            units,
            keep
        });
        return null;
    } catch (error) {
        if (error instanceof Locked) return error;
        throw error;
    }
}
/**
 * Takes the locks under `locks: plan`. The setting is read from the base, so a pull request can neither opt out nor opt
 * in.
 */ async function lockAfterPlan(context, proposal) {
    const { forge, workspace } = context;
    const { number, head, baseBranch, baseCommit, fromFork } = proposal;
    const idle = (reason)=>({
            kind: 'idle',
            message: `No lock is taken. ${reason}`
        });
    if (forge === null || number === null || fromFork) return idle(`Only a ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} of this repository takes any.`);
    const base = baseCommit ?? await (0,_lib_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .tipOf */ .nM)(workspace.git, baseBranch);
    if ((await (0,_repository_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .configAt */ .ES)(workspace, base))?.locks !== 'plan') return idle(`${baseBranch} does not set locks: plan.`);
    if (!await (0,_repository_branches_js__WEBPACK_IMPORTED_MODULE_6__/* .isApplying */ .Bs)(context, baseBranch)) return idle(`The base branch ${baseBranch} applies nothing.`);
    const pull = await forge.pullRequest(number);
    if (pull.state !== 'open') return idle(`The ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} is ${pull.state}.`);
    if (pull.head !== head || pull.baseBranch !== baseBranch) return idle(`The ${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .pullNoun */ .Cp)()} has moved on since this run.`);
    let units;
    try {
        units = (await (0,_open_js__WEBPACK_IMPORTED_MODULE_8__/* .refuseUnplanned */ .I$)(context, pull, Infinity)).marker.locks;
    } catch (error) {
        if (!(error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo) || error instanceof _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .MissingPermission */ .cb) throw error;
        return idle(error.message);
    }
    if (units === null) throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo('The note does not say which units to lock. Run the plan again.');
    const refusal = await replaceLocks(context, pull, units, pull.author);
    const message = refusal?.message ?? `Took the locks of ${(0,_report_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(units.length, 'unit')}.`;
    // A description is cut at 140 characters, so the holders come first.
    const holders = refusal?.holders.map(({ pullRequest })=>(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_3__/* .threadName */ .CB)(pullRequest)) ?? [];
    const held = refusal?.holders.flatMap((holder)=>holder.units) ?? [];
    const description = refusal ? `Locked by ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(holders)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(held)}` : message;
    const state = refusal ? 'failure' : 'success';
    await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'locks', {
        state,
        description
    }).catch((error)=>{
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${message} ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
    });
    return {
        kind: refusal ? 'refused' : 'locked',
        message
    };
}
/**
 * Turns the failed locks status green once a comment has taken the locks. The status only informs, so this never
 * throws.
 */ async function clearLockFailure(context, head) {
    try {
        const status = (await context.forge?.statuses(head))?.find(({ name })=>name === (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .statusName */ .Er)(context.workspace.prefix, 'locks'));
        if (status?.state !== 'failure') return;
        await (0,_publish_statuses_js__WEBPACK_IMPORTED_MODULE_5__/* .setStatus */ .Lx)(context, head, 'locks', {
            state: 'success',
            description: 'Took the locks.'
        });
    } catch (error) {
        context.logger.say(`The status of the locks was not brought up to date: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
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


/***/ })

};
