import * as fc from "fast-check";
import { expect, test } from "vitest";
import { watchHealth } from "../../src/deploy/watch.ts";
import { createClock } from "./builders.ts";

/** Each letter of the script is a check: `x` fails. */
async function simulateWatch(script: string, over = 1000, checkDurationMs = 0) {
  const times: number[] = [];
  const clock = createClock();
  const healthy = await watchHealth({ checks: script.length, over }, clock, async (number) => {
    times.push(clock.now());
    await clock.sleep(checkDurationMs);
    return script[number - 1] !== "x";
  });
  return { healthy, times };
}

test("three failures in a row or a failing last check fail the watch, and nothing else does", async () => {
  const scripts = fc.string({ unit: fc.constantFrom(".", "x"), minLength: 1, maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(scripts, async (script) => {
      expect((await simulateWatch(script)).healthy).toBe(!/xxx|x$/.test(script));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("it ends at the third failure in a row", async () => {
  expect((await simulateWatch(".xxx......")).times).toHaveLength(4);
});

test("slow checks do not extend the watch", async () => {
  expect((await simulateWatch("....", 1000, 100)).times).toEqual([250, 500, 750, 1000]);
});
