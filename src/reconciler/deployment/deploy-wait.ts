// How the dispatcher waits for a deploy run without missing a withdrawal.
import type { DeploySnapshot, Snapshot } from "../../domain/snapshot.ts";
import { MINUTE, type Time } from "../../util/values.ts";
import {
  awaitRepositoryRuns,
  markRepositoryInFlight,
  type RepositoryContext,
  type RepositoryTransition,
} from "../repository/transitions.ts";

const START_TIMEOUT_MS = 25 * MINUTE;
/** Covers the difference between two runners' clocks, and the request that creates the Deployment. */
const EXPIRY_MARGIN_MS = 2 * MINUTE;

/**
 * On a Status board only polling sees a drag that withdraws an approval. So a first order expires, and is repeated
 * after the board has been read again. With an environment it does not, because its reviewers would approve twice.
 */
export const getStartDeadline = ({ config, deploy, now }: Snapshot): Time | undefined =>
  config.columnField === null && deploy?.usesEnvironment === false ? now + START_TIMEOUT_MS : undefined;

export function awaitDeployRuns(
  { repositoryState: { deploying } }: RepositoryContext,
  { runs, deployments }: DeploySnapshot,
): RepositoryTransition {
  const runIds = runs.filter(({ state }) => state !== "ended").map(({ id }) => id);
  if (runIds.length === 0 || deploying?.run === null) return markRepositoryInFlight();
  const canBeWithdrawn =
    deploying?.order.kind === "deploy" &&
    deploying.withdrawnAt === null &&
    !deployments.some(({ run }) => run === deploying.run);
  const watchesBoardUntil = canBeWithdrawn ? (deploying.order.startBy ?? Infinity) + EXPIRY_MARGIN_MS : 0;
  return awaitRepositoryRuns({ runIds, deadline: null, watchesBoardUntil });
}
