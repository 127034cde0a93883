import type { Source } from "./workflow/plan.ts";
import type { StepsJob, Workflow } from "./workflow/schema.ts";

/** A job that is ready to run. The scheduler has handled its condition, concurrency group, permissions and timeout. */
export interface JobRequest {
  id: string;
  definition: StepsJob;
  /** The workflow that holds the job: the called one, if there is one. */
  workflow: Workflow;
  source: Source;
  contexts: {
    github: GithubContext;
    inputs: Record<string, unknown>;
    needs: Record<string, unknown>;
    vars: Record<string, string>;
    secrets: Record<string, string>;
  };
  env: Record<string, string>;
}

export interface GithubContext {
  actor: string;
  triggering_actor: string;
  event_name: string;
  event: Record<string, unknown>;
  repository: string;
  repository_owner: string;
  repository_id: string;
  ref: string;
  ref_name: string;
  ref_type: string;
  head_ref: string;
  base_ref: string;
  sha: string;
  run_id: string;
  run_number: string;
  run_attempt: string;
  workflow: string;
  workflow_ref: string;
  workflow_sha: string;
  server_url: string;
  api_url: string;
  graphql_url: string;
}

export interface JobWatcher {
  /** Aborted on cancellation: the running step is signalled, and later steps run only if their conditions allow it. */
  cancel: AbortSignal;
  /** Aborted when the job must be killed immediately. */
  kill: AbortSignal;
  /** A line that a step printed, not yet masked. */
  output(line: string): void;
  summary(markdown: string): void;
  stepStarted(name: string): void;
  stepEnded(succeeded: boolean): void;
}

export interface JobEnd {
  succeeded: boolean;
  outputs: Record<string, string>;
}

export interface Runner {
  run(jobRequest: JobRequest, watcher: JobWatcher): Promise<JobEnd>;
  /** The text of a reusable workflow of another repository. */
  readWorkflow(source: Source): Promise<string | undefined>;
}
