import { EventEmitter, once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { createApp } from "./app.ts";
import type { ApiEnv } from "./http/context.ts";
import { Meter } from "./http/meter.ts";
import type { Traffic } from "./http/trace.ts";
import { runBoardWorkflows } from "./model/board-workflows.ts";
import { getBoardUrl } from "./model/boards.ts";
import { createDatabase, systemClock } from "./model/database.ts";
import { runStatusSync } from "./model/issue-statuses.ts";
import { runMergeQueue } from "./model/merge-queue.ts";
import {
  type BoardOptions,
  type RepoOptions,
  seedBacklogCards,
  seedBoard,
  seedDoneCards,
  seedRepo,
} from "./model/seed.ts";
import type { Board, Clock, GitHubDatabase, GitHubEvent, Permissions, Repo } from "./model/state.ts";
import { App, Tokens } from "./model/tokens.ts";
import { Person } from "./people.ts";

export { type ApiContext, type ApiEnv, getPage, getRepo, parseBody, REPO } from "./http/context.ts";
export { getApiUrl, getWebUrl, type ResponseBody, toRepoJson, toUserJson } from "./json/repository.ts";
export { createCheckRun, createStatus, updateCheckRun } from "./model/checks.ts";
export { toTimestamp } from "./model/database.ts";
export { ApiError, requireFound } from "./model/errors.ts";
export { emitEvent } from "./model/events.ts";
export { listPulls } from "./model/issues.ts";
export type * from "./model/state.ts";
export { ACTIONS_BOT } from "./model/tokens.ts";
export type { Person };

export interface LocalGitHubOptions extends RepoOptions {
  clock?: Clock;
  /** Added to every request, also to git and to the stores of artifacts and caches. */
  latencyMs?: number;
  board?: BoardOptions;
  /** Closed issues that start in Done. */
  doneCards?: number;
  /** Open issues that start in a further column, Backlog. */
  backlogCards?: number;
  appPermissions?: Permissions;
}

const appPermissions: Permissions = {
  actions: "write",
  checks: "read",
  contents: "write",
  deployments: "write",
  issues: "write",
  metadata: "read",
  organization_projects: "write",
  pull_requests: "write",
  statuses: "read",
  workflows: "write",
};

/**
 * A GitHub with the repository acme/app and one board. `maintainer` can write to both; `stranger` can read the
 * repository and write to the board, and has the triage role if the columns come from an issue field.
 */
export class LocalGitHub implements AsyncDisposable {
  readonly db: GitHubDatabase;
  readonly repo: Repo;
  readonly board: Board;
  readonly githubApp: App;
  readonly tokens: Tokens;
  readonly meter: Meter;
  /** `app.fetch` answers in process, with no socket. */
  readonly app: Hono<ApiEnv>;
  /** Requests that hit a bug or an unimplemented feature of the emulator. Any entry invalidates a rehearsal. */
  readonly faults: string[] = [];
  readonly traffic: Traffic = new EventEmitter();
  #server: Server | undefined;

  constructor(options: LocalGitHubOptions) {
    this.db = createDatabase(options.clock ?? systemClock);
    this.githubApp = new App(this.db, "shipboard", options.appPermissions ?? appPermissions);
    this.tokens = new Tokens(this.db, this.githubApp);
    this.meter = new Meter(this.db.clock);
    // Setting an issue field requires the triage role.
    const roles = { ...(options.board?.columnField && { stranger: "triage" as const }), ...options.roles };
    this.repo = seedRepo(this.db, "acme/app", { ...options, roles });
    this.board = seedBoard(this.db, options.board);
    seedDoneCards(this.repo, this.board, options.doneCards ?? 0);
    seedBacklogCards(this.repo, this.board, options.backlogCards ?? 0);
    this.subscribe((event) => runBoardWorkflows(this.db, event));
    this.subscribe(runStatusSync);
    this.subscribe(runMergeQueue);
    this.app = createApp(this, options.latencyMs ?? 0);
  }

  /** GITHUB_API_URL. Like the other URLs, it gets its port from `listen`. */
  get apiUrl(): string {
    return this.db.apiUrl;
  }

  /** GITHUB_SERVER_URL. Git resolves its host, but Node may not. */
  get serverUrl(): string {
    return this.db.serverUrl;
  }

  get boardUrl(): string {
    return getBoardUrl(this.board);
  }

  get counters(): Meter["counters"] {
    return this.meter.counters;
  }

  as(login: string, repo = this.repo, board = this.board): Person {
    return new Person(login, repo, board);
  }

  addRepo(fullName: string, options: RepoOptions): Repo {
    return seedRepo(this.db, fullName, options);
  }

  /** Calls `listener` one microtask after each change. Returns a function that unsubscribes. */
  subscribe(listener: (event: GitHubEvent) => void): () => void {
    this.db.listeners.add(listener);
    return () => this.db.listeners.delete(listener);
  }

  /**
   * Adds `routes`; must be called before the first request. Routes under /repos get `c.var.caller`, latency, ETags,
   * quota and metering. Routes outside the API, such as /twirp, do not.
   */
  mount(routes: Hono<ApiEnv>): void {
    this.app.route("/", routes);
  }

  async listen(port = 0): Promise<this> {
    this.#server = createServer(getRequestListener(this.app.fetch, { overrideGlobalObjects: false }));
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    const bound = (this.#server.address() as AddressInfo).port;
    this.db.apiUrl = `http://127.0.0.1:${bound}`;
    this.db.serverUrl = `http://github.localhost:${bound}`;
    return this;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (!this.#server?.listening) return;
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  }
}
