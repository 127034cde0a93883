// One attempt to deploy a commit, recorded as one Deployment. Custom workflow steps can run between `beginAttempt` and
// `finishAttempt`.
import { z } from "zod";
import { DeployKind, LAST_GOOD_TAG } from "../domain/deploy-order.ts";
import { getLastGoodSha } from "../reconciler/deployment/good-commits.ts";
import { getRunUrl } from "../runner/context.ts";
import type { Environment } from "../util/values.ts";
import { formatShortSha, Id, MINUTE, Sha } from "../util/values.ts";
import { checkOutCommit, getChangedPathsFile, getCheckoutDirectory } from "./checkout.ts";
import { runCommand } from "./command.ts";
import type { DeployContext } from "./context.ts";
import { assertNotExpired, type GateToken } from "./gate-token.ts";
import { listPossiblyLiveCommits } from "./history.ts";
import { reportFailure, StageFailure } from "./report.ts";
import type { DeploySettings } from "./settings.ts";
import { watchHealth } from "./watch.ts";

const HEALTH_TIMEOUT_MS = MINUTE;

/** The environment variables of the commands. They also pass the attempt from one step of the job to the next. */
export const Attempt = z.object({
  SHIPBOARD_SHA: Sha,
  SHIPBOARD_KIND: DeployKind,
  SHIPBOARD_LAST_GOOD: Sha.or(z.literal("")),
  SHIPBOARD_CHANGED_PATHS: z.string(),
  SHIPBOARD_DEPLOYMENT: z.string().refine((id) => Id.safeParse(Number(id)).success),
});
export type Attempt = z.infer<typeof Attempt>;

export async function readHistory({ github }: DeployContext) {
  const [deployments, tag] = await Promise.all([github.listDeployments(), github.resolveRef(`tags/${LAST_GOOD_TAG}`)]);
  return { deployments, lastGood: getLastGoodSha(deployments, tag) };
}
export type DeployHistory = Awaited<ReturnType<typeof readHistory>>;

const runScript = (job: DeployContext, title: string, script: string, env: Environment, timeoutMs: number | null) =>
  job.log.group(title, () =>
    runCommand(
      { script, directory: getCheckoutDirectory(job), env: { ...job.env, ...env }, timeoutMs },
      job.log,
      job.secrets.hide,
    ),
  );

/** Starts the Deployment only after the checkout and `setup`, which do not affect production. */
export async function beginAttempt(
  job: DeployContext,
  token: GateToken,
  settings: DeploySettings,
  history: DeployHistory,
): Promise<Attempt> {
  const { kind, sha } = token;
  const { deployments, lastGood } = history;
  await checkOutCommit(job, sha, lastGood && listPossiblyLiveCommits(deployments, lastGood));

  if (settings.setup) {
    // `setup` runs the install scripts of every dependency, so it receives no deploy secrets.
    const { passed, output } = await runScript(
      job,
      "Setup",
      settings.setup,
      settings.setupEnv,
      settings.commandTimeout,
    );
    if (!passed && kind === "deploy")
      throw new StageFailure("deploy", "Setup failed. Production is untouched.", output);
    if (!passed) job.log.warning("Setup failed. The rollback continues, because it may not depend on setup.");
  }

  assertNotExpired(token, job.clock.now());
  const id = await job.github.startDeployment({ kind, sha, run: job.context.runId, logUrl: getRunUrl(job.context) });
  return {
    SHIPBOARD_SHA: sha,
    SHIPBOARD_KIND: kind,
    SHIPBOARD_LAST_GOOD: lastGood ?? "",
    SHIPBOARD_CHANGED_PATHS: getChangedPathsFile(job),
    SHIPBOARD_DEPLOYMENT: String(id),
  };
}

async function runDeployStages(job: DeployContext, attempt: Attempt, settings: DeploySettings): Promise<void> {
  const env = { ...job.secrets.variables, ...attempt };
  const stages = [
    { stage: "deploy", title: "Deploy command", script: settings.command, timeoutMs: null },
    { stage: "smoke", title: "Smoke test", script: settings.smoke, timeoutMs: settings.commandTimeout },
  ] as const;
  for (const { stage, title, script, timeoutMs } of stages) {
    if (script === null) continue;
    const { passed, output } = await runScript(job, title, script, env, timeoutMs);
    if (!passed) throw new StageFailure(stage, `The ${title.toLowerCase()} failed.`, output);
  }

  const { health } = settings;
  if (health === null || attempt.SHIPBOARD_KIND === "rollback") return;
  let lastFailure = { title: "", output: "" };
  const isHealthy = await watchHealth(settings.watch, job.clock, async (checkNumber) => {
    const title = `Health check ${checkNumber} of ${settings.watch.checks}`;
    const { passed, output } = await runScript(job, title, health, env, HEALTH_TIMEOUT_MS);
    if (!passed) lastFailure = { title, output };
    return passed;
  });
  if (!isHealthy) throw new StageFailure("watch", `${lastFailure.title} failed the watch.`, lastFailure.output);
}

/** Runs the commands and sets the final status of the Deployment. Throws if it failed. */
export async function finishAttempt(job: DeployContext, attempt: Attempt, settings: DeploySettings): Promise<void> {
  const { SHIPBOARD_SHA: sha, SHIPBOARD_KIND: kind, SHIPBOARD_DEPLOYMENT: id } = attempt;
  const endDeployment = async (good: boolean, text: string) => {
    await job.github.endDeployment(Number(id), { good, text, logUrl: getRunUrl(job.context), url: settings.url });
    job.log.info(text);
    await job.writeSummary(`### ${kind === "deploy" ? "Deploy of" : "Rollback to"} ${formatShortSha(sha)}\n\n${text}`);
  };

  try {
    await runDeployStages(job, attempt, settings);
  } catch (error) {
    // Uploaded before the status, so that the dispatcher finds the report of every failed Deployment.
    await reportFailure(job, job.name, error);
    await endDeployment(false, error instanceof StageFailure ? error.message : "The commands could not be run.");
    throw error;
  }
  await endDeployment(true, `${formatShortSha(sha)} is live.`);
}
