import { expect, test } from "vitest";
import { failureMarkers, MINUTE } from "../../support/simulator.ts";
import {
  broken,
  createCardWithFiles,
  createSimulatorWithCards,
  createSimulatorWithDeploy,
  expectColumns,
  getCommentText,
  isFrozen,
  listDeploys,
} from "./support.ts";

test.for([createSimulatorWithCards, createSimulatorWithDeploy])(
  "a revert needs no model, and ends in Draft: %$",
  async (start) => {
    const [simulator, card] = await start(
      { files: { "a.ts": "old\n" } },
      createCardWithFiles({ "a.ts": "new\n", "b.ts": "new\n" }),
    );
    const before = simulator.readFiles();
    await simulator.approve(card);
    const orders = simulator.claimedOrders.length;
    simulator.maintainer.comment(card, "/agent revert");
    await simulator.runUntilIdle({ tick: false });
    expect(simulator.readFiles(simulator.liveSha)).toEqual(before);
    expect(simulator.claimedOrders).toHaveLength(orders);
    expect([simulator.getColumn(card), card.state]).toEqual(["Draft", "open"]);

    simulator.maintainer.move(card, "To-Do");
    await simulator.runUntilIdle();
    await simulator.approve(card);
    expect(simulator.getColumn(card)).toBe("Done");
    expect(simulator.listPulls(card)).toHaveLength(3);
  },
);

test("a stranger cannot revert, and nobody can revert what has not merged", async () => {
  const [simulator, a, b] = await createSimulatorWithCards({}, {}, {});
  await simulator.approve(a);
  simulator.stranger.comment(a, "/agent revert");
  simulator.runOverride("revert", { card: b });
  await simulator.runUntilIdle();
  expectColumns(simulator, [a, b], "Done", "Awaiting approval");
  expect(getCommentText(simulator, b)).toContain("nothing of this card has merged");
});

test("a revert of the failed card closes its fix and ends the freeze", async () => {
  const [simulator, a, b] = await createSimulatorWithDeploy({}, broken, {});
  await simulator.approve(a);
  await simulator.approve(b);
  simulator.runOverride("revert", { card: a });
  await simulator.runUntilIdle();
  expectColumns(simulator, [a, b], "Draft", "Done");
  expect(simulator.listPulls(a).map(({ state }) => state)).toEqual(["closed", "closed", "closed"]);
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback ok", "deploy ok"]);
  expect(isFrozen(simulator)).toBe(false);
});

test("a revert that merges while the card's deploy is failing is the fix", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({ deploy: () => ({ durationMs: 2 * MINUTE }) }, broken);
  simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => simulator.releases.length > 0);
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.runUntilIdle();
  expect(listDeploys(simulator)).toEqual(["deploy failed", "rollback ok", "deploy ok"]);
  expect(simulator.getColumn(card)).toBe("Draft");
  expect(isFrozen(simulator)).toBe(false);
});

test("a revert also reverts the card's fix", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, broken);
  await simulator.approve(card);
  await simulator.approve(card);
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.runUntilIdle();
  expect(simulator.readFiles(simulator.liveSha)).not.toHaveProperty(["broken.ts"]);
});

test("after `rollback`, only a revert of a rolled-back card ends the freeze", async () => {
  const [simulator, a, b] = await createSimulatorWithDeploy({}, {}, {});
  await simulator.approve(a);
  await simulator.approve(b);
  simulator.runOverride("rollback");
  await simulator.runUntilIdle();
  simulator.maintainer.comment(a, "/agent revert");
  await simulator.runUntilIdle();
  expect(listDeploys(simulator).at(-1)).toBe("rollback ok");

  simulator.maintainer.comment(b, "/agent revert");
  await simulator.runUntilIdle();
  expectColumns(simulator, [a, b], "Draft");
  expect(isFrozen(simulator)).toBe(false);
});

test.for([
  ["changed since", "changed since"],
  [null, "nothing to revert"],
] as const)("a revert that cannot be made says why, and the card stays Done: %s", async ([text, reason]) => {
  const [simulator, card] = await createSimulatorWithDeploy({}, createCardWithFiles({ "a.ts": "new\n" }));
  await simulator.approve(card);
  simulator.maintainer.push({ "a.ts": text });
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.runUntilIdle({ timeoutMs: 20 * MINUTE });
  expect(getCommentText(simulator, card)).toContain(reason);
  expect([simulator.getColumn(card), card.state]).toEqual(["Done", "closed"]);
  expect(simulator.listPulls(card)).toHaveLength(1);
});

test("a revert that cannot be made leaves the card's fix as it is", async () => {
  const [simulator, card] = await createSimulatorWithDeploy(
    {},
    createCardWithFiles({ "broken.ts": failureMarkers.production, "z.ts": "new\n" }),
  );
  await simulator.approve(card);
  simulator.maintainer.push({ "z.ts": "changed since\n" });
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.runUntilIdle();
  expect(getCommentText(simulator, card)).toContain("`z.ts` changed since");
  expect(simulator.getPull(card).state).toBe("open");
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a revert with red CI asks no agent, and does not merge", async () => {
  const [simulator, card] = await createSimulatorWithCards(
    { ci: ({ branch }) => ({ passes: !branch.includes("revert") }) },
    {},
  );
  await simulator.approve(card);
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(simulator.listSteps(card)).not.toContain("fix");
  expect(simulator.listWrites("merge")).toHaveLength(1);
});

test("a drag to Draft takes precedence over a revert that was requested before it and read after it", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, broken);
  await simulator.approve(card);
  const pulls = simulator.listPulls(card).length;
  simulator.injectFailure({ before: /./, times: 1 }, "crash");
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.advanceTime(5_000);
  simulator.maintainer.move(card, "Draft");
  await simulator.runUntilIdle();
  expect([simulator.getColumn(card), simulator.listPulls(card).length]).toEqual(["Draft", pulls]);
  expect(getCommentText(simulator, card)).toContain("the card was moved away after it");
});
