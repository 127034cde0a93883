// What a card waits for before its first step: its dependencies and its milestone.
import { getBlockCategory, getParentBranch, isMerged, isReverting } from "../../domain/card-queries.ts";
import type { WaitReason } from "../../domain/reasons/index.ts";
import type { Issue } from "../../domain/resources.ts";
import { extractVisibleText } from "../../text/extract-visible-text.ts";
import { findCycle } from "../../util/find-cycle.ts";
import type { CardContext } from "../card/context.ts";
import { blockCard, completeCard, type RuleResult, setCardKind, type Transition } from "../card/transitions.ts";
import { markInFlight, waitFor } from "../card/updates.ts";
import { countMilestoneTokens, findParent, type Parent } from "./hierarchy.ts";

/** The numbers can follow in a sentence, after a bold label or as a list. */
const DEPENDS_ON = /\bdepends\s+on((?:(?:[\s:,&*_+-]|and|\[[ x]\]){1,20}#\d{1,9}\b)+)/gi;
const MAX_DEPENDENCY_COUNT = 100;

/** Returns the issues of this repository that are named in `body`, or are open and linked in `blockedBy`. */
export function listDependencies({ body, blockedBy }: Pick<Issue, "body" | "blockedBy">): number[] {
  const text = /depends\s+on/i.test(body) ? extractVisibleText(body).replace(/```[\s\S]*?```|`[^`\n]*`/g, "") : "";
  const named = [...text.matchAll(DEPENDS_ON)].flatMap(([, list = ""]) => list.match(/\d+/g) ?? []).map(Number);
  const linked = blockedBy.flatMap(({ number, open }) => (open && number) || []);
  return [...new Set([...linked, ...named])].slice(0, MAX_DEPENDENCY_COUNT);
}

/** Whether the change of `dependency` is on the branch that the card builds on. */
function isMergedIntoBase({ cardState, snapshot }: CardContext, dependency: number): boolean {
  const dependencyState = snapshot.cards.find(({ issue }) => issue.number === dependency)?.storedState;
  if (!dependencyState || !isMerged(dependencyState) || isReverting(dependencyState)) return false;
  const parentBranch = getParentBranch(dependencyState);
  return parentBranch === null || parentBranch.card === getParentBranch(cardState)?.card;
}

export function waitForDependencies(context: CardContext): RuleResult<WaitReason | null> {
  const { cardState, observed, snapshot } = context;
  const listPending = (card: number) =>
    (card === cardState.card
      ? listDependencies(observed.issue)
      : (snapshot.dependencies.get(card)?.needs ?? [])
    ).filter(
      (dependency) => !isMergedIntoBase(context, dependency) && snapshot.dependencies.get(dependency)?.open !== false,
    );
  const cycle = findCycle(cardState.card, listPending);
  if (cycle)
    return {
      result: { kind: "dependency-cycle" },
      transition: blockCard({ kind: "dependency-cycle", cycle: [...cycle] }),
    };

  const cards = listPending(cardState.card);
  const urls = observed.issue.blockedBy.filter(({ number, open }) => open && number === null).map(({ url }) => url);
  // A `Set` also iterates over the elements that are added meanwhile.
  const transitive = new Set(cards);
  for (const card of transitive) for (const dependency of listPending(card)) transitive.add(dependency);
  // The dependencies of a card that a person has just resumed are read in the next iteration.
  const hasUnreadDependency = transitive.values().some((card) => !snapshot.dependencies.has(card));
  return {
    result: cards.length + urls.length > 0 ? { kind: "dependencies", cards, urls } : null,
    transition: hasUnreadDependency ? markInFlight() : null,
  };
}

/** The transition makes the card a child of its milestone, if it is to build on that milestone's branch. */
export function waitForMilestone(context: CardContext): RuleResult<WaitReason | null> {
  const { cardState, observed, snapshot } = context;
  const parent = findParent(observed, snapshot);
  if (!parent) {
    const parentCard = snapshot.milestoneCards.get(observed.issue.milestone ?? 0);
    const isParentUnread = parentCard !== undefined && parentCard !== cardState.card && cardState.plan === null;
    return { result: isParentUnread ? { kind: "parent-unread", parent: parentCard } : null, transition: null };
  }
  const { card, phase, work } = parent.cardState;
  if (!parent.observed.issue.open || phase.kind === "done" || isMerged(parent.cardState))
    return { result: null, transition: null };
  const waitReason = findParentWaitReason(context, parent);
  if (waitReason || parent.milestone.mode !== "together" || cardState.work.branch !== null)
    return { result: waitReason, transition: null };

  const { branch } = parent.observed;
  if (work.branch === null || !branch || branch.update)
    return { result: { kind: "parent-branch-update", parent: card }, transition: null };
  return { result: null, transition: setCardKind({ kind: "milestone-child", parent: { card, branch: work.branch } }) };
}

function findParentWaitReason(
  { cardState, snapshot }: CardContext,
  { cardState: parentState, milestone }: Parent,
): WaitReason | null {
  const parent = parentState.card;
  const blockCategory = getBlockCategory(parentState);
  if (blockCategory !== null && blockCategory !== "question" && !milestone.complete)
    return { kind: "parent-blocked", parent };
  const tokenCount = countMilestoneTokens(parentState, [cardState]) - milestone.tokenBaseline;
  if (tokenCount >= snapshot.config.limits.milestoneTokens) return { kind: "parent-tokens", parent };
  return milestone.pending && cardState.counts.orders === 0 ? { kind: "parent-issue-writes", parent } : null;
}

/** A child is done when its milestone is. One that is too late for the milestone's merge goes to the default branch. */
export function syncWithParent({ cardState, observed, snapshot }: CardContext): Transition {
  const parentState = getParentBranch(cardState) && findParent(observed, snapshot)?.cardState;
  if (!parentState || cardState.phase.kind === "done") return null;
  if (cardState.phase.kind === "merged-to-milestone")
    return parentState.phase.kind === "done"
      ? completeCard()
      : waitFor({ kind: "parent-release", parent: parentState.card });
  return isMerged(parentState) && cardState.order === null ? setCardKind({ kind: "ordinary" }) : null;
}
