import type { DryRun } from "../domain/repository-state.ts";
import type { Diff } from "../domain/snapshot.ts";
import { formatCodeBlock, truncate } from "../text/escape.ts";
import { formatCount, formatUsd } from "../text/format.ts";
import { describeFinding } from "./findings.ts";
import { joinParagraphs, renderList, renderSection } from "./markdown.ts";
import { formatInline, renderPlan } from "./plan.ts";
import { renderDryRunOutcome, renderDryRunWrite } from "./reasons/dry-run.ts";
import type { RenderContext } from "./reasons/renderers.ts";

function renderDiff(diff: Diff | undefined): string {
  if (diff?.kind !== "changes") return diff?.reason ?? "";
  const files = diff.changes.map(({ path, status, added, removed }) =>
    [`@@ ${path} (${status})`, ...removed.map((text) => `-${text}`), ...added.map(({ text }) => `+${text}`)].join("\n"),
  );
  return formatCodeBlock(truncate(files.join("\n"), 200_000), "diff");
}

export function renderDryRun(
  { cardState, writes, outcome }: DryRun,
  diff: Diff | undefined,
  repository: RenderContext,
): string {
  return joinParagraphs(
    `## Dry run of card ${cardState.card}`,
    `${outcome ? renderDryRunOutcome(outcome, repository) : ""} Nothing was written to the card, the board or a branch. The agents cost ${formatUsd(cardState.spent.usd)}, for ${formatCount(cardState.spent.tokens)} tokens.`,
    renderSection("Plan", cardState.plan ? renderPlan(cardState.plan) : ""),
    renderSection("Diff", renderDiff(diff)),
    renderSection("Findings", joinParagraphs(...cardState.findings.map(describeFinding))),
    renderSection(
      "Writes that it would have made",
      renderList(writes.map((write) => formatInline(renderDryRunWrite(write, repository), 4_000))),
    ),
  );
}
