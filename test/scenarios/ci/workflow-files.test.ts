import { expect, test } from "vitest";
import type { Check } from "../../../src/domain/resources.ts";
import { getCiStatus } from "../../../src/reconciler/ci/status.ts";
import { createSimulatorWithCards, getCommentText } from "../merge/support.ts";
import { createWorkflow } from "./support.ts";

test.for([
  ["preview.yml", "Awaiting approval"],
  [".github/workflows/preview.yml", "Awaiting approval"],
  ["pre*", "Blocked"],
])("with `ci.ignore: [%s]`, a failing job of preview.yml leaves the card in %s", async ([pattern, column]) => {
  const files = { ".github/workflows/preview.yml": createWorkflow({ pull_request: {} }, "upload") };
  const [simulator, card] = await createSimulatorWithCards(
    { files, config: { ci: { ignore: [pattern] } }, ci: ({ check }) => ({ passes: check !== "upload" }) },
    {},
  );
  expect(simulator.getColumn(card)).toBe(column);
});

test.for([
  ["", true],
  ["# ", false],
] as const)("an unparsable workflow with a secret after the prefix %j holds CI: %s", async ([prefix, isHeld]) => {
  const text = `on:\n  push:\n    branches: [\n"**"\n]\n${prefix}env: { TOKEN: "\${{ secrets.NPM_TOKEN }}" }\n`;
  const [simulator, card] = await createSimulatorWithCards({ files: { ".github/workflows/publish.yml": text } }, {});
  expect(/CI is held[\s\S]*publish\.yml: \(invalid YAML\)/.test(getCommentText(simulator, card))).toBe(isHeld);
});

test.for([
  ["passed", "test (26)", "passed"],
  ["skipped", "test", "failed"],
] as const)("if another run has %s a cancelled job, as `%s`, the CI status is %s", ([state, name, expected]) => {
  const createCheck = (name: string, state: Check["state"], run: number): Check => ({
    name,
    state,
    isActionRequired: false,
    url: null,
    summary: "",
    job: {
      id: run,
      run,
      attempt: 1,
      workflow: "ci.yml",
      event: run === 1 ? "push" : "pull_request",
      branch: "card",
      isCancelled: run === 1,
      canRerun: true,
      updatedAt: 0,
    },
  });
  const checks = [
    createCheck("test (26)", "failed", 1),
    createCheck("title", "passed", 2),
    createCheck(name, state, 2),
  ];
  const expectedChecks = { runs: [], isPathFiltered: false, wholeDiffWorkflows: [], externalChecks: [] };
  const status = getCiStatus(
    { sha: "a".repeat(40), branch: "card", isTip: true, checks, expected: expectedChecks },
    { settings: { ignore: [], startWithin: 0 }, required: [], since: 0, now: 0 },
  );
  expect(status.kind).toBe(expected);
});
