import { expect, test } from "vitest";
import { createSimulator, failureMarkers, HOUR, SECOND } from "../../support/simulator.ts";
import {
  createCardWithFiles,
  createRequiredCheckRule,
  createSimulatorWithCards,
  getCommentText,
  reportStatus,
} from "./support.ts";

test("a job that passes on its rerun costs no agent run", async () => {
  const [simulator, card] = await createSimulatorWithCards({ ci: ({ attempt }) => ({ passes: attempt > 1 }) }, {});
  expect(simulator.listWrites("rerun")).toHaveLength(1);
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("the fixer gets the failed jobs with a clean, bounded tail of their logs, for two rounds", async () => {
  const log = `${"noise\n".repeat(5_000)}\u001b[31mLINT-42\u001b[0m`;
  const [simulator, card] = await createSimulatorWithCards(
    { ciJobs: ["test", "lint"], ci: ({ check, event }) => ({ passes: check === "test" || event === "push", log }) },
    {},
  );
  const fixes = simulator.listOrders(card).filter(({ step }) => step === "fix");
  expect(fixes).toHaveLength(2);
  expect(fixes[0]?.findings).toMatchObject([{ origin: "lint", text: expect.stringContaining("LINT-42") }]);
  expect(fixes[0]?.findings[0]?.text).not.toContain("\u001b");
  expect(fixes[0]?.findings[0]?.text.length).toBeLessThan(log.length);
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getCommentText(simulator, card)).toContain("LINT-42");
});

test.for(["a commit", "a rerun"])(
  "a job that is red on the default branch starts no agent, and the card merges once %s fixes it",
  async (fixMethod) => {
    let isBroken = true;
    const simulator = createSimulator({ ci: () => ({ passes: !isBroken }) });
    const tip = simulator.maintainer.push({ "other.ts": "1" });
    const card = simulator.addCard();
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
    expect(getCommentText(simulator, card)).toContain("`test` is red on the default branch too");

    await simulator.approve(card);
    expect(simulator.listWrites("merge")).toEqual([]);
    expect(simulator.getStatus(card)).toContain("to be green on the default branch");

    isBroken = false;
    if (fixMethod === "a commit") simulator.maintainer.push({ "other.ts": "2" });
    else for (const run of simulator.repo.checkRuns) if (run.sha === tip) run.conclusion = "success";
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Done");
    expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  },
);

test("a card waits to learn whether the default branch is red too", async () => {
  const simulator = createSimulator({ ci: ({ event }) => ({ durationMs: (event === "push" ? 200 : 5) * SECOND }) });
  simulator.maintainer.push({ "other.ts": failureMarkers.ci });
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).not.toContain("fix");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("only jobs that also fail on the default branch are withheld from the fixer", async () => {
  const simulator = createSimulator({
    ciJobs: ["test", "lint"],
    ci: ({ check, files }) => (check === "lint" ? { passes: !files["a.ts"]?.endsWith("untidy") } : undefined),
  });
  simulator.maintainer.push({ "other.ts": failureMarkers.ci });
  const card = simulator.addCard({
    ...createCardWithFiles({ "a.ts": "untidy" }),
    fix: [{ files: { "a.ts": "neat" } }],
  });
  await simulator.runUntilIdle();
  expect(simulator.listOrders(card).find(({ step }) => step === "fix")?.findings).toMatchObject([{ origin: "lint" }]);
});

const shortCiTimeouts = { ci: { "start-within": "1m", "finish-within": "2m" } };

test("CI that never starts blocks the card, though Shipboard's own runs are green", async () => {
  const [simulator, card] = await createSimulatorWithCards({ ciJobs: [], config: shortCiTimeouts }, {});
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getCommentText(simulator, card)).toContain("CI never started");
});

test("CI that never ends blocks the card, and `resume` reads its status again", async () => {
  const simulator = createSimulator({ config: shortCiTimeouts, ci: () => ({ durationMs: HOUR }) });
  // The event for the run's end would unblock the card before `resume`.
  simulator.deliver = ({ name }, deliver) => name === "workflow_run" || deliver();
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getCommentText(simulator, card)).toMatch(/CI did not finish .*`test`/);

  simulator.maintainer.comment(card, "/agent resume");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
});

test("a required check must appear on that very commit", async () => {
  const simulator = createSimulator({ config: shortCiTimeouts, rules: [createRequiredCheckRule("outside")] });
  reportStatus(simulator, simulator.getBranchSha() ?? "", "outside", "success");
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(getCommentText(simulator, card)).toMatch(/CI did not finish .*`outside`/);

  reportStatus(simulator, simulator.getPull(card).pull.headSha, "outside", "success");
  simulator.maintainer.comment(card, "/agent resume");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a status that turns red after the approval stops the merge", async () => {
  const [simulator, card] = await createSimulatorWithCards({}, {});
  reportStatus(simulator, simulator.getPull(card).pull.headSha, "outside", "failure");
  await simulator.approve(card);
  expect(simulator.listWrites("merge")).toEqual([]);
  expect(simulator.listOrders(card)[3]?.findings).toMatchObject([{ origin: "outside", text: "outside says failure" }]);
});

test("`ci.ignore` excludes a check by pattern, up to and including the deploy gate", async () => {
  const [simulator, card] = await createSimulatorWithCards(
    {
      config: { ci: { ignore: ["cover*"] }, approve: "before-deploy", deploy: { command: "./deploy.sh" } },
      ciJobs: ["test", "coverage"],
      ci: ({ check }) => ({ passes: check === "test" }),
    },
    {},
  );
  await simulator.approve(card);
  expect(simulator.listWrites("rerun")).toEqual([]);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a repository without CI merges its cards one after the other", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards({ config: { ci: false } }, {}, {});
  await simulator.approve(...cards);
  expect(cards.map(simulator.getColumn)).toEqual(["Done", "Done"]);
});
