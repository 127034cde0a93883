import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { getErrorMessage, SetupError } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";
import { findOnPath, selectInstaller, type Tool } from "./installers.ts";

const remedies: Record<Tool, string> = {
  act: "Install it as https://nektosact.com/installation/ describes, and put it on PATH.",
  bwrap: "Install the package bubblewrap, for example with `sudo apt-get install bubblewrap`.",
};

const MAX_ERROR_LENGTH = 500;

type Logger = (message: string) => void;

export const getToolCache = (env: Environment): string =>
  join(env.XDG_CACHE_HOME || join(env.HOME || homedir(), ".cache"), "shipboard", "tools");

/** Returns the path of `tool` on PATH or in the user's cache, and installs it on first use. */
export async function ensureTool(tool: Tool, env: Environment, log: Logger = console.error): Promise<string> {
  const cache = getToolCache(env);
  const directory = join(cache, tool);
  const cached = join(directory, "bin", tool);
  // Written last, so that an interrupted installation is never treated as complete.
  const marker = join(directory, "installed");
  const findTool = async () =>
    (await findOnPath(tool, env)) ?? (existsSync(marker) && existsSync(cached) ? cached : null);

  const present = await findTool();
  if (present) return present;

  await mkdir(cache, { recursive: true });
  const release = await lock(cache, { stale: 30_000, retries: { retries: 4_000, minTimeout: 250, maxTimeout: 250 } });
  try {
    const installedMeanwhile = await findTool();
    if (installedMeanwhile) return installedMeanwhile;

    const installer = await selectInstaller(tool, env);
    if (!installer) throw new SetupError(`${tool} is not on PATH. ${remedies[tool]}`);
    const failure = `${tool} is not on PATH, and its installation from ${installer.name} failed. ${remedies[tool]}`;
    log(`Installing ${tool} from ${installer.name}…`);
    await rm(directory, { recursive: true, force: true });
    await installer.install(directory).catch((error) => {
      throw new SetupError(`${failure}\n${getErrorMessage(error).slice(-MAX_ERROR_LENGTH)}`);
    });
    if (existsSync(cached)) await writeFile(marker, "");
    const installed = await findTool();
    if (!installed) throw new SetupError(failure);
    return installed;
  } finally {
    await release();
  }
}
