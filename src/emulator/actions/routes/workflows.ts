import { Hono } from "hono";
import { z } from "zod";
import { type ApiEnv, emitEvent, getPage, getRepo, parseBody, REPO, requireFound } from "../../github/index.ts";
import { createForbiddenError, hasPermission } from "../../github/model/access.ts";
import type { Actions } from "../service.ts";
import { isNamed } from "../workflow-files.ts";
import { toRunJson, toWorkflowJson } from "./json.ts";

const WorkflowDispatch = z.object({
  ref: z.string(),
  inputs: z.record(z.string(), z.union([z.string(), z.boolean()]).transform(String)).default({}),
  return_run_details: z.boolean().default(false),
});

const RepositoryDispatch = z.object({
  event_type: z.string().min(1).max(100),
  client_payload: z
    .record(z.string(), z.unknown())
    .refine((payload) => Object.keys(payload).length <= 10, "No more than 10 properties are allowed.")
    .refine((payload) => JSON.stringify(payload).length <= 65_535, "client_payload is too large.")
    .optional(),
});

export function createWorkflowRoutes(actions: Actions): Hono<ApiEnv> {
  const routes = new Hono<ApiEnv>();

  routes.get(`${REPO}/actions/workflows`, (c) => {
    const repo = getRepo(c, "actions", "read");
    const files = actions.files.listOnDefaultBranch(repo);
    return c.json({
      total_count: files.length,
      workflows: getPage(c, files).map((file) => toWorkflowJson(repo, file, actions.disabledWorkflows)),
    });
  });

  routes.get(`${REPO}/actions/workflows/:workflow`, (c) => {
    const repo = getRepo(c, "actions", "read");
    const file = actions.files
      .listOnDefaultBranch(repo)
      .find(({ id, path }) => isNamed(id, path, c.req.param("workflow")));
    return c.json(toWorkflowJson(repo, requireFound(file), actions.disabledWorkflows));
  });

  routes.post(`${REPO}/actions/workflows/:workflow/dispatches`, async (c) => {
    const repo = getRepo(c, "actions", "write");
    const { ref, inputs, return_run_details } = await parseBody(c, WorkflowDispatch);
    const run = actions.dispatch({ workflow: c.req.param("workflow"), by: c.var.caller, repo, ref, inputs });
    const { url, html_url } = toRunJson(run);
    return return_run_details ? c.json({ workflow_run_id: run.id, run_url: url, html_url }) : c.body(null, 204);
  });

  routes.post(`${REPO}/dispatches`, async (c) => {
    const repo = getRepo(c, "contents", "write");
    const { event_type, client_payload = null } = await parseBody(c, RepositoryDispatch);
    emitEvent(repo, c.var.caller, "repository_dispatch", event_type, { branch: repo.defaultBranch, client_payload });
    return c.body(null, 204);
  });

  routes.get(`${REPO}/actions/permissions/workflow`, (c) => {
    const { caller } = c.var;
    // Unlike its contents, a public repository's settings are not readable by everyone.
    const repo = getRepo(c, "metadata", "read");
    const isAllowed =
      caller.kind === "installation"
        ? caller.permissions.administration !== undefined
        : hasPermission(caller, repo, "administration", "write", "admin");
    if (!isAllowed) throw createForbiddenError(caller, "administration=read");
    return c.json({
      default_workflow_permissions: actions.defaultTokenPermission,
      can_approve_pull_request_reviews: false,
    });
  });

  routes.get(`${REPO}/actions/secrets`, (c) => {
    const { createdAt } = getRepo(c, "secrets", "read");
    const secrets = [...actions.secrets.keys()].map((name) => ({ name, created_at: createdAt, updated_at: createdAt }));
    return c.json({ total_count: secrets.length, secrets: getPage(c, secrets) });
  });

  routes.get(`${REPO}/actions/variables`, (c) => {
    const { createdAt } = getRepo(c, "actions_variables", "read");
    const variables = [...actions.vars].map(([name, value]) => ({
      name,
      value,
      created_at: createdAt,
      updated_at: createdAt,
    }));
    return c.json({ total_count: variables.length, variables: getPage(c, variables) });
  });

  return routes;
}
