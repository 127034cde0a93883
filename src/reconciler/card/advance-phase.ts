// The rule of each phase that advances without an agent.
import { getApprover, getParentBranch, isInStep, isMerged, isReverting } from "../../domain/card-queries.ts";
import { createListExcerpt } from "../../domain/reasons/excerpts.ts";
import type { Pull } from "../../domain/resources.ts";
import { awaitCiRelease, isAwaitingCiRelease, isCiHeld, isMergeHeld, markPushesIfHeld } from "./branch/ci-hold.ts";
import type { CiOutcome } from "./branch/ci-outcome.ts";
import { mergeBaseIntoBranch } from "./branch/merge-base.ts";
import { prepareRevert } from "./branch/revert.ts";
import { syncCi, syncLateCi } from "./branch/sync-ci.ts";
import { ensureTicketDocs } from "./branch/ticket-docs.ts";
import type { CardContext } from "./context.ts";
import { awaitApproval } from "./input/approval.ts";
import { listPendingManualTests } from "./input/manual-tests.ts";
import { listDiffFindings } from "./results/findings.ts";
import { sendToFixer } from "./results/fix-loop.ts";
import { blockCard, enterPhase, leaveQueue, type Transition } from "./transitions.ts";
import { markInFlight, setReadiness, updateCiState, waitFor } from "./updates.ts";

/** `markPushesIfHeld` comes last, so that it also covers the pushes of earlier rules. */
export const advanceCard = (context: CardContext): Transition => [
  checkBeforeVerify(context),
  advancePhase,
  markPushesIfHeld,
];

/** Skips the reviewers for a commit that is verified already, or that fails a gate. */
function checkBeforeVerify(context: CardContext): Transition {
  const { cardState, observed, snapshot } = context;
  const { work, order } = cardState;
  if (!isInStep(cardState, "verify") || order !== null) return null;
  if (work.head !== null && work.verified === work.head) return enterPhase({ kind: "awaiting-ci" });
  if (observed.branch?.diff.kind === "too-large")
    return blockCard({ kind: "branch-too-large", detail: observed.branch.diff.reason });
  const findings = observed.issue.position?.column === "Verifying" ? listDiffFindings(context) : [];
  return findings.length > 0 ? sendToFixer(context, findings, "fixes", snapshot.config.limits.fixAttempts) : null;
}

function advancePhase(context: CardContext): Transition {
  switch (context.cardState.phase.kind) {
    case "preparing-revert":
      return prepareRevert();
    case "awaiting-ci":
      return [updateCiState({ isAwaitingRelease: false }), advanceAwaitingCi];
    case "awaiting-approval":
      return advanceAwaitingApproval(context);
    case "merging":
      return [waitFor({ kind: "merge-queue" }), advanceMerging];
    case "step":
    case "awaiting-children":
    case "merged-to-milestone":
    case "deploying":
    case "done":
      return null;
  }
}

function advanceAwaitingCi(context: CardContext): Transition {
  const docs = ensureTicketDocs(context);
  // GitHub sees a conflict where the pipeline merges by union, and runs no CI on such a pull request.
  const merge = docs.result && context.observed.branch?.update?.isUnionMerged ? mergeBaseIntoBranch(context) : null;
  if (docs.result && !merge?.result) return [docs.transition, awaitPullCi];
  return [docs.transition, merge?.transition ?? null, waitFor({ kind: "branch-update" }), markInFlight()];
}

function awaitPullCi(context: CardContext): Transition {
  const { pull, branch } = context.observed;
  if (pull?.state !== "open" || pull.number !== context.cardState.work.pull) {
    const isEmpty = branch?.diff.kind === "changes" && branch.diff.changes.length === 0;
    return isEmpty ? blockCard({ kind: "branch-empty" }) : [waitFor({ kind: "pull-creation" }), markInFlight()];
  }
  const { result, transition } = syncCi(context);
  return result === "waiting" || result === "handled"
    ? transition
    : [transition, (next) => enterPhaseAfterCi(next, pull.number)];
}

function enterPhaseAfterCi(context: CardContext, pullNumber: number): Transition {
  const { cardState, snapshot } = context;
  const needsApproval =
    !isReverting(cardState) && !getParentBranch(cardState) && snapshot.config.approve === "before-merge";
  if (needsApproval) return awaitApproval(context);
  if (isMergeHeld(context)) return awaitCiRelease(context, pullNumber);
  return enterPhase({
    kind: "merging",
    since: snapshot.now,
    pullNumber,
    enqueued: false,
    approver: getApprover(cardState),
  });
}

function advanceAwaitingApproval(context: CardContext): Transition {
  const { cardState } = context;
  const isAwaitingRelease = isAwaitingCiRelease(context);
  const wait = isAwaitingRelease
    ? waitFor({ kind: "ci-release" })
    : listPendingManualTests(context).length > 0
      ? waitFor({ kind: "manual-tests" })
      : waitFor({ kind: "approval", action: isMerged(cardState) ? "deploy" : "merge" });
  if (isMerged(cardState)) return wait;
  const hasHoldEnded = isAwaitingRelease
    ? !isMergeHeld(context)
    : cardState.work.ciState.hasSkipMarkers && !isCiHeld(context);
  if (hasHoldEnded) return [wait, enterPhase({ kind: "awaiting-ci" })];
  const docs = ensureTicketDocs(context);
  return [wait, docs.transition, docs.result ? syncLateCi : null];
}

/** Sets the readiness on which `reconcileMergeQueue` acts. */
function advanceMerging(context: CardContext): Transition {
  const { cardState, observed } = context;
  const { pull, branch, storedState, issue } = observed;
  // One column at a time, so that the board shows each column that the card passes.
  if (storedState?.phase.kind !== "merging" || storedState.column !== issue.position?.column) return markInFlight();
  // A workflow that exposes credentials can be added while the card is queued.
  if (isMergeHeld(context)) return leaveQueue();
  const docs = ensureTicketDocs(context);
  // The pull request's head can lag behind the branch.
  if (!docs.result || !pull || pull.head !== cardState.work.verified || branch?.head !== pull.head)
    return [docs.transition, setReadiness("testing"), markInFlight()];
  const ci = syncCi(context);
  return [docs.transition, ci.transition, (next) => updateQueueReadiness(next, ci.result, pull)];
}

function updateQueueReadiness({ cardState, observed }: CardContext, outcome: CiOutcome, pull: Pull): Transition {
  switch (outcome) {
    case "handled":
      return null;
    case "waiting":
      return setReadiness("testing");
    case "inherited":
      return observed.branch?.update
        ? setReadiness("needs-update")
        : waitFor({ kind: "base-ci-fix", checks: createListExcerpt(cardState.work.ci?.inherited ?? []) });
    case "green":
    case "held":
      if (pull.draft) return waitFor({ kind: "pull-ready-for-review" });
      if (pull.reviewDecision === "required") return waitFor({ kind: "required-review" });
      return pull.reviewDecision === "changes-requested"
        ? waitFor({ kind: "review-dismissal" })
        : setReadiness("green");
  }
}
