import { MAX_ISSUE_COUNT } from "../../domain/answers.ts";
import { getMilestone } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import type { Change } from "../../domain/resources.ts";
import type { BranchSnapshot, CardSnapshot, CommitSpec } from "../../domain/snapshot.ts";
import { growingRecords, hasOnlyAdditions, mergeBothSides } from "../../gates/changelog-files.ts";
import { isOwnTicketDoc } from "../../reconciler/ticket-docs.ts";
import type { Sha } from "../../util/values.ts";
import type { DispatcherContext } from "../context.ts";
import type { ReadContext } from "./read-context.ts";

/** A milestone's branch holds many cards, each within the limits. */
export function getDiffLimits({ config }: ReadContext, cardState?: CardState) {
  const cards = cardState && getMilestone(cardState) ? MAX_ISSUE_COUNT : 1;
  return { files: config.limits.diffFiles * cards, lines: config.limits.diffLines * cards };
}

export const readTree = async ({ mirror }: DispatcherContext, commit: Sha): Promise<Sha> =>
  (await mirror.readCommit(commit)).tree;

/** Merges like git, but keeps both sides of a changelog file to which each only added entries. */
async function mergeWithUnion({ mirror }: DispatcherContext, ours: Sha, theirs: Sha) {
  const merged = { ...(await mirror.merge(ours, theirs)), isUnionMerged: false };
  if (merged.conflicts.length === 0 || !merged.conflicts.every((path) => growingRecords.includes(path))) return merged;
  const files: Record<string, string> = {};
  const commits = [(await mirror.findMergeBase(ours, theirs)) ?? ours, ours, theirs];
  const trees = await Promise.all(commits.map(async (commit) => (await mirror.readCommit(commit)).tree));
  for (const path of merged.conflicts) {
    const [before, ...sides] = await Promise.all(trees.map((tree) => mirror.readFile(tree, path)));
    if (!sides.every((side) => side !== null && hasOnlyAdditions(before ?? "", side))) return merged;
    const text = mergeBothSides((await mirror.readFile(merged.tree, path)) ?? "");
    if (text === null) return merged;
    files[path] = text;
  }
  return { tree: await mirror.withFiles(merged.tree, files), conflicts: [], isUnionMerged: true };
}

async function isOnlyUpdated(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  cardState: CardState,
  head: Sha,
): Promise<boolean> {
  const { mirror } = dispatcher;
  const storedHead = cardState.work.head;
  if (storedHead === null || storedHead === head) return false;
  const { tree, parents } = await mirror.readCommit(head);
  if (tree === (await readTree(dispatcher, storedHead))) {
    // With another merge base, the same tree would undo what the base has gained.
    const [storedFork, fork] = await Promise.all(
      [storedHead, head].map((commit) => mirror.findMergeBase(commit, readContext.tip)),
    );
    if (storedFork === fork) return true;
  }
  const [first, second] = parents;
  if (first !== storedHead || parents.length > 2) return false;
  if (second) {
    const merged =
      (await mirror.containsCommit(readContext.tip, second)) && (await mergeWithUnion(dispatcher, storedHead, second));
    return merged && merged.conflicts.length === 0 && merged.tree === tree;
  }
  const diff = await mirror.diff(await readTree(dispatcher, storedHead), tree, getDiffLimits(readContext));
  const isTicketDoc = ({ path, mode, status }: Change) =>
    isOwnTicketDoc(path, cardState, readContext.config) && mode === "100644" && status !== "deleted";
  return diff.kind === "changes" && diff.changes.length > 0 && diff.changes.every(isTicketDoc);
}

async function readRestoration(
  dispatcher: DispatcherContext,
  { work }: CardState,
  head: Sha,
  forkTree: Sha,
): Promise<CommitSpec | null> {
  const { restart } = work.ciState;
  if (restart === null || restart.from !== work.head) return null;
  const { tree, parents } = await dispatcher.mirror.readCommit(head);
  const isRewound = tree === forkTree && parents.length === 1 && parents[0] === restart.from;
  return isRewound ? { tree: restart.tree, parents: [head] } : null;
}

export async function readBranch(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  cardState: CardState,
  head: Sha,
): Promise<BranchSnapshot> {
  const { mirror, cache } = dispatcher;
  const { tip } = readContext;
  const key = [head, tip, cardState.work.head === head ? "" : cardState.work.head].join();
  const cached = cache.branches.get(cardState.card);
  if (cached?.key === key) return cached.snapshot;

  const fork = await mirror.findMergeBase(head, tip);
  if (fork === null) throw new Error(`The branch ${cardState.work.branch} shares no history with the default branch.`);
  const [forkTree, tree] = await Promise.all([readTree(dispatcher, fork), readTree(dispatcher, head)]);
  const [diff, merged, onlyUpdated, restoration] = await Promise.all([
    mirror.diff(forkTree, tree, getDiffLimits(readContext, cardState)),
    fork === tip ? null : mergeWithUnion(dispatcher, head, tip),
    isOnlyUpdated(dispatcher, readContext, cardState, head),
    readRestoration(dispatcher, cardState, head, forkTree),
  ]);
  const update = merged && { ...merged, parents: [head, tip] };
  const observed = { head, tree, fork, forkTree, diff, onlyUpdated, restoration, update };
  cache.branches.set(cardState.card, { key, snapshot: observed });
  return observed;
}

/** Computes the revert of the card's merges, newest first. `head` is the revert branch's head, if it exists. */
export async function readRevert(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  cardState: CardState,
  head: Sha | null,
): Promise<CardSnapshot["revert"]> {
  const { mirror } = dispatcher;
  const [pushedOnto] = head === null ? [] : (await mirror.readCommit(head)).parents;
  const base = pushedOnto && (await mirror.containsCommit(readContext.tip, pushedOnto)) ? pushedOnto : readContext.tip;
  let onto = base;
  for (const merge of cardState.merges.toReversed()) {
    // Whatever the merge method was, the card's change runs from where its branch forked to its head.
    const [before = merge.sha] = (await mirror.readCommit(merge.sha)).parents;
    const { tree, conflicts } = await mirror.revert(
      onto,
      (await mirror.findMergeBase(before, merge.head)) ?? before,
      merge.head,
    );
    if (conflicts.length > 0) return { kind: "conflicts", paths: conflicts };
    onto = await mirror.createCommit({ tree, parents: [onto], message: "revert", at: merge.at });
  }
  const tree = await readTree(dispatcher, onto);
  if (head === null)
    return tree === (await readTree(dispatcher, base))
      ? { kind: "needless" }
      : { kind: "ready", tree, parents: [base] };
  if (base !== pushedOnto || tree !== (await readTree(dispatcher, head))) {
    throw new Error(`The branch ${cardState.work.branch} holds something other than the revert. Delete it.`);
  }
  return { kind: "pushed" };
}
