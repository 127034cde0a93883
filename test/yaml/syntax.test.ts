import { NoOperationTraceWriter } from "@actions/workflow-parser";
import { convertActionTemplate, parseAction } from "@actions/workflow-parser/actions/index";
import { expect, test } from "vitest";
import { listWorkflowErrors } from "./parser.ts";
import { actions, listSteps, readText, readWorkflow, resolveOwnPath, templates, workflows } from "./shipped.ts";

test.each(workflows)("GitHub's parser accepts %s", async (path) => {
  expect(await listWorkflowErrors(readText(path))).toEqual([]);
});

test("the parser detects an error in a condition", async () => {
  const broken = readText(".github/workflows/dispatch.yml").replace("!cancelled()", "!canceled()");
  expect(await listWorkflowErrors(broken)).not.toEqual([]);
});

test.each(actions)("GitHub's parser accepts %s", (path) => {
  const { context, value } = parseAction({ name: "action.yml", content: readText(path) }, new NoOperationTraceWriter());
  if (value) convertActionTemplate(context, value);
  expect(context.errors.getErrors().map((error) => error.message)).toEqual([]);
});

test("every action is Shipboard's or pinned to a commit, and none is a bare $/, which the runner rejects", () => {
  const others = [...workflows, ...actions]
    .flatMap(listSteps)
    .flatMap(({ uses }) => (uses && !resolveOwnPath(uses) ? uses : []));
  expect(others.filter((uses) => !/^[\w-]+\/[\w-]+@[0-9a-f]{40}$/.test(uses))).toEqual([]);
});

test("no script contains an expression, whose value would become code", () => {
  expect([...workflows, ...actions].flatMap(listSteps).filter(({ run }) => run?.includes("${{"))).toEqual([]);
});

test.each(workflows)("%s grants only the permissions that a job declares", (path) => {
  // The reusable card job inherits, so that a caller can add `id-token: write`.
  expect(readWorkflow(path).permissions).toEqual(path === ".github/workflows/card.yml" ? undefined : {});
});

test.each(templates)("%s fits a screen and has its properties", (path) => {
  expect(readText(path).trimEnd().split("\n").length).toBeLessThanOrEqual(52);
  expect(JSON.parse(readText(path.replace(/\.yml$/, ".properties.json")))).toMatchObject({
    name: expect.stringContaining(readWorkflow(path).name),
    description: expect.any(String),
  });
});
