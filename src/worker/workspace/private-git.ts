// The worker's git commands in a checkout. They run in the sandbox, because the checkout is untrusted, with a git
// directory, a HOME and an environment that repository code cannot modify.
import { join } from "node:path";
import type { Bind, Sandbox } from "../../sandbox/types.ts";
import { MINUTE } from "../../util/values.ts";

export const MOUNT_POINTS = {
  objects: "/shipboard/objects",
  /** git-lfs looks for objects beside each alternate object directory. */
  lfs: "/shipboard/lfs",
  relatedRepositories: "/shipboard/repositories",
  historySocket: "/shipboard/history.sock",
  git: "/shipboard/git",
} as const;

/** The subdirectories of a checkout. Repository code can access `work` and `home`. */
export const getCheckoutPaths = (directory: string) => ({
  work: join(directory, "work"),
  home: join(directory, "home"),
  git: join(directory, "git"),
});

type ScriptOptions = {
  args?: readonly string[];
  input?: string | Uint8Array;
  binds?: readonly Bind[];
  /** Whether it may change the checkout. */
  writes?: boolean;
};

/** Returns the stdout of the bash `script`, which must be a constant: pass variable data in `args` or `input`. */
export type PrivateGit = (script: string, options?: ScriptOptions) => Promise<string>;

/** Git rejected the state of the checkout, for example a file that its encoding or filter cannot convert. */
export class FatalGitError extends Error {
  override name = "FatalGitError";
}

const GIT_FATAL_EXIT_CODE = 128;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
/** In a UTF-8 locale, bash's `read` takes the NUL after a name that is not UTF-8 as part of a character. */
const BYTE_LOCALE = "LC_ALL=C";
const PRIVATE_ENV = {
  GIT_DIR: MOUNT_POINTS.git,
  GIT_WORK_TREE: ".",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
};

export function createPrivateGit(sandbox: Sandbox, directory: string, repositoryBinds: readonly Bind[]): PrivateGit {
  const paths = getCheckoutPaths(directory);
  return async (script, { args = [], input = "", binds = [], writes = false } = {}) => {
    const { code, stdout, stderr, truncated } = await sandbox.run({
      argv: ["bash", "-euo", "pipefail", "-c", `${BYTE_LOCALE}\n${script}`, "shipboard", ...args],
      checkout: { path: paths.work, writable: writes },
      binds: [...repositoryBinds, { from: paths.git, to: MOUNT_POINTS.git, writable: true }, ...binds],
      env: PRIVATE_ENV,
      input,
      timeoutMs: 15 * MINUTE,
      maxOutputBytes: MAX_OUTPUT_BYTES,
    });
    if (code !== 0) {
      const message = `Git could not work on the checkout: ${stderr.trim().slice(-2_000)}`;
      throw code === GIT_FATAL_EXIT_CODE ? new FatalGitError(message) : new Error(message);
    }
    if (truncated) throw new Error("The checkout holds too many new files. Add build output to .gitignore.");
    return stdout;
  };
}
