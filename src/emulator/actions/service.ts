import { ApiError, type Caller, type GitHubEvent, type LocalGitHub, type Repo, requireFound } from "../github/index.ts";
import { Archive } from "./archive.ts";
import { createDirectCause, getEventCause } from "./causes.ts";
import { ConcurrencyGroups } from "./concurrency.ts";
import type { Cause, Job, Run } from "./run.ts";
import type { Runner } from "./runner.ts";
import { Runs } from "./runs.ts";
import type { Timer } from "./services.ts";
import { Artifacts } from "./storage/artifacts.ts";
import { Blobs } from "./storage/blobs.ts";
import { Caches } from "./storage/caches.ts";
import { RuntimeTokens } from "./storage/runtime-tokens.ts";
import { createDispatchContext, findDispatchError, resolveDispatchInputs } from "./workflow/inputs.ts";
import { type DefaultTokenPermission, getDefaultGrants } from "./workflow/permissions.ts";
import { matchesTrigger } from "./workflow/triggers.ts";
import { getDefaultRef, isNamed, type WorkflowFile, WorkflowFiles } from "./workflow-files.ts";

export interface ActionsOptions {
  runner: Runner;
  secrets?: Record<string, string>;
  vars?: Record<string, string>;
  /** Additional environment variables for the jobs of a run. `run.path` is its workflow file. */
  env?: (run: Run) => Record<string, string>;
  /** How long each job waits for its runner. */
  jobStartMs?: number | ((job: Job) => number);
  /** The directory for each job's log and summary. */
  logs?: string;
  /** The directory into which each artifact is unpacked. */
  artifacts?: string;
  /** Replaces the timer for timeouts and `jobStartMs`, for a virtual clock. */
  timer?: Timer;
  /** Intercepts event delivery, to drop, delay or duplicate an event. */
  deliver?: (event: GitHubEvent, deliverEvent: () => void) => void;
}

export interface Dispatch {
  /** A file's name, such as `deploy.yml`, or a workflow's id. */
  workflow: string;
  by: Caller;
  inputs?: Record<string, string>;
  ref?: string;
  repo?: Repo;
}

/** GitHub Actions for a local GitHub. A request that GitHub would reject throws an ApiError. */
export class Actions implements AsyncDisposable {
  readonly secrets: Map<string, string>;
  /** A run keeps the values that they had when it was created. */
  readonly vars: Map<string, string>;
  defaultTokenPermission: DefaultTokenPermission = "read";
  /** The paths of the workflows that a person has disabled. */
  readonly disabledWorkflows = new Set<string>();
  readonly files = new WorkflowFiles();
  readonly runtimeTokens = new RuntimeTokens();
  readonly blobs: Blobs;
  readonly artifacts: Artifacts;
  readonly caches: Caches;
  readonly #github: LocalGitHub;
  readonly #runs: Runs;
  readonly #listeners = new Set<(run: Run) => void>();
  readonly #unsubscribe: () => void;

  constructor(github: LocalGitHub, options: ActionsOptions) {
    const { db } = github;
    const { jobStartMs = 0, deliver = (_, deliverEvent) => deliverEvent() } = options;
    const archive = new Archive(options.logs, options.artifacts);
    this.#github = github;
    this.secrets = new Map(Object.entries(options.secrets ?? {}));
    this.vars = new Map(Object.entries(options.vars ?? {}));
    this.blobs = new Blobs(db);
    this.artifacts = new Artifacts(db, (artifact) => archive.saveArtifact(artifact));
    this.caches = new Caches(db);
    this.#runs = new Runs({
      github,
      archive,
      runner: options.runner,
      groups: new ConcurrencyGroups(),
      runtimeTokens: this.runtimeTokens,
      secrets: this.secrets,
      getDefaultGrants: () => getDefaultGrants(this.defaultTokenPermission),
      jobStartMs: typeof jobStartMs === "number" ? () => jobStartMs : jobStartMs,
      envFor: options.env ?? (() => ({})),
      timer: options.timer ?? ((ms, fire) => setTimeout(fire, ms)),
      now: () => db.clock.now(),
      changed: (run) => {
        // Queued after the events of the change, so that the runs which they start already count as busy.
        for (const listener of this.#listeners) queueMicrotask(() => listener(run));
      },
    });
    this.#unsubscribe = github.subscribe((event) => deliver(event, () => this.#handleEvent(event)));
  }

  /** Oldest first. */
  get runs(): readonly Run[] {
    return this.#runs.all;
  }

  /** Whether any run is queued, pending or running. An event takes a microtask to start its runs. */
  get busy(): boolean {
    return this.#runs.busy;
  }

  /** Calls `listener` after each change to a run or a job. Returns a function that unsubscribes. */
  subscribe(listener: (run: Run) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves when `condition` is true. It is evaluated after each change to a run or a job. */
  async waitUntil(condition: () => boolean): Promise<void> {
    await Promise.resolve();
    const met = Promise.withResolvers<void>();
    const checkCondition = () => condition() && met.resolve();
    const unsubscribe = this.subscribe(checkCondition);
    checkCondition();
    await met.promise.finally(unsubscribe);
  }

  waitUntilIdle(): Promise<void> {
    return this.waitUntil(() => !this.busy);
  }

  /** Starts every scheduled workflow of the default branch, regardless of its cron expression. */
  tick(repo = this.#github.repo): Run[] {
    // GitHub runs a schedule as the person who last changed it.
    const { caller } = this.#github.as("maintainer");
    return this.files.listOnDefaultBranch(repo).flatMap((file) => {
      const schedule = file.workflow?.on.schedule?.crons[0]?.cron;
      return schedule
        ? this.#start(file, createDirectCause(repo, caller, "schedule", getDefaultRef(repo), { schedule }))
        : [];
    });
  }

  /** Handles `workflow_dispatch`. The route checks the caller's permission. */
  dispatch({ workflow, by, inputs = {}, repo = this.#github.repo, ref = repo.defaultBranch }: Dispatch): Run {
    const { path } = requireFound(
      this.files.listOnDefaultBranch(repo).find(({ id, path }) => isNamed(id, path, workflow)),
    );
    const fullRef = [ref, `refs/heads/${ref}`, `refs/tags/${ref}`].find((name) => repo.git.refs.has(name));
    if (!fullRef) throw new ApiError(422, `No ref found for: ${ref}`);
    const cause = createDirectCause(repo, by, "workflow_dispatch", fullRef, { ref: fullRef, workflow: path });
    const file = this.files.listAtCommit(repo, cause.sha).find((each) => each.path === path);
    const trigger = file?.workflow?.on.workflow_dispatch;
    if (!trigger) throw new ApiError(422, file?.error ?? "Workflow does not have 'workflow_dispatch' trigger");
    const rejection = findDispatchError(trigger, inputs);
    if (rejection) throw new ApiError(422, rejection);

    const filled = resolveDispatchInputs(trigger, inputs);
    const payload = { ...cause.payload, inputs: filled };
    return this.#start(file, { ...cause, payload, inputs: createDispatchContext(trigger, filled) });
  }

  cancel(run: Run, options?: { force?: boolean }): void {
    this.#runs.cancel(run, options);
  }

  rerunFailedJobs(run: Run, by: Caller): void {
    this.#runs.rerunFailedJobs(run, by.account);
  }

  /** Expires every artifact and cache entry. */
  expireStorage(): void {
    this.artifacts.expireAll();
    this.caches.clear();
  }

  /** Stops accepting runs, kills the active ones, and waits for them to exit. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#unsubscribe();
    await this.#runs.stop();
  }

  #start(file: WorkflowFile, cause: Cause): Run {
    return this.#runs.start(file, cause, Object.fromEntries(this.vars));
  }

  #handleEvent(event: GitHubEvent): void {
    const { cause, triggerEvent } = getEventCause(event, this.runs) ?? {};
    if (!cause || !triggerEvent) return;
    for (const file of this.files.listAtCommit(cause.repo, cause.sha)) {
      // GitHub cannot read an invalid file's triggers, and reports the file on every push.
      const starts = file.workflow
        ? matchesTrigger(file.workflow.on[cause.event], triggerEvent)
        : cause.event === "push";
      if (starts && !this.disabledWorkflows.has(file.path)) this.#start(file, cause);
    }
  }
}
