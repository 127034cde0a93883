import { expect, test } from "vitest";
import { createCheckRun } from "../../../src/emulator/github/index.ts";
import { pushRef } from "../../../src/emulator/github/model/pushes.ts";
import { createSimulator, failureMarkers, HOUR, MINUTE, SECOND, type Simulator } from "../../support/simulator.ts";
import { beforeDeploy, createSimulatorWithDeploy, deploy } from "../deploy/support.ts";
import {
  createCardWithFiles,
  createRequiredCheckRule,
  createSimulatorWithCards,
  getCommentText,
  reportStatus,
} from "../merge/support.ts";
import { CI_PATH, createWorkflow, getHeadSha, getTree, LABEL_PATH, READY_TYPES } from "./support.ts";

const shortTimeouts = { ci: { "start-within": "1m", "finish-within": "3m" } };
const skipsDrafts = { if: "!github.event.pull_request.draft" };
const labelWorkflow = { [LABEL_PATH]: createWorkflow({ pull_request: {} }, "label") };
const passLabelJob = ({ check }: { check: string }) => (check === "label" ? { passes: true } : undefined);

/** Calls `handleHead` once for each head of each pull request. */
function subscribeToHeads(simulator: Simulator, handleHead: (sha: string) => void): void {
  const seen = new Set<string>();
  simulator.github.subscribe(() => {
    for (const { pull } of simulator.listPulls()) {
      if (seen.has(pull.headSha)) continue;
      seen.add(pull.headSha);
      handleHead(pull.headSha);
    }
  });
}

test("a card does not merge before its `ready_for_review` run, which appears after 5 s", async () => {
  const simulator = createSimulator({
    config: { approve: "before-deploy", deploy },
    files: {
      [CI_PATH]: createWorkflow({ pull_request: { types: READY_TYPES } }, "test", skipsDrafts),
      ...labelWorkflow,
    },
    ci: passLabelJob,
  });
  simulator.deliver = (event, deliver) =>
    event.action === "ready_for_review" ? void simulator.clock.sleep(5 * SECOND).then(deliver) : deliver();
  const card = simulator.addCard(createCardWithFiles({ "a.ts": failureMarkers.ci }));
  await simulator.runUntilIdle();
  expect(simulator.readFiles()["a.ts"] ?? "").not.toContain(failureMarkers.ci);
  expect(simulator.listSteps(card)).toContain("fix");
});

test("CI that skips drafts and ignores `ready_for_review` is started by a commit with the same tree", async () => {
  const testedHeads: string[] = [];
  const [simulator, card] = await createSimulatorWithCards(
    {
      files: { [CI_PATH]: createWorkflow({ pull_request: {} }, "test", skipsDrafts), ...labelWorkflow },
      ci: ({ check, head }) => void (check === "test" && testedHeads.push(head)),
    },
    {},
  );
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(testedHeads).toEqual([getHeadSha(simulator, card)]);
  expect(getTree(simulator, simulator.listRuns("ci")[0]?.headSha)).toBe(getTree(simulator, testedHeads[0]));
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
});

test("a required check that only `ready_for_review` starts reports on each head", async () => {
  const [simulator, card] = await createSimulatorWithCards(
    {
      rules: [createRequiredCheckRule("review")],
      files: {
        ".github/workflows/review.yml": createWorkflow({ pull_request: { types: ["ready_for_review"] } }, "review"),
      },
    },
    { fix: [{ files: { "a.ts": "2" } }], ...createCardWithFiles({ "a.ts": "1" }) },
  );
  simulator.maintainer.comment(card, "/agent Change it.");
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expect(simulator.getColumnHistory(card)).not.toContain("Blocked");
  expect(simulator.readFiles()["a.ts"]).toBe("2");
});

test("one neutral check is not green CI", async () => {
  const simulator = createSimulator({ ciJobs: [], config: { approve: "before-deploy", deploy, ...shortTimeouts } });
  subscribeToHeads(simulator, (sha) =>
    createCheckRun(
      simulator.repo,
      { name: "Redirects", sha, suiteId: 9, conclusion: "neutral" },
      simulator.maintainer.caller,
    ),
  );
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(simulator.listWrites("merge")).toEqual([]);
  expect(getCommentText(simulator, card)).toMatch(/skipped, neutral or ignored \(`Redirects`\)/);
});

test("a fast green workflow does not substitute for one whose run is created late", async () => {
  const simulator = createSimulator({
    config: { approve: "before-deploy", deploy },
    files: { [CI_PATH]: createWorkflow({ push: {} }, "test"), ...labelWorkflow },
    ci: passLabelJob,
  });
  simulator.deliver = (event, deliver) =>
    event.name === "push" ? void simulator.clock.sleep(2 * MINUTE).then(deliver) : deliver();
  const card = simulator.addCard(createCardWithFiles({ "a.ts": failureMarkers.ci }));
  await simulator.runUntil(() => simulator.listSteps(card).includes("fix") || simulator.listWrites("merge").length > 0);
  expect(simulator.listWrites("merge")).toEqual([]);
});

test("an external check of a recent pull request is awaited, and one that has gone is awaited only once", async () => {
  const simulator = createSimulator({ config: { ci: { "start-within": "2m" } } });
  simulator.maintainer.push({ "other.ts": "1" }, { branch: "earlier" });
  const earlier = simulator.maintainer.openPull({ head: "earlier", title: "Earlier" });
  reportStatus(simulator, earlier.pull.headSha, "buildkite", "success");
  reportStatus(simulator, earlier.pull.headSha, "retired", "success");
  const states = ["failure", "success", "success"] as const;
  const heads: string[] = [];
  subscribeToHeads(simulator, (sha) => {
    if (sha === earlier.pull.headSha) return;
    const state = states[heads.push(sha) - 1] ?? "failure";
    void simulator.clock.sleep(90 * SECOND).then(() => reportStatus(simulator, sha, "buildkite", state));
  });
  const card = simulator.addCard({ ...createCardWithFiles({ "a.ts": "1" }), fix: [{ files: { "a.ts": "2" } }] });
  await simulator.runUntilIdle();
  expect(simulator.getColumnHistory(card).slice(-3)).toEqual(["Fixing", "Verifying", "Awaiting approval"]);
  expect(simulator.getColumnHistory(card).filter((column) => column === "Awaiting approval")).toHaveLength(1);
  expect(simulator.getPull(card).body).toContain("`retired` reported before");
  expect(simulator.getLedger(card).work.ciState.vanishedChecks).toEqual(["retired"]);
});

test("CI that turns red while the card awaits approval goes to the fixer", async () => {
  const [simulator, card] = await createSimulatorWithCards({ config: shortTimeouts }, {});
  reportStatus(simulator, getHeadSha(simulator, card), "outside", "failure");
  await simulator.runUntilIdle();
  expect(simulator.listOrders(card)[3]?.findings).toMatchObject([{ origin: "outside" }]);
});

test("CI that turns green after `finish-within` unblocks the card, unless a person has cancelled it", async () => {
  const simulator = createSimulator({
    config: { ...shortTimeouts, limits: { parallel: 2 } },
    ci: () => ({ durationMs: HOUR }),
  });
  const [card, cancelled] = [simulator.addCard({ title: "One" }), simulator.addCard({ title: "Two" })];
  await simulator.runUntil(() => [card, cancelled].every((one) => simulator.getColumn(one) === "Blocked"));
  simulator.maintainer.comment(cancelled, "/agent cancel");
  await simulator.runUntilIdle();
  await simulator.runUntilIdle();
  expect([card, cancelled].map(simulator.getColumn)).toEqual(["Awaiting approval", "Blocked"]);
});

test("where path filters leave no check, the local checks stand in, and the pull request says so", async () => {
  const files = { [CI_PATH]: createWorkflow({ pull_request: { "paths-ignore": ["**.md"] } }, "test") };
  const [simulator, card] = await createSimulatorWithCards(
    { files },
    createCardWithFiles({ "guide/usage.md": "Usage" }),
  );
  expect(simulator.getPull(card).body).toContain("The local checks stand in");
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
  expect(simulator.listRuns("ci")).toEqual([]);
});

test("a path-filtered `push` workflow runs on the final tree, though the last push changed none of its paths", async () => {
  const files = { [CI_PATH]: createWorkflow({ push: { paths: ["a.ts"] } }, "test") };
  const [simulator, card] = await createSimulatorWithCards({ files }, createCardWithFiles({ "a.ts": "1" }));
  simulator.maintainer.push({ "notes.txt": failureMarkers.ci }, { branch: simulator.getPull(card).pull.head });
  await simulator.runUntil(() => simulator.listSteps(card).includes("fix"));
  expect(simulator.listOrders(card).at(-1)?.findings).toMatchObject([{ origin: "test" }]);
  expect(simulator.readFiles(getHeadSha(simulator, card))).toMatchObject({
    "a.ts": "1",
    "notes.txt": failureMarkers.ci,
  });
});

test("a run whose event was dropped is triggered again; after a second loss `resume` triggers it once more", async () => {
  const simulator = createSimulator({ config: shortTimeouts });
  let remainingDropCount = 2;
  simulator.deliver = (event, deliver) => {
    const startsCi = event.name === "pull_request" && ["opened", "synchronize"].includes(event.action ?? "");
    if (!startsCi || remainingDropCount-- <= 0) deliver();
  };
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(getCommentText(simulator, card)).toContain("`ci.yml` did not run");
  simulator.maintainer.comment(card, "/agent resume");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
});

test("a disabled workflow is not expected", async () => {
  const simulator = createSimulator({ files: labelWorkflow });
  simulator.actions.disabledWorkflows.add(LABEL_PATH);
  const card = simulator.addCard();
  await simulator.runUntilIdle({ timeoutMs: 2 * MINUTE });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a run that its concurrency group superseded is neither awaited nor run again", async () => {
  const concurrency = { group: `\${{ github.head_ref || github.ref_name }}`, "cancel-in-progress": true };
  const files = { [CI_PATH]: createWorkflow({ push: {}, pull_request: {} }, "test", {}, { concurrency }) };
  const [simulator, card] = await createSimulatorWithCards({ files }, {});
  simulator.maintainer.comment(card, "/agent Add a comment.");
  await simulator.runUntilIdle();
  expect(simulator.listRuns("ci").map(({ conclusion }) => conclusion)).toContain("cancelled");
  expect(simulator.listWrites("rerun")).toEqual([]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test.for(["failed", "cancelled"])("a person's %s `workflow_dispatch` run is not run again", async (conclusion) => {
  const attempts: number[] = [];
  const [simulator, card] = await createSimulatorWithDeploy(
    {
      ...beforeDeploy,
      files: { ".github/workflows/migrate.yml": createWorkflow({ workflow_dispatch: {} }, "migrate") },
      ci: ({ check, attempt }) => {
        if (check !== "migrate") return undefined;
        attempts.push(attempt);
        return { passes: false, durationMs: 5 * MINUTE };
      },
    },
    {},
  );
  const run = simulator.actions.dispatch({ workflow: "migrate.yml", by: simulator.maintainer.caller, inputs: {} });
  await simulator.advanceTime(20 * SECOND);
  if (conclusion === "cancelled") simulator.actions.cancel(run);
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expect(attempts).toEqual([1]);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a red run of another branch at the same commit is not the default branch's CI", async () => {
  const files = { [CI_PATH]: createWorkflow({ pull_request: {}, push: {} }, "test") };
  const ci = ({ branch }: { branch: string }) => ({ passes: branch !== "experiment" });
  const [simulator, card] = await createSimulatorWithDeploy({ ...beforeDeploy, files, ci }, {});
  pushRef(simulator.repo, simulator.maintainer.caller, "refs/heads/experiment", simulator.getBranchSha() ?? null);
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expect(simulator.listWrites("rerun")).toEqual([]);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("`action_required` goes to a person, and the card goes on once the check passes", async () => {
  const simulator = createSimulator();
  const reportDco = (sha: string, conclusion: "success" | "action_required") =>
    createCheckRun(simulator.repo, { name: "DCO", sha, suiteId: 9, conclusion }, simulator.maintainer.caller);
  subscribeToHeads(simulator, (sha) => reportDco(sha, "action_required"));
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Blocked");
  expect(getCommentText(simulator, card)).toMatch(/`DCO` needs a person.*sign-off/);

  reportDco(getHeadSha(simulator, card), "success");
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.listSteps(card)).not.toContain("fix");
});
