import { describe, expect, test } from "vitest";
import { createFinding, createHarness, createPlan } from "./harness.ts";

const plan = createPlan({ criteria: [{ text: "It holds.", command: null }] });

async function verifyChange(setup, files, order = {}) {
  await using harness = await createHarness(setup);
  const head = harness.repository.commit(files, harness.main);
  const { evidence } = (await harness.step("verify", { head, plan, ...order })).as("verified");
  return { ...evidence, base: harness.main, request: harness.calls.length > 0 ? harness.lastRequest() : null };
}

describe.concurrent("a check", () => {
  test("that passes when repeated in the same checkout is flaky", async () => {
    const checks = ["test -e ran || { touch ran; exit 1; }"];
    const evidence = await verifyChange({ settings: { checks } }, { "a.txt": "a" });
    expect(evidence).toMatchObject({ checks: [{ passed: true, flaky: true }], reviews: { length: 2 } });
  });

  test("that also fails on the base does not stop the other checks, and starts no reviewer", async () => {
    const evidence = await verifyChange({ settings: { checks: ["false", "true"] } }, { "a.txt": "a" });
    expect(evidence).toMatchObject({ checks: [{ passed: false, failsOnBase: true }, { passed: true }], request: null });
  });

  test("is attributed to the card if it passes on the base after an earlier check", async () => {
    const checks = ["touch built", "test -e built -a ! -e a.txt"];
    const evidence = await verifyChange({ settings: { checks } }, { "a.txt": "a" });
    expect(evidence.checks.map(({ passed, failsOnBase }) => [passed, failsOnBase])).toEqual([
      [true, undefined],
      [false, undefined],
    ]);
  });

  test("is not run after a `prepare` that fails on the base too", async () => {
    const evidence = await verifyChange({ settings: { checks: ["true"], prepare: "false" } }, { "a.txt": "a" });
    expect(evidence).toMatchObject({ checks: [{ command: "false", failsOnBase: true }], criteria: [], request: null });
  });

  test("that is waived does not prevent the reviews", async () => {
    const accepted = [createFinding({ source: "base-check", origin: "false" })];
    const evidence = await verifyChange({ settings: { checks: ["false"] } }, { "a.txt": "a" }, { accepted });
    expect(evidence.reviews).toHaveLength(2);
  });

  test("runs only for its paths, and reads the base and the changed paths", async () => {
    const report = 'echo "$SHIPBOARD_BASE_SHA"; cat "$SHIPBOARD_CHANGED_PATHS"; false';
    const scopedChecks = [
      { command: "false", paths: ["web"] },
      { command: report, paths: ["api/*.txt"] },
    ];
    const files = { "api/ä b.txt": "a", "website/b.txt": "b" };
    const { checks, base } = await verifyChange({ settings: { checks: ["false", report], scopedChecks } }, files);
    expect(checks).toMatchObject([{ output: `${base}\napi/ä b.txt\nwebsite/b.txt\nExit code 1.` }]);
    expect(checks[0]?.failsOnBase).toBeUndefined();
  });
});
