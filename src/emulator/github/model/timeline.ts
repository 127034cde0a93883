import { toIssueJson } from "../json/issues.ts";
import { toPullJson } from "../json/pulls.ts";
import { emitEvent } from "./events.ts";
import type { Account, Caller, Entity, Issue, Pull, TimelineDetail } from "./state.ts";

export const isPull = (issue: Issue): issue is Pull => issue.pull !== null;

export function recordTimelineEvent(issue: Issue, actor: Account, detail: TimelineDetail): void {
  issue.timeline.push(Object.assign(issue.repo.db.create<Entity>(detail.type, {}), detail, { actor }));
}

/** Emits an `issues` or a `pull_request` event, depending on the type of `issue`. */
export function emitIssueEvent(
  issue: Issue,
  caller: Caller,
  action: string,
  payload: Record<string, unknown> = {},
): void {
  issue.updatedAt = issue.repo.db.now();
  if (isPull(issue)) emitPullEvent(issue, caller, "pull_request", action, { number: issue.number, ...payload });
  else emitEvent(issue.repo, caller, "issues", action, { issue: toIssueJson(issue), ...payload }, { issue });
}

/** These events run workflows from the merge ref, which does not exist while there is a conflict. */
export function emitPullEvent(
  issue: Pull,
  caller: Caller,
  name: string,
  action: string,
  payload: Record<string, unknown>,
): void {
  const { merged, trialMerge, headSha, base } = issue.pull;
  const source = merged
    ? { ref: `refs/heads/${base}`, sha: merged.sha }
    : { ref: `refs/pull/${issue.number}/merge`, sha: trialMerge ?? headSha };
  const triggersWorkflows = merged !== null || trialMerge !== null;
  const more = { ...source, issue, triggersWorkflows };
  emitEvent(issue.repo, caller, name, action, { pull_request: toPullJson(issue), ...payload }, more);
}
