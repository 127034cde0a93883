import { setTimeout as sleep } from "node:timers/promises";

const MAX_WAIT_MS = 5_000;

/**
 * A provider's cache entry exists only once the response that writes it has begun. So concurrent agents on one model
 * wait for the first one's response, and read the shared prefix instead of each paying to write it.
 */
export class CacheWarmup {
  readonly #firstResponses = new Map<string, PromiseWithResolvers<void>>();

  /** `ready` resolves at once for the first caller with `modelKey`. Any caller's `markWarm` releases the others. */
  register(modelKey: string): { ready: Promise<unknown>; markWarm(): void } {
    const isFirst = !this.#firstResponses.has(modelKey);
    const firstResponse = this.#firstResponses.get(modelKey) ?? Promise.withResolvers<void>();
    this.#firstResponses.set(modelKey, firstResponse);
    const { promise, resolve } = firstResponse;
    const ready = isFirst ? Promise.resolve() : Promise.race([promise, sleep(MAX_WAIT_MS, null, { ref: false })]);
    return { ready, markWarm: resolve };
  }
}
