// Finds what the repository's workflows give to a card's code before anyone has approved it.
import type { Exposure } from "../domain/ci.ts";
import { runsBranchCode } from "./branch-code.ts";
import { type DefaultTokenPermission, listCredentials, listReferencedSecrets } from "./credentials.ts";
import { createEventValues, listRunnableJobs, type RepositoryContext } from "./jobs.ts";
import { isTriggered, isTriggeredByRun, type WorkflowEvent } from "./triggers.ts";
import { isShipboardWorkflow, type UnreadableWorkflow, type Workflow } from "./workflow.ts";

/** A representative name for any card's branch. */
export const CARD_BRANCH = "shipboard/1-card";

export type ExposureOptions = {
  repository: RepositoryContext;
  /** The card merges into `baseBranch` before its approval. */
  mergesBeforeApproval: boolean;
  defaultToken: DefaultTokenPermission;
  branch?: string;
  baseBranch?: string;
  /** The pull request's changed paths. By default, path filters are ignored. */
  paths?: readonly string[] | null;
  /** The paths that a push to `branch` can change, a merge of the base included. By default, any. */
  pushPaths?: readonly string[] | null;
};

type StagedEvent = WorkflowEvent & Pick<Exposure, "stage">;

/** The activity types that the pipeline raises on an open pull request. */
const PULL_ACTIONS = ["opened", "synchronize", "reopened", "ready_for_review", "edited", "review_requested"];
const UNHOLDABLE_EVENTS = [
  "create",
  "deployment",
  "deployment_status",
  "pull_request_review",
  "pull_request_review_comment",
];
/** GitHub ends a chain of `workflow_run` events after this many. */
const MAX_RUN_CHAIN_LENGTH = 3;

function listEvents(options: ExposureOptions): StagedEvent[] {
  const { defaultBranch } = options.repository;
  const { branch = CARD_BRANCH, baseBranch = defaultBranch, paths = null, pushPaths = null } = options;
  const pull = { branch, baseBranch, paths };
  const onBranch: StagedEvent[] = [
    { name: "push", branch, paths: pushPaths, stage: "branch" },
    ...PULL_ACTIONS.flatMap((action): StagedEvent[] => [
      { ...pull, name: "pull_request", action, stage: "branch" },
      { ...pull, name: "pull_request_target", action, stage: "unholdable" },
    ]),
    ...UNHOLDABLE_EVENTS.map((name): StagedEvent => ({ ...pull, name, stage: "unholdable" })),
  ];
  if (!options.mergesBeforeApproval) return onBranch;
  return [
    ...onBranch,
    // Path filters do not protect merged code: the next card's merge runs it with other paths.
    { name: "push", branch: baseBranch, paths: null, stage: "merge" },
    { ...pull, name: "merge_group", paths: null, stage: "merge" },
    { ...pull, name: "pull_request", action: "closed", stage: "merge" },
    { ...pull, name: "pull_request_target", action: "closed", stage: "merge" },
  ];
}

/** GitHub accepts some YAML that the specification rejects, so each secret that an unreadable file names counts. */
export function findUnreadableExposures({ file, text }: UnreadableWorkflow): Exposure[] {
  const names = listReferencedSecrets(text.replace(/^[ \t]*#.*$/gm, ""));
  return names.map((name) => ({ name, workflow: file, job: "(invalid YAML)", event: "push", stage: "branch" }));
}

export function findExposures(workflows: readonly Workflow[], options: ExposureOptions): Exposure[] {
  const { repository, defaultToken } = options;
  const candidates = workflows.filter((workflow) => !isShipboardWorkflow(workflow));

  function analyzeRun(
    workflow: Workflow,
    event: StagedEvent,
    source: StagedEvent | undefined,
    chain: Workflow[],
  ): Exposure[] {
    const isMerged =
      event.stage === "merge" && (options.baseBranch ?? repository.defaultBranch) === repository.defaultBranch;
    const isDefaultRef = isMerged || (event.name !== "pull_request_target" && event.name !== "workflow_run");
    const own = listRunnableJobs(workflow, workflows, createEventValues(repository, event, source))
      .filter((instance) => runsBranchCode(instance, { repository, isDefaultRef, isMerged }))
      .flatMap((instance) =>
        listCredentials(instance, defaultToken).map((name) => ({
          name,
          workflow: workflow.file,
          job: instance.id,
          event: event.name,
          stage: event.stage,
        })),
      );
    if (chain.length >= MAX_RUN_CHAIN_LENGTH) return own;
    // A `workflow_run` run itself belongs to the default branch.
    const completion = { ...event, branch: source ? repository.defaultBranch : event.branch };
    const chained = candidates
      .filter(
        (next) => next !== workflow && !chain.includes(next) && isTriggeredByRun(next, workflow, completion.branch),
      )
      .flatMap((next) => analyzeRun(next, { ...event, name: "workflow_run" }, completion, [...chain, workflow]));
    return [...own, ...chained];
  }

  const exposures = listEvents(options).flatMap((event) =>
    candidates
      .filter((workflow) => isTriggered(workflow, event))
      .flatMap((workflow) => analyzeRun(workflow, event, undefined, [])),
  );
  return [...new Map(exposures.map((exposure) => [JSON.stringify(exposure), exposure])).values()];
}
