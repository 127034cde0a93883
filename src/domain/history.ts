// Commits as GitHub lists them.

import type { Sha, Time } from "../util/values.ts";
import type { Login } from "./resources.ts";

export type CommitAuthor = { name: string; email: string };

export type Commit = {
  sha: Sha;
  tree: Sha;
  parents: readonly Sha[];
  message: string;
  author: CommitAuthor;
  authoredAt: Time;
  /** The account that GitHub attributes it to, if any. */
  login: Login | null;
};

export const getSubject = ({ message }: Pick<Commit, "message">): string => message.split("\n", 1)[0] ?? "";

/** The first-parent chain from `head`, newest first, as far as `commits` contains it. */
export function listFirstParents(commits: readonly Commit[], head: Sha): Commit[] {
  const commitsBySha = new Map<Sha | undefined, Commit>(commits.map((commit) => [commit.sha, commit]));
  const chain: Commit[] = [];
  for (let commit = commitsBySha.get(head); commit; commit = commitsBySha.get(commit.parents[0])) chain.push(commit);
  return chain;
}

/** What a base branch has gained since a commit. */
export type BaseChange = {
  /** The cards that the pipeline has merged into it. */
  cards: readonly number[];
  /** The number of other commits, and the paths that they changed. */
  commitCount: number;
  paths: readonly string[];
};
