import pRetry from "p-retry";
import { z } from "zod";
import type { Check } from "../../domain/resources.ts";
import { CI_EVENTS } from "../../reconciler/ci/status.ts";
import type { Sha } from "../../util/values.ts";
import type { ApiContext } from "../api/context.ts";
import { ignoreNotFound } from "../api/errors.ts";
import { PAGE_SIZE } from "../api/rest.ts";
import { CheckRun, findRunId, joinChecks, Status } from "./join-checks.ts";
import { WorkflowRun } from "./workflow-run.ts";

export type ChecksApi = {
  /** Throws unless the list is complete, because a partial list could omit a failed check. */
  listChecks(sha: Sha): Promise<Check[]>;
};

const COMMIT = "/repos/{owner}/{repo}/commits/{ref}";
const RUNS = "/repos/{owner}/{repo}/actions/runs";

/** GitHub truncates a filtered list of runs at this length, regardless of `total_count`. */
const MAX_LISTED_RUN_COUNT = 1_000;

class IncompleteListError extends Error {
  override name = "IncompleteListError";
}

/** Pairs each item with its page's `total_count`. */
const createCountedPageSchema = <Key extends string, T extends { id: number }>(key: Key, entry: z.ZodType<T>) =>
  z
    .looseObject({ total_count: z.int() })
    .transform((page) => ({ total: page.total_count, entries: page[key] }))
    .pipe(z.object({ total: z.int(), entries: z.array(entry) }))
    .transform(({ total, entries }) => entries.map((item) => ({ total, item })));

const CheckRuns = createCountedPageSchema("check_runs", CheckRun);
const Statuses = createCountedPageSchema("statuses", Status);
const Jobs = createCountedPageSchema(
  "jobs",
  CheckRun.omit({ app: true, output: true, details_url: true }).transform(
    (job): CheckRun => ({ ...job, app: { slug: "github-actions" }, output: "", details_url: null }),
  ),
);
const Runs = createCountedPageSchema("workflow_runs", WorkflowRun);

/** An item that is added or removed between two page requests shifts the others, and can hide a failed check. */
function requireCompleteList<T extends { id: number }>(
  entries: { total: number; item: T }[],
  maxCount = Infinity,
): T[] {
  const distinct = new Map(entries.map(({ item }) => [item.id, item]));
  const isComplete = entries.every(({ total }) => distinct.size >= Math.min(total, maxCount));
  if (!isComplete) throw new IncompleteListError("GitHub's list of checks changed while it was read.");
  return [...distinct.values()];
}

export function createChecksApi(context: ApiContext): ChecksApi {
  const { pipeline, checker } = context;

  /** Scheduled and issue runs accumulate on the default branch's tip, and displace its CI from the unfiltered list. */
  async function listCiRuns(sha: Sha) {
    const lists = await Promise.all(
      [...CI_EVENTS].map((event) => pipeline.listAll(`GET ${RUNS}`, { head_sha: sha, event }, Runs)),
    );
    const runs = lists.flatMap((list) => requireCompleteList(list, MAX_LISTED_RUN_COUNT));
    const jobs = await Promise.all(
      runs.map(({ id }) =>
        pipeline.listAll(`GET ${RUNS}/{run_id}/jobs`, { run_id: id }, Jobs).then(requireCompleteList),
      ),
    );
    return { runs, jobs: jobs.flat() };
  }

  async function readChecks(sha: Sha) {
    const [checkRunEntries, statuses, firstRuns] = await Promise.all([
      checker.listAll(`GET ${COMMIT}/check-runs`, { ref: sha, filter: "latest" }, CheckRuns),
      checker.listAll(`GET ${COMMIT}/status`, { ref: sha }, Statuses).then(requireCompleteList),
      pipeline.get(`GET ${RUNS}`, { head_sha: sha, per_page: PAGE_SIZE, page: 1 }, Runs),
    ]);
    if (firstRuns.some(({ total }) => total > PAGE_SIZE)) {
      const { runs, jobs } = await listCiRuns(sha);
      const external = requireCompleteList(checkRunEntries, MAX_LISTED_RUN_COUNT).filter(
        (check) => findRunId(check) === null,
      );
      return joinChecks([...jobs, ...external], statuses, runs);
    }
    const [checkRuns, listed] = [requireCompleteList(checkRunEntries), requireCompleteList(firstRuns)];
    // The list of runs can lag behind their jobs.
    const unlistedIds = new Set(checkRuns.flatMap((check) => findRunId(check) ?? [])).difference(
      new Set(listed.map(({ id }) => id)),
    );
    const unlistedRuns = await Promise.all(
      [...unlistedIds].map((id) =>
        pipeline.get(`GET ${RUNS}/{run_id}`, { run_id: id }, WorkflowRun).catch(ignoreNotFound),
      ),
    );
    return joinChecks(checkRuns, statuses, [...listed, ...unlistedRuns.filter((run) => run !== null)]);
  }
  const retryOptions = {
    retries: 2,
    minTimeout: 200,
    shouldRetry: ({ error }: { error: Error }) => error instanceof IncompleteListError,
  };
  return { listChecks: (sha) => pRetry(() => readChecks(sha), retryOptions) };
}
