// The files that `init` writes to the checkout. An existing file is never overwritten.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Release } from "../../doctor/workflow.ts";
import { listReleases, type Workflow } from "../../doctor/workflow.ts";
import type { Config } from "../../domain/config.ts";
import { listRequiredWorkflows, WORKFLOWS, type WorkflowName, workflowFiles } from "../../domain/names.ts";
import { formatCount } from "../../text/format.ts";
import { readFileOrNull } from "../checkout.ts";
import type { Step } from "./step.ts";
import {
  estimateIdleMinutes,
  pollingRates,
  renderWorkflow,
  replaceRelease,
  type WorkflowOptions,
} from "./workflows.ts";

export const getWorkflowPath = (name: WorkflowName): string => `${WORKFLOWS}/${workflowFiles[name]}`;

export const listMissingWorkflows = (root: string, config: Config): WorkflowName[] =>
  listRequiredWorkflows(config.deploy !== null).filter(
    (name) => readFileOrNull(join(root, getWorkflowPath(name))) === null,
  );

/** Without it, a check such as `prettier --check .` would fail on the default branch under a custom style. */
const FORMATTER_EXEMPTION = "# prettier-ignore\n---\n";

/** Writes the YAML document `text`, and throws if `path` exists. */
export async function createFile(root: string, path: string, text: string): Promise<void> {
  await mkdir(dirname(join(root, path)), { recursive: true });
  await writeFile(join(root, path), FORMATTER_EXEMPTION + text, { flag: "wx" });
}

function describeWorkflow(
  name: WorkflowName,
  { pollingRate, steps, databases, release }: WorkflowOptions,
  isPrivate: boolean,
): string {
  const cost = isPrivate ? `up to ${formatCount(estimateIdleMinutes(pollingRate))} minutes a month` : "free";
  const tools = steps.flatMap((step) => {
    if ("uses" in step) return step.uses.replace(/@.*/, "");
    // A step with an `id` only reads a version for the next one.
    return step.id ? [] : step.run.replace(/"(.*)@\$\(.*/, "$1").replace(/^.* && |[@ ]\$\{\{.*/g, "");
  });
  const extras = [...tools, ...databases.map(({ image }) => image)].join(", ");
  return {
    dispatch: `calls ${release.repository}@${release.ref}, and polls an idle board ${pollingRates[pollingRate].description} (${cost})`,
    card: `runs the agents${extras && `, with ${extras}`}`,
    relay: "wakes the dispatcher for reviews and pushes",
    deploy: "deploys and rolls back",
  }[name];
}

export const writeWorkflow = (
  root: string,
  name: WorkflowName,
  workflowOptions: WorkflowOptions,
  isPrivate: boolean,
): Step => ({
  description: `Write ${getWorkflowPath(name)}, which ${describeWorkflow(name, workflowOptions, isPrivate)}`,
  apply: () => createFile(root, getWorkflowPath(name), renderWorkflow(name, workflowOptions)),
});

export function planWorkflowRepins(root: string, workflows: readonly Workflow[], release: Release): Step[] {
  return workflows.flatMap((workflow) => {
    const path = join(root, WORKFLOWS, workflow.file);
    const readWorkflow = () => readFileOrNull(path)?.toString() ?? "";
    const getRepinnedText = () =>
      listReleases([workflow]).reduce((text, old) => replaceRelease(text, old, release), readWorkflow());
    if (getRepinnedText() === readWorkflow()) return [];
    const description = `Point ${WORKFLOWS}/${workflow.file} at ${release.repository}@${release.ref}, and change nothing else in it`;
    return { description, apply: () => writeFile(path, getRepinnedText()) };
  });
}
