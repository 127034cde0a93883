// The jobs that an event can run, with calls to the repository's own reusable workflows expanded.
import { canBeTrue, type KnownValues, listPossibleValues } from "./expressions.ts";
import type { WorkflowEvent } from "./triggers.ts";
import type { Job, Workflow } from "./workflow.ts";

export type RepositoryContext = {
  fullName: string;
  defaultBranch: string;
  /** The pipeline's login, if known. */
  actor?: string | undefined;
};

export type JobInstance = {
  /** With its callers, as `caller / job`. */
  id: string;
  job: Job;
  /** The file that defines `job`. */
  workflow: Workflow;
  caller: JobInstance | null;
  known: KnownValues;
};

/** GitHub's limit on nested reusable workflows. */
const MAX_CALL_DEPTH = 10;

/** `source` is the event of the run that raised a `workflow_run` event. */
export function createEventValues(
  repository: RepositoryContext,
  event: WorkflowEvent,
  source?: WorkflowEvent,
): KnownValues {
  const { name, action, branch, baseBranch } = event;
  const { fullName, defaultBranch, actor } = repository;
  const isPullEvent = name.startsWith("pull_request");
  const repo = { full_name: fullName, fork: undefined, default_branch: defaultBranch };
  const isMergeRef = isPullEvent && name !== "pull_request_target" && action !== "closed";
  // The number of the pull request is unknown; no sensible condition depends on it.
  const pullRef = isMergeRef ? { ref: "refs/pull/0/merge", ref_name: "0/merge" } : {};
  const branchRef = name === "push" || source ? (source ? defaultBranch : branch) : undefined;
  const pull = {
    head: { ref: branch, repo },
    base: { ref: baseBranch, repo },
    user: { login: actor },
    merged: action === "closed" ? undefined : false,
  };
  return {
    github: {
      event_name: name,
      repository: fullName,
      repository_owner: fullName.split("/")[0],
      actor: source ? undefined : actor,
      ref_type: "branch",
      ...pullRef,
      ...(branchRef !== undefined && { ref: `refs/heads/${branchRef}`, ref_name: branchRef }),
      head_ref: isPullEvent ? branch : "",
      base_ref: isPullEvent ? baseBranch : "",
      event: {
        action: source ? undefined : (action ?? null),
        ref: name === "push" ? `refs/heads/${branch}` : undefined,
        repository: repo,
        pull_request: isPullEvent ? pull : null,
        workflow_run: source ? { event: source.name, head_branch: source.branch, head_repository: repo } : null,
        inputs: null,
      },
    },
    inputs: null,
  };
}

function canJobRun(id: string, workflow: Workflow, known: KnownValues, results: Map<string, boolean>): boolean {
  const job = workflow.jobs[id];
  const cached = results.get(id);
  if (!job || cached !== undefined) return cached ?? true;
  // Ends the recursion if `needs` has a cycle.
  results.set(id, true);
  const ignoresSkippedNeeds = /\b(always|cancelled|failure|success)\s*\(/i.test(job.if ?? "");
  const result =
    canBeTrue(job.if, known) &&
    (ignoresSkippedNeeds || (job.needs ?? []).every((need) => canJobRun(need, workflow, known, results)));
  results.set(id, result);
  return result;
}

function getCallInputs(caller: Job, called: Workflow, known: KnownValues): KnownValues {
  const defaults = Object.entries(called.on.workflow_call?.inputs ?? {}).map(([name, input]) => [
    name,
    input.default ?? "",
  ]);
  const entries = [...defaults, ...Object.entries(caller.with ?? {})].map(([name, template]) => {
    const values = listPossibleValues(template, known);
    return [
      String(name).toLowerCase(),
      values.length === 1 && !String(values[0]).includes("*") ? values[0] : undefined,
    ];
  });
  return Object.fromEntries(entries);
}

/** A job that calls a workflow of another repository or ref is returned as it is, with its `uses`. */
export function listRunnableJobs(
  workflow: Workflow,
  workflows: readonly Workflow[],
  known: KnownValues,
  callers: readonly JobInstance[] = [],
): JobInstance[] {
  const caller = callers.at(-1) ?? null;
  const results = new Map<string, boolean>();
  return Object.entries(workflow.jobs)
    .filter(([id]) => canJobRun(id, workflow, known, results))
    .flatMap(([id, job]) => {
      const instance = { id: caller ? `${caller.id} / ${id}` : id, job, workflow, caller, known };
      const file = /^[.$]\/\.github\/workflows\/(.+)$/.exec(job.uses ?? "")?.[1];
      const called = workflows.find((candidate) => candidate.file === file);
      const isRecursive = [...callers, instance].some((outer) => outer.workflow === called);
      if (!called || isRecursive || callers.length >= MAX_CALL_DEPTH) return [instance];
      const inputs = getCallInputs(job, called, known);
      return listRunnableJobs(called, workflows, { ...known, inputs }, [...callers, instance]);
    });
}
