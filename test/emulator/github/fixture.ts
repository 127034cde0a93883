import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { type GitHubEvent, LocalGitHub, type LocalGitHubOptions } from "../../../src/emulator/github/index.ts";

export const APP = "/repos/acme/app";

/** Creates a local GitHub with a manual clock. Asserts at the end of the test that no emulator error occurred. */
export function createFixture(options: Partial<LocalGitHubOptions> = {}) {
  const directory = mkdtempSync(join(tmpdir(), "local-github-"));
  let now = Date.now();
  const clock = {
    now: () => now,
    async sleep(ms: number) {
      now += ms;
    },
  };
  const github = new LocalGitHub({
    gitDir: join(directory, "repo.git"),
    files: { "a.txt": "one\n" },
    clock,
    ...options,
  });
  const events: GitHubEvent[] = [];
  github.subscribe((event) => events.push(event));
  onTestFinished(async () => {
    await github[Symbol.asyncDispose]();
    rmSync(directory, { recursive: true });
    expect(github.faults).toEqual([]);
  });

  function using(token: string) {
    async function rest(route: string, body?: object, headers: Record<string, string> = {}) {
      const [method, path = ""] = route.split(" ");
      const init = { method, body: JSON.stringify(body), headers: { authorization: `token ${token}`, ...headers } };
      const reply = await github.app.request(path, init);
      const text = await reply.text();
      return { status: reply.status, headers: reply.headers, body: text && JSON.parse(text) };
    }
    const graphql = async (query: string, variables = {}) => (await rest("POST /graphql", { query, variables })).body;
    return { rest, graphql };
  }

  const maintainer = github.as("maintainer");
  function createPull(head = "topic", files: Record<string, string> = { [`${head}.txt`]: "new\n" }, body = "") {
    maintainer.push(files, { branch: head });
    return maintainer.openPull({ head, title: `Add ${head}`, body });
  }

  async function git(...args: string[]) {
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_TERMINAL_PROMPT: "0" };
    const identity = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.com"];
    return (await promisify(execFile)("git", [...identity, ...args], { cwd: directory, env })).stdout.trim();
  }

  const remote = (token: string) => `${github.apiUrl.replace("//", `//x-access-token:${token}@`)}/acme/app.git`;
  const bot = using(github.tokens.issueInstallationToken());
  return { github, directory, clock, events, using, maintainer, createPull, git, remote, ...bot };
}
