import type { Config } from "../domain/config.ts";
import type { Remote } from "../git/run.ts";
import type { ChecksApi } from "../github/actions/checks.ts";
import type { DeploymentsApi } from "../github/actions/deployments.ts";
import type { RunsApi } from "../github/actions/runs.ts";
import type { ArtifactsApi } from "../github/artifacts.ts";
import type { CommitsApi } from "../github/repo/commits.ts";
import type { IssuesApi } from "../github/repo/issues.ts";
import type { RepositoryApi } from "../github/repo/repository.ts";
import type { RunContext } from "../runner/context.ts";
import type { Log } from "../runner/log.ts";
import type { Environment, Sha } from "../util/values.ts";
import type { Secrets } from "./secrets.ts";
import type { Clock } from "./watch.ts";

/** The dependencies of a job of the deploy workflow. */
export type DeployContext = {
  name: "gate" | "deploy" | "rollback";
  context: RunContext;
  github: RepositoryApi & CommitsApi & IssuesApi & ChecksApi & RunsApi & DeploymentsApi;
  artifacts: ArtifactsApi;
  remote: Remote;
  /** Throws `SetupError` if the config of `commit` is missing or invalid. */
  loadConfig(commit: Sha): Promise<Config>;
  workspace: string;
  /** The job's environment, without the action's internal variables. */
  env: Environment;
  secrets: Secrets;
  clock: Clock;
  log: Log;
  writeSummary(markdown: string): Promise<void>;
};
