// Starts a rehearsal or a replay in its own namespaces.

import { spawnSync } from "node:child_process";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { CredentialName, type EngineName } from "../domain/agents.ts";
import { mapEngines } from "../domain/engines.ts";
import type { Live } from "../emulator/llm/index.ts";
import { runIsolated } from "../rehearsal/isolation.ts";
import { prepareOutputDirectory } from "../rehearsal/output/directory.ts";
import { getChangesetRoot } from "../rehearsal/replay/changeset.ts";
import type { Rehearsal } from "../rehearsal/scenario/environment.ts";
import { ensureCli, ensureTools } from "../rehearsal/tools/index.ts";
import { SetupError } from "../util/errors.ts";
import { getJobEnvironment, getNetworkEnvironment, listPathDirectories, pickVariables } from "./job-environment.ts";

type LaunchOptions = {
  isOnline: boolean;
  /** Each agent CLI is hundreds of megabytes, so only these are installed. */
  engines: readonly EngineName[];
  /** Paths that the output must not replace. */
  inputPaths: readonly string[];
};

const terminalVariables = ["TERM", "COLORTERM", "NO_COLOR", "FORCE_COLOR"];

export function getLiveModel(env: NodeJS.ProcessEnv): Live {
  const keys = pickVariables(env, CredentialName.options);
  if (Object.keys(keys).length > 0) return { keys };
  throw new SetupError(`--live needs a model key. Set one of ${CredentialName.options.join(", ")}.`);
}

async function createScratchDirectory() {
  const path = await mkdtemp(join(tmpdir(), "shipboard-"));
  return {
    path,
    async [Symbol.asyncDispose]() {
      // Some toolchains, such as Go's, leave read-only directories behind.
      spawnSync("chmod", ["-R", "u+rwX", path]);
      await rm(path, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** Returns the exit code. */
export async function launchRehearsal(
  request: Pick<Rehearsal, "scenario" | "from" | "live" | "replay" | "out" | "show">,
  { isOnline, engines, inputPaths }: LaunchOptions,
  env: NodeJS.ProcessEnv,
): Promise<number> {
  if (process.platform !== "linux")
    throw new SetupError("A rehearsal needs Linux. Run it in a virtual machine, or in Shipboard's dev container.");
  const tools = await ensureTools(env);
  const cliPaths = new Map(await Promise.all(engines.map(async (name) => [name, await ensureCli(name, env)] as const)));

  await prepareOutputDirectory(request.out, [...inputPaths, ...(request.from ? [request.from.path] : [])]);
  await using scratch = await createScratchDirectory();
  // The tools' directories come last, so that they hide none of the caller's toolchains.
  const directories = [...listPathDirectories(env), ...[process.execPath, tools.bwrap].map(dirname)];
  if (request.replay) {
    await mkdir(getChangesetRoot(scratch.path));
    directories.push(getChangesetRoot(scratch.path));
  }
  const path = [...new Set(directories)].join(delimiter);
  const networkEnvironment = isOnline ? getNetworkEnvironment(env) : {};

  const rehearsal: Rehearsal = {
    ...request,
    scratch: scratch.path,
    path,
    jobEnvironment: { ...getJobEnvironment(env), ...networkEnvironment },
    act: tools.act,
    clis: mapEngines((name) => cliPaths.get(name) ?? ""),
  };
  return await runIsolated(rehearsal, {
    bwrap: tools.bwrap,
    online: isOnline,
    env: {
      // A live model's requests leave from this process.
      ...(request.live && { ...networkEnvironment, NODE_USE_ENV_PROXY: "1" }),
      ...pickVariables(env, terminalVariables),
      PATH: path,
      HOME: scratch.path,
      TMPDIR: scratch.path,
      LANG: "C.UTF-8",
    },
  });
}
