import { type CacheMode, InvalidWorkflow, type Permissions } from "./schema.ts";

/** A scope that is absent is not granted. */
export type Grants = Readonly<Record<string, "read" | "write">>;

const scopes = [
  "actions",
  "artifact-metadata",
  "attestations",
  "checks",
  "contents",
  "deployments",
  "discussions",
  "id-token",
  "issues",
  "models",
  "packages",
  "pages",
  "pull-requests",
  "repository-projects",
  "security-events",
  "statuses",
];

/** The repository setting "Workflow permissions". A new repository has `read`. */
export type DefaultTokenPermission = "read" | "write";

/** The permissions of a workflow that declares none. */
export const getDefaultGrants = (setting: DefaultTokenPermission): Grants =>
  setting === "read"
    ? { contents: "read", packages: "read" }
    : Object.fromEntries(scopes.filter((scope) => scope !== "id-token").map((scope) => [scope, "write"]));

export function resolveGrants(permissions: Permissions | undefined, inherited: Grants): Grants {
  if (permissions === undefined) return inherited;
  if (permissions === "read-all") {
    return Object.fromEntries(scopes.filter((scope) => scope !== "id-token").map((scope) => [scope, "read"]));
  }
  if (permissions === "write-all") return Object.fromEntries(scopes.map((scope) => [scope, "write"]));
  const grants: Record<string, "read" | "write"> = {};
  for (const [scope, level] of Object.entries(permissions)) {
    if (!scopes.includes(scope)) throw new InvalidWorkflow(`Unexpected value '${scope}' in permissions.`);
    if (level !== "none") grants[scope] = level;
  }
  return grants;
}

/**
 * GitHub does not reduce a called job's permissions to the caller's: it rejects the run, even if the job is skipped.
 */
export function assertWithin(job: string, requested: Grants, allowed: Grants): void {
  for (const [scope, level] of Object.entries(requested)) {
    if (allowed[scope] === "write" || allowed[scope] === level) continue;
    throw new InvalidWorkflow(
      `The nested job '${job}' is requesting '${scope}: ${level}', but is only allowed '${scope}: ${allowed[scope] ?? "none"}'.`,
    );
  }
}

export interface CacheAccess {
  read: boolean;
  write: boolean;
}

const lowTrustEvents = ["pull_request_target", "issue_comment", "workflow_run"];

/** `modes` are those declared from the outermost caller inwards; each caps the next. */
export function getCacheAccess(event: string, modes: readonly (CacheMode | undefined)[]): CacheAccess {
  const declared = modes.filter((mode) => mode !== undefined);
  if (declared.length === 0) return { read: true, write: !lowTrustEvents.includes(event) };
  return {
    read: declared.every((mode) => mode === "read" || mode === "write"),
    write: declared.every((mode) => mode === "write-only" || mode === "write"),
  };
}
