import { expect, test } from "vitest";
import { createSimulator, failureMarkers } from "../../support/simulator.ts";
import { createPlannedMilestone, TOGETHER } from "./support.ts";

test("a failure that a milestone's branch inherits starts no fixer, and its card lands once it is fixed", async () => {
  const simulator = createSimulator();
  const { issue } = await createPlannedMilestone(simulator, TOGETHER);
  const child = issue("Part 1");
  simulator.maintainer.push({ "failing.ts": failureMarkers.ci });
  simulator.maintainer.move(child, "To-Do");
  await simulator.runUntilIdle();
  expect(simulator.listSteps(child)).toEqual(["plan", "build", "verify"]);
  expect(simulator.getStatus(child)).toContain("to be green on the default branch");

  simulator.maintainer.push({ "failing.ts": null });
  await simulator.runUntilIdle();
  expect(simulator.getPull(child).pull.merged).not.toBeNull();
});
