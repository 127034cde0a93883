import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createConfig } from "../../../src/rehearsal/scenario/first-commit.ts";
import { parseScenario } from "../../../src/rehearsal/scenario/scenario.ts";
import { stepFields } from "../../../src/rehearsal/scenario/steps.ts";
import { renderForTerminal } from "../../../src/rehearsal/view/markdown.ts";
import { SetupError } from "../../../src/util/errors.ts";

const parseText = (text: string) => parseScenario(text, "s.yml");
const start = "story:\n  - card: { id: a, title: A }\n";

test.each([
  ["an unknown step", `${start}  - drag: { card: a }`, /s\.yml:3: story\[1]: .*"drag"/],
  ["two steps in one", `${start}  - { settle: {}, expire: {} }`, /s\.yml:3: .*exactly one of/],
  ["an unknown card", `${start}  - move: { card: b, to: Done }`, /s\.yml:3: .*No earlier step .* "b"/],
  ["a wait for an unknown card", `${start}  - wait: { card: b, column: Done }`, /No earlier step .* "b"/],
  ["an unknown milestone", "story:\n  - card: { id: a, title: A, milestone: m }", /a milestone with the id "m"/],
  ["a missing card", `${start}  - merge: {}`, /s\.yml:3: story\[1]\.merge\.card/],
  ["a repeated id", `${start}  - card: { id: a, title: B }`, /"a" is taken/],
  ["a wait for nothing", `${start}  - wait: { card: a }`, /either column or role/],
  ["an unknown person", `${start}  - close: { card: a, by: nobody }`, /maintainer.*stranger/],
  ["a field of another role", "story:\n  - card: { id: a, title: A, model: { planner: [{ replan: x }] } }", /"replan"/],
  ["a duration without a unit", `github: { latency: 50 }\n${start}`, /s\.yml:1: github\.latency: .*50ms/],
  ["a path out of the repository", `files: { ../x: y }\n${start}`, /inside the repository/],
  ["broken YAML", "story: [", /not valid YAML.*line 1/],
  ["nothing", "", /story/],
])("a scenario with %s is rejected with the location and the reason", (_, text, message) => {
  expect(() => parseText(text)).toThrow(message);
});

test("any list of steps is either accepted or rejected with a message", async () => {
  const fields = fc.dictionary(fc.constantFrom("id", "card", "title", "model", "files"), fc.jsonValue({ maxDepth: 2 }));
  const step = fc.dictionary(fc.constantFrom(...Object.keys(stepFields)), fc.oneof(fields, fc.jsonValue()), {
    maxKeys: 2,
  });
  const property = fc.property(fc.array(step, { maxLength: 3 }), (story) => {
    try {
      expect(parseText(JSON.stringify({ story })).story).toHaveLength(story.length);
    } catch (error) {
      expect(error).toBeInstanceOf(SetupError);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("the demo and the manual's example are valid", () => {
  const readText = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
  const example = /```yaml\n(.*?)```/s.exec(readText("docs/rehearsal.md"))?.[1] ?? "";
  for (const text of [readText("examples/demo.yml"), example]) expect(parseText(text).story[0]?.kind).toBe("card");
});

test("the config gets the board and short waits, which override the repository's and yield to the scenario's", () => {
  const scenario = parseText(`ci: npm test\nconfig: { warm-wait: 0s, limits: { parallel: 3 } }\n${start}`);
  expect(createConfig(scenario, "local", "board: real\nlinger: 5m\nchecks: [make]\nlimits: { breaker: 9 }")).toEqual({
    board: "local",
    checks: ["make"],
    linger: "2s",
    "warm-wait": "0s",
    ci: { "start-within": "30s" },
    limits: { breaker: 9, parallel: 3 },
  });
  expect(createConfig(parseText(start), "local", null).ci).toBe(false);
});

test("Markdown is rendered as its visible text, without control characters", () => {
  const markdown =
    "<!-- data -->\n## Goal\n| Step | Cost |\n|-|-|\n| planning | $1 |\n\n- [link](x) &#27;[2J\u001b[31mred";
  expect(renderForTerminal(markdown)).toMatch(/^Goal\n\nStep {6}Cost\nplanning {2}\$1\n\n• link .*red$/);
  expect(renderForTerminal(markdown)).not.toContain("\u001b");
});
