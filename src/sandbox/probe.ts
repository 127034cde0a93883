import which from "which";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { runProcessOrThrow } from "../util/process.ts";
import type { SandboxOptions } from "./types.ts";

type ProbeResult = { kind: "working"; bwrap: string } | { kind: "missing" } | { kind: "refused"; stderr: string };

const APT_GET = "apt-get -qq -o DPkg::Lock::Timeout=120";
const INSTALL_COMMAND = `${APT_GET} install -y --no-install-recommends bubblewrap`;

const REPAIRS = {
  // The image's package lists are usually fresh enough, and updating them takes longer than installing.
  missing: {
    logMessage: "Installing bubblewrap",
    script: `${INSTALL_COMMAND} || { ${APT_GET} update && ${INSTALL_COMMAND}; }`,
  },
  refused: {
    logMessage: "Allowing user namespaces, which AppArmor restricts on this runner",
    script: "sysctl -w kernel.apparmor_restrict_unprivileged_userns=0",
  },
};

const REMEDIES = {
  missing:
    "bubblewrap (bwrap) is not on PATH. Use a Linux runner, and install it in an earlier step or in the " +
    "runner's image: sudo apt-get install bubblewrap",
  refused:
    "bubblewrap needs unprivileged user namespaces. On Ubuntu, run: sudo sysctl -w " +
    "kernel.apparmor_restrict_unprivileged_userns=0. Most containers, and so ubuntu-slim, refuse them: run the " +
    "card's job on a virtual machine such as ubuntu-latest.",
};

/**
 * Returns the path of a bubblewrap for which `findStartupError` finds no error, or throws. Only GitHub-hosted runners
 * are repaired, because they are discarded after the job.
 */
export async function ensureWorkingBwrap(
  { runnerEnv, log }: SandboxOptions,
  findStartupError: (bwrap: string) => Promise<string | undefined>,
): Promise<string> {
  const path = runnerEnv.PATH || "/usr/bin";
  const probeBwrap = async (): Promise<ProbeResult> => {
    const bwrap = await which("bwrap", { path, nothrow: true });
    if (!bwrap) return { kind: "missing" };
    const stderr = await findStartupError(bwrap);
    return stderr === undefined ? { kind: "working", bwrap } : { kind: "refused", stderr };
  };

  let result = await probeBwrap();
  for (const failureKind of runnerEnv.RUNNER_ENVIRONMENT === "github-hosted" ? (["missing", "refused"] as const) : []) {
    if (result.kind !== failureKind) continue;
    log?.(REPAIRS[failureKind].logMessage);
    await runProcessOrThrow("sudo", ["-n", "sh", "-c", REPAIRS[failureKind].script], {
      env: { PATH: path },
      timeoutMs: 300_000,
    }).catch((error) => log?.(`The repair failed: ${getErrorMessage(error)}`));
    result = await probeBwrap();
  }
  if (result.kind === "working") return result.bwrap;
  const cause = result.kind === "refused" ? ` (${result.stderr})` : "";
  throw new SetupError(`The sandbox cannot start${cause}, and nothing runs without it. ${REMEDIES[result.kind]}`);
}
