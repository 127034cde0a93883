import { expect, test } from "vitest";
import { createSimulator, DAY, MINUTE } from "../../support/simulator.ts";
import { createSettledCard, getDashboard, postCommand, runOverride } from "./support.ts";

const usd = (usd: number) => ({ usage: { usd } });

test.for(["ledger", "push"] as const)("every run is counted once, also with crashes after each %s", async (after) => {
  const simulator = createSimulator();
  const build = [{ ...usd(2), fails: "Timed out." }, { ...usd(3), limitedFor: MINUTE }, usd(0.5)];
  const card = simulator.addCard({ plan: [usd(1)], build, verify: [usd(0.25)] });
  simulator.injectCrash({ after, skip: after === "ledger" ? 3 : 0, times: 3 });
  for (let tick = 0; tick < 4; tick++) await simulator.runUntilIdle();
  expect(simulator.getStatus(card)).toContain("Spent $6.75, 6,000 tokens");
  expect(getDashboard(simulator)).toContain("Today: $6.75 of $10.00");
});

test.for([
  ["after-claim", "$1.03"],
  ["before-claim", "$0.03"],
  ["after-result", "$0.03"],
] as const)("a runner that dies %s leaves a bill of %s", async ([dies, bill]) => {
  const { simulator, card } = await createSettledCard({ build: [{ dies }] });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(getDashboard(simulator)).toContain(`Today: ${bill} `);
});

test("the card's tokens block it before its next step, cache reads aside, and resume gives them back", async () => {
  const script = { plan: [{ usage: { cacheRead: 9e6 } }], build: [{ usage: { cacheWrite: 2e6 } }] };
  const { simulator, card } = await createSettledCard(script);
  expect(simulator.listSteps(card)).toEqual(["plan", "build"]);
  expect(simulator.listComments(card)).toEqual([
    expect.stringMatching(/2,002,400 tokens.*card-tokens.*\/agent resume/),
  ]);

  await postCommand(simulator, card, "/agent resume");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.getStatus(card)).toContain("2,003,600 tokens");
});

test("the daily budget holds agents until the next day, but not a merge", async () => {
  const { simulator, card: ready } = await createSettledCard();
  const dear = simulator.addCard({ plan: [usd(10)] });
  await simulator.runUntilIdle();
  const late = simulator.addCard();
  await runOverride(simulator, "resume");
  await simulator.approve(ready);
  expect(simulator.getColumn(ready)).toBe("Done");
  expect([dear, late].map(simulator.listSteps)).toEqual([["plan"], []]);
  for (const issue of [dear, late, simulator.controlIssue])
    expect(simulator.getStatus(issue)).toContain("daily budget of $10");

  await simulator.advanceTime(DAY);
  await simulator.runUntilIdle();
  expect([dear, late].map(simulator.getColumn)).toEqual(["Awaiting approval", "Awaiting approval"]);
  expect(getDashboard(simulator)).toContain('x-axis ["01-11", "01-12"]\n  bar [10.03, 0.05]');
});

test("runner minutes are counted as GitHub bills them", async () => {
  const config = { limits: { "monthly-minutes": 1000 } };
  const { simulator } = await createSettledCard({ build: [{ durationMs: 3 * MINUTE }] }, { config });
  const billed = (["dispatch", "card", "relay"] as const)
    .flatMap(simulator.listRuns)
    .flatMap(({ jobs }) => jobs)
    .reduce(
      (sum, { startedAt, endedAt }) => sum + (startedAt ? Math.ceil(((endedAt ?? 0) - startedAt) / MINUTE) : 0),
      0,
    );
  await simulator.runUntilIdle();
  expect(getDashboard(simulator)).toContain(`Runner minutes this month: ${billed} of 1,000`);
});

test("the last runner minutes are kept for a deploy, until the next month", async () => {
  const config = { limits: { "monthly-minutes": 95 }, deploy: { command: "./deploy.sh" } };
  const { simulator, card } = await createSettledCard({ build: [{ durationMs: 8 * MINUTE }] }, { config });
  const late = simulator.addCard();
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
  expect(simulator.listSteps(late)).toEqual([]);
  expect(simulator.getStatus(late)).toContain("limits.monthly-minutes");

  await simulator.advanceTime(21 * DAY);
  await simulator.runUntilIdle();
  expect(simulator.getColumn(late)).toBe("Awaiting approval");
});
