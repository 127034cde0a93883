// The shipped templates on act, against the local GitHub. The action runs from source, so no bundle is needed.
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test, vi } from "vitest";
import { LAST_GOOD_TAG } from "../../src/domain/deploy-order.ts";
import { createActRunner, type Run, startActions } from "../../src/emulator/actions/index.ts";
import { LocalGitHub } from "../../src/emulator/github/index.ts";
import { ensureTool } from "../../src/rehearsal/tools/index.ts";
import { readText, root } from "../yaml/shipped.ts";
import { createConfigFiles } from "./production.ts";

beforeAll(() => ensureTool("act", process.env));

const readTemplate = (name: string) => readText(`workflows-templates/shipboard-${name}.yml`);
const getLog = (run: Run) => run.jobs.map(({ log }) => log).join("\n");
const listConclusions = (run: Run) => run.jobs.map(({ conclusion }) => conclusion);

async function createRepository(files: Record<string, string>, secrets: Record<string, string> = {}) {
  await using opening = new AsyncDisposableStack();
  const directory = opening.use(await mkdtempDisposable(join(tmpdir(), "workflows-"))).path;
  const [product, site] = [join(directory, "product"), join(directory, "site")];
  await Promise.all([mkdir(join(product, "dist"), { recursive: true }), mkdir(site)]);
  for (const path of ["action.yml", "actions", ".github"])
    await cp(join(root, path), join(product, path), { recursive: true });
  await writeFile(
    join(product, "dist/index.js"),
    `import(${JSON.stringify(pathToFileURL(join(root, "src/main.ts")))});`,
  );

  const github = opening.use(
    await new LocalGitHub({ gitDir: join(directory, "repo.git"), defaultBranch: "trunk", files }).listen(),
  );
  const { git } = github.repo;
  git.setRef(`refs/tags/${LAST_GOOD_TAG}`, git.refs.get("refs/heads/trunk") ?? "");
  const act = await ensureTool("act", process.env);
  const runner = await createActRunner({
    act,
    product,
    directory: join(directory, "runner"),
    path: process.env.PATH ?? "",
  });
  const actions = opening.use(startActions(github, { runner, secrets, env: () => ({ SITE: site }) }));
  const maintainer = github.as("maintainer");

  const opened = opening.move();
  return {
    actions,
    maintainer,
    site,
    deploy: (sha: string) =>
      actions.dispatch({ workflow: "shipboard-deploy.yml", by: maintainer.caller, inputs: { sha } }),
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}

test.concurrent("the deploy template rolls back a commit that fails its smoke test, and shows no secret", async () => {
  const commands = { command: 'echo "Logging in with $CLOUD"; cp page "$SITE"', smoke: 'grep good "$SITE/page"' };
  const files = {
    ...createConfigFiles(commands),
    ".github/workflows/shipboard-deploy.yml": readTemplate("deploy"),
    page: "good",
  };
  await using fixture = await createRepository(files, { SHIPBOARD_DEPLOY_ENV: "CLOUD=open-sesame\nREGION=eu" });

  const run = fixture.deploy(fixture.maintainer.push({ page: "bad" }));
  await fixture.actions.waitUntilIdle();

  expect(listConclusions(run), getLog(run)).toEqual(["success", "failure", "success"]);
  expect(await readFile(join(fixture.site, "page"), "utf8")).toBe("good");
  expect(getLog(run)).toContain("Logging in with ***");
  expect(getLog(run)).not.toContain("open-sesame");
  expect(getLog(run)).not.toContain("could not be uploaded");
});

test.concurrent("the custom template rolls back a run that is cancelled in a custom step", async () => {
  const withoutCloud = readTemplate("deploy-custom")
    .replace(/uses: aws-actions.*\n.*/, "run: echo Logged in")
    .replace("./deploy.sh", "sh deploy.sh");
  await using fixture = await createRepository({
    ...createConfigFiles({ smoke: 'grep good "$SITE/page"' }),
    ".github/workflows/shipboard-deploy.yml": withoutCloud,
    "deploy.sh": 'echo "good $SHIPBOARD_KIND" > "$SITE/page"',
  });

  const run = fixture.deploy(fixture.maintainer.push({ "deploy.sh": 'echo half > "$SITE/page"; sleep 60' }));
  await vi.waitUntil(() => existsSync(join(fixture.site, "page")) || !fixture.actions.busy, 50_000);
  fixture.actions.cancel(run);
  await fixture.actions.waitUntilIdle();

  expect(listConclusions(run), getLog(run)).toEqual(["success", "cancelled", "success"]);
  expect(await readFile(join(fixture.site, "page"), "utf8")).toBe("good rollback\n");
});

test.concurrent("the relay wakes the dispatcher after a push to the default branch", async () => {
  await using fixture = await createRepository({
    ".github/workflows/shipboard-relay.yml": readTemplate("relay"),
    ".github/workflows/shipboard-dispatch.yml": readTemplate("dispatch").replace("  shipboard:\n", "$&    if: false\n"),
  });

  fixture.maintainer.push({ page: "new" });
  await fixture.actions.waitUntilIdle();

  expect(fixture.actions.runs.map(({ workflowName, event, conclusion }) => [workflowName, event, conclusion])).toEqual([
    ["Shipboard relay", "push", "success"],
    ["Shipboard dispatch", "workflow_dispatch", "skipped"],
  ]);
});
