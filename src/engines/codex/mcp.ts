import { getMcpEndpoint, MCP_STARTUP_TIMEOUT_MS } from "../mcp.ts";
import type { AgentInvocation } from "../types.ts";

/** Keys of config.toml. */
export function getMcpConfig(call: AgentInvocation): Record<string, unknown> {
  if (!call.mcpServers?.length) return {};
  const settings = {
    startup_timeout_ms: MCP_STARTUP_TIMEOUT_MS,
    tool_timeout_sec: Math.ceil(call.limits.commandTimeoutMs / 1_000),
    default_tools_approval_mode: "approve",
    // A deferred tool is not in the request, so the model would not know of it.
    omit_tools_from: ["deferred"],
  };
  return {
    // By default, the first request omits the tools of a server that takes over a second to start.
    mcp_optional_startup_grace_ms: 0,
    mcp_servers: Object.fromEntries(
      call.mcpServers.map((server) => [server.name, { ...getMcpEndpoint(server), ...settings }]),
    ),
  };
}
