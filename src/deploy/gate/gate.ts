import { z } from "zod";
import { artifactFiles, artifactNames, labels } from "../../domain/names.ts";
import { isBot } from "../../domain/resources.ts";
import { StoredDeployOrder } from "../../formats/index.ts";
import { listFailedChecks } from "../../reconciler/ci/status.ts";
import { SetupError } from "../../util/errors.ts";
import { formatShortSha, Sha } from "../../util/values.ts";
import { readHistory } from "../attempt.ts";
import type { DeployContext } from "../context.ts";
import { formatGateToken, type GateToken } from "../gate-token.ts";
import { withFailureReport } from "../report.ts";
import {
  type DeployPreconditions,
  type DeployRequest,
  evaluateDeploy,
  evaluateRequest,
  type IssuedOrder,
} from "./rules.ts";

const Inputs = z.object({
  sha: z
    .string()
    .refine((sha) => Sha.safeParse(sha).success, "Give the commit in full, as 40 lower-case hex digits")
    .pipe(Sha),
  order: z.string().regex(/^([1-9]\d{0,14})?$/, "Leave it empty; the dispatcher sets it"),
  force: z.enum(["", "true", "false"], "Set it to true or false"),
});

export type GateOutputs = { ticket: string; kind: GateToken["kind"]; sha: Sha; "last-good": Sha | "none" };

async function findOrder({ artifacts, github }: DeployContext, number: number): Promise<IssuedOrder | null> {
  for (const artifact of await artifacts.list({ name: artifactNames.deployOrder(number) })) {
    if ((await github.getRun(artifact.run))?.workflow !== "dispatch") continue;
    const data = (await artifacts.download(artifact.id, [artifactFiles.data]))?.[artifactFiles.data];
    const order = data && StoredDeployOrder.parse(JSON.parse(Buffer.from(data).toString()));
    if (order?.number === number) return { ...order, at: artifact.createdAt };
  }
  return null;
}

async function readRequest(
  job: DeployContext,
  rawInputs: Record<keyof z.input<typeof Inputs>, string>,
): Promise<DeployRequest> {
  const { data: inputs, error } = Inputs.safeParse(rawInputs);
  if (error) {
    const messages = error.issues.map(({ path, message }) => `The input "${path.join()}" is not valid. ${message}.`);
    throw new SetupError(messages.join(" "));
  }
  const [run, order, history] = await Promise.all([
    job.github.getRun(job.context.runId),
    inputs.order === "" ? null : findOrder(job, Number(inputs.order)),
    readHistory(job),
  ]);
  if (run?.workflow !== "deploy") {
    throw new SetupError(
      "Only .github/workflows/shipboard-deploy.yml deploys, and only from the default branch. Run that.",
    );
  }
  const actorCanWrite = !isBot(run.actor) && (await job.github.canWrite(run.actor));
  return { sha: inputs.sha, force: inputs.force === "true", actor: run.actor, actorCanWrite, run, order, ...history };
}

async function readPreconditions(job: DeployContext, { sha, lastGood }: DeployRequest): Promise<DeployPreconditions> {
  const { github } = job;
  const [{ defaultBranch }, { ci }, freezeIssues] = await Promise.all([
    github.getRepository(),
    job.loadConfig(job.context.sha),
    github.listIssuesByLabel(labels.frozen),
  ]);
  const tip = await github.resolveRef(`heads/${defaultBranch}`);
  const onDefaultBranch = tip !== null && (await github.containsCommit(tip, sha));
  const [olderThanLive, checks] = await Promise.all([
    lastGood !== null && lastGood !== sha && github.containsCommit(lastGood, sha),
    // `listChecks` fails for a commit that GitHub does not have.
    ci && onDefaultBranch ? github.listChecks(sha) : [],
  ]);
  const failedChecks = listFailedChecks(checks, defaultBranch, ci?.ignore ?? []).map(({ name }) => name);
  return { defaultBranch, onDefaultBranch, olderThanLive, failedChecks, frozen: freezeIssues.length > 0 };
}

/** Throws a `SetupError` with the reason if the request is rejected. It also throws if a precondition cannot be read. */
export const runGate = (
  job: DeployContext,
  inputs: { sha: string; order: string; force: string },
): Promise<GateOutputs> =>
  withFailureReport(job, async () => {
    const request = await readRequest(job, inputs);
    const verdict = evaluateRequest(request) ?? evaluateDeploy(request, await readPreconditions(job, request));
    if (verdict.outcome === "rejected") throw new SetupError(verdict.reason);

    const { kind, sha } = verdict;
    const text = `The gate lets ${formatShortSha(sha)} through, as a ${kind}.`;
    job.log.info(text);
    await job.writeSummary(text);
    return {
      ticket: formatGateToken(verdict, job.context.runAttempt),
      kind,
      sha,
      "last-good": request.lastGood ?? "none",
    };
  });
