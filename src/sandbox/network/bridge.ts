import type { Network } from "../types.ts";
import { LOCAL_HOST_PATTERN } from "./local-names.ts";

/** Each socket in this directory is named after the loopback port that forwards to it. */
export const SOCKET_DIRECTORY = "/run/shipboard";

/** Ports on the sandbox's loopback interface, below the ephemeral range. */
export const RESERVED_PORTS = { model: 28_411, web: 28_412, mcp: 28_413 } as const;

/**
 * Inline source, so that it needs no file in the bundle. It signals readiness by closing stdout.
 *
 * No value of NO_PROXY covers all local hosts in all clients (Node.js needs `[::1]`, on which httpx fails), so
 * `routeProxyRequest` sends a proxy request for a local host to the server in the sandbox.
 */
const BRIDGE_SOURCE = String.raw`
const fs = require("node:fs"), net = require("node:net"), { once } = require("node:events");
const allowedHosts = JSON.parse(process.argv[1]);
process.title = "shipboard-bridge";

function joinSockets(client, server) {
  client.on("error", () => server.destroy()).pipe(server);
  server.on("error", () => client.destroy()).pipe(client);
}

const forwardConnection = (client, port) =>
  joinSockets(client, net.connect({ path: "${SOCKET_DIRECTORY}/" + port, allowHalfOpen: true }));

// The next request on a proxy connection could be for another host, hence "Connection: close".
function toOriginRequest(request) {
  const head = request.split("\r\n\r\n", 1)[0];
  const [requestLine, ...headers] = head.replace(/ http:\/\/[^/? ]*\/?/, " /").split("\r\n");
  const isUpgrade = headers.some((header) => /^upgrade:/i.test(header));
  const kept = isUpgrade ? headers : ["Connection: close", ...headers.filter((header) => !/^(proxy-)?connection:/i.test(header))];
  return [requestLine, ...kept].join("\r\n") + request.slice(head.length);
}

function routeProxyRequest(client, chunk) {
  client.pause();
  const request = chunk.toString("latin1");
  const [, tunnelAuthority, authority] = request.match(/^(?:CONNECT (\S+)|[A-Z-]+ http:\/\/([^/? ]+))/) ?? [];
  const url = URL.parse("http://" + (tunnelAuthority ?? authority ?? ""));
  const forwardToProxy = () => (client.unshift(chunk), forwardConnection(client, ${RESERVED_PORTS.web}));
  if (!url || !${LOCAL_HOST_PATTERN}.test(url.hostname)) return forwardToProxy();

  const address = url.hostname.replace(/^\[|\]$/g, "");
  const host = net.isIP(address) ? address : address.startsWith("ip6-") ? "::1" : "127.0.0.1";
  const port = Number(url.port || 80);
  const server = net.connect({ host, port, allowHalfOpen: true, noDelay: true });
  once(server, "connect").then(
    () => {
      if (client.destroyed) return server.destroy();
      if (tunnelAuthority) client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
      else server.write(toOriginRequest(request), "latin1");
      joinSockets(client, server);
    },
    () => {
      // The client means the runner's loopback if it ignores NO_PROXY, or if no server in here could have that port.
      const meansRunner = ["localhost", "127.0.0.1"].includes(address) || port < 1024;
      const isAllowed = allowedHosts === "open" || allowedHosts.includes(url.hostname + ":" + port);
      if (meansRunner || isAllowed) forwardToProxy();
      // A client that polls for its server would take any response to a plain request for the server's.
      else if (tunnelAuthority) client.resume().end("HTTP/1.1 502 Connection Refused\r\n\r\n");
      else client.resetAndDestroy();
    },
  );
}

Promise.all(fs.readdirSync("${SOCKET_DIRECTORY}").map(Number).map((port) => once(
  net.createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    if (port !== ${RESERVED_PORTS.web}) return forwardConnection(client, port);
    const close = () => client.destroy();
    client.on("error", close).once("end", close).once("data", (chunk) => routeProxyRequest(client.off("end", close), chunk));
  }).listen(port, "127.0.0.1"),
  "listening",
))).then(() => { fs.writeSync(1, "ready"); fs.closeSync(1); fs.openSync("/dev/null", "w"); });
`;

// `env -i` hides the command's NODE_OPTIONS from the bridge, and its process title protects it from `pkill node`.
const START_SCRIPT = '[ "$(/usr/bin/env -i "$1" -e "$2" "$3" </dev/null &)" = ready ] || exit 125; shift 3; exec "$@"';

/** Wraps `argv` so that it starts after the bridge listens on all loopback ports. */
export const wrapWithBridge = (argv: readonly string[], hosts: Network["hosts"] = []): string[] => [
  ...["/bin/sh", "-c", START_SCRIPT, "sandbox", process.execPath, BRIDGE_SOURCE, JSON.stringify(hosts)],
  ...argv,
];
