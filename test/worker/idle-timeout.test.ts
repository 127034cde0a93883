import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getIdleTimeoutMs } from "../../src/worker/orders.ts";

test.for([
  [620, 60, 35],
  [650, 60, 60],
  [620, 300, 275],
  [620, 8, 8],
  [620, 0, 0],
])("a job of %d s with a warm-wait of %d s waits %d s", ([age, warmWait, waits]) => {
  expect(getIdleTimeoutMs(age * 1000, warmWait * 1000)).toBe(waits * 1000);
});

test("the idle timeout never exceeds warm-wait, and is shortened by less than a minute and never below 15 s", async () => {
  await fc.assert(
    fc.property(fc.nat(21_600_000), fc.nat(3_600_000), (age, warmWait) => {
      const waits = getIdleTimeoutMs(age, warmWait);
      return waits <= warmWait && waits > warmWait - 60_000 && waits >= Math.min(warmWait, 15_000);
    }),
    { seed: 7 },
  );
});
