// `npm run simulate`. Runs the seeds on one worker thread per core.
import "zod/compile";
import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { Command, InvalidArgumentError, Option } from "commander";
import prettyMs from "pretty-ms";
import { generateSeeds, PROFILES, type Profile } from "./generators/profile.ts";
import { ACTION_NAMES, runSeed, type SeedResult } from "./generators/run-seed.ts";
import { SITUATIONS } from "./invariants/situations.ts";
import { listExceededLimits, measureLoad } from "./load.ts";
import { createMutator, mutants } from "./mutants.ts";

type Options = {
  seeds: number;
  from: number;
  seed?: number;
  jobs: number;
  plant?: string;
  effects?: string;
  profile?: Profile;
  load?: "app" | "pat";
};
/** `next` is shared between the threads. */
type WorkerInput = { next: Int32Array; seeds: number[]; plant: string | undefined };

const MAX_PRINTED_LOGS = 1;

function parsePositiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 to 999999999.");
  return Number(text);
}

async function runSeeds({ next, seeds, plant }: WorkerInput, report: (result: SeedResult) => void): Promise<void> {
  const takeSeed = () => seeds[Atomics.add(next, 0, 1)];
  for (let seed = takeSeed(); seed !== undefined; seed = takeSeed()) {
    report(await runSeed(seed, plant ? createMutator(plant) : undefined));
  }
}

async function simulate({ seeds, from, seed, jobs, plant, profile, effects: effectsPath }: Options): Promise<void> {
  const workerInput = {
    next: new Int32Array(new SharedArrayBuffer(4)),
    seeds: seed ? [seed] : [...generateSeeds(from, profile).take(seeds)],
    plant,
  };
  const counts = { passed: 0, failed: 0 };
  const seedCountsByAction = new Map(ACTION_NAMES.map((name) => [name, 0]));
  const effectsBySeed = new Map<number, string[]>();
  const seedCounts = new Map(SITUATIONS.map((situation) => [situation, 0]));
  const report = ({ seed: number, violation, log, happened, reached, effects }: SeedResult) => {
    if (effectsPath) effectsBySeed.set(number, effects);
    for (const situation of reached) seedCounts.set(situation, (seedCounts.get(situation) ?? 0) + 1);
    for (const name of happened) seedCountsByAction.set(name, (seedCountsByAction.get(name) ?? 0) + 1);
    counts[violation ? "failed" : "passed"]++;
    if (seed || (violation && counts.failed <= MAX_PRINTED_LOGS)) console.log(log);
    if (violation)
      console.log(
        `Seed ${number} fails (${/\d/.test(violation.promise) ? "promise " : ""}${violation.promise}): ${violation.text}`,
      );
    if ((counts.passed + counts.failed) % 1_000 === 0) console.log(`${counts.passed + counts.failed} seeds done`);
  };
  const runInWorker = () =>
    new Promise((resolve, reject) => {
      // Most allocations of a seed are short-lived, so a large young generation saves collections.
      const resourceLimits = { maxYoungGenerationSizeMb: 256 };
      new Worker(import.meta.filename, { workerData: workerInput, resourceLimits })
        .on("message", report)
        .on("error", reject)
        .on("exit", resolve);
    });
  const threads = Math.min(jobs, workerInput.seeds.length);
  await (threads === 1 ? runSeeds(workerInput, report) : Promise.all(Array.from({ length: threads }, runInWorker)));

  if (effectsPath)
    await writeFile(
      effectsPath,
      workerInput.seeds.map((number) => `${effectsBySeed.get(number)?.join("\n")}\n`),
    );
  if (!seed) console.log("Seeds that reached:");
  if (!seed) for (const [situation, count] of seedCounts) console.log(`${String(count).padStart(7)}  ${situation}`);
  const rarest = [...seedCountsByAction]
    .sort(([, a], [, b]) => a - b)
    .slice(0, 3)
    .map(([name, count]) => `"${name}" in ${count}`);
  if (!seed) console.log(`The rarest of ${seedCountsByAction.size} faults and user actions: ${rarest.join(", ")}.`);
  const { user, system } = process.cpuUsage();
  console.log(`Took ${prettyMs(process.uptime() * 1_000)}, and ${prettyMs((user + system) / 1_000)} of CPU time.`);
  if (counts.failed > 0 && !seed) console.log("Replay a seed with: npm run simulate -- --seed N");
  console.log(`${counts.passed} passed, ${counts.failed} failed`);
  process.exitCode = counts.failed > 0 ? 1 : 0;
}

async function reportLoad(token: Options["load"]): Promise<void> {
  const [few, many] = [await measureLoad(5, token), await measureLoad(50, token)];
  for (const { cards, finished, milliseconds, calls, charged, uses } of [few, many]) {
    console.log(`${finished} of ${cards} cards Done in ${prettyMs(milliseconds)}: ${calls} calls, ${charged} charged`);
    for (const { what, peak, limit } of uses) console.log(`  ${what}: ${peak} of ${limit}`);
  }
  const formatRatio = (count: "calls" | "charged") => (many[count] / few[count]).toFixed(1);
  console.log(
    `Ten times the cards: ${formatRatio("calls")} times the calls, ${formatRatio("charged")} times the quota.`,
  );
  const excesses = listExceededLimits(few, many);
  console.log(excesses.length > 0 ? `Past a limit:\n${excesses.join("\n")}` : "The load is within every limit.");
  process.exitCode = excesses.length > 0 ? 1 : 0;
}

if (isMainThread) {
  await new Command("npm run simulate --")
    .description("Runs seeded scenarios with injected faults against the real dispatcher, and checks its invariants.")
    .option("--seeds <count>", "how many seeds to run", parsePositiveInteger, 200)
    .option("--from <seed>", "the first of them", parsePositiveInteger, 1)
    .addOption(
      new Option("--seed <seed>", "replay one seed, and print its log")
        .argParser(parsePositiveInteger)
        .conflicts(["seeds", "from"]),
    )
    .option("--jobs <count>", "how many threads to use", parsePositiveInteger, availableParallelism())
    .addOption(new Option("--profile <profile>", "run only the seeds of this kind").choices(PROFILES).conflicts("seed"))
    .option("--effects <file>", "list each seed's writes to GitHub in this file, to compare two runs")
    .addOption(
      new Option("--plant <mutant>", "apply a mutant, to test that it is detected").choices(Object.keys(mutants)),
    )
    .addOption(
      new Option("--load [token]", "measure the API calls of 5 and of 50 cards")
        .choices(["app", "pat"])
        .preset("app")
        .conflicts(["seed", "seeds", "plant"]),
    )
    .action((options: Options) => (options.load ? reportLoad(options.load) : simulate(options)))
    .parseAsync();
} else {
  await runSeeds(workerData, (result) => parentPort?.postMessage(result.violation ? result : { ...result, log: "" }));
}
