import { expect, test } from "vitest";
import { type TriggerOptions, writeTriggers } from "../../src/workflows/dispatch-template.ts";
import { subscribesToWorkflow, wakesOnDrag } from "../../src/workflows/wake-triggers.ts";
import { parseWorkflow, type Workflow } from "../../src/workflows/workflow.ts";
import { readShippedFile } from "../simulation/repository.ts";

const createWorkflow = (name: string | undefined, on = "pull_request") =>
  parseWorkflow("test.yml", JSON.stringify({ name, on, jobs: {} })) as Workflow;

function renderDispatcher(options: Partial<TriggerOptions>): Workflow {
  const defaults = { workflows: [], defaultBranch: "main", columnField: null, hasIssueStatuses: false };
  const template = readShippedFile("workflows-templates/shipboard-dispatch.yml");
  return parseWorkflow("shipboard-dispatch.yml", writeTriggers(template, { ...defaults, ...options })) as Workflow;
}

test.for(["Tests", "C++ [linux]", "Lint, test: all #1", "!urgent", "$& *", "1.10", "true", undefined])(
  "subscribes to a CI workflow named %s, and to no other",
  (name) => {
    const [ci, nightly] = [createWorkflow(name), createWorkflow("Nightly", "schedule")];
    const dispatch = renderDispatcher({ workflows: [ci, nightly] });
    expect(dispatch.on.workflow_run?.workflows).toHaveLength(3);
    expect([ci, nightly].map((workflow) => subscribesToWorkflow(dispatch, workflow))).toEqual([true, false]);
  },
);

test("subscribes to the event that reports a move on each kind of board", () => {
  const fieldBoard = renderDispatcher({ columnField: "Stage", hasIssueStatuses: true });
  expect([wakesOnDrag(fieldBoard, "Stage"), wakesOnDrag(fieldBoard, "Phase")]).toEqual([true, false]);
  expect(fieldBoard.on.issues?.types).not.toContain("status_changed");
  expect(renderDispatcher({ hasIssueStatuses: true }).on.issues?.types).toContain("status_changed");
  expect(wakesOnDrag(renderDispatcher({}), "Stage")).toBe(false);
});
