import type { GitHubEvent } from "../../src/emulator/github/index.ts";
import { MINUTE } from "../../src/util/values.ts";
import type { VirtualClock } from "./clock.ts";
import { isPipeline } from "./queries.ts";

/** By read method: the topics that can change its result. A topic is an event name, or one that `SimulatorCore` records. */
export type Topics<Port> = {
  [Name in keyof Port]?: Port[Name] extends (...args: infer Args) => unknown
    ? (...args: Args) => readonly string[]
    : never;
};

const ALL_TOPICS = "*";

/** Most comment events are the pipeline's edits of its ledgers, which hold no command. */
export function getTopic({ name, action, payload, caller }: GitHubEvent): string {
  if (name === "check_run") return (payload.check_run as { head_sha: string }).head_sha;
  const isOwnEdit = name === "issue_comment" && action === "edited" && isPipeline(caller);
  return isOwnEdit ? "ledger" : name;
}

/** Counts changes by topic, so that a poll that cannot find one is served from a cache. */
export class ChangeTracker {
  readonly #clock: VirtualClock;
  readonly #counts = new Map<string, number>();
  readonly #waiting = new Map<string, Set<() => void>>();

  constructor(clock: VirtualClock) {
    this.#clock = clock;
  }

  recordChange(topic = ALL_TOPICS): void {
    this.#counts.set(topic, (this.#counts.get(topic) ?? 0) + 1);
    for (const wake of this.#waiting.get(topic) ?? []) wake();
  }

  /** Resolves at the next change of `topic`, or after `timeoutMs`. */
  async waitForChange(topic: string, timeoutMs: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const waiting = this.#waiting.getOrInsertComputed(topic, () => new Set()).add(resolve);
    using _timer = this.#clock.timer(timeoutMs, resolve);
    await promise;
    waiting.delete(resolve);
  }

  /** Wraps `port` so that each of `reads` is cached until one of its topics changes. */
  cacheReads<Port extends object>(port: Port, reads: Topics<Port>): Port {
    type Read<Answer> = (...args: unknown[]) => Answer;
    const cachedReads = Object.entries(reads as Record<string, Read<readonly string[]>>).map(([name, getTopics]) => {
      const known = new Map<string, { count: number; at: number; value: unknown }>();
      const read = async (...args: unknown[]) => {
        const key = JSON.stringify(args);
        const count = [ALL_TOPICS, ...getTopics(...args)].reduce(
          (sum, topic) => sum + (this.#counts.get(topic) ?? 0),
          0,
        );
        const [at, earlier] = [this.#clock.now(), known.get(key)];
        // Entries expire after 5 minutes, because artifacts and the client's caches expire without an event.
        if (earlier?.count === count && at < earlier.at + 5 * MINUTE) return earlier.value;
        const value = await (port[name as keyof Port] as Read<Promise<unknown>>)(...args);
        known.set(key, { count, at, value });
        return value;
      };
      return [name, read];
    });
    return { ...port, ...Object.fromEntries(cachedReads) };
  }
}
