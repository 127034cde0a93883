// Selects the commits to replay, and the part of each that a card may change.
import type { Config } from "../../domain/config.ts";
import { listProtectedPaths } from "../../gates/files.ts";
import { SetupError } from "../../util/errors.ts";
import type { Settings } from "./settings.ts";
import { diffTree, listChanges, runGit, SUBMODULE_MODE, type TreeEntry } from "./source.ts";

export type SkippedEntry = TreeEntry & { reason: "protected" | "submodule" | "lfs" };

export type SkipReason =
  | { kind: "root-commit" | "shallow-boundary" | "empty-commit" | "only-skipped-paths" }
  | { kind: "over-limit"; key: "diff-files" | "diff-lines"; count: number; limit: number };

export type ReplayCommit = {
  sha: string;
  /** The first parent, or null if the repository does not have one. */
  parentSha: string | null;
  subject: string;
  body: string;
  entries: TreeEntry[];
  skippedEntries: SkippedEntry[];
  skipReason: SkipReason | null;
};

export type Replay = { repositoryPath: string; commits: ReplayCommit[]; userSettings: Settings; dailyUsd: number };

const MAX_MERGED_MESSAGES = 20;
const LFS_POINTER_PATTERN = "^oid sha256:[0-9a-f]{64}$";

function readMessages(repositoryPath: string, revisionArgs: readonly string[]): string[] {
  const args = ["rev-list", "--no-commit-header", "--encoding=UTF-8", "--format=%B%x00", ...revisionArgs, "--"];
  return runGit(repositoryPath, args)
    .split("\0")
    .slice(0, -1)
    .map((message) => message.trim());
}

/** A merge commit's own message rarely describes the change, so the messages of the merged commits follow it. */
function readMessage(repositoryPath: string, sha: string, parents: readonly string[]) {
  const [message = ""] = readMessages(repositoryPath, ["-1", sha]);
  const [subject = "", ...bodyLines] = message.split(/\r?\n/);
  const mergedRange = ["--no-merges", "--reverse", `-${MAX_MERGED_MESSAGES}`, `${parents[0]}..${sha}`];
  const mergedMessages = parents.length > 1 ? readMessages(repositoryPath, mergedRange) : [];
  return { subject, body: [bodyLines.join("\n"), ...mergedMessages].join("\n\n").trim() };
}

function readChanges(repositoryPath: string, parentSha: string, sha: string, config: Config) {
  const changes = listChanges(repositoryPath, parentSha, sha);
  const paths = changes.map(({ entry }) => entry.path);
  const protectedSet = new Set(listProtectedPaths(paths, config.work.protected));
  const lfsSet = new Set(
    diffTree(repositoryPath, parentSha, sha, "--name-only", `-G${LFS_POINTER_PATTERN}`).split("\0"),
  );

  const entries: TreeEntry[] = [];
  const skippedEntries: SkippedEntry[] = [];
  for (const { oldMode, entry } of changes) {
    if (protectedSet.has(entry.path)) skippedEntries.push({ ...entry, reason: "protected" });
    else if ([oldMode, entry.mode].includes(SUBMODULE_MODE)) skippedEntries.push({ ...entry, reason: "submodule" });
    else if (lfsSet.has(entry.path)) skippedEntries.push({ ...entry, reason: "lfs" });
    else entries.push(entry);
  }

  const replayedPaths = new Set(entries.map(({ path }) => path));
  const lineCount = diffTree(repositoryPath, parentSha, sha, "--numstat")
    .matchAll(/(?<=^|\0)(\d+)\t(\d+)\t([^\0]+)/g)
    .filter(([, , , path = ""]) => replayedPaths.has(path))
    .reduce((sum, [, added, removed]) => sum + Number(added) + Number(removed), 0);
  return { entries, skippedEntries, lineCount };
}

function getSkipReason(changes: ReturnType<typeof readChanges>, { limits }: Config): SkipReason | null {
  const { entries, skippedEntries, lineCount } = changes;
  if (entries.length === 0) return { kind: skippedEntries.length > 0 ? "only-skipped-paths" : "empty-commit" };
  if (entries.length > limits.diffFiles)
    return { kind: "over-limit", key: "diff-files", count: entries.length, limit: limits.diffFiles };
  if (lineCount > limits.diffLines)
    return { kind: "over-limit", key: "diff-lines", count: lineCount, limit: limits.diffLines };
  return null;
}

function readCommit(repositoryPath: string, [sha = "", ...parents]: readonly string[], config: Config): ReplayCommit {
  const [parentSha = null] = parents;
  const header = { sha, parentSha, ...readMessage(repositoryPath, sha, parents) };
  if (parentSha === null) {
    // `rev-list` hides the parents at a shallow boundary, but the commit object still names them.
    const isShallow = /^tree \w+\nparent /.test(runGit(repositoryPath, ["cat-file", "commit", sha]));
    const kind = isShallow ? "shallow-boundary" : "root-commit";
    return { ...header, entries: [], skippedEntries: [], skipReason: { kind } };
  }
  const changes = readChanges(repositoryPath, parentSha, sha, config);
  const { entries, skippedEntries } = changes;
  return { ...header, entries, skippedEntries, skipReason: getSkipReason(changes, config) };
}

/** Returns the last `commitCount` first-parent commits up to `tipSha`, oldest first. */
export function listCommits(repositoryPath: string, tipSha: string, commitCount: number, config: Config) {
  if (/^remote\..*\.promisor=true$/m.test(runGit(repositoryPath, ["config", "--list"]))) {
    throw new SetupError(
      `${repositoryPath} is a partial clone, which lacks the file contents of earlier commits. ` +
        "Clone the repository without --filter, and replay there.",
    );
  }
  return runGit(repositoryPath, ["rev-list", "--first-parent", "--parents", `-${commitCount}`, tipSha, "--"])
    .trim()
    .split("\n")
    .reverse()
    .map((line) => readCommit(repositoryPath, line.split(" "), config));
}
