import { join } from "node:path";
import { expect, test } from "vitest";
import { runTitles, workflowFiles } from "../../src/domain/names.ts";
import { OverrideCommand } from "../../src/domain/override.ts";
import { evaluateTemplate as evaluated } from "../../src/emulator/actions/workflow/expressions.ts";
import { Sha } from "../../src/util/values.ts";
import {
  actions,
  type Declared,
  listSteps,
  readAction,
  readReusableWorkflow,
  readTemplate,
  readText,
  readWorkflow,
  resolveOwnPath,
  templates,
  workflows,
} from "./shipped.ts";

function expectToFit(passed: object = {}, declared: Declared = {}) {
  const required = Object.keys(declared).filter((name) => declared[name]?.required);
  expect(Object.keys(declared)).toEqual(expect.arrayContaining(Object.keys(passed)));
  expect(Object.keys(passed)).toEqual(expect.arrayContaining(required));
}

const calls = templates.flatMap((path) =>
  Object.values(readWorkflow(path).jobs).flatMap((job) =>
    job.uses ? { job, called: resolveOwnPath(job.uses) ?? "" } : [],
  ),
);
const ownSteps = [...workflows, ...actions].flatMap((path) =>
  listSteps(path).flatMap((step) => {
    const directory = resolveOwnPath(step.uses);
    return directory ? { path, step, action: join(directory, "action.yml") } : [];
  }),
);

test.each(ownSteps)("$path passes $action the inputs that it declares", ({ step, action }) => {
  expectToFit(step.with, readAction(action).inputs);
});

test.each(calls)("$called gets the inputs and secrets that it declares", ({ job, called }) => {
  const trigger = readWorkflow(called).on.workflow_call;
  expectToFit(job.with, trigger?.inputs);
  expect(Object.keys(job.secrets ?? {})).toEqual(Object.keys(trigger?.secrets ?? {}));
});

test.each(calls.filter(({ called }) => !called.endsWith("card.yml")))(
  "$called is granted exactly the permissions that its jobs need",
  ({ job, called }) => {
    const needed = Object.values(readWorkflow(called).jobs).flatMap((each) => Object.entries(each.permissions ?? {}));
    const writesLast = needed.toSorted(([, a], [, b]) => a.localeCompare(b));
    expect(job.permissions).toEqual(Object.fromEntries(writesLast));
  },
);

test.each(actions.filter((path) => path !== "action.yml"))("%s forwards every input and output", (path) => {
  const { inputs, outputs = {}, runs } = readAction(path);
  const [step] = runs.steps ?? [];
  const handedOn = Object.keys(inputs).map((name) => [name, `\${{ inputs.${name} }}`]);
  expect(step?.with).toEqual({ run: path.split("/")[1], ...Object.fromEntries(handedOn) });
  for (const [name, { value }] of Object.entries(outputs)) {
    expect(value).toBe(`\${{ steps.${step?.id}.outputs.${name} }}`);
    expect(readAction("action.yml").outputs).toHaveProperty([name]);
  }
});

test.each(workflows)("%s reads only inputs that it declares", (path) => {
  const declared = Object.values(readWorkflow(path).on).flatMap((trigger) => Object.keys(trigger?.inputs ?? {}));
  const read = [...readText(path).matchAll(/\binputs\.([\w-]+)/g)].map(([, name]) => name);
  expect(new Set(read)).toEqual(new Set(declared));
});

test("the templates have the file names, workflow names and run titles that the dispatcher looks for", () => {
  const sha = Sha.parse("a".repeat(40));
  const getRunTitle = (name: string) =>
    evaluated(readTemplate(name)["run-name"] ?? "", { inputs: { card: 7, order: 2, sha } });

  for (const file of Object.values(workflowFiles)) expect(templates).toContain(`workflows-templates/${file}`);
  for (const suffix of ["", "-custom"]) {
    expect(getRunTitle(`card${suffix}`)).toBe(runTitles.card(7, 2));
    expect(getRunTitle(`deploy${suffix}`)).toBe(runTitles.deploy(sha));
    expect(readTemplate("dispatch").on.workflow_run?.workflows).toEqual([
      readTemplate(`card${suffix}`).name,
      readTemplate(`deploy${suffix}`).name,
      "CI",
    ]);
  }
});

test("the dispatcher offers every override", () => {
  expect(readTemplate("dispatch").on.workflow_dispatch?.inputs?.command?.options).toEqual(OverrideCommand.options);
});

test("the relay, record and gate jobs receive no secret", () => {
  const jobs = [
    readTemplate("relay"),
    readReusableWorkflow("dispatch").jobs.record,
    readReusableWorkflow("deploy").jobs.gate,
  ];
  for (const job of jobs) expect(JSON.stringify(job)).not.toContain("secrets");
});

test("a card run's token can only read", () => {
  expect(readReusableWorkflow("card").jobs.work).not.toHaveProperty("permissions");
  for (const job of [readTemplate("card"), readTemplate("card-custom")].flatMap(({ jobs }) => Object.values(jobs))) {
    expect(job.permissions).toEqual({ actions: "read", contents: "read" });
  }
});

test("no job with a write token or deploy secrets can read the cache that a card run writes", () => {
  const guarded = [
    ...["dispatch", "deploy", "deploy-custom"].map(readTemplate),
    ...["dispatch", "deploy"].map(readReusableWorkflow),
  ];
  for (const workflow of guarded) expect(workflow["cache-mode"]).toBe("none");
});
