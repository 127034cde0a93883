import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { Sha } from "../../util/values.ts";
import type { Checkout } from "./checkout.ts";
import { formatIndexInfo, type IndexEntry } from "./entries.ts";
import { encodePaths } from "./path-encoding.ts";
import type { BundledCommit, CheckoutStart } from "./types.ts";
import { READ_STAGED_OBJECTS } from "./working-tree-status.ts";

export type { BundledCommit };

const MAX_BUNDLE_BYTES = 25 * 1024 * 1024;

const COMMIT_SCRIPT = `${READ_STAGED_OBJECTS}
entries=$1; shift
export GIT_INDEX_FILE="$GIT_DIR/commit-index"
cp -p "$GIT_DIR/index" "$GIT_INDEX_FILE"
cat > "$GIT_DIR/changes"
head -z -n "$entries" "$GIT_DIR/changes" | git update-index -z --index-info
tail -z -n "+$((entries + 1))" "$GIT_DIR/changes" | git update-index -z --add --replace --stdin
tree=$(git write-tree)
if [ $# = 1 ] && [ "$tree" = "$(git rev-parse "$1^{tree}")" ]; then exit; fi
commit=$(git commit-tree -m Work "\${@/#/-p}" "$tree")
git update-ref refs/heads/work "$commit"
git bundle create --quiet "$GIT_DIR/work.bundle" refs/heads/work --not "$@"
echo "$commit"`;

/** Creates one commit on `start.parents`, or returns null if it would be empty. It can be called again after a failure. */
export async function commitWork(
  checkout: Checkout,
  start: CheckoutStart,
  { changed, created }: { changed: readonly IndexEntry[]; created: readonly string[] },
): Promise<BundledCommit | null> {
  const input = encodePaths([...changed.map(formatIndexInfo), ...created]);
  const args = [String(changed.length), ...start.parents];
  const stdout = await checkout.git(COMMIT_SCRIPT, { args, input, binds: checkout.filterBinds });
  if (stdout === "") return null;
  return { commit: Sha.parse(stdout.trim()), bundle: await readBundle(join(checkout.paths.git, "work.bundle")) };
}

/** The sandbox wrote `path`, so its type and size are validated. */
export async function readBundle(path: string): Promise<Uint8Array> {
  await using file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  const stats = await file.stat();
  if (!stats.isFile()) throw new Error("The bundle of the work is not a regular file.");
  if (stats.size > MAX_BUNDLE_BYTES) {
    throw new Error(`The work is larger than ${MAX_BUNDLE_BYTES / 1024 / 1024} MB. Leave out build output and data.`);
  }
  return await file.readFile();
}
