// 5, second half. All spend is counted, and no more. A day exceeds its budget by at most one request per running
// agent. Conversely, a card waits for the budget only when it is spent, and keeps its work.

import { StoredCardState, StoredRepositoryState } from "../../../src/formats/index.ts";
import { DAY, HOUR, SECOND } from "../../../src/util/values.ts";
import { waitsForBudget } from "../generators/remedies.ts";
import { getColumn, isDeleted } from "../queries.ts";
import type { ClaimedOrder } from "../simulator-core.ts";
import { type EventRecorder, type InvariantChecker, InvariantViolation } from "./event-recorder.ts";

const EPSILON_USD = 1e-9;
/** What a run without a result may be charged beyond its spend and one request, with a cent for rounding. */
const MAX_SURCHARGE_USD = 1.01;
/** A remainder below this pays for no request. */
const MIN_USABLE_BUDGET_USD = 0.05;
const RESULT_READ_DELAY_MS = 2 * SECOND;

type ChargeRange = { minUsd: number; maxUsd: number };

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const getDayStart = (time: number) => time - (time % DAY);

export function watchSpend(recorder: EventRecorder): InvariantChecker {
  const { simulator, cards, completedOrders } = recorder;
  const limits = simulator.options.config?.limits as Record<string, number>;
  const dailyUsd = limits["daily-usd"] ?? 0;
  const findResult = (taken: ClaimedOrder) =>
    completedOrders.find(({ order, run }) => order === taken.order && run === taken.run);

  function getChargeRange(taken: ClaimedOrder): ChargeRange {
    const { order, usage } = taken;
    const ownName = new RegExp(`^shipboard-(claim|spend|result)-${order.card}-${order.number}(-|$)`);
    const lostNames = [...recorder.lostArtifacts].map(({ name }) => name).filter((name) => ownName.test(name));
    const isCardDeleted = cards.some((card) => card.number === order.card && isDeleted(card));
    if (findResult(taken) && lostNames.length === 0 && !isCardDeleted) return { minUsd: usage.usd, maxUsd: usage.usd };
    // Without its claim and markers, nothing shows what a run spent.
    const minUsd = lostNames.some((name) => !name.includes("-result-")) ? 0 : usage.usd;
    return { minUsd, maxUsd: usage.usd + taken.requestUsd + MAX_SURCHARGE_USD };
  }

  function assertCharge(ledgerName: string, countedUsd: number, orders: readonly ClaimedOrder[]): void {
    const ranges = orders.map(getChargeRange);
    const minUsd = sum(ranges.map((range) => range.minUsd));
    const maxUsd = sum(ranges.map((range) => range.maxUsd));
    if (countedUsd < minUsd - EPSILON_USD || countedUsd > maxUsd + EPSILON_USD)
      throw new InvariantViolation("5", `${ledgerName} counts $${countedUsd}; expected $${minUsd} to $${maxUsd}.`);
  }

  function assertDailyBound(): void {
    // An agent counts as running from its order until the dispatcher can have read its result.
    const spans = simulator.claimedOrders.map(({ order, at, endedAt, requestTimes, requestUsd }) => ({
      card: order.card,
      start:
        simulator.actions.artifacts.all.find(({ name }) => name === `shipboard-order-${order.card}-${order.number}`)
          ?.createdAt ?? at,
      end: (endedAt ?? requestTimes.at(-1) ?? at) + RESULT_READ_DELAY_MS,
      overshootUsd: requestUsd * order.agents.length,
    }));
    const overshoots = spans.map(({ start: time }) => {
      const running = spans.filter(({ start, end }) => start <= time && time <= end);
      const byCard = [...Map.groupBy(running, ({ card }) => card).values()];
      return sum(byCard.map((ofCard) => Math.max(...ofCard.map(({ overshootUsd }) => overshootUsd))));
    });
    const maxUsd = dailyUsd + Math.max(0, ...overshoots);
    const requests = simulator.claimedOrders
      .filter((taken) => getChargeRange(taken).minUsd > 0)
      .flatMap(({ requestTimes, requestUsd }) => requestTimes.map((at) => ({ at, usd: requestUsd })));
    for (const [dayStart, ofDay] of Map.groupBy(requests, ({ at }) => getDayStart(at))) {
      const spentUsd = sum(ofDay.map(({ usd }) => usd));
      if (spentUsd > maxUsd + EPSILON_USD)
        throw new InvariantViolation(
          "5",
          `$${spentUsd} was spent on ${new Date(dayStart).toISOString()}; expected at most $${maxUsd}.`,
        );
    }
  }

  function assertWaitIsJustified(): void {
    const waiting = cards.find(
      (card) => waitsForBudget(card) && card.state === "open" && ![null, "Draft", "Done"].includes(getColumn(card)),
    );
    if (!waiting) return;
    recorder.reached.add("a card waiting for the budget");
    // A run that began before midnight can be charged after it.
    const since = getDayStart(simulator.clock.now()) - HOUR;
    const chargedUsd = sum(
      simulator.claimedOrders.filter(({ at }) => at >= since).map((taken) => getChargeRange(taken).maxUsd),
    );
    if (chargedUsd < dailyUsd - MIN_USABLE_BUDGET_USD)
      throw new InvariantViolation(
        "5",
        `#${waiting.number} waits for the budget of $${dailyUsd}, of which $${chargedUsd} is spent.`,
      );
  }

  return {
    order({ order }) {
      const previous = completedOrders.find(
        (one) => one.order.card === order.card && one.order.number === order.number - 1,
      );
      if (previous?.result.outcome.kind !== "budget-exhausted") return;
      recorder.reached.add("a run stopped by the budget");
      if (recorder.expectsNoBlock && previous.result.work && previous.order.step === order.step && !order.unpushedWork)
        throw new InvariantViolation(
          "5",
          `The work of order ${previous.order.number} of #${order.card} was lost in a budget pause.`,
        );
    },
    rest() {
      if (recorder.mayHaveForgotten()) return;
      for (const card of cards.filter((one) => !isDeleted(one))) {
        const orders = simulator.claimedOrders.filter(({ order }) => order.card === card.number);
        assertCharge(`#${card.number}`, recorder.getStoredState(card, StoredCardState)?.spent.usd ?? 0, orders);
      }
      const days = Object.values(recorder.getStoredState(null, StoredRepositoryState)?.spend ?? {});
      assertCharge("The control ledger", sum(days.flatMap(Object.values)), simulator.claimedOrders);
      assertDailyBound();
      assertWaitIsJustified();
    },
  };
}
