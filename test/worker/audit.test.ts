import * as fc from "fast-check";
import { expect, test } from "vitest";
import { partitionIntoAreas } from "../../src/worker/steps/areas.ts";
import { createHarness } from "./harness.ts";

const generatePaths = (directory: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${directory}${index}.js`);

test("a large directory is partitioned into even areas, and a small tree is one area", () => {
  const modules = ["a", "b", "c", "d", "e", "f"].flatMap((name) => generatePaths(`src/${name}/`, 30));
  expect(partitionIntoAreas(["README.md", "src/main.js", ...modules], 3)).toEqual([
    ["*", "src/*", "src/a/", "src/b/"],
    ["src/c/", "src/d/"],
    ["src/e/", "src/f/"],
  ]);
  expect(partitionIntoAreas(["README.md", "src/a/b.js"], 3)).toEqual([["*", "src/"]]);
  expect(partitionIntoAreas([], 3)).toEqual([]);
});

test("every file is in exactly one area", async () => {
  const directory = fc
    .array(fc.constantFrom("a/", "b/", "a-b/", "ü/"), { maxLength: 4 })
    .map((parts) => parts.join(""));
  const containsPath = (part: string, path: string) =>
    part.endsWith("/") ? path.startsWith(part) : path.replace(/[^/]*$/, "*") === part;
  const property = fc.property(fc.array(fc.tuple(directory, fc.nat(60))), (directories) => {
    const paths = [...new Set(directories.flatMap(([name, count]) => generatePaths(name, count)))];
    const areas = partitionIntoAreas(paths, 3);
    expect(areas.length).toBeLessThanOrEqual(3);
    expect(paths.filter((path) => areas.flat().filter((part) => containsPath(part, path)).length !== 1)).toEqual([]);
  });
  await fc.assert(property, { seed: 1 });
});

const real = { file: "src/greet.txt", line: 2, text: "Real." };

test.concurrent("each reviewer makes one read-only pass over each area, and keeps no session", async () => {
  const files = Object.fromEntries(
    [...generatePaths("api/", 30), ...generatePaths("web/", 30)].map((path) => [path, ""]),
  );
  await using harness = await createHarness({ files, model: { "bug-reviewer": [{ findings: [real] }] } });
  const result = await harness.step("audit");

  expect(result.as("audited").audit.passes).toMatchObject([
    { role: "bug-reviewer", area: "*, api/", findings: [real], cutShort: null },
    { role: "security-reviewer", area: "*, api/", findings: [], cutShort: null },
    { role: "bug-reviewer", area: "src/, web/" },
    { role: "security-reviewer", area: "src/, web/" },
  ]);
  expect(new Set(harness.calls.map(({ message }) => message.split("\n", 1)[0])).size).toBe(4);
  for (const { message, checkout } of harness.calls) {
    expect([checkout.writable, /Criterion|Ask at most|The diff/.test(message)]).toEqual([false, false]);
  }
  expect(result.sessions).toEqual([]);
});

test.concurrent("an invalid citation drops only its finding, and a pass that exceeds a limit reports it", async () => {
  await using harness = await createHarness({
    model: {
      "bug-reviewer": [{ findings: [real, { ...real, line: 9 }] }],
      "security-reviewer": [{ error: "usage-limit" }],
    },
  });
  const { passes } = (await harness.step("audit", { agent: { engine: "codex" } })).as("audited").audit;

  expect(harness.prompts("bug-reviewer")).toHaveLength(2);
  expect(passes).toMatchObject([
    { findings: [real], notReviewed: [expect.stringContaining("src/greet.txt:9")], cutShort: null },
    { findings: [], cutShort: expect.stringContaining("usage limit") },
  ]);
});

test.concurrent("an audit without any answer has the most severe outcome of its passes", async () => {
  await using harness = await createHarness({
    model: { "bug-reviewer": [{ error: "no-answer" }], "security-reviewer": [{ error: "usage-limit" }] },
  });
  expect((await harness.step("audit")).outcome.kind).toBe("limited");
});
