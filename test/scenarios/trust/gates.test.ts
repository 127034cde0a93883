import { describe, expect, test } from "vitest";
import { createSimulator } from "../../support/simulator.ts";
import { countSteps, getBranch, getLastComment } from "./support.ts";

const plans =
  (...files: string[]) =>
  () => ({ plan: { files } });

describe("the file contract", () => {
  test.for(["10s", "0s"])(
    "sends a stray file back to the planner, and never pushes it (warm-wait %s)",
    async (wait) => {
      const simulator = createSimulator({ config: { "warm-wait": wait } });
      const card = simulator.addCard({ plan: plans("a.js"), build: [{ files: { "a.js": "a\n", "stray.js": "s\n" } }] });
      await simulator.runUntilIdle();

      expect(simulator.listSteps(card)).toEqual(["plan", "build", "plan", "build", "verify"]);
      expect(simulator.listOrders(card)[2]?.reason).toContain("stray.js");
      expect(simulator.listWrites("push")).toHaveLength(1);
      expect(simulator.readFiles(getBranch(simulator, card))).not.toHaveProperty(["stray.js"]);
    },
  );

  test.for([
    ["a stray file", { files: { "stray.js": "s\n" } }, "stray.js"],
    ["the agent's own wish", { report: { outcome: "replan", summary: "It needs a table." } }, "It needs a table."],
  ] as const)("is planned again at most twice for %s", async ([, act, reason]) => {
    const simulator = createSimulator();
    const card = simulator.addCard({ plan: plans("a.js"), build: () => act });
    await simulator.runUntilIdle();

    expect(countSteps(simulator, card, "plan")).toBe(3);
    expect(simulator.getColumn(card)).toBe("Blocked");
    expect(getLastComment(simulator, card)).toContain(reason);
    expect(simulator.listWrites("push")).toEqual([]);
  });

  test("covers a directory, unusual names, lockfiles and generated paths", async () => {
    const simulator = createSimulator({ config: { generated: ["gen/**"] } });
    const paths = ["app/[id]/é x.js", "docs/deep/a.md", "web/pnpm-lock.yaml", "gen/api.ts"];
    const files = Object.fromEntries(paths.map((path) => [path, "new\n"]));
    const card = simulator.addCard({ plan: plans("app/[id]/é x.js", "docs/"), build: [{ files }] });
    await simulator.runUntilIdle();

    expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
    expect(simulator.readFiles(getBranch(simulator, card))).toMatchObject(files);
  });

  test("applies to both paths of a rename, and to the fixer", async () => {
    const simulator = createSimulator({ files: { "old.js": "same\n" } });
    const card = simulator.addCard({
      plan: plans("new.js"),
      verify: [{ findings: [{}] }],
      fix: [{ files: { "old.js": null, "new.js": "same\n" } }],
    });
    await simulator.runUntilIdle();

    expect(simulator.listOrders(card).findLast(({ step }) => step === "plan")?.reason).toContain("old.js");
    expect(simulator.readFiles(getBranch(simulator, card))).toHaveProperty(["old.js"]);
  });
});

describe("the dispatcher pushes nothing", () => {
  test.for([".github/workflows/ci.yml", "infra/main.tf"])("that touches the protected path %s", async (path) => {
    const simulator = createSimulator({ config: { protected: ["infra/"] } });
    const card = simulator.addCard({ plan: plans("a.js"), build: [{ files: { [path]: "changed\n" } }] });
    await simulator.runUntilIdle();

    expect(simulator.getColumn(card)).toBe("Blocked");
    expect(getLastComment(simulator, card)).toContain(path);
    expect(simulator.listWrites("push")).toEqual([]);
  });

  test("that contains a secret, and does not repeat the secret", async () => {
    const secret = ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_");
    const simulator = createSimulator();
    const card = simulator.addCard({ build: [{ files: { "a.js": `const token = "${secret}";\n` } }] });
    await simulator.runUntilIdle();

    expect(getLastComment(simulator, card)).toMatch(/secret.*a\.js:1/);
    const results = simulator.actions.artifacts.all.filter(({ name }) => name === `shipboard-result-${card.number}-2`);
    expect(results).toMatchObject([{ deleted: true }]);
    expect(simulator.listWrites("push")).toEqual([]);
    expect(card.comments.map(({ body }) => body).join() + simulator.logText).not.toContain(secret);

    simulator.maintainer.comment(card, "/agent resume");
    await simulator.runUntilIdle();
    expect(simulator.readFiles(getBranch(simulator, card))["a.js"]).not.toContain(secret);
  });

  test("of a change in which the worker found a secret, and keeps the other files for the next attempt", async () => {
    const simulator = createSimulator();
    const report = { outcome: "done", summary: "Done.", decisions: [], replies: [] } as const;
    const outcome = { kind: "built", report, secrets: [{ path: "key.js", line: 7, kind: "github" }] } as const;
    const card = simulator.addCard({ build: [{ files: { "a.js": "a\n" }, outcome }, { files: { "key.js": "k\n" } }] });
    await simulator.runUntilIdle();

    expect(getLastComment(simulator, card)).toMatch(/secret.*key\.js:7/);
    expect(simulator.listWrites("push")).toEqual([]);

    simulator.maintainer.comment(card, "/agent resume");
    await simulator.runUntilIdle();
    expect(simulator.readFiles(getBranch(simulator, card))).toMatchObject({ "a.js": "a\n", "key.js": "k\n" });
  });

  test.for([
    ["diff-lines", { "a.js": "1\n2\n3\n" }],
    ["diff-files", { "a.js": "", "b.js": "", "c.js": "" }],
  ] as const)("that exceeds limits.%s", async ([limit, files]) => {
    const simulator = createSimulator({ config: { limits: { [limit]: 2 } } });
    const card = simulator.addCard({ build: [{ files }] });
    await simulator.runUntilIdle();

    expect(simulator.getColumn(card)).toBe("Blocked");
    expect(getLastComment(simulator, card)).toContain(`limits.${limit}`);
    expect(getLastComment(simulator, card)).not.toContain("..");
    expect(simulator.listWrites("push")).toEqual([]);
  });

  test.for([
    [{ criteria: [{ text: "It works.", command: "npm test && echo done" }] }, "shell syntax"],
    [{ files: ["../a.js"] }, "../a.js"],
    [{ files: [".github/workflows/ci.yml"] }, "is protected"],
    [{ subject: "Some change" }, "Conventional Commit"],
  ])("for a plan that the worker should have rejected: %j", async ([plan, reason]) => {
    const simulator = createSimulator();
    const card = simulator.addCard({ plan: () => ({ plan: plan as object }) });
    await simulator.runUntilIdle();

    expect(simulator.listSteps(card)).toEqual(["plan", "plan"]);
    expect(getLastComment(simulator, card)).toContain(reason);
  });
});

describe("unfinished work", () => {
  const failure = { files: { "a.js": "half\n" }, fails: "Its time was up." };

  test("is on the branch once the card is Blocked, and counts when the agent finds it complete", async () => {
    const simulator = createSimulator();
    const complete = { files: {}, report: { outcome: "no-change", summary: "It is all there." } } as const;
    const card = simulator.addCard({ plan: plans("a.js"), build: [failure, failure, complete] });
    await simulator.runUntilIdle();

    expect(simulator.getColumn(card)).toBe("Blocked");
    expect(getLastComment(simulator, card)).toContain("Its time was up.");
    expect(simulator.readFiles(getBranch(simulator, card))["a.js"]).toBe("half\n");
    expect(simulator.getPull(card).pull.draft).toBe(true);

    simulator.maintainer.comment(card, "/agent resume");
    await simulator.runUntilIdle();
    expect(simulator.listSteps(card)).toEqual(["plan", "build", "build", "build", "verify"]);
    expect(simulator.listOrders(card)[3]?.unpushedWork).toBeNull();
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
    expect(simulator.listWrites("push")).toHaveLength(1);
  });

  test.for([
    ["an unplanned file", { "b.js": "b\n" }],
    ["a protected path", { "AGENTS.md": "b\n" }],
    ["a secret", { "a.js": ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_") }],
  ] as const)("is not pushed if it has %s", async ([, files]) => {
    const simulator = createSimulator();
    const card = simulator.addCard({ plan: plans("a.js"), build: () => ({ ...failure, files }) });
    await simulator.runUntilIdle();

    expect(simulator.getColumn(card)).toBe("Blocked");
    expect(simulator.listWrites("push")).toEqual([]);
  });
});

describe("a build", () => {
  test.for([
    ["changes nothing", { files: {} }, "changed nothing"],
    ["fails", { fails: "Its time was up." }, "Its time was up."],
    ["loses its runner", { dies: "after-claim" }, "without a result"],
  ] as const)("that %s is retried once, then Blocked", async ([, act, reason]) => {
    const simulator = createSimulator({ config: { limits: { "daily-usd": 100 } } });
    const twice = simulator.addCard({ build: () => act });
    const once = simulator.addCard({ build: [act] });
    await simulator.runUntilIdle();

    expect([twice, once].map((card) => countSteps(simulator, card, "build"))).toEqual([2, 2]);
    expect([twice, once].map(simulator.getColumn)).toEqual(["Blocked", "Awaiting approval"]);
    expect(getLastComment(simulator, twice)).toContain(reason);
  });

  test("or a plan that reports no change needed blocks the card with its reason", async () => {
    const simulator = createSimulator();
    const built = simulator.addCard({ build: [{ report: { outcome: "no-change", summary: "It is there." } }] });
    const planned = simulator.addCard({ plan: [{ outcome: { kind: "not-needed", reason: "It is there." } }] });
    await simulator.runUntilIdle();

    expect([built, planned].map(simulator.listSteps)).toEqual([["plan", "build"], ["plan"]]);
    for (const card of [built, planned]) {
      expect(simulator.getColumn(card)).toBe("Blocked");
      expect(getLastComment(simulator, card)).toMatch(/^@maintainer .*It is there\./s);
    }
  });
});

test.for([
  ["a review", { evidence: { reviews: [] } }],
  ["the checks", { evidence: { checks: [] } }],
  ["a criterion's run", { evidence: { criteria: [] } }],
  ["its reviewer's answer", { fails: "The reviewer gave no answer." }],
])("a verification that lacks %s never passes", async ([, act]) => {
  const simulator = createSimulator();
  const criteria = [{ text: "It works.", command: "npm test" }];
  const card = simulator.addCard({ plan: [{ plan: { criteria } }], verify: () => act as object });
  await simulator.runUntilIdle();

  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(simulator.getColumnHistory(card)).not.toContain("Awaiting approval");
  expect(simulator.getPull(card).pull.draft).toBe(true);
});
