import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { CacheWarmup } from "../../src/worker/agent/cache-warmup.ts";

const isResolved = (promise: Promise<unknown>) => Promise.race([promise.then(() => true), setImmediate(false)]);

test("only a later agent on the same model waits, until the first response", async () => {
  const warmup = new CacheWarmup();
  const agents = ["sonnet", "sonnet", "opus"].map((model) => warmup.register(model));
  expect(await Promise.all(agents.map(({ ready }) => isResolved(ready)))).toEqual([true, false, true]);
  agents[0].markWarm();
  expect(await isResolved(agents[1].ready)).toBe(true);
});
