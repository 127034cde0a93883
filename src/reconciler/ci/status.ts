// Decides whether a commit's CI is green.
import type { CommitCi, ExpectedRun } from "../../domain/ci.ts";
import type { Retried } from "../../domain/ci-state.ts";
import type { Check } from "../../domain/resources.ts";
import { MINUTE, type Time } from "../../util/values.ts";
import { createIgnoreMatcher, createWorkflowIgnoreMatcher } from "../../workflows/ignore.ts";

export type CiStatus =
  | { kind: "passed" }
  /** Path filters leave no expected check. */
  | { kind: "not-applicable" }
  /** The status stays `pending` while any of `runIds` is unfinished. */
  | { kind: "pending"; names: readonly string[]; runIds: readonly number[] }
  /** These workflows have no run on the commit. */
  | { kind: "missing"; names: readonly string[] }
  /** Nothing more is expected, and nothing has succeeded. */
  | { kind: "absent" }
  | { kind: "failed"; failed: readonly Check[] }
  | { kind: "action-required"; checks: readonly Check[] };

export type CiStatusOptions = {
  /** Null: the repository has no CI. */
  settings: { ignore: readonly string[]; startWithin: number } | null;
  required: readonly string[];
  /** When the wait for this commit began. */
  since: Time;
  now: Time;
  retried?: Retried | null;
  /** The pull request's CI passed on this tree, so only the runs that it did not cover are awaited. */
  isTreeTested?: boolean;
};

export const CI_EVENTS: ReadonlySet<string> = new Set(["push", "pull_request", "pull_request_target", "merge_group"]);
/** Some external checks, such as coverage reports, appear only after the workflow runs have finished. */
const EXTERNAL_REPORT_DELAY_MS = 2 * MINUTE;

export const isGreen = ({ kind }: CiStatus): boolean => kind === "passed" || kind === "not-applicable";

function isCiOfBranch({ job }: Check, branch: string): boolean {
  if (job === null) return true;
  if (job.event === "merge_group") return job.branch?.startsWith(`gh-readonly-queue/${branch}/`) ?? false;
  return CI_EVENTS.has(job.event) && job.branch === branch;
}

/** Returns the external checks, and the jobs of the push, pull request and merge-group runs of `branch`. */
export const selectCiChecks = (checks: readonly Check[], branch: string): Check[] =>
  checks.filter((check) => isCiOfBranch(check, branch));

export const hasRun = (checks: readonly Check[], { workflow, event }: Pick<ExpectedRun, "workflow" | "event">) =>
  checks.some(({ job }) => job?.workflow === workflow && job.event === event);

export const getLastRunUpdate = (checks: readonly Check[]): Time =>
  Math.max(0, ...checks.map(({ job }) => job?.updatedAt ?? 0));

/** A concurrency group cancels a run in favour of another of the same workflow. A job that the other skips still counts. */
function isSuperseded({ name, job }: Check, checks: readonly Check[]): boolean {
  if (!job?.isCancelled) return false;
  const others = checks.filter((other) => other.job?.workflow === job.workflow && !other.job.isCancelled);
  // A skipped job's matrix is not expanded, so its name lacks the values in parentheses.
  const isSkipped = (other: Check) => other.state === "skipped" && `${name} (`.startsWith(`${other.name} (`);
  return others.some(({ state }) => state !== "skipped") && !others.some(isSkipped);
}

/** A required check counts even where `ignore` names it or another event reports it, as it does for GitHub. */
function selectCountedChecks(
  { checks, branch, isTip }: Pick<CommitCi, "checks" | "branch" | "isTip">,
  ignore: readonly string[],
  required: readonly string[],
): Check[] {
  const isIgnored = createIgnoreMatcher(ignore);
  const isWorkflowIgnored = createWorkflowIgnoreMatcher(ignore);
  const own = selectCiChecks(checks, branch);
  const counted = own
    .filter((check) => !isSuperseded(check, own) && (isTip || !check.job?.isCancelled))
    .filter(
      ({ name, job }) => required.includes(name) || !(isIgnored(name) || (job && isWorkflowIgnored(job.workflow))),
    );
  const otherRequired = checks.filter(
    (check) => required.includes(check.name) && !own.some(({ name }) => name === check.name),
  );
  // Without `job`, no caller reruns or cancels the run.
  return [...counted, ...otherRequired.map((check) => ({ ...check, job: null }))];
}

/** Returns the checks of `branch` that have failed, whether or not others still run. */
export const listFailedChecks = (checks: readonly Check[], branch: string, ignore: readonly string[]): Check[] =>
  selectCountedChecks({ checks, branch, isTip: true }, ignore, []).filter(({ state }) => state === "failed");

export const listRunIds = (checks: readonly Check[]): number[] => [
  ...new Set(checks.flatMap(({ job }) => job?.run ?? [])),
];

export const listPendingRunIds = ({ checks, branch }: CommitCi): number[] =>
  listRunIds(selectCiChecks(checks, branch).filter(({ state }) => state === "pending"));

/** Returns the expected external checks that have not reported and that `ignore` does not name. */
export function listUnreportedChecks({ checks, expected }: CommitCi, ignore: readonly string[]): string[] {
  const isIgnored = createIgnoreMatcher(ignore);
  return expected.externalChecks.filter((name) => !isIgnored(name) && !checks.some((check) => check.name === name));
}

/** After a rerun is requested, the run shows its previous attempt for a while, and can then lack the job. */
function isRerunOutstanding({ name, attempt, run, reappears }: Retried[number], checks: readonly Check[]): boolean {
  const own = checks.filter((check) => (run === undefined ? check.name === name : check.job?.run === run));
  if (reappears && own.length > 0 && !own.some((check) => check.name === name)) return true;
  return own.some(({ state, job }) => state === "failed" && job?.attempt === attempt);
}

function listMissingWorkflows(ci: CommitCi, runs: readonly ExpectedRun[]): string[] {
  const own = selectCiChecks(ci.checks, ci.branch);
  const present = own.filter((check) => ci.isTip || !check.job?.isCancelled || isSuperseded(check, own));
  return [...new Set(runs.filter((run) => !hasRun(present, run)).map(({ workflow }) => workflow))];
}

export function getCiStatus(ci: CommitCi, options: CiStatusOptions): CiStatus {
  const { settings, required, since, now, retried, isTreeTested = false } = options;
  if (settings === null) return { kind: "not-applicable" };
  const checks = selectCountedChecks(ci, settings.ignore, required);
  const { runs, isPathFiltered } = ci.expected;
  const coveredWorkflows = new Set(
    runs.filter((run) => isTreeTested && run.isCoveredByPull).map((run) => run.workflow),
  );

  // With a tested tree, nothing that the pull request already ran is awaited, unless it has failed here.
  const isAwaited = ({ job }: Check) =>
    !isTreeTested || (job !== null && (job.attempt > 1 || !coveredWorkflows.has(job.workflow)));
  const running = checks.filter((check) => check.state === "pending" && isAwaited(check));
  const pending = [...running, ...(retried ?? []).filter((entry) => isRerunOutstanding(entry, checks))];
  if (pending.length > 0)
    return { kind: "pending", names: [...new Set(pending.map(({ name }) => name))], runIds: listRunIds(running) };

  const unsuccessful = checks.filter(({ state }) => state === "failed");
  const failed = unsuccessful.filter(({ isActionRequired }) => !isActionRequired);
  if (failed.length > 0) return { kind: "failed", failed };
  if (unsuccessful.length > 0) return { kind: "action-required", checks: unsuccessful };

  const awaitedRuns = runs.filter((run) => run.runsOnPush && !coveredWorkflows.has(run.workflow));
  const missing = listMissingWorkflows(ci, awaitedRuns);
  if (missing.length > 0) return { kind: "missing", names: missing };

  const externalDeadline = Math.max(
    since + settings.startWithin,
    getLastRunUpdate(checks) + Math.min(settings.startWithin, EXTERNAL_REPORT_DELAY_MS),
  );
  const unreported = [
    ...required.filter((name) => !checks.some((check) => check.name === name)),
    ...(now < externalDeadline ? listUnreportedChecks(ci, settings.ignore) : []),
  ];
  if (unreported.length > 0) return { kind: "pending", names: [...new Set(unreported)], runIds: [] };

  if (isTreeTested || checks.some(({ state }) => state === "passed")) return { kind: "passed" };
  return isPathFiltered && runs.length === 0 ? { kind: "not-applicable" } : { kind: "absent" };
}
