import { ApiError } from "./errors.ts";
import type { Account, Board, Caller, Level, Repo, Role } from "./state.ts";

const levels: readonly Level[] = ["none", "read", "write"];
const roles: readonly Role[] = ["read", "triage", "write", "maintain", "admin"];

export const hasLevel = (grantedLevel: Level | undefined, needed: Level) =>
  levels.indexOf(grantedLevel ?? "none") >= levels.indexOf(needed);

export function hasRole(repo: Repo, account: Account, needed: Role): boolean {
  const role = repo.roles.get(account.login);
  return role !== undefined && roles.indexOf(role) >= roles.indexOf(needed);
}

export function canSee(caller: Caller, repo: Repo): boolean {
  if (!repo.private) return true;
  if ("repos" in caller) return caller.repos.includes(repo);
  if (caller.kind === "pat" && !caller.scopes.includes("repo")) return false;
  return repo.roles.has(caller.account.login);
}

/** `role` is the minimum role for a user. App and job tokens are checked by `permission` only. */
export function hasPermission(
  caller: Caller,
  repo: Repo,
  permission: string,
  level: Level,
  role: Role = "write",
): boolean {
  if (!canSee(caller, repo)) return false;
  if (level === "read" && (!repo.private || permission === "metadata")) return true;
  switch (caller.kind) {
    case "anonymous":
    case "app":
      return false;
    case "installation":
    case "job":
      return caller.repos.includes(repo) && hasLevel(caller.permissions[permission], level);
    case "pat":
      if (permission === "workflows" && !caller.scopes.includes("workflow")) return false;
      if (!caller.scopes.includes("repo") && !caller.scopes.includes("public_repo")) return false;
      return level === "read" || role === "read" || hasRole(repo, caller.account, role);
    case "web":
      return level === "read" || role === "read" || hasRole(repo, caller.account, role);
  }
}

export function createForbiddenError(caller: Caller, accepted: string): ApiError {
  if (caller.kind === "anonymous") return new ApiError(401, "Requires authentication");
  if (caller.kind === "web" || caller.kind === "pat") {
    return new ApiError(403, `${caller.account.login} does not have the correct permissions to do this`);
  }
  return new ApiError(403, "Resource not accessible by integration", {
    headers: { "x-accepted-github-permissions": accepted },
  });
}

export function requirePermission(caller: Caller, repo: Repo, permission: string, level: Level, role?: Role): void {
  if (!canSee(caller, repo)) throw new ApiError(404, "Not Found");
  if (!hasPermission(caller, repo, permission, level, role))
    throw createForbiddenError(caller, `${permission}=${level}`);
}

/**
 * Returns true if the token can access `owner`'s boards. Apps cannot access user boards, and job tokens cannot access
 * any.
 */
export function canAccessBoards(caller: Caller, owner: Account, level: Level): boolean {
  switch (caller.kind) {
    case "web":
      return true;
    case "pat":
      return caller.scopes.includes("project") || (level === "read" && caller.scopes.includes("read:project"));
    case "installation":
      return owner.type === "Organization" && hasLevel(caller.permissions.organization_projects, level);
    case "job":
    case "app":
    case "anonymous":
      return false;
  }
}

export const canUseBoard = (caller: Caller, board: Board, level: Level) =>
  canAccessBoards(caller, board.owner, level) &&
  (caller.kind === "installation" || board.writers.has(caller.account.login));

export function requireBoardAccess(caller: Caller, board: Board, level: Level): void {
  if (!canUseBoard(caller, board, level)) throw createForbiddenError(caller, `organization_projects=${level}`);
}
