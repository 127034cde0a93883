import { watchApprovals } from "./approval.ts";
import { watchCoverage } from "./coverage.ts";
import type { EventRecorder } from "./event-recorder.ts";
import { watchIdempotency } from "./idempotency.ts";
import { watchLoops } from "./loops.ts";
import { watchMerges } from "./merging.ts";
import { watchProduction } from "./production.ts";
import { watchSecrets } from "./secrets.ts";
import { watchSpend } from "./spend.ts";
import { watchUserActions } from "./user-actions.ts";

const WATCHERS = [
  watchCoverage,
  watchApprovals,
  watchMerges,
  watchSecrets,
  watchIdempotency,
  watchLoops,
  watchSpend,
  watchUserActions,
  watchProduction,
];

/** The first half of promise 3 is the sandbox's, which no simulation can show. */
export function watchAll(recorder: EventRecorder): void {
  recorder.checkers.push(...WATCHERS.map((watch) => watch(recorder)));
}
