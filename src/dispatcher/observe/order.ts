import type { ActiveOrder, CardState } from "../../domain/card-state.ts";
import { artifactNames, runTitles, type WorkflowName } from "../../domain/names.ts";
import type { Run } from "../../domain/resources.ts";
import type { OrderSnapshot } from "../../domain/snapshot.ts";
import { getSpendBoundUsd } from "../../domain/spend-marker.ts";
import { steps } from "../../steps/registry.ts";
import { MINUTE, type Sha, type Time } from "../../util/values.ts";
import { isUploaded } from "../artifacts.ts";
import type { DispatcherContext } from "../context.ts";
import type { ReadContext } from "./read-context.ts";
import { readResult } from "./result.ts";

/** With more active orders than this, one list of runs costs less than a read of each. */
const MAX_SINGLE_RUN_READS = 3;
const RUN_VISIBILITY_TIMEOUT_MS = 2 * MINUTE;

/** A new run may not be readable yet. It is reported as queued until `RUN_VISIBILITY_TIMEOUT_MS` has passed. */
export async function readStartedRun(
  dispatcher: DispatcherContext,
  id: number,
  started: { workflow: WorkflowName; title: string; at: Time },
) {
  const run = await dispatcher.github.getRun(id);
  if (run || dispatcher.clock.now() > started.at + RUN_VISIBILITY_TIMEOUT_MS) return run;
  const { workflow, title, at } = started;
  const queued: Run = {
    id,
    workflow,
    title,
    event: "workflow_dispatch",
    actor: "ghost",
    attempt: 1,
    state: "queued",
    conclusion: null,
    createdAt: at,
    updatedAt: at,
  };
  return queued;
}

async function findRun(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  card: number,
  order: ActiveOrder,
): Promise<Run | null> {
  const title = runTitles.card(card, order.number);
  // After a crash a lagging list can hide the first run, and a second is started. The one that claims the order counts.
  for (const claim of readContext.artifacts.filter(({ name }) => name === artifactNames.claim(card, order.number))) {
    const claimant = claim.run === order.run ? null : await dispatcher.github.getRun(claim.run);
    if (claimant?.workflow === "card" && claimant.title === title && claimant.createdAt > order.at - MINUTE)
      return claimant;
  }
  const id = order.run ?? dispatcher.writeLog.startedRuns.get(artifactNames.order(card, order.number));
  if (
    id !== undefined &&
    dispatcher.cache.cardStates
      .values()
      .filter(({ state }) => state.order)
      .toArray().length > MAX_SINGLE_RUN_READS
  ) {
    // A stale list only adds delay. A run that it shows as ended is read individually, because it may have been rerun.
    const listed = (await readContext.listCardRuns()).find((run) => run.id === id);
    if (listed && listed.state !== "ended") return listed;
  }
  if (id !== undefined) return readStartedRun(dispatcher, id, { workflow: "card", title, at: order.at });
  const runs = await readContext.listCardRuns();
  return runs.findLast((run) => run.title === title && run.createdAt > order.at - MINUTE) ?? null;
}

export async function readOrder(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  { card }: CardState,
  order: ActiveOrder,
  head: Sha | null,
): Promise<OrderSnapshot> {
  // Prefetches the mirror's trees and loads the secret scanner. A failure recurs with the result, and is reported then.
  const start = order.head ?? order.base;
  if (steps[order.step].createsCommit)
    Promise.all([dispatcher.mirror.listChangedPaths(start, start), dispatcher.mirror.findSecrets([])]).catch(() => {});
  const [run, uploaded] = await Promise.all([
    findRun(dispatcher, readContext, card, order),
    isUploaded(dispatcher, readContext.artifacts, artifactNames.order(card, order.number)),
  ]);
  const name = artifactNames.result(card, order.number);
  let own = readContext.artifacts.filter((artifact) => artifact.run === run?.id);
  // The list was read before the run was, so the result may have come in between.
  if (run?.state === "ended" && !own.some((artifact) => artifact.name === name))
    own = await dispatcher.artifacts.list({ run: run.id });
  const result = own.find((artifact) => artifact.name === name);
  return {
    run,
    uploaded,
    claimed: own.some((artifact) => artifact.name === artifactNames.claim(card, order.number)),
    spendBoundUsd: getSpendBoundUsd(
      own.map((artifact) => artifact.name),
      card,
      order.number,
    ),
    result: result ? await readResult(dispatcher, readContext, card, order, result, head) : null,
  };
}

export async function isWarm(
  { github, cache }: DispatcherContext,
  { now, config, listCardRuns }: ReadContext,
  { order, lastRun, changedAt }: CardState,
): Promise<boolean> {
  if (order !== null || lastRun === null || now > changedAt + config.work.warmWait) return false;
  // A stale list is harmless: an order that no runner claims is reissued without counting as a failure.
  const run = cache.cards.isCachingEnabled
    ? (await listCardRuns()).find(({ id }) => id === lastRun)
    : await github.getRun(lastRun);
  return run?.state === "running";
}
