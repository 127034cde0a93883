import { expect, test } from "vitest";
import { createSimulator } from "../support/simulator.ts";

test.for([false, true])(
  "the ledger and the dashboard show a block's reason and link its comment (crash: %s)",
  async (shouldCrash) => {
    const simulator = createSimulator();
    const card = simulator.addCard({ plan: [{ asks: "Which page?" }] });
    if (shouldCrash) simulator.injectCrash({ after: "comment" });
    await simulator.runUntilIdle();
    await simulator.runUntilIdle();

    const [, question] = card.comments;
    expect(card.comments).toHaveLength(2);
    for (const issue of [card, simulator.controlIssue]) {
      expect(simulator.getStatus(issue)).toContain("Which page?");
      expect(simulator.getStatus(issue)).toContain(`/issues/${card.number}#issuecomment-${question.id})`);
    }
  },
);

test("a reason with table syntax, line breaks and a mention stays inside its cell of the dashboard", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ plan: [{ asks: "a | b\n\n```\n@stranger <!-- c" }] });
  await simulator.runUntilIdle();

  const row = simulator
    .listLedgerComments(simulator.controlIssue)[0]
    .body.split("\n")
    .find((line) => line.startsWith(`| #${card.number} `));
  expect(row.split(/(?<!\\)\|/)).toHaveLength(7);
  expect(row).toContain("@stranger");
  expect(row.replace(/(`+).*?\1/g, "")).not.toMatch(/@stranger|<!--/);
  expect(row).toContain("#issuecomment-");
});
