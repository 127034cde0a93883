// Which commit has the CI that a deploy needs.
import type { Retried } from "../../domain/ci-state.ts";
import type { Config } from "../../domain/config.ts";
import type { OutboxWrite } from "../../domain/outbox.ts";
import type { DeployCiProblem, DeployWaitReason } from "../../domain/reasons/deployment.ts";
import { createListExcerpt } from "../../domain/reasons/excerpts.ts";
import type { Check } from "../../domain/resources.ts";
import type { RunWait } from "../../domain/run-wait.ts";
import type { DeployCi, DeploySnapshot, Snapshot } from "../../domain/snapshot.ts";
import { MINUTE, type Sha, type Time } from "../../util/values.ts";
import { planCiRetry } from "../ci/retry.ts";
import { type CiStatus, getCiStatus, isGreen } from "../ci/status.ts";
import type { RepositoryContext } from "../repository/transitions.ts";
import type { PendingMerge } from "./pending-merges.ts";

export type CommitSelection =
  | { kind: "commit"; sha: Sha }
  | { kind: "waiting"; reason: DeployWaitReason; runWait: RunWait | null }
  /** The failed jobs of `sha` are to run once more. */
  | { kind: "retry"; sha: Sha; retried: Retried; writes: readonly OutboxWrite[] }
  /** Only a person can end the wait. */
  | { kind: "stuck"; sha: Sha; problem: DeployCiProblem }
  | { kind: "none" };

/** How long a commit that starts no workflow is given to receive a check from outside Actions. */
const EXTERNAL_CHECK_TIMEOUT_MS = 2 * MINUTE;

export function getDeployCiStatus(
  ci: DeployCi | undefined,
  { config, now }: { config: Config; now: Time },
  options: { isTreeTested?: boolean; retried?: Retried | undefined } = {},
): CiStatus {
  if (config.ci === null) return { kind: "not-applicable" };
  if (!ci) return { kind: "pending", names: [], runIds: [] };
  const checks = [...ci.checks, ...ci.inherited];
  const { isTreeTested = false, retried = null } = options;
  return getCiStatus({ ...ci, checks }, { settings: config.ci, required: [], since: now, now, isTreeTested, retried });
}

function getTimeoutMs({ kind }: CiStatus, { ci }: Config): number {
  if (ci === null) return 0;
  if (kind === "pending") return ci.finishWithin;
  return kind === "absent" || kind === "missing" ? ci.startWithin : 0;
}

const toRunWait = (status: CiStatus, deadline: Time): RunWait | null =>
  status.kind === "pending" && status.runIds.length > 0 ? { runIds: status.runIds, deadline } : null;

/** After `unfreeze`: the newest green commit. Only the CI of commits that predate `requestedAt` is waited for. */
function selectForRedeploy(requestedAt: Time, snapshot: Snapshot, deploy: DeploySnapshot): CommitSelection | null {
  for (const [index, { sha, predatesRedeploy }] of deploy.candidates.entries()) {
    const ci = deploy.checks.get(sha);
    const status = getDeployCiStatus(ci, snapshot);
    if (isGreen(status)) return { kind: "commit", sha };
    // Where CI runs only on pull requests, a hotfix can never turn green, and must still ship.
    const hasNoCi = index === 0 && status.kind === "absent" && ci?.expected.runs.length === 0;
    const timeoutMs = Math.min(getTimeoutMs(status, snapshot.config), hasNoCi ? EXTERNAL_CHECK_TIMEOUT_MS : Infinity);
    if (predatesRedeploy && snapshot.now < requestedAt + timeoutMs)
      return {
        kind: "waiting",
        reason: { kind: "redeploy-ci", sha },
        runWait: toRunWait(status, requestedAt + timeoutMs),
      };
    if (hasNoCi && predatesRedeploy) return { kind: "commit", sha };
  }
  return null;
}

function toCiProblem(status: CiStatus): DeployCiProblem {
  const listNames = (checks: readonly Check[]) => createListExcerpt(checks.map(({ name }) => name));
  if (status.kind === "failed") return { kind: "failed", checks: listNames(status.failed) };
  if (status.kind === "action-required") return { kind: "action-required", checks: listNames(status.checks) };
  return { kind: "not-run" };
}

/** `newest` is the newest releasable merge. */
export function selectCommit(
  { snapshot, repositoryState }: RepositoryContext,
  deploy: DeploySnapshot,
  newest: PendingMerge | undefined,
): CommitSelection {
  const { config, now } = snapshot;
  const redeploySelection =
    repositoryState.redeploy && selectForRedeploy(repositoryState.redeploy.at, snapshot, deploy);
  if (redeploySelection) return redeploySelection;
  if (!newest) return { kind: "none" };

  const { sha } = newest;
  const ci = deploy.checks.get(sha);
  const rerun = repositoryState.rerun?.sha === sha ? repositoryState.rerun : null;
  const status = getDeployCiStatus(ci, snapshot, { isTreeTested: newest.tested, retried: rerun?.retried });
  if (isGreen(status)) return { kind: "commit", sha };

  // A person's later commit may have fixed the failure, or superseded the merge's run.
  const getStatus = (commit: Sha) => getDeployCiStatus(deploy.checks.get(commit), snapshot);
  const greenCandidate = deploy.candidates.find((candidate) => isGreen(getStatus(candidate.sha)));
  if (greenCandidate) return { kind: "commit", sha: greenCandidate.sha };

  const isLaterPending = deploy.checks
    .keys()
    .some((commit) => commit !== sha && ["pending", "missing"].includes(getStatus(commit).kind));
  // A concurrency group would cancel a later commit's run in favour of the rerun.
  if (status.kind === "failed" && rerun === null && !isLaterPending) {
    const ownFailures = status.failed.filter((check) => !ci?.inherited.includes(check));
    const retry = planCiRetry(ownFailures, sha);
    if (retry) return { kind: "retry", sha, ...retry };
  }
  const timeoutMs = Math.max(getTimeoutMs(status, config), isLaterPending ? (config.ci?.finishWithin ?? 0) : 0);
  const deadline = (rerun?.at ?? newest.at) + timeoutMs;
  if (now < deadline)
    return { kind: "waiting", reason: { kind: "deploy-ci", sha, problem: null }, runWait: toRunWait(status, deadline) };
  return { kind: "stuck", sha, problem: toCiProblem(status) };
}
