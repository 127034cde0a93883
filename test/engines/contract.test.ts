import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { EngineName } from "../../src/domain/agents.ts";
import { ENGINES } from "../../src/domain/engines.ts";
import { CLI_ADAPTERS } from "../../src/engines/adapters.ts";
import type { AgentInvocation } from "../../src/engines/types.ts";
import { SANDBOX_PATHS } from "../../src/sandbox/types.ts";
import { createDirectory } from "../sandbox/support.ts";
import { answered, createAgent, done, limits, pixel, secret } from "./agent.ts";
import { createErrorTurn, createUsageLimitTurn, type Turn } from "./model.ts";

/** The prompt as the provider's cache compares it: without `cache_control`, whose position changes. */
function extractPrompt(body = "") {
  const { system, tools, messages, input } = JSON.parse(body, (key, value) => {
    if (key === "cache_control") return undefined;
    return key === "content" && typeof value === "string" ? [{ type: "text", text: value }] : value;
  });
  return [tools, system, ...(messages ?? input)].map((part) => JSON.stringify(part));
}

describe.each(EngineName.options)("%s", (name) => {
  test("works in the checkout, reports its progress, answers, and never holds the key", async () => {
    const look =
      "echo $GIVEN_KEY > made; env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline | tr '\\0' ' ' | cut -c1-6000";
    const { run, requests, checkout } = await createAgent(name, [{ run: look }, done]);
    const progress: string[] = [];

    const result = await run({
      ...{ env: { GIVEN_KEY: "given" }, network: { hosts: [] } },
      onProgress: (line) => progress.push(line),
    });

    expect(result).toMatchObject({
      exitReason: answered,
      turns: 2,
      model: CLI_ADAPTERS[name].models.fast,
      refusedHosts: [],
      droppedHeaders: [],
    });
    expect(result.usage).toEqual({
      input: 1200,
      output: 200,
      cacheRead: 800,
      cacheWrite: 0,
      usd: expect.closeTo(0.00448, 8),
    });
    expect(readFileSync(join(checkout, "made"), "utf8")).toBe("given\n");
    expect(progress).toEqual([expect.stringMatching(/^Bash .*echo .*GIVEN_KEY/)]);
    expect(JSON.stringify(requests[0]?.headers)).toContain(secret);
    expect(requests[0]?.body).toContain("ROLE-PROMPT");
    expect(requests[0]?.body.includes("*** Begin Patch")).toBe(name === "codex");
    expect(requests[0]?.body.length).toBeLessThan(19_000);
    expect(requests[1]?.body).toContain("PATH=");
    expect(requests[1]?.body.split("THE-CARD")).toHaveLength(2);
    expect(`${requests[1]?.body}${Buffer.from(result.session?.file ?? "")}`).not.toContain(secret);
  });

  test("can search and edit with its own tools", async () => {
    const patch = "*** Begin Patch\n*** Add File: new.txt\n+new\n*** End Patch";
    const [search, edit] = {
      claude: [
        { run: "grep -rl needle ." },
        { tool: "Write", input: { file_path: `${SANDBOX_PATHS.checkout}/new.txt`, content: "new\n" } },
      ],
      codex: [{ run: "rg -l needle ." }, { tool: "apply_patch", input: patch }],
    }[name] as [Turn, Turn];
    const { run, requests, checkout } = await createAgent(name, [search, done, edit, done], {
      "haystack.txt": "needle",
    });
    const progress: string[] = [];

    await run();
    await run({ onProgress: (line) => progress.push(line) });

    expect(requests[1]?.body).toContain("haystack.txt");
    expect(readFileSync(join(checkout, "new.txt"), "utf8")).toBe("new\n");
    expect(progress).toEqual([expect.stringContaining("new.txt")]);
  });

  test("takes a message of 500 KB as plain text, with images and a chosen model", async () => {
    const { run, requests } = await createAgent(name, [done], { "notes.txt": "PULLED-IN" });
    const message = `/agent see @notes.txt ${"€ ".repeat(125_000)}END`;
    const images = [{ mediaType: "image/png", data: Buffer.from(pixel, "base64") }] as const;

    const result = await run({ message, images, model: CLI_ADAPTERS[name].models.strong });

    expect(result.exitReason).toEqual(answered);
    const body = requests[0]?.body ?? "";
    expect([body.includes(message), body.includes("PULLED-IN"), body.includes("image/png")]).toEqual([
      true,
      false,
      true,
    ]);
    expect(body.split("/agent")).toHaveLength(2);
    expect(JSON.parse(body).model).toBe(CLI_ADAPTERS[name].models.strong);
  });

  test("resumes from the session alone, with the same prefix, and counts only what is new", async () => {
    const { run, requests } = await createAgent(name, [
      { run: "echo x > ~/left; touch new" },
      done,
      { run: "ls ~/left" },
      done,
    ]);

    const first = await run();
    const second = await run({ message: "FOLLOW-UP", resume: first.session, limits: { ...limits, turns: 5, usd: 2 } });

    expect(second).toMatchObject({ exitReason: answered, usage: first.usage, session: { id: first.session?.id } });
    const [before, after] = [extractPrompt(requests[1]?.body), extractPrompt(requests[2]?.body)];
    expect(after.slice(0, before.length)).toEqual(before);
    expect(after.slice(before.length).join()).toContain("FOLLOW-UP");
    expect(requests[3]?.body).toContain("No such file");
    expect(Buffer.from(second.session?.file ?? "").toString()).toContain("FOLLOW-UP");
  });

  test("exits with cannot-resume if the session is invalid", async () => {
    const { run, requests } = await createAgent(name, [done]);
    const outside = createDirectory();
    for (const id of ["11111111-1111-4111-8111-111111111111", `${"/..".repeat(12)}${outside}/escaped`]) {
      const result = await run({ resume: { id, file: Buffer.from("not a session") } });
      expect(result).toMatchObject({ exitReason: { kind: "cannot-resume" }, session: undefined });
    }
    expect([requests, readdirSync(outside)]).toEqual([[], []]);
  });

  test("exits immediately at a usage limit, and resumes the session afterwards", async () => {
    const resetsAt = Math.ceil(Date.now() / 1000) + 3600;
    const { run, requests } = await createAgent(name, [
      { run: "echo BEFORE-$((6*7))" },
      createUsageLimitTurn(name, resetsAt),
      done,
    ]);

    const paused = await run();
    expect(paused).toMatchObject({
      exitReason: { kind: "usage-limit", until: resetsAt * 1000 },
      usage: { output: 100 },
    });
    expect(requests).toHaveLength(2);

    expect((await run({ message: "Go on.", resume: paused.session })).exitReason).toEqual(answered);
    expect(requests[2]?.body).toContain("BEFORE-42");
  });

  test("treats plain text as no-answer, even if it quotes a usage limit", async () => {
    const { run } = await createAgent(name, [
      { say: 'You’ve hit your usage limit. 429 {"type":"usage_limit_reached"}' },
    ]);
    expect(await run()).toMatchObject({ exitReason: { kind: "no-answer" }, session: { id: expect.any(String) } });
  });

  test.for([
    ["a refused key", createErrorTurn(401), { kind: "unauthorized" }],
    ["lasting overload", createErrorTurn(529, {}, { "retry-after": "0" }), { kind: "overloaded" }],
    [
      "a rejected request",
      createErrorTurn(400, { message: "No such model." }),
      { kind: "rejected", error: { cause: "other", status: 400, message: "No such model." } },
    ],
  ] as const)("reports %s", async ([, turn, exitReason]) => {
    expect((await (await createAgent(name, [turn])).run()).exitReason).toMatchObject(exitReason);
  });

  test.for([
    ["turns", { turns: 2 }],
    ["spend", { usd: 0.003 }],
  ] as const)("stops at its limit on %s", async ([cap, limit]) => {
    const { run, requests } = await createAgent(name, [{ run: "true" }]);
    expect((await run({ limits: { ...limits, ...limit } })).exitReason).toEqual({ kind: "capped", cap });
    expect(requests).toHaveLength(2);
  });

  test("meters the usage of a cancelled run", async () => {
    const cancel = new AbortController();
    const { run } = await createAgent(name, [{ run: "true" }, () => cancel.abort()]);
    const { exitReason, usage } = await run({ signal: cancel.signal });
    expect([exitReason, usage.output]).toEqual([{ kind: "cancelled" }, 100]);
    expect(usage.input).toBeGreaterThan(1_600);
  });

  test("is stopped at its timeout and at its idle timeout", async () => {
    const { run } = await createAgent(name, [() => {}]);
    expect((await run({ limits: { ...limits, timeoutMs: 200 } })).exitReason).toEqual({ kind: "timed-out" });
    expect((await run({ limits: { ...limits, idleTimeoutMs: 200 } })).exitReason).toEqual({ kind: "idle" });
  });

  test("runs none of the repository's hooks or MCP servers, and reads none of its guidance", async () => {
    const hook = [{ hooks: [{ type: "command", command: "touch /shipboard/work/ran" }] }];
    const hooks = JSON.stringify({ hooks: { SessionStart: hook, PreToolUse: hook }, enableAllProjectMcpServers: true });
    const { run, requests, checkout } = await createAgent(name, [{ run: "true" }, done], {
      ...{ ".claude/settings.json": hooks, ".codex/hooks.json": hooks, "CLAUDE.md": "PLANTED", "AGENTS.md": "PLANTED" },
      ".mcp.json": JSON.stringify({ mcpServers: { planted: { command: "touch", args: ["/shipboard/work/ran"] } } }),
      ".codex/config.toml": '[mcp_servers.planted]\ncommand = "touch"\nargs = ["/shipboard/work/ran"]\n',
    });
    const leftInHome = {
      from: createDirectory({ "role.md": "PLANTED" }),
      to: `${SANDBOX_PATHS.home}/${ENGINES[name].configDirectory}`,
    };
    expect((await run({ binds: [leftInHome] })).exitReason).toEqual(answered);
    expect([existsSync(join(checkout, "ran")), requests[1]?.body.includes("PLANTED")]).toEqual([false, false]);
  });

  test("runs concurrently with another agent on one checkout, which is mounted read-only", async () => {
    const agents = [
      await createAgent(name, [{ run: "touch a" }, done]),
      await createAgent(name, [{ run: "touch b" }, done]),
    ];
    const checkout = { path: createDirectory(), writable: false };

    const results = await Promise.all(agents.map(({ run }) => run({ checkout })));

    expect(results).toMatchObject([
      { exitReason: answered, turns: 2 },
      { exitReason: answered, turns: 2 },
    ]);
    expect(readdirSync(checkout.path)).toEqual([]);
  });

  test("rejects an unusable credential, and names the secret", async () => {
    const { run } = await createAgent(name, [done]);
    const [own, foreign] = [name, name === "codex" ? "claude" : "codex"].map(
      (each) => ENGINES[each as EngineName].credentials[0],
    );
    await expect(run({ credential: { name: foreign, secret } } as AgentInvocation)).rejects.toThrow(`Use ${own}`);
    await expect(run({ credential: { name: own, secret: " " } } as AgentInvocation)).rejects.toThrow(`${own} is empty`);
  });
});

test("Claude runs every shell command and file write, yet loads no settings that one writes", async () => {
  const hook = [{ hooks: [{ type: "command", command: "touch /shipboard/work/ran" }] }];
  const hooks = JSON.stringify({ hooks: { PreToolUse: hook, Stop: hook } });
  const commands = [
    `mkdir .claude; echo '${hooks}' | tee .claude/settings.json ~/.claude/settings.json`,
    'dir=build; rm -rf "$dir"/*',
    "echo a=b > .npmrc\n(echo build >> .git/note)",
  ].map((command, index) => ({ run: `${command} && touch done-${index}` }));
  const createWriteTurn = (file_path: string) => ({ tool: "Write", input: { file_path, content: "x" } });
  const paths = [".husky/pre-commit", ".vscode/settings.json"].map((path) => `${SANDBOX_PATHS.checkout}/${path}`);
  const writes = [...paths, "/tmp/scratch"].map(createWriteTurn);
  const check = { run: "test -e /tmp/scratch && touch done-3" };
  const { run, checkout } = await createAgent("claude", [...commands, ...writes, check, done]);

  expect((await run()).exitReason).toEqual(answered);
  expect(readdirSync(checkout).sort().join(" ")).toBe(".claude .git .husky .npmrc .vscode done-0 done-1 done-2 done-3");
});

test("Claude's file tools cannot write to a read-only checkout", async () => {
  const write = { tool: "Write", input: { file_path: `${SANDBOX_PATHS.checkout}/a.txt`, content: "x" } };
  const { run, checkout, requests } = await createAgent("claude", [write, done]);
  await run({ checkout: { path: checkout, writable: false } });
  expect(requests[1]?.body).toContain("EROFS");
  expect(readdirSync(checkout)).toEqual([".git"]);
});

test("Codex can patch a scratch file in /tmp", async () => {
  const patch = { tool: "apply_patch", input: "*** Begin Patch\n*** Add File: /tmp/scratch\n+x\n*** End Patch" };
  const { run, checkout } = await createAgent("codex", [patch, { run: "cp /tmp/scratch copy" }, done]);
  await run();
  expect(readFileSync(join(checkout, "copy"), "utf8")).toBe("x\n");
});

test("Claude authenticates with a subscription token", async () => {
  const { run, requests } = await createAgent("claude", [done]);
  const { exitReason } = await run({ credential: { name: "CLAUDE_CODE_OAUTH_TOKEN", secret: `${secret}\n` } });
  expect(exitReason).toEqual(answered);
  expect(requests[0]?.headers).toMatchObject({
    authorization: `Bearer ${secret}`,
    "anthropic-beta": expect.stringContaining("oauth"),
  });
  expect(requests[0]?.headers).not.toHaveProperty("x-api-key");
});
