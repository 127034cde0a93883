// What applies to every result, before the handler of its outcome runs.
import { countBudgetTokens } from "../../../domain/agents.ts";
import { isInStep } from "../../../domain/card-queries.ts";
import type { ActiveOrder } from "../../../domain/card-state.ts";
import { wasNotified } from "../../../domain/outbox.ts";
import type { Outcome } from "../../../domain/result.ts";
import type { OrderSnapshot } from "../../../domain/snapshot.ts";
import { isOutcomeOfOtherStep, steps } from "../../../steps/registry.ts";
import { computeDigest } from "../../../util/digest.ts";
import { type CardContext, getOwner } from "../context.ts";
import { type Transition, updateState } from "../transitions.ts";
import { markNotified, notifyCard, updateAttempts, updateBranch } from "../updates.ts";
import { rejectSecrets } from "./build-result.ts";
import { storeFinishedReviews } from "./finding-history.ts";
import { recordStep } from "./history.ts";
import { getOutcomeHandler } from "./outcome-handlers.ts";
import { failAttempt } from "./retries.ts";
import { storeSessions } from "./sessions.ts";

type ReadResult = Extract<OrderSnapshot["result"], { kind: "read" }>;

const MAX_INJECTION_REPORT_COUNT = 10;

export function handleResult(order: ActiveOrder, read: ReadResult): Transition {
  const { outcome, usage, milliseconds, models } = read.result;
  const isCancellation = order.stopped && outcome.kind === "failed";
  return [
    updateState({ order: null, lastRun: order.stopped ? null : order.run }),
    updateAttempts(outcome.kind === "overloaded" ? { unclaimed: 0 } : { unclaimed: 0, overloads: 0 }),
    recordStep(order, {
      outcome: { kind: isCancellation ? "cancelled" : getOutcomeHandler(outcome.kind).recordedAs },
      usd: usage.usd,
      tokens: countBudgetTokens(usage),
      milliseconds,
      models,
    }),
    // The card may have left `order.step` meanwhile, as after a user's merge.
    (context) =>
      isInStep(context.cardState, order.step)
        ? [
            storeResultRefs(order, read),
            storeFinishedReviews(order, read.result.finishedReviews ?? []),
            notifyInjections(context, read.result.planted),
            (next) => handleOutcome(next, order, outcome, read),
          ]
        : null,
  ];
}

function handleOutcome(context: CardContext, order: ActiveOrder, outcome: Outcome, { work }: ReadResult): Transition {
  const handler = getOutcomeHandler(outcome.kind);
  if (order.stopped && !handler.survivesCancellation) return null;
  if (isOutcomeOfOtherStep(outcome.kind, order.step))
    return failAttempt(context, order.step, "Its result belongs to another step.");
  if (outcome.kind === "built" && outcome.secrets) return rejectSecrets(order, outcome.secrets);
  return handler.handle(context, outcome, order, work);
}

/** An artifact that the state does not reference is deleted. */
function storeResultRefs(order: ActiveOrder, { artifact, result, work }: ReadResult): Transition {
  if (work && work.secrets.length > 0) return null;
  const isUnscanned = work?.diff.kind === "too-large";
  const resultRef = { order: order.number, artifact };
  const sessions = isUnscanned ? null : storeSessions(order, result, resultRef);
  // Applying pushed work again would undo a person's later edits of it.
  if (work?.pushPlan.kind === "pushed")
    return [updateBranch({ unpushedWork: null, hasUnfinishedWork: true }), sessions];
  const hasWork = steps[order.step].createsCommit && result.work !== null;
  return [hasWork ? updateBranch({ unpushedWork: resultRef }) : null, sessions];
}

const getInjectionKey = (report: string): string => `planted-${computeDigest(report)}`;

function notifyInjections(context: CardContext, injectionReports: readonly string[]): Transition {
  // Every role reads the same card, and would report the same text again.
  const reports = [...new Set(injectionReports.slice(0, MAX_INJECTION_REPORT_COUNT))].filter(
    (report) => !wasNotified(context.cardState, getInjectionKey(report)),
  );
  if (reports.length === 0) return null;
  return [
    reports.map(getInjectionKey).map(markNotified),
    notifyCard({ kind: "injections-reported", owner: getOwner(context), reports }),
  ];
}
