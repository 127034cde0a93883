import type { TokenSourceFactory } from "../adapter.ts";
import { anthropic } from "./provider.ts";

export const createTokenSource: TokenSourceFactory<"claude"> = async ({ audience, ...ids }, options) => {
  const [{ oidcFederationProvider }, { TokenCache }] = await Promise.all([
    import("@anthropic-ai/sdk/lib/credentials/oidc-federation"),
    import("@anthropic-ai/sdk/lib/credentials/token-cache"),
  ]);
  const cache = new TokenCache(
    oidcFederationProvider({
      ...ids,
      identityTokenProvider: () => options.getIdToken(audience),
      baseURL: (options.baseUrl || anthropic.baseUrl).replace(/\/+$/, ""),
      fetch: options.fetch,
    }),
  );
  return { getToken: () => cache.getToken(), invalidateToken: () => cache.invalidate() };
};
