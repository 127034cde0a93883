// Selects the Shipboard release that the workflows call, and that therefore receives the secrets.
import { isPlaceholder } from "../../doctor/source.ts";
import type { Release } from "../../doctor/workflow.ts";
import type { AdminApi } from "../../github/admin/index.ts";
import { SetupError } from "../../util/errors.ts";
import { formatShortSha, Sha } from "../../util/values.ts";
import { manifest } from "../package.ts";
import { readOwnSource } from "./own-source.ts";

type Flags = { from?: string; ref?: string };

function validateFlags({ from, ref }: Flags): void {
  if (from !== undefined && !/^[\w-]+\/(?!\.+$)[\w.-]+$/.test(from)) {
    throw new SetupError(`--from: "${from}" is not a repository. Write it as owner/name.`);
  }
  if (ref !== undefined && !/^\w[\w.-]*(\/\w[\w.-]*)*$/.test(ref)) {
    throw new SetupError(`--ref: "${ref}" is not a tag or a commit. Write one such as v${manifest.version}.`);
  }
}

/**
 * Returns a release whose `ref` is a commit, in a repository that contains the running CLI's own commit.
 * `called` lists the releases that the repository's workflows already call.
 */
export async function chooseRelease(flags: Flags, called: readonly Release[], admin: AdminApi): Promise<Release> {
  validateFlags(flags);
  const own = readOwnSource();
  const current = called.find((release) => !isPlaceholder(release));
  const repository = flags.from ?? current?.repository ?? own.repository;
  const ownCommit = Sha.safeParse(own.commit).data;
  if (!ownCommit) {
    throw new SetupError(
      "This CLI does not know its own commit, so it cannot verify a source. Run it from a git clone of Shipboard.",
    );
  }
  if (!repository) {
    throw new SetupError(
      "The workflows need a copy of Shipboard on GitHub, and this CLI has no remote there. " +
        "Push your clone of Shipboard to a repository of your own, and pass --from owner/name.",
    );
  }
  if (!(await admin.resolveCommit(repository, ownCommit))) {
    throw new SetupError(
      `${repository} does not contain this CLI's commit ${formatShortSha(ownCommit)}, or your token cannot read it. ` +
        "The workflows would hand it your keys, so nothing was changed. " +
        "If it is your copy of Shipboard, push that commit to it. Otherwise pass --from owner/name with one that is.",
    );
  }

  const resolveDescendant = async (ref: string) => {
    const commit = await admin.resolveCommit(repository, ref);
    return commit && (commit === ownCommit || (await admin.isAncestor(repository, ownCommit, commit))) ? commit : null;
  };
  if (flags.ref) {
    const commit = await resolveDescendant(flags.ref);
    if (commit) return { repository, ref: commit };
    throw new SetupError(
      `--ref: ${repository}@${flags.ref} does not exist, or does not contain this CLI's commit ${formatShortSha(ownCommit)}. ` +
        "To use an older release, check it out in your clone of Shipboard, and pass --ref again.",
    );
  }
  if (current?.repository !== repository) return { repository, ref: ownCommit };
  // A pinned commit is kept. A tag counts only in the CLI's own repository: elsewhere anyone may have made it.
  const pinnedCommit = Sha.safeParse(current.ref).success
    ? await admin.resolveCommit(repository, current.ref)
    : repository === own.repository && (await resolveDescendant(current.ref));
  return { repository, ref: pinnedCommit || ownCommit };
}
