import type { createAppAuth } from "@octokit/auth-app";

export type TokenKind = "workflow" | "app" | "personal";

/** `name` identifies the credential in error messages. */
export type CredentialInfo = { kind: TokenKind; name: string };

export type TokenSource = CredentialInfo & {
  getToken(): Promise<string>;
  /** Called when GitHub rejects `token`. Returns true if `getToken` can return another one. */
  invalidateToken(token: string): boolean;
};

/** Authenticates as the App itself: `hook` signs each request with a JWT, and corrects for clock skew. */
export type AppAuthentication = CredentialInfo & { hook: ReturnType<typeof createAppAuth>["hook"] };

export const createStaticTokenSource = (credential: CredentialInfo, token: string): TokenSource => ({
  ...credential,
  getToken: async () => token,
  invalidateToken: () => false,
});
