import { isReadable, parseWorkflow, type Workflow } from "../../src/workflows/workflow.ts";

export const repository = { fullName: "acme/app", defaultBranch: "main", actor: "shipboard[bot]" };

/** In `text`, `<< x >>` stands for the expression `x`. */
export function parseTestWorkflow(file: string, text: string): Workflow {
  const workflow = parseWorkflow(file, text.replaceAll("<<", "${{").replaceAll(">>", "}}"));
  if (!isReadable(workflow)) throw new Error(`${file} is invalid: ${workflow.problem}`);
  return workflow;
}
