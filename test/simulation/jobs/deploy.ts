// The deploy run: the real gate, and fakes of the deploy and rollback jobs that write real Deployments.
import { loadConfig } from "../../../src/config/load.ts";
import { readHistory } from "../../../src/deploy/attempt.ts";
import type { DeployContext } from "../../../src/deploy/context.ts";
import { runGate as realGate } from "../../../src/deploy/gate/gate.ts";
import { assertNotExpired, type GateToken, parseGateToken } from "../../../src/deploy/gate-token.ts";
import { findFailedDeploy } from "../../../src/deploy/history.ts";
import { reportFailure, StageFailure, withFailureReport } from "../../../src/deploy/report.ts";
import { collectSecrets } from "../../../src/deploy/secrets.ts";
import { getRunUrl } from "../../../src/runner/context.ts";
import { formatShortSha, SECOND, Sha } from "../../../src/util/values.ts";
import { containsText, failureMarkers } from "../script.ts";
import { connectGitHub, getInput, type JobContext } from "./job-context.ts";

function openJob(context: JobContext, name: DeployContext["name"]): DeployContext {
  const { simulator, job, transport, log, watcher } = context;
  const { run } = job;
  const { apiUrl, serverUrl } = simulator.github;
  const { client, artifacts, getGitToken } = connectGitHub(context);
  return {
    ...{ name, github: simulator.mutateDeployHub(client, name), artifacts, log, workspace: "", env: {} },
    context: {
      ...{ apiUrl, serverUrl, graphqlUrl: `${apiUrl}/graphql`, tempDirectory: "" },
      ...{ repository: run.repo.fullName, runId: run.id, runAttempt: run.attempt, event: run.event },
      ...{ actor: run.caller.account.login, ref: run.ref, sha: Sha.parse(run.sha) },
    },
    remote: { url: "", token: getGitToken },
    loadConfig: (commit) => loadConfig((path) => client.readFile(path, commit)),
    secrets: collectSecrets("", {}, () => {}),
    clock: { now: simulator.clock.now, sleep: transport.sleep },
    writeSummary: async (markdown) => watcher.summary(markdown),
  };
}

async function runAttempt(
  { simulator, transport, job: { run } }: JobContext,
  job: DeployContext,
  token: GateToken,
): Promise<void> {
  const { kind, sha } = token;
  assertNotExpired(token, job.clock.now());
  const logUrl = getRunUrl(job.context);
  const id = await withFailureReport(job, () => job.github.startDeployment({ kind, sha, run: run.id, logUrl }));
  const files = simulator.getGit(run.repo).readFiles(sha);
  const behavior = simulator.scripts.deploy({ kind, sha, files }) ?? {};
  const release = { repo: run.repo, kind, sha, run: run.id, at: simulator.clock.now(), good: false };
  simulator.releases.push(release);
  await transport.sleep(behavior.durationMs ?? 10 * SECOND);
  if (behavior.dies) return transport.kill();
  const { failsAt = containsText(files, failureMarkers.production) ? "smoke" : null } = behavior;
  release.good = failsAt === null;
  const failure =
    failsAt && new StageFailure(failsAt, `The ${failsAt} stage failed.`, `${behavior.log ?? "HTTP 500"}\n`);
  if (failure) await reportFailure(job, job.name, failure);
  const text = failure?.message ?? `${formatShortSha(sha)} is live.`;
  await job.github.endDeployment(id, { good: !failure, text, logUrl, url: null });
  if (failure) throw failure;
}

export function runGateJob(context: JobContext): Promise<Record<string, string>> {
  const [sha = "", order = "", force = ""] = ["sha", "order", "force"].map((name) => getInput(context, name));
  return realGate(openJob(context, "gate"), { sha, order, force });
}

export const runDeployJob = (context: JobContext): Promise<void> =>
  runAttempt(context, openJob(context, "deploy"), parseGateToken(getInput(context, "ticket"), context.job.run.attempt));

export async function runRollbackJob(context: JobContext): Promise<void> {
  const job = openJob(context, "rollback");
  const { deployments, lastGood } = await readHistory(job);
  const failed = findFailedDeploy(job.context.runId, deployments);
  if (!failed) return;
  if (failed.state === "running") {
    const text = "The deploy job was cancelled, ran out of time, or failed in a step of its own.";
    await reportFailure(job, "deploy", text);
    await Promise.allSettled([
      job.github.endDeployment(failed.id, { good: false, text, logUrl: getRunUrl(job.context), url: null }),
    ]);
  }
  if (!lastGood) throw new Error("No commit was good before it.");
  await runAttempt(context, job, { kind: "rollback", sha: lastGood });
}
