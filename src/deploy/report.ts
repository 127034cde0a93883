import type { DeployResult } from "../domain/deploy-order.ts";
import { FORMAT_VERSION } from "../domain/format-version.ts";
import { artifactFiles, artifactNames } from "../domain/names.ts";
import { getLogTail } from "../text/logs.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import type { DeployContext } from "./context.ts";

type Stage = DeployResult["stage"];

const MAX_REPORT_LENGTH = 12_000;
const RETENTION_DAYS = 7;

/** A configured command failed. `message` is one sentence, and `output` is passed to the fixer. */
export class StageFailure extends SetupError {
  readonly stage: Stage;
  readonly output: string;

  constructor(stage: Stage, message: string, output: string) {
    super(message);
    this.stage = stage;
    this.output = output;
  }
}

/** Uploads the reason for the dispatcher. It reads the outcome from the Deployments, so a failed upload is not fatal. */
export async function reportFailure(job: DeployContext, jobName: DeployContext["name"], error: unknown): Promise<void> {
  const { stage, output } =
    error instanceof StageFailure ? error : ({ stage: jobName === "gate" ? "gate" : "deploy", output: "" } as const);
  // Redacted twice, because stripping ANSI escape codes can join the parts of a secret.
  const cleaned = getLogTail(job.secrets.redact(`${output}${getErrorMessage(error)}`), Number.POSITIVE_INFINITY);
  const result: DeployResult = {
    version: FORMAT_VERSION,
    stage,
    text: getLogTail(job.secrets.redact(cleaned), MAX_REPORT_LENGTH),
  };
  try {
    const files = { [artifactFiles.data]: Buffer.from(JSON.stringify(result)) };
    await job.artifacts.upload(artifactNames.deployResult(jobName), files, RETENTION_DAYS);
  } catch (uploadError) {
    job.log.warning(`The reason could not be uploaded for the card: ${getErrorMessage(uploadError)}`);
  }
}

export async function withFailureReport<T>(job: DeployContext, operation: () => Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (error) {
    await reportFailure(job, job.name, error);
    throw error;
  }
}
