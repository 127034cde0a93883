import { existsSync } from "node:fs";
import { mkdir, mkdtemp, realpath, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import which from "which";
import { getEngineVariableName } from "../domain/engines.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { runProcessOrThrow } from "../util/process.ts";
import type { CliAdapter } from "./adapter.ts";
import type { EngineOptions } from "./types.ts";

type Options = Pick<EngineOptions, "name" | "runnerEnv" | "executable" | "log">;

/** The part of @actions/cache that is used here. */
export interface Cache {
  isFeatureAvailable(): boolean;
  restoreCache(paths: string[], key: string): Promise<string | undefined>;
  saveCache(paths: string[], key: string): Promise<number>;
}

async function resolveInstalledCli(executable: string, { name, runnerEnv }: Options): Promise<string> {
  const path = await which(executable, { path: runnerEnv.PATH || "/usr/bin", nothrow: true });
  if (path) return realpath(path);
  throw new SetupError(
    `${getEngineVariableName(name, "PATH")} is ${executable}, which is not an executable on this runner. ` +
      "Correct the variable, or remove it to use the pinned version.",
  );
}

/** Installs into a staging directory and renames it, so that `directory` never holds a partial installation. */
async function installFromNpm(spec: string, directory: string, { name, runnerEnv }: Options): Promise<void> {
  const stagingDirectory = await mkdtemp(`${directory}-`);
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-save", "--prefix", stagingDirectory];
  // INPUT_* and ACTIONS_* hold the keys and the runner's tokens, which npm does not need.
  const env = Object.fromEntries(Object.entries(runnerEnv).filter(([variable]) => !/^(INPUT|ACTIONS)_/.test(variable)));
  try {
    await runProcessOrThrow("npm", ["install", spec, ...flags], { cwd: stagingDirectory, env, timeoutMs: 600_000 });
    await rename(stagingDirectory, directory);
  } catch (error) {
    await rm(stagingDirectory, { recursive: true, force: true });
    // A concurrent job on this machine may have installed it.
    if (existsSync(directory)) return;
    throw new SetupError(
      `npm could not install ${spec}. Put npm on PATH and let it reach its registry, or set ${getEngineVariableName(name, "PATH")} ` +
        `to an installed CLI. ${getErrorMessage(error).slice(-1_000)}`,
    );
  }
}

/** Returns the executable's real path. Its directory is only mounted read-only, so no agent can poison the cache. */
export async function findCli(
  { release }: CliAdapter,
  options: Options,
  // Imported lazily: it takes 100 ms to load, and an installed CLI does not need it.
  loadCache: () => Promise<Cache> = () => import("@actions/cache"),
): Promise<string> {
  const { name, runnerEnv, log } = options;
  if (options.executable) return resolveInstalledCli(options.executable, options);

  const key = `shipboard-${name}-${release.version}-linux-${process.arch}`;
  const directory = join(runnerEnv.RUNNER_TOOL_CACHE || runnerEnv.RUNNER_TEMP || tmpdir(), key);
  const executable = join(directory, "node_modules", release.executable);
  if (existsSync(executable)) return realpath(executable);

  await mkdir(dirname(directory), { recursive: true });
  const cache = await loadCache().then((loaded) => (loaded.isFeatureAvailable() ? loaded : undefined));
  const logCacheError = (error: unknown) => log?.(`Continuing without the cache: ${getErrorMessage(error)}`);
  const restored = await cache?.restoreCache([directory], key).catch(logCacheError);
  if (!restored || !existsSync(executable)) {
    log?.(`Installing ${release.spec}`);
    await rm(directory, { recursive: true, force: true });
    await installFromNpm(release.spec, directory, options);
    await cache?.saveCache([directory], key).catch(logCacheError);
  }
  return realpath(executable);
}
