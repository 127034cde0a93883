import { expect, test } from "vitest";
import { z } from "zod";
import type { RoleName } from "../../../src/domain/step-names.ts";
import { type ModelOptions, modelKeys, Script, ScriptedModel } from "../../../src/emulator/llm/index.ts";
import { answerSchemas, builtInRoles, formatPromptHeading, getRole } from "../../../src/steps/registry.ts";

const createModel = (script: z.input<typeof Script> = {}, more: ModelOptions = {}) =>
  new ScriptedModel({
    findCard: () => ({ id: "a", title: "Add the a module.", script: Script.parse(script) }),
    checks: ["npm test"],
    ...more,
  }).listen();

const createPrompt = (role: RoleName, order = 1, text = "") => `${formatPromptHeading(7, order, 1, role)}\n${text}`;

type RequestOptions = { key?: string; schema?: unknown; signal?: AbortSignal };

const sendToClaude = (model: ScriptedModel, prompts: string[], { key, schema, signal }: RequestOptions = {}) =>
  fetch(`${model.urls.claude}/v1/messages`, {
    method: "POST",
    headers: { "x-api-key": key ?? modelKeys.ANTHROPIC_API_KEY },
    body: JSON.stringify({
      model: "sonnet",
      messages: prompts.map((content) => ({ role: "user", content })),
      tools: [{ name: "StructuredOutput", input_schema: schema ?? { type: "object" } }],
    }),
    signal,
  });

const sendToCodex = (model: ScriptedModel, { key, schema }: RequestOptions = {}) =>
  fetch(`${model.urls.codex}/responses`, {
    method: "POST",
    headers: { authorization: `Bearer ${key ?? modelKeys.OPENAI_API_KEY}` },
    body: JSON.stringify({
      model: "gpt",
      input: [{ type: "message", role: "user", content: [{ text: createPrompt("planner") }] }],
      text: { format: schema && { schema } },
    }),
  });

const getAnswer = async (model: ScriptedModel, ...prompts: string[]) =>
  (await (await sendToClaude(model, prompts)).json()).content[0].input;

test.each([...Object.keys(builtInRoles), "a11y"])("a %s with no turns gives a valid answer", async (role) => {
  await using model = await createModel();
  expect(answerSchemas[getRole(role).answer].parse(await getAnswer(model, createPrompt(role))).questions).toEqual([]);
});

test("the default plan has the first check as its criterion, and a subject from the title", async () => {
  await using model = await createModel();
  const { plan } = await getAnswer(model, createPrompt("planner"));
  expect(plan).toMatchObject({ subject: "feat: add the a module", criteria: [{ command: "npm test" }] });
});

test("each prompt takes the next turn, a repeated request does not, and the last turn repeats", async () => {
  await using model = await createModel({ implementer: [{ summary: "one" }, { summary: "two" }] });
  const summaries = [];
  for (const order of [1, 1, 2, 3])
    summaries.push((await getAnswer(model, createPrompt("implementer", order))).summary);
  expect(summaries).toEqual(["one", "one", "two", "two"]);
  expect([model.runs.length, model.requests.length]).toEqual([3, 4]);
});

test("a heading that a card only quotes starts no run", async () => {
  await using model = await createModel();
  await getAnswer(model, createPrompt("planner", 1, createPrompt("fixer", 2)));
  expect(model.runs).toMatchObject([{ role: "planner", resumed: false }]);
});

test("a corrective retry answers the previous prompt's criteria, and `answer` is merged without validation", async () => {
  await using model = await createModel({ "bug-reviewer": [{ answer: { notReviewed: 7 } }] });
  const first = createPrompt("bug-reviewer", 1, "Criterion 1: a\nCriterion 2: b");
  expect(await getAnswer(model, first, createPrompt("bug-reviewer", 2, "Try again."))).toMatchObject({
    criteria: [{ criterion: 1, met: true }, { criterion: 2 }],
    notReviewed: 7,
  });
});

test("a turn's tokens are reported with its answer, and a session's earlier input as cache reads", async () => {
  await using model = await createModel({ planner: [{ tokens: 3_000_000 }] });
  const getUsage = async (...prompts: string[]) => (await (await sendToClaude(model, prompts)).json()).usage;
  expect(await getUsage(createPrompt("planner"))).toMatchObject({
    output_tokens: 3_000_000,
    cache_read_input_tokens: 0,
  });
  expect((await getUsage(createPrompt("planner"), createPrompt("planner", 2))).cache_read_input_tokens).toBeGreaterThan(
    0,
  );
});

test("a placeholder, or the other vendor's key, is rejected", async () => {
  await using model = await createModel();
  expect((await sendToClaude(model, [createPrompt("planner")], { key: "placeholder" })).status).toBe(401);
  expect((await sendToCodex(model, { key: modelKeys.ANTHROPIC_API_KEY })).status).toBe(401);
  expect(model.runs).toEqual([]);
});

test.each([
  ["usage-limit", 429, 429],
  ["overloaded", 529, 503],
  ["unauthorized", 401, 401],
] as const)("%s gets each vendor's error response", async (error, claude, codex) => {
  await using model = await createModel({ planner: [{ error }] });
  expect([(await sendToClaude(model, [createPrompt("planner")])).status, (await sendToCodex(model)).status]).toEqual([
    claude,
    codex,
  ]);
});

test("a hanging turn counts as a run, and never responds", async () => {
  await using model = await createModel({ planner: [{ error: "hang" }] });
  await expect(sendToClaude(model, [createPrompt("planner")], { signal: AbortSignal.timeout(300) })).rejects.toThrow(
    /timeout/,
  );
  await expect.poll(() => model.runs).toHaveLength(1);
});

test.each([
  ["a union at the root", z.union([z.strictObject({}), z.strictObject({ a: z.int() })]), "anyOf"],
  ["an optional property", z.strictObject({ list: z.array(z.strictObject({ a: z.int().optional() })) }), "missing 'a'"],
  ["an open object", z.strictObject({ a: z.looseObject({}).nullable() }), "additionalProperties"],
])("OpenAI rejects a schema with %s", async (_, type, reason) => {
  await using model = await createModel();
  const reply = await sendToCodex(model, { schema: z.toJSONSchema(type) });
  expect([reply.status, await reply.text()]).toEqual([400, expect.stringContaining(reason)]);
});

test("Anthropic rejects a union at the root, and OpenAI accepts every role's schema", async () => {
  await using model = await createModel();
  expect((await sendToClaude(model, [createPrompt("planner")], { schema: { type: "object", anyOf: [] } })).status).toBe(
    400,
  );
  for (const type of Object.values(answerSchemas)) {
    expect((await sendToCodex(model, { schema: z.toJSONSchema(type) })).status).toBe(200);
  }
});

test("in live mode, a request is forwarded to the vendor with the caller's key, and is still recorded", async () => {
  await using vendor = await createModel({ implementer: [{ summary: "from the vendor" }] });
  const createLiveOptions = (key: string) => ({
    live: { keys: { ANTHROPIC_API_KEY: key }, origin: vendor.urls.claude },
  });
  await using good = await createModel({}, createLiveOptions(modelKeys.ANTHROPIC_API_KEY));
  await using bad = await createModel({}, createLiveOptions("a revoked key"));

  expect((await getAnswer(good, createPrompt("implementer"))).summary).toBe("from the vendor");
  expect(good.runs).toMatchObject([{ card: "a", role: "implementer" }]);
  expect((await sendToClaude(bad, [createPrompt("implementer")])).status).toBe(401);
});
