import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { createSimulator } from "../support/simulator.ts";

const createRandomText = (length: number, salt: unknown) =>
  createHash("shake256", { outputLength: length }).update(String(salt)).digest("hex").slice(0, length);

async function createAwaitingCard(token: "app" | "pat" = "app") {
  const simulator = createSimulator({ token });
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  return { simulator, card, ledger: simulator.listLedgerComments(card)[0] };
}

describe.each(["app", "pat"] as const)("with the token %s", (token) => {
  test.each([
    ["a word in it is edited", (body) => body.replace("Awaiting approval", "TAMPERED")],
    ["its marker is removed too", (body) => body.replaceAll("e", "TAMPERED")],
    ["it is replaced altogether", () => "TAMPERED"],
  ])("a ledger is restored in place when %s", async (_description, tamper) => {
    const { simulator, card, ledger } = await createAwaitingCard(token);
    simulator.maintainer.editComment(ledger, tamper(ledger.body));
    await simulator.runUntilIdle();

    expect(simulator.listLedgerComments(card)).toEqual([ledger]);
    expect(ledger.body).not.toContain("TAMPERED");
    await simulator.approve(card);
    expect(simulator.getColumn(card)).toBe("Done");
    expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  });

  test("a deleted ledger is written again, and no step is paid for twice", async () => {
    const { simulator, card, ledger } = await createAwaitingCard(token);
    simulator.maintainer.deleteComment(ledger);
    await simulator.runUntilIdle();
    expect(simulator.listLedgerComments(card)).toHaveLength(1);
    expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  });

  test("restoring an earlier body does not revert the state", async () => {
    const simulator = createSimulator({ token });
    const card = simulator.addCard({ build: [{ durationMs: 60_000 }] });
    await simulator.runUntil(() => simulator.getColumn(card) === "Building");
    const [ledger] = simulator.listLedgerComments(card);
    const earlier = ledger.body;
    await simulator.runUntilIdle();
    simulator.maintainer.editComment(ledger, earlier);
    await simulator.runUntilIdle();
    expect(simulator.getStatus(card)).toContain("Awaiting approval");
    expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  });
});

test("a stranger's copy of a ledger is not trusted", async () => {
  const { simulator, ledger } = await createAwaitingCard();
  const other = simulator.addCard({ title: "Another", column: "Draft" });
  simulator.stranger.comment(other, ledger.body);
  simulator.maintainer.move(other, "To-Do");
  await simulator.runUntilIdle();
  expect(simulator.listSteps(other)[0]).toBe("plan");
  expect(simulator.listOrders(other)[0].thread).toEqual([]);
});

test("the branch, the ledger and the thread are enough once every artifact has expired", async () => {
  const { simulator, card } = await createAwaitingCard();
  simulator.actions.expireStorage();
  simulator.maintainer.comment(card, "/agent say it louder");
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify", "fix", "verify"]);
});

test("with neither ledger nor backup, the card is rebuilt from its branch and needs approval again", async () => {
  const { simulator, card, ledger } = await createAwaitingCard();
  simulator.actions.expireStorage();
  simulator.maintainer.deleteComment(ledger);
  await simulator.approve(card);

  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.listSteps(card).filter((step) => step === "build")).toHaveLength(1);
  expect(simulator.listComments(card).join()).toContain("ledger was lost");
  await simulator.approve(card);
  expect(simulator.listPulls(card)).toHaveLength(1);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a ledger from a newer release is left untouched, with a message, and other cards go on", async () => {
  const { simulator, card, ledger } = await createAwaitingCard("pat");
  const newer = ledger.body.replace(" v2 ", " v3 ");
  simulator.maintainer.editComment(ledger, newer);
  const other = simulator.addCard({ title: "Another", plan: [{ plan: { files: ["src/other.ts"] } }] });
  await simulator.approve(card);
  await simulator.runUntilIdle();

  expect(ledger.body).toBe(newer);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.listComments(card).filter((text) => text.includes("newer release"))).toHaveLength(1);
  expect(simulator.getColumn(other)).toBe("Awaiting approval");
});

test("a 90,000-character plan and 200 findings fit the ledger, reach the agents untruncated, and are linked", async () => {
  const steps = Array.from({ length: 9 }, (_, index) => createRandomText(10_000, index));
  const findings = Array.from({ length: 200 }, (_, index) => ({ text: createRandomText(2_000, `finding ${index}`) }));
  const simulator = createSimulator({ config: { "warm-wait": "0s" } });
  const card = simulator.addCard({ plan: [{ plan: { steps } }], verify: [{ findings }] });
  simulator.injectCrash({ before: /^upload shipboard-order-\d+-4$/ });
  await simulator.runUntilIdle();
  await simulator.runUntilIdle();

  const fix = simulator.listOrders(card).find(({ step }) => step === "fix");
  expect(fix.plan.steps).toEqual(steps);
  expect(fix.findings.map(({ text }) => text)).toEqual(findings.map(({ text }) => text));
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.getStatus(card)).toMatch(/whole.*actions\/runs\/\d+/);
});

test("a card's 100th run still fits its ledger, and every run's cost is in the total", async () => {
  const simulator = createSimulator({ config: { limits: { "daily-usd": 1000 } } });
  const card = simulator.addCard({ plan: () => ({ asks: "Which one?", usage: { usd: 0.5 } }) });
  await simulator.runUntilIdle();
  for (let run = 1; run < 100; run++) {
    simulator.maintainer.comment(card, "/agent go");
    await simulator.runUntil(() => simulator.listOrders(card).length > run && simulator.getColumn(card) === "Blocked", {
      tick: false,
    });
  }
  await simulator.runUntilIdle();
  expect(simulator.listOrders(card)).toHaveLength(100);
  expect(simulator.getStatus(card)).toContain("Spent $50.00");
});
