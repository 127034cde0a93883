// Version 1 to the current version: the control ledger.
import type { z } from "zod";
import type { FailedStage } from "../../domain/reasons/deployment.ts";
import type { DeployFailure, DryRun, RepositoryState } from "../../domain/repository-state.ts";
import type * as v1 from "../v1/index.ts";
import { updateVersion } from "./artifacts.ts";
import { migrateCardState } from "./card-state.ts";
import { migrateVersionedState } from "./outbox.ts";

type ControlV1 = z.infer<typeof v1.Control>;

/** The names under which version 1 stored a failed stage. */
const STAGES_BY_NAME = new Map<string, FailedStage>([
  ["the gate", "gate"],
  ["the deploy command", "deploy"],
  ["the smoke test", "smoke"],
  ["the watch", "watch"],
]);

const toImported = (text: string) => ({ kind: "imported", text }) as const;

const migrateFailure = ({ what, ending, ...failure }: NonNullable<ControlV1["failure"]>): DeployFailure => ({
  ...failure,
  stage: STAGES_BY_NAME.get(what) ?? "run",
  commits: [],
  commitCount: 0,
  outcome: ending && { ...toImported(ending.text), isAlarm: ending.alarm },
});

const migrateDryRun = ({ ledger, base, writes, ended }: NonNullable<ControlV1["dryRun"]>): DryRun => ({
  cardState: migrateCardState(ledger),
  base,
  writes: writes.map(toImported),
  outcome: ended === null ? null : toImported(ended),
});

export function migrateRepositoryState(control: ControlV1): RepositoryState {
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
