import { mkdir } from "node:fs/promises";
import pLimit from "p-limit";
import { BRANCH_PREFIX } from "../domain/names.ts";
import { memoize } from "../util/cache.ts";
import { SetupError } from "../util/errors.ts";
import { joinLines, splitOutputLines } from "./output.ts";
import { FETCHED_REFS, fetchRefspecs, formatCommitRefspec, initRepository } from "./repository.ts";
import { createGit, type Git, GitError, type Remote, retryTransient } from "./run.ts";

/**
 * Passed to single commands and never stored. Other commands therefore report a missing object, instead of fetching
 * each one with a request of its own.
 */
export const PARTIAL_CLONE_CONFIG = { "remote.origin.promisor": "true", "remote.origin.partialCloneFilter": "tree:0" };

const TIP_REFSPECS = [`+HEAD:${FETCHED_REFS}/default`, `+refs/heads/${BRANCH_PREFIX}*:${FETCHED_REFS}/branches/*`];
const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

export type ObjectInfo = { id: string; type: string; bytes: number };

/** A bare partial clone that fetches commits, trees and blobs on demand. It has all ancestors of each of its commits. */
export type ObjectStore = {
  directory: string;
  git: Git;
  /** An object that has not been fetched has the type `missing`. */
  inspectObjects(ids: readonly string[], env?: Record<string, string>): Promise<ObjectInfo[]>;
  ensureCommits(commits: readonly string[]): Promise<void>;
  /** Fetches all subtrees of `roots`, which are commits or trees. */
  ensureTrees(roots: readonly string[]): Promise<void>;
  ensureBlobs(blobs: readonly string[]): Promise<void>;
  /** Fetches the current commits of the default branch and of the pipeline's branches. */
  fetchTips(): Promise<void>;
  /** Fetches the commits of `refspecs`, without trees or blobs. */
  fetchRefs(refspecs: readonly string[]): Promise<void>;
  /** Fetches every object in the history of `refspecs` that passes `filter`, even if the commits are present. */
  refetch(refspecs: readonly string[], filter: string): Promise<void>;
  /** The missing objects among those that `git rev-list --objects` lists for `revisions`. */
  listMissingObjects(revisions: readonly string[]): Promise<string[]>;
};

export async function inspectObjects(
  git: Git,
  ids: readonly string[],
  env?: Record<string, string>,
): Promise<ObjectInfo[]> {
  if (ids.length === 0) return [];
  const output = await git(["cat-file", "--batch-check", "--buffer"], { input: joinLines(ids), env });
  return splitOutputLines(output).map((line) => {
    const [id = "", type = "", bytes = "0"] = line.split(" ");
    return { id, type, bytes: Number(bytes) };
  });
}

export function openStore(directory: string, remote: Remote, env?: NodeJS.ProcessEnv): ObjectStore {
  const baseGit = createGit(directory, remote, env);
  const ensureRepository = memoize(1, async () => {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    const [version] = await Promise.all([baseGit(["version"]), initRepository(baseGit, directory, { isBare: true })]);
    checkVersion(version.text);
  });
  const git: Git = async (args, options) => {
    await ensureRepository();
    // The repository's own .gitattributes must not decide what is binary, or how a file merges.
    return baseGit(args, { ...options, config: { "attr.tree": EMPTY_TREE, ...options?.config } });
  };

  const listMissingIds = async (ids: readonly string[]) =>
    (await inspectObjects(git, [...new Set(ids)])).filter(({ type }) => type === "missing").map(({ id }) => id);

  const listMissingObjects: ObjectStore["listMissingObjects"] = async (revisions) => {
    const output = await git(["rev-list", "--objects", "--quiet", "--missing=print", ...revisions]);
    return splitOutputLines(output).map((line) => line.slice(1));
  };

  function fetchPartially(refspecs: readonly string[], filter: string, negotiation: string, isRefetch = false) {
    const config = { ...PARTIAL_CLONE_CONFIG, "fetch.negotiationAlgorithm": negotiation };
    return retryTransient(() => fetchRefspecs(git, refspecs, { filter, isRefetch, config }));
  }
  const fetchHistory = (refspecs: readonly string[]) => fetchPartially(refspecs, "tree:0", "consecutive");
  const fetchCommits = async (ids: readonly string[]) =>
    fetchHistory((await listMissingIds(ids)).map(formatCommitRefspec));
  // No negotiation: the server would assume that the store has the trees and blobs of each commit that it offers.
  const fetchContent = (ids: readonly string[]) => fetchPartially(ids, "blob:none", "noop");
  const refetchHistory = (refspecs: readonly string[], filter: string) =>
    fetchPartially(refspecs, filter, "noop", true);

  // Fetches are serialized, so that concurrent callers fetch an object only once.
  const serialize = pLimit(1);
  const idsWithHistory = new Set<string>();
  const idsWithTrees = new Set<string>();
  const fetchOnce =
    (fetchedIds: Set<string>, fetchIds: (ids: string[]) => Promise<void>) => async (ids: readonly string[]) => {
      const listPendingIds = () => ids.filter((id) => !fetchedIds.has(id));
      if (listPendingIds().length === 0) return;
      await serialize(async () => {
        if (listPendingIds().length > 0) await fetchIds(listPendingIds());
        for (const id of ids) fetchedIds.add(id);
      });
    };

  return {
    directory,
    git,
    inspectObjects: (ids, env) => inspectObjects(git, ids, env),
    listMissingObjects,
    ensureCommits: fetchOnce(idsWithHistory, fetchCommits),
    ensureTrees: fetchOnce(idsWithTrees, async (roots) => {
      await fetchCommits(roots.filter((id) => !idsWithHistory.has(id)));
      await fetchContent(await listMissingObjects(["--no-walk", "--filter=blob:none", ...roots]));
    }),
    ensureBlobs: (blobs) => serialize(async () => fetchContent(await listMissingIds(blobs))),
    fetchTips: () => serialize(fetchHistory, TIP_REFSPECS),
    fetchRefs: (refspecs) =>
      serialize(() =>
        fetchHistory(refspecs).catch((error) => {
          // With `tree:0`, the server omits a tree that a lightweight tag points to if a commit also has that tree.
          if (!(error instanceof GitError && error.message.includes("did not send all necessary objects"))) throw error;
          return refetchHistory(refspecs, "blob:none");
        }),
      ),
    refetch: (refspecs, filter) => serialize(refetchHistory, refspecs, filter),
  };
}

function checkVersion(versionOutput: string): void {
  const [major = 0, minor = 0] = versionOutput.match(/\d+/g)?.map(Number) ?? [];
  if (major > 2 || (major === 2 && minor >= 39)) return;
  throw new SetupError(`The runner has ${versionOutput}. Install git 2.39 or newer.`);
}
