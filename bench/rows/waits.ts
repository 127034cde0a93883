// Rows with long waits. They run on the virtual clock, in a child process because that clock replaces the global timers.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { z } from "zod";
import { calculateRunnerUsd } from "../../src/rehearsal/output/runner-cost.ts";
import type { Row } from "../row.ts";
import { formatUsd, sumValues } from "../statistics.ts";

const SCRIPT = join(import.meta.dirname, "../../test/dispatcher/measure-cost.ts");
const LATENCIES_MS = [50, 200];

const JobMinutes = z.array(z.number());
const CardResult = z.object({ dispatcherMinutes: JobMinutes, cardMinutes: JobMinutes });
const DayResult = z.object({ dispatcherMinutes: JobMinutes, relayMinutes: JobMinutes });
const RequestsResult = z.object({ whileWorking: z.number(), whileLingering: z.number() });

/** Returns one result for each of `LATENCIES_MS`. */
async function runMeasurement<Result>(name: string, board: string, schema: z.ZodType<Result>): Promise<Result[]> {
  const setups = JSON.stringify(LATENCIES_MS.map((latencyMs) => ({ board, latencyMs })));
  const { stdout } = await promisify(execFile)(process.execPath, [SCRIPT, name, setups]);
  return z.array(schema).parse(JSON.parse(stdout));
}

const formatByLatency = (values: readonly (number | string)[]) =>
  values.map((value, index) => `${value} at ${LATENCIES_MS[index]} ms`).join(", ");

export const cardMinutes: Row = {
  name: "card-minutes",
  description: "Dispatcher minutes for a card with 10 minutes of agents, 20 of CI and 12 of deploy, on a field board",
  target: "at most 18",
  timed: false,
  async measure() {
    const field = await runMeasurement("card", "field", CardResult);
    const status = await runMeasurement("card", "status", CardResult);
    const polling = await runMeasurement("card", "status-polling", CardResult);
    const listTotals = (results: typeof field) => results.map((result) => sumValues(result.dispatcherMinutes));
    const describeCost = (results: typeof field) =>
      formatByLatency(
        results.map(({ dispatcherMinutes, cardMinutes }) => {
          const usd =
            calculateRunnerUsd("ubuntu-slim", sumValues(dispatcherMinutes)) +
            calculateRunnerUsd("ubuntu-latest", sumValues(cardMinutes));
          return `dispatcher ${dispatcherMinutes.join(" + ")} and card ${cardMinutes.join(" + ")} minutes, ${formatUsd(usd)},`;
        }),
      );
    const worst = Math.max(...listTotals(field));
    return {
      value: formatByLatency(listTotals(field)),
      baseline: `${formatByLatency(listTotals(polling))} on a Status board with no CI trigger`,
      ratio: worst / Math.max(...listTotals(polling)),
      met: worst <= 18,
      detail: `To Done. Field board: ${describeCost(field)}. Status board: ${describeCost(status)}.`,
    };
  },
};

export const dayMinutes: Row = {
  name: "day-minutes",
  description: "Runner minutes on a day with no card, 20 pushes and 11 new issues, on a field board",
  target: "at most 65",
  timed: false,
  async measure() {
    const field = await runMeasurement("day", "field", DayResult);
    const status = await runMeasurement("day", "status", DayResult);
    const listTotals = (results: typeof field) =>
      results.map(({ dispatcherMinutes, relayMinutes }) => sumValues([...dispatcherMinutes, ...relayMinutes]));
    const worst = Math.max(...listTotals(field));
    const jobCounts = field.map(
      (day) => `${day.dispatcherMinutes.length} dispatcher and ${day.relayMinutes.length} relay`,
    );
    return {
      value: formatByLatency(listTotals(field)),
      baseline: `${formatByLatency(listTotals(status))} on a Status board`,
      ratio: worst / Math.max(...listTotals(status)),
      met: worst <= 65,
      detail: `With the hourly schedule. Jobs: ${formatByLatency(jobCounts)}. A Status board lingers after each new issue, for its drag.`,
    };
  },
};

export const requestRate: Row = {
  name: "request-rate",
  description: "The dispatcher's requests a minute while one agent works; while it only lingers",
  target: "at most 120; at most 20",
  timed: false,
  async measure() {
    const results = await runMeasurement("requests", "status", RequestsResult);
    return {
      value: formatByLatency(
        results.map((rates) => `${Math.ceil(rates.whileWorking)}; ${Math.ceil(rates.whileLingering)}`),
      ),
      baseline: "",
      ratio: null,
      met: results.every(({ whileWorking, whileLingering }) => whileWorking <= 120 && whileLingering <= 20),
      detail:
        "Means on a Status board, with conditional requests counted: over 5 minutes of a step, and from the card " +
        "run's end to the dispatcher's, with its last iteration.",
    };
  },
};
