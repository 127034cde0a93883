import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { EngineName } from "../../src/domain/agents.ts";
import { startServer } from "../sandbox/support.ts";

type Event = { type: string } & Record<string, unknown>;
type ModelOutput = { run: string } | { tool: string; input: unknown } | { answer: unknown } | { say: string };
export type Turn = ModelOutput | ((response: ServerResponse, body: string) => void);

/** The usage that every scripted turn reports. */
export const tokens = { input: 600, output: 100, cacheRead: 400, cacheWrite: 0 };

function createClaudeEvents(turn: ModelOutput, id: number, model = "claude-sonnet-5-6"): Event[] {
  const tool = (name: string, input: unknown) => [
    { type: "tool_use", id: `toolu_${id}`, name, input: {} },
    { type: "input_json_delta", partial_json: JSON.stringify(input) },
  ];
  const [content_block, delta] =
    "say" in turn
      ? [
          { type: "text", text: "" },
          { type: "text_delta", text: turn.say },
        ]
      : "run" in turn
        ? tool("Bash", { command: turn.run })
        : "tool" in turn
          ? tool(turn.tool, turn.input)
          : tool("StructuredOutput", turn.answer);
  const usage = { input_tokens: 600, cache_read_input_tokens: 400, output_tokens: 1 };
  const message = {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content: [],
    usage,
  };
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    {
      type: "message_delta",
      delta: { stop_reason: "say" in turn ? "end_turn" : "tool_use" },
      usage: { output_tokens: 100 },
    },
    { type: "message_stop" },
  ];
}

function createCodexEvents(output: ModelOutput, id: number): Event[] {
  const turn = "run" in output ? { tool: "exec_command", input: { cmd: output.run, yield_time_ms: 30_000 } } : output;
  const item =
    "tool" in turn
      ? {
          ...{ type: "custom_tool_call", call_id: `call_${id}`, name: "exec" },
          input: `text(await tools.${turn.tool}(${JSON.stringify(turn.input)}))`,
        }
      : {
          ...{ type: "message", role: "assistant" },
          content: [{ type: "output_text", text: "say" in turn ? turn.say : JSON.stringify(turn.answer) }],
        };
  const usage = {
    input_tokens: 1000,
    input_tokens_details: { cached_tokens: 400 },
    output_tokens: 100,
    total_tokens: 1100,
  };
  return [
    { type: "response.created", response: { id: `resp_${id}` } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id: `resp_${id}`, usage } },
  ];
}

export const eventFactories = { claude: createClaudeEvents, codex: createCodexEvents };

export function writeEvents(response: ServerResponse, events: Event[]): ServerResponse {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  return response;
}

export const createErrorTurn =
  (status: number, error: object = {}, headers: Record<string, string> = {}): Turn =>
  (response) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(JSON.stringify({ type: "error", error: { type: "error", message: "Scripted.", ...error } }));

export const createUsageLimitTurn = (engine: EngineName, resetsAt: number): Turn =>
  engine === "codex"
    ? createErrorTurn(429, { type: "usage_limit_reached", resets_at: resetsAt })
    : createErrorTurn(
        429,
        { type: "rate_limit_error" },
        {
          "anthropic-ratelimit-unified-status": "rejected",
          "anthropic-ratelimit-unified-reset": `${resetsAt}`,
        },
      );

/** A mock provider that answers each request with the next of `turns`, and repeats the last. */
export async function startModel(engine: EngineName, turns: Turn[]) {
  const requests: { url: string | undefined; headers: IncomingHttpHeaders; body: string }[] = [];
  const { url } = await startServer(async (request, response) => {
    const body = await text(request);
    const count = requests.push({ url: request.url, headers: request.headers, body });
    const turn = turns[Math.min(count, turns.length) - 1] as Turn;
    if (typeof turn === "function") turn(response, body);
    else writeEvents(response, eventFactories[engine](turn, count, JSON.parse(body).model)).end();
  });
  return { requests, baseUrl: engine === "codex" ? `${url}/v1` : url };
}

/** Anthropic's response to a request that its safeguards refuse. */
export const sendRefusal: Turn = (response, body) => {
  const [start] = createClaudeEvents({ say: "" }, 0, JSON.parse(body).model);
  const delta = {
    stop_reason: "refusal",
    stop_details: { type: "refusal", category: "cyber", explanation: "Declined.", fallback_credit_token: "credit" },
  };
  writeEvents(response, [
    start,
    { type: "message_delta", delta, usage: { output_tokens: 0 } },
    { type: "message_stop" },
  ]).end();
};
