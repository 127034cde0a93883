import { z } from "zod";
import { type WorkflowName, workflowFiles } from "../../domain/names.ts";
import { RestUser, Timestamp } from "../api/responses.ts";
import type { RestClient } from "../api/rest.ts";

export const WorkflowRun = z.object({
  id: z.int(),
  name: z.string().nullish(),
  /** GitHub may add `@` and a ref. */
  path: z.string(),
  display_title: z.string(),
  event: z.string(),
  status: z.string().nullable(),
  conclusion: z.string().nullable(),
  run_attempt: z.int().default(1),
  head_branch: z.string().nullable(),
  repository: z.object({ id: z.int() }).nullish(),
  head_repository: z.object({ id: z.int() }).nullish(),
  actor: RestUser,
  triggering_actor: z.object({ login: z.string() }).nullish(),
  html_url: z.string(),
  created_at: Timestamp,
  updated_at: Timestamp,
});
export type WorkflowRun = z.infer<typeof WorkflowRun>;

export const WorkflowRuns = z.object({ workflow_runs: z.array(WorkflowRun) }).transform((page) => page.workflow_runs);

const WorkflowStates = z
  .object({ workflows: z.array(z.object({ path: z.string(), state: z.string() })) })
  .transform(({ workflows }) => workflows);

export const listWorkflowStates = (client: RestClient) =>
  client.listAll("GET /repos/{owner}/{repo}/actions/workflows", {}, WorkflowStates);

/** Identifies a pipeline workflow by `path`, because any workflow can have the same `name`. */
export function findWorkflowByPath(path: string): WorkflowName | undefined {
  const file = path.replace(/@(?!.*\.ya?ml$).*/, "");
  const names = Object.keys(workflowFiles) as WorkflowName[];
  return names.find((name) => file === `.github/workflows/${workflowFiles[name]}`);
}
