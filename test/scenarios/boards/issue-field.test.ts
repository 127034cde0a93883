import { describe, expect, test } from "vitest";
import type { Issue } from "../../../src/emulator/github/index.ts";
import { createIssueField } from "../../../src/emulator/github/model/issue-fields.ts";
import { withBoardKind } from "../../simulation/generators/board-kind.ts";
import type { SimulatorOptions } from "../../simulation/simulator-core.ts";
import { createSimulator, MINUTE, SECOND, type Simulator } from "../../support/simulator.ts";

const createFieldSimulator = (options: SimulatorOptions = {}) =>
  createSimulator({
    board: { moveEvents: false },
    ...options,
    config: { "column-field": "Stage", ...options.config },
  });

/** Removes the newest timeline event, and returns a function that restores it. */
function withholdLastEvent(card: Issue): () => void {
  const removed = card.timeline.splice(-1);
  return () => void card.timeline.push(...removed);
}

async function createVerifiedCard(simulator: Simulator): Promise<Issue> {
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  await simulator.advanceTime(MINUTE);
  return card;
}

test.for(["app", "pat"] as const)("drags ship an outsider's card without project events, with a %s", async (token) => {
  const simulator = createFieldSimulator({ token });
  const card = simulator.addCard({ author: "stranger" });
  await simulator.runUntilIdle();
  simulator.maintainer.move(card, "Approved");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Done");
  expect(simulator.listWrites("merge")).toHaveLength(1);
});

describe.for(["check", "trust"])("with `unknown-mover: %s`, the triage role", (policy) => {
  const config = { "unknown-mover": policy };

  test.for([true, false])("cannot start a maintainer's card (event recorded: %s)", async (isRecorded) => {
    const simulator = createFieldSimulator({ config });
    const card = simulator.addCard({ column: "Draft" });
    simulator.stranger.setField(card, "Stage", "To-Do");
    if (!isRecorded) withholdLastEvent(card);
    await simulator.runUntilIdle();
    expect([simulator.getColumn(card), simulator.listSteps(card)]).toEqual(["Blocked", []]);
    expect(simulator.listComments(card).at(-1)).toContain(isRecorded ? "no write access" : "no record of who moved");

    simulator.maintainer.comment(card, "/agent go");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  });

  test("can neither approve a card nor start its fixer", async () => {
    const simulator = createFieldSimulator({ config });
    const card = await createVerifiedCard(simulator);
    const steps = simulator.listSteps(card);
    for (const isRecorded of [true, false]) {
      for (const column of ["Approved", "Fixing"]) {
        simulator.stranger.setField(card, "Stage", column);
        if (!isRecorded) withholdLastEvent(card);
        await simulator.runUntilIdle();
        expect(simulator.getColumn(card)).toBe("Awaiting approval");
      }
    }
    expect(simulator.listSteps(card)).toEqual(steps);
    expect(simulator.listComments(card).filter((text) => text.includes("does not count"))).toHaveLength(4);
  });
});

test("an approval counts if its event appears after the value", async () => {
  const simulator = createFieldSimulator();
  const card = await createVerifiedCard(simulator);
  simulator.getRunnerDelayMs = () => 0;
  simulator.maintainer.move(card, "Approved");
  const restoreEvent = withholdLastEvent(card);
  simulator.actions.tick();
  await simulator.advanceTime(2 * SECOND);
  restoreEvent();
  await simulator.runUntilIdle({ tick: false });
  expect(simulator.getColumn(card)).toBe("Done");
});

test("adding an issue to the board again does not repeat the approval that its field still holds", async () => {
  const simulator = createFieldSimulator();
  const card = await createVerifiedCard(simulator);
  simulator.maintainer.move(card, "Approved");
  simulator.maintainer.removeFromBoard(card);
  await simulator.runUntilIdle();
  simulator.stranger.addToBoard(card);
  await simulator.runUntilIdle();
  expect(simulator.listWrites("merge")).toEqual([]);
});

test("`/agent go` starts an issue that left the board with the value Draft", async () => {
  const simulator = createFieldSimulator();
  const card = simulator.addCard({ column: "Draft" });
  simulator.maintainer.removeFromBoard(card);
  await simulator.advanceTime(MINUTE);
  simulator.maintainer.comment(card, "/agent go");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("an issue that is not on the board does not start, whatever its field says", async () => {
  const simulator = createFieldSimulator();
  const card = simulator.addCard({ column: null });
  simulator.maintainer.setField(card, "Stage", "To-Do");
  await simulator.runUntilIdle();
  expect(card.comments).toEqual([]);

  simulator.maintainer.addToBoard(card);
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("cards start while the board's list is empty, although their events were dropped", async () => {
  const simulator = createFieldSimulator();
  simulator.deliver = () => {};
  const cards = [simulator.addCard({ title: "One" }), simulator.addCard({ title: "Two" })];
  simulator.github.board.items = [];
  await simulator.advanceTime(SECOND);
  simulator.deliver = (_, deliverEvent) => deliverEvent();
  await simulator.runUntilIdle();
  expect(cards.map((card) => simulator.listSteps(card)[0])).toEqual(["plan", "plan"]);
});

test("the event's issue is read by number while a Status board's list omits it", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  simulator.github.board.items = [];
  await simulator.advanceTime(SECOND);
  await simulator.runUntilIdle({ tick: false });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

describe("a board of another owner", () => {
  const options = { token: "pat", board: { owner: "user" } } as const;

  test("is rejected with `column-field`", async () => {
    const simulator = createFieldSimulator(options);
    await simulator.runUntilIdle();
    expect(String(simulator.failures[0]?.error)).toContain("only for its own owner's issues");
  });

  test.for([true, false])("works with Status only if its items are listed on issues (%s)", async (isListed) => {
    const simulator = createSimulator(options);
    simulator.github.board.isListedOnForeignIssues = isListed;
    const card = simulator.addCard();
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe(isListed ? "Awaiting approval" : "To-Do");
    expect(simulator.failures.some(({ error }) => String(error).includes("Use a board of acme"))).toBe(!isListed);
  });
});

test.for([{}, { "column-field": "Stage" }])("backlog cards add no request to an idle tick: %o", async (config) => {
  const simulator = createSimulator({ config, exact: true });
  const { github } = simulator;
  github.board.field.columns.push({ id: "backlog", name: "📋 Backlog", color: "GRAY", description: "" });
  let requestCount = 0;
  simulator.network.selectFault = () => void requestCount++;
  const countTickRequests = async () => {
    requestCount = 0;
    await simulator.runUntilIdle();
    return requestCount;
  };
  await simulator.runUntilIdle();
  const emptyBoardCount = await countTickRequests();

  simulator.deliver = () => {};
  for (let index = 0; index < 250; index++) {
    const issue = simulator.maintainer.createIssue({ title: `Idea ${index}` });
    simulator.maintainer.addToBoard(issue, index % 2 === 0 ? "📋 Backlog" : undefined);
  }
  await simulator.advanceTime(MINUTE);
  simulator.deliver = (_, deliverEvent) => deliverEvent();
  expect(emptyBoardCount).toBeGreaterThan(0);
  expect(await countTickRequests()).toBe(emptyBoardCount);
});

test("with no schedule, each drag starts one dispatcher, and neither other fields nor the App's moves start any", async () => {
  const simulator = createSimulator(withBoardKind({}, "field"));
  const { db, repo } = simulator.github;
  createIssueField(db, repo.owner, "Size", [{ name: "Large", color: "GRAY", description: "" }]);
  const countEventJobs = () =>
    simulator.listRuns("dispatch").filter(({ event, conclusion }) => event === "issues" && conclusion !== "skipped")
      .length;
  const runWithoutSchedule = async () => {
    await simulator.advanceTime(SECOND);
    await simulator.runUntilIdle({ tick: false });
  };
  const card = simulator.addCard({ column: "Draft" });
  await runWithoutSchedule();
  const initialCount = countEventJobs();

  simulator.maintainer.setField(card, "Size", "Large");
  simulator.maintainer.move(card, "To-Do");
  await runWithoutSchedule();
  simulator.maintainer.move(card, "Approved");
  await runWithoutSchedule();
  expect([simulator.getColumn(card), countEventJobs() - initialCount]).toEqual(["Done", 2]);
});
