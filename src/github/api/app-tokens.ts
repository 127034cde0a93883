import { createPrivateKey } from "node:crypto";
import { createAppAuth } from "@octokit/auth-app";
import { z } from "zod";
import type { Login } from "../../domain/resources.ts";
import { memoize } from "../../util/cache.ts";
import { SetupError } from "../../util/errors.ts";
import { MINUTE } from "../../util/values.ts";
import { hasStatus } from "./errors.ts";
import { parseResponse, Timestamp } from "./responses.ts";
import { createRestClient, type RepositoryName } from "./rest.ts";
import type { Endpoint } from "./send-request.ts";
import type { TokenSource } from "./tokens.ts";
import { createTransport } from "./transport.ts";

export type AppCredential = { kind: "app"; clientId: string; privateKey: string };

export type AppTokenSource = TokenSource & {
  getLogin(): Promise<Login>;
  /** The installation's permissions, which lag behind the App's until an owner accepts the change. */
  getPermissions(): Promise<Record<string, string>>;
};

/**
 * Longer than the timeout of a push or a fetch, which cannot change its token. The token cache of @octokit/auth-app has
 * a margin of only one minute, so it is not used.
 */
const RENEWAL_MARGIN_MS = 11 * MINUTE;

const APP = { kind: "app", name: "The GitHub App" } as const;
const CREATE_TOKEN_ROUTE = "POST /app/installations/{installation_id}/access_tokens";

const Installation = z.object({ id: z.int(), app_slug: z.string(), permissions: z.record(z.string(), z.string()) });
const InstallationToken = z.object({ token: z.string(), expires_at: Timestamp });

/** Installation tokens that are limited to `repository` and to its owner's boards. */
export function createAppTokenSource(
  endpoint: Endpoint,
  { clientId, privateKey }: AppCredential,
  repository: RepositoryName,
  onSecret: (secret: string) => void,
): AppTokenSource {
  const getTransport = memoize(1, async () => {
    const appId = clientId.trim();
    return createTransport(endpoint, { ...APP, hook: createAppAuth({ appId, privateKey: parseKey(privateKey) }).hook });
  });
  const handleError = (error: unknown): never => {
    throw translateAppError(error, repository);
  };
  const getInstallation = memoize(1, async () =>
    createRestClient(await getTransport(), repository)
      .get("GET /repos/{owner}/{repo}/installation", {}, Installation)
      .catch(handleError),
  );

  // Callers that invalidate the same token share one renewal, because `generation` is the cache key.
  let current: z.infer<typeof InstallationToken> | undefined;
  let generation = 0;
  const createToken = memoize(1, async (_generation: number) => {
    const parameters = { installation_id: (await getInstallation()).id, repositories: [repository.repo] };
    const send = await getTransport();
    const { data } = await send({ route: CREATE_TOKEN_ROUTE, parameters, effect: "idempotent" }).catch(handleError);
    current = parseResponse(InstallationToken, data, CREATE_TOKEN_ROUTE);
    onSecret(current.token);
    return current.token;
  });
  const invalidateToken = (token: string) => {
    if (current?.token === token) {
      current = undefined;
      generation++;
    }
    return true;
  };

  return {
    ...APP,
    invalidateToken,
    getToken() {
      if (current && current.expires_at - Date.now() < RENEWAL_MARGIN_MS) invalidateToken(current.token);
      return createToken(generation);
    },
    getLogin: async () => `${(await getInstallation()).app_slug}[bot]`,
    getPermissions: async () => (await getInstallation()).permissions,
  };
}

/** Validates `pem`, and returns it in the PKCS #8 format that Web Crypto imports. */
function parseKey(pem: string): string {
  try {
    return String(createPrivateKey(pem.trim().replaceAll("\\n", "\n")).export({ type: "pkcs8", format: "pem" }));
  } catch {
    throw new SetupError(
      "SHIPBOARD_APP_KEY is not a private key. Store the App's whole .pem file in it, with its BEGIN and END lines.",
    );
  }
}

function translateAppError(error: unknown, { owner, repo }: RepositoryName): unknown {
  if (hasStatus(error, 401) || (hasStatus(error, 404) && /integration/i.test(error.message))) {
    return new SetupError(
      `GitHub refuses the App's key (${error.message}). ` +
        "Check that SHIPBOARD_APP_KEY and the variable SHIPBOARD_APP_CLIENT_ID belong to the same App.",
    );
  }
  if (!hasStatus(error, 403, 404, 422)) return error;
  return new SetupError(
    `The GitHub App has no access to ${owner}/${repo} (${error.message}). ` +
      "Install it on this repository, from the App's settings.",
  );
}
