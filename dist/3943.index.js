export const id = 3943;
export const ids = [3943,4040];
export const modules = {

/***/ 53943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runSweep: () => (/* binding */ runSweep)
/* harmony export */ });
/* harmony import */ var _ci_gitlab_merge_request_pipelines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49267);
/* harmony import */ var _ci_gitlab_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87637);
/* harmony import */ var _ci_site_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91206);
/* harmony import */ var _features_ephemeral_down_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74040);
/* harmony import */ var _lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34348);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72705);
/* harmony import */ var _jobs_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32925);
// The sweep's job sees the protected variables, so each copy is destroyed in the pipeline of its own merge request.







async function runSweep(job) {
    const context = await job.opened();
    const { prefix, signal } = context.workspace;
    const { env } = process;
    const { apiUrl, repository = '' } = (0,_ci_site_js__WEBPACK_IMPORTED_MODULE_2__/* .siteOf */ .zU)(env);
    const api = (0,_lib_api_gitlab_js__WEBPACK_IMPORTED_MODULE_4__.gitLabApi)({
        apiUrl,
        repository,
        signal,
        token: env[_ci_site_js__WEBPACK_IMPORTED_MODULE_2__/* .GITLAB_TOKENS */ .f3.ledger] ?? ''
    });
    const name = (0,_ci_gitlab_names_js__WEBPACK_IMPORTED_MODULE_1__/* .jobName */ .dZ)('copy-down', (0,_ci_gitlab_names_js__WEBPACK_IMPORTED_MODULE_1__/* .suffixOf */ .jT)(prefix));
    return (0,_features_ephemeral_down_js__WEBPACK_IMPORTED_MODULE_3__.sweepElsewhere)(context, await (0,_jobs_request_js__WEBPACK_IMPORTED_MODULE_5__/* .ownBranch */ .Z3)(job), async (number)=>{
        const byHand = `This command also destroys it: terragucci ephemeral down --pr ${number}`;
        const { url, earlier } = await (0,_ci_gitlab_merge_request_pipelines_js__WEBPACK_IMPORTED_MODULE_0__/* .runManualJob */ .fC)(api, env, number, name).catch((error)=>{
            throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)} ${byHand}`);
        });
        // That job is allowed to fail, so nobody else would hear of a copy that stays.
        if (earlier === undefined) return url;
        throw new _lib_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UserError */ .yo(`The job ${earlier} has left the copy, and its log says why. It runs again as ${url}. ${byHand}`);
    });
}


/***/ }),

/***/ 74040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   down: () => (/* binding */ down),
/* harmony export */   sweep: () => (/* binding */ sweep),
/* harmony export */   sweepElsewhere: () => (/* binding */ sweepElsewhere)
/* harmony export */ });
/* harmony import */ var _config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33768);
/* harmony import */ var _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20051);
/* harmony import */ var _lib_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72705);
/* harmony import */ var _lib_threads_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96545);
/* harmony import */ var _workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47237);
/* harmony import */ var _workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78581);
/* harmony import */ var _base_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35413);
/* harmony import */ var _copy_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54377);
/* harmony import */ var _destroy_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13964);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20433);
// Takes copies down: one on request, or all that are due. No code of the working tree runs.










async function down(context, options) {
    const { pullRequest, onClose = false, isOwnRun = onClose } = options;
    const copies = new _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .Copies */ .Mx(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultBranchOf */ .dV)(context));
    await copies.read();
    // A first `up` may be at work that has not recorded it yet.
    if (!copies.of(pullRequest) && (await (0,_ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .ledgerOfCopy */ .Eb)(context.workspace, pullRequest).read()).lease === null) {
        context.logger.say(`${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(pullRequest)} has no copy.`);
        return (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_6__/* .idle */ .N7)(context, copies);
    }
    const base = await (0,_base_js__WEBPACK_IMPORTED_MODULE_5__/* .baseFor */ .Ho)(context, copies.of(pullRequest)?.branch ?? context.branch);
    return (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_6__/* .withCopy */ .kH)(context, {
        pullRequest,
        base,
        copies
    }, async (run)=>{
        if (!copies.of(pullRequest) || onClose && !await isClosed(context, pullRequest)) return false;
        await takeDown(run, {
            command: 'down',
            isOwnRun,
            why: `the copy ${run.name} is taken down`
        });
        return true;
    });
}
/** A destroy runs the code of the copy's base branch. With `only`, the copies of other branches are left to their runs. */ async function sweep(context, only) {
    const copies = new _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .Copies */ .Mx(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultBranchOf */ .dV)(context));
    const reports = [];
    const errors = [];
    const all = await copies.read();
    // Where this fails each copy is asked about alone, so that one failure does not stop the others.
    const states = await context.forge?.pullRequestStates(all.map((copy)=>copy.pullRequest)).catch(()=>undefined);
    for (const copy of all){
        const { pullRequest } = copy;
        try {
            const base = await (0,_base_js__WEBPACK_IMPORTED_MODULE_5__/* .baseFor */ .Ho)(context, copy.branch);
            const isOwn = base.branch === (only ?? base.branch);
            const hasDoomed = copy.units.some(({ doomed })=>doomed);
            const isDue = isOwn && (hasDoomed || await endOf(context, base, copy, states?.get(pullRequest)) !== null);
            const report = isDue ? await (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_6__/* .withCopy */ .kH)(context, {
                pullRequest,
                base,
                copies
            }, sweepOne) : null;
            if (report) reports.push(report);
            errors.push(...report?.errors.map((text)=>`${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.copyName)(pullRequest)}: ${text}`) ?? []);
        } catch (error) {
            errors.push(`${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.copyName)(pullRequest)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
        }
        if (context.workspace.signal.aborted) break;
    }
    return {
        ...(0,_copy_run_js__WEBPACK_IMPORTED_MODULE_6__/* .idle */ .N7)(context, copies, ...new Set(reports.flatMap(({ warnings })=>warnings))),
        roots: reports.flatMap(({ roots })=>roots),
        waves: reports.flatMap(({ waves })=>waves),
        errors
    };
}
/**
 * A sweep for a job whose secrets must never meet a copy's state: the code of any pull request can write that state, and
 * so name the providers that a destroy runs. It runs no tool, and has `start` begin the pull request's own destroy.
 */ async function sweepElsewhere(context, only, start) {
    const copies = new _ledger_ephemeral_js__WEBPACK_IMPORTED_MODULE_1__/* .Copies */ .Mx(context.workspace, await (0,_workflow_repository_branches_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultBranchOf */ .dV)(context));
    const errors = [];
    for (const copy of (await copies.read())){
        try {
            const base = await (0,_base_js__WEBPACK_IMPORTED_MODULE_5__/* .baseFor */ .Ho)(context, copy.branch);
            const end = base.branch === only ? await endOf(context, base, copy) : null;
            if (end !== null) context.logger.say(`As ${end}, this job destroys the copy: ${await start(copy.pullRequest)}`);
        } catch (error) {
            context.workspace.signal.throwIfAborted();
            errors.push(`${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.copyName)(copy.pullRequest)}: ${(0,_lib_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOf */ .bD)(error)}`);
        }
    }
    return {
        ...(0,_copy_run_js__WEBPACK_IMPORTED_MODULE_6__/* .idle */ .N7)(context, copies),
        errors
    };
}
async function sweepOne(run) {
    const { context, base, copies, pullRequest } = run;
    // An `up` may have renewed it while this run waited for the lease.
    const copy = copies.of(pullRequest);
    if (copy === undefined) return false;
    const end = await endOf(context, base, copy);
    const doomed = copy.units.filter((unit)=>unit.doomed);
    const occasion = {
        command: 'sweep',
        isOwnRun: false,
        why: end ?? 'an earlier run did not destroy it'
    };
    if (end !== null) await takeDown(run, occasion);
    else await (0,_destroy_js__WEBPACK_IMPORTED_MODULE_7__/* .destroy */ .z)(run, doomed, occasion);
    return end !== null || doomed.length > 0;
}
/** Why the copy's time is over, or null. Without `pull`, the forge is asked now. */ async function endOf(context, base, copy, pull) {
    if ((0,_base_js__WEBPACK_IMPORTED_MODULE_5__/* .expiryOf */ .p1)(copy, base) <= Date.now()) return `the copy ${(0,_config_ephemeral_js__WEBPACK_IMPORTED_MODULE_0__.copyName)(copy.pullRequest)} has expired`;
    const hasEnded = pull ? pull.state !== 'open' : await isClosed(context, copy.pullRequest);
    return hasEnded ? `${(0,_lib_threads_js__WEBPACK_IMPORTED_MODULE_2__/* .threadName */ .CB)(copy.pullRequest)} is closed` : null;
}
async function isClosed({ forge }, pullRequest) {
    return forge !== null && (await forge.pullRequest(pullRequest)).state !== 'open';
}
async function takeDown(run, occasion) {
    const { context, copies, pullRequest, name, ledger, lease } = run;
    // First, so that the next sweep takes up whatever this run leaves, and no approval brings the copy back.
    const expires = new Date().toISOString();
    await copies.update(pullRequest, `End the copy ${name}`, (copy)=>copy && {
            ...copy,
            expires
        });
    await (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .dropRequests */ .Q6)(ledger, (request)=>request === (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_6__/* .upName */ .Lw)(name));
    await (0,_destroy_js__WEBPACK_IMPORTED_MODULE_7__/* .destroy */ .z)(run, (0,_record_js__WEBPACK_IMPORTED_MODULE_8__/* .recordedUnits */ .Ql)(run), occasion);
    if ((0,_record_js__WEBPACK_IMPORTED_MODULE_8__/* .recordedUnits */ .Ql)(run).length > 0) return;
    await (0,_workflow_approvals_requests_js__WEBPACK_IMPORTED_MODULE_3__/* .dropRequests */ .Q6)(ledger, (0,_copy_run_js__WEBPACK_IMPORTED_MODULE_6__/* .isRequestOf */ .Nt)(name));
    await lease.update(`Forget the approvals of the copy ${name}`, (state)=>state.approvals = []);
    await copies.update(pullRequest, `Forget the copy ${name}`, ()=>undefined);
    await (0,_record_js__WEBPACK_IMPORTED_MODULE_8__/* .releaseCommits */ .S6)(run);
    context.logger.say(`The copy ${name} is destroyed.`);
}


/***/ })

};
