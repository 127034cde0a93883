import { diffIndices } from "node-diff3";
import type { Change } from "../../../src/domain/resources.ts";
import type { FileChange } from "../../../src/emulator/github/git/store.ts";
import { type Caller, type Repo, requireFound, toTimestamp } from "../../../src/emulator/github/index.ts";
import { hasPermission } from "../../../src/emulator/github/model/access.ts";
import { findRuleViolation, findWorkflowViolation } from "../../../src/emulator/github/model/push-rules.ts";
import { moveRef } from "../../../src/emulator/github/model/pushes.ts";
import { isBinary } from "../../../src/git/content.ts";
import { InvalidBundleError, type Mirror, PushRejectedError } from "../../../src/git/mirror.ts";
import { findSecrets } from "../../../src/git/secrets.ts";
import { Sha } from "../../../src/util/values.ts";
import type { MemoryGit, Merge } from "./objects.ts";

/** The objects are shared already, so a bundle only has to name its commit. */
export const createBundle = (commit: string): Uint8Array => Buffer.from(`bundle ${commit}`);

export function writeCommit(git: MemoryGit, commit: Parameters<Mirror["createCommit"]>[0]): Sha {
  const { tree, parents, message, at } = commit;
  const author = {
    name: "Shipboard",
    email: "shipboard@users.noreply.github.com",
    ...commit.author,
    date: toTimestamp(at),
  };
  return Sha.parse(git.writeCommit({ tree, parents: [...parents], message, author, committer: author }));
}

const splitLines = (content: Buffer | null) =>
  content?.length ? content.toString().replace(/\n$/, "").split("\n") : [];

function createChange(git: MemoryGit, from: Sha, to: Sha, { path, status }: FileChange): Change {
  const entry = requireFound(git.tree(to).get(path) ?? git.tree(from).get(path));
  const binary = isBinary(git.blob(entry.sha));
  const hunks = binary ? [] : diffIndices(splitLines(git.read(from, path)), splitLines(git.read(to, path)));
  return {
    path,
    status: status === "removed" ? "deleted" : status,
    mode: entry.mode,
    blob: entry.sha,
    binary,
    added: hunks.flatMap(({ buffer2: [start], buffer2Content }) =>
      buffer2Content.map((text, index) => ({ line: start + index + 1, text })),
    ),
    removed: hunks.flatMap(({ buffer1Content }) => buffer1Content),
  };
}

const toMergeResult = ({ tree, conflicts }: Merge) => ({ tree: Sha.parse(tree), conflicts });

/** `getPusher` returns the caller that the job's git token identifies. */
export function createMemoryMirror(git: MemoryGit, repo: Repo, getPusher: () => Promise<Caller>): Mirror {
  const read = (commit: Sha) => {
    const { tree, parents } = requireFound(git.getCommit(commit), `There is no commit ${commit}.`);
    return { tree: tree as Sha, parents: parents as Sha[] };
  };
  return {
    async unbundle(bundle, commit, parents) {
      if (!git.getCommit(commit) || Buffer.compare(bundle, createBundle(commit)) !== 0)
        throw new InvalidBundleError(`The bundle lacks the commit ${commit}.`);
      if (read(commit).parents.join() !== parents.join())
        throw new InvalidBundleError(`The commit's parents are not [${parents.join(", ")}].`);
    },
    readCommit: async (commit) => read(commit),
    async diff(from, to, timeoutMs) {
      const entries = git.listChanges(from, to);
      if (entries.length > timeoutMs.files)
        return { kind: "too-large", reason: `It changes ${entries.length} files; the limit is ${timeoutMs.files}.` };
      const changes = entries.map((entry) => createChange(git, from, to, entry));
      const lines = changes.reduce((sum, { added, removed }) => sum + added.length + removed.length, 0);
      return lines > timeoutMs.lines
        ? { kind: "too-large", reason: `It changes more than ${timeoutMs.lines} lines.` }
        : { kind: "changes", changes };
    },
    listChangedPaths: async (from, to) => git.listChanges(from, to).map(({ path }) => path),
    findSecrets: findSecrets,
    readFile: async (tree, path) => git.read(tree, path)?.toString() ?? null,
    readDirectory: async (tree, directory) =>
      new Map(
        git
          .list(tree, directory)
          .filter((path) => !path.includes("/", directory.length + 1))
          .map((path) => [path, requireFound(git.read(tree, path)).toString()]),
      ),
    withFiles: async (tree, files) => Sha.parse(git.writeFiles(tree, files)),
    findMergeBase: async (a, b) => git.findMergeBase(a, b) as Sha | null,
    containsCommit: async (commit, ancestor) => git.getAncestors(commit).has(ancestor),
    merge: async (ours, theirs) => toMergeResult(git.merge(ours, theirs)),
    revert: async (onto, before, after) => toMergeResult(git.merge(onto, before, after)),
    createCommit: async (commit) => writeCommit(git, commit),
    async push(ref, from, to) {
      const caller = await getPusher();
      if (!hasPermission(caller, repo, "contents", "write"))
        throw new PushRejectedError(`Permission to ${repo.fullName}.git denied.`);
      const present = git.refs.get(ref) ?? null;
      if (to !== null && present === to) return true;
      if (present !== from) return false;
      const refusal = findWorkflowViolation(repo, caller, ref, to) ?? findRuleViolation(repo, ref, to);
      if (refusal) throw new PushRejectedError(refusal);
      moveRef(repo, caller, ref, to);
      return true;
    },
  };
}
