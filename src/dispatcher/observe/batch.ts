import type { Batch } from "../../domain/repository-state.ts";
import type { BatchSnapshot } from "../../domain/snapshot.ts";
import { getBatchBranch } from "../../reconciler/merge-queue/batch.ts";
import type { DispatcherContext } from "../context.ts";
import { readBaseChange } from "./base-change.ts";
import { readTree } from "./branch.ts";
import { readPullCi } from "./commit-ci.ts";
import type { ReadContext } from "./read-context.ts";

/** The batch's trees are deterministic, so each job recomputes them. */
export async function readBatch(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  batch: Batch,
): Promise<BatchSnapshot> {
  const { mirror, github, writeLog } = dispatcher;
  const trees = [await readTree(dispatcher, batch.base)];
  let head = batch.base;
  for (const member of batch.members) {
    const { tree, conflicts } = await mirror.merge(head, member.head);
    if (conflicts.length > 0) break;
    trees.push(tree);
    head = await mirror.createCommit({
      tree,
      parents: [head, member.head],
      message: `chore: test card ${member.card} in a batch`,
      at: batch.at,
    });
  }
  const branch = getBatchBranch(batch);
  const pushed = readContext.branches.get(branch) ?? null;
  const base = { branch: readContext.repository.defaultBranch, tip: batch.base };
  const opened = writeLog.openedPulls.get(branch);
  const [pull, pushedTree, ci, tipTree] = await Promise.all([
    pushed && github.findPull(branch),
    pushed && readTree(dispatcher, pushed),
    pushed && readPullCi(dispatcher, readContext, { sha: pushed, branch, base }),
    readTree(dispatcher, readContext.tip),
  ]);
  // Batch numbers restart at 1 after the repository's state is lost, so a closed pull request may be an older batch's.
  const own = pull?.open || pull?.number === opened ? pull : null;
  return {
    trees,
    pushed,
    pushedTree,
    pull: own ?? (opened === undefined ? null : { number: opened, open: true }),
    ci,
    tipTree,
    baseChange: trees.includes(tipTree)
      ? null
      : await readBaseChange(dispatcher, readContext, batch.base, readContext.tip),
  };
}
