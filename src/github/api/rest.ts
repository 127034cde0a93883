// REST calls by Octokit's routes, whose parameters are typed from GitHub's OpenAPI description. Responses are parsed by
// zod and cached by ETag.
import type { Endpoints } from "@octokit/types";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { parseResponse } from "./responses.ts";
import type { ApiRequest, Transport } from "./transport.ts";

export const PAGE_SIZE = 100;
const MAX_PAGE_COUNT = 500;
const MAX_CACHE_BYTES = 16 * 2 ** 20;

export type RepositoryName = { owner: string; repo: string };

type ReadRoute = Extract<keyof Endpoints, `GET ${string}`>;
type WriteRoute = Exclude<keyof Endpoints, ReadRoute>;
type WithOptionalRepository<All> = All extends unknown ? Omit<All, "owner" | "repo"> & Partial<RepositoryName> : never;

/** `owner` and `repo` default to the client's repository. */
export type RouteParameters<Route extends keyof Endpoints> = WithOptionalRepository<Endpoints[Route]["parameters"]>;

export type RestClient = {
  get<Route extends ReadRoute, T>(
    route: Route,
    parameters: RouteParameters<Route>,
    schema: z.ZodType<T>,
    accept?: string,
  ): Promise<T>;
  /** For a caller that may stop early. `schema` returns the items of one page. */
  listPages<Route extends ReadRoute, T>(
    route: Route,
    parameters: RouteParameters<Route>,
    schema: z.ZodType<T[]>,
  ): AsyncGenerator<T[]>;
  listAll<Route extends ReadRoute, T>(
    route: Route,
    parameters: RouteParameters<Route>,
    schema: z.ZodType<T[]>,
  ): Promise<T[]>;
  /** Returns the `Location` header of a download, without following it. */
  getRedirectUrl<Route extends ReadRoute>(route: Route, parameters: RouteParameters<Route>): Promise<string>;
  /** Resends the request after a server error. */
  writeIdempotent<Route extends WriteRoute>(route: Route, parameters: RouteParameters<Route>): Promise<void>;
  /** Never resends a request that GitHub may have applied. */
  writeOnce<Route extends WriteRoute, T>(
    route: Route,
    parameters: RouteParameters<Route>,
    schema: z.ZodType<T>,
  ): Promise<T>;
};

/** The values of these parameters span several path segments. */
const MULTI_SEGMENT_PARAMETER = /\/\{(ref|path|branch)\}/;

/** Adds the defaults for `owner` and `repo`, and makes Octokit keep the slashes of a multi-segment value. */
function resolveRoute(
  route: string,
  given: object,
  repository: RepositoryName,
): Pick<ApiRequest, "route" | "parameters"> {
  const parameters: Record<string, unknown> = { ...(route.includes("{repo}") && repository), ...given };
  const name = MULTI_SEGMENT_PARAMETER.exec(route)?.[1];
  if (!name) return { route, parameters };
  const segments = String(parameters[name]).split("/");
  // URL normalization would resolve such a segment, and so change the route.
  if (segments.some((segment) => segment === "." || segment === "..")) {
    throw new Error(`The parameter ${name} must have no "." or ".." segment, but is "${parameters[name]}".`);
  }
  return { route: route.replace(MULTI_SEGMENT_PARAMETER, "{/$1*}"), parameters: { ...parameters, [name]: segments } };
}

export function createRestClient(transport: Transport, repository: RepositoryName): RestClient {
  const send = (route: string, parameters: object, options: Omit<ApiRequest, "route" | "parameters">) =>
    transport({ ...resolveRoute(route, parameters, repository), ...options });

  // Holds parsed values, which are much smaller than the response bodies.
  const cache = new LRUCache<string, { etag: string; schema: z.ZodType; value: unknown }>({
    maxSize: MAX_CACHE_BYTES,
    sizeCalculation: ({ value }) => 100 + (JSON.stringify(value)?.length ?? 0),
  });

  async function getCached<T>(route: string, parameters: object, schema: z.ZodType<T>, accept?: string): Promise<T> {
    const key = JSON.stringify([accept, route, parameters]);
    const entry = cache.get(key);
    const cached = entry?.schema === schema ? entry : undefined;
    const headers = { ...(accept && { accept }), ...(cached && { "if-none-match": cached.etag }) };
    const response = await send(route, parameters, { headers, effect: "none" });
    if (cached && response.status === 304) return cached.value as T;
    const value = parseResponse(schema, response.data, route);
    if (response.headers.etag) cache.set(key, { etag: response.headers.etag, schema, value });
    return value;
  }

  // `octokit.paginate` follows `Link` headers. An ETag covers only the body, so a full page that has gained a successor
  // still returns 304, without a link to it.
  async function* listPages<T>(route: string, parameters: object, schema: z.ZodType<T[]>): AsyncGenerator<T[]> {
    for (let page = 1; page <= MAX_PAGE_COUNT; page++) {
      const items = await getCached(route, { ...parameters, per_page: PAGE_SIZE, page }, schema);
      yield items;
      if (items.length < PAGE_SIZE) return;
    }
    throw new Error(`${route} lists more than ${MAX_PAGE_COUNT * PAGE_SIZE} items.`);
  }

  return {
    get: getCached,
    listPages,
    listAll: async (route, parameters, schema) => (await Array.fromAsync(listPages(route, parameters, schema))).flat(),
    async getRedirectUrl(route, parameters) {
      const response = await send(route, parameters, { effect: "none", redirect: "manual" });
      return parseResponse(z.url(), response.headers.location, route);
    },
    writeIdempotent: async (route, parameters) => void (await send(route, parameters, { effect: "idempotent" })),
    writeOnce: async (route, parameters, schema) =>
      parseResponse(schema, (await send(route, parameters, { effect: "once" })).data, route),
  };
}
