import { expect, test } from "vitest";
import { createSimulator, MINUTE } from "../../support/simulator.ts";

test("a pull request is a draft until its CI is green", async () => {
  const simulator = createSimulator({ ci: () => ({ durationMs: 2 * MINUTE }) });
  const card = simulator.addCard();
  await simulator.runUntil(() => simulator.getStatus(card).includes("Waits for CI"));
  expect(simulator.getPull(card).pull.draft).toBe(true);

  await simulator.runUntil(() => simulator.getColumn(card) === "Awaiting approval");
  expect(simulator.getPull(card).pull.draft).toBe(false);
});

test("no checks is not green, unless the config says that there is no CI", async () => {
  const silent = createSimulator({ ciJobs: [], config: { ci: { "start-within": "1m" } } });
  const waiting = silent.addCard();
  await silent.runUntilIdle();
  expect(silent.getColumn(waiting)).toBe("Blocked");
  expect(silent.listComments(waiting)).toEqual([expect.stringContaining("`ci: false`")]);

  const simulator = createSimulator({ config: { ci: false } });
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a pull request shows what a person needs in order to approve, and closes no issue", async () => {
  const simulator = createSimulator({ config: { deploy: { command: "./deploy.sh" } } });
  const after = { command: "npm test", passed: true, milliseconds: 1, output: "" };
  const review = {
    findings: [{ file: "a.js", line: 1, blocking: false, text: "A longer name." }],
    criteria: [1, 2].map((criterion) => ({ criterion, met: true, evidence: `Evidence ${criterion}` })),
    notReviewed: ["The lockfile."],
  };
  const criteria = ["New", "Old"].map((text) => ({ text, command: "npm test" }));
  const card = simulator.addCard({
    plan: [{ plan: { goal: "Greet by name.", subject: "feat: greet", criteria } }],
    build: [{ files: { "a.js": "a\n", "package.json": "{}\n", "deploy.sh": "" }, report: { decisions: ["English."] } }],
    verify: [
      {
        evidence: {
          criteria: [1, 2].map((criterion) => ({ criterion, before: criterion === 2, after })),
          reviews: ["bug-reviewer", "security-reviewer"].map((role) => ({ role, review })),
        },
      },
    ],
  });
  await simulator.runUntilIdle();

  const { title, body } = simulator.getPull(card);
  expect(title).toBe("feat: greet");
  const top = body.slice(0, body.indexOf("Greet by name."));
  for (const named of [/checks: `package.json`/, /dependencies: `package.json`/, /deploy: `deploy.sh`/])
    expect(top).toMatch(named);
  expect(body).toMatch(/New.*\| red \| green \| Evidence 1/);
  expect(body).toMatch(/Old.*\| already green \| green \| Evidence 2/);
  for (const part of ["English.", "`a.js:1` A longer name.", "The lockfile.", "Refs #1 · $0.03"])
    expect(body).toContain(part);
});

test("what a person adds to the description stays", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  const pull = simulator.getPull(card);
  simulator.maintainer.edit(pull, { body: `Mine first.\n\n${pull.body}\n\nMine last.` });
  simulator.maintainer.comment(card, "/agent Shorter, please.");
  await simulator.runUntilIdle();
  expect(pull.body).toMatch(/^Mine first\..*\$0\.05.*Mine last\.$/s);
});

test("the ledger is one comment, with where the card stands and each step's time, cost and run", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ build: [{ durationMs: 90_000, usage: { usd: 1.25 } }] });
  await simulator.runUntil(() => simulator.getStatus(card).includes("At work: implementer"));
  await simulator.runUntilIdle();

  expect(simulator.listLedgerComments(card)).toHaveLength(1);
  const status = simulator.getStatus(card);
  expect(status).toMatch(/Awaiting approval\s+Waits for a person's approval to merge/);
  expect(status).toMatch(
    new RegExp(`build \\| done \\| {2}\\| 1m 30s \\| \\$1.25 \\| .*/runs/${simulator.listRuns("card")[0]?.id}`),
  );
  expect(status).toContain("Spent $1.27");
});
