// A round of CI is lost when other users' pushes move the base while it runs.
import { getBlock, getParentBranch } from "../../domain/card-queries.ts";
import type { BaseChange } from "../../domain/history.ts";
import type { MergeObstacle } from "../../domain/reasons/branch.ts";
import { createListExcerpt } from "../../domain/reasons/excerpts.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import { mergeBaseIntoBranch } from "../card/branch/merge-base.ts";
import type { CardContext } from "../card/context.ts";
import { blockCard, type Transition } from "../card/transitions.ts";
import { notifyOnce } from "../card/updates.ts";
import {
  applyToCard,
  findCardContext,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "../repository/transitions.ts";
import { mergeCard } from "./merge.ts";

const MAX_LOST_ROUND_COUNT = 3;

export const getLostRoundCount = ({ cardState }: CardContext, { queueRounds }: RepositoryState): number =>
  queueRounds[cardState.card]?.lostCount ?? 0;

/** Whether the card's branch was updated for a round of CI, and is behind its base again. */
export function hasLostRound(
  { cardState, observed: { branch } }: CardContext,
  { queueRounds }: RepositoryState,
): boolean {
  const round = queueRounds[cardState.card];
  return round !== undefined && !!branch?.update && branch.fork !== round.fork;
}

/** Null if the card's own diff is too large to list. */
function listSharedPaths({ observed: { branch } }: CardContext, { paths }: BaseChange): string[] | null {
  if (branch?.diff.kind !== "changes") return null;
  const pushedPaths = new Set(paths);
  return branch.diff.changes.map(({ path }) => path).filter((path) => pushedPaths.has(path));
}

/** Null if `change` cannot affect the card's files. */
function findMergeObstacle(context: CardContext, change: BaseChange | null): MergeObstacle | null {
  const sharedPaths = change && listSharedPaths(context, change);
  if (context.snapshot.rules.upToDate) return { kind: "up-to-date-required" };
  if (sharedPaths === null) return { kind: "diff-unavailable" };
  if (sharedPaths.length > 0) return { kind: "shared-paths", paths: createListExcerpt(sharedPaths) };
  if (context.readiness !== "green") return { kind: "inherited-failure" };
  const update = context.observed.branch?.update;
  return update && (update.isUnionMerged || update.conflicts.length > 0) ? { kind: "merge-conflict" } : null;
}

/** `testedCards` are the cards whose merges the round of CI included. */
export const canMergeOnMovedBase = (
  context: CardContext,
  change: BaseChange | null,
  testedCards: readonly number[],
): boolean =>
  findMergeObstacle(context, change) === null && (change?.cards ?? []).every((card) => testedCards.includes(card));

export const mergeOnMovedBase = ({ cardState, snapshot }: CardContext): Transition => [
  notifyOnce(`moved-base-${cardState.work.verified}`, {
    kind: "merging-on-moved-base",
    hasDeploy: snapshot.config.deploy !== null,
  }),
  mergeCard,
];

const setQueueRound =
  (card: number, round: RepositoryState["queueRounds"][string]): RepositoryTransition =>
  ({ repositoryState }) =>
    updateRepository({ queueRounds: { ...repositoryState.queueRounds, [card]: round } });

/** Blocks the card at `MAX_LOST_ROUND_COUNT`. A round that only other cards' merges outdated does not count. */
export function recordLostRound(
  { repositoryState }: RepositoryContext,
  context: CardContext,
  change: BaseChange | null,
): RepositoryTransition {
  const { cardState, observed } = context;
  if (!observed.branch) return null;
  const lostCount = getLostRoundCount(context, repositoryState) + (change?.commitCount === 0 ? 0 : 1);
  const record = setQueueRound(cardState.card, { fork: observed.branch.fork, lostCount });
  if (lostCount < MAX_LOST_ROUND_COUNT) return record;
  // A batch member with no obstacle of its own can still merge.
  const obstacle: MergeObstacle | null =
    findMergeObstacle(context, change) ?? (repositoryState.batch ? null : { kind: "other-cards-merged" });
  if (obstacle === null) return record;
  const isMilestoneBase = getParentBranch(cardState) !== null;
  return [
    record,
    applyToCard(cardState.card, blockCard({ kind: "ci-rounds-exhausted", lostCount, isMilestoneBase, obstacle })),
  ];
}

function updateBranchForRound(repository: RepositoryContext, card: number): RepositoryTransition {
  const context = findCardContext(repository, card);
  if (!context?.observed.branch || getBlock(context.cardState)) return null;
  const merge = mergeBaseIntoBranch(context);
  const round = {
    fork: context.observed.branch.fork,
    lostCount: getLostRoundCount(context, repository.repositoryState),
  };
  return merge.result ? [applyToCard(card, merge.transition), setQueueRound(card, round)] : null;
}

/** Merges the base into the card's branch for a round of CI, unless the card has lost too many rounds. */
export const startCiRound = (repository: RepositoryContext, context: CardContext): RepositoryTransition => [
  hasLostRound(context, repository.repositoryState)
    ? recordLostRound(repository, context, context.observed.baseChange ?? null)
    : null,
  (next) => updateBranchForRound(next, context.cardState.card),
];
