import { expect, test } from "vitest";
import { createSettledCard, getLastOrder, postCommand } from "../conversation/support.ts";

const finding = { findings: [{ text: "CLAIM" }] };
const dispute = {
  files: {},
  report: { outcome: "no-change", replies: [{ finding: 1, status: "not-fixed", note: "REPLY" }] },
};

function createRuling(rulings) {
  const review = { findings: [], criteria: [], notReviewed: [] };
  const reviews = [
    { role: "bug-reviewer", review, rulings },
    { role: "security-reviewer", review, rulings: [{ finding: 1, status: "withdrawn", note: "Not mine." }] },
  ];
  return { evidence: { reviews } };
}

test("a finding that is reported as fixed with an unchanged tree stays open", async () => {
  const { simulator, card } = await createSettledCard({ verify: [finding], fix: [{ files: {} }] });
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify", "fix"]);
  expect(simulator.listComments(card)).toEqual([expect.stringMatching(/changed no file.*CLAIM/s)]);

  await postCommand(simulator, card, "/agent resume");
  expect(getLastOrder(simulator, card, "fix").findings).toMatchObject([{ id: 1 }]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a finding stays open beside one with a `needs-person` reply", async () => {
  const replies = [{ finding: 1, status: "needs-person", note: "Which?" }];
  const verify = [{ findings: [{ text: "One." }, { text: "Two." }] }];
  const { simulator, card } = await createSettledCard({ verify, fix: [{ files: {}, report: { replies } }] });
  await postCommand(simulator, card, "/agent accept 1 intended");
  expect(simulator.getLedger(card)).toMatchObject({ column: "Blocked", findings: [{ text: "Two." }] });
});

test("a disputed finding that its reviewer withdraws is shown with both sides", async () => {
  const verify = [finding, createRuling([{ finding: 1, status: "withdrawn", note: "AGREED" }])];
  const { simulator, card } = await createSettledCard({ verify, fix: [dispute] });
  expect(getLastOrder(simulator, card, "verify").review.findings).toMatchObject([
    { finding: { text: "CLAIM" }, remarks: [{ by: "fixer", status: "not-fixed", note: "REPLY" }] },
  ]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.getPull(card).body).toMatch(/Finding 1, withdrawn.*CLAIM.*REPLY.*AGREED/);
});

test.for([
  ["upholds", [{ finding: 1, status: "open", note: "STILL" }], /REPLY.*STILL.*CLAIM/s],
  ["passes over", [], /REPLY.*No reviewer withdrew it.*CLAIM/s],
])("a disputed finding that its reviewer %s blocks the card", async ([, rulings, comment]) => {
  const { simulator, card } = await createSettledCard({
    verify: [finding, createRuling(rulings)],
    fix: [dispute],
  });
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(simulator.listComments(card)).toEqual([expect.stringMatching(comment)]);

  await postCommand(simulator, card, "/agent accept 1 the fixer is right");
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});
