// Handles the enricher's spec and the planner's plan.
import type { Plan, Spec } from "../../../domain/answers.ts";
import type { ActiveOrder } from "../../../domain/card-state.ts";
import { listMigrationPaths } from "../../../gates/migrations.ts";
import { listPlanErrors } from "../../../gates/plan.ts";
import { sanitizePlainText } from "../../../text/escape.ts";
import { getCommitSubject } from "../branch/commit-message.ts";
import type { CardContext } from "../context.ts";
import { enqueueWrite, enterStep, type Transition, updateState } from "../transitions.ts";
import { updateAttempts, updateBranch } from "../updates.ts";
import { failAttempt } from "./retries.ts";
import { enterSuccessor } from "./successor.ts";

export const handleSpec = ({ cardState }: CardContext, { step }: ActiveOrder, spec: Spec): Transition => [
  updateState({ spec }),
  updateAttempts({ failures: 0 }),
  enterSuccessor(step, cardState.plan && "The builder lacked a fact, and the spec has been redone."),
];

export function handlePlan(context: CardContext, { step }: ActiveOrder, plan: Plan): Transition {
  const { cardState, snapshot } = context;
  const errors = listPlanErrors(plan, snapshot.config.work);
  if (errors.length > 0) return failAttempt(context, step, errors.join("\n"));
  // A branch without a plan means that the card's state was lost. Its work is done, and only needs to be verified again.
  const isRecovered = cardState.plan === null && cardState.work.head !== null;
  const migrations = plan.migrations || listMigrationPaths(plan.files, snapshot.config.migrationPaths).length > 0;
  return [
    isRecovered ? null : syncPullTitle(context, plan.subject),
    updateState({ plan: { ...plan, migrations }, plannedAt: snapshot.now }),
    updateAttempts({ failures: 0 }),
    updateBranch({ verified: null, evidence: null, hasPassedManualTests: false }),
    isRecovered ? enterStep("verify") : enterSuccessor(step),
  ];
}

/** Keeps a title that a user has edited. */
function syncPullTitle({ cardState, observed }: CardContext, subject: string): Transition {
  const { pull } = cardState.work;
  const isTitleEdited = observed.pull !== null && observed.pull.title !== getCommitSubject(cardState);
  if (pull === null || subject === cardState.plan?.subject || isTitleEdited) return null;
  return enqueueWrite({ kind: "retitle", pull, title: sanitizePlainText(subject) });
}
