import { hash } from "node:crypto";
import type { Context, MiddlewareHandler } from "hono";
import { ApiError } from "../model/errors.ts";
import type { GitHubDatabase } from "../model/state.ts";
import type { Tokens } from "../model/tokens.ts";
import type { ApiContext, ApiEnv } from "./context.ts";
import { getRemaining, type Meter } from "./meter.ts";

/** The API's path prefixes. Other routes bypass the gateway's authentication and quota. */
const API_PATHS = /^\/(repos|graphql|user|users|orgs|app|installation|rate_limit)(\/|$)/;

export function getToken(c: Context): string | undefined {
  const [scheme, value = ""] = c.req.header("authorization")?.split(/\s+/) ?? [];
  if (scheme?.toLowerCase() !== "basic") return scheme && value;
  const [user, password] = Buffer.from(value, "base64").toString().split(":");
  return password || user;
}

export function toErrorResponse(error: ApiError, c: Context): Response {
  const { message, errors, status, headers } = error;
  const body = { message, errors, documentation_url: "https://docs.github.com/rest", status: String(status) };
  return c.json(body, status, headers);
}

/** Middleware for every API request: latency, authentication, quota, ETags and metering. */
export function createGateway(
  db: GitHubDatabase,
  tokens: Tokens,
  meter: Meter,
  latencyMs: number,
): MiddlewareHandler<ApiEnv> {
  return async (c, next) => {
    c.set("db", db);
    if (latencyMs > 0) await db.clock.sleep(latencyMs);
    if (!API_PATHS.test(c.req.path)) return next();
    c.header("date", new Date(db.clock.now()).toUTCString());
    const caller = tokens.identify(getToken(c));
    c.set("caller", caller);
    const version = c.req.header("x-github-api-version") ?? "2022-11-28";
    if (version !== "2022-11-28") throw new ApiError(400, `The local GitHub does not model API version ${version}.`);

    const resource = c.req.path === "/graphql" ? "graphql" : "core";
    const quota = meter.getQuota(caller, resource);
    const metered = resource === "core" && c.req.path !== "/rate_limit";
    if (metered && getRemaining(quota) === 0) {
      c.res = toErrorResponse(new ApiError(403, `API rate limit exceeded for ${caller.account.login}.`), c);
    } else {
      await next();
    }
    if (resource === "core") {
      const unchanged = await applyEtag(c);
      meter.counters[unchanged ? "notModified" : "rest"]++;
      if (metered && !unchanged && getRemaining(quota) > 0) quota.used++;
    }
    const { headers } = c.res;
    headers.set("x-ratelimit-limit", String(quota.limit));
    headers.set("x-ratelimit-used", String(quota.used));
    headers.set("x-ratelimit-remaining", String(getRemaining(quota)));
    headers.set("x-ratelimit-reset", String(quota.reset));
    headers.set("x-ratelimit-resource", resource);
    if (caller.kind === "pat") headers.set("x-oauth-scopes", caller.scopes.join(", "));
  };
}

/** An ETag covers one page's body and is specific to a token, so a new token gets no cache hits. */
async function applyEtag(c: ApiContext): Promise<boolean> {
  if (c.req.method !== "GET" || c.res.status !== 200) return false;
  const { headers } = c.res;
  const tag = `"${hash("sha256", `${getToken(c)}:${await c.res.clone().text()}`)}"`;
  const unchanged = c.req.header("if-none-match")?.includes(tag) ?? false;
  headers.set("etag", `W/${tag}`);
  if (!unchanged) return false;
  headers.delete("link");
  c.res = new Response(null, { status: 304 });
  return true;
}
