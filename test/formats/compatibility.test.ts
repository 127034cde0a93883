import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { z } from "zod";
import { FORMAT_VERSION } from "../../src/domain/format-version.ts";
import { defineVariant } from "../../src/domain/reasons/variant.ts";
import { getCurrentJsonSchemas, listBreakingChanges, toJsonSchema } from "./compare-schemas.ts";

test("the current schemas accept every value that the recorded ones do (see record-schemas.ts)", () => {
  const path = join(import.meta.dirname, "..", "fixtures", "formats", String(FORMAT_VERSION), "schemas.json.gz");
  const recorded = JSON.parse(gunzipSync(readFileSync(path)).toString());
  const current = getCurrentJsonSchemas();
  expect(Object.keys(recorded)).toEqual(Object.keys(current));
  expect(Object.keys(recorded).flatMap((name) => listBreakingChanges(recorded[name], current[name], name))).toEqual([]);
});

const first = defineVariant("first", { text: z.string().max(10).nullable(), tags: z.array(z.enum(["a", "b"])) });
const second = defineVariant("second");
const createUnion = (...variants) => z.discriminatedUnion("kind", variants);

test.for([
  ["a new variant", createUnion(first, second, defineVariant("third")), null],
  ["a new field with a default", createUnion(first, second.extend({ count: z.int().default(0) })), null],
  ["a wider bound", createUnion(first.extend({ text: z.string().nullable() }), second), null],
  ["a removed variant", createUnion(first), "root(second) was removed"],
  ["a new required field", createUnion(first, second.extend({ count: z.int() })), "root(second).count is now required"],
  ["a removed field", createUnion(first.omit({ tags: true }), second), "root(first).tags was removed"],
  [
    "a removed null",
    createUnion(first.extend({ text: z.string() }), second),
    "root(first).text no longer accepts the type null",
  ],
  [
    "a stricter bound",
    createUnion(first.extend({ text: z.string().max(9).nullable() }), second),
    "root(first).text has a stricter maxLength",
  ],
  [
    "a removed value",
    createUnion(first.extend({ tags: z.array(z.enum(["a"])) }), second),
    "root(first).tags.* no longer accepts b",
  ],
] as const)("listBreakingChanges classifies %s", ([, changed, expected]) => {
  const changes = listBreakingChanges(toJsonSchema(createUnion(first, second)), toJsonSchema(changed), "root");
  expect(changes).toEqual(expected === null ? [] : [expected]);
});
