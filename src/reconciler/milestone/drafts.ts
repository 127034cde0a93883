// Whether an issue of a milestone has really left Draft.
import { isIntakeColumn } from "../../domain/columns.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import { getMoveActor } from "../card/input/move-actor.ts";
import { findParent } from "./hierarchy.ts";
import { isPlanned } from "./issue-text.ts";

export const isStartedByParent = (observed: CardSnapshot, snapshot: Snapshot): boolean =>
  (observed.issue.position?.column ?? "Draft") === "Draft" &&
  (findParent(observed, snapshot)?.milestone.handed.includes(observed.issue.number) ?? false);

/** A board's built-in workflow puts new items in To-Do, which must not start a draft that the pipeline wrote. */
export function classifyUnstartedDraft(
  observed: CardSnapshot,
  snapshot: Snapshot,
): "moved-by-board" | "being-written" | null {
  const { issue, storedState, lost } = observed;
  if (storedState || lost || !isIntakeColumn(issue.position?.column ?? null) || !isPlanned(issue, snapshot.identity))
    return null;
  const actor = getMoveActor(issue, null);
  if (actor.kind === "automation") return "moved-by-board";
  const milestone = findParent(observed, snapshot)?.milestone;
  const isNew = milestone?.pending && !milestone.children.some(({ card }) => card === issue.number);
  return actor.kind === "unknown" && isNew ? "being-written" : null;
}
