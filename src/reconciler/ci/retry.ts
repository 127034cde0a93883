// The rerun of failed jobs.
import type { Retried } from "../../domain/ci-state.ts";
import type { OutboxWrite } from "../../domain/outbox.ts";
import type { Check } from "../../domain/resources.ts";
import type { Sha } from "../../util/values.ts";

/** Returns null if no check in `failed` is an Actions job that can be rerun. */
export function planCiRetry(failed: readonly Check[], sha: Sha): { retried: Retried; writes: OutboxWrite[] } | null {
  const jobs = failed.flatMap(({ name, job }) => (job?.canRerun ? [{ name, ...job }] : []));
  if (jobs.length === 0) return null;
  const runs = [...new Map(jobs.map((job) => [job.run, job])).values()];
  return {
    retried: jobs.map(({ name, attempt, run, id, isCancelled }) => ({
      name,
      attempt,
      run,
      reappears: id !== null && !isCancelled,
    })),
    writes: runs.map(({ run, attempt }) => ({ kind: "rerun", run, attempt, sha })),
  };
}
