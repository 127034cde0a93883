// Reads and writes regular files of a tree in an `ObjectStore`.
import { memoize } from "../util/cache.ts";
import { Sha } from "../util/values.ts";
import type { Mirror } from "./mirror.ts";
import { isRegularFileMode } from "./output.ts";
import { withTemporaryIndex } from "./repository.ts";
import type { ObjectStore } from "./store.ts";
import { listTreeEntries, type TrackedFile } from "./tree.ts";

const MAX_FILE_BYTES = 2 ** 20;

async function listRegularFiles(store: ObjectStore, tree: Sha, pathspec: string): Promise<TrackedFile[]> {
  await store.ensureTrees([tree]);
  return (await listTreeEntries(store.git, [tree, "--", pathspec])).filter(({ mode }) => isRegularFileMode(mode));
}

const readBlob = async (store: ObjectStore, id: string) =>
  (await store.git(["cat-file", "blob", id])).stdout.toString();

export async function readFile(store: ObjectStore, tree: Sha, path: string): Promise<string | null> {
  // A `path` that ends in a slash lists the entries of a directory.
  const file = (await listRegularFiles(store, tree, path)).find((entry) => entry.path === path);
  if (!file) return null;
  await store.ensureBlobs([file.id]);
  const [blob] = await store.inspectObjects([file.id]);
  return blob && blob.bytes <= MAX_FILE_BYTES ? readBlob(store, file.id) : null;
}

/** Caches by blob id, because the trees of one repository mostly share these files. */
export function createDirectoryReader(store: ObjectStore): Mirror["readDirectory"] {
  const readCachedBlob = memoize(500, (id: string) => readBlob(store, id));
  return async (tree, directory) => {
    const files = await listRegularFiles(store, tree, `${directory}/`);
    await store.ensureBlobs(files.map(({ id }) => id));
    return new Map(await Promise.all(files.map(async ({ id, path }) => [path, await readCachedBlob(id)] as const)));
  };
}

/** Git rejects a path that is a directory of `tree`, or that has a file or a symbolic link as a parent. */
export async function withFiles(store: ObjectStore, tree: Sha, files: Readonly<Record<string, string>>): Promise<Sha> {
  await store.ensureTrees([tree]);
  return withTemporaryIndex(store.git, store.directory, tree, async (git) => {
    const entries = await Promise.all(
      Object.entries(files).map(async ([path, input]) => {
        const blob = await git(["hash-object", "-w", "--stdin"], { input });
        return ["--cacheinfo", `100644,${blob.text},${path}`];
      }),
    );
    await git(["update-index", "--add", ...entries.flat()]);
    return Sha.parse((await git(["write-tree", "--missing-ok"])).text);
  });
}
