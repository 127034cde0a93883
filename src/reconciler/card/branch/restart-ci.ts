// Starts CI with a commit of the same tree, which keeps the card's approval valid.
import type { Push } from "../../../domain/effects.ts";
import type { BranchSnapshot, CommitSpec } from "../../../domain/snapshot.ts";
import type { CardContext } from "../context.ts";
import type { Transition } from "../transitions.ts";
import { addEffect, markInFlight, updateCiState } from "../updates.ts";
import { isCiHeld } from "./ci-hold.ts";
import { createCommitMessage, formatSubject } from "./commit-message.ts";

function pushCommit(
  { cardState, snapshot }: CardContext,
  branch: BranchSnapshot,
  commit: CommitSpec,
  skipCi: boolean,
): Transition {
  if (cardState.work.branch === null) return null;
  const subject = formatSubject(snapshot.config, "ci", skipCi ? "prepare to start path-filtered CI" : "start CI");
  const push: Push = {
    kind: "push",
    branch: cardState.work.branch,
    from: branch.head,
    commit,
    message: createCommitMessage(subject, cardState.card, { skipCi }),
    at: snapshot.now,
  };
  return addEffect(skipCi ? push : { ...push, removeSkipMarkersSince: branch.fork });
}

/**
 * A `push` workflow's path filter sees only the files of that push, and an empty push has none. For such a workflow
 * the branch first takes its merge base's tree, without CI, and `restoreTree` then pushes the whole change at once.
 */
export function restartCi(context: CardContext, branch: BranchSnapshot): Transition {
  const needsWholeDiff = Boolean(context.observed.ci?.expected.wholeDiffWorkflows.length);
  const commit = { tree: needsWholeDiff ? branch.forkTree : branch.tree, parents: [branch.head] };
  return [
    updateCiState({ restart: { from: branch.head, tree: branch.tree } }),
    pushCommit(context, branch, commit, needsWholeDiff),
  ];
}

export const restoreTree = (context: CardContext, branch: BranchSnapshot, restoration: CommitSpec): Transition => [
  pushCommit(context, branch, restoration, false),
  markInFlight(),
];

/** `branch` has a new head. */
export function finishRestart(context: CardContext, branch: BranchSnapshot): Transition {
  const isRestarted = context.cardState.work.ciState.restart?.tree === branch.tree && !isCiHeld(context);
  return updateCiState(isRestarted ? { restart: null, hasSkipMarkers: false } : { restart: null });
}
