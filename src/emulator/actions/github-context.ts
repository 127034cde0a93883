import { type Run, toShortRef } from "./run.ts";
import type { GithubContext } from "./runner.ts";

/** Creates the `github` context. A called workflow gets its caller's. */
export function createGithubContext(run: Run): GithubContext {
  const { repo } = run;
  return {
    actor: run.caller.account.login,
    triggering_actor: run.triggeringActor.login,
    event_name: run.event,
    event: run.payload,
    repository: repo.fullName,
    repository_owner: repo.owner.login,
    repository_id: String(repo.id),
    ref: run.ref,
    ref_name: toShortRef(run.ref),
    ref_type: run.ref.startsWith("refs/tags/") ? "tag" : "branch",
    head_ref: run.baseBranch === null ? "" : run.headBranch,
    base_ref: run.baseBranch ?? "",
    sha: run.sha,
    run_id: String(run.id),
    run_number: String(run.number),
    run_attempt: String(run.attempt),
    workflow: run.workflowName,
    workflow_ref: `${repo.fullName}/${run.path}@${run.ref}`,
    workflow_sha: run.sha,
    server_url: repo.db.serverUrl,
    api_url: repo.db.apiUrl,
    graphql_url: `${repo.db.apiUrl}/graphql`,
  };
}
