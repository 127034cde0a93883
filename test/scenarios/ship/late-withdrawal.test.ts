// Stops that arrive while an approval or a revert is recorded but has not taken effect yet.
import { expect, test } from "vitest";
import { createSimulator, MINUTE, SECOND } from "../../support/simulator.ts";

async function createCardWithEarlyReview() {
  const simulator = createSimulator();
  const card = simulator.addCard({ verify: [{ durationMs: MINUTE }] });
  await simulator.runUntil(() => simulator.getColumn(card) === "Verifying");
  simulator.maintainer.review(simulator.getPull(card), { state: "APPROVED" });
  await simulator.advanceTime(5 * SECOND);
  return { simulator, card };
}

test("an approving review that precedes the verification merges the card", async () => {
  const { simulator, card } = await createCardWithEarlyReview();
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Done");
});

test.for(["cancel", "drag"])("a %s withdraws an approving review that precedes the verification", async (stop) => {
  const { simulator, card } = await createCardWithEarlyReview();
  if (stop === "cancel") simulator.maintainer.comment(card, "/agent cancel");
  else simulator.maintainer.move(card, "Draft");
  await simulator.runUntilIdle();
  simulator.maintainer.comment(card, "/agent resume");
  await simulator.runUntilIdle();
  expect([simulator.getColumn(card), simulator.listWrites("merge")]).toEqual(["Awaiting approval", []]);
});

test("a cancel that is read together with a revert drops the revert", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  await simulator.approve(card);
  simulator.maintainer.comment(card, "/agent revert");
  simulator.maintainer.comment(card, "/agent cancel");
  await simulator.runUntilIdle();
  expect([simulator.getColumn(card), simulator.listPulls(card).length]).toEqual(["Done", 1]);
  expect(simulator.listComments(card).at(-1)).toContain("The revert was not started");
});
