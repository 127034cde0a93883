// Monthly costs are calculated from the measured job counts and the default settings.
import { estimateIdleMinutes } from "../../src/cli/init/workflows.ts";
import { parseConfig } from "../../src/config/parse.ts";
import { MAX_JOB_DURATION_MS } from "../../src/dispatcher/loop.ts";
import { calculateRunnerUsd, getBilledMinutes } from "../../src/rehearsal/output/runner-cost.ts";
import { MINUTE, SECOND } from "../../src/util/values.ts";
import { getIdleTimeoutMs } from "../../src/worker/orders.ts";
import type { Row } from "../row.ts";
import { type BenchmarkRun, getArrivalTime, getPageCard, requireValue } from "../run-scenario.ts";
import { LINGER_SECONDS, WARM_WAIT_SECONDS } from "../scenarios.ts";
import { formatSeconds, formatUsd, sumValues } from "../statistics.ts";
import { listSteps } from "./speed.ts";

const WORK_DURATION_MS = 10 * MINUTE;

/** The dispatcher's last iteration starts when `linger` expires. */
const LAST_ITERATION_MS = 5 * SECOND;

const defaults = parseConfig("{ board: https://github.com/orgs/acme/projects/1, checks: [make] }", "the defaults");

const toBilledMinutes = (milliseconds: number) => getBilledMinutes(milliseconds / SECOND);

/** Excludes scheduled jobs, which count as idle cost. */
const listJobs = ({ jobs }: BenchmarkRun, workflow: string) =>
  jobs.filter((job) => job.workflow === workflow && job.event !== "schedule");

/** Estimates the billed minutes of the scenario's jobs with `WORK_DURATION_MS` of agent time and the default waits. */
function estimateCost(benchmarkRun: BenchmarkRun, warmWait: { rehearsed: number; shipped: number }) {
  const agents = sumValues(listSteps(benchmarkRun).map(({ start, end }) => end - start));
  const cardJobs = listJobs(benchmarkRun, "card");
  const cardMinutes = cardJobs.map(({ start, end }) => {
    const working = end - start - warmWait.rehearsed + (WORK_DURATION_MS - agents) / cardJobs.length;
    return toBilledMinutes(working + getIdleTimeoutMs(working, warmWait.shipped));
  });

  const [first, ...later] = listJobs(benchmarkRun, "dispatch");
  const { start, end, runsOn } = requireValue(first, "dispatcher job");
  const awake = end - start + WORK_DURATION_MS - agents + defaults.linger - LINGER_SECONDS * SECOND;
  const full = Math.floor(awake / MAX_JOB_DURATION_MS);
  const jobMinutes = [
    ...Array<number>(full).fill(toBilledMinutes(MAX_JOB_DURATION_MS + LAST_ITERATION_MS)),
    toBilledMinutes(awake % MAX_JOB_DURATION_MS),
  ];
  // A successor run replaces the run that is pending behind the first job.
  const dispatcherMinutes = [...jobMinutes, ...later.slice(full).map((job) => toBilledMinutes(job.end - job.start))];

  const cardUsd = calculateRunnerUsd(
    requireValue(cardJobs[0], "card job").runsOn,
    sumValues(cardMinutes) - WORK_DURATION_MS / MINUTE,
  );
  const dispatcherUsd = calculateRunnerUsd(runsOn, sumValues(dispatcherMinutes));
  return {
    usd: cardUsd + dispatcherUsd,
    text:
      `card jobs ${cardMinutes.join(" + ")} − 10 minutes, ${formatUsd(cardUsd)}; the dispatcher is awake for ` +
      `${Math.round(awake / SECOND)} s, billed as ${dispatcherMinutes.join(" + ")} minutes, ${formatUsd(dispatcherUsd)}`,
  };
}

export const cardCost: Row = {
  name: "card-cost",
  description: "Runner cost of a 10-minute card, beyond its agents and checks",
  target: "at most $0.04",
  timed: true,
  async measure(getRun) {
    const [warmRun, other] = await Promise.all([getRun("warm"), getRun("cold")]);
    const { warmWait } = defaults.work;
    const warm = estimateCost(warmRun, { rehearsed: WARM_WAIT_SECONDS * SECOND, shipped: warmWait });
    const cold = estimateCost(other, { rehearsed: 0, shipped: 0 });
    return {
      value: formatUsd(warm.usd),
      baseline: `${formatUsd(cold.usd)} with warm-wait: 0s`,
      ratio: warm.usd / cold.usd,
      met: warm.usd <= 0.04 + Number.EPSILON,
      detail:
        `To Awaiting approval, with warm-wait ${warmWait / SECOND} s and linger ${defaults.linger / SECOND} s: ` +
        `${warm.text}. Baseline: ${cold.text}.`,
    };
  },
};

export const idleCost: Row = {
  name: "idle-cost",
  description: "Runner cost of an idle repository for 31 days",
  target: "at most $1.50; frugal under 250 minutes",
  timed: false,
  async measure(getRun) {
    const { start, end, runsOn } = requireValue((await getRun("idle")).jobs.at(-1), "tick");
    const each = toBilledMinutes(end - start);
    const [hourly, frugal] = [each * estimateIdleMinutes("hourly"), each * estimateIdleMinutes("frugal")];
    const [usd, always] = [calculateRunnerUsd(runsOn, hourly), calculateRunnerUsd(runsOn, 31 * 24 * 60)];
    return {
      value: `$${usd.toFixed(2)}; frugal ${frugal} minutes`,
      baseline: `$${always.toFixed(2)} always awake`,
      ratio: usd / always,
      met: usd <= 1.5 && frugal < 250,
      detail:
        `A tick is one job of ${formatSeconds(end - start)} on ${runsOn}, billed as ${each} minute. Hourly: ${hourly} × ` +
        `${formatUsd(calculateRunnerUsd(runsOn, 1))}. The frugal schedule has ${estimateIdleMinutes("frugal")} ticks.`,
    };
  },
};

export const waitingCost: Row = {
  name: "waiting-cost",
  description: "Runner cost while a card only waits for a person",
  target: "none after linger",
  timed: true,
  async measure(getRun) {
    const warmRun = await getRun("warm");
    const green = getArrivalTime(getPageCard(warmRun), "Awaiting approval");
    const pipelineJobs = [...listJobs(warmRun, "dispatch"), ...listJobs(warmRun, "card")];
    const late = pipelineJobs.filter(({ end }) => end > green + LINGER_SECONDS * SECOND + LAST_ITERATION_MS);
    const usd = sumValues(
      late.map(({ runsOn, start, end }) => calculateRunnerUsd(runsOn, toBilledMinutes(end - start))),
    );
    const ends = pipelineJobs.map(
      ({ workflow, event, end }) => `${workflow} (${event}) after ${formatSeconds(end - green)}`,
    );
    return {
      value: late.length > 0 ? `${formatUsd(usd)}, once` : "none",
      baseline: "",
      ratio: null,
      met: late.length === 0,
      detail: `With linger ${LINGER_SECONDS} s, counted from the card's arrival, the jobs ended: ${ends.join(", ")}.`,
    };
  },
};
