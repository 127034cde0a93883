import { expect, test } from "vitest";
import { createSimulator, MINUTE, type NewCard, type StepBehavior } from "../../support/simulator.ts";
import { countSteps, getLastComment } from "./support.ts";

const highFixLimit = { limits: { "fix-attempts": 5 } };

test.for(["10s", "0s"])(
  "the fixer gets numbered findings in the implementer's session (warm-wait %s)",
  async (wait) => {
    const simulator = createSimulator({ config: { "warm-wait": wait } });
    const findings = [
      { text: "One." },
      { text: "Two.", role: "security-reviewer" },
      { text: "A nit.", blocking: false },
    ];
    const card = simulator.addCard({ verify: [{ findings }] });
    await simulator.runUntilIdle();

    const fix = simulator.listOrders(card).find(({ step }) => step === "fix");
    expect(fix?.findings.map(({ id, text }) => `${id} ${text}`)).toEqual(["1 One.", "2 Two."]);
    expect(fix?.agents).toMatchObject([
      { role: "fixer", turns: 150, timeout: 20 * MINUTE, usd: 4, resume: { session: "implementer-1-2" } },
    ]);
    expect(simulator.getColumnHistory(card).slice(3)).toEqual([
      "Verifying",
      "Fixing",
      "Verifying",
      "Awaiting approval",
    ]);
  },
);

test.for([0, 3])("a check that stays red gets %i fix attempts, if that is the limit", async (attempts) => {
  const simulator = createSimulator({ config: { limits: { "fix-attempts": attempts } } });
  const criteria = [{ text: "It works.", command: "npm test" }];
  const card = simulator.addCard({ plan: [{ plan: { criteria } }], verify: () => ({ failingCheck: "expected 3" }) });
  await simulator.runUntilIdle();

  expect(countSteps(simulator, card, "fix")).toBe(attempts);
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getLastComment(simulator, card)).toMatch(/npm test.*expected 3/s);
});

const command = "npm test -- greet";
const run = (typed: string, passed: boolean) => ({ command: typed, passed, milliseconds: 1, output: "" });
const unmetCriterion = {
  findings: [],
  criteria: [{ criterion: 1, met: false, evidence: "It is mute." }],
  notReviewed: [],
};

test.for<[string, StepBehavior]>([
  ["blocking finding", { findings: [{}] }],
  [
    "criterion that a reviewer finds unmet",
    { evidence: { reviews: [{ role: "bug-reviewer", review: unmetCriterion }] } },
  ],
  [
    "criterion whose command fails",
    { evidence: { criteria: [{ criterion: 1, before: false, after: run(command, false) }], reviews: [] } },
  ],
])("the same %s in two consecutive rounds blocks the card immediately", async ([, act]) => {
  const simulator = createSimulator({ config: highFixLimit });
  const card = simulator.addCard({
    plan: [{ plan: { criteria: [{ text: "It greets.", command }] } }],
    verify: () => act,
  });
  await simulator.runUntilIdle();

  expect(countSteps(simulator, card, "fix")).toBe(1);
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getLastComment(simulator, card)).toContain("two rounds running");
});

test("different findings in one file are not a loop", async () => {
  const simulator = createSimulator({ config: highFixLimit });
  const card = simulator.addCard({ verify: ["One.", "Two.", "Three."].map((text) => ({ findings: [{ text }] })) });
  await simulator.runUntilIdle();

  expect(countSteps(simulator, card, "fix")).toBe(3);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a `fixed` reply does not replace verification", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ verify: () => ({ failingCheck: "red" }), fix: () => ({ files: {} }) });
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Blocked");
});

const twoFindings: NewCard["verify"] = () => ({ findings: [{ file: "a.js" }, { file: "b.js" }] });

test("a `needs-person` reply blocks the card, and accepting its finding accepts no other", async () => {
  const simulator = createSimulator();
  const replies = [
    { finding: 1, status: "needs-person" as const, note: "Which currency?" },
    { finding: 2, status: "not-fixed" as const, note: "It is fine." },
  ];
  const card = simulator.addCard({ verify: twoFindings, fix: [{ files: {}, report: { replies } }] });
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getLastComment(simulator, card)).toContain("Which currency?");

  simulator.maintainer.comment(card, "/agent accept 1 Any will do.");
  await simulator.runUntilIdle();
  expect(simulator.getColumnHistory(card)).not.toContain("Awaiting approval");
});

test("a fixer that always requests a new plan reaches the replan limit", async () => {
  const simulator = createSimulator({ config: highFixLimit });
  const card = simulator.addCard({
    verify: () => ({ failingCheck: "red" }),
    fix: ({ findings }) => ({
      report: { replies: findings.map(({ id }) => ({ finding: id, status: "needs-plan", note: "Wrong layer." })) },
    }),
  });
  await simulator.runUntilIdle();

  expect(countSteps(simulator, card, "plan")).toBe(3);
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getLastComment(simulator, card)).toContain("Wrong layer.");
});

test("a branch with an empty diff blocks the card", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ build: [{ files: { "a.js": "a\n" } }] });
  simulator.runBeforeCall("open-pull", () => {
    simulator.maintainer.push({ "a.js": null }, { branch: "shipboard/1-greet-people" });
  });
  simulator.injectCrash({ before: "open-pull" });
  await simulator.runUntilIdle({ timeoutMs: 5 * MINUTE });
  await simulator.runUntilIdle({ timeoutMs: 5 * MINUTE });

  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getLastComment(simulator, card)).toContain("changes nothing");
});

test("the pull request describes the change as the fixer left it", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({
    build: [{ report: { summary: "Greets in English." } }],
    verify: [{ findings: [{}] }],
    fix: [{ report: { summary: "Greets in French." } }],
  });
  await simulator.runUntilIdle();
  expect(simulator.getPull(card).body).toContain("Greets in French.");
});
