import { requirePermission } from "./access.ts";
import { getCheckOutcomes } from "./checks.ts";
import { ApiError } from "./errors.ts";
import { emitEvent } from "./events.ts";
import { completeMerge, createMergeResult } from "./merging.ts";
import { moveRef } from "./pushes.ts";
import { findRule, getRequiredChecks, listViolations } from "./rules.ts";
import type { Caller, GitHubEvent, Pull, QueueEntry, Repo } from "./state.ts";
import { emitIssueEvent, recordTimelineEvent } from "./timeline.ts";

const methods = { MERGE: "merge", SQUASH: "squash", REBASE: "rebase" } as const;

const getQueueBot = (repo: Repo): Caller => ({
  kind: "web",
  account: repo.db.ensureAccount("github-merge-queue[bot]"),
});

export const findQueueEntry = (issue: Pull) => issue.repo.mergeQueue.find((entry) => entry.issue === issue);

export function enqueuePull(issue: Pull, caller: Caller, expectedHead?: string | null): QueueEntry {
  const { repo, pull } = issue;
  requirePermission(caller, repo, "contents", "write");
  const rejection = [
    !findRule(repo, pull.base, "merge_queue") && `No merge queue found for branch '${pull.base}'`,
    findQueueEntry(issue) && "Pull request is already in the queue",
    issue.state === "closed" && "Pull request is closed",
    pull.draft && "Pull request is in draft",
    !pull.trialMerge && "Pull request has merge conflicts",
    expectedHead && expectedHead !== pull.headSha && "Pull request head has changed",
    ...listViolations(issue),
  ].find(Boolean);
  if (rejection) throw new ApiError(422, rejection);
  const entry = repo.db.create<QueueEntry>("MergeQueueEntry", { issue, by: caller, group: null });
  repo.mergeQueue.push(entry);
  emitIssueEvent(issue, caller, "enqueued");
  return entry;
}

export function dequeueEntry(entry: QueueEntry, reason: string): void {
  const { repo } = entry.issue;
  repo.mergeQueue = repo.mergeQueue.filter((each) => each !== entry);
  deleteGroup(entry);
  recordTimelineEvent(entry.issue, getQueueBot(repo).account, { type: "RemovedFromMergeQueueEvent", reason });
  emitIssueEvent(entry.issue, getQueueBot(repo), "dequeued", { reason });
}

/** GitHub's native merge queue, with one pull request per group. Any repository event may advance it. */
export function runMergeQueue({ repo, issue, action }: GitHubEvent): void {
  if (!repo) return;
  const changed = repo.mergeQueue.find((entry) => entry.issue === issue);
  if (changed && (action === "synchronize" || action === "closed")) dequeueEntry(changed, "manual");
  const [entry] = repo.mergeQueue;
  if (!entry || entry.issue.state === "closed") return;
  const { base, baseSha } = entry.issue.pull;
  const group = entry.group?.baseSha === baseSha ? entry.group : startGroup(entry);
  if (!group) {
    dequeueEntry(entry, "merge_conflict");
    return;
  }
  const known = getCheckOutcomes(repo, group.sha);
  const required = getRequiredChecks(repo, base).contexts.map((name) => known.get(name));
  if (required.includes("failed")) {
    dequeueEntry(entry, "failed_checks");
  } else if (required.every((outcome) => outcome === "passed")) {
    // The queue pushes as its own actor, so the merge triggers workflows regardless of which token enqueued it.
    completeMerge(entry.issue, { kind: "web", account: entry.by.account }, group.sha);
    dequeueEntry(entry, "merged");
  }
}

function startGroup(entry: QueueEntry): QueueEntry["group"] {
  const { repo, pull, number } = entry.issue;
  deleteGroup(entry);
  const method = methods[findRule(repo, pull.base, "merge_queue")?.parameters.merge_method ?? "MERGE"];
  const sha = createMergeResult(entry.issue, entry.by, { method });
  if (!sha) return null;
  const ref = `refs/heads/gh-readonly-queue/${pull.base}/pr-${number}-${pull.baseSha}`;
  entry.group = { ref, sha, baseSha: pull.baseSha };
  moveRef(repo, getQueueBot(repo), ref, sha);
  const group = { head_sha: sha, head_ref: ref, base_sha: pull.baseSha, base_ref: `refs/heads/${pull.base}` };
  emitEvent(repo, getQueueBot(repo), "merge_group", "checks_requested", { merge_group: group }, { ref, sha });
  return entry.group;
}

function deleteGroup(entry: QueueEntry): void {
  if (entry.group) moveRef(entry.issue.repo, getQueueBot(entry.issue.repo), entry.group.ref, null);
  entry.group = null;
}
