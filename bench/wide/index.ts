// Measures one card up to Awaiting approval on each large input, and on an input a tenth of its size.
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ScenarioInput } from "../../test/support/rehearse.ts";
import type { Result } from "../row.ts";
import { getArrivalTime, getPageCard, requireValue, runScenario } from "../run-scenario.ts";
import { createApprovalWait, createCard, createScenario } from "../scenarios.ts";
import { formatSeconds } from "../statistics.ts";
import { watchMemory } from "./memory.ts";
import { makeRepository } from "./repository.ts";

const MAX_MEGABYTES = 300;
const SCALE = 10;

type Input = { description: string; size: number; scenario(size: number, directory: string): Promise<ScenarioInput> };

const createArray = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** No runner start delay, which would mask the growth. The warm runner must outlast a slow dispatcher. */
const toGreen = (...steps: ScenarioInput["story"]) =>
  createScenario(
    [...steps, createApprovalWait("page")],
    { "warm-wait": "20s", ci: { "start-within": "5m" } },
    { "job-start": "0s" },
  );

const inputs: Record<string, Input> = {
  files: {
    description: "50,000 files and 20,000 commits",
    size: 50_000,
    async scenario(size, repo) {
      await makeRepository(repo, size, size * 0.4);
      return { ...toGreen({ card: createCard("page") }), repo };
    },
  },
  diff: {
    description: "A diff of 5,000 lines",
    size: 5_000,
    async scenario(size) {
      const run = `seq -f 'Line %g of the page greets the reader of the shop.' ${size} > page.md`;
      return toGreen({ card: createCard("page", { implementer: [{ run }] }) });
    },
  },
  thread: {
    description: "A thread of 500 comments",
    size: 500,
    scenario: async (size) =>
      toGreen(
        { card: createCard("page") },
        ...createArray(size, (at) => ({
          comment: { card: "page", body: `Remark ${at}. ${"It should be kind. ".repeat(15)}` },
        })),
      ),
  },
  cards: {
    description: "200 open cards that wait for a dependency",
    size: 200,
    scenario: async (size) =>
      toGreen(
        { card: { id: "blocker", title: "Choose a design", column: "Draft" } },
        ...createArray(size, (at) => ({ card: { ...createCard(`waiting-${at}`), "blocked-by": ["blocker"] } })),
        { card: createCard("page") },
      ),
  },
};

export const names = Object.keys(inputs);

async function measureInput(name: string, input: Input, size: number, outputDirectory: string | undefined) {
  await using directory = await mkdtempDisposable(join(tmpdir(), "shipboard-bench-"));
  const scenario = await input.scenario(size, directory.path);
  using memory = watchMemory();
  const benchmarkRun = await runScenario(`${name}-${size}`, scenario, outputDirectory);
  const card = getPageCard(benchmarkRun);
  const time = getArrivalTime(card, "Awaiting approval") - getArrivalTime(card, "To-Do");
  const megabytes = Math.round(requireValue(memory.peak.withGit || null, "dispatcher process") / 1e6);
  const points = benchmarkRun.exchanges.reduce((total, { graphql }) => total + (graphql?.points ?? 0), 0);
  const counts = `${benchmarkRun.exchanges.length} requests, ${points} GraphQL points`;
  return {
    time,
    megabytes,
    text: `${formatSeconds(time)}, ${megabytes} MB`,
    detail: `${counts}, ${Math.round(memory.peak.own / 1e6)} MB without git`,
  };
}

export async function runBenchmarks(
  requestedNames: readonly string[],
  outputDirectory: string | undefined,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [name, input] of Object.entries(inputs).filter(([name]) => requestedNames.includes(name))) {
    const small = await measureInput(name, input, input.size / SCALE, outputDirectory);
    const large = await measureInput(name, input, input.size, outputDirectory);
    const ratio = large.time / small.time;
    results.push({
      name,
      description: input.description,
      value: large.text,
      baseline: `${small.text} at a tenth`,
      ratio,
      target: `ratio at most ${SCALE}, under ${MAX_MEGABYTES} MB`,
      met: ratio <= SCALE && large.megabytes < MAX_MEGABYTES,
      detail: `${large.detail}. At a tenth: ${small.detail}.`,
    });
  }
  return results;
}
