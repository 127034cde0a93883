import { expect, test } from "vitest";
import { createSimulator, failureMarkers, HOUR } from "../support/simulator.ts";

test.for(["app", "pat"] as const)("a card goes to production on one warm runner, with the token %s", async (token) => {
  const simulator = createSimulator({ token, config: { deploy: { command: "./deploy.sh" } } });
  const card = simulator.addCard({ verify: [{ findings: [{ text: "Off by one." }] }] });
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify", "fix", "verify"]);
  expect(simulator.listRuns("card")).toHaveLength(1);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");

  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
  expect(simulator.liveSha).toBe(simulator.getBranchSha());
  expect(simulator.readFiles()["src/card-1.ts"]).toContain("order 4");
});

test("a crash just after merging does not merge twice", async () => {
  const simulator = createSimulator({ config: { "warm-wait": "0s" } });
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  simulator.injectCrash({ after: "merge" });
  await simulator.approve(card);
  await simulator.runUntilIdle();

  expect(simulator.logText).toContain("The runner is gone.");
  expect(simulator.listWrites("merge")).toHaveLength(1);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a failed deploy is rolled back, and its fix ships", async () => {
  const simulator = createSimulator({ config: { deploy: { command: "./deploy.sh" } } });
  const good = simulator.getBranchSha() ?? "";
  simulator.deployManually(good);
  const card = simulator.addCard({ build: [{ files: { "app.ts": `${failureMarkers.production}\n` } }] });
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expect(simulator.liveSha).toBe(good);

  await simulator.approve(card);
  expect(simulator.releases.map(({ kind, good }) => `${kind} ${good}`)).toEqual([
    "deploy true",
    "deploy false",
    "rollback true",
    "deploy true",
  ]);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("hours of a usage limit pass in no time, and an override is applied", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ build: [{ limitedFor: HOUR, files: { "app.ts": "half\n" } }, { files: {} }] });
  await simulator.runUntilIdle();
  await simulator.advanceTime(HOUR);
  await simulator.runUntilIdle();
  simulator.runOverride("approve", { card });
  await simulator.runUntilIdle({ tick: false });
  expect(simulator.readFiles()["app.ts"]).toBe("half\n");
});

test("two repositories share one board, and each works on its own cards only", async () => {
  const simulator = createSimulator();
  const other = simulator.addRepo("acme/other");
  const own = simulator.addCard({ title: "Here" });
  const there = simulator.github.as("maintainer", other);
  const foreign = there.createIssue({ title: "There" });
  await simulator.runUntilIdle();
  // A move raises no event, so only this repository's dispatcher sees the board now.
  there.addToBoard(foreign, "To-Do");
  await simulator.runUntilIdle();
  expect(own.number).toBe(foreign.number);
  expect([own, foreign].map(simulator.getColumn)).toEqual(["Awaiting approval", "To-Do"]);

  simulator.actions.tick(other);
  await simulator.runUntilIdle();
  there.comment(foreign, "/agent approve");
  await simulator.runUntilIdle();
  expect([own, foreign].map(simulator.getColumn)).toEqual(["Awaiting approval", "Done"]);
});
