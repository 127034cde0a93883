import { NO_COMMIT } from "../git/store.ts";
import { createForbiddenError, requirePermission } from "./access.ts";
import { isAncestor } from "./commits.ts";
import { ApiError } from "./errors.ts";
import { emitEvent } from "./events.ts";
import { listClosedIssues, setIssueState } from "./issues.ts";
import { listOpenPulls, markMerged, refreshPull } from "./pulls.ts";
import { findRuleViolation, findWorkflowViolation } from "./push-rules.ts";
import { findRule } from "./rules.ts";
import type { Caller, Pull, Repo } from "./state.ts";
import { emitIssueEvent } from "./timeline.ts";

/** Updates `ref`, or deletes it if the SHA is null, after checking permissions and rules. */
export function pushRef(repo: Repo, caller: Caller, ref: string, sha: string | null): void {
  requirePermission(caller, repo, "contents", "write");
  if (findWorkflowViolation(repo, caller, ref, sha))
    throw createForbiddenError(caller, "contents=write,workflows=write");
  const rejection = findRuleViolation(repo, ref, sha);
  if (rejection) throw new ApiError(422, `Repository rule violations found\n\n${rejection}\n\n`);
  moveRef(repo, caller, ref, sha);
}

/** Updates `ref` without checks, emits the push event, and updates pull requests and referenced issues. */
export function moveRef(repo: Repo, caller: Caller, ref: string, sha: string | null): void {
  const before = repo.git.refs.get(ref) ?? null;
  if (before === sha) return;
  repo.git.setRef(ref, sha);
  emitPushEvent(repo, caller, ref, before, sha);
  for (const issue of listOpenPulls(repo)) {
    const isHead = ref === `refs/heads/${issue.pull.head}`;
    if (!isHead && ref !== `refs/heads/${issue.pull.base}`) continue;
    if (!sha) setIssueState(issue, caller, "closed");
    else if (isHead) syncPullHead(issue, caller);
    else if (isAncestor(repo, issue.pull.headSha, sha)) markMerged(issue, caller, sha);
    else refreshPull(issue);
  }
  if (sha && ref === `refs/heads/${repo.defaultBranch}`) {
    const messages = repo.git.listCommitsBetween(before, sha).map((each) => repo.git.getCommit(each)?.message ?? "");
    for (const issue of messages.flatMap((text) => listClosedIssues(repo, text)))
      setIssueState(issue, caller, "closed");
  }
}

function syncPullHead(issue: Pull, caller: Caller): void {
  const { repo, pull } = issue;
  const before = pull.headSha;
  refreshPull(issue);
  if (findRule(repo, pull.base, "pull_request")?.parameters.dismiss_stale_reviews_on_push) {
    for (const review of pull.reviews) if (review.state === "APPROVED") review.state = "DISMISSED";
  }
  // A head that is pushed back into its base has nothing left to merge.
  if (isAncestor(repo, pull.headSha, pull.baseSha)) setIssueState(issue, caller, "closed");
  else emitIssueEvent(issue, caller, "synchronize", { before, after: pull.headSha });
}

function emitPushEvent(repo: Repo, caller: Caller, ref: string, before: string | null, after: string | null): void {
  const head = after ? repo.git.getCommit(after) : null;
  const payload = {
    ref,
    before: before ?? NO_COMMIT,
    after: after ?? NO_COMMIT,
    created: !before,
    deleted: !after,
    forced: Boolean(before && after && !isAncestor(repo, before, after)),
    pusher: { name: caller.account.login },
    head_commit: head && { id: head.sha, tree_id: head.tree, message: head.message, author: head.author },
  };
  emitEvent(repo, caller, "push", null, payload, head ? { ref, sha: head.sha } : { triggersWorkflows: false });
}
