// The allowlist of a Messages request: what the pinned Claude Code sends. Nothing here runs a tool at the provider,
// fetches a URL, reads stored state or changes the price.
import { z } from "zod";

const CacheControl = z
  .strictObject({ type: z.literal("ephemeral"), ttl: z.enum(["5m", "1h"]).optional() })
  .nullable()
  .optional();

const createBlockSchema = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape, cache_control: CacheControl });

const InlineSource = z.strictObject({ type: z.enum(["base64", "text"]), media_type: z.string(), data: z.string() });
const Text = createBlockSchema("text", { text: z.string() });
const Image = createBlockSchema("image", { source: InlineSource });
const Document = createBlockSchema("document", { source: InlineSource, title: z.string().optional() });
const ToolResult = createBlockSchema("tool_result", {
  tool_use_id: z.string(),
  content: z.union([z.string(), z.array(z.discriminatedUnion("type", [Text, Image, Document]))]).optional(),
  is_error: z.boolean().optional(),
});

// The CLI echoes these from earlier responses. Unknown fields are stripped, so that an API addition fails no run.
const AssistantBlock = z.discriminatedUnion("type", [
  Text.strip(),
  createBlockSchema("tool_use", { id: z.string(), name: z.string(), input: z.unknown() }).strip(),
  createBlockSchema("thinking", { thinking: z.string(), signature: z.string().optional() }).strip(),
  createBlockSchema("redacted_thinking", { data: z.string() }).strip(),
]);

const OutputConfig = z
  .strictObject({ effort: z.enum(["low", "medium", "high", "xhigh", "max"]).optional() })
  .optional();
const createContentSchema = <Block extends z.ZodType>(block: Block) => z.union([z.string(), z.array(block)]);

const Message = z.discriminatedUnion("role", [
  z.strictObject({
    role: z.literal("user"),
    content: createContentSchema(z.discriminatedUnion("type", [Text, Image, Document, ToolResult])),
  }),
  z.strictObject({ role: z.literal("assistant"), content: createContentSchema(AssistantBlock) }),
  z.strictObject({ role: z.literal("system"), content: createContentSchema(Text), output_config: OutputConfig }),
]);

const ClientTool = z.strictObject({
  name: z.string(),
  description: z.string().optional(),
  input_schema: z.unknown(),
  cache_control: CacheControl,
});

export const MessagesRequest = z.strictObject({
  model: z.string(),
  messages: z.array(Message).optional(),
  system: createContentSchema(Text).optional(),
  tools: z.array(ClientTool).optional(),
  metadata: z.strictObject({ user_id: z.string() }).optional(),
  max_tokens: z.int().positive().optional(),
  thinking: z
    .strictObject({
      type: z.enum(["adaptive", "enabled", "disabled"]),
      budget_tokens: z.int().optional(),
      display: z.string().optional(),
    })
    .optional(),
  temperature: z.number().optional(),
  context_management: z
    .strictObject({
      edits: z.array(z.strictObject({ type: z.literal("clear_thinking_20251015"), keep: z.literal("all") })),
    })
    .optional(),
  output_config: OutputConfig,
  // Issued with a refusal. The fallback model then reads the same prompt at the cache price.
  fallback_credit_token: z
    .union([z.string(), z.strictObject({ token: z.string(), mode: z.string().optional() })])
    .optional(),
  stream: z.boolean().optional(),
});

const STAINLESS_HEADERS = [
  "arch",
  "lang",
  "os",
  "package-version",
  "retry-count",
  "runtime",
  "runtime-version",
  "timeout",
];

export const OAUTH_BETA = "oauth-2025-04-20";

export const REQUEST_HEADERS = {
  "anthropic-beta": [
    "claude-code-20250219",
    "context-1m-2025-08-07",
    "context-management-2025-06-27",
    "effort-2025-11-24",
    "extended-cache-ttl-2025-04-11",
    "fallback-credit-2026-06-01",
    "interleaved-thinking-2025-05-14",
    OAUTH_BETA,
    "per-turn-control-2026-07-01",
    "thinking-display-updates-2026-08-18",
    "thinking-token-count-2026-05-13",
  ],
  "anthropic-version": ["2023-06-01"],
  "anthropic-dangerous-direct-browser-access": ["true"],
  "x-app": ["cli"],
  "x-claude-code-session-id": "any",
  ...Object.fromEntries(STAINLESS_HEADERS.map((name) => [`x-stainless-${name}`, "any" as const])),
} as const;
