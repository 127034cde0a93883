import { expect, test } from "vitest";
import type { Rule } from "../../../src/emulator/github/index.ts";
import { SECOND } from "../../support/simulator.ts";
import {
  createRequiredCheckRule,
  createSimulatorWithCards,
  expectColumns,
  getCommentText,
  listBatchPulls,
  listMergedCards,
} from "./support.ts";

const deploy = { command: "./deploy.sh" };
const signatures: Rule = { type: "required_signatures" };
const gitHubQueue: Rule[] = [
  createRequiredCheckRule("test"),
  { type: "merge_queue", parameters: { merge_method: "SQUASH" } },
];
const createReviewRule = (parameters = {}): Rule => ({
  type: "pull_request",
  parameters: { required_approving_review_count: 1, ...parameters },
});

test.for(["squash", "merge", "rebase"] as const)(
  "with only %s allowed, on trunk, cards merge and revert",
  async (method) => {
    const [simulator, a, b] = await createSimulatorWithCards(
      { mergeMethods: [method], defaultBranch: "trunk", config: { deploy } },
      {},
      {},
    );
    await simulator.approve(a, b);
    expectColumns(simulator, [a, b], "Done");
    simulator.maintainer.comment(a, "/agent revert");
    await simulator.runUntilIdle();
    expect(Object.keys(simulator.readFiles(simulator.liveSha)).filter((path) => path.startsWith("src/"))).toEqual([
      "src/card-2.ts",
    ]);
  },
);

test("where branches must be up to date, each is updated on its turn", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards(
    { rules: [createRequiredCheckRule("test", true)] },
    {},
    {},
    {},
  );
  await simulator.approve(...cards);
  expectColumns(simulator, cards, "Done");
  expect(listBatchPulls(simulator)).toEqual([]);
  expect(simulator.listWrites("merge")).toHaveLength(3);
});

test("where commits must be signed, so are those of a batch, an update and a revert", async () => {
  const [simulator, a, b, c] = await createSimulatorWithCards({ rules: [signatures] }, {}, {}, {});
  await simulator.approve(a, b);
  await simulator.approve(c);
  expectColumns(simulator, [a, b, c], "Done");
  expect(listBatchPulls(simulator).map(({ pull }) => simulator.repo.signed.has(pull.headSha))).toEqual([true]);
  simulator.maintainer.comment(b, "/agent revert");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(b)).toBe("Draft");
  expect([...simulator.repo.git.refs.keys()].filter((ref) => ref.startsWith("refs/shipboard/"))).toEqual([]);
});

test("a personal token cannot sign, and the card says so", async () => {
  const [simulator, card] = await createSimulatorWithCards({ rules: [signatures], token: "pat" }, {});
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getCommentText(simulator, card)).toContain("Use a GitHub App");
});

test("a required review is named and waited for, while the card behind merges", async () => {
  const [simulator, a, b] = await createSimulatorWithCards({ rules: [createReviewRule()] }, {}, {});
  await simulator.approve(a);
  expect(simulator.getStatus(a)).toContain("the approving review that the branch rules require");
  simulator.maintainer.review(simulator.getPull(b), { state: "APPROVED" });
  await simulator.runUntilIdle();
  expectColumns(simulator, [a, b], "Merging", "Done");
  simulator.maintainer.review(simulator.getPull(a), { state: "APPROVED" });
  await simulator.runUntilIdle();
  expect(simulator.getColumn(a)).toBe("Done");
});

test("a review by someone without write access approves nothing", async () => {
  const [simulator, card] = await createSimulatorWithCards({}, {});
  simulator.stranger.review(simulator.getPull(card), { state: "APPROVED" });
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a rule that stops the merge is named on the card, and is no failure for the circuit breaker", async () => {
  const rules = [createReviewRule({ required_review_thread_resolution: true })];
  const [simulator, a, b] = await createSimulatorWithCards({ rules, config: { limits: { breaker: 1 } } }, {}, {});
  const comments = [{ path: "src/card-1.ts", line: 1, body: "Nice." }];
  simulator.maintainer.review(simulator.getPull(a), { state: "APPROVED", comments });
  simulator.maintainer.review(simulator.getPull(b), { state: "APPROVED" });
  await simulator.runUntilIdle();
  expectColumns(simulator, [a, b], "Blocked", "Done");
  expect(getCommentText(simulator, a)).toContain("A conversation must be resolved");
  expect(simulator.control.isCircuitBreakerOpen).toBe(false);
});

test("GitHub's own merge queue gets the cards in the order of approval, and they deploy", async () => {
  const [simulator, ...cards] = await createSimulatorWithCards({ rules: gitHubQueue, config: { deploy } }, {}, {}, {});
  simulator.runOverride("pause");
  for (const card of cards.toReversed()) {
    simulator.maintainer.move(card, "Approved");
    await simulator.advanceTime(2 * SECOND);
  }
  simulator.runOverride("resume");
  await simulator.runUntilIdle();
  expectColumns(simulator, cards, "Done");
  expect(listMergedCards(simulator)).toEqual(cards.map(({ number }) => number).toReversed());
  expect(simulator.listWrites("merge")).toEqual([]);
  expect(simulator.liveSha).toBe(simulator.getBranchSha());
});

test("a card that GitHub's merge queue removes is blocked, and not queued again", async () => {
  const [simulator, card] = await createSimulatorWithCards(
    { rules: gitHubQueue, ci: ({ event }) => ({ passes: event !== "merge_group" }) },
    {},
  );
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getCommentText(simulator, card)).toContain("GitHub's merge queue removed");
  expect(simulator.listWrites(/enqueuePullRequest/)).toHaveLength(1);
});

test.for(["cancel", "pause"] as const)("`%s` takes a card out of GitHub's merge queue", async (command) => {
  const [simulator, card] = await createSimulatorWithCards(
    { rules: gitHubQueue, ci: () => ({ durationMs: 60 * SECOND }) },
    {},
  );
  simulator.maintainer.comment(card, "/agent approve");
  await simulator.runUntil(() => simulator.repo.mergeQueue.length > 0);
  simulator.runOverride(command, command === "cancel" ? { card } : {});
  await simulator.runUntilIdle();
  expect(listMergedCards(simulator)).toEqual([]);

  simulator.runOverride("resume");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe(command === "pause" ? "Done" : "Blocked");
});

test("a pull request that a person merges is deployed, and one that a person closes blocks its card", async () => {
  const [simulator, a, b] = await createSimulatorWithCards({ config: { deploy } }, {}, {});
  simulator.maintainer.merge(simulator.getPull(a));
  simulator.maintainer.close(simulator.getPull(b));
  await simulator.runUntilIdle();
  expectColumns(simulator, [a, b], "Done", "Blocked");
  expect(simulator.liveSha).toBe(simulator.getBranchSha());

  simulator.maintainer.comment(b, "/agent resume");
  await simulator.runUntilIdle();
  await simulator.approve(b);
  expect(simulator.listPulls(b)).toHaveLength(2);
  expect(simulator.getColumn(b)).toBe("Done");
});
