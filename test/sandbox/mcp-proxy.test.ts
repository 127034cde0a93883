import { once } from "node:events";
import type { RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import type { RemoteMcpServer } from "../../src/domain/mcp.ts";
import { createMcpProxy } from "../../src/sandbox/mcp/mcp-proxy.ts";
import { decideMessage } from "../../src/sandbox/mcp/rules.ts";
import { createRemoteServer, startTracker } from "./mcp-fixtures.ts";
import { startServer } from "./support.ts";

const token = "tracker/token+0123456789";
const initialize = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };

async function openProxy(server: RemoteMcpServer) {
  const warnings: string[] = [];
  const onWarning = (message: string) => warnings.push(message);
  const proxy = createMcpProxy({ servers: [server], secrets: { TRACKER_TOKEN: token }, runnerEnv: {}, onWarning });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close().closeAllConnections());
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/tracker`;
  const post = (json: unknown, headers = {}) => fetch(url, { method: "POST", headers, body: JSON.stringify(json) });
  const call = async (method: string, params?: unknown, headers = {}) =>
    (await post({ jsonrpc: "2.0", id: 1, method, params }, headers)).json();
  return { url, post, call, warnings };
}

const openProxyTo = async (listener: RequestListener, overrides = {}) =>
  openProxy(createRemoteServer(`${(await startServer(listener)).url}/mcp/?project=1`, overrides));

test("lists and forwards only the listed tools, and reports a listed tool that the server lacks", async () => {
  const tracker = await startTracker(token);
  const { call, post, url, warnings } = await openProxy(
    createRemoteServer(tracker.url, { tools: ["get_issue", "typo"] }),
  );
  const deletion = { name: "delete_issue", arguments: { id: 1 } };

  expect((await call("tools/call", deletion)).error.message).toContain("Expected one of: get_issue");
  expect((await call("resources/read", { uri: "issue://1" })).error.code).toBe(-32_601);
  expect((await post([{ jsonrpc: "2.0", id: 1, method: "tools/call", params: deletion }])).status).toBe(400);
  expect((await fetch(url)).status).toBe(405);
  expect(tracker.requests).toEqual([]);

  expect((await call("tools/list")).result.tools).toMatchObject([{ name: "get_issue" }]);
  expect(warnings).toEqual([expect.stringContaining("has no tool typo")]);
  const params = { name: "get_issue", Name: "delete_issue", arguments: { id: 1 } };
  const { result } = await call("tools/call", params, { "mcp-name": "delete_issue", cookie: "delete_issue" });
  expect(result.content[0].text).toBe("ISSUE-1 for [key]");
  expect(JSON.stringify(tracker.requests)).not.toContain("delete_issue");
});

test("relays a session, sends the secret in `header`, and redacts it from a stream that stays open", async () => {
  const requests: unknown[] = [];
  const { post } = await openProxyTo(
    ({ url, headers }, response) => {
      requests.push([url, headers["x-api-key"], headers.authorization, headers["mcp-session-id"]]);
      const result = { capabilities: { resources: {} }, instructions: `${token} ${encodeURIComponent(token)}` };
      const data = JSON.stringify({ jsonrpc: "2.0", id: 1, result }).replace("tracker/", "\\u0074racker\\/");
      response.writeHead(200, { "content-type": "text/event-stream", "mcp-session-id": "s2", "x-debug": token });
      response.write(`data:\n\ndata: {"jsonrpc":"2.0","method":"notifications/message"}\n\ndata: ${data}\n\n`);
    },
    { header: "X-API-Key" },
  );

  const message = { jsonrpc: "2.0", id: 1, method: "initialize", params: initialize };
  const response = await post(message, { "mcp-session-id": "s1", authorization: "Bearer other" });

  expect(requests).toEqual([["/mcp/?project=1", token, undefined, "s1"]]);
  expect([response.headers.get("mcp-session-id"), response.headers.get("x-debug")]).toEqual(["s2", null]);
  expect((await response.json()).result).toEqual({ capabilities: { tools: {} }, instructions: "[key] [key]" });
});

test.each<[string, RequestListener, RegExp]>([
  ["a rejected secret", (_, response) => response.writeHead(401).end(token), /401.*TRACKER_TOKEN/],
  ["a redirect", (_, response) => response.writeHead(307, { location: "/other" }).end(), /307.*redirect/],
  ["a web page", (_, response) => response.end("<html>"), /200 and no MCP response/],
  ["a wrong path", (_, response) => response.writeHead(404).end(), /404.*"url"/],
  ["a closed connection", (_, response) => response.destroy(), /failed: ECONNRESET/],
])("names the cause of %s once", async (_, listener, expected) => {
  const { call, warnings } = await openProxyTo(listener);
  await call("initialize", initialize);
  expect((await call("initialize", initialize)).error.message).toMatch(expected);
  expect(warnings).toEqual([expect.stringMatching(expected)]);
});

test("passes on the status of an expired session", async () => {
  const { post, warnings } = await openProxyTo((_, response) => response.writeHead(404).end());
  expect((await post({ jsonrpc: "2.0", id: 1, method: "tools/list" })).status).toBe(404);
  expect(warnings).toEqual([]);
});

test("names a missing secret", () => {
  const servers = [createRemoteServer("https://mcp.example.com")];
  expect(() => createMcpProxy({ servers, secrets: {}, runnerEnv: {} })).toThrow(/Add the line TRACKER_TOKEN=<token>/);
});

test("forwards a call if and only if its name is exactly a listed one", async () => {
  const names = fc.oneof(fc.constantFrom("a", "A", "a ", ["a"]), fc.jsonValue());
  await fc.assert(
    fc.property(names, (name) => {
      const { kind } = decideMessage({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name } }, ["a"]);
      expect(kind).toBe(name === "a" ? "forward" : "reject");
    }),
    { seed: 1 },
  );
});
