import type { Row } from "../row.ts";
import { getArrivalTime, getPageCard, requireValue, runScenario } from "../run-scenario.ts";
import { createCard, createScenario } from "../scenarios.ts";
import { formatSeconds } from "../statistics.ts";

const LATENCIES_MS = [50, 200];
const JOB_START_MS = 10_000;
const MAX_OVERHEAD_MS = 5_000;
const FIELD_CONFIG = { "column-field": "Stage" };

async function measureDrag(latencyMs: number) {
  const story = [
    { card: { ...createCard("page"), column: "Draft" } },
    { settle: {} },
    { move: { card: "page", to: "To-Do" } },
    { wait: { card: "page", column: "Awaiting approval" } },
  ];
  const github = { schedule: false, latency: `${latencyMs}ms`, "job-start": `${JOB_START_MS}ms` };
  const benchmarkRun = await runScenario(`drag-${latencyMs}ms`, createScenario(story, FIELD_CONFIG, github), undefined);
  const card = getPageCard(benchmarkRun);
  const draggedAt = getArrivalTime(card, "To-Do");
  const requestedAt = requireValue(card.runs[0], "planner").start;
  const findJobStart = (name: string) =>
    requireValue(
      benchmarkRun.jobs.find(({ workflow, start }) => workflow === name && start > draggedAt),
      `${name} job`,
    ).start;
  const [dispatcherStart, cardStart] = [findJobStart("dispatch"), findJobStart("card")];
  return {
    overheadMs: requestedAt - draggedAt - 2 * JOB_START_MS,
    profile:
      `At ${latencyMs} ms: ${formatSeconds(dispatcherStart - draggedAt)} to the dispatcher's job, ` +
      `${formatSeconds(cardStart - dispatcherStart)} to the card's job, ${formatSeconds(requestedAt - cardStart)} to the request.`,
  };
}

export const drag: Row = {
  name: "drag",
  description: "From a drag on an idle field board to the planner's first request, beyond two job starts",
  target: "at most 5 s",
  timed: true,
  async measure() {
    const results = [];
    for (const latencyMs of LATENCIES_MS) results.push(await measureDrag(latencyMs));
    return {
      value: results
        .map(({ overheadMs }, index) => `${formatSeconds(overheadMs)} at ${LATENCIES_MS[index]} ms`)
        .join(", "),
      baseline: "a Status board waits for the schedule",
      ratio: null,
      met: results.every(({ overheadMs }) => overheadMs <= MAX_OVERHEAD_MS),
      detail: `A job starts after ${formatSeconds(JOB_START_MS)}. ${results.map(({ profile }) => profile).join(" ")}`,
    };
  },
};

async function countTickRequests(name: string, config: object, backlogCards: number): Promise<number> {
  const scenario = createScenario([{ settle: {} }, { settle: {} }], config, {
    "backlog-cards": backlogCards,
    "job-start": "0s",
  });
  const { jobs, exchanges } = await runScenario(name, scenario, undefined);
  const tick = requireValue(
    jobs.findLast(({ event }) => event === "schedule"),
    "scheduled tick",
  );
  return exchanges.filter(({ start }) => start >= tick.start).length;
}

export const backlog: Row = {
  name: "backlog",
  description: "Requests for an idle tick with 1,500 backlog cards",
  target: "at most 40",
  timed: false,
  async measure() {
    const status = await countTickRequests("backlog-status", {}, 1_500);
    const field = await countTickRequests("backlog-field", FIELD_CONFIG, 1_500);
    const empty = await countTickRequests("backlog-empty", {}, 0);
    return {
      value: `${status} on a Status board, ${field} on a field board`,
      baseline: `${empty} on an empty Status board`,
      ratio: status / empty,
      met: Math.max(status, field) <= 40,
      detail:
        "Every request that the local GitHub saw during a scheduled dispatcher job. Each card has its own author.",
    };
  },
};
