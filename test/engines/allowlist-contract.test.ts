// Drives each pinned CLI through every kind of request that it sends. After an upgrade, a failure here names the
// field, block, header or beta that is new. Add it to request.ts only if it cannot reach the web or change the price.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SANDBOX_PATHS } from "../../src/sandbox/types.ts";
import { OrderBudget } from "../../src/worker/order-budget.ts";
import { StepAccumulator } from "../../src/worker/step-accumulator.ts";
import { answered, createAgent, done, limits, pixel } from "./agent.ts";
import { createErrorTurn, eventFactories, sendRefusal, type Turn, writeEvents } from "./model.ts";

const allowlisted = { exitReason: answered, droppedHeaders: [] };

function createBudget() {
  const accumulator = new StepAccumulator();
  return { accumulator, budget: new OrderBudget(null, accumulator, async () => {}) };
}

test("Claude: thinking, images, PDFs, an unstreamed retry and compaction", async () => {
  const think: Turn = (response) => {
    const [start, ...rest] = eventFactories.claude(
      { tool: "Read", input: { file_path: `${SANDBOX_PATHS.checkout}/a.png` } },
      1,
    );
    const thinking = [
      { type: "content_block_start", index: 0, content_block: { type: "thinking", thinking: "", signature: "" } },
      { type: "content_block_delta", index: 0, delta: { type: "thinking_delta", thinking: "THOUGHT" } },
      { type: "content_block_delta", index: 0, delta: { type: "signature_delta", signature: "c2ln" } },
      { type: "content_block_stop", index: 0 },
    ];
    Object.assign(rest[0].content_block, { caller: { type: "direct" } });
    writeEvents(response, [
      start,
      ...thinking,
      ...rest.map((event) => ("index" in event ? { ...event, index: 1 } : event)),
    ]).end();
  };
  const breakOff: Turn = (response) =>
    writeEvents(response, [{ type: "error", error: { type: "api_error", message: "" } }]).end();
  const fillContext: Turn = (response, body) => {
    const content = [{ type: "tool_use", id: "toolu_full", name: "Bash", input: { command: "true" } }];
    const usage = { input_tokens: 990_000, output_tokens: 10 };
    if (JSON.parse(body).stream) return breakOff(response, body);
    const message = { id: "msg_full", type: "message", role: "assistant", model: "claude-sonnet-5-6", content, usage };
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ ...message, stop_reason: "tool_use" }));
  };
  let isContextFull = false;
  let isCompacted = false;
  const finish: Turn = (response, body) => {
    if (!isContextFull) {
      isContextFull = !JSON.parse(body).stream;
      return fillContext(response, body);
    }
    const speech = isCompacted ? done : { say: "<summary>COMPACTED</summary>" };
    isCompacted = true;
    writeEvents(response, eventFactories.claude(speech, isCompacted ? 8 : 9)).end();
  };
  const readPdf = { tool: "Read", input: { file_path: `${SANDBOX_PATHS.checkout}/a.pdf` } };
  const { run, requests, checkout } = await createAgent("claude", [think, readPdf, finish], {
    "a.pdf": "%PDF-1.4\n%%EOF\n",
  });
  writeFileSync(join(checkout, "a.png"), Buffer.from(pixel, "base64"));

  expect(await run({ effort: "high" })).toMatchObject(allowlisted);
  for (const part of ["THOUGHT", '"type":"image"', '"type":"document"', '"effort":"high"']) {
    expect(requests[2]?.body).toContain(part);
  }
  expect(requests.at(-1)?.body).toContain("COMPACTED");
});

test("Codex: reasoning, images, compaction, and a session that resumes on another model", async () => {
  const reason: Turn = (response) => {
    const [created, call, completed] = eventFactories.codex({ run: "true" }, 1);
    call.item.input = `image((await tools.view_image({ path: "${SANDBOX_PATHS.checkout}/a.png" })).image_url)`;
    const items = [
      { type: "reasoning", id: "rs_1", summary: [{ type: "summary_text", text: "THOUGHT" }], encrypted_content: "e" },
      {
        ...{ type: "message", id: "msg_1", role: "assistant", status: "completed", phase: "commentary" },
        content: [{ type: "output_text", text: "Looking.", annotations: [], logprobs: [] }],
        internal_chat_message_metadata_passthrough: { turn_id: "turn_1" },
      },
    ];
    response.setHeader("x-codex-turn-state", "state");
    writeEvents(response, [
      created,
      ...items.map((item) => ({ type: "response.output_item.done", item })),
      call,
      completed,
    ]).end();
  };
  const fillContext: Turn = (response) => {
    const events = eventFactories.codex(done, 2);
    Object.assign(events[2].response.usage, { input_tokens: 400_000, total_tokens: 400_100 });
    writeEvents(response, events).end();
  };
  const { run, requests, checkout } = await createAgent("codex", [reason, fillContext, { say: "COMPACTED" }, done]);
  writeFileSync(join(checkout, "a.png"), Buffer.from(pixel, "base64"));
  const { accumulator, budget } = createBudget();

  const first = await run();
  const second = await run({ profile: "strong", effort: "high", resume: first.session, budget });

  expect([first, second]).toMatchObject([allowlisted, allowlisted]);
  for (const part of ["THOUGHT", "Looking.", '"input_image"']) expect(requests[1]?.body).toContain(part);
  expect(requests[3]?.body).toContain("COMPACTED");
  expect(JSON.parse(requests[3]?.body ?? "").reasoning.effort).toBe("high");
  expect([...accumulator.models.keys()]).toEqual(["gpt-6.2-sol", "gpt-6.3-astra"]);
  expect(accumulator.usage.usd).toBeCloseTo(0.00224 + 0.00896, 8);
});

test.for([
  ["claude", { model: "claude-haiku-4-5" }, '"budget_tokens"'],
  ["claude", { model: "opus", profile: "strong" }, '"effort":"medium"'],
  ["codex", { profile: "strong" }, '"effort":"medium"'],
  ["codex", { model: "gpt-6-luna", effort: "high" }, '"effort":"high"'],
  ["codex", { model: "gpt-5.5" }, '"tool_search"'],
  ["codex", { model: "gateway-model" }, '"namespace"'],
] as const)("%s with %j", async ([name, call, expected]) => {
  const { run, requests } = await createAgent(name, [done]);
  expect(await run(call)).toMatchObject(allowlisted);
  expect(requests[0]?.body).toContain(expected);
});

test("Claude's fallback after a refusal is forwarded, and each request is priced by its own model", async () => {
  const refuseOpus: Turn = (response, body) => {
    const { model } = JSON.parse(body);
    if (model === "claude-opus-5-6") sendRefusal(response, body);
    else writeEvents(response, eventFactories.claude(done, 9, model)).end();
  };
  const { run } = await createAgent("claude", [refuseOpus]);
  const { accumulator, budget } = createBudget();

  expect(await run({ profile: "strong", budget })).toMatchObject(allowlisted);
  expect([...accumulator.models.values()]).toEqual([
    { name: "claude-opus-5-6", isPriced: true, isFallback: false },
    { name: "claude-opus-4-8", isPriced: true, isFallback: true },
  ]);
  // Two refused prompts on Opus 5.6, and one answer on Opus 4.8.
  expect(accumulator.usage.usd).toBeCloseTo(2 * 0.00248 + 0.0057, 8);
});

test.for([
  ["claude", sendRefusal, "cyber: Declined."],
  ["codex", createErrorTurn(400, { code: "cyber_policy", message: "Flagged." }), "Flagged."],
] as const)("%s: a repeated safety refusal exits with the cause safety-refusal", async ([name, turn, message]) => {
  const { run } = await createAgent(name, [turn]);
  expect((await run()).exitReason).toMatchObject({ kind: "rejected", error: { cause: "safety-refusal", message } });
});

test("Codex waits through keep-alives for longer than its idle timeout, and sends the request once", async () => {
  const idleTimeoutMs = 4_000;
  const slow: Turn = (response) => {
    const [created, ...rest] = eventFactories.codex(done, 1);
    writeEvents(response, [created]);
    const startedAt = performance.now();
    const timer = setInterval(() => {
      if (performance.now() - startedAt < 1.6 * idleTimeoutMs) return void response.write(": keep-alive\n\n");
      writeEvents(response, rest).end();
    }, 200);
    response.on("close", () => clearInterval(timer));
  };
  const { run, requests } = await createAgent("codex", [slow]);
  expect((await run({ limits: { ...limits, idleTimeoutMs } })).exitReason).toEqual(answered);
  expect(requests).toHaveLength(1);
});

test.for(["claude", "codex"] as const)("%s and its commands have separate environments", async (name) => {
  const env = {
    ANTHROPIC_API_KEY: "it's a $test\nkey",
    ANTHROPIC_MODEL: "project-model",
    OPENAI_API_KEY: "project-key",
    OPENAI_BASE_URL: "http://project.test",
    CLAUDE_CODE_EXTRA_BODY: '{"speed":"fast"}',
  };
  const script = `env -0 > commands.env; for p in /proc/[0-9]*; do case $(readlink $p/exe) in */${name}) cat $p/environ;; esac; done > cli.env`;
  const { run, requests, checkout } = await createAgent(name, [{ run: script }, done]);
  const credential =
    name === "claude" ? { credential: { name: "CLAUDE_CODE_OAUTH_TOKEN", secret: "sk-ant-oat01-key" } } : {};

  expect(await run({ env, ...credential })).toMatchObject(allowlisted);

  const readVariables = (file: string) =>
    Object.fromEntries(
      readFileSync(join(checkout, file), "utf8")
        .split("\0")
        .map((entry) => entry.split(/=(.*)/s, 2))
        .filter(([key]) => /^(ANTHROPIC_|OPENAI_|CLAUDE_CODE_(OAUTH|EXTRA)|CLAUDE_STREAM_IDLE|HOME$)/.test(key)),
    );
  expect(readVariables("commands.env")).toEqual({ ...env, HOME: SANDBOX_PATHS.home });
  const cliVariables = {
    claude: {
      ANTHROPIC_BASE_URL: expect.stringContaining("127.0.0.1"),
      CLAUDE_CODE_OAUTH_TOKEN: "placeholder",
      CLAUDE_STREAM_IDLE_TIMEOUT_MS: `${1.5 * limits.idleTimeoutMs}`,
    },
    codex: {},
  }[name];
  expect(readVariables("cli.env")).toEqual({ ...cliVariables, HOME: SANDBOX_PATHS.home });
  expect(requests).toHaveLength(2);
});
