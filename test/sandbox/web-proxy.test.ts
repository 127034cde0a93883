import { once } from "node:events";
import { get } from "node:http";
import { beforeEach, expect, test, vi } from "vitest";
import { listenOnPrivateSocket } from "../../src/sandbox/network/listen.ts";
import { parseRule } from "../../src/sandbox/network/rules.ts";
import { createWebProxy } from "../../src/sandbox/network/web-proxy.ts";
import { startServer } from "./support.ts";

/** Every name resolves to this test's own server. */
const lookup = vi.hoisted(() => vi.fn(async () => [{ address: "127.0.0.1", family: 4 }]));
vi.mock("node:dns/promises", () => ({ lookup }));
beforeEach(() => void lookup.mockClear());

async function getStatus(host: string, allowed: string): Promise<number> {
  const { port } = await startServer((_, response) => response.end());
  await using proxy = await listenOnPrivateSocket(createWebProxy([parseRule(`${allowed}:${port}`)], {}).server);
  const [response] = await once(get({ socketPath: proxy.socket, path: `http://${host}:${port}/` }), "response");
  return response.resume().statusCode;
}

test("a name that matches a wildcard and resolves to the runner is rejected", async () => {
  expect(await getStatus("cdn.registry.localhost", "*.registry.localhost")).toBe(403);
});

test("an exact host and port may resolve to the runner, and is connected at the validated address", async () => {
  const again = vi.spyOn((await import("node:dns")).default, "lookup");
  expect(await getStatus("cdn.registry.localhost", "cdn.registry.localhost")).toBe(200);
  expect(again.mock.calls.map(([host]) => host)).not.toContain("cdn.registry.localhost");
});

test("a rejected name is not resolved", async () => {
  expect(await getStatus("stolen-data.localhost", "registry.localhost")).toBe(403);
  expect(lookup).not.toHaveBeenCalled();
});
