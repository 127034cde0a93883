import { expect, test } from "vitest";
import { Sha } from "../../src/util/values.ts";
import { normalizeCitations, validateCitations } from "../../src/worker/agent/citations.ts";

const [base, head] = [Sha.parse("a".repeat(40)), Sha.parse("b".repeat(40))];
const baseTexts = { "src/a.js": "1\n2\n3\n4\n", "old.js": "1\n2\n" };
const headTexts = { "src/a.js": "1\n2\n", "b/src/a.js": "1\n" };
const repository = {
  readTexts: async (commit: Sha) => new Map(Object.entries(commit === base ? baseTexts : headTexts)),
};

test.each([
  ["/shipboard/work/src/a.js", 2, "src/a.js", 2],
  ["./src//a.js", 1, "src/a.js", 1],
  ["`src/a.js:2`", 2, "src/a.js", 2],
  ["src/a.js#L1-L2", 1, "src/a.js", 1],
  ["a/src/a.js", 1, "src/a.js", 1],
  ["b/src/a.js", 1, "b/src/a.js", 1],
  ["src/a.js", 0, "src/a.js", 1],
  ["src/a.js", 4, "src/a.js", 2],
  ["old.js", 2, "old.js", 2],
])("%s, line %i, is %s:%i", async (file, line, expectedFile, expectedLine) => {
  const citations = [{ file, line, text: "kept" }];
  expect(await validateCitations(repository, head, citations, { commit: base })).toEqual(new Map());
  expect(await normalizeCitations(repository, head, citations, { commit: base })).toEqual([
    { file: expectedFile, line: expectedLine, text: "kept" },
  ]);
});

test.each([
  ["src/a.js", 5, "has no line 5"],
  ["src/a.js", -1, "has no line -1"],
  ["../src/a.js", 1, "does not exist"],
  ["a.js", 1, "does not exist"],
])("%s, line %i, is an error", async (file, line, message) => {
  const errors = await validateCitations(repository, head, [{ file, line }], { commit: base });
  expect([...errors.values()]).toEqual([expect.stringContaining(message)]);
});
