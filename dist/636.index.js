export const id = 636;
export const ids = [636];
export const modules = {

/***/ 3636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _phases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93708);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57571);
/* harmony import */ var _phase_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36912);




const main = () => (0,_phase_js__WEBPACK_IMPORTED_MODULE_3__/* .runPhase */ .P)((phase) => (0,_phases_js__WEBPACK_IMPORTED_MODULE_1__/* .runDeploy */ .zt)((0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .createDeployContext */ .f)("deploy"), phase, _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4("ticket")));


/***/ }),

/***/ 36912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ runPhase)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73284);
/* harmony import */ var _phases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93708);



/** Runs the phase that the input `phase` selects, and exports the attempt to the job's later steps. */
async function runPhase(executePhase) {
    const { data: phase } = _phases_js__WEBPACK_IMPORTED_MODULE_1__/* .Phase */ .a0.safeParse(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4("phase") || "all");
    if (!phase)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w(`The input "phase" is not valid. Set it to one of: ${_phases_js__WEBPACK_IMPORTED_MODULE_1__/* .Phase */ .a0.options.join(", ")}.`);
    const attempt = await executePhase(phase);
    if (!attempt)
        return;
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH("sha", attempt.SHIPBOARD_SHA);
    if (phase === "begin")
        for (const [name, value] of Object.entries(attempt))
            _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .exportVariable */ .dN(name, value);
}


/***/ }),

/***/ 93708:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a0: () => (/* binding */ Phase),
  zt: () => (/* binding */ runDeploy),
  el: () => (/* binding */ runRollback)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/compiled/runner/context.js
var context = __webpack_require__(87542);
// EXTERNAL MODULE: ./build/compiled/util/errors.js
var errors = __webpack_require__(73284);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
// EXTERNAL MODULE: ./build/compiled/deploy/attempt.js + 4 modules
var deploy_attempt = __webpack_require__(29975);
// EXTERNAL MODULE: ./build/compiled/deploy/gate-token.js
var gate_token = __webpack_require__(79282);
// EXTERNAL MODULE: ./build/compiled/deploy/history.js
var deploy_history = __webpack_require__(65916);
// EXTERNAL MODULE: ./build/compiled/deploy/report.js
var report = __webpack_require__(9264);
;// CONCATENATED MODULE: ./build/compiled/deploy/settings.js


/** Uses the config of `commit`, which matches its scripts, or the current config if `commit` has no usable `deploy`. */
async function loadDeploySettings(job, commit, hasCustomSteps) {
    const selectSettings = ({ deploy, work }) => deploy && (deploy.command !== null || hasCustomSteps)
        ? { ...deploy, setup: work.setup, setupEnv: work.env, commandTimeout: work.commandTimeout }
        : null;
    const commitSettings = await job.loadConfig(commit).then(selectSettings, (error) => {
        if (!(error instanceof errors/* SetupError */.w))
            throw error;
        return null;
    });
    if (commitSettings)
        return commitSettings;
    job.log.info(`${(0,values/* formatShortSha */.qj)(commit)} has no deploy settings that can be used, so the present ones apply.`);
    const currentSettings = selectSettings(await job.loadConfig(job.context.sha));
    if (currentSettings)
        return currentSettings;
    throw new errors/* SetupError */.w(hasCustomSteps
        ? '.github/shipboard.yml has no "deploy". Add it, with at least a smoke test: deploy: { smoke: ./smoke.sh }'
        : ".github/shipboard.yml has no deploy command. Add one, as in deploy: { command: ./deploy.sh }, " +
            "or deploy with steps of your own, as the template shipboard-deploy-custom.yml does.");
}

;// CONCATENATED MODULE: ./build/compiled/deploy/phases.js
// The jobs `deploy` and `rollback`, which differ only in how they resolve the target commit.









const Phase = schemas/* enum */.k5n(["all", "begin", "finish"]);
async function executePhase(job, phase, resolveTarget) {
    const started = await (0,report/* withFailureReport */.nk)(job, async () => {
        if (phase === "finish") {
            const { data: attempt } = deploy_attempt/* Attempt */.UI.safeParse(job.env);
            return attempt && { attempt, settings: await loadDeploySettings(job, attempt.SHIPBOARD_SHA, true) };
        }
        const history = await (0,deploy_attempt/* readHistory */.Lu)(job);
        const target = await resolveTarget(history);
        if (!target)
            return undefined;
        const settings = await loadDeploySettings(job, target.sha, phase === "begin");
        return { settings, attempt: await (0,deploy_attempt/* beginAttempt */.xF)(job, target, settings, history) };
    });
    if (started && phase !== "begin")
        await (0,deploy_attempt/* finishAttempt */.Tq)(job, started.attempt, started.settings);
    return started?.attempt ?? null;
}
async function runDeploy(job, phase, ticket) {
    const attempt = await executePhase(job, phase, async () => (0,gate_token/* parseGateToken */.o3)(ticket, job.context.runAttempt));
    if (attempt)
        return attempt;
    throw new errors/* SetupError */.w('No deploy has begun. Use this action with "phase: begin" earlier in the same job.');
}
/** Returns null if production needs no rollback. */
const runRollback = (job, phase) => executePhase(job, phase, async ({ deployments, lastGood }) => {
    const failed = (0,deploy_history/* findFailedDeploy */.U)(job.context.runId, deployments);
    if (!failed) {
        job.log.info("This run has left no deploy to take back.");
        return null;
    }
    if (failed.state === "running") {
        const text = "The deploy job was cancelled, ran out of time, or failed in a step of its own.";
        await (0,report/* reportFailure */.xV)(job, "deploy", text);
        // A failed status update must not prevent the rollback.
        await job.github
            .endDeployment(failed.id, { good: false, text, logUrl: (0,context/* getRunUrl */.p)(job.context), url: null })
            .catch((error) => job.log.warning(`The Deployment could not be marked as failed: ${(0,errors/* getErrorMessage */.u)(error)}`));
    }
    if (lastGood)
        return { kind: "rollback", sha: lastGood };
    throw new errors/* SetupError */.w(`The deploy of ${(0,values/* formatShortSha */.qj)(failed.sha)} failed, and no commit was good before it. ` +
        "Production may be broken: look at it now, then deploy a commit that works.");
});


/***/ })

};
