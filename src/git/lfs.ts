import { posix } from "node:path";
import { GITLINK_MODE } from "../gates/external-content.ts";
import { joinLines, joinWithNul, splitFields } from "./output.ts";
import { resolveRelatedRemote } from "./related-remote.ts";
import { createGit, type Git, GitError, type GitOutput, type Remote } from "./run.ts";
import type { TrackedFile } from "./tree.ts";

const LFS_ATTRIBUTE = /^[^#\n]*\sfilter=lfs(\s|$)/m;

/** Whether any .gitattributes file among `files` assigns the LFS filter. */
export async function usesLfs(git: Git, files: readonly TrackedFile[]): Promise<boolean> {
  const ids = files
    .filter(({ path, mode }) => path.endsWith(".gitattributes") && mode !== GITLINK_MODE)
    .filter(({ path }) => posix.basename(path) === ".gitattributes")
    .map(({ id }) => id);
  return ids.length > 0 && LFS_ATTRIBUTE.test((await git(["cat-file", "--batch"], { input: joinLines(ids) })).text);
}

/** Selects the LFS paths from the fields of `git check-attr -z filter`, which are triples of path, name and value. */
export const selectLfsPaths = (fields: readonly string[]): string[] =>
  fields.filter((_, index) => index % 3 === 0 && fields[index + 2] === "lfs");

/** Those of `paths` that the .gitattributes files in the index assign to LFS. The paths need not exist. */
export async function listLfsPaths(git: Git, paths: readonly string[]): Promise<string[]> {
  const input = joinWithNul(paths);
  return selectLfsPaths(splitFields(await git(["check-attr", "--cached", "-z", "--stdin", "filter"], { input })));
}

export type LfsSource = {
  /** A repository whose objects include the commit. */
  directory: string;
  remote: Remote;
  /** The job's own repository, whose server may receive the token. */
  origin: Remote;
  /** The parsed .lfsconfig file. */
  lfsconfig: ReadonlyMap<string, string>;
  env: NodeJS.ProcessEnv;
};

/** Runs `git lfs` against the endpoint that `lfsconfig` names, or else the default endpoint of `remote`. */
export async function runLfs(source: LfsSource, args: readonly string[]): Promise<GitOutput> {
  const { directory, remote, origin, lfsconfig, env } = source;
  const configuredUrl = lfsconfig.get("lfs.url") ?? lfsconfig.get("remote.origin.lfsurl");
  const endpoint = configuredUrl ? resolveRelatedRemote(configuredUrl, remote.url, origin) : getDefaultEndpoint(remote);
  if (!endpoint) throw new GitError("The LFS URL in .lfsconfig is not an HTTPS URL.");
  // These values override .lfsconfig, so git-lfs contacts no host but `endpoint` and the download URLs that it returns.
  const config = {
    "lfs.url": endpoint.url,
    "lfs.fetchinclude": lfsconfig.get("lfs.fetchinclude") ?? "",
    "lfs.fetchexclude": lfsconfig.get("lfs.fetchexclude") ?? "",
    "lfs.skipdownloaderrors": "false",
    "lfs.transfer.maxretries": "3",
    ...LFS_FILTER,
  };
  // Newer releases of git-lfs select files with an `:(attr:filter=lfs)` pathspec.
  const options = { online: true, config, env: { GIT_LITERAL_PATHSPECS: "0" } };
  return createGit(directory, endpoint, env)(["lfs", ...args], options);
}

/** What `git lfs install` configures. */
export const LFS_FILTER = {
  "filter.lfs.clean": "git-lfs clean -- %f",
  "filter.lfs.smudge": "git-lfs smudge -- %f",
  "filter.lfs.process": "git-lfs filter-process",
  "filter.lfs.required": "true",
};

const getDefaultEndpoint = (remote: Remote): Remote =>
  remote.url.startsWith("file:") ? remote : { ...remote, url: `${remote.url.replace(/\.git$/, "")}.git/info/lfs` };
