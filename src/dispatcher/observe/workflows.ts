import { WORKFLOWS } from "../../domain/names.ts";
import type { Sha } from "../../util/values.ts";
import type { RepositoryContext } from "../../workflows/jobs.ts";
import {
  isReadable,
  isShipboardWorkflow,
  isWorkflowFile,
  parseWorkflow,
  type UnreadableWorkflow,
  type Workflow,
} from "../../workflows/workflow.ts";
import type { DispatcherContext } from "../context.ts";
import type { ReadContext } from "./read-context.ts";

/** Leaves out Shipboard's own workflows. */
export function readWorkflowFiles(
  { mirror, cache, clock }: DispatcherContext,
  tree: Sha,
): Promise<(Workflow | UnreadableWorkflow)[]> {
  const { workflows, parsedWorkflows } = cache.ci;
  return workflows.get(
    tree,
    async () =>
      [...(await mirror.readDirectory(tree, WORKFLOWS))]
        .filter(([path]) => isWorkflowFile(path) && !isShipboardWorkflow({ file: path.slice(WORKFLOWS.length + 1) }))
        .map(([path, text]) => {
          const key = `${path}\n${text}`;
          const parsed = parsedWorkflows.get(key) ?? parseWorkflow(path, text);
          parsedWorkflows.set(key, parsed);
          return parsed;
        }),
    { now: clock.now() },
  );
}

export const readWorkflows = async (dispatcher: DispatcherContext, tree: Sha): Promise<Workflow[]> =>
  (await readWorkflowFiles(dispatcher, tree)).filter(isReadable);

export const getRepositoryContext = ({ repository, identity }: ReadContext): RepositoryContext => ({
  fullName: repository.fullName,
  defaultBranch: repository.defaultBranch,
  actor: identity,
});
