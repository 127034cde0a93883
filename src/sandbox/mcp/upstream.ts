// Sends one message to a remote MCP server, and reads its response.
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { createParser } from "eventsource-parser";
import type { Environment } from "../../util/values.ts";
import { isRecord, tryParseJson } from "../key-proxy/json.ts";
import { openUpstream, readBodyChunks, readBodyText } from "../key-proxy/upstream.ts";
import { LOCAL_HOST_PATTERN } from "../network/local-names.ts";
import type { ClientMessage } from "./rules.ts";

const FORWARDED_HEADER = /^mcp-(session-id|protocol-version|param-.+)$/;

export interface UpstreamRequest {
  url: URL;
  message: ClientMessage;
  toolName: string | null;
  clientHeaders: IncomingHttpHeaders;
  credentialHeaders: Readonly<Record<string, string>>;
  runnerEnv: Environment;
  signal: AbortSignal;
}

export interface UpstreamResponse {
  status: number;
  sessionId: string | undefined;
  /** The JSON-RPC response. Undefined if the body has none. */
  message: Record<string, unknown> | undefined;
}

const isResponse = (json: unknown): json is Record<string, unknown> =>
  isRecord(json) && json.jsonrpc === "2.0" && ("result" in json || "error" in json);

/** Skips the notifications before the response. A server may leave the stream open after it. */
async function readEventStream(body: IncomingMessage): Promise<unknown> {
  let response: unknown;
  const parser = createParser({
    onEvent({ data }) {
      response ??= [tryParseJson(data)].find(isResponse);
    },
  });
  for await (const chunk of readBodyChunks(body)) {
    parser.feed(chunk);
    if (response) break;
  }
  return response;
}

export async function sendMessage(request: UpstreamRequest): Promise<UpstreamResponse> {
  const { url, message, toolName, clientHeaders } = request;
  const proxyEnv = LOCAL_HOST_PATTERN.test(url.hostname) ? {} : request.runnerEnv;
  using upstream = openUpstream(url.origin + url.search, url.pathname, proxyEnv, request.signal);
  const headers = {
    ...Object.fromEntries(Object.entries(clientHeaders).filter(([name]) => FORWARDED_HEADER.test(name))),
    // A gateway routes by these two headers, so they come from the message that was checked.
    "mcp-method": message.method,
    ...(toolName !== null && { "mcp-name": toolName }),
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    "user-agent": "shipboard",
    ...request.credentialHeaders,
  };
  const response = await upstream.post("", headers, JSON.stringify(message));
  const json = response.headers["content-type"]?.startsWith("text/event-stream")
    ? await readEventStream(response)
    : tryParseJson(await readBodyText(response));
  response.destroy();
  return {
    status: response.statusCode ?? 502,
    sessionId: response.headers["mcp-session-id"]?.toString(),
    message: isResponse(json) ? json : undefined,
  };
}
