import { expect, onTestFinished, test, vi } from "vitest";
import { getJobEnvironment, getNetworkEnvironment, listPathDirectories } from "../../../src/cli/job-environment.ts";
import { StallMonitor } from "../../../src/rehearsal/view/stall-monitor.ts";

test("the directories that npm run prepends are removed from PATH, and the caller's own are kept", () => {
  const added = "/shipboard/node_modules/.bin:/node_modules/.bin:/npm/run-script/lib/node-gyp-bin";
  const own = ["/tools/node_modules/.bin", "/usr/bin"];
  expect(listPathDirectories({ PATH: `${added}:${own.join(":")}:.` })).toEqual(own);
  expect(listPathDirectories({ PATH: own.join(":") })).toEqual(own);
});

test("jobs get the caller's toolchains, certificates and proxy, and no other variable", () => {
  const env = { JAVA_HOME: "/jdk", NODE_EXTRA_CA_CERTS: "/ca.pem", HTTPS_PROXY: "http://proxy.test", TOKEN: "private" };
  expect(getJobEnvironment(env)).toEqual({ JAVA_HOME: "/jdk" });
  const noProxy = expect.stringContaining("127.0.0.1");
  expect(getNetworkEnvironment(env)).toEqual({
    NODE_EXTRA_CA_CERTS: "/ca.pem",
    HTTPS_PROXY: "http://proxy.test",
    no_proxy: noProxy,
    NO_PROXY: noProxy,
  });
});

test("the output of a stalled job is printed once", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const job = { status: "in_progress" as const, log: "2026-01-01T00:00:00.000Z setup | retrying\n" };
  const lines: string[] = [];
  using _monitor = new StallMonitor({ runs: [{ path: "card.yml", title: "Card #2", jobs: [job] }] }, (line) =>
    lines.push(line),
  );

  vi.advanceTimersByTime(40_000);
  expect(lines).toEqual([
    "Card #2 is still running:",
    "  setup | retrying",
    "Card #2 is still running, with no new output.",
  ]);
});
