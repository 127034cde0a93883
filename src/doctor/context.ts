import { loadConfig } from "../config/index.ts";
import type { Config } from "../domain/config.ts";
import { WORKFLOWS } from "../domain/names.ts";
import type { GitHubConnection } from "../github/connect.ts";
import { memoize } from "../util/cache.ts";
import { SetupError } from "../util/errors.ts";
import type { CliCommit } from "./source.ts";
import { isReadable, isWorkflowFile, parseWorkflow } from "./workflow.ts";

/** Paths are relative to the repository root. */
export type Files = {
  read(path: string): Promise<Uint8Array | null>;
  list(directory: string): Promise<string[]>;
};

export type DoctorInputs = {
  /** Names of secrets and variables that the caller knows to be set. Others are looked up if the token permits. */
  present?: readonly string[];
  /** A client with the pipeline's credential, if that differs from the caller's. Null if it is unavailable. */
  pipeline?: GitHubConnection | null;
  /** Checked instead of the default branch's files. */
  files?: Files;
  /** Null where the CLI does not know its commit; undefined where the caller is not the CLI. */
  cliCommit?: CliCommit | null;
  isWorkflowRun?: boolean;
};

export async function openDefaultBranchFiles({ client, admin }: GitHubConnection): Promise<Files> {
  const tip = await client.resolveRef(`heads/${(await client.getRepository()).defaultBranch}`);
  return {
    read: async (path) => tip && client.readFile(path, tip),
    list: async (directory) => (tip ? admin.listFiles(directory, tip) : []),
  };
}

export async function readWorkflows({ list, read }: Files) {
  const paths = (await list(WORKFLOWS)).filter(isWorkflowFile);
  return Promise.all(
    paths.map(async (path) => parseWorkflow(path, new TextDecoder().decode((await read(path)) ?? undefined))),
  );
}

/** Each read is lazy and memoized, so that checks share it. */
export function createDoctorContext(github: GitHubConnection, inputs: DoctorInputs) {
  const memoizeRead = <T>(read: () => Promise<T>) => memoize(1, read);
  const files = memoizeRead(async () => inputs.files ?? openDefaultBranchFiles(github));
  const strictConfig = memoizeRead(async () => loadConfig((await files()).read));
  const workflowFiles = memoizeRead(async () => readWorkflows(await files()));
  return {
    github,
    pipeline: inputs.pipeline === undefined ? github : inputs.pipeline,
    present: inputs.present ?? [],
    cliCommit: inputs.cliCommit,
    isWorkflowRun: inputs.isWorkflowRun ?? false,
    isPushed: !inputs.files,
    strictConfig,
    /** Null if the config is invalid, which `checkConfig` reports. */
    config: (): Promise<Config | null> =>
      strictConfig().catch((error) => (error instanceof SetupError ? null : Promise.reject(error))),
    workflowFiles,
    workflows: async () => (await workflowFiles()).filter(isReadable),
    /** Null if the token cannot list secrets. */
    secrets: memoizeRead(() => github.admin.listSecretNames().catch(() => null)),
    variables: memoizeRead(() => github.admin.listVariables().catch(() => null)),
  };
}

export type DoctorContext = ReturnType<typeof createDoctorContext>;
