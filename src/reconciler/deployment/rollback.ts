// Returns production to the last good commit, or raises an alarm.
import { getApprover } from "../../domain/card-queries.ts";
import type { Alarm, AlarmCause } from "../../domain/reasons/deployment.ts";
import type { DeployFailure, Freeze, RepositoryState } from "../../domain/repository-state.ts";
import { type Deployment, isBot, type Login } from "../../domain/resources.ts";
import type { DeploySnapshot } from "../../domain/snapshot.ts";
import type { Sha } from "../../util/values.ts";
import { getOwner } from "../card/context.ts";
import {
  notifyRepository,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "../repository/transitions.ts";
import { createDeployOrder, isDeployInProgress } from "./create-order.ts";
import { getLastGoodSha, getPreviousGoodSha } from "./good-commits.ts";

const orderRollback = (sha: Sha): RepositoryTransition =>
  createDeployOrder({ kind: "rollback", sha, endsFreeze: false });

const findRunActor = ({ runs }: DeploySnapshot): Login | null => runs.find(({ actor }) => !isBot(actor))?.actor ?? null;

const getUserCommits = (failure: DeployFailure | null) => ({
  commits: [...(failure?.commits ?? [])],
  commitCount: failure?.commitCount ?? 0,
});

/** Covers a run that ended before its own `rollback` job could start. */
export function orderMissingRollback(context: RepositoryContext, deploy: DeploySnapshot): RepositoryTransition {
  const { failure, isInterrupted, deploying } = context.repositoryState;
  if (deploying !== null || (failure?.outcome !== null && !isInterrupted)) return null;
  const sha = getLastGoodSha(deploy.deployments, deploy.tag);
  return sha ? orderRollback(sha) : raiseAlarm(context, deploy, { kind: "no-good-commit" });
}

/** Executes the override `rollback`, once no deploy is in progress. */
export function orderRequestedRollback(context: RepositoryContext, deploy: DeploySnapshot): RepositoryTransition {
  if (!context.repositoryState.isRollbackRequested || isDeployInProgress(context, deploy)) return null;
  const sha = findRollbackTarget(context.repositoryState, deploy);
  return [
    updateRepository({ isRollbackRequested: false }),
    sha
      ? orderRollback(sha)
      : [updateRepository({ rollbackBy: null }), notifyRepository({ kind: "no-rollback-target" })],
  ];
}

function findRollbackTarget(
  { initialGoodCommit: initial }: RepositoryState,
  { deployments, tag }: DeploySnapshot,
): Sha | null {
  const lastGoodSha = getLastGoodSha(deployments, tag);
  // After a failed deploy or rollback, the target is the last good commit itself.
  if (deployments[0]?.state !== "good") return lastGoodSha;
  // GitHub drops the statuses of old Deployments, so `initial` may lie many deploys back unless `replacedBy` is listed.
  const isInitialPrevious =
    initial && initial.sha !== lastGoodSha && deployments.some(({ id }) => id === initial.replacedBy);
  return getPreviousGoodSha(deployments) ?? (isInitialPrevious ? initial.sha : null);
}

export function handleRollback(
  context: RepositoryContext,
  deploy: DeploySnapshot,
  { sha, run, state }: Deployment,
): RepositoryTransition {
  if (state !== "good") return raiseAlarm(context, deploy, { kind: "rollback-failed", sha, run });
  const { failure, isInterrupted, rollbackBy, freeze: currentFreeze } = context.repositoryState;
  const pendingFailure = failure?.outcome === null ? failure : null;
  if (isInterrupted && !pendingFailure)
    return [
      updateRepository({ isInterrupted: false }),
      notifyRepository({ kind: "withdrawn-deploy-rolled-back", sha, run }),
    ];

  const freeze: Freeze = currentFreeze ?? { kind: "rollback", reason: { kind: "rolled-back", sha } };
  // `handleDeployFailure` notifies the failure's cards.
  const notifiesCardsOnly = rollbackBy === null && failure !== null && failure.cards.length > 0;
  const actor = rollbackBy ?? findRunActor(deploy);
  return [
    updateRepository({
      isInterrupted: false,
      failure: failure && { ...failure, outcome: { kind: "rolled-back", sha } },
      freeze,
      rollbackBy: null,
    }),
    notifiesCardsOnly
      ? null
      : notifyRepository({
          kind: "rolled-back",
          actor,
          sha,
          run,
          ...getUserCommits(pendingFailure),
          freezeReason: freeze.reason,
        }),
  ];
}

export function raiseAlarm(
  { cards, repositoryState }: RepositoryContext,
  deploy: DeploySnapshot,
  cause: AlarmCause,
): RepositoryTransition {
  const { failure, freeze, rollbackBy } = repositoryState;
  const approvers = cards
    .filter(({ cardState }) => failure?.cards.includes(cardState.card))
    .map((card) => getApprover(card.cardState) ?? getOwner(card));
  const actor = rollbackBy ?? (approvers.length > 0 ? null : findRunActor(deploy));
  const alarm: Alarm = {
    kind: "alarm",
    recipients: [...new Set([...approvers, actor])].filter((login) => login !== null),
    cause,
    // If the failure has cards, their notifications list the commits.
    ...getUserCommits(failure?.cards.length === 0 ? failure : null),
  };
  return [
    updateRepository({
      rollbackBy: null,
      isInterrupted: false,
      failure: failure && { ...failure, outcome: alarm },
      freeze: freeze ?? { kind: "rollback", reason: { kind: "rollback-failed" } },
    }),
    notifyRepository(alarm),
  ];
}
