// The reconciler's entry point: one snapshot in, the next states and their effects out.
import { isDeepStrictEqual } from "node:util";
import type { CardState } from "../domain/card-state.ts";
import type { Effect, RepositoryEffect } from "../domain/effects.ts";
import type { RepositoryState } from "../domain/repository-state.ts";
import type { RunWait } from "../domain/run-wait.ts";
import type { CardSnapshot, Snapshot } from "../domain/snapshot.ts";
import type { Time } from "../util/values.ts";
import { setDesiredColumn } from "./card/column.ts";
import { reconcileCard } from "./card/reconcile-card.ts";
import { notifyRedBase } from "./card/results/red-base.ts";
import { reconcileDeployments } from "./deployment/reconcile-deployments.ts";
import { reconcileRemovedCards } from "./deployment/removed-cards.ts";
import { reconcileMergeQueue } from "./merge-queue/queue.ts";
import { recordReservations } from "./repository/budget.ts";
import {
  advanceCommentCursor,
  convertDrafts,
  openMilestoneCards,
  updateTrackedCards,
} from "./repository/card-discovery.ts";
import { syncDryRun } from "./repository/dry-run.ts";
import { syncFreezeLabel } from "./repository/freeze-label.ts";
import { handleOverrides } from "./repository/overrides.ts";
import { handleCardSignals } from "./repository/signals.ts";
import {
  applyRepositoryTransition,
  applyToEachCard,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "./repository/transitions.ts";
import { countCardSpend, countMinutes } from "./repository/usage-accounting.ts";
import { notifyWriteFailures } from "./repository/write-failures.ts";
import { scheduleOrders } from "./scheduler/schedule.ts";
import { selectDeferredWrites } from "./scheduler/write-throttle.ts";

export type CardDecision = {
  observed: CardSnapshot;
  /** Null: the card was skipped in this iteration. */
  cardState: CardState | null;
  effects: readonly Effect[];
};

export type Decision = {
  cards: readonly CardDecision[];
  repositoryState: RepositoryState;
  effects: readonly RepositoryEffect[];
  /** Work is in flight whose end no event announces. */
  hasWorkInFlight: boolean;
  /** Some of that work is not a running order. */
  hasUnorderedWork: boolean;
  runWaits: readonly RunWait[];
  requeueAt: Time | null;
};

/** These follow each card's own rules, in this order. Each sees the changes of those before it. */
const REPOSITORY_RULES: readonly RepositoryTransition[] = [
  // Record what has happened.
  removeCompletedWrites,
  countMinutes,
  reconcileRemovedCards,
  handleOverrides,
  handleCardSignals,
  countCardSpend,
  recordReservations,
  // Start what is due.
  reconcileMergeQueue,
  reconcileDeployments,
  scheduleOrders,
  recordReservations,
  // Show the result.
  notifyRedBase,
  notifyWriteFailures,
  applyToEachCard(setDesiredColumn),
  syncDryRun,
  syncFreezeLabel,
  // Determine what the next iteration reads.
  convertDrafts,
  openMilestoneCards,
  updateTrackedCards,
  advanceCommentCursor,
];

/** The same snapshot always gives the same decision. A state that changed has the next revision. */
export function reconcile(snapshot: Snapshot): Decision {
  const reconciledCards = snapshot.cards.flatMap((observed) => reconcileCard(observed, snapshot) ?? []);
  const context: RepositoryContext = {
    snapshot,
    repositoryState: snapshot.storedState,
    cards: reconciledCards.flatMap(({ context, isSkipped }) => (isSkipped ? [] : context)),
    skippedCards: reconciledCards.flatMap(({ context, isSkipped }) => (isSkipped ? context : [])),
    effects: [],
    hasWorkInFlight: false,
    runWaits: [],
  };
  return toDecision(applyRepositoryTransition(context, REPOSITORY_RULES));
}

function removeCompletedWrites({ repositoryState, snapshot }: RepositoryContext): RepositoryTransition {
  return updateRepository({ outbox: repositoryState.outbox.filter(({ id }) => !snapshot.completedOutboxIds.has(id)) });
}

function toDecision(context: RepositoryContext): Decision {
  const { snapshot, cards, skippedCards } = context;
  const deferred = selectDeferredWrites(context);
  const decisions = [
    ...cards.map(({ observed, effects, cardState }) => ({
      observed,
      effects,
      cardState: deferred.cards.has(cardState.card)
        ? observed.storedState
        : withNextRevision(cardState, observed.storedState, snapshot.now),
    })),
    ...skippedCards.map(({ observed, effects }) => ({ observed, effects, cardState: null })),
  ];
  const decisionsByCard = new Map<number, CardDecision>(
    decisions.map((decision) => [decision.observed.issue.number, decision]),
  );
  const allCards = [...cards, ...skippedCards];
  const requeueTimes = [...allCards.map(({ requeueAt }) => requeueAt), deferred.until].filter((time) => time !== null);
  return {
    cards: snapshot.cards.flatMap(({ issue }) => decisionsByCard.get(issue.number) ?? []),
    repositoryState: withNextRevision(context.repositoryState, snapshot.storedState, snapshot.now),
    effects: context.effects,
    hasWorkInFlight: context.hasWorkInFlight || allCards.some(({ hasWorkInFlight }) => hasWorkInFlight),
    hasUnorderedWork:
      context.hasWorkInFlight || allCards.some(({ hasWorkInFlight, cardState }) => hasWorkInFlight && !cardState.order),
    runWaits: [context, ...allCards].flatMap(({ runWaits }) => runWaits),
    requeueAt: requeueTimes.length > 0 ? Math.min(...requeueTimes) : null,
  };
}

/** Returns `state` itself if it equals `storedState`. */
function withNextRevision<State extends CardState | RepositoryState>(
  state: State,
  storedState: State | null,
  now: Time,
): State {
  return isDeepStrictEqual(state, storedState) ? state : { ...state, revision: state.revision + 1, changedAt: now };
}
