import type { GitHubConnection } from "../github/connect.ts";
import { truncate } from "../text/characters.ts";
import { getErrorMessage } from "../util/errors.ts";
import { checkBoard } from "./checks/board.ts";
import { checkCi } from "./checks/ci.ts";
import { checkConfig } from "./checks/config.ts";
import { checkEngines } from "./checks/engines.ts";
import { checkExposure } from "./checks/exposure.ts";
import { checkRepository } from "./checks/repository.ts";
import { checkRules } from "./checks/rules.ts";
import { checkSandbox } from "./checks/sandbox.ts";
import { checkSecrets } from "./checks/secrets.ts";
import { checkToken } from "./checks/token.ts";
import { checkWorkflows } from "./checks/workflows.ts";
import { createDoctorContext, type DoctorContext, type DoctorInputs } from "./context.ts";
import { createUnchecked, type Diagnostic, type Topic, type TopicDiagnostic } from "./diagnostic.ts";

export type { Files } from "./context.ts";
export { summarizeDiagnostics, type TopicDiagnostic } from "./diagnostic.ts";
export { renderDiagnostics } from "./markdown.ts";

const MAX_DETAIL_LENGTH = 3_000;

const checks: readonly [Topic, string, (context: DoctorContext) => Promise<Diagnostic[]>][] = [
  ["Config", "the config", checkConfig],
  ["Workflows", "the workflows", checkWorkflows],
  ["Token", "the pipeline's App or token", checkToken],
  ["Secrets", "the secrets", checkSecrets],
  ["Engines", "the models and their sign-in", checkEngines],
  ["Board", "the board", checkBoard],
  ["Repository", "the repository's settings", checkRepository],
  ["Branch rules", "the branch rules", checkRules],
  ["CI", "that CI runs on pull requests", checkCi],
  ["Exposure", "which secrets a card's branch can reach", checkExposure],
  ["Sandbox", "the steps outside the sandbox", checkSandbox],
];

/** Runs all checks. Writes nothing and never throws: a check that fails to run yields a diagnostic. */
export async function runChecks(github: GitHubConnection, inputs: DoctorInputs = {}): Promise<TopicDiagnostic[]> {
  const context = createDoctorContext(github, inputs);
  const found = checks.map(async ([topic, description, check]) => {
    const diagnostics = await check(context).catch((error): Diagnostic[] => [
      {
        ...createUnchecked(description, "Fix this error, or retry with a token that has access:"),
        detail: getErrorMessage(error),
      },
    ]);
    return diagnostics.map(({ detail, ...diagnostic }) => ({
      topic,
      ...diagnostic,
      ...(detail && { detail: truncate(detail, MAX_DETAIL_LENGTH) }),
    }));
  });
  return (await Promise.all(found)).flat();
}
