// One dispatcher job: observe, reconcile and apply, until it is idle or reaches its deadline.

import { RateLimitError } from "../github/api/errors.ts";
import { getKeepAliveDeadline, JOB_OVERHEAD_MS, type JobTimes } from "../reconciler/keep-alive.ts";
import { reconcile } from "../reconciler/reconcile.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { MINUTE, SECOND, type Time } from "../util/values.ts";
import { applyDecision } from "./apply/apply.ts";
import type { DispatcherContext } from "./context.ts";
import { reportStop } from "./control-issue.ts";
import { listDecisionInputs } from "./observe/card-cache.ts";
import { readSnapshot } from "./observe/observe.ts";
import { readWakeTriggers } from "./observe/wake-triggers.ts";
import { Poller } from "./poller.ts";
import { createPollingPlan } from "./probes.ts";
import { scheduleSuccessor } from "./successor.ts";

/** `ubuntu-slim` ends a job after 15 minutes, and bills a begun minute in full. A job may upload 500 artifacts. */
export const MAX_JOB_DURATION_MS = 14 * MINUTE - JOB_OVERHEAD_MS;
/** Leaves time for a request that times out twice before the runner kills the job. */
const SUCCESSOR_DELAY_MS = 13 * MINUTE + 20 * SECOND;
const MAX_UPLOAD_COUNT = 400;
const MAX_FAILED_ITERATIONS = 6;
/** Consecutive iterations with a change, after which the loop is throttled. */
const MAX_BURST_ITERATIONS = 30;
const READ_LAG_MS = 10 * SECOND;

async function runIteration(dispatcher: DispatcherContext) {
  const { snapshot, readContext } = await readSnapshot(dispatcher);
  const decision = reconcile(snapshot);
  const changed =
    dispatcher.cache.cards.invalidateStaleReads(listDecisionInputs(snapshot, decision)) ||
    (await applyDecision(dispatcher, snapshot, readContext, decision));
  return { snapshot, readContext, decision, changed };
}

/** `wokenAt` is when a person's event started this job; 0 if none did. */
export async function runDispatcher(dispatcher: DispatcherContext, wokenAt: Time): Promise<void> {
  const startedAt = dispatcher.clock.now();
  using successor = scheduleSuccessor(dispatcher, startedAt + SUCCESSOR_DELAY_MS);
  try {
    if ((await runLoop(dispatcher, { startedAt, wokenAt })) === "unfinished") await successor.ensureStarted();
  } catch (error) {
    if (error instanceof SetupError)
      await reportSetupError(dispatcher, error).catch((reportError) =>
        dispatcher.log.warning(getErrorMessage(reportError)),
      );
    throw error;
  } finally {
    await dispatcher.writeLog.garbageCollection;
  }
}

/** Runs the doctor unasked, because the override `doctor` cannot be read while the setup is invalid. */
async function reportSetupError(dispatcher: DispatcherContext, error: SetupError): Promise<void> {
  if (dispatcher.runDoctor) dispatcher.writeLog.reports.add(await dispatcher.runDoctor());
  await reportStop(dispatcher, error);
}

/**
 * The end of a card, CI or deploy run queues a dispatcher behind this one, which would bill a minute to find nothing new.
 * One that came well before the last iteration has been answered by it. Should it have been needed, the schedule steps in.
 */
async function cancelRedundantRuns(
  { github }: DispatcherContext,
  startedAt: Time,
  lastIterationAt: Time,
): Promise<void> {
  const until = lastIterationAt - READ_LAG_MS;
  if (until <= startedAt) return;
  const redundantRuns = (await github.listRuns("dispatch")).filter(
    ({ state, event, createdAt }) =>
      state === "queued" && event === "workflow_run" && createdAt > startedAt && createdAt < until,
  );
  await Promise.all(redundantRuns.map(({ id }) => github.cancelRun(id)));
}

async function runLoop(dispatcher: DispatcherContext, times: JobTimes): Promise<"idle" | "unfinished"> {
  const { clock, cache, writeLog, log } = dispatcher;
  const { startedAt } = times;
  const deadline = startedAt + MAX_JOB_DURATION_MS;
  const poller = new Poller(dispatcher);
  let failures = 0;
  let burst = 0;
  let changedAt = startedAt;

  while (clock.now() < deadline && writeLog.uploadedArtifacts.size < MAX_UPLOAD_COUNT) {
    try {
      const { snapshot, readContext, decision, changed } = await runIteration(dispatcher);
      const triggers = changed ? null : await readWakeTriggers(dispatcher, readContext, decision);
      failures = 0;
      burst = changed ? burst + 1 : 0;
      if (burst > MAX_BURST_ITERATIONS) await clock.sleep(SECOND);
      if (triggers === null) {
        changedAt = clock.now();
        continue;
      }

      const retry = dispatcher.retries.getNextRetryAt();
      const hasUnobservedEffects =
        decision.effects.length > 0 || decision.cards.some(({ effects }) => effects.length > 0);
      const mustContinue = retry !== null || (hasUnobservedEffects && decision.runWaits.length > 0);
      const until = mustContinue ? Infinity : getKeepAliveDeadline(snapshot, decision, triggers, times);
      // Compared with the time of the read, so that the job exits only after an iteration that refetched every card.
      if (until <= readContext.now && cache.cards.invalidateStaleReads()) continue;
      if (until <= readContext.now) {
        await cancelRedundantRuns(dispatcher, startedAt, readContext.now).catch((error) =>
          log.info(getErrorMessage(error)),
        );
        return "idle";
      }
      const { probes, iterationIntervalMs } = createPollingPlan(dispatcher, snapshot, readContext, decision);
      const next = clock.now() + (hasUnobservedEffects ? 2 * SECOND : iterationIntervalMs);
      const timers = [retry, decision.requeueAt, ...decision.runWaits.map((wait) => wait.deadline)];
      const pollUntil = Math.min(next, until, deadline, ...timers.filter((time) => time !== null));
      await poller.waitForChange(probes, Math.max(pollUntil, clock.now() + 100), changedAt);
      for (const shared of Object.values(cache.shortLived)) shared.clear();
    } catch (error) {
      const limited = error instanceof RateLimitError;
      if (error instanceof SetupError || (!limited && ++failures >= MAX_FAILED_ITERATIONS)) throw error;
      log.warning(`The iteration failed, and is retried: ${getErrorMessage(error)}`);
      const resumeAt = limited ? error.until : clock.now() + SECOND * 2 ** failures;
      await clock.sleep(Math.max(SECOND, Math.min(resumeAt, deadline) - clock.now()));
    }
  }
  return "unfinished";
}
