import { expect, test } from "vitest";
import { createSimulator } from "../../support/simulator.ts";
import { countSteps, getDashboard, postCommand } from "../conversation/support.ts";

const failure = { command: "npm test", passed: false, milliseconds: 1, output: "expired", failsOnBase: true };

/** Verification as the worker reports it while `isRed` holds for the order. */
const createVerify = (isRed) => (order) => {
  if (!isRed(order)) return {};
  const criteria = order.plan.criteria[0].command ? [{ criterion: 1, before: false, after: failure }] : [];
  return { evidence: { checks: [failure], criteria, ...(order.accepted.length === 0 && { reviews: [] }) } };
};

test("cards wait for a red base without a fixer or the breaker, and resume once it is fixed", async () => {
  const simulator = createSimulator({ files: { "expired.txt": "1\n" } });
  const verify = createVerify(({ head }) => "expired.txt" in simulator.readFiles(head));
  const cards = [1, 2, 3, 4].map((number) => simulator.addCard({ title: `Card ${number}`, verify }));
  await simulator.runUntilIdle();
  for (const card of cards) {
    expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
    expect(simulator.getStatus(card)).toContain("`npm test` to pass on the default branch");
  }
  expect(simulator.listComments(simulator.controlIssue)).toEqual([
    expect.stringContaining("fails on the default branch"),
  ]);
  expect(getDashboard(simulator)).toContain("Nothing is paused");

  simulator.maintainer.push({ "unrelated.txt": "1\n" });
  await simulator.runUntilIdle();
  expect(cards.map((card) => [countSteps(simulator, card, "verify"), simulator.listComments(card).length])).toEqual(
    Array(4).fill([2, 1]),
  );

  simulator.maintainer.push({ "expired.txt": null });
  await simulator.runUntilIdle();
  expect(cards.map(simulator.getColumn)).toEqual(Array(4).fill("Awaiting approval"));
  expect(cards.flatMap(simulator.listSteps)).not.toContain("fix");
});

test("a waived check lets the card be reviewed, and the pull request reports the waiver", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ verify: createVerify(() => true) });
  await simulator.runUntilIdle();
  await postCommand(simulator, card, "/agent accept 1 known failure");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.getLedger(card).work.evidence.reviews).toHaveLength(2);
  expect(simulator.getPull(card).body).toMatch(/as it does without this change.*known failure/s);
});

test("a waiver does not cover the same check once only the card fails it", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({
    verify: [createVerify(() => true)({ plan: { criteria: [{}] }, accepted: [] }), { failingCheck: "own" }],
  });
  await simulator.runUntilIdle();
  await postCommand(simulator, card, "/agent accept 1 known failure");
  expect(countSteps(simulator, card, "fix")).toBe(1);
});

test("/agent resume verifies the same commit again", async () => {
  let isRed = true;
  const simulator = createSimulator();
  const card = simulator.addCard({ verify: createVerify(() => isRed) });
  await simulator.runUntilIdle();
  isRed = false;
  await postCommand(simulator, card, "/agent resume");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test.for([
  [true, "Awaiting approval"],
  [false, "Verifying"],
])("the fixer runs once for a red check that is a criterion (it succeeds: %s)", async ([isFixed, column]) => {
  const simulator = createSimulator();
  const card = simulator.addCard({
    plan: [{ plan: { criteria: [{ text: "The tests pass.", command: "npm test" }] } }],
    verify: createVerify(({ number }) => number === 3 || !isFixed),
  });
  await simulator.runUntilIdle();
  expect([countSteps(simulator, card, "fix"), simulator.getColumn(card)]).toEqual([1, column]);
});

test("merging a base that stays red ends, and a waiver then unblocks the card", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ verify: createVerify(() => true) });
  for (let push = 0; push < 23; push++) {
    await simulator.runUntilIdle();
    simulator.maintainer.push({ "unrelated.txt": `${push}\n` });
  }
  expect([countSteps(simulator, card, "verify"), simulator.getColumn(card)]).toEqual([21, "Blocked"]);
  await postCommand(simulator, card, "/agent accept 1 known failure");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a waiver does not undo a cancel", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ verify: createVerify(() => true) });
  await simulator.runUntilIdle();
  simulator.maintainer.push({ "unrelated.txt": "1\n" });
  await simulator.runUntilIdle();
  await postCommand(simulator, card, "/agent cancel\n/agent accept 1 known failure");
  expect(simulator.getColumn(card)).toBe("Blocked");
});
