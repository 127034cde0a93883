// Reasons and notifications about commands, moves, intake and approvals.
import { z } from "zod";
import { CommandSyntaxError } from "../../text/command-errors.ts";
import { Count, Id, Sha } from "../../util/values.ts";
import { BranchRejection, CiApprovalNotice } from "./branch.ts";
import { PermissionDenial } from "./permission.ts";
import { StepRejection } from "./step.ts";
import { type BlockCategories, defineVariant } from "./variant.ts";

const Login = z.string();

/** Why a command, a move or a review did not count. */
export const Rejection = z.discriminatedUnion("kind", [
  defineVariant("permission-denied", { denial: PermissionDenial }),
  defineVariant("unknown-move-actor"),
  defineVariant("removed-after-command"),
  defineVariant("card-finished"),
  defineVariant("issue-closed"),
  defineVariant("not-awaiting-approval"),
  defineVariant("removed-during-approval"),
  defineVariant("approval-too-early"),
  defineVariant("manual-tests-pending"),
  defineVariant("manual-test-too-early"),
  defineVariant("nothing-to-stop"),
  defineVariant("deploy-has-begun"),
  defineVariant("instruction-during-revert"),
  defineVariant("instruction-after-merge"),
  defineVariant("instruction-after-milestone-merge"),
  StepRejection,
  BranchRejection,
]);
export type Rejection = z.infer<typeof Rejection>;

export const InputBlockReason = z.discriminatedUnion("kind", [
  defineVariant("cancelled", { actor: Login }),
  defineVariant("intake-denied", { denial: PermissionDenial }),
  defineVariant("draft-author-unknown"),
  defineVariant("untrusted-text"),
  defineVariant("github-error", { message: z.string() }),
  defineVariant("github-merge-error", { message: z.string() }),
]);
export type InputBlockReason = z.infer<typeof InputBlockReason>;

export const inputBlockCategories: BlockCategories<InputBlockReason> = {
  cancelled: "needs-person",
  "intake-denied": "untrusted",
  "draft-author-unknown": "untrusted",
  "untrusted-text": "untrusted",
  "github-error": "failed",
  // A branch rule that stops a merge says nothing about the agents, so it must not open the circuit breaker.
  "github-merge-error": "needs-person",
};

export const InputNotification = z.discriminatedUnion("kind", [
  defineVariant("approval-requested", {
    owner: Login.nullable(),
    pull: Id,
    head: Sha.nullable(),
    isMerged: z.boolean(),
    inheritedFailures: z.array(z.string()),
    ciNotice: CiApprovalNotice.nullable(),
    /** The first of `manualTestCount`. */
    manualTests: z.array(z.string()),
    manualTestCount: Count,
    previews: z.array(z.string()),
  }),
  defineVariant("deploy-approval-withdrawn"),
  /** With no `denial`, the label was set too early. */
  defineVariant("approved-label-removed", { denial: PermissionDenial.nullable() }),
  defineVariant("command-denied", { denial: PermissionDenial }),
  defineVariant("command-rejected", { actor: Login, rejection: Rejection }),
  defineVariant("command-malformed", { actor: Login, error: CommandSyntaxError }),
  defineVariant("help-reply", { actor: Login }),
  defineVariant("move-rejected", { column: z.string(), rejection: Rejection }),
  defineVariant("verified-card-moved-back"),
  defineVariant("revert-not-started"),
  defineVariant("revert-cancelled"),
  defineVariant("state-recovered"),
  defineVariant("state-too-new"),
]);
export type InputNotification = z.infer<typeof InputNotification>;
