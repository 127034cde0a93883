// Lookups between a card and its milestone's card. They use stored states, so the order of cards in an iteration is irrelevant.
import { getMilestone, getParentBranch } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import type { MilestoneState } from "../../domain/milestone-state.ts";
import type { ListedIssue } from "../../domain/resources.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import type { Sha } from "../../util/values.ts";

/** A milestone's own card. */
export type Parent = { observed: CardSnapshot; cardState: CardState; milestone: MilestoneState };

export function findParent({ issue, storedState }: CardSnapshot, { cards }: Pick<Snapshot, "cards">): Parent | null {
  // Once a card builds on a milestone's branch, it belongs to that milestone.
  const parentBranch = storedState && getParentBranch(storedState);
  for (const observed of cards) {
    const { storedState: cardState } = observed;
    const milestone = cardState && getMilestone(cardState);
    if (!milestone || observed.issue.number === issue.number) continue;
    if (parentBranch ? cardState.card === parentBranch.card : milestone.number === issue.milestone)
      return { observed, cardState, milestone };
  }
  return null;
}

/** Returns the branch that a card builds on and merges into. */
export function getBase(
  cardState: CardState,
  snapshot: Pick<Snapshot, "repository" | "tip" | "branches">,
): { branch: string; tip: Sha } {
  const parentBranch = getParentBranch(cardState);
  if (parentBranch === null) return { branch: snapshot.repository.defaultBranch, tip: snapshot.tip };
  return { branch: parentBranch.branch, tip: snapshot.branches.get(parentBranch.branch) ?? snapshot.tip };
}

/** Sums the tokens of a milestone's card and its children. `updatedStates` replace the stored counts of their cards. */
export const countMilestoneTokens = (cardState: CardState, updatedStates: readonly CardState[] = []): number =>
  Object.values({
    ...getMilestone(cardState)?.tokens,
    ...Object.fromEntries(updatedStates.map(({ card, spent }) => [card, spent.tokens])),
  }).reduce((sum, tokens) => sum + tokens, cardState.spent.tokens);

/** Excludes the milestone's own card and the issues that were dropped. */
export const listMilestoneIssues = ({ issue, milestone }: CardSnapshot): ListedIssue[] =>
  (milestone?.issues ?? []).filter(({ number, dropped }) => number !== issue.number && !dropped);
