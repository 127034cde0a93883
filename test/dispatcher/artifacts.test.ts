import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseData } from "../../src/dispatcher/artifacts.ts";
import type { Result } from "../../src/domain/result.ts";
import { StoredResult } from "../../src/formats/index.ts";
import { InvalidArtifactError } from "../../src/github/artifacts.ts";

test("any bytes either parse as a result or throw InvalidArtifactError", async () => {
  const usage = { input: 1, output: 1, cacheRead: 0, cacheWrite: 0, usd: 0 };
  const valid = {
    version: 2,
    card: 1,
    order: 1,
    outcome: { kind: "overloaded" },
    work: null,
    sessions: [],
    planted: [],
    usage,
    models: [],
    milliseconds: 1,
  };
  const altered = fc
    .tuple(fc.constantFrom(...Object.keys(valid), "extra"), fc.jsonValue())
    .map(([key, value]) => Buffer.from(JSON.stringify({ ...valid, [key]: value })));
  expect(parseData({ "data.json": Buffer.from(JSON.stringify(valid)) }, StoredResult)).toEqual(valid);
  await fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), altered), (bytes) => {
      let result: Result;
      try {
        result = parseData({ "data.json": bytes }, StoredResult);
      } catch (error) {
        return error instanceof InvalidArtifactError;
      }
      return Object.keys(result).length === Object.keys(valid).length && result.usage.usd >= 0;
    }),
    { seed: 7, numRuns: 200 },
  );
});
