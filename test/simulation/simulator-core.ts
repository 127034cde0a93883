import type { DispatcherContext } from "../../src/dispatcher/context.ts";
import type { Usage } from "../../src/domain/agents.ts";
import type { DeployKind } from "../../src/domain/deploy-order.ts";
import type { WorkOrder } from "../../src/domain/order.ts";
import { type Actions, type Job, type Runner, startActions } from "../../src/emulator/actions/index.ts";
import { type GitHubEvent, LocalGitHub, type LocalGitHubOptions, type Repo } from "../../src/emulator/github/index.ts";
import type { GitHubClient } from "../../src/github/client.ts";
import { SECOND } from "../../src/util/values.ts";
import type { Call, JobKind } from "./calls.ts";
import { ChangeTracker, getTopic } from "./change-tracker.ts";
import { VirtualClock } from "./clock.ts";
import type { FaultyTransport, Network } from "./faulty-transport.ts";
import { MemoryGit } from "./git/objects.ts";
import { buildInitialFiles } from "./repository.ts";
import type { CardScript, CiScript, DeployScript } from "./script.ts";

export type SimulatorOptions = Omit<LocalGitHubOptions, "gitDir" | "git" | "from" | "clock" | "latencyMs"> & {
  /** Keys of .github/shipboard.yml. `board`, `checks`, `linger` and `warm-wait` have defaults. */
  config?: Record<string, unknown>;
  /** A personal token is `maintainer`'s. */
  token?: "app" | "pat";
  /** The names of the CI workflow's jobs. Without the option it has `test`, unless the config says `ci: false`. */
  ciJobs?: readonly string[];
  ci?: CiScript;
  deploy?: DeployScript;
  vars?: Record<string, string>;
  start?: number;
  /** Sends every poll, where otherwise one that cannot find a change is answered from memory. For counting calls. */
  exact?: boolean;
};

export type ClaimedOrder = {
  repo: Repo;
  order: WorkOrder;
  run: number;
  at: number;
  /** Null until its result is sent. */
  endedAt: number | null;
  /** What it has spent so far. */
  usage: Usage;
  /** The cost of each of its model requests. */
  requestUsd: number;
  requestTimes: number[];
};
/** A deploy or rollback command that ran. */
export type Release = { repo: Repo; kind: DeployKind; sha: string; run: number; at: number; good: boolean };

/** The local GitHub and Actions with Shipboard installed, in one process and on a virtual clock. */
export class SimulatorCore {
  readonly options: SimulatorOptions;
  readonly clock: VirtualClock;
  readonly changes: ChangeTracker;
  readonly github: LocalGitHub;
  readonly actions: Actions;
  readonly network: Network;
  readonly scripts: { ci: CiScript; deploy: DeployScript };
  /** The orders that card runs took. */
  readonly claimedOrders: ClaimedOrder[] = [];
  readonly releases: Release[] = [];
  /** Every write of a job that reached GitHub. */
  readonly writes: (Call & { at: number })[] = [];
  /** The errors with which jobs ended. */
  readonly failures: { job: JobKind; error: unknown }[] = [];
  readonly logEntries: { at: number; who: string; text: string }[] = [];
  /** Wraps the ports of each dispatcher job. */
  mutateDispatcher = (context: DispatcherContext): DispatcherContext => context;
  /** Wraps the GitHub client of each job of a deploy run. */
  mutateDeployHub = (hub: GitHubClient, _jobName: string): GitHubClient => hub;
  getRunnerDelayMs = (_job: Job): number => 2 * SECOND;
  deliver = (_event: GitHubEvent, hear: () => void): void => hear();
  /** The transports of the running jobs. */
  readonly transports = new Set<FaultyTransport>();
  readonly #cardScripts = new Map<string, CardScript>();

  constructor(options: SimulatorOptions, createRunner: (simulator: SimulatorCore) => Runner) {
    this.options = options;
    this.clock = new VirtualClock(options.start ?? Date.UTC(2027, 0, 11, 9));
    const { clock } = this;
    this.changes = new ChangeTracker(clock);
    this.scripts = { ci: options.ci ?? (() => undefined), deploy: options.deploy ?? (() => undefined) };
    const board = { ...options.board, columnField: options.config?.["column-field"] as string | undefined };
    const github = new LocalGitHub({ ...options, board, clock, git: new MemoryGit(), files: this.#files() });
    this.github = github;
    const personal = options.token === "pat";
    this.actions = startActions(github, {
      runner: createRunner(this),
      secrets: personal
        ? { SHIPBOARD_TOKEN: github.tokens.issuePersonalToken("maintainer") }
        : { SHIPBOARD_APP_KEY: "the-key" },
      vars: { ...(!personal && { SHIPBOARD_APP_CLIENT_ID: github.githubApp.clientId }), ...options.vars },
      jobStartMs: (job) => this.getRunnerDelayMs(job),
      deliver: (event, hear) => this.deliver(event, hear),
      timer: clock.timer,
    });
    github.subscribe((event) => this.changes.recordChange(getTopic(event)));
    this.actions.subscribe(({ id, path, headSha }) => {
      for (const topic of [`run ${id}`, path, headSha]) this.changes.recordChange(topic);
    });
    this.network = {
      ...{ clock, github },
      getLatencyMs: () => 20,
      selectFault: () => undefined,
      onArrival: (call) => {
        if (call.write === null || call.write === "token") return;
        this.writes.push({ ...call, at: clock.now() });
        if (call.write === "upload") this.changes.recordChange(call.text.replace("upload ", ""));
        // A write of no known kind may change anything, and raise no event.
        this.changes.recordChange(call.write === "other" ? undefined : call.write);
      },
    };
  }

  /** A further repository with the same config, and so on the same board. */
  addRepo(fullName: string): Repo {
    return this.github.addRepo(fullName, { ...this.options, git: new MemoryGit(), files: this.#files() });
  }

  getGit = (repo: Repo = this.github.repo): MemoryGit => repo.git as MemoryGit;
  getScript = (repo: Repo, card: number): CardScript =>
    this.#cardScripts.getOrInsertComputed(`${repo.id}/${card}`, () => ({}));

  log(who: string, text: string): void {
    this.logEntries.push({ at: this.clock.now(), who, text });
  }

  /** The jobs' logs, the injected faults and the user actions, one per line. */
  get logText(): string {
    return this.logEntries
      .map(({ at, who, text }) => `${new Date(at).toISOString().slice(8, 23)} ${who}: ${text}`)
      .join("\n");
  }

  /** Advances time until `done` returns true, for at most `timeoutMs`. Returns the last result of `done`. */
  run(done: () => boolean, timeoutMs: number): Promise<boolean> {
    // The caller may have changed the model directly.
    this.changes.recordChange();
    return this.clock.run(done, this.clock.now() + timeoutMs);
  }

  #files(): Record<string, string | null> {
    const { config, ciJobs, board, files, defaultBranch = "main" } = this.options;
    const owner = board?.owner === "user" ? "users/maintainer" : "orgs/acme";
    const defaults = { board: `https://github.com/${owner}/projects/1`, checks: ["npm test"], linger: "5s" };
    const checks = ciJobs ?? (config?.ci === false ? [] : ["test"]);
    return { ...buildInitialFiles({ ...defaults, "warm-wait": "10s", ...config }, checks, defaultBranch), ...files };
  }
}
