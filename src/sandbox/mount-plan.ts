import { statSync } from "node:fs";
import { isWithin, resolveExistingPaths } from "./paths.ts";
import { listSecretPaths, type RunnerFiles } from "./runner-files.ts";
import type { SystemPaths } from "./system.ts";

const selectOutermost = (paths: readonly string[]) =>
  [...new Set(paths)].filter((path, _, all) => !all.some((other) => other !== path && isWithin(path, other)));

const formatReadOnlyBind = (path: string) => ["--ro-bind", path, path];
const isDirectory = (path: string) => statSync(path).isDirectory();
const maskDirectories = (paths: readonly string[]) => paths.filter(isDirectory).flatMap((path) => ["--tmpfs", path]);

export interface MountPlan {
  /** bubblewrap arguments. */
  mounts: string[];
  /** Files and sockets within `mounts` that an empty file must replace. */
  maskedFiles: string[];
}

/** The runner's paths that the sandbox can read: `system` and `toolchains`. */
export function planMounts(system: SystemPaths, toolchains: readonly string[], runner: RunnerFiles): MountPlan {
  // A runner can be installed below /usr. Its directories are then masked, and toolchains within them remounted.
  const maskedPaths = selectOutermost(
    [...runner.sharedDirectories, ...runner.hiddenPaths].filter((runnerPath) =>
      system.mountedPaths.some((mountedPath) => isWithin(runnerPath, mountedPath)),
    ),
  );
  const isMasked = (path: string) => maskedPaths.some((runnerPath) => isWithin(path, runnerPath));
  const secrets = selectOutermost(toolchains.filter((path) => !/^\/usr\/s?bin$/.test(path)).flatMap(listSecretPaths));
  const mounts = [
    ...system.links.flatMap(({ path, target }) => ["--symlink", target, path]),
    ...selectOutermost([...system.mountedPaths, ...toolchains.filter((path) => !isMasked(path))]).flatMap(
      formatReadOnlyBind,
    ),
    ...maskDirectories(maskedPaths),
    ...selectOutermost(toolchains.filter(isMasked)).flatMap(formatReadOnlyBind),
    ...maskDirectories(secrets),
  ];
  // After each install, this hook makes `pip` rewrite pyenv's shims, and fail because they are read-only.
  const pyenvHooks = resolveExistingPaths(
    toolchains.filter((path) => path.endsWith("/pyenv.d")).map((path) => `${path}/exec/pip-rehash.bash`),
  );
  return { mounts, maskedFiles: [...maskedPaths, ...secrets, ...pyenvHooks].filter((path) => !isDirectory(path)) };
}
