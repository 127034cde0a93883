// Operations on a repository that the dispatcher, the worker and the deploy jobs share.
import { randomUUID } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { joinLines } from "./output.ts";
import type { Git } from "./run.ts";

/** Every commit under these refs is on GitHub. Fetch negotiation offers them, so that they are not sent again. */
export const FETCHED_REFS = "refs/fetched";

export const formatCommitRefspec = (commit: string): string => `+${commit}:${FETCHED_REFS}/${commit}`;

/** `git` runs in `directory`. The empty template leaves out the sample hooks. */
export async function initRepository(git: Git, directory: string, { isBare }: { isBare: boolean }): Promise<void> {
  await mkdir(directory, { recursive: true });
  await git(["init", "--quiet", "--template=", ...(isBare ? ["--bare"] : [])]);
}

/** A shallow fetch of `depth` commits, or a partial fetch of the whole history. */
export type FetchOptions = ({ depth: number } | { filter: string; isRefetch?: boolean }) & {
  config?: Record<string, string>;
};

/** Fetches exactly `refspecs` from `origin`, without retries. */
export async function fetchRefspecs(git: Git, refspecs: readonly string[], options: FetchOptions): Promise<void> {
  if (refspecs.length === 0) return;
  const isShallow = "depth" in options;
  const flags = isShallow
    ? [`--depth=${options.depth}`]
    : [`--filter=${options.filter}`, "--update-shallow", ...(options.isRefetch ? ["--refetch"] : [])];
  await git(
    [
      "fetch",
      "--quiet",
      "--no-tags",
      "--no-write-fetch-head",
      "--no-recurse-submodules",
      ...flags,
      "--stdin",
      "origin",
    ],
    // A partial fetch always keeps its pack. `unpackLimit` makes a shallow fetch do the same.
    { online: true, input: joinLines(refspecs), config: { "fetch.unpackLimit": "1", ...options.config } },
  );
}

/** Calls `useIndex` with a `Git` whose index holds `tree`. `directory` is the git directory. */
export async function withTemporaryIndex<Result>(
  git: Git,
  directory: string,
  tree: string,
  useIndex: (git: Git) => Promise<Result>,
): Promise<Result> {
  const env = { GIT_INDEX_FILE: resolve(directory, `index-${randomUUID()}`) };
  const indexGit: Git = (args, options) => git(args, { ...options, env });
  try {
    await indexGit(["read-tree", tree]);
    return await useIndex(indexGit);
  } finally {
    await rm(env.GIT_INDEX_FILE, { force: true });
  }
}
