import type { Repository } from "../../domain/resources.ts";
import type { Graphql } from "./graphql.ts";
import type { RestClient } from "./rest.ts";
import type { Fetch } from "./send-request.ts";
import type { TokenKind } from "./tokens.ts";

/** The REST and GraphQL APIs, with one token. */
export type ApiClient = RestClient & { graphql: Graphql; kind: TokenKind };

/** The dependencies of every resource API. */
export type ApiContext = {
  /** The App or personal token, or `GITHUB_TOKEN` in a run that has neither. */
  pipeline: ApiClient;
  /** `GITHUB_TOKEN`, whose writes trigger no workflow. */
  notifier: ApiClient;
  /**
   * Reads checks. It is `pipeline`, because card runs need the small quota of `GITHUB_TOKEN`, unless `pipeline` has a
   * fine-grained token, which cannot read checks.
   */
  checker: ApiClient;
  owner: string;
  name: string;
  apiUrl: string;
  serverUrl: string;
  fetch: Fetch;
  /** Cached for at most one minute. */
  getRepository(): Promise<Repository>;
};
