// The control issue's comment.

import { isRemoved } from "../domain/card-queries.ts";
import { isAlarm } from "../domain/reasons/deployment.ts";
import type { RepositoryState } from "../domain/repository-state.ts";
import type { Snapshot } from "../domain/snapshot.ts";
import { getLastGoodSha } from "../reconciler/deployment/good-commits.ts";
import { hasUnapprovedMerge, listMergedPulls } from "../reconciler/deployment/removed-cards.ts";
import type { Decision } from "../reconciler/reconcile.ts";
import { listAgentPauseReasons } from "../reconciler/repository/pause-conditions.ts";
import { getDailySpend } from "../reconciler/repository/usage-accounting.ts";
import { formatCardList, formatCount, formatOverrideHint, formatTime, formatUsd } from "../text/format.ts";
import { formatShortSha, getUtcDay } from "../util/values.ts";
import { getStatusText, renderStatusLine } from "./card-status.ts";
import { joinParagraphs, renderList, renderSection, renderTable } from "./markdown.ts";
import { renderDeployStartError, renderFreezeReason, renderRemovedHold } from "./reasons/deployment.ts";
import { renderWaitReason } from "./reasons/index.ts";

const MAX_ROW_COUNT = 60;

function listAlerts(snapshot: Snapshot, repositoryState: RepositoryState): string[] {
  const { freeze, failure, blockedDeploy } = repositoryState;
  const { repository } = snapshot;
  const remedy =
    freeze?.kind === "failure" && failure?.cards.length
      ? `when the fix on #${failure.cards.at(-1)} is live, or you `
      : "when you ";
  return [
    freeze &&
      failure?.outcome &&
      isAlarm(failure.outcome) &&
      "**Alarm:** production may be broken. See the comments below.",
    ...listAgentPauseReasons({ snapshot, repositoryState }).map(
      (reason) => `**New work is paused**, and waits for ${renderWaitReason(reason, repository)}.`,
    ),
    freeze &&
      `**Deploys are frozen** (${renderFreezeReason(freeze.reason, repository)}). That ends ${remedy}${formatOverrideHint("unfreeze")}.`,
    blockedDeploy &&
      `**The deploy of ${formatShortSha(blockedDeploy.sha)} did not start**, because ${renderDeployStartError(blockedDeploy.reason, repository)}. To try again, ${formatOverrideHint("resume")}.`,
    ...Object.entries(repositoryState.limited).map(
      ([name, until]) =>
        until > snapshot.now &&
        `\`${name}\` is at its **usage limit** until ${formatTime(until)}. Work on it goes on by itself then.`,
    ),
    ...repositoryState.rejectedCredentials.map(
      (name) =>
        `\`${name}\` is missing, out of credit or was **refused**. Fix the secret or add credit, then ${formatOverrideHint("resume")}.`,
    ),
    ...repositoryState.removedCards
      .filter(hasUnapprovedMerge)
      .map((removed) => renderRemovedHold(removed.card, listMergedPulls(removed))),
    snapshot.unread.length > 0 &&
      `${formatCardList(snapshot.unread)} could not be read. The dispatcher's log says why.`,
  ].filter((text) => typeof text === "string");
}

function renderSpendChart(repositoryState: RepositoryState): string {
  const days = Object.keys(repositoryState.spend).toSorted().slice(-14);
  if (days.length === 0) return "";
  const axis = days.map((day) => `"${day.slice(5)}"`).join(", ");
  const bars = days.map((day) => getDailySpend(repositoryState, day).toFixed(2)).join(", ");
  return [
    "```mermaid",
    "xychart-beta",
    '  title "Dollars by day (UTC)"',
    `  x-axis [${axis}]`,
    `  bar [${bars}]`,
    "```",
  ].join("\n");
}

export function renderDashboard(snapshot: Snapshot, { repositoryState, cards }: Decision): string {
  const { limits } = snapshot.config;
  const cardStates = cards.flatMap(({ cardState, observed }) =>
    cardState && observed.issue.open && cardState.phase.kind !== "done" && !isRemoved(cardState) ? [cardState] : [],
  );
  const rows = cardStates
    .toSorted((a, b) => Number(b.order !== null) - Number(a.order !== null))
    .slice(0, MAX_ROW_COUNT)
    .map((cardState) => {
      const needsPerson = cardState.suspension !== null || cardState.phase.kind === "awaiting-approval";
      const owner = needsPerson && cardState.intake?.owner ? `\`${cardState.intake.owner}\`` : "";
      return [
        `#${cardState.card}`,
        cardState.column ?? "",
        renderStatusLine(getStatusText(cardState, true, snapshot.repository)),
        owner,
        formatUsd(cardState.spent.usd),
      ];
    });
  const live = snapshot.deploy && getLastGoodSha(snapshot.deploy.deployments, snapshot.deploy.tag);
  const { deploying, batch } = repositoryState;
  return joinParagraphs(
    "## Shipboard",
    renderList(listAlerts(snapshot, repositoryState)) || "Nothing is paused or frozen.",
    renderSection(
      "Cards",
      rows.length > 0 ? renderTable(["Card", "Column", "Now", "For", "Spent"], rows) : "None is in the pipeline.",
    ),
    cardStates.length > MAX_ROW_COUNT && `…and ${cardStates.length - MAX_ROW_COUNT} more.`,
    batch && `CI is testing ${formatCardList(batch.members.map(({ card }) => card))} together.`,
    renderSection(
      "Production",
      joinParagraphs(
        live && `Last good commit: ${live}.`,
        deploying && `The ${deploying.order.kind} of ${formatShortSha(deploying.order.sha)} is under way.`,
      ),
    ),
    renderSection(
      "Spend",
      joinParagraphs(
        `Today: ${formatUsd(getDailySpend(repositoryState, getUtcDay(snapshot.now)))} of ${formatUsd(limits.dailyUsd)}.`,
        limits.monthlyMinutes !== null &&
          `Runner minutes this month: ${formatCount(repositoryState.minutes.used)} of ${formatCount(limits.monthlyMinutes)}.`,
        renderSpendChart(repositoryState),
      ),
    ),
  );
}
