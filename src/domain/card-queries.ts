// Questions that a card's state answers by itself.
import type { Block, CardKind, CardState, ParentBranch } from "./card-state.ts";
import type { MilestoneState } from "./milestone-state.ts";
import { type BlockCategory, type CardStatus, getReasonCategory } from "./reasons/index.ts";
import type { Login } from "./resources.ts";
import type { StepName } from "./step-names.ts";

export const getBlock = ({ suspension }: CardState): Block | null => suspension?.block ?? null;

/** Null if the card has no block. */
export function getBlockCategory(cardState: CardState): BlockCategory | null {
  const block = getBlock(cardState);
  return block && getReasonCategory(block.reason);
}

export const isRemoved = ({ suspension }: CardState): boolean => suspension?.kind === "removed";

export const isReverting = ({ kind }: CardState): boolean => kind.kind === "revert";

/** The kind that a card has apart from a revert of it. */
export const getOriginalKind = ({ kind }: CardState): Exclude<CardKind, { kind: "revert" }> =>
  kind.kind === "revert" ? kind.original : kind;

export function getMilestone(cardState: CardState): MilestoneState | null {
  const kind = getOriginalKind(cardState);
  return kind.kind === "milestone" ? kind.milestone : null;
}

/** Null: the card builds on the default branch. */
export const getParentBranch = ({ kind }: CardState): ParentBranch | null =>
  kind.kind === "milestone-child" ? kind.parent : null;

export function getApprover({ kind, phase }: CardState): Login | null {
  if (phase.kind === "merging" || phase.kind === "deploying") return phase.approver;
  return kind.kind === "revert" ? kind.approver : null;
}

export const isInStep = ({ phase }: CardState, step: StepName): boolean => phase.kind === "step" && phase.step === step;

/** Its pull request has merged, and no further one has been started. */
export const isMerged = ({ work, merges }: CardState): boolean => merges.some((merge) => merge.pull === work.pull);

export function getCardStatus(cardState: CardState, isIssueOpen: boolean): CardStatus {
  const { phase, suspension, order, waitReason } = cardState;
  if (phase.kind === "done") return { kind: "finished", isReverted: isReverting(cardState) };
  if (suspension?.kind === "removed") return { kind: "removed" };
  if (suspension) return { kind: "blocked", reason: suspension.block.reason, commentId: suspension.block.commentId };
  if (order?.stopped) return { kind: "cancelling" };
  if (order) return { kind: "running", agents: order.agents.map(({ role, engine }) => ({ role, engine })) };
  if (waitReason) return { kind: "waiting", reason: waitReason };
  return { kind: isIssueOpen ? "advancing" : "closed" };
}
