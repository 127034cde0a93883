import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CLI_ADAPTERS } from "../../src/engines/adapters.ts";
import { anthropic } from "../../src/engines/claude/provider.ts";
import { openai } from "../../src/engines/codex/provider.ts";
import { admitRequest, filterRequestHeaders } from "../../src/sandbox/key-proxy/admission.ts";
import { classifyResponse, getBackoffMs } from "../../src/sandbox/key-proxy/classify-error.ts";
import { Redactor } from "../../src/sandbox/key-proxy/redactor.ts";

const getVerdict = (provider, request: object) =>
  admitRequest(provider, JSON.stringify({ model: "m", ...request })).kind;
const classify = (provider, reply) => classifyResponse(provider, { headers: {}, ...reply }, now, (message) => message);

const url = "https://example.com/?data";
const createClaudeRequest = (...content: object[]) => ({ messages: [{ role: "user", content }] });
const createCodexRequest = (...content: object[]) => ({ input: [{ type: "message", role: "user", content }] });
const remoteImage = { type: "image", source: { type: "url", url } };

test.each([
  { tools: [{ type: "web_fetch_20250910", name: "web_fetch" }] },
  { mcp_servers: [{ url }] },
  { container: "container_1" },
  { speed: "fast" },
  createClaudeRequest(remoteImage),
  createClaudeRequest({ type: "tool_result", tool_use_id: "t", content: [remoteImage] }),
  createClaudeRequest({ type: "document", source: { type: "content", content: [remoteImage] } }),
  createClaudeRequest({ type: "document", source: { type: "file", file_id: "file_1" } }),
  createClaudeRequest({ type: "server_tool_use", name: "web_fetch", input: { url } }),
  createClaudeRequest({
    type: "tool_addition",
    tool: { type: "tool_definition", definition: { type: "web_fetch_20250910" } },
  }),
  {
    messages: [
      { role: "assistant", content: [{ type: "server_tool_use", id: "s", name: "web_fetch", input: { url } }] },
    ],
  },
  { tools: [{ type: "web_search_20250305", name: "web_search", input_schema: {} }] },
  { context_management: { edits: [{ type: "compact_20260112" }] } },
  { compaction: { type: "summarize" } },
  { fallbacks: [{ model: "claude-fable-5-2", speed: "fast" }] },
  { thread: { type: "create" } },
  { inference_geo: "us" },
  { a_future_field: true },
])("the Anthropic allowlist rejects %j", (request) => expect(getVerdict(anthropic, request)).toBe("rejected"));

test.each([
  { tools: [{ type: "mcp", server_url: url }] },
  { tools: [{ type: "tool_search" }] },
  {
    input: [
      {
        type: "additional_tools",
        role: "developer",
        tools: [{ type: "namespace", name: "n", tools: [{ type: "web_search" }] }],
      },
    ],
  },
  createCodexRequest({ type: "input_image", image_url: url }),
  createCodexRequest({ type: "input_file", file_url: url }),
  createCodexRequest({ type: "input_file", file_id: "file_1" }),
  { input: [{ type: "item_reference", id: "msg_1" }] },
  { previous_response_id: "resp_1" },
  { background: true },
  { service_tier: "priority" },
  { input: [{ type: "configuration_update", reasoning: {}, tools: [{ type: "web_search" }] }] },
  { input: [{ id: "msg_1" }] },
  { input: [{ type: "message", id: "msg_1" }] },
  { store: true },
  { reasoning: { mode: "pro" } },
  { a_future_field: true },
])("the OpenAI allowlist rejects %j", (request) => expect(getVerdict(openai, request)).toBe("rejected"));

test("a session of 1,000 turns is admitted, and a request of a million values is not validated", () => {
  const turn = [
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "" },
        { type: "tool_use", id: "t", name: "Bash", input: { command: "" } },
      ],
    },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "t", content: "" }] },
  ];
  expect(getVerdict(anthropic, { messages: Array(1_000).fill(turn).flat() })).toBe("admitted");
  const oversized = JSON.stringify({ model: "m", messages: Array(1_000_000).fill(0) });
  expect(admitRequest(anthropic, oversized)).toMatchObject({
    reason: expect.stringContaining("more than 200000 JSON values"),
  });
});

test("a rejection names the path of what is not allowlisted", () => {
  const request = JSON.stringify({
    model: "m",
    ...createClaudeRequest({ type: "text", text: "" }, { type: "tool_addition" }),
  });
  expect(admitRequest(anthropic, request)).toMatchObject({
    reason: expect.stringContaining("body.messages.0.content.1.type"),
  });
});

test("unlisted headers and betas are dropped, and no caller can omit what authentication needs", () => {
  const incoming = { "anthropic-beta": "inline-tools-2026-09-15, effort-2025-11-24", "anthropic-workspace-id": "w" };
  const { headers, dropped } = filterRequestHeaders(anthropic, incoming);
  expect(dropped).toEqual(["anthropic-beta: inline-tools-2026-09-15", "anthropic-workspace-id"]);
  expect(anthropic.authenticate(headers, "CLAUDE_CODE_OAUTH_TOKEN", "token")).toEqual({
    "anthropic-beta": "effort-2025-11-24,oauth-2025-04-20",
    "anthropic-version": "2023-06-01",
    authorization: "Bearer token",
  });
});

test("schemas and tool input may use any field name", () => {
  const schema = { properties: { source: { type: "string" }, file_id: { type: "string" }, image_url: {} } };
  const toAnthropic = {
    tools: [{ name: "a", input_schema: schema }],
    messages: [{ role: "assistant", content: [{ type: "tool_use", id: "t", name: "a", input: remoteImage }] }],
  };
  const format = { type: "json_schema", name: "a", strict: true, schema };
  const toOpenai = { tools: [{ type: "function", name: "a", parameters: schema }], text: { format } };
  expect([getVerdict(anthropic, toAnthropic), getVerdict(openai, toOpenai)]).toEqual(["admitted", "admitted"]);
});

const now = Date.parse("2027-01-05T12:00Z");
const createUsageLimit = (until: number) => ({ kind: "usage-limit", until });
const withCause = (kind: string, cause: string) => ({ kind, error: expect.objectContaining({ cause }) });
const [noCredit, overloaded] = [withCause("unauthorized", "no-credit"), withCause("overloaded", "overloaded")];
const createRejection = (cause: string) => withCause("rejected", cause);
const tooOld = "Claude Code 2.1.1 does not support this model; version 2.1.400 or newer is required.";
const rejected = { "anthropic-ratelimit-unified-status": "rejected" };
const monthly = "You have reached your specified API usage limits. You will regain access on 2027-02-01 at 00:00 UTC.";
const ofTier =
  "You have reached your API usage limits: your organization has crossed its monthly API usage threshold. " +
  "You will regain access on 2027-02-01 at 00:00 UTC.";

test.each([
  ["claude", 429, {}, { type: "rate_limit_error", message: ofTier }, createUsageLimit(Date.parse("2027-02-01T00:00Z"))],
  [
    "claude",
    429,
    { ...rejected, "anthropic-ratelimit-unified-reset": `${now / 1000 + 3}` },
    {},
    createUsageLimit(now + 3000),
  ],
  ["claude", 429, rejected, {}, createUsageLimit(now + 1_800_000)],
  ["claude", 200, rejected, undefined, undefined],
  ["claude", 429, { "retry-after": "3600" }, {}, createUsageLimit(now + 3_600_000)],
  ["claude", 429, { "retry-after": "5" }, {}, overloaded],
  ["claude", 400, {}, { message: monthly }, createUsageLimit(Date.parse("2027-02-01T00:00Z"))],
  ["claude", 400, {}, { message: `Unknown field: ${monthly}` }, createRejection("other")],
  ["claude", 400, {}, { message: "Your credit balance is too low to access the API." }, noCredit],
  ["claude", 200, {}, { type: "overloaded_error" }, overloaded],
  ["codex", 429, {}, { type: "usage_limit_reached", resets_at: now / 1000 + 60 }, createUsageLimit(now + 60_000)],
  ["codex", 429, {}, { type: "usage_limit_reached", resets_at: 1 }, createUsageLimit(now + 1000)],
  ["codex", 429, {}, { code: "insufficient_quota" }, noCredit],
  ["codex", 429, {}, { code: "project_spend_limit_exceeded" }, noCredit],
  ["codex", 200, {}, { code: "credit_balance_exhausted" }, noCredit],
  ["codex", 400, {}, { message: "usage_limit_reached" }, createRejection("other")],
  ["codex", 200, {}, { code: "server_is_overloaded" }, overloaded],
  ["codex", 402, {}, {}, noCredit],
  ["claude", 401, {}, { message: "invalid x-api-key" }, withCause("unauthorized", "invalid-credential")],
  [
    "claude",
    403,
    {},
    { message: "This key may not use the model claude-opus-5-6." },
    createRejection("model-not-allowed"),
  ],
  [
    "claude",
    404,
    {},
    { type: "not_found_error", message: "model: claude-opus-9" },
    createRejection("model-not-allowed"),
  ],
  [
    "claude",
    400,
    {},
    { message: "Your organization must have data retention enabled." },
    createRejection("retention-required"),
  ],
  ["claude", 400, {}, { message: tooOld }, createRejection("cli-too-old")],
  ["claude", 400, {}, { message: "prompt is too long: 1200000 tokens" }, createRejection("request-too-large")],
  ["claude", 413, {}, { type: "request_too_large" }, createRejection("request-too-large")],
  ["claude", 529, { "retry-after": "600" }, {}, { ...overloaded, retryAt: now + 600_000 }],
  ["codex", 403, {}, { code: "model_not_found" }, createRejection("model-not-allowed")],
  ["codex", 200, {}, { code: "context_length_exceeded" }, createRejection("request-too-large")],
  [
    "codex",
    429,
    {},
    { code: "rate_limit_exceeded", message: "Request too large for gpt" },
    createRejection("request-too-large"),
  ],
  ["codex", 429, { "retry-after-ms": "120000" }, {}, createUsageLimit(now + 120_000)],
] as const)("%s: status %i with %j and the error %j", (name, status, headers, error, trouble) => {
  const body = { error: error && { type: "error", ...error } };
  expect(classify(CLI_ADAPTERS[name].provider, { status, headers, body })).toEqual(trouble);
});

test("an error message for a card keeps the provider's text, and no fragment of the key", () => {
  const redactor = new Redactor();
  redactor.addSecret("sk-proj-abcdefgh12345678");
  const message = "Incorrect API key provided: sk-proj-****5678, or …gh12345678 (see https://example.com/keys).";
  expect(redactor.redactMessage(message)).toBe(
    "Incorrect API key provided: [key], or [key] (see https://example.com/keys).",
  );
});

test("the backoff doubles, unless the provider sends a retry delay", () => {
  expect([1, 2, 3, 4].map((attempt) => getBackoffMs({ headers: {} }, attempt, now))).toEqual([500, 1000, 2000, 4000]);
  expect(getBackoffMs({ headers: { "retry-after": new Date(now + 9000).toUTCString() } }, 1, now)).toBe(9000);
  expect(getBackoffMs({ headers: { "retry-after": "9", "retry-after-ms": "250" } }, 1, now)).toBe(250);
});

test("no JSON from a provider, a CLI or the sandbox makes a parser throw", async () => {
  const key = fc.constantFrom("type", "error", "usage", "response", "message", "content", "tools", "source", "item");
  const values = [fc.constantFrom("error", "message", "result", "assistant", null), fc.integer()];
  const property = fc.property(fc.object({ key, values }), (json) => {
    for (const { provider, parseEvents } of Object.values(CLI_ADAPTERS)) {
      const read = () => [
        ...[admitRequest(provider, JSON.stringify(json)), provider.parseUsage(json), parseEvents(json)],
        classify(provider, { status: 400, body: json }),
      ];
      expect(read).not.toThrow();
    }
  });
  await fc.assert(property, { seed: 1 });
});
