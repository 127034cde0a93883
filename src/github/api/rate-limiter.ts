import { HOUR, MINUTE, SECOND } from "../../util/values.ts";
import { MAX_RATE_LIMIT_WAIT_MS, RateLimitError } from "./errors.ts";

export const sleep = (durationMs: number) => new Promise((resolve) => setTimeout(resolve, durationMs));

/** The returned function resolves once `cost` fits into `maxCost` per `windowMs`. A burst is not delayed. */
function createSlidingWindow(maxCost: number, windowMs: number): (cost: number) => Promise<void> {
  // One entry for each point that was spent in the window, oldest first.
  const spendTimes: number[] = [];
  return async (cost) => {
    for (;;) {
      const now = Date.now();
      while ((spendTimes[0] ?? now) <= now - windowMs) spendTimes.shift();
      const blockingTime = spendTimes[spendTimes.length + cost - maxCost - 1];
      if (blockingTime === undefined) return void spendTimes.push(...Array<number>(cost).fill(now));
      const waitMs = blockingTime + windowMs - now;
      if (waitMs > MAX_RATE_LIMIT_WAIT_MS) throw new RateLimitError(now + waitMs);
      await sleep(waitMs);
    }
  };
}

export type RateLimiter = (request: { isGraphql: boolean; isWrite: boolean; isCreation: boolean }) => Promise<void>;

/** GitHub's documented secondary rate limits for one token. 50 of the 900 REST points are left to its other users. */
export function createRateLimiter(): RateLimiter {
  const acquireRestPoints = createSlidingWindow(850, MINUTE);
  const acquireGraphqlPoints = createSlidingWindow(2_000, MINUTE);
  const creationWindows = [createSlidingWindow(500, HOUR), createSlidingWindow(80, MINUTE)];
  return async ({ isGraphql, isWrite, isCreation }) => {
    if (isCreation) for (const acquireCreation of creationWindows) await acquireCreation(1);
    await (isGraphql ? acquireGraphqlPoints : acquireRestPoints)(isWrite ? 5 : 1);
  };
}

/** GitHub allows 90 s of CPU time a minute, and suggests the summed response time as its estimate. */
const MAX_RESPONSE_TIME_PER_MINUTE_MS = 90 * SECOND;
/** GitHub ends a request after this, so the rest of a longer response time is the network's. */
const MAX_PROCESSING_TIME_MS = 10 * SECOND;

/** The returned function delays `send` while the responses of the last minute exceed the budget. */
export function createResponseTimeLimiter(): <T>(send: () => Promise<T>) => Promise<T> {
  const responses: { endedAt: number; durationMs: number }[] = [];
  let totalMs = 0;
  return async (send) => {
    for (let oldest = responses[0]; oldest; oldest = responses[0]) {
      const waitMs = oldest.endedAt + MINUTE - Date.now();
      if (waitMs <= 0) totalMs -= responses.shift()?.durationMs ?? 0;
      else if (totalMs >= MAX_RESPONSE_TIME_PER_MINUTE_MS) await sleep(waitMs);
      else break;
    }
    const startedAt = Date.now();
    const response = await send();
    const durationMs = Math.min(Date.now() - startedAt, MAX_PROCESSING_TIME_MS);
    responses.push({ endedAt: Date.now(), durationMs });
    totalMs += durationMs;
    return response;
  };
}
