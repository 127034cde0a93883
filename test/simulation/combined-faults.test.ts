// Scenarios that need several faults at once.
import { expect, test } from "vitest";
import { createSimulator, DAY, failureMarkers, SECOND, type Simulator } from "../support/simulator.ts";

const deployConfig = { deploy: { command: "./deploy.sh" } };

/** The list of that workflow's runs stays empty for a while. */
function hideRuns(simulator: Simulator, file: string, milliseconds: number): void {
  const until = simulator.clock.now() + milliseconds;
  simulator.clock.timer(milliseconds, () => simulator.changes.recordChange());
  simulator.network.interceptResponse = async ({ text }, truth) =>
    simulator.clock.now() < until && text.endsWith(`${file}/runs`) ? Response.json({ workflow_runs: [] }) : truth();
}

test("when a lagging list gets a card a second run, the first one's result counts", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  hideRuns(simulator, "card.yml", 20 * SECOND);
  simulator.injectFailure({ after: "start-card" });
  await simulator.runUntilIdle();

  expect(simulator.listRuns("card")).toHaveLength(2);
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
});

test.for(["app", "pat"] as const)(
  "when a lagging list gets a deploy a second run, it deploys once (%s)",
  async (token) => {
    const simulator = createSimulator({ token, config: deployConfig });
    const card = simulator.addCard();
    await simulator.runUntilIdle();
    simulator.runBeforeCall("start-deploy", () => hideRuns(simulator, "deploy.yml", 3 * SECOND));
    simulator.injectFailure({ after: "start-deploy" });
    await simulator.approve(card);

    expect(simulator.listRuns("deploy")).toHaveLength(2);
    expect(simulator.releases).toHaveLength(1);
    expect([simulator.getColumn(card), simulator.control.blockedDeploy]).toEqual(["Done", null]);
  },
);

test("a run that died is charged even after its claim has expired", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ plan: [{ dies: "after-claim" }] });
  await simulator.runUntil(() => simulator.listWrites(/shipboard-claim/).length > 0);
  simulator.deliver = () => {};
  // Also kills the pending dispatcher run when it starts, because it would read the claim before its expiry.
  await simulator.run(() => {
    for (const transport of simulator.transports) void transport.kill();
    return !simulator.actions.busy;
  }, DAY);
  await simulator.advanceTime(4 * DAY);
  expect(simulator.getLedger(card).history).toEqual([]);
  await simulator.runUntil(() => simulator.listSteps(card).length > 1);

  expect(simulator.getLedger(card).history[0]).toMatchObject({ outcome: { kind: "result-missing" }, usd: 2 });
});

test("a ledger that was posted although the call failed is not posted again", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  simulator.injectFailure({ after: /^POST .*issues\/\d+\/comments$/, times: 4 });
  await simulator.runUntilIdle();

  expect([card, simulator.controlIssue].map((issue) => simulator.listLedgerComments(issue).length)).toEqual([1, 1]);
});

test("an approval does not outweigh a later move to Draft", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  simulator.maintainer.comment(card, "/agent approve");
  await simulator.advanceTime(SECOND);
  simulator.maintainer.move(card, "Draft");
  await simulator.runUntilIdle();

  expect([simulator.getColumn(card), simulator.getPull(card).state]).toEqual(["Draft", "open"]);
});

test("a move to Draft in the instant before the pipeline's own is put back", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  simulator.runBeforeCall("move", () => simulator.maintainer.move(card, "Draft"), { skip: 1 });
  await simulator.runUntilIdle();

  expect(simulator.getColumnHistory(card)).toEqual(["To-Do", "Planning", "Draft", "Building", "Draft"]);
  expect(simulator.listPulls(card)).toEqual([]);
});

test("an alarm outlasts an outage of comments", async () => {
  const simulator = createSimulator({ config: deployConfig });
  const card = simulator.addCard({ build: [{ files: { "app.ts": failureMarkers.production } }] });
  await simulator.runUntilIdle();
  simulator.injectFailure({ before: /^POST .*issues\/2\/comments$/, times: 8 });
  await simulator.approve(card);
  await simulator.runUntilIdle();

  expect(simulator.listComments(simulator.controlIssue).join()).toContain("Alarm");
});
