// How `CardState` is stored. `domain/card-state.ts` documents the fields.
import { z } from "zod";
import { CredentialName, EngineName } from "../domain/agents.ts";
import { Plan, Spec } from "../domain/answers.ts";
import type { CardState } from "../domain/card-state.ts";
import { CiState, Retried } from "../domain/ci-state.ts";
import { Column } from "../domain/columns.ts";
import { Finding } from "../domain/finding.ts";
import { MilestoneState } from "../domain/milestone-state.ts";
import { AgentOrder, ResultRef } from "../domain/order.ts";
import { AnsweringModel, ProviderError } from "../domain/providers.ts";
import { BlockReason, StepOutcome, WaitReason } from "../domain/reasons/index.ts";
import { defineVariant } from "../domain/reasons/variant.ts";
import { Evidence } from "../domain/result.ts";
import { FindingRecord, Nit, RoleReviews } from "../domain/review.ts";
import { RoleName, StepName } from "../domain/step-names.ts";
import { Count, Id, Sha, Time } from "../util/values.ts";
import { defineStateSchema } from "./define-schema.ts";
import { VersionedStateSchema } from "./outbox.ts";

const Login = z.string();

const Phase = z.discriminatedUnion("kind", [
  defineVariant("step", { step: StepName, reason: z.string().nullable(), notBefore: Time }),
  defineVariant("preparing-revert"),
  defineVariant("awaiting-children"),
  defineVariant("merged-to-milestone"),
  defineVariant("awaiting-ci"),
  defineVariant("awaiting-approval", { since: Time, pullNumber: Id }),
  defineVariant("merging", { since: Time, pullNumber: Id, enqueued: z.boolean(), approver: Login.nullable() }),
  defineVariant("deploying", { mergeSha: Sha, approver: Login.nullable() }),
  defineVariant("done"),
]);

const Block = z.strictObject({ reason: BlockReason, outboxId: z.string().nullable(), commentId: Id.nullable() });

const Suspension = z.discriminatedUnion("kind", [
  defineVariant("blocked", { block: Block }),
  defineVariant("removed", { block: Block.nullable() }),
]);

const RevertibleKind = z.discriminatedUnion("kind", [
  defineVariant("ordinary"),
  defineVariant("milestone", { milestone: MilestoneState }),
]);

const CardKind = z.discriminatedUnion("kind", [
  RevertibleKind,
  defineVariant("milestone-child", { parent: z.strictObject({ card: Id, branch: z.string() }) }),
  defineVariant("revert", { approver: Login.nullable(), original: RevertibleKind }),
]);

const ContextDigest = z.strictObject({ card: z.string(), plan: z.string(), comment: Count });

const ActiveOrder = z.strictObject({
  number: Id,
  step: StepName,
  at: Time,
  run: Id.nullable(),
  warm: z.boolean(),
  trusted: Sha,
  base: Sha,
  head: Sha.nullable(),
  merge: z.boolean(),
  agents: z.array(AgentOrder),
  budgetUsd: z.number().positive().nullable(),
  contextDigest: ContextDigest,
  stopped: z.boolean(),
});

export const MergeSchema = z.strictObject({
  sha: Sha,
  head: Sha,
  pull: Id,
  at: Time,
  tested: z.boolean(),
  approvedWithSha: Sha.nullable(),
});

const Signal = z.discriminatedUnion("kind", [
  defineVariant("limited", { at: Time, credential: CredentialName, until: Time }),
  z.strictObject({
    kind: z.enum(["credential-rejected", "credential-fixed"]),
    at: Time,
    credential: CredentialName,
    error: ProviderError.optional(),
  }),
  z.strictObject({ kind: z.enum(["failed", "succeeded", "deploy-again"]), at: Time }),
]);

const Attempts = z.strictObject({
  failures: Count,
  unclaimed: Count,
  overloads: Count,
  pauses: Count,
  replans: Count,
  fixes: Count,
  ciFixes: Count,
  rebuilds: Count,
  previousFindingKeys: z.array(z.string()),
  baseFixes: z.array(z.string()),
  baseMerges: Count,
});

const BranchState = z.strictObject({
  branch: z.string().nullable(),
  head: Sha.nullable(),
  pull: Id.nullable(),
  ready: z.boolean(),
  building: z.boolean(),
  conflicted: z.boolean(),
  unpushedWork: ResultRef.nullable(),
  hasUnfinishedWork: z.boolean().optional(),
  summary: z.string(),
  decisions: z.array(z.string()),
  evidence: Evidence.nullable(),
  verified: Sha.nullable(),
  reviewedHead: Sha.nullable(),
  findingHistory: z.array(FindingRecord),
  nits: z.array(Nit),
  finishedReviews: z.strictObject({ head: Sha, planDigest: z.string(), reviews: RoleReviews }).nullable(),
  equivalentHeads: z.array(Sha),
  hasPassedManualTests: z.boolean(),
  ticketDocs: z.record(z.string(), z.string()),
  ci: z.strictObject({ sha: Sha, since: Time, retried: Retried.nullable(), inherited: z.array(z.string()) }).nullable(),
  ciState: CiState,
});

const Session = z.strictObject({ id: z.string(), engine: EngineName, from: ResultRef, contextDigest: ContextDigest });

const HistoryRow = z.strictObject({
  step: StepName,
  run: Id.nullable(),
  outcome: StepOutcome,
  milliseconds: Count,
  usd: z.number(),
  tokens: Count,
  models: z.array(AnsweringModel),
});

export const CardStateSchema = defineStateSchema<CardState>()(
  VersionedStateSchema.extend({
    card: Id,
    kind: CardKind,
    phase: Phase,
    suspension: Suspension.nullable(),
    waitReason: WaitReason.nullable(),
    order: ActiveOrder.nullable(),
    changedAt: Time,
    column: Column.nullable(),
    from: z.strictObject({ column: Column.nullable(), movedAt: Time }).nullable(),
    lastMoveEventKey: z.string().nullable(),
    labelUsedAt: Time,
    intake: z.strictObject({ owner: Login.nullable(), trustedBefore: Time.nullable(), urgent: z.boolean() }).nullable(),
    anonymous: z.boolean(),
    processedEvents: z.strictObject({ since: Time, keys: z.array(z.strictObject({ key: z.string(), at: Time })) }),
    lastRun: Id.nullable(),
    counts: z.strictObject({ orders: Count, findings: Count, branches: Count }),
    spent: z.strictObject({ usd: z.number(), tokens: Count, day: z.string(), usdThatDay: z.number() }),
    history: z.array(HistoryRow),
    signals: z.array(Signal),
    spec: Spec.nullable(),
    plan: Plan.nullable(),
    plannedAt: Time,
    approvedPlanScope: Plan.pick({ files: true, risk: true, migrations: true }).nullable(),
    work: BranchState,
    findings: z.array(Finding),
    foundAt: Time,
    requests: z.array(Finding),
    reviewed: z.boolean(),
    manualResults: z.array(z.strictObject({ by: Login, at: Time, failed: z.string().nullable() })),
    accepted: z.array(z.strictObject({ finding: Finding, by: Login, why: z.string() })),
    sessions: z.record(RoleName, Session),
    attempts: Attempts,
    tokens: Count,
    merges: z.array(MergeSchema),
    revertRequestedBy: Login.nullable(),
    hasRevertFailed: z.boolean(),
  }),
);
