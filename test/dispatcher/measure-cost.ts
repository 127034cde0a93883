// Measures the dispatcher's runner minutes and requests on the virtual clock, with every poll really sent.
import { LAST_GOOD_TAG } from "../../src/domain/deploy-order.ts";
import { WORKFLOWS, workflowFiles } from "../../src/domain/names.ts";
import { getBilledMinutes } from "../../src/rehearsal/output/runner-cost.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/util/values.ts";
import { writeTriggers } from "../../src/workflows/dispatch-template.ts";
import { createInProcessRunner } from "../simulation/jobs/runner.ts";
import { getColumn } from "../simulation/queries.ts";
import { readShippedFile } from "../simulation/repository.ts";
import { SimulatorCore } from "../simulation/simulator-core.ts";

/** `status-polling` is a Status board whose dispatcher workflow lists no CI workflow. */
export type Setup = { board: "field" | "status" | "status-polling"; latencyMs: number };

function createMeasuredSimulator({ board, latencyMs }: Setup) {
  const columnField = board === "field" ? "Stage" : null;
  const template = readShippedFile(`workflows-templates/${workflowFiles.dispatch}`);
  const triggers = { workflows: [], defaultBranch: "main", columnField, hasIssueStatuses: false };
  const workflow = board === "status-polling" ? template.replace(", CI]", "]") : writeTriggers(template, triggers);
  const config = { linger: "5m", "warm-wait": "60s", deploy: { command: "./deploy.sh" } };
  const simulator = new SimulatorCore(
    {
      exact: true,
      config: { ...config, ...(columnField && { "column-field": columnField }) },
      files: { [`${WORKFLOWS}/${workflowFiles.dispatch}`]: workflow },
      ci: () => ({ durationMs: 20 * MINUTE }),
      deploy: () => ({ durationMs: 12 * MINUTE }),
    },
    createInProcessRunner,
  );
  const { git } = simulator.github.repo;
  git.setRef(`refs/tags/${LAST_GOOD_TAG}`, git.refs.get("refs/heads/main") ?? "");
  const requestTimes: number[] = [];
  simulator.getRunnerDelayMs = () => 10 * SECOND;
  simulator.network.getLatencyMs = ({ job }) => {
    if (job === "dispatch") requestTimes.push(simulator.clock.now());
    return latencyMs;
  };
  const runUntil = async (condition: () => boolean) => {
    if (!(await simulator.run(condition, DAY))) throw new Error(`Timed out waiting for ${condition}`);
  };
  return { simulator, requestTimes, runUntil, maintainer: simulator.github.as("maintainer") };
}

/** The billed minutes of each job that got a runner. */
const listJobMinutes = ({ actions }: SimulatorCore, ...files: string[]): number[] =>
  actions.runs
    .filter(({ path }) => files.some((file) => path.endsWith(`/${file}`)))
    .flatMap(({ jobs }) => jobs)
    .flatMap(({ startedAt, endedAt }) =>
      startedAt === null || endedAt === null ? [] : getBilledMinutes((endedAt - startedAt) / SECOND),
    );

/** One card from To-Do to Done: 10 minutes of agents, 20 of CI, an hour until the approval, and 12 of deploy. */
export async function measureCard(setup: Setup) {
  const { simulator, runUntil, maintainer } = createMeasuredSimulator(setup);
  const card = maintainer.createIssue({ title: "Greet people", body: "Say hello.", labels: [] });
  Object.assign(simulator.getScript(simulator.github.repo, card.number), {
    plan: [{ durationMs: 2 * MINUTE }],
    build: [{ durationMs: 6 * MINUTE }],
    verify: [{ durationMs: 2 * MINUTE }],
  });
  maintainer.addToBoard(card, "To-Do");
  await runUntil(() => getColumn(card) === "Awaiting approval");
  await simulator.run(() => false, HOUR);
  maintainer.comment(card, "/agent approve");
  await runUntil(() => getColumn(card) === "Done" && !simulator.actions.busy);
  return {
    dispatcherMinutes: listJobMinutes(simulator, workflowFiles.dispatch, workflowFiles.relay),
    cardMinutes: listJobMinutes(simulator, workflowFiles.card),
  };
}

/** A day of hourly ticks, 20 pushes to the default branch and 11 new issues, none of which overlap. */
export async function measureDay(setup: Setup) {
  const { simulator, maintainer } = createMeasuredSimulator(setup);
  for (let hour = 0; hour < 24; hour++) {
    simulator.actions.tick();
    await simulator.run(() => false, 10 * MINUTE);
    if (hour < 20) maintainer.push({ [`notes/${hour}.md`]: "A note.\n" });
    await simulator.run(() => false, 30 * MINUTE);
    if (hour < 11) maintainer.createIssue({ title: `Report ${hour}`, body: "It is slow.", labels: [] });
    await simulator.run(() => false, 20 * MINUTE);
  }
  return {
    dispatcherMinutes: listJobMinutes(simulator, workflowFiles.dispatch),
    relayMinutes: listJobMinutes(simulator, workflowFiles.relay),
  };
}

/** Requests a minute through 5 minutes of one agent's step, and from the card's last change until the job exits. */
export async function measureRequests(setup: Setup) {
  const { simulator, requestTimes, runUntil, maintainer } = createMeasuredSimulator(setup);
  const getRateSince = (start: number) =>
    requestTimes.filter((time) => time >= start).length / ((simulator.clock.now() - start) / MINUTE);
  simulator.scripts.ci = () => undefined;
  const card = maintainer.createIssue({ title: "Greet people", body: "Say hello.", labels: [] });
  Object.assign(simulator.getScript(simulator.github.repo, card.number), { plan: [{ durationMs: 6 * MINUTE }] });
  maintainer.addToBoard(card, "To-Do");
  await runUntil(() => simulator.claimedOrders.length > 0);
  const claimedAt = simulator.clock.now();
  await simulator.run(() => false, 5 * MINUTE);
  const whileWorking = getRateSince(claimedAt);

  await runUntil(() => getColumn(card) === "Awaiting approval");
  // The card run's warm wait and the pipeline's last writes are not lingering.
  await runUntil(() => simulator.transports.values().every(({ from }) => from.job === "dispatch"));
  await simulator.run(() => false, 20 * SECOND);
  const idleAt = simulator.clock.now();
  await runUntil(() => simulator.transports.size === 0);
  return { whileWorking, whileLingering: getRateSince(idleAt) };
}

if (import.meta.main) {
  const measurements = { card: measureCard, day: measureDay, requests: measureRequests };
  const name = process.argv[2] as keyof typeof measurements;
  const results = [];
  for (const setup of JSON.parse(process.argv[3] ?? "[]")) results.push(await measurements[name](setup));
  console.log(JSON.stringify(results));
}
