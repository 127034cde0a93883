import { describe, expect, test } from "vitest";
import { Column } from "../../../src/domain/columns.ts";
import { createSimulator, MINUTE } from "../../support/simulator.ts";

const TODO = "Todo";
const columns = [...Column.options.map((name) => (name === "To-Do" ? TODO : name)), "Backlog", "👀 In  Review"];

describe.for([
  { statusSync: "as-person", moveEvents: true },
  { statusSync: "as-automation", moveEvents: true },
  { statusSync: "as-person", moveEvents: false },
] as const)("with issue-status sync %o", (board) => {
  const createSyncedSimulator = () =>
    createSimulator({
      issueStatuses: true,
      roles: { stranger: "triage" },
      board: { ...board, columns },
      config: { "unknown-mover": "trust" },
    });

  async function createVerifiedCard() {
    const simulator = createSyncedSimulator();
    const card = simulator.addCard({ column: "Bug" });
    await simulator.runUntilIdle();
    await simulator.advanceTime(MINUTE);
    return { simulator, card };
  }

  test.for(["before", "after"])("assigning a person %s the card is added is no hand-over", async (order) => {
    const simulator = createSyncedSimulator();
    const card = simulator.addCard({ column: order === "after" ? "Backlog" : null });
    await simulator.advanceTime(2 * MINUTE);
    simulator.maintainer.assign(card);
    if (order === "before") {
      await simulator.advanceTime(2 * MINUTE);
      simulator.maintainer.addToBoard(card);
    }
    await simulator.runUntilIdle();
    expect(simulator.getColumnHistory(card).slice(-2)).toEqual([TODO, "Draft"]);
    expect(simulator.listSteps(card)).toEqual([]);
    expect(simulator.listComments(card)).toEqual([expect.stringContaining("when someone is assigned")]);

    if (board.moveEvents) simulator.maintainer.move(card, TODO);
    else simulator.maintainer.comment(card, "/agent go");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  });

  test("the triage role cannot start a card by setting the issue's status", async () => {
    const simulator = createSyncedSimulator();
    const card = simulator.addCard({ column: "Draft" });
    simulator.stranger.setStatus(card, TODO);
    await simulator.runUntilIdle();
    expect([simulator.getColumn(card), simulator.listSteps(card)]).toEqual(["Blocked", []]);
  });

  test("a card in the pipeline returns to its column after an assignment or a linked pull request", async () => {
    const { simulator, card } = await createVerifiedCard();
    simulator.stranger.assign(card);
    await simulator.runUntilIdle();
    simulator.maintainer.push({ "other.txt": "" }, { branch: "other" });
    simulator.maintainer.openPull({ head: "other", title: "Other", body: `Fixes #${card.number}` });
    await simulator.runUntilIdle();
    const expected = [TODO, "Awaiting approval", "👀 In  Review", "Awaiting approval"];
    expect(simulator.getColumnHistory(card).slice(-4)).toEqual(expected);
  });

  test("an assignment does not resume a cancelled card", async () => {
    const { simulator, card } = await createVerifiedCard();
    simulator.maintainer.comment(card, "/agent cancel");
    await simulator.runUntilIdle();
    simulator.maintainer.assign(card);
    await simulator.runUntilIdle();
    expect(simulator.getColumnHistory(card).slice(-3)).toEqual(["Blocked", TODO, "Blocked"]);
  });

  test("a reopened card that was finished stays open, and starts no agent", async () => {
    const { simulator, card } = await createVerifiedCard();
    await simulator.approve(card);
    const steps = simulator.listSteps(card);
    simulator.maintainer.reopen(card);
    await simulator.runUntilIdle();
    expect([card.state, simulator.getColumn(card)]).toEqual(["open", "Backlog"]);
    simulator.maintainer.assign(card);
    await simulator.runUntilIdle();
    expect([card.state, simulator.getColumn(card), simulator.listSteps(card)]).toEqual(["open", "Draft", steps]);
  });
});

test("a column named To-Do does not sync, so a drag without an event still hands an assigned card over", async () => {
  const simulator = createSimulator({ issueStatuses: true, board: { moveEvents: false } });
  const card = simulator.addCard({ column: "Draft" });
  simulator.maintainer.assign(card);
  await simulator.runUntilIdle();
  expect(simulator.getColumnHistory(card)).toEqual(["Draft"]);
  simulator.maintainer.move(card, "To-Do");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});
