import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getSpendBoundUsd, getSpendMarkerName } from "../../../src/domain/spend-marker.ts";
import { splitBudget } from "../../../src/reconciler/repository/budget.ts";
import { createSimulator, DAY, MINUTE } from "../../support/simulator.ts";
import { createSettledCard, getDashboard, getLastOrder } from "./support.ts";

const exhaustBudget = ({ budgetUsd }) => ({ outcome: { kind: "budget-exhausted" }, usage: { usd: budgetUsd } });

test("shares never exceed a cap or the total, and leave nothing that a cap could use", async () => {
  const usd = fc.integer({ min: 1, max: 2_000 }).map((cents) => cents / 100);
  await fc.assert(
    fc.property(usd, fc.array(usd), (totalUsd, capsUsd) => {
      const shares = splitBudget(totalUsd, capsUsd);
      const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);
      expect(shares.every((share, index) => share > 0 && share <= capsUsd[index])).toBe(true);
      expect(sum(shares)).toBeCloseTo(Math.min(totalUsd, sum(capsUsd)));
    }),
    { seed: 1 },
  );
});

test("only an order's own markers raise its bound", () => {
  const names = [getSpendMarkerName(7, 2, 2.301), getSpendMarkerName(7, 21, 9), getSpendMarkerName(72, 2, 9)];
  expect([getSpendBoundUsd(names, 7, 2), getSpendBoundUsd(names, 7, 3)]).toEqual([2.31, 1]);
});

test("small cards build in parallel under the default budget", async () => {
  const simulator = createSimulator();
  const cards = ["A", "B"].map((title) => simulator.addCard({ title, build: [{ durationMs: 10 * MINUTE }] }));
  await simulator.runUntil(() => cards.every((card) => simulator.listSteps(card).includes("build")), {
    timeoutMs: 5 * MINUTE,
  });
  const reserved = cards.map((card) => getLastOrder(simulator, card, "build").budgetUsd);
  expect(reserved[0] + reserved[1]).toBeLessThanOrEqual(10);
});

test("cards that would spend more than the day has are paused, keep their work, and finish the next day", async () => {
  let isFirstDay = true;
  const simulator = createSimulator({ config: { roles: { implementer: { usd: 20 } } } });
  const build = (order) => (isFirstDay ? { ...exhaustBudget(order), files: { [order.plan.files[0]]: "half\n" } } : {});
  const cards = ["A", "B"].map((title) => simulator.addCard({ title, build }));
  await simulator.runUntilIdle();
  expect(getDashboard(simulator)).toContain("Today: $10.00 of $10.00");
  for (const card of cards) {
    expect(simulator.getLedger(card)).toMatchObject({ suspension: null, attempts: { failures: 0 } });
    expect(simulator.getStatus(card)).toContain("daily budget of $10");
  }

  isFirstDay = false;
  await simulator.advanceTime(DAY);
  await simulator.runUntilIdle();
  for (const card of cards) {
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
    expect(simulator.readFiles(simulator.getLedger(card).work.head)[`src/card-${card.number}.ts`]).toContain("half");
  }
});

test("an agent that uses up its own cap fails, although the whole cap was reserved", async () => {
  const { simulator, card } = await createSettledCard({ plan: exhaustBudget });
  expect([simulator.listSteps(card), simulator.getColumn(card)]).toEqual([["plan", "plan"], "Blocked"]);
});

test("a rejected result is charged its metered usage", async () => {
  const forge = ({ "work.bundle": _, ...files }) => files;
  const { simulator, card } = await createSettledCard({ build: [{ forge, usage: { usd: 0.03 } }] });
  expect(simulator.getLedger(card).history[1]).toMatchObject({ outcome: { kind: "result-rejected" }, usd: 0.03 });
});
