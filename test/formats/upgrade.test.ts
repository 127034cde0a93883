// The current code takes over each repository that an earlier release left, and brings its cards to their end.
import { expect, test } from "vitest";
import type { Issue } from "../../src/emulator/github/index.ts";
import { HOUR, type Simulator } from "../support/simulator.ts";
import { RECORDINGS, restoreRepository } from "./restore-repository.ts";

type UserAction = (simulator: Simulator, card: Issue) => unknown;
type UpgradeCase = {
  /** The columns of the cards once the new dispatcher is idle, before any user action. */
  columns: string[];
  /** Applied in order to the first card, each followed by the dispatcher. */
  actions?: UserAction[];
  /** Every agent step that runs after the upgrade. A finished step must not run again. */
  steps?: string[];
  /** The kinds of the deploy commands that run after the upgrade. */
  deploys?: string[];
  /** Default: every card is Done. */
  finalColumns?: string[];
};

const postComment =
  (body: string): UserAction =>
  (simulator, card) =>
    simulator.maintainer.comment(card, body);
const unfreezeDeploys: UserAction = (simulator) => simulator.runOverride("unfreeze");
const moveToToDo: UserAction = (simulator, card) => simulator.maintainer.move(card, "To-Do");
const approveWaitingCards: UserAction = (simulator) => {
  for (const card of listCards(simulator))
    if (simulator.getColumn(card) === AWAITING) simulator.maintainer.comment(card, "/agent approve");
};
const startDrafts: UserAction = (simulator) => {
  for (const card of listCards(simulator).slice(1)) simulator.maintainer.move(card, "To-Do");
};
const resumeCard = postComment("/agent resume");
const answerQuestion = postComment("/agent The home page.");

const listCards = (simulator: Simulator): Issue[] =>
  [...simulator.repo.issues.values()].filter((issue) => issue.pull === null && issue !== simulator.controlIssue);

const AWAITING = "Awaiting approval";
const ALL_STEPS = ["plan", "build", "verify"];
const TWO_CARDS = [...ALL_STEPS, ...ALL_STEPS];
const awaiting = { columns: [AWAITING], actions: [approveWaitingCards] };
const deployed = { columns: ["Done"], deploys: ["deploy"] };
const blocked = { columns: ["Blocked"], actions: [resumeCard, approveWaitingCards] };
const asked = { columns: ["Blocked"], actions: [answerQuestion, approveWaitingCards], steps: ALL_STEPS };
const reverted = { columns: ["Draft"], finalColumns: ["Draft"], deploys: ["deploy"] };
const drafted = {
  columns: ["Draft", "Draft", "Draft"],
  actions: [startDrafts, approveWaitingCards, approveWaitingCards],
};
const together = { columns: [AWAITING, "Merging", "Merging"], actions: [approveWaitingCards], deploys: ["deploy"] };

/** The three recordings of the first of `steps`. After `-result-uploaded`, that step has already run. */
const createStepCases = (steps: string[], base: UpgradeCase = awaiting) => ({
  [`${steps[0]}-no-order`]: { ...base, steps },
  [`${steps[0]}-order-uploaded`]: { ...base, steps },
  [`${steps[0]}-result-uploaded`]: { ...base, steps: steps.slice(1) },
});

const CASES: Record<string, UpgradeCase> = {
  ...createStepCases(["enrich", ...ALL_STEPS]),
  ...createStepCases(ALL_STEPS),
  ...createStepCases(["build", "verify"]),
  ...createStepCases(["verify"]),
  ...createStepCases(["fix", "verify"]),
  ...createStepCases(["triage", "fix", "verify"]),
  ...createStepCases(["split", ...TWO_CARDS], drafted),
  ...createStepCases(["audit", ...ALL_STEPS], { ...drafted, columns: ["Draft", "Draft"] }),
  "awaiting-ci": awaiting,
  "ci-rerun": awaiting,
  "awaiting-approval": { ...awaiting, deploys: ["deploy"] },
  "awaiting-approval-personal-token": awaiting,
  "awaiting-manual-tests": { columns: [AWAITING], actions: [postComment("/agent pass"), approveWaitingCards] },
  "awaiting-plan-approval": {
    columns: ["Planning"],
    actions: [(simulator, card) => simulator.maintainer.label(card, "approved"), approveWaitingCards],
    steps: ["build", "verify"],
  },
  merging: deployed,
  "merged-not-recorded": deployed,
  batch: { ...deployed, columns: ["Done", "Done", "Done"] },
  "batch-half-merged": { ...deployed, columns: ["Done", "Done", "Done"] },
  "deploy-order-uploaded": deployed,
  "deploy-finished": { columns: ["Done"] },
  "deploy-frozen": { ...deployed, columns: ["Deploying"], actions: [unfreezeDeploys] },
  "merged-awaiting-approval": { ...awaiting, deploys: ["deploy"] },
  "deploy-failed-not-recorded": { ...awaiting, steps: ["fix", "verify"], deploys: ["deploy"] },
  "deploy-failed": { ...awaiting, deploys: ["deploy"] },
  "deploy-failed-two-cards": { ...awaiting, columns: ["Deploying", AWAITING], deploys: ["deploy"] },
  done: { ...reverted, columns: ["Done"], actions: [postComment("/agent revert")] },
  "blocked-question": asked,
  "blocked-failure": { ...blocked, steps: ["build", "verify"] },
  "blocked-fix-loop": { ...blocked, steps: ["fix", "verify"] },
  "blocked-no-ci": {
    columns: ["Blocked"],
    actions: [
      (simulator) =>
        simulator.maintainer.push({
          ".github/shipboard.yml": JSON.stringify({
            ...JSON.parse(simulator.readFiles()[".github/shipboard.yml"]),
            ci: false,
          }),
        }),
      resumeCard,
      approveWaitingCards,
    ],
  },
  "blocked-red-ci": { ...blocked, steps: ["fix", "verify"] },
  "blocked-rejected-key": { ...blocked, steps: ALL_STEPS },
  "blocked-untrusted": { ...blocked, actions: [postComment("/agent go"), approveWaitingCards], steps: ALL_STEPS },
  "usage-limit": {
    columns: ["Building"],
    actions: [(simulator) => simulator.advanceTime(6 * HOUR), approveWaitingCards],
    steps: ["build", "verify"],
  },
  cancelled: blocked,
  "dragged-away": { columns: ["Draft"], actions: [moveToToDo, approveWaitingCards], steps: ["build", "verify"] },
  "dragged-away-blocked": { columns: ["Draft"], actions: [moveToToDo, approveWaitingCards], steps: ALL_STEPS },
  "dragged-away-merged": {
    columns: ["Draft"],
    actions: [moveToToDo, unfreezeDeploys, approveWaitingCards],
    deploys: ["deploy"],
  },
  "revert-preparing": reverted,
  "revert-merging": reverted,
  "revert-deploying": reverted,
  "revert-finished": { ...deployed, columns: ["Draft"], actions: [moveToToDo, approveWaitingCards], steps: ALL_STEPS },
  "milestone-drafts-pending": { ...drafted, steps: TWO_CARDS },
  "milestone-drafts": { ...drafted, steps: TWO_CARDS },
  "milestone-child-building": { ...together, steps: ["verify", "verify"] },
  "milestone-child-merging": { ...together, steps: [...ALL_STEPS, "verify"] },
  "milestone-awaiting-approval": together,
  "pending-comment": asked,
  "posted-comment": asked,
  "pending-override": deployed,
  "dry-run": { columns: ["Draft"], finalColumns: ["Draft"], steps: ["verify"] },
};

test("every recording has a case", () => {
  expect(Object.keys(RECORDINGS).toSorted()).toEqual(Object.keys(CASES).toSorted());
});

test.for(Object.entries(CASES))("finishes the cards of the recording %s", async ([name, expected]) => {
  const simulator = restoreRepository(name);
  const [card] = listCards(simulator);
  const listColumns = () => listCards(simulator).map(simulator.getColumn);
  const finding = { file: "src/pay.ts", line: 1, blocking: true, text: "Rounds down." };
  const pass = { role: "bug-reviewer", area: "src/", findings: [finding], notReviewed: [], cutShort: null };
  simulator.setScript(card, { audit: [{ audit: { passes: [pass] } }] });

  await simulator.runUntilIdle();
  const columns = listColumns();
  for (const applyAction of expected.actions ?? []) {
    await applyAction(simulator, card);
    await simulator.runUntilIdle();
  }

  expect({
    columns,
    finalColumns: listColumns(),
    steps: simulator.claimedOrders.map(({ order }) => order.step),
    deploys: simulator.releases.map(({ kind }) => kind),
  }).toEqual({
    columns: expected.columns,
    finalColumns: expected.finalColumns ?? expected.columns.map(() => "Done"),
    steps: expected.steps ?? [],
    deploys: expected.deploys ?? [],
  });
  expect(simulator.failures).toEqual([]);
  expect(simulator.logText).not.toMatch(/Warning|restored from its copy/);
  expect(simulator.control.freeze).toBeNull();
  for (const issue of listCards(simulator)) {
    const bodies = simulator.listComments(issue);
    expect(bodies).toEqual([...new Set(bodies)]);
    expect(simulator.listLedgerComments(issue).length).toBeLessThanOrEqual(1);
  }
});

test("does not deploy a merged card that was taken out of the pipeline before the upgrade", async () => {
  const simulator = restoreRepository("dragged-away-merged");
  simulator.runOverride("unfreeze");
  await simulator.runUntilIdle();
  const [card] = listCards(simulator);
  expect(simulator.releases.map(({ sha }) => sha)).not.toContain(simulator.getLedger(card).merges[0].sha);
});

test("shows the reason of a card that was blocked before the upgrade", async () => {
  const simulator = restoreRepository("blocked-failure");
  await simulator.runUntilIdle();
  expect(simulator.getStatus(listCards(simulator)[0])).toContain("The agent crashed.");
});
