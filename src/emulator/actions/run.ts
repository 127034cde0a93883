import type { Account, Caller, CheckRun, Repo } from "../github/index.ts";
import type { Workflow } from "./workflow/schema.ts";

export type Result = "success" | "failure" | "cancelled" | "skipped";
export type RunStatus = "queued" | "pending" | "in_progress" | "completed";

/** What other jobs see of a job in `needs`. */
export interface Outcome {
  result: Result;
  outputs: Record<string, string>;
}

/** What started a run. */
export interface Cause {
  repo: Repo;
  event: string;
  payload: Record<string, unknown>;
  caller: Caller;
  /** GITHUB_REF and GITHUB_SHA, which is also where the workflow file is read. */
  ref: string;
  sha: string;
  /** The commit that receives the check runs. For a pull request, this differs from the tested commit. */
  headSha: string;
  headBranch: string;
  baseBranch: string | null;
  inputs: Record<string, unknown>;
  /** How many `workflow_run` events led to it. */
  hops: number;
}

/** All times are epoch milliseconds. */
export interface Run extends Cause {
  id: number;
  number: number;
  attempt: number;
  suiteId: number;
  workflowId: number;
  /** Such as `.github/workflows/ci.yml`. */
  path: string;
  /** Null if the file is invalid. */
  workflow: Workflow | null;
  workflowName: string;
  title: string;
  triggeringActor: Account;
  vars: Record<string, string>;
  status: RunStatus;
  conclusion: Result | "startup_failure" | null;
  /** The startup error, if any. */
  error: string | null;
  createdAt: number;
  startedAt: number;
  updatedAt: number;
  /** The jobs of all attempts, including skipped ones. */
  jobs: Job[];
}

export interface Job {
  id: number;
  run: Run;
  /** The job id, prefixed with the ids of its calling jobs, such as `ship/gate`. */
  key: string;
  name: string;
  attempt: number;
  check: CheckRun;
  status: RunStatus;
  conclusion: Result | null;
  outputs: Record<string, string>;
  runsOn: string;
  createdAt: number;
  /** Null until it gets a runner, which a skipped or replaced job never does. */
  startedAt: number | null;
  endedAt: number | null;
  steps: JobStep[];
  /** Masked, as is the summary. */
  log: string;
  summary: string;
}

interface JobStep {
  name: string;
  startedAt: number;
  endedAt: number | null;
  conclusion: Result | null;
}

export interface RunnerUse {
  name: string;
  runsOn: string;
  start: number;
  end: number;
  seconds: number;
}

/** Lists the completed jobs of `run` that got a runner. */
export const listRunnerUsage = (run: Run): RunnerUse[] =>
  run.jobs.flatMap(({ name, runsOn, startedAt: start, endedAt: end }) =>
    start === null || end === null ? [] : { name, runsOn, start, end, seconds: (end - start) / 1000 },
  );

export const listLatestJobs = (run: Run): Job[] => [...new Map(run.jobs.map((job) => [job.key, job])).values()];

export const toShortRef = (ref: string): string => ref.replace(/^refs\/[^/]+\//, "");

/** Derives a workflow's result from its jobs' `results`. */
export function getOverallResult(results: readonly Result[], cancelled: boolean): Result {
  if (cancelled) return "cancelled";
  return (["failure", "cancelled", "success"] as const).find((result) => results.includes(result)) ?? "skipped";
}
