// Updates a card's state from its branch, to which users can push at any time.

import {
  getBlockCategory,
  getMilestone,
  getParentBranch,
  isInStep,
  isMerged,
  isReverting,
} from "../../../domain/card-queries.ts";
import { createBranchState } from "../../../domain/card-state.ts";
import { createListExcerpt } from "../../../domain/reasons/excerpts.ts";
import { isReviewFinding } from "../../../domain/review.ts";
import { isChangeInProgress } from "../../../steps/registry.ts";
import { formatCodeList } from "../../../text/format.ts";
import type { Sha } from "../../../util/values.ts";
import { blockOnDeletedBranch } from "../../milestone/deleted-branch.ts";
import type { CardContext } from "../context.ts";
import { blockCard, endRevert, enterPhase, enterStep, type Transition, updateState } from "../transitions.ts";
import { notifyCard, updateAttempts, updateBranch } from "../updates.ts";
import { unblockOnCi } from "./ci-block.ts";
import { finishRestart, restoreTree } from "./restart-ci.ts";

const MAX_REBUILD_COUNT = 3;
const MAX_EQUIVALENT_HEAD_COUNT = 5;

export const syncBranch = (context: CardContext): Transition => [syncHead(context), unblockOnCi];

function syncHead(context: CardContext): Transition {
  const { cardState, observed } = context;
  const { work, phase, order } = cardState;
  const { branch } = observed;
  if (order !== null || isMerged(cardState) || phase.kind === "preparing-revert") return null;
  if (work.branch === null || work.branch !== observed.storedState?.work.branch) return null;

  if (!branch) return handleDeletedBranch(context);
  if (branch.head === work.head) return null;
  if (branch.restoration) return restoreTree(context, branch, branch.restoration);
  return [
    finishRestart(context, branch),
    // CI on the new head sees a draft, so the pull request must be marked ready again.
    observed.pull?.draft ? updateBranch({ ready: false }) : null,
    branch.onlyUpdated && work.verified === work.head
      ? acceptEquivalentHead(context, branch.head)
      : handleChangedHead(context, branch.head),
  ];
}

function handleDeletedBranch(context: CardContext): Transition {
  const { cardState } = context;
  const { work, merges, plan } = cardState;
  // GitHub closes the pull request of a deleted branch, which `syncPull` handles.
  if (work.head === null || work.pull !== null) return null;
  if (getMilestone(cardState) && merges.length === 0) return blockOnDeletedBranch(context);
  return [
    updateState({ work: createBranchState() }),
    isReverting(cardState)
      ? enterPhase({ kind: "preparing-revert" })
      : enterStep(plan ? "build" : "plan", "The card's branch was deleted, so its work starts again."),
  ];
}

/** `head` leaves the card's own change as it was, so its verification and approval remain valid. */
function acceptEquivalentHead({ cardState: { work } }: CardContext, head: Sha): Transition {
  const equivalentHeads =
    work.head === null ? [] : [...work.equivalentHeads, work.head].slice(-MAX_EQUIVALENT_HEAD_COUNT);
  return updateBranch({ head, verified: head, equivalentHeads });
}

/** Voids the verification, the manual tests and the approval. */
function handleChangedHead(context: CardContext, head: Sha): Transition {
  const { phase, plan } = context.cardState;
  const reset = updateBranch({
    head,
    equivalentHeads: [],
    verified: null,
    evidence: null,
    conflicted: false,
    hasPassedManualTests: false,
  });
  if (isFixedByUserPush(context)) return [reset, updateState({ findings: [] }), enterStep("verify")];
  if (phase.kind === "step" || phase.kind === "awaiting-children") return reset;
  return [
    reset,
    phase.kind === "merging" ? notifyCard({ kind: "approval-voided-by-push", sha: head }) : null,
    // A revert with a user's commit on it needs verification and approval like any other change.
    endRevert(),
    enterStep(plan ? "verify" : "plan"),
  ];
}

/** A user's push may have resolved the findings. The next verification reports those that remain. */
function isFixedByUserPush({ cardState, observed }: CardContext): boolean {
  const { findings, work } = cardState;
  const isAwaitingFixer = isInStep(cardState, "fix") && observed.storedState?.order === null;
  const hasFixerStarted =
    work.unpushedWork !== null || work.hasUnfinishedWork || getBlockCategory(cardState) === "question";
  // A reviewer's finding stays open until the card's own code changes.
  if (observed.branch?.onlyUpdated && findings.some(isReviewFinding)) return false;
  return (
    isAwaitingFixer && !hasFixerStarted && findings.every(({ source }) => source !== "person" && source !== "deploy")
  );
}

/** Rebuilds a conflicting card while it waits, so that the commit that a user approves can merge. */
export function handleBaseConflicts({ cardState, observed }: CardContext): Transition {
  const { phase, work, order, attempts } = cardState;
  const paths = observed.branch?.update?.conflicts ?? [];
  if (order !== null || observed.branch?.head !== work.head || isMerged(cardState)) return null;
  if (paths.length === 0) return updateBranch({ conflicted: false });
  if (isChangeInProgress(phase)) return null;

  const conflict = { isMilestoneBase: getParentBranch(cardState) !== null, paths: createListExcerpt(paths) };
  if (isReverting(cardState)) return blockCard({ kind: "revert-base-conflict", conflict });
  const base = conflict.isMilestoneBase ? "The milestone's branch" : "The default branch";
  return [
    phase.kind === "merging" ? notifyCard({ kind: "approval-voided-by-conflict", conflict }) : null,
    updateBranch({ conflicted: true }),
    enterStep("build", `${base} has moved, and now conflicts with this card in ${formatCodeList(paths)}.`),
    updateAttempts({ rebuilds: attempts.rebuilds + 1 }),
    attempts.rebuilds >= MAX_REBUILD_COUNT
      ? blockCard({ kind: "rebuilds-exhausted", conflict, rebuildCount: MAX_REBUILD_COUNT })
      : null,
  ];
}
