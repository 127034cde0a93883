// The findings of all rounds, as list items of the pull request.
import type { CardState } from "../domain/card-state.ts";
import type { Finding } from "../domain/finding.ts";
import { hasLog } from "../domain/reasons/excerpts.ts";
import { type FindingRecord, isReviewFinding } from "../domain/review.ts";
import { formatCode, truncate } from "../text/escape.ts";
import { formatInline } from "./plan.ts";

const MAX_TEXT_LENGTH = 300;
/** Beyond this count, texts are shortened so that more findings fit in the pull request. */
const FULL_LENGTH_FINDING_COUNT = 12;
const MIN_TEXT_LENGTH = 40;

const formatLocation = ({ file, line }: Pick<Finding, "file" | "line">): string =>
  file === null ? "" : `${formatCode(truncate(line === null ? file : `${file}:${line}`, 200))} `;

export const listOverruledFindings = ({ accepted }: CardState): string[] =>
  accepted.map(
    ({ finding, by, why }) =>
      `${formatLocation(finding)}${formatInline(finding.text, MAX_TEXT_LENGTH)} Overruled by \`${by}\`: ${formatInline(why, MAX_TEXT_LENGTH)}`,
  );

function describeOutcome({ finding, remarks }: FindingRecord, { findings, accepted, work, phase }: CardState): string {
  if (accepted.some((acceptance) => acceptance.finding.id === finding.id)) return "overruled";
  if (findings.some(({ id }) => id === finding.id)) return "open";
  const status = remarks.at(-1)?.status;
  if (isReviewFinding(finding)) {
    if (status === "resolved" || status === "withdrawn") return status;
    return status === "not-fixed" ? "disputed" : "awaiting review";
  }
  const isAwaitingCi = finding.source === "ci" && phase.kind === "awaiting-ci";
  return work.verified === work.head && !isAwaitingCi ? "resolved" : "awaiting a new run";
}

function renderRecord(record: FindingRecord, cardState: CardState, maxLength: number): string {
  const { finding, remarks } = record;
  const { id, origin, text } = finding;
  const subject = hasLog(finding)
    ? `${formatCode(truncate(origin, 100))} failed.`
    : `(${formatInline(origin, 100)}) ${formatLocation(finding)}${formatInline(text, maxLength)}`;
  const exchange = remarks
    .filter(({ note }) => note !== "")
    .map(({ by, note }) => `**The ${by}:** ${formatInline(note, maxLength)}`);
  return [`**Finding ${id}, ${describeOutcome(record, cardState)}:** ${subject}`, ...exchange].join("<br>");
}

/** Includes the findings of a review that finished while another stopped. They get their numbers once all finish. */
export function listFindingOutcomes(cardState: CardState): string[] {
  const { findingHistory, finishedReviews, head } = cardState.work;
  const scale = Math.min(1, FULL_LENGTH_FINDING_COUNT / findingHistory.length);
  const maxLength = Math.max(MIN_TEXT_LENGTH, Math.floor(MAX_TEXT_LENGTH * scale));
  const unnumbered = (finishedReviews?.head === head ? finishedReviews.reviews : []).flatMap(({ role, review }) =>
    review.findings
      .filter(({ blocking }) => blocking)
      .map(
        (finding) =>
          `**Waiting for the other reviews:** (${role}) ${formatLocation(finding)}${formatInline(finding.text, maxLength)}`,
      ),
  );
  return [...findingHistory.map((record) => renderRecord(record, cardState, maxLength)), ...unnumbered];
}

/** Resolved nits come last, so that they are the first to be cut. */
export const listNits = ({ work }: CardState): string[] =>
  work.nits
    .toSorted((a, b) => Number(a.isResolved) - Number(b.isResolved))
    .map((nit) => `${nit.isResolved ? "**Resolved:** " : ""}${formatLocation(nit)}${formatInline(nit.text)}`);

export function listReviewGaps({ work }: CardState): string[] {
  const reviews = work.evidence?.reviews ?? [];
  const isSecuritySkipped = reviews.length > 0 && !reviews.some(({ role }) => role === "security-reviewer");
  return [
    ...(isSecuritySkipped ? ["There was no security review, because only documentation changed."] : []),
    ...reviews.flatMap(({ role, review }) => review.notReviewed.map((text) => `${role}: ${formatInline(text)}`)),
  ];
}
