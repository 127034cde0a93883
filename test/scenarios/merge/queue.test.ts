import { expect, test } from "vitest";
import type { CiScript } from "../../simulation/script.ts";
import { MINUTE, SECOND } from "../../support/simulator.ts";
import {
  countPullCiRuns,
  createCardWithFiles,
  createSimulatorWithCards,
  expectColumns,
  getCommentText,
  listBatchPulls,
  listMergedCards,
} from "./support.ts";

const deploy = { command: "./deploy.sh" };
const createConflictingCi =
  (...paths: string[]): CiScript =>
  ({ files }) => ({ passes: !paths.every((path) => files[path] === "new\n") });
const createCardWithFile = (path: string) => createCardWithFiles({ [path]: "new\n" });

test("eight cards approved together take one round of CI and one deploy, and merge in the order of approval", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards({ config: { deploy } }, {}, {}, {}, {}, {}, {}, {}, {});
  const [rounds, orders] = [countPullCiRuns(simulator), simulator.claimedOrders.length];
  simulator.runOverride("pause");
  for (const card of cards.toReversed()) {
    simulator.maintainer.move(card, "Approved");
    await simulator.advanceTime(2 * SECOND);
  }
  await simulator.runUntilIdle();
  expect(simulator.listWrites("merge")).toEqual([]);
  simulator.runOverride("resume");
  await simulator.runUntilIdle();

  expect(listMergedCards(simulator)).toEqual(cards.map(({ number }) => number).toReversed());
  expectColumns(simulator, cards, "Done");
  expect(countPullCiRuns(simulator) - rounds).toBe(1);
  expect(simulator.claimedOrders).toHaveLength(orders);
  expect(simulator.releases).toMatchObject([{ sha: simulator.getBranchSha() }]);
  expect(listBatchPulls(simulator)).toMatchObject([{ state: "closed" }]);
  expect([...simulator.repo.git.refs.keys()].filter((ref) => ref.includes("shipboard/"))).toEqual([]);
});

test("eight cards approved one after another under a waking dispatcher take at most two rounds", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards(
    { ci: () => ({ durationMs: 60 * SECOND }) },
    {},
    {},
    {},
    {},
    {},
    {},
    {},
    {},
  );
  const rounds = countPullCiRuns(simulator);
  for (const card of cards) {
    simulator.maintainer.comment(card, "/agent approve");
    await simulator.advanceTime(4 * SECOND);
  }
  await simulator.runUntilIdle();
  expect(listMergedCards(simulator)).toEqual(cards.map(({ number }) => number));
  expect(countPullCiRuns(simulator) - rounds).toBeLessThanOrEqual(2);
});

test.for([
  ["a.ts", "b.ts", 1],
  ["b.ts", "c.ts", 2],
  ["a.ts", "d.ts", 3],
] as const)("where %s and %s are red together, the earlier merges and the later goes to the fixer", async (row) => {
  const [one, other, later] = row;
  const paths = ["a.ts", "b.ts", "c.ts", "d.ts"];
  const [simulator, ...cards] = await createSimulatorWithCards(
    { ci: createConflictingCi(one, other) },
    ...paths.map(createCardWithFile),
  );
  await simulator.approve(...cards);
  expectColumns(simulator, cards, ...cards.map((_, index) => (index === later ? "Awaiting approval" : "Done")));
  expect(cards.map((card) => simulator.listSteps(card).includes("fix"))).toEqual(
    cards.map((_, index) => index === later),
  );
  expect(
    simulator.listRuns("ci").filter(({ event, conclusion }) => event === "push" && conclusion !== "success"),
  ).toEqual([]);
  expect(listBatchPulls(simulator).filter(({ state }) => state === "open")).toEqual([]);
});

test("a batch that fails once is rerun before it is bisected", async () => {
  const ci: CiScript = ({ branch, attempt }) => ({ passes: !branch.includes("batch-1") || attempt > 1 });
  const [simulator, ...cards] = await createSimulatorWithCards({ ci }, {}, {}, {}, {});
  const rounds = countPullCiRuns(simulator);
  await simulator.approve(...cards);
  expectColumns(simulator, cards, "Done");
  expect(countPullCiRuns(simulator) - rounds).toBe(1);
  expect(simulator.listWrites("rerun")).toHaveLength(1);
});

test("a waiting branch is updated only on its turn, keeps its approval, and merges only if it is green then", async () => {
  const [simulator, passing, conflicting] = await createSimulatorWithCards(
    { ci: createConflictingCi("b.ts", "x.ts") },
    createCardWithFile("a.ts"),
    createCardWithFile("b.ts"),
  );
  const pushes = simulator.listWrites("push").length;
  simulator.maintainer.push({ "x.ts": "new\n" });
  await simulator.runUntilIdle();
  expect(simulator.listWrites("push")).toHaveLength(pushes);

  await simulator.approve(passing);
  await simulator.approve(conflicting);
  expect(simulator.listSteps(passing)).toEqual(["plan", "build", "verify"]);
  expect(simulator.listSteps(conflicting)).toContain("fix");
  expectColumns(simulator, [passing, conflicting], "Done", "Awaiting approval");
});

test("a conflict is rebuilt while the card waits, keeps a person's commit, and needs a new approval", async () => {
  const [simulator, card] = await createSimulatorWithCards({ files: { "a.ts": "old\n" } }, createCardWithFile("a.ts"));
  simulator.maintainer.push({ "mine.ts": "by hand\n" }, { branch: simulator.getPull(card).pull.head });
  await simulator.runUntilIdle();
  simulator.maintainer.comment(card, "/agent approve");
  simulator.maintainer.push({ "a.ts": "theirs\n" });
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card).slice(4)).toEqual(["build", "verify"]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");

  await simulator.approve(card);
  expect(simulator.readFiles()["mine.ts"]).toBe("by hand\n");
  expect(simulator.listPulls(card)).toHaveLength(1);
});

test("of two cards in a batch that conflict, the earlier merges and the later is rebuilt", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards({}, {}, {}, {});
  for (const card of cards.slice(1))
    simulator.maintainer.push({ "same.ts": `${card.number}\n` }, { branch: simulator.getPull(card).pull.head });
  await simulator.runUntilIdle();
  await simulator.approve(...cards);
  expectColumns(simulator, cards, "Done", "Done", "Awaiting approval");
});

test("a push in the instant before the merge is not merged, and voids the approval", async () => {
  const [simulator, card] = await createSimulatorWithCards({}, {});
  simulator.runBeforeCall("merge", () =>
    simulator.maintainer.push({ "late.ts": "1" }, { branch: simulator.getPull(card).pull.head }),
  );
  await simulator.approve(card);
  expect(listMergedCards(simulator)).toEqual([]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(getCommentText(simulator, card)).toContain("The approval no longer holds");
});

test("a push to the default branch during a batch's CI makes it start again", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards(
    { ci: createConflictingCi("c.ts", "x.ts") },
    {},
    {},
    createCardWithFile("c.ts"),
  );
  simulator.runBeforeCall("open-pull", () => simulator.maintainer.push({ "x.ts": "new\n" }));
  await simulator.approve(...cards);
  expectColumns(simulator, cards, "Done", "Done", "Awaiting approval");
});

test("a push that looks like a batch's first card does not delay the batch indefinitely", async () => {
  const [simulator, a, b] = await createSimulatorWithCards({}, createCardWithFile("a.ts"), {});
  simulator.runBeforeCall("open-pull", () => simulator.maintainer.push({ "a.ts": "new\n" }));
  for (const card of [a, b]) simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntilIdle({ timeoutMs: 10 * MINUTE });
  expect(simulator.getColumn(b)).toBe("Done");
});

test("a card that is removed from a batch does not merge, and the others do", async () => {
  const [simulator, a, b, c] = await createSimulatorWithCards({}, {}, {}, {});
  simulator.runBeforeCall("open-pull", () => simulator.maintainer.move(b, "Draft"));
  await simulator.approve(a, b, c);
  expectColumns(simulator, [a, b, c], "Done", "Draft", "Done");
});

test("a batch whose pull request a person closes still merges", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards({}, {}, {}, {});
  for (const card of cards) simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => listBatchPulls(simulator).length > 0);
  for (const batch of listBatchPulls(simulator)) simulator.maintainer.close(batch);
  await simulator.runUntilIdle();
  expectColumns(simulator, cards, "Done");
});

test("a batch whose pull request a person merges ends with every card Done", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards({ config: { deploy } }, {}, {}, {});
  for (const card of cards) simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => listBatchPulls(simulator).length > 0);
  for (const batch of listBatchPulls(simulator)) simulator.maintainer.merge(batch);
  await simulator.runUntilIdle();
  expectColumns(simulator, cards, "Done");
});

test("nothing deploys from a partly merged batch while the default branch is red", async () => {
  const ci: CiScript = ({ files }) => ({ passes: !(files["a.ts"] && files["b.ts"]) || "c.ts" in files });
  const [simulator, a, b, c] = await createSimulatorWithCards(
    { ci, config: { deploy } },
    createCardWithFile("a.ts"),
    createCardWithFile("b.ts"),
    createCardWithFile("c.ts"),
  );
  simulator.runBeforeCall("merge", () => simulator.maintainer.move(c, "Draft"), { skip: 1 });
  await simulator.approve(a, b, c);
  expect(listMergedCards(simulator)).toEqual([a.number, b.number]);
  expect(simulator.listRuns("deploy")).toEqual([]);
  expect(getCommentText(simulator, b)).toContain("green CI on the default branch");
});

test.for(["push", "open-pull", "merge", "edit-pull"] as const)(
  "a crash after a batch's %s repeats nothing",
  async (after) => {
    const [simulator, ...cards] = await createSimulatorWithCards({ config: { deploy } }, {}, {}, {});
    simulator.injectCrash({ after });
    await simulator.approve(...cards);
    await simulator.runUntilIdle();
    expect(simulator.logText).toContain("The runner is gone.");
    expectColumns(simulator, cards, "Done");
    expect(simulator.listWrites("merge")).toHaveLength(3);
    expect(listBatchPulls(simulator)).toMatchObject([{ state: "closed" }]);
    expect(simulator.releases).toHaveLength(1);
  },
);
