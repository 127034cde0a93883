import { expect, test } from "vitest";
import { OutputLimitError, runProcess, runProcessOrThrow, SpawnError } from "../../src/util/process.ts";

test("passes input and returns binary stdout, stderr and the exit code", async () => {
  const input = Buffer.from([0, 255, 10]);

  expect(await runProcess("sh", ["-c", "cat; echo warning >&2; exit 3"], { input })).toEqual({
    ...{ exitCode: 3, exitSignal: null, isTimedOut: false },
    ...{ stdout: input, stderr: "warning\n" },
  });
});

test("a timeout kills the process group", async () => {
  const script = "(sleep 0.5; echo survived) & wait";
  const { isTimedOut, stdout } = await runProcess("sh", ["-c", script], { timeoutMs: 1, detached: true });

  expect([isTimedOut, stdout.toString()]).toEqual([true, ""]);
});

test("an abort kills the process and rejects with its reason", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onLine: (line: string) => controller.abort(new Error(line)) };

  await expect(runProcess("sh", ["-c", "echo started; exec sleep 600"], options)).rejects.toThrow("started");
});

test("throws for a missing program and for output above maxOutputBytes", async () => {
  await expect(runProcess("no-such-program", [])).rejects.toThrow(SpawnError);
  await expect(runProcess("yes", [], { maxOutputBytes: 100 })).rejects.toThrow(OutputLimitError);
});

test("runProcessOrThrow returns stdout, or throws with the exit code and stderr", async () => {
  expect(await runProcessOrThrow("echo", ["text"])).toBe("text\n");
  await expect(runProcessOrThrow("sh", ["-c", "echo reason >&2; exit 2"])).rejects.toThrow("sh exited with 2. reason");
});
