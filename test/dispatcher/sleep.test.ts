import { describe, expect, test } from "vitest";
import { LAST_GOOD_TAG } from "../../src/domain/deploy-order.ts";
import { writeTriggers } from "../../src/workflows/dispatch-template.ts";
import { readShippedFile } from "../simulation/repository.ts";
import type { SimulatorOptions } from "../simulation/simulator-core.ts";
import { createSimulator, HOUR, MINUTE, SECOND, type Simulator } from "../support/simulator.ts";

const DISPATCH_PATH = ".github/workflows/shipboard-dispatch.yml";
const template = readShippedFile("workflows-templates/shipboard-dispatch.yml");
const slowCi = () => ({ durationMs: 20 * MINUTE });

const isDispatcherRunning = ({ transports }: Simulator) =>
  transports.values().some(({ from }) => from.job === "dispatch");
const createCiWorkflow = (name: string, on: object = { pull_request: {} }) =>
  JSON.stringify({ name, on, jobs: { test: { "runs-on": "ubuntu-latest", steps: [{ run: "test" }] } } });

/** Returns 8 minutes after the card's steps have ended, while its CI runs. */
async function runUntilCiWait(options: SimulatorOptions = {}, script = {}) {
  const simulator = createSimulator({ ci: slowCi, ...options });
  const card = simulator.addCard(script);
  await simulator.runUntil(() => simulator.getStatus(card).includes("CI on"));
  await simulator.advanceTime(8 * MINUTE);
  return { simulator, card };
}

describe("while CI runs", () => {
  test("the dispatcher exits, and the end of the run wakes it", async () => {
    const { simulator, card } = await runUntilCiWait({ config: { linger: "10m" } });
    expect(isDispatcherRunning(simulator)).toBe(false);
    await simulator.advanceTime(13 * MINUTE);
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  });

  test.for<[string, SimulatorOptions]>([
    ["no CI trigger", { files: { [DISPATCH_PATH]: template.replace(", CI]", "]") } }],
    ["no schedule", { files: { [DISPATCH_PATH]: template.replace(/ {2}schedule:.*\n/, "") } }],
    ["a branch filter", { files: { [DISPATCH_PATH]: template.replace("[completed]", "$&, branches: [main]") } }],
    [
      "a condition of the user's",
      {
        files: {
          [DISPATCH_PATH]: template.replace("  shipboard:\n", "$&    if: github.event_name != 'workflow_run'\n"),
        },
      },
    ],
    ["a renamed CI workflow", { files: { ".github/workflows/ci.yml": createCiWorkflow("Tests") } }],
  ])("the dispatcher polls with %s", async ([, options]) => {
    const { simulator, card } = await runUntilCiWait(options);
    expect(isDispatcherRunning(simulator)).toBe(true);
    await simulator.advanceTime(13 * MINUTE);
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  });

  test("the dispatcher polls for the second workflow only after the first has woken it", async () => {
    const { simulator, card } = await runUntilCiWait({
      files: { ".github/workflows/e2e.yml": createCiWorkflow("E2E").replace('"test":', '"e2e":') },
      ci: ({ check }) => ({ durationMs: (check === "e2e" ? 25 : 20) * MINUTE }),
    });
    expect(isDispatcherRunning(simulator)).toBe(false);
    await simulator.advanceTime(18 * MINUTE);
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  });

  test("the schedule makes up for a dropped event", async () => {
    const { simulator, card } = await runUntilCiWait();
    simulator.deliver = ({ name }, deliver) => name === "workflow_run" || deliver();
    await simulator.advanceTime(HOUR);
    expect(simulator.getColumn(card)).toBe("Verifying");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  });

  test("a timeout under 15 minutes takes effect on time", async () => {
    const { simulator, card } = await runUntilCiWait({ config: { ci: { "finish-within": "10m" } } });
    await simulator.advanceTime(2 * MINUTE + 10 * SECOND);
    expect(simulator.getColumn(card)).toBe("Blocked");
  });

  test("a longer timeout takes effect at the next wake-up, as the card says", async () => {
    const { simulator, card } = await runUntilCiWait({ ci: () => ({ durationMs: 5 * HOUR }) });
    await simulator.advanceTime(3 * HOUR);
    expect(simulator.getStatus(card)).toContain("blocked when the pipeline next wakes up");
    simulator.maintainer.comment(card, "/agent status");
    await simulator.advanceTime(MINUTE);
    expect(simulator.getColumn(card)).toBe("Blocked");
  });

  test("a batch in the merge queue holds no runner", async () => {
    const simulator = createSimulator({ ci: slowCi });
    const cards = [simulator.addCard(), simulator.addCard(), simulator.addCard()];
    await simulator.runUntilIdle();
    for (const card of cards) simulator.maintainer.comment(card, "/agent approve");
    await simulator.advanceTime(8 * MINUTE);
    expect(simulator.control.batch).not.toBeNull();
    expect(isDispatcherRunning(simulator)).toBe(false);
    await simulator.runUntilIdle({ tick: false });
    expect(cards.map(simulator.getColumn)).toEqual(["Done", "Done", "Done"]);
  });
});

describe("on a Status board", () => {
  async function approveCard(options: SimulatorOptions, runnerDelayMs = 2 * SECOND) {
    const simulator = createSimulator({ ...options, config: { deploy: { command: "./deploy.sh" } } });
    simulator.repo.git.setRef(`refs/tags/${LAST_GOOD_TAG}`, simulator.getBranchSha() ?? "");
    const card = simulator.addCard();
    await simulator.runUntilIdle();
    simulator.getRunnerDelayMs = ({ name }) => (name === "shipboard / deploy" ? runnerDelayMs : 2 * SECOND);
    simulator.maintainer.comment(card, "/agent approve");
    return { simulator, card };
  }

  test("the dispatcher exits once the deploy has begun", async () => {
    const { simulator, card } = await approveCard({ deploy: () => ({ durationMs: 12 * MINUTE }) });
    await simulator.advanceTime(3 * MINUTE);
    expect(isDispatcherRunning(simulator)).toBe(false);
    await simulator.runUntilIdle({ tick: false });
    expect(simulator.getColumn(card)).toBe("Done");
  });

  test.for([
    ["app", false],
    ["pat", true],
  ] as const)("the default branch's CI holds a runner with the token %s: %s", async ([token, isPolling]) => {
    const release = createCiWorkflow("CI", { push: { branches: ["main"] } }).replace('"test":', '"release":');
    const { simulator, card } = await approveCard({
      token,
      files: { ".github/workflows/release.yml": release },
      ci: ({ check }) => (check === "release" ? slowCi() : undefined),
    });
    await simulator.advanceTime(8 * MINUTE);
    expect([simulator.liveSha, isDispatcherRunning(simulator)]).toEqual([undefined, isPolling]);
    await simulator.runUntilIdle({ tick: false });
    expect(simulator.getColumn(card)).toBe("Done");
  });

  test("no dispatcher holds a runner while the deploy job waits 3 hours to start", async () => {
    const { simulator, card } = await approveCard({}, 3 * HOUR);
    let dispatcherMinutes = 0;
    for (let minute = 0; minute < 180; minute++) {
      await simulator.advanceTime(MINUTE);
      if (isDispatcherRunning(simulator)) dispatcherMinutes++;
    }
    expect(dispatcherMinutes).toBeLessThan(30);
    simulator.getRunnerDelayMs = () => 2 * SECOND;
    await simulator.runUntilIdle({ tick: false });
    expect([simulator.getColumn(card), simulator.releases.length]).toEqual(["Done", 1]);
  });

  test.for([10, 26, 90])("a drag to Draft after %i minutes stops a deploy that waits for a runner", async (minutes) => {
    const { simulator, card } = await approveCard({}, 3 * HOUR);
    await simulator.advanceTime(minutes * MINUTE);
    simulator.getRunnerDelayMs = () => 2 * SECOND;
    simulator.maintainer.move(card, "Draft");
    await simulator.runUntilIdle({ tick: false });
    expect(simulator.listRuns("deploy")).toHaveLength(1);
    expect(simulator.releases).toEqual([]);
  });

  test("a deploy with an environment is polled for, and does not expire", async () => {
    const workflow = readShippedFile("workflows-templates/shipboard-deploy.yml").replace(
      "# environment",
      "environment",
    );
    const files = { ".github/workflows/shipboard-deploy.yml": workflow };
    const { simulator, card } = await approveCard({ files }, 35 * MINUTE);
    await simulator.advanceTime(33 * MINUTE);
    expect(isDispatcherRunning(simulator)).toBe(true);
    await simulator.runUntilIdle({ tick: false });
    expect([simulator.getColumn(card), simulator.listRuns("deploy").length]).toEqual(["Done", 1]);
  });
});

describe("on a field board", () => {
  const triggers = { workflows: [], defaultBranch: "main", columnField: "Stage", hasIssueStatuses: false };
  const config = { "column-field": "Stage", linger: "10m", deploy: { command: "./deploy.sh" } };

  async function createVerifiedCard(workflow: string) {
    const simulator = createSimulator({ config, files: { [DISPATCH_PATH]: workflow } });
    simulator.repo.git.setRef(`refs/tags/${LAST_GOOD_TAG}`, simulator.getBranchSha() ?? "");
    const card = simulator.addCard();
    await simulator.runUntil(() => simulator.getColumn(card) === "Awaiting approval", { tick: false });
    await simulator.advanceTime(2 * MINUTE);
    return { simulator, card };
  }

  test("the dispatcher lingers only if its workflow lacks the field's trigger", async () => {
    const { simulator } = await createVerifiedCard(template);
    expect(isDispatcherRunning(simulator)).toBe(true);
  });

  test("the dispatcher exits while the deploy job waits, and a drag to Draft cancels the run", async () => {
    const { simulator, card } = await createVerifiedCard(writeTriggers(template, triggers));
    expect(isDispatcherRunning(simulator)).toBe(false);
    simulator.getRunnerDelayMs = ({ name }) => (name === "shipboard / deploy" ? 3 * HOUR : 2 * SECOND);
    simulator.maintainer.move(card, "Approved");
    await simulator.advanceTime(3 * MINUTE);
    expect([simulator.getColumn(card), isDispatcherRunning(simulator)]).toEqual(["Deploying", false]);

    simulator.maintainer.move(card, "Draft");
    await simulator.advanceTime(MINUTE);
    expect(simulator.listRuns("deploy").map(({ conclusion }) => conclusion)).toEqual(["cancelled"]);
    expect(simulator.releases).toEqual([]);
  });
});

test("a job that stalls until the runner kills it leaves a successor", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard({ plan: [{ durationMs: 5 * MINUTE }] });
  await simulator.runUntil(() => simulator.claimedOrders.length > 0);
  simulator.deliver = ({ name }, deliver) => name === "workflow_run" || deliver();
  const stalledRun = simulator.transports.values().find(({ from }) => from.job === "dispatch")?.from.run;
  simulator.network.getLatencyMs = ({ run, text }) => (run === stalledRun && text.includes("graphql") ? HOUR : 20);
  await simulator.runUntilIdle({ tick: false });
  expect(simulator.getColumn(card)).toBe("Awaiting approval");
});
