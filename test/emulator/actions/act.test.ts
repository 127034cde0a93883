// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are workflow expressions
import { copyFileSync, existsSync, mkdtempDisposableSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFixture, createJob, getConclusions } from "./fixture.ts";

const on = "workflow_dispatch";
const createScriptJob = (run: string, more: object = {}) => createJob({ steps: [{ run }], ...more });
const named = { name: "An action", description: "For a test" };

/** A JavaScript action, wrapped in a composite one, as Shipboard's are. */
const createProduct = (code: string) => ({
  "package.json": '{ "type": "module" }',
  "dist/index.js": code,
  "action.yml": {
    ...named,
    inputs: { text: { description: "Text" } },
    runs: { using: "node24", main: "dist/index.js" },
  },
  "actions/wrap/action.yml": {
    ...named,
    inputs: { text: { description: "Text" } },
    runs: { using: "composite", steps: [{ uses: "$/.", with: { text: "${{ inputs.text }}" } }] },
  },
});

test("inputs, secrets, variables and outputs reach an action through a reusable workflow", async () => {
  const reusable = {
    on: { workflow_call: { inputs: { word: { type: "string" } }, secrets: { KEY: null } } },
    jobs: {
      gate: createJob({
        outputs: { word: "${{ steps.say.outputs.word }}", leak: "${{ secrets.KEY }}" },
        steps: [{ id: "say", env: { WORD: "${{ inputs.word }}" }, run: 'echo "word=$WORD" >> "$GITHUB_OUTPUT"' }],
      }),
      use: createJob({
        needs: "gate",
        steps: [
          {
            if: "needs.gate.result == 'success'",
            uses: "$/actions/wrap",
            with: {
              text: "${{ needs.gate.outputs.word }}|${{ needs.gate.outputs.leak }}|${{ vars.V }}|${{ secrets.KEY }}",
            },
          },
        ],
      }),
    },
  };
  const call = {
    uses: "shipboard-dev/shipboard/.github/workflows/deploy.yml@v1",
    with: { word: "it's" },
    secrets: { KEY: "${{ secrets.OUTER }}" },
  };
  const code = `import { appendFileSync } from "node:fs";
    console.log(process.env.INPUT_TEXT, process.env.SITE, process.env.GITHUB_TRIGGERING_ACTOR, process.env.VITEST);
    appendFileSync(process.env.GITHUB_STEP_SUMMARY, process.env.INPUT_TEXT);`;
  await using fixture = await createFixture(
    { main: { on, jobs: { call } } },
    {
      product: { ...createProduct(code), ".github/workflows/deploy.yml": reusable },
      secrets: { OUTER: "hush-hush" },
      vars: { V: "variable" },
      env: () => ({ SITE: "/site" }),
    },
  );
  const run = fixture.dispatch("main");
  await fixture.actions.waitUntilIdle();

  expect(run.jobs[0]?.log).toContain("Skip output 'leak'");
  expect(run.jobs[1]?.log).toContain("it's||variable|*** /site maintainer undefined");
  const summary = join(fixture.directory, "logs", `${run.id}-main-call-use.summary.md`);
  expect(readFileSync(summary, "utf8")).toBe("it's||variable|***");
  expect(run.conclusion).toBe("success");
});

test("checkout fetches a pull request's merge ref, and a failed job's log can be downloaded", async () => {
  const steps = [{ uses: "actions/checkout@v7" }, { name: "Test", run: "cat ours theirs; exit 3" }];
  await using fixture = await createFixture(
    { ci: { on: "pull_request", jobs: { test: createJob({ steps }) } } },
    { product: {} },
  );
  fixture.maintainer.push({ ours: "head+" }, { branch: "topic" });
  fixture.maintainer.push({ theirs: "base\n" });
  fixture.maintainer.openPull({ head: "topic", title: "Topic" });
  await fixture.actions.waitUntilIdle();

  const job = fixture.actions.runs[0]?.jobs[0];
  const log = await (await fixture.api("GET", `/actions/jobs/${job?.id}/logs`)).text();
  expect(log).toMatch(/Z head\+base\n.*Z ##\[error\]Process completed with exit code 3\./);
  expect(job?.steps.map((step) => step.conclusion)).toEqual(["success", "failure"]);
});

test("cancellation escalates signals to the step, then runs only steps whose conditions allow it", async () => {
  const ignoreSignalsScript =
    "trap 'echo got INT' INT; trap 'echo got TERM' TERM; echo ready; while :; do sleep 0.05 || :; done";
  const steps = [
    { name: "Wait", run: ignoreSignalsScript },
    { run: "echo NEXT" },
    { if: "cancelled()", run: "echo $((40+2))" },
  ];
  const jobs = {
    deploy: createJob({ steps }),
    rollback: createScriptJob("echo $((6*9))", { needs: "deploy", if: "always()" }),
  };
  await using fixture = await createFixture({ main: { on, jobs } }, { product: {} });
  const run = fixture.dispatch("main");
  await expect.poll(() => run.jobs[0]?.log, { timeout: 30_000 }).toContain("Z ready");
  fixture.actions.cancel(run);
  await fixture.actions.waitUntilIdle();

  expect(run.jobs[0]?.log).toMatch(/got INT.*got TERM.*Z 42\n/s);
  expect(run.jobs[0]?.log).not.toContain("NEXT");
  expect(run.jobs[1]?.log).toContain("Z 54\n");
  expect(getConclusions(run)).toEqual({ deploy: "cancelled", rollback: "success" });
});

test("a step that exits with 0 on cancellation does not let the next one start", async () => {
  const exitOnSignalScript = "trap 'exit 0' INT; echo ready; while :; do sleep 0.05 || :; done";
  const jobs = {
    work: createJob({
      steps: [
        { name: "Wait", run: exitOnSignalScript },
        { name: "Next", run: "echo NEXT" },
      ],
    }),
  };
  await using fixture = await createFixture({ main: { on, jobs } }, { product: {} });
  const run = fixture.dispatch("main");
  await expect.poll(() => run.jobs[0]?.log, { timeout: 30_000 }).toContain("Z ready");
  fixture.actions.cancel(run);
  await fixture.actions.waitUntilIdle();

  expect(run.jobs[0]?.log).not.toContain("NEXT");
  expect(run.conclusion).toBe("cancelled");
});

test("stopping leaves no process and no job directory", async () => {
  const jobs = { work: createScriptJob('setsid sleep 600 > /dev/null 2>&1 & echo "pid $!"; sleep 600') };
  await using fixture = await createFixture({ main: { on, jobs } }, { product: {} });
  const run = fixture.dispatch("main");
  await expect.poll(() => run.jobs[0]?.log, { timeout: 30_000 }).toMatch(/pid \d+/);
  await fixture.actions[Symbol.asyncDispose]();

  const pid = run.jobs[0]?.log.match(/pid (\d+)/)?.[1];
  await expect.poll(() => existsSync(`/proc/${pid}/cwd`)).toBe(false);
  expect(readdirSync(join(fixture.directory, "scratch")).filter((name) => name.startsWith("job-"))).toEqual([]);
});

test("the real artifact and cache clients work, from one job to another", async () => {
  const code = `import { readFileSync, writeFileSync } from "node:fs";
    import artifact from "${import.meta.resolve("@actions/artifact")}";
    import * as cache from "${import.meta.resolve("@actions/cache")}";
    const cached = process.env.RUNNER_TEMP + "/cached";
    if (process.env.INPUT_TEXT === "save") {
      writeFileSync("order.json", "an order");
      writeFileSync(cached, "a cache");
      await artifact.uploadArtifact("order", ["order.json"], ".", { retentionDays: 1 });
      await artifact.uploadArtifact("order", ["order.json"], ".").catch((error) => console.log(error.message));
      await cache.saveCache([cached], "setup-1");
    } else {
      const { id, digest } = (await artifact.getArtifact("order")).artifact;
      const { digestMismatch } = await artifact.downloadArtifact(id, { expectedHash: digest });
      await artifact.deleteArtifact("order");
      const key = await cache.restoreCache([cached], "setup-2", ["setup-"]);
      console.log([readFileSync("order.json"), digestMismatch, key, readFileSync(cached)].join());
    }`;
  const createSteps = (text: string) => [{ uses: "shipboard-dev/shipboard@v1", with: { text } }];
  const jobs = {
    save: createJob({ steps: createSteps("save") }),
    load: createJob({ needs: "save", steps: createSteps("load") }),
  };
  await using fixture = await createFixture({ main: { on, jobs } }, { product: createProduct(code) });
  const run = fixture.dispatch("main");
  await fixture.actions.waitUntilIdle();

  expect(run.jobs[0]?.log).toContain("already exists on the workflow run");
  expect(run.jobs[1]?.log).toContain("an order,false,setup-1,a cache");
  const [artifactName = ""] = readdirSync(join(fixture.directory, "artifacts"));
  expect(readFileSync(join(fixture.directory, "artifacts", artifactName, "order.json"), "utf8")).toBe("an order");
});

test("actions can run on a different Node.js than scripts", async () => {
  using other = mkdtempDisposableSync(join(tmpdir(), "node-"));
  const node = join(other.path, "node");
  copyFileSync(process.execPath, node);
  const createLogStatement = (who: string) => `console.log("${who}:" + process.execPath)`;
  const steps = [{ uses: "shipboard-dev/shipboard@v1" }, { run: `node -e '${createLogStatement("script")}'` }];
  const product = createProduct(createLogStatement("action"));
  await using fixture = await createFixture({ main: { on, jobs: { work: createJob({ steps }) } } }, { product, node });
  const run = fixture.dispatch("main");
  await fixture.actions.waitUntilIdle();

  expect(run.jobs[0]?.log).toContain(`action:${node}`);
  expect(run.jobs[0]?.log).toContain(`script:${process.execPath}`);
});
