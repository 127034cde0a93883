import type { Context } from "hono";
import type { UnofficialStatusCode } from "hono/utils/http-status";
import { z } from "zod";
import type { Entry } from "./prompts.ts";
import { generateId, type ModelAction, sendEvents, type Tokens, type VendorProtocol } from "./protocol.ts";
import { findAnthropicSchemaError } from "./schema-rules.ts";

const Block = z.object({
  type: z.string(),
  text: z.string().optional(),
  name: z.string().optional(),
  input: z.unknown().optional(),
});
const ReadCall = z.object({ name: z.literal("Read"), input: z.object({ file_path: z.string() }) });

const Body = z.object({
  model: z.string(),
  stream: z.boolean().default(false),
  messages: z.array(z.object({ role: z.string(), content: z.union([z.string(), z.array(Block)]) })),
  tools: z.array(z.object({ name: z.string(), input_schema: z.unknown() })).default([]),
});
type Body = z.infer<typeof Body>;

function parseBlock(role: string, block: z.infer<typeof Block>): Entry[] {
  if (role === "user")
    return [block.type === "tool_result" ? { kind: "ran" } : { kind: "said", text: block.text ?? "" }];
  const path = ReadCall.safeParse(block).data?.input.file_path;
  return path === undefined ? [] : [{ kind: "read", path }];
}

const parseEntries = ({ messages }: Body): Entry[] =>
  messages.flatMap(({ role, content }) =>
    (typeof content === "string" ? [{ type: "text", text: content }] : content).flatMap((block) =>
      parseBlock(role, block),
    ),
  );

function toContentBlock(action: ModelAction) {
  if (action.kind === "text") {
    const { text } = action;
    return { whole: { type: "text", text }, empty: { text: "" }, delta: { type: "text_delta", text } };
  }
  const [name, input] =
    action.kind === "command"
      ? ["Bash", { command: action.command }]
      : action.kind === "read"
        ? ["Read", { file_path: action.path }]
        : ["StructuredOutput", action.answer];
  return {
    whole: { type: "tool_use", id: generateId("toolu"), name, input },
    empty: { input: {} },
    delta: { type: "input_json_delta", partial_json: JSON.stringify(input) },
  };
}

function sendResponse(c: Context, { model, stream }: Body, action: ModelAction, tokens: Tokens): Response {
  const { whole: completeValue, empty, delta } = toContentBlock(action);
  const message = { id: generateId("msg"), type: "message", role: "assistant", model };
  const ending = { stop_reason: action.kind === "text" ? "end_turn" : "tool_use" };
  const usage = {
    input_tokens: tokens.input,
    cache_read_input_tokens: tokens.cacheRead,
    cache_creation_input_tokens: tokens.cacheWrite,
    output_tokens: tokens.output,
  };
  if (!stream) return c.json({ ...message, ...ending, content: [completeValue], usage });
  return sendEvents(c, [
    { type: "message_start", message: { ...message, content: [], usage: { ...usage, output_tokens: 1 } } },
    { type: "content_block_start", index: 0, content_block: { ...completeValue, ...empty } },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: ending, usage: { output_tokens: tokens.output } },
    { type: "message_stop" },
  ]);
}

const createErrorBody = (type: string, message: string) => ({ type: "error", error: { type, message } });

export const claude: VendorProtocol = {
  basePath: "",
  path: "/v1/messages",
  origin: "https://api.anthropic.com",
  credentials: [
    { name: "ANTHROPIC_API_KEY", header: "x-api-key", prefix: "", fakeKey: "sk-ant-api03-REHEARSAL-SECRET" },
    {
      name: "CLAUDE_CODE_OAUTH_TOKEN",
      header: "authorization",
      prefix: "Bearer ",
      fakeKey: "sk-ant-oat01-REHEARSAL-SECRET",
    },
  ],

  read(c, json) {
    const body = Body.parse(json);
    return {
      model: body.model,
      session: c.req.header("x-claude-code-session-id") ?? "",
      entries: parseEntries(body),
      answerSchema: body.tools.find(({ name }) => name === "StructuredOutput")?.input_schema,
      schemaError: body.tools.map((tool) => findAnthropicSchemaError(tool.input_schema)).find(Boolean) ?? null,
      respond: (action, tokens) => sendResponse(c, body, action, tokens),
    };
  },

  sendError(c, error) {
    switch (error.kind) {
      case "usage-limit":
        return c.json(
          createErrorBody("rate_limit_error", "This request would exceed your account's rate limit."),
          429,
          {
            "anthropic-ratelimit-unified-status": "rejected",
            "anthropic-ratelimit-unified-reset": String(error.resetsAt),
            "anthropic-ratelimit-unified-representative-claim": "five_hour",
          },
        );
      case "overloaded":
        return c.json(createErrorBody("overloaded_error", "Overloaded"), 529 as UnofficialStatusCode);
      case "unauthorized":
        return c.json(createErrorBody("authentication_error", "invalid x-api-key"), 401);
      case "invalid":
        return c.json(createErrorBody("invalid_request_error", error.message), 400);
    }
  },
};
