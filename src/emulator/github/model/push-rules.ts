import { hasPermission } from "./access.ts";
import { isAncestor } from "./commits.ts";
import { findRule, findUnmetCheck } from "./rules.ts";
import type { Caller, Repo } from "./state.ts";

const WORKFLOWS = ".github/workflows";

/** Without the permission, a workflow file is accepted only if it is identical on the ref or on some branch's tip. */
export function findWorkflowViolation(repo: Repo, caller: Caller, ref: string, sha: string | null): string | null {
  if (!sha || hasPermission(caller, repo, "workflows", "write")) return null;
  const { git } = repo;
  const tips = [...git.refs].filter(([name]) => name === ref || name.startsWith("refs/heads/")).map(([, tip]) => tip);
  const changedWorkflow = git.list(sha, WORKFLOWS).find((path) => {
    const content = git.read(sha, path);
    return content && !tips.some((tip) => git.read(tip, path)?.equals(content));
  });
  if (!changedWorkflow) return null;
  return caller.kind === "pat"
    ? `refusing to allow a Personal Access Token to create or update workflow \`${changedWorkflow}\` without \`workflow\` scope`
    : `refusing to allow a GitHub App to create or update workflow \`${changedWorkflow}\` without \`workflows\` permission`;
}

/** Returns the reason why the branch's rules reject a direct push, or null. */
export function findRuleViolation(repo: Repo, ref: string, sha: string | null): string | null {
  if (ref.startsWith("refs/pull/")) return "deny updating a hidden ref";
  if (!ref.startsWith("refs/heads/")) return null;
  const branch = ref.slice("refs/heads/".length);
  const classic = repo.protections.has(branch);
  if (!sha) {
    if (branch === repo.defaultBranch) return `refusing to delete the current branch: ${ref}`;
    return classic || findRule(repo, branch, "deletion") ? "Cannot delete this branch" : null;
  }
  const before = repo.git.refs.get(ref) ?? null;
  const listAddedCommits = () => repo.git.listCommitsBetween(before, sha);
  if (findRule(repo, branch, "merge_queue")) return "Changes must be made through the merge queue";
  if (findRule(repo, branch, "pull_request")) return "Changes must be made through a pull request.";
  if ((classic || findRule(repo, branch, "non_fast_forward")) && before && !isAncestor(repo, before, sha)) {
    return "Cannot force-push to this branch";
  }
  if (findRule(repo, branch, "required_signatures") && listAddedCommits().some((each) => !repo.signed.has(each))) {
    return "Commits must have verified signatures.";
  }
  if (
    findRule(repo, branch, "required_linear_history") &&
    listAddedCommits().some((each) => repo.git.getCommit(each)?.parents[1])
  ) {
    return "This branch must not contain merge commits.";
  }
  return findUnmetCheck(repo, branch, sha);
}
