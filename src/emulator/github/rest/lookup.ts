import { z } from "zod";
import { type ApiContext, getRepo } from "../http/context.ts";
import { hasPermission, requirePermission } from "../model/access.ts";
import { renderBodyHtml } from "../model/attachments.ts";
import { resolveRef } from "../model/commits.ts";
import { ApiError, requireFound } from "../model/errors.ts";
import { requireIssuePermission } from "../model/issues.ts";
import type { Issue, Level, Pull, Repo, Role, Timestamp } from "../model/state.ts";
import { isPull } from "../model/timeline.ts";

export const findById = <T extends { id: number }>(all: Iterable<T>, id: string | number | undefined): T =>
  requireFound([...all].find((each) => each.id === Number(id)));

export function getIssue(c: ApiContext, level: Level, role?: Role): Issue {
  const issue = requireFound(getRepo(c, "metadata", "read").issues.get(Number(c.req.param("number"))));
  requireIssuePermission(c.var.caller, issue, level, role);
  return issue;
}

export function getPull(c: ApiContext, permission: string, level: Level, role?: Role): Pull {
  const issue = getRepo(c, permission, level, role).issues.get(Number(c.req.param("number")));
  return requireFound(issue && isPull(issue) ? issue : null);
}

/** For the routes that take either the permission for issues or that for pull requests. */
export function getRepoForComments(c: ApiContext, level: Level): Repo {
  const repo = getRepo(c, "metadata", "read");
  if (!hasPermission(c.var.caller, repo, "pull_requests", level))
    requirePermission(c.var.caller, repo, "issues", level);
  return repo;
}

export function getCommit(c: ApiContext, repo: Repo): string {
  const name = c.req.param("ref") ?? "";
  const sha = resolveRef(repo, name);
  if (!sha) throw new ApiError(422, `No commit found for SHA: ${name}`);
  return sha;
}

/** Applies `since`, `sort` and `direction`. Equal timestamps are ordered by id. */
export function applyListParameters<T extends { id: number; createdAt: Timestamp; updatedAt: Timestamp }>(
  c: ApiContext,
  all: readonly T[],
  usualDirection: "asc" | "desc",
): T[] {
  const { since, sort, direction = usualDirection } = c.req.query();
  const key = sort === "updated" ? "updatedAt" : "createdAt";
  const sorted = all
    .filter(({ updatedAt }) => !since || Date.parse(updatedAt) >= Date.parse(since))
    .sort((one, other) => one[key].localeCompare(other[key]) || one.id - other.id);
  return direction === "desc" ? sorted.reverse() : sorted;
}

export function createStateFilter(c: ApiContext): (each: { state: string }) => boolean {
  const requested = c.req.query("state") ?? "open";
  return ({ state }) => requested === "all" || state === requested;
}

/** The `html` media type returns the rendered body instead of the Markdown, and `full` returns both. */
export function applyMediaType(c: ApiContext, responseBody: { body: string | null }): object {
  const type = c.req.header("accept")?.match(/vnd\.github(?:\.v3)?\.(html|full)/)?.[1];
  if (!type) return responseBody;
  return {
    ...responseBody,
    body: type === "full" ? responseBody.body : undefined,
    body_html: renderBodyHtml(c.var.db, responseBody.body ?? ""),
  };
}

export const StatusDescription = z
  .string()
  .max(140)
  .regex(/^[^\u{10000}-\u{10FFFF}]*$/u, "description doesn't accept 4-byte Unicode");
