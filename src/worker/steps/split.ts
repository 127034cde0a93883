import { SplitAnswer } from "../../domain/answers.ts";
import type { WorkOrder } from "../../domain/order.ts";
import type { Outcome } from "../../domain/result.ts";
import { truncate } from "../../text/characters.ts";
import { formatBulletList } from "../agent/message.ts";
import { formatPathRules, formatQuestionRule } from "../agent/rules.ts";
import { runAgentWithRetry } from "../agent/run-agent.ts";
import { wrapUntrusted } from "../agent/untrusted-text.ts";
import { validateSplitAnswer } from "../agent/validate-answers.ts";
import type { StepContext, StepDefinition } from "../step-context.ts";
import { prepareReadOnlyAgent } from "./prepare-checkout.ts";

const MAX_LISTED_ISSUE_COUNT = 300;
const MAX_TOTAL_TEXT_LENGTH = 150_000;

function formatIssueNotes(issues: WorkOrder["issues"]): string[] {
  if (issues.length === 0) return ["The milestone has no issues yet."];
  // The planner's own issues come first, because a draft that it does not list again is withdrawn.
  const listed = issues
    .toSorted((a, b) => Number(a.id === null) - Number(b.id === null))
    .slice(0, MAX_LISTED_ISSUE_COUNT);
  const maxTextLength = Math.floor(MAX_TOTAL_TEXT_LENGTH / listed.length);
  const described = listed.map(({ id, title, text, state }) => {
    const header = `Id: ${id ?? "none, a person wrote it"}\nState: ${state}\nTitle: ${title}`;
    return wrapUntrusted("issue", id === null ? "output" : "agent", `${header}\n\n${truncate(text, maxTextLength)}`);
  });
  const more = issues.length > listed.length ? [`${issues.length - listed.length} more are left out for length.`] : [];
  return ["The issues that the milestone has now:", ...described, ...more];
}

async function runSplitStep(context: StepContext): Promise<Outcome> {
  const { issues, settings } = context.order;
  const { agent, sandboxSpec, note } = await prepareReadOnlyAgent(context);
  let invalidAnswerCount = 0;
  const result = await runAgentWithRetry(context, agent, {
    schema: SplitAnswer,
    validate(answer) {
      const errors = validateSplitAnswer(answer, issues);
      if (errors.length > 0) invalidAnswerCount += 1;
      return errors;
    },
    sandboxSpec,
    rules: [
      formatBulletList("The checks:", settings.checks),
      ...formatPathRules(settings),
      formatQuestionRule(settings),
    ],
    titles: { card: "The milestone and its spec:", plan: null },
    notes: [...formatIssueNotes(issues), note],
  });
  if ("answer" in result) return { kind: "split", issues: result.answer.issues };
  // A split that is still invalid after its correction indicates an error in the spec, which only a user can fix.
  return result.outcome.kind === "failed" && invalidAnswerCount > 1
    ? { ...result.outcome, permanent: true }
    : result.outcome;
}

export const splitStep: StepDefinition = {
  run: runSplitStep,
  describe(outcome) {
    if (outcome.kind !== "split") return undefined;
    const lines = outcome.issues.map(({ id, title }) => `${id}: ${title}`);
    return { status: `split, issues: ${lines.length}`, detail: lines.join("\n") };
  },
};
