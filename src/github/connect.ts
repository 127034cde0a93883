import type { Config } from "../domain/config.ts";
import { memoize } from "../util/cache.ts";
import { SetupError } from "../util/errors.ts";
import { MINUTE } from "../util/values.ts";
import { createArtifactsApi } from "./actions/artifacts.ts";
import { createChecksApi } from "./actions/checks.ts";
import { createCiSettingsApi } from "./actions/ci-settings.ts";
import { createDeploymentsApi } from "./actions/deployments.ts";
import { createJobsApi } from "./actions/jobs.ts";
import { createRunsApi } from "./actions/runs.ts";
import { readTokenGrant } from "./admin/grant.ts";
import { type AdminApi, createAdminApi } from "./admin/index.ts";
import { type AppCredential, createAppTokenSource } from "./api/app-tokens.ts";
import type { ApiClient, ApiContext } from "./api/context.ts";
import { createGraphql } from "./api/graphql.ts";
import { createRestClient, type RepositoryName } from "./api/rest.ts";
import { type Endpoint, type Fetch, getDefaultFetch } from "./api/send-request.ts";
import { createStaticTokenSource, type TokenSource } from "./api/tokens.ts";
import { createTransport } from "./api/transport.ts";
import type { ArtifactsApi } from "./artifacts.ts";
import type { Board } from "./board/board.ts";
import { openBoard } from "./board/open-board.ts";
import type { GitHubClient } from "./client.ts";
import { createCommentsApi } from "./repo/comments.ts";
import { createCommitsApi } from "./repo/commits.ts";
import { createHistoryApi } from "./repo/history.ts";
import { createImagesApi } from "./repo/images.ts";
import { createIssuesApi } from "./repo/issues.ts";
import { createMergesApi } from "./repo/merges.ts";
import { createMilestonesApi } from "./repo/milestones.ts";
import { createPullsApi } from "./repo/pulls.ts";
import { createRepositoryApi, readRepository } from "./repo/repository.ts";
import { createRulesApi } from "./repo/rules.ts";

/** `name` identifies a personal token in error messages. The default is `SHIPBOARD_TOKEN`. */
export type Credential = AppCredential | { kind: "token"; token: string; name?: string };

export type ConnectOptions = {
  apiUrl: string;
  graphqlUrl?: string;
  serverUrl: string;
  /** For example `acme/app`. */
  repository: string;
  githubToken: string;
  /** If null, every request uses `githubToken`. */
  credential: Credential | null;
  fetch?: Fetch;
  /** Receives each installation token before its first use. */
  onSecret?: (secret: string) => void;
};

export type GitHubConnection = {
  client: GitHubClient;
  /** Each call reads the board's columns again. */
  openBoard(config: Pick<Config, "board" | "columns" | "columnField">): Promise<Board>;
  artifacts: ArtifactsApi;
  admin: AdminApi;
  getGitToken(): Promise<string>;
};

/** Sends no request until a method is called. */
export function connectToGitHub(options: ConnectOptions): GitHubConnection {
  const { apiUrl, serverUrl, credential, fetch = getDefaultFetch(apiUrl), onSecret = () => {} } = options;
  const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec(options.repository) ?? [];
  if (!owner || !name) throw new SetupError(`"${options.repository}" is not a repository. Write it as owner/name.`);
  const repository = { owner, repo: name };
  const endpoint = { apiUrl, graphqlUrl: options.graphqlUrl || `${apiUrl}/graphql`, fetch };

  const workflowTokens = createStaticTokenSource({ kind: "workflow", name: "GITHUB_TOKEN" }, options.githubToken);
  const personalTokens =
    credential?.kind === "token"
      ? createStaticTokenSource({ kind: "personal", name: credential.name ?? "SHIPBOARD_TOKEN" }, credential.token)
      : null;
  const app = credential?.kind === "app" ? createAppTokenSource(endpoint, credential, repository, onSecret) : null;
  const tokens = app ?? personalTokens ?? workflowTokens;
  const notifier = createApiClient(endpoint, workflowTokens, repository);
  const pipeline = credential ? createApiClient(endpoint, tokens, repository) : notifier;
  const isFineGrained = credential?.kind === "token" && credential.token.startsWith("github_pat_");

  const context: ApiContext = {
    ...{ pipeline, notifier, checker: isFineGrained ? notifier : pipeline },
    ...{ owner, name, apiUrl, serverUrl, fetch },
    getRepository: memoize(1, () => readRepository(context), MINUTE),
  };

  return {
    client: {
      ...createRepositoryApi(context, app),
      ...createCommitsApi(context),
      ...createHistoryApi(context),
      ...createRulesApi(context),
      ...createIssuesApi(context),
      ...createCommentsApi(context),
      ...createMilestonesApi(context),
      ...createImagesApi(context),
      ...createPullsApi(context),
      ...createMergesApi(context),
      ...createChecksApi(context),
      ...createCiSettingsApi(context),
      ...createJobsApi(context),
      ...createRunsApi(context),
      ...createDeploymentsApi(context),
    },
    openBoard: (config) => openBoard(context, config),
    artifacts: createArtifactsApi(context),
    admin: createAdminApi(
      context,
      memoize(1, async () =>
        app ? { kind: "app", permissions: await app.getPermissions() } : readTokenGrant(endpoint, tokens),
      ),
    ),
    getGitToken: () => tokens.getToken(),
  };
}

function createApiClient(endpoint: Endpoint, tokens: TokenSource, repository: RepositoryName): ApiClient {
  const transport = createTransport(endpoint, tokens);
  const graphql = createGraphql(transport, endpoint.graphqlUrl, tokens);
  return { ...createRestClient(transport, repository), graphql, kind: tokens.kind };
}
