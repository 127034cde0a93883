// The initial tree of a build step: the card's branch, merged with its base and with unpushed work, as the order specifies.

import type { WorkOrder } from "../../domain/order.ts";
import { listProtectedPaths, listUnplannedPaths } from "../../gates/files.ts";
import type { Log } from "../../runner/log.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { Sha } from "../../util/values.ts";
import type { BareRepository } from "./bare-repository.ts";
import type { CheckoutStart } from "./checkout.ts";
import type { BundledCommit } from "./commit-work.ts";

export type BuildStart = CheckoutStart & {
  /** The merge of `parents`, without unpushed work, and the files that conflict in it. */
  parentTree: Sha;
  parentConflicts: readonly string[];
  /** Files that contain conflict markers. */
  conflicts: readonly string[];
  carried: "nothing" | "taken" | "lost";
  /** Unpushed changes that the plan does not allow. */
  dropped: readonly string[];
};

async function mergeParents(repository: BareRepository, [first, second]: CheckoutStart["parents"]) {
  if (!second) return { tree: first, conflicts: [] };
  await repository.history.findMergeBase(second, first);
  return repository.merge(first, second);
}

async function applyUnpushedWork(
  repository: BareRepository,
  order: WorkOrder,
  start: BuildStart,
  work: BundledCommit,
): Promise<BuildStart> {
  // The changes of `work` are relative to its own parents, which can differ from the branch's current head.
  const originalStart = await mergeParents(repository, await repository.unbundle(work));
  const changes = await repository.listChanges(originalStart.tree, work.commit);
  const paths = changes.map(({ path }) => path);
  const { generated, protected: protectedPatterns } = order.settings;
  const allowed = [...(order.plan?.files ?? []), ...originalStart.conflicts];
  const dropped = new Set([
    ...listUnplannedPaths(paths, allowed, generated),
    ...listProtectedPaths(paths, protectedPatterns),
  ]);
  const allowedChanges = changes.filter(({ path }) => !dropped.has(path));

  const { tree, conflicts } = await repository.applyChange(
    start.tree,
    originalStart.tree,
    await repository.withEntries(originalStart.tree, allowedChanges),
  );
  const rewrittenPaths = new Set(allowedChanges.map(({ path }) => path));
  const unresolvedConflicts = [...start.conflicts.filter((path) => !rewrittenPaths.has(path)), ...conflicts];
  return {
    ...start,
    tree,
    conflicts: unresolvedConflicts,
    carried: allowedChanges.length > 0 ? "taken" : "nothing",
    dropped: [...dropped],
  };
}

/** `unpushedWork` is "gone" if its artifact was deleted. */
export async function prepareBuildStart(
  repository: BareRepository,
  order: WorkOrder,
  unpushedWork: BundledCommit | "gone" | null,
  log: Log,
): Promise<BuildStart> {
  const { head, base } = order;
  const parents: [Sha, ...Sha[]] = head && order.merge ? [head, base] : [head ?? base];
  const { tree, conflicts } = await mergeParents(repository, parents);
  const start: BuildStart = {
    parents,
    tree,
    conflicts,
    parentTree: tree,
    parentConflicts: conflicts,
    carried: "nothing",
    dropped: [],
  };
  if (unpushedWork === null) return start;
  if (unpushedWork === "gone") return { ...start, carried: "lost" };
  try {
    return await applyUnpushedWork(repository, order, start, unpushedWork);
  } catch (error) {
    log.warning(`The unpushed work cannot be used: ${getErrorMessage(error)}`);
    return { ...start, carried: "lost" };
  }
}
