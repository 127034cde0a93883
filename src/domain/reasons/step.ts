// Reasons that arise from scheduling a step and from handling its result.
import { z } from "zod";
import { Time } from "../../util/values.ts";
import { CredentialName } from "../agents.ts";
import { FindingReply, Question } from "../answers.ts";
import { ProviderError } from "../providers.ts";
import { RoleName, StepName } from "../step-names.ts";
import { FindingExcerpt, FindingsExcerpt, ListExcerpt } from "./excerpts.ts";
import { type BlockCategories, defineVariant } from "./variant.ts";

const owner = z.string().nullable();

/** Why a plan needs the `approved` label. `widened`: it exceeds the scope that was approved earlier. */
export const PlanRisk = z.enum(["migrations", "high-risk", "widened"]);
export type PlanRisk = z.infer<typeof PlanRisk>;

const BaseKind = z.enum(["default-branch", "milestone-branch"]);

/** Checks that also fail on the card's base. `findingId` is the first of their findings. */
export const BaseFailures = z.strictObject({ base: BaseKind, commands: ListExcerpt, findingId: z.int() });
export type BaseFailures = z.infer<typeof BaseFailures>;

/** Why an agent's commit is discarded. */
export const WorkViolation = z.discriminatedUnion("kind", [
  defineVariant("too-large", { detail: z.string() }),
  z.strictObject({ kind: z.enum(["protected-paths", "submodules", "secrets"]), paths: ListExcerpt }),
]);
export type WorkViolation = z.infer<typeof WorkViolation>;

/** The reply to one change request. `answered`: by the triager. `unanswered`: `text` is the fixer's summary. */
export const RequestReply = z.strictObject({
  status: z.enum([...FindingReply.shape.status.options, "answered", "unanswered"]),
  text: z.string(),
});
export type RequestReply = z.infer<typeof RequestReply>;

export const StepWaitReason = z.discriminatedUnion("kind", [
  defineVariant("provider-overload"),
  defineVariant("base-checks", { failures: BaseFailures }),
  defineVariant("plan-approval", { risk: PlanRisk }),
  defineVariant("file-lock", { card: z.int(), paths: ListExcerpt }),
  defineVariant("free-slot", { maxParallelCount: z.int() }),
  defineVariant("reserved-budget"),
  defineVariant("usage-limit-reset", { credential: CredentialName, until: Time }),
  defineVariant("credential-fix", { credentials: z.array(CredentialName) }),
  defineVariant("branch-snapshot"),
]);
export type StepWaitReason = z.infer<typeof StepWaitReason>;

/** The fixer's `reply` and the reviewer's `note` on each finding that a later review left open. */
const disputeFields = {
  disputes: z.array(z.strictObject({ findingId: z.int(), reply: z.string(), note: z.string().nullable() })),
  findings: FindingsExcerpt,
};

export const StepBlockReason = z.discriminatedUnion("kind", [
  defineVariant("card-tokens-exhausted", { tokenCount: z.number(), maxTokenCount: z.number() }),
  defineVariant("competing-pull", { author: z.string(), url: z.string() }),
  defineVariant("trusted-text-deleted"),
  defineVariant("credential-missing", { credentials: z.array(CredentialName) }),
  defineVariant("credential-rejected", { credential: CredentialName, error: ProviderError }),
  defineVariant("orders-unclaimed", { runCount: z.int(), run: z.int().nullable() }),
  defineVariant("agent-questions", {
    role: RoleName,
    questions: z.array(Question),
    isLastRound: z.literal(true).optional(),
  }),
  defineVariant("step-failed", { step: StepName, isPermanent: z.boolean(), message: z.string() }),
  defineVariant("replans-exhausted", { replanCount: z.int(), message: z.string() }),
  defineVariant("no-change-needed", { message: z.string() }),
  defineVariant("usage-limit-pauses-exhausted", { pauseCount: z.int() }),
  defineVariant("overload-retries-exhausted", { overloadCount: z.int(), error: ProviderError.nullable() }),
  defineVariant("provider-rejected", { step: StepName, role: RoleName, model: z.string(), error: ProviderError }),
  defineVariant("work-rejected", { violation: WorkViolation }),
  defineVariant("fixer-needs-person", { replies: z.array(z.strictObject({ findingId: z.int(), note: z.string() })) }),
  defineVariant("fixer-changed-nothing", { summary: z.string(), findings: FindingsExcerpt }),
  defineVariant("fix-loop-detected", { repeatedKey: z.string(), findings: FindingsExcerpt }),
  defineVariant("fix-attempts-exhausted", { attemptCount: z.int(), findings: FindingsExcerpt }),
  defineVariant("dispute-upheld", disputeFields),
  defineVariant("finding-unresolved", disputeFields),
  defineVariant("base-merges-exhausted", { mergeCount: z.int(), failures: BaseFailures }),
]);
export type StepBlockReason = z.infer<typeof StepBlockReason>;

export const stepBlockCategories: BlockCategories<StepBlockReason> = {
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

export const StepNotification = z.discriminatedUnion("kind", [
  defineVariant("plan-needs-approval", { owner, risk: PlanRisk }),
  defineVariant("unpushed-work-expired"),
  defineVariant("injections-reported", { owner, reports: z.array(z.string()) }),
  defineVariant("usage-limit-reached", {
    credential: CredentialName,
    until: Time,
    fallback: CredentialName.nullable(),
  }),
  defineVariant("provider-overloaded", { error: ProviderError.nullable() }),
  defineVariant("request-replies", { replies: z.array(RequestReply) }),
  defineVariant("base-checks-failed", { owner, base: BaseKind, findings: z.array(FindingExcerpt) }),
  /** For the control issue. */
  defineVariant("default-branch-check-failed", { card: z.int(), command: z.string() }),
]);
export type StepNotification = z.infer<typeof StepNotification>;

/** The outcome of one row of a card's history. */
export const StepResult = z.discriminatedUnion("kind", [
  defineVariant("done"),
  defineVariant("planned"),
  defineVariant("passed"),
  defineVariant("split", { issueCount: z.int() }),
  defineVariant("audited", { findingCount: z.int() }),
  defineVariant("findings", { findingCount: z.int() }),
  defineVariant("finding-upheld"),
  defineVariant("base-check-failed"),
  /** The branch moved while it was being verified. */
  defineVariant("superseded"),
  defineVariant("has-migrations"),
  defineVariant("unchanged"),
  defineVariant("work-rejected"),
  defineVariant("needs-plan"),
  defineVariant("not-needed"),
  defineVariant("asked"),
  defineVariant("limited"),
  defineVariant("credential-rejected"),
  defineVariant("provider-rejected"),
  defineVariant("overloaded"),
  defineVariant("budget-exhausted"),
  defineVariant("failed"),
  defineVariant("cancelled"),
  defineVariant("result-rejected"),
  defineVariant("result-missing"),
]);
export type StepResult = z.infer<typeof StepResult>;

/** Why an `/agent accept` did not count. */
export const StepRejection = z.discriminatedUnion("kind", [
  defineVariant("finding-not-open", { findingId: z.number(), openIds: z.array(z.int()) }),
  defineVariant("finding-not-acceptable", { findingId: z.int() }),
  defineVariant("finding-is-setup-failure", { findingId: z.int() }),
]);
export type StepRejection = z.infer<typeof StepRejection>;
