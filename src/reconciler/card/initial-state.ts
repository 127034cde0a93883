// How a card with no stored state gets one: for the first time, or after losing it.
import { getMilestone } from "../../domain/card-queries.ts";
import { type CardKind, createCardState } from "../../domain/card-state.ts";
import { isIntakeColumn } from "../../domain/columns.ts";
import { createMilestoneState } from "../../domain/milestone-state.ts";
import type { Issue } from "../../domain/resources.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import { MINUTE } from "../../util/values.ts";
import { parseMilestoneMode } from "../milestone/directive.ts";
import { isStartedByParent } from "../milestone/drafts.ts";
import { findParent } from "../milestone/hierarchy.ts";
import { hasPermission, isWriter } from "../permissions.ts";
import { type CardContext, createCardContext } from "./context.ts";
import { listPendingEvents } from "./input/events.ts";
import { admitCard, hasOnlyTrustedAuthors, rejectUntrustedText } from "./input/intake.ts";
import { getMoveActor } from "./input/move-actor.ts";
import { isRestingColumn } from "./input/moves.ts";
import {
  applyTransition,
  enterPhase,
  removeCard,
  restoreCard,
  setCardKind,
  type Transition,
  updateState,
} from "./transitions.ts";
import { notifyCard, updateBranch } from "./updates.ts";

export const isStopCard = (title: string): boolean => title.trim().toUpperCase() === "STOP";

/** A board's workflows can put anyone's issue in To-Do, and its author can rename it there. */
export const isStopIssue = ({ title, renames, author }: Issue, snapshot: Snapshot): boolean =>
  isStopCard(title) && isWriter(snapshot, renames.at(-1)?.by ?? author);

function getInitialKind({ milestone }: CardSnapshot): CardKind {
  const resource = milestone?.resource;
  if (!resource) return { kind: "ordinary" };
  return {
    kind: "milestone",
    milestone: createMilestoneState(resource.number, parseMilestoneMode(resource) ?? "spec"),
  };
}

const hasStartCommand = ({ observed, snapshot, cardState }: CardContext): boolean =>
  listPendingEvents(observed, snapshot, cardState).some(
    (event) =>
      event.kind === "command" &&
      ["go", "instruction", "fail"].includes(event.command.kind) &&
      hasPermission(snapshot, event.by, "commanders"),
  );

/** Returns null if nobody has handed the issue over. A null `column` makes `syncMove` see the hand-over as a move. */
export function createInitialContext(observed: CardSnapshot, snapshot: Snapshot): CardContext | null {
  const { issue, lost } = observed;
  if (!issue.open || isStopIssue(issue, snapshot)) return null;
  const { drafts, commentCursor } = snapshot.storedState;
  const column = issue.position?.column ?? null;
  // Older commands are only part of the thread. Those of a lost state were most likely executed, and must not repeat.
  const since = lost ? snapshot.now : Math.min(commentCursor, snapshot.now - MINUTE);
  const context = createCardContext(observed, snapshot, {
    ...createCardState(issue.number, snapshot.now, getInitialKind(observed)),
    anonymous: issue.position !== null && drafts.includes(issue.position.item),
    processedEvents: { since, keys: [] },
  });
  const keepColumn = updateState({ column });
  const isMilestone = context.cardState.kind.kind === "milestone";

  if (lost) return isIntakeColumn(column) ? context : applyTransition(context, keepColumn);
  if (isMilestone && isIntakeColumn(column) && getMoveActor(issue, null).kind === "person") return context;
  if (isMilestone || isStartedByParent(observed, snapshot)) return applyTransition(context, keepColumn);
  if (isIntakeColumn(column)) return context;
  return hasStartCommand(context) ? applyTransition(context, [keepColumn, removeCard()]) : null;
}

/** A milestone's card starts because of its spec, and a draft because its milestone was handed over. */
export function startMilestoneCard(context: CardContext): Transition {
  const { observed, snapshot } = context;
  if (!observed.milestone && !isStartedByParent(observed, snapshot)) return null;
  const owner =
    observed.milestone?.resource?.creator ?? findParent(observed, snapshot)?.cardState.intake?.owner ?? null;
  return hasOnlyTrustedAuthors(context) ? admitCard(context, owner, null) : rejectUntrustedText(context);
}

function readmitCard(context: CardContext): Transition {
  const column = context.observed.issue.position?.column ?? null;
  if (isIntakeColumn(column)) return null;
  if (!hasOnlyTrustedAuthors(context)) return rejectUntrustedText(context);
  const placement = isRestingColumn(column) ? removeCard() : restoreCard();
  return [
    admitCard(context, null, null),
    getMilestone(context.cardState) ? enterPhase({ kind: "awaiting-children" }) : placement,
  ];
}

export function recoverLostState(
  { cardState, observed, snapshot }: CardContext,
  { branch, pull }: NonNullable<CardSnapshot["lost"]>,
): Transition {
  const parent = findParent(observed, snapshot)?.cardState;
  const parentBranch = parent && getMilestone(parent)?.mode === "together" ? parent.work.branch : null;
  return [
    updateBranch({ branch, pull, head: snapshot.branches.get(branch ?? "") ?? null }),
    updateState({ counts: { ...cardState.counts, branches: branch === null ? 0 : 1 } }),
    parent && branch !== null && parentBranch !== null
      ? setCardKind({ kind: "milestone-child", parent: { card: parent.card, branch: parentBranch } })
      : null,
    notifyCard({ kind: "state-recovered" }),
    readmitCard,
  ];
}
