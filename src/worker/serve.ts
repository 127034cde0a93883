// The loop of a card run: receives an order, runs its step, uploads the result, and waits for the next order.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Outcome } from "../domain/result.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { MINUTE, SECOND } from "../util/values.ts";
import { getIdleTimeoutMs, isClaimed, waitForOrder } from "./orders.ts";
import { createFailure, ResultStore, toFailure } from "./result-store.ts";
import { StepAccumulator } from "./step-accumulator.ts";
import { StepExecutor } from "./step-executor.ts";
import { formatHeadline, formatSummary } from "./summary.ts";
import type { OrderWithFiles, WorkerContext } from "./worker-context.ts";

/** The order is uploaded before the run is dispatched, but the artifact listing is eventually consistent. */
const FIRST_ORDER_TIMEOUT_MS = MINUTE;

/**
 * The runner kills a cancelled run after 10 s. This part is for saving the session and the work, the rest for the
 * upload.
 */
const CANCEL_GRACE_PERIOD_MS = 2.5 * SECOND;

/** Settles as `step` does, or with a failure if `signal` aborts and `step` exceeds the grace period. */
async function raceCancellation(step: Promise<Outcome>, signal: AbortSignal): Promise<Outcome> {
  const abortController = new AbortController();
  const waitForGracePeriod = async () => {
    if (!signal.aborted) await once(signal, "abort", { signal: abortController.signal });
    return sleep(CANCEL_GRACE_PERIOD_MS, null, { signal: abortController.signal });
  };
  const outcome = await Promise.race([step, waitForGracePeriod()]).finally(() => abortController.abort());
  const wasCancelled = outcome === null || (signal.aborted && outcome.kind === "failed");
  return wasCancelled ? createFailure("The run was cancelled.") : outcome;
}

export async function serveOrders(worker: WorkerContext): Promise<void> {
  const { card, firstOrder, log, signal } = worker;
  const results = new ResultStore(worker);
  await using executor = new StepExecutor(worker, results);

  async function receiveOrder(number: number, timeoutMs: number): Promise<OrderWithFiles | null> {
    try {
      return await waitForOrder(worker, number, timeoutMs);
    } catch (error) {
      await results.publishResult(number, toFailure(error), new StepAccumulator());
      throw error;
    }
  }

  async function executeOrder(received: OrderWithFiles): Promise<void> {
    const { number, step } = received.order;
    const accumulator = new StepAccumulator();
    const outcome = await log.group(`Order ${number}: ${step}`, () =>
      raceCancellation(executor.executeOrder(received, accumulator).catch(toFailure), signal),
    );
    const result = await results.publishResult(number, outcome, accumulator);
    log.info(formatHeadline(step, result));
    await worker
      .summarize(formatSummary(step, result))
      .catch((error) => log.warning(`No summary: ${getErrorMessage(error)}`));
    await executor.releaseCheckouts();
  }

  const [availableOrder, wasClaimed] = await Promise.all([receiveOrder(firstOrder, 0), isClaimed(worker, firstOrder)]);
  if (wasClaimed) return log.info(`Order ${firstOrder} of card #${card} was taken before.`);
  const first = availableOrder ?? (await receiveOrder(firstOrder, FIRST_ORDER_TIMEOUT_MS));
  if (signal.aborted) return;
  if (!first) {
    throw new SetupError(
      `The dispatcher has no order ${firstOrder} for card #${card}. ` +
        "This workflow is not for starting by hand: move the card to To-Do instead.",
    );
  }

  const startedAt = worker.startedAt?.().catch(() => null);
  for (let received: OrderWithFiles | null = first; received; ) {
    await executeOrder(received);
    const { number, settings }: OrderWithFiles["order"] = received.order;
    const jobStartedAt = (await startedAt) ?? null;
    const timeoutMs: number =
      jobStartedAt === null ? settings.warmWait : getIdleTimeoutMs(Date.now() - jobStartedAt, settings.warmWait);
    received = timeoutMs > 0 ? await receiveOrder(number + 1, timeoutMs) : null;
    if (received && received.order.run !== worker.run) return log.info(`Order ${number + 1} is for another run.`);
  }
}
