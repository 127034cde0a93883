import { expect, test } from "vitest";
import { createSimulator, failureMarkers, MINUTE, type Simulator } from "../../support/simulator.ts";
import {
  createNamedIssue,
  createPlannedMilestone,
  expectColumn,
  postComments,
  startCards,
  TOGETHER,
} from "./support.ts";

const deploy = { command: "./deploy.sh" };

async function createMilestoneAwaitingApproval(simulator: Simulator) {
  const planned = await createPlannedMilestone(simulator, TOGETHER);
  for (const issue of planned.issues())
    simulator.setScript(issue, { plan: [{ plan: { manualTests: [`Try ${issue.title}.`] } }] });
  await startCards(simulator, planned.card);
  expectColumn(simulator, "Awaiting approval", planned.card);
  return planned;
}

test.for([
  { token: "app", config: { deploy } },
  { token: "pat", moveEvents: false, config: { deploy, "warm-wait": "0s", ci: false } },
] as const)("one approval ships all cards, and closes the milestone ($token)", async (options) => {
  const simulator = createSimulator(options);
  const before = simulator.getBranchSha();
  const { card, milestone, issue, issues } = await createMilestoneAwaitingApproval(simulator);
  const { pull, body } = simulator.getPull(card);
  expect(simulator.getBranchSha()).toBe(before);
  expect(issues().map((one) => simulator.getPull(one).pull.base)).toEqual([pull.head, pull.head]);
  expect(simulator.readFiles(simulator.listOrders(issue("Part 2"))[0]?.base)).toHaveProperty([
    `src/card-${issue("Part 1").number}.ts`,
  ]);
  expect(body).toMatch(/Try Part 1.*Try Part 2/s);
  expect(issues().flatMap(simulator.getColumnHistory)).not.toContain("Awaiting approval");

  await simulator.approve(card);
  expectColumn(simulator, "Done", card, ...issues());
  expect([milestone, card, ...issues()].map(({ state }) => state)).toEqual(Array(4).fill("closed"));
  expect(simulator.releases.map(({ sha }) => sha)).toEqual([simulator.getBranchSha()]);
  expect([...simulator.repo.git.refs.keys()].filter((ref) => ref.includes("shipboard/"))).toEqual([]);
});

test("independent cards build in parallel, hand-written ones too", async () => {
  const simulator = createSimulator();
  const { card, issue, addByHand } = await createPlannedMilestone(simulator, TOGETHER, {
    split: [{ issues: [createNamedIssue("a")] }],
  });
  const manualIssue = addByHand("mine");
  await startCards(simulator, card);
  expect(
    simulator.claimedOrders
      .slice(1, 3)
      .map(({ order }) => order.card)
      .toSorted(),
  ).toEqual([issue("a").number, manualIssue.number]);
  expect(simulator.getPull(manualIssue).pull.base).toBe(simulator.getPull(card).pull.head);
  expect(simulator.listPulls(card)).toHaveLength(1);
});

test("the default branch is merged in as it moves, and a conflict with it is resolved", async () => {
  const simulator = createSimulator();
  const { card, issue } = await createPlannedMilestone(simulator, TOGETHER);
  await startCards(simulator, issue("Part 1"));
  const own = `src/card-${issue("Part 1").number}.ts`;
  simulator.maintainer.push({ "news.md": "News\n" });
  await simulator.runUntilIdle();
  expect(simulator.readFiles(`shipboard/${card.number}-volleyball`)).toHaveProperty(["news.md"]);

  simulator.maintainer.push({ [own]: "// Theirs\n" });
  await startCards(simulator, issue("Part 2"));
  expect(simulator.readFiles(simulator.listOrders(issue("Part 2"))[0]?.base)[own]).toContain("Theirs");
  await simulator.approve(card);
  expect(simulator.readFiles()[own]).toMatch(/Card.*Theirs/s);
});

test.for(["standard", "thorough"])(
  "a failed manual test becomes one more card, in the %s pipeline",
  async (pipeline) => {
    const simulator = createSimulator({ config: { pipeline } });
    const { card, issues } = await createMilestoneAwaitingApproval(simulator);
    await postComments(simulator, card, "/agent fail The net is missing.", "/agent approve");
    const fix = issues()[2];
    expect(fix?.body).toContain("The net is missing.");
    expectColumn(simulator, "Awaiting approval", card);
    expect(simulator.listPulls(card)).toHaveLength(1);

    await postComments(simulator, card, "/agent pass", "/agent approve");
    expectColumn(simulator, "Done", card, ...issues());
    expect(simulator.readFiles()).toHaveProperty([`src/card-${fix?.number}.ts`]);
  },
);

test("a failure becomes a card also while the milestone is blocked or being verified", async () => {
  const simulator = createSimulator();
  const { card, issues } = await createMilestoneAwaitingApproval(simulator);
  simulator.maintainer.comment(card, "/agent cancel");
  simulator.maintainer.comment(card, "/agent fail No net.");
  simulator.setScript(card, { verify: () => ({ durationMs: MINUTE }) });
  await simulator.runUntil(() => simulator.listSteps(card).length === 3);
  await postComments(simulator, card, "/agent fail No ball.");
  expect(issues()).toHaveLength(4);
  expectColumn(simulator, "Awaiting approval", card);
});

test("a card that is added after the approval was requested delays the milestone", async () => {
  const simulator = createSimulator();
  const { card, addByHand } = await createMilestoneAwaitingApproval(simulator);
  const before = simulator.getBranchSha();
  const late = addByHand("late", "To-Do");
  await simulator.approve(card);
  expect(simulator.getBranchSha()).toBe(before);
  await simulator.approve(card);
  expect(simulator.readFiles()).toHaveProperty([`src/card-${late.number}.ts`]);
});

test("a card that fails its checks does not merge, and is the milestone's wait reason", async () => {
  const simulator = createSimulator();
  const { card, issue } = await createPlannedMilestone(simulator, TOGETHER);
  simulator.setScript(issue("Part 2"), { verify: () => ({ failingCheck: "No." }) });
  await startCards(simulator, card);
  expect(simulator.listPulls(card)).toEqual([]);
  expect(simulator.getStatus(card)).toContain(`Waits for #${issue("Part 2").number}`);

  simulator.maintainer.close(issue("Part 2"), "not_planned");
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expect(Object.keys(simulator.readFiles()).filter((path) => path.includes("card-"))).toHaveLength(1);
});

test("findings on the milestone's pull request go to the fixer, and a failed deploy keeps the cards open until its fix is live", async () => {
  const simulator = createSimulator({ config: { deploy } });
  simulator.deployManually(simulator.getBranchSha() ?? "");
  const { card, issue, issues } = await createPlannedMilestone(simulator, TOGETHER, {
    verify: [{ findings: [{}] }],
    fix: [{ files: { "app.ts": `${failureMarkers.production}\n// Fixed\n` } }],
  });
  simulator.setScript(issue("Part 1"), { build: [{ files: { "app.ts": "// Begun\n" } }] });
  await startCards(simulator, card);
  await simulator.approve(card);
  expect(issues().map(({ state }) => state)).toEqual(["open", "open"]);
  await simulator.approve(card);
  expectColumn(simulator, "Done", card, ...issues());
  expect(simulator.liveSha).toBe(simulator.getBranchSha());
});

test("with approval before the deploy, the milestone merges by itself and deploys only when approved", async () => {
  const simulator = createSimulator({ config: { deploy, approve: "before-deploy" } });
  const { card, issues } = await createMilestoneAwaitingApproval(simulator);
  expect(simulator.releases).toEqual([]);
  await simulator.approve(card);
  expectColumn(simulator, "Done", card, ...issues());
});

test("a card outside the milestone waits until its dependency has reached the default branch", async () => {
  const simulator = createSimulator();
  const { card, issue } = await createMilestoneAwaitingApproval(simulator);
  const outside = simulator.addCard({ body: `Depends on #${issue("Part 1").number}` });
  await simulator.runUntilIdle();
  expect(simulator.listSteps(outside)).toEqual([]);
  await simulator.approve(card);
  expectColumn(simulator, "Awaiting approval", outside);
});

test("closing the milestone leaves its drafts out, and waits for a card that is being built", async () => {
  const simulator = createSimulator();
  const { card, milestone, issue } = await createPlannedMilestone(simulator, TOGETHER, {
    split: [{ issues: [createNamedIssue("a"), createNamedIssue("b")] }],
  });
  simulator.setScript(issue("a"), { build: [{ durationMs: 5 * MINUTE }] });
  simulator.maintainer.move(issue("a"), "To-Do");
  await simulator.runUntil(() => simulator.listSteps(issue("a")).includes("build"));
  simulator.maintainer.editMilestone(milestone, { state: "closed" });
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expect(simulator.readFiles()).toHaveProperty([`src/card-${issue("a").number}.ts`]);
  expectColumn(simulator, "Draft", issue("b"));
});

test("tests that a person allowed a card to weaken do not stop the milestone", async () => {
  const tests = { "test/a.test.js": 'test("a", () => {});\n', "test/b.test.js": 'test("a", () => {});\n' };
  const simulator = createSimulator();
  simulator.maintainer.push(tests);
  const { card, issue } = await createPlannedMilestone(simulator, TOGETHER, { split: [{ issues: [{}] }] });
  const files = Object.fromEntries(Object.keys(tests).map((path) => [path, 'test.skip("a", () => {});\n']));
  simulator.setScript(issue("Part 1"), { build: [{ files }], fix: () => ({ files }) });
  await startCards(simulator, card);
  simulator.maintainer.label(issue("Part 1"), "approved");
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual(["split", "verify"]);
});

test("a card that cannot be read temporarily does not void the milestone's approval", async () => {
  const simulator = createSimulator();
  const { card, issue } = await createMilestoneAwaitingApproval(simulator);
  for (const comment of simulator.listLedgerComments(issue("Part 1")))
    simulator.maintainer.editComment(comment, "Oops.");
  simulator.injectFailure({ before: /^GET .*artifacts\/\d+|^download/, times: 8 });
  await simulator.approve(card);
  expectColumn(simulator, "Done", card);
});

test.for(["push", "merge", "open-pull"] as const)("a crash after each %s repeats none", async (after) => {
  const simulator = createSimulator();
  const { card, issues } = await createPlannedMilestone(simulator, TOGETHER);
  simulator.injectCrash({ after, times: 3 });
  simulator.maintainer.move(card, "To-Do");
  for (let tick = 0; tick < 4; tick++) await simulator.runUntilIdle();
  await simulator.approve(card);
  await simulator.runUntilIdle();
  expectColumn(simulator, "Done", card, ...issues());
  expect(simulator.listWrites("merge")).toHaveLength(3);
  expect(simulator.listPulls()).toHaveLength(3);
});
