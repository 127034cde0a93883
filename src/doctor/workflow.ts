// Queries on the repository's workflows.
import { type WorkflowName, workflowFiles } from "../domain/names.ts";
import { CARD_BRANCH } from "../workflows/exposure.ts";
import { isTriggered } from "../workflows/triggers.ts";
import { isShipboardWorkflow, type Step, type Workflow } from "../workflows/workflow.ts";

export { matchesBranch as coversBranch } from "../workflows/triggers.ts";
export * from "../workflows/workflow.ts";
export { CARD_BRANCH };

export const findShipboardWorkflow = (workflows: readonly Workflow[], name: WorkflowName): Workflow | undefined =>
  workflows.find(({ file }) => file === workflowFiles[name]);

/** A Shipboard version, as referenced in `uses:`. */
export type Release = { repository: string; ref: string };

/** Identifies Shipboard by the called path, because a fork may have any repository name. */
export function parseCalledRelease({ uses = "", with: inputs }: Step): Release | null {
  const [, repository, part, ref] = /^([\w.-]+\/[\w.-]+)(?:\/(.+))?@(.+)$/.exec(uses) ?? [];
  const parts =
    /^(\.github\/workflows\/(dispatch|card|deploy)\.yml|actions\/(dispatch|record|card|deploy(-gate)?|rollback))$/;
  const isShipboard = part ? parts.test(part) : inputs?.run === "relay";
  return repository && ref && isShipboard ? { repository, ref } : null;
}

/** Lists both jobs and steps, because each can have `uses:`. */
export const listCalls = ({ jobs }: Workflow): Step[] => Object.values(jobs).flatMap((job) => [job, ...job.steps]);

export const listReleases = (workflows: readonly Workflow[]): Release[] =>
  workflows
    .filter(isShipboardWorkflow)
    .flatMap((workflow) => listCalls(workflow).flatMap((call) => parseCalledRelease(call) ?? []));

/** Lists the non-Shipboard workflows that a card's pull request triggers. */
export function listCiWorkflows(workflows: readonly Workflow[], defaultBranch: string): Workflow[] {
  const push = { name: "push", branch: CARD_BRANCH, paths: null };
  const pull = { ...push, name: "pull_request", baseBranch: defaultBranch };
  const events = [push, ...["synchronize", "ready_for_review"].map((action) => ({ ...pull, action }))];
  return workflows.filter(
    (workflow) => !isShipboardWorkflow(workflow) && events.some((event) => isTriggered(workflow, event)),
  );
}
