// The parts of a reviewer's message other than the card and the plan.
import type { WorkOrder } from "../../domain/order.ts";
import type { Evidence } from "../../domain/result.ts";
import { formatBulletList, formatFinding } from "../agent/message.ts";
import { wrapPaths, wrapUntrusted } from "../agent/untrusted-text.ts";
import { DIFF_FILE } from "../workspace/checkout.ts";
import type { IncrementalDiff } from "./review-checkout.ts";

const MAX_DIFF_LENGTH = 80_000;
const MAX_INCREMENTAL_DIFF_LENGTH = 30_000;

/** Includes whole files, smallest first, so that one lockfile does not displace the code. `remedy` locates the rest. */
function formatDiff(title: string, diff: string, maxLength: number, remedy: string): string {
  const sections = diff.split(/^(?=diff --git )/m);
  const shown = new Set<string>();
  let remainingLength = maxLength;
  for (const section of sections.toSorted((a, b) => a.length - b.length)) {
    remainingLength -= section.length;
    if (remainingLength >= 0) shown.add(section);
  }
  const wrappedDiff = wrapUntrusted("diff", "output", sections.filter((section) => shown.has(section)).join(""));
  const missing = sections.filter((section) => !shown.has(section)).map((section) => section.split("\n", 1).join(""));
  if (missing.length === 0) return `${title}:\n${wrappedDiff}`;
  return `${title}, cut for length:\n${wrappedDiff}\n${remedy}:\n${wrapPaths(missing)}`;
}

export const formatDiffNote = (diff: string): string =>
  formatDiff("The diff", diff, MAX_DIFF_LENGTH, `Read these parts of it in ${DIFF_FILE}, which holds all of it`);

export const formatIncrementalDiffNote = ({ from, diff }: IncrementalDiff): string =>
  diff === ""
    ? "The change is the same as at the last review."
    : formatDiff(
        "What has changed since the last review",
        diff,
        MAX_INCREMENTAL_DIFF_LENGTH,
        `Read these parts of it with \`git diff ${from} HEAD -- PATH\``,
      );

function formatCriterionResults({ plan }: WorkOrder, { criteria }: Pick<Evidence, "criteria">): string {
  const lines = (plan?.criteria ?? []).map((_, index) => {
    const run = criteria.find(({ criterion }) => criterion === index + 1);
    const compared = run?.before
      ? "passes, but passed before the change too"
      : "failed before the change, and passes now";
    const shown = run?.before === null ? "passes, and could not be run before the change" : compared;
    return `Criterion ${index + 1}: ${run ? `its command ${run.after.passed ? shown : "fails, as it does without the change"}` : "it has no command"}.`;
  });
  return lines.join("\n");
}

export const formatReviewNotes = (order: WorkOrder, evidence: Pick<Evidence, "checks" | "criteria">, diff: string) => [
  formatBulletList(
    "These checks pass:",
    evidence.checks.filter(({ passed }) => passed).map(({ command }) => command),
  ),
  formatCriterionResults(order, evidence),
  ...order.accepted.map((finding) => formatFinding(finding, "A person has accepted finding")),
  formatDiffNote(diff),
];
