// The merge queue: one merge at a time, in the order of approval, and only onto a tree whose CI is green.
import { getParentBranch } from "../../domain/card-queries.ts";
import type { WaitReason } from "../../domain/reasons/index.ts";
import { type CardContext, hasJustMerged, isInactive } from "../card/context.ts";
import { blockCard, enqueueWrite, enterPhase, type Transition } from "../card/transitions.ts";
import { addEffect, markInFlight, waitFor } from "../card/updates.ts";
import { getPauseReason } from "../repository/pause-conditions.ts";
import {
  applyToCard,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "../repository/transitions.ts";
import { listUndecidedCards } from "../repository/undecided-cards.ts";
import { selectBatchMembers, startBatch, syncBatch } from "./batch.ts";
import { mergeCard } from "./merge.ts";
import { canMergeOnMovedBase, hasLostRound, mergeOnMovedBase, startCiRound } from "./moved-base.ts";

const getApprovalTime = ({ cardState: { phase } }: CardContext) => (phase.kind === "merging" ? phase.since : 0);

/** Checks the approval to merge, which is the phase `merging`. */
const listMergingCards = ({ cards }: RepositoryContext): CardContext[] =>
  cards.filter((context) => context.cardState.phase.kind === "merging" && !isInactive(context));

/** Returns the cards that have a readiness, in the order of approval. */
const listQueuedCards = (repository: RepositoryContext): CardContext[] =>
  listMergingCards(repository)
    .filter(({ readiness }) => readiness !== null)
    .toSorted((a, b) => getApprovalTime(a) - getApprovalTime(b) || a.cardState.card - b.cardState.card);

export function reconcileMergeQueue(repository: RepositoryContext): RepositoryTransition {
  const pauseReason = getPauseReason(repository);
  if (pauseReason !== null) {
    const pauses = listMergingCards(repository).map((context) =>
      applyToCard(context.cardState.card, pauseQueuedCard(context, pauseReason)),
    );
    return [pruneQueueState(repository), pauses];
  }
  return [
    pruneQueueState(repository),
    listQueuedCards(repository).map(({ cardState }) => applyToCard(cardState.card, markInFlight())),
    mergeIntoMilestoneBranches,
    mergeIntoDefaultBranch,
  ];
}

/** Removes the entries of cards that have left the queue. */
function pruneQueueState(repository: RepositoryContext): RepositoryTransition {
  const { bisectCandidates, queueRounds } = repository.repositoryState;
  const merging = listMergingCards(repository).map(({ cardState }) => cardState.card);
  const retained = new Set([...merging, ...listUndecidedCards(repository)]);
  return updateRepository({
    bisectCandidates: bisectCandidates.filter((card) => merging.includes(card)),
    queueRounds: Object.fromEntries(Object.entries(queueRounds).filter(([card]) => retained.has(Number(card)))),
  });
}

/** Also dequeues the pull request, because GitHub's merge queue would merge it during the pause. */
function pauseQueuedCard({ cardState: { phase }, observed: { pull } }: CardContext, reason: WaitReason): Transition {
  if (phase.kind !== "merging" || !phase.enqueued || !pull?.inMergeQueue) return waitFor(reason);
  return [
    waitFor(reason),
    enterPhase({ ...phase, enqueued: false }),
    enqueueWrite({ kind: "dequeue", pull: pull.number }),
  ];
}

/** One child at a time for each milestone, with no batch: the milestone's own pull request tests their combination. */
function mergeIntoMilestoneBranches(repository: RepositoryContext): RepositoryTransition {
  const children = listQueuedCards(repository).filter(
    ({ cardState, readiness }) => getParentBranch(cardState) && readiness !== "testing",
  );
  return [...Map.groupBy(children, ({ cardState }) => getParentBranch(cardState)?.card).values()].map(([first]) => {
    if (!first) return null;
    const canMerge = first.readiness === "green" && !first.observed.branch?.update?.isUnionMerged;
    return canMerge ? applyToCard(first.cardState.card, mergeCard) : startCiRound(repository, first);
  });
}

function mergeIntoDefaultBranch(repository: RepositoryContext): RepositoryTransition {
  const { snapshot, repositoryState, cards } = repository;
  if (repositoryState.batch) return syncBatch(repository, repositoryState.batch);
  const queue = listQueuedCards(repository).filter(({ cardState }) => getParentBranch(cardState) === null);
  // A card that entered the phase in this iteration may have the earliest approval, or belong in the next batch.
  const hasArrivingCard = listMergingCards(repository).some(
    ({ observed }) => observed.storedState?.phase.kind !== "merging",
  );
  if (snapshot.rules.mergeQueue) {
    // One request at a time, because GitHub queues pull requests in the order in which requests arrive.
    const next = hasArrivingCard ? undefined : queue.find(({ observed }) => !observed.pull?.inMergeQueue);
    return queue.map((context) => syncGitHubQueue(repository, context, context === next));
  }

  const [first] = queue;
  if (!first || first.readiness === "testing" || hasArrivingCard || cards.some(hasJustMerged)) return null;
  const { card } = first.cardState;
  const hasLost = hasLostRound(first, repositoryState);
  if (hasLost && canMergeOnMovedBase(first, first.observed.baseChange ?? null, []))
    return applyToCard(card, mergeOnMovedBase);
  // A card with a merge obstacle is tested alone, so that its lost rounds do not count against other cards.
  const members = hasLost ? [] : selectBatchMembers(repository, queue);
  if (members.length > 1) return startBatch(repository, members);
  const update = first.observed.branch?.update;
  const needsUpdate = update && (snapshot.config.ci !== null || snapshot.rules.upToDate || update.isUnionMerged);
  return first.readiness === "green" && !needsUpdate ? applyToCard(card, mergeCard) : startCiRound(repository, first);
}

function syncGitHubQueue(repository: RepositoryContext, context: CardContext, isNext: boolean): RepositoryTransition {
  const { cardState, observed, readiness } = context;
  if (readiness === "testing") return null;
  if (readiness === "needs-update" || observed.branch?.update?.isUnionMerged) return startCiRound(repository, context);
  return applyToCard(cardState.card, ensureEnqueued(context, isNext));
}

function ensureEnqueued({ cardState: { phase, work }, observed }: CardContext, isNext: boolean): Transition {
  if (phase.kind !== "merging" || work.pull === null || work.verified === null) return null;
  const wait = waitFor({ kind: "github-merge-queue" });
  if (observed.pull?.inMergeQueue) return [wait, enterPhase({ ...phase, enqueued: true })];
  if (phase.enqueued) return [wait, blockCard({ kind: "removed-from-github-queue", pull: work.pull })];
  return [wait, isNext ? addEffect({ kind: "enqueue", pull: work.pull, sha: work.verified }) : null];
}
