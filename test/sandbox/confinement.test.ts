import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, globSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { LineSplitter, TailBuffer } from "../../src/sandbox/output.ts";
import { SANDBOX_PATHS } from "../../src/sandbox/types.ts";
import { createDirectory, openShell, plainPath } from "./support.ts";

const createMarker = () => `${100_000 + Math.random()}`;

/** Lists the `sleep` processes whose duration argument is `marker`. */
const listSleepProcesses = (marker: string) =>
  globSync("/proc/[0-9]*/cmdline").filter((path) => {
    try {
      return readFileSync(path, "utf8") === `sleep\0${marker}\0`;
    } catch {
      return false;
    }
  });

const formatDetachScript = (marker: string) =>
  `setsid sleep ${marker} <&- >&- 2>&- & until grep -qa ^sleep /proc/$!/cmdline; do :; done`;

const buildSubprocessArguments = (script: string) => [
  "--input-type=module",
  "-e",
  `import { openSandbox } from ${JSON.stringify(join(import.meta.dirname, "../../src/sandbox/sandbox.ts"))};
   const sandbox = await openSandbox({ runnerEnv: { PATH: ${JSON.stringify(plainPath)} } });
   const checkout = { path: ${JSON.stringify(createDirectory())}, writable: false };
   await sandbox.run({ argv: ["bash", "-c", ${JSON.stringify(script)}], checkout, timeoutMs: 50000, onLine: (line) => console.log(line) });`,
];

test("a command sees the given variables, and none of the job's or the worker's", async () => {
  vi.stubEnv("WORKER_TOKEN", "worker-secret");
  const { sh } = await openShell({ GITHUB_TOKEN: "job-secret" });

  const { output } = await sh("env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline", { env: { GIVEN: "a b\nc" } });

  expect(output).toContain("GIVEN=a b\nc");
  expect(output).toContain(`HOME=${SANDBOX_PATHS.home}`);
  expect(output).not.toMatch(/worker-secret|runnerEnv-secret/);
});

test("a value cannot add an option to bubblewrap", async () => {
  const { sh } = await openShell();
  await expect(sh("true", { env: { A: "x\0--setenv\0B\0y" } })).rejects.toThrow(/NUL/);
});

test("a command has no privileges, and sees no process but its own", async () => {
  const { sh } = await openShell();
  const { stdout } = await sh("echo /proc/[0-9]*; id -un; grep CapEff /proc/self/status");
  expect(stdout).toBe("/proc/1 /proc/2\nshipboard\nCapEff:\t0000000000000000\n");
});

test("a command has its own session, so it cannot reach the worker's terminal or process group", async () => {
  const { sh } = await openShell();
  expect((await sh("cut -d' ' -f5-7 /proc/self/stat")).stdout).toBe("1 1 0\n");
});

test("a file that the worker inherited is not open in the sandbox", () => {
  const file = openSync(join(createDirectory({ secret: "x" }), "secret"), "r");
  const output = execFileSync(process.execPath, buildSubprocessArguments("ls /proc/1/fd"), {
    stdio: ["ignore", "pipe", "inherit", ...Array(97).fill("ignore"), file],
  });
  closeSync(file);
  expect(output.toString()).toBe("0\n1\n2\n");
});

test("only the writable checkout, HOME and writable binds persist writes", async () => {
  const { sh, checkout } = await openShell();
  const [home, kept, shown] = [createDirectory(), createDirectory(), createDirectory({ note: "shown" })];
  const binds = [
    { from: kept, to: "/kept", writable: true },
    { from: shown, to: "/shown" },
  ];

  const { stdout } = await sh("pwd; cat /shown/note; touch a ~/b /kept/c /shown/d", { home, binds });
  await sh("touch e", { checkout: { path: checkout, writable: false } });

  expect(stdout).toBe(`${SANDBOX_PATHS.checkout}\nshown`);
  const written = [join(checkout, "a"), join(home, "b"), join(kept, "c"), join(shown, "d"), join(checkout, "e")];
  expect(written.map((path) => existsSync(path))).toEqual([true, true, true, false, false]);
  expect((await sh("ls -A ~ /tmp | grep -c '^b$'; test -w /usr || test -w /etc || echo sealed")).stdout).toBe(
    "0\nsealed\n",
  );
});

test("only the allowlisted parts of /etc are mounted", async () => {
  const { sh } = await openShell();
  const { stdout } = await sh("ls -d /etc/{passwd,shadow,environment,gitconfig,profile,apt,ssh,ssl/private} /run/*");
  expect(stdout).toBe("/etc/passwd\n");
});

test("stdin receives the complete input and is then closed", async () => {
  const { sh } = await openShell();
  expect((await sh("wc -c", { input: "€".repeat(500_000) })).stdout).toBe("1500000\n");
  expect(await sh("cat; read answer")).toMatchObject({ exitReason: "exited", code: 1 });
  expect(await sh("true", { input: "x".repeat(5_000_000) })).toMatchObject({ code: 0 });
});

test("scripts can open their streams by path, and exit codes are returned", async () => {
  const { sh, sandbox, checkout } = await openShell();
  const result = await sh("cat /dev/stdin >/dev/stdout; echo err >/dev/stderr; exit 3", { input: "out\n" });
  expect(result).toMatchObject({ code: 3, stdout: "out\n", stderr: "err\n" });
  const sandboxSpec = { checkout: { path: checkout, writable: false }, timeoutMs: 9_000 };
  expect(await sandbox.run({ argv: ["no-such-program"], ...sandboxSpec })).toMatchObject({ code: 127 });
});

test("nothing outlives a command that exits", async () => {
  const { sh } = await openShell();
  const marker = createMarker();
  expect(await sh(formatDetachScript(marker))).toMatchObject({ exitReason: "exited", code: 0 });
  expect(listSleepProcesses(marker)).toEqual([]);
});

test("nothing outlives a cancel, even if it ignores signals", async () => {
  const { sh } = await openShell();
  const marker = createMarker();
  const cancel = new AbortController();
  let before: string[] = [];
  const onLine = () => {
    before = listSleepProcesses(marker);
    cancel.abort();
  };

  const result = await sh(`trap '' TERM INT; ${formatDetachScript(marker)}; echo up; sleep 100`, {
    signal: cancel.signal,
    onLine,
  });

  expect(result).toMatchObject({ exitReason: "cancelled", stdout: "up\n" });
  expect([before.length, listSleepProcesses(marker).length]).toEqual([1, 0]);
});

test("nothing outlives a worker that is killed", async () => {
  const marker = createMarker();
  const worker = spawn(process.execPath, buildSubprocessArguments(`${formatDetachScript(marker)}; echo up; sleep 100`));
  await once(worker.stdout, "data");
  expect(listSleepProcesses(marker)).toHaveLength(1);
  worker.kill("SIGKILL");
  await expect.poll(() => listSleepProcesses(marker), { timeout: 20_000 }).toEqual([]);
});

test("a command is killed at its timeout, and does not start after cancellation", async () => {
  const { sh, checkout } = await openShell();
  expect(await sh("sleep 100", { timeoutMs: 1 })).toMatchObject({ exitReason: "timed-out", code: 137 });
  expect(await sh("touch ran", { signal: AbortSignal.abort() })).toMatchObject({ exitReason: "cancelled" });
  expect(existsSync(join(checkout, "ran"))).toBe(false);
});

test("of a large output, the tail is kept and long lines are truncated", async () => {
  const { sh } = await openShell();
  const lines: string[] = [];

  const result = await sh("head -c 20000000 /dev/zero | tr '\\0' x; printf '\\r\\nlast\\r\\nend'", {
    maxOutputBytes: 100,
    onLine: (line) => lines.push(line),
  });

  expect(result).toMatchObject({ truncated: true, stdout: `${"x".repeat(89)}\r\nlast\r\nend` });
  expect(lines).toEqual(["x".repeat(100), "last", "end"]);
});

test("lines and tails do not depend on chunk boundaries", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "€", "\n"), maxLength: 60 });
  const property = fc.property(text, fc.integer({ min: 1, max: 9 }), (whole, size) => {
    const [bytes, seen, tail] = [Buffer.from(whole), [] as string[], new TailBuffer(10)];
    const lines = new LineSplitter(1_000, (line) => seen.push(line));
    for (let at = 0; at < bytes.length; at += size)
      for (const sink of [lines, tail]) sink.add(bytes.subarray(at, at + size));
    lines.end();
    expect(seen).toEqual(whole === "" ? [] : whole.replace(/\n$/, "").split("\n"));
    expect(tail.text).toBe(bytes.subarray(-10).toString());
  });
  await fc.assert(property, { seed: 1 });
});
