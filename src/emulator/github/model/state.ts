import type { GitStore } from "../git/store.ts";

/** ISO 8601 with second precision, as on GitHub, so two changes can have the same timestamp. */
export type Timestamp = string;

/** An object with a REST id and a GraphQL id. `type` is its GraphQL type. */
export interface Entity<Type extends string = string> {
  type: Type;
  id: number;
  nodeId: string;
  createdAt: Timestamp;
}

export interface Account extends Entity<"User" | "Bot" | "Organization"> {
  /** The REST spelling, in which a bot's login ends in `[bot]`. */
  login: string;
  /** The logins of an organization's owners. */
  owners?: readonly string[];
}

export type Level = "none" | "read" | "write";
export type Permissions = Readonly<Record<string, Level>>;
export type Role = "read" | "triage" | "write" | "maintain" | "admin";

/** The actor and its credential. `web` is a browser session, `job` a GITHUB_TOKEN, and `app` an App's JWT. */
export type Caller = { account: Account } & (
  | { kind: "web" | "anonymous" | "app" }
  | { kind: "pat"; scopes: readonly string[] }
  | { kind: "installation" | "job"; permissions: Permissions; repos: readonly Repo[] }
);

export type MergeMethod = "merge" | "squash" | "rebase";

export interface Repo extends Entity<"Repository"> {
  db: GitHubDatabase;
  owner: Account;
  name: string;
  fullName: string;
  private: boolean;
  defaultBranch: string;
  git: GitStore;
  roles: Map<string, Role>;
  mergeMethods: MergeMethod[];
  deleteBranchOnMerge: boolean;
  /** Issues and pull requests share one sequence of numbers. */
  issues: Map<number, Issue>;
  /** The number of a deleted issue is never used again. */
  lastIssueNumber: number;
  comments: Comment[];
  labels: Label[];
  milestones: Milestone[];
  checkRuns: CheckRun[];
  statuses: CommitStatus[];
  deployments: Deployment[];
  /** Ruleset rules, by branch name. */
  rules: Map<string, Rule[]>;
  /** Classic branch protection, by branch name. */
  protections: Map<string, { contexts: string[]; strict: boolean }>;
  mergeQueue: QueueEntry[];
  /** The SHAs of the commits that GitHub created and signed. */
  signed: Set<string>;
  /** Null outside the preview of issue statuses. */
  issueStatuses: IssueStatus[] | null;
}

export type Rule =
  | { type: "deletion" | "non_fast_forward" | "required_linear_history" | "required_signatures" }
  | {
      type: "pull_request";
      parameters: {
        required_approving_review_count: number;
        allowed_merge_methods?: MergeMethod[];
        dismiss_stale_reviews_on_push?: boolean;
        required_review_thread_resolution?: boolean;
      };
    }
  | {
      type: "required_status_checks";
      parameters: { required_status_checks: { context: string }[]; strict_required_status_checks_policy: boolean };
    }
  | { type: "merge_queue"; parameters: { merge_method: "MERGE" | "SQUASH" | "REBASE" } };

export interface Revision extends Entity<"UserContentEdit"> {
  editor: Account;
  text: string;
}

export interface Reaction extends Entity<"Reaction"> {
  user: Account;
  content: string;
}

/** User-written text, which anyone with write access can edit. */
export interface EditableText {
  author: Account;
  body: string;
  updatedAt: Timestamp;
  /** Oldest first. Empty until the first edit, which also records the original. */
  revisions: Revision[];
  reactions: Reaction[];
}

export interface Issue extends Entity<"Issue" | "PullRequest">, EditableText {
  repo: Repo;
  number: number;
  title: string;
  state: "open" | "closed";
  stateReason: "completed" | "not_planned" | "duplicate" | "reopened" | null;
  closedAt: Timestamp | null;
  labels: Label[];
  milestone: Milestone | null;
  comments: Comment[];
  timeline: TimelineEvent[];
  blockedBy: Issue[];
  parent: Issue | null;
  items: Item[];
  fieldValues: Map<IssueField, Column>;
  status: IssueStatus | null;
  pull: PullDetails | null;
}

interface PullDetails {
  /** A pull request's id differs from that of the issue behind it. */
  id: number;
  head: string;
  headSha: string;
  base: string;
  baseSha: string;
  draft: boolean;
  /** The trial merge at refs/pull/N/merge; null while there is a conflict. */
  trialMerge: string | null;
  /** False after a change until it is requested, because GitHub computes it lazily in the background. */
  mergeabilityKnown: boolean;
  merged: { sha: string; by: Account; at: Timestamp } | null;
  reviews: Review[];
  threads: ReviewThread[];
}

export type Pull = Issue & { pull: PullDetails };

export interface Comment extends Entity<"IssueComment">, EditableText {
  issue: Issue;
}

export interface Review extends Entity<"PullRequestReview">, EditableText {
  issue: Pull;
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED";
  sha: string;
}

export interface ReviewThread extends Entity<"PullRequestReviewThread"> {
  issue: Pull;
  path: string;
  line: number;
  resolved: boolean;
  comments: ReviewComment[];
}

export interface ReviewComment extends Entity<"PullRequestReviewComment">, EditableText {
  issue: Pull;
  thread: ReviewThread;
  review: Review;
}

export interface QueueEntry extends Entity<"MergeQueueEntry"> {
  issue: Pull;
  by: Caller;
  /** The merge group under test, once this entry is at the head of the queue. */
  group: { ref: string; sha: string; baseSha: string } | null;
}

export type TimelineDetail =
  | { type: "LabeledEvent" | "UnlabeledEvent"; label: Label }
  | { type: "RenamedTitleEvent"; previousTitle: string; currentTitle: string }
  | { type: "ClosedEvent"; stateReason: Issue["stateReason"]; closer: Pull | null }
  | { type: "IssueFieldAddedEvent"; issueField: IssueField; value: string }
  | { type: "IssueFieldChangedEvent"; issueField: IssueField; previousValue: string; newValue: string }
  | { type: "IssueFieldRemovedEvent"; issueField: IssueField }
  | { type: "AssignedEvent"; assignee: Account }
  | { type: "CrossReferencedEvent"; source: Pull; willCloseTarget: boolean }
  | { type: "ReopenedEvent" | "ReadyForReviewEvent" | "ConvertToDraftEvent" }
  | { type: "MergedEvent"; repo: Repo; sha: string }
  | { type: "RemovedFromMergeQueueEvent"; reason: string }
  | { type: "ConvertedFromDraftEvent" | "AddedToProjectV2Event"; board: Board }
  | {
      type: "ProjectV2ItemStatusChangedEvent";
      board: Board;
      previousStatus: string;
      status: string;
      wasAutomated: boolean;
    };

export type TimelineEvent = Entity & TimelineDetail & { actor: Account };

export interface Label extends Entity<"Label"> {
  name: string;
  color: string;
  description: string | null;
}

export interface Milestone extends Entity<"Milestone"> {
  repo: Repo;
  number: number;
  title: string;
  description: string | null;
  state: "open" | "closed";
  creator: Account;
  updatedAt: Timestamp;
}

type CheckStatus = "queued" | "in_progress" | "completed" | "waiting" | "requested" | "pending";
type CheckConclusion = "success" | "failure" | "neutral" | "cancelled" | "skipped" | "timed_out" | "action_required";

export interface CheckRun extends Entity<"CheckRun"> {
  repo: Repo;
  name: string;
  sha: string;
  suiteId: number;
  /** The slug of the App that reports it. */
  app: string;
  status: CheckStatus;
  conclusion: CheckConclusion | null;
  completedAt: Timestamp | null;
  detailsUrl: string | null;
  output: { title: string | null; summary: string | null; text: string | null };
}

export interface CommitStatus extends Entity<"StatusContext"> {
  repo: Repo;
  sha: string;
  context: string;
  state: "success" | "pending" | "failure" | "error";
  description: string | null;
  targetUrl: string | null;
  creator: Account;
}

export interface Deployment extends Entity<"Deployment"> {
  repo: Repo;
  sha: string;
  ref: string;
  task: string;
  environment: string;
  description: string | null;
  payload: string | Record<string, unknown>;
  transient: boolean;
  production: boolean;
  creator: Account;
  /** Oldest first. */
  statuses: DeploymentStatus[];
}

export interface DeploymentStatus extends Entity<"DeploymentStatus"> {
  state: "queued" | "pending" | "in_progress" | "success" | "failure" | "error" | "inactive";
  description: string;
  logUrl: string;
  environmentUrl: string;
  creator: Account;
}

export interface Column {
  id: string;
  name: string;
  color: string;
  description: string;
}

export type BoardWorkflow =
  "Item added to project" | "Item closed" | "Pull request merged" | "Auto-close issue" | "Pull request linked to issue";

/** A single-select field that all issues of `owner` share. */
export interface IssueField extends Entity<"IssueFieldSingleSelect"> {
  owner: Account;
  name: string;
  options: Column[];
}

export interface IssueStatus extends Entity<"PlanningStatus"> {
  name: string;
  category: "backlog" | "planned" | "started" | "completed" | "not_planned" | "duplicate";
}

/** A board's Status, or an issue field that was added to the board. */
export interface BoardField extends Entity<"ProjectV2SingleSelectField"> {
  name: string;
  columns: Column[];
  issueField: IssueField | null;
}

export interface Board extends Entity<"ProjectV2"> {
  db: GitHubDatabase;
  owner: Account;
  number: number;
  title: string;
  updatedAt: Timestamp;
  /** The field from which the board's view takes its columns. If it is an issue field, no item has a Status. */
  field: BoardField;
  /** Status, and the issue fields that were added. */
  fields: BoardField[];
  /** In position order. */
  items: Item[];
  /** Board access is independent of repository access. */
  writers: Set<string>;
  workflows: BoardWorkflow[];
  /** If false, emulates the outage in which moves create no timeline event. */
  moveEvents: boolean;
  /** If false, emulates the reported case in which `Issue.projectItems` omits this board for other owners' issues. */
  isListedOnForeignIssues: boolean;
  /** Whether Status follows the issues' statuses. GitHub does not document to whom such a move is attributed. */
  statusSync: "off" | "as-person" | "as-automation";
}

export interface Draft extends Entity<"DraftIssue"> {
  title: string;
  body: string;
  creator: Account;
}

export interface Item extends Entity<"ProjectV2Item"> {
  board: Board;
  content: Issue | Draft;
  creator: Account;
  /** The value of `board.field`. */
  status: { column: Column; updatedAt: Timestamp } | null;
  archived: boolean;
  updatedAt: Timestamp;
  /** The item's column history, including moves without a timeline event. */
  path: string[];
}

export interface Clock {
  /** Epoch milliseconds. */
  now(): number;
  sleep(ms: number): Promise<void>;
}

export interface GitHubEvent {
  /** The webhook's name, such as `issues`, `push` or `projects_v2_item`. */
  name: string;
  action: string | null;
  /** Shaped like the webhook's, with `action`, `repository` and `sender`. */
  payload: Record<string, unknown>;
  caller: Caller;
  repo: Repo | null;
  /** False for board events, and for events caused by a GITHUB_TOKEN other than dispatches. */
  triggersWorkflows: boolean;
  /** GITHUB_REF and GITHUB_SHA of a run that it starts, and so where the workflow file is read. */
  ref: string;
  sha: string;
  issue?: Issue;
  item?: Item;
}

/** All entities of the local GitHub, its clock and its event stream. */
export interface GitHubDatabase {
  readonly clock: Clock;
  readonly accounts: Map<string, Account>;
  readonly repos: Map<string, Repo>;
  readonly boards: Board[];
  readonly issueFields: IssueField[];
  readonly nodes: Map<string, Entity>;
  readonly attachments: Map<string, { bytes: Uint8Array; contentType: string; repo: Repo }>;
  readonly listeners: Set<(event: GitHubEvent) => void>;
  apiUrl: string;
  serverUrl: string;
  now(): Timestamp;
  nextId(): number;
  create<T extends Entity>(type: T["type"], fields: Omit<T, keyof Entity>): T;
  /** Returns the account with `login`, and creates it on first use. */
  ensureAccount(login: string, type?: Account["type"]): Account;
  publish(event: GitHubEvent): void;
}
