// Updates a card's state from its pull request, which users can merge, close or retarget at any time.
import { getApprover, getParentBranch, isInStep, isMerged, isReverting } from "../../../domain/card-queries.ts";
import type { Pull } from "../../../domain/resources.ts";
import { MINUTE } from "../../../util/values.ts";
import { isGreen } from "../../ci/status.ts";
import { getBatchCiStatus } from "../../merge-queue/batch-ci.ts";
import { getBase } from "../../milestone/hierarchy.ts";
import { checkPermission } from "../../permissions.ts";
import { type CardContext, isInactive } from "../context.ts";
import { approveMergesForDeploy, awaitApproval } from "../input/approval.ts";
import {
  blockCard,
  cancelOrder,
  enqueueWrite,
  enterPhase,
  type Transition,
  unblockCard,
  updateState,
} from "../transitions.ts";
import { notifyCard, updateBranch } from "../updates.ts";
import { getCardCiStatus } from "./card-ci-status.ts";

type PullMerge = NonNullable<Pull["merge"]>;

export function syncPull(context: CardContext): Transition {
  const { cardState, observed, snapshot } = context;
  const { pull } = observed;
  if (!pull || isMerged(cardState)) return null;
  const recordPull = updateBranch({ pull: pull.number });
  const baseBranch = getBase(cardState, snapshot).branch;
  const isRetargeted = pull.baseBranch !== baseBranch;
  if (pull.merge && !isRetargeted) return [recordPull, handlePullMerged(context, pull, pull.merge)];
  if (isInactive(context) || (pull.state === "open" && !isRetargeted)) return recordPull;
  const kind = pull.state === "open" ? "pull-retargeted" : "pull-closed";
  return [recordPull, blockCard({ kind, pull: pull.number, baseBranch })];
}

/** Lets the card open a new pull request. If the branch was deleted too, `syncBranch` then restarts its work. */
export function clearClosedPull({ cardState, observed: { pull } }: CardContext): Transition {
  if (!pull || pull.state === "open" || pull.number !== cardState.work.pull || isMerged(cardState)) return null;
  return [
    updateBranch({ pull: null, ready: false, ci: null }),
    cardState.phase.kind === "awaiting-approval" ? enterPhase({ kind: "awaiting-ci" }) : null,
  ];
}

/** Whether CI was green on exactly the merged tree, as the pull request's head or as a batch. */
function isMergedTreeTested(context: CardContext, pull: Pull): boolean {
  const { cardState, observed, snapshot } = context;
  const { ci, merged } = observed;
  const isHeadGreen =
    snapshot.config.ci !== null &&
    cardState.work.ready &&
    ci?.sha === pull.head &&
    isGreen(getCardCiStatus(context, ci));
  if (isHeadGreen && merged?.tree === merged?.headTree) return true;
  const { batch } = snapshot.storedState;
  return (
    batch !== null &&
    snapshot.batch !== null &&
    merged?.tree === snapshot.batch.trees.at(-1) &&
    isGreen(getBatchCiStatus(batch, snapshot.batch, snapshot))
  );
}

function isMergedByApprover(context: CardContext, merge: PullMerge): boolean {
  const { cardState, snapshot } = context;
  // With a personal token, a pipeline merge that raced a cancel has the token's owner as its actor.
  const hasRacedCancel =
    isInactive(context) && merge.by === snapshot.identity && merge.at < cardState.changedAt + MINUTE;
  return !hasRacedCancel && checkPermission(snapshot, merge.by, "approvers") === null;
}

function enterMergedPhase(context: CardContext, pull: Pull, merge: PullMerge): Transition {
  const { cardState, snapshot } = context;
  if (getParentBranch(cardState)) return enterPhase({ kind: "merged-to-milestone" });
  const isPipelineMerge = cardState.phase.kind === "merging" && pull.head === cardState.work.head;
  const isApproved =
    (isReverting(cardState) || snapshot.config.approve === "before-merge") &&
    (isPipelineMerge || isMergedByApprover(context, merge));
  if (!isApproved && snapshot.config.deploy !== null) return awaitApproval;
  return (next) => approveMergesForDeploy(next, isPipelineMerge ? getApprover(cardState) : merge.by);
}

function handlePullMerged(context: CardContext, pull: Pull, merge: PullMerge): Transition {
  const { cardState } = context;
  const { work, merges, requests, findings } = cardState;
  const tested = isMergedTreeTested(context, pull);
  const record = { sha: merge.sha, head: pull.head, pull: pull.number, at: merge.at, tested, approvedWithSha: null };
  const hasOpenRequests =
    requests.length > 0 || (isInStep(cardState, "fix") && findings.some(({ source }) => source === "person"));
  return [
    cancelOrder(),
    // `at` limits the deletion to the merged commit, so that a later push is not lost.
    work.branch ? enqueueWrite({ kind: "delete-branch", branch: work.branch, at: pull.head }) : null,
    hasOpenRequests ? notifyCard({ kind: "merged-with-open-requests" }) : null,
    unblockCard(),
    updateState({ merges: [...merges, record], requests: [], findings: [] }),
    updateBranch({ head: pull.head, building: false, unpushedWork: null }),
    enterMergedPhase(context, pull, merge),
  ];
}
