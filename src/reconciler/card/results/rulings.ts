// A reviewer's finding ends when a later review rules it resolved or withdrawn, or a user accepts it.
import type { CardState } from "../../../domain/card-state.ts";
import type { Finding } from "../../../domain/finding.ts";
import { createFindingsExcerpt } from "../../../domain/reasons/excerpts.ts";
import { type FindingRecord, listRulingRoles, type Remark, type RoleReview } from "../../../domain/review.ts";
import type { CardContext } from "../context.ts";
import { blockCard, type Transition } from "../transitions.ts";
import { appendRemarks, listPendingRecords } from "./finding-history.ts";
import { type FindingDraft, isSameFinding } from "./findings.ts";
import { enterFixStep } from "./fix-loop.ts";
import { setLastStepOutcome } from "./history.ts";

const MAX_SHOWN_DISPUTE_COUNT = 5;

/** `reply` is the fixer's reply that the review ruled on, if any. `remark.note` is empty if no reviewer gave one. */
export type FindingRuling = { finding: Finding; reply: Remark | null; remark: Remark & { by: "reviewer" } };

function getRuling(
  { finding, remarks }: FindingRecord,
  reviews: readonly RoleReview[],
  drafts: readonly FindingDraft[],
): FindingRuling {
  const roles = listRulingRoles(
    finding,
    reviews.map(({ role }) => role),
  );
  const rulings = reviews
    .flatMap(({ role, rulings = [] }) => (roles.includes(role) ? rulings : []))
    .filter((ruling) => ruling.finding === finding.id);
  // A finding that is listed again verbatim, or that nobody ruled on, is open.
  const isRepeated = drafts.some((draft) => isSameFinding(finding, draft) && draft.text === finding.text);
  const closingRuling = isRepeated ? undefined : rulings[0];
  const { status, note } = rulings.find((ruling) => ruling.status === "open") ??
    closingRuling ?? { status: "open", note: "" };
  const lastRemark = remarks.at(-1);
  return { finding, reply: lastRemark?.by === "fixer" ? lastRemark : null, remark: { by: "reviewer", status, note } };
}

/** Returns no ruling if `reviews` is empty, as after a failed check: the findings stay pending. */
export const listRulings = (
  cardState: CardState,
  reviews: readonly RoleReview[],
  drafts: readonly FindingDraft[],
): FindingRuling[] =>
  reviews.length === 0 ? [] : listPendingRecords(cardState).map((record) => getRuling(record, reviews, drafts));

export const recordRulings = (rulings: readonly FindingRuling[]): Transition =>
  appendRemarks(new Map(rulings.map(({ finding, remark }) => [finding.id, remark])));

/** Returns the findings of `openRulings`, which keep their ids, and the `drafts` that are not among them. */
export const mergeOpenFindings = (
  openRulings: readonly FindingRuling[],
  drafts: readonly FindingDraft[],
): FindingDraft[] => [
  ...openRulings.map(({ finding }) => finding),
  ...drafts.filter((draft) => !openRulings.some(({ finding }) => isSameFinding(finding, draft))),
];

/**
 * Blocks the card if a finding is open after a dispute or a fix, because another round would repeat that one. Returns
 * null otherwise.
 */
export function blockOnOpenFindings(
  context: CardContext,
  openRulings: readonly FindingRuling[],
  drafts: readonly FindingDraft[],
): Transition {
  const isUpheld = openRulings.some(({ reply }) => reply?.status === "not-fixed");
  // A pending change request gives the fixer new information, and new attempts.
  const isLoop = context.cardState.requests.length === 0 && openRulings.some(({ reply }) => reply?.status === "fixed");
  if (!isUpheld && !isLoop) return null;
  const { result: findings, transition } = enterFixStep(context, drafts);
  const disputes = openRulings
    .flatMap(({ finding, reply, remark }) =>
      reply ? { findingId: finding.id, reply: reply.note, note: remark.note || null } : [],
    )
    .slice(0, MAX_SHOWN_DISPUTE_COUNT);
  return [
    setLastStepOutcome(isUpheld ? { kind: "finding-upheld" } : { kind: "findings", findingCount: findings.length }),
    transition,
    blockCard({
      kind: isUpheld ? "dispute-upheld" : "finding-unresolved",
      disputes,
      findings: createFindingsExcerpt(findings),
    }),
  ];
}
