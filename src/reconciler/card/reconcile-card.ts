// The order in which one card's rules apply in an iteration.
import { getBlock, isRemoved } from "../../domain/card-queries.ts";
import { createCardState } from "../../domain/card-state.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import { truncate } from "../../text/characters.ts";
import { classifyUnstartedDraft } from "../milestone/drafts.ts";
import { reconcileMilestone } from "../milestone/reconcile-milestone.ts";
import { syncWithParent } from "../milestone/waits.ts";
import { advanceCard } from "./advance-phase.ts";
import { beginRevert } from "./branch/revert.ts";
import { handleBaseConflicts, syncBranch } from "./branch/sync-branch.ts";
import { syncPull } from "./branch/sync-pull.ts";
import { type CardContext, createCardContext, isInactive, isIssueOpen } from "./context.ts";
import { createInitialContext, recoverLostState, startMilestoneCard } from "./initial-state.ts";
import { startRequestedChanges } from "./input/change-requests.ts";
import { handleCommands } from "./input/commands.ts";
import { syncRejectedCredentials } from "./input/intake.ts";
import { getMoveEventDeadline } from "./input/move-actor.ts";
import { handleClosedIssue, isAwaitingMoveEvent, syncMove } from "./input/moves.ts";
import { listPendingReplies } from "./input/replies.ts";
import { acceptByLabel } from "./results/fix-loop.ts";
import { syncOrder } from "./results/sync-order.ts";
import { applyTransition, blockCard, setBlock, type Transition, updateState } from "./transitions.ts";
import { addEffect, scheduleRequeue, setEffects, waitFor } from "./updates.ts";

/** `isSkipped`: no rule applies to the card in this iteration, and its state is not written. */
export type ReconciledCard = { context: CardContext; isSkipped: boolean };

const MAX_ERROR_LENGTH = 4_000;

const whileActive =
  (rule: Transition): Transition =>
  (context) =>
    isInactive(context) ? null : rule;

// What happened to the code comes before what people said, so that an approval never covers a newer commit.
const CARD_RULES: Transition = [
  syncPull,
  // Before `syncOrder`, because a result ends the findings that the label was set for.
  acceptByLabel,
  syncOrder,
  syncBranch,
  // The pipeline closes a finished card itself, and a move after that is still a person's.
  (context) => (isIssueOpen(context) || context.cardState.phase.kind === "done" ? syncMove : handleClosedIssue),
  beginRevert,
  syncRejectedCredentials,
  handleCommands,
  startRequestedChanges,
  syncWithParent,
  whileActive(reconcileMilestone),
  whileActive(handleBaseConflicts),
  whileActive(advanceCard),
  // A push for a step that a person has just stopped must not be sent.
  (context) => (isInactive(context) ? setEffects([]) : null),
  ensureOnBoard,
];

function ensureOnBoard(context: CardContext): Transition {
  const { observed, cardState } = context;
  const belongsOnBoard = !isRemoved(cardState) && isIssueOpen(context) && cardState.phase.kind !== "done";
  return !observed.issue.position && belongsOnBoard ? addEffect({ kind: "add-to-board" }) : null;
}

/** Also links the card's block to the comment that announced it. */
function dropCompletedWrites({ cardState, snapshot: { completedOutboxIds } }: CardContext): Transition {
  const block = getBlock(cardState);
  const commentId = completedOutboxIds.get(block?.outboxId ?? "");
  const isBlockPending = cardState.outbox.some(({ id }) => id === block?.outboxId);
  return [
    updateState({ outbox: cardState.outbox.filter(({ id }) => !completedOutboxIds.has(id)) }),
    block && isBlockPending && commentId ? setBlock({ ...block, commentId }) : null,
  ];
}

function applyRulesOrBlock({ observed: { persistentError }, cardState }: CardContext): Transition {
  if (persistentError === null || getBlock(cardState)) return CARD_RULES;
  const kind = cardState.phase.kind === "merging" ? "github-merge-error" : "github-error";
  return blockCard({ kind, message: truncate(persistentError, MAX_ERROR_LENGTH) });
}

/** Returns what is done instead of the card's rules, or undefined if they apply. */
function findSkipTransition(context: CardContext): Transition | undefined {
  const { observed, snapshot } = context;
  const { position } = observed.issue;
  if (!position) return observed.storedState ? undefined : addEffect({ kind: "add-to-board" });
  const draftStatus = classifyUnstartedDraft(observed, snapshot);
  if (draftStatus) return draftStatus === "moved-by-board" ? addEffect({ kind: "back-to-draft", position }) : null;
  return isAwaitingMoveEvent(context) ? scheduleRequeue(getMoveEventDeadline(position)) : undefined;
}

/** Applies all rules that depend on one card alone. Returns null for an issue that is not in the pipeline. */
export function reconcileCard(observed: CardSnapshot, snapshot: Snapshot): ReconciledCard | null {
  const { storedState, lost } = observed;
  const initial = storedState
    ? createCardContext(observed, snapshot, storedState)
    : createInitialContext(observed, snapshot);
  if (!initial) {
    const effects = listPendingReplies(observed, snapshot);
    const context = createCardContext(observed, snapshot, createCardState(observed.issue.number, snapshot.now));
    return effects.length > 0 ? { context: applyTransition(context, setEffects(effects)), isSkipped: true } : null;
  }
  const skipTransition = findSkipTransition(initial);
  if (skipTransition !== undefined) return { context: applyTransition(initial, skipTransition), isSkipped: true };

  const context = applyTransition(initial, [
    dropCompletedWrites,
    waitFor(null),
    lost ? (next) => recoverLostState(next, lost) : storedState ? null : startMilestoneCard,
    applyRulesOrBlock,
  ]);
  return { context, isSkipped: false };
}
