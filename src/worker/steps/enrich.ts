import { SpecAnswer } from "../../domain/answers.ts";
import type { Outcome } from "../../domain/result.ts";
import { normalizeCitations, validateCitations } from "../agent/citations.ts";
import { formatPathRules, formatQuestionRule } from "../agent/rules.ts";
import { runAgentWithRetry } from "../agent/run-agent.ts";
import { createFailure } from "../result-store.ts";
import type { StepContext, StepDefinition } from "../step-context.ts";
import { prepareReadOnlyAgent } from "./prepare-checkout.ts";

const NO_SPEC = "Give a `spec`, or `questions`.";

async function runEnrichStep(context: StepContext): Promise<Outcome> {
  const { settings } = context.order;
  const { agent, commit, sandboxSpec, note } = await prepareReadOnlyAgent(context);
  const result = await runAgentWithRetry(context, agent, {
    schema: SpecAnswer,
    validate: async ({ spec }) =>
      spec ? [...(await validateCitations(context.repository, commit, spec.facts)).values()] : [NO_SPEC],
    sandboxSpec,
    rules: [...formatPathRules(settings), formatQuestionRule(settings)],
    titles: { spec: "The earlier spec, which yours replaces:", plan: "The plan that did not work out:" },
    notes: [note],
  });
  if ("outcome" in result) return result.outcome;
  const { spec } = result.answer;
  if (!spec) return createFailure(NO_SPEC);
  return {
    kind: "enriched",
    spec: { ...spec, facts: await normalizeCitations(context.repository, commit, spec.facts) },
  };
}

export const enrichStep: StepDefinition = {
  run: runEnrichStep,
  describe(outcome) {
    if (outcome.kind !== "enriched") return undefined;
    return { status: "enriched", detail: [outcome.spec.problem, "", ...outcome.spec.requirements].join("\n") };
  },
};
