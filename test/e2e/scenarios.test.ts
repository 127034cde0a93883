import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { parse } from "yaml";
import { rehearse } from "../support/rehearse.ts";
import { config, createCard, createWriteTurn, deploy, project } from "./project.ts";

const createApprovalSteps = (card: string) => [
  { wait: { card, column: "Awaiting approval" } },
  { comment: { card, body: "/agent approve" } },
];
const listRoles = ({ runs }) => runs.map(({ role }) => role).toSorted();

describe.concurrent("on the shipped workflows", { timeout: 600_000 }, () => {
  test("the demo carries its card to production, and no secret appears in any output", async ({ expect, signal }) => {
    const demo = parse(readFileSync(join(import.meta.dirname, "../../examples/demo.yml"), "utf8"));
    await using outcome = await rehearse(demo, { signal });
    const { path, open, pulls } = outcome.report.cards.shipping;

    expect(path.join(", ")).toBe(
      "To-Do, Planning, Building, Verifying, Awaiting approval, Approved, Merging, Deploying, Done",
    );
    expect(open).toBe(false);
    expect(pulls[0].body).toMatch(/\| red \| green \|/);
    expect(outcome.siteFile("live/src/checkout.js")).toContain("FREE_FROM");
    expect(outcome.git("rev-parse", "production-last-good")).toBe(outcome.git("rev-parse", "HEAD"));
    expect(outcome.git("branch", "--list", "shipboard/*")).toBe("");
    expect(outcome.logs() + JSON.stringify([outcome.requests, outcome.report])).not.toContain("REHEARSAL-SECRET");
  });

  test("with no schedule, a personal token and cold runners, Codex builds and resumes its session to fix", async ({
    expect,
    signal,
  }) => {
    const card = createCard("tax", {
      "bug-reviewer": [{ findings: [{ file: "src/tax.js", line: 1, text: "Round it." }] }, {}],
      fixer: [createWriteTurn("src/tax.js", "// rounded")],
    });
    await using outcome = await rehearse(
      {
        ...project,
        github: { schedule: false, token: "pat", owner: "user", "default-branch": "trunk" },
        config: { ...config, "warm-wait": "0s", profiles: { fast: { engine: "codex" } } },
        story: [{ card: { ...card, labels: ["profile:fast"] } }, ...createApprovalSteps("tax")],
      },
      { signal },
    );
    const { column, runs } = outcome.report.cards.tax;
    expect(column).toBe("Done");
    expect(runs.find(({ role }) => role === "fixer")).toMatchObject({ engine: "codex", resumed: true });
    expect(outcome.mainFile("src/tax.js")).toContain("rounded");
  });

  test("a failed smoke test rolls back, and the fix ships", async ({ expect, signal }) => {
    const card = createCard("cart", {
      implementer: [createWriteTurn("src/cart.js", "// OUTAGE")],
      fixer: [createWriteTurn("src/cart.js", "// valid")],
    });
    const story = [
      { card },
      ...createApprovalSteps("cart"),
      { wait: { card: "cart", column: "Fixing" } },
      ...createApprovalSteps("cart"),
    ];
    await using outcome = await rehearse({ ...project, config: { ...config, deploy }, story }, { signal });

    expect(outcome.report.deploys.map(({ kind, ok }) => [kind, ok])).toEqual([
      ["deploy", false],
      ["rollback", true],
      ["deploy", true],
    ]);
    expect(JSON.stringify(outcome.requests.filter(({ role }) => role === "fixer"))).toContain("the shop is down");
    expect(outcome.siteFile("live/cart.js")).toContain("valid");
  });

  test("a thorough milestone merges as a whole, with its ticket docs, on one approval", async ({ expect, signal }) => {
    const issues = [createCard("signup"), { ...createCard("signin"), "depends-on": ["signup"] }];
    const milestone = {
      id: "m",
      title: "Accounts",
      description: "/agent spec together",
      model: { "milestone-planner": [{ issues }] },
    };
    const story = [
      { milestone },
      { wait: { card: "m", column: "Draft" } },
      { move: { card: "m", to: "To-Do" } },
      ...createApprovalSteps("m"),
    ];
    await using outcome = await rehearse(
      { ...project, config: { ...config, pipeline: "thorough" }, story },
      { signal },
    );
    const { m, signin } = outcome.report.cards;

    expect([m.column, signin.column]).toEqual(["Done", "Done"]);
    expect(listRoles(signin)).toEqual(["bug-reviewer", "enricher", "implementer", "planner", "security-reviewer"]);
    expect(outcome.mainFile(`docs/tickets/${signin.number}/spec.md`)).toContain("src/signin.js");
    expect(outcome.git("rev-list", "--count", "HEAD")).toBe("2\n");
  });

  test("a body of 60,000 three-byte characters and a 300 KB log reach the agents", async ({ expect, signal }) => {
    const flood =
      'process.stdout.write("x".repeat(99).concat("\\n").repeat(3000)); throw new Error("at the very end");';
    const card = createCard("price", {
      implementer: [createWriteTurn("src/price.js", flood)],
      fixer: [createWriteTurn("src/price.js", "// quiet")],
    });
    await using outcome = await rehearse(
      { ...project, config, story: [{ card: { ...card, body: "語".repeat(60_000) } }] },
      { signal },
    );
    const getRequestsText = (expectedRole: string) =>
      JSON.stringify(outcome.requests.filter(({ role }) => role === expectedRole));

    expect(outcome.report.cards.price.column).toBe("Awaiting approval");
    expect(getRequestsText("planner")).toContain("語".repeat(60_000));
    expect(getRequestsText("fixer")).toContain("failing tests");
  });
});
