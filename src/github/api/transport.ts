// The policy for each request: rate limits, retries by its `effect`, and token renewal.
import type { RequestError } from "@octokit/request-error";
import pLimit from "p-limit";
import { SECOND } from "../../util/values.ts";
import { classifyResponse } from "./classify-error.ts";
import { MAX_RATE_LIMIT_WAIT_MS, RateLimitError, translateError } from "./errors.ts";
import { createRateLimiter, createResponseTimeLimiter, sleep } from "./rate-limiter.ts";
import { type ApiResponse, createRequestSender, type Endpoint } from "./send-request.ts";
import type { AppAuthentication, TokenSource } from "./tokens.ts";

export type ApiRequest = {
  /** An Octokit route, such as `GET /repos/{owner}/{repo}`. */
  route: string;
  parameters?: object;
  headers?: Record<string, string>;
  /** A write that failed with a server error may have been applied, so only an `idempotent` one is resent. */
  effect: "none" | "idempotent" | "once";
  redirect?: "manual";
};

/** Throws for a status of 400 or above. */
export type Transport = (request: ApiRequest) => Promise<ApiResponse>;

/** GitHub allows 100. */
const MAX_CONCURRENCY = 40;
const MAX_RETRY_COUNT = 3;
const MAX_RATE_LIMIT_RETRY_COUNT = 2;

/** Each transport tracks the rate limits of one credential. */
export function createTransport(endpoint: Endpoint, credential: TokenSource | AppAuthentication): Transport {
  const sendRequest = createRequestSender(endpoint);
  const [tokens, authentication] = "hook" in credential ? [null, { hook: credential.hook }] : [credential, null];
  // REST and GraphQL have separate quotas.
  const limitedUntil = { rest: 0, graphql: 0 };
  const acquirePoints = createRateLimiter();
  const limitResponseTime = createResponseTimeLimiter();
  const limitConcurrency = pLimit(MAX_CONCURRENCY);
  const describeRequest = ({ request }: RequestError) =>
    `${request.method} ${request.url.replace(endpoint.apiUrl, "").replace(/\?.*/, "")}`;

  return async ({ route, parameters, headers, effect, redirect }) => {
    const isGraphql = route === `POST ${endpoint.graphqlUrl}`;
    const quota = isGraphql ? "graphql" : "rest";
    let [rateLimitCount, retryCount, unauthorizedCount] = [0, 0, 0];
    for (;;) {
      // GitHub may ban a client that sends requests while it is rate limited.
      const waitMs = limitedUntil[quota] - Date.now();
      if (waitMs > MAX_RATE_LIMIT_WAIT_MS || rateLimitCount > MAX_RATE_LIMIT_RETRY_COUNT) {
        throw new RateLimitError(limitedUntil[quota]);
      }
      if (waitMs > 0) await sleep(waitMs);
      await acquirePoints({
        isGraphql,
        isWrite: effect !== "none",
        isCreation: !isGraphql && route.startsWith("POST"),
      });

      const token = await tokens?.getToken();
      const response = await limitConcurrency(limitResponseTime<ApiResponse | RequestError>, () =>
        sendRequest(route, {
          ...parameters,
          headers: { ...headers, ...(tokens && { authorization: `Bearer ${token}` }) },
          request: { redirect, ...authentication },
        }),
      );
      const outcome = classifyResponse(response, route, Date.now());
      if (outcome.kind === "success") return outcome.response;
      if (outcome.kind === "rate-limited") {
        limitedUntil[quota] = Math.max(limitedUntil[quota], outcome.until);
        rateLimitCount++;
      } else if (outcome.kind === "server-error" && effect !== "once" && retryCount < MAX_RETRY_COUNT) {
        await sleep((++retryCount) ** 2 * SECOND);
      } else if (
        !(outcome.error.status === 401 && unauthorizedCount++ === 0 && token && tokens?.invalidateToken(token))
      ) {
        throw translateError(outcome.error, credential, describeRequest(outcome.error));
      }
    }
  };
}
