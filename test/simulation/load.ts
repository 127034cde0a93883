// Many cards at once on a big board, with every poll really sent, measured against GitHub's documented limits.

import { StepName } from "../../src/domain/step-names.ts";
import { seedDoneCards } from "../../src/emulator/github/model/seed.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/util/values.ts";
import type { Call } from "./calls.ts";
import { Random } from "./generators/random.ts";
import { createInProcessRunner } from "./jobs/runner.ts";
import { getColumn } from "./queries.ts";
import { SimulatorCore } from "./simulator-core.ts";

/** The longest that an agent's step or CI takes. The shortest is a third of it. */
const STEP = 3 * MINUTE;
const PARALLEL = 20;
const DONE_CARDS = 5_000;

export type Usage = { what: string; peak: number; limit: number };
export type Load = {
  cards: number;
  finished: number;
  milliseconds: number;
  calls: number;
  charged: number;
  uses: Usage[];
};

type SentCall = Call & { at: number; identity: "pipeline" | "GITHUB_TOKEN"; graphql: boolean; quota: number };

/** Returns the maximum sum in any window of the given length. */
function getPeak(sent: readonly SentCall[], span: number, cost: (one: SentCall) => number): number {
  let [oldest, sum, peak] = [0, 0, 0];
  for (const one of sent) {
    sum += cost(one);
    for (let first = sent[oldest]; first && first.at <= one.at - span; first = sent[++oldest]) sum -= cost(first);
    peak = Math.max(peak, sum);
  }
  return peak;
}

function listUsage(all: readonly SentCall[], identity: SentCall["identity"]): Usage[] {
  const sent = all.filter((one) => one.identity === identity);
  const getPoints = ({ write }: SentCall) => (write === null ? 1 : 5);
  const isCreation = ({ graphql, text }: SentCall) => Number(!graphql && text.startsWith("POST"));
  const hourly = identity === "pipeline" ? 5_000 : 1_000;
  const getRestPoints = (one: SentCall) => (one.graphql ? 0 : getPoints(one));
  const getEndpoint = ({ text }: SentCall) => text.replace(/\b([0-9a-f]{40}|\d+)\b/g, "");
  const limits: [
    what: string,
    limit: number,
    span: number,
    cost: (one: SentCall) => number,
    by?: (one: SentCall) => unknown,
  ][] = [
    ["REST requests an hour", hourly, HOUR, (one) => (one.graphql ? 0 : one.quota)],
    ["GraphQL points an hour", hourly, HOUR, (one) => (one.graphql ? one.quota : 0)],
    // GitHub words this limit for a single endpoint. Each job also keeps to it with all of its endpoints together.
    ["REST points a minute, to one endpoint", 900, MINUTE, getRestPoints, getEndpoint],
    ["REST points a minute, of one job", 900, MINUTE, getRestPoints, ({ run }) => run],
    ["GraphQL points a minute", 2_000, MINUTE, (one) => (one.graphql ? getPoints(one) : 0)],
    ["creations a minute", 80, MINUTE, isCreation],
    ["creations an hour", 500, HOUR, isCreation],
  ];
  return limits.map(([what, limit, span, cost, by = () => null]) => ({
    what: `${identity}: ${what}`,
    limit,
    peak: Math.max(
      0,
      ...Map.groupBy(sent, by)
        .values()
        .map((group) => getPeak(group, span, cost)),
    ),
  }));
}

function recordCalls({ network, github, clock }: SimulatorCore): SentCall[] {
  const sent: SentCall[] = [];
  const { onArrival } = network;
  network.interceptResponse = async (call, getResponse) => {
    const before = github.counters.graphqlPoints;
    const isJob = github.tokens.identify(call.token?.split(" ")[1]).kind === "job";
    const reply = await getResponse();
    const graphql = call.text.startsWith("POST /graphql");
    const identity = isJob ? "GITHUB_TOKEN" : "pipeline";
    const quota = graphql ? github.counters.graphqlPoints - before : Number(reply.status !== 304);
    sent.push({ ...call, at: clock.now(), identity, graphql, quota });
    return reply;
  };
  network.onArrival = (call) => {
    onArrival(call);
    // A call to the in-memory storage counts as one API request.
    const identity = call.job === "dispatch" ? "pipeline" : "GITHUB_TOKEN";
    if (call.text.startsWith("download")) sent.push({ ...call, at: clock.now(), identity, graphql: false, quota: 1 });
  };
  return sent;
}

export async function measureLoad(count: number, token: "app" | "pat" = "app"): Promise<Load> {
  const random = new Random(1, "load");
  const drawDurationMs = () => ({ durationMs: random.drawInteger(STEP / 3, STEP) });
  const config = { linger: "5m", "warm-wait": "60s", limits: { parallel: PARALLEL } };
  const simulator = new SimulatorCore({ exact: true, token, config, ci: drawDurationMs }, createInProcessRunner);
  const { github, actions, clock } = simulator;
  // The events of the seeded Done items must start no runs.
  const { deliver } = simulator;
  simulator.deliver = () => {};
  seedDoneCards(github.repo, github.board, DONE_CARDS);
  await simulator.run(() => false, DAY);
  simulator.deliver = deliver;
  simulator.network.getLatencyMs = () => 150;
  const sent = recordCalls(simulator);

  const maintainer = github.as("maintainer");
  const cards = Array.from({ length: count }, (_, index) => maintainer.createIssue({ title: `Card ${index + 1}` }));
  for (const card of cards) {
    maintainer.addToBoard(card, "To-Do");
    for (const name of StepName.options) simulator.getScript(github.repo, card.number)[name] = drawDurationMs;
  }
  github.subscribe(({ name, issue }) => {
    if (name === "projects_v2_item" && issue && getColumn(issue) === "Awaiting approval")
      clock.timer(10 * SECOND, () => maintainer.comment(issue, "/agent approve"));
  });
  const began = clock.now();
  const finished = () => cards.filter((card) => getColumn(card) === "Done").length;
  await simulator.run(() => finished() === count || !actions.busy, DAY);
  return {
    cards: count,
    finished: finished(),
    milliseconds: clock.now() - began,
    calls: sent.length,
    charged: sent.reduce((sum, { quota }) => sum + quota, 0),
    uses: [...listUsage(sent, "pipeline"), ...listUsage(sent, "GITHUB_TOKEN")],
  };
}

/** Lists the limits that the small load, or the one with ten times the cards, exceeds. */
export function listExceededLimits(few: Load, many: Load): string[] {
  return [
    ...[few, many].flatMap(({ cards, finished }) => (finished < cards ? `${finished} of ${cards} cards finished` : [])),
    ...[...few.uses, ...many.uses].flatMap(({ what, peak, limit }) => (peak > limit ? `${what}: ${peak}` : [])),
    ...(["calls", "charged"] as const).flatMap((count) =>
      many[count] > 10 * few[count] ? `${count}: over ten times as many` : [],
    ),
  ];
}
