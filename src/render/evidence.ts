// The checks, as the pull request shows them.
import type { CommandRun } from "../domain/result.ts";
import { formatCode, truncate } from "../text/escape.ts";
import { truncateList } from "./markdown.ts";

function formatResult({ passed, flaky, failsOnBase }: CommandRun): string {
  if (passed) return flaky ? "passed when repeated (**flaky**)" : "passed";
  return failsOnBase ? "**failed**, as it does without this change" : "**failed**";
}

export function renderChecks(checks: readonly CommandRun[]): string {
  if (checks.length === 0) return "Checks: none has `paths` that this change touches.";
  // What needs attention comes first, so that it is never cut.
  const getRank = ({ passed, flaky }: CommandRun) => Number(passed && !flaky);
  const results = checks
    .toSorted((a, b) => getRank(a) - getRank(b))
    .map((run) => `${formatCode(truncate(run.command, 100))} ${formatResult(run)}`);
  return `Checks: ${truncateList(results, 1_500).join(", ")}`;
}
