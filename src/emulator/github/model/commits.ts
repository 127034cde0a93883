import type { Files, Signature } from "../git/store.ts";
import { ApiError, requireFound } from "./errors.ts";
import type { Account, Repo } from "./state.ts";

export const getBranchSha = (repo: Repo, branch: string) => repo.git.refs.get(`refs/heads/${branch}`);

/** The commit that a sha, branch, tag or ref names. */
export function resolveRef(repo: Repo, name: string): string | null {
  const refName = name === "HEAD" ? repo.defaultBranch : name;
  const named = ["", "refs/", "refs/tags/", "refs/heads/"].map((prefix) => repo.git.refs.get(prefix + refName));
  return repo.git.getCommit(named.find(Boolean) ?? name)?.sha ?? null;
}

export const getTreeSha = (repo: Repo, sha: string) => requireFound(repo.git.getCommit(sha)).tree;

export const isAncestor = (repo: Repo, older: string, newer: string) => repo.git.findMergeBase(older, newer) === older;

export const createSignature = (repo: Repo, { id, login }: Account): Signature => ({
  name: login,
  email: `${id}+${login}@users.noreply.github.com`,
  date: repo.db.now(),
});

export const createGitHubSignature = (repo: Repo): Signature => ({
  name: "GitHub",
  email: "noreply@github.com",
  date: repo.db.now(),
});

/** GitHub signs the commits of which it is the committer. */
export function writeCommit(
  repo: Repo,
  commit: { tree: string; parents: string[]; message: string; author: Signature; committer?: Signature },
): string {
  const sha = repo.git.writeCommit({ ...commit, committer: commit.committer ?? createGitHubSignature(repo) });
  if (!sha) throw new ApiError(422, "Tree or parent SHA does not exist");
  if (!commit.committer) repo.signed.add(sha);
  return sha;
}

/** Creates an unsigned commit, like a local `git commit`. A file that starts with `#!` is executable. */
export function commitFiles(repo: Repo, by: Account, parent: string | null, files: Files, message: string): string {
  const edits = Object.entries(files).map(([path, text]) => ({
    path,
    mode: text?.startsWith("#!") ? "100755" : "100644",
    sha: text === null ? null : repo.git.writeBlob(text),
  }));
  const author = createSignature(repo, by);
  const tree = repo.git.writeTree(parent, edits);
  return writeCommit(repo, { tree, parents: parent ? [parent] : [], message, author, committer: author });
}

/** A signed merge commit, or null on a conflict. */
export function commitMerge(repo: Repo, by: Account, ours: string, theirs: string, message: string): string | null {
  const tree = repo.git.mergeTrees(ours, theirs);
  return tree && writeCommit(repo, { tree, parents: [ours, theirs], message, author: createSignature(repo, by) });
}
