import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempDisposableSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { stringify } from "yaml";
import { cli } from "../../support/rehearse.ts";

type Files = Record<string, string | Buffer | null>;

export const formatConfig = (settings: object = {}) =>
  stringify({ board: "https://github.com/orgs/_OWNER_/projects/1", checks: ["true"], ...settings });

export function createRepository() {
  const directory = mkdtempDisposableSync(join(tmpdir(), "shipboard-replay-test-"));
  const path = join(directory.path, "repository");
  mkdirSync(path);
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };
  const identity = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.com"];
  const runGit = (...args: string[]) =>
    execFileSync("git", [...identity, ...args], { cwd: path, env, encoding: "utf8", stdio: "pipe" }).trim();
  runGit("init", "--initial-branch=trunk");

  function writeFiles(files: Files): void {
    for (const [name, content] of Object.entries(files)) {
      rmSync(join(path, name), { force: true, recursive: true });
      if (content === null) continue;
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), content);
    }
  }

  function commitFiles(message: string, files: Files): string {
    writeFiles(files);
    runGit("add", "--all");
    runGit("commit", "--allow-empty", "--message", message);
    return runGit("rev-parse", "HEAD");
  }

  /** The child gets no variable of the caller that could hold a model key. */
  async function runReplay(args: string[], extraEnv: NodeJS.ProcessEnv = {}) {
    const { PATH, HOME, XDG_CACHE_HOME } = process.env;
    const child = spawn(process.execPath, [cli, "replay", ...args], {
      cwd: path,
      env: { PATH, HOME, XDG_CACHE_HOME, TMPDIR: directory.path, ...extraEnv },
      stdio: ["ignore", "pipe", "pipe"],
    });
    const [stdout, stderr, [exitCode]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { stdout, stderr, exitCode };
  }

  return { path, runGit, writeFiles, commitFiles, runReplay, [Symbol.dispose]: () => directory.remove() };
}
