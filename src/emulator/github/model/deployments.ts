import { toDeploymentJson, toDeploymentStatusJson } from "../json/deployments.ts";
import { getCheckOutcomes } from "./checks.ts";
import { commitMerge, getBranchSha, isAncestor, resolveRef } from "./commits.ts";
import { ApiError, requireFound } from "./errors.ts";
import { emitEvent } from "./events.ts";
import { pushRef } from "./pushes.ts";
import type { Caller, Deployment, DeploymentStatus, Repo } from "./state.ts";

type Details = Pick<
  Deployment,
  "ref" | "task" | "environment" | "description" | "payload" | "transient" | "production"
>;

/** Returns null if `auto_merge` merged the default branch into the ref instead of creating a deployment. */
export function createDeployment(
  repo: Repo,
  caller: Caller,
  details: Details,
  { autoMerge, requiredContexts }: { autoMerge: boolean; requiredContexts?: readonly string[] },
): Deployment | null {
  const { ref } = details;
  const sha = resolveRef(repo, ref);
  if (!sha) throw new ApiError(422, `No ref found for: ${ref}`);
  const tip = requireFound(getBranchSha(repo, repo.defaultBranch));
  if (autoMerge && !isAncestor(repo, tip, sha)) {
    const merged =
      getBranchSha(repo, ref) &&
      commitMerge(repo, caller.account, sha, tip, `Auto-merged ${repo.defaultBranch} into ${ref} on deployment.`);
    if (!merged) throw new ApiError(409, `Conflict merging ${repo.defaultBranch} into ${ref}.`);
    pushRef(repo, caller, `refs/heads/${ref}`, merged);
    return null;
  }
  // Without a list, every check is required, including the running job that requests the deployment.
  const known = getCheckOutcomes(repo, sha);
  if ((requiredContexts ?? [...known.keys()]).some((name) => known.get(name) !== "passed")) {
    throw new ApiError(409, `Conflict: Commit status checks failed for ${ref}.`);
  }
  const deployment = repo.db.create<Deployment>("Deployment", {
    ...details,
    repo,
    sha,
    creator: caller.account,
    statuses: [],
  });
  repo.deployments.push(deployment);
  emitEvent(repo, caller, "deployment", "created", { deployment: toDeploymentJson(deployment) }, { sha });
  return deployment;
}

export function addDeploymentStatus(
  deployment: Deployment,
  caller: Caller,
  details: Pick<DeploymentStatus, "state" | "description" | "logUrl" | "environmentUrl">,
  autoInactive: boolean,
): DeploymentStatus {
  const { repo, sha } = deployment;
  const status = repo.db.create<DeploymentStatus>("DeploymentStatus", { ...details, creator: caller.account });
  deployment.statuses.push(status);
  const payload = {
    deployment: toDeploymentJson(deployment),
    deployment_status: toDeploymentStatusJson(deployment, status),
  };
  emitEvent(repo, caller, "deployment_status", "created", payload, {
    sha,
    triggersWorkflows: status.state !== "inactive",
  });
  if (autoInactive && status.state === "success") {
    for (const earlier of repo.deployments.filter((each) => isReplacedBy(each, deployment))) {
      addDeploymentStatus(
        earlier,
        caller,
        { state: "inactive", description: "", logUrl: "", environmentUrl: "" },
        false,
      );
    }
  }
  return status;
}

const isReplacedBy = (earlier: Deployment, later: Deployment) =>
  earlier.id < later.id &&
  earlier.environment === later.environment &&
  !earlier.transient &&
  !earlier.production &&
  earlier.statuses.at(-1)?.state === "success";
