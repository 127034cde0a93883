import type { Context } from "hono";
import { z } from "zod";
import type { Entry } from "./prompts.ts";
import { generateId, type ModelAction, sendEvents, type Tokens, type VendorProtocol } from "./protocol.ts";
import { findOpenAiSchemaError } from "./schema-rules.ts";

const Item = z.object({
  type: z.string(),
  role: z.string().optional(),
  input: z.string().optional(),
  content: z.array(z.object({ text: z.string().default("") })).nullish(),
});

const Body = z.object({
  model: z.string(),
  input: z.array(Item),
  text: z.object({ format: z.object({ schema: z.unknown() }).optional() }).optional(),
});

const READ_CALL = /^const path = (".*");$/m;

/** Codex has no tool that reads a file. */
const createReadProgram = (path: string) => `const path = ${JSON.stringify(path)};
text(await tools.exec_command({ cmd: "cat '" + path.replaceAll("'", "'\\\\''") + "'" }));`;

function parseEntries({ type, role, content, input }: z.infer<typeof Item>): Entry[] {
  const [, path] = READ_CALL.exec(input ?? "") ?? [];
  if (path) return [{ kind: "read", path: JSON.parse(path) }];
  if (type.endsWith("_call_output")) return [{ kind: "ran" }];
  return role === "user" ? (content ?? []).map(({ text }) => ({ kind: "said", text })) : [];
}

/** Codex returns while a command is still running, so the script polls until it exits. */
const createCommandProgram = (command: string) => `// @exec: {"yield_time_ms": 3600000}
let state = await tools.exec_command({ cmd: ${JSON.stringify(command)}, yield_time_ms: 30000 });
text(state);
while (state.session_id) text(state = await tools.write_stdin({ session_id: state.session_id, yield_time_ms: 30000 }));`;

function toOutputItem(action: ModelAction) {
  if (action.kind === "command" || action.kind === "read") {
    return {
      type: "custom_tool_call",
      call_id: generateId("call"),
      name: "exec",
      input: action.kind === "read" ? createReadProgram(action.path) : createCommandProgram(action.command),
    };
  }
  const text = action.kind === "text" ? action.text : JSON.stringify(action.answer);
  return { type: "message", role: "assistant", content: [{ type: "output_text", text }] };
}

function sendResponse(c: Context, model: string, action: ModelAction, tokens: Tokens): Response {
  const response = { id: generateId("resp"), model };
  const input = tokens.input + tokens.cacheRead + tokens.cacheWrite;
  const usage = {
    input_tokens: input,
    input_tokens_details: { cached_tokens: tokens.cacheRead },
    output_tokens: tokens.output,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: input + tokens.output,
  };
  return sendEvents(c, [
    { type: "response.created", response },
    { type: "response.output_item.done", item: toOutputItem(action) },
    { type: "response.completed", response: { ...response, usage } },
  ]);
}

export const codex: VendorProtocol = {
  basePath: "/v1",
  path: "/v1/responses",
  origin: "https://api.openai.com",
  credentials: [
    { name: "OPENAI_API_KEY", header: "authorization", prefix: "Bearer ", fakeKey: "sk-proj-REHEARSAL-SECRET" },
  ],

  read(c, json) {
    const { model, input, text } = Body.parse(json);
    return {
      model,
      session: c.req.header("session-id") ?? "",
      entries: input.flatMap(parseEntries),
      answerSchema: text?.format?.schema,
      schemaError: text?.format ? findOpenAiSchemaError(text.format.schema) : null,
      respond: (action, tokens) => sendResponse(c, model, action, tokens),
    };
  },

  sendError(c, error) {
    switch (error.kind) {
      case "usage-limit": {
        const message = "The usage limit has been reached";
        return c.json({ error: { type: "usage_limit_reached", message, resets_at: error.resetsAt } }, 429);
      }
      case "overloaded":
        return c.json({ error: { code: "server_is_overloaded", message: "The server is overloaded." } }, 503);
      case "unauthorized":
        return c.json({ error: { code: "invalid_api_key", message: "Incorrect API key provided." } }, 401);
      case "invalid":
        return c.json({ error: { type: "invalid_request_error", message: error.message } }, 400);
    }
  },
};
