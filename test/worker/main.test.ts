// The action as a process, against the local GitHub's REST API, git server, artifact service and cache.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { assert, expect, test } from "vitest";
import { artifactNames } from "../../src/domain/names.ts";
import { Result } from "../../src/domain/result.ts";
import { modelKeys } from "../../src/emulator/llm/index.ts";
import { getPinnedCli } from "../../src/rehearsal/tools/index.ts";
import { Sha } from "../../src/util/values.ts";
import { createFixture, createJob } from "../emulator/actions/fixture.ts";
import { CARD, createHarness, systemPath } from "./harness.ts";

const entry = join(import.meta.dirname, "../../src/worker/main.ts");
const workflow = {
  on: "workflow_dispatch",
  permissions: { contents: "read", actions: "read" },
  jobs: { held: createJob() },
};

test("the action caches setup for the next runner, reports when it is interrupted, and prints no secret", async () => {
  await using fixture = await createFixture({ "shipboard-dispatch": workflow, "shipboard-card": workflow });
  await using harness = await createHarness({
    settings: { setup: "echo '##[error]forged' | tee ~/installed" },
    model: { implementer: [{ run: "cp ~/installed src-a", error: "hang" }] },
  });
  const main = Sha.parse(fixture.maintainer.push({ "README.md": "Hello" }));
  const dispatcher = fixture.dispatch("shipboard-dispatch");
  await fixture.job(0);

  async function startWorker(step: "plan" | "build") {
    const number = harness.order(step, { trusted: main, base: main });
    const name = artifactNames.order(CARD, number);
    const [uploader] = dispatcher.jobs;
    assert(uploader);
    fixture.actions.artifacts.begin(uploader, name, "application/zip").bytes = zipSync(
      harness.artifacts.named(name)?.files ?? {},
    );
    fixture.actions.artifacts.finish(uploader, name);

    fixture.dispatch("shipboard-card");
    const { env, contexts } = (await fixture.job(number)).order;
    const directory = join(harness.directory, `runner-${number}`);
    await Promise.all(["work", "temp"].map((part) => mkdir(join(directory, part), { recursive: true })));
    await writeFile(join(directory, "summary"), "");
    const github = Object.entries(contexts.github).map(([key, value]) => [`GITHUB_${key.toUpperCase()}`, `${value}`]);
    const child = spawn(
      process.execPath,
      ["-e", `await (await import(${JSON.stringify(entry)})).main(); process.exit()`],
      {
        cwd: join(directory, "work"),
        env: {
          ...{ ...Object.fromEntries(github), ...env, PATH: systemPath.join(":") },
          ...{ GITHUB_WORKSPACE: join(directory, "work"), RUNNER_TEMP: join(directory, "temp") },
          ...{ GITHUB_STEP_SUMMARY: join(directory, "summary"), INPUT_CARD: `${CARD}`, INPUT_ORDER: `${number}` },
          "INPUT_GITHUB-TOKEN": contexts.secrets.GITHUB_TOKEN,
          "INPUT_ANTHROPIC-API-KEY": modelKeys.ANTHROPIC_API_KEY,
          "INPUT_CLAUDE-PATH": getPinnedCli("claude"),
          "INPUT_CLAUDE-URL": harness.model.urls.claude,
        },
      },
    );
    let log = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (chunk) => {
        log += chunk;
      });
    const ended = once(child, "close").then(async ([code]) => {
      expect(code, log).toBe(0);
      const [artifact] = fixture.actions.artifacts.list(() => true, artifactNames.result(CARD, number));
      const files = unzipSync(await (await fixture.api("GET", `/actions/artifacts/${artifact?.id}/zip`)).bytes());
      const texts = Object.values(files).map((file) => Buffer.from(file).toString());
      expect([log.replace(/^::add-mask::.*/gm, ""), ...texts].join()).not.toContain("REHEARSAL-SECRET");
      const result = Result.parse(JSON.parse(new TextDecoder().decode(files["data.json"])));
      return { log, result, summary: await readFile(join(directory, "summary"), "utf8") };
    });
    return { child, ended };
  }

  const planned = await (await startWorker("plan")).ended;
  expect(planned.result.outcome).toMatchObject({ kind: "planned" });
  expect(planned.log).toMatch(/::group::Order 1: plan.*setup \| ## \[error\]forged/s);
  expect(planned.summary).toContain("### Order 1, plan: planned");

  const building = await startWorker("build");
  while (harness.model.requests.length < 3)
    await Promise.race([once(harness.model, "request"), building.ended.then(() => assert.fail())]);
  building.child.kill("SIGINT");
  const { log, result } = await building.ended;
  expect(log).toContain("The output of setup came from the cache.");
  expect(result).toMatchObject({ outcome: { reason: "The run was cancelled." }, work: expect.any(String) });
});
