import { expect, test } from "vitest";
import { createSimulator, type NewCard, SECOND } from "../../support/simulator.ts";
import { countSteps, getLastComment } from "./support.ts";

const validTest = "test('adds', () => {});\n";
const skipped = "test.skip('adds', () => {});\n";
const files = { "a.test.js": validTest };
const neverRestoresTest: NewCard = { build: [{ files: { "a.test.js": skipped } }], fix: () => ({ files: {} }) };

test("a skip mark goes to the fixer before any reviewer is paid", async () => {
  const simulator = createSimulator({ files });
  const card = simulator.addCard({
    build: [{ files: { "a.test.js": skipped, "a.js": "a\n" } }],
    fix: [{ files: { "a.test.js": validTest } }],
  });
  await simulator.runUntilIdle();

  expect(simulator.listSteps(card)).toEqual(["plan", "build", "fix", "verify"]);
  expect(simulator.listOrders(card)[2]?.findings).toMatchObject([{ source: "weakened-test", file: "a.test.js" }]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("the label waives a weakened test, and the pull request reports it", async () => {
  const simulator = createSimulator({ files });
  const card = simulator.addCard(neverRestoresTest);
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getLastComment(simulator, card)).toMatch(/a\.test\.js:1.*`approved` label/s);

  simulator.maintainer.label(card, "approved");
  await simulator.runUntilIdle({ tick: false });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(countSteps(simulator, card, "verify")).toBe(1);
  expect(simulator.getPull(card).body).toMatch(/Overruled findings.*a\.test\.js.*maintainer/s);
});

test("a label from before the finding, or from someone without write access, waives nothing", async () => {
  const simulator = createSimulator({ files, roles: { helper: "triage" } });
  const card = simulator.addCard({ ...neverRestoresTest, labels: ["approved"] });
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(card.labels).toEqual([]);

  simulator.getUser("helper").label(card, "approved");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getLastComment(simulator, card)).toContain("no write access");
});

test("a waiver covers the marks that were found, and no later ones with the same text", async () => {
  const createSource = (count: number) =>
    [0, 1, 2].map((index) => `${index < count ? "#[ignore]\n" : ""}fn adds_${index}() {}\n`).join("");
  const marks = (count: number) => ({ files: { "tests/a.rs": createSource(count) } });
  const simulator = createSimulator({ ...marks(0), config: { limits: { "fix-attempts": 0 } } });
  const card = simulator.addCard({ build: [marks(2)], fix: [marks(3)] });
  await simulator.runUntilIdle();
  simulator.maintainer.label(card, "approved");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");

  await simulator.advanceTime(SECOND);
  simulator.maintainer.comment(card, "/agent Add a test.");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(simulator.getLedger(card).findings).toHaveLength(1);
});

test("a label that arrives together with the fixer's result still counts", async () => {
  const simulator = createSimulator({ files });
  const card = simulator.addCard(neverRestoresTest);
  simulator.runBeforeCall(/shipboard-result-1-3/, () => simulator.maintainer.label(card, "approved"), { job: "card" });
  await simulator.runUntilIdle();
  expect(simulator.getColumnHistory(card).slice(-3)).toEqual(["Fixing", "Verifying", "Awaiting approval"]);
});

test("a planned deletion and a removed test case need no fixer, and are listed first in the pull request", async () => {
  const simulator = createSimulator({ files: { ...files, "b.test.js": `${validTest}test('subtracts', () => {});\n` } });
  const card = simulator.addCard({ build: [{ files: { "a.test.js": null, "b.test.js": validTest } }] });
  await simulator.runUntilIdle();

  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  expect(simulator.getPull(card).body).toMatch(
    /^.*\n> \[!IMPORTANT]\n.*\n.*Deleted.*`a\.test\.js`\n.*`subtracts` in `b\.test\.js`/,
  );
});
