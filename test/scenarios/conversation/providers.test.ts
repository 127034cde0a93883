import { expect, test } from "vitest";
import { createSimulator, DAY, HOUR, MINUTE, SECOND } from "../../support/simulator.ts";
import {
  cold,
  countSteps,
  createSettledCard,
  getDashboard,
  getLastOrder,
  postCommand,
  runOverride,
} from "./support.ts";

const refused = { outcome: { kind: "refused", credential: "ANTHROPIC_API_KEY" } } as const;
const overloaded = { outcome: { kind: "overloaded" } } as const;

test("usage limits spend no attempt, keep the work, and are reported once with the time", async () => {
  const limited = { limitedFor: 2 * MINUTE };
  const build = [{ ...limited, files: { "a.ts": "first\n" } }, limited, limited, { files: { "b.ts": "second\n" } }];
  const { simulator, card } = await createSettledCard({ build }, { config: cold });

  expect(simulator.getColumnHistory(card)).toEqual(["To-Do", "Planning", "Building", "Verifying", "Awaiting approval"]);
  expect(simulator.listComments(card).filter((text) => /usage limit/.test(text))).toEqual([
    expect.stringContaining("2027-01-11 09:02 UTC"),
  ]);
  expect(simulator.readFiles(simulator.getPull(card).pull.head)).toMatchObject({
    "a.ts": "first\n",
    "b.ts": "second\n",
  });
  expect(getLastOrder(simulator, card, "build").agents[0]?.resume).not.toBeNull();
});

test("cards on a limited credential wait with no runner, and those on another continue", async () => {
  const config = { profiles: { fast: { engine: "codex" } }, roles: { planner: { engine: "codex" } } };
  const labels = ["profile:strong"];
  const { simulator, card } = await createSettledCard({ labels, build: [{ limitedFor: DAY }] }, { config });
  const [same, other] = [simulator.addCard({ labels }), simulator.addCard()];
  await simulator.runUntilIdle({ timeoutMs: 5 * MINUTE });
  expect(simulator.listSteps(same)).toEqual(["plan"]);
  expect(simulator.getStatus(same)).toContain("the usage limit of `ANTHROPIC_API_KEY` to reset");
  expect(getDashboard(simulator)).toContain("**usage limit** until 2027-01-12");
  expect(simulator.getColumn(other)).toBe("Awaiting approval");

  await simulator.advanceTime(DAY);
  await simulator.runUntilIdle();
  expect([card, same].map(simulator.getColumn)).toEqual(["Awaiting approval", "Awaiting approval"]);
  expect(getDashboard(simulator)).toContain("Nothing is paused");
});

const twoCredentials = { credentials: { claude: ["CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_API_KEY"] } };

test("the next credential takes over at once, and the first comes back after its reset", async () => {
  const { simulator, card } = await createSettledCard({ build: [{ limitedFor: HOUR }] }, { config: twoCredentials });
  expect(getLastOrder(simulator, card, "build").agents[0]?.credential).toBe("ANTHROPIC_API_KEY");
  expect(simulator.listComments(card)[0]).toContain("`ANTHROPIC_API_KEY` takes over");

  await simulator.advanceTime(HOUR);
  await postCommand(simulator, card, "/agent Rename it.");
  expect(getLastOrder(simulator, card, "fix").agents[0]?.credential).toBe("CLAUDE_CODE_OAUTH_TOKEN");
});

test("overload is retried with growing pauses, and blocks the card only after 45 minutes", async () => {
  const { simulator, card } = await createSettledCard({ plan: () => ({ ...overloaded, durationMs: SECOND }) });
  await simulator.advanceTime(HOUR);
  await simulator.runUntilIdle();
  const starts = simulator.claimedOrders.map(({ at }) => at);
  expect(starts[1] - starts[0]).toBeLessThan(30 * SECOND);
  expect(starts.at(-1) - starts[0]).toBeGreaterThan(45 * MINUTE);
  expect(simulator.listComments(card)).toEqual([
    expect.stringContaining("paused"),
    expect.stringContaining("overloaded 15 times"),
  ]);
});

test("an overload of 30 minutes is a pause that shows the provider's message", async () => {
  const simulator = createSimulator();
  const error = { cause: "overloaded", status: 529, message: "Overloaded" } as const;
  const isOverloaded = () =>
    (simulator.claimedOrders.at(-1)?.at ?? 0) - (simulator.claimedOrders[0]?.at ?? 0) < 30 * MINUTE;
  const card = simulator.addCard({ plan: () => (isOverloaded() ? { outcome: { kind: "overloaded", error } } : {}) });
  await simulator.advanceTime(45 * MINUTE);
  await simulator.runUntilIdle();
  expect(simulator.getColumnHistory(card)).toEqual(["To-Do", "Planning", "Building", "Verifying", "Awaiting approval"]);
  expect(simulator.claimedOrders.at(-1).at - simulator.claimedOrders[0].at).toBeGreaterThan(30 * MINUTE);
  expect(simulator.listComments(card)[0]).toMatch(/Status 529: Overloaded.*paused/s);
});

test.for([
  ["model-not-allowed", 1, "set another `model`"],
  ["retention-required", 1, "Turn on data retention"],
  ["cli-too-old", 1, "Update Shipboard"],
  ["oidc-rejected", 1, "under `providers`"],
  ["request-too-large", 2, "Shorten or split"],
  ["safety-refusal", 2, "Reword the card"],
] as const)(
  "%s blocks the card after %i runs, with the provider's message and a remedy",
  async ([cause, runCount, remedy]) => {
    const error = { cause, status: 400, message: "Not for @someone." };
    const rejection = { outcome: { kind: "provider-rejected", role: "planner", model: "a-model", error } } as const;
    const { simulator, card } = await createSettledCard({ plan: Array(runCount).fill(rejection) });

    expect([simulator.getColumn(card), countSteps(simulator, card, "plan")]).toEqual(["Blocked", runCount]);
    const [comment] = simulator.listComments(card);
    for (const part of ["`a-model`", "Status 400: Not for", remedy]) expect(comment).toContain(part);
    expect(comment).not.toContain(" @someone");

    await postCommand(simulator, card, "/agent resume");
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  },
);

test("an account without credit is not reported as a missing secret", async () => {
  const error = { cause: "no-credit", status: 400, message: "Your credit balance is too low" } as const;
  const { simulator, card } = await createSettledCard({ plan: [{ outcome: { ...refused.outcome, error } }] });
  for (const text of [simulator.listComments(card)[0], simulator.listComments(simulator.controlIssue)[0]]) {
    expect(text).toMatch(/Status 400: Your credit balance is too low.*Add credit/s);
    expect(text).not.toContain("missing");
  }
});

test("overloads that were got over do not add up", async () => {
  const twice = [overloaded, overloaded];
  const { simulator, card } = await createSettledCard({ plan: twice, build: twice, verify: twice });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});

test.for(["the refused card", "a waiting card", "the override"])(
  "a refused key holds all work on it and names the secret, until resume by %s",
  async (how) => {
    const { simulator, card } = await createSettledCard({ plan: [refused] });
    const other = simulator.addCard();
    await simulator.runUntilIdle();
    expect(simulator.claimedOrders).toHaveLength(1);
    for (const text of [simulator.listComments(card)[0], simulator.getStatus(other), getDashboard(simulator)])
      expect(text).toContain("`ANTHROPIC_API_KEY`");

    if (how === "the override") await runOverride(simulator, "resume");
    else await postCommand(simulator, how === "a waiting card" ? other : card, "/agent resume");
    expect([card, other].map(simulator.getColumn)).toEqual(["Awaiting approval", "Awaiting approval"]);
  },
);

test("a key that is still refused after resume is tried once", async () => {
  const { simulator, card } = await createSettledCard({ plan: () => refused });
  await runOverride(simulator, "resume");
  await postCommand(simulator, card, "/agent resume");
  expect(countSteps(simulator, card, "plan")).toBe(3);
  expect(simulator.getColumn(card)).toBe("Blocked");
});

test("a refused credential is reported even where another takes over", async () => {
  const plan = [{ outcome: { kind: "refused", credential: "CLAUDE_CODE_OAUTH_TOKEN" } } as const];
  const { simulator, card } = await createSettledCard({ plan }, { config: twoCredentials });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.listComments(simulator.controlIssue)).toEqual([
    expect.stringContaining("`CLAUDE_CODE_OAUTH_TOKEN`"),
  ]);
});
