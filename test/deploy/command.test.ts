import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { runCommand } from "../../src/deploy/command.ts";
import type { Log } from "../../src/runner/log.ts";

const log: Log = { info() {}, warning() {}, group: (_, work) => work() };
const runScript = (script: string, timeoutMs: number | null = null) =>
  runCommand({ script, directory: tmpdir(), env: { PATH: process.env.PATH }, timeoutMs }, log, () => {});

test("a failure anywhere in a script or a pipe fails it", async () => {
  expect(await runScript("false | cat\necho reached")).toEqual({
    passed: false,
    output: "The command exited with code 1.\n",
  });
});

test("a command is killed after its timeout", async () => {
  expect(await runScript("sleep 30 | cat", 50)).toEqual({
    passed: false,
    output: "The command was stopped after 50ms.\n",
  });
});

test("a server that a command leaves running does not block the deploy", async () => {
  const { passed, output } = await runScript("sleep 300 & echo $!");
  expect(passed).toBe(true);
  expect(process.kill(Number.parseInt(output, 10))).toBe(true);
});

test("only the tail of a long output is kept", async () => {
  const { output } = await runScript("seq 200000");
  expect(output.length).toBeLessThan(600_000);
  expect(output).toMatch(/\n200000\n$/);
});
