// Decides whether the next deploy is due, and otherwise what it waits for.
import { isDeepStrictEqual } from "node:util";
import { isReverting } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import type { DeploymentNotification, DeployWaitReason } from "../../domain/reasons/deployment.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import type { DeploySnapshot } from "../../domain/snapshot.ts";
import { getPauseReason } from "../repository/pause-conditions.ts";
import {
  awaitRepositoryRuns,
  enqueueRepositoryWrite,
  markRepositoryInFlight,
  notifyRepository,
  type RepositoryContext,
  type RepositoryRuleResult,
  type RepositoryTransition,
  updateRepository,
} from "../repository/transitions.ts";
import { listUndecidedCards } from "../repository/undecided-cards.ts";
import { createDeployOrder, isDeployInProgress } from "./create-order.ts";
import { awaitDeployRuns } from "./deploy-wait.ts";
import { listReleasable, type PendingMerge } from "./pending-merges.ts";
import { selectCommit } from "./select-commit.ts";

export type DeployWaitStatus = {
  /** What the first `releasableCount` pending merges wait for. */
  reason: DeployWaitReason;
  releasableCount: number;
  /** The notification key of a wait that only a person can end; otherwise null. */
  stuckKey: string | null;
};

const DEPLOY_RUN: DeployWaitReason = { kind: "deploy-run" };

/** Whether the card's newest merge is the fix or the revert that ends the freeze. */
export function isFreezeFix(cardState: CardState, { freeze, failure }: RepositoryState): boolean {
  const { card, phase } = cardState;
  if (phase.kind !== "deploying" || freeze === null || freeze.kind === "by-hand") return false;
  if (freeze.kind === "rollback") return isReverting(cardState);
  if (failure === null) return false;
  return failure.cards.includes(card) && !failure.merges.includes(phase.mergeSha);
}

/** `DeploySnapshot` was read for the stored merges, and a deploy must not start before its approval is stored. */
function hasUnstoredChange({ cards, snapshot, repositoryState }: RepositoryContext): boolean {
  return (
    cards.some(({ cardState, observed }) => !isDeepStrictEqual(cardState.merges, observed.storedState?.merges ?? [])) ||
    !isDeepStrictEqual(repositoryState.removedCards, snapshot.storedState.removedCards) ||
    !isDeepStrictEqual(repositoryState.redeploy, snapshot.storedState.redeploy)
  );
}

function containsFreezeFix(
  releasable: readonly PendingMerge[],
  deploy: DeploySnapshot,
  repositoryState: RepositoryState,
): boolean {
  // After a rollback, the revert of any other card would put the same defect live again.
  const wasRolledBack =
    repositoryState.freeze?.kind === "rollback" &&
    deploy.deployments.find(({ state }) => state === "good")?.kind === "rollback";
  return releasable.some(
    ({ owner, card, sha }) =>
      owner.kind === "card" &&
      isFreezeFix(owner.cardState, repositoryState) &&
      owner.cardState.merges.at(-1)?.sha === sha &&
      (!wasRolledBack || releasable.some((earlier) => earlier.card === card && earlier.sha !== sha)),
  );
}

const dropRedeploy = (notification: DeploymentNotification | null): RepositoryTransition => [
  notification && notifyRepository(notification),
  updateRepository({ redeploy: null }),
];

/** `merges` are oldest first. */
export function deployIfDue(
  context: RepositoryContext,
  deploy: DeploySnapshot,
  merges: readonly PendingMerge[],
): RepositoryRuleResult<DeployWaitStatus> {
  const { snapshot, repositoryState } = context;
  const { freeze, redeploy, batch, blockedDeploy } = repositoryState;
  const releasable = listReleasable(merges);
  const waitWith = (
    reason: DeployWaitReason,
    transition: RepositoryTransition = null,
    stuckKey: string | null = null,
  ) => ({
    result: { reason, releasableCount: releasable.length, stuckKey },
    transition,
  });
  const inFlight = markRepositoryInFlight();

  if (isDeployInProgress(context, deploy)) return waitWith(DEPLOY_RUN, awaitDeployRuns(context, deploy));
  const hasWaitingCard = releasable.some(
    ({ owner }) => owner.kind !== "card" || owner.cardState.phase.kind === "deploying",
  );
  if (!hasWaitingCard && !redeploy) return waitWith(DEPLOY_RUN);
  // A card whose state is unknown may have an unapproved merge anywhere in the history.
  const unknownCards = listUndecidedCards(context).filter(
    (card) => !snapshot.unreadStates.some((cardState) => cardState.card === card),
  );
  if (unknownCards.length > 0) return waitWith({ kind: "deploy-unread-cards", cards: unknownCards, isEarlier: false });
  if (hasUnstoredChange(context)) return waitWith(DEPLOY_RUN, inFlight);

  const pauseReason = getPauseReason(context);
  if (pauseReason) return waitWith(pauseReason);
  const endsFreeze = containsFreezeFix(releasable, deploy, repositoryState);
  if (freeze && !endsFreeze) return waitWith({ kind: "deploy-freeze", reason: freeze.reason });
  const isBatchMerging = batch?.members.some(({ head }) => merges.some((merge) => merge.head === head));
  if (isBatchMerging) return waitWith({ kind: "deploy-batch" }, inFlight);

  const selection = selectCommit(context, deploy, releasable.at(-1));
  switch (selection.kind) {
    case "waiting":
      return waitWith(selection.reason, selection.runWait ? awaitRepositoryRuns(selection.runWait) : inFlight);
    case "retry": {
      const { sha, retried, writes } = selection;
      const rerun = [
        updateRepository({ rerun: { sha, at: snapshot.now, retried } }),
        writes.map(enqueueRepositoryWrite),
      ];
      return waitWith({ kind: "deploy-ci", sha, problem: null }, [rerun, inFlight]);
    }
    case "stuck":
      return waitWith(
        { kind: "deploy-ci", sha: selection.sha, problem: selection.problem },
        null,
        `ci-${selection.sha}`,
      );
    case "none":
      return waitWith(
        DEPLOY_RUN,
        dropRedeploy(deploy.candidates.length > 0 ? { kind: "redeploy-has-no-green-commit" } : null),
      );
    case "commit": {
      const { sha } = selection;
      if (!hasWaitingCard && deploy.deployments.some((past) => past.sha === sha && past.state === "good"))
        return waitWith(DEPLOY_RUN, dropRedeploy({ kind: "redeploy-has-no-new-commit", sha }));
      if (blockedDeploy?.sha === sha)
        return waitWith(
          { kind: "deploy-resume", error: blockedDeploy.reason, hasCard: hasWaitingCard },
          null,
          `stalled-${repositoryState.deployOrders}`,
        );
      return waitWith(DEPLOY_RUN, [
        updateRepository({ blockedDeploy: null }),
        createDeployOrder({ kind: "deploy", sha, endsFreeze }),
        inFlight,
      ]);
    }
  }
}
