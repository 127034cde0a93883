import { createCheckRun, getWebUrl, updateCheckRun } from "../github/index.ts";
import { JobLog } from "./job-log.ts";
import type { Job, Outcome, Run, RunStatus } from "./run.ts";
import type { Services } from "./services.ts";

/** A job and its check run are created only after the jobs in its `needs` have completed. */
export function addJob(services: Services, run: Run, key: string, name: string): Job {
  const check = createCheckRun(run.repo, { name, sha: run.headSha, suiteId: run.suiteId });
  updateCheckRun(check, { detailsUrl: getWebUrl(run.repo, `/actions/runs/${run.id}/job/${check.id}`) });
  const job: Job = {
    id: check.id,
    run,
    key,
    name,
    attempt: run.attempt,
    check,
    status: "queued",
    conclusion: null,
    outputs: {},
    runsOn: "",
    createdAt: services.now(),
    startedAt: null,
    endedAt: null,
    steps: [],
    log: "",
    summary: "",
  };
  run.jobs.push(job);
  return job;
}

export function setJobStatus(services: Services, job: Job, status: Exclude<RunStatus, "completed">): void {
  job.status = status;
  updateCheckRun(job.check, { status });
  if (job.run.status !== "in_progress") job.run.status = status;
  services.changed(job.run);
}

export function endJob(services: Services, job: Job, outcome: Outcome): Outcome {
  job.status = "completed";
  job.conclusion = outcome.result;
  job.outputs = outcome.outputs;
  job.endedAt = services.now();
  updateCheckRun(job.check, { conclusion: outcome.result });
  services.changed(job.run);
  return outcome;
}

export const getJobLog = (services: Services, job: Job, secrets: Iterable<string>): JobLog =>
  new JobLog(secrets, services.now, (text) => {
    job.log += text;
    services.archive.appendLog(job, text);
  });
