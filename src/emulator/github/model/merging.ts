import { requirePermission } from "./access.ts";
import { commitMerge, createGitHubSignature, createSignature, getTreeSha, isAncestor, writeCommit } from "./commits.ts";
import { ApiError, requireFound } from "./errors.ts";
import { listPullCommits, markMerged } from "./pulls.ts";
import { findWorkflowViolation } from "./push-rules.ts";
import { moveRef, pushRef } from "./pushes.ts";
import { findMethodViolation, findRule, listViolations } from "./rules.ts";
import type { Caller, MergeMethod, Pull } from "./state.ts";

export interface MergeRequest {
  method: MergeMethod;
  /** The expected head SHA. The base cannot be pinned. */
  sha?: string;
  title?: string;
  message?: string;
}

export function mergePull(issue: Pull, caller: Caller, request: MergeRequest): string {
  const { repo, pull } = issue;
  requirePermission(caller, repo, "contents", "write");
  if (issue.state === "closed" || !pull.trialMerge) throw new ApiError(405, "Pull Request is not mergeable");
  if (request.sha && request.sha !== pull.headSha) {
    throw new ApiError(409, "Head branch was modified. Review and try the merge again.");
  }
  if (pull.draft) throw new ApiError(405, "Pull Request is still a draft");
  const wrongMethod = findMethodViolation(issue, request.method);
  if (wrongMethod) throw new ApiError(405, wrongMethod);
  const violations = listViolations(issue);
  if (findRule(repo, pull.base, "merge_queue")) violations.push("Changes must be made through the merge queue");
  if (violations.length > 0)
    throw new ApiError(405, `Repository rule violations found\n\n${violations.join("\n\n")}\n\n`);
  const sha = createMergeResult(issue, caller, request);
  if (!sha) throw new ApiError(405, "This branch can't be rebased");
  const rejection = findWorkflowViolation(repo, caller, `refs/heads/${pull.base}`, sha);
  if (rejection) throw new ApiError(403, rejection);
  completeMerge(issue, caller, sha);
  return sha;
}

export function completeMerge(issue: Pull, caller: Caller, sha: string): void {
  markMerged(issue, caller, sha);
  moveRef(issue.repo, caller, `refs/heads/${issue.pull.base}`, sha);
  if (issue.repo.deleteBranchOnMerge) moveRef(issue.repo, caller, `refs/heads/${issue.pull.head}`, null);
}

/** Returns the base branch's new commit, or null on a conflict. */
export function createMergeResult(
  issue: Pull,
  caller: Caller,
  { method, title, message }: MergeRequest,
): string | null {
  const { repo, pull, number } = issue;
  const commits = listPullCommits(issue).map((sha) => requireFound(repo.git.getCommit(sha)));
  switch (method) {
    case "merge": {
      const subject = title ?? `Merge pull request #${number} from ${repo.owner.login}/${pull.head}`;
      return commitMerge(repo, caller.account, pull.baseSha, pull.headSha, `${subject}\n\n${message ?? issue.title}`);
    }
    case "squash": {
      // By default the commits' messages are carried over, with any closing keyword in them.
      const body = message ?? commits.map((commit) => `* ${commit.message}`).join("\n\n");
      const text = `${title ?? `${issue.title} (#${number})`}\n\n${body}`;
      const tree = repo.git.mergeTrees(pull.baseSha, pull.headSha);
      const author = createSignature(repo, issue.author);
      return tree && writeCommit(repo, { tree, parents: [pull.baseSha], message: text, author });
    }
    case "rebase": {
      let tip = pull.baseSha;
      for (const commit of commits.filter(({ parents }) => parents.length === 1)) {
        // Grafting the tip's tree onto the commit's parent makes the merge act as a cherry-pick.
        const graft = writeCommit(repo, { ...commit, tree: getTreeSha(repo, tip), message: "Graft" });
        const tree = repo.git.mergeTrees(graft, commit.sha);
        if (!tree) return null;
        tip = writeCommit(repo, { ...commit, tree, parents: [tip], committer: createGitHubSignature(repo) });
      }
      return tip;
    }
  }
}

export function updateBranch(issue: Pull, caller: Caller, expectedHead?: string): void {
  const { repo, pull } = issue;
  if (expectedHead && expectedHead !== pull.headSha)
    throw new ApiError(422, "expected head sha didn't match current head ref.");
  if (issue.state === "closed") throw new ApiError(422, "The pull request is closed.");
  if (isAncestor(repo, pull.baseSha, pull.headSha))
    throw new ApiError(422, "There are no new commits on the base branch.");
  const sha = commitMerge(
    repo,
    caller.account,
    pull.headSha,
    pull.baseSha,
    `Merge branch '${pull.base}' into ${pull.head}`,
  );
  if (!sha) throw new ApiError(422, "merge conflict between base and head");
  pushRef(repo, caller, `refs/heads/${pull.head}`, sha);
}
