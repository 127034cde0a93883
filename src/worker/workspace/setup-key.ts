import { createHash } from "node:crypto";
import { readFile, realpath, stat } from "node:fs/promises";
import which from "which";
import type { WorkSettings } from "../../domain/order.ts";
import { GITLINK_MODE } from "../../gates/external-content.ts";
import { listSensitiveChanges } from "../../gates/sensitive.ts";
import type { Environment, Sha } from "../../util/values.ts";
import type { BareRepository } from "./bare-repository.ts";

const hashJson = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** Package managers apply these while they install. */
const PATCH_FILE = /(^|\/)patches\/.+\.patch$/;

/** Differs between two trees if `setup` would install something else. */
export async function hashDependencies(repository: BareRepository, tree: Sha, setup: string | null): Promise<string> {
  const files = await repository.listFiles(tree);
  // `setup` depends on the same kinds of files as a deploy command, such as the scripts that it references.
  const sensitiveChanges = listSensitiveChanges(
    files.map(({ path }) => path),
    { checks: [], deploy: setup ? [setup] : [] },
  );
  const paths = new Set(sensitiveChanges.filter(({ category }) => category !== "checks").map(({ path }) => path));
  // `setup` can build a submodule or install from it, so each pin counts as a dependency.
  return hashJson(files.filter(({ path, mode }) => paths.has(path) || PATCH_FILE.test(path) || mode === GITLINK_MODE));
}

const TOOLCHAIN_PROGRAMS =
  "node bun deno npm pnpm yarn python3 python uv ruby go cargo rustc java dotnet php elixir cc".split(" ");

/** Hashes each program's path and size, because running them all for their versions would take seconds. */
export async function hashToolchain(runnerEnv: Environment): Promise<string> {
  const programs = TOOLCHAIN_PROGRAMS.map(async (program) => {
    const path = await which(program, { path: runnerEnv.PATH || "/usr/bin", nothrow: true });
    return path && [await realpath(path), (await stat(path)).size];
  });
  const osRelease = readFile("/etc/os-release", "utf8").catch(() => "");
  return hashJson([runnerEnv.ImageOS, await osRelease, await Promise.all(programs)]);
}

export function getSetupCacheKey(settings: WorkSettings, toolchain: string, dependencies: string): string {
  const { setup, env, cachePaths, prepare, checks } = settings;
  const builds = cachePaths.length > 0 ? [cachePaths, prepare, checks] : [];
  // The hosts that `setup` used are cached with its output, and they exclude the registries.
  const inputs = [setup, env, builds, toolchain, dependencies, settings.registries];
  return `shipboard-setup-1-${process.platform}-${process.arch}-${hashJson(inputs)}`;
}
