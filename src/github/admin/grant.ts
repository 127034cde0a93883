import type { Endpoint } from "../api/send-request.ts";
import type { TokenSource } from "../api/tokens.ts";
import { createTransport } from "../api/transport.ts";

/** The permissions of a token, as far as GitHub reports them. */
export type Grant =
  | { kind: "app"; permissions: Record<string, string> }
  | { kind: "classic"; scopes: string[] }
  | { kind: "fine-grained" | "workflow" };

export async function readTokenGrant(endpoint: Endpoint, tokens: TokenSource): Promise<Grant> {
  if (tokens.kind === "workflow") return { kind: "workflow" };
  const { headers } = await createTransport(endpoint, tokens)({ route: "GET /user", effect: "none" });
  const scopes = headers["x-oauth-scopes"];
  if (scopes === undefined) return { kind: "fine-grained" };
  return { kind: "classic", scopes: scopes.match(/[^,\s]+/g) ?? [] };
}
