import { spawn } from "node:child_process";
import { once } from "node:events";
import type { RequestListener } from "node:http";
import { createServer, request } from "node:https";
import type { AddressInfo } from "node:net";
import { connect } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createCertificateAuthority } from "../../src/sandbox/registries/certificates.ts";
import { createDirectory, startServer } from "./support.ts";

/** Stands for a company's CA, which the runner trusts through NODE_EXTRA_CA_CERTS. */
const authority = await createCertificateAuthority();

export const createRunnerTrust = () => ({
  NODE_EXTRA_CA_CERTS: join(createDirectory({ "ca.pem": authority.certificatePem }), "ca.pem"),
});

export async function startHttpsServer(hostname: string, listener: RequestListener) {
  const server = createServer(await authority.issueCertificate(hostname), listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return (server.address() as AddressInfo).port;
}

/** A runner's proxy that tunnels each `host:port` in `routes` to a loopback port, so that tests need no DNS. */
export async function startRunnerProxy(routes: Record<string, number>) {
  const { server, url } = await startServer((_, response) => response.writeHead(405).end());
  server.on("connect", ({ url: authority }, client) => {
    if (!routes[authority]) return client.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    const upstream = connect(routes[authority], "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    client.on("error", () => upstream.destroy()).pipe(upstream);
    upstream.on("error", () => client.destroy()).pipe(client);
  });
  return { HTTPS_PROXY: url };
}

/** Verdaccio over HTTPS, without uplinks. Every package needs authentication. */
export async function startVerdaccio(hostname: string) {
  const { cert, key } = await authority.issueCertificate(hostname);
  const directory = createDirectory({ "cert.pem": cert, "key.pem": key });
  const config = {
    self_path: join(directory, "config.yaml"),
    storage: join(directory, "storage"),
    auth: { htpasswd: { file: join(directory, "htpasswd") } },
    packages: { "**": { access: "$authenticated", publish: "$authenticated" } },
    https: { cert: join(directory, "cert.pem"), key: join(directory, "key.pem") },
    listen: "https://127.0.0.1:4873",
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
  };
  const script = `require("verdaccio").runServer(${JSON.stringify(config)})
    .then((server) => server.listen(0, "127.0.0.1", () => process.send(server.address().port)))`;
  const child = spawn(process.execPath, ["-e", script], {
    cwd: import.meta.dirname,
    env: {},
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  onTestFinished(() => void child.kill());
  const exit = once(child, "exit").then(() => Promise.reject(new Error("Verdaccio exited before it listened.")));
  const [port] = await Promise.race([once(child, "message"), exit]);

  async function sendRequest(method: string, path: string, body?: object, token?: string) {
    const headers = {
      host: hostname,
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const options = { host: "127.0.0.1", port, method, path, headers, ca: authority.certificatePem };
    const [response] = await once(request(options).end(body && JSON.stringify(body)), "response");
    return { status: response.statusCode, body: await json(response) };
  }
  const account = { name: "reader", password: "registry-password-1" };
  const { token } = (await sendRequest("PUT", `/-/user/org.couchdb.user:${account.name}`, account)).body;
  return { port, token, sendRequest };
}
