import type { Row } from "../row.ts";
import { type BenchmarkRun, getArrivalTime, getPageCard, requireValue } from "../run-scenario.ts";
import { QUEUED_CARD_COUNT } from "../scenarios.ts";
import { computeMedian, sumValues } from "../statistics.ts";

function countJobsUntilGreen(benchmarkRun: BenchmarkRun) {
  const green = getArrivalTime(getPageCard(benchmarkRun), "Awaiting approval");
  const countJobs = (workflow: string) =>
    benchmarkRun.jobs.filter((job) => job.workflow === workflow && job.start < green).length;
  return { card: countJobs("card"), dispatcher: countJobs("dispatch") };
}

export const jobs: Row = {
  name: "jobs",
  description: "Jobs from To-Do to Awaiting approval",
  target: "1 card job, at most 2 dispatcher jobs",
  timed: false,
  async measure(getRun) {
    const [warm, cold] = [countJobsUntilGreen(await getRun("warm")), countJobsUntilGreen(await getRun("cold"))];
    const formatCounts = ({ card, dispatcher }: typeof warm) => `${card} card, ${dispatcher} dispatcher`;
    return {
      value: formatCounts(warm),
      baseline: `${formatCounts(cold)} with warm-wait: 0s`,
      ratio: (warm.card + warm.dispatcher) / (cold.card + cold.dispatcher),
      met: warm.card === 1 && warm.dispatcher <= 2,
      detail: "Jobs that got a runner, for a card with one round of fixes. The repository's own CI is not counted.",
    };
  },
};

/** Each iteration lists the board's items once. Every other request is attributed to the nearest listing in time. */
function countGraphqlPoints({ exchanges, jobs }: BenchmarkRun) {
  const calls = exchanges.flatMap(({ start, graphql }) => (graphql ? { start, ...graphql } : []));
  const passes = calls.filter(({ operation }) => operation === "items").map(({ start }) => start);
  const findIteration = ({ start }: { start: number }) =>
    passes.toSorted((one, other) => Math.abs(one - start) - Math.abs(other - start))[0];
  const sumPoints = (subset: typeof calls) => sumValues(subset.map(({ points }) => points));
  const tick = requireValue(
    jobs.findLast(({ event }) => event === "schedule"),
    "scheduled tick",
  );
  return {
    pass: computeMedian([...Map.groupBy(calls, findIteration).values()].map(sumPoints)),
    mean: sumPoints(calls) / passes.length,
    tick: sumPoints(calls.filter(({ start }) => start >= tick.start)),
  };
}

export const points: Row = {
  name: "points",
  description: "GraphQL points for an iteration over the board, with 5,000 Done cards",
  target: "at most 2, and the same",
  timed: false,
  async measure(getRun) {
    const [full, empty] = [countGraphqlPoints(await getRun("done-cards")), countGraphqlPoints(await getRun("warm"))];
    return {
      value: `${full.pass}`,
      baseline: `${empty.pass} with none`,
      ratio: full.pass / empty.pass,
      met: full.pass <= 2 && full.pass === empty.pass,
      detail:
        `The median iteration of the one-card scenario. The mean, with its moves, is ${full.mean.toFixed(1)}. A job's first ` +
        `iteration also reads the board's columns and the control issue: a whole tick with one waiting card costs ${full.tick}.`,
    };
  },
};

/** Excludes CI on the default branch, which delays no merge. */
function countCiRounds({ cards, jobs }: BenchmarkRun): number {
  const approved = Math.min(...Object.values(cards).map((card) => getArrivalTime(card, "Approved")));
  return jobs.filter(({ workflow, event, start }) => workflow === "ci" && event !== "push" && start > approved).length;
}

export const rounds: Row = {
  name: "rounds",
  description: `CI rounds to land ${QUEUED_CARD_COUNT} green cards approved together`,
  target: "at most 2",
  timed: false,
  async measure(getRun) {
    const both = await Promise.all([getRun("batch"), getRun("serial")]);
    const [batch, serial] = [countCiRounds(both[0]), countCiRounds(both[1])];
    return {
      value: `${batch}`,
      baseline: `${serial} in a serial queue`,
      ratio: batch / serial,
      met: batch <= 2,
      detail:
        "Runs of CI on pull requests after the approval. The baseline is Shipboard under a rule that requires every " +
        "branch up to date, where the first card needs no new round.",
    };
  },
};
