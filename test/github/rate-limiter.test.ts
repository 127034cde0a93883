import { expect, onTestFinished, test, vi } from "vitest";
import { createResponseTimeLimiter, sleep } from "../../src/github/api/rate-limiter.ts";

test.for([
  [8, 10_000],
  [9, 70_000],
])("after %i responses of 10 s, the next request starts at %i ms", async ([responseCount, expectedStartMs]) => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const limitResponseTime = createResponseTimeLimiter();
  const responses = Array.from({ length: responseCount }, () => limitResponseTime(() => sleep(10_000)));
  const startTime = Promise.all(responses).then(() => limitResponseTime(async () => Date.now()));
  await vi.runAllTimersAsync();
  expect(await startTime).toBe(expectedStartMs);
});
