// Handles the commands and reviews of a card, each once and in order.
import { getBlockCategory, getMilestone, isMerged } from "../../../domain/card-queries.ts";
import type { Rejection } from "../../../domain/reasons/input.ts";
import type { Permission } from "../../../domain/reasons/permission.ts";
import type { Command } from "../../../text/commands.ts";
import { checkPermission } from "../../permissions.ts";
import { isAwaitingCiRelease, releaseCiHold } from "../branch/ci-hold.ts";
import { requestRevert } from "../branch/revert.ts";
import { type CardContext, isIssueOpen } from "../context.ts";
import { acceptFinding } from "../results/fix-loop.ts";
import { blockCard, enqueueEntry, enqueueWrite, restoreCard, type Transition, updateState } from "../transitions.ts";
import { notifyCard, notifyOnce } from "../updates.ts";
import { grantApproval, withdrawDeployApproval } from "./approval.ts";
import {
  type CommandEvent,
  discardPendingApprovals,
  listPendingEvents,
  markProcessed,
  type UserEvent,
} from "./events.ts";
import { acceptInput, type InputResult, rejectInput } from "./input-result.ts";
import { handleFailedManualTest, handleInstruction, handleResume } from "./instructions.ts";
import { admitCard } from "./intake.ts";
import { handlePassedManualTests } from "./manual-tests.ts";
import { suspendCard, wasRemovedSince } from "./moves.ts";
import { findReply } from "./replies.ts";
import { handleReview } from "./reviews.ts";

const getRequiredPermission = ({ kind }: Command): Permission =>
  kind === "approve" || kind === "accept" || kind === "revert" ? "approvers" : "commanders";

/** Text that only looks like a command is an instruction where the card's state gives it no other meaning. */
function resolveCommand({ cardState }: CardContext, command: Command): Command {
  if (!("text" in command) || command.text === null) return command;
  const namesOpenFinding = command.kind === "accept" && cardState.findings.some(({ id }) => id === command.finding);
  const isAnswer = getBlockCategory(cardState) === "question" && !namesOpenFinding;
  // Before anything is built no manual test can fail, so "fail fast on a missing key" is an instruction.
  const isUntestable = command.kind === "fail" && cardState.work.head === null && !getMilestone(cardState);
  // In "accept 404 responses as empty", the number is not a finding's.
  const isStatusCode =
    command.kind === "accept" && command.finding >= 100 && command.finding > cardState.counts.findings;
  return isAnswer || isUntestable || isStatusCode ? { kind: "instruction", text: command.text } : command;
}

function findClosedCardRejection(context: CardContext, { kind }: Command): Rejection | null {
  const { cardState } = context;
  if (kind === "revert") return null;
  if (cardState.phase.kind === "done" && (kind !== "go" || !isIssueOpen(context))) return { kind: "card-finished" };
  // Closing the issue does not stop the deploy of a merged card, so its approval can still be given or withdrawn.
  const decidesDeploy = kind === "cancel" ? cardState.phase.kind === "deploying" : kind === "approve";
  return isIssueOpen(context) || (decidesDeploy && isMerged(cardState)) ? null : { kind: "issue-closed" };
}

function handleCancel(context: CardContext, { by, at }: CommandEvent): InputResult {
  if (context.cardState.phase.kind === "merged-to-milestone") return rejectInput({ kind: "nothing-to-stop" });
  const withdrawal = withdrawDeployApproval(context, at);
  if (withdrawal.result || !isIssueOpen(context)) return withdrawal;
  return acceptInput([
    withdrawal.transition,
    discardPendingApprovals(at),
    restoreCard(),
    blockCard({ kind: "cancelled", actor: by }),
  ]);
}

/** A revert begins one iteration after its command, so a cancel can still drop it, even on a finished card. */
function cancelRevertRequest(context: CardContext, event: CommandEvent): InputResult {
  const cancellation = findClosedCardRejection(context, event.command) ? null : handleCancel(context, event).transition;
  return acceptInput([
    updateState({ revertRequestedBy: null }),
    notifyCard({ kind: "revert-cancelled" }),
    cancellation,
  ]);
}

function executeCommand(context: CardContext, event: CommandEvent): InputResult {
  const { command, by, at } = event;
  const { cardState } = context;
  if (command.kind === "cancel" && cardState.revertRequestedBy !== null) return cancelRevertRequest(context, event);
  const rejection = findClosedCardRejection(context, command);
  if (rejection) return rejectInput(rejection);
  switch (command.kind) {
    case "go":
      if (isAwaitingCiRelease(context)) return releaseCiHold(context, by, at);
      // Taking a question's defaults trusts nothing that outsiders have written since the intake.
      return acceptInput(admitCard(context, by, getBlockCategory(cardState) === "question" ? null : at));
    case "approve":
      return cardState.phase.kind === "merging" || cardState.phase.kind === "deploying"
        ? acceptInput(null)
        : grantApproval(context, by, at);
    case "cancel":
      return handleCancel(context, event);
    case "revert":
      return requestRevert(context, by);
    case "accept":
      return acceptFinding(context, command.finding, by, command.why);
    case "resume":
      return acceptInput(handleResume(context, by));
    case "instruction":
      return handleInstruction(context, event, command.text);
    case "fail":
      return handleFailedManualTest(context, event, command.what);
    case "pass":
      return handlePassedManualTests(context, by, at);
    case "help":
    case "status":
    case "malformed":
      return acceptInput(null);
  }
}

const addReaction = ({ comment, thread }: CommandEvent, taken: boolean): Transition =>
  comment && enqueueWrite({ kind: "react", comment: comment.id, inReview: thread !== null, taken });

/** `removal` takes the card out again if a person did so after the command. */
function handleCommand(context: CardContext, event: CommandEvent, removal: Transition): Transition {
  const { observed, snapshot } = context;
  const reply = findReply(event, observed, snapshot);
  if (reply) return [enqueueEntry(reply), addReaction(event, event.command.kind !== "malformed")];

  const isWriter = snapshot.writers.has(event.by);
  const denial = checkPermission(snapshot, event.by, getRequiredPermission(event.command));
  if (denial) {
    // All outsiders share one key, so that they cannot make the pipeline flood the thread.
    const notification = notifyOnce(`no-right-${isWriter ? event.by : ""}`, { kind: "command-denied", denial });
    return [removal, notification, isWriter ? addReaction(event, false) : null];
  }
  // A revert begins one iteration later, when the removal could no longer take precedence.
  const isSuperseded = removal !== null && event.command.kind === "revert";
  const { result: rejection, transition } = isSuperseded
    ? rejectInput({ kind: "removed-after-command" })
    : executeCommand(context, event);
  return [
    transition,
    removal,
    rejection && notifyCard({ kind: "command-rejected", actor: event.by, rejection }),
    addReaction(event, rejection === null),
  ];
}

function handleEvent(context: CardContext, event: UserEvent): Transition {
  const removal: Transition = wasRemovedSince(context, event.at) ? (next) => suspendCard(next) : null;
  if (event.kind === "review") {
    const { result, transition } = handleReview(context, event.review);
    return [transition, result === "processed" ? markProcessed(event) : null, removal];
  }
  const resolved = { ...event, command: resolveCommand(context, event.command) };
  return [markProcessed(event), (next) => handleCommand(next, resolved, removal)];
}

export const handleCommands = ({ observed, snapshot, cardState }: CardContext): Transition =>
  listPendingEvents(observed, snapshot, cardState).map(
    (event) => (context: CardContext) => handleEvent(context, event),
  );
