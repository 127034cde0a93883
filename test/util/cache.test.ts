import { expect, onTestFinished, test, vi } from "vitest";
import { AsyncCache, memoize } from "../../src/util/cache.ts";

test("shares a load in flight, and loads again after ttlMs, a rejection or clear", async () => {
  const cache = new AsyncCache<string, number>({ ttlMs: 10 });
  let loadCount = 0;
  const getAt = (now: number) => cache.get("key", async () => ++loadCount, { now });

  expect(await Promise.all([getAt(0), getAt(9), getAt(10)])).toEqual([1, 1, 2]);
  await expect(cache.get("key", () => Promise.reject(new Error("Failed")), { now: 20 })).rejects.toThrow("Failed");
  expect(await getAt(20)).toBe(3);
  cache.clear();
  expect(await getAt(20)).toBe(4);
});

test("memoize keeps maxEntryCount results until the interval ends", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let callCount = 0;
  const getCount = memoize(2, async (_key: string) => ++callCount, 1_000);

  expect(await Promise.all(["a", "b", "a", "c", "b"].map((key) => getCount(key)))).toEqual([1, 2, 1, 3, 4]);
  vi.advanceTimersByTime(999);
  expect(await getCount("b")).toBe(4);
  vi.advanceTimersByTime(1);
  expect(await getCount("b")).toBe(5);
});
