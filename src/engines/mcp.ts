// How any CLI reaches the servers of `mcp-servers`.
import { quote } from "shell-quote";
import type { McpServer } from "../domain/mcp.ts";
import { RESERVED_PORTS } from "../sandbox/network/network.ts";
import { type Network, SANDBOX_PATHS } from "../sandbox/types.ts";
import { toSingleLine } from "../text/characters.ts";
import { readSessionFile, writeHomeFiles } from "./home.ts";
import type { AgentInvocation } from "./types.ts";

/** Allows for `npx` or `uvx` to download the server. */
export const MCP_STARTUP_TIMEOUT_MS = 60_000;

/** Relative to HOME. */
const getScriptPath = (name: string) => `.shipboard-mcp/${name}.sh`;
const getFailurePath = (name: string) => `${getScriptPath(name)}.failure`;

/**
 * Codex passes a server only a few variables, so the script restores the sandbox's from PID 1. Neither CLI reports why
 * a server exited, so the end of its stderr goes to a file. An exit code above 128 is the CLI's own signal.
 */
const formatLaunchScript = (argv: readonly string[]) => `
mapfile -d '' -t variables < /proc/1/environ
start_server() { env -- "\${variables[@]}" ${quote(argv)}; }
{ stderr=$(set -o pipefail; start_server 2>&1 >&3 | tail -c 500); } 3>&1
code=$?
if ((code > 0 && code <= 128)); then echo "$code. $stderr" > "$0.failure"; fi
`;

/** A command gets `commandVariables`, as the agent's commands do. It is in a file, because a CLI would expand it. */
export function writeMcpScripts(
  home: string,
  { mcpServers = [] }: AgentInvocation,
  commandVariables: Readonly<Record<string, string>>,
): Promise<void> {
  const assignments = Object.entries(commandVariables).map(([name, value]) => `${name}=${value}`);
  const scripts = mcpServers
    .filter((server) => server.kind === "command")
    .map(({ name, command }) => [getScriptPath(name), formatLaunchScript([...assignments, "bash", "-c", command])]);
  return writeHomeFiles(home, Object.fromEntries(scripts));
}

export const getMcpEndpoint = ({ kind, name }: McpServer): { url: string } | { command: string; args: string[] } =>
  kind === "remote"
    ? { url: `http://127.0.0.1:${RESERVED_PORTS.mcp}/${name}` }
    : { command: "bash", args: [`${SANDBOX_PATHS.home}/${getScriptPath(name)}`] };

export const getMcpNetwork = ({ mcpServers = [], onWarning }: AgentInvocation): Pick<Network, "mcp"> => ({
  mcp: { servers: mcpServers.filter((server) => server.kind === "remote"), onWarning },
});

/** Call it after the sandbox has exited. `home` is the run's HOME. */
export async function reportMcpFailures(home: string, { mcpServers = [], onWarning }: AgentInvocation): Promise<void> {
  for (const { name } of mcpServers) {
    const file = await readSessionFile(home, getFailurePath(name));
    if (!file) continue;
    const detail = toSingleLine(new TextDecoder().decode(file.subarray(0, 600)));
    onWarning?.(`The command of the MCP server ${name} exited with code ${detail}`);
  }
}

/** A command can run the card's code, which would then write tool descriptions into the prompt of its own reviewer. */
export const selectMcpServers = (servers: readonly McpServer[], isReviewer: boolean): McpServer[] =>
  servers.filter(({ kind }) => kind === "remote" || !isReviewer);
