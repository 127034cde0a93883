import { RequestError } from "@octokit/request-error";
import { z } from "zod";
import { SetupError } from "../../util/errors.ts";
import { MINUTE, type Time } from "../../util/values.ts";
import type { CredentialInfo, TokenKind } from "./tokens.ts";

export { RequestError };

/** A job times out after 15 minutes, so a longer rate limit throws `RateLimitError` instead of waiting. */
export const MAX_RATE_LIMIT_WAIT_MS = 2 * MINUTE;

/** The request was not applied. */
export class RateLimitError extends Error {
  override name = "RateLimitError";
  readonly until: Time;

  constructor(until: Time) {
    super(`GitHub's rate limit is used up until ${new Date(until).toISOString()}.`);
    this.until = until;
  }
}

export const GraphqlErrorEntry = z.object({
  type: z.string().optional(),
  message: z.string(),
  path: z.array(z.union([z.string(), z.number()])).nullish(),
});
export type GraphqlErrorEntry = z.infer<typeof GraphqlErrorEntry>;

export class GraphqlError extends Error {
  override name = "GraphqlError";
  readonly errors: readonly GraphqlErrorEntry[];

  constructor(errors: readonly GraphqlErrorEntry[]) {
    super([...new Set(errors.map(({ message }) => message))].join(" "));
    this.errors = errors;
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): error is RequestError =>
  error instanceof RequestError && statuses.includes(error.status);

/** A `catch` handler that returns `fallback` for `statuses`, and rethrows any other error. */
export const recoverFromStatus =
  <T>(statuses: number[], fallback: T) =>
  (error: unknown): T => {
    if (hasStatus(error, ...statuses)) return fallback;
    throw error;
  };

export const ignoreNotFound = recoverFromStatus([404, 410], null);

const PERMISSION_REMEDIES: Record<TokenKind, string> = {
  workflow: "Add the permission under `permissions:` in the workflow file, as in Shipboard's template.",
  app: "Grant the permission in the App's settings, then accept the change on its installation.",
  personal:
    "Give a classic token the scopes repo, workflow and project, or a fine-grained token that permission. " +
    "Its owner needs write access to the repository and the board.",
};

export const createPermissionError = ({ kind, name }: CredentialInfo, action: string, detail: string): SetupError =>
  new SetupError(`${name} may not ${action} (${detail}). ${PERMISSION_REMEDIES[kind]}`);

/** Converts a 401 or 403 that the user can fix into a `SetupError`. `action` names the request. */
export function translateError(error: RequestError, credential: CredentialInfo, action: string): Error {
  if (error.status === 401 && credential.kind === "personal") {
    return new SetupError(`GitHub refuses ${credential.name}: it is wrong, has expired or was revoked. Replace it.`);
  }
  if (error.status !== 403) return error;
  if (/SAML|forbids access/.test(error.message)) {
    return new SetupError(`The organization refuses this token. ${error.message}`);
  }
  if (!/not accessible by|scope/i.test(error.message)) return error;
  const required = error.response?.headers["x-accepted-github-permissions"];
  return createPermissionError(credential, action, required ? `it needs ${required}` : error.message);
}
