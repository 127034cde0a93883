// Gives the scripted implementer a set of tree entries to write. The data travels in files, because a command line
// is limited to 128 KiB, and as git objects, because a text patch depends on line endings and on the base's content.
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shell-quote";
import type { Script } from "../../emulator/llm/index.ts";
import { DELETED_MODE, readGit, type TreeEntry } from "./source.ts";

const MAX_PLAN_ENTRIES = 300;

/** The sandbox mounts each directory on the job's PATH read-only, so the replay puts this one there. */
export const getChangesetRoot = (scratchDirectory: string): string => join(scratchDirectory, "changesets");

/** Replaces the deepest paths by their directories until the plan's limit is met. */
export function listPlanEntries(paths: readonly string[]): string[] {
  const segmentLists = paths.map((path) => path.split("/"));
  let entries = [...paths];
  const maxDepth = segmentLists.reduce((depth, segments) => Math.max(depth, segments.length), 0);
  for (let depth = maxDepth - 1; depth > 0 && entries.length > MAX_PLAN_ENTRIES; depth--) {
    const truncatePath = (segments: string[]) =>
      segments.length > depth ? `${segments.slice(0, depth).join("/")}/` : segments.join("/");
    entries = [...new Set(segmentLists.map(truncatePath))];
  }
  return entries;
}

/** Returns the turns that apply `entries`. Disposing deletes the files, which a later live agent must not read. */
export function writeChangeset(rootDirectory: string, repositoryPath: string, entries: readonly TreeEntry[]) {
  const directory = mkdtempDisposableSync(join(rootDirectory, "changeset-"));
  const writeFile = (name: string, content: string | Buffer) => {
    writeFileSync(join(directory.path, name), content);
    return quote([join(directory.path, name)]);
  };
  const blobIds = entries.filter(({ mode }) => mode !== DELETED_MODE).map(({ objectId }) => `${objectId}\n`);
  const packFile = writeFile(
    "blobs.pack",
    readGit(repositoryPath, ["pack-objects", "-q", "--stdout"], blobIds.join("")),
  );
  const indexInfoFile = writeFile(
    "index-info",
    entries.map(({ mode, objectId, path }) => `${mode} ${objectId}\t${path}\0`).join(""),
  );
  const pathsFile = writeFile("paths", entries.map(({ path }) => `${path}\0`).join(""));
  const command = [
    `git unpack-objects -q < ${packFile}`,
    'tree=$(export GIT_INDEX_FILE="$(mktemp -d)/index"; git read-tree HEAD',
    `git update-index -z --index-info < ${indexInfoFile}`,
    "git write-tree)",
    `git --literal-pathspecs restore --source="$tree" --staged --worktree --pathspec-file-nul --pathspec-from-file ${pathsFile}`,
  ].join(" && ");
  const script: Script = {
    planner: [
      {
        files: listPlanEntries(entries.map(({ path }) => path)),
        // A criterion with a command would run the checks a second time, on the base.
        criteria: [{ text: "The commit is applied.", command: null }],
        // The real subject could close an unrelated local issue, as in "Fix #2".
        subject: "chore: replay a commit",
      },
    ],
    implementer: [{ run: command }],
  };
  return { script, [Symbol.dispose]: () => directory.remove() };
}
