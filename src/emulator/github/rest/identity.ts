import { Hono } from "hono";
import { z } from "zod";
import { type ApiContext, type ApiEnv, parseBody, REPO } from "../http/context.ts";
import { getToken } from "../http/gateway.ts";
import { getRemaining, type Meter, type Resource } from "../http/meter.ts";
import { type ResponseBody, toUserJson } from "../json/repository.ts";
import { createForbiddenError, hasLevel } from "../model/access.ts";
import { toTimestamp } from "../model/database.ts";
import { ApiError, requireFound } from "../model/errors.ts";
import { type App, INSTALLATION_TOKEN_MS, type Tokens } from "../model/tokens.ts";

const TokenRequest = z.object({
  repositories: z.array(z.string()).optional(),
  permissions: z.record(z.string(), z.enum(["read", "write"])).optional(),
});

function requireJwt(c: ApiContext): void {
  if (c.var.caller.kind !== "app") throw new ApiError(401, "A JSON web token could not be decoded");
}

export function createIdentityRoutes(app: App, tokens: Tokens, meter: Meter): Hono<ApiEnv> {
  return new Hono<ApiEnv>()
    .get("/user", (c) => {
      if (c.var.caller.kind !== "pat") throw createForbiddenError(c.var.caller, "");
      return c.json(toUserJson(c.var.db, c.var.caller.account));
    })
    .get("/users/:login", (c) => {
      const { db } = c.var;
      return c.json(toUserJson(db, requireFound(db.accounts.get(c.req.param("login").toLowerCase()))));
    })
    .get("/app", (c) => {
      requireJwt(c);
      const { id, slug, clientId, permissions } = app;
      return c.json({ id, slug, name: slug, client_id: clientId, permissions } satisfies ResponseBody<"integration">);
    })
    .get(`${REPO}/installation`, (c) => {
      requireJwt(c);
      const { db } = c.var;
      const repo = requireFound(db.repos.get(`${c.req.param("owner")}/${c.req.param("repo")}`.toLowerCase()));
      return c.json({
        id: app.installationId,
        app_id: app.id,
        app_slug: app.slug,
        client_id: app.clientId,
        account: toUserJson(db, repo.owner),
        permissions: app.permissions,
      } satisfies ResponseBody<"installation">);
    })
    .post("/app/installations/:id/access_tokens", async (c) => {
      requireJwt(c);
      if (c.req.param("id") !== String(app.installationId)) throw new ApiError(404, "Not Found");
      const { repositories, permissions = app.permissions } = await parseBody(c, TokenRequest);
      if (Object.entries(permissions).some(([name, level]) => !hasLevel(app.permissions[name], level))) {
        throw new ApiError(422, "The permissions requested are not granted to this installation.");
      }
      const repos = [...c.var.db.repos.values()].filter(({ name }) => repositories?.includes(name) ?? true);
      if (repositories?.some((requested) => !repos.some(({ name }) => name === requested))) {
        throw new ApiError(
          422,
          "There is at least one repository that does not exist or is not accessible to the parent installation.",
        );
      }
      const reply = {
        token: tokens.issueInstallationToken(permissions, repos),
        expires_at: toTimestamp(c.var.db.clock.now() + INSTALLATION_TOKEN_MS),
        permissions,
        repository_selection: repositories ? "selected" : "all",
      } satisfies ResponseBody<"installation-token">;
      return c.json(reply, 201);
    })
    .delete("/installation/token", (c) => {
      if (!("repos" in c.var.caller)) throw createForbiddenError(c.var.caller, "");
      tokens.revoke(requireFound(getToken(c)));
      return c.body(null, 204);
    })
    .get("/rate_limit", (c) => {
      const getQuotaState = (resource: Resource) => {
        const quota = meter.getQuota(c.var.caller, resource);
        return { ...quota, remaining: getRemaining(quota) };
      };
      const resources = { core: getQuotaState("core"), graphql: getQuotaState("graphql") };
      return c.json({ resources, rate: resources.core } satisfies ResponseBody<"rate-limit-overview">);
    });
}
