// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are workflow expressions
import { expect, test } from "vitest";
import { createFixture, createJob, getConclusions } from "./fixture.ts";

const jobs = { test: createJob() };
const ci = { name: "CI", on: { pull_request: null, push: { branches: ["main"] } }, jobs };

test("a pull request's CI tests the merge and reports on the head", async () => {
  await using fixture = await createFixture({ ci });
  const head = fixture.maintainer.push({ a: "1" }, { branch: "topic" });
  const { pull } = fixture.maintainer.openPull({ head: "topic", title: "Add a" });
  await fixture.actions.waitUntilIdle();

  expect(fixture.actions.runs).toMatchObject([{ event: "pull_request", sha: pull.trialMerge, title: "Add a" }]);
  expect(fixture.github.repo.checkRuns).toMatchObject([{ name: "test", sha: head, conclusion: "success" }]);
});

test("a conflict, [skip ci] and a tag start no CI", async () => {
  await using fixture = await createFixture({ ci });
  fixture.maintainer.push({ a: "1" }, { branch: "topic" });
  const sha = fixture.maintainer.push({ a: "2" }, { message: "Change a [skip ci]" });
  fixture.maintainer.openPull({ head: "topic", title: "Clash" });
  const tagged = fixture.maintainer.push({ b: sha }, { branch: "other" });
  expect((await fixture.api("POST", "/git/refs", { ref: "refs/tags/v1", sha: tagged })).status).toBe(201);
  await fixture.actions.waitUntilIdle();

  expect(fixture.actions.runs).toHaveLength(0);
});

test("a path filter passes only pushes that touch its paths", async () => {
  await using fixture = await createFixture({ ci: { on: { push: { paths: ["src/**", "!src/*.md"] } }, jobs } });
  fixture.maintainer.push({ "src/a.md": "1" });
  const sha = fixture.maintainer.push({ "src/a.js": "1" });
  await fixture.actions.waitUntilIdle();

  expect(fixture.actions.runs.map((run) => run.sha)).toEqual([sha]);
});

test("a GITHUB_TOKEN write starts no run, and a run that it dispatched triggers no other", async () => {
  await using fixture = await createFixture({
    first: { name: "First", on: { issues: { types: ["opened"] }, workflow_dispatch: null }, jobs },
    next: { on: { workflow_run: { workflows: ["First"], types: ["completed"] } }, jobs },
  });
  const token = fixture.github.tokens.issueJobToken(fixture.github.repo, { issues: "write", actions: "write" });
  await fixture.api("POST", "/issues", { title: "By a job" }, token);
  await fixture.api("POST", "/actions/workflows/first.yml/dispatches", { ref: "main" }, token);
  await fixture.actions.waitUntilIdle();
  fixture.maintainer.createIssue({ title: "By a person" });
  await fixture.actions.waitUntilIdle();

  expect(fixture.actions.runs.map((run) => run.event)).toEqual(["workflow_dispatch", "issues", "workflow_run"]);
});

test("a chain of workflow_run events ends after three hops", async () => {
  const on = { workflow_dispatch: null, workflow_run: { workflows: ["Loop"], types: ["completed"] } };
  await using fixture = await createFixture({ loop: { name: "Loop", on, jobs } });
  fixture.dispatch("loop");
  await fixture.actions.waitUntilIdle();

  expect(fixture.actions.runs.map((run) => run.hops)).toEqual([0, 1, 2, 3]);
});

test("a tick starts scheduled workflows, and a repository dispatch those of its type", async () => {
  const on = { schedule: [{ cron: "0 * * * *" }], repository_dispatch: { types: ["wake"] } };
  await using fixture = await createFixture({ ci, timed: { on, jobs } });
  fixture.actions.tick();
  await fixture.api("POST", "/dispatches", { event_type: "other" });
  await fixture.api("POST", "/dispatches", { event_type: "wake" });
  await fixture.actions.waitUntilIdle();

  expect(fixture.actions.runs.map((run) => run.event)).toEqual(["schedule", "repository_dispatch"]);
});

test("a dispatched run is named by its inputs, and invalid inputs are rejected", async () => {
  const inputs = { card: { required: true }, dry: { type: "boolean" } };
  await using fixture = await createFixture({
    card: {
      "run-name": "Card #${{ inputs.card }}",
      on: { workflow_dispatch: { inputs } },
      jobs: { dry: createJob({ if: "inputs.dry" }), real: createJob({ if: "${{ !inputs.dry }}" }) },
    },
  });
  const postDispatch = (body: object) =>
    fixture.api("POST", "/actions/workflows/card.yml/dispatches", { ref: "main", ...body });
  expect((await postDispatch({})).status).toBe(422);
  expect((await postDispatch({ inputs: { card: "7", other: "x" } })).status).toBe(422);
  expect((await postDispatch({ inputs: { card: "7" }, ref: "gone" })).status).toBe(422);
  const reply = await (await postDispatch({ inputs: { card: "7", dry: "false" }, return_run_details: true })).json();
  await fixture.actions.waitUntilIdle();

  expect(await (await fixture.api("GET", "/actions/workflows/card.yml/runs?status=success")).json()).toMatchObject({
    workflow_runs: [{ id: reply.workflow_run_id, display_title: "Card #7", actor: { login: "maintainer" } }],
  });
  expect(await (await fixture.api("GET", "/actions/runs?created=<2020-01-01")).json()).toMatchObject({
    total_count: 0,
  });
  expect(fixture.actions.runs.map(getConclusions)).toEqual([{ dry: "skipped", real: "success" }]);
  expect(fixture.started).toHaveLength(1);
});

test("an invalid workflow file fails on the next push, with the reason", async () => {
  await using fixture = await createFixture({ broken: { on: "issues", jobs: { a: createJob({ needs: "b" }) } } });
  fixture.maintainer.push({ a: "1" });
  await fixture.actions.waitUntilIdle();

  expect(fixture.actions.runs).toMatchObject([
    { conclusion: "startup_failure", error: expect.stringContaining("unknown job 'b'") },
  ]);
});
