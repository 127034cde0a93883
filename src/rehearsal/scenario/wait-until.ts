import { once } from "node:events";
import { SetupError } from "../../util/errors.ts";
import type { RehearsalEnvironment } from "./environment.ts";
import { serializeVisibleState } from "./visible.ts";

/** A pipeline that needs more consecutive ticks than this is in an infinite loop. */
const MAX_TICK_COUNT = 20;

export type WaitResult = "met" | "quiet";

/**
 * Returns when `met` is true, or when no run is active and another tick changes nothing. Ticks fire only while idle.
 */
export async function waitUntil(environment: RehearsalEnvironment, met: () => boolean): Promise<WaitResult> {
  const { actions, changes, scenario, stop } = environment;
  let beforeTick: string | null = null;
  for (let ticks = 0; ; ticks++) {
    do {
      stop.throwIfAborted();
      if (met()) return "met";
      if (actions.busy) await once(changes, "change", { signal: stop });
      // An event starts its runs asynchronously.
      await new Promise(setImmediate);
    } while (actions.busy);
    if (met()) return "met";

    const state = serializeVisibleState(environment);
    if (state === beforeTick || !scenario.github.schedule) return "quiet";
    if (ticks === MAX_TICK_COUNT)
      throw new SetupError(`Each of ${MAX_TICK_COUNT} scheduled ticks in a row changed something.`);
    beforeTick = state;
    actions.tick();
  }
}
