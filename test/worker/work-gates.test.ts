import { hash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { createFinding, createHarness, createPlan } from "./harness.ts";

const token = `ghp_${hash("sha1", "sample").slice(0, 36)}`;
const addToken = `echo kept > src/a.txt; printf 'a\\nb = "${token}"\\n' > src/key.js`;
const files = { "src/a.test.js": "test('a', f);\ntest('b', f);\n" };

describe.concurrent("the gates in the worker", () => {
  test("give one correction in the same session, with file and line, and then accept what remains", async () => {
    const run = `sed -i "2s/test/test.skip/" src/a.test.js; echo x | tee repro.js src/AGENTS.md`;
    await using harness = await createHarness({
      files,
      model: { implementer: [{ run }, { run: "rm src/AGENTS.md" }] },
    });
    const result = await harness.step("build");
    const [, correction] = harness.prompts("implementer");

    expect(harness.calls.map(({ resume }) => resume !== undefined)).toEqual([false, true]);
    expect(correction).toMatch(/protected.*\n- src\/AGENTS\.md\n/);
    expect(correction).toMatch(/does not list them:\n- repro\.js\nUndo/);
    expect(correction).toContain("- src/a.test.js:2: ");
    expect(result.as("built").report.outcome).toBe("done");
    expect(result.commit().changes).toEqual(["A repro.js", "M src/a.test.js"]);
    expect(result.sessions).toHaveLength(1);
  });

  test("give no correction for a request for a new plan", async () => {
    await using harness = await createHarness({
      model: { implementer: [{ run: "echo x > b.js", replan: "It needs b.js." }] },
    });
    expect((await harness.step("build")).commit().changes).toEqual(["A b.js"]);
    expect(harness.calls).toHaveLength(1);
  });

  test("give no correction for an accepted skip, or a skip in a test that the card added earlier", async () => {
    const run = `sed -i "1s/test/test.skip/" src/a.test.js; sed -i "s/test/test.skipIf(isWindows)/" src/b.test.js`;
    await using harness = await createHarness({ files, model: { fixer: [{ run }] } });
    const head = harness.repository.commit({ "src/b.test.js": "test('c', f);\n" }, harness.main);
    const text = "This line keeps tests from running or from failing: test.skip('a', f);";
    const accepted = [createFinding({ source: "weakened-test", file: "src/a.test.js", text })];

    expect((await harness.step("fix", { head, accepted, plan: createPlan() })).commit().changes).toHaveLength(2);
    expect(harness.calls).toHaveLength(1);
  });

  test.each([
    ["is removed", [{ run: addToken }, { run: "rm src/key.js", summary: `Removed ${token}.` }], { kind: "built" }],
    ["remains", [{ run: addToken }], { kind: "built", secrets: [{ path: "src/key.js", line: 2, kind: "github" }] }],
    ["is in unfinished work", [{ run: addToken, ask: `Is ${token} valid?` }], { kind: "asked" }],
  ])("store a secret that %s in no artifact and no log", async (_, implementer, outcome) => {
    await using harness = await createHarness({ model: { implementer } });
    const result = await harness.step("build");

    expect(result.outcome).toMatchObject(outcome);
    expect("secrets" in result.outcome).toBe("secrets" in outcome);
    expect(result.commit().changes).toEqual(["A src/a.txt"]);
    expect(Object.keys(result.files).sort()).toEqual(["data.json", "work.bundle"]);
    expect(JSON.stringify([result.outcome, harness.log, harness.summaries])).not.toContain(token);
  });
});
