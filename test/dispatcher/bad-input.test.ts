import { expect, test } from "vitest";
import { createCheckRun, createStatus } from "../../src/emulator/github/index.ts";
import { createSimulator, MINUTE, SECOND } from "../support/simulator.ts";

const CONFIG = ".github/shipboard.yml";

test("the ledger is comment 120 and the cancel is 130: there is one ledger, and the cancel is executed", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ column: "Draft", build: [{ durationMs: 10 * MINUTE }] });
  for (let count = 1; count < 120; count++) simulator.maintainer.comment(card, `Thought ${count}`);
  simulator.maintainer.move(card, "To-Do");
  await simulator.runUntil(() => simulator.listSteps(card).includes("build"));
  for (let count = 121; count < 130; count++) simulator.maintainer.comment(card, `Thought ${count}`);
  simulator.maintainer.comment(card, "/agent cancel");
  await simulator.runUntilIdle();

  expect(simulator.listLedgerComments(card)).toEqual([card.comments[119]]);
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(simulator.listPulls(card)).toEqual([]);
});

test("check 101 is red, so nothing merges", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ fix: () => ({ asks: "What now?" }) });
  await simulator.runUntilIdle();
  const sha = simulator.getBranchSha(simulator.getPull(card).pull.head);
  for (let count = 1; count <= 150; count++) {
    createCheckRun(simulator.repo, {
      name: `check ${count}`,
      sha,
      suiteId: 1,
      conclusion: count === 101 || count === 50 ? "failure" : "success",
    });
  }
  await simulator.approve(card);

  expect(simulator.listWrites("merge")).toEqual([]);
  expect(
    simulator
      .listOrders(card)
      .at(-1)
      .findings.map(({ origin }) => origin)
      .toSorted(),
  ).toEqual(["check 101", "check 50"]);
});

test("checks that appear 40 s after the push, and fail: nothing merges in the gap", async () => {
  const simulator = createSimulator({
    ciJobs: [],
    config: { approve: "before-deploy", deploy: { command: "./deploy.sh" } },
  });
  const card = simulator.addCard({ fix: () => ({ asks: "What now?" }) });
  await simulator.runUntil(() => simulator.listPulls(card).length > 0);
  await simulator.advanceTime(40 * SECOND);
  expect(simulator.getLedger(card).phase.kind).toBe("awaiting-ci");
  const sha = simulator.getBranchSha(simulator.getPull(card).pull.head);
  createStatus(simulator.repo, simulator.maintainer.caller, {
    sha,
    context: "elsewhere",
    state: "failure",
    description: "LATE-4",
  });
  await simulator.runUntilIdle();

  expect(simulator.listWrites("merge")).toEqual([]);
  expect(simulator.listOrders(card).at(-1).findings[0].text).toContain("LATE-4");
});

test("a rerun that hides the red check for a while is waited for", async () => {
  const simulator = createSimulator({
    ciJobs: ["lint", "test"],
    ci: ({ check, event }) => ({ passes: check === "lint" || event === "push" }),
  });
  let hiddenUntil = 0;
  simulator.runBeforeCall("rerun", () => {
    hiddenUntil = simulator.clock.now() + 2 * MINUTE;
  });
  simulator.mutateDispatcher = (dispatcher) => {
    const listChecks = async (sha) =>
      (await dispatcher.github.listChecks(sha)).filter(
        ({ name }) => name === "lint" || simulator.clock.now() >= hiddenUntil,
      );
    return { ...dispatcher, github: { ...dispatcher.github, listChecks } };
  };
  const card = simulator.addCard({ fix: () => ({ asks: "What now?" }) });
  await simulator.runUntilIdle();

  expect(hiddenUntil).toBeGreaterThan(0);
  expect(simulator.getColumnHistory(card)).toContain("Fixing");
  expect(simulator.getColumnHistory(card)).not.toContain("Awaiting approval");
});

test("a person pushes while the pull request still shows the old head: neither commit merges", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  const branch = simulator.getPull(card).pull.head;
  const stale = simulator.getBranchSha(branch);
  simulator.mutateDispatcher = (dispatcher) => ({
    ...dispatcher,
    async openBoard(config) {
      const board = await dispatcher.openBoard(config);
      const readCards = async (requested) =>
        (await board.readCards(requested)).map(({ issue, pull }) => ({
          issue,
          pull: pull && { ...pull, head: stale },
        }));
      return { ...board, readCards };
    },
  });
  simulator.maintainer.push({ "by-hand.ts": "mine" }, { branch });
  await simulator.approve(card);

  expect(simulator.listWrites("merge")).toEqual([]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test.each(["create-issue", /addProjectV2ItemById/] as const)(
  "the ninth of 15 additions (%s) takes effect but answers an error: 15 cards, no duplicate",
  async (matcher) => {
    const simulator = createSimulator();
    const issues = Array.from({ length: 15 }, (_, index) => ({ id: `part-${index}`, title: `Part ${index}` }));
    simulator.setScript(1, { split: [{ issues }] });
    simulator.maintainer.createMilestone({ title: "Parts", description: "/agent spec\nFifteen parts." });
    simulator.injectFailure({ after: matcher, skip: matcher === "create-issue" ? 10 : 9 });
    await simulator.runUntilIdle();

    const parts = [...simulator.repo.issues.values()].filter(({ title }) => title.startsWith("Part "));
    expect(parts.map(({ title }) => title)).toEqual(issues.map(({ title }) => title));
    expect(parts.map(simulator.getColumnHistory)).toEqual(issues.map(() => ["Draft"]));
  },
);

test("/agent go and then four labels within seconds start the card once", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ column: "Draft" });
  simulator.maintainer.comment(card, "/agent go");
  for (const label of ["approved", "profile:fast", "profile:strong", "bug"]) {
    await simulator.advanceTime(SECOND);
    simulator.maintainer.label(card, label);
  }
  await simulator.runUntilIdle({ tick: false });
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
});

test("a bot that answers each of our comments with /agent thanks starts nothing", async () => {
  const simulator = createSimulator({ roles: { maintainer: "admin", "echo[bot]": "write" } });
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  const countJobs = () => simulator.listRuns("dispatch").filter(({ conclusion }) => conclusion !== "skipped").length;
  const before = { jobs: countJobs(), comments: simulator.listComments(card) };
  simulator.getUser("echo[bot]").comment(card, "/agent thanks");
  await simulator.runUntilIdle({ tick: false });
  expect(countJobs()).toBe(before.jobs);

  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  expect(simulator.listComments(card)).toEqual(before.comments);
});

test("a broken config stops new work, says so once on the control issue, and loses nothing", async () => {
  const simulator = createSimulator();
  const first = simulator.addCard({ build: [{ durationMs: 5 * MINUTE }] });
  await simulator.runUntil(() => simulator.listSteps(first).includes("build"));
  const validConfig = simulator.readFiles()[CONFIG];
  simulator.maintainer.push({ [CONFIG]: "board: https://github.com/orgs/acme/projects/1\nchekcs: npm test\n" });
  const second = simulator.addCard({ title: "Another" });
  await simulator.runUntilIdle();
  await simulator.runUntilIdle();

  expect(simulator.listSteps(second)).toEqual([]);
  expect(simulator.controlIssue.body).toContain("chekcs");
  expect(simulator.listComments(simulator.controlIssue)).toEqual([expect.stringContaining("chekcs")]);

  simulator.maintainer.push({ [CONFIG]: validConfig });
  await simulator.runUntilIdle();
  expect(simulator.controlIssue.body).not.toContain("chekcs");
  expect([first, second].map(simulator.listSteps)).toEqual([first, second].map(() => ["plan", "build", "verify"]));
});

test("a write that keeps failing blocks its card with the cause, and the others go on", async () => {
  const simulator = createSimulator();
  const [bad, good] = [simulator.addCard({ title: "Bad" }), simulator.addCard({ title: "Good" })];
  simulator.injectFailure({ before: /^push .*-bad$/, times: 1_000 });
  await simulator.runUntilIdle();

  expect(simulator.getColumn(bad)).toBe("Blocked");
  expect(simulator.listComments(bad).join()).toContain("GitHub keeps refusing or failing");
  expect(simulator.getColumn(good)).toBe("Awaiting approval");
});

test("several stuck cards pause new work, and the control issue says so", async () => {
  const simulator = createSimulator({ config: { limits: { parallel: 3 } } });
  const stuck = ["One", "Two", "Three"].map((title) => simulator.addCard({ title }));
  simulator.injectFailure({ before: "push", times: 1_000 });
  await simulator.runUntilIdle();
  const next = simulator.addCard({ title: "Next" });
  await simulator.runUntilIdle();

  expect(stuck.map(simulator.getColumn)).toEqual(["Blocked", "Blocked", "Blocked"]);
  expect(simulator.listSteps(next)).toEqual([]);
  expect(simulator.listComments(simulator.controlIssue).join()).toContain("breaker");
});

test.each([
  ["no JSON", () => ({ "data.json": Buffer.from("{") }), 1],
  [
    "another order's result",
    (files) => ({
      ...files,
      "data.json": Buffer.from(
        Buffer.from(files["data.json"])
          .toString()
          .replace(/"order":\d+/, '"order":9'),
      ),
    }),
    1,
  ],
  ["no bundle", ({ "data.json": data }) => ({ "data.json": data }), 0.01],
  ["a damaged bundle", (files) => ({ ...files, "work.bundle": Buffer.from("nonsense") }), 0.01],
])(
  "a result that contains %s is a failed attempt, charged its usage or else its bound",
  async (_description, forge, usd) => {
    const simulator = createSimulator();
    const card = simulator.addCard({ build: [{ forge }] });
    await simulator.runUntilIdle();
    expect(simulator.listSteps(card)).toEqual(["plan", "build", "build", "verify"]);
    expect(simulator.getLedger(card).history[1].usd).toBe(usd);
  },
);
