// What the dispatcher polls between iterations, and how often.

import { artifactNames } from "../domain/names.ts";
import type { CiSnapshot, Snapshot } from "../domain/snapshot.ts";
import type { Decision } from "../reconciler/reconcile.ts";
import { MINUTE, SECOND } from "../util/values.ts";
import type { DispatcherContext } from "./context.ts";
import { type ReadContext, readTip } from "./observe/read-context.ts";
import type { Interval, Probe } from "./poller.ts";

/** `iterationIntervalMs` bounds the delay of a change that shows in no probe, such as a comment with no command. */
type PollingPlan = { probes: Probe[]; iterationIntervalMs: number };

type Rates = Record<"board" | "queue" | "override", Interval> & { iterationIntervalMs: number };

const createInterval = (minSeconds: number, maxSeconds = minSeconds): Interval => ({
  minMs: minSeconds * SECOND,
  maxMs: maxSeconds * SECOND,
});

const RATES = {
  /** A withdrawal races the start of a deploy. */
  urgent: {
    board: createInterval(1, 2),
    queue: createInterval(1, 2),
    override: createInterval(1, 5),
    iterationIntervalMs: 30 * SECOND,
  },
  /** Rules have timeouts that only an iteration evaluates. */
  busy: {
    board: createInterval(1, 6),
    queue: createInterval(1, 6),
    override: createInterval(1, 10),
    iterationIntervalMs: 30 * SECOND,
  },
  /** With one order's probes, under 120 requests a minute. */
  waiting: {
    board: createInterval(6),
    queue: createInterval(6),
    override: createInterval(10),
    iterationIntervalMs: 2 * MINUTE,
  },
  /** Under 20 requests a minute. */
  lingering: {
    board: createInterval(10),
    queue: createInterval(15),
    override: createInterval(30),
    iterationIntervalMs: 5 * MINUTE,
  },
} satisfies Record<string, Rates>;

function selectPollingMode({ now }: Snapshot, decision: Decision): keyof typeof RATES {
  if (decision.runWaits.some(({ watchesBoardUntil = 0 }) => now < watchesBoardUntil)) return "urgent";
  if (decision.hasUnorderedWork) return "busy";
  return decision.hasWorkInFlight || decision.runWaits.length > 0 ? "waiting" : "lingering";
}

export function createPollingPlan(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  readContext: ReadContext,
  decision: Decision,
): PollingPlan {
  const { github, artifacts } = dispatcher;
  const cardCache = dispatcher.cache.cards;
  const createProbe = (key: string, interval: Interval, read: Probe["read"]): Probe => ({ key, ...interval, read });
  const createArtifactProbe = (name: string, interval: Interval) =>
    createProbe(name, interval, async () => (await artifacts.list({ name })).map(({ id }) => id));
  const createRunProbe = (id: number, interval: Interval) =>
    createProbe(`run ${id}`, interval, async () => (await github.getRun(id))?.state === "ended");

  const orders = [...decision.cards, decision.repositoryState.dryRun ?? { cardState: null }].flatMap(({ cardState }) =>
    cardState?.order ? [{ card: cardState.card, ...cardState.order }] : [],
  );
  // Green CI seldom changes, and is refetched before any write depends on it.
  const shouldPoll = ({ checks, isIdle }: CiSnapshot) =>
    !isIdle &&
    (!cardCache.isCachingEnabled ||
      checks.length === 0 ||
      checks.some(({ state }) => state === "pending" || state === "failed"));
  const commits = new Set([
    ...decision.cards.flatMap(({ observed }) => (observed.ci && shouldPoll(observed.ci) ? observed.ci.sha : [])),
    ...(decision.cards.some(({ observed }) => observed.ci?.onDefaultBranch.length && !observed.ci.isIdle)
      ? [snapshot.tip]
      : []),
    ...(snapshot.batch?.pushed ? [snapshot.batch.pushed] : []),
    ...(snapshot.deploy?.checks.keys() ?? []),
  ]);
  const mode = selectPollingMode(snapshot, decision);
  const rates = RATES[mode];
  // These grow with the number of probes. Half of `resultInterval` adds to the latency between two steps.
  const resultInterval = createInterval(Math.max(0.8, orders.length / 2));
  const ciInterval = createInterval(Math.max(1, (commits.size - 1) * 2), 30);
  const activityInterval = createInterval(Math.min(1 + (orders.length + commits.size) / 4, 4), 30);
  const probes = [
    ...orders.map(({ card, number }) => createArtifactProbe(artifactNames.result(card, number), resultInterval)),
    ...orders.flatMap(({ run }) => (run === null ? [] : createRunProbe(run, createInterval(20)))),
    ...(snapshot.deploy?.runs ?? [])
      .filter(({ state }) => state !== "ended")
      .map(({ id }) => createRunProbe(id, createInterval(1, 30))),
    ...[...commits].map((sha) =>
      createProbe(`ci ${sha}`, ciInterval, async () => {
        const checks = await github.listChecks(sha);
        cardCache.invalidateChangedCi(sha, checks);
        return checks.map(({ name, state, job }) => [name, state, job?.attempt]);
      }),
    ),
    createArtifactProbe(artifactNames.override, rates.override),
    createProbe("board", rates.board, () => readContext.board.getFingerprint()),
    // Each event that would wake the dispatcher queues a run behind this one, so one request detects them all.
    createProbe("queue", rates.queue, () => github.getQueueFingerprint("dispatch")),
    ...(mode === "urgent" || mode === "busy"
      ? [
          createProbe("comments", activityInterval, () => github.getActivityFingerprint()),
          createProbe("refs", activityInterval, async () => [
            await readTip(dispatcher),
            ...(await github.listBranches()),
          ]),
        ]
      : []),
  ];
  return { probes, iterationIntervalMs: rates.iterationIntervalMs };
}
