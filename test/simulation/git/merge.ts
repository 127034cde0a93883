import { merge } from "node-diff3";
import type { GitStore, TreeEdit } from "../../../src/emulator/github/git/store.ts";

type Objects = Pick<GitStore, "listChanges" | "read" | "writeBlob"> & {
  tree(sha: string): ReadonlyMap<string, { mode: string; sha: string }>;
};

/** Returns the edits that turn `ours` into the three-way merge. Unlike git, it detects no renames. */
export function mergeTrees(git: Objects, base: string, ours: string, theirs: string) {
  const conflicts: string[] = [];
  const edits = git.listChanges(base, theirs).flatMap(({ path }): TreeEdit[] => {
    const [old, mine, other] = [base, ours, theirs].map((side) => git.tree(side).get(path));
    if (mine?.sha === old?.sha || mine?.sha === other?.sha) return [{ path, mode: "100644", sha: null, ...other }];
    if (!mine || !other) {
      conflicts.push(path);
      return other ? [{ path, ...other }] : [];
    }
    const readLines = (side: string) => (git.read(side, path)?.toString() ?? "").split("\n");
    const { conflict, result } = merge(readLines(ours), readLines(base), readLines(theirs), {
      label: { a: ours, b: theirs },
    });
    if (conflict) conflicts.push(path);
    return [{ path, mode: mine.mode, sha: git.writeBlob(result.join("\n")) }];
  });
  return { edits, conflicts };
}
