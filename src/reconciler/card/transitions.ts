// The card's state machine. Rules return transitions, and only `applyTransition` turns one into a new state.

import { getBlock, getMilestone, getOriginalKind, isRemoved, isReverting } from "../../domain/card-queries.ts";
import {
  type Block,
  type CardKind,
  type CardState,
  createCardCycle,
  INITIAL_PHASE,
  type Phase,
  type Suspension,
} from "../../domain/card-state.ts";
import type { Effect } from "../../domain/effects.ts";
import { getNextOutboxId, type OutboxEntry, type OutboxWrite } from "../../domain/outbox.ts";
import { type BlockReason, getReasonCategory } from "../../domain/reasons/index.ts";
import type { RunWait } from "../../domain/run-wait.ts";
import type { StepName } from "../../domain/step-names.ts";
import { reduceTransition, type TransitionOf } from "../../util/transition.ts";
import type { Time } from "../../util/values.ts";
import { type CardContext, getOwner, isIssueOpen, type QueueReadiness } from "./context.ts";

/** `phase`, `suspension` and `kind` are excluded, because each has its own change. */
export type CardPatch = Partial<Omit<CardState, "phase" | "suspension" | "kind">> & {
  phase?: never;
  suspension?: never;
  kind?: never;
};

export type CardChange =
  | { kind: "enter-phase"; phase: Phase }
  | { kind: "set-block"; block: Block | null }
  | { kind: "set-removed"; isRemoved: boolean }
  | { kind: "set-kind"; cardKind: CardKind }
  | { kind: "update-state"; patch: CardPatch }
  | { kind: "set-effects"; effects: readonly Effect[] }
  | { kind: "await-runs"; wait: RunWait }
  | { kind: "mark-in-flight" }
  | { kind: "requeue"; at: Time }
  | { kind: "set-readiness"; readiness: QueueReadiness };

export type Transition = TransitionOf<CardContext, CardChange>;

/** A rule's answer to its caller, and the transition that goes with it. */
export type RuleResult<Result> = { result: Result; transition: Transition };

function toSuspension(block: Block | null, isCardRemoved: boolean): Suspension | null {
  if (isCardRemoved) return { kind: "removed", block };
  return block && { kind: "blocked", block };
}

function applyChange(context: CardContext, change: CardChange): CardContext {
  const { cardState } = context;
  const withState = (patch: Partial<CardState>): CardContext => ({ ...context, cardState: { ...cardState, ...patch } });
  switch (change.kind) {
    case "enter-phase":
      return withState({ phase: change.phase });
    case "set-block":
      return withState({ suspension: toSuspension(change.block, isRemoved(cardState)) });
    case "set-removed":
      return withState({ suspension: toSuspension(getBlock(cardState), change.isRemoved) });
    case "set-kind":
      return withState({ kind: change.cardKind });
    case "update-state":
      return withState(change.patch);
    case "set-effects":
      return { ...context, effects: change.effects };
    case "await-runs":
      return { ...context, runWaits: [...context.runWaits, change.wait] };
    case "mark-in-flight":
      return { ...context, hasWorkInFlight: true };
    case "requeue":
      return { ...context, requeueAt: Math.min(context.requeueAt ?? change.at, change.at) };
    case "set-readiness":
      return { ...context, readiness: change.readiness };
  }
}

export const applyTransition = (context: CardContext, transition: Transition): CardContext =>
  reduceTransition(context, transition, applyChange);

export const updateState = (patch: CardPatch): Transition => ({ kind: "update-state", patch });

export const enqueueEntry =
  (entry: OutboxEntry): Transition =>
  ({ cardState }) =>
    updateState({ outbox: [...cardState.outbox, entry] });

export const enqueueWrite =
  (write: OutboxWrite): Transition =>
  ({ cardState, snapshot }) =>
    enqueueEntry({ id: getNextOutboxId(cardState, snapshot.now), write });

const MAX_SIGNAL_COUNT = 5;

export const emitSignal =
  (signal: CardState["signals"][number]): Transition =>
  ({ cardState }) =>
    updateState({ signals: [...cardState.signals, signal].slice(-MAX_SIGNAL_COUNT) });

// Phase

export const enterPhase = (phase: Phase): Transition => ({ kind: "enter-phase", phase });

/** Leaving the phase `merging` drops the approval that it holds. */
export const leaveQueue =
  (): Transition =>
  ({ cardState, observed: { pull } }) =>
    cardState.phase.kind === "merging"
      ? [
          pull?.inMergeQueue ? enqueueWrite({ kind: "dequeue", pull: pull.number }) : null,
          enterPhase({ kind: "awaiting-ci" }),
        ]
      : null;

export const enterStep = (step: StepName, reason: string | null = null, notBefore: Time = 0): Transition => [
  leaveQueue(),
  enterPhase({ kind: "step", step, reason, notBefore }),
];

/** A card without a pull request has nothing to approve, and returns to `awaiting-ci`, which opens one. */
export const enterAwaitingApproval =
  (since: Time): Transition =>
  ({ cardState: { work } }) =>
    enterPhase(
      work.pull === null ? { kind: "awaiting-ci" } : { kind: "awaiting-approval", since, pullNumber: work.pull },
    );

/** Cancels the active order's run, and voids an approval that has not led to a merge yet. */
export const cancelOrder =
  (): Transition =>
  ({ cardState: { order } }) => {
    if (!order || order.stopped) return leaveQueue();
    const cancelRun = order.run === null ? null : enqueueWrite({ kind: "cancel-run", run: order.run });
    return [updateState({ order: { ...order, stopped: true } }), cancelRun, leaveQueue()];
  };

export const completeCard = (): Transition => (context) => {
  const { cardState } = context;
  const completion = [enterPhase({ kind: "done" }), unblockCard(), updateState({ waitReason: null, sessions: {} })];
  if (isReverting(cardState) || isRemoved(cardState)) return completion;
  const milestone = getMilestone(cardState);
  return [
    completion,
    isIssueOpen(context) ? enqueueWrite({ kind: "set-open", open: false }) : null,
    milestone && enqueueWrite({ kind: "close-milestone", milestone: milestone.number }),
  ];
};

/** Starts the card afresh. It keeps its suspension, and stays a milestone's card if it is one. */
export const restartCycle =
  (): Transition =>
  ({ cardState }) => {
    const kind = getOriginalKind(cardState);
    return [
      updateState(createCardCycle()),
      enterPhase(INITIAL_PHASE),
      setCardKind(kind.kind === "milestone" ? kind : { kind: "ordinary" }),
    ];
  };

// Suspension

export const setBlock = (block: Block | null): Transition => ({ kind: "set-block", block });

export const blockCard = (reason: BlockReason): Transition => [
  cancelOrder(),
  (context) => {
    const { now } = context.snapshot;
    return [
      setBlock({ reason, outboxId: getNextOutboxId(context.cardState, now), commentId: null }),
      enqueueWrite({ kind: "notify", notification: { kind: "card-blocked", owner: getOwner(context), reason } }),
      getReasonCategory(reason) === "failed" ? emitSignal({ kind: "failed", at: now }) : null,
    ];
  },
];

export const unblockCard = (): Transition => setBlock(null);

export const removeCard = (): Transition => ({ kind: "set-removed", isRemoved: true });

/** A block from before the removal applies again. */
export const restoreCard = (): Transition => ({ kind: "set-removed", isRemoved: false });

// Kind

export const setCardKind = (cardKind: CardKind): Transition => ({ kind: "set-kind", cardKind });

/** A milestone's child is reverted only with its milestone. */
export const startRevert =
  (approver: string | null): Transition =>
  ({ cardState }) => {
    const original = getOriginalKind(cardState);
    return original.kind === "milestone-child" ? null : setCardKind({ kind: "revert", approver, original });
  };

export const endRevert =
  (): Transition =>
  ({ cardState }) =>
    setCardKind(getOriginalKind(cardState));
