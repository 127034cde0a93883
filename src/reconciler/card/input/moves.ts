// What it means when a card is not in its desired column.
import { getBlock, getMilestone, isRemoved, isReverting } from "../../../domain/card-queries.ts";
import { type Column, isIntakeColumn } from "../../../domain/columns.ts";
import type { Rejection } from "../../../domain/reasons/input.ts";
import type { Permission, PermissionDenial } from "../../../domain/reasons/permission.ts";
import type { BoardPosition, Login } from "../../../domain/resources.ts";
import type { Time } from "../../../util/values.ts";
import { checkPermission } from "../../permissions.ts";
import { type CardContext, isInactive } from "../context.ts";
import { cancelOrder, enterAwaitingApproval, removeCard, type Transition, updateState } from "../transitions.ts";
import { notifyCard } from "../updates.ts";
import { grantApproval, withdrawDeployApproval } from "./approval.ts";
import { addChangeRequest, includeCommentReviews } from "./change-requests.ts";
import { discardPendingApprovals } from "./events.ts";
import type { InputResult } from "./input-result.ts";
import { admitCard, hasOnlyTrustedAuthors, rejectIntake, rejectUntrustedText, resumeCard } from "./intake.ts";
import { getMoveActor, MOVE_EVENT_DELAY_MS, type MoveActor } from "./move-actor.ts";

type MoveAuthorization =
  { kind: "allowed"; actor: Login | null } | { kind: "denied"; denial: PermissionDenial } | { kind: "unknown" };

const SENT_BACK_REQUEST =
  "The card was sent back for changes. Do what the latest comments ask; if they ask nothing, ask what to change.";

/** A person's move to one of these takes the card out of the pipeline. */
export const isRestingColumn = (column: Column | null): boolean =>
  column === null || column === "Draft" || column === "Blocked" || column === "Done";

function wasMovedByOthers({ cardState: { from, column: desiredColumn }, observed }: CardContext): boolean {
  const { column = null, movedAt = 0 } = observed.issue.position ?? {};
  const isOwnMovePending = !observed.moved && from?.column === column && from.movedAt === movedAt;
  return column !== desiredColumn && !isOwnMovePending;
}

/** Whether the event of a move that would be rejected without one may still appear. */
export function isAwaitingMoveEvent(context: CardContext): boolean {
  const { observed, snapshot, cardState } = context;
  const { position } = observed.issue;
  if (!position || snapshot.now >= position.movedAt + MOVE_EVENT_DELAY_MS || !wasMovedByOthers(context)) return false;
  if (getMoveActor(observed.issue, cardState.lastMoveEventKey).kind !== "unknown") return false;
  return position.column === "Approved" || (isIntakeColumn(position.column) && !hasOnlyTrustedAuthors(context));
}

export function syncMove(context: CardContext): Transition {
  if (!wasMovedByOthers(context)) return restoreUserMove(context);
  const actor = getMoveActor(context.observed.issue, context.cardState.lastMoveEventKey);
  return [
    actor.kind === "person" ? updateState({ lastMoveEventKey: actor.eventKey }) : null,
    (next) => handleMove(next, actor),
  ];
}

function handleMove(context: CardContext, actor: MoveActor): Transition {
  const { cardState, observed, snapshot } = context;
  const { phase } = cardState;
  const { position } = observed.issue;
  if (!position) return suspendCard(context);
  if (isIntakeColumn(position.column)) return handleMoveToIntake(context, position, actor);
  // One of the board's built-in workflows moved it, so it returns to its desired column.
  if (actor.kind === "automation") return null;
  if (phase.kind === "done" || isRestingColumn(position.column)) return suspendCard(context);
  if (position.column === "Approved") return handleMoveToApproved(context, position, actor);

  const isVerified = phase.kind === "awaiting-ci" || phase.kind === "awaiting-approval" || phase.kind === "merging";
  if (position.column === "Fixing" && isVerified && !isReverting(cardState)) return handleMoveToFixing(context, actor);
  if (cardState.suspension) return admitByMove(context, position, actor);
  if (position.column === "Awaiting approval" && phase.kind === "merging" && !isReverting(cardState))
    return [cancelOrder(), enterAwaitingApproval(snapshot.now)];
  if (position.column === "Awaiting approval" && phase.kind === "deploying")
    return applyMoveResult(position.column, withdrawDeployApproval(context, position.movedAt));
  return suspendCard(context);
}

/** A drag raises no event, so it is often read together with the closing of the issue. It still withdraws an approval. */
export const handleClosedIssue: Transition = [
  cancelOrder(),
  (context) => {
    const { position, moves } = context.observed.issue;
    if (!position || !wasMovedByOthers(context)) return null;
    // The board's built-in workflow moves a closed issue to Done, which leaves only the event of the drag.
    const move =
      position.column === "Done"
        ? moves.findLast(({ automated, at }) => !automated && at > context.cardState.changedAt)
        : { to: position.column, at: position.movedAt };
    const isWithdrawal = move?.to === "Draft" || move?.to === "Blocked" || move?.to === "Awaiting approval";
    return isWithdrawal ? withdrawDeployApproval(context, move.at).transition : null;
  },
];

/** GitHub has no conditional move, so ours can overwrite a person's. Only the events then show theirs. */
function restoreUserMove(context: CardContext): Transition {
  const { cardState, observed } = context;
  const { position, moves } = observed.issue;
  const [ownMove, userMove, earlierMove] = moves.toReversed();
  const { from, column } = cardState;
  if (!position || !from || !userMove || isRemoved(cardState) || position.column !== column || ownMove?.to !== column)
    return null;
  const isBetween = userMove.at > from.movedAt || (userMove.at === from.movedAt && earlierMove?.to === from.column);
  if (!isBetween || userMove.automated || userMove.to === from.column || userMove.to === column) return null;
  if (userMove.to === null || !isRestingColumn(userMove.to)) return null;
  return [
    suspendCard(context, userMove.at),
    updateState({ column: userMove.to, from: { column: position.column, movedAt: position.movedAt } }),
  ];
}

/** Whether a person removed the card after `at`, so that an event from that time must not bring it back. */
export function wasRemovedSince({ cardState, observed }: CardContext, at: Time): boolean {
  const { position } = observed.issue;
  // A pending move to Draft that is found done may be a person's. In doubt, their removal holds.
  const isPossiblyUserMove = !observed.moved && position?.column === "Draft" && cardState.column === "Draft";
  const isLater = at < (position?.movedAt ?? 0) && getMoveActor(observed.issue, null).kind !== "automation";
  return (isRemoved(cardState) || isPossiblyUserMove) && isLater;
}

/** Takes the card out of the pipeline, and withdraws its approval. */
export function suspendCard(
  context: CardContext,
  removedAt: Time = context.observed.issue.position?.movedAt ?? context.snapshot.now,
): Transition {
  return [
    removeCard(),
    // A revert begins one iteration after its command, and would otherwise bring the card back.
    context.cardState.revertRequestedBy === null ? null : notifyCard({ kind: "revert-not-started" }),
    updateState({ revertRequestedBy: null }),
    discardPendingApprovals(removedAt),
    withdrawDeployApproval(context, removedAt).transition,
    cancelOrder(),
  ];
}

function authorizeMove({ snapshot }: CardContext, actor: MoveActor, permission: Permission): MoveAuthorization {
  if (actor.kind === "person") {
    const denial = checkPermission(snapshot, actor.login, permission);
    return denial ? { kind: "denied", denial } : { kind: "allowed", actor: actor.login };
  }
  // A built-in workflow can put any outsider's issue in To-Do, so trust in the board's editors does not cover it.
  return actor.kind === "unknown" && snapshot.config.unknownMover === "trust"
    ? { kind: "allowed", actor: null }
    : { kind: "unknown" };
}

const rejectMove = (column: Column, rejection: Rejection): Transition =>
  notifyCard({ kind: "move-rejected", column, rejection });

const applyMoveResult = (column: Column, { result, transition }: InputResult): Transition => [
  transition,
  result && rejectMove(column, result),
];

function handleMoveToIntake(context: CardContext, position: BoardPosition, actor: MoveActor): Transition {
  const { cardState } = context;
  const isMilestone = getMilestone(cardState) !== null;
  // A board that puts new items in To-Do must neither start a whole milestone nor undo a cancel.
  if (isMilestone && actor.kind === "automation") return null;
  const wasAddedByPipeline = actor.kind === "unknown" && cardState.from?.column === null && !isRemoved(cardState);
  if (getBlock(cardState) && (actor.kind === "automation" || wasAddedByPipeline)) return null;
  const isRedundant = cardState.phase.kind === "awaiting-approval" && !isInactive(context) && !isMilestone;
  return [
    admitByMove(context, position, actor),
    (next) => (isRedundant && !isInactive(next) ? notifyCard({ kind: "verified-card-moved-back" }) : null),
  ];
}

function admitByMove(context: CardContext, position: BoardPosition, actor: MoveActor): Transition {
  // When a draft item is first read, any event is that of our own conversion.
  const isConverted = context.cardState.anonymous && context.observed.storedState === null;
  const authorization = authorizeMove(context, isConverted ? { kind: "unknown" } : actor, "commanders");
  switch (authorization.kind) {
    case "allowed":
      return admitCard(context, authorization.actor, position.movedAt);
    case "denied":
      return rejectIntake(context, { kind: "intake-denied", denial: authorization.denial });
    case "unknown":
      return hasOnlyTrustedAuthors(context) ? admitCard(context, null, null) : rejectUntrustedText(context);
  }
}

function handleMoveToApproved(context: CardContext, position: BoardPosition, actor: MoveActor): Transition {
  const { cardState } = context;
  const isApproved = cardState.phase.kind === "merging" || cardState.phase.kind === "deploying";
  if (isApproved && !isRemoved(cardState)) return null;
  const authorization = authorizeMove(context, actor, "approvers");
  switch (authorization.kind) {
    case "allowed":
      return applyMoveResult("Approved", grantApproval(context, authorization.actor, position.movedAt));
    case "denied":
      return rejectMove("Approved", { kind: "permission-denied", denial: authorization.denial });
    case "unknown":
      return rejectMove("Approved", { kind: "unknown-move-actor" });
  }
}

function handleMoveToFixing(context: CardContext, actor: MoveActor): Transition {
  const authorization = authorizeMove(context, actor, "commanders");
  if (authorization.kind === "denied")
    return rejectMove("Fixing", { kind: "permission-denied", denial: authorization.denial });
  // An unknown actor can do no harm here: the fixer reads only what maintainers wrote.
  const login = authorization.kind === "allowed" ? authorization.actor : null;
  return [
    resumeCard(context, "answered"),
    (next) => includeCommentReviews(next, login),
    addChangeRequest(login, SENT_BACK_REQUEST),
  ];
}
