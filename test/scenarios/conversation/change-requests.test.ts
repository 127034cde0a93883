import { expect, test } from "vitest";
import type { Pull } from "../../../src/emulator/github/index.ts";
import { createSimulator, failureMarkers } from "../../support/simulator.ts";
import {
  countSteps,
  createSettledCard,
  getLastOrder,
  joinTexts,
  postCommand,
  slow,
  waitUntilRunning,
} from "./support.ts";

const build = [{ files: { "app.ts": "one\ntwo\n" } }];
const comments = [
  { path: "app.ts", line: 1, body: "Rename this." },
  { path: "app.ts", line: 2, body: "Drop this." },
];
const countReplies = ({ pull }: Pull) => pull.threads.map((thread) => thread.comments.length - 1);

test("a change request has a fresh fix budget", async () => {
  const red = { failingCheck: "1 test failed" };
  const { simulator, card } = await createSettledCard({ verify: [red, red, {}, red, red] });
  await postCommand(simulator, simulator.getPull(card), "/agent Rename it.");
  expect(countSteps(simulator, card, "fix")).toBe(5);
  expect(simulator.getColumnHistory(card)).not.toContain("Blocked");
});

test("a review that requests changes goes to the fixer, and each thread gets one reply", async () => {
  const { simulator, card } = await createSettledCard({ build });
  simulator.maintainer.review(simulator.getPull(card), { state: "CHANGES_REQUESTED", body: "Nearly.", comments });
  await simulator.runUntilIdle();

  expect(getLastOrder(simulator, card, "fix").findings).toMatchObject([
    { text: "Nearly." },
    { file: "app.ts", line: 1, text: "maintainer: Rename this." },
    { file: "app.ts", line: 2, text: "maintainer: Drop this." },
  ]);
  expect(countSteps(simulator, card, "fix")).toBe(1);
  expect(countReplies(simulator.getPull(card))).toEqual([1, 1]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a stranger's review starts nothing, and no agent reads it", async () => {
  const { simulator, card } = await createSettledCard({ build });
  simulator.stranger.review(simulator.getPull(card), { state: "CHANGES_REQUESTED", body: "Drop all.", comments });
  simulator.stranger.review(simulator.getPull(card), { state: "COMMENTED", body: "Drop more." });
  await simulator.runUntilIdle();
  expect(countSteps(simulator, card, "fix")).toBe(0);

  await postCommand(simulator, card, "/agent Add a test.");
  expect(JSON.stringify(getLastOrder(simulator, card, "fix"))).not.toContain("Drop");
});

// With a personal token its owner is the pull request's author, whom GitHub lets comment but not request changes.
test.for(["an instruction", "a drag to Fixing"])("%s brings along a review that only comments, once", async (how) => {
  const { simulator, card } = await createSettledCard({ build }, { token: "pat" });
  simulator.maintainer.review(simulator.getPull(card), { state: "COMMENTED", body: "Nearly.", comments });
  await simulator.runUntilIdle();
  expect(countSteps(simulator, card, "fix")).toBe(0);

  if (how === "an instruction") simulator.maintainer.comment(card, "/agent See my review.");
  else simulator.maintainer.move(card, "Fixing");
  await simulator.runUntilIdle();
  const read = joinTexts(getLastOrder(simulator, card, "fix").findings);
  for (const text of ["Nearly.", "Rename this.", "Drop this."]) expect(read).toContain(text);
  expect(countReplies(simulator.getPull(card))).toEqual([1, 1]);

  await postCommand(simulator, card, "/agent Add a test.");
  expect(joinTexts(getLastOrder(simulator, card, "fix").findings)).toBe("Add a test.");
});

test("an instruction in a review thread is answered there", async () => {
  const { simulator, card } = await createSettledCard({ build });
  const inline = [{ path: "app.ts", line: 2, body: "/agent Drop this." }];
  simulator.maintainer.review(simulator.getPull(card), { state: "COMMENTED", comments: inline });
  await simulator.runUntilIdle();
  expect(getLastOrder(simulator, card, "fix").findings).toMatchObject([{ file: "app.ts", line: 2 }]);
  expect(countReplies(simulator.getPull(card))).toEqual([1]);
});

test.for([true, false])("a drag to Fixing is a change request (move records: %s)", async (moveEvents) => {
  const { simulator, card } = await createSettledCard({}, { board: { moveEvents } });
  simulator.maintainer.comment(card, "The name is wrong.");
  simulator.maintainer.move(card, "Fixing");
  await simulator.runUntilIdle();
  expect(joinTexts(getLastOrder(simulator, card, "fix").thread)).toContain("The name is wrong.");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a drag to Fixing takes back an approval that has not merged yet", async () => {
  const { simulator, card } = await createSettledCard();
  simulator.runOverride("pause");
  await simulator.runUntilIdle();
  await simulator.approve(card);
  simulator.maintainer.move(card, "Fixing");
  simulator.runOverride("resume");
  await simulator.runUntilIdle();
  expect(countSteps(simulator, card, "fix")).toBe(1);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a drag to Fixing also sends back a card that was cancelled while it awaited approval", async () => {
  const { simulator, card } = await createSettledCard();
  await postCommand(simulator, card, "/agent cancel");
  simulator.maintainer.move(card, "Fixing");
  await simulator.runUntilIdle();
  expect(countSteps(simulator, card, "fix")).toBe(1);
});

test("a person's commit outside the plan is kept and verified", async () => {
  const { simulator, card } = await createSettledCard();
  const sha = simulator.maintainer.push({ "by-hand.ts": "mine\n" }, { branch: simulator.getPull(card).pull.head });
  await simulator.runUntilIdle();
  expect(getLastOrder(simulator, card, "verify").head).toBe(sha);

  await simulator.approve(card);
  expect(simulator.readFiles()["by-hand.ts"]).toBe("mine\n");
});

test("a person's commit during a fix ends up under the fixer's", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ verify: [{ failingCheck: "1 test failed" }], fix: [slow] });
  await waitUntilRunning(simulator, card, "fix");
  const branch = simulator.getPull(card).pull.head;
  const sha = simulator.maintainer.push({ "by-hand.ts": "mine\n" }, { branch });
  await simulator.runUntilIdle();
  expect(simulator.getGit().getCommit(simulator.getBranchSha(branch) ?? "")?.parents).toEqual([sha]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a person's fix of a blocked card is verified, and no fixer gets findings that are gone", async () => {
  const broken = { files: { "app.ts": `${failureMarkers.checks}\n` } };
  const { simulator, card } = await createSettledCard(
    { build: [broken] },
    { config: { limits: { "fix-attempts": 0 } } },
  );
  simulator.maintainer.push({ "app.ts": "fixed\n" }, { branch: simulator.getPull(card).pull.head });
  await postCommand(simulator, card, "/agent resume");
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify", "verify"]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});
