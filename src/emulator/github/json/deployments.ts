import type { Deployment, DeploymentStatus } from "../model/state.ts";
import { getApiUrl, type ResponseBody, toUserJson } from "./repository.ts";

export const toDeploymentJson = (deployment: Deployment) =>
  ({
    id: deployment.id,
    node_id: deployment.nodeId,
    url: getApiUrl(deployment.repo, `/deployments/${deployment.id}`),
    sha: deployment.sha,
    ref: deployment.ref,
    task: deployment.task,
    environment: deployment.environment,
    description: deployment.description,
    payload: deployment.payload,
    transient_environment: deployment.transient,
    production_environment: deployment.production,
    creator: toUserJson(deployment.repo.db, deployment.creator),
    created_at: deployment.createdAt,
    updated_at: deployment.statuses.at(-1)?.createdAt ?? deployment.createdAt,
  }) satisfies ResponseBody<"deployment">;

export const toDeploymentStatusJson = ({ repo, environment }: Deployment, status: DeploymentStatus) =>
  ({
    id: status.id,
    node_id: status.nodeId,
    state: status.state,
    description: status.description,
    environment,
    log_url: status.logUrl,
    target_url: status.logUrl,
    environment_url: status.environmentUrl,
    creator: toUserJson(repo.db, status.creator),
    created_at: status.createdAt,
    updated_at: status.createdAt,
  }) satisfies ResponseBody<"deployment-status">;
