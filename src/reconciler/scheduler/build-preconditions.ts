// What a planned card waits for before it is built: the approval of a risky plan, and the locks on its files.
import type { Plan } from "../../domain/answers.ts";
import { getMilestone, getParentBranch, isMerged } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import { createListExcerpt } from "../../domain/reasons/excerpts.ts";
import type { WaitReason } from "../../domain/reasons/index.ts";
import type { PlanRisk } from "../../domain/reasons/step.ts";
import { listSharedPaths } from "../../gates/changelog-files.ts";
import { createPlanMatcher, listSharedFiles } from "../../gates/files.ts";
import { steps } from "../../steps/registry.ts";
import { MINUTE } from "../../util/values.ts";
import { type CardContext, getOwner, isInactive } from "../card/context.ts";
import { consumeApprovedLabel } from "../card/input/approved-label.ts";
import { listPendingBaseFailures } from "../card/results/red-base.ts";
import { type RuleResult, updateState } from "../card/transitions.ts";
import { notifyOnce, scheduleRequeue } from "../card/updates.ts";

export const NO_WAIT: RuleResult<null> = { result: null, transition: null };

function isInScope(plan: Plan, scope: NonNullable<CardState["approvedPlanScope"]>): boolean {
  const isRiskier = (plan.migrations && !scope.migrations) || (plan.risk === "high" && scope.risk !== "high");
  return !isRiskier && plan.files.every(createPlanMatcher(scope.files));
}

/** Null if `plan` needs no approval, or has it. */
function findUnapprovedRisk(plan: Plan, { approvedPlanScope }: CardState): PlanRisk | null {
  if (approvedPlanScope !== null && isInScope(plan, approvedPlanScope)) return null;
  if (plan.migrations) return "migrations";
  if (plan.risk === "high") return "high-risk";
  // Otherwise a planner could widen an approved plan by declaring a low risk.
  return approvedPlanScope === null ? null : "widened";
}

export function isAwaitingPlanApproval(cardState: CardState): boolean {
  const { phase, order, plan } = cardState;
  const isBeforeBuild = phase.kind === "step" && steps[phase.step].implementsPlan && order === null;
  return isBeforeBuild && plan !== null && findUnapprovedRisk(plan, cardState) !== null;
}

export function waitForPlanApproval(context: CardContext, plan: Plan): RuleResult<WaitReason | null> {
  const { cardState } = context;
  const risk = findUnapprovedRisk(plan, cardState);
  if (risk === null) return NO_WAIT;
  const { result: approver, transition } = consumeApprovedLabel(context, cardState.plannedAt);
  if (approver !== null) {
    const approvedPlanScope = { files: plan.files, risk: plan.risk, migrations: plan.migrations };
    return { result: null, transition: [transition, updateState({ approvedPlanScope })] };
  }
  const notification = { kind: "plan-needs-approval", owner: getOwner(context), risk } as const;
  return {
    result: { kind: "plan-approval", risk },
    transition: [transition, notifyOnce(`risk-${cardState.plannedAt}`, notification)],
  };
}

/** Returns when the card began to wait for users, which can take days. Infinite while it is being worked on. */
function getWaitStart(cardState: CardState): number {
  const { phase } = cardState;
  if (phase.kind === "awaiting-approval" || phase.kind === "merging") return phase.since;
  if (listPendingBaseFailures(cardState).length > 0) return cardState.foundAt;
  return isAwaitingPlanApproval(cardState) ? cardState.plannedAt : Number.POSITIVE_INFINITY;
}

function hasFileLocks(context: CardContext): boolean {
  const { cardState, observed } = context;
  if (getMilestone(cardState)) return false;
  // A merge releases the locks one iteration after it was seen, when `snapshot.tip` is sure to contain it.
  const isJustMerged = Boolean(observed.storedState?.work.building) && isMerged(cardState);
  return isJustMerged || (cardState.work.building && !isInactive(context));
}

/** Only a card without locks waits for any, so there is no deadlock. */
export function waitForFileLocks(
  { cardState, snapshot: { now, config } }: CardContext,
  plan: Plan,
  allCards: readonly CardContext[],
): RuleResult<WaitReason | null> {
  if (cardState.work.building || getMilestone(cardState)) return NO_WAIT;
  for (const other of allCards) {
    const { card, plan: otherPlan } = other.cardState;
    const hasSameBase = getParentBranch(other.cardState)?.card === getParentBranch(cardState)?.card;
    if (card === cardState.card || !otherPlan || !hasSameBase || !hasFileLocks(other)) continue;
    const expiresAt = getWaitStart(other.cardState) + config.limits.holdFiles;
    if (now >= expiresAt) continue;
    const sharedFiles = listSharedFiles(plan.files, otherPlan.files, listSharedPaths(config.work));
    if (sharedFiles.length === 0) continue;
    return {
      result: { kind: "file-lock", card, paths: createListExcerpt(sharedFiles, 3) },
      transition: expiresAt < now + MINUTE ? scheduleRequeue(expiresAt) : null,
    };
  }
  return NO_WAIT;
}
