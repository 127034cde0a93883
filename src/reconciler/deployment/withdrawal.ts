// Cancels a deploy run whose commit contains a merge that is no longer approved.
import { runTitles } from "../../domain/names.ts";
import { isBot, type Run } from "../../domain/resources.ts";
import type { DeploySnapshot } from "../../domain/snapshot.ts";
import {
  enqueueRepositoryWriteOnce,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "../repository/transitions.ts";
import { getMergeSources, listPendingMerges } from "./pending-merges.ts";

export function cancelWithdrawnDeploy(context: RepositoryContext, deploy: DeploySnapshot): RepositoryTransition {
  const { now, identity } = context.snapshot;
  const { deploying } = context.repositoryState;
  if (deploying?.order.kind !== "deploy") return null;
  const hasUnapprovedMerge = listPendingMerges(getMergeSources(context), deploy.unshipped).some(
    ({ sha, approvedWithSha }) => approvedWithSha === null && deploy.ordered.includes(sha),
  );
  if (!hasUnapprovedMerge && deploying.withdrawnAt === null) return null;
  // After a crash one order can have two runs.
  const isDuplicate = ({ id, title, actor }: Run) =>
    id > deploying.afterRun && title === runTitles.deploy(deploying.order.sha) && (isBot(actor) || actor === identity);
  return [
    updateRepository({ deploying: { ...deploying, withdrawnAt: deploying.withdrawnAt ?? now } }),
    deploy.runs
      .filter((run) => run.state !== "ended" && (run.id === deploying.run || isDuplicate(run)))
      .map(({ id }) => enqueueRepositoryWriteOnce(`cancel-run-${id}`, { kind: "cancel-run", run: id })),
  ];
}
