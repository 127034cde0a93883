// A dry run applies the card's rules to a state that the card never shows, up to its first verification. Nothing is pushed.
import { getBlock } from "../../domain/card-queries.ts";
import { createCardState } from "../../domain/card-state.ts";
import { isIntakeColumn } from "../../domain/columns.ts";
import type { DryRunOutcome, DryRunWrite } from "../../domain/dry-run.ts";
import type { OverrideRejection } from "../../domain/reasons/repository.ts";
import type { DryRun } from "../../domain/repository-state.ts";
import type { CardSnapshot, OverrideSnapshot } from "../../domain/snapshot.ts";
import { getUtcDay, MINUTE } from "../../util/values.ts";
import { getCommitSubject } from "../card/branch/commit-message.ts";
import { setDesiredColumn } from "../card/column.ts";
import { type CardContext, createCardContext } from "../card/context.ts";
import { admitCard } from "../card/input/intake.ts";
import { reconcileCard } from "../card/reconcile-card.ts";
import { applyTransition } from "../card/transitions.ts";
import { updateBranch } from "../card/updates.ts";
import { scheduleOrders } from "../scheduler/schedule.ts";
import { handleSignals } from "./signals.ts";
import {
  applyRepositoryTransition,
  markRepositoryInFlight,
  type RepositoryContext,
  type RepositoryRuleResult,
  type RepositoryTransition,
  updateRepository,
} from "./transitions.ts";

/** Far above the number of any real order, because order numbers are part of artifact names. */
const FIRST_ORDER_NUMBER = 1_000_000;
const MAX_ORDERS_PER_DRY_RUN = 100;
/** A longer wait ends the dry run. */
const MAX_WAIT_MS = 2 * MINUTE;

export function beginDryRun(
  { snapshot, repositoryState }: RepositoryContext,
  { card, by: actor, at }: OverrideSnapshot,
): RepositoryRuleResult<OverrideRejection | null> {
  const observed = snapshot.cards.find(({ issue }) => issue.number === card);
  if (!observed?.issue.open) return { result: { kind: "dry-run-needs-open-issue" }, transition: null };
  const { number, position } = observed.issue;
  const column = position?.column ?? null;
  if (isIntakeColumn(column)) return { result: { kind: "dry-run-card-started", card: number }, transition: null };
  if (repositoryState.dryRun)
    return { result: { kind: "dry-run-in-progress", card: repositoryState.dryRun.cardState.card }, transition: null };

  const dryRuns = repositoryState.dryRuns + 1;
  const initial = createCardState(number, snapshot.now);
  const counts = { ...initial.counts, orders: FIRST_ORDER_NUMBER + dryRuns * MAX_ORDERS_PER_DRY_RUN };
  const { cardState } = applyTransition(
    createCardContext(observed, snapshot, { ...initial, counts, column }),
    (cardContext) => admitCard(cardContext, actor, at),
  );
  const dryRun = { cardState: { ...cardState, outbox: [] }, base: null, writes: [], outcome: null };
  return { result: null, transition: updateRepository({ dryRuns, dryRun }) };
}

/** The card is in the column that the dry run has chosen, and receives no command. */
function createDryRunSnapshot(observed: CardSnapshot, { cardState }: DryRun): CardSnapshot {
  return {
    ...observed,
    issue: { ...observed.issue, position: { item: "", column: cardState.column, movedAt: 0 } },
    storedState: { ...cardState, processedEvents: { since: Number.MAX_SAFE_INTEGER, keys: [] } },
  };
}

export function syncDryRun({ snapshot, repositoryState: { dryRun } }: RepositoryContext): RepositoryTransition {
  if (!dryRun) return null;
  const { card } = dryRun.cardState;
  const isCardPresent = snapshot.unread.includes(card) || snapshot.cards.some(({ issue }) => issue.number === card);
  if (dryRun.outcome || !isCardPresent || snapshot.persistentError !== null) return updateRepository({ dryRun: null });
  const cardContext =
    snapshot.dryRun &&
    reconcileCard(createDryRunSnapshot(snapshot.dryRun, dryRun), { ...snapshot, milestoneCards: new Map() })?.context;
  if (!cardContext) return markRepositoryInFlight();
  // A usage limit or a rejected credential affects real cards too. The circuit breaker ignores dry runs.
  const signals = cardContext.cardState.signals.filter((signal) => "credential" in signal);
  return [
    markRepositoryInFlight(),
    handleSignals([{ card, signals }]),
    (context) => countDryRunSpend(context, cardContext),
    (context) => advanceDryRun(context, dryRun, cardContext),
  ];
}

function countDryRunSpend(
  { snapshot, repositoryState }: RepositoryContext,
  { cardState: { spent } }: CardContext,
): RepositoryTransition {
  const { spend, dryRuns } = repositoryState;
  if (spent.day !== getUtcDay(snapshot.now)) return null;
  return updateRepository({
    spend: { ...spend, [spent.day]: { ...spend[spent.day], [`dry-${dryRuns}`]: spent.usdThatDay } },
  });
}

function advanceDryRun(context: RepositoryContext, dryRun: DryRun, reconciled: CardContext): RepositoryTransition {
  const previous = dryRun.cardState;
  const { head, branch } = reconciled.cardState.work;
  const result = reconciled.observed.order?.result;
  const build = head !== previous.work.head && result?.kind === "read" ? result : null;
  // The reviewers' run takes the commit from the builder's bundle.
  const built = applyTransition(
    reconciled,
    build && updateBranch({ unpushedWork: { order: build.result.order, artifact: build.artifact } }),
  );
  const cardContext = applyTransition(scheduleDryRun(context, dryRun, built), setDesiredColumn);
  const { cardState } = cardContext;

  const writes: (DryRunWrite | null)[] = [
    ...dryRun.writes,
    build && { kind: "push", branch, subject: getCommitSubject(built.cardState) },
    ...cardState.outbox.map(({ write }) =>
      write.kind === "notify" ? ({ kind: "comment", notification: write.notification } as const) : null,
    ),
    cardState.column === previous.column ? null : { kind: "move", column: cardState.column },
  ];
  return updateRepository({
    dryRun: {
      cardState: { ...cardState, outbox: [], from: null, processedEvents: previous.processedEvents },
      base: build ? (previous.order?.base ?? null) : dryRun.base,
      writes: writes.filter((write) => write !== null),
      outcome: getDryRunOutcome(cardContext),
    },
  });
}

/** Schedules the card as if it were the only one, within the repository's real budget. */
function scheduleDryRun(context: RepositoryContext, dryRun: DryRun, cardContext: CardContext): CardContext {
  const { cardState } = cardContext;
  if (cardState.phase.kind !== "step" || cardState.phase.step === "fix") return cardContext;
  const isolated: RepositoryContext = {
    ...context,
    snapshot: { ...context.snapshot, unread: [], tooNew: [], unreadStates: [] },
    // An order that has just been charged must no longer count as reserved.
    repositoryState: { ...context.repositoryState, dryRun: { ...dryRun, cardState } },
    cards: [cardContext],
    skippedCards: [],
  };
  return applyRepositoryTransition(isolated, scheduleOrders).cards[0] ?? cardContext;
}

function getDryRunOutcome({ cardState, snapshot, requeueAt }: CardContext): DryRunOutcome | null {
  const { phase, order, waitReason } = cardState;
  if (order || (requeueAt !== null && requeueAt < snapshot.now + MAX_WAIT_MS)) return null;
  if (getBlock(cardState)) return { kind: "blocked" };
  if (phase.kind !== "step") return { kind: "verified" };
  if (phase.step === "fix") return { kind: "has-findings" };
  return waitReason && { kind: "waiting", reason: waitReason };
}
