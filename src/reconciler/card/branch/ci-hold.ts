// Prevents CI from running a card's code with credentials before the card is approved.
import { getParentBranch, isMerged } from "../../../domain/card-queries.ts";
import type { Push } from "../../../domain/effects.ts";
import { type BranchRejection, type CiApprovalNotice, summarizeExposures } from "../../../domain/reasons/branch.ts";
import { createListExcerpt } from "../../../domain/reasons/excerpts.ts";
import type { Login } from "../../../domain/resources.ts";
import { type Time, truncateToSecond } from "../../../util/values.ts";
import { checkPermission } from "../../permissions.ts";
import { type CardContext, getOwner } from "../context.ts";
import { emitSignal, enterPhase, type RuleResult, type Transition } from "../transitions.ts";
import { notifyCard, setEffects, updateCiState } from "../updates.ts";
import { createCommitMessage } from "./commit-message.ts";

/** A revert is approved by its command. A milestone's child is approved only with the whole milestone. */
function isApproved({ cardState: { kind, phase }, snapshot }: CardContext): boolean {
  switch (kind.kind) {
    case "revert":
      return true;
    case "milestone-child":
      return false;
    case "ordinary":
    case "milestone":
      return phase.kind === "merging" && (snapshot.config.approve === "before-merge" || phase.approver !== null);
  }
}

/** Whether the pipeline's pushes for this card must not start CI. */
export const isCiHeld = (context: CardContext): boolean =>
  !isApproved(context) &&
  context.observed.exposures.some(({ stage }) => stage === "branch" || getParentBranch(context.cardState) !== null);

/** Whether a card that would merge before its approval needs an approver first. */
export const isMergeHeld = (context: CardContext): boolean =>
  !isApproved(context) && getParentBranch(context.cardState) === null && context.observed.exposures.length > 0;

function withSkipMarker({ removeSkipMarkersSince: _, ...push }: Push, card: number): Push {
  const [subject = ""] = push.message.split("\n", 1);
  return { ...push, message: createCommitMessage(subject, card, { skipCi: true }) };
}

/** Adds `[skip ci]` to every push among the card's effects so far, if its CI is held. */
export function markPushesIfHeld(context: CardContext): Transition {
  const { effects, cardState } = context;
  if (!effects.some(({ kind }) => kind === "push") || !isCiHeld(context)) return null;
  return [
    updateCiState({ hasSkipMarkers: true }),
    setEffects(effects.map((effect) => (effect.kind === "push" ? withSkipMarker(effect, cardState.card) : effect))),
  ];
}

/** Null if the card has merged. */
export function describeCiForApproval(context: CardContext): CiApprovalNotice | null {
  const { cardState, observed } = context;
  const { usesLocalChecks, vanishedChecks } = cardState.work.ciState;
  if (isMerged(cardState)) return null;
  return isCiHeld(context)
    ? { kind: "held", exposures: summarizeExposures(observed.exposures) }
    : { kind: "finished", usesLocalChecks, vanishedChecks: createListExcerpt(vanishedChecks) };
}

/** With `approve: before-deploy`, a held card also needs an approver before its merge. */
export function awaitCiRelease(context: CardContext, pullNumber: number): Transition {
  const { cardState, observed, snapshot } = context;
  return [
    enterPhase({ kind: "awaiting-approval", since: snapshot.now, pullNumber }),
    updateCiState({ isAwaitingRelease: true }),
    notifyCard({
      kind: "ci-release-requested",
      owner: getOwner(context),
      pull: pullNumber,
      sha: cardState.work.head,
      exposures: summarizeExposures(observed.exposures),
    }),
    emitSignal({ kind: "succeeded", at: snapshot.now }),
  ];
}

export const isAwaitingCiRelease = ({ cardState }: CardContext): boolean =>
  cardState.phase.kind === "awaiting-approval" &&
  cardState.work.ciState.isAwaitingRelease &&
  cardState.suspension === null &&
  !isMerged(cardState);

/** Handles `/agent go` on a card that awaits the release. */
export function releaseCiHold(
  { cardState: { phase, requests }, snapshot }: CardContext,
  actor: Login,
  commandTime: Time,
): RuleResult<BranchRejection | null> {
  const reject = (result: BranchRejection) => ({ result, transition: null });
  const denial = checkPermission(snapshot, actor, "approvers");
  if (denial !== null) return reject({ kind: "ci-release-not-permitted", denial });
  if (phase.kind !== "awaiting-approval" || requests.length > 0)
    return reject({ kind: "ci-release-with-open-requests" });
  if (commandTime < truncateToSecond(phase.since)) return reject({ kind: "ci-release-stale" });
  const { pullNumber } = phase;
  return {
    result: null,
    transition: enterPhase({ kind: "merging", since: commandTime, pullNumber, enqueued: false, approver: actor }),
  };
}
