// `/agent revert`: the request, the check that the revert applies, and its commit.
import { getApprover, isMerged } from "../../../domain/card-queries.ts";
import { type CardState, createAttempts, createBranchState } from "../../../domain/card-state.ts";
import type { BranchRejection, RevertObstacle } from "../../../domain/reasons/branch.ts";
import { createListExcerpt } from "../../../domain/reasons/excerpts.ts";
import type { Login } from "../../../domain/resources.ts";
import type { CardSnapshot } from "../../../domain/snapshot.ts";
import { type CardContext, isIssueOpen } from "../context.ts";
import { hasDeployBegun, revokeMergeApprovals } from "../input/approval.ts";
import {
  blockCard,
  cancelOrder,
  endRevert,
  enqueueWrite,
  enterPhase,
  type RuleResult,
  restoreCard,
  startRevert,
  type Transition,
  unblockCard,
  updateState,
} from "../transitions.ts";
import { addEffect, ensureBranchName, markInFlight, notifyCard, updateBranch } from "../updates.ts";
import { getCommitMessage } from "./commit-message.ts";

function findRevertRejection({ kind, phase, merges }: CardState): BranchRejection | null {
  switch (kind.kind) {
    case "revert":
      return { kind: phase.kind === "done" ? "already-reverted" : "revert-in-progress" };
    case "milestone-child":
      return { kind: "revert-of-milestone-child", parent: kind.parent.card };
    case "ordinary":
    case "milestone":
      return merges.length === 0 ? { kind: "nothing-to-revert" } : null;
  }
}

/** The command is also the revert's approval. */
export function requestRevert({ cardState }: CardContext, actor: Login): RuleResult<BranchRejection | null> {
  const rejection = findRevertRejection(cardState);
  return { result: rejection, transition: rejection ? null : updateState({ revertRequestedBy: actor }) };
}

function findRevertObstacle(revert: CardSnapshot["revert"]): RevertObstacle | null {
  if (revert?.kind === "conflicts") return { kind: "conflicts", paths: createListExcerpt(revert.paths) };
  return revert?.kind === "needless" ? { kind: "needless" } : null;
}

/** Runs one iteration after the request, when git has tried the revert, so that an impossible one resets no state. */
export function beginRevert(context: CardContext): Transition {
  const { cardState, observed, snapshot } = context;
  const actor = cardState.revertRequestedBy;
  const { pull, revert } = observed;
  if (actor === null || revert === null) return null;
  const clearRequest = updateState({ revertRequestedBy: null });
  const obstacle = findRevertObstacle(revert);
  if (obstacle) return [clearRequest, notifyCard({ kind: "revert-rejected", actor, obstacle })];
  return [
    clearRequest,
    cancelOrder(),
    // A merge that is not live yet must ship only together with its revert.
    hasDeployBegun(context, snapshot.now) ? null : revokeMergeApprovals,
    pull?.state === "open" && !isMerged(cardState) ? enqueueWrite({ kind: "close-pull", pull: pull.number }) : null,
    isIssueOpen(context) ? null : enqueueWrite({ kind: "set-open", open: true }),
    startRevert(actor),
    restoreCard(),
    unblockCard(),
    updateState({ findings: [], requests: [], attempts: createAttempts(), work: createBranchState() }),
    enterPhase({ kind: "preparing-revert" }),
    ensureBranchName("revert"),
  ];
}

/** The rule of the phase `preparing-revert`. */
export const prepareRevert = (): Transition => [ensureBranchName("revert"), markInFlight(), pushRevert];

function pushRevert(context: CardContext): Transition {
  const { cardState, observed } = context;
  const { branch } = cardState.work;
  const { revert } = observed;
  if (revert === null || branch === null || observed.storedState?.phase.kind !== "preparing-revert") return null;
  if (revert.kind === "ready") {
    const message = getCommitMessage(cardState);
    return addEffect({ kind: "push", branch, from: null, commit: revert, message, at: cardState.changedAt });
  }
  const obstacle = findRevertObstacle(revert);
  if (obstacle) return abortRevert(context, obstacle);
  const head = observed.branch?.head ?? null;
  return [updateBranch({ head, verified: head }), enterPhase({ kind: "awaiting-ci" })];
}

/** Returns the card to the phase of its newest merge, and blocks it there. */
function abortRevert({ cardState, snapshot }: CardContext, obstacle: RevertObstacle): Transition {
  const newest = cardState.merges.at(-1);
  const isApproved = cardState.merges.every(({ approvedWithSha }) => approvedWithSha !== null);
  return [
    endRevert(),
    updateState({ work: { ...createBranchState(), pull: newest?.pull ?? null } }),
    newest
      ? enterPhase(
          isApproved
            ? { kind: "deploying", mergeSha: newest.sha, approver: getApprover(cardState) }
            : { kind: "awaiting-approval", since: snapshot.now, pullNumber: newest.pull },
        )
      : null,
    blockCard({ kind: "revert-impossible", obstacle }),
  ];
}
