import { isIP } from "node:net";
import { SANDBOX_USER } from "../system.ts";

const IPV6_NAMES = ["ip6-localhost", "ip6-loopback"];
const IPV4_NAMES = ["localhost.localdomain", SANDBOX_USER.name];
/** With their subdomains. Public DNS resolves the last two to 127.0.0.1, and test suites use them for that. */
const IPV4_DOMAINS = ["localhost", "lvh.me", "localtest.me"];

const toAlternation = (names: readonly string[]) => names.map((name) => name.replaceAll(".", "\\.")).join("|");

/** Matches the `hostname` of a URL that leads to the sandbox's own loopback interface. */
export const LOCAL_HOST_PATTERN = new RegExp(
  `^((.+\\.)?(${toAlternation(IPV4_DOMAINS)})|${toAlternation([...IPV4_NAMES, ...IPV6_NAMES])}` +
    "|127(\\.\\d+){3}|0\\.0\\.0\\.0|\\[::1?\\]|\\[::ffff:7f[\\da-f]{2}:[\\da-f]+\\])\\.?$",
  "i",
);

/** Undefined unless `name` is a local name. Names resolve to IPv4, where `sandbox.ports` listens. */
export function resolveLocalName(name: string): "127.0.0.1" | "::1" | undefined {
  if (isIP(name) || !LOCAL_HOST_PATTERN.test(name)) return undefined;
  return IPV6_NAMES.includes(name.toLowerCase()) ? "::1" : "127.0.0.1";
}
