// The allowlist of a Responses request: what the pinned Codex sends. Nothing here runs a tool at the provider,
// fetches a URL, reads stored state or changes the price.
import { z } from "zod";

const OptionalString = z.string().nullish();
const createSchema = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const toolFields = { name: z.string(), description: OptionalString, defer_loading: z.boolean().optional() };
const FunctionTool = createSchema("function", {
  ...toolFields,
  strict: z.boolean().optional(),
  parameters: z.unknown(),
});
const CustomTool = createSchema("custom", {
  ...toolFields,
  format: createSchema("grammar", { syntax: z.string(), definition: z.string() }).optional(),
});
const ClientTools = z.array(
  z.discriminatedUnion("type", [
    FunctionTool,
    CustomTool,
    createSchema("namespace", {
      ...toolFields,
      tools: z.array(z.discriminatedUnion("type", [FunctionTool, CustomTool])),
    }),
    createSchema("tool_search", {
      execution: z.literal("client"),
      description: OptionalString,
      parameters: z.unknown(),
    }),
  ]),
);

const Content = z.array(
  z.discriminatedUnion("type", [
    createSchema("input_text", { text: z.string() }),
    createSchema("input_image", { image_url: z.string().startsWith("data:"), detail: OptionalString }),
    // Codex echoes these two lists from the response. Without server tools and `include`, both are empty.
    createSchema("output_text", {
      text: z.string(),
      annotations: z.tuple([]).catch([]).optional(),
      logprobs: z.tuple([]).catch([]).optional(),
    }),
  ]),
);
const ReasoningText = z.array(
  z.strictObject({ type: z.enum(["summary_text", "reasoning_text", "text"]), text: z.string() }),
);

/** Every item has a type and content of its own: an `id` alone would be a reference to stored state. */
const itemFields = { id: OptionalString, status: OptionalString, encrypted_content: OptionalString };
const callFields = { ...itemFields, call_id: OptionalString, name: OptionalString, namespace: OptionalString };
const Output = z.union([z.string(), Content]);
const effort = z.enum(["none", "minimal", "low", "medium", "high", "xhigh"]).nullish();

const Item = z.discriminatedUnion("type", [
  createSchema("message", { ...itemFields, role: z.string(), content: Content, phase: OptionalString }),
  createSchema("additional_tools", { ...itemFields, role: z.string(), tools: ClientTools }),
  createSchema("reasoning", { ...itemFields, summary: ReasoningText, content: ReasoningText.nullish() }),
  createSchema("function_call", {
    ...callFields,
    arguments: z.string(),
    encrypted_function_args: z.array(z.string()).optional(),
  }),
  createSchema("function_call_output", { ...callFields, output: Output }),
  createSchema("custom_tool_call", { ...callFields, input: z.string() }),
  createSchema("custom_tool_call_output", { ...callFields, output: Output }),
  createSchema("tool_search_call", { ...callFields, execution: z.literal("client"), arguments: z.unknown() }),
  createSchema("tool_search_output", { ...callFields, execution: z.literal("client"), tools: ClientTools }),
  createSchema("configuration_update", { reasoning: z.strictObject({ effort }) }),
]);

export const ResponsesRequest = z.strictObject({
  model: z.string(),
  stream: z.boolean().optional(),
  input: z.array(Item).optional(),
  tools: ClientTools.optional(),
  tool_choice: z.enum(["auto", "none"]).optional(),
  parallel_tool_calls: z.boolean().optional(),
  reasoning: z.strictObject({ effort, summary: OptionalString, context: OptionalString }).nullish(),
  // The API's default is true.
  store: z.literal(false).default(false),
  include: z.array(z.literal("reasoning.encrypted_content")).optional(),
  prompt_cache_key: z.string().optional(),
  text: z
    .strictObject({
      verbosity: z.string().optional(),
      format: createSchema("json_schema", { strict: z.boolean(), schema: z.unknown(), name: z.string() }).optional(),
    })
    .optional(),
  client_metadata: z.record(z.string(), z.string()).optional(),
});

export const REQUEST_HEADERS = {
  originator: ["codex_exec"],
  "session-id": "any",
  "thread-id": "any",
  "x-client-request-id": "any",
  "x-codex-beta-features": ["remote_compaction_v2"],
  "x-codex-exclude": ["tools", "usage.attribution"],
  "x-codex-exclude-stream-fields": ["delta.sequence_number", "reasoning.added.encrypted_content"],
  "x-codex-turn-metadata": "any",
  "x-codex-turn-state": "any",
  "x-codex-window-id": "any",
  "x-openai-internal-codex-responses-lite": ["true"],
} as const;
