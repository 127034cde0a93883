import { GITLINK_MODE } from "../gates/external-content.ts";
import type { Sha } from "../util/values.ts";
import { parseRawDiff, splitFields } from "./output.ts";
import type { ObjectStore } from "./store.ts";

type Side = { mode: string; id: string };

/** A path that differs between two trees. A side is null where the path does not exist. */
export type ChangedEntry = { path: string; before: Side | null; after: Side | null; typeChanged: boolean };

export const DIFF_TREE = ["diff-tree", "-r", "--no-renames", "--ignore-submodules=none"];

/** Fetches no blob. */
export async function listChangedEntries(
  store: Pick<ObjectStore, "git" | "ensureTrees">,
  from: Sha,
  to: Sha,
): Promise<ChangedEntry[]> {
  await store.ensureTrees([from, to]);
  const fields = splitFields(await store.git([...DIFF_TREE, "--raw", "-z", from, to]));
  return parseRawDiff(fields).map(({ path, status, oldMode, newMode, oldId, newId }) => ({
    path,
    before: status === "A" ? null : { mode: oldMode, id: oldId },
    after: status === "D" ? null : { mode: newMode, id: newId },
    typeChanged: status === "T",
  }));
}

/** Omits a submodule, whose id is a commit of another repository. */
export const listBlobIds = ({ before, after }: ChangedEntry): string[] =>
  [before, after].flatMap((side) => (side && side.mode !== GITLINK_MODE ? [side.id] : []));
