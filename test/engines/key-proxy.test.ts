import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { EngineName, ZERO_USAGE } from "../../src/domain/agents.ts";
import { ENGINES } from "../../src/domain/engines.ts";
import { CLI_ADAPTERS } from "../../src/engines/adapters.ts";
import { type KeyProxyOptions, openKeyProxy } from "../../src/sandbox/key-proxy/key-proxy.ts";
import { OrderBudget } from "../../src/worker/order-budget.ts";
import { StepAccumulator } from "../../src/worker/step-accumulator.ts";
import { startServer } from "../sandbox/support.ts";
import {
  createErrorTurn,
  createUsageLimitTurn,
  eventFactories,
  startModel,
  type Turn,
  tokens,
  writeEvents,
} from "./model.ts";

const secret = "sk-the/real-key-0123456789";
const hello = { say: "hello" };
const retryImmediately = { "retry-after": "0" };

describe.each(EngineName.options)("the key proxy for %s", (name) => {
  const { provider, models } = CLI_ADAPTERS[name];
  const { credentials } = ENGINES[name];
  const call = JSON.stringify({ model: models.fast });

  async function startProxy(turns: Turn[], overrides: Partial<KeyProxyOptions> = {}) {
    const { baseUrl, requests } = await startModel(name, turns);
    const credential = { name: credentials[0], secret };
    const proxy = await openKeyProxy({
      provider,
      credential,
      model: models.fast,
      baseUrl,
      runnerEnv: {},
      limits: { turns: 50, usd: 5 },
      ...overrides,
    });
    onTestFinished(async () => void (await proxy.close()));
    const beginRequest = async (body = call, options: object = {}) => {
      const sent = request({ socketPath: proxy.socket, method: "POST", path: provider.path, ...options });
      sent.on("socket", (socket) => socket.setMaxListeners(0).on("error", () => {}));
      return (await once(sent.on("error", () => {}).end(body), "response"))[0] as IncomingMessage;
    };
    const sendRequest = async (body = call, options: object = {}) => {
      const reply = await beginRequest(body, options);
      return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
    };
    return { proxy, requests, beginRequest, sendRequest, baseUrl };
  }

  test("replaces the placeholder with the key, and drops headers that a gateway routes by", async () => {
    const { sendRequest, requests } = await startProxy([hello]);
    const headers = { authorization: "placeholder", "x-api-key": "placeholder", "x-forwarded-host": "placeholder" };
    await sendRequest(call, {
      headers: { ...headers, "accept-encoding": "gzip" },
      path: `${provider.path}?to=placeholder`,
    });
    expect(JSON.stringify(requests)).not.toMatch(/placeholder|gzip/);
    expect(JSON.stringify(requests[0]?.headers)).toContain(secret);
    expect(requests[0]?.url).toMatch(/^\/v1\/(messages|responses)$/);
  });

  test("forwards nothing but model calls", async () => {
    const { sendRequest, requests } = await startProxy([hello]);
    const others = [
      { path: "/v1/files" },
      { path: `${provider.path}/batches` },
      { path: `${provider.path}/../files` },
      { method: "PUT" },
    ];
    for (const other of others) expect((await sendRequest(call, other)).status).toBe(404);
    for (const body of ["", "[]", "{}", "{"]) expect((await sendRequest(body)).status).toBe(400);
    expect((await sendRequest(JSON.stringify({ model: models.fast, tools: [{ type: "web_search" }] }))).status).toBe(
      400,
    );
    expect((await sendRequest(`${call}${" ".repeat(34_000_000)}`)).status).toBe(413);
    expect(requests).toEqual([]);
  });

  test("the provider receives the validated request, and only for the run's model", async () => {
    const { sendRequest, requests } = await startProxy([hello]);
    await sendRequest(`{"model":"${models.fast}","tools":[{"type":"web_search"}],"tools":[]}`);
    expect((await sendRequest(JSON.stringify({ model: models.strong }))).body).toContain(`uses only ${models.fast}`);
    const store = name === "codex" ? ',"store":false' : "";
    expect(requests.map(({ body }) => body)).toEqual([`{"model":"${models.fast}","tools":[]${store}}`]);
  });

  test.for([
    ["spend", { turns: 50, usd: 0.005 }],
    ["turns", { turns: 3, usd: 5 }],
  ] as const)("concurrent requests cannot exceed the limit on %s", async ([cap, limits]) => {
    const { sendRequest, proxy, requests } = await startProxy([hello], { limits });
    const replies = await Promise.all(Array.from({ length: 20 }, () => sendRequest()));
    expect(requests).toHaveLength(3);
    expect(replies.filter(({ status }) => status === provider.finalStatus)).toHaveLength(17);
    expect(await proxy.close()).toMatchObject({
      turns: 3,
      stopReason: { kind: "capped", cap },
      usage: { output: 300 },
    });
  });

  test("meters a non-streaming response at the configured prices", async () => {
    const usage = {
      claude: { input_tokens: 600, cache_read_input_tokens: 400, output_tokens: 100 },
      codex: { input_tokens: 1000, input_tokens_details: { cached_tokens: 400 }, output_tokens: 100 },
    }[name];
    const prices = { [models.fast]: { input: 1000, output: 2000, cacheRead: 0, cacheWrite: 0 } };
    const { sendRequest, proxy } = await startProxy(
      [(response) => response.end(JSON.stringify({ type: "message", usage }))],
      {
        prices,
      },
    );
    await sendRequest();
    expect((await proxy.close()).usage).toEqual({ ...tokens, usd: 0.8 });
  });

  test("a request is fully charged if the client disconnects early", async () => {
    const events = eventFactories[name](hello, 1);
    const hungUp = Promise.withResolvers<void>();
    const slow: Turn = (response) => {
      writeEvents(response, events.slice(0, 1));
      hungUp.promise.then(() => writeEvents(response, events.slice(1)).end());
    };
    const { beginRequest, sendRequest, proxy } = await startProxy([slow, hello]);

    await once((await beginRequest()).destroy().socket, "close").then(() => hungUp.resolve());
    await sendRequest();

    expect((await proxy.close()).usage).toMatchObject({ input: 1200, output: 200 });
  });

  test("an interrupted response is charged for its output so far", async () => {
    const delta = { claude: { type: "text_delta", text: "x".repeat(4000) }, codex: "x".repeat(4000) }[name];
    const events = [...eventFactories[name](hello, 1).slice(0, 1), { type: "delta", delta }];
    const { sendRequest, proxy } = await startProxy([
      (response) => writeEvents(response, events).write("\n", () => response.socket?.end()),
    ]);
    await expect(sendRequest()).rejects.toThrow();
    const { usage } = await proxy.close();
    expect([usage.input > 0, usage.output]).toEqual([true, 1000]);
  });

  test("the key is redacted in headers, errors and across stream chunks", async () => {
    const split: Turn = (response) => {
      response.writeHead(200, { "content-type": "text/event-stream", "request-id": secret, "x-echo": secret });
      response.write(`data: {"echo":"${secret.slice(0, 9)}`, () => response.end(`${secret.slice(9)}"}\n\n`));
    };
    const escaped: Turn = (response) => response.end(`"${secret.replace("/", "\\/")}"`);
    const { sendRequest } = await startProxy([
      split,
      escaped,
      createErrorTurn(400, { message: secret }),
      createErrorTurn(401, { message: secret.slice(-14) }),
      hello,
    ]);
    const replies = JSON.stringify([
      await sendRequest(),
      await sendRequest(),
      await sendRequest(),
      await sendRequest(),
    ]);
    expect(replies).not.toContain("0123456789");
    expect(replies.match(/\[key\]/g)).toHaveLength(5);
  });

  test("a key that is an ordinary word is redacted in errors, but not in the model's output", async () => {
    const sendStreamError: Turn = (response) =>
      writeEvents(response, [{ type: "error", error: { type: "other", message: "key ollama" } }]).end();
    const { sendRequest } = await startProxy(
      [{ say: "import ollama" }, createErrorTurn(400, { message: "key ollama" }), sendStreamError],
      {
        credential: { name: credentials[0], secret: "ollama" },
      },
    );
    expect((await sendRequest()).body).toContain("import ollama");
    expect((await sendRequest()).body).toContain("key [key]");
    expect((await sendRequest()).body).toContain("key [key]");
  });

  test("a redirect is neither followed nor relayed", async () => {
    let visits = 0;
    const elsewhere = await startServer((_, response) => response.end(`${++visits}`));
    const { sendRequest } = await startProxy([createErrorTurn(307, {}, { location: elsewhere.url })]);
    expect([(await sendRequest()).headers.location, visits]).toEqual([undefined, 0]);
  });

  test("an overload is attempted five times, and failed attempts cost nothing", async () => {
    const transient = await startProxy([createErrorTurn(529), createErrorTurn(429, {}, retryImmediately), hello]);
    expect((await transient.sendRequest()).status).toBe(200);
    expect(await transient.proxy.close()).toMatchObject({ turns: 1, stopReason: undefined, usage: tokens });

    const persistent = await startProxy([createErrorTurn(503, {}, retryImmediately)]);
    await persistent.sendRequest();
    expect(persistent.requests).toHaveLength(5);
    expect(await persistent.proxy.close()).toMatchObject({ stopReason: { kind: "overloaded" }, usage: ZERO_USAGE });
  });

  test("after a usage limit, nothing more is sent", async () => {
    const { sendRequest, requests } = await startProxy([createUsageLimitTurn(name, Date.now() / 1000 + 3), hello]);
    expect([(await sendRequest()).status, (await sendRequest()).status]).toEqual([
      provider.finalStatus,
      provider.finalStatus,
    ]);
    expect(requests).toHaveLength(1);
  });

  test("a 401 that only a later request gets does not halt the credential", async () => {
    const { sendRequest, proxy, requests } = await startProxy([hello, createErrorTurn(401), hello]);
    await sendRequest();
    expect((await sendRequest(JSON.stringify({ model: models.fast, tools: [] }))).status).toBe(400);
    expect(requests[2]?.body).toBe(requests[0]?.body);
    expect((await sendRequest()).status).toBe(200);
    expect(await proxy.close()).toMatchObject({ stopReason: undefined, lastError: undefined, usage: { output: 300 } });
  });

  test("a key that is revoked during a run halts it", async () => {
    const { sendRequest, proxy } = await startProxy([hello, createErrorTurn(401, { message: "Revoked." })]);
    await sendRequest();
    await sendRequest();
    const error = { cause: "invalid-credential", status: 401, message: "Revoked." };
    expect((await proxy.close()).stopReason).toEqual({ kind: "unauthorized", error });
  });

  test("an error inside a stream, before any output, costs neither tokens nor a turn", async () => {
    const error = { type: "rate_limit_error", code: "rate_limit_exceeded", message: "Slow down." };
    const event = name === "claude" ? { type: "error", error } : { type: "response.failed", response: { error } };
    const { sendRequest, proxy } = await startProxy([(response) => writeEvents(response, [event]).end()]);
    await sendRequest();
    expect(await proxy.close()).toMatchObject({ turns: 0, usage: ZERO_USAGE, lastError: { kind: "overloaded" } });
  });

  test("a permanent error is not retried", async () => {
    const { sendRequest, requests } = await startProxy([createErrorTurn(500, {}, { "x-should-retry": "false" })]);
    expect([(await sendRequest()).status, requests.length]).toEqual([500, 1]);
  });

  test("relays keep-alives, which count as activity", async () => {
    let activityCount = 0;
    const keepAlive: Turn = (response) => writeEvents(response, []).end(": one\n\n: two\n\n");
    const { sendRequest } = await startProxy([keepAlive], { onActivity: () => activityCount++ });
    expect((await sendRequest()).body.match(/^: keep-alive$/gm)).toHaveLength(2);
    expect(activityCount).toBe(3);
  });

  test("proxies that share a budget exceed it by at most one request each", async () => {
    const accumulator = new StepAccumulator();
    const budget = new OrderBudget(0.005, accumulator, async () => {});
    const agents = [await startProxy([hello], { budget }), await startProxy([hello], { budget })];

    await Promise.all(agents.flatMap(({ sendRequest }) => Array.from({ length: 10 }, () => sendRequest())));

    const requestUsd = 0.00224;
    expect(accumulator.usage.usd).toBeGreaterThanOrEqual(0.005);
    expect(accumulator.usage.usd).toBeLessThan(0.005 + 2 * requestUsd);
    expect(agents.flatMap(({ requests }) => requests)).toHaveLength(Math.round(accumulator.usage.usd / requestUsd));
    for (const { proxy } of agents) expect((await proxy.close()).stopReason).toEqual({ kind: "budget-exhausted" });
  });

  test("forwards no request whose cost the published bound does not cover", async () => {
    const prices = { [models.fast]: { input: 1, output: 500, cacheRead: 0, cacheWrite: 0 } };
    const budget = new OrderBudget(null, new StepAccumulator(), () => Promise.reject(new Error("Upload failed.")));
    const { sendRequest, proxy, requests } = await startProxy([hello], { budget, prices });
    await sendRequest();
    expect([requests, (await proxy.close()).stopReason]).toEqual([[], { kind: "crashed", detail: "Upload failed." }]);
  });

  test("goes through the runner's own proxy", async () => {
    const seen: unknown[] = [];
    const upstream = await startServer((incoming, response) => response.end(`${seen.push(incoming.url)}`));
    const { sendRequest, baseUrl } = await startProxy([hello], { runnerEnv: { HTTP_PROXY: upstream.url } });
    await sendRequest();
    expect(seen).toEqual([`${baseUrl}${provider.path}`]);
  });

  test("an invalid base URL is rejected with the remedy", async () => {
    await expect(startProxy([], { baseUrl: "gateway:4000" })).rejects.toThrow(/must begin with https/);
  });
});
