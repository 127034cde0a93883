import { describe, expect, test } from "vitest";
import { createSimulator, HOUR, MINUTE, type NewCard, type Simulator } from "../../support/simulator.ts";
import { countSteps, getBranch, getLastComment } from "./support.ts";

describe("a risky plan", () => {
  test.for([{ risk: "high" as const }, { migrations: true }])(
    "waits for the label, and holds no slot: %j",
    async (plan) => {
      const simulator = createSimulator({ config: { limits: { parallel: 1 } } });
      const risky = simulator.addCard({ plan: [{ plan }] });
      const next = simulator.addCard();
      await simulator.runUntilIdle();
      expect([risky, next].map(simulator.getColumn)).toEqual(["Planning", "Awaiting approval"]);
      expect(simulator.getStatus(risky)).toMatch(/Waits for the `approved` label.*<details open>/s);
      expect(simulator.listComments(risky)).toEqual([expect.stringMatching(/^@maintainer .*`approved`/)]);

      simulator.maintainer.label(risky, "approved");
      await simulator.runUntilIdle({ tick: false });
      expect(simulator.listSteps(risky)).toEqual(["plan", "build", "verify"]);
    },
  );

  test("is not approved by an earlier label, or by a user who is no approver", async () => {
    const simulator = createSimulator({
      roles: { helper: "triage", junior: "write" },
      config: { approvers: ["maintainer"] },
    });
    const card = simulator.addCard({ labels: ["approved"], plan: [{ plan: { risk: "high" } }] });
    await simulator.runUntilIdle();
    for (const login of ["helper", "junior"]) {
      simulator.getUser(login).label(card, "approved");
      await simulator.runUntilIdle();
      expect(getLastComment(simulator, card)).toContain(login);
    }
    expect(card.labels).toEqual([]);
    expect(simulator.listSteps(card)).toEqual(["plan"]);
  });

  test.for([
    ["a narrower plan", { files: ["db/1.sql"], risk: "high" }, "Awaiting approval"],
    ["a wider plan", { files: ["db/", "b.js"], risk: "high" }, "Planning"],
    ["a wider plan that now calls itself harmless", { files: ["db/", "b.js"], risk: "low" }, "Planning"],
    ["new migrations", { files: ["db/"], risk: "high", migrations: true }, "Planning"],
  ] as const)("that was approved, and is followed by %s", async ([, later, column]) => {
    const simulator = createSimulator();
    const card = simulator.addCard({
      plan: [{ plan: { files: ["db/"], risk: "high" } }, { plan: { ...later, files: [...later.files] } }],
      build: [{ report: { outcome: "replan" } }],
    });
    await simulator.runUntilIdle();
    simulator.maintainer.label(card, "approved");
    await simulator.runUntilIdle();

    expect(countSteps(simulator, card, "plan")).toBe(2);
    expect(simulator.getColumn(card)).toBe(column);
  });
});

describe("two cards that list one file", () => {
  const pair = (simulator: Simulator, first: NewCard = {}) =>
    [
      simulator.addCard({ plan: [{ plan: { files: ["src/a.js"] } }], ...first }),
      simulator.addCard({ plan: [{ plan: { files: ["src/"] }, durationMs: 7_000 }] }),
    ] as const;

  test("are built in sequence, the second on the first's merge", async () => {
    const simulator = createSimulator();
    const [first, second] = pair(simulator);
    await simulator.runUntilIdle();
    expect(simulator.getColumn(second)).toBe("Planning");
    expect(simulator.getStatus(second)).toContain("Waits for #1 to merge, because both change `src/a.js`");

    await simulator.approve(first);
    expect(simulator.listOrders(second).find(({ step }) => step === "build")?.base).toBe(simulator.getBranchSha());
    expect(simulator.readFiles(getBranch(simulator, second))["src/a.js"]).toContain("Card 1");
  });

  test("are built in sequence when the merge falls between the reads of the default branch and of the card", async () => {
    const simulator = createSimulator();
    const [first, second] = pair(simulator);
    await simulator.runUntilIdle();
    simulator.runBeforeCall(/graphql cards/, () => simulator.maintainer.merge(simulator.getPull(first)));
    await simulator.runUntilIdle();
    expect(simulator.getColumn(first)).toBe("Done");
    expect(simulator.listOrders(second).find(({ step }) => step === "build")?.base).toBe(simulator.getBranchSha());
  });

  test("are built in sequence while a status-change event is pending", async () => {
    const simulator = createSimulator({ board: { moveEvents: false }, config: { linger: "2m" } });
    const [first, second] = pair(simulator);
    await simulator.runUntil(() => simulator.getColumn(first) === "Awaiting approval");
    simulator.maintainer.move(first, "Approved");
    await simulator.runUntilIdle();
    expect(simulator.listSteps(second)).toEqual(["plan"]);
  });

  test("do not wait for one that is Blocked", async () => {
    const simulator = createSimulator();
    const cards = pair(simulator, { build: [{ asks: "Which?", durationMs: MINUTE }] });
    await simulator.runUntilIdle();
    expect(cards.map(simulator.getColumn)).toEqual(["Blocked", "Awaiting approval"]);
  });

  test("wait for an approval no longer than limits.hold-files", async () => {
    const simulator = createSimulator();
    const [, second] = pair(simulator);
    await simulator.runUntilIdle();
    await simulator.advanceTime(HOUR - 2 * MINUTE);
    await simulator.runUntilIdle();
    expect(simulator.getColumn(second)).toBe("Planning");

    await simulator.advanceTime(2 * MINUTE);
    await simulator.runUntilIdle();
    expect(simulator.getColumn(second)).toBe("Awaiting approval");
  });

  test("do not wait over a lockfile or a generated path", async () => {
    const simulator = createSimulator({ config: { generated: ["gen/"] } });
    const cards = ["a.js", "b.js"].map((own) =>
      simulator.addCard({ plan: [{ plan: { files: [own, "package-lock.json", "gen/api.ts"] } }] }),
    );
    await simulator.runUntilIdle();
    expect(cards.map(simulator.getColumn)).toEqual(["Awaiting approval", "Awaiting approval"]);
  });

  test("do not deadlock when each new plan adds the other's file", async () => {
    const simulator = createSimulator();
    const cards = ["a.js", "b.js"].map((own) =>
      simulator.addCard({
        plan: [{ plan: { files: [own] } }, { plan: { files: ["a.js", "b.js"] } }],
        build: [{ report: { outcome: "replan" } }],
      }),
    );
    await simulator.runUntilIdle();
    expect(cards.map(simulator.getColumn).sort()).toEqual(["Awaiting approval", "Planning"]);
  });

  test("do not deadlock when both have pushed work before their plans widen", async () => {
    const simulator = createSimulator();
    const cards = ["a.js", "b.js"].map((own) =>
      simulator.addCard({
        plan: [{ plan: { files: [own] } }, { plan: { files: [own, "shared.js"] } }],
        verify: [{ findings: [{}] }],
        fix: [{ report: { outcome: "replan" } }],
      }),
    );
    await simulator.runUntilIdle();
    expect(cards.map(simulator.getColumn)).toEqual(["Awaiting approval", "Awaiting approval"]);
  });
});

test("a user's open pull request that closes the issue blocks the card, with its link", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  simulator.maintainer.push({ "a.js": "mine\n" }, { branch: "mine" });
  const competingPull = simulator.maintainer.openPull({ head: "mine", title: "Greet", body: `Fixes #${card.number}` });
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual([]);
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getLastComment(simulator, card)).toContain(`/pull/${competingPull.number}`);

  simulator.maintainer.close(competingPull);
  simulator.maintainer.comment(card, "/agent resume");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});
