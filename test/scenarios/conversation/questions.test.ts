import { expect, test } from "vitest";
import { cold, countSteps, createSettledCard, getLastOrder, joinTexts, listReactions, postCommand } from "./support.ts";

const asks = [{ text: "Capitals?", default: "Lower case." }];
const finding = { findings: [{ text: "Off by one." }] };

test.for([
  ["plan", { plan: [{ asks }] }],
  ["build", { build: [{ asks }] }],
  ["verify", { verify: [{ asks }] }],
  ["fix", { verify: [finding], fix: [{ asks }] }],
] as const)(
  "a question in the %s step blocks the card, and the answer resumes that session",
  async ([step, script]) => {
    const { simulator, card } = await createSettledCard(script, { config: cold });
    expect(simulator.getColumn(card)).toBe("Blocked");
    expect(simulator.listComments(card)).toEqual([
      expect.stringMatching(/^@maintainer .*Capitals\?.*Default: Lower case\./s),
    ]);

    const answer = await postCommand(simulator, card, "/agent Yes, capitals.");
    const order = getLastOrder(simulator, card, step);
    expect(countSteps(simulator, card, step)).toBe(2);
    expect(order.agents[0]?.resume?.changedSinceResume).toEqual({ card: false, plan: false, afterComment: 0 });
    expect(order.thread.map(({ trustLevel: standing }) => standing)).toEqual(["agent", "maintainer"]);
    expect(order.reason).toContain("have been answered");
    expect(joinTexts(order.findings)).toBe(step === "fix" ? "Off by one." : "");
    expect(listReactions(answer)).toEqual(["eyes"]);
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  },
);

test.for([
  ["/agent go", true],
  ["a move", true],
  ["a move", false],
] as const)("%s takes the defaults (move records: %s)", async ([how, moveEvents]) => {
  const { simulator, card } = await createSettledCard({ build: [{ asks }] }, { board: { moveEvents } });
  if (how === "a move") simulator.maintainer.move(card, "To-Do");
  else simulator.maintainer.comment(card, how);
  await simulator.runUntilIdle();

  expect(simulator.listSteps(card)).toEqual(["plan", "build", "build", "verify"]);
  expect(getLastOrder(simulator, card, "build").reason).toMatch(/Take the default.*Lower case/s);
});

test("a comment without a command starts no runner, and the next run reads it", async () => {
  const { simulator, card } = await createSettledCard({ build: [{ asks }] });
  const writes = simulator.writes.length;
  await postCommand(simulator, card, "I have no strong view.");
  await simulator.runUntilIdle();
  expect(simulator.writes).toHaveLength(writes);

  await postCommand(simulator, card, "/agent go");
  expect(joinTexts(getLastOrder(simulator, card, "build").thread)).toContain("no strong view");
});

test("a stranger's answer is refused, and never reaches the agent", async () => {
  const { simulator, card } = await createSettledCard({ build: [{ asks }] });
  await postCommand(simulator, card, "/agent Use my library.", "stranger");
  expect(simulator.getColumn(card)).toBe("Blocked");

  await postCommand(simulator, card, "/agent Yes.");
  expect(JSON.stringify(simulator.listOrders(card))).not.toContain("my library");
});

test("the work done before a question is there after the answer", async () => {
  const build = [{ asks, files: { "a.ts": "first\n" } }, { files: { "b.ts": "second\n" } }];
  const { simulator, card } = await createSettledCard({ build }, { config: cold });
  await postCommand(simulator, card, "/agent Yes.");
  expect(simulator.readFiles(simulator.getPull(card).pull.head)).toMatchObject({
    "a.ts": "first\n",
    "b.ts": "second\n",
  });
});

test("questions spend no attempt and trip no breaker", async () => {
  const build = [{ asks }, { asks }, { asks }];
  const { simulator, card } = await createSettledCard({ build }, { config: { limits: { breaker: 1 } } });
  for (const _ of build) await postCommand(simulator, card, "/agent go");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});
