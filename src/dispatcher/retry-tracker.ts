// A failing read or write is retried with backoff. After `MAX_ATTEMPTS` the snapshot reports it, and the rules block
// the card.
import { PushRejectedError } from "../git/mirror.ts";
import { RateLimitError } from "../github/api/errors.ts";
import type { Log } from "../runner/log.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { MINUTE, SECOND, type Time } from "../util/values.ts";

/** The key, instead of a card number, for reads and writes that belong to no card. */
export const REPOSITORY_KEY = 0;
const MAX_ATTEMPTS = 5;
const MAX_OUTBOX_ATTEMPTS = 4;

export class RetryTracker {
  readonly #failures = new Map<number, { count: number; message: string; retryAt: Time }>();
  readonly #outboxRejections = new Map<string, number>();
  readonly #getNow: () => Time;
  readonly #log: Log;

  constructor(getNow: () => Time, log: Log) {
    this.#getNow = getNow;
    this.#log = log;
  }

  /** Rethrows a `RateLimitError`, which applies to every card. */
  recordFailure(card: number, error: unknown): void {
    if (error instanceof RateLimitError) throw error;
    const previousCount = this.#failures.get(card)?.count ?? 0;
    const isPermanent = error instanceof SetupError || error instanceof PushRejectedError;
    const count = Math.max(previousCount + 1, isPermanent ? MAX_ATTEMPTS : 0);
    const delayMs = count === MAX_ATTEMPTS ? 0 : Math.min(SECOND * 2 ** previousCount, 2 * MINUTE);
    const message = getErrorMessage(error);
    this.#failures.set(card, { count, message, retryAt: this.#getNow() + delayMs });
    this.#log.warning(card === REPOSITORY_KEY ? message : `#${card}: ${message}`);
  }

  clearFailures(card: number): void {
    this.#failures.delete(card);
  }

  /** Clears the failures of every card that is not in `cards`. */
  pruneFailures(cards: readonly number[]): void {
    for (const card of this.#failures.keys())
      if (card !== REPOSITORY_KEY && !cards.includes(card)) this.clearFailures(card);
  }

  /** Runs `write`, and then restores the failure that `card` had before it, if it had one. */
  async preserveFailure<Result>(card: number, write: () => Promise<Result>): Promise<Result> {
    const failure = this.#failures.get(card);
    const result = await write();
    if (failure) this.#failures.set(card, failure);
    return result;
  }

  /** Returns the last error's message once `card` has failed `MAX_ATTEMPTS` times. */
  getPersistentError(card: number): string | null {
    const failure = this.#failures.get(card);
    return failure && failure.count >= MAX_ATTEMPTS ? failure.message : null;
  }

  isBackingOff(card: number): boolean {
    return this.#getNow() < (this.#failures.get(card)?.retryAt ?? 0);
  }

  /** Retries beyond `MAX_ATTEMPTS` do not count, so that they do not keep the job alive. */
  getNextRetryAt(): Time | null {
    const times = [...this.#failures.values()]
      .filter(({ count }) => count <= MAX_ATTEMPTS)
      .map(({ retryAt }) => retryAt);
    return times.length > 0 ? Math.min(...times) : null;
  }

  /** Counts a rejection of the outbox entry `id`. Returns true if it may be retried. */
  recordOutboxRejection(id: string): boolean {
    const count = (this.#outboxRejections.get(id) ?? 0) + 1;
    this.#outboxRejections.set(id, count);
    return count < MAX_OUTBOX_ATTEMPTS;
  }
}
