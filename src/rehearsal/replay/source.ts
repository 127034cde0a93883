// Read-only git commands.
import { spawnSync } from "node:child_process";
import { SetupError } from "../../util/errors.ts";

/** A path's git mode and object ID. A deleted path has `DELETED_MODE`. */
export type TreeEntry = { path: string; mode: string; objectId: string };

export const DELETED_MODE = "000000";
export const SUBMODULE_MODE = "160000";

/** Only plumbing commands belong here: they write nothing, and the user's diff and log settings do not affect them. */
export function readGit(repositoryPath: string, args: readonly string[], input = ""): Buffer {
  const { status, stdout, stderr, error } = spawnSync("git", ["--no-replace-objects", "-C", repositoryPath, ...args], {
    input,
    maxBuffer: 2 ** 30,
    // A lazy fetch would write into a partial clone.
    env: { ...process.env, GIT_NO_LAZY_FETCH: "1" },
  });
  if (status !== 0)
    throw new SetupError(`git ${args[0]} failed in ${repositoryPath}: ${error ?? String(stderr).trim()}`);
  return stdout;
}

export const runGit = (repositoryPath: string, args: readonly string[]): string =>
  readGit(repositoryPath, args).toString();

export const diffTree = (repositoryPath: string, fromSha: string, toSha: string, ...options: string[]): string =>
  runGit(repositoryPath, ["diff-tree", "-r", "-z", "--no-renames", "--no-textconv", ...options, fromSha, toSha]);

/** Each `entry` is a changed path as it is in `toSha`. */
export function listChanges(repositoryPath: string, fromSha: string, toSha: string) {
  const output = diffTree(repositoryPath, fromSha, toSha, "--raw", "--ignore-submodules=none");
  return Array.from(
    output.matchAll(/:(\d+) (\d+) \w+ (\w+) \w\0([^\0]+)\0/g),
    ([, oldMode, mode = "", objectId = "", path = ""]) => ({ oldMode, entry: { path, mode, objectId } }),
  );
}
