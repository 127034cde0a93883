import { expect, test } from "vitest";
import { openShell, startServer } from "./support.ts";

async function startSite() {
  const visits: string[] = [];
  const site = await startServer((request, response) => {
    visits.push(request.url ?? "");
    response.end("hello");
  });
  return { ...site, visits };
}

const formatRequestScript = (port: number | string, request: string) =>
  `exec 3<>/dev/tcp/127.0.0.1/${port} && printf '${request}\\r\\nconnection: close\\r\\n\\r\\n' >&3 && cat <&3`;
const proxyPort = `\${http_proxy##*:}`;
const formatProxyScript = (host: string) =>
  formatRequestScript(proxyPort, `GET http://${host}/ HTTP/1.1\\r\\nhost: ${host}`);
const formatTunnelScript = (host: string) =>
  `exec 3<>/dev/tcp/127.0.0.1/${proxyPort}; printf 'CONNECT ${host} HTTP/1.1\\r\\n\\r\\n' >&3; read -r status <&3
   echo "$status"; [[ $status == *200* ]] && printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&3; cat <&3`;

test("without a network there is no bridge, and the runner's loopback is unreachable", async () => {
  const [{ sh }, site] = [await openShell(), await startSite()];
  const { stdout, code } = await sh(
    `echo /proc/[0-9]* $http_proxy; ${formatRequestScript(site.port, "GET / HTTP/1.0")}`,
  );
  expect([stdout, code, site.visits]).toEqual(["/proc/1 /proc/2\n", 1, []]);
});

test("a listed port is forwarded to the job's service, and no other is", async () => {
  const [{ sh }, listed, other] = [await openShell(), await startSite(), await startSite()];
  const { stdout } = await sh(
    `${formatRequestScript(listed.port, "GET / HTTP/1.0")}; ${formatRequestScript(other.port, "GET / HTTP/1.0")}`,
    {
      network: { ports: [listed.port] },
      env: { NODE_OPTIONS: "--require ./missing.js" },
    },
  );
  expect(stdout).toMatch(/hello$/);
  expect(other.visits).toEqual([]);
});

test("a port that cannot be forwarded is rejected with the remedy", async () => {
  const { sh } = await openShell();
  await expect(sh("true", { network: { ports: [80] } })).rejects.toThrow(/port 80 .*from 1024/);
});

test("hosts used on an open network stay reachable, and others are rejected by name", async () => {
  const [{ sh }, registry, other] = [await openShell(), await startSite(), await startSite()];
  const [used, unused] = [`localhost:${registry.port}`, `localhost:${other.port}`];
  const named: string[] = [];

  const setup = await sh(formatProxyScript(used), { network: { hosts: "open" } });
  const later = await sh([formatTunnelScript(used), formatTunnelScript(unused), formatProxyScript(unused)].join("\n"), {
    network: { hosts: setup.hosts.used, onRefused: (host) => named.push(host) },
  });

  expect(setup.hosts.used).toEqual([used]);
  expect([registry.visits.length, other.visits.length]).toEqual([2, 0]);
  expect(later.stdout).toContain(`may not reach ${unused}`);
  expect([named, later.hosts.refused]).toEqual([[unused], [unused]]);
});

test("JAVA_TOOL_OPTIONS has the proxy properties and the repository's options", async () => {
  const { sh } = await openShell();
  const more = { network: { hosts: [] }, env: { JAVA_TOOL_OPTIONS: "-Xmx1g" } };
  const [options, port] = (await sh(`echo "$JAVA_TOOL_OPTIONS"; echo ${proxyPort}`, more)).stdout.split("\n");
  expect(options?.split(" ")).toEqual(
    expect.arrayContaining(["-Xmx1g", "-Dhttps.proxyHost=127.0.0.1", `-Dhttps.proxyPort=${port}`]),
  );
});

test("allowing a host does not expose the runner's loopback under another name", async () => {
  const [{ sh }, site] = [await openShell(), await startSite()];
  const { hosts } = await sh(formatProxyScript(`127.0.0.1:${site.port}`), {
    network: { hosts: [`localhost:${site.port}`] },
  });
  expect([hosts.refused, site.visits]).toEqual([[`127.0.0.1:${site.port}`], []]);
});

test("the runner's own proxy is used, and its password stays outside", async () => {
  const signIns: unknown[] = [];
  const upstream = await startServer((request, response) => {
    signIns.push(request.headers["proxy-authorization"]);
    response.end(`relayed ${request.url}`);
  });
  const site = await startSite();
  const { sh } = await openShell({ HTTP_PROXY: `http://me:hunter2@127.0.0.1:${upstream.port}` });

  const { stdout } = await sh(`env; ${formatProxyScript(`localhost:${site.port}`)}`, { network: { hosts: "open" } });

  expect(stdout).toContain(`relayed http://localhost:${site.port}/`);
  expect(stdout).not.toContain("hunter2");
  expect(signIns).toEqual([`Basic ${btoa("me:hunter2")}`]);
});
