import type { LocalGitHub } from "../github/index.ts";
import { createArtifactRoutes } from "./routes/artifacts.ts";
import { createBlobRoutes } from "./routes/blobs.ts";
import { createResultsRoutes } from "./routes/results.ts";
import { createRunRoutes } from "./routes/runs.ts";
import { createWorkflowRoutes } from "./routes/workflows.ts";
import { Actions, type ActionsOptions } from "./service.ts";

export { createActRunner } from "./act/act-runner.ts";
export { type Job, listRunnerUsage, type Run } from "./run.ts";
export type { JobEnd, JobRequest, JobWatcher, Runner } from "./runner.ts";
export type { Timer } from "./services.ts";
export type { Artifact } from "./storage/artifacts.ts";
export type { Actions, ActionsOptions };

/** Adds Actions to `github`. Must be called before its first request. */
export function startActions(github: LocalGitHub, options: ActionsOptions): Actions {
  const actions = new Actions(github, options);
  for (const routes of [
    createWorkflowRoutes,
    createRunRoutes,
    createArtifactRoutes,
    createResultsRoutes,
    createBlobRoutes,
  ]) {
    github.mount(routes(actions));
  }
  return actions;
}
