import { describe, expect, test } from "vitest";
import { StoredCardState, StoredOrder, StoredRepositoryState, StoredResult } from "../../src/formats/index.ts";
import { readFixture, STORED_SCHEMAS } from "./fixtures.ts";

const readV1 = (name: string) => JSON.parse(readFixture(`1/${name}.json`));
const toImported = (text: string) => ({ kind: "imported", text });

const MERGE_SHA = "81f4712f2d8d4599d72a1561b46c96c3390a8d34";
const OTHER_SHA = "a".repeat(40);

describe("a card's ledger", () => {
  const ledger = readV1("ledger-fixing");
  const migrate = (changes: object) => StoredCardState.parse({ ...ledger, ...changes });

  test("keeps every field that was not renamed", () => {
    const { revision, card, plan, plannedAt, findings, foundAt, column, from, counts, spent, lastRun, changedAt } =
      ledger;
    const unchanged = {
      revision,
      card,
      plan,
      plannedAt,
      findings,
      foundAt,
      column,
      from,
      counts,
      spent,
      lastRun,
      changedAt,
    };
    expect(migrate({})).toMatchObject(unchanged);
  });

  test("moves the values of renamed fields", () => {
    const contextDigest = { card: "NRVXxto6V1SYWbL5", plan: "X__m8YeTp5SMjYBl", comment: 0 };
    expect(migrate({})).toMatchObject({
      commentId: 4000000043,
      sentNotificationKeys: ["failure-4000000194"],
      kind: { kind: "ordinary" },
      phase: { kind: "step", step: "fix", reason: null, notBefore: 0 },
      suspension: null,
      waitReason: null,
      lastMoveEventKey: "1799658000000 maintainer To-Do",
      intake: { owner: "maintainer", trustedBefore: 1799658000000, urgent: false },
      processedEvents: { since: 1799654400000, keys: [{ key: "o4000000158", at: 1799658044000 }] },
      merges: [{ sha: MERGE_SHA, pull: 3, tested: true, approvedWithSha: MERGE_SHA }],
      sessions: { implementer: { id: "implementer-1-2", from: { order: 4, artifact: 4000000110 }, contextDigest } },
      order: { number: 6, run: 4000000217, budgetUsd: null, contextDigest, agents: [{ role: "fixer", usd: 4 }] },
      history: ["planned", "done", "1 finding", "done", "passed"].map((text) => ({
        outcome: toImported(text),
        usd: 0.01,
      })),
      signals: [{ kind: "succeeded", at: 1799658037420 }],
    });
  });

  test("moves the values of renamed fields that the fixture leaves empty", () => {
    const [carry, cleared] = [
      { order: 2, artifact: 7 },
      { files: ["a.ts"], risk: "high", migrations: false },
    ];
    const signal = { at: 1, credential: "OPENAI_API_KEY" };
    const state = migrate({
      cleared,
      revertAsked: "maintainer",
      work: { ...ledger.work, carry, alike: [OTHER_SHA], passedByHand: true, papers: { "spec.md": "digest" } },
      attempts: { ...ledger.attempts, fixes: 2, lastRound: ["a.ts"] },
      signals: [
        { kind: "refused", ...signal },
        { kind: "mended", ...signal },
      ],
    });
    expect(state).toMatchObject({
      approvedPlanScope: cleared,
      revertRequestedBy: "maintainer",
      work: {
        unpushedWork: carry,
        equivalentHeads: [OTHER_SHA],
        hasPassedManualTests: true,
        ticketDocs: { "spec.md": "digest" },
      },
      attempts: { fixes: 2, previousFindingKeys: ["a.ts"] },
      signals: [
        { kind: "credential-rejected", ...signal },
        { kind: "credential-fixed", ...signal },
      ],
    });
  });

  test.for([
    [{ kind: "revert" }, { kind: "preparing-revert" }],
    [{ kind: "children" }, { kind: "awaiting-children" }],
    [{ kind: "landed" }, { kind: "merged-to-milestone" }],
    [{ kind: "ci" }, { kind: "awaiting-ci" }],
    [
      { kind: "awaiting", since: 5 },
      { kind: "awaiting-approval", since: 5, pullNumber: 9 },
    ],
    [
      { kind: "merging", since: 5, enqueued: true },
      { kind: "merging", since: 5, enqueued: true, pullNumber: 9, approver: "maintainer" },
    ],
    [{ kind: "deploying" }, { kind: "deploying", mergeSha: MERGE_SHA, approver: "maintainer" }],
    [{ kind: "done" }, { kind: "done" }],
  ])("maps the phase %j", ([phase, expected]) => {
    expect(migrate({ phase, work: { ...ledger.work, pull: 9 } }).phase).toEqual(expected);
  });

  test("withdraws the approval of a merged card that was taken out of the pipeline", () => {
    expect(migrate({ phase: { kind: "deploying" }, away: true })).toMatchObject({
      phase: { kind: "awaiting-approval", pullNumber: 3 },
      suspension: { kind: "removed", block: null },
      merges: [{ approvedWithSha: null }],
    });
  });

  test.for([
    [false, "blocked"],
    [true, "removed"],
  ])("keeps a block and its pending comment, with away: %s", ([away, kind]) => {
    const questions = [{ text: "Which page?", default: "Home" }];
    const chores = [
      { id: "1-a", task: { kind: "note", body: "@maintainer The planner asks.", question: true } },
      { id: "1-b", task: { kind: "reply", pull: 3, thread: 4, body: "Fixed." } },
      { id: "1-c", task: { kind: "cancel-run", run: 5 } },
    ];
    const state = migrate({ away, chores, blocked: { why: "question", text: "The planner asks.", questions } });
    const reason = { ...toImported("The planner asks."), category: "question", questions };
    expect(state.suspension).toEqual({ kind, block: { reason, outboxId: "1-a", commentId: null } });
    expect(state.outbox).toEqual([
      {
        id: "1-a",
        write: { kind: "notify", notification: { ...toImported("@maintainer The planner asks."), isQuestion: true } },
      },
      {
        id: "1-b",
        write: { kind: "reply", pull: 3, thread: 4, notification: { ...toImported("Fixed."), isQuestion: false } },
      },
      { id: "1-c", write: { kind: "cancel-run", run: 5 } },
    ]);
  });

  test("maps the kinds of card", () => {
    const milestoneLedger = readV1("ledger-milestone");
    const { forgiven, ...fields } = milestoneLedger.milestone;
    const milestone = { kind: "milestone", milestone: { ...fields, tokenBaseline: 40 } };
    const stored = { milestone: { ...fields, forgiven: 40 } };
    const target = { card: 5, branch: "shipboard/5-volleyball" };
    expect(migrate(stored).kind).toEqual(milestone);
    expect(migrate({ ...stored, reverting: true }).kind).toEqual({
      kind: "revert",
      approver: "maintainer",
      original: milestone,
    });
    expect(migrate({ target }).kind).toEqual({ kind: "milestone-child", parent: target });
    expect(StoredCardState.parse(milestoneLedger).waitReason).toEqual(toImported(milestoneLedger.waiting));
  });
});

describe("the control ledger", () => {
  const control = readV1("control-frozen");

  test("keeps the failed deploy, the freeze and the spend", () => {
    expect(StoredRepositoryState.parse(control)).toMatchObject({
      revision: 17,
      commentId: 4000000065,
      trackedCards: [1, 5],
      commentCursor: 1799657402220,
      overrides: [4000000158],
      signalsUntil: 1799658094460,
      spend: { "2027-01-11": { 1: 0.07, 5: 0.01 } },
      deployOrders: 1,
      lastProcessedDeploymentId: 4000000200,
      failure: {
        deployment: 4000000194,
        sha: MERGE_SHA,
        stage: "smoke",
        log: "GET /health gave 500\nThe smoke stage failed.",
        cards: [1],
        outcome: { ...toImported("Production was rolled back to be8f8ff."), isAlarm: false },
      },
      freeze: { kind: "failure", reason: toImported("the smoke test failed for 81f4712") },
    });
  });

  test("moves the values of renamed fields that the fixture leaves empty", () => {
    const deploying = { order: readV1("deploy-order"), at: 1, afterRun: 2, run: 3, restarted: true };
    const state = StoredRepositoryState.parse({
      ...control,
      deploying,
      failedInARow: [2, 3],
      tripped: true,
      refused: ["OPENAI_API_KEY"],
      suspects: [4],
      stalled: { sha: OTHER_SHA, reason: "its run never started", at: 6 },
      origin: { sha: OTHER_SHA, replacedBy: 7 },
      rollbackWanted: true,
      dryRun: { ledger: readV1("ledger-fixing"), base: OTHER_SHA, writes: ["Push"], ended: "Verified." },
    });
    expect(state).toMatchObject({
      deploying: { ...deploying, order: { ...deploying.order, version: 2 }, withdrawnAt: null },
      consecutiveFailedCards: [2, 3],
      isCircuitBreakerOpen: true,
      rejectedCredentials: ["OPENAI_API_KEY"],
      bisectCandidates: [4],
      blockedDeploy: { sha: OTHER_SHA, reason: toImported("its run never started"), at: 6 },
      initialGoodCommit: { sha: OTHER_SHA, replacedBy: 7 },
      isRollbackRequested: true,
      dryRun: {
        cardState: { card: 1 },
        base: OTHER_SHA,
        writes: [toImported("Push")],
        outcome: toImported("Verified."),
      },
    });
  });
});

test("an order keeps its text, trust levels, session and settings", () => {
  const stored = { ...readV1("order-fix"), carry: { order: 5, artifact: 8 } };
  const { version, carry, body, agents, ...unchanged } = stored;
  const outsider = { id: 3, author: "stranger", text: "Hello.", images: [] };
  const thread = [{ ...outsider, standing: "outsider" }];
  expect(StoredOrder.parse({ ...stored, thread, milestone: { title: "Game", spec: body, thread } })).toMatchObject({
    ...unchanged,
    unpushedWork: carry,
    body: { text: "Say hello.", trustLevel: "maintainer" },
    thread: [{ ...outsider, trustLevel: "outsider" }],
    milestone: { title: "Game", spec: { trustLevel: "maintainer" }, thread: [{ trustLevel: "outsider" }] },
    agents: [
      { role: "fixer", usd: 4, resume: { session: "implementer-1-2", changedSinceResume: agents[0].resume.news } },
    ],
  });
});

test.for(["built", "planned", "split", "verified"])("a result with the outcome %s keeps every value", (kind) => {
  const stored = readV1(`result-${kind}`);
  expect(StoredResult.parse(stored)).toEqual({ ...stored, version: 2, models: [] });
});

test("a permanent failure stays permanent", () => {
  const stored = { ...readV1("result-built"), outcome: { kind: "failed", reason: "No sandbox.", lasting: true } };
  expect(StoredResult.parse(stored).outcome).toEqual({ kind: "failed", reason: "No sandbox.", permanent: true });
});

test.for(["override", "deploy-order", "deploy-result"] as const)("the format %s keeps every value", (name) => {
  expect(STORED_SCHEMAS[name].parse(readV1(name))).toEqual({ ...readV1(name), version: 2 });
});
