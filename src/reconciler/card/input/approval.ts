// Where an approval is requested, granted and withdrawn.
//
// An approval to merge is the phase `merging`, so any transition out of it (`leaveQueue`) voids the approval, and
// `listMergingCards` selects only cards in it. An approval to deploy is `Merge.approvedWithSha`, which `listReleasable`
// checks. docs/state-machine.md lists every rule that grants or voids one.
import { getBlockCategory, isMerged, isRemoved } from "../../../domain/card-queries.ts";
import type { Rejection } from "../../../domain/reasons/input.ts";
import type { Login } from "../../../domain/resources.ts";
import { truncate } from "../../../text/characters.ts";
import { type Time, truncateToSecond } from "../../../util/values.ts";
import { describeCiForApproval } from "../branch/ci-hold.ts";
import { type CardContext, getOwner } from "../context.ts";
import {
  emitSignal,
  enterAwaitingApproval,
  enterPhase,
  restoreCard,
  type Transition,
  unblockCard,
  updateState,
} from "../transitions.ts";
import { notifyCard } from "../updates.ts";
import { acceptInput, type InputResult, rejectInput } from "./input-result.ts";
import { listPendingManualTests } from "./manual-tests.ts";

const MAX_SHOWN_TEST_COUNT = 30;
const MAX_TEST_LENGTH = 600;

export function awaitApproval(context: CardContext): Transition {
  return [
    enterAwaitingApproval(context.snapshot.now),
    notifyApprovers,
    emitSignal({ kind: "succeeded", at: context.snapshot.now }),
  ];
}

function notifyApprovers(context: CardContext): Transition {
  const { cardState, observed } = context;
  const { phase, work } = cardState;
  if (phase.kind !== "awaiting-approval") return null;
  const manualTests = listPendingManualTests(context);
  return notifyCard({
    kind: "approval-requested",
    owner: getOwner(context),
    pull: phase.pullNumber,
    head: work.head,
    isMerged: isMerged(cardState),
    inheritedFailures: isMerged(cardState) ? [] : [...(work.ci?.inherited ?? [])],
    ciNotice: describeCiForApproval(context),
    manualTests: manualTests.slice(0, MAX_SHOWN_TEST_COUNT).map((test) => truncate(test, MAX_TEST_LENGTH)),
    manualTestCount: manualTests.length,
    previews: [...(observed.ci?.previews ?? [])],
  });
}

/** Returns why an approval that was given at `approvedAt`, for a card that asked at `requestedAt`, does not count. */
function findApprovalRejection(context: CardContext, requestedAt: Time, approvedAt: Time): Rejection | null {
  const { cardState, observed } = context;
  const category = getBlockCategory(cardState);
  // A merged card has no work left that a cancel could have stopped.
  const isBlocked = category !== null && !(isMerged(cardState) && category === "needs-person");
  if (isBlocked || cardState.requests.length > 0) return { kind: "not-awaiting-approval" };
  // A removal from the board has no timestamp, so it may be the later of the two.
  const wasJustRemoved = isRemoved(cardState) && observed.storedState !== null && !isRemoved(observed.storedState);
  if (!observed.issue.position && wasJustRemoved) return { kind: "removed-during-approval" };
  if (approvedAt < truncateToSecond(requestedAt)) return { kind: "approval-too-early" };
  return listPendingManualTests(context).length > 0 ? { kind: "manual-tests-pending" } : null;
}

/** The caller has checked the permission of `actor`, which is null for a trusted move with no event. */
export function grantApproval(context: CardContext, actor: Login | null, approvedAt: Time): InputResult {
  const { cardState } = context;
  const { phase } = cardState;
  if (phase.kind !== "awaiting-approval") return rejectInput({ kind: "not-awaiting-approval" });
  const rejection = findApprovalRejection(context, phase.since, approvedAt);
  if (rejection) return rejectInput(rejection);
  const approver = actor ?? getOwner(context);
  return acceptInput([
    restoreCard(),
    unblockCard(),
    isMerged(cardState)
      ? approveMergesForDeploy(context, approver)
      : enterPhase({ kind: "merging", since: approvedAt, pullNumber: phase.pullNumber, enqueued: false, approver }),
  ]);
}

/** Lets the card's newest merge go to production, together with its earlier ones. */
export function approveMergesForDeploy({ cardState: { merges } }: CardContext, approver: Login | null): Transition {
  const newest = merges.at(-1);
  if (!newest) return null;
  return [
    updateState({
      merges: merges.map((merge) => ({ ...merge, approvedWithSha: merge.approvedWithSha ?? newest.sha })),
    }),
    enterPhase({ kind: "deploying", mergeSha: newest.sha, approver }),
  ];
}

export const revokeMergeApprovals = ({ cardState: { merges } }: CardContext): Transition =>
  updateState({ merges: merges.map((merge) => ({ ...merge, approvedWithSha: null })) });

/** Whether a Deployment that contains the card's newest merge began before `at`, and has not been processed yet. */
export function hasDeployBegun({ cardState, snapshot }: CardContext, at: Time): boolean {
  const started = snapshot.deploy?.started;
  const newest = cardState.merges.at(-1);
  return Boolean(started && newest && started.at < truncateToSecond(at) && started.merges.includes(newest.sha));
}

/** Withdraws the approval of a card in the phase `deploying`, as of `withdrawnAt`. Does nothing in other phases. */
export function withdrawDeployApproval(context: CardContext, withdrawnAt: Time): InputResult {
  const { cardState, snapshot } = context;
  if (cardState.phase.kind !== "deploying") return acceptInput(null);
  if (snapshot.config.deploy === null) return rejectInput({ kind: "nothing-to-stop" });
  if (hasDeployBegun(context, withdrawnAt)) return rejectInput({ kind: "deploy-has-begun" });
  return acceptInput([
    revokeMergeApprovals,
    // An approval that follows the withdrawal counts, even where one iteration reads both.
    enterAwaitingApproval(Math.min(withdrawnAt, snapshot.now)),
    notifyCard({ kind: "deploy-approval-withdrawn" }),
  ]);
}
