// GitHub and git resources, reduced to the fields that the rules read.

import type { Sha, Time } from "../util/values.ts";
import type { Column } from "./columns.ts";
import type { MergeMethod } from "./config.ts";
import type { DeployKind } from "./deploy-order.ts";
import type { WorkflowName } from "./names.ts";

/** A login as REST spells it, so a bot ends in `[bot]`. A deleted account is `ghost`. */
export type Login = string;

/** Whoever uses a job's `GITHUB_TOKEN`. */
export const ACTIONS_BOT = "github-actions[bot]";

export const isBot = (login: Login): boolean => login.endsWith("[bot]");

export type Repository = { id: number; fullName: string; url: string; defaultBranch: string; isPrivate: boolean };

export type BoardPosition = {
  item: string;
  /** Null: no status, or a column that is none of ours. */
  column: Column | null;
  /** When the column was last set; 0 with none. An issue field's value has the time of the field's last event. */
  movedAt: Time;
  /** Set if no event records an issue field's value yet: the latest time at which it can have been set. */
  unrecordedAt?: Time;
  /**
   * Set if the issue's status equals the column, so that issue-status sync may have moved the card. `confirmed`: the
   * move follows an event that sets this status, such as an assignment.
   */
  statusSync?: "possible" | "confirmed";
};

export type BoardItem = BoardPosition &
  ({ kind: "issue"; number: number; title: string; updatedAt: Time } | { kind: "draft"; title: string });

export type Comment = {
  id: number;
  author: Login;
  body: string;
  createdAt: Time;
  edit: { by: Login; at: Time } | null;
};

type Move = { by: Login | null; at: Time; to: Column | null; automated: boolean };

export type Issue = {
  number: number;
  open: boolean;
  author: Login;
  createdAt: Time;
  title: string;
  body: string;
  /** Every state of the body, oldest first; empty if it was never edited. A deleted revision has no text. */
  revisions: readonly { by: Login; at: Time; text: string | null }[];
  /** Oldest first. */
  renames: readonly { by: Login; at: Time; from: string; to: string }[];
  /** The present labels, each with its latest setting where that is on record. */
  labels: readonly { name: string; set: { by: Login; at: Time } | null }[];
  /** Null: not on our board, or archived. */
  position: BoardPosition | null;
  /** The latest recorded moves on our board, oldest first. */
  moves: readonly Move[];
  /** All of them, oldest first. */
  comments: readonly Comment[];
  /** Its milestone's number. */
  milestone: number | null;
  /** GitHub's blocked-by links. One in another repository has no number. */
  blockedBy: readonly { number: number | null; open: boolean; url: string }[];
  /** Open pull requests that would close it. */
  closers: readonly { number: number; author: Login; url: string }[];
};

export type Milestone = { number: number; title: string; description: string; open: boolean; creator: Login };

/** An issue as a list shows it. */
export type ListedIssue = {
  number: number;
  author: Login;
  open: boolean;
  /** Closed as not planned, or as a duplicate. */
  dropped: boolean;
  title: string;
  body: string;
  labels: readonly string[];
  milestone: number | null;
};

export type PullReview = {
  id: number;
  author: Login;
  state: "approved" | "changes-requested" | "commented" | "dismissed";
  body: string;
  commit: Sha | null;
  at: Time;
};

export type ReviewThread = {
  file: string;
  line: number | null;
  resolved: boolean;
  /** Oldest first; never empty. */
  comments: readonly (Comment & { review: number | null })[];
};

export type Pull = {
  number: number;
  state: "open" | "closed" | "merged";
  draft: boolean;
  title: string;
  body: string;
  baseBranch: string;
  /** May lag behind the branch. */
  head: Sha;
  merge: { sha: Sha; by: Login; at: Time } | null;
  /** What GitHub's review rules say; null where there are none. */
  reviewDecision: "approved" | "changes-requested" | "required" | null;
  inMergeQueue: boolean;
  comments: readonly Comment[];
  /** Submitted ones, oldest first. */
  reviews: readonly PullReview[];
  threads: readonly ReviewThread[];
};

/** A check run, a commit status, or a workflow run that is not over or has no jobs. Shipboard's own are left out. */
export type Check = {
  name: string;
  /** `skipped` includes the conclusion `neutral`: neither is a success. */
  state: "pending" | "passed" | "skipped" | "failed";
  /** It failed with the conclusion `action_required`, which only a person can resolve. */
  isActionRequired: boolean;
  url: string | null;
  /** What a check that is not on Actions says of itself. */
  summary: string;
  job: CheckJob | null;
};

/** All but `id` describe the job's workflow run. */
export type CheckJob = {
  id: number | null;
  run: number;
  attempt: number;
  /** The file name. */
  workflow: string;
  event: string;
  /** Null for a fork's branch. */
  branch: string | null;
  isCancelled: boolean;
  /** False for an invalid workflow file, whose run GitHub does not repeat. */
  canRerun: boolean;
  updatedAt: Time;
};

export type BranchRules = {
  requiredChecks: readonly string[];
  upToDate: boolean;
  signedCommits: boolean;
  mergeQueue: boolean;
  /** What the repository's settings and rules both allow. */
  methods: readonly MergeMethod[];
};

/** A run of any workflow. */
export type AnyRun = {
  workflowFile: string;
  event: string;
  branch: string | null;
  sha: Sha;
  /** Who started its first and its latest attempt. */
  actors: readonly Login[];
  hasEnded: boolean;
};

/** A run of one of our workflows, as the default branch has it. */
export type Run = {
  id: number;
  workflow: WorkflowName;
  title: string;
  event: string;
  /** Who started its latest attempt. */
  actor: Login;
  attempt: number;
  state: "queued" | "running" | "ended";
  conclusion: string | null;
  createdAt: Time;
  updatedAt: Time;
};

export type Artifact = { id: number; name: string; run: number; bytes: number; createdAt: Time };

/** A Deployment whose task is `shipboard:deploy`. */
export type Deployment = {
  id: number;
  kind: DeployKind;
  sha: Sha;
  run: number;
  /** `good` stays so after a newer one has replaced it. */
  state: "running" | "good" | "failed";
  at: Time;
};

/** A rename is a deletion and an addition, so the gates check both paths. */
export type Change = {
  path: string;
  status: "added" | "modified" | "deleted";
  /** Git's mode of the new entry, such as 100644, 120000 or 160000; of the old one if it was deleted. */
  mode: string;
  /** Git's id of that same entry's content. */
  blob: string;
  binary: boolean;
  added: readonly { line: number; text: string }[];
  removed: readonly string[];
};
