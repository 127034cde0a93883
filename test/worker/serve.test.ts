import { once } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { artifactNames } from "../../src/domain/names.ts";
import { modelKeys } from "../../src/emulator/llm/index.ts";
import { SetupError } from "../../src/util/errors.ts";
import { MINUTE } from "../../src/util/values.ts";
import { CARD, createFinding, createHarness, runs } from "./harness.ts";

/** Makes a step end immediately, without an agent. */
const keyless = { credentials: { ...modelKeys, ANTHROPIC_API_KEY: " " } };

describe.concurrent("a card run", () => {
  test("plans, builds, verifies and fixes on one runner, and downloads none of its own results", async () => {
    await using harness = await createHarness({
      settings: { warmWait: MINUTE },
      model: {
        planner: [{ files: ["src/a.txt"] }],
        implementer: [{ run: "echo first > src/a.txt" }],
        fixer: [{ run: "echo second >> src/a.txt" }],
      },
    });
    const { run, ended } = harness.start(harness.order("plan"));
    const { plan } = (await harness.result(1)).as("planned");
    const built = await harness.result(harness.order("build", { run, plan }));
    const head = built.commit().commit;
    const verified = await harness.result(harness.order("verify", { run, plan, head }));
    const fix = { run, plan, head, findings: [createFinding({ id: 4 })], agent: { resume: built.resume() } };
    const fixed = await harness.result(harness.order("fix", { ...fix, settings: { warmWait: 0 } }));
    await ended;

    expect(verified.as("verified").evidence.reviews).toHaveLength(2);
    expect(fixed.as("built").report.replies).toMatchObject([{ finding: 4, status: "fixed" }]);
    expect(fixed.commit().parents).toEqual([head]);
    expect(fixed.commit().read("src/a.txt")).toBe("first\nsecond");
    expect(harness.model.runs.at(-1)).toMatchObject({ role: "fixer", resumed: true });
    expect(harness.artifacts.downloads).not.toContain(built.kept.artifact);
    expect(harness.summaries).toHaveLength(4);
    expect(harness.log).toContainEqual(expect.stringMatching(/^implementer > .*echo first/));
    // Each request includes the tools and the answer schema that all roles share in the cache.
    for (const role of ["planner", "implementer", "bug-reviewer", "security-reviewer"]) {
      expect(harness.model.requests.find((request) => request.role === role)?.bytes, role).toBeLessThan(21_000);
    }
  });

  test("ignores orders and claims from another workflow or a fork", async () => {
    await using harness = await createHarness();
    harness.order("plan");
    for (const from of [runs.fork, runs.deploy]) {
      harness.order("build", { number: 1, from });
      harness.artifacts.add(from, artifactNames.claim(CARD, 1), {});
    }
    await harness.start(1, keyless).ended;
    expect(harness.summaries).toEqual([expect.stringContaining("Order 1, plan")]);
  });

  test("skips an order that is already claimed", async () => {
    await using harness = await createHarness();
    await harness.step("plan", {}, keyless);
    await harness.start(1).ended;
    expect(harness.artifacts.all).toHaveLength(3);
  });

  test.each([999, null])("exits when the next order names run %s", async (run) => {
    await using harness = await createHarness({ settings: { warmWait: MINUTE } });
    const { ended } = harness.start(harness.order("plan"), keyless);
    harness.order("build", { run });
    await ended;
    expect(harness.artifacts.named(artifactNames.claim(CARD, 2))).toBeUndefined();
  });

  test("rejects an empty credential by name, and exits when no further order arrives", async () => {
    await using harness = await createHarness({ settings: { warmWait: 50 } });
    const result = await harness.step("plan", {}, keyless);
    expect(result.outcome).toEqual({ kind: "refused", credential: "ANTHROPIC_API_KEY" });
    expect(harness.calls).toEqual([]);
  });

  test("calls no model unless its claim is uploaded, and redacts the key in the reason", async () => {
    await using harness = await createHarness();
    const credentials = { ...modelKeys, OPENAI_API_KEY: "a key of no known shape" };
    harness.artifacts.beforeUpload = (name) => {
      if (name.includes("claim")) throw new Error(`No room for ${credentials.OPENAI_API_KEY}`);
    };
    const result = await harness.step("plan", {}, { credentials });
    expect(result.as("failed").reason).toBe("No room for [redacted]");
    expect(harness.model.requests).toEqual([]);
  });

  test("answers an order of another version with the remedy", async () => {
    await using harness = await createHarness();
    harness.artifacts.add(runs.dispatcher, artifactNames.order(CARD, 1), {
      "data.json": Buffer.from('{"version":99}'),
    });
    await expect(harness.start(1).ended).rejects.toThrow(SetupError);
    expect((await harness.result(1)).outcome).toMatchObject({
      permanent: true,
      reason: expect.stringContaining("same version"),
    });
  });

  test("reports a sandbox startup error as permanent", async () => {
    await using harness = await createHarness();
    const result = await harness.step(
      "plan",
      {},
      { openSandbox: () => Promise.reject(new SetupError("Install bubblewrap.")) },
    );
    expect(result.outcome).toEqual({ kind: "failed", reason: "Install bubblewrap.", permanent: true });
  });

  test("still reports its spend when the whole result cannot be stored", async () => {
    await using harness = await createHarness();
    harness.artifacts.beforeUpload = (_, files) => {
      if (Object.keys(files).length > 1) throw new Error("The quota is full.");
    };
    const result = await harness.step("plan");
    expect(result.as("failed").reason).toContain("The quota is full.");
    expect(result.usage.usd).toBeGreaterThan(0);
  });
});

test("a cancelled run keeps its spend, its session and its work, within five seconds", async () => {
  await using harness = await createHarness({
    settings: { warmWait: MINUTE },
    model: { implementer: [{ run: "echo half > src/a.txt", error: "hang" }] },
  });
  const { ended, cancel } = harness.start(harness.order("build"));
  while (harness.model.requests.length < 2) await once(harness.model, "request");
  const cancelled = performance.now();
  cancel();
  await ended;

  expect(performance.now() - cancelled).toBeLessThan(5_000);
  const result = await harness.result(1);
  expect(result.outcome).toEqual({ kind: "failed", reason: "The run was cancelled.", permanent: false });
  expect(result.usage.output).toBeGreaterThan(0);
  expect(result.sessions).toMatchObject([{ role: "implementer" }]);
  expect(result.commit().changes).toEqual(["A src/a.txt"]);
});

test("a cancelled run does not wait for a step that hangs", async () => {
  await using harness = await createHarness();
  const { ended, cancel } = harness.start(harness.order("plan"), { openSandbox: () => new Promise(() => null) });
  await vi.waitFor(() => expect(harness.artifacts.named(artifactNames.claim(CARD, 1))).toBeDefined());
  cancel();
  await ended;
  expect((await harness.result(1)).as("failed").reason).toBe("The run was cancelled.");
});
