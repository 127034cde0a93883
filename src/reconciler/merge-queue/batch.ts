// Cards that are ready at the same time share one CI run, on a branch that merges them all.
import { BRANCH_PREFIX } from "../../domain/names.ts";
import type { Batch } from "../../domain/repository-state.ts";
import type { BatchSnapshot } from "../../domain/snapshot.ts";
import { MINUTE, type Sha } from "../../util/values.ts";
import { formatSubject } from "../card/branch/commit-message.ts";
import type { CardContext } from "../card/context.ts";
import { waitFor } from "../card/updates.ts";
import { planCiRetry } from "../ci/retry.ts";
import { listPendingRunIds } from "../ci/status.ts";
import {
  addRepositoryEffect,
  applyToCard,
  enqueueRepositoryWrite,
  findCardContext,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "../repository/transitions.ts";
import { listUndecidedCards } from "../repository/undecided-cards.ts";
import { getBatchCiStatus } from "./batch-ci.ts";
import { mergeCard } from "./merge.ts";
import { canMergeOnMovedBase, getLostRoundCount, mergeOnMovedBase, recordLostRound } from "./moved-base.ts";

const MAX_BATCH_SIZE = 20;
const MAX_LAG_MS = 2 * MINUTE;

/** A batch whose members merge cleanly and have not all merged yet. */
type ActiveBatch = {
  batch: Batch;
  observed: BatchSnapshot;
  /** The members that have not merged, in order. */
  remaining: readonly CardContext[];
  hasBaseMoved: boolean;
};

export const getBatchBranch = (batch: Pick<Batch, "number">): string => `${BRANCH_PREFIX}batch-${batch.number}`;

const listCards = ({ members }: Batch): number[] => members.map(({ card }) => card);

export function selectBatchMembers(
  { snapshot, repositoryState }: RepositoryContext,
  queue: readonly CardContext[],
): Batch["members"] {
  // With `upToDate`, GitHub requires CI on each updated branch, so a batch would save no run.
  if (snapshot.rules.upToDate || snapshot.config.ci === null) return [];
  const { bisectCandidates } = repositoryState;
  const endIndex = queue.findIndex(
    ({ readiness, observed }) => readiness !== "green" || observed.branch?.update?.isUnionMerged,
  );
  const maxSize = bisectCandidates.length > 0 ? Math.ceil(bisectCandidates.length / 2) : MAX_BATCH_SIZE;
  return queue
    .slice(0, endIndex === -1 ? maxSize : Math.min(maxSize, endIndex))
    .flatMap(({ cardState: { card, work } }) => (work.head ? [{ card, head: work.head }] : []));
}

export function startBatch(
  { snapshot, repositoryState }: RepositoryContext,
  members: Batch["members"],
): RepositoryTransition {
  const number = repositoryState.batches + 1;
  const batch = { number, at: snapshot.now, base: snapshot.tip, members, retried: null, laggingSince: null };
  return updateRepository({ batches: number, batch });
}

const updateBatch =
  (patch: Partial<Batch>): RepositoryTransition =>
  ({ repositoryState: { batch } }) =>
    batch && updateRepository({ batch: { ...batch, ...patch } });

/** Cancels the batch's CI, closes its pull request and deletes its branch. */
function endBatch(batch: Batch, observed: BatchSnapshot | null): RepositoryTransition {
  const { ci, pull, pushed } = observed ?? {};
  return [
    ci ? listPendingRunIds(ci).map((run) => enqueueRepositoryWrite({ kind: "cancel-run", run })) : null,
    pull?.open ? enqueueRepositoryWrite({ kind: "close-pull", pull: pull.number }) : null,
    pushed ? enqueueRepositoryWrite({ kind: "delete-branch", branch: getBatchBranch(batch), at: pushed }) : null,
    updateRepository({ batch: null }),
  ];
}

/** Ends the batch. With one bisect candidate the next batch has size 1, so the first member is tested alone. */
const abortBatch = (batch: Batch, observed: BatchSnapshot | null): RepositoryTransition => [
  endBatch(batch, observed),
  updateRepository({ bisectCandidates: listCards(batch).slice(0, 1) }),
];

const endLostBatch = (
  repository: RepositoryContext,
  { batch, observed, remaining }: ActiveBatch,
): RepositoryTransition => [
  remaining.map((context) => recordLostRound(repository, context, observed.baseChange)),
  endBatch(batch, observed),
];

export function syncBatch(repository: RepositoryContext, batch: Batch): RepositoryTransition {
  const { batch: observed, persistentError } = repository.snapshot;
  const undecidedCards = listUndecidedCards(repository);
  if (observed && listCards(batch).some((card) => undecidedCards.includes(card))) return null;
  if (persistentError !== null) return abortBatch(batch, observed);
  if (!observed) return null;

  const members = batch.members.map(({ card, head }) => {
    const context = findCardContext(repository, card);
    const isMerged = context?.cardState.merges.some((merge) => merge.head === head) ?? false;
    const isQueued =
      context?.readiness != null &&
      context.cardState.phase.kind === "merging" &&
      context.cardState.work.verified === head;
    return { context, isMerged, isQueued };
  });
  if (members.every(({ isMerged }) => isMerged)) {
    // The last member's state must be stored first, because its `tested` flag is computed from the batch.
    const isStored = members.every(({ context }) => context?.observed.storedState?.phase.kind !== "merging");
    return isStored ? endBatch(batch, observed) : null;
  }
  if (members.some(({ isMerged, isQueued }) => !isMerged && !isQueued)) return endBatch(batch, observed);

  // The members before a conflict merge first. `handleBaseConflicts` then rebuilds the conflicting one.
  const cleanCount = observed.trees.length - 1;
  if (cleanCount < members.length)
    return cleanCount < 2 ? abortBatch(batch, observed) : updateBatch({ members: batch.members.slice(0, cleanCount) });

  const nextIndex = members.findIndex(({ isMerged }) => !isMerged);
  const remaining = members.flatMap(({ context, isMerged }) => (context && !isMerged ? [context] : []));
  const hasBaseMoved = observed.tipTree !== observed.trees[nextIndex];
  return syncBatchBase(repository, { batch, observed, remaining, hasBaseMoved }, nextIndex);
}

/** Compares the default branch with the tree that the members before `nextIndex` produce. */
function syncBatchBase(repository: RepositoryContext, active: ActiveBatch, nextIndex: number): RepositoryTransition {
  const { snapshot, repositoryState } = repository;
  const { batch, observed, remaining, hasBaseMoved } = active;
  const { baseChange, trees, tipTree } = observed;
  const cards = listCards(batch);
  // Reads of the default branch and of the pull requests can lag behind each other.
  const isLagging = baseChange
    ? remaining.some(({ cardState }) => baseChange.cards.includes(cardState.card))
    : hasBaseMoved && [trees[nextIndex + 1], trees[nextIndex - 1]].includes(tipTree);
  if (isLagging) {
    // A user's push can produce the same tree, so the wait has a timeout.
    const laggingSince = batch.laggingSince ?? snapshot.now;
    return snapshot.now < laggingSince + MAX_LAG_MS ? updateBatch({ laggingSince }) : endLostBatch(repository, active);
  }
  if (hasBaseMoved) {
    if (baseChange?.cards.some((card) => !cards.includes(card))) return endBatch(batch, observed);
    // The first push restarts the batch, so that its tree is still tested. After later pushes its CI finishes.
    const isRetry = remaining.some((context) => getLostRoundCount(context, repositoryState) > 0);
    if (!isRetry && nextIndex === 0) return endLostBatch(repository, active);
  }
  return [
    updateBatch({ laggingSince: null }),
    remaining.map(({ cardState }) => applyToCard(cardState.card, waitFor({ kind: "batch-ci", cards }))),
    ensureBatchPull(repository, active),
  ];
}

function ensureBatchPull(repository: RepositoryContext, active: ActiveBatch): RepositoryTransition {
  const { batch, observed } = active;
  const branch = getBatchBranch(batch);
  const tree = observed.trees.at(-1) ?? observed.tipTree;
  if (observed.pushed === null) {
    const commit = { tree, parents: [batch.base, ...batch.members.map(({ head }) => head)] };
    const message = formatSubject(repository.snapshot.config, "chore", `test ${batch.members.length} cards together`);
    return addRepositoryEffect({ kind: "push", branch, from: null, commit, message, at: batch.at });
  }
  if (observed.pushedTree !== tree || observed.pull?.open === false) return abortBatch(batch, observed);
  if (observed.pull === null) return addRepositoryEffect({ kind: "open-batch", branch, cards: listCards(batch) });
  return handleBatchCiStatus(repository, active, observed.pushed);
}

function handleBatchCiStatus(repository: RepositoryContext, active: ActiveBatch, sha: Sha): RepositoryTransition {
  const { snapshot, repositoryState } = repository;
  const { batch, observed } = active;
  const { startWithin = 0, finishWithin = 0 } = snapshot.config.ci ?? {};
  const status = getBatchCiStatus(batch, observed, snapshot);
  switch (status.kind) {
    case "failed": {
      // A bisected batch repeats a failure that was already retried, so it gets no retry of its own.
      const canRetry = batch.retried === null && repositoryState.bisectCandidates.length === 0;
      const retry = canRetry && planCiRetry(status.failed, sha);
      return retry
        ? [updateBatch({ at: snapshot.now, retried: retry.retried }), retry.writes.map(enqueueRepositoryWrite)]
        : [endBatch(batch, observed), updateRepository({ bisectCandidates: listCards(batch) })];
    }
    // Tested alone, each card reports its own block reason.
    case "action-required":
      return abortBatch(batch, observed);
    case "absent":
    case "missing":
      return snapshot.now < batch.at + startWithin ? null : abortBatch(batch, observed);
    case "pending":
      return snapshot.now < batch.at + finishWithin ? null : abortBatch(batch, observed);
    case "not-applicable":
    case "passed":
      return mergeNextMember(repository, active);
  }
}

function mergeNextMember(repository: RepositoryContext, active: ActiveBatch): RepositoryTransition {
  const { batch, observed, remaining, hasBaseMoved } = active;
  const [next] = remaining;
  if (next?.readiness !== "green") return null;
  if (!hasBaseMoved) return applyToCard(next.cardState.card, mergeCard);
  return canMergeOnMovedBase(next, observed.baseChange, listCards(batch))
    ? applyToCard(next.cardState.card, mergeOnMovedBase)
    : endLostBatch(repository, active);
}
