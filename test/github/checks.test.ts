import { expect, test } from "vitest";
import type { Check } from "../../src/domain/resources.ts";
import type { Run } from "../../src/emulator/actions/index.ts";
import { createCheckRun, createStatus } from "../../src/emulator/github/index.ts";
import { createFixture, createWorkflow } from "./fixture.ts";

const files = {
  ".github/workflows/ci.yml": `name: CI\n${createWorkflow("[pull_request]", "test", "lint")}`,
  ".github/workflows/shipboard-relay.yml": `name: CI\n${createWorkflow("[pull_request]", "relay")}`,
};
const listStates = (checks: Check[]) => checks.map(({ name, state }) => `${name} ${state}`).sort();

test("a run is pending until it completes and during a rerun, and pipeline runs are ignored", async () => {
  const { client, createPull, waitForJob, actions } = createFixture({ files });
  const { sha } = createPull();
  const [failing, lint, relay] = [await waitForJob("test"), await waitForJob("lint"), await waitForJob("relay")];
  relay.end(false);
  failing.watcher.output(`${"é".repeat(200_000)}\nThe cause`);
  failing.end(false);
  expect(listStates(await client.listChecks(sha))).toEqual(["CI pending", "lint pending", "test pending"]);

  lint.end(true);
  await actions.waitUntilIdle();
  const checks = await client.listChecks(sha);
  expect(listStates(checks)).toEqual(["lint passed", "test failed"]);
  const failed = checks.find(({ state }) => state === "failed")?.job ?? expect.unreachable();
  const log = await client.getJobLog(failed.id ?? 0);
  expect(log).toMatch(/^é+\n.*The cause/s);
  expect(Buffer.byteLength(log)).toBeLessThanOrEqual(256 * 1024);
  expect(await client.getJobLog(1)).toBe("");

  await client.rerunFailedJobs(failed.run);
  expect(listStates(await client.listChecks(sha))).toEqual(["CI pending", "lint passed", "test pending"]);
  (await waitForJob("test")).end(true);
  await actions.waitUntilIdle();
  expect(await client.listChecks(sha)).toMatchObject(Array(2).fill({ state: "passed", job: { attempt: 2 } }));
});

test("only the newest run of a workflow and event counts", async () => {
  const { client, createPull, waitForJob, actions, maintainer } = createFixture({
    files: { ".github/workflows/ci.yml": createWorkflow("[pull_request]", "test") },
  });
  const { sha, pull } = createPull();
  (await waitForJob("test")).end(false);
  maintainer.close(pull);
  maintainer.reopen(pull);
  (await waitForJob("test")).end(true);
  await actions.waitUntilIdle();

  expect(listStates(await client.listChecks(sha))).toEqual(["test passed"]);
});

test("a run of an unrelated event on the default branch's tip is not that commit's CI", async () => {
  const { client, connect, getTip, waitForJob, actions, maintainer, network } = createFixture({
    files: { ".github/workflows/triage.yml": createWorkflow("[issues]", "triage") },
  });
  maintainer.createIssue({ title: "New" });
  (await waitForJob("triage")).end(false);
  await actions.waitUntilIdle();
  expect(await client.listChecks(getTip())).toEqual([]);

  const listChecksWithPath = (path: string) => {
    network.fault = async (request, forward) => {
      if (!request.path.includes("head_sha")) return forward();
      const { workflow_runs: runs } = (await (await forward()).json()) as { workflow_runs: object[] };
      return Response.json({ total_count: 1, workflow_runs: [{ ...runs[0], event: "dynamic", path }] });
    };
    return connect().client.listChecks(getTip());
  };
  expect(await listChecksWithPath("dynamic/dependabot/dependabot-updates")).toEqual([]);
  expect(listStates(await listChecksWithPath("dynamic/github-code-scanning/codeql"))).toEqual(["triage failed"]);
});

test("a stale list of runs or of jobs never reports a failed run as passed", async () => {
  const { client, createPull, waitForJob, actions, network } = createFixture({ files });
  const { sha } = createPull();
  (await waitForJob("relay")).end(true);
  (await waitForJob("lint")).end(true);
  const failing = await waitForJob("test");

  network.fault = ({ path }, forward) =>
    path.includes("head_sha") ? Response.json({ total_count: 0, workflow_runs: [] }) : forward();
  expect(listStates(await client.listChecks(sha))).toEqual(["CI pending", "lint passed", "test pending"]);

  failing.end(false);
  await actions.waitUntilIdle();
  network.fault = ({ path }, forward) =>
    path.includes("check-runs") ? Response.json({ total_count: 0, check_runs: [] }) : forward();
  expect(listStates(await client.listChecks(sha))).toEqual(["CI failed"]);
});

test("checks and statuses are paginated, and an incomplete list throws", async () => {
  const { github, client, getTip, maintainer, network } = createFixture();
  const sha = getTip();
  expect(await client.listChecks(sha)).toEqual([]);
  for (let index = 0; index < 150; index++) {
    const red = index === 0 || index === 149;
    const output = { title: "Title", summary: "Summary", text: null };
    createCheckRun(github.repo, {
      name: `check ${index}`,
      sha,
      suiteId: 1,
      conclusion: red ? "timed_out" : "neutral",
      output,
    });
    createStatus(github.repo, maintainer.caller, { sha, context: `status ${index}`, state: red ? "error" : "success" });
  }

  const checks = await client.listChecks(sha);

  expect(checks).toHaveLength(300);
  expect(checks.filter(({ state }) => state === "failed")).toHaveLength(4);
  expect(checks.filter(({ state }) => state === "skipped")).toHaveLength(148);
  expect(checks[0]).toMatchObject({ summary: "Title\nSummary", job: null });
  network.fault = ({ path }, forward) =>
    /check-runs.*page=2/.test(path) ? Response.json({ total_count: 150, check_runs: [] }) : forward();
  await expect(client.listChecks(sha)).rejects.toThrow(/changed while it was read/);
});

test("the tip's CI is found beyond more scheduled runs than GitHub lists", async () => {
  const { client, getTip, waitForJob, actions, maintainer } = createFixture({
    files: { ".github/workflows/ci.yml": createWorkflow("[push]", "test") },
  });
  maintainer.push({ "a.txt": "1" });
  (await waitForJob("test")).end(false);
  await actions.waitUntilIdle();
  const runs = actions.runs as Run[];
  const ciRun = runs.at(-1) ?? expect.unreachable();
  const scheduled = { ...ciRun, event: "schedule", path: ".github/workflows/shipboard-dispatch.yml", jobs: [] };
  for (let index = 1; index <= 1_001; index++) runs.push({ ...scheduled, id: ciRun.id + 10_000 + index });

  expect(await client.listChecks(getTip())).toMatchObject([{ name: "test", state: "failed", job: { run: ciRun.id } }]);
});

test("checks are read with the pipeline's token, unless it is fine-grained", async () => {
  const { github, connect, getTip, sent, network } = createFixture();
  const githubToken = github.tokens.issueJobToken(github.repo, { checks: "read", statuses: "read" });
  network.fault = (request, forward) =>
    request.path.includes("head_sha") ? Response.json({ total_count: 0, workflow_runs: [] }) : forward();
  const createReader = async (token: string) => {
    await connect({ githubToken, credential: { kind: "token", token } }).client.listChecks(getTip());
    return sent.findLast(({ path }) => path.includes("check-runs"))?.token;
  };
  const classic = github.tokens.issuePersonalToken("maintainer");

  expect(await createReader(classic)).toBe(`Bearer ${classic}`);
  expect(await createReader("github_pat_fine")).toBe(`Bearer ${githubToken}`);
});
