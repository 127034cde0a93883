// Records each finding of a pull request with the replies and rulings on it. Later reviews and the pull request read it.
import type { ActiveOrder, CardState } from "../../../domain/card-state.ts";
import type { Finding } from "../../../domain/finding.ts";
import { hasLog } from "../../../domain/reasons/excerpts.ts";
import type { Report } from "../../../domain/result.ts";
import {
  createReviewContext,
  type FindingRecord,
  MAX_REMARK_LENGTH,
  type Nit,
  needsRuling,
  type Remark,
  type ReviewContext,
  type RoleReview,
} from "../../../domain/review.ts";
import { steps } from "../../../steps/registry.ts";
import { truncate } from "../../../text/characters.ts";
import type { Transition } from "../transitions.ts";
import { updateBranch } from "../updates.ts";

const MAX_CLOSED_RECORD_COUNT = 100;
const MAX_REMARK_COUNT = 6;
const MAX_NIT_COUNT = 100;
const MAX_NIT_LENGTH = 600;

const listUnacceptedRecords = ({ work, accepted }: CardState): FindingRecord[] =>
  work.findingHistory.filter(({ finding }) => !accepted.some((acceptance) => acceptance.finding.id === finding.id));

/** Returns the findings that keep a commit from being verified until a review closes them. */
export const listPendingRecords = (cardState: CardState): FindingRecord[] =>
  listUnacceptedRecords(cardState).filter(needsRuling);

/** Omits logs, which nothing reads once the fixer has had them. */
export const recordFindings =
  (findings: readonly Finding[]): Transition =>
  ({ cardState: { work } }) => {
    const evicted = new Set(
      work.findingHistory.filter((record) => !needsRuling(record)).slice(0, -MAX_CLOSED_RECORD_COUNT),
    );
    const added = findings.map((finding) => ({
      finding: hasLog(finding) ? { ...finding, text: "" } : finding,
      remarks: [],
    }));
    return updateBranch({
      findingHistory: [...work.findingHistory.filter((record) => !evicted.has(record)), ...added],
    });
  };

export const appendRemarks =
  (remarksById: ReadonlyMap<number, Remark>): Transition =>
  ({ cardState: { work } }) =>
    updateBranch({
      findingHistory: work.findingHistory.map(({ finding, remarks }) => {
        const remark = remarksById.get(finding.id);
        return { finding, remarks: remark ? [...remarks, remark].slice(-MAX_REMARK_COUNT) : remarks };
      }),
    });

/** A finding without a reply counts as `fixed`. Without changes, that status is false and is not recorded. */
export function recordReplies(findings: readonly Finding[], report: Report, hasChanges: boolean): Transition {
  const defaultReply = { status: "fixed", note: truncate(report.summary, MAX_REMARK_LENGTH) } as const;
  const entries = findings.flatMap(({ id }): [number, Remark][] => {
    const { status, note } = report.replies.find(({ finding }) => finding === id) ?? defaultReply;
    return status === "fixed" && !hasChanges ? [] : [[id, { by: "fixer", status, note }]];
  });
  return appendRemarks(new Map(entries));
}

function mergeNits(nits: readonly Nit[], { role, review, resolvedNits = [] }: RoleReview): Nit[] {
  const merged = nits.map((nit) =>
    nit.role === role && resolvedNits.includes(nit.id) ? { ...nit, isResolved: true } : nit,
  );
  for (const { file, line, blocking, text: fullText } of review.findings) {
    const text = truncate(fullText, MAX_NIT_LENGTH);
    if (blocking || merged.some((nit) => !nit.isResolved && nit.file === file && nit.text === text)) continue;
    merged.push({ id: (merged.at(-1)?.id ?? 0) + 1, role, file, line, text, isResolved: false });
  }
  return merged;
}

export const recordNits =
  (reviews: readonly RoleReview[]): Transition =>
  ({ cardState: { work } }) =>
    updateBranch({ nits: reviews.reduce(mergeNits, work.nits).slice(-MAX_NIT_COUNT) });

/** Keeps the reviews that finished although their step did not. They are valid for the same commit and plan only. */
export const storeFinishedReviews = (
  { head, contextDigest }: ActiveOrder,
  reviews: readonly RoleReview[],
): Transition =>
  head === null || reviews.length === 0
    ? null
    : updateBranch({ finishedReviews: { head, planDigest: contextDigest.plan, reviews } });

export function getReviewContext(cardState: CardState, { step, head, contextDigest }: ActiveOrder): ReviewContext {
  if (!steps[step].inspectsChange) return createReviewContext();
  const { reviewedHead, nits, decisions, finishedReviews: finished } = cardState.work;
  const isCurrent = finished !== null && finished.head === head && finished.planDigest === contextDigest.plan;
  return {
    reviewedHead,
    findings: listUnacceptedRecords(cardState),
    nits: nits.filter(({ isResolved }) => !isResolved),
    decisions: [...decisions],
    finishedReviews: isCurrent ? [...finished.reviews] : [],
  };
}
