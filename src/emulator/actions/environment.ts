import type { Caller } from "../github/index.ts";
import { addDeploymentStatus, createDeployment } from "../github/model/deployments.ts";
import type { Job, Result } from "./run.ts";

/**
 * Creates the Deployment of a job with `environment:`, on the run's commit. Returns a function that sets its final
 * status.
 */
export function startDeployment(job: Job, environment: string): (result: Result) => void {
  const { repo, headSha, caller: starter } = job.run;
  // The creator is the run's actor, but like any job-token event it triggers no workflow.
  const caller: Caller = { kind: "job", account: starter.account, permissions: {}, repos: [repo] };
  const details = { ref: headSha, task: "deploy", description: null, payload: {}, transient: false, production: false };
  const deployment = createDeployment(
    repo,
    caller,
    { ...details, environment },
    { autoMerge: false, requiredContexts: [] },
  );
  const reportState = (state: "in_progress" | "success" | "failure" | "error") => {
    const status = { state, description: "", logUrl: job.check.detailsUrl ?? "", environmentUrl: "" };
    if (deployment) addDeploymentStatus(deployment, caller, status, true);
  };
  reportState("in_progress");
  return (result) => reportState(result === "success" || result === "failure" ? result : "error");
}
