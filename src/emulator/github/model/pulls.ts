import { commitMerge, getBranchSha, isAncestor } from "./commits.ts";
import { ApiError, createValidationError } from "./errors.ts";
import { insertIssue, listLinkedIssues, listPulls, requireIssuePermission, setIssueState } from "./issues.ts";
import type { Caller, Issue, Pull, Repo } from "./state.ts";
import { emitIssueEvent, isPull, recordTimelineEvent } from "./timeline.ts";

export const listOpenPulls = (repo: Repo) => listPulls(repo).filter(({ state }) => state === "open");

export const listPullCommits = ({ repo, pull }: Pull) => repo.git.listCommitsBetween(pull.baseSha, pull.headSha);

export const listPullChanges = ({ repo: { git }, pull }: Pull) =>
  git.listChanges(git.findMergeBase(pull.baseSha, pull.headSha) ?? pull.baseSha, pull.headSha);

export function openPull(
  repo: Repo,
  caller: Caller,
  input: { head: string; base: string; title: string; body?: string; draft?: boolean },
): Pull {
  const { base, title, body = "", draft = false } = input;
  const head = input.head.replace(`${repo.owner.login}:`, "");
  const [headSha, baseSha] = [getBranchSha(repo, head), getBranchSha(repo, base)];
  if (!headSha || !baseSha)
    throw createValidationError("PullRequest", headSha ? "base" : "head", "No such branch", "invalid");
  assertNoDuplicatePull(repo, head, base);
  if (isAncestor(repo, headSha, baseSha))
    throw createValidationError("PullRequest", "head", `No commits between ${base} and ${head}`);
  const details = { id: repo.db.nextId(), head, headSha, base, baseSha, draft, reviews: [], threads: [] };
  const issue: Pull = Object.assign(insertIssue(repo, caller, "PullRequest", title, body), {
    pull: { ...details, trialMerge: null, mergeabilityKnown: false, merged: null },
  });
  refreshPull(issue);
  emitIssueEvent(issue, caller, "opened");
  return issue;
}

function assertNoDuplicatePull(repo: Repo, head: string, base: string): void {
  if (listOpenPulls(repo).some(({ pull }) => pull.head === head && pull.base === base)) {
    throw createValidationError(
      "PullRequest",
      "head",
      `A pull request already exists for ${repo.owner.login}:${head}.`,
    );
  }
}

/** Updates the head and base SHAs, refs/pull/N/head and refs/pull/N/merge. */
export function refreshPull({ repo, pull, number, author }: Pull): void {
  pull.headSha = getBranchSha(repo, pull.head) ?? pull.headSha;
  pull.baseSha = getBranchSha(repo, pull.base) ?? pull.baseSha;
  pull.trialMerge = commitMerge(repo, author, pull.baseSha, pull.headSha, `Merge ${pull.headSha} into ${pull.baseSha}`);
  pull.mergeabilityKnown = false;
  repo.git.setRef(`refs/pull/${number}/head`, pull.headSha);
  repo.git.setRef(`refs/pull/${number}/merge`, pull.trialMerge);
}

/** Computes `mergeable` asynchronously, so that only a later request sees the result. */
export function scheduleMergeability({ pull }: Pull): void {
  pull.mergeabilityKnown = true;
}

/** Closes or reopens an issue or a pull request. */
export function setOpen(issue: Issue, caller: Caller, open: boolean, reason?: Issue["stateReason"]): void {
  requireIssuePermission(caller, issue, "write", issue.author === caller.account ? "read" : "triage");
  if (open && issue.state === "closed" && isPull(issue)) {
    const { merged, head, base } = issue.pull;
    if (merged)
      throw createValidationError("PullRequest", "state", "state cannot be changed. The pull request has been merged.");
    if (!getBranchSha(issue.repo, head)) {
      throw createValidationError(
        "PullRequest",
        "state",
        `state cannot be changed. The ${head} branch has been deleted.`,
      );
    }
    assertNoDuplicatePull(issue.repo, head, base);
    refreshPull(issue);
  }
  setIssueState(issue, caller, open ? "open" : "closed", reason ?? "completed");
}

export function setDraft(issue: Pull, caller: Caller, draft: boolean): void {
  requireIssuePermission(caller, issue, "write");
  if (issue.state === "closed") throw new ApiError(422, "Pull request is closed");
  if (issue.pull.draft === draft) return;
  issue.pull.draft = draft;
  recordTimelineEvent(issue, caller.account, { type: draft ? "ConvertToDraftEvent" : "ReadyForReviewEvent" });
  emitIssueEvent(issue, caller, draft ? "converted_to_draft" : "ready_for_review");
}

export function setBase(issue: Pull, caller: Caller, base: string): void {
  const from = issue.pull.base;
  if (from === base) return;
  if (!getBranchSha(issue.repo, base))
    throw createValidationError("PullRequest", "base", `Proposed base branch '${base}' was not found`, "invalid");
  issue.pull.base = base;
  refreshPull(issue);
  emitIssueEvent(issue, caller, "edited", { changes: { base: { ref: { from } } } });
}

export function markMerged(issue: Pull, caller: Caller, sha: string): void {
  issue.pull.merged = { sha, by: caller.account, at: issue.repo.db.now() };
  recordTimelineEvent(issue, caller.account, { type: "MergedEvent", repo: issue.repo, sha });
  setIssueState(issue, caller, "closed");
  for (const linked of listLinkedIssues(issue)) setIssueState(linked, caller, "closed", "completed", issue);
}
