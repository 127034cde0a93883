import { expect, test } from "vitest";
import { parsePrompt } from "../../bench/prompt-cache.ts";
import { createHarness } from "./harness.ts";

test.concurrent.each(["claude", "codex"] as const)(
  "on %s the implementer continues the planner's session, in a checkout that the planner did not change",
  async (engine) => {
    const read = { read: "check.sh" };
    await using harness = await createHarness({
      model: {
        planner: [{ calls: [read], run: "echo PLANNER > planner.txt" }],
        implementer: [{ calls: [read], run: "ls planner.txt" }],
      },
    });
    const planned = await harness.step("plan", { agent: { engine } });
    const resume = { ...planned.resume({ card: false, plan: true, afterComment: 0 }), inheritedFrom: "planner" };
    const built = await harness.step("build", { agent: { engine, resume } });

    expect(built.sessions).toEqual([{ role: "implementer", id: planned.sessions[0]?.id }]);
    expect(harness.calls[1]?.message).toMatch(/as the planner is over.*You are the implementer.*GOAL.*The checks/s);
    expect(harness.calls[1]?.message).not.toContain("BODY");
    expect(harness.model.requests.filter(({ role }) => role === "implementer")).toHaveLength(2);
    expect(harness.lastRequest()).toMatch(/cannot access.*planner\.txt/);
  },
);

test.concurrent("all roles send the same tools and system prompt", async () => {
  await using harness = await createHarness({ files: { "AGENTS.md": "GUIDE" } });
  for (const step of ["enrich", "plan", "build"] as const) await harness.step(step);
  await harness.step("verify", { head: harness.repository.commit({ "new.txt": "new\n" }, harness.main) });

  const prefixes = harness.model.requests.map(({ body }) =>
    parsePrompt({ ...body, messages: [] })
      .blocks.map(({ content }) => content)
      .join(""),
  );
  expect(new Set(harness.model.requests.map(({ role }) => role)).size).toBe(5);
  expect(new Set(prefixes).size).toBe(1);
  expect(prefixes[0]).toContain("GUIDE");
});
