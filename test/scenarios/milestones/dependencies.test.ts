import { expect, test } from "vitest";
import { listDependencies } from "../../../src/reconciler/milestone/waits.ts";
import { createSimulator } from "../../support/simulator.ts";
import { expectColumn, postComments } from "./support.ts";

test.for<[string, number[]]>([
  ["Depends on #12", [12]],
  ["It depends on: #1, #2, and #3. See #4.", [1, 2, 3]],
  ["**Depends on:** #7", [7]],
  ["### Depends on\n\n- #7\n- [ ] #8\n\nSee #9", [7, 8]],
  ["`Depends on #1`\n```\nDepends on #2\n```\n<!-- Depends on #3 -->", []],
  ["Depends on other/repo#4, or on #5a", []],
])("%j names %j", ([body, cards]) => {
  expect(listDependencies({ body, blockedBy: [] })).toEqual(cards);
});

test.for(["link", "text"])("a card waits for the one that its %s names, and then builds on it", async (how) => {
  const simulator = createSimulator();
  const first = simulator.addCard();
  const second = simulator.addCard({ body: how === "text" ? `Depends on #${first.number}` : "Go on." });
  if (how === "link") simulator.maintainer.blockBy(second, first);
  await simulator.runUntilIdle();
  expect(simulator.listSteps(second)).toEqual([]);
  expect(simulator.getStatus(second)).toContain(`Waits for #${first.number}`);

  await simulator.approve(first);
  expect(simulator.listOrders(second)[0]?.base).toBe(simulator.getBranchSha());
  expectColumn(simulator, "Awaiting approval", second);
});

test("a merge is enough: a card does not wait for its dependency's deploy", async () => {
  const simulator = createSimulator({ config: { approve: "before-deploy", deploy: { command: "./deploy.sh" } } });
  const first = simulator.addCard();
  const second = simulator.addCard({ body: `Depends on #${first.number}` });
  await simulator.runUntilIdle();
  expectColumn(simulator, "Awaiting approval", first, second);
});

test("closing an issue that is not on the board frees the card, and a number that names nothing holds none", async () => {
  const simulator = createSimulator();
  const other = simulator.addCard({ column: null });
  const card = simulator.addCard({ body: `Depends on #${other.number} and #999` });
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual([]);
  simulator.maintainer.close(other, "not_planned");
  await simulator.runUntilIdle({ tick: false });
  expectColumn(simulator, "Awaiting approval", card);
});

test("a card that is taken out and handed over again still waits", async () => {
  const simulator = createSimulator();
  const other = simulator.addCard({ column: "Draft" });
  const card = simulator.addCard({ body: `Depends on #${other.number}` });
  await simulator.runUntilIdle();
  simulator.maintainer.move(card, "Draft");
  await simulator.runUntilIdle();
  await postComments(simulator, card, "/agent go");
  expect(simulator.listSteps(card)).toEqual([]);
});

test("a cycle is reported, and the cards continue once it is broken", async () => {
  const simulator = createSimulator();
  const a = simulator.addCard({ body: "Depends on #3" });
  const b = simulator.addCard();
  const c = simulator.addCard({ body: "Depends on #2", column: "Draft" });
  simulator.maintainer.blockBy(b, a);
  await simulator.runUntilIdle();
  expectColumn(simulator, "Blocked", a, b);
  expect(simulator.listComments(a)).toEqual([expect.stringContaining("#1 → #3 → #2 → #1")]);

  simulator.maintainer.close(c);
  await postComments(simulator, a, "/agent resume");
  expectColumn(simulator, "Awaiting approval", a);
});

test("a card that waits occupies no slot", async () => {
  const simulator = createSimulator({ config: { limits: { parallel: 1 } } });
  simulator.addCard({ body: "Depends on #2" });
  const second = simulator.addCard();
  await simulator.runUntilIdle();
  expectColumn(simulator, "Awaiting approval", second);
});
