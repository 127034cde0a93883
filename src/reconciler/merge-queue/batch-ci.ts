import type { Batch } from "../../domain/repository-state.ts";
import type { RunWait } from "../../domain/run-wait.ts";
import type { BatchSnapshot, Snapshot } from "../../domain/snapshot.ts";
import { type CiStatus, getCiStatus } from "../ci/status.ts";

export function getBatchCiStatus(batch: Batch, { ci }: BatchSnapshot, { config, rules, now }: Snapshot): CiStatus {
  if (ci === null) return { kind: "absent" };
  const { at: since, retried } = batch;
  return getCiStatus(ci, { settings: config.ci, required: rules.requiredChecks, since, now, retried });
}

/** Returns null unless the batch waits for nothing but its workflow runs. */
export function findBatchRunWait(batch: Batch, snapshot: Snapshot): RunWait | null {
  const status = snapshot.batch && getBatchCiStatus(batch, snapshot.batch, snapshot);
  if (status?.kind !== "pending" || status.runIds.length === 0 || batch.laggingSince !== null) return null;
  return { runIds: status.runIds, deadline: batch.at + (snapshot.config.ci?.finishWithin ?? 0) };
}
