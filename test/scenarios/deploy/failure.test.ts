import { expect, test } from "vitest";
import { failureMarkers, MINUTE } from "../../support/simulator.ts";
import {
  beforeDeploy,
  broken,
  cancelDeploy,
  createSimulatorWithCards,
  createSimulatorWithDeploy,
  deploy,
  expectColumns,
  getCommentText,
  getLastGoodTag,
  getRootCommit,
  isFrozen,
  listDeploys,
} from "./support.ts";

test.for(["deploy", "smoke", "watch"] as const)(
  "a failure at %s rolls back, freezes, and gives the fixer the log on a new branch",
  async (stage) => {
    const [simulator, card] = await createSimulatorWithDeploy(
      { deploy: ({ kind }) => ({ failsAt: kind === "deploy" ? stage : null, log: "SMOKE-7" }) },
      { verify: [{ failingCheck: "1" }, { failingCheck: "2" }, {}, { failingCheck: "3" }] },
    );
    await simulator.approve(card);
    expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback ok"]);
    expect([simulator.liveSha, getLastGoodTag(simulator)]).toEqual([
      getRootCommit(simulator),
      getRootCommit(simulator),
    ]);
    expect(isFrozen(simulator)).toBe(true);
    expect(getCommentText(simulator, card)).toMatch(/@maintainer The deploy of .*SMOKE-7.*rolled back/s);
    expect(JSON.stringify(simulator.listOrders(card)[7]?.findings)).toContain("SMOKE-7");
    expect(new Set(simulator.listPulls(card).map(({ pull }) => pull.head)).size).toBe(2);
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  },
);

test.for([{}, beforeDeploy])(
  "merges go on during a freeze, and the fix ends it and ships them: %j",
  async (options) => {
    const [simulator, a] = await createSimulatorWithDeploy(options, broken);
    await simulator.approve(a);
    const b = simulator.addCard();
    await simulator.runUntilIdle();
    await simulator.approve(b);
    expect(simulator.getColumn(b)).toBe("Deploying");
    expect(listDeploys(simulator)).toHaveLength(2);

    await simulator.approve(a);
    expect(listDeploys(simulator).slice(0, 3)).toEqual(["deploy failed", "rollback ok", "deploy ok"]);
    expectColumns(simulator, [a, b], "Done");
    expect(isFrozen(simulator)).toBe(false);
  },
);

test("cards that failed together are each notified, and one fix is made", async () => {
  const [simulator, a, b] = await createSimulatorWithDeploy({}, broken, {});
  simulator.setScript(b, { fix: [{ files: { "broken.ts": "fixed\n" } }] });
  await simulator.approve(a, b);
  for (const card of [a, b]) expect(getCommentText(simulator, card)).toContain(`the one fix is made on #${b.number}`);
  expectColumns(simulator, [a, b], "Deploying", "Awaiting approval");
  await simulator.approve(b);
  expectColumns(simulator, [a, b], "Done");
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback ok", "deploy ok"]);
});

test("the fix is not left to a card that a person has closed", async () => {
  const [simulator, a, b] = await createSimulatorWithDeploy({}, broken, {});
  simulator.runBeforeCall("start-deploy", () => simulator.maintainer.close(b));
  await simulator.approve(a, b);
  expect(simulator.listSteps(a)).toContain("fix");
});

test("a fix that fails too is rolled back too, and the freeze stays", async () => {
  const [simulator, card] = await createSimulatorWithDeploy(
    {},
    { ...broken, fix: [{ files: { "broken.ts": `${failureMarkers.production}!` } }] },
  );
  await simulator.approve(card);
  await simulator.approve(card);
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback ok", "deploy failed", "rollback ok"]);
  expect(isFrozen(simulator)).toBe(true);
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("if the defect ships again after `unfreeze`, no second fix is started", async () => {
  const [simulator, a, b] = await createSimulatorWithDeploy({}, broken, {});
  await simulator.approve(a);
  await simulator.approve(b);
  simulator.runOverride("unfreeze");
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toHaveLength(4);
  expect(simulator.listSteps(b)).not.toContain("fix");
  await simulator.approve(a);
  expectColumns(simulator, [a, b], "Done");
});

test("a fix does not end a freeze that a person set", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, broken);
  await simulator.approve(card);
  simulator.runOverride("freeze");
  await simulator.approve(card);
  expect(listDeploys(simulator)).toHaveLength(2);
});

test.for(["cancelled", "killed", "dead"])("a run that is %s in mid-deploy is rolled back once", async (end) => {
  const [simulator, card] = await createSimulatorWithDeploy(
    { deploy: ({ kind }) => ({ dies: end === "dead" && kind === "deploy" }) },
    {},
  );
  simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => simulator.releases.length > 0);
  if (end === "cancelled") cancelDeploy(simulator);
  if (end === "killed") for (const run of simulator.listRuns("deploy")) simulator.actions.cancel(run, { force: true });
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback ok"]);
  expect(getCommentText(simulator, card)).toContain("Production was rolled back");
  expect(isFrozen(simulator)).toBe(true);
});

test("a failed rollback raises an alarm that mentions the approver, and keeps the freeze", async () => {
  const [simulator, card] = await createSimulatorWithDeploy(
    { roles: { lead: "write" }, deploy: () => ({ failsAt: "smoke" }) },
    {},
  );
  simulator.getUser("lead").comment(card, "/agent approve");
  await simulator.runUntilIdle();
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback failed"]);
  for (const issue of [card, simulator.controlIssue])
    expect(getCommentText(simulator, issue).match(/@lead \*\*Alarm/g)).toHaveLength(1);
  expect(isFrozen(simulator)).toBe(true);
});

test("a first deploy with no rollback target raises the alarm", async () => {
  const [simulator, card] = await createSimulatorWithCards({ config: { deploy } }, broken);
  await simulator.approve(card);
  expect(listDeploys(simulator)).toEqual(["deploy failed"]);
  expect(getCommentText(simulator, card)).toMatch(/@maintainer \*\*Alarm.*nothing to return to/);
  expect(isFrozen(simulator)).toBe(true);
});

test("a failed deploy by hand that contains no card is reported on the control issue", async () => {
  const [simulator] = await createSimulatorWithDeploy({}, {});
  simulator.deployManually(simulator.maintainer.push({ "other.ts": failureMarkers.production }));
  await simulator.runUntilIdle();
  expect(getCommentText(simulator, simulator.controlIssue)).toMatch(/@maintainer .*rolled back.*`unfreeze`/s);
  expect(isFrozen(simulator)).toBe(true);
});

test("`rollback` goes back one good commit each time, down to the tag's initial commit, and freezes", async () => {
  const [simulator, a, b] = await createSimulatorWithDeploy({}, {}, {});
  await simulator.approve(a);
  const afterA = simulator.getBranchSha();
  await simulator.approve(b);
  for (const expected of [afterA, getRootCommit(simulator), getRootCommit(simulator)]) {
    simulator.runOverride("rollback");
    await simulator.runUntilIdle();
    expect([simulator.liveSha, getLastGoodTag(simulator)]).toEqual([expected, expected]);
    expect(isFrozen(simulator)).toBe(true);
  }
  expect(listDeploys(simulator)).toEqual(["deploy ok", "deploy ok", "rollback ok", "rollback ok"]);
  expect(getCommentText(simulator, simulator.controlIssue)).toMatch(/rolled back to.*no earlier good deploy/s);
});

test("`rollback` during a deploy that then fails by itself goes no further back", async () => {
  const [simulator, a, b, c] = await createSimulatorWithDeploy(
    { deploy: () => ({ durationMs: MINUTE }) },
    {},
    {},
    broken,
  );
  await simulator.approve(a);
  await simulator.approve(b);
  const good = simulator.liveSha;
  simulator.maintainer.comment(c, "/agent approve");
  await simulator.runUntil(() => simulator.releases.length > 2);
  simulator.runOverride("rollback");
  await simulator.runUntilIdle();
  expect(simulator.liveSha).toBe(good);
});

test("`rollback` retries a failed rollback, even in a pause, and the fix still ends the freeze", async () => {
  const [simulator, card] = await createSimulatorWithDeploy(
    { deploy: () => (simulator.releases.length < 2 ? { failsAt: "smoke" } : {}) },
    {},
  );
  await simulator.approve(card);
  simulator.runOverride("pause");
  simulator.runOverride("rollback");
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback failed", "rollback ok"]);
  simulator.runOverride("resume");
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a failed `rollback` raises an alarm that mentions its requester", async () => {
  const [simulator, a, b] = await createSimulatorWithDeploy(
    { roles: { lead: "write" }, deploy: ({ kind }) => ({ failsAt: kind === "rollback" ? "smoke" : null }) },
    {},
    {},
  );
  await simulator.approve(a);
  await simulator.approve(b);
  simulator.runOverride("rollback", { by: "lead" });
  await simulator.runUntilIdle();
  expect(getCommentText(simulator, simulator.controlIssue)).toContain("@lead **Alarm");
});
