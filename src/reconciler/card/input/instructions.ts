// Commands that send a card on: an instruction, an answer, a failed manual test and `resume`.
import { getBlockCategory, getMilestone, isInStep, isReverting } from "../../../domain/card-queries.ts";
import type { CardState } from "../../../domain/card-state.ts";
import type { Rejection } from "../../../domain/reasons/input.ts";
import type { Login } from "../../../domain/resources.ts";
import { isChangeInProgress, steps } from "../../../steps/registry.ts";
import { requestFixIssue } from "../../milestone/results.ts";
import { isAwaitingPlanApproval } from "../../scheduler/build-preconditions.ts";
import type { CardContext } from "../context.ts";
import { listPendingBaseFailures } from "../results/red-base.ts";
import { cancelOrder, emitSignal, enterStep, type Transition, updateState } from "../transitions.ts";
import { updateBranch, updateMilestone } from "../updates.ts";
import { addChangeRequest, getThreadText, includeCommentReviews } from "./change-requests.ts";
import type { CommandEvent } from "./events.ts";
import { acceptInput, type InputResult, rejectInput } from "./input-result.ts";
import {
  admitCard,
  hasOnlyTrustedAuthors,
  type ResumeMode,
  rejectUntrustedText,
  resumeCard,
  retryCredentials,
} from "./intake.ts";
import { recordManualResult } from "./manual-tests.ts";

/** Applies `onActive` unless the card is rejected. It trusts no outsider's text, as only `/agent go` or a move does. */
function resumeOrStartCard(context: CardContext, actor: Login, mode: ResumeMode, onActive: Transition): Transition {
  if (context.cardState.intake !== null) return [resumeCard(context, mode), onActive];
  return hasOnlyTrustedAuthors(context) ? [admitCard(context, actor, null), onActive] : rejectUntrustedText(context);
}

export function handleResume({ cardState, snapshot }: CardContext, actor: Login): Transition {
  return [
    cardState.phase.kind === "deploying" ? emitSignal({ kind: "deploy-again", at: snapshot.now }) : null,
    retryCredentials,
    // The cause may have been outside the repository, so the same commit is verified again.
    listPendingBaseFailures(cardState).length > 0 ? updateBranch({ evidence: null }) : null,
    (next) => resumeOrStartCard(next, actor, "take-defaults", updateState({ tokens: 0 })),
  ];
}

function findInstructionRejection(cardState: CardState): Rejection | null {
  if (isReverting(cardState)) return { kind: "instruction-during-revert" };
  if (cardState.phase.kind === "deploying") return { kind: "instruction-after-merge" };
  return cardState.phase.kind === "merged-to-milestone" ? { kind: "instruction-after-milestone-merge" } : null;
}

function routeInstruction(
  context: CardContext,
  { by, thread }: CommandEvent,
  text: string,
  isAnswer: boolean,
): Transition {
  const { cardState } = context;
  const { work, order } = cardState;
  const milestone = getMilestone(cardState);
  // On a milestone's card it amends the spec, which is planned again.
  if (milestone && !milestone.complete) return isAnswer ? null : updateMilestone({ planned: "" });
  if (thread) return addChangeRequest(by, getThreadText(context, thread), thread);
  if (isAnswer) return null;
  const replan = enterStep("plan", "A maintainer has commented on the plan.");
  if (isAwaitingPlanApproval(cardState)) return replan;
  // Every agent reads the thread. Once one has built without this comment, it must become a request.
  const isBuilt = work.head !== null || (order !== null && steps[order.step].createsCommit);
  if (isBuilt) return [addChangeRequest(by, text), (next) => includeCommentReviews(next, by)];
  return isInStep(cardState, "build") && !work.building ? replan : null;
}

export function handleInstruction(context: CardContext, event: CommandEvent, text: string): InputResult {
  const rejection = findInstructionRejection(context.cardState);
  if (rejection) return rejectInput(rejection);
  const isAnswer = getBlockCategory(context.cardState) === "question";
  return acceptInput(
    resumeOrStartCard(context, event.by, "answered", (next) => routeInstruction(next, event, text, isAnswer)),
  );
}

export function handleFailedManualTest(context: CardContext, event: CommandEvent, failure: string): InputResult {
  const { cardState } = context;
  const isBetweenChanges = !isChangeInProgress(cardState.phase);
  // A milestone that ships as one gets a new issue for the fix.
  const needsFixIssue =
    getMilestone(cardState)?.mode === "together" && cardState.merges.length === 0 && isBetweenChanges;
  const handled = needsFixIssue
    ? acceptInput(
        resumeOrStartCard(context, event.by, "answered", [cancelOrder(), (next) => requestFixIssue(next, failure)]),
      )
    : handleInstruction(context, event, `A manual test failed: ${failure}`);
  return handled.result
    ? handled
    : acceptInput([handled.transition, (next) => recordManualResult(next, event.by, event.at, failure)]);
}
