import { expect, test } from "vitest";
import type { Issue } from "../../../src/emulator/github/index.ts";
import { createSimulator, HOUR, type Simulator } from "../../support/simulator.ts";
import { createSettledCard, getDashboard, postCommand, slow, waitUntilRunning } from "./support.ts";

type UserAction = (simulator: Simulator, card: Issue) => unknown;
const ways: Record<string, { stop: UserAction; column: string | null; back: UserAction }> = {
  "/agent cancel": {
    stop: (simulator, card) => simulator.maintainer.comment(card, "/agent cancel"),
    column: "Blocked",
    back: (simulator, card) => simulator.maintainer.comment(card, "/agent resume"),
  },
  "the override cancel": {
    stop: (simulator, card) => simulator.runOverride("cancel", { card }),
    column: "Blocked",
    back: (simulator, card) => simulator.runOverride("resume", { card }),
  },
  "a drag to Draft": {
    stop: (simulator, card) => simulator.maintainer.move(card, "Draft"),
    column: "Draft",
    back: (simulator, card) => simulator.maintainer.move(card, "To-Do"),
  },
  "taking it off the board": {
    stop: (simulator, card) => simulator.maintainer.removeFromBoard(card),
    column: null,
    back: (simulator, card) => simulator.maintainer.comment(card, "/agent go"),
  },
  "closing the issue": {
    stop: (simulator, card) => simulator.maintainer.close(card),
    column: "Building",
    back: (simulator, card) => simulator.maintainer.reopen(card),
  },
};

test.for(Object.entries(ways))("%s stops the run, and its work is there later", async ([, { stop, column, back }]) => {
  const simulator = createSimulator();
  const half = { durationMs: HOUR, files: { "a.ts": "first\n" }, usage: { usd: 2 } };
  const card = simulator.addCard({ build: [half, { files: { "b.ts": "second\n" } }] });
  await waitUntilRunning(simulator, card, "build");
  stop(simulator, card);
  await simulator.runUntilIdle({ timeoutMs: HOUR / 6 });
  expect(simulator.listRuns("card").map(({ conclusion }) => conclusion)).toEqual(["cancelled"]);
  expect(simulator.getColumn(card)).toBe(column);
  expect(simulator.listPulls(card)).toEqual([]);
  expect(getDashboard(simulator)).toContain("Today: $2.01 ");

  back(simulator, card);
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "build", "verify"]);
  expect(simulator.readFiles(simulator.getPull(card).pull.head)).toMatchObject({
    "a.ts": "first\n",
    "b.ts": "second\n",
  });
  expect(getDashboard(simulator)).toContain("Today: $2.03 ");
});

test("cancel and resume that arrive together end with the card at work", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ build: [slow] });
  await waitUntilRunning(simulator, card, "build");
  simulator.maintainer.comment(card, "/agent cancel");
  await postCommand(simulator, card, "/agent resume");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a verified card that comes back from Draft runs no agent again", async () => {
  const { simulator, card } = await createSettledCard();
  for (const column of ["Draft", "To-Do"]) {
    simulator.maintainer.move(card, column);
    await simulator.runUntilIdle();
  }
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a verified card that is dragged straight to To-Do goes back, and says how to ask for changes", async () => {
  const { simulator, card } = await createSettledCard();
  simulator.maintainer.move(card, "To-Do");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.listComments(card)).toEqual([expect.anything(), expect.stringContaining("/agent <what to change>")]);
});

test.for([true, false])(
  "a cancelled card that is put back on the board stays stopped (moves recorded: %s)",
  async (moveEvents) => {
    const simulator = createSimulator({ board: { moveEvents, workflows: ["Item added to project"] } });
    const card = simulator.addCard({ build: [slow] });
    await waitUntilRunning(simulator, card, "build");
    simulator.maintainer.removeFromBoard(card);
    await simulator.runUntilIdle();
    await postCommand(simulator, card, "/agent cancel");
    await simulator.runUntilIdle();
    expect([simulator.getColumn(card), simulator.listSteps(card)]).toEqual(["Blocked", ["plan", "build"]]);

    simulator.maintainer.move(card, "To-Do");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  },
);
