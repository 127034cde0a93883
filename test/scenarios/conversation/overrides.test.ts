import { expect, test } from "vitest";
import { parseOverride } from "../../../src/dispatcher/record-override.ts";
import { createSimulator, DAY, SECOND } from "../../support/simulator.ts";
import { cold, countSteps, createSettledCard, getDashboard, getDispatchSummaries, runOverride } from "./support.ts";

test.for(["Draft", null])("go, approve and revert carry a card from the column %s there and back", async (column) => {
  const { simulator, card } = await createSettledCard({ column, build: [{ files: { "a.ts": "new\n" } }] });
  await runOverride(simulator, "go", { card });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  await runOverride(simulator, "approve", { card });
  expect(simulator.readFiles()["a.ts"]).toBe("new\n");
  await runOverride(simulator, "revert", { card });
  expect(simulator.readFiles()["a.ts"]).toBeUndefined();
  expect(simulator.listComments(simulator.controlIssue)).toEqual([]);
});

test("overrides are not swallowed by the runs that replace theirs, and count in order", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ column: "Draft" });
  for (const command of ["pause", "freeze", "resume"] as const) simulator.runOverride(command);
  simulator.runOverride("go", { card });
  for (const _ of [1, 2, 3]) simulator.runOverride("tick");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(getDashboard(simulator)).toContain("Deploys are frozen");

  await runOverride(simulator, "unfreeze");
  expect(getDashboard(simulator)).toContain("Nothing is paused or frozen");
});

test("an override by someone who is no commander is refused", async () => {
  const simulator = createSimulator({ roles: { colleague: "write" }, config: { commanders: ["maintainer"] } });
  await runOverride(simulator, "pause", { by: "colleague" });
  expect(getDashboard(simulator)).toContain("Nothing is paused");
  expect(simulator.listComments(simulator.controlIssue)).toEqual([
    expect.stringContaining("not among the `commanders`"),
  ]);
});

test("an override that no card can take says so", async () => {
  const { simulator, card } = await createSettledCard({ column: "Draft" });
  await runOverride(simulator, "approve", { card });
  simulator.maintainer.close(card);
  await runOverride(simulator, "go", { card });
  expect(simulator.listComments(simulator.controlIssue)).toEqual([
    expect.stringContaining("`approve` was not taken"),
    expect.stringContaining("`go` was not taken"),
  ]);
});

test.for([
  [{ command: "ship" }, /Invalid value "ship" for input "command"/],
  [{ command: "go" }, /needs a card/],
  [{ command: "go", card: "twelve" }, /Expected an issue number/],
  [{ command: "approve", card: "12", dryRun: "true" }, /A dry run plans/],
] as const)("the inputs %o are refused before anything is recorded", ([inputs, reason]) => {
  expect(() => parseOverride({ card: "", dryRun: "false", ...inputs })).toThrow(reason);
});

const draft = { column: "Draft", build: [{ files: { "a.ts": "hello\n" } }] };

test.for([{}, cold])("a dry run shows plan, diff and writes, and makes none of them (%o)", async (config) => {
  const { simulator, card } = await createSettledCard(draft, { config });
  await runOverride(simulator, "tick", { card, dryRun: true });

  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  expect(getDispatchSummaries(simulator)).toMatch(
    /is verified.*Make the change.*\+hello.*Move the card to Planning.*Push to/s,
  );
  expect(card.comments).toEqual([]);
  for (const kind of ["push", "move", "open-pull", "label", "react"] as const)
    expect(simulator.listWrites(kind)).toEqual([]);
  expect(getDashboard(simulator)).toContain("Today: $0.03 ");

  await runOverride(simulator, "go", { card });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(getDashboard(simulator)).toContain("Today: $0.06 ");
});

test.for([
  [{ plan: [{ asks: "Capitals?" }] }, /would be Blocked.*Capitals\?/s],
  [{ verify: [{ findings: [{ text: "Off by one." }] }] }, /go to the fixer.*Off by one/s],
  [{ build: [{ files: { ".github/x.yml": "x\n" } }] }, /would be Blocked.*plan step failed.*x\.yml" is protected/s],
  [
    { plan: [{ plan: { files: ["a.ts"] } }], build: [{ files: { ".github/x.yml": "x\n" } }] },
    /would be Blocked.*protected paths/s,
  ],
  [{ plan: [{ plan: { risk: "high" } }] }, /would wait for the `approved` label/],
  [{ plan: [{ outcome: { kind: "overloaded" } }] }, /is verified/],
] as const)("a dry run says where the card would stop: %#", async ([script, summary]) => {
  const { simulator, card } = await createSettledCard({ ...draft, ...script });
  await runOverride(simulator, "go", { card, dryRun: true });
  expect(getDispatchSummaries(simulator)).toMatch(summary);
  expect(card.comments).toEqual([]);
  expect(simulator.getColumn(card)).toBe("Draft");
});

test.for([[{ outcome: { kind: "refused", credential: "ANTHROPIC_API_KEY" } }], [{ limitedFor: DAY }]] as const)(
  "a dry run ends when the provider turns it away: %#",
  async ([act]) => {
    const { simulator, card } = await createSettledCard({ ...draft, plan: () => act });
    simulator.runOverride("tick", { card, dryRun: true });
    await simulator.runUntilIdle({ timeoutMs: 200 * SECOND });
    expect(countSteps(simulator, card, "plan")).toBe(1);
    expect(getDispatchSummaries(simulator)).toMatch(/Dry run.*ANTHROPIC_API_KEY/s);
  },
);

test("a dry run outlives its dispatcher", async () => {
  const { simulator, card } = await createSettledCard(draft, { config: cold });
  simulator.injectCrash({ after: "start-card", skip: 2 });
  simulator.runOverride("tick", { card, dryRun: true });
  await simulator.runUntilIdle();
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
  expect(getDispatchSummaries(simulator)).toContain("+hello");
});

test("a dry run leaves a card that awaits approval as it is, and respects the kill switch", async () => {
  const { simulator, card } = await createSettledCard();
  const before = [simulator.getStatus(card), simulator.getPull(card).pull.headSha];
  await runOverride(simulator, "tick", { card, dryRun: true });
  expect(getDispatchSummaries(simulator)).toContain("is verified");
  expect([simulator.getStatus(card), simulator.getPull(card).pull.headSha]).toEqual(before);

  await runOverride(simulator, "pause");
  await runOverride(simulator, "tick", { card, dryRun: true });
  expect(countSteps(simulator, card, "plan")).toBe(2);
});

test("a card in To-Do does not start for real on the dispatcher that its dry run woke", async () => {
  const { simulator, card } = await createSettledCard(draft);
  simulator.maintainer.move(card, "To-Do");
  await runOverride(simulator, "tick", { card, dryRun: true });
  expect(simulator.listComments(simulator.controlIssue).join()).toMatch(/Draft/);
  expect(countSteps(simulator, card, "plan")).toBe(1);
});
