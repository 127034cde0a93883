import { RequestError } from "@octokit/request-error";
import { z } from "zod";
import { MINUTE, SECOND, type Time } from "../../util/values.ts";
import { GraphqlErrorEntry } from "./errors.ts";
import { type ApiResponse, createServerError } from "./send-request.ts";

export type RequestOutcome =
  | { kind: "success"; response: ApiResponse }
  /** The request was not applied, so even a write can be resent. */
  | { kind: "rate-limited"; until: Time }
  /** After a server error, the request may have been applied. */
  | { kind: "server-error" | "client-error"; error: RequestError };

const GraphqlErrors = z.object({ errors: z.array(GraphqlErrorEntry) });

/** GraphQL reports its rate limits and its internal errors with the status 200. */
const listGraphqlErrors = ({ data }: ApiResponse): GraphqlErrorEntry[] =>
  Object.hasOwn(Object(data), "errors") ? (GraphqlErrors.safeParse(data).data?.errors ?? []) : [];

/** Reads the headers in GitHub's documented order. `x-ratelimit-reset` is rounded, so one second is added. */
function getRateLimitEnd(headers: ApiResponse["headers"], now: Time): Time {
  const retryAfterMs = Number(headers["retry-after"]) * SECOND;
  const resetAt = Number(headers["x-ratelimit-reset"]) * SECOND;
  if (retryAfterMs > 0) return now + retryAfterMs;
  return headers["x-ratelimit-remaining"] === "0" && resetAt > 0 ? Math.max(now, resetAt) + SECOND : now + MINUTE;
}

function classifyError(error: RequestError, now: Time): RequestOutcome {
  const { status, message, response: { headers = {} } = {} } = error;
  const isQuotaExhausted = headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(message);
  if (status === 429 || (status === 403 && isQuotaExhausted)) {
    return { kind: "rate-limited", until: getRateLimitEnd(headers, now) };
  }
  return { kind: status >= 500 || status === 408 ? "server-error" : "client-error", error };
}

export function classifyResponse(response: ApiResponse | RequestError, route: string, now: Time): RequestOutcome {
  if (response instanceof RequestError) return classifyError(response, now);
  const errors = listGraphqlErrors(response);
  // GitHub sends both RATE_LIMIT and RATE_LIMITED.
  if (errors.some(({ type, message }) => type?.startsWith("RATE_LIMIT") || /secondary rate limit/i.test(message))) {
    return { kind: "rate-limited", until: getRateLimitEnd(response.headers, now) };
  }
  const internal = errors.find(({ message }) => message.includes("Something went wrong while executing your query"));
  return internal
    ? { kind: "server-error", error: createServerError(internal.message, route) }
    : { kind: "success", response };
}
