import { expect, test } from "vitest";
import { PromptCache } from "../../bench/prompt-cache.ts";
import { MINUTE } from "../../src/util/values.ts";

/** Serializes to 8,000 bytes, which count as 2,000 tokens. */
const createBlock = (letter: string, ttl?: string) => ({
  type: "text",
  text: letter.repeat(7_975),
  ...(ttl && { cache_control: { type: "ephemeral", ttl } }),
});
const createBody = (content: object[], fields: object = {}) => ({
  ...{ model: "opus", tools: [], system: [createBlock("s", "1h")], messages: [{ role: "user", content }] },
  ...fields,
});
const first = createBody([createBlock("a", "5m")]);

test("bills each part of a new prompt at the price of its breakpoint", () => {
  const body = createBody([createBlock("a", "5m"), createBlock("b")]);
  expect(new PromptCache().meterRequest(body, 0)).toEqual({
    ...{ input: 2_000, output: 0, cacheRead: 0, cacheWrite: 4_000, hourCacheWrite: 2_000 },
  });
});

const padding = Array.from({ length: 20 }, () => createBlock("p"));

test.for([
  ["a longer conversation", createBody([createBlock("a"), createBlock("b", "5m")]), 4, 4_000],
  ["a request after five minutes", first, 6, 2_000],
  ["a request after an hour", first, 61, 0],
  ["another message", createBody([createBlock("b", "5m")]), 1, 2_000],
  ["a breakpoint more than 20 blocks on", createBody([createBlock("a"), ...padding, createBlock("b", "5m")]), 1, 2_000],
  ["another effort", { ...first, output_config: { effort: "high" } }, 1, 2_000],
  ["another tool", { ...first, tools: [{ name: "Grep" }] }, 1, 0],
  ["another model", { ...first, model: "sonnet" }, 1, 0],
] as const)("reads only the prefix that is still valid for %s", ([, body, minutes, expectedTokens]) => {
  const cache = new PromptCache();
  cache.meterRequest(first, 0);
  expect(cache.meterRequest(body, minutes * MINUTE).cacheRead).toBe(expectedTokens);
});

test("a read extends an entry's lifetime", () => {
  const cache = new PromptCache();
  const reads = [0, 4, 8].map((minutes) => cache.meterRequest(first, minutes * MINUTE).cacheRead);
  expect(reads).toEqual([0, 4_000, 4_000]);
});
