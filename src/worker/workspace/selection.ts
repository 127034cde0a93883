// Decides which of an agent's changes are committed.
import { createPlanMatcher } from "../../gates/files.ts";
import { type IndexEntry, isDeleted } from "./entries.ts";
import { type ChangeScope, excludeSetupOutputs } from "./setup-outputs.ts";
import type { WorkingTreeStatus } from "./working-tree-status.ts";

export type Selection = {
  changed: readonly IndexEntry[];
  created: readonly string[];
  /** One message to the agent for each change that no card may make. These changes are not committed. */
  unsupported: string[];
  /** Entries of the plan for which the agent wrote only files that `git add` skips, and planned nested repositories. */
  omitted: string[];
};

const quotePath = (path: string) => JSON.stringify(path.toWellFormed());

/** `before` was read just before the agent ran, and `after` after it. */
export function selectChanges(before: WorkingTreeStatus, after: WorkingTreeStatus, scope: ChangeScope): Selection {
  const work = excludeSetupOutputs(before, after, scope);
  const submodules = new Set(after.submodules);
  // The pipeline cannot upload an LFS object. Deleting a pointer needs none.
  const writtenPaths = [...work.changed.filter((entry) => !isDeleted(entry)).map(({ path }) => path), ...work.created];
  const lfsPaths = new Set(writtenPaths).intersection(new Set(after.lfsPaths));
  const isSupported = (path: string) => !submodules.has(path) && !lfsPaths.has(path);
  const changed = work.changed.filter(({ path }) => isSupported(path));
  const created = work.created.filter(isSupported);

  const committedPaths = [...changed.map(({ path }) => path), ...created];
  const skippedPaths = [...new Set(after.skipped).difference(new Set(before.skipped))];
  const isOmitted = (entry: string) => {
    const isCovered = createPlanMatcher([entry, `${entry}/`]);
    return skippedPaths.some(isCovered) && !committedPaths.some(isCovered);
  };
  const isPlanned = createPlanMatcher(scope.files);
  const nestedRepositories = [
    ...new Set(after.nestedRepositories).difference(new Set(before.nestedRepositories)),
  ].filter((directory) => isPlanned(directory) || scope.files.some((entry) => entry.startsWith(directory)));
  return {
    changed,
    created,
    unsupported: [
      ...[...submodules.difference(new Set(before.submodules))].map(
        (path) => `You changed the submodule ${quotePath(path)}, and a card cannot do that. Undo that change.`,
      ),
      ...[...lfsPaths].map(
        (path) => `${quotePath(path)} is stored in Git LFS, and a card cannot change LFS files. Undo that change.`,
      ),
    ],
    omitted: [...new Set([...scope.files.filter(isOmitted), ...nestedRepositories])],
  };
}
