// How `RepositoryState` is stored. `domain/repository-state.ts` documents the fields.
import { z } from "zod";
import { CredentialName } from "../domain/agents.ts";
import { Retried } from "../domain/ci-state.ts";
import { DeployOrder } from "../domain/deploy-order.ts";
import { DryRunOutcome, DryRunWrite } from "../domain/dry-run.ts";
import {
  DeployStartError,
  FailedStage,
  FailureOutcome,
  FreezeReason,
  UserCommit,
} from "../domain/reasons/deployment.ts";
import type { RepositoryState } from "../domain/repository-state.ts";
import { Count, Id, Sha, Time } from "../util/values.ts";
import { CardStateSchema, MergeSchema } from "./card-state.ts";
import { defineStateSchema } from "./define-schema.ts";
import { VersionedStateSchema } from "./outbox.ts";

const Batch = z.strictObject({
  number: Id,
  at: Time,
  base: Sha,
  members: z.array(z.strictObject({ card: Id, head: Sha })),
  retried: Retried.nullable(),
  laggingSince: Time.nullable(),
});

const DeployFailure = z.strictObject({
  deployment: Id,
  sha: Sha,
  run: Id,
  stage: FailedStage,
  log: z.string(),
  cards: z.array(Id),
  merges: z.array(Sha),
  commits: z.array(UserCommit),
  commitCount: Count,
  outcome: FailureOutcome.nullable(),
});

const ActiveDeploy = z.strictObject({
  order: DeployOrder,
  at: Time,
  afterRun: Count,
  run: Id.nullable(),
  restarted: z.boolean(),
  withdrawnAt: Time.nullable(),
});

const RemovedCard = z.strictObject({
  card: Id,
  at: Time,
  owner: z.string().nullable(),
  merges: z.array(MergeSchema),
  isOrderSettled: z.boolean(),
  isPullSettled: z.boolean(),
});

const DryRun = z.strictObject({
  cardState: CardStateSchema,
  base: Sha.nullable(),
  writes: z.array(DryRunWrite),
  outcome: DryRunOutcome.nullable(),
});

export const RepositoryStateSchema = defineStateSchema<RepositoryState>()(
  VersionedStateSchema.extend({
    changedAt: Time,
    trackedCards: z.array(Id),
    drafts: z.array(z.string()),
    commentCursor: Time,
    overrides: z.array(Id),
    signalsUntil: Time,
    pausedBy: z.string().nullable(),
    consecutiveFailedCards: z.array(Id),
    isCircuitBreakerOpen: z.boolean(),
    limited: z.partialRecord(CredentialName, Time),
    rejectedCredentials: z.array(CredentialName),
    spend: z.record(z.string(), z.record(z.string(), z.number())),
    reservedUsd: z.record(z.string(), z.number()),
    minutes: z.strictObject({ month: z.string(), used: Count, until: Count, runs: z.array(Id), open: z.array(Id) }),
    dryRuns: Count,
    dryRun: DryRun.nullable(),
    batches: Count,
    batch: Batch.nullable(),
    bisectCandidates: z.array(Id),
    queueRounds: z.record(z.string(), z.strictObject({ fork: Sha, lostCount: Count })),
    removedCards: z.array(RemovedCard),
    deployOrders: Count,
    deploying: ActiveDeploy.nullable(),
    isInterrupted: z.boolean(),
    redeploy: z.strictObject({ tip: Sha, at: Time }).nullable(),
    lastProcessedDeploymentId: Count,
    blockedDeploy: z.strictObject({ sha: Sha, reason: DeployStartError, at: Time }).nullable(),
    rerun: z.strictObject({ sha: Sha, at: Time, retried: Retried }).nullable(),
    initialGoodCommit: z.strictObject({ sha: Sha, replacedBy: Id }).nullable(),
    isRollbackRequested: z.boolean(),
    rollbackBy: z.string().nullable(),
    failure: DeployFailure.nullable(),
    freeze: z.strictObject({ kind: z.enum(["failure", "rollback", "by-hand"]), reason: FreezeReason }).nullable(),
  }),
);
