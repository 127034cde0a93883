// Fetches what a tree references but does not contain: submodule commits and LFS objects.

import { hash } from "node:crypto";
import { join, posix } from "node:path";
import pLimit from "p-limit";
import which from "which";
import { GITLINK_MODE } from "../../gates/external-content.ts";
import { writeTemporaryCommit } from "../../git/commits.ts";
import { runLfs, usesLfs } from "../../git/lfs.ts";
import { initRepository } from "../../git/repository.ts";
import { createGit, type Git, GitError, type Remote } from "../../git/run.ts";
import {
  fetchPinnedCommit,
  formatEmptySubmodule,
  listSubmodules,
  MAX_SUBMODULE_DEPTH,
  SUBMODULE_CONCURRENCY,
} from "../../git/submodules.ts";
import { listFiles, readConfigFile, type TrackedFile } from "../../git/tree.ts";
import type { Log } from "../../runner/log.ts";
import { memoize } from "../../util/cache.ts";
import type { Environment, Sha } from "../../util/values.ts";
import type { BareRepository } from "./bare-repository.ts";

export type FetchedSubmodule = {
  name: string;
  /** Relative to the root of the checkout, like `parentPath`. */
  path: string;
  parentPath: string;
  url: string;
  commit: string;
  /** The name of its bare repository in `BareRepository.relatedDirectory`. */
  repositoryName: string;
  hasLfs: boolean;
};

/** `submodules` lists a parent before its children. `hasLfs` is false if git-lfs is not installed. */
export type ExternalContent = { hasLfs: boolean; submodules: readonly FetchedSubmodule[] };

/** `configCommit` is where .gitmodules and .lfsconfig are read. */
type Source = { directory: string; git: Git; remote: Remote; tree: string; configCommit: string };

const MAX_CACHE_SIZE = 1_000;

/** The URLs of the root repository come from the commit `trusted`, so an agent cannot choose a host to contact. */
export function createContentFetcher(
  repository: BareRepository,
  env: Environment,
  log: Log,
): (tree: Sha, trusted: Sha) => Promise<ExternalContent> {
  const origin = repository.remote;
  const limitConcurrency = pLimit(SUBMODULE_CONCURRENCY);

  async function fetchLfs({ directory, git, remote, tree, configCommit }: Source, files: readonly TrackedFile[]) {
    if (!(await usesLfs(git, files))) return false;
    if (!(await which("git-lfs", { path: env.PATH || "/usr/bin", nothrow: true }))) {
      log.warning("The repository uses Git LFS, and git-lfs is not installed. Install it on the runner.");
      return false;
    }
    // git-lfs takes a commit, and `tree` can be the tree of an uncommitted merge.
    const commit = await writeTemporaryCommit(git, tree);
    const lfsconfig = await readConfigFile(git, configCommit, ".lfsconfig");
    try {
      await runLfs({ directory, remote, origin, lfsconfig, env }, ["fetch", "origin", commit]);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      log.warning(`Some Git LFS files remain pointer files in the checkout. ${error.message}`);
    }
    return true;
  }

  async function fetchContent(source: Source, files: readonly TrackedFile[], depth: number): Promise<ExternalContent> {
    const hasLfs = await fetchLfs(source, files);
    if (depth >= MAX_SUBMODULE_DEPTH || !files.some(({ mode }) => mode === GITLINK_MODE)) {
      return { hasLfs, submodules: [] };
    }
    const gitmodules = await readConfigFile(source.git, source.configCommit, ".gitmodules");
    const fetches = listSubmodules(files, gitmodules, source.remote.url, origin).map(
      async ({ name, path, commit, remote }): Promise<FetchedSubmodule[]> => {
        const fetched = remote && (await fetchSubmodule(remote, commit, depth + 1));
        if (!fetched || fetched instanceof GitError) {
          log.warning(formatEmptySubmodule(path, fetched));
          return [];
        }
        const { repositoryName, hasLfs, submodules } = fetched;
        return [
          { name, path, parentPath: ".", url: remote.url, commit, repositoryName, hasLfs },
          ...submodules.map((child) => ({
            ...child,
            path: posix.join(path, child.path),
            parentPath: posix.join(path, child.parentPath),
          })),
        ];
      },
    );
    return { hasLfs, submodules: (await Promise.all(fetches)).flat() };
  }

  const fetchSubmodule = memoize(MAX_CACHE_SIZE, async (remote: Remote, commit: string, depth: number) => {
    const repositoryName = hash("sha1", JSON.stringify([remote.url, commit, depth]));
    const directory = join(repository.relatedDirectory, repositoryName);
    const git = createGit(directory, remote, env);
    const error = await limitConcurrency(async () => {
      await initRepository(git, directory, { isBare: true });
      return fetchPinnedCommit(git, commit);
    });
    if (error) return error;
    const source = { directory, git, remote, tree: commit, configCommit: commit };
    return { repositoryName, ...(await fetchContent(source, await listFiles(git, commit), depth)) };
  });

  return memoize(MAX_CACHE_SIZE, async (tree: Sha, trusted: Sha) => {
    const git = createGit(repository.directory, origin, env);
    const source = { directory: repository.directory, git, remote: origin, tree, configCommit: trusted };
    return fetchContent(source, await repository.listFiles(tree), 0);
  });
}
