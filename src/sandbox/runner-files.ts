import { userInfo } from "node:os";
import { basename, dirname, join } from "node:path";
import type { Environment } from "../util/values.ts";
import { isWithin, listDirectoryEntries, resolveExistingPaths } from "./paths.ts";

/** The runner's directories, which no toolchain mount may expose. */
export interface RunnerFiles {
  home: string | undefined;
  /** `home` and the account's own home directory, which holds its credentials even if the job overrides HOME. */
  homeDirectories: string[];
  /** Never mounted entirely, but a toolchain below one is. */
  sharedDirectories: string[];
  /** Never mounted, nor is any path below them. */
  hiddenPaths: string[];
}

function getAccountHome(): string | undefined {
  try {
    return userInfo().homedir;
  } catch {
    // A container can run with a user ID that has no passwd entry.
    return undefined;
  }
}

export function findRunnerFiles(runnerEnv: Environment): RunnerFiles {
  const homeDirectories = resolveExistingPaths([runnerEnv.HOME, getAccountHome()]);
  const getParentDirectory = (file: string | undefined) => file && dirname(file);
  // The runner keeps its registration beside `_work`, and every job's actions beside `_temp`.
  const workDirectory =
    runnerEnv.RUNNER_TEMP && basename(runnerEnv.RUNNER_TEMP) === "_temp" ? dirname(runnerEnv.RUNNER_TEMP) : undefined;
  return {
    home: resolveExistingPaths([runnerEnv.HOME])[0],
    homeDirectories,
    sharedDirectories: resolveExistingPaths([
      ...[
        ...homeDirectories,
        runnerEnv.RUNNER_TEMP,
        runnerEnv.TMPDIR,
        getParentDirectory(workDirectory),
        "/tmp",
        "/var/tmp",
        "/home",
        "/etc",
      ],
      ...[runnerEnv.GITHUB_ENV, runnerEnv.GITHUB_OUTPUT, runnerEnv.GITHUB_EVENT_PATH].map(getParentDirectory),
    ]),
    hiddenPaths: resolveExistingPaths([
      ...[runnerEnv.GITHUB_WORKSPACE, runnerEnv.GITHUB_ACTION_PATH, workDirectory && join(workDirectory, "_actions")],
      ...[runnerEnv.DOCKER_HOST?.replace("unix://", ""), runnerEnv.SSH_AUTH_SOCK, "/run", "/proc", "/sys", "/dev"],
    ]),
  };
}

export function canMount(path: string, runner: RunnerFiles): boolean {
  const containsRunnerPath = [...runner.sharedDirectories, ...runner.hiddenPaths].some((runnerPath) =>
    isWithin(runnerPath, path),
  );
  return !containsRunnerPath && !runner.hiddenPaths.some((runnerPath) => isWithin(path, runnerPath));
}

const CREDENTIAL_FILE =
  /^(\.?credentials.*|\.?(npmrc|netrc|pypirc|condarc)|pip\.conf|auth\.json|\.env|\.git(-credentials)?)$/;

/**
 * Credential files and sockets in the installation `directory`. A read-only mount does not prevent connecting to a
 * socket.
 */
export const listSecretPaths = (directory: string): string[] =>
  [directory, join(directory, "etc")].flatMap((parent) =>
    listDirectoryEntries(parent)
      .filter((entry) => entry.isSocket() || (CREDENTIAL_FILE.test(entry.name) && !entry.isSymbolicLink()))
      .map((entry) => join(parent, entry.name)),
  );
