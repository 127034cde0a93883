// The card's comment, as people read it.

import prettyMs from "pretty-ms";
import { getMilestone } from "../domain/card-queries.ts";
import type { CardState } from "../domain/card-state.ts";
import type { CardSnapshot, Snapshot } from "../domain/snapshot.ts";
import { formatCount, formatTime, formatUsd } from "../text/format.ts";
import { getStatusText, renderStatusSection } from "./card-status.ts";
import { joinParagraphs, renderDetails, renderList, renderTable, truncateList } from "./markdown.ts";
import { renderMilestone } from "./milestone.ts";
import { formatModels, formatUnpricedModels } from "./models.ts";
import { formatInline, renderPlan } from "./plan.ts";
import { renderStepOutcome } from "./reasons/index.ts";

const formatDuration = (milliseconds: number) =>
  milliseconds === 0 ? "" : prettyMs(Math.max(milliseconds, 1000), { secondsDecimalDigits: 0 });

const WAKE_UP_HINT = "the pipeline next wakes up. Commenting `/agent status` wakes it";

/** The dispatcher does not stay for a distant deadline, so it can take effect late. */
function renderDeadlineNote({ waitReason, work }: CardState, { config }: Snapshot): string | null {
  if (waitReason?.kind === "usage-limit-reset" || waitReason?.kind === "provider-overload")
    return `If that is more than 15 minutes away, the card goes on afterwards, when ${WAKE_UP_HINT}.`;
  if (waitReason?.kind !== "commit-ci" || !work.ci || !config.ci) return null;
  return `CI has until ${formatTime(work.ci.since + config.ci.finishWithin)}. If it still runs then, the card is blocked when ${WAKE_UP_HINT}.`;
}

export function renderStateComment(cardState: CardState, observed: CardSnapshot, snapshot: Snapshot): string {
  const { repository } = snapshot;
  const { order, history, spent, work, plan, findings } = cardState;
  const formatLogLink = (run: number | null) => (run === null ? "" : `[log](${repository.url}/actions/runs/${run})`);
  const rows = history.map((row) => [
    row.step,
    renderStepOutcome(row.outcome, repository),
    formatModels(row.models),
    formatDuration(row.milliseconds),
    formatUsd(row.usd),
    formatLogLink(row.run),
  ]);
  if (order) rows.push([order.step, "running", "", "", "", formatLogLink(order.run)]);
  const pulls = new Set([...cardState.merges.map(({ pull }) => pull), ...(work.pull === null ? [] : [work.pull])]);
  const openFindings = findings.map(
    ({ id, origin, file, text }) =>
      `**${id}** (${formatInline(file ?? origin, 100)}): ${formatInline(text.slice(-300))}`,
  );
  const isPlanAwaitingApproval = cardState.waitReason?.kind === "plan-approval";
  const milestone = getMilestone(cardState);
  return joinParagraphs(
    `### Shipboard: ${cardState.column ?? "off the board"}`,
    renderStatusSection(getStatusText(cardState, observed.issue.open, repository)),
    renderDeadlineNote(cardState, snapshot),
    milestone && renderMilestone(milestone, observed, snapshot),
    rows.length > 0 && renderTable(["Step", "Result", "Model", "Time", "Cost", "Run"], rows),
    [
      `Spent ${formatUsd(spent.usd)}, ${formatCount(spent.tokens)} tokens`,
      ...[...pulls].map((pull) => `pull request #${pull}`),
    ].join(" · "),
    formatUnpricedModels(history.flatMap(({ models }) => models)),
    openFindings.length > 0 && renderDetails("Open findings", renderList(truncateList(openFindings, 4_000))),
    plan && !milestone && renderDetails("Plan", renderPlan(plan), isPlanAwaitingApproval),
  );
}
