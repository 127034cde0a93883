// Cards whose issue was deleted or transferred. The repository's state records what their own no longer can.
import type { CardState } from "../../domain/card-state.ts";
import type { RemovedCard } from "../../domain/repository-state.ts";
import type { Login } from "../../domain/resources.ts";
import type { CardSnapshot, DeploySnapshot } from "../../domain/snapshot.ts";
import { DAY, truncateToSecond } from "../../util/values.ts";
import { syncPull } from "../card/branch/sync-pull.ts";
import { createCardContext } from "../card/context.ts";
import { syncOrder } from "../card/results/sync-order.ts";
import { applyTransition, cancelOrder } from "../card/transitions.ts";
import {
  enqueueRepositoryWriteOnce,
  markRepositoryInFlight,
  notifyRepository,
  notifyRepositoryOnce,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "../repository/transitions.ts";
import { countSpend } from "../repository/usage-accounting.ts";
import { hasDeployableMerges } from "./pending-merges.ts";

/** Longer than an order's artifact is retained, which would otherwise cause the card to be processed again. */
const RETENTION_MS = 31 * DAY;

export const hasUnapprovedMerge = ({ merges }: RemovedCard): boolean =>
  merges.some(({ approvedWithSha }) => approvedWithSha === null);

export const isSettled = ({ isOrderSettled, isPullSettled }: RemovedCard): boolean => isOrderSettled && isPullSettled;

export const listMergedPulls = ({ merges }: RemovedCard): number[] => [...new Set(merges.map(({ pull }) => pull))];

const upsertRemovedCard =
  (removed: RemovedCard): RepositoryTransition =>
  ({ repositoryState: { removedCards } }) => {
    const index = removedCards.findIndex(({ card }) => card === removed.card);
    return updateRepository({
      removedCards: index === -1 ? [...removedCards, removed] : removedCards.with(index, removed),
    });
  };

export function reconcileRemovedCards(context: RepositoryContext): RepositoryTransition {
  return [
    pruneRemovedCards(context),
    context.snapshot.removedCards.map(
      (observed) => (current: RepositoryContext) =>
        observed.storedState && reconcileRemovedCard(current, observed, observed.storedState),
    ),
    ({ repositoryState }) =>
      repositoryState.removedCards.some(({ isOrderSettled }) => !isOrderSettled) ? markRepositoryInFlight() : null,
  ];
}

/** Drops the merges that are live, and the cards that have returned or expired. */
function pruneRemovedCards({ snapshot, repositoryState }: RepositoryContext): RepositoryTransition {
  const { cards, deploy, config, now } = snapshot;
  const presentCards = new Set(cards.map(({ issue }) => issue.number));
  return updateRepository({
    removedCards: repositoryState.removedCards
      .filter(({ card }) => !presentCards.has(card))
      .map((removed) => ({
        ...removed,
        merges: removed.merges.filter(({ sha }) => deploy?.unshipped.includes(sha) ?? config.deploy !== null),
      }))
      .filter((removed) => removed.merges.length > 0 || !isSettled(removed) || now < removed.at + RETENTION_MS),
  });
}

function reconcileRemovedCard(
  { snapshot, repositoryState }: RepositoryContext,
  observed: CardSnapshot,
  storedState: CardState,
): RepositoryTransition {
  const { card } = storedState;
  // The card's own rules compute its spend and its merges. The state that they return is not stored.
  const { cardState } = applyTransition(createCardContext(observed, snapshot, storedState), [
    syncPull,
    cancelOrder(),
    syncOrder,
  ]);
  const needsDeploy = snapshot.config.deploy !== null && hasDeployableMerges(cardState);
  const run = observed.order?.run;
  const openPull = observed.pull?.state === "open" ? observed.pull.number : null;
  const hadOrder = storedState.order !== null;

  const existing = repositoryState.removedCards.find((entry) => entry.card === card);
  const removed = existing ?? {
    card,
    at: snapshot.now,
    owner: storedState.intake?.owner ?? null,
    merges: needsDeploy ? storedState.merges : [],
    isOrderSettled: false,
    isPullSettled: false,
  };
  const hasNewMerge = !removed.isPullSettled && needsDeploy && cardState.merges.length > storedState.merges.length;
  const settleOrder = [
    run && run.state !== "ended"
      ? enqueueRepositoryWriteOnce(`removed-${card}-run-${run.id}`, { kind: "cancel-run", run: run.id })
      : null,
    cardState.order === null ? countSpend([cardState]) : null,
  ];
  return [
    !existing && (hadOrder || openPull !== null)
      ? notifyRepository({ kind: "issue-removed", card, hadOrder, openPull })
      : null,
    removed.isOrderSettled ? null : settleOrder,
    removed.isPullSettled || openPull === null
      ? null
      : enqueueRepositoryWriteOnce(`removed-${card}-pull`, { kind: "close-pull", pull: openPull }),
    upsertRemovedCard({
      ...removed,
      merges: hasNewMerge ? cardState.merges : removed.merges,
      isOrderSettled: removed.isOrderSettled || cardState.order === null,
      isPullSettled: removed.isPullSettled || openPull === null,
    }),
  ];
}

export function notifyRemovedHolds(
  { repositoryState }: RepositoryContext,
  { unshipped }: DeploySnapshot,
): RepositoryTransition {
  return repositoryState.removedCards.map((removed) => {
    const { card, owner, merges } = removed;
    const unapproved = merges.findLast(
      ({ sha, approvedWithSha }) => approvedWithSha === null && unshipped.includes(sha),
    );
    if (!unapproved) return null;
    return notifyRepositoryOnce(`removed-hold-${unapproved.sha}`, {
      kind: "removed-card-holds-deploys",
      owner,
      card,
      pulls: listMergedPulls(removed),
    });
  });
}

/** The approval covers the default branch up to `tip`, so that a revert by hand ships together with the merge. */
export function approveRemovedCard(
  { snapshot: { tip, now } }: RepositoryContext,
  removed: RemovedCard,
  actor: Login,
): RepositoryTransition {
  const newest = removed.merges.at(-1);
  const tipMerges =
    newest && newest.sha !== tip ? [{ ...newest, sha: tip, head: tip, at: truncateToSecond(now), tested: false }] : [];
  return [
    upsertRemovedCard({
      ...removed,
      merges: [...removed.merges, ...tipMerges].map((merge) => ({ ...merge, approvedWithSha: tip })),
    }),
    notifyRepository({ kind: "removed-card-approved", actor, card: removed.card }),
  ];
}
