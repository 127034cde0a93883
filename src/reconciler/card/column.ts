// The board column that follows from a card's state.
import { getMilestone, isRemoved, isReverting } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import { type Column, isIntakeColumn } from "../../domain/columns.ts";
import { steps } from "../../steps/registry.ts";
import { type CardContext, isIssueOpen } from "./context.ts";
import { type Transition, updateState } from "./transitions.ts";

function getPhaseColumn(cardState: CardState, currentColumn: Column | null): Column | null {
  const { phase, order, work } = cardState;
  switch (phase.kind) {
    case "step":
      if (order === null && isIntakeColumn(currentColumn)) return currentColumn;
      return steps[phase.step].implementsPlan && !work.building ? "Planning" : steps[phase.step].column;
    case "awaiting-children": {
      const milestone = getMilestone(cardState);
      return milestone?.started ? "Building" : milestone?.pending ? "Planning" : "Draft";
    }
    case "preparing-revert":
    case "awaiting-ci":
      return "Verifying";
    case "awaiting-approval":
      return "Awaiting approval";
    case "merged-to-milestone":
    case "merging":
      return "Merging";
    case "deploying":
      return "Deploying";
    case "done":
      return isReverting(cardState) ? "Draft" : "Done";
  }
}

function getDesiredColumn(context: CardContext, currentColumn: Column | null): Column | null {
  const { cardState, observed } = context;
  const { from, phase, column, suspension } = cardState;
  const isUserMoveRestored = from?.column === currentColumn && from.movedAt === observed.issue.position?.movedAt;
  if (isRemoved(cardState)) return isUserMoveRestored ? column : currentColumn;
  if (phase.kind === "done")
    return observed.storedState?.phase.kind === "done" ? column : getPhaseColumn(cardState, currentColumn);
  if (!isIssueOpen(context)) return currentColumn;
  return suspension ? "Blocked" : getPhaseColumn(cardState, currentColumn);
}

/** The last rule for a card: it records the desired column, and the position from which the card is to be moved. */
export function setDesiredColumn(context: CardContext): Transition {
  const { cardState, observed } = context;
  const { column: currentColumn = null, movedAt = 0 } = observed.issue.position ?? {};
  const column = getDesiredColumn(context, currentColumn);
  if (column !== currentColumn) return updateState({ column, from: { column: currentColumn, movedAt } });
  const isMoveObsolete = column !== cardState.column || cardState.from?.column === null;
  return updateState({ column, from: isMoveObsolete ? null : cardState.from });
}
