import { expect, test } from "vitest";
import { listExceededLimits, measureLoad } from "./load.ts";

test("50 cards beside 5,000 Done ones stay within GitHub's limits, at no more than ten times the calls of 5", {
  timeout: 300_000,
}, async () => {
  const [few, many] = [await measureLoad(5), await measureLoad(50)];

  expect(many.finished).toBe(50);
  expect(listExceededLimits(few, many)).toEqual([]);
});
