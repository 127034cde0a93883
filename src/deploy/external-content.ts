// Puts submodules and LFS content into the checkout of a deploy.

import { rm } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { z } from "zod";
import { LFS_FILTER, type LfsSource, runLfs, usesLfs } from "../git/lfs.ts";
import { initRepository } from "../git/repository.ts";
import { createGit, GitError, type Remote } from "../git/run.ts";
import {
  fetchPinnedCommit,
  formatEmptySubmodule,
  listSubmodules,
  MAX_SUBMODULE_DEPTH,
  SUBMODULE_CONCURRENCY,
  type Submodule,
} from "../git/submodules.ts";
import { listFiles, readConfigFile } from "../git/tree.ts";
import type { DeployContext } from "./context.ts";
import { StageFailure } from "./report.ts";

const LfsListing = z.object({ files: z.array(z.object({ name: z.string(), checkout: z.boolean() })).nullable() });

/** Replaces each pointer file with its content, or fails. A file that .lfsconfig excludes is removed. */
async function checkOutLfs(job: DeployContext, source: LfsSource): Promise<void> {
  try {
    await runLfs(source, ["pull", "origin"]);
    const { files } = LfsListing.parse(JSON.parse((await runLfs(source, ["ls-files", "--json"])).text));
    const pointerPaths = (files ?? []).filter(({ checkout }) => !checkout).map(({ name }) => name);
    if (pointerPaths.length === 0) return;
    if (!source.lfsconfig.has("lfs.fetchexclude") && !source.lfsconfig.has("lfs.fetchinclude")) {
      throw new GitError(`git lfs pull left pointer files: ${pointerPaths.join(", ")}`);
    }
    await Promise.all(pointerPaths.map((path) => rm(join(source.directory, path), { force: true })));
    job.log.info(`Removed ${pointerPaths.length} LFS pointer files that .lfsconfig excludes from fetching.`);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new StageFailure(
      "deploy",
      "Git LFS content could not be fetched. Production is untouched. " +
        "Check that the runner has git-lfs, that all LFS objects were pushed, and that the LFS quota is not used up.",
      error.message,
    );
  }
}

async function checkOutSubmodule(job: DeployContext, parentDirectory: string, submodule: Submodule, depth: number) {
  const { path, commit, remote } = submodule;
  if (!remote) return job.log.warning(formatEmptySubmodule(path, null));
  const directory = join(parentDirectory, path);
  const git = createGit(directory, remote, job.env);
  await initRepository(git, directory, { isBare: false });
  const error = await fetchPinnedCommit(git, commit);
  if (error) {
    // A workflow step with its own credentials can still run `git submodule update`.
    await rm(join(directory, ".git"), { recursive: true });
    return job.log.warning(formatEmptySubmodule(path, error));
  }
  await git(["remote", "add", "origin", remote.url]);
  await git(["checkout", "--quiet", "--detach", commit]);
  await checkOutExternalContent(job, directory, remote, depth);
}

/** `directory` is a checkout of `remote`, `depth` submodules below the root. */
export async function checkOutExternalContent(
  job: DeployContext,
  directory: string,
  remote: Remote,
  depth = 0,
): Promise<void> {
  const git = createGit(directory, remote, job.env);
  const files = await listFiles(git, "HEAD");
  if (await usesLfs(git, files)) {
    const lfsconfig = await readConfigFile(git, "HEAD", ".lfsconfig");
    await checkOutLfs(job, { directory, remote, origin: job.remote, lfsconfig, env: job.env });
    // Without the filter, `git status` would show every LFS file as modified.
    for (const setting of Object.entries(LFS_FILTER)) await git(["config", ...setting]);
  }
  if (depth >= MAX_SUBMODULE_DEPTH) return;
  const submodules = listSubmodules(files, await readConfigFile(git, "HEAD", ".gitmodules"), remote.url, job.remote);
  for (const submodule of submodules) {
    if (submodule.remote) await git(["config", `submodule.${submodule.name}.url`, submodule.remote.url]);
  }
  await pLimit(SUBMODULE_CONCURRENCY).map(submodules, (submodule) =>
    checkOutSubmodule(job, directory, submodule, depth + 1),
  );
}
