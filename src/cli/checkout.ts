// The git checkout that a command runs in.
import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../doctor/index.ts";
import { SetupError } from "../util/errors.ts";

/** Returns git's trimmed stdout, or null if git fails. */
export function queryGit(directory: string, ...args: string[]): string | null {
  const { status, stdout } = spawnSync("git", args, { cwd: directory, encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}

export function getCheckoutRoot(): string {
  const root = queryGit(process.cwd(), "rev-parse", "--show-toplevel");
  if (!root)
    throw new SetupError(
      "The current directory is not in a git checkout. Run the command in a clone of your repository.",
    );
  return root;
}

export type Remote = { host: string; repository: string; commit: string | undefined };

const REMOTE_URL_PATTERN =
  /^(?:[\w+]+:\/\/)?(?:[^@/]+@)?(\w[\w.-]*)(?::\d+\/|[:/])([\w-]+\/[\w.-]+?)(?:\.git)?\/?(?:#(\w+))?$/;

/** Parses a git remote URL, or an npm git URL with a commit. Returns null for a local path. */
export function parseRemote(address: string): Remote | null {
  const [, host, repository, commit] = REMOTE_URL_PATTERN.exec(address) ?? [];
  return host && repository ? { host: host.toLowerCase(), repository, commit } : null;
}

export const getOriginRemote = (directory: string): Remote | null =>
  parseRemote(queryGit(directory, "config", "--get", "remote.origin.url") ?? "");

export function readFileOrNull(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EISDIR"].includes(Object(error).code)) return null;
    throw error;
  }
}

export const createFileReader = (root: string): Files => ({
  read: async (path) => readFileOrNull(join(root, path)),
  list: async (directory) => globSync(`${directory}/{*,.*}`, { cwd: root }).toSorted(),
});
