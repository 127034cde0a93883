import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { extname, join } from "node:path";
import { SetupError } from "../util/errors.ts";
import type { Rehearsal } from "./scenario/environment.ts";

export type Isolation = { bwrap: string; online: boolean; env: Record<string, string> };

const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const entry = join(import.meta.dirname, `isolated${extname(import.meta.filename)}`);

/** Returns bubblewrap arguments under which the sandbox's nested bubblewrap still starts. */
function getNamespaceArguments({ bwrap, online, env }: Isolation): string[] {
  const common = ["--dev-bind", "/", "/", "--proc", "/proc", "--unshare-pid", "--die-with-parent"];
  if (!online) common.push("--unshare-net");
  // For root, bubblewrap masks parts of /proc, and the kernel then rejects a nested mount, so /proc is remounted.
  const asRoot = [...common, "unshare", "--mount-proc"];
  // Root needs a user namespace only where it lacks CAP_SYS_ADMIN, as in a container.
  const candidates = process.getuid?.() === 0 ? [asRoot, ["--unshare-user", ...asRoot]] : [common];

  let lastStderr = "";
  for (const candidate of candidates) {
    const probe = spawnSync(bwrap, [...candidate, "true"], { env, encoding: "utf8" });
    if (probe.status === 0) return candidate;
    lastStderr = probe.error?.message ?? probe.stderr.trim();
  }
  throw new SetupError(
    `The rehearsal cannot make its own namespaces: ${lastStderr}\n` +
      "On Ubuntu, give bwrap an AppArmor profile or set kernel.apparmor_restrict_unprivileged_userns to 0. " +
      "A container must be allowed to make user namespaces.",
  );
}

/** Runs `rehearsal` in new PID and network namespaces, so that no process outlives it. Returns the exit code. */
export async function runIsolated(rehearsal: Rehearsal, isolation: Isolation): Promise<number> {
  // Detached, because a signal from the terminal would end bubblewrap before the output is written.
  const child = spawn(isolation.bwrap, [...getNamespaceArguments(isolation), process.execPath, entry], {
    env: isolation.env,
    stdio: ["pipe", "inherit", "inherit"],
    detached: true,
  });
  // An early exit is reported by the exit code. The --live keys go through stdin, because jobs could read an
  // environment.
  child.stdin.on("error", () => {}).write(`${JSON.stringify(rehearsal)}\n`);

  let signalled: number | undefined;
  const forwardSignal = (signal: NodeJS.Signals) => {
    signalled ??= 128 + constants.signals[signal];
    child.stdin.end();
    setTimeout(() => child.kill("SIGKILL"), 8_000).unref();
  };
  for (const signal of stopSignals) process.on(signal, forwardSignal);
  const [code] = await once(child, "exit");
  for (const signal of stopSignals) process.off(signal, forwardSignal);
  child.stdin.destroy();
  return signalled ?? code ?? 1;
}
