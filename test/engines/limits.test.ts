import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SANDBOX_PATHS } from "../../src/sandbox/types.ts";
import { answered, createAgent, done, limits } from "./agent.ts";
import { eventFactories, type Turn, writeEvents } from "./model.ts";

const fillContext: Record<"claude" | "codex", Turn> = {
  claude(response) {
    const events = eventFactories.claude({ run: "true" }, 1);
    events[0].message.usage.input_tokens = 990_000;
    writeEvents(response, events).end();
  },
  codex(response) {
    const events = eventFactories.codex({ run: "true" }, 1);
    Object.assign(events[2].response.usage, { input_tokens: 990_000, total_tokens: 990_100 });
    writeEvents(response, events).end();
  },
};

describe.for(["claude", "codex"] as const)("%s", (name) => {
  test("stops after a compaction, and resumes from the summary", async () => {
    const turns = [{ run: "true" }, fillContext[name], { say: "<summary>COMPACTED</summary>" }, done];
    const { run, requests } = await createAgent(name, turns);

    const first = await run({ stopsAfterCompaction: true });
    const second = await run({ stopsAfterCompaction: true, message: "CARD-AGAIN", resume: first.session });

    expect([first.exitReason, second.exitReason]).toEqual([{ kind: "compacted" }, answered]);
    expect(requests).toHaveLength(4);
    expect(requests[3]?.body).toMatch(/COMPACTED.*CARD-AGAIN/s);
  });

  test("resumes after a timeout that interrupted a command", async () => {
    const { run, requests } = await createAgent(name, [{ run: "echo EARLIER-OUTPUT" }, { run: "sleep 600" }, done]);
    const abortController = new AbortController();
    const onProgress = (line: string) => line.includes("sleep") && abortController.abort();

    const first = await run({ signal: abortController.signal, onProgress });
    const second = await run({ message: "LAST-TURN", resume: first.session });

    expect(second.exitReason).toEqual(answered);
    expect(requests.at(-1)?.body).toMatch(/THE-CARD.*EARLIER-OUTPUT.*LAST-TURN/s);
  });
});

test("Claude's commands get the command timeout", async () => {
  const { run, requests } = await createAgent("claude", [{ run: "tail -f /dev/null" }, done]);
  expect((await run({ limits: { ...limits, commandTimeoutMs: 1_000 } })).exitReason).toEqual(answered);
  expect(requests[1]?.body).toContain("timed out after 1s");
});

test("Claude requests the one-hour cache only where it is needed", async () => {
  const { run, requests } = await createAgent("claude", [done]);
  await run();
  expect((await run({ needsLongCache: true })).droppedHeaders).toEqual([]);
  expect(requests.map(({ body }) => body.includes('"ttl":"1h"'))).toEqual([false, true]);
});

test("Claude edits a file that it read before a resume, and its file tools reach the sandbox's /tmp", async () => {
  const file_path = `${SANDBOX_PATHS.checkout}/a.txt`;
  const { run, checkout } = await createAgent(
    "claude",
    [
      { tool: "Read", input: { file_path } },
      { run: "touch -d tomorrow a.txt" },
      done,
      { tool: "Edit", input: { file_path, old_string: "old", new_string: "new" } },
      { tool: "Write", input: { file_path: "/tmp/scratch.txt", content: "scratch\n" } },
      { tool: "Write", input: { file_path: `${SANDBOX_PATHS.checkout}/.npmrc`, content: "npmrc\n" } },
      { run: "cat /tmp/scratch.txt .npmrc >> a.txt" },
      done,
    ],
    { "a.txt": "old\n" },
  );
  await run({ resume: (await run()).session });
  expect(readFileSync(join(checkout, "a.txt"), "utf8")).toBe("new\nscratch\nnpmrc\n");
});
