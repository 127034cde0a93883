import type { AgentLimits } from "./types.ts";

const MAX_TIMER_MS = 2 ** 31 - 1;

type Timeouts = Pick<AgentLimits, "idleTimeoutMs" | "commandTimeoutMs">;

/** A CLI emits nothing while a command runs, so `commandTimeoutMs` is added to the idle timeout during one. */
export class IdleTimer implements Disposable {
  readonly #timeouts: Timeouts;
  readonly #onIdle: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(timeouts: Timeouts, onIdle: () => void) {
    this.#timeouts = timeouts;
    this.#onIdle = onIdle;
    this.setCommandRunning(false);
  }

  refresh(): void {
    this.#timer?.refresh();
  }

  setCommandRunning(isRunning: boolean): void {
    const { idleTimeoutMs, commandTimeoutMs } = this.#timeouts;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#onIdle, Math.min(idleTimeoutMs + (isRunning ? commandTimeoutMs : 0), MAX_TIMER_MS));
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
  }
}
