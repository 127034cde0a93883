import * as fc from "fast-check";
import { expect, test } from "vitest";
import { matchesTrigger } from "../../src/emulator/actions/workflow/triggers.ts";
import { findBranchRuns } from "../../src/workflows/expected-runs.ts";
import { createPatternMatcher, isTriggered } from "../../src/workflows/triggers.ts";
import { parseTestWorkflow, repository } from "./support.ts";

test.for<[string[], string, boolean]>([
  [["feature/*"], "feature/a/b", false],
  [["feature/**"], "feature/a/b", true],
  [["**.js"], "src/app/index.js", true],
  [["*.js"], "src/index.js", false],
  [["*.jsx?"], "page.js", true],
  [["**/README.md"], "README.md", true],
  [["docs/**/*.md"], "docs/a.md", true],
  [["v[12].[0-9]+.[0-9]+"], "v1.10.1", true],
  [["v[12].[0-9]+.[0-9]+"], "v3.0.0", false],
  [["*.md", "!README.md"], "README.md", false],
  [["*.md", "!README.md", "README*"], "README.md", true],
  [["app/(shop)/{a,b}.ts"], "app/(shop)/{a,b}.ts", true],
  [["c\\+\\+/*"], "c++/a", true],
])("the patterns %j on %s: %s", ([patterns, value, expected]) => {
  expect(createPatternMatcher(patterns)(value)).toBe(expected);
});

test("the analysis and the local GitHub agree on which pushes start a workflow", () => {
  const join = (parts: string[]) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }).map((all) => all.join(""));
  const pattern = fc
    .tuple(fc.constantFrom("", "!"), join(["a", "b?", "c+", "/", "*a", "**a", "**/", ".", "[a-b]"]))
    .map((parts) => parts.join(""));
  const filter = fc.array(pattern, { minLength: 1, maxLength: 3 });
  const trigger = fc.record(
    { branches: filter, "paths-ignore": filter, paths: filter, tags: filter },
    { requiredKeys: [] },
  );
  const name = join(["a", "b", "c", "/", "."]);
  fc.assert(
    fc.property(trigger, name, fc.array(name, { maxLength: 3 }), (push, branch, paths) => {
      const workflow = parseTestWorkflow("ci.yml", JSON.stringify({ on: { push }, jobs: {} }));
      const triggerEvent = { name: "push", branch, paths: () => paths };
      expect(isTriggered(workflow, { name: "push", branch, paths })).toBe(matchesTrigger(push as never, triggerEvent));
    }),
    { seed: 13, numRuns: 500 },
  );
});

test.for<[string, object, object, boolean]>([
  ["the same jobs", { pull_request: {} }, {}, true],
  ["no pull request trigger", {}, {}, false],
  ["a job for the default branch", { pull_request: {} }, { if: "github.ref == 'refs/heads/main'" }, false],
  ["a step for pushes", { pull_request: {} }, { steps: [{ if: "github.event_name == 'push'", run: "x" }] }, false],
])("whether a pull request covers a default-branch workflow with %s", ([, on, settings, isCoveredByPull]) => {
  const jobs = { test: { steps: [] }, other: { steps: [], ...settings } };
  const workflow = parseTestWorkflow("ci.yml", JSON.stringify({ on: { push: { branches: ["main"] }, ...on }, jobs }));
  const commit = { branch: "main", cardBranch: "shipboard/1-card", paths: ["a.ts"] };
  expect(findBranchRuns([workflow], commit, { repository, ignore: [] }).runs).toMatchObject([{ isCoveredByPull }]);
});
