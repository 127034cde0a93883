// Installs the agent CLI versions that a card run uses. A preinstalled CLI is never used.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { EngineName } from "../../domain/agents.ts";
import { CLI_ADAPTERS } from "../../engines/adapters.ts";
import { type Cache, findCli } from "../../engines/install.ts";
import { SetupError } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";
import { getToolCache } from "./ensure.ts";

const noActionsCache: Cache = {
  isFeatureAvailable: () => false,
  restoreCache: async () => undefined,
  saveCache: async () => 0,
};

/** Returns the executable's path in the user's cache, and installs it with npm on first use. */
export function ensureCli(name: EngineName, env: Environment, log: (message: string) => void = console.error) {
  const options = {
    name,
    runnerEnv: { ...env, RUNNER_TOOL_CACHE: getToolCache(env) },
    log: (text: string) => log(`${text}…`),
  };
  return findCli(CLI_ADAPTERS[name], options, async () => noActionsCache);
}

/** For tests, whose global setup has called `ensureCli`. */
export function getPinnedCli(name: EngineName, env: Environment = process.env): string {
  const { version, executable } = CLI_ADAPTERS[name].release;
  const path = join(
    getToolCache(env),
    `shipboard-${name}-${version}-linux-${process.arch}`,
    "node_modules",
    executable,
  );
  if (existsSync(path)) return path;
  throw new SetupError(`${name} ${version} is not installed. \`npm test\` installs it.`);
}
