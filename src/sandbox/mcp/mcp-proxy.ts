// Serves each remote MCP server at `/NAME`, so that its URL and its secret stay outside the sandbox.
import { createServer, type IncomingMessage, type Server } from "node:http";
import pLimit from "p-limit";
import type { RemoteMcpServer } from "../../domain/mcp.ts";
import type { Environment } from "../../util/values.ts";
import { isRecord, tryParseJson } from "../key-proxy/json.ts";
import { Redactor } from "../key-proxy/redactor.ts";
import { readBodyText } from "../key-proxy/upstream.ts";
import { decideMessage, ERROR_CODES, filterResult, listToolNames, type RequestId, resolveCredential } from "./rules.ts";
import { sendMessage, type UpstreamResponse } from "./upstream.ts";

const MAX_CONCURRENT_REQUEST_COUNT = 8;
const MAX_WARNING_COUNT = 10;
/** A shorter secret could be a word of the protocol. */
const MIN_REDACTED_LENGTH = 8;

export interface McpProxyOptions {
  servers: readonly RemoteMcpServer[];
  secrets: Environment;
  runnerEnv: Environment;
  /** Called once for each distinct problem. `message` has no text from the sandbox or the server. */
  onWarning?: ((message: string) => void) | undefined;
}

type ProxyResponse = Partial<UpstreamResponse> & { status: number };

const createErrorResponse = (id: RequestId | undefined, code: number, message: string): ProxyResponse => ({
  status: id === undefined ? 400 : 200,
  message: { jsonrpc: "2.0", id: id ?? null, error: { code, message } },
});

function describeStatus({ name, secret }: RemoteMcpServer, status: number): string {
  const prefix = `The MCP server ${name} returned status ${status}`;
  if (status === 401 || status === 403) {
    const remedy = secret ? `Check the value of ${secret} in SHIPBOARD_CARD_SECRETS` : 'Add "secret" in "mcp-servers"';
    return `${prefix}. ${remedy}.`;
  }
  if (status === 429 || status >= 500) return `${prefix}.`;
  return `${prefix} and no MCP response. Check that its "url" is the Streamable HTTP endpoint, without a redirect.`;
}

/** Throws a `SetupError` if a secret is missing. */
export function createMcpProxy({ servers, secrets, runnerEnv, onWarning }: McpProxyOptions): Server {
  const redactor = new Redactor();
  const routes = new Map(
    servers.map((server) => {
      const credential = resolveCredential(server, secrets);
      const values = credential ? [credential.secret, credential.value] : [];
      // The last part is the token without its scheme, or the password without its user.
      for (const value of values)
        for (const part of [value, ...value.split(/[ :]/).slice(-1)]) redactor.addSecret(part);
      const credentialHeaders = credential ? { [credential.header]: credential.value } : {};
      return [`/${server.name}`, { server, credentialHeaders }];
    }),
  );
  const redactText = (text: string) => redactor.redactSecrets(text, MIN_REDACTED_LENGTH);
  const warnings = new Set<string>();
  function reportWarning(message: string): string {
    if (!warnings.has(message) && warnings.size < MAX_WARNING_COUNT) onWarning?.(message);
    warnings.add(message);
    return message;
  }

  function reportUnknownTools({ name, tools }: RemoteMcpServer, params: unknown, result: unknown): void {
    const isOnlyPage = isRecord(result) && !result.nextCursor && !(isRecord(params) && params.cursor);
    const names = listToolNames(result);
    const unknownTools = isOnlyPage ? tools.filter((tool) => !names.includes(tool)) : [];
    if (unknownTools.length === 0) return;
    reportWarning(`The MCP server ${name} has no tool ${unknownTools.join(", ")}. Correct "tools" in "mcp-servers".`);
  }

  async function handleRequest(request: IncomingMessage, signal: AbortSignal): Promise<ProxyResponse> {
    const route = routes.get(request.url ?? "");
    if (!route) return { status: 404 };
    // The protocol lets a server refuse GET, its notification stream, and DELETE, the end of a session.
    if (request.method !== "POST") return { status: 405 };
    const { server, credentialHeaders } = route;
    const decision = decideMessage(tryParseJson(await readBodyText(request)), server.tools);
    if (decision.kind === "reject") return createErrorResponse(decision.id, decision.code, decision.reason);

    const { id, method, params } = decision.message;
    const reportFailure = (message: string) => createErrorResponse(id, ERROR_CODES.internal, reportWarning(message));
    let response: UpstreamResponse;
    try {
      const url = new URL(server.url);
      const clientHeaders = request.headers;
      response = await sendMessage({ ...decision, url, clientHeaders, credentialHeaders, runnerEnv, signal });
    } catch (error) {
      signal.throwIfAborted();
      // The message of a failed tunnel quotes the URL of the runner's proxy, with its password.
      const cause = isRecord(error) && typeof error.code === "string" ? error.code : "invalid or oversized response";
      return reportFailure(`The request from the runner to the MCP server ${server.name} failed: ${cause}.`);
    }

    const { status, message } = response;
    // With these statuses a client negotiates another protocol version, or replaces an expired session.
    const isNegotiation = [400, 404, 405].includes(status) && method !== "initialize";
    const isSuccess = status < 300 && (message !== undefined || id === undefined);
    if (!isSuccess && !isNegotiation) return reportFailure(describeStatus(server, status));
    if (!message || !("result" in message)) return response;
    if (method === "tools/list") reportUnknownTools(server, params, message.result);
    return { ...response, message: { ...message, result: filterResult(method, message.result, server.tools) } };
  }

  /** Values are redacted before they are escaped, because a tool's text is often JSON itself. */
  const serializeMessage = (message: unknown) =>
    redactText(JSON.stringify(message, (_, value) => (typeof value === "string" ? redactText(value) : value)));

  const limitConcurrency = pLimit(MAX_CONCURRENT_REQUEST_COUNT);
  // The client closes idle connections. A timeout here would race with its reuse of one.
  return createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const abortController = new AbortController();
    response.on("close", () => abortController.abort());
    limitConcurrency(async () => {
      const { status, sessionId, message } = await handleRequest(request, abortController.signal);
      const body = message && serializeMessage(message);
      const headers = {
        ...(body && { "content-type": "application/json" }),
        ...(sessionId && { "mcp-session-id": redactText(sessionId) }),
      };
      response.writeHead(status, headers).end(body);
    }).catch(() => response.destroy());
  });
}
