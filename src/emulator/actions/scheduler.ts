import { addAbortListener } from "node:events";
import { getErrorMessage } from "../../util/errors.ts";
import { getOrCompute } from "./get-or-compute.ts";
import { createGithubContext } from "./github-context.ts";
import { runHostedJob, type Stop, TOKEN_PLACEHOLDER } from "./host-job.ts";
import { addJob, endJob, getJobLog, setJobStatus } from "./jobs.ts";
import { getOverallResult, type Job, type Outcome, type Result, type Run } from "./run.ts";
import type { JobRequest } from "./runner.ts";
import type { Services } from "./services.ts";
import { type Contexts, evaluateCondition, evaluateTemplate, evaluateValue } from "./workflow/expressions.ts";
import { createCallContext } from "./workflow/inputs.ts";
import type { Plan, PlannedCall, PlannedSteps } from "./workflow/plan.ts";
import { type Concurrency, listAncestors } from "./workflow/schema.ts";

/** One workflow of a run: the one that was triggered, or one that a job called. */
interface Scope {
  plan: Plan;
  /** Prepended to the keys and names of its jobs. */
  prefix: { key: string; name: string };
  inputs: Record<string, unknown>;
  secrets: Record<string, string>;
  /** True if no result of an earlier attempt may be reused, because a dependency was rerun. */
  fresh: boolean;
}

/** A job whose `needs` have completed. */
interface ReadyJob {
  id: string;
  key: string;
  name: string;
  scope: Scope;
  contexts: JobRequest["contexts"];
  fresh: boolean;
}

const createOutcome = (result: Result): Outcome => ({ result, outputs: {} });

/** Executes one attempt of a run: job order, conditions, concurrency groups and workflow calls. */
export class Scheduler {
  readonly #services: Services;
  readonly #run: Run;
  readonly #stop: Stop;

  constructor(services: Services, run: Run, stop: Stop) {
    this.#services = services;
    this.#run = run;
    this.#stop = stop;
  }

  async run(plan: Plan): Promise<Result> {
    const secrets = { ...Object.fromEntries(this.#services.secrets), GITHUB_TOKEN: TOKEN_PLACEHOLDER };
    const scope = { plan, prefix: { key: "", name: "" }, inputs: this.#run.inputs, secrets, fresh: false };
    return (await this.#runWorkflow(scope, this.#stop.cancel)).result;
  }

  #getContexts({ inputs }: Scope) {
    return { github: createGithubContext(this.#run), vars: this.#run.vars, inputs };
  }

  #runWorkflow(scope: Scope, outerCancel: AbortSignal): Promise<Outcome> {
    const { workflow } = scope.plan;
    const contexts = this.#getContexts(scope);
    return this.#runInGroup(workflow.concurrency, contexts, outerCancel, undefined, async (cancel) => {
      const started = new Map<string, Promise<Outcome>>();
      const getOutcome = (id: string): Promise<Outcome> =>
        getOrCompute(started, id, async () => {
          const before = await getOutcomes(listAncestors(workflow, id));
          return this.#runJob(scope, id, before, cancel);
        });
      const getOutcomes = async (ids: string[]): Promise<Record<string, Outcome>> =>
        Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await getOutcome(id)])));

      const jobs = await getOutcomes(Object.keys(workflow.jobs));
      const results = Object.values(jobs).map(({ result }) => result);
      const outputs = Object.entries(workflow.on.workflow_call?.outputs ?? {}).map(([name, { value }]) => [
        name,
        evaluateTemplate(value, { ...contexts, jobs }),
      ]);
      return { result: getOverallResult(results, cancel.aborted), outputs: Object.fromEntries(outputs) };
    });
  }

  async #runJob(scope: Scope, id: string, before: Record<string, Outcome>, scopeCancel: AbortSignal): Promise<Outcome> {
    const planned = scope.plan.jobs[id] as PlannedSteps | PlannedCall;
    const { definition } = planned;
    const key = scope.prefix.key + id;
    const fresh = scope.fresh || Object.keys(before).some((each) => this.#hasRunInAttempt(scope.prefix.key + each));
    const earlier = this.#run.jobs.findLast((job) => job.key === key);
    if (!fresh && earlier?.conclusion === "success") return { result: "success", outputs: earlier.outputs };

    const needs = Object.fromEntries(definition.needs.map((need) => [need, before[need]]));
    // A job's condition cannot read secrets.
    const open = { ...this.#getContexts(scope), needs };
    const results = Object.values(before).map(({ result }) => result);
    const shouldRun = (cancelled: boolean) =>
      evaluateCondition(definition.if, open, {
        success: !cancelled && results.every((result) => result === "success"),
        failure: results.includes("failure"),
        cancelled,
      });

    let name = scope.prefix.name + id;
    let job: Job | undefined;
    const ensureJob = () => (job ??= addJob(this.#services, this.#run, key, name));
    try {
      name = scope.prefix.name + evaluateTemplate(definition.name ?? id, open);
      if (!shouldRun(scopeCancel.aborted)) {
        return endJob(this.#services, ensureJob(), createOutcome(shouldRun(false) ? "cancelled" : "skipped"));
      }
      // On cancellation GitHub re-evaluates the condition, and a job for which it is still true continues.
      const cancel = shouldRun(true) ? this.#stop.kill : scopeCancel;
      const readyJob = { id, key, name, scope, fresh, contexts: { ...open, secrets: scope.secrets } };
      if (planned.kind === "call") {
        return await this.#runInGroup(definition.concurrency, open, cancel, undefined, (it) =>
          this.#runCalledWorkflow(planned, readyJob, it),
        );
      }
      return await this.#runSteps(planned, readyJob, ensureJob(), cancel);
    } catch (error) {
      getJobLog(this.#services, ensureJob(), this.#services.secrets.values()).writeRunnerLine(
        `##[error]${getErrorMessage(error)}`,
      );
      return endJob(this.#services, ensureJob(), createOutcome("failure"));
    }
  }

  #hasRunInAttempt(key: string): boolean {
    return this.#run.jobs.some(
      (job) => job.attempt === this.#run.attempt && job.startedAt !== null && `${job.key}/`.startsWith(`${key}/`),
    );
  }

  #runCalledWorkflow(
    { definition, trigger, plan }: PlannedCall,
    readyJob: ReadyJob,
    cancel: AbortSignal,
  ): Promise<Outcome> {
    const { secrets: grantedLevel, ...open } = readyJob.contexts;
    const passed =
      definition.secrets === "inherit"
        ? Object.entries(grantedLevel)
        : Object.entries(definition.secrets).map(([name, value]) => [
            name.toUpperCase(),
            evaluateTemplate(value, { ...readyJob.contexts, github: { ...open.github, token: TOKEN_PLACEHOLDER } }),
          ]);
    const scope = {
      plan,
      prefix: { key: `${readyJob.key}/`, name: `${readyJob.name} / ` },
      inputs: createCallContext(trigger, definition, open),
      secrets: { ...Object.fromEntries(passed), GITHUB_TOKEN: TOKEN_PLACEHOLDER },
      fresh: readyJob.fresh,
    };
    return this.#runWorkflow(scope, cancel);
  }

  async #runSteps(planned: PlannedSteps, readyJob: ReadyJob, job: Job, outerCancel: AbortSignal): Promise<Outcome> {
    const { definition } = planned;
    const { id, contexts, scope } = readyJob;
    const jobRequest = { id, definition, contexts, workflow: scope.plan.workflow, source: scope.plan.source };
    const continuesOnError = evaluateValue(definition["continue-on-error"], contexts) === true;
    const outcome = await this.#runInGroup(definition.concurrency, contexts, outerCancel, job, (cancel) =>
      runHostedJob(this.#services, job, planned, jobRequest, { cancel, kill: this.#stop.kill }),
    );
    endJob(this.#services, job, outcome);
    return continuesOnError && outcome.result === "failure" ? { ...outcome, result: "success" } : outcome;
  }

  /** Runs `work` when the concurrency group admits it. `job` is the pending job, or null for a workflow-level group. */
  async #runInGroup(
    concurrency: Concurrency | undefined,
    contexts: Contexts,
    outerCancel: AbortSignal,
    job: Job | undefined,
    work: (cancel: AbortSignal) => Promise<Outcome>,
  ): Promise<Outcome> {
    if (!concurrency) return work(outerCancel);
    const group = evaluateTemplate(concurrency.group, contexts);
    if (group === "") throw new Error("The concurrency group's name is empty.");

    const replacement = new AbortController();
    const cancel = AbortSignal.any([outerCancel, replacement.signal]);
    const admitted = Promise.withResolvers<void>();
    const leave = this.#services.groups.join(`${this.#run.repo.id}/${group}`, {
      queue: concurrency.queue,
      cancelInProgress: evaluateValue(concurrency["cancel-in-progress"], contexts) === true,
      start: admitted.resolve,
      cancel: () => replacement.abort(),
    });
    try {
      using _cancel = addAbortListener(cancel, () => admitted.resolve());
      if (job) setJobStatus(this.#services, job, "pending");
      else if (this.#run.status === "queued") this.#run.status = "pending";
      await admitted.promise;
      return cancel.aborted ? createOutcome("cancelled") : await work(cancel);
    } finally {
      leave();
    }
  }
}
