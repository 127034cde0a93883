import { expect, test } from "vitest";
import type { Issue } from "../../../src/emulator/github/index.ts";
import { commitFiles } from "../../../src/emulator/github/model/commits.ts";
import { pushRef } from "../../../src/emulator/github/model/pushes.ts";
import { createSimulator, failureMarkers, MINUTE, SECOND, type Simulator } from "../../support/simulator.ts";
import {
  beforeDeploy,
  broken,
  createCardWithFiles,
  createSimulatorWithDeploy,
  expectColumns,
  getCommentText,
  isFrozen,
  listDeploys,
} from "./support.ts";

const asksQuestion = { fix: [{ asks: "Which value is correct?" }] };

async function unfreezeDeploys(simulator: Simulator): Promise<void> {
  simulator.runOverride("unfreeze");
  await simulator.runUntilIdle();
}

function failFirstDeploy(simulator: Simulator): void {
  let count = 0;
  simulator.scripts.deploy = ({ kind }) => ({ failsAt: kind === "deploy" && count++ === 0 ? "deploy" : null });
}

test("`unfreeze` waits for a hotfix's CI and deploys it, not the red commit after it", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, { ...broken, ...asksQuestion });
  await simulator.approve(card);
  simulator.scripts.ci = () => ({ durationMs: 2 * MINUTE });
  const hotfix = simulator.maintainer.push({ "broken.ts": "fixed\n" });
  simulator.maintainer.push({ "other.ts": failureMarkers.ci });
  await unfreezeDeploys(simulator);
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback ok", "deploy ok"]);
  expect(simulator.liveSha).toBe(hotfix);
  expectColumns(simulator, [card], "Done");
});

test.for(["squash", "rebase"] as const)("`unfreeze` stops before an unapproved %s merge", async (method) => {
  const [simulator, card] = await createSimulatorWithDeploy(
    { ...beforeDeploy, mergeMethods: [method] },
    { ...broken, ...asksQuestion },
  );
  await simulator.approve(card);
  const hotfix = simulator.maintainer.push({ "broken.ts": "fixed\n" });
  const unapproved = simulator.addCard({ title: "Unapproved", verify: [{ findings: [{ text: "Off by one." }] }] });
  await simulator.runUntilIdle();
  await unfreezeDeploys(simulator);
  expect(simulator.liveSha).toBe(hotfix);
  expectColumns(simulator, [card, unapproved], "Done", "Awaiting approval");
});

test("`unfreeze` retries a transient failure, and the card is Done", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, { fix: [{ report: { outcome: "no-change" } }] });
  failFirstDeploy(simulator);
  await simulator.approve(card);
  expect(getCommentText(simulator, card)).toContain("`unfreeze`");
  await unfreezeDeploys(simulator);
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback ok", "deploy ok"]);
  expectColumns(simulator, [card], "Done");
  expect(card.state).toBe("closed");
});

test("a card with a fix in progress stays open when its first merge goes live", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  failFirstDeploy(simulator);
  await simulator.approve(card);
  await unfreezeDeploys(simulator);
  expect(listDeploys(simulator).at(-1)).toBe("deploy ok");
  expectColumns(simulator, [card], "Awaiting approval");
});

test("a revert whose deploy failed once ends in Draft after `unfreeze`", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  await simulator.approve(card);
  failFirstDeploy(simulator);
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.runUntilIdle();
  await unfreezeDeploys(simulator);
  expect([simulator.getColumn(card), card.state]).toEqual(["Draft", "open"]);
});

test("after `rollback`, `unfreeze` deploys a hotfix, but not the same commit again", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  await simulator.approve(card);
  simulator.runOverride("rollback");
  await simulator.runUntilIdle();
  await unfreezeDeploys(simulator);
  expect(listDeploys(simulator)).toEqual(["deploy ok", "rollback ok"]);

  simulator.runOverride("freeze");
  await simulator.runUntilIdle();
  const hotfix = simulator.maintainer.push({ "hotfix.ts": "1\n" });
  await unfreezeDeploys(simulator);
  expect(simulator.liveSha).toBe(hotfix);
});

test.for(["app", "pat"] as const)("a failure names the people's commits that shipped along: %s", async (token) => {
  const [simulator, card] = await createSimulatorWithDeploy({ token }, asksQuestion);
  const sha = simulator.maintainer.push(
    { "config.ts": failureMarkers.production },
    { message: "Tune the pool for @ops\n\nDetails" },
  );
  await simulator.approve(card);
  const items = getCommentText(simulator, card).match(/^- \S+ by .*$/gm);
  expect(items).toEqual([`- ${sha.slice(0, 7)} by \`maintainer\`: \`Tune the pool for @ops\``]);
});

test("`rollback` with no `deploy` is rejected, and leaves no freeze", async () => {
  const simulator = createSimulator();
  simulator.runOverride("rollback");
  await simulator.runUntilIdle();
  expect(getCommentText(simulator, simulator.controlIssue)).toContain("no `deploy` is configured");
  expect([simulator.control.freeze, isFrozen(simulator)]).toEqual([null, false]);
});

function pushUnrelatedHistory(simulator: Simulator, card: Issue): void {
  const { caller } = simulator.maintainer;
  const sha = commitFiles(simulator.repo, caller.account, null, { "unrelated.txt": "1\n" }, "Start over");
  pushRef(simulator.repo, caller, `refs/heads/${simulator.getPull(card).pull.head}`, sha);
}

test("unreadable cards that have merged nothing hold neither deploys nor agents", async () => {
  const [simulator, first, second] = await createSimulatorWithDeploy({ config: { limits: { parallel: 2 } } }, {}, {});
  for (const card of [first, second]) pushUnrelatedHistory(simulator, card);
  await simulator.runUntilIdle();
  const third = simulator.addCard({ title: "Third" });
  await simulator.runUntilIdle();
  await simulator.approve(third);
  expectColumns(simulator, [first, second, third], "Blocked", "Blocked", "Done");
});

test("an unreadable card holds the merges after its own, and not those before", async () => {
  const [simulator, before] = await createSimulatorWithDeploy(beforeDeploy, {});
  const unreadable = simulator.addCard({ title: "Unreadable", ...createCardWithFiles({ "unapproved.ts": "1\n" }) });
  await simulator.runUntilIdle();
  const after = simulator.addCard({ title: "After" });
  await simulator.runUntilIdle();
  simulator.setScript(unreadable, { fix: [{ files: { "unapproved.ts": "2\n" } }] });
  simulator.maintainer.comment(unreadable, "/agent use 2");
  await simulator.runUntil(() => simulator.listPulls(unreadable).length === 2);
  pushUnrelatedHistory(simulator, unreadable);
  await simulator.approve(before, after);
  expectColumns(simulator, [before, after], "Done", "Deploying");
  expect(simulator.readFiles(simulator.liveSha)).not.toHaveProperty(["unapproved.ts"]);
});

test("renaming the default branch during a deploy raises no alarm", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({ deploy: () => ({ durationMs: 4 * MINUTE }) }, {});
  simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => simulator.releases.length > 0);
  await simulator.advanceTime(10 * SECOND);
  simulator.repo.git.setRef("refs/heads/trunk", simulator.getBranchSha() ?? null);
  simulator.repo.defaultBranch = "trunk";
  pushRef(simulator.repo, simulator.maintainer.caller, "refs/heads/main", null);
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy ok"]);
  expect(simulator.failures).toEqual([]);
  expect(simulator.listComments(simulator.controlIssue)).toEqual([]);
  expectColumns(simulator, [card], "Done");
});
