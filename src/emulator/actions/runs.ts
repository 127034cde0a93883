import { getErrorMessage } from "../../util/errors.ts";
import { type Account, ApiError, emitEvent } from "../github/index.ts";
import { getDefaultTitle } from "./causes.ts";
import { createGithubContext } from "./github-context.ts";
import { toRunJson } from "./routes/json.ts";
import type { Cause, Run } from "./run.ts";
import { Scheduler } from "./scheduler.ts";
import type { Services } from "./services.ts";
import { evaluateTemplate } from "./workflow/expressions.ts";
import { planWorkflow, type Source } from "./workflow/plan.ts";
import type { WorkflowFile } from "./workflow-files.ts";

const MAX_RERUN_COUNT = 50;

interface Attempt {
  cancel: AbortController;
  kill: AbortController;
  done: Promise<void>;
}

/** Manages the lifecycle of runs: creation, attempts, cancellation and reruns. */
export class Runs {
  /** Oldest first. */
  readonly all: Run[] = [];
  readonly #attempts = new Map<Run, Attempt>();
  readonly #services: Services;
  #stopped = false;

  constructor(services: Services) {
    this.#services = services;
  }

  get busy(): boolean {
    return this.#attempts.size > 0;
  }

  start(file: WorkflowFile, cause: Cause, vars: Record<string, string>): Run {
    const { db } = cause.repo;
    const now = this.#services.now();
    const run: Run = {
      ...cause,
      id: db.nextId(),
      number: (this.all.findLast(({ workflowId }) => workflowId === file.id)?.number ?? 0) + 1,
      attempt: 1,
      suiteId: db.nextId(),
      workflowId: file.id,
      path: file.path,
      workflow: file.workflow,
      workflowName: file.name,
      title: getDefaultTitle(cause, file.name),
      triggeringActor: cause.caller.account,
      vars,
      status: "queued",
      conclusion: null,
      error: file.error,
      createdAt: now,
      startedAt: now,
      updatedAt: now,
      jobs: [],
    };
    this.all.push(run);
    this.#begin(run);
    this.#emitRunEvent(run, "requested");
    return run;
  }

  /** With `force`, no further job or step runs, regardless of its condition. */
  cancel(run: Run, { force = false } = {}): void {
    const attempt = this.#attempts.get(run);
    if (!attempt) throw new ApiError(409, "Cannot cancel a workflow run that is completed.");
    if (force) attempt.kill.abort();
    attempt.cancel.abort();
  }

  rerunFailedJobs(run: Run, by: Account): void {
    if (run.status !== "completed") throw new ApiError(403, "This workflow is already running");
    if (!(run.conclusion === "failure" || run.conclusion === "cancelled") || run.attempt > MAX_RERUN_COUNT) {
      throw new ApiError(403, "This workflow run cannot be retried");
    }
    run.attempt++;
    run.triggeringActor = by;
    run.status = "queued";
    run.conclusion = null;
    run.startedAt = this.#services.now();
    this.#begin(run);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    while (this.busy) {
      for (const run of this.#attempts.keys()) this.cancel(run, { force: true });
      await Promise.all(this.#attempts.values().map(({ done }) => done));
    }
  }

  #begin(run: Run): void {
    const [cancel, kill] = [new AbortController(), new AbortController()];
    const done = this.#attempt(run, cancel.signal, kill.signal).then((conclusion) => {
      run.status = "completed";
      run.conclusion = conclusion;
      this.#attempts.delete(run);
      this.#emitRunEvent(run, "completed");
    });
    this.#attempts.set(run, { cancel, kill, done });
    if (this.#stopped) this.cancel(run, { force: true });
    this.#services.changed(run);
  }

  async #attempt(run: Run, cancel: AbortSignal, kill: AbortSignal): Promise<Run["conclusion"]> {
    const { workflow, repo } = run;
    const readSource = async (source: Source) =>
      source.repository === repo.fullName && source.ref === run.sha
        ? repo.git.read(run.sha, source.path)?.toString()
        : this.#services.runner.readWorkflow(source);
    try {
      if (!workflow) throw new Error(run.error ?? "");
      const contexts = { github: createGithubContext(run), inputs: run.inputs, vars: run.vars };
      run.title = evaluateTemplate(workflow["run-name"] ?? "", contexts).trim() || run.title;
      const plan = await planWorkflow(
        workflow,
        { repository: repo.fullName, path: run.path, ref: run.sha },
        readSource,
        this.#services.getDefaultGrants(),
      );
      return await new Scheduler(this.#services, run, { cancel, kill }).run(plan);
    } catch (error) {
      run.error = getErrorMessage(error);
      this.#services.archive.saveStartupFailure(run);
      return "startup_failure";
    }
  }

  #emitRunEvent(run: Run, action: "requested" | "completed"): void {
    run.updatedAt = this.#services.now();
    const workflow = { id: run.workflowId, name: run.workflowName, path: run.path };
    const payload = { workflow_run: toRunJson(run), workflow };
    emitEvent(run.repo, run.caller, "workflow_run", action, payload, { triggersWorkflows: !this.#stopped });
    this.#services.changed(run);
  }
}
