// What a card's state requires of its pull request.
import { getMilestone, isMerged, isRemoved } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import type { Pull } from "../../domain/resources.ts";
import type { CardSnapshot } from "../../domain/snapshot.ts";

export type PullWrite =
  | { kind: "create"; branch: string }
  | { kind: "update"; pull: Pull; shouldMarkReady: boolean; shouldMarkDraft: boolean };

/** Null while the branch is not at `work.head`, and where no pull request is needed. */
export function planPullWrite({ issue, branch, pull }: CardSnapshot, cardState: CardState): PullWrite | null {
  const { work, phase, suspension, outbox } = cardState;
  if (work.branch === null || work.head === null || branch?.head !== work.head || isMerged(cardState)) return null;

  if (pull?.state === "open") {
    // While the card waits for a person, that person may convert the pull request to a draft.
    const isWaitingForPerson = suspension !== null || (phase.kind === "awaiting-approval" && outbox.length === 0);
    return {
      kind: "update",
      pull,
      shouldMarkReady: work.ready && pull.draft && !isWaitingForPerson,
      shouldMarkDraft: work.ciState.needsDraft && !pull.draft && !isWaitingForPerson,
    };
  }
  if (work.pull !== null || isRemoved(cardState) || !issue.open) return null;
  const isEmpty = branch.diff.kind === "changes" && branch.diff.changes.length === 0;
  return isEmpty || getMilestone(cardState)?.complete === false ? null : { kind: "create", branch: work.branch };
}
