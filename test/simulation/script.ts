// Scripted behaviour of agents, CI and deploy commands. Durations are in milliseconds.

import type { Usage } from "../../src/domain/agents.ts";
import type { Plan, PlannedIssue, Question, Review, Spec, Verdict } from "../../src/domain/answers.ts";
import type { DeployKind } from "../../src/domain/deploy-order.ts";
import type { WorkOrder } from "../../src/domain/order.ts";
import type { Audit, Evidence, Outcome, Report } from "../../src/domain/result.ts";
import type { RoleName, StepName } from "../../src/domain/step-names.ts";
import type { Files } from "../../src/emulator/github/git/store.ts";
import type { ArtifactFiles } from "../../src/github/artifacts.ts";

/** By default, a commit fails at the given stage if any of its files contains the marker. */
export const failureMarkers = { checks: "BREAKS CHECKS", ci: "BREAKS CI", production: "BREAKS PRODUCTION" };

/** The behaviour of one order. An empty object succeeds. */
export type StepBehavior = {
  durationMs?: number;
  usage?: Partial<Usage>;
  /** The model requests that `usage.usd` is spread over, evenly in `durationMs`. By default one, at the start. */
  requestCount?: number;
  planted?: string[];
  /** Leaves no session to resume. */
  forgets?: boolean;

  /** Planning. By default it lists the files of the card's scripted edits, or else `src/card-N.ts`. */
  plan?: Partial<Plan>;
  /** Building and fixing: null deletes. By default a line is added to the plan's first file, and conflicts are resolved. */
  files?: Files;
  report?: Partial<Report>;
  /** Verifying: the output of the first check, which fails. */
  failingCheck?: string;
  /** Verifying: by the bug reviewer, blocking, and in the plan's first file, unless they say otherwise. */
  findings?: (Partial<Review["findings"][number]> & { role?: RoleName })[];
  evidence?: Partial<Evidence>;
  /** Verifying, with another ending: the reviewers who finished before it. */
  finishedRoles?: RoleName[];
  /** Enriching. */
  spec?: Partial<Spec>;
  /** Triage. By default every finding is to be fixed. */
  verdicts?: Verdict[];
  /** Splitting a milestone. By default into `part-1` and `part-2`, which depends on it. */
  issues?: Partial<PlannedIssue>[];
  /** Auditing. By default nothing is found. */
  audit?: Audit;

  // Other endings. Work is then left behind only if `files` is given.
  asks?: string | Question[];
  /** A usage limit that resets after this long. */
  limitedFor?: number;
  fails?: string;
  outcome?: Outcome;
  /** The runner is lost. */
  dies?: "before-claim" | "after-claim" | "after-result";
  /** Modifies the result's artifact before the upload. */
  forge?: (files: ArtifactFiles) => ArtifactFiles;
};

/** A list supplies one entry per order, after which the step succeeds. A function is called per order, with `nth` from 1. */
export type CardScript = {
  [Step in StepName]?: readonly StepBehavior[] | ((order: WorkOrder, nth: number) => StepBehavior);
};

export type CiJob = {
  check: string;
  event: string;
  /** The commit that the check is reported on. `files` are those of the commit that is tested. */
  head: string;
  branch: string;
  attempt: number;
  files: Record<string, string>;
};
export type CiBehavior = { passes?: boolean; durationMs?: number; log?: string };
export type CiScript = (job: CiJob) => CiBehavior | undefined;

export type DeployJob = { kind: DeployKind; sha: string; files: Record<string, string> };
export type DeployBehavior = {
  durationMs?: number;
  failsAt?: "deploy" | "smoke" | "watch" | null;
  log?: string;
  /** The runner is lost once production has changed. */
  dies?: boolean;
};
export type DeployScript = (job: DeployJob) => DeployBehavior | undefined;

export const containsText = (files: Record<string, string>, words: string): boolean =>
  Object.values(files).some((text) => text.includes(words));
