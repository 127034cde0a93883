// Loaded beforehand, because virtual time does not wait for an import.
import "file-type";
import { expect, test } from "vitest";
import { createSimulator, SECOND } from "../../support/simulator.ts";
import {
  countSteps,
  createSettledCard,
  getLastOrder,
  joinTexts,
  listReactions,
  postCommand,
  slow,
  waitUntilRunning,
} from "./support.ts";

test.for(["app", "pat"] as const)("only a real command acts, however it is typed (%s)", async (token) => {
  const { simulator, card } = await createSettledCard({}, { token });
  const none = ["> /agent approve", "```\n/agent approve\n```", "    /agent approve", "Say `/agent approve`."];
  const comments = none.map((body) => simulator.maintainer.comment(card, body));
  await simulator.runUntilIdle();
  expect(comments.flatMap(listReactions)).toEqual([]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");

  const command = await postCommand(simulator, card, "  /AGENT\u00a0Approve\r\nThanks!");
  expect(listReactions(command)).toEqual(["eyes"]);
  expect(simulator.getColumn(card)).toBe("Done");
});

test.for(["app", "pat"] as const)("instructions that arrive together are each acted on once (%s)", async (token) => {
  const { simulator, card } = await createSettledCard({}, { token });
  const comments = [
    simulator.maintainer.comment(card, "/agent Rename it."),
    simulator.maintainer.comment(simulator.getPull(card), "/agent Add a test."),
  ];
  await simulator.runUntilIdle();
  simulator.maintainer.editComment(comments[0] ?? expect.fail(), "/agent Rename it, please.");
  await simulator.runUntilIdle();

  expect(countSteps(simulator, card, "fix")).toBe(1);
  expect(joinTexts(getLastOrder(simulator, card, "fix").findings)).toBe("Rename it.\nAdd a test.");
  expect(comments.map(listReactions)).toEqual([["eyes"], ["eyes"]]);
});

test.for([
  ["plan", ["plan", "build", "verify"]],
  ["build", ["plan", "build", "fix", "verify"]],
  ["verify", ["plan", "build", "verify", "fix", "verify"]],
] as const)("an instruction during the %s step is acted on before approval is asked", async ([step, steps]) => {
  const simulator = createSimulator();
  const card = simulator.addCard({ [step]: [slow] });
  await waitUntilRunning(simulator, card, step);
  await postCommand(simulator, card, "/agent Use tabs.");

  expect(simulator.listSteps(card)).toEqual(steps);
  expect(joinTexts(getLastOrder(simulator, card, step === "plan" ? "build" : "fix").thread)).toContain("Use tabs.");
  expect(simulator.getColumnHistory(card).filter((column) => column === "Awaiting approval")).toHaveLength(1);
});

test.for(["ledger", "react", "start-card"] as const)("a crash after the write %s repeats no command", async (after) => {
  const { simulator, card } = await createSettledCard();
  simulator.injectCrash({ after });
  const command = await postCommand(simulator, card, "/agent Rename it.");
  await simulator.runUntilIdle();
  expect(countSteps(simulator, card, "fix")).toBe(1);
  expect(listReactions(command)).toEqual(["eyes"]);
});

test("an instruction starts a card in Draft, and one that is not on the board", async () => {
  const simulator = createSimulator();
  const cards = [simulator.addCard({ column: "Draft" }), simulator.addCard({ column: null })];
  for (const card of cards) await postCommand(simulator, card, "/agent Do this, with tabs.");
  expect(cards.map(simulator.getColumn)).toEqual(["Awaiting approval", "Awaiting approval"]);
});

test("an instruction on a plan that waits for its label has it planned again", async () => {
  const { simulator, card } = await createSettledCard({ plan: [{ plan: { migrations: true } }] });
  await postCommand(simulator, card, "/agent Do it without a migration.");
  expect(simulator.listSteps(card)).toEqual(["plan", "plan", "build", "verify"]);
  expect(joinTexts(getLastOrder(simulator, card, "plan").thread)).toContain("without a migration");
});

test.for([
  ["/agent accept", /number and a reason/],
  ["/agent accept 9 it is fine", /no open finding 9/],
  ["/agent approve?", /Did you mean to approve/],
] as const)("%s is refused, with the reason", async ([body, reason]) => {
  const { simulator, card } = await createSettledCard();
  expect(listReactions(await postCommand(simulator, card, body))).toEqual(["confused"]);
  expect(simulator.listComments(card).at(-1)).toMatch(reason);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("an accepted finding lets the card go on, and is on record in the pull request", async () => {
  const verify = () => ({ findings: [{ text: "Unchecked input." }, { text: "Slow loop." }] });
  const { simulator, card } = await createSettledCard({ verify }, { config: { limits: { "fix-attempts": 0 } } });
  await postCommand(simulator, card, "/agent accept 1 the caller checks it");
  expect(simulator.getColumn(card)).toBe("Blocked");

  await postCommand(simulator, card, "/agent accept 2 ten items at most");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  expect(simulator.getPull(card).body).toContain("Unchecked input. Overruled by `maintainer`: the caller checks it");
});

test("a failed check cannot be accepted", async () => {
  const { simulator, card } = await createSettledCard({ verify: () => ({ failingCheck: "1 test failed" }) });
  await postCommand(simulator, card, "/agent accept 3 it is flaky");
  expect(simulator.listComments(card).at(-1)).toContain("cannot be overruled");
  expect(simulator.getColumn(card)).toBe("Blocked");
});

test("resume gives the fixer as many attempts as it had, and no more", async () => {
  const { simulator, card } = await createSettledCard({ verify: () => ({ failingCheck: "1 test failed" }) });
  expect(countSteps(simulator, card, "fix")).toBe(2);
  await postCommand(simulator, card, "/agent resume");
  expect(countSteps(simulator, card, "fix")).toBe(4);
  expect(simulator.getColumn(card)).toBe("Blocked");
});

test("resume gives a step that failed twice both attempts back", async () => {
  const fails = { fails: "It crashed." };
  const { simulator, card } = await createSettledCard({ build: [fails, fails, fails] });
  expect(simulator.getColumn(card)).toBe("Blocked");
  await postCommand(simulator, card, "/agent resume");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

const png = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

test("go adopts a stranger's card as it then reads, with its images, and a maintainer's images come too", async () => {
  const simulator = createSimulator();
  const image = () => `![shot](${simulator.stranger.attach(png)})`;
  const card = simulator.addCard({ author: "stranger", mover: "stranger", body: `Say hello. ${image()}` });
  simulator.stranger.comment(card, `And this: ${image()}`);
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual([]);

  simulator.maintainer.comment(card, `/agent go\n\n${image()}`);
  await simulator.advanceTime(SECOND);
  simulator.stranger.edit(card, { body: card.body.replace("hello", "goodbye") });
  await simulator.runUntilIdle();
  const { body, thread } = getLastOrder(simulator, card, "build");
  expect(body).toMatchObject({
    trustLevel: "adopted",
    text: expect.stringContaining("hello"),
    images: ["image-1.png"],
  });
  expect(thread.map(({ images }) => images)).toEqual([[], ["image-2.png"]]);
});
