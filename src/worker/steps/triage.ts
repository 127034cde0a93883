import { TriageAnswer } from "../../domain/answers.ts";
import type { Outcome } from "../../domain/result.ts";
import { formatPathRules, formatQuestionRule } from "../agent/rules.ts";
import { runAgentWithRetry } from "../agent/run-agent.ts";
import { validateTriageAnswer } from "../agent/validate-answers.ts";
import { createFailure } from "../result-store.ts";
import { settleAll } from "../settle-all.ts";
import type { StepContext, StepDefinition } from "../step-context.ts";
import { createSandboxSpec } from "./prepare-checkout.ts";
import { prepareReviewCheckout } from "./review-checkout.ts";
import { formatDiffNote } from "./review-notes.ts";

async function runTriageStep(context: StepContext): Promise<Outcome> {
  const { head, findings, settings } = context.order;
  if (!head) return createFailure("The order to triage names no commit.", true);
  const [[agent], { diff, source }] = await settleAll([context.getAgents(), prepareReviewCheckout(context, head)]);
  if (!agent) throw new Error("The order names no agent.");
  context.workspace.fillSpare(context.order);
  const result = await runAgentWithRetry(context, agent, {
    schema: TriageAnswer,
    validate: (answer) => validateTriageAnswer(answer, findings),
    sandboxSpec: await createSandboxSpec(context, source, false),
    rules: [...formatPathRules(settings), formatQuestionRule(settings)],
    notes: [formatDiffNote(diff)],
  });
  return "outcome" in result ? result.outcome : { kind: "triaged", verdicts: result.answer.verdicts };
}

export const triageStep: StepDefinition = {
  run: runTriageStep,
  describe(outcome) {
    if (outcome.kind !== "triaged") return undefined;
    const lines = outcome.verdicts.map(({ finding, action, note }) => `Finding ${finding}, ${action}: ${note}`);
    return { status: "triaged", detail: lines.join("\n") };
  },
};
