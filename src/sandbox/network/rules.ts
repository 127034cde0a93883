import ipaddr from "ipaddr.js";
import { SetupError } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";

export interface Target {
  host: string;
  port: number;
}

export interface HostRule {
  /** If `subdomains` is true, the name after `*.`. */
  host: string;
  subdomains: boolean;
  /** Undefined: `WEB_PORTS`. */
  port: number | undefined;
}

const WEB_PORTS = [80, 443];

/** Cloud metadata services that lie outside the link-local ranges: Azure's, Alibaba's, Oracle's, AWS's and Google's. */
const METADATA_ADDRESSES = [
  "168.63.129.16",
  "100.100.100.200",
  "192.0.0.192",
  "fd00:ec2::254",
  "fd00:ec2::23",
  "fd20:ce::254",
];

/** Canonicalizes `host`, so that forms such as `0x7f.1` and `EXAMPLE.com.` cannot bypass a rule. */
export const normalizeHost = (host: string): string | undefined =>
  URL.parse(`http://${host}`)?.hostname.replace(/\.$/, "");

export const parseIpAddress = (host: string): string | undefined => {
  const bare = host.replace(/^\[(.*)\]$/, "$1");
  return ipaddr.isValid(bare) ? bare : undefined;
};

export const formatTarget = ({ host, port }: Target): string => `${host}:${port}`;

export function parseRule(entry: string): HostRule {
  const [, wildcard, name, port] =
    entry.trim().match(/^(\*\.)?([^\s*/:@?#\\[\]]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/i) ?? [];
  const host = name && normalizeHost(name);
  if (!host) {
    throw new SetupError(
      `${JSON.stringify(entry)} in sandbox.allow is not a host. Write example.com, *.example.com or example.com:8443.`,
    );
  }
  return { host, subdomains: wildcard !== undefined, port: port === undefined ? undefined : Number(port) };
}

const matchesRule = (rule: HostRule, { host, port }: Target) =>
  (rule.subdomains ? host.endsWith(`.${rule.host}`) : host === rule.host) &&
  (rule.port === undefined ? WEB_PORTS.includes(port) : rule.port === port);

export const isListed = (rules: readonly HostRule[], target: Target): boolean =>
  rules.some((rule) => matchesRule(rule, target));

const normalizeAddress = (address: string) => ipaddr.process(address).toNormalizedString();

/** Whether `address` is the runner itself, one of `runnerAddresses` or a cloud metadata service. */
export const isInternal = (address: string, runnerAddresses: readonly string[]): boolean =>
  ["loopback", "linkLocal", "unspecified", "multicast", "broadcast"].includes(ipaddr.process(address).range()) ||
  [...METADATA_ADDRESSES, ...runnerAddresses].some((other) => normalizeAddress(other) === normalizeAddress(address));

/**
 * DNS can resolve any listed name to an internal address, so that requires a rule with an IP address or an explicit
 * port.
 */
export const isInternalAccessAllowed = (rules: readonly HostRule[], target: Target): boolean =>
  rules.some(
    (rule) => matchesRule(rule, target) && !rule.subdomains && (rule.port !== undefined || parseIpAddress(rule.host)),
  );

/**
 * The narrowest entry that allows `target`. A public host gets no port, so it may not resolve to an internal address
 * later.
 */
export const formatAllowEntry = (target: Target, isInternalTarget: boolean): string =>
  isInternalTarget || !WEB_PORTS.includes(target.port) ? formatTarget(target) : target.host;

/** The runner's proxy URL for `target`, from the proxy variables in `runnerEnv`. */
export function findUpstreamProxy(
  target: Target,
  scheme: "http" | "https",
  runnerEnv: Environment,
): string | undefined {
  const getVariable = (name: string) => runnerEnv[name] || runnerEnv[name.toUpperCase()];
  const isBypassed = (getVariable("no_proxy") ?? "")
    .toLowerCase()
    .split(/[\s,]+/)
    .map((entry) => entry.replace(/^\*?\./, ""))
    .some(
      (entry) => entry === "*" || [target.host, formatTarget(target)].some((name) => `.${name}`.endsWith(`.${entry}`)),
    );
  const proxy = getVariable(`${scheme}_proxy`);
  if (!proxy || isBypassed) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}
