import { expect, test } from "vitest";
import { Outcome } from "../../src/domain/result.ts";
import { StepName } from "../../src/domain/step-names.ts";
import { getRole, isOutcomeOfOtherStep, pipelines, steps } from "../../src/steps/registry.ts";

function listChain(first: StepName): StepName[] {
  const chain = [first];
  for (let step = steps[first].successor; step && chain.length <= StepName.options.length; step = steps[step].successor)
    chain.push(step);
  return chain;
}

test.each(StepName.options)("the successors of %s form no cycle", (step) => {
  expect(listChain(step).length).toBeLessThanOrEqual(StepName.options.length);
});

test.each(StepName.options.filter((step) => steps[step].createsCommit))("the commit of %s is verified", (step) => {
  expect(listChain(step)).toContain("verify");
});

test.each(Object.entries(pipelines))("the %s pipeline plans, builds and verifies", (_, { firstStep }) => {
  expect(listChain(firstStep).filter((step) => ["plan", "build", "verify"].includes(step))).toEqual([
    "plan",
    "build",
    "verify",
  ]);
});

test.each(StepName.options)("the roles of %s give a build answer exactly if it creates a commit", (step) => {
  for (const role of steps[step].roles) expect(getRole(role).answer === "build").toBe(steps[step].createsCommit);
});

test("a step accepts its own outcome and the shared ones, and no other step's", () => {
  const kinds = Outcome.options.map(({ shape }) => shape.kind.value);

  expect(kinds.filter((kind) => !isOutcomeOfOtherStep(kind, "fix")).toSorted()).toEqual([
    "asked",
    "budget-exhausted",
    "built",
    "failed",
    "limited",
    "not-needed",
    "overloaded",
    "provider-rejected",
    "refused",
  ]);
});
