// All that one iteration has observed. The rules read nothing else.

import type { Sha, Time } from "../util/values.ts";
import type { Usage } from "./agents.ts";
import type { CardState } from "./card-state.ts";
import type { CardCi, CommitCi, Exposure } from "./ci.ts";
import type { Config } from "./config.ts";
import type { DeployResult } from "./deploy-order.ts";
import type { BaseChange, Commit } from "./history.ts";
import type { Child } from "./milestone-state.ts";
import type { Override } from "./override.ts";
import type { RepositoryState } from "./repository-state.ts";
import type {
  BoardItem,
  BranchRules,
  Change,
  Check,
  Deployment,
  Issue,
  ListedIssue,
  Login,
  Milestone,
  Pull,
  Repository,
  Run,
} from "./resources.ts";
import type { Result, SecretLocation } from "./result.ts";

export type Diff = { kind: "changes"; changes: readonly Change[] } | { kind: "too-large"; reason: string };

/** A commit that the dispatcher could make and push. */
export type CommitSpec = { tree: Sha; parents: readonly Sha[] };

export type BranchSnapshot = {
  head: Sha;
  tree: Sha;
  /** `head` is the first of two pushes that restart path-filtered CI. This commit restores the stored tree. */
  restoration: CommitSpec | null;
  forkTree: Sha;
  /** Where it left the default branch. It is up to date when this is the tip. */
  fork: Sha;
  /** From `fork` to `head`. */
  diff: Diff;
  /** The merge of the tip; null if up to date. `isUnionMerged`: GitHub sees a conflict, in changelog files that only grew. */
  update: (CommitSpec & { conflicts: readonly string[]; isUnionMerged: boolean }) | null;
  /** `head` differs from the stored head only by a clean merge of its base, or by the card's ticket docs. */
  onlyUpdated: boolean;
};

/** An agent's commit, as the dispatcher's own git sees it. */
export type WorkSnapshot = {
  /** What the agent itself changed. */
  diff: Diff;
  secrets: readonly SecretLocation[];
  /** The files that a merge left for the agent to resolve, and those that still hold markers. */
  conflicts: readonly string[];
  unresolved: readonly string[];
  /** How the commit reaches the branch's current head. */
  pushPlan: { kind: "pushed" } | { kind: "conflict" } | ({ kind: "ready" } & CommitSpec);
};

/** A result artifact after parsing. Unlike `OrderSnapshot["result"]`, it does not depend on the branch's head. */
export type ParsedResult = { artifact: number } & (
  | { kind: "read"; result: Result; work: Omit<WorkSnapshot, "pushPlan"> | null }
  | { kind: "unreadable"; reason: string; usage: Usage | null }
);

export type OrderSnapshot = {
  /** Null: none has been started for it, or it is gone. */
  run: Run | null;
  uploaded: boolean;
  claimed: boolean;
  /** The highest bound of its spend that its run has stated. */
  spendBoundUsd: number;
  result:
    | { kind: "read"; artifact: number; result: Result; work: WorkSnapshot | null }
    | { kind: "unreadable"; reason: string; usage: Usage | null }
    | null;
};

export type CiSnapshot = CardCi;

export type MilestoneSnapshot = {
  /** Null: it was deleted. */
  resource: Milestone | null;
  issues: readonly ListedIssue[];
  keepsProgress: boolean;
  /** This job has written the pending issues with this key. */
  written: { key: string; children: readonly Child[]; planned: readonly number[] } | null;
};

export type CardSnapshot = {
  issue: Issue;
  storedState: CardState | null;
  /** Set if the card had a state, and neither its comment nor a backup is readable. */
  lost: { branch: string | null; pull: number | null } | null;
  pull: Pull | null;
  /** This job has made the move that `storedState` requests. */
  moved: boolean;
  branch: BranchSnapshot | null;
  order: OrderSnapshot | null;
  /** `storedState.lastRun` is still waiting for orders. */
  warm: boolean;
  ci: CiSnapshot | null;
  /** What CI would give the card's code beyond `ci.allowed-secrets`. */
  exposures: readonly Exposure[];
  /** For a milestone's own card. */
  milestone: MilestoneSnapshot | null;
  /** `of` is a digest of the unwritten ticket docs. `commit` is null if the branch already has them. */
  ticketDocs: { of: string; commit: CommitSpec | null } | null;
  /** Trees of the merge commit and of the head that was merged. */
  merged: { tree: Sha; headTree: Sha } | null;
  revert:
    | { kind: "pushed" | "needless" }
    | { kind: "conflicts"; paths: readonly string[] }
    | ({ kind: "ready" } & CommitSpec)
    | null;
  /** Since its branch's `fork`. Read only for a queued card that is behind after a round of CI. */
  baseChange?: BaseChange | null;
  /** Why its reads or writes keep failing. */
  persistentError: string | null;
};

export type BatchSnapshot = {
  /** The base's tree, then the tree after each member, as far as they merge cleanly. */
  trees: readonly Sha[];
  /** What its branch holds on GitHub. */
  pushed: Sha | null;
  pushedTree: Sha | null;
  pull: { number: number; open: boolean } | null;
  ci: CommitCi | null;
  tipTree: Sha;
  /** Since the batch's base. Null if the tip has one of `trees`, or the change cannot be listed. */
  baseChange: BaseChange | null;
};

/** `inherited`: the latest checks of workflows that ran on earlier undeployed commits, and that path filters skip here. */
export type DeployCi = CommitCi & { inherited: readonly Check[] };

export type DeploySnapshot = {
  runs: readonly Run[];
  deployments: readonly Deployment[];
  tag: Sha | null;
  /** A job of the deploy workflow names an environment. Null while no merge waits for a deploy. */
  usesEnvironment: boolean | null;
  /** The active deploy order is there for the gate to read. */
  uploaded: boolean;
  /** By run: the results that its failed jobs uploaded. */
  results: ReadonlyMap<number, readonly DeployResult[]>;
  /** The cards' merges that are not live, oldest first. */
  unshipped: readonly Sha[];
  /** The part of `unshipped` that the newest failed deploy contained. */
  failed: readonly Sha[];
  /** The commits of that deploy that belong to no card, newest first. */
  failedCommits: readonly Commit[];
  /** The unshipped merges that the active deploy order contains. */
  ordered: readonly Sha[];
  /** The newest deploy that has not been acted on: when its Deployment began, and the merges that it contains. */
  started: { at: Time; merges: readonly Sha[] } | null;
  /** Commits after the newest releasable merge that contain no unapproved one, newest first, down to a green one. */
  candidates: readonly { sha: Sha; predatesRedeploy: boolean }[];
  /** For the unshipped merge that could go next, and for `candidates`. */
  checks: ReadonlyMap<Sha, DeployCi>;
};

export type OverrideSnapshot = Override & { artifact: number; by: Login; at: Time };

export type Snapshot = {
  now: Time;
  config: Config;
  repository: Repository;
  /** The default branch's tip. */
  tip: Sha;
  /** The branches under `shipboard/`. */
  branches: ReadonlyMap<string, Sha>;
  rules: BranchRules;
  identity: Login;
  /** The variable PIPELINE_PAUSED is set. */
  paused: boolean;
  writers: ReadonlySet<Login>;
  storedState: RepositoryState;
  items: readonly BoardItem[];
  /** In the board's order. */
  cards: readonly CardSnapshot[];
  /** Milestones that ask for a card, and have none. */
  withoutCard: readonly Milestone[];
  /** By milestone. */
  milestoneCards: ReadonlyMap<number, number>;
  /** The issues that cards depend on, and what those depend on in turn. */
  dependencies: ReadonlyMap<number, { open: boolean; needs: readonly number[] }>;
  /** The card of the control ledger's dry run, as that run sees it. */
  dryRun: CardSnapshot | null;
  /** Cards that could not be read in this iteration. */
  unread: readonly number[];
  /** The states of `unread` cards, where they are known to list every merge. */
  unreadStates: readonly CardState[];
  /** Cards whose issue was deleted or transferred, with their order and pull request only. */
  removedCards: readonly CardSnapshot[];
  /** Those of `unread` whose ledger is from a newer release. */
  tooNew: readonly Issue[];
  /** The time of the newest command among the recent comments. */
  lastCommandAt: Time;
  overrides: readonly OverrideSnapshot[];
  /** By outbox entry: the comment that it posted, if any. */
  completedOutboxIds: ReadonlyMap<string, number | null>;
  batch: BatchSnapshot | null;
  /** Why reads or writes that belong to no card keep failing. */
  persistentError: string | null;
  /** Cards that are stored as Blocked, and whose writes still fail. */
  unwritableCards: readonly { card: number; message: string }[];
  deploy: DeploySnapshot | null;
  /** Runs that the monthly count does not hold yet. One that is in progress has no minutes. */
  uncounted: readonly { run: number; at: Time; minutes: number | null }[];
};
