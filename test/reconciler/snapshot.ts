// Snapshots for table tests of `reconcile`, with no emulator. Each builder takes the fields that differ.
import { stringify } from "yaml";
import { parseConfig } from "../../src/config/index.ts";
import { createBranchState, createCardState } from "../../src/domain/card-state.ts";
import { createRepositoryState } from "../../src/domain/repository-state.ts";

export const NOW = Date.UTC(2027, 0, 11, 9);
export const EARLIER = NOW - 60_000;
export const [TIP, HEAD, PUSHED, MERGED, TREE] = [..."abcde"].map((digit) => digit.repeat(40));
export const BRANCH = "shipboard/1-greet";

export const PLAN = {
  goal: "Greet.",
  steps: [],
  files: ["src/greet.ts"],
  criteria: [{ text: "It greets.", command: null }],
  manualTests: [],
  risk: "low",
  migrations: false,
  records: [],
  subject: "feat: greet",
  profile: "fast",
};

export const createComment = (body, author = "maintainer") => ({
  id: 9,
  author,
  body,
  createdAt: NOW - 1_000,
  edit: null,
});

export const createPull = (fields = {}) => ({
  ...{ number: 2, state: "open", draft: false, title: PLAN.subject, body: "", baseBranch: "main", head: HEAD },
  ...{ merge: null, reviewDecision: null, inMergeQueue: false, comments: [], reviews: [], threads: [] },
  ...fields,
});

const CHANGE = {
  path: "src/greet.ts",
  status: "added",
  mode: "100644",
  blob: TREE,
  binary: false,
  added: [],
  removed: [],
};

export const createBranch = (fields = {}) => ({
  ...{ head: HEAD, tree: TREE, fork: TIP, forkTree: TIP, restoration: null, update: null, onlyUpdated: false },
  diff: { kind: "changes", changes: [CHANGE] },
  ...fields,
});

export const createMerge = (approvedWithSha) => ({
  sha: MERGED,
  head: HEAD,
  pull: 2,
  at: EARLIER,
  tested: true,
  approvedWithSha,
});

export const createDeploy = (fields = {}) => ({
  ...{ runs: [], deployments: [], tag: null, uploaded: false, results: new Map(), checks: new Map() },
  ...{ unshipped: [MERGED], failed: [], failedCommits: [], ordered: [], started: null, candidates: [] },
  ...fields,
});

type Fixture = { column; state?; work?; issue?; observed?; config?; snapshot? };

/** One card that has a plan, a verified branch and an open pull request, and is in its desired column. */
export function createSnapshot({ column, state, work, issue, observed, config, snapshot }: Fixture) {
  const storedState = {
    ...createCardState(1, EARLIER),
    ...{ revision: 3, column, plan: PLAN, intake: { owner: "maintainer", trustedBefore: EARLIER, urgent: false } },
    work: {
      ...createBranchState(),
      branch: BRANCH,
      head: HEAD,
      verified: HEAD,
      pull: 2,
      ready: true,
      building: true,
      ...work,
    },
    ...state,
  };
  const card = {
    issue: {
      ...{
        number: 1,
        open: true,
        author: "maintainer",
        createdAt: 0,
        title: "Greet",
        body: "Say hello.",
        milestone: null,
      },
      ...{ revisions: [], renames: [], labels: [], moves: [], comments: [], blockedBy: [], closers: [] },
      position: { item: "item", column, movedAt: EARLIER },
      ...issue,
    },
    ...{ storedState, pull: createPull(), branch: createBranch(), moved: true, warm: false, exposures: [] },
    ...{
      lost: null,
      order: null,
      ci: null,
      milestone: null,
      ticketDocs: null,
      merged: null,
      revert: null,
      persistentError: null,
    },
    ...observed,
  };
  const configFile = { board: "https://github.com/orgs/acme/projects/1", checks: ["npm test"], ci: false, ...config };
  return {
    now: NOW,
    config: parseConfig(stringify(configFile), "shipboard.yml"),
    repository: {
      id: 1,
      fullName: "acme/app",
      url: "https://github.com/acme/app",
      defaultBranch: "main",
      isPrivate: true,
    },
    rules: { requiredChecks: [], upToDate: false, signedCommits: false, mergeQueue: false, methods: ["squash"] },
    storedState: createRepositoryState(EARLIER, 0),
    ...{ tip: TIP, branches: new Map([[BRANCH, HEAD]]), identity: "shipboard[bot]", writers: new Set(["maintainer"]) },
    ...{ cards: [card], items: [], withoutCard: [], removedCards: [], unread: [], unreadStates: [], tooNew: [] },
    ...{ milestoneCards: new Map(), dependencies: new Map(), completedOutboxIds: new Map() },
    ...{ overrides: [], unwritableCards: [], uncounted: [], lastCommandAt: 0, paused: false },
    ...{ dryRun: null, batch: null, deploy: null, persistentError: null },
    ...snapshot,
  };
}

/** The fields of an issue that `actor` has just dragged to `column`. A null `actor` leaves no event. */
export function dragTo(column, actor = "maintainer") {
  const at = NOW - 10_000;
  return {
    position: { item: "item", column, movedAt: at },
    moves: actor ? [{ by: actor, at, to: column, automated: false }] : [],
  };
}
