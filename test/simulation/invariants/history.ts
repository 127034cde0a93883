import type { MemoryGit } from "../git/objects.ts";

/** Whether `head` has the content of `known`, with nothing added but clean merges of `baseBranch` and the pipeline's papers. */
export function isOnlyUpdated(git: MemoryGit, head: string, known: string | null, baseBranch = "main"): boolean {
  const { parents: [first, second] = [], tree } = git.getCommit(head) ?? {};
  if (known !== null && tree === git.getCommit(known)?.tree) return true;
  if (first && !second) {
    const papers = git.listChanges(first, head).every(({ path }) => path.startsWith("docs/tickets/"));
    return papers && isOnlyUpdated(git, first, known, baseBranch);
  }
  if (!first || !second || !git.getAncestors(git.refs.get(`refs/heads/${baseBranch}`) ?? "").has(second)) return false;
  return git.mergeTrees(first, second) === tree && isOnlyUpdated(git, first, known, baseBranch);
}

export const isRevert = (branch: string): boolean => /^shipboard\/\d+-revert/.test(branch);
