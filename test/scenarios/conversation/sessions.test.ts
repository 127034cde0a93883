import { expect, test } from "vitest";
import { createSimulator, DAY, type Simulator } from "../../support/simulator.ts";
import { cold, createSettledCard, getLastOrder, joinTexts, postCommand } from "./support.ts";

const stored = (simulator: Simulator) =>
  simulator.actions.artifacts.all.filter(({ deleted, name }) => !deleted && /-(result|order|claim)-/.test(name));

test("a follow-up resumes the builder's session, and receives only what is new", async () => {
  const { simulator, card } = await createSettledCard();
  const first = await postCommand(simulator, card, "/agent Rename it.");
  simulator.maintainer.edit(card, { body: "Say hello, twice." });
  await postCommand(simulator, card, "/agent Add a test.");
  expect(getLastOrder(simulator, card, "fix").agents[0]?.resume).toMatchObject({
    session: `implementer-${card.number}-2`,
    changedSinceResume: { card: true, plan: false, afterComment: first.id },
  });
});

test("reviewers see each commit with fresh eyes", async () => {
  const { simulator, card } = await createSettledCard({ verify: [{ findings: [{}] }] });
  expect(getLastOrder(simulator, card, "verify").agents.map(({ resume }) => resume)).toEqual([null, null]);
});

test("a card continues from its thread after every artifact has expired", async () => {
  const { simulator, card } = await createSettledCard({ build: [{ asks: "Capitals?" }] }, { config: cold });
  await simulator.advanceTime(100 * DAY);
  await postCommand(simulator, card, "/agent Yes.");
  expect(joinTexts(getLastOrder(simulator, card, "build").thread)).toMatch(/Capitals\?.*Yes\./s);
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test("a waiting card keeps two results, and a finished one none", async () => {
  const { simulator, card } = await createSettledCard({ verify: [{ findings: [{}] }] });
  expect(stored(simulator)).toHaveLength(2);
  await simulator.approve(card);
  expect(stored(simulator)).toEqual([]);
});

test("the oldest sessions are evicted when storage is nearly full, and unpushed work stays", async () => {
  const simulator = createSimulator();
  simulator.mutateDispatcher = (dispatcher) => {
    const list: typeof dispatcher.artifacts.list = async (filter) =>
      (await dispatcher.artifacts.list(filter)).map((one) =>
        one.name.includes("-result-") ? { ...one, bytes: 1.2e8 } : one,
      );
    return { ...dispatcher, artifacts: { ...dispatcher.artifacts, list } };
  };
  // A blocked card's work stays unpushed only if it fails a gate: here, a.ts is outside the plan.
  const asking = simulator.addCard({
    plan: [{ plan: { files: ["b.ts"] } }],
    build: [{ asks: "Capitals?", files: { "a.ts": "half\n" } }],
  });
  await simulator.runUntilIdle();
  expect(simulator.getLedger(asking).work.unpushedWork).toMatchObject({ order: 2 });
  const newer = simulator.addCard();
  await simulator.runUntilIdle();
  expect(stored(simulator).map(({ name }) => name)).toEqual([
    `shipboard-result-${asking.number}-2`,
    `shipboard-result-${newer.number}-2`,
  ]);
});

const profiles = { strong: { model: "big" }, fast: { engine: "codex", model: "small" } };
const getAgentConfig = (simulator: Simulator) =>
  simulator.claimedOrders.flatMap(({ order }) =>
    order.agents.map(({ role, engine, model }) => `${role} ${engine} ${model}`),
  );

test.for([
  ["fast", "implementer codex small"],
  ["strong", "implementer claude big"],
] as const)("the planner runs on strong, picks %s, and reviewers run on fast", async ([profile, builder]) => {
  const { simulator } = await createSettledCard({ plan: [{ plan: { profile } }] }, { config: { profiles } });
  expect(getAgentConfig(simulator)).toEqual([
    "planner claude big",
    builder,
    "bug-reviewer codex small",
    "security-reviewer codex small",
  ]);
});

test("a profile label counts from the next run on, and another engine starts a new session", async () => {
  const { simulator, card } = await createSettledCard({}, { config: { profiles } });
  simulator.maintainer.label(card, "profile:strong");
  await postCommand(simulator, card, "/agent Try harder.");
  expect(getLastOrder(simulator, card, "fix").agents).toMatchObject([{ engine: "claude", model: "big", resume: null }]);
});

test("roles override the label and the profiles", async () => {
  const config = { profiles, roles: { implementer: { engine: "claude" }, planner: { model: "huge" } } };
  const { simulator } = await createSettledCard({ labels: ["profile:fast"] }, { config });
  expect(getAgentConfig(simulator).slice(0, 2)).toEqual(["planner claude huge", "implementer claude null"]);
});

test("both profiles use the one engine by default", async () => {
  const { simulator } = await createSettledCard({}, { config: { engine: "codex" } });
  const credentials = simulator.claimedOrders.flatMap(({ order }) => order.agents.map(({ credential }) => credential));
  expect(new Set(credentials)).toEqual(new Set(["OPENAI_API_KEY"]));
});

test.for([
  ["the same profile", "strong", {}, "planner"],
  ["another profile", "fast", {}, undefined],
  [
    "another profile with the same model",
    "fast",
    { profiles: { strong: { model: "m" }, fast: { model: "m" } } },
    "planner",
  ],
  ["another model", "strong", { roles: { planner: { model: "huge" } } }, undefined],
  ["another engine", "strong", { roles: { implementer: { engine: "codex" } } }, undefined],
] as const)(
  "the implementer inherits a session only on the planner's model: %s",
  async ([, profile, config, expected]) => {
    const { simulator, card } = await createSettledCard({ plan: [{ plan: { profile } }] }, { config });
    expect(getLastOrder(simulator, card, "build").agents[0]?.resume?.inheritedFrom).toBe(expected);
  },
);
