import { expect, test } from "vitest";
import { createSimulator, type Simulator } from "../../support/simulator.ts";
import { createNamedIssue, createPlannedMilestone, expectColumn, SPEC, startCards, TOGETHER } from "./support.ts";

const PROGRESS = { "docs/progress.md": "# Progress\n" };

function createCardWithChangelog(simulator: Simulator, name: string, changelog: string) {
  return simulator.addCard({
    plan: [{ plan: { files: [`${name}.ts`, "CHANGELOG.md"], records: ["changelog"] } }],
    build: [{ files: { [`${name}.ts`]: "1\n", "CHANGELOG.md": changelog } }],
  });
}

test.for([
  ["changelog", "CHANGELOG.md"],
  ["decision", "docs/decisions/2-maps.md"],
  ["progress", "docs/progress.md"],
  ["docs", "README.md"],
] as const)("an owed %s record goes to the fixer before any reviewer is paid", async ([kind, path]) => {
  const simulator = createSimulator({ config: { pipeline: "thorough" } });
  const card = simulator.addCard({
    plan: [{ plan: { files: ["app.ts", "README.md"], records: [kind] } }],
    fix: [{ files: { [path]: "An entry.\n" } }],
  });
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual(["enrich", "plan", "build", "fix", "verify"]);
  expectColumn(simulator, "Awaiting approval", card);
});

test.for([{}, { ci: false }])("cards that all add to the changelog neither wait nor conflict (%j)", async (config) => {
  const simulator = createSimulator({ config });
  simulator.maintainer.push({ "CHANGELOG.md": "# Changes\n\n- Old\n" });
  const cards = ["a", "b", "c"].map((name) =>
    createCardWithChangelog(simulator, name, `# Changes\n\n- ${name}\n- Old\n`),
  );
  await simulator.runUntilIdle();
  expectColumn(simulator, "Awaiting approval", ...cards);
  await simulator.approve(...cards);

  expectColumn(simulator, "Done", ...cards);
  expect(simulator.claimedOrders).toHaveLength(9);
  expect(simulator.readFiles()["CHANGELOG.md"]?.split("\n").toSorted()).toEqual([
    "",
    "",
    "# Changes",
    "- Old",
    "- a",
    "- b",
    "- c",
  ]);
});

test("two changes to one line of a record are a conflict like any other", async () => {
  const simulator = createSimulator();
  simulator.maintainer.push({ "CHANGELOG.md": "## Unreleased\n" });
  const card = createCardWithChangelog(simulator, "a", "## 1.1\n");
  await simulator.runUntilIdle();
  simulator.maintainer.push({ "CHANGELOG.md": "## 2.0\n" });
  await simulator.runUntilIdle();
  expect(simulator.listOrders(card)[3]).toMatchObject({ step: "build", merge: true });
});

test("a finished milestone adds its entry to the progress record, with no agent and one approval", async () => {
  const simulator = createSimulator();
  simulator.maintainer.push(PROGRESS);
  const { card, milestone, issue } = await createPlannedMilestone(simulator, SPEC, {
    split: [{ issues: [createNamedIssue("ball")] }],
  });
  await startCards(simulator, card);
  await simulator.approve(issue("ball"));
  expectColumn(simulator, "Awaiting approval", card);
  await simulator.approve(card);
  expect(simulator.readFiles()["docs/progress.md"]).toMatch(
    /^# Progress\n\n## 2027-01-11: Volleyball\n\n- ball \(#\d+\)\n$/,
  );
  expect(simulator.listSteps(card)).toEqual(["split"]);
  expect(milestone.state).toBe("closed");
});

test("closing a milestone by hand records what was done and what is left, and not what was dropped", async () => {
  const simulator = createSimulator();
  simulator.maintainer.push(PROGRESS);
  const issues = [createNamedIssue("ball"), createNamedIssue("net"), createNamedIssue("sand")];
  const { card, milestone, issue } = await createPlannedMilestone(simulator, SPEC, { split: [{ issues }] });
  simulator.maintainer.close(issue("ball"));
  simulator.maintainer.close(issue("sand"), "not_planned");
  await simulator.runUntilIdle();
  simulator.maintainer.editMilestone(milestone, { state: "closed" });
  await simulator.runUntilIdle({ tick: false });
  await simulator.approve(card);
  expect(simulator.readFiles()["docs/progress.md"]).toMatch(/- ball \(#\d+\)\n\nCarried forward:\n\n- net \(#\d+\)\n$/);
});

test("a milestone's branch contains the entry in its one pull request", async () => {
  const simulator = createSimulator();
  simulator.maintainer.push(PROGRESS);
  const { card } = await createPlannedMilestone(simulator, TOGETHER);
  await startCards(simulator, card);
  await simulator.approve(card);
  expect(simulator.readFiles()["docs/progress.md"]?.match(/Volleyball/g)).toHaveLength(1);
  expect(simulator.listPulls(card)).toHaveLength(1);
});
