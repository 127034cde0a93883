// The jobs `deploy` and `rollback`, which differ only in how they resolve the target commit.
import { z } from "zod";
import { getRunUrl } from "../runner/context.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { formatShortSha } from "../util/values.ts";
import { Attempt, beginAttempt, type DeployHistory, finishAttempt, readHistory } from "./attempt.ts";
import type { DeployContext } from "./context.ts";
import { type GateToken, parseGateToken } from "./gate-token.ts";
import { findFailedDeploy } from "./history.ts";
import { reportFailure, withFailureReport } from "./report.ts";
import { loadDeploySettings } from "./settings.ts";

export const Phase = z.enum(["all", "begin", "finish"]);
export type Phase = z.infer<typeof Phase>;

/** Returns null if there is nothing to deploy. */
type TargetResolver = (history: DeployHistory) => Promise<GateToken | null>;

async function executePhase(job: DeployContext, phase: Phase, resolveTarget: TargetResolver): Promise<Attempt | null> {
  const started = await withFailureReport(job, async () => {
    if (phase === "finish") {
      const { data: attempt } = Attempt.safeParse(job.env);
      return attempt && { attempt, settings: await loadDeploySettings(job, attempt.SHIPBOARD_SHA, true) };
    }
    const history = await readHistory(job);
    const target = await resolveTarget(history);
    if (!target) return undefined;
    const settings = await loadDeploySettings(job, target.sha, phase === "begin");
    return { settings, attempt: await beginAttempt(job, target, settings, history) };
  });
  if (started && phase !== "begin") await finishAttempt(job, started.attempt, started.settings);
  return started?.attempt ?? null;
}

export async function runDeploy(job: DeployContext, phase: Phase, ticket: string): Promise<Attempt> {
  const attempt = await executePhase(job, phase, async () => parseGateToken(ticket, job.context.runAttempt));
  if (attempt) return attempt;
  throw new SetupError('No deploy has begun. Use this action with "phase: begin" earlier in the same job.');
}

/** Returns null if production needs no rollback. */
export const runRollback = (job: DeployContext, phase: Phase): Promise<Attempt | null> =>
  executePhase(job, phase, async ({ deployments, lastGood }) => {
    const failed = findFailedDeploy(job.context.runId, deployments);
    if (!failed) {
      job.log.info("This run has left no deploy to take back.");
      return null;
    }
    if (failed.state === "running") {
      const text = "The deploy job was cancelled, ran out of time, or failed in a step of its own.";
      await reportFailure(job, "deploy", text);
      // A failed status update must not prevent the rollback.
      await job.github
        .endDeployment(failed.id, { good: false, text, logUrl: getRunUrl(job.context), url: null })
        .catch((error) => job.log.warning(`The Deployment could not be marked as failed: ${getErrorMessage(error)}`));
    }
    if (lastGood) return { kind: "rollback", sha: lastGood };
    throw new SetupError(
      `The deploy of ${formatShortSha(failed.sha)} failed, and no commit was good before it. ` +
        "Production may be broken: look at it now, then deploy a commit that works.",
    );
  });
