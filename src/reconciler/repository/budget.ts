// The daily budget. An active order reserves the maximum that it may spend, and the worker stops it there.
import type { ActiveOrder } from "../../domain/card-state.ts";
import type { AgentOrder } from "../../domain/order.ts";
import { getUtcDay } from "../../util/values.ts";
import { type RepositoryContext, type RepositoryTransition, updateRepository } from "./transitions.ts";
import { getDailySpend } from "./usage-accounting.ts";

/** A smaller remainder is floating-point error. */
const MIN_REMAINDER_USD = 1e-6;

export const sumAgentCaps = (agents: readonly Pick<AgentOrder, "usd">[]): number =>
  agents.reduce((sum, agent) => sum + agent.usd, 0);

export const getReservedUsd = (order: ActiveOrder | null | undefined): number =>
  order ? (order.budgetUsd ?? sumAgentCaps(order.agents)) : 0;

/** A card in `snapshot.unread` keeps its last known reservation, because its run may still be spending. */
export function recordReservations({
  cards,
  skippedCards,
  snapshot,
  repositoryState,
}: RepositoryContext): RepositoryTransition {
  const unread = Object.entries(repositoryState.reservedUsd).filter(([card]) => snapshot.unread.includes(Number(card)));
  const active = [...cards, ...skippedCards].flatMap(({ cardState: { card, order } }) =>
    order ? [[card, getReservedUsd(order)] as const] : [],
  );
  return updateRepository({ reservedUsd: Object.fromEntries([...unread, ...active]) });
}

/** Returns what is neither spent today nor reserved. An order that began yesterday is charged today, so it counts. */
export function getUnreservedUsd({ snapshot, repositoryState }: RepositoryContext): number {
  const dryRunUsd = getReservedUsd(repositoryState.dryRun?.cardState.order);
  const reservedUsd = Object.values(repositoryState.reservedUsd).reduce((sum, usd) => sum + usd, dryRunUsd);
  const remainderUsd =
    snapshot.config.limits.dailyUsd - getDailySpend(repositoryState, getUtcDay(snapshot.now)) - reservedUsd;
  return remainderUsd < MIN_REMAINDER_USD ? 0 : remainderUsd;
}

/** Divides `totalUsd` evenly. No share exceeds its entry of `capsUsd`, and what that leaves goes to the others. */
export function splitBudget(totalUsd: number, capsUsd: readonly number[]): number[] {
  const shares = [...capsUsd];
  let remainderUsd = totalUsd;
  const ascending = [...capsUsd.entries()].toSorted(([, a], [, b]) => a - b);
  for (const [rank, [index, capUsd]] of ascending.entries()) {
    const shareUsd = Math.min(capUsd, remainderUsd / (ascending.length - rank));
    shares[index] = shareUsd;
    remainderUsd -= shareUsd;
  }
  return shares;
}
