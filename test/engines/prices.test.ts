import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { findPrice, modelAliases } from "../../src/domain/model-prices.ts";
import { listPrices } from "../../src/domain/price-table.ts";
import { CLI_ADAPTERS } from "../../src/engines/adapters.ts";
import { anthropic } from "../../src/engines/claude/provider.ts";
import { openai } from "../../src/engines/codex/provider.ts";
import { getPinnedCli } from "../../src/rehearsal/tools/index.ts";
import { Meter } from "../../src/sandbox/key-proxy/meter.ts";
import { getPrice } from "../../src/sandbox/key-proxy/prices.ts";
import { createDirectory } from "../sandbox/support.ts";
import { eventFactories, startModel, writeEvents } from "./model.ts";

function meterEvents(provider, model: string, events: object[], { body = "", prices = {} } = {}) {
  const meter = new Meter({ model, body, maxOutputTokens: undefined }, prices);
  for (const event of events) meter.addEvent(event, provider.parseUsage(event));
  return meter.getCharge();
}

function runCli(name: "claude" | "codex", args: string[], env = {}) {
  const home = createDirectory();
  const running = promisify(execFile)(getPinnedCli(name), args, {
    cwd: home,
    env: { HOME: home, ...env },
    maxBuffer: 1e8,
  });
  running.child.stdin?.end();
  return running.then(({ stdout }) => JSON.parse(stdout));
}

const cached = { cache_read_input_tokens: 20_000, cache_creation_input_tokens: 7_000 };
const cache_creation = { ephemeral_5m_input_tokens: 4_000, ephemeral_1h_input_tokens: 3_000 };
const claudeModels = Object.keys(listPrices).filter((model) => /^claude-.*\D\d{1,2}$/.test(model));

test.for([
  ...[...claudeModels, ...modelAliases].map((model) => [model, {}] as const),
  ["claude-haiku-5-5", { input_tokens: 90_000 }],
  ["claude-sonnet-5-6", { input_tokens: 300_000 }],
  ["claude-opus-5-6", { speed: "fast" }],
  ["claude-opus-5-6", { inference_geo: "us", server_tool_use: { web_search_requests: 3 } }],
] as const)("%s with %j costs what Claude Code computes", async ([model, reported]) => {
  let events: object[] = [];
  const { baseUrl } = await startModel("claude", [
    (response, body) => {
      const reply = eventFactories.claude({ say: "Hello." }, 1, JSON.parse(body).model);
      Object.assign(reply[0].message.usage, { input_tokens: 1_000, ...cached, cache_creation, ...reported });
      events = reply;
      writeEvents(response, reply).end();
    },
  ]);
  const env = {
    ANTHROPIC_BASE_URL: baseUrl,
    ANTHROPIC_API_KEY: "dummy",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };

  const result = await runCli("claude", ["-p", "--bare", `--model=${model}`, "--output-format=json", "Hello."], env);

  const { usage, models } = meterEvents(anthropic, model, events);
  expect(models).toMatchObject([{ isPriced: true }]);
  expect(usage.usd).toBeCloseTo(result.total_cost_usd, 8);
});

test("every model that Codex offers has a price", async () => {
  const { models } = await runCli("codex", ["debug", "models", "--bundled"]);
  const offered = models.filter(({ visibility }) => visibility === "list").map(({ slug }) => slug);
  expect(offered).toEqual(expect.arrayContaining(Object.values(CLI_ADAPTERS.codex.models)));
  expect(offered.filter((model) => !findPrice(model))).toEqual([]);
});

test("an unpriced model costs more than any default, and a snapshot or gateway name as much as its model", () => {
  for (const model of Object.values(CLI_ADAPTERS).flatMap(({ models }) => Object.values(models))) {
    for (const unknown of ["mystery", "constructor"])
      expect(getPrice(unknown).output).toBeGreaterThan(getPrice(model).output);
    for (const name of [`${model}-20270101`, `openai/${model}`, `${model}[1m]`])
      expect(findPrice(name)).toBe(getPrice(model));
  }
  const { models } = meterEvents(openai, "mystery", eventFactories.codex({ say: "" }, 1));
  expect(models).toEqual([{ name: "mystery", isPriced: false }]);
});

test.each([
  [{ usage: { input_tokens: 272_000, output_tokens: 1e6 } }, 0.544 + 10],
  [
    { usage: { input_tokens: 272_001, output_tokens: 1e6, input_tokens_details: { cached_tokens: 272_001 } } },
    0.0544 + 15,
  ],
  [{ usage: { input_tokens: 0, output_tokens: 1e6 }, service_tier: "priority" }, 20],
  [{ usage: { input_tokens: 0, output_tokens: 1e6 }, model: "gpt-6.3-astra-2027-01-01" }, 40],
  [{ usage: { input_tokens: 0, output_tokens: 1e6 }, model: "a-deployment" }, 10],
])("a reply to gpt-6.2-sol with %j costs $%d", (response, usd) => {
  expect(meterEvents(openai, "gpt-6.2-sol", [{ response }]).usage.usd).toBeCloseTo(usd, 5);
});

test.each([
  [[{ type: "compaction", output_tokens: 1e6 }], 20],
  [[{ type: "message", output_tokens: 1e6 }], 10],
  [
    [
      { type: "message", output_tokens: 1e6 },
      { type: "compaction", output_tokens: 1e6 },
    ],
    20,
  ],
  [
    [
      { type: "message", output_tokens: 1e6 },
      { type: "advisor_message", model: "claude-fable-5-2", output_tokens: 1e6 },
    ],
    50,
  ],
  [
    [
      { type: "message", input_tokens: 1e6 },
      { type: "fallback_message", model: "claude-opus-5-6", output_tokens: 1e6 },
    ],
    22,
  ],
])("the iterations %j are each counted once, at their own model's price", (iterations, usd) => {
  const reply = { type: "message", usage: { input_tokens: 0, output_tokens: 1e6, iterations } };
  expect(meterEvents(anthropic, "claude-sonnet-5-6", [reply]).usage.usd).toBe(usd);
});

test("an unanswered request's images are not counted as if they were text", () => {
  const body = `{"data":"${"A".repeat(4_000_000)}"}`;
  expect(meterEvents(anthropic, "m", [], { body }).usage.input).toBeLessThan(2_000);
});

test("the estimate of a request in flight grows with time, up to its max_tokens", () => {
  const meter = new Meter({ model: "claude-opus-5-6", body: "", maxOutputTokens: 20_000 });
  expect([1, 2, 3, 50].map((intervalCount) => meter.estimateMaxUsd(intervalCount))).toEqual([0.16, 0.32, 0.4, 0.4]);
});
