import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { MINUTE, type Sha } from "../util/values.ts";
import { readCommit } from "./commits.ts";
import { InvalidBundleError } from "./mirror.ts";
import { joinLines, splitOutputLines } from "./output.ts";
import { extractPack, measurePack } from "./pack.ts";
import { type Git, GitError } from "./run.ts";
import type { ObjectStore } from "./store.ts";

/** About 700,000 entries. A few trees that reference each other can expand to billions. */
const MAX_LISTING_BYTES = 64 * 2 ** 20;

/** `blob` or `tree`, a space, and an object id. */
const OBJECT_LENGTH = 45;

/** fsck reads the blob of every such entry in a tree of the pack, and fails if the mirror lacks it. */
const FSCK_READ_PATH = /(^|\/)\.git(attributes|modules)"?$/i;

/** `object` is `type id`. `path` is quoted as by git, and empty for the root tree. */
type ListedObject = { object: string; path: string };

/** Unpacks into a quarantine directory, and imports only the objects of `commit`. */
export async function importBundle(
  store: ObjectStore,
  bundle: Uint8Array,
  commit: Sha,
  parents: readonly Sha[],
): Promise<void> {
  const pack = extractPack(bundle);
  const deltaBases = measurePack(pack);

  await store.ensureTrees(parents);
  const parentObjects = (await Promise.all(parents.map((parent) => listObjects(store.git, parent)))).flat();
  const inherited = new Set(parentObjects.map(({ object }) => object));
  const fetchInherited = (ids: readonly string[]) => store.ensureBlobs(ids.filter((id) => inherited.has(`blob ${id}`)));
  await fetchInherited([...deltaBases, ...listFsckBlobs(parentObjects)]);

  await store.git(["rev-parse", "--git-dir"]);
  const objects = resolve(store.directory, "objects");
  const quarantine = await mkdtemp(join(objects, "incoming-"));
  try {
    await mkdir(join(quarantine, "pack"));
    const quarantineOnlyEnv = { GIT_OBJECT_DIRECTORY: quarantine };
    const env = { ...quarantineOnlyEnv, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects) };
    const git: Git = (args, options) =>
      store.git(args, { env, timeoutMs: 2 * MINUTE, ...options }).catch(throwInvalidBundle);

    await git(["index-pack", "--stdin", "--fix-thin"], { input: pack });
    const requireObjects = async (requested: readonly string[]) => {
      const present = new Set(
        (await store.inspectObjects(requested.map(getObjectId), quarantineOnlyEnv)).map(
          ({ type, id }) => `${type} ${id}`,
        ),
      );
      const missing = requested.find((object) => !present.has(object));
      if (missing) throw new InvalidBundleError(`The bundle lacks the ${missing}.`);
    };

    await requireObjects([`commit ${commit}`]);
    const header = await readCommit(git, commit);
    if (header.parents.join() !== parents.join()) {
      throw new InvalidBundleError(
        `The commit's parents are [${header.parents.join(", ")}], not [${parents.join(", ")}].`,
      );
    }
    const listing = await listObjects(git, commit);
    const newObjects = [...new Set(listing.map(({ object }) => object))].filter((object) => !inherited.has(object));
    await requireObjects(newObjects);

    // A new .gitattributes can have the content of any inherited file, so fsck runs only after the tree was listed.
    await fetchInherited(listFsckBlobs(listing));
    await git(["index-pack", "--stdin", "--fix-thin", "--fsck-objects"], { input: pack });

    const input = joinLines([commit, ...newObjects.map(getObjectId)]);
    await store.git(["pack-objects", "--quiet", "--window=0", join(objects, "pack", "pack")], { env, input });
  } finally {
    await rm(quarantine, { recursive: true, force: true });
  }
}

/** The tree of `commit` and every object in it. Submodules belong to other repositories. */
async function listObjects(git: Git, commit: Sha): Promise<ListedObject[]> {
  const format = "--format=%(objecttype) %(objectname) %(path)";
  const [{ tree }, listing] = await Promise.all([
    readCommit(git, commit),
    git(["ls-tree", "-r", "-t", format, commit], { maxOutputBytes: MAX_LISTING_BYTES }),
  ]);
  return [`tree ${tree}`, ...splitOutputLines(listing)]
    .filter((line) => !line.startsWith("commit "))
    .map((line) => ({ object: line.slice(0, OBJECT_LENGTH), path: line.slice(OBJECT_LENGTH + 1) }));
}

const listFsckBlobs = (listing: readonly ListedObject[]): string[] =>
  listing.filter(({ path }) => FSCK_READ_PATH.test(path)).map(({ object }) => getObjectId(object));

const getObjectId = (object: string): string => object.slice(-40);

function throwInvalidBundle(error: unknown): never {
  throw error instanceof GitError ? new InvalidBundleError(`The bundle is invalid: ${error.message}`) : error;
}
