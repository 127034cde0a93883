// Finds the workflow runs that GitHub creates for a commit.

import type { ExpectedChecks, ExpectedRun } from "../domain/ci.ts";
import { canBeTrue } from "./expressions.ts";
import { createIgnoreMatcher, createWorkflowIgnoreMatcher } from "./ignore.ts";
import { createEventValues, type JobInstance, listRunnableJobs, type RepositoryContext } from "./jobs.ts";
import { hasPathFilter, isTriggered, type WorkflowEvent } from "./triggers.ts";
import { isShipboardWorkflow, type Workflow } from "./workflow.ts";

export type ExpectedRuns = Omit<ExpectedChecks, "externalChecks">;
export type AnalysisContext = { repository: RepositoryContext; ignore: readonly string[] };

/** GitHub applies path filters to at least this many changed files, and may leave out the rest. */
const MAX_FILTERED_PATH_COUNT = 300;

/** Returns the jobs that `event` can run and that `ci.ignore` does not name. */
function listCiJobs(
  workflow: Workflow,
  workflows: readonly Workflow[],
  event: WorkflowEvent,
  { repository, ignore }: AnalysisContext,
): JobInstance[] {
  const limited = { ...event, paths: event.paths?.slice(0, MAX_FILTERED_PATH_COUNT) ?? null };
  if (isShipboardWorkflow(workflow) || !isTriggered(workflow, limited)) return [];
  if (createWorkflowIgnoreMatcher(ignore)(workflow.file)) return [];
  const isIgnored = createIgnoreMatcher(ignore);
  return listRunnableJobs(workflow, workflows, createEventValues(repository, event)).filter(
    ({ id, job }) => !isIgnored(String(job.name ?? id)),
  );
}

function readsDraftFlag({ job, workflow, caller }: JobInstance): boolean {
  return /pull_request\.draft/.test(JSON.stringify([job, workflow.env])) || (caller !== null && readsDraftFlag(caller));
}

const createPushRun = (workflow: Workflow, isCoveredByPull: boolean): ExpectedRun => ({
  workflow: workflow.file,
  event: "push",
  runsOnPush: true,
  runsOnReady: false,
  dependsOnDraft: false,
  isCoveredByPull,
});

export type PullHead = {
  branch: string;
  baseBranch: string;
  /** `push` runs use the head commit's workflow files, `pull_request` runs those of its merge with the base. */
  headWorkflows: readonly Workflow[];
  mergedWorkflows: readonly Workflow[];
  /** From the merge base to the head. Null ignores path filters. */
  pullPaths: readonly string[] | null;
  /** From the head's first parent to the head. */
  commitPaths: readonly string[] | null;
};

export function findPullRuns(head: PullHead, context: AnalysisContext): ExpectedRuns {
  const { branch, baseBranch, headWorkflows, mergedWorkflows, pullPaths, commitPaths } = head;
  const listPullJobs = (workflow: Workflow, action: string, paths: readonly string[] | null) =>
    listCiJobs(workflow, mergedWorkflows, { name: "pull_request", action, branch, baseBranch, paths }, context);
  const listPushWorkflows = (paths: readonly string[] | null) =>
    headWorkflows.filter(
      (workflow) => listCiJobs(workflow, headWorkflows, { name: "push", branch, paths }, context).length > 0,
    );

  const pullRuns = mergedWorkflows.flatMap((workflow): ExpectedRun[] => {
    const pushJobs = listPullJobs(workflow, "synchronize", pullPaths);
    const readyJobs = listPullJobs(workflow, "ready_for_review", pullPaths);
    if (pushJobs.length + readyJobs.length === 0) return [];
    return [
      {
        workflow: workflow.file,
        event: "pull_request",
        runsOnPush: pushJobs.length > 0,
        runsOnReady: readyJobs.length > 0,
        dependsOnDraft: [...pushJobs, ...readyJobs].some(readsDraftFlag),
        isCoveredByPull: false,
      },
    ];
  });
  const runs = [...pullRuns, ...listPushWorkflows(commitPaths).map((workflow) => createPushRun(workflow, false))];
  const wholeDiffWorkflows = listPushWorkflows(pullPaths)
    .filter(({ on, file }) => hasPathFilter(on.push) && !pullRuns.some(({ workflow }) => workflow === file))
    .map(({ file }) => file);
  const unfiltered = [
    ...listPushWorkflows(null),
    ...mergedWorkflows.filter((workflow) => listPullJobs(workflow, "synchronize", null).length > 0),
  ];
  const isPathFiltered = unfiltered.some(({ file }) => !runs.some(({ workflow }) => workflow === file));
  return { runs, wholeDiffWorkflows, isPathFiltered };
}

const listStepKeys = (jobs: readonly JobInstance[]): string[] =>
  jobs.flatMap(({ id, job, known }) => [
    id,
    ...job.steps.flatMap((step, index) => (canBeTrue(step.if, known) ? `${id} ${index}` : [])),
  ]);

/** For a commit that was pushed or merged to `branch`. `cardBranch` represents the branch that it came from. */
export function findBranchRuns(
  workflows: readonly Workflow[],
  { branch, cardBranch, paths }: { branch: string; cardBranch: string; paths: readonly string[] },
  context: AnalysisContext,
): ExpectedRuns {
  const push = { name: "push", branch, paths };
  const pullEvents = [
    { name: "pull_request", action: "synchronize", branch: cardBranch, baseBranch: branch, paths },
    { ...push, branch: cardBranch },
  ];
  const runs = workflows.flatMap((workflow) => {
    const listKeys = (event: WorkflowEvent) => listStepKeys(listCiJobs(workflow, workflows, event, context));
    const keys = new Set(listKeys(push));
    return keys.size === 0 ? [] : createPushRun(workflow, keys.isSubsetOf(new Set(pullEvents.flatMap(listKeys))));
  });
  const unfiltered = workflows.filter(
    (workflow) => listCiJobs(workflow, workflows, { ...push, paths: null }, context).length > 0,
  );
  return { runs, wholeDiffWorkflows: [], isPathFiltered: unfiltered.length > runs.length };
}
