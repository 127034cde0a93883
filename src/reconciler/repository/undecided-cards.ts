import type { RepositoryContext } from "./transitions.ts";

/** The cards in the pipeline that were unread or skipped in this iteration. Nothing is merged or deployed past them. */
export const listUndecidedCards = ({ snapshot, skippedCards }: RepositoryContext): number[] => [
  ...snapshot.unread,
  ...skippedCards.flatMap(({ observed }) => observed.storedState?.card ?? []),
];
