// Writes the commits of a push: attributed to the pipeline's account, signed off and signed where required.

import type { Push } from "../../domain/effects.ts";
import type { CommitAuthor } from "../../domain/history.ts";
import type { CommitSpec, Snapshot } from "../../domain/snapshot.ts";
import { PushRejectedError } from "../../git/mirror.ts";
import { appendSignOff, removeSkipMarker } from "../../reconciler/card/branch/commit-message.ts";
import { SetupError } from "../../util/errors.ts";
import type { Sha, Time } from "../../util/values.ts";
import type { DispatcherContext } from "../context.ts";

type AuthoredCommitSpec = CommitSpec & { message: string; at: Time; author: CommitAuthor };

/** Only GitHub can sign for an App, and only a tree that it has. So the commit first goes to a ref that no workflow sees. */
async function createSignedCommit({ mirror, github }: DispatcherContext, unsigned: Sha, message: string): Promise<Sha> {
  const staging = `refs/shipboard/${unsigned}`;
  await mirror.push(staging, null, unsigned);
  try {
    const { sha, signed } = await github.createCommit({ ...(await mirror.readCommit(unsigned)), message });
    if (signed) return sha;
    throw new SetupError(
      "The branch rules require signed commits, and GitHub signs none for a personal token. Use a GitHub App.",
    );
  } finally {
    await mirror.push(staging, unsigned, null);
  }
}

async function writeCommit(dispatcher: DispatcherContext, snapshot: Snapshot, spec: AuthoredCommitSpec): Promise<Sha> {
  const unsigned = await dispatcher.mirror.createCommit(spec);
  if (!snapshot.rules.signedCommits) return unsigned;
  // GitHub signs only commits that it attributes to the App, so another author is kept as a co-author.
  const { name, email } = spec.author;
  const isOwn = email === (await dispatcher.github.getCommitAuthor(snapshot.identity)).email;
  const message = isOwn ? spec.message : `${spec.message.trimEnd()}\n\nCo-authored-by: ${name} <${email}>`;
  return createSignedCommit(dispatcher, unsigned, message);
}

/** The dispatcher writes a squash commit's message itself, so the markers in the branch's history do not reach the base. */
const isSquashMerged = ({ rules }: Snapshot): boolean => rules.methods.includes("squash") && !rules.mergeQueue;

/** Recreates the commits of `base..head` that have the skip marker, and their descendants. Returns the new head. */
async function removeSkipMarkers(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  base: Sha,
  head: Sha,
): Promise<Sha> {
  const replacements = new Map<Sha, Sha>();
  const commits = await dispatcher.github.listCommits(base, head);
  // A person's commit keeps its id and signature wherever the merge method allows.
  if (isSquashMerged(snapshot) && commits.some(({ login }) => login !== snapshot.identity)) return head;
  for (const commit of commits) {
    const message = removeSkipMarker(commit.message);
    if (message === commit.message && !commit.parents.some((parent) => replacements.has(parent))) continue;
    // The owner of a personal token has the pipeline's login, but only the pipeline's commits have the marker.
    if (message === commit.message && isSquashMerged(snapshot)) return head;
    const parents = commit.parents.map((parent) => replacements.get(parent) ?? parent);
    const { tree, author, authoredAt } = commit;
    replacements.set(
      commit.sha,
      await writeCommit(dispatcher, snapshot, { tree, parents, message, author, at: authoredAt }),
    );
  }
  return replacements.get(head) ?? head;
}

export async function applySignOff(
  { github }: DispatcherContext,
  { config, identity }: Snapshot,
  message: string,
): Promise<string> {
  return config.commit.signOff ? appendSignOff(message, await github.getCommitAuthor(identity)) : message;
}

/** Returns the commit that the branch of `push` is to point at. */
async function createPushCommit(dispatcher: DispatcherContext, snapshot: Snapshot, push: Push): Promise<Sha> {
  const { commit, at, removeSkipMarkersSince: base } = push;
  const parents = await Promise.all(
    commit.parents.map((parent) =>
      base !== undefined && parent === push.from ? removeSkipMarkers(dispatcher, snapshot, base, parent) : parent,
    ),
  );
  const author = await dispatcher.github.getCommitAuthor(snapshot.identity);
  const message = await applySignOff(dispatcher, snapshot, push.message);
  return writeCommit(dispatcher, snapshot, { tree: commit.tree, parents, message, at, author });
}

/** Returns the pushed commit, or null if the branch is no longer at `push.from`. */
export async function pushCommit(dispatcher: DispatcherContext, snapshot: Snapshot, push: Push): Promise<Sha | null> {
  const { removeSkipMarkersSince, ...fastForward } = push;
  const sha = await createPushCommit(dispatcher, snapshot, push);
  try {
    return (await dispatcher.mirror.push(`refs/heads/${push.branch}`, push.from, sha)) ? sha : null;
  } catch (error) {
    // Branch rules can forbid the force push that removes the markers.
    const canKeepMarkers = removeSkipMarkersSince !== undefined && isSquashMerged(snapshot);
    if (error instanceof PushRejectedError && canKeepMarkers) return pushCommit(dispatcher, snapshot, fastForward);
    throw error;
  }
}
