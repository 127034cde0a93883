import { existsSync, readdirSync, realpathSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { runProcessOrThrow } from "../util/process.ts";

export const isWithin = (path: string, directory: string): boolean =>
  directory === "/" || path === directory || path.startsWith(`${directory}/`);

/** Returns the real paths of those `paths` that are absolute and exist. */
export const resolveExistingPaths = (paths: readonly (string | undefined)[]): string[] => [
  ...new Set(paths.flatMap((path) => (path && isAbsolute(path) && existsSync(path) ? realpathSync.native(path) : []))),
];

/** Empty if `directory` is a file or is unreadable. */
export function listDirectoryEntries(directory: string) {
  try {
    return readdirSync(directory, { withFileTypes: true });
  } catch {
    return [];
  }
}

export interface TemporaryDirectory extends AsyncDisposable {
  path: string;
}

/** A private directory. The default `parent` ignores TMPDIR, because a socket's path may have only 107 bytes. */
export async function createTemporaryDirectory(parent = "/tmp"): Promise<TemporaryDirectory> {
  const path = realpathSync(await mkdtemp(join(parent, "shipboard-")));
  // `rm` fails on read-only directories, which Go creates, and on paths longer than PATH_MAX.
  const removeWithShell = () => runProcessOrThrow("/bin/sh", ["-c", 'chmod -R u+rwX "$0"; rm -rf "$0"', path]);
  const removeDirectory = async () => void (await rm(path, { recursive: true, force: true }).catch(removeWithShell));
  return { path, [Symbol.asyncDispose]: removeDirectory };
}
