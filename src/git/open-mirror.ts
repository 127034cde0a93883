import { memoize } from "../util/cache.ts";
import type { Sha } from "../util/values.ts";
import { containsCommit, listMergeBases, readCommit, writeCommit } from "./commits.ts";
import { computeDiff } from "./diff.ts";
import { listChangedEntries } from "./entries.ts";
import { createDirectoryReader, readFile, withFiles } from "./files.ts";
import { mergeCommits, revertChange } from "./merge.ts";
import type { Mirror } from "./mirror.ts";
import { pushRef } from "./push.ts";
import type { Remote } from "./run.ts";
import { openStore } from "./store.ts";
import { importBundle } from "./unbundle.ts";

export type MirrorOptions = Remote & { directory: string; env?: NodeJS.ProcessEnv };

/** Accesses neither the disk nor the network until a method is called. */
export function openMirror({ directory, url, token, env }: MirrorOptions): Mirror {
  const store = openStore(directory, { url, token }, env);
  return {
    unbundle: (bundle, commit, parents) => importBundle(store, bundle, commit, parents),
    readCommit: memoize(1_000, async (commit: Sha) => {
      await store.ensureCommits([commit]);
      return readCommit(store.git, commit);
    }),
    diff: memoize(4, (from, to, limits) => computeDiff(store, from, to, limits)),
    listChangedPaths: memoize(100, async (from, to) =>
      (await listChangedEntries(store, from, to)).map(({ path }) => path),
    ),
    findSecrets: async (changes) => (await import("./secrets.ts")).findSecrets(changes),
    readFile: memoize(16, (tree, path) => readFile(store, tree, path)),
    readDirectory: createDirectoryReader(store),
    withFiles: memoize(16, (tree, files) => withFiles(store, tree, files)),
    findMergeBase: memoize(1_000, async (a, b) => (await listMergeBases(store, a, b))[0] ?? null),
    containsCommit: memoize(1_000, (commit, ancestor) => containsCommit(store, commit, ancestor)),
    merge: memoize(1_000, (ours, theirs) => mergeCommits(store, ours, theirs)),
    revert: memoize(100, (onto, before, after) => revertChange(store, onto, before, after)),
    createCommit: memoize(100, (commit) => writeCommit(store, commit)),
    push: (ref, from, to) => pushRef(store, ref, from, to),
  };
}
