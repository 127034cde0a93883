// Which checks apply to a change, and which failures a user has waived.
import type { Finding } from "../domain/finding.ts";
import type { WorkSettings } from "../domain/order.ts";
import type { CommandRun } from "../domain/result.ts";
import { truncate } from "../text/characters.ts";
import { createPathMatcher } from "./files.ts";

export function selectChecks(
  { checks, scopedChecks }: Pick<WorkSettings, "checks" | "scopedChecks">,
  changedPaths: readonly string[],
): string[] {
  return checks.filter((command) => {
    const scope = scopedChecks.find((scoped) => scoped.command === command);
    return !scope || changedPaths.some(createPathMatcher(scope.paths));
  });
}

/** The `origin` of a finding about `run`. */
export const getCheckOrigin = ({ command }: CommandRun): string => truncate(command, 2_000);

/** A waiver covers a check only while the base fails it too. */
export const isWaived = (run: CommandRun, accepted: readonly Finding[]): boolean =>
  run.failsOnBase === true &&
  accepted.some(({ source, origin }) => source === "base-check" && origin === getCheckOrigin(run));
