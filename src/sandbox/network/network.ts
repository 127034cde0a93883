import { connect, createServer } from "node:net";
import { SetupError } from "../../util/errors.ts";
import type { RegistryProxy } from "../registries/registry-proxy.ts";
import type { Bind, Network, ProcessResult, SandboxOptions } from "../types.ts";
import { RESERVED_PORTS, SOCKET_DIRECTORY } from "./bridge.ts";
import { listenOnPrivateSocket } from "./listen.ts";
import { LOCAL_HOST_PATTERN } from "./local-names.ts";
import { createNameService, NAME_SERVICE_SOCKET } from "./name-service.ts";
import { parseRule } from "./rules.ts";

export { RESERVED_PORTS };

type Variables = Record<string, string>;

const WEB_PROXY_URL = `http://127.0.0.1:${RESERVED_PORTS.web}`;
const NO_PROXY_HOSTS = "localhost,127.0.0.1,::1,0.0.0.0";
const PROXY_ENVIRONMENT = {
  http_proxy: WEB_PROXY_URL,
  https_proxy: WEB_PROXY_URL,
  no_proxy: NO_PROXY_HOSTS,
  HTTP_PROXY: WEB_PROXY_URL,
  HTTPS_PROXY: WEB_PROXY_URL,
  NO_PROXY: NO_PROXY_HOSTS,
  // By default, Node's fetch and Yarn ignore the variables above.
  NODE_USE_ENV_PROXY: "1",
  YARN_HTTP_PROXY: WEB_PROXY_URL,
  YARN_HTTPS_PROXY: WEB_PROXY_URL,
};

/** Java reads its proxy only from system properties, and Maven uses those only with `useSystemProperties`. */
const JAVA_PROXY_OPTIONS = [
  ...["http", "https"].map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${RESERVED_PORTS.web}`),
  "-Daether.connector.http.useSystemProperties=true -Daether.transport.apache.useSystemProperties=true",
].join(" ");

const addProxyVariables = (env: Variables, registries: RegistryProxy | undefined): Variables => ({
  ...registries?.placeholders,
  ...env,
  ...PROXY_ENVIRONMENT,
  ...registries?.trustStore.env,
  JAVA_TOOL_OPTIONS: [env.JAVA_TOOL_OPTIONS, JAVA_PROXY_OPTIONS, registries?.trustStore.javaOptions]
    .filter(Boolean)
    .join(" "),
});

export interface NetworkHandle extends AsyncDisposable {
  binds: Bind[];
  /** Returns `commandEnv` plus the proxy and trust store variables. */
  addProxyEnv(commandEnv: Variables): Variables;
  getHosts(): ProcessResult["hosts"];
  listDiagnostics(): string[];
}

function validatePort(port: number, configKey: string): void {
  const reserved: number[] = Object.values(RESERVED_PORTS);
  if (Number.isInteger(port) && port >= 1024 && port <= 65_535 && !reserved.includes(port)) return;
  throw new SetupError(
    `The sandbox cannot offer port ${port} of ${configKey}. ` +
      `Publish the service on a port from 1024 to 65535, other than ${reserved.join(", ")}.`,
  );
}

const createPortForwarder = (port: number) =>
  createServer({ allowHalfOpen: true }, (client) => {
    const upstream = connect({ host: "localhost", port, allowHalfOpen: true, noDelay: true });
    client.on("error", () => upstream.destroy()).pipe(upstream);
    client.on("close", () => upstream.destroySoon());
    upstream.on("error", () => client.destroy()).pipe(client);
  });

/** Starts the servers, outside the sandbox, through which one command's network namespace is connected. */
export async function openNetwork(
  network: Network,
  { runnerEnv, secrets = {} }: SandboxOptions,
): Promise<NetworkHandle> {
  await using stack = new AsyncDisposableStack();
  const sockets = { ...network.sockets };
  for (const port of new Set(network.ports)) {
    validatePort(port, "sandbox.ports");
    sockets[port] = stack.use(await listenOnPrivateSocket(createPortForwarder(port))).socket;
  }
  if (network.mcp?.servers.length) {
    const proxy = (await import("../mcp/mcp-proxy.ts")).createMcpProxy({ ...network.mcp, secrets, runnerEnv });
    sockets[RESERVED_PORTS.mcp] = stack.use(await listenOnPrivateSocket(proxy)).socket;
  }
  const rules = network.hosts === "open" ? "open" : network.hosts?.map(parseRule);
  const webProxy = rules && (await import("./web-proxy.ts")).createWebProxy(rules, runnerEnv, network.onRefused);
  const binds: Bind[] = [];
  let registries: RegistryProxy | undefined;
  if (webProxy) {
    sockets[RESERVED_PORTS.web] = stack.use(await listenOnPrivateSocket(webProxy.server)).socket;
    binds.push({ from: stack.use(await listenOnPrivateSocket(createNameService())).socket, to: NAME_SERVICE_SOCKET });
  }
  if (webProxy && network.registries?.length) {
    const { openRegistryProxy } = await import("../registries/registry-proxy.ts");
    const options = { settings: network.registries, secrets, runnerEnv, admitTarget: webProxy.admitTarget };
    registries = stack.use(await openRegistryProxy(options));
    binds.push(...registries.trustStore.binds);
    for (const { target, server } of registries.endpoints) {
      webProxy.interceptTarget(target, server);
      if (!LOCAL_HOST_PATTERN.test(target.host)) continue;
      // A client connects to a local host directly.
      validatePort(target.port, "registries");
      sockets[target.port] = stack.use(await listenOnPrivateSocket(server)).socket;
    }
  }

  const resources = stack.move();
  return {
    binds: [...binds, ...Object.entries(sockets).map(([port, from]) => ({ from, to: `${SOCKET_DIRECTORY}/${port}` }))],
    addProxyEnv: (commandEnv) => (webProxy ? addProxyVariables(commandEnv, registries) : commandEnv),
    listDiagnostics: () => registries?.listDiagnostics() ?? [],
    getHosts: () => webProxy?.getHosts() ?? { used: [], refused: [] },
    [Symbol.asyncDispose]: () => resources.disposeAsync(),
  };
}
