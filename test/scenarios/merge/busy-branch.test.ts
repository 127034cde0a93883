import { expect, test } from "vitest";
import { MINUTE, SECOND, type Simulator } from "../../support/simulator.ts";
import { deploy } from "../deploy/support.ts";
import {
  countPullCiRuns,
  createCardWithFiles,
  createSimulatorWithCards,
  expectColumns,
  getCommentText,
  listBatchPulls,
  listMergedCards,
} from "./support.ts";

const createLines = (first: string, last: string) => [first, ..."abcdefgh", last, ""].join("\n");

/** Pushes `getFiles(index)` every `intervalMs` until `isFinished`, and returns the elapsed time. */
async function pushUntil(
  simulator: Simulator,
  isFinished: () => boolean,
  {
    intervalMs = 20 * SECOND,
    getFiles = (index: number): Record<string, string> => ({ "busy.txt": `${index}\n` }),
  } = {},
): Promise<number> {
  const start = simulator.clock.now();
  for (let index = 0; index < 40 && !isFinished(); index++) {
    simulator.maintainer.push(getFiles(index));
    await simulator.run(isFinished, intervalMs);
  }
  expect(isFinished()).toBe(true);
  return simulator.clock.now() - start;
}

test("with a push every 2 minutes and 20-minute CI, three approved cards merge within three rounds", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards({ config: { deploy } }, {}, {}, {});
  simulator.scripts.ci = () => ({ durationMs: 20 * MINUTE });
  for (const card of cards) simulator.maintainer.comment(card, "/agent approve");
  const elapsedMs = await pushUntil(simulator, () => listMergedCards(simulator).length === 3, {
    intervalMs: 2 * MINUTE,
  });
  expect(elapsedMs).toBeLessThan(3 * 20 * MINUTE);
  expect(listMergedCards(simulator)).toEqual(cards.map(({ number }) => number));
  const batchRuns = simulator
    .listRuns("ci")
    .filter(({ event }) => event === "pull_request")
    .slice(3);
  expect(batchRuns.map(({ conclusion }) => conclusion)).toEqual(["cancelled", "success"]);

  const landedAt = simulator.clock.now();
  await pushUntil(simulator, () => simulator.releases.length > 0, { intervalMs: 2 * MINUTE });
  expect(simulator.clock.now() - landedAt).toBeGreaterThan(19 * MINUTE);
  for (const card of cards) expect(getCommentText(simulator, card)).toContain("merges without another round of CI");
});

test("a card merges after one lost round, and is not deployed if the default branch is red with it", async () => {
  const [simulator, card] = await createSimulatorWithCards(
    { config: { deploy } },
    createCardWithFiles({ "card.ts": "1\n" }),
  );
  simulator.scripts.ci = ({ event, files }) => ({
    durationMs: MINUTE,
    passes: event !== "push" || !("card.ts" in files),
  });
  simulator.maintainer.comment(card, "/agent approve");
  await pushUntil(simulator, () => listMergedCards(simulator).length === 1);
  await simulator.runUntilIdle();
  expect(countPullCiRuns(simulator)).toBe(2);
  expect(simulator.releases).toEqual([]);
  expect(getCommentText(simulator, card)).toContain("`test` is red there");
});

test.for([
  { path: "shared.txt", upToDate: false, reason: "both change `shared.txt`" },
  { path: "busy.txt", upToDate: true, reason: "require a branch to be up to date" },
])("a card is Blocked after three lost rounds: $reason", async ({ path, upToDate, reason }) => {
  const files = { "shared.txt": createLines("first", "last") };
  const [simulator, card] = await createSimulatorWithCards(
    { files },
    createCardWithFiles({ "shared.txt": createLines("card", "last") }),
  );
  simulator.scripts.ci = () => ({ durationMs: MINUTE });
  // A ruleset that applies to people would refuse their pushes.
  simulator.mutateDispatcher = (dispatcher) => ({
    ...dispatcher,
    github: {
      ...dispatcher.github,
      getBranchRules: async (branch) => ({ ...(await dispatcher.github.getBranchRules(branch)), upToDate }),
    },
  });
  simulator.maintainer.comment(card, "/agent approve");
  await pushUntil(simulator, () => simulator.getColumn(card) === "Blocked", {
    getFiles: (index) => ({ [path]: createLines("first", String(index)) }),
  });
  expect(countPullCiRuns(simulator)).toBe(4);
  expect(getCommentText(simulator, card)).toContain(reason);

  simulator.maintainer.comment(card, "/agent resume");
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expectColumns(simulator, [card], "Done");
});

test("of a batch, only the card that shares a file with the pushes is Blocked", async () => {
  const files = { "shared.txt": createLines("first", "last") };
  const [simulator, ...cards] = await createSimulatorWithCards(
    { files },
    createCardWithFiles({ "shared.txt": createLines("card", "last") }),
    {},
    {},
  );
  simulator.scripts.ci = () => ({ durationMs: MINUTE });
  for (const card of cards) simulator.maintainer.comment(card, "/agent approve");
  await pushUntil(simulator, () => listMergedCards(simulator).length === 2, {
    getFiles: (index) => ({ "shared.txt": createLines("first", String(index)) }),
  });
  await simulator.runUntilIdle();
  expectColumns(simulator, cards, "Blocked", "Done", "Done");
  expect(listBatchPulls(simulator).length).toBeLessThanOrEqual(4);
});

test("a card that is only behind is tested with the base before it merges", async () => {
  const [simulator, card] = await createSimulatorWithCards({}, { fix: [{ asks: "Which one?" }] });
  simulator.maintainer.push({ "other.ts": "1\n" });
  simulator.scripts.ci = ({ event, files }) => ({ passes: event === "push" || !("other.ts" in files) });
  await simulator.approve(card);
  expect(listMergedCards(simulator)).toEqual([]);
});
