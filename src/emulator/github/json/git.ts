import type { FileChange } from "../git/store.ts";
import { requireFound } from "../model/errors.ts";
import type { Repo } from "../model/state.ts";
import { getWebUrl, type ResponseBody, toUserJson } from "./repository.ts";

export const toFileJson = ({ path, status }: FileChange) =>
  ({ filename: path, status }) satisfies ResponseBody<"diff-entry">;

export function toRefJson(repo: Repo, ref: string) {
  const sha = requireFound(repo.git.refs.get(ref));
  // An annotated tag's ref names the tag object, not its commit.
  return {
    ref,
    object: { sha, type: repo.git.getCommit(sha)?.sha === sha ? "commit" : "tag" },
  } satisfies ResponseBody<"git-ref">;
}

export function toGitCommitJson(repo: Repo, name: string) {
  const { sha, tree, parents, message, author, committer } = requireFound(repo.git.getCommit(name));
  const verified = repo.signed.has(sha);
  return {
    sha,
    message,
    author,
    committer,
    tree: { sha: tree },
    parents: parents.map((parent) => ({ sha: parent })),
    html_url: getWebUrl(repo, `/commit/${sha}`),
    verification: { verified, reason: verified ? "valid" : "unsigned" },
  } satisfies ResponseBody<"git-commit">;
}

export function toCommitJson(repo: Repo, name: string) {
  const { sha, parents, html_url, ...commit } = toGitCommitJson(repo, name);
  // GitHub attributes a commit by its author email, which anyone can forge.
  const login = commit.author.email.match(/^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/)?.[1];
  const author = repo.db.accounts.get(login?.toLowerCase() ?? "");
  return {
    sha,
    parents,
    html_url,
    commit,
    author: author ? toUserJson(repo.db, author) : null,
  } satisfies ResponseBody<"commit">;
}
