export const id = 614;
export const ids = [614];
export const modules = {

/***/ 34614:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/compiled/domain/names.js
var names = __webpack_require__(26463);
// EXTERNAL MODULE: ./build/compiled/domain/resources.js
var resources = __webpack_require__(37582);
// EXTERNAL MODULE: ./build/compiled/formats/index.js + 21 modules
var formats = __webpack_require__(77068);
// EXTERNAL MODULE: ./build/compiled/reconciler/ci/status.js
var ci_status = __webpack_require__(64810);
// EXTERNAL MODULE: ./build/compiled/util/errors.js
var errors = __webpack_require__(73284);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
// EXTERNAL MODULE: ./build/compiled/deploy/attempt.js + 4 modules
var attempt = __webpack_require__(29975);
// EXTERNAL MODULE: ./build/compiled/deploy/gate-token.js
var gate_token = __webpack_require__(79282);
// EXTERNAL MODULE: ./build/compiled/deploy/report.js
var report = __webpack_require__(9264);
;// CONCATENATED MODULE: ./build/compiled/deploy/gate/rules.js


const rejectRequest = (reason) => ({ outcome: "rejected", reason });
const isOrderUsed = ({ at, sha, kind }, deployments) => deployments.some((later) => later.at > at && later.sha === sha && later.kind === kind);
/** An order's number is public, so an order is valid once, for its own commit, for one day. */
function getTrustedOrder({ order, sha, actor, actorCanWrite, run, deployments }) {
    if (order?.sha !== sha)
        return null;
    // An App is not a collaborator. Any workflow can act as github-actions, which the dispatcher never does.
    const mayBePipeline = actorCanWrite || ((0,resources/* isBot */.w)(actor) && actor !== resources/* ACTIONS_BOT */.a && run.attempt === 1);
    const isSuperseded = deployments.some(({ at, state }) => state === "good" && at > order.at && at < run.createdAt);
    return mayBePipeline && !isOrderUsed(order, deployments) && !isSuperseded && run.createdAt - order.at < values/* DAY */.d_
        ? order
        : null;
}
/** Returns null for a permitted deploy request, which `evaluateDeploy` then decides. */
function evaluateRequest(request) {
    const { sha, force, actor, actorCanWrite, deployments, lastGood } = request;
    const order = getTrustedOrder(request);
    if (!order && !actorCanWrite) {
        return rejectRequest(`${actor} started this run with neither write access nor a fresh order from the dispatcher. ` +
            "Have someone with write access start it.");
    }
    // With a personal token the dispatcher acts as a user, and after a crash it can start two runs for one order.
    if (request.order?.sha === sha && request.run.attempt === 1 && isOrderUsed(request.order, deployments)) {
        return rejectRequest("Another run has carried out this order. To deploy by hand, leave the order empty.");
    }
    const wasGood = sha === lastGood || deployments.some((past) => past.state === "good" && past.sha === sha);
    const isRollback = order ? order.kind === "rollback" : force && wasGood;
    return isRollback ? { outcome: "allowed", kind: "rollback", sha } : null;
}
function evaluateDeploy(request, preconditions) {
    const { sha, force } = request;
    const commit = (0,values/* formatShortSha */.qj)(sha);
    if (!preconditions.onDefaultBranch)
        return rejectRequest(`${commit} is not on ${preconditions.defaultBranch}. Merge it first.`);
    if (preconditions.olderThanLive) {
        return rejectRequest(`${commit} is older than the commit that is live. Deploy a newer one, ` +
            'or return to one that was good by running this workflow with "force".');
    }
    if (preconditions.failedChecks.length > 0) {
        return rejectRequest(`CI is red on ${commit}: ${preconditions.failedChecks.join(", ")}. ` +
            "Get it green, or list a check that does not matter under ci.ignore in .github/shipboard.yml.");
    }
    if (preconditions.frozen && !force && !getTrustedOrder(request)?.endsFreeze) {
        return rejectRequest('Deploys are frozen. Approve the fix, run the dispatcher with the command "unfreeze", ' +
            'or run this workflow with "force".');
    }
    return { outcome: "allowed", kind: "deploy", sha };
}

;// CONCATENATED MODULE: ./build/compiled/deploy/gate/gate.js











const Inputs = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP()
        .refine((sha) => values/* Sha */.$R.safeParse(sha).success, "Give the commit in full, as 40 lower-case hex digits")
        .pipe(values/* Sha */.$R),
    order: schemas/* string */.YjP().regex(/^([1-9]\d{0,14})?$/, "Leave it empty; the dispatcher sets it"),
    force: schemas/* enum */.k5n(["", "true", "false"], "Set it to true or false"),
});
async function findOrder({ artifacts, github }, number) {
    for (const artifact of await artifacts.list({ name: names/* artifactNames */.jh.deployOrder(number) })) {
        if ((await github.getRun(artifact.run))?.workflow !== "dispatch")
            continue;
        const data = (await artifacts.download(artifact.id, [names/* artifactFiles */.uN.data]))?.[names/* artifactFiles */.uN.data];
        const order = data && formats/* StoredDeployOrder */.vC.parse(JSON.parse(Buffer.from(data).toString()));
        if (order?.number === number)
            return { ...order, at: artifact.createdAt };
    }
    return null;
}
async function readRequest(job, rawInputs) {
    const { data: inputs, error } = Inputs.safeParse(rawInputs);
    if (error) {
        const messages = error.issues.map(({ path, message }) => `The input "${path.join()}" is not valid. ${message}.`);
        throw new errors/* SetupError */.w(messages.join(" "));
    }
    const [run, order, history] = await Promise.all([
        job.github.getRun(job.context.runId),
        inputs.order === "" ? null : findOrder(job, Number(inputs.order)),
        (0,attempt/* readHistory */.Lu)(job),
    ]);
    if (run?.workflow !== "deploy") {
        throw new errors/* SetupError */.w("Only .github/workflows/shipboard-deploy.yml deploys, and only from the default branch. Run that.");
    }
    const actorCanWrite = !(0,resources/* isBot */.w)(run.actor) && (await job.github.canWrite(run.actor));
    return { sha: inputs.sha, force: inputs.force === "true", actor: run.actor, actorCanWrite, run, order, ...history };
}
async function readPreconditions(job, { sha, lastGood }) {
    const { github } = job;
    const [{ defaultBranch }, { ci }, freezeIssues] = await Promise.all([
        github.getRepository(),
        job.loadConfig(job.context.sha),
        github.listIssuesByLabel(names/* labels */.WD.frozen),
    ]);
    const tip = await github.resolveRef(`heads/${defaultBranch}`);
    const onDefaultBranch = tip !== null && (await github.containsCommit(tip, sha));
    const [olderThanLive, checks] = await Promise.all([
        lastGood !== null && lastGood !== sha && github.containsCommit(lastGood, sha),
        // `listChecks` fails for a commit that GitHub does not have.
        ci && onDefaultBranch ? github.listChecks(sha) : [],
    ]);
    const failedChecks = (0,ci_status/* listFailedChecks */.dO)(checks, defaultBranch, ci?.ignore ?? []).map(({ name }) => name);
    return { defaultBranch, onDefaultBranch, olderThanLive, failedChecks, frozen: freezeIssues.length > 0 };
}
/** Throws a `SetupError` with the reason if the request is rejected. It also throws if a precondition cannot be read. */
const runGate = (job, inputs) => (0,report/* withFailureReport */.nk)(job, async () => {
    const request = await readRequest(job, inputs);
    const verdict = evaluateRequest(request) ?? evaluateDeploy(request, await readPreconditions(job, request));
    if (verdict.outcome === "rejected")
        throw new errors/* SetupError */.w(verdict.reason);
    const { kind, sha } = verdict;
    const text = `The gate lets ${(0,values/* formatShortSha */.qj)(sha)} through, as a ${kind}.`;
    job.log.info(text);
    await job.writeSummary(text);
    return {
        ticket: (0,gate_token/* formatGateToken */.AM)({ kind, sha, startBy: request.order?.startBy }, job.context.runAttempt),
        kind,
        sha,
        "last-good": request.lastGood ?? "none",
    };
});

// EXTERNAL MODULE: ./build/compiled/deploy/entries/context.js + 1 modules
var context = __webpack_require__(57571);
;// CONCATENATED MODULE: ./build/compiled/deploy/entries/gate.js



async function main() {
    const inputs = { sha: core/* getInput */.V4("sha"), order: core/* getInput */.V4("order"), force: core/* getInput */.V4("force") };
    const outputs = await runGate((0,context/* createDeployContext */.f)("gate"), inputs);
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}


/***/ })

};
