import { z } from "zod";
import { MINUTE } from "../../util/values.ts";
import type { ApiContext } from "../api/context.ts";
import { createTailReader, downloadSignedUrl } from "../api/download.ts";
import { ignoreNotFound } from "../api/errors.ts";
import { Timestamp } from "../api/responses.ts";

export type JobsApi = {
  /** The last `MAX_LOG_BYTES` of the log, or "" if it has expired. */
  getJobLog(job: number): Promise<string>;
  rerunFailedJobs(run: number): Promise<void>;
  /** The billed minutes: each job is rounded up to a minute. */
  getRunMinutes(run: number): Promise<number>;
  /** The time at which the running job of `run` was assigned a runner. */
  getJobStartTime(run: number): Promise<number | null>;
};

const RUN = "/repos/{owner}/{repo}/actions/runs/{run_id}";
const MAX_LOG_BYTES = 256 * 1024;

const Job = z.object({
  runner_name: z.string().nullish(),
  started_at: Timestamp.nullable(),
  completed_at: Timestamp.nullable(),
});
const Jobs = z.object({ jobs: z.array(Job) }).transform(({ jobs }) => jobs);

/** A job that was skipped, or cancelled while it was queued, has timestamps but no runner. */
function getBilledMinutes({ runner_name, started_at, completed_at }: z.infer<typeof Job>): number {
  if (!runner_name || started_at === null) return 0;
  return Math.max(1, Math.ceil(((completed_at ?? Date.now()) - started_at) / MINUTE));
}

export function createJobsApi({ pipeline, notifier, fetch }: ApiContext): JobsApi {
  return {
    async getJobLog(job_id) {
      const url = await notifier
        .getRedirectUrl("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", { job_id })
        .catch(ignoreNotFound);
      const tail = url && (await downloadSignedUrl(fetch, url, createTailReader(MAX_LOG_BYTES)));
      // The truncation may have split a multi-byte character.
      return tail ? new TextDecoder().decode(tail).replace(/^\uFFFD+/, "") : "";
    },

    async rerunFailedJobs(run_id) {
      await pipeline.writeOnce(`POST ${RUN}/rerun-failed-jobs`, { run_id }, z.unknown());
    },

    async getJobStartTime(run_id) {
      const jobs = await pipeline.listAll(`GET ${RUN}/jobs`, { run_id }, Jobs);
      return jobs.find(({ runner_name, completed_at }) => runner_name && completed_at === null)?.started_at ?? null;
    },

    async getRunMinutes(run_id) {
      const jobs = await pipeline.listAll(`GET ${RUN}/jobs`, { run_id, filter: "all" }, Jobs).catch(ignoreNotFound);
      return (jobs ?? []).reduce((sum, job) => sum + getBilledMinutes(job), 0);
    },
  };
}
