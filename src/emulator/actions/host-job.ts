import { addAbortListener } from "node:events";
import { startDeployment } from "./environment.ts";
import type { JobLog } from "./job-log.ts";
import { getJobLog, setJobStatus } from "./jobs.ts";
import type { Job, Outcome, Result } from "./run.ts";
import type { JobRequest, JobWatcher } from "./runner.ts";
import type { Services } from "./services.ts";
import { evaluateTemplate } from "./workflow/expressions.ts";
import { getCacheAccess } from "./workflow/permissions.ts";
import type { PlannedSteps } from "./workflow/plan.ts";

/** Represents GITHUB_TOKEN where a caller passes it as a secret, because each job's token is issued at its start. */
export const TOKEN_PLACEHOLDER = "(the job's GITHUB_TOKEN)";

export type Stop = Pick<JobWatcher, "cancel" | "kill">;

const MINUTE_MS = 60_000;
const MAX_SUMMARY_BYTES = 1024 * 1024;
const CANCEL_GRACE_MINUTES = 5;
const getRunnerLimitMinutes = (label: string) => (label === "ubuntu-slim" ? 15 : 360);

async function waitForRunner({ jobStartMs, timer }: Services, job: Job, cancel: AbortSignal): Promise<void> {
  const wait = jobStartMs(job);
  if (wait === 0) return;
  const over = Promise.withResolvers<void>();
  using _timer = timer(wait, over.resolve);
  using _cancel = addAbortListener(cancel, () => over.resolve());
  await over.promise;
}

function createJobWatcher(services: Services, job: Job, log: JobLog, stop: Stop): JobWatcher {
  return {
    ...stop,
    output: (line) => log.writeStepLine(line),
    summary(markdown) {
      if (Buffer.byteLength(markdown) > MAX_SUMMARY_BYTES) {
        log.writeRunnerLine("##[error]$GITHUB_STEP_SUMMARY upload aborted, supports content up to a size of 1024k.");
        return;
      }
      const masked = log.mask(markdown);
      job.summary += masked;
      services.archive.appendSummary(job, masked);
    },
    stepStarted(name) {
      log.writeRunnerLine(`##[group]Run ${name}`);
      log.writeRunnerLine("##[endgroup]");
      job.steps.push({ name: log.mask(name), startedAt: services.now(), endedAt: null, conclusion: null });
      services.changed(job.run);
    },
    stepEnded(succeeded) {
      const step = job.steps.at(-1);
      if (!step) return;
      step.endedAt = services.now();
      step.conclusion = succeeded ? "success" : stop.cancel.aborted ? "cancelled" : "failure";
    },
  };
}

function withoutSecrets(outputs: Record<string, string>, log: JobLog): Record<string, string> {
  return Object.fromEntries(
    Object.entries(outputs).filter(([name, value]) => {
      const isSecret = log.mask(value) !== value;
      if (isSecret) log.writeRunnerLine(`##[warning]Skip output '${name}' since it may contain secret.`);
      return value !== "" && !isSecret;
    }),
  );
}

/** Runs `job` with a runner, tokens and a timeout, and revokes the tokens afterwards. */
export async function runHostedJob(
  services: Services,
  job: Job,
  planned: PlannedSteps,
  jobRequest: Omit<JobRequest, "env">,
  stop: Stop,
): Promise<Outcome> {
  const { github, runtimeTokens, timer } = services;
  const { run } = job;
  const { definition } = planned;
  const ownMinutes = Number(evaluateTemplate(String(definition["timeout-minutes"]), jobRequest.contexts));
  if (!(ownMinutes > 0)) throw new Error("timeout-minutes must be a number above 0.");
  job.runsOn = definition["runs-on"].map((label) => evaluateTemplate(label, jobRequest.contexts)).join(",");
  setJobStatus(services, job, "queued");
  await waitForRunner(services, job, stop.cancel);
  if (stop.cancel.aborted) return { result: "cancelled", outputs: {} };

  using cleanup = new DisposableStack();
  const token = cleanup.adopt(github.tokens.issueJobToken(run.repo, planned.grants), (it) => github.tokens.revoke(it));
  const cache = getCacheAccess(run.event, planned.cacheModes);
  const runtimeToken = cleanup.adopt(runtimeTokens.issue({ job, cache }), (it) => runtimeTokens.revoke(it));
  const secrets = Object.fromEntries(
    Object.entries(jobRequest.contexts.secrets).map(([name, value]) => [
      name,
      value === TOKEN_PLACEHOLDER ? token : value,
    ]),
  );
  const log = getJobLog(services, job, [runtimeToken, ...Object.values(secrets), ...services.secrets.values()]);

  const minutes = Math.min(ownMinutes, getRunnerLimitMinutes(job.runsOn));
  const [overdue, stuck] = [new AbortController(), new AbortController()];
  const cancel = AbortSignal.any([stop.cancel, overdue.signal]);
  cleanup.use(timer(minutes * MINUTE_MS, () => overdue.abort()));
  cleanup.use(
    addAbortListener(cancel, () => cleanup.use(timer(CANCEL_GRACE_MINUTES * MINUTE_MS, () => stuck.abort()))),
  );
  const watcher = createJobWatcher(services, job, log, { cancel, kill: AbortSignal.any([stop.kill, stuck.signal]) });

  const environment =
    definition.environment?.deployment && evaluateTemplate(definition.environment.name, jobRequest.contexts);
  const concludeDeployment = environment ? startDeployment(job, environment) : undefined;
  job.startedAt = services.now();
  setJobStatus(services, job, "in_progress");
  const env = {
    ACTIONS_RUNTIME_TOKEN: runtimeToken,
    ACTIONS_RESULTS_URL: `${github.apiUrl}/`,
    ACTIONS_CACHE_SERVICE_V2: "true",
    ACTIONS_CACHE_MODE: cache.read ? (cache.write ? "write" : "read") : cache.write ? "write-only" : "none",
    ...services.envFor(run),
  };
  const end = await services.runner.run({ ...jobRequest, contexts: { ...jobRequest.contexts, secrets }, env }, watcher);
  if (job.steps.at(-1)?.conclusion === null) watcher.stepEnded(false);

  let result: Result = end.succeeded ? "success" : "failure";
  if (overdue.signal.aborted) {
    log.writeRunnerLine(`##[error]The job has exceeded the maximum execution time of ${minutes} minutes.`);
    result = minutes < ownMinutes ? "failure" : "cancelled";
  } else if (cancel.aborted) {
    log.writeRunnerLine("##[error]The operation was canceled.");
    result = "cancelled";
  }
  concludeDeployment?.(result);
  return { result, outputs: withoutSecrets(end.outputs, log) };
}
