import { expect, test } from "vitest";
import { createSimulator } from "../../support/simulator.ts";
import {
  createMilestone,
  createNamedIssue,
  createPlannedMilestone,
  expectColumn,
  listBlockers,
  listLabels,
  postComments,
  SPEC,
  startCards,
} from "./support.ts";

test.for(["app", "pat"] as const)("a spec becomes drafts under its own card, with the token %s", async (token) => {
  const simulator = createSimulator({ token });
  const core = {
    ...createNamedIssue("core"),
    spec: "The ball.",
    profile: "strong" as const,
    tests: ["Drop the ball."],
  };
  const server = { ...createNamedIssue("server", "core"), questions: [{ text: "Which port?", default: "8080" }] };
  const { card, milestone, issue, issues } = await createPlannedMilestone(simulator, SPEC, {
    split: [{ issues: [server, core] }],
  });

  expect(card.title).toBe("Volleyball");
  expect(milestone.description).toBe(SPEC);
  expect(simulator.listOrders(card)).toMatchObject([
    { body: { text: SPEC }, agents: [{ role: "milestone-planner", profile: "strong" }] },
  ]);
  expect(issues().map(simulator.getColumnHistory)).toEqual([["Draft"], ["Draft"]]);
  expect(issues().map(({ parent }) => parent?.number)).toEqual([card.number, card.number]);
  expect(issue("core").body).toMatch(/The ball.*### Plan.*### Acceptance criteria.*### Test plan.*Drop the ball/s);
  expect(listLabels(issue("core"))).toEqual(["profile:strong"]);
  expect(listBlockers(issue("server"))).toEqual(["core"]);
  expect(issue("server").comments[0]?.body).toMatch(/Which port\?.*Default: 8080/s);
  expect(simulator.getStatus(card)).toContain("**0 of 2**");
  expect(simulator.getStatus(card)).toContain(`n${issue("core").number} --> n${issue("server").number}`);
  expect(simulator.listComments(card)).toHaveLength(1);
  expect(simulator.claimedOrders).toHaveLength(1);
});

test.for(["We could /agent spec this.", "> /agent spec", "```\n/agent spec\n```", "<!--\n/agent spec\n-->"])(
  "%j asks for nothing",
  async (description) => {
    const simulator = createSimulator();
    simulator.maintainer.createMilestone({ title: "Later", description });
    await simulator.runUntilIdle();
    expect(simulator.listWrites("create-issue")).toEqual([]);
  },
);

test("the spec of someone who may not hand cards over is not planned", async () => {
  const simulator = createSimulator({ config: { commanders: ["lead"] }, roles: { lead: "write" } });
  const { card } = await createPlannedMilestone(simulator);
  expectColumn(simulator, "Blocked", card);
  expect(simulator.claimedOrders).toEqual([]);

  simulator.getUser("lead").comment(card, "/agent go");
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual(["split"]);
  expect(simulator.claimedOrders).toHaveLength(1);
});

test.for([true, false])(
  "a draft is planned afresh, with the spec and the answers (move records: %s)",
  async (moveEvents) => {
    const simulator = createSimulator({ board: { moveEvents } });
    const part = { questions: [{ text: "Which port?", default: "8080" }] };
    const { card, issue } = await createPlannedMilestone(simulator, SPEC, {
      split: [{ asks: "How many sets?" }, { issues: [part, {}] }],
    });
    expectColumn(simulator, "Blocked", card);
    await postComments(simulator, card, "/agent Three sets.");
    simulator.stranger.comment(card, "Nine sets.");
    simulator.maintainer.comment(issue("Part 1"), "Port 9000.");
    await startCards(simulator, issue("Part 1"));

    expect(simulator.listSteps(issue("Part 1"))).toEqual(["plan", "build", "verify"]);
    for (const order of simulator.listOrders(issue("Part 1"))) {
      expect(order.body.trustLevel).toBe("maintainer");
      expect(order.milestone?.spec.text).toBe(SPEC);
      expect(JSON.stringify(order)).toMatch(/^(?=.*Three sets)(?=.*Which port)(?=.*Port 9000)(?!.*Nine sets)/);
    }
    expectColumn(simulator, "Draft", issue("Part 2"));
  },
);

test("taking the planner's defaults hands no draft over", async () => {
  const simulator = createSimulator();
  const { card, issues } = await createPlannedMilestone(simulator, SPEC, { split: [{ asks: "How many sets?" }] });
  await postComments(simulator, card, "/agent go");
  expect(issues().map(simulator.getColumn)).toEqual(["Draft", "Draft"]);
});

test("moving the milestone's card hands over every draft, and the last one closes it", async () => {
  const simulator = createSimulator();
  const { card, milestone, issue, issues } = await createPlannedMilestone(simulator);
  await startCards(simulator, card);
  expect(issues().map(simulator.getColumn)).toEqual(["Awaiting approval", "Planning"]);
  await simulator.approve(issue("Part 1"));
  expect(simulator.getStatus(card)).toContain("**1 of 2**");
  await simulator.approve(issue("Part 2"));

  expectColumn(simulator, "Done", card, ...issues());
  expect([card.state, milestone.state]).toEqual(["closed", "closed"]);
  expect(issues().flatMap(simulator.getColumnHistory)).not.toContain("To-Do");
  expect(simulator.listPulls(card)).toEqual([]);
});

test("a move to To-Do that comes while the spec is being planned is not lost", async () => {
  const simulator = createSimulator();
  const { card, issue } = await createMilestone(simulator, SPEC);
  await simulator.runUntil(() => simulator.claimedOrders.length > 0);
  await startCards(simulator, card);
  expectColumn(simulator, "Awaiting approval", issue("Part 1"));
});

test("a stranger's move of the milestone's card starts nothing", async () => {
  const simulator = createSimulator();
  const { card, issues } = await createPlannedMilestone(simulator);
  simulator.stranger.move(card, "To-Do");
  await simulator.runUntilIdle();
  expectColumn(simulator, "Draft", ...issues());
});

test("a stranger's issue in the milestone is neither shown to the planner nor started with the rest", async () => {
  const simulator = createSimulator();
  const { card, milestone, editSpec } = await createPlannedMilestone(simulator);
  const foreign = simulator.addCard({
    author: "stranger",
    title: "Foreign",
    body: "<!-- shipboard:issue x -->\nForeign",
    column: "Draft",
  });
  foreign.milestone = milestone;
  editSpec(`${SPEC} And a net.`);
  await simulator.runUntilIdle();
  await startCards(simulator, card);
  expect(JSON.stringify(simulator.claimedOrders.map(({ order }) => order))).not.toContain("Foreign");
  expectColumn(simulator, "Blocked", foreign);
});

test.for([true, false])(
  "a board that puts new items in To-Do starts no draft (move records: %s)",
  async (moveEvents) => {
    const simulator = createSimulator({ board: { moveEvents, workflows: ["Item added to project"] } });
    simulator.injectCrash({ after: /addIssue/, skip: 2 });
    const { card, issue, issues } = await createPlannedMilestone(simulator);
    await simulator.runUntilIdle();
    expectColumn(simulator, "Draft", card, ...issues());
    expect(listBlockers(issue("Part 2"))).toEqual(["Part 1"]);
    expect(simulator.claimedOrders).toHaveLength(1);
  },
);

test("a plan with a cycle writes no issue", async () => {
  const simulator = createSimulator();
  const issues = [createNamedIssue("a", "b"), createNamedIssue("b", "a")];
  const planned = await createPlannedMilestone(simulator, SPEC, { split: () => ({ issues }) });
  expect(simulator.listOrders(planned.card).map(({ reason }) => reason)).toEqual([
    null,
    expect.stringContaining("a → b → a"),
  ]);
  expectColumn(simulator, "Blocked", planned.card);
  expect(planned.issues()).toEqual([]);
});

test("crashes while 30 issues are written make no duplicate, and lose no link or question", async () => {
  const simulator = createSimulator();
  const questions = [{ text: "Why?", default: "Because." }];
  const expected = Array.from({ length: 30 }, (_, n) => ({
    ...createNamedIssue(`p${n}`, ...(n > 0 ? [`p${n - 1}`] : [])),
    questions,
  }));
  simulator.injectCrash({ after: "create-issue" });
  const { issues, card } = await createMilestone(simulator, SPEC, { split: [{ issues: expected }] });
  simulator.injectCrash({ after: "create-issue", skip: 12 });
  simulator.injectFailure({ after: "create-issue", skip: 20 });
  simulator.injectCrash({ after: /POST .*blocked_by/, skip: 5 });
  simulator.injectCrash({ after: "comment", skip: 9 });
  simulator.injectCrash({ after: /addIssue/, skip: 15 });
  for (let tick = 0; tick < 6; tick++) await simulator.runUntilIdle();

  expect(issues().map(({ title }) => title)).toEqual(expected.map(({ title }) => title));
  expect(issues().map(listBlockers)).toEqual(expected.map(({ dependsOn }) => dependsOn));
  expect(issues().map(({ comments }) => comments.length)).toEqual(expected.map(() => 1));
  expectColumn(simulator, "Draft", ...issues());
  expect(simulator.listSteps(card)).toEqual(["split"]);
});

test("a draft that is handed over before its links are written still waits for them", async () => {
  const simulator = createSimulator();
  const { issue } = await createMilestone(simulator, SPEC);
  simulator.injectCrash({ before: /POST .*blocked_by/ });
  await simulator.runUntil(() => simulator.logText.includes("The runner is gone."));
  simulator.maintainer.addToBoard(issue("Part 2"), "To-Do");
  await simulator.runUntilIdle();
  expect(listBlockers(issue("Part 2"))).toEqual(["Part 1"]);
  expect(simulator.listSteps(issue("Part 2"))).toEqual([]);
});

test("no card of a milestone gets another step once its budget is spent, until a person gives it more", async () => {
  const simulator = createSimulator({ config: { limits: { "milestone-tokens": 50_000 } } });
  const { card, issue } = await createPlannedMilestone(simulator);
  simulator.setScript(issue("Part 1"), { plan: [{ usage: { output: 60_000 } }] });
  await startCards(simulator, issue("Part 1"));
  expect(simulator.listSteps(issue("Part 1"))).toEqual(["plan"]);
  expect(simulator.listComments(card).at(-1)).toContain("limits.milestone-tokens");
  expect(simulator.getStatus(issue("Part 1"))).toContain(`#${card.number}`);

  await postComments(simulator, card, "/agent resume");
  expectColumn(simulator, "Awaiting approval", issue("Part 1"));
  expectColumn(simulator, "Draft", issue("Part 2"));
});

test("a plan that used up the budget is still written as issues", async () => {
  const simulator = createSimulator();
  const { card, issues } = await createPlannedMilestone(simulator, SPEC, {
    split: [{ usage: { output: 12_000_000 } }],
  });
  expect(issues()).toHaveLength(2);
  expectColumn(simulator, "Blocked", card);
});

test("a milestone whose ledger is lost writes no issue twice", async () => {
  const simulator = createSimulator();
  const { card, issues } = await createPlannedMilestone(simulator);
  for (const comment of simulator.listLedgerComments(card)) simulator.maintainer.deleteComment(comment);
  await simulator.advanceTime(100 * 24 * 3_600_000);
  await simulator.runUntilIdle();
  expect(issues().map(simulator.getColumn)).toEqual(["Draft", "Draft"]);
});
