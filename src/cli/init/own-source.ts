// The repository and commit from which this CLI was built.
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { z } from "zod";
import type { CliCommit } from "../../doctor/source.ts";
import { Sha } from "../../util/values.ts";
import { getOriginRemote, parseRemote, queryGit, readFileOrNull } from "../checkout.ts";
import { packageRoot } from "../package.ts";

/** Where packing records the source, which a tarball would otherwise lose. */
export const SOURCE_FILE = "lib/source.json";

const Source = z.object({ repository: z.string().optional(), commit: z.string().optional() });
type Source = z.infer<typeof Source>;

const Lockfile = z.object({ packages: z.record(z.string(), z.object({ resolved: z.string().optional() })) });

// Without its own .git, git would report the enclosing project's repository.
const isClone = (root: string): boolean => existsSync(join(root, ".git"));

/** npm records the URL and commit of a package that it installed from git. */
function readLockfileSource(root: string): Source | null {
  const lockfile = readFileOrNull(join(root, "..", ".package-lock.json"));
  const entry =
    lockfile && Lockfile.parse(JSON.parse(lockfile.toString())).packages[relative(join(root, "../.."), root)];
  if (!entry?.resolved?.startsWith("git")) return null;
  return { repository: parseRemote(entry.resolved)?.repository, commit: entry.resolved.split("#")[1] };
}

/** There is no default repository: a copy that does not know its source has none. */
export function readOwnSource(root = packageRoot): Source {
  if (isClone(root))
    return { repository: getOriginRemote(root)?.repository, commit: queryGit(root, "rev-parse", "HEAD") ?? undefined };
  return (
    readLockfileSource(root) ?? Source.parse(JSON.parse(readFileOrNull(join(root, SOURCE_FILE))?.toString() ?? "{}"))
  );
}

export function readCliCommit(): CliCommit | null {
  const commit = Sha.safeParse(readOwnSource().commit).data;
  const hasAncestor = (sha: string) =>
    isClone(packageRoot) && queryGit(packageRoot, "merge-base", "--is-ancestor", sha, "HEAD") !== null;
  return commit ? { sha: commit, hasAncestor } : null;
}
