import { describe, expect, test } from "vitest";
import { openEngine } from "../../src/engines/engine.ts";
import { getPinnedCli } from "../../src/rehearsal/tools/index.ts";
import { createHarness } from "./harness.ts";

const calls = Array.from({ length: 4 }, () => ({ run: "true" }));

/** Runs the real CLI, but reports `exitReason` for the first run, as if a limit had interrupted it. */
const interruptFirstRun = (harness, exitReason) => ({
  async openEngine(name, sandbox) {
    const executable = getPinnedCli(name);
    const engine = await openEngine({ name, sandbox, runnerEnv: {}, executable, baseUrl: harness.model.urls[name] });
    let runCount = 0;
    const run = async (call) => {
      harness.calls.push(call);
      return { ...(await engine.run(call)), ...(runCount++ === 0 && { exitReason }) };
    };
    return { name, run };
  },
});

describe.concurrent("an agent", () => {
  test.each(["claude", "codex"] as const)("on %s is told its limits, and gets a last turn", async (engine) => {
    await using harness = await createHarness({ model: { planner: [{ calls }] } });
    const result = await harness.step("plan", { agent: { engine, turns: 5, usd: 1.5, timeout: 600_000 } });

    expect(result.outcome.kind).toBe("planned");
    expect(harness.calls.map(({ limits }) => limits.turns)).toEqual([4, 1]);
    expect(harness.calls[0]?.message).toContain("$1.50 of model usage, 10 minutes and 5 turns");
    expect(harness.calls[1]?.message).toMatch(/^You are almost out of turns/);
  });

  test("that does not answer in its last turn is stopped at its limit", async () => {
    await using harness = await createHarness({ model: { planner: [{ calls }] } });
    const result = await harness.step("plan", { agent: { turns: 3 } });
    expect(result.as("failed").reason).toContain("cap of 3 turns");
    expect(harness.model.requests).toHaveLength(3);
  });

  test.each([
    ["time", { kind: "timed-out" }],
    ["money", { kind: "capped", cap: "spend" }],
  ])("gets a last turn when it is near its limit of %s", async (resource, exitReason) => {
    await using harness = await createHarness();
    expect((await harness.step("plan", {}, interruptFirstRun(harness, exitReason))).outcome.kind).toBe("planned");
    expect(harness.calls[1]?.message).toContain(`almost out of ${resource}`);
    expect(harness.calls[1]?.limits.turns).toBe(3);
  });

  test("gets its instructions, the card and the plan again after a compaction", async () => {
    await using harness = await createHarness();
    const built = await harness.step("build");
    await harness.step("fix", { agent: { resume: built.resume() } }, interruptFirstRun(harness, { kind: "compacted" }));

    const [, resumed, repeated] = harness.calls;
    expect(resumed?.message).not.toContain("BODY");
    expect(repeated?.message).toMatch(/summarized.*You are the implementer.*came back.*BODY.*GOAL.*The checks/s);
    expect(repeated?.resume?.id).toBe(resumed?.resume?.id);
  });
});
