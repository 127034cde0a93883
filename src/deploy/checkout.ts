import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pRetry from "p-retry";
import { splitFields } from "../git/output.ts";
import { fetchRefspecs, initRepository } from "../git/repository.ts";
import { createGit, type Git, GitError } from "../git/run.ts";
import { TAG_REFSPECS } from "../git/tags.ts";
import type { Sha } from "../util/values.ts";
import type { DeployContext } from "./context.ts";
import { checkOutExternalContent } from "./external-content.ts";

/** A subdirectory, which preserves files that earlier steps wrote to the workspace, such as credentials. */
export const getCheckoutDirectory = (job: DeployContext): string => join(job.workspace, "shipboard-checkout");
export const getChangedPathsFile = (job: DeployContext): string =>
  join(job.context.tempDirectory, "shipboard-changed-paths");

/** Deploy commands have no token for later fetches, so they get the whole history except large old blobs. */
const HISTORY_FILTER = "blob:limit=1m";

const fetchCommits = (git: Git, refspecs: readonly string[]) =>
  fetchRefspecs(git, refspecs, { filter: HISTORY_FILTER });

const listAllPaths = async (git: Git, commit: Sha) =>
  splitFields(await git(["ls-tree", "-r", "-z", "--name-only", commit]));

async function listChangedPaths(
  job: DeployContext,
  git: Git,
  liveCommits: readonly Sha[],
  commit: Sha,
): Promise<string[]> {
  const otherCommits = liveCommits.filter((sha) => sha !== commit);
  try {
    await fetchCommits(git, otherCommits);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    // A force push can remove a commit, which must not prevent a rollback.
    job.log.warning(`The live commit could not be fetched, so every path counts as changed. ${error.message}`);
    return listAllPaths(git, commit);
  }
  const diffs = otherCommits.map((sha) => git(["diff-tree", "-r", "-z", "--name-only", "--no-renames", sha, commit]));
  return [...new Set((await Promise.all(diffs)).flatMap(splitFields))].sort();
}

/** Checks out `commit` and writes the paths that differ from any of `liveCommits`, or all paths if that is null. */
export async function checkOutCommit(
  job: DeployContext,
  commit: Sha,
  liveCommits: readonly Sha[] | null,
): Promise<void> {
  const directory = getCheckoutDirectory(job);
  await rm(directory, { recursive: true, force: true });

  const git = createGit(directory, job.remote, job.env);
  await initRepository(git, directory, { isBare: false });
  await git(["remote", "add", "origin", job.remote.url]);
  const { defaultBranch } = await job.github.getRepository();
  const trackingRef = `refs/remotes/origin/${defaultBranch}`;
  const refspecs = [commit, `+refs/heads/${defaultBranch}:${trackingRef}`, ...TAG_REFSPECS];
  await pRetry(() => fetchCommits(git, refspecs), { retries: 2 });
  await git(["symbolic-ref", "refs/remotes/origin/HEAD", trackingRef]);
  await git(["update-ref", `refs/heads/${defaultBranch}`, trackingRef]);
  // Online, to fetch the commit's own files that `HISTORY_FILTER` left out.
  await pRetry(() => git(["checkout", "--quiet", "--force", "--detach", commit], { online: true }), { retries: 2 });
  await checkOutExternalContent(job, directory, job.remote);

  const paths = await (liveCommits ? listChangedPaths(job, git, liveCommits, commit) : listAllPaths(git, commit));
  // Unquoted, a name with a line break would be parsed as two paths, of which the second is arbitrary.
  const lines = paths.map((path) => `${/[\r\n]/.test(path) ? JSON.stringify(path) : path}\n`);
  await writeFile(getChangedPathsFile(job), lines.join(""));
  job.log.info(`Checked out ${commit}. Changed paths: ${paths.length}.`);
}
