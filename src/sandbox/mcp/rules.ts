// Decides what passes between the sandbox and a remote MCP server, in the session-based and the stateless protocol.
import { z } from "zod";
import type { RemoteMcpServer } from "../../domain/mcp.ts";
import { SetupError } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";
import { isRecord } from "../key-proxy/json.ts";
import { createAuthorization } from "../registries/rules.ts";

export const ERROR_CODES = {
  invalidRequest: -32_600,
  methodNotFound: -32_601,
  invalidParams: -32_602,
  internal: -32_603,
};

const RequestId = z.union([z.string(), z.number()]);
export type RequestId = z.infer<typeof RequestId>;

/** Without capabilities, a server asks the sandbox for no sampling, input or roots. */
const NoCapabilities = z.object({}).optional();
const ClientInfo = z.object({ name: z.string(), version: z.string() }).optional();
const Params = z.object({
  _meta: z
    .object({
      "io.modelcontextprotocol/protocolVersion": z.string().optional(),
      "io.modelcontextprotocol/clientInfo": ClientInfo,
      "io.modelcontextprotocol/clientCapabilities": NoCapabilities,
    })
    .optional(),
});

/** Unknown keys are stripped, because a server that ignores case would take `Name` for `name`. */
const PARAMS_BY_METHOD = new Map<string, z.ZodType<Record<string, unknown> | undefined>>([
  ["initialize", Params.extend({ protocolVersion: z.string(), capabilities: NoCapabilities, clientInfo: ClientInfo })],
  ["notifications/initialized", Params.optional()],
  ["notifications/cancelled", Params.extend({ requestId: RequestId })],
  ["ping", Params.optional()],
  ["server/discover", Params.optional()],
  ["tools/list", Params.extend({ cursor: z.string().nullish() }).optional()],
  [
    "tools/call",
    Params.extend({ name: z.string(), arguments: z.unknown().optional(), requestState: z.string().optional() }),
  ],
]);

const ClientMessage = z.object({
  jsonrpc: z.literal("2.0"),
  id: RequestId.optional(),
  method: z.string(),
  params: z.unknown().optional(),
});
export type ClientMessage = z.infer<typeof ClientMessage>;

export type MessageDecision =
  | { kind: "forward"; message: ClientMessage; toolName: string | null }
  | { kind: "reject"; id: RequestId | undefined; code: number; reason: string };

export function decideMessage(json: unknown, tools: readonly string[]): MessageDecision {
  const message = ClientMessage.safeParse(json).data;
  const reject = (code: number, reason: string) => ({ kind: "reject", id: message?.id, code, reason }) as const;
  if (!message) return reject(ERROR_CODES.invalidRequest, "Expected one JSON-RPC request or notification.");
  const parsed = PARAMS_BY_METHOD.get(message.method)?.safeParse(message.params);
  if (!parsed) return reject(ERROR_CODES.methodNotFound, "The sandbox forwards only requests for tools.");
  if (!parsed.success) return reject(ERROR_CODES.invalidParams, `Invalid "params" for ${message.method}.`);
  const toolName = message.method === "tools/call" ? String(parsed.data?.name) : null;
  if (toolName !== null && !tools.includes(toolName)) {
    return reject(ERROR_CODES.invalidParams, `The tool is not in "mcp-servers". Expected one of: ${tools.join(", ")}.`);
  }
  return { kind: "forward", message: { ...message, params: parsed.data }, toolName };
}

export const listToolNames = (result: unknown): unknown[] =>
  isRecord(result) && Array.isArray(result.tools) ? result.tools.map((tool) => tool?.name) : [];

/** Hides the tools and the capabilities that `decideMessage` would reject. */
export function filterResult(method: string, result: unknown, tools: readonly string[]): unknown {
  if (!isRecord(result)) return result;
  if (method === "initialize" || method === "server/discover") return { ...result, capabilities: { tools: {} } };
  if (method !== "tools/list" || !Array.isArray(result.tools)) return result;
  return { ...result, tools: result.tools.filter((tool) => tools.includes(tool?.name)) };
}

/** Returns the header with the secret of `server`, or null if it has none. */
export function resolveCredential(server: RemoteMcpServer, secrets: Environment) {
  if (server.secret === null) return null;
  const secret = Object.hasOwn(secrets, server.secret) ? secrets[server.secret]?.trim() : undefined;
  if (!secret) {
    throw new SetupError(
      `The MCP server ${server.name} needs the secret ${server.secret}, which the card run did not receive. ` +
        `Add the line ${server.secret}=<token> to the repository secret SHIPBOARD_CARD_SECRETS, and make sure that ` +
        'shipboard-card.yml passes that secret on (in a custom job, as the input "card-secrets").',
    );
  }
  if (!/^[ -~]+$/.test(secret)) {
    throw new SetupError(
      `Invalid value for ${server.secret} in SHIPBOARD_CARD_SECRETS. Expected a token of ASCII characters, on one line.`,
    );
  }
  const header = server.header?.toLowerCase() ?? "authorization";
  return { secret, header, value: header === "authorization" ? createAuthorization(secret) : secret };
}
