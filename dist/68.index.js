export const id = 68;
export const ids = [68];
export const modules = {

/***/ 67511:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y_: () => (/* binding */ CiState),
/* harmony export */   cs: () => (/* binding */ createCiState),
/* harmony export */   mw: () => (/* binding */ Retried)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);


/** The CI state that persists across the commits of one branch. */
const CiState = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    /** The branch may contain commits with `[skip ci]`. */
    hasSkipMarkers: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** With `approve: before-deploy`, the card awaits an approver's `/agent go`. */
    isAwaitingRelease: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** While the head is `from`, another commit of `tree` must be pushed. */
    restart: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ from: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R, tree: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R }).nullable(),
    /** The tree whose missing runs were triggered again. Each tree gets one such attempt. */
    retriggeredTree: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.nullable(),
    /** The runs of `sha` with an id up to `lastRunId` were created while the pull request was a draft. */
    draftRuns: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R, lastRunId: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Count */ .y_ }).nullable(),
    /** The pull request must become a draft, so that marking it ready starts a required check. */
    needsDraft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** Checks from outside Actions that reported on an earlier head. */
    externalChecks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** Expected external checks that did not report in time. They are not awaited again. */
    vanishedChecks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    /** Path filters left no expected check, so the local checks replace CI. */
    usesLocalChecks: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    /** The head on which CI failed to start. It outlives the block, so that `resume` triggers CI again. */
    unstartedSha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.nullable(),
});
const createCiState = () => ({
    hasSkipMarkers: false,
    isAwaitingRelease: false,
    restart: null,
    retriggeredTree: null,
    draftRuns: null,
    needsDraft: false,
    externalChecks: [],
    vanishedChecks: [],
    usesLocalChecks: false,
    unstartedSha: null,
});
/** The failed checks that were rerun, with the attempt that failed. */
const Retried = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    attempt: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id,
    run: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id.optional(),
    /** False for a cancelled job, and for the check that represents a whole run: the rerun need not show that name. */
    reappears: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
}));


/***/ }),

/***/ 26033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m9: () => (/* binding */ MilestoneState),
/* harmony export */   u1: () => (/* binding */ createMilestoneState)
/* harmony export */ });
/* unused harmony exports Mode, Child */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18433);
/* harmony import */ var _answers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57920);




const Mode = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["spec", "together", "audit"]);
/** An issue as the pipeline last wrote it. Any difference from it is a person's edit. */
const Child = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    card: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id,
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    profile: _agents_js__WEBPACK_IMPORTED_MODULE_1__/* .ProfileName */ .$l,
    blockers: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id),
    /** The spec no longer contains it. It is reopened if a later spec does. */
    withdrawn: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
});
/** The part of a card's state that only a milestone's own card has. */
const MilestoneState = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    number: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id,
    mode: Mode,
    /** A digest of the spec that was last planned. */
    planned: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    children: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Child),
    /** Issues that are still to be written. `whole`: drafts that are not among them are withdrawn. */
    pending: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ key: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), issues: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_answers_js__WEBPACK_IMPORTED_MODULE_2__/* .PlannedIssue */ .oJ), whole: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() }).nullable(),
    /** The drafts that are to be started: all, or those with these ids. */
    starts: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).or(zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("all")),
    started: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** Started drafts that no list includes yet, so that the next iteration reads them by number. */
    handed: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id),
    /** All of its cards have merged. Only the milestone's own pull request can remain. */
    complete: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    /** The text of its entry in the progress record. */
    entry: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    tokens: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Count */ .y_),
    /** Tokens that were spent before the last `/agent resume`. */
    tokenBaseline: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Count */ .y_,
});
const createMilestoneState = (number, mode) => ({
    number,
    mode,
    planned: null,
    children: [],
    pending: null,
    starts: [],
    started: false,
    handed: [],
    complete: false,
    entry: "",
    tokens: {},
    tokenBaseline: 0,
});


/***/ }),

/***/ 26391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ Override),
/* harmony export */   q: () => (/* binding */ OverrideCommand)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _format_version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41913);



const OverrideCommand = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([
    "tick",
    "go",
    "approve",
    "resume",
    "cancel",
    "revert",
    "pause",
    "freeze",
    "unfreeze",
    "rollback",
    "doctor",
]);
/** The actor and the time are read from the run that uploaded it. */
const Override = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(_format_version_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .H),
    command: OverrideCommand,
    card: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id.nullable(),
    dryRun: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
});


/***/ }),

/***/ 16633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GL: () => (/* binding */ branchBlockCategories),
/* harmony export */   Ii: () => (/* binding */ BranchBlockReason),
/* harmony export */   OX: () => (/* binding */ CiApprovalNotice),
/* harmony export */   g3: () => (/* binding */ summarizeExposures),
/* harmony export */   qB: () => (/* binding */ BranchNotification),
/* harmony export */   uU: () => (/* binding */ BranchRejection),
/* harmony export */   ys: () => (/* binding */ BranchWaitReason)
/* harmony export */ });
/* unused harmony exports ExposureSummary, RevertObstacle, MergeObstacle, BaseConflict, CiBlockReason */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85577);
/* harmony import */ var _excerpts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5175);
/* harmony import */ var _permission_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43970);
/* harmony import */ var _variant_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67012);
// The reasons that a card's branch, its CI and the merge queue give.





const MAX_CREDENTIAL_COUNT = 20;
const MAX_JOB_COUNT = 3;
/** For each `Exposure.name`, the jobs that expose it. */
const ExposureSummary = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    credentials: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), jobs: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA })),
    omittedCount: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
});
function summarizeExposures(exposures) {
    const groups = [...Map.groupBy(exposures, ({ name }) => name)];
    const credentials = groups.slice(0, MAX_CREDENTIAL_COUNT).map(([name, group]) => {
        const jobs = new Set(group.map(({ workflow, job }) => `${workflow}: ${job}`));
        return { name, jobs: (0,_excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .createListExcerpt */ .Yo)([...jobs], MAX_JOB_COUNT) };
    });
    return { credentials, omittedCount: groups.length - credentials.length };
}
/** What an approval request says about CI. */
const CiApprovalNotice = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("kind", [
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("held", { exposures: ExposureSummary }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("finished", { usesLocalChecks: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), vanishedChecks: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA }),
]);
const RevertObstacle = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("kind", [
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("needless"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("conflicts", { paths: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA }),
]);
/** Why a card cannot merge onto a base that its CI has not tested. */
const MergeObstacle = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("kind", [
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("up-to-date-required"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("diff-unavailable"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("shared-paths", { paths: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("inherited-failure"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("merge-conflict"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("other-cards-merged"),
]);
const BaseConflict = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ isMilestoneBase: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), paths: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA });
const BranchWaitReason = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("kind", [
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("branch-update"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("pull-creation"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-start"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("commit-ci", { sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("commit-ci-retry", { sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("base-ci"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("base-ci-fix", { checks: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-release"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("manual-tests"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("approval", { action: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(["merge", "deploy"]) }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("pull-ready-for-review"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("required-review"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("review-dismissal"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("merge-queue"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("batch-ci", { cards: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id) }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("github-merge-queue"),
]);
/** Each ends without a command once the CI of `sha` is green, or the branch has another head. */
const CiBlockReason = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("kind", [
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-timeout", {
        sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R,
        timeoutMs: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
        checks: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA,
        isAnyCheckRunning: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        lacksRequiredCheck: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-run-missing", { sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R, workflows: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-skipped", { sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R, checks: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-absent", { sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R, timeoutMs: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-action-required", {
        sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R,
        pull: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id.nullable(),
        checks: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA,
        isSignOffCheck: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("revert-ci-failed", { sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R, checks: _excerpts_js__WEBPACK_IMPORTED_MODULE_1__/* .ListExcerpt */ .IA }),
]);
const BranchBlockReason = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("kind", [
    ...CiBlockReason.options,
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("pull-closed", { pull: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id, baseBranch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("pull-retargeted", { pull: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id, baseBranch: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("branch-too-large", { detail: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("branch-empty"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("rebuilds-exhausted", { conflict: BaseConflict, rebuildCount: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("revert-base-conflict", { conflict: BaseConflict }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("revert-impossible", { obstacle: RevertObstacle }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("no-merge-method"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-rounds-exhausted", { lostCount: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(), isMilestoneBase: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), obstacle: MergeObstacle }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("removed-from-github-queue", { pull: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id }),
]);
const branchBlockCategories = {
    "ci-timeout": "needs-person",
    "ci-run-missing": "needs-person",
    "ci-skipped": "needs-person",
    "ci-absent": "needs-person",
    "ci-action-required": "needs-person",
    "revert-ci-failed": "needs-person",
    "pull-closed": "needs-person",
    "pull-retargeted": "needs-person",
    "branch-too-large": "needs-person",
    "branch-empty": "needs-person",
    "rebuilds-exhausted": "needs-person",
    "revert-base-conflict": "needs-person",
    "revert-impossible": "needs-person",
    "no-merge-method": "needs-person",
    "ci-rounds-exhausted": "needs-person",
    "removed-from-github-queue": "needs-person",
};
const BranchNotification = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("kind", [
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("approval-voided-by-push", { sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("approval-voided-by-conflict", { conflict: BaseConflict }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("merged-with-open-requests"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-unblocked", { hasNewHead: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-release-requested", {
        owner: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        pull: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id,
        sha: _util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .Sha */ .$R.nullable(),
        exposures: ExposureSummary,
    }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("revert-rejected", { actor: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), obstacle: RevertObstacle }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("merging-on-moved-base", { hasDeploy: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY() }),
]);
/** Why `/agent revert`, or `/agent go` on a card with held CI, did not count. */
const BranchRejection = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt("kind", [
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("already-reverted"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("revert-in-progress"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("revert-of-milestone-child", { parent: _util_values_js__WEBPACK_IMPORTED_MODULE_0__.Id }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("nothing-to-revert"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-release-not-permitted", { denial: _permission_js__WEBPACK_IMPORTED_MODULE_2__/* .PermissionDenial */ .x }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-release-with-open-requests"),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_3__/* .defineVariant */ .Lo)("ci-release-stale"),
]);


/***/ }),

/***/ 66924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cb: () => (/* binding */ DeployStartError),
  $C: () => (/* binding */ DeploymentBlockReason),
  lU: () => (/* binding */ DeploymentNotification),
  $y: () => (/* binding */ DeploymentWaitReason),
  sw: () => (/* binding */ FailedStage),
  Z7: () => (/* binding */ FailureOutcome),
  iV: () => (/* binding */ FreezeReason),
  Ff: () => (/* binding */ UserCommit),
  DS: () => (/* binding */ deploymentBlockCategories),
  Ic: () => (/* binding */ isAlarm)
});

// UNUSED EXPORTS: AlarmCause, DeployCiProblem, DeployWaitReason

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/excerpts.js
var excerpts = __webpack_require__(5175);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/variant.js
var variant = __webpack_require__(67012);
;// CONCATENATED MODULE: ./build/compiled/domain/reasons/milestone.js
// Reasons and notifications about milestones and dependencies.



const MilestoneWaitReason = schemas/* discriminatedUnion */.gMt("kind", [
    // Of a milestone's own card
    (0,variant/* defineVariant */.Lo)("milestone-empty"),
    (0,variant/* defineVariant */.Lo)("milestone-children", { startedCards: schemas/* array */.YOg(values.Id), isTogether: schemas/* boolean */.zMY(), hasDrafts: schemas/* boolean */.zMY() }),
    (0,variant/* defineVariant */.Lo)("milestone-issue-writes"),
    (0,variant/* defineVariant */.Lo)("milestone-branch-update"),
    (0,variant/* defineVariant */.Lo)("milestone-branch-restore"),
    // Of a card in the milestone whose card is `parent`
    (0,variant/* defineVariant */.Lo)("parent-unread", { parent: values.Id }),
    (0,variant/* defineVariant */.Lo)("parent-blocked", { parent: values.Id }),
    (0,variant/* defineVariant */.Lo)("parent-tokens", { parent: values.Id }),
    (0,variant/* defineVariant */.Lo)("parent-issue-writes", { parent: values.Id }),
    (0,variant/* defineVariant */.Lo)("parent-branch-update", { parent: values.Id }),
    (0,variant/* defineVariant */.Lo)("parent-release", { parent: values.Id }),
    // Of any card. `urls` are issues of other repositories.
    (0,variant/* defineVariant */.Lo)("dependencies", { cards: schemas/* array */.YOg(values.Id), urls: schemas/* array */.YOg(schemas/* string */.YjP()) }),
    (0,variant/* defineVariant */.Lo)("dependency-cycle"),
]);
const MilestoneBlockReason = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("milestone-deleted"),
    (0,variant/* defineVariant */.Lo)("milestone-branch-deleted"),
    (0,variant/* defineVariant */.Lo)("milestone-tokens-exhausted", { tokenCount: values/* Count */.y_, maxTokenCount: values/* Count */.y_ }),
    (0,variant/* defineVariant */.Lo)("dependency-cycle", { cycle: schemas/* array */.YOg(values.Id) }),
]);
const milestoneBlockCategories = {
    "milestone-deleted": "needs-person",
    "milestone-branch-deleted": "needs-person",
    "milestone-tokens-exhausted": "needs-person",
    "dependency-cycle": "needs-person",
};
/** What one pass of an audit did not review, or why it was cut short. */
const AuditGap = schemas/* strictObject */.rej({ role: schemas/* string */.YjP(), area: schemas/* string */.YjP(), text: schemas/* string */.YjP() });
const MilestoneNotification = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("spec-planned", {
        owner: schemas/* string */.YjP().nullable(),
        cards: schemas/* array */.YOg(values.Id),
        withdrawnCards: schemas/* array */.YOg(values.Id),
        isStarted: schemas/* boolean */.zMY(),
    }),
    (0,variant/* defineVariant */.Lo)("audit-finished", {
        owner: schemas/* string */.YjP().nullable(),
        passCount: values/* Count */.y_,
        findings: schemas/* array */.YOg(schemas/* strictObject */.rej({ location: schemas/* string */.YjP(), text: schemas/* string */.YjP() })),
        omittedFindingCount: values/* Count */.y_,
        abortedPasses: schemas/* array */.YOg(AuditGap),
        gaps: schemas/* array */.YOg(AuditGap),
        omittedGapCount: values/* Count */.y_,
    }),
]);

// EXTERNAL MODULE: ./build/compiled/domain/agents.js
var agents = __webpack_require__(18433);
// EXTERNAL MODULE: ./build/compiled/domain/providers.js
var providers = __webpack_require__(53381);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/permission.js
var permission = __webpack_require__(43970);
;// CONCATENATED MODULE: ./build/compiled/domain/reasons/repository.js
// Reasons and notifications about pauses, overrides and credentials.






/** The first three also pause merges and deploys. */
const PauseReason = schemas/* discriminatedUnion */.gMt("kind", [
    /** `card` is null for a draft item. */
    (0,variant/* defineVariant */.Lo)("stop-card", { card: values.Id.nullable() }),
    (0,variant/* defineVariant */.Lo)("pause-variable"),
    (0,variant/* defineVariant */.Lo)("pause-override", { actor: schemas/* string */.YjP() }),
    (0,variant/* defineVariant */.Lo)("circuit-breaker", { maxFailedCount: values/* Count */.y_ }),
    (0,variant/* defineVariant */.Lo)("daily-budget", { dailyUsd: schemas/* number */.aig() }),
    (0,variant/* defineVariant */.Lo)("monthly-minutes", { reservedMinutes: values/* Count */.y_ }),
]);
const OverrideRejection = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("permission-denied", { denial: permission/* PermissionDenial */.x }),
    (0,variant/* defineVariant */.Lo)("card-missing"),
    (0,variant/* defineVariant */.Lo)("card-unknown", { card: values.Id }),
    (0,variant/* defineVariant */.Lo)("deploy-not-configured"),
    (0,variant/* defineVariant */.Lo)("dry-run-needs-open-issue"),
    (0,variant/* defineVariant */.Lo)("dry-run-card-started", { card: values.Id }),
    (0,variant/* defineVariant */.Lo)("dry-run-in-progress", { card: values.Id }),
]);
const RepositoryNotification = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("override-rejected", { command: schemas/* string */.YjP(), rejection: OverrideRejection }),
    (0,variant/* defineVariant */.Lo)("credential-unusable", { credential: agents/* CredentialName */.X, error: providers/* ProviderError */.mZ.nullable() }),
    (0,variant/* defineVariant */.Lo)("circuit-breaker-opened", { cards: schemas/* array */.YOg(values.Id) }),
    (0,variant/* defineVariant */.Lo)("card-unwritable", { card: values.Id, message: schemas/* string */.YjP() }),
]);

;// CONCATENATED MODULE: ./build/compiled/domain/reasons/deployment.js
// Reasons and notifications about deploys.






const Login = schemas/* string */.YjP();
/** `run`: the run ended without reporting a stage. */
const FailedStage = schemas/* enum */.k5n(["gate", "deploy", "smoke", "watch", "run"]);
/** A commit on the default branch that belongs to no card. */
const UserCommit = schemas/* strictObject */.rej({ sha: values/* Sha */.$R, author: schemas/* string */.YjP(), subject: schemas/* string */.YjP() });
/** `commits` are the newest of `commitCount`. */
const userCommitsShape = { commits: schemas/* array */.YOg(UserCommit), commitCount: values/* Count */.y_ };
const FreezeReason = schemas/* discriminatedUnion */.gMt("kind", [
    variant/* Imported */.lg,
    (0,variant/* defineVariant */.Lo)("deploy-failed", { stage: FailedStage, sha: values/* Sha */.$R }),
    (0,variant/* defineVariant */.Lo)("rolled-back", { sha: values/* Sha */.$R }),
    (0,variant/* defineVariant */.Lo)("rollback-failed"),
    (0,variant/* defineVariant */.Lo)("rollback-requested", { actor: Login }),
    (0,variant/* defineVariant */.Lo)("freeze-requested", { actor: Login }),
    (0,variant/* defineVariant */.Lo)("state-lost"),
]);
/** Why the run of a deploy or a rollback created no Deployment. */
const DeployStartError = schemas/* discriminatedUnion */.gMt("kind", [
    variant/* Imported */.lg,
    (0,variant/* defineVariant */.Lo)("gate-rejected", { message: schemas/* string */.YjP() }),
    (0,variant/* defineVariant */.Lo)("run-ended-twice", { run: values.Id.nullable() }),
]);
const AlarmCause = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("no-good-commit"),
    (0,variant/* defineVariant */.Lo)("rollback-failed", { sha: values/* Sha */.$R, run: values.Id }),
    (0,variant/* defineVariant */.Lo)("rollback-not-started", { sha: values/* Sha */.$R, error: DeployStartError }),
]);
const Alarm = (0,variant/* defineVariant */.Lo)("alarm", { recipients: schemas/* array */.YOg(Login), cause: AlarmCause, ...userCommitsShape });
/** What became of production after a failed deploy. */
const FailureOutcome = schemas/* discriminatedUnion */.gMt("kind", [
    variant/* Imported */.lg.extend({ isAlarm: schemas/* boolean */.zMY() }),
    (0,variant/* defineVariant */.Lo)("rolled-back", { sha: values/* Sha */.$R }),
    (0,variant/* defineVariant */.Lo)("superseded", { sha: values/* Sha */.$R }),
    Alarm,
]);
const isAlarm = (outcome) => outcome.kind === "imported" ? outcome.isAlarm : outcome.kind === "alarm";
/** What a person must do about the default branch's CI. */
const DeployCiProblem = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("failed", { checks: excerpts/* ListExcerpt */.IA }),
    (0,variant/* defineVariant */.Lo)("action-required", { checks: excerpts/* ListExcerpt */.IA }),
    (0,variant/* defineVariant */.Lo)("not-run"),
]);
/** What the next deploy waits for. `isEarlier`: `cards` merged before the card that waits. */
const DeployWaitReason = schemas/* discriminatedUnion */.gMt("kind", [
    PauseReason,
    (0,variant/* defineVariant */.Lo)("deploy-run"),
    (0,variant/* defineVariant */.Lo)("deploy-unapproved-cards", { cards: schemas/* array */.YOg(values.Id), isEarlier: schemas/* boolean */.zMY() }),
    (0,variant/* defineVariant */.Lo)("deploy-unread-cards", { cards: schemas/* array */.YOg(values.Id), isEarlier: schemas/* boolean */.zMY() }),
    (0,variant/* defineVariant */.Lo)("deploy-removed-card", { card: values.Id, pull: values.Id }),
    (0,variant/* defineVariant */.Lo)("deploy-freeze", { reason: FreezeReason }),
    (0,variant/* defineVariant */.Lo)("deploy-batch"),
    (0,variant/* defineVariant */.Lo)("redeploy-ci", { sha: values/* Sha */.$R }),
    (0,variant/* defineVariant */.Lo)("deploy-ci", { sha: values/* Sha */.$R, problem: DeployCiProblem.nullable() }),
    (0,variant/* defineVariant */.Lo)("deploy-resume", { error: DeployStartError, hasCard: schemas/* boolean */.zMY() }),
]);
const DeploymentWaitReason = schemas/* discriminatedUnion */.gMt("kind", [DeployWaitReason, MilestoneWaitReason]);
const DeploymentBlockReason = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("revert-deploy-failed"),
    MilestoneBlockReason,
]);
const deploymentBlockCategories = {
    "revert-deploy-failed": "needs-person",
    ...milestoneBlockCategories,
};
const DeploymentNotification = schemas/* discriminatedUnion */.gMt("kind", [
    // On a card
    (0,variant/* defineVariant */.Lo)("deploy-failed", {
        approver: Login.nullable(),
        sha: values/* Sha */.$R,
        run: values.Id,
        stage: FailedStage,
        logTail: schemas/* string */.YjP(),
        /** The last one makes the fix. */
        cards: schemas/* array */.YOg(values.Id),
        ...userCommitsShape,
        outcome: FailureOutcome,
    }),
    (0,variant/* defineVariant */.Lo)("card-deploy-stuck", { approver: Login.nullable(), reason: DeployWaitReason }),
    (0,variant/* defineVariant */.Lo)("live-without-approval"),
    (0,variant/* defineVariant */.Lo)("live-without-fix"),
    // On the control issue
    Alarm,
    (0,variant/* defineVariant */.Lo)("deploy-stuck", { reason: DeployWaitReason }),
    (0,variant/* defineVariant */.Lo)("rolled-back", {
        actor: Login.nullable(),
        sha: values/* Sha */.$R,
        run: values.Id,
        ...userCommitsShape,
        freezeReason: FreezeReason,
    }),
    (0,variant/* defineVariant */.Lo)("withdrawn-deploy-rolled-back", { sha: values/* Sha */.$R, run: values.Id }),
    (0,variant/* defineVariant */.Lo)("no-rollback-target"),
    (0,variant/* defineVariant */.Lo)("redeploy-has-no-green-commit"),
    (0,variant/* defineVariant */.Lo)("redeploy-has-no-new-commit", { sha: values/* Sha */.$R }),
    (0,variant/* defineVariant */.Lo)("issue-removed", { card: values.Id, hadOrder: schemas/* boolean */.zMY(), openPull: values.Id.nullable() }),
    (0,variant/* defineVariant */.Lo)("removed-card-holds-deploys", { owner: Login.nullable(), card: values.Id, pulls: schemas/* array */.YOg(values.Id) }),
    (0,variant/* defineVariant */.Lo)("removed-card-approved", { actor: Login, card: values.Id }),
    MilestoneNotification,
    RepositoryNotification,
]);


/***/ }),

/***/ 5175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ createFindingsExcerpt),
/* harmony export */   IA: () => (/* binding */ ListExcerpt),
/* harmony export */   LU: () => (/* binding */ FindingExcerpt),
/* harmony export */   Lr: () => (/* binding */ isAcceptable),
/* harmony export */   T2: () => (/* binding */ createFindingExcerpt),
/* harmony export */   Uj: () => (/* binding */ FindingsExcerpt),
/* harmony export */   Xu: () => (/* binding */ hasLog),
/* harmony export */   Yo: () => (/* binding */ createListExcerpt),
/* harmony export */   Zi: () => (/* binding */ truncateQuote),
/* harmony export */   xh: () => (/* binding */ formatListExcerpt)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _text_characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9078);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73961);
/* harmony import */ var _text_logs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82053);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39758);
// The parts of findings and lists that a card shows. A reason stores no more than these.





const MAX_LISTED_FINDING_COUNT = 15;
const MAX_QUOTE_LENGTH = 4_000;
const truncateQuote = (text) => (0,_text_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(text, MAX_QUOTE_LENGTH);
const ListExcerpt = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ items: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), omittedCount: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr() });
const createListExcerpt = (items, maxCount = 10) => ({
    items: items.slice(0, maxCount),
    omittedCount: Math.max(0, items.length - maxCount),
});
const formatListExcerpt = ({ items, omittedCount }) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCodeList */ .bE)(items, items.length) + (omittedCount > 0 ? ` and ${omittedCount} more` : "");
/** Whether `text` is the log of the command or job `origin`. */
const hasLog = ({ source }) => source === "check" || source === "base-check" || source === "ci" || source === "deploy";
/** Whether `/agent accept` can overrule the finding. */
const isAcceptable = ({ source }) => ["reviewer", "criterion", "weakened-test", "record", "base-check"].includes(source);
const FindingExcerpt = _finding_js__WEBPACK_IMPORTED_MODULE_3__/* .Finding */ .w.omit({ thread: true });
const createFindingExcerpt = ({ thread: _, ...finding }) => hasLog(finding)
    ? { ...finding, text: (0,_text_logs_js__WEBPACK_IMPORTED_MODULE_2__/* .getLogTail */ .BY)(finding.text, 1_500) }
    : { ...finding, origin: (0,_text_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.origin, 200), text: (0,_text_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(finding.text, 600) };
/** The flags also cover the omitted findings. */
const FindingsExcerpt = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    items: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(FindingExcerpt),
    omittedCount: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr(),
    hasAcceptable: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    hasWeakenedTest: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
});
const createFindingsExcerpt = (findings) => ({
    items: findings.slice(0, MAX_LISTED_FINDING_COUNT).map(createFindingExcerpt),
    omittedCount: Math.max(0, findings.length - MAX_LISTED_FINDING_COUNT),
    hasAcceptable: findings.some(isAcceptable),
    hasWeakenedTest: findings.some(({ source }) => source === "weakened-test"),
});


/***/ }),

/***/ 59402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Cr: () => (/* binding */ BlockReason),
  Eg: () => (/* binding */ Notification),
  ts: () => (/* binding */ StepOutcome),
  mu: () => (/* binding */ WaitReason),
  X2: () => (/* binding */ getReasonCategory),
  mL: () => (/* binding */ listQuestions)
});

// UNUSED EXPORTS: BlockCategory, CardStatus

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/compiled/domain/answers.js
var answers = __webpack_require__(57920);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/branch.js
var branch = __webpack_require__(16633);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/deployment.js + 2 modules
var deployment = __webpack_require__(66924);
;// CONCATENATED MODULE: ./build/compiled/text/command-errors.js

/** Why a line that begins with `/agent` is neither a command nor an instruction. */
const CommandSyntaxError = schemas/* discriminatedUnion */.gMt("kind", [
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("resembles-command"), usage: schemas/* string */.YjP() }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("has-further-text"), command: schemas/* enum */.k5n(["approve", "revert"]) }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("too-many-commands"), maxCount: schemas/* int */.Whr() }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("continues-quotation") }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("empty-command") }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("incomplete-accept") }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("incomplete-fail") }),
]);

// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/permission.js
var permission = __webpack_require__(43970);
// EXTERNAL MODULE: ./build/compiled/domain/agents.js
var agents = __webpack_require__(18433);
// EXTERNAL MODULE: ./build/compiled/domain/providers.js
var providers = __webpack_require__(53381);
// EXTERNAL MODULE: ./build/compiled/domain/step-names.js
var step_names = __webpack_require__(98260);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/excerpts.js
var excerpts = __webpack_require__(5175);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/variant.js
var variant = __webpack_require__(67012);
;// CONCATENATED MODULE: ./build/compiled/domain/reasons/step.js
// Reasons that arise from scheduling a step and from handling its result.








const owner = schemas/* string */.YjP().nullable();
/** Why a plan needs the `approved` label. `widened`: it exceeds the scope that was approved earlier. */
const PlanRisk = schemas/* enum */.k5n(["migrations", "high-risk", "widened"]);
const BaseKind = schemas/* enum */.k5n(["default-branch", "milestone-branch"]);
/** Checks that also fail on the card's base. `findingId` is the first of their findings. */
const BaseFailures = schemas/* strictObject */.rej({ base: BaseKind, commands: excerpts/* ListExcerpt */.IA, findingId: schemas/* int */.Whr() });
/** Why an agent's commit is discarded. */
const WorkViolation = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("too-large", { detail: schemas/* string */.YjP() }),
    schemas/* strictObject */.rej({ kind: schemas/* enum */.k5n(["protected-paths", "submodules", "secrets"]), paths: excerpts/* ListExcerpt */.IA }),
]);
/** The reply to one change request. `answered`: by the triager. `unanswered`: `text` is the fixer's summary. */
const RequestReply = schemas/* strictObject */.rej({
    status: schemas/* enum */.k5n([...answers/* FindingReply */.MK.shape.status.options, "answered", "unanswered"]),
    text: schemas/* string */.YjP(),
});
const StepWaitReason = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("provider-overload"),
    (0,variant/* defineVariant */.Lo)("base-checks", { failures: BaseFailures }),
    (0,variant/* defineVariant */.Lo)("plan-approval", { risk: PlanRisk }),
    (0,variant/* defineVariant */.Lo)("file-lock", { card: schemas/* int */.Whr(), paths: excerpts/* ListExcerpt */.IA }),
    (0,variant/* defineVariant */.Lo)("free-slot", { maxParallelCount: schemas/* int */.Whr() }),
    (0,variant/* defineVariant */.Lo)("reserved-budget"),
    (0,variant/* defineVariant */.Lo)("usage-limit-reset", { credential: agents/* CredentialName */.X, until: values/* Time */.gX }),
    (0,variant/* defineVariant */.Lo)("credential-fix", { credentials: schemas/* array */.YOg(agents/* CredentialName */.X) }),
    (0,variant/* defineVariant */.Lo)("branch-snapshot"),
]);
/** The fixer's `reply` and the reviewer's `note` on each finding that a later review left open. */
const disputeFields = {
    disputes: schemas/* array */.YOg(schemas/* strictObject */.rej({ findingId: schemas/* int */.Whr(), reply: schemas/* string */.YjP(), note: schemas/* string */.YjP().nullable() })),
    findings: excerpts/* FindingsExcerpt */.Uj,
};
const StepBlockReason = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("card-tokens-exhausted", { tokenCount: schemas/* number */.aig(), maxTokenCount: schemas/* number */.aig() }),
    (0,variant/* defineVariant */.Lo)("competing-pull", { author: schemas/* string */.YjP(), url: schemas/* string */.YjP() }),
    (0,variant/* defineVariant */.Lo)("trusted-text-deleted"),
    (0,variant/* defineVariant */.Lo)("credential-missing", { credentials: schemas/* array */.YOg(agents/* CredentialName */.X) }),
    (0,variant/* defineVariant */.Lo)("credential-rejected", { credential: agents/* CredentialName */.X, error: providers/* ProviderError */.mZ }),
    (0,variant/* defineVariant */.Lo)("orders-unclaimed", { runCount: schemas/* int */.Whr(), run: schemas/* int */.Whr().nullable() }),
    (0,variant/* defineVariant */.Lo)("agent-questions", {
        role: step_names/* RoleName */.wy,
        questions: schemas/* array */.YOg(answers/* Question */.vN),
        isLastRound: schemas/* literal */.euz(true).optional(),
    }),
    (0,variant/* defineVariant */.Lo)("step-failed", { step: step_names/* StepName */.mC, isPermanent: schemas/* boolean */.zMY(), message: schemas/* string */.YjP() }),
    (0,variant/* defineVariant */.Lo)("replans-exhausted", { replanCount: schemas/* int */.Whr(), message: schemas/* string */.YjP() }),
    (0,variant/* defineVariant */.Lo)("no-change-needed", { message: schemas/* string */.YjP() }),
    (0,variant/* defineVariant */.Lo)("usage-limit-pauses-exhausted", { pauseCount: schemas/* int */.Whr() }),
    (0,variant/* defineVariant */.Lo)("overload-retries-exhausted", { overloadCount: schemas/* int */.Whr(), error: providers/* ProviderError */.mZ.nullable() }),
    (0,variant/* defineVariant */.Lo)("provider-rejected", { step: step_names/* StepName */.mC, role: step_names/* RoleName */.wy, model: schemas/* string */.YjP(), error: providers/* ProviderError */.mZ }),
    (0,variant/* defineVariant */.Lo)("work-rejected", { violation: WorkViolation }),
    (0,variant/* defineVariant */.Lo)("fixer-needs-person", { replies: schemas/* array */.YOg(schemas/* strictObject */.rej({ findingId: schemas/* int */.Whr(), note: schemas/* string */.YjP() })) }),
    (0,variant/* defineVariant */.Lo)("fixer-changed-nothing", { summary: schemas/* string */.YjP(), findings: excerpts/* FindingsExcerpt */.Uj }),
    (0,variant/* defineVariant */.Lo)("fix-loop-detected", { repeatedKey: schemas/* string */.YjP(), findings: excerpts/* FindingsExcerpt */.Uj }),
    (0,variant/* defineVariant */.Lo)("fix-attempts-exhausted", { attemptCount: schemas/* int */.Whr(), findings: excerpts/* FindingsExcerpt */.Uj }),
    (0,variant/* defineVariant */.Lo)("dispute-upheld", disputeFields),
    (0,variant/* defineVariant */.Lo)("finding-unresolved", disputeFields),
    (0,variant/* defineVariant */.Lo)("base-merges-exhausted", { mergeCount: schemas/* int */.Whr(), failures: BaseFailures }),
]);
const stepBlockCategories = {
    "card-tokens-exhausted": "needs-person",
    "competing-pull": "needs-person",
    "trusted-text-deleted": "untrusted",
    "credential-missing": "rejected-credential",
    "credential-rejected": "rejected-credential",
    "orders-unclaimed": "failed",
    "agent-questions": "question",
    "step-failed": "failed",
    "replans-exhausted": "failed",
    "no-change-needed": "needs-person",
    "usage-limit-pauses-exhausted": "needs-person",
    "overload-retries-exhausted": "failed",
    "provider-rejected": "failed",
    "work-rejected": "failed",
    "fixer-needs-person": "needs-person",
    "fixer-changed-nothing": "failed",
    "fix-loop-detected": "failed",
    "fix-attempts-exhausted": "failed",
    "dispute-upheld": "needs-person",
    "finding-unresolved": "failed",
    "base-merges-exhausted": "needs-person",
};
const StepNotification = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("plan-needs-approval", { owner, risk: PlanRisk }),
    (0,variant/* defineVariant */.Lo)("unpushed-work-expired"),
    (0,variant/* defineVariant */.Lo)("injections-reported", { owner, reports: schemas/* array */.YOg(schemas/* string */.YjP()) }),
    (0,variant/* defineVariant */.Lo)("usage-limit-reached", {
        credential: agents/* CredentialName */.X,
        until: values/* Time */.gX,
        fallback: agents/* CredentialName */.X.nullable(),
    }),
    (0,variant/* defineVariant */.Lo)("provider-overloaded", { error: providers/* ProviderError */.mZ.nullable() }),
    (0,variant/* defineVariant */.Lo)("request-replies", { replies: schemas/* array */.YOg(RequestReply) }),
    (0,variant/* defineVariant */.Lo)("base-checks-failed", { owner, base: BaseKind, findings: schemas/* array */.YOg(excerpts/* FindingExcerpt */.LU) }),
    /** For the control issue. */
    (0,variant/* defineVariant */.Lo)("default-branch-check-failed", { card: schemas/* int */.Whr(), command: schemas/* string */.YjP() }),
]);
/** The outcome of one row of a card's history. */
const StepResult = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("done"),
    (0,variant/* defineVariant */.Lo)("planned"),
    (0,variant/* defineVariant */.Lo)("passed"),
    (0,variant/* defineVariant */.Lo)("split", { issueCount: schemas/* int */.Whr() }),
    (0,variant/* defineVariant */.Lo)("audited", { findingCount: schemas/* int */.Whr() }),
    (0,variant/* defineVariant */.Lo)("findings", { findingCount: schemas/* int */.Whr() }),
    (0,variant/* defineVariant */.Lo)("finding-upheld"),
    (0,variant/* defineVariant */.Lo)("base-check-failed"),
    /** The branch moved while it was being verified. */
    (0,variant/* defineVariant */.Lo)("superseded"),
    (0,variant/* defineVariant */.Lo)("has-migrations"),
    (0,variant/* defineVariant */.Lo)("unchanged"),
    (0,variant/* defineVariant */.Lo)("work-rejected"),
    (0,variant/* defineVariant */.Lo)("needs-plan"),
    (0,variant/* defineVariant */.Lo)("not-needed"),
    (0,variant/* defineVariant */.Lo)("asked"),
    (0,variant/* defineVariant */.Lo)("limited"),
    (0,variant/* defineVariant */.Lo)("credential-rejected"),
    (0,variant/* defineVariant */.Lo)("provider-rejected"),
    (0,variant/* defineVariant */.Lo)("overloaded"),
    (0,variant/* defineVariant */.Lo)("budget-exhausted"),
    (0,variant/* defineVariant */.Lo)("failed"),
    (0,variant/* defineVariant */.Lo)("cancelled"),
    (0,variant/* defineVariant */.Lo)("result-rejected"),
    (0,variant/* defineVariant */.Lo)("result-missing"),
]);
/** Why an `/agent accept` did not count. */
const StepRejection = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("finding-not-open", { findingId: schemas/* number */.aig(), openIds: schemas/* array */.YOg(schemas/* int */.Whr()) }),
    (0,variant/* defineVariant */.Lo)("finding-not-acceptable", { findingId: schemas/* int */.Whr() }),
    (0,variant/* defineVariant */.Lo)("finding-is-setup-failure", { findingId: schemas/* int */.Whr() }),
]);

;// CONCATENATED MODULE: ./build/compiled/domain/reasons/input.js
// Reasons and notifications about commands, moves, intake and approvals.







const Login = schemas/* string */.YjP();
/** Why a command, a move or a review did not count. */
const Rejection = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("permission-denied", { denial: permission/* PermissionDenial */.x }),
    (0,variant/* defineVariant */.Lo)("unknown-move-actor"),
    (0,variant/* defineVariant */.Lo)("unknown-change-requester"),
    (0,variant/* defineVariant */.Lo)("moved-by-status-sync"),
    (0,variant/* defineVariant */.Lo)("removed-after-command"),
    (0,variant/* defineVariant */.Lo)("card-finished"),
    (0,variant/* defineVariant */.Lo)("issue-closed"),
    (0,variant/* defineVariant */.Lo)("not-awaiting-approval"),
    (0,variant/* defineVariant */.Lo)("removed-during-approval"),
    (0,variant/* defineVariant */.Lo)("approval-too-early"),
    (0,variant/* defineVariant */.Lo)("manual-tests-pending"),
    (0,variant/* defineVariant */.Lo)("manual-test-too-early"),
    (0,variant/* defineVariant */.Lo)("nothing-to-stop"),
    (0,variant/* defineVariant */.Lo)("deploy-has-begun"),
    (0,variant/* defineVariant */.Lo)("instruction-during-revert"),
    (0,variant/* defineVariant */.Lo)("instruction-after-merge"),
    (0,variant/* defineVariant */.Lo)("instruction-after-milestone-merge"),
    StepRejection,
    branch/* BranchRejection */.uU,
]);
const InputBlockReason = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("cancelled", { actor: Login }),
    (0,variant/* defineVariant */.Lo)("intake-denied", { denial: permission/* PermissionDenial */.x }),
    (0,variant/* defineVariant */.Lo)("draft-author-unknown"),
    (0,variant/* defineVariant */.Lo)("untrusted-text"),
    (0,variant/* defineVariant */.Lo)("intake-actor-unknown"),
    (0,variant/* defineVariant */.Lo)("github-error", { message: schemas/* string */.YjP() }),
    (0,variant/* defineVariant */.Lo)("github-merge-error", { message: schemas/* string */.YjP() }),
]);
const inputBlockCategories = {
    cancelled: "needs-person",
    "intake-denied": "untrusted",
    "draft-author-unknown": "untrusted",
    "untrusted-text": "untrusted",
    "intake-actor-unknown": "untrusted",
    "github-error": "failed",
    // A branch rule that stops a merge says nothing about the agents, so it must not open the circuit breaker.
    "github-merge-error": "needs-person",
};
const InputNotification = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("approval-requested", {
        owner: Login.nullable(),
        pull: values.Id,
        head: values/* Sha */.$R.nullable(),
        isMerged: schemas/* boolean */.zMY(),
        inheritedFailures: schemas/* array */.YOg(schemas/* string */.YjP()),
        ciNotice: branch/* CiApprovalNotice */.OX.nullable(),
        /** The first of `manualTestCount`. */
        manualTests: schemas/* array */.YOg(schemas/* string */.YjP()),
        manualTestCount: values/* Count */.y_,
        previews: schemas/* array */.YOg(schemas/* string */.YjP()),
    }),
    (0,variant/* defineVariant */.Lo)("deploy-approval-withdrawn"),
    /** With no `denial`, the label was set too early. */
    (0,variant/* defineVariant */.Lo)("approved-label-removed", { denial: permission/* PermissionDenial */.x.nullable() }),
    (0,variant/* defineVariant */.Lo)("command-denied", { denial: permission/* PermissionDenial */.x }),
    (0,variant/* defineVariant */.Lo)("command-rejected", { actor: Login, rejection: Rejection }),
    (0,variant/* defineVariant */.Lo)("command-malformed", { actor: Login, error: CommandSyntaxError }),
    (0,variant/* defineVariant */.Lo)("help-reply", { actor: Login }),
    (0,variant/* defineVariant */.Lo)("move-rejected", { column: schemas/* string */.YjP(), rejection: Rejection }),
    (0,variant/* defineVariant */.Lo)("verified-card-moved-back"),
    (0,variant/* defineVariant */.Lo)("revert-not-started"),
    (0,variant/* defineVariant */.Lo)("revert-cancelled"),
    (0,variant/* defineVariant */.Lo)("state-recovered"),
    (0,variant/* defineVariant */.Lo)("state-too-new"),
]);

;// CONCATENATED MODULE: ./build/compiled/domain/reasons/index.js
// Why a card waits or is blocked, how a step ended, and what people are told. `render/reasons/` has the wording.








const WaitReason = schemas/* discriminatedUnion */.gMt("kind", [
    variant/* Imported */.lg,
    StepWaitReason,
    branch/* BranchWaitReason */.ys,
    deployment/* DeploymentWaitReason */.$y,
]);
const BlockReason = schemas/* discriminatedUnion */.gMt("kind", [
    variant/* Imported */.lg.extend({ category: variant/* BlockCategory */.Ct, questions: schemas/* array */.YOg(answers/* Question */.vN) }),
    InputBlockReason,
    StepBlockReason,
    branch/* BranchBlockReason */.Ii,
    deployment/* DeploymentBlockReason */.$C,
]);
const StepOutcome = schemas/* discriminatedUnion */.gMt("kind", [variant/* Imported */.lg, StepResult]);
/** What a card is doing, as its ledger, the dashboard and `status` show it. */
const CardStatus = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("finished", { isReverted: schemas/* boolean */.zMY() }),
    (0,variant/* defineVariant */.Lo)("removed"),
    (0,variant/* defineVariant */.Lo)("blocked", { reason: BlockReason, commentId: schemas/* int */.Whr().nullable() }),
    (0,variant/* defineVariant */.Lo)("cancelling"),
    (0,variant/* defineVariant */.Lo)("running", { agents: schemas/* array */.YOg(schemas/* strictObject */.rej({ role: schemas/* string */.YjP(), engine: schemas/* string */.YjP() })) }),
    (0,variant/* defineVariant */.Lo)("waiting", { reason: WaitReason }),
    (0,variant/* defineVariant */.Lo)("advancing"),
    (0,variant/* defineVariant */.Lo)("closed"),
]);
const Notification = schemas/* discriminatedUnion */.gMt("kind", [
    variant/* Imported */.lg.extend({ isQuestion: schemas/* boolean */.zMY() }),
    (0,variant/* defineVariant */.Lo)("card-blocked", { owner: schemas/* string */.YjP().nullable(), reason: BlockReason }),
    /** The reply to `/agent status`. `card` is null for an issue that was never handed over. */
    (0,variant/* defineVariant */.Lo)("status-reply", {
        actor: schemas/* string */.YjP(),
        card: schemas/* strictObject */.rej({
            column: schemas/* string */.YjP().nullable(),
            spentUsd: schemas/* number */.aig(),
            pull: schemas/* int */.Whr().nullable(),
            status: CardStatus,
        })
            .nullable(),
    }),
    InputNotification,
    StepNotification,
    branch/* BranchNotification */.qB,
    deployment/* DeploymentNotification */.lU,
]);
const blockCategories = {
    ...inputBlockCategories,
    ...stepBlockCategories,
    ...branch/* branchBlockCategories */.GL,
    ...deployment/* deploymentBlockCategories */.DS,
};
const getReasonCategory = (reason) => reason.kind === "imported" ? reason.category : blockCategories[reason.kind];
const listQuestions = (reason) => "questions" in reason ? reason.questions : [];


/***/ }),

/***/ 43970:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ PermissionDenial)
/* harmony export */ });
/* unused harmony export Permission */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _variant_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67012);


/** The config key that lists who may do something. */
const Permission = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["commanders", "approvers"]);
const PermissionDenial = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("kind", [
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_0__/* .defineVariant */ .Lo)("no-write-access", { login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    (0,_variant_js__WEBPACK_IMPORTED_MODULE_0__/* .defineVariant */ .Lo)("not-listed", { login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), permission: Permission }),
]);


/***/ }),

/***/ 67012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ BlockCategory),
/* harmony export */   Lo: () => (/* binding */ defineVariant),
/* harmony export */   lg: () => (/* binding */ Imported)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** The schema of one member of a tagged union. */
const defineVariant = (kind, shape = {}) => zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(kind), ...shape });
/** Version 1 stored text instead of data. */
const Imported = defineVariant("imported", { text: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
/** What ends a block. Only `failed` counts towards the circuit breaker. */
const BlockCategory = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["untrusted", "question", "failed", "needs-person", "rejected-credential"]);


/***/ }),

/***/ 77068:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d4: () => (/* binding */ StoredCardState),
  vC: () => (/* binding */ StoredDeployOrder),
  OA: () => (/* binding */ StoredDeployResult),
  sG: () => (/* binding */ StoredOrder),
  QW: () => (/* binding */ StoredOverride),
  dX: () => (/* binding */ StoredRepositoryState),
  $O: () => (/* binding */ StoredResult),
  OM: () => (/* binding */ toStoredState)
});

// UNUSED EXPORTS: CURRENT_SCHEMAS

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/compiled/domain/deploy-order.js
var deploy_order = __webpack_require__(46197);
// EXTERNAL MODULE: ./build/compiled/domain/format-version.js
var format_version = __webpack_require__(41913);
// EXTERNAL MODULE: ./build/compiled/util/values.js
var values = __webpack_require__(85577);
// EXTERNAL MODULE: ./build/compiled/domain/agents.js
var agents = __webpack_require__(18433);
// EXTERNAL MODULE: ./build/compiled/domain/answers.js
var answers = __webpack_require__(57920);
// EXTERNAL MODULE: ./build/compiled/domain/finding.js
var finding = __webpack_require__(39758);
;// CONCATENATED MODULE: ./build/compiled/domain/mcp.js
// The entries of `mcp-servers`, which both the config and an order carry.

/** It runs in the agent's sandbox, and uses stdio. */
const CommandMcpServer = schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("command"), name: schemas/* string */.YjP(), command: schemas/* string */.YjP() });
/** The sandbox reaches it through a proxy that adds the secret and allows only `tools`. */
const RemoteMcpServer = schemas/* strictObject */.rej({
    kind: schemas/* literal */.euz("remote"),
    name: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    /** A name in `SHIPBOARD_CARD_SECRETS`. */
    secret: schemas/* string */.YjP().nullable(),
    /** The header that carries the secret. Null: `Authorization`. */
    header: schemas/* string */.YjP().nullable(),
    tools: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const McpServer = schemas/* discriminatedUnion */.gMt("kind", [CommandMcpServer, RemoteMcpServer]);

// EXTERNAL MODULE: ./build/compiled/domain/providers.js
var providers = __webpack_require__(53381);
// EXTERNAL MODULE: ./build/compiled/domain/review.js
var review = __webpack_require__(52667);
// EXTERNAL MODULE: ./build/compiled/domain/settings.js
var settings = __webpack_require__(52646);
// EXTERNAL MODULE: ./build/compiled/domain/step-names.js
var step_names = __webpack_require__(98260);
;// CONCATENATED MODULE: ./build/compiled/domain/order.js











/** The card's body or one comment, reduced to its visible text. */
const TextBlock = schemas/* strictObject */.rej({
    /** The comment's id; 0 for the card's own text. */
    id: values/* Count */.y_,
    author: schemas/* string */.YjP(),
    /** `adopted` is an outsider's text that someone with write access handed over. `agent` is an earlier question. */
    trustLevel: schemas/* enum */.k5n(["maintainer", "adopted", "outsider", "agent"]),
    text: schemas/* string */.YjP(),
    /** Names of files in the order's artifact. */
    images: schemas/* array */.YOg(schemas/* string */.YjP().regex(/^image-\d+\.(png|jpg|gif|webp)$/)),
});
/** An earlier result of this card. A warm worker still has it; any other downloads it, and copes if it is gone. */
const ResultRef = schemas/* strictObject */.rej({ order: values.Id, artifact: values.Id });
const AgentOrder = schemas/* strictObject */.rej({
    role: step_names/* RoleName */.wy,
    engine: agents/* EngineName */.Qz,
    profile: agents/* ProfileName */.$l,
    /** Null: the engine's own choice for the profile. */
    model: schemas/* string */.YjP().nullable(),
    /** Null: the default for the profile. */
    effort: settings/* Effort */.Pg.nullable(),
    credential: agents/* CredentialName */.X,
    turns: values.Id,
    timeout: values.Id,
    usd: schemas/* number */.aig().positive(),
    resume: schemas/* strictObject */.rej({
        from: ResultRef,
        session: schemas/* string */.YjP(),
        /** Set if the session is that of the role's `predecessor`, which has not seen this role's instructions. */
        inheritedFrom: step_names/* RoleName */.wy.optional(),
        /** What the session has not seen yet. Findings and `reason` are always new. */
        changedSinceResume: schemas/* strictObject */.rej({ card: schemas/* boolean */.zMY(), plan: schemas/* boolean */.zMY(), afterComment: values/* Count */.y_ }),
    })
        .nullable(),
});
/** The part of the config that a worker needs. Durations are milliseconds. */
const WorkSettings = schemas/* strictObject */.rej({
    setup: schemas/* string */.YjP().nullable(),
    prepare: schemas/* string */.YjP().nullable(),
    checks: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Those of `checks` that have `paths`. */
    scopedChecks: schemas/* array */.YOg(settings/* ScopedCheck */.Rt),
    /** Further shapes that a criterion's command may have, such as `pnpm --filter * test`. */
    criteria: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** For `setup`, `prepare`, and each check or criterion. */
    commandTimeout: values.Id,
    env: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    allow: schemas/* array */.YOg(schemas/* string */.YjP()),
    ports: schemas/* array */.YOg(values.Id),
    registries: schemas/* array */.YOg(settings/* Registry */.OR),
    mcpServers: schemas/* array */.YOg(McpServer).prefault([]),
    commitConvention: settings/* CommitConvention */.vo,
    cachePaths: schemas/* array */.YOg(schemas/* string */.YjP()),
    generated: schemas/* array */.YOg(schemas/* string */.YjP()),
    protected: schemas/* array */.YOg(schemas/* string */.YjP()),
    questions: values/* Count */.y_,
    /** The agent's idle timeout. */
    silence: values.Id,
    prices: agents/* Prices */.Np,
    providers: providers/* Providers */.bb.prefault({}),
    warmWait: values/* Count */.y_,
});
const WorkOrder = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(format_version/* FORMAT_VERSION */.H),
    card: values.Id,
    /** Counts up by one for each order of a card. */
    number: values.Id,
    /** The warm run that may take it. Null: only the run that was started for it. */
    run: values.Id.nullable(),
    step: step_names/* StepName */.mC,
    /** The default branch's tip: the source of prompts and guidance, and the commit that `setup` is cached for. */
    trusted: values/* Sha */.$R,
    /** The name of the branch at `trusted`. Checkouts have it as `origin/<defaultBranch>`. */
    defaultBranch: schemas/* string */.YjP().min(1),
    /** The commit that the card's work builds on. The card's diff is `base...head`. */
    base: values/* Sha */.$R,
    /** The card's branch. Null before its first push: work starts at `base`. */
    head: values/* Sha */.$R.nullable(),
    /** `head` conflicts with `base`: merge `base` in, and have the agent resolve what is left. */
    merge: schemas/* boolean */.zMY(),
    /**
     * Unpushed work to start from; only what the plan allows is taken over. For `verify` in a dry run, where nothing is
     * pushed, the result whose bundle holds `head`.
     */
    unpushedWork: ResultRef.nullable(),
    title: schemas/* string */.YjP(),
    body: TextBlock,
    thread: schemas/* array */.YOg(TextBlock),
    /** For a card in a milestone: that milestone's spec, and the questions and answers on its card. Part of `changedSinceResume.card`. */
    milestone: schemas/* strictObject */.rej({ title: schemas/* string */.YjP(), spec: TextBlock, thread: schemas/* array */.YOg(TextBlock) }).nullable(),
    /** For `split`: the issues that the milestone has. A person's own has no id. Only drafts can still change. */
    issues: schemas/* array */.YOg(schemas/* strictObject */.rej({
        id: schemas/* string */.YjP().nullable(),
        title: schemas/* string */.YjP(),
        text: schemas/* string */.YjP(),
        state: schemas/* enum */.k5n(["draft", "started", "closed"]),
    })),
    /** What the enricher found. Part of `changedSinceResume.plan`. */
    spec: answers/* Spec */.EY.nullable(),
    /** For the planner, the plan that did not work out. */
    plan: answers/* Plan */.cw.nullable(),
    findings: schemas/* array */.YOg(finding/* Finding */.w),
    /** Findings that a person has overruled. Reviewers do not raise them again. */
    accepted: schemas/* array */.YOg(finding/* Finding */.w),
    /** Empty except for `verify`. */
    review: review/* ReviewContext */.iG,
    /** Why the step runs again: a new plan is needed, the last attempt failed, a question was answered. */
    reason: schemas/* string */.YjP().nullable(),
    agents: schemas/* array */.YOg(AgentOrder).min(1),
    /** The part of the day's budget that all of its agents share. Null: only their own caps apply. */
    budgetUsd: schemas/* number */.aig().positive().nullable(),
    settings: WorkSettings,
});

// EXTERNAL MODULE: ./build/compiled/domain/override.js
var override = __webpack_require__(26391);
// EXTERNAL MODULE: ./build/compiled/domain/result.js
var result = __webpack_require__(84754);
// EXTERNAL MODULE: ./build/compiled/domain/ci-state.js
var ci_state = __webpack_require__(67511);
// EXTERNAL MODULE: ./build/compiled/domain/columns.js
var columns = __webpack_require__(14320);
// EXTERNAL MODULE: ./build/compiled/domain/milestone-state.js
var milestone_state = __webpack_require__(26033);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/index.js + 3 modules
var reasons = __webpack_require__(59402);
// EXTERNAL MODULE: ./build/compiled/domain/reasons/variant.js
var variant = __webpack_require__(67012);
;// CONCATENATED MODULE: ./build/compiled/formats/define-schema.js
/**
 * Returns its argument, and compiles only if the schema and `State` accept each other's values. A variant that is
 * missing from the schema would otherwise be written, and then read back as a damaged state.
 */
const defineStateSchema = () => (schema) => schema;

;// CONCATENATED MODULE: ./build/compiled/formats/outbox.js




const OutboxWrite = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("notify", { notification: reasons/* Notification */.Eg }),
    (0,variant/* defineVariant */.Lo)("reply", { pull: values.Id, thread: values.Id, notification: reasons/* Notification */.Eg }),
    (0,variant/* defineVariant */.Lo)("react", { comment: values.Id, inReview: schemas/* boolean */.zMY(), taken: schemas/* boolean */.zMY() }),
    (0,variant/* defineVariant */.Lo)("set-open", { open: schemas/* boolean */.zMY() }),
    (0,variant/* defineVariant */.Lo)("set-label", { label: schemas/* string */.YjP(), present: schemas/* boolean */.zMY() }),
    (0,variant/* defineVariant */.Lo)("close-milestone", { milestone: values.Id }),
    (0,variant/* defineVariant */.Lo)("retitle", { pull: values.Id, title: schemas/* string */.YjP() }),
    (0,variant/* defineVariant */.Lo)("close-pull", { pull: values.Id }),
    (0,variant/* defineVariant */.Lo)("dequeue", { pull: values.Id }),
    (0,variant/* defineVariant */.Lo)("delete-branch", { branch: schemas/* string */.YjP(), at: values/* Sha */.$R }),
    (0,variant/* defineVariant */.Lo)("cancel-run", { run: values.Id }),
    (0,variant/* defineVariant */.Lo)("rerun", { run: values.Id, sha: values/* Sha */.$R, attempt: values.Id }),
]);
const VersionedStateSchema = schemas/* strictObject */.rej({
    revision: values/* Count */.y_,
    commentId: values.Id.nullable(),
    outbox: schemas/* array */.YOg(schemas/* strictObject */.rej({ id: schemas/* string */.YjP(), write: OutboxWrite })),
    sentNotificationKeys: schemas/* array */.YOg(schemas/* string */.YjP()),
});

;// CONCATENATED MODULE: ./build/compiled/formats/card-state.js
// How `CardState` is stored. `domain/card-state.ts` documents the fields.

















const Login = schemas/* string */.YjP();
const Phase = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("step", { step: step_names/* StepName */.mC, reason: schemas/* string */.YjP().nullable(), notBefore: values/* Time */.gX }),
    (0,variant/* defineVariant */.Lo)("preparing-revert"),
    (0,variant/* defineVariant */.Lo)("awaiting-children"),
    (0,variant/* defineVariant */.Lo)("merged-to-milestone"),
    (0,variant/* defineVariant */.Lo)("awaiting-ci"),
    (0,variant/* defineVariant */.Lo)("awaiting-approval", { since: values/* Time */.gX, pullNumber: values.Id }),
    (0,variant/* defineVariant */.Lo)("merging", { since: values/* Time */.gX, pullNumber: values.Id, enqueued: schemas/* boolean */.zMY(), approver: Login.nullable() }),
    (0,variant/* defineVariant */.Lo)("deploying", { mergeSha: values/* Sha */.$R, approver: Login.nullable() }),
    (0,variant/* defineVariant */.Lo)("done"),
]);
const Block = schemas/* strictObject */.rej({ reason: reasons/* BlockReason */.Cr, outboxId: schemas/* string */.YjP().nullable(), commentId: values.Id.nullable() });
const Suspension = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("blocked", { block: Block }),
    (0,variant/* defineVariant */.Lo)("removed", { block: Block.nullable() }),
]);
const RevertibleKind = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("ordinary"),
    (0,variant/* defineVariant */.Lo)("milestone", { milestone: milestone_state/* MilestoneState */.m9 }),
]);
const CardKind = schemas/* discriminatedUnion */.gMt("kind", [
    RevertibleKind,
    (0,variant/* defineVariant */.Lo)("milestone-child", { parent: schemas/* strictObject */.rej({ card: values.Id, branch: schemas/* string */.YjP() }) }),
    (0,variant/* defineVariant */.Lo)("revert", { approver: Login.nullable(), original: RevertibleKind }),
]);
const ContextDigest = schemas/* strictObject */.rej({ card: schemas/* string */.YjP(), plan: schemas/* string */.YjP(), comment: values/* Count */.y_ });
const ActiveOrder = schemas/* strictObject */.rej({
    number: values.Id,
    step: step_names/* StepName */.mC,
    at: values/* Time */.gX,
    run: values.Id.nullable(),
    warm: schemas/* boolean */.zMY(),
    trusted: values/* Sha */.$R,
    base: values/* Sha */.$R,
    head: values/* Sha */.$R.nullable(),
    merge: schemas/* boolean */.zMY(),
    agents: schemas/* array */.YOg(AgentOrder),
    budgetUsd: schemas/* number */.aig().positive().nullable(),
    contextDigest: ContextDigest,
    stopped: schemas/* boolean */.zMY(),
});
const MergeSchema = schemas/* strictObject */.rej({
    sha: values/* Sha */.$R,
    head: values/* Sha */.$R,
    pull: values.Id,
    at: values/* Time */.gX,
    tested: schemas/* boolean */.zMY(),
    approvedWithSha: values/* Sha */.$R.nullable(),
});
const Signal = schemas/* discriminatedUnion */.gMt("kind", [
    (0,variant/* defineVariant */.Lo)("limited", { at: values/* Time */.gX, credential: agents/* CredentialName */.X, until: values/* Time */.gX }),
    schemas/* strictObject */.rej({
        kind: schemas/* enum */.k5n(["credential-rejected", "credential-fixed"]),
        at: values/* Time */.gX,
        credential: agents/* CredentialName */.X,
        error: providers/* ProviderError */.mZ.optional(),
    }),
    schemas/* strictObject */.rej({ kind: schemas/* enum */.k5n(["failed", "succeeded", "deploy-again"]), at: values/* Time */.gX }),
]);
const Attempts = schemas/* strictObject */.rej({
    failures: values/* Count */.y_,
    unclaimed: values/* Count */.y_,
    overloads: values/* Count */.y_,
    pauses: values/* Count */.y_,
    replans: values/* Count */.y_,
    fixes: values/* Count */.y_,
    ciFixes: values/* Count */.y_,
    rebuilds: values/* Count */.y_,
    previousFindingKeys: schemas/* array */.YOg(schemas/* string */.YjP()),
    baseFixes: schemas/* array */.YOg(schemas/* string */.YjP()),
    baseMerges: values/* Count */.y_,
});
const BranchState = schemas/* strictObject */.rej({
    branch: schemas/* string */.YjP().nullable(),
    head: values/* Sha */.$R.nullable(),
    pull: values.Id.nullable(),
    ready: schemas/* boolean */.zMY(),
    building: schemas/* boolean */.zMY(),
    conflicted: schemas/* boolean */.zMY(),
    unpushedWork: ResultRef.nullable(),
    hasUnfinishedWork: schemas/* boolean */.zMY().optional(),
    summary: schemas/* string */.YjP(),
    decisions: schemas/* array */.YOg(schemas/* string */.YjP()),
    evidence: result/* Evidence */.of.nullable(),
    verified: values/* Sha */.$R.nullable(),
    reviewedHead: values/* Sha */.$R.nullable(),
    findingHistory: schemas/* array */.YOg(review/* FindingRecord */.fw),
    nits: schemas/* array */.YOg(review/* Nit */.ac),
    finishedReviews: schemas/* strictObject */.rej({ head: values/* Sha */.$R, planDigest: schemas/* string */.YjP(), reviews: review/* RoleReviews */.qP }).nullable(),
    equivalentHeads: schemas/* array */.YOg(values/* Sha */.$R),
    hasPassedManualTests: schemas/* boolean */.zMY(),
    ticketDocs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    ci: schemas/* strictObject */.rej({ sha: values/* Sha */.$R, since: values/* Time */.gX, retried: ci_state/* Retried */.mw.nullable(), inherited: schemas/* array */.YOg(schemas/* string */.YjP()) }).nullable(),
    ciState: ci_state/* CiState */.Y_,
});
const Session = schemas/* strictObject */.rej({ id: schemas/* string */.YjP(), engine: agents/* EngineName */.Qz, from: ResultRef, contextDigest: ContextDigest });
const HistoryRow = schemas/* strictObject */.rej({
    step: step_names/* StepName */.mC,
    run: values.Id.nullable(),
    outcome: reasons/* StepOutcome */.ts,
    milliseconds: values/* Count */.y_,
    usd: schemas/* number */.aig(),
    tokens: values/* Count */.y_,
    models: schemas/* array */.YOg(providers/* AnsweringModel */.yd),
});
const CardStateSchema = defineStateSchema()(VersionedStateSchema.extend({
    card: values.Id,
    kind: CardKind,
    phase: Phase,
    suspension: Suspension.nullable(),
    waitReason: reasons/* WaitReason */.mu.nullable(),
    order: ActiveOrder.nullable(),
    changedAt: values/* Time */.gX,
    column: columns/* Column */.VP.nullable(),
    from: schemas/* strictObject */.rej({ column: columns/* Column */.VP.nullable(), movedAt: values/* Time */.gX }).nullable(),
    lastMoveEventKey: schemas/* string */.YjP().nullable(),
    labelUsedAt: values/* Time */.gX,
    intake: schemas/* strictObject */.rej({ owner: Login.nullable(), trustedBefore: values/* Time */.gX.nullable(), urgent: schemas/* boolean */.zMY() }).nullable(),
    anonymous: schemas/* boolean */.zMY(),
    processedEvents: schemas/* strictObject */.rej({ since: values/* Time */.gX, keys: schemas/* array */.YOg(schemas/* strictObject */.rej({ key: schemas/* string */.YjP(), at: values/* Time */.gX })) }),
    lastRun: values.Id.nullable(),
    counts: schemas/* strictObject */.rej({ orders: values/* Count */.y_, findings: values/* Count */.y_, branches: values/* Count */.y_ }),
    spent: schemas/* strictObject */.rej({ usd: schemas/* number */.aig(), tokens: values/* Count */.y_, day: schemas/* string */.YjP(), usdThatDay: schemas/* number */.aig() }),
    history: schemas/* array */.YOg(HistoryRow),
    signals: schemas/* array */.YOg(Signal),
    spec: answers/* Spec */.EY.nullable(),
    plan: answers/* Plan */.cw.nullable(),
    plannedAt: values/* Time */.gX,
    approvedPlanScope: answers/* Plan */.cw.pick({ files: true, risk: true, migrations: true }).nullable(),
    work: BranchState,
    findings: schemas/* array */.YOg(finding/* Finding */.w),
    foundAt: values/* Time */.gX,
    requests: schemas/* array */.YOg(finding/* Finding */.w),
    reviewed: schemas/* boolean */.zMY(),
    manualResults: schemas/* array */.YOg(schemas/* strictObject */.rej({ by: Login, at: values/* Time */.gX, failed: schemas/* string */.YjP().nullable() })),
    accepted: schemas/* array */.YOg(schemas/* strictObject */.rej({ finding: finding/* Finding */.w, by: Login, why: schemas/* string */.YjP() })),
    sessions: schemas/* record */.g1P(step_names/* RoleName */.wy, Session),
    attempts: Attempts,
    tokens: values/* Count */.y_,
    merges: schemas/* array */.YOg(MergeSchema),
    revertRequestedBy: Login.nullable(),
    hasRevertFailed: schemas/* boolean */.zMY(),
}));

// EXTERNAL MODULE: ./build/compiled/domain/engines.js
var engines = __webpack_require__(8392);
;// CONCATENATED MODULE: ./build/compiled/formats/migrations/artifacts.js
// Version 1 to the current version: orders, results and overrides.



/** For a format whose fields did not change. */
const updateVersion = ({ version, ...fields }) => ({ ...fields, version: format_version/* FORMAT_VERSION */.H });
const migrateAgentOrder = ({ resume, ...agent }) => ({
    ...agent,
    effort: null,
    resume: resume && { from: resume.from, session: resume.session, changedSinceResume: resume.news },
});
const migrateTextBlock = ({ standing, ...block }) => ({ ...block, trustLevel: standing });
const migrateOrder = ({ carry, milestone, ...order }) => ({
    ...updateVersion(order),
    // Version 1 did not store the name. It only labels `trusted` in the checkout.
    defaultBranch: "main",
    unpushedWork: carry,
    body: migrateTextBlock(order.body),
    thread: order.thread.map(migrateTextBlock),
    milestone: milestone && {
        title: milestone.title,
        spec: migrateTextBlock(milestone.spec),
        thread: milestone.thread.map(migrateTextBlock),
    },
    review: (0,review/* createReviewContext */.Et)(),
    agents: order.agents.map(migrateAgentOrder),
    budgetUsd: null,
    settings: {
        ...order.settings,
        scopedChecks: [],
        registries: [],
        mcpServers: [],
        commitConvention: "conventional",
        providers: (0,engines/* mapEngines */.aI)(() => null),
    },
});
const migrateOutcome = (outcome) => outcome.kind === "failed" ? { kind: "failed", reason: outcome.reason, permanent: outcome.lasting } : outcome;
const migrateResult = (result) => ({
    ...updateVersion(result),
    outcome: migrateOutcome(result.outcome),
    models: [],
});

;// CONCATENATED MODULE: ./build/compiled/formats/migrations/outbox.js
function migrateWrite(task) {
    if (task.kind === "note")
        return { kind: "notify", notification: { kind: "imported", text: task.body, isQuestion: task.question } };
    if (task.kind !== "reply")
        return task;
    const { body, ...reply } = task;
    return { ...reply, notification: { kind: "imported", text: body, isQuestion: false } };
}
/** Entries keep their ids, by which a comment that version 1 has already posted is found. */
const migrateVersionedState = ({ revision, comment, chores, told }) => ({
    revision,
    commentId: comment,
    outbox: chores.map(({ id, task }) => ({ id, write: migrateWrite(task) })),
    sentNotificationKeys: told,
});

;// CONCATENATED MODULE: ./build/compiled/formats/migrations/card-state.js




/** Version 1 kept the approval of a merged card that a person had taken out of the pipeline, and deployed it. */
const isDeployWithdrawn = ({ phase, away }) => phase.kind === "deploying" && away;
/** A phase whose pull request or merge is missing becomes `awaiting-ci`, from which the card is approved again. */
function migratePhase(ledger) {
    const { phase, work, approver } = ledger;
    const merge = ledger.merges.at(-1);
    const pullNumber = work.pull ?? merge?.pull;
    switch (phase.kind) {
        case "step":
        case "done":
            return phase;
        case "revert":
            return { kind: "preparing-revert" };
        case "children":
            return { kind: "awaiting-children" };
        case "landed":
            return { kind: "merged-to-milestone" };
        case "ci":
            return { kind: "awaiting-ci" };
        case "awaiting":
            return pullNumber ? { kind: "awaiting-approval", since: phase.since, pullNumber } : { kind: "awaiting-ci" };
        case "merging":
            return pullNumber ? { ...phase, pullNumber, approver } : { kind: "awaiting-ci" };
        case "deploying":
            if (!merge)
                return { kind: "awaiting-ci" };
            return isDeployWithdrawn(ledger)
                ? { kind: "awaiting-approval", since: ledger.changedAt, pullNumber: merge.pull }
                : { kind: "deploying", mergeSha: merge.sha, approver };
    }
}
function migrateBlock({ blocked, chores }) {
    if (!blocked)
        return null;
    const { why, text, questions } = blocked;
    // Version 1 did not record a block's comment, so only one that is still pending can be linked.
    const pending = chores.findLast(({ task }) => task.kind === "note" && task.body.endsWith(text));
    return {
        reason: { kind: "imported", category: why === "refused-key" ? "rejected-credential" : why, text, questions },
        outboxId: pending?.id ?? null,
        commentId: null,
    };
}
function migrateSuspension(ledger) {
    const block = migrateBlock(ledger);
    return ledger.away ? { kind: "removed", block } : block && { kind: "blocked", block };
}
function migrateOriginalKind({ milestone }) {
    if (!milestone)
        return { kind: "ordinary" };
    const { forgiven, ...fields } = milestone;
    return { kind: "milestone", milestone: { ...fields, tokenBaseline: forgiven } };
}
function migrateKind(ledger) {
    const { target, reverting, approver } = ledger;
    if (target)
        return { kind: "milestone-child", parent: target };
    const original = migrateOriginalKind(ledger);
    return reverting ? { kind: "revert", approver, original } : original;
}
const migrateNits = (evidence) => (evidence?.reviews ?? [])
    .flatMap(({ role, review }) => review.findings.flatMap(({ blocking, ...nit }) => (blocking ? [] : { ...nit, role })))
    .map((nit, index) => ({ ...nit, id: index + 1, isResolved: false }));
const migrateBranch = ({ work: { carry, alike, passedByHand, papers, ...work }, findings }) => ({
    ...work,
    reviewedHead: work.evidence?.reviews.length ? work.head : null,
    findingHistory: findings.filter(review/* isReviewFinding */.sU).map((finding) => ({ finding, remarks: [] })),
    nits: migrateNits(work.evidence),
    finishedReviews: null,
    unpushedWork: carry,
    equivalentHeads: alike,
    hasPassedManualTests: passedByHand,
    ticketDocs: papers,
    ciState: (0,ci_state/* createCiState */.cs)(),
});
const migrateActiveOrder = ({ seen, agents, ...order }) => ({
    ...order,
    agents: agents.map(migrateAgentOrder),
    budgetUsd: null,
    contextDigest: seen,
});
function migrateSignal(signal) {
    if (signal.kind === "limited" || !("credential" in signal))
        return signal;
    return { ...signal, kind: signal.kind === "refused" ? "credential-rejected" : "credential-fixed" };
}
function migrateCardState(ledger) {
    const { handOver, waiting } = ledger;
    const { lastRound, ...attempts } = ledger.attempts;
    const sessions = Object.entries(ledger.sessions).map(([role, { seen, ...session }]) => [role, { ...session, contextDigest: seen }]);
    return {
        ...migrateVersionedState(ledger),
        card: ledger.card,
        kind: migrateKind(ledger),
        phase: migratePhase(ledger),
        suspension: migrateSuspension(ledger),
        waitReason: waiting === null ? null : { kind: "imported", text: waiting },
        order: ledger.order && migrateActiveOrder(ledger.order),
        changedAt: ledger.changedAt,
        column: ledger.column,
        from: ledger.from,
        lastMoveEventKey: ledger.vouched,
        labelUsedAt: ledger.labelUsedAt,
        intake: handOver && { owner: handOver.owner, trustedBefore: handOver.adoptedAt, urgent: handOver.urgent },
        anonymous: ledger.anonymous,
        processedEvents: ledger.heard,
        lastRun: ledger.lastRun,
        counts: ledger.counts,
        spent: ledger.spent,
        history: ledger.history.map((row) => ({ ...row, outcome: { kind: "imported", text: row.outcome }, models: [] })),
        signals: ledger.signals.map(migrateSignal),
        spec: ledger.spec,
        plan: ledger.plan,
        plannedAt: ledger.plannedAt,
        approvedPlanScope: ledger.cleared,
        work: migrateBranch(ledger),
        findings: ledger.findings,
        foundAt: ledger.foundAt,
        requests: ledger.requests,
        reviewed: ledger.reviewed,
        manualResults: ledger.manualResults,
        accepted: ledger.accepted,
        sessions: Object.fromEntries(sessions),
        attempts: { ...attempts, previousFindingKeys: lastRound, baseFixes: [], baseMerges: 0 },
        tokens: ledger.tokens,
        merges: ledger.merges.map(({ clearedBy, ...merge }) => ({
            ...merge,
            approvedWithSha: isDeployWithdrawn(ledger) ? null : clearedBy,
        })),
        revertRequestedBy: ledger.revertAsked,
        hasRevertFailed: false,
    };
}

;// CONCATENATED MODULE: ./build/compiled/formats/migrations/repository-state.js



/** The names under which version 1 stored a failed stage. */
const STAGES_BY_NAME = new Map([
    ["the gate", "gate"],
    ["the deploy command", "deploy"],
    ["the smoke test", "smoke"],
    ["the watch", "watch"],
]);
const toImported = (text) => ({ kind: "imported", text });
const migrateFailure = ({ what, ending, ...failure }) => ({
    ...failure,
    stage: STAGES_BY_NAME.get(what) ?? "run",
    commits: [],
    commitCount: 0,
    outcome: ending && { ...toImported(ending.text), isAlarm: ending.alarm },
});
const migrateDryRun = ({ ledger, base, writes, ended }) => ({
    cardState: migrateCardState(ledger),
    base,
    writes: writes.map(toImported),
    outcome: ended === null ? null : toImported(ended),
});
function migrateRepositoryState(control) {
    const { dryRun, deploying, stalled, failure, freeze } = control;
    return {
        ...migrateVersionedState(control),
        changedAt: control.changedAt,
        trackedCards: control.tracked,
        drafts: control.drafts,
        commentCursor: control.talkSince,
        overrides: control.overrides,
        signalsUntil: control.signalsUntil,
        pausedBy: control.pausedBy,
        consecutiveFailedCards: control.failedInARow,
        isCircuitBreakerOpen: control.tripped,
        limited: control.limited,
        rejectedCredentials: control.refused,
        spend: control.spend,
        reservedUsd: {},
        minutes: control.minutes,
        dryRuns: control.dryRuns,
        dryRun: dryRun && migrateDryRun(dryRun),
        batches: control.batches,
        batch: control.batch,
        bisectCandidates: control.suspects,
        queueRounds: {},
        removedCards: [],
        deployOrders: control.deployOrders,
        deploying: deploying && { ...deploying, order: updateVersion(deploying.order), withdrawnAt: null },
        isInterrupted: false,
        redeploy: null,
        lastProcessedDeploymentId: control.judged,
        blockedDeploy: stalled && { ...stalled, reason: toImported(stalled.reason) },
        rerun: control.rerun,
        initialGoodCommit: control.origin,
        isRollbackRequested: control.rollbackWanted,
        rollbackBy: control.rollbackBy,
        failure: failure && migrateFailure(failure),
        freeze: freeze && { kind: freeze.kind, reason: toImported(freeze.text) },
    };
}

;// CONCATENATED MODULE: ./build/compiled/domain/dry-run.js
// What a dry run reports.




/** A write that a real run would have made. */
const DryRunWrite = schemas/* discriminatedUnion */.gMt("kind", [
    variant/* Imported */.lg,
    (0,variant/* defineVariant */.Lo)("push", { branch: schemas/* string */.YjP().nullable(), subject: schemas/* string */.YjP() }),
    (0,variant/* defineVariant */.Lo)("comment", { notification: reasons/* Notification */.Eg }),
    (0,variant/* defineVariant */.Lo)("move", { column: columns/* Column */.VP.nullable() }),
]);
const DryRunOutcome = schemas/* discriminatedUnion */.gMt("kind", [
    variant/* Imported */.lg,
    (0,variant/* defineVariant */.Lo)("blocked"),
    (0,variant/* defineVariant */.Lo)("verified"),
    (0,variant/* defineVariant */.Lo)("has-findings"),
    (0,variant/* defineVariant */.Lo)("waiting", { reason: reasons/* WaitReason */.mu }),
]);

// EXTERNAL MODULE: ./build/compiled/domain/reasons/deployment.js + 2 modules
var deployment = __webpack_require__(66924);
;// CONCATENATED MODULE: ./build/compiled/formats/repository-state.js
// How `RepositoryState` is stored. `domain/repository-state.ts` documents the fields.










const Batch = schemas/* strictObject */.rej({
    number: values.Id,
    at: values/* Time */.gX,
    base: values/* Sha */.$R,
    members: schemas/* array */.YOg(schemas/* strictObject */.rej({ card: values.Id, head: values/* Sha */.$R })),
    retried: ci_state/* Retried */.mw.nullable(),
    laggingSince: values/* Time */.gX.nullable(),
});
const DeployFailure = schemas/* strictObject */.rej({
    deployment: values.Id,
    sha: values/* Sha */.$R,
    run: values.Id,
    stage: deployment/* FailedStage */.sw,
    log: schemas/* string */.YjP(),
    cards: schemas/* array */.YOg(values.Id),
    merges: schemas/* array */.YOg(values/* Sha */.$R),
    commits: schemas/* array */.YOg(deployment/* UserCommit */.Ff),
    commitCount: values/* Count */.y_,
    outcome: deployment/* FailureOutcome */.Z7.nullable(),
});
const ActiveDeploy = schemas/* strictObject */.rej({
    order: deploy_order/* DeployOrder */.sG,
    at: values/* Time */.gX,
    afterRun: values/* Count */.y_,
    run: values.Id.nullable(),
    restarted: schemas/* boolean */.zMY(),
    withdrawnAt: values/* Time */.gX.nullable(),
});
const RemovedCard = schemas/* strictObject */.rej({
    card: values.Id,
    at: values/* Time */.gX,
    owner: schemas/* string */.YjP().nullable(),
    merges: schemas/* array */.YOg(MergeSchema),
    isOrderSettled: schemas/* boolean */.zMY(),
    isPullSettled: schemas/* boolean */.zMY(),
});
const DryRun = schemas/* strictObject */.rej({
    cardState: CardStateSchema,
    base: values/* Sha */.$R.nullable(),
    writes: schemas/* array */.YOg(DryRunWrite),
    outcome: DryRunOutcome.nullable(),
});
const RepositoryStateSchema = defineStateSchema()(VersionedStateSchema.extend({
    changedAt: values/* Time */.gX,
    trackedCards: schemas/* array */.YOg(values.Id),
    drafts: schemas/* array */.YOg(schemas/* string */.YjP()),
    commentCursor: values/* Time */.gX,
    overrides: schemas/* array */.YOg(values.Id),
    signalsUntil: values/* Time */.gX,
    pausedBy: schemas/* string */.YjP().nullable(),
    consecutiveFailedCards: schemas/* array */.YOg(values.Id),
    isCircuitBreakerOpen: schemas/* boolean */.zMY(),
    limited: schemas/* partialRecord */.jgl(agents/* CredentialName */.X, values/* Time */.gX),
    rejectedCredentials: schemas/* array */.YOg(agents/* CredentialName */.X),
    spend: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig())),
    reservedUsd: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()),
    minutes: schemas/* strictObject */.rej({ month: schemas/* string */.YjP(), used: values/* Count */.y_, until: values/* Count */.y_, runs: schemas/* array */.YOg(values.Id), open: schemas/* array */.YOg(values.Id) }),
    dryRuns: values/* Count */.y_,
    dryRun: DryRun.nullable(),
    batches: values/* Count */.y_,
    batch: Batch.nullable(),
    bisectCandidates: schemas/* array */.YOg(values.Id),
    queueRounds: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* strictObject */.rej({ fork: values/* Sha */.$R, lostCount: values/* Count */.y_ })),
    removedCards: schemas/* array */.YOg(RemovedCard),
    deployOrders: values/* Count */.y_,
    deploying: ActiveDeploy.nullable(),
    isInterrupted: schemas/* boolean */.zMY(),
    redeploy: schemas/* strictObject */.rej({ tip: values/* Sha */.$R, at: values/* Time */.gX }).nullable(),
    lastProcessedDeploymentId: values/* Count */.y_,
    blockedDeploy: schemas/* strictObject */.rej({ sha: values/* Sha */.$R, reason: deployment/* DeployStartError */.cb, at: values/* Time */.gX }).nullable(),
    rerun: schemas/* strictObject */.rej({ sha: values/* Sha */.$R, at: values/* Time */.gX, retried: ci_state/* Retried */.mw }).nullable(),
    initialGoodCommit: schemas/* strictObject */.rej({ sha: values/* Sha */.$R, replacedBy: values.Id }).nullable(),
    isRollbackRequested: schemas/* boolean */.zMY(),
    rollbackBy: schemas/* string */.YjP().nullable(),
    failure: DeployFailure.nullable(),
    freeze: schemas/* strictObject */.rej({ kind: schemas/* enum */.k5n(["failure", "rollback", "by-hand"]), reason: deployment/* FreezeReason */.iV }).nullable(),
}));

;// CONCATENATED MODULE: ./build/compiled/formats/v1/values.js
// Scalars and enumerations of format version 1. This directory is frozen: it describes released data.

const Sha = schemas/* string */.YjP()
    .regex(/^[0-9a-f]{40}$/)
    .brand();
const Time = schemas/* int */.Whr().nonnegative();
const Id = schemas/* int */.Whr().positive();
const Count = schemas/* int */.Whr().nonnegative();
const values_text = (most) => schemas/* string */.YjP().max(most);
const EngineName = schemas/* enum */.k5n(["claude", "codex"]);
const ProfileName = schemas/* enum */.k5n(["strong", "fast"]);
const CredentialName = schemas/* enum */.k5n(["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "OPENAI_API_KEY"]);
const dollars = schemas/* number */.aig().nonnegative();
const Prices = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* strictObject */.rej({ input: dollars, output: dollars, cacheRead: dollars, cacheWrite: dollars }));
const Usage = schemas/* strictObject */.rej({ input: Count, output: Count, cacheRead: Count, cacheWrite: Count, usd: dollars });
const RoleName = schemas/* string */.YjP().regex(/^[a-z][a-z0-9-]{0,39}$/);
const StepName = schemas/* enum */.k5n(["enrich", "plan", "build", "verify", "triage", "fix", "split", "audit"]);
const Column = schemas/* enum */.k5n([
    "Draft",
    "To-Do",
    "Bug",
    "Planning",
    "Building",
    "Verifying",
    "Fixing",
    "Awaiting approval",
    "Approved",
    "Merging",
    "Deploying",
    "Blocked",
    "Done",
]);
const RecordKind = schemas/* enum */.k5n(["changelog", "decision", "docs", "progress"]);
const Retried = schemas/* array */.YOg(schemas/* strictObject */.rej({ name: schemas/* string */.YjP(), attempt: Id }));
const Finding = schemas/* strictObject */.rej({
    id: Id,
    source: schemas/* enum */.k5n(["check", "criterion", "reviewer", "weakened-test", "record", "ci", "deploy", "person"]),
    origin: values_text(2_000),
    file: values_text(4_096).nullable(),
    line: schemas/* int */.Whr().nullable(),
    text: values_text(70_000),
    thread: Id.nullable(),
});

;// CONCATENATED MODULE: ./build/compiled/formats/v1/book.js
// The fields that both ledgers of version 1 share.


const Task = schemas/* discriminatedUnion */.gMt("kind", [
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("note"), body: schemas/* string */.YjP(), question: schemas/* boolean */.zMY() }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("reply"), pull: Id, thread: Id, body: schemas/* string */.YjP() }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("react"), comment: Id, inReview: schemas/* boolean */.zMY(), taken: schemas/* boolean */.zMY() }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("set-open"), open: schemas/* boolean */.zMY() }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("set-label"), label: schemas/* string */.YjP(), present: schemas/* boolean */.zMY() }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("close-milestone"), milestone: Id }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("retitle"), pull: Id, title: schemas/* string */.YjP() }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("close-pull"), pull: Id }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("dequeue"), pull: Id }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("delete-branch"), branch: schemas/* string */.YjP(), at: Sha }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("cancel-run"), run: Id }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("rerun"), run: Id, sha: Sha, attempt: Id }),
]);
const Book = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    revision: Count,
    comment: Id.nullable(),
    chores: schemas/* array */.YOg(schemas/* strictObject */.rej({ id: schemas/* string */.YjP(), task: Task })),
    told: schemas/* array */.YOg(schemas/* string */.YjP()),
});

;// CONCATENATED MODULE: ./build/compiled/formats/v1/deploy.js
// Version 1 of the order and the result of a deploy run.


const DeployKind = schemas/* enum */.k5n(["deploy", "rollback"]);
const DeployOrder = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    number: Id,
    kind: DeployKind,
    sha: Sha,
    endsFreeze: schemas/* boolean */.zMY(),
});
const DeployResult = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    stage: schemas/* enum */.k5n(["gate", "deploy", "smoke", "watch"]),
    text: values_text(16_000),
});

;// CONCATENATED MODULE: ./build/compiled/formats/v1/answers.js
// The parts of agents' answers that version 1 stores.


const prose = values_text(20_000);
const list = (item, most = 200) => schemas/* array */.YOg(item).max(most);
const Question = schemas/* strictObject */.rej({ text: values_text(4_000).min(1), default: values_text(4_000) });
const Criterion = schemas/* strictObject */.rej({ text: values_text(2_000).min(1), command: values_text(1_000).nullable() });
const Plan = schemas/* strictObject */.rej({
    goal: prose.min(1),
    steps: list(prose),
    files: list(values_text(500).min(1), 300),
    criteria: list(Criterion, 30).min(1),
    manualTests: list(values_text(2_000), 1_500),
    risk: schemas/* enum */.k5n(["low", "medium", "high"]),
    migrations: schemas/* boolean */.zMY(),
    records: list(RecordKind, 4),
    subject: values_text(100).min(1),
    profile: ProfileName,
});
const FindingReply = schemas/* strictObject */.rej({
    finding: schemas/* int */.Whr(),
    status: schemas/* enum */.k5n(["fixed", "not-fixed", "needs-person", "needs-plan"]),
    note: values_text(4_000),
});
const Review = schemas/* strictObject */.rej({
    findings: list(schemas/* strictObject */.rej({ file: values_text(500), line: schemas/* int */.Whr(), blocking: schemas/* boolean */.zMY(), text: values_text(4_000).min(1) })),
    criteria: list(schemas/* strictObject */.rej({ criterion: schemas/* int */.Whr(), met: schemas/* boolean */.zMY(), evidence: values_text(2_000) }), 30),
    notReviewed: list(values_text(2_000), 30),
});
const Spec = schemas/* strictObject */.rej({
    problem: prose.min(1),
    facts: list(schemas/* strictObject */.rej({ file: values_text(500), line: schemas/* int */.Whr(), text: values_text(2_000).min(1) }), 50),
    requirements: list(values_text(2_000).min(1), 50).min(1),
    outOfScope: list(values_text(2_000), 30),
});
const IssueId = schemas/* string */.YjP().regex(/^[\w.-]{1,60}$/);
const PlannedIssue = schemas/* strictObject */.rej({
    id: IssueId,
    title: values_text(200).min(1),
    spec: values_text(10_000).min(1),
    steps: list(values_text(1_000), 20),
    criteria: list(values_text(1_000), 20),
    tests: list(values_text(1_000), 20),
    profile: ProfileName,
    dependsOn: list(IssueId, 30),
    questions: list(Question, 5),
});
const MOST_ISSUES = 50;
const Verdict = schemas/* strictObject */.rej({
    finding: schemas/* int */.Whr(),
    action: schemas/* enum */.k5n(["fix", "answer", "decline"]),
    note: values_text(4_000).min(1),
});
const Report = schemas/* strictObject */.rej({
    outcome: schemas/* enum */.k5n(["done", "no-change", "replan", "missing-fact"]),
    summary: prose,
    decisions: list(values_text(2_000), 30),
    replies: list(FindingReply),
});

;// CONCATENATED MODULE: ./build/compiled/formats/v1/order.js
// Version 1 of the order of a card run.



const Passage = schemas/* strictObject */.rej({
    id: Count,
    author: schemas/* string */.YjP(),
    standing: schemas/* enum */.k5n(["maintainer", "adopted", "outsider", "agent"]),
    text: schemas/* string */.YjP(),
    images: schemas/* array */.YOg(schemas/* string */.YjP().regex(/^image-\d+\.(png|jpg|gif|webp)$/)),
});
const Kept = schemas/* strictObject */.rej({ order: Id, artifact: Id });
const order_AgentOrder = schemas/* strictObject */.rej({
    role: RoleName,
    engine: EngineName,
    profile: ProfileName,
    model: schemas/* string */.YjP().nullable(),
    credential: CredentialName,
    turns: Id,
    timeout: Id,
    usd: schemas/* number */.aig().positive(),
    resume: schemas/* strictObject */.rej({
        from: Kept,
        session: schemas/* string */.YjP(),
        news: schemas/* strictObject */.rej({ card: schemas/* boolean */.zMY(), plan: schemas/* boolean */.zMY(), afterComment: Count }),
    })
        .nullable(),
});
const order_WorkSettings = schemas/* strictObject */.rej({
    setup: schemas/* string */.YjP().nullable(),
    prepare: schemas/* string */.YjP().nullable(),
    checks: schemas/* array */.YOg(schemas/* string */.YjP()),
    criteria: schemas/* array */.YOg(schemas/* string */.YjP()),
    commandTimeout: Id,
    env: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    allow: schemas/* array */.YOg(schemas/* string */.YjP()),
    ports: schemas/* array */.YOg(Id),
    cachePaths: schemas/* array */.YOg(schemas/* string */.YjP()),
    generated: schemas/* array */.YOg(schemas/* string */.YjP()),
    protected: schemas/* array */.YOg(schemas/* string */.YjP()),
    questions: Count,
    silence: Id,
    prices: Prices,
    warmWait: Count,
});
const Order = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    card: Id,
    number: Id,
    run: Id.nullable(),
    step: StepName,
    trusted: Sha,
    base: Sha,
    head: Sha.nullable(),
    merge: schemas/* boolean */.zMY(),
    carry: Kept.nullable(),
    title: schemas/* string */.YjP(),
    body: Passage,
    thread: schemas/* array */.YOg(Passage),
    milestone: schemas/* strictObject */.rej({ title: schemas/* string */.YjP(), spec: Passage, thread: schemas/* array */.YOg(Passage) }).nullable(),
    issues: schemas/* array */.YOg(schemas/* strictObject */.rej({
        id: schemas/* string */.YjP().nullable(),
        title: schemas/* string */.YjP(),
        text: schemas/* string */.YjP(),
        state: schemas/* enum */.k5n(["draft", "started", "closed"]),
    })),
    spec: Spec.nullable(),
    plan: Plan.nullable(),
    findings: schemas/* array */.YOg(Finding),
    accepted: schemas/* array */.YOg(Finding),
    reason: schemas/* string */.YjP().nullable(),
    agents: schemas/* array */.YOg(order_AgentOrder).min(1),
    settings: order_WorkSettings,
});

;// CONCATENATED MODULE: ./build/compiled/formats/v1/result.js
// Version 1 of the result of a card run.



const CommandRun = schemas/* strictObject */.rej({
    command: values_text(10_000),
    passed: schemas/* boolean */.zMY(),
    milliseconds: Count,
    output: values_text(16_000),
});
const Evidence = schemas/* strictObject */.rej({
    checks: schemas/* array */.YOg(CommandRun).max(100),
    criteria: schemas/* array */.YOg(schemas/* strictObject */.rej({ criterion: Id, before: schemas/* boolean */.zMY(), after: CommandRun })).max(30),
    reviews: schemas/* array */.YOg(schemas/* strictObject */.rej({ role: RoleName, review: Review })).max(10),
});
const Audit = schemas/* strictObject */.rej({
    passes: schemas/* array */.YOg(schemas/* strictObject */.rej({
        role: RoleName,
        area: values_text(500),
        findings: Review.shape.findings,
        notReviewed: Review.shape.notReviewed,
        cutShort: values_text(2_000).nullable(),
    }))
        .max(20),
});
const Outcome = schemas/* discriminatedUnion */.gMt("kind", [
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("enriched"), spec: Spec }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("split"), issues: schemas/* array */.YOg(PlannedIssue).min(1).max(MOST_ISSUES) }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("audited"), audit: Audit }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("triaged"), verdicts: schemas/* array */.YOg(Verdict).max(200) }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("planned"), plan: Plan }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("not-needed"), reason: values_text(20_000) }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("built"), report: Report }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("verified"), evidence: Evidence }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("asked"), role: RoleName, questions: schemas/* array */.YOg(Question).min(1).max(20) }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("limited"), credential: CredentialName, until: Time }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("refused"), credential: CredentialName }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("overloaded") }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("failed"), reason: values_text(20_000), lasting: schemas/* boolean */.zMY() }),
]);
const Result = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    card: Id,
    order: Id,
    outcome: Outcome,
    work: Sha.nullable(),
    sessions: schemas/* array */.YOg(schemas/* strictObject */.rej({ role: RoleName, id: schemas/* string */.YjP().regex(/^[\w-]{1,100}$/) })).max(10),
    planted: schemas/* array */.YOg(values_text(2_000)).max(30),
    usage: Usage,
    milliseconds: Count,
});

;// CONCATENATED MODULE: ./build/compiled/formats/v1/ledger.js
// Version 1 of a card's ledger.






const Mode = schemas/* enum */.k5n(["spec", "together", "audit"]);
const Child = schemas/* strictObject */.rej({
    id: schemas/* string */.YjP(),
    card: Id,
    text: schemas/* string */.YjP(),
    profile: ProfileName,
    blockers: schemas/* array */.YOg(Id),
    withdrawn: schemas/* boolean */.zMY(),
});
const MilestoneState = schemas/* strictObject */.rej({
    number: Id,
    mode: Mode,
    planned: schemas/* string */.YjP().nullable(),
    children: schemas/* array */.YOg(Child),
    pending: schemas/* strictObject */.rej({ key: schemas/* string */.YjP(), issues: schemas/* array */.YOg(PlannedIssue), whole: schemas/* boolean */.zMY() }).nullable(),
    starts: schemas/* array */.YOg(schemas/* string */.YjP()).or(schemas/* literal */.euz("all")),
    started: schemas/* boolean */.zMY(),
    handed: schemas/* array */.YOg(Id),
    complete: schemas/* boolean */.zMY(),
    entry: schemas/* string */.YjP(),
    tokens: schemas/* record */.g1P(schemas/* string */.YjP(), Count),
    forgiven: Count,
});
const ledger_Login = schemas/* string */.YjP();
const ledger_Phase = schemas/* discriminatedUnion */.gMt("kind", [
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("step"), step: StepName, reason: schemas/* string */.YjP().nullable(), notBefore: Time }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("revert") }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("children") }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("landed") }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("ci") }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("awaiting"), since: Time }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("merging"), since: Time, enqueued: schemas/* boolean */.zMY() }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("deploying") }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("done") }),
]);
const Seen = schemas/* strictObject */.rej({ card: schemas/* string */.YjP(), plan: schemas/* string */.YjP(), comment: Count });
const OpenOrder = schemas/* strictObject */.rej({
    number: Id,
    step: StepName,
    at: Time,
    run: Id.nullable(),
    warm: schemas/* boolean */.zMY(),
    trusted: Sha,
    base: Sha,
    head: Sha.nullable(),
    merge: schemas/* boolean */.zMY(),
    agents: schemas/* array */.YOg(order_AgentOrder),
    seen: Seen,
    stopped: schemas/* boolean */.zMY(),
});
const Merge = schemas/* strictObject */.rej({
    sha: Sha,
    head: Sha,
    pull: Id,
    at: Time,
    tested: schemas/* boolean */.zMY(),
    clearedBy: Sha.nullable(),
});
const ledger_Signal = schemas/* discriminatedUnion */.gMt("kind", [
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("limited"), at: Time, credential: CredentialName, until: Time }),
    schemas/* strictObject */.rej({ kind: schemas/* enum */.k5n(["refused", "mended"]), at: Time, credential: CredentialName }),
    schemas/* strictObject */.rej({ kind: schemas/* enum */.k5n(["failed", "succeeded", "deploy-again"]), at: Time }),
]);
const Blocked = schemas/* strictObject */.rej({
    why: schemas/* enum */.k5n(["untrusted", "question", "failed", "needs-person", "refused-key"]),
    text: schemas/* string */.YjP(),
    questions: schemas/* array */.YOg(Question),
});
const ledger_Attempts = schemas/* strictObject */.rej({
    failures: Count,
    unclaimed: Count,
    overloads: Count,
    pauses: Count,
    replans: Count,
    fixes: Count,
    ciFixes: Count,
    rebuilds: Count,
    lastRound: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const Work = schemas/* strictObject */.rej({
    branch: schemas/* string */.YjP().nullable(),
    head: Sha.nullable(),
    pull: Id.nullable(),
    ready: schemas/* boolean */.zMY(),
    building: schemas/* boolean */.zMY(),
    conflicted: schemas/* boolean */.zMY(),
    carry: Kept.nullable(),
    summary: schemas/* string */.YjP(),
    decisions: schemas/* array */.YOg(schemas/* string */.YjP()),
    evidence: Evidence.nullable(),
    verified: Sha.nullable(),
    alike: schemas/* array */.YOg(Sha),
    passedByHand: schemas/* boolean */.zMY(),
    papers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    ci: schemas/* strictObject */.rej({
        sha: Sha,
        since: Time,
        retried: Retried.nullable(),
        inherited: schemas/* array */.YOg(schemas/* string */.YjP()),
    })
        .nullable(),
});
const Round = schemas/* strictObject */.rej({
    phase: ledger_Phase,
    blocked: Blocked.nullable(),
    target: schemas/* strictObject */.rej({ card: Id, branch: schemas/* string */.YjP() }).nullable(),
    spec: Spec.nullable(),
    plan: Plan.nullable(),
    plannedAt: Time,
    cleared: Plan.pick({ files: true, risk: true, migrations: true }).nullable(),
    work: Work,
    findings: schemas/* array */.YOg(Finding),
    foundAt: Time,
    requests: schemas/* array */.YOg(Finding),
    reviewed: schemas/* boolean */.zMY(),
    manualResults: schemas/* array */.YOg(schemas/* strictObject */.rej({ by: ledger_Login, at: Time, failed: schemas/* string */.YjP().nullable() })),
    accepted: schemas/* array */.YOg(schemas/* strictObject */.rej({ finding: Finding, by: ledger_Login, why: schemas/* string */.YjP() })),
    sessions: schemas/* record */.g1P(RoleName, schemas/* strictObject */.rej({ id: schemas/* string */.YjP(), engine: EngineName, from: Kept, seen: Seen })),
    attempts: ledger_Attempts,
    tokens: Count,
    approver: ledger_Login.nullable(),
    merges: schemas/* array */.YOg(Merge),
    revertAsked: ledger_Login.nullable(),
    reverting: schemas/* boolean */.zMY(),
});
const Ledger = schemas/* strictObject */.rej({
    ...Book.shape,
    ...Round.shape,
    card: Id,
    milestone: MilestoneState.nullable(),
    changedAt: Time,
    column: Column.nullable(),
    from: schemas/* strictObject */.rej({ column: Column.nullable(), movedAt: Time }).nullable(),
    vouched: schemas/* string */.YjP().nullable(),
    labelUsedAt: Time,
    away: schemas/* boolean */.zMY(),
    waiting: schemas/* string */.YjP().nullable(),
    handOver: schemas/* strictObject */.rej({ owner: ledger_Login.nullable(), adoptedAt: Time.nullable(), urgent: schemas/* boolean */.zMY() }).nullable(),
    anonymous: schemas/* boolean */.zMY(),
    heard: schemas/* strictObject */.rej({ since: Time, keys: schemas/* array */.YOg(schemas/* strictObject */.rej({ key: schemas/* string */.YjP(), at: Time })) }),
    order: OpenOrder.nullable(),
    lastRun: Id.nullable(),
    counts: schemas/* strictObject */.rej({ orders: Count, findings: Count, branches: Count }),
    spent: schemas/* strictObject */.rej({ usd: schemas/* number */.aig(), tokens: Count, day: schemas/* string */.YjP(), usdThatDay: schemas/* number */.aig() }),
    history: schemas/* array */.YOg(schemas/* strictObject */.rej({
        step: StepName,
        run: Id.nullable(),
        outcome: schemas/* string */.YjP(),
        milliseconds: Count,
        usd: schemas/* number */.aig(),
        tokens: Count,
    })),
    signals: schemas/* array */.YOg(ledger_Signal),
});

;// CONCATENATED MODULE: ./build/compiled/formats/v1/control.js
// Version 1 of the control ledger.





const control_Batch = schemas/* strictObject */.rej({
    number: Id,
    at: Time,
    base: Sha,
    members: schemas/* array */.YOg(schemas/* strictObject */.rej({ card: Id, head: Sha })),
    retried: Retried.nullable(),
    laggingSince: Time.nullable(),
});
const Failure = schemas/* strictObject */.rej({
    deployment: Id,
    sha: Sha,
    run: Id,
    what: schemas/* string */.YjP(),
    log: schemas/* string */.YjP(),
    cards: schemas/* array */.YOg(Id),
    merges: schemas/* array */.YOg(Sha),
    ending: schemas/* strictObject */.rej({ alarm: schemas/* boolean */.zMY(), text: schemas/* string */.YjP() }).nullable(),
});
const control_DryRun = schemas/* strictObject */.rej({
    ledger: Ledger,
    base: Sha.nullable(),
    writes: schemas/* array */.YOg(schemas/* string */.YjP()),
    ended: schemas/* string */.YjP().nullable(),
});
const Control = schemas/* strictObject */.rej({
    ...Book.shape,
    changedAt: Time,
    tracked: schemas/* array */.YOg(Id),
    drafts: schemas/* array */.YOg(schemas/* string */.YjP()),
    talkSince: Time,
    overrides: schemas/* array */.YOg(Id),
    signalsUntil: Time,
    pausedBy: schemas/* string */.YjP().nullable(),
    failedInARow: schemas/* array */.YOg(Id),
    tripped: schemas/* boolean */.zMY(),
    limited: schemas/* partialRecord */.jgl(CredentialName, Time),
    refused: schemas/* array */.YOg(CredentialName),
    spend: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig())),
    minutes: schemas/* strictObject */.rej({ month: schemas/* string */.YjP(), used: Count, until: Count, runs: schemas/* array */.YOg(Id), open: schemas/* array */.YOg(Id) }),
    dryRuns: Count,
    dryRun: control_DryRun.nullable(),
    batches: Count,
    batch: control_Batch.nullable(),
    suspects: schemas/* array */.YOg(Id),
    deployOrders: Count,
    deploying: schemas/* strictObject */.rej({ order: DeployOrder, at: Time, afterRun: Count, run: Id.nullable(), restarted: schemas/* boolean */.zMY() })
        .nullable(),
    judged: Count,
    stalled: schemas/* strictObject */.rej({ sha: Sha, reason: schemas/* string */.YjP(), at: Time }).nullable(),
    rerun: schemas/* strictObject */.rej({ sha: Sha, at: Time, retried: Retried }).nullable(),
    origin: schemas/* strictObject */.rej({ sha: Sha, replacedBy: Id }).nullable(),
    rollbackWanted: schemas/* boolean */.zMY(),
    rollbackBy: schemas/* string */.YjP().nullable(),
    failure: Failure.nullable(),
    freeze: schemas/* strictObject */.rej({ kind: schemas/* enum */.k5n(["failure", "rollback", "by-hand"]), text: schemas/* string */.YjP() }).nullable(),
});

;// CONCATENATED MODULE: ./build/compiled/formats/v1/override.js
// Version 1 of a recorded override.


const OverrideCommand = schemas/* enum */.k5n([
    "tick",
    "go",
    "approve",
    "resume",
    "cancel",
    "revert",
    "pause",
    "freeze",
    "unfreeze",
    "rollback",
    "doctor",
]);
const Override = schemas/* strictObject */.rej({
    version: schemas/* literal */.euz(1),
    command: OverrideCommand,
    card: Id.nullable(),
    dryRun: schemas/* boolean */.zMY(),
});

;// CONCATENATED MODULE: ./build/compiled/formats/v1/index.js








;// CONCATENATED MODULE: ./build/compiled/formats/index.js
// Each schema parses every released version of one stored format, and returns the domain type.












const version = schemas/* literal */.euz(format_version/* FORMAT_VERSION */.H);
/** The schemas of `FORMAT_VERSION`, by the name of their fixtures. */
const CURRENT_SCHEMAS = {
    ledger: CardStateSchema.extend({ version }),
    control: RepositoryStateSchema.extend({ version }),
    order: WorkOrder,
    result: result/* Result */.Q7,
    override: override/* Override */.d,
    "deploy-order": deploy_order/* DeployOrder */.sG,
    "deploy-result": deploy_order/* DeployResult */.VH,
};
/** Returns the value that a state's comment and its backup artifact hold. */
const toStoredState = (state) => ({ version: format_version/* FORMAT_VERSION */.H, ...state });
const StoredCardState = schemas/* discriminatedUnion */.gMt("version", [
    CURRENT_SCHEMAS.ledger.transform(({ version, ...state }) => state),
    Ledger.transform(migrateCardState),
]);
const StoredRepositoryState = schemas/* discriminatedUnion */.gMt("version", [
    CURRENT_SCHEMAS.control.transform(({ version, ...state }) => state),
    Control.transform(migrateRepositoryState),
]);
const StoredOrder = schemas/* discriminatedUnion */.gMt("version", [
    WorkOrder,
    Order.transform(migrateOrder),
]);
const StoredResult = schemas/* discriminatedUnion */.gMt("version", [
    result/* Result */.Q7,
    Result.transform(migrateResult),
]);
const StoredOverride = schemas/* discriminatedUnion */.gMt("version", [
    override/* Override */.d,
    Override.transform(updateVersion),
]);
const StoredDeployOrder = schemas/* discriminatedUnion */.gMt("version", [
    deploy_order/* DeployOrder */.sG,
    DeployOrder.transform(updateVersion),
]);
const StoredDeployResult = schemas/* discriminatedUnion */.gMt("version", [
    deploy_order/* DeployResult */.VH,
    DeployResult.transform(updateVersion),
]);


/***/ }),

/***/ 94917:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LO: () => (/* binding */ sanitizeMarkdown),
/* harmony export */   P_: () => (/* binding */ formatCode),
/* harmony export */   SV: () => (/* binding */ truncateLines),
/* harmony export */   VO: () => (/* binding */ sanitizePlainText),
/* harmony export */   mU: () => (/* binding */ formatCodeBlock),
/* harmony export */   nW: () => (/* binding */ sanitizeInline),
/* harmony export */   nv: () => (/* binding */ escapeCommitDirectives),
/* harmony export */   xv: () => (/* reexport safe */ _characters_js__WEBPACK_IMPORTED_MODULE_0__.xv)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9078);
/* harmony import */ var _logs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82053);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9671);




// A link definition would vanish from the text, and `[TODO]: later` reads as one.
const parser = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .createMarkdownParser */ .b8)({ html: false }).disable("reference");
const mention = /(?<![A-Za-z0-9])@[\w-]+(?:\/[\w-]+)?/;
const issueNumber = /(?:(?<![\w.-])[\w.-]{1,100}\/[\w.-]{1,100})?#\d+|(?<![A-Za-z0-9])GH-\d+/;
const issuePath = /\/(?:issues|pulls?)\/[\d%]/i;
const address = /(?:https?:\/\/|www\.)[^\s<>`|\\]*[^\s<>`|\\.,:;!?'")\]*_~]/;
const ourCommand = /(?<![\w./-])\/agent\b/;
/** What GitHub or the pipeline acts on. An escape does not stop GitHub, which looks after rendering; code does. */
const live = new RegExp(`(${[address, mention, issueNumber, ourCommand].map(({ source }) => source).join("|")})`, "i");
// Code shows it as text, but whoever looks for our comments reads the source.
const withoutMarker = (text) => text.replace(/<!--\s*(?=shipboard)/gi, "<!-- (quoted) ");
const encodeEntity = (character) => `&#${character.codePointAt(0)};`;
/** Formats inline code that is valid in a paragraph, a list item or a table's cell. */
function formatCode(text) {
    const line = withoutMarker((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .toSingleLine */ .OX)(text));
    if (line === "")
        return "";
    // Between backticks a pipe ends a table's cell, and outside a table its escape would show.
    return line.includes("|")
        ? `<code>${line.replace(/[^\p{L}\p{N} ,/-]/gu, encodeEntity)}</code>`
        : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCodeSpan */ .bG)(line);
}
/** Must stand on lines of its own. */
const formatCodeBlock = (text, language = "") => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .formatFencedCode */ .Cq)(withoutMarker((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stripInvisible */ ._0)(text)), /^(mermaid|geojson|topojson|stl|math|suggestion)$/i.test(language) ? "" : language);
// `<` and the backtick become entities, because a preceding autolink would consume a backslash.
const escapeText = (text) => text
    .replace(/[\\*[\]~|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&")
    .replace(/&(?=[#\w]|$)/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll("`", "&#96;");
/** Keeps a line from starting a heading, quotation, list, fence or table. */
const asProse = (line) => line
    .trim()
    .replace(/^(?:[#>+=-]|:(?=-)|~(?=~~)|\*(?= ))/, "\\$&")
    .replace(/^(\d+)([.)](?= |$))/, "$1\\$2");
const isFollowable = (target) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .isWebAddress */ .d3)(target) && !issuePath.test(target);
const createSegment = (kind, text) => ({ kind, text });
/** An image becomes a link to it. A link to anything but a web page, or to an issue, shows its URL as code. */
function linkEnds(target) {
    if (isFollowable(target))
        return [[createSegment("markup", "[")], [createSegment("markup", `](<${target.replaceAll("&", "&amp;")}>)`)]];
    return [
        [],
        target && target.length <= 1_000
            ? [createSegment("text", " ("), createSegment("code", target), createSegment("text", ")")]
            : [],
    ];
}
function listSegments(tokens) {
    const ends = [];
    return tokens.flatMap((token) => {
        switch (token.type) {
            case "text":
                return createSegment("text", token.content);
            case "code_inline":
                return createSegment("code", token.content);
            case "softbreak":
            case "hardbreak":
                return createSegment("markup", "\n");
            case "link_open": {
                const [start, end] = token.markup === "autolink" ? [[], []] : linkEnds(String(token.attrGet("href")));
                ends.push(end);
                return start;
            }
            case "link_close":
                return ends.pop() ?? [];
            case "image": {
                const [start, end] = ends.length > 0 ? [[], []] : linkEnds(String(token.attrGet("src")));
                return [...start, createSegment("text", token.content || "image"), ...end];
            }
            default:
                return createSegment("markup", token.markup);
        }
    });
}
/** Adjacent text tokens are merged, because `@` and a login may be separate tokens. */
function escapeReferences(pieces) {
    const joined = [];
    for (const next of pieces) {
        const last = joined.at(-1);
        if (last?.kind === "text" && next.kind === "text")
            last.text += next.text;
        else
            joined.push({ ...next });
    }
    return joined.flatMap((whole) => {
        if (whole.kind !== "text")
            return whole;
        const parts = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stripInvisible */ ._0)(whole.text).replace(/\s+/g, " ").split(live);
        return parts.map((part, index) => {
            if (index % 2 === 0)
                return createSegment("text", part);
            return isFollowable(part) ? createSegment("markup", `<${part}>`) : createSegment("code", part);
        });
    });
}
function writeInline(tokens, container) {
    const written = [];
    let isInAddress = false;
    for (const { kind, text } of escapeReferences(listSegments(tokens))) {
        let next = kind === "text" ? escapeText(text) : text;
        if (kind === "code")
            next = container === "cell" || text.trim() === "" ? formatCode(text) : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCodeSpan */ .bG)(withoutMarker(text));
        if (next === "")
            continue;
        const last = written.at(-1) ?? "";
        // Two spans side by side would merge, an autolink would consume the first backtick, and `![` loads an image.
        if (kind === "code" ? last.endsWith("`") || isInAddress : next === "[" && last.endsWith("!"))
            written.push(" ");
        written.push(next);
        const words = next.split(/[\s<]/);
        isInAddress = (words.length === 1 && isInAddress) || (kind === "text" && /:\/\/|www\./i.test(words.at(-1) ?? ""));
    }
    return written.join("").split("\n").map(asProse).filter(Boolean).join("\n");
}
const writer = { inline: writeInline, code: formatCodeBlock, html: formatCodeBlock };
/** Keeps formatting and code. To put it in a list or a quotation, indent every line. */
function sanitizeMarkdown(text) {
    const markdown = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMarkdown */ .pW)(parser.parse((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stripInvisible */ ._0)(text), {}), writer);
    // A fence holds only if its line, and the list or quotation around it, starts and ends where it was meant to.
    const needsOwnLine = markdown.includes("```") && /^(```|[->]|\d+\.)/.test(markdown);
    return `${needsOwnLine ? "\n\n" : ""}${markdown}${markdown.endsWith("```") ? "\n" : ""}`;
}
const CUT = "\n\n… [cut]";
/** Truncates escaped text by whole lines, because half a code span would be unescaped again. */
const truncateLines = (markdown, maxLength) => markdown.length <= maxLength
    ? markdown
    : markdown.slice(0, Math.max(0, markdown.lastIndexOf("\n", maxLength - CUT.length))) + CUT;
/** One line, for a table's cell or a list item. */
const sanitizeInline = (text) => writeInline(parser.parseInline((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .toSingleLine */ .OX)(text), {})[0]?.children ?? [], "cell");
const closing = new RegExp(String.raw `(?<![a-z0-9])(close[sd]?|fix(?:e[sd])?|resolve[sd]?)([\s:*_\`[(<]*)(?=${issueNumber.source}|\S{0,300}${issuePath.source})`, "gi");
/** Disables what GitHub would act on in a commit subject: markers that skip CI, and closing keywords. */
const escapeCommitDirectives = (text) => (0,_logs_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutWorkflowCommands */ .CA)((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stripInvisible */ ._0)(text).trim())
    .replace(/\[(\s*(?:(?:skip|no)[\s_-]*(?:ci|actions)|(?:ci|actions)[\s_-]*skip)\s*)\]/gi, "($1)")
    .replace(/\*\*\*NO_CI\*\*\*/gi, "NO_CI")
    .replace(closing, (_whole, keyword, gap) => `${keyword}${gap || " "}issue `);
/** For commit messages and titles, which have no code spans. */
const sanitizePlainText = (text) => escapeCommitDirectives((0,_logs_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutWorkflowCommands */ .CA)((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stripInvisible */ ._0)(text).trim())
    .replace(/(?<![A-Za-z0-9])@(?=[\w-])/g, "＠")
    // A subject may start with a ticket key, as in `SHOP-12: `. Any other key with a dash is a trailer.
    .replace(/^([ \t]*[\w-]+)[ \t]*:(?!\/\/)/gm, (whole, key, at) => at === 0 && /^\w+(-\d+)?$/.test(key) ? whole : `${key} -`));


/***/ }),

/***/ 73961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B4: () => (/* binding */ formatCount),
/* harmony export */   C8: () => (/* binding */ formatMention),
/* harmony export */   D8: () => (/* binding */ formatRunLink),
/* harmony export */   UK: () => (/* binding */ formatUsd),
/* harmony export */   Vj: () => (/* binding */ formatOverrideHint),
/* harmony export */   bE: () => (/* binding */ formatCodeList),
/* harmony export */   cD: () => (/* binding */ formatCardList),
/* harmony export */   fU: () => (/* binding */ formatTime)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94917);

const formatUsd = (usd) => `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;
const formatCount = new Intl.NumberFormat("en-US").format;
const formatTime = (time) => `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
function formatCodeList(names, maxCount = 10) {
    const rest = names.length > maxCount ? ` and ${names.length - maxCount} more` : "";
    return names.slice(0, maxCount).map(_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCode */ .P_).join(", ") + rest;
}
const formatCardList = (cards) => cards.map((card) => `#${card}`).join(", ");
const formatRunLink = ({ url }, run) => `${url}/actions/runs/${run}`;
const formatOverrideHint = (command) => `run the workflow Shipboard dispatch with \`${command}\``;
/** Empty for a bot, which no mention reaches. */
const formatMention = (login) => login === null || login.endsWith("[bot]") ? "" : `@${login} `;


/***/ }),

/***/ 9671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ formatFencedCode),
/* harmony export */   b8: () => (/* binding */ createMarkdownParser),
/* harmony export */   bG: () => (/* binding */ formatCodeSpan),
/* harmony export */   d3: () => (/* binding */ isWebAddress),
/* harmony export */   pW: () => (/* binding */ writeMarkdown)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9702);
// Reads Markdown and writes it out again, so that nothing passes which the parser did not understand.
// The parser is markdown-it because its time stays linear on hostile input, and its nesting is bounded.

const MAX_TOKEN_COUNT = 150_000;
/** A table's short rows are filled with empty cells, so a few bytes can ask for millions of them. */
function truncateAtTokenLimit(state, _start, end) {
    if (state.tokens.length < MAX_TOKEN_COUNT)
        return false;
    const cut = state.push("inline", "", 0);
    cut.content = "… [cut]";
    cut.children = [];
    state.line = end;
    return true;
}
function createMarkdownParser(options) {
    const parser = (0,markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)({ ...options, maxNesting: 30 });
    parser.block.ruler.before("table", "cut", truncateAtTokenLimit);
    // A rejected URL would leave its link and title behind as text, so each `Writer` validates URLs instead.
    parser.validateLink = () => true;
    parser.normalizeLinkText = (address) => address;
    return parser;
}
const getBacktickFence = (text, minLength) => "`".repeat((text.match(/`+/g) ?? []).reduce((maxLength, run) => Math.max(maxLength, run.length + 1), minLength));
function formatCodeSpan(line) {
    const ticks = getBacktickFence(line, 1);
    return /^`|`$/.test(line) ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}
function formatFencedCode(content, language) {
    const fence = getBacktickFence(content, 3);
    return `${fence}${language}\n${content.replace(/\n$/, "")}\n${fence}`;
}
function buildBlockTree(tokens) {
    const roots = [];
    const open = [];
    for (const token of tokens) {
        if (token.nesting < 0) {
            open.pop();
            continue;
        }
        const block = { token, children: [] };
        (open.at(-1)?.children ?? roots).push(block);
        if (token.nesting > 0)
            open.push(block);
    }
    return roots;
}
const addHangingIndent = (text, first, rest) => text
    .split("\n")
    .map((line, index) => (index === 0 ? first : rest) + line)
    .map((line) => (line === rest ? line.trimEnd() : line))
    .join("\n");
function writeBlocks(blocks, writer) {
    return blocks
        .map((block, index) => {
        const text = writeBlock(block, writer);
        const isTight = blocks[index - 1]?.token.hidden && block.token.type.endsWith("list_open");
        return text && (isTight ? "\n" : "\n\n") + text;
    })
        .join("")
        .replace(/^\n+/, "");
}
function writeTable({ children }, writer) {
    const [head = [], ...body] = children
        .flatMap((section) => section.children)
        .map((row) => row.children.map((cell) => writer.inline(cell.children[0]?.token.children ?? [], "cell")));
    return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function writeBlock(block, writer) {
    const { token, children } = block;
    switch (token.type) {
        case "inline":
            return writer.inline(token.children ?? [], "paragraph");
        case "heading_open":
            return `${"#".repeat(Number(token.tag.slice(1)))} ${writeBlocks(children, writer).replaceAll("\n", " ")}`;
        case "fence":
        case "code_block":
            return writer.code(token.content, /^[\w+#.-]{1,20}(?=\s|$)/.exec(token.info.trim())?.[0] ?? "");
        case "html_block":
            return writer.html(token.content.trimEnd());
        case "hr":
            return "***";
        case "blockquote_open":
            return addHangingIndent(writeBlocks(children, writer), "> ", "> ");
        case "bullet_list_open":
        case "ordered_list_open":
            return children.map((item) => writeBlock(item, writer)).join("\n");
        case "list_item_open": {
            const bullet = token.info ? `${token.info}. ` : "- ";
            return addHangingIndent(writeBlocks(children, writer), bullet, " ".repeat(bullet.length));
        }
        case "table_open":
            return writeTable(block, writer);
        case "footnote_reference_open":
            return addHangingIndent(writeBlocks(children, writer), `[^${token.info}]: `, "    ");
        default:
            return writeBlocks(children, writer);
    }
}
const writeMarkdown = (tokens, writer) => writeBlocks(buildBlockTree(tokens), writer);
const isWebAddress = (address) => address.length <= 1_000 && /^https?:\/\/\S+$/i.test(address);


/***/ })

};
