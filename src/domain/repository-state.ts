// The state of the repository. `formats/` maps it to what the control issue stores.
import type { Sha, Time } from "../util/values.ts";
import type { CredentialName } from "./agents.ts";
import type { CardState, Merge } from "./card-state.ts";
import type { Retried } from "./ci-state.ts";
import type { DeployOrder } from "./deploy-order.ts";
import type { DryRunOutcome, DryRunWrite } from "./dry-run.ts";
import { createVersionedState, type VersionedState } from "./outbox.ts";
import type { DeployStartError, FailedStage, FailureOutcome, FreezeReason, UserCommit } from "./reasons/deployment.ts";
import type { Login } from "./resources.ts";

export type Batch = Readonly<{
  number: number;
  at: Time;
  base: Sha;
  members: readonly Readonly<{ card: number; head: Sha }>[];
  retried: Retried | null;
  /** When the default branch and the pull requests were first seen to disagree. */
  laggingSince: Time | null;
}>;

export type DeployFailure = Readonly<{
  deployment: number;
  sha: Sha;
  run: number;
  stage: FailedStage;
  log: string;
  /** The cards that the deploy contained. The last one makes the fix. */
  cards: readonly number[];
  merges: readonly Sha[];
  /** The newest of the `commitCount` commits that it contained and that belong to no card. */
  commits: readonly UserCommit[];
  commitCount: number;
  /** Null while the rollback is in progress. */
  outcome: FailureOutcome | null;
}>;

/** `kind` determines which merge ends it; see `isFreezeFix`. */
export type Freeze = Readonly<{ kind: "failure" | "rollback" | "by-hand"; reason: FreezeReason }>;

export type ActiveDeploy = Readonly<{
  order: DeployOrder;
  at: Time;
  /** The highest run id when it was ordered. */
  afterRun: number;
  run: number | null;
  restarted: boolean;
  /** When an approval that `order` relies on was found withdrawn. */
  withdrawnAt: Time | null;
}>;

/** A card whose issue was deleted or transferred. */
export type RemovedCard = Readonly<{
  card: number;
  at: Time;
  owner: Login | null;
  /** Its merges that are not live. */
  merges: readonly Merge[];
  /** Its run has ended, and its spend is counted. */
  isOrderSettled: boolean;
  /** Its pull request is closed, or is among `merges`. */
  isPullSettled: boolean;
}>;

export type DryRun = Readonly<{
  cardState: CardState;
  /** The parent of the commit that was built. */
  base: Sha | null;
  writes: readonly DryRunWrite[];
  /** Null while it is in progress. */
  outcome: DryRunOutcome | null;
}>;

export type RepositoryState = VersionedState &
  Readonly<{
    changedAt: Time;
    /** Cards to read by number, because the board's list omits closed ones and can lag. */
    trackedCards: readonly number[];
    /** The ids of draft items that are being converted to issues. */
    drafts: readonly string[];
    /** Comments since this time may contain commands for cards that are not in `trackedCards`. */
    commentCursor: Time;
    /** The artifact ids of the overrides that have been processed. */
    overrides: readonly number[];
    /** The time of the newest signal that has been processed. */
    signalsUntil: Time;
    pausedBy: Login | null;
    consecutiveFailedCards: readonly number[];
    isCircuitBreakerOpen: boolean;
    /** By credential: when its usage limit resets. */
    limited: Readonly<Partial<Record<CredentialName, Time>>>;
    rejectedCredentials: readonly CredentialName[];
    /** USD by day and card. A day that can no longer change keeps only its sum, under card 0. */
    spend: Readonly<Record<string, Readonly<Record<string, number>>>>;
    /** By card: the USD that its active order reserves. */
    reservedUsd: Readonly<Record<string, number>>;
    /** Runs up to the id `until`, and `runs`, are counted. Those in `open` are counted when they end. */
    minutes: Readonly<{ month: string; used: number; until: number; runs: readonly number[]; open: readonly number[] }>;
    dryRuns: number;
    dryRun: DryRun | null;
    batches: number;
    batch: Batch | null;
    /** Cards whose CI failed in one batch. They are tested half at a time. */
    bisectCandidates: readonly number[];
    /** By queued card: its merge base when its last round of CI began, and how many rounds it lost to pushes. */
    queueRounds: Readonly<Record<string, Readonly<{ fork: Sha; lostCount: number }>>>;
    removedCards: readonly RemovedCard[];
    deployOrders: number;
    deploying: ActiveDeploy | null;
    /** A withdrawn deploy was cancelled after it had begun, and production has not been rolled back yet. */
    isInterrupted: boolean;
    /** `unfreeze` requested a deploy, when the default branch was at `tip`. */
    redeploy: Readonly<{ tip: Sha; at: Time }> | null;
    lastProcessedDeploymentId: number;
    /** A commit whose deploy did not start. It is not retried until someone resumes. */
    blockedDeploy: Readonly<{ sha: Sha; reason: DeployStartError; at: Time }> | null;
    /** The retry of the default branch's CI on the commit that is to be deployed next. */
    rerun: Readonly<{ sha: Sha; at: Time; retried: Retried }> | null;
    /** The tag's commit before the first good Deployment replaced it. No Deployment records that commit. */
    initialGoodCommit: Readonly<{ sha: Sha; replacedBy: number }> | null;
    isRollbackRequested: boolean;
    /** Who requested the rollback that is pending or in progress. */
    rollbackBy: Login | null;
    failure: DeployFailure | null;
    freeze: Freeze | null;
  }>;

export const createRepositoryState = (commentCursor: Time, lastProcessedDeploymentId: number): RepositoryState => ({
  ...createVersionedState(),
  changedAt: 0,
  trackedCards: [],
  drafts: [],
  commentCursor,
  overrides: [],
  signalsUntil: 0,
  pausedBy: null,
  consecutiveFailedCards: [],
  isCircuitBreakerOpen: false,
  limited: {},
  rejectedCredentials: [],
  spend: {},
  reservedUsd: {},
  minutes: { month: "", used: 0, until: 0, runs: [], open: [] },
  dryRuns: 0,
  dryRun: null,
  batches: 0,
  batch: null,
  bisectCandidates: [],
  queueRounds: {},
  removedCards: [],
  deployOrders: 0,
  deploying: null,
  isInterrupted: false,
  redeploy: null,
  lastProcessedDeploymentId,
  blockedDeploy: null,
  rerun: null,
  initialGoodCommit: null,
  isRollbackRequested: false,
  rollbackBy: null,
  failure: null,
  freeze: null,
});
