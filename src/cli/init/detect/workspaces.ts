import { dirname } from "node:path/posix";
import picomatch from "picomatch";
import { quote } from "shell-quote";
import type { Project } from "./toolchain.ts";

/** Lists the directories that have the file `manifest` and match `patterns`, of which those with "!" exclude. */
export function listWorkspaceMembers({ paths }: Project, manifest: string, patterns: readonly string[]): string[] {
  const normalizePattern = (pattern: string) => pattern.replace(/^!?(\.\/)?|\/$/g, "") || ".";
  const ignore = patterns.filter((pattern) => pattern.startsWith("!")).map(normalizePattern);
  const isMember = picomatch(patterns.filter((pattern) => !pattern.startsWith("!")).map(normalizePattern), { ignore });
  return paths
    .filter((path) => path.endsWith(`/${manifest}`))
    .map(dirname)
    .filter((directory) => isMember(directory));
}

export const withDirectoryPrefix = (directory: string, command: string): string =>
  `cd ${quote([directory])} && ${command}`;
