// Reads the results of deploy runs from their Deployments. A run that a person started counts like any other.
import { runTitles } from "../../domain/names.ts";
import type { DeployStartError } from "../../domain/reasons/deployment.ts";
import type { ActiveDeploy } from "../../domain/repository-state.ts";
import type { Deployment, Run } from "../../domain/resources.ts";
import type { DeploySnapshot } from "../../domain/snapshot.ts";
import { MINUTE, truncateToSecond } from "../../util/values.ts";
import { type RepositoryContext, type RepositoryTransition, updateRepository } from "../repository/transitions.ts";
import { createDeployOrder } from "./create-order.ts";
import { recordDeployFailure } from "./failure.ts";
import { handleRollback, orderMissingRollback, raiseAlarm } from "./rollback.ts";

/** How long the run of a withdrawn order is searched for, after a crash has lost its id. */
const RUN_LOOKUP_TIMEOUT_MS = 2 * MINUTE;

const findOrderedRunId = ({ run, afterRun, order }: ActiveDeploy, runs: readonly Run[]): number | null =>
  run ?? runs.findLast(({ id, title }) => id > afterRun && title === runTitles.deploy(order.sha))?.id ?? null;

/** After a crash one order can have two runs, of which the gate admits only the first. */
const isFromOrder = ({ run, sha }: Deployment, active: ActiveDeploy): boolean =>
  run === active.run || (run > active.afterRun && sha === active.order.sha);

export function syncDeployRuns(
  { snapshot, repositoryState }: RepositoryContext,
  deploy: DeploySnapshot,
): RepositoryTransition {
  const { deploying, lastProcessedDeploymentId } = repositoryState;
  const active = deploying && { ...deploying, run: findOrderedRunId(deploying, deploy.runs) };
  const awaitsRun =
    active?.run === null && (active.withdrawnAt === null || snapshot.now < active.withdrawnAt + RUN_LOOKUP_TIMEOUT_MS);
  if (awaitsRun || deploy.runs.some(({ state }) => state !== "ended")) return updateRepository({ deploying: active });

  const newDeployments = deploy.deployments.filter(({ id }) => id > lastProcessedDeploymentId).toReversed();
  const hasNotStarted =
    active?.withdrawnAt === null && !deploy.deployments.some((deployment) => isFromOrder(deployment, active));
  return [
    updateRepository({ deploying: null }),
    newDeployments.map((deployment) => (current: RepositoryContext) => [
      updateRepository({ lastProcessedDeploymentId: deployment.id }),
      handleDeployment(current, deploy, deployment, active),
    ]),
    hasNotStarted ? (current) => handleUnstartedDeploy(current, deploy, active) : null,
    (current) => orderMissingRollback(current, deploy),
  ];
}

function handleDeployment(
  context: RepositoryContext,
  deploy: DeploySnapshot,
  deployment: Deployment,
  active: ActiveDeploy | null,
): RepositoryTransition {
  if (deployment.kind === "rollback") return handleRollback(context, deploy, deployment);
  const { sha, state, at } = deployment;
  const wasWithdrawn = active !== null && active.withdrawnAt !== null && isFromOrder(deployment, active);
  if (wasWithdrawn && state !== "good") return updateRepository({ isInterrupted: true });

  const { redeploy, failure } = context.repositoryState;
  const reset = updateRepository({
    isInterrupted: false,
    redeploy: redeploy && at >= truncateToSecond(redeploy.at) ? null : redeploy,
  });
  if (state !== "good") return [reset, recordDeployFailure(context, deploy, deployment)];
  return [
    reset,
    failure?.outcome === null
      ? updateRepository({ failure: { ...failure, outcome: { kind: "superseded", sha } } })
      : null,
  ];
}

/** Restarts the order once, unless the gate rejected it. */
function handleUnstartedDeploy(
  context: RepositoryContext,
  deploy: DeploySnapshot,
  { order, run, restarted }: ActiveDeploy,
): RepositoryTransition {
  const gateResult = deploy.results.get(run ?? 0)?.find(({ stage }) => stage === "gate");
  if (!gateResult && !restarted) return createDeployOrder(order, true);
  const error: DeployStartError = gateResult
    ? { kind: "gate-rejected", message: gateResult.text }
    : { kind: "run-ended-twice", run };
  return order.kind === "rollback"
    ? raiseAlarm(context, deploy, { kind: "rollback-not-started", sha: order.sha, error })
    : updateRepository({ blockedDeploy: { sha: order.sha, reason: error, at: context.snapshot.now } });
}
