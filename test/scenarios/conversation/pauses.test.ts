import { expect, test } from "vitest";
import { createSimulator, type Simulator } from "../../support/simulator.ts";
import { createSettledCard, getDashboard, runOverride, slow, waitUntilRunning } from "./support.ts";

const failing = { plan: () => ({ fails: "It crashed." }) };

async function runScenario(simulator: Simulator, ...scripts: Parameters<Simulator["addCard"]>[0][]) {
  for (const script of scripts) {
    simulator.addCard(script);
    await simulator.runUntilIdle();
  }
}

test("three failed cards in a row pause new work until resume", async () => {
  const simulator = createSimulator({ config: { limits: { parallel: 3 } } });
  for (const _ of [1, 2, 3]) simulator.addCard(failing);
  await simulator.runUntilIdle();
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual([]);
  expect(simulator.getStatus(card)).toMatch(/breaker.*`resume`/);
  expect(simulator.listComments(simulator.controlIssue)).toEqual([
    expect.stringContaining("#1, #2, #3 failed in a row"),
  ]);

  await runOverride(simulator, "resume");
  await runScenario(simulator, failing);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(getDashboard(simulator)).toContain("Nothing is paused");
});

test("a card that succeeds breaks the row", async () => {
  const simulator = createSimulator({ config: { limits: { breaker: 2 } } });
  await runScenario(simulator, failing, {}, failing);
  expect(getDashboard(simulator)).toContain("Nothing is paused");
});

const switches: Record<string, (simulator: Simulator) => () => unknown> = {
  "STOP card": (simulator) => {
    const stop = simulator.addCard({ title: " stop ", column: "Bug" });
    return () => simulator.maintainer.close(stop);
  },
  "pause by `maintainer`": (simulator) => {
    simulator.runOverride("pause");
    return () => simulator.runOverride("resume");
  },
};

test.for(Object.entries(switches))("the %s lets the step finish, and starts nothing", async ([name, throwSwitch]) => {
  const simulator = createSimulator();
  const card = simulator.addCard({ build: [slow] });
  await waitUntilRunning(simulator, card, "build");
  const end = throwSwitch(simulator);
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual(["plan", "build"]);
  expect(simulator.listPulls(card)).toHaveLength(1);
  for (const text of [simulator.getStatus(card), getDashboard(simulator)]) expect(text).toContain(name);

  end();
  await simulator.runUntilIdle();
  expect(simulator.claimedOrders).toHaveLength(3);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("PIPELINE_PAUSED holds agents and merges, whatever the overrides say", async () => {
  const { simulator, card: ready } = await createSettledCard();
  simulator.actions.vars.set("PIPELINE_PAUSED", "true");
  const card = simulator.addCard();
  await runOverride(simulator, "resume");
  await simulator.approve(ready);
  expect([ready, card].map(simulator.getColumn)).toEqual(["Merging", "To-Do"]);

  simulator.actions.vars.set("PIPELINE_PAUSED", "false");
  await simulator.runUntilIdle();
  expect([ready, card].map(simulator.getColumn)).toEqual(["Done", "Awaiting approval"]);
});

test("a draft item named STOP pauses too, and a STOP card in Draft does not", async () => {
  const simulator = createSimulator();
  const stop = simulator.maintainer.createDraft({ title: "STOP" }, "To-Do");
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual([]);

  simulator.maintainer.move(stop, "Draft");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("the dashboard shows every hold at once, each with its end", async () => {
  const simulator = createSimulator({ vars: { PIPELINE_PAUSED: "1" } });
  simulator.addCard({ title: "STOP" });
  simulator.runOverride("pause");
  await runOverride(simulator, "freeze");
  for (const end of ["closed or moved away", "`PIPELINE_PAUSED` to be removed", "`resume`", "`unfreeze`"])
    expect(getDashboard(simulator)).toContain(end);
});

test("the dashboard shows what runs, and what waits for whom", async () => {
  const { simulator, card: asking } = await createSettledCard({ plan: [{ asks: "Which?" }] });
  const busy = simulator.addCard({ build: [slow] });
  await waitUntilRunning(simulator, busy, "build");
  expect(getDashboard(simulator)).toContain(`| #${busy.number} | Building | At work: implementer (claude).`);
  expect(getDashboard(simulator)).toMatch(
    new RegExp(`#${asking.number} . Blocked . Waits for an answer.*\`maintainer\``),
  );
});

test("a pause outlasts the closing of the control issue and the deletion of its comment", async () => {
  const simulator = createSimulator();
  await runOverride(simulator, "pause");
  const issue = simulator.controlIssue ?? expect.fail();
  simulator.maintainer.close(issue);
  for (const comment of simulator.listLedgerComments(issue)) simulator.maintainer.deleteComment(comment);
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual([]);
  expect(getDashboard(simulator)).toContain("pause by `maintainer`");
});
