// Sends one request with Octokit. It has no retry or throttling plugin: `transport.ts` decides whether to resend.

import { defaults, GitHub } from "@actions/github/lib/utils";
import { RequestError } from "@octokit/request-error";
import type { OctokitResponse, RequestParameters } from "@octokit/types";
import { getErrorMessage } from "../../util/errors.ts";
import { SECOND } from "../../util/values.ts";

export type Fetch = (url: string, init: RequestInit) => Promise<Response> | Response;

export type Endpoint = { apiUrl: string; graphqlUrl: string; fetch: Fetch };

export type ApiResponse = Pick<OctokitResponse<unknown>, "status" | "headers" | "data">;

/** Resolves with the error for a status of 400 or above. A network error or a timeout has the status 500. */
export type RequestSender = (route: string, parameters: RequestParameters) => Promise<ApiResponse | RequestError>;

const REQUEST_TIMEOUT_MS = 30 * SECOND;

/** @actions/github applies the runner's proxy variables to its default `baseUrl` only. */
export const getDefaultFetch = (apiUrl: string): Fetch =>
  apiUrl === defaults.baseUrl ? defaults.request?.fetch : globalThis.fetch;

export function createRequestSender({ apiUrl, fetch }: Endpoint): RequestSender {
  const request = new GitHub({ baseUrl: apiUrl, userAgent: "shipboard" }).request.defaults({
    headers: { accept: "application/vnd.github+json", "x-github-api-version": "2022-11-28" },
    request: {
      fetch,
      // No plugin registers a hook, and the empty hook chain would merge the options of each request twice.
      hook: null,
      // Octokit's parser returns "" for a truncated body, which must be retried, and its BigInt reviver is slow.
      parseSuccessResponseBody: false,
      // Its only warning is about a `Deprecation` header, and would be repeated for each poll.
      log: { warn() {} },
    },
  });

  return async (route, parameters) => {
    try {
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
      const { status, headers, data } = await request(route, {
        ...parameters,
        request: { ...parameters.request, signal },
      });
      const body = data ? Buffer.concat(await Array.fromAsync<Uint8Array>(data)).toString() : "";
      return { status, headers, data: body && headers["content-type"]?.includes("json") ? JSON.parse(body) : body };
    } catch (error) {
      if (!(error instanceof RequestError)) return createServerError(getErrorMessage(error), route);
      return error.response?.status === 304 ? error.response : normalizeMessage(error);
    }
  };
}

export const createServerError = (message: string, route: string): RequestError =>
  new RequestError(message, 500, { request: { method: "POST", url: route, headers: {} } });

/** The message can appear on a card, so it has no documentation URL, nor the HTML page of a proxy. */
function normalizeMessage(error: RequestError): RequestError {
  if (!error.response) return error;
  const { message, documentation_url: documentationUrl } = Object(error.response.data);
  error.message = message ? error.message.replace(` - ${documentationUrl}`, "") : `GitHub answered ${error.status}.`;
  return error;
}
