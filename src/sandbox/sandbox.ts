import { buildBwrapArguments } from "./arguments.ts";
import { configureHomeTools } from "./home-tools.ts";
import { planMounts } from "./mount-plan.ts";
import { wrapWithBridge } from "./network/bridge.ts";
import { openNetwork } from "./network/network.ts";
import { resolveExistingPaths } from "./paths.ts";
import { ensureWorkingBwrap } from "./probe.ts";
import { runBwrap } from "./process.ts";
import { getDefaultLimits, getTaskLimitScript } from "./resource-limits.ts";
import { findRunnerFiles } from "./runner-files.ts";
import { findSystemPaths } from "./system.ts";
import { createTemporaryStorage } from "./temporary-storage.ts";
import { findToolchains, listInstallationPaths } from "./toolchains.ts";
import type { Command, ProcessResult, Sandbox, SandboxOptions } from "./types.ts";

/** The shell remains PID 1: it reaps orphans, and the command keeps the default signal handling that PID 1 lacks. */
const wrapWithInit = (initScript: string, argv: readonly string[]) =>
  ["/bin/sh", "-c", `${initScript}\n(exec "$@"); exit $?`, "sandbox", ...argv] as const;

/** Verifies that bubblewrap works on this runner, or throws a `SetupError` with the remedy. */
export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  const system = findSystemPaths();
  const runner = findRunnerFiles(options.runnerEnv);
  const toolchains = findToolchains(options.runnerEnv, runner);
  const planMountsWith = (programs: readonly string[]) =>
    planMounts(
      system,
      [
        ...toolchains.paths,
        ...resolveExistingPaths(programs).flatMap((program) => listInstallationPaths(program, runner)),
      ],
      runner,
    );
  const defaultMountPlan = planMountsWith([]);
  const homeTools = configureHomeTools(toolchains.env.PATH ?? "");
  const limits = options.limits ?? getDefaultLimits();

  async function runCommand(bwrap: string, command: Command): Promise<ProcessResult> {
    await using network = await openNetwork(command.network ?? {}, options);
    await using temporary = await createTemporaryStorage(options.runnerEnv);
    // Repository code writes to HOME, so its programs must not replace `git` for Shipboard's scripts or for a reviewer.
    const tools = command.home && command.checkout.writable ? homeTools : { env: {}, initScript: "" };
    const needsBridge = network.binds.length > 0;
    const programs = [...(command.programs ?? []), ...(needsBridge ? [process.execPath] : [])];
    const args = buildBwrapArguments(programs.length > 0 ? planMountsWith(programs) : defaultMountPlan, temporary, {
      ...command,
      binds: [...(command.binds ?? []), ...network.binds],
      env: network.addProxyEnv({ ...toolchains.env, ...tools.env, ...command.env }),
    });
    const argv = wrapWithInit(
      `${getTaskLimitScript(limits)}\n${tools.initScript}`,
      needsBridge ? wrapWithBridge(command.argv, command.network?.hosts) : command.argv,
    );
    return {
      ...(await runBwrap(bwrap, args, { ...command, argv }, limits, network.listDiagnostics)),
      hosts: network.getHosts(),
    };
  }

  const bwrap = await ensureWorkingBwrap(options, async (candidate) => {
    const checkout = { path: "/usr/bin", writable: false };
    const { code, output } = await runCommand(candidate, { argv: ["true"], checkout, timeoutMs: 30_000 });
    return code === 0 ? undefined : output.trim() || `exit code ${code}`;
  });
  return { run: (command) => runCommand(bwrap, command) };
}
