import { AsyncCache } from "../../util/cache.ts";
import type { Sha } from "../../util/values.ts";
import type { BareRepository } from "../workspace/bare-repository.ts";
import { CommitFiles } from "./commit-files.ts";
import { readGuides } from "./guides.ts";
import { readSkills } from "./skills.ts";
import type { Guidance } from "./types.ts";

const cache = new AsyncCache<Sha, Guidance>({ maxEntryCount: 1 });

/** Reads from `trusted`, the default branch's commit, so that a card cannot instruct its own agents. */
export const loadGuidance = (repository: BareRepository, trusted: Sha): Promise<Guidance> =>
  cache.get(trusted, async () => {
    const commit = await CommitFiles.open(repository, trusted);
    const { guides, documents } = await readGuides(commit);
    const skills = await readSkills(commit);
    return { guides, documents, skills, files: commit.files, omittedPaths: [...commit.omittedPaths] };
  });

/** The paths whose content instructs agents at `trusted`: guides, their imports, skills, and the targets of links. */
export async function listGuidancePaths(repository: BareRepository, trusted: Sha): Promise<Set<string>> {
  const { files, omittedPaths } = await loadGuidance(repository, trusted);
  return new Set([...files.entries().flatMap(([path, { realPath }]) => [path, realPath]), ...omittedPaths]);
}
