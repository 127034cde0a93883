// Shortens the text of a state that does not fit in its comment. Paths, commands and commits, which decisions depend
// on, stay whole; the backup artifact has the full text.
import type { Plan } from "../domain/answers.ts";
import type { BranchState, CardState, Suspension } from "../domain/card-state.ts";
import type { Finding } from "../domain/finding.ts";
import type { OutboxEntry } from "../domain/outbox.ts";
import type { RepositoryState } from "../domain/repository-state.ts";
import type { CommandRun, Evidence } from "../domain/result.ts";
import type { RoleReview } from "../domain/review.ts";
import { truncate } from "../text/characters.ts";
import { truncateLines } from "../text/escape.ts";

const truncateList = (items: readonly string[], maxLength: number): string[] =>
  items.slice(0, maxLength / 10).map((item) => truncate(item, maxLength));

/** Truncates every string in `value`, which must be data that is only shown. */
const truncateStrings = <Value>(value: Value, maxLength: number): Value =>
  JSON.parse(JSON.stringify(value), (_key, field) => (typeof field === "string" ? truncate(field, maxLength) : field));

const truncateText = <Value extends { text: string }>(value: Value, maxLength: number): Value => ({
  ...value,
  text: truncate(value.text, maxLength),
});

const truncateNote = <Value extends { note: string }>(value: Value, maxLength: number): Value => ({
  ...value,
  note: truncate(value.note, maxLength),
});

function truncateOutboxEntry({ id, write }: OutboxEntry, maxLength: number): OutboxEntry {
  if (!("notification" in write)) return { id, write };
  const { notification } = write;
  // Imported text is finished Markdown, in which a cut inside a line could expose an escaped mention.
  const truncated =
    notification.kind === "imported"
      ? { ...notification, text: truncateLines(notification.text, maxLength) }
      : truncateStrings(notification, maxLength);
  return { id, write: { ...write, notification: truncated } };
}

function truncateSuspension(suspension: Suspension, maxLength: number): Suspension {
  const { block } = suspension;
  return block ? { ...suspension, block: { ...block, reason: truncateStrings(block.reason, maxLength) } } : suspension;
}

const truncatePlan = (plan: Plan, maxLength: number): Plan => ({
  ...plan,
  goal: truncate(plan.goal, maxLength),
  steps: truncateList(plan.steps, maxLength),
  criteria: plan.criteria.map((criterion) => truncateText(criterion, maxLength)),
  manualTests: truncateList(plan.manualTests, maxLength),
});

const truncateReview = ({ review, rulings, ...fields }: RoleReview, maxLength: number): RoleReview => ({
  ...fields,
  review: {
    findings: review.findings.map(({ proof, ...finding }) => ({
      ...truncateText(finding, maxLength),
      ...(proof !== undefined && { proof: truncate(proof, maxLength) }),
    })),
    criteria: truncateStrings(review.criteria, maxLength),
    notReviewed: truncateList(review.notReviewed, maxLength),
  },
  ...(rulings && { rulings: rulings.map((ruling) => truncateNote(ruling, maxLength)) }),
});

function truncateEvidence(evidence: Evidence, maxLength: number): Evidence {
  const truncateRun = (run: CommandRun) => ({ ...run, output: truncate(run.output, maxLength) });
  return {
    ...evidence,
    checks: evidence.checks.map(truncateRun),
    criteria: evidence.criteria.map((criterion) => ({ ...criterion, after: truncateRun(criterion.after) })),
    reviews: evidence.reviews.map((review) => truncateReview(review, maxLength)),
  };
}

const truncateBranch = (work: BranchState, maxLength: number): BranchState => ({
  ...work,
  summary: truncate(work.summary, maxLength),
  decisions: truncateList(work.decisions, maxLength),
  evidence: work.evidence && truncateEvidence(work.evidence, maxLength),
  findingHistory: work.findingHistory.map(({ finding, remarks }) => ({
    finding: truncateText(finding, maxLength),
    remarks: remarks.map((remark) => truncateNote(remark, maxLength)),
  })),
  nits: work.nits.map((nit) => truncateText(nit, maxLength)),
  finishedReviews: work.finishedReviews && {
    ...work.finishedReviews,
    reviews: work.finishedReviews.reviews.map((review) => truncateReview(review, maxLength)),
  },
});

export function truncateCardState(state: CardState, maxLength: number): CardState {
  const { phase, suspension, spec, plan } = state;
  const truncateFinding = (finding: Finding) => truncateText(finding, maxLength);
  return {
    ...state,
    outbox: state.outbox.map((entry) => truncateOutboxEntry(entry, maxLength)),
    phase: phase.kind === "step" ? truncateStrings(phase, maxLength) : phase,
    suspension: suspension && truncateSuspension(suspension, maxLength),
    spec: spec && { ...spec, facts: spec.facts.map((fact) => truncateText(fact, maxLength)) },
    plan: plan && truncatePlan(plan, maxLength),
    work: truncateBranch(state.work, maxLength),
    findings: state.findings.map(truncateFinding),
    requests: state.requests.map(truncateFinding),
    accepted: state.accepted.map(({ finding, by, why }) => ({
      finding: truncateFinding(finding),
      by,
      why: truncate(why, maxLength),
    })),
  };
}

export function truncateRepositoryState(state: RepositoryState, maxLength: number): RepositoryState {
  const { failure, dryRun } = state;
  return {
    ...state,
    outbox: state.outbox.map((entry) => truncateOutboxEntry(entry, maxLength)),
    failure: failure && { ...failure, log: truncate(failure.log, maxLength) },
    dryRun: dryRun && { ...dryRun, cardState: truncateCardState(dryRun.cardState, maxLength) },
  };
}
