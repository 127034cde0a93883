// Decides which cards get an order in this iteration, and what the others wait for.
import { getMilestone } from "../../domain/card-queries.ts";
import type { PhaseOf } from "../../domain/card-state.ts";
import { isIntakeColumn } from "../../domain/columns.ts";
import type { BlockReason, WaitReason } from "../../domain/reasons/index.ts";
import { isBot } from "../../domain/resources.ts";
import type { StepName } from "../../domain/step-names.ts";
import { steps } from "../../steps/registry.ts";
import { type CardContext, isInactive } from "../card/context.ts";
import { listDiffFindings } from "../card/results/findings.ts";
import { waitForBaseChecks } from "../card/results/red-base.ts";
import { blockCard, type RuleResult, type Transition } from "../card/transitions.ts";
import { markInFlight, scheduleRequeue, updateOrder, waitFor } from "../card/updates.ts";
import { waitForDependencies, waitForMilestone } from "../milestone/waits.ts";
import { getUnreservedUsd, splitBudget, sumAgentCaps } from "../repository/budget.ts";
import { listAgentPauseReasons } from "../repository/pause-conditions.ts";
import {
  applyToCard,
  findCardContext,
  type RepositoryContext,
  type RepositoryTransition,
} from "../repository/transitions.ts";
import { NO_WAIT, waitForFileLocks, waitForPlanApproval } from "./build-preconditions.ts";
import { createOrder } from "./create-order.ts";

type WaitRule = (context: CardContext) => RuleResult<WaitReason | null>;

/** Lower goes first. A card whose order just ended keeps its warm runner; then come planned cards, each time Bug first. */
function getPriority({ cardState, observed }: CardContext): number {
  if (observed.storedState?.order) return 0;
  const isNew = isIntakeColumn(observed.issue.position?.column ?? null) || cardState.plan === null;
  return (isNew ? 3 : 1) + (cardState.intake?.urgent ? 0 : 1);
}

/** `context.skippedCards` get no order, but keep their slots and their file locks. */
export function scheduleOrders(context: RepositoryContext): RepositoryTransition {
  const [pauseReason] = listAgentPauseReasons(context);
  const unreservedUsd = getUnreservedUsd(context);
  // The sort is stable, so the board's order breaks ties.
  const candidates = context.cards
    .toSorted((a, b) => getPriority(a) - getPriority(b))
    .flatMap((cardContext) => {
      const { card, phase, order, intake } = cardContext.cardState;
      return phase.kind === "step" && order === null && intake !== null && !isInactive(cardContext)
        ? { card, phase }
        : [];
    });
  return [
    // Each card sees the slots and file locks that the cards before it have acquired.
    candidates.map(({ card, phase }) => (current: RepositoryContext) => {
      const sharedWait = pauseReason ?? findCapacityWait(current, unreservedUsd);
      return applyToCard(card, (cardContext) => scheduleCard(cardContext, phase, current, sharedWait));
    }),
    (current) =>
      assignBudgets(
        current,
        candidates.map(({ card }) => card),
        unreservedUsd,
      ),
  ];
}

function countOccupiedSlots({ cards, skippedCards, snapshot }: RepositoryContext): number {
  // An unread card occupies a slot only if it can have a run.
  const unreadIdleCount = snapshot.tooNew.length + snapshot.unreadStates.filter(({ order }) => order === null).length;
  const orderCount = [...cards, ...skippedCards].filter(({ cardState }) => cardState.order !== null).length;
  return orderCount + snapshot.unread.length - unreadIdleCount;
}

function findCapacityWait(context: RepositoryContext, unreservedUsd: number): WaitReason | null {
  const { parallel } = context.snapshot.config.limits;
  if (countOccupiedSlots(context) >= parallel) return { kind: "free-slot", maxParallelCount: parallel };
  return unreservedUsd === 0 ? { kind: "reserved-budget" } : null;
}

/** Divides `totalUsd` among the orders that `cards` have just received. */
function assignBudgets(context: RepositoryContext, cards: readonly number[], totalUsd: number): RepositoryTransition {
  const orders = cards.flatMap((card) => {
    const order = findCardContext(context, card)?.cardState.order;
    return order ? { card, capUsd: sumAgentCaps(order.agents) } : [];
  });
  const sharesUsd = splitBudget(
    totalUsd,
    orders.map(({ capUsd }) => capUsd),
  );
  return orders.map(({ card }, index) => applyToCard(card, updateOrder({ budgetUsd: sharesUsd[index] ?? null })));
}

/** `sharedWait` is what any card would wait for. A reason of the card's own takes precedence. */
function scheduleCard(
  context: CardContext,
  phase: PhaseOf<"step">,
  repository: RepositoryContext,
  sharedWait: WaitReason | null,
): Transition {
  // A later iteration sends these findings to the fixer, so no reviewer is paid.
  if (steps[phase.step].inspectsChange && listDiffFindings(context).length > 0) return markInFlight();
  const blockReason = findBlockReason(context, phase.step);
  if (blockReason) return blockCard(blockReason);
  return applyUnlessWaiting(listWaitRules(context, phase, repository), [
    waitFor(sharedWait),
    sharedWait ? null : (next) => createOrder(next, phase.step, repository.repositoryState),
  ]);
}

function findBlockReason({ cardState, observed, snapshot }: CardContext, step: StepName): BlockReason | null {
  const { tokens, work } = cardState;
  const { cardTokens } = snapshot.config.limits;
  if (tokens >= cardTokens && !getMilestone(cardState))
    return { kind: "card-tokens-exhausted", tokenCount: tokens, maxTokenCount: cardTokens };
  if (work.head !== null || !steps[step].yieldsToCompetingPull) return null;
  const pull = observed.issue.closers.find(({ number, author }) => number !== work.pull && !isBot(author));
  return pull ? { kind: "competing-pull", author: pull.author, url: pull.url } : null;
}

function listWaitRules(
  { cardState, snapshot }: CardContext,
  { step, notBefore }: PhaseOf<"step">,
  { cards, skippedCards }: RepositoryContext,
): WaitRule[] {
  const isMilestone = getMilestone(cardState) !== null;
  const plan = steps[step].implementsPlan ? cardState.plan : null;
  return [
    () =>
      snapshot.now < notBefore
        ? { result: { kind: "provider-overload" }, transition: scheduleRequeue(notBefore) }
        : NO_WAIT,
    waitForBaseChecks,
    (context) => (isMilestone ? NO_WAIT : waitForMilestone(context)),
    (context) => (isMilestone || cardState.work.branch !== null ? NO_WAIT : waitForDependencies(context)),
    (context) => (plan ? waitForPlanApproval(context, plan) : NO_WAIT),
    (context) => (plan ? waitForFileLocks(context, plan, [...cards, ...skippedCards]) : NO_WAIT),
  ];
}

/** Applies `rules` in order until one returns a wait reason. If none does, applies `transition`. */
const applyUnlessWaiting =
  ([rule, ...remainingRules]: readonly WaitRule[], transition: Transition): Transition =>
  (context) => {
    if (!rule) return transition;
    const wait = rule(context);
    return [wait.transition, wait.result ? waitFor(wait.result) : applyUnlessWaiting(remainingRules, transition)];
  };
