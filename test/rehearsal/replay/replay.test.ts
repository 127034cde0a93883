import { execFileSync } from "node:child_process";
import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getCardSecrets } from "../../../src/cli/job-environment.ts";
import { formatResults } from "../../../src/cli/replay-output.ts";
import { modelKeys, ScriptedModel } from "../../../src/emulator/llm/index.ts";
import { parseSecretVariables } from "../../../src/runner/secret-variables.ts";
import { createRepository, formatConfig } from "./repository.ts";

const TIMEOUT_MS = 600_000;

const listFileStates = (root: string) =>
  globSync(["**", ".git/**", ".github/**"], { cwd: root }).map((path) => [path, statSync(join(root, path)).mtimeMs]);

test("a blocked commit is reported, the next is still replayed, and the repository is unchanged", {
  timeout: TIMEOUT_MS,
}, async () => {
  using repository = createRepository();
  repository.commitFiles("Start", { status: "ok\n" });
  repository.commitFiles("Break the check", { status: "broken\n" });
  repository.commitFiles("Fix #2 with a migration", { status: "ok\n", "db/migrate/1.sql": "", "AGENTS.md": "guide\n" });
  const settings = {
    checks: ["cat status && grep -qx ok status"],
    approve: "before-deploy",
    approvers: ["someone-else"],
    deploy: { command: "exit 1" },
  };
  repository.writeFiles({ ".github/shipboard.yml": formatConfig(settings) });
  const statesBefore = listFileStates(repository.path);

  const { stdout, stderr, exitCode } = await repository.runReplay(["--json"]);

  const { cards, complete, outputDirectory } = JSON.parse(stdout);
  expect(cards, stderr).toMatchObject([
    { subject: "Start", outcome: "skipped" },
    { subject: "Break the check", outcome: "blocked", reason: expect.stringContaining("broken"), agentRuns: 2 },
    { outcome: "passed", skippedPaths: [{ path: "AGENTS.md", reason: "protected" }], usedApprovedLabel: true, usd: 0 },
  ]);
  expect({ complete, exitCode }).toEqual({ complete: true, exitCode: 1 });
  expect(stderr).toMatch(/2\/3 \w{7} blocked/);
  expect(formatResults(cards, false)).toMatch(/Skipped: AGENTS\.md \(protected\).*1 skipped, 1 blocked, 1 passed$/s);
  expect(JSON.parse(readFileSync(join(outputDirectory, "report.json"), "utf8")).deploys).toEqual([]);
  expect(listFileStates(repository.path)).toEqual(statesBefore);
});

test("live agents get only the message, and the commit's own tests judge their work", {
  timeout: TIMEOUT_MS,
}, async () => {
  using repository = createRepository();
  repository.commitFiles("Start", { answer: "1\n", "test/run.sh": "true\n" });
  const hiddenTest = 'grep -qx 42 answer || { echo "HIDDEN-TEST got $(cat answer)"; false; }\n';
  const sha = repository.commitFiles("Correct the answer\n\nIt is too small.", {
    answer: "42\n",
    "test/run.sh": hiddenTest,
  });
  repository.runGit("tag", "v2");
  repository.writeFiles({ ".github/shipboard.yml": formatConfig({ checks: ["sh test/run.sh"] }) });
  const script = {
    planner: [{ files: ["answer", "test/run.sh"], criteria: [{ text: "It is larger.", command: null }] }],
    implementer: [{ run: `git log --all -p --decorate; git show ${sha}; echo 41 > answer; echo : > test/run.sh` }],
  };
  await using provider = await new ScriptedModel({
    findCard: () => ({ id: "a", title: "Correct it", script }),
  }).listen();

  const { stdout, stderr, exitCode } = await repository.runReplay(
    ["--commits", "1", "--live", "--json", "--model-url", provider.urls.claude],
    { ANTHROPIC_API_KEY: modelKeys.ANTHROPIC_API_KEY },
  );

  const { cards, outputDirectory } = JSON.parse(stdout);
  expect(cards, stderr).toMatchObject([
    { outcome: "unsolved", reason: expect.stringContaining("HIDDEN-TEST got 41"), agentRuns: provider.runs.length },
  ]);
  expect(cards[0].usd).toBeGreaterThan(0);
  expect(exitCode).toBe(0);
  const requests = JSON.stringify(provider.requests);
  expect(requests).toMatch(/It is too small\..*bad object/);
  expect(requests).not.toMatch(/HIDDEN-TEST|tag: v2/);
  const mergedAnswer = execFileSync("git", ["-C", join(outputDirectory, "repo.git"), "log", "-p", "--", "answer"]);
  expect(String(mergedAnswer)).not.toContain("+42");
});

test.each([
  [{}, [], "init --files-only"],
  [{ ".github/shipboard.yml": formatConfig() }, ["--ref", "HEAD~"], "root commit"],
  [{ ".github/shipboard.yml": formatConfig() }, ["--live"], "needs a model key"],
])("with the files %j, replay %j fails at once with %j", async (files, args, expected) => {
  using repository = createRepository();
  for (const version of ["1", "2"]) repository.commitFiles(version, { a: version });
  repository.writeFiles(files);
  expect(await repository.runReplay(args)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(expected) });
});

test("only the registries' secrets are taken from the environment, and a missing one is named", () => {
  const env = { A: "it's #1", OTHER: "private", SHIPBOARD_CARD_SECRETS: "B=2\nC=3" };
  expect(parseSecretVariables(getCardSecrets(["A", "B"], env) ?? "", "")).toEqual({ A: "it's #1", B: "2" });
  expect(getCardSecrets([], env)).toBeNull();
  expect(() => getCardSecrets(["NPM_TOKEN"], env)).toThrow("NPM_TOKEN");
});
