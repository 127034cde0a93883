import { expect, test } from "vitest";
import { getDefaultLimits } from "../../src/sandbox/resource-limits.ts";
import { openShell } from "./support.ts";

const MIB = 2 ** 20;
const limits = { memoryBytes: 128 * MIB, taskCount: 40 };
/** Each workload is finite, so that a broken limit cannot harm the machine. */
const runLimited = async (script: string) => (await openShell({}, { limits })).sh(script, { timeoutMs: 30_000 });
const allocate = (mebibytes: number) =>
  `node -e 'globalThis.data = Buffer.alloc(${mebibytes * MIB}, 1); setTimeout(() => {}, 60000)'`;

test.for([
  ["one process", allocate(200)],
  ["the sum of two processes", `${allocate(70)} & ${allocate(70)}`],
  ["a file in /dev/shm", "head -c 200M /dev/zero > /dev/shm/data; sleep 60"],
])("the memory limit applies to %s", async ([, script]) => {
  const result = await runLimited(script);
  expect(result).toMatchObject({ exitReason: "resource-limit", code: 137 });
  expect(result.output).toContain("exceeded the memory limit of 128 MiB");
});

test("the process limit stops a command, and the next command runs", async () => {
  const { sh } = await openShell({}, { limits });
  const result = await sh("for i in {1..45}; do sleep 60 & done; wait", { timeoutMs: 30_000 });
  expect(result).toMatchObject({
    exitReason: "resource-limit",
    output: expect.stringContaining("limit of 40 processes"),
  });
  expect((await sh("ulimit -Hu; cat /proc/self/oom_score_adj")).stdout).toBe("50\n1000\n");
});

test.for([
  [
    "reserved address space",
    `node -e 'globalThis.data = [1, 2, 3].map(() => new WebAssembly.Memory({ initial: 16384 })); setTimeout(() => {}, 600)'`,
  ],
  [
    "pages that forked processes share",
    `perl -e '$data = "x"; $data x= 50e6; fork; fork; fork; sleep 1; 1 while wait > 0'`,
  ],
  ["a file in /tmp", "head -c 200M /dev/zero > /tmp/data; sleep 0.5"],
])("%s does not exceed the memory limit", async ([, script]) => {
  expect(await runLimited(script)).toMatchObject({ exitReason: "exited", code: 0 });
});

test("the default limits leave memory for the worker", () => {
  const listMebibytes = (totals: number[]) => totals.map((total) => getDefaultLimits(total * MIB, 2).memoryBytes / MIB);
  expect(listMebibytes([1024, 4096, 16_000])).toEqual([512, 3328, 14_400]);
  expect([2, 64].map((cpuCount) => getDefaultLimits(MIB, cpuCount).taskCount)).toEqual([4096, 32_768]);
});
