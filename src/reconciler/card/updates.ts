// Transitions that leave a card's phase and suspension as they are.
import { getMilestone } from "../../domain/card-queries.ts";
import type { ActiveOrder, Attempts, BranchState, CardState } from "../../domain/card-state.ts";
import type { CiState } from "../../domain/ci-state.ts";
import type { Effect } from "../../domain/effects.ts";
import type { Finding } from "../../domain/finding.ts";
import type { MilestoneState } from "../../domain/milestone-state.ts";
import { BRANCH_PREFIX } from "../../domain/names.ts";
import { appendNotificationKey, wasNotified } from "../../domain/outbox.ts";
import type { Notification, WaitReason } from "../../domain/reasons/index.ts";
import { slugify } from "../../text/slug.ts";
import type { Time } from "../../util/values.ts";
import type { QueueReadiness } from "./context.ts";
import { enqueueWrite, type RuleResult, setCardKind, type Transition, updateState } from "./transitions.ts";

export const updateBranch =
  (patch: Partial<BranchState>): Transition =>
  ({ cardState }) =>
    updateState({ work: { ...cardState.work, ...patch } });

export const updateCiState =
  (patch: Partial<CiState>): Transition =>
  ({ cardState }) =>
    updateBranch({ ciState: { ...cardState.work.ciState, ...patch } });

export const updateAttempts =
  (patch: Partial<Attempts>): Transition =>
  ({ cardState }) =>
    updateState({ attempts: { ...cardState.attempts, ...patch } });

/** Does nothing if no order is active. */
export const updateOrder =
  (patch: Partial<ActiveOrder>): Transition =>
  ({ cardState: { order } }) =>
    order && updateState({ order: { ...order, ...patch } });

/** Does nothing unless the card is a milestone's. */
export const updateMilestone =
  (patch: Partial<MilestoneState>): Transition =>
  ({ cardState }) => {
    const milestone = getMilestone(cardState);
    if (!milestone) return null;
    const updated = { kind: "milestone", milestone: { ...milestone, ...patch } } as const;
    return setCardKind(cardState.kind.kind === "revert" ? { ...cardState.kind, original: updated } : updated);
  };

export const waitFor = (waitReason: WaitReason | null): Transition => updateState({ waitReason });

export const notifyCard = (notification: Notification): Transition => enqueueWrite({ kind: "notify", notification });

export const markNotified =
  (key: string): Transition =>
  ({ cardState }) =>
    wasNotified(cardState, key) ? null : updateState({ sentNotificationKeys: appendNotificationKey(cardState, key) });

export const notifyOnce =
  (key: string, notification: Notification): Transition =>
  ({ cardState }) =>
    wasNotified(cardState, key) ? null : [markNotified(key), notifyCard(notification)];

export const setEffects = (effects: readonly Effect[]): Transition => ({ kind: "set-effects", effects });

export const addEffect =
  (effect: Effect): Transition =>
  ({ effects }) =>
    setEffects([...effects, effect]);

export const markInFlight = (): Transition => ({ kind: "mark-in-flight" });

export const scheduleRequeue = (at: Time): Transition => ({ kind: "requeue", at });

export const setReadiness = (readiness: QueueReadiness): Transition => ({ kind: "set-readiness", readiness });

export type NewFinding = Pick<Finding, "source" | "origin" | "text"> & Partial<Finding>;

/** Numbers `findings` after the card's last one. The transition reserves those numbers. */
export function createFindings({ counts }: CardState, findings: readonly NewFinding[]): RuleResult<Finding[]> {
  return {
    result: findings.map((finding, index) => ({
      file: null,
      line: null,
      thread: null,
      ...finding,
      id: counts.findings + index + 1,
    })),
    transition: ({ cardState }) =>
      updateState({ counts: { ...cardState.counts, findings: counts.findings + findings.length } }),
  };
}

/** `branchCount` includes this branch. */
export const getBranchName = (card: number, title: string, branchCount: number): string =>
  `${BRANCH_PREFIX}${card}-${slugify(title)}${branchCount > 1 ? `-${branchCount}` : ""}`;

export const ensureBranchName =
  (title: string): Transition =>
  ({ cardState: { card, work, counts } }) => {
    if (work.branch !== null) return null;
    const branches = counts.branches + 1;
    return [
      updateState({ counts: { ...counts, branches } }),
      updateBranch({ branch: getBranchName(card, title, branches) }),
    ];
  };
