// Which of a milestone's issues the pipeline may write, and what it changes in them.
import type { PlannedIssue } from "../../domain/answers.ts";
import { getMilestone } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import type { Child, MilestoneState } from "../../domain/milestone-state.ts";
import type { Issue, ListedIssue, Login } from "../../domain/resources.ts";
import { LEDGER_MARKER } from "../../formats/state-comment.ts";
import { findCycle } from "../../util/find-cycle.ts";
import { getMoveActor } from "../card/input/move-actor.ts";
import { computeIssueDigest, parsePlannedId, renderPlannedIssue } from "./issue-text.ts";

export type PendingIssues = NonNullable<MilestoneState["pending"]>;

/** `child` is the desired state of `issue`, and `previous` is what the pipeline last wrote to it. */
export type ChildUpdate = { issue: Issue; planned: PlannedIssue; child: Child; previous: Child | undefined };

export type LinkChange = { card: number; blocker: number; isPresent: boolean };

export const getProfileLabel = ({ profile }: Pick<Child, "profile">): string => `profile:${profile}`;

const hasStateComment = ({ comments }: Issue): boolean => comments.some(({ body }) => body.startsWith(LEDGER_MARKER));

/** Nobody has handed it over, closed it or edited it. `ownDigests` are those of the texts that the pipeline wrote. */
const isUntouchedDraft = (issue: Issue, ownDigests: readonly (string | undefined)[]): boolean =>
  issue.open &&
  (issue.position?.column ?? "Draft") === "Draft" &&
  !hasStateComment(issue) &&
  ownDigests.includes(computeIssueDigest(issue));

/** Null unless the card is a milestone's, is not suspended, and has issues to write. */
export function getPendingIssues(cardState: CardState): { milestone: MilestoneState; pending: PendingIssues } | null {
  const milestone = getMilestone(cardState);
  return milestone?.pending && cardState.suspension === null ? { milestone, pending: milestone.pending } : null;
}

/** By planned id. `listedIssues` adds those that a job created before it crashed. */
export function getIssueNumbers(
  { children }: MilestoneState,
  listedIssues: readonly ListedIssue[],
  identity: Login,
): Map<string, number> {
  const numbers = new Map(children.map(({ id, card }) => [id, card]));
  for (const issue of listedIssues.toReversed()) {
    const id = parsePlannedId(issue, identity);
    if (id !== null) numbers.set(id, issue.number);
  }
  return numbers;
}

function canUpdate({ issue, child, previous }: ChildUpdate): boolean {
  // A new issue gets its links and questions even if someone has already moved it.
  if (!previous) return issue.open;
  const ownDigests = [child.text, previous.text];
  return previous.withdrawn
    ? !hasStateComment(issue) && ownDigests.includes(computeIssueDigest(issue))
    : isUntouchedDraft(issue, ownDigests);
}

export function listChildUpdates(
  { children }: MilestoneState,
  pending: PendingIssues,
  numbers: ReadonlyMap<string, number>,
  issues: ReadonlyMap<number, Issue>,
): ChildUpdate[] {
  const updates = pending.issues.flatMap((planned): ChildUpdate[] => {
    const { id, profile, dependsOn } = planned;
    const issue = issues.get(numbers.get(id) ?? 0);
    if (!issue) return [];
    const blockers = dependsOn.flatMap((other) => numbers.get(other) ?? []);
    const text = computeIssueDigest(renderPlannedIssue(planned));
    const child = { id, card: issue.number, text, profile, blockers, withdrawn: false };
    return [{ issue, planned, child, previous: children.find((other) => other.id === id) }];
  });
  return updates.filter(canUpdate);
}

/**
 * Returns the changes to "blocked by" links, removals first, and the children with the links that they then have. A new
 * link that would form a cycle with the remaining ones is omitted.
 */
export function planLinkChanges(
  updates: readonly ChildUpdate[],
  issues: ReadonlyMap<number, Issue>,
): { changes: LinkChange[]; children: Child[] } {
  const links = new Map(
    issues.values().map(({ number, blockedBy }) => [number, new Set(blockedBy.flatMap((link) => link.number ?? []))]),
  );
  const changes: LinkChange[] = [];
  for (const { child, previous } of updates)
    for (const blocker of new Set(previous?.blockers).difference(new Set(child.blockers))) {
      changes.push({ card: child.card, blocker, isPresent: false });
      links.get(child.card)?.delete(blocker);
    }
  const children = updates.map(({ child, previous }) => {
    const omitted = new Set<number>();
    for (const blocker of new Set(child.blockers).difference(new Set(previous?.blockers))) {
      if (findCycle(child.card, (card) => (card === child.card ? [blocker] : [...(links.get(card) ?? [])]))) {
        omitted.add(blocker);
        continue;
      }
      changes.push({ card: child.card, blocker, isPresent: true });
      links.get(child.card)?.add(blocker);
    }
    return { ...child, blockers: child.blockers.filter((blocker) => !omitted.has(blocker)) };
  });
  return { changes, children };
}

/** The board's built-in workflows may have put a new issue in another column. A person's move is kept. */
export const shouldMoveToDraft = (issue: Issue): boolean =>
  issue.position?.column !== "Draft" && !hasStateComment(issue) && getMoveActor(issue, null).kind !== "person";

/** The untouched drafts that a complete plan no longer contains. Fix issues are never part of a plan. */
export const listDroppedChildren = (
  { children }: MilestoneState,
  pending: PendingIssues,
  issues: ReadonlyMap<number, Issue>,
): Child[] =>
  children.filter(({ id, card, text }) => {
    const issue = issues.get(card);
    const isDropped = pending.whole && !id.startsWith("fix-") && !pending.issues.some((planned) => planned.id === id);
    return isDropped && issue !== undefined && isUntouchedDraft(issue, [text]);
  });
