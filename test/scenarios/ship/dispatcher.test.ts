import { describe, expect, test } from "vitest";
import { requireFound } from "../../../src/emulator/github/index.ts";
import { setItemPosition } from "../../../src/emulator/github/model/boards.ts";
import { createSimulator, HOUR, MINUTE, SECOND, type Simulator } from "../../support/simulator.ts";

const workOrder = (simulator: Simulator) => simulator.claimedOrders.map(({ order }) => order.card);

describe("scheduling", () => {
  test.for(["10s", "0s"])("Bug goes first, then the board's order (warm-wait %s)", async (wait) => {
    const simulator = createSimulator({ config: { limits: { parallel: 1 }, "warm-wait": wait } });
    const [, top] = [simulator.addCard(), simulator.addCard(), simulator.addCard({ column: "Bug" })];
    setItemPosition(requireFound(top.items[0]), simulator.maintainer.caller, null);
    await simulator.runUntilIdle();
    expect(workOrder(simulator)).toEqual([3, 3, 3, 2, 2, 2, 1, 1, 1]);
  });

  test("two cards work at once, and the third says what it waits for", async () => {
    const simulator = createSimulator();
    const slow = { plan: [{ durationMs: MINUTE }] };
    const cards = [simulator.addCard(slow), simulator.addCard(slow), simulator.addCard()];
    await simulator.runUntil(() => simulator.claimedOrders.length === 2);
    await simulator.advanceTime(30 * SECOND);
    expect(cards.map(simulator.getColumn)).toEqual(["Planning", "Planning", "To-Do"]);
    expect(simulator.getStatus(cards[2])).toContain("Waits for a free place");

    await simulator.runUntilIdle({ tick: false });
    expect(new Set(cards.map(simulator.getColumn))).toEqual(new Set(["Awaiting approval"]));
  });

  test("a bug that arrives later takes the next free slot", async () => {
    const simulator = createSimulator({ config: { limits: { parallel: 1 } } });
    simulator.addCard();
    simulator.addCard();
    await simulator.runUntil(() => simulator.claimedOrders.length === 1);
    const bug = simulator.addCard({ column: "Bug" });
    await simulator.runUntilIdle({ tick: false });
    expect([...new Set(workOrder(simulator))]).toEqual([1, bug.number, 2]);
  });

  test("a card that waits for CI holds no slot", async () => {
    const simulator = createSimulator({ config: { limits: { parallel: 1 } }, ci: () => ({ durationMs: 3 * MINUTE }) });
    const [first, second] = [simulator.addCard(), simulator.addCard()];
    await simulator.runUntil(() => simulator.listSteps(second).includes("verify"));
    expect(simulator.getColumn(first)).toBe("Verifying");
  });
});

describe("with no scheduled run, the dispatcher", () => {
  test("hands over to its successor through a long step, each job within the runner's limit", async () => {
    const simulator = createSimulator();
    const card = simulator.addCard({ column: null, build: [{ durationMs: 28 * MINUTE }] });
    simulator.maintainer.comment(card, "/agent go");
    await simulator.runUntilIdle({ tick: false });

    expect(simulator.getColumn(card)).toBe("Awaiting approval");
    expect(simulator.listWrites("start-dispatcher")).toHaveLength(2);
    expect(simulator.failures).toEqual([]);
  });

  test("sees a drag within its linger, and exits after that", async () => {
    const simulator = createSimulator({ config: { linger: "2m" } });
    const card = simulator.addCard();
    await simulator.runUntil(() => simulator.getColumn(card) === "Awaiting approval");
    await simulator.advanceTime(MINUTE);
    simulator.maintainer.move(card, "Approved");
    await simulator.advanceTime(20 * SECOND);
    expect(simulator.getColumn(card)).toBe("Done");

    await simulator.advanceTime(3 * MINUTE);
    expect(simulator.actions.busy).toBe(false);
  });

  test("stays for a new issue to be dragged to To-Do", async () => {
    const simulator = createSimulator({ config: { linger: "2m" } });
    const card = simulator.addCard({ column: "Draft" });
    await simulator.advanceTime(MINUTE);
    simulator.maintainer.move(card, "To-Do");
    await simulator.runUntilIdle({ tick: false });
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  });

  test("stays through its awake hours", async () => {
    const simulator = createSimulator({ config: { "awake-hours": "Mon-Fri 09:00-09:20 UTC" } });
    const card = simulator.addCard({ column: "Draft" });
    await simulator.advanceTime(16 * MINUTE);
    simulator.maintainer.move(card, "To-Do");
    await simulator.runUntilIdle({ tick: false, timeoutMs: 6 * MINUTE });
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  });

  test("does not stay for a usage limit that resets after more than five hours", async () => {
    const simulator = createSimulator();
    const card = simulator.addCard({ plan: [{ limitedFor: 6 * HOUR }] });
    await simulator.runUntilIdle({ timeoutMs: 2 * MINUTE });
    expect(simulator.getStatus(card)).toContain("usage limit");
  });
});

test("a tick with nothing to do writes nothing", async () => {
  const simulator = createSimulator();
  simulator.addCard();
  simulator.addCard({ mover: "stranger" });
  simulator.addCard({ plan: [{ plan: { risk: "high" } }] });
  await simulator.runUntilIdle();
  await simulator.runUntilIdle();
  const before = simulator.writes.length;
  await simulator.advanceTime(HOUR);
  await simulator.runUntilIdle();
  expect(simulator.writes.slice(before).filter(({ write }) => write !== "remove")).toEqual([]);
});
