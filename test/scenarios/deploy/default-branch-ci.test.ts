import { expect, test } from "vitest";
import { MINUTE } from "../../support/simulator.ts";
import {
  createCardWithFiles,
  createSimulatorWithDeploy,
  expectColumns,
  getCommentText,
  listDeploys,
} from "./support.ts";

function createWorkflow(name: string, on: object): Record<string, string> {
  const jobs = { [name]: { "runs-on": "ubuntu-latest", steps: [{ run: "true" }] } };
  return { [`.github/workflows/${name}.yml`]: JSON.stringify({ name, on, permissions: { contents: "read" }, jobs }) };
}

const endToEnd = createWorkflow("e2e", { push: { branches: ["main"], paths: ["src/**"] } });

test("a deploy waits for a job that runs only on the default branch", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({ files: endToEnd }, {});
  simulator.scripts.ci = ({ check }) => (check === "e2e" ? { durationMs: 3 * MINUTE } : undefined);
  const approvedAt = simulator.clock.now();
  await simulator.approve(card);
  expect(listDeploys(simulator)).toEqual(["deploy ok"]);
  expect(simulator.releases[0]?.at).toBeGreaterThan(approvedAt + 3 * MINUTE);
});

test("a deploy does not wait for jobs that its tree has passed in the pull request", async () => {
  const [simulator, card] = await createSimulatorWithDeploy({}, {});
  simulator.scripts.ci = () => ({ durationMs: 3 * MINUTE });
  const approvedAt = simulator.clock.now();
  await simulator.approve(card);
  expect(simulator.releases[0]?.at).toBeLessThan(approvedAt + MINUTE);
});

test("a red job of the default branch holds the deploy, also past a commit that its path filter skips", async () => {
  const [simulator, card, docs] = await createSimulatorWithDeploy(
    { files: endToEnd },
    {},
    createCardWithFiles({ "notes.md": "Hello\n" }),
  );
  simulator.scripts.ci = ({ check, files }) => ({ passes: check !== "e2e" || "src/fix.ts" in files });
  await simulator.approve(card);
  expect(getCommentText(simulator, card)).toContain("`e2e` is red there");
  await simulator.approve(docs);
  expect(simulator.releases).toEqual([]);

  const fix = simulator.maintainer.push({ "src/fix.ts": "1\n" });
  await simulator.runUntilIdle();
  expect(simulator.liveSha).toBe(fix);
  expectColumns(simulator, [card, docs], "Done");
});

test("where CI runs only on pull requests, `unfreeze` still deploys a hotfix", async () => {
  const files = { ".github/workflows/ci.yml": Object.values(createWorkflow("test", { pull_request: {} })).join() };
  const [simulator, card] = await createSimulatorWithDeploy({ files }, {});
  simulator.runOverride("freeze");
  await simulator.approve(card);
  const hotfix = simulator.maintainer.push({ "hotfix.ts": "1\n" });
  simulator.runOverride("unfreeze");
  await simulator.runUntilIdle();
  expect(simulator.releases.map(({ sha }) => sha)).toEqual([hotfix]);
});
