import type { DeployOrder } from "../../domain/deploy-order.ts";
import { ACTIONS_BOT, type Deployment, isBot, type Login } from "../../domain/resources.ts";
import { DAY, formatShortSha, type Sha, type Time } from "../../util/values.ts";
import type { GateToken } from "../gate-token.ts";

/** An order that a run of the dispatcher has uploaded. */
export type IssuedOrder = DeployOrder & { at: Time };

export type DeployRequest = {
  sha: Sha;
  force: boolean;
  actor: Login;
  actorCanWrite: boolean;
  run: { attempt: number; createdAt: Time };
  order: IssuedOrder | null;
  deployments: readonly Deployment[];
  lastGood: Sha | null;
};

/** Not read for a rollback, which must not fail because one of these is unavailable. */
export type DeployPreconditions = {
  defaultBranch: string;
  onDefaultBranch: boolean;
  olderThanLive: boolean;
  failedChecks: readonly string[];
  frozen: boolean;
};

export type GateVerdict = ({ outcome: "allowed" } & GateToken) | { outcome: "rejected"; reason: string };

const rejectRequest = (reason: string): GateVerdict => ({ outcome: "rejected", reason });

const isOrderUsed = ({ at, sha, kind }: IssuedOrder, deployments: readonly Deployment[]): boolean =>
  deployments.some((later) => later.at > at && later.sha === sha && later.kind === kind);

/** An order's number is public, so an order is valid once, for its own commit, for one day. */
function getTrustedOrder({ order, sha, actor, actorCanWrite, run, deployments }: DeployRequest): IssuedOrder | null {
  if (order?.sha !== sha) return null;
  // An App is not a collaborator. Any workflow can act as github-actions, which the dispatcher never does.
  const mayBePipeline = actorCanWrite || (isBot(actor) && actor !== ACTIONS_BOT && run.attempt === 1);
  const isSuperseded = deployments.some(({ at, state }) => state === "good" && at > order.at && at < run.createdAt);
  return mayBePipeline && !isOrderUsed(order, deployments) && !isSuperseded && run.createdAt - order.at < DAY
    ? order
    : null;
}

/** Returns null for a permitted deploy request, which `evaluateDeploy` then decides. */
export function evaluateRequest(request: DeployRequest): GateVerdict | null {
  const { sha, force, actor, actorCanWrite, deployments, lastGood } = request;
  const order = getTrustedOrder(request);
  if (!order && !actorCanWrite) {
    return rejectRequest(
      `${actor} started this run with neither write access nor a fresh order from the dispatcher. ` +
        "Have someone with write access start it.",
    );
  }
  // With a personal token the dispatcher acts as a user, and after a crash it can start two runs for one order.
  if (request.order?.sha === sha && request.run.attempt === 1 && isOrderUsed(request.order, deployments)) {
    return rejectRequest("Another run has carried out this order. To deploy by hand, leave the order empty.");
  }
  const wasGood = sha === lastGood || deployments.some((past) => past.state === "good" && past.sha === sha);
  const isRollback = order ? order.kind === "rollback" : force && wasGood;
  return isRollback ? { outcome: "allowed", kind: "rollback", sha } : null;
}

export function evaluateDeploy(request: DeployRequest, preconditions: DeployPreconditions): GateVerdict {
  const { sha, force } = request;
  const commit = formatShortSha(sha);
  if (!preconditions.onDefaultBranch)
    return rejectRequest(`${commit} is not on ${preconditions.defaultBranch}. Merge it first.`);
  if (preconditions.olderThanLive) {
    return rejectRequest(
      `${commit} is older than the commit that is live. Deploy a newer one, ` +
        'or return to one that was good by running this workflow with "force".',
    );
  }
  if (preconditions.failedChecks.length > 0) {
    return rejectRequest(
      `CI is red on ${commit}: ${preconditions.failedChecks.join(", ")}. ` +
        "Get it green, or list a check that does not matter under ci.ignore in .github/shipboard.yml.",
    );
  }
  if (preconditions.frozen && !force && !getTrustedOrder(request)?.endsFreeze) {
    return rejectRequest(
      'Deploys are frozen. Approve the fix, run the dispatcher with the command "unfreeze", ' +
        'or run this workflow with "force".',
    );
  }
  return { outcome: "allowed", kind: "deploy", sha };
}
