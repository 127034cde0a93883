import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { CredentialName, Usage } from "../../domain/agents.ts";
import type { Entry } from "./prompts.ts";

export type Tokens = Omit<Usage, "usd">;

export type ModelAction =
  | { kind: "command"; command: string }
  | { kind: "read"; path: string }
  | { kind: "answer"; answer: object }
  | { kind: "text"; text: string };

export type ModelError =
  | { kind: "usage-limit"; resetsAt: number }
  | { kind: "overloaded" | "unauthorized" }
  | { kind: "invalid"; message: string };

export type ParsedRequest = {
  model: string;
  session: string;
  entries: Entry[];
  answerSchema: unknown;
  schemaError: string | null;
  respond(action: ModelAction, tokens: Tokens): Response;
};

/** One vendor's protocol. */
export interface VendorProtocol {
  /** The path of the base URL that the CLI expects. */
  basePath: string;
  path: string;
  origin: string;
  /** For each credential: its header, the prefix of the header's value, and the only key that is accepted. */
  credentials: readonly { name: CredentialName; header: string; prefix: string; fakeKey: string }[];
  /** Throws a ZodError for a body that the vendor would reject. */
  read(c: Context, body: unknown): ParsedRequest;
  sendError(c: Context, error: ModelError): Response;
}

export const sendEvents = (c: Context, events: readonly ({ type: string } & Record<string, unknown>)[]): Response =>
  streamSSE(c, async (stream) => {
    for (const event of events) await stream.writeSSE({ event: event.type, data: JSON.stringify(event) });
  });

export const generateId = (prefix: string): string => `${prefix}_${crypto.randomUUID().replaceAll("-", "")}`;
