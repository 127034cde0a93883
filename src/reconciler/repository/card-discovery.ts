// Makes sure that later iterations find every card, also those that the board's list does not show.
import { isDeepStrictEqual } from "node:util";
import { isIntakeColumn } from "../../domain/columns.ts";
import { DAY, HOUR, MINUTE } from "../../util/values.ts";
import { type CardContext, isInactive } from "../card/context.ts";
import { isStopCard } from "../card/initial-state.ts";
import {
  addRepositoryEffect,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "./transitions.ts";

const MAX_STORED_DRAFT_COUNT = 200;
/** Far below `MAX_STORED_DRAFT_COUNT`, so that each draft has a state before its id is evicted. */
const MAX_DRAFTS_PER_ITERATION = 20;
/** The list of comments can lag. */
const COMMENT_CURSOR_LAG_MS = 10 * MINUTE;

/** A converted draft has the pipeline's token as its author, so its item id is stored first. */
export function convertDrafts({ snapshot, repositoryState }: RepositoryContext): RepositoryTransition {
  const itemIds = snapshot.items
    .filter((item) => item.kind === "draft" && isIntakeColumn(item.column) && !isStopCard(item.title))
    .slice(0, MAX_DRAFTS_PER_ITERATION)
    .map(({ item }) => item);
  return [
    updateRepository({ drafts: [...new Set([...repositoryState.drafts, ...itemIds])].slice(-MAX_STORED_DRAFT_COUNT) }),
    itemIds.map((item) => addRepositoryEffect({ kind: "convert-draft", item })),
  ];
}

export const openMilestoneCards = ({ snapshot }: RepositoryContext): RepositoryTransition =>
  snapshot.withoutCard.map(({ number, title }) =>
    addRepositoryEffect({ kind: "open-milestone-card", milestone: number, title }),
  );

/** Whether the card must still be read when the board's list omits it. */
function needsTracking(context: CardContext): boolean {
  const { cardState, observed, snapshot } = context;
  const hasPendingWork =
    cardState.order !== null ||
    cardState.revertRequestedBy !== null ||
    cardState.outbox.length > 0 ||
    cardState.column !== (observed.issue.position?.column ?? null);
  const isUnshipped = cardState.merges.some(
    ({ sha }) => snapshot.deploy?.unshipped.includes(sha) ?? snapshot.config.deploy !== null,
  );
  const canBeMergedByHand = observed.pull?.state === "open" || cardState.phase.kind === "merged-to-milestone";
  const isActive = cardState.phase.kind !== "done" && !isInactive(context);
  return (
    hasPendingWork ||
    isUnshipped ||
    canBeMergedByHand ||
    isActive ||
    !isDeepStrictEqual(cardState, observed.storedState)
  );
}

export function updateTrackedCards({ cards, skippedCards, snapshot }: RepositoryContext): RepositoryTransition {
  const cardNumbers = [...cards, ...skippedCards].filter(needsTracking).map(({ cardState }) => cardState.card);
  return updateRepository({
    trackedCards: [...new Set([...cardNumbers, ...snapshot.unread])].toSorted((a, b) => a - b),
  });
}

/** Runs last, because it prefers an iteration in which the state is written anyway. */
export function advanceCommentCursor({
  snapshot,
  repositoryState,
  skippedCards,
}: RepositoryContext): RepositoryTransition {
  const { now, unread, lastCommandAt } = snapshot;
  if (unread.length > 0 || skippedCards.length > 0) return null;
  const { commentCursor, revision } = repositoryState;
  const nextCursor = now - COMMENT_CURSOR_LAG_MS;
  const passesCommand = lastCommandAt >= commentCursor && lastCommandAt < nextCursor;
  const isWrittenAnyway = commentCursor < now - HOUR && !isDeepStrictEqual(repositoryState, snapshot.storedState);
  const isStale = revision > 0 && commentCursor < now - 2 * DAY;
  return passesCommand || isWrittenAnyway || isStale ? updateRepository({ commentCursor: nextCursor }) : null;
}
