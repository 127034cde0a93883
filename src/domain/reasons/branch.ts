// The reasons that a card's branch, its CI and the merge queue give.
import { z } from "zod";
import { Id, Sha } from "../../util/values.ts";
import type { Exposure } from "../ci.ts";
import { createListExcerpt, ListExcerpt } from "./excerpts.ts";
import { PermissionDenial } from "./permission.ts";
import { type BlockCategories, defineVariant } from "./variant.ts";

const MAX_CREDENTIAL_COUNT = 20;
const MAX_JOB_COUNT = 3;

/** For each `Exposure.name`, the jobs that expose it. */
export const ExposureSummary = z.strictObject({
  credentials: z.array(z.strictObject({ name: z.string(), jobs: ListExcerpt })),
  omittedCount: z.int(),
});
export type ExposureSummary = z.infer<typeof ExposureSummary>;

export function summarizeExposures(exposures: readonly Exposure[]): ExposureSummary {
  const groups = [...Map.groupBy(exposures, ({ name }) => name)];
  const credentials = groups.slice(0, MAX_CREDENTIAL_COUNT).map(([name, group]) => {
    const jobs = new Set(group.map(({ workflow, job }) => `${workflow}: ${job}`));
    return { name, jobs: createListExcerpt([...jobs], MAX_JOB_COUNT) };
  });
  return { credentials, omittedCount: groups.length - credentials.length };
}

/** What an approval request says about CI. */
export const CiApprovalNotice = z.discriminatedUnion("kind", [
  defineVariant("held", { exposures: ExposureSummary }),
  defineVariant("finished", { usesLocalChecks: z.boolean(), vanishedChecks: ListExcerpt }),
]);
export type CiApprovalNotice = z.infer<typeof CiApprovalNotice>;

export const RevertObstacle = z.discriminatedUnion("kind", [
  defineVariant("needless"),
  defineVariant("conflicts", { paths: ListExcerpt }),
]);
export type RevertObstacle = z.infer<typeof RevertObstacle>;

/** Why a card cannot merge onto a base that its CI has not tested. */
export const MergeObstacle = z.discriminatedUnion("kind", [
  defineVariant("up-to-date-required"),
  defineVariant("diff-unavailable"),
  defineVariant("shared-paths", { paths: ListExcerpt }),
  defineVariant("inherited-failure"),
  defineVariant("merge-conflict"),
  defineVariant("other-cards-merged"),
]);
export type MergeObstacle = z.infer<typeof MergeObstacle>;

export const BaseConflict = z.strictObject({ isMilestoneBase: z.boolean(), paths: ListExcerpt });
export type BaseConflict = z.infer<typeof BaseConflict>;

export const BranchWaitReason = z.discriminatedUnion("kind", [
  defineVariant("branch-update"),
  defineVariant("pull-creation"),
  defineVariant("ci"),
  defineVariant("ci-start"),
  defineVariant("commit-ci", { sha: Sha }),
  defineVariant("commit-ci-retry", { sha: Sha }),
  defineVariant("base-ci"),
  defineVariant("base-ci-fix", { checks: ListExcerpt }),
  defineVariant("ci-release"),
  defineVariant("manual-tests"),
  defineVariant("approval", { action: z.enum(["merge", "deploy"]) }),
  defineVariant("pull-ready-for-review"),
  defineVariant("required-review"),
  defineVariant("review-dismissal"),
  defineVariant("merge-queue"),
  defineVariant("batch-ci", { cards: z.array(Id) }),
  defineVariant("github-merge-queue"),
]);
export type BranchWaitReason = z.infer<typeof BranchWaitReason>;

/** Each ends without a command once the CI of `sha` is green, or the branch has another head. */
export const CiBlockReason = z.discriminatedUnion("kind", [
  defineVariant("ci-timeout", {
    sha: Sha,
    timeoutMs: z.number(),
    checks: ListExcerpt,
    isAnyCheckRunning: z.boolean(),
    lacksRequiredCheck: z.boolean(),
  }),
  defineVariant("ci-run-missing", { sha: Sha, workflows: ListExcerpt }),
  defineVariant("ci-skipped", { sha: Sha, checks: ListExcerpt }),
  defineVariant("ci-absent", { sha: Sha, timeoutMs: z.number() }),
  defineVariant("ci-action-required", {
    sha: Sha,
    pull: Id.nullable(),
    checks: ListExcerpt,
    isSignOffCheck: z.boolean(),
  }),
  defineVariant("revert-ci-failed", { sha: Sha, checks: ListExcerpt }),
]);
export type CiBlockReason = z.infer<typeof CiBlockReason>;

export const BranchBlockReason = z.discriminatedUnion("kind", [
  ...CiBlockReason.options,
  defineVariant("pull-closed", { pull: Id, baseBranch: z.string() }),
  defineVariant("pull-retargeted", { pull: Id, baseBranch: z.string() }),
  defineVariant("branch-too-large", { detail: z.string() }),
  defineVariant("branch-empty"),
  defineVariant("rebuilds-exhausted", { conflict: BaseConflict, rebuildCount: z.int() }),
  defineVariant("revert-base-conflict", { conflict: BaseConflict }),
  defineVariant("revert-impossible", { obstacle: RevertObstacle }),
  defineVariant("no-merge-method"),
  defineVariant("ci-rounds-exhausted", { lostCount: z.int(), isMilestoneBase: z.boolean(), obstacle: MergeObstacle }),
  defineVariant("removed-from-github-queue", { pull: Id }),
]);
export type BranchBlockReason = z.infer<typeof BranchBlockReason>;

export const branchBlockCategories: BlockCategories<BranchBlockReason> = {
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

export const BranchNotification = z.discriminatedUnion("kind", [
  defineVariant("approval-voided-by-push", { sha: Sha }),
  defineVariant("approval-voided-by-conflict", { conflict: BaseConflict }),
  defineVariant("merged-with-open-requests"),
  defineVariant("ci-unblocked", { hasNewHead: z.boolean() }),
  defineVariant("ci-release-requested", {
    owner: z.string().nullable(),
    pull: Id,
    sha: Sha.nullable(),
    exposures: ExposureSummary,
  }),
  defineVariant("revert-rejected", { actor: z.string(), obstacle: RevertObstacle }),
  defineVariant("merging-on-moved-base", { hasDeploy: z.boolean() }),
]);
export type BranchNotification = z.infer<typeof BranchNotification>;

/** Why `/agent revert`, or `/agent go` on a card with held CI, did not count. */
export const BranchRejection = z.discriminatedUnion("kind", [
  defineVariant("already-reverted"),
  defineVariant("revert-in-progress"),
  defineVariant("revert-of-milestone-child", { parent: Id }),
  defineVariant("nothing-to-revert"),
  defineVariant("ci-release-not-permitted", { denial: PermissionDenial }),
  defineVariant("ci-release-with-open-requests"),
  defineVariant("ci-release-stale"),
]);
export type BranchRejection = z.infer<typeof BranchRejection>;
