// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are workflow expressions
import { expect, test } from "vitest";
import { listRunnerUsage, type Timer } from "../../../src/emulator/actions/index.ts";
import { createFixture, createJob, getConclusions } from "./fixture.ts";

const on = "workflow_dispatch";
const createCallerWorkflow = (more: object = {}) => ({
  on,
  jobs: { call: { uses: "./.github/workflows/called.yml", ...more } },
});
const createCalledWorkflow = (jobs: object) => ({ on: "workflow_call", jobs });

function createManualTimers() {
  const set = new Set<{ ms: number; fire: () => void }>();
  const timer: Timer = (ms, fire) => {
    const entry = { ms, fire };
    set.add(entry);
    return { [Symbol.dispose]: () => set.delete(entry) };
  };
  return { timer, find: (ms: number) => [...set].find((entry) => entry.ms === ms) };
}

test("a new run replaces the pending job of a called workflow, but not its job outside the group", async () => {
  await using fixture = await createFixture({
    main: createCallerWorkflow(),
    called: createCalledWorkflow({ record: createJob(), held: createJob({ needs: "record", concurrency: "one" }) }),
  });
  const [first, second, third] = [1, 2, 3].map(() => fixture.dispatch("main"));
  await fixture.actions.waitUntil(() => second?.status === "completed");
  (await fixture.job(3)).end();
  (await fixture.job(4)).end();
  await fixture.actions.waitUntilIdle();

  expect([first, second, third].map((run) => run?.conclusion)).toEqual(["success", "cancelled", "success"]);
  expect(second && listRunnerUsage(second).map(({ name }) => name)).toEqual(["call / record"]);
});

test("a skipped job replaces no pending job", async () => {
  const jobs = { held: createJob({ if: "inputs.go", concurrency: "one" }) };
  await using fixture = await createFixture({ main: { on: { [on]: { inputs: { go: null } } }, jobs } });
  fixture.dispatch("main", { go: "yes" });
  const pending = fixture.dispatch("main", { go: "yes" });
  const skipped = fixture.dispatch("main");
  await fixture.actions.waitUntil(() => skipped.status === "completed");

  expect([pending.status, skipped.conclusion]).toEqual(["pending", "skipped"]);
});

test("with queue: max, every run executes, one at a time", async () => {
  const concurrency = { group: "deploy", queue: "max" };
  await using fixture = await createFixture({ main: { on, concurrency, jobs: { held: createJob() } } });
  const runs = [1, 2, 3].map(() => fixture.dispatch("main"));
  for (const [index, run] of runs.entries()) {
    const job = await fixture.job(index);
    expect(runs.filter(({ status }) => status === "in_progress").map(({ id }) => id)).toEqual([run.id]);
    job.end();
  }
  await fixture.actions.waitUntilIdle();

  expect(runs.map((run) => run.conclusion)).toEqual(["success", "success", "success"]);
});

test("cancel-in-progress cancels the active run", async () => {
  const concurrency = { group: "ci", "cancel-in-progress": "${{ true }}" };
  await using fixture = await createFixture({ main: { on, concurrency, jobs: { held: createJob() } } });
  const first = fixture.dispatch("main");
  await fixture.job(0);
  fixture.dispatch("main");
  await fixture.job(1);
  await fixture.actions.waitUntil(() => first.status === "completed");

  expect(first.conclusion).toBe("cancelled");
});

test("after cancellation, only jobs whose conditions allow it run, and cancelled() is true for them", async () => {
  await using fixture = await createFixture({
    main: createCallerWorkflow(),
    called: createCalledWorkflow({
      held: createJob(),
      next: createJob({ needs: "held" }),
      rollback: createJob({ needs: "held", if: "always() && needs.held.result == 'cancelled'" }),
    }),
  });
  const run = fixture.dispatch("main");
  await fixture.job(0);
  expect((await fixture.api("POST", `/actions/runs/${run.id}/cancel`)).status).toBe(202);
  await fixture.actions.waitUntilIdle();

  expect(getConclusions(run)).toEqual({ "call/held": "cancelled", "call/next": "skipped", "call/rollback": "success" });
  expect(run.conclusion).toBe("cancelled");
  expect((await fixture.api("POST", `/actions/runs/${run.id}/cancel`)).status).toBe(409);
});

test("a job's token has only its permissions, and is revoked when the job ends", async () => {
  await using fixture = await createFixture({
    main: createCallerWorkflow({ permissions: { issues: "write" } }),
    called: createCalledWorkflow({ held: createJob({ permissions: { issues: "read" } }) }),
  });
  fixture.dispatch("main");
  const job = await fixture.job(0);
  const token = job.order.contexts.secrets.GITHUB_TOKEN;
  expect((await fixture.api("GET", "/issues", undefined, token)).status).toBe(200);
  expect((await fixture.api("POST", "/issues", { title: "x" }, token)).status).toBe(403);
  job.end();
  await fixture.actions.waitUntilIdle();

  expect((await fixture.api("GET", "/issues", undefined, token)).status).toBe(401);
});

test("a called workflow that requests more permissions than its caller grants never starts", async () => {
  await using fixture = await createFixture({
    main: createCallerWorkflow({ permissions: { issues: "read" } }),
    called: createCalledWorkflow({ greedy: createJob({ permissions: { issues: "write" } }) }),
  });
  const run = fixture.dispatch("main");
  await fixture.actions.waitUntilIdle();

  expect(run.conclusion).toBe("startup_failure");
  expect(run.error).toContain("only allowed 'issues: read'");
});

test("a job waits for its runner, and fails after ubuntu-slim's 15 minutes", async () => {
  const { timer, find } = createManualTimers();
  const jobs = { held: createJob({ "runs-on": "ubuntu-slim", "timeout-minutes": 60 }) };
  await using fixture = await createFixture({ main: { on, jobs } }, { timer, jobStartMs: 10_000 });
  const run = fixture.dispatch("main");
  await fixture.actions.waitUntil(() => find(10_000) !== undefined);
  expect([run.status, fixture.started.length]).toEqual(["queued", 0]);
  find(10_000)?.fire();
  await fixture.job(0);
  find(15 * 60_000)?.fire();
  await fixture.actions.waitUntilIdle();

  expect(run.conclusion).toBe("failure");
  expect(run.jobs[0]?.log).toContain("maximum execution time of 15 minutes");
});

test("a rerun keeps the run and its successful jobs, and repeats the others", async () => {
  const jobs = {
    heldGreen: createJob(),
    heldRed: createJob({ needs: "heldGreen" }),
    last: createJob({ needs: "heldRed" }),
  };
  await using fixture = await createFixture({ main: { on, jobs } });
  const run = fixture.dispatch("main");
  (await fixture.job(0)).end({ outputs: { sha: "abc" } });
  (await fixture.job(1)).end({ succeeded: false });
  await fixture.actions.waitUntilIdle();
  expect((await fixture.api("POST", `/actions/runs/${run.id}/rerun-failed-jobs`)).status).toBe(201);
  const again = await fixture.job(2);
  again.end();
  await fixture.actions.waitUntilIdle();

  expect(again.order.contexts.needs).toEqual({ heldGreen: { result: "success", outputs: { sha: "abc" } } });
  expect([run.attempt, run.conclusion]).toEqual([2, "success"]);
  expect(await (await fixture.api("GET", `/actions/runs/${run.id}/jobs`)).json()).toMatchObject({
    jobs: [1, 2, 2].map((run_attempt) => ({ run_attempt, conclusion: "success" })),
  });
});

test("a job with an environment creates a Deployment, unless the name is empty", async () => {
  const jobs = { named: createJob({ environment: "production" }), unnamed: createJob({ environment: "${{ '' }}" }) };
  await using fixture = await createFixture({ main: { on, jobs } });
  fixture.dispatch("main");
  await fixture.actions.waitUntilIdle();

  const filed = fixture.github.repo.deployments.map((it) => [it.environment, it.statuses.at(-1)?.state]);
  expect(filed).toEqual([["production", "success"]]);
});
