import { expect, test } from "vitest";
import type { Issue } from "../../../src/emulator/github/index.ts";
import { addDeploymentStatus, createDeployment } from "../../../src/emulator/github/model/deployments.ts";
import { requireFound } from "../../../src/emulator/github/model/errors.ts";
import { createSimulator, MINUTE, SECOND, type Simulator } from "../../support/simulator.ts";

const deploy = { command: "./deploy.sh" };
const ways = {
  "a drag": (simulator: Simulator, card: Issue) => simulator.maintainer.move(card, "Approved"),
  "a comment": (simulator: Simulator, card: Issue) => simulator.maintainer.comment(card, "/agent approve"),
  "a comment on the pull request": (simulator: Simulator, card: Issue) =>
    simulator.maintainer.comment(simulator.getPull(card), "/agent approve"),
};
const everyWay = Object.entries(ways);
const pushTo = (simulator: Simulator, card: Issue) =>
  simulator.maintainer.push({ "late.js": "late\n" }, { branch: simulator.getPull(card).pull.head });

test.for([
  ...everyWay,
  ["a merge", (simulator, card) => simulator.maintainer.merge(simulator.getPull(card))],
] as typeof everyWay)(
  "%s approves: one squashed commit goes live, the branch is deleted, and only then is the issue closed",
  async ([, approve]) => {
    const simulator = createSimulator({ config: { deploy }, deploy: () => ({ durationMs: 20 * SECOND }) });
    const before = simulator.getBranchSha();
    const card = simulator.addCard({ verify: [{ findings: [{}] }] });
    await simulator.runUntilIdle();
    approve(simulator, card);
    await simulator.runUntil(() => simulator.getColumn(card) === "Deploying");
    expect(card.state).toBe("open");
    await simulator.runUntilIdle({ tick: false });

    const tip = requireFound(simulator.getGit().getCommit(requireFound(simulator.getBranchSha())));
    expect(tip).toMatchObject({ parents: [before], message: expect.stringMatching(/^feat: card 1/) });
    expect(simulator.getBranchSha(simulator.getPull(card).pull.head)).toBeUndefined();
    expect([simulator.liveSha, simulator.repo.git.refs.get("refs/tags/production-last-good")]).toEqual([
      tip.sha,
      tip.sha,
    ]);
    expect([simulator.getColumn(card), card.state]).toEqual(["Done", "closed"]);
  },
);

test.for(everyWay)("%s before the commit is ready approves nothing", async ([, approve]) => {
  const simulator = createSimulator({ ci: () => ({ durationMs: MINUTE }) });
  const card = simulator.addCard();
  await simulator.runUntil(() => simulator.getStatus(card).includes("Waits for CI"));
  approve(simulator, card);
  await simulator.runUntilIdle();
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.listComments(card)[0]).toContain("not awaiting approval");
});

test.for(everyWay)("%s does not cover a commit that was pushed after it", async ([, approve]) => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  approve(simulator, card);
  const late = pushTo(simulator, card);
  await simulator.runUntilIdle();

  expect(simulator.listWrites("merge")).toEqual([]);
  expect(simulator.listOrders(card).at(-1)).toMatchObject({ step: "verify", head: late });
  expect(simulator.listComments(card).at(-1)).toContain(`ready for your approval, at ${late.slice(0, 7)}`);
});

test("a push that wins the race with the merge is not merged", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  simulator.runBeforeCall("merge", () => pushTo(simulator, card));
  await simulator.approve(card);
  expect(simulator.readFiles()).not.toHaveProperty(["late.js"]);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("the merge of someone who may not approve is not deployed", async () => {
  const simulator = createSimulator({ roles: { junior: "write" }, config: { deploy, approvers: ["maintainer"] } });
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  simulator.getUser("junior").merge(simulator.getPull(card));
  await simulator.runUntilIdle();
  expect(simulator.releases).toEqual([]);

  await simulator.approve(card);
  expect(simulator.liveSha).toBe(simulator.getBranchSha());
});

test.for(["app", "pat"] as const)(
  "one comment asks whoever handed the card over, with the links (%s)",
  async (token) => {
    const simulator = createSimulator({ token });
    const card = simulator.addCard({ author: "stranger" });
    await simulator.runUntil(() => simulator.listPulls(card).length > 0);
    const { caller } = simulator.maintainer;
    const details = { task: "deploy", environment: "Preview", description: "", payload: {}, transient: true };
    const preview = createDeployment(
      simulator.repo,
      caller,
      { ...details, production: false, ref: simulator.getPull(card).pull.headSha },
      { autoMerge: false, requiredContexts: [] },
    );
    const environmentUrl = "https://pr-2.example.com/a_b";
    addDeploymentStatus(
      requireFound(preview),
      caller,
      { state: "success", description: "", logUrl: "", environmentUrl },
      false,
    );
    await simulator.runUntilIdle();
    await simulator.runUntilIdle();

    expect(simulator.listComments(card)).toHaveLength(1);
    for (const part of ["@maintainer ", `/pull/${simulator.getPull(card).number}`, environmentUrl, "acts at once"])
      expect(simulator.listComments(card)[0]).toContain(part);
  },
);

test("an approval that is read late does not cover a commit that became ready after it", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  const comment = simulator.maintainer.comment(card, "I will look.");
  pushTo(simulator, card);
  await simulator.runUntilIdle();
  simulator.maintainer.editComment(comment, "/agent approve");
  await simulator.runUntilIdle();

  expect(simulator.listWrites("merge")).toEqual([]);
  expect(simulator.listComments(card).at(-1)).toContain("before the present commit was ready");
});
