// Polling between iterations, with conditional requests, which cost no primary quota until something changes.

import type { Time } from "../util/values.ts";
import type { DispatcherContext } from "./context.ts";

/** The time between two calls of a probe starts at `minMs` after a change, and backs off to `maxMs`. */
export type Interval = { minMs: number; maxMs: number };
export type Probe = Interval & { key: string; read(): Promise<unknown> };

/** The interval as a fraction of the time since the last change, and so the most that polling adds to a wait. */
const BACKOFF_RATIO = 0.1;

export class Poller {
  readonly #dispatcher: DispatcherContext;
  /** Kept across iterations, so that consecutive iterations do not shorten the intervals. */
  #lastResults = new Map<string, { value: string; at: Time }>();

  constructor(dispatcher: DispatcherContext) {
    this.#dispatcher = dispatcher;
  }

  /** Returns when a probe's value changes, or at `until`. A probe's first value counts as a change. */
  async waitForChange(probes: readonly Probe[], until: Time, changedAt: Time): Promise<void> {
    const { clock } = this.#dispatcher;
    this.#lastResults = new Map([...this.#lastResults].filter(([key]) => probes.some((probe) => probe.key === key)));
    const getDueAt = ({ key, minMs, maxMs }: Probe) => {
      const readAt = this.#lastResults.get(key)?.at ?? 0;
      return readAt + Math.max(minMs, Math.min(maxMs, Math.round((readAt - changedAt) * BACKOFF_RATIO)));
    };
    for (let now = clock.now(); now < until; now = clock.now()) {
      const due = probes.filter((probe) => getDueAt(probe) <= now);
      if ((await Promise.all(due.map((probe) => this.#hasChanged(probe, now)))).includes(true)) return;
      await clock.sleep(Math.max(0, Math.min(until, ...probes.map(getDueAt)) - clock.now()));
    }
  }

  async #hasChanged({ key, read }: Probe, at: Time): Promise<boolean> {
    const before = this.#lastResults.get(key)?.value;
    // A probe is an optimization. If it fails, the next full iteration detects the change.
    const value = await read().then(JSON.stringify, () => before ?? "");
    this.#lastResults.set(key, { value, at });
    return value !== before;
  }
}
