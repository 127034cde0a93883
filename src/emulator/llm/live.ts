import type { Context } from "hono";
import { proxy } from "hono/proxy";
import type { CredentialName } from "../../domain/agents.ts";
import type { VendorProtocol } from "./protocol.ts";

/** Forwards requests to a real model. The real keys stay in this process, and jobs get only fake ones. */
export type Live = { keys: Partial<Record<CredentialName, string>>; origin?: string };

export async function forwardRequest(
  c: Context,
  protocol: VendorProtocol,
  credential: VendorProtocol["credentials"][number],
  live: Live,
  done: () => void,
) {
  const key = live.keys[credential.name];
  if (!key) return protocol.sendError(c, { kind: "unauthorized" });
  const { pathname, search } = new URL(c.req.url);
  const { host: _, connection: __, ...headers } = c.req.header();
  const reply = await proxy(`${live.origin ?? protocol.origin}${pathname}${search}`, {
    method: "POST",
    headers: { ...headers, [credential.header]: credential.prefix + key },
    body: await c.req.text(),
    signal: c.req.raw.signal,
  });
  return new Response(reply.body?.pipeThrough(new TransformStream({ flush: done })), reply);
}
