import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import type { Server as HttpServer } from "node:http";
import type { LookupFunction, Server as NetServer, Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { type PrepareRequestFunction, type PrepareRequestFunctionResult, RequestError, Server } from "proxy-chain";
import type { Environment } from "../../util/values.ts";
import type { ProcessResult } from "../types.ts";
import {
  findUpstreamProxy,
  formatAllowEntry,
  formatTarget,
  type HostRule,
  isInternal,
  isInternalAccessAllowed,
  isListed,
  normalizeHost,
  parseIpAddress,
  type Target,
} from "./rules.ts";

const MAX_REPORTED_HOST_COUNT = 200;

/** proxy-chain drops a connection that has no remote address, as all on a unix socket do. */
class SocketProxy extends Server {
  override onConnection(socket: Socket): void {
    this.registerConnection(socket);
    socket.on("error", () => socket.destroy());
  }
}

/** Returns the validated `addresses`, because a second DNS lookup could return others. */
const createPinnedLookup =
  (addresses: [LookupAddress, ...LookupAddress[]]): LookupFunction =>
  (_host, options, callback) =>
    options.all ? callback(null, addresses) : callback(null, addresses[0].address, addresses[0].family);

export interface WebProxy {
  server: NetServer;
  getHosts(): ProcessResult["hosts"];
  /** Passes each tunnel for `target` to `server`, instead of connecting to the target. */
  interceptTarget(target: Target, server: HttpServer): void;
  /** Whether the rules list `target`. It is recorded as used or as refused. */
  admitTarget(target: Target): boolean;
}

export function createWebProxy(
  rules: "open" | readonly HostRule[],
  runnerEnv: Environment,
  onRefused?: (host: string) => void,
): WebProxy {
  const used = new Set<string>();
  const refused = new Set<string>();
  const interceptors = new Map<string, HttpServer>();
  const runnerAddresses = Object.values(networkInterfaces()).flatMap(
    (list) => list?.map(({ address }) => address) ?? [],
  );

  function rejectTarget(target: Target): RequestError {
    const name = formatTarget(target);
    if (!refused.has(name) && refused.size < MAX_REPORTED_HOST_COUNT) {
      refused.add(name);
      onRefused?.(name);
    }
    return new RequestError(`The sandbox may not reach ${name}. To allow it, add it to sandbox.allow.`, 403);
  }

  const prepareRequestFunction: PrepareRequestFunction = async ({ hostname, port, isHttp }) => {
    const host = normalizeHost(hostname);
    if (!host || !/^[\w.:[\]-]{1,253}$/.test(host)) throw new RequestError("That is not a host name.", 400);
    const target = { host, port };
    const customConnectServer = isHttp ? undefined : interceptors.get(formatTarget(target));
    if (customConnectServer) return { customConnectServer };
    // Checked before the lookup, because a DNS query can exfiltrate data.
    if (rules !== "open" && !isListed(rules, target)) throw rejectTarget(target);

    const addresses = await lookup(parseIpAddress(host) ?? host, { all: true }).catch(() => []);
    const isInternalTarget = addresses.some(({ address }) => isInternal(address, runnerAddresses));
    if (rules !== "open" && isInternalTarget && !isInternalAccessAllowed(rules, target)) throw rejectTarget(target);

    const upstreamProxyUrl = findUpstreamProxy(target, isHttp ? "http" : "https", runnerEnv);
    const [first, ...others] = addresses;
    // Behind a proxy, a runner often cannot resolve public names.
    const route = upstreamProxyUrl
      ? { upstreamProxyUrl }
      : first && { dnsLookup: createPinnedLookup([first, ...others]) };
    if (!route) throw new RequestError(`${host} has no address.`, 502);
    if (used.size < MAX_REPORTED_HOST_COUNT) used.add(formatAllowEntry(target, isInternalTarget));
    return route as PrepareRequestFunctionResult;
  };

  return {
    server: new SocketProxy({ prepareRequestFunction }).server,
    getHosts: () => ({ used: [...used].sort(), refused: [...refused].sort() }),
    interceptTarget: (target, server) => void interceptors.set(formatTarget(target), server),
    admitTarget(target) {
      const isAdmitted = rules === "open" || isListed(rules, target);
      if (!isAdmitted) rejectTarget(target);
      else if (used.size < MAX_REPORTED_HOST_COUNT) used.add(formatAllowEntry(target, false));
      return isAdmitted;
    },
  };
}
