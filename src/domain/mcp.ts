// The entries of `mcp-servers`, which both the config and an order carry.
import { z } from "zod";

/** It runs in the agent's sandbox, and uses stdio. */
export const CommandMcpServer = z.strictObject({ kind: z.literal("command"), name: z.string(), command: z.string() });
export type CommandMcpServer = z.infer<typeof CommandMcpServer>;

/** The sandbox reaches it through a proxy that adds the secret and allows only `tools`. */
export const RemoteMcpServer = z.strictObject({
  kind: z.literal("remote"),
  name: z.string(),
  url: z.string(),
  /** A name in `SHIPBOARD_CARD_SECRETS`. */
  secret: z.string().nullable(),
  /** The header that carries the secret. Null: `Authorization`. */
  header: z.string().nullable(),
  tools: z.array(z.string()),
});
export type RemoteMcpServer = z.infer<typeof RemoteMcpServer>;

export const McpServer = z.discriminatedUnion("kind", [CommandMcpServer, RemoteMcpServer]);
export type McpServer = z.infer<typeof McpServer>;
