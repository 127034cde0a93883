import { expect, test } from "vitest";
import type { Issue } from "../../../src/emulator/github/index.ts";
import { createSimulator, MINUTE, SECOND, type Simulator } from "../../support/simulator.ts";
import {
  beforeDeploy,
  createCardWithFiles,
  createSimulatorWithCards,
  createSimulatorWithDeploy,
  expectColumns,
  getCommentText,
} from "./support.ts";

/** After a deletion or a transfer, the number no longer resolves and the item is not on the board. */
function removeIssue(simulator: Simulator, issue: Issue): void {
  simulator.maintainer.removeFromBoard(issue);
  simulator.repo.issues.delete(issue.number);
  simulator.repo.comments = simulator.repo.comments.filter((comment) => comment.issue !== issue);
}

const getTotalSpend = (simulator: Simulator): number =>
  Object.values(simulator.control.spend)
    .flatMap((day) => Object.values(day))
    .reduce((total, usd) => total + usd, 0);

test.for([
  { isReverted: false, expected: [true] },
  { isReverted: true, expected: [false] },
])("an unapproved merge holds deploys until the override `approve`: %j", async ({ isReverted, expected }) => {
  const [simulator, removed] = await createSimulatorWithDeploy(
    beforeDeploy,
    createCardWithFiles({ "unapproved.ts": "1\n" }),
  );
  const second = simulator.addCard({ title: "Second", ...createCardWithFiles({ "approved.ts": "1\n" }) });
  await simulator.runUntilIdle();
  removeIssue(simulator, removed);
  await simulator.approve(second);
  expect(simulator.releases).toEqual([]);
  expect(
    simulator.listComments(simulator.controlIssue).filter((text) => text.includes("Deploys are held")),
  ).toHaveLength(1);
  expect(simulator.getStatus(simulator.controlIssue)).toContain("Deploys are held");
  expect(simulator.getStatus(second)).toContain("deleted or transferred");

  if (isReverted) simulator.maintainer.push({ "unapproved.ts": null });
  simulator.runOverride("approve", { card: removed });
  await simulator.runUntilIdle();
  expect(simulator.releases.map(({ sha }) => "unapproved.ts" in simulator.readFiles(sha))).toEqual(expected);
  expectColumns(simulator, [second], "Done");
  expect(simulator.getStatus(simulator.controlIssue)).not.toContain("Deploys are held");
});

test("the override `approve` does not cover the later merge of another removed issue", async () => {
  const [simulator, first] = await createSimulatorWithDeploy(beforeDeploy, createCardWithFiles({ "first.ts": "1\n" }));
  const second = simulator.addCard({ title: "Second", ...createCardWithFiles({ "second.ts": "1\n" }) });
  await simulator.runUntilIdle();
  for (const card of [second, first]) {
    removeIssue(simulator, card);
    await simulator.runUntilIdle();
  }
  simulator.runOverride("approve", { card: first });
  await simulator.runUntilIdle();
  expect(simulator.releases).toEqual([]);

  simulator.runOverride("approve", { card: second });
  await simulator.runUntilIdle();
  expect(simulator.releases).toHaveLength(1);
});

test("a merge that the card's state had not recorded holds deploys too", async () => {
  const [simulator, second, third] = await createSimulatorWithDeploy(beforeDeploy, {}, { column: null });
  const removed = simulator.addCard({ title: "Removed", ...createCardWithFiles({ "unapproved.ts": "1\n" }) });
  simulator.runBeforeCall("merge", () => removeIssue(simulator, removed));
  await simulator.runUntilIdle();
  simulator.maintainer.addToBoard(third, "To-Do");
  await simulator.runUntilIdle();
  await simulator.approve(second, third);
  expect(simulator.readFiles()).toHaveProperty(["unapproved.ts"]);
  expect(simulator.releases.map(({ sha }) => "unapproved.ts" in simulator.readFiles(sha))).toEqual([false]);
  expectColumns(simulator, [second, third], "Done", "Deploying");
});

test("the run of a removed issue is cancelled, and its spend is counted once", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ build: [{ durationMs: 20 * MINUTE, usage: { usd: 3 } }] });
  await simulator.runUntil(() => simulator.listSteps(card).includes("build"));
  await simulator.advanceTime(10 * SECOND);
  const spendBefore = getTotalSpend(simulator);
  removeIssue(simulator, card);
  await simulator.runUntilIdle();
  expect(simulator.listRuns("card").map(({ conclusion }) => conclusion)).toEqual(["cancelled"]);
  const spendAfter = getTotalSpend(simulator);
  expect(spendAfter).toBeGreaterThan(spendBefore + 1);

  await simulator.advanceTime(24 * 60 * MINUTE);
  await simulator.runUntilIdle();
  expect(getTotalSpend(simulator)).toBeCloseTo(spendAfter);
});

test("the open pull request of a removed issue is closed, and its branch is kept", async () => {
  const [simulator, card] = await createSimulatorWithCards({}, {});
  const pull = simulator.getPull(card);
  removeIssue(simulator, card);
  await simulator.runUntilIdle();
  expect(pull.state).toBe("closed");
  expect(simulator.getBranchSha(pull.pull.head)).toBe(pull.pull.headSha);
  expect(getCommentText(simulator, simulator.controlIssue)).toContain(`#${pull.number} is closed`);
});

test("the removal of a card that is live holds nothing and is not announced", async () => {
  const [simulator, first, second] = await createSimulatorWithDeploy({}, {}, {});
  await simulator.approve(first);
  removeIssue(simulator, first);
  await simulator.approve(second);
  expectColumns(simulator, [second], "Done");
  expect(simulator.listComments(simulator.controlIssue)).toEqual([]);
});
