import { expect, test } from "vitest";
import { createSimulator, failureMarkers, type Simulator } from "../../support/simulator.ts";
import { deploy } from "../deploy/support.ts";
import { createCardWithFiles, createSimulatorWithCards, getCommentText, listBatchPulls } from "../merge/support.ts";
import { createPlannedMilestone, startCards, TOGETHER } from "../milestones/support.ts";
import {
  CI_PATH,
  createWorkflow,
  getHeadSha,
  getTree,
  listDefaultBranchMessages,
  READY_TYPES,
  WITH_SECRET,
} from "./support.ts";

const onPullAndMain = { pull_request: { types: [...READY_TYPES, "edited"] }, push: { branches: ["main"] } };
const files = { [CI_PATH]: createWorkflow(onPullAndMain, "test", WITH_SECRET) };

const listCardRuns = (simulator: Simulator) =>
  simulator.listRuns("ci").filter(({ headBranch }) => headBranch.startsWith("shipboard/"));

test.for(["squash", "merge", "rebase"])(
  "one approval starts the held CI, and no marker survives a %s",
  async (method) => {
    const rules = [
      { type: "pull_request", parameters: { required_approving_review_count: 0, allowed_merge_methods: [method] } },
    ] as const;
    const [simulator, card] = await createSimulatorWithCards({ files, rules: [...rules] }, {});
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
    expect(listCardRuns(simulator)).toEqual([]);
    expect(getCommentText(simulator, card)).toContain("the secret `NPM_TOKEN`, in `ci.yml: test`");
    expect(simulator.getPull(card).body).toContain("CI is held");
    const approvedTree = getTree(simulator, getHeadSha(simulator, card));

    await simulator.approve(card);
    expect(simulator.getColumn(card)).toBe("Done");
    expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
    expect(listCardRuns(simulator).map(({ headSha }) => getTree(simulator, headSha))).toContain(approvedTree);
    expect(listDefaultBranchMessages(simulator).join("\n")).not.toContain("[skip ci]");
    expect(simulator.listRuns("ci").at(-1)).toMatchObject({ event: "push", headSha: simulator.getBranchSha() });
  },
);

test("the fix for CI that is red after the approval is held until a new approval", async () => {
  const [simulator, card] = await createSimulatorWithCards(
    { files },
    { ...createCardWithFiles({ "a.ts": failureMarkers.ci }), fix: [{ files: { "a.ts": "fixed" } }] },
  );
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(listCardRuns(simulator).filter(({ headSha }) => simulator.readFiles(headSha)["a.ts"] === "fixed")).toEqual([]);
  await simulator.approve(card);
  expect(simulator.readFiles()["a.ts"]).toBe("fixed");
});

test("a held card that is behind its base needs one round of CI, and keeps a person's commit", async () => {
  const onPull = { [CI_PATH]: createWorkflow({ pull_request: {} }, "test", WITH_SECRET) };
  const [simulator, card] = await createSimulatorWithCards({ files: onPull }, {});
  const ownCommit = simulator.maintainer.push({ "own.ts": "1" }, { branch: simulator.getPull(card).pull.head });
  simulator.maintainer.push({ "other.ts": "1" });
  await simulator.runUntilIdle();
  const runCount = listCardRuns(simulator).length;
  await simulator.approve(card);
  expect(listCardRuns(simulator)).toHaveLength(runCount + 1);
  expect(simulator.readFiles()).toMatchObject({ "own.ts": "1", "other.ts": "1" });
  expect(simulator.repo.git.listCommitsBetween(null, getHeadSha(simulator, card))).toContain(ownCommit);
});

test("where branch rules forbid force pushes, the release is a fast-forward and the squash drops the markers", async () => {
  const [simulator, card] = await createSimulatorWithCards({ files }, {});
  simulator.repo.rules.set(simulator.getPull(card).pull.head, [{ type: "non_fast_forward" }]);
  const heldHead = getHeadSha(simulator, card);
  await simulator.approve(card);
  expect(simulator.repo.git.getCommit(getHeadSha(simulator, card))?.parents).toEqual([heldHead]);
  expect(simulator.getColumn(card)).toBe("Done");
  expect(listDefaultBranchMessages(simulator).join("\n")).not.toContain("[skip ci]");
});

test("the release starts a `push` workflow with a path filter, also after a crash between its two pushes", async () => {
  const filtered = { [CI_PATH]: createWorkflow({ push: { paths: ["a.ts"] } }, "test", WITH_SECRET) };
  const [simulator, card] = await createSimulatorWithCards({ files: filtered }, createCardWithFiles({ "a.ts": "1" }));
  expect(listCardRuns(simulator)).toEqual([]);
  simulator.injectCrash({ after: "push" });
  await simulator.approve(card);
  await simulator.runUntilIdle();
  expect(listCardRuns(simulator).map(({ headSha }) => simulator.readFiles(headSha)["a.ts"])).toEqual(["1"]);
  expect(simulator.getColumn(card)).toBe("Done");
  expect(simulator.listSteps(card)).toEqual(["plan", "build", "verify"]);
});

test("a batch holds only approved cards, and its CI runs", async () => {
  const [simulator, first, second, third] = await createSimulatorWithCards(
    { files },
    createCardWithFiles({ "a.ts": "1" }),
    createCardWithFiles({ "b.ts": "1" }),
    createCardWithFiles({ "c.ts": "1" }),
  );
  await simulator.approve(first, second);
  expect([first, second, third].map(simulator.getColumn)).toEqual(["Done", "Done", "Awaiting approval"]);
  expect(listBatchPulls(simulator).length).toBeLessThanOrEqual(1);
  expect(simulator.listRuns("ci").filter(({ headSha }) => "c.ts" in simulator.readFiles(headSha))).toEqual([]);
});

test("a revert is approved by its command, so its CI is not held", async () => {
  const [simulator, card] = await createSimulatorWithCards({ files }, createCardWithFiles({ "a.ts": "1" }));
  await simulator.approve(card);
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.runUntilIdle();
  expect(simulator.readFiles()).not.toHaveProperty(["a.ts"]);
  expect(listCardRuns(simulator).some(({ headBranch }) => headBranch.includes("revert"))).toBe(true);
});

test("a secret in `ci.allowed-secrets` holds nothing, and adding it ends a hold", async () => {
  const [simulator, card] = await createSimulatorWithCards({ files }, {});
  const config = JSON.parse(simulator.readFiles()[".github/shipboard.yml"] ?? "");
  simulator.maintainer.push({
    ".github/shipboard.yml": JSON.stringify({ ...config, ci: { "allowed-secrets": ["npm_token"] } }),
  });
  await simulator.runUntilIdle();
  expect(listCardRuns(simulator).map(({ headSha, conclusion }) => [headSha, conclusion])).toContainEqual([
    getHeadSha(simulator, card),
    "success",
  ]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.getPull(card).body).not.toContain("CI is held");
});

test.for([
  { token: "app", setting: "read", isHeld: true },
  { token: "pat", setting: "read", isHeld: false },
  { token: "pat", setting: "write", isHeld: true },
] as const)(
  "without `permissions`, a $token token and a $setting default hold CI: $isHeld",
  async ({ token, setting, isHeld }) => {
    const unrestricted = createWorkflow({ pull_request: {} }, "test", {}, { permissions: undefined });
    const simulator = createSimulator({ token, roles: { maintainer: "admin" }, files: { [CI_PATH]: unrestricted } });
    simulator.actions.defaultTokenPermission = setting;
    const card = simulator.addCard();
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
    expect(listCardRuns(simulator).length === 0).toBe(isHeld);
  },
);

test("with `before-deploy`, a default-branch workflow holds the merge until an approver's `/agent go`", async () => {
  const publish = createWorkflow({ push: { branches: ["main"] } }, "publish", WITH_SECRET);
  const [simulator, card] = await createSimulatorWithCards(
    {
      config: { approve: "before-deploy", deploy, approvers: ["maintainer"] },
      roles: { colleague: "write" },
      files: { ".github/workflows/publish.yml": publish },
    },
    {},
  );
  expect(listCardRuns(simulator)).toHaveLength(1);
  expect(getCommentText(simulator, card)).toMatch(/NPM_TOKEN.*publish\.yml.*\/agent go/s);
  simulator.getUser("colleague").comment(card, "/agent go");
  await simulator.runUntilIdle();
  expect(simulator.listWrites("merge")).toEqual([]);

  simulator.maintainer.comment(card, "/agent go");
  await simulator.runUntilIdle();
  expect(simulator.listWrites("merge")).toHaveLength(1);
  expect(simulator.releases).toEqual([]);
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
});

test("a milestone's cards merge on local checks, and its one approval starts CI", async () => {
  const simulator = createSimulator({
    files: { [CI_PATH]: createWorkflow({ pull_request: {}, push: {} }, "test", WITH_SECRET) },
  });
  const { card, issues } = await createPlannedMilestone(simulator, TOGETHER);
  await startCards(simulator, card);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  const listRunsOfCardCode = () =>
    simulator
      .listRuns("ci")
      .filter(({ sha }) => Object.keys(simulator.readFiles(sha)).some((path) => path.startsWith("src/card-")));
  expect(listRunsOfCardCode()).toEqual([]);

  await simulator.approve(card);
  expect([card, ...issues()].map(simulator.getColumn)).toEqual(["Done", "Done", "Done"]);
  expect(listRunsOfCardCode().map(({ event }) => event)).toContain("pull_request");
  expect(listDefaultBranchMessages(simulator).join("\n")).not.toContain("[skip ci]");
});
