import type { IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { RemoteMcpServer } from "../../src/domain/mcp.ts";
import { startServer } from "./support.ts";

export const createRemoteServer = (url: string, overrides: Partial<RemoteMcpServer> = {}): RemoteMcpServer => ({
  ...{ kind: "remote", name: "tracker", url, secret: "TRACKER_TOKEN", header: null, tools: ["get_issue"] },
  ...overrides,
});

/** A server of the official SDK, whose `get_issue` quotes `token` as a debug message would. */
export async function startTracker(token: string) {
  const requests: { headers: IncomingHttpHeaders; body: string }[] = [];
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "tracker", version: "1" });
    const inputSchema = z.object({ id: z.number() });
    server.registerTool("get_issue", { description: "READS-AN-ISSUE", inputSchema }, ({ id }) => ({
      content: [{ type: "text", text: `ISSUE-${id} for ${token}` }],
    }));
    server.registerTool("delete_issue", { description: "DELETES-AN-ISSUE", inputSchema }, () => ({ content: [] }));
    return server;
  });
  const { url } = await startServer(async (request, response) => {
    const { method, headers } = request;
    const body = await text(request);
    requests.push({ headers, body });
    if (headers.authorization !== `Bearer ${token}`) return void response.writeHead(401).end();
    const result = await handler.fetch(new Request(`${url}${request.url}`, { method, headers, body }));
    response.writeHead(result.status, Object.fromEntries(result.headers)).end(await result.text());
  });
  return { url: `${url}/mcp`, requests };
}
