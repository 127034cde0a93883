// Decides how long a dispatcher job keeps polling.
import type { Config } from "../domain/config.ts";
import type { WaitReason } from "../domain/reasons/index.ts";
import type { RunWait } from "../domain/run-wait.ts";
import type { Snapshot } from "../domain/snapshot.ts";
import { HOUR, MINUTE, SECOND, type Time } from "../util/values.ts";
import type { Decision } from "./reconcile.ts";
import { isShortOfMinutes } from "./repository/pause-conditions.ts";

/** What the installed workflow will start the dispatcher for. */
export type WakeTriggers = {
  hasSchedule: boolean;
  announcesDrags: boolean;
  /** Unfinished runs whose end starts it. */
  wakingRunIds: ReadonlySet<number>;
};

export const NO_WAKE_TRIGGERS: WakeTriggers = { hasSchedule: false, announcesDrags: false, wakingRunIds: new Set() };

/** `wokenAt` is when a user's event started the job; 0 if none did. */
export type JobTimes = { startedAt: Time; wokenAt: Time };

/** A later deadline takes effect at the next wake-up. */
const MAX_WAIT_MS = 15 * MINUTE;
const MAX_UNSCHEDULED_WAIT_MS = 5 * HOUR;
/** The runner's setup and the last iteration, which are billed with the job. */
export const JOB_OVERHEAD_MS = 20 * SECOND;
/** A card that waits for one of these needs no drag. */
const RUN_WAIT_REASONS: ReadonlySet<WaitReason["kind"] | undefined> = new Set([
  "commit-ci",
  "base-ci",
  "batch-ci",
  "deploy-ci",
  "deploy-run",
] as const);
const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

function isWithinAwakeHours(hours: NonNullable<Config["awakeHours"]>, now: Time): boolean {
  const format = new Intl.DateTimeFormat("en-US", {
    timeZone: hours.timeZone,
    weekday: "short",
    hour: "numeric",
    minute: "numeric",
    hourCycle: "h23",
  });
  const parts = Object.fromEntries(format.formatToParts(now).map(({ type, value }) => [type, value]));
  const day = WEEKDAYS.indexOf(parts.weekday ?? "");
  const minute = Number(parts.hour) * 60 + Number(parts.minute);
  if (hours.from < hours.to) return hours.days.includes(day) && minute >= hours.from && minute < hours.to;
  // A range that crosses midnight belongs to the day on which it starts.
  return (
    (minute >= hours.from && hours.days.includes(day)) || (minute < hours.to && hours.days.includes((day + 6) % 7))
  );
}

/** Returns until when `wait` needs polling. */
function getPollingDeadline(wait: RunWait, triggers: WakeTriggers, now: Time): Time {
  const isAnnounced = wait.runIds.some((runId) => triggers.wakingRunIds.has(runId));
  if (!isAnnounced || (wait.deadline !== null && wait.deadline < now + MAX_WAIT_MS)) return Infinity;
  return triggers.announcesDrags ? 0 : (wait.watchesBoardUntil ?? 0);
}

/** A job's started minute is billed in any case, and a run that ends within it needs no further job. */
function getBilledMinuteEnd(startedAt: Time, now: Time): Time {
  return now - ((now - startedAt) % MINUTE) + MINUTE - JOB_OVERHEAD_MS;
}

/** Returns until when a person's drag is likely, on a board where it raises no event. */
function getLingerDeadline(snapshot: Snapshot, decision: Decision, wokenAt: Time): Time {
  const { config, now } = snapshot;
  if (config.awakeHours && isWithinAwakeHours(config.awakeHours, now)) return Infinity;
  const changeTimes = decision.cards.map(({ cardState }) =>
    cardState && !RUN_WAIT_REASONS.has(cardState.waitReason?.kind) ? cardState.changedAt : 0,
  );
  return Math.max(wokenAt, ...changeTimes) + config.linger;
}

/** Returns when the dispatcher may exit. */
export function getKeepAliveDeadline(
  snapshot: Snapshot,
  decision: Decision,
  triggers: WakeTriggers,
  { startedAt, wokenAt }: JobTimes,
): Time {
  const { now } = snapshot;
  const { hasWorkInFlight, runWaits, requeueAt, repositoryState } = decision;
  if (hasWorkInFlight) return Infinity;
  const workDeadline = Math.max(
    runWaits.length > 0 ? getBilledMinuteEnd(startedAt, now) : 0,
    ...runWaits.map((wait) => getPollingDeadline(wait, triggers, now)),
  );
  if (isShortOfMinutes({ snapshot, repositoryState })) return workDeadline;
  const maxWaitMs = triggers.hasSchedule ? MAX_WAIT_MS : MAX_UNSCHEDULED_WAIT_MS;
  if (requeueAt !== null && requeueAt < now + maxWaitMs) return Infinity;
  return Math.max(workDeadline, triggers.announcesDrags ? 0 : getLingerDeadline(snapshot, decision, wokenAt));
}
