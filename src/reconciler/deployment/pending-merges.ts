// The merges that are on the default branch and not live, and which of them are approved.
import { getParentBranch } from "../../domain/card-queries.ts";
import type { CardState, Merge } from "../../domain/card-state.ts";
import type { RemovedCard } from "../../domain/repository-state.ts";
import type { DeploySnapshot } from "../../domain/snapshot.ts";
import type { Sha } from "../../util/values.ts";
import type { RepositoryContext } from "../repository/transitions.ts";

export type MergeOwner =
  | { kind: "card"; cardState: CardState }
  /** Its state was read, but not its comments or column, so its approval may have been withdrawn. */
  | { kind: "unread" }
  /** Its issue was deleted or transferred. */
  | { kind: "removed" };

export type PendingMerge = Merge & { card: number; owner: MergeOwner };

export type MergeSources = {
  cardStates: readonly CardState[];
  unreadStates: readonly CardState[];
  removedCards: readonly RemovedCard[];
};

export const getMergeSources = ({ cards, snapshot, repositoryState }: RepositoryContext): MergeSources => ({
  cardStates: cards.map(({ cardState }) => cardState),
  unreadStates: snapshot.unreadStates,
  removedCards: repositoryState.removedCards,
});

/** Whether the card's merges are on the default branch, and still wait for a deploy or for the card to complete. */
export const hasDeployableMerges = (cardState: CardState): boolean =>
  cardState.phase.kind !== "done" && getParentBranch(cardState) === null;

/** Valid only for merges of a stored state, because `unshipped` was computed from those. */
export const areMergesLive = ({ merges }: CardState, { unshipped }: DeploySnapshot): boolean =>
  merges.every(({ sha }) => !unshipped.includes(sha));

/** Returns one entry for each commit, in no particular order. */
export function listMerges({ cardStates, unreadStates, removedCards }: MergeSources): PendingMerge[] {
  const attachOwner = ({ card, merges }: { card: number; merges: readonly Merge[] }, owner: MergeOwner) =>
    merges.map((merge) => [merge.sha, { ...merge, card, owner }] as const);
  // `approveRemovedCard` can list another card's merge commit, with a later `at`. The last entry for a commit wins.
  const mergesBySha = new Map([
    ...removedCards
      .flatMap((removed) => attachOwner(removed, { kind: "removed" }))
      .toSorted(([, a], [, b]) => b.at - a.at),
    ...unreadStates.filter(hasDeployableMerges).flatMap((cardState) => attachOwner(cardState, { kind: "unread" })),
    ...cardStates
      .filter(hasDeployableMerges)
      .flatMap((cardState) => attachOwner(cardState, { kind: "card", cardState })),
  ]);
  return [...mergesBySha.values()];
}

/** `unshipped` gives the commits that are not live, oldest first. */
export function listPendingMerges(sources: MergeSources, unshipped: readonly Sha[]): PendingMerge[] {
  const mergesBySha = new Map(listMerges(sources).map((merge) => [merge.sha, merge]));
  return unshipped.flatMap((sha) => mergesBySha.get(sha) ?? []);
}

/**
 * Checks the approvals of a deploy. Returns the longest prefix of `merges` in which each is approved, or is accompanied
 * by the follow-up or revert that is.
 */
export function listReleasable(merges: readonly PendingMerge[]): PendingMerge[] {
  const indexBySha = new Map(merges.map(({ sha }, index) => [sha, index]));
  let requiredIndex = 0;
  let length = 0;
  for (const [index, { approvedWithSha, owner }] of merges.entries()) {
    if (approvedWithSha === null || owner.kind === "unread") break;
    requiredIndex = Math.max(requiredIndex, indexBySha.get(approvedWithSha) ?? Number.POSITIVE_INFINITY);
    if (requiredIndex <= index) length = index + 1;
  }
  return merges.slice(0, length);
}
