// Follows the deploy runs, applies their results to the merged cards, and orders the next deploy.
import { getApprover, isMerged } from "../../domain/card-queries.ts";
import type { DeployWaitReason } from "../../domain/reasons/deployment.ts";
import type { DeploySnapshot } from "../../domain/snapshot.ts";
import type { CardContext } from "../card/context.ts";
import { approveMergesForDeploy } from "../card/input/approval.ts";
import { completeCard, type Transition } from "../card/transitions.ts";
import { notifyCard, notifyOnce, waitFor } from "../card/updates.ts";
import {
  addRepositoryEffect,
  applyToCard,
  applyToEachCard,
  markRepositoryInFlight,
  notifyRepositoryOnce,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "../repository/transitions.ts";
import { syncDeployRuns } from "./deploy-runs.ts";
import { completeIfLive, handleDeployFailure } from "./failure.ts";
import { type DeployWaitStatus, deployIfDue, isFreezeFix } from "./next-deploy.ts";
import { areMergesLive, getMergeSources, listPendingMerges, type PendingMerge } from "./pending-merges.ts";
import { notifyRemovedHolds } from "./removed-cards.ts";
import { orderRequestedRollback } from "./rollback.ts";
import { cancelWithdrawnDeploy } from "./withdrawal.ts";

type DeployRule = (context: RepositoryContext, deploy: DeploySnapshot) => RepositoryTransition;

const DEPLOY_RULES: readonly DeployRule[] = [
  handleDeployFailure,
  syncLastGoodTag,
  notifyRemovedHolds,
  cancelWithdrawnDeploy,
  syncDeployRuns,
  orderRequestedRollback,
  syncLiveCards,
  completeDeployedCards,
  dropRedeployIfFrozen,
  orderNextDeploy,
];

export function reconcileDeployments(context: RepositoryContext): RepositoryTransition {
  const { config, deploy } = context.snapshot;
  if (config.deploy === null)
    return [
      listDeployingCards(context).map(({ cardState }) => applyToCard(cardState.card, completeCard())),
      updateRepository({ isRollbackRequested: false, redeploy: null }),
    ];
  if (!deploy) return markRepositoryInFlight();
  return DEPLOY_RULES.map((rule) => (current: RepositoryContext) => rule(current, deploy));
}

const listDeployingCards = ({ cards }: RepositoryContext): CardContext[] =>
  cards.filter(({ cardState }) => cardState.phase.kind === "deploying");

function syncLastGoodTag(
  { repositoryState }: RepositoryContext,
  { deployments, tag }: DeploySnapshot,
): RepositoryTransition {
  const goodDeployments = deployments.filter(({ state }) => state === "good");
  const [newest, oldest] = [goodDeployments[0], goodDeployments.at(-1)];
  if (!newest || !oldest || newest.sha === tag) return null;
  const isInitialCommit =
    tag !== null && repositoryState.initialGoodCommit === null && goodDeployments.every(({ sha }) => sha !== tag);
  return [
    isInitialCommit ? updateRepository({ initialGoodCommit: { sha: tag, replacedBy: oldest.id } }) : null,
    addRepositoryEffect({ kind: "move-tag", sha: newest.sha }),
  ];
}

/** Handles the cards whose merges went live while they were in another phase than `deploying`. */
function syncLiveCards(_: RepositoryContext, deploy: DeploySnapshot): RepositoryTransition {
  return applyToEachCard([(card) => completeIfLive(card, deploy), (card) => handleLiveWithoutApproval(card, deploy)]);
}

/** A person deployed the card by hand, or its deploy finished before the withdrawal of its approval was read. */
function handleLiveWithoutApproval(context: CardContext, deploy: DeploySnapshot): Transition {
  const { cardState, observed } = context;
  // `deploy.unshipped` was computed for the stored merges only.
  const isMergeStored = observed.storedState !== null && isMerged(observed.storedState) && isMerged(cardState);
  if (!isMergeStored || cardState.phase.kind !== "awaiting-approval" || !areMergesLive(cardState, deploy)) return null;
  return [
    cardState.suspension && notifyCard({ kind: "live-without-approval" }),
    approveMergesForDeploy(context, getApprover(cardState)),
  ];
}

function completeDeployedCards(context: RepositoryContext, deploy: DeploySnapshot): RepositoryTransition {
  const liveStates = listDeployingCards(context)
    .filter(
      ({ cardState, observed }) => observed.storedState?.phase.kind === "deploying" && areMergesLive(cardState, deploy),
    )
    .map(({ cardState }) => cardState);
  // The freeze ends one iteration before the card does, because only the card's state shows that it was the fix.
  if (liveStates.some((cardState) => isFreezeFix(cardState, context.repositoryState)))
    return updateRepository({ freeze: null, failure: null });
  return liveStates.map(({ card }) => applyToCard(card, completeCard()));
}

function dropRedeployIfFrozen({ repositoryState }: RepositoryContext): RepositoryTransition {
  return repositoryState.freeze && updateRepository({ redeploy: null });
}

function orderNextDeploy(context: RepositoryContext, deploy: DeploySnapshot): RepositoryTransition {
  const merges = listPendingMerges(getMergeSources(context), deploy.unshipped);
  const { result: status, transition } = deployIfDue(context, deploy, merges);
  const waitingCards = listDeployingCards(context);
  return [
    transition,
    waitingCards.map((card) => applyToCard(card.cardState.card, setDeployWaitReason(card, merges, status))),
    status.stuckKey !== null && waitingCards.length === 0
      ? notifyRepositoryOnce(status.stuckKey, { kind: "deploy-stuck", reason: status.reason })
      : null,
  ];
}

function setDeployWaitReason(
  { cardState }: CardContext,
  merges: readonly PendingMerge[],
  status: DeployWaitStatus,
): Transition {
  const { reason, releasableCount, stuckKey } = status;
  const mergeIndex = merges.findLastIndex(({ card }) => card === cardState.card);
  const holdReason = mergeIndex >= releasableCount ? findHoldReason(merges, mergeIndex) : null;
  if (holdReason) return waitFor(holdReason);
  return [
    waitFor(reason),
    stuckKey === null
      ? null
      : notifyOnce(stuckKey, { kind: "card-deploy-stuck", approver: getApprover(cardState), reason }),
  ];
}

/** Returns null if no merge holds the one at `mergeIndex`. */
function findHoldReason(merges: readonly PendingMerge[], mergeIndex: number): DeployWaitReason | null {
  const isHolding = ({ approvedWithSha, owner }: PendingMerge) => approvedWithSha === null || owner.kind === "unread";
  const earlierHolds = merges.slice(0, mergeIndex).filter(isHolding);
  const isEarlier = earlierHolds.length > 0;
  const holds = isEarlier ? earlierHolds : merges.filter(isHolding);
  const [first] = holds;
  if (!first) return null;
  const cards = [...new Set(holds.filter(({ owner }) => owner.kind === first.owner.kind).map(({ card }) => card))];
  switch (first.owner.kind) {
    case "card":
      return { kind: "deploy-unapproved-cards", cards, isEarlier };
    case "unread":
      return { kind: "deploy-unread-cards", cards, isEarlier };
    case "removed":
      return { kind: "deploy-removed-card", card: first.card, pull: first.pull };
  }
}
