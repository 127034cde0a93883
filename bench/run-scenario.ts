import { cpSync, globSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Exchange } from "../src/emulator/github/http/trace.ts";
import { outputs } from "../src/rehearsal/output/directory.ts";
import { rehearse, type ScenarioInput } from "../test/support/rehearse.ts";

/** Rehearses `scenario` and returns what the emulators recorded. Copies the output to `outputDirectory`, if given. */
export async function runScenario(
  name: string,
  scenario: ScenarioInput,
  outputDirectory: string | undefined,
  runRehearsal = rehearse,
) {
  console.error(`Rehearsing ${name}…`);
  await using outcome = await runRehearsal(scenario, { mayFail: true });
  const { out, report, requests } = outcome;
  if (outputDirectory) {
    const copy = join(outputDirectory, `rehearsal-${name}`);
    rmSync(copy, { recursive: true, force: true });
    cpSync(out, copy, { recursive: true });
  }
  if (outcome.code !== 0) throw new Error(`The scenario "${name}" failed. ${report.failure ?? outcome.printed}`);

  const readOutput = (path: string) => readFileSync(join(out, path), "utf8");
  const readJobLog = (run: number) => globSync(`${outputs.logs}/${run}-*.log`, { cwd: out }).map(readOutput).join("");
  const lines = readOutput(outputs.github).split("\n").filter(Boolean);
  return {
    requests,
    cards: report.cards,
    exchanges: lines.map((line): Exchange => JSON.parse(line)),
    jobs: report.runs
      .flatMap(({ id, workflow, event, jobs }) => jobs.map((job) => ({ ...job, workflow, event, log: readJobLog(id) })))
      .sort((one, other) => one.start - other.start),
  };
}
export type BenchmarkRun = Awaited<ReturnType<typeof runScenario>>;

/** Throws if `value` is missing, so that a missing measurement never counts as zero. */
export function requireValue<T>(value: T | null | undefined, description: string): T {
  if (value === null || value === undefined) throw new Error(`The rehearsal shows no ${description}.`);
  return value;
}

export const getPageCard = ({ cards }: BenchmarkRun) => requireValue(cards.page, "card");

export const getArrivalTime = (card: BenchmarkRun["cards"][string], column: string): number =>
  requireValue(
    card.moves.find((move) => move.column === column),
    `move to ${column}`,
  ).at;
