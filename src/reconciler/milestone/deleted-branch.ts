// A milestone's branch contains the work of the cards that have merged into it, so it is restored, not rebuilt.
import { type CardContext, isInactive } from "../card/context.ts";
import { blockCard, type Transition } from "../card/transitions.ts";
import { addEffect, markInFlight, updateBranch, waitFor } from "../card/updates.ts";

export function blockOnDeletedBranch(context: CardContext): Transition {
  const { cardState, snapshot } = context;
  // A card may have merged after the branch was last read.
  const lateMerge = snapshot.cards.findLast(
    ({ pull, storedState }) =>
      pull?.merge && pull.baseBranch === cardState.work.branch && storedState?.phase.kind === "merging",
  )?.pull?.merge;
  return [
    lateMerge ? updateBranch({ head: lateMerge.sha }) : null,
    isInactive(context) ? null : blockCard({ kind: "milestone-branch-deleted" }),
  ];
}

/** Recreates the branch in the iteration in which a person resumes the card. Returns null if it is not missing. */
export function restoreDeletedBranch({ cardState, snapshot }: CardContext): Transition {
  const { branch, head } = cardState.work;
  if (branch === null || head === null || snapshot.branches.has(branch) || cardState.order !== null) return null;
  return [
    addEffect({ kind: "branch", branch, sha: head }),
    markInFlight(),
    waitFor({ kind: "milestone-branch-restore" }),
  ];
}
