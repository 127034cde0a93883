import { expect, onTestFinished, test } from "vitest";
import { labels } from "../../../src/domain/names.ts";
import { LocalGitHub } from "../../../src/emulator/github/index.ts";
import { CardRegistry } from "../../../src/rehearsal/scenario/card-registry.ts";
import type { RehearsalEnvironment } from "../../../src/rehearsal/scenario/environment.ts";
import { runSteps } from "../../../src/rehearsal/scenario/run-steps.ts";
import { Scenario, type ScenarioInput } from "../../../src/rehearsal/scenario/scenario.ts";
import { createTemporaryDirectory } from "../../../src/sandbox/paths.ts";

/** Runs without runners. `pipeline` is called instead of each scheduled tick. */
async function runScenario(
  story: ScenarioInput["story"],
  pipeline: (environment: RehearsalEnvironment) => void = () => {},
) {
  const scratch = await createTemporaryDirectory();
  onTestFinished(() => scratch[Symbol.asyncDispose]());
  const github = new LocalGitHub({ gitDir: `${scratch.path}/git`, roles: { maintainer: "write", stranger: "read" } });
  github.board.writers.add("maintainer");
  const environment = {
    ...{ scenario: Scenario.parse({ story }), settings: { columns: {} }, github, registry: new CardRegistry() },
    ...{ model: { runs: [], requests: [] }, stop: new AbortController().signal },
    actions: { busy: false, tick: () => pipeline(environment) },
  } as unknown as RehearsalEnvironment;
  await runSteps(environment, () => {});
  return environment;
}

function writeIssues({ github }: RehearsalEnvironment) {
  if (github.repo.issues.size > 0) return;
  const writer = github.as("maintainer");
  const [milestone] = github.repo.milestones.values();
  const planned = ["core", "fix-1", "audit-x", "core"].map((id) => ({ body: `<!-- shipboard:issue ${id} -->\nText` }));
  for (const fields of [{ labels: [labels.milestone] }, ...planned, {}]) {
    writer.addToBoard(writer.createIssue({ title: "Title", milestone, ...fields }), "Draft");
  }
}

test("the issues that the pipeline creates for a milestone become the scenario's cards, with their turns", async () => {
  const issues = [{ id: "core", title: "Core", model: { implementer: [{ run: "one" }] } }];
  const cards = { "fix-1": { fixer: [{ run: "two" }] } };
  const { registry } = await runScenario(
    [
      { milestone: { id: "m", model: { "milestone-planner": [{ issues }] }, cards } },
      { wait: { card: "audit-x", column: "Draft" } },
      { move: { card: "core", to: "To-Do" } },
      { card: { id: "mine", title: "Mine", milestone: "m" } },
      { milestone: { id: "m", state: "closed" } },
    ],
    writeIssues,
  );

  expect([...registry.cards.keys()]).toEqual(["m", "core", "fix-1", "audit-x", "core-5", "mine"]);
  expect(registry.getCard("core").item.path).toEqual(["Draft", "To-Do"]);
  expect([1, 2, 3, 4].map((number) => registry.findByNumber(number)?.script)).toMatchObject([
    { "milestone-planner": [{ issues }] },
    issues[0]?.model,
    cards["fix-1"],
    {},
  ]);
  expect(registry.getCard("mine").item.content).toMatchObject({ milestone: { title: "m", state: "closed" } });
});

test("waiting for a card that is never created lists the existing ones", async () => {
  const story = [{ milestone: { id: "m" } }, { wait: { card: "fix-2", column: "Draft" } }];
  await expect(runScenario(story, writeIssues)).rejects.toThrow('no card "fix-2"; the board has m, core, fix-1');
});

test("no step runs in the same second as an outsider's comment", async () => {
  const { github } = await runScenario([
    { card: { id: "a", title: "A" } },
    { comment: { card: "a", body: "First", by: "stranger" } },
    { comment: { card: "a", body: "Second" } },
  ]);
  const [first, second] = github.repo.issues.get(1)?.comments ?? [];
  expect(Date.parse(second?.createdAt ?? "")).toBeGreaterThan(Date.parse(first?.createdAt ?? ""));
});
