import type { ActiveOrder } from "../../../domain/card-state.ts";
import { formatUsd } from "../../../text/format.ts";
import { sumAgentCaps } from "../../repository/budget.ts";
import type { CardContext } from "../context.ts";
import type { Transition } from "../transitions.ts";
import { failAttempt, setDefaultStepReason } from "./retries.ts";

/** Leaves the card in its step, so that the scheduler orders it again once budget is free. Costs no attempt. */
export function pauseForBudget(context: CardContext, order: ActiveOrder): Transition {
  const capsUsd = sumAgentCaps(order.agents);
  // If `budgetUsd` covers the agents' caps, the daily budget was not the cause, and pausing would loop.
  return (order.budgetUsd ?? capsUsd) >= capsUsd
    ? failAttempt(context, order.step, `It reached its cap of ${formatUsd(capsUsd)} (\`roles.ROLE.usd\`).`)
    : setDefaultStepReason("The daily budget interrupted you. Go on from where you were.");
}
