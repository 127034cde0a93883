import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "vitest";
import { runProcessOrThrow } from "../../src/util/process.ts";

// A subprocess, because @actions/github reads the proxy variables when it is imported.
test("API requests use the runner's proxy", async () => {
  const tunnelTargets: unknown[] = [];
  await using server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "application/json", connection: "close" }).end('{"login":"maintainer"}');
  }).on("connect", (request, socket) => {
    tunnelTargets.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    server.emit("connection", socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const script = `
    import { connectToGitHub } from ${JSON.stringify(import.meta.resolve("../../src/github/connect.ts"))};
    const credential = { kind: "token", token: "token" };
    const apiUrl = process.env.GITHUB_API_URL;
    const { client } = connectToGitHub({ apiUrl, serverUrl: apiUrl, repository: "acme/app", githubToken: "", credential });
    console.log(await client.getIdentity());`;
  const env = {
    GITHUB_API_URL: "http://github.invalid",
    http_proxy: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
  };

  const stdout = await runProcessOrThrow(process.execPath, ["--input-type=module", "-e", script], { env });

  expect([stdout, tunnelTargets]).toEqual(["maintainer\n", ["github.invalid:80"]]);
});
