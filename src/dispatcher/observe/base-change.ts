import { type BaseChange, type Commit, getSubject, listFirstParents } from "../../domain/history.ts";
import { findCardOfCommit } from "../../reconciler/card/branch/commit-message.ts";
import type { Sha } from "../../util/values.ts";
import type { DispatcherContext } from "../context.ts";
import { readTree } from "./branch.ts";
import type { ReadContext } from "./read-context.ts";

/** Null if `from` is not on the first-parent history of `to`, within the commits that GitHub lists. */
export async function readBaseChange(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  from: Sha,
  to: Sha,
): Promise<BaseChange | null> {
  const chain = listFirstParents(await dispatcher.github.listCommits(from, to), to);
  if (!chain.at(-1)?.parents.includes(from)) return null;
  const { methods } = await dispatcher.cache.shortLived.rules.get(
    "",
    () => dispatcher.github.getBranchRules(readContext.repository.defaultBranch),
    { now: readContext.now },
  );
  // With a personal token, its owner's own commits have the pipeline's login too. Only a merge names a pull request.
  const isMergeCommit = (commit: Commit) =>
    methods.every((method) => method === "rebase") || /\(#\d+\)$/.test(getSubject(commit));
  const cards = new Set<number>();
  const paths = new Set<string>();
  let commitCount = 0;
  for (const commit of chain) {
    const card = isMergeCommit(commit) ? findCardOfCommit(commit, readContext.identity) : null;
    if (card !== null) {
      cards.add(card);
      continue;
    }
    commitCount += 1;
    const trees = await Promise.all([
      readTree(dispatcher, commit.parents[0] ?? from),
      readTree(dispatcher, commit.sha),
    ]);
    for (const path of await dispatcher.mirror.listChangedPaths(...trees)) paths.add(path);
  }
  return { cards: [...cards], commitCount, paths: [...paths] };
}
