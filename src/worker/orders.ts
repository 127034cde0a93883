import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { artifactFiles, artifactNames, type WorkflowName } from "../domain/names.ts";
import type { WorkOrder } from "../domain/order.ts";
import type { Artifact } from "../domain/resources.ts";
import { StoredOrder } from "../formats/index.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { MINUTE, SECOND } from "../util/values.ts";
import type { OrderWithFiles, WorkerContext } from "./worker-context.ts";

type OrderSource = Pick<WorkerContext, "card" | "client" | "artifacts" | "log" | "signal">;

/** Most orders follow within seconds. A later one waits for CI or a user, so the interval grows with `elapsedMs`. */
export const getPollIntervalMs = (elapsedMs: number): number =>
  Math.min(Math.max(elapsedMs < 5 * SECOND ? 200 : 400, elapsedMs / 25), 3 * SECOND);

/** Long enough for the dispatcher's next order. */
const MIN_IDLE_TIMEOUT_MS = 15 * SECOND;
/** The time from the end of the wait to the end of the job. */
const SHUTDOWN_DURATION_MS = 5 * SECOND;

/** Shortens `warmWaitMs` so that the job exits before its next billed minute. */
export function getIdleTimeoutMs(jobAgeMs: number, warmWaitMs: number): number {
  const billedWaitMs = warmWaitMs - ((jobAgeMs + warmWaitMs + SHUTDOWN_DURATION_MS) % MINUTE);
  return billedWaitMs >= MIN_IDLE_TIMEOUT_MS ? billedWaitMs : Math.min(warmWaitMs, billedWaitMs + MINUTE);
}

/** Checks the uploader's workflow, because any run, including a fork's, can upload an artifact of any name. */
async function findArtifactFrom(
  { client, artifacts }: OrderSource,
  workflow: WorkflowName,
  name: string,
): Promise<Artifact | null> {
  for (const artifact of await artifacts.list({ name })) {
    if ((await client.getRun(artifact.run))?.workflow === workflow) return artifact;
  }
  return null;
}

export const isClaimed = async (source: OrderSource, number: number): Promise<boolean> =>
  (await findArtifactFrom(source, "card", artifactNames.claim(source.card, number))) !== null;

function parseOrder(data: Uint8Array | undefined, card: number, number: number): WorkOrder {
  const createParseError = (reason: string) =>
    new SetupError(
      `Order ${number} cannot be read: ${reason.slice(0, 2_000)}\n` +
        "Use the same version of Shipboard in the dispatch and the card workflow.",
    );
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(data));
  } catch (error) {
    throw createParseError(getErrorMessage(error));
  }
  const { data: order, error } = StoredOrder.safeParse(json);
  if (error) throw createParseError(z.prettifyError(error));
  if (order.card !== card || order.number !== number) {
    throw createParseError(`it holds order ${order.number} of card ${order.card}.`);
  }
  return order;
}

/** Returns null after `timeoutMs` or on cancellation. Throws a `SetupError` if the order cannot be parsed. */
export async function waitForOrder(
  source: OrderSource,
  number: number,
  timeoutMs: number,
): Promise<OrderWithFiles | null> {
  const { card, artifacts, log, signal } = source;
  const downloadOrder = async () => {
    const artifact = await findArtifactFrom(source, "dispatch", artifactNames.order(card, number));
    return artifact && artifacts.download(artifact.id);
  };
  const startedAt = performance.now();
  while (!signal.aborted) {
    const files = await downloadOrder().catch((error) =>
      log.info(`Could not look for order ${number}: ${getErrorMessage(error)}`),
    );
    if (files) return { order: parseOrder(files[artifactFiles.data], card, number), files };
    const elapsedMs = performance.now() - startedAt;
    if (elapsedMs >= timeoutMs) break;
    await sleep(Math.min(getPollIntervalMs(elapsedMs), timeoutMs - elapsedMs), null, { signal }).catch(() => null);
  }
  return null;
}
