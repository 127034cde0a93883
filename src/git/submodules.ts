import { GITLINK_MODE } from "../gates/external-content.ts";
import { resolveRelatedRemote } from "./related-remote.ts";
import { fetchRefspecs } from "./repository.ts";
import { type Git, GitError, isTransient, type Remote, retryTransient } from "./run.ts";
import type { TrackedFile } from "./tree.ts";

/** Deeper submodules stay empty. */
export const MAX_SUBMODULE_DEPTH = 8;
export const SUBMODULE_CONCURRENCY = 4;

/** `remote` is null if .gitmodules has no usable URL for `path`. */
export type Submodule = { name: string; path: string; commit: string; remote: Remote | null };

/** The submodules among `files`, except those with `update = none`. `gitmodules` is the parsed .gitmodules file. */
export function listSubmodules(
  files: readonly TrackedFile[],
  gitmodules: ReadonlyMap<string, string>,
  parentUrl: string,
  origin: Remote,
): Submodule[] {
  const namesByPath = new Map(
    [...gitmodules].flatMap(([key, path]) => {
      const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
      return name ? [[path.replace(/\/+$/, ""), name]] : [];
    }),
  );
  return files
    .filter(({ mode }) => mode === GITLINK_MODE)
    .map(({ path, id }) => {
      const name = namesByPath.get(path) ?? path;
      const url = gitmodules.get(`submodule.${name}.url`);
      return { name, path, commit: id, remote: url ? resolveRelatedRemote(url, parentUrl, origin) : null };
    })
    .filter(({ name }) => gitmodules.get(`submodule.${name}.update`) !== "none");
}

/** A host that never accepts a connection, such as one in a private network, will not do so on a later run either. */
const UNREACHABLE_HOST = /Failed to connect|Couldn't connect/i;

/**
 * Fetches the pinned `commit` without its history. Returns git's error if the repository is not readable. A transient
 * error is thrown, so that an outage never yields a checkout with an empty submodule.
 */
export async function fetchPinnedCommit(git: Git, commit: string): Promise<GitError | null> {
  try {
    await retryTransient(() => fetchRefspecs(git, [commit], { depth: 1 }));
    return null;
  } catch (error) {
    if (error instanceof GitError && (!isTransient(error) || UNREACHABLE_HOST.test(error.message))) return error;
    throw error;
  }
}

export const formatEmptySubmodule = (path: string, error: GitError | null): string =>
  `The submodule ${JSON.stringify(path)} is left empty. ` +
  (error
    ? `The job's token reads only this repository and public ones. ${error.message}`
    : ".gitmodules on the default branch has no HTTPS, SSH or relative URL for it.");
