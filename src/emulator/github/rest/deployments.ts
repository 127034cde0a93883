import { Hono } from "hono";
import { z } from "zod";
import { type ApiContext, type ApiEnv, getPage, getRepo, parseBody, REPO } from "../http/context.ts";
import { toDeploymentJson, toDeploymentStatusJson } from "../json/deployments.ts";
import { addDeploymentStatus, createDeployment } from "../model/deployments.ts";
import type { Level } from "../model/state.ts";
import { findById, StatusDescription } from "./lookup.ts";

const NewDeployment = z.object({
  ref: z.string(),
  task: z.string().default("deploy"),
  environment: z.string().default("production"),
  description: z.string().nullable().default(null),
  payload: z.union([z.string(), z.record(z.string(), z.unknown())]).default({}),
  auto_merge: z.boolean().default(true),
  required_contexts: z.array(z.string()).optional(),
  transient_environment: z.boolean().default(false),
  production_environment: z.boolean().optional(),
});
const Url = z
  .url({ protocol: /^https?$/ })
  .or(z.literal(""))
  .default("");
const NewStatus = z.object({
  state: z.enum(["queued", "pending", "in_progress", "success", "failure", "error", "inactive"]),
  description: StatusDescription.default(""),
  log_url: Url,
  environment_url: Url,
  auto_inactive: z.boolean().default(true),
});

const getDeployment = (c: ApiContext, level: Level) =>
  findById(getRepo(c, "deployments", level).deployments, c.req.param("id"));

export const deploymentRoutes = new Hono<ApiEnv>()
  .get(`${REPO}/deployments`, (c) => {
    const requested = c.req.query();
    const matching = getRepo(c, "deployments", "read").deployments.filter((deployment) =>
      (["sha", "ref", "task", "environment"] as const).every(
        (key) => !requested[key] || requested[key] === deployment[key],
      ),
    );
    return c.json(getPage(c, matching.reverse()).map(toDeploymentJson));
  })
  .post(`${REPO}/deployments`, async (c) => {
    const repo = getRepo(c, "deployments", "write");
    const { auto_merge, required_contexts, transient_environment, production_environment, ...details } =
      await parseBody(c, NewDeployment);
    const production = production_environment ?? details.environment === "production";
    const deployment = createDeployment(
      repo,
      c.var.caller,
      { ...details, production, transient: transient_environment },
      { autoMerge: auto_merge, requiredContexts: required_contexts },
    );
    if (deployment) return c.json(toDeploymentJson(deployment), 201);
    return c.json({ message: `Auto-merged ${repo.defaultBranch} into ${details.ref} on deployment.` }, 202);
  })
  .get(`${REPO}/deployments/:id`, (c) => c.json(toDeploymentJson(getDeployment(c, "read"))))
  .get(`${REPO}/deployments/:id/statuses`, (c) => {
    const deployment = getDeployment(c, "read");
    return c.json(
      getPage(c, deployment.statuses.toReversed()).map((status) => toDeploymentStatusJson(deployment, status)),
    );
  })
  .post(`${REPO}/deployments/:id/statuses`, async (c) => {
    const deployment = getDeployment(c, "write");
    const { state, description, log_url, environment_url, auto_inactive } = await parseBody(c, NewStatus);
    const details = { state, description, logUrl: log_url, environmentUrl: environment_url };
    return c.json(
      toDeploymentStatusJson(deployment, addDeploymentStatus(deployment, c.var.caller, details, auto_inactive)),
      201,
    );
  });
