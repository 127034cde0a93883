// Version 1 to the current version: a card's ledger.
import type { z } from "zod";
import type {
  ActiveOrder,
  Block,
  BranchState,
  CardKind,
  CardState,
  Phase,
  Signal,
  Suspension,
} from "../../domain/card-state.ts";
import { createCiState } from "../../domain/ci-state.ts";
import { isReviewFinding, type Nit } from "../../domain/review.ts";
import type * as v1 from "../v1/index.ts";
import { migrateAgentOrder } from "./artifacts.ts";
import { migrateVersionedState } from "./outbox.ts";

type LedgerV1 = z.infer<typeof v1.Ledger>;

/** Version 1 kept the approval of a merged card that a person had taken out of the pipeline, and deployed it. */
const isDeployWithdrawn = ({ phase, away }: LedgerV1): boolean => phase.kind === "deploying" && away;

/** A phase whose pull request or merge is missing becomes `awaiting-ci`, from which the card is approved again. */
function migratePhase(ledger: LedgerV1): Phase {
  const { phase, work, approver } = ledger;
  const merge = ledger.merges.at(-1);
  const pullNumber = work.pull ?? merge?.pull;
  switch (phase.kind) {
    case "step":
    case "done":
      return phase;
    case "revert":
      return { kind: "preparing-revert" };
    case "children":
      return { kind: "awaiting-children" };
    case "landed":
      return { kind: "merged-to-milestone" };
    case "ci":
      return { kind: "awaiting-ci" };
    case "awaiting":
      return pullNumber ? { kind: "awaiting-approval", since: phase.since, pullNumber } : { kind: "awaiting-ci" };
    case "merging":
      return pullNumber ? { ...phase, pullNumber, approver } : { kind: "awaiting-ci" };
    case "deploying":
      if (!merge) return { kind: "awaiting-ci" };
      return isDeployWithdrawn(ledger)
        ? { kind: "awaiting-approval", since: ledger.changedAt, pullNumber: merge.pull }
        : { kind: "deploying", mergeSha: merge.sha, approver };
  }
}

function migrateBlock({ blocked, chores }: LedgerV1): Block | null {
  if (!blocked) return null;
  const { why, text, questions } = blocked;
  // Version 1 did not record a block's comment, so only one that is still pending can be linked.
  const pending = chores.findLast(({ task }) => task.kind === "note" && task.body.endsWith(text));
  return {
    reason: { kind: "imported", category: why === "refused-key" ? "rejected-credential" : why, text, questions },
    outboxId: pending?.id ?? null,
    commentId: null,
  };
}

function migrateSuspension(ledger: LedgerV1): Suspension | null {
  const block = migrateBlock(ledger);
  return ledger.away ? { kind: "removed", block } : block && { kind: "blocked", block };
}

function migrateOriginalKind({ milestone }: LedgerV1) {
  if (!milestone) return { kind: "ordinary" } as const;
  const { forgiven, ...fields } = milestone;
  return { kind: "milestone", milestone: { ...fields, tokenBaseline: forgiven } } as const;
}

function migrateKind(ledger: LedgerV1): CardKind {
  const { target, reverting, approver } = ledger;
  if (target) return { kind: "milestone-child", parent: target };
  const original = migrateOriginalKind(ledger);
  return reverting ? { kind: "revert", approver, original } : original;
}

const migrateNits = (evidence: LedgerV1["work"]["evidence"]): Nit[] =>
  (evidence?.reviews ?? [])
    .flatMap(({ role, review }) =>
      review.findings.flatMap(({ blocking, ...nit }) => (blocking ? [] : { ...nit, role })),
    )
    .map((nit, index) => ({ ...nit, id: index + 1, isResolved: false }));

const migrateBranch = ({ work: { carry, alike, passedByHand, papers, ...work }, findings }: LedgerV1): BranchState => ({
  ...work,
  reviewedHead: work.evidence?.reviews.length ? work.head : null,
  findingHistory: findings.filter(isReviewFinding).map((finding) => ({ finding, remarks: [] })),
  nits: migrateNits(work.evidence),
  finishedReviews: null,
  unpushedWork: carry,
  equivalentHeads: alike,
  hasPassedManualTests: passedByHand,
  ticketDocs: papers,
  ciState: createCiState(),
});

const migrateActiveOrder = ({ seen, agents, ...order }: NonNullable<LedgerV1["order"]>): ActiveOrder => ({
  ...order,
  agents: agents.map(migrateAgentOrder),
  budgetUsd: null,
  contextDigest: seen,
});

function migrateSignal(signal: LedgerV1["signals"][number]): Signal {
  if (signal.kind === "limited" || !("credential" in signal)) return signal;
  return { ...signal, kind: signal.kind === "refused" ? "credential-rejected" : "credential-fixed" };
}

export function migrateCardState(ledger: LedgerV1): CardState {
  const { handOver, waiting } = ledger;
  const { lastRound, ...attempts } = ledger.attempts;
  const sessions = Object.entries(ledger.sessions).map(
    ([role, { seen, ...session }]) => [role, { ...session, contextDigest: seen }] as const,
  );
  return {
    ...migrateVersionedState(ledger),
    card: ledger.card,
    kind: migrateKind(ledger),
    phase: migratePhase(ledger),
    suspension: migrateSuspension(ledger),
    waitReason: waiting === null ? null : { kind: "imported", text: waiting },
    order: ledger.order && migrateActiveOrder(ledger.order),
    changedAt: ledger.changedAt,
    column: ledger.column,
    from: ledger.from,
    lastMoveEventKey: ledger.vouched,
    labelUsedAt: ledger.labelUsedAt,
    intake: handOver && { owner: handOver.owner, trustedBefore: handOver.adoptedAt, urgent: handOver.urgent },
    anonymous: ledger.anonymous,
    processedEvents: ledger.heard,
    lastRun: ledger.lastRun,
    counts: ledger.counts,
    spent: ledger.spent,
    history: ledger.history.map((row) => ({ ...row, outcome: { kind: "imported", text: row.outcome }, models: [] })),
    signals: ledger.signals.map(migrateSignal),
    spec: ledger.spec,
    plan: ledger.plan,
    plannedAt: ledger.plannedAt,
    approvedPlanScope: ledger.cleared,
    work: migrateBranch(ledger),
    findings: ledger.findings,
    foundAt: ledger.foundAt,
    requests: ledger.requests,
    reviewed: ledger.reviewed,
    manualResults: ledger.manualResults,
    accepted: ledger.accepted,
    sessions: Object.fromEntries(sessions),
    attempts: { ...attempts, previousFindingKeys: lastRound, baseFixes: [], baseMerges: 0 },
    tokens: ledger.tokens,
    merges: ledger.merges.map(({ clearedBy, ...merge }) => ({
      ...merge,
      approvedWithSha: isDeployWithdrawn(ledger) ? null : clearedBy,
    })),
    revertRequestedBy: ledger.revertAsked,
    hasRevertFailed: false,
  };
}
