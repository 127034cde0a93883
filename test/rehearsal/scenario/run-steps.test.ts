import { expect, test } from "vitest";
import { formatPromptHeading } from "../../../src/steps/registry.ts";
import { rehearse } from "../../support/rehearse.ts";
import { createScriptDispatcher, createShellDispatcher } from "./workflows.ts";

const card = { card: { id: "a", title: "Add a" } };

const ledgerDispatcher = createScriptDispatcher(`
  if ((await api("GET", "/issues/1/comments")).length === 0) {
    await api("POST", "/issues/1/comments", { body: "<!-- shipboard:ledger -->\\n**Waits** for the moon" });
  }`);

test("user actions reach the report, the repository and CI", async () => {
  await using outcome = await rehearse({
    files: createShellDispatcher('echo "told: $COMMAND"'),
    config: { columns: { "To-Do": "Ready" } },
    ci: 'cp hello.txt "$SITE"',
    github: { schedule: false, "default-branch": "trunk", "done-cards": 2 },
    story: [
      card,
      { draft: { id: "idea", title: "An idea", column: "Draft" } },
      { card: { id: "b", title: "Add b", by: "colleague", "blocked-by": ["a"] } },
      { move: { card: "a", to: "approved", by: "colleague" } },
      { wait: { card: "a", column: "Approved" } },
      { label: { card: "a", name: "approved" } },
      { comment: { card: "a", body: "Beep", by: "bot" } },
      { edit: { card: "a", body: "More" } },
      { close: { card: "b" } },
      { milestone: { id: "m", title: "One" } },
      { milestone: { id: "m", description: "Edited" } },
      { push: { files: { "hello.txt": "hello" }, by: "colleague" } },
      { override: { command: "go", card: "a" } },
      { expire: {} },
    ],
  });

  expect(outcome.report.cards).toMatchObject({
    a: { number: 3, path: ["Ready", "Approved"], labels: ["approved"], comments: [{ by: "bot", body: "Beep" }] },
    idea: { number: null, column: "Draft" },
    b: { open: false },
  });
  expect(outcome.report.runs).toMatchObject([
    { workflow: "ci", event: "push", conclusion: "success", jobs: [{ runsOn: "ubuntu-latest" }] },
    { workflow: "dispatch", event: "workflow_dispatch", conclusion: "success" },
  ]);
  expect([outcome.mainFile("hello.txt"), outcome.siteFile("hello.txt")]).toEqual(["hello", "hello"]);
  expect(outcome.logs()).toContain("told: go 3");
});

test("an unsatisfiable wait fails after a tick that changes nothing, with the column and the ledger", async () => {
  await using outcome = await rehearse(
    { files: ledgerDispatcher, github: { token: "pat" }, story: [card, { wait: { card: "a", column: "Done" } }] },
    { mayFail: true },
  );

  expect(outcome.code).toBe(1);
  expect(outcome.report.failure).toMatch(/step 2 .*"a" is in To-Do.*\nWaits for the moon/);
  expect(outcome.printed).toContain(outcome.report.failure);
  expect(outcome.report.runs.map((run) => run.event)).toEqual(["schedule", "schedule"]);
});

test("the pipeline is distinguished from the user whose token it uses, and its ledger can be tampered with", async () => {
  await using outcome = await rehearse(
    {
      files: ledgerDispatcher,
      github: { token: "pat" },
      story: [
        card,
        { settle: {} },
        { comment: { card: "a", body: "Mine" } },
        { tamper: { card: "a", replace: ["moon", "sun"] } },
      ],
    },
    { flags: ["--show"] },
  );

  expect(outcome.report.cards.a?.comments).toMatchObject([{ by: "pipeline" }, { by: "maintainer" }]);
  expect(outcome.printed).toMatch(/Ledger of #1: Add a.*\n\nWaits for the sun/);
  expect(outcome.printed).not.toContain("\u001b");
});

test("a card's pull request can be pushed to, reviewed and merged", async () => {
  const opensAPull = createShellDispatcher(`
    git clone -q "http://x:$TOKEN@\${GITHUB_SERVER_URL#http://}/acme/app.git" . && git checkout -qb shipboard/1-a
    echo one > a.txt && git add . && git -c user.name=a -c user.email=a@example.com commit -qm a && git push -q origin HEAD
    node -e 'fetch(process.env.GITHUB_API_URL + "/repos/acme/app/pulls", { method: "POST",
      headers: { authorization: "token " + process.env.TOKEN },
      body: JSON.stringify({ title: "feat: a", head: "shipboard/1-a", base: "main" }) })'`);
  await using outcome = await rehearse({
    files: opensAPull,
    github: { token: "pat", schedule: false },
    story: [
      card,
      { override: { command: "tick" } },
      { settle: {} },
      { push: { card: "a", files: { "b.txt": "two" } } },
      {
        review: { card: "a", by: "colleague", state: "approve", comments: [{ file: "a.txt", line: 1, body: "Nice" }] },
      },
      { comment: { card: "a", where: "pr", body: "Thanks" } },
      { merge: { card: "a" } },
    ],
  });

  expect(outcome.report.cards.a).toMatchObject({
    pulls: [{ number: 2, state: "merged" }],
    comments: [{ by: "colleague", body: "Nice" }, { on: 2 }],
  });
  expect(outcome.report.runs.map((run) => run.workflow)).toEqual(["dispatch", "relay"]);
  expect([outcome.mainFile("a.txt"), outcome.mainFile("b.txt")]).toEqual(["one\n", "two"]);
});

test("a running workflow can be cancelled", async () => {
  await using outcome = await rehearse({
    files: createShellDispatcher("sleep 600"),
    github: { schedule: false },
    story: [{ override: { command: "tick" } }, { cancel: { workflow: "dispatch" } }],
  });
  expect(outcome.report.runs).toMatchObject([{ conclusion: "cancelled" }]);
});

test("a job's agent CLI reaches the model, and the scenario can wait for its role", async () => {
  const files = createShellDispatcher(`
    export ANTHROPIC_BASE_URL=\${{ vars.SHIPBOARD_CLAUDE_URL }} ANTHROPIC_API_KEY=\${{ secrets.ANTHROPIC_API_KEY }}
    export CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1
    echo "${formatPromptHeading(1, 1, 1, "planner")}" | "\${{ vars.SHIPBOARD_CLAUDE_PATH }}" -p`);
  await using outcome = await rehearse({
    files,
    github: { schedule: false },
    story: [
      { card: { ...card.card, model: { planner: [{ error: "hang" }] } } },
      { override: { command: "tick" } },
      { wait: { card: "a", role: "planner" } },
      { cancel: { workflow: "dispatch" } },
    ],
  });

  expect(outcome.report.cards.a?.runs).toMatchObject([{ role: "planner", engine: "claude", resumed: false }]);
  expect(outcome.requests).toMatchObject([{ card: "a", userAgent: expect.stringMatching(/^claude-cli/) }]);
  expect(JSON.stringify(outcome.requests) + outcome.logs()).not.toContain("REHEARSAL-SECRET");
});
