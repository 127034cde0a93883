import { getMcpEndpoint, MCP_STARTUP_TIMEOUT_MS } from "../mcp.ts";
import type { AgentInvocation } from "../types.ts";

export function getMcpArguments({ mcpServers = [] }: AgentInvocation): string[] {
  if (mcpServers.length === 0) return [];
  // With `alwaysLoad`, the first request waits for the server, so that each request has the same tools.
  const entries = mcpServers.map((server) => [
    server.name,
    { type: server.kind === "remote" ? "http" : "stdio", alwaysLoad: true, ...getMcpEndpoint(server) },
  ]);
  return [
    ...["--mcp-config", JSON.stringify({ mcpServers: Object.fromEntries(entries) })],
    ...["--allowedTools", mcpServers.map(({ name }) => `mcp__${name}`).join(",")],
  ];
}

export function getMcpVariables(call: AgentInvocation): Record<string, string> {
  if (!call.mcpServers?.length) return {};
  return {
    MCP_TIMEOUT: `${MCP_STARTUP_TIMEOUT_MS}`,
    MCP_CONNECT_TIMEOUT_MS: `${MCP_STARTUP_TIMEOUT_MS}`,
    MCP_TOOL_TIMEOUT: `${call.limits.commandTimeoutMs}`,
    // Tool search needs a beta that the key proxy does not forward.
    ENABLE_TOOL_SEARCH: "false",
  };
}
