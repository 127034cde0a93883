// Ends the active order: with its result, or when its run has ended without one.
import { countBudgetTokens } from "../../../domain/agents.ts";
import { getBlock } from "../../../domain/card-queries.ts";
import type { ActiveOrder } from "../../../domain/card-state.ts";
import type { OrderSnapshot } from "../../../domain/snapshot.ts";
import { DAY, HOUR } from "../../../util/values.ts";
import { getReservedUsd } from "../../repository/budget.ts";
import type { CardContext } from "../context.ts";
import { applyTransition, blockCard, enqueueWrite, type Transition, updateState } from "../transitions.ts";
import { addEffect, markInFlight, updateAttempts, updateOrder } from "../updates.ts";
import { findPendingPush } from "./build-result.ts";
import { handleResult } from "./handle-result.ts";
import { recordStep } from "./history.ts";
import { failAttempt } from "./retries.ts";

const MAX_UNCLAIMED_COUNT = 3;
/** Exceeds a job's timeout, so only a run that never got a runner, or that GitHub lost, reaches it. */
const MAX_ORDER_AGE_MS = 7 * HOUR;
/** After this, a missing claim no longer proves that nothing was spent. */
const CLAIM_RETENTION_MS = 3 * DAY;

export function syncOrder({ cardState, observed: { order: observedOrder } }: CardContext): Transition {
  if (!cardState.order || !observedOrder) return null;
  const { run } = observedOrder;
  const order = { ...cardState.order, run: run?.id ?? cardState.order.run };
  const isNewRun = run !== null && run.id !== cardState.order.run;
  return [
    updateOrder({ run: order.run }),
    isNewRun && order.stopped ? enqueueWrite({ kind: "cancel-run", run: run.id }) : null,
    markInFlight(),
    (context) => endOrderIfFinished(context, order, observedOrder),
  ];
}

function endOrderIfFinished(context: CardContext, order: ActiveOrder, observedOrder: OrderSnapshot): Transition {
  const { run, result, claimed } = observedOrder;
  const { now } = context.snapshot;
  if (result?.kind === "read") {
    const handling = handleResult(order, result);
    const isBlocking = () => getBlock(applyTransition(context, handling).cardState) !== null;
    const push = order.stopped ? null : findPendingPush(context, order, result, isBlocking);
    return push ? addEffect(push) : handling;
  }
  const isOverdue = now > order.at + MAX_ORDER_AGE_MS;
  const hasRunEnded = run ? run.state === "ended" : order.run !== null || order.stopped;
  if (!result && !hasRunEnded && !isOverdue) return null;
  const mayHaveSpent = result !== null || claimed || (order.run !== null && now > order.at + CLAIM_RETENTION_MS);
  const reason = result ? `Its result could not be read: ${result.reason}` : "Its run ended without a result.";
  return [
    run && !hasRunEnded && isOverdue ? enqueueWrite({ kind: "cancel-run", run: run.id }) : null,
    updateState({ order: null, lastRun: null }),
    mayHaveSpent
      ? [chargeFailedOrder(order, observedOrder), order.stopped ? null : failAttempt(context, order.step, reason)]
      : countUnclaimedOrder(context, order),
  ];
}

function chargeFailedOrder(order: ActiveOrder, { result, claimed, spendBoundUsd }: OrderSnapshot): Transition {
  const usage = result?.kind === "unreadable" ? result.usage : null;
  const unknown = { milliseconds: 0, models: [] };
  if (usage)
    return recordStep(order, {
      outcome: { kind: "result-rejected" },
      usd: usage.usd,
      tokens: countBudgetTokens(usage),
      ...unknown,
    });
  // Once the run's artifacts have expired, only the reservation bounds its spend.
  const usd = claimed ? spendBoundUsd : Math.max(spendBoundUsd, getReservedUsd(order));
  return recordStep(order, { outcome: { kind: "result-missing" }, usd, tokens: 0, ...unknown });
}

function countUnclaimedOrder({ cardState }: CardContext, { stopped, warm, run }: ActiveOrder): Transition {
  if (stopped || warm) return null;
  const unclaimed = cardState.attempts.unclaimed + 1;
  return [
    updateAttempts({ unclaimed }),
    unclaimed >= MAX_UNCLAIMED_COUNT
      ? blockCard({ kind: "orders-unclaimed", runCount: MAX_UNCLAIMED_COUNT, run })
      : null,
  ];
}
