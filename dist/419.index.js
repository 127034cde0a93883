export const id = 419;
export const ids = [419];
export const modules = {

/***/ 24961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* reexport safe */ _load_js__WEBPACK_IMPORTED_MODULE_0__.Z),
/* harmony export */   l0: () => (/* reexport safe */ _mcp_servers_js__WEBPACK_IMPORTED_MODULE_1__.l0)
/* harmony export */ });
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37285);
/* harmony import */ var _mcp_servers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84772);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43714);





/***/ }),

/***/ 37419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderDiagnostics: () => (/* reexport */ renderDiagnostics),
  runChecks: () => (/* binding */ runChecks)
});

// UNUSED EXPORTS: summarizeDiagnostics

// EXTERNAL MODULE: ./build/compiled/text/characters.js
var characters = __webpack_require__(9078);
// EXTERNAL MODULE: ./build/compiled/util/errors.js
var errors = __webpack_require__(73284);
// EXTERNAL MODULE: ./build/compiled/github/board/issue-fields.js
var issue_fields = __webpack_require__(79048);
// EXTERNAL MODULE: ./build/compiled/text/escape.js
var text_escape = __webpack_require__(94917);
// EXTERNAL MODULE: ./build/compiled/text/format.js
var format = __webpack_require__(73961);
;// CONCATENATED MODULE: ./build/compiled/doctor/diagnostic.js
const createFault = (text, remedy) => ({ level: "fault", text, remedy });
const createWarning = (text, remedy) => ({ level: "warning", text, remedy });
const createUnchecked = (description, remedy) => ({
    level: "unchecked",
    text: `Could not check ${description}.`,
    remedy,
});
/** Returns the truthy `diagnostics`, or one `ok` diagnostic with `text` if there are none. */
function withOkFallback(text, diagnostics) {
    const present = diagnostics.filter((diagnostic) => !!diagnostic);
    return present.length > 0 ? present : [{ level: "ok", text }];
}
function summarizeDiagnostics(diagnostics) {
    const countLevel = (level) => diagnostics.filter((diagnostic) => diagnostic.level === level).length;
    const pluralize = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
    const problemCounts = ["fault", "warning"].flatMap((level) => countLevel(level) ? pluralize(countLevel(level), level) : []);
    const uncheckedNote = countLevel("unchecked")
        ? ` ${pluralize(countLevel("unchecked"), "thing")} could not be checked.`
        : "";
    return `Found ${problemCounts.join(" and ") || "nothing wrong"}.${uncheckedNote}`;
}

// EXTERNAL MODULE: ./build/compiled/domain/agents.js
var agents = __webpack_require__(18433);
// EXTERNAL MODULE: ./build/compiled/domain/columns.js
var columns = __webpack_require__(14320);
// EXTERNAL MODULE: ./build/compiled/domain/names.js
var domain_names = __webpack_require__(26463);
// EXTERNAL MODULE: ./build/compiled/github/board/status-store.js
var status_store = __webpack_require__(73485);
;// CONCATENATED MODULE: ./build/compiled/doctor/requirements.js
// The repository's requirements. `doctor` checks them, and `init` creates them.




const APP_ID = "SHIPBOARD_APP_CLIENT_ID";
const APP_KEY = "SHIPBOARD_APP_KEY";
const CARD_SECRETS = "SHIPBOARD_CARD_SECRETS";
const TOKEN = "SHIPBOARD_TOKEN";
const appPermissions = {
    actions: "write",
    checks: "read",
    contents: "write",
    deployments: "write",
    issues: "write",
    organization_projects: "write",
    pull_requests: "write",
    statuses: "read",
    workflows: "write",
};
const tokenScopes = ["repo", "workflow", "project"];
/** The labels that users set. The pipeline creates the others. */
const requiredLabels = [
    { name: domain_names/* labels */.WD.approved, color: "0e8a16", description: "Lets Shipboard build a plan that it found risky" },
    ...agents/* ProfileName */.$l.options.map((profile) => ({
        name: `profile:${profile}`,
        color: "5319e7",
        description: `Shipboard builds this card on its ${profile} profile`,
    })),
];
const listMissingLabels = (present) => requiredLabels.filter(({ name }) => !present.some((has) => has.toLowerCase() === name));
const listMissingColumns = (present, names) => columns/* Column */.VP.options.filter((column) => !present.some(({ name }) => (0,columns/* normalizeColumnName */.lI)(name) === (0,columns/* normalizeColumnName */.lI)(names[column])));
/** Returns why `board` cannot take its columns from an issue field of `repositoryOwner`, or null if it can. */
const describeForeignFieldBoard = (board, repositoryOwner) => board.owner.toLowerCase() === repositoryOwner.toLowerCase()
    ? null
    : `A board shows issue fields only for its own owner's issues, and ${board.url} does not belong to ${repositoryOwner}.`;
/** Lists the pipeline's columns that issue-status sync can move a card to. Done is harmless: it follows a closed issue. */
const listSyncedColumns = (present, names, statuses) => present
    .map(({ name }) => name)
    .filter((name) => statuses.some((status) => (0,status_store/* normalizeStatusName */.t)(status) === (0,status_store/* normalizeStatusName */.t)(name)))
    .filter((name) => columns/* Column */.VP.options.some((column) => column !== "Done" && (0,columns/* normalizeColumnName */.lI)(names[column]) === (0,columns/* normalizeColumnName */.lI)(name)));
const describeStatusSync = (columns) => `GitHub syncs ${columns.map((name) => `"${name}"`).join(", ")} with the issue status of the same name, unless that is switched off: assigning a person, for one, moves a card to Todo. Shipboard undoes such moves, and accepts a drag to a synced column only if GitHub recorded who made it.`;
const describeStatusSyncRemedy = (boardUrl) => `Switch issue-status sync off at ${boardUrl}/workflows, or rename the column: "To-Do" does not sync.`;
/** GitHub's built-in board workflows that move a card, each with a description of the conflict. */
const automationConflicts = new Map([
    ["Item added to project", "can hand a card over before anyone has decided to"],
    ["Pull request linked to issue", "moves a card out of the pipeline's columns"],
    ["Item closed", "puts a card in Done that was cancelled, or is not live yet"],
    ["Item reopened", "moves a card that the pipeline has reopened"],
]);
const listConflictingAutomations = ({ automations }) => automations.flatMap((automation) => {
    const conflict = automationConflicts.get(automation.name);
    return conflict ? { ...automation, harm: conflict } : [];
});
/** The engines in use that sign in with a stored key, and not with OIDC. */
const getKeyEngines = (config) => listEngines(config).filter((engine) => !config.work.providers[engine]);
const listEngines = ({ profiles, roles }) => [
    ...new Set([...Object.values(profiles), ...Object.values(roles)].flatMap(({ engine }) => engine ?? [])),
];

;// CONCATENATED MODULE: ./build/compiled/doctor/checks/config.js


const withoutConfig = (description) => createUnchecked(description, "Fix the config first.");
async function checkConfig({ strictConfig }) {
    try {
        await strictConfig();
        return withOkFallback("It is valid.", []);
    }
    catch (error) {
        if (!(error instanceof errors/* SetupError */.w))
            throw error;
        return [{ ...createFault("It cannot be used.", "Fix these errors, and push:"), detail: error.message }];
    }
}

;// CONCATENATED MODULE: ./build/compiled/doctor/checks/board.js







function checkColumns(options, { columns }, remedy) {
    const missing = listMissingColumns(options, columns);
    if (missing.length === 0)
        return [];
    const names = (0,format/* formatCodeList */.bE)(missing.map((column) => columns[column]), missing.length);
    const mapping = `To use one of your own, map it in the config: \`columns: { ${missing[0]}: YOURS }\`.`;
    return [createFault(`It lacks the columns ${names}.`, `${remedy} ${mapping}`)];
}
async function checkIssueField({ admin }, config, board, name) {
    const options = (0,issue_fields/* findByName */._U)(await admin.listIssueFields(), name)?.options;
    if (!options) {
        const remedy = "`shipboard init` creates it. If it exists, correct `column-field`, or make the field public.";
        return [createFault(`No single-select issue field ${(0,text_escape/* formatCode */.P_)(name)} was found.`, remedy)];
    }
    return [
        ...((0,issue_fields/* findByName */._U)(board.issueFields, name)
            ? []
            : [
                createFault(`It does not show the issue field ${(0,text_escape/* formatCode */.P_)(name)}.`, "`shipboard init` adds it, with a view."),
            ]),
        ...checkColumns(options, config, `Add them as options of the issue field ${(0,text_escape/* formatCode */.P_)(name)}.`),
    ];
}
/** Listing the items fails if the cards of another owner's board cannot be read. */
async function checkForeignBoard({ openBoard }, config) {
    try {
        await (await openBoard(config)).listItems();
        return [];
    }
    catch (error) {
        if (!(error instanceof errors/* SetupError */.w))
            throw error;
        return [createFault("Its cards cannot be read.", error.message)];
    }
}
async function checkStatusField(connection, config, board, hasOtherOwner) {
    if (!board.status)
        return [createFault("It has no single-select field `Status`.", "Add one, or give yours that name.")];
    const { url } = config.board;
    const faults = checkColumns(board.status.options, config, "`shipboard init` adds them.");
    const statuses = hasOtherOwner ? [] : await connection.admin.listIssueStatuses();
    const synced = listSyncedColumns(board.status.options, config.columns, statuses);
    return [
        ...(faults.length === 0 && hasOtherOwner ? await checkForeignBoard(connection, config) : faults),
        ...(synced.length > 0 ? [createWarning(describeStatusSync(synced), describeStatusSyncRemedy(url))] : []),
        ...listConflictingAutomations(board).map(({ name, harm }) => createWarning(`Its built-in workflow "${name}" ${harm}.`, `Switch it off at ${url}/workflows.`)),
    ];
}
async function checkBoard(context) {
    const { github, pipeline } = context;
    const config = await context.config();
    if (!config)
        return [withoutConfig("the board")];
    const { url, owner, ownerKind } = config.board;
    const grant = await pipeline?.admin.getGrant().catch(() => undefined);
    const usesApp = grant ? grant.kind === "app" : (await context.secrets())?.includes(APP_KEY);
    const [repositoryOwner = ""] = (await github.client.getRepository()).fullName.toLowerCase().split("/");
    if (usesApp && (ownerKind === "user" || owner.toLowerCase() !== repositoryOwner)) {
        return [
            createFault(`An App can access only the boards of the organization that owns the repository, and ${url} is not one.`, `Delete \`${APP_KEY}\`, and store a classic token with the scopes ${(0,format/* formatCodeList */.bE)(tokenScopes)} as \`${TOKEN}\`.`),
        ];
    }
    const foreignBoardError = describeForeignFieldBoard(config.board, repositoryOwner);
    if (foreignBoardError && config.columnField !== null)
        return [
            createFault(foreignBoardError, `Use a board of ${repositoryOwner}, or remove \`column-field\` from the config.`),
        ];
    const connection = grant && pipeline ? pipeline : github;
    const board = await connection.admin.getBoardDesign(config.board);
    if (!board) {
        const remedy = "Check `board` in the config, and that the token's owner or the App has access to that board.";
        return [createFault(`No board was found at ${url}.`, remedy)];
    }
    const summary = config.columnField === null
        ? "has every column, and no built-in workflow that moves cards"
        : `takes every column from the issue field ${(0,text_escape/* formatCode */.P_)(config.columnField)}`;
    return withOkFallback(`${(0,text_escape/* formatCode */.P_)(board.title)} ${summary}.`, [
        board.closed && createFault("It is closed.", `Reopen it at ${url}/settings.`),
        (grant?.kind === "classic" || grant?.kind === "fine-grained") &&
            !board.viewerCanUpdate &&
            createFault(`The owner of \`${TOKEN}\` cannot move its cards.`, `Give them write access at ${url}/settings/access.`),
        ...(config.columnField === null
            ? await checkStatusField(connection, config, board, foreignBoardError !== null)
            : await checkIssueField(connection, config, board, config.columnField)),
    ]);
}

// EXTERNAL MODULE: ./build/compiled/workflows/expected-runs.js
var expected_runs = __webpack_require__(61254);
// EXTERNAL MODULE: ./build/compiled/workflows/exposure.js + 1 modules
var exposure = __webpack_require__(24176);
;// CONCATENATED MODULE: ./build/compiled/doctor/checks/ci.js






/** Returns true if an app other than Actions has reported a check on the default branch. */
async function hasOutsideCi({ client }) {
    const tip = await client.resolveRef(`heads/${(await client.getRepository()).defaultBranch}`);
    return tip !== null && (await client.listChecks(tip)).some(({ job }) => job === null);
}
async function checkCi({ github, config, workflows }) {
    const settings = await config();
    if (!settings)
        return [withoutConfig("that CI runs on pull requests")];
    const [repository, all] = await Promise.all([github.client.getRepository(), workflows()]);
    const head = { branch: exposure/* CARD_BRANCH */.sv, baseBranch: repository.defaultBranch, headWorkflows: all, mergedWorkflows: all };
    const listRuns = (paths) => (0,expected_runs/* findPullRuns */.L)({ ...head, pullPaths: paths, commitPaths: paths }, { repository, ignore: settings.ci?.ignore ?? [] })
        .runs;
    const ci = listRuns(null);
    const files = (0,format/* formatCodeList */.bE)([...new Set(ci.map(({ workflow }) => workflow))]);
    if (settings.ci === null) {
        return withOkFallback("There is none, as the config says. Only `checks` guard a merge.", [
            ci.length > 0 &&
                createWarning(`The config says that there is no CI, so nothing waits for ${files}.`, "Remove `ci: false`."),
        ]);
    }
    if (ci.length > 0) {
        return withOkFallback(`A card's pull request starts ${files}.`, [
            ...ci
                .filter(({ dependsOnDraft, runsOnReady }) => dependsOnDraft && !runsOnReady)
                .map(({ workflow }) => createWarning(`${(0,text_escape/* formatCode */.P_)(workflow)} skips drafts, and does not start again when a card's pull request is marked ready, so each card needs an extra commit.`, "Give its `pull_request` the `types: [opened, synchronize, reopened, ready_for_review]`.")),
            !listRuns([]).some(({ runsOnPush }) => runsOnPush) &&
                createWarning(`The filters of ${files} let some commits start no CI, and the local checks then stand in for it.`, "Have one workflow run on `pull_request` with no `paths` or `types`."),
        ]);
    }
    if (await hasOutsideCi(github)) {
        return [
            createUnchecked("CI that runs outside Actions", "Make sure that it reports on every pull request, drafts too."),
        ];
    }
    return [
        createFault("No workflow runs on pull requests, so every card would wait for CI that never starts.", "Add one with `on: pull_request`, or write `ci: false` in the config."),
    ];
}

// EXTERNAL MODULE: ./build/compiled/domain/model-prices.js + 1 modules
var model_prices = __webpack_require__(66916);
// EXTERNAL MODULE: ./build/compiled/workflows/triggers.js
var triggers = __webpack_require__(8034);
// EXTERNAL MODULE: ./build/compiled/workflows/workflow.js
var workflows_workflow = __webpack_require__(55890);
;// CONCATENATED MODULE: ./build/compiled/doctor/workflow.js
// Queries on the repository's workflows.







const findShipboardWorkflow = (workflows, name) => workflows.find(({ file }) => file === domain_names/* workflowFiles */.BF[name]);
/** Identifies Shipboard by the called path, because a fork may have any repository name. */
function parseCalledRelease({ uses = "", with: inputs }) {
    const [, repository, part, ref] = /^([\w.-]+\/[\w.-]+)(?:\/(.+))?@(.+)$/.exec(uses) ?? [];
    const parts = /^(\.github\/workflows\/(dispatch|card|deploy)\.yml|actions\/(dispatch|record|card|deploy(-gate)?|rollback))$/;
    const isShipboard = part ? parts.test(part) : inputs?.run === "relay";
    return repository && ref && isShipboard ? { repository, ref } : null;
}
/** Lists both jobs and steps, because each can have `uses:`. */
const listCalls = ({ jobs }) => Object.values(jobs).flatMap((job) => [job, ...job.steps]);
const listReleases = (workflows) => workflows
    .filter(workflows_workflow/* isShipboardWorkflow */.C2)
    .flatMap((workflow) => listCalls(workflow).flatMap((call) => parseCalledRelease(call) ?? []));
/** Lists the non-Shipboard workflows that a card's pull request triggers. */
function listCiWorkflows(workflows, defaultBranch) {
    const push = { name: "push", branch: exposure/* CARD_BRANCH */.sv, paths: null };
    const pull = { ...push, name: "pull_request", baseBranch: defaultBranch };
    const events = [push, ...["synchronize", "ready_for_review"].map((action) => ({ ...pull, action }))];
    return workflows.filter((workflow) => !(0,workflows_workflow/* isShipboardWorkflow */.C2)(workflow) && events.some((event) => (0,triggers/* isTriggered */.m3)(workflow, event)));
}

;// CONCATENATED MODULE: ./build/compiled/doctor/checks/engines.js







function checkPrices({ profiles, roles, work }) {
    const models = new Set([...Object.values(profiles), ...Object.values(roles)].flatMap(({ model }) => model ?? []));
    const unpriced = [...models].filter((model) => !model_prices/* modelAliases */.uz.includes((0,model_prices/* getBaseModelName */.qA)(model)) && !(0,model_prices/* findPrice */.vk)(model, work.prices));
    return (unpriced.length > 0 &&
        createWarning(`No price is known for ${(0,format/* formatCodeList */.bE)(unpriced)}. A million tokens count as $${model_prices/* unknownPrice */.YK.input} in and $${model_prices/* unknownPrice */.YK.output} out.`, "Check the model's name, or add its price under `prices`."));
}
/** The reusable card job inherits its permissions, so the caller alone decides them. */
function checkPermissions(config, card) {
    const writeScopes = Object.values(card.jobs).flatMap((job) => {
        const permissions = job.permissions ?? card.permissions ?? {};
        if (typeof permissions === "string")
            return permissions === "write-all" ? ["id-token", permissions] : [];
        return Object.keys(permissions).filter((scope) => permissions[scope] === "write");
    });
    const oidcEngines = listEngines(config).filter((engine) => config.work.providers[engine]);
    const excessScopes = [...new Set(writeScopes)].filter((scope) => scope !== "id-token");
    return [
        oidcEngines.length > 0 &&
            !writeScopes.includes("id-token") &&
            createFault(`\`providers\` uses OIDC for ${(0,format/* formatCodeList */.bE)(oidcEngines)}, but \`${domain_names/* workflowFiles */.BF.card}\` may not request an OIDC token.`, "Add `id-token: write` to its job's permissions."),
        excessScopes.length > 0 &&
            createWarning(`\`${domain_names/* workflowFiles */.BF.card}\` grants write access that a card run does not need: ${(0,format/* formatCodeList */.bE)(excessScopes)}.`, "Grant `actions: read` and `contents: read`, and `id-token: write` for OIDC."),
    ];
}
async function checkEngines(context) {
    const [config, workflows] = await Promise.all([context.config(), context.workflows()]);
    if (!config)
        return [withoutConfig("the models' prices")];
    const card = findShipboardWorkflow(workflows, "card");
    return withOkFallback("Every model has a price.", [
        checkPrices(config),
        ...(card ? checkPermissions(config, card) : []),
    ]);
}

// EXTERNAL MODULE: ./build/compiled/domain/ci.js
var ci = __webpack_require__(62527);
// EXTERNAL MODULE: ./build/compiled/render/exposures.js
var render_exposures = __webpack_require__(14173);
// EXTERNAL MODULE: ./build/compiled/workflows/credentials.js
var credentials = __webpack_require__(44837);
;// CONCATENATED MODULE: ./build/compiled/doctor/checks/exposure.js
// CI runs agent-written code outside the sandbox. The dispatcher uses the same analysis to defer CI.











const SEPARATE_JOB = "Move that to a job that checks nothing out, or that runs only after approval";
/** `criticalNames` are the secrets of Shipboard itself and of the deploy. */
function checkJob(exposures, criticalNames, allowedNames) {
    const [first] = exposures;
    if (!first)
        return [];
    const describeExposures = (selected) => `The job ${(0,text_escape/* formatCode */.P_)(first.job)} of ${(0,text_escape/* formatCode */.P_)(first.workflow)} runs a card's code with ${[...new Set(selected.map(({ name }) => (0,render_exposures/* describeExposureName */.CL)(name)))].join(", ")}`;
    const critical = exposures.filter(({ name }) => name === ci/* ALL_SECRETS */.S || criticalNames.includes(name));
    const disallowed = (0,ci/* removeAllowedExposures */.n)(exposures, allowedNames);
    const undeferrable = disallowed.filter(({ stage }) => stage === "unholdable");
    if (undeferrable.length > 0) {
        const events = (0,format/* formatCodeList */.bE)([...new Set(undeferrable.map(({ event }) => event))]);
        return [
            createFault(`${describeExposures(undeferrable)}, on ${events}, which Shipboard cannot hold.`, `${SEPARATE_JOB}.`),
        ];
    }
    const allowedCritical = critical.filter((exposure) => !disallowed.includes(exposure));
    if (allowedCritical.length > 0)
        return [
            createFault(`${describeExposures(allowedCritical)} before approval.`, "Remove that from `ci.allowed-secrets`."),
        ];
    if (disallowed.length === 0)
        return [];
    const consequence = disallowed.some(({ stage }) => stage === "branch")
        ? "so CI is held until a card is approved. A person's own push to the card's branch still starts it"
        : "so each merge waits for an approver's `/agent go`";
    const tokenHint = disallowed.some(({ name }) => name === "GITHUB_TOKEN")
        ? "Give it `permissions: { contents: read }` if it needs no more. "
        : "";
    const allowHint = critical.length === 0 ? ", or accept it under `ci.allowed-secrets`" : "";
    return [
        createWarning(`${describeExposures(disallowed)}, ${consequence}.`, `${tokenHint}${SEPARATE_JOB}${allowHint}.`),
    ];
}
async function checkDeploySecrets(context, deploy) {
    const named = Object.values(deploy.jobs).flatMap((job) => job.environment ?? job.with?.environment ?? []);
    const environments = [...new Set(named.map(String))].filter((name) => name && !name.includes("${{"));
    const stored = await context.secrets();
    const referencedSecrets = (0,credentials/* listReferencedSecrets */.L)(deploy);
    const repositorySecrets = referencedSecrets.filter((name) => stored?.includes(name));
    const limit = "limited to the default branch, under Settings, Environments";
    const open = environments.map(async (name) => !(await context.github.admin.hasEnvironmentBranchPolicy(name)) &&
        createWarning(`Any branch can use the environment ${(0,text_escape/* formatCode */.P_)(name)}.`, `Have it ${limit}.`));
    return [
        !stored &&
            referencedSecrets.length > 0 &&
            createUnchecked("where the deploy's secrets are stored", `They are safest in an environment that is ${limit}.`),
        repositorySecrets.length > 0 &&
            createWarning(`Any branch with a changed workflow can read ${(0,format/* formatCodeList */.bE)(repositorySecrets)}, which the deploy uses.`, `Move that to an environment that is ${limit}, and name it in \`${deploy.file}\`.`),
        ...(await Promise.all(open)),
    ];
}
async function checkExposure(context) {
    const { github, pipeline } = context;
    const [workflows, repository, config, hasExternalCi, defaultToken] = await Promise.all([
        context.workflows(),
        github.client.getRepository(),
        context.config(),
        hasOutsideCi(github),
        // The hold depends on what the pipeline's token can read, and an App has no Administration permission by default.
        pipeline?.client.getDefaultTokenPermission() ?? null,
    ]);
    const deploy = findShipboardWorkflow(workflows, "deploy");
    const criticalNames = [APP_KEY, TOKEN, ...agents/* CredentialName */.X.options, ...(0,credentials/* listReferencedSecrets */.L)(deploy)];
    const mergesBeforeApproval = config?.approve === "before-deploy";
    const exposures = (0,exposure/* findExposures */.ID)(workflows, { repository, mergesBeforeApproval, defaultToken });
    const jobs = Map.groupBy(exposures, ({ workflow, job }) => `${workflow} ${job}`);
    const relayed = (0,credentials/* listReferencedSecrets */.L)(findShipboardWorkflow(workflows, "relay"));
    return withOkFallback("No job gives a card's code a secret, a write token or a runner of yours, beyond `ci.allowed-secrets`.", [
        ...[...jobs.values()].flatMap((group) => checkJob(group, criticalNames, config?.ci?.allowedSecrets ?? [])),
        hasExternalCi &&
            createUnchecked("which secrets CI outside Actions gives a card's code. Shipboard cannot hold that CI", "Give it no secret on branches named `shipboard/*`."),
        relayed.length > 0 &&
            createFault(`The relay runs from a card's branch, and receives ${(0,format/* formatCodeList */.bE)(relayed)}.`, "Remove that: it needs no secret."),
        ...(deploy ? await checkDeploySecrets(context, deploy) : []),
    ]);
}

// EXTERNAL MODULE: ./build/compiled/domain/deploy-order.js
var deploy_order = __webpack_require__(46197);
// EXTERNAL MODULE: ./build/compiled/reconciler/deployment/good-commits.js
var good_commits = __webpack_require__(30159);
;// CONCATENATED MODULE: ./build/compiled/doctor/checks/repository.js





async function checkRepository({ github: { client, admin }, config }) {
    const [profile, labels, settings] = await Promise.all([admin.getProfile(), admin.listLabels(), config()]);
    const missing = listMissingLabels(labels).map(({ name }) => name);
    return withOkFallback(`It has the labels${settings?.deploy ? ", and a commit to roll back to" : ""}.`, [
        profile?.hasIssues === false && createFault("Issues are switched off.", "Switch them on under Settings, General."),
        missing.length > 0 &&
            createWarning(`It lacks the labels ${(0,format/* formatCodeList */.bE)(missing)}.`, "`shipboard init` makes them."),
        settings?.deploy &&
            !(0,good_commits/* getLastGoodSha */.K)(await client.listDeployments(), await client.resolveRef(`tags/${deploy_order/* LAST_GOOD_TAG */.S4}`)) &&
            createWarning("If the first deploy fails, there is no commit to roll back to.", `Run \`git push origin COMMIT:refs/tags/${deploy_order/* LAST_GOOD_TAG */.S4}\` with the commit that is live.`),
    ]);
}

;// CONCATENATED MODULE: ./build/compiled/doctor/checks/rules.js






/** Rule types that prevent the pipeline from creating, updating or rebuilding a card's branch. */
const PUSH_BLOCKING_RULES = ["creation", "update", "pull_request", "required_status_checks", "non_fast_forward"];
const BRANCH_NAMESPACE = domain_names/* BRANCH_PREFIX */.sM.slice(0, -1);
async function checkRules(context) {
    const { client, admin } = context.github;
    const { defaultBranch } = await client.getRepository();
    const [rules, onDefault, onCards, config, workflows, secrets, clashingBranch] = await Promise.all([
        client.getBranchRules(defaultBranch),
        admin.listRules(defaultBranch),
        admin.listRules(exposure/* CARD_BRANCH */.sv),
        context.config(),
        context.workflows(),
        context.secrets(),
        client.resolveRef(`heads/${BRANCH_NAMESPACE}`),
    ]);
    const grant = await context.pipeline?.admin.getGrant().catch(() => undefined);
    const isPersonal = grant ? grant.kind !== "app" : secrets?.includes(TOKEN) && !secrets.includes(APP_KEY);
    const ci = listCiWorkflows(workflows, defaultBranch);
    const blockingRules = onCards.map(({ type }) => type).filter((type) => PUSH_BLOCKING_RULES.includes(type));
    const ignored = rules.requiredChecks.filter((name) => config?.ci?.ignore.includes(name));
    const branch = (0,text_escape/* formatCode */.P_)(defaultBranch);
    return withOkFallback(`They let the pipeline push its branches and merge into ${branch}.`, [
        clashingBranch &&
            createFault(`A branch is named \`${BRANCH_NAMESPACE}\`, so git cannot create the cards' branches under \`${domain_names/* BRANCH_PREFIX */.sM}\`.`, "Rename that branch, or delete it once it is merged."),
        rules.methods.length === 0 &&
            createFault(`No merge method is allowed by both the repository's settings and the rules of ${branch}.`, "Allow squash merging in both."),
        blockingRules.length > 0 &&
            createWarning(`A ruleset puts ${(0,format/* formatCodeList */.bE)(blockingRules)} on the pipeline's branches, so its pushes fail unless it may bypass that.`, "Exclude `shipboard/**` from that ruleset."),
        isPersonal &&
            rules.signedCommits &&
            createFault(`${branch} takes only signed commits, and GitHub signs none for a personal token.`, "Use a GitHub App."),
        isPersonal &&
            onDefault.some(({ parameters }) => parameters?.required_approving_review_count) &&
            createWarning(`${branch} requires a review, and the owner of \`${TOKEN}\` cannot review the pipeline's pull requests.`, "Have someone else review them, or use a GitHub App."),
        rules.mergeQueue &&
            ci.length > 0 &&
            !workflows.some(({ on }) => on.merge_group) &&
            createFault(`${branch} has a merge queue, and no workflow runs in it.`, `Add \`merge_group:\` under \`on:\` in ${(0,format/* formatCodeList */.bE)(ci.map(({ file }) => file))}.`),
        config?.ci === null &&
            rules.requiredChecks.length > 0 &&
            createFault(`${branch} requires ${(0,format/* formatCodeList */.bE)(rules.requiredChecks)}, and the config says that there is no CI.`, "Remove `ci: false`."),
        ignored.length > 0 &&
            createWarning(`The config ignores ${(0,format/* formatCodeList */.bE)(ignored)}, without which GitHub rejects the merge.`, "Take that out of `ci.ignore`, or out of the required checks."),
    ]);
}

;// CONCATENATED MODULE: ./build/compiled/doctor/checks/sandbox.js
// Steps of one job share a user and a file system, so unsandboxed code in any step can read all of the job's secrets.




const versionFile = /^\/([\w.-]+\/)*(\.\w+-version|\.nvmrc|\.tool-versions|\.sdkmanrc|\.?mise\.toml|rust-toolchain(\.toml)?|go\.(mod|work)|package\.json|pyproject\.toml|[\w.-]*version[\w.-]*)$/;
/** A checkout of version files only, outside the working directory, contains no code. */
const isVersionCheckout = (inputs) => Boolean(inputs?.path) &&
    String(inputs?.["sparse-checkout-cone-mode"]) === "false" &&
    String(inputs?.["sparse-checkout"])
        .trim()
        .split("\n")
        .every((line) => versionFile.test(line.trim()));
const isCodeCheckout = ({ uses = "", run = "", with: inputs }) => (uses.startsWith("actions/checkout@") && !inputs?.repository && !isVersionCheckout(inputs)) ||
    /\b(git (clone|fetch|pull)|gh (repo clone|pr checkout))\b.*(GITHUB_REPOSITORY|github\.repository|origin)/.test(run);
const formatStepName = ({ uses, run = "" }) => (0,text_escape/* formatCode */.P_)((0,characters/* truncate */.xv)(uses ?? run.trim().split("\n")[0] ?? "", 80));
function checkUnsandboxedSteps({ file, jobs }) {
    const shipboardJobs = Object.values(jobs).filter(({ steps }) => steps.some(parseCalledRelease));
    return shipboardJobs.flatMap(({ steps }) => {
        const fetched = steps.findIndex(isCodeCheckout);
        const later = fetched === -1 ? [] : steps.slice(fetched + 1);
        const running = steps.filter((step) => step.uses?.startsWith("./") || (later.includes(step) && step.run));
        if (running.length > 0) {
            return running.map((step) => createFault(`In \`${file}\`, ${formatStepName(step)} can run the repository's code outside the sandbox, beside the keys.`, "Move it to `setup` or `prepare` in the config, and remove the checkout: Shipboard makes its own."));
        }
        if (fetched === -1)
            return [];
        return createWarning(`\`${file}\` checks the repository out beside the keys, where a setup action may run some of it.`, "Check out only the version files, as `shipboard init` does, or write the toolchain's version in the workflow.");
    });
}
async function checkSandbox({ workflows }) {
    const all = (await workflows()).filter(workflows_workflow/* isShipboardWorkflow */.C2);
    const [dispatch, card, deploy] = ["dispatch", "card", "deploy"].map((name) => findShipboardWorkflow(all, name));
    const cached = [dispatch, deploy].flatMap((workflow) => {
        const modes = Object.values(workflow?.jobs ?? {}).map((job) => job["cache-mode"] ?? workflow?.["cache-mode"]);
        if (!workflow || modes.every((mode) => mode === "none"))
            return [];
        return createWarning(`\`${workflow.file}\` can read the cache, which a card run writes.`, "Add `cache-mode: none` at its top.");
    });
    return withOkFallback("No step runs the repository's code outside it.", [
        ...[dispatch, card].flatMap((workflow) => (workflow ? checkUnsandboxedSteps(workflow) : [])),
        ...cached,
    ]);
}

// EXTERNAL MODULE: ./build/compiled/config/index.js
var compiled_config = __webpack_require__(24961);
// EXTERNAL MODULE: ./build/compiled/domain/engines.js
var engines = __webpack_require__(8392);
// EXTERNAL MODULE: ./build/compiled/reconciler/repository/pause-conditions.js
var pause_conditions = __webpack_require__(65691);
;// CONCATENATED MODULE: ./build/compiled/doctor/checks/token.js





const CREDENTIAL_REMEDY = `Store an App as the variable \`${APP_ID}\` and the secret \`${APP_KEY}\`, or a personal token as the secret \`${TOKEN}\`.`;
function checkGrant(grant, isPrivate) {
    switch (grant.kind) {
        case "workflow":
            return createFault("`GITHUB_TOKEN` cannot access a board.", CREDENTIAL_REMEDY);
        case "app": {
            const missing = Object.entries(appPermissions)
                .filter(([name, level]) => ![level, "write", "admin"].includes(grant.permissions[name] ?? "none"))
                .map(([name, level]) => `${name}: ${level}`);
            const remedy = "Grant that in the App's settings, then accept the change on its installation.";
            return missing.length > 0 && createFault(`The App lacks ${(0,format/* formatCodeList */.bE)(missing)}.`, remedy);
        }
        case "classic": {
            const scopes = !isPrivate && grant.scopes.includes("public_repo") ? [...grant.scopes, "repo"] : grant.scopes;
            const missing = tokenScopes.filter((scope) => !scopes.includes(scope));
            const remedy = "Add that to the token, under Settings, Developer settings, Personal access tokens.";
            return missing.length > 0 && createFault(`\`${TOKEN}\` lacks the scope ${(0,format/* formatCodeList */.bE)(missing)}.`, remedy);
        }
        case "fine-grained": {
            const remedy = `Prefer an App, or a classic token with the scopes ${(0,format/* formatCodeList */.bE)(tokenScopes)}.`;
            return isPrivate
                ? createWarning("A fine-grained token cannot read checks, so watching CI uses up the hourly calls that card runs need.", remedy)
                : createUnchecked("the permissions of a fine-grained token, which GitHub does not report", remedy);
        }
    }
}
async function checkToken({ github, pipeline }) {
    if (!pipeline) {
        const description = "the permissions of the pipeline's App or token, which only a run can read";
        return [createUnchecked(description, `To check them, ${(0,format/* formatOverrideHint */.Vj)("doctor")}.`)];
    }
    try {
        const grant = await pipeline.admin.getGrant();
        const [identity, { isPrivate }] = await Promise.all([pipeline.client.getIdentity(), github.client.getRepository()]);
        const isPersonal = grant.kind === "classic" || grant.kind === "fine-grained";
        return withOkFallback(`The pipeline acts as ${(0,text_escape/* formatCode */.P_)(identity)}, with all that it needs.`, [
            checkGrant(grant, isPrivate),
            isPersonal &&
                !(await github.client.canWrite(identity)) &&
                createFault(`${(0,text_escape/* formatCode */.P_)(identity)} owns \`${TOKEN}\`, and cannot write to the repository.`, "Give them write access."),
        ]);
    }
    catch (error) {
        if (!(error instanceof errors/* SetupError */.w))
            throw error;
        return [{ ...createFault("The pipeline cannot sign in.", "Fix this error:"), detail: error.message }];
    }
}

;// CONCATENATED MODULE: ./build/compiled/doctor/checks/secrets.js










const VERIFY_REMEDY = "This token cannot list secrets. Run `shipboard doctor` in a terminal, or `gh secret list`.";
async function checkSecrets(context) {
    const [config, secrets, variables, workflows] = await Promise.all([
        context.config(),
        context.secrets(),
        context.variables(),
        context.workflows(),
    ]);
    const hasSecret = (name) => context.present.includes(name) || Boolean(name === APP_ID ? variables?.has(name) : secrets?.includes(name));
    function checkCredential() {
        if (hasSecret(TOKEN) || (hasSecret(APP_KEY) && hasSecret(APP_ID)))
            return false;
        if (!secrets || !variables)
            return createUnchecked("that an App or a token is stored", VERIFY_REMEDY);
        if (hasSecret(APP_KEY))
            return createFault(`The variable \`${APP_ID}\` is missing.`, `Run \`gh variable set ${APP_ID}\`.`);
        if (hasSecret(APP_ID))
            return createFault(`The secret \`${APP_KEY}\` is missing.`, `Run \`gh secret set ${APP_KEY} < KEY.pem\`.`);
        const remedy = `${CREDENTIAL_REMEDY} \`shipboard init\` guides you through it.`;
        return { ...createFault("The pipeline has no App or token.", remedy), code: "missing-credential" };
    }
    const card = findShipboardWorkflow(workflows, "card");
    const isPassed = (name) => !card || new RegExp(`secrets\\.${name}|"secrets":"inherit"`).test(JSON.stringify(card));
    const keys = (config ? getKeyEngines(config) : []).map((engine) => {
        const names = config?.credentials[engine] ?? [];
        const stored = names.filter(hasSecret);
        if (stored.some(isPassed))
            return false;
        if (stored.length > 0) {
            return createFault(`\`${domain_names/* workflowFiles */.BF.card}\` does not pass on ${(0,format/* formatCodeList */.bE)(stored)}.`, "Pass it as the template does.");
        }
        if (!secrets)
            return createUnchecked(`that ${(0,format/* formatCodeList */.bE)(names)} is stored`, VERIFY_REMEDY);
        const subscription = engines/* ENGINES */.ug[engine].subscriptionCredential;
        const remedy = subscription && hasSecret(subscription)
            ? `To use the stored subscription, add \`credentials: { ${engine}: [${subscription}] }\` to the config.`
            : `Run \`gh secret set ${names[0]}\`.`;
        return createFault(`The engine ${engine} has no key: ${(0,format/* formatCodeList */.bE)(names)} is not stored.`, remedy);
    });
    function checkCardSecrets() {
        const names = config ? (0,compiled_config/* listCardSecretNames */.l0)(config.work) : [];
        if (!config || names.length === 0)
            return false;
        const configKey = config.work.registries.length > 0 ? "registries" : "mcp-servers";
        if (!isPassed(CARD_SECRETS)) {
            return createFault(`\`${domain_names/* workflowFiles */.BF.card}\` does not pass on \`${CARD_SECRETS}\`, which \`${configKey}\` needs.`, "Pass it as the template does.");
        }
        if (hasSecret(CARD_SECRETS))
            return false;
        if (!secrets)
            return createUnchecked(`that \`${CARD_SECRETS}\` is stored`, VERIFY_REMEDY);
        return createFault(`The secret \`${CARD_SECRETS}\`, which \`${configKey}\` needs, is missing.`, `Run \`gh secret set ${CARD_SECRETS} < FILE\`, with a \`NAME=token\` line for ${(0,format/* formatCodeList */.bE)(names)}.`);
    }
    return withOkFallback("The pipeline's credential and the model's key are stored.", [
        checkCredential(),
        checkCardSecrets(),
        ...(config ? keys : [withoutConfig("the model's key")]),
        (0,pause_conditions/* isPausedValue */.qC)(variables?.get("PIPELINE_PAUSED") ?? "") &&
            createWarning("The variable `PIPELINE_PAUSED` pauses all new work.", "Run `gh variable delete PIPELINE_PAUSED`."),
    ]);
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/compiled/workflows/wake-triggers.js
var wake_triggers = __webpack_require__(81197);
;// CONCATENATED MODULE: ./build/compiled/workflows/dispatch-template.js
// Writes one repository's triggers into the text of the dispatcher's template, which keeps its comments and layout.


/** Formats `name` as an entry of a YAML flow sequence. */
const formatWorkflowEntry = (name) => (0,dist/* stringify */.As)([(0,wake_triggers/* escapeFilterPattern */.Ag)(name)], { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 })
    .trim()
    .slice(1, -1);
/** The `issues` activity types that report a card's move. */
function listMoveEventTypes(options) {
    if (options.columnField !== null)
        return ["field_added", "field_removed"];
    return options.hasIssueStatuses ? ["status_changed"] : [];
}
function writeTriggers(template, options) {
    const { workflows, defaultBranch, columnField } = options;
    const names = new Set(listAwaitedWorkflows(workflows, defaultBranch).map(getWorkflowName));
    const formatEntries = (entries) => `${entries.map((entry) => `, ${entry}`).join("")}]`;
    const text = template
        .replace(", CI]", (placeholder) => names.size > 0 ? formatEntries([...names].map(formatWorkflowEntry)) : placeholder)
        .replace(/(?<=unlabeled)]/, formatEntries(listMoveEventTypes(options)));
    if (columnField === null)
        return text;
    return text
        .replace("Moving a card raises no event, so this is the backstop.", "Makes up for a dropped event.")
        .replace("    with:\n", (line) => `${line}      column-field: ${JSON.stringify(columnField)}\n`);
}

// EXTERNAL MODULE: ./build/compiled/workflows/ignore.js
var ignore = __webpack_require__(77977);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
;// CONCATENATED MODULE: ./build/compiled/doctor/source.js
/** GitHub lets no one register this name, so a template that is copied unchanged sends its secrets nowhere. */
const PLACEHOLDER_OWNER = "_OWNER_";
const placeholderRelease = { repository: `${PLACEHOLDER_OWNER}/shipboard`, ref: "v1" };
const isPlaceholder = ({ repository }) => repository === placeholderRelease.repository;

;// CONCATENATED MODULE: ./build/compiled/doctor/checks/source.js
// The workflows hand the pipeline's credential and the model's key to the repository that they call.




const REPIN = "Run `shipboard init --from OWNER/NAME` with your own copy of Shipboard, and push the workflows.";
async function checkSource(context, release) {
    const { github, cliCommit, isWorkflowRun } = context;
    const { repository, ref } = release;
    const name = (0,text_escape/* formatCode */.P_)(`${repository}@${ref}`);
    if (isPlaceholder(release))
        return createFault(`The workflows still call the placeholder ${name}.`, REPIN);
    const isPinned = values/* Sha */.$R.safeParse(ref).success;
    if (!(await github.admin.getProfile(repository))) {
        // The run itself shows that Actions can read a private copy, which the pipeline's App need not see.
        if (isWorkflowRun && isPinned)
            return createUnchecked(`${name}, which this token cannot see`, "Run `shipboard doctor` in a terminal.");
        return createFault(`${name} cannot be verified: this token sees no such repository. Whoever owns that name receives your keys.`, `If it is your private copy, use a token that can read it. Otherwise: ${REPIN}`);
    }
    if (!(await github.admin.resolveCommit(repository, ref)))
        return createFault(`${name} does not exist.`, REPIN);
    if (cliCommit &&
        !(isPinned && cliCommit.hasAncestor(ref)) &&
        !(await github.admin.resolveCommit(repository, cliCommit.sha))) {
        return createFault(`${name} cannot be verified: that repository does not contain this CLI's commit ${(0,values/* formatShortSha */.qj)(cliCommit.sha)}.`, `If it is your copy of Shipboard, push that commit to it. Otherwise: ${REPIN}`);
    }
    if (cliCommit === null) {
        return createFault(`${name} cannot be verified: this CLI does not know its own commit.`, "Run it from a git clone of Shipboard.");
    }
    return (!isPinned &&
        createWarning(`${name} is not a commit, so whoever can move it changes the code that receives your keys.`, "Run `shipboard init`, which pins the workflows by commit."));
}

;// CONCATENATED MODULE: ./build/compiled/doctor/checks/workflows.js









const TEMPLATE_REMEDY = "Copy that part from Shipboard's template of the same name.";
/** The dispatcher identifies the runs that it dispatched by their titles. */
const titles = {
    card: /^Card #\$\{\{\s*inputs\.card\s*}}, order \$\{\{\s*inputs\.order\s*}}$/,
    deploy: /^Deploy production \$\{\{\s*inputs\.sha\s*}}$/,
};
const requiredTriggers = ["schedule", "issues", "issue_comment", "milestone", "workflow_run"];
/** A called workflow fails to start if it requests a permission that its caller does not grant. */
const permissions = {
    dispatch: {
        actions: "write",
        issues: "write",
        "pull-requests": "write",
        checks: "read",
        contents: "read",
        deployments: "read",
        statuses: "read",
    },
    card: { actions: "read", contents: "read" },
    deploy: { actions: "read", checks: "read", contents: "read", deployments: "write", issues: "read", statuses: "read" },
    relay: { actions: "write" },
};
function workflows_checkPermissions(workflows) {
    return Object.entries(permissions).flatMap(([name, needed]) => {
        const workflow = findShipboardWorkflow(workflows, name);
        if (!workflow)
            return [];
        const granted = Object.values(workflow.jobs).map((job) => job.permissions ?? workflow.permissions ?? {});
        const isGranted = (scope, level) => granted.some((set) => [level, "write"].includes(typeof set === "string" ? set.replace("-all", "") : (set[scope] ?? "")));
        const missing = Object.entries(needed).flatMap(([scope, level]) => isGranted(scope, level) ? [] : `${scope}: ${level}`);
        return missing.length > 0
            ? createFault(`\`${workflow.file}\` does not grant ${(0,format/* formatCodeList */.bE)(missing)}.`, TEMPLATE_REMEDY)
            : [];
    });
}
function checkMissingFiles(files, config) {
    return (0,domain_names/* listRequiredWorkflows */.mf)(Boolean(config?.deploy)).flatMap((name) => {
        const file = domain_names/* workflowFiles */.BF[name];
        if (files.includes(file))
            return [];
        const similarFile = files.find((has) => has.startsWith(`shipboard-${name}`));
        const remedy = similarFile
            ? `Rename ${(0,text_escape/* formatCode */.P_)(similarFile)}: Shipboard finds its workflows by their file names.`
            : "Run `shipboard init` or copy the template, and push the file to the default branch.";
        const text = `\`${domain_names/* WORKFLOWS */.v1}/${file}\` is missing`;
        return name === "relay"
            ? createWarning(`${text}, so reviews and pushes wait for the next tick.`, remedy)
            : createFault(`${text}.`, remedy);
    });
}
function checkTriggers(workflows, config) {
    const [dispatch, deploy] = [findShipboardWorkflow(workflows, "dispatch"), findShipboardWorkflow(workflows, "deploy")];
    const missingTriggers = requiredTriggers.filter((event) => dispatch && !dispatch.on[event]);
    const subscribedWorkflows = dispatch?.on.workflow_run?.workflows;
    return [
        ...workflows
            .filter(workflows_workflow/* isShipboardWorkflow */.C2)
            .flatMap((workflow) => [
            !listCalls(workflow).some(parseCalledRelease) &&
                createFault(`\`${workflow.file}\` does not call Shipboard.`, TEMPLATE_REMEDY),
            workflow.file !== domain_names/* workflowFiles */.BF.relay &&
                !workflow.on.workflow_dispatch &&
                createFault(`\`${workflow.file}\` lacks \`workflow_dispatch\`, by which the dispatcher starts it.`, TEMPLATE_REMEDY),
        ]),
        missingTriggers.length > 0 &&
            createWarning(`The dispatcher does not wake on ${(0,format/* formatCodeList */.bE)(missingTriggers)}.`, TEMPLATE_REMEDY),
        ...["card", "deploy"].flatMap((name) => {
            const workflow = findShipboardWorkflow(workflows, name);
            if (!workflow)
                return [];
            return [
                !titles[name].test(workflow["run-name"] ?? "") &&
                    createFault(`\`${workflow.file}\` has another \`run-name\` than the dispatcher looks for.`, TEMPLATE_REMEDY),
                subscribedWorkflows &&
                    !subscribedWorkflows.includes(workflow.name ?? "") &&
                    createWarning(`The end of a run of \`${workflow.file}\` does not wake the dispatcher.`, `List that workflow's \`name\` under \`workflow_run\` in \`${domain_names/* workflowFiles */.BF.dispatch}\`.`),
            ];
        }),
        config?.deploy?.command === null &&
            Object.values(deploy?.jobs ?? {}).some(parseCalledRelease) &&
            createFault("Nothing deploys: the config has no `deploy.command`, and the deploy workflow has no steps of its own.", "Add the command, or start from the template `shipboard-deploy-custom.yml`."),
    ];
}
function checkCiTriggers(workflows, config, defaultBranch) {
    const dispatch = findShipboardWorkflow(workflows, "dispatch");
    if (!dispatch?.on.workflow_run || !config?.ci)
        return [];
    const isIgnored = (0,ignore/* createWorkflowIgnoreMatcher */.O)(config.ci.ignore);
    const unsubscribed = (0,wake_triggers/* listAwaitedWorkflows */.Yo)(workflows, defaultBranch).filter((workflow) => !isIgnored(workflow.file) && !(0,wake_triggers/* subscribesToWorkflow */.kF)(dispatch, workflow));
    if (unsubscribed.length === 0)
        return [];
    const entries = new Set(unsubscribed.map(wake_triggers/* getWorkflowName */.BQ).map(formatWorkflowEntry));
    return [
        createWarning(`The end of a run of ${(0,format/* formatCodeList */.bE)(unsubscribed.map(({ file }) => file))} does not wake the dispatcher, so it polls through those runs, which bills their minutes.`, `Add ${(0,text_escape/* formatCode */.P_)([...entries].join(", "))} to \`workflow_run.workflows\` in \`${domain_names/* workflowFiles */.BF.dispatch}\`.`),
    ];
}
function checkMoveTriggers(workflows, config, hasIssueStatuses) {
    const dispatch = findShipboardWorkflow(workflows, "dispatch");
    if (!dispatch?.on.issues || !config)
        return [];
    const { columnField } = config;
    const { types } = dispatch.on.issues;
    const missingTypes = listMoveEventTypes({ columnField, hasIssueStatuses }).filter((type) => types && !types.includes(type));
    const remedy = missingTypes.length > 0
        ? `Add ${(0,format/* formatCodeList */.bE)(missingTypes)} to \`issues.types\``
        : columnField !== null &&
            !(0,wake_triggers/* wakesOnDrag */.bR)(dispatch, columnField) &&
            `Set the input \`column-field\` to ${(0,text_escape/* formatCode */.P_)(columnField)}`;
    return remedy
        ? [createWarning("Moving a card does not wake the dispatcher.", `${remedy} in \`${domain_names/* workflowFiles */.BF.dispatch}\`.`)]
        : [];
}
async function checkReleases(context, workflows) {
    const called = new Map(listReleases(workflows).map((call) => [`${call.repository}@${call.ref}`, call]));
    const sourceChecks = [...called.values()].map((release) => checkSource(context, release));
    const names = [...called.keys()];
    const mixed = names.length > 1 &&
        createFault(`The workflows call different releases, whose orders and results may be incompatible: ${(0,format/* formatCodeList */.bE)(names)}.`, "Give every `uses:` the same one, or run `shipboard init`.");
    return { names, remarks: [mixed, ...(await Promise.all(sourceChecks))] };
}
async function checkDisabledWorkflows({ github, isPushed }) {
    const states = isPushed ? await github.admin.listWorkflowStates().catch(() => null) : [];
    if (!states)
        return [createUnchecked("that the workflows are enabled", "Look on the repository's Actions tab.")];
    return Object.values(domain_names/* workflowFiles */.BF).flatMap((file) => {
        const state = states.find(({ path }) => path === `${domain_names/* WORKFLOWS */.v1}/${file}`)?.state ?? "active";
        if (state === "active")
            return [];
        return createFault(`\`${file}\` is switched off (${(0,text_escape/* formatCode */.P_)(state)}).`, `Run \`gh workflow enable ${file}\`.`);
    });
}
async function checkWorkflows(context) {
    const [files, workflows, config, { defaultBranch }, hasIssueStatuses] = await Promise.all([
        context.workflowFiles(),
        context.workflows(),
        context.config(),
        context.github.client.getRepository(),
        // The board's own check reports a failure to read them.
        context.github.admin.hasIssueStatuses().catch(() => false),
    ]);
    const [called, off] = await Promise.all([checkReleases(context, workflows), checkDisabledWorkflows(context)]);
    const unreadable = files.flatMap((each) => {
        if ((0,workflows_workflow/* isReadable */.hS)(each))
            return [];
        const diagnostic = (0,workflows_workflow/* isShipboardWorkflow */.C2)(each)
            ? createFault(`\`${each.file}\` is not a valid workflow.`, "Fix this error:")
            : createUnchecked(`${(0,text_escape/* formatCode */.P_)(each.file)}, which is not a valid workflow`, "Fix this error:");
        return [{ ...diagnostic, detail: each.problem }];
    });
    const names = files.map(({ file }) => file);
    return withOkFallback(`All are there, and call ${(0,format/* formatCodeList */.bE)(called.names)}.`, [
        ...checkMissingFiles(names, config),
        ...unreadable,
        ...checkTriggers(workflows, config),
        ...checkCiTriggers(workflows, config, defaultBranch),
        ...checkMoveTriggers(workflows, config, hasIssueStatuses),
        ...workflows_checkPermissions(workflows),
        ...called.remarks,
        ...off,
    ]);
}

// EXTERNAL MODULE: ./build/compiled/util/cache.js
var cache = __webpack_require__(37989);
;// CONCATENATED MODULE: ./build/compiled/doctor/context.js





async function openDefaultBranchFiles({ client, admin }) {
    const tip = await client.resolveRef(`heads/${(await client.getRepository()).defaultBranch}`);
    return {
        read: async (path) => tip && client.readFile(path, tip),
        list: async (directory) => (tip ? admin.listFiles(directory, tip) : []),
    };
}
async function readWorkflows({ list, read }) {
    const paths = (await list(domain_names/* WORKFLOWS */.v1)).filter(workflows_workflow/* isWorkflowFile */.Kr);
    return Promise.all(paths.map(async (path) => (0,workflows_workflow/* parseWorkflow */.hM)(path, new TextDecoder().decode((await read(path)) ?? undefined))));
}
/** Each read is lazy and memoized, so that checks share it. */
function createDoctorContext(github, inputs) {
    const memoizeRead = (read) => (0,cache/* memoize */.U)(1, read);
    const files = memoizeRead(async () => inputs.files ?? openDefaultBranchFiles(github));
    const strictConfig = memoizeRead(async () => (0,compiled_config/* loadConfig */.Z9)((await files()).read));
    const workflowFiles = memoizeRead(async () => readWorkflows(await files()));
    return {
        github,
        pipeline: inputs.pipeline === undefined ? github : inputs.pipeline,
        present: inputs.present ?? [],
        cliCommit: inputs.cliCommit,
        isWorkflowRun: inputs.isWorkflowRun ?? false,
        isPushed: !inputs.files,
        strictConfig,
        /** Null if the config is invalid, which `checkConfig` reports. */
        config: () => strictConfig().catch((error) => (error instanceof errors/* SetupError */.w ? null : Promise.reject(error))),
        workflowFiles,
        workflows: async () => (await workflowFiles()).filter(workflows_workflow/* isReadable */.hS),
        /** Null if the token cannot list secrets. */
        secrets: memoizeRead(() => github.admin.listSecretNames().catch(() => null)),
        variables: memoizeRead(() => github.admin.listVariables().catch(() => null)),
    };
}

;// CONCATENATED MODULE: ./build/compiled/doctor/markdown.js


const headings = {
    fault: "Faults",
    warning: "Warnings",
    unchecked: "Not checked",
    ok: "Passed",
};
function renderItem({ topic, text, remedy, detail }) {
    const line = `- **${topic}:** ${[text, remedy].filter(Boolean).join(" ")}`;
    return detail ? `${line}\n\n${(0,text_escape/* formatCodeBlock */.mU)(detail).replace(/^/gm, "  ")}\n` : line;
}
/** Renders Markdown for a job summary or a comment, most severe first. */
function renderDiagnostics(findings) {
    const sections = Object.entries(headings).flatMap(([level, heading]) => {
        const items = findings.filter((finding) => finding.level === level).map(renderItem);
        return items.length > 0 ? `### ${heading}\n\n${items.join("\n").trimEnd()}` : [];
    });
    return ["## Shipboard doctor", summarizeDiagnostics(findings), ...sections].join("\n\n");
}

;// CONCATENATED MODULE: ./build/compiled/doctor/index.js

















const MAX_DETAIL_LENGTH = 3_000;
const checks = [
    ["Config", "the config", checkConfig],
    ["Workflows", "the workflows", checkWorkflows],
    ["Token", "the pipeline's App or token", checkToken],
    ["Secrets", "the secrets", checkSecrets],
    ["Engines", "the models and their sign-in", checkEngines],
    ["Board", "the board", checkBoard],
    ["Repository", "the repository's settings", checkRepository],
    ["Branch rules", "the branch rules", checkRules],
    ["CI", "that CI runs on pull requests", checkCi],
    ["Exposure", "which secrets a card's branch can reach", checkExposure],
    ["Sandbox", "the steps outside the sandbox", checkSandbox],
];
/** Runs all checks. Writes nothing and never throws: a check that fails to run yields a diagnostic. */
async function runChecks(github, inputs = {}) {
    const context = createDoctorContext(github, inputs);
    const found = checks.map(async ([topic, description, check]) => {
        const diagnostics = await check(context).catch((error) => [
            {
                ...createUnchecked(description, "Fix this error, or retry with a token that has access:"),
                detail: (0,errors/* getErrorMessage */.u)(error),
            },
        ]);
        return diagnostics.map(({ detail, ...diagnostic }) => ({
            topic,
            ...diagnostic,
            ...(detail && { detail: (0,characters/* truncate */.xv)(detail, MAX_DETAIL_LENGTH) }),
        }));
    });
    return (await Promise.all(found)).flat();
}


/***/ }),

/***/ 66916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vk: () => (/* binding */ findPrice),
  L0: () => (/* binding */ findTablePrice),
  qA: () => (/* binding */ getBaseModelName),
  uz: () => (/* binding */ modelAliases),
  YK: () => (/* binding */ unknownPrice)
});

// EXTERNAL MODULE: ./build/compiled/domain/engines.js
var engines = __webpack_require__(8392);
;// CONCATENATED MODULE: ./build/compiled/domain/price-table.js
/** US dollars per million tokens. */
const listPrices = {
    "claude-fable-5": { input: 10, output: 50, cacheRead: 1, cacheWrite: 12.5 },
    "claude-fable-5-1": { input: 10, output: 50, cacheRead: 0.25, cacheWrite: 12.5 },
    "claude-fable-5-2": { input: 8, output: 40, cacheRead: 0.2, cacheWrite: 10 },
    "claude-haiku-4-5": { input: 1, output: 5, cacheRead: 0.1, cacheWrite: 1.25 },
    "claude-haiku-4-5-20251001": { input: 1, output: 5, cacheRead: 0.1, cacheWrite: 1.25 },
    "claude-haiku-5-5": {
        input: 0.1,
        output: 0.5,
        cacheRead: 0.01,
        cacheWrite: 0.125,
        tiers: [{ inputTokensAbove: 100000, input: 0.5, output: 2.5, cacheRead: 0.05, cacheWrite: 0.625 }],
    },
    "claude-opus-4-5": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-4-5-20251101": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-4-6": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-4-7": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-4-8": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-5": { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 },
    "claude-opus-5-5": { input: 4, output: 20, cacheRead: 0.2, cacheWrite: 5 },
    "claude-opus-5-6": { input: 4, output: 20, cacheRead: 0.2, cacheWrite: 5 },
    "claude-sonnet-4-6": { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 },
    "claude-sonnet-5": { input: 2, output: 10, cacheRead: 0.2, cacheWrite: 2.5 },
    "claude-sonnet-5-5": { input: 2, output: 10, cacheRead: 0.1, cacheWrite: 2.5 },
    "claude-sonnet-5-6": { input: 2, output: 10, cacheRead: 0.1, cacheWrite: 2.5 },
    "chat-latest": { input: 5, output: 30, cacheRead: 0.5, cacheWrite: 0 },
    "gpt-4.1": { input: 2, output: 8, cacheRead: 0.5, cacheWrite: 0 },
    "gpt-4.1-mini": { input: 0.4, output: 1.6, cacheRead: 0.1, cacheWrite: 0 },
    "gpt-4o": { input: 2.5, output: 10, cacheRead: 1.25, cacheWrite: 0 },
    "gpt-4o-2024-08-06": { input: 2.5, output: 10, cacheRead: 1.25, cacheWrite: 0 },
    "gpt-4o-2024-11-20": { input: 2.5, output: 10, cacheRead: 1.25, cacheWrite: 0 },
    "gpt-4o-mini": { input: 0.15, output: 0.6, cacheRead: 0.075, cacheWrite: 0 },
    "gpt-5.1": { input: 1.25, output: 10, cacheRead: 0.125, cacheWrite: 0 },
    "gpt-5.2": { input: 1.75, output: 14, cacheRead: 0.175, cacheWrite: 0 },
    "gpt-5.2-pro": { input: 21, output: 168, cacheRead: 0, cacheWrite: 0 },
    "gpt-5.3-codex": { input: 1.75, output: 14, cacheRead: 0.175, cacheWrite: 0 },
    "gpt-5.4": {
        input: 2.5,
        output: 15,
        cacheRead: 0.25,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 5, output: 22.5, cacheRead: 0.5, cacheWrite: 0 }],
    },
    "gpt-5.4-mini": { input: 0.75, output: 4.5, cacheRead: 0.075, cacheWrite: 0 },
    "gpt-5.4-nano": { input: 0.2, output: 1.25, cacheRead: 0.02, cacheWrite: 0 },
    "gpt-5.4-pro": {
        input: 30,
        output: 180,
        cacheRead: 0,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 60, output: 270, cacheRead: 0, cacheWrite: 0 }],
    },
    "gpt-5.5": {
        input: 5,
        output: 30,
        cacheRead: 0.5,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 10, output: 45, cacheRead: 1, cacheWrite: 0 }],
    },
    "gpt-5.5-pro": {
        input: 30,
        output: 180,
        cacheRead: 0,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 60, output: 270, cacheRead: 0, cacheWrite: 0 }],
    },
    "gpt-5.6-cyber": { input: 12.5, output: 75, cacheRead: 1.25, cacheWrite: 15.625 },
    "gpt-5.6-luna": {
        input: 0.2,
        output: 1.2,
        cacheRead: 0.02,
        cacheWrite: 0.25,
        tiers: [{ inputTokensAbove: 272000, input: 0.4, output: 1.8, cacheRead: 0.04, cacheWrite: 0.5 }],
    },
    "gpt-5.6-sol": {
        input: 4,
        output: 20,
        cacheRead: 0.4,
        cacheWrite: 5,
        tiers: [{ inputTokensAbove: 272000, input: 8, output: 30, cacheRead: 0.8, cacheWrite: 10 }],
    },
    "gpt-5.6-terra": {
        input: 2,
        output: 12,
        cacheRead: 0.2,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 18, cacheRead: 0.4, cacheWrite: 5 }],
    },
    "gpt-6-astra": {
        input: 10,
        output: 50,
        cacheRead: 1,
        cacheWrite: 12.5,
        tiers: [{ inputTokensAbove: 272000, input: 20, output: 75, cacheRead: 2, cacheWrite: 25 }],
    },
    "gpt-6-astra-healthcare": {
        input: 10,
        output: 50,
        cacheRead: 1,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 20, output: 75, cacheRead: 2, cacheWrite: 0 }],
    },
    "gpt-6-cyber": {
        input: 20,
        output: 100,
        cacheRead: 2,
        cacheWrite: 25,
        tiers: [{ inputTokensAbove: 272000, input: 40, output: 150, cacheRead: 4, cacheWrite: 50 }],
    },
    "gpt-6-luna": {
        input: 0.1,
        output: 0.5,
        cacheRead: 0.01,
        cacheWrite: 0.125,
        tiers: [{ inputTokensAbove: 272000, input: 0.2, output: 0.75, cacheRead: 0.02, cacheWrite: 0.25 }],
    },
    "gpt-6-luna-healthcare": {
        input: 0.1,
        output: 0.5,
        cacheRead: 0.01,
        cacheWrite: 0.125,
        tiers: [{ inputTokensAbove: 272000, input: 0.2, output: 0.75, cacheRead: 0.02, cacheWrite: 0.25 }],
    },
    "gpt-6-sol": {
        input: 2,
        output: 10,
        cacheRead: 0.2,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.4, cacheWrite: 5 }],
    },
    "gpt-6.1-sol": {
        input: 2,
        output: 10,
        cacheRead: 0.1,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.2, cacheWrite: 5 }],
    },
    "gpt-6.1-sol-healthcare": {
        input: 2,
        output: 10,
        cacheRead: 0.1,
        cacheWrite: 0,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.2, cacheWrite: 0 }],
    },
    "gpt-6.1-terra": {
        input: 1,
        output: 5,
        cacheRead: 0.05,
        cacheWrite: 1.25,
        tiers: [{ inputTokensAbove: 272000, input: 2, output: 7.5, cacheRead: 0.1, cacheWrite: 2.5 }],
    },
    "gpt-6.1-terra-healthcare": {
        input: 1,
        output: 5,
        cacheRead: 0.05,
        cacheWrite: 1.25,
        tiers: [{ inputTokensAbove: 272000, input: 2, output: 7.5, cacheRead: 0.1, cacheWrite: 2.5 }],
    },
    "gpt-6.2-astra": {
        input: 8,
        output: 40,
        cacheRead: 0.4,
        cacheWrite: 10,
        tiers: [{ inputTokensAbove: 272000, input: 16, output: 60, cacheRead: 0.8, cacheWrite: 20 }],
    },
    "gpt-6.2-astra-healthcare": {
        input: 8,
        output: 40,
        cacheRead: 0.4,
        cacheWrite: 10,
        tiers: [{ inputTokensAbove: 272000, input: 16, output: 60, cacheRead: 0.8, cacheWrite: 20 }],
    },
    "gpt-6.2-sol": {
        input: 2,
        output: 10,
        cacheRead: 0.1,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.2, cacheWrite: 5 }],
    },
    "gpt-6.2-sol-healthcare": {
        input: 2,
        output: 10,
        cacheRead: 0.1,
        cacheWrite: 2.5,
        tiers: [{ inputTokensAbove: 272000, input: 4, output: 15, cacheRead: 0.2, cacheWrite: 5 }],
    },
    "gpt-6.3-astra": {
        input: 8,
        output: 40,
        cacheRead: 0.4,
        cacheWrite: 10,
        tiers: [{ inputTokensAbove: 272000, input: 16, output: 60, cacheRead: 0.8, cacheWrite: 20 }],
    },
    "gpt-6.3-astra-healthcare": {
        input: 8,
        output: 40,
        cacheRead: 0.4,
        cacheWrite: 10,
        tiers: [{ inputTokensAbove: 272000, input: 16, output: 60, cacheRead: 0.8, cacheWrite: 20 }],
    },
    "gpt-daybreak-blue-latest": {
        input: 5,
        output: 30,
        cacheRead: 0.5,
        cacheWrite: 6.25,
        tiers: [{ inputTokensAbove: 272000, input: 10, output: 45, cacheRead: 1, cacheWrite: 12.5 }],
    },
    "gpt-daybreak-red-latest": { input: 12.5, output: 75, cacheRead: 1.25, cacheWrite: 15.625 },
};

;// CONCATENATED MODULE: ./build/compiled/domain/model-prices.js


/** Names that Claude Code resolves to a current model before it sends a request. */
const modelAliases = ["fable", "opus", "sonnet", "haiku"];
/** Higher than any default model's price, so that an unpriced model reaches a limit early rather than late. */
const unknownPrice = { input: 15, output: 75, cacheRead: 1.5, cacheWrite: 18.75 };
const VENDOR_PREFIX = new RegExp(`^(${Object.values(engines/* ENGINES */.ug)
    .map(({ vendor }) => vendor)
    .join("|")})/`);
/** Removes a gateway's vendor prefix, a snapshot's date and Claude Code's context suffix. */
const getBaseModelName = (model) => model.replace(VENDOR_PREFIX, "").replace(/(-\d{4}-?\d\d-?\d\d)?(\[1m\])?$/, "");
function findTablePrice(model, table) {
    const name = [model, getBaseModelName(model)].find((candidate) => Object.hasOwn(table, candidate));
    return name === undefined ? undefined : table[name];
}
const findPrice = (model, configured = {}) => findTablePrice(model, configured) ?? findTablePrice(model, listPrices);


/***/ })

};
