// The pull request's body: what a person needs in order to approve.

import type { Plan } from "../domain/answers.ts";
import { getMilestone, isReverting } from "../domain/card-queries.ts";
import type { CardState } from "../domain/card-state.ts";
import { MARKER } from "../domain/names.ts";
import type { Evidence } from "../domain/result.ts";
import type { CardSnapshot, Snapshot } from "../domain/snapshot.ts";
import { listSensitiveChanges } from "../gates/sensitive.ts";
import { formatCode, sanitizeMarkdown, truncate, truncateLines } from "../text/escape.ts";
import { formatCardList, formatCodeList, formatCount, formatUsd } from "../text/format.ts";
import { renderChecks } from "./evidence.ts";
import { describeExposures } from "./exposures.ts";
import { listFindingOutcomes, listNits, listOverruledFindings, listReviewGaps } from "./finding-history.ts";
import { joinParagraphs, renderList, renderSection, renderTable, truncateList } from "./markdown.ts";
import { formatInline } from "./plan.ts";
import { renderTestNotes } from "./test-notes.ts";

const START = `${MARKER}:pull -->`;
const END = `${MARKER}:end -->`;

const renderBoundedList = (items: readonly string[], maxLength = 5_000) => renderList(truncateList(items, maxLength));

function renderSensitiveWarning({ branch }: CardSnapshot, { config }: Snapshot): string {
  const { work, deploy } = config;
  const paths = branch?.diff.kind === "changes" ? branch.diff.changes.map(({ path }) => path) : [];
  const listDefined = (commands: readonly (string | null | undefined)[]) =>
    commands.flatMap((command) => command ?? []);
  const found = listSensitiveChanges(paths, {
    checks: listDefined([...work.checks, work.setup, work.prepare]),
    deploy: listDefined([deploy?.command, deploy?.smoke, deploy?.health]),
  });
  const lines = [...Map.groupBy(found, ({ category }) => category)].map(
    ([category, changes]) =>
      `> This changes what defines the ${category}: ${formatCodeList(changes.map(({ path }) => truncate(path, 200)))}`,
  );
  return lines.length > 0 ? `> [!WARNING]\n${lines.join("\n>\n")}` : "";
}

function describeCi({ work }: CardState, { exposures }: CardSnapshot): string {
  const { hasSkipMarkers, usesLocalChecks, vanishedChecks } = work.ciState;
  if (hasSkipMarkers && exposures.length > 0)
    return joinParagraphs(
      "CI is held until a person approves, because it would run this code with:",
      renderBoundedList(describeExposures(exposures)),
    );
  return joinParagraphs(
    usesLocalChecks && "No CI runs for these files, because of its path filters. The local checks stand in for it.",
    vanishedChecks.length > 0 && `${formatCodeList(vanishedChecks)} reported before, but not on this commit.`,
  );
}

const formatBaseResult = (passed: boolean | null): string =>
  passed === null ? "not run" : passed ? "already green" : "red";

function renderCriteriaTable({ criteria }: Plan, evidence: Evidence | null): string {
  const allVerdicts = evidence?.reviews.flatMap(({ review }) => review.criteria) ?? [];
  const rows = criteria.map(({ text, command }, index) => {
    const run = evidence?.criteria.find(({ criterion }) => criterion === index + 1);
    const verdicts = allVerdicts.filter(({ criterion }) => criterion === index + 1);
    const verdict = verdicts.find(({ met }) => !met) ?? verdicts[0];
    return [
      formatInline(text, 200) + (command ? `<br>${formatCode(truncate(command, 100))}` : ""),
      run ? formatBaseResult(run.before) : "",
      run ? (run.after.passed ? "green" : "**red**") : "",
      verdict ? `${verdict.met ? "" : "**Not met:** "}${formatInline(verdict.evidence, 200)}` : "",
    ];
  });
  const wasAlreadyGreen = evidence?.criteria.some(({ before }) => before);
  return joinParagraphs(
    renderTable(["Criterion", "Before", "After", "Evidence"], rows),
    wasAlreadyGreen && "A command that was already green before the change does not prove it.",
  );
}

function renderManagedSection(cardState: CardState, observed: CardSnapshot, snapshot: Snapshot): string {
  const { plan, work, spent, card } = cardState;
  const footer = `Refs #${card} · ${formatUsd(spent.usd)} · ${formatCount(spent.tokens)} tokens`;
  if (isReverting(cardState))
    return joinParagraphs("Takes back what this card merged. No agent has worked on it.", footer);
  if (!plan) return footer;
  const { evidence } = work;
  return joinParagraphs(
    renderSensitiveWarning(observed, snapshot),
    observed.branch?.diff.kind === "changes" && renderTestNotes(observed.branch.diff.changes, plan.files),
    formatInline(plan.goal, 1_500),
    sanitizeMarkdown(truncate(work.summary, 2_000)),
    getMilestone(cardState) && renderSection("Cards", renderBoundedList(plan.steps.map((step) => formatInline(step)))),
    renderSection("Criteria", renderCriteriaTable(plan, evidence)),
    evidence ? renderChecks(evidence.checks) : "*This commit is not verified yet.*",
    describeCi(cardState, observed),
    renderSection(
      "Test by hand",
      renderBoundedList(
        plan.manualTests.map((test) => formatInline(test)),
        12_000,
      ),
    ),
    renderSection(
      "Decisions that the agent made by itself",
      renderBoundedList(work.decisions.map((decision) => formatInline(decision))),
    ),
    renderSection("Overruled findings", renderBoundedList(listOverruledFindings(cardState))),
    renderSection("Findings", renderBoundedList(listFindingOutcomes(cardState), 15_000)),
    renderSection("Nits", renderBoundedList(listNits(cardState))),
    renderSection("Not reviewed", renderBoundedList(listReviewGaps(cardState), 3_000)),
    footer,
  );
}

/** Replaces the managed section of `currentBody`, and keeps the text before and after it. */
export function renderPullBody(
  currentBody: string,
  cardState: CardState,
  observed: CardSnapshot,
  snapshot: Snapshot,
): string {
  const own = `${START}\n${truncateLines(renderManagedSection(cardState, observed, snapshot), 55_000)}\n${END}`;
  const start = currentBody.indexOf(START);
  const end = currentBody.indexOf(END, start);
  if (start === -1 || end === -1) return joinParagraphs(own, currentBody.trim());
  const isUnchanged = currentBody.slice(start, end + END.length).replaceAll("\r\n", "\n") === own;
  return isUnchanged ? currentBody : currentBody.slice(0, start) + own + currentBody.slice(end + END.length);
}

export const renderBatchPullBody = (cards: readonly number[]): string =>
  `${MARKER}:batch -->\nTests ${formatCardList(cards)} together. It is never merged: each card lands by its own pull request, and this one is then closed.`;
