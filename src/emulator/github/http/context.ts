import type { Context } from "hono";
import type { z } from "zod";
import { requirePermission } from "../model/access.ts";
import { ApiError, requireFound } from "../model/errors.ts";
import type { Caller, GitHubDatabase, Level, Repo, Role } from "../model/state.ts";

export type ApiEnv = {
  Variables: { db: GitHubDatabase; caller: Caller; graphql?: { operation: string; points: number } };
};
export type ApiContext = Context<ApiEnv>;

export const REPO = "/repos/:owner/:repo";

/** Returns the repository in the request path. Throws unless the caller has `permission` at `level`. */
export function getRepo(c: ApiContext, permission: string, level: Level, role?: Role): Repo {
  const repo = requireFound(c.var.db.repos.get(`${c.req.param("owner")}/${c.req.param("repo")}`.toLowerCase()));
  requirePermission(c.var.caller, repo, permission, level, role);
  return repo;
}

export async function parseBody<T>(c: ApiContext, schema: z.ZodType<T>): Promise<T> {
  const text = await c.req.text();
  let json: unknown;
  try {
    json = JSON.parse(text || "{}");
  } catch {
    throw new ApiError(400, "Problems parsing JSON");
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `For '${path.join("/")}': ${message}`);
  throw new ApiError(422, `Invalid request.\n\n${problems.join("\n")}`);
}

export const getPageSize = (c: ApiContext) =>
  Math.min(Math.max(Math.trunc(Number(c.req.query("per_page"))) || 30, 1), 100);

export function createPageLink(c: ApiContext, rel: string, parameter: string, value: string | number): string {
  const url = new URL(c.req.url);
  url.searchParams.set(parameter, String(value));
  return `<${url}>; rel="${rel}"`;
}

/** Returns the page selected by `page` and `per_page`, and sets the Link header. */
export function getPage<T>(c: ApiContext, all: readonly T[]): T[] {
  const size = getPageSize(c);
  const page = Math.max(Math.trunc(Number(c.req.query("page"))) || 1, 1);
  const last = Math.ceil(all.length / size);
  const links = [
    ...(page > 1 ? [createPageLink(c, "prev", "page", page - 1), createPageLink(c, "first", "page", 1)] : []),
    ...(page < last ? [createPageLink(c, "next", "page", page + 1), createPageLink(c, "last", "page", last)] : []),
  ];
  if (links.length > 0) c.header("link", links.join(", "));
  return all.slice((page - 1) * size, page * size);
}
