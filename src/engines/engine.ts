import { CLI_ADAPTERS } from "./adapters.ts";
import { findCli } from "./install.ts";
import { runAgent } from "./run.ts";
import type { Engine, EngineOptions } from "./types.ts";

/** Finds or installs the CLI. An engine is stateless, so `run` can be called concurrently. */
export async function openEngine(options: EngineOptions): Promise<Engine> {
  const cli = CLI_ADAPTERS[options.name];
  const executable = await findCli(cli, options);
  return { name: options.name, run: (call) => runAgent(cli, executable, options, call) };
}
