// Transitions of the repository's state, and of the cards that its rules reach.

import type { RepositoryEffect } from "../../domain/effects.ts";
import { appendNotificationKey, getNextOutboxId, type OutboxWrite, wasNotified } from "../../domain/outbox.ts";
import type { Notification } from "../../domain/reasons/index.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import type { RunWait } from "../../domain/run-wait.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { reduceTransition, type TransitionOf } from "../../util/transition.ts";
import type { CardContext } from "../card/context.ts";
import { applyTransition, type Transition } from "../card/transitions.ts";

export type RepositoryContext = Readonly<{
  snapshot: Snapshot;
  /** The state after the transitions so far. `snapshot.storedState` is the state before them. */
  repositoryState: RepositoryState;
  /** In the board's order. */
  cards: readonly CardContext[];
  /** Cards that were read, but that no rule may change in this iteration. */
  skippedCards: readonly CardContext[];
  effects: readonly RepositoryEffect[];
  hasWorkInFlight: boolean;
  runWaits: readonly RunWait[];
}>;

export type RepositoryChange =
  | { kind: "update-state"; patch: Partial<RepositoryState> }
  | { kind: "transition-card"; card: number; transition: Transition }
  | { kind: "add-effect"; effect: RepositoryEffect }
  | { kind: "await-runs"; wait: RunWait }
  | { kind: "mark-in-flight" };

export type RepositoryTransition = TransitionOf<RepositoryContext, RepositoryChange>;

export type RepositoryRuleResult<Result> = { result: Result; transition: RepositoryTransition };

function applyChange(context: RepositoryContext, change: RepositoryChange): RepositoryContext {
  switch (change.kind) {
    case "update-state":
      return { ...context, repositoryState: { ...context.repositoryState, ...change.patch } };
    case "transition-card": {
      const cards = context.cards.map((card) =>
        card.cardState.card === change.card ? applyTransition(card, change.transition) : card,
      );
      return { ...context, cards };
    }
    case "add-effect":
      return { ...context, effects: [...context.effects, change.effect] };
    case "await-runs":
      return { ...context, runWaits: [...context.runWaits, change.wait] };
    case "mark-in-flight":
      return { ...context, hasWorkInFlight: true };
  }
}

export const applyRepositoryTransition = (
  context: RepositoryContext,
  transition: RepositoryTransition,
): RepositoryContext => reduceTransition(context, transition, applyChange);

export const findCardContext = ({ cards }: RepositoryContext, card: number): CardContext | undefined =>
  cards.find(({ cardState }) => cardState.card === card);

export const updateRepository = (patch: Partial<RepositoryState>): RepositoryTransition => ({
  kind: "update-state",
  patch,
});

/** A rule in `transition` sees the card as it is when the transition is applied. */
export const applyToCard = (card: number, transition: Transition): RepositoryTransition => ({
  kind: "transition-card",
  card,
  transition,
});

export const applyToEachCard =
  (transition: Transition): RepositoryTransition =>
  ({ cards }) =>
    cards.map(({ cardState }) => applyToCard(cardState.card, transition));

export const addRepositoryEffect = (effect: RepositoryEffect): RepositoryTransition => ({ kind: "add-effect", effect });

export const awaitRepositoryRuns = (wait: RunWait): RepositoryTransition => ({ kind: "await-runs", wait });

export const markRepositoryInFlight = (): RepositoryTransition => ({ kind: "mark-in-flight" });

export const enqueueRepositoryWrite =
  (write: OutboxWrite): RepositoryTransition =>
  ({ repositoryState, snapshot }) =>
    updateRepository({
      outbox: [...repositoryState.outbox, { id: getNextOutboxId(repositoryState, snapshot.now), write }],
    });

/** Comments on the control issue. */
export const notifyRepository = (notification: Notification): RepositoryTransition =>
  enqueueRepositoryWrite({ kind: "notify", notification });

export const enqueueRepositoryWriteOnce =
  (key: string, write: OutboxWrite): RepositoryTransition =>
  ({ repositoryState }) =>
    wasNotified(repositoryState, key)
      ? null
      : [
          updateRepository({ sentNotificationKeys: appendNotificationKey(repositoryState, key) }),
          enqueueRepositoryWrite(write),
        ];

export const notifyRepositoryOnce = (key: string, notification: Notification): RepositoryTransition =>
  enqueueRepositoryWriteOnce(key, { kind: "notify", notification });
