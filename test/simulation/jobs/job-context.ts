import { workflowFiles } from "../../../src/domain/names.ts";
import type { Job, JobRequest, JobWatcher } from "../../../src/emulator/actions/index.ts";
import { evaluateTemplate } from "../../../src/emulator/actions/workflow/expressions.ts";
import type { ArtifactsApi } from "../../../src/github/artifacts.ts";
import type { Board, GitHubClient } from "../../../src/github/client.ts";
import { type Credential, connectToGitHub, type GitHubConnection } from "../../../src/github/connect.ts";
import type { Log } from "../../../src/runner/log.ts";
import { createMemoryArtifacts } from "../artifacts.ts";
import type { Topics } from "../change-tracker.ts";
import type { FaultyTransport } from "../faulty-transport.ts";
import type { SimulatorCore } from "../simulator-core.ts";

/** The dependencies of a simulated job. */
export type JobContext = {
  simulator: SimulatorCore;
  job: Job;
  order: JobRequest;
  watcher: JobWatcher;
  transport: FaultyTransport;
  log: Log;
};

/** An input of the job's first step, as the shipped workflow passes it. */
export function getInput({ order }: JobContext, name: string): string {
  const inputs = order.definition.steps[0]?.with as Record<string, unknown> | undefined;
  return evaluateTemplate(String(inputs?.[name] ?? ""), order.contexts);
}

function createArtifacts({ simulator, job, transport }: JobContext, real: ArtifactsApi): ArtifactsApi {
  const stored = createMemoryArtifacts(simulator.actions, job);
  const { exact } = simulator.options;
  // A job deletes its own uploads through the artifact service, not the REST API.
  const isOwn = (id: number) => simulator.actions.artifacts.all.some((one) => one.id === id && one.job === job);
  return {
    upload: (name, files, days) =>
      transport.send({ write: "upload", text: `upload ${name}` }, () => stored.upload(name, files, days)),
    list: exact ? real.list : (filter) => transport.send({ write: null, text: "list" }, () => stored.list(filter)),
    remove: (id) =>
      exact && !isOwn(id)
        ? real.remove(id)
        : transport.send({ write: "remove", text: `remove ${id}` }, () => stored.remove(id)),
    download: (id, only) => transport.send({ write: null, text: `download ${id}` }, () => stored.download(id, only)),
  };
}

const pullTopics = ["pull_request", "pull_request_review", "pull_request_review_comment"];
const commentTopics = ["issues", "issue_comment", "milestone", "issue_dependencies", "sub_issues", ...pullTopics];

const clientTopics: Topics<GitHubClient> = {
  getBranchRules: () => [],
  resolveRef: () => ["push"],
  listBranches: () => ["push"],
  getRun: (id) => [`run ${id}`],
  listRuns: (workflow) => [`.github/workflows/${workflowFiles[workflow]}`],
  listChecks: (sha) => [sha, "status"],
  listDisabledWorkflows: () => ["push"],
  listPreviewUrls: () => ["deployment", "deployment_status"],
  listDeployments: () => ["deployment", "deployment_status"],
  findPull: () => pullTopics,
  listIssuesByLabel: () => ["issues"],
  listMilestones: () => ["milestone"],
  listRecentComments: () => ["issue_comment"],
  getActivityFingerprint: () => [...commentTopics, "ledger"],
};

const boardTopics: Topics<Board> = {
  listItems: () => ["projects_v2_item", "issues"],
  getFingerprint: () => ["projects_v2_item", "issues"],
  readCards: () => ["projects_v2_item", "push", "ledger", ...commentTopics],
};

/** Connects the real GitHub client through the job's `transport`. */
export function connectGitHub(context: JobContext, credential: Credential | null = null): GitHubConnection {
  const { simulator, job, order, transport } = context;
  const github = connectToGitHub({
    apiUrl: simulator.github.apiUrl,
    serverUrl: simulator.github.serverUrl,
    repository: job.run.repo.fullName,
    githubToken: order.contexts.secrets.GITHUB_TOKEN ?? "",
    credential,
    fetch: transport.fetch,
  });
  const artifacts = createArtifacts(context, github.artifacts);
  if (simulator.options.exact) return { ...github, artifacts };
  const { changes } = simulator;
  return {
    ...github,
    artifacts: changes.cacheReads(artifacts, { list: (filter) => [filter?.name ?? "upload", "remove"] }),
    client: changes.cacheReads(github.client, clientTopics),
    openBoard: async (config) => changes.cacheReads(await github.openBoard(config), boardTopics),
  };
}
