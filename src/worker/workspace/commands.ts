// The repository's own commands: `setup`, `prepare`, checks and criteria.
import prettyMs from "pretty-ms";
import type { WorkSettings } from "../../domain/order.ts";
import type { CommandRun } from "../../domain/result.ts";
import type { Log } from "../../runner/log.ts";
import type { Bind, Network, Sandbox } from "../../sandbox/types.ts";
import { truncate } from "../../text/characters.ts";
import { getLogTail } from "../../text/logs.ts";
import type { Checkout } from "./checkout.ts";

export type CommandContext = {
  sandbox: Sandbox;
  settings: WorkSettings;
  hosts: "open" | readonly string[];
  log: Log;
  signal: AbortSignal;
};

const MAX_LOG_LINE_COUNT = 5_000;

export const getNetwork = ({ hosts, settings, log }: CommandContext): Network => ({
  hosts,
  ports: settings.ports,
  registries: settings.registries,
  onRefused: (host) => log.warning(`The sandbox refused ${host}. If it is needed, add it to sandbox.allow.`),
});

export type CommandOptions = {
  /** Additional environment variables. They override `settings.env`. */
  env?: Readonly<Record<string, string>>;
  /** Additional read-only mounts. `to` may be any new path below `/shipboard`. */
  binds?: readonly Pick<Bind, "from" | "to">[];
};

/** `label` prefixes each log line, to distinguish concurrent commands. */
export async function runCommand(
  context: CommandContext,
  checkout: Checkout,
  command: string,
  label: string,
  { env, binds = [] }: CommandOptions = {},
) {
  const { sandbox, settings, log, signal } = context;
  signal.throwIfAborted();
  log.info(`${label} $ ${command}`);
  const startedAt = performance.now();
  let lineCount = 0;
  const result = await sandbox.run({
    argv: ["bash", "-eo", "pipefail", "-c", command],
    checkout: { path: checkout.paths.work, writable: true },
    home: checkout.paths.home,
    binds: [...checkout.binds, ...binds.map(({ from, to }) => ({ from, to }))],
    env: { ...settings.env, ...env },
    network: getNetwork(context),
    timeoutMs: settings.commandTimeout,
    signal,
    onLine(line) {
      lineCount += 1;
      if (lineCount <= MAX_LOG_LINE_COUNT) log.info(`${label} | ${truncate(line, 2_000)}`);
    },
  });
  signal.throwIfAborted();

  const milliseconds = Math.round(performance.now() - startedAt);
  const passed = result.code === 0;
  const exitMessage =
    result.exitReason === "timed-out"
      ? `Stopped after ${prettyMs(settings.commandTimeout)}, the limit for one command.`
      : `Exit code ${result.code}.`;
  const { refused, used } = result.hosts;
  const rejectedHostsMessage =
    refused.length > 0 ? `\nThe sandbox refused: ${truncate(refused.join(", "), 1_000)}.` : "";
  const output = passed ? "" : `${getLogTail(result.output)}\n${exitMessage}${rejectedHostsMessage}`.trimStart();
  if (lineCount > MAX_LOG_LINE_COUNT)
    log.info(`${label}: ${lineCount - MAX_LOG_LINE_COUNT} more lines are left out.\n${output}`);
  log.info(`${label}: ${passed ? "passed" : "failed"} in ${prettyMs(milliseconds)}`);
  const run: CommandRun = { command: truncate(command, 10_000), passed, milliseconds, output };
  return { run, hosts: used };
}

export const formatFailedRun = ({ command, output }: CommandRun): string => `$ ${command}\n${output}`;
