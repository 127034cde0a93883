import type { Review } from "../domain/answers.ts";
import type { ProviderError } from "../domain/providers.ts";
import type { CommandRun, Outcome } from "../domain/result.ts";

/** For the job's log and summary. `status` is trusted text; `detail` is untrusted. */
export type OutcomeDescription = { status: string; detail?: string; commandRuns?: readonly CommandRun[] };

export const formatFindingLine = ({ file, line, blocking, text }: Review["findings"][number]): string =>
  `${file}:${line}${blocking ? " (blocking)" : ""} ${text}`;

const describeError = ({ cause, status, message }: ProviderError) => `${cause}, status ${status}: ${message}`;

/** Describes the outcomes that any step can have. `StepDefinition.describe` handles the others. */
export function describeCommonOutcome(outcome: Outcome): OutcomeDescription {
  switch (outcome.kind) {
    case "asked":
      return { status: `the ${outcome.role} asks`, detail: outcome.questions.map(({ text }) => text).join("\n") };
    case "limited":
      return { status: `${outcome.credential} is at its usage limit until ${new Date(outcome.until).toISOString()}` };
    case "refused":
      return {
        status: `the secret ${outcome.credential} is empty or was refused`,
        ...(outcome.error && { detail: describeError(outcome.error) }),
      };
    case "provider-rejected":
      return { status: "rejected by the provider", detail: describeError(outcome.error) };
    case "overloaded":
      return { status: "the model is overloaded" };
    case "budget-exhausted":
      return { status: "paused by the daily budget" };
    case "failed":
      return { status: "failed", detail: outcome.reason };
    default:
      return { status: outcome.kind };
  }
}
