import { expect, test } from "vitest";
import type { Issue, Rule } from "../../../src/emulator/github/index.ts";
import { HOUR, MINUTE, SECOND, type Simulator } from "../../support/simulator.ts";
import { createRequiredCheckRule } from "../merge/support.ts";
import {
  createCardWithFiles,
  createSimulatorWithDeploy,
  expectColumns,
  getCommentText,
  isFrozen,
  listDeploys,
} from "./support.ts";

const withdrawals = {
  cancel: (simulator: Simulator, card: Issue) => simulator.maintainer.comment(card, "/agent cancel"),
  "drag to Draft": (simulator: Simulator, card: Issue) => simulator.maintainer.move(card, "Draft"),
  "drag to Awaiting approval": (simulator: Simulator, card: Issue) =>
    simulator.maintainer.move(card, "Awaiting approval"),
};

/** Approves `card`, and returns while the deploy job waits `waitMs` for a runner. */
async function approveUntilQueued(simulator: Simulator, card: Issue, waitMs = HOUR): Promise<void> {
  simulator.getRunnerDelayMs = ({ name }) => (name === "shipboard / deploy" ? waitMs : 2 * SECOND);
  simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => simulator.listRuns("deploy").length > 0);
  await simulator.advanceTime(20 * SECOND);
  simulator.getRunnerDelayMs = () => 2 * SECOND;
}

test.for(Object.entries(withdrawals))("a %s stops a deploy that waits for a runner", async ([, withdraw]) => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  await approveUntilQueued(simulator, card);
  withdraw(simulator, card);
  await simulator.runUntilIdle();
  expect(simulator.releases).toEqual([]);
  expect(simulator.listRuns("deploy").map(({ conclusion }) => conclusion)).toEqual(["cancelled"]);
  expect(getCommentText(simulator, card)).toContain("The approval to deploy is withdrawn");

  await simulator.approve(card);
  expect(listDeploys(simulator)).toEqual(["deploy ok"]);
  expectColumns(simulator, [card], "Done");
});

test.for(Object.entries(withdrawals))("a %s counts when the issue is closed right after it", async ([, withdraw]) => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  await approveUntilQueued(simulator, card);
  withdraw(simulator, card);
  simulator.maintainer.close(card);
  await simulator.runUntilIdle();
  expect(simulator.releases).toEqual([]);
  expect(getCommentText(simulator, card)).toContain("The approval to deploy is withdrawn");

  await simulator.approve(card);
  expect(listDeploys(simulator)).toEqual(["deploy ok"]);
});

test("closing the issue alone withdraws nothing", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  await approveUntilQueued(simulator, card, MINUTE);
  simulator.maintainer.close(card);
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy ok"]);
});

test("a withdrawn merge holds the cards after it, until its revert ships with them", async () => {
  const [simulator, first, second] = await createSimulatorWithDeploy(
    {},
    createCardWithFiles({ "a.ts": "1\n" }),
    createCardWithFiles({ "b.ts": "1\n" }),
  );
  simulator.runOverride("freeze");
  await simulator.approve(first);
  await simulator.approve(second);
  simulator.maintainer.comment(first, "/agent cancel");
  simulator.runOverride("unfreeze");
  await simulator.runUntilIdle();
  expect(simulator.releases).toEqual([]);
  expect(simulator.getStatus(second)).toContain(`#${first.number}, merged before it, to be approved or reverted`);

  simulator.maintainer.comment(first, "/agent revert");
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy ok"]);
  expect(simulator.readFiles(simulator.liveSha)).not.toHaveProperty(["a.ts"]);
  expectColumns(simulator, [first, second], "Draft", "Done");
});

test("a revert stops the deploy of the change that it reverts", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, createCardWithFiles({ "a.ts": "1\n" }));
  await approveUntilQueued(simulator, card);
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.runUntilIdle();
  expect(simulator.releases.map(({ sha }) => "a.ts" in simulator.readFiles(sha))).toEqual([false]);
});

test("a cancel after the deploy has begun is rejected, and the deploy finishes", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({ deploy: () => ({ durationMs: 2 * MINUTE }) }, {});
  simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => simulator.releases.length > 0);
  await simulator.advanceTime(5 * SECOND);
  simulator.maintainer.comment(card, "/agent cancel");
  await simulator.runUntilIdle();
  expect(getCommentText(simulator, card)).toContain("its deploy has begun");
  expect(listDeploys(simulator)).toEqual(["deploy ok"]);
  expectColumns(simulator, [card], "Done");
});

test("a deploy that begins just after the cancel is rolled back, with no freeze and no fixer", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({ deploy: () => ({ durationMs: MINUTE }) }, {});
  simulator.runBeforeCall(/^POST .*\/deployments$/, () => simulator.maintainer.comment(card, "/agent cancel"), {
    job: "deploy",
  });
  await simulator.approve(card);
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback ok"]);
  expect(isFrozen(simulator)).toBe(false);
  expect(simulator.listSteps(card)).not.toContain("fix");
  expect(getCommentText(simulator, simulator.controlIssue)).toContain("its approval had just been withdrawn");
});

test("a crash before the cancel request still cancels the run", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  await approveUntilQueued(simulator, card);
  simulator.injectCrash({ before: /\/cancel$/ });
  simulator.maintainer.comment(card, "/agent cancel");
  await simulator.advanceTime(MINUTE);
  await simulator.runUntilIdle();
  expect(simulator.releases).toEqual([]);
});

test("a merge that races a cancel is not deployed, although a personal token's owner is an approver", async () => {
  const rules = [
    createRequiredCheckRule("test"),
    { type: "merge_queue", parameters: { merge_method: "SQUASH" } },
  ] as Rule[];
  const [simulator, card] = await createSimulatorWithDeploy({ token: "pat", rules }, {});
  simulator.scripts.ci = ({ event }) => (event === "merge_group" ? { durationMs: MINUTE } : undefined);
  simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => simulator.getStatus(card).includes("GitHub's merge queue"));
  await simulator.advanceTime(30 * SECOND);
  simulator.injectFailure({ before: /dequeue/, times: 12 });
  simulator.maintainer.comment(card, "/agent cancel");
  await simulator.runUntilIdle();
  expect(simulator.getPull(card).pull.merged).toBeTruthy();
  expect(simulator.releases).toEqual([]);
});
