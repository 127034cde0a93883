import { expect, test } from "vitest";
import { failureMarkers, MINUTE } from "../../support/simulator.ts";
import {
  beforeDeploy,
  cancelDeploy,
  createSimulatorWithDeploy,
  expectColumns,
  getCommentText,
  getLastGoodTag,
  listDeploys,
} from "./support.ts";

test("a deploy is named after its commit, moves the tag and closes the card", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({ token: "pat" }, {});
  await simulator.approve(card);
  expect(simulator.listRuns("deploy")).toMatchObject([{ title: `Deploy production ${simulator.getBranchSha()}` }]);
  expect(getLastGoodTag(simulator)).toBe(simulator.getBranchSha());
  expect(simulator.getColumnHistory(card).slice(-3)).toEqual(["Merging", "Deploying", "Done"]);
  expect(card.state).toBe("closed");
});

test("cards that merge during a deploy ship together in the next", async () => {
  const [simulator, a, b, c] = await createSimulatorWithDeploy(
    { deploy: () => ({ durationMs: 3 * MINUTE }) },
    {},
    {},
    {},
  );
  for (const card of [a, b, c]) {
    simulator.maintainer.comment(card, "/agent approve");
    await simulator.runUntil(() => simulator.getColumn(card) === "Deploying");
  }
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy ok", "deploy ok"]);
  expectColumns(simulator, [a, b, c], "Done");
});

test("after a push that arrives just before the merge, the deploy waits for the default branch's CI", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  simulator.runBeforeCall("merge", () => simulator.maintainer.push({ "other.ts": failureMarkers.ci }));
  await simulator.approve(card);
  expect(simulator.listRuns("deploy")).toEqual([]);
  expect(simulator.getStatus(card)).toContain("green CI on the default branch");

  simulator.maintainer.push({ "other.ts": "fixed" });
  await simulator.runUntilIdle();
  expect(simulator.liveSha).toBe(simulator.getBranchSha());
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a default branch that is red only once is retried, and the card ships", async () => {
  const ci = ({ event, attempt }: { event: string; attempt: number }) => ({ passes: event !== "push" || attempt > 1 });
  const [simulator, card] = await createSimulatorWithDeploy({ ...beforeDeploy, ci }, {});
  await simulator.approve(card);
  expect(simulator.listWrites("rerun")).toHaveLength(1);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("with before-deploy, a merge ships nothing, and nor does a stranger's approval", async () => {
  const [simulator, card] = await createSimulatorWithDeploy(beforeDeploy, {});
  expect(simulator.getColumnHistory(card).slice(-3)).toEqual(["Verifying", "Merging", "Awaiting approval"]);
  simulator.stranger.move(card, "Approved");
  await simulator.runUntilIdle();
  expect(simulator.listRuns("deploy")).toEqual([]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("with before-deploy, an approved card ships without the one merged after it", async () => {
  const [simulator, a] = await createSimulatorWithDeploy(beforeDeploy, {});
  const b = simulator.addCard();
  await simulator.runUntilIdle();
  await simulator.approve(a);
  expectColumns(simulator, [a, b], "Done", "Awaiting approval");
  expect(simulator.readFiles(simulator.liveSha)).not.toHaveProperty([`src/card-${b.number}.ts`]);
});

test.for([
  ["open", "approve"],
  ["open", "revert"],
  ["closed", "approve"],
  ["closed", "revert"],
  ["off the board", "approve"],
])("with before-deploy, a card waits for an earlier one that is %s, until `/agent %s`", async ([state, command]) => {
  const [simulator, a] = await createSimulatorWithDeploy(beforeDeploy, {});
  if (state === "closed") simulator.maintainer.close(a);
  if (state === "off the board") simulator.maintainer.removeFromBoard(a);
  const b = simulator.addCard();
  await simulator.runUntilIdle();
  await simulator.approve(b);
  expect(simulator.listRuns("deploy")).toEqual([]);
  expect(simulator.getStatus(b)).toContain(`#${a.number}, merged before it`);

  simulator.maintainer.comment(a, `/agent ${command}`);
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy ok"]);
  expect(simulator.getColumn(b)).toBe("Done");
  expect("src/card-1.ts" in simulator.readFiles(simulator.liveSha)).toBe(command === "approve");
});

test("with before-deploy, a card names only those merged before it", async () => {
  const [simulator, a] = await createSimulatorWithDeploy(beforeDeploy, {});
  const b = simulator.addCard();
  await simulator.runUntilIdle();
  simulator.addCard();
  await simulator.runUntilIdle();
  await simulator.approve(b);
  expect(simulator.getStatus(b)).toContain(`Waits for #${a.number}, merged before it`);
});

test("with before-deploy, a change request makes a second pull request, and both ship together", async () => {
  const [simulator, card] = await createSimulatorWithDeploy(beforeDeploy, {});
  simulator.maintainer.comment(card, "/agent Say it louder.");
  await simulator.runUntilIdle();
  expect(simulator.listPulls(card)).toHaveLength(2);
  expect(simulator.listRuns("deploy")).toEqual([]);
  await simulator.approve(card);
  expect(simulator.releases).toMatchObject([{ sha: simulator.getBranchSha() }]);
});

test("a deploy by hand moves every card that it contains to Done", async () => {
  const [simulator, card] = await createSimulatorWithDeploy(beforeDeploy, {});
  simulator.deployManually(simulator.getBranchSha() ?? "");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Done");
  expect(getLastGoodTag(simulator)).toBe(simulator.getBranchSha());
});

test("a run that is cancelled before it deploys is started again", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => simulator.listRuns("deploy").length > 0);
  cancelDeploy(simulator);
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy ok"]);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a run that dies twice before it deploys waits for a person, who is notified", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  simulator.injectCrash({ job: "gate", before: /GET/, times: 2 });
  await simulator.approve(card);
  await simulator.runUntilIdle();
  expect(simulator.listRuns("deploy")).toHaveLength(2);
  expect(getCommentText(simulator, card)).toMatch(/@maintainer .*ended twice before it began/);

  simulator.runOverride("resume");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Done");
});

test("`/agent resume` on the card also starts such a deploy again", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  simulator.injectCrash({ job: "gate", before: /GET/, times: 2 });
  await simulator.approve(card);
  simulator.maintainer.comment(card, "/agent resume");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Done");
});

test.for(["before", "after"] as const)("a crash just %s starting the deploy starts it once", async (when) => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  simulator.injectCrash(when === "before" ? { before: "start-deploy" } : { after: "start-deploy" });
  await simulator.approve(card);
  await simulator.runUntilIdle();
  expect(simulator.listRuns("deploy")).toHaveLength(1);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("during a freeze cards merge and wait, the gate rejects a manual deploy, and `unfreeze` ships them", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  simulator.runOverride("freeze");
  await simulator.approve(card);
  simulator.deployManually(simulator.getBranchSha() ?? "");
  await simulator.runUntilIdle();
  expect(simulator.releases).toEqual([]);
  expect(simulator.getStatus(card)).toContain("the freeze to end");

  simulator.runOverride("unfreeze");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a deploy that the gate rejected for a freeze runs once the freeze ends", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  simulator.runBeforeCall("start-deploy", () => {
    if (simulator.controlIssue) simulator.maintainer.label(simulator.controlIssue, "shipboard:frozen");
    simulator.runOverride("freeze");
  });
  await simulator.approve(card);
  expect(simulator.releases).toEqual([]);
  simulator.runOverride("unfreeze");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Done");
});
