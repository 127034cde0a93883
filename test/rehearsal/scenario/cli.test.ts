import { execFileSync, spawnSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempDisposableSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { prepareOutputDirectory } from "../../../src/rehearsal/output/directory.ts";
import { cli, rehearse } from "../../support/rehearse.ts";
import { createShellDispatcher } from "./workflows.ts";

const createTemporaryDirectory = () => mkdtempDisposableSync(join(tmpdir(), "shipboard-cli-"));
const once = { github: { schedule: false }, story: [{ override: { command: "tick" } }] };

function isRunning(word: string): boolean {
  return globSync("/proc/[0-9]*/cmdline").some((file) => {
    try {
      return readFileSync(file, "utf8").includes(word);
    } catch {
      return false;
    }
  });
}

test("jobs get their own namespaces and only the caller's PATH, and can start a sandbox", async () => {
  using tools = createTemporaryDirectory();
  writeFileSync(join(tools.path, "my-compiler"), "#!/bin/sh\necho compiled", { mode: 0o755 });
  const files = createShellDispatcher(`
    readlink /proc/self/ns/pid /proc/self/ns/net; env; my-compiler
    bwrap --unshare-all --unshare-user --ro-bind / / --proc /proc echo "nested $((6 * 7))"`);
  const env = { PATH: `${tools.path}:${process.env.PATH}`, MY_SETTING: "private-value" };
  await using outcome = await rehearse({ ...once, files }, { env });

  expect(outcome.logs()).toMatch(/pid:\[.*net:\[.*compiled.*nested 42/s);
  for (const text of ["private-value", readlinkSync("/proc/self/ns/pid"), readlinkSync("/proc/self/ns/net")]) {
    expect(outcome.logs()).not.toContain(text);
  }
});

test("--online keeps the caller's network", async () => {
  const files = createShellDispatcher("readlink /proc/self/ns/net");
  await using outcome = await rehearse({ ...once, files }, { flags: ["--online"] });
  expect(outcome.logs()).toContain(readlinkSync("/proc/self/ns/net"));
});

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
] as const)("%s still leaves the output, and no process", async (name, code) => {
  const seconds = `600.${process.pid}${code}`;
  const signal = Promise.withResolvers<(name: NodeJS.Signals) => void>();
  const running = rehearse(
    { ...once, files: createShellDispatcher(`setsid sleep ${seconds} & sleep 600`) },
    { mayFail: true, onLine: (_, send) => signal.resolve(send) },
  );
  await expect.poll(() => isRunning(`sleep\0${seconds}`), { timeout: 50_000 }).toBe(true);
  (await signal.promise)(name);
  await using outcome = await running;

  expect(outcome.code).toBe(code);
  expect(outcome.report).toMatchObject({
    failure: "The rehearsal was interrupted.",
    runs: [{ conclusion: "cancelled" }],
  });
  await expect.poll(() => isRunning(`sleep\0${seconds}`)).toBe(false);
});

test("a source repository is imported at the given commit, with its config under either name and without its workflows, and is not modified", async () => {
  using repo = createTemporaryDirectory();
  const runGit = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], {
      cwd: repo.path,
    }).toString();
  runGit("init", "-q");
  mkdirSync(join(repo.path, ".github/workflows"), { recursive: true });
  writeFileSync(join(repo.path, ".github/workflows/release.yml"), "on: push");
  for (const check of ["old-check", "new-check"]) {
    writeFileSync(join(repo.path, ".github/shipboard.yaml"), `checks: [${check}]\ndeploy: { command: ship }`);
    runGit("add", ".");
    runGit("commit", "-qm", check);
  }
  const before = runGit("for-each-ref");
  await using outcome = await rehearse({ repo: `${repo.path}#HEAD~1`, github: { schedule: false }, story: [] });

  expect(outcome.git("log", "--format=%s", "production-last-good")).toBe("Add Shipboard\nold-check\n");
  expect(outcome.mainFile(".github/shipboard.yml")).toContain("old-check");
  expect(outcome.git("ls-tree", "--name-only", "HEAD:.github")).toBe("shipboard.yml\nworkflows\n");
  expect(outcome.git("ls-tree", "--name-only", "HEAD:.github/workflows")).toBe(
    ["card", "deploy", "dispatch", "relay"].map((name) => `shipboard-${name}.yml\n`).join(""),
  );
  expect(runGit("for-each-ref")).toBe(before);
});

test("only an earlier rehearsal's output is replaced", async () => {
  using directory = createTemporaryDirectory();
  const [out, notes] = [join(directory.path, "out"), join(directory.path, "out", "notes.txt")];
  await prepareOutputDirectory(out, []);
  for (const file of [notes, join(out, "report.json")]) writeFileSync(file, "mine");

  await expect(prepareOutputDirectory(directory.path, [])).rejects.toThrow(/not an earlier rehearsal's/);
  await expect(prepareOutputDirectory(notes, [])).rejects.toThrow(/not an earlier rehearsal's/);
  await expect(prepareOutputDirectory(out, [join(out, "repo.git")])).rejects.toThrow(/would replace/);
  await prepareOutputDirectory(out, []);
  expect(globSync("*.*", { cwd: out })).toEqual(["notes.txt"]);
});

test.each([
  [["missing.yml"], /cannot be read/],
  [["examples/demo.yml", "--live"], /needs a model key/],
])("rehearse %j fails with a message and no stack trace", (args, message) => {
  const { status, stderr } = spawnSync(process.execPath, [cli, "rehearse", ...args], { env: {}, encoding: "utf8" });
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
});
