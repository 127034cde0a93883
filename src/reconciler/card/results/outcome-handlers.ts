// The handler of each kind of outcome. A new kind does not compile until it has an entry here.
import type { ActiveOrder } from "../../../domain/card-state.ts";
import type { StepResult } from "../../../domain/reasons/step.ts";
import type { Outcome, OutcomeOf } from "../../../domain/result.ts";
import type { WorkSnapshot } from "../../../domain/snapshot.ts";
import { handleAuditResult, handleSplitResult } from "../../milestone/results.ts";
import type { CardContext } from "../context.ts";
import { blockCard, emitSignal, type Transition } from "../transitions.ts";
import { notifyCard } from "../updates.ts";
import { pauseForBudget } from "./budget-pause.ts";
import { handleBuildResult } from "./build-result.ts";
import { handlePlan, handleSpec } from "./plan-result.ts";
import { handleProviderRejection, pauseForOverload, pauseForUsageLimit } from "./providers.ts";
import { hasUsedQuestionRounds } from "./question-rounds.ts";
import { blockAsUnneeded, failAttempt } from "./retries.ts";
import { handleTriage } from "./triage-result.ts";
import { handleEvidence } from "./verify-result.ts";

type OutcomeHandler<Kind extends Outcome["kind"]> = {
  /** The outcome of the history row, unless `handle` replaces it. */
  recordedAs: Exclude<StepResult, { issueCount: number } | { findingCount: number }>["kind"];
  /** The outcome is finished work that needs no write of its own, so it is handled even if the order was cancelled. */
  survivesCancellation?: true;
  handle(context: CardContext, outcome: OutcomeOf<Kind>, order: ActiveOrder, work: WorkSnapshot | null): Transition;
};

const OUTCOME_HANDLERS: { [Kind in Outcome["kind"]]: OutcomeHandler<Kind> } = {
  enriched: {
    recordedAs: "done",
    survivesCancellation: true,
    handle: (context, { spec }, order) => handleSpec(context, order, spec),
  },
  planned: {
    recordedAs: "planned",
    survivesCancellation: true,
    handle: (context, { plan }, order) => handlePlan(context, order, plan),
  },
  built: {
    recordedAs: "done",
    handle: (context, { report, isCarryLost }, order, work) => [
      isCarryLost ? notifyCard({ kind: "unpushed-work-expired" }) : null,
      handleBuildResult(context, order, report, work),
    ],
  },
  verified: {
    recordedAs: "passed",
    survivesCancellation: true,
    handle: (context, { evidence }, order) => handleEvidence(context, order, evidence),
  },
  triaged: {
    recordedAs: "done",
    handle: (context, { verdicts }, order) => handleTriage(context, order, verdicts),
  },
  split: {
    recordedAs: "planned",
    survivesCancellation: true,
    handle: (context, { issues }) => handleSplitResult(context, issues),
  },
  audited: {
    recordedAs: "done",
    survivesCancellation: true,
    handle: (context, { audit }) => handleAuditResult(context, audit),
  },

  // Any step can end with one of these.
  "not-needed": {
    recordedAs: "not-needed",
    handle: (_context, { reason }, { step }) => blockAsUnneeded(step, reason),
  },
  asked: {
    recordedAs: "asked",
    handle: ({ cardState }, { role, questions }, { step }) =>
      blockCard({
        kind: "agent-questions",
        role,
        questions,
        ...(hasUsedQuestionRounds(cardState, step) && { isLastRound: true }),
      }),
  },
  limited: { recordedAs: "limited", handle: pauseForUsageLimit },
  refused: {
    recordedAs: "credential-rejected",
    handle: ({ snapshot }, outcome) => emitSignal({ ...outcome, kind: "credential-rejected", at: snapshot.now }),
  },
  "provider-rejected": {
    recordedAs: "provider-rejected",
    handle: (context, outcome, order) => handleProviderRejection(context, order, outcome),
  },
  overloaded: {
    recordedAs: "overloaded",
    handle: (context, outcome, order) => pauseForOverload(context, order, outcome),
  },
  "budget-exhausted": {
    recordedAs: "budget-exhausted",
    handle: (context, _outcome, order) => pauseForBudget(context, order),
  },
  failed: {
    recordedAs: "failed",
    handle: (context, { reason, permanent }, { step }) => failAttempt(context, step, reason, permanent),
  },
};

export const getOutcomeHandler = <Kind extends Outcome["kind"]>(kind: Kind): OutcomeHandler<Kind> =>
  OUTCOME_HANDLERS[kind];
