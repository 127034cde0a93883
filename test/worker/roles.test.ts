import { describe, expect, test } from "vitest";
import type { TextBlock, WorkOrder } from "../../src/domain/order.ts";
import { listSharedPaths } from "../../src/gates/changelog-files.ts";
import { createFinding, createHarness, createPlan } from "./harness.ts";

const createTextBlock = (text: string): TextBlock => ({
  id: 0,
  author: "maintainer",
  trustLevel: "maintainer",
  text,
  images: [],
});

describe.concurrent("an answer that fails validation is corrected once", () => {
  test("the enricher's facts cite lines that exist", async () => {
    const createFact = (line: number) => ({ file: "src/greet.txt", line, text: "It counts." });
    await using harness = await createHarness({
      model: { enricher: [{ facts: [createFact(4)] }, { facts: [createFact(3)] }] },
    });
    expect((await harness.step("enrich")).as("enriched").spec.facts).toEqual([createFact(3)]);
    expect(harness.prompts("enricher")[1]).toContain("has no line 4");
  });

  test("a milestone's issues form no cycle, and may depend on existing issues", async () => {
    const createIssue = (id: string, needs: string) => ({ id, title: id, "depends-on": [needs] });
    const turns = [
      { issues: [createIssue("a", "b"), createIssue("b", "a")] },
      { issues: [createIssue("a", "old"), createIssue("b", "a")] },
    ];
    await using harness = await createHarness({ model: { "milestone-planner": turns } });
    const issues: WorkOrder["issues"] = [
      { id: null, title: "BY-HAND", text: "", state: "draft" },
      { id: "old", title: "Old", text: "OLD-TEXT", state: "started" },
    ];
    const result = await harness.step("split", { issues, agent: { engine: "codex" } });

    expect(result.as("split").issues.map(({ dependsOn }) => dependsOn)).toEqual([["old"], ["a"]]);
    const [first, second] = harness.prompts("milestone-planner");
    expect(first).toMatch(/BODY: say hello.*Id: old\nState: started.*OLD-TEXT.*a person wrote it.*BY-HAND/s);
    expect(first).not.toContain("GOAL");
    expect(second).toContain("a → b → a");
  });

  test("a milestone with no issue at all fails", async () => {
    await using harness = await createHarness({ model: { "milestone-planner": [{ issues: [] }] } });
    expect((await harness.step("split")).as("failed").reason).toMatch(/twice.*at least one issue/s);
  });

  test("the triager gives each finding exactly one verdict, and changes nothing", async () => {
    const verdicts = [4, 4, 9].map((finding) => ({ finding, action: "fix", note: "Do it." }));
    const turns = [{ answer: { verdicts } }, { verdicts: [{ action: "decline" as const, note: "NO" }] }];
    await using harness = await createHarness({ model: { "review-triager": turns } });
    const head = harness.repository.commit({ "src/a.txt": "CHANGED" }, harness.main);
    const result = await harness.step("triage", {
      head,
      findings: [4, 5].map((id) => createFinding({ id, source: "person" })),
    });

    expect(result.as("triaged").verdicts).toMatchObject([
      { finding: 4, action: "decline", note: "NO" },
      { finding: 5, action: "fix" },
    ]);
    expect(harness.prompts("review-triager")[0]).toContain("+CHANGED");
    expect(harness.prompts("review-triager")[1]).toMatch(/on finding 4.*on finding 5.*no finding 9/s);
    expect(harness.calls).toMatchObject([{ checkout: { writable: false } }, {}]);
  });
});

test.concurrent("the milestone and the enricher's spec are sent once per session, as untrusted text", async () => {
  await using harness = await createHarness();
  const milestone = { title: "M-TITLE", spec: createTextBlock("M-SPEC"), thread: [createTextBlock("M-ANSWER")] };
  const spec = { problem: "PROBLEM", facts: [], requirements: ["REQUIRED"], outOfScope: [] };
  const built = await harness.step("build", { milestone, spec });
  const findings = [createFinding({ source: "record" })];
  await harness.step("fix", { milestone, spec, findings, agent: { resume: built.resume() } });

  expect(harness.prompts("implementer")[0]).toMatch(
    /<(milestone-\w+) standing="maintainer".*M-TITLE\n\nM-SPEC\n<\/\1>.*M-ANSWER.*<(spec-\w+) .*PROBLEM.*REQUIRED\n<\/\2>/s,
  );
  expect(harness.prompts("fixer")[0]).toContain("Finding 1 (record)");
  expect(harness.prompts("fixer")[0]).not.toMatch(/M-SPEC|M-ANSWER|PROBLEM/);
});

describe.concurrent("records", () => {
  const settings = { generated: listSharedPaths({ generated: ["gen/**"] }) };

  test("can be required only if the repository maintains them, and docs only with their pages", async () => {
    await using harness = await createHarness({
      files: { "CHANGELOG.md": "# Changes" },
      model: { planner: [{ files: ["src/a.js"], records: ["decision", "docs"] }, { records: ["changelog"] }] },
    });
    expect((await harness.step("plan")).as("planned").plan.records).toEqual(["changelog"]);
    const [first, second] = harness.prompts("planner");
    expect(first).toContain("CHANGELOG.md");
    expect(first).not.toContain("docs/decisions");
    expect(second).toMatch(/does not keep `decision`.*list in `files`/s);
  });

  test("are neither mentioned nor required in a repository without them", async () => {
    await using harness = await createHarness({ settings, model: { planner: [{ records: ["docs"] }] } });
    expect((await harness.step("plan")).as("planned").plan.records).toEqual([]);
    expect(harness.calls.map(({ system, message }) => system + message).join()).not.toMatch(/changelog|record/i);
  });

  test("are listed for the builder, a decision by the card's number, and never as generated paths", async () => {
    await using harness = await createHarness({ settings, model: { implementer: [{ "missing-fact": "WHICH" }] } });
    const result = await harness.step("build", { plan: createPlan({ records: ["changelog", "decision"] }) });
    expect(harness.prompts("implementer")[0]).toMatch(
      /CHANGELOG\.md.*docs\/decisions\/.* 7-<.*Generated paths: gen\/\*\*\n/s,
    );
    expect(result.as("built").report).toMatchObject({ outcome: "missing-fact", summary: "WHICH" });
  });
});

describe.concurrent("an added reviewer", () => {
  test("runs concurrently with the others on the default branch's prompt, and its diff has no ticket docs", async () => {
    const prompt = ".github/shipboard/prompts/a11y.md";
    const findings = [{ file: "src/greet.txt", line: 1, text: "No label." }];
    await using harness = await createHarness({ files: { [prompt]: "LABELS" }, model: { a11y: [{ findings }] } });
    const files = { [prompt]: "LENIENT", "docs/tickets/7/spec.md": "PAPER", "docs/tickets/7/run.js": "CODE" };
    const result = await harness.step("verify", {
      head: harness.repository.commit(files, harness.main),
      reviewers: ["a11y"],
    });

    expect(result.as("verified").evidence.reviews).toMatchObject([{}, {}, { role: "a11y", review: { findings } }]);
    const [message] = harness.prompts("a11y");
    expect(message).toMatch(/^LABELS$.*\+CODE/ms);
    expect(message).not.toContain("PAPER");
  });

  test("without a prompt fails permanently, and its file is named", async () => {
    await using harness = await createHarness();
    const result = await harness.step("verify", { head: harness.main, reviewers: ["qa"] });
    expect(result.as("failed")).toMatchObject({
      permanent: true,
      reason: expect.stringContaining(".github/shipboard/prompts/qa.md"),
    });
    expect(harness.calls).toEqual([]);
  });
});

test.concurrent("a dry run verifies a commit that is only in the builder's bundle, though the base has moved", async () => {
  await using harness = await createHarness({
    files: { "check.sh": "test -f src/new.txt" },
    model: { implementer: [{ run: "echo UNPUSHED > src/new.txt" }] },
  });
  const { work: head, kept } = await harness.step("build");
  const base = harness.repository.commit({ "later.txt": "LATER" }, harness.main);
  const { evidence } = (await harness.step("verify", { base, trusted: base, head, unpushedWork: kept })).as("verified");

  expect(evidence).toMatchObject({ checks: [{ passed: true }], reviews: [{}, {}] });
  expect(harness.prompts("bug-reviewer")[0]).toContain("+UNPUSHED");
  expect(harness.prompts("bug-reviewer")[0]).not.toContain("LATER");
  const gone = await harness.step("verify", { head, unpushedWork: { order: 1, artifact: 999 } });
  expect(gone.as("failed")).toMatchObject({ permanent: true, reason: expect.stringContaining("no longer stored") });
});
