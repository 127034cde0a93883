import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from "@actions/workflow-parser";

export async function listWorkflowErrors(content: string): Promise<string[]> {
  // GitHub knows this key, and its published parser does not yet.
  const known = content.replace(/^cache-mode: none\b.*$/m, "");
  const { context, value } = parseWorkflow({ name: "workflow.yml", content: known }, new NoOperationTraceWriter());
  if (value) await convertWorkflowTemplate(context, value);
  return context.errors.getErrors().map((error) => error.message);
}
