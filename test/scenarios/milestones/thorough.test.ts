import { expect, test } from "vitest";
import type { WorkOrder } from "../../../src/domain/order.ts";
import { createSimulator } from "../../support/simulator.ts";
import { expectColumn, postComments } from "./support.ts";

const thorough = { config: { pipeline: "thorough" } };
const byHand = { plan: [{ plan: { manualTests: ["Open the page."] } }] };
const listTicketDocs = (files: Record<string, string>) =>
  Object.keys(files)
    .flatMap((path) => path.split("docs/tickets/1/")[1] ?? [])
    .toSorted();

test.for(["app", "pat"] as const)("a card commits its ticket docs, and no model writes one (%s)", async (token) => {
  const simulator = createSimulator({ ...thorough, token });
  const card = simulator.addCard({
    enrich: [{ spec: { requirements: ["Greets by name."] } }],
    plan: [{ plan: { criteria: [{ text: "It greets.", command: "npm test" }] } }],
  });
  await simulator.runUntilIdle();
  await simulator.approve(card);

  expect(simulator.listSteps(card)).toEqual(["enrich", "plan", "build", "verify"]);
  expect(simulator.listOrders(card)[2]?.spec?.requirements).toEqual(["Greets by name."]);
  const files = simulator.readFiles();
  expect(listTicketDocs(files)).toEqual([
    "ac-map.json",
    "changes.md",
    "pull-request.json",
    "qa-notes.md",
    "spec.md",
    "summary.json",
  ]);
  expect(files["docs/tickets/1/spec.md"]).toMatch(/Greets by name.*## Plan/s);
  expect(JSON.parse(files["docs/tickets/1/ac-map.json"] ?? "")).toMatchObject([
    { command: "npm test", passedAfter: true },
  ]);
  expect(JSON.parse(files["docs/tickets/1/pull-request.json"] ?? "").title).toBe(simulator.getPull(card).title);
  expect(simulator.listWrites("push")).toHaveLength(3);
});

test("the standard pipeline commits no ticket docs, and does not wait for manual tests", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard(byHand);
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expectColumn(simulator, "Done", card);
  expect(listTicketDocs(simulator.readFiles())).toEqual([]);
});

test("the enricher may ask, and each step has its own attempts", async () => {
  const simulator = createSimulator(thorough);
  const once = [{ fails: "No answer." }];
  const card = simulator.addCard({ enrich: [{ asks: "Which page?" }, ...once], plan: once, build: once });
  await simulator.runUntilIdle();
  expect(simulator.listComments(card)[0]).toContain("Which page?");
  await postComments(simulator, card, "/agent The home page.");
  expectColumn(simulator, "Awaiting approval", card);
});

test.for([
  ["missing-fact", ["enrich", "plan"]],
  ["replan", ["plan"]],
] as const)("the implementer's %s sends the card back, but not for ever", async ([outcome, again]) => {
  const simulator = createSimulator(thorough);
  const card = simulator.addCard({ build: () => ({ report: { outcome, summary: "Which table?" } }) });
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toEqual(["enrich", "plan", "build", ...again, "build", ...again, "build"]);
  expect(simulator.listOrders(card)[3]?.reason).toContain("Which table?");
  expectColumn(simulator, "Blocked", card);
});

test("no kind of approval counts until the manual tests have passed", async () => {
  const simulator = createSimulator(thorough);
  const card = simulator.addCard(byHand);
  await simulator.runUntilIdle();
  expect(simulator.listComments(card)[0]).toContain("Open the page.");
  simulator.stranger.comment(card, "/agent pass");
  simulator.maintainer.move(card, "Approved");
  simulator.maintainer.review(simulator.getPull(card), { state: "APPROVED" });
  await simulator.approve(card);
  expectColumn(simulator, "Awaiting approval", card);
  expect(simulator.listComments(card).at(-1)).toContain("manual tests have not passed");

  await postComments(simulator, card, "/agent pass");
  expectColumn(simulator, "Done", card);
});

test("a failure goes to the fixer, and the ticket doc that records the pass voids no approval", async () => {
  const simulator = createSimulator(thorough);
  const card = simulator.addCard(byHand);
  await simulator.runUntilIdle();
  await postComments(simulator, card, "/agent fail No name.");
  expect(simulator.listOrders(card)[4]).toMatchObject({
    step: "fix",
    findings: [{ text: expect.stringContaining("No name.") }],
  });
  await postComments(simulator, card, "/agent pass", "/agent approve");
  expectColumn(simulator, "Done", card);
  expect(simulator.readFiles()["docs/tickets/1/test-results.md"]).toMatch(/failed: No name.*passed/s);
  expect(simulator.listSteps(card)).toHaveLength(6);
});

test("a review of the commit before a ticket doc still approves", async () => {
  const simulator = createSimulator(thorough);
  const card = simulator.addCard(byHand);
  await simulator.runUntilIdle();
  const read = simulator.getPull(card).pull.headSha;
  await postComments(simulator, card, "/agent pass");
  simulator.maintainer.review(simulator.getPull(card), { state: "APPROVED", sha: read });
  await simulator.runUntilIdle();
  expectColumn(simulator, "Done", card);
});

test("a pass holds only for the work that was tested", async () => {
  const simulator = createSimulator(thorough);
  const card = simulator.addCard(byHand);
  await simulator.runUntil(() => simulator.listSteps(card).includes("build"));
  await postComments(simulator, card, "/agent pass");
  await simulator.approve(card);
  expectColumn(simulator, "Awaiting approval", card);

  await postComments(simulator, card, "/agent pass");
  simulator.maintainer.push({ "more.ts": "1\n" }, { branch: simulator.getPull(card).pull.head });
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expectColumn(simulator, "Awaiting approval", card);
});

test.for([
  [{ "docs/tickets/1/spec.md": "Mine.\n" }, "Done"],
  [{ "docs/tickets/1/spec.md": "Mine.\n", "app.ts": "1\n" }, "Awaiting approval"],
  [{ "docs/tickets/1/run.js": "1\n" }, "Awaiting approval"],
  [{ "docs/tickets/2/spec.md": "Mine.\n" }, "Awaiting approval"],
] as const)("after an approval, a commit of %j ends in %s", async ([files, column]) => {
  const simulator = createSimulator(thorough);
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  simulator.runBeforeCall("merge", () =>
    simulator.maintainer.push(files, { branch: simulator.getPull(card).pull.head }),
  );
  await simulator.approve(card);
  expectColumn(simulator, column, card);
});

test("the triager has a comment fixed, answered or declined, and each gets its reply", async () => {
  const simulator = createSimulator(thorough);
  const actions = ["fix", "answer", "decline"] as const;
  const triage = ({ findings }: WorkOrder) => ({
    verdicts: findings.map(({ id }, n) => ({ finding: id, action: actions[n] ?? "fix", note: `Note ${n}.` })),
  });
  const card = simulator.addCard({ triage, build: [{ files: { "app.ts": "1\n2\n3\n" } }] });
  await simulator.runUntilIdle();
  const comments = actions.map((body, n) => ({ path: "app.ts", line: n + 1, body }));
  simulator.maintainer.review(simulator.getPull(card), { state: "CHANGES_REQUESTED", comments });
  await simulator.runUntilIdle();

  expect(simulator.listSteps(card).slice(4)).toEqual(["triage", "fix", "verify"]);
  expect(simulator.listOrders(card)[5]?.findings.map(({ line }) => line)).toEqual([1]);
  expect(simulator.listWrites(/replies$/)).toHaveLength(3);
});

test("a review that is only answered runs no fixer and no reviewer", async () => {
  const simulator = createSimulator(thorough);
  const card = simulator.addCard({
    triage: ({ findings }) => ({
      verdicts: findings.map(({ id }) => ({ finding: id, action: "answer", note: "For speed." })),
    }),
  });
  await simulator.runUntilIdle();
  simulator.maintainer.review(simulator.getPull(card), { state: "CHANGES_REQUESTED", body: "Why a map?" });
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card).slice(4)).toEqual(["triage"]);
  expect(simulator.listComments(card).join()).toContain("For speed.");
  expectColumn(simulator, "Awaiting approval", card);
});

test("a review that only comments is triaged too, unless it is a stranger's", async () => {
  const simulator = createSimulator(thorough);
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  const review = { state: "COMMENTED" as const, comments: [{ path: "src/card-1.ts", line: 1, body: "Why?" }] };
  simulator.stranger.review(simulator.getPull(card), review);
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card)).toHaveLength(4);
  simulator.maintainer.review(simulator.getPull(card), review);
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card).slice(4)).toEqual(["triage", "fix", "verify"]);
});

test("a crash after the ticket docs were pushed pushes them no second time", async () => {
  const simulator = createSimulator(thorough);
  const card = simulator.addCard();
  simulator.injectCrash({ after: "push", skip: 1 });
  await simulator.runUntilIdle();
  await simulator.runUntilIdle();
  expect(simulator.listWrites("push")).toHaveLength(2);
  expect(simulator.listSteps(card)).toHaveLength(4);
  expectColumn(simulator, "Awaiting approval", card);
});

test.for(["standard", "thorough"])("an added reviewer blocks like the others, in the %s pipeline", async (pipeline) => {
  const simulator = createSimulator({
    config: { pipeline, reviewers: ["a11y"], roles: { a11y: { engine: "codex" } } },
  });
  const card = simulator.addCard({ verify: [{ findings: [{ role: "a11y", text: "No alt text." }] }] });
  await simulator.runUntilIdle();
  const orders = simulator.listOrders(card);
  expect(orders.at(-1)?.agents.at(-1)).toMatchObject({ role: "a11y", engine: "codex" });
  expect(orders.at(-2)).toMatchObject({ step: "fix", findings: [{ origin: "a11y", text: "No alt text." }] });
});
