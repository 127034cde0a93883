import { memoize } from "../../src/util/cache.ts";
import { extractBaseline } from "../baseline.ts";
import type { Result, Row } from "../row.ts";
import { runScenario } from "../run-scenario.ts";
import { type ScenarioName, scenarios } from "../scenarios.ts";
import { backlog, drag } from "./board.ts";
import { cardCost, idleCost, waitingCost } from "./costs.ts";
import { jobs, points, rounds } from "./counts.ts";
import { inputCost } from "./input-cost.ts";
import { handover, start } from "./speed.ts";
import { followUp, request } from "./tokens.ts";
import { cardMinutes, dayMinutes, requestRate } from "./waits.ts";

const rows = [
  drag,
  backlog,
  handover,
  jobs,
  start,
  request,
  followUp,
  inputCost,
  points,
  rounds,
  cardCost,
  idleCost,
  waitingCost,
  cardMinutes,
  dayMinutes,
  requestRate,
];

export const names = rows.map(({ name }) => name);

export async function runBenchmarks(
  requestedNames: readonly string[],
  outputDirectory: string | undefined,
): Promise<Result[]> {
  const getRun = memoize(Object.keys(scenarios).length + 1, async (name: ScenarioName | "baseline-card") => {
    if (name !== "baseline-card") return runScenario(name, scenarios[name], outputDirectory);
    await using baseline = await extractBaseline();
    return await runScenario(name, scenarios["small-card"], outputDirectory, baseline.rehearse);
  });
  const result = memoize(rows.length, async (row: Row) => ({ ...row, ...(await row.measure(getRun)) }));
  const chosen = rows.filter(({ name }) => requestedNames.includes(name));
  for (const row of chosen) if (row.timed) await result(row);
  // Awaits every rehearsal, so that none keeps running after another has failed.
  const results = chosen.map((row) => result(row));
  await Promise.allSettled(results);
  return Promise.all(results);
}
