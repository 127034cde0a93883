// Separates the agent's changes from the output of `setup` and `prepare`.
import { isLockfile, listUnplannedPaths } from "../../gates/files.ts";
import type { WorkingTreeStatus } from "./working-tree-status.ts";

export type ChangeScope = { files: readonly string[]; generated: readonly string[] };

/** `before` was read just before the agent ran, and `current` after it. */
export function excludeSetupOutputs(
  before: WorkingTreeStatus,
  current: WorkingTreeStatus,
  { files, generated }: ChangeScope,
) {
  const plannedPaths = new Set(files);
  const setupCreatedPaths = new Set(before.created);
  const setupChanges = new Map(before.changed.map(({ path, after }) => [path, after]));
  const isPlanned = (path: string, entries: readonly string[]) => listUnplannedPaths([path], entries, []).length === 0;

  // An agent that installs or builds again adds more output to a directory that `setup` created.
  const isInSetupDirectory = (path: string) =>
    before.untrackedDirectories.some((directory) => {
      if (!path.startsWith(directory)) return false;
      const nestedEntries = files.filter((entry) => entry.startsWith(directory));
      return nestedEntries.length === 0 || !isPlanned(path, nestedEntries);
    });

  // A file that `setup` regenerated cannot be distinguished from one that the agent regenerated.
  const isExpectedChange = (path: string) =>
    plannedPaths.has(path) || (!isLockfile(path) && listUnplannedPaths([path], [], generated).length === 0);

  const isNewWork = (path: string) =>
    plannedPaths.has(path) || !(setupCreatedPaths.has(path) || isInSetupDirectory(path));

  return {
    changed: [
      ...current.changed.filter(({ path, after }) => setupChanges.get(path) !== after || isExpectedChange(path)),
      ...current.staged.filter(({ path }) => isNewWork(path)),
    ],
    created: current.created.filter(isNewWork),
  };
}
