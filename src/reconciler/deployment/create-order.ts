import type { DeployOrder } from "../../domain/deploy-order.ts";
import { FORMAT_VERSION } from "../../domain/format-version.ts";
import type { DeploySnapshot } from "../../domain/snapshot.ts";
import { type RepositoryContext, type RepositoryTransition, updateRepository } from "../repository/transitions.ts";
import { getStartDeadline } from "./deploy-wait.ts";

/** `restarted`: the order repeats one whose run ended before it created a Deployment. */
export const createDeployOrder =
  (
    { kind, sha, endsFreeze }: Pick<DeployOrder, "kind" | "sha" | "endsFreeze">,
    restarted = false,
  ): RepositoryTransition =>
  ({ snapshot, repositoryState }) => {
    const number = repositoryState.deployOrders + 1;
    const afterRun = Math.max(0, ...(snapshot.deploy?.runs ?? []).map(({ id }) => id));
    const startBy = kind === "deploy" && !restarted ? getStartDeadline(snapshot) : undefined;
    return updateRepository({
      deployOrders: number,
      deploying: {
        order: { kind, sha, endsFreeze, version: FORMAT_VERSION, number, ...(startBy !== undefined && { startBy }) },
        at: snapshot.now,
        afterRun,
        run: null,
        restarted,
        withdrawnAt: null,
      },
    });
  };

/** Counts rollbacks, and runs that a person started. */
export const isDeployInProgress = ({ repositoryState }: RepositoryContext, { runs }: DeploySnapshot): boolean =>
  repositoryState.deploying !== null || runs.some(({ state }) => state !== "ended");
