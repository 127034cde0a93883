import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { Column } from "../../src/domain/columns.ts";
import type { Config } from "../../src/domain/config.ts";
import { type JobRequest, type JobWatcher, startActions } from "../../src/emulator/actions/index.ts";
import { LocalGitHub, type LocalGitHubOptions, type Permissions } from "../../src/emulator/github/index.ts";
import { type ConnectOptions, connectToGitHub } from "../../src/github/connect.ts";
import { Sha } from "../../src/util/values.ts";

/** The permissions of the dispatcher's workflow template. */
export const DISPATCHER_PERMISSIONS: Permissions = {
  actions: "write",
  checks: "read",
  contents: "read",
  deployments: "read",
  issues: "write",
  "pull-requests": "write",
  statuses: "read",
};

export type SentRequest = { method: string; path: string; body: string; token: string | null; status: number };

/** Intercepts a request. `forward` sends it to the local GitHub. */
export type Fault = (
  request: Omit<SentRequest, "status">,
  forward: () => Promise<Response>,
) => Promise<Response> | Response;

export type PendingJob = JobRequest & { watcher: JobWatcher; end(succeeded: boolean): void };

export const matchSetupError = (pattern: RegExp) =>
  expect.objectContaining({ name: "SetupError", message: expect.stringMatching(pattern) });

export const createWorkflow = (on: string, ...jobs: string[]) =>
  `on: ${on}\njobs:\n${jobs.map((job) => `  ${job}: { runs-on: ubuntu-latest, steps: [{ run: work }] }\n`).join("")}`;

/** An in-process local GitHub and a connection to it. Each job runs until the test ends it. */
export function createFixture(options: Partial<LocalGitHubOptions> = {}) {
  const root = mkdtempSync(join(tmpdir(), "shipboard-github-"));
  const clock = { now: () => Date.now(), sleep: async () => {} };
  const github = new LocalGitHub({ gitDir: join(root, "origin.git"), files: { "a.txt": "one\n" }, clock, ...options });
  const jobs: PendingJob[] = [];
  const actions = startActions(github, {
    runner: {
      readWorkflow: async () => undefined,
      run: (order, watcher) =>
        new Promise((resolve) => {
          const end = (succeeded: boolean) => resolve({ succeeded, outputs: {} });
          for (const signal of [watcher.cancel, watcher.kill]) signal.addEventListener("abort", () => end(false));
          jobs.push({ ...order, watcher, end });
        }),
    },
  });
  onTestFinished(async () => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
    await actions[Symbol.asyncDispose]();
    await github[Symbol.asyncDispose]();
    rmSync(root, { recursive: true, force: true });
    expect(github.faults).toEqual([]);
  });

  const sent: SentRequest[] = [];
  const network: { fault: Fault } = { fault: (_, forward) => forward() };
  const fetch = async (url: string, init: RequestInit) => {
    const { pathname, search } = new URL(url);
    const token = new Headers(init.headers).get("authorization");
    const request = { method: init.method ?? "GET", path: pathname + search, body: String(init.body ?? ""), token };
    const entry = { ...request, status: 0 };
    sent.push(entry);
    const response = await network.fault(request, async () => github.app.fetch(new Request(url, init)));
    entry.status = response.status;
    return response;
  };

  const connect = (overrides: Partial<ConnectOptions> = {}) =>
    connectToGitHub({
      apiUrl: github.apiUrl,
      serverUrl: github.serverUrl,
      repository: "acme/app",
      githubToken: github.tokens.issueJobToken(github.repo, DISPATCHER_PERMISSIONS),
      credential: { kind: "token", token: github.tokens.issuePersonalToken("maintainer") },
      fetch,
      ...overrides,
    });
  const connectAsApp = (overrides: Partial<ConnectOptions> = {}) => {
    const { clientId, privateKey } = github.githubApp;
    return connect({ credential: { kind: "app", clientId, privateKey }, ...overrides });
  };

  const { owner, number } = github.board;
  const config: Pick<Config, "board" | "columns" | "columnField"> = {
    columnField: options.board?.columnField ?? null,
    board: {
      url: github.boardUrl,
      ownerKind: owner.type === "User" ? "user" : "organization",
      owner: owner.login,
      number,
    },
    columns: Object.fromEntries(Column.options.map((column) => [column, column])) as Config["columns"],
  };
  const maintainer = github.as("maintainer");
  const connection = connect();

  return {
    ...{ github, actions, sent, network, connect, connectAsApp, config, maintainer, root },
    ...connection,
    openBoard: (boardConfig = config) => connection.openBoard(boardConfig),
    getTip: (branch = "main") => Sha.parse(github.repo.git.refs.get(`refs/heads/${branch}`)),
    createCard(title: string, column?: string) {
      const issue = maintainer.createIssue({ title, body: "First" });
      maintainer.addToBoard(issue, column);
      return issue;
    },
    createPull(branch = "shipboard/1-work") {
      const sha = Sha.parse(maintainer.push({ "b.txt": `${branch}\n` }, { branch }));
      return { sha, pull: maintainer.openPull({ head: branch, title: "Work" }) };
    },
    /** Waits for the next job of this name to start. */
    waitForJob: (id: string) =>
      vi.waitFor(
        () => {
          const index = jobs.findIndex((job) => job.id === id);
          return jobs.splice(index, index < 0 ? 0 : 1)[0] ?? expect.unreachable(`No job ${id} has started.`);
        },
        { interval: 2, timeout: 10_000 },
      ),
  };
}

/** Advances the fake timers until `promise` settles. */
export async function runWithFakeTimers<T>(promise: Promise<T>): Promise<T> {
  let isSettled = false;
  const tracked = promise.finally(() => {
    isSettled = true;
  });
  tracked.catch(() => {});
  while (!isSettled) await vi.advanceTimersToNextTimerAsync();
  return tracked;
}
