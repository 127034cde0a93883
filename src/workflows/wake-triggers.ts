// Which events start the installed dispatcher workflow. The conditions mirror `if` in .github/workflows/dispatch.yml.
import { BRANCH_PREFIX, WORKFLOWS, workflowFiles } from "../domain/names.ts";
import { type AnyRun, isBot } from "../domain/resources.ts";
import { CARD_BRANCH } from "./exposure.ts";
import { createPatternMatcher, isTriggered, matchesBranch } from "./triggers.ts";
import { isShipboardWorkflow, type Workflow } from "./workflow.ts";

/** The actor of `GITHUB_TOKEN`, whose runs raise no `workflow_run` event. */
const JOB_TOKEN_LOGIN = "github-actions[bot]";

/** The value that `on.workflow_run.workflows` is matched against. */
export const getWorkflowName = ({ name, file }: Workflow): string => name ?? `${WORKFLOWS}/${file}`;

/** GitHub reads each entry of `on.workflow_run.workflows` as a filter pattern, and rejects an unescaped `C++`. */
export const escapeFilterPattern = (name: string): string => name.replace(/[\\*?+[\]]|^!/g, "\\$&");

/** Lists the workflows whose runs a card can wait for: on its branch, its pull request, or its merge. */
export function listAwaitedWorkflows(workflows: readonly Workflow[], defaultBranch: string): Workflow[] {
  const push = { name: "push", branch: CARD_BRANCH, paths: null };
  const pull = { ...push, baseBranch: defaultBranch, action: "synchronize" };
  const events = [
    push,
    { ...push, branch: defaultBranch },
    { ...pull, name: "pull_request" },
    { ...pull, name: "pull_request", action: "ready_for_review" },
    { ...pull, name: "pull_request_target" },
  ];
  return workflows.filter(
    (workflow) => !isShipboardWorkflow(workflow) && events.some((event) => isTriggered(workflow, event)),
  );
}

/** False if a user's `if` or `concurrency` can drop an event, or if no schedule would make up for a lost one. */
export const hasReliableTriggers = (dispatch: Workflow): boolean =>
  dispatch.on.schedule !== undefined &&
  dispatch.concurrency === undefined &&
  Object.values(dispatch.jobs).every((job) => job.if === undefined);

function hasTrigger({ on }: Workflow, event: string, type: string): boolean {
  const trigger = on[event];
  return trigger !== undefined && (trigger.types?.includes(type) ?? true);
}

/** Whether a change of the issue field `columnField` starts `dispatch`. */
export const wakesOnDrag = (dispatch: Workflow, columnField: string): boolean =>
  hasTrigger(dispatch, "issues", "field_added") &&
  Object.values(dispatch.jobs).every((job) =>
    ["", columnField.toLowerCase()].includes(String(job.with?.["column-field"] ?? "").toLowerCase()),
  );

export const wakesOnCommand = (dispatch: Workflow): boolean => hasTrigger(dispatch, "issue_comment", "created");

export const subscribesToWorkflow = (dispatch: Workflow, source: Workflow): boolean =>
  hasTrigger(dispatch, "workflow_run", "completed") &&
  createPatternMatcher(dispatch.on.workflow_run?.workflows ?? [])(getWorkflowName(source));

/** Whether the end of `run` gets a runner, given that `dispatch` subscribes to its workflow. */
export function wakesOnRunEnd(dispatch: Workflow, { workflowFile, branch, event, actors }: AnyRun): boolean {
  const trigger = dispatch.on.workflow_run;
  if (!trigger || branch === null || !matchesBranch(trigger, branch) || actors.includes(JOB_TOKEN_LOGIN)) return false;
  return (
    workflowFile === workflowFiles.deploy ||
    branch.startsWith(BRANCH_PREFIX) ||
    (event === "push" && actors.some(isBot))
  );
}
