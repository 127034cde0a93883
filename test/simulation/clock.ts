import { setImmediate } from "node:timers/promises";
import { PlainHeaders, PlainRequest, PlainResponse } from "./messages.ts";

type Timer = { at: number; fire: (() => void) | null };

/** Time that passes only when nothing is left to do. Timers fire one at a time, so a story replays exactly. */
export class VirtualClock {
  #now: number;
  /** The next one is last. */
  readonly #timers: Timer[] = [];
  readonly #held = new Set<Promise<unknown>>();

  constructor(start: number) {
    this.#now = start;
  }

  readonly now = (): number => this.#now;

  readonly timer = (milliseconds: number, fire: () => void): Disposable => {
    const timer: Timer = { at: this.#now + Math.max(0, Math.ceil(milliseconds)), fire };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return {
      [Symbol.dispose]() {
        timer.fire = null;
      },
    };
  };

  readonly sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => this.timer(milliseconds, resolve));

  /** Time stands still until this work, which waits for the real machine, is over. */
  pauseDuring<T>(work: Promise<T>): Promise<T> {
    const over: Promise<unknown> = Promise.allSettled([work]).then(() => this.#held.delete(over));
    this.#held.add(over);
    return work;
  }

  /** Lets time pass until `done` holds, and at most to `limit`. Says whether it held. */
  async run(done: () => boolean, limit: number): Promise<boolean> {
    using _globals = this.#replaceGlobals();
    for (let step = 0; ; step++) {
      // The next tick comes once every promise has run its course. Only now and then does the event loop need a turn.
      await (step % 500 === 0 ? setImmediate() : new Promise((resolve) => process.nextTick(resolve)));
      if (this.#held.size > 0) {
        await Promise.all(this.#held);
        continue;
      }
      if (done()) return true;
      while (this.#timers.at(-1)?.fire === null) this.#timers.pop();
      const next = this.#timers.at(-1);
      this.#now = Math.min(next?.at ?? limit, limit);
      if (!next || next.at > limit) return done();
      this.#timers.pop()?.fire?.();
    }
  }

  /** The GitHub client and its libraries take their time and their messages from these. */
  #replaceGlobals(): Disposable {
    const { setTimeout, clearTimeout, Headers, Request, Response } = globalThis;
    const originals = { date: Date.now, uptime: performance.now, timeout: AbortSignal.timeout };
    const never = new AbortController().signal;
    Date.now = this.now;
    performance.now = this.now;
    // A request's time-out is one of the mishaps that the wire plays.
    AbortSignal.timeout = () => never;
    Object.assign(globalThis, {
      ...{ Headers: PlainHeaders, Request: PlainRequest, Response: PlainResponse },
      setTimeout: (fire: (...args: unknown[]) => void, milliseconds = 0, ...args: unknown[]) =>
        Object.assign(
          this.timer(milliseconds, () => fire(...args)),
          { unref() {} },
        ),
      clearTimeout: (timer?: Disposable) => timer?.[Symbol.dispose](),
    });
    return {
      [Symbol.dispose]() {
        Date.now = originals.date;
        performance.now = originals.uptime;
        AbortSignal.timeout = originals.timeout;
        Object.assign(globalThis, { setTimeout, clearTimeout, Headers, Request, Response });
      },
    };
  }
}
