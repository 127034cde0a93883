import { measureFirstRequest } from "../bare-cli.ts";
import type { Row } from "../row.ts";
import { type BenchmarkRun, getPageCard, requireValue } from "../run-scenario.ts";
import { computeMedian, formatSeconds, sumValues } from "../statistics.ts";

const BARE_START_COUNT = 7;

/** Lists the card's steps. Consecutive reviewer runs are concurrent, and count as one step. */
export function listSteps(benchmarkRun: BenchmarkRun) {
  const steps: { name: string; start: number; end: number }[] = [];
  for (const { role, start, end } of getPageCard(benchmarkRun).runs) {
    const name = role.endsWith("reviewer") ? "reviewers" : role;
    const last = steps.at(-1);
    if (last?.name === name) last.end = Math.max(last.end, end);
    else steps.push({ name, start, end });
  }
  return steps;
}

function listStepGaps(benchmarkRun: BenchmarkRun) {
  const steps = listSteps(benchmarkRun);
  const gaps = steps
    .slice(1)
    .map(({ name, start }, at) => ({ name, time: start - requireValue(steps[at], "step").end }));
  return {
    mean: sumValues(gaps.map(({ time }) => time)) / gaps.length,
    each: gaps.map(({ name, time }) => `${name} ${formatSeconds(time)}`).join(", "),
  };
}

export const handover: Row = {
  name: "handover",
  description: "From one agent's last reply to the next step's first request",
  target: "ratio at most 0.25",
  timed: true,
  async measure(getRun) {
    const both = await Promise.all([getRun("warm"), getRun("cold")]);
    const [warm, cold] = [listStepGaps(both[0]), listStepGaps(both[1])];
    const ratio = warm.mean / cold.mean;
    return {
      value: formatSeconds(warm.mean),
      baseline: `${formatSeconds(cold.mean)} with warm-wait: 0s`,
      ratio,
      met: ratio <= 0.25,
      detail: `The mean of the waits before each step. Warm: ${warm.each}. Cold: ${cold.each}.`,
    };
  },
};

/** Excludes runs that start with reviewers, because they run the checks first. */
function listStartLatencies(benchmarkRun: BenchmarkRun): number[] {
  const steps = listSteps(benchmarkRun);
  return benchmarkRun.jobs.flatMap(({ workflow, log, start, end }) => {
    const step = steps.find((each) => each.start > start && each.start < end);
    if (workflow !== "card" || !step || step.name === "reviewers") return [];
    const startedAt = /^(\S+) ##\[group]Run \S*actions\/card/m.exec(log)?.[1];
    return step.start - Date.parse(requireValue(startedAt, "start of the card action"));
  });
}

export const start: Row = {
  name: "start",
  description: "From the card action's start to the first model request",
  target: "ratio at most 6",
  timed: true,
  async measure(getRun) {
    const starts = listStartLatencies(await getRun("cold"));
    const bare: number[] = [];
    while (bare.length < BARE_START_COUNT) bare.push((await measureFirstRequest("lean")).milliseconds);
    const ratio = computeMedian(starts) / computeMedian(bare);
    return {
      value: formatSeconds(computeMedian(starts)),
      baseline: `${formatSeconds(computeMedian(bare))} for the bare, lean CLI`,
      ratio,
      met: ratio <= 6,
      detail: `The median of ${starts.map(formatSeconds).join(", ")}, against that of ${BARE_START_COUNT} bare starts.`,
    };
  },
};
