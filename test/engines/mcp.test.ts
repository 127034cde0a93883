import { describe, expect, test } from "vitest";
import { EngineName } from "../../src/domain/agents.ts";
import type { McpServer } from "../../src/domain/mcp.ts";
import { createRemoteServer, startTracker } from "../sandbox/mcp-fixtures.ts";
import { answered, createAgent, done, pixel, trackerToken } from "./agent.ts";

/** A stdio server of the session-based protocol. */
const DOCS_SERVER = `
const { GIVEN, MCP_GIVEN, HTTPS_PROXY } = process.env;
const text = ["DOCS", GIVEN, MCP_GIVEN, process.argv[2], Boolean(HTTPS_PROXY), process.cwd()].join(" ");
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "docs", version: "1" } },
    "tools/list": { tools: [{ name: "search", description: "SEARCHES-DOCS", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text }, { type: "image", mimeType: "image/png", data: "${pixel}" }] },
  }[method];
  const response = result ? { result } : { error: { code: -32601, message: "Method not found" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...response }));
});`;

describe.each(EngineName.options)("%s", (name) => {
  test("calls the tools of a command and of a URL, and sees neither the secret nor an unlisted tool", async () => {
    const tracker = await startTracker(trackerToken);
    const turns = [
      { tool: "mcp__docs__search", input: {} },
      { tool: "mcp__tracker__get_issue", input: { id: 7 } },
      { run: "env; cat /proc/1/environ | tr '\\0' ' '; cat ~/.codex/config.toml ~/.shipboard-mcp/*" },
      done,
    ];
    const { run, requests } = await createAgent(name, turns, { "docs.cjs": DOCS_SERVER });
    const mcpServers: McpServer[] = [
      { kind: "command", name: "docs", command: `sleep \${DELAY:-2}; node docs.cjs "it's!$GIVEN"` },
      createRemoteServer(tracker.url),
    ];
    const log: string[] = [];
    const appendLine = (line: string) => void log.push(line);

    const result = await run({
      ...{ mcpServers, env: { GIVEN: "a", MCP_GIVEN: "b" }, network: { hosts: [] } },
      ...{ onProgress: appendLine, onWarning: appendLine },
    });

    expect(result).toMatchObject({ exitReason: answered, droppedHeaders: [], refusedHosts: [] });
    expect(requests[0]?.body).toContain("SEARCHES-DOCS");
    expect(requests[0]?.body).toContain("READS-AN-ISSUE");
    expect(requests[1]?.body).toContain("DOCS a b it's!a true /shipboard/work");
    expect(requests[2]?.body).toContain("ISSUE-7 for [key]");
    expect(log).toEqual(["mcp__docs__search", "mcp__tracker__get_issue", expect.stringMatching(/^Bash /)]);
    const visibleText = `${requests.at(-1)?.body}${Buffer.from(result.session?.file ?? "")}`;
    for (const hidden of [trackerToken, tracker.url, "delete_issue"]) expect(visibleText).not.toContain(hidden);

    const resumed = await run({ mcpServers: mcpServers.slice(1), resume: result.session });
    expect(resumed).toMatchObject({ exitReason: answered, session: { id: result.session?.id } });
  });

  test("answers without the servers that fail, and reports each cause", async () => {
    const tracker = await startTracker("another-token");
    const { run } = await createAgent(name, [done]);
    const warnings: string[] = [];

    const result = await run({
      mcpServers: [{ kind: "command", name: "docs", command: "missing-server" }, createRemoteServer(tracker.url)],
      onWarning: (message) => warnings.push(message),
    });

    expect(result.exitReason).toEqual(answered);
    expect(warnings).toEqual([
      expect.stringMatching(/tracker returned status 401.*TRACKER_TOKEN/),
      expect.stringMatching(/docs exited with code 127.*missing-server: command not found/),
    ]);
  });
});
