// What a card's rules read in one iteration.
import type { CardState } from "../../domain/card-state.ts";
import type { Effect } from "../../domain/effects.ts";
import type { Login } from "../../domain/resources.ts";
import type { RunWait } from "../../domain/run-wait.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import type { Time } from "../../util/values.ts";

/** A card's status in the merge queue. */
export type QueueReadiness = "testing" | "green" | "needs-update";

export type CardContext = Readonly<{
  snapshot: Snapshot;
  observed: CardSnapshot;
  /** The state after the transitions so far. `observed.storedState` is the state before them. */
  cardState: CardState;
  effects: readonly Effect[];
  /** Work is in flight whose end no event announces, so the dispatcher keeps polling. */
  hasWorkInFlight: boolean;
  runWaits: readonly RunWait[];
  /** When time alone will change the card's state. */
  requeueAt: Time | null;
  /** Null while the card waits for anything but its turn to merge. */
  readiness: QueueReadiness | null;
}>;

export const createCardContext = (observed: CardSnapshot, snapshot: Snapshot, cardState: CardState): CardContext => ({
  snapshot,
  observed,
  cardState,
  effects: [],
  hasWorkInFlight: false,
  runWaits: [],
  requeueAt: null,
  readiness: null,
});

/** Counts a write in the outbox that will open or close the issue. */
export function isIssueOpen({ observed, cardState }: CardContext): boolean {
  const pending = cardState.outbox.map(({ write }) => write).findLast((write) => write.kind === "set-open");
  return pending?.open ?? observed.issue.open;
}

/** Blocked, removed or closed. */
export const isInactive = (context: CardContext): boolean =>
  context.cardState.suspension !== null || !isIssueOpen(context);

/** This iteration has seen a merge that the stored state does not have yet. */
export const hasJustMerged = ({ cardState, observed }: CardContext): boolean =>
  cardState.merges.length > (observed.storedState?.merges.length ?? 0);

export const getOwner = ({ cardState }: CardContext): Login | null => cardState.intake?.owner ?? null;
