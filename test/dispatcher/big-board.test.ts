import { expect, test } from "vitest";
import { createSimulator, MINUTE } from "../support/simulator.ts";

async function createLargeBoard() {
  const simulator = createSimulator({ config: { limits: { parallel: 1 } } });
  const first = simulator.addCard({ title: "First", build: [{ durationMs: 2 * MINUTE }] });
  const waiting = Array.from({ length: 30 }, (_, index) => simulator.addCard({ title: `Card ${index}` }));
  await simulator.runUntil(() => simulator.listSteps(first).includes("build"));
  return { simulator, first, waiting };
}

test("on a big board, a card that was removed does not start, even while the board's list still shows it", async () => {
  const simulator = createSimulator({ config: { limits: { parallel: 1 } } });
  let frozen = null;
  simulator.mutateDispatcher = (dispatcher) => ({
    ...dispatcher,
    async openBoard(config) {
      const board = await dispatcher.openBoard(config);
      const listItems = async () => {
        frozen ??= await board.listItems();
        return frozen;
      };
      return { ...board, listItems };
    },
  });
  const first = simulator.addCard({ title: "First" });
  const [second, third] = Array.from({ length: 30 }, (_, index) => simulator.addCard({ title: `Card ${index}` }));
  simulator.runBeforeCall(/^upload shipboard-result-\d+-3$/, () => simulator.maintainer.move(second, "Draft"), {
    job: "card",
  });
  await simulator.runUntil(() => simulator.listSteps(third).length > 0);

  expect(simulator.listSteps(first)).toHaveLength(3);
  expect(simulator.listSteps(second)).toEqual([]);
  expect(simulator.getColumn(second)).toBe("Draft");
});

test("on a big board, a command is processed within seconds", async () => {
  const { simulator, waiting } = await createLargeBoard();
  const last = waiting.at(-1);
  simulator.maintainer.comment(last, "/agent cancel");
  await simulator.runUntil(() => simulator.getColumn(last) === "Blocked", { tick: false, timeoutMs: 5_000 });
  expect(simulator.listComments(last).join()).toContain("Cancelled");
});

test("a hundred waiting cards do not delay a runnable card, and each eventually shows its wait reason", async () => {
  const simulator = createSimulator();
  const blocker = simulator.addCard({ title: "Blocker", column: "Draft" });
  const waiting = Array.from({ length: 100 }, () => simulator.addCard({ body: `Depends on #${blocker.number}` }));
  const card = simulator.addCard({ title: "Free" });
  await simulator.runUntil(() => simulator.getColumn(card) === "Awaiting approval");
  expect(waiting.filter((issue) => simulator.listLedgerComments(issue).length > 0).length).toBeLessThan(60);

  await simulator.runUntilIdle({ tick: false, timeoutMs: 10 * MINUTE });
  expect(waiting.filter((issue) => !simulator.getStatus(issue).includes("which it depends on"))).toEqual([]);
});
