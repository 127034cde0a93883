// The state of one card. `formats/` maps it to what is stored, and `reconciler/card/transitions.ts` changes it.
import type { Sha, Time } from "../util/values.ts";
import type { CredentialName, EngineName } from "./agents.ts";
import type { Plan, Spec } from "./answers.ts";
import { type CiState, createCiState, type Retried } from "./ci-state.ts";
import type { Column } from "./columns.ts";
import type { Finding } from "./finding.ts";
import type { MilestoneState } from "./milestone-state.ts";
import type { AgentOrder, ResultRef } from "./order.ts";
import { createVersionedState, type VersionedState } from "./outbox.ts";
import type { AnsweringModel, ProviderError } from "./providers.ts";
import type { BlockReason, StepOutcome, WaitReason } from "./reasons/index.ts";
import type { Login } from "./resources.ts";
import type { Evidence } from "./result.ts";
import type { FindingRecord, Nit, RoleReview } from "./review.ts";
import type { RoleName, StepName } from "./step-names.ts";

export type Phase = Readonly<
  /** `reason` tells the agent why the step runs again. No order is issued before `notBefore`. */
  | { kind: "step"; step: StepName; reason: string | null; notBefore: Time }
  | { kind: "preparing-revert" }
  /** A milestone's card, while its issues are worked on. */
  | { kind: "awaiting-children" }
  | { kind: "merged-to-milestone" }
  | { kind: "awaiting-ci" }
  /** Only an approval that is given after `since` counts. */
  | { kind: "awaiting-approval"; since: Time; pullNumber: number }
  /** `approver` is null where the merge needs no approval, or the approving actor is unknown. */
  | { kind: "merging"; since: Time; pullNumber: number; enqueued: boolean; approver: Login | null }
  | { kind: "deploying"; mergeSha: Sha; approver: Login | null }
  | { kind: "done" }
>;
export type PhaseOf<Kind extends Phase["kind"]> = Extract<Phase, { kind: Kind }>;

/** `commentId` is the comment that the outbox entry `outboxId` posted, once it has. */
export type Block = Readonly<{ reason: BlockReason; outboxId: string | null; commentId: number | null }>;

/** Why a card does not advance. It keeps its phase meanwhile. */
export type Suspension = Readonly<
  | { kind: "blocked"; block: Block }
  /** A person took it out of the pipeline. `block` applies again when it returns. */
  | { kind: "removed"; block: Block | null }
>;

/** A milestone's card, and the branch on which its children build. */
export type ParentBranch = Readonly<{ card: number; branch: string }>;

type RevertibleKind = Readonly<{ kind: "ordinary" } | { kind: "milestone"; milestone: MilestoneState }>;

export type CardKind =
  | RevertibleKind
  | Readonly<{ kind: "milestone-child"; parent: ParentBranch }>
  /** The command `revert` is its approval. */
  | Readonly<{ kind: "revert"; approver: Login | null; original: RevertibleKind }>;

/** What an agent's session has received, so that a follow-up sends only the rest. */
export type ContextDigest = Readonly<{ card: string; plan: string; comment: number }>;

export type ActiveOrder = Readonly<{
  number: number;
  step: StepName;
  at: Time;
  /** Null until the run that was started for it has been seen. */
  run: number | null;
  warm: boolean;
  trusted: Sha;
  base: Sha;
  head: Sha | null;
  merge: boolean;
  agents: readonly AgentOrder[];
  /** The part of the day's budget that it reserves. Null: the sum of its agents' caps. */
  budgetUsd: number | null;
  contextDigest: ContextDigest;
  /** It was cancelled, and stays active until its spend is known. */
  stopped: boolean;
}>;

export type Merge = Readonly<{
  sha: Sha;
  head: Sha;
  pull: number;
  at: Time;
  /** CI was green on exactly its tree. */
  tested: boolean;
  /** The approved merge that must ship with it: itself, a follow-up or its revert. Null: it may not ship. */
  approvedWithSha: Sha | null;
}>;

/** An event of one card that changes the repository's state. */
export type Signal = Readonly<
  | { kind: "limited"; at: Time; credential: CredentialName; until: Time }
  | {
      kind: "credential-rejected" | "credential-fixed";
      at: Time;
      credential: CredentialName;
      error?: ProviderError | undefined;
    }
  | { kind: "failed" | "succeeded" | "deploy-again"; at: Time }
>;

/** The counters that bound each retry loop. */
export type Attempts = Readonly<{
  failures: number;
  unclaimed: number;
  overloads: number;
  pauses: number;
  replans: number;
  fixes: number;
  ciFixes: number;
  rebuilds: number;
  /** The failed criterion commands and weakened tests that blocked the previous round. */
  previousFindingKeys: readonly string[];
  /** Checks that fail on the base, are criteria too, and have had their one run of the fixer. */
  baseFixes: readonly string[];
  /** How often the base was merged in because a check failed on it. */
  baseMerges: number;
}>;

/** The wait for the CI of `sha`. `inherited` names the checks that also fail on the default branch. */
export type CiWatch = Readonly<{ sha: Sha; since: Time; retried: Retried | null; inherited: readonly string[] }>;

/** The state of one branch and its pull request. */
export type BranchState = Readonly<{
  branch: string | null;
  head: Sha | null;
  pull: number | null;
  /** The pull request should no longer be a draft. */
  ready: boolean;
  /** It locks the plan's files against other cards. */
  building: boolean;
  /** The branch conflicts with its base, so the next build merges the base in. */
  conflicted: boolean;
  unpushedWork: ResultRef | null;
  /** `head` includes work that was pushed because its step ended Blocked, and that no report has covered yet. */
  hasUnfinishedWork?: boolean | undefined;
  summary: string;
  decisions: readonly string[];
  evidence: Evidence | null;
  verified: Sha | null;
  /** The commit of the last complete review, whether or not it passed. */
  reviewedHead: Sha | null;
  /** The findings that went to the fixer, oldest first. Users' requests are not among them. */
  findingHistory: readonly FindingRecord[];
  nits: readonly Nit[];
  /** The reviews of `head` that finished while another reviewer stopped. */
  finishedReviews: Readonly<{ head: Sha; planDigest: string; reviews: readonly RoleReview[] }> | null;
  /** Earlier heads, to which only ticket docs and clean merges of the base were added. A review of one still counts. */
  equivalentHeads: readonly Sha[];
  hasPassedManualTests: boolean;
  /** By path: the digest of the content that was last written. */
  ticketDocs: Readonly<Record<string, string>>;
  ci: CiWatch | null;
  ciState: CiState;
}>;

export type Session = Readonly<{ id: string; engine: EngineName; from: ResultRef; contextDigest: ContextDigest }>;

export type HistoryRow = Readonly<{
  step: StepName;
  run: number | null;
  outcome: StepOutcome;
  milliseconds: number;
  usd: number;
  tokens: number;
  models: readonly AnsweringModel[];
}>;

/** The part of the state that is reset when a finished card is handed over again. */
export type CardCycle = Readonly<{
  spec: Spec | null;
  plan: Plan | null;
  plannedAt: Time;
  /** The risky plan that the `approved` label was set for. */
  approvedPlanScope: Pick<Plan, "files" | "risk" | "migrations"> | null;
  work: BranchState;
  findings: readonly Finding[];
  foundAt: Time;
  /** Change requests that no order has contained yet. */
  requests: readonly Finding[];
  /** Some of `requests` come from a review. */
  reviewed: boolean;
  manualResults: readonly Readonly<{ by: Login; at: Time; failed: string | null }>[];
  accepted: readonly Readonly<{ finding: Finding; by: Login; why: string }>[];
  sessions: Readonly<Record<RoleName, Session>>;
  attempts: Attempts;
  /** Counted against `limits.card-tokens`. */
  tokens: number;
  merges: readonly Merge[];
  /** Who asked for a revert that is not yet known to be possible. */
  revertRequestedBy: Login | null;
  /** The newest merge whose deploy failed is the card's revert. */
  hasRevertFailed: boolean;
}>;

export type CardState = VersionedState &
  CardCycle &
  Readonly<{
    card: number;
    kind: CardKind;
    phase: Phase;
    suspension: Suspension | null;
    waitReason: WaitReason | null;
    /** It is not part of `phase`, because a cancelled order outlives its step. */
    order: ActiveOrder | null;
    changedAt: Time;
    /** The desired column. A card that is neither there nor at `from` was moved by a person. */
    column: Column | null;
    from: Readonly<{ column: Column | null; movedAt: Time }> | null;
    /** The key of the last status-change event that identified a move's actor. Each event is used once. */
    lastMoveEventKey: string | null;
    /** When the `approved` label that was last used had been set. */
    labelUsedAt: Time;
    /** Outsiders' text from before `trustedBefore` reaches agents. Null: only maintainers' text does. */
    intake: Readonly<{ owner: Login | null; trustedBefore: Time | null; urgent: boolean }> | null;
    /** It was a draft item, so its author says nothing about who wrote it. */
    anonymous: boolean;
    /** User events from before `since`, and those in `keys`, have been processed. */
    processedEvents: Readonly<{ since: Time; keys: readonly Readonly<{ key: string; at: Time }>[] }>;
    /** The run that produced the last result, and may be waiting for the next order. */
    lastRun: number | null;
    counts: Readonly<{ orders: number; findings: number; branches: number }>;
    spent: Readonly<{ usd: number; tokens: number; day: string; usdThatDay: number }>;
    history: readonly HistoryRow[];
    signals: readonly Signal[];
  }>;

export const createAttempts = (): Attempts => ({
  failures: 0,
  unclaimed: 0,
  overloads: 0,
  pauses: 0,
  replans: 0,
  fixes: 0,
  ciFixes: 0,
  rebuilds: 0,
  previousFindingKeys: [],
  baseFixes: [],
  baseMerges: 0,
});

export const createBranchState = (): BranchState => ({
  branch: null,
  head: null,
  pull: null,
  ready: false,
  building: false,
  conflicted: false,
  unpushedWork: null,
  summary: "",
  decisions: [],
  evidence: null,
  verified: null,
  reviewedHead: null,
  findingHistory: [],
  nits: [],
  finishedReviews: null,
  equivalentHeads: [],
  hasPassedManualTests: false,
  ticketDocs: {},
  ci: null,
  ciState: createCiState(),
});

export const createCardCycle = (): CardCycle => ({
  spec: null,
  plan: null,
  plannedAt: 0,
  approvedPlanScope: null,
  work: createBranchState(),
  findings: [],
  foundAt: 0,
  requests: [],
  reviewed: false,
  manualResults: [],
  accepted: [],
  sessions: {},
  attempts: createAttempts(),
  tokens: 0,
  merges: [],
  revertRequestedBy: null,
  hasRevertFailed: false,
});

export const INITIAL_PHASE: Phase = { kind: "step", step: "plan", reason: null, notBefore: 0 };

export const createCardState = (card: number, now: Time, kind: CardKind = { kind: "ordinary" }): CardState => ({
  ...createVersionedState(),
  ...createCardCycle(),
  card,
  kind,
  phase: INITIAL_PHASE,
  suspension: null,
  waitReason: null,
  order: null,
  changedAt: now,
  column: null,
  from: null,
  lastMoveEventKey: null,
  labelUsedAt: 0,
  intake: null,
  anonymous: false,
  processedEvents: { since: 0, keys: [] },
  lastRun: null,
  counts: { orders: 0, findings: 0, branches: 0 },
  spent: { usd: 0, tokens: 0, day: "", usdThatDay: 0 },
  history: [],
  signals: [],
});
