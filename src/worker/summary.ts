// Formats a result for the job's log and summary.

import prettyMs from "pretty-ms";
import { countBudgetTokens } from "../domain/agents.ts";
import type { Outcome, Result } from "../domain/result.ts";
import type { StepName } from "../domain/step-names.ts";
import { truncate } from "../text/characters.ts";
import { formatCode, formatCodeBlock } from "../text/escape.ts";
import { describeCommonOutcome } from "./outcome-description.ts";
import { STEP_DEFINITIONS } from "./steps/registry.ts";

const describeOutcome = (step: StepName, outcome: Outcome) =>
  STEP_DEFINITIONS[step].describe(outcome) ?? describeCommonOutcome(outcome);

const formatCost = ({ usage, milliseconds }: Result) =>
  `${prettyMs(milliseconds)}, ${countBudgetTokens(usage).toLocaleString("en-US")} tokens, $${usage.usd.toFixed(2)}`;

export function formatHeadline(step: StepName, result: Result): string {
  const { status, detail } = describeOutcome(step, result.outcome);
  return `Order ${result.order}, ${step}: ${status} (${formatCost(result)})${detail ? `\n${truncate(detail, 10_000)}` : ""}`;
}

export function formatSummary(step: StepName, result: Result): string {
  const { status, detail, commandRuns = [] } = describeOutcome(step, result.outcome);
  const rows = commandRuns.map(
    ({ command, passed, milliseconds }) =>
      `| ${formatCode(truncate(command, 200))} | ${passed ? "passed" : "**failed**"} | ${prettyMs(milliseconds)} |`,
  );
  const parts = [
    `### Order ${result.order}, ${step}: ${status}`,
    formatCost(result),
    rows.length > 0 && ["| Command | Result | Time |", "|---|---|---|", ...rows].join("\n"),
    detail && formatCodeBlock(truncate(detail, 10_000)),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
