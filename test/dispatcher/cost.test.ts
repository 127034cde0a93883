import { expect, test } from "vitest";
import { createSimulator, MINUTE } from "../support/simulator.ts";

test("once the dispatcher has lingered, a card that waits for a person starts no further job", async () => {
  const simulator = createSimulator({ config: { linger: "5m", "warm-wait": "60s" } });
  const card = simulator.addCard({ title: "First" });
  await simulator.runUntil(() => simulator.getColumn(card) === "Awaiting approval");
  const approvalRequestedAt = simulator.clock.now();
  await simulator.runUntil(() => !simulator.actions.busy, { tick: false, timeoutMs: 10 * MINUTE });

  const jobs = simulator.actions.runs.flatMap(({ jobs }) => jobs);
  expect(
    jobs.filter(({ startedAt }) => startedAt !== null && startedAt > approvalRequestedAt).map(({ name }) => name),
  ).toEqual([]);
});
