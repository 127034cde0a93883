// Each round of questions stops a card until a user answers, so one step gets a limited number of them.
import type { CardState, HistoryRow } from "../../../domain/card-state.ts";
import type { StepName } from "../../../domain/step-names.ts";

export const MAX_QUESTION_ROUND_COUNT = 3;

/** After one of these outcomes the same step is retried. Any other outcome ends it. */
const INTERRUPTION_KINDS: readonly HistoryRow["outcome"]["kind"][] = [
  "asked",
  "limited",
  "credential-rejected",
  "provider-rejected",
  "overloaded",
  "budget-exhausted",
  "failed",
  "cancelled",
  "result-rejected",
  "result-missing",
];

/** Whether the agents of `step` have asked `MAX_QUESTION_ROUND_COUNT` times since the card entered it. */
export function hasUsedQuestionRounds({ history }: Pick<CardState, "history">, step: StepName): boolean {
  const startIndex = history.findLastIndex(
    (row) => row.step !== step || !INTERRUPTION_KINDS.includes(row.outcome.kind),
  );
  const roundCount = history.slice(startIndex + 1).filter(({ outcome }) => outcome.kind === "asked").length;
  return roundCount >= MAX_QUESTION_ROUND_COUNT;
}
