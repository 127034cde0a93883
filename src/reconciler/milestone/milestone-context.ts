import { getMilestone, getParentBranch } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import type { MilestoneState } from "../../domain/milestone-state.ts";
import type { ListedIssue, Milestone } from "../../domain/resources.ts";
import type { CardContext } from "../card/context.ts";
import { listMilestoneIssues } from "./hierarchy.ts";

/** What the rules of a milestone's own card read, as it was before the first of them. */
export type MilestoneContext = Readonly<{
  state: MilestoneState;
  resource: Milestone;
  issues: readonly ListedIssue[];
  /** The stored states of its issues, and of the cards that build on its branch. */
  childStates: readonly CardState[];
}>;

export const isListedIssue = ({ observed }: CardContext, card: number): boolean =>
  observed.milestone?.issues.some(({ number }) => number === card) ?? false;

/** Returns null unless the card is that of an existing milestone. */
export function createMilestoneContext(context: CardContext): MilestoneContext | null {
  const { cardState, observed, snapshot } = context;
  const state = getMilestone(cardState);
  const resource = observed.milestone?.resource;
  if (!state || !resource) return null;
  const childStates = snapshot.cards
    .flatMap(({ storedState }) => storedState ?? [])
    .filter(
      (child) =>
        child.card !== cardState.card &&
        (isListedIssue(context, child.card) || getParentBranch(child)?.card === cardState.card),
    );
  return { state, resource, issues: listMilestoneIssues(observed), childStates };
}
