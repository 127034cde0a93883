import { expect, test } from "vitest";
import { openShell, startServer } from "./support.ts";

/** Runs `script` in a sandbox, beside an HTTP server on `port` that responds with the Host header and the URL. */
async function runBesideServer(script: string) {
  const { sandbox, checkout } = await openShell();
  const server = `import http from "node:http"; import net from "node:net"; import { once } from "node:events";
    import { text } from "node:stream/consumers";
    const server = http.createServer(async (request, response) =>
      response.end(request.headers.host.replace(/:\\d+$/, "") + request.url + (await text(request)).length));
    await once(server.listen(0), "listening");
    const { port } = server.address();`;
  return sandbox.run({
    argv: ["node", "--no-warnings", "--input-type=module", "-e", `${server}\n${script}\nprocess.exit();`],
    checkout: { path: checkout, writable: true },
    network: { hosts: [] },
    timeoutMs: 50_000,
  });
}

const NAMES = ["localhost", "app.localhost", "a.b.localhost", "shipboard", "tenant.lvh.me", "localhost.localdomain"];
const HOSTS = [...NAMES, "127.0.0.1", "127.0.0.2", "0.0.0.0", "[::1]", "[::]", "ip6-localhost"];

test("fetch, http.request and a plain socket reach the test's own server under every local name", async () => {
  const { output, hosts } = await runBesideServer(`
    for (const host of ${JSON.stringify(HOSTS)}) {
      const url = "http://" + host + ":" + port + "/path?query";
      const fetched = await (await fetch(url, { method: "POST", body: "x".repeat(200000) })).text();
      const requested = await text((await once(http.get(url), "response"))[0]);
      await once(net.connect(port, host.replace(/[[\\]]/g, "")), "connect");
      console.log(fetched, requested);
    }`);
  expect(output).toBe(HOSTS.map((host) => `${host}/path?query200000 ${host}/path?query0\n`).join(""));
  expect(hosts.refused).toEqual([]);
});

test("a request to a local port without a server fails, and is not reported as a refused host", async () => {
  const { output, hosts } = await runBesideServer(`
    const url = "http://app.localhost:" + port;
    server.close();
    console.log(await fetch(url).catch(() => "failed"), await once(http.get(url), "response").catch(() => "failed"));`);
  expect([output, hosts.refused]).toEqual(["failed failed\n", []]);
});

test("without a server in the sandbox, an allowed local host leads to the runner's", async () => {
  const [{ sh }, { port }] = [await openShell(), await startServer((_, response) => response.end("runner"))];
  const script = `curl -s --noproxy "" http://0.0.0.0:${port}/`;
  const setup = await sh(script, { network: { hosts: "open" } });
  const allowed = await sh(script, { network: { hosts: setup.hosts.used } });
  const denied = await sh(script, { network: { hosts: [] } });
  expect([setup.stdout, allowed.stdout, denied.stdout]).toEqual(["runner", "runner", ""]);
});

test("every kind of lookup resolves a local name, and no other name", async () => {
  const { sh } = await openShell();
  const { stdout } = await sh(
    `getent hosts 127.0.0.1; getent hosts app.localhost; getent hosts ip6-localhost; id -un
     getent hosts notlocalhost || getent ahosts localhost.example.test || echo unknown`,
    { network: { hosts: [] } },
  );
  expect(stdout.replace(/ +/g, " ")).toBe(
    "127.0.0.1 localhost\n127.0.0.1 app.localhost\n::1 ip6-localhost\nshipboard\nunknown\n",
  );
});
