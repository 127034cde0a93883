import { expect, test } from "vitest";
import {
  type DeployPreconditions,
  type DeployRequest,
  evaluateDeploy,
  evaluateRequest,
  type IssuedOrder,
} from "../../src/deploy/gate/rules.ts";
import { DAY, MINUTE, SECOND } from "../../src/util/values.ts";
import { createDeployments, createSha } from "./builders.ts";

const orderedAt = 2.5 * MINUTE;
const past = "deploy a good, deploy b good";
const byHand: DeployRequest = {
  sha: createSha("c"),
  force: false,
  actor: "maintainer",
  actorCanWrite: true,
  run: { attempt: 1, createdAt: orderedAt + SECOND },
  order: null,
  deployments: createDeployments(past),
  lastGood: createSha("b"),
};
const allSatisfied: DeployPreconditions = {
  defaultBranch: "trunk",
  onDefaultBranch: true,
  olderThanLive: false,
  failedChecks: [],
  frozen: false,
};
const allViolated: DeployPreconditions = {
  ...allSatisfied,
  onDefaultBranch: false,
  olderThanLive: true,
  failedChecks: ["test"],
  frozen: true,
};

const withOrder = (
  order: Partial<IssuedOrder> = {},
  overrides: Partial<DeployRequest> = {},
): Partial<DeployRequest> => ({
  actor: "shipboard[bot]",
  actorCanWrite: false,
  order: { version: 1, number: 3, kind: "deploy", sha: createSha("c"), endsFreeze: false, at: orderedAt, ...order },
  ...overrides,
});
const back = { kind: "rollback", sha: createSha("a") } as const;
const createRun = (createdAt: number) => ({ attempt: 1, createdAt });

function getOutcome(change: Partial<DeployRequest>, preconditions: Partial<DeployPreconditions>): string {
  const request = { ...byHand, ...change };
  const verdict = evaluateRequest(request) ?? evaluateDeploy(request, { ...allSatisfied, ...preconditions });
  return verdict.outcome === "allowed" ? verdict.kind : verdict.reason;
}

test.each<[string, string, Partial<DeployRequest>, Partial<DeployPreconditions>]>([
  ["a maintainer's run", "deploy", {}, {}],
  ["the pipeline's run", "deploy", withOrder(), {}],
  ["the live commit once more", "deploy", { sha: createSha("b") }, {}],
  ["the fix that ends a freeze", "deploy", withOrder({ endsFreeze: true }), { frozen: true }],
  ["a forced run in a freeze", "deploy", { force: true }, { frozen: true }],
  [
    "an order that waited behind another deploy",
    "deploy",
    withOrder({}, { deployments: createDeployments(`${past}, deploy d good`) }),
    {},
  ],
  ["an ordered rollback, whatever else holds", "rollback", withOrder(back, { sha: back.sha }), allViolated],
  ["a forced rollback to a good commit", "rollback", { sha: createSha("a"), force: true }, allViolated],
  ["a forced rollback to the tag", "rollback", { sha: createSha("b"), force: true, deployments: [] }, allViolated],
])("the gate allows %s, as a %s", (_, kind, request, preconditions) => {
  expect(getOutcome(request, preconditions)).toBe(kind);
});

test.each<[string, Partial<DeployRequest>]>([
  ["a person without write access", { actorCanWrite: false, force: true, sha: createSha("a") }],
  ["an App with no order", withOrder({}, { order: null })],
  ["an order for another commit", withOrder({ sha: createSha("d") })],
  ["an order in the hands of a person without write access", withOrder({}, { actor: "stranger" })],
  ["an order in the hands of any workflow", withOrder({}, { actor: "github-actions[bot]" })],
  ["an order that was carried out", withOrder({}, { deployments: createDeployments(`${past}, deploy c failed`) })],
  [
    "an order from before the last release",
    withOrder(back, {
      sha: back.sha,
      run: createRun(9 * MINUTE),
      deployments: createDeployments(`${past}, deploy d good`),
    }),
  ],
  ["yesterday's order", withOrder({}, { run: createRun(orderedAt + DAY) })],
  ["an App's re-run", withOrder({}, { run: { ...byHand.run, attempt: 2 } })],
])("the gate does not trust %s as the pipeline", (_, request) => {
  expect(getOutcome(request, {})).toContain("neither write access nor a fresh order");
});

test.each<[string, Partial<DeployRequest>, Partial<DeployPreconditions>]>([
  ["is not on trunk", { force: true }, { onDefaultBranch: false }],
  ["is older than the commit that is live", { sha: createSha("a") }, { olderThanLive: true }],
  ["is older than the commit that is live", { force: true }, { olderThanLive: true }],
  [
    "CI is red on ccccccc: test, lint",
    withOrder({ endsFreeze: true }, { force: true }),
    { failedChecks: ["test", "lint"] },
  ],
  ["Deploys are frozen", {}, { frozen: true }],
  ["Deploys are frozen", withOrder(), { frozen: true }],
  [
    "Deploys are frozen",
    withOrder({ endsFreeze: true, sha: createSha("d") }, { actorCanWrite: true }),
    { frozen: true },
  ],
])("the gate rejects: %s", (reason, request, preconditions) => {
  expect(getOutcome(request, preconditions)).toContain(reason);
});
