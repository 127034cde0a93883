import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  findUpstreamProxy,
  formatAllowEntry,
  isInternal,
  isInternalAccessAllowed,
  isListed,
  normalizeHost,
  parseRule,
} from "../../src/sandbox/network/rules.ts";

test.each([
  ["example.com", "example.com", 443, true],
  ["Example.COM.", "example.com", 80, true],
  ["example.com", "example.com", 22, false],
  ["example.com", "a.example.com", 443, false],
  ["example.com:8443", "example.com", 8443, true],
  ["example.com:8443", "example.com", 443, false],
  ["*.example.com", "a.b.example.com", 443, true],
  ["*.example.com", "example.com", 443, false],
  ["*.example.com", "badexample.com", 443, false],
  ["*.example.com", "a.example.com.evil.test", 443, false],
  ["[::1]:9000", "[::1]", 9000, true],
])("%s for %s on port %i: %s", (entry, host, port, listed) => {
  expect(isListed([parseRule(entry)], { host, port })).toBe(listed);
});

test.each(["", "*", "https://example.com", "example.com/path", "a.*.com", "me@example.com"])(
  "%j is refused as a host, with an example",
  (entry) => expect(() => parseRule(entry)).toThrow(/Write example.com/),
);

test("every notation of an address is normalized to that address", () => {
  expect(["0x7f.1", "2130706433", "127.1"].map(normalizeHost)).toEqual(Array(3).fill("127.0.0.1"));
});

test("loopback, link-local, metadata and the runner's own addresses are internal; a company's are not", () => {
  const internal = ["127.0.0.53", "::1", "0.0.0.0", "::", "::ffff:7f00:1", "169.254.169.254", "fe80::1"];
  const others = ["168.63.129.16", "fd00:ec2:0::254", "172.17.0.1"];
  expect([...internal, ...others].filter((address) => !isInternal(address, ["172.17.0.1"]))).toEqual([]);
  expect(["10.1.2.3", "192.0.2.1", "2001:db8::1"].filter((address) => isInternal(address, []))).toEqual([]);
});

test.each([
  ["example.com", "example.com", false],
  ["*.example.com:80", "a.example.com", false],
  ["example.com:80", "example.com", true],
  ["127.0.0.1", "127.0.0.1", true],
])("the rule %s allows %s to resolve to an internal address: %s", (entry, host, may) => {
  expect(isInternalAccessAllowed([parseRule(entry)], { host, port: 80 })).toBe(may);
});

test("a recorded host is allowed again, and may be internal only if it was when it was recorded", async () => {
  const port = fc.oneof(fc.constantFrom(80, 443), fc.integer({ min: 1, max: 65_535 }));
  const property = fc.property(fc.nat(), port, fc.boolean(), (name, port, internal) => {
    const target = { host: `h${name}.example.com`, port };
    const rules = [parseRule(formatAllowEntry(target, internal))];
    expect(isListed(rules, target)).toBe(true);
    if (internal || port === 443) expect(isInternalAccessAllowed(rules, target)).toBe(internal);
  });
  await fc.assert(property, { seed: 1 });
});

test("the runner's proxy is chosen by scheme, and NO_PROXY bypasses it", () => {
  const runnerEnv = { HTTPS_PROXY: "proxy:3128", no_proxy: ".corp.test, db:5432" };
  const findProxy = (host: string, port = 443) => findUpstreamProxy({ host, port }, "https", runnerEnv);
  expect([findProxy("example.com"), findProxy("notcorp.test"), findProxy("db")]).toEqual(
    Array(3).fill("http://proxy:3128"),
  );
  expect([findProxy("a.corp.test"), findProxy("corp.test"), findProxy("db", 5432)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(findUpstreamProxy({ host: "example.com", port: 80 }, "http", runnerEnv)).toBeUndefined();
});
