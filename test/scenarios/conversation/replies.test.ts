import { expect, test } from "vitest";
import { getBlockCategory } from "../../../src/domain/card-queries.ts";
import { createSimulator } from "../../support/simulator.ts";
import { createSettledCard, getLastOrder, joinTexts, postCommand } from "./support.ts";

test.for([
  ["help", "/agent approve"],
  ["status", "has not been handed over"],
  ["retry", "Did you mean `/agent resume`?"],
])("/agent %s on an issue off the board is answered once, and hands nothing over", async ([command, reply]) => {
  const simulator = createSimulator();
  const card = simulator.addCard({ column: null });
  simulator.injectCrash({ after: "comment" });
  await postCommand(simulator, card, `/agent ${command}`);
  await simulator.runUntilIdle();
  expect(simulator.listComments(card)).toEqual([expect.stringContaining(reply)]);
  expect(simulator.getColumnHistory(card)).toEqual([]);
  expect(simulator.listSteps(card)).toEqual([]);

  await postCommand(simulator, card, "/agent go");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(
    simulator.listComments(card).filter((text) => text.startsWith("@maintainer") && text.includes(reply)).length,
  ).toBe(command === "help" ? 2 : 1);
});

test("a stranger's /agent help gets no reply", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ column: "Draft" });
  await postCommand(simulator, card, "/agent help", "stranger");
  await simulator.runUntilIdle();
  expect(simulator.listComments(card)).toEqual([]);
});

test("a typo, a qualified approval, help and status leave a cancelled card as it is", async () => {
  const { simulator, card } = await createSettledCard();
  await postCommand(simulator, card, "Not this week.\n/agent stop");
  for (const text of ["lgtm", "approve\nafter Friday", "help", "status"])
    await postCommand(simulator, card, `/agent ${text}`);
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  expect(simulator.listComments(card).at(-1)).toMatch(/\*\*Blocked\*\*.*Cancelled by/s);
});

test.for(["yes", "retry", "approve only the first", "fail loudly", "accept 404 as empty", "stop, and report the row"])(
  "while a question is open, /agent %s is its answer",
  async (answer) => {
    const { simulator, card } = await createSettledCard({ plan: [{ asks: "What on an error?" }] });
    await postCommand(simulator, card, `/agent ${answer}`);
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
    expect(joinTexts(getLastOrder(simulator, card, "plan").thread)).toContain(answer);
    expect(simulator.getLedger(card).manualResults).toEqual([]);
  },
);

test("each command of one comment is carried out", async () => {
  const { simulator, card } = await createSettledCard(
    { verify: [{ findings: [{ text: "One." }, { text: "Two." }] }] },
    { config: { limits: { "fix-attempts": 0 } } },
  );
  await postCommand(simulator, card, "/agent accept 1 intended\n/agent accept 2 intended");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("the control issue reports a card whose conversation is locked, and the remedy works", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  const { interceptResponse: answer } = simulator.network;
  simulator.network.interceptResponse = async (call, getResponse) =>
    call.text === `POST /repos/acme/app/issues/${card.number}/comments`
      ? Response.json({ message: "Unable to create comment because issue is locked." }, { status: 403 })
      : getResponse();
  await simulator.runUntilIdle();
  await simulator.runUntilIdle();
  expect(simulator.listComments(simulator.controlIssue)).toEqual([
    expect.stringMatching(/issue is locked.*unlock it/s),
  ]);

  simulator.network.interceptResponse = answer;
  await postCommand(simulator, card, "/agent resume");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a rejected key blocks a card whose history is full", async () => {
  const rejected = { outcome: { kind: "refused", credential: "ANTHROPIC_API_KEY" } };
  const { simulator, card } = await createSettledCard({ fix: (_, nth) => (nth === 21 ? rejected : {}) });
  for (let round = 1; round <= 21; round++) await postCommand(simulator, card, `/agent rename helper ${round}`);
  const cardState = simulator.getLedger(card);
  expect(cardState).toMatchObject({ history: { length: 40 }, suspension: { kind: "blocked" } });
  expect(getBlockCategory(cardState)).toBe("rejected-credential");
});
