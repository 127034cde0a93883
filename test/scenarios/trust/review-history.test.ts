import { expect, test } from "vitest";
import { createSettledCard, getLastOrder, postCommand } from "../conversation/support.ts";

const review = { findings: [], criteria: [], notReviewed: [] };
const createReviews = (fields) => ({
  evidence: {
    reviews: [
      { role: "bug-reviewer", review, ...fields },
      { role: "security-reviewer", review },
    ],
  },
});
const stillOpen = createReviews({ rulings: [{ finding: 1, status: "open", note: "STILL-FAILS" }] });
const claim = { findings: [{ text: "CLAIM", proof: "TRACE" }] };

test("a later review gets the earlier findings, replies, decisions and reviewed commit", async () => {
  const { simulator, card } = await createSettledCard({
    build: [{ report: { decisions: ["DECISION"] } }],
    verify: [claim],
    fix: [{ report: { replies: [{ finding: 1, status: "fixed", note: "GUARDED" }] } }],
  });
  const fixOrder = getLastOrder(simulator, card, "fix");
  expect(fixOrder.findings).toMatchObject([{ text: "CLAIM\n\nProof: TRACE" }]);
  expect(getLastOrder(simulator, card, "verify").review).toMatchObject({
    reviewedHead: fixOrder.head,
    decisions: ["DECISION"],
    findings: [{ finding: { id: 1 }, remarks: [{ by: "fixer", note: "GUARDED" }] }],
  });
  expect(simulator.getPull(card).body).toMatch(/Finding 1, resolved.*CLAIM.*GUARDED.*Checked again/);
});

test("a finding that is open after a fix blocks the card under its own number, and the next fixer learns why", async () => {
  const { simulator, card } = await createSettledCard({ verify: [claim, stillOpen] });
  expect(simulator.listComments(card)).toEqual([
    expect.stringMatching(/in circles.*As asked.*STILL-FAILS.*Finding 1.*CLAIM/s),
  ]);
  expect(simulator.getPull(card).body).toContain("Finding 1, open");

  await postCommand(simulator, card, "/agent resume");
  expect(getLastOrder(simulator, card, "fix")).toMatchObject({
    findings: [{ id: 1 }],
    reason: expect.stringContaining("STILL-FAILS"),
  });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a finding that the next review omits stays open", async () => {
  const { simulator, card } = await createSettledCard({ verify: [claim, createReviews({ rulings: [] })] });
  expect(simulator.getColumn(card)).toBe("Blocked");
  await postCommand(simulator, card, "/agent accept 1 intended");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.getPull(card).body).toContain("Finding 1, overruled");
});

test("a finding awaits its ruling through a round in which a check fails", async () => {
  const { simulator, card } = await createSettledCard({ verify: [claim, { failingCheck: "LOG-TAIL" }] });
  const { body } = simulator.getPull(card);
  expect(body).toMatch(/Finding 1, resolved.*CLAIM.*\n.*Finding 2, resolved.*failed/);
  expect(body).not.toContain("LOG-TAIL");
});

test("the pull request keeps the nits of every round, each once", async () => {
  const createNit = (text) => ({ file: "a.js", line: 1, blocking: false, text });
  const second = createReviews({
    review: { ...review, findings: [createNit("KEPT"), createNit("NEW")] },
    rulings: [{ finding: 1, status: "resolved", note: "" }],
    resolvedNits: [1],
  });
  const { simulator, card } = await createSettledCard({
    verify: [{ findings: [{}, createNit("GONE"), createNit("KEPT")] }, second],
  });
  expect(simulator.getPull(card).body).toMatch(/### Nits\n\n- `a.js:1` KEPT\n.*NEW\n- \*\*Resolved:\*\*.*GONE\n\n/);
});

test("a finished review is shown and kept while another reviewer waits for an answer", async () => {
  const { simulator, card } = await createSettledCard({
    verify: [{ ...claim, finishedRoles: ["bug-reviewer"], asks: "Is this route public?" }],
  });
  expect(simulator.getPull(card).body).toMatch(/Waiting for the other reviews.*CLAIM/);
  await postCommand(simulator, card, "/agent yes");
  expect(getLastOrder(simulator, card, "verify").review.finishedReviews).toMatchObject([
    { role: "bug-reviewer", review: { findings: [{ text: "CLAIM" }] } },
  ]);
});

test("a finished review does not count for another commit", async () => {
  const { simulator, card } = await createSettledCard({
    verify: [{ finishedRoles: ["bug-reviewer"], asks: "Is this route public?" }, { failingCheck: "red" }],
  });
  await postCommand(simulator, card, "/agent yes");
  expect(simulator.listSteps(card).slice(-2)).toEqual(["fix", "verify"]);
  expect(getLastOrder(simulator, card, "verify").review.finishedReviews).toEqual([]);
});

test.for([
  ["README.md", "Awaiting approval"],
  ["src/a.js", "Blocked"],
  ["prompts/support.md", "Blocked"],
])("without a security review, a change to %s ends in %s", async ([path, column]) => {
  const { simulator, card } = await createSettledCard({
    build: [{ files: { [path]: "text\n" } }],
    verify: () => ({ evidence: { reviews: [{ role: "bug-reviewer", review }] } }),
  });
  expect(simulator.getColumn(card)).toBe(column);
  expect(simulator.getPull(card).body.includes("no security review")).toBe(column !== "Blocked");
});

test("a step gets three rounds of questions, and the next step its own", async () => {
  const question = { asks: "Which?" };
  const { simulator, card } = await createSettledCard({
    plan: [question, { fails: "A crash." }, question, question],
  });
  for (const isLastRound of [false, false, true]) {
    expect(getLastOrder(simulator, card, "plan").settings.questions).toBe(3);
    expect(simulator.listComments(card).at(-1).includes("last round")).toBe(isLastRound);
    await postCommand(simulator, card, "/agent the first");
  }
  expect(getLastOrder(simulator, card, "plan")).toMatchObject({
    settings: { questions: 0 },
    reason: expect.stringContaining("last round of questions"),
  });
  expect(getLastOrder(simulator, card, "build").settings.questions).toBe(3);
});
