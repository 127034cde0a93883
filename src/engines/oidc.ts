// Exchanges the job's GitHub OIDC token for a provider's access token. Each SDK is loaded only when it is configured.

import type { EngineName } from "../domain/agents.ts";
import type { OidcSettings } from "../domain/engines.ts";
import type { Providers } from "../domain/providers.ts";
import { isRecord } from "../sandbox/key-proxy/json.ts";
import { TokenExchangeError, type TokenSource } from "../sandbox/key-proxy/provider.ts";
import { Redactor } from "../sandbox/key-proxy/redactor.ts";
import { openUpstream, readBodyText } from "../sandbox/key-proxy/upstream.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { type Environment, SECOND } from "../util/values.ts";
import { CLI_ADAPTERS } from "./adapters.ts";

const EXCHANGE_TIMEOUT_MS = 30 * SECOND;

export interface OidcOptions {
  runnerEnv: Environment;
  /** Requests a new token from GitHub on each call, because a provider accepts each token once. */
  getIdToken(audience: string): Promise<string>;
  /** A gateway's base URL, for vendors whose API also serves the exchange. */
  baseUrl?: string | undefined;
  fetch?: typeof fetch;
}

/** A POST-only `fetch` that uses the runner's HTTPS_PROXY, as model requests do. The global one ignores it. */
export const createProxiedFetch =
  (runnerEnv: Environment): typeof fetch =>
  async (url, init) => {
    using upstream = openUpstream(String(url), "", runnerEnv, AbortSignal.timeout(EXCHANGE_TIMEOUT_MS));
    const reply = await upstream.post("", Object.fromEntries(new Headers(init?.headers)), String(init?.body));
    return new Response(await readBodyText(reply), { status: reply.statusCode ?? 502 });
  };

/** Returns undefined if `engine` uses a stored key. No token is requested before the first `getToken`. */
export async function openTokenSource<Name extends EngineName>(
  engine: Name,
  providers: Providers,
  options: OidcOptions,
): Promise<TokenSource | undefined> {
  const settings: { [Each in EngineName]: OidcSettings<Each> | null }[Name] = providers[engine];
  const { createTokenSource } = CLI_ADAPTERS[engine];
  if (!settings || !createTokenSource) return undefined;
  if (!options.runnerEnv.ACTIONS_ID_TOKEN_REQUEST_URL || !options.runnerEnv.ACTIONS_ID_TOKEN_REQUEST_TOKEN) {
    throw new SetupError(
      `providers.${engine} has type oidc, but the card run may not request an OIDC token. ` +
        "Add `id-token: write` to the job's permissions in .github/workflows/shipboard-card.yml.",
    );
  }

  const redactor = new Redactor();
  const tokens = await createTokenSource(settings, {
    baseUrl: options.baseUrl,
    fetch: options.fetch ?? createProxiedFetch(options.runnerEnv),
    async getIdToken(audience) {
      const idToken = await options.getIdToken(audience);
      redactor.addSecret(idToken);
      return idToken;
    },
  });
  return {
    invalidateToken: () => tokens.invalidateToken(),
    getToken: () =>
      tokens.getToken().catch((error: unknown) => {
        // Anthropic's errors have `statusCode`, and OpenAI's have `status`.
        const status = isRecord(error) ? (error.statusCode ?? error.status) : undefined;
        const message = redactor.redactMessage(getErrorMessage(error));
        throw new TokenExchangeError(message, typeof status === "number" ? status : undefined);
      }),
  };
}
