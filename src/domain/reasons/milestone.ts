// Reasons and notifications about milestones and dependencies.
import { z } from "zod";
import { Count, Id } from "../../util/values.ts";
import { type BlockCategories, defineVariant } from "./variant.ts";

export const MilestoneWaitReason = z.discriminatedUnion("kind", [
  // Of a milestone's own card
  defineVariant("milestone-empty"),
  defineVariant("milestone-children", { startedCards: z.array(Id), isTogether: z.boolean(), hasDrafts: z.boolean() }),
  defineVariant("milestone-issue-writes"),
  defineVariant("milestone-branch-update"),
  defineVariant("milestone-branch-restore"),
  // Of a card in the milestone whose card is `parent`
  defineVariant("parent-unread", { parent: Id }),
  defineVariant("parent-blocked", { parent: Id }),
  defineVariant("parent-tokens", { parent: Id }),
  defineVariant("parent-issue-writes", { parent: Id }),
  defineVariant("parent-branch-update", { parent: Id }),
  defineVariant("parent-release", { parent: Id }),
  // Of any card. `urls` are issues of other repositories.
  defineVariant("dependencies", { cards: z.array(Id), urls: z.array(z.string()) }),
  defineVariant("dependency-cycle"),
]);
export type MilestoneWaitReason = z.infer<typeof MilestoneWaitReason>;

export const MilestoneBlockReason = z.discriminatedUnion("kind", [
  defineVariant("milestone-deleted"),
  defineVariant("milestone-branch-deleted"),
  defineVariant("milestone-tokens-exhausted", { tokenCount: Count, maxTokenCount: Count }),
  defineVariant("dependency-cycle", { cycle: z.array(Id) }),
]);
export type MilestoneBlockReason = z.infer<typeof MilestoneBlockReason>;

export const milestoneBlockCategories: BlockCategories<MilestoneBlockReason> = {
  "milestone-deleted": "needs-person",
  "milestone-branch-deleted": "needs-person",
  "milestone-tokens-exhausted": "needs-person",
  "dependency-cycle": "needs-person",
};

/** What one pass of an audit did not review, or why it was cut short. */
export const AuditGap = z.strictObject({ role: z.string(), area: z.string(), text: z.string() });
export type AuditGap = z.infer<typeof AuditGap>;

export const MilestoneNotification = z.discriminatedUnion("kind", [
  defineVariant("spec-planned", {
    owner: z.string().nullable(),
    cards: z.array(Id),
    withdrawnCards: z.array(Id),
    isStarted: z.boolean(),
  }),
  defineVariant("audit-finished", {
    owner: z.string().nullable(),
    passCount: Count,
    findings: z.array(z.strictObject({ location: z.string(), text: z.string() })),
    omittedFindingCount: Count,
    abortedPasses: z.array(AuditGap),
    gaps: z.array(AuditGap),
    omittedGapCount: Count,
  }),
]);
export type MilestoneNotification = z.infer<typeof MilestoneNotification>;
