import type { Change } from "../domain/resources.ts";
import type { Sha } from "../util/values.ts";
import { hasMoreLines, isBinary, isReadable } from "./content.ts";
import { type ChangedEntry, DIFF_TREE, listBlobIds, listChangedEntries } from "./entries.ts";
import type { Diff } from "./mirror.ts";
import { joinLines } from "./output.ts";
import type { Git } from "./run.ts";
import { inspectObjects, type ObjectInfo, type ObjectStore } from "./store.ts";

const MIB = 2 ** 20;
/** `bytes` counts every changed file, before and after. */
const DIFF_LIMITS = { bytes: 32 * MIB, fileLines: 1_000_000 };

const createTooLargeDiff = (reason: string): Diff => ({ kind: "too-large", reason });

export async function computeDiff(
  store: Pick<ObjectStore, "git" | "ensureTrees" | "ensureBlobs">,
  from: Sha,
  to: Sha,
  limits: { files: number; lines: number },
): Promise<Diff> {
  const entries = await listChangedEntries(store, from, to);
  if (entries.length > limits.files)
    return createTooLargeDiff(`It changes ${entries.length} files; the limit is ${limits.files}.`);

  const ids = entries.flatMap(listBlobIds);
  await store.ensureBlobs(ids);
  const blobs = await inspectObjects(store.git, ids);
  const bytes = blobs.reduce((sum, blob) => sum + blob.bytes, 0);
  if (bytes > DIFF_LIMITS.bytes) {
    return createTooLargeDiff(
      `The changed files hold ${Math.ceil(bytes / MIB)} MiB; the limit is ${DIFF_LIMITS.bytes / MIB} MiB.`,
    );
  }

  const binaries = new Set<string>();
  for (const [id, content] of await readBlobs(store.git, blobs)) {
    // Git's memory grows with the lines that it compares, however short they are.
    if (hasMoreLines(content, DIFF_LIMITS.fileLines)) {
      return createTooLargeDiff(`A changed file has more than ${DIFF_LIMITS.fileLines} lines.`);
    }
    if (isBinary(content)) binaries.add(id);
  }

  const patch = await store.git([...DIFF_TREE, "--unified=0", "--text", "--no-ext-diff", "--no-textconv", from, to], {
    maxOutputBytes: 3 * DIFF_LIMITS.bytes,
  });
  const changes = parsePatch(patch.stdout, entries, binaries, limits.lines);
  return changes ? { kind: "changes", changes } : createTooLargeDiff(`It changes more than ${limits.lines} lines.`);
}

/** For a repository that has all objects of `from` and `to`. Only `DIFF_LIMITS` apply. */
export function computeLocalDiff(git: Git, from: Sha, to: Sha): Promise<Diff> {
  const skipFetch = async () => {};
  const limits = { files: Number.POSITIVE_INFINITY, lines: Number.POSITIVE_INFINITY };
  return computeDiff({ git, ensureTrees: skipFetch, ensureBlobs: skipFetch }, from, to, limits);
}

async function readBlobs(git: Git, blobs: readonly ObjectInfo[]): Promise<[string, Buffer][]> {
  const { stdout } = await git(["cat-file", "--batch"], { input: joinLines(blobs.map(({ id }) => id)) });
  let end = -1;
  return blobs.map(({ id, bytes }) => {
    const start = stdout.indexOf("\n", end + 1) + 1;
    end = start + bytes;
    return [id, stdout.subarray(start, end)];
  });
}

/** Returns null above `maxLineCount`. Sections are in the order of `entries`, so no quoted path has to be parsed. */
function parsePatch(
  patch: Buffer,
  entries: ChangedEntry[],
  binaries: Set<string>,
  maxLineCount: number,
): Change[] | null {
  const files = entries.map((entry) => ({ entry, change: createEmptyChange(entry, binaries) }));
  // A file that becomes a symbolic link is shown as a deletion and an addition.
  const sections = files.flatMap((file) => (file.entry.typeChanged ? [file, file] : [file])).values();
  let file: (typeof files)[number] | undefined;
  let line: number | null = null;
  let lineCount = 0;
  const isTextLine = (side: ChangedEntry["before"], text: string) => !binaries.has(side?.id ?? "") || isReadable(text);

  for (const row of splitLines(patch)) {
    const text = row.slice(1);
    if (row.startsWith("diff --git ")) {
      file = sections.next().value;
      line = null;
    } else if (row.startsWith("@@ ")) {
      line = Number(/\+(\d+)/.exec(row)?.[1]);
    } else if (file && line !== null && row.startsWith("+")) {
      if (isTextLine(file.entry.after, text)) {
        file.change.added.push({ line, text });
        lineCount++;
      }
      line++;
    } else if (file && line !== null && row.startsWith("-") && isTextLine(file.entry.before, text)) {
      file.change.removed.push(text);
      lineCount++;
    }
    if (lineCount > maxLineCount) return null;
  }
  return files.map(({ change }) => change);
}

function createEmptyChange({ path, before, after }: ChangedEntry, binaries: Set<string>) {
  const { mode = "", id = "" } = after ?? before ?? {};
  const status: Change["status"] = !before ? "added" : after ? "modified" : "deleted";
  const added: Change["added"][number][] = [];
  const removed: string[] = [];
  return { path, status, mode, blob: id, binary: binaries.has(id), added, removed };
}

function* splitLines(patch: Buffer): Generator<string> {
  for (let start = 0, end = patch.indexOf(10); end !== -1; start = end + 1, end = patch.indexOf(10, start)) {
    yield patch.toString("utf8", start, end);
  }
}
