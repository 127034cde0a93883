import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ZERO_USAGE } from "../../src/domain/agents.ts";
import { createMilestoneState } from "../../src/domain/milestone-state.ts";
import { createRepositoryState } from "../../src/domain/repository-state.ts";
import { computeSpecDigest } from "../../src/reconciler/milestone/directive.ts";
import { reconcile } from "../../src/reconciler/reconcile.ts";
import {
  createBranch,
  createComment,
  createDeploy,
  createMerge,
  createPull,
  createSnapshot,
  dragTo,
  EARLIER,
  HEAD,
  MERGED,
  NOW,
  PUSHED,
  TIP,
  TREE,
} from "./snapshot.ts";

const enterStep = (step) => ({ kind: "step", step, reason: null, notBefore: 0 });
const comment = (body, author?) => ({ comments: [createComment(body, author)] });
const deploys = { deploy: { command: "./deploy.sh" } };
const mergedPull = createPull({ state: "merged", merge: { sha: MERGED, by: "shipboard[bot]", at: NOW } });
const justMerged = { pull: mergedPull, branch: null, merged: { tree: TREE, headTree: TREE } };

const verifying = { column: "Verifying", state: { phase: enterStep("verify") } };
const awaitingCi = { column: "Verifying", state: { phase: { kind: "awaiting-ci" } } };
const awaiting = {
  column: "Awaiting approval",
  state: { phase: { kind: "awaiting-approval", since: EARLIER, pullNumber: 2 } },
};
const merging = {
  column: "Merging",
  state: { phase: { kind: "merging", since: EARLIER, pullNumber: 2, enqueued: false, approver: "maintainer" } },
};

const createMergedCard = (column, phase, approvedWithSha) => ({
  column,
  state: { phase, merges: [createMerge(approvedWithSha)] },
  observed: { pull: mergedPull, branch: null },
  config: deploys,
  snapshot: { deploy: createDeploy() },
});
const deploying = createMergedCard(
  "Deploying",
  { kind: "deploying", mergeSha: MERGED, approver: "maintainer" },
  MERGED,
);
const awaitingDeploy = createMergedCard("Awaiting approval", awaiting.state.phase, null);
const done = { ...createMergedCard("Done", { kind: "done" }, MERGED), config: {}, snapshot: {} };

const withState = (fixture, state) => ({ ...fixture, state: { ...fixture.state, ...state } });
const withObserved = (fixture, observed) => ({ ...fixture, observed: { ...fixture.observed, ...observed } });

const spec = { number: 5, title: "Shop", description: "/agent spec\n\nA shop.", open: true, creator: "maintainer" };
const createMilestoneCard = (phase, milestone, resource = spec) => ({
  column: "Draft",
  state: {
    phase,
    plan: null,
    kind: { kind: "milestone", milestone: { ...createMilestoneState(5, "spec"), ...milestone } },
  },
  work: { branch: null, head: null, verified: null, pull: null },
  observed: { pull: null, branch: null, milestone: { resource, issues: [], keepsProgress: false, written: null } },
});
const child = { kind: { kind: "milestone-child", parent: { card: 7, branch: "shipboard/7-shop" } } };

const afterFailedDeploy = {
  ...createRepositoryState(EARLIER, 0),
  failure: {
    ...{ deployment: 1, sha: MERGED, run: 1, stage: "smoke", log: "", cards: [1], merges: [MERGED] },
    ...{ commits: [], commitCount: 0, outcome: { kind: "rolled-back", sha: TIP } },
  },
};

const PLANNED_ISSUE = {
  id: "cart",
  title: "Cart",
  spec: "A cart.",
  profile: "fast",
  steps: [],
  criteria: [],
  tests: [],
  dependsOn: [],
  questions: [],
};

function withOrderResult(fixture, outcome) {
  const order = {
    number: 1,
    step: fixture.state.phase.step,
    at: EARLIER,
    run: 1,
    agents: [],
    head: null,
    stopped: false,
  };
  const result = {
    outcome,
    usage: ZERO_USAGE,
    milliseconds: 1,
    work: null,
    sessions: [],
    planted: [],
    injectionReports: [],
    models: [],
  };
  const observedOrder = {
    run: { id: 1, state: "ended" },
    claimed: true,
    result: { kind: "read", artifact: 1, result, work: null },
  };
  return withObserved(withState(fixture, { order }), { order: observedOrder });
}

function createLandedChild() {
  const fixture = {
    ...withState(done, { ...child, phase: { kind: "merged-to-milestone" } }),
    column: "Merging",
    issue: { milestone: 5 },
  };
  const [parent] = createSnapshot(
    withState({ ...createMilestoneCard({ kind: "done" }, {}), issue: { number: 7, milestone: 5 } }, { card: 7 }),
  ).cards;
  return {
    ...fixture,
    snapshot: { cards: [...createSnapshot(fixture).cards, parent], milestoneCards: new Map([[5, 7]]) },
  };
}

function reconcileOne(fixture) {
  const snapshot = createSnapshot(fixture);
  const before = structuredClone(snapshot);
  const decision = reconcile(snapshot);
  expect(snapshot).toEqual(before);
  return { ...decision.cards[0], decision };
}

const phaseChanges = [
  ["a verified commit", verifying, "awaiting-ci", { observed: { pull: null }, work: { pull: null } }],
  ["green CI", awaitingCi, "awaiting-approval"],
  ["green CI with `before-deploy`", { ...awaitingCi, config: { ...deploys, approve: "before-deploy" } }, "merging"],
  ["a person's push", withObserved(awaitingCi, { branch: createBranch({ head: PUSHED }) }), "step"],
  ["`/agent approve`", { ...awaiting, issue: comment("/agent approve") }, "merging"],
  ["a drag to Approved", { ...awaiting, issue: dragTo("Approved") }, "merging"],
  ["a change request", { ...awaiting, issue: comment("/agent use tabs") }, "step"],
  ["an approval after the merge", { ...awaitingDeploy, issue: comment("/agent approve") }, "deploying"],
  ["a push after the approval", withObserved(merging, { branch: createBranch({ head: PUSHED }) }), "step"],
  ["`/agent cancel` in the queue", { ...merging, issue: comment("/agent cancel") }, "awaiting-ci"],
  ["a drag back", { ...merging, issue: dragTo("Awaiting approval") }, "awaiting-approval"],
  ["the merge", { ...withObserved(merging, justMerged), config: deploys }, "deploying"],
  [
    "a child's merge",
    withObserved(withState(merging, child), { ...justMerged, pull: { ...mergedPull, baseBranch: "shipboard/7-shop" } }),
    "merged-to-milestone",
  ],
  ["a withdrawal", { ...deploying, issue: comment("/agent cancel") }, "awaiting-approval"],
  ["a healthy deploy", { ...deploying, snapshot: { deploy: createDeploy({ unshipped: [] }) } }, "done"],
  [
    "`/agent revert`",
    withObserved(withState(done, { revertRequestedBy: "maintainer" }), {
      revert: { kind: "ready", tree: TREE, parents: [TIP] },
    }),
    "preparing-revert",
  ],
  [
    "a pushed revert",
    {
      column: "Verifying",
      state: {
        phase: { kind: "preparing-revert" },
        kind: { kind: "revert", approver: "maintainer", original: { kind: "ordinary" } },
      },
      work: { head: null, verified: null, pull: null },
      observed: { pull: null, revert: { kind: "pushed" } },
    },
    "awaiting-ci",
  ],
  ["a failed deploy", { ...deploying, snapshot: { deploy: createDeploy(), storedState: afterFailedDeploy } }, "step"],
  [
    "a split spec",
    withOrderResult(createMilestoneCard(enterStep("split"), {}), { kind: "split", issues: [PLANNED_ISSUE] }),
    "awaiting-children",
  ],
  ["the end of a child's milestone", createLandedChild(), "done"],
  ["a new hand-over", { ...done, issue: dragTo("To-Do") }, "step"],
  ["an edited spec", createMilestoneCard({ kind: "awaiting-children" }, { planned: "older" }), "step"],
  [
    "a closed, empty milestone",
    createMilestoneCard({ kind: "awaiting-children" }, { planned: computeSpecDigest(spec) }, { ...spec, open: false }),
    "done",
  ],
];

test.for(phaseChanges)("%s changes the phase", ([, fixture, expectedPhase, overrides]) => {
  expect(reconcileOne({ ...fixture, ...overrides }).cardState.phase.kind).toBe(expectedPhase);
});

test("the state diagram has exactly these transitions", () => {
  const page = readFileSync(new URL("../../docs/state-machine.md", import.meta.url), "utf8");
  const edges = Array.from(page.matchAll(/^ {2}(\w+) --> (\w+):/gm), ([, from, to]) =>
    `${from} ${to}`.replaceAll("_", "-"),
  );
  const tested = phaseChanges.map(([, fixture, to]) => `${fixture.state.phase.kind} ${to}`);
  expect(new Set(edges)).toEqual(new Set(tested));
});

test.for([
  ["an outsider's command", { ...awaiting, issue: comment("/agent approve", "stranger") }, "command-denied"],
  ["a drag with no event", { ...awaiting, issue: dragTo("Approved", null) }, "move-rejected"],
  [
    "an approval from before the commit was ready",
    { ...withState(awaiting, { phase: { ...awaiting.state.phase, since: NOW } }), issue: comment("/agent approve") },
    "command-rejected",
  ],
  ["a qualified approval", { ...awaiting, issue: comment("/agent approve\nafter Friday") }, "command-malformed"],
])("%s approves nothing, and gets a reply", ([, fixture, notificationKind]) => {
  const { cardState, effects } = reconcileOne(fixture);
  expect(cardState.phase.kind).toBe("awaiting-approval");
  expect(effects).toEqual([]);
  expect(cardState.outbox[0].write.notification.kind).toBe(notificationKind);
});

const cancelled = { reason: { kind: "cancelled", actor: "maintainer" }, outboxId: null, commentId: null };
const blocked = { ...withState(awaitingCi, { suspension: { kind: "blocked", block: cancelled } }), column: "Blocked" };

test.for([
  ["`/agent cancel` blocks", { ...awaiting, issue: comment("/agent cancel") }, { kind: "blocked" }, "Blocked"],
  ["a drag to Draft removes", { ...awaiting, issue: dragTo("Draft") }, { kind: "removed", block: null }, "Draft"],
  [
    "a removal keeps the block of",
    { ...blocked, issue: dragTo("Draft") },
    { kind: "removed", block: cancelled },
    "Draft",
  ],
  ["`/agent resume` unblocks", { ...blocked, issue: comment("/agent resume") }, null, "Awaiting approval"],
])("%s a card", ([, fixture, suspension, column]) => {
  expect(reconcileOne(fixture).cardState).toMatchObject({ suspension, column });
});

test("only an approved card is merged, at its verified commit", () => {
  expect(reconcileOne(merging).effects).toMatchObject([{ kind: "merge", pull: 2, sha: HEAD }]);
  expect(reconcileOne(awaiting).effects).toEqual([]);
  expect(reconcileOne({ ...merging, issue: dragTo("Draft") }).effects).toEqual([]);
});

test("a withdrawal revokes the approval of the card's merges", () => {
  const { cardState } = reconcileOne({ ...deploying, issue: dragTo("Draft") });
  expect(cardState.merges).toMatchObject([{ approvedWithSha: null }]);
});

test("a card that waits is not written again", () => {
  const { cardState } = reconcileOne(awaiting);
  expect(reconcileOne(withObserved(awaiting, { storedState: cardState })).cardState.revision).toBe(cardState.revision);
});
