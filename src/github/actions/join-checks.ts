import { basename } from "node:path/posix";
import { z } from "zod";
import type { Check, CheckJob } from "../../domain/resources.ts";
import { findWorkflowByPath, type WorkflowRun } from "./workflow-run.ts";

const MAX_SUMMARY_LENGTH = 4_000;

export const CheckRun = z.object({
  id: z.int(),
  name: z.string(),
  status: z.string(),
  conclusion: z.string().nullable(),
  html_url: z.string().nullable(),
  details_url: z.string().nullable(),
  app: z.object({ slug: z.string().optional() }).nullable(),
  output: z
    .object({ title: z.string().nullable(), summary: z.string().nullable() })
    .transform(({ title, summary }) => [title, summary].filter(Boolean).join("\n").slice(0, MAX_SUMMARY_LENGTH)),
});
export type CheckRun = z.infer<typeof CheckRun>;

export const Status = z.object({
  id: z.int(),
  context: z.string(),
  state: z.string(),
  description: z.string().nullable(),
  target_url: z.string().nullable(),
});
export type Status = z.infer<typeof Status>;

/**
 * Returns the id of the run of which `check` is a job. The check suite does not identify it: a check that a step creates
 * through the API is assigned to any suite of the commit, even a pipeline workflow's.
 */
export function findRunId(check: CheckRun): number | null {
  const [, run, createCheckJob] = /\/actions\/runs\/(\d+)\/job\/(\d+)$/.exec(check.html_url ?? "") ?? [];
  return check.app?.slug === "github-actions" && Number(createCheckJob) === check.id ? Number(run) : null;
}

function getCheckState({ status, conclusion }: { status: string | null; conclusion: string | null }): Check["state"] {
  if (status !== "completed") return "pending";
  if (conclusion === "skipped" || conclusion === "neutral") return "skipped";
  return conclusion === "success" ? "passed" : "failed";
}

/** A run for one of these events is attached to the default branch's tip, but does not test it. */
const UNRELATED_EVENTS = new Set([
  ...["schedule", "issues", "issue_comment", "discussion", "discussion_comment", "label", "milestone"],
  ...["delete", "fork", "watch", "gollum", "public", "branch_protection_rule"],
]);

const isCi = ({ path, event }: WorkflowRun): boolean =>
  !findWorkflowByPath(path) && !UNRELATED_EVENTS.has(event) && !path.startsWith("dynamic/dependabot/");

/** Null for a fork's branch, which can have any name. */
const getBranch = ({ head_branch, head_repository, repository }: WorkflowRun): string | null =>
  !repository || head_repository?.id === repository.id ? head_branch : null;

export function joinChecks(
  checkRuns: readonly CheckRun[],
  statuses: readonly Status[],
  runs: readonly WorkflowRun[],
): Check[] {
  const runIds = new Set(runs.map(({ id }) => id));
  const byRun = Map.groupBy(checkRuns, (check) => {
    const run = findRunId(check);
    return run !== null && runIds.has(run) ? run : null;
  });
  const oldestFirst = runs.filter(isCi).sort((a, b) => a.id - b.id);
  const groups = Map.groupBy(oldestFirst, (run) => `${run.event} ${run.path} ${getBranch(run)}`);
  const newest = [...groups.values()].flatMap((group) => selectCurrentRun(group) ?? []);
  return [
    ...newest.flatMap((run) => listChecksOfRun(run, byRun.get(run.id) ?? [])),
    ...(byRun.get(null) ?? []).map(fromCheckRun),
    ...statuses.map(fromStatus),
  ];
}

/**
 * The newest run replaces the others, unless it has no result of its own: an event such as `labeled` can start a run
 * whose jobs are all skipped, and a concurrency group can cancel either of two runs that start together.
 */
function selectCurrentRun(oldestFirst: readonly WorkflowRun[]): WorkflowRun | undefined {
  const started = oldestFirst.filter(({ conclusion }) => conclusion !== "skipped");
  const isSuperseded = (run: WorkflowRun) =>
    run.conclusion === "cancelled" &&
    started.some((other) => other.conclusion !== "cancelled" && other.updated_at >= run.updated_at);
  const running = started.findLast(({ status }) => status !== "completed");
  return running ?? started.findLast((run) => !isSuperseded(run)) ?? oldestFirst.at(-1);
}

function listChecksOfRun(run: WorkflowRun, jobs: readonly CheckRun[]): Check[] {
  const state = getCheckState(run);
  const createCheckJob = (id: number | null): CheckJob => ({
    id,
    run: run.id,
    attempt: run.run_attempt,
    workflow: basename(run.path.replace(/(\.ya?ml)@.*/, "$1")),
    event: run.event,
    branch: getBranch(run),
    isCancelled: run.conclusion === "cancelled",
    canRerun: run.conclusion !== "startup_failure",
    updatedAt: run.updated_at,
  });
  const checks = jobs.map((check): Check => {
    // While the run is pending, a failed job can belong to the previous attempt.
    const isStaleFailure = state === "pending" && getCheckState(check) === "failed";
    return {
      ...fromCheckRun(check),
      ...(isStaleFailure && { state: "pending" }),
      summary: "",
      job: createCheckJob(check.id),
    };
  });
  // Runs and jobs are not read atomically, so the failed job of a run can be missing from `jobs`.
  const lacksFailedJob =
    state === "failed" && checks.every((check) => check.state === "passed" || check.state === "skipped");
  if (state !== "pending" && jobs.length > 0 && !lacksFailedJob) return checks;
  const isActionRequired = run.conclusion === "action_required";
  return [
    ...checks,
    { name: run.name || run.path, state, isActionRequired, url: run.html_url, summary: "", job: createCheckJob(null) },
  ];
}

const fromCheckRun = (check: CheckRun): Check => ({
  name: check.name,
  state: getCheckState(check),
  isActionRequired: check.conclusion === "action_required",
  url: check.html_url ?? check.details_url,
  summary: check.output,
  job: null,
});

const fromStatus = (status: Status): Check => ({
  name: status.context,
  state: status.state === "success" ? "passed" : status.state === "pending" ? "pending" : "failed",
  isActionRequired: false,
  url: status.target_url,
  summary: status.description ?? "",
  job: null,
});
