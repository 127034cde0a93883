// Submodules and LFS files have their content outside the repository, where the pipeline cannot push.

/** The mode of a submodule's tree entry. Its id is a commit of another repository. */
export const GITLINK_MODE = "160000";

type ExternalPaths = {
  submodules: readonly string[];
  /** The tracked files that the plan's entries cover. */
  coveredPaths: readonly string[];
  /** Those of the entries and of `coveredPaths` that .gitattributes assigns to LFS. */
  lfsPaths: ReadonlySet<string>;
};

const REMEDY = "Plan without it. If the card needs it, ask a person to push that change first.";

/** One message to the planner for each entry that can only mean a change to a submodule or an LFS file. */
export function listExternalContentErrors(entries: readonly string[], paths: ExternalPaths): string[] {
  const { submodules, coveredPaths, lfsPaths } = paths;
  return entries.flatMap((entry) => {
    const quoted = JSON.stringify(entry);
    const submodule = submodules.find((path) => entry === path || entry.startsWith(`${path}/`));
    if (submodule !== undefined) {
      return `${quoted} would change the submodule ${JSON.stringify(submodule)}, and a card cannot do that. ${REMEDY}`;
    }
    const files = entry.endsWith("/") ? coveredPaths.filter((path) => path.startsWith(entry)) : [entry];
    const isLfsOnly = files.length > 0 && files.every((path) => lfsPaths.has(path));
    return isLfsOnly ? `${quoted} is stored in Git LFS, and a card cannot change LFS files. ${REMEDY}` : [];
  });
}
