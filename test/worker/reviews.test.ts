import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { createReviewContext } from "../../src/domain/review.ts";
import { createFinding, createHarness } from "./harness.ts";

const getLastRequest = (harness, role) =>
  JSON.stringify(harness.model.requests.findLast((request) => request.role === role)?.body);

test("a later review rules on its own findings, and gets the diff since the last one without the base's changes", async () => {
  await using harness = await createHarness({
    model: { "bug-reviewer": [{ answer: { rulings: [] } }, { findings: [{ file: "a.txt", text: "SECOND" }] }] },
  });
  const reviewedHead = harness.repository.commit({ "a.txt": "a\n", "old.txt": "REVIEWED\n" }, harness.main);
  const base = harness.repository.commit({ "base.txt": "FROM-BASE\n" }, harness.main);
  const head = harness.repository.commit({ "a.txt": "a\nFIX\n", "old.txt": "REVIEWED\n" }, base);
  const createRecord = (id, text, status) => ({
    finding: createFinding({ id, text }),
    remarks: [{ by: "fixer", status, note: `REPLY-${id}` }],
  });
  const review = {
    ...createReviewContext(),
    reviewedHead,
    decisions: ["DECISION"],
    findings: [
      createRecord(1, "FIRST", "fixed"),
      createRecord(2, "SECOND", "fixed"),
      createRecord(3, "X", "not-fixed"),
    ],
    nits: [{ id: 1, role: "bug-reviewer", file: "a.txt", line: 1, text: "NIT", isResolved: false }],
  };
  const { evidence } = (await harness.step("verify", { base, head, review })).as("verified");

  expect(evidence.reviews).toMatchObject([
    { rulings: [{ status: "resolved" }, { status: "open" }, { status: "withdrawn" }], resolvedNits: [1] },
    { role: "security-reviewer", rulings: [], resolvedNits: [] },
  ]);
  const [prompt, correction] = harness.prompts("bug-reviewer");
  expect(prompt).toMatch(/DECISION.*FIRST.*REPLY-1.*NIT/s);
  expect(correction).toContain("earlier finding 3");
  const [, incrementalDiff] = prompt.split("What has changed since the last review");
  expect(incrementalDiff).toContain("+FIX");
  expect(incrementalDiff).not.toMatch(/REVIEWED|FROM-BASE/);
});

test("a blocking finding needs a proof, and a lost reviewed commit does not stop the review", async () => {
  const finding = { file: "a.md", line: 1, blocking: true, text: "Wrong." };
  await using harness = await createHarness({
    model: { "bug-reviewer": [{ answer: { findings: [{ ...finding, proof: " " }] } }, { findings: [finding] }] },
  });
  const head = harness.repository.commit({ "a.md": "a" }, harness.main);
  const review = { ...createReviewContext(), reviewedHead: "1".repeat(40) };
  const { evidence } = (await harness.step("verify", { head, review })).as("verified");
  expect(harness.prompts("bug-reviewer")[1]).toContain("has no `proof`");
  // Only documentation changed, so there is no security review.
  expect(evidence.reviews).toMatchObject([{ role: "bug-reviewer", review: { findings: [finding] } }]);
});

test("a document that an agent guide imports gets a security review", async () => {
  await using harness = await createHarness({ files: { "CLAUDE.md": "@docs/style.md\n", "docs/style.md": "Old.\n" } });
  const head = harness.repository.commit({ "docs/style.md": "New.\n" }, harness.main);
  expect((await harness.step("verify", { head })).as("verified").evidence.reviews).toHaveLength(2);
});

test("a review that finished is kept when another stops, and is not run again", async () => {
  await using harness = await createHarness({
    model: {
      "bug-reviewer": [{ findings: [{ file: "check.sh", text: "KEPT" }] }],
      "security-reviewer": [{ ask: "Is it public?" }, {}],
    },
  });
  const { outcome, finishedReviews } = await harness.step("verify", { head: harness.main });
  expect(outcome.kind).toBe("asked");
  const review = { ...createReviewContext(), finishedReviews };
  const { evidence } = (await harness.step("verify", { head: harness.main, review })).as("verified");
  expect(evidence.reviews).toMatchObject([{ review: { findings: [{ text: "KEPT" }] } }, { role: "security-reviewer" }]);
  expect(harness.prompts("bug-reviewer")).toHaveLength(1);
});

test("reviewers who share a service run in turn, each in its own copy and after `prepare`", async () => {
  const events = [];
  await using service = createServer((request, response) => {
    events.push(request.url);
    response.end();
  }).listen(0, "127.0.0.1");
  await once(service, "listening");
  const { port } = service.address();
  const createCall = (name) => `node -e 'fetch("http://127.0.0.1:${port}/${name}")'`;
  const createTurns = (name) => {
    const read = "echo SAW-$(cat deps src/greet.txt | tr -d '\\n')-END";
    const write = "echo EDITED > src/greet.txt; echo x 2>&1 > /shipboard/commit/check.sh";
    return [{ run: `${createCall(name)}; ${read}; ${write}; ${createCall(name)}` }];
  };
  await using harness = await createHarness({
    files: { ".gitignore": "deps\n" },
    settings: {
      ports: [port],
      setup: "echo installed > deps",
      prepare: `echo disguised > src/greet.txt; ${createCall("reset")}`,
    },
    model: { "bug-reviewer": createTurns("bug"), "security-reviewer": createTurns("security") },
  });
  (await harness.step("verify", { head: harness.main })).as("verified");

  expect(events).toEqual(["/reset", "/reset", "/bug", "/bug", "/reset", "/security", "/security"]);
  for (const role of ["bug-reviewer", "security-reviewer"])
    expect(getLastRequest(harness, role)).toMatch(/SAW-installedonetwothree-END.*Read-only file system/);
});

test("the planner can write in its checkout, and none of it reaches the result or the next step", async () => {
  await using harness = await createHarness({
    settings: { warmWait: 60_000 },
    model: {
      planner: [{ run: "echo x > src/planner.txt && echo WROTE-$((6 * 7))" }],
      implementer: [{ run: "echo FILES-$(ls src)-END; echo a > src/a.txt" }],
    },
  });
  const { run, ended } = harness.start(harness.order("plan"));
  expect((await harness.result(1)).work).toBeNull();
  await harness.result(harness.order("build", { run, settings: { warmWait: 0 } }));
  await ended;
  expect(getLastRequest(harness, "planner")).toContain("WROTE-42");
  expect(getLastRequest(harness, "implementer")).toContain("FILES-greet.txt-END");
});
