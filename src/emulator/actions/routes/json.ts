import {
  getApiUrl,
  getWebUrl,
  listPulls,
  type Repo,
  type ResponseBody,
  toRepoJson,
  toTimestamp,
  toUserJson,
} from "../../github/index.ts";
import type { Job, Run } from "../run.ts";
import type { Artifact } from "../storage/artifacts.ts";
import type { WorkflowFile } from "../workflow-files.ts";

const toTimestampOrNull = (ms: number | null) => (ms === null ? null : toTimestamp(ms));

export function toRunJson(run: Run) {
  const { repo } = run;
  const path = `/actions/runs/${run.id}`;
  return {
    id: run.id,
    // With `run-name`, GitHub returns the title here instead of the workflow's name.
    name: run.workflow?.["run-name"] ? run.title : run.workflowName,
    display_title: run.title,
    path: run.path,
    workflow_id: run.workflowId,
    check_suite_id: run.suiteId,
    run_number: run.number,
    run_attempt: run.attempt,
    event: run.event,
    status: run.status,
    conclusion: run.conclusion,
    head_branch: run.headBranch,
    head_sha: run.headSha,
    actor: toUserJson(repo.db, run.caller.account),
    triggering_actor: toUserJson(repo.db, run.triggeringActor),
    pull_requests: listPulls(repo)
      .filter(({ state, pull }) => state === "open" && pull.head === run.headBranch)
      .map(({ number, pull }) => ({
        id: pull.id,
        number,
        head: { ref: pull.head, sha: pull.headSha },
        base: { ref: pull.base, sha: pull.baseSha },
      })),
    created_at: toTimestamp(run.createdAt),
    run_started_at: toTimestamp(run.startedAt),
    updated_at: toTimestamp(run.updatedAt),
    url: getApiUrl(repo, path),
    html_url: getWebUrl(repo, path),
    jobs_url: getApiUrl(repo, `${path}/jobs`),
    artifacts_url: getApiUrl(repo, `${path}/artifacts`),
    repository: toRepoJson(repo),
    head_repository: toRepoJson(repo),
  } satisfies ResponseBody<"workflow-run">;
}

export function toJobJson(job: Job) {
  const { run } = job;
  return {
    id: job.id,
    run_id: run.id,
    run_attempt: job.attempt,
    workflow_name: run.workflowName,
    name: job.name,
    head_branch: run.headBranch,
    head_sha: run.headSha,
    status: job.status,
    conclusion: job.conclusion,
    labels: job.runsOn ? job.runsOn.split(",") : [],
    runner_id: job.startedAt === null ? null : job.id,
    runner_name: job.startedAt === null ? null : `GitHub Actions ${job.id}`,
    created_at: toTimestamp(job.createdAt),
    // GitHub sets this even for a job that never got a runner.
    started_at: toTimestamp(job.startedAt ?? job.createdAt),
    completed_at: toTimestampOrNull(job.endedAt),
    url: getApiUrl(run.repo, `/actions/jobs/${job.id}`),
    html_url: job.check.detailsUrl,
    check_run_url: getApiUrl(run.repo, `/check-runs/${job.id}`),
    steps: job.steps.map((step, index) => ({
      number: index + 1,
      name: step.name,
      status: step.conclusion ? ("completed" as const) : ("in_progress" as const),
      conclusion: step.conclusion,
      started_at: toTimestamp(step.startedAt),
      completed_at: toTimestampOrNull(step.endedAt),
    })),
  } satisfies ResponseBody<"job">;
}

export function toArtifactJson(artifact: Artifact, expired: boolean) {
  const { repo, id, headBranch, headSha } = artifact.job.run;
  return {
    id: artifact.id,
    name: artifact.name,
    size_in_bytes: artifact.content.bytes.length,
    digest: artifact.digest,
    expired,
    created_at: toTimestamp(artifact.createdAt),
    updated_at: toTimestamp(artifact.createdAt),
    expires_at: toTimestamp(artifact.expiresAt),
    url: getApiUrl(repo, `/actions/artifacts/${artifact.id}`),
    archive_download_url: getApiUrl(repo, `/actions/artifacts/${artifact.id}/zip`),
    workflow_run: {
      id,
      repository_id: repo.id,
      head_repository_id: repo.id,
      head_branch: headBranch,
      head_sha: headSha,
    },
  } satisfies ResponseBody<"artifact">;
}

export const toWorkflowJson = (repo: Repo, { id, name, path }: WorkflowFile, disabledPaths: ReadonlySet<string>) =>
  ({
    id,
    name,
    path,
    state: disabledPaths.has(path) ? "disabled_manually" : "active",
    url: getApiUrl(repo, `/actions/workflows/${id}`),
    html_url: getWebUrl(repo, `/blob/${repo.defaultBranch}/${path}`),
  }) satisfies ResponseBody<"workflow">;
