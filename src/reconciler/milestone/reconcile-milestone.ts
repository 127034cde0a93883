// The rules of a milestone's own card, while its issues are worked on.

import { getMilestone, getParentBranch, isRemoved } from "../../domain/card-queries.ts";
import type { MilestoneState } from "../../domain/milestone-state.ts";
import type { MilestoneWaitReason } from "../../domain/reasons/milestone.ts";
import { isChangeInProgress } from "../../steps/registry.ts";
import { SECOND } from "../../util/values.ts";
import { mergeBaseIntoBranch } from "../card/branch/merge-base.ts";
import { type CardContext, getOwner } from "../card/context.ts";
import { blockCard, enterPhase, enterStep, leaveQueue, type Transition, updateState } from "../card/transitions.ts";
import { addEffect, ensureBranchName, markInFlight, notifyCard, updateMilestone, waitFor } from "../card/updates.ts";
import { completeMilestone, createMilestonePlan } from "./completion.ts";
import { restoreDeletedBranch } from "./deleted-branch.ts";
import { computeSpecDigest, parseMilestoneMode } from "./directive.ts";
import { countMilestoneTokens } from "./hierarchy.ts";
import { createMilestoneContext, isListedIssue, type MilestoneContext } from "./milestone-context.ts";

/** How long the milestone's list of issues can lack one that was just created. */
const MAX_LIST_LAG_MS = 10 * SECOND;
const MAX_LISTED_CARD_COUNT = 30;

export function reconcileMilestone(context: CardContext): Transition {
  const { cardState, observed } = context;
  if (!getMilestone(cardState) || !observed.milestone || cardState.merges.length > 0 || cardState.phase.kind === "done")
    return null;
  const milestone = createMilestoneContext(context);
  if (!milestone) return blockCard({ kind: "milestone-deleted" });
  const childTokens = Object.fromEntries(milestone.childStates.map(({ card, spent }) => [card, spent.tokens]));
  return [
    updateMilestone({ tokens: { ...milestone.state.tokens, ...childTokens } }),
    (next) => advanceMilestone(next, milestone),
  ];
}

function advanceMilestone(context: CardContext, milestone: MilestoneContext): Transition {
  const { order, phase } = context.cardState;
  if (order !== null) return null;
  // Issues that the planner was paid for are written even if the token budget is exceeded.
  const interruption =
    restoreDeletedBranch(context) ??
    handlePendingIssues(context, milestone.state) ??
    blockIfOverBudget(context, milestone.state);
  if (interruption) return interruption;
  if (isChangeInProgress(phase)) return null;
  return replanIfSpecChanged(context, milestone) ?? syncChildren(context, milestone);
}

function handlePendingIssues(context: CardContext, { pending, children, starts }: MilestoneState): Transition {
  if (!pending) return null;
  const wait = [markInFlight(), waitFor({ kind: "milestone-issue-writes" })];
  const written = context.observed.milestone?.written;
  if (written?.key !== pending.key) return wait;
  const withdrawnCards = written.children
    .filter(({ id, withdrawn }) => withdrawn && !children.find((child) => child.id === id)?.withdrawn)
    .map(({ card }) => card);
  return [
    wait,
    updateMilestone({ children: [...written.children], pending: null }),
    pending.whole
      ? notifyCard({
          kind: "spec-planned",
          owner: getOwner(context),
          cards: [...written.planned],
          withdrawnCards,
          isStarted: starts === "all",
        })
      : null,
  ];
}

function blockIfOverBudget(
  { cardState, snapshot }: CardContext,
  { tokenBaseline, complete }: MilestoneState,
): Transition {
  const maxTokenCount = snapshot.config.limits.milestoneTokens;
  const tokenCount = countMilestoneTokens(cardState) - tokenBaseline;
  return tokenCount < maxTokenCount || complete
    ? null
    : blockCard({ kind: "milestone-tokens-exhausted", tokenCount, maxTokenCount });
}

function replanIfSpecChanged({ cardState }: CardContext, { state, resource }: MilestoneContext): Transition {
  const mode = parseMilestoneMode(resource);
  if (!resource.open || mode === null || computeSpecDigest(resource) === state.planned) return null;
  const reason = state.planned === null ? null : "The spec was edited, or a maintainer has commented on it.";
  return [
    updateMilestone({ mode: cardState.work.branch === null ? mode : state.mode, complete: false }),
    enterStep(mode === "audit" ? "audit" : "split", reason),
  ];
}

/** Returns the open issues that the milestone still waits for. */
function listRemainingCards(
  { cardState, snapshot }: CardContext,
  { state, resource, issues, childStates }: MilestoneContext,
): number[] {
  const isRemaining = (card: number) => {
    const child = childStates.find((childState) => childState.card === card);
    if (child?.phase.kind === "merged-to-milestone" || (state.complete && snapshot.unread.includes(card))) return false;
    // A closed milestone waits only for the cards that would otherwise merge into its branch after that has merged.
    return (
      resource.open || (child !== undefined && getParentBranch(child)?.card === cardState.card && !isRemoved(child))
    );
  };
  return issues.filter(({ number, open }) => open && isRemaining(number)).map(({ number }) => number);
}

function syncChildren(context: CardContext, milestone: MilestoneContext): Transition {
  const { cardState, observed, snapshot } = context;
  const { state, resource, issues } = milestone;
  // After `MAX_LIST_LAG_MS`, an unlisted child is one that a person removed from the milestone.
  const isListLagging =
    state.children.some(({ card }) => !isListedIssue(context, card)) &&
    snapshot.now < cardState.changedAt + MAX_LIST_LAG_MS;
  const remainingCards = listRemainingCards(context, milestone);
  const isAllMerged = !isListLagging && remainingCards.length === 0 && (issues.length > 0 || !resource.open);
  if (isAllMerged && state.complete) return null;

  const isTogether = state.mode === "together";
  const needsBranch = isTogether || (isAllMerged && issues.length > 0 && observed.milestone?.keepsProgress);
  const onBranchReady: Transition = [
    updateState({ plan: isTogether || isAllMerged ? createMilestonePlan(cardState, milestone) : null }),
    isListLagging ? markInFlight() : null,
    (next) =>
      isAllMerged
        ? completeMilestone(next, milestone)
        : waitFor(getMilestoneWaitReason(next, milestone, remainingCards)),
  ];
  return [
    leaveQueue(),
    enterPhase({ kind: "awaiting-children" }),
    updateMilestone({ complete: false }),
    isListLagging ? null : startDrafts(context, state, remainingCards),
    needsBranch
      ? [ensureBranchName(resource.title), (next) => ensureMilestoneBranch(next, onBranchReady)]
      : onBranchReady,
  ];
}

function getMilestoneWaitReason(
  { cardState }: CardContext,
  { state, childStates }: MilestoneContext,
  remainingCards: readonly number[],
): MilestoneWaitReason {
  if (remainingCards.length === 0) return { kind: "milestone-empty" };
  const startedCards = remainingCards.filter(
    (card) =>
      getMilestone(cardState)?.handed.includes(card) || childStates.some((childState) => childState.card === card),
  );
  return {
    kind: "milestone-children",
    startedCards: startedCards.slice(0, MAX_LISTED_CARD_COUNT),
    isTogether: state.mode === "together",
    hasDrafts: startedCards.length < remainingCards.length,
  };
}

function startDrafts(
  { snapshot }: CardContext,
  { starts, started, handed, children }: MilestoneState,
  remainingCards: readonly number[],
): Transition {
  const requestedCards =
    starts === "all" ? remainingCards : children.filter(({ id }) => starts.includes(id)).map(({ card }) => card);
  const isWaiting = (card: number) => {
    const observed = snapshot.cards.find(({ issue }) => issue.number === card);
    // No list shows a card in Draft, so `handed` must name it until it has moved or is in `trackedCards`.
    const isUnlisted = (observed?.issue.position?.column ?? "Draft") === "Draft";
    const needsNoListing =
      observed?.storedState && (isRemoved(observed.storedState) || snapshot.storedState.trackedCards.includes(card));
    return remainingCards.includes(card) && isUnlisted && !needsNoListing;
  };
  return updateMilestone({
    started: started || starts === "all",
    handed: [...new Set([...handed, ...requestedCards])].filter(isWaiting),
    starts: [],
  });
}

/** Applies `onReady` once the milestone's branch exists, and contains the default branch or conflicts with it. */
function ensureMilestoneBranch(context: CardContext, onReady: Transition): Transition {
  const { cardState, observed, snapshot } = context;
  const { branch, head } = cardState.work;
  const wait = [markInFlight(), waitFor({ kind: "milestone-branch-update" })];
  if (observed.branch?.head !== head)
    return [
      !observed.branch && branch !== null ? addEffect({ kind: "branch", branch, sha: snapshot.tip }) : null,
      wait,
    ];
  const { result: isMergePushed, transition } = mergeBaseIntoBranch(context);
  return [transition, isMergePushed ? wait : onReady];
}
