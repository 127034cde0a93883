import { toRepoJson, toUserJson } from "../json/repository.ts";
import type { Caller, GitHubEvent, Repo } from "./state.ts";

const alwaysTrigger = new Set(["workflow_dispatch", "repository_dispatch"]);

/** Emits a repository webhook event, for the default branch unless `more` names another ref. */
export function emitEvent(
  repo: Repo,
  caller: Caller,
  name: string,
  action: string | null,
  payload: Record<string, unknown>,
  more: Partial<Pick<GitHubEvent, "ref" | "sha" | "issue" | "triggersWorkflows">> = {},
): void {
  const ref = `refs/heads/${repo.defaultBranch}`;
  repo.db.publish({
    name,
    action,
    payload: {
      ...(action && { action }),
      ...payload,
      repository: toRepoJson(repo),
      sender: toUserJson(repo.db, caller.account),
    },
    caller,
    repo,
    ref,
    sha: repo.git.refs.get(ref) ?? "",
    ...more,
    triggersWorkflows: (more.triggersWorkflows ?? true) && (caller.kind !== "job" || alwaysTrigger.has(name)),
  });
}
