import { Sha } from "../util/values.ts";
import { listMergeBases, writeTemporaryCommit } from "./commits.ts";
import { listBlobIds, listChangedEntries } from "./entries.ts";
import type { MergedTree } from "./mirror.ts";
import { splitFields } from "./output.ts";
import { type Git, GitError, type GitOptions } from "./run.ts";
import { type ObjectStore, PARTIAL_CLONE_CONFIG } from "./store.ts";

/** Merges two commits without a working tree. A directory rename conflict has no path, so only `isClean` shows it. */
export async function runMergeTree(
  git: Git,
  ours: Sha,
  theirs: Sha,
  options: GitOptions = {},
): Promise<MergedTree & { isClean: boolean }> {
  const args = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs];
  const output = await git(args, { ...options, allowedExitCodes: [1] });
  const [tree, ...conflicts] = splitFields(output);
  if (!tree) throw new GitError(`git merge-tree failed: ${output.stderr}`);
  return { tree: Sha.parse(tree), conflicts, isClean: output.code === 0 };
}

/** Returns commits for `ours` and `theirs` whose merge base is `base`, because git 2.39 has no `--merge-base`. */
export async function writeMergeSides(git: Git, base: Sha, ours: Sha, theirs: Sha): Promise<[Sha, Sha]> {
  const parents = [await writeTemporaryCommit(git, base)];
  return Promise.all([writeTemporaryCommit(git, ours, parents), writeTemporaryCommit(git, theirs, parents)]);
}

export async function mergeCommits(store: ObjectStore, ours: Sha, theirs: Sha): Promise<MergedTree> {
  const bases = await listMergeBases(store, ours, theirs);
  await store.ensureTrees([ours, theirs, ...bases]);
  const blobIds = await Promise.all(bases.map((base) => listBlobsChangedOnBothSides(store, base, ours, theirs)));
  await store.ensureBlobs(blobIds.flat());
  // Online, because only git knows which other blobs its rename detection needs. It fetches them in one request.
  const options = { online: true, config: PARTIAL_CLONE_CONFIG };
  const { tree, conflicts, isClean } = await runMergeTree(store.git, ours, theirs, options);
  return { tree, conflicts: isClean || conflicts.length > 0 ? conflicts : ["."] };
}

async function listBlobsChangedOnBothSides(store: ObjectStore, base: Sha, ours: Sha, theirs: Sha): Promise<string[]> {
  const sides = await Promise.all([ours, theirs].map((side) => listChangedEntries(store, base, side)));
  const byPath = Map.groupBy(sides.flat(), ({ path }) => path);
  return [...byPath.values()]
    .filter((entries) => entries.length > 1)
    .flatMap((entries) => entries.flatMap(listBlobIds));
}

/** A merge of `onto` and `before`, with `after` as the merge base. */
export async function revertChange(store: ObjectStore, onto: Sha, before: Sha, after: Sha): Promise<MergedTree> {
  await store.ensureTrees([onto, before, after]);
  return mergeCommits(store, ...(await writeMergeSides(store.git, after, onto, before)));
}
